# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  clock.time: |
    what time is it
    Time, please.
    {my watch has stopped} have you got the time
    what's the time in Tokyo
    {I want to ring my sister but she might be asleep,} what time is it in Perth?
    is it six o'clock yet
    How late is it?
    tell me the time {i think we've missed the bus}
    what o'clock is it now
    Current time in {Lisbon, no,} Madrid.
    got the right time there pal
    Would you be so good as to tell me the hour?
    over in Chicago what time have they got
    {the oven clock's flashing} what's the exact time
    Is it past noon already?
    time check
    what is now the time in Karachi
    {Ben, coat on,} what time do you make it?
    whats the thyme
    Is it morning or night in Auckland right now?
    local time in Lagos {Uncle Femi said to call at eight}
    @clock and in London
    @clock What about Vancouver?
    @clock how about {Sydney sorry} Melbourne
    @clock and what is it here
    @clock Now Dubai, {that's where they change planes}.
  clock.date: |
    what's the date
    What day is it today?
    {I'm filling in this form,} what's today's date
    is it tuesday or wednesday
    What day of the week is Christmas this year?
    what's the date tomorrow
    which day does the fourteenth of march fall on {that's the wedding}
    Remind me what the date is.
    what month are we in
    What's the date next {Thursday, no,} Friday?
    {these night shifts have scrambled me} what day are we on
    what year is it
    Today is which date, please?
    is the twenty second a weekend
    {The milk says the ninth,} is today the ninth?
    what will the date be in three weeks
    What was the date last Monday?
    what weekday was the 5th of june 1982
    date please {i'm labelling the soup}
    @clock and the day after
    @clock What day does that fall on?
    @clock what about the thirtieth
    @clock and which weekday is it next year
  clock.until: |
    how many days until christmas
    How many sleeps till Halloween?
    how long till five o'clock {i'm starving}
    {We've booked the flights,} how many weeks away is the third of August?
    days left until new year
    How much time have I got before half past eight?
    how far off is easter
    how many days to the {twelfth no the} fifteenth of may
    Count the days to Valentine's Day for me.
    {the shop shuts at nine} how many minutes until nine
    how long is it to midnight
    How many days are left in this month? {I'm skint.}
    is it long until the first of december
    how many hours from now till 7 am
    {Poppy keeps asking,} how long to go until Thanksgiving?
    how many more days till saturday
    Till October tenth how many days is remaining?
    time left until noon
    @clock and how long until Boxing Day
    @clock How many days away is that?
    @clock what's that in weeks
    @clock and till the {sixth I mean} sixteenth
  clock.difference: |
    what's the time difference between here and India
    How many hours ahead is Singapore?
    {I've got to set up a call,} how far behind us is California
    time difference London to New York
    Is Berlin ahead of us or behind?
    how many hours between Toronto and {Seoul no} Beijing
    are Paris and Rome in the same time zone
    What's the gap in hours with Manila? {I keep waking Lola up.}
    by how much is Nairobi later than Dublin
    {Josh moves there in June} how many hours off is Denver from us
    Do we have a time difference with Portugal?
    how far apart are the clocks in Hawaii and Boston
    Mexico City is how many hours different from here?
    how much do i move my watch for Bangkok
    @clock how many hours ahead of us is that
    @clock So what's the difference between the two?
    @clock and is Brisbane further ahead
    @clock {I always get this backwards} how far behind does that make them
brief:
  clock.time: |
    have you got the time
    what does the clock say
    how late is it
    i'm wondering what time it is
    what hour is it over in tokyo
    the present time in the central time zone
    i'd like the local time for denver
    what would the time be now in spain
    i've lost track of the time
    give me a time check
    what's the time in sydney
    time please
    current time
    what time is it over in california
    do you know what time it is now
    is it noon yet
    what's the local time in mumbai at the moment
    how late is it in berlin
    say the exact time
    what time have they got in china
    time in the eastern zone
    is it five o'clock already
  clock.date: |
    which day have we got today
    i've lost track of the date
    what's the full date today
    which day of the week will tomorrow be
    what will the date be ten days from now
    is today tuesday or wednesday
    what's the day, month and year
    i'm wondering about tomorrow's date
    in three weeks, what day is it going to be
    what does the calendar say today's date is
    date please
    which month are we in
    what year is this
    what day does the 20th fall on
    is it friday today
    what's the date next monday
    which weekday is july 4 this year
    is today the ninth or the tenth
    what date is it this saturday
    tell me the day and date
    what day was it yesterday
    does christmas land on a weekend
    what weekday was the first of march
    is the fifth of june a monday
    is tomorrow the first
    what day of the week is the 31st
    will the tenth be a sunday
  clock.difference: |
    what's the time difference with japan
    how many hours ahead is paris
    how far behind us is new york
    when it's nine here what time is it in delhi
    convert three pm london time to pacific time
    what is noon gmt in eastern time
    hours between chicago and rome
    if it's six in the morning in perth what's the time in dublin
    change ten o'clock central to my time zone
    what's the gap between our time zone and moscow's
  clock.zone: |
    which time zone are we in
    what's the time zone of lisbon
    tell me the zone that denver uses
british:
  clock.time: |
    have you got the time on you
    What time is it in Perth? {I don't want to wake our Karen.}
    {is that clock right} what time do you make it
    @clock And over in Dublin?
    Has it gone half four yet?
  clock.date: |
    what's the date today {I'm writing a cheque}
    What day does Paddy's Day fall on this year?
  clock.until: |
    how many sleeps till Christmas
    How long have I got till half five?
    @clock and till Anzac Day
    how many weeks is it to Pancake Day
  clock.difference: |
    How far ahead of London is Brisbane?
    what's the time difference between here and Toronto {Eoin's just moved out there}
changing:
  clock.time: |
    @clock and in Nairobi
    @clock What about {Sydney, sorry,} Perth?
    @clock no I meant here
    @clock {my brother's there this week} and Vancouver
  clock.date: |
    @clock And the date?
    @clock what day does that fall on
    @clock and the {twelfth no} fourteenth what weekday is that
  clock.until: |
    @clock how many days away is that
    @clock And until Easter?
    @calendar how long have I got till then
  clock.difference: |
    @clock so how far ahead of us are they
    @clock And between there and Chicago?
older:
  clock.time: |
    what time's it getting to be
    {I want to ring my son and not wake him,} what o'clock is it in Adelaide?
    which hour is now
    now Beijing what time
    have you the right time on you {my watch has stopped}
    is it a big number o'clock yet what time is it
  clock.date: |
    what day of the month is it {they all run together anymore}
    Today is which date?
    is it Saturday today
  clock.until: |
    how many sleeps till Christmas
    How long is it now till Hogmanay?
    how much is missing for the 5 of May
  clock.difference: |
    how many hours is Warsaw before Chicago
    {Our Fiona's out there now.} How far behind us is Vancouver?
parents:
  clock.time: |
    what time is it {are we late}
    {I wanna catch Grandma before bed} what's the time in Halifax
    @clock and in Calgary
  clock.date: |
    {I'm signing this form} what's the date today
    what day of the week is Halloween this year
  clock.until: |
    how many sleeps till Christmas
    how long until 3:15 {I wanna squeeze in a shower}
    how many days till June 26th {that's when school lets out}
  clock.difference: |
    {she's away at school} what's the time difference between Boston and Vancouver
speaker:
  clock.time: |
    what time is it
    got the time
    time please
    tell me the current hour
    what's the time in tokyo
    how late is it
    is it noon yet
    what time would it be now in sao paulo
    i need the exact time
    what does the clock say
    give me eastern time right now
    is it night time in sydney at the moment
    current time in india
    what o'clock is it over in lisbon
    has it gone five
    local time
    {i want to ring my cousin} what time is it in vancouver
    @clock and in dubai
  clock.date: |
    what's the date
    which day is it
    tell me today's day and month
    is today the fifteenth
    what day of the week is the 23rd
    what year are we in
    date tomorrow
    is it tuesday or wednesday
    what will the date be next friday
    march ninth falls on which day
    what month is this
    what was yesterday's date
    is the 30th a weekend
    {i'm signing something} what's today
    @clock and the day after
  clock.until: |
    how many days till christmas
    how long until six o'clock
    how far off is the first of june
    count the weeks to new year
    how much time is left before midnight
    days remaining until halloween
    how many sleeps to april 12th
    how long till the weekend
    @clock and until valentine's
  clock.difference: |
    what's the time difference between london and chicago
    how many hours ahead is singapore
    is california behind us and by how much
    time gap from here to nairobi
    how far apart are pacific and central time
    difference in hours for moscow and madrid
    are paris and rome on the same time
    {we have a call with them} how many hours behind is denver
flatmates:
  clock.time: |
    yo time check
    what hour is it
    {can I still call my mum} what time is it in Bogotá
    Please tell me it's not three yet, what's the time?
    time in Seoul rn
    @clock and Accra
    what time we on
  clock.date: |
    what day even is it
    {this milk says the ninth} what's today's date
    is the 31st a Friday
  clock.until: |
    how many days till the 25th {I'm so broke}
    how long have I got till midnight
    @clock and till New Year's
  clock.difference: |
    how many hours behind is Mexico City again
    if it's eight pm here what's that in Melbourne
  clock.zone: |
    what time zone's Lagos on
kitchen:
  clock.time: |
    what's the time {i've got no hands to check}
    What time is it in Hyderabad? {Amma may be sleeping.}
    how late is it in cape town right now
    Is it five yet?
    @clock What about Dubai?
  clock.date: |
    what's today's date {i'm labelling the leftovers}
    Which day of the week is the 26th?
    @clock and next sunday what's the date
  clock.until: |
    how many days until thanksgiving
    How long till six thirty? {That's when they arrive.}
    @clock what about until new year's
  clock.difference: |
    how far ahead of toronto is mumbai
    @clock And how many hours between us and Joburg?
  clock.zone: |
    Which time zone is Saskatoon in?
plain:
  clock.time: |
    Is it possible for you to tell me which hour we have now?
    i'd like to know what the time is at this moment
    give me the idea of the time
    Are there ways to find out the present time in Tbilisi?
    in this moment what hour is in bogota
    Please, how much is the clock?
    i am wanting to know the time only
    Kindly intimate me the current time at Hyderabad.
    now is how many o'clock
    {My phone is without battery,} can you say me the hour?
    would it be too much to ask what time it's got to
    I'm curious as to what the clocks are showing in Reykjavik.
    hanoi now what time
    What hour they have in Casablanca, {my mother is there}?
    do you happen to have any idea how late it has become
    excuse me you know what time is
    I was just wondering whether you might know the local time in Montevideo.
    time of now
    Could I trouble you for the time over in Anchorage?
    i need information about actual time in bratislava
    It is already eleven or not yet?
    let me have the time as it stands in addis ababa
    {The shift starts soon, so} I need know the exact hour.
    what would the time happen to be right about now
    Tell to me the time of Ulaanbaatar.
    if i were standing in honolulu what time would it be
    Is there any chance of hearing the correct time?
    how many hours is it now on the clock
    For the people in Dhaka, it's what time now?
    i wish to be informed of the time
    Can you go ahead and check the time in {Austria, sorry,} Australia for me?
    what time it is please {i must take the child from school}
    I'd be grateful to learn the hour and the minute.
    is it possible to get the time for the state of arizona
    In Yerevan is still afternoon?
    give me an idea what time of day it is in kathmandu
    Sorry for disturb, what is time?
    any way you could update me on the time
    My question is, what time is it in Accra?
    we are at what hour
    {Farid, wait one second,} what says the clock?
    i'm interested in knowing the current time on the west coast
    Please provide the accurate time for Kuala Lumpur, Malaysia.
    the time now in my city what is
    Are you able to let me know if it's gone midnight?
    all i want is the time
    Which is the hour in Guayaquil, Ecuador?
    help me see now what time already
    I would love it if you told me the time in Marseille, {as Odile goes to bed early}.
    could you possibly find out how late it is in tashkent
    Inform the time, please.
    say what o'clock is in krakow
    Do you mind telling me roughly what time we're at?
    {i slept and i don't know nothing} which time is it
    What is the timing now in Doha?
    just out of interest what's the time down in tasmania
    May I know the time by your clock?
    i'd like to have the present time in eastern standard
    Good evening, I want ask the hour of Kinshasa.
    is there a way of checking the time with you
    @clock and in Izmir how much is
    @clock Is it possible to have the same for Winnipeg?
    @clock i'd also like to know it for cebu
    @clock And by us here, which hour?
    @clock give me the idea for antwerp as well
    @clock Now for Lahore, {where is my brother}.
    @clock no i was meaning the time of santiago in chile
    @clock What would it be in Tallinn, if you don't mind?
    @clock also busan please
    @clock and over in tunis it's the same hour or what hour
  clock.date: |
    Is it possible for you to tell me today's date?
    i'd like to know which day of the week we are in
    We are the how many today?
    give me the idea of what date easter is this year
    Today is what number of the month?
    are there ways to see which weekday the 19th of august lands on
    In which day falls Christmas Eve?
    {i am filling the visa paper} what date i must write for today
    I was wondering what date Thanksgiving works out to be this year.
    tomorrow is which date
    Kindly confirm whether today is the 14th.
    which date will be the coming saturday
    Would you happen to know when Mother's Day is?
    in what year we are
    Please, the date of yesterday, what it was?
    i need to find out the day that halloween is on
    Could you let me know the full date, with the month and everything?
    today is thursday right or no
    When they celebrate the Valentine's Day, which date?
    i'm trying to work out what the date will be ten days from now
    What is the name of the day today?
    new year's day comes on monday or which day
    May I ask what month we have reached?
    say me the date {the milk has a date and i want compare}
    I'd be interested to hear which date Good Friday has next year.
    after tomorrow what date is
    Any chance you could look up the date of Labor Day?
    the second of february was what day of week
    {I came from a long flight and I am confused,} which day is here?
    do me a favour and tell me the date next wednesday
    On what date is Father's Day going to be?
    can i get to know the today date
    Is the {twentieth, no, the} twenty-first a Sunday?
    i want information on when boxing day falls
    The last Friday of this month has which number?
    is it possible to know the date in wellington right now
    What day of the week are we looking at for Independence Day?
    date of today please
    I'd just like to double-check that it's still March.
    when is coming the saint patrick day
    Tell me, if you can, which weekday the year starts on in 2031.
    memorial day this year is when ah
    Which date we had last Monday?
    would you mind giving me the day and the month {it's for a cheque}
    @clock And the Easter Monday, which date it has?
    @clock i'd like to know the same for next year
    @clock That is which day of the week?
    @clock and the day after it what date
    @clock Is it possible to tell me New Year's Eve too?
    @clock and what about the date {i forgot to ask}
  clock.difference: |
    Is it possible for you to tell me the time difference with Seoul?
    i'd like to know how many hours separate lima and rome
    Give me the idea of how far ahead Jakarta is.
    how much hours is between here and my country vietnam
    Beirut is more early or more late than us, by how many hours?
    are there ways to work out the hour gap from boston to athens
    {I must call the embassy,} what is the difference of hour with Ottawa?
    when here is nine in the morning what hour is in taipei
    I was wondering whether Helsinki and Cairo keep the same time.
    how many hours i must add for have the time of baku
    Kindly tell the time lag between Chennai and Houston.
    could you possibly turn 4 pm in berlin into singapore time
    How many hours of difference has Brazil with Portugal?
    i'm curious how far behind london the clocks in caracas run
    Shanghai and Paris differ how many hour?
    if my interview is at ten tokyo time what would that be for me
    Would you mind working out the offset between {Geneva, I mean} Zurich and Seattle?
    we are how many hours back from islamabad
    I need to understand by how much Adelaide is in front of us.
    the hour changes how much from madrid to havana
    What sort of time gap am I looking at if I fly to Muscat?
    is there difference in the clock between sofia and vienna
    Do you happen to know what noon in Dakar is in Montreal?
    time shift to almaty how big is it {my cousin keeps ringing at night}
    Please explain me how many hours Riyadh is before Manchester.
    @clock and that is how many hours more than here
    @clock I'd like to know the gap between those two.
    @clock so they are in front of us or behind
    @clock And compared with Bucharest, how much difference?
    @clock is it possible to get the difference from oslo instead
families:
  clock.until: |
    how many sleeps till christmas
    How long until Easter? {I've eaten the eggs I hid.}
    days till pancake day
    How many days to St Patrick's Day?
    how far off is anzac day
    How many weeks until Halloween?
    how long till the easter bunny comes
    Count the days to Bonfire Night.
    {i need to order a card} how many days until mother's day
    How long have we got before Good Friday?
    how many more days to diwali
    How far away is Australia Day?
    how many days left till chinese new year
    How long is it to Thanksgiving? {The American cousins are coming.}
    @clock and till boxing day
    @clock How many sleeps to Easter Monday, then?
  clock.lunar: |
    what's today's date in the lunar calendar
    What lunar date is the 12th of October?
    when is the fifteenth day of the eighth lunar month this year
    {Por Por only goes by the old calendar.} What's tomorrow in the Chinese calendar?
    which lunar month are we in
    Convert lunar fifth month, fifth day to a normal date.
    what's the western date for the ninth of the ninth lunar month
    Give me the lunar date for next Saturday.
    what day is christmas on the chinese lunar calendar {it's for my project}
    @clock And what's that in the lunar calendar?
carers:
  clock.until: |
    How long till Easter?
    how many days are left for diwali {so much cleaning to do}
    Days until Christmas?
    {i have to order the turkey} how far off is thanksgiving
    How many weeks to Mother's Day? {I want to mail something.}
    holi is after how many days
    How much longer until the Fourth of July?
    how many days missing for the new year
    Count the days to Memorial Day.
    how soon is halloween
    How many more days for Good Friday? {The kids have a holiday.}
    days till labor day
    How long is it until Chinese New Year?
    @clock and until easter
    @clock How many days is that from now?
  clock.lunar: |
    what's the lunar date today
    What is tomorrow in the lunar calendar?
    today is which day in chinese calendar
    {My mother only goes by the old calendar.} What's March 12th in lunar?
    when is the fifteenth of the eighth lunar month
    What Western date is lunar January first?
    Lunar fifth month, fifth day is what date this year?
    convert october 3 to the lunar calendar
    @clock And by the lunar calendar?
chores_and_reasons:
  clock.time: |
    what time is it in Rome [on Saturday](when)
    what's the time in Tokyo [on Monday](when)
    what time is it in Lima [on friday](when)
  clock.zone: |
    what timezone is Calgary Canada
    which timezone is Perth in
    what timezone is Austin Texas in
    what's the timezone for Nairobi
