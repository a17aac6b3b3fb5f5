request: |
  call oluwaseun
  ring auntie bernadette on her landline
  get me dmitri on the phone
  make call to my husband office
  dial the last number again
  video chat with the cousins in manila
  phone the garage and ask if the car's ready
  put farida on speaker
  who rang while i was out
  hang up
  answer it
  decline that and say i'm in a meeting
  cool grandma mobile
  play my voicemail
  i want speak with my sister in gdansk
  try hamish again he didn't pick up
  drop in on the playroom
  block whoever keeps ringing about double glazing
  conference in both of my brothers
  any missed calls from the estate agent
  text wanjiru that i'm ten minutes away
  tell joaquin the keys are under the flowerpot
  message the babysitter can you do friday
  read me the last text
  whatsapp the five a side group that the pitch is booked
  reply sounds good see you there
  send massage to kenji happy new job
  has ottilie written back
  let my wife know i've picked up the dry cleaning
  announce dinner is on the table
  send a voice note to thabo
  ask marguerite what time she wants us
  say to my son come down now
  forward that picture to uncle vikram
  don't send it yet
  add a heart emoji at the end
  sms landlord rent is paid
  broadcast shoes on we're leaving in five
  tell dad i'm dying to hear about his trip
  text niamh that her speech absolutely killed
  save this number as window cleaner
  what's the postcode i have for the okafors
  new contact svetlana from yoga
  delete the old work number for gareth
  how many people called james are in my address book
  change mei ling's surname to chow
  put rashid in my favourites
  look up the phone number of the town library
  merge the duplicate contacts
  share the plumber's details with next door
  do i have an email address for professor adeyemi
  update con tax for my niece she's moved to leeds
  store the vet under v
  any new emails
  check inbox
  write to human resources asking for the third of may off
  did the school send anything this week
  mark everything as read
  email my boss the slides will be late
  reply all with thanks noted
  open the one from the building society
  unsubscribe me from that furniture newsletter
  empty the spam folder
  compose a mail to ingeborg subject allotment rota
  please to send letter electronic for my teacher
  what was the subject line
  copy in accounts and attach the invoice
  set my out of office until the nineteenth
  find the booking confirmation from the campsite
  has anything come from pradeep since lunchtime
  archive last month's messages
  read my e males from yesterday
  draft something polite turning down the offer
  flag that one for later
  email the team that the project is dead and we start fresh monday
  post on facebook that we've finally moved in
  tweet good morning from sunny aberdeen
  how many likes did my photo get
  what's trending
  any notifications on instagram
  share this song to my story
  accept the friend request from callum
  update my status to on holiday
  follow the national trust
  did anybody comment
  put the picture of the snowman on insta gram
  unfollow that fitness guy
  show what my friends are posting
  congratulate beatriz on linkedin
  take down my last post
  check my direct messages
  tweet at the airline that my suitcase still hasn't turned up
  complain to the broadband company it's been slow all week
  i want to make a complaint about a late parcel
  tell the supermarket their delivery had squashed bread again
  leave a one star review for that hotel
  write to the council about the pothole on mill lane
  report a missed bin collection
  i am not happy with phone shop write them
  let starbucks know they got my order wrong twice
  ask for a refund on the headphones
  get me customer services for the washing machine people
  send a stiff note to the bank about these charges
  file a compliant with the bus company
  tell the gas company they've billed us twice
  tweet that these ticket prices are daylight robbery
  book a taxi for half seven
  uber to the airport
  i need a cab big enough for six
  how far away is my driver
  cancel the ride
  how much would a lyft downtown cost
  taxi please come my house now go station
  get a car to collect nana from bingo at nine
  order a tax see to the conference centre
  tip the driver three pounds
  arrange a minicab with a child seat
  next train to manchester piccadilly
  is the eight fourteen running on time
  two returns to brighton on saturday
  which platform for cardiff
  when's the last tube home
  cheapest rail fare to edinburgh next month
  reserve a window seat in the quiet coach
  train ticket one person boston tomorrow morning
  are there engineering works this weekend
  do i have to change at crewe
  when does the number forty two bus come
  renew my railcard
  ferry times to the isle of wight
  find flights to lisbon in october
  has the plane from lagos landed
  check me in for tomorrow's flight
  look for a bed and breakfast near whitby
  top up my oyster card
  what time's the first tram on a sun day
  hire a van for moving day
  are the rail strikes going to hit my train
  directions to the garden centre
  how do i walk to the art gallery from here
  take me home avoiding tolls
  nearest petrol station
  how long to drive to stirling
  where is post office near
  send the route to my phone
  find parking by the stadium
  is there a cycle path to the university
  navigate to fourteen acacia avenue
  closest place to charge the car
  quickest root to the retail park
  is there a cash machine round here
  how's the traffic
  any hold ups on the ring road
  what's my commute looking like
  is the bridge open again
  when should i leave to get there by ten
  roadworks on the a one
  many cars on highway now or no
  is it still jammed by junction twelve
  has that crash on the motorway been cleared yet
  where do i park for the eye hospital open day
  order a large pepperoni pizza
  get us the usual from the golden dragon
  who delivers sushi round here
  where's my curry got to
  does the thai place do collection
  two cod and chips and a mushy peas
  add garlic naan to the order
  i want food bring to house something with chicken
  is the kebab shop still open
  open deliver roo
  a burrito bowl no sour cream
  what's the minimum spend for free delivery
  book a table for four at the italian
  find a vegan cafe with good reviews
  how long till the noodles arrive
  reorder last friday's takeaway
  get me a death by chocolate from the dessert place
  order the inferno wings extra hot
  buy more printer ink
  where's my package
  reorder dishwasher salt
  how much is a cordless drill at argos
  find me wellies in a size five
  what's in my basket
  any deals on air fryers
  return the blue cardigan
  i want buy cover for sofa cheap
  send tulips to mrs abernathy
  book a grocery slot for thursday evening
  go to check out
  compare prices for a double duvet
  is the new zelda in stock anywhere
  what time does aldi shut
  get a gift card for twenty five dollars
  track my amazon odor
  cancel the subscription for razor heads
  do i have any vouchers left
  tell me when that tent goes on sale
  order a steak knife set and a sharpener
  buy a nine volt battery for the smoke alarm
  get two bottles of thick bleach with the next shop
  how's the ftse doing
  apple share price
  did the nasdaq close up or down
  what's bitcoin at
  dollar to yen
  how many euros will i get for three hundred pounds
  price of gold today
  rate for send money to philippines peso
  alert me if tesla drops below two hundred
  how is my portfolio
  add unilever to my watch list
  is the rupee stronger than last week
  biggest movers on wall street
  convert fifty swiss franks to sterling
  what's the base rate now
  brent crude
  what's my current account balance
  pay the water bill
  transfer forty quid to siobhan
  how much did i spend on groceries in march
  are tech stocks still bleeding
  how far did the lira fall overnight
  headlines
  what's going on in the world
  give me the bbc bulletin
  latest on the election
  anything new about the budget
  what did the prime minister say today
  news from my country brazil
  who's ahead in the polls
  read the front page of the guardian
  only good news please
  technology stories
  did the senate pass that bill
  update me on the trade talks
  what's the local knews
  notify me when there's anything on the rail merger
  skip the sport section
  tell me more about that last story
  showbiz gossip
  where is my polling station
  al jazeera briefing
  how did arsenal get on
  cricket score
  when's the next grand prix
  last night's lottery numbers
  read my horoscope i'm a capricorn
  what's the breaking news on the ceasefire talks
  did the chancellor come under fire in the debate
  weather
  will i need a brolly
  how cold is it out
  forecast for the weekend in tenby
  is it going to snow on christmas day
  today is rain or not rain
  can i hang the washing out
  what's the pollen count
  how windy will it be at the coast
  what time is sunset
  whether in kuala lumpur
  any frost tonight
  shorts or trousers today
  humidity right now
  when will this drizzle stop
  uv index at noon
  high tide at st ives
  ten day outlook
  will it be clear enough to see the meteors
  is it warmer in madrid than here
  temperature outside in fahrenheit
  is it going to be scorching again tomorrow
  what's on in town this weekend
  any farmers markets nearby
  find something free to do with kids
  when's the christmas light switch on
  are there comedy gigs on friday
  tickets for the pantomime
  is there a car boot sale on sunday
  what exhibitions are at the museum
  festival near me this month have
  which pubs do a quiz night
  swimming pool opening hours
  who's playing at the arena in june
  sign me up for park run
  look for a pottery class
  what route does the carnival take
  where's the nearest bonfire and fireworks display
  book us into the murder mystery evening
  what's showing at the odeon
  two seats for the late screening
  cinema times for paddington
  any cartoons on at the pictures
  is wicked still on
  recommend a film for a rainy afternoon
  play the trailer
  movie with subtitle spanish where can see
  put bluey on the telly
  carry on with the crown
  what channel is the snooker on
  record strictly
  open net flicks
  turn subtitles off
  switch the tv to hdmi two
  what's on after the news
  when does die hard start tonight
  put on the next episode of killing eve
  stream how to get away with murder
  rent scream for this evening
  play fleetwood mac
  some burna boy
  put on rumours from the beginning
  i fancy a bit of ella fitzgerald
  bohemian rhapsody
  play shake it off by taylor swift
  shuffle my running playlist
  vivaldi four seasons
  anything by bad bunny
  music for cooking
  the new one from dua leaper
  play arijit singh sad songs
  eighties synth pop
  i want hear song of fairuz
  queue up wonderwall
  the encanto soundtrack
  that one that goes ooh baby baby
  play k pop in the bedroom
  some delta blues
  let's have dolly parton jolene
  lo fi beats to study to
  baby shark
  wheels on the bus again
  chopin nocturnes quietly
  play the live version instead
  top forty
  more like this
  give me kendrick lamar the clean edit
  bob marley three little birds
  play ed shearing
  gospel choir music
  stick on some arctic monkeys
  a bit of motown for the washing up
  miles davis kind of blue
  christmas carols
  sea shanties
  drum and bass loud
  play teresa teng for grandmother
  something by the wurzels
  rain sounds for an hour
  white noise in the nursery
  metallica's black album
  ludovico einaudi
  our wedding song
  play a tribe called quest on spotify
  reggaeton mix
  who sings this
  what album is this from
  thumbs up
  never play that again
  save this to my road trip playlist
  make a playlist called sunday mornings
  i love this track remember it
  show the lyrics
  no more country please
  karaoke version of dancing queen
  play bleeding love by leona lewis
  killing me softly the fugees one
  put on burning down the house by talking heads
  toxic by britney
  play take my breath away
  can't feel my face by the weeknd
  i want to hear hurt by johnny cash
  some panic at the disco
  play help by the beatles
  free fallin tom petty
  total eclipse of the heart
  shuffle songs by the strokes
  alice cooper poison
  hit me with your best shot pat benatar
  play somebody's watching me
  massive attack teardrop
  billie eilish bury a friend
  play stayin alive
  radio four
  tune to ninety eight point five
  put classic fm on
  find a station that plays jazz
  npr please
  radio from poland any
  what station is this
  go back to the one we had this morning
  the shipping forecast
  live commentary for the rugby
  play radio too
  save this as preset three
  try another frequency
  some talk radio
  catch up on the archers
  turn on heart fm
  newest episode of desert island discs
  play this american life
  find a podcast about gardening
  subscribe to that
  resume my pod cast
  any new episodes of the rest is history
  skip the adverts
  podcast for learn english slow
  download it for the train
  go to the previous episode
  something funny to listen to about twenty minutes long
  mark this one as played
  play my favorite murder
  put on the podcast about the great train robbery
  read my book
  continue the hobbit
  next chapter
  how long is left in this audiobook
  open pride and prejudice on audible
  bookmark this bit
  read the gruffalo to the twins
  narrator slower please
  go back to where i was last night
  what's in my library
  start the audio book by chimamanda
  use my credit on the new richard osman
  stop reading at the end of the chapter
  read death on the nile
  carry on with harry potter and the deathly hallows
  let's play twenty questions
  start a trivia quiz
  roll two dice
  flip a coin
  rock paper scissors
  open jeopardy
  i want game with animals
  pick a number between one and fifty
  play would you rather
  knight to f three
  deal me another card
  what's my high score
  musical statues for the party
  give me a clue
  launch mine craft
  add ten points to the girls' team
  new round harder questions
  be the bingo caller
  let's do hangman
  start the escape room where we're locked in the cellar
  attack the goblin with my sword
  pause
  resume
  skip
  next one
  go back thirty seconds
  start it over
  repeat this song
  loop the whole album
  turn shuffle off
  fast forward two minutes
  play at one and a half speed
  move the music to the lounge
  play everywhere
  paws the music
  clear the queue
  not this the before one
  keep going
  connect to my phone by bluetooth
  unpair the headphones
  more bass
  louder
  volume four
  turn it down a smidge
  i can't hear it
  that's way too loud
  sound more big please
  full blast
  half volume
  speak up a bit
  use your whisper voice
  mute
  shush
  be quiet for an hour
  silence please
  stop talking
  shut up
  do not disturb until seven
  enough
  no more noise i'm on a call
  un mute yourself
  you can talk again now
  don't say anything till i tell you
  hush the baby's just nodded off
  switch off your microphone
  no speak
  zip it
  kill the sound
  turn that down it's murdering my favourite song
  cut the music dead
  lights on
  it's too bright in here
  too dark i can't read my book
  dim the lounge to thirty percent
  make the bedroom lamp pink
  close the light
  open the light of kitchen
  all off downstairs
  warmer white please
  a bit gloomy in this room
  is the landing light still on
  set the movie scene
  porch lamp on at dusk
  bright in the hallway
  less glare
  fairy lights please
  cycle through the rainbow colours
  night light for twenty minutes
  let there be light
  i need it brighter over the worktop
  fade them out slowly
  back to normal colour
  turn of the bathroom lights
  something cosy for dinner
  these lights are blinding take them down a notch
  make the lamps blood red for halloween
  set the bulb to flicker like a flame
  black out the whole upstairs
  turn on the plug by the sofa
  socket three off
  switch the fish tank pump on
  power down the printer
  is the iron's smart plug off
  start the slow cooker outlet at eleven
  wemo on
  stop electric for the charger
  rename this plug to christmas tree
  how much energy did we use today
  fan on low
  run the dehumidifier for two hours
  charge the car overnight
  cut the power to the xbox at eight
  heating on
  set the thermostat to nineteen
  it's chilly bump it up two degrees
  boost the hot water
  air con to cool
  make house more warm
  what's the temperature in the conservatory
  put the radiators on holiday mode
  too stuffy in here turn the heat down
  warm the bathroom floor before i get up
  eco setting
  turn the heat ting off at ten
  electric blanket on my side
  i'm freezing to death put the heating up
  fire up the boiler
  switch on the electric fire in the snug
  start the vacuum
  hoover the hall
  send the roomba back to its dock
  crumbs under the table go and get them
  robot clean floor now
  mop the kitchen after we leave
  is the vacuum charged
  skip the rug this time
  schedule a clean every weekday at two
  stop the rumba
  the carpet's filthy do it twice
  the robot's stuck under the couch send it home
  make me a coffee
  double espresso
  have a pot ready for six forty
  brew it stronger than yesterday
  kettle on
  i could do with a latte
  coffee machine start please two cup
  decaf this time
  make a cough fee with oat milk
  keep it warm for half an hour
  i'd kill for a cappuccino start the machine
  preheat the oven to two hundred
  how long has the dishwasher got left
  start a quick wash
  lower the blinds
  draw the curtains in the front room
  shut the garage
  water the lawn for fifteen minutes
  restart the router
  turn on guest wifi
  find my phone
  print the boarding passes
  pause the kids' internet
  send the mower out
  run my bedtime routine
  lock the back door
  arm the burglar alarm we're off to the shops
  wake me at six
  alarm for quarter to eight on weekdays
  snooze
  five more minutes
  what alarms have i got
  scrap tomorrow's it's a bank holiday
  i must stand up at five morning make ring
  change the wake up sound to birdsong
  push it back half an hour
  set an a larm for noon
  get me up in time for the sunrise
  delete all my alarms
  is one set for saturday
  i'm up i'm up
  nap for twenty five minutes
  set a really loud alarm because i sleep like the dead
  timer nine minutes
  how long on the rice
  start a stopwatch
  add three minutes to it
  count down from ten
  cancel the egg one
  time her for forty five seconds
  two timers one for pasta one for sauce
  pomodoro
  time how long i can hold a plank
  eight minute timer so i don't burn the garlic bread
  what's on today
  am i free thursday afternoon
  put lunch with anneliese in for the twelfth
  move my three o'clock to four
  cancel book club
  when's my next haircut
  block out friday morning
  add parents evening to the family calendar
  invite tariq and sunniva to the planning meeting
  make meeting monday nine with client
  clear my diary for the rest of the day
  what have i got the week after next
  repeat that every other tuesday
  where is the ten thirty being held
  put diwali in the colander
  do any of my appointments clash
  accept the invitation
  mark the whole of august as leave
  how busy am i tomorrow
  schedule the piano tuner
  add giving blood to wednesday lunchtime
  put the fire drill in my work calendar
  first aid course on the ninth all day
  pencil in the baby's routine jabs for the twentieth
  add grandad's yearly heart check to the diary
  remind me to put the bins out
  nudge me at four about the school run
  don't let me forget the passports
  reminder defrost the mince
  every sunday tell me to water the ferns
  what reminders are there
  remember me to pay the nursery
  ping me an hour before kick off
  when i get home remind me about the tax return
  that one's done
  mind me to renew the car insurance
  remind me to take my tablets with breakfast
  remind me to bleed the radiators in october
  set a reminder to collect the inhaler prescription
  remind me to shoot the video for the bake sale
  once a month prompt me to test the carbon monoxide detector
  remind me to deadhead the roses
  add halloumi to the shopping list
  we're out of loo roll
  what's on my list
  take bananas off
  start a packing list for cornwall
  cross off stamps
  put tahini gochujang and star anise on there
  need buy onion and the washing powder
  is milk already on it
  wipe the to do list
  send the list to my husband's phone
  ad leaks and carrots
  how many lists do i have
  grout sandpaper and masking tape on the diy one
  stick clean the gutters on my jobs
  read out the christmas card list
  make that two dozen
  sort it by aisle
  put weed killer and slug pellets on the garden list
  add paracetamol and plasters
  we need matches and firelighters
  blood oranges and an artichoke for the list
  take a note
  jot down meter reading four seven two one
  note that i parked on level three
  read back my notes
  remember the spare key is with mrs patel
  write down idea for a story about a lighthouse
  erase that memo
  note for the party that zuri can't have sesame
  how many ounces in a kilo
  twelve stone in kilograms
  convert five miles to kilometres
  six foot two in centimetres
  seventy fahrenheit in celsius
  pints in a gallon
  how much is three inch in millimetre
  square metres in an acre
  thirty knots in miles per hour
  two leaders in fluid ounces
  megabytes in a gigabyte
  seconds in a day
  change ninety minutes into hours
  thirty two psi in bar
  seventeen times twenty three
  what's fifteen percent of eighty
  split a hundred and twelve between five
  square root of two hundred and twenty five
  nine hundred take away three hundred and six
  two to the power of ten
  a third plus a quarter
  how much make forty and sixty seven
  add vat to two fifty
  now double it
  average of six nine and fifteen
  ate divided by four
  round that to two decimal places
  three eighths as a percentage
  help me work out the tip on sixty dollars
  what time is it
  date today
  what day does the fourth of july fall on
  how many sleeps till christmas
  time in auckland
  when do the clocks go back
  is this a leap year
  what's ninety days from now
  today is which day
  if it's three here what is it in vancouver
  when's easter next year
  which week number are we in
  how many weeks until ramadan
  switch to the twenty four hour clock
  got the thyme
  how long till my deadline
  no i said fifteen not fifty
  not that one the other one
  i meant the kitchen
  no no tuesday
  wrong song
  that's not what i asked for
  i said call maria not korea
  sorry make it pm
  undo that
  actually forget it
  you misheard it's pears the fruit
  no is not correct i say bus
  try again
  scratch that last item
  i said lamp
  no the original not the remix
  change it to the blue one instead
  know i said ate thirty
  i wasn't talking to you
  portland maine not oregon
  it's spelt with a k
  no i said the killers not the kinks
  not fire i said five
  i said a joke not choke
  yes
  nope
  yeah go on then
  okay do it
  not now
  maybe later
  the second one
  both
  neither of those
  half past four
  tomorrow
  about ten minutes
  every day
  just this once
  upstairs
  the big one
  medium
  semi skimmed
  cucumber
  to fatima
  her work number
  by card
  for three people
  the twenty first
  in the evening
  that's all
  whichever's cheapest
  i don't mind
  correct
  cancel
  never mind
  hang on
  um the
  could you just
  and also
  what about the
  set a
  say again
  wait wait
  go ahead
  uh huh
  all of them
  same as before
  call it holiday
  number three
  from paddington
  until monday
  purple
  kidney beans
  rat bait
  cough drops
  talk more slowly
  change your voice to australian
  speak french from now on
  check for updates
  what's your battery level
  delete what i just said
  switch to my profile
  start a five minute meditation
  log a glass of water
  how many steps have i done
  begin the beginners yoga workout
  show photos from our trip to kerala
  take a selfie
  open duolingo
  translate where is the station into german
  what time is maghrib prayer
  verse of the day
  renew my library books
  find a dog groomer with saturday slots
  book the car in for its mot
  search for two bedroom flats in salford
  any part time jobs going locally
  donate ten pounds to the lifeboats
  which bin goes out this week
  start the deep breathing exercise
  how many calories did i burn on my walk
  find a class that teaches self defence
  give me the fat burning workout
  help me pick a birthday present for a colleague
  my phone's dying turn on the charging pad
  book someone to service the gas hob next month
  show the doorbell camera i think that's the pizza
  facetime yiayia after her programme finishes
  would you be so kind as to telephone the bowls club secretary
  see whether esteban is free for a chat
  leave word for the cleaner that the money's on the side
  tell coach ibrahim we'll bring the oranges
  ping the carpool mums i'm driving this week
  text running late
  anything unread from the residents association
  mail the minutes to everybody on the committee
  thank lucinda for the lovely scarf by email
  upload the clip of the puppy to tiktok
  pin that to my kitchen ideas board
  what's top on reddit
  ask ikea why there were four screws missing
  chase up the sofa that was meant to come in january
  give the courier five stars
  rent a bike by the river
  coach from victoria to oxford how much
  is the northern line part suspended
  amtrak schedule for philly
  upgrade me to extra legroom
  which terminal does emirates use
  pay the congestion charge
  show me a scenic way to the lakes
  drop a pin here
  share my arrival time with leopold
  pho for two from the vietnamese on the corner
  bubble tea taro less ice
  swap the fries for onion rings
  tell the rider to leave it on the step
  a bale of hay for the guinea pigs same brand as last time
  preorder the paperback
  what's my old bike worth on ebay
  school shoes black velcro
  naira against the pound
  when does toyota report earnings
  sell ten shares of vodafone
  cheapest diesel nearby
  summarise the mayor's speech
  what are they debating in parliament
  transfer rumours for newcastle
  who got voted off last night
  will it be foggy for the drive over the moors
  snow report for chamonix
  how's the surf at bondi
  air quality in delhi
  any open mic nights coming up
  when is the lantern parade
  story time at the library which day
  imax or standard what's the price difference
  find a bollywood comedy
  nusrat fateh ali khan qawwali
  play smashing pumpkins
  a little sinatra while we eat
  rosalia's latest
  ladysmith black mambazo please
  put on chappell roan pink pony club
  bagpipes
  play me some bee on say
  handel's messiah the hallelujah bit
  lullabies on the harp
  songs from the year nineteen ninety four
  bossa nova
  red hot chili peppers californication
  the theme from jurassic park
  play knocking on heaven's door
  florence and the machine dog days
  cue up guns n roses
  sleep timer thirty minutes
  jump to track seven
  rewind i missed that
  stop after this one
  bbc asian network
  listen to the world service
  a ted talk on creativity
  any roald dahl read by stephen fry
  today's wordle hint
  spin the wheel
  simon says
  choose who washes up me or anselm
  make a noise like a whale
  sing happy birthday to ximena
  drum roll please
  beatbox for us
  desk lamp to daylight
  why is it so dim put them up
  wardrobe strip light teal
  open the skylight halfway
  air purifier auto
  dispense the cat's biscuits
  heat the hot tub for eight
  defrost the windscreen
  tumble dryer on delicate
  microwave ninety seconds
  is the freezer door shut
  flat white when my alarm goes
  extend the standup by a quarter of an hour
  rsvp no to the gala
  shift everything after lunch to next week
  put quinoa
  also coriander
  tick off ironing
  my bucket list add see the northern lights
  how many working days left this month
  what was the date last wednesday
  monthly payment on nine thousand over three years
  forty two in roman numerals
  european size for a uk eight shoe
  oops i meant off
  no the downstairs speaker
  i said add not delete
  earlier than that
  yes please the cheap one
  nah leave it
  outside
  twice
  first class
  with cheese
  surprise me
  what else
  read it back
  send
  main menu
  exit
  book a chimney sweep
  find a tailor who can take up trousers
  get a quote for new gutters
  ring the vicar about the flower rota
  wish tamsin luck from all of us
  scan this and mail it to the solicitor
  sleeper to inverness any berths left
  is the level crossing causing queues
  a dozen samosas for pickup at six
  bid twelve pounds on the teapot
  how did the hang seng finish
  what are the papers saying about the summit
  is it good kite weather
  any ceilidhs on for burns night
  matinee with audio description
  play wizkid essence
  a spot of elgar
  stop playing similar songs afterwards
  cantonese opera on the kitchen speaker
  start a spelling bee
  not a peep until morning
  under cabinet lights to ten
  all the sockets off for the weekend
  underfloor off in the extension
  grind the beans finer
  furlongs in a mile
  no the wednesday after
  with the blue label
  play another one bites the dust
