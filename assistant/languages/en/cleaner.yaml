# Dropped wherever they stand.
fillers: [um, umm, ummm, uh, uhh, uhm, er, erm, ah, hmm, hm, mmm]
# Dropped only at the start of a clause.
opening_fillers: []
# Never shortened, though they look like a filler or a stutter.
keep: [for for minutes, for for seconds, for for hours, to to do, to todo, had had, that that, very very, bye bye, knock knock, so so, ha ha, no no,
  bora bora, walla walla, duran duran, mahi mahi, cous cous, yo yo, new york new york, uh huh,
  uh oh, mm hmm, the er, d day, t test, hash hash, do do, tic tic, dum dum, pom pom]
# Repeats that hold one of these are numbers or spelling, and stay.
numerals: zero oh one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
  hundred thousand million billion squared b c d e f g h j k l m n o p q r s t u v w x y z
# Regular expressions for what Whisper often mishears. Each needs the words around it that make it
# a command, so that none can turn a question into one.
corrections:
  '^((?:set|start|pause|resume|cancel|stop)(?: an?| the| my| all)?(?: [\w-]+){0,2}) time (?:or|her|are|er)\b': '\1 timer'
  '^((?:set|start)(?: an?(?: [\w-]+){0,2}| the)?) time(?: of(?= for))? (?=(?:for|of) (?:\w+[ -]){1,3}(?:second|minute|hour))': '\1 timer '
  '^((?:pause|paws|pours|resume|cancel)(?: the| my)?),? (?:time|timing|tamer|timor)(?=\W*$)': '\1 timer'
  '^(?:paws|pores|pours|pors|paus|pos|pose|post|cause)(?=,?(?: the| my)? timers?\W*$)': pause
  '^(?:said|sat|sit|sets|send|sent|set it|it''s)(?= (?:an?|the) (?:timer|alarm|reminder) (?:for|to|at)\b)': set
  '^(?:council|counsel|console|cancels|cancell?ed)(?=,?(?: all)?(?: the| my)? (?:timer|alarm|reminder)s?\W*$)': cancel
  '^(cancel all(?: the| my)?) (?:times|timer''s|time is)(?=\W*$)': '\1 timers'
  '^time(?: a| or| her| are| of|rs?''s)?,? (?=status\W*$)': 'timer '
  '^(?:at|ad|had|and|adds|added)(?= (?!(?:what|how|is|are|do|does)\b).+ to (?:my|the) [\w -]*list\W*$)': add
  '\b(?:chopping|shop in|shopping''s) (?=list\b)': 'shopping '
  '\bshopping (?:lists|least|lest|liszt)(?=\W*$)': shopping list
  '^(?:what''s|what is) the whether\b': what's the weather
  '^(?:flipper|flip the|philip a|flip of|flipa) coin(?=\W*$)': flip a coin
  '^role(?= (?:an?|the|two|some) (?:[\w-]+ ){0,2}(?:dice|die)\b)': roll
  '^(?:remind me) too(?= [a-z])': remind me to
  '^(add .+) (?:too|two)(?= (?:my|the) [\w -]*list\W*$)': '\1 to'
  '^(turn|switch) of\b': '\1 off'
  '^((?:turn|switch) (?:the|my) [\w ]+) of(?=\W*$)': '\1 off'
  '^what times(?= is it\b)': what time
  '^(what(?:''s| is) \w+) time(?= (?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\W*$)': '\1 times'
  '^(what(?:''s| is) the) some(?= of\b)': '\1 sum'
  '^cancel old(?= timers\W*$)': cancel all
  '^(?:wait|weight|wakes) (?=me up (?:at|in)\b)': 'wake '
  '\b(timer for|me in|by) (?:to|too)(?= (?:second|minute|hour)s\b)': '\1 two'
  '\b(timer for|me in|by) (?:for|fore)(?= (?:second|minute|hour)s\b)': '\1 four'
  '\b(timer for|me in|by) ate(?= (?:second|minute|hour)s\b)': '\1 eight'
  '\b(timer for|me in|by) (?:tin|tan|then)(?= (?:second|minute|hour)s\b)': '\1 ten'
  '\b(timer|alarm) (?:four|fore) (?=(?:\d+|five|ten|fifteen|twenty|thirty) (?:second|minute)s\b)': '\1 for '
