# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  reminder.set: |
    i mustn't forget to [water the tomatoes](text), so remind me
    i'd like reminding about [the dentist](text)
    save a reminder for later
    there's something i need reminding of
    make sure i remember [the rent](text) [on friday](when)
    a fresh reminder
    can a reminder be made
    help me remember to [feed the fish](text)
    i want a reminder so that i [pay the gas bill](text)
    give me a nudge [tonight](when) so i don't forget [the bins](text)
    remind me about something at a later time
    put [the school play](text) in my reminders
    keep me from forgetting [my passport](text)
    notify me when it's time to [leave for the station](text)
    remind me about [the meeting](text) [tomorrow at nine](when)
    give me a heads up [an hour before](when) [the match](text)
    alert me [on friday](when) about [the rent](text)
    set a notification for [the parents' evening](text)
    send me a reminder to [collect the parcel](text)
    i need a reminder [every monday](when) for [the bins](text)
    don't let me forget [dad's birthday](text)
    tell me [at five](when) to [start dinner](text)
    ping me before [my appointment](text)
    warn me [two days ahead](when) of [the anniversary](text)
    create a reminder for [the insurance renewal](text)
    notify me about [the webinar](text) [on the 8th](when)
    can i have a reminder to [stretch](text)
    prompt me to [take my pills](text) [each night](when)
    remind me when it's time for [the call](text)
    make me remember to [lock up](text)
    i want to be reminded of [lunch with eve](text)
    add a reminder about [the conference](text) [next month](when)
    let me know [on sunday](when) that [the library books are due](text)
    remind me to [email the landlord](text)
    remind me to [order a taxi](text)
    remind me to [check the weather](text) [in the morning](when)
    schedule a notice ahead of [the board meeting](text)
    new reminder, [buy stamps](text)
    remember to [buy stamps](text)
    remember to [call the garage](text) [tomorrow](when)
    i must remember to [post the letter](text)
    don't forget to remind me about [the vet](text)
  reminder.list: |
    what did i ask you to remind me of
    what was i meant to remember
    run through everything in my reminders
    is there something i'm forgetting
    which things did i want reminding about
    is the [vet](ref) among my reminders
    what have i saved as reminders
    i can't recall what i was trying to remember
    did i make a reminder about the [car](ref)
    was there anything i told you not to let me forget
    what's the [next](old) reminder
    recite the reminder list
    the things i wanted to keep in mind, what were they
    any reminders [today](old)
    what reminders are pending
    read my reminders [for this week](old)
    have i set a reminder for the [meeting](ref)
    show all reminders
    do i have anything to be reminded of
    what did i want to remember
    tell me what i asked you to remind me about
    what's on my reminder list
    did i forget anything
    did i ask for a reminder about the [tickets](ref)
    is there a reminder for the [school trip](ref)
    have you got a reminder saved [for friday](old)
    what alerts have i set
  reminder.cancel: |
    i no longer need reminding about the [dentist](ref)
    call off that reminder
    delete the reminder about the [rent](ref)
    stop reminding me about the [bins](ref)
    get rid of [tomorrow's](old) reminder
    clear that reminder
  reminder.cancel_all: |
    remove all my reminders
british:
  reminder.set: |
    remind me to [put the bins out](text) [at half eight tonight](when)
    Give us a nudge [at quarter to three](when) to [fetch the kids](text).
    don't let me forget to [turn off the immersion](text) [in an hour](when)
    {The surgery opens at eight, so} remind me [at two minutes to eight](when) to [ring for an appointment](text).
    pop a reminder in for [Thursday](when) to [pay the window cleaner](text)
    Would you ever remind me to [bring in the washing](text) [at five](when)? {It's to rain at six.}
    [tomorrow arvo](when) remind me to [pay the rego](text)
    I should be most grateful for a reminder to [take my statin](text) [every evening at nine](when).
    stick a reminder on to [get the mince out of the freezer](text) {else it's beans on toast again}
    Remind me to [collect Saoirse](text) [at half four](when) [from camogie](text).
    {my memory's like a sieve} tell me [at six](when) to [phone Auntie Maureen](text)
    Give me a prod about [the MOT](text) [on the first of March](when).
    can you remind me to [take my PE kit](text) [on Wednesday morning](when) {or Miss will go mad}
    Remind me {on Monday, no, it's shut Monday,} [on Tuesday](when) to [take the library books back](text).
    I'll need reminding to [top up the gas card](text)
    [Every other Sunday night](when), remind me that [it's recycling week](text).
    chuck in a reminder to [grab ice from the servo](text) [at eleven](when)
    You might remind me [this evening](when) to [send Father Byrne the readings](text).
    remind us [at dinner time](when) to [book the 6.15 to Euston](text)
    {Hamish, your tea's going cold.} Sorry, remind me to [sign the trip form](text) [at eight](when).
    make sure I remember to [worm the dog](text) [a week on Friday](when)
    Could you jog my memory [in twenty minutes](when) to [check the oven timer](text)?
    set us a reminder for [half two](when)
    I mustn't forget to [post Gran's birthday card](text), so remind me [first thing tomorrow](when).
    nag me [every day at four](when) to [revise for my mocks](text)
    {The ticket runs out at ten past two.} Remind me to [move the car](text) [at two](when).
    remind me to {ring the plumber I mean} [ring the electrician](text) [after lunch](when)
    A reminder to [bleed the radiators](text) [at the weekend](when) wouldn't be a bad idea.
    [in a fortnight](when) remind me to [cancel the free trial](text)
    Say to me [at ten](when) to [put the hens in](text), {there's a fox about}.
    remind me [at quarter past eight](when) that [the kids need hats and sunscreen](text)
    Can you do me a reminder? {I've got that much on.}
    {Nan's got the hospital [on the 12th](when)} remind me [that morning](when) to [sort her a taxi](text)
    [Feed the sourdough](text), [half seven every morning](when), remind me.
    remind me two [descale the kettle](text) [on Saturday](when)
    Be a love and remind me to [tape Strictly](text) [at twenty past six](when).
    I want reminding [on the last day of the month](when) to [read the meters](text)
    Give me a shout [at half three](when) to [put the jacket potatoes in](text).
    {she's lost a tooth} remind me [at ten tonight](when) about [the tooth fairy](text)
    Remind [Dad](who) to [take his water tablet](text) [at nine each morning](when).
    any chance you could remind me to [set the burglar alarm](text) [before bed](when)
    Put in a reminder, {what was it now, oh yes,} [renew the TV licence](text), [the 28th](when).
    remind me [Sunday](when) to [iron the school shirts](text) [about sevenish](when)
    {It's going to be forty degrees, so} remind me [at six in the morning](when) to [water the veggie patch](text).
    drop me a reminder to [do the Lotto](text) [Saturdays at five](when)
    Don't let me go out without reminding me to [take the bags for life](text).
    [at five to one](when) tell me to [put the wireless on for the news](text)
    I wonder if you'd remind me to [drop the keys](text) [on Friday](when) [round to Mrs Patel](text).
    remind me to [wash me footy socks](text) {at seven nah} [at eight](when) {they reek}
    Ping me [in ten](when) to [let the cat back in](text).
    {I owe Siobhan twenty euro} remind me [tomorrow](when) to [go to the cash machine](text)
    Reminder for [Monday week](when), please, [chase the council about the pothole](text).
    when it gets to [half nine](when) remind me to [switch the electric blanket on](text)
    I'm bound to forget to [order the turkey](text), so tell me [on the first of December](when).
    remind me about [Mothering Sunday](text) will you
    {Choir's at half seven,} so [at quarter to](when) remind me to [find my music](text).
    please remind me to [feed Mr Nibbles](text) [after school](when) thank you
    Keep on at me to [do my physio exercises](text) [every two hours](when).
    flick me a reminder [Tuesday lunchtime](when) to [email the strata manager](text)
    Remind me, {no, not that one, Keith, the blue one,} to [return the drill to next door](text) [tonight](when).
    we need a reminder that [the clocks go back](text) [on Saturday night](when)
    It'd be handy to be reminded [on the 25th of January](when) to [do the tax return](text).
    @reminder and another [at six](when) to [bring them back in](text)
    @reminder Also to [get stamps](text), same time.
    @reminder do one for [Thursday](when) as well {he's in twice this week}
    @reminder And while you're at it, [ring the vet](text), [half ten](when).
    @reminder tell me again [an hour before](when)
    @reminder One more, to {hoover, no,} [mop the hall](text) [tomorrow](when).
    @calendar give us a nudge about that [the night before](when)
    @calendar Remind me [two days before](when) to [buy a present](text), {I forgot last year}.
    @list remind me about all that [at half five](when) {when I'm passing Tesco}
    @note Would you remind me of that [on Monday morning](when)?
    remind me to [get a pound coin for the trolley](text) [at ten](when)
    {The Smiths are in Lanzarote,} so remind me [every evening at six](when) to [feed their rabbit](text).
    be sure and remind me [on Friday](when) to [lift the pension](text)
    I'm relying on you to remind me to [soak the marrowfat peas](text) [tonight](when).
    [half an hour from now](when) give us a reminder to [move the sprinkler](text)
    Somebody had better remind me to [add Joan to the rota](text), and I suppose it's you.
    remind me {after Corrie no} [at nine](when) to [fill the hot water bottles](text)
    Tell me [on Thursday morning](when) that [it's non-uniform day](text), {we're not having a repeat of last term}.
    stick [renew railcard](text) in my reminders for [the 2nd of Feb](when)
    Reckon you could remind me to [backwash the pool](text) [Sunday morning](when)?
  reminder.list: |
    what reminders have I got [today](old)
    Was there something I was meant to be reminded of [this evening](old)?
    {I know there was something} read us my reminders
    Have I a reminder in about [the NCT](ref)?
    when are you reminding me to [ring Mam](ref)
    What's my [next](old) reminder, pet?
    did I put a reminder on for [the green bin](ref) {or did I dream it}
    Any reminders for {today, sorry,} [tomorrow](old)?
    go on then what have you got to nag me about
    {We're away from Friday,} so which reminders are down for [the weekend](old)?
    what time's the [eye drops](ref) reminder set for
    I don't suppose there are any reminders [this arvo](old)?
    what was that [four o'clock](old) reminder about {I was out the back}
    Run me through [this week's](old) reminders, if you would.
    is there a reminder to [pay the milkman](ref)
    @reminder anything else after that
    @reminder And [Thursday](old)?
    @reminder {I wasn't listening} when's that one for
    @reminder What about the [dentist](ref) one?
    @reminder have I any more [tonight](old)
    @reminder How many's that altogether?
    @reminder is there one for [the boiler service](ref) too
    is there anything you're supposed to be telling me to do [this morning](old)
    Have I still got that reminder about [the blue badge](ref)?
  reminder.cancel: |
    scrap the reminder to [ring the bank](ref)
    {I've done the bins,} you can take the [bins](ref) reminder off.
    get shot of the [half four](old) reminder
    There's no need to remind me about [the dry cleaning](ref) any more, {Geoff's been}.
    stop going on at me to [drink more water](ref)
    Bin [tomorrow's](old) reminder about [the plasterer](ref).
    delete the {chemist no the} [optician](ref) reminder
    {The goldfish is no longer with us,} so cancel the reminder to [feed Bubbles](ref).
    that [rego](ref) reminder can go {it's all paid}
    Would you mind removing my [next](old) reminder?
    knock the [Duolingo](ref) reminder on the head
    I'm after [posting the parcel](ref), so you can drop that reminder.
    the reminder [at nine tonight](old) {I don't even know what it's for} get rid
    We can dispense with the [hosepipe](ref) reminder now, I think.
    take off the one reminding me to [book the caravan](ref)
    @reminder done that so bin it
    @reminder Ah, cancel that, {she's just rung me herself}.
    @reminder and the [ironing](ref) one can go too
    @reminder Lose the [last](old) one.
    @reminder {he's sorted it} don't need that one any more
    @reminder Take the [Friday](old) one off altogether.
    {they've coughed up} so no more reminding me to [chase the invoice](ref)
  reminder.cancel once=yes: |
    skip the [bins](ref) reminder [this week](old) {they're on strike}
    {I've had it already,} so leave out [tonight's](old) [tablet](ref) reminder, just tonight's.
    give the [violin practice](ref) reminder a miss just for [today](old)
    Let me off the [weigh-in](ref) reminder this once, {it's Christmas}.
    no [packed lunch](ref) reminder [tomorrow](old) but carry on after
    Miss out the next reminder to [water the tomatoes](ref), {it's been bucketing down}.
    @reminder skip it just the once
    @reminder Not {this Monday, sorry,} [this Tuesday](old), but keep it for the others.
  reminder.cancel_all: |
    clear out all my reminders {half of them are ancient}
    I'd like every last reminder gone, please.
    {I'm sick to the back teeth of them} bin all the reminders
    Wipe the reminders, the whole shebang.
    do away with all of the reminders would you
    @reminder Oh, just chuck the lot.
    @reminder {they're all done} delete every one of them
  reminder.change: |
    move the [bins](ref) reminder to [half nine](when)
    Could the reminder to [ring Granny](ref) be [on Sunday](when) instead? {She's at bingo tonight.}
    change my [three o'clock](old) reminder to [twenty to four](when)
    {I'll not be home till seven, so} shift the [casserole](ref) reminder to [quarter past seven](when).
    stick the [car tax](ref) reminder on {the 9th no} [the 19th](when) instead
    Put [today's](old) reminder off till [tomorrow morning](when).
    I'd rather be reminded about [the flea treatment](ref) [at teatime](when) than when I said
    The [inhaler](ref) reminder needs to be [every morning and night](when) now.
    {collection day's changed} swap the [recycling](ref) reminder to [Wednesday nights](when)
    Reschedule the reminder about [Lachie's excursion money](ref) for [Thursday arvo](when).
    bump the [hedge](ref) reminder to [next weekend](when) {I can't be bothered}
    @reminder actually make it [seven](when)
    @reminder Better say [half ten](when), {they'll not be open at nine}.
    @reminder no [Tuesday week](when)
    @reminder Can we do that [after tea](when) instead?
    @reminder {hang on I'm out then} make it [Saturday at noon](when)
    @reminder Have it [every fortnight](when), actually.
    @reminder change that to {ten to no} [ten past five](when)
    @reminder [Quarter to eight](when) would suit me better, come to think of it.
    @reminder leave it till [the morning](when) so
    Any chance the [slow cooker](ref) reminder could go [at ten past eight](when) instead?
  reminder.shift: |
    push the [washing](ref) reminder back [an hour](length) {it's still spinning}
    Put the reminder to [phone the school](ref) off for [a couple of days](length).
    make my [six o'clock](old) reminder [half an hour](length) later
    {I'm running a bit behind,} delay the [next](old) reminder by [twenty minutes](length).
    can the [gutters](ref) reminder go back {a week no} [a fortnight](length)
    @reminder shove it back [ten minutes](length)
    @reminder {I'm up to my elbows in pastry,} put it off [a quarter of an hour](length).
    @reminder [a day](length) later would be grand
    @reminder Ever so slightly later, please.
  reminder.shift earlier=yes: |
    bring the [school pickup](ref) reminder forward [fifteen minutes](length) {parking's a nightmare}
    I could do with the [half five](old) reminder [an hour](length) earlier.
    {the post goes at four} make the reminder to [send the forms](ref) [two hours](length) sooner
    Pull the [anniversary](ref) reminder forward by [three days](length).
    @reminder that's cutting it fine make it [ten minutes](length) earlier
    @reminder Bring it forward {a day, no,} [a week](length).
    @reminder [half an hour](length) sooner than that ta
  reminder.rename: |
    change the [ring Mum](ref) reminder to say [ring Mum and Dad](text)
    The [five o'clock](old) reminder should read [pick up Tadhg from hurling](text).
    {they've changed the colours} reword the [black bin](ref) reminder to [put the purple bin out](text)
    Make the reminder about [the cake](ref) say [ice the Christmas cake](text) instead.
    have [tomorrow's](old) reminder say [take the blue folder](text)
    @reminder no {not walk the frog} [walk the dog](text)
    @reminder It should say [collect the prescription from Boots](text).
    @reminder {you've got that all wrong} it's [ring Aoife](text)
    @reminder Word it as [pay Bazza back](text), would you?
    @reminder change the wording to [get the good plates down](text)
changing:
  reminder.set: |
    @reminder and another one [at six](when) to [bring the washing in](text)
    @reminder Also to [ring Aunt Bea](text), {she left two messages.}
    @reminder and again [on Thursday](when)
    @reminder one more for {Monday no} [Tuesday morning](when) to [cancel the free trial](text)
    @reminder And [in an hour](when), [turn off the oven timer](text).
    @reminder do one for [watering the ferns](text) too [every Sunday](when)
    @calendar remind me about it [an hour before](when)
    @calendar And nudge me [the night before](when) to [iron a shirt](text).
    @list {I'll only forget so} remind me about that [at five](when)
    @decline okay then remind me to [text Marco](text) myself [at lunchtime](when)
    @note Actually, remind me of that [on the first of March](when).
    {I was going to do it now but} remind me [after dinner](when) to [move the 9 am meeting](text)
    On reflection, do remind me to [move the car](text) [before eight](when).
    {they've changed the collection so} nudge me [on Mondays](when) to [put the glass out](text)
  reminder.list: |
    @reminder when's that going off
    @reminder And [tomorrow](old)?
    @reminder what does it say again
    @reminder {That can't be all,} are there any more?
    @reminder what about the [passport](ref) one
    @reminder Does it repeat?
    what was I supposed to remember to do [this afternoon](old)
    When are you going to nag me about [the boiler](ref)?
    {I can't remember if I asked} are you still reminding me to [pay the window cleaner](ref)
    What nudges have I got {today, no,} [on Saturday](old)?
    what's the [next](old) thing you're reminding me of
    did I ask you to tell me about [the library books](ref)
    What time did we settle on for the [inhaler](ref) nudge?
    is the thing about [Dad's prescription](ref) still set
  reminder.cancel: |
    @reminder actually cancel that
    @reminder {Just did it,} so you can drop it.
    @reminder and the one about [the gutters](ref)
    @reminder I don't need that any more.
    @reminder delete the {first no the} [second](old) one
    @reminder scrap the [four o'clock](old) one as well
    stop nagging me about [the tax return](ref) {it's sent}
    {Tom's collecting her,} so drop the nudge to [fetch Isla](ref).
    you can quit telling me to [drink water](ref)
    That thing about [defrosting the mince](ref), get rid of it.
    take off [tonight's](old) reminder about [the recycling](ref)
    I no longer need prompting to [wear my retainer](ref).
    {It turned up,} so quit reminding me to [look for the blue scarf](ref).
    the [half past three](old) nudge is pointless now delete it
  reminder.cancel once=yes: |
    @reminder skip it just this once
    @reminder Not [this week](old), {they don't collect over Easter.}
    @reminder {I took them early} leave out [today's](old) but keep the rest
    @reminder miss the next one and then carry on as normal
    @reminder And skip the [stretching](ref) one for [tonight](old) only.
    @reminder no only cancel it for [tomorrow](old)
    {it's rained all day so} skip telling me to [water the tomatoes](ref) [this evening](old)
    Let me off the [flossing](ref) nudge just for [tonight](old).
    give the [bins](ref) reminder a miss this time
    {Mum's on her cruise,} skip [this Sunday's](old) prompt to [phone home](ref).
    just for {today I mean} [tomorrow](old) leave out the [vitamin](ref) reminder
    Pass over the next [timesheet](ref) reminder, keep the ones after.
    one day off from the [practise violin](ref) nagging please
    The [eight pm](old) reminder, skip one, {we'll be at the cinema.}
  reminder.cancel_all: |
    @reminder actually cancel all of them
    @reminder {They're all out of date,} wipe the lot.
    @reminder and every other one I've got
    @reminder No, not only that one, all of them.
    @reminder clear those out {I've done everything}
    @reminder Just delete them all and I'll start afresh.
    stop reminding me about anything at all
    {I'm sick of being nagged,} get rid of every nudge.
    everything I asked you to remind me of scrap it
    Delete {the old reminders, no,} all the reminders.
    {we're moving house} empty out my reminders
    I'd like a clean slate on reminders, please.
    drop every last prompt you've got lined up for me
    All my reminders can go, thanks.
  reminder.change: |
    @reminder actually make it [seven](when)
    @reminder can we do [ten](when) instead
    @reminder Sorry, I meant [Thursday](when).
    @reminder {I'll be driving then} tell me [at half five](when) instead
    @reminder Make that [every other Friday](when).
    @reminder no not today [tomorrow at the same time](when)
    @reminder and move the [prescription](ref) one to {noon no} [one o'clock](when)
    @reminder Change it to [in two hours](when).
    tell me about [the car tax](ref) [on the 28th](when) instead
    {The shop shuts at five, so} move the nudge to [collect the dry cleaning](ref) to [four](when).
    the [three o'clock](old) reminder should be [at quarter past four](when)
    Instead of [tonight](old), nag me about [the permission slip](ref) [at breakfast](when).
    switch the prompt for [worming the cat](ref) to [the first of every month](when)
    Make [ringing the vet](ref) a [Wednesday](when) reminder instead.
    I'd sooner hear about [the compost](ref) [on Saturday morning](when) {when I'm actually home}
  reminder.shift: |
    @reminder push it back [ten minutes](length)
    @reminder {I'm in the middle of something,} put it off for [an hour](length).
    @reminder make that [two days](length) later
    @reminder and delay the [invoice](ref) one by [a week](length)
    @reminder Later, by {twenty, no,} [forty minutes](length).
    @reminder bump it on [half an hour](length)
    tell me to [start dinner](ref) [45 minutes](length) later than I said
    {They're not back till the 20th,} so postpone the nudge about [returning the ladder](ref) by [three days](length).
    push my [two o'clock](old) reminder back [an hour and a half](length)
    Hold off [a fortnight](length) on the [descale the kettle](ref) reminder.
    {I ate late} shift the [tablets](ref) prompt [thirty minutes](length) later
    Can [tomorrow's](old) reminder wait another [two hours](length)?
    put off nagging me about [the hedge](ref) by [one day](length)
    Kick the [renew insurance](ref) reminder down the road [a week](length).
  reminder.shift earlier=yes: |
    @reminder actually [ten minutes](length) earlier
    @reminder Bring it forward [a day](length), {the post is slow.}
    @reminder {I need time to get there} tell me [half an hour](length) sooner
    @reminder and the [packed lunch](ref) one [fifteen minutes](length) earlier too
    @reminder Pull that forward by {an hour, no,} [two hours](length).
    @reminder move it up [a week](length)
    nudge me about [the parking meter](ref) [five minutes](length) sooner
    {Her birthday's the 3rd, not the 5th,} bring the [buy a card](ref) reminder forward [two days](length).
    my [six pm](old) reminder needs to come [twenty minutes](length) earlier
    Tell me to [preheat the oven](ref) [a quarter of an hour](length) earlier than planned.
    {they come at dawn now} shift the [bins](ref) prompt earlier by [12 hours](length)
    Could the [next](old) reminder be [an hour](length) sooner?
    [three days](length) earlier for the nudge about [rent](ref) please
    Advance the reminder to [call the embassy](ref) by [ninety minutes](length).
  reminder.rename: |
    @reminder no it should say [call Joan](text) {not John}
    @reminder Change the wording to [pick up both kids](text).
    @reminder same time but make it [feed the sourdough starter](text)
    @reminder {you misheard} it's to [post the parcel](text)
    @reminder Have it say {buy stamps, no,} [buy stamps and envelopes](text).
    @reminder actually call that [laundry](text)
    @reminder and reword the [nine o'clock](old) one to [set the burglar alarm](text)
    change the [call the bank](ref) reminder to say [call the mortgage people](text)
    {The dose went up,} so reword the [pills](ref) nudge as [take two of the white ones](text).
    instead of telling me to [mow](ref) tell me to [rake the leaves](text)
    [Tomorrow's](old) reminder ought to read [book the 7:40 ferry](text).
    edit the prompt about [the present](ref) so it says [wrap Nina's present](text)
    {I've no idea what I meant by that} rename the [stuff](ref) reminder to [charity shop bags](text)
    Make the words on my [noon](old) reminder [email the landlord](text).
direct:
  reminder.set: |
    remind me to [call Dr. Okafor about the results for Mum](text) [at 10](when)
    remind me [at 4:30](when) to [drive to the depot to collect the parcel for Lena](text)
    [tomorrow at nine](when) remind me to [email Mr. Haddad about invoice 3382](text)
    Remind me to [take the car to Kwik Fit for two new tyres](text) [on Saturday morning](when).
    set a reminder for [6 pm](when) to [transfer 250 dollars to Marcus for the cabin](text)
    reminder [Friday 3 pm](when) [send the slides to Yuki](text)
    reminder to [buy 12 stamps for the wedding invitations](text) [today at lunch](when)
    create a reminder to [talk to Ms. Alvarez about Noah's reading](text) [on Monday at 8:15](when)
    make reminder [pay electricity bill](text) [on 15th](when)
    add a reminder [in 40 minutes](when) to [move the sheets to the dryer](text)
    new reminder, [renew passport for Ayaan](text), [next Wednesday](when)
    I want a reminder [tonight](when) about [the form for the trip to Boston](text)
    put a reminder for [noon](when) that [the plumber needs the key to flat 4B](text)
    please to remind me [at 7](when) for [calling my brother in Lagos](text)
    remind me [call pharmacy](text) [2 o'clock](when)
    remind [5 pm](when) [buy bread for Oma](text)
    remember me to [give the 40 euros to Paolo](text) [tomorrow](when)
    make me remember [at eight](when) to [bring the charger to office](text)
    [at 3](when) you remind me [go to bank for the new card](text)
    to [return the drill to Hank at number 27](text) remind me [on Sunday](when)
    [Pick up the suit from Lee's Cleaners](text), remind me [at 5:45](when).
    [call Anita about the 3 bedroom house](text) reminder [tomorrow 11 am](when)
    about [the deposit for Camp Wildwood](text) remind me [Thursday evening](when)
    [water the orchids](text) [every Sunday](when) set a reminder
    [submit the meter reading](text) [on the 28th](when) remind me
    [tomorrow](when) remind me to [ring the council about the broken light on Elm Road](text) [at half nine](when)
    [on Tuesday](when) remind me [at 2](when) to [take Biscuit to the vet for his booster](text)
    remind me [Friday](when) to [ask Gwen for the code to the storage unit](text) [at 4 pm](when)
    [at 6:30](when) remind me to [put 3 chairs in the car for the picnic](text) [on Saturday](when)
    set a [7 pm](when) reminder to [text Raul about the ride to practice](text) [tomorrow](when)
    [next Monday](when) set a reminder to [order toner for the upstairs printer](text) [at 9](when)
    remind me [in the morning](when) to [take the lamb out to thaw](text) [around 7](when)
    [this evening](when) remind me about [Zoe's costume for the play](text) [at eight](when)
    for [March 12th](when) make a reminder [at 10 am](when) to [cancel the Hulu trial](text)
    remind me to [drop the keys](text) [at 1:15](when) [at the agency on King Street](text)
    remind me to [call Vikram](text) [tomorrow at 3](when) [about the quote for the roof](text)
    remind me to [take Grandpa](text) [on Thursday at ten](when) [to the eye clinic](text)
    set reminder to [send 80 pounds](text) [on Friday](when) [to Aunt Bea for the flowers](text)
    remind me to [go](text) [at 5](when) [to the post office for the registered letter](text)
    reminder to [speak with Helen](text) [after lunch](when) [about swapping shifts](text)
    remind me [an hour before](when) my [dentist appointment](text) [at 6](when)
    remind me [15 minutes before](when) the [call with Singapore](text) [at 9 pm](when)
    [half an hour before](when) my [haircut](text) [on Friday at 2](when) remind me
    set a reminder [ten minutes before](when) [Ella's recital](text) [at 4:30](when)
    give me a reminder [two hours before](when) my [flight to Lisbon](text) [tomorrow at 7 pm](when)
    remind me [the day before](when) [Dad's birthday](text) [on May 9th](when)
    remind me [a week before](when) the [car insurance renewal](text) [on the 30th of October](when)
    remind me about my [physio](text) [at 11](when) [20 minutes before](when)
    for the [parents evening](text) [at 6:15](when) remind me [45 minutes earlier](when)
    reminder [5 min before](when) [team meeting](text) [at 10](when)
    alert me [a quarter of an hour before](when) my [driving lesson](text) [at three](when)
    remind me [three days before](when) [our anniversary](text) [on June 21](when)
    I want reminder [one hour before](when) my [shift at the hospital](text) [at 19:00](when)
    remind me [30 minutes ahead of](when) the [viewing at 14 Park Lane](text) [on Saturday at noon](when)
    remind me [the night before](when) my [blood test](text) [on Tuesday](when)
    [twenty minutes before](when) the [webinar about pensions](text) [at 1](when) give me a reminder
    remind me of my [2:30](when) [interview with Deloitte](text) [an hour before](when)
    remind us [40 minutes before](when) [dinner at the Patels'](text) [at 7:30](when)
    remind Jake [ten minutes before](when) his [guitar lesson](text) [at five](when)
    remind me [two days prior to](when) the [boiler service](text) [on the 18th](when)
    remind me [five minutes before](when) [kickoff](text) [at 8](when) please
    please remind [1 hour before](when) [train to Pune](text) [at 6:40 morning](when)
    remind me [half an hour after](when) my [lunch](text) [at 12](when)
    set reminder [90 minutes before](when) my [citizenship test](text) [next Thursday at 1:30](when)
    remind [Sofia](who) to [pack her shin pads for the match](text) [tonight at 8](when)
    remind the kids [at 7:30](when) to [put their library books in their bags](text)
    [at 6](when) remind [everyone](who) to [come down for dinner](text)
    remind us to [leave for Aunt Carol's](text) [at quarter past two](when)
    remind my husband [tomorrow morning](when) to [take the 2 boxes to Goodwill](text)
    remind my [wife](who) about [the appointment with Dr. Feld](text) [on Wednesday at 9](when)
    set a reminder for Liam to [practice trumpet for 20 minutes](text) [every day at 4](when)
    make a reminder for the whole family [on Sunday at 5](when) to [video call Nonna](text)
    [every night at nine](when) remind the [boys](who) to [plug in their Chromebooks](text)
    remind Grandma [at 8 and 8 daily](when) to [take the blue tablet](text)
    please remind [Ahmed](who) that [the rent is due to Mrs. Cole](text) [on the first](when)
    remind everybody [Friday at 7 am](when) that [the water is off from 9 to 12](text)
    remind the team [at 4:45](when) to [log their hours for payroll](text)
    [Thursday night](when) remind my [roommates](who) about [the recycling](text)
    remind the babysitter [at 7:15](when) to [give Theo 5 ml of the syrup](text)
    remind all of us [in an hour](when) to [vote for the holiday place](text)
    for Chloe set a reminder [at 3:40](when) to [walk to Maya's house](text)
    remind Dad [pick me up from the station](text) [6:20](when)
    remind to my son [at 5](when) [do the homework of maths](text)
    remind me and Priya to [sign the lease for unit 12](text) [on Monday](when)
    remind Ben and Tilly [every Saturday at ten](when) to [clean the hamster cage](text)
    [in 20 minutes](when) remind the [girls](who) to [get out of the pool](text)
    give Mom a reminder [at noon](when) about [her call to Medicare](text)
    remind the [household](who) to [strip the beds](text) [every other Sunday](when)
    remind whoever's home [at 2](when) to [let the electrician in](text)
    [tomorrow](when) remind [Kofi](who) to [bring 10 dollars for the book fair](text) [at 7:45](when)
    remind our guests [at 10:30](when) that [checkout is at 11](text)
    remind my [daughter](who) about [applying to Leeds](text) [this weekend](when)
    remind [Uncle Ray](who) to [move his truck](text)
    remind the children [brush teeth](text) [8 pm every day](when)
    set reminder for us [tonight](when) to [talk about the budget for Christmas](text)
    remind me to [remind Pete about the ladder](text) [at six](when)
    remind me [at 9](when) to [tell Joanna to send the contract to legal](text)
    remind me [every day at 8 am](when) to [take 2 of the iron tablets](text)
    [every Monday](when) remind me to [send the rota to the volunteers](text) [at 9:30](when)
    set a [daily](when) reminder to [do 30 squats](text) [at noon](when)
    create a [weekly](when) reminder for [Thursday 7 pm](when) to [put the green bin out](text)
    make a [monthly](when) reminder [on the 3rd](when) to [pay 60 to the window cleaner](text)
    remind me to [drink a glass of water](text) [every two hours](when)
    [every 30 minutes](when) remind me to [baste the turkey](text)
    remind me [on weekdays at 2:40](when) to [leave for Oakridge Elementary](text)
    recurring reminder [Monday Wednesday Friday 6 pm](when) [feed the sourdough starter](text)
    remind me to [change the filter for the furnace](text) [every three months](when)
    [each year on April 2](when) remind me about [Tomasz's name day](text)
    remind me [the last Friday of every month](when) to [send expenses to Bridget](text)
    remind me [every other Tuesday](when) to [leave cash for Marisol](text)
    [Tuesdays and Thursdays](when) remind me to [pack the kit for PE](text) [at 7](when)
    remind me to [check my sugar](text) [at 7 am and 9 pm every day](when)
    set reminder [all the days at 22](when) for [close the chickens](text)
    remind me [every evening](when) to [write 3 lines in my journal](text) [at ten](when)
    remind me to [put the drops in Rex's left ear](text) [every morning for a week](when)
    reminder [every weekend](when) to [phone Nan](text)
    [on the first Monday of the month](when) remind me to [test the smoke alarms](text)
    remind me [daily except Sunday](when) to [open the shop shutters](text) [at 8:50](when)
    set a repeating reminder for [stretching my back](text) [hourly](when)
    remind me [every day until Friday](when) to [chase Northgate about the refund](text)
    [nightly at 11](when) remind me to [set the alarm for the garage](text)
    remind me to [back up the laptop to the grey drive](text) [at 5](when) and repeat it [every Friday](when)
    remind me [at 9, 1 and 5](when) to [give Poppy her inhaler](text)
    remind me [today and tomorrow at 4](when) to [water Mrs. Kim's tomatoes](text)
    remind me [on January 15th](when) to [file the estimated tax for quarter 4](text)
    [on the 22nd of August](when) remind me to [book a table for 8 at Luigi's](text)
    set a reminder for [November 3 at 9 am](when) about [open enrollment for dental](text)
    remind me to [renew the permit for zone C](text) [on 1st February](when)
    reminder for [the 5th](when) [return the rental to Hertz](text)
    remind me [in two weeks](when) to [ask Dr. Singh about lowering the dose to 10 mg](text)
    [in six months](when) remind me to [book a cleaning for both kids](text)
    remind me [three days from now](when) to [write to the landlord about the damp](text)
    remind me [a week from Tuesday](when) to [collect my glasses from Specsavers](text)
    remind me [at the end of the month](when) to [move 300 to savings](text)
    [Christmas Eve at 9 pm](when) remind me to [put out carrots for the reindeer](text)
    remind me [day after tomorrow](when) to [go to the embassy for the visa](text)
    remind me [on the tenth at half past three](when) about [the call with Ingrid](text)
    remind me to [wish Fatima a happy 40th](text) [on July 7](when)
    set reminder [12 December 2026](when) [passport expires in six months](text)
    remind me [next month](when) to [look for a cheaper deal for broadband](text)
    remind me [after 10 minutes](when) to [switch off the geyser](text)
    [in five](when) remind me to [flip the pancakes for Ivy](text)
    remind me to [call back the man from Allianz](text) [in an hour and a half](when)
    [45 minutes from now](when) remind me about [the parcel for next door](text)
    remind me [2 hours later](when) [take the dough from fridge](text)
    in a reminder put [buy gift for Sana](text) [at 6](when)
    remind me [at noon](when) to [book the 7:15 ferry to Nanaimo](text)
    remind me [tonight](when) to [move my 9 o'clock to Thursday](text)
    remind me to [ask Craig about the meeting on the 12th](text) [tomorrow at 8](when)
    [at 8 pm](when) remind me to [set an alarm for 5](text)
    remind me [Monday](when) to [reserve court 3 for Saturday at 10](text)
    remind me [at 4](when) that [the shop closes at 5:30](text)
    remind me [Sunday night](when) that [Monday is pajama day for Ollie](text)
    remind me to [cancel the 6 pm table for four](text) [this morning at eleven](when)
    remind me [at seven](when) to [add saffron to the shopping list](text)
    remind me to [turn the thermostat down to 17](text) [at 10:30 tonight](when)
    remind me [at 3](when) to [start a 20 minute timer for the rice](text)
    remind me [tomorrow](when) to [put Jo's party on the calendar](text)
    set a reminder to [play the recording for Mr. Weiss](text) [at 1:45](when)
    remind me to [check the weather for the drive to Tahoe](text) [Friday at 6 am](when)
    remind me to [buy tickets for the 8 o'clock show](text)
    remind me to [ask about the Tuesday class for beginners](text)
    set a reminder to [write to Senator Brooks about the bill](text)
    remind me about [the 200 I owe to Dmitri](text)
    reminder [get a spare key cut for the side door](text)
    I need a reminder for [taking the bottles to the depot](text)
    remind me that [Carmen wants the blue folder back](text)
    add reminder [fix the gate](text)
    set a reminder
    make a new reminder for me please
    set a reminder for [4:15](when)
    remind me [tomorrow at ten](when)
    reminder [in half an hour](when) please
    [Wednesday 9 am](when) put one reminder
    I want to create reminder for [next Saturday](when)
    don't let me forget to [hand the permission slip to Coach Daniels](text) [at 3](when)
    [tomorrow morning](when) don't let me forget [the cake for the office](text)
    make sure I [leave for terminal 2](text) [at 5:20](when)
    make sure I remember to [pay the fine to the city](text) [on Thursday](when)
    help me remember [at 6](when) to [bring the projector to the church hall](text)
    tell me [at 8:40](when) to [dial in to the budget call](text)
    [at quarter to four](when) tell me to [go and get Isla from ballet](text)
    ping me [at 2](when) to [reply to Sven about the 3 samples](text)
    nudge me [around five](when) about [the invoice for Baker and Sons](text)
    notify me [on Friday at noon](when) to [order lunch for 15 people](text)
    alert me to [bid on the bike on eBay](text) [at 8:55 pm](when)
    give me a heads up [at 11](when) to [preheat the oven to 220](text)
    prompt me [at nine tomorrow](when) to [ask HR about my P60](text)
    send me a reminder [at 1](when) to [go to room 310 for the training](text)
    schedule a reminder about [the inspection for the Honda](text) for [Tuesday at 8](when)
    I need to be reminded [at 7:10](when) to [take the lunches out of the fridge](text)
    I'd like reminding to [post the card to Auntie Mo in Cork](text) [on Monday](when)
    can I get a reminder [tomorrow at 2](when) for [Hassan's prescription at Walgreens](text)
    could you remind me to [speak to the neighbours about the fence](text) [this Saturday](when)
    Would you set a reminder, for [half past six](when), to [ring Malcolm about Sunday](text)?
    set a reminder saying [bring 2 forms of ID to the DMV](text) for [Wednesday at 7:30](when)
    reminder with text [gate code for Airbnb is 5521](text) [Friday 4 pm](when)
    make a reminder called [dues for scouts](text) [on the 20th](when)
    create reminder titled [Q3 report to Melissa](text) time [Monday 9 am](when)
    set a [pay the nanny](text) reminder for [Friday at five](when)
    put a [6:15](when) reminder for [trash](text)
    a reminder please [at ten](when) for [defrosting the prawns](text)
    keep a reminder for [evening 7](when) to [call Chachu about the tickets to Delhi](text)
    kindly remind me [today itself by 4](when) to [courier the documents to Mr. Rao](text)
    do one reminder [tomorrow morning 8](when) for [gas cylinder booking](text)
    remind me for [go to the doctor with my mother](text) [at Monday](when)
    remind me [in Friday](when) that [I must to pay for the kindergarten](text)
    you can remind me [at 18](when) [buy the pampers size 4](text)
    I want you remind me [tomorrow](when) to [send message to Olga about apartment](text)
    please remind me of to [bring the papers for the notary](text) [at 9 and half](when)
    is possible remind me [at 3 of afternoon](when) about [the appointment of Lucia](text)
    put me a reminder [the Saturday](when) for [wash the car of my father](text)
    recall me [at 5](when) to [phone to the school](text)
    give me remind [at 12](when) [eat medicine](text)
    [tomorrow 7 o'clock](when) [bring umbrella for Mei](text) please remind
    me remind [tonight](when) to [charge the scooter](text)
    reminding me [at four](when) to [take the soup to Mrs. Novak](text)
    need reminder [Tuesday](when) [dentist for Amir](text) [9:20](when)
    set remind [8 pm](when) [call to Papa](text)
    remind about [meeting with the lawyer for the will](text) [on Wednesday at 11](when)
    remind me about to [pick up 4 bags of mulch](text) [Saturday at 9](when)
    remind me to to [send the photos to Bernadette](text) [at eight](when)
    remind me uh [at 5:30](when) to uh [stop at Aldi for coffee](text)
    remind me remind me to [lock the shed](text) [at dusk](when)
    remind me two [call Ferguson about the gutters](text) [at one](when)
    rewind me to [take the pie to the Hendersons](text) [at 4](when)
    set a remainder for [9 am](when) to [fax the form to Blue Cross](text)
    reminder four [tomorrow](when) to [get quarters for the laundromat](text)
    remind me [at 7:45](when) to [ask Mrs. Lindqvist whether Erik needs to bring money for the trip to the aquarium](text)
    [on Thursday at 4](when) remind me to [call the insurance company about claim number 88214 for the water damage in the basement](text)
    remind me to [take the 3 bags of clothes in the hall to the shelter on Fifth Avenue for the winter drive](text) [Saturday at ten](when)
    set a reminder for [Monday at 8:30](when) to [write to Professor Nakamura to ask for two more days for the essay about Kant](text)
    remind me [tomorrow](when) to [tell the builder to leave 60 centimetres for the dishwasher next to the sink](text) [at 7:30](when)
    remind me to [go to Home Depot to get 8 feet of pipe for the downstairs toilet](text) [after work](when)
    [at lunchtime](when) remind me to [phone St. Mary's to find out about visiting hours for ward 9](text)
    remind me [Sunday at 6](when) to [print the boarding passes for me and Diego for the flight to Madrid](text)
    make a reminder to [talk to Shauna about who is going to drive to Leicester for the tournament](text) [tonight at nine](when)
    [next Friday](when) remind me that [the 500 deposit has to go to Riverside Hall for Nina's party](text) [at 10](when)
    remind me [at 2:15](when) to [forward the email from Jules about the 15 percent discount to accounts](text)
    reminder for [tomorrow 6:50](when) to [leave the back gate open for the guys coming to cut the oak](text)
    please remind me to [give Mr. Abernathy in 6C his casserole dish and thank him for the stew](text) [this evening](when)
    remind me [on the 4th](when) to [switch the direct debit for the gym from Barclays to Monzo](text)
    [in 3 hours](when) remind me to [check if Wen got to Chicago](text)
    remind me to [drive Abuela to Kaiser for her hearing test](text) [at 9:10](when) [on the 16th](when)
    remind me [before bed](when) to [soak 2 cups of chickpeas for the hummus](text)
    remind me [first thing tomorrow](when) to [call 555 0142 about the piano](text)
    [after dinner](when) remind me to [read chapter 7 to Finn](text)
    remind me to [ask for Friday off](text) [on Monday morning](when)
    remind me [later today](when) to [look for the receipt for the blender](text)
    remind me [at breakfast](when) about [the tooth fairy money for Ada](text)
    set a reminder [midweek](when) to [think about a present for Kwame](text)
    remind me [at midnight](when) to [check in for flight UA 917](text)
    [Tonight](when), [at ten](when), remind me to [put the oats to soak](text).
    remind me, [Wednesday](when), [bins to the curb](text), [7 pm](when)
    [8:20](when) reminder [bus pass for Leo](text)
    [Monday](when) [call the bank](text) remind me
    [milk for the cat](text) remind me [at six](when)
    reminder [vitamin D](text) [9 am daily](when)
    remind me [laundry](text) [in 50](when)
    [rent](text) reminder [first of the month](when)
    remind me [keys](text) [at 8](when)
    that [I have to sign for the sofa](text) remind me [tomorrow at one](when)
    for [calling Mehmet about the van](text) put reminder [at 11:30](when)
    to [go to the pool](text) remind me [at 5 on Thursday](when)
    I have to [bring 24 cupcakes to Lincoln Middle](text) remind me [Friday at 7](when)
    I need to [pay Gus for the firewood](text) [on Saturday](when), set a reminder
    [send the RSVP to Imogen](text), make that a reminder for [tonight](when)
    [book the MOT for the Fiesta](text) put it as reminder [next Tuesday 10 am](when)
    add [order more strips for the glucose meter](text) to my reminders for [Thursday](when)
    put in my reminders [at 3 pm](when) [talk to Andre about the 401k](text)
    in reminders add [collect Suki from the groomer](text) [at 4:40](when)
    save a reminder that [Rosa is coming for the crib](text) for [Sunday 11 am](when)
    write reminder for [tomorrow](when) [take out 100 for the market](text)
    set up a reminder so I [call Yolanda about the 2 missing chairs](text) [at 9:45](when)
    I'd like a reminder to go off [at 6:05](when) telling me to [log on for Spanish](text)
    have a reminder ring [at 1](when) to [turn the brisket](text)
    [at 7](when) say to me [take the tablets for blood pressure](text) as a reminder
    remind me when it's [5 o'clock](when) to [head to Paddington](text)
    when it is [half past eight](when) remind me about [the quiz at the Red Lion](text)
    remind me [by 3](when) to [get the estimate to Mr. Dunn](text)
    remind me [at about 4](when) to [ask Tess about the tent](text)
    remind me [ten to nine](when) to [go to gate B for the pickup](text)
    remind me [at two](when) to [pay two fifty to Stu](text)
    remind me [at four](when) to [buy four for the price of three at Boots](text)
    remind me to [get to the station for ten to six](text) [at five](when)
    remind me [not to eat anything for the blood test](text) [tomorrow at 7](when)
    remind me [tonight](when) [not to lock the door for Sam](text)
    remind me to [stop the newspaper for 2 weeks](text) [on the 19th](when)
    remind me [Thursday](when) to [cancel the order from Wayfair](text)
    remind me to [delete the old videos from Ravi's tablet](text) [at the weekend](when)
    remind me to [wake Jonah for his shift](text) [at 2:30 pm](when)
    remind me [at 9 pm](when) to [change the clocks](text) [on Saturday](when)
    remind me to [list the stroller on Marketplace for 45](text) [Sunday afternoon](when)
    remind me [at 5:55](when) to [turn on Channel 4 for the news](text)
    remind me to [make a note of the mileage for the trip to York](text) [at 8](when)
    hey remind me [tomorrow noon](when) [ask Bianca for the wifi password](text)
    okay set reminder [3:05](when) to [meet Tariq at the north entrance](text)
    reminder please for [six fifteen](when) [take Duke for a walk to the lake](text)
    go ahead and remind me [Tuesday at 10](when) about [the bid for 88 Harbor Road](text)
    just remind me to [RSVP to the Goldbergs for 3](text) [at 8 tonight](when)
    set me a reminder, [take the router back to Comcast](text), [Saturday](when), [eleven](when)
    [this Friday](when) [at 12:30](when) I need reminding about [lunch for Deb's retirement](text)
    [in the afternoon](when) remind me to [scan pages 4 to 9 for Henrik](text) [at 3](when)
    remind me [at quarter past seven](when) [tomorrow](when) about [show and tell for Arlo](text)
    remind me [next week](when) to [see Janelle about the raise](text) [on Wednesday](when)
    [on the 6th](when) remind me [in the evening](when) to [pack for Toronto](text)
    remind me [at 10](when) to [call Medicaid for Aunt Lou](text) [every Monday](when)
    [weekdays](when) remind me to [clock out](text) [at 4:58](when)
    remind me to [buy flowers](text) [Friday at 5](when) [for Camille](text)
    remind me to [bring the cooler](text) [tomorrow](when) [to Jorge's for the barbecue](text)
    remind me to [ask the pharmacist](text) [at 6](when) [about taking it with grapefruit](text)
    remind [Nico](who) to [return](text) [on Monday](when) [the 3 books to the library](text)
    set a reminder to [email the coach](text) for [8 pm](when) [about the away game](text)
    remind me of [the appointment at the consulate](text) [on 9 September at 8 am](when)
    remind me regarding [the PTA payment for term 2](text) [tomorrow evening](when)
    reminder on [the warranty for the Bosch](text) [in eleven months](when)
    remind me [Saturday 8 am](when) [it's my turn to bring oranges for the under 9s](text)
    remind me [at 6](when) [I parked on level 3 row F](text)
    remind me [tomorrow](when) [we need to give notice to the daycare](text)
    remind me [at 1](when) to [see if the part for the Whirlpool came in](text)
    remind me [at 8:30](when) that I should [confirm with Lars for dinner](text)
    remind me to [take 1 and a half tablets](text) [in 6 hours](when)
    remind me [in 90 seconds](when) to [stir the risotto](text)
    set reminder [at 17:45](when) [tram 12 to Oerlikon](text)
    one reminder for [Sunday 4 pm](when) for [ironing shirts for the week](text)
    for [tomorrow](when) for [9](when) set a reminder for [paying the fee for Zara's exam](text)
    remind me about [talking to Bill about Bill Junior's car](text) [at seven](when)
    remind me [on Halloween at 4](when) to [put the candy on the porch](text)
    remind me [New Year's Day](when) to [start the 30 day plan](text)
    remind me [this coming Thursday](when) to [wire 1,200 to the contractor](text)
    remind me [on the 1st and the 15th](when) to [send my timesheet to Odette](text)
    remind me [every 4 hours](when) to [check Remy's temperature](text)
    [every second Friday](when) remind me to [put 50 in the jar for Greece](text)
    remind the twins [ten minutes before](when) [karate](text) [on Wednesday at 4](when)
    [a day before](when) my [colonoscopy](text) [on the 23rd](when) set a reminder
    put reminder [2 hours before](when) [Anjali's engagement](text) [Sunday at 6 pm](when)
    remind me to {call Jim no} [call Tim about the trailer](text) [at 4](when)
    remind me {at five sorry} [at six](when) to [take the ham to Aunt Vi](text)
    {Tuesday no wait} [Wednesday at 9](when) remind me to [phone the tax office](text)
    remind {Ella I mean} Emma to [bring her flute to school](text) [tomorrow at 7](when)
    set {an alarm no} a reminder for [2 pm](when) to [pay for parking bay 31](text)
    remind me to [send the deposit to Keiko](text) {on the 12th no} [on the 13th](when)
    remind me {every day, no,} [every weekday at 8](when) to [take my badge](text)
    remind me {an hour no} [two hours before](when) my [train to Glasgow](text) [at 3](when)
    reminder [at noon](when) to {buy, no,} [borrow a ladder from Walt](text)
    {they close at 6} remind me [at 5](when) to [get the prescription for Dev](text)
    remind me to [call Noreen about the hall](text) [at 11](when) {she's out until 10:30}
    {I always forget} remind me [every Thursday](when) to [sign the reading log](text)
    remind me [at 7](when) to [put the parcel by the door](text) {courier comes at 8}
    remind me {hang on what day} [on Friday](when) to [pay the milkman](text)
    {it expires on the 30th so} remind me [on the 25th](when) to [use the voucher for Zizzi](text)
    remind Oscar [at 4](when) to [unload the dishwasher](text) {I'll be at work}
    {before I forget} set a reminder for [Monday](when) to [thank Mr. Boateng for the reference](text)
    remind me [in 15 minutes](when) to [check the bath](text) {it's running}
    {this is important} [tomorrow at 8](when) remind me to [take the passports to Gita](text)
    set a reminder {one second} for [3:30](when) to [ring extension 214](text)
    remind me [tonight](when) to [wrap the present for Hugo](text) {party's at 2 tomorrow}
    @reminder another one [at 6](when) to [call Felix about the keys](text)
    @reminder and [on Friday](when) to [take the suit back to Moss Bros](text)
    @reminder also one for [tomorrow at 9](when), [pay the water bill](text)
    @reminder one more to [get propane for the grill](text) [Saturday](when)
    @reminder and again [at 8 pm](when)
    @calendar remind me [an hour before](when) that
    @calendar set a reminder for it [the day before](when)
    @list remind me about that [at 5](when)
    @reminder add another for Maddie to [feed the gecko](text) [at seven](when)
    @note remind me of it [on Monday at ten](when)
  reminder.list: |
    show reminders
    what are my reminders [for today](old)
    read me [tomorrow's](old) reminders
    [this week](old) which reminders I have
    what is my [next](old) reminder
    do I have a reminder to [call Dr. Okafor](ref)
    when is the reminder about [the deposit for camp](ref)
    tell me all reminder please
    any reminders [on the 15th](old)
    the [passport](ref) reminder is for what time
    list reminders [for Saturday morning](old)
    check if there is reminder for [paying Marisol](ref)
    how many reminders are set
    what I asked you to remind me [at 6](old)
    reminders [tonight](old)
    what reminders {today no} [on Friday](old)
    @reminder and [for Sunday](old)
  reminder.cancel: |
    cancel the reminder to [take the car to the garage](ref)
    delete my [4 pm](old) reminder
    remove reminder about [the invoice for Baker](ref)
    [dentist](ref) reminder delete
    stop reminding me to [drink water](ref)
    the reminder for [tomorrow at 9](old) cancel it
    erase [Thursday's](old) reminder about [bins](ref)
    don't remind me any more about [the gym](ref)
    get rid of the [last](old) reminder
    please to delete reminder of [call Olga](ref)
    cancel Liam's reminder to [practice trumpet](ref)
    take off the reminder to [send 80 pounds to Aunt Bea](ref) [on Friday](old)
    cancel reminder
    no more need the reminder for [library books](ref)
    {I paid already} delete the [electricity bill](ref) reminder
    remove the {3 no the} [3:30](old) reminder
    @reminder cancel that one please
  reminder.cancel keep=yes: |
    turn off the [daily](old) [vitamin](ref) reminder
  reminder.cancel once=yes: |
    skip [today's](old) reminder to [water the orchids](ref)
    skip the [next](old) [pill](ref) reminder
    just [this week](old) don't remind me about [recycling](ref)
    [tomorrow](old) only, cancel the [school run](ref) reminder
    the [8 pm](old) reminder skip one time
    leave out the [timesheet](ref) reminder [this Friday](old) but keep the rest
    @reminder skip it only [tonight](old)
  reminder.cancel_all: |
    delete all reminders
    clear every reminder I have
    all reminders remove please
    cancel all of my reminders thanks
    wipe the reminders, all of them
    I want no reminders at all erase everything
  reminder.change: |
    change the [pharmacy](ref) reminder to [5 pm](when)
    move my [3 o'clock](old) reminder to [4:30](when)
    reschedule the reminder to [call Vikram](ref) for [Monday at ten](when)
    reminder about [the boiler](ref) put it [on Thursday](when) instead
    to [tomorrow morning](when) move the [bank](ref) reminder
    change reminder from [Tuesday](old) to [Wednesday](when)
    make the [stretching](ref) reminder [every day at 7](when)
    update time of [rent](ref) reminder [on the 2nd](when)
    switch [tonight's](old) reminder to [Saturday noon](when)
    remind me to [collect the suit](ref) [at 6](when) instead of [5](old)
    edit my reminder to [talk to Helen about shifts](ref) so it rings [at 2:15](when)
    [9 am](old) reminder change [11 am](when)
    postpone the [car wash](ref) reminder until [next weekend](when)
    the reminder for [Nan's birthday](ref) should be [on June 4th](when)
    set the existing [insulin](ref) reminder to [8:30 every night](when)
    move the [vet](ref) reminder to {Friday sorry} [Saturday](when)
    @reminder make it [quarter to eight](when)
    @reminder change that to [the 21st](when)
  reminder.shift: |
    push the [laundry](ref) reminder back [30 minutes](length)
    delay my [2 pm](old) reminder by [an hour](length)
    postpone reminder to [call Anita](ref) for [two days](length)
    [one week](length) later the [filter](ref) reminder please
    make [tomorrow's](old) reminder [15 minutes](length) later
    move the reminder about [the quote for the roof](ref) later by [3 hours](length)
    put off my [next](old) reminder [ten minutes](length)
    reminder for [oven](ref) more late [5 minutes](length)
    @reminder push it by [half an hour](length)
  reminder.shift earlier=yes: |
    make the [pickup](ref) reminder [20 minutes](length) earlier
    bring my [6 pm](old) reminder forward by [an hour](length)
    [one day](length) earlier for the reminder to [buy flowers for Camille](ref)
    move up the [airport](ref) reminder [45 minutes](length)
    reminder of [medicine](ref) I want [half hour](length) more early
    ring [Monday's](old) reminder [ten minutes](length) sooner
    pull the reminder about [packing](ref) earlier by [two hours](length)
    {traffic is bad} make the [dentist](ref) reminder [15 minutes](length) earlier
  reminder.rename: |
    rename the [bank](ref) reminder to [call Chase about the fee](text)
    change the text of my [5 pm](old) reminder to [pick up Isla from gate 2](text)
    make the [milk](ref) reminder say [buy oat milk for Jonas](text)
    edit reminder [call Tom](ref) to [call Tom and Rita about Easter](text)
    reword [tomorrow's](old) reminder as [take 3 forms to the clinic](text)
    the reminder about [gift](ref) change the words to [order the scarf for Mum](text)
    new name for the [noon](old) reminder [walk to the library](text)
    instead of [pay Gus](ref) the reminder should read [pay Gus 90 for the logs](text)
    update the wording on the [tablets](ref) reminder to [take one white and one pink](text)
    @reminder change it to say [email Farid the plans](text)
older:
  reminder.set: |
    remind me [at eight tonight](when) to [take my pressure pill](text)
    {My memory's not what it was, I'd forget my head if it weren't tied on, so} remind me [Thursday](when) to [pay the light bill](text).
    mind me to [put the bins out](text) [the night at nine](when)
    I should be grateful for a reminder [on the first of every month](when) to [wind the grandfather clock](text)
    don't you let me forget to [shut up the chickens](text) [at dusk](when)
    Jog my memory [tomorrow about ten](when) to [ring the chiropodist](text).
    I've got to [carry Wanda](text) [at two](when) [to the eye doctor](text) so remind me
    [along about four o'clock](when) tell me to [take the roast out of the deep freeze](text)
    {Her birthday's on the 19th and the post is dreadful,} so remind me [on the fifteenth](when) to [send Elspeth's card](text).
    remind me to [call the preacher](text) {Monday no he's off Monday} [Tuesday morning](when)
    Would you prompt me [every evening at seven](when) to [put in my eye drops](text)?
    gie me a shout [in half an hour](when) to [switch the immersion off](text)
    I need reminding to [get my hearing aid batteries](text)
    {it's supposed to get down to 28 [tonight](when) so} remind me [at six](when) to [cover the tomatoes](text)
    See that I remember to [telephone the solicitor](text) [on Friday at eleven](when).
    say something to me [at noon](when) about [the soup on the back burner](text)
    [every other Wednesday](when) remind me that [the mobile library comes](text)
    Remind me to [tape the 7 o'clock gospel program](text).
    {I need to [check the cattle trough](text), it's been leaking since spring,} remind me of that [in the morning](when)
    dinnae let me forget to [collect my pension](text) [on Monday](when)
    I'd like you to remind me of something [at half past three](when)
    remind me [at a quarter till five](when) to [turn off the oven timer](text) {it buzzes till kingdom come}
    It would be a kindness if you'd remind me to [water Mrs Pemberton's geraniums](text) [on Saturdays](when).
    {hush Duke it's just the mailman} remind me to [check my sugar](text) [in two hours](when)
    [Sunday week](when) remind me to [take a covered dish to the fellowship hall](text)
    Mind and tell me [at six](when) to [phone our Isobel](text).
    remind me [at bedtime](when) to {take my teeth out no I mean} [put the electric blanket on](text)
    rewind me [tomorrow at nine](when) to [order the heating oil](text)
    {Last year I clean forgot and got a ticket, so} [on the 3rd of March](when) remind me to [renew the tag on the truck](text).
    one must [return the library books](text) [by Wednesday](when) do remind me
    put me in mind to [sharpen the mower blade](text) [this weekend](when)
    I want telling [at ten every night](when) to [lock the back door](text).
    remind me [an hour from now](when) that [there's a load in the washer](text) {else it'll sour}
    could you make me one of those reminders dear
    {The girl at the surgery said they open at 8, so} remind me [at five to eight](when) to [ring for an appointment](text).
    [flea drops for Biscuit](text) remind me [the last day of the month](when)
    remind me [Friday](when) to [set the alarm for the fishing trip](text)
    @reminder and [at four](when) to [bring the sheets in off the line](text)
    @reminder Another, if I may, to [polish my medals](text) [on the tenth](when).
    @reminder tell me again [at nine](when) too {in case I'm out in the garden}
    @reminder and one to [buy stamps](text) while you're about it
    @calendar mind me about that [the day before](when)
    @calendar I'd best be reminded of it [two hours ahead](when) {it takes me that long to get anywhere}
    remember me to [call to my mother](text) [at the five](when)
    Make me remember [tomorrow](when) that [I have to pay the rent](text).
    {the school closes at 3 so} remember me [at 2:30](when) of [pick up the kids](text)
    [in the night](when) advise me to [take out the chicken from the freezer](text)
    put me a reminder for [buy the gift of Lupita](text) [the Saturday](when)
    Don't let that I forget [the pills of my father](text) [all the days at 9](when).
    remember me {the Tuesday no sorry} [the Thursday](when) to [send money to my sister](text)
    kindly remind me to [soak the chana](text) [today night](when)
    [Tomorrow morning at 7](when) just remind me once to [switch on the geyser](text).
    {maid is not coming so} remind me to [wash the vessels](text) [by evening](when)
    I have to [give the clothes for ironing](text) [day after](when) remind me okay
    Do one thing, [after 20 minutes](when) tell me to [off the motor](text).
    [every month on 5th](when) put reminder for [paying the EMI](text)
    remind me [at 10](when) to [book the 6 pm Shatabdi](text) {otherwise all seats will go}
    remind me please [in Friday](when) about [visit at dentist](text)
    [After one hour from now](when) remind me to [take out laundry](text).
    {I have head like sieve} remind me [at 18](when) to [phone to babcia](text)
    I must [bring documents](text) [on Wednesday](when) [to office](text) make reminder
    Set reminder on [twelfth of May](when), [name day of Zosia](text).
    [in every Sunday](when) remind about [watering of flowers](text)
    [tomorrow afternoon two o'clock](when) remind me [go bank](text)
    You help me remember [give landlord the check](text), [next week Monday](when).
    [eat medicine](text) [every day night nine o'clock](when) you remind me
    {My son he always forget, so} [7:40](when) remind me [put violin in car](text).
    [half hour later](when) tell me [close the stove](text)
    remind me {buy no not buy} [return the shoes](text) [Saturday](when)
    remind me [after the maghrib](when) to [call my uncle in Amman](text)
    Please, my dear, [tomorrow at 11](when) remind me for [renew the residence card](text).
    {wallah I forget every time} remind me [each Thursday](when) I [put the garbage outside](text)
    I want you remind me [the bread in the oven](text) [after ten minutes](when)
    make reminder [pay the parking ticket](text)
    I need reminder for [tonight](when) please
    {The neighbor she lend me her pot.} Remind me [give back the pot](text) [in the weekend](when).
    remind me to [bring my rock for show and tell](text) [tomorrow](when)
    can you tell me to [feed Nibbles](text) [at five o'clock](when) {or he'll be sad}
    {my tooth came out look} remind me to [put it under my pillow](text) [at bedtime](when)
    Don't let me forget [my library book](text) [on Tuesday](when), okay?
    um remind me [in ten minutes](when) that um {wait I forgot oh yeah} [it's my turn on the swing](text)
    remember me to [wear my pyjamas to school](text) [on Friday](when)
    {Miss Patel said we have to} so remind me to [do my spellings](text) [after dinner](when)
    [every single day](when) remind me to [hug Grandpa](text)
    I need a reminder to [ask Daddy for a puppy](text)
    @reminder and also for [call to the plumber](text) [at the 4](when)
    @reminder same thing [evening 6](when) also remind
    @reminder One more, [charge the scooter](text), [tonight](when).
    @reminder and another one to [find my other mitten](text)
    @calendar remember me this [one hour before](when)
    {Now I told Opal I'd do it and she's not one to let a thing go, so} remind me [Wednesday after dinner](when) to [hem her choir robe](text)
    {the clocks go back this weekend and last year I was an hour early for the kirk} mind me [on Saturday night](when) to [change the clocks](text)
    I am apt to overlook [the parrot's water](text); remind me [each morning at nine](when).
    holler at me [at three](when) to [go meet the school bus](text)
    {that nice young man said every 90 days} so remind me [in three months](when) to [change the well filter](text)
    [Twenty to six](when), remind me, [get the pie out for Alec](text).
    be sure and tell me [tomorrow](when) to {add no} [take the sugar off the shopping list](text)
    {my knee's telling me it's going to rain} remind me [in a little bit](when) to [roll up the truck windows](text)
    Do remind me to [thank Lady Anne for the quinces](text), {it has been 3 weeks and I'm quite ashamed.}
    {the bus of the children passes at 7:20} so [at 7](when) remember me [prepare the lunches](text)
    Remember me that [Tuesday is the last day for the inscription](text).
    {Papa will not take by himself} so [twice daily at 8 and 8](when) remind for [his BP tablet](text)
    myself I will forget you remind me [on Monday](when) to [submit the form](text)
    {Boss said report must be until 12,} so remind [at 10](when) to [send it to Piotr](text).
    [Grandma birthday](text), [June three](when), must remind me.
    {weather say will rain} [four o'clock](when) remind me [take in the quilt](text)
    remind me {on two no} [on three o'clock](when) [bring Layla from the nursery](text)
    God bless you remind me [Friday morning](when) to [iron the white shirt](text)
    {we're growing beans in a cup at school and mine's the littlest} remind me to [water my bean](text) [tomorrow](when)
    tell me [at six](when) to [put carrots out for the reindeer](text)
    can you remind [Mummy](who) to [sign my trip letter](text) [tonight](when)
    {shh Benny I'm talking} remind me to [wear odd socks](text) [on Monday](when)
  reminder.list: |
    what was it I was supposed to be reminded of [today](old)
    {I know there was something, it's been nagging at me since breakfast.} Read me my reminders.
    have I any reminders [for the morn](old)
    Did I ask you to remind me about [the chimney sweep](ref)?
    when are you fixing to remind me about [my heart pill](ref)
    Be so good as to go through [this week's](old) reminders.
    what's my [next](old) reminder hon
    {before I head to town} is there anything you're meant to mind me of
    @reminder and [Friday](old), is there aught for then?
    @reminder when did I say for that one
    @reminder any more besides that
    what things you have to remember me [tomorrow](old)
    what all reminders I have kept
    Is some reminder [on Saturday](old)?
    [pay rent](ref) that reminder is what time
    {I am confused little bit,} I made reminder for [the visa](ref) or I didn't make?
    [Today](old) have what reminder?
    what did I tell you to remind me {I forgotted}
    do I got a reminder about [my swimming bag](ref)
    @reminder and for [the Monday](old) which ones
    @reminder [next week](old) how about
  reminder.cancel: |
    {I done called her so} you can forget that reminder about [Aunt Ruby](ref)
    The reminder to [collect the dry cleaning](ref) is no longer required.
    stop minding me about [the coal](ref) {it came yesterday}
    quit reminding me to [take the antibiotic](ref) {I finished the bottle}
    strike out the [three o'clock](old) reminder please
    Take off the reminder about {the vet, no, I tell a lie,} [the farrier](ref).
    {Poor old Tam passed on Sunday, so} I'll not need the reminder to [take Tam his paper](ref).
    @reminder oh I've seen to that already take it off
    @reminder You may discard the [last](old) one.
    @reminder and the one about [the gutters](ref) can go and all
    erase the reminder of [call to the lawyer](ref)
    {payment is done already} so remove [electricity bill](ref) reminder
    Reminder about [tires](ref) is not actual anymore, delete.
    [tomorrow](old) that reminder no need cancel it
    don't remind me more for [the passport](ref) {I got it alhamdulillah}
    stop telling me to [tidy my room](ref) {I already did it}
    @reminder this one take it out
    @reminder [buy milk](ref) one also delete
    @reminder I don't want that one no more
  reminder.cancel once=yes: |
    {no pickup this week on account of the holiday so} skip the [trash](ref) reminder just the once
    You needn't remind me about [the choir](ref) [this Thursday](old), but keep it for other weeks.
    @reminder leave it off just for [the night](old)
    only [today](old) skip the [vitamin](ref) reminder {I am having fast}
    @reminder this one time not, but next times yes
    no [piano practice](ref) reminder just for [today](old) {my finger hurts}
  reminder.cancel_all: |
    wipe out the whole mess of reminders {and I'll start fresh}
    I wish to be rid of all my reminders.
    away and clear every reminder I've got
    All reminder delete, one also don't keep.
    erase me all the reminders {they are from the old house}
    @reminder throw them all in the trash all of them
  reminder.change: |
    {I'll be at the beauty parlor at two so} move the [pharmacy](ref) reminder to [four](when)
    Might the reminder to [ring Cousin Aubrey](ref) be changed to [Sunday afternoon](when)?
    shift my [ten o'clock](old) reminder to [the back of eleven](when)
    that reminder about [the propane](ref) make it [Monday](when) instead
    I'd sooner have the [pill](ref) reminder [at half past eight](when), {my programme's on at nine.}
    @reminder naw make that [day after tomorrow](when)
    @reminder Upon reflection, [seven](when) would suit me better than that.
    @reminder change it to {Wednesday no that's prayer meeting} [Thursday](when)
    @reminder och do it [at teatime](when) instead
    pass the reminder of [the rent](ref) for [the Friday](when)
    shift [gas booking](ref) reminder to [tomorrow 11 am](when)
    Reminder about [parcel](ref) move please on [17:30](when).
    [three o'clock](old) reminder change to [five o'clock](when) {I still at work}
    can you do the [hamster](ref) reminder [after school](when) instead
    @reminder no better [in the night at ten](when)
    @reminder make it [seven](when) na
    @reminder Not today, change to [next week Tuesday](when).
    @reminder no no do it [on Saturday](when) {that's when I'm at Daddy's}
  reminder.shift: |
    put off that [mowing](ref) reminder [a couple of days](length) {it's too wet to get in the field}
    Defer my [noon](old) reminder by [one hour](length), please.
    @reminder push it on [half an hour](length) {I've company}
    postpone [bank](ref) reminder by [two days](length) {server is down it seems}
    @reminder move it [twenty minutes](length) more later
    Reminder for [call Ahmad](ref), make it late [15 minutes](length).
  reminder.shift earlier=yes: |
    I want that [supper pill](ref) reminder [thirty minutes](length) sooner {it has to go on an empty stomach}
    @reminder bring it forward [a day](length) would you dear
    advance me [one hour](length) the reminder of [the bus](ref) more early
    @reminder prepone it by [ten minutes](length)
    [Six o'clock](old) reminder, early [half hour](length) please.
  reminder.rename: |
    that reminder to [call Betty](ref) ought to say [call Betty Jean about the quilt](text)
    Please amend the [nine o'clock](old) reminder to read [take the white tablet only](text).
    @reminder no no {not feed the cat} it's [feed the calf](text)
    @reminder you've misheard me hen it should say [buy haddock](text)
    change the words of the [doctor](ref) reminder put [bring the blood results](text)
    @reminder write instead [pay water and gas](text)
    @reminder you said it wrong it's [bring my cape](text)
parents:
  reminder.set: |
    remind me to [sign Harper's permission slip](text) [tonight](when)
    [at 2:30](when) remind me to [leave for pickup](text)
    don't let me forget to [move the elf](text) [at ten thirty](when)
    {we're snack family this week so} remind me [Friday night](when) to [cut up oranges](text)
    remind me to [grab Theo](text) [at 4:45](when) [from karate](text)
    yo remind me to [charge my Chromebook](text) [at nine](when)
    {Mom's gonna kill me if I forget again} remind me [in ten minutes](when) to [take the chicken out of the freezer](text)
    remind me {Lily stop licking that} to [call the pediatrician](text) [tomorrow at 8](when)
    [every Tuesday morning](when) remind us about [library books](text)
    set a reminder for {Wednesday no} [Thursday at seven](when) to [send in the box tops](text)
    I need a reminder to [put money on the lunch account](text)
    bug me [at eight](when) about [the FAFSA](text)
    [switch the laundry](text) remind me [in 45 minutes](when)
    remind me [Monday at 6:45 am](when) that [it's pajama day](text)
    {she had Tylenol at noon so} remind me [at three](when) to [give her Motrin](text)
    can you ping me [after dinner](when) to [Venmo Coach Rick forty dollars](text)
    remind me [on Sunday](when) to [turn off the 6 am alarm](text)
    nag me [every night at 9:30](when) to [put my retainer in](text)
    remind me to [e-transfer the babysitter](text) [tomorrow morning](when)
    {the bake sale's on the twelfth so} [on the eleventh](when) remind me to [make Rice Krispie squares](text)
    remind me [at lunchtime](when) to [cancel the 4:30 haircut](text)
    make sure I remember to [pack Wyatt's EpiPen](text) [Saturday at 8](when)
    reminder [5 pm](when) [preheat the oven](text)
    remind me to {text no} [email Mrs. Okafor about the reading group](text) [at quarter after nine](when)
    {oh shoot the tooth} remind me [in two hours](when) to [put a toonie under Zoe's pillow](text)
    remind me [in a half hour](when) {I'm in the middle of something}
    could you remind me [the first of every month](when) to [give the dog his heartworm pill](text)
    [tomorrow](when) I have to [return the cleats](text) remind me [around 11](when)
    lowkey need a reminder to [submit my lab report](text) [at 11:30 tonight](when)
    tell me [at 7:15](when) to [put the ice packs in the lunches](text)
    remind [Connor](who) to [take out the recycling](text) [every Wednesday at six](when)
    {sorry Jen one sec I'm talking to the speaker} remind me to [RSVP for the trampoline party](text) [this afternoon](when)
    remind me about [the hydro bill](text) [on the 20th](when)
    I'm gonna forget so remind me to [wash my jersey](text)
    rewind me to [pick up the amoxicillin](text) [at five](when)
    give me a heads up [at 3:50](when) to [start the car](text)
    set a reminder
    remind me [in three weeks](when) to [cancel the Disney Plus trial](text)
    {daycare closes at six and it's a dollar a minute} remind me to [log off](text) [at 5:20](when)
    [on weekdays at 3:30](when) remind the [kids](who) to [empty their lunch boxes](text)
    remind me to [ask Mr. Patel for a rec letter](text) [tomorrow at 7:40](when) {I keep chickening out}
    hey [before bed](when) remind me to [start the dishwasher](text)
    remind me at {six hmm no we'll be driving} [seven thirty](when) to [check Isla for ticks](text)
    put in a reminder for [November first](when) to [book the winter tires](text)
    {Marcus has a [dentist form](text) due,} remind me about it [Thursday morning](when)
    don't let me forget [the diaper bag](text) [tomorrow](when)
    remind me [at four](when) to [add Gatorade to the Costco list](text)
    [next Monday](when) remind me to [sign up for the 9:15 swim lesson](text)
    can you remind me to {what was it, oh yeah} [order the yearbook](text) [on Friday](when)
    shoot me a reminder [at 8:10](when) to [call the attendance line](text) {he's throwing up again}
    remind me to [feed the class hamster](text) [every day at five](when) {we cannot kill this thing}
    remind me to [bring my calculator](text) [Tuesday morning](when) [to the midterm](text)
    {I've got [a load of towels in the washer](text),} remind me [in an hour](when)
    I need you to remind me [Sunday at 4](when) to [sharpen Noah's skates](text)
    remind me that [Priya's sleepover bag is in the trunk](text) [at six tonight](when)
    [in fifteen](when) remind me to [check if they're actually asleep](text)
    remind me to [do my Duolingo](text) [daily at 8 pm](when) {I've got a 200 day streak}
    set up a reminder [every other Friday at noon](when) to [pack the kids' bags for their dad's](text)
    remind me [tonight](when) {no, feet off the table} [at like nine](when) to [hem the recital costume](text)
    @reminder and another one to [thaw the ground beef](text) [at noon](when)
    @reminder also [at 7](when) to [find the shin guards](text)
    @reminder {oh and} one for [Friday](when) to [bring in cupcakes](text)
    @reminder and again [at nine thirty](when) {in case I ignore it}
    @calendar remind me [an hour before](when)
    @calendar {I'll totally space on that so} give me a reminder [the night before](when)
    @list remind me about that [at 5:15](when) {when I'm leaving work}
    @reminder same time remind me to [lock the bikes up](text)
    @reminder add one more for [picture money](text) [tomorrow at seven](when)
    Remind me [Thursday at 7 a.m.](when) that [Beckett needs a white T-shirt for tie dye](text).
    okay so [tomorrow at like 3](when) can you remind me to [ask my manager for the 14th off](text)
    [Refill the humidifier](text), [seven o'clock](when), remind me.
    I'd love a reminder [Sunday evening](when) to [label all the water bottles](text)
    Don't let me forget to [take Amara](text) [at 5:15](when) [to Kumon](text).
    get on my case [at six](when) about [my scholarship essay](text)
    Remind me to [dig the toques out of the basement](text).
    [two days from now](when) remind me to [check on the strep culture](text)
    Hey, [at 8:05](when), remind [Jasper](who) to [take his lunch out of the fridge](text).
    can I get a reminder to [text Coach that I'm missing practice](text) [in five minutes](when)
    Remind me [on the last day of the month](when) to [submit the daycare receipts](text).
    poke me [around half past one](when) to [wake the baby from her nap](text)
    We need a reminder [every Sunday at five](when) to [go through the backpacks](text).
    remind me to [pause the sprinkler timer](text) [Saturday at ten](when)
    Could you remind me about something [at 4:20](when)?
  reminder.list: |
    what am I supposed to remember [today](old)
    {I know I'm forgetting something} read me my reminders
    do I have a reminder about [the field trip](ref)
    any reminders [for tonight](old)
    what's my [next](old) reminder
    did I ever set a reminder to [pay for hot lunch](ref)
    {guys shush} what reminders are there [tomorrow morning](old)
    what time is the [inhaler](ref) reminder
    yo did Mom leave any reminders
    run through my reminders for {Saturday sorry} [Sunday](old)
    when were you gonna remind me to [call the orthodontist](ref)
    what was the [4 o'clock](old) reminder for {I was on a Zoom}
    hit me with [this week's](old) reminders
    is the [garbage day](ref) reminder still set {we missed the truck twice}
    how many reminders have I got piled up
    @reminder what about [Thursday](old)
    @reminder anything else after that
    @reminder {sorry the dog was barking} when's that one set for
    @reminder and [over the weekend](old)
    Is there anything I told you to bug me about [this afternoon](old)?
    tell me I set a reminder for [the cookie order](ref)
    Okay, reminders, what've I got?
  reminder.cancel: |
    {I already signed it} cancel the [permission slip](ref) reminder
    delete the reminder to [pick up Mateo](ref) {his friend's mom is driving}
    stop reminding me about [the science fair](ref)
    get rid of my [3:15](old) reminder
    {braces are off let's go} delete my [rubber bands](ref) reminder
    you can drop the reminder about {the vet no} [the groomer](ref)
    I don't need [tomorrow's](old) reminder anymore
    the [diaper cream](ref) reminder {it cleared up} take that off
    scratch the reminder to [call Nana](ref) {she just called me}
    remove the [Friday](old) reminder about [popcorn money](ref)
    bro quit reminding me to [practice clarinet](ref) {I dropped band}
    cancel my [last](old) reminder
    {Steve took care of it for once} kill the [oil change](ref) reminder
    toss the remainder about [the book fair](ref)
    @reminder {did it already} delete that
    @reminder cancel the [sunscreen](ref) one as well
    @reminder nah get rid of it
    @reminder and the [six thirty](old) one can go
    @reminder {turns out it's not till spring} you can take that one off
    The [car seat recall](ref) reminder is done, you can delete it.
    no more reminders about [potty breaks](ref) please
    Take out the reminder I made for [Wednesday at two](old).
  reminder.cancel once=yes: |
    {no pickup on the holiday so} skip the [trash](ref) reminder [this week](old)
    skip [tonight's](old) [bath](ref) reminder {they were in the pool all day}
    just for [today](old) drop the [vitamins](ref) reminder
    {he's at a sleepover} skip the reminder to [take his melatonin](ref) just this once
    pass on the [next](old) [allowance](ref) reminder but keep the rest
    skip my [flute](ref) reminder {Monday no} [Tuesday](old) only
    @reminder skip it this time {it's March break}
    @reminder not [tomorrow](old) though just skip that day
  reminder.cancel_all: |
    clear all my reminders {I give up}
    {school's out} delete every reminder I have
    wipe out the reminders the whole lot
    can you just cancel all reminders please
    {half of these are from last year} erase all the reminders
    @reminder yeah get rid of all of those
    @reminder {they're all done} clear them all
  reminder.change: |
    move the [cupcake](ref) reminder to [Thursday night](when)
    {practice runs late today so} change my [5:30](old) reminder to [6:15](when)
    make the reminder to [call the insurance](ref) [tomorrow at ten](when) instead
    switch the [green bin](ref) reminder to [Monday nights](when) {they changed our day}
    can my [study for bio](ref) reminder be at {seven nah} [eight thirty](when)
    reschedule [today's](old) reminder for [Saturday morning](when)
    the [camp forms](ref) reminder {Gus I said wait} put it [at 9 pm](when) instead
    bump the [thank you cards](ref) reminder to [next weekend](when)
    {I'll be in the carpool line at three} move the [pharmacy](ref) reminder to [four](when)
    I need the [ear drops](ref) reminder changed to [every morning at 7](when)
    change my [noon](old) reminder to [quarter to one](when)
    @reminder actually make it [seven](when)
    @reminder {I won't be home yet} do [6:45](when) instead
    @reminder no not today [tomorrow](when)
    @reminder make that {Tuesday wait} [Wednesday at eight](when)
    @reminder can you have it repeat [every Sunday](when)
    @reminder actually make it [six thirty](when) {before the kids are up}
    @reminder move that to [after supper](when)
    @reminder {ugh I have work} switch it to [Friday at 2](when)
    Remind me about [the spirit wear order](ref) [on Monday](when) instead of [today](old).
    the [feed the fish](ref) reminder should really go off [at 7:45](when)
  reminder.shift: |
    push the [dishes](ref) reminder back [half an hour](length) {I'm almost done with this episode}
    delay my [four o'clock](old) reminder by [twenty minutes](length)
    {the game went into overtime} make the [pick up Dylan](ref) reminder [15 minutes](length) later
    put off the [closet cleanout](ref) reminder by [a week](length)
    move the [bottle](ref) reminder {one no} [two hours](length) later
    postpone my [next](old) reminder [an hour](length)
    @reminder {my hands are covered in raw chicken} push it [ten minutes](length)
    @reminder kick that back [a day](length)
    @reminder like [forty five minutes](length) later
    Give me an extra [twenty five minutes](length) before the [start supper](ref) reminder.
  reminder.shift earlier=yes: |
    make the [leave for dance](ref) reminder [ten minutes](length) earlier {parking's a nightmare}
    move my [8 pm](old) reminder up [an hour](length)
    {shipping takes forever so} pull the [order the costume](ref) reminder [three days](length) earlier
    I want the [crockpot](ref) reminder [thirty minutes](length) sooner
    @reminder [fifteen minutes](length) earlier {it takes them that long to find shoes}
    @reminder move it up {a day no} [two days](length)
    @reminder can you do it [half an hour](length) before that instead
    have the [warm up the van](ref) reminder come [five minutes](length) sooner
  reminder.rename: |
    change the [pick up Ella](ref) reminder to say [pick up Ella and Quinn](text)
    {wrong kid} reword the [Jack's inhaler](ref) reminder to [refill Sam's inhaler](text)
    make my [7:30](old) reminder say [bring gym clothes](text)
    edit the [snacks](ref) reminder so it says [nut free snacks for 24 kids](text)
    rename the [project](ref) reminder to [finish the history slides](text)
    @reminder no it should say [call Dr. Nguyen](text)
    @reminder {you heard me wrong} change the wording to [pack the leotard](text)
    @reminder have it say {wash no} [dry the hockey gear](text)
    Instead of [buy a gift](ref), have that reminder say [wrap Anika's gift](text).
speaker:
  reminder.list: |
    what reminders do i have
    any reminders [for today](old)
    did i set a reminder about the [rent](ref)
    tell me my pending reminders
    is there anything you're meant to remind me of
    what's my [next](old) reminder
    show reminders
    have i got reminders [this weekend](old)
    what did i want reminding about
    when is the reminder for [my tablets](ref)
    how many reminders are set
    read me [tomorrow's](old) reminders
    am i forgetting any reminders
    check whether there's a reminder to [phone grandma](ref)
    what was the [five o'clock](old) reminder for
    list all upcoming reminders please
    are you going to remind me about the [library books](ref)
    reminders [for next week](old) what are they
    do i have some reminder or not
    what time will you remind me to [take the chicken out](ref)
    go over the reminders i made
    which reminders are still active
    {i feel like i missed something} any reminders [this morning](old)
    @reminder and [for friday](old)
    @reminder are there any others
flatmates:
  reminder.set: |
    ping me [at seven](when) to [send Sanne the rent](text)
    remind us [every Monday night](when) to [drag the bins down](text)
    {it's gonna stink otherwise} remind me to [hang my washing](text) [in an hour](when)
    don't let me forget to [cancel the free trial](text) [on the 27th](when)
    yo [tomorrow lunchtime](when) remind me to [chase the landlord about the mould](text)
    remember me to [call my nonna](text) [on Sunday](when)
    bug me about [the visa form](text) [tonight at nine](when)
    Reminder, [Friday at five](when), [get a key cut](text).
    [in forty mins](when) tell me to [get off TikTok](text)
    can you nag Mateo to [wash his pan](text) [at eight](when)
    remind me [I owe Kofi a tenner](text)
    [first of every month](when) remind us to [read the meter](text)
    give me a shout {at four, wait no,} [at half three](when) to [leave for my shift](text)
    I need a reminder to [return the ASOS stuff](text) [Saturday morning](when)
    {Mum's eight hours ahead so} remind me to [FaceTime home](text) [at noon](when)
    hit me with a reminder [at ten pm daily](when) to [do my Duolingo](text)
    remind me to [take the chicken out the freezer](text) [tomorrow at eight](when) yeah
    set a reminder real quick
    [defrost the freezer](text), remind me that [next weekend](when)
    poke me [in two hours](when) so I [submit the essay](text)
    @reminder oh and [at six](when) to [pump my bike tyres](text)
    @calendar ping me [two hours before](when) that
    @list remind me to [grab all that](text) [at half five](when)
    holler at me [at eleven](when) to [plug in my bike lights](text)
    remind me [Thursday](when) to [swap shifts with Dani](text) pls
  reminder.list: |
    what was I meant to be doing [today](old), any reminders
    hit me with my reminders
    did I put a reminder for [council tax](ref) or did I dream it
    {my brain is soup} what reminders have I got [tonight](old)
    when's the [recycling](ref) reminder going off
    @reminder k and [the weekend](old)
  reminder.cancel: |
    {paid it} drop the [wifi bill](ref) reminder
    stop bugging me about [the dentist](ref)
    The [text Jonah back](ref) reminder can die, {we're not doing that}.
    ditch [tonight's](old) reminder
    @reminder sorted already, delete
  reminder.cancel once=yes: |
    {Sanne took them down} skip the [bins](ref) reminder this week only
    @reminder just not this time, keep it after
  reminder.cancel_all: |
    I ignore them anyway, wipe all my reminders
  reminder.change: |
    punt the [hoovering](ref) reminder to [Sunday](when)
    do the [rent](ref) reminder [on the 28th](when) instead {that's payday}
    @reminder nah I'm out then, say [ten pm](when)
    @reminder [tomorrow](when) instead {can't be arsed today}
  reminder.shift: |
    kick the [dishes](ref) reminder back [an hour](length)
    @reminder eh, [two days](length) later
  reminder.shift earlier=yes: |
    I want the [check in online](ref) reminder [three hours](length) sooner
  reminder.rename: |
    make the [pay Giulia](ref) reminder say [pay Giulia 22 for the Uber](text)
    @reminder lol no {not bowler} [boiler guy](text)
typed:
  reminder.set: |
    Please remind me [at 2:15](when) to [confirm the 4:30 with the auditors](text).
    can you remind me [tomorrow](when) to [ask whether the 10 am standup can start at 10:15](text)
    I would like to be reminded [on Wednesday at 8](when) to [reserve room 3B from 1 to 2:30](text).
    remind me to [tell Yusuf the seminar moved to 11](text) [tonight at 9](when)
    Set a reminder for [4:40 pm](when) that I have to [catch the 5:12 from Waterloo](text).
    i need you to remind me [at 7 pm](when) to [read pages 112 to 140 for sociology](text)
    Could you make a reminder to [print 35 copies of the agenda and staple them](text) for [8:20 tomorrow](when)?
    [on thursday at 3](when) please remind me to [swap my 6 to 10 shift with Keisha](text)
    Remind me [at 11:30](when) that [the canteen stops serving at 1:45](text).
    put a reminder in my phone for [9 am](when) to [chase purchase order 77412](text)
    I want a reminder [in 50 minutes](when) so that I [email Dr. Whitlock about missing the 9 o'clock lab](text).
    remind me [at 6](when) to [do questions 4 5 and 9 on the problem sheet](text)
    Create a reminder for [Friday at 10](when) which says [Q3 figures to Annika by 12](text).
    please can you remind me to [book a taxi for 5:45 am](text) [this evening at 8](when)
    [At 1 pm](when) I need a reminder to [decline the 3 pm invite and suggest Tuesday](text).
    remind me to [replace slide 14 with the new chart](text) [at 8:50](when)
    Would you remind me [on the 12th](when) to [pay the 450 deposit for the flat on Albion Street](text)?
    set me a reminder [for 10:05](when) to [ask Thandiwe if 2 or 2:30 suits her better](text)
    I need reminding [tomorrow at 9:15](when) that [the fire drill is at 11 and I'm the marshal](text).
    hey can you remind me [at 5](when) to [log 7.5 hours against the Henley project](text)
    Remind me [Sunday at 7 pm](when) to [cut my essay down to 2500 words](text).
    make a reminder for me to remind me [at 12](when) to [top up my print credit by 5 pounds](text)
    Add a reminder [at 16:20](when) to [tell reception that 3 visitors are arriving on Monday](text).
    remind me [in 2 hours](when) to [listen to the 20 minute recording Sunil sent](text)
    Can I get a reminder [at 7:40 am](when) to [take the 8:05 bus rather than the 8:25](text)?
    i have to [return the 2 laptops and the dongle to IT](text) so remind me [at 3:30](when)
    Please set a reminder for [March 3 at 9](when) to [register for ECON 204 and STAT 110](text).
    remind me [tonight](when) to [set my out of office for the 14th to the 21st](text)
    I'd like a reminder [at 10](when) to [ask Beatriz why the Friday report went out on Monday](text).
    [tomorrow 8 am](when) remind me [bring goggles and lab coat](text)
    Remind me to [cancel the table for 8 at 7](text) [at 4 today](when).
    could you please set a reminder to [sign and scan and return the NDA](text) [at 2](when)
    Give me a reminder [at 9:45](when) about [Lorenzo's 30 day review](text).
    remind me [at 8:30 pm](when) to [watch lectures 6 and 7 and write up the notes](text)
    Set up a reminder [on Monday at 11](when) to [renew the 12 month licence for Figma](text).
    i would like it if you reminded me [at 3:10](when) to [collect Mei and her poster from the print shop](text)
    Remind me [at 12:55](when) that [the dial-in PIN is 48213](text).
    new reminder [buy 2 black pens and a protractor](text) [saturday 11 am](when)
    Please remind me [on the 25th](when) to [claim the 86 euros for the hotel in Ghent](text).
    can u remind me [at 4](when) to [ask if office hours are still 2 to 4](text)
    I need a reminder set for [5:25](when) to [shut the windows and turn off the heaters on floor 6](text).
    remind me [in 15 min](when) to [call back the woman who rang at 9:20](text)
    Schedule a reminder to [put the 1:1 with Gareth back to 30 minutes](text) for [tomorrow at 8:45](when).
    [at 9 tonight](when) remind me that [the quiz opens at 10 and closes at midnight](text)
    Remind me to [get Ingrid and Paolo to countersign page 3](text) [before 11](when).
    please put a reminder on for [6:15](when) to [take my charger and my pass and my umbrella](text)
    Can you set a reminder [for 2:50](when) to [open the link for the 3 o'clock interview](text)?
    remind me [wednesday](when) to [find out what time the library shuts on sundays](text)
    I want you to remind me [at 10:20](when) to [order 4 boxes of A3 and some toner](text).
    set reminder [7:15 pm](when) [flashcards for units 8 and 9](text)
    Remind me [next Tuesday at 9](when) to [give Facilities 48 hours' notice about the desk move](text).
    reminder to [split the 63 dollar bill with Hana and Josh](text) [at 9 pm](when) please
    Could I be reminded [at 1:30](when) to [add last week's numbers to the forecast](text)?
    remind me [at 11 am](when) to [ask my supervisor if tomorrow afternoon works](text)
    Make a reminder that goes off [at 4:15](when) and tells me to [lock the petty cash tin](text).
    i want to set a reminder for myself to [hand in form 27B at the registry](text) [on friday at 9:30](when)
    [In 35 minutes](when), remind me to [check whether the 2 am backup finished](text).
    remind me to [phone Mum and wish her luck for Thursday](text) [at 6:45](when)
    Please create a reminder [at 8](when) named [payroll cut-off is 5 pm](text).
    can you remind me about [the 9:30 with Legal](text) [at 9:10](when)
    Remind me [at 3](when) to [message Odile](text) [about the missing receipts from June](text).
    remind me [tomorrow](when) to [take 2 passport photos to the international office](text) [at 10:40](when)
    I have to [upload the transcript and both references](text), can you remind me [at 7:30 tonight](when)?
    set a reminder for [the 30th at 4](when) to [reconcile accounts 4010 and 4020](text)
    Remind me [at 5:50 pm](when) to [ask the cleaners to come after 7 from now on](text).
    remind me to [buy a 16 to 25 railcard](text) [on saturday at 12](when)
    Kindly set a reminder [at 14:00](when) to [forward the revised quotation to Mr. Venkatesh and copy Accounts](text).
    yeah so remind me [at 10](when) to um [tell Callum I can only stay until 3](text)
    Put in a reminder for [noon](when) to [walk for 20 minutes without my phone](text).
    remind me [monday morning](when) to [change the weekly sync to every other week](text)
    Remind me [at 9 pm](when) to [set an alarm for 5:30](text).
    can you remind me [at 8:55](when) to [bring the stopwatch and timer to the physics practical](text)
    I need to be reminded to [cancel Fiona's 11 o'clock](text) [at 8:15 am](when).
    remind me [at 4:20](when) to [add milk and teabags to the office order](text)
    Set a reminder, please, for [2:35](when), to [move the car from bay 19](text).
    [in 3 days](when) remind me to [follow up with the recruiter from Deloitte](text)
    Remind me [on 6 May](when) that [Rukhsana is away for 2 weeks and Tom is covering](text).
    pls remind me [at 1](when) to [eat something before the 3 hour lab](text)
    Can you put a reminder for [tonight at 10](when) to [pack a calculator, 2 pencils and my ID](text)?
    remind me [at 7](when) to [text Dara and Niko and ask who has the key](text)
    I'd appreciate a reminder [at 11:45](when) to [let the caterers know we are now 22 people](text).
    remind me to [fix figure 2 and rerun the regression](text) [in 90 minutes](when)
    Set a reminder to remind me that I need to [renew my visa before October 31](text) [on September 1](when).
    i need a reminder for [3:55](when) to [join the queue for the 4 pm enrolment](text)
    Remind me [at 6:30](when) to [transfer 120 to Amaru for gas and electric](text).
    please remind me [at 9](when) that i have to [defend the budget in front of Marguerite and the CFO](text)
    [Tomorrow at 7:10](when), can you remind me to [wear a tie and bring the signed offer](text)?
    remind me [at 2](when) to [look up when the last train leaves Reading](text)
    Add [send the minutes from Tuesday's meeting](text) to my reminders for [4:30](when).
    do a reminder for [8 pm](when) saying [Pride and Prejudice chapters 10 to 18](text)
    Remind me [at 10:10](when) to [raise a ticket about the printer on 4](text).
    remind me [friday at 2](when) to [thank Wendell for covering my 8 am](text)
    I am going to need a reminder [at 5:05](when) to [unplug the soldering iron and sign out of the workshop](text).
    set a reminder to [compare the 2023 and 2024 totals](text) for [half an hour from now](when)
    Remind me [at 12:30](when) to [ask for 3 more days on the Kowalczyk tender](text).
    can you remind me to [grab a blue book and a scantron](text) [at 8:35 on thursday](when)
    Make me a reminder for [Nov 18, 10 am](when): [flu jab, second floor, bring badge](text).
    remind me [at 3:45](when) to [see if Ottilie and her intern have finished the mail merge](text)
    Remind me to [tell the night shift that door 2 sticks](text) [at 21:30](when).
    [at 8](when) remind me to [rehearse my 5 minute pitch twice](text) thanks
    {The portal closes at 5, so} remind me [at 3:30](when) to [submit both parts of the coursework](text).
    {my manager is back on the 9th} remind me [on the 10th](when) to [bring up the pay rise](text)
    Remind me [at 1:50](when) to [fetch the clicker and the HDMI adapter](text), {because I present at 2}.
    remind me {at 4 sorry i mean} [at 4:30](when) to [approve Desmond's 3 days of leave](text)
    Set a reminder to {call, no, actually} [email the bursar about the 300 pound grant](text) [at 9:30](when).
    {i keep getting late fees} can you remind me [on the 17th](when) to [renew my 6 library loans](text)
    Please remind me {hang on, let me look at the invite} [at 10:25](when) to [go up to the boardroom](text).
    remind me [at 6](when) to [revise mitosis and meiosis](text) {the test is on friday at 9}
    {I'm in back-to-backs until 4.} Remind me [at 4:10](when) to [ring Halvorsen and Co](text).
    {yes one second Marcus} set a reminder for [11](when) to [unlock the shared drive for the temps](text)
    I need a reminder {for Tuesday, no wait,} [for Wednesday at 8](when) to [bring a cake for Perpetua's last day](text).
    remind me to [screenshot the timetable](text) [at 7:20](when) {there's no signal in that building}
    {We only have the room for 1 hour,} so remind me [at 2:55](when) to [wrap up and assign actions](text).
    {ugh i forgot again} remind me [tomorrow at 12](when) to [give Xavier his 15 dollars and his hoodie](text)
    Remind me [at 8:30](when) to [reset my password](text), {it expires in 2 days}.
    remind me [at 5](when) {if that's okay} to [water Lucinda's fern and check her post](text)
    {Tokyo is 9 hours ahead, so} I need a reminder [at 7 am](when) to [reply to Kenji](text).
    set a reminder [at 9:40](when) to {bring 20 no} [bring 30 handouts](text)
    Could you remind me [at 3](when) to [nudge Procurement](text)? {They've sat on it for 2 weeks.}
    {i get paid on the 28th so} remind me [on the 29th](when) to [put 200 into savings](text)
    Remind [Priyanka](who) to [send me the deck](text) [at 3:30](when).
    can you remind the [team](who) to [fill in the survey](text) [on friday at 10](when)
    Please remind [everyone in the office that the lift is out from 2 to 4](text) [at 1:30](when).
    [at 6 pm](when) remind my [study group](who) to [bring their past papers](text)
    I need you to remind [Mr. Adeyemi](who) about [the 11:15 conference call](text) [at 11](when).
    remind my [roommate](who) to [pay her half of the wifi](text) [on the 5th](when)
    Could you remind the [interns](who) to [return their badges](text) [tomorrow at 4:45](when)?
    set a reminder for [8:30](when) to remind [Colette](who) to [unlock the training room](text)
    [Tomorrow at 9](when), remind [Hugo and Saoirse](who) to [upload their sections](text).
    remind the [whole class](who) that [the field trip leaves at 7:30](text) [tonight at 8](when)
    Remind my [boss](who) to [sign off my expenses](text) [on Thursday at 2](when), please.
    would you remind my [lab partner](who) to [label the 12 samples](text) [in 40 minutes](when)
    I want to remind the [sales people](who) to [update the pipeline](text) [every Monday at 9:15](when).
    remind [Tariq it's his turn to take the minutes](text) [at 9:55](when)
    Please remind the [committee](who) about [the vote](text) [at 5:30 on the 14th](when).
    remind my [brother](who) to [post my spare glasses](text) [saturday at 10](when)
    Can you remind [Dr. Lindqvist](who) that [my reference is due on the 15th](text) [on Monday](when)?
    [in 20 minutes](when) remind [everybody](who) to [put their phones on silent](text)
    Remind the [new starter](who) to [set up two-factor](text) [at 10:30](when).
    remind the [guys](who) to [chip in 10 each for Rhona's present](text) [at 12](when)
    Make a reminder to remind [Eleni](who) to [book the minibus for 14](text) [tomorrow at 11](when).
    please remind my [flatmates](who) that [the inspection is between 9 and 12](text) [on tuesday night](when)
    [At 4](when), remind the [front desk](who) to [divert the phones](text).
    remind [Bartek and his team to freeze the release](text) [wednesday at 17:00](when)
    I would like you to remind my [assistant](who) to [print the itinerary](text) [at 8:10 am](when).
    remind [all the tutors](who) to [enter their marks](text) [on june 2 at 9](when)
    Remind [Noor](who) to [save me a seat](text) [at 8:45](when), {I'll be 5 minutes late}.
    {he never reads his email} remind [Clive](who) to [approve the invoice](text) [at 2:20](when)
    Remind {Sam, sorry,} [Samira to bring the banner and the tape](text) [at 7:30 tomorrow](when).
    can you remind the [debate society](who) to [pay their subs](text) [on the 1st of each month](when)
    Remind my [girlfriend](who) to [pick me up outside Building C at 6](text) [at 5:30](when).
    remind the [group](who) to [mute their mics](text) [at 2:58](when)
    Please remind [Accounts](who) to [run the payroll](text) [on the 24th of every month at 10](when).
    remind [Winston](text) [at 3](when) [to collect the lanyards](text)
    Remind [my colleagues](text) [on Friday at 4](when) [to clear out the fridge](text).
    could you remind [the volunteers](text) [tomorrow at 8](when) [that doors open at 9:30](text)
    Remind [Agnieszka](text) [in 1 hour](when) [about the courier](text).
    [every thursday at 4](when) remind the [designers](who) to [archive their drafts](text)
    I need to remind [Dad](who) to [co-sign the student loan](text) [this Sunday at 2](when).
    remind [both of my managers that i'm off next week](text) [on wednesday at 9:30](when)
    Remind [Felix not](who) to [delete the old spreadsheet](text) [at 1:15](when).
    remind [whoever is closing](who) to [arm the door](text) [at 6:50 pm](when)
    Would you mind reminding [the second years to sign the attendance sheet](text) [at 10:05](when)?
    remind [Yolanda](who) about [her viva](text) [on the 20th at 8](when)
    Remind us [at 11:50](when) to [stop and order lunch for 6](text).
    remind us all [at 7](when) to [merge our slides into 1 file](text)
    Can you remind us [on Monday at 10](when) that [the client has moved to Denver time](text)?
    set a reminder for us to [leave for the careers fair](text) [at 1:40](when)
    Remind the [marketing department](who) to [send their copy](text) [by 3 pm tomorrow](when).
    [at 9:20](when) can you remind [Osvaldo](who) to [start the recording](text)
    Please remind me [every weekday at 8:55](when) to [clock in](text).
    remind me to [stand up and stretch](text) [every 45 minutes](when)
    I want a reminder [every Friday at 3:30](when) to [write my 5 bullet update for Renata](text).
    [every monday and wednesday at 12:40](when) remind me to [walk over to the chemistry annex](text)
    Set a recurring reminder to [back up my thesis](text) [every night at 11](when).
    can you remind me [on the last day of every month](when) to [file my mileage](text)
    Make a [daily](when) reminder [at 2 pm](when) to [refill my bottle](text).
    remind me [each tuesday at 6](when) to [post 1 question and 2 replies on the forum](text)
    I need a repeating reminder to [check the shared inbox](text) [every 2 hours](when).
    set a [weekly](when) reminder [on sundays at 5](when) to [cook 5 lunches](text)
    Remind me [every other Thursday at 9](when) to [prepare for the sprint retro](text).
    please remind me [every morning at 7:25](when) to [take my iron tablet and vitamin D](text)
    [On weekdays at 17:30](when) I would like a reminder to [close Slack and go home](text).
    remind me [on the 15th of each month](when) to [send the landlord 625](text)
    Create a reminder that repeats [every Wednesday at 10:45](when) to [test the fire alarm](text).
    i want to be reminded [every day at 9 pm](when) to [learn 15 kanji](text)
    Remind me to [look away from the screen for 20 seconds](text) [every 20 minutes](when).
    [mondays at 8](when) remind me to [put the rota up](text)
    Can you remind me [every Saturday and Sunday at 10](when) to [do 1 timed practice paper](text)?
    remind me [every year on april 5](when) to [gather my tax documents](text)
    Set a reminder to [empty the franking machine](text) [at 4:50](when) and have it repeat [every Friday](when).
    reminder [monday to thursday at 3:15](when) [check the lab freezer is at minus 80](text)
    Please remind me [at 10 and 3 every day](when) to [put in my eye drops](text).
    remind me [every evening at 6:30](when) to [practise scales for 25 minutes](text)
    I'd like to get a reminder [every 3 months](when) to [update my CV and LinkedIn](text).
    remind me to [water the office plants](text) [tuesdays and fridays at 9:05](when)
    Could you set a [monthly](when) reminder [on the 3rd](when) to [download the bank statements](text)?
    [every day except saturday at 8 pm](when) remind me to [write 300 words](text)
    Remind me [every hour](when) to [save the model and note the loss](text).
    make a reminder for [every 2 weeks on monday](when) to [email my advisor a progress summary](text)
    Remind me [each workday at 12:15](when) that [lunch is not optional](text).
    can you keep reminding me [every day at 11](when) to [chase Ferreira for the contract](text)
    I need a reminder [on Tuesdays at 1:45](when) about [the 2 pm tutorial in room 108](text).
    remind me [daily at 7:50](when) to [check i have keys wallet and lanyard](text)
    {I keep missing the cut-off, so} remind me [every Thursday at 11:30](when) to [submit my hours before 12](text).
    remind me {every day no} [every weekday at 4](when) to [take the post down](text)
    Remind me [every Sunday at 8 pm](when) to [iron 5 shirts](text), {otherwise I do it at 7 in the morning}.
    [every night at 10:30](when) i want a reminder to [put the phone in the other room](text)
    Set a reminder [for 9 am every day this week](when) to [check the results page](text).
    remind me [on weekends at 11](when) to [ring Nani and Nana](text)
    Tell me [at 3:20](when) to [head down to the loading bay](text).
    tell me to [stop revising and go to bed](text) [at 11:15](when)
    Can you tell me [at 9:50](when) that [I have a call with Zurich at 10](text)?
    [at 12](when) tell me to [heat up my soup before the queue starts](text)
    Please tell me [tomorrow at 8](when) to [ask Imogen for the 2 missing signatures](text).
    tell me [in 25 minutes](when) to [go back to the reading room](text)
    I need you to tell me to [leave for the exam hall](text) [at 8:10 on Monday](when).
    tell me [every day at 5](when) to [write tomorrow's to do list](text)
    When it's [4:45](when), tell me to [send whatever I have to Bronwyn](text).
    just tell me [at 7](when) that [the reading response is due at 9](text)
    Would you tell me [on Friday at 1](when) to [book a hot desk for next week](text)?
    tell me [at 10:35](when) to [switch to the second candidate](text) {we only get 30 minutes each}
    {I lose track when I'm coding, so} tell me [at 6:10](when) to [commit and push](text).
    can you tell me to [pick up my gown and cap](text) [on the 9th at 2](when)
    Tell me [at 1:25](when) that I need to [let Augustin in through the side entrance](text).
    [tonight at 9:30](when) tell me to [charge the laptop and both batteries](text)
    Be sure to tell me [at 8:40](when) to [put the Dutch figures in the appendix](text).
    tell me when it's [2:30](when) so i can [ring the visa centre](text)
    Tell me [on the 22nd](when) that [the scholarship form needs 2 referees](text).
    please tell me {at 5 no} [at 5:15](when) to [meet Lakshmi by the lifts](text)
    Tell me to [check on the centrifuge](text) [in 12 minutes](when).
    tell me [thursday morning](when) [not to park in the visitors bay](text)
    You need to tell me [at 11](when) to [drink some water and eat a banana](text).
    tell me about [the alumni mixer](text) [tomorrow at 5:30](when) so i don't forget
    [Each Monday at 8:30](when), tell me to [turn off my auto-reply](text).
    Notify me [at 2:45](when) to [set up the projector in Cedar](text).
    notify me [tomorrow at 9](when) that [applications for the summer internship open](text)
    Please notify me [on 30 June](when) about [the lease on the photocopier](text).
    can you notify me [in 45 minutes](when) to [release the room booking](text)
    I would like to be notified [at 4 pm](when) to [circulate version 3 of the policy](text).
    send me a notification [at 7:45](when) to [bring the USB stick and the cheque](text)
    [At 10:55](when) notify me that [Professor Achterberg's office hours start at 11](text).
    notify me [every wednesday at 5](when) to [do the online quiz](text)
    Could you give me a notification to [call extension 3307](text) [at 11:20](when)?
    i want a notification [at 6 pm](when) that says [gym bag is under the desk](text)
    Notify me to [withdraw from the module](text) [on the 11th at 9](when), {the deadline is the 12th}.
    notify me when it is [3:05](when) to [collect the visitors from security](text)
    Set a notification for [8:15 tomorrow](when) to [ask Moira about desks 12 and 13](text).
    please notify me [on monday](when) about [Ezekiel's work anniversary](text)
    Notify me [15 minutes before](when) [the budget review](text) [at 2](when).
    {i'll have headphones in} notify me [at 12:20](when) to [meet Chiara for lunch](text)
    Pop up a notification [at 9:25](when) telling me to [start the Teams call](text).
    notify me [daily at 18:00](when) to [record my spending](text)
    Alert me [at 3:40](when) to [get the parcels ready for the 4 o'clock collection](text).
    can you alert me [on friday at 8](when) that [the car park is closed](text)
    I need to be alerted [in 1 hour](when) to [take the gel out and stain it](text).
    notify me [at 5](when) to [tell Security that Rafael and I are staying until 9](text)
    Please send me a reminder [at 10](when) regarding [the outstanding balance of 1,240](text).
    notify me to [vote in the union election](text) [before 4 tomorrow](when)
    Notify me {on the 6th, I mean} [on the 7th](when) to [activate my new bank card](text).
    Let me know [at 4:25](when) that it's time to [pack up and get the shuttle](text).
    let me know [at 9](when) to [call the registrar about my transcript](text)
    Can you let me know [tomorrow at 10](when) that I have to [countersign Bashir's timesheet](text)?
    [on thursday at 6](when) let me know that [choir has moved to hall 2](text)
    Please let me know when it's [11:40](when) so I can [dial in early and test my mic](text).
    let me know [in 30 minutes](when) to [go and get my printing](text)
    Let me know [on the 19th](when) that [the 14 day trial ends tomorrow](text).
    could you let me know [at 1:10](when) that i need to [relieve Gloria on reception](text)
    Let me know [every Friday at 2](when) to [order the fruit for Monday](text).
    just let me know [at 8 pm](when) about [the group call for the marketing assignment](text)
    I want you to let me know [at 7:35](when) that [the 7:50 is the last direct train](text).
    let me know to [email Siobhan and Kwame the survey link](text) [at 3](when)
    {I'll be in the stacks.} Let me know [at 5:40](when) to [check my books out before 6](text).
    let me know [monday at 9](when) that [it's my week on support](text)
    When it gets to [2:10](when), let me know I should [go to my dentist appointment](text).
    let me know [at 10:15 tonight](when) to [put my essay through turnitin](text) {it takes ages}
    Do let me know [on Wednesday morning](when) about [Henrietta's leaving drinks](text).
    can you let me know when it's time to [hand over to Ikram](text) [at 15:00](when)
    Let me know [at 12:05](when) to [move my laundry from machine 7](text).
    let me know {at 6 actually} [at 6:20](when) to [start walking to the station](text)
    Remember to [send Thaddeus the floor plan](text) [at 2:30](when).
    remember to [buy index cards and 3 highlighters](text) [tomorrow at 4](when)
    Remember to [ask about the 8 am section](text).
    [at 9:15](when) remember to [call the temp agency](text)
    Please remember to remind me to [bring my lab notebook](text) [on Tuesday at 8](when).
    remember to [cite the 2019 paper in chapter 2](text)
    I need to remember to [give Anouk the locker key](text) [at 5](when).
    i have to remember to [accept my offer on the portal](text) [by friday at 12](when)
    Remember to [take the cash box to the bank](text) [every Thursday at 3](when).
    remember to [wish Ptolemy happy birthday](text) [on august 14](when)
    [Tomorrow at 7:30](when), remember to [pack trainers and a towel](text).
    help me to remember to [update the risk register](text) [at 11](when)
    Remember to [tell Jacinta that 10:30 is fine](text) [in 20 minutes](when).
    i must remember to [get my parking ticket validated](text) [at 4:55](when)
    Remember that I need to [collect my certificate from window 5](text) [on Monday at 10](when).
    remember to [attach the file this time](text) [at 8:45](when)
    Can you help me remember to [pay the 40 dollar lab fee](text) [tonight at 7](when)?
    remember to [defrost the chilli](text) [at 6](when) {i've got a late seminar}
    {Note that the office shuts early.} Remember to [take my laptop home](text) [at 2:45](when).
    remember to [invite Ravi and Charlotte and the 2 contractors](text) [tomorrow morning](when)
    Make sure that I remember to [swipe out](text) [at 5:30](when).
    i really should remember to [thank the panel by email](text) [at 4](when) so set that up
    Remember to [renew the domain](text) [on January 9th](when), please.
    remember to [bring back Ursula's stapler](text)
    Don't let me forget to [put my candidate number on all 3 booklets](text) [at 8:50](when).
    dont let me forget [at 3](when) to [send the Zoom link to Montreal](text)
    I can't forget to [sign up for the 2:40 slot](text), so remind me [at 9](when).
    make sure i don't forget to [hand Leopold the grant report](text) [on wednesday at 1](when)
    Ping me [at 10:50](when) to [review pull request 482](text).
    ping me [in 10 mins](when) about [the seating chart](text)
    Give me a nudge [at 4:05](when) to [ask Delphine how the 3:30 went](text).
    can you prompt me [at 7:15 pm](when) to [start the bibliography](text)
    Flag it to me [on Friday at 9](when) that [Nikhil's probation ends on the 30th](text).
    jog my memory [at 1](when) about [the sandwich platters for the board](text)
    Remind me [10 minutes before](when) [my appraisal](text) [at 3:30](when).
    remind me [2 days before](when) [the dissertation deadline](text) [on may 8](when)
    I'd like a reminder [1 hour before](when) [the stats midterm](text) [on Thursday at 2](when).
    can you remind me about [the town hall](text) [at 4](when) [5 minutes before](when)
    Set a reminder [30 minutes before](when) [my flight to Lisbon](text) [tomorrow at 6:40 pm](when).
    remind me [a week before](when) [enrolment](text) [on september 16](when)
    Can you set a reminder for me?
    i would like to make a new reminder please
    I need you to remind me of something [at 3:15](when).
    set up a reminder for me for [tomorrow at 8:20 in the morning](when)
    Remind me to [ask Wilhelmina for the 2 pm slot](text).
    remind me that [locker 214 is mine and the code is 0937](text)
    Add a reminder to [proofread Jun's abstract](text).
    i need a reminder about [the 6 month check in with Occupational Health](text)
    Please make a reminder so I [bring 4 chairs and an extension lead to the stall](text).
    reminder [invoice Pemberton](text)
    Reminder [at 5](when): [timesheets](text).
    [9:30](when) reminder [standup notes](text)
    [Email the dean](text), remind me [at 2](when).
    [pick up the bound copies from Ryman](text) can you remind me of that [at 12:45](when)
    I've got to [present the roadmap to 40 people](text) and I want a reminder [at 10:30](when).
    i'm supposed to [shadow Konstantin on the helpdesk](text) please remind me [tomorrow at 8:50](when)
    The thing I need reminding about is [the ethics form for study 2](text), [on Monday at 9](when).
    what i want is a reminder [at 6:40](when) to [call Aunt Philippa back](text)
    Is it possible to get a reminder [at 11:10](when) to [scan the delivery notes](text)?
    is there a way you could remind me [at 8](when) to [bring cash for the raffle](text)
    It would be great if you could remind me [at 2:05](when) to [unmute and give my update](text).
    go ahead and set a reminder for [4:35](when) to [batch the refunds](text)
    Set a reminder for me [at 7](when) reminding me to [finish the R and D section](text).
    remind me with a reminder [at 10 am](when) to [ask for a P45 and a reference](text)
    Can you remind me, can you remind me [at 3](when) to [shred the old personnel files](text)?
    i want to i want to be reminded [at 9:05](when) to [check the waitlist for Spanish 2](text)
    Please set a reminder for [tomorrow](when) and make it [at 10:45](when) to [interview the 3 finalists](text).
    make a reminder and call it [chapter 4 draft to Ines](text) and set it for [friday 5 pm](when)
    Create a new reminder with the text [Room 12, 2 pm, bring ID](text) for [1:30](when).
    put a reminder titled [mock orals with Madame Roche](text) on for [tuesday at 3:50](when)
    I want a reminder, and the reminder should say [check VAT on line 9](text), [at 11](when).
    set a reminder that will remind me [at 8:25](when) to [badge in at the north gate](text)
    Remind me [later today](when), [at 4:15](when), to [answer the 3 emails I starred](text).
    remind me for [6 pm](when) for [buy graph paper](text)
    Please to remind me [at 13:30](when) that I must [give the report to Mrs. Dubois](text).
    remind me in the reminders app to [order the textbook 7th edition](text) [at 8](when)
    Set reminder on my phone [10:00 Monday](when) [call supplier re 500 units](text).
    can you do a reminder thing for [2:25](when) so i [go to the right building this time](text)
    Okay, I need a reminder, [tomorrow, 9 am](when), to [tell Idris and Mabel that the demo is off](text).
    so basically remind me [at 7:30](when) to [redo problem 6 without looking](text)
    Hi, could you please remind me [at 12:10](when) to [pick up Gwendolyn's prescription and my dry cleaning](text)? Thank you.
    remind me [at 5 pm](when) [today](when) to [say no to the Saturday overtime](text)
    Remind me [this afternoon](when) to [count the stock in aisles 3 and 4](text) [at around 3](when).
    remind me [on friday](when) to [speak to Ngozi](text) [at 11](when) [about going down to 4 days](text)
    [On the 27th](when) I need a reminder [at 9](when) to [hand my keys back to the halls office](text).
    remind me to [write to Barnaby](text) [at 2](when) [and ask for the raw data](text)
    Remind me [at 8:05](when) to [ask what happened to the 8:30](text).
    remind me [at 11](when) to [push the 12 o'clock back by 15 minutes](text)
    Remind me [at 9:35](when) to [delete the duplicate calendar invites](text).
    remind me [at 4](when) to [rename the files and move them to the 2025 folder](text)
    Set a reminder for [10:15](when) to [reschedule Cormac from 1 to 3](text).
    remind me [at 6:55 am](when) to [wake Fatima for her 8 am exam](text)
    Please remind me [at 7 pm](when) to [turn off the lights and the monitor in the studio](text).
    can you remind me [at 3:25](when) to [play the safety video for the new hires](text)
    I need a reminder [at 1](when) to [convert the quote from dollars to euros](text).
    remind me [tomorrow at 10](when) to [ask how many days of holiday i have left](text)
    Remind me [in 5 minutes](when) to [take my card out of the copier](text).
    [in an hour and 15 minutes](when) remind me to [swap the plates in the incubator](text)
    Set a reminder [for 20 minutes](when) to [reply to Anselm](text).
    remind me [after 40 minutes](when) to [switch from maths to history](text)
    Could you remind me [in 2 weeks](when) to [see if the 75 pound refund arrived](text)?
    remind me [3 hours from now](when) to [check how many people have signed up](text)
    I should get a reminder [at 9.30](when) to [welcome the delegation from Seoul](text).
    remind me [at 1030](when) to [ring payroll about my tax code](text)
    Remind me [at 2pm](when) to [get Q&A cards and 2 roving mics](text).
    reminder for [tmrw 8am](when) to [email prof about regrade](text)
    Remind me [at 5 o'clock](when) to [tell Esperanza we need 6 by 9 envelopes](text).
    remind me [at 7 30](when) to [finish the last 10 multiple choice](text)
    Please remind me [at 08:45](when) to [brief the agency staff on zones A and B](text).
    can i have a reminder [at 11:59 pm](when) to [grab a study room for next Monday](text)
    Remind me [on Dec 2 at 3:15 p.m.](when) to [buy a Secret Santa gift under 15 dollars](text).
    remind me [this coming wednesday at 12](when) to [have lunch with my mentor and her deputy](text)
    @reminder And add another for [4:20](when) to [lock the filing cabinets](text).
    @reminder also remind [Benedikt](who) to [bring the spare projector](text) [at 9](when)
    @reminder I also need one [at 8 pm](when) to [read the 2 articles for seminar](text).
    @reminder plus a second one [tomorrow at 10](when) to [chase it if they haven't answered](text)
    @reminder Notify me a second time [at 3:45](when) as well.
    @reminder and let me know [at 6](when) to [book the 7:15 spin class](text) too
    Can you remind the [night porter](who) to [leave the side gate open until 11](text) [at 9:30 pm](when)?
    remind [my sister and her boyfriend to send their ticket numbers](text) [at 7](when)
    Remind [all staff](who) that [passwords change on the 1st](text) [on the 28th at 9](when).
    [monday at 8:15](when) remind [Zainab](who) to [take the register](text)
    I'd like you to remind the [project group](who) that [we meet at 4 and not 5](text) [at 2](when).
    remind [Lachlan he owes me 2 paragraphs](text) [tonight at 8:30](when)
    Please remind [our treasurer](who) to [bank the 340 from the bake sale](text) [tomorrow at 12](when).
    can you remind [people](who) to [wash their mugs](text) [every day at 4:30](when)
    Remind [Professor Oyelaran](who) to [open the submission box](text) [on Thursday at 9](when).
    remind [the rest of the floor about the charity run](text) [on the 13th at 10:30](when)
    Tell me [at 9:10](when) to [tell Rosalind to tell the printers to hold off](text).
    notify me [at 1:35](when) that [parking runs out at 1:50](text)
    Let me know [at 8:20 am](when) to [get off at the stop after the hospital](text).
    remember to [ask Matthias and Joy for 3 dates in July](text) [at 10](when)
    Remind me [at 2:40](when) to [put 2 sugars in the chairman's coffee](text).
    remind me [at 9 pm](when) to [lay out my suit and polish my shoes for the assessment centre](text)
    I was hoping you could remind me [on Saturday at 9:30](when) to [sell my first year textbooks](text).
    please remind me [at 11:25](when) about [the lunch and learn on pivot tables](text)
    Write me a reminder for [3 pm](when) to [escalate case 90125 to tier 2](text).
    schedule a reminder [at 7:05](when) to [check if the 7:42 is cancelled](text)
    [Every weekday at 9:25](when), notify me to [move my tickets on the board](text).
    let me know [every morning at 8](when) to [take my lunch out of the fridge](text)
    Remember to [photograph the whiteboard](text) [at 11:55](when), {before they wipe it}.
    {the lecture got moved to 1} remind me [at 12:35](when) to [tell Kasimir and save 2 seats](text)
    Remind me [at 10](when) to [sort out health and safety training for the 9 apprentices](text).
    i'd like reminding [at 4:50](when) to [leave a handover note for Tuesday and Wednesday](text)
    Enter a reminder for [the 21st at 2](when) to [audit the first aid kits](text).
    remind me [at 6:05](when) that i promised to [quiz Anneliese on the cranial nerves](text)
    Can you remind me [at 8:35](when) that I said I would [cover the phones from 9 till 10](text)?
    [at 3 on sunday](when) i need reminding to [apply for 2 graduate schemes](text)
  reminder.change: |
    Please move the reminder that I have [at 2](old) to [4:15](when).
    change my reminder to [email the registrar](ref) from [9](old) to [11:30](when)
    Can you remind me about [the purchase order](ref) [at 3:45](when) instead of [at 1](old)?
    the reminder i set for [monday at 10](old) needs to be [tuesday at 10](when)
    I'd like to reschedule [tomorrow's](old) reminder about [the viva](ref) for [Friday at 8:30](when).
    switch to [6:20](when) the reminder that's [at 5:50](old)
    My reminder to [confirm the 4:30 with Leila](ref) should go off [at 12](when) instead.
    instead of [tonight](old) remind me to [upload the poster](ref) [tomorrow at 7:45](when)
    {The deadline was extended to the 20th, so} move my [coursework](ref) reminder to [the 19th](when).
    i have a reminder for [8:15](old) but i want it [at 8:45](when)
    Update the [timesheet](ref) reminder so it comes [every Thursday at 4](when) rather than [on Fridays](old).
    can you put my [10:30](old) reminder [at 2:10](when) {i'll be in a workshop}
    Change the time of the reminder to [book room 5 for 3 pm](ref) to [9:20](when).
    notify me [at 7](when) not [at 6](old) about [the study group](ref) change it please
    Move the reminder about [Ansel's reference letter](ref) from [the 3rd](old) to {the 6th, no,} [the 7th](when).
    make the [12:45](old) reminder go off [in 2 hours](when) instead
    The [expenses](ref) reminder is set for [5 am](old) and it was meant to be [5 pm](when).
    reschedule to [next wednesday](when) my reminder to [renew the software licences](ref)
    @reminder Could you change that from [3](old) to [3:40](when)?
    @reminder make it [tomorrow at 9:15](when) instead of [today](old)
    @reminder Move the [11:20](old) one to [1:50](when), please.
    @reminder no i need it [at 8 in the evening](when)
    @reminder Actually, notify me [at 4:35](when) instead, {I'm presenting until 4:30}.
    @reminder the one [on thursday](old) should be [on monday at 12](when)
    @reminder Can that be [every weekday at 10](when) rather than just once?
    @reminder put the [invoice](ref) one [at 2:25](when) instead
    @reminder I meant [the 16th](when), not [the 6th](old).
    @reminder [5:10](when) works better than [4:50](old)
    @reminder Let me know [on Sunday at 6](when) instead.
    @reminder change the time on it to {10 sorry} [10:30](when)
    @reminder And reschedule the one about [the 9 am briefing](ref) for [8:40](when).
    @reminder same thing but [at 7:25](when) instead
    @reminder Rather than [2:30](old), I'd prefer [3:15](when).
    @reminder swap the [last](old) one over to [friday 11 am](when)
    Whatever reminder I have [at 9:40](old), please move it to [10:05](when).
    [at 3](when) instead of [at 11](old) is when i want the [stationery order](ref) reminder
    Can you change my reminder to [move the 2 pm to 3](ref) so it comes [at 1:20](when)?
    carry [today's](old) reminder about [the seating plan](ref) over to [monday at 9](when)
    Please remind [Orla to send the rota](ref) [at 4](when) instead of [at 2](old).
    @reminder you've got it [at 6](old) but i asked for [6:45](when)
    @reminder Take the one [on the 8th](old) and put it [on the 11th](when).
    @reminder tell me [at 12:15](when) rather than [at 12:50](old)
    @reminder The [8 am](old) is too early, so make it [9:30](when).
    @reminder set the one for [friday](old) for [thursday at 5](when) instead
    @reminder Could the [1 pm](old) reminder become [1:25](when)?
    @reminder move it to [in 45 minutes](when) {i'm still on the bus}
  reminder.shift: |
    Please postpone the reminder [at 3:20](old) by [40 minutes](length).
    push my reminder to [call the 2 references](ref) back [1 hour](length)
    {The workshop is overrunning, so} delay my [12:30](old) reminder by [25 minutes](length).
    can the [tuition payment](ref) reminder come [3 days](length) later
    I want [Friday's](old) reminder moved [2 hours](length) later than it currently is.
    put off the reminder about [the reading list](ref) for [1 week](length)
    @reminder Push that one back by [45 minutes](length), please.
    @reminder make the [9:30](old) one [15 minutes](length) later
    @reminder Can you postpone it for [2 days](length)? {Ilse is off sick.}
    @reminder delay the [printing](ref) one by [10 mins](length)
    @reminder I need it [30 minutes](length) later than you have it.
    @reminder bump it back {1 no} [3 hours](length)
    @reminder The one that's [at 10](old) should be [20 minutes](length) later.
  reminder.shift earlier=yes: |
    Bring the reminder that's set for [4:45](old) forward by [30 minutes](length).
    i want the reminder to [leave for the 2 pm exam](ref) [20 minutes](length) earlier
    Can you move my [grant application](ref) reminder [2 days](length) earlier?
    {the post goes at 3 now} make [today's](old) reminder [1 hour](length) sooner
    @reminder Please let me know [10 minutes](length) earlier than that.
    @reminder move the [5:15](old) one up by [45 minutes](length)
    @reminder Could it come [1 day](length) sooner? {I need time to get it bound.}
    @reminder and the [catering](ref) one [2 hours](length) earlier
    @reminder bring [tuesday's](old) forward [3 hours](length) if you can
  reminder.rename: |
    Change the reminder [at 10:15](old) so that it says [send 3 quotes to Fenella](text).
    edit my reminder about [the essay](ref) to read [essay plan and bibliography by 5](text)
    Can you reword [tomorrow's](old) reminder to [meet Joaquin at 2 in the lobby](text)?
    rename the [call Pat](ref) reminder to [call Pat and Dominic about the audit](text)
    The text of my [4 pm](old) reminder is wrong, it should be [book room 14](text).
    replace the words in the [printing](ref) reminder with [print 60 copies double sided](text)
    @reminder It should say [email Dr. Szabo](text), {not Dr. Sabo}.
    @reminder change the wording to [move the 11 o'clock to 11:30](text)
    @reminder Leave the time, but make it say [read chapters 3 and 4](text).
    @reminder rename the [1:15](old) one to [lunch with the graduate intake](text)
    @reminder You misheard me, the reminder is to [file the accruals](text).
    @reminder can the [thursday](old) one read [bring 2 forms of id](text) instead
    make the reminder [at 8:20](old) say [take the 8:47 from platform 2](text)
    @reminder For the one [at 5](old), change the text to [lock up and return 2 keys](text).
  reminder.cancel: |
    Please delete the reminder that is supposed to go off [at 3:10](old).
    cancel my reminder to [tell Ines the meeting is at 4](ref)
    I've already done it, so remove the reminder about [the ethics approval](ref).
    i don't need the reminder [on the 22nd at 9](old) any longer
    Can you stop notifying me about [the weekly survey](ref)?
    {i dropped the class} delete the reminder for [french homework](ref) [on tuesdays](old)
    Take the [5:30](old) reminder to [water the plants](ref) off my phone.
    remove the reminder for [Gustavo to sign the form](ref)
    @reminder Delete the one [at 11:45](old), please.
    @reminder you can cancel that {she already replied}
    @reminder Remove the one about [the 10 am fire drill](ref) too.
    @reminder i don't need the [wednesday](old) one now
    @reminder Please get rid of {the 2 o'clock, sorry,} the [2:30](old).
    @reminder erase it {the deadline's passed anyway}
    The reminder for [6:35 tonight](old) was a mistake, could you delete it?
    @reminder drop the one i made for [noon on the 4th](old)
  reminder.cancel once=yes: |
    Skip the [status report](ref) reminder for [this Friday](old) only.
    {i'm on leave} don't give me the [8:55](old) reminder [tomorrow](old) but keep it after that
    Just this once, leave out my reminder to [post on the forum](ref).
    @reminder skip it for [today](old) only please
    @reminder Leave out the [4:30](old) one this time, but don't delete it.
    @reminder not [this monday](old) {it's a public holiday} keep the rest though
  reminder.cancel_all: |
    I would like to delete all of my reminders, every one of them.
    clear all the reminders i have for [thursday](old) {i'm off sick}
    {The semester is finished, so} please erase every reminder.
    @reminder please cancel all of those
    @reminder Remove everything that's on there for [tomorrow](old).
  reminder.list: |
    What reminders do I have set for [this afternoon](old)?
    can you tell me what the reminder [at 2:45](old) is about
    Did I already make a reminder to [pay the 150 lab fee](ref)?
    when is my reminder about [the performance review](ref) going to go off
    Please show me all the reminders that I've got [on the 18th](old).
    let me know if i have any reminders [tomorrow at 9](old)
    {I've lost my planner.} Could you read out my reminders for [next week](old)?
    is there a reminder for [Tobias to send the keys](ref)
    I want to know how many reminders are still pending.
    @reminder And what do I have [on Wednesday](old)?
    @reminder what does the [10:40](old) one say
    @reminder Is there one about [the scholarship essay](ref) in there?
    @reminder remind me what time that one is set for
    @reminder Anything [at 5](old)?
    @reminder which day is the [appraisal](ref) one on
    @reminder Can you check whether it repeats?
    what was it that i wanted to be notified about [at 4:20](old)
    @reminder Was there also one for [7:15 tonight](old)?
plain:
  reminder.list: |
    Is it possible for you to read out my reminders?
    i'd like to know what i wanted to remember
    Give me the idea of what reminders are waiting.
    are there ways to see the alerts i've set up
    What was the thing I didn't want to forget?
    which reminders i have for [tomorrow](old)
    I told you to remember me something, what it was?
    there is some reminder about [the residence permit](ref)
    Kindly list out the reminders kept for [this week](old).
    what did i ask you not to let me forget
    I was wondering whether I've any alerts for [this evening](old).
    say me all what you must remind
    {My head is empty today.} What I should not forget?
    do you happen to have a reminder for [the gas meter](ref)
    How many reminder I put until now?
    was there something i needed to remember [on monday](old)
    Could you possibly check if I set an alert about [Ines's tablets](ref)?
    i know i wanted reminding of something but what
    At what hour you will remind me about [the laundry](ref)?
    tell me the things i said i mustn't forget [today](old)
    I'd be grateful for a rundown of my pending alerts.
    reminders of [saturday](old) which are
    Did I put already the reminder to [pay the nursery](ref)?
    any chance you could tell me what you're going to nudge me about
    What is it I was trying to keep in mind for [Friday](old)?
    i want see my reminders
    Have I forgotten something that I asked you to remember?
    is there any alert active
    Would you mind telling me when the [insulin](ref) reminder is due?
    what am i meant to be remembering
    Please check, I have reminder [at four](old) or no?
    let me know what notifications i asked you for
    {Before I go out,} is there something I wished to be reminded?
    i need to find out which reminder comes [next](old)
    The reminder of [the passport photos](ref), for when is it?
    what all reminders are there
    Are you holding any reminders for me at the present time?
    what did i want to not forget about [the landlord](ref)
    I'm curious what I've asked to be alerted to [over the weekend](old).
    show the reminds
    Can you refresh my memory on what I wanted to be reminded of?
    for [tonight](old) you have something to remind me
    Is it possible to check whether [watering the orchids](ref) has a reminder?
    give me an overview of the alerts for [next week](old)
    What things I asked to remember [this morning](old)?
    i'd like to make sure the reminder about [the tuition fee](ref) is still there
    Read me, one by one, everything I didn't want to slip my mind.
    got any reminder or not
    Which are my alerts of {today, no, of} [tomorrow](old)?
    there was a thing i had to remember [at noon](old) what was it
    May I know the reminders that are scheduled?
    do i have you down to remind me of anything
    I would like to ask if exists a reminder for [Babak's birthday](ref).
    what was i supposed to not forget [this afternoon](old)
    Go ahead and tell me each alert you've saved.
    you remember what i wanted to remember
    Is anything set to pop up and remind me [on the 9th](old)?
    inform me my reminders {i am planning the day}
    When were you planning to give me a shout about [the casserole](ref)?
    i wonder if i ever got round to making a reminder to [renew the permit](ref)
    Remains some reminder for [today](old)?
    what have i told you to warn me about
    Could I get a summary of the stuff I need to remember?
    my alerts please
    {Zoltan says I forgot something.} What reminders did I make?
    is there a way to hear the reminders that repeat
    What did I say I'd need reminding about [on Sunday](old)?
    help me check got reminder for [the vaccine](ref)
    I want to be sure I forget nothing, which reminders are there?
    what's the [first](old) thing you'll be alerting me about
    @reminder And for [Thursday](old), there is some?
    @reminder i'd like to know what the others are
    @reminder Is it possible to hear [tomorrow's](old) too?
    @reminder at which hour is this one
    @reminder And about [the dentist bill](ref), I have one?
    @reminder what else did i want to remember
    @reminder Any more alerts besides that?
    @reminder give me the idea for [the weekend](old) also
    @reminder So now how many I have in total?
    @calendar and is there anything i asked to be reminded of [that day](old)
  reminder.set: |
    Is it possible for you to remind me about [the water bill](text)?
    i'd like to be reminded of [Oksana's birthday](text)
    Remember me [the umbrella](text).
    are there ways to get a reminder about [my library card](text)
    Please make a reminder for [the birthday of my father-in-law](text).
    i need a reminder about [the spare keys](text)
    Don't let me to forget [the charger](text).
    could you possibly set an alert for [Tendai's birthday](text)
    Kindly remind regarding [the electricity meter reading](text).
    i want you remind me [the medicine of the cat](text)
    I was hoping for a reminder about [our wedding anniversary](text).
    put one reminder for [grandmother's name day](text)
    {I always forget it, so} remind me of [my niece's birthday](text).
    would you mind reminding me about [the parking permit](text)
    A reminder about [the soup in the freezer](text), if you would.
    help me remember [little Yusuf's birthday](text)
    I must not forget [the envelope for the teacher](text), make reminder.
    any chance of a nudge about [the tyre pressure](text)
    Create for me an alert about [the insurance renewal](text).
    remind me about [the twins' birthday](text) {last year i forgot and it was a drama}
    I'd appreciate being reminded about [the dry cleaning](text).
    reminder for [boss birthday](text) please
    Can you make me remember [the appointment letter](text)?
    i wish to have a reminder concerning [the bicycle lock](text)
    See to it that I don't forget {Marta's, no,} [Magda's birthday](text).
    is there a way you could remind me of [the bake sale](text)
    Please keep a reminder for [gas cylinder booking](text).
    i'd like to add an alert about [the visa photos](text)
    You can remind me [the birthday of Joaquim](text)?
    go ahead and set up a reminder about [the gutters](text)
    Give me a shout [at five](when) to [take the lamb out](text).
    is it possible to give me a shout about [the bins](text) [tonight](when)
    Give me a shout [in twenty minutes](when) about [the bath water](text).
    could you give us a shout [tomorrow morning](when) to [ring the glazier](text)
    {I'll be up the ladder, so} give me a shout [at half two](when) to [fetch Imogen](text).
    give me a shout about [the raffle money](text)
    I'd like you to give me a shout [on Thursday](when) that [the sweep is coming](text).
    [around seven](when) give me a shout to [shut the greenhouse](text)
    Would you give me a holler [at noon](when) to [move the van](text)?
    give me a shout to [check on the dough](text) will you
    Give me a little shout [before six](when) about [Aunt Philippa's parcel](text), please.
    any way you can give me a heads up [on the 12th](when) about [the service charge](text)
    Remember me [at eight](when) to [call to my mother](text).
    [tomorrow in the morning](when) you remind me [bring the documents to the town hall](text)
    Is it possible for you to remind me [on Friday at three](when) to [hand back the projector](text)?
    i'd like to get a reminder [every evening at nine](when) to [do my knee exercises](text)
    [After two hours](when) tell me to [put the beans in the pot](text).
    make me a remind for [buy the bus pass](text) [on the first](when)
    Kindly remind me [by 4 pm](when) to [revert to Mr Banerjee](text).
    are there ways to have you prompt me [on sundays](when) to [wind the clock](text)
    I have to [send money to my sister](text) [on the 25th](when), please you remind me.
    {the doctor said is important} remind me [each day at 7](when) to [measure the pressure](text)
    I was wondering if you'd alert me [at 6:40](when) to [wake up the lodger](text).
    [next tuesday](when) don't let me forget [the shoes at the cobbler](text)
    Please to remind [Dmitri](who) to [take his inhaler](text) [at half past seven](when).
    i would be thankful if you remind me [tonight](when) to [soak the chickpeas](text)
    Warn me [at ten to five](when) that [the post office is closing](text).
    do you think you could remind me to [defrost the prawns](text)
    It would be a great help to be reminded [in an hour](when) to [turn the compost](text).
    put reminder [monday 9 o'clock](when) [phone the job centre](text)
    What I need is a reminder to [descale the iron](text), [some time on Saturday](when).
    advise me [at three](when) that i have to [pick up the small one from kindergarten](text)
    Could you see your way to reminding [the children to feed the rabbit](text) [at four](when)?
    i want that you remind me to [study the irregular verbs](text) [every night](when)
    Remind me {at two, excuse me,} [at twelve](when) to [heat the lunch of Grandpa](text).
    if it's no trouble remind me [on june 3rd](when) about [Kwabena's birthday](text)
    Later I need [return the drill to the neighbour](text), help me remind.
    let me be notified [in 45 minutes](when) to [rinse out the henna](text)
    I'd like to know if you can remind me [at eleven](when) to [sign the lease](text).
    make me think to [close the skylight](text) [this evening](when)
    Is it possible to set a reminder?
    i would like to make one new reminder for [tomorrow at ten](when)
    Please I need a remind.
    are you able to remind me of something [on wednesday](when)
    [The day after tomorrow](when), {Inshallah I am back,} remind me to [collect the carpet](text).
    i'm going to need a prod [at quarter past one](when) to [join the seminar](text)
    Do the needful and remind me [on the 30th](when) to [file the returns](text).
    so that i don't forget remind me to [label the jam](text)
    Notify to me [in half hour](when) for [change the bandage](text).
    be so good as to remind me [at bedtime](when) to [plug in the hearing aids](text)
    @reminder and to [sweep the balcony](text)
    @reminder And also to [write to the consulate](text).
    @reminder and about [Noura's birthday](text)
    @reminder also to [sharpen the mower blade](text) [on saturday](when)
    @reminder And to [bleed the radiators](text), {they're knocking again}.
    @reminder plus to [air the duvets](text)
    @reminder And [at six](when) to [grate the cheese](text).
    @reminder same thing for [the car inspection](text)
    @reminder One more, to [thank Mrs Adeyemi for the plums](text).
    @reminder and that [the lift is out of order](text)
    @reminder Is it possible to add another about [the mousetraps](text)?
    @reminder oh and to [sew the button on my coat](text)
    @reminder Then [tomorrow](when) to [bring back the empty bottles](text).
    @reminder and for [buy the flowers](text) also
    @reminder I'd like one as well to [back up the laptop](text).
    @reminder and [not to leave the window open](text)
    @reminder As well as to [top up the bird feeder](text).
    @reminder and {to phone no} to [visit uncle Hamid](text) [on sunday](when)
    @reminder Other one for [the school photo](text), please.
    @reminder and to [put salt on the steps](text) [tonight](when)
    @reminder And about [the deposit](text) too.
    @reminder while you're at it to [repot the basil](text)
    @reminder After that, to [wipe down the fridge shelves](text).
    @reminder and [in the evening](when) about [the rehearsal](text)
    @reminder Also give me a shout to [let the hens in](text).
    @reminder and to [ask Thuy for the recipe](text)
    @calendar Is it possible to remind me [that morning](when) to [print the boarding pass](text)?
    @clock okay then give me a shout [at eight](when) to [ring Wanjiru](text)
    @list And remind me to [take the cloth bags](text).
    @timer and afterwards don't let me forget to [switch off the gas](text)
families:
  reminder.set: |
    remind [Oisín](who) to [bring his hurley home](text) [at three](when)
    Can you remind [Poppy](who) [at quarter to eight](when) that [it's non-uniform day](text)?
    {I'm on a late} so remind [Gaz](who) to [put the chips in](text) [at half five](when)
    [Tomorrow arvo](when), remind [Lachie](who) to [mow the nature strip](text).
    give [Niamh](who) a nudge [in twenty minutes](when) to [get out of the bath](text)
    Set a reminder for [Granny](who) to [take her water tablet](text) [every morning at eight](when).
    remind my [husband](who) about [the MOT](text) [on thursday](when)
    [Alfie](who) needs reminding to [put his retainer in](text) [at nine every night](when).
    tell [daddy](who) [at six o'clock](when) to [fix my scooter](text) {because he promised}
    Would you ever remind [Cathal](who) to [turn off the immersion](text) [in an hour](when)?
    nag [Freya](who) about [her clarinet practice](text) [weekdays at half four](when)
    Make sure [Pop](who) gets a reminder to [do his eye drops](text) [at noon](when).
    remind [mum](who) to [sign my planner](text) [tonight](when) {or i'll get a detention}
    Reminder for [Zainab](who), [Sunday at seven](when), [iron school shirts](text).
    could you prompt [Hamish](who) to [ring the orthodontist](text)
    Remind [Tilly](who) [at ten past four](when), please.
    i need a reminder for [Darragh](who)
    [Every Wednesday at 7:45](when) remind [Kofi](who) [it's library day](text).
    don't let [Archie](who) forget [his shin pads](text) [saturday morning](when)
    {She'll never think of it herself,} remind my [daughter](who) to [top up her Opal card](text) [on Monday](when).
    remind our [Kayleigh](who) to [take the mince out the freezer](text) [at two](when)
    Get [Rhys](who) to [come off the Xbox](text) with a reminder [at half eight](when).
    can you remind [mummy](who) that [the tooth fairy has to come](text) [tonight](when)
    Pop a reminder on for [Nonna](who) to [check her sugars](text) [at eleven daily](when).
    [in forty five minutes](when) remind [Sadhbh](who) to [hang her jersey out](text)
    Remind [Jarrod](who), {and he'll whinge about it,} to [skim the pool](text) [Friday at five](when).
    chase [Imogen](who) up about [the ucas form](text) [on the twelfth](when)
    Please remind my [son](who) to [use his brown inhaler](text) [at 7 am every day](when).
    remind [Mam](who) [the chiropodist is coming](text) [tomorrow at ten](when) {ta}
    [At 3:15](when) [Dev](who) needs a reminder to [collect the twins](text).
    remind [Bronte](who) to [pack a hat](text) {it's going to be thirty eight}
    Give [Auntie Jean](who) a shout [at five to seven](when) to [put her programme on](text).
    stick in a reminder for [Tadhg](who) to [charge his school ipad](text) [sunday night](when)
    Jog [Martin](who)'s memory about [the car tax](text) [on the first of the month](when).
    remind my [brother](who) [in ten minutes](when) that [it's my turn](text)
    I want [Esme](who) reminded to [feed the guinea pigs](text) [each evening at six](when).
    remind [Grandma](who) to [wear her pendant](text) [every day at nine](when) {she keeps leaving it by the bed}
    Hey, remind [Dad](who) to [transfer my formal money](text) [this evening](when).
    [mondays and thursdays at four](when) remind [Yusuf](who) to [do his times tables](text)
    {Right, I'm off to work.} Remind [Callum](who) to [let the plumber in](text) [at half ten](when).
    remind me to [shut the chooks in](text) [at sunset](when)
    [At dusk every day](when), remind me to [bring the rabbit inside](text).
    remind [Fergal](who) to [check the ewes](text) [at sunrise](when)
    Give me a nudge [half an hour before sunset](when) to [call the kids in](text).
    [twenty minutes after sundown](when) remind me to [move the sprinkler](text)
    Remind me [at dawn tomorrow](when) to [load the surfboards](text). {Swell's meant to be huge.}
    remind [Maisie](who) to [put her bike lights on](text) [when the sun goes down](when)
    I need a reminder to [get the washing off the line](text) [an hour before sunset](when).
    [every evening at sunset](when) remind [Harvey](who) to [draw the curtains](text)
    Remind me to [open the coop](text) [fifteen minutes after sunrise](when), {the foxes are gone by then}.
    {it's ramadan} remind me to [set out the dates](text) [ten minutes before sunset](when)
    [On Friday](when) remind me to [light the candles](text) [eighteen minutes before sunset](when).
    remind me to [walk Biscuit](text) [before it gets dark](when)
    [When the sun comes up](when), remind [Daddy](who) to [make pancakes](text).
    set a reminder for [sunset on saturday](when) to [get the telescope out](text)
    Remind me about [the mozzie coils](text) [around dusk](when).
    [at first light](when) remind me to [cover the tomatoes](text) {gonna be a scorcher}
    remind me to [take my iron](text) [after breakfast](when)
    Remind [Nana](who) to [have her metformin](text) [with dinner](when) [every day](when).
    [after tea](when) remind [Reuben](who) to [do his spellings](text)
    [Every day](when), remind me to [take the omeprazole](text) [half an hour before breakfast](when).
    remind [Aoife](who) to [take her lactase](text) [before lunch](when) {or she'll be in bits}
    Can I have a reminder [at teatime](when) to [ask about the sleepover](text)?
    remind me [after brekkie](when) to [put sunscreen on the kids](text)
    [Straight after dinner](when), remind [Connor](who) [it's his night to dry up](text).
    remind me to [ring the creche](text) [at lunchtime tomorrow](when)
    [Granda](who) needs a reminder for [his insulin](text) [fifteen minutes before dinner](when).
    [on school days](when) remind [Evie](who) to [brush her teeth](text) [after breakfast](when)
    Remind me to [give Teddy his amoxicillin](text) [an hour after lunch](when).
    {the chemist said with food} so remind me to [take the naproxen](text) [with breakfast](when)
    [Before supper](when) remind [Hugo](who) to [lay the table](text).
    remind [mummy](who) about [pudding](text) [after dinner](when)
    Prompt me [two hours after tea](when) to [test Millie's blood sugar](text).
    [tomorrow](when) remind me to [book the big shop](text) [once we've had lunch](when)
    Remind my [wife](who) to [take her folic acid](text) [at breakfast every morning](when).
    remind me to [soak the porridge pot](text) [after breakfast](when) {it sets like cement}
    give me a heads up [twenty minutes before](when) [parents' evening](text)
    Remind me [the day before](when) [the Year 6 residential](text).
    [two hours before](when) [the netball final](text) give me a shout
    Warn me [ten minutes ahead of](when) [my maths tutoring](text), {I'll have headphones on}.
    can i get a reminder [a week before](when) [Cian's confirmation](text)
    Remind [Steve](who) [45 minutes before](when) [the vet appointment](text).
    ping me [quarter of an hour before](when) [my driving lesson](text)
    I'd like a reminder [three days before](when) [our anniversary](text). {Not getting caught out again.}
    let me know [five minutes before](when) [the nativity](text) starts
    For [the swimming carnival](text), remind me [the night before](when).
    remind [Orla](who) [an hour and a half before](when) [the feis](text)
    remind me to [cut up the oranges](text) [an hour before](when) [footy](ref)
    [Twenty minutes before](when) [ballet](ref), remind me to [do Lottie's bun](text).
    remind [Finn](who) to [find his woggle](text) [half an hour before](when) [cubs](ref) {it's always missing}
    Remind me to [wrap the present](text) [the day before](when) [Amara's party](ref).
    [ten minutes before](when) [the dentist](ref) remind me to [grab the medicare card](text)
    Nudge [Eoin](who) to [fill his water bottle](text) [15 minutes before](when) [training](ref).
    remind me to [put the numbing cream on](text) [one hour before](when) [the blood test](ref)
    [Two days before](when) [the school fete](ref) I need reminding to [bake the lamingtons](text).
    remind me to [print my cv](text) [the night before](when) [work experience](ref)
    Remind [Josie](who) to [take her travel sickness tablet](text) [thirty minutes before](when) [the ferry](ref).
    remind me to [pay the teacher](text) [ten minutes after](when) [piano](ref) {i owe her two weeks}
    {Traffic's shocking on that road,} so remind me to [leave](text) [forty minutes before](when) [Little Athletics](ref).
    @reminder and remind [Shauna](who) too
    @reminder Same again for [Ollie](who) [at half past](when).
    @reminder do another one [after dinner](when)
    @reminder And one for [Dad](who) to [bring the esky in](text).
    @reminder one more [at sunset](when) to [lock the shed](text)
    @calendar remind me [half an hour before](when) that
    @calendar Give [Noah](who) a nudge [an hour before](when) it.
    @calendar remind me to [dig out the wellies](text) [the day before](when)
    @calendar {Oh, I'd forgotten that.} Warn me [two hours before](when).
    @done remind [Gran](who) to [take it](text) [after lunch](when) then
    {He's on the early bus,} so remind [Euan](who) to [grab his lanyard](text) [at ten to seven](when).
  reminder.list: |
    what's [Oisín](who) being reminded about
    Has [Poppy](who) got any reminders [today](when)?
    read out [Granny](who)'s reminders {i'm minding her this week}
    When's [Pop](who)'s next reminder?
    what time is [my thyroxine](ref) set for
    When is [Alfie](who) next due [his antibiotics](ref)?
    which reminders are for my [son](who)
    What have we got set up for [Nonna](who) [tomorrow](when)?
    what time does [Mam](who) take [her blood pressure tablet](ref)
    {I've lost track,} when's [my next painkiller](ref) scheduled?
    any reminders for [Lachie](who) [this arvo](when)
    Go through the reminders for [Zainab](who), please.
    when am i meant to do [my nasal spray](ref)
    What times are [Granda](who)'s [insulin](ref) reminders?
    is there a reminder for [Freya](who) about [clarinet](ref)
    What tablets is [Nana](who) down for [tonight](when)?
    when's [the dog's worming tablet](ref) due
    Did [Mum](who) get a reminder set for [my excursion note](ref)?
    what does [Rhys](who) have to remember [on friday](when)
    Tell me when [Millie](who)'s [hay fever syrup](ref) is due.
    what time is [my pink medicine](ref) {the yummy one}
    List [Darragh](who)'s reminders for [the weekend](when).
    how long till [Grandma](who)'s [lunchtime pills](ref)
    What's on [Dad](who)'s medicine schedule?
    {babysitter here} what time does [Teddy](who) get [his reflux medicine](ref)
    Which days do I take [the methotrexate](ref)?
    have i set anything to remind my [husband](who)
    When do you remind [Esme](who) about [the guinea pigs](ref)?
    what meds have i got coming up [this evening](when)
    [Kofi](who)'s reminders, what are they?
    is [Cathal](who) due [his inhaler](ref) [this afternoon](when)
    What time have you got me down for [the pill](ref)?
    show me what you're nagging [Archie](who) about {he says it's loads}
    When is [Auntie Jean](who)'s [patch](ref) due to be changed?
    which of my reminders are paused
    What reminders go off [after dinner](when)?
    how many reminders does [Bronte](who) have
    {Before I head out,} is there anything [Gran](who) is due [this morning](when)?
    @reminder what about [Niamh](who)'s
    @reminder And for [Hamish](who) [tomorrow](when)?
    @reminder when's her next one
    @reminder And [the vitamin D](ref), what time's that?
    @done so when's the next one due
    @done When is he next down for [the ear drops](ref)?
    @reminder just the ones for [Daddy](who)
  reminder.meal: |
    [tea](ref) is [at half five](when) these days
    We've moved [dinner](ref) to [seven](when) for good, {now that I'm commuting}.
    change our [breakfast](ref) time to [quarter past seven](when)
    From now on [lunch](ref) is [at 12:30](when).
    we eat [brekkie](ref) [at six thirty](when) now {with the early bus}
    Our usual [dinner](ref) time is [6 pm](when) now.
    set [teatime](ref) to [five o'clock](when) going forward
    We've started having [supper](ref) [at eight](when), so go by that.
    {the baby's dropped a nap} so [lunch](ref) is always [at noon](when) now
    Update [dinnertime](ref), it's [quarter to seven](when) from here on.
    @reminder no we have our [tea](ref) [at six](when) nowadays
    @reminder Actually, [breakfast](ref) in this house is [at eight](when) now.
  reminder.cancel keep=yes: |
    pause the [bins](ref) reminder [for two weeks](old)
    Switch off the [packed lunch](ref) reminder [until the 4th](old). {School's shut.}
    put my [iron tablet](ref) reminder on hold
    Disable the reminder about [reading books](ref) but hang on to it.
    {the dog's at the kennels} suspend the [dog walk](ref) reminder [till sunday](old)
    Can you stop reminding me about [physio exercises](ref) [for a week](old)?
    turn off the [antihistamine](ref) reminder for now i'll need it in spring
    Pause [Granny](who)'s [water tablet](ref) reminder, {she's in hospital}.
    no [homework](ref) reminders [until monday](old) just pause them
    Deactivate my [four o'clock](old) reminder.
    give the [trumpet practice](ref) reminder a break [over half term](old)
    [For the next ten days](old), hold the [watering](ref) reminder. {It's bucketing down.}
    keep the [tuckshop](ref) reminder but switch it off
    Mute the [PE kit](ref) reminder [until September](old).
    lay off the [tidy your room](ref) reminder [for a few days](old)
    Temporarily turn off the reminder to [clean the pool filter](ref).
    pause [Kofi](who)'s [library](ref) reminder [for next week](old)
    I want the [sterilise bottles](ref) reminder off for a while, not deleted.
    freeze the [pocket money](ref) reminder [for a month](old) {he's grounded}
    Suspend the [8 pm](old) reminder [through Friday](old).
    shelve my [duolingo](ref) reminder for the moment
    @reminder pause that one [for a fortnight](old)
    @reminder Keep it, but turn it off.
    @reminder put the [recycling](ref) one on hold too
    @reminder Just suspend it [until the 19th](old), {we'll be back by then}.
  reminder.cancel_all keep=yes: |
    pause all my reminders [for a week](old)
    {We're down the coast,} so suspend every reminder [until Sunday](old).
    switch all the reminders off but keep them
    Put all of the reminders on hold for now.
    no reminders at all [till the 15th](old) just pause them
    Disable all reminders temporarily, {my head is wrecked}.
    [over half term](old) hold every reminder
    Can you deactivate all our reminders [for twelve days](old)?
    @reminder pause the lot
    @reminder Turn all of those off for a while, but don't delete them.
  reminder.cancel once=yes: |
    skip the next [bin](ref) reminder {they're on strike}
    Don't do the [spellings](ref) reminder [tonight](old), just this once.
    miss the [camogie gear](ref) reminder this one time
    Skip [today's](old) [school pickup](ref) reminder, {Nan's getting them}.
    leave out just the next reminder about [the fish tank](ref)
    Give the [five o'clock](old) reminder a miss, only for today.
    @reminder skip it this time only
    @reminder Just drop the next one, keep the others.
  reminder.resume: |
    unpause the [bins](ref) reminder
    Turn the [packed lunch](ref) reminder back on, {they're in again Monday}.
    resume all my reminders
    Start reminding me about [physio exercises](ref) again.
    {pollen's back} reactivate the [antihistamine](ref) reminder
    Put [Granny](who)'s [water tablet](ref) reminder back on.
    take the [homework](ref) reminder off pause
    Could you enable the [tuckshop](ref) reminder again?
    we're home so switch the reminders back on
    Bring back the [PE kit](ref) reminder that's on hold.
    get my [four o'clock](old) reminder going again
    Re-enable the reminder to [clean the pool filter](ref).
    the [pocket money](ref) reminder can go back on {he's served his time}
    Unmute my [iron tablet](ref) reminder, please.
    carry on with the [dog walk](ref) reminders again
    I paused the [watering](ref) reminder and I want it back.
    reminders on again please
    Switch on [Freya](who)'s [clarinet](ref) reminder again. {Grade 4 is coming up.}
    @reminder put it back on
    @reminder Resume the [recycling](ref) one too.
    @reminder unpause those
    @reminder Yes, start that one up again.
carers:
  reminder.set: |
    remind [amma](who) to [check her sugar](text) [at seven](when)
    Remind [Walter](who) to [charge his hearing aids](text) [tonight](when). {They died in church.}
    please remind [papa](who) [daily at 6 pm](when) to [go for his walk](text)
    {I'll be stuck at the office,} so remind [Mom](who) [at noon](when) to [heat up the soup](text).
    [tomorrow morning](when) remind [dadi](who) about [the blood test](text)
    Kindly remind [Mr. Iyer](who) to [submit the life certificate](text) [on Monday](when). {Otherwise the pension will stop.}
    remind [grandpa](who) to [drink water](text) [every two hours](when)
    Set a reminder for [Dolores](who), [3:15](when), [eye drops](text).
    you remind my [husband](who) [take the pill](text) [eight o'clock](when) please
    Could you remind my [mother](who) to [put her feet up](text) [at four](when)? {Her ankles are swelling again.}
    give [rohan](who) a reminder [at five thirty](when) for [tuition](text)
    [Every Thursday night](when), remind [Hank](who) to [roll the trash cans out](text). {We missed it twice.}
    remind [nani](who) to [call meenu](text)
    Remind [Dad](who) [at ten](when).
    {i go to the store} make reminder for [abuela](who) [in one hour](when) for [turn off the beans](text)
    [Appa](who) has to be reminded to [take Ecosprin](text) [every night at nine](when).
    don't let [earl](who) forget to [bring his medicare card](text) [friday at nine](when)
    Remind [Pooja](who) to [switch off the geyser](text) [after twenty minutes](when). {Last bill was too much.}
    {he never listens to me} remind [pop](who) to [use the walker](text) [every morning at eight](when)
    I want a reminder for [Bernice](who) to [take Fosamax](text) [Sundays at 7 a.m.](when)
    put one reminder for [mummy](who) [today evening](when) to [soak the rajma](text) {guests are coming}
    Remind [Luis](who) [at 2](when) that [the nurse is coming](text).
    {before i forget} [day after tomorrow](when) remind [thatha](who) to [collect his pension](text)
    Would you be a dear and remind [Harold](who) to [shut the garage door](text) [at half past nine](when)?
    remind [mom](who) [pills](text) [at 8](when)
    [Aunty](who) needs a reminder [at eleven](when) to [do her knee exercises](text).
    [on the first of every month](when) remind [sanjay](who) to [pay the maid](text)
    Remind my [wife](who), {she's out in the yard right now,} to [call the podiatrist](text) [at one thirty](when).
    please to remind [mei](who) [at six](when) [cook the rice](text)
    Prompt [Grandma](who) to [stand up and stretch](text) [every hour](when).
    remind [bhaiya](who) to [book the gas cylinder](text) [tomorrow](when) {it's almost over}
    [In 45 minutes](when) remind [Norma](who) to [take off the heating pad](text). {She dozes off with it.}
    can you remind [daddy](who) to [wear his belt](text) [morning seven o'clock](when) {his back is paining}
    New reminder for [Tyler](who): [shovel Grandma's steps](text), [Saturday at 9](when).
    remind [ajji](who) about [bhajan class](text) [coming wednesday at four](when)
    Remind [Gene](who) to [weigh himself](text) [every morning](when). {The cardiologist wants the numbers.}
    i need that you remind [olga](who) to [change the bandage](text) [at five](when)
    {Daily he leaves it on the table.} [Weekdays at 7:40](when) remind [Ishaan](who) to [take his tiffin](text).
    remind [nana](who) to [wear her pendant](text)
    Do one thing, remind [Chachu](who) to [pick up the reports](text) [at 12](when).
    remind me to [light the diya](text) [at sunset](when)
    Remind me [at dusk](when) to [close the drapes](text).
    [at sunrise](when) remind [dada](who) to [do surya namaskar](text)
    {The mosquitoes are terrible.} Remind me to [shut the windows](text) [half an hour before sunset](when).
    remind me [when the sun goes down](when) to [bring in the flag](text) {it looks like rain}
    [Every day at dawn](when) remind me to [fill the bird feeder](text).
    remind [ammi](who) [fifteen minutes before sunset](when) to [set out the dates](text)
    Remind me to [light the candles](text) [Friday, twenty minutes before sundown](when).
    [sunset](when) reminder to [take clothes from the terrace](text)
    Remind [Vern](who) to [head home](text) [an hour before dark](when), {he can't see to drive at night.}
    remind me [ten minutes after sunrise](when) to [water the tulsi](text)
    [Daily](when) remind me to [turn on the porch light](text) [at sundown](when).
    [when the sun is going down](when) remind me to [lock the gate](text)
    {There's a frost coming.} [Tomorrow at sunup](when), remind me to [uncover the tomatoes](text).
    remind me to [sit outside](text) [one hour after sunrise](when)
    remind me to [take metformin](text) [after breakfast](when)
    Remind [Amma](who) to [take Pan 40](text) [half an hour before breakfast](when).
    {oh and another thing} [after supper](when) remind [lloyd](who) to [soak his dentures](text)
    [Every day](when) remind [Papa](who) to [take his insulin](text) [before dinner](when).
    remind me [at lunchtime](when) to [call the pharmacy](text)
    Remind me to [take my potassium](text) [with lunch](when). {It upsets my stomach otherwise.}
    [two hours after lunch](when) remind [baba](who) to [test his sugar](text)
    Remind [Edna](who) about [her calcium](text) [after dinner](when).
    {my throat is sore} [after lunch](when) remind me to [gargle](text)
    [Post dinner](when), remind me to [walk for ten minutes](text).
    remind me [before breakfast](when) [thyroid tablet](text)
    {Doctor has told strictly,} remind [Mummy](who) [daily after lunch](when) to [take the iron tablet](text).
    set a reminder to [floss](text) [after supper every night](when)
    Remind [Marge](who) to [take her Lactaid](text) [right before lunch](when).
    [tomorrow after breakfast](when) remind me to [mail the check](text)
    Please remind [Uncle](who) [at dinner time](when) to [avoid the pickle](text). {He won't like it.}
    remind my [father](who) [put the ear drops](text) [after the breakfast](when)
    [Twenty minutes before supper](when), remind [Joey](who) to [set the table](text).
    remind me to [rinse my mouth](text) [after every meal](when)
    Reminder for [Lola](who), [after lunch](when), [vitamins](text).
    remind me [an hour before](when) [dialysis](text)
    Remind me [two days before](when) [Kavya's engagement](text). {I have to get the blouse stitched.}
    {i'm slow getting dressed} give me a heads up [ninety minutes before](when) [bridge club](text)
    Alert me [15 minutes before](when) [the society meeting](text).
    [one day before](when) [the cataract surgery](text) remind me
    Let me know [half an hour before](when) [the podiatrist](text).
    remind [dad](who) [twenty minutes before](when) [physical therapy](text)
    I'd like a reminder [a week before](when) [our anniversary](text), {I forgot last year.}
    tell me [ten minutes before](when) [satsang](text)
    Warn me [two hours before](when) [the plumber's visit](text). {I need to clear under the sink.}
    kindly remind [three hours before](when) [my chennai flight](text)
    Remind [Phyllis](who) [the day before](when) [her hair appointment](text).
    ping me [5 minutes before](when) [the parent teacher meeting](text)
    remind me to [stop eating](text) [twelve hours before](when) [the lipid test](ref)
    Remind me to [book an auto](text) [thirty minutes before](when) [the eye checkup](ref).
    [an hour before](when) [church](ref) remind [ruth](who) to [put the roast in](text)
    Remind me to [buy sweets](text) [a day before](when) [the housewarming](ref). {We can't go empty-handed.}
    remind [papa](who) to [keep his file ready](text) [one hour before](when) [the cardiologist](ref)
    [Two days before](when) [the audiologist](ref), remind me to [call for the senior van](text).
    remind me to [find my dauber](text) [ten minutes before](when) [bingo](ref) {i feel lucky}
    {I am very nervous.} Please remind me [iron the shirt](text) [two hours before](when) [the citizenship interview](ref).
    {she always forgets} remind [diya](who) to [pack her ghungroos](text) [20 minutes before](when) [dance class](ref)
    Remind me [a week before](when) [Mason's graduation](ref) to [send a card](text).
    @reminder remind [appa](who) also
    @reminder Make another one for [Mom](who) [at six](when).
    @reminder and one more [after dinner](when) for [the syrup](text)
    @reminder Same thing for [Clyde](who) [at sunset](when).
    @calendar Remind [Maa](who) [one day before](when) it.
    @calendar and remind me to [carry the x rays](text) [half an hour before](when)
    @reminder Also remind her to [lock the back door](text) [at ten](when).
    @done remind [grandpa](who) to [take the next one](text) [at bedtime](when)
    @calendar {Oh, I'll never remember that.} Remind me [two hours before](when).
    remind [irene](who) to [thaw the pork chops](text) [at three](when)
    Remind me to [draw the rangoli](text) [before sunrise](when).
  reminder.list: |
    what are [mom](who)'s reminders
    Read out [Papa](who)'s reminders for [today](when).
    does [walter](who) have any reminders
    What time is [my Eliquis](ref)?
    when does [amma](who) take [her bp tablet](ref)
    {I'm the new aide.} What reminders are set for [Mrs. Kowalski](who)?
    what all reminders are there for [dadi](who)
    When is [Dad](who)'s next [insulin](ref)?
    at what time i take [the water pill](ref)
    Any reminders for [Rohan](who) [tomorrow](when)?
    list reminders for [grandma](who)
    {It has slipped my mind.} What time did we set for [Thatha](who)'s [eye drops](ref)?
    when's [my next pill](ref)
    Tell me the timing of [my Thyronorm](ref). {The label has faded.}
    {i've lost the paper} what time is [earl](who) supposed to get [his sinemet](ref)
    What is [Nani](who) being reminded about [this evening](when)?
    [appa](who) has which reminders
    When do I do [my nebulizer](ref)?
    what's left on [mother](who)'s reminders [tonight](when)
    How many reminders does [Harold](who) have?
    [mummy](who)'s [calcium](ref) is at what time
    Is there a reminder for [Bernice](who)'s [patch](ref)?
    when am i due for [lisinopril](ref)
    What time do you remind [Pop](who) about [his walk](ref)? {I want to go with him.}
    show [pooja](who)'s reminders
    {Excuse me, one question.} Which time my [husband](who) has [the injection](ref)?
    what time are [my evening pills](ref)
    Kindly tell when [Uncle](who)'s [Telma](ref) is scheduled.
    next reminder for [gene](who)
    {Before I leave for the day,} go through what [Dolores](who) has in her reminders.
    when is [the cough syrup](ref) due
    What's on the schedule for [Abuela](who)'s [medicines](ref)?
    is any reminder kept for [baba](who) [today](when)
    When does [Lloyd](who) get [his Flomax](ref)?
    what time do i put [my glaucoma drops](ref) in
    Check [Ishaan](who)'s reminders, please.
    {sorry i forgot again} when do i take [the gabapentin](ref)
    What days is [my vitamin D](ref) reminder on? {I'm filling the pill box.}
    which reminders my [mother](who) has for [saturday](when)
    Have I got [my Lipitor](ref) down for morning or night?
    @reminder and [papa](who)'s
    @reminder What about for [Edna](who)?
    @reminder and [the sugar tablet](ref) is when
    @done When is her next one due?
    @reminder what does [nana](who) have [tomorrow](when)
  reminder.meal: |
    we eat [supper](ref) [at five](when) now
    From today onwards [dinner](ref) is [at 8:30](when).
    change [breakfast](ref) time to [seven thirty](when)
    {Mom's sleeping later these days,} so [breakfast](ref) is [at nine](when) going forward.
    our [lunch](ref) timing has changed to [one thirty](when)
    We've started having [dinner](ref) [at six](when). {It suits us better.}
    now we are eating the [lunch](ref) always [at two](when)
    Make [noon](when) our regular [lunch](ref) time.
    {doctor said eat early} henceforth [dinner](ref) will be [at seven](when)
    My new [breakfast](ref) time is [8:15](when).
    we've moved [supper](ref) to [half past four](when) for good
    These days we take [breakfast](ref) [at 10](when), please update.
  reminder.cancel keep=yes: |
    pause the [aspirin](ref) reminder
    {The surgeon took her off it,} so hold the [Plavix](ref) reminder [until the 14th](old).
    switch off the [walk](ref) reminder for now
    Disable my [iron tablet](ref) reminder [for a week](old). {The chemist has no stock.}
    keep [papa](who)'s [physio](ref) reminder on hold
    Turn off the [trash](ref) reminder but keep it saved.
    stop the [drink water](ref) reminder for some days
    Suspend [Mom](who)'s [eye drops](ref) reminder [till Friday](old).
    {i'm fasting} pause the [lunch](ref) reminder [for nine days](old)
    Don't erase the [blood pressure](ref) reminder, just turn it off.
    pause my [two o'clock](old) reminder
    Put the [newspaper](ref) reminder on pause [through next week](old). {We stopped delivery.}
    the reminder of [the plants](ref) make it off for the moment
    Temporarily stop reminding me about [the compression socks](ref). {They're in the wash.}
    deactivate [tiffin](ref) reminder [till monday](old)
    Let's give the [exercise](ref) reminder a break [for two weeks](old). {I pulled something.}
    hold off on the [mail](ref) reminder [until the 9th](old)
    Kindly pause [Dadi](who)'s [steam](ref) reminder.
    disable the [9 pm](old) reminder
    [For the next three days](old) pause the [laxative](ref) reminder.
    mute my [bingo](ref) reminder [this month](old)
    Pause the reminder about [feeding the cat](ref).
    @reminder put that on hold
    @reminder Pause it [until Wednesday](old).
    @reminder no don't delete just turn it off for now
  reminder.cancel_all keep=yes: |
    pause all reminders
    Hold all my reminders [until Monday](old).
    {she is admitted} keep all of [amma](who)'s reminders off for now
    Turn off every reminder but don't erase any.
    disable all the reminders [for ten days](old)
    {We'll be on the cruise,} so suspend my reminders [next week](old).
    stop all reminders temporarily
    Please put all reminders in pause [till the 25th](old). {I travel to my country.}
    pause all of [dad](who)'s reminders
    @reminder Switch them all off for the time being.
  reminder.cancel once=yes: |
    skip the next [lasix](ref) reminder
    Skip [tonight's](old) [trash](ref) reminder. {There's no pickup this week.}
    only for [today](old) leave the [walk](ref) reminder
    Don't remind me about [physio](ref) this one time.
    skip [papa](who)'s [sugar test](ref) reminder once
    No [vitamin](ref) reminder [tomorrow](old), just that once.
    @reminder skip just the next one
    @reminder Not this time, but keep it for the other days.
  reminder.resume: |
    resume the [aspirin](ref) reminder
    Turn my reminders back on.
    {she's home from rehab} unpause [mom](who)'s reminders
    Start the [Plavix](ref) reminder up again.
    enable [drink water](ref) reminder again
    Switch [Papa](who)'s [walk](ref) reminder back on.
    reactivate the [trash](ref) reminder
    Take the [eye drops](ref) reminder off pause.
    {fasting is over} continue the [lunch](ref) reminder
    Please resume all reminders.
    make on again the reminder for [the plants](ref)
    I'm ready for the [exercise](ref) reminder again, unpause it.
    put back the [9 pm](old) reminder that was on hold
    {All right, you win.} Go back to reminding me about [my compression socks](ref).
    unpause [tiffin](ref) reminder
    Kindly restart [Dadi](who)'s [calcium](ref) reminder. {The new strip has come.}
    bring my [bingo](ref) reminder back
    Let's have the [blood pressure](ref) reminder on again.
    restore my paused reminders
    @reminder Resume it.
    @reminder switch that back on
    @reminder And the [inhaler](ref) one, turn it on again too.
introductions:
  reminder.list: |
    it's [lina](who) what are my reminders
    This is [Nuno](who), what am I being reminded of [today](when)?
    what reminders have i got it's [freja](who)
    Read my reminders for [tomorrow](when). It's [Chidi](who).
    [bethan](who) here do i have any reminders [tonight](when)
    It's [Nana](who), what time am I due [my tablets](ref)?
    i'm [cyrus](who) is there anything you have to remind me about
    Any reminders set for me? This is [Svetlana](who).
    it's me [gus](who) list my reminders {i've lost track}
    [Hodan](who) speaking. When's my [physio exercises](ref) reminder?
    hi this is [papa](who) what's my next reminder
    Which reminders are mine? I'm [Annika](who).
    it's [emeka](who) run through my reminders for [this week](when)
    {Just sat down.} It's [Marcy](who), have I any reminders left [this evening](when)?
    when do i take [my blood thinner](ref) next it's [osvaldo](who)
    It's [Shreya](who) here, tell me the reminders in my name.
  reminder.resume: |
    {the doctor said to restart them} turn the [iron tablets](ref) reminder back on
    Start reminding me about [the compost](ref) again, the one I paused.
    bring the [stretching](ref) reminder off hold
    {Oma's out of hospital,} so resume [Oma](who)'s reminders.
    i want the [lunchbox](ref) reminder running again
    Re-enable the [7 pm](old) reminder. {I keep forgetting without it.}
    {vet says he needs the drops again} unpause the [ear drops](ref) reminder
    Put [Kuba](who)'s [clarinet](ref) reminder back on.
    the reminder to [feed the sourdough](ref) switch it on again
    You can carry on with the [blood pressure](ref) reminder now, the break's over.
    resume everything you paused in my reminders
    {Nadia told me the hosepipe ban's ended.} Reactivate the [sprinkler](ref) reminder.
    end the pause on the [homework](ref) reminder {term's started}
    Let the [Thursday](old) reminder go off again.
    switch [dad](who)'s [eye drops](ref) reminder on again
    Could I have my [timesheet](ref) reminder back on? {I'm back at work.}
    reinstate the [hearing aid](ref) reminder
    That paused reminder about [the hens](ref), start it up again.
    turn on the [noon](old) reminder that i'd switched off
    {He says he misses it,} so the [crossword](ref) reminder goes back on.
    @reminder start that one up again
    @reminder {The nurse says keep going,} so switch it back on.
    @reminder and resume [the litter tray](ref)
    @reminder Take it off pause.
  reminder.cancel keep=yes: |
    {the surgeon said stop them before the op} pause the [aspirin](ref) reminder [for a week](old)
    Put the [violin practice](ref) reminder on ice [until September](old).
    switch off the [dog walk](ref) reminder but keep it {he's at the kennels}
    {Ingrid says she'll water them,} so suspend the [tomatoes](ref) reminder [till Friday](old).
    hold [grandad](who)'s [exercises](ref) reminder [for five days](old)
    I'd like a break from the [journaling](ref) reminder. Don't delete it.
    [from monday to thursday](old) pause the [packed lunch](ref) reminder
    Disable the [half past three](old) reminder for the time being.
    {council says no collections} rest the [green bin](ref) reminder [until the 6th](old)
    Leave the [Duolingo](ref) reminder switched off [this weekend](old).
    pause reminding me to [weigh myself](ref)
    Can you suspend [Zosia](who)'s [retainer](ref) reminder [for two weeks](old)? {She's at camp.}
    the [invoices](ref) reminder can go on pause {accountant's away}
    {While we're away,} [next week](old), turn off the [fish food](ref) reminder.
    deactivate the [ten pm](old) reminder [for three nights](old)
    {His teacher told us there's no reading this week.} Pause the [reading log](ref) reminder.
    freeze my [protein shake](ref) reminder [till the end of the month](old)
    Turn the reminder about [the dehumidifier](ref) off for now, I'll need it in winter.
    {mum said she doesn't need telling} put the [hearing aid](ref) reminder on hold
    Stop the [car share](ref) reminder [until the 18th](old), then carry on.
    @reminder suspend that [for a month](old)
    @reminder {The pharmacist says wait,} so just pause it.
    @reminder switch the [flossing](ref) one off too but keep it
    @reminder Hold it [until next Wednesday](old).
chores_and_reasons:
  reminder.set: |
    remind me to [pack for monday](text) [at 8 pm tomorrow](when)
    remind me to [cook for saturday](text) [at 10:30 am tomorrow](when)
    remind me to [revise for friday](text) [at six tonight](when)
    remind me to [shop for sunday](text) [at 9 am on friday](when)
    remind me to [iron a shirt for tuesday](text) [at 7:45 pm today](when)
    remind me to [defrost the lamb for sunday](text) [at noon tomorrow](when)
    remind me to [practise for wednesday](text) [at 4:15 tomorrow](when)
    remind me to [get ready for thursday](text) [at 11 am every day](when)