knowledge: |
  capital of mongolia
  what's the longest river in south america
  how many countries border germany
  where is timbuktu
  population of jakarta
  which ocean is the deepest
  what language do they speak in suriname
  how high is kilimanjaro
  is greenland bigger than australia
  what colours are on the flag of ghana
  which country has most island
  what money do they use in hungry
  name the great lakes
  why is it called the ivory coast
  what continent is egypt in
  smallest state in america
  how wide is the english channel
  where does the danube end
  what's the driest place on earth
  how many time zones does russia have
  what is bruges famous for
  who lives in antarctica
  is istanbul in europe or asia
  how long is the great wall of china
  where are the gala pagos
  why is the dead sea so salty
  how hot does death valley get
  what's the ring of fire
  when did the berlin wall come down
  who built machu picchu
  first president of kenya
  what was the silk road
  how old is stonehenge
  who invented the printing press
  when did women get the vote in new zealand
  what did the vikings eat
  who came after queen victoria
  tell me about the ming dynasty
  why did the romans build straight roads
  india independent which year
  what happened on this day in history
  who was mansa musa
  what's the magna carter
  how were the pyramids made
  who first sailed round the world
  what was the renaissance
  when was the telephone invented
  what did people use before money
  where did the aztecs live
  who was the second man on the moon
  what does the rosetta stone say
  how did the great fire of london start
  who stabbed julius caesar
  how many people did the black death kill
  why did the titanic sink
  which of henry's wives were beheaded
  what poison did socrates drink
  who won the battle of hastings
  why is the sky blue
  how do magnets work
  speed of light
  what's the chemical symbol for tungsten
  how far away is the sun
  explain photosynthesis simply
  what are black holes
  how many moons has jupiter
  why ice is float on water
  what causes the tides
  what's an atom made of
  how do aeroplanes stay up
  is pluto still a planet
  what makes a rainbow
  boiling point of nitrogen
  what is dna
  how does wifi work
  why do leaves change colour
  what's a prime number
  pie thagoras theorem
  difference between mass and weight
  how are diamonds formed
  what is quantum computing
  where does wind come from
  how do solar panels make electricity
  why do we have seasons
  hardest natural material
  what's the nearest galaxy
  how do vaccines get invented
  why do we yawn
  how many bones in a human hand
  what are dreams for
  why does hair go grey
  how many times does a heart beat in a lifetime
  why is blood red
  which gas makes balloons float
  how do astronauts breathe in space
  why does fire need oxygen
  what happens when a star dies
  why don't birds get shocked on power lines
  what do pandas eat
  fastest land animal
  how long do tortoises live
  do fish sleep
  what's a baby kangaroo called
  why do cats purr
  how do bees make honey
  biggest dinosaur ever
  can penguins fly
  how many legs has a lobster
  why flamingo is pink
  where do swallows go in winter
  is a dolphin a mammal
  what's an axe a lot all
  collective noun for owls
  how tall can a redwood grow
  alligator versus crocodile what's the difference
  how do snakes swallow things bigger than their heads
  why do possums play dead
  which frog is the most poisonous in the amazon
  why do those goats faint
  do killer whales hunt in groups
  who won the world cup in twenty ten
  explain the offside rule
  how long is a marathon
  how many grand slams has serena got
  where are the next olympics
  what's a googly
  players on a netball team
  who holds the hundred metres record
  messi is play for which club
  what's a birdie in golf
  how high is a basketball hoop
  most super bowl wins
  why does the tour de france leader wear yellow
  how does scoring work in badminton
  who is simone biles
  what's the highest break in snooker
  when did leicester win the league
  how many titles has louis hamilton won
  what are the rules of kabaddi
  what's sudden death in ice hockey
  how do you do the butterfly stroke
  who did ali knock out in zaire
  how old is tom hanks
  who is zendaya dating
  where was shakira born
  how tall is the rock
  what's adele's last name
  is dolly parton married
  what films has denzel been in
  how rich is oprah
  who plays the doctor in doctor who
  shah rukh khan have how many children
  what's lady gaga's real name
  who won best actress last year
  when is david attenborough's birthday
  what band was harry styles in
  does keanu have a sister
  who directed spirited away
  what is rhianna's makeup brand
  who's the voice of elsa
  what is malala known for
  who painted the girl with a pearl earring
  who wrote things fall apart
  how many symphonies did beethoven write
  what house is hermione in
  where does sherlock live
  what's winnie the pooh's favourite food
  who is luke's father
  what kind of animal is gromit
  what does garfield hate
  who's mario's brother
  who is the greek god of the sea
  what's the plot of great expectations
  how did elvis die
  why does snow white eat the apple and not wake up
  who shot jr
  why did van gogh's sunflowers get attacked with soup
  who killed dumbledore
  what's superman's weakness
  define serendipity
  what does ubiquitous mean
  spell necessary
  another word for happy
  opposite of generous
  how do you pronounce worcestershire
  what is meaning of cosy
  plural of cactus
  what's a palindrome
  affect or effect
  what rhymes with orange
  what does rsvp stand for
  where does the word salary come from
  how do you say butterfly in italian
  what's an add verb
  use reluctant in a sentence
  what is rizz
  what's a mortgage
  explain inflation like i'm five
  what does ombudsman mean
  past tense of swim
  what's a haiku
  meaning of the name amara
  what is a filibuster
  how does the electoral college work
  what does the united nations do
  why do people celebrate hanukkah
  what do buddhists believe
  what's a blockchain
  what is a baker's dozen
  what does break a leg mean
  how do you spell diarrhoea
  why do we say kick the bucket
  what's meant by cutting off your nose to spite your face
  origin of the word ambulance
  what's the difference between a burglar and a robber
  what does it mean when a team chokes in a final
  how do i tie a bow tie
  best way to get red wine out of a tablecloth
  how to fold a fitted sheet
  how do you change a bike tyre
  when should i prune apple trees
  how to take a screenshot on a mac
  teach me to whistle
  how i can make my english more better
  how do you cast on in knitting
  steps for a paper aeroplane
  how often do orchids need watering
  how do i descale a kettle
  what should go in a cover letter
  how to solve a rubix cube
  how do you play a g chord
  tips for parallel parking
  how do i hang a picture straight
  how does the horse move in chess
  how to stop a door squeaking
  what do you wear to a black tie wedding
  how do you do long division
  how to draw a horse
  how do i start composting
  what's a good way to learn times tables
  how to apply for a passport
  can pizza boxes be recycled
  how do i kill the moss on a patio
  how did cave people light a fire
  how do film makers do fake blood
  how to revive a dying basil plant
  how do sword swallowers train for the circus
  which is better cats or dogs
  do you think aliens exist
  is pineapple on pizza okay
  what's the best beatles album
  should i learn guitar or piano
  iphone or android
  what you think about modern art
  is it worth visiting venice in winter
  greatest footballer of all time
  what's the meaning of life
  are electric cars any good
  is a hot dog a sandwich
  suggest a name for a goldfish
  which came first the chicken or the egg
  what's a nice hobby to take up
  is the book better than the film
  what colour goes with mustard
  who would win in a fight a gorilla or a bear
  and in france
  what about the second biggest
  why though
  how come
  when was that
  and his wife
  how old was she then
  where's that
  who else
  is that a lot
  really
  since when
  give me an example
  how do you know
  and before that
  what's it made from
  in simpler words
  are there any left
  which one is older
  did they win
  so what happened next
  and the female ones
  how big exactly
  says who
  more detail
  and for what is it used
  what was he famous four
  and how did that king die
  did any of the dinosaurs survive it
  what's your name
  are you a robot
  how old are you
  who made you
  do you have feelings
  what's your favourite colour
  where do you live
  do you ever sleep
  what can you do
  are you cleverer than siri
  you are boy or girl
  do you like music
  will you marry me
  have you got any brothers or sisters
  are you always listening
  what do you do all day
  how many languages do you no
  do you get bored
  can you see me
  what would you eat if you could
  are we friends
  do you work without the internet
  what are you thinking about
  do you believe in father christmas
  does it hurt when i unplug you
  can computers die
  tell me a joke
  know any riddles
  a fun fact please
  make up a poem about socks
  bedtime story with a dragon in it
  give me a tongue twister
  knock knock
  say something inspiring
  why did the chicken cross the road
  word of the day
  do a limerick
  talk like a pirate
  tell me a spooky ghost story
  where does chocolate come from
  which country drinks the most tea
  why are bananas curved
  is a tomato a fruit
  who invented the sandwich
  what's the national dish of peru
  why does swiss cheese have holes
  tallest building in the world
  how many keys on a piano
  who owns lego
  what was the first video game
  why do the british drive on the left
  how do submarines go up and down
  what's the birthstone for march
  which animal is it this chinese new year
  what gift is for a tenth anniversary
  how many cards in a deck
  what do you get mixing blue and yellow
  when did the simpsons start
  how heavy is a cloud
  what are the seven wonders
  how do they get the lead into pencils
  what's the oldest university
  who designed the sydney opera house
  most spoken language on earth
  how does a fridge stay cold
  what's morse code for the letter q
  why do onions make you cry
  how deep is lock ness
  what is the northern lights exactly
  who decides the nobel prizes
  what instrument has forty seven strings
  how do tunnels get dug under the sea
  why are there sixty minutes in an hour
  what's the day of the dead about
  why are fire engines red
  who discovered penicillin
  what did florence nightingale do for wounded soldiers
  what's the capital of burkina faso
  how are fjords made
  who were the incas
  why did the dodo disappear
  what is a leap second
  how does a rainbow trout get its name
  who invented the zip
  what's a sonnet
  how long is a rugby league match
  who is greta
  is ringo still touring
  what does gobsmacked mean
  how do i sew on a button
  how to remove sticker from glass
  which is nicer paris or rome
  and in winter
  who was that again
  do you have a birthday
  what's your favourite word
  how do chameleons change colour
  what is the euro vision
  why do zebras have stripes
  how much does the moon weigh
  what's the difference between a frog and a toad
  who drew the first map
  where is come from the tango
  what does a librarian study
  why did rome burn in nero's time
  how does a venus flytrap kill flies
