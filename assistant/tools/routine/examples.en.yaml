# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
families:
  routine.add: |
    when i say [school run](ref) [tell me the time and read today's calendar](text)
    Make a routine called [wind down](ref) that [dims the bedroom light and plays rain sounds](text).
    if i say [dinner's ready](ref) [stop the music and turn the kitchen lights on](text)
    Every time I say [teeth time](ref), [set a two minute timer](text).
    create a routine [every school day at quarter to eight](when) to [say the time](text)
    {The mornings are chaos,} so set up a routine [weekdays at 7:15](when) that [puts the lights on and plays some pop](text).
    new routine [homework](ref) [volume two and a twenty five minute timer](text)
    When I say [night night](ref), [turn off my lamp and play lullabies](text).
    i want a routine
    Set up a routine called [lazy Sunday](ref).
    make a routine that [turns everything off and sets an alarm for six](text)
    Whenever anyone says [tidy up time](ref), [play something upbeat and start a ten minute timer](text).
    when i say [abracadabra](ref) [make the lights go blue](text) {because i'm a wizard}
    Add a routine for [every night at half eight](when): [lower the volume to three and dim the landing light](text).
    teach yourself that [cuppa](ref) means [set a timer for four minutes](text)
    Can you make it so saying [we're off](ref) will [switch all the lights off](text)?
    build a routine named [big shop](ref) to [read out the shopping list](text)
    [On Saturdays at nine](when), run a routine that [reads the chores list and turns the volume up](text).
    any time i say [baby's asleep](ref) [set the volume to one and play white noise](text)
    I'd like a [study mode](ref) routine: [play lo-fi, desk lamp on, timer for fifty minutes](text).
    [play ocean sounds and turn off the big light](text) whenever i say [sleepy time](ref)
    From now on, when I say [footy's on](ref), [stop the music](text).
    set a routine for [six thirty every morning](when)
    Program a shortcut, [bath time](ref), to [start a fifteen minute timer and play nursery rhymes](text).
    when i go [rise and shine](ref) you [turn on the bedroom lights and tell me what's on today](text)
    {I'm sick of asking three things.} When I say [I'm knackered](ref), [dim the lounge, play jazz and set the volume to four](text).
    make me a routine so [out of milk](ref) will [add milk to the shopping list](text)
    Save a routine called [power nap](ref) which [plays rain and wakes me in twenty minutes](text).
    schedule a routine [daily at sunset](when) to [put the porch light on](text)
    If the kids say [disco](ref), [play dance music at volume seven](text).
    when i say [leaba](ref) [turn off the downstairs lights and set an alarm for seven](text)
    Let's make a routine for when I say [home time](ref).
    do a routine [sunday evenings at six](when) that [reads next week's calendar](text)
    Whenever I say [shower](ref), [set a timer for four minutes](text), {the water bill's through the roof}.
    could you create a [gaming](ref) routine to [turn the lights red and set an hour timer](text)
    The phrase [feed time](ref) should [put the lamp on low and tell me the time](text).
    routine for [weeknights at ten](when) [lights out and stop the music](text)
    When we say [barbie time](ref), [switch on the deck lights and play some Crowded House](text).
    help me set up a new routine {i've never done one}
    Make [five more minutes](ref) a routine that [sets a five minute timer](text).
    when i say [monsters go away](ref) [turn my night light on](text)
    I need a routine [every weekday at three](when) to [tell me the time and read my to-do list](text).
    set it up so when i shout [shoes on](ref) you [start a three minute timer and turn the volume to eight](text)
    Add a routine named [Friday feeling](ref), {just for the craic,} to [play disco and turn it up](text).
    each time i say [spuds are on](ref) [do a timer for twenty minutes](text)
    Create an automation [at 7 pm every day](when) to [dim the nursery and play a lullaby](text).
    make a [getting ready](ref) routine [play Taylor Swift and tell me the time](text)
    When I say [yoga](ref) I want you to [play calm music, lower the lights and time thirty minutes](text).
    can i have a routine that [reads the packing list](text)
    Start a new routine, call it [early shift](ref), and have it [set an alarm for 4:45](text).
    [mondays at eight](when) as a routine [add bread and bananas to the list](text)
    If I ever say [migraine](ref), [turn off all the lights and mute the volume](text).
    {for the little one} make a routine called [story time](ref) that [stops the music and puts the lamp on](text)
    Set up [good morning sunshine](ref) as a command to [read the calendar](text).
    when i say [quiet time](ref) do [rain sounds for half an hour](text)
    Give me a routine [at weekends at half nine](when) which [turns my light on and plays the radio](text).
    i want the words [last one out](ref) to [kill the lights and stop the music](text)
    Make a routine for the phrase [pizza night](ref).
    @routine make another called [brekkie](ref) that [plays the radio](text)
    @routine And when I say [all done](ref), [turn the lights back up](text).
    @routine do one for [saturdays at eight](when) too
    @routine Another one, [nap time](ref): [white noise and volume two](text).
    @routine same again but call it [bedtime two](ref)
    @routine Now one [every evening at five](when) to [read the shopping list](text).
    @routine and a second one that [sets an egg timer](text)
  routine.list: |
    what routines have we got
    Read me all my routines.
    what does the [wind down](ref) routine do again
    What happens when I say [school run](ref)?
    have the kids made any routines {the lights keep going blue}
    Is there a routine called [bath time](ref)?
    list the routines
    Which steps are in [study mode](ref)?
    how many routines are set up
    {I've forgotten the magic words,} what are our routines called?
    tell me what's in my [early shift](ref) routine
    Do any routines run on a schedule?
    what time does the [morning](ref) routine go off
    @routine what does that one do
    @routine And the [disco](ref) one?
    @routine are there any more
  routine.remove: |
    delete the [disco](ref) routine {it's doing my head in}
    Get rid of my [power nap](ref) routine.
    remove the routine called [abracadabra](ref)
    We don't need the [feed time](ref) routine any more, {she's sleeping through}.
    scrap the [seven fifteen](ref) routine
    Forget what I told you to do when I say [cuppa](ref).
    bin the [gaming](ref) routine
    Can you erase the [lazy Sunday](ref) routine, please?
    stop doing anything when i say [shoes on](ref)
    Delete a routine.
    take [study mode](ref) out of my routines {exams are done}
    Ditch the [barbie time](ref) shortcut.
    the [story time](ref) routine can go
    Cancel the [porch light](ref) routine for good.
    wipe my [yoga](ref) routine {who was i kidding}
    @routine delete that one
    @routine Remove [pizza night](ref) as well.
    @routine yeah chuck it
  routine.run: |
    run the [wind down](ref) routine
    Start my [homework](ref) routine, please.
    do the [night night](ref) routine {i'm all tucked in}
    Kick off the [school run](ref) routine.
    can you trigger the [bath time](ref) routine now
    [Study mode](ref) routine, go.
    fire up our [friday feeling](ref) routine
    {They're finally down.} Activate the [baby's asleep](ref) routine.
    @routine run that routine now
    @routine Give the [brekkie](ref) routine a try.
carers:
  routine.add: |
    when i say [good night](ref) [turn off the lights](text)
    When I say [puja time](ref), [play bhajans and set the volume to four](text).
    make a routine called [nap](ref) to [play rain sounds and set a timer for forty minutes](text)
    If I say [I'm up](ref), [tell me the time and read my calendar](text).
    {my hands are always full} whenever i say [cooking](ref) [turn on the kitchen light](text)
    Create a [chai time](ref) routine that will [set a five minute timer](text). {I always let it boil over.}
    every time i say [lights out](ref) [switch off the bedroom light and set an alarm for six](text)
    {Here's an idea.} I'd like it so that saying [happy hour](ref) makes you [play Frank Sinatra](text).
    new routine [yoga](ref) [play flute music and start a thirty minute timer](text)
    When I tell [study time](ref), you should [stop the music and put a timer for one hour](text). {Boards are coming.}
    [turn on the hall light](text) whenever i say [bathroom](ref) {it's so dark back there}
    Set up a routine named [Market](ref): [read my shopping list](text).
    when i am saying [buenas noches](ref) you [turn off the lamp and make volume two](text)
    {Mom can't remember all the commands,} so when she says [morning](ref), [turn on the lights, say the time and read the calendar](text).
    if i say [too loud](ref) [set the volume to three](text)
    Teach yourself this: [rise and shine](ref) means [lights on and play some big band](text).
    {to make it easy} whenever i say [cooker on](ref) [set a timer for twelve minutes](text)
    From now on, when I say [leaving](ref), [turn everything off and stop the music](text).
    add a routine [exercise](ref) that [starts a ten minute timer](text)
    Make a shortcut so [story time](ref) will [dim the lights and lower the volume](text).
    when i say [so jao](ref) [play rain sounds](text)
    Any time I say [company's coming](ref), [turn on the porch light and play soft jazz](text).
    do one thing when i say [walk time](ref) [tell the time and set a twenty minute timer](text)
    Save a routine, [Sunday](ref), to [play hymns](text).
    on the words [i'm home](ref) [switch on the living room light](text)
    When I say [eye drops](ref), [set a timer for five minutes](text). {I have to wait between the two.}
    routine for [bedtime](ref) [volume two and alarm at five thirty](text)
    Program it so when I say [supper's on](ref) you [pause the music and brighten the dining room](text).
    when i say [what's up](ref) [read my to do list](text)
    Kindly create one routine [Evening](ref) to [switch on the tube light and play Kishore Kumar](text).
    {for my father} if he says [radio](ref) [play old hindi songs at volume seven](text)
    Whenever I say [out of milk](ref), [add milk to the grocery list](text).
    when i say [crossword](ref) [turn the lamp all the way up](text)
    I want routine: I say [work](ref), you [put alarm at five and turn off light](text).
    make a routine [every day at six am](when) to [play suprabhatam](text)
    Create a routine to [turn off the lights](text) [every night at ten](when). {We keep leaving them on.}
    [every morning at eight](when) run a routine that [reads my calendar](text)
    Set a routine for [Sundays at nine](when): [play gospel music and set the volume to five](text).
    {the neighbors complained} add a routine [nightly at nine thirty](when) to [lower the volume to two](text)
    [Daily at 7 p.m.](when), automatically [switch on the veranda light](text).
    routine [weekdays at six forty five](when) [lights on and tell the time](text)
    I need a routine that will [read the shopping list](text) [Saturdays at ten](when).
    schedule a routine [each afternoon at two](when) to [play rain sounds and dim the bedroom](text)
    Make it a routine to [play Patsy Cline](text) [every day at four](when). {It settles her down.}
    [all days at five in the morning](when) do a routine [play hanuman chalisa](text)
    Set up a [wind down](ref) routine [every evening at 8](when) to [dim the lamp and play piano music](text).
    please make routine [mondays and thursdays at eleven](when) for [start a fifteen minute timer](text)
    Have a routine [tell me the time](text) [every day at noon](when).
    new routine [on weekends at eight thirty](when) [turn on the kitchen light and play the beatles](text)
    [Every night at 11](when), as a routine, [stop the music](text).
    create a routine
    I want to make a new routine.
    make a routine called [good morning](ref)
    Can you set up a [Namaz](ref) routine for me?
    i want something to happen when i say [tea's ready](ref)
    Add a routine for [every day at seven](when).
    make a routine that [turns off all the lights](text)
    {My grandson says you can do this.} Set me up a routine.
    one routine i need to [play ghazals and dim the light](text)
    Start making a routine for [weeknights at nine](when).
    @routine make another one called [lunch](ref)
    @routine And when I say [wake up](ref), [turn them back on](text).
    @routine one more [every day at three](when) to [read my list](text)
    @routine Also if I say [enough](ref), [stop the music](text).
    @routine add one for [guests](ref) that [plays instrumental music](text)
  routine.list: |
    list my routines
    What routines do I have?
    what does the [puja time](ref) routine do
    {My son set these up.} Which routines are on here?
    what all routines are saved
    Tell me the steps in [good night](ref) routine.
    do i have a [nap](ref) routine
    What happens when I say [rise and shine](ref)? {I've clean forgotten.}
    how many routines are there
    Read me the [morning](ref) routine, don't run it.
    what is inside the routine [work](ref)
    What time does my [wind down](ref) routine go?
    any routines set
    @routine What's in that one?
    @routine and the [yoga](ref) one
    @routine What others have I got?
  routine.remove: |
    delete the [nap](ref) routine
    Remove my [chai time](ref) routine.
    get rid of the [happy hour](ref) routine {we never use it}
    Erase the routine called [Market](ref). {I made it by mistake.}
    cancel the [good night](ref) routine for good
    I don't want the [exercise](ref) routine anymore.
    take out the routine of [work](ref)
    {Exams are over,} so delete the [study time](ref) routine.
    remove a routine
    Forget the [lights out](ref) shortcut.
    [yoga](ref) routine is not required delete it
    Stop doing anything when I say [company's coming](ref), drop that routine.
    scrap my [morning](ref) routine
    Kindly remove the [Evening](ref) routine.
    throw out the [crossword](ref) routine
    @routine Delete that one.
    @routine remove [radio](ref) also
    @routine No, get rid of it.
  routine.run: |
    run my [morning](ref) routine
    Start the [puja time](ref) routine.
    do the [bedtime](ref) routine {i'm worn out}
    Go ahead with my [nap](ref) routine.
    [yoga](ref) routine please
    {All right, I'm in my chair.} Kick off the routine called [Sunday](ref).
    make run the [work](ref) routine now
    Activate the [wind down](ref) shortcut.
    @routine Let's try the routine out.
