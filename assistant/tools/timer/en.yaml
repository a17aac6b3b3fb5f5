requests:
  timer.change: |
    (<edit>|reset) <which_timer> [from {duration:length}] (to|for) {duration:seconds} [instead]
    (increase|extend|reduce|decrease|shorten|cut) <which_timer> [down] to {duration:seconds}
    (<edit>|reset) <which_timer> [from {duration:length}] to {number:n} -> seconds=n * 60
    make (the|my|that) [{duration:length}|{name}] <timer> {duration:seconds} [instead]
    (make|set) <which_timer> [to|for] {duration:seconds} instead
    <edit> <which_timer>
    (set|switch|put) (the|my) {timer_name:name} <timer> to {duration:seconds}
    (<edit>|make|reset) <running> [to] {duration:seconds}
  timer.rename: |
    <rename> <which_timer> [[to|as] {name:new_name}]
    (call|name|label) <which_timer> [as] {name:new_name} [instead]
    change <which_timer> [name] to {name:new_name}
    <rename> <timer> {name} (to|as) {name:new_name}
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
    {name} <timer> {number:n} -> seconds=n * 60
    <make> ((two|2|three|3) timers one|timers) [for] {duration:seconds} [<naming>]
    [<make>] [<a>] <timer> for [the] {name:a} {1..20:n} for {duration:seconds} -> name="{a} {n}"
  timer.extend: |
    (add|put) [another|an extra] {duration:seconds} [more] (to|on|onto) <which_timer>
    (extend|increase|lengthen|prolong) <which_timer> [(by|for|with) [another] {duration:seconds}]
    give <which_timer> [another|an extra] {duration:seconds} [more]
    make <which_timer> {duration:seconds} longer
    add [some] [more] time to <which_timer>
    give the {name} (another {duration:seconds}|an extra {duration:seconds}|{duration:seconds} (more|longer))
    give the {name} {count:n} (more|extra) {time_unit:u} -> seconds=n * u
    [the] {name} need[s] (another {duration:seconds}|{duration:seconds} (more|longer))
    [the] {name} need[s] {count:n} more {time_unit:u} -> seconds=n * u
    add [another] {duration:seconds} (to|for|on) the {name}
    [put|add|give] (another {duration:seconds}|an extra {duration:seconds}|{duration:seconds} more) (on|for|to) (<which_timer>|<running>)
    [put|add] {count:n} (more|extra) {time_unit:u} (on|for|to) (<which_timer>|<running>) -> seconds=n * u
    put {duration:seconds} on <running>
    extend <running> [by {duration:seconds}]
    give <running> (another {number:n}|{number:n} more) -> seconds=n * 60
  timer.shorten: |
    (remove|take [off|away]|subtract|cut|knock|deduct) {duration:seconds} (from|off [of]) <which_timer>
    (shorten|decrease|reduce|cut) <which_timer> [by {duration:seconds}]
    make <which_timer> {duration:seconds} shorter
    (take|knock) {duration:seconds} off the {name}
  timer.restart: |
    ((restart|reset) <which_timer>|start <which_timer> over)
  timer.pause: |
    (pause|hold) ((all|both) [of] [<the>] <timer>|[<the>] timers) -> every=True
    (pause|hold [on]|freeze|suspend) <which_timer> [for a (moment|bit|while)]
    (put <which_timer> on (hold|pause)|<timer> pause)
    pause <running> [one]
    pause <which_timer> {any}
  timer.resume: |
    (resume|continue|unpause) ((all|both) [of] [<the>] <timer>|[<the>] timers) -> every=True
    (resume|continue|unpause|unfreeze) <which_timer>
    (start <which_timer> again|<timer> resume)
    (resume|unpause|continue) <running> [one]
  timer.cancel_all: |
    <drop> (all [of]|every|both [of]) [<the>] [running|{name}] <timer> [(in|for) [<the>] {name}]
    <drop> [<the>] timers
  timer.cancel: |
    (<drop>|never mind) <which_timer>
    (turn|switch|shut) <which_timer> off
    (i don't need <which_timer> [any more]|<timer> (off|cancel|stop))
    (cancel|stop|delete) <running> [one]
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
    (timers|timer[s] list|list of timers)
    how (long|much (time|longer)) [is left|left|to go] (on|for|until) <running> [is (done|ready)]
    ((how's|how is|how are) <running> [doing]|(is|are) <running> (done|ready) [yet]|when (is|are|will) <running> [be] (done|ready))

follow_ups:
  timer:
    timer.cancel: |
      (<drop> (it|that [one])|cancel) -> latest=True
      <drop> the ({nth}|{duration:length}|{name}) one
    timer.pause: |
      (pause|hold) [it|that] -> latest=True
    timer.resume: |
      ((resume|unpause) [it|that]|continue it|start it again) -> latest=True
    timer.status: |
      (how long [is left on it]|how much (time is left on it|is left)|<whats> (left|remaining)|check it|is it done) -> latest=True
      when (does|will) it (end|finish|go off|ring|be done) -> latest=True
      (how long [is left] (on|for)|<what_about>) the {name} [one]
    timer.extend: |
      (add|give it|extend it by) [another] {duration:seconds} [more] [to it] -> latest=True
      (another {duration:seconds}|{duration:seconds} (more|longer)) -> latest=True
      {count:n} more {time_unit:u} -> seconds=n * u, latest=True
      (add|give it) another {number:n} -> seconds=n * 60, latest=True
    timer.shorten: |
      (take off|remove|subtract|shorten it by) {duration:seconds} [from it] -> latest=True
      take {duration:seconds} off [it] -> latest=True
    timer.change: |
      <correcting> [for] {duration:seconds} [instead] -> latest=True
      <correcting> {number:n} -> seconds=n * 60, latest=True
      {duration:seconds} (instead|not {number} [{time_unit}]) -> latest=True
      (<edit>|make) the {name} one [to] {duration:seconds}
    timer.restart: ((restart|reset) it|start [it] over) -> latest=True
    timer.start: |
      [<make>] (another [one|timer]|one [more]|a (second|third) [one]) [for|of] {duration:seconds} [<naming>]
      [<make>] (another [one]|one [more]) <naming> [[for|of] {duration:seconds}]
      [<make>] (another [one]|one [more]) [<naming>] for {number:n} -> seconds=n * 60
      [<make>] (another one|a second one)
      and [a|for] {duration:seconds} [one] [<naming>]
      and {number:n} for the {name} -> seconds=n * 60
      and [for] the {name} [for|<lasts>] {duration:seconds}
      and [for] the {name} [for|<lasts>] {number:n} -> seconds=n * 60
      {duration:seconds} for the {name}
    alarm.snooze: give me {duration:seconds} [more]
    timer.rename: |
      ((call|name|label) (it|that [one])|<rename> (it|that [one]) [to|as]) {name:new_name} [instead] -> latest=True
      (that's|it's|that one's) for the {name:new_name} -> latest=True
  timer.cancel:
    timer.cancel: and the ({duration:length}|{name}) [one] [too|as well]

phrases:
  lasts: ([will] (need|take|want|get)[s]|is|are)
  timer_end: |
    {clock} {period}
    {0..23:hour} o'clock
  timer: (timer[s]|countdown[s]|count down)
  which_timer: |
    [<the>] [current|running|paused] <timer>
    the {nth} <timer>
    [<the>] ({duration:length}|{name}) <timer>
    [<the>] <timer> (for|of) {duration:length}
    [<the>] <timer> (<called>|(for|in|on) [the|my]) {name}
  # A timer that is running needs no "timer" after its name.
  running: "[the|my] {timer_name:name}"

clues:
  timer.status.rank: (first|next|soonest) -> rank=1
  timer.start.seconds: "{duration:seconds}"

spans:
  timer.length: |
    ({duration:seconds}|{time_unit:seconds})
    ({number:n}|{mixed:n}) -> seconds=n * 60
  timer.old: ({duration:length}|{time_unit:length}|{nth})
  timer.text: ({name}|{text:name})
  timer.rename.text: ({name:new_name}|{text:new_name})

answers:
  timer.seconds: |
    [for|by|make it|set it (for|to)|say|maybe|<what_about>] [about|around] {duration:seconds} [should do [it]|will do|is fine]
    [for|by|make it|say|maybe|<what_about>] [about|around] {number:n} -> seconds=n * 60
  timer.timer: |
    <which_timer>
    [the] ({nth}|{duration:length}|{name}) [one]
    (all|both) [of them] -> every=True
  timer.new_name: "[call it|to] {name:new_name}"

implied:
  timer.cancel_all: <every_one>
  timer.pause: <a_moment>
  timer.start: starting now

replies:
  deeds:
    timer.start: start a timer
    timer.cancel: cancel the timer
    timer.pause: pause the timer
    timer.resume: resume the timer
    timer.extend: lengthen the timer
    timer.shorten: shorten the timer
    timer.restart: restart the timer
    timer.rename: rename the timer
    timer.change: change the timer
    timer.cancel_all: cancel every timer
    timer.stopwatch: use the stopwatch
  questions:
    timer.seconds: For how long?
    timer.extend.seconds: By how much?
    timer.shorten.seconds: By how much?
    timer.new_name: What should I call it?
  titles: {timer: a timer}
  timer:
    title: the {length} timer
    title_named: the {name} timer
    started: Timer set, for {length}.
    started_named: Timer set, {name}, for {length}.
    extended: Added {change}. There's {left} left on {timer}.
    shortened: Took off {change}. There's {left} left on {timer}.
    too_little_left: There's only {left} left on {timer}, so I left it.
    changed: Timer changed, to {left}.
    restarted: Timer restarted, with {left} left on {timer}.
    paused: Timer paused, with {left} left on {timer}.
    resumed: Timer resumed, with {left} left on {timer}.
    cancelled: Cancelled, {timer}.
    confirm_cancel: Cancel {timer}?
    cancelled_all: {1: Cancelled 1 timer., other: "Cancelled {count} timers."}
    silenced: Timer stopped.
    left: "{left} left, on {timer}."
    left_paused: "{left} left, on {timer}, which is paused."
    ended: Time is up, on {timer}.
    none: No timers are running.
    unknown: I can't find {timer}.
    fewer: There aren't that many timers.
    which: Which one, {choices}?
    range: A timer can run from 1 second to {limit}.
    too_many: I can keep only {limit} timers. Cancel one first.
    due: Your timer for {length} is done.
    due_named: Your {name} timer is done.
    missed: You missed a timer for {length}. It ended at {time}.
    missed_named: You missed your {name} timer. It ended at {time}.
    extended_only: Added {change}. There's {left} left.
    shortened_only: Took off {change}. There's {left} left.
    changed_named: Timer changed, {name}, to {left}.
    renamed: It's now {timer}.
    restarted_only: Timer restarted, with {left} left.
    paused_only: Timer paused, with {left} left.
    resumed_only: Timer resumed, with {left} left.
    left_only: "{left} left."
    left_paused_only: Paused, with {left} left.
    restored: There's {left} left on {entry}.
