decline topic=weather: |
  what's the weather doing
  weather for saturday
  how's the weather looking in oslo next week
  is it raining in leeds
  will it be dry enough to hang the washing out
  do the kids need their wellies
  is it jumper weather
  ought i to take a jacket tonight
  are shorts a good idea today
  will i want gloves and a scarf in the morning
  should i pack a raincoat for the trip
  what should i wear outside today
  is it warm enough for the beach
  will it be nice for a barbecue on sunday
  what are the chances of showers
  any thunderstorms expected
  is there a hurricane warning for our county
  are there flood alerts
  will the roads be icy in the morning
  do i have to scrape the windscreen tomorrow
  how many inches of snow are we getting
  will i be shovelling the drive
  when will this rain let up
  when's the next sunny day
  how many degrees is it in cairo now
  what's the low overnight
  current conditions in boston
  seven day outlook
  give me the weekly weather report
  will it cool down by friday
  is it going to get hotter this week
  how strong is the wind
  is it foggy on the coast
  is it cloudy
  what's the pollen count
  how high is the uv index
  will the sun come out later
  is it chilly out
  does the garden need watering or will it rain
  is tomorrow a good day for a hike
  can i cycle to work without getting wet
  will it drop below freezing
  tell me the temperature in my town
  what will the temperature be at five pm
  is bad weather coming
  should i bring sunglasses
  do i need boots today
  how's the climate in dubai this week
  is it a nice day
  what does the rest of the week look like weather wise
  humidity today
  is the heatwave ending
  will the match be rained off
  what kind of day is it going to be outside
  is it snowing up north
  how is it out
  when will it next snow
  is it supposed to rain
  how are things looking outdoors
decline topic=live: |
  news
  what's the latest
  catch me up on current events
  any breaking stories
  give me my morning news briefing
  top stories from reuters
  what's the guardian reporting today
  read the front page of the times
  put the bbc headlines on
  play the latest news bulletin
  what is cnn saying about the election
  any updates on the wildfire
  what's going on in ukraine
  what happened in parliament today
  what did the president say this morning
  latest on the trade talks
  is there anything new about the strike
  local news for our area
  business news
  sports headlines
  any celebrity gossip
  tell me the newest technology stories
  who's ahead in the polls
  how did the vote turn out
  notify me when there's news on the summit
  alert me to stories about climate policy
  subscribe me to science news
  keep me posted on the trial
  find recent articles about electric cars
  what's new in the world of health
  what's the situation at the border now
  what's everyone talking about today
  international affairs update
  open the news website
  what is the prime minister up to lately
  how did arsenal get on
  where are we in the league table
  cricket score
  who's leading the grand prix
  was there an earthquake today
  how are tesla shares doing
  stock quote for microsoft
  did the dow close up or down
  is the nasdaq falling
  what's amazon trading at
  how's my portfolio
  which stocks gained most today
  price of gold per ounce today
  what's oil going for
  tell me if my shares drop
  should i sell my nvidia stock today
  market summary
  how much is one share of ford
  what's the dollar at against the yuan
  is the pound stronger than the euro this week
  how many rand is ten dollars
  give me today's currency rates
  change 200 kroner into euros
  rate for mexican pesos to usd
  what's on in town this weekend
  any festivals nearby
  are there concerts in the city this month
  find something fun to do around here tonight
  which events are coming up in my neighbourhood
  is there a farmers market on sunday
  what's happening downtown
  any exhibitions worth seeing this week
  suggest a local event for the kids
  is there a fair or a parade close by
  where can i hear live music tonight
  any comedy shows in manchester on friday
  what activities are going on near me
  which sporting events are in the area
  where should we go out this evening
  which films are showing
  movie times for this evening
  what's playing at the multiplex
  recommend a film that's out now
  what are the reviews of the new bond film
  any good thrillers in cinemas
  what's the top movie this week
  when is the next showing
  which new releases are worth watching
  what movie should we go and see tomorrow
  what's on television tonight
  where's the closest petrol station
  find a chemist that's open
  best pizza place within walking distance
  is there a coffee shop around here
  recommend a pub nearby
  where can i buy shoes in this town
  show me thai restaurants close to home
  which shops are in the high street
  nearest cash machine
  i'm looking for a cheap hotel around the airport
  where's a good spot for lunch
  top rated sushi in the area
  locate a hardware store
  what time does the library shut
  are there any parks near here
  find me a bar with a garden
  where can i get a haircut locally
  what's the address of the post office
  how far is the nearest supermarket
  tourist sights around me
  when's the next train to york
  train times from bristol to cardiff
  what time is the last tube
  is the 8:15 running late
  which platform for the brighton service
  how long does the train take to edinburgh
  what's the fare to glasgow by rail
  timetable for the number 12 bus
  are there trains to paris on saturday morning
  when does the express get in
  list departures after six
  is there a direct service to the airport
  how much is a return to oxford
  what's the fastest way to the stadium from here
  navigate to the hospital
  how do i drive to the lake from my house
  directions home
  show me a map of the route
  which bus goes to the university
  how far am i from the office
  what's the earliest train tomorrow
  is the motorway jammed
  traffic report
  any roadworks on the ring road
  how's the commute looking
  is it busy on the bridge
  are there hold ups on my way home
  is traffic moving on main street
  has the crash on the interstate been cleared
  which road has less traffic
  is it rush hour out there
  are any streets closed today
  how heavy is the traffic downtown
  will there be queues on the way to school
  does the curry house deliver
  which places do takeaway around here
  can i get carry out from the diner
  is the noodle bar taking delivery orders
  what's the delivery charge at the pizzeria
  what's on the menu at the kebab shop
  who delivers burgers this late
  do they offer pickup at that restaurant
  what's trending on twitter
  what's new on my facebook feed
  has anyone liked my photo
  how many followers do i have
  what did lucy post on instagram
  any friend requests
  read my social media notifications
  show the latest tweets from nasa
  did anybody comment on my status
  what are my friends up to online
  who viewed my profile
  check my snapchat
  what's going viral
  open my timeline
  how do i get to the coast from here
  what's the best way to get to the airport
  how do i reach the town hall by bus
  what's good to eat around here
  closest burger joint
  nearest bakery
  who's top of the table right now
  what's new with the royal family
  tell me if anything big happens
  what happened in the world overnight
  what happened on my feed today
  what's a peso worth against the dollar
  how much is a euro in yen right now
  value of the franc in pounds
  how many dollars is 500 rupees
  what time can i board my plane
  when is my flight due to leave
  is the plane from madrid on schedule
  what's the latest on flight 220
  what is one currency worth in terms of another
  how much is the rupee in terms of the dollar
  what's the won worth compared to the yen
  best pubs in town
  weekly forecast for the markets
  what's new in politics
  world trade and markets today
  where's the cheapest place to buy petrol
  what fairs are taking place in the capital next month
  where is the street party being held
  who is leading the championship at the moment
  where's good to eat in portland
  what's the conversion rate from dollars to kronor
  when is my plane supposed to land
  any word on my flight
  best way to get to the coast today
