# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
families:
  manners.slower: |
    speak slower
    Can you slow down a bit? {Granny can't keep up.}
    you're talking too fast
    Take your time when you talk, please.
    whoa slow your voice down
    Would you ever talk a bit more slowly?
    say your words slowly {i'm only little}
    Drop your speaking speed.
    stop gabbling
    You're going a mile a minute, ease up.
    {i'm trying to write this down} talk slower
    Not so fast when you speak, mate.
    could you read things out at a gentler pace
    Turn your speech rate down a notch.
    don't rush your words so much
    I can't follow you at that speed.
    use a slower voice from now on
    Slow your talking down a touch, {Pop's listening}.
    less speedy talking please
    @manners slower still
    @manners That's still too quick.
    @manners a tiny bit slower again
  manners.faster: |
    talk faster
    Speed up your voice, {I've a bus to catch}.
    oh my god you speak so slowly hurry it up
    Can you say things a bit quicker?
    pick up the pace when you're talking
    Bump your speech rate up.
    do a really fast voice
    You needn't drag every word out, go quicker.
    {i haven't got all day} speak more quickly
    Put your talking speed up a notch.
    read stuff out faster from now on
    @manners even faster
    @manners Now that's too slow, up a bit.
    @manners quicker than that
  manners.normal: |
    talk at normal speed
    Go back to your usual pace, {Nan's gone home}.
    reset your speaking speed
    Speak at the regular rate again, please.
    do your ordinary speed voice
    {The kids have been messing with you.} Default speech speed.
    you can stop talking slowly now
    Standard talking pace, thanks.
    @manners back to normal
    @manners Put it how it was originally.
  manners.quiet: |
    set quiet hours [from seven pm to six am](when)
    Be quiet [between half seven and seven](when), {the baby's next door}.
    whisper [after eight at night](when)
    Quiet time is [8:30 pm till 6:45 am](when).
    keep it down [from one to three every afternoon](when) {that's nap time}
    Can you speak softly [from ten until six](when)?
    i want to set up quiet hours
    [Between 9 and 7](when), use your indoor voice.
    don't be loud [before eight in the morning](when)
    Change the quiet hours to [eleven to seven](when).
    {i'm on nights} so hush [from nine am to four pm](when)
    Night mode [from 10 pm to 5:30](when), please.
    talk quietly [overnight](when)
    No booming [after half past seven](when), {you woke Teddy twice}.
    make quiet hours run [from eight till eight](when)
    Lower your voice every night [from nine to half six](when).
    turn quiet hours on
    Go easy on the volume [between midnight and seven](when) each night.
    use your little voice [from seven to seven](when) {so my brother stays asleep}
    Would you keep the noise down [from ten at night till eight](when)?
    do not disturb hours [nine thirty pm to six](when)
    Start quiet hours [at eight](when).
    @manners make it [ten to six](when) instead
    @manners Have them end [at half seven](when).
    @manners no [from eight pm until seven](when)
  manners.quiet_off: |
    turn off quiet hours
    We don't need quiet time any more, {she sleeps through anything}.
    stop whispering at night
    Cancel the quiet hours, please.
    get rid of night mode
    You can use your normal volume all night from now on.
    {i'm back on days} scrap the quiet hours
    Disable the do not disturb hours.
    @manners switch those off
    @manners No, clear them altogether.
  manners.hours: |
    what are the quiet hours
    When do you start whispering?
    have we got quiet hours set {you seem very loud}
    What time does quiet time finish in the morning?
    tell me when night mode runs
    Are quiet hours on at the moment?
    between what times do you keep it down
    @manners What are they set to now?
carers:
  manners.slower: |
    slow down
    Speak slowly, please.
    talk slower
    You're going too fast for me.
    {i'm eighty seven} don't talk so fast
    Kindly speak a little slowly. {I am noting it down.}
    more slow please {my english is not so good}
    Could you take your time when you talk? {These ears aren't what they were.}
    reduce your speaking speed
    Slow it down some, dear.
    you are speaking very fast
    {Amma can't follow you,} talk slowly slowly.
    not so quick
    I can't keep up with you, ease off.
    slower voice
    Set your speech rate lower.
    please you can speak more slowly
    Quit rattling on so fast.
    go slow when you read things out
    @manners Even slower.
    @manners still too fast
    @manners A bit more slowly than that.
  manners.faster: |
    Speed up, please.
    speak little fast
    You talk too slowly. {I haven't got all day.}
    increase your speaking speed
    Pick up the pace a bit.
    more quick please when you speak
    {I'm not Grandpa,} you can go faster with me.
    faster voice
    Why are you dragging so much? Speak quickly.
    say things quicker
    @manners A little faster than that.
    @manners now it's too slow
    @manners Faster still.
  manners.normal: |
    normal speed
    Talk at your regular speed.
    go back to your usual pace
    {Nani has gone home,} you can speak normally now.
    Speak like before, not slow, not fast.
    default speech rate please
    Put your talking speed back how it was.
    @manners Just the ordinary speed.
  manners.quiet: |
    set quiet hours [from ten to six](when)
    Be quiet [after 9 p.m.](when)
    speak softly [between one and three in the afternoon](when) {dadi takes rest}
    Quiet hours are [8 p.m. to 7 a.m.](when) {The walls are thin.}
    keep it down [from eleven at night till five](when)
    {Walter turns in early,} so use your soft voice [after eight](when).
    no loud talking [before seven in the morning](when)
    Please keep low volume [night ten to morning six](when) every day.
    quiet time [nine to nine](when)
    Change the quiet hours to [10:30 until 6:30](when).
    [from midnight to eight](when) don't be loud
    Whisper [between 2 and 4 p.m.](when), {that's when the baby sleeps.}
    set up quiet hours
    I want you to talk softly [at night](when).
    do not disturb hours [ten pm to seven am](when)
    Kindly maintain a low voice [from 9:30 pm to 5 am](when). {Papa is a light sleeper.}
    in the night [from eleven until six](when) speak more low
    Hush up [from nine at night to eight in the morning](when).
    turn on quiet hours
    Every night [after ten](when), lower your voice.
    {i work nights} make my quiet hours [eight am to three pm](when)
    Night mode [from 9 to 6](when), please.
    @manners make it [ten to seven](when) instead
    @manners Start them [at eight thirty](when).
    @manners keep it quiet [until nine am](when)
  manners.quiet_off: |
    No more quiet time.
    cancel the quiet hours {i can't hear you at night}
    You don't need to whisper at night anymore.
    remove the night time low voice setting
    Disable quiet hours, please.
    quiet hours not required now
    {The guests have left,} get rid of the quiet hours.
    @manners turn those off
    @manners I don't want them anymore.
  manners.hours: |
    When does quiet time start?
    what is the timing for quiet hours
    Do we have quiet hours set?
    {you're awfully soft} till when are quiet hours
    From what hour to what hour you speak low?
    tell me my quiet hours
    @manners When do they end?
