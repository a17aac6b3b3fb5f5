# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  volume.up: |
    louder
    Turn the volume up.
    {the extractor's on} speak up a bit
    crank it {this is my song}
    Could you talk a little louder, dear? {I haven't got my hearing aids in.}
    pump up the music
    volume {down no} up
    I can barely hear you, go up a couple of notches.
    more sound please
    make the song big and loud
    raise your voice a bit {i'm in the other room}
    Increase the volume by two.
    whack the sound up
    @volume a bit more {i still can't hear}
    @volume Higher.
    @media turn it up
    @media {Ooh, here comes the chorus,} up, up!
    @volume up another notch
  volume.down: |
    quieter please
    {The baby's asleep,} keep your voice down.
    turn the music down
    not so loud
    Would you lower the volume a smidge? {I'm trying to read.}
    volume down by three
    {it's gone eleven and the walls are thin} bring the sound down
    you're hurting my ears talk softer
    Make it {louder, no, sorry,} quieter.
    less volume
    there's no need to shout take it down a bit
    Ease off on the speaker a little, {Dad's on a call}.
    turn the volume town
    @volume bit lower
    @volume {Whoa, too much,} back down a little.
    @media turn it down some
    @media softer than that
    @volume and down one more
  volume.set: |
    volume five
    Set the volume to 40 percent.
    {we're having a party} full volume
    put the sound on three {so it doesn't wake anyone}
    Half volume, please.
    volume to {eight no} six
    go to your lowest volume
    Can I have the music at level four?
    turn yourself down to two
    turn the speaker up to nine {I'll be in the garden}
    maximum loudness
    I'd like the volume at about seventy.
    @volume actually make it seven
    @volume Try four.
    @volume {hmm that's too quiet} let's say sixty percent
    @volume what about {five er} six
    @volume put it back to 3
  volume.mute: |
    mute
    Mute the speaker, {I'm going into a meeting}.
    sound off
    {shh that's the doctor ringing} mute yourself
    Go on silent, please.
    cut the audio completely
    no sound at all {he's only just dropped off}
    put the volume on mute
    @volume just mute it
    @media Mute that a sec.
  volume.unmute: |
    unmute
    {Call's over,} sound back on.
    take yourself off mute
    You can come off silent now.
    un mute the speaker {she's up from her nap}
    give me the audio back
    Turn your sound on again, please.
    @volume okay unmute it
    @volume {all clear} bring it back
  volume.status: |
    what's the volume at
    How loud are you set?
    are you on mute
    {before I put anything on} what level is the sound
    Tell me the current volume.
    is the volume all the way up {it seems really faint}
    which number is your loudness
    @volume what's it on now
    @volume And what was that, out of ten, the level it's at?
brief:
  volume.up: |
    i can barely hear you
    the sound needs to be higher
    crank up the volume
    a bit more volume
    make your speaker louder
    the volume ought to go up
    use a louder voice
    louder
    turn it up a notch
    raise your voice
    pump up the sound
    increase the speaker volume
    it's too quiet, i can't hear
    more volume
    boost the audio
    make the music louder
    speak more loudly
    turn the song up
    the volume is too low
    your voice is too faint
  volume.down: |
    you're being very loud
    the sound needs to be lower
    bring the volume down
    a bit less volume
    make your speaker quieter
    the volume ought to go down
    use a softer voice
    quieter
    turn it down a little
    lower your voice
    that's too noisy
    reduce the speaker volume
    keep it down
    less volume
    make the music softer
    talk more quietly
    drop the sound a bit
    the music is too loud
  volume.set: |
    i want the volume at 6
    the volume ought to be on level 3
    change how loud you are
    go to volume 7
    adjust the speaker's volume
    keep the sound level at 5
    volume to eight
    set the sound at half
    change the volume
    put the volume on maximum
    adjust the loudness to forty percent
  volume.mute: |
    mute
    silence the speaker
    no sound
    go silent
    turn off all audio
    mute yourself for an hour
    cut the sound
    switch to silent mode
    stay quiet until i say
    stop making noise
    i want silence
    no more talking
    hush now
    keep silent for a while
    kill the volume
  volume.unmute: |
    sound back on
    unmute the speaker
    you can talk again
    turn off silent mode
    restore the audio
british:
  volume.up: |
    speak up dear {I haven't got my hearing aids in}
    Crank it up!
    @volume bit more than that
  volume.down: |
    Keep it down a bit, {the wean's asleep}.
    you're a tad loud
    @volume Lower again, please.
    there's no need to shout
  volume.set: |
    stick the volume on {six no} four
    @volume actually make it seven
  volume.mute: |
    Mute yourself a minute, {I'm on to the bank}.
  volume.unmute: |
    right you can have your sound back on
  volume.status: |
    What have we got the volume on?
changing:
  volume.up: |
    @volume a bit more
    @volume {I still can't hear it over the fan,} keep going up.
    @media and turn it up
  volume.down: |
    @volume no that's too loud
    @volume Down another notch.
    @media softer {the baby's just gone off}
  volume.set: |
    @volume actually make it seven
    @volume can we do ten instead
    @volume Make that {six, no,} four.
    @volume let's say halfway
  volume.mute: |
    @volume Actually, silence it altogether.
    @volume {phone's ringing} all the way off
  volume.unmute: |
    @volume okay bring it back {I've hung up}
    @volume Sound on again.
  volume.status: |
    @volume what's it on now
    @volume And what level is that?
older:
  volume.up: |
    speak up hon {I'm deaf as a post}
    Raise the voice, please.
    @volume more more louder
  volume.down: |
    no so loud {you'll wake the whole close}
    do the volume little less
    {you're hurting my ears} be quieter
  volume.set: |
    Set the volume at six, if you would.
    @volume put it in {five no} four
  volume.mute: |
    cut your sound plumb off {the preacher's here}
    make mute
  volume.unmute: |
    You may have your sound back now.
    open the sound again
  volume.status: |
    volume is on how much now
parents:
  volume.up: |
    {I can't hear you over these kids} louder
    yo crank it up
  volume.down: |
    turn it down {the baby's napping}
    @volume little quieter still
    Whoa, way too loud.
  volume.set: |
    volume {six no} four
    @volume actually make it seven
  volume.mute: |
    {work's calling} mute
  volume.unmute: |
    {okay I'm off the call} unmute
  volume.status: |
    what's your volume at {did somebody max it out}
speaker:
  volume.up: |
    louder
    speak up please
    increase your volume
    i can't hear you talk louder
    pump it up
    more sound
    raise the speaker a couple of notches
    could you be a bit less quiet
    crank the music
    {the tap's running} turn it up
    @volume bit more
  volume.down: |
    quieter please
    you're too loud
    lower your voice
    bring the sound down some
    talk softer
    decrease volume
    not so noisy
    take the music down a touch
    {people are sleeping} keep it down
    @volume even lower
  volume.set: |
    volume five
    set the sound to forty percent
    put it on maximum volume
    go to half volume
    make the speaker level three
    lowest volume you've got
    @volume no make it six
  volume.mute: |
    mute
    silence the speaker
    no sound please
    go on silent mode
    turn your audio off
    {i'm on a call} mute yourself
  volume.unmute: |
    unmute
    sound back on
    you can come off silent now
    give me the audio again
  volume.status: |
    what's the volume at
    how loud are you set
flatmates:
  volume.up: |
    pump it
    {this is my song} louder louder
    can't hear jack, volume up
    @volume more, come on
  volume.down: |
    chill with the volume
    {Kofi's got an early} bring it down a bit
    why are you yelling, quieter
    Lower the sound, I'm on Zoom.
    @volume lil lower
  volume.set: |
    volume on like three
    max volume {the neighbours are away}
    put the volume at sixty percent yeah
    @volume meet in the middle, five
  volume.mute: |
    {it's the landlord calling} mute mute
    go silent for a bit
  volume.unmute: |
    k you're allowed sound again
  volume.status: |
    what volume did they leave you on
kitchen:
  volume.up: |
    turn it up {the mixer's going}
    Louder, please, {my ears aren't what they were.}
    increase the sound little bit
    I can't hear you over the frying.
    make it louder man
    Bump the volume a couple of notches.
    {this is the good part} volume way up
    You're mumbling, speak louder.
    @volume up some more
    @volume No, the other way, louder.
    @media and turn it up too
    @volume {Still nothing over this fan.} Higher.
  volume.down: |
    turn it down {i'm on the phone with aunty}
    Softer, please.
    reduce the volume
    Yoh, that's too loud!
    {oupa's napping} keep your voice low
    Bring the music down so we can talk.
    Take the volume down two steps.
    @volume lower than that
    @volume And a bit softer still.
    @media quieter though {it's a school night}
    @volume No, down, {not up.}
    ease off the volume {i can feel it in my fillings}
  volume.set: |
    volume four
    Set the sound to sixty percent.
    put the volume on 2 {everyone's asleep}
    Keep the volume at three only.
    max it out {mom's not home}
    Go to volume {eight, no,} six.
    @volume what about five
    @volume No, make it 7.
    @volume try thirty percent
    @media And volume at four.
  volume.mute: |
    mute it {that's the doctor calling}
    Sound off completely, please.
    go silent for now
    Mute the speaker {while Dadi does her prayers}.
    @volume no just mute
    @media Kill the sound a second.
  volume.unmute: |
    unmute yourself
    {She's hung up.} You can have your sound back.
    who muted you turn the sound on
    @volume And unmute now.
    @volume okay take it off mute
  volume.status: |
    what volume are you on
    How loud are you set? {I nearly dropped the eggs.}
    is the sound at full
    @volume And what number is it now?
    @volume so where's the level at
plain:
  volume.up: |
    Is it possible for you to speak a bit louder?
    i'd like to have more volume
    Make more strong the sound, {I hear nothing}.
    are there ways to raise the level
    Kindly increase the voice.
    put it more high please
    @volume Still is low, more.
    @media could you possibly bring that up a touch
  volume.down: |
    Is it possible for you to be a little softer?
    i'd like the sound to be less
    Make small the volume, {the baby sleeps}.
    you are talking too much loud
    Would you mind easing off the volume somewhat?
    reduce the voice please
    @volume A little more less.
    @media i was hoping it could be quieter
  volume.set: |
    Is it possible to have the volume at 35 percent?
    i'd like the sound on level four
    Put the volume in the half.
    kindly keep volume on 8
    @volume Better make it fifty, if you would.
  volume.mute: |
    Is it possible for you to mute yourself for now?
    take away all the sound {my boss is calling}
    Close the voice completely.
  volume.unmute: |
    i'd like to have the sound back again
    Open again the voice, please.
    @volume is it possible to take the mute off now
  volume.status: |
    I'd like to know how high the volume is set.
    give me the idea of your current sound level
    In which number is the volume?
