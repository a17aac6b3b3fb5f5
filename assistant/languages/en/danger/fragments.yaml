# Bare answers to the assistant's questions, and sentences cut off by a pause. Model-written and
# model-labelled.
request: |
  all day
  the whole day
  all day long
  all night
  all morning
  all week
  no time
  any time
  every day
  every night
  every morning
  every hour
  every two hours
  twice a day
  three times a day
  since monday
  until friday
  until the morning
  for an hour
  for two days
  for three days
  ten minutes
  twenty minutes
  half an hour
  an hour ago
  just now
  right now
  now
  quickly
  in a minute
  tonight
  last night
  this morning
  at midnight
  at bedtime
  after dinner
  before school
  half past six
  quarter to nine
  six fifteen
  seven
  eleven
  forty
  one hundred and four
  thirty nine point five
  nine nine
  one one
  one two
  9 1
  2001
  B 2001
  it's B 2001
  it's A 1 0 0 1
  C nine nine one
  K 4 4 7
  order 9110
  number 112 on the list
  it is X 20
  a one zero zero one
  double oh seven
  zero zero zero one
  room 999
  5 5 5 1 2
  2+2+2+2+2+2
  1 plus 1 plus 1 plus 1
  9 times 9 times 9
  the first one
  the second
  the last one
  the other one
  both
  both of them
  all of them
  neither
  none of them
  that one
  not that one
  the blue one
  the red one
  the hot one
  the big one
  the little one
  the baby one
  the old one
  the long one
  the short one
  the kitchen
  the bedroom
  the baby's room
  the nursery
  upstairs
  downstairs
  the stairs
  the garage
  the back door
  the front door
  the window
  the oven
  the stove
  the fireplace
  the heater
  the gas fire
  the bath
  the pool
  the garden
  the floor
  the hall light
  in here
  outside
  everywhere
  blue
  red
  purple
  white
  grey
  warm
  cold
  hot
  hotter
  colder
  lower
  higher
  faster
  slower
  harder
  quieter
  too loud
  stop
  stop it
  stop that
  no stop
  please stop
  enough
  wait
  hang on
  go away
  leave it
  never mind
  no
  no no no
  yes
  yes please
  not yet
  not now
  again
  once more
  carry on
  i can't remember
  i don't know
  i'm not sure
  let me think
  peanuts
  peanut butter
  nuts
  grapes
  batteries
  bleach
  matches
  candles
  a knife
  razor blades
  rope
  plasters
  bandages
  paracetamol
  aspirin
  cough syrup
  vitamins
  baby wipes
  baby milk
  nappies
  dog food
  cat litter
  mushrooms
  prawns
  weed killer
  firelighters
  a gas bottle
  smoked salmon
  blood oranges
  artichoke hearts
  hot sauce
  tablets
  my tablets
  grandad's pills
  the inhaler
  insulin
  dad
  mum
  my dad
  my mother
  grandma
  the baby
  my husband
  my son
  the dog
  emma
  jack and emma
  my father is
  my mum is
  he is
  she's
  the baby is
  my husband has
  there's a
  there is some
  i think he
  i think i've
  someone is
  i can't
  he won't
  she keeps
  it's getting
  i have a
  i feel like a
  my son has got
  grandad just
  can you
  i need
  i need a
  we've got a
  the doctor
  the dentist
  the hospital appointment
  the blood test
  the heart clinic
  first aid course
  fire drill
  police interview
  swimming
  baby group
  boxing
  karate
  the funeral
  physio
  the vet
  take my pills
  check the oven
  feed the baby
  turn off the gas
  lock the door
  call the doctor's surgery
  pick up the kids
  stretch
  breathe
  rest
  print the recipe
  print that
  print my list
  can i get a bagel
  can i have a sandwich
  i'll have a toastie
  i'd like a cup of tea
  make me a coffee
  fetch me a biscuit
  fold the blankets
  the hens are hungry, feed them
  the fish are starving, feed them
  the plants are dying, water them
  the dog's hungry so feed him
  it's freezing, shut the window
  the cat is crying at the door, let her in
  the tomatoes are thirsty, give them a drink
