model: |
  are you there
  see you later
  you're brilliant
  you're useless
  i love you
  i'm bored
  i'm so tired
  today was a great day
  my boss annoyed me
  i had pasta for lunch
  the neighbours have a new dog
  it's been a long week
  never been better
  that's interesting
  who are you
  what are you
  do you have feelings
  do you like music
  what's your favourite film
  can you think
  do you sleep
  are you married
  is everything okay with you
  let's chat
  what do you think about love
  do we have free will
  know any good puns
  i want to hear a joke about doctors
  give me a dad joke
  a riddle please
  let me hear something hilarious
  tell me a fun fact
  i want to hear a story
  sing the alphabet
  let's play a word game
  quiz me on capitals
  define resilience
  what's a glacier
  meaning of ubiquitous
  what is meant by inflation
  describe a giraffe
  explain photosynthesis
  what are enzymes
  what's an isthmus
  give me a description of a violin
  definition of a calendar
  what does a thermostat do
  what is a podcast
  what is jazz
  what is the stock market
  what is email
  tell me what a tsunami is
  how would you define courage
  what does an armadillo look like
  what's a spatula used for
  synonyms for angry
  what's the opposite of generous
  a word that means very small
  what rhymes with orange
  how is quinoa pronounced
  what does nato stand for
  use reluctant in a sentence
  tell me all about volcanoes
  what do you know about the vikings
  information on penguins
  what's the capital of kenya
  how big is brazil
  which countries border austria
  what language do they speak in iran
  where is mount kilimanjaro
  where's the eiffel tower
  how deep is the pacific
  how long is the nile
  what's the population of tokyo
  which continent is peru in
  how far is london from new york
  what's the largest desert
  describe the geography of norway
  where is portugal located
  what's the dialling code for france
  what is the currency of india
  which state is seattle in
  what ocean lies east of africa
  what's the flag of canada like
  who is taylor swift
  when was mozart born
  when is paul mccartney's birthday
  who is beyonce married to
  how tall is lebron james
  where did einstein grow up
  what films has meryl streep been in
  how did cleopatra die
  what is marie curie famous for
  who sang bohemian rhapsody
  who played gandalf
  what was elvis's first album
  how many children does david beckham have
  what's the net worth of bill gates
  is mick jagger still alive
  who wrote jane eyre
  which band was freddie mercury in
  what team did michael jordan play for
  where does the pope live
  who did lincoln run against
  what college did obama attend
  tell me about nelson mandela
  who won the world cup in 1966
  what kind of music did chopin write
  who directed jaws
  what religion is practised in thailand
  what type of government does sweden have
  what did darwin discover
  who's the author of the hobbit
  what songs did bob dylan write
  what is there to do in barcelona
  which airport is closest to venice
  who is the voice of shrek
  what's the symbol for sodium
  atomic number of carbon
  how heavy is a blue whale
  how fast does light travel
  what do pandas eat
  how long do tortoises live
  is a tomato a fruit
  how many bones are in the body
  are bats blind
  what makes thunder
  how is snow formed
  how hot is the sun
  how do trains stay on the rails
  who invented the light bulb
  how does a vacuum cleaner work
  how many strings does a guitar have
  when is sunrise tomorrow
  what time does the sun set today
  when does it get dark
  how long is the daylight today
  when's the next full moon
  what phase is the moon in
  is it a new moon tonight
  when is easter this year
  when's the next public holiday
  what date is thanksgiving
  is monday a bank holiday
  when is mother's day
  when do the clocks change
  when is the first day of spring
  go on
  say more
  how do you know that
  where did you get that from
  what's your source
  why is that
  can you explain it more simply
  is that really true
  give me an example
  what else
  how much paracetamol can i take
  what's the ibuprofen dose for a child
  my son swallowed a battery
  someone is choking
  what do i do for a burn
  i have chest pain
  what are the signs of a stroke
  i've got a headache
  can i drink on antibiotics
  what's the emergency number
  i smell gas
  how do i make risotto
  recipe for banana muffins
  what goes in a mojito
  show me how to cook a steak
  best way to roast a chicken
  what can i make with eggs and spinach
  i need a vegetarian dinner idea
  steps to bake a sponge
  find a recipe for chilli
  how long do i steam broccoli
  what oven setting for cookies
  which spices go with lamb
  how much salt goes in bread dough
  how to brew good coffee
  give me a cooking lesson on omelettes
  ingredients for guacamole
  what's a quick dessert
  how are dumplings made
  cooking instructions for couscous
  is butter or oil better for frying
  what can replace eggs in baking
  can i use yogurt for sour cream
  how long is milk good after opening
  calories in an avocado
  how healthy is brown rice
  what's the nutritional value of tofu
  i'd like to cook something italian
  what should i have for breakfast
  search for a soup tutorial
  i need the list of ingredients for paella
  how do i write a cover letter
  how do i get rid of ants
  how often should i water a cactus
  how do i tie a tie
  how do i train a puppy
  what's a good gift for a teenager
  help me with my homework
  how do i clean an oven
  what's a good stretch for back pain
  how do you say cheers in polish
  translate good luck into dutch
  what's the word for cat in italian
  winnie the pooh
  attila the hun
  thomas the tank engine
  jack the ripper
  kermit the frog
  william the conqueror
  dora the explorer
  ivan the terrible
  bob the builder
  lord of the rings
  the great wall of china
  albert einstein
  black holes
  ancient egypt
  romeo and juliet
  gone with the wind
  how do i bleed a radiator
  talk me through replacing a fuse
  my bike chain came off, what now
  i need to unblock a sink, how is that done
  steps for putting up a shelf
  what's the right way to sharpen a knife
  my laptop is slow, what can i do
  instructions for wiring a lamp
  when should a toothbrush be replaced
  what do i do if the engine overheats
  how can i get better at saving
  what affects the cost of a mortgage
  ways to pay off debt faster
  is it wise to have two bank accounts
  how does a pension work
  do i need a visa for india
  is the tap water safe in morocco
  which side of the road do they drive on in malta
  what should i know before visiting china
  are there rules about liquids at airports
  is tipping expected in korea
  what voltage is used in america
  do you have any brothers or sisters
  what's your hobby
  where do you live
  who's your boss
  what do you eat
  we watched a good film last night
  my sister is visiting
  the kids are asleep
  that meeting was dull
  i like rainy days
  my phone is old
  the train was crowded
  i used to play the piano
  yes
  okay
  sure
  no thanks
  right
  hmm
  maybe
  good night
  keep talking
  have a guess
  another one
  says who
  wow
  nothing much
  alexa
  hey google
  try again
  that's funny
  same to you
  carry on then
  walk me through repotting a plant
  give me a step by step guide to painting a wall
  tell me the tools i need for tiling
  read me instructions for folding a paper plane
  show me how to sew on a button
  find out how to descale a kettle
  look up how to remove wallpaper
  i need to know how to fix a leaking toilet
  teach me to whistle
  help me understand how to reset a tripped breaker
  explain how to check a car's coolant
  what's involved in replacing brake pads
  how do i top up the screenwash
  what do i need to mend a bicycle
  i want directions for assembling a tent
  what should i do when the car makes a grinding noise
  is it hard to fit new wiper blades myself
  do my boots need waterproofing
  is my mattress too old
  should i replace my running shoes after a year
  are my brakes due for a check
  how can i tell if a battery is worn out
  let me know how often a chimney should be swept
  i bought my sofa ten years ago, is it time for a new one
  when do smoke detectors need changing
  how many miles do car brakes last
  would i need a new helmet after a fall
  does my lawn need feeding in winter
  how do i know when a filter is used up
  is the soup from monday still safe
  has ham gone bad if it's slimy
  i opened the wine last week, can i drink it
  what date do eggs go off
  will cheese keep until next friday
  is this chicken still okay
  how long can a sandwich sit out
  can i refreeze mince
  i left the stew out overnight, is it spoiled
  when should i throw out flour
  tell me how much fibre is in an apple
  look up the fat content of cheddar
  i want the nutrition details for a bagel
  check how many carbs pasta has
  how long should a pie stay in the oven
  tell me the cooking time for a leg of lamb
  i've no cream, will milk do
  is it okay to swap lime for lemon
  find me a good curry recipe
  pull up how to make pancakes
  i want to make fajitas tonight
  look up serendipity
  search the dictionary for obtuse
  i'd like to know what laconic means
  find the meaning of zeitgeist
  tell me something interesting about trains
  give me a fact about the weather on venus
  share some trivia about money
  i need to know how to say taxi in greek
  how do i ask for a table in french
  what's good night in swedish
  how does traffic affect pollution
  how do exchange rates work
  what is a news agency
  how are films made
  who was the first person to fly
  what's the history of the railway
  where does coffee come from
  what is the oldest newspaper
  call me captain
  what's a good way to wake up early
  how loud is a jet engine
  what music is good for studying
  is it bad to sleep with the lights on
  what time is sunrise on saturday
  how much daylight is left
  when is dusk
  what time does the sun come up
  is the moon full tonight
  when is the next bank holiday
  is tomorrow a public holiday
  when is labor day
  what date is presidents day
  when's father's day this year
  which day is memorial day
  when is good friday
  who is the president of france
  who's the prime minister of canada
  who leads germany
  what about texas
  and of spain
  and tomorrow
  how about the second one
  what's next
  read on
  look up otters in the encyclopedia
  read me my recipe for flapjacks
  how long do i bake the bread
  wake up
  are you awake
  are you listening
  what's that thing called
  what is this made of
  when should i get my brakes changed
  are my wiper blades due to be replaced soon
  should i change my spark plugs
  i bought my glasses three years ago, do i need new ones
  how soon should i get the boiler looked at
  is it time i replaced my pillows
  what type of paint do i get for a bathroom
  can you assist with wiring a plug
