# The parts that sentences are made of. docs/adding-a-language.md explains the syntax.

# Courtesies, which may stand before and after any request.
before: |
  (please|kindly|hey|hi|hello|ok|okay|so|now|well|oh|and|also|then|just|quickly|actually|alright|all right|yes|yeah|sorry|assistant|computer|ai|jarvis|alexa|mycroft)
  (can|could|would|will) you
  (would you mind|are you able to|go ahead and|let's|help me|be sure to|make sure to|you must|you should|you need to|try to|do me a favor and|is it possible to|i'm going to|go and)
  (i|we) [really] (want|need|would like|am going to need) [[for] you] [to]
  (i'd like|i wanna|i'd love) [you] [to]
  (can|could|may) (i|we)
after: |
  (please|thanks|thank you|for me|for us|now|right now|ok|okay|will you|would you|if you can|that's all|that's it|real quick|quickly|asap|right away|if you would|alexa|jarvis)
the: (the|my|our|that|this)
a: (a|an|another|a new|a second|one|one more|the|my|me a|me an)
make: (set|start|create|make|begin|run|add|put|get|give|have|need|do|schedule) [up|on|in]
drop: (cancel|abort|call off|delete|remove|clear|stop|end|kill|dismiss|discard|scrap|erase|turn off|switch off|shut off|get rid of|disable|forget)
whats: (what's|what is|what are|what was|what're)
tell: |
  (tell|give|show|read|get) (me|us)
  (do you know|know|let me know|i wonder|i'm wondering|remind me [of]|check|look up|find [out]|see|hear|say|do you have|have you got)
called: (called|named|labeled|labelled|titled)
correcting: |
  [no|sorry|no sorry|no wait] (i meant|i said|i mean|make it|make that|change it to|change that to|set it to|set it for)
  (no|sorry|no sorry|no wait|actually)
# Where a second request, or a correction of the first, may begin.
joint: (and|then|also|<correcting>)
what_about: (what about|how about|and)
undoing: (cancel|stop|halt|off|delete|remove|close|shut|disable|undo|end)
# Words of a custom tool's description that tell nothing of what it is for.
common_word: (the|and|for|you|are|can|was|has|did|any|all|our|its|who|why|get|see|say|out|off|now|please|could|would|will|need[s]|some|what|when|where|which|how|much|many|from|with|that|this|about|into|have|your|their|current|status|check|look|tell|show|find|give|make|user|given|return[s]|query|time|name|number|list|today|does)
# Left over beside a time or a sum that was picked out of a request, these change its meaning.
qualifier: |
  (minus|negative|except|before|earlier|ago|weekend|remainder|plus|times|divided|squared|cubed|root|{known_place} time)
  ({digits}|{2..99:n}|{day}|{repeat}|{span})
negative: (not|no|never|don't|doesn't|didn't|won't|can't|cannot|shouldn't|needn't|isn't|wouldn't|without)
answer_lead_in: (it's|it is|that's|the number is|number|for|to|in|with|about)
agreed: (yes|yeah|yep|yup|sure|ok|okay|confirm[ed]|correct|absolutely|definitely|of course|do it|go ahead|please do|i'm sure|i am [sure]|that's right|i do|affirmative)
truth: |
  (yes|on|true) -> True
  (no|off|false) -> False

# Numbers
digit: |
  (zero|oh|o|nought) -> 0
  {ones:n} -> n
ones: |
  one -> 1
  two -> 2
  three -> 3
  four -> 4
  five -> 5
  six -> 6
  seven -> 7
  eight -> 8
  nine -> 9
teens: |
  ten -> 10
  eleven -> 11
  twelve -> 12
  thirteen -> 13
  fourteen -> 14
  fifteen -> 15
  sixteen -> 16
  seventeen -> 17
  eighteen -> 18
  nineteen -> 19
tens: |
  twenty -> 20
  thirty -> 30
  forty -> 40
  fifty -> 50
  sixty -> 60
  seventy -> 70
  eighty -> 80
  ninety -> 90
under_100: |
  ({ones:n}|{teens:n}|{tens:n}) -> n
  {tens:t} {ones:n} -> t + n
hundreds: |
  ({under_100:n}|{digits:n}) hundred -> n * 100
  [a] hundred -> 100
under_1000: |
  ({under_100:n}|{hundreds:n}|{digits:n}) -> n
  {hundreds:h} [and] {under_100:n} -> h + n
scale: |
  thousand -> 1000
  million -> 10 ** 6
  billion -> 10 ** 9
  trillion -> 10 ** 12
scaled: |
  {under_1000:n} {scale:s} -> n * s
  [a] {scale:s} -> s
whole: |
  ({under_1000:n}|{scaled:n}) -> n
  {scaled:s} [and] {whole:n} -> s + n
  zero -> 0
rank_under_10: |
  first -> 1
  second -> 2
  third -> 3
  fourth -> 4
  fifth -> 5
  sixth -> 6
  seventh -> 7
  eighth -> 8
  ninth -> 9
rank: |
  ({rank_under_10:n}|{digits:n}(st|nd|rd|th)) -> n
  {tens:t} {rank_under_10:n} -> t + n
  tenth -> 10
  eleventh -> 11
  twelfth -> 12
  thirteenth -> 13
  fourteenth -> 14
  fifteenth -> 15
  sixteenth -> 16
  seventeenth -> 17
  eighteenth -> 18
  nineteenth -> 19
  twentieth -> 20
  thirtieth -> 30
share: |
  (half|halves) -> 1 / 2
  third[s] -> 1 / 3
  (quarter|fourth)[s] -> 1 / 4
  fifth[s] -> 1 / 5
  sixth[s] -> 1 / 6
  eighth[s] -> 1 / 8
  tenth[s] -> 1 / 10
fraction: |
  [a] {share:s} -> s
  {1..9:n} {share:s} -> n * s
  ½ -> 1 / 2
  ¼ -> 1 / 4
  ¾ -> 3 / 4
number: |
  {whole:n} -> n
  {whole:n} (point|.) {decimals:d} -> n + d
  {whole:n} (point|.) {decimals:d} {scale:s} -> (n + d) * s
  (point|.) {decimals:d} -> d
signed: |
  {number:n} -> n
  (minus|negative|-) {number:n} -> -n
mixed: |
  {whole:n} (and {fraction:f}|[and] {slashed:f}) -> n + f
  {whole:n} ½ -> n + 1 / 2
slashed: |
  {digits:a} / {digits:b} -> a / b
count: |
  {number:n} -> n
  ({fraction:n}|{slashed:n}) [of] [a|an] -> n
  {mixed:n} -> n
  (a|an) -> 1
  a (couple|pair) [of] -> 2
  a dozen -> 12

# Lengths of time, in seconds
time_unit: |
  (second[s]|sec[s]|s) -> 1
  (minute[s]|min[s]|m) -> 60
  (hour[s]|hr[s]|h) -> 3600
  day[s] -> 86400
  week[s] -> 7 * 86400
span: |
  {count:n} [more|extra] {time_unit:u} -> n * u
  {count:n} {time_unit:u} and {fraction:f} -> (n + f) * u
duration: |
  {span:a} -> a
  {span:a} [and] {duration:b} -> a + b
  {count:n} hour[s] [and] {5..59:m} -> n * 3600 + m * 60

# Times of day
period: |
  (am|[in the] morning) -> period="am"
  (pm|[in the] (afternoon|evening)) -> period="pm"
  [at] night -> period="night"
minutes_past: |
  {10..59:m} -> m
  (oh|o|zero) {1..9:m} -> m
offset: |
  half [past] -> 30
  [a] quarter (past|after) -> 15
  [a] quarter (to|till|before) -> -15
  {1..59:m} [minute[s]] (past|after) -> m
  {1..30:m} [minute[s]] (to|till|before) -> -m
clock: |
  {hhmm}
  {0..23:hour} [o'clock]
  {0..23:hour} (:|.|-) {0..59:minute}
  {0..23:hour} {minutes_past:minute}
  {offset:minute} {1..12:hour}
time: |
  {clock} [{period}]
  [twelve|12] (noon|midday) -> hour=12, period="exact"
  [twelve|12] midnight -> hour=12, period="night"

# Days
weekday: |
  monday -> 0
  tuesday -> 1
  wednesday -> 2
  thursday -> 3
  friday -> 4
  saturday -> 5
  sunday -> 6
month: |
  (january|jan) -> 1
  (february|feb) -> 2
  march -> 3
  april -> 4
  may -> 5
  june -> 6
  july -> 7
  (august|aug) -> 8
  (september|sept) -> 9
  (october|oct) -> 10
  (november|nov) -> 11
  (december|dec) -> 12
year: |
  {1000..9999:y} -> y
  {19..20:c} {minutes_past:y} -> c * 100 + y
  {19..20:c} {60..99:y} -> c * 100 + y
date: |
  {month} [the] ({rank:day}|{1..31:day}) [{year}]
  [the] ({rank:day}|{1..31:day}) [of] {month} [{year}]
  the {rank:day}
  christmas [day] -> month=12, day=25
  christmas eve -> month=12, day=24
  [the] new year['s] [day] -> month=1, day=1
  (new year's eve|the end of the year) -> month=12, day=31
  halloween -> month=10, day=31
  valentine's [day] -> month=2, day=14
days: |
  {count:n} day[s] -> n
  {count:n} week[s] -> n * 7
day: |
  today -> days_ahead=0
  tomorrow -> days_ahead=1
  [the] day after tomorrow -> days_ahead=2
  yesterday -> days_ahead=-1
  [on] [this] {weekday}
  [on] (next|this coming) {weekday} -> not_today=True
  next week -> days_ahead=7
  [on|at] (the|this) weekend -> weekday=5
  [on] ({weekday} next week|next week [on] {weekday}) -> weeks_ahead=1
  [on] {date}
  [on] {weekday} {date}
  (in {days:days_ahead} [time]|{days:days_ahead} from (now|today))
  {days:n} ago -> days_ahead=-n
days_own: |
  tomorrow's -> days_ahead=1
  yesterday's -> days_ahead=-1
weekdays: |
  {weekday:d} -> "{d}"
  {plural_weekday:d} -> "{d}"
  ({weekday:d}|{plural_weekday:d}) [and] {weekdays:more} -> "{d}{more}"
plural_weekday: |
  mondays -> 0
  tuesdays -> 1
  wednesdays -> 2
  thursdays -> 3
  fridays -> 4
  saturdays -> 5
  sundays -> 6
repeat: |
  ((every|each) day|daily) -> every="0123456"
  (every|each) morning -> every="0123456", period="am"
  (every|each) (afternoon|evening) -> every="0123456", period="pm"
  (every|each) night -> every="0123456", period="night"
  ([on|every|each] (weekday|workday)[s]|[every] monday (to|through) friday) -> every="01234"
  ([on|at] [the] weekends|(every|each) weekend) -> every="56"
  (every|each) {weekdays:every}
  [on] {plural_weekday:d} -> every="{d}"
  [on] {plural_weekday:d} [and] {weekdays:more} -> every="{d}{more}"
  ([[on] the {rank:day} of] (every|each) (month|year|week|hour|other day|{duration:seconds})|monthly|weekly|hourly) -> every="other"
some_day: |
  ({day}|{repeat}) [{period}]
  this {period} -> days_ahead=0
  tonight -> days_ahead=0, period="night"
  in the morning -> period="am"
  in the (afternoon|evening) -> period="pm"
at: (at|for|by|around|at about)
delay: |
  (in|after) {duration:seconds} [time]
  {duration:seconds} from now
# A moment that stands out in free text, and one that may be a bare number.
moment: |
  {delay}
  <at> {time} [[for] {some_day}]
  {clock} {period} [{some_day}]
  [for] {some_day} [[<at>] {time}]
  in {days:days_ahead} at {time}
bare_moment: |
  {moment}
  {time} [{some_day}]
  [for] {delay}
  [for] {duration:seconds}

# Names and items
never_in_name: |
  (a|an|the|my|our|your|this|that|it|all|both|each|every|any|another|new|some|of|for|to|on|off|in|at|from|by|with|and|or|is|are|was|be)
  (timer[s]|alarm[s]|reminder[s]|list[s]|countdown|called|named|please|me|i|you|what|what's|which|how|when|why|who|no|not|don't|never)
  (set|start|stop|cancel|pause|resume|delete|remove|add|check|clear|up|left|status|current|abort|end|kill|start|restart|reset|about|like|whole|entire|running|now|more|today|tomorrow)
  (second[s]|minute[s]|hour[s]|half|minus|negative|{under_100})
never_in_item: (to|my|i|i'm|you|me|we|it|it's|that|is|are|was|do|does|did|what|what's|which|how|when|where|why|who|tell|detail[s]|thank[s]|goodbye|bye|good (night|morning)|stop|be|no|not|don't|then|now|<deed> (a|an|the|my|on|off))
not_an_item: |
  (it|that|this|them|those|these|something|anything|everything|all|all [of] [the|my] (items|things|tasks)|[an|a|some|the] [new] (item|thing|task)[s]|what|what else|stuff|me)
  {duration}
naming: (<called>|for [the|my]|and (call|name) it) {name}
nth: |
  {rank_under_10:rank}
  (last|latter) -> rank=-1
in_a_language: (in|into|to) (spanish|french|german|italian|portuguese|russian|chinese|mandarin|japanese|korean|dutch|arabic|hindi|english)
deed: |
  (turn|switch|set|start|stop|open|close|shut|lock|unlock|dim|brighten|activate|deactivate|enable|disable|arm|disarm|run|launch|restart|reboot|toggle|raise|lower|increase|decrease|adjust|preheat|connect|disconnect|pair|sync|install|update|download|upload|print|record|save|mute|unmute|water|feed|ring|vacuum)
  (add|put|remove|delete|cancel|clear|erase|reset|schedule|reschedule|book|reserve|order|buy|purchase|pay|send|transfer|call|phone|dial|text|email|message|post|tweet|forward|notify|navigate|play|pause|resume|skip|shuffle|stream|remind|wake|snooze)
