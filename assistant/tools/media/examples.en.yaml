# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  media.play: |
    put some [Fleetwood Mac](text) on
    {I've got a mountain of ironing to get through,} let's have [ABBA](text).
    i wanna hear [baby shark](text)
    Could I trouble you for a little [Chopin](text)?
    music please
    {it's too quiet in here} play something
    [Bohemian Rhapsody](text), nice and quick, go.
    play {Adele no wait} [Amy Winehouse](text)
    stick on that [Arctic Monkeys](text) album would you
    I'm in the mood for some [bossa nova](text).
    can we have the [Frozen soundtrack](text) {she's been asking since breakfast}
    please you play for me [Lata Mangeshkar](text)
    {Grandad's here at four and he loves him, so} get some [Johnny Cash](text) going.
    play [Wake Me Up](text)
    Play [Stop by the Spice Girls](text).
    give us a bit of [Motown](text)
    {what was it called, hang on,} [Harvest Moon](text), play that
    start my [Sunday cooking](text) playlist
    how about some [reggae](text) {while we do the dishes}
    Anything by [Nina Simone](text) would be lovely.
    do the [wheels on the bus](text) song
    yo throw on [Kendrick](text)
    I'd like to listen to [Beethoven's ninth symphony](text), please.
    play [nine to five](text) {Rosa you'll know this one}
    put on [Rock Around the Clock](text)
    {We're bringing the cake in,} play [Happy Birthday](text)!
    let me hear {the Stones, sorry I mean} [the Kinks](text)
    just pick some tunes i don't mind what
    clay some [Bob Marley](text)
    Queue up [Kind of Blue](text) for me.
    {homework's done so} can i have [taylor swift](text) now
    play [Call Me Maybe](text)
    Some [Christmas carols](text), I think, {the tree's going up}.
    we all want the [Encanto](text) songs
    fire up the [workout](text) mix {i've only got twenty minutes}
    Play the song [Turn Off the Light](text).
    a wee bit of [Runrig](text) if you would
    {Theo, shoes off,} put on some [lullabies](text)
    spin [Purple Rain](text)
    I haven't heard [Graceland](text) in ages, put it on.
    play us something to dance to
    {my head's pounding so} just some [soft piano](text) please
    can you play [Remind Me by Röyksopp](text)
    [Dolly Parton](text) please
    @media no the one by [Jeff Buckley](text)
    @media Actually, make it [Stevie Wonder](text).
    @media what about some [salsa](text) instead
    @media {this is a bit gloomy,} switch to [Earth Wind and Fire](text)
    @media yeah go on then play it
    @media now do [Let It Go](text)
    @media Try {Blur, er, no,} [Pulp](text) instead.
  media.play kind=book: |
    put my audiobook on
    Read me [The Hobbit](text).
    {I've got an hour of peeling ahead,} carry on with my book
    play the [Matilda](text) audiobook
    can we listen to the next chapter of [Charlotte's Web](text) {we've brushed our teeth}
    I'd like my talking book, please, the [Agatha Christie](text).
    audiobook [Pride and Prejudice](text)
    start the book {Emma no sorry} [Persuasion](text)
    pick up [Project Hail Mary](text) from the chapter i was on
    {Book club's on Thursday and I'm miles behind.} Play the audio book of [Small Things Like These](text).
    i want my [gruffalo](text) story book on
    @media no i meant the audiobook of [Dune](text)
  media.play kind=podcast: |
    play a podcast
    Put on the latest episode of [Radiolab](text).
    {kids are finally down} let's have the [Desert Island Discs](text) podcast
    my [gardening](text) podcast please
    Can I hear the newest [This American Life](text) episode?
    get that [history](text) pod going
    play the {cricket I mean} [football](text) podcast
    continue the podcast i was listening to yesterday
    An episode of [In Our Time](text), if you'd be so kind.
    {Priya says it's brilliant so} start the [Serial](text) podcast
    @media what about the [Freakonomics](text) podcast
  media.sound: |
    white noise
    Play rain sounds for [half an hour](length).
    {the baby won't settle} put the shushing noise on
    can i have ocean waves for [forty five minutes](length)
    I need some brown noise, {next door are drilling again}.
    [twenty minutes](length) of thunderstorm sounds please
    make the sound of a crackling fire
    give me fan noise for {one no} [two hours](length)
    Something to sleep to, like gentle rainfall.
    {I'm lying down until three,} pink noise for [an hour](length)
    do the forest noises with the birds
    put on wide noise for the puppy
    @media try the rain one instead
    @media Make it waves, for [ten minutes](length).
  media.radio: |
    put the radio on
    Radio 4, please.
    tune in to NPR
    {it's nearly time for the Archers} switch the wireless on
    Can you get Classic FM?
    find me a country station
    play ninety seven point three f m
    I want to listen to {Radio 1, no,} Radio 2.
    stream the local station {Dad's being interviewed}
    let's have talk radio for a bit
    @media try a different station
  media.pause: |
    pause
    Pause the music, {someone's at the door}.
    hold the song a sec
    {hang on my phone's ringing} pause the podcast
    paws the music
    Could you put the audiobook on hold for a moment?
    freeze the music {we're playing statues}
    {wait wait I need a wee} pause the story
    pause playback
    @media pause it
    @media {Sorry, Gwen, what was that?} Hold it there a minute.
    @media just pause that {i can't hear myself think}
  media.resume: |
    unpause the music
    {Right, they've gone,} music back on.
    carry on playing
    resume the song
    You can start the music up again now.
    keep playing from where you stopped
    {okay I'm off the phone} un pause the track
    @media okay carry on
    @media resume it
    @media {I'm back,} keep going.
    @media and go again from where it was
  media.stop: |
    stop the music
    That's quite enough music, thank you.
    {dinner's on the table} music off
    kill the tunes
    Turn the music off in [twenty minutes](length).
    stop playing after [half an hour](length) {i'll be asleep by then}
    shut that song off {it's doing my head in}
    sleep timer on the audiobook for [fifteen minutes](length)
    no more white noise {he's awake}
    In {ten, no, make it} [five minutes](length), stop the podcast.
    please to finish the music now
    @media turn it off
    @media okay that's enough
    @media Let it run [another ten minutes](length) and then stop.
    @media switch that off in [an hour](length)
  media.next: |
    next song
    skip
    {Ugh, not this one again.} Skip it.
    can we have a different track
    go on to the next chapter
    {this has swearing in it and Mia's here} next track please
    I don't like this song, change it.
    move along to the following tune
    necks song please
    @media next one
    @media and skip this one too
    @media {Nope, too slow,} another.
  media.previous: |
    previous track
    Go back a song, {I was enjoying that}.
    play the one before this
    {Olly skipped my song} put the last one back on
    back one chapter please
    {next, no sorry,} previous song
    @media no the one before
    @media Back one more.
  media.restart: |
    start this song over
    From the top, please, {I missed my cue}.
    take the episode back to the very beginning
    {i wasn't listening at all} restart the chapter
    play this track from the start
    @media start it again
    @media Again, again, from the beginning!
  media.forward: |
    skip ahead [thirty seconds](length)
    Fast forward [two minutes](length), {it's all adverts}.
    jump forward a bit in the podcast
    {I've heard this part} go on [five minutes](length)
    wind the book on {ten no} [twenty minutes](length)
    @media forward another [15 seconds](length)
    @media A bit further on.
  media.back: |
    rewind [ten seconds](length)
    {The kettle drowned that out,} go back [a minute](length).
    back up the podcast a little
    can you wind the story back [five minutes](length) {i nodded off}
    Skip back {thirty, er,} [forty five seconds](length).
    rewind
    @media and [another twenty seconds](length) back
    @media further back than that
  media.shuffle: |
    shuffle on
    Mix the songs up, {I know this order by heart}.
    play these in random order
    turn on shuffle mode please
    @media and shuffle it
  media.unshuffle: |
    stop shuffling
    {It's a musical, it makes no sense like this,} play the tracks in order.
    take it off random
    @media no in the proper order please
  media.repeat: |
    put this song on repeat
    Loop this track, {she's learning the dance}.
    keep playing this one over and over
    repeat the whole album when it ends
    @media and keep it looping
  media.unrepeat: |
    turn repeat off
    {That's the ninth time,} stop looping this song.
    quit playing the same track over and over
    @media take it off repeat now
  media.like: |
    add this song to my favourites
    {Oh, this is gorgeous.} Give it a thumbs up.
    like this track
    heart this song {so i can find it later}
    @media save that one as a favorite
  media.unlike: |
    take this song out of my favourites
    Thumbs down on this track.
    {Finn must have done that} unlike this song
    @media remove my like from it
  media.status: |
    what's playing
    Who's this singing?
    what's this song called {it's on the tip of my tongue}
    which album is this off
    {Nan wants to know,} what is the name of this piece?
    what chapter are we on
    @media and who's it by
    @media Which episode is that?
  media.search: |
    do we have any [Joni Mitchell](text)
    Is [Abbey Road](text) in our music library?
    {before I go and buy it} have we got the [Hamilton](text) album
    what songs have you got by [Queen](text)
    Look through my music for {Elvis Presley, no,} [Elvis Costello](text).
    are there any [Roald Dahl](text) audiobooks on here
    @media what else is there by [Prince](text)
    @media have we got any [Bowie](text) as well
brief:
  media.play: |
    put on some [jazz](text)
    i want to hear [the beatles](text)
    how about a bit of [classical](text) music
    let's have some songs from my [workout](text) playlist
    play some [blues](text)
    put on [the rolling stones](text)
    i'd like to hear something by [adele](text)
    let's have some music
    play my [workout](text) playlist
    start the album [rumours](text)
    give me some [classical](text)
    music please
    play [yellow submarine](text)
    i'm in the mood for [reggae](text)
    something [relaxing](text) to listen to
    spin some [eighties](text) hits
    queue up the new [coldplay](text) record
    can we listen to [christmas carols](text)
    throw on some [hip hop](text)
    find me a song by [queen](text) and play it
    start my [dinner party](text) mix
    play anything
    i want some [upbeat](text) tunes {for cleaning}
    let me hear that track from [frozen](text)
    put some [piano](text) on in the background
    i feel like [country](text) today
    [lullabies](text) {for the baby}
    play the latest from [drake](text)
    get some [rock](text) going
    bit of [mozart](text)
    play [hey jude](text) next
    after this put on some [abba](text)
    only play songs by [nina simone](text)
    time for some [dance](text) music
    begin the [road trip](text) playlist
    play the one i listened to yesterday
    i want to listen to [the beatles](text)
    let's hear some [folk](text)
    i'd enjoy listening to some [opera](text)
    let me hear [stairway to heaven](text)
    some [indie rock](text)
    anything by [the kinks](text)
    can i have some [motown](text)
    [disco](text) time
  media.shuffle: |
    shuffle all my songs
    turn shuffle on
    mix up the order of the songs
    play them at random
    put the player in shuffle mode
  media.play kind=podcast: |
    start my podcast
    play the newest episode of [the history show](text)
    put on a podcast about [science](text)
    i want to hear this week's podcast
    find a [comedy](text) podcast
    play the episode i downloaded
    any new podcast episodes
    let's listen to a [true crime](text) series
    open my saved podcasts
    play that [interview](text) programme
  media.play kind=book: |
    i'd like to hear my audiobook
    play my audiobook
    read me [the hobbit](text)
    start the audiobook of [dracula](text)
    open the book i was listening to
    i want to listen to a novel
    play [chapter four](text)
    put on the [harry potter](text) audio book
    start the book from the beginning
    narrate [treasure island](text)
  media.sound: |
    give me some background noise to fall asleep to
    play white noise
    put on some rain sounds
    i need something to fall asleep to, like waves
    start the brown noise
    sleep sounds for [an hour](length)
  media.stop: |
    that's enough music for now
    stop the music
    turn the radio off
    that's enough music
    switch off the podcast
    stop playing
  media.search: |
    is there any [jazz](text) in my music library
    what music do i have
    which songs by [elton john](text) are in my library
    what's in my playlist
    have i got anything by [prince](text)
    which albums do i own
    what audiobooks are there
    list my playlists
    which podcasts have i got
  media.play kind=favourites: |
    play my favourites
    play the top rated songs in my library
    put on the songs i like
    play my liked tracks
    let me hear my best loved music
  media.forward: |
    skip forward [thirty seconds](length)
    jump ahead [two minutes](length)
    fast forward a bit
  media.back: |
    rewind [ten seconds](length)
    go back [a minute](length) in the podcast
    wind it back a little
  media.radio: |
    tune in to a radio station
    find me something on fm
    stream some soul on spotify
    play something from audible
    turn on the radio
    tune to 98.5 fm
    play radio four
    put on a jazz station
    i want to listen to talk radio
    find a station with pop music
    start internet radio
    switch to the sports channel on the radio
    open pandora
    play the breakfast show
    let me hear my usual station
    go to 1010 am
    change the radio station
    what's on the radio now
    tune it to ninety four point nine
    change to frequency 101
    find a radio channel with comedy
  media.next: |
    move along to a different track
    next song
    skip this one
    go to the next track
    play something else
    i don't like this song, skip
    next episode
    jump to the following chapter
    move on to the next podcast
    change the track
    skip ahead
  media.pause: |
    hold the music for a moment
    pause the music
    hold the song a moment
    pause my book
    pause playback
    put the podcast on hold
  media.status: |
    tell me who the singer on this track is
    who's singing
    what's playing
    which album is this from
    name this tune
    who is this band
    what am i listening to
    tell me the artist of this track
    when did this song come out
    what's this piece called
    who wrote the song that's on
    what kind of music is this
    what was that last song
    which playlist is on
    who performs this
    details of the current track
  media.like: |
    this song is great, remember it
    i love this song
    save this track to my favourites
    give this one five stars
    thumbs up for this tune
    add this song to my playlist
    remember that i like this band
    this music is great, keep it
  media.resume: |
    carry on with the audiobook
    continue the podcast
    pick up my book where i stopped
    resume the music
    keep playing
    unpause
    go back to where we left off in the story
    continue reading emma
    resume playback of the novel
  media.previous: |
    previous track
    go back a song
    play the last one again
    back one chapter
    return to the previous episode
  media.restart: |
    replay that song
    start this track over
    play this from the top
    back to the beginning of the song
  media.unshuffle: |
    stop shuffling
    play the songs in order
    no more shuffle
  media.repeat: |
    repeat this song
    loop the album
    put this track on repeat
    keep playing this one over and over
  media.unrepeat: |
    turn repeat off
    stop looping this song
    don't repeat the album
  media.unlike: |
    i hate this song
    take this track out of my favourites
    thumbs down
    never play this one again
british:
  media.play: |
    stick a bit of [Oasis](text) on
    Could we have some [Crowded House](text), {it's like a morgue in here}?
    pop some music on while I do the pots
    Put on {Westlife, no,} [The Cranberries](text).
    I want [the Wiggles](text) please
    I wouldn't mind hearing [The Lark Ascending](text).
    @media go on give us [Come On Eileen](text) after all that
    throw on some [Thin Lizzy](text) there
    Something by [Kate Bush](text) would go down nicely.
  media.play kind=book: |
    carry on with my audiobook {I've a pile of ironing}
    Can you put my [Gruffalo](text) story on?
  media.play kind=podcast: |
    bung on the [Off Menu](text) podcast
    Let's have the latest [Desert Island Discs](text) podcast, shall we?
  media.sound: |
    {the bub won't settle} chuck on white noise for [half an hour](length)
    A bit of rain sounds would be lovely.
  media.radio: |
    pop Radio 4 on {it's nearly time for the Archers}
    Whack on Triple J.
    would you turn on RTÉ Radio 1 there
  media.pause: |
    hold the music a sec {that's the doorbell}
    @media Pause it a mo.
  media.resume: |
    {she's gone} you can put the music back on
    @media Right, carry on where we were.
  media.stop: |
    that's quite enough of that racket thank you
    Knock the music off in [twenty minutes](length), {I'll be asleep by then}.
    give the music a rest {I've a splitting head}
  media.next: |
    skip this one {it's dire}
    @media Not really my cup of tea, next.
  media.previous: |
    go back to the song before {I was enjoying that}
  media.restart: |
    @media Start it from the beginning, {you all talked over the best bit}.
  media.forward: |
    @media jump on [two minutes](length) {it's all adverts}
  media.back: |
    Wind it back [thirty seconds](length), {the kettle drowned him out}.
  media.shuffle: |
    mix the songs up a bit would you
  media.unshuffle: |
    Could we have the tracks in their proper order?
  media.repeat: |
    keep this song going round and round
  media.unrepeat: |
    Take it off repeat, {I'm going spare}.
  media.like: |
    {what a belter} stick this in my favourites
  media.unlike: |
    Take this off my favourites, {I've gone right off it}.
  media.status: |
    who's this singing then
    @media What's this one called when it's at home?
  media.search: |
    have we got anything by [Christy Moore](text)
    I don't suppose we've any [Cold Chisel](text)?
changing:
  media.play: |
    @media no the [live version](text)
    @media Actually, put on [Nina Simone](text) instead.
    @media {this is too gloomy} try {Blur no} [Pulp](text)
    @media yes play that
  media.play kind=book: |
    @media actually my audiobook instead
    @media No, the book, [Treasure Island](text).
  media.play kind=podcast: |
    @media {I've heard this album to death} switch to the [gardening](text) podcast
  media.sound: |
    @media make it rain sounds instead for [half an hour](length)
  media.radio: |
    @media Actually, the radio instead.
  media.pause: |
    @media pause it
    @media Hold that a sec, {someone's at the door.}
  media.resume: |
    @media okay carry on
    @media Unpause it.
  media.stop: |
    @media actually turn it off
    @media And have it stop in [twenty minutes](length).
    @media kill it {I've got a headache}
  media.next: |
    @media another one
    @media Not this one either.
    @media skip it
  media.previous: |
    @media no the one before
    @media {I liked that,} go back to the last one.
  media.restart: |
    @media start it over
    @media From the top, please, {I missed the intro.}
  media.forward: |
    @media jump ahead another [thirty seconds](length)
    @media move it on [two minutes](length) {it's all adverts}
  media.back: |
    @media take it back [ten minutes](length) {I dozed off}
    @media Too far, back [fifteen seconds](length).
  media.shuffle: |
    @media and mix them up
  media.unshuffle: |
    @media Actually no, play them in order.
  media.repeat: |
    @media keep that one on a loop
  media.unrepeat: |
    @media {okay four times is plenty} stop looping it
  media.like: |
    @media Ooh, save that one to my favourites.
  media.unlike: |
    @media actually take it out of my favourites
  media.status: |
    @media what's it called
    @media And who's singing?
  media.search: |
    @media have we got anything else by them
    @media What about [Fela Kuti](text), do we have any?
older:
  media.play: |
    put on some [Hank Williams](text) {the old one not the boy}
    I should very much like to hear [Elgar's cello concerto](text).
    gie us a bit of [Jimmy Shand](text)
    put me music of [Juan Gabriel](text)
    play [Let It Go](text) play it play it
    {too quiet in house} open some music
    {It's our anniversary, or would have been.} Play [Moon River](text).
    I want listen [Fairuz](text) {it is morning}
    do the [Baby Shark](text) song
  media.play kind=book: |
    {my eyes give out after supper so} read me my [Louis L'Amour](text) book
    I want my [Gruffalo](text) audiobook
  media.play kind=podcast: |
    put on that [Gardeners' Corner](text) podcast my daughter got me
    please to play podcast [English for Every Day](text)
  media.sound: |
    let me have that rain noise for [an hour](length) {it puts me in mind of our old tin roof}
    do the ocean sounds {I can't sleep}
  media.radio: |
    Put the wireless on, Radio Scotland.
    open for me the radio station Arabic
  media.pause: |
    hold the music a minute {I believe that's the phone}
    @media wait wait make pause
  media.resume: |
    @media {it was only a wrong number} carry on with it
    continue the song from where it got stopped
  media.stop: |
    That's quite enough music, thank you.
    close the music after [thirty minute](length) {I go sleep}
    shut that racket off {I can't hear myself think}
  media.next: |
    @media lord I can't abide this one go to the next
    not this song a different one
  media.previous: |
    @media Put the one of before.
    go back to the tune afore this
  media.restart: |
    @media start it again from the beginning {I missed the roar}
  media.forward: |
    @media move ahead [two minutes](length) {he is only talking talking}
  media.back: |
    back that up [thirty seconds](length) {I didn't catch who shot him}
  media.shuffle: |
    mix up all the songs in a muddle
  media.unshuffle: |
    Play the tracks in their proper order, please, {as the composer intended.}
  media.repeat: |
    @media this song keep on repeating it
  media.unrepeat: |
    quit playing that same song over and over
  media.like: |
    @media oh that's a bonnie one put it in my favourites
  media.unlike: |
    take out this song from my favorites
  media.status: |
    who's that singing {he sounds like my cousin Floyd}
    How is called this song?
  media.search: |
    have we any [Kathleen Ferrier](text) in the collection
    [Kishore Kumar](text) songs are there with you or not
parents:
  media.play: |
    {fine, one time,} play [Baby Shark](text)
    put on some [SZA](text)
    play the {Frozen no she wants} [Moana soundtrack](text)
    {we're cleaning this kitchen people} throw on some music
    can I get some [Tragically Hip](text) going
    @media now do [Noah Kahan](text)
    Can we please listen to [Fleetwood Mac](text) for once?
    queue up my [pregame](text) playlist
  media.play kind=book: |
    {teeth are brushed so} play the [Magic Tree House](text) audiobook
    put on the audiobook of [The Outsiders](text) {I have a quiz on it tomorrow}
  media.play kind=podcast: |
    play the [Wow in the World](text) podcast
    {kids are gone} put my podcast on
  media.sound: |
    white noise for [two hours](length) {she's almost out}
    can you do rain sounds {I'm trying to study}
    Ocean sounds for [forty five minutes](length), please.
  media.radio: |
    put on CBC Radio One
    turn on the country station
  media.pause: |
    pause the music {who's crying}
    @media {Mom's calling me} pause it
  media.resume: |
    {okay nobody's bleeding} unpause the music
    @media keep playing
  media.stop: |
    stop the lullabies in [thirty minutes](length)
    music off {it's homework time}
    @media okay that's enough shut it off
  media.next: |
    skip this song {it's got swears}
    @media nah this is trash next
  media.previous: |
    go back to the last song {Carter skipped my turn}
    Play the one before this.
  media.restart: |
    start this song over {she missed her big part}
  media.forward: |
    skip ahead [two minutes](length) {it's all ads}
  media.back: |
    {they talked over the whole thing} rewind [thirty seconds](length)
  media.shuffle: |
    @media put it on shuffle
  media.unshuffle: |
    quit shuffling {you have to hear this album in order}
  media.repeat: |
    {it's the only thing keeping him calm} loop this song
  media.unrepeat: |
    for the love of God take it off repeat
  media.like: |
    {okay this slaps} add this song to my favorites
  media.unlike: |
    unlike this song {my sister did that}
  media.status: |
    what song is this
    @media wait who sings it
  media.search: |
    do we have any [Raffi](text)
    is there any [Kendrick](text) in our music
speaker:
  media.play: |
    play some music
    i want to hear [fleetwood mac](text)
    put on [jolene by dolly parton](text)
    play my [workout](text) playlist
    some [jazz](text) please
    can i have a bit of [reggae](text)
    play something
    let's listen to [the new adele album](text)
    find [bohemian rhapsody](text) and play it
    i'm in the mood for [nineties hip hop](text)
    start the playlist called [sunday morning](text)
    play anything by [stevie wonder](text)
    music on
    give me something [relaxing](text)
    play my [favourites](text)
    i would like listening to [classical piano](text)
    queue up [mr brightside](text)
    hit me with some [metallica](text)
    open my music and play [country](text)
    play that song [dancing queen](text)
    how about a little [bossa nova](text)
    [taylor swift](text) songs
    could you put [christmas music](text) on
    play [hotel california](text) on spotify
    i need some tunes
    play me the [lion king soundtrack](text)
    get my [road trip](text) mix going
    surprise me with a song
    let me hear [beethoven's fifth](text)
    only play [punk](text) for now
    spin some [motown](text)
    play [rainy days and mondays](text)
    fire up the music player
    {i've got cleaning to do} play some [disco](text)
    play {coldplay no} [radiohead](text)
    put on {oh what's her name} [billie eilish](text)
    @media now some [blues](text)
    @media something by [nina simone](text) instead
  media.play kind=podcast: |
    play a podcast
    put on the latest episode of [desert island discs](text)
    i want to listen to my podcasts
    start the [history hour](text) podcast
    find me a podcast about [gardening](text) and play it
    podcast time
    play the newest [radiolab](text) episode
    can i hear a [true crime](text) podcast
    open podcasts and play whatever's new
    let's have that [football](text) podcast
    play episode twelve of [serial](text)
    {i've got an hour to kill} put a [comedy](text) podcast on
  media.play kind=book: |
    play my audiobook
    read me [pride and prejudice](text) from my audiobooks
    start the audio book [dune](text)
    i'd like to listen to a book
    put on [the hobbit](text) audiobook
    open audible and play [treasure island](text)
    play the book by [agatha christie](text)
    can you play a talking book for me
    let me hear the [sherlock holmes](text) book
    audiobook [little women](text) please
  media.radio: |
    turn on the radio
    play radio four
    tune in to 98.5 fm
    i want a station that plays oldies
    put on some talk radio
    find a local radio channel
    can i listen to npr
    change the station
    radio please
    switch to classic fm
    play my usual station
    start pandora radio
    get me ten ten on the am dial
    is there a sports station you can put on
    let's hear what's on the radio right now
    open the fm tuner
    {it's too quiet in here} stick the radio on
    @media try a different frequency
  media.like: |
    i like this song
    save this track to my favourites
    thumbs up
    this one's great remember i like it
    rate this song five stars
    add what's playing to my liked songs
    i love this tune mark it
    put a heart on this
    make this one a favourite
    note that i really enjoy this track
    give the current song a good rating
    {oh this takes me back} favourite this song
  media.unlike: |
    i don't like this song
    thumbs down on this one
    take this track out of my favourites
    never play this again
    unlike the song
    rate this one star it's terrible
  media.status: |
    what song is this
    who's singing
    what am i listening to
    name of this track please
    which album is this from
    tell me the artist that's on now
    what's this podcast called
    who does this one that's playing
    what chapter am i on
  media.search: |
    do i have any [bob marley](text)
    is [purple rain](text) in my library
    what songs have we got by [the kinks](text)
    search my music for [flamenco](text)
    have i got a playlist called [dinner party](text)
    which audiobooks do i own
  media.next: |
    skip
    next song please
    go to the next episode
    play a different one
    move on a chapter
    {ugh not again} skip this track
  media.previous: |
    go back a song
    play the previous episode
    i want the track before this
  media.pause: |
    pause it
    hold the music a moment
    pause my book
    {someone's at the door} pause the podcast
  media.resume: |
    carry on with my audiobook
    resume
    continue the podcast from where i left off
    unpause the song
    pick the book back up where we stopped
  media.stop: |
    stop the music
    turn the radio off
    that's enough songs
    stop playing in [thirty minutes](length)
  media.restart: |
    start this song over
    play this episode from the beginning
  media.forward: |
    skip ahead [two minutes](length)
    fast forward the podcast a bit
  media.back: |
    rewind [thirty seconds](length)
    {i missed that part} take the book back [a minute](length)
  media.shuffle: |
    shuffle my songs
    put it in random order
    mix up this playlist
  media.unshuffle: |
    turn shuffle off
    play the tracks in their proper order
  media.repeat: |
    repeat this song
    keep this album on loop
  media.unrepeat: |
    stop repeating it
  media.sound: |
    play ocean sounds
    i want white noise for [an hour](length)
    some rain noises to sleep to
flatmates:
  media.play: |
    put some [Bad Bunny](text) on
    yo play [Burna Boy](text)
    {we leave in an hour} blast the [pres](text) playlist
    can we get some [lofi](text) going
    I need [sad girl music](text) immediately
    throw on [Espresso by Sabrina Carpenter](text)
    Play {Drake, actually no,} [SZA](text).
    put me a bit of [reggaeton](text)
    [amapiano](text), let's go
    spin the new [Fred again](text) album
    it's too quiet, music
    gimme [2000s throwbacks](text) {we're cleaning}
    line up [Murder on the Dancefloor](text)
    something [chill](text) for cooking
    bang on some [drum and bass](text)
    Giulia wants [Måneskin](text), play it
    @media nah the [remix](text)
    @media ok now do [NewJeans](text)
    hit us with some [Charli XCX](text)
    vibe is [bossa nova](text) tonight, put some on
  media.play kind=favourites: |
    just run my liked songs
  media.play kind=podcast: |
    whack on the new [Off Menu](text) episode
    {I've got a mountain of dishes} find me a [true crime](text) pod
    @media actually do the [Normal Gossip](text) podcast
  media.play kind=book: |
    get my [Fourth Wing](text) audiobook going
    audiobook time, [Atomic Habits](text)
  media.radio: |
    stick NTS radio on
    can we get 1Xtra on the radio
  media.sound: |
    {upstairs are at it again} brown noise for [three hours](length)
    gimme thunderstorm sounds to sleep
  media.pause: |
    pause pause pause
    {wait Sanne's got gossip} hold the music
    @media pause it one sec
  media.resume: |
    ok tea's been spilled, music back
    unpause the pod
    @media k hit play again
  media.stop: |
    {neighbour's banging on the wall} cut the music
    party's over, tunes off
    stop the music in [forty mins](length)
  media.next: |
    skip, this is mid
    who queued this, next
    {that's my ex's song} skip it skip it
    Next track, I beg.
    @media nope, next again
    absolutely not, next song
  media.previous: |
    oi that was a banger, go back to it
    @media no no the previous one
  media.restart: |
    {you all talked over the intro} run this song back from the top
  media.forward: |
    ugh sponsor bit, jump [ninety seconds](length)
  media.back: |
    wait what did she say, rewind like [twenty secs](length)
  media.shuffle: |
    chuck it on shuffle
  media.unshuffle: |
    {respect the album} shuffle off
  media.repeat: |
    obsessed, loop this one
  media.unrepeat: |
    {Mateo it's been an hour} get this off repeat
  media.like: |
    this goes hard, save it
    @media ooh add that to my likes
  media.unlike: |
    ew why is this in my likes, remove it
  media.status: |
    yo what's this tune
    track ID?
    @media wait who's the feature on this
  media.search: |
    we got any [Rosalía](text) in the library
kitchen:
  media.play: |
    play [Kishore Kumar](text)
    Put on [Pata Pata by Miriam Makeba](text).
    can we get some [Tragically Hip](text) going
    {I've got forty rotis to roll.} Play [Lata Mangeshkar](text).
    play [good luck babe by chappell roan](text)
    I'd love to hear [Patsy Cline](text), dear.
    put on [Water by Tyla](text)
    Let's have [the Dilwale Dulhania Le Jayenge soundtrack](text).
    play [time after time by cyndi lauper](text)
    Some [amapiano](text), please, {we're doing dishes.}
    throw on [Kendrick Lamar](text)
    Play [The Wreck of the Edmund Fitzgerald](text) {for your grandfather}.
    i wanna hear [Diljit Dosanjh](text)
    Give us [Johnny Clegg and Savuka](text).
    play [stop in the name of love](text)
    Put [M. S. Subbulakshmi's Suprabhatam](text).
    queue up [Guts by Olivia Rodrigo](text)
    How about a little [Motown](text) while we chop?
    play {drake no} [the weeknd](text)
    Play the album [Come On Over by Shania Twain](text).
    [Ladysmith Black Mambazo](text) please
    Find [Banana Pancakes by Jack Johnson](text) and play it.
    Play [9 to 5 by Dolly Parton](text).
    something by [A R Rahman](text) {anything but the sad ones}
    Ouma wants [Laurika Rauch](text).
    play [turn the lights back on by billy joel](text)
    Get some music on in this kitchen.
    blast [Jerusalema](text)
    Could you play [Oscar Peterson](text) {until the guests come}?
    We need [A Charlie Brown Christmas](text) on right now.
    @media now some [Arijit Singh](text)
    @media No, the other version, by [Whitney Houston](text).
    @media what about [Brenda Fassie](text)
    @media And then [Harvest Moon by Neil Young](text).
    @media {ugh dad no} play [Tate McRae](text) instead
    @media No, the old one, [Mohammed Rafi](text).
    @media how about [Zach Bryan](text)
    @media Try [Mango Groove](text) instead, {this is putting me to sleep.}
    @media no the other one [hello by lionel richie](text)
    @media More like that, maybe [Anne Murray](text).
    @media okay play that album
    @timer and put on [Hugh Masekela](text) while we wait
    {i cooked so i pick} play [Blue Rodeo](text)
    put on [kesariya](text) {and don't anybody sing}
    play [homeless by paul simon](text)
    let's hear [Sam Cooke](text) {your grandmother and i used to dance to him}
    some [Nusrat Fateh Ali Khan](text) while this simmers
    {cleanup time people} play [september by earth wind and fire](text)
    spin [Mannenberg by Abdullah Ibrahim](text)
    play [pink pony club](text) {yes again}
    can you do [Barrett's Privateers by Stan Rogers](text)
    {it's friday} give me [Lucky Dube](text)
    play [wake me up by avicii](text)
  media.play kind=podcast: |
    play the [Splendid Table](text) podcast
    Put on the newest episode of [Stuff You Should Know](text).
    {i've got peas to shell} continue my podcast
    Let's listen to the podcast [The Seen and the Unseen](text).
    @media no the other podcast [Gastropod](text)
    @media What about the [Vinyl Cafe](text) podcast?
    {ma you'll like this one} put on the [Ologies](text) podcast
  media.play kind=book: |
    play the audiobook [Born a Crime](text)
    Read me my book, [Anne of Green Gables](text).
    {the test is tomorrow} put on the [To Kill a Mockingbird](text) audiobook
    Carry on with Thatha's audiobook.
    @media no the other book [Malgudi Days](text)
    start the audiobook of [salt fat acid heat](text) {i've got a pile of garlic to get through}
  media.play kind=favourites: |
    play the songs we've liked
    Put my favourites on, {it's my turn to choose.}
    @media just go to my favorites instead
  media.radio: |
    put on Jacaranda FM
    Tune in to Vividh Bharati, {it's time for the old songs.}
    turn on npr
    Can I have CBC Music on the radio?
    radio 702 please
    @media what about Radio Mirchi
    @media No, the other station, 98.1.
    {the cricket's started} get SAfm on the radio
  media.sound: |
    play rain sounds for [forty minutes](length) {the baby's asleep in the next room}
    Put on some pink noise.
    i need crackling fire sounds to study
    @media No, the other one, the ocean waves.
  media.pause: |
    pause the song {someone's at the gate}
    Hold the music, {we're saying grace.}
    Put the podcast on pause while I run the blender.
    one second pause the audiobook
    @media pause that {nani's calling}
    @media Hold it right there.
    {was that the doorbell} pause the track
    hold this song {i'm counting cups}
  media.resume: |
    {Amen.} Okay, music back on.
    keep playing where it left off
    Continue the song, please.
    @media and play again {blender's done}
    @media Okay, go on with it.
    {false alarm} start the music up again
  media.stop: |
    turn the music off
    That's enough of that racket, stop it playing.
    stop the radio {food's ready}
    Switch off the songs in [twenty minutes](length).
    end the podcast
    @media okay shut it off now
    @media {Papa's on a work call.} Stop the music.
    no more songs {your father has a headache}
  media.next: |
    skip this song
    Next track, {this one has swearing and Grandma's right here.}
    change the song yaar
    not this one next
    @media and the next one too
    @media Skip again.
    @media {we heard this twice already} next
    @media No, the one after.
    {who put this on here} skip to something else
    move on to the next bhajan
    @recipe next song
    @recipe skip this track
    @media next
    @media go on to the next
  media.previous: |
    go back one song
    Play the previous track, {I wasn't done singing.}
    who skipped that go back to it
    @media no the other way the song before
    @media And one more back.
    @media {that was my jam} previous
    bring back the song before this {ouma was humming along}
  media.restart: |
    play this song from the start
    Begin the chapter again, {I lost the thread.}
    run this track back to the top
    @media from the beginning please
    @media Once more from the start, {Gogo missed it.}
    take this one from the top {we're filming it}
  media.forward: |
    fast forward [forty five seconds](length)
    Skip [three minutes](length) ahead, {it's a mattress ad.}
    jump forward [a minute](length) in the podcast
    @media and [thirty seconds](length) more
    @media Go ahead another [two minutes](length).
    {the intro's so long} go forward [ninety seconds](length)
  media.back: |
    go back [twenty seconds](length) {how much butter did she say}
    Rewind the book by [two minutes](length).
    back it up [fifteen seconds](length)
    @media No, the other way, back [a minute](length).
    @media a little further back
    {the tap drowned it out} rewind [forty seconds](length)
  media.shuffle: |
    shuffle this playlist
    Jumble the songs, {I know the order by heart.}
    @media and on shuffle too
    @media Make it random.
    randomize the queue {so nobody fights}
  media.unshuffle: |
    take it off shuffle {it's a musical it has a plot}
    Play the album in its real order.
    @media no shuffle off
    quit jumping around play them in sequence
  media.repeat: |
    loop this song {i'm learning the dance}
    Keep this bhajan on repeat.
    @media and repeat it
    @media Put that one on a loop.
  media.unrepeat: |
    turn off repeat {i can't hear let it go one more time}
    Who left this looping? Take it off.
    @media okay no more repeating
  media.like: |
    like this song
    {Oh, this is lekker.} Add it to my favourites.
    heart this track
    Mark this as a favorite, {it was our wedding song.}
    @media and save it to my likes
    @media Favourite that one too.
    {what a voice} put this with my favorites
  media.unlike: |
    remove this from my liked songs
    Unfavorite this, {I was twelve when I liked it.}
    @media no take the heart off
  media.status: |
    Who's this singing? {Is it Asha or Lata?}
    which movie is this song from
    What's the name of this album?
    what are we listening to
    @media and who sings it
    @media What about this one, what's it called?
    @media {ooh} which track is that
    {settle a bet} who's the artist on this
  media.search: |
    do we have any [Gordon Lightfoot](text)
    Is there anything by [Black Coffee](text) in our library?
    which [Ilaiyaraaja](text) albums have we got
    {Before Uncle asks,} do we own any [Jagjit Singh](text)?
    check if we have [Cowboy Carter](text)
    @media what about [Freshlyground](text) do we have them
    @media And any [Céline Dion](text) in there?
    have we got any [Buffy Sainte-Marie](text) albums {or was that on cassette}
plain:
  media.status: |
    Is it possible for you to tell me what's playing?
    i'd like to know the name of this song
    Give me the idea of who is singing this.
    are there ways to find out which track this is
    How calls itself this music?
    who is the one that sings now
    Kindly tell which film song is going on.
    i was wondering what album this comes from
    This song is of who?
    what is sounding now
    Could you possibly identify the piece we're hearing?
    {it's very beautiful} what is the title
    Would you happen to know which band this is?
    now playing what song
    I'm curious about the artist behind this one.
    say me the name of the singer
    Which radio we are listening?
    any chance you know what this tune is called
    What is this that you put?
    i need to know what podcast is on at the moment
    {My daughter asks} who made this song.
    do you mind telling me what we've got on
    This melody, what name has it?
    let me have the details of the current track
    May I know who the composer of this is?
    which episode is this that is running
    I'd love to find out whose voice that is on this recording.
    the song of now how is it named
    Please inform me the title and the artist.
    what am i hearing on the speaker exactly
    Is this Cesária Évora singing or another?
    can i get some information on the song that's on
    From which disc is this song?
    i can't place this number what is it
    Are you able to say what book is being read?
    which group plays this {i think i heard it in a wedding}
    It would be nice to know what this music is.
    tell what plays
    What's the name of the {album, no, the} playlist that's going?
    who's responsible for this racket you're playing
    @media And this one, who sings?
    @media i'd like to know what it's called
    @media Is it possible to get the artist's name?
    @media what is this one now
    @media From what album it is?
    @media give me the title of that
    @media Nice, how is the name?
    @media and whose version is this
    @volume What is this song, by the way?
    @volume now i hear it good who is the singer
  media.play: |
    Is it possible for you to play some [fado](text)?
    i'd like to listen to [Umm Kulthum](text)
    Put me [Caetano Veloso](text), please.
    are there ways to hear [Clair de Lune](text) on this
    I want hear the songs of [Googoosh](text).
    kindly play [old Kishore Kumar hits](text)
    I was wondering if you had any [Nina Simone](text) you could put on.
    make sound some [cumbia](text)
    Could you possibly play [Bésame Mucho by Los Panchos](text)?
    open the music
    Would you mind putting on something [calm](text), {I have headache}?
    reproduce my [cooking](text) playlist
    Any chance of a bit of [Ali Farka Touré](text)?
    i have desire to listen [Teresa Teng](text)
    {The guests are arriving,} put some [jazz piano](text).
    let me listen the album [Buena Vista Social Club](text)
    I'd be delighted to hear [the Goldberg Variations](text).
    play for me one song of [Tarkan](text)
    Do you think you could find [Pata Pata](text) and play it?
    i'm rather in the mood for [bluegrass](text) if you have some
    Please to play [Chopin nocturnes](text).
    help me play [Jay Chou](text)
    It would be lovely to have some music in here.
    go ahead and start [Kind of Blue](text)
    Put the song that is called [Volare](text).
    is there a way to get some [afrobeats](text) playing
    I would like music [for dancing](text).
    switch on {Shakira no better} [Rosalía](text)
    Can you make me hear [Edith Piaf](text)?
    what i'd really like is to hear [Wichita Lineman](text)
    A little of [rebetiko](text), please.
    are you able to play [the soundtrack from Amélie](text)
    Give me music of [Mercedes Sosa](text), {my mother loved her}.
    if it's not a problem put [lullabies](text)
    May I request [Take Five by Dave Brubeck](text)?
    i want some song any song
    Start the list of songs [Sunday morning](text).
    would it be possible to have [Sade](text) on in the background
    Launch [Ederlezi of Goran Bregović](text).
    i'd like to know if you can play [Hotel California](text)
    Be so kind as to put on [a Strauss waltz](text).
    [qawwali](text) play please
    {Bogdan, now you will hear real music.} Play [Maria Tănase](text).
    i feel like listening to a few tracks by [Khruangbin](text)
    We want to listen [K-pop](text) while we clean.
    see if you can dig out [Waterloo Sunset](text)
    Touch some [samba](text) for us.
    i was hoping to hear [the Four Seasons by Vivaldi](text)
    Put music [from the eighties](text), if is possible.
    can we have the pleasure of some [gospel](text)
    The new album of [Stromae](text), play it.
    i wouldn't say no to some [Ella Fitzgerald](text)
    Let it play something of [Ryuichi Sakamoto](text).
    do me the favour of playing [Jolene](text)
    I need music [for studying](text), {tomorrow is the exam}.
    please run [Nusrat Fateh Ali Khan](text)
    How would you feel about playing [Here Comes the Sun](text)?
    put a music
    I'd like you to treat us to some [flamenco guitar](text).
    make play [99 Luftballons](text)
    @media Now something of [Amr Diab](text).
    @media is it possible to have [Björk](text) instead
    @media Better put [tango](text).
    @media i'd like to hear [Redemption Song](text) now
    @media No, I meant [the Cranberries](text), {my pronunciation is bad}.
    @media and some [highlife](text) if you have
    @media Change to [Andrea Bocelli](text), please.
    @media what about giving [Tinariwen](text) a go
    @timer While it cooks, put me [salsa](text).
    @volume and now i'd like some [Sibelius](text)
  media.resume: |
    Is it possible for you to carry on with the music?
    i'd like to pick up the song where we stopped
    Continue the music, {I finished the phone}.
    are there ways to get it playing again from the pause
    Put again the music from where it was.
    kindly resume the playback
    Would you mind taking it off pause?
    follow with the song please
    {The neighbour is gone,} you can continue to play.
    i was hoping to go on with what i was listening to
    Remove the pause.
    could you possibly let the album carry on
    Make the music go on.
    let the audiobook proceed
    @media Okay, now can continue.
    @media is it possible to go on from there
    @media I am back, play further.
    @media i'd like it unpaused now
    @media Go ahead and resume, {sorry for the interruption}.
    @media keep on with it please
