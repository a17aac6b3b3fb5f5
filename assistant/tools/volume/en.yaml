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
    (a lot|much) -> steps=3
    [by] {number:n} <percent> -> steps=n / 10

clues:
  volume.level: (to|at) {level}

answers:
  volume.level: "[to] {level}"

hints:
  volume.set: volume

needs:
  volume: (volume|loud|louder|loudly|loudness|quiet|quieter|quietly|softer|softly|sound|speaker[s]|audio|hear|voice)

never:
  volume.up: (down|lower|softer|quieter|be quiet|too loud|so loud|decrease|reduce)
  volume.down: (louder|raise|increase|too (quiet|soft|low))
  volume: (volume of a|speed of sound|tv|television)

examples:
  volume.up: |
    i can barely hear you
    the sound needs to be higher
    crank up the volume
    a bit more volume
    make your speaker louder
    the volume ought to go up
    use a louder voice
  volume.down: |
    you're being very loud
    the sound needs to be lower
    bring the volume down
    a bit less volume
    make your speaker quieter
    the volume ought to go down
    use a softer voice
  volume.set: |
    i want the volume at 6
    the volume ought to be on level 3
    change how loud you are
    go to volume 7
    adjust the speaker's volume
    keep the sound level at 5

replies:
  questions:
    volume.level: To what level, from 1 to 10?
  titles: {volume: the volume}
  volume:
    level: {1: "Volume 1, the lowest.", 10: "Volume 10, the highest.", other: "Volume {count}."}
    range: The volume goes from 1 to 10.
    muted: Volume 1. I stay that loud so that alarms are heard.
