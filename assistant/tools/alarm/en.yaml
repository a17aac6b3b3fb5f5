requests:
  alarm.set: |
    <make> {days_own:when} alarm (for|at) {times:when}
    [<make>] [<a>] [{name}] alarm[s] [set] [to (go off|ring|wake me [up])] [to] {bare_moment:when} [<naming>]
    <make> {several:when} [one] {bare_moment:when}
    <make> [<a>] alarm {moment:when} to ({text:name}|{message:name} {some_day:when})
    [<make>] <a> {bare_moment:when} alarm [<naming>]
    <make> [<a>] alarm <naming> {moment:when}
    <make> [<a>] {some_day:when} alarm {moment:when} [<naming>]
    {some_day:when} (wake me [up]|<make> [<a>] alarm) {moment:when}
    <make> [<a>] alarm {moment:when} <naming> {moment:when}
    (<make> [<a>]|an|new) alarm [set]
    (wake|get) (me|us) up [{bare_moment:when}] -> waking=True
    (wake (me|us)|[i have to|i must] (wake up|be woken [up]|get up|be up)) {moment:when} -> waking=True
    <make> [<a>] <timer> (for|until) {timer_end:when}
  alarm.shift: |
    (make|move|push|put|set|bring) <which_alarm> <shift> [{day:old}]
    (delay|postpone|push back) <which_alarm> [by|for] {duration:later}
  alarm.change: |
    (<edit>|reset|switch|push|put) <which_alarm> [from {bare_moment:old}] [back|forward] (to|for|until) {bare_moment:when} [instead|only]
    set <which_alarm> ([back|forward] to {bare_moment:when} [instead|only]|for {bare_moment:when} (instead|only))
    make <which_alarm> [go off|ring|repeat] ({bare_moment:when}|{limit:when}) [instead]
    [just] [for] {day:old} [only] (<edit>|set) <which_alarm> to {bare_moment:when}
    [{some_day:when}] wake me [up] {moment:when} instead
    <edit> <which_alarm>
    <edit> <which_alarm> (so [that] it|to) (goes off|go off|ring[s]|be|is) {bare_moment:when}
    (<edit> the (time|day|date) (of|for|on) <which_alarm> to|put (off <which_alarm>|<which_alarm> off) (to|till|until)) {bare_moment:when}
  alarm.rename: |
    <rename> <which_alarm> [[to|as] {name:new_name}]
    (call|name|label) <which_alarm> {name:new_name}
  alarm.list: |
    [<tell>] (<whats>|when is|when's|what time is) <the> next alarm -> rank=1
    (what|which|how many) alarms [do i have|have i [got]|are there|are|did i] [set|on] [[for] {some_day:old}]
    (<tell>|list|show|read|<whats>) [all] [<the>] alarm[s] [set (for|to)|[set] [for] {some_day:old}]
    (do i have|is there|are there|did i set) (an|any|my) alarm[s] [set] [{moment:old}]
    (when|what time) (is|does|will) <the> [next] alarm [set [for]|go off|ring]
    (is <the> alarm (set|on)|alarm status)
    (alarms|alarm[s] list|[the] list of [my] alarms)
    (when|what time) (is|does|will) <which_alarm> [set [for]|go off|ring] [{day:old}]
  alarm.resume: |
    (<switch_on> <which_alarm> [again]|(turn|switch|put) <which_alarm> back on|(turn|switch) <which_alarm> on again)
    (<switch_on> <my_alarms> [again]|(turn|switch|put) <my_alarms> [back] on [again]) -> every=True
  alarm.cancel_all keep=yes: |
    (<switch_off> <my_alarms>|(turn|switch) <my_alarms> off) [<for_now>|{away:during}]
    ((<drop>|skip) <my_alarms>|no alarms) {away:during}
  alarm.cancel keep=yes: |
    (<switch_off> <which_alarm>|(turn|switch) <which_alarm> off) [<for_now>|{away:during}]
    (<drop>|skip) <which_alarm> {away:during}
  alarm.cancel_all: <drop> ((all [of]|every|both [of]) [<the>] [{some_day:old}|{days_own:old}] alarm[s]|[<the>] [{some_day:old}|{days_own:old}] alarms) [[set] [for] {some_day:old}]
  alarm.cancel: |
    (<drop>|skip) <which_alarm> {both_days:old}
    (<drop>|never mind) <which_alarm> [[just|only] [for] {day:old} [only]]
    skip <which_alarm> [[for] {day:old}] -> once=True
    (don't wake me [up]|no alarm) {moment:old}
    (turn|switch|shut) <which_alarm> off [[for] {day:old}]
    (alarm off|i don't need <which_alarm> [any more|{day:old}])
    <drop> [<the>] {times:old} alarms
    <drop> (an|one) alarm
  alarm.snooze: |
    [hit] snooze [it|that|[<the>] (alarm|timer|reminder)] [[for] [another] {duration:seconds}]
    remind me again [later|in {duration:seconds}]

follow_ups:
  alarm:
    alarm.resume: ((turn|switch|put) (it|that) [back] on [again]|<switch_on> (it|that)) -> latest=True
    alarm.cancel keep=yes: |
      ((turn|switch) (it|that) off|<switch_off> (it|that)) [<for_now>|{away:during}] -> latest=True
      skip it {away:during} -> latest=True
    alarm.cancel: |
      (<drop> (it|that [one])|turn (it|that) off) [[for] {day:old}] -> latest=True
      <drop> the ({nth}|{bare_moment:old}|{name:text}) one
      <drop> {days_own:old} [one]
      (skip [it]|[but] not) {day:old} -> latest=True
      skip (it|the next one) -> once=True, latest=True
      <drop> the one (to|about|for|<called>) [the] {text}
      <drop> the one {moment:old}
      <drop> the {time:old}
    alarm.shift: "[(make|move|push|put|set|bring) (it|that)] <shift> -> latest=True"
    alarm.change: |
      (<correcting>|(<edit>|push) (it|that) to) ({bare_moment:when}|{period:when}|the {day_part:when}) [instead] -> latest=True
      {bare_moment:when} instead -> latest=True
      [but] [make it|repeat (it|that)] [only] {limit:when} [only] -> latest=True
      (<edit>|make) (the ({nth}|{bare_moment:old}|{name:text}) one|{days_own:old} [one]) [to] {bare_moment:when}
    alarm.set: |
      [<make>] (another [one]|one [more]|a second one|[the] same [again]|again) {moment:when} [too|as well] [<naming>]
      and {bare_moment:when} [too|as well]
      [<make>] another one
      [<make>] (another [one]|one [more]|a second one|again) {after_that:when}
    alarm.snooze: ([give me] {duration:seconds} more|give me {duration:seconds})
    alarm.rename: ((call|name|label) (it|that)|<rename> (it|that) [to|as]) {name:new_name} -> latest=True
  alarm.list:
    alarm.list: <what_about> [for] {some_day:old}
  alarm.cancel:
    alarm.cancel: and the ({bare_moment:old}|{name:text}) [one] [too|as well]
  alarm.set:
    alarm.change: "[but] {limit:when} -> latest=True"

phrases:
  switch_off: (turn off|switch off|disable|deactivate|pause|suspend)
  switch_on: ((turn|switch) back on|re-enable|reactivate|resume|unpause)
  usual_days: "{run_of_days:d} -> every=d"
  for_now: for (now|a (while|bit)|the (moment|time being))
  my_alarms: "[all [of]|both] [<the>] [{some_day:old}] alarms"
  # The days of a pause. With `span`, the last day that is named is one of them.
  away: |
    [for|during] [all [of]] [the rest of] (this|the) week -> weeks_ahead=0
    [for|during] [all [of]|the whole of] next week -> weeks_ahead=1
    [from now] (until|till) {day:until}
    [starting {day}|from {day}] for [the next] {ahead:lasting}
    (until|till) {month_start:until}
    through {day:until} -> span=1
    [from] {day} (to|until|till|through) {day:until} -> span=1
  month_start: "{month} -> day=1"
  which_alarm: |
    [<the>] [next|current] alarm
    the {nth} alarm
    {days_own:old} [{time:old}|{name:text}] alarm
    [<the>] ({bare_moment:old}|{day_part:old}|{name:text}) alarm [[for] {some_day:old}]
    [<the>] alarm [set] ({moment:old}|(<called>|for [the|my]) {name:text})
  shift: |
    ({duration:s} later|(back|later) [by] {duration:s}) -> later=s
    ({duration:s} earlier|(forward|earlier) [by] {duration:s}) -> later=-s
  both_days: (this|[for|at] the|for this) {sunday:also} -> weekday=5
  sunday: weekend -> weekday=6
  several: "{2..9:times} alarms"

clues:
  alarm.list.rank: (next|first) alarm -> rank=1
  alarm.set.when: "{moment:when}"
  alarm.every: (alarms|all|them|both) -> every=True
  alarm.during: "{away:during}"

spans:
  alarm.when: ({bare_moment:when}|{limit:when}|{period:when}|{early:when}|{after_that:when}|{same_day:when})
  alarm.old: ({bare_moment:old}|{days_own:old}|{day_part:old}|{nth})
  alarm.resume.old: ({bare_moment:old}|{days_own:old}|{day_part:old}|{usual_days:old}|{nth})
  alarm.cancel.old: ({away:during}|{usual_days:old}|{bare_moment:old}|{days_own:old}|{day_part:old}|{nth})
  alarm.cancel_all.old: ({away:during}|{bare_moment:old}|{days_own:old}|{day_part:old})
  alarm.length: |
    {duration:later}
    {number:n} -> later=n * 60
  alarm.ref: "{text}"
  alarm.rename.text: "{text:new_name}"
  alarm.set.text: ({name}|{text:name})
  alarm.snooze.length: |
    {duration:seconds}
    {number:n} -> seconds=n * 60

answers:
  alarm.when: "[wake me [up]|make it|set it|it's|say|maybe|let's say|how about|what about] [about] ({bare_moment:when}|{limit:when}) [would be (good|great|fine)|is (good|fine)|will do]"
  alarm.entry: |
    [<drop>] the {nth} [one]
    [<drop>] [the] [one] ({bare_moment:old}|{days_own:old}|{day_part:old}) [one|alarm|reminder]
    [the] [one (to|about|for|<called>)] {text} [one|alarm|reminder]
  alarm.new_name: "[call it|to] {name:new_name}"

implied:
  alarm.cancel_all: <every_one>
  alarm.set: "{2..9:n} alarm[s]"
  alarm.cancel: <one_day>

replies:
  deeds:
    alarm.set: set an alarm
    alarm.cancel: cancel the alarm
    alarm.change: move the alarm
    alarm.shift: move the alarm
    alarm.rename: rename the alarm
    alarm.snooze: snooze
    alarm.resume: switch the alarm on
    alarm.cancel_all: switch off the alarms
  questions:
    alarm.when: For when?
    alarm.new_name: What should I call it?
  titles: {alarm: an alarm}
  alarm:
    set: Alarm set, for {when}.
    set_named: Alarm set, {name}, for {when}.
    title_named: "{when} called {name}"
    list: {1: "One alarm, {entries}.", other: "{count} alarms, {entries}."}
    ranked: That one is {entries}.
    none: No alarms are set.
    unknown: I can't find that alarm.
    which: Which one, {choices}?
    cancelled: Alarm cancelled, for {entry}.
    confirm_cancel: Cancel the alarm for {entry}?
    skipped: Skipped, {entry}. The next is {next}.
    silenced: Alarm stopped.
    "off": "Switched off: {entry}. It won't ring until it's switched on."
    off_again: "It is {entry}."
    title_off: "{title}, switched off"
    "on": "Switched on: {entry}."
    paused: "Paused from {first} to {last}: {entry}."
    next: It next rings at {when}.
    then: After the pause, it rings at {when}.
    bad_pause: A pause has to end after today, and within a year.
    confirm_cancel_all: {1: "Cancel your one alarm?", other: "Cancel all {count} alarms?"}
    cancelled_all: {1: Cancelled 1 alarm., other: "Cancelled {count} alarms."}
    snoozed: Snoozed, for {length}.
    nothing_to_snooze: There's nothing to snooze.
    past: That time has passed, so I haven't set it.
    too_far: I can only set that up to five years ahead.
    cannot_repeat: I can't repeat it like that, so I haven't set it. Try whole days, weeks or months, or {limit} minutes or more.
    too_many: I can keep only {limit} alarms. Cancel one first.
    due: It's {time}. This is your alarm.
    due_named: It's {time}. This is your {name} alarm.
    late: This is your alarm for {time}.
    late_named: This is your {name} alarm for {time}.
    late_by: It is {length} late.
    why_unanswered: It rang, but nobody answered.
    why_speaker: My speaker was not working.
    why_off: I wasn't running then.
    why_clock: My clock was moved past it.
    missed: You missed your alarm for {time}.
    missed_named: You missed your {name} alarm for {time}.
    moved: Alarm moved, to {when}.
    moved_named: Alarm moved, {name}, to {when}.
    others_stay: The other days stay as they were.
    renamed: The alarm for {when} is now called {name}.
    restored: The alarm is back, for {entry}.
    none_then: No alarms are set for then.
    one_time: It can have only one time. Which?
    name_the_day: I can't work out the days for that, so I've left it. Say the whole new schedule.
    too_many_times: I can set {limit} times at most in one go, so I haven't set any.
    delay_repeats: What repeats needs a time of day, so I haven't set it.

strays:
  alarm.set.name: <stray_repeat>
