# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  calendar.add: |
    put [lunch with maria](text) on my calendar
    i need a new entry in the diary for the [school concert](text)
    get the [boiler service](text) into the calendar for [monday](when)
    put the [dentist](text) in my diary for [tuesday at ten](when)
    add a [meeting with priya](text) [on friday](when)
    new event
    create an appointment for [the 14th](when)
    schedule [lunch with dad](text) [next wednesday](when)
    book out [thursday afternoon](when) for the [workshop](text)
    pencil in [drinks with sam](text) [tomorrow evening](when)
    i have a [haircut](text) [on saturday at two](when), add it
    enter the [school concert](text) on the calendar
    mark [june 9](when) as [our anniversary](text)
    save the date for the [wedding](text) [on august 20](when)
    [grandma's birthday](text) is [on march 3](when), put it in
    set up a [weekly](when) [team call](text) [on mondays](when)
    add [yoga](text) [every thursday at six](when)
    make a repeating event for [bin day](text)
    block off [nine to eleven tomorrow](when)
    arrange a [catch up with the accountant](text) [next week](when)
    plan a [dinner with the neighbours](text) [on the 5th](when)
    i'm [seeing the doctor](text) [on monday at four](when)
    we've got a [parents' evening](text) [on the 12th](when)
    set a [meeting](text) for [three o'clock](when)
    make a calendar entry
    add this to my schedule
    put down a [conference in leeds](text) [from the 3rd to the 5th](when)
    note the [car service](text) in my calendar
    schedule an [interview](text) [at noon](when) [in the main office](text)
    fix a time with [helen](text) for [friday morning](when)
    add an [all day](when) event for the [move](text)
    i need a [meeting](text) on the calendar [with tom and lisa](text)
    log a [vet visit](text) for [next month](when)
    set an event called [book club](text)
    include [football practice](text) [on sundays](when) in my agenda
    mark me as [busy](text) [on the 22nd](when)
    keep [saturday](when) free for the [party](text)
    set up an [appointment with the bank](text)
    add the [holiday](text) to the family calendar
    create a recurring event [on the first of each month](when)
    organise a [review meeting](text) for [the end of the week](when)
    put [payday](text) on the calendar [every month](when)
    add a [birthday](text)
    register an event for [tonight at eight](when)
    set the date of the [exam](text) as [may 17](when)
    can my calendar have [swimming](text) [on wednesdays](when)
    stick [brunch with kate](text) in for [sunday](when)
    schedule time for the [gym](text) [tomorrow](when)
    add an event with a reminder [an hour before](when)
    schedule a [meeting with the sales team](text)
    flag [next friday](when) as a [day off](text)
    i've a [train to catch](text) [on the ninth](when), add that
    mark [the week after next](when) as [vacation](text)
    set [the 30th](when) as a [holiday](text)
  calendar.list: |
    what's on my calendar [tomorrow](when)
    have i got much on [this week](when)
    run me through my plans for [saturday](when)
    what have i got on [today](when)
    what's my schedule like [tomorrow](when)
    anything planned for [the weekend](when)
    am i free [on friday afternoon](when)
    am i busy [at three](when)
    do i have any meetings [this morning](when)
    what's in the diary for [next week](when)
    read out my agenda
    show my calendar
    what are my plans [tonight](when)
    which appointments are coming up
    how does my day look
    how many meetings have i got [on monday](when)
    is anything booked [on the 18th](when)
    give me a rundown of [this week](when)
    list my upcoming events
    what's happening on my calendar [in april](when)
    check my availability [on thursday](when)
    do i need to be anywhere [today](when)
    what am i doing [on saturday](when)
    is there something on [between one and four](when)
    what did i have on [last tuesday](when)
    what's left on [today's](when) schedule
    open my planner
    do we have anything on for [new year's eve](when)
    what events have i saved
    tell me about [today's](when) appointments
    is my [evening](when) clear
    who am i meeting [tomorrow](when)
    what's on the agenda
    have i got time for lunch [on wednesday](when)
    summarise my [week](when)
    what's pending for [this afternoon](when)
    is there anything in the programme for me [tonight](when)
    what are my next few events
    what engagements do i have
    any commitments [tomorrow morning](when)
    what's my plan for the day
  calendar.find: |
    have i any plans with [emma](ref)
    any [birthdays](ref) [this month](when)
    when is my next appointment
    what time does [the parents' meeting](ref) begin
    where is the event being held
    what time is [the dentist](ref)
    when am i seeing [the solicitor](ref)
    where is [tomorrow's](when) [meeting](ref)
    when's [mum's birthday](ref)
    what day is [the school play](ref)
    is [the team meeting](ref) still at ten
    did i put [the party](ref) in the calendar
    how long until my [interview](ref)
    what's my next event
    tell me the details of [the conference](ref)
    when does my [class](ref) start
    who's coming to [the review meeting](ref)
    what time do i meet [jack](ref)
    confirm my [lunch date](ref) is [on thursday](when)
    when is our [anniversary](ref)
    how long does [the workshop](ref) last
    is [the piano lesson](ref) [this week](when)
    give me more information about [friday's](when) event
    where's [the dinner](ref) being held
    what's my first [meeting](ref) about
    have i scheduled [the eye test](ref)
    did you add [the dinner](ref) to my calendar
    have you put in my [meeting with raj](ref)
    is it right that [dan's birthday](ref) is [in june](when)
    is [the checkup](ref) in my diary
    what day is my [birthday party](ref)
    tell me more about the event [on saturday](when)
  calendar.morning: |
    morning, give me the rundown for my day
  calendar.change: |
    the [meeting](ref) has been moved to [thursday](when)
    i need a different day for my appointment
    move [the dentist](ref) to [thursday](when)
    reschedule my [meeting](ref) for [four](when)
    the [party](ref) is now [on saturday](when), change it
    bring the [interview](ref) forward to [nine](when)
    postpone [book club](ref) until [next week](when)
    shift [tomorrow's](old) appointment to [the afternoon](when)
    change the time of the [review](ref)
    update the event to start [at seven](when)
  calendar.shift: |
    push [lunch](ref) back [an hour](length)
    put off the [call with ian](ref) by [a day](length)
  calendar.rename: |
    give that event a different name
    rename the [meeting](ref) to [budget review](text)
    change the title of [friday's](old) event
    call that appointment [checkup](text) instead
  calendar.cancel: |
    {the [meeting](ref) is off so} take it out of the diary
    {i'm not going to that appointment any more,} delete it
    cancel my [dentist](ref) appointment
    delete the [meeting](ref) [on friday](old)
    take the [party](ref) off my calendar
    remove [tomorrow's](old) [lunch with dad](ref)
    {the [workshop](ref) is off,} get rid of it
    erase that event
    scrap my [three o'clock](old)
    drop [yoga](ref) from the schedule
    {i'm not going to the [concert](ref),} remove it
    call off the [next](old) [meeting](ref)
    get rid of the [birthday](ref) entry
    remove my [next](old) event
    unschedule the [interview](ref)
    cancel my plans [for tonight](old)
    delete the recurring [team call](ref)
    {i can't make [dinner with anna](ref),} take it out of the calendar
    strike the [gym session](ref) from my agenda
  calendar.cancel_all: |
    wipe every event from the calendar
    free up my whole schedule [for friday](old)
    wipe my calendar
    cancel everything [on monday](old)
    delete all my appointments [this week](old)
    empty my diary [for the afternoon](old)
    free up [thursday](old)
    clear out all events [in march](old)
    reset my calendar
    cancel all [meetings with the supplier](ref)
british:
  calendar.add: |
    pop [dentist](text) in the diary for [Tuesday at half ten](when)
    Stick [parents' evening](text) on the calendar, [the 14th at quarter to six](when).
    I've got the [chiropodist](text) [on Thursday week](when)
    Pencil in [lunch with Marjorie](text) for [Friday at one](when), {though she'll probably cancel}.
    [Cian has hurling](text) [every Saturday at ten](when)
    Chuck [barbie at Davo's](text) in the calendar for [Sunday arvo](when).
    {the letter's just come} put [hospital appointment](text) down for [the third of June at 9:40](when)
    We've a [wedding in Galway](text) [on the 22nd of August](when).
    put [pub quiz](text) in {for Monday no} for [Wednesday at eight](when)
    Would you block out [two hours](length) [tomorrow from half nine](when) for [marking](text)?
    [boiler man](text) is coming [Monday between eight and one](when) bung it in the diary
    It's [Ruby's party](text) [on Saturday at two](when), can you put it on the calendar? {I'm going as a pirate.}
    add [five a side](text) [Thursdays at seven](when) for [an hour](length)
    I'd be obliged if you'd enter [parish council](text) for [the first Monday of every month](when).
    {Gemma's just texted} [drinks at the Red Lion](text) [Friday half seven](when) put that in
    Mark [half term](text) on the calendar [from the 17th to the 21st](when).
    [next Wednesday](when) I've a [driving lesson](text) [at twenty past four](when)
    Can you put something in the diary for [Saturday night](when)?
    get [Nan's ninetieth](text) on the calendar before I forget
    {They had nothing before three, so} it's [haircut](text) [at quarter past three on Friday](when).
    whack [netball semi](text) in for [nine on Saturday morning](when)
    Put down [coffee](text) [at eleven tomorrow](when) [with Priya](text).
    we're having [the Murphys round for dinner](text) [a week today](when)
    Diary entry, please, {bridge, I beg your pardon,} [bowls](text), [Tuesday at two](when).
    put [Harvest Festival](text) on the calender for [the 5th of October](when)
    {Lewis, is it the ninth? Right.} [School photos](text), [the ninth](when), in the calendar.
    squeeze in a [catch up with Fiona](text) [Monday at noon](when) only [twenty minutes](length)
    There's a [working bee at the kinder](text) [this Sunday from nine till twelve](when).
    [panto](text) [Boxing Day](when) [half two](when) stick it in
    You might put [Granda's anniversary Mass](text) in the calendar for [Sunday fortnight](when).
    {I've finally got through to them} [flu jab](text) [Saturday at five past nine](when)
    I suppose [tea with the in-laws](text) had better go in the diary, [Sunday at four](when).
    schedule [fire alarm test](text) for [every Friday at ten](when)
    [Isla's got Brownies](text) [on Mondays from six till half seven](when), add that.
    book me out [all day on the 30th](when) for [Melbourne trip](text)
    Pop the [MOT](text) in for [8.30 on the 6th](when), {it runs out on the 10th}.
    @calendar and [swimming](text) [the day after](when) [at four](when)
    @calendar Grand, put [golf with Seamus](text) in there so.
    @calendar same again [the following week](when)
    @calendar {Oh good, nothing on.} Stick [tip run](text) in [at ten](when), then.
    @calendar also [vet](text) {at five no} [at half five](when)
    @calendar And we've [Mollie's nativity](text) [on the Thursday](when).
    I'm down to do the [church flowers](text) [on the 16th](when) so diary that
    {Cheers, Macca, see you there.} Put [fishing](text) in for [five on Saturday morning](when).
    keep [the evening of the 8th](when) free for [Bonfire supper](text)
  calendar.list: |
    what have I got on [tomorrow](when)
    Have we anything on [at the weekend](when)?
    am I free [Thursday at half two](when) {Sandra wants to pop round}
    What's in the diary for [next week](when)?
    what's on [this arvo](when)
    Is there much happening [on Friday](when), or can I put my feet up?
    {Mum's on the phone} are we doing anything [Easter Sunday](when)
    How's {Tuesday, sorry,} [Wednesday morning](when) looking?
    have I anything on [the day](when)
    I don't suppose I've a gap [between two and four](when)?
    what's the story for [Saturday](when) am I busy
    {The plumber can do the 11th or not at all.} Is [the 11th](when) clear?
    give us a rundown of the calendar for [the next fortnight](when)
    Do I have any engagements [this evening](when)?
    am I flat out [on Monday](when)
    What's next in the diary?
    have I got any clubs [after school today](when)
    Just have a squiz at the calendar for [the long weekend](when), would you?
    owt on [tonight](when)
    @calendar and [the day after](when)
    @calendar What about [Sunday week](when)?
    @calendar {that's no good then} anything [in the afternoon](when)
    @calendar And after that, what have I got?
    @calendar how about {the 4th no} [the 5th](when)
    Have I got a quiet one [on Tuesday](when), or is it chocka?
    what are we up to [over the bank holiday](when)
  calendar.find: |
    when am I at the [dentist](ref)
    What time's [Oscar's swimming lesson](ref) [on Saturday](when)?
    when's the [gas man](ref) due {I don't want to be in the bath}
    Which day did we say for [lunch with Philippa](ref)?
    have I got the [physio](ref) [this week](when)
    Whereabouts is the [christening](ref) being held?
    {I need to get a frock} when's [Kylie's hens night](ref)
    When is it I'm seeing the {nurse, no, the} [consultant](ref)?
    is [book club](ref) [this Thursday](when) or have I got that wrong
    What date do [the kids break up](ref), is it in the diary?
    what time are we due at [Granny's](ref) [on Stephen's Day](when)
    Could you look up when my [eye test](ref) is? {I've lost the little card.}
    when have I next got [Pilates](ref)
    @calendar and when's the [school fete](ref)
    @calendar What time does that kick off?
    @calendar {I'll need to sort a lift} where is it
    when's [Donal's graduation](ref) again
  calendar.cancel: |
    take [yoga](ref) out of the diary
    [Cricket](ref) is off [on Saturday](old), {pitch is waterlogged,} so scrub it.
    cancel my [half three](old) appointment
    {I'm feeling a bit crook,} take [tonight's](old) [trivia](ref) off the calendar.
    we're not going to the [Hendersons' barbecue](ref) any more rub it out
    Would you remove {the optician, I mean} [the hygienist](ref) from [Tuesday](old)?
    {Orla's cried off again} bin [brunch](ref)
    I'm afraid [bell ringing](ref) will have to come out of the diary.
    knock [Friday's](old) [team meeting](ref) off the calendar
    The [house viewing](ref) has fallen through, get rid of it.
    @calendar take it out {we can't get a sitter}
    @calendar Oh, scrap that, it's been called off.
    @calendar and the [two o'clock](old) can go as well
    @calendar {I never fancied it anyway,} delete the [reunion](ref) one.
    {Only three turned up last time,} so strike [Morris dancing](ref) from the calendar.
  calendar.cancel_all: |
    clear the diary for [tomorrow](old) {I'm full of cold}
    Cancel everything I've got on [next week](old).
    {we're snowed in} wipe the lot off [today's](old) calendar
    Would you empty the whole calendar, please?
    @calendar bin everything [that day](old)
  calendar.change: |
    move the [dentist](ref) to [Thursday at half nine](when)
    [Tea with Auntie Pat](ref) is now [on Sunday](when), can you change it?
    {they've rung to say he's off sick} shift the [physio](ref) to [the 18th](when)
    Could we put [Monday's](old) [piano lesson](ref) to [Wednesday](when) instead?
    the [footy](ref) has been moved to {two no} [quarter past two](when)
    Rejig my [eleven o'clock](old) so it's [at three](when).
    bump [date night](ref) to [Friday week](when) {we're skint till the 28th}
    They've brought the [scan](ref) forward to [tomorrow at ten](when), update the diary.
    I've put [sports day](ref) on the wrong day it should be [the 2nd of July](when)
    Switch [Scouts](ref) over to [Tuesdays at half six](when), would you?
    @calendar actually make it [seven](when)
    @calendar No, sorry, it's [the Saturday after](when).
    @calendar {that clashes with Rainbows} move it to [five](when)
    @calendar Shall we say [half twelve](when) instead?
    @calendar it's {the 13th no I tell a lie} [the 30th](when)
    @calendar Pop it on [Monday arvo](when) instead.
  calendar.shift: |
    push [lunch with Nigel](ref) back [half an hour](length) {the trains are up the spout}
    Put the [camping trip](ref) back [a fortnight](length).
    my [four o'clock](old) is going to be [forty five minutes](length) later
    {The builder's let us down again,} postpone [kitchen fitting](ref) by [a week](length).
    @calendar knock it back [an hour](length)
    @calendar Make that {one day, no,} [two days](length) later.
  calendar.shift earlier=yes: |
    bring [Sunday lunch](ref) forward [an hour](length) {the rugby's on at three}
    [Tomorrow's](old) [rehearsal](ref) is starting [twenty minutes](length) earlier, change it, please.
    can you move the [blow dry](ref) [a day](length) sooner
    @calendar {I want to beat the traffic,} so [half an hour](length) earlier.
    @calendar pull it forward [a week](length) would you
  calendar.resize: |
    make the [PTA meeting](ref) [two hours](length) {you know how they go on}
    The [driving lesson](ref) is only [three quarters of an hour](length), can you fix that?
    better allow [three hours](length) for the [Ikea trip](ref) in the diary instead
    @calendar It lasts {an hour, no,} [ninety minutes](length).
    @calendar cut it down to [half an hour](length)
  calendar.rename: |
    change [dinner](ref) in the diary to say [curry with the lads](text)
    {She might see it,} so rename [Mum's surprise party](ref) to [boring work thing](text).
    the [doctor](ref) entry should be called [asthma review](text)
    @calendar Call it [Róisín's debs](text) instead.
    @calendar {not Kayleigh} it should say [ceilidh](text)
  calendar.morning: |
    go on give us my morning briefing
    Morning! What's the craic for the day, the full rundown?
    {kettle's on} let's have the morning round up
    I'm ready for my daily briefing, if you'd be so kind.
    hit me with the morning update mate
changing:
  calendar.add: |
    @calendar and [parents' evening](text) [on the 14th at six](when)
    @calendar Another one [the week after](when), same time.
    @calendar {good I'm free} then put in [coffee with Yusuf](text) [at eleven](when)
    @calendar also [haircut](text) {Friday no} [Saturday at ten](when) for [45 minutes](length)
    @calendar And [Lily has gymnastics](text) [every Wednesday at five](when).
    @calendar add [drinks with the team](text) after that [from six to eight](when)
    @reminder put that in the diary too for [June 9th](when)
    @clock Okay, pencil in [call with Tokyo](text) for [eight tomorrow morning](when).
    {I said no at first but} I'm going to [Kemi's leaving do](text) [on Thursday at seven](when)
    [Boiler service](text) is back on, {the ninth, sorry,} [the nineteenth at two](when).
    We are doing [Sunday roast at Bill's](text) after all, [the 8th at one](when).
    {they finally gave me a date} [knee operation](text) [on November 3rd](when)
    Pencil in [second viewing](text) for {ten, no,} [eleven on Friday](when).
    I've said yes to [helping at the fete](text) [next Saturday from two to five](when)
  calendar.list: |
    @calendar and [the day after](when)
    @calendar What about [next weekend](when)?
    @calendar anything else [that afternoon](when)
    @calendar {no that won't work} how's [Wednesday](when) looking
    @calendar Sorry, I meant [next Tuesday](when).
    @calendar so what's left on [today](when)
    @decline {never mind the weather} what have I got on [that day](when)
    {I need somewhere to move it to} am I free [Friday morning](when)
    What does {Monday, no,} [Sunday](when) look like now?
    is there still anything on [tonight](when)
    Is [Thursday evening](when) clear now?
    what's still standing for [next week](when)
    {With all that shuffling,} what have I got [on the 16th](when)?
    have I got a gap {at two no} [at three tomorrow](when)
  calendar.find: |
    @calendar when is it again
    @calendar And the [optician](ref)?
    @calendar where's that one being held
    @calendar {I need to tell Pete,} what time does it finish?
    @calendar what about [Arjun's recital](ref)
    @calendar When's the next one after that?
    when did we move [the plumber](ref) to
    Is [brunch with Carla](ref) still [on Sunday](when)?
    {I've changed it so many times} what day is [my appraisal](ref) now
    What time's {the vet, I mean} [the groomer](ref) [tomorrow](when)?
    did [the christening](ref) end up in May or June
    remind me when [five a side](ref) is
    Where are we meeting for [Anil's send-off](ref) now?
    is [the gas man](ref) still coming [this week](when)
  calendar.cancel: |
    @calendar actually cancel that
    @calendar {She's got flu,} take it out.
    @calendar and the [three o'clock](old) as well
    @calendar I don't need that any more.
    @calendar drop {the lunch no} the [dinner](ref)
    @calendar That one's off, delete it.
    [book club](ref) is off [this week](old) take it out
    {It's going to pour,} so scrub [Saturday's](old) [picnic](ref).
    I'm not going to [the conference](ref) after all remove it
    Take [squash with Neil](ref) out of the diary, {he's done his back in.}
    strike my [ten thirty](old) appointment
    We've called off [the viewing](ref), so that can go.
    {Nobody can make it,} so cancel [games night](ref).
    I've pulled out of [the half marathon](ref) take it off [April](old)
  calendar.cancel_all: |
    @calendar actually cancel all of them
    @calendar Clear the whole day, {I feel dreadful.}
    @calendar and everything [on Friday](old) too
    @calendar {none of that's happening} wipe the lot
    @calendar Same for {Monday, no,} [Tuesday](old), take it all out.
    @calendar just empty [that afternoon](old)
    {I've tested positive so} cancel everything [this week](old)
    Free up my entire [Thursday](old).
    whatever I've got on [tomorrow](old) scrap it all
    Wipe the diary [from the 3rd to the 10th](old), {we'll be in Wales.}
    get rid of all my appointments
    All of [the weekend's](old) plans are off, delete them.
    {jury duty} clear my schedule for [next week](old)
    I want every event taken out, please.
  calendar.change: |
    @calendar actually make it [seven](when)
    @calendar can we do [ten](when) instead
    @calendar Sorry, I meant [Thursday](when) for that.
    @calendar {that clashes with swimming} move it to [the following Monday](when)
    @calendar No, it's [the thirtieth](when), {not the thirteenth.}
    @calendar and put the [hygienist](ref) [at quarter past two](when) instead
    @calendar make that {Friday no wait} [Saturday lunchtime](when)
    @calendar It's [from three to five](when) now.
    [the dentist](ref) has moved to [Wednesday at 9:20](when)
    {Gus can't do the 12th, so} reschedule [poker night](ref) for [the 19th](when).
    switch my [four o'clock](old) meeting to [tomorrow morning](when)
    We're doing [Mum's birthday lunch](ref) [on Sunday](when) instead of [Saturday](old).
    [karate](ref) is going to be [Tuesdays at six](when) from now on
    Can you move [Monday's](old) [driving lesson](ref) to {one, sorry,} [half one](when)?
    [the chiropodist](ref) rang and it's [the 24th at noon](when) now
    Can we do [Ingrid's visit](ref) [the weekend after](when) instead?
  calendar.shift: |
    @calendar push it back [ten minutes](length)
    @calendar {They're stuck in traffic,} make it [an hour](length) later.
    @calendar postpone that by [a week](length)
    @calendar and slide the [dinner](ref) on by [half an hour](length) too
    @calendar Put it off {two, no,} [three days](length).
    @calendar it's starting [45 minutes](length) later now
    [the wedding rehearsal](ref) has been put back [two hours](length)
    {I'm running behind,} delay my [eleven o'clock](old) meeting by [twenty minutes](length).
    bump [lunch with Farah](ref) [a day](length) later
    Push [Friday's](old) [site visit](ref) out by [a fortnight](length).
    {the pitch is waterlogged} move [the match](ref) on [one week](length)
    [Choir](ref) starts [a quarter of an hour](length) later than I told you.
    defer [the kitchen fitting](ref) by [a month](length)
    Shift my [next](old) appointment [30 minutes](length) later, would you?
  calendar.shift earlier=yes: |
    @calendar actually [ten minutes](length) earlier
    @calendar Bring it forward [a week](length), {they had a cancellation.}
    @calendar {he has to leave by four} start it [an hour](length) sooner
    @calendar and pull the [briefing](ref) forward [half an hour](length) as well
    @calendar It's {a day, no,} [two days](length) earlier than that.
    @calendar move that up by [fifteen](length)
    [the scan](ref) has been brought forward [three days](length)
    {The kids get tired, so} make [dinner at Nonna's](ref) [an hour and a half](length) earlier.
    move my [2 pm](old) meeting up [twenty minutes](length)
    [Tomorrow's](old) [tennis](ref) is [forty minutes](length) sooner now.
    {it gets dark at five} pull [the walk with Sue](ref) forward by [two hours](length)
    Could you prepone [the interview](ref) by [one day](length)?
    shift [rehearsal](ref) {later I mean} earlier by [25 minutes](length)
    They want us [half an hour](length) earlier for [the photos](ref), change it.
  calendar.resize: |
    @calendar make it [two hours](length) long
    @calendar It only lasts [twenty minutes](length), actually.
    @calendar {he always overruns} block out [an hour and a half](length) for it
    @calendar same start but cut it down to [half an hour](length)
    @calendar And the [workshop](ref) runs for {three, no,} [four hours](length).
    @calendar that should be a [45 minute](length) slot
    [the massage](ref) is [ninety minutes](length) {not sixty}
    {There's not much to discuss,} shorten [the budget meeting](ref) to [fifteen minutes](length).
    allow [three hours](length) for [the hairdresser](ref) instead
    Stretch [Sam's party](ref) to [two and a half hours](length).
    change the length of [yoga](ref) to [75 minutes](length)
    {We're staying on,} so [the Devon trip](ref) lasts [five days](length) now.
    I only need [ten minutes](length) blocked for [the blood test](ref)
    Can [band practice](ref) be [an hour](length) long from now on?
  calendar.rename: |
    @calendar call it [anniversary dinner](text) instead
    @calendar No, it's [lunch with Kerry](text), {not curry.}
    @calendar {she might see it} change the title to [errands](text)
    @calendar and rename the [meeting](ref) one [quarterly review](text)
    @calendar Put it down as {doctor, no,} [asthma clinic](text) instead.
    @calendar actually call that [laundry](text)
    rename [the party](ref) in my diary to [Theo turns six](text)
    {Jess is coming too, so} [coffee with Mel](ref) should read [coffee with Mel and Jess](text).
    retitle the [catch up](ref) event [handover with Luis](text)
    The entry that says [appointment](ref), make it say [orthodontist](text).
    {she's changed classes} [ballet](ref) is called [tap](text) now in the diary
    Change the name of [Friday drinks](ref) to [pub quiz](text).
    I'd rather the [MOT](ref) booking was titled [car at the garage](text)
    Correct [piano turner](ref) to [piano tuner](text) on the calendar.
  calendar.morning: |
    @alarm {okay I'm up} now give me my briefing
    @calendar Actually, do the full morning rundown.
    @calendar and the rest of my morning update
    @media {enough music} morning briefing instead
    @clock And my daily briefing, please.
    @alarm then go on with the morning summary
    {I missed it, the kettle was on,} run my morning briefing from the top.
    I will have that morning rundown after all
    Give me {the calendar, no,} the whole morning report.
    brief me on the day
    {Coffee's poured,} let's have the start-of-day summary.
    do my good morning routine
    Has my morning briefing changed? Let me hear it.
    catch me up for the morning {I overslept}
older:
  calendar.add: |
    put down that I've got [the foot doctor](text) [Tuesday at ten thirty](when)
    [Homecoming at Mount Zion](text) is [the second Sunday in June](when), get that on the calendar.
    Please enter [luncheon with the Colonel](text) in my diary for [Thursday at one](when).
    I've the [bowls](text) [every Wednesday at two](when)
    {The girl from the clinic just called, real sweet girl, one of the Tuckers,} and I have a [mammogram](text) [on the 14th at 9:15](when).
    mark [Burns supper](text) on the calendar for [the twenty-fifth of January at seven](when)
    [the grandkids are coming](text) [Friday through Sunday](when) put it on the calendar
    pencil in [bridge at Marjorie's](text) {Monday no I beg your pardon} [Tuesday from two till five](when)
    We've got a [cattle sale](text) [Saturday at eight](when), it'll run about [four hours](length).
    {it's fifty years would you credit it} put [our golden wedding](text) in the diary for [August the ninth](when)
    [the man's coming to sweep the lum](text) [on Monday at the back of nine](when)
    I am to see [Mr Abernathy](text) [on the third at noon](when) [about the will](text), kindly put it in the diary
    write [Clyde's funeral](text) on the calendar [Wednesday at 2](when) {bless his heart he was only 71}
    [First Monday of every month](when) is [quilting circle](text), put that in.
    I need to put something on the calendar for [next Thursday](when)
    stick the [church jumble sale](text) in the diary
    @calendar and [my permanent](text) is [the day after at eleven](when)
    @calendar Also [evensong](text), [Sunday at half past six](when).
    @calendar put [the ceilidh](text) in and all [Saturday night](when)
    I have [appointment with the dentist](text) [the Monday at the four](when)
    Put in the calendar [baptism of Mateo](text) [the 15 of June](when).
    {my boss changed me the schedule so} put [work](text) [the Saturday from 8 to 2](when)
    [Parent teacher meeting](text) is there [on coming Friday at 10](when), add in calendar.
    kindly block [one hour](length) [tomorrow at 3](when) for [call with Sharma ji](text)
    [cousin's marriage](text) is [on 22nd November](when) put it in calendar
    write to calendar [car inspection](text) [in Wednesday on ten o'clock](when)
    [Kasia has ballet](text) [in every Tuesday at 17](when).
    [next month the eight](when) [mother come from Chengdu](text) put calendar
    [Saturday morning nine o'clock](when) have [Chinese school](text), [two hour](length), help me add.
    calendar add [see doctor Wang](text) {Thursday no} [Friday ten thirty](when)
    I have [interview in the embassy](text) [Sunday at 8 in the morning](when) inshallah
    Register in the calendar [iftar at Abu Khalid house](text), [Thursday at 7](when).
    it's [Poppy's party](text) [on Saturday](when) put it on the calendar {there's gonna be a bouncy castle}
    [I'm going to the aquarium](text) [in three sleeps](when) can you put it on the calendar
    put [my birthday](text) on [March the tenth](when) {I'm four and three quarters}
    I got [soccer](text) [on Thursdays at four](when)
    @calendar and [the Sunday](when) [lunch with my in-laws](text)
    @calendar [Aarav's cricket coaching](text) also add [Saturday 7 am](when)
    @calendar and [sleepover at Nana's](text) [on Friday](when)
    {They've finally got a date for it after 6 months of waiting,} [Archie's hip operation](text) is [on the second of October](when).
    [decoration day at the cemetery](text) falls [the first Sunday in May](when) mark that down
    Be so good as to reserve [Friday from ten until noon](when) for the [flower rota](text).
    {my niece she turns 15} put [party of Ximena](text) [the Saturday 20 at six](when)
    [On Thursday at 16](when) comes [plumber](text), write in calendar.
    [school play](text) is [on Wednesday](when) {and I'm a sheep} put it on the calendar
  calendar.list: |
    what have I got going on [tomorrow](when)
    {Mavis wants to go look at the azaleas,} am I doing anything [Thursday afternoon](when)?
    is there anything in the diary [for the morn](when)
    Have I any engagements [this week](when)?
    do I have to be anywhere [today](when) {or can I stay in my housecoat}
    read me what's on the calendar for {Monday I mean} [Tuesday](when)
    Am I at liberty [on the evening of the twelfth](when)?
    whit's on [at the weekend](when)
    {all I do anymore is go to doctors} what appointments have I got [next month](when)
    tell me what's coming up on that calendar
    @calendar and how's [Friday](when) looking
    @calendar And [the day following](when)?
    @calendar anything [after dinner](when) that day
    what I have [for tomorrow in the morning](when)
    [Today](when) what is my programme?
    I am free [in Saturday](when) or I have something
    [next week Wednesday](when) have anything or not
    {My friend he wants to visit.} There is appointments [after tomorrow](when)?
    what plans are in calendar [on this weekend](when)
    are we doing anything fun [today](when)
    what's happening [after this sleep](when) on the calendar
    @calendar and [the Thursday](when) what there is
    @calendar [evening](when) time anything is there
    @calendar [Sunday](when) how about
    {Buford's wanting to go to the flea market and I'd as soon have an excuse,} is there anything on for [Saturday](when)?
    {madam is asking for leave dates} what is there in calendar [next week](when)
    [In the March](when) I have some appointments?
  calendar.find: |
    when is it I go to [the heart doctor](ref)
    What day did we say for [the fish fry](ref)?
    {I've lost the wee card they gave me} when's [the optician](ref)
    At what hour am I expected at [the vicarage tea](ref) [on Saturday](when)?
    whereabouts is [Loretta's shower](ref) being held
    is my [flu jag](ref) [this week](when) or have I missed it
    when's {the plumber no not him} [the piano tuner](ref) coming
    @calendar and what time does it start dear
    @calendar Where's that at?
    at what hour is the [appointment of the pediatrician](ref)
    [Priya's engagement](ref) is on which date?
    when I have this [meeting in school](ref)
    [driving test](ref) is which day {I need ask boss for day off}
    The [dentist](ref) [tomorrow](when), it is in what time?
    when is [Poppy's party](ref) {I can't wait}
    what day is my [swimming lesson](ref)
    @calendar and the [vaccine](ref) when is
    @calendar it is till what time
    {I need to know when to start baking} what day's the [Guild sale](ref)
    remind me when is [the citizenship test](ref)
  calendar.cancel: |
    {Brother Hollis is down in his back so} take [Bible study](ref) off the calendar
    I regret I must cancel [dinner with the Frasers](ref); remove it from the diary.
    [the whist drive](ref) is off score it out
    I ain't going to that [two o'clock](old) appointment take it off
    {They're calling for ice, and I'm not about to drive in it.} Cancel [Friday's](old) [hair appointment](ref).
    @calendar och just take it out {I never wanted to go}
    @calendar strike the [chiropractor](ref) also
    erase from the calendar the [class of English](ref) [of Tuesday](old)
    [Kitty party](ref) got cancelled, remove it.
    {Marek is sick so} delete from calendar [swimming pool](ref)
    [tomorrow](old) [haircut](ref) I not go cancel
    take [the dentist](ref) off the calendar {I don't wanna go}
    @calendar cancel it this appointment
    @calendar the [4 o'clock](old) one also no need
    {she's took the flu poor soul} so rub out [tea with Netta](ref) [on Thursday](old)
    The [visit of Hassan](ref) will not happen, remove from calendar.
  calendar.cancel_all: |
    {I've come down with the shingles so} clear off everything [this week](old)
    Cancel all my engagements [for Monday](old), if you please.
    take out all what I have [tomorrow](old) in the calendar
    Whole calendar make empty.
    @calendar all of them cancel {we are going to native place}
  calendar.change: |
    they've moved my [cataract surgery](ref) to [the 21st](when) so fix the calendar
    [The Rotary dinner](ref) is now to be [on Friday at eight](when), please amend it.
    {Senga cannae do the Tuesday} shift [the coffee morning](ref) to [Thursday](when)
    change my [ten o'clock](old) appointment to {one no} [one thirty](when)
    put [the hog killing](ref) off till [next Saturday](when) {it's not cold enough yet}
    @calendar no hon it's [at seven](when)
    @calendar Let us make it [the following Wednesday](when) instead.
    @calendar move it to [half ten](when) {my bus pass doesn't work before nine thirty}
    change the [meeting with the teacher](ref) for [the Wednesday at 5](when)
    prepone the [doctor appointment](ref) to [Monday](when)
    [Mechanic](ref) from [Tuesday](old) move on [Friday](when).
    [dinner with Li Na](ref) change time [seven thirty](when)
    my [playdate](ref) is [on Sunday](when) now {cause Max has spots} can you change it
    @calendar better pass it to [the other week](when)
    @calendar actually make it [seven](when) itself
    @calendar not this day put it [after tomorrow](when)
  calendar.shift: |
    push [the vet](ref) back [an hour](length) {I've got to catch the mule first}
    Postpone [the parish meeting](ref) by [a fortnight](length).
    @calendar make it [half an hour](length) later hen
    delay me [two days](length) the [appointment of the bank](ref)
    @calendar {traffic is too much} push it by [45 minutes](length)
  calendar.shift earlier=yes: |
    move [supper with the Boyds](ref) [an hour](length) earlier {I don't drive after dark}
    @calendar Bring it forward by [a week](length), would you?
    prepone [Saturday's](old) [havan](ref) by [two hours](length)
    @calendar do it [thirty minute](length) more early
  calendar.resize: |
    better allow [three hours](length) for [the eye clinic](ref) {they always keep you waiting}
    @calendar it'll only last [forty minutes](length) change that
    the [lesson of guitar](ref) make it that it lasts [one hour and half](length)
    @calendar make it long [two hour](length)
  calendar.rename: |
    where the calendar says [doctor](ref) make it say [Dr Whitfield kidneys](text)
    @calendar It ought properly to be called [harvest thanksgiving](text).
    change the title of [party](ref) to [Eid lunch with family](text)
    @calendar call it [best day ever](text) instead
  calendar.morning: |
    {I've got my coffee now so} give me the morning rundown
    Good morning, I'll take my briefing now, if you please.
    tell me my summary of the morning
    morning briefing you give me please
parents:
  calendar.add: |
    [Addie has gymnastics](text) [every Monday at 4:30](when)
    put [parent teacher conference](text) on the calendar for [November 14th at 3:20](when)
    {the coach just texted} add [makeup game](text) [Sunday at one](when)
    [Liam's got the orthodontist](text) [Thursday at ten fifteen](when)
    I have [work](text) [Saturday from noon to six](when) put it in
    add [picture day](text) {Tuesday no wait} [Wednesday the ninth](when)
    block off [two hours](length) [Friday morning](when) for [volunteering in Miss Kim's class](text)
    {hang on the flyer's in her backpack, okay,} [winter concert](text) [December 12 at 6:30 pm](when)
    there's [no school](text) [on the 17th](when) stick that on the calendar
    yo put my [driving test](text) down for [June third at 9](when)
    schedule [date night](text) [Saturday at seven](when) {we actually got a sitter}
    [next Friday](when) is [pizza day](text)
    we've got [dinner at the Hendersons](text) [tomorrow at 5:30](when)
    add a [playdate](text) [Wednesday at 3](when) [with Oliver](text)
    [hockey practice](text) [Tuesdays and Thursdays at 6 am](when) for [an hour](length) {kill me now}
    pencil in [Grandma's visit](text) [from the 22nd to the 27th](when)
    calendar [PTA meeting](text) [Monday 7 pm](when)
    {Sadie, inside voice,} put down [eighteen month checkup](text) for [March 4th at 8:45](when)
    my [chem final](text) is [January 23rd at eight thirty](when)
    can you add [Diego's birthday party at Sky Zone](text) [Saturday two to four](when)
    I'm [babysitting for the Lees](text) [Friday at six](when)
    put [IEP meeting](text) in for [the 8th](when) at {one sorry} [one thirty](when) for [45 minutes](length)
    {I just got off the phone with the office and they can squeeze us in} [Finn's ear recheck](text) [today at 4:10](when)
    add [prom](text) to the calendar
    throw [team photos](text) on the family calendar [this Sunday at 9 a.m.](when)
    [every other weekend](when) [kids at Mike's](text) add that to the calendar
    we have the [alarm company](text) coming [Thursday between eight and noon](when)
    {it starts at seven but they want the kids there early so} put [band concert call time](text) [at 6:15 on Tuesday](when)
    make an event for [Terry Fox run](text) [September 26th](when)
    book [ninety minutes](length) on my calendar [tomorrow at one](when) for [quarterly review](text)
    [Girl Guides](text) is [Wednesdays at six thirty](when) now add it please
    I need to put something on the calendar for [Saturday](when)
    [campus tour at Michigan State](text) [April 11 at ten](when) {don't roll your eyes you're going}
    save [the 30th](when) on the calendar for [Aunt Rosa's baby shower](text)
    [Keisha has volleyball tryouts](text) [Monday after school](when)
    @calendar and [swim lessons](text) [Saturday at 9:40](when)
    @calendar also add [team dinner](text) [at six](when) {it's a potluck}
    @calendar {and his brother's right after so} put [Cole's cleaning](text) [at 11](when)
    @calendar another one [on the 19th](when) for [dress rehearsal](text)
    @calendar okay then put [haircuts](text) there [at four](when)
    @calendar plus [tutoring](text) {Monday no} [Tuesday at five](when)
    [Sienna has a dance competition](text) [all day on May 9th](when).
    So [report cards come out](text) [next Wednesday](when), put that on the calendar.
    mark me down for [concession stand duty](text) [Friday from 6 to 8](when)
  calendar.list: |
    what've we got going on [today](when)
    {Becca's mom is asking about a sleepover} are we free [Friday night](when)
    what's [this weekend](when) look like
    do I have anything [after school tomorrow](when)
    who has to be where [on Thursday](when)
    {hold on I'm on with the dentist} is there anything [on the 16th at 2](when)
    what's on the calendar {Tuesday I mean} [Wednesday](when)
    how bad is [next week](when)
    yo am I doing anything [Saturday](when)
    give me the schedule for [tonight](when) {so I know if I have to cook}
    anything [between three and six](when)
    what's next on the calendar
    {everybody listen up} read out what's happening [this week](when)
    is [Sunday afternoon](when) open {please say yes}
    do we have plans [Thanksgiving weekend](when)
    [tomorrow morning](when) {Eli get your coat} what do we have
    am I booked [at noon](when)
    check the calender for [October 3rd](when)
    @calendar and [the day after](when)
    @calendar what about [Sunday](when)
    @calendar {okay that's out} how's [next Thursday](when)
    @calendar anything [in the evening](when)
    @calendar and {the fifth no} [the sixth](when)
    Is there anything on the calendar [over spring break](when)?
    where do I have to drive people [tomorrow afternoon](when)
  calendar.find: |
    when's [Ruby's recital](ref)
    what time is [practice](ref) [tonight](when)
    {my mother wants to book flights} what day is [graduation](ref)
    where's the [game](ref) [on Saturday](when)
    when do I have [work](ref) [this week](when)
    is [picture day](ref) [tomorrow](when) {he's got marker on his face}
    when's the next [PD day](ref)
    what time's the {dentist no the} [eye doctor](ref)
    wait when is my [APUSH test](ref)
    do we have [Cub Scouts](ref) [this Tuesday](when)
    [curriculum night](ref) {I lost the paper} when is that
    what time does [Andre's party](ref) start
    look up when [the twins' physicals](ref) are {the nurse needs a date}
    @calendar and when's [ballet](ref)
    @calendar what time is that again {I need to tell your father}
    @calendar where's it at
    What night did we say [the band fundraiser](ref) was?
  calendar.cancel: |
    {field's flooded} take [T-ball](ref) off the calendar [tonight](old)
    cancel [Thursday's](old) [playdate](ref) {they've all got strep}
    [date night](ref) is off {the sitter bailed} delete it
    remove my [3 o'clock](old) from the calendar
    {I got someone to cover} delete my [Sunday](old) [shift](ref)
    we're not going to the [pancake breakfast](ref) take it off
    scratch {piano no sorry} [voice lessons](ref) [on the 10th](old)
    get [book club](ref) off my calendar {I didn't read it anyway}
    [robotics](ref) got canceled [tomorrow](old) so remove that
    drop the [Costco run](ref) from [Saturday](old) on the calendar
    @calendar yeah cancel that
    @calendar {she doesn't wanna go anymore} take it off
    @calendar delete the [5:30](old) one too
    Go ahead and pull [Monday's](old) [math tutor](ref) off the calendar.
  calendar.cancel_all: |
    {stomach bug has hit the house} clear everything on the calendar [today](old)
    cancel all our events [this weekend](old)
    wipe my whole calendar for [Friday](old) {I'm chaperoning}
    erase the entire calendar
    @calendar {the roads are a sheet of ice} cancel all of it
  calendar.change: |
    [soccer](ref) got moved to [5:45](when)
    move [Hazel's checkup](ref) to [next Tuesday at nine](when)
    {the ref can't make it so} switch [Saturday's](old) [game](ref) to [Sunday at 11](when)
    reschedule my [two o'clock](old) for [Thursday](when) {school nurse just called}
    change [drivers ed](ref) to {four no} [four thirty](when)
    the [science fair](ref) is actually [on the 21st](when) fix that
    can you put [guitar](ref) [on Wednesdays](when) instead of [Mondays](old)
    they switched my [shift](ref) to [five to close on Friday](when) update it
    bump [coffee with Steph](ref) {no you can't have gum} to [next week](when)
    [parent night](ref) isn't [at six](old) it's [at seven](when)
    @calendar actually make it [seven](when)
    @calendar {that's right in the middle of nap} move it to [3:30](when)
    @calendar no it's [the following Saturday](when)
    @calendar actually make it [six thirty](when) {I misread the email}
    @calendar change that to {the 12th oops} [the 13th](when)
    Looks like [Zeke's party](ref) is [Sunday at three](when) now, can you move it?
  calendar.shift: |
    push [dinner with the in laws](ref) back [an hour](length)
    {rain delay} move the [softball game](ref) [forty five minutes](length) later
    postpone the [garage sale](ref) by [two weeks](length)
    slide my [10:30](old) meeting back [fifteen minutes](length) {drop off was a disaster}
    [rehearsal](ref) is starting {twenty no} [thirty minutes](length) later
    @calendar push it back [a week](length) {he's still coughing}
    @calendar make that [half an hour](length) later
  calendar.shift earlier=yes: |
    {coach wants them there for warmups} move [basketball](ref) up [twenty minutes](length)
    make the [sleepover pickup](ref) [an hour](length) earlier on the calendar
    pull [Friday's](old) [speech therapy](ref) [15 minutes](length) earlier
    the [bottle drive](ref) is happening [a day](length) sooner
    @calendar {we have to beat traffic} shift it [half an hour](length) earlier
    @calendar [ten minutes](length) earlier please
  calendar.resize: |
    make the [birthday party](ref) [two hours](length) long {that's all I can take}
    [cheer practice](ref) runs [two and a half hours](length) now
    cut [study group](ref) down to [45 minutes](length)
    {these things go forever} change the [swim meet](ref) to last [five hours](length)
    @calendar it's only [thirty minutes](length) long
    @calendar make it {one no} [three hours](length)
  calendar.rename: |
    rename [dentist](ref) to [Nolan dentist](text) on the calendar {so I know which kid}
    change the [practice](ref) event to say [scrimmage at Lincoln Park](text)
    {my parents can see this} retitle the [party](ref) event [movie night](text)
    @calendar call it [Mimi's 70th](text) instead
    @calendar the title should be {meet the teacher no} [open house](text)
  calendar.morning: |
    give me my morning briefing
    {coffee's on, kids are still asleep,} let's hear the morning rundown
    morning update please {and make it quick the bus is in ten}
    okay brief me on my day
    hit me with the morning report
speaker:
  calendar.add: |
    put a [meeting with the auditors](text) in for [thursday at ten](when)
    i want to make a new event
    can you put something in my calendar
    new calendar entry please
    stick an event in for [the ninth of june](when)
    i need something put down for [saturday](when)
    mark [october twelfth](when) as [priya's birthday](text)
    schedule [coffee with dominic](text)
    create event [budget review](text) [monday 2 pm](when)
    [next wednesday at noon](when) i have [lunch with the landlord](text) put it in
    block out [friday afternoon](when)
    make me busy [from three to five tomorrow](when)
    add [parents evening](text) to the diary
    set up a [meeting](text) [tomorrow](when)
    i have to have a [meeting with gareth](text) [on the 21st](when) please schedule
    repeating event [every monday at nine](when) called [team huddle](text)
    please to add [visa interview](text) [on march third](when) in calendar
    save the date [august 16th](when) for [nina and tom's wedding](text)
    could my calendar have [pilates](text) on it [on tuesdays](when)
    pencil in [drinks with the neighbours](text) for [sunday evening](when)
    add an event with no name [at four](when)
    there's a [fire drill at the office](text) [on the second](when) add that
    i'd like an [eye test](text) entered for [half past eleven on friday](when)
    calendar [haircut](text) [tomorrow 5:15](when)
    make an entry that repeats [every week](when)
    put the [cup final](text) on my schedule
    reserve [two hours](length) [on thursday morning](when) for [revision](text)
    add this to my calendar
    i got a thing [on the fourteenth](when) can you put it in
    log a [conference call with the berlin office](text) [at 8 am tuesday](when)
    open the calendar and add [grandad's ninetieth](text)
    set [payday](text) as an event [on the last friday of every month](when)
    [dinner at rosa's](text) [tonight at eight](when) goes on the calendar
    keep [the first of may](when) blocked off in my planner
    fix a [meeting with mr okafor](text) for [day after tomorrow](when)
    i want [choir practice](text) showing [every other wednesday](when)
    help me add an appointment
    schedule a [thirty minute](length) [catch up with leanne](text) [at one](when)
    put down that i have [jury duty](text) [on january 8](when)
    make a event for [car inspection](text)
    add [our anniversary](text) [every year on the sixth of april](when)
    in my agenda write [physio](text) [monday quarter to nine](when)
    can i get a new event for [this weekend](when)
    [sales kickoff at the riverside hotel](text) [november 4th at nine thirty](when) add to calendar
    enter [blood test](text) for [early next week](when)
    set an event [in two weeks](when)
    i'm having [brunch with yusuf](text) [sunday at eleven](when)
    update my calendar with a [job interview](text) [at three tomorrow](when)
    one more appointment to go in the calendar
    give me a slot [at 6 pm today](when) named [gym](text)
    mark [tomorrow](when) on the calendar
    arrange a [meeting about the lease](text) in my diary
    {before it slips my mind} add [school play](text) [on december 11th](when)
    put [vet](text) in {on monday no} [on tuesday at four](when)
    {the invite said seven but} put [housewarming](text) down for [eight on saturday](when)
    new event {um what's it called} [quarterly planning](text)
    @calendar and another one [the day after](when)
    @calendar also [squash with imran](text) [at seven](when)
    there should be an event [on the 27th](when) make one
    set me a meeting
    [flu jab](text) [thursday ten past two](when) calendar it
    {they finally confirmed} put [kitchen fitting](text) down for [the third of july](when)
    @calendar same again [next month](when)
  calendar.list: |
    what have i got on
    anything happening in my calendar
    how does [tomorrow](when) look
    do i have any meetings [today](when)
    am i busy [this weekend](when)
    read out my schedule
    what events are coming up for me
    is there something i'm supposed to be at [tonight](when)
    tell me my plans for [the rest of the week](when)
    any appointments [in march](when)
    what's in the diary [on the 19th](when)
    check if i'm free [at four on friday](when)
    how many meetings have i got [on monday](when)
    show calendar
    where do i need to be [this afternoon](when)
    what is my next event
    have i anything [between one and three](when)
    list everything i have scheduled [next month](when)
    is [wednesday morning](when) open
    what am i doing [on new year's eve](when)
    agenda for [today](when) please
    did i put anything down for [the 30th](when)
    who am i meeting [tomorrow](when)
    give me the next three things on my calendar
    is my [thursday](when) packed
    what was on my calendar [yesterday](when)
    i want to know about my events
    do i got stuff [after six](when)
    when do i have a gap [on tuesday](when)
    any pending appointments
    tell me more about the event [on saturday](when)
    what time does my first thing start [tomorrow](when)
    my schedule [this evening](when) what is it
    run through [next week](when) for me
    is the calendar empty [on sunday](when)
    what all is planned for me [over the next ten days](when)
    am i double booked [today](when)
    have i any engagements [before lunch](when)
    look in my planner for [july fourth](when)
    what's the thing i have [at two](when)
    are there more meetings left [today](when)
    bring up all my upcoming events
    which appointments is there [this week](when)
    will i have time for myself [on friday night](when) or is something booked
    {carla wants to come over} have i got anything [saturday afternoon](when)
    what's on {today i mean} [tomorrow](when)
    {i've lost track completely} what's my week like
    @calendar and [the week after](when)
    @calendar how about [in the evening](when)
    @calendar anything else [that day](when)
    is something going on with me [on the eighth](when)
    what's left in the diary
    {my boss is asking} am i available [monday at three](when)
  calendar.find: |
    when is my [meeting with the auditors](ref)
    what time's the [dentist](ref) again
    where is the [sales conference](ref) being held according to my calendar
    do i have [yoga](ref) [this week](when)
    what day did i put [marco's party](ref)
    is the [board meeting](ref) still in for [tomorrow](when)
    give me the details of the [training day](ref) event
    when am i seeing [doctor lindqvist](ref)
    find [graduation](ref) in my calendar
    how long is my [appraisal](ref) scheduled for
    is [mum's birthday](ref) in the diary
    when's my next [haircut](ref)
    what time is [lunch with fatima](ref) [on thursday](when)
    have i scheduled anything with [brendan](ref)
    tell me about my [mortgage appointment](ref)
    which date is the [office party](ref) on
    did i add the [recital](ref) to the calendar or no
    the [interview](ref) is what time
    look up when i have [physio](ref)
    am i meeting [the architect](ref) [today](when)
    where am i supposed to go for the [client dinner](ref)
    is my [driving test](ref) morning or afternoon
    what time do i have to be at the [christening](ref) [on sunday](when)
    search my events for [boiler service](ref)
    when does my [standup](ref) start
    who's coming to my [project review](ref) meeting
    {i need to sort a sitter} when's the [pta meeting](ref)
    @calendar and when's the [rehearsal](ref)
    @calendar where is that one
  calendar.cancel: |
    delete an event
    take that appointment off my calendar
    remove the [budget review](ref)
    cancel my [three o'clock](old)
    get rid of the [next](old) event
    erase [dinner with the hendersons](ref) from the calendar
    i'm not going to [book club](ref) so delete it
    scrap [tomorrow's](old) [meeting with alan](ref)
    i want an event removed
    drop the [gym session](ref) [on friday](old) from my schedule
    the [barbecue](ref) is off take it out of the diary
    unschedule [piano lesson](ref)
    delete whatever is [at noon on the 5th](old)
    please can the [team lunch](ref) be taken off
    remove the [last](old) event i added
    cancel the meeting
    wipe [kevin's birthday](ref) out of my calendar
    find the [webinar](ref) and delete it
    no more [spin class](ref) in my calendar
    i don't need the [monday morning](old) appointment any more
    make the [site visit](ref) go away from my agenda
    calendar delete [car wash](ref)
    cross out the event [on june 22nd](old)
    stop the repeating [weekly sync](ref) event
    my [first](old) meeting [tomorrow](old) cancel it
    can you cancel one of my appointments
    clear the [optician](ref) entry
    kill the [4:30](old) meeting
    remove from calendar the [date with sam](ref)
    take off the thing i have [tonight](old)
    trash the event called [test](ref)
    i won't be attending the [charity gala](ref) remove it
    {she's got the flu so} delete [coffee with bernadette](ref)
    cancel the {ten no the} [eleven o'clock](old) meeting
    @calendar just delete that one
    @calendar and the [bowling](ref) too
    that event i made take it away
    undo my plans with [sunita](ref) [on saturday](old) in the calendar
    @calendar actually cancel it altogether
  calendar.cancel_all: |
    clear my calendar
    delete all events
    wipe everything [for tomorrow](old)
    cancel all my meetings [today](old)
    empty out the whole diary
    remove every appointment [in february](old)
    i want nothing on my schedule [this weekend](old) erase it all
    free up my entire [friday](old)
    reset the calendar to blank
    take all the stuff off [next week](old)
    get rid of all upcoming events please
    cancel whatever i have [after five today](old)
    make my agenda clean
    all [monday's](old) appointments delete them
    {i feel awful} clear my schedule [for the afternoon](old)
    @calendar get rid of all of them
  calendar.change: |
    move my [dentist](ref) to [next thursday](when)
    reschedule the meeting
    change the [two o'clock](old) to [half four](when)
    the [product demo](ref) is now [on the 17th](when) update it
    i need to change an event
    can [lunch with pavel](ref) be [at one](when) instead
    switch [saturday's](old) event to [sunday](when)
    put the [viewing](ref) on a different day
    postpone my [next](old) appointment till [tomorrow morning](when)
    edit the time of [band practice](ref)
    rearrange [tuesday's](old) [tutoring](ref) for [wednesday at six](when)
    correct the date for [lena's baby shower](ref) to [may 9th](when)
    {the room's taken so} move the [staff briefing](ref) to [noon](when)
    @calendar no make it [friday](when)
  calendar.shift: |
    push my [ten o'clock](old) meeting back [half an hour](length)
    delay the [site inspection](ref) by [two days](length)
    make the [dinner](ref) event [an hour](length) later
    put off my [checkup](ref) for [a week](length)
  calendar.shift earlier=yes: |
    bring the [handover meeting](ref) forward [fifteen minutes](length)
    have my [massage](ref) appointment start [one hour](length) sooner
    @calendar [twenty minutes](length) earlier than that
  calendar.resize: |
    make the [workshop](ref) last [three hours](length)
    my [one to one](ref) should only be [twenty minutes](length) long
  calendar.rename: |
    rename the [catch up](ref) event to [salary talk](text)
    change the title of my [lunch](ref) appointment to [lunch with investors](text)
    @calendar call it [family day](text) instead
  calendar.morning: |
    give me my morning briefing
    what's my daily rundown
    start my day
    brief me for this morning
flatmates:
  calendar.add: |
    stick [flat dinner](text) in the calendar [Thursday at eight](when)
    [landlord inspection](text) [on the 12th at ten](when), calendar it {and hide the cat}
    lock in [pub quiz](text) [every Tuesday at half seven](when)
    put [Kofi's birthday drinks](text) down for [Saturday night](when)
    I've got a [job interview](text) [Monday at 2](when), add that
    block [Friday to Sunday](when) for [Giulia's parents visiting](text)
    add [bouldering](text) {Wednesday, nah,} [Thursday six pm](when)
    Put in the agenda [visa appointment](text) [the 3rd of March at nine](when).
    calendar, [five a side](text), [tomorrow at seven](when)
    @calendar and [hungover brunch](text) [Sunday at one](when)
  calendar.list: |
    we got anything on [this weekend](when)
    what's my [tomorrow](when) looking like
    {Dani wants to get drinks} am I free [Friday night](when)
    anything in the flat calendar [next week](when)
    Please tell me I've got nothing on [today](when).
    how cooked is my schedule [on Wednesday](when)
    what's the plan [tonight](when), anything booked in
    @calendar k what about [the 20th](when)
    @calendar [Sunday](when) free tho?
    any plans down for me [Saturday arvo](when)
  calendar.find: |
    when's the [boiler guy](ref) coming again
    what day's [Sanne's leaving do](ref)
    {do I have time to shower} what time's [karaoke](ref)
    how long till the [inspection](ref)
    @calendar and that starts when
  calendar.morning: |
    ok I'm vertical, gimme the morning rundown
    daily briefing, go easy on me
  calendar.change: |
    {half of us are working} bump [flat dinner](ref) to [Sunday](when)
    [Yoga](ref)'s moved, it's [Monday at seven](when) now.
    chuck my [haircut](ref) over to [the 9th](when)
    @calendar oops it's [eight thirty](when) actually
  calendar.shift: |
    {nobody's ready} push [pres](ref) back [an hour](length)
    @calendar delay it [a week](length) lol
  calendar.shift earlier=yes: |
    the [viewing](ref) is [half an hour](length) earlier now, fix it
  calendar.resize: |
    [flat meeting](ref) only needs to be [twenty mins](length) long
  calendar.rename: |
    in the calendar change [study session](ref) to say [pub](text)
  calendar.cancel: |
    {he ghosted} take the [date](ref) off the calendar
    I'm bailing on [run club](ref) [tomorrow](old), delete it
    scratch [Friday's](old) [games night](ref)
    @calendar yeah that's not happening, bin it
  calendar.cancel_all: |
    {I'm rotting in bed} clear everything [on Sunday](old)
kitchen:
  calendar.add: |
    [Anjali's Bharatanatyam class](text) is [Saturday 10 to 12](when)
    Put [dinner with Greg and Maureen](text) on the calendar for [Friday 7 to 9](when).
    [thabo has rugby trials](text) [on wednesday at 3](when)
    We've got [the Pillays coming for lunch](text) [on Sunday at one](when).
    add [Grandpa's cataract surgery](text) [March 11th at 7:15 am](when)
    [Book club at Denise's](text) is [Thursday from 7 to 9](when).
    i'm [working at Dairy Queen](text) [saturday 4 to 10](when)
    {The invitation's on the fridge.} Add [Neha and Vikram's sangeet](text), [December 12th, 6 to 11](when).
    schedule [parent meeting with Mrs Botha](text) [tuesday 2:30 to 3](when)
    [Liam has hockey](text) [every Monday and Thursday from 6 to 7:30](when).
    block [9 to 11 tomorrow](when) for [making pickles with Amma](text)
    Just so you know, [Aunt Jo flies in](text) [on the 23rd at 4:40](when).
    [braai at Pieter and Annelie's](text) [saturday from 2 till late](when) put it in
    I have [physio with Dr Chatterjee](text) [next Monday at eleven](when).
    put down [Mackenzie's sleepover at Ava's](text) [friday to saturday](when)
    The [Bell technician](text) is coming [tomorrow between 12 and 5](when).
    [satyanarayan puja at Bua's house](text) is [on the 18th from 9 to 1](when)
    Pencil in [coffee with Sister Margaret](text) for [Wednesday at ten](when), dear.
    my [chem study group with Noor and Elijah](text) is [tonight 7 to 9](when)
    {Write it down or I'll double book,} [Gogo's clinic day](text) is [the first Tuesday of every month](when).
    add [uncle ray's retirement party](text) [june 6 from 5 to 8](when)
    We're having [Thanksgiving at Deb's](text) [on October 13th at three](when).
    [Arjun's cricket coaching](text) [every sunday 6 to 8 in the morning](when)
    Please put [Ouma and Oupa's anniversary](text) in for [the 2nd of May](when).
    i've got [a driving lesson with Mr Singh](text) [thursday at 4](when) for [ninety minutes](length)
    Calendar, [Saturday, 11 to 1](when), [Zoe's pottery party](text).
    [the Hendersons are staying over](text) [from the 14th to the 17th](when)
    Make an appointment for [Biscuit at the groomer](text) [on Friday at 9:30](when).
    [Dad's colonoscopy](text) is {the eighth no} [the ninth at 8](when)
    There's a [stokvel meeting at Mam' Khumalo's](text) [this Saturday from 3 to 5](when).
    can you put [facetime with Nani](text) [sundays at 9 pm](when)
    [Sophie's grad photos](text) are [on April 3rd at 1:20](when), so add that.
    we have [kitty party at Mrs Malhotra's](text) [wednesday 12 to 3](when)
    Reserve [Sunday 2 to 4](when) for [baking with the grandkids](text).
    {coach just emailed} [Mateo's swim meet](text) is [saturday 8 to noon](when)
    I'm [taking Mom to the audiologist](text) [on the 27th at 2](when).
    new event [lobola talks at Uncle Sizwe's](text) [the last saturday in september](when)
    [Curling with Doug and Marlene](text) is [Tuesdays, 7 to 9](when).
    stick [Riya's PTM](text) on the calendar [this friday 8:30 to 10](when)
    Our [fantasy draft at Connor's](text) is [Labor Day at six](when).
    put in [quilting with Bernadette](text) [monday one to three](when) {if my hip behaves}
    [Tomorrow from 5 to 6](when) [Kayla has math tutoring](text).
    add an event for [Farhan's nikah](text)
    Set up [a call with Anand about the flat](text) [tonight at 9:30](when) for [half an hour](length).
    [grandma and grandpa get back from Arizona](text) [april 15](when)
    I told Yolanda I'd do [the church bake sale](text) [Sunday 9 to 12](when), put it on the calendar.
    [jaco's matric farewell](text) is [on the 20th at half past six](when)
    Mark [Appa's 75th birthday](text) on [January 29th](when).
    im [babysitting for the Goldbergs](text) [friday 6 to 11](when)
    {Elbows off the table.} Add [orthodontist for Paige](text), [Thursday at 3:45](when).
    [potluck at the Tremblays'](text) [next saturday 5:30 to 9](when)
    It's [Nomvula's baby shower](text) [on the 8th from eleven to two](when).
    book [taxes with Mr Feldman](text) [february 20 10 to 11](when)
    [Chachu and family are coming for dinner](text) [day after tomorrow at 8](when).
    put [Owen's band concert](text) down for [the 16th 7 to 8:30](when) {and we are all going}
    We're at [the cottage with Barb and Stu](text) [July 4th through 11th](when).
    schedule [meal prep with Tasha](text) [every sunday 3 to 5](when)
    Enter [Dr. Rosenthal, blood work](text), [Monday at 7:50](when).
    [garba night with Hetal](text) is [saturday 8 to midnight](when)
    My [shift at the food bank](text) is [Wednesday, nine to one](when).
    [Siya and Lwazi have a haircut](text) [today at 4](when)
    Save [the 12th, 6 to 9](when), for [Marcus's Eagle Scout ceremony](text).
    i need something added for [thursday 7 to 9](when)
    [Lunch with Auntie Rukhsana](text), [Tuesday](when), {what did she say, oh yes,} [12 to 2](when).
    hey so [Bree's volleyball tournament](text) is [all day saturday](when)
    Tannie Marie invited us for [tea and melktert](text) [on Thursday at three](when), diarise it.
    @calendar and [Rohan's tabla lesson](text) [4 to 5](when)
    @calendar And [pickup from Aunt Jo's](text) [on the 28th](when) too.
    @calendar also [Emmett has karate](text) [tuesday 5 to 6](when)
    @calendar Good, then put [dinner with the Naidoos](text) there, [7 to 9](when).
    @calendar and [the reception](text) [the next day 7 to 11](when)
    @calendar {Since it's free,} add [mani-pedi with Steph](text) [at two](when).
    @calendar same thing [the following thursday](when)
    @calendar And [Pa's dentist](text) is [Friday at 8](when).
    @calendar plus [carpool for Jonah and Micah](text) [at 3:15](when)
    @calendar After that we have [Kabir's birthday at Smaaash](text), [5 to 7](when).
    @calendar and [netball for Amahle](text) [on wednesday](when)
    @calendar Add one for [Gran's perm](text) as well, [Saturday at ten](when).
    @calendar oh and [Uncle Lou is visiting](text) [the 3rd to the 6th](when)
    @calendar Then book [movies with Dev](text) [from 8 to 10:30](when) {before Mom fills it}.
    @calendar and another [sunday 1 to 3](when) for [Chloé's skating](text)
    @calendar And [mehendi at Pooja's](text) {on the tenth, no,} [on the eleventh](when).
    @calendar while you're in there [Hank's oil change](text) [monday at noon](when)
    @list And put [Costco with Linda](text) on the calendar for [Saturday 9 to 11](when).
    @clock okay put [Naveen's housewarming](text) on [that day](when)
    @calendar and [bible study at Ruth's](text) [wednesdays 7 to 9](when)
    {she just texted} [Simran's roka](text) is [sunday 11 to 3](when)
    [Wes has debate](text) [thursday 7 to 9](when) {so somebody has to drive}
    we're doing [latkes at Bubbe's](text) [on the 14th at five](when)
    {pass me that flyer} add [fish fry with the Knights](text) [friday 4:30 to 7](when)
    [Mpho and Karabo are getting married](text) [on november 8th](when) {finally}
    i've got [aquafit with Lorraine](text) [mondays 10 to 11](when)
    [Tanvi's visa interview](text) is [the 17th at 8:45](when) {god willing}
    put [lunch for Father Gagnon](text) [next sunday 12:30 to 2](when) {i'll do a ham}
    {don't make that face} [Colton has the dentist](text) [tomorrow at 2](when)
    [poker at Big Mike's](text) [saturday 8 to 11](when) goes on the calendar
  calendar.list: |
    what's happening [this saturday](when)
    Do we have anything [Friday 7 to 9](when)?
    what's on for [tomorrow after school](when)
    {Maureen's on the phone asking,} are we free [Sunday lunchtime](when)?
    what is the programme for [today](when)
    How busy is [next week](when)?
    is anybody doing anything [on the 21st](when)
    What have we got on [over the long weekend](when)?
    am i free [thursday from 4 to 6](when)
    Read me [Monday's](when) appointments, {and speak up.}
    anything [tonight](when) or can i go to jordan's
    What's the family calendar say for [Christmas week](when)?
    do we have plans [between 2 and 5 on sunday](when)
    is [wednesday evening](when) open {i want to call the Iyers over}
    Who has to be where [tomorrow morning](when)?
    what did we have on [last friday](when)
    Is there anything in the diary for [Heritage Day](when)?
    what's going on {tuesday no} [thursday night](when)
    Give me the schedule for [the rest of today](when).
    have we got a gap [saturday 10 to 12](when)
    What's coming up [in March](when)?
    anything before [9 tomorrow](when) {please say no}
    How many things are booked for [the 30th](when)?
    what does my [afternoon](when) look like
    Any functions are there [this weekend](when)?
    {i'm doing the meal plan} which nights are we out [this week](when)
    Will we be home [on Friday around six](when), or is something on?
    @calendar what about [saturday](when)
    @calendar And [Sunday 7 to 9](when)?
    @calendar no the other friday [the 24th](when)
    @calendar What about [the week after that](when)?
    @calendar and [in the morning](when)
    @calendar {That's no good.} Try [Tuesday evening](when).
    @calendar How about [from 3 to 5](when)?
    @calendar and [tomorrow](when) what's there
    @calendar No, I meant [next Monday](when), what's on then?
    @calendar what comes after that
    @calendar And [March break](when)?
    @calendar is [the 9th](when) any better
    @calendar What about {Diwali, no,} [the day before Diwali](when)?
    @calendar and [after supper](when)
    @calendar Okay, are we clear [Thursday](when) then?
    @calendar [wednesday](when) too {read that one}
    {before i thaw this chicken} is anything on [tomorrow night](when)
    are we booked [saturday 7 to 9](when) {the Chettys want to pop in}
    what's planned [during the december holidays](when)
    {i need a lift so} what does everyone have [friday afternoon](when)
    any appointments [monday 9 to 12](when) {the gas man wants a slot}
  calendar.find: |
    when is [Anjali's dance class](ref)
    What time is [dinner with Greg and Maureen](ref)?
    when does [aunt jo](ref) get here
    What day is [Grandpa's surgery](ref)? {I need to book off work.}
    how long does [liam's hockey](ref) go [on thursday](when)
    When are the [Pillays](ref) coming?
    what time do i finish at [dairy queen](ref) [saturday](when)
    On which date is [Neha's sangeet](ref)?
    is [book club](ref) [this week](when) or next
    When do I see [Dr Chatterjee](ref) again?
    where's [zoe's party](ref)
    {I have to get the meat out,} so what time's the [braai](ref)?
    did anyone put [sophie's grad photos](ref) on the calendar
    When's the next thing with [Mrs Botha](ref)?
    what time does [curling](ref) let out
    Is [Riya's PTM](ref) [on Friday](when)?
    when's the {dentist i mean the} [orthodontist](ref)
    Do we have anything with [the Tremblays](ref) [this month](when)?
    how many days till [marcus's ceremony](ref)
    From what time to what time is the [puja](ref)?
    when did [biscuit](ref) last go to the groomer
    Find [Nomvula's baby shower](ref) in the calendar.
    what night is [owen's concert](ref) {i'm not missing another one}
    Is the [Bell guy](ref) still down for [tomorrow](when)?
    when am i [babysitting](ref) next
    Tell me when [Gogo's clinic](ref) is.
    [farhan's nikah](ref) is when
    What time must we be at [Pieter's](ref)?
    @calendar what about [Rohan's tabla](ref)
    @calendar And when does it end?
    @calendar no the other one with [Dr Rosenthal](ref)
    @calendar And [Emmett's karate](ref)?
    @calendar is that 7 to 9 or 7 to 10
    @calendar What about the [reception](ref), when's that?
    @calendar who's that with
    @calendar No, the other [swim meet](ref), the later one.
    @calendar and [dad's](ref) {his is the same week i think}
    @calendar How long is it booked for?
    @calendar whose house is it at
    @calendar {Hush, I can't hear.} What time does [Paige's](ref) start?
    @calendar and when do the [hendersons](ref) leave
    @calendar Is there another one after that with [Tasha](ref)?
    {i have to order the cake} what date is [simran's roka](ref)
    when does [wes's debate](ref) wrap up {i'll keep his plate warm}
    what morning is [aquafit](ref) again
    {where's my phone} when are we seeing [father gagnon](ref)
    how early is [tanvi's interview](ref)
  calendar.change: |
    move [dinner with Greg](ref) to [saturday 7 to 9](when)
    [Thabo's trials](ref) are now [on Friday at four](when).
    {denise has a cold} reschedule [book club](ref) for [next thursday](when)
    Shift [Arjun's coaching](ref) from [Sunday](old) to [Saturday 6 to 8](when).
    [kayla's tutoring](ref) got changed to [6 to 7](when)
    Change my [eleven o'clock](old) to [two-thirty](when).
    the [pillays](ref) can't do [sunday](old) make it [the 19th](when)
    [Grandpa's surgery](ref) has been moved to [March 25th](when), {the hospital just called.}
    put [facetime with nani](ref) at [8 pm](when) instead
    Postpone the [kitty party](ref) to [next Wednesday](when).
    my [shift](ref) [on saturday](old) is [12 to 6](when) now
    Can we do [coffee with Sister Margaret](ref) {Thursday, no,} [Friday at ten](when) instead?
    [the braai at pieter's](ref) is moving to [sunday 1 to 5](when) {it's going to pour}
    Rebook [Paige's orthodontist](ref) for [the 30th at 4:15](when).
    switch [meal prep](ref) to [mondays](when)
    I got it wrong, [Sophie's photos](ref) are [on the 4th](when).
    prepone [lunch with rukhsana](ref) to [monday](when)
    [Aunt Jo's flight](ref) now lands [at 9:05](when), update the calendar.
    take [tomorrow's](old) [haircut](ref) and put it [on saturday at 11](when)
    I need to move [the meeting with Mr Feldman](ref).
    [connor's draft](ref) isn't [6 to 8](old) it's [7 to 9](when)
    {Marlene's knee is acting up, so} slide [curling](ref) over to [the 18th](when).
    @calendar no [7 to 9](when)
    @calendar Make it [Sunday](when) instead.
    @calendar sorry {not the morning} it's [8 in the evening](when)
    @calendar {That's during Liam's game.} Move it to [5 to 6:30](when).
    @calendar no the other saturday [the 22nd](when)
    @calendar And move [Amahle's netball](ref) to [Thursday](when) too.
    @calendar actually it's [from 6 to 10](when)
    @calendar What about putting it [at noon](when) instead?
    @calendar not [the 13th](old) [the 30th](when)
    @calendar No, move the other one, [Jonah's](ref), to [four](when).
    @calendar change that to [next week same time](when)
    @calendar Let's keep it [on the 15th](when) instead, {after Diwali.}
    @calendar she says [half past two](when) now {honestly that woman}
    @calendar Oops, I meant {June, no,} [July 6th](when).
    @calendar and the [groomer](ref) to [monday morning](when)
    @calendar It should run [10 to 12](when).
    {lorraine's car won't start} move [aquafit](ref) to [wednesday 10 to 11](when)
    [poker](ref) is [friday 7 to 10](when) now {mike's wife said so}
    shift [colton's dentist](ref) to [the 6th](when) {he has a quiz}
    {the pandit gave a new time} make the [griha pravesh](ref) [6 to 8 am](when)
  calendar.shift: |
    push [dinner with the naidoos](ref) back [thirty minutes](length)
    {The roast is nowhere near done.} Make [lunch with Deb](ref) [an hour](length) later.
    delay [mackenzie's sleepover](ref) by [a week](length)
    [Uncle Ray's party](ref) is starting [two hours](length) later than planned.
    postpone [call with anand](ref) by [two days](length)
    Move [today's](old) [tutoring](ref) out by [fifteen minutes](length).
    [siya's haircut](ref) is running [twenty minutes](length) behind shift it
    @calendar [half an hour](length) later
    @calendar And push [Kabir's party](ref) back [an hour](length) too.
    @calendar {they're stuck on the 401} delay it [forty five minutes](length)
    @calendar No, the other one, put [quilting](ref) off [a week](length).
    @calendar bump it [one day](length) later
    @calendar Let it start {ten, no,} [twenty minutes](length) after that.
    {the rice isn't even on} put [dinner with the chettys](ref) back [forty minutes](length)
  calendar.shift earlier=yes: |
    make [supper with ouma](ref) [an hour](length) earlier {load shedding's at eight}
    Prepone [Riya's class](ref) by [thirty minutes](length).
    [mateo's meet](ref) starts [forty five minutes](length) sooner now
    Bring [Barb and Stu's visit](ref) forward by [two days](length).
    move [friday's](old) [potluck](ref) up [half an hour](length)
    @calendar no [an hour](length) earlier
    @calendar And [Gran's perm](ref) [fifteen minutes](length) sooner too.
    @calendar {the baby naps at two} pull it ahead by [ninety minutes](length)
    @calendar Do it [one week](length) before that instead.
    have [karabo's fitting](ref) [two hours](length) sooner {the shop closes early}
  calendar.resize: |
    make [zoe's party](ref) [three hours](length) long
    [Physio](ref) only takes [forty minutes](length), shorten it.
    {you know how Bua talks} allow [four hours](length) for the [puja](ref)
    Cut [study group with Noor](ref) down to [one hour](length).
    [uncle lou's visit](ref) will last [five days](length) now
    @calendar it goes for [two and a half hours](length)
    @calendar Just [twenty minutes](length) long, {it's only a flu shot.}
    @calendar and make [karate](ref) last [ninety minutes](length)
    @calendar Keep the start, but let it run [three hours](length).
    {it's double overtime every week} stretch [colton's game](ref) to [three hours](length)
  calendar.rename: |
    rename [lunch](ref) to [lunch with Thandeka and Bheki](text)
    The [doctor](ref) event should say [Papa's cardiologist](text).
    {he reads the calendar} change [surprise party](ref) to say [gutter cleaning](text)
    Retitle [game](ref) as [Bree versus Westlake](text).
    call the [three o'clock](old) [tea with Mrs D'Souza](text)
    @calendar no it's [dinner with Shaun](text) {not Dawn}
    @calendar Call that [Aditi's arangetram](text).
    @calendar the name should be [Oupa's check-up](text)
    @calendar No, the other twin, name it [Micah's recital](text).
    @calendar and rename [practice](ref) to [choir with Mr Okonkwo](text)
  calendar.cancel: |
    cancel [dinner with greg and maureen](ref)
    [Anjali's class](ref) is off [this Saturday](old), take it out.
    {she's got strep} remove [mackenzie's sleepover](ref)
    The [Hendersons](ref) aren't coming anymore, delete that.
    take [curling](ref) off the calendar for [tuesday](old)
    Drop my [7 to 9](old) [tonight](old).
    [thabo's rugby](ref) got rained out so scrap it
    We're skipping [the Tremblays' potluck](ref), remove it from the calendar.
    delete {the dentist no} [the optometrist](ref) [on the 5th](old)
    Kindly cancel [tomorrow's](old) [call with Anand](ref), {he is travelling.}
    i quit so get rid of my [dairy queen shift](ref)
    Call off [tea with Tannie Marie](ref).
    no more [tutoring with mr patel](ref) take it off the schedule
    Strike [quilting](ref) from [Monday](old), {Bernadette's in Florida.}
    [movies with dev](ref) is not happening delete it
    Erase the [4:30](old) appointment.
    we're not going to [hetal's garba](ref) cancel that
    {Don't cry, we'll go another time.} Cancel [the zoo with Grandpa](ref).
    remove [sunday's](old) [brunch with the Kowalskis](ref)
    The [stokvel meeting](ref) has been cancelled.
    @calendar cancel that one
    @calendar And [Emmett's karate](ref) too, take it off.
    @calendar no cancel the other one the [2 to 4](old)
    @calendar {We can't make it.} Remove it.
    @calendar get rid of the one with [steph](ref)
    @calendar Not that, delete [Friday's](old).
    @calendar and drop [carpool](ref) as well {there's no school}
    @calendar That got called off, you can delete it.
    @calendar it's in there twice remove the [second](old) one
    @calendar {Keep the lunch but} cancel [the mehendi](ref).
    @calendar scrap the [evening](old) one
    @calendar And the [oil change](ref) can go, {Hank did it himself.}
    {bubbe's not up to it} take [latkes](ref) off the calendar
    cancel [golf with oom Kobus](ref) {his back's gone again}
    [tea with mrs banerjee](ref) is off {she's gone to pune} remove it
  calendar.cancel_all: |
    clear everything [on saturday](old) {we're all down with flu}
    Cancel all of [tomorrow's](old) appointments.
    {it's a snow day} wipe [today](old)
    Take everything off [from the 20th to the 27th](old), {we'll be in Durban.}
    remove all events [this weekend](old)
    Empty out the entire family calendar.
    free up [friday 3 to 9](old) cancel whatever's there
    @calendar cancel all three
    @calendar And clear [Sunday](old) too.
    @calendar {there's a bandh} delete everything that day
    @calendar Take the whole lot off, please.
  calendar.morning: |
    morning give us the daily rundown
    {Coffee's poured.} Let's have the morning briefing.
    start my day with the summary
    Good morning, what's my briefing today?
    do the morning report {while i pack these tiffins}
    @calendar just give me the full morning update
    @timer And my daily briefing while that cooks.
plain:
  calendar.add: |
    Is it possible for you to put [my flight to Istanbul](text) in the calendar [on the 14th at 6 am](when)?
    i'd like to book a [meeting with Svetlana](text) [on tuesday at ten](when)
    Book a meeting [tomorrow at two](when).
    are there ways to add [the trip to Porto](text) [from the 3rd to the 8th](when)
    Please fix a [call with the supplier](text) [Monday 11 o'clock](when).
    i have [flight to Manila](text) [on december 18](when) write in the agenda
    Kindly schedule a [video call with Auntie Shobha](text) for [Sunday evening](when).
    book a [meeting about the budget](text) for [an hour](length) [on thursday at nine](when)
    I was wondering if you could block [next Friday](when) for [a day trip to Bruges](text).
    put in my calendar [return flight](text) [the 27 of july at 22:15](when)
    I want to book a meeting.
    could you possibly book me a [meeting with the head teacher](text) [at half three on wednesday](when)
    [Saturday](when) we make [an excursion to the lake](text), note it in the calendar.
    would you mind setting up a [phone call with the mortgage adviser](text) [at noon](when)
    {The tickets are bought already,} add [trip to Marrakech](text) [from April 9th to April 16th](when).
    make appointment in calendar [friday four pm](when) [interview at the bakery](text)
    I'd like to have a [weekly call with Giorgos](text) in the diary [every Monday at five](when).
    book a [meeting with the design team](text) please
    Register in my agenda [the landing of Papa's plane](text), [tomorrow at 13:40](when).
    go ahead and book a [catch-up with Renske](text) [this afternoon at four](when) for [twenty minutes](length)
    Is there a way to mark [my business trip to Lyon](text) for [next week](when)?
    i need a [conference call](text) put in for {nine sorry} [ten tomorrow](when)
    Program a [reunion with the parents of the class](text) [on the 6th at seven](when).
    help me arrange [meeting with Mr Tan](text) [next monday morning](when)
    Any chance you could enter [the overnight ferry to Palermo](text) [on August 2nd](when)?
    my [connecting flight in Doha](text) is [on the 11th at 3](when) save it to the calendar
    I would be obliged if you'd book a [half-yearly review meeting](text) [on the 30th at 2:30](when).
    book a [meeting with Achieng and Tom](text) [from one to two](when)
    Let it be noted in the diary that [the school trip to the mine](text) is [on May 20th](when).
    [skype lesson of German](text) [wednesdays at six](when) add to calendar
    Please reserve in my schedule [45 minutes](length) [tomorrow](when) for [a call with the lawyer](text).
    i'd like to create an event for [the road trip](text)
    Set one meeting for [day after tomorrow, 3 pm](when).
    can you book a [meeting with HR](text) in my calendar {i need to ask about the contract}
    @calendar And [the flight back](text) [on the 21st at noon](when).
    @calendar then book a [meeting with Ferran](text) [at three](when)
    @calendar Is it possible to add [a call with the bank](text) [that morning](when) too?
    @calendar also [trip to the seaside](text) [on sunday](when)
    @calendar Good, I am free, so put [lunch with Halima](text) [at one](when).
    @clock fine book a [call with the Osaka office](text) [at eight tomorrow](when)
  calendar.list: |
    Is it possible for you to tell me what I have on [tomorrow](when)?
    i'd like to know my appointments for [next week](when)
    Give me the idea of how [Thursday](when) is looking.
    are there ways to check if i'm free [on the 17th](when)
    What I have in the agenda [today](when)?
    [this afternoon](when) i have some meeting or no
    Kindly tell my schedule for [Monday](when).
    i was wondering whether anything's booked [between two and five](when)
    Which is my program for [the weekend](when)?
    could you possibly run through what's coming up in the diary
    I am occupied [on Friday night](when)? {Rustam invites us.}
    how many meetings are fixed for [wednesday](when)
    Would you mind checking what's planned [in the first week of June](when)?
    say me the events of [this month](when)
    {I want to look for cheap flights, so} is [the 22nd](when) clear in my calendar?
    do i happen to have any engagements [this evening](when)
    What does my calendar say for {Tuesday, pardon,} [Wednesday morning](when)?
    [tomorrow](when) got anything on
    I need to get a picture of my commitments [over the next three days](when).
    is there a free place in my agenda [at eleven](when)
    May I know what is scheduled [after lunch](when)?
    let me hear what i had on [yesterday](when)
    @calendar And for [the day after](when), what there is?
    @calendar i'd like to know about [saturday](when) as well
    @calendar Is it possible to check [the evening](when) too?
    @calendar and [in the week of the 10th](when) i am busy
  calendar.find: |
    Is it possible for you to tell me when [my flight](ref) is?
    i'd like to know the date of [the trip to Seville](ref)
    At what hour is [the call with Beatriz](ref)?
    give me the idea of when [the board meeting](ref) starts
    When I fly to [Tehran](ref), it's in the calendar?
    are there ways to see what day [the ski trip](ref) begins
    [The meeting with the notary](ref) is for when?
    what time did i put down for [the flight home](ref)
    Kindly check in my diary on which date is [the Pune trip](ref).
    do i have any [calls](ref) [tomorrow](when)
    I was wondering how long [the call with the auditors](ref) is meant to last.
    is there a [flight](ref) in my calendar [this month](when)
    {I need to order the taxi,} when is [our flight to Faro](ref)?
    my next [trip](ref) is when
    Could you possibly confirm that [the sales call](ref) is [on Thursday](when)?
    did i book a [meeting with Ngozi](ref)
    Until what day goes [the vacation in Crete](ref)?
    when i have the [appointment at the immigration office](ref)
    Would you happen to know when I'm due to speak to [Professor Lindgren](ref)?
    i need to find out when my next meeting is
    What time is [Amir's flight](ref) according to my calendar?
    have i got any [trips](ref) coming up
    Please look when is {the dentist, no,} [the call with the insurance](ref).
    remind me what day we leave for [the camping trip](ref)
    @calendar And [the return flight](ref), when it is?
    @calendar i'd like to know when that finishes
    @calendar What about [the call with Dubai](ref)?
    @calendar and [the trip](ref) is in which date
  calendar.cancel: |
    Is it possible for you to take [the flight to Riga](ref) off my calendar?
    i'd like to cancel the [call with Mateus](ref)
    [The trip to Alexandria](ref) we don't do anymore, delete from agenda.
    are there ways to remove my [two o'clock](old) meeting
    Kindly cancel the [client call](ref) of [tomorrow](old).
    {the airline cancelled it so} erase [my flight](ref) from the diary
    Annul the [meeting with the architect](ref), please.
    i was wondering if you could drop [friday's](old) [planning meeting](ref)
    I can't assist to the [seminar](ref) [on Monday](old), take it out of the calendar.
    could you possibly get rid of the [weekend trip](ref) entry
    Would you mind deleting the meeting I booked [for the 8th](old)?
    no more [call with head office](ref) remove it
    Please eliminate {the lunch, no,} the [video call](ref) from my schedule.
    go ahead and scratch [the Glasgow trip](ref) {nobody can get the time off}
    I would like to withdraw the [appointment with Dr Haddad](ref) from my calendar.
    unbook the [meeting with Yolanda](ref)
    The event [of this evening](old), cancel it for me.
    i need the [fishing trip](ref) wiped from the planner
    Is there a way to cancel one of my meetings?
    help me delete [wednesday](old) that [conference call](ref)
    @calendar This one I don't go, delete.
    @calendar is it possible to cancel that
    @calendar And [the flight back](ref) remove also.
    @calendar i'd like that call taken out {she's ill}
    @calendar Cancel the same, please.
    @calendar then the [hotel check-in](ref) can come off too
families:
  calendar.list: |
    what's [Saoirse](who) got on [tomorrow](when)
    Is [Jack](who) free [on Saturday afternoon](when)?
    does [Matilda](who) have anything [after school today](when)
    What's in the diary for [Dad](who) [next week](when)?
    {i'm trying to book a haircut} is [Leo](who) busy [on wednesday](when)
    Read me [Anika](who)'s schedule for [the weekend](when).
    anything on the calendar for my [wife](who) [tonight](when)
    What has [Ruairí](who) on [Thursday](when)?
    where's [Chloe](who) meant to be [at four](when)
    Tell me what [Grandpa](who) has coming up.
    what's [mummy](who) doing [on sunday](when)
    Check the calendar for [Cooper](who) [this arvo](when).
    how's [Bea](who)'s [monday](when) looking
    Has my [daughter](who) anything booked [on the 14th](when)? {There's a party invite in her bag.}
    what clubs has [Idris](who) got [this week](when)
    When's [Harriet](who)'s next thing?
    just [Declan](who)'s events for [today](when) please
    [Tuesday](when), what's [Sienna](who) up to?
    is there anything down for [Nanna](who) [tomorrow morning](when)
    What's [Mum](who) got on [Friday night](when)? {I need a lift.}
    run through [Theo](who)'s week for me
    Any plans in for [Clodagh](who) [next weekend](when)?
    does [Mo](who) need to be anywhere [this evening](when)
    When is [Isla](who)'s [gymnastics](ref)?
    {quick one} what's on for [Brodie](who) [in march](when)
    Have we anything pencilled in for [Gráinne](who) [on the bank holiday](when)?
    what appointments does [Gran](who) have [this month](when)
    Give me [Xavier](who)'s calendar.
    is my [sister](who) out [on thursday night](when) {i want the telly}
    @calendar what about [Joel](who)
    @calendar And [Róisín](who) [on Saturday](when)?
    @calendar only [Dad](who)'s stuff
    @calendar Has [Willow](who) got anything that day?
    @calendar same for [Ned](who) [next week](when)
    @calendar How about my [son](who)?
    what appointments have we got [this week](when)
    Any appointments [next week](when)? {I've to tell work.}
    list my appointments for [the week ahead](when)
    How many appointments are there [the week after next](when)?
    do we have appointments [in the week of the ninth](when)
  calendar.add: |
    add [Saoirse's camogie blitz](ref) [on saturday at ten](when)
    Put [Jack's orthodontist](ref) on the calendar for [the 18th at 3:40](when).
    [Matilda's kinder concert](ref) is [next friday at two](when) pop it in the diary
    Book in [Dad's knee scan](ref), [Monday at half nine](when).
    {note just came home} stick [Leo's class assembly](ref) down for [thursday morning](when)
    Can you schedule [Anika's cello lesson](ref) [every Wednesday at five](when)?
    new event [Cooper's cricket tryouts](ref) [sunday at eight](when)
    [On the 2nd of June](when) it's [Bea's sports day](ref), add that.
    pencil in [Grandpa's hearing test](ref) for [tomorrow at eleven](when)
    Add [Declan's debs](ref) to the calendar, [August 21st](when). {God help us.}
    put [Sienna's sleepover](ref) in the calendar
    Diary entry: [Mum's book club](ref), [Tuesday at 7:30 pm](when).
    write down [Theo's jabs](ref) on the calendar [the sixth at quarter past ten](when)
    @calendar and add [Isla's trampolining](ref) [at four](when)
    @calendar Put [Ned's playdate](ref) in for [the day after](when) as well.
  calendar.morning: |
    give us the morning rundown
    Brief me on today, {quick, before the kids are up}.
    what's my daily briefing
    Morning! How's the day shaping up?
    fill me in on the day ahead
    Can I have today's round-up, please?
carers:
  calendar.list: |
    what does [mom](who) have [today](when)
    What's on [Walter](who)'s calendar?
    is [papa](who) free [on saturday](when)
    Does [Amma](who) have any appointment [tomorrow](when)? {I need the car.}
    {i need to plan the driving} what's [dad](who) got [next week](when)
    What is [Rohan](who)'s program for [Sunday](when)?
    [dadi](who)'s schedule please
    Is [Bernice](who) busy [Thursday afternoon](when)? {The pastor wants to stop by.}
    {just checking} what all is there for [kavya](who) [this week](when)
    Read me [Grandpa](who)'s appointments.
    my [wife](who) has something [on monday](when)
    Where does [Earl](who) have to be [tomorrow morning](when)?
    anything for [thatha](who) [day after tomorrow](when)
    What's coming up for [Dolores](who)?
    check [sanjay](who)'s calendar for [the 12th](when)
    {I'd like to take her to lunch.} Does [Mother](who) have plans [Wednesday](when)?
    is [pooja](who) having any class [today evening](when)
    What's [Tyler](who) doing [this weekend](when)?
    next appointment for [abuela](who)
    Tell me [Mr. Iyer](who)'s engagements for [today](when).
    does [nana](who) go anywhere [tuesday](when)
    How does [Gene](who)'s [Friday](when) look?
    what is in the calendar for my [son](who) [tonight](when)
    Is anything fixed for [Mummy](who) [on the 3rd](when)? {Mausi wants to visit.}
    [tomorrow](when) what does [ishaan](who) have
    Has [Norma](who) got any doctor visits [this month](when)?
    what's scheduled for [luis](who)
    Look and see if [Harold](who) has something [on June 8th](when). {That's the reunion.}
    {the van driver is asking} is [edna](who) booked [monday morning](when)
    Which things has [Olga](who) [next Tuesday](when)?
    @calendar and [appa](who)
    @calendar What about [Marge](who) [on Friday](when)?
    @calendar only [diya](who)'s
    @calendar Anything for [Pop](who) that day?
    @calendar and for [nani](who) [next week](when)
    what appointments do i have [this week](when)
    Any appointments [next week](when)?
    how many appointments are there [in the coming week](when)
    {My son is asking,} what are our appointments [this week](when)?
    read [next week's](when) appointments
  calendar.add: |
    add [mom's mammogram](ref) [on tuesday at ten](when)
    {Finally we got a slot.} Put [Papa's eye checkup](ref) on the calendar for [the 16th at 11](when).
    [walter's hearing test](ref) is [friday at two](when) put it down
    Schedule [Diya's dance recital](ref) for [Saturday at 5 p.m.](when)
    {the clinic just called} add [dad's echo](ref) [march 4th at nine thirty](when)
    Note in the calendar, [Amma's physiotherapy](ref), [every Monday at four](when).
    put [rohan's cricket match](ref) [sunday morning](when)
    Mark [Grandma's 90th birthday](ref) on [October 21st](when). {Can you believe it?}
    please write in calendar [dentist of luis](ref) [tomorrow at three](when)
    Block [next Thursday at noon](when) for [Bernice's perm](ref).
    add [thatha's bank visit](ref) [day after tomorrow](when)
    Pencil in [Earl's VA appointment](ref) for [the 9th at 8:45](when). {I'm driving him.}
    new event [kavya's viva](ref) [wednesday 10 am](when)
    Save [Nani's train to Jaipur](ref) for [December 2nd at 6 a.m.](when)
    @calendar also add [tyler's band concert](ref) [at seven](when)
  calendar.morning: |
    What's the rundown for today?
    {I've got my coffee.} Let's hear the daily briefing.
    today's summary please
    Kindly give the full update for the day.
introductions:
  calendar.list: |
    it's [folake](who) what have i got on [today](when)
    This is [Lars](who). Am I free [on Thursday](when)?
    what's on my calendar [tomorrow](when) it's [inés](who)
    Have I got anything [this weekend](when)? [Malachi](who) here.
    i'm [hattie](who) do i have any clubs [after school](when)
    It's [Mum](who), how does my [Wednesday](when) look?
    [karim](who) speaking read me my appointments for [next week](when)
    What's in the diary for me? It's me, [Philippa](who).
    it's [nikos](who) {coach wants to know} am i busy [saturday morning](when)
    Hello, this is [Ximena](who), what's my schedule [on the 14th](when)?
    anything booked for me [friday](when) this is [declan](who)
    It's [Grandpa](who). Where am I meant to be [this afternoon](when)?
    what is [zosia](who) doing [on sunday](when)
    Does [Eitan](who) have anything in the calendar [next Tuesday](when)?
    just [aroha](who)'s things for [this week](when) please
    {I want to book her haircut.} Is [Salma](who) free [Monday after four](when)?
    read out [femi](who)'s diary
    What appointments are coming up for my [father](who) [in October](when)?
    [tomorrow](when) what's [misha](who) got
    Where does [Valentina](who) need to be [today](when)?
    any plans down for [opa](who) [over the weekend](when)
    How busy is [Anjali](who) [next week](when)?
    has [colt](who) got a match or anything [saturday](when)
    Take me through [Yaw](who)'s [Friday](when).
    is my [stepson](who) booked for anything [tonight](when) {i might take him bowling}
    I need [Carys](who)'s schedule for [the 3rd](when).
    what's lined up for [tiago](who)
    For [Sakura](who), what's on [tomorrow afternoon](when)?
    @calendar and what's [huw](who) got [that day](when)
    @calendar Only [Miriam](who)'s, please.
  calendar.add: |
    make a note that [Zosia has the orthodontist](ref) [on tuesday at four](when)
    Make a note that [Femi's flight lands](ref) [on Friday at 6:20 pm](when).
    make a note [grandad's hearing test](ref) is [the 11th at ten](when)
    Please make a note that [on Saturday at two](when) it's [Esme's ballet exam](ref).
    {school just emailed} make a note that [kenji's sports day](ref) is [june 12th at nine thirty](when)
    Make a note that [Mum is seeing the cardiologist](ref) [next Monday at 11](when).
    can you make a note that [bilal has football trials](ref) [sunday at ten am](when)
    [Noor's parents' evening](ref) is [Thursday at half five](when), make a note.
    note that [oma has the chiropodist](ref) [wednesday at noon](when)
    Make a note of [Declan's driving test](ref), [March 4th at 8:10](when).
    make a note that [tomorrow at three](when) [lina has a playdate](ref)
    Jot down that [Igor's got a job interview](ref) [on the 22nd at one](when).
    just make a note that [dad's scan](ref) is [friday morning at nine](when) {he'll never remember}
    Make a note that [Aroha has kapa haka](ref) [every Wednesday at four](when).
    [tobi's birthday](ref) is [on the 2nd of may](when) put it in the calendar
    Add [Svetlana's citizenship ceremony](ref) for [November 8th at eleven](when).
    [hugo has karate](ref) [mondays at five](when) put that on the calendar
    {Her teacher just told me.} [Salma's recital](ref) is [next Friday at seven](when), add it.
    get [yusuf's graduation](ref) in the diary [july 15th](when)
    Put down [Nana's bingo night](ref) for [Thursday at half six](when).
    [saturday at eleven](when) is [colt's swim meet](ref) calendar that
    We need [Anjali's ultrasound](ref) on the calendar, [the 19th at 2:45](when).
    book in [luc's sleepover](ref) for [friday night](when)
    [Chidi is at a conference](ref) [from the 3rd to the 5th](when), put it in the diary.
    schedule [miriam's eye test](ref) [tomorrow at quarter past four](when)
    Could you enter [Opa's flu jab](ref) for [Monday at 9:40](when)?
    @calendar and [freja's gymnastics](ref) [thursday at six](when)
    @calendar Also make a note that [Sami has the barber](ref) [Saturday at nine](when).
  calendar.change: |
    @reminder move the [dentist appointment](ref) to [friday at two](when)
    @reminder And move [Zosia's orthodontist](ref) to [Wednesday at four](when).
    @reminder now reschedule [lunch with karim](ref) for [the 12th](when)
    @reminder The [parents' evening](ref) has moved to [Thursday at six](when).
    @reminder push [book club](ref) to [next monday](when)
    @reminder {While I think of it,} change the [vet appointment](ref) to [half past ten](when).
    @reminder oh and [kenji's party](ref) is now [sunday at three](when)
    @reminder Shift the [team meeting](ref) to [tomorrow at nine](when).
    @reminder also move [swimming](ref) to [saturday morning](when) {the pool rang}
    @reminder Put [Dad's scan](ref) on [the 21st](when) instead.
    @reminder can you move the [boiler service](ref) to [tuesday at eight](when)
    @reminder Thanks. Now move [dinner with the Okafors](ref) to [7:30](when).
    @reminder the [school play](ref) got changed to [december 9th](when) update it
    @reminder Postpone my [haircut](ref) until [next Thursday](when).
    @reminder bring the [house viewing](ref) forward to [noon](when)
    @reminder {Soraya says she can't do Monday,} so move [tennis](ref) to [Wednesday](when).
    @reminder switch [esme's piano lesson](ref) to [five fifteen](when)
    @reminder On the calendar, move the [barbecue](ref) to [Sunday](when).
    @reminder rebook the [optician](ref) for [the 30th at eleven](when)
    @reminder And the [christening](ref) itself needs moving to [April 6th](when).
    @reminder move [friday's](old) [yoga class](ref) to [saturday at ten](when)
    @reminder Next, move [Femi's interview](ref) to [Monday at 1 pm](when).
    @reminder [football](ref) is [at four](when) now not three so move the match
    @reminder I also need the [car inspection](ref) moved to [the 17th](when).
