requests:
  reminder.set: |
    <remind> [{moment:when}] <errand>
    (<remind> {tied:when}|{tied:when} <remind>) <errand>
    <remind> <errand_first> {tied:when}
    [{moment:when}|{tied:when}] remind <someone> <errand>
    remind <someone> ({moment:when}|{tied:when}) <errand>
    remind <someone> <errand_first> ({plain_moment:when}|{tied:when})
    <remind> {beside_event:when} [the|my|our] {name:text}
    <remind> to {message:text} {beside_event:when} {text:event}
    <remind> {beside_event:when} {message:event} to {text}
    <remind> <errand_first> {plain_moment:when}
    <new_reminder> <errand_first> {moment:when}
    {moment:when} <remind> <errand>
    (<remind> {some_day:when}|{some_day:when} <remind>) (to|about) {message:text} {at_times:when} [{limit:when}]
    (<remind> {at_times:when}|{at_times:when} <remind>) to {message:text} {some_day:when}
    (<remind> {moment:when}|{moment:when} <remind>) (to|about) {message:text} ({further:when}|{late_limit:when})
    (<remind> {series:when}|{series:when} <remind>) (to|about) {message:text} {limit:when} [{limit:when}]
    <remind> to {message:a} {plain_moment:when} {errand_end:b} -> text="{a} {b}"
    <remind> [{moment:when}|later|of something|about something|to do something]
    remind me {any} to {text}
    <make> [<a>] [{repeat:when}] reminder [for|of] ({text}|{message:text} {moment:when})
    <make> [<a>] {repeat:when} reminder [{moment:when}] (to|about) ({text}|{message:text} {moment:when})
    (remind me of|(tell|alert) me to) {message:text} {plain_moment:when}
    <new_reminder> (for {some_day:when} {message:text} {at_times:when}|{moment:when} [for] {text})
  reminder.meal: |
    (<edit>|set) {meal_name:meal} [time] to {times:meal_at}
    we (have|eat) {meal_name:meal} at {times:meal_at} from now on
  reminder.shift: |
    (make|move|push|put|bring) <which_reminder> <shift> [{day:old}]
    (delay|postpone|push back) <which_reminder> (by|for) {duration:later}
  reminder.change: |
    (<edit>|push|put|switch) <which_reminder> [from {bare_moment:old}] [back|forward] (to|for|until) {bare_moment:when} [instead|only]
    make <which_reminder> [repeat] ({bare_moment:when}|{limit:when}) [instead]
    remind me (to|about) {message:text} {plain_moment:when} instead
    remind me {moment:when} instead -> latest=True
    <edit> [<the>] [{bare_moment:old}|{name:text}] reminder
    <edit> <which_reminder> (so [that] it|to) (goes off|go off|ring[s]|be|is) {bare_moment:when}
    (<edit> the (time|day|date) (of|for|on) <which_reminder> to|put (off <which_reminder>|<which_reminder> off) (to|till|until)) {bare_moment:when}
  reminder.rename: |
    (<rename>|reword) <which_reminder> [(to|as) [say] {text:new_name}]
    (<edit> <which_reminder> (to say|so it says)|make <which_reminder> say) {text:new_name}
    change [<the>] ({bare_moment:old}|{name:text}) reminder to {text:new_name}
  reminder.list: |
    [<tell>] (<whats>|when is|when's|what time is) <the> next reminder -> rank=1
    (what|which|how many) reminders [do i have|have i [got]|are there|are|did i] [set] [[for] {some_day:old}]
    (<tell>|list|show|read [out|back]|<whats> [on|in]) [all] [of] [<the>] (reminders|reminder[s] list|list of reminders) [to me] [[for] {some_day:old}]
    (do i have|are there) any reminders [set] [[for] {some_day:old}]
    (is|are) {any} (on|in) <the> (reminders|reminder[s] list|list of reminders)
    (reminders|reminder[s] list|[the] list of [my] reminders|[<tell>|<whats>|read] {days_own:old} reminders)
    (when|what time) is <which_reminder> [set for]
    (what|which) reminders (does <someone> have|has <someone> got|are [there] [set] for <someone>) [[for] {some_day:old}]
  reminder.resume: |
    (<switch_on> <which_reminder> [again]|(turn|switch|put) <which_reminder> back on)
    (<switch_on> <my_reminders> [again]|(turn|switch|put) <my_reminders> [back] on [again]) -> every=True
  reminder.cancel_all keep=yes: |
    (<switch_off> <my_reminders>|(turn|switch) <my_reminders> off) [<for_now>|{away:during}]
  reminder.cancel keep=yes: |
    (<switch_off> <which_reminder>|(turn|switch) <which_reminder> off) [<for_now>|{away:during}]
    (<drop>|skip) <which_reminder> {away:during}
  reminder.cancel_all: <drop> ((all [of]|every|both [of]) [<the>] [{days_own:old}|{name:text}] reminder[s]|[<the>] [{days_own:old}|{name:text}] reminders|[<the>] reminder[s] list) [[for] {some_day:old}|(to|about) {text}]
  reminder.cancel: |
    (<drop>|skip) <which_reminder> {both_days:old}
    <drop> <which_reminder>
    (don't remind me|stop reminding me) (to|about) {text} any more
    <take> {text} <off> <the> (reminders|reminder[s] list|list of reminders)
    skip <which_reminder> [[for] {day:old}] -> once=True
    <drop> <which_reminder> [just|only] [for] {day:old} [only]
    don't remind me (to|about) {message:text} {day:old}
    stop reminding me (to|about) {text}
    <drop> (a|one) reminder

claims:
  reminder.change: (move|reschedule) the {name:text} (to|for) {bare_moment:when}
  reminder.list: |
    (when|what time[s]) (do i|does <someone>|am i (due|meant|supposed) to) (take|have) [my|his|her|the] {text}
follow_ups:
  reminder:
    reminder.resume: ((turn|switch|put) (it|that) [back] on [again]|<switch_on> (it|that)) -> latest=True
    reminder.cancel keep=yes: |
      ((turn|switch) (it|that) off|<switch_off> (it|that)) [<for_now>|{away:during}] -> latest=True
      skip it {away:during} -> latest=True
    reminder.cancel: |
      (<drop> (it|that [one])|turn (it|that) off) [[for] {day:old}] -> latest=True
      <drop> the ({nth}|{bare_moment:old}|{name:text}) one
      <drop> {days_own:old} [one]
      (skip [it]|[but] not) {day:old} -> latest=True
      skip (it|the next one) -> once=True, latest=True
      <drop> the one (to|about|for|<called>) [the] {text}
      <drop> the one {moment:old}
      <drop> the {time:old}
    reminder.change: |
      (<correcting>|(<edit>|push) (it|that) to) ({bare_moment:when}|{period:when}|the {day_part:when}) [instead] -> latest=True
      {bare_moment:when} instead -> latest=True
      [but] [make it|repeat (it|that)] [only] {limit:when} [only] -> latest=True
      (<edit>|make) (the ({nth}|{bare_moment:old}|{name:text}) one|{days_own:old} [one]) [to] {bare_moment:when}
    reminder.shift: "[(make|move|push|put|set|bring) (it|that)] <shift> -> latest=True"
    reminder.set: |
      [<make>] (another [one]|one [more]|[the] same [again]|again) {moment:when} [too|as well] [to {text}]
      [<make>] (another [one]|one) to ({text}|{message:text} {moment:when})
      and ({bare_moment:when} [too|as well]|{plain_moment:when} to {text})
      (and|also) to ({text}|{message:text} {plain_moment:when})
      remind me again ({at_times:when} [{some_day:when}]|{some_day:when} [{at_times:when}])
      [<make>] (another [one]|one [more]|a second one|again) {after_that:when}
    reminder.rename: (make (it|that) say|change (it|that) to say|it should say|<rename> (it|that) [to|as]) {text:new_name} -> latest=True
  reminder.list:
    reminder.list: <what_about> [for] {some_day:old}
  reminder.cancel:
    reminder.cancel: and the ({bare_moment:old}|{name:text}) [one] [too|as well]
  reminder.set:
    reminder.change: "[but] {limit:when} -> latest=True"

phrases:
  my_reminders: "[all [of]|both] [<the>] reminders"
  meal_name: |
    (breakfast|brekkie) -> "breakfast"
    lunch -> "lunch"
    (dinner|supper|tea|the evening meal) -> "dinner"
  anchor: |
    (sunset|sundown|dusk|nightfall|the sun (sets|goes down)|[it gets] dark) -> sun="sunset"
    (sunrise|sunup|first light|dawn|daybreak|the sun (rises|comes up)) -> sun="sunrise"
    [my|his|her|our] {meal_name:meal} [time]
    ([my|his|her] meals|(each|every) meal|mealtimes) -> meal="meals"
  anchored: |
    (at|with|around|when) {anchor}
    [just|right] before {anchor} -> side=-1
    [just|right|straight] after {anchor} -> side=1
    {duration:early} before {anchor}
    {duration:s} after {anchor} -> early=-s
  beside_event: |
    {early}
    the day before -> early=86400
    {duration:s} after -> early=-s
  tied: ([{some_day}] {anchored}|{anchored} {some_day}|{anchor} {some_day})
  which_reminder: |
    [<the>] [next|last] reminder
    the {nth} reminder
    {days_own:old} [{time:old}|{name:text}] reminder
    [<the>] ({bare_moment:old}|{day_part:old}|{name:text}|({day:old}|{day_part:old}|{time:old}) {name:text}) reminder [{plain_moment:old}]
    [<the>] reminder ({moment:old}|(to|about|for|that) [the|my] {text})
    <the> {text} reminder
  remind: (remind (me|us)|<new_reminder>|be reminded|don't let me forget|don't forget to remind me|<make> <a> (alarm|reminder) to remind me)
  new_reminder: "[don't forget to] [<make>|send (me|us)] [<a>] reminder[s] [set] [for me]"
  errand: |
    (to|about|that) {text}
    not to {text:t} -> text="not to {t}"
  errand_first: |
    (to|about|that) {message:text}
    not to {message:t} -> text="not to {t}"
  # The rest of an errand whose time stands in its middle: "call Ann at five about the party".
  errand_end: |
    about {text:t} -> "about {t}"
    to {text:t} -> "to {t}"
    for {text:t} -> "for {t}"
    from {text:t} -> "from {t}"
    with {text:t} -> "with {t}"
    because {text:t} -> "because {t}"
  series: ({repeat} [{day}] [{at_times}]|{at_times} {repeat})
  late_limit: "{repeat} [{limit}] [{limit}]"

clues:
  reminder.list.rank: (next|first) reminder -> rank=1
  reminder.set.when: "{moment:when}"
  reminder.meal.meal: "{meal_name:meal} [time]"
  reminder.set.who: (remind|tell|nudge) [my] {person:who}
  reminder.every: (reminders|all|them|both) -> every=True
  reminder.during: "{away:during}"

spans:
  reminder.when: ({bare_moment:when}|{limit:when}|{period:when}|{early:when}|{after_that:when}|{same_day:when})
  reminder.old: ({bare_moment:old}|{days_own:old}|{day_part:old}|{nth})
  reminder.set.when: ({bare_moment:when}|{tied:when}|{limit:when}|{period:when}|{early:when} [[the|my] {name:event}]|{after_that:when}|{same_day:when})
  reminder.cancel.old: ({away:during}|{bare_moment:old}|{days_own:old}|{day_part:old}|{nth})
  reminder.cancel_all.old: ({away:during}|{bare_moment:old}|{days_own:old}|{day_part:old})
  reminder.who: "{text:who}"
  reminder.set.ref: "{text:event}"
  reminder.meal.ref: "{meal_name:meal} [time]"
  reminder.meal.when: "[at] {times:meal_at}"
  reminder.length: |
    {duration:later}
    {number:n} -> later=n * 60
  reminder.ref: "{text}"
  reminder.rename.text: "{text:new_name}"
  reminder.set.text: "{text}"

answers:
  reminder.when: "[remind me|make it|set it|it's|say|maybe|let's say|how about|what about] [about] ({bare_moment:when}|{tied:when}|{limit:when}) [would be (good|great|fine)|is (good|fine)|will do]"
  reminder.text: "[to|about|that] ({text}|{message:text} {plain_moment:when})"
  reminder.meal_at: "[{any}] {times:meal_at} [{any}]"
  reminder.who: "[it's|this is|i'm|i am] [for] <someone> [here|speaking]"
  reminder.meal: "{meal_name:meal}"
  reminder.entry: |
    [<drop>] the {nth} [one]
    [<drop>] [the] [one] ({bare_moment:old}|{days_own:old}|{day_part:old}) [one|alarm|reminder]
    [the] [one (to|about|for|<called>)] {text} [one|alarm|reminder]
  reminder.new_name: "[to|say] {text:new_name}"

implied:
  reminder.cancel_all: <every_one>
  reminder.cancel: <one_day>
  reminder.meal: (every day|from now on)

replies:
  deeds:
    reminder.set: set a reminder
    reminder.cancel: cancel the reminder
    reminder.change: move the reminder
    reminder.shift: move the reminder
    reminder.rename: reword the reminder
    reminder.resume: switch the reminder on
    reminder.cancel_all: switch off the reminders
    reminder.meal: change a meal's time
  questions:
    reminder.when: For when?
    reminder.text: What should I remind you of?
    reminder.new_name: What should it say?
    reminder.meal.meal: Which meal?
    reminder.meal_at: At what time?
  titles: {reminder: a reminder}
  reminder:
    set: Reminder set, for {when}.
    set_named: "Reminder set, for {when}: {name}."
    title_named: "{name} at {when}"
    list: {1: "One reminder: {entries}.", other: "{count} reminders: {entries}."}
    none: You have no reminders.
    unknown: I can't find that reminder.
    cancelled: "Reminder cancelled: {entry}."
    confirm_cancel: "Cancel the reminder: {entry}?"
    silenced: Reminder stopped.
    confirm_cancel_all: {1: "Cancel your one reminder?", other: "Cancel all {count} reminders?"}
    cancelled_all: {1: Cancelled 1 reminder., other: "Cancelled {count} reminders."}
    too_many: I can keep only {limit} reminders. Cancel one first.
    due: This is your reminder.
    due_named: "Reminder: {name}."
    missed: You missed a reminder at {time}.
    missed_named: "You missed a reminder at {time}: {name}."
    moved: Reminder moved, to {when}.
    moved_named: "Reminder moved, to {when}: {name}."
    renamed: "Reminder changed, for {when}: {name}."
    restored: "The reminder is back: {entry}."
    none_then: You have no reminders for then.
    none_for: I can't find a reminder like that for {who}.
    whose: "{who}, {name}"
    due_for: "{who}, this is your reminder: {name}."
    missed_for: "{who} missed a reminder at {time}: {name}."
    meals: {breakfast: breakfast, lunch: lunch, dinner: dinner}
    when_meal: {1: "What time is {meals}? I'll remember it.", other: "What times are {meals}? I'll remember them."}
    meal_is: "{meal} is at {time}."
    meals_back: The meal times are as they were.
    no_event: I can't find {title} in the calendar. What time should I remind you?
    no_sun: I don't know when the sun rises or sets here, so I haven't set it. Whoever set me up can tell me where we are.

strays:
  reminder.set.text: |
    <stray_repeat>
    (and|then|again|also) ({at_times}|{delay}|tomorrow|tonight)
    and (remind me|<make> <a> [{name}] (<timer>|alarm|reminder))
  reminder.new_name: <stray_repeat>
