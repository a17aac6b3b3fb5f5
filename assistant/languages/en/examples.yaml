# Requests that no template fits go to the label whose examples are nearest in meaning.
embedder: model

# Nearness is 1 at most.
nearness:
  floor: 0.42        # below this, no built-in tool is meant
  close_call: 0.02   # two tools this near each other get a question
  clear_lead: 0.08   # the answer to that question must favour one by this much
  hint: 0.16         # what a telling word adds
  own_floor: 0.45    # the same floor, for the owner's tools
  own_sure: 0.7      # an owner's tool beats even a loose template
  head_start: 0.06   # what an owner's tool may lack against a built-in label
  over_decline: 0.2  # and against a refusal

# Words that tell of a label.
hints:
  decline topic=weather: (weather|forecast|meteorological|uv index|pollen count|conditions|(high|low) (today|tonight|tomorrow)|rain (today|tonight|tomorrow)|raining|snowing)
  decline topic=live: (traffic|gridlock|congested|congestion|route|flight|headlines|the news|exchange|<currency> {any} <currency>|<currency> <currency>)
  decline topic=message: (call|calling|called|dial|text|texting|get a hold of|get in touch|on the phone)
  decline topic=booking: (reservation[s]|reserve|book (a|an|me|us)|booking|flights|fare|airfare|uber|lyft|taxi|cab|table for|(a|the) (car|ride) (to|for))
  decline topic=money: (account[s]|checking|savings|my {any} (bill|payment|card)|my bill|transfer|balance|dollars {any} from)
  decline topic=personal: (vacation (days|time)|days off|time off|pto|my calendar)
  timer.start: (timer for|minute timer)
  reminder.set: (remind me|reminded)
  reminder.list: (reminders|reminder list)
  list.read: ({usual_list}|my list)
  repeat: (repeat|(that|it|question|said) again|one more time|once more|you just)
  calculate: ({sum}|algebra|math)
  volume.set: volume
  model: (recipe[s]|substitute|instead of|swap|calories|cook|bake|spell|mean|means|meaning|<in_a_language>)

