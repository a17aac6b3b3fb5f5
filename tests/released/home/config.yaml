# Everything has a default, so list only what you change.
# `assistant config get` shows every key, and `assistant config set KEY VALUE` changes one.
privacy:
  transcripts: full
wake:
  threshold: 0.6
asr:
  vocabulary: [Aoife, '007', Who?]
gpio:
  light: off
tts:
  options:
    noise_scale: 0
cleaner:
  corrections:
    pastor: pasta
