# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
kitchen:
  recipe.list: |
    what recipes do I have
    Which recipes have we got?
    list my recipes
    how many recipes do you know
    read me the names of our recipes
    what's in the recipe folder
    {I fancy baking,} what recipes are there?
    what can I make with [plums](text)
    What can we cook with [mince and a tin of tomatoes](text)?
    which of my recipes use [buttermilk](text)
    {these are going brown} any recipes with [bananas](text)
    have I got a recipe for [soda bread](ref)
    Is there a [fish pie](ref) recipe in there?
    what [cake](ref) recipes do we have
    @recipe what about with [rhubarb](text)
    @recipe what other recipes are there
    something to use up [courgettes](text)
  recipe.ingredients: |
    what are the ingredients for [lemon drizzle](ref)
    What do I need for the [beef stew](ref)?
    what goes in [apple crumble](ref)
    read out the ingredients for [ginger biscuits](ref)
    What's in our [lentil soup](ref) recipe?
    {before I go to the shop} what does the [moussaka](ref) need
    ingredients for a double batch of [brownies](ref)
    what do I need to make [cottage pie](ref) for six
    list what goes into [pear tart](ref) if I halve it
    @recipe what are the ingredients
    @recipe what do I need
    @recipe Read the ingredients again.
    @recipe what goes in it
    @recipe what do I need to get out
    what were the ingredients again
    @recipe and the ingredients for the [custard](ref)
  recipe.amount: |
    how much [flour](text) do I need for [cherry cake](ref)
    How many [eggs](text) go in the [quiche](ref)?
    how much [butter](text) does the [shortbread](ref) take
    how many [onions](text) for the [goulash](ref)
    how much [sugar](text) do I need for [apricot slice](ref) if I double it
    How much [rice](text) for [kedgeree](ref) for eight people?
    how many grams of [oats](text) in the [flapjack](ref) recipe
    is there any [milk](text) in the [corn bread](ref)
    @recipe how much [salt](text)
    @recipe How many [eggs](text) was that?
    @recipe and the [butter](text)
    @recipe what about [sugar](text)
    @recipe how much [baking powder](text) do I put in
    @recipe {my hands are covered} how much [stock](text) again
    @recipe how many teaspoons of [cumin](text)
    @recipe how much [cream](text) if I halve it
    how much [yeast](text) does the recipe say
    how much [cocoa](text) do I need
    @recipe does it need [garlic](text)
  recipe.oven: |
    what temperature do I bake the [cherry cake](ref) at
    How hot should the oven be for the [quiche](ref)?
    what do I set the oven to for [toad in the hole](ref)
    oven temperature for our [granola](ref)
    what gas mark is the [parkin](ref)
    What does the [fish pie](ref) go in at?
    @recipe what temperature
    @recipe how hot is the oven meant to be
    @recipe What do I preheat to?
    @recipe what was the oven again
    @recipe how many degrees
    what temperature does the recipe say
    what should the oven be on
  recipe.time: |
    how long does the [cherry cake](ref) take
    How long do I bake the [soda bread](ref) for?
    how long does the [beef stew](ref) simmer
    how long does it take to make our [lentil soup](ref)
    what's the cooking time for the [moussaka](ref)
    how many minutes do the [scones](ref) bake according to the recipe
    @recipe how long does it take
    @recipe How long does it bake?
    @recipe how long in the oven
    @recipe for how long
    @recipe how long do I knead it
    @recipe how long does the dough need to rest
    how long does the recipe say
  recipe.scale: |
    double the recipe
    Halve the [brownie](ref) recipe.
    scale the [goulash](ref) for ten people
    triple the [pancake](ref) recipe
    {the in-laws are coming} make the recipe for eight
    @recipe double it
    @recipe halve that
    @recipe Make it for six people.
    @recipe I only want half
    @recipe can we do a double batch
    @recipe what about for two
    @recipe back to the normal amounts
    @recipe three times the quantities
    @recipe we're five tonight
    double the [pear tart](ref)
  recipe.serves: |
    how many does the [cottage pie](ref) serve
    How many people does the [goulash](ref) recipe feed?
    @recipe how many does it serve
    @recipe how many does that make
    @recipe how many portions is it
    how many servings is this recipe
  recipe.start: |
    let's make [cherry cake](ref)
    Let's bake some [ginger biscuits](ref).
    let's cook the [beef stew](ref)
    how do I make [pear tart](ref)
    I want to make [soda bread](ref)
    talk me through the [moussaka](ref)
    Start the [quiche](ref) recipe.
    open the recipe for [parkin](ref)
    {it's raining so} we're making [flapjacks](ref)
    walk me through making [kedgeree](ref)
    let's make [cottage pie](ref) for six
    let's make a double batch of [scones](ref)
    help me cook [dal](ref)
    read me the [apricot slice](ref) recipe
    @recipe let's make that
    @recipe let's do the [crumble](ref)
    @recipe How do I make it?
    let's make [damson squares](ref)
    let's start cooking
  recipe.next: |
    next step
    What's the next step?
    read the next step
    what do I do next
    on to the next step
    {that's in the bowl} next step
    next step of the [quiche](ref)
    @recipe next
    @recipe go on
    @recipe Okay, what's next?
    @recipe then what
    @recipe done
    @recipe {I've done that,} what now?
    @recipe carry on
    @recipe and after that
    @recipe keep going
    @recipe next one
    @recipe ready
    @recipe continue
    carry on with the recipe
    @timer what do I do after that
    @timer okay next step
  recipe.previous: |
    previous step
    go back a step
    What was the step before?
    read the step before that
    {I missed a bit} back one step
    @recipe go back
    @recipe back
    @recipe previous
    @recipe what came before that
    @recipe The one before.
    @recipe {wait} back up one
    @recipe go back two steps
    @timer go back a step in the recipe
  recipe.step: |
    what's the first step
    Read step three.
    go to step 5
    what's the last step
    skip to the fourth step
    what's step two of the [goulash](ref)
    first step for [shortbread](ref)
    repeat this step
    what step are we on
    where were we in the recipe
    back to the recipe
    read that step again
    @recipe where was I
    @recipe what do I do first
    @recipe start from the beginning
    @recipe step four
    @recipe how do I start
    @timer what was this step again
  recipe.timer: |
    @recipe set a timer for that
    @recipe Time that for me.
    @recipe start the timer for this
    @recipe {it's in the oven} put a timer on for that
    @recipe timer for that please
    @recipe can you time it
    @recipe tell me when that's up
    set a timer for this step
    start a timer for as long as the recipe says
    @recipe set a timer for that long
    @recipe time this bit
  recipe.shop: |
    put the ingredients on my [shopping](list) list
    add the ingredients for [fish pie](ref) to the [shopping](list) list
    Put everything for the [moussaka](ref) on the [grocery](list) list.
    add what I need for [brownies](ref) to my list
    {I'm off to the shops} stick the [quiche](ref) ingredients on the list
    put the ingredients for a double batch of [scones](ref) on my [shopping](list) list
    add the ingredients for [goulash](ref) for eight to the [Aldi](list) list
    @recipe add all that to my [shopping](list) list
    @recipe put those on the list
    @recipe I need to buy all of that
    @recipe add the ingredients to the [weekend](list) list
    make a shopping list for the [pear tart](ref) recipe
  recipe.stop: |
    stop cooking
    close the recipe
    we're done with the recipe
    I've finished cooking
    @recipe that's enough of this recipe
    @recipe {I've changed my mind} forget the recipe
    quit the recipe
parents:
  recipe.list: |
    {the kids are starving} what recipes have we saved
    do we have any recipes that use [chicken thighs](text)
    what could I bake with [apples](text)
    tell me all the recipes
    Do you have Grandma's [meatloaf](ref) recipe?
    got any [soup](ref) recipes
    what dishes can you walk me through
    anything in our recipes with [sweet potato](text) in it
    what can i do with leftover [ham](text)
  recipe.ingredients: |
    {Maya wants to bake} what do we need for [sugar cookies](ref)
    what all goes into the [mac and cheese](ref)
    Give me the ingredient list for [banana bread](ref).
    [sloppy joes](ref) ingredients
    what stuff do i need for [waffles](ref)
    what does Grandma's [meatloaf](ref) call for
    @recipe run through the ingredients
    @recipe what's it call for
    @recipe ingredients please
    what would I need for [tacos](ref) for twelve
  recipe.amount: |
    how many cups of [milk](text) for the [waffles](ref)
    {Leo put that down} how much [brown sugar](text) goes in
    how many [bananas](text) does [banana bread](ref) call for
    for the [chili](ref) how much [ground beef](text)
    how much [cheese](text) for a half batch of [mac and cheese](ref)
    @recipe how many [chocolate chips](text)
    @recipe and how much [vanilla](text)
    @recipe was it one or two [eggs](text)
    @recipe how about the [oil](text)
    @recipe how much of the [flour](text)
    how many [carrots](text) do we need
  recipe.oven: |
    what do I preheat the oven to for the [meatloaf](ref)
    what temp for the [sugar cookies](ref)
    [banana bread](ref) oven temp
    @recipe what temp does it bake at
    @recipe {I forgot to preheat} what's the oven supposed to be
    @recipe and the oven
  recipe.time: |
    how long do the [muffins](ref) go in for
    {we leave at noon} how long will the [pot roast](ref) recipe take
    what's the bake time on the [meatloaf](ref)
    @recipe how long do they bake
    @recipe how many minutes does it say
    @recipe how long does this take altogether
    @recipe and how long
  recipe.scale: |
    {it's for the bake sale so} double the [muffin](ref) recipe
    cut the recipe in half
    adjust the [chili](ref) to serve 12
    @recipe cut it in half
    @recipe make twice as much
    @recipe I need it to feed nine
    @recipe do it for 3 people
    @recipe go back to the original quantities
    @recipe quadruple it
  recipe.serves: |
    how many [waffles](ref) does the recipe make
    @recipe how many will that feed
    @recipe what's the yield
  recipe.start: |
    {wash your hands everyone} let's make [sugar cookies](ref)
    we're gonna bake [banana bread](ref)
    how do you make Grandma's [meatloaf](ref)
    pull up our [chili](ref) recipe
    time to make the [pot roast](ref)
    can we make [pancakes](ref)
    get me started on [mac and cheese](ref)
    how do we make [waffles](ref) for eight people
    i wanna bake [cupcakes](ref)
    @recipe okay let's cook it
    let's make half the [cornbread](ref) recipe
  recipe.next: |
    {okay Maya's stirred it} what's the next step
    give us the next instruction
    what comes next in the recipe
    @recipe got it what's next
    @recipe now what
    @recipe yep next
    @recipe okay did that
    @recipe what do we do now
    @recipe move on
    @list what's the next step
  recipe.previous: |
    {Leo was yelling} go back one step
    what was the previous step
    @recipe no go back
    @recipe {you went too fast} the step before
    @recipe back a step
  recipe.step: |
    {sorry, doorbell,} where are we in the recipe
    what was step 2 again
    jump to step six
    start the recipe over
    what's the current step
    @recipe what's first
    @recipe read me the final step
    @recipe which step is this
    where did we get to with the [cupcakes](ref)
  recipe.timer: |
    @recipe {they're in} start a timer for that
    @recipe go ahead and time that
    @recipe set the timer for however long it said
    @recipe let me know when that time's up
    put a timer on for that step
  recipe.shop: |
    add everything for [tacos](ref) to the [Costco](list) list
    throw the [chili](ref) ingredients on my [grocery](list) list
    {we're making it Sunday} put the stuff for [pot roast](ref) on the list
    @recipe add those to my [grocery](list) list
    @recipe put it all on the [shopping](list) list
    add this recipe to my [shopping](list) list
  recipe.stop: |
    we're all done baking
    exit the recipe
    @recipe stop the recipe
older:
  recipe.list: |
    Would you tell me which recipes you have there?
    What receipts and recipes did my daughter put in for me?
    Have you anything I could make with [gooseberries](text)?
    I wonder if we have a recipe for [Eccles cakes](ref).
    How many recipes are there altogether?
    Which dishes call for [suet](text)?
  recipe.ingredients: |
    What shall I need for the [Christmas pudding](ref)?
    Remind me what goes into my [fruit loaf](ref), dear.
    Kindly read the ingredients of the [steak and kidney pie](ref).
    What is needed to make [bread and butter pudding](ref)?
    @recipe Tell me what I'll be needing.
    @recipe What was on the list of ingredients?
  recipe.amount: |
    How many ounces of [suet](text) for the [dumplings](ref)?
    What quantity of [currants](text) does the [fruit loaf](ref) want?
    {I can't find my glasses,} how much [treacle](text) is it?
    How much [lard](text) ought I to use in the [pastry](ref)?
    @recipe And how many [apples](text), dear?
    @recipe What weight of [sultanas](text)?
    @recipe How much [milk](text) did you say?
  recipe.oven: |
    What heat does the [fruit loaf](ref) want?
    At what temperature is the [rice pudding](ref) baked?
    @recipe How hot an oven?
    @recipe What mark should I light the oven at?
  recipe.time: |
    How long must the [Christmas pudding](ref) steam?
    For how long does one bake the [fruit loaf](ref)?
    @recipe How long is it to stay in?
    @recipe And how long should I leave it to cool?
  recipe.scale: |
    {There's only me now, so} halve the recipe.
    Would you work out the [hotpot](ref) for two persons?
    @recipe Half quantities, please.
    @recipe Could you double everything?
    @recipe Just for one person.
    @recipe As it was written, please.
  recipe.serves: |
    How many is the [hotpot](ref) meant for?
    @recipe For how many people is that?
  recipe.start: |
    I should like to make a [Victoria sponge](ref).
    Shall we bake the [fruit loaf](ref)?
    How does one make [bread and butter pudding](ref)?
    Take me through my [marmalade](ref) recipe, would you?
    Tell me how to prepare the [hotpot](ref).
    What's the method for [rock cakes](ref)?
    @recipe Yes, let's have a go at that one.
  recipe.next: |
    And what is the next step, please?
    What does the recipe say to do next?
    @recipe Do go on.
    @recipe {That's done, dear.} What follows?
    @recipe Right, and then?
    @recipe I'm ready for the next bit.
  recipe.previous: |
    Would you go back to the previous step?
    @recipe What was the bit before that?
    @recipe {I've lost the thread,} go back one.
  recipe.step: |
    What was the third step, please?
    Where had we got to in the recipe?
    Read me step number seven.
    @recipe How does it begin?
    @recipe Let's have that step once more.
    @recipe From the top, please.
  recipe.timer: |
    @recipe Would you time that for me, dear?
    @recipe Ring when that's had its time.
    @recipe Put the pinger on for that.
  recipe.shop: |
    Would you put the makings of the [hotpot](ref) on my [shopping](list) list?
    Add the ingredients to my list, please.
    @recipe Pop all of those on the [shopping](list) list.
    Put down what I need for [rock cakes](ref) on the [messages](list) list.
  recipe.stop: |
    That's the baking finished, thank you.
    You can put the recipe away now.
typed:
  recipe.list: |
    recipes
    show recipes
    my recipes
    recipes with [tofu](text)
    what can i make with [chickpeas and spinach](text)
    any [curry](ref) recipes saved
  recipe.ingredients: |
    ingredients [pad thai](ref)
    whats in the [miso ramen](ref) recipe
    what do i need for [jollof rice](ref)
    ingredients for [blackberry buckle](ref)
    what are the ingredients in [nut roast](ref)
  recipe.amount: |
    how much [soy sauce](text) in [pad thai](ref)
    how many [limes](text) for [key lime pie](ref)
    how much [flower](text) do i need for [focaccia](ref)
    amount of [water](text) for the [pizza dough](ref)
    how many [peaches](text) do i need for [peach cobbler](ref) if i triple it
    @recipe [olive oil](text) how much
  recipe.oven: |
    what temperature for [focaccia](ref)
    what temperature do i cook [nut roast](ref) at
    @recipe oven temp
  recipe.time: |
    how long for the [focaccia](ref) recipe
    how long does [peach cobbler](ref) bake
    @recipe cooking time
  recipe.scale: |
    [jollof rice](ref) for 10 people
    @recipe half it
    @recipe for 4
    @recipe doubled
    scale recipe to 6 servings
  recipe.start: |
    lets make [pad thai](ref)
    cook [jollof rice](ref)
    [focaccia](ref) recipe
    how to make [key lime pie](ref)
    make [blackberry buckle](ref) with me
    start cooking [miso ramen](ref)
    how do i bake [oat bars](ref)
    let's make [toffee traybake](ref)
  recipe.next: |
    next step pls
    @recipe ok next
    @recipe and then
    @recipe whats next
  recipe.previous: |
    one step back
    @recipe prev step
  recipe.step: |
    step 1
    first step
    @recipe last step
    step 3 of [pad thai](ref)
  recipe.timer: |
    @recipe timer for that
    @recipe set a timer for it
  recipe.shop: |
    add [pad thai](ref) ingredients to [shopping](list) list
    put the ingredients for [oat bars](ref) on my [shopping](list) list
    ingredients to the [shopping](list) list
flatmates:
  recipe.list: |
    what recipes has everyone put on here
    {rent's due so no takeaway} what can we make with [pasta](text)
    we got a [falafel](ref) recipe or not
    which recipes have [coconut milk](text) in
  recipe.ingredients: |
    what's Priya's [chana masala](ref) got in it
    what do we need in for the [fajitas](ref)
    @recipe hang on what do we need
    which ingredients does the [ramen](ref) take
  recipe.amount: |
    how many tins of [tomatoes](text) in the [bolognese](ref)
    @recipe how much [chilli](text) did it say
    @recipe how many cloves of [garlic](text)
    @timer how much [sugar](text) goes in
    @recipe how much [butter](text) for six people
  recipe.oven: |
    what do we whack the oven on for the [wedges](ref)
    @timer what temperature was the oven
  recipe.time: |
    how long's the [bolognese](ref) meant to cook
    @recipe how long do I fry them for
  recipe.scale: |
    @recipe there's seven of us
    @recipe better double that
    @timer double the recipe
  recipe.start: |
    right we're doing [fajitas](ref)
    how'd you make that [chana masala](ref)
    let's knock up some [wedges](ref)
  recipe.next: |
    @recipe sorted what's after that
    @recipe yeah and
    @media what's the next step in the recipe
    @convert okay next step
  recipe.step: |
    @media where were we with the recipe
    @recipe what was step one
  recipe.timer: |
    @recipe stick a timer on for that
    @recipe cool time it
  recipe.shop: |
    chuck the [fajita](ref) ingredients on the [house](list) list
    @recipe stick that lot on the [shopping](list) list
plain:
  recipe.list: |
    what can i make with [leeks and two potatoes](text)
    what can i make with [eggs and spinach](text)
    what can I make with [ground beef and half a bag of spinach](text)
    what can i cook with [eggs and spinach](text)
    what can I make with [one egg and some sad spinach](text)
  recipe.start: |
    i'm after a recipe for [pancakes](ref)
    how do i make [risotto](ref)
    recipe for [banana muffins](ref)
    find a recipe for [chilli](ref)
    find me a good [curry](ref) recipe
    pull up how to make [pancakes](ref)
    read me my recipe for [flapjacks](ref)
    how do i make [pancakes](ref)
    recipe for [chicken curry](ref)
    how to make [pizza](ref) like the takeaway
    pull up a recipe for [shakshuka](ref)
    Give me a recipe for light, fluffy [scones](ref).
    look up how to make [royal icing](ref)
    I'd like a recipe for [elderflower cordial](ref).
    remind me how to make a [roux](ref)
    get me a recipe for [homemade glass cleaner](ref)
  recipe.ingredients: |
    what ingredients go into [pesto](ref)
    ingredients for [guacamole](ref)
    i need the list of ingredients for [paella](ref)
    list the ingredients for [pesto](ref)
  recipe.time: |
    how long do i bake the [bread](ref)
  recipe.oven: |
    what oven setting for [cookies](ref)
