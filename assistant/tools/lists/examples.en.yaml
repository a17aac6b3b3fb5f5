# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  list.add: |
    the [shopping](list) list needs [butter](text)
    {we're low on [rice](text), so} it goes on the [grocery](list) list
    i want [onions](text) included in my [shopping](list) list
    update my [shopping](list) list with [flour](text)
    get [mowing the lawn](text) onto my [to do](list) list
    {i have to [wash the car](text),} note it in my [tasks](list)
    one more [chore](list) for my list: [ironing](text)
    see that [soap](text) ends up on the list
    a new entry for my [to do](list) list
    if [tea](text) isn't on the [shopping](list) list yet, add it
    my list of things [to do](list) should include the [taxes](text)
    put [cereal](text) on the list
    add [sunscreen](text) to the [packing](list) list
    stick [batteries](text) on there too
    include [lemons](text) in the [groceries](list)
    {we've run out of [coffee](text),} add it to the list
    add an item
    write down [bin bags](text) on my [shopping](list) list
    add [call the bank](text) to my [tasks](list)
    update the list with [two tins of tomatoes](text)
    append [nails](text) to the [hardware](list) list
    i need to add something to my list
    we need more [washing powder](text)
    we're out of [teabags](text)
    we need [onions](text) and [garlic](text)
    we need [light bulbs](text)
    we need [coffee](text)
    i need some more [printer paper](text)
    we're short of [candles](text)
    we need [a new mop](text) and some [bleach](text)
  list.create: |
    start a new list
    make a list for the [camping trip](list)
    create a [guest](list) list
    i need a fresh [shopping](list) list
    begin a list of [jobs for the house](list)
    set up a list called [presents](list)
    new [to do](list) list
    open a blank list
    prepare a checklist for [school](list)
  list.remove: |
    {i've done the [ironing](ref), so} cross it off my [tasks](list)
    the [shopping](list) list doesn't need [butter](ref) any more
    i want [rice](ref) gone from the [grocery](list) list
    mark the [laundry](ref) as done on my [to do](list) list
    that chore can come off my list
    nix the [onions](ref) from my [shopping](list) list
    {we have enough [milk](ref),} drop it from the list
    take [bread](ref) off the list
    delete the [eggs](ref) from my [groceries](list)
    cross out the [second](old) item
    {i've bought the [milk](ref),} tick it off
    remove that entry
    {we don't need [apples](ref) any more,} take them off
    erase [vacuuming](ref) from my [chores](list)
    get rid of [sugar](ref) on the [shopping](list) list
    delete an item from the list
    strike [cheese](ref) from the list
    cancel the [carrots](ref) on my [grocery](list) list
    drop the [last](old) thing on the list
    we don't need [rice](ref) on the list any longer
    {i no longer need [soap](ref),} take it off
    forget the [yoghurt](ref), {i already have some}
    no need for [butter](ref) on the [shopping](list) list now
  list.clear: |
    start my [to do](list) list over from nothing
    i want the whole [shopping](list) list wiped
    make my list blank
    {everything on my [to do](list) list is done, so} empty it
    empty the [shopping](list) list
    clear everything off my [to do](list) list
    wipe the list
    reset my [grocery](list) list
    take all items off the list
  list.delete: |
    throw away my entire [task](list) list
    the [camping](list) list can go altogether
    delete the [packing](list) list
    get rid of my old list
    remove the [party](list) list altogether
    i don't need the [holiday](list) list any more
    trash that list
    erase the list called [work](list)
    throw out [last week's](list) list
    discard my [christmas](list) list
    delete a list
  list.read: |
    let me hear the [shopping](list) list
    what have i got down for [groceries](list)
    what are we meant to pick up at the store
    which things do i still have to buy
    what does the [grocery](list) list say
    run through my [to do](list) list
    which [chores](list) are waiting for me
    what [tasks](list) have i got today
    what's still left [to do](list)
    how long is my [shopping](list) list
    what comes first on my [to do](list) list
    what's in my list
    what must i get done today
    say my list out loud
    what's on the [packing](list) list
    how many things are on the [shopping](list) list
    open the [grocery](list) list
    bring up my [to do](list) list
    display the items in the [work](list) list
    do i have a list for the [party](list)
    what's next on the list
    what else do i need to buy
    is there anything left on my checklist
    what do i need from the shops
    recite the contents of my list
    give me today's [to dos](list)
    what [jobs](list) are outstanding
    what did i put on the list yesterday
    am i supposed to pick up anything at the shop
  list.check: |
    did the [dry cleaning](ref) make it onto my [to do](list) list
    have i already written [bread](ref) on the [shopping](list) list
    does my [task](list) list mention the [garage](ref)
    see whether [painting the fence](ref) is among my [to dos](list)
    will i be buying [apples](ref) according to my list
    is [butter](ref) on my list
    do i need to buy [eggs](ref)
    do we have to get [bread](ref)
    was [cheese](ref) one of the things to buy
  list.names: |
    what lists do i have
    read me my lists
    tell me the names of all my lists
    which lists have i made
    are there any lists saved
  list.delete_all: |
    get rid of every list i have
    erase all the lists
british:
  list.add: |
    pop [teabags](text) on the [shopping](list) list
    Stick [bin bags](text) and [washing-up liquid](text) on the list.
    we're clean out of [Marmite](text)
    {Someone's had the last of the [Hobnobs](text),} so put them on the list.
    chuck [Vegemite](text) [Weet-Bix](text) and [Tim Tams](text) on the [Woolies](list) list
    Would you put [a sliced pan](text) and [rashers](text) down on the [messages](list) list?
    we could do with some more [loo roll](text)
    Add {semi-skimmed, no,} [full fat milk](text) to the [Tesco](list) list.
    bung [creosote the fence](text) on my [jobs](list) list
    We're getting a bit low on [dishwasher tablets](text).
    can you put [a puppy](text) and [roller skates](text) on my [Father Christmas](list) list
    [Courgettes](text), [an aubergine](text), [spring onions](text) and [rocket](text), on the list please.
    {your mother's coming Sunday so} we'd better put [sherry](text) on the list
    I need [two pints of milk](text) and [half a dozen eggs](text) adding.
    put [ring the chimney sweep](text) on the [to do](list) list
    {Let's have a look in the press.} Add [porridge oats](text), {we've loads of sugar,} and [golden syrup](text).
    there's not a drop of [squash](text) in the house put it on the list
    For the [Bunnings](list) list, [whipper snipper line](text) and [two bags of mulch](text).
    don't let me forget [cat litter](text) on the [big shop](list) list
    Could I trouble you to add [a jar of piccalilli](text)?
    whack [sunnies](text) [thongs](text) and [bathers](text) on the [packing](list) list
    {Freya's got a temperature.} [Calpol](text) on the [chemist](list) list, please.
    ad [crumpets](text) to the [shopping](list) list
    We appear to have run out of [gin](text).
    put down [salt and vinegar crisps](text) {the six pack not the twelve} for the [Aldi](list) shop
    On the [DIY](list) list, put [change the smoke alarm battery](text).
    we need [caster sugar](text) {plain flour sorry} [self raising flour](text) and [glacé cherries](text)
    Throw [Barry's tea](text) and [Taytos](text) on the [Dunnes](list) list there.
    {I'm doing a stir fry} add [capsicum](text) [snow peas](text) and [500 grams of chicken thighs](text)
    The list could probably use some [kitchen roll](text).
    add [The Thursday Murder Club](text) to my [library](list) list {Brenda says it's very good}
    [Mint sauce](text) wants putting on the list.
    shove [fish fingers](text) {Reuben get down} and [oven chips](text) on the [freezer](list) list
    Next time we're at [Lidl](list) we need [firelighters](text).
    please can we have [choc ices](text) on the [shopping](list) list
    {That's the end of the [Branston](text).} Jot it on the list, love.
    write [Uncle Clive](text) and [the Hendersons](text) on the [Christmas card](list) list
    Add [a slab of beer](text) to the [bottle-o](list) list, {the boys are coming round at five}.
    I've a few bits for the [grocery](list) list [leeks](text) [pearl barley](text) [stock cubes](text) [a swede](text)
    Put [nappies](text), {size four, are they, Jen?} and [wet wipes](text) on the [baby](list) list.
    we've no [tin foil](text) left
    Might we add [a kitchen timer](text) to the [John Lewis](list) list?
    get [tattie scones](text) and [Irn-Bru](text) on that list
    Stick [book the car in for its service](text) on [Dave's](list) list.
    {the dog's eaten his lead again} put [dog lead](text) on the list
    I want to pop something on the [shopping](list) list.
    add {a tin no} [three tins of chopped tomatoes](text)
    [Seed potatoes](text) and [bamboo canes](text) for the [allotment](list) list, when you've a minute.
    @list and [brown sauce](text)
    @list Oh, and [plasters](text), {I've used the last one}.
    @list [double cream](text) as well while you're there
    @list Better stick [custard powder](text) on too.
    @list {what else what else} [satsumas](text) and [a cucumber](text)
    @list Plus {lemons, no,} [limes](text).
    @list pop [Fairy liquid](text) on it and all
    @list And [descale the shower head](text) on the [house](list) one.
    @list go on then [a packet of Jaffa Cakes](text) too
    @list Same list, [beetroot](text) and [tasty cheese](text).
    we're down to our last [Oxo cubes](text) so add them
    Pop [a punnet of strawberries](text) and [meringue nests](text) on the [M&S](list) list.
    I wouldn't object to [pork pies](text) going on the list
    {He's grown out of everything.} [Grey trousers](text), [plimsolls](text) and [name tapes](text) on the [uniform](list) list.
    {mozzies are shocking} put [Aerogard](text) on the list
    The [to do](list) list needs [cancel the papers](text) on it.
    put us down for [white pudding](text) and [a bag of Roosters](text)
    Not a scrap of [Stilton](text) left, that'll have to go on the list.
    stick {brandy butter no} [rum sauce](text) on the [Christmas food](list) list
    While I remember, [hearing aid batteries](text), [pharmacy](list) list.
    add [chicken salt](text) [avos](text) and [a hot chook](text) to the [IGA](list) list ta
    Mummy says to put [fromage frais](text) on the list.
    we want [suet](text) and [mixed peel](text) from the [Co-op](list)
    Could you tack [rinse aid](text) on the end of the [shopping](list) list?
  list.remove: |
    take the [crumpets](ref) off the list
    {I've found a jar at the back,} so cross off [marmalade](ref).
    I've got the [milk](ref) and the [bread](ref) so tick them off
    Knock [biscuits](ref) off the [shopping](list) list, {I'm meant to be being good}.
    scrub [mow the lawn](ref) from my [jobs](list) list
    We don't need [teabags](ref) on the list after all.
    {who put [sweets](ref) on there} take them off the list
    Strike {the parsnips, sorry,} the [turnips](ref) off.
    mark [clean the barbie](ref) as done
    I'm after getting the [briquettes](ref), so they can come off the [SuperValu](list) list.
    you can lose the [coriander](ref) from the [Sainsbury's](list) list {Dad can't abide it}
    Please take [broccoli](ref) off the list, {it's yucky}.
    [wellies](ref) [torch](ref) and [cagoules](ref) are packed tick them off the [camping](list) list
    Would you kindly remove [Cousin Gerald](ref) from the [wedding](list) list?
    that's [ring the council](ref) done cross it off
    @list get rid of the [olives](ref)
    @list And the [pickled onions](ref) can come off, {we've three jars}.
    @list got the [lamingtons](ref) already
    @list Oh, take that last one off again.
    @list {Mick's bringing them so} drop the [bread rolls](ref)
    {next door's given us a glut} so [runner beans](ref) can come off the list
    Put a line through [defrost the freezer](ref) on the [chores](list) list.
    picked up [compost](ref) and [slug pellets](ref) this morning so tick those off
    There's no call for [Bovril](ref) to be on the list, take it off.
  list.read: |
    what have we got on the [shopping](list) list
    Read us the list, {I'm just nipping to the shops}.
    what am I meant to be getting in [Morrisons](list)
    Let's hear the [to do](list) list, then, {I can't put it off for ever}.
    rattle off the [Coles](list) list for us
    Is there much on the [messages](list) list?
    {hang on till I find a biro} right what's on the list
    Would you mind going through the {packing, no, the} [picnic](list) list?
    what's left on my [revision](list) list
    What do we need from the [butcher's](list)?
    tell me what I put on my [birthday](list) list
    {I've only twenty quid on me,} how many things are on the [grocery](list) list?
    @list so what's on it now
    @list Read that back to me, there's a dear.
    @list and the [garden centre](list) one
    @list {Shush a minute, you two.} What else is on there?
    what's the damage on the [Costco](list) list read it out
    Call out the [back to school](list) list for me, {nice and slowly}.
    what jobs has she left me on the [Saturday](list) list
  list.check: |
    have I got [eggs](ref) on the list
    Did anyone put [loo paper](ref) on the [shopping](list) list?
    is [gravy granules](ref) down already {I don't want it twice}
    I did put [cranberry sauce](ref) on the [Christmas](list) list, didn't I?
    {Mam's asking} is there [buttermilk](ref) on the list
    Would [passports](ref) be on the [holiday](list) list by any chance?
    check if {ketchup I mean} [salad cream](ref) is on the [Asda](list) list
    Is [fix the flyscreen](ref) still on my [weekend](list) list?
    @list is [butter](ref) on there
    @list What about [mushy peas](ref), are they on it?
    @list {I can't remember if I said} did [Ribena](ref) make it on
    tell me [custard creams](ref) are on the list
    Has [sun cream](ref) been put on the [beach](list) list yet?
  list.swap: |
    swap the [marge](ref) for [proper butter](text) on the list
    Change [white bread](ref) to [granary](text) on the [shopping](list) list, {doctor's orders}.
    {Imogen's gone veggie} so put [Quorn mince](text) instead of [beef mince](ref)
    On the [party](list) list, make the [champagne](ref) [prosecco](text), {we're not made of money}.
    replace [bananas](ref) with {apples no} [pears](text) {they're twelve dollars a kilo}
    Rather than [Cheddar](ref) on the list, could we have [Wensleydale](text)?
    @list no I meant [oat milk](text)
    @list Not [four candles](ref), [fork handles](text).
    @list make that [smoked haddock](text) instead
    @list Sorry, the [single cream](ref) should be [clotted cream](text).
    cross out [lager](ref) and put [bitter](text) in its place
  list.move: |
    shift the [light bulbs](ref) onto the [B&Q](text) list
    Move [paracetamol](ref) from the [shopping](list) list to the [Boots](text) list.
    {they're cheaper there} take [nappies](ref) and [wipes](ref) off [Waitrose](list) and stick them on [Aldi](text)
    [Paint the shed](ref) really belongs on the [summer](text) list, could you move it?
    @list pop the [sausages](ref) over on the [butcher](text) one instead
    @list {Wrong list.} Move it to [Kmart](text).
    The [fuses](ref) are on the [food](list) list by mistake, put them on [hardware](text).
  list.clear: |
    {I've done the big shop} wipe the [shopping](list) list
    Empty the [Woolworths](list) list, would you?
    clear everything off my [jobs](list) list {I've been on fire today}
    Let's have a clean slate on the [weekly](list) list.
    take the whole lot off the list
    @list Got all that, so clear it.
    @list {the delivery's been} empty it out
    {that's the party over} rub everything off the [buffet](list) list
  list.delete: |
    bin the [Tenerife](list) list altogether {we've been back a month}
    I've no further use for the [jumble sale](list) list, delete it.
    get rid of the {Easter no the} [Halloween](list) list
    The [house move](list) list can go for good.
    @list scrap that whole list
    @list And do away with the [christening](list) one, {he's four now}.
  list.delete_all: |
    delete every list I've got {it's a right mess}
    Would you get shot of all the lists, every one?
    @list bin all of them lists and all
  list.create: |
    start us a new list called [car boot](list)
    Could you make a [Boxing Day](list) list with [cold ham](text), [pickles](text) and [crackers](text) on it?
    {we're off to Cornwall in three weeks} set up a [seaside](list) list
    I'd like a list for [bulbs to plant](list), please.
    knock up a [barbie](list) list and chuck [snags](text) and [onions](text) on it
    New list, call it {Communion, no,} [Confirmation](list).
    can I have my own list called [Evie's secret plans](list)
    @list And make another for [Screwfix](list).
    get a [Secret Santa](list) list going for us
  list.rename: |
    call the [shopping](list) list [big shop](text) from now on
    {We've switched supermarkets,} so rename the [Ocado](list) list [Iceland](text).
    change the name of my [stuff](list) list to [odds and sods](text)
    @list Let's call it [bits and bobs](text) instead.
  list.names: |
    what lists have I got on the go
    {I've lost track,} which lists are there?
    how many lists have we ended up with
    @list And what other ones have I got?
changing:
  list.add: |
    @list and [capers](text)
    @list Oh, [tin foil](text) and [two limes](text) as well.
    @list {hang on let me look in the fridge} yeah [crème fraîche](text) too
    @list also {white no} [brown rice](text)
    @list And put [wood glue](text) on the [hardware](list) one.
    @list {it isn't?} then add it
    @list stick [cancel the milk delivery](text) on there while you're at it
    @list Plus [plasters](text), [cotton buds](text) and [a new egg timer](text).
    @decline fine just put [printer ink](text) on the list then
    @convert okay add [500 grams of flour](text) to the [shopping](list) one
    {I thought we had some but} we do need [cumin](text) after all
    put [bagels](text) back on the [grocery](list) list {somebody ate the last one}
    {I've decided on soup, so} we'll want [leeks](text) and [stock cubes](text).
    better put [a spare bulb](text) on the [car](list) list after all
  list.remove: |
    @list actually take that off
    @list And the [celery](ref), {nobody eats it.}
    @list cross off [bleach](ref) and [sponges](ref) too
    @list {found some in the cupboard} lose the [honey](ref)
    @list Not the [olives](ref), delete those.
    @list tick off {the bread no} the [rolls](ref)
    we don't need [yoghurt](ref) after all
    {Gran brought a dozen, so} strike [eggs](ref) from the [shopping](list) list.
    I've got the [batteries](ref) and the [light bulbs](ref) now
    Mark [bleed the radiators](ref) as done on my [jobs](list) list.
    [sun cream](ref) can come off [packing](list)
    Scratch the [anchovies](ref), {I'm making something else.}
    we can lose {the cream no} the [ice cream](ref) from [shopping](list)
    [Book the chimney sweep](ref) is done, tick it off.
  list.read: |
    @list so what's on it now
    @list And the [Aldi](list) one?
    @list read it back {I've lost my place}
    @list What else is there?
    @list what about [to do](list)
    @list {Shush, kids.} Go through the whole thing for me.
    what's still left to get from the [chemist](list)
    {I'm off in five minutes,} what do we need at [Trader Joe's](list)?
    read me {the shopping no} the [camping](list) list
    What have we ended up with on the [Christmas](list) list?
    let's hear what's left on the list
    what does the [barbecue](list) list look like after all that
    Anything still outstanding on [chores](list)?
    {Maya's been fiddling with it} read out the [birthday](list) list
  list.check: |
    @list is [butter](ref) on there
    @list What about [coriander](ref)?
    @list did the [nappies](ref) make it on
    @list {I said it twice I think} does it have [ketchup](ref) already
    @list And is it on the [Costco](list) one?
    @list are {lemons sorry} [oranges](ref) still on it
    did I already put [dishwasher salt](ref) down
    {Before I add it again,} is [tahini](ref) on the [shopping](list) list?
    have we got [passports](ref) written on the [holiday](list) list
    Check whether anyone added [cat litter](ref).
    is [fix the gate](ref) still on my [weekend](list) list {or did I dream that}
    Did [coffee](ref) or [tea bags](ref) get onto the list?
    see if [marshmallows](ref) are under [camping](list)
    Am I down to buy [candles](ref)?
  list.swap: |
    @list no I meant [oat milk](text)
    @list Make that [a dozen eggs](text).
    @list not [flower](ref) [flour](text)
    @list {she won't eat the crunchy} change it to [smooth peanut butter](text)
    @list Actually, [thighs](text) instead of [breasts](ref).
    @list make it {two no} [three tins of tomatoes](text)
    @list and switch the [Coke](ref) for [lemonade](text)
    swap [spinach](ref) for [kale](text) on the [grocery](list) list
    {Ravi's gone vegetarian, so} replace the [sausages](ref) with [halloumi](text).
    where it says [soap](ref) on the list put [hand wash refill](text)
    We'll get [tortillas](text) rather than [pitta](ref), change the list.
    on my [to do](list) list change [paint the fence](ref) to [get a quote for the fence](text)
    The [AA batteries](ref) on the list should be [triple A batteries](text), {I checked the remote.}
    trade the [red wine](ref) for [prosecco](text) on [party](list)
  list.move: |
    @list no that belongs on the [hardware](text) list
    @list Move it to [Costco](text), {it's cheaper in bulk.}
    @list {wrong list} put those on [to do](text) instead
    @list and shift the [shampoo](ref) over to the [chemist](text) one
    @list Send that across to {Tesco, no,} [Lidl](text).
    @list the [string](ref) as well over to [garden](text)
    move [charcoal](ref) from [shopping](list) to [barbecue](text)
    {I won't get to it today,} so shift [wash the car](ref) onto the [weekend](text) list.
    take [ginger](ref) and [fish sauce](ref) off [groceries](list) and put them on [Asian market](text)
    The [wellies](ref) should be on [packing](text), not [shopping](list).
    transfer [wrapping paper](ref) to my [Christmas](text) list
    {they don't stock it} [miso](ref) goes from the [Aldi](list) list to the [Waitrose](text) list
    Over to the [school](text) list with the [glue sticks](ref), please.
    can you move {the nails I mean} the [screws](ref) out of [to do](list) into [DIY](text)
  list.clear: |
    @list okay now empty it
    @list {Got everything,} wipe it clean.
    @list and clear the [pharmacy](list) one too
    @list Take everything off but keep the list.
    @list actually scrub all of that off it {that was last week's}
    @list tick the whole lot off
    {I'm back from the shops so} blank the [grocery](list) list
    Start the [meal plan](list) list from empty.
    clear out {to do no} [shopping](list)
    Everything on the [packing](list) list can come off, {it's all in the case.}
    I've bought all of it empty the list
    Remove every item from [Home Depot](list).
    wipe what's on my [chores](list) list
    Could I have the [farmers market](list) list emptied, please?
  list.delete: |
    @list actually delete that whole list
    @list And get rid of the [wedding](list) one, {that was two years ago.}
    @list don't just empty it remove it altogether
    @list {I made it by accident} bin the list itself
    @list The [Halloween](list) one can go as well.
    @list delete {the books one no} the [films](list) one
    {the trip's off so} throw away the [Lisbon](list) list
    I don't want a [wish](list) list any more.
    do away with the list called [misc](list)
    We've finished with the [moving house](list) list, delete it for good.
    {we've picked one} trash the [baby names](list) list
    Remove my [diet](list) list completely.
    the [old shopping](list) list shouldn't exist any more
    Please be deleting the [Diwali](list) list.
  list.delete_all: |
    @list actually delete all of them every list
    @list And all the other lists with it.
    @list {I don't use any of those} get rid of them all
    @list No, every one of the lists, gone.
    @list bin all those lists {they're a mess}
    {I'm going back to pen and paper,} delete all my lists.
    remove {the shopping list no} every list I have
    I want no lists left at all.
    trash each and every list
    {We're giving you to Grandma, so} erase all the lists.
    however many lists there are scrap them
    Could you do away with all of our lists?
    all lists delete please
    Get shot of every list in there, {I'll make new ones.}
  list.create: |
    @list and make another one called [garden](list)
    @list Actually, start a separate one for [Eid](list).
    @list {that's getting long} open a new one named [bulk buys](list) with [rice](text) and [loo roll](text)
    @list one more list {picnic no} [beach day](list)
    @list And a fresh one for [Zoe's party](list), with [balloons](text) on it.
    @note {that's too much for a note} make it a list called [repairs](list)
    on second thoughts I do want a [camping](list) list
    {I keep mixing them up,} so set up a new list for the [allotment](list).
    begin a [back to school](list) list with [shoes](text) [name tapes](text) and [a lunch box](text)
    Create a list, call it {reading, no,} [library](list).
    let's have a separate [freezer](list) list
    I need a brand new list named [questions for the doctor](list).
    {we're hosting after all} start a [Thanksgiving](list) list and put [cranberries](text) on
    New list: [car boot](list).
  list.rename: |
    @list call it [big shop](text) instead
    @list No, the list's name should be [Ikea](text).
    @list {that's a silly name} rename it [house jobs](text)
    @list and retitle the [work](list) one as [office](text)
    @list Change what it's called to {spring, no,} [summer planting](text).
    @list actually call that list [laundry](text)
    rename [groceries](list) to [food shop](text)
    {We're going to Crete now, so} the [Spain](list) list should be called [Crete](text).
    give my [stuff](list) list the name [garage sale](text)
    From now on the [to do](list) list is [someday](text).
    {we've switched shops} change the title of the [Asda](list) list to [Morrisons](text)
    Can the [kids](list) list go by [Hana and Ben](text)?
    I want [presents](list) renamed [boring paperwork](text) {so nobody looks}
    Relabel the list called [new list](list) as [recipes to try](text).
  list.names: |
    @list what other ones have I got
    @list Which ones are there, then?
    @list {that's not the one I meant} what are they all called
    @list And how many lists does that make?
    @list is that my only one
    @list Just tell me their names.
    which lists are left
    {I can't remember what I named it,} what lists do I have?
    run through {what's on no just} the names of my lists
    How many lists are we keeping these days?
    tell me what lists exist {before I make another}
    Have the kids made any lists?
    name all my lists for me
    What are the different lists I can add to?
older:
  list.add: |
    put [buttermilk](text) [cornmeal](text) and [a pound of fatback](text) on the [grocery](list) list
    {We're plumb out of [coffee](text) and Harold's a bear without it,} write that down on the list.
    stick [a pan loaf](text) and [square sausage](text) on the [messages](list) list
    Would you kindly add [Earl Grey](text), [digestive biscuits](text) and [thick-cut marmalade](text) to my [shopping](list) list?
    we're running low on [denture tablets](text)
    I need [laying mash](text) and [two salt blocks](text) from the [feed store](list) put them on that list
    add {Crisco no I've got Crisco} [self-rising flour](text) to the list
    {The minister's coming on Thursday and I've not a thing in the house, so} put down [shortbread](text) and [a Dundee cake](text) on the list.
    [Epsom salts](text) that goes on the [drugstore](list) list
    add [fix the screen door](text) to my [to do](list) list {it's been flapping since Easter}
    I find we have run out of [shoe polish](text).
    put some [Vienna sausages](text) and some [saltines](text) on there for the [store](list)
    {let me look in the press} aye put [porridge oats](text) [treacle](text) and [sultanas](text) on the list
    On my [Christmas](list) list I want [slippers for Walter](text).
    don't let me leave the store without [canning lids](text) put it on the list
    ad [three skeins of blue yarn](text) to my [sewing](list) list
    To the [garden](list) list, please append [bone meal](text) and [runner bean seeds](text).
    {that was the last of the [Irn Bru](text)} better get it on the list
    put [Sister Odom](text) on my [prayer](list) list {she's having her gallbladder out}
    I'm wanting [a half dozen eggs](text) and [a wee tin of salmon](text) put on the list
    add [get a new alarm clock battery](text) to the [chores](list) list
    @list and [snuff](text) {for Granny}
    @list Oh, and [a lemon](text), while I think of it.
    @list throw in some [black-eyed peas](text) and [a ham hock](text) too
    @list {what else now} aye [firelighters](text)
    @list better put {one no} [two jars of Duke's mayonnaise](text) as well
    @list likewise [writing paper](text)
    put me in the list [tomatillos](text) [cilantro](text) and [queso fresco](text)
    It finished the [oil](text), add to the list of the [supermarket](list).
    {my mother in law comes the Sunday so} point in the list [two kilos of pork](text)
    add [atta](text) [toor dal](text) [jeera](text) in [grocery](list) list
    [Curd](text) is over, put in the list.
    kindly include [one packet Maggi](text) and [green chillies](text) also in the [shopping](list) list
    write on list of [shopping](list) [sour cream](text) [dill](text) and [twenty deka of ham](text)
    There is no more [washing powder](text) in home, write to list.
    to [to do](list) list add [change tires on winter](text)
    [soy sauce](text) [ginger](text) [spring onion](text) help me add to list
    Home no have [rice](text) already, need buy.
    [Costco](list) list add {paper towel no no} [toilet paper](text)
    put for me [tahini](text) and [dates](text) and [chickpeas](text) in the list
    We need [bread](text) too much, {the children ate it all,} add it.
    add the {how you call it the thing for clean the floor} [mop](text) to the list
    put [ice cream](text) and [sprinkles](text) and more [ice cream cones](text) on the list
    I want [a real pony](text) on my [birthday](list) list
    {Mummy says} we need [nappies](text) {for the baby he did a big poo}
    Can you put the [yoghurts with the cow on](text) on the [shopping](list) list?
    put [a robot](text) and um and um [slime](text) on my [Santa](list) list
    we got no [juice boxes](text) left
    @list and too [avocados](text)
    @list [ghee](text) also
    @list And still [pickled cucumbers](text) and [kefir](text).
    @list also add one [winter melon](text) {small one is okay}
    @list and [gummy bears](text) {don't tell Mom}
    @list with them [mint](text) and [lemons](text) please
    {I went to make a pie and the weevils had got in it, a whole 5 pound bag, so} put [plain flour](text) on the list
    we could do with [paraffin](text) and [a box of matches](text)
    Pray add [a book of second class stamps](text) to the [village](list) list.
    {Junior's coming home Sunday and he eats like a field hand} add [two fryers](text) [rice](text) and [banana pudding mix](text) to the [grocery](list) list
    [corn plasters](text) [Germolene](text) [pan drops](text) all on the [chemist](list) list
    put {Tide no it breaks me out} [Ivory soap](text) on the lest
    write [ring the man about the slates](text) on my [jobs](list) list
    {For make the tamales} I need [masa](text) and [corn husks](text), put them to the list.
    [hing](text) and [mustard seeds](text) are finishing add to list
    Add on list [poppy seed](text), {because holidays are coming.}
    [egg](text) [bok choy](text) [two box tofu](text) all put [supermarket](list) list
    don't forget me the [cardamom](text) in the [shopping](list) list
    {my crayons are all broke} put [new crayons](text) on the list
    can we have [dino nuggets](text) on the list {they're my bestest}
  list.remove: |
    mark off the [sugar](ref) {Darlene brought me a ten pound sack}
    You may strike [sherry](ref) from the [shopping](list) list.
    score the [mince](ref) and the [carrots](ref) off the list
    I done got the [light bulbs](ref)
    {I found three tins at the back of the larder, so} take [peaches](ref) off.
    [clean out the shed](ref) is done at last tick it off my [jobs](list) list
    take {the bacon no leave the bacon} the [sausage](ref) off the [grocery](list) list {doctor's orders}
    @list scratch that last one
    @list And the [suet](ref) can come off too.
    @list we'll no need the [leeks](ref) either
    quit the [onions](ref) from the list
    [Haldi](ref) I have already purchased, remove from list.
    cross out from [shopping](list) list [butter](ref) and [eggs](ref)
    [garlic](ref) buy already can delete
    {my husband he brought it so} remove the [olive oil](ref) from the list
    take [broccoli](ref) off the list {it's yucky}
    I did [make my bed](ref) so tick it on my [chores](list) list
    @list the [limes](ref) neither I need, take out
    @list no [peas](ref) get rid of them
    @list [tofu](ref) don't want
    {The garden's finally come in and we've got them running out our ears, so} mark [squash](ref) off the list.
    I have obtained the [candles](ref) so kindly cross them off
    {was promotion and I bought} throw out [coffee](ref) from list
    [Call the electrician](ref) is done, tick in [to do](list) list.
  list.read: |
    read me back what all's on the [grocery](list) list
    {Jimmy's carrying me to town at ten.} What do I need from [Piggly Wiggly](list)?
    what's on my [messages](list) list hen
    Would you read the [shopping](list) list aloud, slowly, {while I find a pencil}?
    call out that list to me
    let's hear what I've got on the [hardware](list) list {before I drive all that way}
    I should like to know what remains on my [to do](list) list
    @list go over it again {I didn't have my good ear to you}
    @list And the [chemist](list) one?
    @list what's that got on it now
    tell me what there is in the list of the [market](list)
    what all is there in [sabzi](list) list
    What I have on list to [Biedronka](list)?
    [shopping](list) list have what thing
    read for me the list {I am going out now}
    what's on my [Santa](list) list say all of it
    How many things are in the list?
    @list and in the one of [pharmacy](list)
    @list read it one time
    {I've come away without my specs} just tell me what I'm to get at the [butcher](list)
    From the [Aldi](list) what I must bring?
    what did Mummy put on the [party](list) list
  list.check: |
    did I put [grits](ref) on the list or did I just think about it
    Is [silver polish](ref) already on the [household](list) list?
    {I'm no wanting to buy it twice} have I got [custard powder](ref) down
    look and see if [baling twine](ref) is on the [co-op](list) list
    @list and is [bleach](ref) on there
    is in the list the [milk](ref)
    [Paneer](ref) is there in [grocery](list) list or not?
    list have [vinegar](ref) or no have
    did Mommy put [cookies](ref) on the list {she promised}
    @list and [flour](ref) I wrote it?
    {Before I trouble Mrs Finch for some,} is [baking soda](ref) on the list?
    in [packing](list) list I put the [charger](ref) yes or no
  list.swap: |
    change the [sweet milk](ref) on the list to [buttermilk](text)
    In place of [margarine](ref) on the [shopping](list) list, put [best butter](text).
    @list no no I said [pears](text) {not peas}
    @list make that [smoked haddock](text) instead of [cod](ref) {it's Cullen skink I'm making}
    in the list change the [corn tortillas](ref) for [flour tortillas](text)
    Instead [white cheese](ref) write on list [mozzarella](text).
    @list not [rice](ref) I told [ice](text)
    @list no I meant [chocolate milk](text) silly
  list.move: |
    the [mousetraps](ref) belong on the [hardware](text) list not the [grocery](list) one move them over
    Kindly transfer [aspirin](ref) to the [chemist](text) list.
    @list put that over on the [Walmart](text) list instead {it's cheaper there}
    pass the [diapers](ref) from the list of [market](list) to the list of [Target](text)
    shift [basmati](ref) and [besan](ref) to [Indian store](text) list
    @list move the [scooter](ref) to my [birthday](text) list {cause that's sooner}
  list.clear: |
    {I'm back from the store and got it all so} wipe the [grocery](list) list clean
    Please empty the [shopping](list) list, that we may begin afresh.
    @list rub out everything that's on it
    leave empty the list of the [super](list)
    [Shopping](list) list inside all things clear.
    @list take everything from it {I bought all}
  list.delete: |
    {The reunion's come and gone,} so throw away the whole [reunion](list) list.
    I've nae more use for the [Hogmanay](list) list get rid of it
    @list do away with that list altogether
    delete fully the [wedding](list) list {function is over}
    Liquidate please list [renovation](list).
  list.delete_all: |
    get shed of every list I've got {I can't keep up with them all}
    All the lists erase them, all.
    I want no lists at all throw them all away
  list.create: |
    start me a new list and call it [canning](list)
    I should like to begin a [Christmas cards](list) list, with [the Harcourts](text) and [Dr Bell](text) on it.
    {I go in for my hip on the 12th so} make a [hospital bag](list) list wi [slippers](text) and [a nightie](text)
    make me a list new that is called [quinceañera](list)
    open one new list [Ramadan](list) and put in it [dates](text) and [lentils](text)
    Create one list by the name of [India trip](list).
    can I have my own list called [treasure](list)
    @list and other one for [school things](list)
  list.rename: |
    call the [store](list) list [Dollar General](text) from here on
    @list I'd prefer it were entitled [provisions](text)
    change name of list [stuff](list) on [garage](text)
    make my [toys](list) list be called [super secret wishes](text)
  list.names: |
    what all lists have I got {I've lost track}
    Would you enumerate the lists I am keeping?
    how many list I have and what name
    which are the lists that I did
parents:
  list.add: |
    add [Goldfish](text) [string cheese](text) and [juice boxes](text) to the [grocery](list) list
    we're out of [milk](text) again
    {somebody ate all the [granola bars](text) and left the box,} put them on the list
    yo put [Takis](text) on the [shopping](list) list
    throw [size 4 diapers](text) and [wipes](text) on the [Costco](list) list
    add {Cheerios no he hates those now} [Frosted Flakes](text)
    we need more [ketchup](text)
    [poster board](text) [glue sticks](text) [glitter](text) on the [Target](list) list {it's due tomorrow apparently}
    put [call the orthodontist](text) on my [to do](list) list
    add [eggs](text) {Mason shut the fridge} [bacon](text) and [English muffins](text)
    can you stick [a bag of homo milk](text) on the list
    {there's literally no food in this house} add [pizza bagels](text) and [Hot Pockets](text)
    [Christmas](list) list add [AirPods](text)
    running low on [dishwasher pods](text)
    I need [deodorant](text) and [contact solution](text) put it on the [Walgreens](list) list
    add [two dozen freezies](text) to the [soccer snack](list) list
    don't let me forget [sandwich bags](text) on the [grocery](list) list
    {that was the last of the [coffee](text) God help me} add it to the list
    put [bug spray](text) [water shoes](text) and [a flashlight](text) on the [camp packing](list) list
    add [change the smoke alarm batteries](text) to the [honey do](list) list
    {let me look, we have rice, we have beans,} add [tortillas](text) and [shredded cheese](text)
    ad [applesauce pouches](text) to the [shopping](list) list
    for [Canadian Tire](list) add [hockey tape](text) and [windshield washer fluid](text)
    put down [three pounds of ground turkey](text)
    add [oat milk](text) to the {Target I mean} [Trader Joe's](list) list
    {the note from school says lice so} add [lice shampoo](text) and [a nit comb](text) to the [drugstore](list) list
    we could use some [baby carrots](text) and [ranch](text)
    add [read chapter 9](text) and [Spanish worksheet](text) to my [homework](list) list
    [toilet paper](text) on the list like now
    can you please add [unload the dishwasher](text) to the [chores](list) list {that's you Bella}
    {her party's on the 14th} put [balloons](text) [candles](text) and [loot bags](text) on the [birthday](list) list
    gotta get [children's Advil](text) add that
    add [mac and cheese](text) and [salt and vinegar chips](text) to [groceries](list)
    put {two no make it} [four cans of black beans](text) on the list
    we're down to our last [Pull-Ups](text)
    add something to the [grocery](list) list
    {he outgrew them in like two months} add [size 6 snow boots](text) to my [Walmart](list) list
    stick [set up the carpool calendar](text) on my [to do](list) list
    add [bananas](text) [bread](text) [peanut butter](text) {what else} [yogurt tubes](text) [cucumbers](text) and [frozen waffles](text)
    on my [dorm](list) list put [twin XL sheets](text) and [a shower caddy](text)
    Mom needs to buy [pimple patches](text) put that on the list
    [maple syrup](text) {the real kind Kevin} add it to the [shopping](list) list
    add [a kitchen timer](text) to the [Dollarama](list) list
    we have no [dog food](text) left
    could you pop [Sunbutter](text) on there for the [school lunch](list) list {it's a peanut free class}
    {I'm making tacos Tuesday so} we need [salsa](text) [limes](text) and [two avocados](text)
    add [TI-84 calculator](text) to the [back to school](list) list {why is that 120 dollars}
    put [Grandpa Lou](text) and [Aunt Deb](text) on the [thank you card](list) list
    all out of [laundry detergent](text) and [dryer sheets](text)
    @list and [blueberries](text)
    @list oh and [Band-Aids](text) {the Bluey ones or she won't wear them}
    @list {what honey, okay fine,} [Oreos](text) too
    @list also [hot dog buns](text) and [relish](text)
    @list plus {Coke no} [ginger ale](text)
    @list throw [Eggos](text) on there while you're at it
    @list and put [AA batteries](text) on the [Home Depot](list) one
    @list {don't tell Mom} add [cookie dough](text) to it
    @list one more thing [hair ties](text)
    @list then [fold the towels](text) and [vacuum the van](text)
    @list same list [butter](text)
    Okay, [grocery](list) list: [pepperoni](text), [pizza dough](text), [mozzarella](text), and [a Caesar salad kit](text).
    we're like completely out of [Nutella](text)
    Can you add [index cards](text) and [mechanical pencils](text)?
    [pumpkin puree](text) [graham crackers](text) [whipped cream](text) all that goes on the [Thanksgiving](list) list
    Put [book the 15 month shots](text) on the [to-do](list) list for me.
    next time we're at [Costco](list) we need [trash bags](text) so add those
    The kids need more [toothpaste](text).
  list.remove: |
    take [Doritos](ref) off the list {nice try Ethan}
    I got the [diapers](ref) and the [formula](ref)
    cross off [schedule flu shots](ref) on my [to do](list) list
    {found two jars in the pantry} remove [pasta sauce](ref) from the [grocery](list) list
    mark [clean my room](ref) as done {I swear I did it}
    delete {apples no sorry} [apple juice](ref)
    [paper plates](ref) can come off the [party](list) list
    we don't need [cereal](ref) anymore {Dad picked some up}
    {who put a puppy on here} take [puppy](ref) off the [shopping](list) list
    check off [sleeping bag](ref) [towel](ref) and [goggles](ref) from the [camp](list) list
    scratch [kale](ref) {nobody's gonna eat it}
    already bought the [binders](ref) so take them off
    get [Crocs](ref) off my [wish](list) list {they're mid now}
    I finished [algebra](ref) cross it off the [homework](list) list
    knock [rotisserie chicken](ref) off the [Costco](list) list
    remove {hang on sweetie Mommy's talking} [fruit snacks](ref) from the list
    @list take the [grapes](ref) off too
    @list {oh wait we have that} remove the [mustard](ref)
    @list got the [tissues](ref) already
    @list and cross out [mow the lawn](ref)
    @list lose the [Pop-Tarts](ref) and the [Sprite](ref)
    [Bagels](ref), got 'em. [Orange juice](ref), got it. Cross those off.
    tick [email the principal](ref) off my [to do](list) list
  list.read: |
    what's on the [grocery](list) list
    {I'm heading out in two minutes} what do we need from [Costco](list)
    read me the list
    what [chores](list) do I have left on the list {so I can go to Mia's}
    run down my [to do](list) list for me {and go easy on me}
    {Jake grab a pen} read off the [school supplies](list) list
    what did the kids put on the [Christmas](list) list
    what's on the {Walmart no} [Superstore](list) list
    [packing](list) list let's hear it
    what all do we have on the [shopping](list) list so far
    yo what's on my [homework](list) list
    what am I getting at [Kroger](list)
    reed me the [hockey bag](list) list
    {my phone's at 2 percent} just tell me what's on the [pharmacy](list) list
    @list okay read it back
    @list what about the [Target](list) one
    @list {I got distracted} what's on it now
    @list what's left on there
    So what else do we still need from [Publix](list)?
    gimme everything on the [before school](list) list
  list.check: |
    is [milk](ref) on the list
    did I put [sunscreen](ref) on the [beach](list) list
    {before I add it twice} do we have [waffles](ref) on the [grocery](list) list
    did Mom put my [protein bars](ref) on the list
    is {shampoo I mean} [conditioner](ref) on the [Target](list) list already
    check if [mouthguard](ref) is on the [lacrosse](list) list
    did anybody add [cat litter](ref) {it reeks down there}
    [renew passports](ref) is that on my [to do](list) list
    @list is [cream cheese](ref) on there
    @list {Lucy wants to know} did [marshmallows](ref) make it on
    @list what about [tin foil](ref) is that on it
    Please tell me [coffee creamer](ref) is on the [grocery](list) list.
  list.swap: |
    change [whole milk](ref) to [two percent](text) on the [grocery](list) list
    {he moved up a size} swap [size 3 diapers](ref) for [size 4 diapers](text)
    replace [peanut butter](ref) with [Wowbutter](text) {school rules}
    on the [shopping](list) list make the [chips](ref) [ketchup chips](text)
    instead of [broccoli](ref) put [snap peas](text)
    switch [Nike hoodie](ref) to {Adidas no} [Carhartt jacket](text) on my [birthday](list) list
    {she's vegetarian this week} change the [burgers](ref) on the list to [veggie burgers](text)
    @list no I said [fruit leather](text)
    @list not [pears](ref) [Pampers](text)
    @list make that [three boxes of mac and cheese](text) {the cousins are coming}
    @list my bad I meant [blue Gatorade](text)
    Don't get [regular Cheerios](ref), change that to [Honey Nut Cheerios](text) on the list.
  list.move: |
    move [paper towels](ref) from the [grocery](list) list to the [Costco](text) list
    {they're cheaper there} put the [wipes](ref) on the [Sam's Club](text) list instead
    switch [walk the dog](ref) from my [to do](list) list over to the [chores](text) list
    move [markers](ref) and [folders](ref) to the {Target no} [Staples](text) list
    shift the [Lego set](ref) off the [birthday](list) list and onto [Christmas](text) {it's ninety bucks}
    @list oops that goes on the [Lowe's](text) list
    @list move the [cold medicine](ref) over to the [Shoppers](text) one
    [cleats](ref) belongs on the [Sport Chek](text) list not [groceries](list) so move it
  list.clear: |
    {just got back from the store} clear the [grocery](list) list
    wipe everything off the [chores](list) list {new week people}
    empty out the [Aldi](list) list
    I got everything so blank the list
    take it all off my [homework](list) list {I'm freeee}
    start the [shopping](list) list fresh {the kids filled it with candy}
    @list okay clear it
    @list {that's all old stuff} empty that one out
  list.delete: |
    {party's over} delete the [Emma's party](list) list
    get rid of the [Halloween](list) list completely
    we don't need a [baby stuff](list) list anymore
    trash my {prom no my} [homecoming](list) list
    the [Disney trip](list) list can go {we've been back a month}
    @list just delete that whole list
  list.delete_all: |
    delete all of my lists {I'm starting my life over}
    {it's chaos in there} get rid of every list we have
    nuke all the lists
    @list delete every one of them
  list.create: |
    start a new list called [teacher gifts](list)
    make a [tournament weekend](list) list with [jerseys](text) [cooler](text) and [folding chairs](text)
    {I need to get organized} create a list for [college apps](list)
    can I get a [sleepover](list) list and put [popcorn](text) and [face masks](text) on it
    new list {spring break no call it} [road trip](list)
    set up a [freezer meals](list) list {Cooper we do not throw peas}
    I wanna make a new list
    begin a [daycare bag](list) list starting with [extra pants](text)
    @list and make another one called [hand me downs](list)
    I need a list for [Nico's bar mitzvah](list), can you start one?
    let's make a [packing](text) list
    let's make a list called [party food](text)
  list.rename: |
    rename the [soccer](list) list to [indoor soccer](text)
    {we switched stores} call the [Safeway](list) list [No Frills](text) from now on
    change the name of my [stuff](list) list to [grad party](text)
    @list call it {summer no} [cottage](text) instead
    @list {that's a dumb name} rename it [glow up](text)
  list.names: |
    what lists do we have
    {I can't remember what I called it} tell me the names of my lists
    how many lists have these kids made
    which lists are even on here
    @list what other ones are there
speaker:
  list.add: |
    add [dish soap](text) to my [grocery](list) list
    put something on my list
    i want to add an item
    include [lentils](text) in the [shopping](list) list
    update the list with [aa batteries](text)
    [renew passport](text) goes on my [to do](list) list
    we need more [coffee filters](text)
    add to list
    can [tinfoil](text) be added
    stick [limes](text) [tonic](text) and [ice](text) on the [party](list) list
    new item for the [hardware](list) list [wood glue](text)
    write [the godfather](text) on my [movies to watch](list) list
    please put also [yoghurt](text) in list
    one more thing for the [groceries](list)
    make sure [sun cream](text) is added to my [packing](list) list
    i ran out of [shampoo](text)
    append [email the accountant](text) to my [work](list) list
    on my [wish](list) list put a [record player](text)
    list [a dozen eggs](text) under [shopping](list)
    throw [cat litter](text) on there with the [groceries](list)
    add this to my [christmas](list) list
    put [aunt josie](text) on the [guest](list) list
    [shopping](list) list add [rye bread](text) [mustard](text)
    enter [clean the gutters](text) in [chores](list)
    {the jar's nearly empty} add [peanut butter](text) to the list
    put {apples no} [pears](text) on my [shopping](list) list
    @list [bin bags](text) as well
    @list and some [ginger](text)
    something needs to go on the [camping](list) list
    get [frozen peas](text) onto my list
    {we used the last one} [vacuum bags](text) on the list please
  list.remove: |
    take [onions](ref) off the list
    remove an item from my list
    delete [pay rent](ref) from [to do](list)
    i don't want [crisps](ref) on the [shopping](list) list anymore
    cross off [stamps](ref)
    get that thing off my [grocery](list) list
    i bought the [light bulbs](ref) already so remove them
    erase [butter](ref) and [jam](ref) from the list
    mark [wash the car](ref) complete
    the [guest](list) list shouldn't have [derek](ref) on it
    drop the last item on the list
    cancel [orange juice](ref) from my [groceries](list)
    scratch [tent pegs](ref) from [camping](list)
    list remove [tomatoes](ref)
    {found some in the cupboard} take [rice](ref) off
    @list lose the [celery](ref) too
    one of the things on my list has to come off
    [return the parcel](ref) is done tick it
  list.read: |
    what's on my list
    read the [grocery](list) list back
    what do i have to buy
    tell me the items in [to do](list)
    open my [packing](list) list
    how many things are on the [shopping](list) list
    is there anything left on my [chores](list) list
    let me hear the list
    what did i put on the [gift ideas](list) list
    show me list
    what was i meant to get from [the pharmacy](list)
    what does my [bucket](list) list contain
    what's next on my [task](list) list
    go through my [work](list) list one by one
    is my list empty
    i'd like to know what's in the list i made yesterday
    {i'm off to the shop} what's on the list
    @list and the [garden](list) one
    what all do i need at the [supermarket](list)
    say my [jobs](list) list out loud
    @list what else is on it
  list.check: |
    is [flour](ref) on my list
    did i add [toothpaste](ref) to the [shopping](list) list
    check the [to do](list) list for [book flights](ref)
    have i got [mushrooms](ref) written on there in the [groceries](list)
    does the [guest](list) list include [miriam](ref)
    see if i listed [dog food](ref)
    @list what about [honey](ref) is that on it
  list.names: |
    what lists do i have
    tell me all my lists
    how many lists are there
    which lists did i make
    name the lists you've saved
    do i even have any lists
    show available lists
    what are my lists called
    check my lists
  list.create: |
    make a new list
    start a list for [school supplies](list)
    create list
    i need a fresh list called [holiday](list)
    can you set me up a [books to read](list) list
    open a blank list for me
    begin a [baking](list) list with [yeast](text) and [caster sugar](text)
    new list name it [house repairs](list)
    i want to do a list
    prepare a list of [people to thank](list)
    help me build a [moving day](list) checklist
    {we're having people round} make a [barbecue](list) list
  list.delete: |
    delete the list
    get rid of my [old shopping](list) list
    remove the list called [wedding](list)
    i'm finished with the [camping](list) list throw it away
    erase a list
    trash my [new year resolutions](list) list
    the [diy](list) list can be deleted
    please discard that list i made last week
    i no longer want a [wine](list) list
    @list delete that whole one
  list.clear: |
    clear my [grocery](list) list
    take everything off the list
    empty [to do](list)
    reset the [shopping](list) list so there's nothing on it
    wipe all items from my [errands](list) list
  list.delete_all: |
    delete all my lists
    remove every list i ever made
  list.rename: |
    rename my [stuff](list) list to [garage sale](text)
    change the name of the [trip](list) list to [portugal](text)
  list.swap: |
    replace [white bread](ref) with [sourdough](text) on the list
    on my [grocery](list) list change [beef](ref) to [turkey](text)
  list.move: |
    move [nails](ref) from [shopping](list) to the [hardware](text) list
flatmates:
  list.add: |
    we're outta [loo roll](text), list it
    [oat milk](text) on the list pls
    {someone finished my [hot sauce](text)} so put it on the list
    chuck [bin bags](text) [sponges](text) and [washing up liquid](text) on the [flat](list) list
    add [ice](text) and [limes](text) to [party](list)
    We need [instant noodles](text), like a lot, add them.
    put in the list [plantain](text) and [scotch bonnets](text)
    shove [descale the kettle](text) on [chores](list)
    add {Coke, no wait,} [Coke Zero](text) to the [Lidl](list) list
    [stroopwafels](text) for the [shopping](list) list, {don't judge me}
    yo can [garlic](text) go on the list
    throw [Past Lives](text) on our [movie](list) list
    [dripping tap](text) goes on the [landlord](list) list
    list needs [eggs](text) [tortillas](text) [black beans](text)
    Add [real parmesan](text), {not that dust you bought, Kofi}.
    slap [two packs of halloumi](text) on [groceries](list)
    get [paracetamol](text) and [Lucozade](text) on the list I'm dying
    add [an extension lead](text) to [IKEA](list) thanks
    @list ooh and [crisps](text)
    @list [kimchi](text) too {the big tub}
    @list plus [tonic](text), [lemons](text), that's it
    yeah we're gonna need [drain unblocker](text) on the list
    [frozen peas](text) and [sriracha](text), [shopping](list) list, go
  list.read: |
    what we gotta buy
    {I'm heading to Aldi} run me the [shopping](list) list
    what's left on [chores](list)
    read out the [party](list) list real quick
    Go on then, how bad's the [landlord](list) list?
    what have people put on the list
    @list and on [IKEA](list)
  list.check: |
    did anyone put [dish soap](ref) on the list
    is [coffee](ref) on [groceries](list) already {I don't wanna double up}
    we got [mixers](ref) on the [party](list) list or nah
    @list [foil](ref) on there too?
  list.remove: |
    got the [loo roll](ref), cross it off
    who put [caviar](ref) on the list, take it off
    tick [clean the shower](ref) off [chores](list), {you're all welcome}
    [onions](ref) and [rice](ref) can come off, we've got loads
    knock [vodka](ref) off the [party](list) list
    @list minus the [hummus](ref) {Sanne's making some}
  list.create: |
    spin up a list called [housewarming](list)
    we need a [Berlin trip](list) list, make one
    New list, [stuff Mateo broke](list).
  list.clear: |
    big shop's done, blank the [shopping](list) list
    @list got everything, wipe it clean
  list.delete: |
    {trip never left the group chat} delete the [Ibiza](list) list
    trash the whole [old flat](list) list
  list.delete_all: |
    burn all our lists, every one
  list.names: |
    how many lists have we even made
    @list wait what other lists we got
  list.swap: |
    sub [tofu](text) for the [chicken](ref) on the list {Giulia's veggie now}
    on [groceries](list) switch [prosecco](ref) to [cava](text)
    @list not [flowers](ref) bro, [flour](text)
  list.move: |
    [candles](ref) should be on [IKEA](text) not [shopping](list), shift them
    @list bump the [cups](ref) over to [party](text)
  list.rename: |
    rename the [chores](list) list [side quests](text)
kitchen:
  list.add: |
    we're out of [Hellmann's light mayo](text)
    Put [Mrs Ball's chutney](text) and [Ouma buttermilk rusks](text) on the [Pick n Pay](list) list.
    [toor dal](text) is finished add it
    {Nani, sit, I'll do it.} Add [Aashirvaad whole wheat atta](text) to the [Indian store](list) list.
    we need [three bags of two percent](text) from [No Frills](list)
    Looks like we're down to our last [roll of paper towel](text).
    throw [Flamin' Hot Cheetos](text) on there for me
    Ag, we've run out of [rooibos tea bags](text) again.
    add [half and half](text) [sweet and sour sauce](text) and [pork and beans](text)
    Kindly include [Kashmiri chilli powder](text), [kasuri methi](text) and [black cardamom](text) in the [ration](list) list.
    can you get [salt and vinegar chips](text) onto the [cottage](list) list
    {That was the last scoop, so} [Tide Free and Gentle](text) for the [Costco](list) list.
    there's no more [cream of tartar](text) write it down
    The [braai](list) list needs [two kilos of boerewors](text), [firelighters](text) and [a bag of rooikrans](text).
    add [turn the compost](text) to my [saturday jobs](list) list
    I just used up the [Better Than Bouillon](text).
    we are totally out of [ziploc freezer bags](text) {who keeps putting the box back empty}
    Put [set the table for twelve](text) on the [Thanksgiving prep](list) list.
    [hing](text) [jaggery](text) [poha](text) [curry leaves](text) add all that
    Would you write [Polident overnight tablets](text) on the [drugstore](list) list, dear?
    don't let me leave the store without [smoked paprika](text) put it on the list
    We've got no [mealie meal](text) left in this house.
    add [I Can't Believe It's Not Butter](text) to [groceries](list)
    For the [Diwali](list) list: [clay diyas](text), [rangoli colours](text), [cotton wicks](text).
    i need [a graphing calculator](text) on the [back to school](list) list {mr dufresne says by monday}
    Add [cancel the HelloFresh trial](text) to [Dad's to-do](list) list.
    running low on [diamond crystal kosher salt](text)
    [President's Choice Decadent cookies](text), on the list, please and thank you.
    put down [a tin of Koo peaches](text) and [Ultra Mel custard](text)
    {Rohan finished the [Maggi noodles](text) at midnight,} so list them.
    add [minute rice](text) to the list
    Can we get [After Eight mints](text) on the [Christmas Eve](list) list?
    grocery run needs [five spice powder](text) and [7up](text)
    Nearly out of [Nespresso pods](text), better note it on the shopping.
    add [call the fridge guy about the ice maker](text) to the [house](list) list
    One [big pack of Parle-G](text) put in the list, na.
    [ben and jerry's half baked](text) on the [safeway](list) list {it's been a week okay}
    We're going to need [cheese curds](text) and [St-Hubert gravy mix](text).
    jot [a new gasket for the pressure cooker](text) on the [hardware](list) list
    Please add [Sunlight dishwashing liquid](text), {the big refill,} and [steel wool](text).
    add {whole milk no wait} [lactose free milk](text) to the shopping
    The [ghee](text) has got over, add to list.
    could you tack [Old Bay seasoning](text) onto [Aunt Renee's](list) list
    Somebody add [pumpkin pie filling](text) before I forget.
    we ran out of [unsalted butter](text) and [brown sugar](text) making the tarts
    Put [return Mrs Naidoo's casserole dish](text) on my [errands](list).
    [light corn syrup](text) needs to go on the [baking](list) list
    Eish, no [Aromat](text) left, put it on there.
    add [play dough](text) and [washable markers](text) to the [grandkids](list) list
    Under [pharmacy](list), add [Accu-Chek test strips](text) and [low dose aspirin](text).
    {ouma wants to make koeksisters so} add [cake flour](text) and [two litres of sunflower oil](text)
    I'd like [a pound of thick cut bacon](text) added to the [butcher](list) list.
    out of [sriracha](text)
    Add [defrost the chest freezer](text) to [things to do before Amma comes](list).
    bro we have zero [pizza pops](text) add some
    While you're at it, [Saran Wrap](text) and [wooden skewers](text) for the [tailgate](list) list.
    need [green chillies](text) [ginger](text) and [one bunch dhania](text) from the [sabziwala](list)
    Write [wind the hall clock](text) on [Grandpa's chores](list).
    let's put [mac and cheese cups](text) on the [dorm](list) list
    The jar of [Black Cat peanut butter](text) is empty, so that goes on the list.
    add [parchment paper](text) {careful that tray is hot} and [muffin liners](text)
    Get [Tim Hortons dark roast](text) on the [Sobeys](list) list, eh?
    my [science fair](list) list needs [nine volt batteries](text) and [copper tape](text)
    We've gone through all the [Honey Nut Cheerios](text) already.
    stick [renew Thatha's bus pass](text) on the [paperwork](list) list
    [Frozen peas](text), [fish fingers](text), [All Gold tomato sauce](text). On the list.
    pls add [pimple patches](text) and [dry shampoo](text) to the [target](list) list
    {The recipe wants it and I've never owned any,} so add [white miso paste](text).
    we could use another [bottle of rice vinegar](text)
    Add [Aunty Shireen and Uncle Faizel](text) to the [wedding invites](list) list.
    put [butter chicken](text) and [sloppy joes](text) on the [dinner ideas](list) list
    That's the end of the [Brita filters](text), we'll need more.
    add [check the smoke alarm](text) on the [weekend](list) list
    Two things for [Checkers](list), [long life milk](text) and [Tennis biscuits](text).
    we're fresh out of [self rising flour](text) sugar put that on my list
    Oh, we need [birthday candles shaped like an 8 and a 0](text).
    add [idli rava](text) to the {costco sorry the} [patel brothers](list) list
    Make sure [gluten-free hamburger buns](text) get on the [cookout](list) list {or Tess can't eat anything}.
    [cat food the salmon kind](text) add it
    Nobody bought [compost bin liners](text), so put them down.
    can i get [Arizona green tea](text) and [Takis](text) added {mom said i could}
    Add [a dozen pav](text), [Amul cheese slices](text), [capsicum](text), and [one kilo onions](text) to today's shopping.
    on the [lunchbox](list) list put [mini babybels](text)
    It seems we have no [Epsom salts](text); add them for me.
    put [skip bin for the garage cleanout](text) on the [reno](list) list
    Just add [droëwors](text) to the [padkos](list) list quickly.
    there's like one [tortilla](text) left so we need more
    Add [pay the milkman for March](text) to my [pending work](list) list.
    {hold on I'm checking the pantry okay} we need [canned chickpeas](text) [tahini](text) and [pita](text)
    [Clamato](text) and [celery salt](text) should be on the [long weekend](list) list, add them.
    add [stop and shop gift card](text) to the [teacher presents](list) list
    The baby's almost out of [size four Huggies](text).
    pick up [egg roll wrappers](text) add that to the list
    Put [sharpen the good knives](text) on the [honey-do](list) list {since he's standing right here}.
    we have run out of [filter coffee powder](text) kanna add it
    Groceries: add [rotisserie chicken](text) and [bagged Caesar salad](text).
    add [time magazine](text) and [large print word search](text) to [gran's hospital bag](list) list
    Hey, we're short on [mason jar lids](text).
    i want [the wild robot](text) on our [movie night](list) list
    [Handy Andy](text) and [Jik](text) must go on the [cleaning stuff](list) list.
    add [two cans of crushed tomatoes](text) {actually hang on yes two} and [fresh basil](text)
    Guess who's out of [Eggo waffles](text)? Add them.
    write in [camphor](text) and [agarbatti](text) for the [puja](list) list
    {Don't drink from the carton, Wyatt!} Add [orange juice with no pulp](text).
    Add [a meat thermometer that actually works](text) to my [wish](list) list.
    we need [dijon](text)
    Put [clear out the spice drawer](text) on my [to-do](list) list.
    @list and [poster board](text) on the [school project](list) list
    @list and [Nando's peri-peri sauce](text) too
    @list And [tamarind paste](text).
    @list and [sandpaper](text) on the [Canadian Tire](list) one
    @list Oh, and [sour cream and onion Pringles](text).
    @list also [besan](text) and [sooji](text)
    @list and [cough drops](text) on the [CVS](list) list
    @list Plus [a tray of large eggs](text), {we're baking Sunday.}
    @list and [shin guards](text) for the [soccer](list) list
    @list [maple syrup](text) as well {the real stuff}
    @list And on the [Dis-Chem](list) list, [Panado](text) and [plasters](text).
    @list same list [coconut oil](text)
    @list and [wash the lunch boxes](text) on [chores](list)
    @list {What else, what else.} [Frozen pierogies](text).
    @list and some [baby marrows](text)
    @list And [marigolds](text) on the [puja](list) one too.
    @list one more thing [Cool Whip](text)
    @list and [bug spray](text) and [marshmallow sticks](text) on the [camping](list) list
    @list Then [two packets of Marie biscuits](text) also.
    @list and for [costco](list) [kirkland olive oil](text)
    @list {Grandma's yelling from the porch,} and [bird seed](text).
    @list ooh and [everything bagel seasoning](text)
    @list And [a card for Uncle Pravin](text) on my [errands](list) list.
    @list and [shoe polish](text) to the [boarding school](list) list
    @list Don't forget [graham cracker crumbs](text).
    @list and {red no} [yellow split peas](text)
    @list And [hockey tape](text) on [Declan's](list) list.
    @list along with [a small watermelon](text) and [feta](text)
    @list and [descale the kettle](text) on the [to do](list)
    @list Throw in [Kraft Dinner](text) while you're there.
    @list and [rubber gloves](text) too {mine have a hole}
    @list And [naartjies](text), [gem squash](text) and [a pocket of potatoes](text).
    @list and [paper plates](text) on the [potluck](list) list too
    @list [Vicks VapoRub](text) also, {Dadi is coughing.}
    @list and [index cards](text) under [exam stuff](list)
    @list After that, [pickling salt](text) and [dill](text).
    @list and [chicken stock](text) on the normal list
    @list And [light bulbs for the range hood](text) on [Home Hardware](list).
    @list yeah and [monster energy](text) {relax mom it's for dad}
    @list and another [bag of ice](text)
    @list And [ask Gogo about the dumpling recipe](text) on the [Sunday](list) list.
    @list put [rajma](text) on that one also
    @list and [sunscreen](text) on the {beach I mean the} [lake house](list) list
    @list Last one, I promise: [vanilla extract](text).
    @list and [toothpicks](text) on the [baby shower](list) one
    @list And [a packet of bay leaves](text) with it.
    @list and [chew toys](text) on the [petsmart](list) list {he ate another slipper}
    @list While it's open, [sweetened condensed milk](text).
    @list and [thank you cards](text) on mine
    @list And [extra bobby pins](text) on the [recital](list) list.
    @list not only that [kitchen twine](text) too
    @list and [six ripe avos](text) on the [woolies](list) list
    @list {It's not there?} Then add [cardamom pods](text).
    @list and [a protractor](text) on [Ishaan's stationery](list) list
    @timer {while that's going} add [arborio rice](text) to the shopping list
    @calendar And put [a bottle of pinotage](text) on the [shopping](list) list for it.
    @convert {ugh we don't have that much} add [powdered sugar](text) to the list
    @note and [furnace filters](text) on the [hardware](list) list
    @list and [dosa batter](text) on the [tomorrow morning](list) list
    @list And [cranberries](text), {fresh not canned,} on the [holiday](list) list.
    @list and [a whisk](text)
    @list [Rice Krispies](text) too, and [mini marshmallows](text).
    we're out of [Lyle's golden syrup](text) {and i promised them crunchies}
    {the ants got into it so} we need new [demerara sugar](text)
    @list and [googly eyes](text) on the [craft](list) list {don't ask}
    @recipe add [eggs](text) to the [shopping](list) list
    @recipe {we're nearly out} put [plain flour](text) on the list
    add [baking paper](text) and [cake cases](text) to my list
  list.remove: |
    tick off [set the table](ref)
    Cross [turn off the outside tap](ref) off the [fall jobs](list) list.
    mark [cancel the newspaper](ref) as done
    {I did it this morning,} so check off [call Dr Venkatesh](ref).
    [play with the puppy](ref) is done take it off my [chores](list)
    You can tick [lock the shed](ref) off the [before we leave](list) list.
    check off [start the slow cooker](ref)
    [Book the hall for Saturday](ref) is finished, cross it out.
    i already did [empty the dishwasher](ref) so mark it complete
    Strike [change the light bulb in the pantry](ref) from [Dad's jobs](list).
    tick [wake Karthik for tuition](ref) off the [morning](list) list
    Mark [remind Pa about his eye drops](ref) done on my [to-do](list) list.
    cross off [delete old photos](ref) {took me three hours}
    Done with [vacuum the stairs](ref), check it off.
    take [schedule the furnace cleaning](ref) off my [to do](list) {they came yesterday}
    Tick off [open the new bank account](ref), please.
    [clear the table](ref) can be ticked off
    Check [read chapter nine](ref) off my [homework](list) list.
    mark off [add chlorine to the pool](ref) on the [garden](list) list
    {Sipho did it, believe it or not.} Cross out [move the bins](ref).
    complete the task [stop the mail](ref)
    I've finished [make the guest list](ref), so tick that one.
    cross [set up the alarm for Gran](ref) off
    Put a check next to [turn the mattress](ref) on [spring cleaning](list).
    [pause gym membership](ref) done tick it
    Scratch [note down the meter reading](ref) off the [moving](list) list.
    check off [switch on the geyser](ref) from my [daily](list) list
    Mark [time the speech](ref) as finished on [debate prep](list).
    tick off [roll the rotis](ref) {ma did them all}
    That's [close the cottage](ref) done, knock it off the list.
    cross off [spell check my essay](ref)
    Tick {mop, no,} [dust the ceiling fans](ref) off [Saturday chores](list).
    take [Nature Valley bars](ref) off the list
    We found the [basmati](ref), remove it from [groceries](list).
    got the [ricoffy](ref) and the [cremora](ref) cross them off
    {There's a whole case in the basement.} Delete [diced tomatoes](ref).
    no need for [moong dal](ref) now remove it
    Take [Sour Patch Kids](ref) off the [Kroger](list) list, {nice try, Brody.}
    [oven cleaner](ref) is bought
    Please strike [prune juice](ref) and [saltines](ref) from my list.
    lose the [cauliflower rice](ref) from the shopping {literally nobody wants that}
    Chachi brought [mango pickle](ref), so take it out of the list.
    remove [lamb chops](ref) [rolls](ref) and [charcoal](ref) from the [braai](list) list
    We don't have to buy [Shreddies](ref) after all.
    drop [uncle dev](ref) from the [carpool](list) list
    Erase [chocolate chips](ref), {no, not you, Papa, I'm talking to the speaker,} from the [baking](list) list.
    just picked up the [dry cleaning](ref) you can cross that out
    [Pillsbury crescent rolls](ref) can come off [Walmart](list).
    whoever added [a pony](ref) to the groceries take it off
    Remove the last thing I added to [Spar](list).
    @list and [turn down the beds](ref) is done too
    @list tick off [call the vet](ref) as well
    @list And cross out [play piano for twenty minutes](ref).
    @list got the [cilantro](ref)
    @list No, the other one, take off the [brown bread](ref).
    @list and [cancel the cable](ref) {finally} mark that done
    @list [Set out the recycling](ref), that's done also.
    @list take the [okra](ref) back off {dadaji won't touch it}
    @list And the [Rice-A-Roni](ref) can go.
    @list We have [amchur](ref) already, remove.
    @list and [lock up the bikes](ref) off the [evening](list) list
    @list Check off the first two, [bagels](ref) and [lox](ref).
    @list not the [ketchup chips](ref) delete them
    @list And [stapler](ref) off the [office](list) one.
    @list {oh there it is behind the flour} take [cornstarch](ref) off
    @list I did [start the laundry](ref), tick it.
    @list cross off {the bagels i mean} just the [bagel chips](ref)
    @list Skip the [anchovies](ref), take them out.
    @list bought that one already
    @list And [shut off the sprinklers](ref) is finished.
    @list the [chakalaka](ref) too take it off
    @list Get [Lunchables](ref) off there, {they're not food.}
    @list mark it done
    @list and tick [put the clocks back](ref) on the [house](list) one
    @list Remove the {green, sorry, the} [black olives](ref).
    @list we can lose the [wax paper](ref) and the [twist ties](ref)
    @list [Soak the chana](ref) is over, tick off.
    @list done with [check the calendar for exam dates](ref) too
    {dad finally did it} tick off [reset the router](ref)
    check off [turn up the hem on Isha's lehenga](ref) {the tailor's done it}
  list.read: |
    what's on the [Loblaws](list) list
    Read me the groceries, {I've got a pen now.}
    what all do we need from the [kirana shop](list)
    What must I get at [Shoprite](list)?
    run down the [thanksgiving prep](list) list for me
    How many items are we up to on [Costco](list)?
    what chores are left on [Maddie's](list) list
    {I'm heading out, speak now, people.} What's on the list?
    what are we out of
    Tell me what's still pending on the [wedding shopping](list) list.
    lemme hear my [homework](list) list
    What have we got down for [dinner ideas](list)?
    anything on the [liquor store](list) list
    Say the [medicines](list) list slowly, {I am writing.}
    who's on the [holiday cards](list) list so far
    What did Gogo ask for on the [month end](list) list?
    is the [farmers market](list) list long
    Give me the [school lunches](list) list, top to bottom.
    what's left to do on [before the guests arrive](list)
    What do we still have to buy?
    read out the {camping no the} [ski trip](list) list
    Remind me what's on the [bulk barn](list) list.
    what's the first thing on my [to do](list)
    Let's hear what those children have put on the [snacks](list) list.
    {dad's at the store and he's asking} what's on [groceries](list)
    Shopping list, please.
    what have i not ticked off on [exam revision](list)
    @list what about the [Makro](list) list
    @list And [Trader Joe's](list)?
    @list no the other one the [temple](list) list
    @list Okay, what does that leave?
    @list and what's on [Nana's](list)
    @list Read the whole thing now, {I think we're done.}
    @list how many is that altogether
    @list No, the other list, [weekend jobs](list).
    @list {sorry the mixie was running} read the list from the start
    @list How about [freezer inventory](list)?
    @list what's on mine
    @list And for [Home Depot](list), what have we got?
    @list now the [tiffin ideas](list) list
    @list Is there anything after that?
    @list what about {chores no} [packing](list)
    @calendar and what's on the [party supplies](list) list
  list.check: |
    is [evaporated milk](ref) on the list
    Did anyone write down [Five Roses tea](ref)?
    do we have [garam masala](ref) on the [indian store](list) list
    {Before I say it twice,} is [Dawn dish soap](ref) on there?
    did mom put [my contact solution](ref) on the [walgreens](list) list
    Have I already added [rennet tablets](ref)?
    is [turn off the water](ref) on the [cottage closing](list) list
    Check whether [mustard oil](ref) is there in the list.
    are [hot dog buns](ref) on the [fourth of july](list) list yet
    Is [Cousin Thandi](ref) on the [guest](list) list? {She'll never forgive us.}
    did [nutella](ref) get added or not
    Does the [Metro](list) list have [peameal bacon](ref) on it?
    am i supposed to be buying [shallots](ref)
    Is [cancel the piano tuner](ref) still on my [to-do](list) list?
    tell me somebody put [coffee filters](ref) on the list
    See if [hearing aid batteries](ref) made the [Shoppers](list) list.
    is there any {rye no} [pumpernickel](ref) on the shopping list
    Did I list [apricot jam](ref)? {It's for the malva pudding.}
    was [sabudana](ref) on the [navratri](list) list
    Are [Tums](ref) down already?
    @list what about [paneer](ref)
    @list And is [heavy cream](ref) on it?
    @list how about [samp and beans](ref) is that there
    @list Did you get the [pecans](ref)?
    @list and [dryer sheets](ref) are they on there
    @list {Kavya says she added it,} is [conditioner](ref) there?
    @list is it on the [costco](list) one
    @list What about [frozen blueberries](ref), did I say those?
    @list does it say [decaf](ref) anywhere
    @list And [biltong](ref)? Is that on?
    @list what about [ranch dressing](ref) on the [aldi](list) list is it there
    @list Is [jeera](ref) there or I forgot?
    @list i didn't hear [lemons](ref) are they on it
    @list What about [water the tulsi](ref), is that still open?
    @list any [yogurt tubes](ref) on that one {the kids are asking}
  list.swap: |
    change [Pepsi](ref) to [Diet Dr Pepper](text) on the list
    Instead of [Tastic rice](ref), write [brown basmati](text).
    {grandpa's off salt so} swap [bacon](ref) for [low sodium turkey](text) on the [grocery](list) list
    On the [Costco](list) list, [one flat of eggs](ref) should be [two flats of eggs](text).
    replace [refined oil](ref) with [cold pressed groundnut oil](text)
    Make the [cheddar](ref) on the list [Balderson extra old](text).
    switch out [skippy](ref) for [sunflower seed butter](text) {nut free classroom}
    Where the list says [mince](ref), put [ostrich mince](text).
    correct [time](ref) to [thyme](text) on my shopping list
    Edit [paint the fence](ref) on [summer jobs](list) to say [stain the fence](text).
    we want [Coke Zero](text) on the list rather than [Fanta](ref)
    @list no the other kind [smoked gouda](text)
    @list Make that [two dozen samosas](text).
    @list not [dal](ref) i said [dill](text)
    @list Sorry, I meant [rye flour](text).
    @list no no [curry leaves](text) not [curry powder](ref)
    @list {She only eats the one brand.} Change it to [Fancy Feast pâté](text).
    @list actually [ground turkey](text) instead
    @list No, the other milk, [Silk unsweetened almond](text).
    @list it should say [rusks](text) not [rugs](ref)
    @list And swap the [spaghetti](ref) for [bucatini](text).
    @list make it {three no} [four cans of coconut milk](text)
    @list You heard wrong, it's [Stoney ginger beer](text).
    @list change the [apples](ref) to [honeycrisp apples](text)
    @list Better make it [the family size box](text), {the cousins are coming.}
  list.move: |
    move [toilet paper](ref) from [groceries](list) to [Sam's Club](text)
    [Saffron](ref) belongs on the [Indian store](text) list, shift it.
    {it's on special there} move the [lamb knuckles](ref) to the [Food Lover's](text) list
    Take [mow the lawn](ref) off [Dad's](list) list and put it on [Tyler's](text).
    transfer [windshield washer fluid](ref) over to [canadian tire](text)
    Could the [allergy pills](ref) go from [Publix](list) to the [pharmacy](text) list?
    shift [polish the brass lamps](ref) from [today](list) to the [diwali](text) list
    Bump [clean the oven](ref) over to the [someday](text) list, {who am I kidding.}
    put the [duct tape](ref) on [lowe's](text) instead of [food](list)
    @list no the other list [hardware](text)
    @list That should've gone on [Superstore](text).
    @list not that list the [school](text) one
    @list And move the [atta](ref) to [DMart](text).
    @list {oops} that was meant for [my birthday](text) list
    @list Put it under [Clicks](text) instead.
    @list and the [batteries](ref) over to [dollar tree](text) too
    @list No, the other one, it goes on [Mom's](text) list.
    @list send the [brisket](ref) to the [butcher](text) list {the supermarket's is all fat}
    @list Move those across to {Easter, no,} [Passover](text).
    @list wrong one i wanted it on [road trip](text)
  list.create: |
    make a new list called [pongal](list)
    Start a [matric dance](list) list with [cufflinks](text) and [corsage](text) on it.
    i need a fresh list for [college apps](list)
    {The whole clan's coming,} so create a [Heritage Day braai](list) list.
    can we have a list named [stuff grandma can't eat](list)
    Open one new list, name it [things to carry to India](list).
    set up a [cookie exchange](list) list and put [molasses](text) on it
    Begin a list for [the hockey tournament](list).
    new list [leftovers to use up](list)
    I'd like a list of my own, {since everybody else has one,} called [Pop's workshop](list).
    let's get another list started
    @list and a new one for [eid baking](list)
    @list Make a separate list for [Kiran's hostel](list).
    @list {there isn't one?} okay create [apple picking](list)
    @list And start one called [load shedding kit](list), with [candles](text).
    @list do one more named [pickles and jams](list)
    @list Create another for {prom, I mean} [grad](list).
  list.clear: |
    empty the [no frills](list) list
    {Everything's bought and unpacked.} Clear the groceries.
    wipe all the stuff off [weekly chores](list) for monday
    Remove all items from the [vegetables](list) list, we'll write fresh.
    reset the [lunch orders](list) list to nothing
    Tick off the entire [Sixty60](list) list, {the driver just came.}
    clean out my [study](list) list but don't delete it
    @list we got all of it clear it
    @list And empty [Wegmans](list) too.
    @list {that's all from last month} take everything off
    @list No, blank the other one, [pantry](list).
    @list start it fresh with nothing on it
  list.delete: |
    delete the [super bowl](list) list
    We're done with the [Rakhi gifts](list) list for good, remove it.
    {the trip's off} get rid of the whole [kruger](list) list
    Do away with that list called [untitled](list).
    toss the [grade nine supplies](list) list {she's in grade eleven}
    @list and the [garage sale](list) list delete that too
    @list We don't need that list at all anymore.
    @list no delete the other list [old groceries](list)
    @list Remove the list itself, {Aarav made it as a joke.}
  list.rename: |
    rename the [misc](list) list to [junk drawer](text)
    Change the [Mummy](list) list's name to [Mummy's medicines](text).
    {we switched stores} call the [food basics](list) list [freshco](text) now
    The [party](list) list should be titled [Oupa's 85th](text).
    @list name that list [sunday potjie](text) instead
    @list And retitle [boys](list) as [Caleb and Eli](text).
    @list {nobody can spell that} just call the list [snacks](text)
  list.names: |
    what lists has this family got going
    Which all lists are there?
    {i can't find mine} name all the lists
    How many different lists have we ended up with?
    @list what other lists are there besides that
    @list Okay, so which ones do exist?
  list.delete_all: |
    delete every single list we have
    {New year, clean slate.} Throw out all our lists.
    @list and the rest of the lists too all of them
    @list Remove each and every list, {they're all stale.}
plain:
  list.read: |
    Is it possible for you to tell me what there is [to do](list)?
    i'd like to know what's on my [to do](list) list
    Give me the idea of what I still have [to do](list).
    are there ways to hear my [tasks](list)
    Which things I have in the list of [to do](list)?
    what is there [to do](list) on my list
    Kindly read out the pending [tasks](list).
    say me the [chores](list) that remain
    I was wondering what's left for me [to do](list).
    my [to do](list) list it has what
    {I have one free hour,} what [jobs](list) are on the list?
    could you possibly walk me through the [to-do](list) list
    What remains [to do](list), please?
    is there much on the [to do](list) list
    Would you mind going over the things I've listed [to do](list)?
    how many [tasks](list) i still didn't finish
    I want to listen my list of [chores](list).
    let me know what else there is [to do](list)
    Any chance of a quick look at my [errands](list) list?
    what i wrote in the [housework](list) list
    Please inform what is the first point on my [to do](list) list.
    i'm curious what we've got left [to do](list) {before the guests arrive}
    Is my [to do](list) list empty or there is something?
    give me a sense of what's on the [repairs](list) list
    What are the works pending in my [task](list) list?
    i need to find out what [chores](list) need doing
    Read {the shopping, no,} the [to do](list) list, from the up to the down.
    do i have anything [to do](list) on the list
    May I hear the contents of my [to-do](list) list?
    tell what needs doing from the [weekend jobs](list) list
    {Anca, take a pen.} What has the [grocery](list) list inside?
    is it possible to know what we must buy
    I'd like to be told everything on the [pharmacy](list) list.
    the list of the [supermarket](list) read it please
    Are you able to recite my [packing](list) list?
    what things are noted in the list
    Could I get an idea of how long the [camping](list) list is?
    dictate me the [shopping](list) list {i am at the door}
    I'd be glad to hear what's been put on the [wedding](list) list so far.
    list for [asian store](list) got what
    Do you mind telling me who's on the [guest](list) list?
    go ahead and give me my [to dos](list)
    @list And what there is [to do](list)?
    @list i'd like to hear the [garden](list) one as well
    @list Is there more things on it?
    @list and in the list of [tasks](list)
    @list Is it possible to read the whole thing now?
    @list so what's left [to do](list) after that
    @calendar And on my [to do](list) list, what is waiting?
    @reminder what about the [chores](list) list what's on there
  list.add: |
    Is it possible for you to add [pearl barley](text) {for the stew} to the list?
    i'd like to put [gelatine](text) on the [shopping](list) list {for the cheesecake}
    {For the borscht} we need [beetroot](text) and [dill](text).
    write in the list [two kilos of onions](text) {for the biryani}
    Are there ways to get [wood glue](text) onto the [hardware](list) list, {for the broken drawer}?
    add [rice paper](text) {for spring rolls} and [mint](text)
    Kindly include [curry leaves](text) in the [grocery](list) list {for Sunday's sambar}.
    we must buy [candles](text) {for the power cuts} put it on the list
    I was hoping you could add [a leg of lamb](text) {for Easter}.
    {for the picnic} put [paper cups](text) and [napkins](text) on the list
    Please note [vine leaves](text) on the [market](list) list, {is for the dolma}.
    could you possibly stick [suet](text) on the list {for the dumplings}
    It misses [yeast](text) {for the bread}, add to the list.
    i need [poster paint](text) on the [shopping](list) list {for Leila's project}
    Would you mind adding [mascarpone](text) and [sponge fingers](text) {for the tiramisu}?
    put me [plantains](text) in the list {for tomorrow's dinner}
    Add [coarse salt](text), {for the pickles,} to the [supermarket](list) list.
    any chance you could pop [stewing steak](text) on the list {for the goulash}
    {To make the pancakes} I need [buttermilk](text), write it on the list.
    list needs [tamarind paste](text) {for the pad thai}
    I'd appreciate it if [cotton wool](text) went on the [chemist](list) list {for the baby}.
    go ahead and add [charcoal](text) {for saturday's barbecue}
    To the list of [shopping](list), add [a white cabbage](text) {for the soup}.
    help me add [tofu skin](text) and [enoki](text) {for hotpot}
    We'll be wanting [cloves](text) {for the mulled wine}, so list them.
    add [aa batteries](text) {for the remote} to my [shopping](list) list
    Put [black thread](text) in the list, {for repair my trousers}.
    i want you add [corn husks](text) {for the tamales}
    Is there a way to add [ground almonds](text) {for the cake} and [limes](text) {for the drinks}?
    {for my cough} add [honey](text) to the [groceries](list)
    Could [three ripe avocados](text) go on the list {for the guacamole}?
    please [smoked paprika](text) on the list {for the lentils}
    I'd like [sandpaper](text) added to the [DIY](list) list {so I can finish the door}.
    we have no [bay leaves](text) {for the stock} please add
    Write down [dates](text) and [yoghurt](text) on the [shopping](list) list {for iftar}.
    {for tonight's laksa} add [coconut milk](text)
    Is it possible to put [clean the oven](text) on my [to do](list) list?
    i'd like to have [translate the birth certificate](text) among my [tasks](list)
    Finished is the [washing powder](text), put in the list.
    aggregate [sunflower oil](text) to the list
    Kindly append [toor dal](text), [jaggery](text) and [ghee](text) to the [monthly](list) list.
    i was wondering if you could add [a bag of cat litter](text)
    In my [travel](list) list I want also [the plug adapter](text).
    do you think you could fit [oat milk](text) on the [costco](list) list
    Make [fix the dripping tap](text) an item on the [chores](list) list, if you'd be so kind.
    {sugar no} [one packet of semolina](text) add please
    I would like to request that [dental floss](text) be added to the list.
    insert [call the accountant](text) in [to do](list) list
    {Pavel ate everything,} so write [sausages](text) and [mustard](text) to the list.
    are you able to put something on my [shopping](list) list
    It would be great to have [The Leopard](text) on my [reading](list) list.
    the [sour cream](text) don't forget put on list
    Please be so kind and add [rye bread without seeds](text).
    i need to have [Mr and Mrs Okonkwo](text) on the [guest](list) list
    Can you inscribe [light bulbs](text) on the list of [things to buy](list)?
    @list and [turnips](text) {for the stew}
    @list Also [pine nuts](text), {for the pesto}.
    @list {for the salad} [radishes](text) and [a cucumber](text)
    @list Is it possible to add [icing sugar](text) too, {for the buns}?
    @list and {for the kids' lunches} [cheese strings](text)
    @list Plus [a bottle of cheap red](text) {for the sauce}.
    @list i'd like [saffron](text) on there as well {for the paella}
    @list And [bin liners](text) also, they are finished.
    @list one more thing [lemongrass](text) {for the broth}
    @list Put too [eggs of quail](text).
    @list and [twine](text) {for tying up the tomatoes}
    @list Then [breadcrumbs](text) {for the schnitzel} and [capers](text).
    @list same list [hand cream](text)
    @list And on the [to do](list) one, [book the eye test](text).
    @list oh and [marshmallows](text) {for the bonfire} if you would
chores_and_reasons:
  list.add: |
    add [plums](text) to my list {for the crumble}
    put [dates](text) on the list {for the cake}
    add [cream](text) to my list {for the trifle}
    stick [onions](text) on my list {for the soup}
    add [apricots](text) to the list {for the flan}
    put [lemons](text) on my list {for the pie}
    add [bread](text) to my [shopping](list) list [every Monday](when)
    Put [eggs](text) on the [shopping](list) list [each Saturday](when).
    add [yoghurt](text) to the [grocery](list) list [every week](when)
    Add [coffee](text) to my [shopping](list) list [every Thursday](when).
    add [oats](text) to my list [tomorrow](when)
    add [butter](text) to my [shopping](list) list [on Sundays](when)
