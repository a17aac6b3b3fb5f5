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
    (<edit>|reset|switch|push|put|set) <which_alarm> [from {bare_moment:old}] [back|forward] (to|for|until) {bare_moment:when} [instead|only]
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
    (what|which|how many) alarms [do i have|have i [got]|are there|are|did i] [set|on] [[for] {some_day:old}]
    (<tell>|list|show|read|<whats>) [all] [<the>] alarm[s] [set (for|to)|[set] [for] {some_day:old}]
    (do i have|is there|are there|did i set) (an|any|my) alarm[s] [set] [{moment:old}]
    (when|what time) (is|does|will) <the> [next] alarm [set [for]|go off|ring]
    (is <the> alarm (set|on)|alarm status)
    (alarms|alarm[s] list|[the] list of [my] alarms)
    (when|what time) (is|does|will) <which_alarm> [set [for]|go off|ring] [{day:old}]
  alarm.cancel_all: <drop> ((all [of]|every|both [of]) [<the>] [{some_day:old}|{days_own:old}] alarm[s]|[<the>] [{some_day:old}|{days_own:old}] alarms) [[set] [for] {some_day:old}]
  alarm.cancel: |
    (<drop>|skip) <which_alarm> {both_days:old}
    <drop> <which_alarm> [[just|only] [for] {day:old} [only]]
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
  alarm.seconds: "{duration:seconds}"
  alarm.when: "{moment:when}"
  alarm.change.when: (to|until) {bare_moment:when}
  alarm.old: "{moment:old}"

answers:
  alarm.when: "[wake me [up]|make it|set it|it's|say|maybe|let's say|how about|what about] [about] ({bare_moment:when}|{limit:when}) [would be (good|great|fine)|is (good|fine)|will do]"
  alarm.entry: |
    [<drop>] the {nth} [one]
    [<drop>] [the] [one] ({bare_moment:old}|{days_own:old}|{day_part:old}) [one|alarm|reminder]
    [the] [one (to|about|for|<called>)] {text} [one|alarm|reminder]
  alarm.new_name: "[call it|to] {name:new_name}"

needs:
  alarm: (alarm[s]|wake (me|us)|wake up (at|by|in|call|early)|to wake|woken|awake|awaken[ed]|waking|get up|be up|me up)

never:
  alarm.set: (<edit>|<rename>|skip|cancel|delete|remove|turn off|disable|<negative> (need|want|set))
  alarm: ((fire|smoke|car|burglar|security|house|false) alarm|alarm system)
  alarm.cancel: (<edit>|<rename>)
  alarm.list: (<edit>|<rename>|<drop>)

examples:
  alarm.set: |
    i have to be awake by six
    an alarm for half past five would be good
    make sure i'm up at eight tomorrow
    program a morning alarm
    i want two alarms, at seven and at nine
    have an alarm ring at noon
    give me a wake up call at dawn
    an alarm needs setting
    help with setting a new alarm
    don't let me sleep past ten, use an alarm
    put my alarm on for the morning
    arrange an alarm for saturday at four
    get me out of bed with an alarm
    turn on an alarm for my nap
  alarm.list: |
    which alarms will go off tomorrow
    is there an alarm on for the morning
    what time will you wake me
    go through my alarms
    how do i set an alarm
  alarm.cancel: |
    i won't be needing the alarm tomorrow
    call off my morning alarm
    take away the six o'clock alarm

replies:
  questions:
    alarm.when: For when?
    alarm.new_name: What should I call it?
  titles: {alarm: an alarm}
  alarm:
    set: Alarm set, for {when}.
    set_named: Alarm set, {name}, for {when}.
    title_named: "{when} called {name}"
    list: {1: "One alarm, {entries}.", other: "{count} alarms, {entries}."}
    none: No alarms are set.
    unknown: I can't find that alarm.
    which: Which one, {choices}?
    cancelled: Alarm cancelled, for {entry}.
    confirm_cancel: Cancel the alarm for {entry}?
    skipped: Skipped, {entry}. The next is {next}.
    silenced: Alarm stopped.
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

otherwise:
  alarm.change: <edit> [{any}] alarm [{any}]

strays:
  alarm.set.name: <stray_repeat>