decline topic=message: |
  any new mail
  have i got email from the school
  read the latest email
  did karen write back
  has my boss replied yet
  who emailed me this morning
  is there anything unread
  show messages from last week
  what did the landlord's email say
  search my mail for the invoice
  refresh my gmail
  open the message from amazon
  what's the subject of the newest email
  let me know when an email from hr arrives
  anything important in my mailbox
  delete the spam
  have i heard from david lately
  list today's emails
  did anything come in overnight
  go through my unopened mail
  when did joan last email me
  were there any missed calls
  has anyone texted
  email my sister that we land at nine
  write an email to the council about the bins
  compose a new mail
  draft a note to my manager saying i'm off sick
  send greg an email asking if friday works
  answer that with yes please
  reply and say i'll be there
  respond to paula's mail
  forward this to accounts
  mail the report to the whole team
  shoot mike a quick message about lunch
  dictate an email
  send birthday wishes to aunt may
  email the office that the meeting is moved to three
  send an invitation to the family by email
  write to ellen at example dot com
  tell rob by email that the weather is awful
  ask nina if she's free tonight
  whatsapp the group
  send a thank you to the client
  start a reply to the last one
  inform my colleague that i'll be late
  get a message to my son
  what's the dentist's phone number
  do i have an email address for carl
  look up helen in my contacts
  where does my cousin live according to my address book
  give me julia's contact details
  what's the mobile number for my brother
  how many contacts are called smith
  save this number as plumber
  add a new contact
  put this email address in my address book
  update dad's number
  is oliver in my phone book
  show the contact info for the vet
  create a contact for my new neighbor with her email
  find the work address and number of mr patel
  tweet that the sunset is gorgeous
  post a status saying we're on holiday
  put this picture on instagram
  complain to the airline on twitter
  tweet at the phone company that my signal is terrible
  write a complaint to customer service
  tell the shop online that their delivery was late
  update my facebook status
  share that video with my followers
  retweet it
  leave a bad review for that garage
  file a complaint about my broken washer
  upload my selfie
  let everyone on social media know i got the job
  send an angry tweet about the cold food
  comment congratulations on her post
  open twitter and write a post
  i want to make a complaint to the manufacturer
  publish this on my wall
  tag the company and say i've been on hold an hour
  ring mum
  call the surgery
  can i talk to my husband
  facetime the kids
  redial
  phone for a plumber
  make a call to reception
  i need to speak with alice, call her
  text jo to pick up milk
  sms my partner
  what did the school say in their message
  what was the last thing dad sent me
  find the mails from the bank that mention a loan
  open my contacts list
  add the babysitter to my contact list
  what city does my contact jane live in
