# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  model: |
    how long do you boil a soft egg for
    How many minutes a side for a medium rare steak?
    how long should pasta dough rest
    Who invented the egg timer?
    how does an hourglass work
    What's the pomodoro technique?
    how long does cooked rice keep in the fridge
    how long can a whale hold its breath
    Why does time go faster as you get older?
    how long does jelly take to set
    How do I stop onions making me cry?
    what's the world record for the hundred metres
    how long is a football match
    Why do they count down before a rocket launch?
    how do i reset a tripped fuse
    How much longer does a stuffed turkey need than an unstuffed one?
    what time do roosters wake up
    Why is the snooze on alarm clocks nine minutes?
    how can i get better at waking up early
    What's the best bedtime for a six year old?
    why does a smoke alarm chirp
    How did people wake up before alarms?
    is it bad to wake a sleepwalker
    how long is the ideal nap
    Where should a carbon monoxide alarm go?
    what does false alarm mean
    when do hedgehogs wake up from hibernation
    Remind me what the capital of Canada is.
    Can you remind me who painted the Sunflowers?
    why do we forget our dreams
    What's a good trick for remembering names?
    how do i word a polite reminder about an unpaid invoice
    do goldfish really only remember three seconds
    Do you remember the name of the ship in Treasure Island?
    what do forget me nots look like
    list the planets in order
    Give me a list of words that rhyme with cat.
    what should i add to chilli to make it less spicy
    What's a bucket list?
    what goes in a shepherd's pie
    Name three vegetables that grow in shade.
    how do you remove red wine from a carpet
    What can I swap for buttermilk?
    what do people usually pack for camping
    when do i add the cream to a carbonara
    How do I clear a blocked sink?
    what's schindler's list about
    how do you check if an egg is still good
    Do I need yeast for soda bread?
    Who came up with the Gregorian calendar?
    why does february have twenty eight days
    When was the Battle of Hastings?
    what's a good weekly schedule for cleaning a house
    Why is Wednesday called Wednesday?
    when is the best time to plant garlic
    how do i politely cancel on a friend
    What happens at a baby shower?
    how often are you supposed to see a dentist
    what events are in a decathlon
    How did the Mayan calendar work?
    what's a good way to take notes in lectures
    What notes are in a G chord?
    who's on the ten pound note
    what should i write in a thank you note
    Where do squirrels keep their nuts?
    what makes a strong password
    how do you play chess
    Play twenty questions with me.
    let's play i spy
    Who played Dumbledore in the first film?
    how many people were in the Beatles
    What's the difference between a violin and a viola?
    how do i shuffle cards properly
    who wrote the four seasons
    Is the ukulele hard to learn to play?
    what is hotel california actually about
    Why do songs get stuck in your head?
    how does a radio work
    What is white noise, scientifically?
    how do you start your own podcast
    what's the next planet after mars
    Is it bad to skip breakfast?
    why does history repeat itself
    What position does a scrum half play?
    recommend a good book for a ten year old
    what kind of music do you like
    Why do cats play with their food?
    who invented the light bulb
    How do I bleed a radiator?
    what's a healthy room temperature for a newborn
    how do you open a coconut
    Why do moths fly at lamps?
    how does a canal lock work
    What's the best way to clean an oven?
    what colour do blue and yellow make
    How do I open a jar that's stuck?
    does turning lights off really save much energy
    what causes the northern lights
    How does a robot vacuum know where it's going?
    what temperature should chicken be inside
    how do i warm up before a run
    What is dim sum?
    how can i brighten up a north facing room
    Why is it cooler up a mountain?
    how do you fix a squeaky door
    what does it mean when someone says you light up the room
    How do you turn a heel in knitting?
    what's the loudest animal in the world
    How do I get more volume in my hair?
    explain what volume means in maths
    Why is a mute swan called that?
    how loud is too loud for children's ears
    how do you turn down a job offer nicely
    Why do we change the clocks?
    who decided there'd be sixty minutes in an hour
    What's a good idea for a first date?
    are dates good for you
    How do I teach my son to tell the time?
    why do we have time zones
    is time travel possible
    How long is a day on Venus?
    what's the difference between baking soda and baking powder
    how many days does a chicken egg take to hatch
    Who invented zero?
    how do you do long division
    What's a prime number?
    why can't you divide by nothing
    Is it rude not to tip in Japan?
    how do i divide a hosta
    how many legs has a lobster got
    Why doesn't America use the metric system?
    what's involved in converting a loft
    Why is a foot called a foot?
    how much does an elephant weigh
    how many calories in a banana
    What's the spell in Harry Potter that makes things float?
    what does ubiquitous mean
    How do you say thank you in Polish?
    why is english spelling so weird
    how do you dice an onion
    When do I flip a pancake?
    what's the oldest coin ever found
    How do you roll sushi?
    tell me a random fact
    how do hurricanes form
    What's the difference between weather and climate?
    why does it smell nice after rain
    What do you call a baby kangaroo?
    who made the first telephone call
    what order do the narnia books go in
    How does compound interest work?
    how often should you water a snake plant
    What can I feed ducks instead of bread?
    can dogs eat grapes
    how warm should a tropical fish tank be
    How many stars are in the Milky Way?
    how many steps a day are you meant to do
    what chores are fair for an eight year old
    How do you make a proper cup of coffee?
    how does a 3d printer work
    why are my tomato leaves going yellow
    Tell me a joke.
    tell me a story about a dragon who can't sleep
    hello there
    Thanks, that was really helpful.
    how are you today
    Night night, sleep tight.
    do you ever get bored
    Make up a poem about Mondays.
    knock knock
    give me a riddle
    What noise does a zebra make?
    help me think of a name for a hamster
    cheers mate
    Are you a real person?
    quiz me on capital cities
    Pretend you're a pirate.
    why is the sky blue
    See you later, alligator.
    what would you do with a million pounds
    I need ideas for a rainy afternoon with toddlers, what do you suggest?
  statement: |
    the timer on the old cooker never worked
    I gave it twenty minutes and it was still raw in the middle.
    that took about an hour longer than i thought
    My nan never used a timer in her life.
    we stopped for ten minutes at the services
    The coach timed us with a stopwatch.
    i slept straight through my alarm this morning
    Next door's car alarm was going all night.
    the baby woke me up at four
    He hits snooze about six times.
    i used to get up at five when i worked at the bakery
    We had a fire alarm at school today.
    you remind me of my old teacher
    She reminded me twice and I still forgot.
    that smell reminds me of christmas
    I nearly forgot my keys yesterday.
    good thing i remembered the passports
    i left the shopping list in the car
    The waiting list for the allotments is enormous.
    i added too much garlic
    Eggs have got so expensive.
    we've got plenty of rice
    His list for Santa was three pages long.
    grandpa always adds sugar to his tomatoes
    the meeting went on forever
    That was a lovely party last Saturday.
    we got a calendar from the takeaway with pandas on it
    It's been such a busy week.
    the dentist was really nice to me
    Last year's concert got cancelled too.
    she left a sweet note on my pillow
    I can't read my own notes.
    he can never hit the high note
    they played this at our wedding
    My brother plays the drums.
    i saw Coldplay live once
    The kids are playing in the garden.
    we had the radio on the whole way to Cornwall
    That podcast got a bit silly towards the end.
    i skipped lunch
    Dad's got all their records in the loft.
    the school play was two hours long
    I finished my book last night.
    mummy sings that one in the car
    The neighbours had their music on till two.
    i turned the lights off before we left
    Somebody left the gate open last week and the dog got out.
    the bulb in the fridge has gone
    I locked the door myself.
    the front door sticks when it's damp
    We're thinking of painting the door green.
    i got locked out on tuesday
    Our old house didn't even have heating.
    those curtains were my mother's
    the roomba ate a sock
    He never shuts a door behind him.
    the garage is full of junk
    Their Christmas lights are a bit much.
    i opened the window for a bit earlier
    The man came and serviced the boiler.
    she sleeps with the lamp on
    I'll close the blinds myself in a minute.
    the cat can open the bathroom door now
    That restaurant was so loud.
    i was on mute for half the call
    He's been very quiet since he got home.
    they turned down our offer
    Time flies, doesn't it.
    the clock in the hall is five minutes fast
    I lost track of the days over the holidays.
    the jet lag nearly killed me
    It was gone midnight when they left.
    i got nine out of ten in spelling
    I was never any good at fractions.
    we split the bill in the end
    The sums just didn't add up.
    i've lost four pounds since easter
    I used cups instead of grams and it came out like a brick.
    they converted their garage into a gym
    We tossed a coin and I lost.
    i rolled three sixes in a row
    She keeps repeating herself lately.
    it poured the entire time we were there
    I got soaked walking home.
    the traffic was murder
    We won three nil.
    i rang mum this morning
    He never answers his texts.
    i'll email them myself tomorrow
    Joanne called while you were out.
    we booked the cottage months ago
    The taxi driver talked the whole way.
    i paid the water bill already
    Everything costs a fortune these days.
    the cat's had her dinner
    the dog's been rolling in something
    Our hamster sleeps all day.
    The vet says she's a bit overweight.
    the hens have started laying again
    Pickle knocked his water bowl over.
    my rabbit likes carrot tops best
    We cleaned out the fish tank on Sunday.
    the puppy gets a treat when he sits
    Grandma feeds that dog under the table.
    the tortoise is awake
    I let the chickens out at dawn.
    The basil's looking much happier.
    i think i overwatered the cactus
    Slugs got every one of my lettuces.
    our neighbour waters the garden when we're away
    The tomatoes are finally turning red.
    that orchid hasn't flowered in two years
    I repotted the fern at the weekend.
    the greenhouse was like a sauna yesterday
    Steve's out mowing the lawn.
    my order came in a massive box
    I ordered the wrong size.
    the courier left it behind the bins
    We had pizza delivered on Friday.
    they sent two by mistake
    The package turned up soaking wet.
    i sent those shoes back
    She always orders the same thing.
    the new sofa got here at last
    I've done the dishes.
    jack earned two stars at school today
    i hate folding laundry
    The boys actually tidied their room for once.
    i made my bed all by myself
    Nobody in this house ever empties the dishwasher.
    we used to have a chore chart
    I'm going to mop once everyone's out.
    i printed it at work
    The printer jammed again this morning.
    i did twelve thousand steps yesterday
    I filled the car up on the way back.
    i just made myself a coffee
    His home brew tastes like vinegar.
    the solar panels were a good buy
    My back's playing up.
    i'm absolutely shattered
    This soup is delicious.
    my tooth is wobbly
    Oh, there are my glasses.
    she said to turn it off and on again
    The recipe told me to set it aside, so I did.
    my teacher says i have to read more
    I was just talking to the dog.
    in my country we are eating dinner much later
  denial: |
    don't set a timer
    No need to time it, I'll keep an eye on it.
    start a timer for twelve oh never mind
    Don't cancel the pasta timer.
    please don't pause the timer
    I didn't ask for a timer.
    don't wake me up tomorrow
    Set an alarm for six, actually no, forget it.
    do not touch my seven o'clock alarm
    There's no need to set an alarm, it's Saturday.
    don't snooze it
    you don't have to remind me i'll remember
    Remind me to ring the, oh, scrap that, he's here.
    don't delete that reminder
    Don't bother making a reminder for the bins.
    don't put crisps on the list
    Add butter, no, wait, don't, there's some in the door.
    whatever you do don't clear the shopping list
    No need to read the list out.
    don't take the eggs off
    Don't put that in the calendar yet.
    don't move the dentist
    Put lunch with Carol on Friday, no, leave it, she hasn't confirmed.
    don't write that down
    Make a note that, ah, it doesn't matter.
    don't play any music
    Please, not Baby Shark, do not play it.
    don't skip this one
    Play some Oasis, actually nah, don't bother.
    don't stop the music
    No, don't shuffle it.
    i never said to put the radio on
    Don't pause it, I'm listening.
    don't turn the lights off i'm still in here
    Do not unlock the door.
    no need to put the heating on
    Open the garage, oh wait, never mind, I'll walk.
    don't run the vacuum while he's asleep
    Leave the thermostat alone.
    don't lock the back door Kofi's still out
    I don't want the blinds closed.
    dim the lamp no actually leave it as it is
    Don't you dare make the lights pink.
    don't turn it up
    There's no need to mute.
    turn the volume down oh forget it it's finished
    Don't tell me the time, I don't want to know.
    what's forty times no never mind i've got it
    Don't spell it, let her try.
    don't roll the dice yet
    You needn't repeat it.
    don't call anyone
    Text Mum that, no, on second thoughts, don't.
    don't order anything
    No, don't pay that yet.
    don't tell me the score i've recorded it
    Don't feed the cat, she's had hers.
    no need to water the plants it rained
    Give Jack a star, actually no, he hasn't earned it.
    don't print it
    Never mind.
    forget i asked
    Sorry, I wasn't talking to you, don't do anything.
    book a taxi for hmm no scratch that
    No thanks, leave it.
    please not to switch on the fan
    Hold off on opening the gate.
    i'd rather you didn't change the song
    Convert two cups to, oh, don't worry, it's on the packet.
    nope don't do that
