# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  home.on: |
    turn on the [kitchen light](ref)
    [Lights](ref) on.
    {I can't see what I'm chopping,} put the [counter lights](ref) on
    switch the [fan in the bedroom](ref) on please
    Would you mind turning on the [porch light](ref)? {Dani's home at eleven.}
    get the [heating](ref) going {it's baltic in here}
    make the [christmas tree lights](ref) go on
    turn on the {hall no the} [landing light](ref)
    please on the [AC](ref)
    [dehumidifier](ref) on {the washing's hanging up}
    Can we have the [big light](ref) on?
    power up the [coffee machine plug](ref)
    {i'm scared} put my [night light](ref) on
    I need the [garage lights](ref) on.
    turn own the [desk lamp](ref)
    pop the [electric blanket](ref) on for me love
    {There's something in the bins,} switch on [all the outside lights](ref).
    let's have some light in the [dining room](ref)
    start the [extractor fan](ref) {it's getting smoky}
    @home and the [hallway](ref) on too
    @home Turn it back on, {I wasn't finished}.
    @home put the [lamp](ref) on instead
    @home no i said on
  home.off: |
    turn off the [living room lights](ref)
    {We're off to bed,} [everything downstairs](ref) off.
    kill the [lights](ref)
    switch the [telly](ref) off {nobody's watching it}
    Could you shut off the [space heater in the office](ref)?
    [bathroom fan](ref) off
    {Jonah's left it on again} turn his [bedroom light](ref) off
    close the [light in the kitchen](ref) please
    Turn off the {fan, sorry, the} [air conditioner](ref).
    cut the power to the [iron](ref)
    lights out in the [nursery](ref)
    I want the [heating](ref) off, {it's costing a fortune}.
    turn of the [patio lights](ref)
    knock the [radiator in the spare room](ref) off would you
    {my hands are covered in dough} can you get the [pantry light](ref) off
    We're done with the [fairy lights](ref), you can switch them off.
    stop the [ceiling fan](ref)
    the [upstairs lights](ref) {Kemi are you still up there no} turn them all off
    Put out the [bedside lamp](ref).
    @home okay now off
    @home and turn off the one in the [study](ref) as well
    @home Switch them off again.
    @home {it's rattling} shut it off
  home.brighten: |
    brighten the [kitchen](ref)
    Turn the [reading lamp](ref) up, {this print is tiny}.
    more light in the [lounge](ref) please
    [dining room lights](ref) to full
    {I've dropped an earring} make the [bedroom lights](ref) as bright as they go
    Can you bring the [lights](ref) up a touch?
    make the [hall light](ref) {dimmer I mean} brighter
    raise the [island pendants](ref) by twenty percent
    @home brighter
    @home turn it up a bit {i still can't see}
    @home All the way up.
  home.dim: |
    dim the [lights](ref)
    {Film's starting,} take the [living room lamps](ref) down low.
    [bedroom light](ref) to twenty percent
    can you soften the [lights over the table](ref) a bit
    Make it darker in the [nursery](ref), {she's nearly off}.
    turn the [spotlights](ref) down {i've got a migraine}
    dim the [landing](ref) to {fifty no} thirty percent
    The [desk lamp](ref) is too much bright, make less.
    lower the [kitchen lights](ref) by half
    @home a bit dimmer
    @home Turn it down some more.
    @home down to ten percent {that's still glaring}
  home.colour: |
    make the [lamp](ref) blue
    i want my [bedroom light](ref) pink
    Set the [living room lights](ref) to warm white, {it looks like a hospital}.
    {it's halloween} turn the [porch light](ref) orange
    change the [LED strip](ref) to {green no} purple
    Can the [playroom lights](ref) go red, please?
    put the [kitchen bulbs](ref) back to normal white
    daylight colour on the [desk light](ref) {i'm painting}
    @home now yellow
    @home Actually, make it turquoise.
    @home what about green {Isla it's your brother's turn to pick}
  home.heat: |
    set the [thermostat](ref) to twenty one
    Put the [heating](ref) on 19 degrees.
    {Mum's coming at two and she feels the cold,} make it twenty three in the [lounge](ref)
    [AC](ref) at seventy two please
    i'd like the [bedroom](ref) at eighteen degrees
    Turn the [thermostat](ref) to {sixty five, no,} sixty eight.
    twenty and a half on the [bathroom radiator](ref)
    drop the [heat](ref) to 60 {we're away till Monday}
    Keep the house at twenty degrees.
    can you get the [underfloor heating](ref) up to 24
    @home actually make it twenty two
    @home Let's say seventy.
    @home {that's a bit much} nineteen instead
  home.warmer: |
    turn the [heating](ref) up
    {I'm freezing,} make it warmer in here.
    bump the [thermostat](ref) up two degrees
    Can we have a bit more heat in the [conservatory](ref)?
    crank the [furnace](ref) {i can see my breath}
    warm up the [baby's room](ref) a little
    [Radiator in the study](ref) up by {three, no, just} one degree.
    @home warmer than that
    @home another degree up {my feet are like ice}
    @home Up two more degrees.
  home.cooler: |
    turn the [heat](ref) down
    Make it cooler in the [bedroom](ref), {I can't sleep}.
    {the oven's been on for three hours} cool the [kitchen](ref) down
    knock a couple of degrees off the [thermostat](ref)
    Could the [air con](ref) be a little colder?
    ease off the [radiators](ref) a bit {we're roasting}
    {raise I mean} lower the temperature in the [den](ref)
    @home cooler still
    @home Down one more degree.
  home.open: |
    open the [garage door](ref)
    {Rise and shine, you lot.} Open the [bedroom curtains](ref).
    [blinds](ref) up
    can you open the [gate](ref) {the van's outside}
    Raise the [kitchen shades](ref) halfway.
    let's get the [skylight](ref) open {it stinks of fish}
    roll up the {left no the} [right blind](ref)
    Pull back the [drapes in the den](ref), would you?
    @home open them again
    @home and open the other one
  home.close: |
    shut the [garage](ref)
    Close the [living room blinds](ref), {the sun's right in my eyes}.
    draw the [curtains](ref) {it's dark out}
    {it's starting to spit} get the [roof window](ref) shut
    [Shutters](ref) down, please.
    lower the [shades in the office](ref)
    clothes the [front gate](ref)
    Would you close the {bedroom, sorry,} [nursery curtains](ref)?
    @home well close it then
    @home shut those too {the whole street can see in}
  home.lock: |
    lock the [front door](ref)
    {Everyone's in,} lock up for the night.
    make sure you lock [all the doors](ref)
    [back door](ref) lock it please
    Could you bolt the [side door](ref)? {I'm already in bed.}
    lock the {shed no the} [patio door](ref)
    secure the [garage side door](ref) {we're leaving}
    @home then lock it
    @home And lock the [back](ref) too.
  home.unlock: |
    unlock the [front door](ref)
    {Sam's forgotten his key again,} unlock the [back door](ref) for him.
    can you take the lock off the [side gate](ref)
    Release the [porch door](ref) lock, please.
    {that'll be the cleaner} unlock the {back I mean} [kitchen door](ref)
    i need the [shed](ref) unlocked
    @home unlock it {it's only Auntie Bea}
    @home Okay, unlock that one as well.
  home.clean: |
    start the [robot vacuum](ref)
    Hoover the [hallway](ref).
    {there's cereal everywhere} send the [roomba](ref) out
    can you vacuum the {lounge no the} [dining room](ref)
    Get the [robot](ref) to do the floors, {we've got people coming at seven}.
    run the [vacuum](ref)
    tell the [robovac](ref) to start cleaning
    The [kitchen](ref) floor needs a vacuum, off you go.
    @home and vacuum the [bedroom](ref) after
    @home send it round again {it missed loads}
  home.dock: |
    send the [vacuum](ref) home
    {It's frightening the dog,} put the [roomba](ref) back on its base.
    dock the [robot](ref)
    tell the [hoover](ref) to go and charge
    That'll do, [robot vacuum](ref) back to the dock.
    @home send it back {i'm on a call}
    @home Okay, park it.
  home.status: |
    is the [front door](ref) locked
    Did I leave the [bathroom light](ref) on?
    {I can't be bothered to go down and look,} is the [garage](ref) shut
    which [lights](ref) are still on
    What's the [thermostat](ref) set to?
    check if the [iron plug](ref) is off {before we go}
    has the [vacuum](ref) finished
    Are any [windows](ref) open? {It's meant to pour.}
    is the {heating no the} [hot water](ref) on
    did anyone lock the [back door](ref)
    Tell me whether the [kids' lamp](ref) is switched off.
    the [gate](ref) is open or closed
    @home what about the [side door](ref) is that locked
    @home Is it still on?
    @home {I thought I heard it,} did it actually close
  home.temperature: |
    how warm is it in here
    What's the temperature in the [nursery](ref)?
    {I've got two jumpers on,} how cold is this house
    how many degrees is it [upstairs](ref)
    Indoor temperature, please.
    is the [bedroom](ref) warm enough what's it reading
    what's the temp in the {garage sorry the} [basement](ref)
    How hot has it got in the [conservatory](ref)? {The candles have gone bendy.}
    @home and how warm is the [kitchen](ref)
    @home What's it down to now, how many degrees?
  home.later: |
    turn the [porch light](ref) on at sunset
    Switch off the [bedroom fan](ref) in an hour.
    {we land at six so} have the [heating](ref) come on at five
    lock the [front door](ref) every night at eleven
    When I get home, put the [hall lights](ref) on.
    if it goes below fifteen turn the [radiator](ref) on
    open the [blinds](ref) at {seven no} half seven tomorrow
    Run the [vacuum](ref) at ten on weekdays, {we're all out then}.
    in twenty minutes dim the [kids' lights](ref)
    put the [electric blanket](ref) on a timer so it goes off at midnight
    Leave the [landing light](ref) on for half an hour and then turn it off.
    close the [garage](ref) once the car's gone
    at nine tonight [thermostat](ref) down to sixteen
    @home and turn it off again at ten
    @home Do that every morning.
    @home {she's still reading} not now in fifteen minutes
brief:
  home.on: |
    i need the [hall light](ref) on
    get the [heating](ref) going
    give the [coffee maker](ref) some power
    [lights](ref) on
    put the [bedroom lights](ref) on
    i need some [light](ref) in here
    light up the [porch](ref)
    power up the [garden lights](ref)
    activate the [evening scene](ref)
    turn on the [smart plug](ref)
    enable the [plug by the desk](ref)
    turn the [fan](ref) on
    start the [charger plug](ref)
    switch on the [television](ref)
    start the [coffee machine](ref)
    brew a pot of [coffee](ref)
    i'd like an [espresso](ref) from the machine
    turn the [coffee maker](ref) on
    get the [coffee](ref) going
    i could do with a strong [coffee](ref)
    put the [kettle](ref) on
    run the [coffee pot](ref)
    time for some [coffee](ref)
    start the [dishwasher](ref)
    switch on the [air conditioning](ref)
    can i have a [cappuccino](ref)
    i want a [coffee](ref)
    we need more [lights](ref) on in here
  home.off: |
    we don't need the [lamp](ref) any more
    cut the power to that [socket](ref)
    no more [light in the bedroom](ref)
    switch off the [kitchen light](ref)
    turn out [all the lamps](ref)
    kill the [lights](ref)
    [lights](ref) out
    shut off the [hallway lighting](ref)
    turn off [everything downstairs](ref)
    [bedside lamp](ref) off
    make it dark in the [nursery](ref)
    put out the [light in the bathroom](ref)
    switch the [socket](ref) off
    cut the power to the [outlet](ref)
    disable the [kettle's socket](ref)
    power down the [wall plug](ref)
    turn the [heater](ref) off
    shut the [smart switch](ref) off
    [heating](ref) off
    switch the [coffee machine](ref) off
    turn off the [plug in the hall](ref)
    deactivate the [socket](ref)
    no [lights in the bedroom](ref)
    turn the [lamp](ref) off, {i'm going to sleep}
    i'm done with the [kitchen lights](ref)
    no need for the [fan](ref) now
  home.brighten: |
    it's too dark in here
    these [lights](ref) could be stronger
    make the [living room](ref) brighter
    more [light](ref)
    raise the brightness
    set the [lamp](ref) to thirty percent
    turn the [lights](ref) up full
    increase the [light](ref) level
    {i can't see,} brighten it up
    [lights](ref) to half
  home.dim: |
    the [lights](ref) are too bright
    i'd like softer [lighting](ref)
    dim the [lounge](ref)
    lower the [lights](ref) a bit
    it's too bright
    less [light](ref)
    soften the [lighting](ref)
    bring the [dining room lights](ref) down
    reduce the glare of the [ceiling light](ref)
    night mode for the [lights](ref)
    a little darker
  home.colour: |
    i'd like blue [light](ref) in here
    give the [lamp](ref) a different color
    change the [lamp's](ref) color to blue
    make the [lights](ref) red
    give me warm white
    set the room to a cosy colour
    switch the [bulbs](ref) to green
    i want purple [lighting](ref)
    mood [lighting](ref) for a film
    pick a different shade for the [lights](ref)
    turn the [house lights](ref) pink
    set the [lighting](ref) for reading
    cooler tone in the [study](ref)
    party [lights](ref)
  home.clean: |
    the floor needs vacuuming
    get the [robot](ref) to clean up
    start the [vacuum](ref)
    send the [robot](ref) round the [kitchen](ref)
    hoover the [living room](ref) with the [robot](ref)
    run the [roomba](ref)
    {the floor's dirty,} get the [robot](ref) going
    begin cleaning
    vacuum the [hall](ref)
    turn on the [robot hoover](ref)
    clean the floors
    the carpet needs vacuuming
    get the house vacuumed
  home.dock: |
    tell the [vacuum](ref) to dock
    stop the [robot cleaner](ref)
    send the [vacuum](ref) back to charge
  home.heat: |
    set the [thermostat](ref) to 68
    put the [heating](ref) at twenty one
    i want it 70 degrees in the house
    change the [bedroom](ref) temperature to nineteen
  home.warmer: |
    make it warmer in here
    turn the [heating](ref) up
    {i'm cold,} put the [heat](ref) up
    raise the [thermostat](ref) a degree
    warm the house up
  home.cooler: |
    cool the [bedroom](ref) down
    lower the temperature two degrees
    it's too hot in this room
    turn the [heating](ref) down
    make it cooler in here
  home.lock: |
    lock the [front door](ref)
    lock up the house
    secure the [back door](ref)
    make sure the [doors](ref) get locked
  home.open: |
    open the [garage](ref)
    raise the [blinds](ref)
    open the [bedroom curtains](ref)
    open up the [gate](ref)
  home.close: |
    close the [blinds](ref)
    draw the [curtains](ref)
    shut the [garage door](ref)
    lower the [shutters](ref)
  home.unlock: |
    unlock the [side gate](ref)
    unlock the [front door](ref)
    take the lock off the [back door](ref)
  home.status: |
    is the [back door](ref) locked
    did i leave the [oven](ref) on
    is the [window](ref) open [upstairs](ref)
    what's the [thermostat](ref) set to
    are any [lights](ref) still on
    is the [plug](ref) on
    is the [garage](ref) shut
    has the [vacuum](ref) finished
    is the [heating](ref) running
    which [lamps](ref) are on
  home.temperature: |
    how warm is the [nursery](ref)
    what's the temperature in the [living room](ref)
    how cold is it indoors
    what's the inside temperature
    how many degrees is it in the [bedroom](ref)
  home.later: |
    turn the [lights](ref) off at eleven
    switch the [heating](ref) on in an hour
    put the [porch light](ref) on every evening
    turn on the [plug](ref) when i get back
    have [coffee](ref) ready at seven
    have the [cleaner](ref) do the [bedrooms](ref) at ten
british:
  home.on: |
    pop the [big light](ref) on
    {It's perishing,} stick the [heating](ref) on.
    chuck the [aircon](ref) on would ya
    @home And the [landing light](ref) on as well.
    Let's have the [electric blanket](ref) on, shall we?
  home.off: |
    {it's like Blackpool illuminations in here} turn the [lounge lights](ref) off
    Would you ever knock off the [immersion](ref)?
    switch off the {hall no the} [porch light](ref)
    @home and off with the [telly](ref) too
    {nobody's in there so} put the [dining room lights](ref) out
  home.brighten: |
    Turn the [kitchen lights](ref) up, {I can't see what I'm chopping}.
    @home a touch brighter
  home.dim: |
    could the [sitting room lamp](ref) be a bit less dazzling
    Take the [bedroom light](ref) down a notch.
  home.colour: |
    make my [fairy lights](ref) go purple please
  home.heat: |
    Put the [thermostat](ref) to nineteen, {we're not heating the street}.
    @home {twenty no} twenty one degrees then
  home.warmer: |
    {it's a bit parky} nudge the [heating](ref) up
    We could do with it a couple of degrees warmer in the [conservatory](ref).
  home.cooler: |
    {I'm roasting} knock the [heating](ref) down a bit
    {It's stinking hot,} make the [bedroom](ref) a few degrees cooler.
  home.open: |
    Open the [roller door](ref), {Dad's just pulling in}.
  home.close: |
    draw the [front room curtains](ref) {that nosy beggar's looking in}
  home.lock: |
    Lock the [back door](ref) for us, {I'm off up to bed}.
  home.unlock: |
    {it's only Maureen} unlock the [front door](ref)
  home.clean: |
    Send the [hoover](ref) round, {there's crumbs everywhere}.
  home.dock: |
    tell the [robot vac](ref) to clear off back to its base
  home.status: |
    Did I leave the [immersion](ref) on?
    @home and is the [garage](ref) shut
  home.temperature: |
    How warm is it in the [baby's room](ref)?
  home.later: |
    have the [heating](ref) come on [at half six](when)
    Pop the [outside light](ref) off [in ten minutes](when), {once they've gone}.
changing:
  home.on: |
    @home and the [landing light](ref)
    @home No, put it back on, {I'm still in here!}
    @home the [fan](ref) as well switch it on
  home.off: |
    @home actually turn it off
    @home And the {bedroom, no,} [bathroom one](ref) off too.
    @home kill it {it's buzzing}
  home.brighten: |
    @home a bit more {I can't read the recipe}
    @home Brighter than that.
  home.dim: |
    @home too bright take it down
    @home And lower the [dining room lamp](ref) as well.
  home.colour: |
    @home actually make it blue
    @home {That's hideous,} go back to warm white.
  home.heat: |
    @home actually make it nineteen
    @home Let's say {twenty, no,} twenty one degrees instead.
  home.warmer: |
    @home {I'm still freezing} up another two degrees
  home.cooler: |
    @home Bit cooler than that.
  home.open: |
    @home no open it again {the cat's outside}
  home.close: |
    @home And shut the [study blinds](ref) too.
  home.lock: |
    @home {it isn't?} then lock it
  home.unlock: |
    @home Wait, unlock it, {Dad's not in yet.}
  home.clean: |
    @home have it hoover the [hallway](ref) as well
  home.dock: |
    @home actually send it back to its base
  home.status: |
    @home is it still on
    @home What about the [back door](ref)?
  home.temperature: |
    @home and how warm is it [upstairs](ref)
  home.later: |
    @home not now do it [at eleven](when)
    @home And switch it off again [in an hour](when).
older:
  home.on: |
    cut on the [porch light](ref) {Dale's coming by after dark}
    open the [light of the living room](ref)
    {it's too dark and there's monsters} put my [night light](ref) on
    @home and the [lobby lamp](ref) as well hen
    {it's awful damp in there} switch on the [back bedroom heater](ref)
    on the [geyser](ref) please
  home.off: |
    Would you extinguish the [landing light](ref)?
    off the [bedroom fan](ref) {nobody is there}
    put the [big light](ref) out {it's like Blackpool in here}
    @home [kitchen](ref) one also close
    turn out the {hall no the} [bathroom light](ref)
  home.brighten: |
    {I can't see to thread this needle} turn the [den lamp](ref) up some
    make more strong the [kitchen light](ref)
  home.dim: |
    Lower the [drawing room lights](ref) a little, please.
    @home little bit more dark
  home.colour: |
    make my [bedroom light](ref) go pink
    put the [lamp](ref) in color blue
  home.heat: |
    set the [thermostat](ref) on seventy-six {my blood's thin}
    Give [heating](ref) on 21 degrees.
  home.warmer: |
    {it's fair baltic in here} put the [heating](ref) up
    {I have cold} make the house more hot
  home.cooler: |
    {I'm about to burn up,} cool it down in here some
    [AC](ref) make more cold please
  home.open: |
    raise up the [garage door](ref) {I've got my arms full}
    Up the [blinds of the bedroom](ref), please.
  home.close: |
    draw the [sitting room curtains](ref) would you {the nights are drawing in}
    [garage door](ref) help me close
  home.lock: |
    Snib the [front door](ref), {I'm away to my bed.}
    close with key the [back door](ref)
  home.unlock: |
    unlock the [side door](ref) {that's the home health nurse}
  home.clean: |
    {I spilled my Cheerios} make the [robot vacuum](ref) come clean
    have that [sweeper](ref) run around the floor
  home.dock: |
    tell to the [vacuum](ref) go back to his base
  home.status: |
    did I leave the [carport light](ref) burning
    [Main door](ref) is locked or not?
  home.temperature: |
    how warm is it in this house {my feet are like ice}
    how many degrees is in [bedroom](ref)
  home.later: |
    cut the [porch light](ref) off [at eleven](when)
    [after half hour](when) close the [heater](ref)
    {so the pipes don't freeze} turn the [pump house heater](ref) on if it drops below thirty-two
parents:
  home.on: |
    {my hands are full} turn on the [mudroom light](ref)
    [porch light](ref) on {Kenzie's not home yet}
    @home and the [hallway](ref) too
    Can you get the [night light in Theo's room](ref) on?
  home.off: |
    shut off the [basement lights](ref) {I'm not made of money}
    turn off the {kitchen no the} [playroom TV](ref)
    kill the [bathroom fan](ref)
    @home the [closet light](ref) too turn it off
  home.brighten: |
    make the [dining room light](ref) brighter {he can't see his worksheet}
  home.dim: |
    dim the [nursery lamp](ref) way down
    @home a little darker {she's drifting off}
  home.colour: |
    make my [bedroom LEDs](ref) purple
  home.heat: |
    {who put it on 76} set the [thermostat](ref) to 68
    put the heat at twenty one
  home.warmer: |
    {I'm literally freezing} crank the heat
  home.cooler: |
    make it cooler [upstairs](ref) {the kids can't sleep}
  home.open: |
    open the [garage](ref) {they need their bikes}
  home.close: |
    close the [nursery blinds](ref)
  home.lock: |
    lock the [front door](ref) {the two year old figured out the knob}
  home.unlock: |
    {Drew forgot his key again} unlock the [side door](ref)
  home.clean: |
    {there's Cheerios everywhere} have the robot vacuum the [kitchen](ref)
  home.dock: |
    send the [Roomba](ref) home {it's eating the Legos}
  home.status: |
    did I leave the [garage door](ref) open
    @home is it locked
    Are the [bonus room lights](ref) still on?
  home.temperature: |
    how warm is it in the [baby's room](ref)
  home.later: |
    turn off the [kids' lights](ref) [at 8:30](when)
    shut the [living room TV](ref) off [in ten minutes](when) {you heard me}
    lock the [back door](ref) when everybody's home
speaker:
  home.on: |
    turn on the [lights](ref)
    [bedroom lamp](ref) on
    switch the [smart plug](ref) on
    i need the [hall light](ref) on
    power up the [fan](ref)
    can you activate the [socket in the study](ref)
    put the [heating](ref) on
    let's have some [light in the kitchen](ref)
    make the [tv](ref) come on
    enable the [porch lights](ref)
    start the [air conditioner](ref)
    {i can't see a thing} turn the [landing light](ref) on
    @home and the [bathroom](ref)
  home.off: |
    [lights](ref) out
    shut off the [plug](ref)
    kill the [living room lights](ref)
    turn everything off
    please off the [fan](ref)
    cut the power to the [wemo socket](ref)
    i don't want the [lamp](ref) on anymore
    switch off [all the lights upstairs](ref)
    deactivate the [dehumidifier](ref)
    the [garage light](ref) needs turning off
    no more [tv](ref) switch it off
    {i'm going to bed} turn the [downstairs lights](ref) off
    turn off the {kitchen sorry the} [dining room light](ref)
    @home the [desk one](ref) too
    make the [outside lamps](ref) stop shining
  home.brighten: |
    make it brighter in here
    turn the [lights](ref) up
    more light please
    raise the [bedroom lights](ref) to full
    increase brightness of the [lamp](ref)
    can the [kitchen lights](ref) go any brighter
    brighten up the [lounge](ref)
    @home a little brighter still
  home.dim: |
    dim the [lights](ref)
    less light
    bring the [dining room lights](ref) down to thirty percent
    make it darker
    soften the [bedside lamp](ref)
    lower the brightness in the [den](ref)
    i'd like the [lighting](ref) low
    {the film's starting} dim the [tv room](ref)
  home.colour: |
    make the [lights](ref) blue
    change the colour of the [lamp](ref)
    i want red [lighting in the bedroom](ref)
    set the [living room lights](ref) to warm white
    give the [bulbs](ref) a different shade
    turn the [hue strip](ref) purple
    do something pastel with the [lights](ref)
    @home try green
  home.heat: |
    set the [thermostat](ref) to twenty one
    make it 68 degrees in the house
    [heating](ref) at nineteen please
    put the [ac](ref) on seventy two
  home.warmer: |
    make it warmer in here
    turn the [heat](ref) up
    {my feet are like ice} bump the [thermostat](ref) up a couple
  home.cooler: |
    cool this place down
    lower the [heating](ref) a bit
    i want it colder in the [bedroom](ref)
  home.open: |
    open the [blinds](ref)
    raise the [garage door](ref)
    can the [bedroom curtains](ref) be opened
  home.close: |
    close the [shutters](ref)
    get the [garage](ref) shut
    pull down the [kitchen blind](ref)
  home.lock: |
    lock the [front door](ref)
    secure [all the doors](ref)
  home.unlock: |
    unlock the [back door](ref)
    {it's only my brother} undo the lock on the [side gate](ref)
  home.clean: |
    start the [robot vacuum](ref)
    hoover the [hallway](ref)
    get the [roomba](ref) going
    the floor needs vacuuming do it
    tell the [cleaner robot](ref) to do a round
    run the [vacuum](ref) now
  home.dock: |
    send the [roomba](ref) home
    make the [vacuum](ref) go charge itself
  home.status: |
    are the [lights](ref) on
    did i leave the [garage door](ref) open
    is the [front door](ref) locked
    check if the [plug](ref) is off
  home.temperature: |
    how warm is it in the house
    what's the temperature in the [nursery](ref)
  home.later: |
    turn the [porch light](ref) on [at sunset](when)
    run the [vacuum](ref) [every day at ten](when)
    switch off the [heater](ref) [in an hour](when)
    put the [lights](ref) on when i get home
flatmates:
  home.on: |
    [kitchen lights](ref) on pls
    fire up the [heater](ref)
    {I can't find my other shoe} hit the [big light](ref)
    open the [light of the hall](ref) it's dark
    get the [fairy lights](ref) going
    {Kofi's frying again} [extractor fan](ref) on, now
    Can we have the [dehumidifier](ref) on?
    wake the [coffee machine](ref) up
    @home [balcony](ref) too
    bit of [lamp](ref) action please, switch it on
  home.off: |
    ew kill the [big light](ref)
    we're leaving, [all the lights](ref) off
    {have you seen the bill} turn the [heating](ref) off
    close the [light in my room](ref) please
    cut the power to the [straighteners](ref)
    [fan](ref) off bro it's freezing
    Shut the [projector](ref) down, {everyone's asleep}.
    @home and [Sanne's lamp](ref) off as well
    why's the [hall light](ref) on, get it off
  home.dim: |
    {my head is pounding} [lights](ref) way down
    it's giving hospital, dim the [kitchen](ref)
    drop the [lounge lamp](ref) to like twenty percent
    @home dimmer, more
  home.brighten: |
    {doing my eyeliner} max out the [bathroom light](ref)
    it's a cave in here, brighter [lights](ref)
    @home ok bit brighter than that lol
  home.colour: |
    make the [LEDs](ref) pink
    [living room](ref) on red, club vibes
    go warm white on the [lamp](ref)
    @home hmm try orange
  home.heat: |
    [thermostat](ref) on twenty, {don't tell Sanne}
    whack the [heating](ref) to {twenty three, okay okay,} twenty one
    @home eighteen then, compromise
  home.warmer: |
    {I can see my breath} more [heating](ref)
    I'm from Accra man make it warmer in here
  home.cooler: |
    it's a sauna, take the [radiators](ref) down a couple
    @home down one more degree
  home.open: |
    [blinds](ref) up let's see some daylight
    crack the [kitchen window](ref) {the toast's on fire}
  home.close: |
    the sun's attacking me, shut the [curtains](ref)
    [blinds](ref) down for the movie
  home.lock: |
    everyone's in, lock the [flat door](ref)
    @home bruh, lock it then
  home.unlock: |
    {Mateo's locked out again} unlock the [front door](ref)
  home.clean: |
    unleash the [roomba](ref)
    {there's glitter everywhere} get the [robot](ref) to do the [lounge](ref)
  home.dock: |
    [roomba](ref) go home you're drunk
  home.status: |
    did I leave the [straighteners](ref) on
    who's got the [heating](ref) running, is it on right now
    is the [door](ref) actually locked
    @home and the [hob](ref), that's off right
  home.temperature: |
    how cold is it in this flat, like actually
    what temp is [my room](ref) at
  home.later: |
    kill the [fairy lights](ref) at two am
    have the [hot water](ref) kick in at seven {I want a proper shower}
    switch the [heater](ref) off in like half an hour
kitchen:
  home.on: |
    turn on the [light over the stove](ref)
    Switch on the [geyser](ref), {I want to bath after this.}
    [exhaust fan](ref) on {the tadka's making everyone cough}
    Put the [under cabinet lights](ref) on.
    start the [kettle](ref)
    Can you power up the [rice cooker plug](ref)?
    {my hands are covered in dough} [pantry light](ref) on please
    Let's have the [stoep light](ref) on for the guests.
    get the [block heater](ref) on
    Turn the [Christmas tree](ref) on, dear.
    on the [water pump](ref)
    @home and the [island lights](ref) too
    @home What about the [breakfast nook](ref), turn that on.
    @home no the other one the [scullery light](ref) on
    @home And the [puja room lamp](ref).
    @home {hey i'm still eating} back on
    {it's getting dark in here} switch on the [tube light](ref)
    get the [air purifier](ref) running {somebody burnt the popcorn}
    [bug zapper](ref) on {we're eating outside}
  home.off: |
    turn off the [crock pot](ref)
    Shut the [range hood](ref) off, {I can't hear myself.}
    [dining room lights](ref) off
    Switch off the [pool pump](ref), please.
    kill the [waffle iron plug](ref)
    {Nobody's even in there.} Turn off the [den TV](ref).
    off the [fan in the hall](ref)
    Put out [all the downstairs lights](ref).
    can you cut the [coffee warmer](ref)
    We're done with the [patio heater](ref), turn it off.
    @home and the [laundry room](ref) off too
    @home No, the other lamp, switch off the [one by the window](ref).
    @home the [urn](ref) as well off
    @home Okay, off again, {I found it.}
    @home and turn off the {garage no the} [driveway lights](ref)
    {the toast is done} cut the [toaster oven plug](ref)
    switch off the [borehole pump](ref) {the tank's overflowing}
    turn the [warming drawer](ref) off
  home.brighten: |
    brighten the [counter lights](ref) {i can't see if this is cooked}
    Put the [kitchen](ref) lights up to a hundred percent.
    more light over the [table](ref)
    Make the [reading lamp](ref) brighter for Grandpa.
    @home And the [hallway](ref) up a bit too.
    @home no the other way brighter
    {i'm picking stones out of the dal} raise the [table light](ref)
  home.dim: |
    dim the [chandelier](ref) {here comes the cake}
    Bring the [lounge lights](ref) down to thirty percent.
    make the [pendants](ref) less harsh
    Soften the [dining lights](ref) a little for dinner.
    @home lower still
    @home And dim the [family room](ref) too.
    @home {nani's eyes hurt} half of that
    take the [pot lights](ref) down to a quarter {it's too early for this}
  home.colour: |
    make the [kitchen strip](ref) orange for diwali
    Turn the [porch lights](ref) green and gold, {the Boks are playing.}
    set my [led lights](ref) to purple
    Change the [island lights](ref) to daylight white.
    @home what about red
    @home No, the other blue, the lighter one.
    @home and the [lamp](ref) pink too
    make the [bar lights](ref) red and white {it's canada day}
  home.heat: |
    Put the [AC](ref) on twenty-four.
    {the oven's heating the whole house} make it 19 in here
    I'd like the [guest room](ref) at seventy-two for Mother.
    @home no make it 70
    @home And the [basement](ref) at twenty.
    @home what about 23 {that's a compromise}
    {nani's wearing two shawls} set the [heater](ref) to 25
  home.warmer: |
    turn up the [furnace](ref) {it's minus thirty out}
    Make the [sunroom](ref) a couple of degrees warmer.
    it's freezing in this kitchen more heat
    @home one degree higher
    @home And warm up [Ouma's room](ref) too.
  home.cooler: |
    cool the [kitchen](ref) down {i'm melting over this stove}
    Drop the [aircon](ref) by two degrees.
    who cranked the [heat](ref) turn it down
    @home colder please
    @home And [upstairs](ref) a bit cooler as well.
    {twenty people and two ovens} lower the [thermostat](ref)
  home.open: |
    open the [garage](ref) {i've got groceries}
    Open the [driveway gate](ref) for Uncle Sizwe.
    put the [kitchen blinds](ref) up
    Open the [window over the sink](ref), {the toast is smoking.}
    @home and open the [dining room curtains](ref) too
    @home No, open the other one.
    raise the [shutters](ref) {my herbs need sun}
  home.close: |
    close the [gate](ref) {before the dogs get out}
    Pull the [patio shades](ref) down.
    shut the [kitchen window](ref) the monkeys are back
    Draw the [lounge curtains](ref), please.
    @home okay close it up
    @home And shut the [skylight](ref) too, {it's starting to rain.}
    {there's a raccoon out there} close the [garage door](ref) quick
  home.lock: |
    lock the [kitchen door](ref)
    {Everybody's in.} Lock the [security gate](ref).
    make sure you lock the [patio slider](ref)
    @home and lock the [mudroom door](ref) too
    @home Well, lock it, then.
    lock the [liquor cabinet](ref) {the cousins are here}
  home.unlock: |
    unlock the [back door](ref) {my hands are full of chicken}
    Unlock the [main door](ref) for Shanta bai.
    let grandma in unlock the [front](ref)
    @home No, unlock the other door, the [side one](ref).
    {that'll be the pizza} unlock the [porch door](ref)
  home.clean: |
    send the [roomba](ref) into the kitchen
    {There's flour all over.} Vacuum the [pantry](ref).
    get the robot to clean under the [dining table](ref)
    Start the [robot mop](ref) now that we've eaten.
    @home and do the [hallway](ref) after
    run the [deebot](ref) round the high chair {she threw all her rice}
  home.dock: |
    send the [roborock](ref) back to its dock {it's eating a sock}
    Tell the [vacuum](ref) to go home.
    @home that's enough back to the charger
  home.status: |
    is the [oven](ref) still on
    Did someone leave the [garage freezer door](ref) open?
    is the [geyser](ref) on or off
    {I heard something.} Is the [front gate](ref) closed?
    did i turn off the [instant pot plug](ref)
    Are the [basement lights](ref) on again?
    is the [back door](ref) locked {i'm not getting up}
    @home what about the [iron](ref)
    @home And the [patio door](ref), is that shut?
    @home no the other one is the [outside light](ref) on
    @home Did it turn off?
    {the milk feels warm} is the [fridge door](ref) open
  home.temperature: |
    how hot is it in the [kitchen](ref)
    What's the temperature in the [cold room](ref)?
    {will the dough rise} how warm is the [laundry room](ref)
    What is the [thermostat](ref) reading now?
    @home what about in [dadi's room](ref)
    @home And the [garage](ref), how cold is it there?
  home.later: |
    turn the [slow cooker](ref) off [at 5:30](when)
    Switch the [geyser](ref) on [at five tomorrow morning](when).
    start the [coffee maker](ref) [every weekday at 6:15](when)
    {We'll be at the temple,} so put the [porch light](ref) on [at seven](when).
    [in forty minutes](when) shut off the [dehydrator](ref)
    Lock the [kitchen door](ref) [at ten every night](when).
    @home and off again [in two hours](when)
    @home No, not now, [after twenty minutes](when).
    @home same for the [fairy lights](ref) [at midnight](when)
    turn the [yogurt maker](ref) off [in eight hours](when) {i'll be asleep}
plain:
  home.on: |
    Is it possible for you to switch on the [smart plug](ref)?
    i'd like to have the [coffee machine](ref) on
    Open the [light of the kitchen](ref).
    are there ways to power the [plug behind the sofa](ref)
    Kindly on the [water heater](ref).
    make work the [espresso machine](ref)
    I was wondering if you could get some [coffee](ref) brewing.
    give current to the [socket in the garage](ref)
    {I am still sleeping,} start the [machine of coffee](ref).
    could you possibly activate the [christmas tree plug](ref)
    Would you mind getting the [kettle](ref) going?
    light the [lamp of the corridor](ref) please
    Any chance of the [percolator](ref) being switched on?
    i need the [outlet by the desk](ref) to be live
    Put in function the [humidifier](ref).
    @home and the [other plug](ref) also turn on
    @home Is it possible to do the [coffee maker](ref) too?
    @home open it again please
  home.off: |
    Is it possible for you to turn off the [plug in the bedroom](ref)?
    i'd like the [coffee machine](ref) shut down
    Close the [light of the balcony](ref).
    are there ways to cut the [wemo socket](ref)
    Kindly off the [iron plug](ref), {I forgot it}.
    take away the current from the [charger outlet](ref)
    I was hoping you'd power down the [espresso maker](ref).
    the [coffee pot](ref) is enough switch it off
    Could you possibly disconnect the [aquarium plug](ref)?
    shut the [ventilator](ref) {it makes me cold}
    Would you mind making sure the [power strip](ref) goes off?
    i don't want the {lamp no the} [heater socket](ref) on any longer
    Put out all the [plugs](ref), please.
    @home and the [rice cooker plug](ref) off also
    @home Now you can close it.
    @home i'd like that switched back off
  home.clean: |
    Is it possible for you to do some cleaning?
    i'd like to have the [living room](ref) vacuumed
    Pass the vacuum in the [corridor](ref).
    are there ways to get the [robot](ref) to clean up
    Kindly start the cleaning of the floor.
    {there is flour everywhere} make the [roomba](ref) work
    I was wondering if the [vacuum](ref) could do a round.
    aspirate the [bedroom](ref) please
    It's time for cleaning, send the [robot](ref).
    could you possibly have the [study](ref) hoovered
    The floor is much dirty, clean it.
    would you mind setting the [robot cleaner](ref) off on its way
    Let the [vacuum cleaner](ref) begin his job.
    go ahead with cleaning the flat
    @home And after, clean also the [entrance](ref).
    @home is it possible to vacuum the [nursery](ref) as well
chores_and_reasons:
  home.dim: |
    the [porch light](ref) is much too bright
    the [hall light](ref) is way too bright
    The [desk lamp](ref) is too harsh.
    the [stairs light](ref) is blinding
    this [lamp](ref) is far too strong
    the [bathroom light](ref) is a bit too bright for me
    the [kitchen lights](ref) are glaring
  home.brighten: |
    the [porch light](ref) is much too dim
    the [hall light](ref) is far too faint
    The [desk lamp](ref) is too weak.
    the [stairs light](ref) isn't bright enough
