repeat: |
  come again
  i'd like that repeated
  say that one more time
  what did you just say
  can i have that again
  repeat yourself
  once more, slower
  tell me that again
  sorry, what was that
  ask me that again
  what was the question again
  repeat what you asked
  say it over
  could you go over that again
