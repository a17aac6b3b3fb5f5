requests:
  manners.slower: |
    ((speak|talk) [<bit>] (slower|more slowly|slowly)|slow down [<bit>]|[<bit>] slower)
    (you're|you are|you) (speak[ing]|talk[ing]|go[ing]) too (fast|quickly)
  manners.faster: |
    (speak|talk) [<bit>] (faster|quicker|more quickly)
    (you're|you are|you) (speak[ing]|talk[ing]) too (slow|slowly)
  manners.normal: ((speak|talk) (normally|at [your] normal speed)|[go] back to [your] normal speed)
  manners.quiet: "[set [up]|start|make|change|turn on] <quiet_hours> [[to|for|are] ({quiet_span}|<one_end>)]"
  manners.quiet_off: ((<drop>|no more) <quiet_hours>|(turn|switch) <quiet_hours> off)
  manners.hours: (what|when) are <quiet_hours>
phrases:
  one_end: ((start|begin)[s] (at|from) {time:start}|(end|finish|stop)[s] at {time:end})
  quiet_hours: "[the|my|our] quiet (hours|time)"
  quiet_span: "[every (day|night)] [from|between] {time:start} [tonight] (to|until|till|and|-) {time:end} [every (day|night)]"
spans:
  manners.when: ({quiet_span}|(from|after) {time:start}|(until|till|to) {time:end}|<one_end>)
clues:
  manners.start: "{quiet_span}"
answers:
  manners.start: ({quiet_span}|[from|at] {time:start})
  manners.end: "[until|till|to|at] {time:end}"
implied:
  manners.quiet: (every (day|night)|each night)
replies:
  deeds:
    manners.slower: speak more slowly
    manners.faster: speak faster
    manners.normal: speak at my usual speed
    manners.quiet: set quiet hours
    manners.quiet_off: end the quiet hours
  questions:
    manners.start: From when until when?
    manners.end: Until when?
  titles: {manners: how I speak}
  manners:
    slower: I'll speak more slowly.
    faster: I'll speak faster.
    normal: I'm back to my normal speed.
    no_slower: This is as slowly as I can speak.
    no_faster: This is as fast as I can speak.
    as_before: I'll speak as I did before.
    fixed: This voice can't change its speed.
    hours: Quiet hours are from {start} to {end}. I speak softly then, and alarms still ring.
    no_hours: Quiet hours are off.
