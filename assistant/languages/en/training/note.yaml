note.add: |
  remember that the spare key is in the shed
  make a note that the boiler code is 4471
  note that the car is parked on level three
  keep in mind that sam is allergic to nuts
  take a note
  jot down that the paint colour is sage
  i put the passports in the top drawer, remember that
  save a note saying the wifi password is on the fridge
  write this down, the meter read 5120
  remember my locker is number twelve
note.find: |
  where did i leave the spare key
  where did i put the passports
  what did i tell you about the boiler
  what's my locker number
  where did i park
  do you remember where the charger is
  what did i note about the paint
  what's the wifi password
note.list: |
  read my notes
  what notes have i got
  go through everything you've noted
  list the notes
  what have i asked you to note down
note.remove: |
  forget what i said about the key
  delete that note
  erase my note on the boiler
  you can forget where the passports are
note.clear: |
  remove all my notes
  wipe every note
  forget everything i've told you to remember
