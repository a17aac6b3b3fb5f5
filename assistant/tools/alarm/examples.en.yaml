# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  alarm.set: |
    an alarm for [half past five](when) would be good
    program a [morning](when) alarm
    i want two alarms, [at seven](when) and [at nine](when)
    have an alarm ring [at noon](when)
    an alarm needs setting
    help with setting a new alarm
    put my alarm on for [the morning](when)
    arrange an alarm for [saturday at four](when)
    turn on an alarm for my [nap](text)
    alarm for [six](when)
    new alarm
    make an alarm [two hours from now](when)
    ring [at four thirty in the morning](when)
    i want an alarm [every day at nine](when)
    create an alarm for the [school run](text)
    sound an alarm [at ten tonight](when)
    put an alarm on for my [flight](text)
    schedule an early alarm for [monday](when)
    alert me [at seven in the morning](when)
  alarm.set waking=yes: |
    i have to be awake [by six](when)
    make sure i'm up [at eight tomorrow](when)
    give me a wake up call [at dawn](when)
    don't let me sleep past [ten](when), use an alarm
    get me out of bed with an alarm
    wake me [at quarter to seven](when)
    i need to get up [at five tomorrow](when)
    set a wake up for [eight on weekdays](when)
    get me up {in time for work} [at seven](when)
    buzz me awake [at six](when)
    i need to be woken [at five](when)
  alarm.list: |
    which alarms will go off [tomorrow](old)
    is there an alarm on [for the morning](old)
    what time will you wake me
    go through my alarms
    how do i set an alarm
    what alarms have i got
    is my alarm set
    when's my [next](old) alarm
    show the alarms
    did i set an alarm [for tomorrow](old)
    check whether the [morning](old) alarm is on
    what time is my wake up set for
    are any alarms active
    tell me all my alarm times
    how many alarms are there
    confirm my alarm
  alarm.cancel: |
    i won't be needing the alarm [tomorrow](old)
    call off my [morning](old) alarm
    take away the [six o'clock](old) alarm
    delete my [seven o'clock](old) alarm
    remove the [weekend](old) alarms
    get rid of the [first](old) alarm
    no alarm [in the morning](old)
    kill the wake up call
    take off the alarm i set [for monday](old)
    cancel the [gym](ref) alarm
    cancel my [weekday](old) alarms
    stop the alarm [for sunday](old)
    drop the [nap](ref) alarm
  alarm.cancel keep=yes: |
    switch off [tomorrow's](old) alarm
    disable the [work](ref) alarm
  alarm.cancel_all: |
    erase every alarm
british:
  alarm.set: |
    pop an alarm on for [half seven](when)
    Stick an alarm on for [quarter to six tomorrow](when), would you?
    {bin men come at seven so} alarm for [ten to](when) please
    I'd better have an alarm [at twenty past eight on weekdays](when).
    chuck an alarm on for [four this arvo](when)
    Would you ever set the alarm for [half eight in the morning](when)?
    [five and twenty past six](when) for the alarm dear
    An alarm for {half five, no, God, no,} [half six](when).
    can I have an alarm called [school run](text) [at ten to three every weekday](when)
    I suppose we ought to have an alarm for [Sunday at nine](when), {Mass is at ten}.
    alarm [0545](when) {I'm on earlies}
    [Tomorrow](when) I'll be wanting an alarm, [about quarter past seven](when).
    bung an alarm on for [midday](when)
    Set a [tablets](text) alarm for [eight o'clock every night](when).
    {tickets go on sale at nine} so do us an alarm [at five to nine](when)
    You might put an alarm on for [25 minutes](when).
    set an alarm {Poppy leave the cat alone} for [6.40](when)
    I need an alarm setting, please.
    alarm for [half four](when) [Mondays and Wednesdays](when) and call it [swimming club](text)
    Could you possibly sound the alarm [at ten o'clock tonight](when)?
    {I've got parkrun [Saturday](when)} so alarm [at eight](when)
    Sort us out an alarm for [quarter to five](when), cheers.
    set and alarm for [twenty to eight](when)
    Make the alarm go off [at seven every day bar Sunday](when).
    {the sparky's coming between eight and twelve} best have an alarm [at 7:30](when)
    One alarm, [Thursday](when), {ten past, sorry,} [twenty past six](when), name it [airport](text).
    @alarm and another [at quarter past](when) {in case I sleep through}
    @alarm Same again for [Friday](when).
    @alarm stick a backup on for [ten minutes after](when)
    @alarm And one [at half nine at the weekend](when), ta.
    @alarm {Declan's not in till later} do him one for [eight](when)
    @alarm better have a second one [at five to seven](when)
    I'm thinking an alarm [tomorrow at about twenty five past seven](when)
    {The coach leaves at quarter past nine sharp,} so an alarm [at eight](when) might be wise.
    fire an alarm on for [half ten the night](when)
    Is there any way I could get an alarm [every Saturday at 6.50](when), named [markets](text)?
    [lambing](text) alarm [two in the morning](when) please {no rest for the wicked}
  alarm.set waking=yes: |
    wake us up [at half six](when) pet
    Get me up [at quarter to seven](when), {I've a train at eight}.
    I've to be up [at five](when) {for the milking}
    Would you be so good as to wake me [at eight tomorrow morning](when)?
    {I'm having forty winks} wake me [in half an hour](when)
    Don't let me sleep past [nine](when).
    knock me up [at ten to six](when) will you
    {The Ashes starts at one, so} drag me out of bed [at quarter to one](when).
    I need to be up and about [by half seven](when) [tomorrow](when)
    Wake me {at six, actually sod that,} [at seven](when).
    can you wake me up [at six o'clock on Christmas Day](when) {so I can see if he's been}
    {I'm on nights,} so I want waking [at three in the afternoon](when).
    gotta be up [at 4:45](when) {surf's meant to be good}
    [Half eight](when) is plenty early enough to wake me, {it's a bank holiday}.
    give me a wake up call [at twenty five to seven](when) [Monday to Friday](when)
    {We're getting the ferry [on Tuesday](when),} so have us all up [at half four](when).
    make sure I'm awake [for quarter past six](when) yeah
    I'm away for a wee lie down, rouse me [at four](when).
    {I'm absolutely shattered} just wake me [in the morning](when)
    Do you think you could get me up [at 7 on school days](when)?
    {nippers is at nine} get us up {at eight no} [at half past seven](when)
    I mustn't oversleep, wake me [at five past six](when).
    having a nanna nap wake me [in forty minutes](when)
    @alarm and [on Saturday](when) don't wake me till [ten](when)
    @alarm Then get me up again [at twenty past](when), {I know what I'm like}.
    @alarm wake me the same time [the day after](when) too
    {I'm opening up the shop so} have me out of my pit [by twenty past five](when)
    If I nod off, wake me [at ten to four](when), {the district nurse is calling}.
    we want getting up [at half past eight on Sunday](when) and not a minute sooner
  alarm.list: |
    what alarms have I got on
    Have I got an alarm on [for the morning](old)?
    {I've a horrible feeling I forgot} is my [work](ref) alarm set
    What time am I being woken [tomorrow](old)?
    did himself set an alarm at all
    When's my [next](old) alarm due to go?
    is the [half six](old) alarm still on
    Just run through the alarms for me, {I don't want any nasty surprises}.
    what time's the [footy training](ref) alarm
    Any alarms {on Saturday, I mean} [on Sunday](old)?
    {before I go up} how many alarms are there
    You wouldn't happen to know what my alarm's set for?
    what ungodly hour have I got the alarm on for [Monday](old)
    @alarm and [at the weekend](old)
    @alarm What did I set it for again?
    @alarm any others {I thought there were three}
    @alarm How about [Wednesday](old), have I one then?
    am I right in thinking there's an alarm on [for Thursday](old)
    Tell us what the kids' alarms are set to, {they swear they never heard them}.
  alarm.cancel: |
    take the [half seven](old) alarm off
    {It's half term,} so get rid of the [school](ref) alarm.
    scrap my alarm {I'm chucking a sickie}
    I shan't be wanting the [six o'clock](old) alarm any more.
    bin the [gym](ref) alarm {who am I kidding}
    Would you knock off the alarm for [quarter to eight](old)?
    cancel the {ten past no the} [twenty past five](old) alarm
    {I've finished the antibiotics,} the [medicine](ref) alarm can go.
    That [3 am](old) alarm, {I've no idea who set it,} delete it.
    I could live without the [paper round](ref) alarm now
    Ditch the [earliest](old) alarm, mate.
    {flight's been cancelled} lose the [four fifteen](old) alarm
    Yes, yes, I'm up, alarm off.
    @alarm ah sure get rid of it
    @alarm And the [seven o'clock](old) one, take that off too.
    @alarm {I'll wake up anyway} scrub that one
    @alarm Do away with the [second](old) one.
    {season's over} so the [netball](ref) alarm's not needed
    Unset the [five past seven](old) alarm, there's a love.
  alarm.cancel keep=yes: |
    turn off [Sunday's](old) alarm for good
  alarm.cancel once=yes: |
    skip the alarm just for [tomorrow](old) {it's an inset day}
    Give the [work](ref) alarm a miss [on Monday](old), {it's the bank holiday}.
    {I'm having a lie in} no [half six](old) alarm just this once
    Leave out [Friday's](old) alarm but keep the rest of the week.
    {pupil free day} so skip the next [school](ref) alarm
    Could you let me off the alarm {Tuesday, no,} [Wednesday](old), only that day?
    @alarm not [tomorrow](old) though skip that one
    @alarm Just miss it out the once, {I'm at Mum's}.
  alarm.cancel_all keep=yes: |
    {we're on our holibobs} turn off all the alarms
  alarm.cancel_all: |
    Clear every alarm I've got [for the weekend](old).
    {I've retired} you can bin the whole lot of my alarms
    Not a single alarm [tomorrow](old), please, take them all off.
    wipe all them alarms and we'll start fresh
    @alarm Get rid of all of them, {they're doing my head in}.
    @alarm scrap the lot for [Saturday](old)
  alarm.change: |
    change my alarm to [half eight](when)
    Shift the [seven o'clock](old) alarm to [twenty to](when), would you?
    {I'm working from home so} make the [work](ref) alarm [quarter past eight](when)
    Could we have [tomorrow's](old) alarm [at nine](when) instead? {Six seems a bit keen.}
    move the [half five](old) alarm to {six no} [ten past six](when)
    The [rowing](ref) alarm wants to be [5:20](when) from now on.
    {the 7:42's been cancelled} put my alarm to [quarter to six](when)
    Swap the [Saturday](old) alarm over to [Sunday](when).
    I'd sooner the alarm went [at five to eight](when) than when it does
    Have the [chickens](ref) alarm go [at half four](when) instead, {the nights are drawing in}.
    bring my [eight o'clock](old) alarm forward to [seven thirty](when)
    @alarm actually make it [seven](when)
    @alarm No, [in the morning](when), you daft thing.
    @alarm {I'll need to wash my hair} better say [quarter past six](when)
    @alarm Ah, go on, [half nine](when) so.
    @alarm can that be [weekdays only](when)
    @alarm I said {fifteen, I mean} [six fifty](when).
    @alarm on second thoughts [ten to eight](when) would be more civilised
    @alarm Put the [later](old) one to [eleven](when).
    the [bus](ref) alarm's no good where it is stick it at [7:35](when)
  alarm.shift: |
    push my alarm back [half an hour](length)
    {I'm getting a lift in,} so make the [6:15](old) alarm [twenty minutes](length) later.
    could the [school](ref) alarm go off [ten minutes](length) later
    Put [tomorrow's](old) alarm back by {an hour, no,} [two hours](length), {it's been a big night}.
    knock the alarm on [a quarter of an hour](length) later for us
    @alarm [five minutes](length) later than that
    @alarm {That's a bit brutal,} push it back [an hour](length).
    @alarm nudge it a wee bit later
  alarm.shift earlier=yes: |
    bring the alarm forward [fifteen minutes](length) {I'll have to scrape the car}
    Make my [half seven](old) alarm [half an hour](length) earlier.
    {there's roadworks on the M50} I want the [work](ref) alarm [twenty minutes](length) sooner
    Could you pull [Thursday's](old) alarm forward by [an hour](length)?
    @alarm {I've the lunches to make} so [ten minutes](length) earlier
    @alarm Have it go {five, well,} [eight minutes](length) sooner.
    @alarm a smidge earlier if you would
  alarm.rename: |
    call the [half six](old) alarm [dog walk](text)
    Rename the [nursery](ref) alarm [big school](text), {she starts on Monday}.
    can my [7:10](old) alarm be called [get up lazybones](text)
    @alarm put [tai chi](text) as the name on that
    @alarm Call it {uni, no,} [placement](text).
  alarm.snooze: |
    ah give us [five more minutes](length) in bed
    Snooze, {it's baltic out there}.
    {I'm not ready to face it} snooze for [ten](length)
    Oh, do be quiet and wake me again in [a quarter of an hour](length).
    hit the snooze mate
    Let me doze another {five, no,} [twenty minutes](length).
    {it's still dark} snooze the alarm a wee while
    @alarm not yet [ten more minutes](length)
    @alarm Ugh, come back in [five](length).
    @alarm just [two more minutes](length) and I'll get up {I promise}
changing:
  alarm.set: |
    @alarm and another one [at quarter past](when)
    @alarm One for [Sunday](when) too, [at nine](when).
    @alarm {I never hear the first so} add a backup [at 6:50](when)
    @alarm and one {at two no} [at three](when) for [school pickup](text)
    @alarm Also [ten thirty tonight](when), labelled [insulin](text).
    @alarm do a second for [7:45 on weekdays](when)
    @timer {no not a timer} make it an alarm [at four fifteen](when)
    @calendar And an alarm [at eight that morning](when).
    on second thoughts I will have an alarm [at five to six](when)
    {The webinar's at two, so} alarm for {one thirty, no,} [one forty five](when).
    {I shouldn't have deleted it,} give me a new alarm for [6:05](when).
    [Weekdays at seven](when) after all, set that alarm.
    I'd better have an alarm [at 2:40](when) called [parking](text)
    alarm for {tonight I mean} [tomorrow night at eleven](when)
  alarm.set waking=yes: |
    @alarm and [on Saturday](when) wake me [at ten](when)
    @alarm {In case I drop off again,} get me up [at 7:20](when) as well.
    @alarm and wake me again [half an hour later](when)
    @calendar Better get me up [at six](when) for that.
    @decline {fine I'll look outside myself} just wake me [at half seven](when) then
    {I said I'd lie in but} I need to be up [by eight tomorrow](when)
    Wake me {at five, oh God no,} [at five thirty](when).
    {turns out I'm working [Sunday](when) so} get me out of bed [at 6](when)
    Actually I will have a nap, wake me [in forty minutes](when).
    Change of plan, get me up [at four forty five](when).
    {the hike's back on so} wake us [at six on Saturday](when)
    [Ten past seven](when), wake me then, {I've decided.}
    I do want waking after all [at nine](when)
    {No lie-in for me,} I have to be awake [by half six](when).
  alarm.list: |
    @alarm what time is it set for now
    @alarm And [on Friday](old)?
    @alarm are there any others
    @alarm {I wasn't listening,} is that one still on?
    @alarm what about [the weekend](old)
    @alarm Which days does it ring?
    what time are you waking me [tomorrow](old)
    {I think Dan changed it,} when's my [work](ref) wake-up?
    am I still being woken [at six](old)
    What's set to ring {on Tuesday, I mean} [on Wednesday](old)?
    when does my [next](old) alarm go
    run through my wake up times {I've got too many}
    Did my [Monday](old) wake-up get moved or not?
    which mornings am I being woken now
  alarm.cancel: |
    @alarm actually cancel that
    @alarm Get rid of the [later](old) one.
    @alarm and the [six forty](old) too
    @alarm {I'll wake up on my own} take it off
    @alarm I don't need that any more.
    @alarm delete {the seven no} the [seven fifteen](old)
    @alarm and lose the [nap](ref) one
    scrap my [5 am](old) wake up {the flight's been moved to noon}
    {I've quit the club, so} the [rowing](ref) alarm can go for good.
    you can stop waking me [at half six](old) from now on
    Remove the wake-up call I asked for [on Sunday](old).
    that [quarter to eight](old) alarm bin it
    {The baby does the job these days,} delete my [six ten](old) wake-up.
    I've gone off the idea of the [jogging](ref) alarm remove it
  alarm.cancel once=yes: |
    @alarm skip it just this once
    @alarm Not [tomorrow](old) though, {it's a bank holiday.}
    @alarm keep it but miss out the next one
    @alarm {I'm off sick} leave it out for [tomorrow](old) only
    @alarm And skip the [7:10](old) one time as well.
    @alarm only turn it off for {Thursday no} [Friday](old)
    let me sleep through [tomorrow](old) but keep the other days
    {Snow day!} Skip the [school](ref) alarm this once.
    give the [six fifteen](old) wake up a miss for one day
    No wake-up [this Monday](old), back to normal after.
    {the pool's shut} sit out the next [swim](ref) alarm
    Just for [tomorrow morning](old), switch off my usual wake-up.
    skip my next wake up {I'm staying at Jo's}
    Could the [work](ref) alarm take one day off?
  alarm.cancel_all: |
    @alarm actually cancel all of them
    @alarm And the rest, {I'm on holiday.}
    @alarm wipe every one [for Saturday](old)
    @alarm {that's far too many} delete the lot
    @alarm No, both, get rid of both.
    @alarm same for [Sunday](old) clear them all
    {I've retired!} Delete every wake-up I've got.
    take off all of [tomorrow's](old) alarms
    I want no alarms at all [this weekend](old), clear them.
    remove {the early one no you know what} all my alarms
    {New shift pattern,} so wipe all the wake-up times.
    anything that's set to wake me get rid of it
    All the [morning](old) alarms can go.
    cancel every single wake up call please
  alarm.change: |
    @alarm actually make it [seven](when)
    @alarm No, [p.m.](when), {not a.m.}
    @alarm can we do [ten](when) instead
    @alarm {who am I kidding} change that to [eight fifteen](when)
    @alarm Sorry, I meant [Thursday](when).
    @alarm make that {six no} [half six](when)
    @alarm and move the [second](old) one to [7:35](when)
    @alarm Have it go [on weekdays only](when).
    @alarm let's say [twenty to nine](when) instead
    instead of [six](old) wake me [at quarter to seven](when)
    {The train's at 8:12 now, so} move my wake-up to [6:55](when).
    turn the [five thirty](old) into a [six o'clock](when)
    My [gym](ref) wake-up should be [Mondays and Thursdays at 5:45](when).
    switch [tomorrow's](old) wake up to {nine well} [nine thirty](when)
    Not [seven](old) any more, wake me [at twenty past](when).
  alarm.shift: |
    @alarm push it back [ten minutes](length)
    @alarm [Half an hour](length) later, actually.
    @alarm {I'll skip the shower} make it [fifteen](length) later
    @alarm and delay the other one by [twenty](length)
    @alarm Move that on by {one, no,} [two hours](length).
    @alarm can it go off [five minutes](length) after that instead
    wake me [an hour](length) later than usual
    {First lesson's cancelled,} so put the [school](ref) alarm back [fifty minutes](length).
    slide my [6:20](old) wake up [a quarter of an hour](length) later
    Let me sleep [45 minutes](length) longer [tomorrow](old).
    postpone the [seven o'clock](old) alarm by [25 minutes](length)
    {I'm working from home} my wake up can be [an hour and a half](length) later
    Delay [Saturday's](old) wake-up by {ten, make it} [thirty minutes](length).
    push the [bakery](ref) alarm later by [10 minutes](length) please
  alarm.shift earlier=yes: |
    @alarm actually [ten minutes](length) earlier
    @alarm Bring it forward [half an hour](length), {I've got to scrape the car.}
    @alarm {that's cutting it fine} make it [twenty](length) sooner
    @alarm and pull the [backup](ref) one forward [five minutes](length)
    @alarm Go {fifteen, no,} [twenty five minutes](length) before that instead.
    @alarm earlier by [an hour](length) please
    get me up [forty minutes](length) sooner than I said
    {There's roadworks,} bring my [6:45](old) wake-up forward by [a quarter of an hour](length).
    [tomorrow's](old) wake up needs to be [30 minutes](length) earlier
    Move the [airport](ref) alarm up [an hour](length).
    {I want to wash my hair} wake me [fifteen minutes](length) earlier than normal
    Could my [first](old) alarm ring [ten minutes](length) sooner?
    make the [run](ref) alarm {later no sorry} earlier by [twenty minutes](length)
    [Two hours](length) earlier for [Friday's](old) wake-up, {the taxi comes at four.}
  alarm.rename: |
    @alarm call it [early shift](text)
    @alarm Label that one [antibiotics](text), {or I won't know why it's ringing.}
    @alarm and name the [eight o'clock](old) one [leave the house](text)
    @alarm no it should say {yoga I mean} [pilates](text)
    @alarm Change its name to [Omar's bus](text).
    @alarm actually call that [laundry](text)
    rename my [gym](ref) wake up to [physio](text)
    {I've graduated, so} the [uni](ref) alarm should be called [office](text).
    put the name [fajr](text) on the [5:10](old) alarm
    Can my [six thirty](old) wake-up be labelled [dog walk](text)?
    {she's moved up a year} change the label on the [nursery](ref) alarm to [big school](text)
    The [noon](old) alarm, title it [eye drops](text).
    relabel [Sunday's](old) alarm as [car boot sale](text)
    I'd like the [test](ref) alarm to go by [market day](text) instead
  alarm.snooze: |
    @alarm ugh [five more minutes](length)
    @alarm Not yet, come back in [ten](length).
    @alarm snooze it again
    @alarm {I'm not ready} give me another [quarter of an hour](length) in bed
    @alarm Snooze that for {five, no,} [twelve minutes](length).
    @alarm hush and ring again in a bit
    let me doze [twenty more minutes](length)
    {I know I said I'd get up, but} snooze.
    hit snooze for [nine minutes](length)
    Just [three more minutes](length) of sleep, please.
    {it's still dark} snooze for [half an hour](length)
    Try waking me again in [seven minutes](length).
    one last snooze {then I'm up I promise}
    I no want get up, snooze [10 minutes](length).
direct:
  alarm.set: |
    alarm [6:45](when)
    Set an alarm for [7 a.m.](when)
    [5:30 am](when) alarm
    set alarm [at eight](when)
    make alarm [tomorrow 6 o'clock](when)
    [tomorrow](when) set an alarm for [ten past seven](when)
    for [quarter to six](when) put an alarm
    alarm [on Thursday at 4:20 pm](when) please
    create alarm for [noon](when)
    I want alarm [at half past nine tonight](when)
    new alarm [seven fifteen](when)
    add an alarm for [0540](when)
    put the alarm [on 6 in the morning](when)
    set my alarm to [five fifty](when)
    please to set one alarm [at 9 of the morning](when)
    keep alarm for [morning 5 o'clock](when)
    kindly put alarm [evening 6:30](when)
    [at 14:30](when) alarm please
    alarm for [eighteen hundred](when)
    schedule an alarm for [midnight](when)
    can I have an alarm [at twenty to eight](when)
    I need a [6:10](when) alarm [tomorrow](when)
    give me a [four thirty](when) alarm [on Saturday morning](when)
    [Monday](when) alarm [7:05](when)
    [On the 14th](when), set an alarm for [3 a.m.](when)
    set alarm [March 3rd at 8:15](when)
    alarm for [the day after tomorrow at six](when)
    [next Friday](when) I need alarm [at 5](when) [in the morning](when)
    set an alarm for [20 minutes](when)
    alarm [in two hours](when)
    set alarm [after 45 minutes](when)
    make an alarm for [eight hours from now](when)
    [in an hour and a half](when) sound the alarm
    ring alarm [at 3:10](when)
    have the alarm go off [at seven twenty five](when)
    make the alarm to ring [at 11 pm](when)
    I want that alarm rings [tomorrow at 8](when)
    set an alarm
    make new alarm please
    alarm for [tomorrow](when)
    I need an alarm for [work](text)
    set a [gym](text) alarm for [5:15](when)
    alarm [at 2:50](when) for [school pickup](text)
    set an alarm called [medicine](text) for [9 pm](when)
    set alarm for [6:20](when) and name it [early shift](text)
    create an alarm named [standup](text) [at 9:25 on weekdays](when)
    [yoga](text) alarm [Sunday 8 am](when)
    for the [airport](text) set an alarm [at 3:45 am](when)
    alarm with label [insulin](text) [every day at 7 pm](when)
    label it [bus](text), alarm for [7:38](when)
    put an alarm for my [interview](text) [on Wednesday at ten](when)
    set an alarm [at 4](when) for [picking up the cake](text)
    alarm to [take the chicken out](text) [at 5:40](when)
    set an alarm for [8:30 tonight](when) to [call Grandma](text)
    make a [12:15](when) alarm titled [lunch](text)
    [at nine](when) an alarm for [bedtime](text) [every school night](when)
    I'd like an alarm that says [leave now](text) [at 7:50](when)
    alarm name [Fajr](text) time [5:05 am](when)
    set [Oliver's swim practice](text) alarm for [Tuesdays at 5:30](when)
    an alarm for [ticket sale](text) for [9:58 on Friday](when)
    set alarm for [the 2nd of June](when) [at 6](when) for [exam](text)
    [dog walk](text) alarm [daily at half six](when)
    alarm [every day 6 am](when)
    set a [daily](when) alarm for [7:30](when)
    set a [weekday](when) alarm [at six forty](when)
    [weekends](when) alarm [nine o'clock](when)
    repeating alarm [Monday to Friday 5:55](when)
    make a recurring alarm for [8 every Saturday](when)
    set alarm [at 6:15](when) repeat [every weekday](when)
    alarm for [7](when) and make it repeat [daily](when)
    [every morning](when) put alarm [at quarter past five](when)
    [each Sunday](when) ring an alarm [at 9:40](when) for [church](text)
    alarm [all days at 22:00](when)
    set alarm [everyday except Saturday at 6:50](when)
    [on working days](when) I want alarm [at 6](when)
    create a [weekly](when) alarm [on Wednesday at 7 pm](when) called [bins](text)
    [every other day at 6:30](when) set an alarm for [running](text)
    set a [nightly](when) alarm for [10:45](when)
    alarm [Monday through Thursday at ten to seven](when)
    [from Tuesday till Saturday](when) alarm [4:40 am](when)
    set an alarm for [5 am](when) [every day this week](when)
    alarm [at 7:20](when) [for the next three days](when)
    set alarm [Monday Wednesday Friday 6 am](when)
    alarm for [Tuesday and Thursday at 7:45](when)
    [Saturday and Sunday](when) put alarm [at 8:30](when)
    set a [5:45](when) alarm [on Mondays and Fridays](when) called [spin class](text)
    I need alarms [on Monday, Tuesday and Thursday](when) for [6:05](when)
    make alarm for [seven](when) [tomorrow and Friday](when)
    [every Wednesday and every Sunday at 4 pm](when) alarm for [violin](text)
    alarm [8 o'clock](when) only [on Tuesdays and Saturdays](when)
    for [dialysis](text) set alarm [Monday Wednesday and Friday at 5:20](when)
    [today and tomorrow](when) alarm [at 3 pm](when)
    set alarms for [6 and 6:15](when)
    set two alarms [7:00 and 7:10](when)
    alarms [at 5:30, 5:45 and 6](when) please
    put three alarm [tomorrow](when) [at six, six ten and six twenty](when)
    make an alarm [at 8 am and 8 pm every day](when) for [antibiotics](text)
    one alarm [at 6:30](when) and another [at 7](when)
    set alarm for [nine](when) and also for [eleven](when)
    [eye drops](text) alarms [at 10, 2 and 6](when)
    I want alarm [at 4:50](when) and a backup [at 5](when)
    [on weekdays](when) set alarms for [6:20 and 6:35](when)
    alarm [noon and 4 pm](when) named [feed puppy](text)
    set an alarm for [7 on Monday](when) and [8 on Tuesday](when)
    [6:30 on weekdays](when) and [9 on weekends](when) set the alarms
    set a alarm [5 past 6](when)
    set and alarm for [seven oh five](when)
    sat alarm [at 6:25 tomorrow](when)
    set the alarm clock for [half seven](when)
    program alarm clock [at 7 and half](when)
    put me the alarm [at six and quarter](when)
    alarm me [at 1:30](when)
    do an alarm [ten thirty](when)
    open alarm for [6 am](when)
    fix an alarm [at 4 o'clock early morning](when)
    you set alarm [8:45](when) okay
    can you make for me an alarm [on 7 o'clock](when)
    is possible to put alarm [Sunday at five](when)
    [seven thirty](when) set the alarm
    [six o'clock tomorrow morning](when), alarm, please.
    [tonight 11:55](when) alarm
    alarm alarm for [6:35](when)
    set uh an alarm for uh [8:20](when)
    hey alarm for [this afternoon at three](when)
    go ahead and put in a [9:15](when) alarm
    let's have an alarm [at 5 sharp](when)
    Would you be able to set an alarm for [twenty five past four](when)?
    alarm for [around seven](when) [in the morning](when)
    need alarm [2 am](when) for [baby feed](text)
    get an alarm set for [1 pm](when) for my [Zoom call](text)
    book an alarm [at 6:55](when)
    save an alarm for [Christmas morning at six](when)
    alarm [on December 31st at 11:50 pm](when) called [champagne](text)
    set a one time alarm for [4:15](when)
    just for [tomorrow](when) make an alarm [at 5:10](when)
    set an extra alarm for [7:40](when)
    [this Saturday](when) set a [farmers market](text) alarm for [7](when)
    [in the evening](when) alarm [at seven](when) for [watering](text)
    [at 6](when) set alarm [tomorrow](when) [in the morning](when)
    set for [tomorrow](when) an alarm [at 8:05](when) with name [dentist](text)
    alarm for [meeting with Farah](text) [at 10:50](when)
    set an alarm for the [8:12 train](text) [at 7:30](when)
    alarm [at 6:45 pm](when) for the [7 o'clock match](text)
    put a [flight to Denver](text) alarm [Thursday 4 am](when)
    make an alarm called [room 204](text) for [1:55](when)
    set the kids an alarm for [seven](when) [on school days](when)
    set an alarm for my husband [at 5:25](when)
    alarm for [suhoor](text) [at 4:10 every morning](when)
    [first of every month at 9](when) alarm called [rent](text)
    alarm [every Friday 16:45](when) [timesheet](text)
    [pill](text) alarm [9 am](when) [every day](when)
    [night shift](text), alarm, [8:30 pm](when)
    an alarm to [move the car](text) [every Tuesday at 7:55](when)
    to [start dinner](text) set an alarm [at five](when)
    set an alarm [half an hour from now](when) called [check smoker](text)
    alarm [in 10](when)
    [90 minutes later](when) put alarm
    I'm wanting an alarm for [the morning at 6:40](when)
    alarm is needed [at 7:15 am on Monday](when)
    there should be an alarm [at 3:25](when) for [carpool](text)
    make it ring [at 6:12](when) the alarm
    turn on an alarm for [5:35](when)
    alarm for [six a.m. on the twentieth](when) thanks
    set [9 o'clock](when) as alarm
    set [7:10](when) as my [weekday](when) alarm
    alarm time [6:28](when)
    name an alarm [laundry room](text) and set it for [2 pm](when)
    set alarm with the title [Nadia's bus](text) [weekdays 3:35](when)
    [next week Monday](when) put alarm [6:30](when) for [first day of school](text)
    alarm [every night at quarter to ten](when) for [locking up](text)
    make me alarm for [prayer](text) [at 1:15 and 4:45](when)
    [Thursday morning](when) I will need an alarm [at ten to five](when)
    alarm for [7:00](when) [starting Monday every weekday](when)
    please set alarm [morning seven thirty](when) [daily](when)
    set alarm for [today night 10](when)
    set an alarm for {six no} [six thirty](when)
    alarm [at 7](when) {on Tuesday sorry} [on Wednesday](when)
    make alarm {5:15 I mean} [5:50](when) for [fishing](text)
    {timer no} alarm for [4 pm](when)
    set a {gym, no,} [swimming](text) alarm for [6 on Fridays](when)
    {my shift starts at 8} set alarm [6:40](when)
    alarm for [4:30](when) {the taxi comes at five}
    set an alarm for {hmm what time} [quarter past eight](when)
    {phone is dead} put alarm [at 7 tomorrow](when)
    [weekdays at seven](when) alarm please {school is starting again}
    @alarm and another [at 6:50](when)
    @alarm one more for [Sunday at ten](when)
    @alarm also [7:15](when) and call it [backup](text)
    @alarm add one [on Thursday](when) too [at 5](when)
    @alarm second one [8 pm](when) for [vitamins](text)
    set a [football](text) alarm [Saturdays and Sundays](when) [8:10](when)
    [twelve noon](when) alarm [every day but Friday](when)
    alarm for [contact lenses](text) [every evening 9:30](when)
  alarm.set waking=yes: |
    wake me [at 6](when)
    Wake me up [at 7:20 tomorrow](when).
    [at five thirty](when) wake me
    [tomorrow](when) wake me up [at quarter to seven](when)
    wake up me [8 o'clock](when)
    please wake [at 6:15](when)
    get me up [at half five](when)
    wake me [in 25 minutes](when)
    [after two hours](when) wake me up
    wake me up [every day at 6:40](when)
    [on weekdays](when) wake me [at ten past six](when)
    wake me [Monday Tuesday and Friday at 5](when)
    [Saturday](when) get me up [at nine](when) for [soccer](text)
    wake me for [work](text) [at 4:45](when)
    for my [flight](text) wake me [at 3:30 am](when)
    I need to wake up [at 7](when)
    I have to be up [by 5:50](when) [tomorrow](when)
    I must get up [at six](when) [on Thursday](when)
    I want wake up [8:30](when)
    make me wake up [at 6:05](when)
    set a wake up alarm for [7:10](when)
    wake up call [at 5:15](when) please
    give me a wake-up call [tomorrow morning at six](when)
    set alarm to wake me [at 6:55](when)
    put alarm for waking up [at 7 and half](when)
    can you wake us [at eight](when) [on Sunday](when)
    wake the kids [at 7:05 on school days](when)
    wake everybody up [at 4](when) for the [road trip](text)
    wake Daniel [at 6:30](when)
    you wake me [morning 5 o'clock](when) okay
    kindly wake me up [by 4:30 am](when)
    awake me [at seven](when)
    wake me up please
    wake me [in the morning](when)
    [6:45](when) wake up
    wake up time [5:40](when) [tomorrow](when)
    [Seven fifteen](when), wake me.
    make sure I'm awake [at 6:20](when)
    make sure I am up [by eight on Saturday](when)
    don't let me sleep past [9](when)
    get me out of bed [at twenty to six](when)
    wake me from my nap [at 3:15](when)
    let me sleep [forty minutes](when) then wake me
    [in an hour and ten](when) get me up
    wake me [at 6 and 6:10](when)
    wake me up [at 7](when) and again [at 7:20](when)
    [every morning except Sunday](when) wake me [at 5:25](when)
    wake me [at noon](when) [today](when)
    wake me [tonight at 11:30](when) for the [meteor shower](text)
    [on the 9th](when) wake me up [at 4:20](when) for the [marathon](text)
    I'd like to be woken [at half past seven](when)
    I need waking [at 6](when) [Monday to Friday](when)
    could you please be waking me [at 5:45](when)
    help me wake up [at 7:35](when)
    help me to get up [tomorrow 6 am](when)
    wake me up [at eight](when) and call the alarm [lecture](text)
    [next Tuesday](when) [at five](when) I need you to wake me
    weight me up [at 6:30](when)
    way me up [at ten to eight](when)
    rouse me [at 0500](when)
    ring [at 6:50](when) to wake me
    to wake up I want alarm [at 7:45](when)
    wake me [weekends 9:30](when)
    [daily](when) wake me up [at 4](when) for [milking](text)
    [eight hours from now](when) wake me
    please [tomorrow](when) me wake [at six](when)
    wake my wife [at 5:10](when) for her [shift](text)
    gotta be up [at 6:25](when)
    have me up [at seven](when) [every Wednesday](when)
    I should be awake [at 2 am](when) for the [game](text)
    wake me [at 5](when) [the day after tomorrow](when) thanks
    [this afternoon](when) wake me [at four](when)
    wake me {at seven no} [at six forty five](when)
    {tomorrow I mean} [Friday](when) get me up [at 5:30](when)
    {exam is at 9} wake me [at 6:30](when)
    wake me [in half an hour](when) {I'm lying down}
    wake me up [at 4:15](when) {bus leaves 5:20}
    @alarm and [on Sunday](when) wake me [at ten](when)
    @alarm wake me again [at 7:30](when) too
    wake me [Tuesdays and Thursdays](when) for [rowing](text) [at 5:05](when)
  alarm.list: |
    show my alarms
    what alarms are set [for tomorrow](old)
    when is [next](old) alarm
    I have alarm [on Saturday](old) or no
    tell me time of the [gym](ref) alarm
    list all alarm
    is my [6:30](old) alarm on
    [Monday](old) alarms read them
    how many alarms I have
  alarm.cancel: |
    cancel [7 am](old) alarm
    delete alarm for [Thursday](old)
    remove the [medicine](ref) alarm
    the [school pickup](ref) alarm delete please
    erase my [6:15](old) [work](ref) alarm
    cancel the {six no the} [six thirty](old) alarm
    @alarm delete that one
  alarm.cancel keep=yes: |
    alarm [at 5:45](old) turn it off
    switch off my [weekend](old) alarm
    disable alarm of [tomorrow morning](old)
  alarm.cancel once=yes: |
    skip my [next](old) alarm
    skip [tomorrow's](old) alarm only
    turn off the [work](ref) alarm just [for Friday](old)
    only this one time don't ring the [6:40](old) alarm
    {it's a holiday} skip the alarm [on Monday](old)
  alarm.cancel_all: |
    delete all alarms
    all my alarms [for tomorrow](old) cancel
    clear all the [Sunday](old) alarms
  alarm.cancel_all keep=yes: |
    turn off every alarm I have
  alarm.change: |
    change [6:30](old) alarm to [7](when)
    move my alarm to [5:50](when)
    [gym](ref) alarm change it for [6:15](when)
    make [tomorrow's](old) alarm [eight o'clock](when) instead
    edit the alarm from [seven](old) to [seven twenty](when)
    to [9:30](when) change my [Saturday](old) alarm
    update the [pills](ref) alarm to be [every day at 8 pm](when)
    reschedule [5 am](old) alarm [on Wednesday](when)
    @alarm change it [6:45](when)
  alarm.shift: |
    push my alarm back [15 minutes](length)
    make the [7:00](old) alarm [half an hour](length) later
    delay [work](ref) alarm by [ten minutes](length)
    [one hour](length) more late the alarm of [tomorrow](old)
    postpone alarm for [20 minutes](length)
  alarm.shift earlier=yes: |
    make my alarm [ten minutes](length) earlier
    [Friday's](old) alarm bring it forward [an hour](length)
    put the [school](ref) alarm [25 minutes](length) more early
    @alarm [five minutes](length) sooner please
  alarm.rename: |
    rename the [6 am](old) alarm to [boot camp](text)
    change label of [work](ref) alarm to [office day](text)
    give my [9 pm](old) alarm the name [retainer](text)
    call the [first](old) alarm [get up now](text)
  alarm.snooze: |
    snooze alarm
    snooze [10 minutes](length)
    for [five minutes](length) snooze please
    snooze the alarm for [a quarter of an hour](length)
    do snooze [seven more minutes](length)
    hit snooze
older:
  alarm.set: |
    set my alarm clock for [half past six](when) would you dear
    I should like an alarm [at a quarter to eight tomorrow morning](when).
    {the man's coming about the septic tank at nine so} fix the alarm for [seven thirty](when)
    put an alarm on for [half five](when) {for I've the ferry to catch}
    I need that thing to go off [at ten till six](when)
    {We've got church [Sunday](when) and it takes me a good while to get my hair right, so} set the alarm for [7](when).
    give me a [pills](text) alarm [at eight every night](when)
    Set an alarm for {four, no, that's too soon,} [twenty past four](when).
    [every day but the Sabbath](when) I want the alarm [at six](when)
    could you sound the alarm [at noon](when) and name it [cattle feed](text)
    {My old wind-up clock finally gave out after forty years.} Could you do me an alarm for [five fifteen](when)?
    an alarm for [the morn's morning at seven](when) please hen
    I'd be much obliged if you'd set me an alarm
    have the alarm ring [in an hour and a half](when) {I'm just resting my eyes}
    [Five and twenty past seven](when), that's when I want the alarm.
    sat the alarm for [6:45 on weekdays](when) {the grandbabies are staying with us}
    [Mondays and Thursdays](when) I need a [dialysis](text) alarm [at a quarter after five](when)
    {Morag, what time's the bus? Ten?} Alarm for [nine](when), then.
    @alarm and another [at quarter past](when) {in case I drop off again}
    @alarm Do the same for [Saturday](when), if you'd be so kind.
    @alarm better give me one [at five thirty](when) to boot
    put me the alarm [at the six and half](when)
    I want an alarm for [tomorrow in the morning at 5](when) {because I enter to work at 7}
    Keep alarm for [morning 5:30](when).
    [daily at 6 am](when) kindly put one alarm for [puja](text)
    set me alarm on [seven fifteen](when)
    {I have first shift [in Monday](when) so} make alarm on [4:40](when)
    [tomorrow morning six o'clock](when) help me set a alarm clock
    Alarm, [afternoon three o'clock](when), name is [piano](text).
    make for me alarm [at 4 and quarter](when) for [fajr](text)
    please alarm [after two hours](when)
    put alarm {at eight sorry sorry} [at nine in the night](when)
    [All the days at seven less ten](when) I need the alarm.
    {train is at 6:20 itself} so set alarm [sharp at 5](when)
    can you make a alarm for [seven oh oh](when)
    I want my own alarm [at eight o'clock](when) {cause I'm a big girl now}
    do a [cartoons](text) alarm for [four thirty](when)
    make the clock go ring ring [at six](when)
    @alarm and other [at the 8](when) for [the weekends](when)
    @alarm one more keep [at 6:10](when) {otherwise I won't get up}
    @alarm [Day after tomorrow](when) also want.
    @alarm do another one [at nine](when) {for my brother}
  alarm.set waking=yes: |
    roust me out of bed [at five](when) {I've got hay to get in before it rains}
    Would you be so kind as to rouse me [at seven o'clock](when)?
    get me up [at the back of six](when) will ye
    {I'm going to lie down a spell,} don't let me sleep [past three](when)
    {Me and Vernon are going after catfish [Saturday](when), so} I need to be up [by four thirty](when).
    I wish to be woken [at half past seven on Tuesday](when)
    waken me [at eight](when) pet {the nurse comes at ten and I'll not have her see me in my goonie}
    I got to be up and stirring [by six every morning this week](when)
    wake me {at seven well no better say} [at six thirty](when) {it's a long way to Tupelo}
    {I shall have forty winks.} Wake me [in twenty-five minutes](when).
    see that I'm out of my bed [by nine the morra](when)
    Give me a wake-up call [at 5:45](when), young lady.
    [come Friday](when) {we're carrying Lorene to the airport so} get me up [at four](when)
    @alarm and [on Sunday](when) let me lie [till eight](when) before you wake me
    wake me up please [to the seven](when)
    I have to get up myself [at 5:15 tomorrow](when)
    {tomorrow is my exam at 10} so wake me [by 6](when) without fail
    Please to wake me [at half to seven](when).
    [tomorrow](when) call me get up [seven thirty](when)
    I sleep a little, [after forty minute](when) you wake me.
    wake me [at 3:30 in the night](when) {for suhoor we are fasting}
    [from Monday to Friday](when) I must stand up from bed [at six](when) make it please
    {the baby he didn't let me sleep nothing} wake me {at eight no} [at nine](when)
    make me get up [morning five o'clock](when) {I have to go for walk}
    wake me up [at six](when) {cause it's my birthday and I'm gonna be five}
    {Santa's coming so} can you wake me up [at midnight](when)
    Can you do wakey wakey [at seven](when)?
    I need you to wake me up {I don't wanna miss the zoo}
    @alarm and [in Saturday](when) wake me [at ten](when)
  alarm.list: |
    what time have I got that alarm set for
    {I can't for the life of me remember,} did I put an alarm on [for the morning](old)?
    Pray tell me which alarms are set.
    is there an alarm on [for the morn](old) or no
    read me off all my alarms sugar {my grandson's been fooling with you}
    When is my [next](old) alarm due to sound?
    have I still got that [insulin](ref) alarm
    @alarm and what about [the Sunday](old)
    @alarm now what time did you say it was set for
    at what hour I have the alarm [tomorrow](old)
    which all alarms are there
    Alarm [for Monday](old) have or not have?
    on which hour is set my [work](ref) alarm
    {I am afraid to be late,} you put already the alarm or no?
    when's my [school](ref) alarm gonna go
    how many alarms do you got
    @alarm and [in weekend](old) is some
    @alarm the [gym](ref) one is what time
  alarm.cancel: |
    {I'm retired now and I don't aim to get up for nobody so} take off that [five thirty](old) alarm
    I have no further use for the [tablets](ref) alarm.
    you can put off the alarm [for the morning](old) {the bowls is cancelled}
    get shed of the {six no the} [seven o'clock](old) alarm
    Please withdraw my [Thursday](old) alarm, {as my niece isn't coming after all.}
    I'll no be needing the alarm
    kill that [milking](ref) alarm {we sold the cows}
    @alarm well just do away with it then
    @alarm The [quarter past eight](old) one can go as well.
    @alarm aye scrap that yin {I'm aye awake before it anyway}
    quit me the alarm [of the six](old)
    remove the [tuition](ref) alarm {classes got over}
    [seven o'clock](old) that alarm I don't want already
    {I changed the job so} erase the alarm of the [factory](ref)
    cancel for me alarm [of Friday](old) please
    I don't like the [bedtime](ref) alarm take it away
    @alarm delete it this one
    @alarm [8:15](old) one also remove
    @alarm no make it gone {it's too loud and scary}
  alarm.cancel keep=yes: |
    Turn off for good this alarm [on 4:40](old).
  alarm.cancel once=yes: |
    {it's a holiday so} let me sleep in [tomorrow](old) but leave the alarm be for the other days
    Omit the [seven o'clock](old) alarm just this once, please.
    gie the alarm a miss [the morn](old) just the one day
    @alarm skip it [this Wednesday](old) only {I'll be at my sister's in Macon}
    only for [tomorrow](old) don't ring the [office](ref) alarm {it is Diwali}
    Jump the alarm [this Monday](old), only this one time.
    {it's a snow day} no [school](ref) alarm just for [tomorrow](old)
    @alarm [tomorrow](old) no need ring other day still same
  alarm.cancel_all: |
    clear out every blessed one of them alarms
    {I go into the infirmary on the 9th and I'd not want them bothering the neighbours, so} cancel all my alarms.
    I should like all the [weekend](old) alarms removed
    take out all the alarms {I am of vacations}
    Whole alarms [for tomorrow](old) please delete.
    no more alarms ever ever get rid of all of them
    @alarm all of them remove
  alarm.change: |
    move my [six o'clock](old) alarm up to [five thirty](when) {I want to beat the heat}
    Would you alter the [tablets](ref) alarm to [nine in the evening](when)?
    {it's still pitch black at seven this time of year} change the alarm to [eight](when)
    instead of [half six](old) have the alarm go [at ten to seven](when)
    fix that [church](ref) alarm to where it rings [at 8:15](when)
    @alarm och no make it [half eight](when)
    @alarm I believe I'd rather have it [at seven](when)
    @alarm No, dear, [in the morning](when), {not at night.}
    @alarm let's say {six fifteen no} [six twenty](when) instead
    change me the alarm [of the 7](old) for [the 7 and half](when)
    prepone my alarm to [5:45](when) {cab is coming early}
    Alarm from [sixth hour](old) move on [six thirty](when).
    [Work](ref) alarm change to [eight o'clock](when) can or not?
    {now the sun comes more early so} make the [prayer](ref) alarm [at 4:05](when)
    can my [morning](old) alarm be [at eight](when) instead
    @alarm better put it [at the nine](when)
    @alarm make it [seven](when) only
    @alarm wrong wrong I want [6:50](when)
    @alarm no I meant [seven and a half](when) {that's what Mummy said}
  alarm.shift: |
    scoot my alarm later by [half an hour](length) {I was up all night with that heifer}
    Kindly put the [seven o'clock](old) alarm back [twenty minutes](length).
    @alarm make it a wee [ten minutes](length) later
    postpone the [yoga](ref) alarm by [15 minutes](length)
    @alarm put it [one hour](length) more late
    Alarm of [tomorrow](old) delay [five minute](length).
  alarm.shift earlier=yes: |
    {I'm slower getting dressed than I was so} bring the alarm forward [a quarter of an hour](length)
    have that [five o'clock](old) alarm go off [thirty minutes](length) sooner
    @alarm Rather earlier, I think, by [ten minutes](length).
    prepone [office](ref) alarm by [half an hour](length)
    @alarm make it {ten no} [twenty minutes](length) more early
    I want my alarm [five minutes](length) sooner {so I get up before Lily}
  alarm.rename: |
    put the name [water pill](text) on my [two o'clock](old) alarm {so I know what it's hollering about}
    @alarm just cry it [bin day](text)
    the alarm [gym](ref) change its name for [swimming](text)
    @alarm name it as [morning walk](text)
    call my [school](ref) alarm [unicorn time](text)
  alarm.snooze: |
    oh hush and let me lay here [ten more minutes](length)
    Och, not yet, come back in [five minutes](length).
    {my bones aren't ready} snooze a while
    Allow me a further [quarter of an hour](length) in bed.
    @alarm ring again in [twenty](length) darlin
    let me sleep [five minutes more](length) porfa
    [two minutes](length) more yaar snooze it
    I sleep again [ten minute](length), then you ring.
    nooo {I'm still sleepy} snooze
    @alarm give me nap still [15 minutes](length)
parents:
  alarm.set: |
    set an alarm for [2:45](when) {I cannot be late to pickup again}
    [school bus](text) alarm [weekdays at 7:22](when)
    I need an alarm [at ten after three](when) called [carpool](text)
    {camp registration opens at seven and it sells out so} alarm for [6:55 tomorrow](when)
    alarm for {six no sorry} [six twenty](when)
    yo alarm [9 pm](when)
    can you do a [bedtime](text) alarm [every night at eight](when)
    {Hudson backpack, now,} put an alarm on for [quarter to four](when)
    gimme an alarm [in 40 minutes](when)
    [Saturday](when) I need an alarm {the game's at 8:30} [at seven](when)
    make an alarm named [early dismissal](text) for [Wednesdays at 1:15](when)
    set an alarm {hold on let me check the email from the coach} for [five fifty](when)
    {presale drops at ten} I need an alarm for [9:58 a.m.](when) no joke
    [four thirty](when) alarm please
    set me an alarm
    could you have an alarm ring [Monday through Thursday at 8:30 pm](when) and call it [phones down](text)
    an alarm for [twenty minutes](when) {I've got a call with my boss}
    sound an alarm [at noon](when) {or I'll work straight through lunch}
    {she gets her next dose at two so} alarm [at 2 in the morning](when)
    set an alarm for [Tuesday](when) {no Riley the blue one} [at 6:10](when)
    new alarm [seven oh five](when) [every day except Sunday](when)
    set and alarm for [5:40 tonight](when)
    let's get a [shoes on](text) alarm going for [7:35 every weekday](when)
    alarm [tomorrow](when) for {eight I mean} [quarter after eight](when)
    {it's a PA day [Friday](when) so} just do an alarm [at nine](when)
    I want a [tooth fairy](text) alarm [at 11 tonight](when)
    hook me up with an alarm for [half past five](when)
    @alarm and another one at [6:40](when) {cause I'm gonna sleep through the first}
    @alarm add a backup [at seven fifteen](when)
    @alarm one for [Sunday at eight](when) too
    @alarm {oh and for Kayla} do a second one [at 7:10](when)
    @alarm also [three twenty](when) called [bus stop](text)
    Can you set an alarm for [11:40](when)? Call it [kindergarten pickup](text).
    [school nights at nine](when) I want an alarm
    okay so alarm for like [7:50 tomorrow morning](when) thanks
    Put a [curfew](text) alarm on for [10:45 p.m. Saturday](when).
  alarm.set waking=yes: |
    wake me up [at 5:45](when) {I still have lunches to pack}
    {we've got ice time at six so} get me up [at ten to five](when)
    I gotta be up [by six thirty](when)
    {I have zero period [tomorrow](when) ugh} wake me [at 5:50](when)
    wake me [in twenty five minutes](when) {the baby's finally down}
    don't let me sleep past [ten](when)
    get us up [at four a.m. on Saturday](when) {it's a three hour drive to the tournament}
    wake me up at {seven, actually I have to wash my hair,} [six fifteen](when)
    [weekdays](when) I need to be out of bed [at 6](when)
    {I'm so cooked for this test} wake me up [at five](when) {so I can cram}
    drag me out of bed [at quarter to seven](when)
    can you wake the kids [at 7 tomorrow](when)
    wake up call for [six oh five](when) please
    {I'm crashing on the couch} get me up [in an hour](when)
    {Nate's got a swim meet [Sunday](when) so} I have to be awake [at 5:30](when)
    make sure I'm up [at eight](when) {my shift at Tim's starts at nine}
    wake me up [tomorrow morning](when)
    {it's supposed to dump snow and I have to shovel} wake me [at twenty after five](when)
    [every Monday and Wednesday](when) wake me [at 4:50](when) for [spin class](text)
    weight me up [at 6:25](when)
    {go back to bed sweetie} wake me [at seven](when) okay
    bruh just get me up [at like 11](when)
    @alarm and [on Thursday](when) get me up [at six](when)
    @alarm {if that doesn't work} wake me again [at 6:50](when)
    I have to be up and moving [by quarter after six on Monday](when)
    Please wake me [at 3:30](when), okay?
    [twenty minutes from now](when) wake me up for real
  alarm.list: |
    what time's my alarm set for
    did I set an alarm [for tomorrow](old) {I honestly can't remember}
    {Chloe was messing with you earlier} what alarms are on
    is the [school](ref) alarm still on
    read me my alarms [for Saturday](old)
    when's my [next](old) alarm
    yo what time am I getting up
    do I have a [6:15](old) alarm or did I dream that
    what've I got for alarms {Monday no} [Tuesday](old)
    {before I go up to bed} is there an alarm set
    what time does the [pickup](ref) alarm go off
    how many alarms do I even have
    any alarms [this weekend](old) {there better not be}
    @alarm what about [Friday](old)
    @alarm and the [hockey](ref) one when's that
    @alarm {wait I wasn't listening} what's it set for
    @alarm are there any others
    Wait, did my [5:45](old) alarm get turned off?
    so what time are you waking us up [on Monday](old)
  alarm.cancel: |
    {soccer season's over thank God} delete the [soccer](ref) alarm
    cancel my [5:30](old) alarm {who am I kidding}
    get rid of the [seven fifteen](old) alarm
    I don't need the [daycare](ref) alarm anymore
    kill the {six no the} [six thirty](old) alarm
    the [3 a.m.](old) alarm {she's sleeping through now} you can delete that
    take off my alarm
    {who set an alarm for midnight, Tyler,} remove the [midnight](old) alarm
    trash the alarm called [band](ref)
    axe my [4:45](old) [gym](ref) alarm
    no more [antibiotics](ref) alarm {he finished the bottle}
    cancel the alarm [for tonight](old) please
    @alarm yeah delete that
    @alarm and the [8 o'clock](old) one too
    @alarm {I'm already up} get rid of it
    @alarm nuke the [second](old) one
    Yeah, the [cross country](ref) alarm isn't happening, delete it.
    lose the alarm I set for [ten to eight](old)
  alarm.cancel keep=yes: |
    {practice got rained out} turn off [Saturday's](old) alarm
  alarm.cancel once=yes: |
    {snow day!} skip [tomorrow's](old) alarm
    {no school Monday so} turn off the [bus](ref) alarm just for [Monday](old)
    skip my [6:20](old) alarm this one time
    {Ava's got a fever she's staying home} skip the [school](ref) alarm [tomorrow](old)
    let my alarm sit out [Friday](old) but keep it after that
    skip the [next](old) alarm {Dave's doing drop off}
    no alarm [tomorrow](old) just for the one day
    @alarm skip it {Thursday I mean} [Wednesday](old) only
    @alarm {it's a pro D day} just skip that one this once
    Give the [6:05](old) alarm a miss, just this once.
  alarm.cancel_all: |
    {it's summer baby} delete all my alarms
    clear out the alarms all of them
    {we're up at the cottage so} cancel all the alarms [this weekend](old)
    I want every single alarm gone
    wipe all [Sunday's](old) alarms
    @alarm {there's way too many} just delete them all
  alarm.cancel_all keep=yes: |
    turn off every alarm [for tomorrow](old) {we're all sick}
  alarm.change: |
    change my [6:30](old) alarm to [6:10](when) {they moved the bus}
    move the [pickup](ref) alarm to [two fifty](when)
    {it's a late start so} switch [tomorrow's](old) alarm to [eight thirty](when)
    make my alarm [seven](when) instead of [six](old)
    my [swim](ref) alarm should be {5:15 no} [5:05](when)
    can you redo the [bedtime](ref) alarm so it's [at 7:30](when) {these kids are wrecked}
    push my alarm to [nine forty five](when)
    the [seven o'clock](old) alarm needs to be [weekdays only](when)
    {Jordan's picking me up now so} change my wake up to [7:20](when)
    put the [Saturday](old) alarm [at ten](when) instead
    switch the [five a.m.](old) alarm {yes I see your drawing it's beautiful} to [five p.m.](when)
    @alarm actually make it [seven](when)
    @alarm no [in the morning](when) {not at night}
    @alarm {ew that's so early} make it [6:45](when)
    @alarm change that to {ten after no} [twenty after six](when)
    @alarm can it be [every weekday](when)
    @alarm actually make it [six thirty](when)
    @alarm {I forgot we have to get gas} let's say [5:35](when) instead
    Dude, my alarm's supposed to be [7:15](when), not [7:50](old).
    from now on the [daycare](ref) alarm is [at 4:40](when)
  alarm.shift: |
    push my alarm back [twenty minutes](length) {I'll just do dry shampoo}
    {there's a two hour delay so} make the [school](ref) alarm [two hours](length) later
    delay the [6 o'clock](old) alarm by [half an hour](length)
    move [tomorrow's](old) alarm {ten no} [fifteen minutes](length) later
    {the baby was up three times} set my alarm [45 minutes](length) later than it is
    @alarm [ten minutes](length) later
    @alarm {lunches are already made so} push it back [fifteen](length)
    @alarm eh make it [an hour](length) later
  alarm.shift earlier=yes: |
    {I've gotta scrape the car so} make my alarm [ten minutes](length) earlier
    move the [bus](ref) alarm up [five minutes](length) {we keep missing it}
    pull the [7:15](old) alarm [half an hour](length) earlier
    {it's picture day and she wants curls} I need [tomorrow's](old) alarm [forty minutes](length) sooner
    have the [bedtime](ref) alarm go off [15 minutes](length) earlier
    @alarm [twenty minutes](length) earlier actually
    @alarm bump it up by {five no} [ten](length) {there's construction}
  alarm.rename: |
    call the [2:40](old) alarm [get the twins](text)
    rename my [baseball](ref) alarm to [fall ball](text)
    {lol} name my [six a.m.](old) alarm [get up loser](text)
    change the label on the [preschool](ref) alarm to [kindergarten](text) {I can't believe it}
    @alarm call it [morning skate](text)
    @alarm {so Greg knows what it's for} name that one [walk the puppy](text)
  alarm.snooze: |
    snooze
    ugh snooze for [ten](length)
    [five more minutes](length) I'm begging you let me sleep
    {I was up till two} snooze the alarm [fifteen minutes](length)
    hit snooze {the kids aren't up yet}
    nope not getting up snooze it
    snooze {five no} [twenty minutes](length)
    {I'm up Mom I'm up} snooze [3 minutes](length)
    @alarm come back in [nine minutes](length) {I can't feel my face}
    @alarm lemme sleep another [ten](length)
    Oh my God, snooze, like, [eight minutes](length).
speaker:
  alarm.list: |
    what alarms are set
    do i have an alarm on
    is there an alarm [for tomorrow morning](old)
    tell me my alarms
    what time am i getting woken up
    did i remember to set my alarm
    how many alarms have i got going
    show me all the alarms
    when does the [next](old) alarm ring
    is my [six thirty](old) alarm active
    check alarms
    what time is the [work](ref) alarm set for
    any alarms [on the weekend](old)
    confirm my alarm is on [for monday](old)
    which alarms did i put
    i want to know about my alarm settings
    are there any wake up calls programmed
    what's my [earliest](old) alarm
    have i an alarm [at seven](old) or no
    give me a rundown of current alarms
    will an alarm go off [tonight](old)
    is the [school run](ref) alarm still there
    alarm status
    {i can't be late again} what's my alarm set to
    @alarm what about [sunday](old)
flatmates:
  alarm.set: |
    gimme an alarm for [8:10](when)
    alarm [tomorrow seven forty](when) cheers
    {Glasto resale's at six} smash an alarm on for [five fifty](when)
    put me the alarm [at nine and a half](when)
    need a [standup](text) alarm [weekdays at 9:25](when)
    Ugh, fine, alarm [at six fifteen](when).
    can you do an alarm {at ten, lol no,} [at eleven thirty on Sunday](when)
    [4 am](when) alarm, call it [Ryanair](text)
    sort me an alarm [every Tuesday at half six](when) for [spin](text)
    oi I need an alarm
    @alarm and [8:15](when) and [8:20](when) {you know me}
    @alarm Sanne wants one too, [seven sharp](when)
    one alarm, [ten past nine](when), ta
  alarm.set waking=yes: |
    crashing on the sofa, wake me [in twenty five](when)
    {I'm on the open at the café} get me up [at five twenty](when)
    if I'm not up [by noon](when) wake me
    Bro I have to be alive [at seven tomorrow](when), wake me up.
    power nap time, yell me awake [in fifteen mins](when)
    tomorrow's rough, haul me out of bed [at 6:45](when)
    wake me up [at eight less ten](when) please
    @alarm [Friday](when) tho let me sleep till [ten](when) then wake me
  alarm.list: |
    what's the damage, when's my alarm
    did drunk me set an alarm
    {something went off at five and I'm fuming} what alarms are on this thing
    we got any alarms [Saturday](old)
    is Kofi's [shift](ref) alarm still a thing
    @alarm anything [after nine](old)
  alarm.cancel: |
    yeet the [6:30](old) alarm
    {lecture's cancelled let's gooo} no alarm [tomorrow](old)
    I quit the gym so delete the [leg day](ref) alarm
    Whoever's [five a.m.](old) alarm that is, remove it.
    @alarm lose the [early](old) one
  alarm.cancel once=yes: |
    {swapped shifts with Dani} skip the [work](ref) alarm just [Thursday](old)
    sit out [tomorrow's](old) alarm, one time only
  alarm.cancel_all: |
    {we're all gonna be hanging} zero alarms [on Sunday](old), wipe them
    exams are done, murder all my alarms
  alarm.change: |
    who am I kidding, switch the [seven](old) alarm to [eight thirty](when)
    flip my [uni](ref) alarm to [9:05](when)
    @alarm [p.m.](when) bro, {not a.m.}
    @alarm ew no, [quarter to nine](when)
  alarm.shift: |
    {I'll skip the shower} slide my alarm [twenty mins](length) later
    @alarm bump it [half an hour](length) later
  alarm.shift earlier=yes: |
    {I have to beat Giulia to the bathroom} alarm [ten mins](length) earlier
  alarm.rename: |
    name the [7:40](old) alarm [rent won't pay itself](text)
  alarm.snooze: |
    nope nope snooze
    [nine more minutes](length) of sleep I'm begging
    @alarm bruh come back in [ten](length)
typed:
  alarm.set: |
    Please set an alarm that goes off [at 2:50 pm](when).
    i need an alarm that will ring [at 8:35 tomorrow](when)
    Can you make an alarm which goes off [every weekday at 12:25](when)?
    create an alarm that rings [at 4:10](when) so i can [catch the early shuttle](text)
    I want an alarm that sounds [on Thursday at 9:40](when) for [the supplier call](text).
    set up an alarm that is going to go off [in 35 minutes](when)
    Give me an alarm that repeats [on Mondays and Wednesdays at 10:50](when).
    add an alarm that goes off [at 11:45 tonight](when) to [submit the lab report](text)
    I would like to have an alarm that is set for [7:20 am](when).
    can i get an alarm that beeps [at 3:55](when) please
    Make an alarm that will go off [on the 14th at 8:50](when) for [course registration](text).
    put on an alarm which rings [at 17:25](when) [every working day](when)
    Could you set an alarm so that it goes off [at 1:05](when)?
    set an alarm and have it go off [at 6:10 this evening](when)
    I need an alarm that goes off [2 hours from now](when) to [feed the parking meter](text).
    i'd like one alarm that rings [at 9](when) and one that rings [at 9:20](when)
    Schedule an alarm that only goes off [on Fridays at 4:40](when).
    new alarm that starts ringing [at 10:28](when) for [standup](text)
    I want you to set an alarm that will alert me [at 5:45 pm](when).
    make me an alarm that goes [at 12:50](when) {my lecture is at 1}
    {The bids close at 3, so} set an alarm that goes off [at 2:40](when).
    set an alarm that goes off {at 7 no sorry} [at 7:30 pm](when)
    Please create an alarm that repeats [daily](when) and rings [at 15:15](when).
    can you set an alarm that says [stop scrolling and open the textbook](text) for [8 pm](when)
    I need my phone to sound an alarm [at 11:10](when).
    have an alarm go off [at 4:20](when) that tells me to [collect the post from the mail room](text)
    An alarm that rings [tomorrow at 1:35](when) is what I need.
    set an alarm which i need for [my oral exam](text) [at 10:15](when)
    Set an alarm called [weekly numbers call with the Singapore office](text) for [8:25 am](when).
    create an alarm called [leave now if you want a seat in the lecture](text) [at 9:35](when)
    Please add an alarm [at 3:50](when) named [pick up the posters from the print room](text).
    alarm for [6:45 pm](when) called [group project meeting in the library basement](text)
    I want an alarm labelled [last chance to submit the expenses claim](text) [on Friday at 4](when).
    set an alarm for [12:55](when) and call it [back to the desk before Maureen notices](text)
    Can you make an alarm titled [Intro to Macroeconomics problem set 5](text) for [Sunday at 7 pm](when)?
    make an alarm with the name [take the 2 pm tablets with food](text) for [1:55](when)
    Set a new alarm, called [interview with Harcourt and Lane](text), for [Tuesday at 10:30](when).
    i need an alarm called [end of the quiet hour on floor 3](text) [every day at 11](when)
    Add an alarm named [call Mum before she goes to work](text) that goes off [at 7:40](when).
    set alarm [9:55](when) label [quarterly review with Dimitri and the board](text)
    Create an alarm for [5:15 pm](when) with the label [shut the laptop and go outside](text).
    put an alarm called [office hours with Professor Nwosu](text) on for [wednesdays at 1:45](when)
    I'd like an alarm [at 8:58](when), and please name it [tickets for the summer ball go live](text).
    can you set an alarm called [do not miss the 6:12 train again](text) for [5:50 pm](when)
    Make an alarm that's called [rehearsal for the final presentation](text) [tomorrow at 4:30](when).
    alarm named [swap over with Jolanta at the front desk](text) [weekdays at 12:58](when)
    Set an alarm for [10 pm](when) and the name should be [put the flashcards away and sleep](text).
    i want an alarm for [2:20](when) which is called [second half of the compliance training](text)
    Please set up an alarm entitled [month end close checklist](text) for [the 30th at 9](when).
    set an alarm called [walk to the other campus for organic chemistry](text) that rings [at 10:35](when)
    New alarm, [11:25](when), call it [order lunch for the visiting auditors](text).
    create an alarm [in 50 minutes](when) called [take the cultures out of the water bath](text)
    Set an alarm called [Ask Renaud about the budget](text).
    set a [send the weekly digest to all staff](text) alarm for [3:30 on thursdays](when)
    Could you add an alarm called {team lunch, no,} [farewell lunch for Mrs. Abernathy](text) [at 12:15](when)?
    make an alarm called [library closes in 15 minutes](text) for [9:45 pm](when)
    I need an alarm for [7:55](when) under the name [bus 42 from outside the pharmacy](text).
    set an alarm [at 4](when) and give it the title [tea and biscuits with the research group](text)
    Set an alarm for [1:40](when) so that I can [get to my seminar on time](text).
    set an alarm [at 5:20](when) to [pick up my bike from the repair shop](text)
    Can you put an alarm on for [9:50](when) for [my one to one with Philippa](text)?
    i need an alarm [at 3:15](when) in order to [join the webinar](text)
    Please set an alarm [at 8 pm](when) to remind me to [upload my assignment](text).
    alarm [at 11:55](when) so i remember to [clock out for lunch](text)
    Set the alarm for [6:30 tonight](when) for [my evening class in bookkeeping](text).
    make an alarm for [2:10](when) so i don't forget to [let the engineer in](text)
    I want an alarm [on Monday at 8:45](when) for [the induction for new starters](text).
    can you set an alarm for [10:40](when) because i need to [call the exams office](text)
    Add an alarm [at 4:55](when) for [sending the end of day report](text).
    set an alarm for [7 pm](when) for me to [start on the literature review](text)
    Put an alarm on [at 12:30](when), it's for [the blood drive in the atrium](text).
    i need an alarm set for [9:25 am](when) to [print the contracts and find a pen](text)
    Set an alarm [tomorrow at 2](when) for the purpose of [renewing my parking permit](text).
    could you do an alarm [at 6:55](when) to tell me to [log in to the proctored exam](text)
    I'd like an alarm for [3:05](when) to [check whether the grades are up](text).
    set alarm for [16:40](when) for [handover to the late team](text)
    Please can I have an alarm [at 10:10](when) so I know to [leave for the dentist](text)?
    alarm for [8:15 on saturday](when) for [my shift at the campus bookshop](text)
    Set an alarm for [1:20](when), {because I always overrun on lunch}.
    set an alarm for [4:45](when) {i have to be across town by 5:30}
    {My viva starts at 2,} so could you set an alarm for [1:15](when)?
    can you set an alarm {let me see the timetable} for [11:35](when)
    Set an alarm for [45 minutes](when).
    set an alarm for [10 minutes from now](when)
    Can you set a [25 minute](when) alarm?
    i need an alarm [in 1 hour and 20 minutes](when)
    Please put an alarm on for [2 hours](when) so I can [check the render](text).
    alarm for [15 mins](when)
    Make an alarm go off [after 30 minutes](when).
    set me an alarm for [90 minutes](when) for [the practice paper](text)
    I want an alarm [in 5 minutes' time](when) to [rejoin the call](text).
    give me a [40 minute](when) alarm for [my lunch break](text)
    Set an alarm for [3 hours from now](when) called [take the next dose of ibuprofen](text).
    can you set an alarm that goes off [in 12 minutes](when)
    [In 55 minutes](when) I would like an alarm to ring.
    set an alarm for [an hour and 10](when) {that's when the dryer is free}
    Set an alarm for {20, no, make it} [25 minutes](when).
    put a [1 hour](when) alarm on to [go back to the office](text)
    I need an alarm to go off [8 minutes from now](when), please.
    create an alarm for [4 hours](when) named [move the samples to the freezer](text)
    Could I have an alarm [in about 20 minutes](when) for [the next candidate](text)?
    do an alarm for [half an hour](when) so i can [get back to marking](text)
    Set an alarm [every weekday at 8:57](when) for [signing in](text).
    i want a repeating alarm [at 1 pm](when) [monday through friday](when)
    Please make a [daily](when) alarm for [9:30 pm](when) to [review my notes](text).
    set a recurring alarm [every tuesday and thursday at 2:15](when) for [statistics](text)
    Can you set an alarm for [5:30 pm](when) and make it repeat [every day](when)?
    [every friday at 11:50](when) i need an alarm for [the all hands](text)
    I need the same alarm [each Monday at 9:05](when), called [planning meeting with the whole product team](text).
    alarm [at 3](when) [on weekdays](when) to [walk round the block](text)
    Set an alarm that repeats [every day except Wednesday at 4:25](when).
    make a [weekly](when) alarm for [sunday at 6 pm](when) to [plan the week](text)
    I'd like an alarm [on Saturdays and Sundays at 1:30](when) for [tutoring](text).
    set an alarm for [10:20](when) repeating [mon wed and fri](when)
    Add an alarm [every evening at 7:10](when) so I [practise my Mandarin tones](text).
    can you give me an alarm [at 12](when) [every day next week](when)
    Set alarms for [9:55, 11:55 and 2:55](when), {I have 3 interviews to run}.
    i need 2 alarms one [at 1:45](when) and the other [at 3:45](when)
    Can you set an alarm on my phone for me for [8:05](when), please?
    set an alarm for the time of [6:25 pm](when)
    I would like to set an alarm, an alarm for [10:45](when).
    please set my alarm clock to go off [at 7:35 in the morning](when) [tomorrow](when)
    Hi, I need to create a new alarm.
    could you set up an alarm for me for [the fire warden briefing](text)
    [14:35](when) alarm, thanks.
    alarm [tmrw 8:40](when)
    Program an alarm for [October 7 at 9 am](when) for [the first day of placement](text).
    go ahead and put in an alarm for [5:05](when) for me
    Is it possible to have an alarm [at 11:15](when) for [badge photos](text)?
    i was wondering if you could set an alarm for like [2:30](when)
    @alarm And add another one that goes off [at 3:25](when).
    @alarm i also need one [at 5:40](when) called [return the key to the porters lodge](text)
    @alarm Put a second one on [in 45 minutes](when) to [check the upload](text).
    @alarm one more for [thursday at 9:10](when) for [the safety walkround](text)
    Set an alarm for [6:15 pm](when) that is labelled [netball trials in the sports hall](text), please.
    i have [a tutorial](text) [at 4](when) can you set an alarm for then
    For [the investor call](text), I need an alarm that rings [at 8:20](when).
    {sorry Bea i'll be right there} alarm for [3:35](when) to [send the proofs](text)
    Turn on an alarm that goes off [at midnight](when) to [enrol in electives](text).
    set an alarm to ring me [at 9:15 pm](when) so that i [take the last bus home](text)
    Get an alarm ready for [noon on Wednesday](when) for [the pension drop-in](text).
    i want an alarm to be set [at 18:05](when) for [German conversation club](text)
    Make sure an alarm goes off [at 2:25](when), {they lock the exam room at 2:45}.
    set an alarm that lets me know when it's [4:30](when)
    I need a loud alarm [at 10:05](when) called [Stop talking and take questions](text).
    pls set alarm [1:50pm](when) for [careers appt](text)
    Would you set an alarm that runs [on weekdays](when) [at 5:35 pm](when) to [back up the till](text)?
    set an alarm for [70 minutes](when) and label it [end of section B of the mock](text)
    Please arrange an alarm for [tomorrow, 11:20](when), to [escort the inspector to the warehouse](text).
    i'd like an alarm that'll go off [tonight at 8:45](when) for [trivia at the union](text)
    I need an alarm that chimes [at 9:45](when) for [the moot court briefing](text).
    set an alarm for [65 minutes](when) called [collect the badge from the security hut](text)
  alarm.set waking=yes: |
    Please set an alarm that wakes me up [at 6:35](when).
    i need an alarm that will get me out of bed [at 7:05 tomorrow](when)
    Can you make an alarm that goes off [at 5:50](when) to wake me up?
    set an alarm which wakes me [every weekday at 6:45](when)
    I want a wake-up alarm that rings [at 7:25 on Monday](when).
    create an alarm that goes off [at 8](when) so i wake up for [my 9 am lecture](text)
    Give me an alarm that is going to wake me [at 4:40 am](when) for [the flight to Frankfurt](text).
    i need a wake up alarm that repeats [monday to thursday at 7:10](when)
    Set an alarm that rings [at 6:20](when) so that I'm awake for [the call with Sydney](text).
    make an alarm that gets me up [at 9:30 on saturday](when)
    I'd like an alarm which will wake me from my nap [at 4:15](when).
    put on an alarm that goes off [in 7 hours](when) to wake me
    Could you set an alarm so I get up [at 5:35](when)?
    i want to be woken by an alarm that sounds [at 6:05](when)
    Set an alarm for [7:40](when) in order to wake me up in time for [work](text).
    set my alarm for [6:55](when) so i don't oversleep
    Wake me up [at 6:10](when) with an alarm called [first day at the new office](text).
    set a wake up alarm for [7](when) called [final exam in the main sports hall](text)
    Wake me [at 5:25](when) and name the alarm [train to the Manchester conference](text).
    i need waking [at 8:15](when) label it [get up and finish the discussion section](text)
    Please create a wake-up alarm named [breakfast meeting with the regional directors](text) for [6:30 on Wednesday](when).
    get me up [at 7:35](when) and call it [you cannot skip this seminar again](text)
    Make an alarm called [early swim before the office opens](text) to wake me [at 5:45](when).
    wake up alarm [6:50](when) titled [group presentation with Aiko and Stefan](text)
    I want to wake up [at 4:55](when) to an alarm that says [taxi is outside at 5:30](text).
    wake me [on friday at 7](when) with the label [hand in the portfolio by 10](text)
    Set an alarm called [stocktake at the Croydon branch](text) that wakes me [at 5:15](when).
    can you wake me [at 9](when) and call the alarm [open day volunteering in the quad](text)
    Wake me up [at 6:40](when) so I can [go over my notes before the test](text).
    wake me [at 5:30](when) to [finish the slides](text)
    I need to be woken up [at 7:15](when) for [my internship interview](text).
    please wake me up [at 6](when) so that i have time to [iron a shirt and shave](text)
    Get me up [at 8:20](when) for [anatomy lab](text).
    can you wake me [tomorrow at 6:25](when) to [drive to the client site](text)
    I have to get up [at 4:30](when) for [the server migration](text), please set an alarm.
    wake me up [at 7:50](when) in time for [the department photo](text)
    Could you wake me [at 3 am](when) so I can [register for classes](text)?
    i need to be awake [at 6:15](when) to [open up the shop floor](text)
    Please wake me [on Sunday at 8:30](when) for [the coach to the away match](text).
    make sure i'm awake [by 7:45](when) for [my dissertation meeting](text)
    Wake me [at 5:55](when) in order to [beat the traffic on the ring road](text).
    i want to get up [at 6:30](when) to [run 5k before work](text)
    I should be up [at 7:20 on Thursday](when) for [graduation rehearsal](text), so wake me then.
    wake me [at 10](when) for [brunch with my old roommate](text)
    Wake me up [in 20 minutes](when), {I'm putting my head down on the desk}.
    wake me [after 45 minutes](when)
    I'm going to take a nap for [30 minutes](when), please wake me up.
    let me sleep for [6 hours](when) and then wake me up
    Can you wake me [in 1 hour and 15 minutes](when) to [carry on revising](text)?
    set an alarm for [25 minutes](when) to wake me from my nap
    {I was up until 4 writing.} Wake me [in 3 hours](when).
    i want to sleep for [90 minutes](when) so set an alarm to get me up
    Wake me up [8 hours from now](when), please.
    {i'm on the train} wake me [in 35 mins](when) so i can [get off at Didcot](text)
    Please set a wake-up alarm for [2 hours](when).
    give me [15 minutes](when) of sleep and wake me for [the afternoon session](text)
    I need an alarm to wake me up [in 7 and a half hours](when).
    wake me up in {10 no} [18 minutes](when)
    Get me up [in 50 minutes](when), {my next class isn't until 3}.
    can you wake me back up [in 4 hours](when) for [the night shift handover](text)
    I'm dozing off in the library, so wake me [in 12 minutes](when).
    nap for [40 min](when) wake me after
    Wake me up [every weekday at 6:50](when), please.
    i need to wake up [at 7:30](when) [every monday wednesday and friday](when)
    Can you wake me [each morning at 6:05](when) for [the commute](text)?
    [on tuesdays and thursdays](when) wake me [at 8:40](when) {my first class is later}
    Set a repeating alarm to get me up [at 5:40](when) [on working days](when).
    wake me [at 9:15 on weekends](when)
    I would like to be woken [every day this week at 7](when) for [exams](text).
    set a [daily](when) wake up alarm [at 6:35](when)
    [Every Monday](when) I have to be out of bed [at 5:20](when) for [the London train](text).
    wake me up [every day apart from sunday at 7:55](when)
    Please wake me [at 6:45](when) and repeat it [Monday to Friday](when).
    i want a recurring wake up [on wednesdays at 6](when) for [rowing practice](text)
    Get me up [at 7:10 on weekdays](when) and [at 9:45 on Saturdays](when).
    wake me [at 6:30 and 6:40 and 6:50](when) {i never hear the first one}
    I need you to wake me up with an alarm [at 7:05 am](when) [tomorrow morning](when).
    can you set an alarm for waking me up [at 8:10](when)
    Please wake me up, I need to wake up [at 6:20](when).
    i would like for you to wake me up [tomorrow](when) [at 7:45](when) if possible
    Set my wake-up time for [5:05 am](when).
    i've got to get up [at 6](when) so can you put an alarm on for that
    Is there any chance you could wake me [at 8:25](when)?
    hey so um wake me up at like [7:35](when) i guess
    I need to get out of bed [no later than 6:55](when).
    set an alarm to wake me up for [class](text)
    Can you wake me up [tomorrow](when)?
    wake me [0615](when)
    Up [at 5:45 tomorrow](when) please, wake me.
    {i have an 8 am and it's a 20 minute walk} wake me [at 7:15](when)
    {The car is picking me up at 6, so} I need to be awake [at 5:10](when).
    wake me {at 7:30 wait no i need to print stuff} [at 7](when)
    Please wake me up [at 8:50](when), {I'm working from home and don't start until 9}.
    {night Tomoko} okay wake me up [at 6:40](when)
    Wake me {on Tuesday, sorry,} [on Wednesday at 5:30](when) for [the trade show](text).
    don't let me sleep later than [8:30](when) {the essay is due at 12}
    {I slept through standup today.} Make sure I wake up [at 8:05](when).
    i can't oversleep [on monday](when) wake me [at 6:15](when)
    I'm setting off early, so I want waking [at 4:50](when).
    please get me awake [at 07:20](when) for [the assessment day](text)
    [At 6:25 tomorrow](when) I need to be woken, thank you.
    [7:40](when) is when i have to wake up so set it
    Wake me up [on June 12 at 6](when) for [the chemistry paper 2](text).
    kindly set an alarm to wake me [at 5](when) for [morning revision](text)
    Use an alarm to wake me [at 9:05](when).
    i need a morning alarm to get up [at 6:58](when)
    Ring an alarm [at 7:12](when) so I actually get up.
    could you get me out of bed [at 10:30](when) {otherwise i'll sleep till 2}
    I plan to wake up [at 5:30](when) and [study for 2 hours](text), set the alarm.
    wake me up [tonight at 11](when) to [join the call with California](text)
    @alarm And wake me a second time [at 7:25](when), {just to be safe}.
    @alarm also get me up [at 8:45 on friday](when) for [the makeup lab](text)
    @alarm Add one that wakes me [at 10 on Sunday](when) as well.
    @alarm and i need waking [at 6:10](when) [the next day](when) too
    Wake me and my roommate [at 6:45](when) for [the geology field trip](text).
    i'm staying at a hotel tonight wake me [at 6:30](when) for [day 2 of the summit](text)
    Set an alarm that will wake me [at 7](when), called [bring the signed lease and 2 payslips](text).
    Wake me [in 5 hours](when) so that I can [reread the conclusion with fresh eyes](text).
  alarm.change: |
    Please change the alarm that goes off [at 6:45](old) so that it goes off [at 7:20](when).
    can you move my alarm from [8:10](old) to [7:50](when)
    I want the alarm to ring [at 9:05](when) instead of [at 8:35](old).
    change to [5:55](when) the alarm i set for [6:25](old)
    My alarm is currently set for [7:40](old), but I need it [at 7](when).
    the one i have [at 2:15](old) should be an alarm for [2:45](when) instead
    Reset my [Thursday](old) alarm for [10:10](when), {the lecture was moved}.
    make it [6:05](when) rather than [6:35](old) for my [commute](ref) alarm
    Could you switch the [3:30](old) alarm over to [tomorrow at 3:30](when)?
    i accidentally set the alarm for [7 pm](old) please make it [7 am](when)
    Update the alarm called [call with the Toronto office](ref) to [4:25](when).
    instead of waking me [at 5:40](old) wake me [at 6:15](when)
    {Standup is at 9:30 now, so} change my [8:55](old) alarm to [9:25](when).
    edit [tomorrow's](old) alarm so it rings [at 8:20](when)
    Replace the [12:50](old) alarm with one [at 1:10](when).
    set my [weekday](old) alarm to {7:15 no} [7:25](when) from now on
    @alarm Sorry, could you make that [8:15](when) instead of [8:50](old)?
    @alarm change the [6:10](old) one to [6:30](when)
    @alarm No, I wanted it to go off [at 4:40 pm](when).
    @alarm can it be [on wednesday](when) rather than [tuesday](old)
    @alarm Move the one that's [at 9](old) to [10:15](when), please.
    @alarm actually [7:05](when) would be better {the bus times changed}
    @alarm I need [5:45](when) for the [first](old) one.
    @alarm from [11:30](old) to [11:50](when) please
    @alarm Have it repeat [every weekday](when) instead.
    @alarm and the [friday](old) one should go off [at 9:40](when)
    @alarm That's wrong, I typed [6:55](when).
    @alarm put the [seminar](ref) one [at 1:35](when) instead
    @alarm Let's do [in 30 minutes](when) instead.
    @alarm the [7:30](old) needs to become [8](when)
    @alarm Make it {9:10, sorry,} [9:20](when) in place of [9:45](old).
    @alarm keep the name but change the time to [3:05](when)
    For [10:20](when), please, not [10:40](old), change that alarm.
    the alarm for [6](old) can you set it for [6:25](when) instead
    I'd rather be woken [at 8](when) than [at 7:20](old), so please amend the alarm.
    take the alarm that's [on saturday at 9](old) and move it to [sunday at 9:30](when)
    Correct my [1:15](old) alarm to say [1:50](when) as the time.
    @alarm the one for [5:30](old) make it for [5:15](when)
    @alarm Instead of [Monday](old), could it ring [on Tuesday](when)?
    @alarm i said [6:50](when) but you put [6:15](old)
    @alarm It's [at 7:10](old) now and I want it [at 7:35](when).
    @alarm to [12:40](when) from [12:20](old)
    @alarm Please swap [9 pm](old) for [9 am](when).
    @alarm change the one that goes off [at 3](old) to go off [at 3:20](when)
  alarm.shift: |
    Please delay the alarm that is set for [7:15](old) by [20 minutes](length).
    can you make my [6:40](old) alarm go off [35 minutes](length) later
    {My 9 am was cancelled, so} push [tomorrow's](old) alarm back by [1 hour](length).
    add [10 minutes](length) to the alarm called [leave for the office](ref)
    I'd like my alarm [on Monday](old) to be [45 minutes](length) later than it is now.
    postpone by [15 mins](length) the alarm [at 2:30](old)
    @alarm Can you push that back by [25 minutes](length)?
    @alarm make the [8:05](old) one [10 minutes](length) later
    @alarm Delay it [2 hours](length), {the client rescheduled}.
    @alarm i want it to ring [5 min](length) later than that
    @alarm And shift the [Saturday](old) one later by [90 minutes](length).
    @alarm move it {15 no} [30 minutes](length) later please
    @alarm The one [at 7](old) can go [40 minutes](length) later.
  alarm.shift earlier=yes: |
    I need my [7:45](old) alarm to go off [15 minutes](length) earlier.
    bring the alarm for [wednesday](old) forward by [40 minutes](length) {there's a rail strike}
    Could you set the [exam day](ref) alarm [1 hour](length) earlier than I have it?
    make the alarm that rings [at 4:50](old) ring [5 minutes](length) sooner
    {I still have to print my essay, so} wake me [25 minutes](length) earlier than my alarm says.
    @alarm Please make it [20 minutes](length) earlier.
    @alarm bring the [6:30](old) one forward [10 mins](length)
    @alarm It should go off [45 minutes](length) sooner, {I forgot about security}.
    @alarm earlier by [15 minutes](length) for the [thursday](old) one
    @alarm Can the [second](old) one be [5 minutes](length) before what it is now?
    pull my [5 pm](old) alarm earlier by [12 minutes](length)
    @alarm i'd like the [8](old) to ring [8 minutes](length) sooner
  alarm.rename: |
    Rename the alarm that goes off [at 8:25](old) to [morning check-in with the Dublin team](text).
    change the name of my [3:45](old) alarm to [leave for the 4 pm tutorial](text)
    I'd like the alarm called [meeting](ref) to be called [budget meeting with Odalys](text).
    can you label the alarm [on friday](old) as [hand in the lab book](text)
    Give my [6:15](old) alarm the title [gym before work](text), please.
    @alarm Please name it [second interview at Brightwell](text).
    @alarm call the [9:50](old) one [walk to the engineering block](text)
    @alarm Change the label to [submit by 12 or lose 10 percent](text).
    @alarm the name should be [payroll run](text) {not pay roll fun}
    @alarm And rename the [revision](ref) one to [pharmacology flashcards](text).
    @alarm Label the one that rings [at 1](old) as [prep for the 1:30](text).
  alarm.cancel: |
    Please delete the alarm that I set for [5:35](old).
    i don't need the alarm that goes off [at 1:40](old) anymore
    Can you remove the alarm called [catch the shuttle to the north campus](ref)?
    {the meeting at 10 is off so} cancel my [9:50](old) alarm
    get rid of the alarm that repeats [every weekday at 12:25](old)
    I've finished my placement, so please take the [hospital](ref) alarm off my phone.
    delete my {6:20 no my} [6:50](old) alarm
    @alarm Please delete the one [at 8:45](old).
    @alarm remove that one {i set it by mistake}
    @alarm I no longer need the [4:15](old), cancel it.
    @alarm Get rid of the one that rings [on Sunday](old).
    @alarm cancel the [7:20](old) {i only want the 7:40}
    there's an alarm [at 4:05](old) that i never use please delete it
    @alarm the one for [11:10](old) isn't needed take it out
  alarm.cancel keep=yes: |
    Turn off the alarm I have [on Tuesday at 7:10](old).
    @alarm and turn off the one called [timesheet](ref) as well
  alarm.cancel once=yes: |
    Skip my [6:45](old) alarm just for [tomorrow](old), {I've booked the day off}.
    don't ring the [lecture](ref) alarm [this thursday](old) but keep it for other weeks
    Can you turn off my [7:05](old) alarm for one day only?
    {it's reading week} skip the alarm [on monday](old) just this once
    @alarm Only skip it [on Friday](old), and leave the rest alone.
    @alarm miss out the [8:30](old) one this time only
    @alarm Can it stay silent just [tomorrow](old)? {The office is closed.}
  alarm.cancel_all: |
    Please remove all of the alarms that I have on my phone.
    {exams are over} delete every single alarm
    Cancel all the alarms I set for [Wednesday](old).
    @alarm just clear all of those please
    @alarm Delete every one of them that is [on Saturday](old).
    @alarm i don't want any of them remove them all
  alarm.list: |
    Can you tell me which alarms I have set for [tomorrow morning](old)?
    do i have an alarm that goes off [at 7:30](old)
    What time is the alarm called [dissertation meeting](ref) going to ring?
    i want to check whether i set an alarm for [monday at 6](old)
    Please show me a list of all the alarms that are turned on.
    {i have an exam at 9} is my [7:15](old) alarm definitely on
    How many alarms have I got [on Thursday](old)?
    let me know what time my [next](old) alarm is
    @alarm And is there one [at 8:40](old)?
    @alarm what about [on friday morning](old)
    @alarm Sorry, what time did you say it goes off?
    @alarm does the [6:55](old) one repeat
    @alarm What is the one [at 2:20](old) called?
    @alarm do i have any others [tomorrow](old)
    Could you confirm that the alarm for [5:25 tomorrow](old) was saved?
    @alarm Which days is the [7:50](old) set for?
  alarm.snooze: |
    Please snooze the alarm for another [9 minutes](length).
    {my class isn't till 11} snooze it for [20 minutes](length)
    @alarm Ring again in [5 minutes](length), {I'm just finishing this email}.
    @alarm let me have [15 more minutes](length) of sleep
families:
  alarm.cancel keep=yes: |
    pause my [school](ref) alarm [for half term](old)
    Turn the [6:45](old) alarm off but don't delete it.
    {we're off to Bali} suspend the [work](ref) alarm [for two weeks](old)
    Put my [seven o'clock](old) alarm on hold [until Monday](old).
    disable the [swim squad](ref) alarm
    Can you deactivate the [quarter past six](old) one? {I'll want it again in term time.}
    switch off my [weekday](old) alarm [till the 22nd](old)
    No [school run](ref) alarm [next week](old), but keep it saved.
    knock off the [half seven](old) alarm [for the midterm](old)
    Pause the alarm.
    give the [paper round](ref) alarm a rest [for a fortnight](old)
    I don't need the [5:30](old) alarm [until the third of March](old), just pause it.
    toggle off my [rowing](ref) alarm {i've done my shoulder}
    [For the next five days](old), hold the [7:10](old) alarm.
    keep the [nursery](ref) alarm but turn it off
    Temporarily switch off my [eight am](old) alarm, please.
    {exams are finally over} pause my [revision](ref) alarm
    Freeze the [early shift](ref) alarm [until Thursday week](old).
    turn my [saturday](old) alarm off for the time being
    Could you mute the [bus](ref) alarm [for the rest of the week](old)?
    stop my [six fifteen](old) alarm [for three days](old) {i've got tonsillitis}
    Leave the [Nippers](ref) alarm switched off [until October](old).
    pause my wake up alarm [over the weekend](old)
    The [twenty to seven](old) alarm can go on pause [this week](old).
    make my [dinosaur](ref) alarm go off duty for a bit but don't get rid of it
    Park the [creche](ref) alarm [till Wednesday](old), {she has chickenpox}.
    set the [9 pm](old) alarm to inactive
    We're away [from the 10th to the 17th](old), so pause the [school](ref) alarm.
    take a break from the [running](ref) alarm [for a month](old)
    Don't wipe it, just turn off the [ten to eight](old) alarm.
    suspend my alarm [until next tuesday](old) {cheers}
    Hold off on the [tradie](ref) alarm [for a week](old).
    can the [seven thirty](old) be switched off [until the new year](old)
    {Footy season's done.} Disable my [Sunday](old) alarm for now.
    @alarm just pause it
    @alarm No, don't delete it, only switch it off.
    @alarm put that one on hold [till friday](old)
    @alarm Pause the [6:20](old) as well.
    @alarm disable it [for eight days](old) {we're camping}
    @alarm And the [choir](ref) one, off for now too.
  alarm.cancel_all keep=yes: |
    pause all my alarms
    {School's out!} Switch off every alarm but keep them.
    suspend all the alarms [until the 28th](old)
    Put all our alarms on hold [for a fortnight](old), {we're going to Donegal}.
    no alarms [next week](old) just pause the lot
    Disable every single alarm for now.
    turn all the alarms off [till tuesday](old)
    Can you pause the alarms [over the long weekend](old)?
    deactivate all alarms don't delete any
    [For the next six days](old) I want every alarm paused.
    {i'm on annual leave} hold all my alarms [for ten days](old)
    Freeze the whole lot of my alarms [until January](old).
    knock all the alarms off for the time being
    All alarms off temporarily, please. {The whole house has gastro.}
    give us a break from all the alarms [this week](old)
    Keep my alarms saved but switch them all off.
    pause every wake up alarm [for the easter holidays](old)
    We're away [until the 9th of August](old), suspend our alarms.
    mute all of the alarms [for three weeks](old) {thanks a mill}
    @alarm pause all of them
    @alarm Actually, put the whole lot on hold [till Monday](old).
    @alarm switch them all off but don't wipe them
  alarm.cancel once=yes: |
    skip [tomorrow's](old) alarm {it's an inset day}
    Just this once, don't ring the [6:50](old) alarm.
    miss out the next [school](ref) alarm
    {Pupil-free day!} Skip my [seven o'clock](old) one time only.
    give the [swimming](ref) alarm a miss just for [tomorrow](old)
    Cancel only the next alarm and leave the rest.
    i'm already up so skip the [half six](old) this once
    Can you skip the [work](ref) alarm on [Monday](old)? {It's a bank holiday.}
    @alarm only skip the next one
    @alarm Not for good, just [tomorrow](old).
  alarm.resume: |
    turn my [school](ref) alarm back on
    {Holidays are over, worse luck.} Unpause all the alarms.
    reactivate the [6:45](old) alarm
    Can you resume my [work](ref) alarm?
    switch the [half seven](old) one on again
    Enable the [swim squad](ref) alarm, please.
    take my alarms off hold {we came home early}
    I need the [quarter past six](old) alarm working again.
    bring back the [paper round](ref) alarm i paused
    Re-enable my [Saturday](old) alarm.
    stick the [creche](ref) alarm back on {she's better}
    Alarms back on, please.
    unfreeze the [early shift](ref) alarm
    Start my [7:10](old) alarm up again.
    {term starts tomorrow} get all our alarms going again
    The [rowing](ref) alarm's switched off, can you switch it on?
    end the pause on my [eight o'clock](old) alarm
    Would you put the [bus](ref) alarm back on for me?
    i want my [dinosaur](ref) alarm back on
    Unmute the [Nippers](ref) alarm. {Season starts Sunday.}
    resume alarms
    Make the [5:30](old) alarm active again.
    don't skip [tomorrow's](old) alarm after all {the strike's off}
    Restore whichever alarms I suspended.
    flick my [weekend](old) alarm back on
    That [revision](ref) alarm I disabled, I need it again.
    unpause the [twenty to seven](old)
    {Back in the office this week,} so turn the [train](ref) alarm on again.
    lift the hold on the [running](ref) alarm
    @alarm turn it back on
    @alarm Unpause that one.
    @alarm and the [choir](ref) one back on too
    @alarm {Oops, wrong one,} enable it again.
    @alarm switch them all on again
    @alarm Resume the [7:20](old) as well.
carers:
  alarm.cancel keep=yes: |
    pause my [seven o'clock](old) alarm
    Turn off the [5 a.m.](old) alarm but don't delete it.
    disable the [yoga](ref) alarm
    {We're going to Pune,} pause the [milk](ref) alarm [till Sunday](old).
    keep the [school](ref) alarm off [for two weeks](old)
    Put my [6:15](old) alarm on hold. {I've got a cold.}
    suspend the [work](ref) alarm [until monday](old)
    Switch off the [puja](ref) alarm for the time being.
    off the [four thirty](old) alarm for now but keep it
    I don't need the [dialysis](ref) alarm [this week](old), just pause it.
    pause the alarm
    Deactivate my [nap](ref) alarm.
    {summer holidays have started} hold the [school bus](ref) alarm [till june 10th](old)
    Stop the [eight o'clock](old) alarm temporarily.
    make pause the alarm of [six](old) [for three days](old)
    Would you give my [morning](old) alarm a rest [until the 20th](old)? {I'd like to sleep in.}
    no [walking](ref) alarm [for the next five days](old) {my knee is bad}
    {Classes are suspended.} Kindly disable the [5:45](old) alarm [till month end](old).
    leave my [church](ref) alarm saved but turn it off
    [For this weekend](old), pause the [7:30](old) alarm.
    pause [water motor](ref) alarm
    Toggle off the [Saturday](old) alarm.
    don't remove the [tuition](ref) alarm just switch it off
    {I'll be at my daughter's in Tucson.} Turn my [6:45](old) alarm off [until March 3rd](old).
    alarm at [nine](old) pause it please
    Can the [swim](ref) alarm be paused [for a month](old)? {They're redoing the pool.}
    let the [office](ref) alarm be off [till thursday](old) {i'm working from home}
    Shut off the [pill](ref) alarm for now, I'll want it back later.
    put the [5:30](old) on pause
    {The restaurant is closed.} Please stop my alarm [for one week](old), not for always.
    freeze the [weekday](old) alarm [through friday](old)
    Set the [sehri](ref) alarm to inactive.
    {i am on leave} pause my [shift](ref) alarm [from monday to wednesday](old)
    Turn the [noon](old) alarm off for a while.
    disable alarm for [6 am](old)
    @alarm Don't delete it, only switch it off.
    @alarm keep that one off [till tuesday](old)
    @alarm Pause the [7:10](old) one [for four days](old).
    @alarm disable that for now {we have guests}
  alarm.cancel_all keep=yes: |
    pause all alarms
    Disable all my alarms.
    {we're going to our native place} keep all the alarms off [till the 18th](old)
    Turn every alarm off but don't delete them.
    put all my alarms on hold [for a week](old) {i need the rest}
    Suspend the alarms [until Tuesday](old), all of them.
    switch off all alarms for the time being
    No alarms [for the next four days](old), please. {The grandkids are sleeping in the den.}
    all the alarms make pause
    [Till Sunday](old), pause every alarm.
    deactivate all alarms
    I'm on vacation [next week](old), so pause my alarms.
    off all the alarms but keep them saved
    {We are off to Tirupati.} Kindly hold all alarms [for fifteen days](old).
    {dad's in the hospital} turn all the alarms off for now
    Stop all of my alarms temporarily.
    pause my alarms [this weekend](old)
    Give every one of those alarms a rest [until January 2nd](old).
    disable each and every alarm [till month end](old)
    Shut the alarms off for a spell, I'll want them all again.
    @alarm Keep them all, just switch them off [until Friday](old).
  alarm.cancel once=yes: |
    skip [tomorrow's](old) alarm
    Skip the [6:00](old) alarm just this once.
    {tomorrow is a holiday} skip the next [school](ref) alarm
    Don't ring the [walking](ref) alarm [tomorrow](old), only that day.
    skip my next alarm
    Only for [tomorrow](old), no [yoga](ref) alarm. {Teacher is out of station.}
    one time only don't sound the alarm of [seven](old)
    Let the [church](ref) alarm go by this one time. {It's supposed to snow.}
    @alarm skip it once
    @alarm Only the next one, leave the rest.
  alarm.resume: |
    turn my alarm back on
    Resume the [5:30](old) alarm.
    unpause the [yoga](ref) alarm
    {We're home from Florida.} Turn the alarms back on.
    enable the [school](ref) alarm again
    {I overslept today.} Switch on the [six o'clock](old) alarm which I had paused.
    on the [milk](ref) alarm again
    Reactivate my [work](ref) alarm.
    resume all alarms
    Take the [7:15](old) alarm off hold.
    {holidays are over} start the [bus](ref) alarm again
    I want my [nap](ref) alarm back on.
    make active again the alarm of [eight](old)
    Kindly restore the paused alarms. {We returned last night.}
    bring back my [morning](old) alarm
    You can let the [dialysis](ref) alarm ring again. {The center reopened.}
    re-enable the [4:45](old) alarm
    Unpause my alarms, please.
    the [puja](ref) alarm is off switch it back on
    Get my [Sunday](old) alarm going again, {I'm well enough for church.}
    activate the [walking](ref) alarm
    End the pause on the [6:20](old) alarm.
    put all the alarms on again
    That [pill](ref) alarm I switched off, I need it again.
    [office](ref) alarm resume
    Turn the [weekend](old) alarm on again.
    {i joined back today} continue my [shift](ref) alarm like before
    Flip the [nine o'clock](old) alarm back on.
    don't skip [tomorrow's](old) alarm after all
    Enable all my alarms.
    @alarm Resume that one.
    @alarm unpause the [seven](old) one too
    @alarm {Oops, I do need it.} Switch it on again.
    @alarm enable them again
introductions:
  alarm.resume: |
    {half term's over} start the [school run](ref) alarm up again
    {Tunde says he's back on earlies,} so switch the [4:45](old) alarm back on.
    i need the [quarter to seven](old) alarm working again
    Bring back the [swimming](ref) alarm I paused. {The pool's reopened.}
    let my alarms ring again {holiday's done}
    {The physio said I can run again.} Re-enable my [jogging](ref) alarm.
    the [bakery](ref) alarm can come off pause
    End the pause on my [weekday](old) alarm.
    {mum says i have to} turn my [wake up](ref) alarm on again
    That [six fifteen](old) alarm I switched off, I want it back on.
    resume the [fajr](ref) alarm
    Could you put the [Saturday](old) alarm back in action? {Coach texted that training's on.}
    switch back on the alarm for [eight](old)
    {We're home from Lisbon.} Alarms back on, please.
    unsuspend my [commute](ref) alarm {boss wants us in the office}
    My [nap](ref) alarm is off, isn't it? Turn it back on.
    get the [seven twenty](old) one ringing again the alarm i paused
    {The school rang and said the strike's off,} so reinstate the [bus](ref) alarm.
    back on with the [rowing](ref) alarm
    Lift the hold on all my alarms.
    enable the [five am](old) alarm again {harvest starts}
    I'm ready for my [yoga](ref) alarm again, unpause it.
    @alarm {she says she does need it after all} put it back on
    @alarm And resume the [6:10](old).
    @alarm on again please
    @alarm Switch the [piano](ref) one back on as well.
  alarm.cancel keep=yes: |
    {school says they're shut for snow} pause the [school](ref) alarm [until thursday](old)
    Give the [5:50](old) alarm a rest [for a fortnight](old).
    turn my [gym](ref) alarm off but don't lose it {i've done my back in}
    {Folake said she's off all week,} so suspend the [clinic](ref) alarm [this week](old).
    no [weekday](old) alarm [from the 20th to the 28th](old) just pause it
    Put my [paper round](ref) alarm on hold.
    [until the end of august](old) switch off the [seven o'clock](old) alarm
    Deactivate the [six thirty](old) alarm, I'll want it again later.
    {we're at my sister's} keep the [breakfast](ref) alarm off [till sunday](old)
    I'm not deleting it, just disable the [choir](ref) alarm.
    pause the alarm [for the next four days](old)
    {The doctor told me to sleep in.} Leave my [morning](old) alarm off [for a week](old).
    shelve the [ferry](ref) alarm for the time being
    [Over Christmas](old), pause the [work](ref) alarm.
    my [quarter past five](old) alarm needs a break [until the 9th](old) {no milking}
    Can the [rugby](ref) alarm be switched off for a while? {Coach says the pitch is flooded.}
    toggle off the [eight fifteen](old) alarm
    Suspend my [Saturday](old) alarm [for three weeks](old), {the market's closed}.
    {dad says it wakes the baby} put the [six am](old) alarm on pause
    Hold the [revision](ref) alarm [through Monday](old).
    disable my [night shift](ref) alarm [all next week](old)
    Pause, {Lars, I'm doing it now,} the [6:40](old) alarm [until Wednesday](old).
    @alarm just pause it [till the 12th](old) {that's when we're back}
    @alarm Keep it, but switch it off. {She says she'll wake herself.}
    @alarm put the [nine o'clock](old) one on hold [for five days](old)
    @alarm Off [for the rest of the week](old), then back as usual.