brief:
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
    find me a way to make chicken curry
    teach me to bake sourdough
    what should i cook for dinner
    look up instructions for homemade soup
    when is my boiler due for a service
    how long before my mattress needs replacing
    how do i mend a dripping tap
    how do i get a stain out of a shirt
    how can i sleep better
    how does compound interest work
    what's a sensible way to save money
    what's worth seeing in vienna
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
    what goes in a mojito
    show me how to cook a steak
    best way to roast a chicken
    i need a vegetarian dinner idea
    steps to bake a sponge
    how long do i steam broccoli
    which spices go with lamb
    how much salt goes in bread dough
    how to brew good coffee
    give me a cooking lesson on omelettes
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
british:
  answer: |
    @timer oh about [ten minutes](length) I should think
    @timer [Quarter of an hour](length) ought to do it.
    @timer {what's it say on the tin} [four minutes](length)
    @timer The [spuds](ref) one.
    @timer {twenty no} [twenty five](length)
    @timer I reckon [eight](length), mate.
    @timer the [half hour](old) one please
    @timer It's for the [bread and butter pudding](text).
    @timer ah sure we'll say [an hour](length)
    @timer That'd be the one for the [crackling](ref).
    @alarm [half seven](when) please love
    @alarm [Quarter to six](when), {worse luck}.
    @alarm the [ten past eight](old) one
    @alarm [In the morning](when), obviously.
    @alarm {bus is at eight so} [sevenish](when)
    @alarm Shall we say [twenty to nine](when)?
    @alarm it's the [work](ref) one I mean
    @alarm {Six, no,} [half past](when).
    @alarm just [weekdays](when) ta
    @alarm The [Sunday](old) one, if you would.
    @reminder [half six](when) would be grand
    @reminder To [put the wheelie bin out](text).
    @reminder oh [teatime](when) or thereabouts
    @reminder {What was it now?} To [ring the surgery](text).
    @reminder [tomorrow arvo](when) will do
    @reminder The one about [the car insurance](ref).
    @reminder that [Finn needs his gumshield](text)
    @reminder {Friday, sorry,} [Thursday at ten](when).
    @reminder [first thing Monday](when) if it's no bother
    @reminder The [later](old) of the two.
    @list just [teabags](text) and [a pint of milk](text)
    @list The [shopping](list) one, dear.
    @list {let me see} [streaky bacon](text) [black pudding](text) and [beans](text)
    @list On [Woolies](list), thanks.
    @list call it [odd jobs](list)
    @list Only [cling film](text), I think.
    @list the [tinned peaches](ref) not the other
    @calendar [Tuesday week](when) I believe
    @calendar Put it down as [coffee morning](text).
    @calendar {hang on it's on the letter} [the 23rd at ten to two](when)
    @calendar [A couple of hours](length), at a guess.
    @calendar the [Wednesday](old) one
    @calendar Oh, it's [all day](when).
    @calendar I mean the [hygienist](ref) one
    @note that [the mower takes unleaded](text)
    @note The one about the [loft hatch](ref).
    @note just say [Bernie has the raffle money](text)
    @home The [big light](ref), please.
    @home the [one on the landing](ref)
    @media Oh, a bit of [Elgar](text), I think.
  model: |
    How long do you boil an egg for soldiers?
    why do my Yorkshires never rise
    Is it jam or cream first on a scone?
    remind me who came after Queen Victoria
    How ya going, mate?
    ta very much you're a star
    List the six counties for me.
    what time do kookaburras wake up
    Tell us a joke, and make it a clean one.
    how do I set the timer on a Worcester boiler
    Why is it called Boxing Day?
    what can I stick in a stew instead of Guinness
    Who came up with the Advent calendar?
    can you explain leg before wicket
    Night night, sleep tight.
    how long does a ham keep in the fridge
    What's the difference between a swede and a turnip?
    how long should you let tea mash
  statement: |
    I popped a timer on last time and they still came out like bullets.
    me alarm never went off this morning
    Next door's car alarm was going till half three.
    She's got a list as long as your arm.
    I might nip down the shops in a bit
    That reminds me of our holiday in Tenby.
    the dentist was running forty minutes late
    Well, that could have gone better.
    himself was up at half five for no reason at all
    We got a lovely calendar from the butcher.
    my back's giving me gyp again
    Gran said to stick it in for twenty minutes but I never did.
    the postie left it round the side
    I've been meaning to make a list all week.
  denial: |
    Don't bother with a timer.
    no need to put milk on the list we've heaps
    Set an alarm for half six, actually no, leave it.
    don't you dare wake me in the morning
    I'd rather you didn't put that in the diary.
    remind me to ring the ah never mind it's grand
    Don't go cancelling my alarm, whatever you do.
    yeah nah don't add that
    Pop ten minutes on, oh, forget it, they're done.
    don't be putting the heating on
    Please don't delete the shopping list.
    I wasn't asking you to make a note
    there's no call to set a reminder I'll remember
changing:
  denial: |
    don't cancel the pasta
    No, don't move the dentist.
    leave my wake up time as it is
    Set one for twenty, actually no, forget it.
    do not delete the shopping list
    No need to change anything.
    move lunch to Friday oh wait no don't
    I didn't ask you to pause it.
    don't add any more time to the chicken
    Remind me at six to, no, never mind, I'll remember.
    please don't skip tomorrow's alarm
    Don't you dare clear my notes.
    take the milk off no hang on leave it on
    There's no need to rename it.
    push the meeting back an hour actually don't bother
    I'm not asking you to cancel anything.
    don't restart the eggs
    Turn the heating up, no, scratch that, it's fine.
    whatever you do don't touch the seven o'clock
    Add crisps, hmm, no, better not.
    no don't snooze
    I'd rather you didn't shift the haircut.
    wake me at five no you know what forget I spoke
    Don't stop the stopwatch yet!
    can you change the uh no it doesn't matter
    You needn't put that in the diary.
    let's not swap the butter after all
    Play some, oh, never mind, she's asleep.
    don't bring it forward
    I was going to say cancel Thursday, but don't.
    no reminder needed for that thanks
    Never delete the note about the safe.
    cancel all the no no no stop ignore me
    Hold off, don't make a new list.
    don't turn the porch light off
    Rename the, oh, leave it.
    @timer no leave it running
    @timer Don't shorten it, it's fine.
    @timer and another for no actually don't
    @alarm No, keep it where it is.
    @alarm don't set a second one
    @reminder Make it eight, no, leave it alone.
    @reminder no don't get rid of that one
    @list Don't take those off.
    @list and also some no nothing never mind
    @calendar no don't move it yet I'll ask her first
    @note Don't save that.
    @media no don't skip it
    @home Don't unlock it!
    @volume no louder than that please leave it
  answer: |
    @timer um [fourteen minutes](length)
    @timer Let's go with [three quarters of an hour](length).
    @timer {what does the box say} [nine](length)
    @timer {five no} [six minutes](length)
    @timer The [rice](ref) one.
    @timer the [ten minute](old) one please
    @timer I'd have thought [an hour](length) would do.
    @timer oh the [first](old)
    @timer [Ninety seconds](length), tops.
    @timer it's the one for the [ribs](ref)
    @timer by [two minutes](length) or so
    @timer {Not the pasta,} the [sauce](ref).
    @timer probably [35](length)
    @timer The [longer](old) of the two.
    @timer [beetroot](text) would be a good name
    @timer [two and a half hours](length) {it's a big bird}
    @timer Erm, the [scones](ref), I suppose.
    @alarm [quarter to seven](when)
    @alarm Oh, [in the morning](when), obviously.
    @alarm the [6:15](old) one
    @alarm {let me think the bus is at eight} [seven ten](when)
    @alarm [Half five](when), unfortunately.
    @alarm {six no} [six twenty](when)
    @alarm The [weekday](old) one.
    @alarm that'd be the [gym](ref) one
    @alarm [pm](when)
    @alarm Say [around nine on Saturday](when).
    @alarm the [earlier](old) one I think
    @alarm By [twenty minutes](length).
    @alarm [tomorrow's](old)
    @alarm I suppose [eight](when) will have to do.
    @alarm the one [at five past six](old)
    @alarm [Night shift](text) is fine as a name.
    @reminder [after lunch](when) I guess
    @reminder To [chase the refund](text).
    @reminder about [the school trip money](text)
    @reminder {When do they close, Kim?} [Four thirty](when).
    @reminder the [dentist](ref) one
    @reminder [In about three hours](when).
    @reminder {Monday no} [Tuesday at ten](when)
    @reminder Oh, just [check the freezer door](text).
    @reminder the one to [ring the council](ref)
    @reminder [Every evening at eight](when), please.
    @reminder that I need to [charge the bike lights](text)
    @reminder The [two o'clock](old).
    @reminder [first thing tomorrow](when) would be best
    @reminder it's to {pay Sara I mean} [pay Sophie back](text)
    @reminder [A couple of days](length) should do it.
    @reminder the [last](old) one you said
    @list the [shopping](list) one
    @list [Radishes](text) and [feta](text), that's all.
    @list {what was it now} oh yes [bin bags](text)
    @list On [to do](list).
    @list {Tesco no} [Sainsbury's](list)
    @list Only [a jar of pesto](text).
    @list the [green apples](ref) {not the red}
    @list Let's see, [oats](text), [raisins](text), [golden syrup](text).
    @list my [packing](list) list
    @list It's the [almond milk](ref) I mean.
    @list just the usual [groceries](list) one
    @list Er, [shoe polish](text).
    @list that would be [hardware](list)
    @list [two cucumbers](text) {if they have any}
    @calendar [Friday at three](when)
    @calendar It's [the twenty second of October](when).
    @calendar {hang on it's on the letter} [ten forty](when)
    @calendar Just put [eye test](text).
    @calendar the one [on Wednesday](old)
    @calendar The one with [Dr Mehta](ref).
    @calendar about [an hour and a quarter](length)
    @calendar {The sixth, sorry,} [the seventh](when).
    @calendar [supper at the Wilsons'](text)
    @calendar [From noon till two](when), I believe.
    @calendar the [swimming](ref) {not the football}
    @calendar Ideally [next Monday morning](when).
    @calendar the [later](old) one
    @calendar Oh, [sports day](text) will do.
    @note that [the fuse box is in the cellar](text)
    @note The [wifi](ref) one.
    @note just [Bruno's chip number ends in 653](text)
    @note {Let me read it off the tin.} [Satin finish, shade 42](text).
    @note the one about the [loft ladder](ref)
    @note It should be [gate 3 not gate 8](text), word for word.
    @media oh some [Dolly Parton](text)
    @media {Adele, no,} [Amy Winehouse](text).
    @media anything by [the Kinks](text) really
    @home the [kitchen](ref) one
    @home The [lamp by the sofa](ref).
    @home {not ours} the [guest room](ref)
    @timer call it [eighteen minutes](length) {to be safe}
  statement: |
    @timer that was about right last time
    @calendar She's moved it three times already.
    @alarm I slept straight through it yesterday
    @list We always forget that one.
    they cancelled my train again this morning
    I changed my mind about the curtains in the end.
    my sister renamed her cat twice
    The meeting got pushed back last week and nobody told me.
  model: |
    @timer is that long enough for a soft yolk
    @convert Why do Americans use cups, anyway?
    @list what could I cook with those
    @calendar What should I wear to that?
    how do I politely cancel on a friend
    Why do the clocks move forward in spring?
    what can I swap for buttermilk in scones
    Is it bad for you to keep hitting snooze?
older:
  answer: |
    @timer oh I reckon about [twenty minutes](length)
    @timer [A quarter of an hour](length) should suffice.
    @timer och [ten](length) will do
    @timer {let me see what the box says} [thirty-five minutes](length)
    @timer the one for the [butter beans](ref)
    @timer It's the [hour long](old) one I mean, dear.
    @timer like [eight minutes](length) more or less
    @timer [5 minutes](length) only
    @timer this from [potatoes](ref)
    @timer um {a million no just kidding} [two minutes](length)
    @timer {three no} [four minute](length)
    @alarm [half six](when) hen
    @alarm Well, let's say [a quarter till seven](when).
    @alarm [in the morning](when) of course {who gets up at five in the evening}
    @alarm that'd be the [five thirty](old) one
    @alarm The [tablets](ref) one, if you please.
    @alarm [at the seven and quarter](when)
    @alarm [morning 6 o'clock](when)
    @alarm the one [of the eight](old)
    @alarm um [seven](when) {that's when the sun clock goes yellow}
    @alarm [Evening](when), evening.
    @reminder to [take the clothes off the line](text)
    @reminder oh [along about suppertime](when)
    @reminder [Tomorrow at eleven](when) would suit admirably.
    @reminder {now what was it} aye to [phone the council](text)
    @reminder the one about [the propane man](ref)
    @reminder for [call to my cousin](text)
    @reminder [after one hour](when)
    @reminder [In Thursday](when), please.
    @reminder to [get my teddy from the car](text)
    @reminder [second](old) one
    @list just [lard](text) and [a sack of onions](text) I believe
    @list The [shopping](list) one, naturally.
    @list [oatcakes](text) {and what was the other thing} and [crowdie](text)
    @list in the one of [Costco](list)
    @list [coriander](text) and [two kg onion](text) that's all
    @list [pancakes](text) and [bubbles](text)
    @list name is [new year](list)
    @calendar just put [dinner on the grounds](text)
    @calendar [The nineteenth, at half past two](when).
    @calendar it's [a week on Friday](when) {if I'm spared}
    @calendar the [eye doctor](ref) one
    @calendar [the Saturday in the afternoon](when)
    @calendar Put name as [Rohan's mundan](text).
    @calendar maybe [two hour](length)
    @note that [the fuse box is in the pump house](text)
    @note the one about [my pension book](ref)
    @note write [door code is 7730](text)
    @media some [Patsy Cline](text) would be nice
    @home the [light of the kitchen](ref)
  model: |
    how long do you boil peanuts
    Remind me, who was Prime Minister after Attlee?
    what's good for getting a tick off a dog
    how did folk wake up before alarm clocks
    much obliged darlin you've been a help
    how many minutes must to cook the quinoa
    What means the word deadline?
    Chinese calendar why have twelve animal
    do fishes go to sleep at night time
    tell me a story about a princess who farts
    are you a real lady
    list me five verbs irregular
    why do grown ups need alarms
    what is the difference between remember and remind
    How does one make a will?
    How do I make the print larger on my tablet?
    Who invented the Victoria sponge?
    What temperature should a fridge be?
    How long does a roast keep?
  statement: |
    we never had timers in my day we just smelled when it was done
    My alarm never went off and I near missed the kirk.
    Doris always kept her list on the back of an envelope
    my hip's been giving me fits since Tuesday
    Yesterday I put the timer and anyway it burned.
    my manager is always reminding me same same thing
    in my country calendar starts from Monday
    I woke up at six all by myself
    My daddy has a alarm that goes quack.
    Mother kept every birthday on the feed store calendar.
    already I bought the onions yesterday itself
  denial: |
    don't you go setting no alarm
    There is no need to put anything in the diary.
    put tatties on the list och no forget it I've a whole sack
    dinnae touch the heating
    no put timer I watch by myself
    Remind me at five to, no, leave it, nothing.
    please not to delete the list
    no don't turn the light off
    I don't want a timer I'm not going to bed
parents:
  answer: |
    @timer uh [twelve minutes](length)
    @timer {what's the bag say} [nineteen minutes](length)
    @timer I dunno like [ten](length)
    @timer {five no} [six minutes](length)
    @timer the [nugget](ref) one
    @timer [half an hour](length) {and not a second more Jace}
    @timer the [fifteen minute](old) one obviously
    @timer [screen time](ref)
    @timer let's go [an hour and a quarter](length)
    @timer just call it [dinner](text)
    @alarm [six forty](when) I guess
    @alarm {when's the bus, 7:30, so} [quarter to seven](when)
    @alarm ugh [5 a.m.](when)
    @alarm [in the morning](when) duh
    @alarm the [school](ref) one
    @alarm the [6:15](old)
    @alarm {seven no} [ten after seven](when)
    @alarm [weekdays](when) is fine
    @alarm the [earlier](old) one please
    @reminder to [sign the reading log](text)
    @reminder oh like [eight thirty](when) {once they're in bed}
    @reminder [tomorrow around noon](when)
    @reminder about [the carpool swap](text)
    @reminder {shoot what was it, oh,} to [pay for the field trip](text)
    @reminder [in twenty](when)
    @reminder the [library books](ref) one
    @reminder {Friday no} [Thursday night](when) works
    @reminder that [I need a ride home](text)
    @reminder the one [at four](old)
    @list [Cheez-Its](text) and [apple juice](text)
    @list the [Costco](list) one
    @list just [wipes](text) for now
    @list {kids what do you want for lunches} [ham](text) [bagels](text) and [clementines](text)
    @list [groceries](list)
    @list um my [to do](list) list
    @list {pop I mean} [sparkling water](text)
    @list name it [ski trip](list)
    @calendar [Saturday at ten](when)
    @calendar call it [Mila's skating test](text)
    @calendar {let me check the group chat} [the 18th at 5:15](when)
    @calendar the [Tuesday](old) one
    @calendar pretty sure it's [four to six](when)
    @calendar about [an hour and a half](length)
    @calendar it's [yearbook committee](text)
    @calendar the [orthodontist](ref) one {not the regular dentist}
    @note that [the retainer case is in the glove box](text)
    @note the one about [shoe sizes](ref)
    @note {okay ready} [student ID is 208841](text)
    @media uh [Olivia Rodrigo](text)
    @home the [basement](ref) one
  model: |
    how long do you cook dino nuggets in the air fryer
    what does skibidi even mean
    tell the kids a knock knock joke
    how do I get slime out of carpet
    how long should a time out be for a three year old
    explain mitosis like I'm dumb
    list the Canadian provinces
    remind me how long division works
    what time should a seven year old go to bed
    why do teenagers sleep through alarms
    yo what's good
    thanks you're the only one in this house who listens
    tell a bedtime story about a garbage truck
    what's a good excuse for late homework
    who invented the calendar
    how many hours of screen time is too much
    how do I write a thank you note to a coach
    what's the theme of The Great Gatsby
    can you freeze peanut butter sandwiches
    give me three science fair ideas for grade five
    are you smarter than my math teacher
    How do I get a toddler to stay in bed?
    how do I make slime
    how do I make my toddler sleep
    how do you make a bed properly
    let's make a deal
    how to make money as a teenager
    what are the ingredients of a good marriage
    what can I make with cardboard boxes
    how much sugar is in a can of coke
    how many eggs does a hen lay
    @recipe why does bread rise
    @recipe is raw dough okay for kids
    @recipe tell me a joke
  statement: |
    he slept through three alarms this morning
    I left the grocery list in the car again
    I swear I've reminded that kid fifty times
    practice ran so late last night
    the timer on the stove has been broken since Easter
    my teacher is lowkey out to get me
    we already had pizza twice this week
    I'm gonna fold that laundry at some point
    Dad said he'd add it to the calendar
    the baby was up at two and again at four
    Madison put your shoes on I'm not asking again
    this song was huge when I was in high school
    somebody left every light on upstairs
    I just bought milk yesterday
    her recital was actually really good
    no I'm still here I was just yelling at the dog
    bro he took like forty minutes in the shower
    the teacher sent a note home
    our calendar's been insane lately
    She says she set an alarm, but I'll believe it when I see it.
  denial: |
    don't set an alarm it's Saturday
    no do not add candy to the list
    set a timer for twenty actually forget it they're done
    remind me to call the oh never mind that's her calling
    don't play that song again I mean it
    please don't cancel the dentist
    no need to wake me the baby will
    don't unlock the door for him
    hold off on putting that on the calendar
    add juice boxes wait no scratch that we have a whole case
    don't you dare delete my alarms
    nah I don't need a reminder for that
    don't turn the lights off I'm still reading
    do not stop the timer he's not done
    never mind I wasn't talking to you
    Don't move the game, it's still at four.
speaker:
  model: |
    how old is morgan freeman
    who is the king of spain
    where was frida kahlo born
    tell me about nelson mandela
    how tall is lebron james
    who was elvis married to
    what is marie curie famous for
    when did shakespeare die
    what films has meryl streep been in
    who invented the telephone
    is paul mccartney left handed
    what's oprah's real name
    who painted the scream
    how many kids did queen victoria have
    which band was freddie mercury in
    who was the first woman in space
    give me some info on genghis khan
    what did einstein actually discover
    who wrote the song imagine
    what nationality is shakira
    what's the capital of mongolia
    where is machu picchu
    how many people live in canada
    longest river in africa
    which countries border austria
    how high is kilimanjaro
    what language do they speak in brazil
    tell me something about iceland
    how deep is the pacific
    what currency does vietnam use
    is istanbul in europe or asia
    how far away is the moon
    what's the smallest country
    describe the sahara
    when was the eiffel tower built
    what's the climate like in peru generally
    what kind of plugs do they use in italy
    what is kyoto known for
    why is the dead sea called that
    how big is texas compared to france
    what does ubiquitous mean
    define inflation
    meaning of the word serendipity
    what is a mortgage exactly
    explain photosynthesis simply
    what's a platypus
    give me another word for happy
    what's the opposite of generous
    what does rsvp stand for
    use reluctant in a sentence
    difference between affect and effect
    what is meant by a bear market
    i don't know what a metaphor is
    describe what a carburettor does
    what's an exchange rate
    definition for calendar
    what does break a leg mean
    what is apr on a credit card
    tell me what an algorithm is
    how do you pronounce quinoa
    how do you say thank you in japanese
    translate where is the station into german
    what's dog in french
    spanish for good morning
    what does grazie mille mean
    say i love you in korean
    how would i ask for the bill in greek
    i need the word for pharmacy in portuguese
    put see you tomorrow into dutch
    what is danke in english
    count to ten in swahili
    how do russians say cheers
    teach me hello in arabic
    what time is it how do i say that in italian
    translate please call a taxi to mandarin
    how long do you roast a leg of lamb
    what goes in guacamole
    give me an easy dinner idea
    what can i use instead of buttermilk
    what oven temperature for baked potatoes
    talk me through a risotto
    best way to cook salmon
    i want to bake banana bread tell me how
    how do i stop rice sticking
    something vegan for lunch
    can you freeze cooked pasta
    how long does mince keep in the fridge
    what wine goes with pork
    how is a mojito made
    steps for a soft boiled egg
    what spices should i add to chilli
    find a dessert with no oven needed
    how many calories in an avocado
    is oatmeal good for you
    how much protein does an egg have
    which foods are high in iron
    is there gluten in couscous
    how much sugar is in a can of cola
    carbs in a slice of bread
    what vitamins do carrots have
    how much water should i drink a day
    is butter worse than margarine
    nutrition facts for almonds
    how much caffeine in green tea
    are bananas fattening
    what's a healthy snack
    tell me a joke
    make me laugh
    know any good puns
    say something funny about cats
    knock knock
    i want a dad joke
    got a riddle for me
    a joke for a six year old please
    cheer me up
    do you know one about lawyers
    give me a fun fact
    let's play twenty questions
    tell me a short story
    make up a poem about mondays
    what's your name
    who made you
    how old are you
    are you a real person
    where do you live
    do you have feelings
    what's your favourite colour
    are you married
    do you ever sleep
    are you smarter than siri
    do you like music
    what do you do for fun
    are you always listening to me
    have you got any pets
    who's your boss
    are you a boy or a girl
    do you know alexa
    how's your day been
    what do you think of humans
    can you fall in love
    do you get paid
    when's your birthday
    are you my friend
    what do you look like
    when is easter
    what date is thanksgiving this year
    when's mother's day
    what day is diwali
    when does ramadan start
    tell me when the next bank holiday is
    what date is chinese new year
    when do we celebrate labor day
    which day is st patrick's
    when does hanukkah begin
    is columbus day a federal holiday
    when's pancake day
    what holidays are there in may
    when do the clocks go back
    what is the date of father's day in australia
    when is the first day of spring
    what time is sunrise
    when does the sun set today
    what time does it get dark
    when will it be light tomorrow
    sunset time in lisbon
    how early is dawn in june
    when's dusk this evening
    how many hours of daylight do we get in december
    what time's sun up on saturday
    when is the next full moon
    which is the longest day of the year
    when does the sun go down in alaska in winter
    how do i change a flat tyre
    how do you jump start a car
    how often should engine oil be changed
    what's a good way to ask for time off
    how does the stock market work
    how can i build good credit
    tips for running a meeting
    how do i write a polite email
    what should i see on a first trip to rome
    how do i get over jet lag
    recommend a classic novel
    what's a good film for a rainy day
    how do i get wine out of a carpet
    why is the sky blue
    what causes thunder
    how fast can a cheetah run
    who won the world cup in 1998
    when did the second world war end
    how many strings does a cello have
    what's the meaning of life
    who invented the radio
    list the planets
    why does february have fewer days
    how do trains stay on the tracks
    hello there
    good evening to you
    thanks that was helpful
    i'm bored talk to me
    you're not very clever are you
    goodnight speaker
    nice to meet you
    what's up
    sorry i shouted at you
    should i get a cat or a dog
    what's the story with cleopatra
    which ocean is fiji in
    what's a sabbatical
    how do you say delicious in turkish
    what do i do with leftover mashed potato
    is there much fibre in an apple
    what are you exactly
    what date does good friday land on
    how late does the sun stay up in july
  statement: |
    the meeting went on forever today
    i took the train in this morning
    my inbox is a disaster
    we had a takeaway last night
    it rained the whole weekend
    i saw that on the news already
    my brother has one of these speakers
    i used to play the trumpet
    the taxi driver was really chatty
    i paid that bill on monday
    my calendar used to be on paper
    i left the shopping list in the car
    traffic was horrible coming home
    she never answers her texts
    we went to portugal last summer
    i've got a bit of a headache
    the dentist said my teeth are fine
    my dad always had the radio on
    those lights were expensive
    i woke up before the alarm
    work was pretty quiet
    the car's been making that noise for ages
    i finished that book yesterday
    my neighbour is on holiday
    the concert was sold out anyway
    i'm just making a sandwich
    he posted the pictures himself
    i never was any good at maths
    the bank has moved across the street
    i might go for a walk in a bit
flatmates:
  answer: |
    @timer eh, [eleven mins](length)
    @timer the [dumpling](ref) one duh
    @timer {Giulia how long} [eight minutes](length) apparently
    @alarm sadly [six thirty](when)
    @alarm [morning](when), obviously
    @alarm the [9:25](old) one
    @reminder like [sevenish](when)
    @reminder to [move my washing](text)
    @list the [flat](list) one
    @list just [pesto](text) and [beer](text)
    @calendar [next Friday, nine-ish](when)
    @calendar put [Sanne's gig](text)
    @note [the fuse box is above the fridge](text)
    @media idk, [Tems](text)
    @home the one in the [lounge](ref)
  model: |
    is three day old rice gonna kill me
    how do you get red wine out of a rented carpet
    best hangover cure, go
    write a passive aggressive note about the dishes
    can a landlord just walk in without telling us
    what does it mean taking the piss
    how long do you boil an egg so it's jammy
    settle this, is a hot dog a sandwich
    roast Mateo for me
    how do you say cheers in Dutch
    can I wash wool at forty
    give us a drinking game for four people
    why does the smoke alarm keep chirping
    what's the fairest way to split rent if one room's tiny
    who's your favourite flatmate, be honest
    explain council tax like I'm five
    how do I get rid of mould on the ceiling
    what goes in an espresso martini
    yo you good
    cheers legend
    list some cheap dinners for a broke person
    remind me what a credit score is
    is it bad to snooze your alarm like six times
    what's a good reply to hey stranger
    gimme a pub quiz team name
    can foil go in the air fryer
    who's got better jollof, Ghana or Nigeria
    what's the difference between lend and borrow
    how do I ask for a raise without crying
    why do British people have two taps
    are Geminis really that bad
    how do you bleed a radiator
    hit me with a would you rather
    how old is Pedro Pascal
    does the pomodoro timer thing actually work
    what should I say for my biggest weakness
    night night robot
    how many coffees is too many coffees
    why's music sound better when you're drunk
    halloween costume ideas for four, cheap
    bro you're useless
    how do I keep basil alive
    what's the capital of Slovenia {Kofi's so wrong}
    {asking for a friend} how do you unshrink a jumper
    @timer how do I know when they're actually cooked
    @alarm is four hours of sleep survivable
    @list what could we cook with all that
    @media what even is hyperpop
    @home does leaving it on low cost less
  statement: |
    Kofi's alarm went off for like an hour and he wasn't even home
    someone's been at my oat milk
    I literally reminded him twice
    the playlist last night was criminal
    we had a chore list once, lasted a week
    I'm so broke it's not even funny
    Sanne leaves every light on and then moans about bills
    nah I was talking to Giulia
    my old flat had no heating at all
    I timed it, his shower was thirty five minutes
    she left a note on the fridge, so petty
    in Spain we don't eat dinner till ten
    babe your Uber's outside
    that gig was so loud my ears are still ringing
    I already got bin bags on the way home
    my calendar's just work and crying
    the roomba ate a sock and gave up
    gonna shower then head out
    who left this pan soaking since Tuesday, honestly guys
    @media we saw them live in Lisbon
    @timer last time I burnt the whole tray
    @calendar he's defo gonna flake
  denial: |
    don't you dare skip this
    no alarm needed don't set one, I'm off
    add beer, oh wait nah, there's a crate on the balcony
    do NOT turn on the big light
    remind me to, eh, forget it
    don't touch my timer bro
    leave the heating alone
    don't put that in the calendar it's only a maybe
    timer for ten, actually nvm it's done
    pls don't wipe the list I haven't been yet
    don't lock up, Kofi's still out
    play some, nah actually leave it
    no need to note that down lol
    don't turn it up, Sanne's sleeping
    ignore him he's drunk
    @alarm no no don't move it
    @reminder don't delete it I haven't done it
    @list nah don't add that
curious:
  model: |
    i need to know how often my oil wants changing
    There's an orange light shaped like a horseshoe on my dashboard, what's it trying to say?
    walk me through jump starting a flat battery
    My brakes squeal whenever I stop, should I be worried?
    figure out why my steering wheel shakes at motorway speeds
    Give me the signs of a worn clutch.
    when does a timing belt usually need replacing
    {My tyres look a bit soft,} explain how to use the air pump at a garage.
    can i top up my coolant with tap water
    List the things worth checking on a second-hand hatchback.
    i hear a clunk when i turn left what could that be
    I put petrol in my diesel van, now what?
    does my engine really need premium gas
    Teach me to swap wiper blades.
    best way to get tree sap off my bonnet
    I'd like to understand what rotating tires achieves.
    remind me who has priority at a mini roundabout
    Talk me through a three point turn.
    my driving test is tomorrow give me some last minute pointers
    What does a flashing amber light mean at a crossing?
    i keep stalling on hills
    Describe what to do if I skid on black ice.
    at a four way stop who goes next
    Help me get the knack of parallel parking.
    when am i meant to use fog lights
    Tell me how to set my mirrors so there's no blind spot.
    tips for reversing with a caravan
    I want to hear the arguments for and against an automatic gearbox.
    my bike chain slips each time i change gear
    Run through patching an inner tube.
    how high should i set my saddle
    Will olive oil do as chain lube?
    i need the hand signals cyclists use
    Compare disc brakes with rim brakes for a commuter.
    explain why a bicycle stays upright
    My knees ache after thirty minutes of pedalling, any idea what I'm doing wrong?
    what does countersteering mean on a motorbike
    Suggest ways to make my e-bike battery last more winters.
    pull up the steps for hanging a shelf on plasterboard
    I need to find a stud and I haven't got a detector.
    how long till grout has set enough to walk on
    The screw head's stripped and won't turn, got a trick?
    list the tools a first time homeowner ought to own
    Which drill bit goes through porcelain tile?
    figure out why my wardrobe door hangs crooked
    Give me a method for filling hairline cracks in a ceiling.
    is mdf any good in a bathroom
    I want to learn to lay laminate.
    {we've just moved in} what's the easiest way of stripping woodchip wallpaper
    Explain the point of a pilot hole.
    my floorboards creak and i want to know how people cure that
    What grit of sandpaper comes next after eighty?
    how much time should i leave between coats of emulsion
    Suggest a colour that makes a north-facing room feel light.
    do i do the skirting or the walls first
    I need a way to rescue brushes that have gone hard.
    satin versus eggshell go
    Give me ideas to make my narrow hallway look wider.
    at what height are pictures supposed to hang
    Name some curtain fabrics that block out light well.
    tell me what mid century modern actually looks like
    My rug looks lost in the lounge; is there a rule about sizes?
    can i paint straight over varnished pine
    my toilet won't stop running talk me through fixing it
    Show me how to bleed a radiator.
    which way do you turn a stopcock to close it
    I need to unblock a shower drain without nasty chemicals.
    why would pipes bang after the tap shuts
    Explain how a tap washer gets changed.
    what makes a pilot light burn yellow
    Give me advice on protecting outdoor pipes from frost.
    my hot water smells of eggs what causes that
    In plain English, what's a combi boiler?
    i'd like to know what ptfe tape is for
    why do led lights flicker on an old dimmer
    Break down the difference between watts and lumens.
    is it cheaper in general to leave heating on low or turn it off
    I've always wondered how a two-way light switch works.
    tell me how a heat pump gets warmth out of cold air
    List some cheap ways of draughtproofing an old cottage.
    does stuff on standby really use much power
    What's the earth wire there for?
    i want the pros and cons of solar panels
    Which way should a ceiling fan turn in summer?
    figure out why my windows are wet on the inside every morning
    I need to shift limescale from my kettle.
    what happens if bleach and vinegar mix
    Tell me the secret to cleaning an oven in twenty minutes.
    my mattress smells musty any remedies
    List the jobs people forget in a spring clean.
    candle wax on a wooden table how do i lift it
    Teach me to season a cast iron skillet.
    i want to stop mould coming back round the bath
    Is there a trick for tarnished silver?
    {the puppy's had an accident} what neutralises the smell of wee
    Where do I begin decluttering forty years of stuff?
    decode the triangle symbol on my care label
    How often do normal people change their sheets?
    can lights and darks go in together on a cold wash
    My towels come out like cardboard and I want to know why.
    talk me through ironing a dress shirt
    Give me a way to get biro out of linen.
    i need to tie a bow tie by tomorrow teach me
    What counts as smart casual for a man of sixty?
    suggest shoes to go with my olive green dress
    Tell me how to keep moths off cashmere.
    my new boots pinch how do i break them in
    Describe a capsule wardrobe.
    when's the right time to prune my roses
    List five shrubs that cope with clay soil.
    i need to know how deep tulip bulbs go
    Why did my hydrangea turn pink?
    give me something scented that climbs a shady fence
    Will dahlias come back next year if I leave them in the ground?
    explain deadheading
    I want to take cuttings from my neighbour's lavender, how's it done?
    name flowers that bees go mad for
    My wisteria has never bloomed; figure out the reason.
    perennial and annual i always muddle them
    What makes cut peonies last in a vase?
    my tomatoes have black bottoms what have i done
    When do I set out leek seedlings?
    pull up a beginner's guide to composting
    Tell me what grows well next to carrots.
    i want to stop slugs eating my lettuces
    How can I tell it's time to lift potatoes?
    list veg i could raise on a balcony
    Explain crop rotation for a tiny allotment.
    why won't my courgettes set fruit
    Are coffee grounds honestly good for soil?
    give me the lowdown on chitting
    i need a cure for moss in my lawn
    What's the best time of day to water grass?
    how far from a house should a birch be planted
    Help me work out why my hedge is going brown.
    tell me how to tell an ash from a rowan
    How much light does my fiddle leaf fig want?
    my orchid dropped all its flowers is it dead
    List some houseplants that are nearly impossible to kill.
    there are tiny flies round my pot plants how do i see them off
    I want to know why monstera leaves split.
    when should i repot an aloe
    Why do leaves change colour in autumn?
    How many minutes does a salmon fillet want in an air fryer?
    i need to know how to poach an egg without it going wispy
    Give me a supper I can make from chickpeas and half a cabbage.
    when do i add the cream to a stroganoff
    My gravy's lumpy, save me.
    i've browned the mince what comes next for a ragu
    Teach me to joint a chicken.
    how often do you turn sausages
    I want to hear how a Neapolitan would make pizza dough.
    figure out why my risotto is always gluey
    List the five French mother sauces.
    {my in-laws are coming sunday} suggest a roast that looks after itself
    What's the usual cooking time for pearl barley?
    braising and stewing are they the same thing
    Find me a way to make tofu crispy.
    i over salted the soup is there any way back
    What temperature do people set the oven to for pork belly?
    dal makhani from scratch please
    Explain why meat has to rest for ten minutes before carving.
    my sponge sinks in the middle every time
    how do i know when marmalade has reached its set
    I need instructions for a sourdough starter.
    what does blind baking mean
    Can I make the Yorkshire pudding batter tonight and use it tomorrow?
    tell me why cookies spread
    Walk me through tempering chocolate.
    i'd love to learn how croissants get their layers
    What's the trick to stop a cheesecake cracking?
    My meringues weep. Why?
    how do i turn out a bundt without wrecking it
    i'm out of buttermilk what can stand in
    Can I swap honey for golden syrup in flapjacks?
    give me a replacement for eggs in brownies
    The recipe says shallots and I only have a red onion, will that do?
    list some alternatives to fish sauce for a vegan
    I need something instead of white wine in a sauce.
    can i change plain flour into self raising
    Is light cream okay where it calls for heavy?
    figure out what to use if there's no cornstarch
    What's closest to tahini?
    would yoghurt work in place of sour cream
    {Priya hates coriander,} so which herb could I put in the salsa instead?
    how do i turn a beef chilli recipe vegetarian
    Tell me whether bicarb and baking powder are interchangeable.
    no mascarpone help
    Name a nut-free stand-in for ground almonds.
    i need to know how long opened hummus is good for
    Will tonight's lasagne still be safe tomorrow?
    can i refreeze prawns
    My yogurt is three days past its date, would you risk it?
    tell me how long bacon lasts in the freezer
    List foods that should never go in the fridge.
    does honey ever go off
    I left the stew on the hob overnight; is it ruined?
    how do i stop bananas turning brown so fast
    Explain use by versus best before.
    figure out if sprouting potatoes are ok to eat
    What's the shelf life of dried lentils?
    when is it time to throw out spices
    Give me a way of keeping parsley fresh all week.
    there's white fuzz on my cheddar can i just cut it away
    How many times can leftovers be reheated?
    roughly how many calories in an avocado
    I need to get more iron and I don't eat meat.
    list ten foods high in fibre
    Is there a best time to take vitamin D?
    pull up the nutrition facts for peanut butter
    Tell me whether frozen veg is as healthy as fresh.
    how much protein does a woman of seventy need
    I want to hear both sides on intermittent fasting.
    give me a light lunch that's low in salt
    What are electrolytes, really?
    my doctor said cut down on saturated fat so what has it in
    Does eating after eight at night make you put on weight?
    help me stop craving sugar
    Brown rice or white, nutritionally speaking?
    explain the glycaemic index
    how many minutes should oolong steep
    Tell me what goes in a negroni.
    i want to know what separates a flat white from a latte
    Suggest a wine to go with my mushroom pie.
    why does my cafetiere coffee taste bitter
    What do people mean by notes of cherry in a pinot?
    list a few grown up drinks with no alcohol
    Explain how bourbon differs from Scotch.
    what's the story behind india pale ale
    does opened port keep
    Teach me to brew kombucha.
    describe what haggis tastes like
    Where did jollof rice originate?
    i need to know what to order my first time at dim sum
    Tell me how to light a charcoal grill without firelighters.
    what's in ras el hanout
    List the dishes in a traditional Korean breakfast.
    explain umami to me
    I've never eaten an oyster, what's the technique?
    which wood is nicest for smoking brisket
    Give me the history of the Cornish pasty.
    i need to know whether people tip in portugal
    What time do Spaniards normally sit down to dinner?
    list things that are considered rude in thailand
    Tell me what to wear inside a mosque.
    how many cheek kisses do the dutch do
    I'm off to Kyoto next spring, brief me on bathhouse manners.
    give me advice on haggling in a moroccan souk
    Which side of the road do they drive on in Cyprus?
    pull up some facts about life in iceland
    Is it true Italians frown on cappuccino after eleven?
    i want to hear about the day of the dead
    What should I bring when a German family invites me round?
    figure out what kind of plug i need for switzerland
    Explain Finnish sauna etiquette.
    what currency does hungary use
    when is the best time of year to see the northern lights
    Sketch out three days in Lisbon for someone with bad knees.
    tell me how to beat jet lag flying east
    List what a sensible person packs for a safari.
    is it generally wiser to book flights early or late
    I need to stop my ears hurting when the plane lands.
    what does a red eye flight mean
    Give me tips for travelling light.
    my passport's been stolen abroad what do people normally do
    Which months are monsoon season in Kerala?
    sell me on slovakia as a holiday
    What's the difference between a layover and a stopover?
    i get seasick so where on a ship should my cabin be
    Explain the Schengen area.
    what is vancouver known for
    name the landlocked countries of south america
    I need the capital of Burkina Faso.
    pull up the population of new zealand
    Why does China have only one time zone?
    list the great lakes biggest first
    What's the next tallest mountain after Everest?
    tell me where timbuktu actually is
    When did Burma change its name?
    which city is called the city of light
    I can never get Holland and the Netherlands straight.
    how come the dead sea is so salty
    Give me the countries the Danube flows through.
    figure out which desert is the driest
    What do the colours on the Kenyan flag stand for?
    i need to say where is the pharmacy in greek
    How would a Brazilian say see you tomorrow?
    translate turn left at the lights into italian
    Give me the German for what time is it.
    put happy anniversary into welsh
    I want to hear how good night sounds in Swahili.
    what's spanish for alarm clock
    Change this into French: my suitcase is missing.
    teach me to count to ten in korean
    What does arrivederci literally mean?
    how do i say stop here please to a turkish taxi driver
    List the days of the week in Portuguese.
    figure out what schadenfreude is in english
    I'd like to book a room, how does that go in Czech?
    the word for butterfly in tagalog
    Tell me the Hindi for five minutes.
    {my new neighbour's from kyiv} how do i say welcome in ukrainian
    Carpe diem, translation please.
    say i am allergic to peanuts in vietnamese
    What's "play it again" in Latin?
    is sixty eight too old to pick up mandarin
    Explain when to use ser and when estar.
    i want to learn to roll my r's
    List the easiest languages for an English speaker.
    can i get anywhere with fifteen minutes of french a day
    Why does German have three genders?
    tell me how sign languages differ between countries
    What's Basque related to?
    help me make vocabulary stick
    Describe how Japanese manages with three scripts.
    who dreamed up esperanto
    define serendipity
    I need another word for important.
    pull up the definition of ubiquitous
    What does it mean to be set in your ways?
    give me the opposite of frugal
    My granddaughter called me sus and I want to know what it means.
    look up the word crepuscular
    Use "ephemeral" in a sentence.
    what's a fortnight
    Tell me the word for the smell after rain.
    list six synonyms for tired
    I keep hearing "gaslighting", explain it.
    is biweekly twice a week or every other week
    Figure out the word I'm after, it means a fear of long words.
    what do you call someone who collects stamps
    Meaning of obsequious, please.
    which english word has the most meanings is it set or run
    What does a.m. stand for?
    where does in the nick of time come from
    Explain "turn a blind eye".
    i want to know why we say break a leg
    What's meant by throwing the book at someone?
    tell me the origin of the word salary
    Why is the eleventh hour the last minute?
    give me a few proverbs about patience
    Who was the real McCoy?
    how did wednesday get its name
    List some Cockney rhyming slang.
    someone told me to play it by ear what did she mean
    Why do we say o'clock?
    finish the saying a stitch in time
    remind me when it's fewer and when it's less
    I need a rule of thumb for semicolons.
    affect or effect i never know
    Do I put a colon before a list?
    explain the oxford comma row
    Change "mistakes were made" into the active voice.
    what's the plural of octopus
    Is it "my wife and I" or "my wife and me"?
    tell me what a dangling modifier is
    Does the full stop go inside the quotation marks?
    past tense of light is it lit or lighted
    draft a few lines for my colleague's leaving card
    I need wording for a sympathy note.
    help me open my best man speech
    Make this sound politer: your dog never stops barking.
    give me a slogan for my window cleaning business
    Come up with a name for our book club.
    how do i structure a eulogy
    Suggest how a complaint letter should begin.
    i want to start my memoirs and don't know where
    Think of a caption for a photo of a muddy spaniel.
    what's a warmer sign off than regards
    List some ways to get past writer's block.
    i want to play cribbage teach me the basics
    Does a flush beat a straight?
    pull up the rules of gin rummy
    When should I double down in blackjack?
    list card games for two pensioners and a rainy day
    Explain bidding in bridge as simply as you can.
    can you stack a plus two in uno
    Tell me how to set out a game of patience.
    who plays first in hearts
    Show me an easy card trick.
    {uncle raj is cheating again} can an ace be low in canasta
    What's a trump?
    remind me how castling works
    I need to know what happens on Free Parking in the official rules.
    how do you set up a backgammon board
    Give me two-letter Scrabble words with a Z or a Q.
    can you trade when it's not your turn in catan
    Figure out a decent opening for black.
    what does rolling doubles three times do in monopoly
    Recommend a board game that takes under thirty minutes.
    explain mahjong
    What does a dungeon master actually do?
    in draughts do i have to take
    I'd like a strategy for winning at dominoes.
    Give me a riddle, and make it a stinker.
    i need a method for hard sudokus
    Seven letters, a keeper of bees, any ideas?
    explain how cryptic clues work
    Set me a brain teaser.
    list some good titles for charades
    find an anagram of listen
    What can twelve adults play at a party with no equipment?
    quiz me on european rivers
    Next trivia question, please.
    how do people solve a rubik's cube in under a minute
    my grandson plays minecraft all day explain the appeal
    What does NPC mean?
    who created tetris
    Recommend a gentle video game for someone who's never held a controller.
    tell me the plot of the first zelda
    When did Pac-Man come out?
    i need to understand what a loot box is
    List the original starter Pokémon.
    what is speedrunning
    explain offside like i've never seen a ball
    How many games make a set in tennis?
    i need to know what a birdie and a bogey are
    When does the clock stop in American football?
    what's a power play in ice hockey
    Tell me why cricketers go off for bad light.
    list the events in a decathlon
    How many minutes is a boxing round?
    which colour comes next after green in snooker
    I want to take up pickleball, give me the gist.
    why is it called love when you have no points
    How many time-outs does a basketball team get?
    rugby league and union what's the difference
    Describe a baseball double play.
    who won the 1966 world cup
    Tell me how the marathon got its length.
    who first ran a mile in under four minutes
    I want to hear about Jesse Owens in Berlin.
    what position did pele play
    Why is the Tour de France jersey yellow?
    give me the story of the ashes
    When did women first compete at the Olympics?
    what made nadia comaneci so special
    i want to hear how the pyramids were built
    List the seven wonders of the ancient world.
    when did the western roman empire fall
    Who ruled next after Augustus?
    pull up what's known about stonehenge
    How did the Babylonians keep track of time?
    tell me about the last day of pompeii
    Figure out who came first, the Aztecs or the Incas.
    what did spartans eat
    Give me Hannibal's campaign in a nutshell.
    why did the rosetta stone matter
    Who set fire to the library of Alexandria?
    describe the terracotta army
    remind me what the magna carta said
    I need the date of the Battle of Hastings.
    list henry the eighth's wives in order
    What was the Domesday Book?
    how did the black death finally stop
    Describe an ordinary day for a medieval peasant.
    tell me about mansa musa
    Did the Hundred Years' War really last that long?
    how heavy was a suit of armour
    I'm curious what was traded on the Silk Road.
    what did people use for light before candles
    Sum up the Wars of the Roses.
    what set off the first world war
    Give me the Cuban missile crisis in two minutes.
    i need to know when the berlin wall came down
    What time did the Titanic sink?
    explain the partition of india
    What was the turning point of the American Civil War?
    what happened on the sixth of june 1944
    I want to hear about the suffragettes.
    list the main causes of the french revolution
    How did Prohibition end?
    pull up a timeline of the space race
    Who were the Minutemen?
    tell me what rationing was like
    Why did the Soviet Union break up?
    which year was the great fire of london
    How did the railways change everyday life?
    when was beethoven born
    I need Abraham Lincoln's birthday.
    what date did martin luther king give the dream speech
    How old was Mozart when he died?
    figure out whether picasso and chaplin were alive at the same time
    Pull up a short biography of Ada Lovelace.
    give me the years napoleon was emperor
    When did Elizabeth the Second come to the throne?
    what day did john lennon die
    Tell me when Gandhi led the salt march.
    i want to hear about harriet tubman's life
    Which century did Galileo live in?
    remind me what florence nightingale did
    List three things Leonardo da Vinci designed.
    what year did amelia earhart vanish
    How long was Churchill prime minister the second time?
    when is dolly parton's birthday
    Who was Ibn Battuta?
    i'd like alan turing's dates
    Name somebody famous born on the twenty-ninth of February.
    where is karl marx buried
    What became of Rosa Parks afterwards?
    who really invented the light bulb
    I want to know how the sticky note came about.
    tell me how penicillin was stumbled on
    When did homes first get fridges?
    list five things invented by accident
    Why is the keyboard laid out as QWERTY?
    what was the first book gutenberg printed
    Give me the tale of Harrison and the longitude clock.
    how old is the zip
    Which came first, matches or the lighter?
    how many minutes does sunlight take to reach us
    I need to understand black holes.
    list the planets from the sun outward
    Why does the moon turn red in an eclipse?
    Tell me what Saturn's rings are made of.
    what's the next nearest star
    Could you hear an explosion in space?
    explain a light year
    I want to hear how astronauts wash their hair.
    why was pluto demoted
    Help me find the Pole Star.
    when will the sun burn out
    What would happen if the Earth stopped spinning?
    does the sun ever set at the north pole in june
    explain why time slows down near the speed of light
    Figure out why ships float when steel sinks.
    i need quantum entanglement in words of one syllable
    Is light a wave or a particle?
    why does a siren change pitch as it passes
    State Newton's three laws.
    tell me how a microwave heats my dinner
    What keeps an aeroplane up?
    i get a shock every time i touch the car door why
    Give me an everyday example of entropy.
    is time travel possible even in theory
    How do magnets work?
    why can i hear the sea in a shell
    list the noble gases
    Why does copper turn green?
    i need the chemical symbol for tungsten
    Tell me how soap gets rid of grease.
    what makes concrete set
    Explain the pH scale.
    which element comes next after carbon
    I'm wondering how fireworks get their colours.
    why does salt melt ice on the path
    What's half-life?
    give me a safe kitchen experiment to impress a seven year old
    why does my stomach rumble
    Tell me how we hear.
    i want to know what the spleen does
    How many times does a heart beat in an average life?
    what makes hair turn grey
    List the blood groups.
    why do i sneeze in bright light
    Explain DNA without jargon.
    how come yawns are catching
    Figure out why my fingers wrinkle in the bath.
    name the smallest bone
    What is a body clock, physically?
    can two blue eyed parents have a brown eyed baby
    why do we see lightning before we hear thunder
    Explain how hurricanes get their names.
    i need the difference between climate and weather
    List the main types of cloud.
    what causes the tides
    Is there any truth in red sky at night?
    tell me how hailstones form
    How does climate change affect the oceans?
    why does the tide turn later each day
    I want to hear what sets off a volcano.
    describe el nino
    Can it ever be too cold to snow?
    how is a rainbow made
    what finished off the dinosaurs
    Tell me why T. rex had such silly arms.
    were mammoths around at the same time as the pharaohs
    Explain how carbon dating works.
    i want to know how wood turns to stone
    Give me natural selection in three sentences.
    when did humans leave africa
    What were Neanderthals like?
    list the geological periods
    why do possums play dead
    I want to hear something amazing about octopuses.
    how do salmon find their way home
    Tell me what to leave out for a hedgehog.
    list five animals that mate for life
    How does a chameleon change colour?
    what makes fireflies light up
    Alligator or crocodile, how do I tell?
    when do bears come out of hibernation
    Pull up some facts on the pangolin.
    can elephants hear through their feet
    Figure out what's been digging little holes in my lawn.
    do sharks ever stop swimming
    why do birds sing at five in the morning
    I saw a small bird with a red face and yellow wings, name it.
    is bread bad for ducks
    Explain the waggle dance.
    how does a caterpillar turn into a butterfly
    Tell me how far an owl can turn its head.
    why are moths drawn to a lamp
    I need to get ants out of my pantry.
    what's the point of wasps
    What does a blackbird's alarm call sound like?
    give me advice on where to hang a nest box
    I fancy keeping bees; what's involved?
    i need to stop my beagle pulling on the lead
    Can dogs eat blueberries?
    how many minutes of walking does a four month old puppy need
    List breeds that suit a small flat.
    why does my dog turn in circles before lying down
    Teach me to teach a dog to stay.
    my labrador ate some raisins is that dangerous
    Give me ten names for a scruffy terrier.
    do dogs have a sense of time
    Figure out why my collie eats grass.
    {bonfire night's coming} how do i calm a greyhound who hates bangs
    When do puppies lose their baby teeth?
    is it play or fighting when they growl like that
    why does my cat wake me at four every morning
    I want to know what purring is for.
    how often should litter be changed
    Tell me which flowers are poisonous to cats.
    stop my kitten shredding the sofa how
    Explain the slow blink.
    i've got to get a pill into a furious tabby advice please
    Is it cruel to let a cat chase a laser light?
    give me a plan for introducing a second cat
    My cat kneads my jumper, what's that about?
    what can guinea pigs have besides hay
    I need to know how to set up a tropical fish tank.
    how many hours of light does a bearded dragon need
    Tell me how to get a budgie talking.
    my rabbit thumps his foot what does it mean
    When do pullets come into lay?
    list what it takes to look after a pony
    Why's my aquarium water cloudy?
    are rats good pets
    Describe the signs of a happy ferret.
    how do i stop a nosebleed
    I need a home remedy for a tickly cough.
    how many minutes should a burn go under the cold tap
    Tell me the warning signs of a stroke.
    ice or heat for my twisted ankle
    Explain what the two blood pressure numbers mean.
    why do i feel light headed when i stand up
    List what belongs in a first aid kit.
    when is a fever high enough to see a doctor
    Give me a hiccup cure that works.
    i hear ringing in my ears after concerts is that harmful
    Remind me how the recovery position goes.
    cold or flu how do i tell
    What's the proper way to remove a tick?
    i want to understand how vaccines work
    i wake at three and can't drop off again any advice
    Is hitting snooze actually bad for me?
    explain rem sleep
    Give me a wind-down routine for the last thirty minutes of the day.
    does blue light really keep you awake
    I want to stop snoring.
    why do i always wake just before my alarm
    What time should I have my last coffee if I want to sleep well?
    i dreamt my teeth fell out interpret that
    Tell me how night shift workers cope.
    can an owl turn into a morning person
    What's the science on white noise?
    give me a ten minute workout with no jumping
    I need to know how many sets and reps a beginner does.
    describe a proper squat
    List stretches for my stiff lower back.
    how do i stop getting a stitch when i run
    Is yoga or Pilates better for balance?
    what's a respectable 5k time for a man in his fifties
    Figure out a training plan for my first half marathon.
    why am i sorer the next day
    Teach me to breathe in front crawl.
    are light weights any use
    How long should I be able to hold a plank?
    i want to stop procrastinating
    Talk me through box breathing.
    how do i switch off after work
    Give me a pep talk, {I've got a big day tomorrow}.
    i need to hear something encouraging
    Explain mindfulness to a sceptic.
    how much time does it take to form a habit
    List a few ways to feel less lonely in a new town.
    help me set goals i'll actually keep
    Does light therapy help with the winter blues?
    i can't stop replaying an argument in my head what helps
    Tell me what grief usually feels like after the first year.
    suggest a journal prompt
    why do i forget what i came into a room for
    Explain déjà vu.
    teach me a trick for remembering names
    Why do smells remind us of childhood?
    list some common cognitive biases
    Can people really change their personality?
    i want to hear about the marshmallow test
    Am I an introvert if parties wear me out?
    what's imposter syndrome
    Tell me how a memory palace works.
    does writing a to do list really lower stress
    how often should i change my toothbrush
    I need to stop getting razor bumps.
    what does retinol do
    Explain top notes and base notes in perfume.
    floss before or after brushing
    Suggest a haircut for fine hair and a round face.
    how do i set my makeup so it lasts a wedding
    Tell me what SPF numbers mean.
    my nails keep splitting why
    Give me beard trimming basics.
    when do babies start crawling
    I need a way to handle supermarket tantrums.
    how much screen time is reasonable for a nine year old
    List some lunchbox ideas for a fussy eater.
    tell me how to explain death to a small child
    Should my toddler sleep with a night light?
    my teenager won't talk to me what do i do
    Give me a potty training crash course.
    how do i get my twins to take turns
    What's tummy time for?
    suggest girls' names that go with okafor
    Do time-outs work?
    why is pretend play important
    give me first date ideas that aren't dinner
    I need to apologise to my sister and I don't know how to begin.
    how do i set boundaries with my mother in law
    What's a tactful way to remind a friend he owes me money?
    list some conversation starters for a shy person
    When is the right time to move in together?
    help me make friends in my forties
    Tell me how to change the subject gracefully.
    my neighbour plays drums at midnight how should i raise it
    I want to become a better listener.
    what keeps long marriages going
    which fork do i start with
    What's the traditional gift for a thirtieth anniversary?
    i need a present idea for a dad who has everything
    Explain how to set a formal table.
    is turning up ten minutes early to a dinner party rude
    When should save-the-dates go out?
    list the duties of a maid of honour
    How does one address a bishop?
    tell me what rsvp stands for
    Give me a theme for my fiftieth.
    how do we trim a wedding guest list without offending anybody
    Can I wear navy to a funeral?
    i've an exam tomorrow what's the best use of tonight
    Teach me the Cornell way of taking notes.
    how do i lay out a book report
    Explain photosynthesis, {it's for my son's homework}.
    give me tips for a revision timetable
    Does listening to music help you study?
    i need to know what a thesis statement is
    List good questions to ask at parents' evening.
    what's a gpa
    Tell me how Harvard referencing goes.
    is going back to university at forty five daft
    Figure out a science fair project involving eggs.
    apprenticeship or degree talk me through it
    What makes a Montessori school different?
    explain what a prime number is
    I never understood calculus, have a go.
    give me a trick for learning the nine times table
    Remind me what Pythagoras' theorem says.
    mean median mode which is which
    Why does a minus times a minus make a plus?
    tell me about the fibonacci sequence in nature
    What is an empty set?
    i want to hear the monty hall problem
    Who came up with zero?
    are some infinities bigger than others
    Teach me to read Roman numerals.
    my interview is next week how should i prepare
    List five strengths I could mention on a CV.
    i need a good answer to what's your greatest weakness
    Should I list my hobbies on a résumé?
    tell me how to explain a two year gap
    I want to change careers at fifty, where does one start?
    what does an actuary do all day
    Play the interviewer and ask me something tough.
    how long do i wait before following up if i don't hear back
    Give me the bones of a cover letter.
    what does it take to become a paramedic
    figure out how i should ask for a raise
    How do I take good minutes at a meeting?
    i need to tell my boss i'm overloaded without whining
    Give me some time management techniques.
    a coworker keeps taking credit for my ideas thoughts
    What's a polite way to ask for time off at short notice?
    explain what kpi means
    List the signs of burnout.
    how do i stop saying um in presentations
    Tell me how to set an agenda people stick to.
    when is it ok to reply all
    I'm managing people for the first time, what should I know?
    help me word my resignation
    Suggest an icebreaker that isn't cringeworthy.
    what does circle back even mean
    explain compound interest
    I need to know how a credit score is worked out.
    give me a simple way to budget
    What's the difference between a debit card and a credit card?
    how much should a person set aside for emergencies
    Tell me what APR means.
    is it smarter to clear my debts or save first
    List five painless ways to spend less on groceries.
    when should someone start a pension
    Help me understand tax brackets.
    what's an insurance excess
    I want to hear about the snowball method.
    what do people do with a torn bank note
    Gross and net, remind me which is which.
    what is an index fund
    Figure out for me why printing money causes inflation.
    i need bitcoin explained like i'm eighty
    Who sets interest rates, and why?
    stocks versus bonds
    Why do people say you can't time the market?
    tell me what happens in a recession
    Why do exchange rates change?
    what does it mean when a company gets listed
    Give me the story of tulip mania.
    define opportunity cost
    How does a Ponzi scheme work?
    what's book value
    walk me through how a mortgage works
    I need the pros and cons of renting versus buying.
    list what to look for at a house viewing
    What's escrow?
    leasehold means what exactly
    Give me advice for a first-time buyer.
    how should i set prices for my handmade soap
    Explain double-entry book keeping.
    i'm moving next month tell me the clever way to pack plates
    What goes in a business plan?
    i'd like to know what a franchise is
    explain the electoral college
    How does a bill turn into law?
    i've been called for jury service what's it like
    Tell me the difference between a barrister and a solicitor.
    what does next of kin mean legally
    List the permanent members of the Security Council.
    i need to understand power of attorney
    When does copyright run out on a book?
    what happens if someone dies without a will
    Give me a neutral summary of proportional representation.
    libel or slander which one's written
    What goes on at a bail hearing?
    I want to hear the trolley problem.
    give me stoicism in a nutshell
    Is time real or just in our heads?
    if a tree falls and nobody's there to hear it does it make a sound
    Explain Plato's cave.
    figure out whether it's ever right to lie
    What did Descartes mean by I think therefore I am?
    list three famous paradoxes
    If you change every plank of a ship, is it the same ship?
    i need kant made simple
    Why is there something rather than nothing?
    argue that money can buy happiness
    Play devil's advocate on eating meat.
    how would i know if i was dreaming right now
    Tell me what Confucius taught.
    list the five pillars of islam
    Why do people light lamps at Diwali?
    i want to hear the myth of persephone
    What's the first book of the Bible about?
    explain karma
    Tell me who Loki was.
    why does the date of easter change every year
    What happens at a Passover seder?
    give me the labours of hercules
    Who was the Egyptian god Set?
    what do sikhs believe
    I'm curious about Anansi.
    why do we have leap years
    Who thought of changing the clocks for summer?
    tell me why an hour has sixty minutes
    How did Halloween begin?
    why is friday the thirteenth unlucky
    List the animals of the Chinese zodiac.
    i want to know where christmas trees came from
    Explain the switch from the Julian calendar to the Gregorian.
    why is february so short
    What are Scorpios supposed to be like?
    what's first footing
    Give me the reason we blow out birthday candles.
    how does a sundial tell the time
    recommend a book for someone who loved rebecca
    I need a quick summary of Middlemarch.
    list five agatha christie novels
    What's the next book after The Fellowship of the Ring?
    who wrote to the lighthouse
    Tell me what The Turn of the Screw is about.
    suggest some light reading for a hospital stay
    Explain the ending of The Great Gatsby.
    i want to get into science fiction where do i begin
    Why is Catch-22 called that?
    when is wolf hall set
    Is A Brief History of Time hard going?
    give me discussion questions on things fall apart
    Remind me who narrates Moby-Dick.
    which shakespeare play has the three witches
    I want to hear a sonnet.
    what comes next after to be or not to be
    Why won't actors say Macbeth?
    explain iambic pentameter
    Recite the tomorrow and tomorrow speech.
    give me words that rhyme with light
    Tell me the plot of La Bohème.
    how do i learn my lines for the village play
    Write a haiku about a rusty gate.
    make up a limerick on a plumber from leeds
    Compose four lines of verse for my wife's retirement.
    who played atticus finch
    List some Hitchcock films worth seeing.
    i need the name of the movie where the same day keeps repeating
    Explain Inception to me, slowly.
    which bond film is tomorrow never dies who starred in it
    Suggest a comedy my eighty-year-old mother would enjoy.
    how is stop motion done
    What does a gaffer do on a film set?
    tell me about studio ghibli
    Where is Fawlty Towers set?
    what was the first talkie
    Give me the Star Wars films in story order.
    who's the doctor that came next after tom baker
    who composed the four seasons
    Tell me how jazz got started.
    list the members of fleetwood mac
    What is Bohemian Rhapsody actually about?
    i want to hear the story of how abba met
    Who sang Time After Time?
    what instrument did miles davis play
    Explain the difference between a symphony and a concerto.
    when did the album rumours come out
    Why do people say vinyl sounds warmer?
    give me some background on bob marley
    Which band recorded Light My Fire?
    how did beethoven write music when he couldn't hear
    What makes a song a blues?
    i want to play the ukulele which chords come first
    List the notes in a D major scale.
    how often should guitar strings be changed
    Explain three-four time.
    teach me to read the bass clef
    Can a tone-deaf person learn to sing?
    what note does an orchestra tune to
    Is the cello hard to play if you start at sixty?
    give me a vocal warm up
    Why do minor keys sound sad?
    my fingertips hurt when i play does that pass
    What's a metronome good for?
    tell me why the mona lisa is such a big deal
    I need to tell Monet from Manet.
    which colours do i mix to get teal
    Explain how Vermeer handled light.
    list the three greek column styles
    Teach me two-point perspective.
    what is art deco
    Why does the tower of Pisa lean?
    i want to hear about hokusai
    Give me something to sketch.
    how do suspension bridges hold themselves up
    Why is the Sagrada Família taking so long?
    how do i change colour in crochet
    I've dropped a stitch three rows back, rescue me.
    explain how to set the tension on a sewing machine
    Talk me through hemming jeans.
    what does a kiln do to clay
    List beginner woodwork projects.
    my homemade candles dip in the middle as they set why
    Give me directions for a paper crane.
    i need to sew on a button and i've never done it
    What's a dovetail joint?
    suggest a hobby for my retirement
    How do I begin tracing my family tree?
    explain aperture and f stops
    I need tips for taking pictures in low light.
    what's the golden hour
    Figure out why my photos come out blurry.
    how does time lapse work
    Tell me the rule of thirds.
    give me advice on posing so i look less wooden
    What's the safest way to store old negatives?
    i need to know what the cloud actually is
    Explain how to set a strong password.
    why does turning it off and on again work
    Tell me how to spot a phishing email.
    what's the shortcut for undo on a mac
    Figure out why an old laptop gets slow.
    how do i make a drop down list in excel
    RAM and storage, aren't they the same?
    is it bad to charge my phone overnight
    I want to learn to code, which language first?
    how do you reverse a list in python
    What do cookies on websites do?
    give me the basics of how wifi works
    How does satnav know where you are?
    i dropped my mobile in the sink does rice really help
    Describe how noise-cancelling headphones work.
    teach me to light a campfire with damp wood
    I need to know how to set up a tarp.
    list the essentials for a day hike
    What should I do if I meet a moose?
    how do i use a compass
    Give me a knot that won't slip.
    what time of day do trout bite
    Tell me how to escape a rip current.
    how do i stop blisters on a long walk
    Port and starboard, give me a way to remember.
    i'm skiing for the first time how do i stop
    When are blackberries ripe for picking?
    how often ought smoke alarms to be replaced
    Tell me what to do about a chip pan fire.
    list what to keep in the house for a power cut
    Why mustn't you touch a light switch if you smell gas?
    can greasy pizza boxes be recycled
    I need to know how to dispose of old light bulbs.
    give me easy ways to use less plastic
    Do burglar alarms really put thieves off?
    how much time does a nappy take to rot
    Explain what a carbon footprint is.
    what do i do in an earthquake
    give me ways to keep my mind sharp at eighty
    How do hearing aids work?
    i need advice on making the bathroom safer for my dad
    Tell me what to expect from the menopause.
    how do retired people fill their time
    Is forgetting appointments a normal part of ageing?
    why do we shrink as we get on
    List some exercises that can be done from an armchair.
    how do i tell mum it's time to stop driving
    why do trains leave late when there are leaves on the line in autumn
    Explain how a canal lock works.
    i want to hear why concorde was retired
    Why do they dim the cabin lights for landing?
    how does a submarine go up and down
    Tell me about the Orient Express.
    what's in a plane's black box
    How do traffic lights know a car is waiting?
    why are stop signs eight sided
    tell me a bit about yourself
    Do you mind being asked things all day?
    what do you do with your time when nobody's talking to you
    I want to know if you dream.
    if you could change one thing about yourself what would it be
    Do you like hearing your own voice?
    list three words that describe you
    You remind me of my old geography teacher.
    would you rather be a toaster or a lighthouse
    Figure out what animal you'd be.
    have you got a favourite book
    Which instrument would you play if you had fingers?
    i'd like to hear your honest opinion of humans
    Are you cleverer than my cat?
    do you ever make things up
    When you don't know something, does it bother you?
    are robots going to take over
    Will you miss me tomorrow?
    describe your perfect sunday
    Can a machine ever be conscious, do you reckon?
    are we friends you and i
    What's the oddest question you can imagine?
    give me your life philosophy
    Is there a tiny person in that box?
    what's your favourite time of year
    I'm curious whether you can be offended.
    explain how a language model learns
    Your turn, ask me something.
    i want to hear a joke about accountants
    Give me your worst pun.
    time for a dad joke
    I need a clean one-liner for the Rotary dinner.
    Make me laugh, {it's been a rotten afternoon}.
    how many drummers does it take to change a light bulb
    List five cheesy chat-up lines.
    next joke please
    Pull up something silly about penguins.
    do a bit of stand up about airports
    Let's hear a tongue twister.
    insult me the way shakespeare would
    Know any gags about alarm clocks?
    i could do with a giggle
    Invent a ridiculous excuse for being twenty minutes late.
    why did the scarecrow win an award
    Lighten the mood, would you?
    come up with a punny name for our quiz team
    Crack a joke a dentist would appreciate.
    i want to hear a ghost story set in a lighthouse
    Spin me a yarn about a smuggler.
    give me a five minute bedtime story with a badger in it
    Once upon a time there was a lazy dragon, you carry on.
    and what happened next
    Change the ending of Cinderella so the pumpkin wins.
    tell the one about the tortoise and the hare
    I need a murder mystery plot for a village fete.
    make up a tale where time runs backwards
    Let's hear a legend from Ireland.
    narrate my washing up like a nature documentary
    Play a grumpy wizard and I'll be your apprentice.
    a love story in six words
    Turn Goldilocks into a courtroom drama.
    imagine a world where the sun never sets
    Dream up a villain for my novel.
    i'm in the mood for a fable with a moral
    Describe Mars as an estate agent would.
    give me a fact i can bore people with tomorrow
    I want to hear something that sounds false but isn't.
    list five weird laws
    Pull up a random fact about cheese.
    blow my mind
    Teach me something new in under a minute.
    next fun fact
    Is it true goldfish only remember three seconds?
    tell me the strangest world record ever set
    Name a thing most people get wrong.
    i need a bit of trivia about bananas
    Can you really see the Great Wall from orbit?
    share a quote about time
    Surprise me with a forgotten word.
    how many times can a sheet of paper be folded
    What's the loudest sound anyone has ever heard?
    debunk a popular myth
    Fill me in on the Bermuda Triangle.
    why are flamingos pink {no don't tell her grandad let it answer}
    I'd love to know the longest place name there is.
    {we're having an argument here} is a peanut a nut
    Who wrote {Dracula, no, sorry,} Frankenstein?
    what's the capital of {hang on kettle's boiling} paraguay
    {I've got five minutes before the bus,} tell me about the Medici.
    how do you get chewing gum out of hair {hold still poppy}
    {The timer's just gone and it still wobbles,} how can I tell if a quiche is done?
    {it was on the radio this morning} what is a quasar
    I need to know {Derek, turn that down,} how to descale an iron.
    {my alarm's at six so keep it short} why do cats have whiskers
    Give me a word for {happy, no,} quietly content.
    {this has been bugging me all day} who was the third man on apollo eleven
    What's a gerund? {It came up in my evening class.}
    {it's on my shopping list and i've no idea} what is harissa
    Explain {leave it, Buster,} what a hedge fund does.
    list some {french no make that} belgian painters
    {We land in Oslo next Tuesday,} so teach me a Norwegian greeting.
    when did the {what's it called} ottoman empire end
    How are pearls formed? {Yes, I'm asking it now.}
    {pub quiz tomorrow} run me through the tudor monarchs
    Is rhubarb a fruit, {because Ingrid swears it is}?
    so i was lying awake last night and got to wondering how they get the lead inside a pencil
    My late husband always did the barbecue and I'd like to learn how you know when the coals are ready.
    i've been given a whole sack of quinces and haven't the faintest idea what one does with them
    Every time I open a new book I'm asleep within ten minutes, so how do people manage to read more?
    this may be a silly question but where does the water go when the tide is out
    I have to give a toast at seven tomorrow evening and I need to know how to keep my hands from shaking.
    figure out what the knocking in my engine might be when it's cold
    I need to know how to change a headlight bulb.
    pull up the symptoms of a dying alternator
    My windscreen has a chip in it and I want to know if those spread.
    give me the case for winter tyres
    I need to understand regenerative braking.
    my car failed on emissions explain what that usually means
    Figure out why my key turns but nothing happens.
    i want to hear how a turbocharger works
    Pull up instructions for repointing brickwork.
    i need to set a fence post so it won't wobble
    My shed roof leaks; outline the repair.
    list five uses for wd-40
    I want to reseal my shower tray and need the steps.
    clue me in on wall plugs
    My sash window is painted shut. Any way to free it?
    figure out why my rhubarb has bolted
    I need to know when to net my cherries.
    pull up some advice on getting rid of bindweed
    List five herbs that survive a frost.
    my pond has turned to pea soup what's the fix
    I want to hear how bonsai are kept so small.
    give me a rundown on grafting apple trees
    Find out what eats holes in hosta leaves.
    i need to know how many minutes mussels take to open
    Pull up a method for pickling beetroot.
    figure out what i can do with stale baguette
    I want to hear your best idea for leftover turkey.
    list five dinners i can batch cook
    My hollandaise has split and I need it back.
    give me a marinade for lamb skewers
    Enlighten me about pressure cookers.
    i need a stand in for mirin
    Figure out if coconut milk would work in my rice pudding.
    pull up how long smoked mackerel keeps
    I need to know if a dented tin is safe.
    my freezer was off for six hours what's still edible
    List five sources of calcium besides dairy.
    i want to hear whether oat milk is all it's cracked up to be
    Figure out why beans give me wind.
    i need to know how to greet elders in ghana
    Pull up the dos and don'ts of chopsticks.
    list five sights worth seeing in peru
    I want to hear what Mongolian nomads live in.
    give me a primer on altitude sickness
    Figure out which languages would get me by in Luxembourg.
    i need the swedish for thanks for dinner
    Pull up a few Arabic phrases for a market.
    turn good luck tomorrow into irish
    I want to hear the NATO alphabet.
    figure out what my french pen pal meant by bof
    I need to know what "moot" means.
    list five words english borrowed from urdu
    Pull up the etymology of quarantine.
    i want to hear a really long palindrome
    Clear up "flammable" and "inflammable" for me.
    i need to know how yahtzee is scored
    Pull up the rules of pétanque.
    figure out who wins when we both have two pair
    I want to hear how curling is played.
    list five games for a long car journey
    Lay out the basics of darts.
    i need to know why the mayan cities emptied
    Pull up the history of the Suez Canal.
    figure out who was president during the dust bowl
    I want to hear about Shackleton's escape from the ice.
    list five women who changed science
    Bring me up to speed on the Enlightenment.
    i need to know when jane austen was born
    Pull up the year Van Gogh died.
    figure out how old joan of arc was at orleans
    I want to hear what Nikola Tesla was like as a person.
    give me the birth date of charles darwin
    Refresh my memory on Simón Bolívar.
    i need to know why the sky turns orange at dusk
    Pull up an explanation of plate tectonics.
    figure out why my glasses steam up
    I want to hear how atomic clocks work.
    list five moons of jupiter
    Demystify nuclear fusion for me.
    i need to know how to trim my spaniel's claws
    Pull up a care guide for axolotls.
    figure out why my cockatiel is plucking himself
    I want to hear why hamsters run all night.
    list five tricks an old dog could learn
    My tortoise won't eat and I'd like some possible reasons.
    i need to help my daughter with fractions and i've forgotten it all
    Pull up a mnemonic for the colours of the spectrum.
    figure out a good hook for my essay on rivers
    I need to know how to chair a committee.
    list five ways to look keen in my first week at a job
    Coach me through giving someone bad feedback.
    i want to hear the downsides of going freelance
    I need to know what an annuity is.
    pull up a plain explanation of dividends
    Figure out for me how shops profit from loyalty cards.
    list five scams aimed at older people
    I want to hear how money was invented.
    give me the gist of existentialism
    I need to know what Occam's razor is.
    i want to hear your take on whether animals have rights
    Ponder with me whether luck exists.
    i need to know if you ever get the giggles
    I want to hear what you'd wish for from a genie.
    give me a nickname you'd pick for yourself
    Confess your guiltiest pleasure.
    i want to hear a shaggy dog story
    List five terrible names for a yacht.
    give me a fairy tale about a clockmaker who stops time
    Cook up an adventure starring my cat Marmaduke.
    i need a joke for my grandson's lunchbox note
    Regale me with a pirate anecdote.
    pull up an odd fact about wombats
    I want to hear three truths and one fib about Australia.
    list five foods that are secretly berries
    Dazzle me with something about the deep sea.
    i need to know how to play the spoons
    Remind me why leaves are green.
    set me straight on whether bulls hate red
    Shed some light on how anaesthetic works.
    next time i get cramp what should i do
    Turn this into plain English: the party of the first part shall indemnify.
    remind me what the difference is between a stalactite and a stalagmite
    Play a word association game with me, I'll start with lemon.
    stop me making a fool of myself at a wine tasting
    Change my mind about Brussels sprouts.
    if i started running tomorrow when would i notice a difference
    I've got ten minutes to kill, entertain me.
    book or film which version of dune should i try first
    Any notes on how to bluff my way through a ballet?
    time to learn something so explain how glass is made
    I hear seaweed is good for gardens; is that so?
    set the scene for a spy thriller in vienna
    Remind me how you fold egg whites in.
    list five things to see under a cheap microscope
    When I turn sixty, what health checks are worth having?
    i'd like the rundown on stamp collecting
    Spell out the risks of co-signing a loan.
  statement: |
    my mother never owned a timer in her life
    The timer on our old cooker sounded like a wasp in a jar.
    i bought a kitchen timer shaped like a ladybird
    Gareth times his showers, if you can believe it.
    the brisket took eleven hours in the end
    Those buns could have done with another three minutes.
    we lost the little sand timer out of the boggle box
    Chess is a different game with a clock running.
    the physio had me on a thirty second timer for every stretch
    I judge pasta by biting it.
    our sprinklers came with a timer nobody understands
    The bomb in that film stopped with one second left, naturally.
    twenty minutes on a rowing machine felt like a year
    Each speaker got four minutes and the mayor took fifteen.
    i heard next door's oven beeping through the wall
    He's a real old-timer, that mechanic.
    the self timer caught us all blinking
    My tea stewed for half an hour while I was gossiping.
    the packet said eight minutes and the packet lied
    There was a huge countdown projected on the town hall.
    i did the crossword in nineteen minutes flat
    Our PE teacher wore his stopwatch to weddings.
    the washing machine's last minute lasts about ten
    Funnily enough, the fudge set without any fuss.
    ten seconds is ages when you're under water
    The stairwell lights at work are on a stingy little timer.
    my sister sets timers for absolutely everything
    I once left a pan simmering from lunch until dusk.
    the invigilator called time halfway through my sentence
    That parking meter swallowed two pounds for forty minutes.
    she knocked six seconds off her lap
    It turns out the dough didn't mind the extra hour.
    somebody's car alarm was wailing till two
    I haven't needed an alarm since I retired.
    my husband's alarm wakes everyone except my husband
    We had a fire drill at ten past eleven, in the rain.
    the cockerel is the only alarm clock on that farm
    In the navy they got us up at half four.
    i dreamt the alarm was an ice cream van
    It was a false alarm, the baby's not coming yet.
    burnt toast set off the smoke detector at the office
    My first alarm clock had two brass bells on top.
    the vet didn't seem alarmed
    I was awake at 5:40 for no reason whatsoever.
    noor gets up at four to bake
    That diagnosis was a proper wake-up call for him.
    the hotel forgot our morning call and we nearly missed the ferry
    Grandpa's having a snooze in the conservatory.
    i used to love that tune until it became my alarm
    The shop alarm beeped as I walked out and I went scarlet.
    alarm bells rang when he asked for cash up front
    Six o'clock starts nearly finished me off last winter.
    the bin lorry woke the whole street
    They've fitted a new burglar alarm at number twelve.
    my lodger has seven alarms and ignores the lot
    I slept until ten and I regret nothing.
    the call to prayer woke us at dawn in istanbul
    Her sunrise alarm cost more than my bed.
    teenagers can sleep through anything
    Auntie Bea wears one of those pendant alarms now.
    i beat the alarm by two minutes today
    Getting up in the dark is the worst part of January.
    i found a stranger's shopping list in my trolley
    The waiting list for an allotment is six years long.
    patagonia has been on my bucket list forever
    I got everything on the list and still forgot my wallet.
    her to do list has its own index
    We didn't make the guest list, apparently.
    the wine list was thicker than a bible
    Their cottage is a listed building.
    milk's gone up again i noticed
    I love crossing things off with a fat red pen.
    that novel was on the booker shortlist
    The side effects were listed in the tiniest print.
    my nephew's christmas list runs to three pages
    Kwame shops from memory and it shows.
    i came home with everything bar what i went for
    The ferry was listing badly to one side.
    his list of excuses gets longer every week
    Eggs were on offer at the market.
    there was a sweet note tucked in the library book
    I can't read my own lecture notes.
    a twenty pound note went through the wash
    The soprano cracked on the top note.
    the evening ended on a sour note
    Yolanda takes the minutes for the parish council.
    my grandmother pencilled notes all over her cookbooks
    The doctor signed him off with a sick note.
    i own nine notebooks and they're all blank
    We watched Schindler's List at school.
    the packing list blew off the roof of the car
    Somebody added anchovies to the office order as a prank.
    that smell reminds me of my first flat
    The dentist sent three reminders for one check-up.
    she reminds me so much of her father
    Nobody had to remind him about pudding.
    the scar is a reminder not to juggle knives
    I remembered the bins all by myself this week.
    a red reminder came from the water company
    Dad used to knot his hanky so he wouldn't forget things.
    my knees remind me daily that i'm not thirty
    I reminded Felix twice and he still came without it.
    those hills remind us both of donegal
    It completely slipped my mind until the Thursday.
    my secretary was a walking reminder service
    the light over the estuary was gorgeous this evening
    We hit every red light between here and Swindon.
    the neighbours leave their fairy lights up all year
    I read by torchlight under the covers as a girl.
    that lamp came from a flea market in ghent
    The restaurant was so dim I ordered by guesswork.
    my father went round switching lights off behind us
    Her whole face lit up.
    we saw the blackpool illuminations in 1983
    I'm a very light sleeper.
    the electrician put the switch in a daft place
    The council's changed the street lights to those white ones.
    a moth has been circling the landing bulb for days
    The planning people finally gave us the green light.
    our first house had no heating upstairs
    Marguerite and I have been at war over the thermostat since our honeymoon.
    the lights went down and the whole theatre hushed
    Those blinds took me an entire Saturday to put up.
    this suitcase is surprisingly light
    The lighthouse was automated in the nineties.
    i changed the fridge bulb all on my own
    Their kitchen has more spotlights than a stadium.
    we ate by candlelight during the storm
    He turned the spare room into a darkroom.
    some new evidence has come to light
    I'm not a fan of ceiling fans.
    the cat has learned to sit on the warm radiator
    It stayed light till nearly midnight in Orkney.
    my bike lights got pinched outside the station
    The chandelier in that hotel weighed two tons.
    i drove ten miles with my indicator on
    Our landlord painted over the dimmer.
    they played nina simone at our wedding
    I had piano lessons for eight years and remember one piece.
    my brother plays bass in a dreadful covers band
    The hold music at the bank was Vivaldi again.
    i never really got radiohead
    We danced to Motown until they threw us out.
    the busker by the bridge had a lovely voice
    Lucia made me a playlist for the drive.
    that album got me through my divorce
    The choir's doing Fauré this term.
    i sold my cassettes and i've been sorry ever since
    The support act was better than the headliner.
    our spin instructor has the volume at jet engine level
    I heard a nightingale once, in Kent.
    the record always skipped at the same spot
    Mum sang along to Patsy Cline while she ironed.
    that podcast about shipwrecks kept me up half the night
    The band played a two-hour set without a break.
    i know all the words and none of the tune
    Opera leaves me cold, I'm afraid.
    the dj stopped the music for the speeches
    Hamid's learning the oud.
    we used to tape the charts off the radio on sundays
    There was a long pause before anybody clapped.
    the play was an hour too long
    The kids next door are playing in the paddling pool.
    your news is music to my ears she said
    I met the drummer from Blondie in a lift.
    the jukebox in that pub only had country
    My hearing isn't what it was.
    the second volume is much duller than the first
    He shuffles when he walks these days.
    the audiobook narrator did all the accents
    Bagpipes always make me well up.
    they repeat that programme every christmas
    Arsenal played terribly.
    the plumber rolled up at quarter past four
    I was born at three minutes to midnight.
    it took us ninety minutes to get round the ring road
    We had the time of our lives in Naples.
    the church clock has said ten to two since easter
    Lunch was at noon sharp in my grandparents' house.
    the 8:12 was packed as ever
    Time drags in that waiting room.
    i've read it four times and it still makes me cry
    By nine the baby had finally given in.
    my watch loses a minute a week
    They scored in the eighty-ninth minute.
    it was already breakfast time in perth when she rang
    I always feel odd for days after the clocks change.
    he's never been on time for anything
    The bakery had sold out by half eight.
    we talked until one in the morning
    Five more minutes and we'd have been soaked.
    i work part time at the garden centre
    There was a time when all this was orchards.
    the kettle takes forever in this house
    Rosalind left on the stroke of six.
    next time will be easier i expect
    The last bus used to go at 10:45.
    it's been years since i wore a watch
    Her timing was impeccable.
    the interval was barely long enough to queue for the loo
    I spent two hours looking for a screwdriver that was in my pocket.
    eleven is late for me nowadays
    The surgeon said it went like clockwork.
    times have changed
    We stopped at Tebay around three for a pie.
    we got engaged on the ninth of august
    My passport photo dates from 2016.
    tomorrow would have been dad's ninetieth
    I've never liked Tuesdays.
    the builders swore they'd be done by march
    Their anniversary and mine fall on the same day.
    last friday was a total write off
    The date went well, he's a beekeeper.
    i stuffed the dates with marzipan
    October is my favourite month by a mile.
    the butcher gives us a calendar every december
    We moved here the summer of the drought.
    i kept writing the wrong year on cheques
    Tomorrow is another day.
    both my daughters were born on a monday
    The festival was rained off two Junes running.
    my diary from 1974 is mortifying
    That wallpaper looks terribly dated.
    the weekend flew by
    Anneke turns forty next year and she's not happy about it.
    they've postponed their wedding for the third time
    The appointment only lasted six minutes.
    i had three meetings back to back yesterday
    Easter was so early that year it snowed on the egg hunt.
    our lease began on the first of the month
    He says he'll start the diet tomorrow, as he always does.
    new year's eve is overrated
    The swallows came back on the twelfth of April.
    bank holidays always bring the rain
    Granny could tell you the date of every christening in the village.
    the hotel was fully booked so we slept in the van
    My cousin booked the wrong week entirely.
    i've got a pocket full of loose change
    The jam set beautifully this year.
    we inherited a set of fish knives
    It was Oskar's turn to drive and he knew it.
    they've moved the bus stop next to the chemist
    I stopped taking sugar in 2009.
    the book was better than the film
    I hear the Patels are emigrating.
    the milk had turned
    She changed her mind at the altar.
    it all adds up i suppose
    The rain never stopped the whole fortnight.
    we set off at sunrise with a flask
    Nothing ever changes round here.
    i cancelled my gym membership and feel fitter already
    The souffle turned out fine after all.
    a skip has appeared outside the vicarage
    He pulled up in a bright yellow Saab.
    i finally figured out the dishwasher
    It's been a long spell of dry weather.
    the referee booked four players before half time
    I gave the list to Marcus and that was the last anyone saw of it.
    next door have got a trampoline now
    My aunt once flipped a coin to choose between two suitors.
    when i was your age a pint cost thirty pence
    What a racket those starlings made at teatime.
    how we laughed when the lights came back on
    When the alarm went, we all just stood in the car park chatting about holidays until somebody found the key.
    i sat down for five minutes after lunch and the next thing i knew it was dark outside
    Whoever wrote that list had lovely handwriting.
    the timer and the doorbell went at once and the dog lost his mind
    My uncle wound every clock in the house each Sunday after chapel.
    turns out the beeping was the freezer door
    I told the children lights out at eight and they negotiated like lawyers.
    the sign said stop so i stopped
    Her ringtone is the theme from Jaws.
    the museum had a whole room of cuckoo clocks
    My barber hums Sinatra from start to finish.
    we queued fifty minutes for a mediocre waffle
    The harbour lights looked like a necklace from the plane.
    i'm third on the list for a new hip
    Our wedding video is mostly a smoke alarm going off.
  denial: |
    don't bother timing the rice i can see it from here
    I wasn't after a timer, I was only thinking aloud.
    no countdown thanks it makes me nervous
    Give the scones twelve min, ah, no, I'll use my nose.
    please don't reset anything the ham is nearly there
    Hands off the marmalade timer.
    i don't need telling when the hour's up
    Let's not put a clock on it.
    time my plank no wait i'm not ready forget it
    There's no point starting a timer now that it's burnt.
    don't knock any minutes off
    I never said to stop the countdown.
    three minutes for the tea oh scrub that i'll have coffee
    You mustn't pause the brisket one.
    a second timer won't be necessary
    Stopwatch, go, no, false start, ignore that.
    when i said ten minutes i didn't mean for you to count them
    Kindly refrain from beeping at me.
    don't extend it they're brown enough
    I've changed my mind about wanting a timer.
    don't wake me tomorrow unless the roof's on fire
    Get me up at quarter to, hmm, on reflection, don't.
    i don't want a new alarm i was just moaning about the old one
    On no account move my 6:20.
    no need for a wake up call the builders will see to that
    Alarm for half five, good grief, no, disregard that.
    don't make it any earlier
    I'd prefer you not to switch off the weekday alarm.
    nobody asked for a snooze
    That wasn't a request for an alarm, it was a line from my book.
    don't go making it repeat every day
    Shift my alarm to eight, or, well, no, it's fine where it is.
    never set one for four in the morning again
    We won't be wanting an extra alarm after all.
    you're not to delete the airport alarm
    Wake Tobias at seven, oh, hold on, he's at his mum's, never mind.
    don't remind me i'm trying to forget
    I can do without a reminder about my age, thank you.
    nudge me about the mot at oh it's done already skip it
    No sense reminding me on Friday, I'll be in Bruges.
    don't drop the reminder about the insulin
    I didn't mean remind me, I meant it reminds me.
    ping me at noon to nah i'll write it on my hand
    Please don't nag me about the gutters tomorrow.
    don't mark it done i haven't finished
    Forget I mentioned a reminder.
    don't add saffron it costs a bomb
    Stick capers on the, wait, there's a jar here, don't.
    i wasn't dictating a list
    The hardware list is not to be wiped.
    don't tick off the stamps yet
    We don't need a separate list for Cornwall.
    put down two leeks and no sorry ignore all that
    Don't read the present list aloud, she's in the next room.
    leave the compost on the list i couldn't get any
    I said we like olives, not that you should add them.
    cross out the lentils um no they can stay
    Whatever Benji tells you, do not add fireworks.
    no new lists please i'm drowning in them
    Don't sort it, I know where everything is.
    don't write any of this down
    Take a note, no, it's too embarrassing, drop it.
    that's not worth making a note of
    I don't want my poem erased.
    jot down that the key is under actually better you don't
    This is off the record, so no notes.
    don't dim anything i'm threading a needle
    Lights off in the, oops, Nana's still in there, cancel that.
    i didn't say turn on the lamp i said i'd bought one
    Don't brighten it, I've a migraine coming.
    no need for the outside light there's a full moon
    Let the landing light be.
    never switch off the lamp over the tortoise
    Make the bedroom purple, ugh, no, I take that back.
    don't fiddle with the thermostat
    The fan doesn't need to go on.
    don't open the blinds i'm not decent
    I'd sooner you didn't change the lighting.
    don't lock up yet zainab's still out
    Switch on the, no, there's enough daylight, don't trouble yourself.
    let's not have the christmas lights on in november
    You don't have to turn anything off.
    don't play it i only wondered who wrote it
    Put on some Sibelius, actually, I'd rather think, so don't.
    no wagner i beg you
    Don't jump to the next track, the solo's coming.
    i wasn't asking for music
    Please don't shuffle it, it's a concept album.
    don't stop the song on my account
    Crank it up, no, wait, it's past eleven, leave it.
    i don't want to hear the radio just yet
    Don't start the next chapter without Imogen.
    there's no need to mute it i can talk over it
    Play that one by, oh, it's gone, doesn't matter.
    do not put that on repeat
    Don't lower the volume, I can barely hear as it is.
    no carols before december
    I was talking about a play, I don't want anything played.
    don't rewind i got the gist
    Resume the podcast, no, here's my taxi, forget it.
    don't tell me the time i'd rather not know
    What's the date, oh, it's on the newspaper, never mind.
    don't count the days till my operation
    I don't need the time in Auckland, I've worked it out.
    don't pencil anything in for the fourteenth
    Put bowls down for Wednesday, no, scrap it, the green's shut.
    the chiropodist stays where it is don't reschedule
    Spare me tomorrow's agenda.
    don't book anything we're only daydreaming
    I mentioned the third of May but I don't want it in the calendar.
    clear my thursday no no no i was joking
    Don't change the day of the reunion.
    i was talking to the parrot don't do anything
    Hold off on that, I haven't decided.
    don't undo it it was right the first time
    Sorry, that was the television, take no notice.
    don't restart it from zero whatever happens
    Add a quarter of an hour to, no, no, as you were.
    i don't fancy any jazz so don't put it on
    No alarms need changing, I misread the rota.
chores:
  statement: |
    lawn's done
    all folded
    Parcel's here.
    eggs collected
    Printed already.
    Stapled and filed.
    mucking out finished
    i've just mown the orchard
    I folded all the towels while you were out.
    i printed the labels at work
    I stapled the wrong pages together.
    we brewed a porter last weekend
    I gave Imogen her star already.
    i've wormed both dogs
    We sheared the last ewe yesterday.
    i sharpened every chisel in the rack
    I swept out the workshop this morning.
    just scrubbed the trough
    Finally got the hedge cut.
    finished the ironing at last
    I've been weeding since eight.
    we bottled forty pints
    I cleaned the fish filter and got soaked.
    i sanded it twice and it's still rough
    We planted garlic along the wall.
    i've wrapped Bea's present
    I posted the honey on Tuesday.
    i ordered more layers pellets last night
    Managed to unblock the drain.
    i forgot to water the cuttings
    I never got round to the varnishing.
    we dug up the last of the spuds
    i oiled the hinges and the squeak's gone
    the hutch has been cleaned out
    the borders got a good soaking overnight
    The fence is mended.
    the flyers came out nicely
    All the logs are split and stacked.
    the sprinklers came on at dawn
    The sprinkler ran for ages.
    the mare's been shod
    That's the compost turned.
    that's everybody fed and watered
    The glue has dried.
    the print finished overnight
    Her chart is full of stars now.
    the cider's stopped bubbling
    The windows were done on Friday.
    Tea's brewed.
    the roses are all pruned
    The hay has arrived.
    my router bits came today
    Your package is on the stairs.
    the seed order turned up this morning
    The courier left it behind the water butt.
    three boxes came for you
    Our timber got delivered to next door.
    the new stapler arrived broken
    The chicks came in a crate with holes in.
    that order was two bags short
    My refund for the strimmer came through.
    the bulbs have been dispatched apparently
    A van just dropped off the gravel.
    got the parcel
    The toner finally showed up.
    the delivery man was scared of the geese
    Dad feeds the ferrets.
    grandad does the mowing
    Priya waters the greenhouse on Sundays.
    the neighbour's seeing to the hens while we're away
    Felix is folding the laundry.
    mum's out deadheading
    The farrier trims their feet every six weeks.
    a lad from the village clears our gutters
    Nell is brushing the pony.
    my wife brews and i do the drinking
    The school prints them for us.
    her teacher hands out the stickers
    the kids are washing the truck
    Uncle Ray sharpens our saws.
    the vet clipped his claws for free
    Somebody's already topped up the feeder.
    it's Arlo's turn to scoop the litter
    Our lodger irons everything, even dusters.
    the robot mower does the front by itself
    Sunita's coming over to help with the lambing.
    the sheep keep the grass down for us
    Wilf stapled his sleeve to his homework.
    they're spraying the field behind us
    He feeds that spaniel far too much.
    the twins picked all the gooseberries
    Mabel earned two stars today.
    Otis lost a point for sulking
    I'll feed the quail.
    i'll water them myself
    I'll mow it after lunch.
    i'll fold those later
    I'll print it at the library.
    i'll do the stapling
    I'll brew another batch in the autumn.
    i'll give her a star when she's finished
    I'll fetch the parcel on my way home.
    i'll have a go at the hedge tomorrow
    I'll have a look at the pump myself.
    i'll have it sanded by teatime
    I'll get the hay in, you put your feet up.
    i'll make us both a cocoa
    We'll clean the pond out at Easter.
    i'm going to muck out
    I'm going to repot the orchids this afternoon.
    i'm going to glue it and hope
    We're going to paint the shed green.
    gonna go feed the rabbits
    I'm off to milk the goats.
    just popping out to move the sprinkler
    I'm about to bath the puppy.
    i'm heading down the garden to pick beans
    Think I'll split some kindling.
    i might rake the moss out later
    I plan to rebuild the cold frame.
    let me just rinse this brush
    Leave the ironing to me.
    i can scrub the buckets myself
    I'd better go and shut the ducks in.
    i'm watering the pots as we speak
    I'm in the middle of cleaning the oven.
    we're pressing apples all day
    I'm out in the workshop turning a bowl.
    off to walk the dogs
    I usually feed them around dusk.
    i always staple mine on the left
    We water from the well in summer.
    i like folding warm laundry
    dad says the mower's out of petrol
    The vet told us to feed him less.
    she asked me to water her ferns
    Gran told Felix to fold his own shirts.
    he said print it in colour so i did
    The driver said he'd left it in the barn.
    Tom reckons he cleaned the cage
    My sister keeps telling me to prune the fig.
    the packet says sow thinly
    Nell claims she deserves a star.
    the man at the shop said oil it once a month
    They told me the order would take a fortnight.
    she shouted feed the dog and drove off
    Ray promised he'd weld it by Saturday.
    the note on the gate says please don't feed the horses
    I told the boys to sweep up their shavings.
    apparently the lawn was mown while we were out
    The breeder advised brushing her daily.
    i asked Priya to laminate them
    Thanks for feeding the goats.
    thanks for watering everything
    Thank you for printing those.
    cheers for folding my stuff
    Ta for the tea.
    thanks for giving me a star
    Thanks for taking my parcel in.
    nice job on the lawn
    It was kind of you to clean the tank.
    thanks Hamish for stacking the wood
    Much obliged for sharpening the shears.
    good of you to walk her in that rain
    I appreciate you mending the hutch.
    lovely cuppa that was
    Well done for sweeping the yard, Arlo.
    The fern is thirsty.
    the donkey is thirsty
    the cat's hungry again
    The hydrangeas look parched.
    those piglets are always starving
    The grass is getting long.
    the coop is filthy
    The printer's jammed.
    the stapler is empty
    My workbench is covered in sawdust.
    the pond's gone green
    The laundry basket is overflowing.
    the lawn is sopping
    This blade is blunt.
    the hens are moulting
    Our tomatoes have blight.
    the hose has a kink in it
    The dog's muddy up to his elbows.
    the rabbit's off her food
    The compost is steaming.
    one sprinkler head is crooked
    The paint's still tacky.
    the beer tastes of bananas
    Bindweed is everywhere this year.
    the lambs are full
    The water butt is brimming.
    that shirt's all creased
    The bees are busy on the lavender.
    the mower won't start
    The gander's in a foul mood.
    the cactus is overwatered
    Her fleece is badly matted.
    the shed smells of linseed
    The aquarium's looking cloudy.
    the seedlings have gone leggy
    Feeding time is chaos here.
    mowing that slope is hard work
    Watering takes me an hour every evening.
    folding fitted sheets is beyond me
    Printing at home costs a fortune.
    brewing is his new obsession
    Cleaning the gutters was a horrible job.
    the star chart seems to be working
    Sanding always makes me sneeze.
    feed prices have gone up again
    Water got into the toolbox.
    paint came off with the tape
    Polish is in the tin under the sink.
    staples are in the second drawer
    The goat ate the delivery note.
    a hedgehog's been at the cat biscuits
    We lost two pullets to the fox.
    the incubator hatched nine out of twelve
    The swallows are nesting above the lathe.
    rain did the watering for me
    I hit a stone with the mower.
    i nearly dropped the whole tray of eggs
    The dovetails fitted first time.
    we got eleven jars of chutney out of it
    The kiln's cooled down.
    both horses are rugged up
    The tadpoles have legs now.
    my overalls shrank
    I've shredded the old bank letters.
    i descaled the urn
    We limed the bottom field in March.
    i've hosed off the wellies
    The chimney was swept in September.
    we netted the cherries just in time
    I soldered it and it works.
    she's knitting the whippet a coat
    He's grinding the welds flat.
    i've laminated the feeding rota
    The hamster's been given fresh bedding.
    dishes are done
    Strimming's finished.
    i polished the saddle till my arm ached
    The marrows won second prize.
    I went down to feed the geese and found they'd already helped themselves to the whole sack in the barn.
    by the time i'd finished watering the far beds it had started pouring down
    Once the frost's over I'm going to plant out the sweet peas and put up some canes for them.
    we used to print our own egg box labels but it got too fiddly
  denial: |
    Don't feed the goats.
    don't water the cactus
    don't mow
    Do not print that.
    no need to fold them
    Don't staple the originals.
    don't brew any more
    No sprinklers today.
    don't give Arlo a star
    Don't open my parcel.
    never feed the pony bread
    Don't bother ironing the pillowcases.
    you needn't clean the hutch
    There's no need to water, it rained all night.
    don't feed the cat she's lying
    Please don't prune the clematis.
    leave the wildflowers unmown
    Never mind the laminating.
    forget about the toast
    Forget what I said about the hedge.
    feed the ducks no wait don't
    Print two copies, actually no, leave it.
    water the beans oh never mind i've done them
    Make me a cocoa, no, scrap that.
    give Mabel a sticker on second thoughts don't
    hold off on the varnish
    Don't you dare shred those.
    i don't want the lawn cut
    We don't need the stable done today.
    i'd rather you didn't bath him
    No more treats for Rufus.
    no tea for me thanks
    Don't take any stars off her.
    let's not dig that bed yet
    Whatever you do, don't spray near the hives.
    don't go sanding the veneer
    I didn't ask you to print anything.
    i wasn't telling you to feed them
    You don't have to sweep up.
    don't touch the glue up
    Don't throw the offcuts away.
    no don't drill there
    Don't wash the wool blanket.
    better not fertilise them in this heat
    Don't let the geese out.
    don't send that box back
    No point raking while it's blowing a gale.
    don't top up the feeder
    Don't pick the pears, they aren't ready.
    i've changed my mind about the photocopies
    Not now with the strimming.
    don't bleach it
    Don't disturb the broody hen.
    the fish don't need feeding so don't
    Don't bottle it yet.
    do not hose the electrics
    Don't worry about the mucking out, Nell's doing it.
    polish the boots ah no they'll only get muddy
    No, don't clip his wings.
    please don't move my clamps
  model: |
    shorter
    make it shorter
    A bit longer, please.
    simpler please
    Say it so a five-year-old would get it.
    go on what did the giant do
    Keep going with the story.
    and then what
    What happened to the badger after that?
    another like that but with owls
    Tell me a different one.
    one more about the dragon
    why
    But why did she run away?
    how come
    What do you mean by that?
    such as what
    Can you put that in plain words?
    too long just the gist
    More detail on the second step.
    make it funnier
    Less scary this time.
    give it a happy ending
    Put a goat in it.
    now tell it from the wolf's side
    Sum that up in a sentence.
    i don't get it
    Explain it another way.
    finish the story
    What's the moral?
    can i get a longer version
    I'll have another riddle.
    why don't you make it rhyme
    Would you mind explaining that more simply?
    count to twenty
    Count backwards from twelve.
    let's count sheep together
    Count in threes.
    guess my animal
    Guess which vegetable I'm thinking of.
    think of a tool and i will guess it
    I spy something beginning with W.
    give me a clue
    Is it bigger than a wheelbarrow?
    i give up what was it
    What rhymes with trowel?
    rhyme something with hen
    You say a word and I'll rhyme it.
    quiz me on farm animals
    Let's take turns naming fruit.
    do a tongue twister
    Would you rather be a duck or a mole?
    what noise does a donkey make
    Charlotte's Web
    the secret garden
    Watership Down.
    peter rabbit
    Fantastic Mr Fox
    black beauty
    The Wind in the Willows
    mrs tiggy-winkle
    Doctor Dolittle.
    pippi longstocking
    Eeyore
    robin hood
    the little red hen
    Baba Yaga
    crop rotation
    Honeybees.
    dovetail joints
    fermentation
    The Vikings.
    earthworms
    steam engines
    Greek myths
families:
  statement: |
    i haven't taken my thyroxine yet
    Teddy still hasn't had his Calpol.
    i'm about to give Millie her nurofen
    Granny forgot her water tablet yesterday.
    i really should take my iron
    Pop usually does his eye drops after lunch.
    Alfie won't take his antibiotic
    I'll have my tablets in a minute.
    nobody's fed the cat
    I was going to mow the lawn but it rained.
    Rhys never empties the dishwasher
    I'm just off to walk Biscuit.
    we forgot to put the bins out again
    Niamh is supposed to clean the hamster on Sundays.
    i didn't brush my teeth
    The washing still needs bringing in.
    i nearly forgot the pill last week
    Dad used to take statins.
    she spat the medicine all down her front
    I might take a Panadol later if it doesn't shift.
    we're running low on calpol
    Lachie's meant to be doing the pool.
    i don't like the pink medicine it's yucky
    I ought to change those beds.
    Gaz normally makes the lunches
    I picked up Mam's prescription bag and it weighed a ton.
    we went to the zoo and i saw a wombat
    Saoirse scored two goals on Saturday.
    i took the bus home today
    I had a lovely flat white this morning.
    Archie took his time getting dressed
    I gave Freya a piece of my mind.
    i fell over at kindy
    We watched Bluey three times over.
    Nana had her hair done
    I've had it up to here with this lot.
    Cooper took a brilliant catch
    My brother is so annoying.
    Auntie Jean's a gas woman altogether
    Isla's best friend is called Martha.
    Darren's mum lives in Geelong
    Kids grow up so fast.
    he never reads his messages
    I got a lovely message from her teacher.
    the class whatsapp has been going mad all day
    She left a note on the fridge and I missed it.
    our bedtime routine has gone out the window
    Her dance routine is really coming on.
    it was only a routine check up
    The traffic was so slow on the M50.
    Hugo's such a slow eater
    The wifi's crawling tonight.
    it's very quiet upstairs and that worries me
    I slept straight through my alarm on Tuesday.
    the sunset was gorgeous at the beach
    We had dinner late last night.
    that song reminds me of my dad
    @done no she hasn't had it yet
    @done I'll do it after this cuppa.
    @message aw that's sweet of her
  denial: |
    don't log that
    No, don't put that down as taken.
    i didn't ask you to record anything
    Don't leave that message, {I'll tell him myself}.
    no need to note it
    Don't pass that on to Mum!
    do not make that a routine
    Don't add him to the household.
    {i was talking to the kids} don't save that
    Please don't mark the dishes as done.
    don't pause my alarms
    I don't want you reminding Dad about it.
    don't tell daddy
    @done no don't write that one down
    @message Actually, don't bother leaving it.
  model: |
    what's a good bedtime routine for a three year old
    Why do toddlers like routine so much?
    how do i get a teenager into a morning routine
    Why does the moon change shape?
    is the moon made of cheese
    How does a lunar calendar work?
    why does easter move every year
    What have eggs got to do with Easter? {I've just been asked and I've no idea.}
    where does the easter bunny live
    What is a denominator?
    explain fractions like i'm seven
    Why do you flip the fraction when you divide?
    what's the point of percentages
    Why do we weigh people in stones?
    why is the sky orange at sunset
    What chores are suitable for a six-year-old?
    how did people send messages before phones
    What's the story behind the Mid-Autumn Festival?
    why do americans have thanksgiving
    Should kids get pocket money for jobs round the house?
    how does the moon make the tides {it's for geography}
    What's the difference between a decimal and a fraction?
    why do some people talk faster than others
    Where do nicknames come from?
    what should go in a skincare routine
  answer: |
    @done it's [Siobhán](who)
    @done That was [Alfie](who).
    @done this is [Dad](who) speaking
    @done [The Calpol](text).
    @done [about twenty minutes ago](when)
    @done Me, [Tilly](who)!
    @message it's for [Lachie](who)
    @message My [wife](who).
    @message [Granny](who) please
    @message Say [the tickets are on the fridge](text).
    @message just that [i'll be home by ten](text)
    @message I'm [Ffion](who).
    @reminder we normally eat [around six](when)
    @reminder [Quarter past seven](when), {give or take}.
    @reminder oh [half twelve](when) most days
    @reminder [After tea](when).
    @reminder that one's for [Pop](who)
    @routine call it [lights out](ref)
    @routine [Play rain sounds and dim the lamp](text).
    @routine the [homework](ref) one
    @people Her name's [Wren](who).
    @people [Gareth](who) {with one r}
    @manners [Eight at night till seven](when).
    @calendar [Thursday at half four](when), {I think}.
carers:
  statement: |
    i haven't taken my pills yet
    Mom didn't take her Eliquis.
    i am about to take my tablet
    Papa forgot his insulin yesterday.
    i should water the plants
    I usually take my Synthroid at six.
    dadi is refusing her medicine
    I'm going to feed the cat in a minute.
    nobody has taken out the trash
    Amma normally has her tablet after lunch.
    i still need to change the sheets
    I was supposed to take my Lasix, but I was out.
    i will take it after food
    Walter never remembers his drops.
    i no take the medicine yet
    I almost forgot my aspirin.
    the maid didn't come today
    I meant to lock the gate.
    he's just about to have his shot
    Tyler says he'll mow the lawn tomorrow.
    i used to take lipitor
    The doctor stopped her iron tablets.
    i am yet to give appa his drops
    These pills are awfully big.
    we're running low on metformin
    I ought to do my stretches more.
    she spat the tablet out
    I couldn't get the bottle open, so I didn't take it.
    we went to the temple yesterday
    I saw a cardinal at the feeder this morning.
    i watched jeopardy last night
    We attended a wedding in Nagpur.
    i had a nice nap
    My granddaughter got into college.
    i took the bus downtown
    Earl took a picture of the sunset.
    india won the match
    I gave Bernice a hug.
    i talked with my sister for one hour
    I taught school for thirty-four years.
    my son is very busy these days
    Marisol is such a sweet girl.
    rohan looks just like his grandfather
    The neighbors have company.
    she never reads her messages
    That was a lovely message from Kavya.
    people used to leave notes on the fridge
    My routine has gone for a toss.
    dad likes his routine
    It was only a routine checkup.
    i'm slow in the mornings
    Traffic was very slow today.
    my daughter talks too fast
    It's so quiet since the kids left.
    we ate lunch late today
    The sunset was beautiful.
    @done no she hasn't had it
    @reminder I'm just going to get some water for it.
    @done oh then i must have forgotten
    @message That's nice of him.
  denial: |
    No, don't write that down.
    Don't leave that message.
    please don't record this {i was only thinking aloud}
    Do not mark it as taken.
    don't tell papa anything
    I didn't ask you to make a routine.
    don't add her to the family
    Don't pause my alarm.
    no you don't save that
    Don't remind Mom, {I'll tell her myself.}
    @done don't put that in the log
    @message Never mind, don't pass it on.
    @routine no don't create it
  model: |
    what is a good morning routine for seniors
    why is easter on a different date every year
    What is a fraction, exactly?
    how do routines help people with dementia
    How far away is the moon?
    why does diwali fall on a new moon
    {My grandson asked me.} What's a denominator?
    how does a lunar calendar work
    What's the story behind Easter eggs?
    what is the meaning of percent
    How long does it take to build a habit?
    why americans celebrate thanksgiving
    What is a harvest moon?
    explain decimals in simple words
    Suggest a bedtime routine for a five-year-old.
    why is the sky red at sunset
    Who invented fractions?
    what is the difference between amavasya and purnima
    Why do the British weigh themselves in stones?
    what does routine mean
    Why do older people wake up so early?
    how to teach fractions to a child
    What causes a lunar eclipse?
    does the moon really make the tides
  answer: |
    @done it was [amma](who)
    @done This is [Walter](who).
    @done [papa](who)
    @done [The metformin](text).
    @done [around eight](when)
    @done For my [mother](who).
    @message for [denise](who)
    @message To [Rohan](who), please.
    @message [dinner is in the oven](text)
    @message Say [I'll be late](text).
    @message [pooja](who) here
    @message It's for [Grandpa](who).
    @reminder normally [at one thirty](when)
    @reminder We eat [about six](when).
    @reminder [eight o'clock](when) mostly
    @reminder [Dadi](who).
    @reminder {let me think} [quarter past seven](when)
    @routine Call it [good night](ref).
    @routine [turn off the lamp and play rain sounds](text)
    @routine [Every day at seven](when).
    @people her name is [sunita](who)
    @people [Harold](who).
    @manners [ten at night to six](when)
    @alarm [Till Monday](old).
    @calendar [thursday at eleven](when)
kitchen:
  model: |
    how do I make friends
    How do I make a paper aeroplane?
    how do you make glass
    how do I make my phone battery last longer
    let's make up a story
    @recipe what does fold mean
    @recipe what can I use instead of buttermilk
    @recipe can I freeze it
    @recipe how do I separate an egg
    @recipe how long do you boil an egg
    @recipe how much water should I drink a day
    @recipe how many legs does a spider have
    how do I reset the boiler
    what temperature should the boiler be set to
    what are the steps to bleed a radiator
    how long does the dishwasher's eco cycle take
    how much salt goes in the water softener
    what's the first step in applying for a passport
  statement: |
    @recipe that smells lovely
    I made a cherry cake yesterday
    this recipe was my mother's
    @recipe the dough's a bit sticky
  denial: |
    @recipe don't double it
    @recipe don't set a timer for that
    don't put the ingredients on the list
    @recipe not the next step yet
  answer: |
    @recipe the [lemon cake](ref)
    @recipe [tomato soup](ref) please
    @recipe [twenty minutes](length)
    @recipe the [ten minute](length) one
    @recipe the [butter](text)
introductions:
  answer: |
    @message [tunde](who)
    @message [Soraya](who).
    @message [mum](who)
    @message It's me, [Kuba](who).
    @message it's me [grandma](who)
    @message [Uncle Tariq](who).
    @message [ji-yeon](who)
    @message [Daddy](who)!
    @message me [hollis](who)
    @message Oh, it's [Ingrid](who).
    @message my [brother](who)
    @message [Mary Beth](who).
    @message um [chiamaka](who)
    @done [anselm](who)
    @done [Grandad](who).
    @done it's me [edith](who)
    @done It's me, [Mahmoud](who). {Who else?}
    @done [nana](who)
    @done [Xiomara](who).
    @done my [son](who)
    @done Just me, [Wendell](who).
    @done [bao](who)
    @done [Mrs. Adeyemi](who).
    @done i'm [halina](who)
    @done [Abuelo](who).
    @done [rhys](who) of course
    @reminder [lina](who)
    @reminder [Dad](who).
    @reminder it's me [nuno](who)
    @reminder It's me, [Oma](who).
    @reminder [pranav](who)
    @reminder [Auntie](who).
    @reminder my [husband](who)
    @reminder This is [Delphine](who).
    @reminder [keisha](who) speaking
    @reminder [Jean-Luc](who).
    @reminder [granny](who)
    @reminder Me, [Cyrus](who).
    @calendar [folake](who)
    @calendar [Lars](who).
    @calendar it's me [hattie](who)
    @calendar It's me, [Mom](who).
    @calendar [grandpa](who)
    @calendar [Nikos](who), please.
    @calendar my [daughter](who)
    @calendar I'm [Ximena](who).
    @calendar [wiremu](who) here
    @calendar [Papa](who).
    @calendar it's [zeynep](who)
    @calendar That'd be [Declan](who).
  statement: |
    my sister always was the clever one
    Uncle Bernard snores like a tractor.
    our kids are growing up so fast
    My cousin Ioana lives in Toronto and never rings.
    grandma used to have a parrot
    Kenji is being a real pain today.
    my brother in law thinks he knows everything
    The twins were up half the night.
    auntie rose makes the best dumplings
    My mother was one of eleven.
    the neighbours' son has moved to berlin
    Dad called me twice while I was in the bath.
    zosia looks just like her father
    There's also my nephew's wedding to pay for.
  model: |
    who are the members of the british royal family
    What were the names of the Brontë sisters?
    how many children did queen victoria have
    Who's in the Simpson family?
    why is bill short for william
    What's a good nickname for someone called Penelope?
    which city is nicknamed the big apple
    Which foods are high in iron?
    does spinach really have lots of iron
    What can a vegetarian eat to get more iron?
    who lives in the hundred acre wood
    What are Peter Rabbit's sisters called?
    what are the seven dwarfs names
    Who is Matilda's teacher in the book?
    why do leaves go orange
    How do fish breathe underwater?
    what's a baby kangaroo called
    Why does ice float?
    who built the pyramids
    What did the Vikings eat?
    when did the titanic sink
    What does "enormous" mean?
    what's an adverb again
    What's the opposite of ancient?
    which is the longest river in africa
    Where do penguins live, the top or the bottom of the world?
quizzers:
  model: |
    What's an otter's den called?
    Which river runs through Stratford, where Shakespeare was born?
    Who wrote Rebecca?
    What's the word for a female fox?
    What's the name of that village where Miss Marple lives?
    Who was Henry the Eighth's last wife?
    What do you call a person who makes barrels?
    Which Greek goddess had the rainbow as her sign?
    Do you know who composed the Enigma Variations?
    What's a baby hare called?
    Which gemstone goes with a fortieth wedding anniversary?
    Who played Maria in the film of The Sound of Music?
    What is the last letter of the Greek alphabet?
    What's that word for somebody who collects stamps?
    Which tree do conkers come from?
    Who wrote Middlemarch?
    In heraldry, what colour is gules?
    What year was Queen Elizabeth the Second's coronation?
    What's the collective noun for crows?
    Who was that fellow who painted The Hay Wain?
    What nationality is Hercule Poirot?
    What's the proper name for the kneecap?
    Which opera has the Toreador Song in it?
    What do you call a male swan?
    Who was the Roman god of the sea?
    Can you remind me who sang We'll Meet Again during the war?
    What's an eagle's nest called?
    Which Dickens novel has Miss Havisham in it?
    What fur comes from a stoat in its winter coat?
    Who became British prime minister straight after Churchill in 1945?
    What's the name of that place where they keep beehives, six letters?
    Which flower is the national emblem of Scotland?
    Who starred opposite Ingrid Bergman as Rick in Casablanca?
    What does a campanologist do?
    Which English county is known as the Garden of England?
    Who wrote the poem about wandering lonely as a cloud?
    Oh, what was the butler called in Downton Abbey, the one with the eyebrows?
    What's a badger's home called?
    Which sign of the zodiac is the archer?
    What was the name of Nelson's flagship at Trafalgar?
    Who composed Swan Lake?
    What's the word for a cross between a male donkey and a mare?
    Do you happen to know what Sri Lanka used to be called?
    Which bird does the Ancient Mariner shoot?
    What was Inspector Morse's first name?
    How many sheets are in a modern ream of paper?
    Which king abdicated to marry Wallis Simpson?
    What's that Japanese thing with the tiny trees in pots?
    Who wrote the Jeeves stories?
    What animal does the word ovine refer to?
    What's the fruit of the blackthorn?
    Which instrument did Jacqueline du Pré play?
    Who was the chap who danced with the umbrella in Singin' in the Rain?
    What's the name of the winged horse in Greek myth?
    Which city is the capital of the Isle of Man?
    Who wrote the lyrics for Arthur Sullivan's Mikado?
    What's the Latin name for the foxglove?
    Which Brontë sister wrote Wuthering Heights?
    What's it called again when a word reads the same backwards?
    Who directed Rear Window?
    What is the main church of a bishop's diocese called?
    What sort of creature is a natterjack?
    Which battle did Richard the Third die in?
    I've forgotten, who created Peter Rabbit?
    What's the birthstone for February?
    Which flower does saffron come from?
    Who won the football World Cup in 2010?
    What nut is marzipan made from?
    How many players are on a rugby union team?
    What's the name of that Italian cheese they traditionally make from buffalo milk?
    Which club plays its home games at Anfield?
    What country does kimchi come from?
    How many points is the black ball worth in snooker?
    What seed is tahini made from?
    Do you know who holds the men's hundred metres world record?
    What kind of plant do vanilla pods grow on?
    Which tennis Grand Slam is played on clay?
    What fish does traditional caviar come from?
    How long is a marathon?
    What's that stuff in chillies that makes them hot?
    Which two countries play cricket for the Ashes?
    What bean is tofu made from?
    What colour jersey does the leader of the Tour de France wear?
    Which Spanish city is paella from?
    What's it called in golf when you're two under par on a hole?
    Which spice comes from the same fruit as mace?
    Who was that boxer Ali beat in the Rumble in the Jungle?
    What plant is tequila distilled from?
    How many balls are there in a cricket over?
    What are prunes before they're dried?
    Which country has won the most men's football World Cups?
    What's the name of that Moroccan cooking pot with the pointy lid?
    Where's the Masters golf tournament played?
    What gives Earl Grey tea its flavour?
    Which team won the Premier League in 2016?
    What animal's milk is Roquefort made from?
    What's the highest score you can get with three darts?
    What do they call that fifth taste, the savoury one?
    What is the New Zealand men's rugby team known as?
    Which country is Gouda cheese from?
    Who scored the Hand of God goal?
    What berry gives gin its flavour?
    How high is a basketball hoop?
    Remind me, what do Americans call an aubergine?
    Which Formula One team has a prancing horse badge?
    What is calamari?
    What's the word for forty all in tennis?
    What grain is sake brewed from?
    Who's that manager who ran Man United for twenty-six years?
    What type of wheat is dried Italian pasta made from?
    Which city hosted the 2012 Summer Olympics?
    What does al dente literally mean?
    How many points is a touchdown worth?
    What's the name of that browning reaction when you sear a steak?
    Which racecourse holds the Grand National?
    What fruit is Calvados made from?
    What sport is the Stanley Cup for?
    Which gas makes the bubbles in bread dough?
    Which country is Roger Federer from?
    What's that spiky fruit that smells so bad they ban it in hotels?
    Which team did Michael Jordan win his NBA titles with?
    What scale measures how hot a pepper is?
    What do you hit over the net in badminton?
    Which country does the soup pho come from?
    Any idea who got the hat-trick in the 1966 World Cup final?
    What animal does venison come from?
    How long is an Olympic swimming pool?
    What do you call the wine expert in a restaurant?
    What's the capital of Slovenia?
    What currency do they use in Thailand?
    Which country is Machu Picchu in?
    What language do they speak in Brazil?
    What's the name of that huge unfinished Gaudí church in Barcelona?
    Which river flows through Budapest?
    What side of the road do they drive on in Japan?
    What's the capital of New Zealand?
    Which city is the Taj Mahal in?
    Do you know what country Petra's in, the city carved in the rock?
    What money do they use in Poland?
    Which city does Schiphol airport serve?
    What's the highest mountain in Africa?
    Which country is Angkor Wat in?
    What's that strait that goes through the middle of Istanbul?
    What is the capital of Morocco?
    Which country does Bali belong to?
    How do you say thank you in Italian?
    Which American state is the Grand Canyon in?
    What are those boats in Venice called, where the man stands up to row?
    What's the biggest Greek island?
    Which country is Dubrovnik in?
    What's the national airline of Australia?
    Which sea lies between Italy and Albania?
    Where's that statue of Jesus on the mountain with his arms out?
    What's the capital of Canada?
    What was Ho Chi Minh City called before?
    Which mountains separate France from Spain?
    What's the currency in South Africa?
    What's the Japanese name for those bullet trains, do you know?
    Which country do the Galápagos Islands belong to?
    What's the capital of Iceland?
    Which river is Victoria Falls on?
    Which city has the Uffizi gallery?
    What's that really tall tower in Dubai called?
    What's the official language of Austria?
    Which country is Zanzibar part of?
    What's the smallest country in the world?
    Which volcano buried Pompeii?
    What's the other name for Ayers Rock, the one they use now?
    Which Indian city is known as the Pink City?
    What's the capital of Vietnam?
    Which canal joins the Mediterranean to the Red Sea?
    What tree is on the flag of Lebanon?
    Which city is it that's got the Little Mermaid statue in the harbour?
    What's the international dialling code for France?
    Which Hawaiian island is Honolulu on?
    What is the very dry desert in northern Chile?
    Which Spanish city has the Alhambra?
    What's the name of that Indian festival where everybody throws coloured powder?
    What's the capital of Turkey?
    Which ocean are the Maldives in?
    Which country is Transylvania in?
    What's the deepest lake in the world?
    Can you tell me which German city does the big Oktoberfest?
    What is the capital of Kenya?
    Which city has the airport code LAX?
    What's the main language of Iran?
    Which South African city sits below Table Mountain?
    What's that famous old bridge in Prague with all the statues?
    What's the highest mountain in Scotland?
    What's the capital of Malta?
    Which country has the only national flag that isn't four-sided?
    Which river goes through Lisbon?
    What year did the Berlin Wall come down?
    How many hearts has an octopus got?
    Who plays Iron Man in the Marvel films?
    Which planet is the hottest?
    What's the name of that green thing in Minecraft that blows up?
    Who sang Bohemian Rhapsody?
    What's the fastest animal on land?
    Which Hogwarts house is Draco Malfoy in?
    How many bones does an adult have?
    Who was that second guy on the moon, after Armstrong?
    What's Batman's real name?
    Which band was Kurt Cobain in?
    What's the biggest kind of shark?
    Who wrote The Hunger Games?
    What's that dangly thing at the back of your throat?
    What type of Pokémon is Pikachu?
    How long does light take to get here from the sun?
    Who directed Jurassic Park?
    What's Eminem's real name?
    Do you know what Han Solo's ship is called?
    What does GPS stand for?
    What colour is a polar bear's skin?
    Which company makes the PlayStation?
    What year did the Titanic sink?
    What's the guy you play as in Zelda actually called?
    How many strings does a normal bass guitar have?
    What's the nearest star to us after the sun?
    What's the fictional town in Stranger Things?
    Which animal does cube-shaped poo?
    What's the word for when you're scared of spiders?
    Who made the album Thriller?
    What metal is Captain America's shield made of?
    What's the biggest organ in the human body?
    Which planet has the volcano Olympus Mons?
    Who's that actor who plays Neo in The Matrix?
    What's the largest lizard alive?
    Who is Percy Jackson's dad?
    What are your fingernails made of?
    Which country are ABBA from?
    What was that dog called that the Russians sent into orbit first?
    Which chess piece moves in an L shape?
    Who voices Donkey in Shrek?
    What's the deepest part of the ocean?
    Who invented the World Wide Web?
    What's that pink salamander thing from Mexico that grows its legs back?
    What's the name of Thor's hammer?
    Which city are the Arctic Monkeys from?
    What's the fastest bird when it dives?
    Who destroys the ring by falling into the volcano in Lord of the Rings?
    What's the edge of a black hole called, like where you can't get back out?
    What car is the time machine in Back to the Future?
    Which country had the Chernobyl plant on what's now its territory?
    What instrument does Lisa Simpson play?
    How many keys does a full piano have?
    Who's the singer that did Bad Guy, with the green hair?
    What's Saturn's biggest moon?
    What's the hardest substance in your body?
    Who wrote Nineteen Eighty-Four?
    Which country was the Rubik's Cube invented in?
    What do koalas eat?
    Who was the Greek muse of history?
    What's the name of that other sword in fencing, not the sabre or the épée?
    Which English county is the pasty most associated with?
    Which ground is called the home of cricket?
    What's the capital of Estonia?
    Which Italian island is Mount Etna on?
    What's the name of that town SpongeBob lives in?
    Who wrote the music for Star Wars?
    What's a baby kangaroo called?
    How many legs does a spider have?
    What do tadpoles turn into?
    Which planet is the biggest one?
    What colour do you get if you mix blue and yellow paint?
    What do pandas eat?
    Which animal is the tallest?
    What's a shape with six sides called?
    What tree do acorns grow on?
    Who is Winnie the Pooh's sad donkey friend?
    What do bees drink from flowers?
    Which dinosaur had three horns on its face?
    What's the biggest animal that's alive?
    Who built the big boat for all the animals in the Bible?
    How many colours are in a rainbow?
    What's the hot runny stuff that comes out of volcanoes?
    What do you call a baby goat?
    Who wrote The Gruffalo?
    Which country has the pyramids and the Sphinx?
    What's it called when animals sleep all winter?
    What do fish use to breathe?
    What's Cinderella's coach made out of?
    Which is the biggest ocean?
    What do you call a group of lions?
    What town was baby Jesus born in?
    How many legs do ants have?
    What's the water round a castle called?
    Which bird lays the biggest eggs?
    What grows on Pinocchio when he tells lies?
    What's inside a camel's hump?
    Who was the first person to walk on the moon?
    What do you call animals that only eat plants?
    What's the case called that a caterpillar is in before it's a butterfly?
    Which planet is closest to the sun?
    What's the name of the fairy in Peter Pan?
    How many days are in a leap year?
    What's a beaver's house called?
    What do you call the person who waves the stick at the orchestra?
    Which continent do emperor penguins live on?
    What's the bone that keeps my brain safe?
    Who wrote Charlie and the Chocolate Factory?
    What do you call animals that come out at night?
    What's the only furry animal that can really fly?
    How many baby teeth do children get?
    What colour is an emerald?
    Which forest does Robin Hood live in?
    What's a squirrel's nest called?
    What makes things fall down when I drop them?
    What's the Japanese paper folding called?
    Who was the giant that David beat with a stone?
    What part of a plant sucks up water from the soil?
    What's the name of our galaxy?
    What do you call a scientist who digs up dinosaurs?
    How many sides has a stop sign got?
    What's the lizard that changes colour and has swivelly eyes?
    What's the third little pig's house made of?
    What's a baby swan called?
    Which way does the sun come up?
    What are elephants' tusks made of?
    What's the biggest mountain in the whole world?
    What is the main thing glass is made from?
    Who wrote The Very Hungry Caterpillar?
    What animal is on the flag of Wales?
    What's a number called if you can't share it equally into two whole numbers?
    What do you call the holes all over the moon?
    What's it called when plants make food from sunlight?
    What year was the Battle of Hastings?
    Which street did the Great Fire of London start in?
    What's the top number in a fraction called?
    What was ancient Egyptian picture writing called?
    What temperature does water boil at?
    Who painted the Mona Lisa?
    What's the holy book of Islam?
    What's the longest river in South America?
    What is it called when water vapour turns back into liquid?
    Who found Tutankhamun's tomb?
    What do you call an angle smaller than ninety degrees?
    What's the name of the lion in the Narnia books?
    What's the imaginary line round the middle of the Earth?
    How many wives did Henry the Eighth have?
    What's the Hindu festival of lights?
    Which instrument is the biggest and lowest in the brass family?
    Who was the queen of the Iceni who fought the Romans?
    What do you call animals without a backbone?
    What's the distance all the way round a circle called?
    Who was king of the Greek gods?
    What's the capital of Australia?
    Which force slows things down when they rub together?
    Who was called the Lady with the Lamp?
    What's a word that sounds like its noise, like bang or sizzle?
    Who painted The Starry Night?
    What's the building where Jewish people go to worship?
    What were the Vikings' fighting boats called?
    What green stuff in leaves soaks up the light?
    What does forte mean in music?
    What's the largest hot desert?
    Who got caught with the gunpowder under Parliament?
    What's a triangle with all three sides the same called?
    What is the pig called in Charlotte's Web?
    What's the longest bone in the body?
    Which Roman emperor built a wall across the north of England?
    What do you call a small river that joins a bigger one?
    In which month of the Islamic calendar do Muslims fast?
    What instrument measures air pressure?
    Who was the first president of the United States?
    Which monster lived in the labyrinth on Crete?
    What do you call the number that comes up most often in a list?
    What colour is opposite blue on the painter's colour wheel?
    What did the Egyptians make their paper from?
    What do you call trees that lose their leaves in autumn?
    Which country is the biggest by area?
    How many lines are there on a music stave?
    Who kept a diary while hiding in a secret annexe in Amsterdam?
    What's the coloured part of the eye called?
    What's the Roman numeral for fifty?
    Which Hindu god has an elephant's head?
    Who wrote Alice in Wonderland?
    What kind of rock forms when lava cools?
    Which ship took the Pilgrims to America in 1620?
    What's the word for two lines that stay the same distance apart and never meet?
    What do you call a picture made from lots of tiny tiles?
    Which mountain range runs down the west of South America?
    Who wouldn't give up her bus seat in Montgomery in December 1955?
    What's it called when you compare things using like or as?
    Who composed Peter and the Wolf?
    What is the most common gas in the air?
    What was King Arthur's sword called?
    What do you use to measure angles in maths?
    Who was the first person in space?
    Which city do Muslims face when they pray?
    What's the chemical symbol for gold?
    Which part of a cell releases energy in respiration?
    Which king agreed to Magna Carta in 1215?
    What's the longest side of a right-angled triangle called?
    What family does Juliet belong to in Shakespeare's play?
    What unit is force measured in?
    What was the Aztec capital called?
    What's a big bend in a river called?
    Who painted the ceiling of the Sistine Chapel?
    Who founded Sikhism?
    What's the pH of pure water?
    Which general took elephants over the Alps?
    How many lines does a sonnet have?
    Which metal is liquid at room temperature?
    Who composed The Four Seasons?
    What do you call a number that only divides by one and itself?
    What's the layer of the Earth just under the crust?
    What year did the French Revolution start?
    Who was Scrooge's dead business partner?
    What's it called when light bends going into water?
    Who brought the movable type printing press to Europe?
    What's the capital of Argentina?
    What colour does blue litmus paper go in acid?
    What was the Buddha's name before he was enlightened?
    Who painted The Scream?
    Which blood vessels carry blood away from the heart?
    Who was the first Roman emperor?
    What do you call a quadrilateral with only one pair of parallel sides?
    Who wrote Treasure Island?
    What's the lightest element?
    Which city was the first atomic bomb dropped on?
    What's the name of the supercontinent from when all the land was joined up?
    What's the highest female singing voice?
    Which particle in an atom has a negative charge?
    What ship did Darwin sail to the Galápagos on?
    How many degrees do the angles in a triangle have altogether?
    Who was the one-eyed giant that Odysseus blinded?
    What's the male part of a flower called?
    Which disciple betrayed Jesus?
    What's the point on the surface right above where an earthquake starts?
    Who gave the I Have a Dream speech?
    Which artist painted the melting clocks?
    What's it called when a solid turns straight into a gas?
    Who founded the Mongol Empire?
    What do you call the middle value when the numbers are in order?
    What's the Italian word in music for gradually getting louder?
    Which muscle under the lungs helps you breathe?
    What's the largest lake in Africa?
    Who wrote Frankenstein?
    Which rock does limestone turn into under heat and pressure?
    Who led the Salt March in India?
    Which Jewish festival remembers the escape from Egypt?
    What gas turns limewater cloudy?
    Which Greek city was famous for training boys as soldiers from age seven?
    How many faces does a dodecahedron have?
    What kind of Japanese poem has seventeen syllables?
    Which planet spins tipped over on its side?
    Who did all those paintings of water lilies?
    Which stone helped people work out how to read hieroglyphs?
    What is the line of zero degrees longitude called?
    Which instrument plays the note an orchestra tunes to?
    What two metals is bronze made of?
    Who was the US president during the American Civil War?
    Which tropic is north of the equator?
    What do you call the answer when you multiply numbers?
    What's the unit of electrical resistance?
    Whose assassination set off the First World War?
    Who kills Macbeth?
    What type of cell division makes gametes?
    What's the part under the square root in the quadratic formula called?
    What's the atomic number of carbon?
    Which treaty made Germany pay reparations in 1919?
    Which art movement did Picasso and Braque start?
    How many chromosomes are in a normal human body cell?
    Who's the lawyer father in To Kill a Mockingbird?
    What kind of bond is it when atoms share electrons?
    Who led the Bolsheviks in the October Revolution?
    What kind of lake forms when a meander gets cut off?
    Who wrote the Ninety-five Theses?
    Which clef does the viola usually read?
    What's the name for water moving through a partially permeable membrane?
    Which pig stands for Stalin in Animal Farm?
    What do you call a straight line that touches a circle at just one point?
    Who put together the first widely accepted periodic table?
    Which Soviet leader faced Kennedy in the Cuban Missile Crisis?
    What's the lowest layer of the atmosphere?
    Who made the print called The Great Wave off Kanagawa?
    Which enzyme in saliva breaks down starch?
    Who wrote Dulce et Decorum Est?
    What do you call atoms of the same element with different numbers of neutrons?
    What's the Islamic pillar about giving to charity called?
    Which empire captured Constantinople in 1453?
    What shape is the graph of a quadratic?
    How fast does light travel in a vacuum?
    What's it called when a line of poetry runs on into the next without a pause?
    Which tubes carry water up a plant's stem?
    Who composed The Rite of Spring?
    Which Spanish conquistador conquered the Incas?
    What's the name for a plate boundary where two plates slide past each other?
    Which monk worked out inheritance using pea plants?
    Who has his glasses used to light the fire in Lord of the Flies?
    What do you call a number that can't be written as a fraction, like pi?
    What's the name of the industrial process for making ammonia?
    Which Mexican artist is famous for self-portraits with joined eyebrows?
    What was the system of racial segregation in South Africa called?
    Which base pairs with adenine in DNA?
    What language were the Hindu Vedas composed in?
    What's the relative minor of C major?
    What's the name for the energy something has because it's moving?
    Who wrote An Inspector Calls?
    Which ruler of Mali was famous for taking loads of gold on his pilgrimage?
    What's the name of the sequence where each number is the two before it added up?
    What's the gap between two nerve cells called?
    Which strait separates Alaska from Russia?
    What's the painting style made of lots of little dots, like Seurat did?
    Which Greek philosopher taught Alexander the Great?
    What's the main ore of aluminium?
    What's the speech called when a character alone on stage says their thoughts aloud?
    What's the holiest day in Judaism, the Day of Atonement, called in Hebrew?
    Which kind of radiation is made of two protons and two neutrons?
    What was Roosevelt's programme for getting out of the Depression called?
    What do you call a quantity that has both size and direction?
    What's it called when violinists pluck the strings?
    What are the tiny air sacs in the lungs called?
    Who wrote Things Fall Apart?
    What do you call the rocks and debris a glacier leaves in ridges?
    Which country does Paddington Bear come from?
    What's the name of the Norse god of thunder?
    Which scale measures how hard minerals are by scratching them?
    Who painted Girl with a Pearl Earring?
    Who wrote The Lamplighter of Quenby Marsh?
    What year was the Treaty of Vellenbruck signed?
    What's the capital of the Republic of Sarvenia?
    What does the Tolliver's banded shrew eat?
    Who directed the film A Winter at Harrowmede?
    What is Ottoline Brackenfirth famous for?
    How high is Mount Kessandra?
    Who won the Battle of Orlemont Ford?
    What's the name of the dog in that book The Thistlewick Inheritance?
    Which country is Lake Ombrevale in?
    What did Casimir Vandersloot-Hale invent?
    Where does the copper-throated marsh pipit nest?
    Who played the lead in Last Tram to Velmora?
    Which countries signed the Pellingrave Accord?
    What language do they speak on the island of Tuvarenga?
    Who composed the opera La Vedova di Castelbruma?
    When did King Aldemund the Third die?
    How long does a Darnley's glass gecko live?
    How does the novel Seven Letters to Mrs Ashgarrow end?
    Which sea does the River Dravonne flow into?
    Do you know who painted The Eel Wives of Skarrow?
    What did Professor Ingrith Solvaney discover?
    What year did the movie Captain Pellew and the Clockwork Tide come out?
    Which war did the Peace of Marienthorpe end?
    How many people live in Port Averlaine?
    What colour are the flowers of the Brindlemoor bell orchid?
    Which club did the footballer Teodor Malvricek play for?
    Who's the author of those Pennywhistle Grange mysteries?
    Which country does Montavrel cheese come from?
    Who was the first ruler of the Khazmiri Dominion of Ult?
    What year did Jane Austen win the Nobel Prize?
    What's the name of the bridge between Ireland and Iceland?
    Who was Henry the Eighth's ninth wife?
    What's the biggest moon of Venus called?
    Who was the first woman to walk on Mars?
    Which symphony did Isaac Newton compose?
    In what year did Wales win the football World Cup?
    What was the name of Elizabeth the First's husband?
    How long is Switzerland's ocean coastline?
    Which airline did Napoleon fly with to Egypt?
    What did Shakespeare call his sequel to Hamlet?
    Which port did the Titanic sail to on her second transatlantic voyage?
    What job am I going to have when I grow up?
    What am I holding in my hand?
    What colour is the jumper I've got on?
    What kind of bird is that on the fence?
    Who's that at the front door?
    Can you tell what I've drawn in this picture?
    What does this label say?
    What number am I thinking of?
chores_and_reasons:
  model: |
    do my boots need wax
    does my coat need dry cleaning
    do our plants need feeding
    do my tyres need air
    do cast iron pans need oil
    What does Mia want for Easter?
    what does Grandad want for his birthday
    What would Tom like for Christmas?
    what year is it in the Hebrew calendar
    what's the year in the Islamic calendar
    What's the date on the Ethiopian calendar?
