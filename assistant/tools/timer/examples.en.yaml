# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  timer.start: |
    get a timer going for the [rice](text)
    i could use a [ten minute](length) timer
    time the next [twenty minutes](length) for me
    a timer needs setting
    buzz me when [a quarter of an hour](length) is over
    let me know once [five minutes](length) have run out
    begin counting down from [ninety seconds](length)
    {the [pasta](text) is in,} give me a timer for [eight minutes](length)
    how about a timer
    i'd like the timer to go off in [four minutes](length)
    is it possible to have a timer
    use the kitchen timer
    keep time for [three minutes](length)
    {i'm boiling [potatoes](text), so} a timer for [twelve minutes](length)
    have the timer ring after [half an hour](length)
    set a timer
    i need a countdown
    start timing [five minutes](length)
    give me a [two minute](length) warning timer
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
    end the [egg](ref) timer
    i'm done with the [rice](ref) timer
    put a stop to the timer
  timer.pause: |
    halt the timer for a moment
    keep the countdown where it is for now
  timer.resume: |
    let the timer carry on
    get the paused timer running again
  timer.extend: |
    the timer needs [five more minutes](length)
    make the timer [two minutes](length) longer
  timer.shorten: |
    make the timer [two minutes](length) shorter
    the timer needs [a minute](length) less
british:
  timer.start: |
    pop a timer on for [twelve minutes](length) would you
    Stick [forty minutes](length) on for the [roasties](text).
    {tea's in the pot} give us [four minutes](length)
    I don't suppose you could time [a quarter of an hour](length) for me?
    bung [twenty five minutes](length) on the clock for the [toad in the hole](text)
    [Yorkshires](text), [twenty-two minutes](length), {and nobody open that oven door}.
    chuck a timer on for the [snags](text) [eight minutes](length) thanks mate
    Would you ever give me a shout when [ten minutes](length) is up?
    {the packet says thirty but our oven's fierce so} do [24 minutes](length)
    a [three and a half minute](length) [egg](text) timer wouldn't go amiss
    Right, the [crumble](text) wants [thirty-five minutes](length), so time that.
    can I have a timer for {six no hang on} [seven minutes](length) please
    {Alfie, shoes off the settee.} Timer, [nine minutes](length).
    time the [spuds](text) for [twenty minutes](length) there
    Be a dear and count down [half an hour](length).
    {mummy says I have to do my reading} can you do [ten minutes](length) on the timer
    whack on [an hour and a quarter](length) for the [gammon](text)
    I'll be needing a timer, I should think.
    give us a hoy in [fifteen](length) {I'm ducking out to the shed}
    [Three quarters of an hour](length) for the [soda bread](text), good woman.
    any chance of a [five minute](length) timer
    {I've just put the hair dye on, God help me,} so [thirty minutes](length), please.
    put a wee timer on for [ninety seconds](length)
    The [pavlova](text) needs {an hour, sorry,} [an hour and twenty](length), can you keep track?
    set a time her for [eleven minutes](length) for the [fish fingers](text)
    {there's four of us so it'll take a bit longer} [18 minutes](length) on the timer ta
    Could I trouble you for a timer of [two hours](length), called [Christmas pudding](text)?
    start a [naughty step](text) timer [four minutes](length) {you heard me Archie}
    [Six minutes](length), starting now, off you go.
    do us a timer for the [sausage rolls](text)
    I reckon the [lamb](text) needs [fifty minutes](length) so count that down
    Let me know when [seven minutes](length) have gone by, {I can't see the cooker from here}.
    timer {where's me glasses what's it say} [sixteen minutes](length) for the [kievs](text)
    {They get the Xbox until six and that's your lot,} so put [45 mins](length) on.
    we'll have [two minutes](length) for [teeth](text) please
    Fire on a timer there for the [rashers](text), [five minutes](length).
    just beep at me after [a minute and a half](length)
    {The immersion's on.} Time [forty minutes](length) for us.
    I wouldn't say no to a [twenty minute](length) countdown
    [Scones](text) are in, [thirteen minutes](length) if you'd be so kind.
    one timer [fifty five minutes](length) call it [washing machine](text)
    Pop [ten minutes](length) on for the {carrots, I mean the} [sprouts](text).
    {gas mark six middle shelf right} time me [twenty eight minutes](length)
    Can you do a timer for [a hundred seconds](length), {we're playing hide and seek}?
    sing out when the [damper](text) has had [half an hour](length)
    You couldn't stick a timer on, could you, for about [eight minutes](length)?
    the [dough](text) has to prove for [an hour and a half](length) so get a timer going
    {Kick-off's at three, so} I'll have [thirty-two minutes](length) on the timer for the [pies](text).
    giz [three minutes](length) for me [noodles](text)
    How about a timer, say [fourteen minutes](length), for the [flapjacks](text)?
    [twenty minutes](length) {no Grandad not you} on the timer please
    I'm after putting the [ham](text) on, would you time [two and a half hours](length)?
    egg timer {four no make it} [five minutes](length) {he likes them hard}
    @timer and pop another on for the [peas](text), [three minutes](length)
    @timer same again for the [second tray](text)
    @timer The [parsnips](text) want [twenty-five](length) as well.
    @timer one for the [gravy](text) and all [six minutes](length)
    @timer {oh I forgot the stuffing} do another for [half an hour](length)
    @timer And [ten](length) for the [naan](text), while you're at it.
    @timer give us a second one {for eight no} for [nine minutes](length)
    @timer then the [custard](text) gets [two and a half](length)
    @timer Better have one for the [prawns](text) too, [four minutes](length), {Shaz has just chucked them on}.
    @timer another one please [an hour](length) this time
    the [haggis](text) is to simmer for [an hour and ten](length) so time it for us
    {I'm leaving the pan to soak,} buzz me when [twelve minutes](length) is up.
    be an angel and put [nineteen minutes](length) on for the [cheese straws](text)
  timer.status: |
    how long have I got on the [roasties](ref)
    Have the [eggs](ref) much longer to go?
    {I'm gasping for a cuppa} is the [tea](ref) timer nearly up
    How are we doing on that timer?
    what's left on the [twenty minute](old) one
    Did I put a timer on, {or did I only think about it}?
    are the [spuds](ref) far off
    {Hold your horses, Niamh, I'll ask.} How long's left for the [pizza](ref)?
    which timer's going to go first
    How much longer on the {beef, sorry, the} [pork](ref)?
    have I got any timers on the go
    I was just wondering how the [sponge](ref) timer was getting on.
    how's the [chook](ref) travelling time wise
    Is my [reading](ref) timer finished yet, {I've done six whole pages}?
    {I had the hoover going} has the [quiche](ref) timer gone off
    Whereabouts are we with the [hour](old) timer?
    time left please {I want to nip to the loo}
    Surely the [rice pudding](ref) timer must be about done by now?
    run us through what timers are going
    {We've to be out the door by ten,} so what's the [tumble dryer](ref) timer at?
    is there long left on the [first](old) timer
    @timer and the [Yorkshires](ref)
    @timer What about the other one?
    @timer how long's it got now
    @timer {something smells a bit done} is it nearly there
    @timer And how's the [half hour](old) one looking?
    @timer much left on that
  timer.cancel: |
    knock the [pasta](ref) timer off
    {They're done early,} so you can scrap the timer for the [chips](ref).
    bin the [ten minute](old) timer
    We shan't be needing the [soufflé](ref) timer, {it's been a bit of a disaster}.
    get rid of that timer would you love
    Ah, forget about the [porridge](ref) timer, {I'll watch it myself}.
    ditch the {steak no the} [onions](ref) timer
    {I've took it out already} cancel the [lasagne](ref) one
    Would you mind awfully stopping the timer?
    the [second](old) timer can go
    {Barbie's out of gas.} Kill the [chops](ref) timer.
    council the timer for the [beans](ref)
    alright alright I heard you timer off
    @timer oh scrap it
    @timer Take that one off, {I never switched the oven on}.
    @timer and lose the [broccoli](ref) one as well
    @timer you can knock that on the head now
    @timer The [five minute](old) one too, get shot of it.
  timer.cancel_all: |
    {dinner's on the table} turn all the timers off
    Scrap every timer, {we're getting a chippy tea}.
    clear the whole lot of them timers
    I think we can do without any of the timers now, thank you.
    {the kids have set about fifteen} get shot of all the timers
    @timer Bin the lot.
  timer.extend: |
    pop another [five minutes](length) on the [crumble](ref)
    {They're looking a bit anaemic,} give the [roast potatoes](ref) [ten more minutes](length).
    stick an extra [two](length) on the timer
    The [chicken](ref) could do with a further [quarter of an hour](length), {it's still pink}.
    chuck {three no} [four more minutes](length) on the [corn](ref)
    Please can I have [five more minutes](length) on my [telly](ref) timer?
    {skewer's come out wet} add [eight minutes](length) to the [lemon drizzle](ref)
    Top up the [forty minute](old) timer by [six minutes](length).
    another [thirty seconds](length) on the [tea](ref) wouldn't hurt
    Throw [ten minutes](length) onto the [brack](ref) timer there, would you?
    give the [dumplings](ref) timer a wee bit longer
    @timer bung another [three](length) on
    @timer {Not quite there.} [Two minutes](length) more.
    @timer ah go on give it another [minute](length)
    @timer And an extra [five](length) for the [leeks](ref).
    @timer {this oven's hopeless} bump it up by [seven minutes](length)
    @timer It wants a tad longer, say [ninety seconds](length) more.
    @timer add on {ten well no} [twelve](length)
  timer.shorten: |
    knock [five minutes](length) off the [pie](ref)
    {It's catching on top,} take [three minutes](length) off the [flan](ref) timer.
    shave [a minute](length) off the timer for us
    {I forgot it's a fan oven} so [ten minutes](length) less on the [turkey](ref)
    Could you dock the [Xbox](ref) timer {five, no,} [fifteen minutes](length)? {I did warn you, Callum.}
    bring the [hour](old) timer down by [twenty minutes](length)
    @timer lop [two](length) off that
    @timer Bit much, take [thirty seconds](length) off.
    @timer {they're only tiddlers} make it [four minutes](length) shorter
  timer.change: |
    make the [rice](ref) timer [eleven minutes](length) instead
    {I've read the box wrong,} the [pasties](ref) timer should be [twenty-five minutes](length).
    change the [fifteen minute](old) timer to [fifty](length)
    Could we have the timer at [half an hour](length) rather than what I said?
    the [salmon](ref) one ought to be {twelve er} [fourteen minutes](length) all told
    Put the [bath](ref) timer down to [ten minutes](length), {it's a school night}.
    @timer actually make it [seven](length)
    @timer no you eejit I said [thirteen](length)
    @timer Tell you what, call it [twenty](length).
    @timer yeah nah make that [six minutes](length)
    @timer {It's from frozen, so} better say [three quarters of an hour](length).
    @timer sorry {not forty} [fourteen](length)
  timer.pause: |
    hold the timer a tick {someone's at the door}
    Pause the [homework](ref) timer, {she's having her tea}.
    can you freeze the [twenty minute](old) timer for a sec
    {The electric's tripped.} Put the [casserole](ref) timer on hold.
    paws the timer please
    @timer hang fire on that one a mo
    @timer Just pause it, {I need a wee}.
  timer.resume: |
    right crack on with the timer
    {It's back in the oven,} so set the [casserole](ref) timer going again from where it was.
    unpause my [piano](ref) timer please
    Carry on with the [half hour](old) timer, there's a good chap.
    @timer {that was only the postie} carry on
    @timer Grand, let it run on so.
  timer.restart: |
    start the [egg](ref) timer from scratch {the water wasn't boiling}
    Could you take the timer back to the beginning?
    {he got off the step so} the [four minute](old) timer starts all over again
    Reset the [pikelets](ref) timer for the next batch.
    @timer from the top please
    @timer {I wasn't ready, that's not fair,} start it over!
  timer.rename: |
    call the [twelve minute](old) timer [mince pies](text)
    The [carrots](ref) timer should really be called [swede](text).
    {I'm getting in a muddle} name the [first](old) timer [bread sauce](text)
    @timer put that down as {chips no} [wedges](text)
    @timer Label it [Nana's tea](text), would you?
    @timer can you call it [stinky socks](text)
changing:
  timer.start: |
    @timer and another one for [six minutes](length)
    @timer Same again for the [second tray](text), [eleven minutes](length).
    @timer {oh I forgot the veg} do [four](length) for the [broccoli](text) as well
    @timer one more, [an hour and ten](length), call it [brisket](text)
    @timer and the [naan](text) gets {three no} [two minutes](length)
    @timer [dumplings](text) too [eight and a half](length)
    @timer Can I have a separate one for [90 seconds](length)?
    @timer plus a [twenty five minute](length) one for [piano practice](text) {Leo sit back down}
    @alarm {no, not an alarm,} just count down [forty minutes](length)
    @reminder and time [seven minutes](length) while you're at it
    {I was going to guess but I'd better not} time the [scallops](text) for [two minutes](length)
    Give me {half an hour, no, that's too long,} [twenty minutes](length) on the clock.
    Go on then, I'll have [five minutes](length) for the [custard](text).
    shout when {twelve no} [thirteen minutes](length) are up
  timer.status: |
    @timer how long's it got
    @timer And the [potatoes](ref)?
    @timer what about the [second](old) one
    @timer {I can smell something,} is it nearly up?
    @timer did that one finish already
    @timer so where does that leave it now
    @timer Which of them goes first?
    how are we doing on the [lasagne](ref)
    {I want to nip out to the car, so} how much longer has the [chicken](ref) got?
    what's left on {the rice I mean} the [lentils](ref)
    Is the [45 minute](old) one still counting?
    have I got anything counting down at the moment
    are the [muffins](ref) done yet {the kids keep asking}
    Did the [plum jam](ref) ever go off?
    is the [porridge](ref) paused or still going
    {I've added so much I've lost count,} where's the [turkey](ref) at?
  timer.cancel: |
    @timer actually cancel that
    @timer Kill it, {they're already soft.}
    @timer and the [gravy](ref) one too
    @timer get rid of the [shorter](old) one
    @timer {we're having sandwiches instead} you can drop it
    @timer I don't need that any more.
    @timer no scrap {the first one sorry} the [last](old) one
    forget the [noodles](ref) {I've drained them}
    Stop counting for the [flapjacks](ref), please.
    {I took it out ten minutes ago so} cancel the [quiche](ref)
    the [twelve minute](old) countdown can go
    Ditch the {egg, no, the} [toast](ref) timer.
    bin the one for the [hair dye](ref)
    Call off the [artichokes](ref), {I'll judge them by eye.}
    we can do without the [eight minute](old) countdown
    I'm done timing the [bacon](ref), get rid of it.
  timer.cancel_all: |
    @timer actually cancel all of them
    @timer And the others, the whole lot.
    @timer {dinner's on the table} get rid of them all
    @timer no both of them stop both
    @timer Wipe every one, {I've lost track of which is which.}
    @timer scrap those all of those
    @timer not just that one clear everything
    {We're getting a takeaway, so} kill all the countdowns.
    whatever's still counting down cancel it all
    Every timer off, please.
    {the oven's packed in} I won't be needing any of the timers
    cancel {the bean timer no actually} all my timers
    Could you clear out all the kitchen timers for me?
    done cooking drop all timers
  timer.extend: |
    @timer give it another [five](length)
    @timer {Still pink in the middle.} [Eight more minutes](length).
    @timer and stick [two](length) on the [carrots](ref) as well
    @timer add {ten no} [fifteen minutes](length) to that
    @timer make it [thirty seconds](length) longer
    @timer It needs a bit more, say [three minutes](length).
    @timer bump it up by [a quarter of an hour](length)
    the [crumble](ref) could do with an extra [six minutes](length)
    {They're like bullets,} put [ten](length) more on the [chickpeas](ref).
    tack [a minute and a half](length) onto the [tea](ref)
    Let the [dough](ref) go [half an hour](length) longer, {it's barely risen.}
    [four more minutes](length) on the [twenty minute](old) one
    {fine Noah you win} extend [screen time](ref) by [10 minutes](length)
    please to increase the [biryani](ref) by [seven minutes](length)
    the [baked apples](ref) aren't there yet give them [seven more](length)
    Keep the [stock](ref) going an extra [hour](length).
  timer.shorten: |
    @timer actually knock [two minutes](length) off
    @timer Take [five](length) off it, {this oven runs hot.}
    @timer and [a minute](length) less on the [prawns](ref)
    @timer {that's too long} cut it by [ten](length)
    @timer minus {twenty no} [forty seconds](length)
    @timer Could it be [three minutes](length) shorter?
    @timer shave [90 seconds](length) off the [second](old) one
    take [four minutes](length) off the [cookies](ref) {they're browning already}
    The [salmon](ref) needs [three minutes](length) less than I said.
    {it had been in for five before I started you so} subtract [five minutes](length) from the [pizza](ref)
    Trim the [one hour](old) countdown by [a quarter of an hour](length).
    reduce {the pork sorry} the [lamb](ref) by [twenty minutes](length)
    [Six minutes](length) off the [wedges](ref), please.
    have the [laundry](ref) timer finish [ten minutes](length) sooner
    {I cut them smaller than usual} drop [five minutes](length) from the [sweet potatoes](ref)
  timer.change: |
    @timer actually make it [seven](length)
    @timer No, [fifty](length), {not fifteen.}
    @timer sorry I meant [nine minutes](length)
    @timer {the packet says different} change that to [eleven](length)
    @timer Let's say [half an hour](length) instead.
    @timer make that {six no} [eight](length)
    @timer can we do [ten](length) instead
    @timer and change the [corn](ref) to [five](length)
    @timer That should have been [forty seconds](length).
    the [risotto](ref) should be [eighteen minutes](length) {not eighty}
    {I read the wrong line,} make the [brownies](ref) [25 minutes](length) in total.
    turn the [ten minute](old) one into [twelve](length)
    Switch the [ham](ref) over to [two hours](length) altogether.
    change the countdown on the [gnocchi](ref) to [three minutes](length)
    I want the [focaccia](ref) at [22 minutes](length) instead.
  timer.pause: |
    @timer pause it
    @timer Hold that a sec, {someone's at the door.}
    @timer and freeze the other one too
    @timer {wait the water's not boiling yet} put it on hold
    @timer Stop it for now but keep the time.
    @timer pause the [onions](ref) as well
    hold the [roast](ref) {while I baste it}
    {Priya's gone to the loo,} pause the [homework](ref) countdown.
    can you freeze the [fifteen minute](old) one where it is
    Put {the soup, no,} the [stew](ref) on pause.
    {the gas went out} suspend the count on the [dal](ref)
    Halt the timer for a moment, would you?
    paws the [plank](ref) timer
    the [bread](ref) needs pausing {I've had the oven door open}
  timer.resume: |
    @timer okay carry on
    @timer Unpause it.
    @timer {it's back in the oven} let it run
    @timer and get the [parsnips](ref) going again from where they were
    @timer Right, pick it up where it stopped.
    @timer you can continue that now {sorry about that}
    resume the [casserole](ref)
    {She's back at her desk, so} unfreeze the [reading](ref) countdown.
    carry on counting for the [meatballs](ref)
    Take the [thirty minute](old) one off hold.
    continue {the beets I mean} the [squash](ref) timer
    {we've got a boil again} keep going with the [spaghetti](ref) countdown
    Let the paused timer run on, please.
    the [cheesecake](ref) can come off pause now
  timer.restart: |
    @timer start it over
    @timer {I hadn't actually put them in.} From the top, please.
    @timer reset that and go again
    @timer Run the same one again, {I've flipped them.}
    @timer and restart the [mussels](ref) too
    @timer back to the beginning with it
    begin the [eggs](ref) again from scratch
    {The oven wasn't even on!} Restart the [pie](ref).
    do the [three minute](old) one over
    Put the [steeping](ref) countdown back to its full time.
    restart {the waffles no} the [pancakes](ref)
    {he got off the step so} [time out](ref) starts all over again
    Would you mind resetting the [face mask](ref) timer?
    count the [caramel](ref) from the start again
  timer.rename: |
    @timer call it [couscous](text)
    @timer No, it's for the [leeks](text), {not the leaks.}
    @timer name that one {fish no} [fish fingers](text)
    @timer and label the [first](old) one [top oven](text)
    @timer {I'll mix them up otherwise,} put [Ava's turn](text) as its name.
    @timer actually call that [laundry](text)
    rename [pasta](ref) to [tortellini](text)
    The [nine minute](old) countdown should be called [asparagus](text).
    {we swapped what's in the pan so} relabel the [peas](ref) timer as [green beans](text)
    Change the name on the [cake](ref) countdown to [bottom layer](text).
    give the [twenty minute](old) timer the name [marinade](text)
    instead of [meat](ref) call the timer [short ribs](text)
    Can the [oven](ref) timer say [sourdough](text)? {There's two things in there now.}
    the timer I called [thingy](ref) make its name [polenta](text)
direct:
  timer.start: |
    timer [nine minutes](length)
    [14 minute](length) timer
    Set a timer for [35 minutes](length).
    start timer for [six minute](length) please
    [forty seconds](length) on the timer
    put [25 minutes](length) on the clock
    count down [ninety seconds](length)
    Begin a countdown of [three minutes](length).
    make timer [12 min](length)
    I want a timer of [half an hour](length)
    need [quarter of an hour](length) timer
    for [eight minutes](length) set the timer
    timer set [55 minutes](length)
    please to start one timer for [20 minutes](length)
    create a new timer, [one hour ten](length)
    can I get a [seventeen minute](length) timer
    run a timer for [2 hours](length)
    time [four and a half minutes](length) for me
    Time the [broccoli](text) for [five minutes](length).
    [pasta](text) timer [eleven minutes](length)
    [7 minutes](length) [egg](text) timer go
    set a [laundry](text) timer for [48 minutes](length)
    set a [13 minute](length) timer called [nuggets](text)
    start a timer named [sourdough](text) for [four hours](length)
    timer for [22 minutes](length) and name it [salmon](text)
    For the [quinoa](text), set [sixteen minutes](length).
    give me a timer for the [brownies](text) for [28 minutes](length)
    make a [tea](text) timer with [3 minutes](length)
    [ten minutes](length) timer for [reading](text) please
    put timer on [45 minutes](length) for [chicken thighs](text)
    set the timer to [1 minute 20](length)
    set timer at [fifteen minutes](length)
    timer in [five minutes](length)
    beep after [two minutes](length)
    tell me when [thirty minutes](length) is finished
    let me know once [18 minutes](length) have gone by
    ring when [an hour](length) has passed
    shout when [twelve minutes](length) are up
    do a countdown from [sixty seconds](length)
    Countdown, [10 seconds](length).
    open a timer for [twenty four minutes](length)
    turn on timer [half hour](length)
    switch on a [6 minute](length) timer for the [dumplings](text)
    activate timer for [50 minutes](length)
    launch a [thirty second](length) countdown
    add a timer for [nineteen minutes](length)
    add new timer [potatoes](text) [40 minutes](length)
    I would like that you set timer for [three quarters of an hour](length)
    you can put timer [8 minutes](length) please
    is possible a timer for [twenty five minute](length)
    could you do me a timer, [two and a quarter hours](length)
    Would you start a [plank](text) timer for [75 seconds](length)?
    set me [five minutes](length) timer
    set up timer with duration [1 hour 45 minutes](length)
    timer with the name [hair dye](text) and the length [35 minutes](length)
    a timer please for [one hundred twenty seconds](length)
    [twenty](length) on the timer please
    timer for [15](length)
    set a timer
    start a countdown for me
    new timer please
    I need timer
    set a timer for the [lasagna](text)
    start a [homework](text) timer
    make one timer and call it [bath](text)
    [2 minutes 30 seconds](length) timer start
    [an hour and twenty minutes](length), timer, [roast pork](text)
    timer [rice](text) [18 mins](length)
    [Oven](text) timer, [thirty-two minutes](length).
    keep a timer for [ten minutes](length) for [cooker](text)
    kindly keep [7 minutes](length) timer
    set one [5 minutes](length) timer for [milk](text) no
    put a timer of [one and half hour](length)
    make countdown for [3 hour](length)
    set timer for for [nine minutes](length)
    set a a timer [twenty one minutes](length)
    set the time for [four minutes](length)
    said a timer for [26 minutes](length)
    sat timer [thirteen minutes](length) for the [fish sticks](text)
    set a time or for [45 seconds](length)
    start a timer that lasts [eight hours](length)
    I want a timer that goes off in [37 minutes](length)
    set a timer to go off after [six and a half minutes](length)
    timer to ring in [twenty minutes](length) for the [dough](text)
    have a timer run [70 minutes](length)
    get a [three minute](length) timer going
    let's do [twenty five minutes](length) on a timer called [focus](text)
    go ahead and time [42 minutes](length)
    hey start [5 min](length) countdown
    ok timer [one minute](length)
    um set a timer for like [twelve minutes](length)
    timer for about [forty minutes](length) thanks
    exactly [4 minutes 15](length) on a timer for the [French press](text)
    set a timer for [a couple of minutes](length)
    just [a minute](length) timer
    timer [a minute and a half](length) [popcorn](text)
    set [1.5 hours](length) timer
    [0.5 hour](length) countdown please
    timer [twenty four hours](length) for the [brine](text)
    start [90 minute](length) [parking](text) timer
    set [Mia's screen time](text) timer for [thirty minutes](length)
    make a [time out](text) timer for [4 minutes](length)
    a [two minute](length) [tooth brushing](text) timer please
    label a timer [second rise](text) and make it [50 minutes](length)
    call it [beans](text), timer for [an hour and a quarter](length)
    set a timer for [ten minutes](length) with label [face mask](text)
    timer for [six minutes](length) titled [noodles](text)
    under the name [stock](text) start a [three hour](length) timer
    for [pizza](text) [12 minutes](length) timer
    for my [stretching](text) count [five minutes](length)
    on the [steak](text) put a [three minute](length) timer
    the [cookies](text) time them [eleven minutes](length)
    [carrots](text) [twenty minutes](length) start the timer
    timer to [boil the eggs](text) [eight minutes](length)
    set a [15 minute](length) timer to [tidy up](text)
    start [half an hour](length) for [piano practice](text)
    time my [break](text), [ten minutes](length)
    time me for [45 seconds](length)
    count [seven minutes](length) and then ring
    wait [9 minutes](length) and beep
    from now [thirty five minutes](length) timer
    starting now time [sixteen minutes](length)
    set a timer for [20 minutes](length) from now
    timer for the next [two hours](length)
    during [ten minutes](length) run the timer
    make a chrono countdown [4 minutes](length)
    set kitchen timer [27 minutes](length)
    I'd like a countdown timer for [fifty five seconds](length)
    gimme [8 mins](length) on a timer
    stick [twenty minutes](length) on for the [wedges](text)
    pop a timer on for [a quarter hour](length)
    throw on a [6 minute](length) timer
    fire up a [five hour](length) timer for the [slow cooker](text)
    Please set a second timer for [14 minutes](length).
    start a separate timer for the [gravy](text), [four minutes](length)
    one timer [two hours five minutes](length) please thank you
    timer please [thirty](length) for [dryer](text)
    timer of [cake](text) put [38 minutes](length)
    me want timer [five minutes](length)
    do timer [3 minutes](length)
    timer go [ten seconds](length)
    setting timer for [23 minutes](length)
    need you to set [1 hr](length) timer
    I am needing a timer for [lentils](text) of [twenty five minutes](length)
    help me set a timer [15 minutes](length) long
    help me count [two minutes](length) down
    give a signal after [eleven minutes](length)
    alert me when [forty five minutes](length) are over
    notify me when it's been [20 minutes](length)
    make a sound when [3 and a half minutes](length) pass
    after [six minutes](length) tell me time is up
    say when [one hour](length) is done
    program the timer on [33 minutes](length)
    schedule a timer for [18 minutes](length) called [muffins](text)
    configure timer [ten minute](length)
    can you please start for me a timer for the [soup](text) for [half hour](length)
    [Fifty minutes](length). Timer. Please.
    [five minute](length) countdown for [leaving the house](text)
    set [round two](text) timer for [3 minutes](length)
    timer called [tray 2](text) for [9 minutes](length)
    start a [back left burner](text) timer, [seventeen minutes](length)
    set a timer named [wake the baby](text) for [40 minutes](length)
    [twenty minute](length) [nap](text) timer
    [ice pack](text) timer for [fifteen](length)
    make a timer for [glue drying](text) for [2 and a half hours](length)
    timer for [one hour and five minutes and thirty seconds](length)
    set timer [3 hours 20](length) [turkey](text)
    put the [wine in the freezer](text) timer for [25 minutes](length)
    start me a [meditation](text) countdown lasting [twelve minutes](length)
    I want to time the [ribs](text) for [three hours](length)
    a timer for [asparagus](text) is what I need, [four minutes](length)
    [sixty five minutes](length) is the timer I want
    how about a [7 minute](length) timer for the [gnocchi](text)
    time it for [two minutes forty](length)
    set [green tea](text) for [150 seconds](length)
    timer timer [five minutes](length)
    [eight](length) on the clock for [ravioli](text)
    the timer set it for [29 minutes](length)
    may I have [ten minutes](length) counted down
    start counting [100 seconds](length) backwards
    [sprinkler](text) countdown [20 min](length)
    new [thirty six minute](length) timer name [banana bread](text)
    set a timer for {five no} [six minutes](length)
    timer {twenty, sorry,} [twenty five minutes](length) for the [cauliflower](text)
    start a {rice I mean} [couscous](text) timer for [5 minutes](length)
    {set an alarm no} set a timer for [13 minutes](length)
    {oven's at 400} timer [eighteen minutes](length)
    {box says 9 to 11,} set a timer for [ten minutes](length)
    [three minute](length) timer {water is boiling}
    set timer for {let me see} [44 minutes](length)
    put [an hour](length) timer {I go in the garden}
    countdown {15 seconds no wait} [50 seconds](length)
    @timer another one for [7 minutes](length)
    @timer and one for the [peas](text) [three minutes](length)
    @timer also [twelve minutes](length) called [buns](text)
    @timer one more, [half an hour](length), [dishwasher](text)
    @timer second one [90 seconds](length) please
    timer for [4 hours](length) for the [jelly](text) to set
    please a [ten minutes](length) timer for the [onions](text) make
    start the [baby bottle](text) timer with [six minutes](length) on it
    clock [thirty one minutes](length) for the [casserole](text)
  timer.status: |
    how much time left on timer
    time remaining [pasta](ref) timer
    check my timers
    how long the [ten minute](old) timer still has
    tell me the status of the [laundry](ref) timer
    show all running timers
    [chicken](ref) timer how many minutes more
    is finished the [egg](ref) timer
    which timer ends first
    @timer how long on it now
  timer.cancel: |
    cancel timer
    delete the [rice](ref) timer
    [20 minute](old) timer remove
    turn off my timer for the [pizza](ref)
    kill the [second](old) timer
    please the timer of [tea](ref) cancel it
    end the countdown
    cancel the {oven no the} [dryer](ref) timer
  timer.cancel_all: |
    cancel all timers
    every timer delete please
    clear both of my timers
    remove all the timer I have
  timer.extend: |
    add [5 minutes](length) to timer
    extend the [bread](ref) timer by [ten minutes](length)
    [two more minutes](length) on the [noodles](ref) timer
    timer plus [30 seconds](length)
    to the [fifteen minute](old) timer add [three minutes](length)
    make the [roast](ref) timer longer for [20 minutes](length)
    @timer increase it with [one minute](length)
  timer.shorten: |
    take [2 minutes](length) off the timer
    reduce [cake](ref) timer by [five minutes](length)
    timer minus [forty seconds](length)
    from the [one hour](old) timer subtract [10 minutes](length)
    make [ten minutes](length) less the [homework](ref) timer
  timer.change: |
    change timer to [12 minutes](length)
    change the [five minute](old) timer to [eight minutes](length)
    [salmon](ref) timer make it [14 minutes](length) instead
    update my timer for be [half an hour](length) total
    @timer no make it [nine minutes](length)
  timer.pause: |
    pause timer
    [workout](ref) timer pause please
    put on hold the [25 minute](old) timer
    freeze the countdown {someone's at the door}
  timer.resume: |
    resume timer
    continue the [study](ref) timer
    unpause my [thirty minute](old) timer please
  timer.restart: |
    restart timer
    start the [plank](ref) timer again from beginning
    the [3 minute](old) timer, reset it
  timer.rename: |
    rename timer to [meatballs](text)
    name the [40 minute](old) timer [baked apples](text)
    change name of [oven](ref) timer in [focaccia](text)
older:
  timer.start: |
    {I've just slid the [cornbread](text) in and I can't hear that oven bell to save my life, so} give me [twenty-two minutes](length), hon
    holler at me when [a quarter of an hour](length) is up
    would you be so good as to time [four and a half minutes](length) for my [egg](text)
    {that's the [tatties](text) on} gie us [twenty minutes](length)
    I reckon [forty-five minutes](length) ought to do for the [cobbler](text), set that going
    {the doctor says I'm to keep this foot up after every 2 hours of standing so} count me off [thirty minutes](length)
    Put a wee timer on for [seven minutes](length), would you, hen?
    set me a timer for {ten, no, Mama always did} [twelve minutes](length) for the [biscuits](text)
    [an hour and ten](length) on the timer please ma'am
    {Earl, get your fingers out of that.} Timer for the [ham](text), [two and a half hours](length).
    I should like a timer of [eight minutes](length) if it isn't any trouble
    {now where's my glasses what does that say} [thirty five minutes](length) on the timer then
    the [pressure canner](text) has got to go [ninety minutes](length) so keep time on it for me
    Ring your little bell when [five minutes](length) have gone by.
    {I left the hose running on the butter beans and last time I flooded the whole yard} give me a [25 minute](length) timer
    could ye time the [shortbread](text) for me it wants [eighteen minutes](length)
    [Three hours](length) for the [clootie dumpling](text), if you please.
    I'm gonna need you to put [six minutes](length) on the clock for this [okra](text)
    {My wife used to do all this, God rest her, and her card says 350 degrees, so} time the [meatloaf](text) for [one hour](length).
    start up one of them timers for me
    Kindly let me know when [three minutes](length) have elapsed.
    {I'm away to hang the washing out} shout me when [ten minutes](length) is done
    set the egg timer thingummy for [nine minutes](length) dear
    let's give them [collards](text) {oh I don't know} [an hour and a half](length)
    {The girl at the beauty shop said leave the [rinse](text) on, so} I need [20 minutes](length) counted down.
    sit a timer for [half an hour](length) for the [rice pudding](text)
    Go ahead and run me a [fifty minute](length) timer and call it [pound cake](text).
    {it's a 14 pound bird so} we'd best have [three and three quarter hours](length) on the timer
    Might I trouble you to time something for me?
    [two minutes](length) {wheesht Hamish I'm talking to the machine} on the timer
    @timer and the [neeps](text) will want [twenty-five](length)
    @timer fix me another one for the [gravy](text), [five minutes](length)
    @timer and a second, if you would, of [eleven minutes](length)
    @timer {while you're at it} do the [rolls](text) too [fourteen minutes](length)
    @timer aye and one for the [kippers](text) as well
    put me a timer of [fifteen minutes](length)
    please you put [40 minutes](length) for the [arroz con pollo](text)
    {I am leaving the [beans](text) in the fire,} count me [one hour and half](length).
    Kindly keep one timer for [12 minutes](length) only.
    {[dal](text) is on the gas} just put [ten minutes](length) timer na
    for [pierogi](text) please to set [four minutes](length)
    Set me {minutnik, sorry,} timer on [quarter of hour](length).
    [dumpling](text) need [eight minute](length) you help me count
    [Twenty minute](length) timer, help me open one.
    make for me timer [half hour](length) for the [maqluba](text)
    {my mother she say the [dough](text) must to rest so} put the timer [45 minutes](length)
    I want timer {fifty, no no, one five,} [fifteen minutes](length)
    do one thing set [idli](text) timer for [eleven minutes](length)
    {Guests are coming at 8 and nothing is ready.} Timer on [35 minutes](length) for [bigos](text).
    when pass [six minutes](length) you make the sound okay
    I steam the [fish](text), give me count down [9 minute](length).
    timer during [two hours](length) for the [lamb](text) please
    {how you say the clock of kitchen} the timer put it in [thirteen minutes](length)
    Please, I am needing [7 minutes](length) timer for [chai](text).
    {Yusuf, leave your sister!} [Five minutes](length) timer, please.
    timer you can make
    {on packet is written 200 degrees so} I ask for timer [seventeen minutes](length)
    can you do the beep beep for [two minutes](length) {I'm brushing my teeth}
    {Mommy said I can have [tablet](text) time so} do a timer for [twenty minutes](length)
    I want a timer for [a hundred seconds](length)
    {it's not fair Ollie had it for ages} make a [five minute](length) timer for [my turn](text)
    um um can you can you do a timer that's [three minutes](length)
    Do the countdown thing for [ten seconds](length)!
    make a [dinosaur](text) timer for {eleventy I mean} [eleven minutes](length)
    {I'm on the naughty step,} tell me when [four minutes](length) is all gone
    @timer other one more for the [tortillas](text) of [three minutes](length)
    @timer and for [rajma](text) also keep [thirty](length)
    @timer [noodle](text) also want one, [5 minute](length)
    @timer now do one for [teddy](text) he wants [one minute](length)
    @timer and second on [twenty](length) for [cabbage](text)
    {My grandmother she always steep it long, the real way, so} for the [mint tea](text) count [seven minutes](length)
  timer.status: |
    how much longer has that [cobbler](ref) got
    How long till the [tatties](ref) are ready, pet?
    {I dozed off in my chair and I've no notion what's happened,} has the timer gone yet?
    what all timers have I got going
    Would you be kind enough to tell me what remains on the [forty minute](old) timer?
    is that [roast](ref) timer about done {I'm fixing to starve}
    {I've not got my hearing aids in} did the [scones](ref) timer ring already
    how much time does the timer lack
    which is due first the [ham](ref) or the [sweet potatoes](ref)
    @timer and how's it getting on now
    @timer What about the [mince](ref), is there long to go?
    @timer it ain't run out has it
    how much is missing for the [flan](ref)
    [Biryani](ref) timer is having how much time left?
    how many minutes stayed on timer
    [rice](ref) timer still have how long
    {I want to go down to the shop,} the timer he is finished or not yet?
    timer is running or what
    is my [tablet](ref) timer nearly finished
    how many more minutes till the beep {I'm so bored}
    {Daddy stop tickling} is the timer still going
    @timer is it done yet is it done yet
    @timer and the one of the [chicken](ref) how it goes
    @timer [Second](old) one how long more?
  timer.cancel: |
    {I've done took them out so} you can cut off the [biscuit](ref) timer
    Och, never mind the [porridge](ref) timer, {it's stuck to the pot already.}
    I shan't be requiring the [twenty minute](old) timer after all
    do away with that timer on the {peas I mean the} [corn](ref)
    Quit timing the [jam](ref), {it set quicker than it ever did at the old house.}
    @timer och just get rid of it
    @timer And you may dispense with the [second](old) one too.
    @timer shut that one off sugar {we're going to the Dairy Queen instead}
    take out the timer of the [lentils](ref)
    {gas cylinder got over so} cancel the [sabzi](ref) timer
    Close [ten minute](old) timer, no need already.
    please to delete timer from [potatoes](ref)
    I don't want the [bath](ref) timer anymore make it go away
    timer off khalas {the food is ready}
    @timer no no quit it this one I don't need
    @timer the [tofu](ref) one also cancel
  timer.cancel_all: |
    {Supper's on the table, so} cut off every last one of them timers.
    I should like the whole lot of the timers stopped please
    away wi all the timers {they're nipping my head}
    all all timers you remove please
    Every timer I don't want, all close.
    make all of the timers go bye bye
  timer.extend: |
    {it's still right doughy in the middle} give the [cornbread](ref) another [six minutes](length)
    Put a further [quarter of an hour](length) on the [brisket](ref), would you?
    tack [ten](length) onto that timer for me
    {This oven's not been right since 1998.} Add {five, no,} [eight minutes](length) to the [pie](ref).
    @timer och give it a wee [two minutes](length) more
    @timer better let it go another [half hour](length) {them beans are hard as gravel}
    @timer A little longer, I think.
    put [five minutes more](length) to the timer of the [empanadas](ref)
    increase [pulao](ref) timer by [3 minutes](length) {little bit water is still there}
    Make timer longer about [ten minutes](length).
    [soup](ref) timer add [twenty minute](length)
    please please can I have [five more minutes](length) on my timer {I'm not finished my level}
    @timer increase on it [seven minutes](length)
    @timer {still not cook,} again add [four minute](length)
    @timer put [ten more minutes](length) on it pretty please
  timer.shorten: |
    {they're browning awful quick} knock [three minutes](length) off the [rolls](ref)
    Be so kind as to deduct [five minutes](length) from the [one hour](old) timer.
    @timer take a wee [minute](length) off it {I like them runny}
    take out [ten minutes](length) to the timer of the [pork](ref)
    [Paneer](ref) timer reduce by [two minutes](length).
    @timer make it shorter about [4 minutes](length) {oven is too much hot}
    take [two minutes](length) away from my [time out](ref) timer {I said sorry}
  timer.change: |
    {I misread the tin,} the [sponge](ref) timer ought to be [twenty-five minutes](length) altogether
    change that [ten minute](old) timer to where it's [sixteen](length)
    @timer no no I said [fifty](length) {not fifteen}
    @timer On reflection, let us make it [seven](length).
    @timer naw make it [an hour](length) even
    the timer of [rice](ref) change it for [18 minutes](length)
    [Egg](ref) timer is wrong, change become [six minute](length).
    @timer better put it in {twelve no} [fourteen](length)
    @timer actually make it [eight](length) only
    @timer no silly it's meant to be [thirty seconds](length)
  timer.pause: |
    hold that timer a spell {somebody's coming up the drive}
    Would you suspend the [casserole](ref) timer for the moment?
    @timer haud it there a wee bit {that's the phone}
    make pause on timer from [cake](ref)
    freeze my timer {I need a wee}
    @timer keep it on hold {current has gone}
  timer.resume: |
    {It was only the man about the meter.} Carry on with the timer.
    let the [stew](ref) timer pick up where it left off
    @timer alright turn it loose again
    please follow with the timer that you paused
    @timer {I'm back} unfreeze it
  timer.restart: |
    {I never lit the oven, would you believe it,} start the [fish pie](ref) timer from the beginning
    @timer run it over again from the top hon
    put the timer of [five minutes](old) another time from zero
    [Tea](ref) timer one more time from beginning.
    @timer {I wasn't ready} do it again from the start
  timer.rename: |
    that [oven](ref) timer, call it [pecan pie](text) {or I'll get all mixed up}
    @timer Let it be known as [marmalade](text), please.
    to the [20 minutes](old) timer put the name [frijoles](text)
    @timer give it name [barszcz](text)
    @timer call it [Mister Sparkle](text)
parents:
  timer.start: |
    {nuggets are in,} gimme [eleven minutes](length)
    {okay you two the bus comes at 7:40 so} timer for [six minutes](length)
    [mac and cheese](text) timer [seven minutes](length)
    can you put [twenty five minutes](length) on the clock for [piano practice](text)
    yo [3 minutes](length) for my [ramen](text)
    set a {Brayden get off the counter} set a timer for [fourteen minutes](length)
    {he's four so he gets four minutes} start a [time out](text) timer for [four minutes](length)
    holler at me when [half an hour](length) is up
    I need like a [45 minute](length) [screen time](text) timer
    timer for {twelve no it's the convection} [nine minutes](length)
    {the box says 22 to 26 so} let's do [24 minutes](length)
    [two minutes](length) for [teeth](text) please {and I mean the back ones too Nora}
    count down [ninety seconds](length) {whoever has shoes on first picks the music}
    throw a timer on for the [perogies](text) would ya
    [an hour and ten](length) on the [banana bread](text)
    bro just set a timer
    {hang on Mom I'm putting you on speaker} timer [eight minutes](length)
    start a [twenty minute](length) timer and call it [reading log](text)
    {I've got bleach in my hair so} I seriously need a timer for [35 minutes](length)
    the [tater tots](text) need [twenty eight minutes](length)
    sat a timer for [16 minutes](length)
    could I get [five minutes](length) {no you may not have a popsicle} for the [broccoli](text)
    {Dad says I get the Xbox after so} put [forty minutes](length) on a timer
    do a [pizza rolls](text) timer for {ten I mean} [thirteen minutes](length)
    beep in [fifteen](length)
    [one hour](length) [homework](text) timer starting now
    {we're doing a speed clean before Grandma gets here at 5} [ten minutes](length) on the timer go
    let me know when it's been [twelve minutes](length) {I'm running down to switch the laundry}
    gonna need a timer on these [chicken thighs](text) say [thirty two minutes](length)
    {ice goes on, hold it there bud,} timer for [15 min](length)
    make a timer named [Jaxon's turn](text) for [seven and a half minutes](length)
    {the practice SAT section is timed so} count me down from [sixty four minutes](length)
    [forty five seconds](length) on the clock {I'm planking hurry}
    hey can you time the [Kraft Dinner](text) for [8 minutes](length)
    set a [six minute](length) timer for the {rice ugh not rice} [noodles](text)
    {where did I put the, oh here it is, bake covered,} okay [fifty minutes](length) for the [lasagna](text)
    new timer [face mask](text) [twenty minutes](length)
    {lemme lock in} give me [25](length) on the timer
    we need a [quiet time](text) timer for [an hour and a half](length) {before I lose it}
    count off [three minutes](length) for me on the timer {these pancakes keep burning}
    put on a timer for the [bottle warmer](text) {shh shh I know it's coming}
    ding me after [four and a half minutes](length)
    {it's 5:15 now so} [a half hour](length) timer
    @timer and do one for the [fries](text) [eighteen minutes](length)
    @timer another one for [five](length) {that's when I flip them}
    @timer plus [ten minutes](length) for the [crescent rolls](text)
    @timer {now his sister wants her own so} a second one for [15 minutes](length) called [Maya](text)
    @timer also the [corn](text) gets [six](length)
    @timer and a separate one for {twenty no} [thirty minutes](length)
    @timer ooh and [two minutes](length) for the [queso](text)
  timer.status: |
    how much longer on the [nuggets](ref)
    {he keeps asking so} how much [screen time](ref) is left
    yo is my [ramen](ref) done yet
    where are we at on the timer
    what timers do I have going {I've totally lost track}
    did the [brownie](ref) timer go off {I was out in the garage}
    how long's left on the {pasta no the} [meatball](ref) timer
    {do I have time to shower} what's the timer at
    check the [forty minute](old) timer for me
    which timer's gonna go off first
    {Mom says I can stop when it beeps} how many more minutes of [violin](ref)
    time left
    wait is there even a timer running
    [casserole](ref) timer {Ellie use a fork} how's it looking
    are we close on the [cupcakes](ref)
    is [Owen's turn](ref) almost over {he's been on forever}
    how much time is on the [second](old) timer
    {the kids are starving} how long till the [pot pie](ref) comes out
    be so for real how is the [homework](ref) timer still going how much is left
    read me all the timers real quick
    @timer how about the [biscuits](ref)
    @timer what's it down to now
    @timer and the [ten minute](old) one
    @timer {sorry the blender was on} how long's it got
    @timer is it almost up {we gotta be in the car by six}
    @timer what about the other one
  timer.cancel: |
    kill the timer
    {I already pulled them out} cancel the [fish sticks](ref) timer
    scrap the [twenty minute](old) timer
    we don't need the [time out](ref) timer anymore {he said sorry}
    get rid of the {rice no wait the} [quinoa](ref) timer
    [dryer](ref) timer you can ditch that
    {forget it we're getting takeout} shut the timer off
    nix the timer for the [hot dogs](ref)
    delete the [one hour](old) timer {my little brother set that}
    can you {Tessa the dog has your sock} can you cancel the [bath](ref) timer
    cancel the [first](old) timer eh
    {I finished early let's gooo} end my [chem](ref) timer
    counsel the [waffle](ref) timer
    @timer nah cancel that one
    @timer {oven isn't even hot yet} get rid of it
    @timer the [green bean](ref) one too
    @timer lose the [five minute](old) one
    @timer just delete it {they're burnt anyway}
  timer.cancel_all: |
    {the toddler set like nine of them} cancel all the timers
    wipe every timer
    {dinner's on the table everybody sit} all timers off
    oh my god just clear all my timers
    dump both timers {we're leaving}
    I want zero timers running please
    @timer get rid of all of them
    @timer {who set all these} cancel the whole bunch
  timer.extend: |
    {still frozen in the middle} add [six minutes](length) to the [burrito](ref) timer
    give the [wings](ref) another [five](length)
    {fine but this is the last time} put [ten more minutes](length) on the [iPad](ref) timer
    tack [three minutes](length) onto the timer
    add {five no} [two minutes](length) to the [cookies](ref)
    the [ziti](ref) needs [8 more minutes](length)
    {I'm literally in the middle of a match} extend my [Fortnite](ref) timer by [fifteen](length)
    bump the [thirty minute](old) timer up by [ten](length)
    {you talked back so} that's [one extra minute](length) on the [time out](ref) timer
    can I get a little more time on the [muffins](ref)
    [thirty more seconds](length) on the timer please
    {it's only at 150 and it needs to hit 165} throw another [seven minutes](length) on the [chicken](ref)
    stretch the [nap](ref) timer by [half an hour](length) {she's finally out}
    ad [four minutes](length) to the [potato](ref) timer
    @timer {toothpick's wet} [five more](length)
    @timer add like [two minutes](length) to that
    @timer give it another {ten eh make it} [twelve](length)
    @timer slap [a minute](length) on there
    @timer and [three more](length) for the [carrots](ref)
    @timer {Dad's stuck on the 401 so} make it [twenty minutes](length) longer
  timer.shorten: |
    take [five minutes](length) off the [tablet](ref) timer {I warned you Caleb}
    {this oven runs hot} knock [three minutes](length) off the [pizza](ref)
    shave [a minute](length) off the timer
    cut the [reading](ref) timer by [ten](length) {it's already past eight}
    subtract {two no} [four minutes](length) from the [salmon](ref)
    [ninety seconds](length) less on the [spaghetti](ref) timer
    drop [15 minutes](length) from the [hour long](old) timer
    @timer {they've been in a while already} take [six](length) off that
    @timer minus [two minutes](length)
    @timer make it [five minutes](length) shorter {we're late}
  timer.change: |
    change the [taquitos](ref) timer to [sixteen minutes](length)
    {I read the microwave directions by accident} the [pot stickers](ref) timer should be [11 minutes](length)
    make the [ten minute](old) timer a [twenty minute](length) timer
    switch my [study](ref) timer to [fifty minutes](length) total
    {Dad said an hour not half so} set the [TV](ref) timer to [an hour](length) instead
    fix the timer it's supposed to be [fifteen](length) {not fifty}
    can you change the [oatmeal](ref) timer to {six uh} [five minutes](length)
    @timer actually make it [seven](length)
    @timer no no [thirteen minutes](length) {not thirty}
    @timer {oh it's the family size} make that [fifty five](length)
    @timer my bad I meant [40 seconds](length)
    @timer let's go with [nine minutes](length) instead
    @timer {okay okay quit whining} change it to [half an hour](length)
    @timer actually make it [six thirty](length) {they like them runny}
  timer.pause: |
    pause the timer {somebody's at the door}
    {bathroom break doesn't count} freeze my [gaming](ref) timer
    hold the [trumpet](ref) timer {he's not even playing}
    put the [cookie](ref) timer on pause a sec
    paws the timer
    can you pause the [25 minute](old) timer {I need a snack}
    @timer wait wait pause it
    @timer {the baby just spit up} hold that for a second
    @timer freeze the [math](ref) one too
  timer.resume: |
    {k I'm back} unpause the timer
    get the [piano](ref) timer going again from where it stopped
    {butt in the chair Logan} resume the [homework](ref) timer
    pick the timer back up where we left off
    continue the [roast](ref) timer {it's back in}
    @timer okay let it run
    @timer {false alarm it was Amazon} keep it going
    @timer you can unfreeze it now
  timer.restart: |
    {you got off the step so} start the [time out](ref) timer over
    restart the timer {I never turned the burner on}
    reset the [two minute](old) timer {that was not brushing}
    run the [grilled cheese](ref) timer again from the top
    {I was on my phone the whole time ngl} restart my [essay](ref) timer
    @timer start it over {he cheated}
    @timer {next batch is going in} run it back from the beginning
    @timer from the top please
  timer.rename: |
    call the [twelve minute](old) timer [garlic knots](text)
    rename the [Sophie](ref) timer to [Ben](text) {they traded}
    {my son thinks he's hilarious} change the name of the [butt](ref) timer to [rice](text)
    label that running timer [slime](text)
    @timer name it [sweet potatoes](text)
    @timer call that one {dryer no} [washer](text)
    @timer {so I know which is which} label it [top rack](text)
flatmates:
  timer.start: |
    yo [four minutes](length) on the clock for my [ramen](text)
    [gyoza](text) timer [seven mins](length) go
    {Mateo's hogging the bathroom again} give him a [ten minute](length) countdown
    lemme get [twenty five](length) on a timer
    Washing machine's on, time [an hour forty](length) for me.
    count down [ninety secs](length) real quick
    hair dye's in, beep at me after [thirty five minutes](length)
    can we get like [thirteen minutes](length) for the [frozen pizza](text)
    timer {eight, nah,} [nine minutes](length), {Giulia will kill me if it's mushy}
    bro start a timer
    make me a timer of [eighteen minutes](length) for the [arepas](text)
    [fifty minute](length) timer, name it [lock in](text)
    We're speed cleaning, [quarter of an hour](length), start the countdown.
    [face mask](text) [fifteen minutes](length) pls
    i need [two hours](length) timed for the [dough](text) yeah
    run a cheeky [six minute](length) timer
    [Sixty seconds](length) on the timer, {Kofi you're acting, no talking}.
    time my [beers in the freezer](text) [half an hour](length)
    @timer plus a [three minute](length) one for the [pak choi](text)
    @timer gimme a separate one for [rice](text), [twelve](length)
    [toastie](text)'s in, gimme [five](length) on the timer
    countdown of [seventeen minutes](length) if you'd be a babe
  timer.status: |
    how we doing on the [pizza](ref) timer
    yo how much time's left
    is my [laundry](ref) timer nearly done or what
    {I wanna run to the shop} how many mins on the [wedges](ref)
    Wait, did anyone actually start a timer?
    how much is missing on the [twenty minute](old) timer
    whose timers are running rn
    @timer and the [dryer](ref) one's at what
    @timer how long now {I'm starving}
    we close on the [brownies](ref) timer
  timer.cancel: |
    axe the [noodle](ref) timer
    yeah yeah we heard, timer off
    {Sanne ate it half frozen} so bin the [lasagne](ref) timer
    that [forty minute](old) timer's nobody's, delete it
    Not doing the [study](ref) timer anymore, get it gone.
    @timer nah scrap it {I'll eyeball it}
  timer.cancel_all: |
    nuke all the timers
    why are there five timers, kill every single one
  timer.pause: |
    freeze my [revision](ref) timer a sec
    {Deliveroo guy's downstairs} pause the countdown
    @timer woah hold it for a bit
  timer.resume: |
    k I'm back unfreeze the timer
    let the [revision](ref) countdown roll again
    @timer aight keep it going
  timer.extend: |
    whack [five](length) more on the [nuggets](ref)
    {this oven is a scam} [ten extra minutes](length) on the timer
    top up the [dryer](ref) timer by [twenty mins](length)
    @timer like [two more minutes](length) on that
    @timer {still raw in the middle} plus [six](length)
  timer.shorten: |
    shave [three mins](length) off the [fries](ref) timer
    @timer minus [a minute](length) {I started it late}
  timer.change: |
    my bad the [gnocchi](ref) timer's meant to be [three minutes](length) total
    turn the [half hour](old) timer into [forty five minutes](length)
    @timer dude no, [fourteen](length), {not forty}
  timer.restart: |
    {the water wasn't even boiling} run the [egg](ref) timer from zero
    @timer false start, do it over
  timer.rename: |
    label the [hour](old) timer [Kofi's washing](text)
    @timer name that [do not touch](text)
typed:
  timer.start: |
    Set a timer for [25 minutes](length) so I can [focus on the report](text).
    i need a timer for [50 minutes](length) to [read the case study](text)
    Can you start a [10 minute](length) timer for [my coffee break](text)?
    please set a timer for [45 minutes](length) for [the essay question](text)
    Start a timer for [15 minutes](length) to [clear my inbox](text).
    give me a timer of [20 minutes](length) for [brainstorming with the team](text)
    I want a [5 minute](length) timer so that I can [practise my opening statement](text).
    set a [90 minute](length) timer for [past paper number 3](text)
    Could you put a timer on for [8 minutes](length) for [the breakout rooms](text)?
    timer for [35 minutes](length) to [outline chapter 6](text)
    Please run a [2 minute](length) timer for [each person's update](text).
    make a timer for [12 minutes](length) so i remember to [take my noodles out](text)
    I'd like a timer for [1 hour](length) for [deep work on the pricing model](text).
    count down [30 minutes](length) for [the open book quiz](text)
    Set a countdown of [7 minutes](length) for [the lightning talk](text).
    can i have [40 minutes](length) on a timer to [tidy up the references](text)
    Put [3 minutes](length) on the timer for [rebuttals](text).
    start a timer for [18 minutes](length) while i [go through the flashcards](text)
    I need a timer lasting [55 minutes](length) for [the tutoring session](text).
    set the timer for [6 minutes](length) it's for [the cafetiere](text)
    Create a timer for [2 hours](length) called [library desk booking on level 4](text).
    start a [20 min](length) timer named [questions from the audience](text)
    Set a timer called [silent reading before the discussion](text) for [10 minutes](length).
    make a [75 minute](length) timer and label it [mock exam section A and B](text)
    Can you set a timer that goes off after [14 minutes](length) for [the gel to set](text)?
    i want a timer that runs for [1 hour 30](length) for [data entry](text)
    Please start a timer which counts down from [4 minutes](length).
    set a timer that will ring once [22 minutes](length) are up
    For [the icebreaker](text), I need a timer of [5 minutes](length).
    to [proofread the newsletter](text) give me [15 minutes](length) on a timer
    {I have a meeting at 3 and I want to get something done first, so} set a timer for [40 minutes](length).
    {i just put my lunch in the office microwave and the display is broken} timer for [3 minutes](length)
    {My tutor says I write too slowly.} Can you give me a [35 minute](length) timer?
    {we're doing a retro and everyone talks too much} start a [4 minute](length) timer
    Set a timer for [10 minutes](length), {then I really have to get back to the spreadsheet}.
    set a timer for [2 hours](length) {that's all the free parking i get}
    {IT told me to wait before I log in again, so} put on a [15 minute](length) timer.
    {i promised myself only one episode} timer for [42 minutes](length) please
    {The washing machines in our dorm don't beep,} so I need a [38 minute](length) timer for [my laundry](text).
    {okay everybody pens ready} start the timer for [60 minutes](length)
    I'm going to [work on my cover letter](text) for [30 minutes](length), so start a timer.
    i'm about to [practise my presentation](text) and it has to be [12 minutes](length) can you time me
    I've got [20 minutes](length) to [eat lunch](text), please put a timer on.
    i'm taking a [10 minute](length) [break](text) set a timer for it
    We have [45 minutes](length) for [the workshop exercise](text), so count that down.
    the [samples](text) need to spin for [8 minutes](length) so start a timer
    My [tea](text) has to steep for [4 minutes](length), could you time that?
    i'm letting myself [play one game](text) for [15 minutes](length) put a timer on
    The [update](text) is supposed to take [25 minutes](length), so set a timer for that long.
    each [speaker](text) gets [6 minutes](length) please start the countdown
    {The client put me on hold.} Start a [5 minute](length) timer, {after that I'm hanging up}.
    {i've been staring at this proof for ages} give me a timer for [10 minutes](length) {then i'll look at the answer}
    {Our professor stepped out and said we could leave if she isn't back,} so set a timer for [15 minutes](length).
    can you set a timer {hang on how long is left of lunch} for [17 minutes](length)
    Set a timer for {30, no, that's not enough,} [50 minutes](length) for [the reconciliation](text).
    start a {pomodoro i mean a} [25 minute](length) timer for [thesis writing](text)
    {Sorry, Gideon, one moment.} Timer for [9 minutes](length), please.
    {my back hurts from sitting} set a [30 minute](length) timer to [use the standing desk](text)
    I need a [3 hour](length) timer, {the real exam is that long and I want to see if I can last}.
    {the laminator takes forever to warm up} do a timer for [6 minutes](length)
    {It's 2:10 now and I leave soon, so} give me a timer for [20 minutes](length).
    {there are 40 questions} set a timer for [48 minutes](length)
    Please set a [1 minute](length) timer, {we're voting on the sticky notes}.
    {i left my stuff at a desk and they clear it if you're gone too long} timer [28 minutes](length)
    {Boss wants it by 5.} Put [70 minutes](length) on the clock for [the first draft](text).
    set a timer for [11 minutes](length) {because the pizza place said it'd be ready by then}
    {I'm invigilating and the wall clock has stopped.} Start a countdown for [1 hour 45 minutes](length).
    {my flatmate gets the desk after me} can you do a [2 hour](length) timer
    {We keep running over,} so I'd like a [15 minute](length) timer for [standup](text).
    {ok phone is going face down now} start [52 minutes](length) on the timer
    Set a time for [10 minutes](length).
    set a time for [25 minutes](length) to [study vocabulary](text)
    Can you start a [15 minute](length) time?
    please set the time for [5 minutes](length) for [my break](text)
    I need a time for [45 minutes](length), please.
    start a time for [30 seconds](length)
    Put a time on for [20 minutes](length) for [the reading task](text).
    set time [12 minutes](length)
    Could you set me a [1 hour](length) time for [invoicing](text)?
    make a time for [8 minutes](length) called [peer feedback](text)
    Give me a [3 minute](length) time for [the elevator pitch](text).
    can you set a time of [40 minutes](length)
    Start the time for [2 minutes](length), {Rohan is going first}.
    time for [35 minutes](length) please
    Set up a time for [90 seconds](length) for [the microwave](text).
    i want a [50 minute](length) time so i can [do the listening paper](text)
    Create a time that goes off in [7 minutes](length).
    {i'm starting the quiz now} set a time for [18 minutes](length)
    New time, [6 minutes](length), for [the group discussion](text).
    put [10 mins](length) on the time
    Set a count down time for [2 hours](length).
    [20 minute](length) time for [emails](text)
    Please start a time for [1 hour and 10 minutes](length) to [mark the scripts](text).
    set a time for {15 sorry} [16 minutes](length)
    I would like you to set a time for [4 minutes](length) for me.
    run a time for [55 minutes](length) {then it's lunch}
    Can I get a [30 minute](length) time on my phone?
    set a [study](text) time for [45 minutes](length) and start it
    Begin a time of [9 minutes](length) for [the stain to develop](text).
    hey set the time for [13 minutes](length) thanks
    Set a timer in [10 minutes](length).
    set a timer in [25 minutes](length) for [my revision block](text)
    Can you put a timer in [5 minutes](length)?
    start a timer in [40 minutes](length) to [check the printer](text)
    I need a timer in [15 minutes](length), please.
    timer in [2 hours](length) for [the parking](text)
    Please make a timer in [30 minutes](length) so I can [go back to the meeting](text).
    set the timer in [45 seconds](length)
    Give me a timer in [1 hour](length) called [call Henrik back](text).
    could you set timer in [12 min](length)
    Put the timer in [20 minutes](length), {I am going for a coffee}.
    i want a timer to go off in [35 minutes](length) for [the end of the interview](text)
    Set a time in [8 minutes](length).
    set a time in [50 minutes](length) for [the practice test](text)
    Have a timer ring in [3 minutes](length).
    {the build is running} set a timer in [14 minutes](length)
    Make the timer sound in [1 hour and 5 minutes](length).
    create timer in [6 minutes](length) for [green tea](text)
    A timer in [90 minutes](length), please, for [the lecture recording](text).
    can you do a countdown that ends in [27 minutes](length)
    Set me a timer in {10, actually} [12 minutes](length).
    please add a timer in [4 minutes](length) to [switch partners](text)
    I'd like the timer to finish in [16 minutes](length).
    put a time in [30 mins](length) {i need to rest my eyes}
    Kindly set one timer in [20 minutes](length) for [the aptitude test](text).
    Set a timer on [15 minutes](length) for [the vocabulary drill](text).
    set the timer to [33 minutes](length)
    Put a timer at [10 minutes](length) for [filing](text).
    start a timer with [24 minutes](length) on it
    I need a timer during [45 minutes](length) for [my homework](text).
    set a timer after [20 minutes](length)
    Can you set a timer for me for [10 minutes](length) on the timer?
    i would like to start a timer a timer for [30 minutes](length)
    Please set a countdown timer for a duration of [1 hour and 20 minutes](length).
    go ahead and start up a timer for about [5 minutes](length) or so
    Is it possible for you to set a timer that is [19 minutes](length) long?
    i need you to like set a timer for like [25 minutes](length)
    Set a timer for [15 minutes](length) and start the timer now.
    can you can you do a timer for [7 minutes](length)
    Hello, please could you begin a timer for the next [2 hours](length)? Thanks.
    what i need is a timer and it should be [45 minutes](length)
    Set a timer, and make it [36 minutes](length), and call it [logic games](text).
    um timer for uh [11 minutes](length) for [the photocopying](text)
    I want to time [20 minutes](length) with a timer.
    open the timer and set it for [8 minutes](length)
    Use the timer on my phone to count [3 minutes 30](length).
    timer [1h 15m](length)
    [45 min](length) timer pls.
    [10 minutes](length) timer [stretching](text)
    Countdown, [120 seconds](length).
    [1.5 hour](length) timer for [coding](text)
    Time me for [60 seconds](length) while I [list the amendments](text).
    time [my answer](text) for [2 minutes](length)
    Can you time us for [15 minutes](length) for [the case interview](text)?
    time me [30 minutes](length) on [this worksheet](text)
    Let me know when [25 minutes](length) have passed.
    tell me when [10 minutes](length) is up
    Notify me when [40 minutes](length) are over, {I'm starting the test now}.
    let me know when it's been [1 hour](length)
    Buzz when [5 minutes](length) have gone, {that's the end of Q&A}.
    keep track of [45 minutes](length) for me and beep at the end
    Can you start a timer for me?
    i need to set a timer for [my study session](text)
    Please put on a timer so I can [time the speeches](text).
    {the candidate just arrived} get a timer ready
    I'd like to start a countdown for [the team quiz](text).
    set a time for me please like a countdown
    @timer And start another one for [5 minutes](length) for [the break afterwards](text).
    @timer i also need a [20 minute](length) one for [the second passage](text)
    @timer Set a second time for [12 minutes](length) too.
    @timer add a separate timer in [30 minutes](length) called [check the autoclave](text)
    @timer Now give me a new one, [8 minutes](length), for [group 2](text).
    @timer plus one for [the write up](text) that's [35 minutes](length)
    Set a [50 minute](length) timer to [finish the slides for Monday's 9 am](text).
    timer for [15 minutes](length) to [do questions 1 to 10](text)
    Give me [25 minutes](length) on the timer to [write 500 words](text).
    start a [5 minute](length) timer to [get ready for the 2:30](text)
    Please time [10 minutes](length) for [warm-up and introductions](text).
    set a timer for [1 hour](length) so i stop and [go to the post room](text)
    I have to hold this [ice pack](text) on my wrist for [15 minutes](length), start a timer.
    we agreed to spend [20 minutes](length) on [the hiring plan](text) so time it
    The instructions say the [titration flask](text) should stand for [3 minutes](length), so set a timer.
    i want to [meditate](text) for [10 minutes](length) before the call can you set a timer
    I'm only allowed [30 minutes](length) for [lunch](text), so please count it down for me.
    i'll be [cold calling](text) for the next [2 hours](length) start a timer
    {The guard said the doors reopen soon.} Set a timer for [13 minutes](length).
    {i always lose an hour on this app} set a [10 minute](length) timer for [TikTok](text)
    Start a [Pomodoro](text) timer for [25 minutes](length), {and no, Declan, I'm not coming to the pub}.
    {so i told Marisa i'd have it done quickly} let's do a [15 minute](length) countdown
    Kick off a [45 minute](length) timer for [the sprint planning](text).
    get a timer going for [26 minutes](length) for [the verbal reasoning part](text)
    I could use a [7 minute](length) timer for [a desk workout](text).
    would you mind timing [80 minutes](length) for [the translation exercise](text)
    Let's have [4 minutes](length) on the clock for [speed networking](text).
    activate a timer for [65 minutes](length) for [charging my headset](text)
    {Right, last push before the deadline.} Timer, [2 hours 30 minutes](length).
    {the toner has to settle apparently} set a time for [5 minutes](length)
    Set a timer in [18 minutes](length) to [collect my order from the canteen](text), {they said it'd be a wait}.
    i need [21 minutes](length) counted down for [the dictation](text)
    Start counting down [100 minutes](length) for [the take-home test](text).
    can you set a quick timer for [90 secs](length) so i can [catch my breath before presenting](text)
  timer.change: |
    Please change the [25 minute](old) timer so that it's [40 minutes](length).
    make my timer [15 minutes](length) instead of [10](old)
    I set the timer for [5 minutes](old), but it should have been [50 minutes](length).
    can you switch the [essay](ref) timer from [30 minutes](old) to [45](length)
    Change the time on my countdown to [1 hour 10 minutes](length).
    {we only have the room till 3} set the [workshop](ref) timer to [20 minutes](length) instead
    @timer Sorry, I meant [13 minutes](length), {not 30}.
    @timer change the [10 minute](old) one to [12 minutes](length)
    @timer Could you make it [2 hours](length) in total instead?
    @timer from [20](old) to [35 minutes](length) please
    @timer The [break](ref) one is supposed to be [8 minutes](length).
    @timer actually let's make that {40 no} [55 minutes](length)
    Instead of [20 minutes](old), I want that timer to be for [35 minutes](length).
    @timer the one for [15 minutes](old) should be for [18](length)
    @timer You set [14 minutes](old) and I asked for [40](length).
  timer.extend: |
    Can you add another [10 minutes](length) to the [45 minute](old) timer?
    {i still have 3 questions left} extend the timer by [7 minutes](length)
    Please give the [discussion](ref) timer [5 more minutes](length).
    add [15 minutes](length) to the time that's running
    I need the timer called [first draft](ref) to run [20 minutes](length) longer.
    @timer put an extra [3 minutes](length) on it
    @timer Add [10 more](length) to the [30 minute](old) one, please.
    @timer {they're not done talking} extend it by [2 minutes](length)
    @timer I'm going to need [25 minutes](length) more than that.
    @timer and [90 seconds](length) extra for the [pitch](ref) one
    @timer top the [6 minute](old) one up with [45 seconds](length)
  timer.shorten: |
    Please take [10 minutes](length) off the [1 hour](old) timer.
    cut the [lunch](ref) timer down by [5 minutes](length) {i've got a call at 1}
    Can you make my timer [15 minutes](length) shorter than it is?
    @timer remove [4 minutes](length) from it
    @timer Shorten the [50 minute](old) one by [20](length), {we started late}.
    @timer i want [2 minutes](length) less on that
  timer.rename: |
    Rename the [25 minute](old) timer to [reading for the ethics seminar](text).
    can you change the name of the [work](ref) timer to [quarterly tax return](text)
    @timer Please label that one [section 2 of the mock](text).
    @timer call the [5 minute](old) one [comfort break](text)
    @timer Its name should be [code review with Anjola](text).
  timer.cancel: |
    Please cancel the timer that I set for [40 minutes](old).
    stop the [revision](ref) timer {i finished early}
    I don't need the [15 minute](old) countdown anymore, you can delete it.
    cancel the time i just started
    Can you get rid of the timer called [waiting for IT to call](ref)?
    @timer cancel the [20 minute](old) one please
    @timer You can stop it now, {the meeting ended}.
    @timer delete the one for [the quiz](ref)
    @timer I started that by accident, please remove it.
  timer.cancel_all: |
    Please cancel all of the timers that are running at the moment.
    {class is over} turn off every timer
    @timer Stop all of them, please.
    @timer i don't need either one delete both
  timer.status: |
    Can you tell me how much time is left on my [30 minute](old) timer?
    how many minutes do i have remaining for [the practice test](ref)
    I would like to know whether my timer is still running.
    let me know how long the [break](ref) timer has to go
    {I have a call at 4.} When is the timer going to finish?
    how much is left on the time i set
    @timer And how long is left on the [1 hour](old) one?
    @timer how much of it have i got now
    @timer What about the one for [the presentation](ref)?
    @timer is the [10 minute](old) one nearly up
    @timer Could you check it again for me?
    @timer Has the one I set for [35 minutes](old) finished yet?
  timer.pause: |
    Please pause my [study](ref) timer, {someone is at my desk}.
    can you put the [50 minute](old) timer on hold for now
    @timer Pause that for a moment, {my manager is calling}.
    @timer hold the [exam](ref) one please
  timer.resume: |
    {I'm back at my desk, so} please continue the timer.
    resume the [45 minute](old) timer from where i paused it
    @timer Okay, you can let it keep counting now.
    @timer unpause the [writing](ref) one
  timer.restart: |
    Can you start the [3 minute](old) timer over for the next speaker?
    restart my [pitch](ref) timer from the beginning {i messed up the intro}
    @timer Please reset it and run it again.
    @timer start the [25 minute](old) one over again
kitchen:
  timer.start: |
    [biryani](text) timer [twenty two minutes](length)
    Set a [bobotie](text) timer for [forty minutes](length).
    give the [butter tarts](text) [sixteen minutes](length)
    {Lid's on, nobody touch it.} [Eighteen minutes](length) for the [jasmine rice](text).
    [ninety seconds](length) for the [pizza rolls](text)
    I need [three hours](length) on a timer for the [oxtail potjie](text).
    time the [idlis](text) for [twelve minutes](length)
    Start [an hour and ten](length) for the [banana bread](text), would you, dear?
    can i get a [soft boiled eggs](text) timer for [six and a half minutes](length)
    The [tourtière](text) just went in, time [fifty minutes](length).
    put [25 min](length) on for [sweet potato fries](text)
    Keep one timer of [eight minutes](length) for the [milk on the stove](text).
    [bread dough](text) needs to rise for [an hour and a half](length) set a timer
    Count down [45 seconds](length) for the [garlic](text) {or I'll burn it again}.
    make a timer called [pork and beans](text) for [fifteen minutes](length)
    Timer, [four hours](length), [turkey](text).
    {mom said to take it out when it beeps so} [lasagna](text) timer [35 minutes](length)
    Let me know in [seven minutes](length) for the [mielies](text).
    set a timer for the [gulab jamun](text)
    [Twenty minutes](length) for the [steak to rest](text), please.
    do a [two minute](length) one for the [minute steaks](text)
    Let's have a [shepherd's pie](text) countdown, [half an hour](length).
    [chicken](text) timer {no not you sit down} [forty five minutes](length)
    Beta, put a timer of [thirty minutes](length) for [soaking the rice](text).
    i'm blanching [green beans](text) give me [three minutes](length)
    Set [six hours](length) on a timer named [rusks drying](text).
    timer for [bagel bites](text) [thirteen minutes](length) thanks
    The box says [28 minutes](length), start a [brownie](text) timer.
    [five minutes](length) starting now {and then everybody's at this table}
    Would you time my [pound cake](text) for [one hour and fifteen minutes](length)?
    start a [dhokla](text) timer for {ten no} [fourteen minutes](length)
    Just put [ten minutes](length) on for the [pap](text), hey.
    [hash browns](text) [nine minutes](length) go
    I want a timer for the [canning jars](text), [ten minutes](length) exactly.
    beep after [four minutes](length) for the [first side of the salmon](text)
    {Oven's finally hot.} Timer for the [naan](text), [150 seconds](length).
    gimme a [popcorn](text) timer
    A [fifty-five minute](length) timer for the [milk tart](text), if you please.
    run a [pulled pork](text) timer for [eight hours](length)
    Set one for [twenty](length) and call it [tandoori wings](text).
    we need [three quarters of an hour](length) for the [scalloped potatoes](text)
    {The oats can wait,} just time [two minutes](length).
    new timer [caramel](text) [eleven minutes](length) {do not distract me}
    Start the clock on the [pot roast](text), [three and a half hours](length).
    [seventeen minute](length) timer for [nani's kheer](text)
    Could you count off [a minute and a half](length) while I whip this?
    {the wine's in the freezer and i will forget} timer [twenty five minutes](length)
    Time [the marinade](text) for [two hours](length).
    put a timer on the [perogies](text) for [five](length)
    @timer and [twelve minutes](length) for the [garlic bread](text)
    @timer And one for the [raita to chill](text), [half an hour](length).
    @timer another for the [asparagus](text) [six minutes](length)
    @timer Also [forty minutes](length) on a new one for the [butternut](text).
    @timer and a [gravy](text) one too for [eight](length)
    @timer {The second tray's going in,} start another [eleven minutes](length).
    @timer plus a [three minute](length) one for my [tea](text)
    @timer And the [sambar](text), [fifteen minutes](length).
    @timer do a separate one for [stuffing](text) [thirty five minutes](length)
    @timer Now [seven minutes](length) for the [vetkoek](text).
    @timer and [four](length) for the [snow peas](text) {they go in last}
    @timer Keep that one and add a [cobbler](text) timer for [50 minutes](length).
    @timer one more called [flip the wors](text) for [five minutes](length)
    @timer And a [twenty minute](length) for the [dinner rolls](text).
    @timer and for the [papad](text) [forty seconds](length)
    @timer Next, [wild rice](text), {let me read the bag,} [fifty minutes](length).
    @convert okay now time the [meringues](text) for [ninety minutes](length)
    @list {that's the list done} now [ten minutes](length) for the [penne](text)
    @media And set [six minutes](length) for the [poached pears](text).
    @timer and a third for the [corn pudding](text) [an hour](length)
    {masi says low flame} [twenty six minutes](length) for the [undhiyu](text)
    [chicken a la king](text) timer [nineteen minutes](length) {and someone set the table}
    {i'm going down to switch the laundry} time the [date squares](text) for [half an hour](length)
    steep the [masala chai](text) {move your elbow} [four minutes](length) on the timer
    {coals are ready boet} [seven minutes](length) for the [sosaties](text)
    [hush puppies](text) [three minutes](length) {stand back it spits}
    i want [two hours](length) counted for the [jambalaya](text) {it's the big pot}
    @recipe set a timer for [ten minutes](length)
    @recipe give me [25 minutes](length) for the [pastry](text)
    @recipe timer [half an hour](length)
  timer.status: |
    which goes off first
    How long on the [biryani](ref)?
    how much longer for the [mac and cheese](ref) {i'm dying}
    Which timer is going to ring next?
    is the [bobotie](ref) nearly done
    How much time is remaining for the [pressure cooker](ref)?
    what's left on the [forty minute](old) one
    {I want to run to the mailbox.} How long have the [scones](ref) got?
    which one finishes first the [rice](ref) or the chicken
    Did anybody set a timer for the [ham](ref)?
    where are we with the [pecan pie](ref) timer
    What timers are on right now?
    how many minutes till the [tater tots](ref) are ready
    Is the [dal](ref) timer still running or what?
    which of these timers ends last
    Tell me how far along the [brisket](ref) is.
    time left on [cinnamon buns](ref)
    {Ouma wants to know} how long the [beskuit](ref) must still go.
    what's the next timer to go off
    Has the [quiche](ref) timer gone yet? {I was out in the yard.}
    check the [paneer tikka](ref) timer
    How many timers do we have going, and what are they for?
    how long did i set the [meatloaf](ref) for
    What comes out of the oven first, going by the timers?
    [nanaimo bars](ref) how much longer
    How's my {rice, I mean} [quinoa](ref) doing?
    what's the shortest timer at
    Do I have long before the [samoosas](ref) beep?
    is there a timer on for the [beets](ref) {or did i dream that}
    Which is due soonest?
    how long until the [jello](ref) timer's up
    When does the [turkey breast](ref) timer finish?
    read me all the countdowns
    Are we under five minutes on the [cornish hens](ref)?
    @timer What about the [pulao](ref)?
    @timer and the [muffins](ref)
    @timer No, the other one, how long on that?
    @timer which one's next after that
    @timer And how long for the [roast veg](ref)?
    @timer no the other timer the [chicken](ref) one
    @timer So which will ring sooner?
    @timer what about the [hour long](old) one
    @timer {Stop opening the oven, Jaden.} How long now?
    @timer and the [chai](ref) how much
    @timer Is that before or after the [potatoes](ref)?
    @timer how about the [bannock](ref)
    @timer What's that bring it to?
    @timer and which is the last to finish
    @timer {Not the cake,} how long on the [custard](ref)?
    @timer is the [kebab](ref) one still going
    @timer And the [third](old) one?
    @timer {wait i wasn't listening} how much is left on the [ribs](ref)
    @timer Any others running?
    @timer what about my [dumplings](ref) {i put them in ages ago}
    @timer Who wins, that or the [biscuits](ref)?
    {i've only got one oven mitt so} which timer rings first
    what's sooner the [kofta](ref) or the rice {i need that burner}
    how's the [tomato bredie](ref) doing for time {people are getting cranky}
    {quit asking me ask the speaker} how long on the [corn dogs](ref)
    does the [pudding chômeur](ref) have much to go
    is my [mug cake](ref) timer close {the bus is coming}
    @recipe how long is left
    @recipe how long left on the timer
    @recipe how much longer on the [rice](ref) timer
    @recipe how much time have I got left
  timer.extend: |
    add [five minutes](length) to the [biryani](ref)
    The [baked ziti](ref) needs [another ten minutes](length).
    {toothpick came out wet} give the [carrot cake](ref) [seven more minutes](length)
    Increase the [rajma](ref) timer by [fifteen minutes](length).
    tack [two minutes](length) onto the [nachos](ref)
    Let the [potjie](ref) go [half an hour](length) longer.
    extend [wings](ref) by [four](length)
    {It's only at 150 inside.} Put [twenty more minutes](length) on the [turkey](ref).
    can the [flapjacks](ref) timer have an extra [thirty seconds](length)
    Push the [yams](ref) timer out by [eight minutes](length), sweetheart.
    [three more minutes](length) for the [upma](ref)
    Top up the [twenty minute](old) timer with [five](length).
    the [focaccia](ref) is still pale add [six minutes](length)
    Give the {pie, no, the} [crumble](ref) [ten extra](length).
    i need [one more minute](length) on the timer
    Stretch the [bone broth](ref) timer by [two hours](length).
    add some time to the [pork chops](ref)
    @timer add [three](length) more
    @timer And [five more](length) on the [cauliflower](ref) too.
    @timer {still frozen in the middle} another [twelve minutes](length)
    @timer Give that one [two extra minutes](length).
    @timer no add [two minutes](length) to the other one the [naan](ref)
    @timer Little more, [four minutes](length), {the aloo is still hard.}
    @timer and [ten](length) extra for the [beef stew](ref)
    @timer That's not enough, put on another [quarter of an hour](length).
    @timer plus [ninety seconds](length)
    @timer Ag, just add [five](length).
    @timer make it go [six minutes](length) longer {i like the edges burnt}
    @timer Same for the [squash](ref), [five more minutes](length).
    @timer bump it [a minute](length)
    @timer {Grandma says they aren't brown enough.} [Three more](length).
    @timer let it have {five no} [eight minutes](length) more
    @timer Extend the time by [ten minutes](length).
    @timer and the [french toast bake](ref) needs [seven](length) more
    @timer Throw another [half hour](length) at it.
    {the middle's wobbling} [nine more minutes](length) on the [flan](ref)
    give the [haleem](ref) a further [forty minutes](length) {it only gets better}
    put an extra [five](length) on the [jalapeño poppers](ref) {the cheese hasn't melted}
    the [umngqusho](ref) wants [twenty minutes](length) longer
  timer.shorten: |
    take [five minutes](length) off the [shortbread](ref)
    {I forgot it's on fan.} Cut the [roast chicken](ref) timer by [ten minutes](length).
    reduce [khichdi](ref) timer by [three minutes](length)
    Knock [ninety seconds](length) off the [linguine](ref), {it finishes in the sauce.}
    the [shrimp](ref) needs [a minute](length) less
    Subtract [fifteen minutes](length) from the [two hour](old) timer.
    trim [four minutes](length) from the [mini muffins](ref) one
    Have the [snoek](ref) timer end [two minutes](length) sooner.
    @timer [two minutes](length) less
    @timer And take [three](length) off the [pakoras](ref).
    @timer {i started it late} drop [four minutes](length) from it
    @timer That's too much, minus [five](length).
    @timer no off the other one [six minutes](length) off the [granola](ref)
    @timer Bring it down by [thirty seconds](length).
    @timer shave [ten](length) off {it's a smaller pan}
    {these are the thin ones} dock [two minutes](length) from the [schnitzel](ref)
    pull [five minutes](length) off the [blondies](ref) {i can smell them}
  timer.change: |
    change the [pasta](ref) timer to [nine minutes](length)
    The [tandoori chicken](ref) should be [thirty-five minutes](length), {not twenty-five.}
    {wrong side of the box} make the [pot pie](ref) timer [fifty minutes](length)
    Set the [ten minute](old) timer to [thirteen](length) instead.
    i told you the wrong time for the [malva pudding](ref) it's [forty five minutes](length)
    Correct the [steel cut oats](ref) timer to [25 minutes](length).
    fix the [egg](ref) timer so it's [seven minutes](length) total
    Make the [rasam](ref) one [six minutes](length) only.
    the [cheesecake](ref) timer is supposed to be [an hour and five](length)
    Switch the [pickerel](ref) from [twelve minutes](old) to [eight](length).
    @timer no [thirteen](length) {not thirty}
    @timer Sorry, make that [eighteen minutes](length).
    @timer i said [forty](length)
    @timer {Aunty says that's far too long.} Make it [twenty](length).
    @timer not hours [two minutes](length)
    @timer No, the other one should be [fifteen](length).
    @timer wait it's [an hour and a quarter](length) actually
    @timer Let's go with [six and a half minutes](length) instead.
    @timer and change the [couscous](ref) to [five](length)
    @timer Oops, I meant [ninety seconds](length).
    @timer no man [sixteen](length) {why does it never hear me}
    @timer Hmm, what about [twenty-eight](length) instead?
    @timer scratch that do [eleven minutes](length)
    @timer It's the [parathas](ref) that should be [three minutes](length).
    @timer make it {nine uh} [ten minutes](length) even
    @timer Round it up to [half an hour](length).
    @timer nope [four minutes](length) flat
    {that was the microwave directions} change the [burrito](ref) timer to [twenty four minutes](length)
    the [modak](ref) timer needs to say [twelve minutes](length) {aaji corrected me}
    redo the [clams](ref) as [six minutes](length) {sixteen would be rubber}
  timer.cancel: |
    cancel the [pancake](ref) timer
    {They're out already.} Stop the [snickerdoodles](ref) timer.
    kill the timer for the [ramen eggs](ref)
    No need of the [poha](ref) timer now.
    get rid of the [45 minute](old) one
    You can forget about the [frikkadels](ref) timer, {I've switched the stove off.}
    delete the {soup no the} [noodle](ref) timer
    I took the [Yorkshire puddings](ref) out early, so end that timer.
    turn off [apple crisp](ref) timer
    Ditch whichever timer is for the [croutons](ref).
    {it's burnt anyway} cancel [grilled cheese](ref)
    Remove the [second](old) timer, please.
    we're not making the [cutlets](ref) scrap the timer
    @timer cancel the [chutney](ref) one too
    @timer No, cancel the other one.
    @timer and get rid of the [broccoli](ref)
    @timer Never mind, {I'll just watch the pot,} stop it.
    @timer that one can go
    @timer {Keep the rice,} drop the [dal](ref).
    @timer {who set that} delete it
    @timer And the [five minute](old) one, cancel that also.
    @timer not that one cancel the [sausage rolls](ref)
    @timer They're done, you can end it.
    @timer nix it
    {the dog got them} cancel the [meatballs](ref) timer
    stop timing the [appam](ref) {i can tell by looking}
  timer.cancel_all: |
    stop every timer {we're eating}
    Cancel all the kitchen timers.
    {power's gone it's load shedding} clear all timers
    Cooking is finished, remove all the timers.
    shut down however many timers are left
    @timer and all the rest too
    @timer Cancel both, {we're ordering Swiss Chalet.}
    @timer just kill all three
    @timer No, every one of them off.
  timer.pause: |
    pause the [risotto](ref) timer
    {The gas cylinder's finished!} Hold the [pulao](ref) timer.
    freeze the [wings](ref) countdown while i flip them
    Put the [ham](ref) timer on hold {so I can glaze it}.
    can you pause the timer for a sec
    Suspend the [thirty minute](old) one for now.
    @timer hold it there {i had to take the pan off}
    @timer And pause the [potatoes](ref) too.
    @timer no pause the other one
    @timer Freeze that a moment.
    @timer pause the [halwa](ref) as well
    {delivery's at the door} pause the [fudge](ref) one
  timer.resume: |
    resume the [chili](ref) timer
    {Flame is back.} Continue the [pulao](ref) timer.
    unpause [pork belly](ref)
    Let the [pumpkin fritters](ref) timer carry on from where it stopped.
    get the paused one moving again
    @timer okay it's back in keep counting
    @timer And unpause the [carrots](ref) too.
    @timer go ahead and resume {crisis over}
    @timer Resume the other one.
    @timer off hold now please
  timer.restart: |
    restart the [waffle](ref) timer
    {Nobody turned the burner on.} Start the [lentils](ref) timer over.
    reset the [dosa](ref) timer for the next one
    Run the [eight minute](old) timer again from the beginning.
    begin the [sugar cookies](ref) countdown all over
    @timer same again from the start {next batch}
    @timer And restart the [puris](ref) too.
    @timer take it back to the beginning
    @timer {It's only just come to a boil,} so start that afresh.
    @timer no restart the other one
  timer.rename: |
    call the [fifteen minute](old) timer [jeera rice](text)
    Rename the [chicken](ref) timer to [chicken thighs](text), {there's two chickens now.}
    label the [first](old) timer [roosterkoek](text)
    Change the name of the [pie](ref) timer to [saskatoon berry pie](text).
    the [stuff](ref) timer should be named [stuffed peppers](text)
    @timer call it [monkey bread](text)
    @timer No, it's for the [rotis](text), {not the roasties.}
    @timer name the other one [collard greens](text)
    @timer That one's called [bottom oven](text).
    @timer not [peas](ref) name it [peach cobbler](text)
plain:
  timer.start: |
    Is it possible for you to start a timer for [nine minutes](length)?
    i'd like to have [a quarter of an hour](length) counted down
    Put me [twelve minutes](length) for the [gnocchi](text).
    are there ways to time [ninety seconds](length)
    Make a timer of [35 minutes](length), please.
    count for me [six minutes](length) for the [eggs](text)
    Kindly keep a timer for [eighteen minutes](length) for the [pulao](text).
    i was wondering if you could time my [presentation](text) for [ten minutes](length)
    The [buckwheat](text) must boil [twenty minutes](length), put timer.
    could you possibly get a [two hour](length) timer going
    I want a countdown from [three minutes](length).
    would you mind timing [fifty minutes](length) for the [banana loaf](text)
    {I go to hang the clothes,} start [seven minutes](length) of timer.
    open a timer [25 minutes](length)
    Any chance of a [four minute](length) timer for the [green tea](text)?
    i need that you count [half hour](length)
    Activate the timer for [one hour and ten](length).
    what i'd like is a timer called [marinade](text) for [forty minutes](length)
    Please launch a countdown of {five, no,} [eight minutes](length).
    help me time [fifteen minute](length) for [steam fish](text)
    Is there a way to set a timer on this thing?
    go ahead and put [55 seconds](length) on the clock for my [plank](text)
    I'd be grateful for a timer, let's say [thirteen minutes](length).
    for the [face mask](text) timer [ten minutes](length)
    Can you make ring the timer after [22 minutes](length)?
    do you think you could count down [an hour and a half](length) for the [brisket](text)
    One timer please, for the [couscous](text).
    timer of [two minutes and half](length)
    It would help me a lot if you timed [45 minutes](length) of [violin practice](text).
    i wish to begin a [sixteen minute](length) countdown
    {The packet says so:} [eleven minutes](length) for the [penne](text), you count.
    let's have a timer running for [three hours](length) if possible
    Are you able to do a [30 second](length) timer?
    give to the [pierogi](text) [five minutes](length) on the timer
    I would like to request a timer lasting [28 minutes](length).
    turn on timer [fourteen minutes](length) {lucia don't touch the oven}
    Measure me [twenty minutes](length) and then beep.
    if you don't mind i'd like a [laundry](text) timer for [70 minutes](length)
    Set the minuter on [nine minutes](length).
    i want to use the timer
    Be so kind to time the [quince](text), [one hour](length).
    may i have [six and a half minutes](length) on a timer
    @timer And other one of [ten minutes](length) for the [sauce](text).
    @timer is it possible to have a second for [three minutes](length)
    @timer For the [okra](text) also, [eight minutes](length).
    @timer i'd like one more for the [flatbread](text)
    @timer Plus a new timer, [40 minutes](length), {for when the first is over}.
    @timer and [five](length) for the [spinach](text)
    @convert Good, now count me [25 minutes](length).
    @media and could you also time [half an hour](length)
  timer.status: |
    Is it possible for you to tell me how long is left on the timer?
    i'd like to know where the [lentil](ref) timer has got to
    How much it misses for the timer?
    give me the idea of how long the [roast](ref) still needs
    Are there ways to check which timers are running?
    the timer of the [potatoes](ref) how many minutes remain
    Kindly tell the balance time on the countdown.
    i was wondering when the timer's going to go off
    It's finished already the [bread](ref) timer?
    could you possibly see how the [twenty minute](old) timer is doing
    {I want to take a shower,} how much time I still have on the timer?
    at what hour will end the timer
    Would you mind checking whether I've a timer on?
    timer left how many minute
    When will the [flan](ref) be done?
    do you happen to know how long the timer was set for
    @timer when will that be done
    @timer And when is that going to be finished?
    @timer so at what time it ends
    @timer I'd like to know when it'll ring.
    @timer how much is missing now
    @timer Is it possible to tell me when that's up?
    @timer what time does that take us to
    @timer When it will be ready?
    @timer and the [carrots](ref) when will they be done
    @timer Give me the idea of how long that leaves.
    @timer still long
    @timer Will it be over soon, {because I have to go}?
    @timer it finishes when
    @timer By when should I expect the beep?
    @timer roughly when does that one run out
    @timer And the other, how it is going?
    @timer how long do i have to wait for it
    @timer Is it still counting or it stopped?
    @timer when's the [second](old) one due
    @timer Could you say how much has gone by so far?
    @timer {sorry i wasn't looking at the clock} when does it end
    @timer For the [dumplings](ref), remains how much?
    @timer what'll the time be when it's done
    @timer Any idea when that wraps up?
  timer.cancel: |
    never mind the timer
    Never mind the [noodle](ref) timer, {I've drained them}.
    oh never mind the [ten minute](old) countdown
    Never mind about the timer for the [scones](ref).
    {we're eating out after all so} never mind the [casserole](ref) timer
    You know what, never mind that timer.
    never mind the {rice sorry the} [barley](ref) timer
    Is it possible for you to cancel the [tea](ref) timer?
    i'd like to do away with the countdown
    The timer of the [chicken](ref) I don't need more, remove.
    are there ways to call off the [half hour](old) timer
    Kindly close the timer.
    annul the timer for [the hair dye](ref) please
    Would you mind forgetting about the [pizza](ref) timer?
    @timer never mind the [leeks](ref)
    @timer Never mind the [five minute](old) one.
    @timer actually never mind that one {they look cooked}
    @timer No need already, take it away.
    @timer i'd like you to cancel it if possible
    @timer Never mind the [second](old) timer, then.
