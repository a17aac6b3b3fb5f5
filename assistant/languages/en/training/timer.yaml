timer.stopwatch action=start: |
  get the stopwatch going
  begin timing me with the stopwatch
  i need a stopwatch running
timer.stopwatch_read: |
  how long has the stopwatch been going
  what's the stopwatch up to
timer.start: |
  set a timer
  i need a countdown
  start timing five minutes
  give me a two minute warning timer
timer.cancel: |
  end the egg timer
  i'm done with the rice timer
  put a stop to the timer
