media.play: |
  play some blues
  put on the rolling stones
  i'd like to hear something by adele
  let's have some music
  play my workout playlist
  start the album rumours
  give me some classical
  music please
  play yellow submarine
  i'm in the mood for reggae
  something relaxing to listen to
  spin some eighties hits
  queue up the new coldplay record
  shuffle all my songs
  can we listen to christmas carols
  throw on some hip hop
  find me a song by queen and play it
  start my dinner party mix
  play anything
  i want some upbeat tunes for cleaning
  let me hear that track from frozen
  put some piano on in the background
  i feel like country today
  lullabies for the baby
  play the latest from drake
  get some rock going
  bit of mozart
  play hey jude next
  after this put on some abba
  only play songs by nina simone
  time for some dance music
  begin the road trip playlist
  play the one i listened to yesterday
  i want to listen to the beatles
  put on some jazz
  let's hear some folk
  i'd enjoy listening to some opera
  let me hear stairway to heaven
  some indie rock
  anything by the kinks
  can i have some motown
  disco time
media.play kind=favourites: |
  play my favourites
  play the top rated songs in my library
  put on the songs i like
  play my liked tracks
  let me hear my best loved music
media.radio: |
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
media.play kind=book: |
  play my audiobook
  read me the hobbit
  start the audiobook of dracula
  open the book i was listening to
  i want to listen to a novel
  play chapter four
  put on the harry potter audio book
  start the book from the beginning
  narrate treasure island
media.play kind=podcast: |
  start my podcast
  play the newest episode of the history show
  put on a podcast about science
  i want to hear this week's podcast
  find a comedy podcast
  play the episode i downloaded
  any new podcast episodes
  let's listen to a true crime series
  open my saved podcasts
  play that interview programme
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
media.pause: |
  pause the music
  hold the song a moment
  pause my book
  pause playback
  put the podcast on hold
media.stop: |
  stop the music
  turn the radio off
  that's enough music
  switch off the podcast
  stop playing
media.next: |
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
media.shuffle: |
  turn shuffle on
  mix up the order of the songs
  play them at random
  put the player in shuffle mode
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
media.status: |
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
media.search: |
  what music do i have
  which songs by elton john are in my library
  what's in my playlist
  have i got anything by prince
  which albums do i own
  what audiobooks are there
  list my playlists
  which podcasts have i got
media.sound: |
  play white noise
  put on some rain sounds
  i need something to fall asleep to, like waves
  start the brown noise
  sleep sounds for an hour
media.forward: |
  skip forward thirty seconds
  jump ahead two minutes
  fast forward a bit
media.back: |
  rewind ten seconds
  go back a minute in the podcast
  wind it back a little
media.like: |
  i love this song
  save this track to my favourites
  give this one five stars
  thumbs up for this tune
  add this song to my playlist
  remember that i like this band
  this music is great, keep it
media.unlike: |
  i hate this song
  take this track out of my favourites
  thumbs down
  never play this one again