decline topic=booking: |
  order a large pepperoni pizza
  get some sushi delivered
  i fancy a curry, order one in
  place an order at the burger place
  have chinese food sent to the house
  reorder my usual from the deli
  get me fried chicken for delivery
  order dinner for two from the thai place
  put in a takeout order for tacos
  i'd like two coffees and a muffin from the cafe
  arrange a takeaway for seven o'clock
  cancel my food order
  buy dog food on amazon
  purchase a new kettle
  call a cab
  i need an uber to the airport at five
  get a lyft for three people
  book a minicab for tomorrow morning
  arrange a car to take me home
  can a taxi collect me from the pub
  hail a ride
  is there a cab available now
  reserve a taxi for after the show
  find a driver to take us downtown
  i need a lift into town, get an uber
  schedule a pickup with the taxi firm
  book a train to liverpool for monday
  buy a rail ticket
  get me a seat on the morning express
  reserve a sleeper to inverness
  i need a one way ticket to chicago
  purchase two return tickets for the weekend
  find the cheapest train fare and book it
  get a coach ticket
  i want to travel to berlin by train, sort out a ticket
  book first class on the next service
  change my flight
  cancel my hotel
  get cinema tickets for tonight
  book a room by the sea
  look for round trip flights from denver to miami
  can i get a reservation for 5 at the grill
  cancel the table for tonight
  scrap my dinner reservation at the bistro
  schedule a cab for me
  schedule a table at the brasserie for eight
  make a reservation at the trattoria on the 9th of may at seven
  i need a table on friday the 12th for a party of six
  reserve dinner for two at the harbour grill on june 3rd
decline topic=money: |
  send 40 pounds to my niece
  pay the water bill from my current account
  transfer a hundred from checking to savings
  how much is on my visa
  i need to pay my insurance
  do i have enough in the bank for rent
  buy ten shares of google
  i have to move money between accounts
  i need to send funds to my other account
  make my loan repayment
  i must pay the council tax
  what do i owe on my card
  what's in my current account
  how can i pay this bill from here
  suspend my bank account
  stop all activity on my savings
decline topic=personal: |
  where's my pizza
  how long until my food gets here
  has the takeaway left the restaurant
  track my delivery
  what's the status of my order
  when will the courier come
  is my dinner order on its way
  what time is my takeout ready to collect
  how far away is my taxi
  how much vacation time do i have left
  what's my paid leave balance
  how many sick days remain
  how did i sleep last night
  what did i have for breakfast on sunday
  what did we eat last night
  what did i cook on thursday
  what did we have for dinner yesterday
  what was i wearing last week
  what did i watch yesterday evening
  what's my heart rate
  how many more days of leave do i get this year
  check my time off
  tell me my remaining holiday allowance
  how many hours have i worked this week
  what's my data usage
  how many loyalty points do i have
  let me know how much annual leave i've saved up
  do i have any days off left
  how many vacation days have i got this year
  how much time off have i earned
  how many days of leave do i have
  what holiday time is still available to me
  tell me how many credits i have on my plan
  the number of days off i have remaining
  how much vacation can i still use
decline topic=device: |
  what's my tyre pressure
  start my car
  is my phone charged
  take a screenshot
  open the camera app
  pair my headphones
  print this page
  restart the router
  install an update on my laptop
  launch the browser
  turn on wifi on my phone
  find my phone and make it ring
decline topic=media: |
  put a movie on
  play the next episode on netflix
  start a video on youtube
  stream the football on the telly
  let's watch a cartoon
  show me the trailer
  launch a video game
  open the chess app
decline topic=action: |
  mow the lawn
  we need the gutters cleared
  i want the windows washed
  the fence needs painting
  get the car washed
  take the bins out
  walk the dog
  iron my shirt
  fold the laundry
  make me a sandwich
  fetch my slippers
  descale the iron
  peel the potatoes
  tidy my room
  we need the boiler fixed
  i need my suit pressed
  wash the dishes
  run me a bath
  feed the goldfish
  sharpen the pencils
  bring me a glass of water
  sign the form
  water the roses
  pack my bag
  polish the table
  change the sheets
  unload the shopping from the car
  scratch my back
