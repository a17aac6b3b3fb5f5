# Templates for whole requests. The match that leaves the least to wildcards wins, then the first.
# Among equal matches: this file, then these in turn. `others` is every family that is not named.
precedence: [routine, others, undo, timer, alarm, reminder, lists, clock, calculate, convert, volume, repeat,
  chance, switch, system, decline]

requests:
  model: |
    (tell|read) me a [long|short|bedtime] (story|joke|poem|riddle) [{text}]
    (tell me more|say more|read on|[<whats>] [the] next step) [about (it|that)]
    how do you know [that|this]

# What kind of utterance it is.
signs:
  "yes": |
    <agreed> [<agreed>] [<agreed>]
    # Alone, "cancel it" may as well mean the request.
    <agreed> ((clear|delete) (it|them)|cancel them) [all]
  # Words of agreement that only ask.
  doubt: (can|could|would|will|may) (you|i|we) {any}
  "no": |
    [no] (no|nope|nah|no thanks|no way|don't|do not|don't do (it|that)|stop|cancel [it|that]|never mind|forget (it|that)|leave it|not now|[it] doesn't matter|don't (bother|worry)|skip it|i changed my mind|none [of them]|neither of them|neither|nothing [for now|else|at the moment]|wait|keep (it|them)|i don't know|no idea|[be] quiet|shut up|shh)
  first: "[the] (first|former) [one]"
  second: "[the] (second|latter|last|other) [one]"
  all: "[<drop>] ((all|both) [of them]|them (all|both))"
  question: |
    [<tell>] (what|what's|when|when's|where|where's|who|who's|whose|why|how|how's|which|whether|if) {any}
    (is|are|was|were|does|did|has|should|shall|am|isn't|do (i|you|we|they|people)|have (i|you|we)) {any}
  complaint: |
    [no] (that's (not what i (said|meant|asked [for])|wrong)|you (don't|didn't) understand [me]|you misunderstood [me]|you're not (listening|understanding [me]))
  # A whole request that is often only the start of one: "an alarm for seven ... thirty".
  may_go_on: |
    [{any} (at|for|to|it)] {1..12:hour}
    [{any} (for|me|up)] {some_day}
    [{any}] hour[s]
    {any} ({tens}|hundred|thousand|million)
  # How the description of a custom tool that changes something begins.
  deed: <deed> {any}
  # Asking for time, while a question is open.
  stalling: |
    [<stall>] <stall> [while|so] [<stall>|i (think|check|look|find out)] [{any} (fridge|cupboard|calendar|diary)]
    (let me|lemme|i'll|i will|i need to|i have to|i'm going to) [just|go [and]] (think|see|check|look|ask|have a (think|look)|find out|remember) [{any}]
    ((i|we) (don't know|haven't decided)|[i'm] not sure|no idea) (yet|right now|at the moment)
    ([i'm] not sure|[i'm] [still] thinking|i forget|i forgot|i've forgotten|i can't (remember|think)|think [about it]|two (secs|ticks)|good question|what was it [again]|what's it called)
  # Talk that is seldom meant as an item or a message, so it is asked about before it is stored.
  chatter: |
    (he|she|they|it's|that's|there's|let me|let's|not|hang|hold|wait|be right|someone|somebody) {any}
    [{any}] (i|i'm|i'll|i've|we|you|you're|what|think|thinking) [{any}]
    (<agreed>|thanks|thank you|sorry|hello|maybe|whatever|later|dunno|what|huh|right|well|good night|goodbye|bye|{duration})
