requests:
  calendar.add: |
    <enter> ({event}|{message:title}) <into> <calendar> [[for] {event_time}]
    <enter> <into> <calendar> [for] ({event}|[that] {message:title})
    <into> <calendar> <enter> {event}
    (schedule|pencil in|diarize|diarise) ({event}|{message:title})
    {event_time} (schedule|pencil in|<enter>) {message:title} <into> <calendar>
    [{event_time}] <arrange> [a|an|another|this|that] [new|repeating|recurring] <any_event> [<into> <calendar>] [[for] {event_time}] [(<called>|for|about|named as|with the (title|name)) {message:title} [{event_time}]]
    <arrange> [a|an|another|my|our|the] [new] {occasion:title} [[for] {event_time}]
    ({event_time} <arrange> [a|an]|<arrange> [a|an] {event_time}) {occasion:title} [{event_time}]
    <arrange> [a|an|my|the] {occasion:a} [for] {event_time} {title_end:b} -> title="{a} {b}"
    [remember|note] [that] (i have|we have|i've got|we've got) [a|an|my|the] {occasion:title} {event_time}
    [remember|note] [that] (i have|we have|i've got|we've got) [a|an|my|the] {occasion:a} [for] {event_time} {title_end:b} -> title="{a} {b}"
    [remember|note|add|save] [that] {yearly:title} [is|as|falls] {dated:when}
    (mark|block|keep) [out|off] {event_time} [<into> <calendar>] (as|for) {text:title} [<into> <calendar>]
  calendar.list: |
    [<tell>] <whats> (on|happening|planned|scheduled|coming up|going on) [for me] [for] {stretch:when}
    [<tell>] (what|what else) (do (i|we) have|have (i|we) got|did (i|we) have|(i|we) have|am i doing|are we doing) [on|planned|scheduled|going on|coming up|lined up] [for] {stretch:when}
    [<tell>] (what (do (i|we) have|have (i|we) got) (on|planned|scheduled|coming up)|<whats> (coming up|planned|scheduled))
    [<tell>] (<whats>|what (do (i|we) have|have (i|we) got)) [planned|scheduled] (on|in) <calendar> [[for] {stretch:when}]
    (<tell> [about]|<whats>|read [out]|show|open|list|go through|how's|how is) (<calendar>|<own> (plans|<events>)) [like|looking] [[for] {stretch:when}]
    [<tell>|<whats>|read|show] {days_own:when} (calendar|diary|schedule|agenda|plans|<events>)
    (what|how) does <own> (calendar|diary|schedule|agenda|day) look [like] [[for] {stretch:when}]
    (what does|how does|how's|how is) (my {own_stretch:when}|{stretch:when}) (look|looking) [like]
    (<whats>|how's|<tell> [about]) my day [like] [{stretch:when}]
    (do (i|we) have|have (i|we) got|is there) (anything|something|any plans) ((on|planned|scheduled) [[for] {stretch:when}]|[(on|in) <calendar>] [for] {stretch:when}|(on|in) <calendar>)
    (do (i|we) have|have (i|we) got) any <events> [scheduled|planned|coming up] [[for] {stretch:when}]
    (what|which|how many) <events> (do (i|we) have|have (i|we) got|are [there] (on|in) <calendar>|are scheduled) [scheduled|planned|coming up] [[for] {stretch:when}]
    (am i|are we|will i be|is <calendar>) (free|busy|available|booked|clear) {stretch:when}
    (<tell>|list|show) [all] [my|the] (upcoming|scheduled|calendar) <events> [[for] {stretch:when}]
    <calendar> [[for] {stretch:when}]
    ((what's|what has) <someone> got|what does <someone> have|(what's|what is) <someone> doing) [on] [for] {stretch:when}
  calendar.find: |
    [<tell>] (<when_is>|<whats>|where is|where's) (my|our) next (<any_event>|thing|{occasion:title})
    [<tell>] <whats> next (on|in) <calendar>
    [<tell>] (<when_is>|where is|where's) (my|our) (<any_event>|{occasion:title}) [{stretch:when}]
    [<tell>] (<when_is>|where is|where's) {days_own:when} {occasion:title}
    (do (i|we) have|have (i|we) got) [a|an] {occasion:title} [scheduled|planned] [{stretch:when}]
    (is|do i have) {message:title} [{stretch:when}] (on|in) <calendar> [[for] {stretch:when}]
    (find|look for|search for|look up) {text:title} (on|in) <calendar>
  calendar.morning: |
    [good] morning [to you|there|everyone|dear|love|(it's|this is) {name:_} [here]]
    (start my day|[<tell>|<whats>] [my|the] (morning|daily) briefing)
  calendar.shift: |
    (make|move|push|put|bring) <which_event> <event_shift>
    (delay|postpone|push back) <which_event> (by|for) {duration:later}
  calendar.change: |
    (<edit>|push|put|switch|bring) <which_event> [from {bare_moment:old}] [back|forward] (to|for|until) {new_time} [instead]
    <edit> the (time|day|date) of <which_event> [to {new_time}]
    (reschedule|postpone|move) <which_event>
    (reschedule|postpone) {message:title} [{event_day:old}] [from {bare_moment:old}] (to|for|until) {new_time}
  calendar.resize: |
    make <which_event> {event_length}
  calendar.rename: |
    (<rename>|change the title of) <which_event> [(to|as) {text:new_title}]
  calendar.cancel_all: |
    (clear|empty|wipe|erase|reset) [out] [all of] (<calendar>|(my|our) (whole|entire) (calendar|diary|schedule)) [[for|of all events] {stretch:old}]
    (<unbook>|clear) (all [of] [my|the|our]|my|every) [calendar] <events> [[for] {stretch:old}] [<out_of> <calendar>] [[for] {stretch:old}]
    (<unbook>|clear) (everything ([[for] {stretch:old}] <out_of> <calendar> [[for] {stretch:old}]|[i have] [on|for] {stretch:old})|[all] [of] {days_own:old} <events>)
    <unbook> all [of] [my|the] {text:title} <events> [[for] {stretch:old}]
    <unbook> every {occasion:title}
    <unbook> all [of] [my|the] {text:title} <out_of> <calendar>
  calendar.cancel: |
    <unbook> <which_event> [<out_of> <calendar>] [[for] {event_day:old}]
    (<unbook>|take) {message:title} [{event_day:old}] <out_of> <calendar> [[for] {event_day:old}]
    skip <which_event> -> once=True
    <unbook> (a|an) <any_event>

claims:
  calendar.find: |
    [<tell>] (<when_is>|when are|where is|where's|when do (i|we) have|what time do (i|we) have) [my|our|the] [next] {message:title} [{stretch:when}]
    [<tell>] (when|what time) does [my|our|the] {message:title} (start|begin|end|finish) [{stretch:when}]
    [<tell>] (when|what time) (am i|are we) (seeing|meeting|having|going to) {message:title} [{stretch:when}]
    (do (i|we) have|have (i|we) got|is there) {message:title} {stretch:when}
    (how long|how many days) [is it] (until|till|to) {text:title}
  calendar.cancel: |
    <unbook> <named_event>
    skip <named_event> -> once=True
  calendar.change: |
    (<edit>|push|put|switch|bring) <named_event> [from {bare_moment:old}] [back|forward] (to|for|until) {new_time} [instead]
    (reschedule|postpone|move) <named_event>
  calendar.shift: |
    (make|move|push|put|bring) <named_event> <event_shift>
    (delay|postpone|push back) <named_event> (by|for) {duration:later}
  calendar.resize: make <named_event> {event_length}
  calendar.rename: <rename> <named_event> (to|as) {text:new_title}

follow_ups:
  calendar:
    calendar.cancel: |
      (<unbook> (it|that [one])|take (it|that) off) [<out_of> <calendar>] [[for] {day:old}] -> latest=True
      <unbook> the ({nth}|{bare_moment:old}) one -> latest=True
      skip (it|the next one) -> once=True, latest=True
      (skip [it]|[but] not) {day:old} -> latest=True
    calendar.change: |
      (<correcting>|(<edit>|push) (it|that) to) ({new_time}|{period:when}|the {day_part:when}) [instead] -> latest=True
      {new_time} instead -> latest=True
      (make (it|that|this) [a]|repeat (it|that)|it repeats) {limit:when} [event] -> latest=True
      (<edit>|make) the ({nth}|{bare_moment:old}) one [to] {new_time} -> latest=True
      (reschedule|move) (it|that) -> latest=True
    calendar.shift: "[(make|move|push|put|bring) (it|that)] <event_shift> -> latest=True"
    calendar.resize: (make (it|that)|it's|it is|it) {event_length} -> latest=True
    calendar.rename: (call (it|that)|<rename> (it|that) [to|as]) {text:new_title} -> latest=True
    calendar.list: <what_about> [for] ({stretch:when}|{person:who})
  calendar.add:
    calendar.add: "[add] (another [one]|one more|[the] same [again]|again) {event_time}"
    calendar.resize: (for {duration:seconds}|(until|till) {time:end}) -> latest=True
    calendar.change: ({at_times:when}|{repeat:when}|{ending:when}) -> latest=True

phrases:
  own: (my|our)
  calendar: ([my|our|the] [family|work|google] (calendar|diary)|(my|our) (schedule|agenda|planner)|the (schedule|agenda))
  events: (events|appointments|meetings|engagements)
  any_event: ([calendar] (event|appointment)|calendar (entry|item))
  enter: (add|put|enter|save|mark|note|write [down]|pencil|stick|pop|schedule|set [up]|create|make|insert|place|include|book)
  arrange: (add|create|make|set [up]|arrange|plan|book|put in|schedule|organize|organise|new)
  into: (to|on|in|into|onto)
  out_of: (from|off [of]|out of|in|on)
  unbook: (cancel|delete|remove|erase|call off|scrap|drop|get rid of|unschedule)
  when_is: (when is|when's|what time is|what time's|what (day|date) is)
  event_noun: |
    meeting -> "meeting"
    appointment -> "appointment"
    party -> "party"
    interview -> "interview"
    lesson -> "lesson"
    class -> "class"
    conference -> "conference"
    wedding -> "wedding"
    rehearsal -> "rehearsal"
    practice -> "practice"
    checkup -> "checkup"
    haircut -> "haircut"
    exam -> "exam"
  meal: |
    breakfast -> "breakfast"
    lunch -> "lunch"
    dinner -> "dinner"
    coffee -> "coffee"
    [a] call -> "call"
  # A title that is plainly an event's, so that the calendar need not be named.
  occasion: |
    {event_noun:n} -> n
    {name:a} {event_noun:n} -> "{a} {n}"
    {name:a} event -> "{a} event"
    ({event_noun:n}|{meal:n}) with {message:b} -> "{n} with {b}"
    {name:a} {event_noun:n} with {message:b} -> "{a} {n} with {b}"
    {event_noun:n} about {message:b} -> "{n} about {b}"
    {event_noun:n} at the {name:b} -> "{n} at the {b}"
    {event_noun:n} for {message:b} -> "{n} for {b}"
  # The rest of a title whose time stands in its middle.
  title_end: |
    {errand_end:t} -> t
    in {text:t} -> "in {t}"
    at {text:t} -> "at {t}"
    regarding {text:t} -> "about {t}"
  # A title that stands out in a request which no template fits.
  never_in_name: (calendar|diary|agenda|event[s]|sure)
  yearly: |
    {text:a} birthday -> "{a} birthday"
    {text:a} anniversary -> "{a} anniversary"
  dated: ({day} [{repeat}]|{repeat})
  event: |
    [a|an] {message:title} [for] {event_time}
    [a|an] {message:a} [for] {event_time} {title_end:b} -> title="{a} {b}"
    [a|an] {message:title} {some_day:when} {at_times:when}
    {event_time} [for] {message:title}
    (a|an) {message:title}
    [a|an|this|that|the] [new|repeating|recurring] <any_event> [[for] {event_time}] [(<called>|for|about) {message:title} [{event_time}]]
    something [[for] {event_time}]
  hours: |
    (from|between) {time:when} (to|until|till|and) {time:end}
    [at] {half_time:when} (to|until|till) {time:end}
    {time:when} (to|until|till|-) {time:end}
  event_time: |
    ([{some_day:when}] {hours} [{limit:when}]|{hours} {some_day:when})
    [from] {day:when} (to|until|till|through) {day:end}
    [from] {day:when} {at_times:when} (to|until|till) {day_and_time:end}
    {plain_moment:when} [for {duration:seconds}]
    for {duration:seconds} {plain_moment:when}
    {at_times:when} for {duration:seconds} {some_day:when}
    ([for] all day {some_day:when}|{some_day:when} [for] (all|the whole) day) -> whole_day=True
  day_and_time: "{day} {at_times}"
  new_time: ({event_time}|{bare_time:when})
  event_length: |
    ({duration:seconds} long|last[s] [for] {duration:seconds}|(end[s]|finish[es]) at {time:end}|last[s] (until|till) ({time:end}|{day:end}))
    [an] all day [event] -> whole_day=True
  event_shift: |
    <shift>
    [by] {duration:later}
  # Days to ask about: unlike a `day`, a week or a weekend is all of it.
  stretch: |
    ([for|over|during] [the rest of] (this|the)) {own_stretch}
    [at|on] the weekend -> weekday=5, weeks_ahead=0, span=2
    next weekend -> weekday=5, weeks_ahead=1, span=2
    ({some_day}|{at_times}|{delay})
    [in|over] the (next|coming) {days:span}
    [in|over] the (next few days|(next|coming) week|week ahead) -> span=7
    [in|during] {month}
    last month -> months_ahead=-1
    ([{some_day}] (from|between) {time} (to|until|and) {time:until}|(from|between) {time} (to|until|and) {time:until} {some_day})
    (from|between) {day} (to|until|and) {day:until}
    ({some_day} {at_times}|{at_times} {some_day})
    ({day} (and|or) {stretch:also}|(later|the rest of) {day})
    [for] the rest of the day -> days_ahead=0
    ([{some_day}] {to_midnight:until} {time}|{to_midnight:until} {time} {some_day})
    ([{some_day}] before {time:until}|before {time:until} {some_day}) -> hour=0, period="exact"
  to_midnight: after -> hour=0, period="exact"
  own_stretch: |
    week -> weeks_ahead=0
    weekend -> weekday=5, weeks_ahead=0, span=2
    month -> months_ahead=0
    {day_part} -> days_ahead=0
  event_day: |
    this weekend -> weekday=5, weeks_ahead=0, span=2
    {stretch}
  which_event: |
    [my|our|the|this|that] [{days_own:old}] [{time:old}|{day:old}] (<any_event>|{occasion:title}) [[for] {event_day:old}]
    (my|the) next (<any_event>|{occasion:title}) -> rank=1, once=True
    [my|our|the] <any_event> (<called>|for|about) {message:title} [{event_day:old}]
    [my|our|the] {occasion:a} {event_day:old} {title_end:b} -> title="{a} {b}"
    {yearly:title}
  named_event: |
    [{days_own:old}] {message:title} [[for] {event_day:old}]
    (my|the) ({time:old}|{day:old}) {text:title}
    (my|the) next {text:title} -> rank=1, once=True

spans:
  calendar.when: ({new_time}|{limit:when}|{period:when}|{same_day:when})
  calendar.list.when: ({stretch:when}|{same_day:when}|{days_own:when}|{own_stretch:when})
  calendar.find.when: "{stretch:when}"
  calendar.old: ({event_day:old}|{bare_moment:old}|{days_own:old}|{day_part:old}|{nth})
  calendar.length: ({duration:seconds}|{event_length})
  calendar.shift.length: "{duration:later}"
  calendar.ref: "{text:title}"
  calendar.list.who: "{text:who}"
  calendar.rename.text: "{text:new_title}"

answers:
  calendar.when: |
    [it's|it is|make it|say|maybe|how about|to] [for] {new_time}
    [it's|make it] [for] (all day|the whole day|no time) -> whole_day=True
  calendar.title: "[it's|call it|it's called] ({text:title}|{message:title} {event_time})"
  calendar.new_title: "[to|call it] {text:new_title}"
  calendar.seconds: "[for] ({duration:seconds}|{event_length})"
  calendar.event: |
    [<unbook>] the {nth} [one]
    [<unbook>] [the] [one] ({bare_moment:old}|{days_own:old}|{day_part:old}) [one]
    [the] [one (with|about|for|<called>)] {text:title} [one]

strays:
  calendar.add.title: (<stray_repeat>|{half_time}|at {time}|tomorrow|today|tonight|on {weekday}|next (week|month|{weekday})|for {duration}|{month} {rank}|all day|unless)
  calendar.new_title: <stray_repeat>

words:
  # Said of any event, so they tell none from another; the loose ones, of nearly any.
  any_event: event, appointment, entry, calendar, engagement, thing, next
  loose_event: meeting
  # A title that ends on one of these comes round every year.
  yearly_event: birthday, anniversary
  # With no time said, these ask for one. Any other event takes the whole day.
  timed_event: meeting, appointment, interview, lesson, class, call, breakfast, lunch, dinner, coffee,
    dentist, doctor, doctor's, vet, haircut, checkup, rehearsal, practice
  # These decide whether "at seven" is in the morning or in the evening.
  morning_event: breakfast
  evening_event: dinner, supper, party, drinks, concert, movie, film, cinema, theatre, theater, show, pub,
    gig, night, evening, club, choir, quiz

implied:
  calendar.cancel_all: <every_one>
  calendar.shift: starting

replies:
  deeds:
    calendar.add: put in the calendar
    calendar.change: move the event
    calendar.rename: rename the event
    calendar.cancel: cancel the event
    calendar.cancel_all: cancel those events
    calendar.shift: move the event
    calendar.resize: change how long the event lasts
  questions:
    calendar.when: For when?
    calendar.title: What's the event called?
    calendar.new_title: What should I call it?
    calendar.seconds: How long is it?
  titles: {calendar: the calendar}
  calendar:
    yesterday: yesterday
    at: at {time} {day}
    from_to: from {time} to {end} {day}
    all_day: "{day}"
    days: from {first} to {last}
    days_timed: from {time} {first} to {end} {last}
    week: {0: this week, other: next week}
    weekend: {0: this weekend, other: next weekend}
    in_month: in {month}
    coming: in the next {count} days
    between: ", "
    and: "{a}, and {b}"
    restored_all: "{count} events are back."
    in_part: "{day} {part}"
    parts: {am: in the morning, noon: around noon, afternoon: in the afternoon, pm: after noon,
      evening: in the evening, night: in the evening}
    repeating: "{text}, and repeating"
    titled: "{title}, {when}"
    brief: "{title}"
    brief_timed: "{title} at {time}"
    brief_dated: "{title} {day}"
    brief_timed_dated: "{title} at {time} {day}"
    added: "Added to the calendar: {title}, {when}."
    already: "That's already in the calendar: {title}, {when}."
    clash: It clashes with {event}.
    changed: "Event changed: {event}."
    cancelled: "Event cancelled: {event}."
    others_stay: The other days stay as they are.
    restored: "Back in the calendar: {event}."
    cancelled_all: {1: Cancelled 1 event., other: "Cancelled {count} events."}
    confirm_cancel: Cancel {event}?
    confirm_change: Do you mean {event}?
    confirm_series: "Cancel the whole series: {event}?"
    confirm_clear: {1: "Delete the one event in your calendar?", other: "Delete all {count} events in your calendar?"}
    which: "Which one: {choices}?"
    which_of_many: There are many. Which day is it on?
    morning: Good morning. It's {date}.
    have: "{when}, you have {events}."
    had: "{when}, you had {events}."
    theirs: "{when}, {who} has {events}."
    none_theirs: Nothing in the calendar names {who} {when}.
    daily: {1: There's also 1 daily reminder., other: "There are also {count} daily reminders."}
    nothing: You have nothing planned {when}.
    had_nothing: You had nothing planned {when}.
    nothing_more: You have nothing more planned {when}.
    no_events: You have no events {when}.
    none_called: I can't find that in the calendar {when}.
    reminders: {1: "Reminder: {entries}.", other: "Reminders: {entries}."}
    alarms: {1: "Alarm: {entries}.", other: "Alarms: {entries}."}
    next: Next is {event}.
    found: "{events}."
    placed: "{event}, at {place}"
    described: "Its note says: {note}."
    unplaced: "{event}"
    empty: There's nothing coming up in your calendar.
    unknown: I can't find that in your calendar.
    cannot_repeat: An event can repeat daily, weekly, monthly or yearly. For anything more often, set a reminder.
    timed_all_day: An all-day event has no time of day. Say when it starts, or leave the time out.
    bad_length: An event has to end after it starts, and within a year.
    part_of_series: That's one day of a series, so it can't repeat by itself.
    say_the_days: For that, say the days and the time together, such as every Monday at six.
    too_far: That's too far off.
    too_long: I can go through a year at most, from an earlier day to a later one.
    too_many: I can keep only {limit} events. Cancel some first.
    long_title: That name is too long. The limit is {limit} characters.
    untitled: an event
