# Templates for whole requests. The match that leaves the least to wildcards wins, then the first.
# Among equal matches: this file, then any family not named here, then these in turn.
precedence: [undo, timer, alarm, reminder, lists, clock, calculate, convert, volume, repeat, chance, switch,
  system, decline]

requests:
  model: |
    (tell|read) me a [long|short|bedtime] (story|joke|poem|riddle) [{text}]
    (tell me more|say more|read on|[<whats>] [the] next step) [about (it|that)]
    how do you know [that|this]

# When nothing else took a request, a command must still not reach the language model, which would
# claim to have carried it out.
otherwise:
  model: |
    (open|start|begin|close) (with|by) {any}
    (add up|call me|play a game|play twenty questions|play rock paper scissors|start a (story|quiz|game)|put it|put simply|remind me (who|what|how|why|where|when|which)|wake up|order of|book (recommendation|suggestion)[s]|record for|water (boils|freezes|is)) [{any}]
    (i|we) (want|need|would like) to (know|learn|understand|hear) {any}
    (can|could|may) (i|we) <deed> {any}
    (stop|cancel)
    <whats> my (name|best {any})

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
  prohibition: |
    [no] (don't|do not|never|no need to|there's no need to) {any}
  negation: |
    [no] (don't|do not|never|no need|there's no need|not) {any}
    (i|we|you) (don't|do not|didn't|did not|never) (want|need|ask|say|said|asked|have to) {any}
    (i'd rather|i would rather|you should|you must|try|better) not {any}
    (you shouldn't|you mustn't|no (timer|alarm|reminder)[s]) [{any}]
    {any} (don't|do not|not to|no need to|never) <deed> {any}
    (i|we) (won't|will not) (need|want|be needing) (a|an|any) {any}
    {any} (should not|shouldn't|must not|mustn't|is not to|doesn't need to) (be|go|get|ring|stop) [{any}]
    there (is|will be) no need {any}
  # Words about a deed, which ask for none. Only a template may change something on them.
  report: |
    (i|we|he|she|they|you|someone|my {name}) [just|already|once] (set|started|made|cancelled|canceled|stopped|paused|put|said|told me|tried|used to|hate|love|like) {any}
    (i|we) (always|often|usually|sometimes) {any}
    (my|the) (alarm|timer|reminder) (didn't|did not|never|went|rang|was|woke|is broken|broke) [{any}]
    (can|could) (i|we|people|one) {any} (by voice|with you|at all|at once)
  retraction: |
    {any} (never mind|forget it|{any} scratch that|actually (no|don't)|no don't|no wait|no cancel that)
  question: |
    [<tell>] (what|what's|when|when's|where|where's|who|who's|whose|why|how|how's|which|whether|if) {any}
    (is|are|was|were|does|did|has|should|shall|am|isn't|do (i|you|we|they|people)|have (i|you|we)) {any}
  # A question about a deed. Not even a template that fits every word may do it.
  inquiry: |
    (how (do|would|should|can) (i|you|we)|how to|should (i|we)|did (i|you|we)|what if|what happens) {any}
  # General knowledge, which goes to the language model unless a template fits every word.
  knowledge: |
    [<tell>] (why (is|are|do|does|did)|who (wrote|invented|discovered|painted|composed|was|were|built|founded|directed)) {any}
    [<tell>] (what (causes|makes|happens|happened)|when (was|were)|(what|which) year (did|was)|in (what|which) year) {any}
    [<tell>] (how (do|does|would) (you|i|they|one) (say|spell|pronounce)|how (does|do) {any} (work|form)|what does {any} mean) [{any}]
    [<tell>] <whats> the (capital|currency|meaning|definition|origin|history|order|population|purpose|opposite|boiling point|freezing point|melting point|speed) of {any}
    [<tell>] (what|which) (currency|language|planet|animal|element|continent|ocean|country|instrument) {any}
    (define|spell|translate|explain|describe how|(name|list) (a|an|some|{whole})|name the|(remind|tell) me how (to|do|does|i|you|a|an|the|it|they)) {any}
    how (do {name}|does (a|an)) {any}
    how (is|are) {any} (made|formed|measured|predicted|calculated|produced)
    [<tell>] (<whats> the (temperature|weather) [like] (of|on)|how (hot|cold) is) (the (sun|moon|human body)|mars|venus|mercury|jupiter|lava|space)
    (tell|read|write|give) [me|us] (a|an|another) [{any}] (story|joke|poem|riddle|tale|fact) [{any}]
    (give me|make|tell me) a list of {any}
    <whats> (a|an) (<timer>|alarm|reminder)
    [{any}] (joke[s]|trivia|(fun|interesting|cool) fact[s]|something i don't know|the (word|term)) [{any}]
    {any} how [to|do i|would i] (say|ask) {any} in {any}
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
