# Templates for whole requests. The match that leaves the least to wildcards wins, then the first.
requests:
  timer.start: |
    [<make>] [<a>] [{name}] <timer> [going|set] [for|of|to|at] {duration:seconds} [<naming>]
    [<make>] [<a>] {duration:seconds} [long] [{name}] <timer> [going|set] [<naming>]
    [<make>] [<a>] <timer> <naming> (for|of|to) {duration:seconds}
    (<make> [<a>]|a|new) [{name}] <timer> [set] [<naming>]
    (count down|(start|begin) (counting [down]|timing)|time [me]) [for|from] {duration:seconds}
    ((alert|tell|ping|buzz|notify|remind|warn) me|let me know) (in|after) {duration:seconds}
    (let me know|tell me|alert me) (when|once) {duration:seconds} (is up|are up|(has|have) (passed|gone by))
    put {duration:seconds} on the clock
    time [the|my] {name} for {duration:seconds}
    [<make>] [<a>] <timer> <naming> {duration:seconds}
    <make> (two|2) timers one [for] {duration:seconds} [<naming>]
  timer.extend: |
    (add|put) [another|an extra] {duration:seconds} [more] (to|on|onto) <which_timer>
    (extend|increase|lengthen|prolong) <which_timer> [(by|for|with) [another] {duration:seconds}]
    give <which_timer> [another|an extra] {duration:seconds} [more]
    make <which_timer> {duration:seconds} longer
    add [some] [more] time to <which_timer>
  timer.shorten: |
    (remove|take [off|away]|subtract|cut|knock|deduct) {duration:seconds} (from|off [of]) <which_timer>
    (shorten|decrease|reduce|cut) <which_timer> [by {duration:seconds}]
    make <which_timer> {duration:seconds} shorter
  timer.change: |
    (change|reset|update) <which_timer> (to|for) {duration:seconds}
  timer.restart: |
    ((restart|reset) <which_timer>|start <which_timer> over)
  timer.pause: |
    (pause|hold) ((all|both) [of] [<the>] <timer>|[<the>] timers) -> every=True
    (pause|hold [on]|freeze|suspend) <which_timer> [for a (moment|bit|while)]
    (put <which_timer> on (hold|pause)|<timer> pause)
  timer.resume: |
    (resume|continue|unpause) ((all|both) [of] [<the>] <timer>|[<the>] timers) -> every=True
    (resume|continue|unpause|unfreeze) <which_timer>
    (start <which_timer> again|<timer> resume)
  timer.cancel_all: |
    <drop> (all [of]|every|both [of]) [<the>] [running|{name}] <timer> [(in|for) [<the>] {name}]
    <drop> [<the>] timers
  timer.cancel: |
    <drop> <which_timer>
    (turn|switch|shut) <which_timer> off
    (i don't need <which_timer> [any more]|<timer> (off|cancel|stop))
  timer.status: |
    [<tell>|<whats>] (<which_timer> status|[the] status (of|on|for) <which_timer>)
    [<tell>] how (long|much [more] time|much longer|much|many (minutes|seconds)) [is|are|is there|do i have|have i got] [left|remaining|remains|to go] (on|in|for|of|until) <which_timer> [is done|goes off|ends]
    [<tell>] how (long|much [more] time|many minutes) [is|are|is there|do i have|have i got] (left|remaining|remains|to go) [(on|for) the {name}]
    (how much longer|[<whats> the] (time (left|remaining)|remaining time) [(on|for) <which_timer>])
    (check [on]|show [me]|list|read|how's|how is|how are|<whats> [left on]) <which_timer> [doing|going|at]
    (what|which|how many) timers [do i have|are there|are] [running|set|on|going]
    (is|are|is there|are there|do i have) [a|any] <which_timer> [still] [running|set|on|going|done]
    when (does|will|is) <which_timer> (end|finish|go off|[be] done)
    how (long|much time) is [left] on the clock
  alarm.set: |
    [<make>] [<a>] [{name}] alarm[s] [set] [to (go off|ring|wake me [up])] [to] {bare_moment:when} [<naming>]
    <make> [<a>] alarm[s] {moment:when} and [another [one]|one|an alarm] {bare_moment:also}
    [<make>] <a> {bare_moment:when} alarm [<naming>]
    <make> [<a>] alarm <naming> {moment:when}
    <make> [<a>] {repeat:when} alarm {moment:when}
    {some_day:when} (wake me [up]|<make> [<a>] alarm) {moment:when}
    (<make> [<a>]|an|new) alarm [set]
    (wake|get) (me|us) up [{bare_moment:when}] -> waking=True
    (wake (me|us)|[i have to|i must] (wake up|be woken [up]|get up|be up)) {moment:when} -> waking=True
    <make> [<a>] <timer> for {timer_end:when}
  alarm.change: |
    (change|move|reset|reschedule|switch) [<the>] [{bare_moment:old}] alarm [from {bare_moment:old}] (to|for) {bare_moment:when}
  alarm.shift: |
    (make|move|push|put|set|bring) [<the>] [{bare_moment:old}] alarm <shift>
    (delay|postpone|push back) [<the>] [{bare_moment:old}] alarm [by|for] {duration:later}
  alarm.list: |
    (what|which|how many) alarms [do i have|have i [got]|are there|are|did i] [set|on] [[for] {some_day}]
    (<tell>|list|show|read|<whats>) [all] [<the>] alarm[s] [set (for|to)]
    (do i have|is there|are there|did i set) (an|any|my) alarm[s] [set] [{moment}]
    (when|what time) (is|does|will) <the> [next] alarm [set [for]|go off|ring]
    (is <the> alarm (set|on)|alarm status)
  alarm.cancel_all: |
    <drop> ((all [of]|every|both [of]) [<the>] alarm[s]|[<the>] alarms)
  alarm.cancel: |
    <drop> <which_alarm>
    skip ({days_own:old} alarm|<the> alarm {moment:old})
    don't wake me [up] {moment:old}
    ((turn|switch|shut) <which_alarm> off|alarm off|i don't need <which_alarm> [any more])
  alarm.snooze: |
    [hit] snooze [it|that|[<the>] (alarm|timer|reminder)] [[for] [another] {duration:seconds}]
    remind me again [later|in {duration:seconds}]
  reminder.set: |
    <remind> [{moment:when}] <errand>
    <remind> <errand> {moment:when}
    {moment:when} <remind> <errand>
    <remind> {some_day:when} <errand> {moment:when}
    {some_day:when} <remind> <errand> {moment:when}
    <remind> [{moment:when}|later|of something|about something|to do something]
    remind me {any} to {text}
    <make> [<a>] reminder [for|of] {text} [{moment:when}]
    remind me of {text} {moment:when}
    (tell|alert) me to {text} {moment:when}
  reminder.change: |
    (change|move|reschedule) [<the>] [{bare_moment:old}] reminder (to|for) {bare_moment:when}
  reminder.list: |
    (what|which|how many) reminders [do i have|have i [got]|are there|are|did i] [set] [[for] {some_day}]
    (<tell>|list|show|read [out|back]|<whats> [on|in]) [all] [of] [<the>] (reminders|reminder[s] list|list of reminders) [to me]
    (do i have|are there) any reminders [set] [[for] {some_day}]
    (is|are) {any} (on|in) <the> (reminders|reminder[s] list|list of reminders)
  reminder.cancel_all: |
    <drop> ((all [of]|every) [<the>] reminder[s]|[<the>] (reminders|reminder[s] list))
  reminder.cancel: |
    <drop> <which_reminder>
    (don't remind me|stop reminding me) (to|about) {text} any more
    <take> {text} <off> <the> (reminders|reminder[s] list|list of reminders)
  list.add: |
    <put> [{items}|something|an item|a task] <onto> <any_list> [too|as well] [(because|cause|since|as|if) {any}]
    (on|to) {list} [please] <put> {items}
    {usual_list} add {items}
    (make sure|ensure) [that] {items} (is|are|goes|go|gets) on {list}
    (i need|we need) {items} (on|added to|put on) {list}
    {items} (needs to|need to|should|has to) (be|go) (on|added to|put on) {list}
    (we're|we are|i'm|i am|we ran|i ran) [all] out of {items} [so] <put> (it|that|them|some) <onto> {list}
    (is|are|do i have) {items} [already|listed] on {list} [[and] if not] [<before>] <put> (it|them) [{any}]
    (make|create|start) a [new] {name} list [with {items}]
  list.remove: |
    <take> [{items}|something|an item] <off> <any_list>
    (on|from) {list} <take> {items}
    (i|we) (don't need|no longer need) {items} on {list} [any more]
    (i|we) (don't need|no longer need|bought|got|finished) {items} [any more] [so] [please] <take> (it|that|them) <off> {list}
  list.swap: |
    <take> {items:old} <off> {list} and <put> {items} [instead|<onto> it]
    <take> {items:old} and <put> {items} <onto> {list}
    (replace|swap) {items:old} (with|for) {items} (on|in) {list}
    (on|from) {list} <take> {items:old} and <put> {items}
  list.clear: |
    (clear [out]|empty [out]|wipe|erase|delete|reset|get rid of) <any_list>
    (<take>|clear|wipe) (everything|all [of] [the|my] [items|things|tasks]) <off> <any_list>
  list.check: |
    (is|are|is there|are there|do (i|we) have|did (i|you) (put|add)|have i got) {items} [already] (on|in|to) {list} [already|yet]
    does {list} (have|include|contain) {items} [on it]
    (<tell>|(check|look) [{list}] to see) (if|whether) {items} (is|are) [already] ((on|in) ({list}|it)|listed)
  list.read: |
    [<tell>] (<whats>|what else is|what (do (i|we) have|have i got)|what (items|things|tasks) are|how many (items|things) are) [left] (on|in) {list} [today]
    (<tell>|read [out|back]|show|open|list|name|display|recite|go (over|through)|<whats>) [(everything|[all] the (items|things)) on] {list} [[back] to me|back|out]
    ({usual_list}|is there anything on {list})
    (read [me]|<whats> on) the {name} list
    what do (i|we) (need|have) to (buy|get) [at the (store|shop[s])] -> name="shopping"
    what do (i|we) (need|have) to do [today] -> name="to-do"
  list.names: |
    (what|which|how many) lists (do i have|are there|have i got)
    (<tell>|list|read|<whats>) [all] my lists
  clock.time: |
    [<tell>] (what time (is it|would it be)|what time it is|[<whats>] the [current|exact|local] time [is]|[current] time) [now|right now|currently] [[over] in {place}]
    what time (is it|will it be) {delay}
    in {place} (what time is it|<whats> the time)
    what time was it {duration:s} ago -> seconds=-s
  clock.date: |
    [<tell>] [<whats>|what] (the [current]|today's) (date|day [of the week]|month) [is] [today] [in {place}]
    [<tell>] (what|which) (day [of the week|of the month]|date|month) (is it|it is|is today|today is|are we (on|in)|is this) [today] [in {place}]
    [<tell>] (what|which) (day [of the week]|date) (is [it]|will it be|it is|does) {day:when} [fall on|be|on]
    [<tell>] (what|which) (day [of the week]|date) was [it] [last] {day:when} -> past=True
    is (it|today) [a] {weekday} [today]
    [<tell>] (<whats> the date [of]|what will the date be|what the date (is|will be)) {day:when}
    [<tell>] [<whats>] {days_own:when} date
    (<whats> today|date)
    when is {day:when}
  clock.year: |
    [<tell>] (what year (is it|it is|is this|are we in)|<whats> the [current] year)
  clock.until: |
    [<tell>] (how many [more] (days|sleeps)|how long|days) [is it|are there|are left|left|to go] (until|till|to|before) {day:when}
    [<tell>] (how many days|how long) [is it|has it been|have passed] since {day:when} -> past=True
    [<tell>] how (long|many (hours|minutes)) [is it] (until|till) {time:when}
    [<tell>] how many [more] (days|sleeps) [is it|are there|are left|left] (until|till) {any}
  calculate: |
    [<tell>] [<whats>|what|what does|how much is|calculate|compute|work out|solve|what do you get (if|when) you] {sum:expression} [is|equal[s] [what]|make|come to] [to {whole} decimal places]
    (is|does) {sum:expression} (equal [to]|make) {signed}
  convert: |
    [<tell>] [convert|change|turn|<whats>|what|how much is|how (long|far|heavy|hot|tall) is] {measure} [is] (in|to|into|as) [degrees] {unit:target} [is]
    [<tell>] how (many|much) [degrees] {unit:target} (is|are|in|(is|are) [there] in|[does it take to] make [up]|equal[s]|go into|to|per|would be) {measure}
    [<tell>] how (many|much) {unit:target} (is|are|in|(is|are) [there] in) {measure} of {name}
    [convert|<whats>] {signed:amount} (degrees|°) (in|to|into) [degrees] fahrenheit -> source="celsius", target="fahrenheit"
    [convert|<whats>] {signed:amount} (degrees|°) (in|to|into) [degrees] (celsius|centigrade) -> source="fahrenheit", target="celsius"
    convert {measure}
    {measure} (is|are|equals|makes) how many {unit:target}
    [<tell>] how [do (i|you)|to|can i|would i] (convert|change|turn) [from] {measure} (to|into) {unit:target}
    {any} (convert[ing]|conversion [of|from|for|between]|change|changing) [from] {measure} (to|into|and|in) {unit:target} [{any}]
  volume.set: |
    [set|change|turn [up|down]|put|make|adjust|raise|lower|increase|decrease] <volume> [up|down] [to|at] {level}
    {level} volume
  volume.up: |
    ((turn up|raise|increase|boost) <volume>|[turn] <volume> up|turn (it|that|this|yourself) up|speak up) [<bit>]
    [speak|talk|be|make it] [<bit>] louder
    ((you're|you are|it's|that's) too (quiet|soft)|i can't hear you)
  volume.down: |
    ((turn down|lower|decrease|reduce) <volume>|[turn] <volume> down|turn (it|that|this|yourself) down|quiet down) [<bit>]
    [speak|talk|be|make it] [<bit>] (quieter|softer|more (quietly|softly))
    ((you're|you are|it's|that's|<volume> is) [way|a bit] too loud [in here]|not so loud)
  volume.status: |
    (<whats> [the current] <volume> [at|set to]|how loud (are you|is <volume>))
  repeat: |
    (repeat [that|it|yourself|what you [just] said]|say (that|it) (again|once more|one more time)|say again|come again|[tell me] (one more time|once more|another time)|tell me again|pardon [me]) [again]
    (what did you [just] say|what was that|i didn't (hear|catch|get) (that|you))
  chance.coin: |
    (flip|toss|throw) [me] <coin>
    (heads or tails|[a] coin (flip|toss))
  chance.dice: |
    (roll|throw|toss) <dice>
  chance.number: |
    [pick|choose|give me|generate|tell me] a [random] number (between|from) {0..999999999:low} (and|to) {0..999999999:high}
    ((pick|choose) a [random]|[give me|generate|tell me] [a] random) number
  switch.on: |
    ((turn|switch|put|power) on [<the>] {switch:name}|[turn|switch|put] [<the>] {switch:name} [back] on)
    (start|activate|enable) [<the>] {switch:name}
  switch.off: |
    ((turn|switch|shut|power) off [<the>] {switch:name}|[turn|switch|shut] [<the>] {switch:name} [back] off)
    (stop|deactivate|disable) [<the>] {switch:name}
  switch.status: |
    (is|are) [<the>] {switch:name} [still] [turned|switched] (on|off|on or off|running)
    (did i leave [<the>] {switch:name} on|{switch:name} status)
  system.temperature: |
    [<tell>|<whats>] [the|your] (cpu|processor|core|system|pi's) (temperature|temp)
    [<tell>|<whats>] (your temperature|the temperature of (the|your) (cpu|processor|[raspberry] pi))
    how (hot|warm) (are you [running]|is (the|your) (cpu|processor|[raspberry] pi))
  system.uptime: |
    [<tell>|<whats>] [the|your] [system] uptime
    how long (have you|has the (system|pi|machine)) been (up|on|running)
  system.disk: |
    how much [free] (disk [space]|space|storage [space]) (is [there]|do you have|have you got) [left|free|available] [on (the|your) (disk|sd card)]
    [<tell>|<whats>] [the|your] (free (disk [space]|space)|disk (space|usage))
  system.help: |
    [<tell>] (what [else|things] (can you|you can) (do|help [me] with)|what can i (say|ask [you])|<whats> your (skills|abilities|features)|how can you help [me]|help)
  decline topic=weather: |
    [<tell>] [<whats>|how's|how is] (the|today's|tomorrow's) (weather|forecast|weather forecast) [like] [{some_day}] [(in|for|at) {text}]
    <whats> the (temperature [outside|today]|(outside|outdoor) (temperature|humidity))
  decline topic=booking: |
    (book|order|call|get) [me|us] (a|an) (taxi|cab|ride|uber|table|flight|hotel|pizza) [{text}]
  decline topic=media: |
    (pause|resume|play|next|skip|previous) [[the|this] (music|song|track)]
  decline topic=switch: |
    (turn|switch|toggle|dim|brighten) [{any}] {switch:name} [on|off] [{moment}]
  decline topic=exception: |
    (<drop>|<take>|<make>|pause|resume|wake me) {any} (timer[s]|alarm[s]|reminder[s]|list|day|weekday[s]) (except|apart from|other than|but not) {any}
  decline topic=time_zones: |
    [<tell>] [<whats>] the time difference (between|with|to|from) {any}
    [<tell>] (<whats>|what time is|convert) {time} [[in] {known_place} [time]] (in|to) {known_place} [time]
  decline topic=mute: |
    (mute|unmute) [yourself|[the|your] (microphone|mic|volume|sound)]
  decline topic=unclear: |
    (<drop>|<take>|pause|resume|extend|add|undo|do|turn on|start|set|change) (it|that|them|this)
    (turn|switch) (it|that|them) (on|off)
  model: |
    (tell|read) me a [long|short|bedtime] (story|joke|poem|riddle) [{text}]

# Tried as well while that family is the topic.
follow_ups:
  timer:
    timer.cancel: |
      (<drop> (it|that [one])|cancel) -> latest=True
      <drop> the ({nth}|{duration:length}|{name}) one
    timer.pause: (pause|hold) [it|that] -> latest=True
    timer.resume: ((resume|unpause) [it|that]|continue it|start it again) -> latest=True
    timer.status: |
      (how long [is left on it]|how much (time is left on it|is left)|<whats> (left|remaining)|check it|is it done) -> latest=True
      when (does|will) it (end|finish|go off|ring|be done) -> latest=True
      (how long [is left] (on|for)|<what_about>) the {name} [one]
    timer.extend: |
      (add|give it|extend it by|and) [another] {duration:seconds} [more] [to it] -> latest=True
      (another {duration:seconds}|{duration:seconds} (more|longer)) -> latest=True
      {count:n} more {time_unit:u} -> seconds=n * u, latest=True
    timer.shorten: |
      (take off|remove|subtract|shorten it by) {duration:seconds} [from it] -> latest=True
      take {duration:seconds} off [it] -> latest=True
    timer.change: |
      <correcting> [for] {duration:seconds} [instead] -> latest=True
      <correcting> {number:n} -> seconds=n * 60, latest=True
      {duration:seconds} (instead|not {number} [{time_unit}]) -> latest=True
    timer.restart: ((restart|reset) it|start [it] over) -> latest=True
    timer.start: |
      [<make>] (another [one]|one|a second one) for {duration:seconds} [<naming>]
      another [one] for {number:n} -> seconds=n * 60
    alarm.snooze: give me {duration:seconds} [more]
  timer.start:
    timer.cancel: undo [it|that] -> latest=True
  alarm.set:
    alarm.cancel: undo [it|that] -> latest=True
  reminder.set:
    reminder.cancel: undo [it|that] -> latest=True
  alarm:
    alarm.cancel: (<drop> (it|that [one])|turn (it|that) off) -> latest=True
    alarm.shift: "[(make|move|push|put|set|bring) (it|that)] <shift> -> latest=True"
    alarm.change: (<correcting>|move it to) ({bare_moment:when}|{period:when}) [instead] -> latest=True
    alarm.set: (another [one]|one) {moment:when}
    alarm.snooze: ([give me] {duration:seconds} more|give me {duration:seconds})
  reminder:
    reminder.cancel: <drop> (it|that [one]) -> latest=True
    reminder.change: (<correcting>|move it to) ({bare_moment:when}|{period:when}) [instead] -> latest=True
  list:
    list.add: |
      (add {items}|<put> {items} <onto> (it|there)) [too|as well]
      (and|also|plus) {plain_items:items} [too|as well]
      {plain_items:items} (too|as well)
    list.remove: |
      (remove|delete|take off|cross off) {plain_items:items} [<off> it] [too|as well]
      (i|we) (bought|got|have got|already have) the {plain_items:items}
      (take|cross) {items} off [it]
      ((remove|delete|cancel) (it|that|them)|take (it|that|them) off)
    list.swap: "[no] (i meant|i said|make that) {items} [instead]"
    list.read: (read (it|that) [back|out] [to me]|<whats> on (it|there)|what else [is (on it|there)]|how many (things|items) [are] (on it|there))
    list.clear: (clear|empty|wipe) it
  list.add:
    list.remove: undo [it|that]
  list.remove:
    list.remove: (and|also) {plain_items:items} [too|as well]
  switch.on:
    switch.on: (and|also) [<the>] {switch:name} [too]
  switch.off:
    switch.off: (and|also) [<the>] {switch:name} [too]
  switch:
    switch.on: (turn|switch) (it|them|that) [back] on [again]
    switch.off: (turn|switch) (it|them|that) [back] off [again]
    switch.status: (is it|are they) (on|off)
  clock:
    clock.time: "[what about|how about] [in] {known_place:place}"
    clock.date: <what_about> {day:when}
  calculate:
    calculate: |
      [<whats>] [that] {operator:o} {term:b} -> expression="that {o} {b}"
      add {term:b} [to (it|that)] -> expression="that + {b}"
      (subtract|take) {term:b} from (it|that) -> expression="that - {b}"
      multiply (it|that) by {term:b} -> expression="that * {b}"
      divide (it|that) by {term:b} -> expression="that / {b}"
  chance.coin:
    chance.coin: ([flip|toss|do] [it] again|another [one])
  chance.dice:
    chance.dice: ([roll|throw|do] [it|them] again|another [one])
  chance.number:
    chance.number: ([pick|do it] again|[pick] another [one])
  decline:
    decline: <what_about> ({some_day}|(in|for) {name}|{known_place})

# When nothing else took a request, a command must still not reach the language model, which would
# claim to have carried it out.
otherwise:
  model: |
    (open|start|begin|close) (with|by) {any}
    (add up|call me|play a game|play twenty questions|play rock paper scissors|start a (story|quiz|game)|put it|put simply|remind me (who|what|how|why|where|when|which)|wake up|order of|book (recommendation|suggestion)[s]|record for|water (boils|freezes|is)) [{any}]
    (i|we) (want|need|would like) to (know|learn|understand|hear) {any}
    (can|could|may) (i|we) {any}
    (stop|cancel)
    <whats> my (name|best {any})
  # Nor must a sum, which it would get wrong.
  calculate: |
    (<whats>|how much is|calculate|work out) [{any}] {number} [{name}] <operator> [{name}] {number} [{any}]
    (<whats>|how much is|calculate|work out) [the] (sin|sine|cos|cosine|tan|tangent|natural log|ln) [of] {number} [{any}]
    (<whats>|how much is|calculate|work out) {number} (by|and) {number} [{any}]
  convert: |
    [<whats>|convert|how much is] {number} [{any}] (in|to|into) {unit:target}
  list.add: |
    add {plain_items:items}
  decline topic=live: |
    who (won|is winning|scored|is playing|plays) [{any}] (game|match|cup|bowl|series|final[s]|race|open|championship|election|league|oscar[s]) [{any}]
    (who|what|what's|who's|how) {any} (latest|last night|yesterday|this week) [{any}]
    (who is|who's) the [current] (president|prime minister|mayor|governor) [{any}]
    (<whats> the [current] price of|what's on (tv|television)) [{any}]
    (did|have|has|are|is) {any} (win|won|lose|lost|winning|losing|playing) [(today|tonight|yesterday|last night|(the|their) (game|match)) [{any}]]
    how (did|are) the {name} (do|doing|get on|play) [today|tonight|yesterday|last night|this season]
    [{any}] (trading at|(share|stock) price|[the] next (train|bus|ferry|tram)) [{any}]
    (is|are|how) {any} (busy|open|closed|delayed|crowded|on time|running late) [today|tonight|tomorrow|at the moment|yet]
  decline topic=media: |
    (play|pause|resume|skip|shuffle|stream) [{any}]
  decline topic=device: |
    (turn|switch|dim|brighten|lock|unlock|open|close|activate|deactivate) {any}
  decline topic=action: |
    (<deed>|track|locate|(remember|note) (that|my|where)) [{any}]
    (make|bring|fetch|pour|cook) (me|us) (a|an|some|my) (sandwich|drink|tea|cup|glass|snack|beer|dinner|breakfast|lunch) [{any}]
    <whats> your (ip|mac|battery|wifi|network|signal|software version) [{any}]
    (what|which) week (is it|are we in|of the year is it)
    (i'd like|i want|i need|get me|bring me|make me|brew|can i (get|have)) {any} (coffee|latte|mocha|espresso|americano|cappuccino|pizza|burger) [{any}]
  decline topic=message: |
    [{any}] (i (must|should|have to|will|gotta)|for me to) (call|phone|text|dial) {any}
  decline topic=personal: |
    (did|have) you [already] (<deed>|sent|paid|booked|ordered|turned|called|locked|cancelled|added) {any}
    (<whats>|when is|when's|where is|where's|where are) my {name}

# What kind of utterance it is.
signs:
  "yes": |
    <agreed> [<agreed>] [<agreed>]
    # Alone, "cancel it" may as well mean the request.
    <agreed> ((clear|delete) (it|them)|cancel them) [all]
  # Words of agreement that only ask.
  doubt: (can|could|would|will|may) (you|i|we) {any}
  "no": |
    [no] (no|nope|nah|no thanks|no way|don't|do not|don't do (it|that)|stop|cancel [it|that]|never mind|forget (it|that)|leave it|not now|neither|nothing|wait|keep (it|them)|i don't know|no idea|[be] quiet|shut up|shh)
  first: "[the] (first|former) [one]"
  second: "[the] (second|latter|last|other) [one]"
  all: (all|both) [of them]
  prohibition: |
    [no] (don't|do not|never|no need to|there's no need to) {any}
  negation: |
    [no] (don't|do not|never|no need|there's no need|not) {any}
    (i|we|you) (don't|do not|didn't|did not|never) (want|need|ask|say|said|asked|have to) {any}
    (i'd rather|i would rather|you should|you must|try|better) not {any}
    (you shouldn't|you mustn't|no (timer|alarm|reminder)[s]) [{any}]
    {any} (don't|do not|not to|no need to|never) <deed> {any}
    (i|we) (won't|will not) (need|want|be needing) (a|an|any) {any}
    {any} (should not|shouldn't|must not|mustn't|is not to|doesn't need to) (be|go|get|ring|stop) [{any}]
    there (is|will be) no need {any}
  # Words about a deed, which ask for none. Only a template may change something on them.
  report: |
    (i|we|he|she|they|you|someone|my {name}) [just|already|once] (set|started|made|cancelled|canceled|stopped|paused|put|said|told me|tried|used to|hate|love|like) {any}
    (i|we) (always|often|usually|sometimes) {any}
    (my|the) (alarm|timer|reminder) (didn't|did not|never|went|rang|was|woke|is broken|broke) [{any}]
    (can|could) (i|we|people|one) {any} (by voice|with you|at all|at once)
  retraction: |
    {any} (never mind|forget it|scratch that|actually (no|don't)|no don't|no wait|no cancel that)
  question: |
    [<tell>] (what|what's|when|when's|where|where's|who|who's|whose|why|how|how's|which|whether|if) {any}
    (is|are|was|were|does|did|has|should|shall|am|isn't|do (i|you|we|they|people)|have (i|you|we)) {any}
  # A question about a deed. Not even a template that fits every word may do it.
  inquiry: |
    (how (do|would|should|can) (i|you|we)|how to|should (i|we)|did (i|you|we)|what if|what happens) {any}
  # General knowledge, which goes to the language model unless a template fits every word.
  knowledge: |
    [<tell>] (why (is|are|do|does|did)|who (wrote|invented|discovered|painted|composed|was|were|built|founded|directed)) {any}
    [<tell>] (what (causes|makes|happens|happened)|when (was|were)|(what|which) year (did|was)|in (what|which) year) {any}
    [<tell>] (how (do|does|would) (you|i|they|one) (say|spell|pronounce)|how (does|do) {any} (work|form)|what does {any} mean) [{any}]
    [<tell>] <whats> the (capital|currency|meaning|definition|origin|history|order|population|purpose|opposite|boiling point|freezing point|melting point|speed) of {any}
    [<tell>] (what|which) (currency|language|planet|animal|element|continent|ocean|country|instrument) {any}
    (define|spell|translate|explain|describe how|(name|list) (a|an|some|{whole})|name the|(remind|tell) me how) {any}
    how (do {name}|does (a|an)) {any}
    how (is|are) {any} (made|formed|measured|predicted|calculated|produced)
    [<tell>] (<whats> the (temperature|weather) [like] (of|on)|how (hot|cold) is) (the (sun|moon|human body)|mars|venus|mercury|jupiter|lava|space)
    (tell|read|write|give) [me|us] (a|an|another) [{any}] (story|joke|poem|riddle|tale|fact) [{any}]
    (give me|make|tell me) a list of {any}
    <whats> (a|an) (<timer>|alarm|reminder)
    [{any}] (joke[s]|trivia|(fun|interesting|cool) fact[s]|something i don't know|the (word|term)) [{any}]
    {any} how [to|do i|would i] (say|ask) {any} in {any}
  complaint: |
    [no] (that's (not what i (said|meant|asked [for])|wrong)|you (don't|didn't) understand [me]|you misunderstood [me]|you're not (listening|understanding [me]))
  # A whole request that is often only the start of one: "an alarm for seven ... thirty".
  may_go_on: |
    [{any} (at|for|to|it)] {1..12:hour}
    [{any} (for|me|up)] {some_day}
    [{any}] hour[s]
    {any} ({tens}|hundred|thousand|million)
  # How the description of a custom tool that changes something begins.
  deed: <deed> {any}

# Where an argument stands out, in a request that was chosen by its meaning.
clues:
  seconds: "{duration:seconds}"
  when: "{moment:when}"
  clock.when: "{day:when}"
  items: (add|put|remove|delete|cross|scratch|nix) {items} (to|on|onto|from|off)
  reminder.text: (remind me|reminded|reminder|remember|forget) (to|about) {text}
  timer.name: (the|my) {name} <timer>
  list.name: "{list}"
  place: (in {place}|(for|on|at) {known_place:place})
  expression: "{sum:expression}"
  level: (to|at) {level}
  sides: ({1..99999:sides} (sided|sides)|d {1..99999:sides})
  count: |
    {1..999:count} [{whole} sided] (dice|coins)
    pair of -> count=2
  low: (between|from) {0..999999999:low} (and|to) {0..999999999:high}

# Answers to the assistant's question about an argument.
answers:
  seconds: |
    [for|by|make it] [about] {duration:seconds}
    [for|by] {number:n} -> seconds=n * 60
  when: "[make it] {bare_moment:when}"
  clock.when: "[until] {day:when}"
  text: "[to|about|that] {text} [{moment:when}]"
  items: "[add|remove] {items}"
  old: "{items:old}"
  name: "[<the>] {switch:name}"
  level: "[to] {level}"
  expression: "[<whats>] {sum:expression}"
  source: "[from] {measure} [(to|into|in) {unit:target}]"
  target: "[to|into|in] {unit:target}"
  timer: |
    <which_timer>
    [the] ({nth}|{duration:length}|{name}) [one]
    (all|both) [of them] -> every=True
  entry: |
    the {nth} [one]
    [the] [one] {bare_moment:old} [one|alarm|reminder]
    [the] [one (to|about)] {text} [one|alarm|reminder]
