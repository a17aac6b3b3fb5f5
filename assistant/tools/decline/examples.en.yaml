# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  decline topic=weather: |
    what's the weather like
    Is it going to rain today?
    {I want to get the sheets out} will it stay dry this afternoon
    do i need a coat
    How cold is it outside?
    forecast for the weekend in Brighton
    will there be a frost tonight {the dahlias are still in}
    Is it gonna snow so we get no school?
    what's the temperature in {Malaga no} Alicante
    How windy will it be at three?
    should i take umbrella tomorrow
    what's the pollen count {my eyes are streaming}
    When's this storm meant to pass?
    how hot does it get today
    @decline and tomorrow will it rain then
    @decline Well, is it sunny out at least?
  decline topic=live: |
    what's in the news
    Did Arsenal win?
    {I've got to be there by nine,} how's the traffic on the ring road
    what time does Aldi close today
    How much is bitcoin right now?
    is the 8:15 to Leeds running late
    what's the euro at against the dollar {we go on Friday}
    Read me the headlines.
    what's on at the cinema tonight
    score in the {Lakers sorry the} Celtics game
    Is the pharmacy open on Sunday?
    where's the cheapest petrol round here
    what were last night's lottery numbers
    Has flight BA 284 landed? {Ravi's on it.}
    when's the next bus into town
    look online for the price of an air fryer
    Who's ahead in the election?
    what's on telly at eight
    @decline what about the rugby score
    @decline And Tesco, is that still open?
  decline topic=message: |
    call mum
    Text Daniel that I'm running ten minutes late.
    {my hands are all floury} ring the surgery for me
    read my new emails
    Tell Aisha on WhatsApp that dinner's at seven.
    i want to phone grandma
    send a message to {Pete no} Paul saying we need milk
    Have I got any voicemails?
    post this on facebook happy anniversary to us
    Email the teacher to say Oscar's off sick, {he was up all night}.
    reply yes to that text
    video call my brother
    let my wife know i've left work
    Dial the plumber's number, please.
    did anybody message me {i left my phone upstairs}
    answer the phone
    @decline then just text her instead
    @decline Try his mobile.
  decline topic=booking: |
    order a pizza
    Book a table for four at the Thai place on Saturday.
    {my train's at six} get me a taxi for half five
    buy more dishwasher tablets on amazon
    I need two tickets for the pantomime.
    reserve a hotel in York for {two no} three nights
    Can you get me a haircut appointment with Toni?
    call an uber {we've both had a drink}
    book us flights to Faro in may
    Reorder the dog food, same as last time.
    get a curry delivered {i'm not cooking}
    cancel my restaurant reservation with Luigi's
    Grab a supermarket delivery slot for Thursday.
    hire a van for the weekend
    Please book me a court at the leisure centre.
    @decline okay can you order a cab then
    @decline Book it for Sunday instead.
    @decline just buy the cheapest one
  decline topic=money: |
    what's my bank balance
    Pay the gas bill.
    send twenty quid to Hannah {for the present}
    how much is on my credit card
    Has my salary gone in yet?
    move {a hundred no} two hundred into savings
    {I've lost my wallet,} freeze my debit card
    how much did we spend on groceries last month
    Set up a standing order for the rent.
    venmo Carlos fifteen dollars
    Did the mortgage payment come out?
    cancel the direct debit for the gym {i never go}
    what do i owe on the electric
    Sell my Apple shares.
    am i overdrawn
    @decline and what's in the joint account
    @decline Well, can you pay it on Friday?
    @decline transfer fifty then
  decline topic=personal: |
    where's my parcel got to
    How many steps have I done today?
    {I've got a long drive tomorrow,} how much charge is in the car
    what's the temperature of the fish tank
    How many stars has Ruby got this week?
    has the cat been fed
    is the soil in the tomato bed dry
    How much power are the solar panels making?
    how did i sleep last night
    what's the status of order 4417
    How far along is the 3D print?
    how many eggs did the hens lay this week
    {Someone's slacking.} Whose turn is it on the chore chart?
    check the level in the rain barrel
    What's the gravity on my homebrew?
    when was the dog last walked {he's whining}
    how much disk space is left on the server
    Did last night's backup finish?
    what's my blood sugar reading
    How much screen time has {Eli, no,} Jonas used?
    has the post come
    look up my fastest five k this year
    Which library books have I got out?
    how heavy is the beehive today
    {I'm on the way to the tap,} how many glasses of water have I logged?
    where's the dog's tracker showing
    What's the humidity in the greenhouse?
    how many bottles of red are in the cellar inventory
    is anyone on our minecraft server
    How much oil is left in the tank? {It's getting cold.}
    what did i weigh last monday
    How long's my Spanish streak now?
    how many miles are on the truck
    give me the pH of the pool
    When did the baby last have a bottle, according to the log?
    how much electricity have we used today
    who's winning on the family leaderboard
    Has my prescription been made up yet?
    what birds did the feeder camera see this morning
    what's the probe in the brisket reading {it's been on since five}
    Are there any open tickets assigned to me?
    how much is in Zara's pocket money jar
    is my sourdough starter at its peak yet
    How many rows am I up to on the knitting counter?
    tell me how much filament's left on the spool
    @decline and how many has Max got
    @decline What about yesterday's steps?
    @decline fine has it been shipped at least
    @decline And the other tank, what's that reading?
    @decline how about the tyre pressure
  decline topic=action: |
    feed the cat
    Water the tomatoes for five minutes.
    give Noah a gold star {he tidied his room}
    print the boarding passes
    Make me a flat white.
    {we're leaving in ten minutes} warm the car up
    drop a pinch of flakes in the fish tank
    Log a nappy change.
    reboot the router {it's crawling}
    let the chickens out
    Start a backup of my laptop.
    give the dog {two no} one treat from the dispenser
    {It's been dry all week,} give the lawn a good soak.
    take a photo with the bird box camera
    Record my weight as seventy eight kilos.
    run me a bath
    mow the back lawn
    Take two points off Caleb, {he hit his sister}.
    find my phone make it ring
    scan this letter
    Block the kids' wifi until their homework's done.
    mist the orchids
    start the 3d printer on the bracket job
    Top up the pond.
    {that's three miles done} log my run
    wake up my desktop computer
    Send the model train round the loop.
    dose the aquarium with five mils of fertiliser
    print a label that says plum jam
    Clock me in for work.
    pour me a gin and tonic {it's been a day}
    point the telescope at saturn
    Cycle the litter box, {it reeks}.
    restart the minecraft server
    add ten points to Team Blue on the scoreboard
    Charge the car to eighty percent.
    turn the eggs in the incubator
    {Mabel's just had hers,} log one worming tablet for the dog
    deploy the website
    Ring the dinner bell in the treehouse.
    fetch me my slippers
    spray the squirrel off the feeder
    Could you kindly record the snooker for me tonight?
    stir the compost tumbler
    give {Ava sorry} Evie fifteen more minutes of tablet time
    Honk the car horn, {I can't remember where I parked}.
    fill up the dog's water bowl
    launch the drone
    Make some toast.
    start a timelapse of the seedlings
    blow bubbles with the bubble machine
    Register one more coffee on the office tally.
    {they look so sad} give the ferns a drink
    copy the photos off the camera card
    Renew my library books.
    can you do my washing up
    fire the kiln to cone six
    Wind the cover over the swimming pool.
    squirt some calcium in the reef tank {the corals look pale}
    assign the bins to Marcus on the chore board
    Run a speed test on the broadband.
    throw the ball for Biscuit
    change the guest wifi password
    Please, you give food to the rabbit, small portion.
    check in a bottle of rioja to the wine rack
    put a message on the LED sign saying welcome home
    Grind enough beans for two cups.
    {I've done my twenty minutes,} log my piano practice
    sync my watch
    Pump out the sump, {the cellar's getting wet}.
    scare the heron away
    reset Tilly's sticker chart
    Defrost the windscreen for me.
    give the horses their hay
    @decline and water the basil too
    @decline Give him another scoop.
    @decline {she helped as well so} one star for Freya too
    @decline just print one copy then
    @decline Do the front flower beds instead.
    @decline go on feed them anyway
brief:
  decline topic=weather: |
    is it going to rain this afternoon
    do i need an umbrella
    how cold is it outside
    what's the forecast for the weekend
    how's the weather at the coast
    will there be snow tomorrow
    what's today's high temperature
    is it sunny out
    will i need sunscreen or a hat today
    should i wear a coat today
    how windy will it get tonight
    what's the temperature
    how humid is it at the moment
    is a storm on its way
    what's it like out there today
    how hot will it be in town on tuesday
    how's the air quality today
    how much rain fell this week
    is there going to be a frost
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
    what's in the news today
    read me the latest headlines
    what's happening in the world right now
    who won the game last night
    what's the score in the match
    when do the lakers play next
    how is the stock market doing
    what's apple's share price
    what's bitcoin worth today
    how bad is the traffic on my commute
    are the roads clear heading downtown
    any accidents or delays on the highway
    is there congestion on the way to the airport
    how long will the drive to the office take right now
    will i hit a jam going to the beach
    give me directions to the nearest pharmacy
    when does the next bus come
    which route is quickest to work this morning
    what's traffic like near the mall
    is my flight on time
    when does flight ba249 land
    has my plane been delayed
    what time does boarding begin for my flight
    which gate does my plane leave from
    what's the exchange rate for the euro
    how many yen do i get for 50 dollars
    convert 20 british pounds to us dollars
    what's a canadian dollar worth in pesos
    how does the rupee compare with the dollar today
    100 euros is how much in swiss francs
    what's the going rate between two currencies
    what's on at the cinema tonight
    is the supermarket still open
    find a good restaurant near me
    how busy is that restaurant this evening
    what does gas cost around here
    what were the lottery numbers
    search the web for cheap laptops
    where am i right now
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
    phone my sister
    give daniel a ring
    get the doctor's office on the line
    i want to speak to grandma on the phone
    dial 555 0142
    i ought to call peter
    call mr jones
    place a phone call
    i have to ring my boss
    start a video call with sam
    text laura that i'm running late
    send dad a message saying good night
    write a text to my neighbor and ask about the keys
    tell my wife i'll be home soon
    i want to send a text
    message the team about tomorrow
    reply to that email
    read my new messages
    do i have any voicemail
    post this on facebook
    share my location with anna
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
    reserve a table for four at eight
    get us into the italian place on friday night
    i'd like a dinner reservation under my name
    is there a table free for two at the steakhouse tonight
    call off my restaurant booking
    we can't make dinner, so drop the reservation
    i no longer need the table i booked
    undo my reservation for six people
    move my booking to a later time
    confirm my reservation for saturday
    find me a flight to lisbon next month
    which flights go to dublin on june 5
    i need a return plane ticket
    i want to fly to rome on the 3rd and come back on the 10th
    get me a hotel room in madrid for two nights
    rent a car for the weekend
    i need a ride to the station
    have a car pick us up
    send a taxi to my house
    order me some takeaway
    buy more printer ink online
    get tickets for the concert
    make an appointment with the mechanic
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
    how much money is in my account
    what's left in my savings
    can i afford a new sofa this month
    tell me my bank balance
    does my account have enough in it for new shoes
    make this month's mortgage payment
    how much cash have i got
    move 300 dollars into my savings
    wire fifty dollars to my brother
    shift some funds between my accounts
    i'd like to make a transfer
    settle the phone bill
    pay off my credit card
    the rent has to be paid today
    help me with paying the cable bill
    when is my next bill due
    how much do i owe on the electricity bill
    lock my bank account at once
    i want my debit card frozen
    block any payments out of my savings account
    my card was stolen, report it
    there's a charge on my card that i don't recognize
    show my recent transactions
    how much did i spend on food last month
    change the pin on my card
    when do i get paid next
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
    how many days off can i still take this year
    where's my parcel
    has my order been shipped
    how many steps have i walked today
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
    turn the television's sound up
    switch the tv to channel four
    how much fuel is in my car
    connect to my phone by bluetooth
    take a photo
    arm the security alarm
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
british:
  decline topic=weather: |
    Will I need a brolly?
    is there good drying out today {I've a load of sheets}
    Is it going to be a scorcher this arvo?
    @decline and at the weekend
    Are we due a frost tonight? {I've the dahlias out.}
  decline topic=live: |
    How are we getting on in the cricket?
    is the M25 bad this morning
    What time does the big Tesco shut on a Sunday?
    who won the hurling
  decline topic=message: |
    give our Tracey a bell
    Drop Mam a text to say {I'm on the bus, no,} I'm walking.
  decline topic=booking: |
    {I can't face cooking} order us a Chinese
    Could you get me a cab to the station for half eight?
  decline topic=money: |
    how much have I got left in my current account
    Pay the council tax, would you?
  decline topic=personal: |
    has my Argos order been sent yet
    How many Clubcard points have I got?
  decline topic=action: |
    make us a brew {I'm parched}
    Peg the washing out for me.
    let the chooks out would ya
changing:
  decline topic=weather: |
    @decline and tomorrow will it be dry
    @decline What about in Leeds, any rain there?
    @calendar is it going to be sunny for that
  decline topic=live: |
    @decline well what about the cricket score
    @calendar And how's the traffic getting there?
    @list how much does that cost at the moment
  decline topic=message: |
    @decline okay then just text her
    @calendar And email Paolo that it's moved.
    @list send it to my husband's phone
  decline topic=booking: |
    @decline Fine, a taxi instead, then.
    @list now order all of that
    ring up and change our table from four people to six
  decline topic=money: |
    @decline can you at least tell me my balance
    Cancel my direct debit to the gym.
  decline topic=personal: |
    @decline and yesterday's steps
    has my parcel been rescheduled
  decline topic=action: |
    @decline Then just water the ones on the windowsill.
    @note and print it out
older:
  decline topic=weather: |
    is it fixing to rain
    Will it be dreich again the morn?
    tomorrow cold or not cold
    do I need my wellies today
  decline topic=live: |
    what are feeder calves bringing this week
    what is the cricket score
    Until which hour is open pharmacy?
  decline topic=message: |
    ring my daughter for me would you dear
    send to my brother a WhatsApp that I arrive late
    I wanna call Grandma
    Please inform my nephew by text that I am still alive.
  decline topic=booking: |
    Kindly engage a taxi to take me to the station.
    order me a pizza with only cheese
  decline topic=money: |
    has my Social Security hit the bank yet
    transfer 200 to account of my wife
  decline topic=personal: |
    where's my seed order got to
    how many stickers do I have on my chart
  decline topic=action: |
    let the dog out would you
    Make for me one tea.
    can you tie my shoe
parents:
  decline topic=weather: |
    do the kids need snow pants today
    is it gonna rain during the game at five
    @decline what about tomorrow
  decline topic=live: |
    are the school buses cancelled
    did the Oilers win last night
    how late is Target open {we need a trifold board}
    how backed up is I-95 right now
  decline topic=message: |
    text Brian we're running ten minutes late
    call my mom
    tell the team group chat I've got snacks
    Snap Kaylee that I'm on my way.
  decline topic=booking: |
    {I'm not cooking} order two large pepperonis
    get me an Uber to the mall
  decline topic=money: |
    send twenty bucks to Maddie's account
    did the daycare payment come out of checking
  decline topic=personal: |
    what's Jonah's grade in math right now
    where's my Amazon package
    how much gas is in the minivan
  decline topic=action: |
    print the permission slip
    give Willow a sticker on her chore chart
    let the dog out
speaker:
  decline topic=weather: |
    do i need an umbrella
    is it a coat day
    should i bring the washing in
    will i want sunglasses this afternoon
    can i get away with shorts tomorrow
    what's it doing outside
    am i going to have to scrape the windscreen in the morning
    is saturday any good for a picnic
    will i be shovelling the drive this week
    how's it looking out there
    boots or sandals today
    should the kids wear sunscreen
    is it safe to leave the tomatoes out tonight or will it freeze
    will i get wet walking to work
    is it kite flying weather
    what should i pack for oslo this weekend warm stuff or not
    any storms heading our way
    how hot does it get today
    will the sky be clear for stargazing
    is it nice in barcelona right now
    give me the ten day outlook
    how humid is it
    when's this rain going to let up
    do i need to water the lawn or will the sky do it
    is a jumper enough for this evening
    temperature outside
    is it gonna be foggy on the coast
    would tomorrow be a beach day
    how strong is the wind
    what's the pollen like
    is the heatwave over soon
    chances of a white christmas this year
    gloves yes or no
    {we've got a match at three} is it going to stay dry
    forecast for {leeds no} sheffield
    @decline and on sunday
    @decline what about up in the mountains
    is it icy underfoot this morning
    should we put the roof down on the drive tomorrow or will it pour
    will the barbecue get rained off
    is it colder than yesterday
    is it worth washing the car or is it going to chuck it down
    does the dog need his coat on today
    @decline and later tonight
  decline topic=live: |
    what's the news
    anything big happen today
    read me the headlines from the bbc
    what's going on in the world
    latest on the election
    give me some celebrity gossip
    any updates about the wildfires
    what did the president say this morning
    catch me up on tech news
    what's on the front page of the times
    has anything happened in my town
    tell me when there's breaking news about the strike
    who's ahead in the polls
    top stories on cnn
    how's apple stock doing
    did the market go up
    price of tesla shares
    where did the dow close
    what's bitcoin at
    which stocks are falling today
    is gold up or down this week
    check the ftse for me
    keep me posted on oil prices
    what's the dollar against the euro
    exchange rate for yen
    how many pesos would i get for fifty dollars
    is the pound strong at the moment
    convert a hundred euros to rupees
    what's a canadian dollar worth today
    swiss franc rate please
    how's the traffic
    is the motorway backed up
    any accidents on my way to work
    how long will it take to drive downtown right now
    which route is quickest to the airport
    are the roads clear
    is the bridge still closed
    directions to the nearest petrol station
    when's the next train to manchester
    is the 8:12 running late
    what time does the last train leave
    how much is a rail fare to boston
    which platform for the edinburgh service
    train times for tomorrow morning
    when is the number nine bus due
    any delays on the subway
    what's happening in town this weekend
    any concerts near me
    find me something to do tonight around here
    are there events in the city centre on friday
    is there a farmers market nearby
    recommend a good sushi place close by
    what's showing at the cinema
    where's a decent pub in this area
    any festivals on locally this month
    what's the best rated barber around
    suggest a new film that's out this week
    is the pharmacy still open
    what time does the post office shut
    does the thai place deliver
    which restaurants near here do takeout
    who won the game last night
    what's the score in the cricket
    what's on tv at nine
    did anyone win the lottery jackpot
    is flight ba 249 on time
    how cheap are flights to rome at the moment
    are there travel warnings for egypt
    {i'm about to set off} is there a jam on the ring road
    {i might sell} what's amazon trading at
    @decline and microsoft
    @decline is there a later one
    @decline anything in sport
    how long's the wait at the steakhouse
    what are people saying in reviews of the new bistro
    where's the closest cash machine
    how much is diesel round here
    what's trending right now
    is there parking free near the stadium
    any good deals on laptops today
    what's number one in the charts this week
    anything new on the peace talks
    how are my tech stocks looking
    what's the rand worth against sterling
    should i leave early because of roadworks
    are trains running to brighton today
    where can i take the kids nearby on sunday
    is there live music anywhere round here
    {my parents are visiting} what exhibitions are on
  decline topic=booking: |
    order me a pizza
    get some chinese delivered
    i want a takeaway curry
    same order as last time from the kebab shop
    can you get two burgers and fries sent here
    place a pickup order at the noodle bar
    i'm after a burrito on uber eats
    cancel my food order
    call me a cab
    i need a ride to the station
    get an uber here in ten minutes
    book a taxi for six tomorrow morning
    find me a car to take me home
    send a lyft big enough for five
    buy a train ticket to glasgow
    reserve me a seat on the early train monday
    one return to philadelphia please
    get me on a flight to lisbon next month
    book a hotel in prague for two nights
    i need a rental car in denver
    change my flight to the sunday
    check me in for my flight
    table for four at luigi's at eight
    cancel our restaurant reservation
    get tickets for the comedy show
    buy more printer ink online
    reorder my contact lenses
    book the car in with the garage for a service
    make me an appointment with the salon online
    find an airbnb by the lake and reserve it
    {nobody feels like cooking} order fish and chips
    get a taxi for {seven no} half past seven
    @decline add garlic bread to that order
    i fancy dumplings get some brought over
    sort me out a minicab to the hospital
    sleeper train to vienna book it
    @decline make it for three people
  decline topic=message: |
    check my email
    any new mail from my boss
    send an email to joanna saying i'll be late
    read me the last thing in my inbox
    reply that friday works
    did the bank write back to me
    compose a message to the whole team
    forward that email to raj
    how many unread do i have
    delete my junk mail
    email mum and ask how she's doing
    has anything come in since lunchtime in gmail
    write to the landlord about the leak
    what was the subject of colin's email
    send the meeting invite to everyone in sales
    i want to do an email
    add this address to my contacts
    save dana's new number in my phone book
    what's the email address for stefan in my contacts
    look up my dentist in the contacts
    do i have a contact called whitaker
    remove my ex from my contacts
    call my sister
    ring the office
    text ben that i'm outside
    any voicemails
    who just phoned me
    whatsapp the family group happy new year
    tweet that the airline lost my bag
    post on facebook that we got engaged
    complain to the broadband company on twitter
    what are my friends posting
    did anyone like my photo
    put my last picture on instagram
    any new followers
    update my status to on holiday
    check my social media notifications
    send a complaint to customer service about the cold food
    what's in my twitter feed
    let work know i'm off sick
    share my location with paula
    {she'll be worrying} message nan that we've landed
    email {peter sorry} patrick the agenda
    @decline copy in louise as well
    @decline answer him yes
    has hr emailed me yet
    what's the phone number i have for uncle ray
    put a tweet out about the awful service at the airport
    {i never heard back} send that email to noor again
    @decline read the next one
  decline topic=money: |
    what's my balance
    how much have i got in savings
    move two hundred into checking
    pay the electric bill
    has my salary gone in
    what did i spend on eating out last month
    read my recent transactions
    when is my credit card payment due
    freeze my debit card
    i've lost my visa card report it
    why was my card declined
    raise my credit limit
    what's my credit score
    send jamie twenty quid
    there's a charge i don't recognise
    order me a new cheque book
    what's my routing number
    i need to change my pin
    how many reward points are on my card
    what's the interest rate on my account
    tell the bank i'm going abroad
    set up a direct debit for the water
    how much do i owe on the mortgage
    apply for a new credit card
    when will my replacement card come
    what's the minimum i can pay this month
    does my card charge fees overseas
    why is my account blocked
    buy ten shares of nike
    how much tax do i owe
    roll over my 401k
    cash in my cashback
    is my phone bill paid
    when does my mastercard expire
    can i afford a new sofa with what's in my account
    {rent comes out tomorrow} am i overdrawn
    transfer {fifty no} eighty to my daughter
    @decline and in the joint account
    did the refund land on my card
    unblock my amex
    how much can i take out at the atm per day
  decline topic=personal: |
    where's my pizza got to
    when will my delivery arrive
    track my package
    how far away is my driver
    has my takeaway left the restaurant
    how many vacation days do i have left
    was my leave request approved
    how much sick time have i used
    what's my pto balance
    when does my holiday allowance reset
    how many hours did i clock this week
    what does my health plan cover
    where can i see my latest payslip
    how much gas is in the car
    what's my tyre pressure
    when is my car due an oil change
    how many miles are on my car
    is the car charged enough to get to work
    why is my engine light on
    what mileage am i getting per gallon
    when was the car last serviced
    where's my luggage ended up
    what seat have i got on the plane
    how many air miles have i built up
    did my hotel booking go through
    what's the status of my visa application
    how many steps have i done
    how did i sleep last night
    where is my phone
    what's my heart rate
    is my prescription ready
    what's my location
    how much data have i used
    {it said forty minutes} what's the status of my order
    @decline and how many did i take last year
    have i got enough leave for a week in october
    do i need to fill up before the trip
  decline topic=action: |
    make me a coffee
    brew a strong espresso for when i'm up
    request next friday off work
    put in for two weeks annual leave in august
    cancel my vacation request with hr
    submit my timesheet
    file my expenses
    start the car
    warm the car up for me
    pop the boot
    set cruise control to sixty
    print my boarding pass
    take a selfie
    open the camera
    make my phone ring
    connect to my bluetooth headphones
    install the latest update
    change your voice to a man's
    switch your language to spanish
    download a chess app
    back up my photos
    renew my driving licence
    reset my password
    run me a bath
    launch candy crush
    do a factory reset
    change your wake word
    sign me up for the gym
    update my address with the insurance
    {i'm exhausted} fold the laundry
    book the 24th as a personal day with work
    turn on the heated seats in the car
flatmates:
  decline topic=weather: |
    is it gonna chuck it down later
    do I need a jacket or nah
    {I wanna dry my sheets outside} how's the weather tomorrow
    is Saturday park weather
    @decline and like around midnight, still raining?
  decline topic=live: |
    when's the last tube
    is the corner shop still open
    what's the Arsenal score
    how much is the euro in pesos today
    any decent kebab places near us
    are the trains on strike tomorrow
    any good films showing round here later
    @decline ok what about the night bus
  decline topic=message: |
    text the group chat who ate my leftovers
    call Sanne {she's got my keys}
    email the landlord that the boiler's dead again
    did he reply to my DM
    @decline just WhatsApp her then
  decline topic=booking: |
    get us an Uber to Peckham
    order two large pepperonis {we're not cooking}
    book a table for four somewhere cheap
    grab me a Flixbus to Amsterdam
    @decline fine get a Bolt
  decline topic=money: |
    Revolut Kofi twenty quid
    has my pay landed
    how much did I blow last weekend
  decline topic=personal: |
    where's my Vinted parcel at
    how many steps did I do at the club
    what's my screen time this week
  decline topic=action: |
    do the dishes for me I'm begging
    water Giulia's monstera
    run off two copies of my CV on the printer
  decline topic=device: |
    {it's somewhere in the sofa} ring my phone
    reboot the router it's lagging
  decline topic=media: |
    put Love Island on the TV
    boot up Mario Kart
online:
  decline topic=live: |
    list today's main stories from al jazeera
    npr hourly update
    What has the Senate decided about the shutdown?
    has the ceasefire held overnight
    {I've been camping for a week,} what have I missed in the papers?
    volcano iceland latest
    Did they ever find those missing climbers?
    is the jury back yet in that fraud case
    give me a rundown of this evening's bulletin
    Why were there so many sirens on Mill Lane just now?
    what's the washington post leading with
    anything from nigeria this morning
    How many people were hurt in yesterday's ferry accident?
    set up a daily news digest for me
    cancel my breaking news alerts
    add the economist to my news sources
    flash briefing
    Has the junior doctors' walkout been called off?
    what came out of the g7 meeting
    when is the next rocket launch from cape canaveral
    did the spacex capsule splash down safely
    Are the protests in Paris still going on?
    tell me some good news from this week
    which products got recalled this month
    {keep it down kids} what are they reporting about the dam
    fox news top of the hour
    I'd like to hear today's obituaries from the Gazette.
    is there a power cut in our postcode
    when will the water be back on in eastfield {the main burst at dawn}
    bird flu outbreak new cases
    What's the editorial in this morning's Telegraph about?
    have the hostages been freed
    who's just won the nobel peace prize
    sum up the past twenty four hours in the middle east
    any developments with the port blockade
    Is it true the steelworks is shutting next month?
    most read article on the huffington post
    what did apple announce at its event yesterday
    is instagram down for everybody
    School closures, Kent, tomorrow.
    what's the news out of {Chile sorry} Peru
    has the council said anything more about the bypass
    I heard something about a fire at the docks, what happened?
    bloomberg headlines asia
    has the manhunt ended
    Bring me up to speed on the Post Office inquiry.
    note any big stories from india today and read them out
    what is new today in my country poland
    did the nurses accept the pay offer
    education stories this week
    when is the next presidential debate
    What's on the White House schedule tomorrow?
    governor approval rating
    who took the by-election in rochdale last night
    Did the housing bill get through the Lords?
    list the candidates standing for mayor this year
    has the chancellor set a date for the budget
    when is the next city council meeting open to the public
    How did my congresswoman vote on the farm subsidy yesterday?
    exit poll germany
    {Dad wants to know} has the home secretary resigned
    where's my nearest polling station
    what did the supreme court hand down today
    Have they finished counting in Arizona?
    who got sacked in the reshuffle
    is the nato meeting still going ahead tomorrow
    what time is the state of the union on tonight
    which countries did the new tariffs hit this week
    Have the Dutch managed to form a coalition yet?
    what's macron said about the riots
    is beyonce touring this year
    Who's Harry Styles seeing these days?
    did that actor from the hospital drama really die today
    kardashian news
    what did zendaya wear to last night's premiere
    Has the princess had her baby yet?
    list this year's oscar nominees
    who got voted off strictly on saturday
    {my niece won't stop going on about it} why is dua lipa trending
    when is rihanna's new album dropping
    What's the latest from the palace?
    who won at the grammys on sunday
    did adele cancel her vegas dates
    weekend box office figures
    Which book is top of the bestseller list this week?
    when is the next richard osman book out
    are those two from the dating show still together
    has the new bond been announced
    tmz scoops today
    What is Elon Musk in trouble for now?
    liverpool score
    when is the next packers game
    What's the Yankees' schedule for the rest of the month?
    list tomorrow's premier league fixtures
    who took the first set in the alcaraz match
    f1 qualifying results
    {I couldn't bear to watch,} did we go through on penalties?
    what time's kick off at villa park tomorrow
    Is Mahomes fit to start on Sunday?
    nba standings eastern conference
    who's top of the leaderboard at augusta
    how many wickets are down at headingley
    Which horse came in first in the three fifteen at Kempton?
    did they cancel the race meeting at cheltenham
    any transfer rumours about newcastle
    who's wearing the yellow jersey after today's stage
    What time is the main event at UFC this weekend?
    medal table
    how long is left in the second half at anfield
    have the {jets I mean the} giants scored yet
    Who did Wrexham draw in the cup?
    what are the bookies offering on the derby
    is the snooker final over
    Give me the starting eleven for Barcelona tonight.
    order of play centre court tomorrow
    maple leafs last night
    who got booked in the chelsea game
    did anyone set a record at the marathon this morning
    When do the All Blacks next face Ireland?
    ipl points table
    who's pitching for the dodgers today
    Was the heavyweight fight stopped or did it go the distance?
    college football rankings this week
    how are the lionesses getting on {I'm stuck in the kitchen}
    which swimming events are on at the olympics today
    have spurs got a new manager yet
    darts results ally pally
    What round is the draft up to?
    next home game for the timbers
    can celtic still win the league after today
    m25 clockwise
    Is the Dartford crossing moving?
    {I've got a meeting at ten} how clogged is the interstate
    what time should i set off to beat the queues into bristol tomorrow
    list the road closures for sunday's fun run
    traffic lincoln tunnel
    Why is everything at a standstill on the A14?
    have they cleared that jackknifed lorry
    what's the wait at the tijuana border crossing
    Are there speed cameras out on the coast road today?
    is the snake pass open
    how heavy is the school run looking
    resurfacing schedule for the high street
    I-95 southbound, any wrecks?
    when is the flyover reopening
    Will there be tailbacks around the arena after tonight's event?
    {hang on, Jo, get your shoes,} is the bypass any quicker right now
    eta to work
    how backed up is the {405 no the} 101
    Is rush hour dying down yet?
    any diversions between here and swindon
    are they gritting the top road tonight
    how many spaces are left in the multi-storey
    queue at dover for the ferries
    Check whether Beach Parade is still down to one lane.
    navigate home
    Take me to 48 Juniper Crescent.
    set a route to the crematorium avoiding tolls
    how do i get to the passport office on foot from here
    cancel navigation
    {my meeting's at the Hilton} what's the best way there by bike
    How far is the nearest A and E?
    map of downtown
    which exit do i take for the outlet village
    Show me a scenic drive from here to Whitby.
    walking time to the aquarium
    set my destination to gatwick north terminal
    add a petrol stop to my route
    Can I get to the zoo from here without changing buses?
    which way is the harbour from where i am
    find a way round the low bridge {we're towing the caravan}
    I'm lost, guide me back to the main square.
    how many miles from my house to the ikea
    step free route to king's cross
    Plan tomorrow's journey to Harrogate so I arrive by noon.
    please how i go to the central mosque from here
    pull up street view of the venue
    ramen near me
    list the vets within five miles
    Where's the closest book shop?
    {my tooth is killing me} find an emergency dentist in the area
    somewhere local that does a proper sunday roast
    ev chargers nearby
    Which plumber around here has the best reviews?
    is there a launderette within walking distance
    find a quiet cafe close by where i could hold a meeting
    Recommend a dog-friendly brunch spot in this neighbourhood.
    public toilets
    where can i get a key cut round here
    How many stars does the Golden Lotus have on Yelp?
    any vegan bakeries this side of the river
    who sells propane near the campsite
    Is there a soft play anywhere close? {They're climbing the walls.}
    nearest {Lidl no} Costco
    what's on the set menu at brasserie blanc this week
    Does the Red Lion take bookings for big groups?
    where could i drop off old paint locally
    top rated tattoo studios in town
    I fancy Ethiopian, is there anywhere within a short drive?
    what's the hygiene rating of the chippy on station road
    phone repair shop closest
    Are there any book clubs meeting in my area?
    which garages near us do an mot on saturdays
    find me a rooftop bar for tomorrow night
    what soup has pret got on today
    Where's the nearest postbox with a late collection?
    yoga studios around the corner
    look up a locksmith who covers our village
    Has a new Korean place opened on the parade?
    home depot hours
    when is the tip open tomorrow
    What time does the library close on Wednesdays?
    is boots trading on the bank holiday
    {we've run out of nappies} what's open at this hour
    how late does the drive thru serve
    Is the swimming baths shut for refurbishment?
    lane swim schedule at the lido
    when does the dmv open in the morning
    last entry kew gardens
    Does the butcher's close for lunch?
    list the chemists open on christmas day
    visiting hours at st thomas's hospital
    what time do they stop doing breakfast at wetherspoons
    Will Trader Joe's be open by seven tomorrow?
    is the museum closed mondays {or was that the gallery}
    mass times at the cathedral this sunday
    When is last orders at the Crown and Anchor?
    how early can i get into the garden centre
    is the ski lift running today
    How long are people waiting at the walk-in clinic right now?
    what's the class schedule at the ymca this week
    events in chicago tomorrow
    list the free events in manchester this weekend
    When is the Edinburgh Fringe this year?
    what's on in austin on friday night
    Are there any networking events in Berlin next week?
    who's playing at the o2 in march
    {the in-laws are down for three days} is there anything on in bath
    when is the book fair coming to leeds
    what's the schedule for the jazz festival in montreal
    Did the council cancel the fireworks display?
    comedy gigs glasgow tonight
    what time does the pride parade set off in toronto
    Show me family events happening around Denver over spring break.
    any car boot sales on tomorrow
    when do the christmas lights get switched on in norwich
    What's the next big event at the convention center?
    glastonbury set times saturday
    which musicals are running in the west end at the moment
    is there a pub quiz anywhere in town on tuesday
    Calendar of public events for Seattle, please.
    open mic nights in dublin this month
    when is the circus next in our town
    are there author signings at waterstones soon
    What's coming up at the Sydney Opera House?
    food truck rally location today
    is the street carnival in notting hill on sunday or monday this year
    any meetups for programmers in lisbon
    Where are the new year celebrations being held in Cardiff?
    what's the lineup for coachella
    upcoming art openings brooklyn
    Is the county fair still on tomorrow, {or did the mud finish it off}?
    find craft workshops in {york sorry} durham for half term
    are there still seats left for the ballet on the ninth
    what events does the town hall have listed for june
    When's the next blood drive in Tulsa?
    outdoor cinema dates hyde park
    amtrak schedule baltimore to new york
    when is the first train to paddington tomorrow
    List the departures from Crewe in the next hour.
    did they cancel the 17:42
    {I've a meeting in Reading at two,} which train gets me there in time?
    northern line status
    is it a replacement bus to hastings this weekend
    What time does the Eurostar from Brussels get in?
    tram timetable sunday
    how many stops does the fast service to cambridge make
    Where has the 73 bus got to?
    is bart single tracking today
    ferry sailings to mull tomorrow morning
    What's an off-peak return to Sheffield going for?
    any engineering works on the west coast line over easter
    when is the next coach from victoria to oxford
    Is the airport shuttle keeping to schedule?
    caltrain southbound next
    what's the train after the {six ten no the} six forty
    Does the sleeper to Inverness run on Saturdays this winter?
    ua 918 status
    list direct flights from dublin to boston on thursday
    Has Ryanair cancelled anything out of Stansted today?
    how long is the security line at o'hare
    {I'm picking up Yusuf} which terminal does the emirates flight come into
    arrivals board schiphol
    When is the last plane to Belfast tonight?
    cheapest day to fly to tenerife in february
    is the lufthansa from munich still in the air
    Are planes taking off from Newark again?
    what's that aircraft going over the house
    which carousel for the bags off the doha flight
    easyjet summer schedule from luton
    How much would business class to Singapore be next week?
    are the french air traffic controllers out tomorrow
    playstation 5 price
    How much is a dozen eggs at Kroger this week?
    who's got the dyson on offer
    what's the lego castle set selling for on ebay
    {before I drive over} does argos have paddling pools in stock
    Compare prices on a fifty five inch Samsung.
    heating oil per litre today
    what did the house at number twelve sell for
    list this week's specials at lidl
    Is that cookery book any cheaper on Kindle?
    going rent for a one bed in hackney right now
    has the iphone come down in price yet
    What are second-hand Corollas fetching at the moment?
    any discount codes for domino's
    when is the next prime day sale
    unleaded at the shell garage how much
    What's a first class stamp gone up to?
    best mortgage rates on offer today
    what's the energy price cap been set at for october
    room rates in venice for carnival week
    nvidia stock
    How did the Nikkei finish?
    list the biggest fallers on the s and p today
    set an alert for when ethereum drops under two thousand
    when is netflix's next earnings call
    What did the Fed do with rates at today's meeting?
    rolls royce share price in pence
    {my brother swears it's tanking} check dogecoin
    are futures pointing up for tomorrow's open
    silver spot
    What's Berkshire's market cap as of now?
    add boeing to my stock watch list
    ten year treasury yield
    how's {shell no} bp performing this quarter
    Has wheat gone up on the Chicago exchange?
    this month's inflation figure
    when is the unilever shareholder meeting
    Why did the Hang Seng plunge overnight?
    what did that ipo open at
    sensex right now
    gbp to aud
    How many Thai baht to the dollar today?
    what's three hundred zloty in euros
    {I'm sending money home} naira rate this morning
    is the turkish lira still sliding
    Convert eighty Australian dollars into New Zealand dollars.
    list today's rates for the major currencies
    what'll five hundred quid get me in dirhams
    won to usd
    Has the krona recovered since Monday?
    which bureau de change is giving the most for sterling
    twelve thousand forints, what's that in our money
    change 75 dollars to {rand no} kenyan shillings
    bbc one schedule tonight
    when is bake off on this week
    What channel is the Super Bowl on this year?
    list the films on tv tomorrow afternoon
    what's on itv after the news
    Is there a new Doctor Who this Saturday?
    tv guide
    {I've got the sofa to myself} anything worth watching on the box this evening
    what's new on disney plus this month
    Who's on Graham Norton tomorrow?
    when is season three of severance coming out
    did hbo just cancel that dragon show
    what time does jeopardy air today
    Has EastEnders been moved for the football?
    which service is streaming oppenheimer at the moment
    showtimes for the pixar film at the odeon
    Who's hosting Saturday Night Live this week?
    what's leaving netflix at the end of the month
    is the boat race being televised
    What's the rotten tomatoes score for the one that came out Friday?
    powerball jackpot tonight
    google the best rated dishwashers this year
    When is high tide at Whitstable tomorrow?
    what's the bin collection schedule on the council website
    any warehouse jobs advertised in doncaster
    Where's the space station right now?
    list houses for sale in ludlow under three hundred thousand
    check the foreign office advice for lebanon
    What are the ride queues like at Alton Towers?
    is the beach at bude flying a red flag today
    @decline and what about the championship results
    @decline Anything from Scotland, then?
    @decline okay when is the one after that due
    @decline how about going via the tunnel
    @decline And in Norwegian kroner?
    @decline any events there on sunday instead
    @decline well what time do they open tomorrow
    @decline What about Channel 5?
    @decline just the top story will do
    @decline same for alphabet shares
    @decline is there one nearer the station
    @decline Who scored, at least?
    has the archbishop commented on the scandal
    Remind me who won last night's semi-final.
    remind me what time the post office depot shuts today
    what's the countdown at for tonight's artemis launch
    Is the tsunami alarm in Japan over?
    what's on the agenda at tomorrow's un security council meeting
    when is the rail strike set to end
    list the roadworks between exeter and plymouth
    Which airlines have a sale on?
    how's the dollar holding up after the jobs report
    i want to know what's been happening in sudan lately
    Tell me whether the Mets pulled it off in extra innings.
    {no not you Grandma} what's the score at twickenham
    sky sports transfer deadline
    Could you find out if the farm shop is doing pick-your-own yet?
    where's good for tapas in the old town
    which cinemas near me have a late screening
    Are the cherry blossoms out in Washington yet?
    has the drawbridge gone up on canal street
    how crowded is the gym on fifth right now
    Set times for the bands at the Roundhouse tonight?
    what's the next fixture on england's schedule
    when is the mayor's press conference
    Any word on whether the teachers are striking tomorrow?
    is my usual way to work clear {I overslept}
    nearest defibrillator
    Look up whether Currys price matches on that fridge.
    what's topping the spotify chart in brazil today
    who's been tipped for the booker this year
    Is there a park and ride for the air show on Saturday?
    greyhound times to memphis
    what's the toll on the golden gate these days
    When is the ice rink at Somerset House opening this winter?
    find a hardware store on my way home
    how did the referendum in switzerland go
    Any arrests over the museum robbery?
    crypto market today
    what's the deal with the airport being evacuated
    Tell me what time the Diwali event in Leicester starts.
    where is the nearest citi bike dock with bikes in it
    i need a florist that's still open {I forgot our anniversary}
    Which lane is shut on the Forth bridge?
    list of gigs in nashville tomorrow
    has the pope arrived in manila yet
    What does the Financial Times make of the merger?
    copper price per tonne
    is there a hosepipe ban in our region
    When is the next open day at Bristol University?
    find me a bed and breakfast with good reviews near hadrian's wall
    what are critics saying about the new hamlet at the national
    Did the Bruins trade their goalie?
    tomorrow's racecard ascot
    are the trams back to normal after the derailment
    What's the surge like on Uber at the minute?
    how far off is the next services on this motorway
    wall street journal front page
    Which day is the night market in Taipei closed this week?
    what's the word on the royal wedding guest list
    any sample sales in soho this week
    Has the Eurovision running order been published?
    when is the world cup draw being shown
    who's guesting on the tonight show
    I wonder if the Waitrose in Marlow has a fish counter open today.
    schedule for the staten island ferry
    did the ecb meeting move the euro
    Is it gridlock outside the stadium yet?
    what happened at the shareholders' event in omaha this weekend
  decline topic=message: |
    call priya
    ring Declan
    Phone Maureen.
    dial tobias
    get me Ingrid
    Call Hamish on speaker.
    facetime lola
    give Winston a bell
    buzz femi for me
    Can you ring Bernadette back?
    call {Sam no} Sal
    try Mateo again
    Put me through to Gwen.
    i need to speak to arjun
    call nadia now {it's urgent}
    Get Clive on the line, would you?
    skype oksana
    call jun at work
    {I can't find my glasses,} phone Dorothy for me, dear.
    ring rhys's landline
    call bill
    Call Mark.
    phone april
    call dawn please
    give that same number another go
    hang up on him
    Return the last missed call.
    list my missed calls from today
    set up a conference call with lars and imogen
    dial into the ten o'clock zoom meeting
    Call 0161 496 0732.
    send this call to voicemail
    who rang while i was in the meeting
    Play the voicemail from the garage.
    block that number {they keep trying to sell me windows}
    call the surgery and cancel tomorrow's appointment
    Ring the theatre and ask when the show finishes.
    divert my calls to the office until five
    make a call to my cousin in lagos
    start a video chat with the grandchildren
    text Kieran
    text lucia see you at half six
    Message Abdul that the meeting's been pushed to three.
    sms dad happy birthday
    send the shopping list to Graham's phone
    tell fiona by text i have to cancel tomorrow
    Ask Noel on WhatsApp when his train gets in.
    {I'm driving} read out that text
    any new texts
    shoot Bree a message asking if she still has my book
    Schedule a text to Omar for eight tomorrow saying good luck.
    text the babysitter we'll be back by eleven
    What did Carmen just send me?
    reply on my way
    drop Vik a line to say the event is sold out
    imessage tess a thumbs up
    Text {Helen, sorry,} Ellen that the key's with the neighbour.
    send a voice note to the five a side group
    has rafael read my message yet
    Let Joyce know the table's booked for half seven.
    text my son to set the oven to two hundred
    message the book club that i can't host on thursday
    Unsend that last text!
    ask marek if he's free tomorrow at noon
    telegram yulia i arrive in twenty minute
    Text everyone on the guest list that the party's moved indoors.
    what's the last thing in the cousins chat
    write back no worries another time
    Ping Desmond on Slack and say standup is cancelled.
    text mum to remind her about the chiropodist {she never checks her diary}
    send my eta to Colette
    Mute the school parents' WhatsApp for a week.
    delete the whole conversation with tyler
    read me the verification code that just came through
    Send Anouk the photo of the receipt.
    teams message to hiro running five behind
    text the window cleaner not this week thanks
    Tell Stuart I said congratulations.
    wish zainab eid mubarak from me on messenger
    forward that text to my husband
    email Patrice that tomorrow's meeting starts at nine
    Send an email to the committee asking to reschedule Monday.
    any emails about the budget meeting
    mail gordon the schedule for next week
    Write to Ms Adeyemi to cancel our two o'clock.
    inbox
    list my unread emails
    did legal email back about friday's call
    Draft a note to the client proposing Wednesday at four and send it from Outlook.
    {I'll never make it} email the chair my apologies for tonight's meeting
    set my out of office until the nineteenth
    schedule that email to go at seven tomorrow morning
    Reply all that I can do any time after lunch.
    email sunita subject quarterly review body can we meet at ten thirty
    what time did Roberto's email say the interview was
    Forward the minutes of yesterday's meeting to accounts.
    find the email with the event tickets in it
    email my calendar for the week to my assistant
    Has the school sent anything about sports day?
    take me off that mailing list
    send an email to {Joan no} Jean confirming the 3 pm viewing
    read the newest one from the solicitor
    Email Dr Haas and ask when the next opening is.
    archive everything older than a month in my mailbox
    flag the message from procurement
    Answer Leonie's email with yes, Tuesday at eleven suits.
    new email to coach brennan
    cc wendell on the one about the offsite
    Were there any emails overnight from the Tokyo office?
    email the team a reminder that timesheets are due by five
    empty my spam folder
    Let me know as soon as an email from Farid arrives.
    attach the slides and send them to the board before the meeting
    email the caterer the final list of allergies
    Did my email to the embassy bounce?
    e-mail the gym that i wish to cancel from next month
    rsvp by email to the gala on the twelfth
    What's in my drafts?
    ask hr in an email to book a room for thursday's induction
    search my mail for the word invoice
    Email Bronwyn, {no, wait till I finish, Tom,} that the rehearsal is at six tomorrow.
    check hotmail
    mark them all as read
    Send the zoom link for the noon meeting to Kwame.
    how many emails came from amazon this week
    reply to the recruiter that i'm available monday between one and three
    Mail my to-do list to my work address.
    open the attachment from the estate agent
    who emailed me in the last hour
    Write the professor an email begging for an extension until Friday midnight.
    tweet good morning world
    Post to my story that the bake sale is tomorrow at ten.
    tweet at delta that i've been on hold for two hours
    complain to british gas on x about the missed appointment
    Tell Starbucks on Twitter my latte was stone cold.
    {I'm livid} post a one star review of that car wash
    facebook notifications
    create a facebook event for saturday's barbecue and invite everyone
    Schedule an Instagram post for noon tomorrow.
    who's viewed my linkedin
    retweet the mayor's last post
    Write an angry tweet to Evri about the parcel they left in the hedge and post it.
    list my friend requests
    unfollow chad
    Has anybody commented on my reel?
    share this on nextdoor lost tabby near the allotments
    put up a status saying finally finished the marathon
    Lodge a complaint with the train company about the cancelled 7:05.
    dm the airline my booking reference
    what's auntie pat put on facebook lately
    Upload the puppy video to TikTok.
    tag marisol in the wedding pictures
    delete yesterday's tweet {that was the wine talking}
    Let Walmart know online that their self checkout charged me twice.
    check my mentions
    post in the residents group that the meeting is off
    Leave the hotel a glowing review on Tripadvisor.
    send a snap to jaz
    set my whatsapp status to busy
    Message Comcast support that the internet has been out since Tuesday.
    like connor's latest photo
    report that account for spam
    Announce my new job on LinkedIn.
    moan at the council on twitter about the potholes on elm road
    how many retweets did i get
    Post on Reddit asking whether anyone else's boiler does this.
    file a grievance with ikea customer care three screws were missing
    change my profile picture to the beach one
    Tweet {Virgin, no,} Vodafone that their signal is a disgrace.
    anything new on my timeline
    send thanks to the bus company on social media the driver was lovely
    Accept Ivy's follow request.
    go live on instagram
    what's Malik's number
    Give me Philippa's email address.
    list my contacts
    open my address book
    Have I got a mobile number saved for the electrician?
    add a contact rosalind 07700 900418
    update Enzo's work email
    What postcode is on Aunt Vera's contact card?
    set Miriam as my emergency contact
    how many daves are in my phone
    Share Tariq's contact with my sister.
    delete the old dentist from my phone book
    {I want to send her a card} look up Siobhan's address in my contacts
    put gil on my favourite contacts list
    Whose number ends in 4471?
    save that caller as roofer
    contact details for hannelore
    Which company does my contacts app say Jerome works for?
    merge the duplicate entries for my brother in my contacts
    make a contact group called choir
    Change Nina's surname to Kowalczyk in my contacts.
    does lorcan have a second phone number
    read out the extension i have for payroll in the directory
    Add the sender of that email to my address book.
    @decline try her at home then
    @decline Send it as an email instead.
    @decline and tell him to bring the charger
    @decline ok ring Gareth
    @decline What about texts, any of those?
    @decline put it on facebook then
    @decline {she might be asleep so} just leave a voicemail
    @decline say the meeting's at four not three
    call Chidi
    Ring Moira, {she'll know}.
    phone esteban
    call wei ling
    Could I have a word with Alastair on the phone?
    connect me to customer services at sky
    call the last person who texted
    When did Petra last ring me?
    cancel the call
    pick up {my hands are wet}
    Text Lionel, when is the meeting tomorrow?
    message ottilie book the tickets before they go
    text Ravi set an alarm you can't be late again
    Email Bea, cancel Friday, something's come up.
    whatsapp dom add beer to the list
    send a group text that practice is at five thirty tomorrow
    Email the organiser for the event schedule.
    email from janice today
    text back ok
    Get word to Hugo that we've set off.
    notify the attendees by email that we've changed rooms
    voicemail
    send a fax to the pension office
    Text STOP to that number.
    email myself the notes from this morning's meeting
    follow up with the supplier by mail if they haven't answered by tomorrow
    Invite Soren to a video call at half past two.
    check whether the landlady replied about saturday
    tell my manager over email i'll be in at ten after the dentist
    Has anyone been trying to get hold of me?
    tweet my disgust at the price of stadium hot dogs
    i want to complain to mcdonald's they forgot my fries again
    Post the match schedule on the club's page.
    read me what people wrote on my birthday post
    contact Yasmin
    Send Grandpa a text with lots of hearts.
    is there an email saying when the conference starts
    Call Thandiwe.
    ring Percy for us
    Email Gustavo to ask whether we can swap Tuesday's one-to-one for Wednesday at ten.
    Tell Hertz on Facebook that the car they gave us stank of smoke.
    text rosa gate code changed
    Is there a fax number saved under the clinic's contact?
    Phone Anselm, {he's expecting it}.
  decline topic=booking: |
    table for two tomorrow 8pm
    Book us into the Ivy for Friday lunch.
    reserve a booth at the diner for six people
    {it's our tenth anniversary} get a window table at chez bruno
    Put our name on the waiting list at Dishoom.
    move my reservation at nobu to nine
    cancel tomorrow's table at the gurkha kitchen
    Can you get us in anywhere for dim sum at one?
    add two more to the booking at the harvester
    set up a dinner reservation for the sales team on the fourth
    Book afternoon tea for {three, no,} four at Betty's.
    opentable steakhouse saturday seven thirty
    i'd like to reserve the terrace at the boathouse for a birthday event
    Ask for a high chair on our Pizza Express booking.
    hold a table at the wine bar till quarter past
    bag us a spot at the carvery on mother's day
    Reserve counter seats at the omakase place, earliest they have.
    make a brunch reservation under the name okonkwo
    we need a table outside at the anchor tonight sort it
    Confirm my restaurant booking with the bistro.
    hotel near heathrow tomorrow one night
    Book a twin room in Krakow from the third to the sixth.
    get me a premier inn close to the conference
    cancel the airbnb in porto {Lena's broken her ankle}
    Extend our stay at the Marriott by a night.
    reserve a pitch at the campsite in tenby for august
    book a meeting room at wework for two hours tomorrow
    I want a sea view suite with breakfast included, book whatever's cheapest.
    find a hostel bed in budapest and pay for it
    request a late checkout from the hotel
    Upgrade us to a king room.
    rent a cabin in the smokies over thanksgiving
    book the village hall for our event on the twentieth
    Get a motel for tonight somewhere past Amarillo.
    switch the hotel dates to the following weekend
    reserve an accessible room at the travelodge in hull
    Snap up that cottage in Cornwall before it goes.
    book the dog into kennels for the week we're away
    taxi
    cab to euston now
    Schedule an Uber for quarter to five tomorrow morning.
    {my meeting ends at four} have a car waiting outside the office
    cancel the lyft
    I need picking up from the Co-op in fifteen minutes.
    set up an airport transfer for sunday
    order a wheelchair taxi for mum's hospital visit
    Get a seven-seater to take us to the wedding.
    hail me something to camden
    book a ride home for {Ella no} Edie after the concert
    Change my pickup point to the side entrance.
    arrange a chauffeur for the awards event
    uber xl to lax
    Send a black cab round to 9 Albion Street.
    push my taxi back half an hour
    can somebody drive me to the clinic at two get a minicab
    Rebook the same driver for the return trip.
    hire a minibus for the stag do
    reserve a zipcar from noon till six
    Unlock a Lime scooter for me.
    prebook parking at manchester airport for ten days
    two tickets dune tonight
    Book seats in the stalls for Les Mis on the eighteenth.
    get me into the coldplay presale
    buy a day pass for the tech event in london
    Cancel my cinema tickets and get a refund.
    grab four for the cubs game {bleachers are fine}
    book a timed entry to the louvre tomorrow at eleven
    Put me on the guest list at Fabric for Saturday.
    register me for the pottery event on eventbrite
    family ticket legoland
    Swap our matinee tickets for the evening performance.
    sell my spare festival wristband on stubhub
    i want front row for the wrestling buy them as soon as they go on sale
    Reserve a bowling lane for eight o'clock.
    book an escape room for five adults
    single to nottingham with my railcard
    Get me on the 9:03 to Edinburgh, quiet coach.
    book the earliest train that gets me to my meeting in derby
    cancel my amtrak for tomorrow
    Renew my monthly season ticket.
    reserve a bike space on the train to oban
    buy a coach ticket to {leicester sorry} lincoln
    Book the car on the overnight ferry to Santander.
    one way to mumbai on the fifteenth aisle seat
    rebook me on the next flight out {I've missed the connection}
    Add a checked bag to my Jet2 booking.
    use my miles to fly us to honolulu
    pick seats together for the flight home
    Cancel the whole trip to Marrakech.
    book a week all inclusive in crete for two adults and a toddler
    please you buy for me ticket of bus to warsaw
    Schedule a return flight to Geneva, out Monday, back Wednesday.
    large margherita from papa john's
    Order pad thai and spring rolls for half past seven.
    deliveroo me a katsu curry
    get sandwiches sent in for tomorrow's lunch meeting
    {the fridge is bare} have wagamama bring something over
    Schedule a bagel delivery for Sunday morning.
    cancel the doordash i've found leftovers
    our usual from the tandoori
    Put in a collection order at Nando's, half chicken, medium.
    just eat cod and chips twice
    order ahead at dunkin so it's ready when i pass
    Change my takeaway to no onions.
    kfc bucket to this address
    i could murder a doner get one delivered
    Have some pho sent round to Grandma's, {she's got a cold}.
    grubhub wings extra ranch
    tack a tub of ice cream onto the delivery that's coming
    Order sushi for {twelve, make that} fifteen for the office party.
    get a birthday cake delivered from the bakery by friday
    Reorder last Saturday's shawarma.
    order everything on my shopping list from ocado
    buy the new ann patchett book in hardback
    Set up a monthly delivery of cat litter.
    cancel my amazon order for the blender
    send a dozen roses to my wife's office tomorrow
    Check out my Instacart basket.
    preorder the next zelda
    skip next week's hello fresh box
    Arrange a return for the boots that don't fit.
    order a set of queen size sheets from target
    purchase a twenty five pound gift voucher from john lewis
    Move the Sainsbury's van to the evening slot.
    schedule a courier to collect a box at three
    buy that lamp on my etsy wish list
    Book me a deep tissue massage at the spa, any time Thursday.
    get me in with a gp tomorrow through the nhs app
    reserve a bike in the six am spin class
    Book a tee time at the municipal course for Sunday.
    find a cleaner and book her for fortnightly visits
    schedule a boiler engineer with british gas
    Get me the first driving test slot that comes up.
    book a flu jab at the pharmacy online
    cancel my slot with the barber on his website
    Hire a skip for the bank holiday weekend.
    reserve a padel court {Nico's bringing the balls}
    book a genius bar appointment
    Line up a removal firm for the thirtieth.
    get a manicure booked at that place on the corner
    hire a bouncy castle for the school event
    Book a whale watching tour while we're in Reykjavik.
    @decline try for half eight instead
    @decline A double room, then.
    @decline what about a taxi for tomorrow
    @decline fine order from the chinese
    @decline And get a return as well.
    @decline standing tickets would do
    @decline {we're five now so} ask for a bigger table
    @decline then cancel the booking altogether
    rent skis and boots for the week in andorra
    Book a table wherever's nearest the theatre, six sharp.
    i need somewhere to sleep in leeds tonight book anything
    Get me a lift to the station, a Bolt or whatever.
    reserve click and collect for the drill at screwfix
    Put a bid of forty pounds on that eBay bicycle.
    tickets for the planetarium two adults one child
    Set a pickup with Addison Lee for 6:20.
    book lounge access at terminal five
    order a christmas turkey from the farm's website
    Reserve a karaoke room for nine of us on Friday.
    gyros and halloumi fries for delivery
    Cancel the second hotel room, {Uncle Len isn't coming}.
    book a water taxi from marco polo airport
    Get us standby tickets for tonight's opera.
    Schedule a ride to dialysis every Monday at seven.
    couchette to milan friday lower berth
    Could you reserve the chef's table at Maison Verte for our retirement do?
    Order jollof rice and plantain from Mama Put.
    Rebook the guesthouse we had in Oban last summer.
  decline topic=money: |
    balance
    list my last five transactions
    When is the council tax coming out of my account?
    schedule a payment of ninety pounds to the childminder for tomorrow
    set an alert if my checking drops below a hundred dollars
    Cancel my Barclaycard, {I think it's been cloned}.
    pay off the visa in full
    how much is left in my monzo
    Zelle Andre forty for the tickets.
    list all my direct debits
    set a spending limit of fifty a week on the kids' card
    Notify me whenever more than two hundred leaves the account.
    did the tenant's rent clear
    transfer {three no} four hundred to the isa
    What's outstanding on the car loan?
    cancel tomorrow's transfer to the builder
    when is my next amex statement
    Settle the water bill from the joint account.
    paypal lucinda for the book
    has that cheque cleared yet
    Turn off low balance texts from Chase.
    dispute the charge from the petrol station on the ninth
    what's this month's broadband bill come to
    Set up autopay for the electricity.
    activate my new debit card
    how far into my overdraft am i {don't sugar coat it}
    Wire two thousand euros to my mother in Seville.
    savings account total
    what payments are scheduled for next week on my current account
    Top up my Oyster with twenty.
    cancel my netflix subscription
    add my niece as a new payee
    Was I charged twice at the supermarket yesterday?
    lock my mastercard
    increase my overdraft to five hundred
    How big is my pension pot now?
    pay the parking fine before it doubles
    any suspicious activity on my cards
    Download last quarter's bank statements.
    move whatever's left at the end of the month into the holiday pot
    what's the available credit on my capital one
    Has the tax refund been paid in?
    split last night's bill on venmo and request everyone's share
    set my card to work abroad from tomorrow
    When does my fixed rate with Nationwide end?
    put fifty into bitcoin
    sell half my vanguard fund {we need the deposit}
    What's my sort code and account number?
    stop the standing order to the storage place
    remind me how much is in my current account
    Warn me when a bill is about to bounce.
    pay the nursery invoice
    list the subscriptions i'm being billed for
    How much went on takeaways in March according to my bank?
    open a savings account for the baby
    close my old halifax account
    Donate ten pounds to the lifeboats.
    change my card's due date to the first
    is the car insurance paid up
    What fees did Wells Fargo take this month?
    cash app my roommate the utilities
    top up the gas meter with thirty quid
    Has child benefit come through?
    replace my cracked bank card
    student loan balance
    Make an overpayment of a thousand on the mortgage.
    did i get paid for the wedding event yet check the business account
    switch on round ups in my banking app
    Who sent me that sixty dollars?
    schedule the rent for the twenty eighth of every month from my checking
    send me a notification when my wages land
    Lower my contactless limit.
    what's pending on my debit card
    pay {Verizon sorry} T-Mobile
    How much interest did my savings earn this year?
    ask the bank to reverse that late fee
    add my new card to apple pay
    Are any of my bills overdue?
    cancel the cheque i wrote to the roofer
    get me a loan for three grand
    What was the biggest thing on my statement?
    redeem my nectar points
    pay the congestion charge for today
    Set a monthly transfer of seventy five into premium bonds.
    have i hit my credit limit
    put some credit on my pay as you go
    What's the payoff figure on my lease?
    turn on fraud alerts for the platinum card
    when is my klarna instalment being taken
    Pay Ignacio back for lunch.
    {the shop just refused it} is my card frozen
    deposit this check
    Renew the road tax and put it on my debit card.
    how much did the last energy bill work out at
    load fifteen pounds onto the school dinner account
    Move my direct debit for the phone to after payday.
    list the payees on my online banking
    cancel the alert on my savings account
    Have the dividends hit my brokerage account?
    read me the security code on my virtual card
    up my 401k contribution to eight percent
    Tip the driver five dollars on the app.
    set my bank statements to paperless
    what's in the account after tomorrow's bills go out
    Chase the refund from the airline with my card company.
    buy two hundred dollars' worth of travel money
    i forgot my online banking passcode get me back in
    Is there enough in checking to cover the daycare?
    put a tenner on the favourite from my betting account
    pay my self assessment
    Show me everything I spent at Shell since January.
    how much is left on my starbucks card
    send pocket money to both boys
    Did the deposit for the venue go out on schedule?
    @decline what about the credit card one
    @decline Send half of it, then.
    @decline and when is the next one taken
    @decline use the other account
    @decline {that's worrying} block it anyway
    @decline Can you at least pay the minimum?
    Has the landlord returned my deposit to my account?
    santander mini statement
    Set up a text warning for any foreign transaction.
    Pay the vet's bill in three instalments.
    When is the TV licence payment going out?
    Remove my ex-wife as a cardholder.
    Sweep the spare change into my emergency fund.
    cancel the recurring donation on my discover card
    What APR am I paying on the store card?
    Refund Beatriz the thirty she overpaid.
  decline topic=weather: |
    weather tomorrow
    rain today
    temp outside
    Forecast, Glasgow, Thursday.
    Will the washing get soaked if I leave it out till six?
    should i cover the seedlings tonight
    is it a sandals sort of day
    {I've got an outdoor event on Saturday} will we need a marquee for the rain
    can i walk to my meeting without a brolly
    When is the rain due to start?
    list the highs for the next five days
    is the snow set to continue tomorrow
    Do we need to cancel the picnic or will it hold off?
    will i be sweating in a suit this afternoon
    should i put the snow chains in the boot
    Is there enough breeze to fly a kite?
    will the sky be clear for the meteor shower
    do i need to bring the cushions in off the patio
    Is it too hot to walk the dog on the pavement right now?
    thermals or not for the match tonight
    can i leave the skylight open while i'm at work or will it come down
    Will the pipes be at risk of freezing this week?
    which day this week is driest for painting the fence
    should i pack a jumper for lisbon
    Am I going to get drenched on the school run?
    is it worth getting the paddling pool out tomorrow
    will there be fresh powder in chamonix
    How rough will the sea be off Falmouth in the morning?
    do i need factor fifty today
    should i tie down the trampoline {it blew over last time}
    Will I be able to see anything from the summit or is it all cloud?
    is it t shirt weather in barcelona
    am i safe to go out without a hood
    Are we in for a white Christmas?
    wind chill minneapolis
    will my hay fever be bad tomorrow
    Is the baby going to need her snowsuit?
    set a weather alert for hail
    when is the cold snap ending
    Should I take the motorbike or will it be tipping down?
    can we eat in the garden this evening without freezing
    is it muggy out
    Would a linen dress be warm enough for Sunday's christening?
    will the lawn be dry enough to mow by four
    tornado watch oklahoma city
    Do I want the big coat?
    is it a hat and mittens morning
    how long is this drizzle going to hang about
    Will the tent survive the gusts in the Lakes tomorrow night?
    any lightning about {the kids want to swim}
    what's the feels like
    Should I salt the front steps before bed?
    will it be bright enough for photos in the park at five
    is the fog going to lift before my flight
    Pick me the sunniest afternoon next week.
    radar
    is that black cloud coming our way
    Will I need the air con tonight or does it cool off?
    should i book the indoor court in case it's wet tomorrow
    how's the surf at newquay
    Is it safe to plant out the beans or is more frost coming?
    waterproofs for snowdon saturday yes or no
    will my hair frizz today
    What sort of temperatures should I pack for in Seoul next week?
    is the smoke from the fires bad enough to keep the windows shut
    chance of precipitation at 3 pm
    Will it be slippery on the way to the bus stop?
    where's the typhoon heading
    is the monsoon reaching kerala this week
    Can the roofers count on a dry spell from Monday?
    how warm is it where my daughter is in perth
    weather in {Portland Maine no} Portland Oregon
    Is it blowing a gale up on the moor?
    will the snowman last till the weekend
    do i need to put the horse's rug on tonight
    Should the children take sun hats to nursery?
    barometric pressure today {I can feel a migraine coming}
    is there a met office warning out
    Has it stopped sleeting in town?
    will it be fine for the wedding
    hourly forecast
    Is tomorrow better than today for the beach?
    tomorrow is cold or no
    could i get away with no jacket
    Will the car be iced over at six?
    when is the best time to run today to dodge the showers
    is it going to be a scorcher
    Are we expecting thunder? {The dog hates it.}
    do i have to drag the lemon tree indoors this week
    how much snow fell in buffalo overnight
    Suede shoes today, or is that asking for trouble?
    will there be any sun on the allotment this afternoon or just grey
    what's the outlook for the bank holiday
    Is it nicer in Nice or Naples this weekend?
    dew point
    will we get three dry days in a row for the hay
    Should I bother with the sprinkler or is nature doing it for me?
    is it nippy out there
    what are conditions like on the lake for sailing
    Will the weather mess up my schedule tomorrow?
    does the pram need its rain cover
    am i going to need an extra blanket tonight how low does it go
    How bad is the blizzard going to get?
    is it mild enough to sit outside the pub
    shipping forecast dogger
    Will it brighten up after lunch?
    should i schedule the car wash for a day it isn't raining which one's that
    is spring weather finally turning up next week
    Fleece or windbreaker for the coast path this morning?
    what's the heat index in phoenix
    will the fireworks be washed out
    Is it bucketing down in Galway too?
    would i burn if i sat out at noon today
    any sign of a thaw
    What's it going to be like out when I leave work?
    is a dust storm expected in riyadh
    should i take the awning in before tonight
    Will it be above ten degrees for the parkrun?
    is it ice cream weather
    @decline what about first thing in the morning
    @decline And over in Swansea?
    @decline so coat or no coat
    @decline Will Sunday be any drier?
    @decline roughly how cold though
    @decline and the wind
    Do the tomatoes need shading from the heat tomorrow?
    Will the cricket pitch get a soaking before Saturday?
    snowfall tahoe weekend
    Is it calm enough to take the kayaks out this evening?
    Am I daft to wear canvas trainers with the sky like that?
  decline topic=personal: |
    when is my amazon package coming
    list my recent online orders
    Has the courier tried to deliver yet?
    dhl tracking
    how many calories have i burned since breakfast
    What was my resting pulse this week?
    where's my daughter's phone showing on the map
    {I sent it off in May} is my passport on its way
    How many loyalty stamps have I got at the coffee shop?
    did i close my rings yesterday
    what's my uber rating
    Are my blood test results up on the portal?
    what number am i on the hospital waiting list
    how far did i cycle in september
    What grade did Theo get on the school app?
    has my job application been looked at
    what's my wordle streak
    Where did I park, according to my phone?
    how many minutes are left on my mobile plan
    is my dry cleaning ready for collection
    When is my library book due back on my account?
    what's my frequent flyer tier
    how long until the grocery van gets here
    Did my Etsy shop make any sales today?
    how much deep sleep did my watch record
    what's my position in the fantasy league
    Has the insurance claim been settled?
    list the workouts i logged on strava
    where's my airtag
    How many books have I finished on Goodreads this year?
    has my return reached the warehouse
    what does the smart meter say we used yesterday
    Is my laptop back from repair yet?
    how many flights of stairs have i climbed
    what's my booking reference for the ferry
    Has Jonah's school bus dropped him off yet?
    when is my phone contract up for an upgrade
    what was my blood pressure on the cuff this morning
    How many points are on my licence?
    did the planning office approve our extension
    what's my chess rating now
    Which stop is the delivery driver on? {I need to nip out.}
    how much storage is left in my icloud
    has my husband left the office yet
    What did I last buy from ASOS?
    am i on track for my step goal
    how much flexitime have i banked
    Who signed for my parcel?
    what shifts has the work portal given me
    did i pass the theory test
    How many lessons are left on my swim pass?
    what's my average pace this month
    when is my period due according to the app
    Has the sofa been dispatched?
    how long did i spend on tiktok yesterday
    what's my vo2 max
    Is my car through its MOT yet? {The garage has had it all day.}
    how many audible credits have i got
    where am i in the ticket queue
    What's my electricity meter reading?
    has anyone bought anything off our wedding gift list
    is my warranty on the washer still valid
    How much protein have I tracked today?
    did my ancestry results come in
    what page am i on in my kindle book
    Is the takeaway rider close?
    how many times did i go to the gym last month
    what's the reg of the cab that's coming for me
    Has my reserved book arrived at the branch?
    what's my body fat on the scales
    show my search history from last night
    What's my attendance like this semester?
    has my visa interview been scheduled by the consulate
    how many trophies have i got on playstation
    Which locker is my InPost parcel in?
    @decline and the other package
    @decline What about last week's average?
    @decline has it at least left the depot
    @decline how about my wife's steps
    @decline Do you know roughly when it'll turn up?
  decline topic=action: |
    set the table
    Take the bins down to the kerb.
    fetch my book from upstairs
    print tomorrow's schedule
    Print out the shopping list, two copies.
    i'll have the soup and a bread roll
    A pint of bitter and some pork scratchings, please.
    a ginger ale with a wedge of lime thanks
    iron my blue shirt {I've got a meeting in the morning}
    Unload the dishwasher for me.
    make the beds
    pass the salt
    I'd like the ribeye, medium rare, with a side of spinach.
    walk the dog round the block
    hang the towels on the line
    Could you scrub the bathtub before the guests come?
    two eggs over easy and hash browns
    go and get the post
    Photocopy the agenda for everyone at the meeting.
    peel these potatoes
    get me a beer from the fridge
    Can we see the dessert menu?
    change the bulb in the hallway
    put the groceries away {my back's gone}
    Rake up those leaves.
    make me a cheese toastie
    laminate the event poster
    We'll take a bottle of the house white and some olives.
    carry this suitcase to the car
    clean the windows
    Pack my bag for tomorrow.
    hand me the remote
    another round over here
    Shred these old statements.
    tidy the playroom
    set a mousetrap behind the cooker
    One mojito, easy on the ice.
    shovel the path
    go see who's at the door
    Wrap Amelia's present for me, {I'm hopeless with tape}.
    print page {four no} five in colour
    sew this button back on
    I'll start with the calamari, and she'll have the risotto.
    put the books back on the shelf
    give my shoulders a rub
    Change the baby, would you?
    bring the washing in
    check please waiter
    Cook dinner tonight, something with the chicken.
    unblock the sink
    run to the shop for milk
    Polish my shoes.
    a bacon butty with brown sauce when you're ready
    set up the chairs for the meeting
    Find my reading glasses and bring them here.
    post this letter on your way out
    weed the front border
    Slice me some of that lemon cake.
    print the return label
    pick the kids up from school at three
    Pump up my bike tyres.
    top up my wine
    wipe down the counters
    Assemble the bookcase, {the instructions are in the box}.
    i'd like a vanilla milkshake with whipped cream
    get the christmas decorations down from the loft
    Strip the spare bed and put clean sheets on.
    scan my passport to pdf
    chop an onion
    Could I get some more napkins and a clean fork?
    light the fire {it's perishing in here}
    wash the car
    Make the children's packed lunches for tomorrow.
    open this jar
    staple these handouts
    I'll have what he's having.
    dust the mantelpiece
    grab my charger from the bedroom
    Hang that mirror over the sideboard.
    porridge with honey for me
    print off the guest list for the event
    Trim the hedge.
    pair up these socks
    bring us a jug of tap water and three glasses
    Take the cat to the vet.
    clear the plates
    fix the dripping tap
    Serve breakfast in bed at eight.
    sharpen the kitchen knives
    fetch a blanket {no not you Rufus sit}
    Print my train tickets double sided.
    a scoop of pistachio in a cone
    sort the recycling
    Move the sofa under the window.
    catch that spider
    squeeze me some orange juice
    Return this book to the library for me.
    defrost the freezer
    i'm ready to order the fish pie please
    Braid my hair.
    stack the firewood in the shed
    butter me a crumpet
    Drive me to work.
    empty the litter tray
    @decline then just bring me a biscuit
    @decline Black and white is fine, just print it.
    @decline at least do the saucepans
    @decline I'll have the salad instead, then.
    @decline and fetch my socks while you're up
    @decline go on only the top shelf
  decline topic=device: |
    set my phone to airplane mode
    Switch on my mobile hotspot.
    list the apps on my tablet
    phone battery percentage
    Cancel the download on my laptop.
    schedule a windows update for tonight
    set the tv input to hdmi two
    Turn my phone's torch on.
    change my ringtone
    open google maps on my phone
    Put my iPhone on silent {I'm going into a meeting}.
    is the printer out of ink
    unpair the car from my mobile
    Set my wallpaper to the picture of the dog.
    close all my browser tabs
    uninstall snapchat
    How much charge have my AirPods got?
    mirror my screen to the projector
    lock my ipad {the toddler's got it}
    Turn on subtitles on the television.
    which devices are on the wifi
    enable location services
    Make the text bigger on my phone.
    shut down the computer in the study
    start screen recording
    Is my smartwatch connected?
    clear the notifications on my lock screen
    switch off mobile data
    Put the laptop in dark mode.
    open the calendar app on my {phone no} tablet
    flip to the front camera
    Connect the soundbar to the telly.
    turn on low power mode
    join the cafe's wifi network
    Eject the memory stick.
    show the doorbell camera on my phone
    update the sat nav maps
    Set the dash cam recording.
    free up some space on my android
    turn the vpn on
    Go to channel 231 on the Sky box.
    why won't my kindle sync can you check it
    open settings
    Switch my hearing aids to restaurant mode.
    airdrop these pictures to the macbook
    rotate the screen
    Mute my laptop's webcam and mic for the call.
    @decline try it on the tablet then
    @decline Well, restart the phone.
    @decline just turn its bluetooth off
  decline topic=media: |
    watch bluey
    Put the Jungle Book film on the big screen.
    resume the crown on netflix
    add succession to my watch list on hbo
    Cast that cat video to the TV.
    open iplayer
    stream the apple event on youtube
    {the kids are restless} get peppa pig up on the telly
    Show me last night's match highlights.
    start fortnite on the xbox
    play the recording of yesterday's meeting on the tv
    I want to watch a western.
    pull up a video on how to tie a bow tie
    queue a horror movie on prime for tonight
    Run a slideshow of our holiday photos.
    twitch speedruns
    find a yoga video and put it on the screen
    Rent Barbie and start it.
    next episode of the bear on hulu
    fire up the sims
    Let me see the music video for Thriller.
    put the wildlife documentary on the bedroom television
    binge some old simpsons
    Start the Blu-ray from the second scene.
    show me funny tiktoks
    load my saved game on the switch
    Can we watch {Frozen, no,} Moana?
    live stream of the royal albert hall concert on the tv please
    @decline try it on disney plus then
    @decline Any film will do, just put one on.
chores:
  decline topic=action: |
    feed goats
    water seedlings
    fold towels
    staple these
    mow verge
    shred this
    scoop litter
    Sharpen chisels.
    rake leaves
    Laminate it.
    bottle cider
    collect eggs
    sweep chimney
    iron shirts
    Empty bins.
    sand that
    mist ferns
    split logs
    groom pony
    print labels
    Muck out the stable.
    worm the ewes
    Top up the ducks' paddling pool.
    scatter some corn for the bantams
    Give the donkey half a scoop of chaff.
    clip the rabbit's claws
    Hose down the kennels.
    put fresh straw in the nest boxes
    toss the gecko a few crickets
    Refill the hay net.
    scrape the algae off the aquarium glass
    Bath the spaniel.
    dish out the kittens' supper
    pick out Bramble's hooves
    Change the guinea pigs' bedding.
    slop the pigs
    Round up the geese.
    dispense a handful of pellets to the koi
    milk the nanny goat
    Shear the two alpacas.
    deadhead the roses
    Prick out the lettuces.
    earth up the potatoes
    Spread mulch round the currant bushes.
    stake the dahlias
    Sow a row of radishes by the fence.
    turn the compost heap
    Net the brassicas.
    give the hanging baskets a drenching
    spray the broad beans with soapy water
    Repot that yucca.
    strim round the apple trees
    Dig over the far bed.
    irrigate the orchard for half an hour
    sprinkle the new turf
    Soak zone three with the sprinklers.
    plane a millimetre off this edge
    Drill four holes in the bracket.
    glue the chair leg back on
    Oil the lathe.
    cut this plank into thirds
    Solder the loose wire.
    engrave Otis on the collar tag
    varnish the bench
    Tighten the vice.
    pump up the wheelbarrow tyre
    Weld the trailer hitch.
    sort the screws by size
    Scrub the oven.
    descale the shower head
    Polish my brown boots.
    strip the spare bed
    pair up the socks
    Dust the bookshelves.
    unblock the utility sink
    Wring out those cloths.
    photocopy both sides of the vet's certificate
    Punch holes in these and file them.
    collate the handouts and staple the top corner
    run off thirty flyers for the plant sale
    Brew five gallons of stout.
    steep some nettle tea
    Rack the elderberry wine.
    knead the dough
    award Imogen three stars
    Dock Felix a merit.
    one more gold star for Priya
    stick a smiley on Wilf's chart
    Wrap the parcel for Auntie Bea.
    tape up that box and weigh it
    Fetch the package in from the porch.
    unpack the feed delivery
    Why don't you give the hedge a trim?
    why don't you take the lurcher round the field
    why don't you scrub the water trough while you're at it
    Why not fold the sheets now?
    how about you weed the onion patch
    How about brushing the cat?
    what about giving the shed a coat of creosote
    Would you mind topping up the bird table?
    would you mind stapling my receipts together
    Would you mind awfully cleaning out the ferrets?
    do you mind hanging the tea towels out
    mind giving the cucumbers a splash
    Would you be so kind as to press my linen trousers?
    can i get a mug of cocoa
    Can I get a printout of the cutting diagram?
    can i get a star for tidying the tack room
    can we get some more water on the leeks
    Could I have two slices of toast?
    could i get this laminated
    May I have a colour copy of that drawing?
    I'll have a peppermint tea.
    i'll have a bacon sandwich please
    I'll have a pint of the home brew, thanks.
    we'll have two hot chocolates
    i'll take a lemonade with ice
    I'll have three copies, double sided.
    a cup of rooibos please
    Scrambled eggs for me, please.
    We need the paddock topped.
    we need the henhouse disinfected before the pullets come
    We need those fence panels painted.
    i need these shears sharpened
    I need the invoices printed and stapled.
    i want the patio pressure washed
    I'd like the windows cleaned inside and out.
    we want the raspberries tied in
    Get the firewood stacked.
    get that ironing done
    have the lambs weighed
    See that the calves get their milk.
    make sure the tortoise gets some dandelions
    The budgie's cage needs cleaning, can you do it?
    the courgettes need watering so get on with it
    that bandsaw blade wants changing see to it
    Go and shoo the pigeons off the cabbages.
    go pick the runner beans
    Be a dear and darn this sock.
    do me a favour and drain the compressor
    Do us a round of cheese toasties.
    any chance you could de-ice the windscreen
    Any chance of a top-up for the hamster's bottle?
    i was hoping you'd edge the borders
    I wonder if you could hem these curtains.
    it'd be great if you could sieve the potting mix
    You couldn't grease the gate hinges, could you?
    you can feed the quail now
    You might as well scarify the lawn too.
    time you fed the terrapins
    go ahead and cap the bottles
    Kindly dispose of the old paint tins.
    please rinse the demijohns
    Please harvest whatever's ripe in the polytunnel.
    could you thin the carrots
    Can you put a rug on the mare?
    can you skim the duckweed off the pond
    Will you sew this button back on?
    will you chop some kindling
    would you bag up the grass clippings
    Could you possibly degrease the bike chain?
    can you 3d print another hose clip
    Can you laser cut six coasters?
    are you able to shampoo the rug
    Hurry up and butter the crumpets.
    just wipe down the workbench
    quick chuck a tarp over the timber
    Right, peel the parsnips.
    okay now flatten the cardboard
    hey throw the ball for Ziggy
    {The trough's bone dry,} fill it up.
    {they're bleating their heads off} give the sheep some nuts
    {It's going to freeze,} wrap the olive tree in fleece.
    {she ate all her peas} add a star for Nell
    {The basil's wilting,} give it a drink.
    {my hands are covered in resin} pass me a rag
    {Grandma's coming,} so make up the sofa bed.
    {he's rolled in something} wash the dog
    {the grass is up to my shins} get it cut
    {I've done my back in,} carry the compost sacks round.
    {it stinks in here} change the cat's tray
    {The pages keep getting muddled,} bind them.
    {we're away till monday} leave the fish a holiday block
    {Since Hamish walked the puppy,} he gets two stars, put them on.
    {slugs are at the hostas again} put some grit down
    {I'm frozen,} fill me a hot water bottle.
    {the courier's nearly here} stick the address label on
    {It's blunt as a spoon,} hone the drawknife.
    {there's a fox about} herd the hens into their run
    {The mash is finished,} so sparge the grain.
    {it's starting to spit} bring the laundry in
    {That shelf's wobbling,} screw it to the wall.
    {because the vet said so} give Moss his tablet
    {The path's like glass,} salt it.
    {i've got an interview} steam my jacket
    {the bees are light on stores} give them some syrup
    {We've a glut of plums,} stew a panful.
    {the nozzle's clogged} flush the drip line
    {I can't find a thing,} tidy the tool wall.
    {the jam's set} ladle it into jars
    Comb the collie, {she's full of burrs}.
    bleed the radiators {they're gurgling}
    Prune the wisteria, {it's in the gutter}.
    shovel the drive {i can't get the van out}
    Deduct a star from Arlo, {he fibbed}.
    reprint page six {it smudged}
    Aerate the pond, {the fish are gasping}.
    defrost a mouse for the snake {it's been ten days}
    water the {peppers no the} aubergines
    Feed the {ducks, sorry, the} turkeys.
    print {four no} five seed packets
    {Wipe your feet, Tom.} Launder the dog blankets, please.
    {hang on love} crush these apples for juice
    Fold the {shirts, I mean the} pillowcases.
    give the chinchilla her dust bath
    put flea drops on both cats
    Candle the eggs in the incubator.
    saddle up Juniper
    Lunge the gelding for twenty minutes.
    smoke the hive
    Spin the honey out of these frames.
    card the fleece
    churn some butter
    Strain the kefir.
    pickle the beetroot
    Grind a bit of barley.
    sterilise the lambing bottles
    Fertilise the citrus.
    graft this onto the old pear
    Lift the tulip bulbs.
    chip those branches
    Rotavate the allotment.
    blow the leaves off the deck
    Hoe between the rows.
    pot on the chillies
    Whitewash the coop.
    chamfer the corners
    Rivet the handle on.
    clamp the frame square
    Deburr these washers.
    fire the pots in the kiln
    re-felt the hutch roof
    Mend the puncture.
    coil the hosepipe
    Wax the tabletop.
    grout the splashback
    Bleach the chopping boards.
    plump the cushions
    Starch the napkins.
    take out the recycling
    Stamp these envelopes.
    box up the honey orders
    Sign for the delivery.
    drop this return at the depot
    Clear everyone's stars for the new week.
    double Mabel's reward points
    cats' breakfast please
    more hay for the llamas
    another bucket of water for the pony
    Two scoops for Rufus and one for Pip.
    When you get a moment, would you give the tomatoes in the lean-to a proper feed with the seaweed stuff?
    before it gets dark could you move the electric fence so the goats have a fresh strip to graze
    Take the muddy overalls out of the basket, soak them, and hang them over the rail.
    if it's not too much trouble rub the rust off the old scythe
  decline topic=personal: |
    Have the goats been fed?
    did anyone water the seedlings
    When was the lawn last mown?
    has the stable been mucked out
    Did the sprinklers run this morning?
    are the towels folded yet
    Did my labels print?
    who fed the ferrets
    When did we last worm the ewes?
    has Imogen had her star today
    Has the hay come yet?
    did the timber get delivered
    When is my sandpaper arriving?
    is my order on its way
    Did somebody collect the eggs?
    have the rabbits had their greens
    When did I last clean the aquarium?
    was the puppy walked at lunchtime
    Has Felix done his chores?
    did i give the cat her pill
    How long ago were the orchids watered?
    what day did we bottle the cider
    Who sharpened the shears last?
    has the hedge been trimmed
    Did Dad take the recycling out?
    when were the gutters done
    Have the handouts been stapled?
    is the ironing finished
    Did the farrier come?
    how many times has the dog eaten today
    What time were the lambs given their bottle?
    did you feed the fish
    Have you watered the chillies?
    did you print my form
    When did I sow the parsnips?
    has anybody turned the compost lately
    Was the chimney swept last year?
    did the parcel for Bea get there
    Who signed for the package?
    have my drill bits shipped
    How many stars did Arlo earn yesterday?
    did Nell get a sticker for brushing the pony
    When did we start this batch of ale?
    has the wine been racked
    Did I oil the chainsaw after using it?
    when was the mower serviced
    Have the hives been inspected this month?
    any idea if the pigs got their dinner
    Do you know whether the coop was cleaned?
    can you tell me when the snake last ate
    I wonder, did the greenhouse get watered?
    the ducks have been fed haven't they
    Nobody's mown the verge yet, have they?
    cats fed yet
    parcel here yet
    lawn done?
    bins out yet
    {He's staring at his bowl,} has he had breakfast?
    {the soil's like dust} when did the drip line last run
    {It pongs,} when was the litter changed?
    {i was out all day} did anything get delivered
    {She's scratching again,} when did she have her flea drops?
    has the bench had its second coat {i want to sit on it}
    Did anyone refill the trough? {It's baking out.}
    were the {hens no the} turkeys let out
    When were the sheets last changed?
    is the hutch clean now
    Has the fence been repaired?
    how much did the mare eat last night
    Which beds got fertiliser on Saturday?
    who left the hose running
    Did we ever prune the damson?
    have the alpacas had their jabs
    When's the feed delivery due?
    did the return reach the warehouse
    Has the engraving finished?
    how long since the pond filter was rinsed
    Did Grandad remember to feed the pigeons?
    have i already salted the path
    Was it Tom or Priya who swept the workshop?
    are the logs stacked
    Has our gravel order been confirmed?
    when did the tortoise last have a soak
    Did the brackets I ordered turn up?
    have the kids tidied the tack room
    Is Wilf's reward chart up to date?
    what did we feed the calves last week
    Were my overalls washed?
    Do you happen to know if anyone went down to check the sheep's water before it got dark last night?
    did the photocopies get done
plain:
  decline topic=live: |
    Is it possible for you to check the traffic on the ring road?
    i'd like to know if there are jams on my way to work
    Give me the idea of how busy the motorway is.
    are there ways to avoid the congestion downtown right now
    There is much traffic now in the centre?
    how is the circulation toward the airport
    Kindly tell the traffic condition on Hosur Road.
    i was wondering whether the tunnel has reopened
    Why the cars are not moving on the A40?
    could you possibly see if there's been an accident on the bypass
    {I must be there at nine,} how long takes it by car to the hospital now?
    is the highway blocked or free
    Would you mind finding out where the roadworks are today?
    got jam on the causeway or not
    Which road is more fast in this moment, the coast or the inland?
    any chance the rush hour has died down yet
    How long is the queue at the border crossing?
    i need an update on the state of the roads near the stadium
    They closed the main street for the marathon?
    what's my commute looking like if i set off now
    Is it possible for you to give me directions to the cathedral?
    i'd like to know the way to the nearest post office
    How I can arrive to the central station from here?
    are there ways to get to the zoo on foot
    Indicate me the route for the Polish consulate.
    where is the street of the tax office
    Give me the idea of how far the beach is from my house.
    guide me until the shopping centre please
    Could you possibly map a cycle route to the university?
    which exit i must take for ikea
    {I am lost,} where I have to turn for the market?
    i was hoping you could navigate me to 40 Alder Crescent
    What would be the shortest way of reaching the ferry terminal?
    how to go to the mosque from this place
    Do you happen to know where I can park near the theatre?
    show the road without tolls to valencia
    Where stays the closest cash machine?
    i need to find a petrol station that's on my way
    Is it possible for you to look up the trains to Cardiff?
    i'd like to know when the last train leaves tonight
    At what hour parts the train for Milan?
    are there ways to get to york by rail before ten
    The train of 8:15 has delay?
    from which platform goes the express to hamburg
    Kindly check the running status of the Rajdhani.
    give me the idea of the train times on sunday
    How much costs a return ticket to Brighton?
    i was wondering if the rail strike is still on
    When comes the next tram, {it's raining and I don't want wait outside}?
    could you possibly tell me whether the metro is running normally
    I must change the train somewhere to go to Ghent?
    is there a night train from vienna this friday
    How long does the {bus, no, the} train to Leeds take today?
    what's the timetable of the 27 bus
    Would you mind checking if flight TK1980 has landed?
    are there still seats on the morning service to lille
    The airport shuttle passes every how many minutes?
    list me the departures from the main station in the next hour
    Is it possible for you to tell me the latest in politics?
    i'd like to know who's ahead in the polls
    Who has won the elections in Argentina?
    give me the idea of what the prime minister said today
    Are there any developments with the coalition talks?
    the new law of immigration it passed or not
    Kindly update me on the budget session.
    i was wondering how the senate vote went
    What the president has declared this morning?
    is the government fallen
    Could you possibly summarise last night's debate?
    what are they saying about the referendum
    {My father asks always,} what news of the opposition leader?
    when will be the next vote for mayor here
    Has anything come out of the summit in Brussels?
    i want to hear the political headlines
    Who is leading the count at the moment?
    any word on the new sanctions
    Is it possible for you to tell me what's happening in Sudan?
    i'd like to know what is going on in my neighbourhood
    What passes in Venezuela in these days?
    give me the idea of the situation in lebanon
    Are there any events in the town this weekend?
    what happens now in the world
    Why there are so many police on Victoria Street?
    i was wondering what's going on at the harbour tonight
    Kindly share the latest news from Kerala.
    there was an earthquake in my country today is it true
    Could you possibly fill me in on the wildfires in Greece?
    what is new in ukraine
    Is something happening in the park, {I hear music from there}?
    anything interesting taking place in rotterdam tomorrow
    What are the actualities from Senegal?
    i'm curious what the demonstration in the square is about
    Which concerts there are near me on Saturday?
    bring me up to speed on events in myanmar
    Is there some festival in the city today?
    what's the story with the power cut across town
    Is it possible for you to give me the euro to dollar rate?
    i'd like to know how many pesos i get for one pound
    How much is the change of the yen today?
    give me the idea of what 300 francs is in euros
    Are there ways to check today's exchange rate for the zloty?
    one dollar is how many naira now
    {I want to send money home,} how stands the rupee?
    i was wondering if the lira has dropped again
    Kindly convert 2,000 dirhams into Philippine pesos.
    the euro went up or down this week
    Could you possibly tell me what sterling is trading at?
    what is the course of the hryvnia
    How many Canadian dollars would fifty US get me?
    is today a good rate for buying baht
    What's the {won, sorry, the} yuan worth against the ringgit?
    how much is costing the bitcoin at this moment
    At how much is the gram of gold today?
    i need the current value of the real in dollars
    Is it possible for you to find a restaurant near here?
    i'd like to know where i can get noodles close by
    Where I can eat something cheap in this zone?
    are there any halal places around me
    Give me the idea of what's good for lunch in the area.
    there is a bakery open now near my home
    Kindly suggest a pure veg hotel nearby.
    i was wondering which takeaways are still serving
    Which pizzeria of the neighbourhood has best reviews?
    could you possibly locate an ethiopian restaurant within walking distance
    {We are hungry and the fridge is empty,} what is open around?
    nearby got good dim sum or not
    Would you happen to know a café with a terrace round here?
    where sells fresh fish in the vicinity
    Until what hour is open the kebab on the corner?
    any chance there's a taco truck in this part of town
    I search a place for breakfast close to the station.
    does the sushi bar down the road deliver
    Where is the most near Turkish grocery?
    i'm looking to find somewhere local that does gluten free
    How finished the match of Galatasaray?
    is it possible to know if the pharmacy is open on sunday
    I'd like to find out how the stock market closed.
    which numbers came out in the lottery
    @decline And by the other road?
    @decline i'd like to know the train after that one
    @decline At least tell me if there is delay.
    @decline and in dollars how much it would be today
    @decline Is it possible to find one that's closer?
    @decline what about the news from peru then
    @decline And walking, how many minutes from here?
    @decline then any chinese restaurant nearby
    @calendar How is the traffic for arrive there?
    @calendar is that flight leaving on time
    @clock And what is happening over there today?
    @calculate how much is that in euros at today's rate
  decline topic=weather: |
    Is it possible for you to tell me tomorrow's weather?
    i'd like to know if it's going to rain
    What weather makes today?
    give me the idea of how hot it'll get this afternoon
    Are there ways to find out if snow is coming?
    how many degrees are outside
    Kindly tell the forecast for Coimbatore.
    i was wondering whether i ought to take a raincoat
    It will be sun on Saturday?
    could you possibly check the wind for this evening
    {I want to dry the clothes outside,} will come rain?
    how is the time outside it's cold
    Would you mind looking at the outlook for the week?
    today hot or not
    In Sarajevo is snowing now?
    any chance of thunderstorms later on
    I need to put the jacket to the children today?
    what's the humidity expected to be
    When will stop this rain?
    do you happen to know if it'll freeze overnight
    Which is the prevision for the weekend in the mountains?
    i'm curious what sort of temperatures lisbon is having
    There is fog on the coast this morning?
    say me the meteo
    Is the typhoon going to reach us?
    i'd be glad to hear that it's clearing up is it
    How strong is the sun today, {I burn very easy}?
    at what hour goes down the sun today
    What should I expect weather-wise in {Bern, no,} Basel on Monday?
    the heat wave until when it continues
    May I know the minimum temperature for tonight?
    will it be nice enough to eat in the garden
    Please inform if there's a storm warning.
    is there a way to know how much rain fell yesterday
    @decline And after tomorrow, it rains also?
    @decline i'd like to know the forecast for naples then
    @decline Only say me if is cold outside.
    @calendar is it possible to know the weather for that day
    @clock And what weather they have there?
    @alarm will it be icy at that hour
  decline topic=money: |
    Is it possible for you to check my bank balance?
    i'd like to know how much i spent on food this month
    How much money rests in my account?
    give me the idea of what i owe on the credit card
    Are there ways to send 150 to my mother in Cebu?
    my salary is arrived or not yet
    Kindly transfer the rent amount to the owner.
    i was wondering if you could pay the internet bill
    {I lost my wallet,} block my card please.
    could you possibly move eighty into savings
    Why my card was refused in the shop?
    would you mind raising my withdrawal limit
    Make a recharge of ten euros to my mobile.
    when i must pay the next quota of the loan
    I need to see the last movements of my account.
    any chance you could order me a new debit card
    Please stop the direct debit of the gym.
    what's my credit score looking like these days
    Give back to Ahmed the twenty that I owe him, from my bank.
    is there a way to buy some shares with my savings
    Which is the number of my IBAN?
    i'd like to dispute a payment from last tuesday
    How much commission the bank took me?
    help me top up my travel card
    Do you happen to know how my pension pot is doing?
    Pay {the gas, no,} the water invoice today.
    has the remittance reached my brother's account
    @decline Then at least how much is on the savings?
    @reminder is it possible for you to just pay it yourself
  decline topic=message: |
    Is it possible for you to text Ibrahim that I'm running late?
    i'd like to know if i have new emails
    Make a call to my wife.
    are there ways to send a voice message to my son
    Write to Katarzyna that I arrive in ten minutes.
    kindly drop a mail to the manager that i am on leave
    I was wondering whether anyone has messaged me.
    read me what wrote my sister on whatsapp
    Could you possibly ring the surgery for me?
    answer him that is okay for me
    {My hands are wet,} telephone to Uncle Reza.
    would you mind forwarding that invoice to accounts
    Somebody called me when I was out?
    give me the idea of what's in my inbox
    Send a SMS to the babysitter, we come at eleven.
    i need to get word to Florin that the key's under the mat
    Publish on my Instagram that the shop is open.
    any chance you could start a video call with grandma
    Give a missed call to Sandeep.
    help me wechat my mother say i ate already
    Is there a way to hear my voicemail?
    the teacher has responded my email or no
    Please congratulate {Ana, no,} Alba by message for the baby.
    i'd like to tweet a complaint at the airline
    Put me in communication with the customer service.
    tell me the phone number of Nasrin from my contacts
    Let the group chat know that dinner's cancelled, if you would.
    @decline then send it by email
    @decline Is it possible to call her instead?
    @calendar and inform them by text that i can't come
  decline topic=personal: |
    Is it possible for you to tell me how many days off I have left?
    i'd like to know if my leave request was approved
    How many days of vacation remain to me?
    give me the idea of how much holiday i've used
    Are there ways to check my sick day balance?
    how much free days i took this year
    Kindly tell my pending casual leaves.
    i was wondering whether my days off carry over
    {I want to visit my parents,} I have still enough paid leave?
    how many hours of overtime has my company recorded for me
    When do I earn my next day off at work?
    my boss accepted the holidays of august or not
    Could you possibly look up my PTO total?
    did somebody take out the rubbish
    Is it possible to know whether the dog has been fed?
    the dishes are washed already
    I'd like to know if Emeka did his homework.
    did i water the plants yesterday or i forgot
    Has anyone got round to changing the bed linen?
    who cleaned the bathroom last time
    Would you happen to know if the litter tray was emptied?
    my husband has hung the laundry or not
    When was it that I last defrosted the freezer?
    i took my pill this morning yes or no
    I was wondering if the windows ever got washed.
    where is arrived my package
    In which state is my visa application?
    give me the idea of how well i slept
    @decline And the sick days, how many I have?
    @decline but did anyone at least walk the dog
  decline topic=action: |
    I'd like a cheese toastie and an orange juice, please.
    one hot dog with everything
    Is it possible to have a lemonade with no ice?
    give me a packet of crisps and a cola
    For me, a croissant.
    can i get a large popcorn salted
    I will take two samosas and one mango lassi.
    a pint of lager when you're ready
    Could I possibly have a slice of the carrot cake?
    put me a beer and some olives
    One falafel wrap, not spicy, to take away.
    i'll have the blueberry muffin thanks
    Please, a glass of water with gas.
    make it a double cheeseburger with small fries
    May I have a pretzel, {the big one}?
    bubble tea less sugar more pearls
    I was hoping for a strawberry milkshake.
    two balls of ice cream vanilla and chocolate
    Kindly bring one plate of pakoras.
    let me get a bagel with cream cheese
    A gin and tonic for me and a cider for my friend.
    i want one sandwich of ham to eat here
    Would you mind pouring me an apple juice?
    just a sausage roll for me today
    Serve me a portion of churros.
    i'll go for the nachos with extra jalapeños
    Three doughnuts, {no, wait,} four, in a bag.
    any chance of a hot chocolate with whipped cream
    Bring me something for snack, some peanuts maybe.
    could i trouble you for a scone with jam
    A small smoothie of banana, please, {and my son wants nothing}.
    gimme a slice of pepperoni and a root beer
    I would like to order one empanada of chicken.
    glass of the house white please
    What I'd really like is a bacon bap with brown sauce.
    one kaya toast one iced milo
    For the lady a mint tea, for me a baklava.
    i'll take a cookie and that's everything
    @decline Okay, then only a bottle of water.
    @decline and a brownie on the side
families:
  decline topic=message: |
    text Darren that i'm running late
    Send an email to the school saying Alfie's off sick.
    ring mummy
    Can you check my voicemail?
    whatsapp the netball group that training's cancelled
    Call the GP surgery, {they open at eight}.
    read my texts
    Have I any new emails from the creche?
    facetime nanna {i want to show her my tooth}
    Send Ciara an SMS to come home now.
    snapchat Jayden and say i'm outside
    Phone my husband's mobile.
    did i miss any calls
    Reply to the coach's email and say yes.
    {i've no credit} can you text dad to pick me up
    Give Granda a bell on the landline.
    leave a voicemail for the dentist
    DM Zara on Insta for me.
    @message no send it to his phone
    @message Can you text that to her instead?
carers:
  decline topic=message: |
    text my daughter
    Send a WhatsApp to Sanjay that I have reached.
    call dr patel
    Check my voicemail.
    email the insurance company
    {I can't find my phone.} Text Denise that I'm okay.
    give a missed call to the driver
    Read my text messages.
    send sms to papa
    Get my son on the phone, please. {It's his birthday.}
    any new emails
    Make a video call to Kavya.
    please drop a mail to the society office
    Dial the pharmacy.
    who called my cell
    Reply to Tyler's text and say yes.
    i want make a call to my sister in manila
    Leave a voicemail at the doctor's office. {They close at five.}
    forward that whatsapp to the family group
    FaceTime the grandkids.
chores_and_reasons:
  decline topic=action: |
    find my glasses
    find my other slipper
    Find the remote.
    look for my wallet
    find my car keys for me
    hunt down my hairbrush
    fetch my keys
    find Dad's hat
    go and find the cat
    search for my gloves
    do the ironing
    let the cat in
    do the washing up
    give me a big orange juice
