requests:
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

follow_ups:
  alarm.set:
    alarm.cancel: undo [it|that] -> latest=True
  alarm:
    alarm.cancel: (<drop> (it|that [one])|turn (it|that) off) -> latest=True
    alarm.shift: "[(make|move|push|put|set|bring) (it|that)] <shift> -> latest=True"
    alarm.change: (<correcting>|move it to) ({bare_moment:when}|{period:when}) [instead] -> latest=True
    alarm.set: (another [one]|one) {moment:when}
    alarm.snooze: ([give me] {duration:seconds} more|give me {duration:seconds})

phrases:
  which_alarm: |
    [<the>] [next|current] alarm
    {days_own:old} alarm
    [<the>] ({bare_moment:old}|{name:text}) alarm
    [<the>] alarm [set] ({moment:old}|(<called>|for) {name:text})
  shift: |
    ({duration:s} later|(back|later) [by] {duration:s}) -> later=s
    ({duration:s} earlier|(forward|earlier) [by] {duration:s}) -> later=-s

clues:
  alarm.seconds: "{duration:seconds}"
  alarm.when: "{moment:when}"

answers:
  alarm.when: "[make it] {bare_moment:when}"
  alarm.entry: |
    the {nth} [one]
    [the] [one] {bare_moment:old} [one|alarm|reminder]
    [the] [one (to|about)] {text} [one|alarm|reminder]

needs:
  alarm: (alarm[s]|wake (me|us)|wake up (at|by|in|call|early)|to wake|woken|awake|awaken[ed]|waking|get up|be up|me up)

never:
  alarm.set: (cancel|delete|remove|turn off|disable|<negative> (need|want|set))
  alarm: ((fire|smoke|car|burglar|security|house|false) alarm|alarm system)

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
    cannot_repeat: I can only repeat by the day of the week, so I haven't set it.
    too_many: I can keep only {limit} alarms. Cancel one first.
    due: It's {time}. This is your alarm.
    due_named: It's {time}. This is your {name} alarm.
    missed: You missed your alarm for {time}.
    missed_named: You missed your {name} alarm for {time}.