# Nearness alone does not choose these: the request must also hold one of the phrases.
needs:
  timer: (timer[s]|countdown|count down|stopwatch|time me|timing|{duration})
  timer.start: (timer[s]|countdown|count down|stopwatch|time me|timing|alert|notify|tell me|let me know|warn|buzz|ping|beep|ring)
  timer.cancel: ((<drop>|finished|done with) [{any}] <timer>|<timer> [{any}] (off|can go|cancel[led]))
  timer.pause: (timer|countdown)
  timer.resume: (timer|countdown)
  timer.extend: (<timer> [{any}] <lengthening>|<lengthening> [{any}] <timer>)
  timer.shorten: (<timer> [{any}] <shortening>|<shortening> [{any}] <timer>)
  timer.status: (timer[s]|countdown)
  alarm: (alarm[s]|wake (me|us)|wake up (at|by|in|call|early)|to wake|woken|awake|awaken[ed]|waking|get up|be up|me up)
  reminder: (remind|reminded|reminder[s]|reminding|remember|remembering|forget|forgot|forgetting|recall|note|notify|notified|alert[ed]|keep in mind|bear in mind)
  list: (list[s]|todo[s]|task[s]|chore[s]|errand[s]|shopping|grocery|groceries|buy|shop|store|agenda|get done|need to get|to do)
  list.add: (list[s]|todo[s]|task[s]|chore[s]|shopping|groceries)
  list.remove: (list[s]|todo[s]|task[s]|chore[s]|shopping|groceries)
  list.clear: (list|todo[s]|tasks|chores)
  volume: (volume|loud|louder|loudly|loudness|quiet|quieter|quietly|softer|softly|sound|speaker[s]|audio|hear|vocals|voice)
  clock.time: (time|clock|hour|o'clock|late)
  clock.date: (date|day|today|today's|tomorrow|tomorrow's|month|year|days)
  calculate: ({number} [{any}] {number}|{sum}|algebra|math|maths|sum|calculate|calculation|calculator|arithmetic|root|equation)
  convert: ({unit} {any} {unit}|convert|converting|conversion|metric)
  chance.coin: (coin[s]|heads|tails|quarter|penny|nickel|dime|flip|toss)
  chance.dice: (dice|die|roll|rolled|sided|d {whole})
  repeat: (again|repeat|repeated|hear|heard|catch|said|say|saying|pardon|excuse|missed|more time|once more|what was that|restate|reiterate|understand|you just|the question)
  system.temperature: (cpu|processor|chip|pi|board|overheating)
  system.disk: (disk|storage|sd card|drive)
  system.uptime: (uptime|last (reboot|restart|boot)|rebooted|restarted|booted)
  system.help: (help|can you do|able to|capable|commands|skills|features|ask you)

# And must not hold one of these.
never:
  timer.start: (<drop>|pause|hold|halt|freeze|resume|left|remaining|<negative> [{any}] <timer>)
  timer.cancel: (<negative> [be|to] (<drop>|cancel[led]))
  timer.status: (should|(do|would) i set)
  alarm.set: (cancel|delete|remove|turn off|disable|<negative> (need|want|set))
  volume.up: (down|lower|softer|quieter|be quiet|too loud|so loud|decrease|reduce)
  volume.down: (louder|raise|increase|too (quiet|soft|low))
  reminder.set: (cancel|delete|remove) [<the>] reminder
  decline topic=device: (recipe|milk|butter|cream|flour|sugar)
  decline topic=weather: "{unit} (in|to) {unit}"
  list: (a list of|list of (the|all|some)|playlist|play list|wait list|waiting list|bucket list)
  alarm: ((fire|smoke|car|burglar|security|house|false) alarm|alarm system)
  convert: ($|<currency>|currency|calorie[s]|socket|plug|adapter)
  calculate: (calorie[s]|usd|euro[s]|yen|peso[s]|franc[s]|rupee[s]|yuan|sterling|ruble[s])
  volume: (volume of a|speed of sound|tv|television)
  clock: (flight|cook|bake|birth|born|birthday|appointment|meeting|reservation|open|close|due|sunset|sunrise)
  repeat: (after me|how (do|would|to|can|should)|<in_a_language>)

examples:
  timer.start: |
    get a timer going for the rice
    i could use a ten minute timer
    time the next twenty minutes for me
    a timer needs setting
    buzz me when a quarter of an hour is over
    let me know once five minutes have run out
    begin counting down from ninety seconds
    the pasta is in, give me a timer for eight minutes
    how about a timer
    i'd like the timer to go off in four minutes
    is it possible to have a timer
    use the kitchen timer
    keep time for three minutes
    i'm boiling potatoes, so a timer for twelve minutes
    have the timer ring after half an hour
  timer.status: |
    how's the timer coming along
    is the timer nearly finished
    how far along is my countdown
    what does the timer say
    how many minutes until the timer rings
    did i leave a timer running
  timer.cancel: |
    the timer can go now
    i'm finished with that timer
    call off the countdown
    abort the timer
  timer.pause: |
    halt the timer for a moment
    keep the countdown where it is for now
  timer.resume: |
    let the timer carry on
    get the paused timer running again
  timer.extend: |
    the timer needs five more minutes
    make the timer two minutes longer
  timer.shorten: |
    make the timer two minutes shorter
    the timer needs a minute less
  alarm.set: |
    i have to be awake by six
    an alarm for half past five would be good
    make sure i'm up at eight tomorrow
    program a morning alarm
    i want two alarms, at seven and at nine
    have an alarm ring at noon
    give me a wake up call at dawn
    an alarm needs setting
    help with setting a new alarm
    don't let me sleep past ten, use an alarm
    put my alarm on for the morning
    arrange an alarm for saturday at four
    get me out of bed with an alarm
    turn on an alarm for my nap
  alarm.list: |
    which alarms will go off tomorrow
    is there an alarm on for the morning
    what time will you wake me
    go through my alarms
    how do i set an alarm
  alarm.cancel: |
    i won't be needing the alarm tomorrow
    call off my morning alarm
    take away the six o'clock alarm
  reminder.set: |
    i mustn't forget to water the tomatoes, so remind me
    i'd like reminding about the dentist
    save a reminder for later
    there's something i need reminding of
    make sure i remember the rent on friday
    a fresh reminder
    can a reminder be made
    help me remember to feed the fish
    note that i have to ring the plumber tomorrow
    i want a reminder so that i pay the gas bill
    give me a nudge tonight so i don't forget the bins
    remind me about something at a later time
    put the school play in my reminders
    keep me from forgetting my passport
    notify me when it's time to leave for the station
  reminder.list: |
    what did i ask you to remind me of
    what was i meant to remember
    run through everything in my reminders
    is there something i'm forgetting
    which things did i want reminding about
    is the vet among my reminders
    what have i saved as reminders
    i can't recall what i was trying to remember
    did i make a reminder about the car
    was there anything i told you not to let me forget
    what's the next reminder
    recite the reminder list
    the things i wanted to keep in mind, what were they
    let me hear the notes i left myself
  reminder.cancel: |
    i no longer need reminding about the dentist
    call off that reminder
  list.add: |
    the shopping list needs butter
    we're low on rice, so it goes on the grocery list
    i want onions included in my shopping list
    update my shopping list with flour
    get mowing the lawn onto my to do list
    i have to wash the car, note it in my tasks
    one more chore for my list: ironing
    see that soap ends up on the list
    a new entry for my to do list
    if tea isn't on the shopping list yet, add it
    my list of things to do should include the taxes
  list.remove: |
    i've done the ironing, so cross it off my tasks
    the shopping list doesn't need butter any more
    i want rice gone from the grocery list
    mark the laundry as done on my to do list
    that chore can come off my list
    nix the onions from my shopping list
    we have enough milk, drop it from the list
  list.clear: |
    start my to do list over from nothing
    i want the whole shopping list wiped
    make my list blank
    everything on my to do list is done, so empty it
    throw away my entire task list
  list.read: |
    let me hear the shopping list
    what have i got down for groceries
    what are we meant to pick up at the store
    which things do i still have to buy
    what does the grocery list say
    run through my to do list
    which chores are waiting for me
    what tasks have i got today
    what's still left to do
    how long is my shopping list
    what comes first on my to do list
    what's in my list
    did the dry cleaning make it onto my to do list
    have i already written bread on the shopping list
    does my task list mention the garage
    see whether painting the fence is among my to dos
    what must i get done today
    say my list out loud
    will i be buying apples according to my list
  clock.time: |
    have you got the time
    what does the clock say
    how late is it
    i'm wondering what time it is
    what hour is it over in tokyo
    the present time in the central time zone
    i'd like the local time for denver
    what would the time be now in spain
    i've lost track of the time
    give me a time check
  clock.date: |
    which day have we got today
    i've lost track of the date
    what's the full date today
    which day of the week will tomorrow be
    what will the date be ten days from now
    is today tuesday or wednesday
    what's the day, month and year
    i'm wondering about tomorrow's date
    in three weeks, what day is it going to be
    what does the calendar say today's date is
  calculate: |
    help me with a bit of math
    i have a sum for you
    what does 48 times 17 come to
    work out 15 percent of 80
    what's the answer to 90 divided by 4
    find the square root of 200
    if i add 35 and 67, what's the total
    solve an arithmetic problem
    i need a calculator
    if i had 12 apples and ate 5, how many are left
    what's the average of 4, 9 and 20
    how many times does 7 go into 91
    300 minus 42 is what
    what's a third of a half
  convert: |
    how many cups go into a gallon
    what would 5 miles be in kilometers
    help me convert some units
    how do ounces relate to grams
    what's the conversion factor between feet and meters
    i need 3 pounds expressed as kilos
    two tablespoons amounts to how many teaspoons
    what's the metric equivalent of an inch
    switch this measurement from liters to pints
    how much is 70 fahrenheit on the celsius scale
  volume.up: |
    i can barely hear you
    the sound needs to be higher
    crank up the volume
    a bit more volume
    make your speaker louder
    the volume ought to go up
    use a louder voice
  volume.down: |
    you're being very loud
    the sound needs to be lower
    bring the volume down
    a bit less volume
    make your speaker quieter
    the volume ought to go down
    use a softer voice
  volume.set: |
    i want the volume at 6
    the volume ought to be on level 3
    change how loud you are
    go to volume 7
    adjust the speaker's volume
    keep the sound level at 5
  repeat: |
    sorry, i didn't catch what you said
    run that by me again
    what was the last thing you told me
    could i hear that once more
    i couldn't hear you, say it over
    go over that answer again
    i beg your pardon
    what were you just saying
    repeat the last bit
    i wasn't listening, tell me again
    i didn't understand that, one more time
  chance.coin: |
    settle this with a coin
    i call heads, toss it
    give a coin a flip and tell me how it lands
    will it be heads or tails
    let's decide by tossing a penny
    i need a coin flipped
    tails is my pick, flip away
  chance.dice: |
    give the dice a throw
    i need a roll of a twelve sided die
    what do i get on a d8
    roll for me
    throw a pair of dice and tell me the result
    simulate a die with six faces
  system.temperature: |
    is your processor overheating
    how warm is the chip running
  system.disk: |
    is your disk getting full
    how much room is left on the sd card
  system.uptime: |
    when did you last reboot
    how long since you were restarted
  system.help: |
    what are you capable of
    which commands do you understand
    what sort of things are you able to help with
  decline topic=weather: |
    is it going to rain this afternoon
    do i need an umbrella
    how cold is it outside
    what's the forecast for the weekend
    how's the weather over in boston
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
    how hot will it be in phoenix on tuesday
    what are the conditions in chicago right now
    how's the air quality today
    when is sunset today
    how much rain fell this week
    is there going to be a frost
    portland weather report
    what are conditions like in tampa
    give me the outlook for denver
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
    any update on the united flight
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
    are there any travel warnings for egypt at the moment
  decline topic=message: |
    phone my sister
    give daniel a ring
    get the doctor's office on the line
    i want to speak to grandma on the phone
    dial 555 0142
    i ought to call peter
    call mr jones
    get hold of maggie for me
    place a phone call
    i have to ring my boss
    start a video call with sam
    text laura that i'm running late
    send dad a message saying good night
    write a text to my neighbor and ask about the keys
    tell my wife i'll be home soon
    let ben know that dinner is ready
    i want to send a text
    message the team about tomorrow
    reply to that email
    read my new messages
    do i have any voicemail
    post this on facebook
    share my location with anna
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
    which flights go from dallas to miami on june 5
    i need a round trip plane ticket from denver to seattle
    i want to fly to rome on the 3rd and come back on the 10th
    look for cheap airfare on delta
    get me a hotel room in madrid for two nights
    rent a car for the weekend
    i need a ride to the station
    have an uber pick up three of us
    send a taxi to my house
    is there a lyft that can take me downtown
    order me some takeaway
    buy more printer ink online
    get tickets for the concert
    make an appointment with the mechanic
    schedule a meeting with the sales team
    put lunch with maria on my calendar
    request next friday off work
  decline topic=money: |
    how much money is in my account
    what's left in my savings
    can i afford a new sofa with what's in checking
    tell me my bank balance
    does my account have enough in it for new shoes
    put a hold on my citibank account
    make this month's mortgage payment
    what's the total across my wells fargo accounts
    how much cash have i got
    move 300 dollars from savings into checking
    wire fifty dollars to my brother
    shift some funds between my accounts
    i'd like to make a transfer
    settle the phone bill
    pay off my credit card from my checking account
    the rent has to be paid today
    help me with paying the cable bill
    when is my next bill due
    how much do i owe on the electricity bill
    lock my bank account at once
    suspend all activity on my account
    i want my debit card frozen
    block any payments out of my savings account
    my card was stolen, report it
    there's a charge on my card that i don't recognize
    why was my card declined
    show my recent transactions
    how much did i spend on food last month
    what's my credit limit
    what's my credit score
    change the pin on my card
    order a new checkbook
    how many reward points have i earned
    when do i get paid next
    what's my routing number
  decline topic=personal: |
    how much vacation time have i got left
    how many days off can i still take this year
    what's my paid time off balance
    how many holiday days have i used
    have i built up any pto
    was my leave request approved
    what's on my calendar tomorrow
    do i have any meetings today
    when is my next appointment
    where's my parcel
    has my order been shipped
    where did i leave my phone
    how many steps have i walked today
    what does my health insurance cover
    has my application been processed
    where is my lost luggage
    when did i last have the car serviced
  decline topic=device: |
    put the bedroom lights on
    make the living room brighter
    is the back door locked
    turn the television's sound up
    did i leave the oven on
    is the window open upstairs
    set the thermostat to 68
    make it warmer in here
    what's the temperature of the thermostat
    change the lamp's color to blue
    start the dishwasher
    switch the tv to channel four
    activate the evening scene
    how much fuel is in my car
    connect to my phone by bluetooth
    take a photo
    arm the security alarm
  decline topic=media: |
    put on some jazz
    i want to listen to the beatles
    go to the next track
    what song is this
    add this song to my playlist
    tune in to the radio
    start my podcast
    put a movie on
  model: |
    hello there
    good morning to you
    how are you doing today
    how's your day been
    what's new with you
    nice to meet you
    goodbye for now
    thanks a lot for that
    i'm really thankful for your help
    that was kind of you
    what's your name
    who made you
    what's your age
    when were you born
    how long have you existed
    where do you come from
    are you a real person
    do you keep any animals
    do you prefer cats or dogs
    what do you do for fun
    what's your favorite color
    i'm feeling sad today
    i had a long day at work
    why are we here
    what's the purpose of human existence
    say something funny
    got any jokes about cows
    cheer me up with a laugh
    give me a surprising fact about octopuses
    i'd like some trivia on ancient rome
    tell me something i don't know
    tell me about the moon landing
    make up a story about a dragon
    write a short poem on autumn
    what does the word ephemeral mean
    i've never heard the term escrow, what is it
    look up the definition of candid
    give me another word for happy
    what's the correct spelling of necessary
    which letters make up the word rhythm
    how many s's does mississippi have
    i can't spell restaurant
    what's the french for good morning
    how would a german ask for the bill
    i need the spanish word for library
    say thank you in japanese
    if i were in italy, how would i ask what time it is
    put where is the station into portuguese
    how would i tell someone goodbye in korean
    how many calories does a banana have
    what's the calorie count for two slices of pizza
    how much protein is in a cup of lentils
    how many grams of sugar are in a can of cola
    is oatmeal good for you
    give me the nutrition facts on salmon
    how fattening is cheesecake
    how many minutes does an egg need to boil
    how much time does a turkey need in the oven
    what's the baking time for banana bread
    at what temperature should i roast potatoes
    how long does it take to prepare lasagna
    when should i take the fish off the grill
    how many days does cooked rice keep in the fridge
    is week old yogurt still okay to eat
    when does bread expire
    my milk's date was two days ago, has it gone off
    can leftovers from sunday still be eaten
    how long can meat stay frozen
    what can i use if i have no buttermilk
    can honey replace sugar in a cake
    i'd like to switch the butter for oil
    could i take out the cream and add yogurt
    can i switch one ingredient for another
    how long should the timer be for cooking rice
    i'm after a recipe for pancakes
    find me a way to make chicken curry
    teach me to bake sourdough
    what ingredients go into pesto
    what should i cook for dinner
    look up instructions for homemade soup
    what are the steps for changing engine oil
    show me how to do an oil change myself
    what kind of oil does a small car take
    my car won't start because the battery is flat
    how are jumper cables connected
    i need instructions for jump starting a car
    how often should tires be replaced
    is it time for me to get new tires
    my tires are four years old, when do they need changing
    how many miles do a set of tires last
    how do i mend a dripping tap
    how do i get a stain out of a shirt
    how can i sleep better
    what's a good way to build up my credit rating
    does missing a payment harm a credit score
    how does compound interest work
    what's a sensible way to save money
    what sort of plug do they use in australia
    which vaccinations do travellers to kenya need
    what may i bring in hand luggage
    what's worth seeing in vienna
    do i need a visa for vietnam
    what's the tallest mountain on earth
    how far away is the sun
    how many days are in a leap year
    how many legs does a spider have
    how many people live in canada
    who was the first president
    when did the second world war end
    what color do blue and yellow make
    which animal is the fastest
    what is a black hole
    why does it rain
    how do hurricanes form
    what's the climate of the sahara like
    what's the hottest place in the world
    at what temperature does water boil
    what money do they use in japan
    how do airplanes stay in the air
    how does a telephone work
    what are the rules of football
    how many players are on a basketball team
    which day comes after monday
    what's the first month of the year
    how many time zones are there
    list the planets
    name some long rivers
    what are good things to buy for a picnic
    how can i remember names better
    why do i wake up at night
    what's the best time to go to bed
    what sound does a cow make
    how do you play dice games
    what's a prime number
    recommend a good book
    suggest a name for my puppy
    what's the difference between a frog and a toad
    tell me more about that
    are you sure about that
