requests:
  model: |
    play [a|an|another|some] ([guessing|word|trivia] game[s]|twenty questions|20 questions|rock paper scissors|trivia|i spy|hide and seek|chess|tic tac toe) [with (me|us)]
  media.sound: |
    [<media_play>|make|start|turn on|i (want|need)] [me|us] [some|the|a] <media_sound> [<media_where>] [<media_for> [<media_where>]]
    (put|turn|switch) [some|the] <media_sound> on [<media_for>]
    [<media_play>] {duration:seconds} of <media_sound>
  media.radio: |
    (<media_play>|start|open|turn on|switch on|tune [in] to|tune into) [the|my|a|some] [fm|local] (radio [station]|station)
    ((turn|switch|put) the radio on|radio on|(open|start|launch|load) (spotify|pandora|apple music|youtube))
  media.resume: |
    (resume|continue|keep|carry on [with]|go on [with]|go back to) [reading|playing] [<the>] [last] (book|audiobook) -> kind="book"
    (continue|keep|carry on|resume) reading -> kind="book"
    (resume|continue|carry on with|go back to) [playing] [<the>] [last] podcast -> kind="podcast"
    ((resume|unpause) [playing] [<media_it>|it|that]|play|press play|(continue|keep|carry on|go on) playing [<media_it>]|(continue|carry on with) <media_it>)
    ((turn|put|switch) <media_it> back on|(pick up|carry on|continue|resume) [from] where (i|we|you|it) (left off|stopped))
  media.next: |
    [play|skip [ahead|forward] to|go to|move [on] to|jump to] [the] next [<media_part>|one] [<media_where>]
    (skip [it|<media_this>|this|that|this one]|(play|put on) (another|a different) <media_part>|play something (else|different)|change the <media_part>)
    (skip|go) [ahead|forward] (a|{1..99:count}) <media_part>[s]
  media.previous: |
    [play|go [back] to|skip back to|back to] [the] (previous [<media_part>|one]|last (song|track) [again]|<media_part> before [this|that]) [<media_where>]
    ([go|skip] back (a|{1..99:count}) <media_part>[s]|(replay|repeat) the (last|previous) <media_part> [again])
  media.jump: |
    [<media_play>|read [me|us]|go [back] to|skip to|jump to|start (at|from)] {media_nth:number} [(of|from|on|in|off) <media_whole>] [<media_where>]
  media.restart: |
    (start (over|from the (beginning|start|top))|(restart|replay) <media_this>|replay [it|that]|start (<media_this>|it) (over|again|from the (beginning|start))|play (<media_this>|it|that|this) (again|from the (beginning|start|top)))
    (go back|rewind) to the (beginning|start) [of <media_this>]
    (restart <media_whole>|(start|play) <media_whole> (over|again|from the (beginning|start|top))|(go back|rewind) to the (beginning|start) of <media_whole>) -> whole=True
  media.forward: |
    (fast forward|(skip|jump|go|move|wind) (ahead|forward[s])) [<media_it>|it] [[by] {duration:seconds}|a (bit|little)]
    ((skip|forward) [the next] {duration:seconds}|(skip|go|jump) {duration:seconds} (ahead|forward[s]))
  media.back: |
    (rewind|(skip|jump|wind) back[wards]) [<media_it>|it] [[by] {duration:seconds}|a (bit|little)]
    ([go|move] back [by] {duration:seconds}|(skip|go|jump) {duration:seconds} back|(replay|repeat) the last {duration:seconds})
  media.pause: (pause [<media_it>|playing|reading]|put <media_it> on (hold|pause))
  media.stop: |
    ((stop|end|turn off|switch off|shut off|kill) (<media_it>|[the] {media_sound:_})|stop (playing|reading) [<media_it>]|(turn|switch|shut) (<media_it>|the {media_sound:_}) off|music off|no more music) [(in|after) {duration:seconds}]
    ((stop|pause|turn off|switch off) [<media_it>]|(turn|switch) (it|yourself) off) (in|after) {duration:seconds}
    ([set|start] [a|the] sleep timer [for|to|of] {duration:seconds}|[set|start] [a] {duration:seconds} sleep timer|keep playing for [another] {duration:seconds})
  media.stay_on: (<drop> [<the>] sleep timer|(turn|switch) <the> sleep timer off|sleep timer off)
  media.shuffle: |
    (shuffle [on|mode [on]|it|this|these [songs]|<media_whole>]|(turn|switch|put) (on shuffle|[it|the] shuffle on|it on shuffle)|enable shuffle [mode])
  media.unshuffle: |
    ((stop|disable|cancel|turn off|switch off) [the] (shuffle [mode]|shuffling)|[turn|switch] [the] shuffle [mode] off|unshuffle|play (them|it) in order)
  media.repeat: |
    ((repeat|loop|keep repeating) <media_this>|repeat (on|one)|(turn|switch) (on repeat|repeat on)|enable repeat|(put|play|keep) (<media_this>|this|it) on (repeat|[a] loop))
    ((repeat|loop) (<media_whole>|all|everything)|(put|play) <media_whole> on (repeat|[a] loop)) -> whole=True
  media.unrepeat: |
    ((stop|disable|cancel|turn off|switch off) [the] (repeat [mode]|looping|repeating [<media_this>|<media_whole>])|[turn|switch] [the] (repeat|loop) [mode] off)
  media.status: |
    [<tell>] (<whats> [currently|now] playing|(what|which) <media_noun> (is (this|that|it|[currently] playing|on)|this is|am i (on|listening to))|what (am i|are we) listening to|what are you playing)
    [<tell>] (<whats> (this|the current) <media_noun> [called]|<whats> the (name|title) of (this|the current) <media_noun>|who (sings|sang|is singing|plays|performs) (this|that) [song|one]|(who is|who's) (singing|this [song] by|this (singer|artist|band)))
  media.like: |
    (i [really] (like|love) (this [song|track|tune|one|music]|that (song|track|tune))|(like|favo[u]rite|save) (this|the|that) (song|track)|thumbs up)
    (add|save|put) (<media_this>|this|it) (to|in|as) [my|a] (favo[u]rite[s]|liked songs)
  media.unlike: |
    (i (don't like|do not like|hate|dislike) (this|that) (song|track|tune|music)|thumbs down|(remove|take|delete) (<media_this>|this|it) (from|off|out of) [my] favo[u]rites)
  media.search: |
    (do (i|you|we) have|have (i|you|we) got) [any] (songs|music|albums|tracks|anything) (by|from) {text:query}
    (what|which) (songs|music|albums) (do (i|you|we) have|have (i|you|we) got) (by|from) {text:query}
    (how many songs|(what|how much) music) (do (i|you|we) have|have (i|you|we) got|(is|are) in <the> library)
    ((what|which) {media_shelf:query} (do (i|you|we) have|have (i|you|we) got|are there)|(list|<whats>) <the> {media_shelf:query})
  media.play: |
    ((<media_play>|start|turn on|switch on) [some|the|my|a] (music|song[s])|(put|turn) [some|the] music on|[some] music [on]|play (something|anything)) [<media_for>]
    <media_play> [me|us] {text:query} [<media_how> [<media_where>]]
    (put|throw) {text:query} on (shuffle|random) -> shuffle=True
    shuffle [play|and play] {text:query} [<media_for>] -> shuffle=True
    (<media_play>|read [me|us]|go to|skip to|jump to|start [at|from]) <media_nth_of> {text:query}
    (read|start|open|resume|continue) [reading] [me|us] {text:query} [at|from] chapter [number] {whole:chapter}
    (queue up|(after this [song|one]|next) play) {text:query} -> later=True
    (read|start|open|resume|continue) [reading] [me|us] [<the>] (audiobook|book [called]) {text:query} [<media_how>] -> kind="book"
    (start|resume|continue|keep|carry on) reading [me|us] {text:query} [<media_how>] -> kind="book"
    (read|start|open) [reading] [me|us] (<the>|a|an) (book|audiobook) [<media_for>] -> kind="book"
    (resume|continue|carry on) (playing|listening to) {text:query}
  volume.up: |
    ((turn up|raise) <media_it> [volume]|[turn] <media_it> [volume] up|[make|play] <media_it> [<bit>] louder) [<bit>] -> of="music"
    (<media_it> is too (quiet|soft)|i can't hear <media_it>) -> of="music"
    (speak up|(speak|talk) [<bit>] louder|i can't hear you|turn (up your (voice|volume)|(your (voice|volume)|yourself) up)) [<bit>] -> of="voice"
  volume.down: |
    ((turn down|lower) <media_it> [volume]|[turn] <media_it> [volume] down|[make|play] <media_it> [<bit>] (quieter|softer)) [<bit>] -> of="music"
    <media_it> is [way|a bit] too loud -> of="music"
    ((speak|talk) [<bit>] (quieter|softer|more (quietly|softly))|turn (down your (voice|volume)|(your (voice|volume)|yourself) down)) [<bit>] -> of="voice"
  volume.set: |
    [set|turn|put|change] <media_it> (volume [to|at]|[up|down] to [volume]) {level} -> of="music"
    [set|turn|put|change] (your [voice] volume|your voice|[the] (voice|alarm) volume) [to|at] {level} -> of="voice"
  volume.status: <whats> <media_it> volume -> of="music"
  alarm.set: |
    (wake (me|us) [up]|<make> [<a>] alarm) [{bare_moment:when}] (with|to|playing) {media_music:music} -> waking=True
    wake (me|us) [up] {moment:when} (with|to the sound of|by playing) {text:music} -> waking=True
    wake (me|us) [up] (with|to) {text:music} {moment:when} -> waking=True
    <make> [<a>] alarm {moment:when} (playing|that plays|to play) {text:music}
    <make> [<a>] alarm {moment:when} with (music by {text:music}|the song {text:music}|{text:music} music)
    <make> [<a>] {media_music:music} alarm [{bare_moment:when}]

follow_ups:
  media:
    media.pause: (pause|hold) (it|that|this)
    media.stop: (stop [it|that|this]|(turn|switch) (it|that) off)
    media.resume: (continue [it]|turn it back on)
    media.previous: go back
    media.next: (another [one]|something else|not (this|that) one)
    media.like: i (like|love) (it|that)
    media.repeat: (repeat this|loop (it|this))
    media.status: ((who is|who's|<whats>) (this|that)|who (sings it|is it by))

# A title may read like any other request, and "play" may be misheard before it.
claims:
  media.play: |
    (<media_play>|hear|i'm in the mood for|i feel like [listening to]|how about (some|a bit of)) {text:query} [<media_how>]
    (<media_play>|hear) <media_nth_of> {text:query}
    put {text:query} (on|[on] <media_where>) -> misheard=True
    (they|place|played|plays|plate|player|clay|lay|blay|pray) {text:query} -> misheard=True
  alarm.set: wake (me|us) [up] {moment:when} to {text:music} -> waking=True

phrases:
  media_play: (play|put on|start playing|listen to|(i want|i'd like|i would like|let me|can (i|we)) [to] listen to)
  media_it: "[the|my|this|that] (music|song|track|playback|audiobook|book|podcast|episode|playlist|album|noise)"
  media_part: (song|track|tune|chapter|episode|podcast)
  media_this: "[this|the|that] [current|same] <media_part>"
  media_whole: (this|the|that) [current|whole] (album|playlist|book|audiobook|queue)
  media_noun: (song|track|tune|music|album|chapter|episode|book|podcast|band|artist)
  media_nth: |
    ((chapter|track|episode) [number]|song number) {whole:n} -> n
    the {rank:n} (chapter|track|episode|song) -> n
  media_nth_of: |
    {media_nth:chapter} (of|from|on|in|off [of])
    song {whole:chapter} (of|from)
    the (last|final) ((chapter|track) (of|in)|(chapter|track|song) (from|on|off [of])) -> chapter=-1
  # There is one speaker, so the place that is named changes nothing.
  media_where: |
    (on|over|through) (the|my|this) [kitchen|bedroom|living room] (stereo|speaker[s]|hi-fi|hifi|sound system)
    (in|for) (the|my|this) (kitchen|bedroom|living room|lounge|dining room|bathroom|office|study|nursery|garage|room|background)
    (in here|out loud|upstairs|downstairs)
  media_for: for {media_length:seconds}
  media_length: "{duration:n} -> n if n < 86400"
  media_how: |
    <media_for>
    (on shuffle|shuffled|in random order|at random) -> shuffle=True
    on (repeat|[a] loop) -> repeat=True
    from the (beginning|start|top) -> afresh=True
    [[starting] (from|at)] (chapter|episode|track) [number] {whole:chapter}
    (next|after this [song|one]) -> later=True
    [from] where (i|we) (left off|stopped)
  media_sound: |
    white noise -> name="white"
    (pink noise|sleep[ing] (sound|noise)[s]|noise to sleep to) -> name="pink"
    (brown|brownian|red) noise -> name="brown"
    ((rain|rainfall) [sound[s]|noise[s]]|sound[s] of [the] rain) -> name="rain"
  media_shelf: |
    playlists -> "playlists"
    audiobooks -> "audiobooks"
    podcasts -> "podcasts"
  media_music: |
    [some|my|a] (music|song|musical) -> "music"

clues:
  media.play.query: "{text:query}"
  media.search.query: "{text:query}"
  media.sound.name: <media_sound>
  media.seconds: "{duration:seconds}"
  media.play.seconds: <media_for>
  media.play.chapter: "[at|from] {media_nth:chapter} [of]"
  media.jump.number: (chapter|track|episode) {whole:number}

answers:
  media.query: "[play] {text:query}"
  media.number: "[chapter|track|episode|number] {whole:number}"

words:
  # With a name after it, the last that fits is weighed against the sound of an unsure request.
  media_leads: [Play, Play some, Play the album, Play the song, Play the book, Play the playlist]
  # What may stand around a name, by what it says of it. `online` and `video` are declined.
  media_words:
    other: a, an, the, some, any, called, named, titled, please, s
    # As often a part of a title.
    loose: my, our, me, us, all, of, by, from, in, on, to, for, with, that, this, now, again, more, little,
      bit, good, nice, new, old, i, want, wanna, would, like, love, can, could, you, let, have, time, turn,
      give, is, there, do, got, and, up, whole, entire, mood, feel, get, try
    asking: play, playing, put, start, open, hear, listen, listening, resume, continue, read, reading, find,
      search, how about, i'd, let's, library, collection, genre, folder
    music: music, songs, tracks, tunes, something, anything, everything, stuff, hits, audio
    song: song, track, tune, single
    album: album, albums, record
    artist: artist, band, singer, group, composer
    playlist: playlist, playlists, play list, mix
    book: book, books, audiobook, audiobooks, audio book, audio books, novel
    podcast: podcast, podcasts, episode, episodes
    favourites: favourite, favourites, favorite, favorites, liked, top rated, songs i like, music i like
    latest: latest, newest, most recent
    shuffle: shuffle, shuffled, random
    online: radio, station, fm, channel, stream, streaming, online, spotify, pandora, youtube, deezer,
      apple music, amazon music, soundcloud, iheartradio, sirius, audible, bbc, npr, the news
    video: movie, movies, film, video, videos, netflix, tv, television
  # Between two names: "Help by the Beatles", "Queen's Innuendo".
  media_joints: [by, buy, from, s, "off", "on", of]
  # Other words for a genre as tags give it.
  media_genres:
    R&B: rhythm and blues, rnb
    Hip-Hop: rap
    Children's: kids, kid's, children, nursery rhymes
    Classical: classic, orchestral
    Holiday: christmas

implied:
  media.pause: <a_moment>

spans:
  media.play.text: "{text:query}"
  media.search.text: "{text:query}"

replies:
  deeds:
    media.play: play
    media.sound: play a sound
    media.pause: pause what is playing
    media.resume: go on playing
    media.stop: stop playing
    media.next: skip to the next one
    media.previous: go back to the one before
    media.restart: play it from the start
    media.forward: skip ahead
    media.back: rewind
    media.shuffle: shuffle what is playing
    media.unshuffle: stop shuffling
    media.repeat: repeat what is playing
    media.unrepeat: stop repeating
    media.like: add it to your favorites
    media.unlike: take it out of your favorites
    media.stay_on: keep playing
    media.jump: jump to
  questions:
    media.number: Which number?
  titles: {media: the music}
  volume:
    music: {1: "Music volume 1, the lowest.", 10: "Music volume 10, the highest.", other: "Music volume {count}."}
    music_muted: The music is paused.
  media:
    playing: Playing {title}.
    resuming: Resuming {title}.
    queued: "{title} is next."
    silent: Typed chat has no sound.
    by: "{title} by {artist}"
    part: "{title}, from {work}"
    album: the album {name}
    playlist: the playlist {name}
    favourites: your favorites
    anything: your music
    sounds: {white: white noise, pink: pink noise, brown: brown noise, rain: rain}
    empty: I have nothing to play. Add a folder of music to my settings, or plug in a USB stick.
    reading: I'm still reading your media folders. Ask again in a minute.
    missing: I can't find {name} in your library.
    missing_so_far: I haven't found {name} yet. I'm still reading your media folders.
    offer: I can't find {name}. Do you mean {title}?
    near: I can't find {name}. The nearest I have is {titles}.
    have: I have {titles}.
    holds: {1: I have 1 song., other: "I have {count} songs."}
    which: "Which one: {choices}?"
    another: another
    offline: I'm offline, so I can't play radio or streaming services.
    video: I can't play video.
    no_music: There's no music in your library.
    no_book: There are no audiobooks in your library.
    no_podcast: There are no podcasts in your library.
    no_playlist: There are no playlists in your library.
    no_favourites: You have no favorites here yet. Say "I like this" while a song plays.
    nothing: Nothing is playing.
    nothing_paused: There's nothing to resume.
    paused: Paused.
    stopped: Stopped.
    sleep: I'll stop in {length}.
    sleep_range: I can stop after any time up to a day.
    sleep_off: I'll keep playing.
    no_sleep: There's no sleep timer.
    endless: That doesn't apply to {title}.
    last: This is the last one.
    only: {1: There is only 1., other: "They go from 1 to {count}."}
    no_number: I don't have number {number}.
    ahead: Ahead {length}.
    back: Back {length}.
    from_the_start: From the start.
    past_the_end: That's past the end.
    shuffled: Shuffle is on.
    unshuffled: Shuffle is off.
    in_order: I keep a book in order.
    repeat_one: Repeating {title}.
    repeat_all: Repeating all of it.
    repeat_off: Repeat is off.
    is: This is {title}.
    is_paused: "{title} is paused."
    liked: Added {title} to your favorites.
    unliked: Removed {title} from your favorites.
    only_songs: Only songs can be favorites.
    favourites_full: I can keep only {limit} favorites.
    pulled: The drive I was playing from is gone, so I've stopped.
    unplayable: I couldn't play that, as its files are damaged or missing.
    alarm: It will play {title}.
    alarm_bell: It will ring the bell.