household: |
  is matteo allergic to anything
  what's anjali allergic to
  which of the cousins can't have gluten
  does freya have a nut allergy or is that her brother
  which antibiotic is it that grandpa's allergic to
  kwame he can eat egg or no
  is it cats or horses that make rosalind sneeze
  does the au pair get hay fever
  what tablets does nana take
  which inhaler is idris on
  what's the name of dad's blood pressure medicine
  does great aunt maud still take warfarin
  which vitamins does yuna have in the mornings
  what cream does bodhi use for his eczema
  which pharmacy has abuela's prescription
  what brand of insulin does henrik use
  what's leila's blood group
  is mum o negative
  what blood type is my stepson
  do the twins have the same blood group
  who is tomasz's doctor
  which dentist does imogen go to
  what's the name of oma's heart specialist
  when did rafferty last have his eyes tested
  who's my sister in law's midwife
  what surgery is uncle desmond registered at
  when was priya's last tetanus jab
  which knee did granny have replaced
  does ezra wear contacts
  what's noor's favourite colour
  does barnaby like mushrooms
  how does my father in law take his tea
  which team does chidi support
  what music is saoirse into these days
  what wine does godmother helen drink
  is aurelio still vegetarian
  what food hana not like
  who's otis's best friend
  which dinosaur does little wren love most
  what flowers does mama like
  what's grand pa's favourite film
  what perfume does colette wear
  is it dev or arun who hates coriander
  what's the baby's favourite bedtime book
  what shoe size is malik
  what size dress does auntie folake wear
  how tall is jasper now
  what's my husband's collar size
  ring size for annika
  what nappies size is teodor in
  what's sues waist measurement
  how much did elodie weigh when she was born
  what size bike does my nephew ride
  how old is zainab
  when's lorcan's birthday
  what year was babushka born
  who's older mirela or stefan
  how old will my goddaughter be in june
  when is mum and dad's anniversary
  what star sign is tobias
  nani has how many years
  how long have pete and raj been married
  what does isla want for christmas
  what was on hugo's wish list
  what does yusuf want to be when he grows up
  where did mum say she'd love to go on holiday
  which lego set was emeka after
  what cake has marisol asked for
  did my stepdaughter want the green one or the grey
  what present would opa like
  what's thandi doing on saturday
  when does lars fly back
  is cousin bea coming for sunday lunch
  what are the in laws planning for new year
  which night is khalil's karate
  what time does josie finish work
  who's picking up the boys today
  when's ren's driving test
  is my half brother bringing his girlfriend
  which university is paloma applying to
  when aunty come visit us
  what shift is dad on this weak
  where's gustavo
  is amelie home yet
  where did grandad go this morning
  whose house is finn sleeping over at
  has my wife left the office
  which hotel are nonna and nonno staying in
  is sanjay at football or at chess club
  wear is tabitha today
  what's uncle bogdan's address
  which city does my niece live in now
  who is cleo's teacher
  what class is minh in
  what does renata do for a living
  what's arlo's middle name
  what was grandma's maiden name
  what grade is sakura on violin
  how is wilhelmina related to us
  what are dario's kids called
  what's the name of ayesha's fiance
  which village did jiddo grow up in
  what part has milo got in the school play
  what are the neighbours called
  how much pocket money does effie get
  what time is bedtime for kofi
  whose turn is it to wash up
  where do we keep the spare batteries
  what's our wifi password
  where are the passports
  what's the registration of mum's car
  where did i put the christmas decorations
  what paint did we use in the hall
  when does the warranty on our telly run out
  who's our electricity supplier
  where's oskar's pe kit
  who borrowed our ladder
  what size is our mattress
  which drawer has the sellotape
  where is key of shed
  what's the code for lina's bike lock
  when did we buy the sofa
  where are granny's reading glasses
  which bags does our hoover take
  what day does our cleaner come
  where's the stop cock in this house
  how big is our dining table
  what laptop has declan got
  where do we keep the first aid kit
  which cupboard is the fire extinguisher in
  where does soren's spare epipen normally live
  where does dad keep the carving knife
  what year did great grandpa die
  how old was nadia when she broke her arm
  when was our boiler last serviced
  how old is biscuit
  what breed is auntie jo's dog
  has anyone fed the rabbit
  which vet do we use for marmalade
  what kibble does rufus have
  what's the name of poppy's hamster
  when is our cat's booster due
  what's ravi's teddy called
  what instrument does my grandson play
  is bronwen left handed
  what does lola call her grandfather
  what hat size is my brother in law
  does keziah take anything for travel sickness
  what's stepdad's favourite crisps
  where's the charger for ilse's tablet
