requests:
  model: (<whats> a <stopwatch> [for]|how does a <stopwatch> work)
  timer.stopwatch action=start: |
    [(start|begin|run|set|open|use|get|give me|turn on|switch on|put on|kick off) [up]] [<a>] <stopwatch> [start|on|go|going|running]
    (turn|switch|put) <the_stopwatch> on
    (start|begin) [<a>] <stopwatch> (for|on|to time) {any}
    (start timing [me|this|us]|time (me|this|us) [from now]|[start] count[ing] up [from zero])
    (start timing|time (me|this|us)) (on|with) [<a>] <stopwatch>
  timer.stopwatch action=restart: |
    (restart <the_stopwatch>|start <the_stopwatch> (over|[again] from (zero|scratch|the beginning)))
    reset and (start|restart) <the_stopwatch>
  timer.stopwatch action=resume: |
    ((resume|continue|unpause|carry on [with]) <the_stopwatch>|<stopwatch> resume|resume timing)
    (start <the_stopwatch> again|keep <the_stopwatch> (going|running))
  timer.stopwatch action=pause: |
    ((pause|hold|freeze|suspend) <the_stopwatch> [for a (moment|bit|while)]|<stopwatch> pause|pause timing)
  timer.stopwatch action=stop: |
    ((stop|end|halt|finish|turn off|switch off|shut off) <the_stopwatch>|<stopwatch> (stop|off))
    ((turn|switch|shut) <the_stopwatch> off|stop timing [me|us]|stop counting up)
  timer.stopwatch action=reset: |
    ((reset|clear|zero|cancel|delete|remove|get rid of) <the_stopwatch> [to zero]|<stopwatch> reset)
    (set|put) <the_stopwatch> [back] to zero
  timer.stopwatch action=lap: |
    (<lap> [on] <the_stopwatch>|<stopwatch> <lap>|(record|mark|take) a (lap|split) [time])
  timer.stopwatch_read: |
    [<tell>] (<whats> [on]|<whats> the time on|what time is on|check [on]|read|how's|how is|where's) <the_stopwatch> [at|on|up to|doing|time|showing|saying|reading]
    [<tell>] (what does <the_stopwatch> (say|show|read)|what <the_stopwatch> (says|shows))
    [<tell>] how (long|much time|many (minutes|seconds)) (has|did|is) <the_stopwatch> [been] (running|going|on|run) [for]
    [<tell>] how (long|much time|many (minutes|seconds)) [is|are|has it been|has passed|has elapsed] on <the_stopwatch>
    (is|is there|did i start|did you start|did i stop) [a] <the_stopwatch> [still] [running|going|on|paused|stopped]
    (<stopwatch> (status|time|reading)|<tell> <the_stopwatch> [time|status])
    ([<whats> the] elapsed time|how much time has elapsed|how long have you been timing [me])

follow_ups:
  timer.stopwatch: &follow_ups
    timer.stopwatch action=start: start [it|again]
    timer.stopwatch action=restart: (restart [it]|start [it] over)
    timer.stopwatch action=resume: ((resume|unpause) [it|that]|continue [it]|start it again|keep going)
    timer.stopwatch action=pause: (pause|hold) [it|that]
    timer.stopwatch action=stop: (stop [it|that]|end it|turn it off)
    timer.stopwatch action=reset: ((reset|clear) [it|that]|(cancel|delete) (it|that))
    timer.stopwatch action=lap: <lap>
    timer.stopwatch_read: |
      (how long [so far|has it been [running|going]|was (it|that)|did (it|that) take]|check it|<whats> it (at|on)|what does it say|and now)
  timer.stopwatch_read: *follow_ups

phrases:
  stopwatch: (stopwatch|stop watch|stop clock|count up timer)
  the_stopwatch: "[<the>] <stopwatch>"
  lap: "[next|new|another] (lap|split) [time]"

replies:
  stopwatch:
    started: Stopwatch started.
    already: The stopwatch is already running, at {shown}.
    resumed: Stopwatch resumed, from {shown}.
    now_paused: Stopwatch paused, at {shown}.
    now_stopped: Stopwatch stopped, at {shown}.
    reset: Stopwatch reset. It was at {shown}.
    lap: {1: "Lap 1, {length}.", other: "Lap {count}, {length}. {shown} in all."}
    "off": The stopwatch isn't running.
    running: "{shown}, on the stopwatch."
    paused: The stopwatch is paused, at {shown}.
    stopped: The stopwatch is stopped, at {shown}.
