volume.up: |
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
