# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  timer.stopwatch action=start: |
    i could do with a stopwatch
    let the stopwatch begin
    get the stopwatch going
    begin timing me with the stopwatch
    i need a stopwatch running
  timer.stopwatch action=stop: |
    i'm finished with the stopwatch
    that's enough for the stopwatch
  timer.stopwatch_read: |
    how far has the stopwatch got
    what has the stopwatch reached
    how long has the stopwatch been going
    what's the stopwatch up to
british:
  timer.stopwatch action=start: |
    get the stopwatch going {Ollie's doing a lap of the garden}
    Start counting up, {let's see how long this kettle really takes}.
    pop the stopwatch on
  timer.stopwatch action=stop: |
    {he's back} stop the stopwatch
    @timer And stop the clock, {she's over the line}!
  timer.stopwatch action=reset: |
    stick the stopwatch back to nought
    {It's Maisie's go,} so zero the stopwatch.
  timer.stopwatch_read: |
    what are we up to on the stopwatch
    How long's that stopwatch been going, {my arms are killing me}?
changing:
  timer.stopwatch action=start: |
    @timer actually count up instead
    @timer And get a stopwatch going too.
    @timer {I don't know how long it'll take} just count upwards from now
    @timer Okay, set it counting up again.
    @timer do one that counts up as well
    start {a timer no} the stopwatch
    {Ready, Finn?} Stopwatch, go!
    time how long this takes me starting now
    Let's have the stopwatch running after all.
    {he says he can do it in under a minute} start timing him
    Begin counting up from zero, please.
    kick off the stop watch
    I've changed my mind, I do want the stopwatch on.
    clock me from now {I'm doing the stairs}
  timer.stopwatch action=stop: |
    @timer okay stop timing
    @timer {She's over the line,} stop the watch!
    @timer and halt the one that's counting up
    @timer That's it, quit counting up.
    @timer the stopwatch as well stop that
    stop {the music no} the stopwatch
    Freeze the stopwatch right there.
    {I give up my arms are killing me} stopwatch off
    You can stop timing me now.
    pause the stopwatch {I need to tie my lace}
    End the stopwatch, thanks.
    that's enough with the stop watch
    {Puzzle's finished,} so hold the stopwatch.
    we're done timing the lap stop it there
  timer.stopwatch action=reset: |
    @timer now put it back to zero
    @timer Zero it, {it's Mia's go.}
    @timer and wipe the stopwatch too
    @timer {that was a false start} back to nought
    @timer Clear the elapsed time off it.
    reset the stopwatch please
    {That lap doesn't count.} Stopwatch back to zero.
    clear {the timer I mean} the stopwatch
    Could you zero the stopwatch for the next runner?
    I want the stop watch showing nothing again
    Scrub the time on the stopwatch.
    {it's still got yesterday's run on it} blank the stopwatch
    stopwatch reset
    Take the stopwatch back to the start, would you?
  timer.stopwatch_read: |
    @timer what's it up to now
    @timer And the stopwatch?
    @timer so how long did that take me
    @timer {Did I beat her?} What was my time?
    @timer how much has it counted up so far
    what does the stopwatch say
    How long have you been timing me?
    {don't stop it} just read me the stopwatch
    Where's {the timer, sorry,} the stopwatch at?
    how many seconds on the stop watch
    {I forgot it was on,} how long has the stopwatch been going?
    give me the elapsed time
    Has the stopwatch passed five minutes yet?
    check the stopwatch for me {my hands are wet}
direct:
  timer.stopwatch action=start: |
    start stopwatch
    stopwatch on please
  timer.stopwatch action=stop: |
    stop the stopwatch now
    stopwatch stop
  timer.stopwatch action=reset: |
    put stopwatch back on zero
    reset my stopwatch
  timer.stopwatch_read: |
    how much is on stopwatch
    read stopwatch time
older:
  timer.stopwatch action=start: |
    {I'm going to walk to the mailbox and back like the therapist said so} start the stopwatch
    please on the stopwatch
    time how fast I can run to the door ready steady go
    Put the chronometer to run.
  timer.stopwatch action=stop: |
    That's me done, stop the stopwatch, {I'm fair puggled.}
    stop the stopwatch stop it {I won}
  timer.stopwatch action=reset: |
    be good enough to return the stopwatch to nought
    @timer stopwatch also make zero again
  timer.stopwatch_read: |
    what's that stopwatch up to by now
    Stopwatch is showing how much?
parents:
  timer.stopwatch action=start: |
    {let's see how fast you can get your jammies on} start the stopwatch
    time me {I'm doing the Rubik's cube}
    stopwatch go
    start counting up {I wanna know how long this kid's showers are}
    get a stopwatch going for me
  timer.stopwatch action=stop: |
    {done done done} stop the stopwatch
    okay stopwatch off {she's back}
    quit timing me
    @timer {he touched the fence} stop the clock
  timer.stopwatch action=reset: |
    zero out the stopwatch {it's Aiden's turn}
    {that one didn't count} reset the stopwatch
    @timer put it back to zero
  timer.stopwatch_read: |
    what's the stopwatch say
    {is that a record} read me the time on the stopwatch
    how long has the stopwatch been going
    @timer what was my time {I swear I beat him}
flatmates:
  timer.stopwatch action=start: |
    {Mateo reckons he can plank forever} hit the stopwatch
    stopwatch on in three two one go
  timer.stopwatch action=stop: |
    he's down he's down stop the stopwatch
  timer.stopwatch_read: |
    what we at on the stopwatch
  timer.stopwatch action=reset: |
    my go, fresh stopwatch, zero it
kitchen:
  timer.stopwatch action=start: |
    start a stopwatch {i want to see how long onions really take}
    Stopwatch on, {Zinhle says she can peel ten potatoes in five minutes.}
    @timer and count up from now too
  timer.stopwatch action=stop: |
    Stop the stopwatch, {the dishes are done!}
    @timer {she's finished} halt the stopwatch
  timer.stopwatch_read: |
    what's the stopwatch say so far
    @timer And how long has the stopwatch been counting?
  timer.stopwatch action=reset: |
    put the stopwatch on zero for anika's turn
    @timer Clear the stopwatch, {we're going again.}