recipe: |
  how do i make pancakes
  recipe for jollof rice
  what can i cook with chickpeas and spinach
  let's bake banana bread
  easy vegetarian lasagne
  talk me through a risotto
  how to make dumpling skin
  i want cook biryani for six person
  what goes in a greek salad
  something quick for tea with mince
  ingredients for pesto
  find me a recipe for keen wah salad
  shall we do flapjacks
  how do you poach an egg
  a pudding that uses up stale bread
  pierogi filling ideas
  what's in a mojito
  slow cooker beef stew
  how do i get crackling crispy
  miso soup from scratch
  best way to cook aubergine
  i'm thinking shakshuka for brunch
  dairy free birthday cake
  how to make shoe pastry
  what spices go in a tagine
  next step in the recipe
  what do i do after creaming the butter
  marinade for tofu
  how do i thicken gravy
  what to do with leftover turkey
  what can i use instead of buttermilk
  substitute for eggs in brownies
  can i swap honey for sugar
  no have cornflour what else can use
  will plain flour work if i've no self raising
  is yoghurt okay in place of sour cream
  replacement for fish sauce
  dried yeast instead of fresh how much
  can i leave the wine out of the bolognese
  oil rather than butter in muffins
  what's closest to mask a pony
  haven't any shallots would an onion do
  how much rice for four
  how many eggs in a victoria sponge
  water to couscous ratio
  how much flower for a dozen scones
  grams of spaghetti per person
  halve the quantities for the crumble
  how much salt goes in a loaf
  how many spoon sugar for custard
  a cup of oats is how many grams for this granola
  how much milk did the recipe say
  how many cloves of garlic in hummus
  gelatine for a pint of jelly
  what oven temperature for roast potatoes
  how long does a two kilo chicken take
  gas mark for yorkshire puddings
  fan oven setting for meringues
  salmon in the air fryer how long
  which shelf for a pizza
  do i cover the casserole
  how many minute boil corn
  should i preheat for sourdough
  how long to steam broccoli
  top heat or fan for baking cookies
  how long should dough proof
  pressure cooker time for lentils
  how long do i rest a stake
  what heat for searing scallops
  jacket potato in the microwave
  can i make the trifle the night before
  why did my cake sink in the middle
  how do i make a bloody mary
  recipe for burnt basque cheesecake
  how long do i beat the egg whites
  how do you make smashed cucumbers
  devil's food cake from scratch
  how to flame a christmas pudding
  give me a killer chilli recipe
  how do i blister peppers under the grill
thanks: |
  ta very much
  cheers for that
  thank you you're a star
  spot on thanks
  much obliged
  many thank for your helping
  nice one
  that's exactly what i wanted
  thanks a bunch
  brilliant well done
  appreciate it
  tank you
  you are very kind machine
  good job speaker
  you're a lifesaver
hello: |
  hiya
  morning
  hello there speaker
  good evening to you
  hey hey
  howdy
  hallo good day my friend
  high there
  afternoon all
  yo
goodbye: |
  bye for now
  night night
  see you later
  cheerio
  ta ta
  catch you tomorrow
  good knight
  i go now bye bye
  right i'm off to work see you
  sleep well
  speak soon
  toodle oo
  have a nice day bye
  laters
  buy buy
