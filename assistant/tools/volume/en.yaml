requests:
  volume.set: |
    [set|change|turn [up|down]|put|make|adjust|raise|lower|increase|decrease] <volume> [[up|down] (to|at)] {level}
    {level} volume
  volume.up: |
    ((turn up|raise|increase|boost) <volume>|[turn] <volume> up|turn (it|that|this|yourself) up|speak up) [<bit>]
    [speak|talk|be|make it] [<bit>] louder
    ((you're|you are|it's|that's) too (quiet|soft)|i can't hear you)
  volume.down: |
    ((turn down|lower|decrease|reduce) <volume>|[turn] <volume> down|turn (it|that|this|yourself) down|quiet down) [<bit>]
    [speak|talk|be|make it] [<bit>] (quieter|softer|more (quietly|softly))
    ((you're|you are|it's|that's|<volume> is) [way|a bit] too loud [in here]|not so loud)
  volume.mute: (mute [yourself|<volume>|the speaker[s]]|<volume> (mute|off)|(turn|switch) (<volume> off|off <volume>)|(put|set) <volume> (on|to) mute)
  volume.unmute: (unmute [yourself|<volume>|the speaker[s]]|<volume> (unmute|[back] on)|(turn|switch) (<volume> [back] on|on <volume>))
  volume.status: |
    (<whats> [the current] <volume> [at|set to]|how loud (are you|is <volume>))

phrases:
  volume: "[the|your|my] [speaker] (volume|sound|voice) [level]"
  level: |
    [level] {number:level} [out of (ten|10)]
    {number:n} <percent> -> level=n / 10
    [the] (max|maximum|full|highest|loudest) -> level=10
    [the] (min|minimum|lowest|quietest) -> level=1
    half [way] -> level=5
  bit: |
    (a (bit|little [bit]|touch|notch)|slightly|some|more|again|[by] {1..9:steps} [notch[es]|level[s]|step[s]])
    <far>
  far: |
    (a lot|much|way) -> steps=3
    [by] {number:n} <percent> -> steps=n / 10

clues:
  volume.level: (to|at|on|volume|it) {level}
  volume.steps: (by {1..9:steps}|{1..9:steps} (notch[es]|level[s]|step[s])|<far>)

answers:
  volume.level: "[to] {level}"

replies:
  deeds:
    volume.up: turn the volume up
    volume.down: turn the volume down
    volume.set: change the volume
    volume.mute: turn the volume right down
    volume.unmute: turn the sound back on
  questions:
    volume.level: To what level, from 1 to 10?
  titles: {volume: the volume}
  volume:
    level: {1: "Volume 1, the lowest.", 10: "Volume 10, the highest.", other: "Volume {count}."}
    range: The volume goes from 1 to 10.
    muted: Volume 1. I stay that loud so that alarms are heard.
