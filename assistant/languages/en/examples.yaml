# Requests that no template fits go to a classifier, trained on the `examples` of every file and on
# the folder `training`. With `model` it sees their meaning as well as their words.
embedder: model

# The classifier's probabilities. A family's is the sum of its labels'.
odds:
  floor: 0.4        # below this, the family is not meant
  close_call: 0.15  # two families this close, which both change things, get a question
  sure: 0.55        # below this, a label that changes something asks first
  likely: 0.6       # a family this likely does without its `needs`, though it then asks first
  certain: 0.8      # it may overrule a template with free text
  unlikely: 0.1     # whose own family is less likely than this
  beyond_doubt: 0.97  # it takes even what is worded as general knowledge
  name: 0.9         # what may be a name or an order is a name if the model is this likely
  hint: 1.0         # what a telling word adds to a label's log-odds
  talk: 0.6         # and what the sign `talk` adds to the model's

# These families take requests about any device or title, so an owner's tool comes before them.
yielding: [home, media, calendar, note]

# The owner's tools are chosen by their nearness to a request, which is 1 at most.
nearness:
  floor: 0.42        # below this, a built-in label does not compete
  close_call: 0.02   # two tools this near each other get a question
  clear_lead: 0.08   # the answer to that question must favour one by this much
  hint: 0.16         # what a telling word adds
  own_floor: 0.45    # below this, the owner's tool is not meant
  own_sure: 0.7      # it beats even a loose template
  own_certain: 0.8   # and acts unasked on a vague verb that is not its own
  head_start: 0.06   # what it may lack against a built-in label
  over_decline: 0.2  # and against a refusal or a yielding family

# Words that tell of a label.
hints:
  model: (recipe[s]|instead of|cook|bake|mean|means|meaning|<in_a_language>|how (do|can|would) (i|you)|how to)

never:
  list: (contact[s]|mailing|friends) list

examples:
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
    i'm after a recipe for pancakes
    find me a way to make chicken curry
    teach me to bake sourdough
    what ingredients go into pesto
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
