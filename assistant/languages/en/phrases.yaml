# The parts that sentences are made of. docs/adding-a-language.md explains the syntax.

# Courtesies, which may stand before and after any request.
# What people call it, out of habit too.
addressee: |
  (assistant|computer|ai|jarvis|alexa|mycroft|siri|google|cortana|bixby|olly|ollie|hey echo)
# Names and politeness, which the classifier is not shown.
opening: |
  (please|kindly|hey|hi|hello|ok|okay|so|well|oh|excuse me|if you don't mind|<addressee>)
  (can|could|would|will) you
  (i (want|need|would like)|i'd like) to know
  (are you able to|is it possible for you to|would you be so kind as to|be so kind as to|be a dear and|i was wondering if you could|i'd appreciate it if you could|do you think you could)
closing: |
  (please|pls|plz|thanks [a lot|so much]|thank you [very much|so much]|cheers|for me|for us|ok|okay|will you|would you|could you|if you (can|could|would|don't mind|wouldn't mind)|<addressee>)
before: |
  (<opening>|now|and|also|then|just|quickly|actually|alright|all right|yes|yeah|sorry)
  (would you mind|go ahead and|let's|help me|be sure to|make sure to|you must|you should|you need to|try to|do me a favor and|is it possible to|i'm going to|go and)
  (i|we) [really] (want|need|would like|am going to need) [[for] you] [to]
  (i'd like|i wanna|i'd love) [you] [to]
  (can|could|may) (i|we)
  (hang on|hold on|wait)
after: |
  (<closing>|now|right now|just now|that's all|that's it|real quick|quickly|asap|right away|<comma> actually)
the: (the|my|our|that|this)
a: (a|an|another|a new|a second|one|one more|the|my|me a|me an)
make: (set|start|create|make|begin|run|add|put|get|give|have|need|do|schedule) [up|on|in]
drop: (cancel|abort|call off|delete|remove|clear|stop|end|kill|dismiss|discard|scrap|erase|turn off|switch off|shut off|get rid of|disable|forget)
edit: (shift|change|move|reschedule|update|edit|alter|adjust|amend|modify|postpone|delay)
whats: (what's|what is|what are|what was|what're)
tell: |
  (tell|give|show|read|get) (me|us)
  (do you know|know|let me know|i wonder|i'm wondering|remind me [of]|check|look up|find [out]|see|hear|say|do you have|have you got)
called: (called|named|labeled|labelled|titled)
rename: (rename|relabel|change the (name|label) of)
correcting: |
  [no|sorry|no sorry|no wait] (i meant|i said|i mean|make it|make that|change it to|change that to|set it to|set it for)
  (no|sorry|no sorry|no wait|actually)
stall: |
  ((hang|hold) on|wait|just|give me|bear with me) [for] [a|one|two|a few|a couple of] (second[s]|sec[s]|minute[s]|moment[s]|tick[s]|mo|bit)
  ((hang|hold) on|wait|one (moment|sec|second)|let me (think|see|check|look)|let's see|bear with me)
taking_back: (no|sorry|wait|oops|actually|i mean|i meant|make (it|that)|or rather|scratch that)
# Between two phrases of a kind that words.yaml lists as correctable: the second is meant, or the first.
oops: <taking_back> [<taking_back>] [<taking_back>] [at|for|on|in|to]
rather_than: ([and] not|rather than|instead of) [at|for|on|in|to]
# Where a second request may begin.
joint: (and|then|also)
# What ends a request, so that a second may follow with no such word.
seam: (to|on|from) <any_list>
what_about: (what about|how about|and)
undoing: (cancel|stop|halt|off|delete|remove|close|shut|disable|undo|end)
# Left over beside a time or a sum that was picked out of a request, these change its meaning.
qualifier: |
  (minus|negative|except|before|earlier|ago|weekend|remainder|plus|times|divided|squared|cubed|root|{known_place} time)
  ({digits}|{2..99:n}|{day}|{repeat}|{span})
# Words that no tool may pass over, unless they are part of `uncounted`.
counted: |
  ({digits}|{2..999:n}|{day}|{repeat}|{span}|{half_time}|at {time}|tonight|this {period}|{ending})
  ((last|next) ({weekday}|{month}|night|week|month|year)|(every|each) [other] [{name}])
  (until|till|starting|(in|from|by|before|after|next) ({month}|<season>))
uncounted: (today|today's|a second|a (day|week) of|<stall>)
correction: |
  (i mean|i meant|no wait|no sorry|sorry no|or rather|make that|scratch that|actually no|no actually)
  <comma> (no|sorry|actually) <comma>
replacing: (<correction>|instead of|rather than|actually|sorry|no|wait)
every_one: (every|each) [single|last|other] [{name}]
a_moment: a (sec|second|minute|moment)
one_day: (one|a) day
amending: |
  (<correction>|but not|except|apart from|other than|instead of|unless)
  (not|no|sorry|actually) [on|at|for|in] ({number}|{day}|{repeat}|tonight)
  {ending}
  (actually|sorry|<comma> (no|wait))
# What must not end up in an item or a reminder unasked, unless it is part of a `subject_time`.
stray_repeat: |
  (every|each) [other|few|{rank}|{count}] ({time_unit}|{weekday}|weekday|weekend|month[s]|year[s]|fortnight|{period})
  (once|twice|{whole} times) (a|an|per|every|each|daily|weekly)
  (until|till|except|but not|starting) [on|from|in] ({day}|{repeat}|{half_time}|{month}|<season>)
stray_time: |
  (at {time}|{half_time}|{delay}|in {ahead}|today|tomorrow|tonight|this {period})
  ({weekday}|on {plural_weekday}|(next|this) (week|weekend|month|year)|on {date}|{month} {rank}|in {month})
  (daily|weekly|monthly|yearly|bimonthly|regularly)
subject_time: |
  (for|about|of|from|before|by|after|is|are|was) ({some_day}|{half_time})
  ((the|my|our|a) ({half_time}|{weekday}|daily|weekly|monthly|yearly)|{weekday} (roast|school|lunch|dinner|paper[s])|(is|are|starts|begins|opens|closes|ends|leaves|arrives) {plain_moment})
# Free text does not end on one of these when a time follows it.
dangling: (for|and|or|then|until|till|by|before|after|every|each|other|next|last|of|from|about|than|except|not|starting|at|is|are|starts|begins|opens|closes|ends|leaves|arrives|twice|again and)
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
  sevenths -> 1 / 7
  eighth[s] -> 1 / 8
  ninths -> 1 / 9
  tenth[s] -> 1 / 10
  twelfths -> 1 / 12
  sixteenths -> 1 / 16
  twentieths -> 1 / 20
  hundredth[s] -> 1 / 100
  thousandth[s] -> 1 / 1000
fraction: |
  [a] {share:s} -> s
  {1..19:n} {share:s} -> n * s
  ½ -> 1 / 2
  ¼ -> 1 / 4
  ¾ -> 3 / 4
number: |
  {whole:n} -> n
  {whole:n} (point|.) {decimals:d} -> n + d
  nought point {decimals:d} -> d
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
  fortnight -> 14 * 86400
span: |
  {count:n} [more|extra] {time_unit:u} -> n * u
  {count:n} {time_unit:u} and {fraction:f} -> (n + f) * u
duration: |
  {span:a} -> a
  {count:n} {time_unit:u} [and] {duration:b} -> n * u + b if b < u
  {count:n} hour[s] [and] {5..59:m} -> n * 3600 + m * 60
  {whole:n} minute[s] {10..59:s} -> n * 60 + s

# Times of day
period: |
  (am|[in the] [early] morning) -> period="am"
  (pm|[in the] (afternoon|arvo|evening)) -> period="pm"
  [at] night -> period="night"
day_part: |
  morning -> period="am"
  (afternoon|arvo) -> period="afternoon"
  lunchtime -> period="noon"
  evening -> period="evening"
  night -> period="night"
minutes_past: |
  {10..59:m} -> m
  (oh|o|zero) {1..9:m} -> m
offset: |
  half [past] -> 30
  [a] quarter (past|after) -> 15
  [a] quarter (to|till|before) -> -15
  {1..59:m} [minute[s]] (past|after) -> m
  ({1..30:m} minute[s]|{in_fives:m}) (to|till|before) -> -m
# "Seven to nine" is two hours, since nobody tells the time so.
in_fives: |
  (five|5) -> 5
  (ten|10) -> 10
  (twenty|20) -> 20
  (twenty five|25) -> 25
clock: |
  {hhmm}
  {0..23:hour} [o'clock]
  {0..23:hour} (:|.|-) {0..59:minute}
  {0..23:hour} {minutes_past:minute}
  {offset:minute} {1..12:hour}
  {1..12:hour} and [a] half -> minute=30
  {1..12:hour} and [a] quarter -> minute=15
  {13..23:hour} hundred [hours]
# A time that says its half of the day.
half_time: |
  {clock} {period}
  {1..12:hour} {1..9:minute} {period}
  [{offset:minute}] [twelve|12] (noon|midday) -> hour=12, period="exact"
  [{offset:minute}] [twelve|12] midnight -> hour=12, period="night"
  {clock:_} {period} <oops> {clock}
time: ({clock}|{half_time})
and: (and|then|and then|as well as) [also|again|once [more]|another [one]|one|an alarm]
times: |
  {time} <comma> [at|for] {last_times:more}
  {time} [<and> [at|for] {times:more}]
  {time} [at|for] {last_times:more}
last_times: "{time} (<and> [at|for] {time:more}|[at|for] {last_times:more})"
at_times: |
  [both|once|first] (at|by|around|at about) {times}
  {half_time} [<and> [at] {times:more}|[at] {last_times:more}]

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
season: "[the] (spring|summer|autumn|fall|winter|easter|holidays|half term|further notice)"
year: |
  {1000..9999:y} -> y
  {19..20:c} {minutes_past:y} -> c * 100 + y
  {19..20:c} {60..99:y} -> c * 100 + y
month_end: (last day|end) -> day=-1
near_month: |
  (this|the) month -> months_ahead=0
  next month -> months_ahead=1
  last month -> months_ahead=-1
date: |
  {month} [the] ({rank:day}|{1..31:day}) [{year}]
  [the] ({rank:day}|{1..31:day}) [of] {month} [{year}]
  the {rank:day}
  {1..31:day}(st|nd|rd|th)
  {month} [the] {rank:_} <oops> [the] {rank:day}
  [the] ({rank:day}|{month_end}) of {near_month}
  the {month_end} of {month}
  {near_month} on the {rank:day}
  [the] {rank:day} day of the {rank:month} lunar month -> lunar=True if month < 13
  christmas [day] -> month=12, day=25
  boxing day -> month=12, day=26
  christmas eve -> month=12, day=24
  [the] new year['s] [day] -> month=1, day=1
  (new year's eve|the end of the year) -> month=12, day=31
  halloween -> month=10, day=31
  valentine's [day] -> month=2, day=14
# Days that move. The almanac says when they are, so only counting takes them.
feast: |
  easter [sunday|day] -> feast="easter"
  good friday -> feast="easter", plus_days=-2
  easter monday -> feast="easter", plus_days=1
  (pancake day|shrove tuesday) -> feast="easter", plus_days=-47
  ash wednesday -> feast="easter", plus_days=-46
  mothering sunday -> feast="easter", plus_days=-21
  {mothers_day}
  father's day -> feast="fathers"
  (st|saint) patrick's day -> month=3, day=17
  (bonfire|guy fawkes) night -> month=11, day=5
  thanksgiving [day] -> feast="thanksgiving"
  [the] ((chinese|lunar) new year|spring festival) -> lunar=True, month=1, day=1
  [the] (mid autumn|moon) festival -> lunar=True, month=8, day=15
  [the] dragon boat festival -> lunar=True, month=5, day=5
mothers_day: mother's day -> feast="mothers"
days: |
  {whole:n} day[s] -> n
  {whole:n} week[s] -> n * 7
  a week -> 7
  a couple of weeks -> 14
  {count:n} week[s] and {whole:d} day[s] -> n * 7 + d
  a day -> 1
  a (couple|pair) of days -> 2
  a fortnight -> 14
months: |
  {whole:n} month[s] -> n
  {whole:n} year[s] -> n * 12
  a month -> 1
  a couple of months -> 2
  half a year -> 6
  a year -> 12
  a year and a half -> 18
ahead: ({days:days_ahead}|{months:months_ahead})
day: |
  today -> days_ahead=0
  tomorrow -> days_ahead=1
  [the] day after tomorrow -> days_ahead=2
  yesterday -> days_ahead=-1
  [the] day before yesterday -> days_ahead=-2
  [on] [this] {weekday}
  [on] (next|this coming|the coming|coming) {weekday} -> not_today=True
  [on] last ({weekday}|{date}) -> last=True
  [[on] {weekday}] next week -> weeks_ahead=1
  next week [on] {weekday} -> weeks_ahead=1
  [[on] {weekday}] last week -> weeks_ahead=-1
  [on] {weekday} this week -> weeks_ahead=0
  ([on] {weekday}|the week) after next -> weeks_ahead=2
  [on|at] (the|this) weekend -> weekday=5
  [for|on|at] next weekend -> weekday=5, weeks_ahead=1
  {weekday} week -> plus_days=7
  a week today -> days_ahead=7
  [on] {date}
  [on] {weekday} {date}
  [[on] {date}] next year -> months_ahead=12
  [[on] {date}] last year -> months_ahead=-12
  [on] {date} this year -> months_ahead=0
  next month -> months_ahead=1
  (in {ahead} [time]|{ahead} from (now|today))
  {days:n} ago -> days_ahead=-n
  {months:n} ago -> months_ahead=-n
  {days:plus_days} (from|after|on) {day}
  {days:n} before {day} -> plus_days=-n
  the day after {day} -> plus_days=1
  the day before {day} -> plus_days=-1
days_own: |
  tomorrow's -> days_ahead=1
  yesterday's -> days_ahead=-1
  today's -> days_ahead=0
  {plural_weekday:weekday}
  tonight's -> days_ahead=0, period="night"
  tomorrow morning's -> days_ahead=1, period="am"
  last {plural_weekday:weekday} -> last=True
  next {plural_weekday:weekday} -> not_today=True
weekdays: |
  ({weekday:d}|{plural_weekday:d}) -> "{d}"
  {run_of_days:d} -> d
  ({weekday:d}|{plural_weekday:d}|{run_of_days:d}) [and|or] [on|every] {weekdays:more} -> "{d}{more}"
run_of_days: |
  ({weekday:a}|{plural_weekday:a}) (to|through|thru|till|until) ({weekday:b}|{plural_weekday:b}) -> "{a}-{b}"
  (weekday|workday|work day|school day|week night)[s] -> "01234"
  [the] weekend[s] -> "56"
plural_weekday: |
  mondays -> 0
  tuesdays -> 1
  wednesdays -> 2
  thursdays -> 3
  fridays -> 4
  saturdays -> 5
  sundays -> 6
interval: |
  (other|second|alternate) -> 2
  ({whole:n}|{rank:n}) -> n
repeat_unit: |
  day[s] -> "DAILY"
  week[s] -> "WEEKLY"
  month[s] -> "MONTHLY"
  year[s] -> "YEARLY"
nth_weekday: |
  {rank_under_10:nth} {weekday:d} -> every="{d}" if nth < 6
  last {weekday:d} -> every="{d}", nth=-1
of_month: |
  ({rank:day}|{nth_weekday})
  last day -> day=-1
short_time: "{duration:seconds}"
how_often: |
  once -> 1
  twice -> 2
  {2..24:n} times -> n
repeat: |
  ((every|each) [single] day|everyday|daily|all [the] days) -> every="0123456"
  (every|each) {day_part} -> every="0123456"
  (all|every day) {next_week_end:until} -> weekday=0, weeks_ahead=1
  nightly -> every="0123456", period="night"
  [on|every|each] (weekday|workday|working day|school day)[s] -> every="01234"
  ([on|at] [the] weekends|(every|each) weekend) -> every="56"
  (every|each) {weekdays:every}
  [on] {plural_weekday:d} -> every="{d}"
  [on] ({plural_weekday:d}|{run_of_days:d}) [and] [on] {weekdays:more} -> every="{d}{more}"
  [on|from|every day [from]] {weekday:a} (to|through|thru|till|until) {weekday:b} -> every="{a}-{b}"
  [on] {plural_weekday:a} (to|through|thru) {plural_weekday:b} -> every="{a}-{b}"
  [on|every] {weekdays:every} mornings -> period="am"
  [on|every] {weekdays:every} (afternoons|evenings) -> period="pm"
  [on|every] {weekdays:every} nights -> period="night"
  every {interval} {weekdays:every} -> unit="WEEKLY"
  [on] alternate {weekdays:every} -> unit="WEEKLY", interval=2
  [once] (every|each) [{interval}] {repeat_unit:unit}
  {how_often:times} (a|per|every|each) {repeat_unit:unit}
  {how_often:times} daily -> unit="DAILY"
  weekly -> unit="WEEKLY"
  (fortnightly|biweekly|(every|once a) fortnight) -> unit="WEEKLY", interval=2
  monthly -> unit="MONTHLY"
  (quarterly|every quarter) -> unit="MONTHLY", interval=3
  (yearly|annually) -> unit="YEARLY"
  [[on] the|every] {of_month} of (every|each) [{interval}] month[s] -> unit="MONTHLY"
  every {of_month} of the month -> unit="MONTHLY"
  ((every|each) [{interval}] month[s]|monthly|once a month) on the {of_month} -> unit="MONTHLY"
  (every|each) ({month} [the] ({rank:day}|{1..31:day})|{rank:day} of {month}) -> unit="YEARLY"
  ((every|each|once an) hour|hourly) [for {short_time:lasting}] -> unit="MINUTELY", interval=60
  (every|each) half hour [for {short_time:lasting}] -> unit="MINUTELY", interval=30
  (every|each) minute -> unit="MINUTELY"
  [once] every {duration:s} [for {short_time:lasting}] -> unit="MINUTELY", interval=s / 60
  [on] {weekday:a} {weekday:b} [and] {weekdays:more} -> every="{a}{b}{more}"
  [on] the {nth_weekday} of (the|each) month -> unit="MONTHLY"
  morning and {day_part:also} -> every="0123456", period="am"
last_day: |
  ({day}|{half_time} [{day}]|{clock})
  the end of (the|this) week -> weekday=6
  {month} -> day=1, plus_days=-1
week_end: (for [the rest of] (this|the)|[all] this) week -> weekday=6
next_week_end: next week -> weekday=6, weeks_ahead=1
ending: |
  (until|till|up to|through|ending) {last_day:until}
  for [the next] {ahead:lasting}
  {week_end:until}
# What may be added to a moment: its repeats, their first and last day, and days left out.
limit: |
  {ending}
  (starting [from|on]|beginning|from|as of) ({day}|{time})
  starting {delay}
  (from|between) {time} (to|and) {last_day:until}
  (except [for]|but [not]|bar|not|apart from|other than|excluding) [on|at] {weekdays:but}
  {repeat}
some_day: |
  ({day}|{repeat}) [[in the|at] {day_part}]
  {repeat} ({limit} [{limit}]|{day} [{limit}]|on {weekdays:every})
  {day} {repeat}
  this {day_part} -> days_ahead=0
  tonight -> days_ahead=0, period="night"
  first thing {day} -> period="am"
  (in the|at) {day_part}
at: (at|for|by|around|at about)
delay: |
  [[later] today] (in|after) {duration:seconds} [time] [from now] [today]
  {duration:seconds} from now
one_moment: |
  {delay} [{repeat}]
  ({at_times}|{some_day}) [{limit}] [{limit}]
  ({at_times} [for] {some_day}|{some_day} ({at_times}|[about] {times})) [{limit}] [{limit}]
further: |
  <and> ({bare_moment:also}|{day_part:also}|{next_date:also})
  <and> in {minutes_later:also}
minutes_later: "{number:n} -> seconds=n * 60"
after_that: "{duration:after} (later|after (that|it))"
# These count from the day that was last spoken of.
same_day: |
  [on] (that|the same) (day|{day_part}) -> relative=True
  the ((day|{day_part}) after [that]|(next|following) (day|{day_part})) -> relative=True, plus_days=1
  the (day|{day_part}) before [that] -> relative=True, plus_days=-1
  the (week after [that]|following week) -> relative=True, plus_days=7
next_date: |
  {rank:day} of (every|each) month [{at_times}] -> unit="MONTHLY"
  {rank:day} [{at_times}]
# A moment that stands out in free text; one that may begin with "for"; one that may be a bare number.
plain_moment: |
  {one_moment}
  {one_moment} {further}
moment: |
  {plain_moment}
  for ({bare_time}|{plain_moment})
bare_time: |
  {times} [{limit}] [{limit}]
  {times} [for] {some_day} [{limit}] [{limit}]
  {times} [[for] {some_day}] {further}
bare_moment: |
  ({moment}|{bare_time})
  [for] {duration:seconds}

# Names and items
never_in_name: |
  (a|an|the|my|our|your|this|that|it|all|both|each|every|any|another|new|some|of|for|to|on|off|in|at|from|by|with|and|or|is|are|was|be)
  (timer[s]|alarm[s]|reminder[s]|list[s]|countdown|called|named|please|me|i|you|what|what's|which|how|when|why|who|no|not|don't|never)
  (set|start|stop|cancel|pause|resume|delete|remove|add|check|clear|up|left|status|current|abort|end|kill|start|restart|reset|about|like|whole|entire|running|now|more|today|tomorrow)
  (seconds|minute[s]|hour[s]|half|minus|negative|{under_100})
  (<edit>|as|rename|skip|tomorrow's|today's|tonight|tonight's|am|pm|noon|midnight|until|twice|daily|weekday[s]|weekends|{plural_weekday}|except|but|sorry|actually|instead)
never_in_item: (but|to|my|i|i'm|you|me|we|it|it's|that|is|are|was|do|does|did|what|what's|which|how|when|where|why|who|tell|detail[s]|thank[s]|goodbye|bye|good (night|morning)|stop|be|no|not|don't|then|now|<deed> (a|an|the|my|on|off))
never_in_items: (to|on|onto|from|off) ({list}|the {name} list)
not_an_item: |
  (it|that|this|them|those|these|something|anything|everything|all|[all [of]] [the|my] (items|things|tasks|ingredients)|[an|a|some|the] [new] (item|thing|task)[s]|what|what else|stuff|me)
  {duration}
naming: (<called>|for [the|my]|and (call|name) it) {name}
nth: |
  {rank_under_10:rank}
  (last|latter|later|latest|longer|longest) -> rank=-1
  (earlier|earliest|next|sooner|shorter|shortest) -> rank=1
deed: |
  (turn|switch|set|start|stop|open|close|shut|lock|unlock|dim|brighten|activate|deactivate|enable|disable|arm|disarm|run|launch|restart|reboot|toggle|raise|lower|increase|decrease|adjust|preheat|connect|disconnect|pair|sync|install|update|download|upload|print|record|save|mute|unmute|water|feed|ring|vacuum)
  (add|put|remove|delete|cancel|clear|erase|reset|schedule|reschedule|book|reserve|order|buy|purchase|pay|send|transfer|call|phone|dial|text|email|message|post|tweet|forward|notify|navigate|play|pause|resume|skip|shuffle|stream|remind|wake|snooze)
determiner: (a|an|the|my|our|some|another|this|that|these|those|his|her|their|all|every|both)
object: (<determiner>|me|us|it|them|him|everything|something|everyone|yourself)
particle: (on|off|up|down|out|away|back|over)
subject: (i|i'm|i've|i'll|i'd|we|we're|we've|we'll|he|he's|she|she's|they|they're|they've|it|it's|that's|there's|you|you've|you're|someone|somebody|nobody|everyone)
finite: |
  (is|are|was|were|has|have|had|isn't|aren't|wasn't|hasn't|haven't|didn't|doesn't|won't|will|been|already|seems|looks|sounds|feels|smells|likes|loves|hates|wants|needs|keeps|gets|<irregular_past>)
irregular_past: (fed|ate|got|went|came|did|made|took|gave|left|ran|rang|sent|paid|bought|brought|saw|said|told|woke|slept|broke|found|lost|forgot|kept|drank|lit|swept|done|gone|thought)
# No `word` is one of these, nor ends as `not_verb_endings` do.
not_a_verb: |
  (<object>|<particle>|<subject>|<finite>|<agreed>|{under_100}|your|its|him|her|no|not|nor|and|or|but|so|if|as|than|then|because|although|though|while|since|until|unless|once|twice|half|quarter|of|in|at|to|for|from|by|with|without|about|around|across|after|before|behind|between|under|above|below|inside|outside|near|into|onto|through|during|against|per|via|except)
  (what|what's|what're|when|when's|where|where's|who|who's|whom|whose|why|how|how's|which|whether|whatever|am|be|get|do|does|don't|can|can't|cannot|could|would|shall|should|may|might|must|ain't|here|here's|there|now|today|tomorrow|yesterday|tonight|again|also|just|still|even|ever|never|always|often|sometimes|maybe|perhaps|quite|rather|very|too|such|much|many|more|most|less|each|any|other|same|only|anyway|please)
  (hi|hey|hello|bye|goodbye|good|nice|great|cool|wow|oh|ah|ugh|oops|well|right|sorry|thanks|happy|glad|sad|bad|morning|night|let's|one|first|last|next|best|long|far|time|way|day|man|god|people|life)
# A time or a condition, which a custom tool must not pass over.
timing: |
  (at {time}|{half_time}|{delay}|tomorrow|tonight|{repeat}|on {date}|[on|next|this] {weekday}|(next|this) (week|weekend|month)|(this|in the) {day_part}|at (night|dawn|dusk|sunrise|sunset|bedtime|(lunch|dinner|tea|breakfast) [time]|lunchtime|dinnertime|teatime))
  (later|soon|afterwards|in a (bit|while|moment)|in a few {time_unit}|(by|around|before|after|until|till) ({time}|{weekday}|breakfast|lunch|dinner|tea|school|work|dark|bed)|twice|{2..99:n} times)
  (when|whenever|if|unless|once|after|before|until|while|as soon as) (i|i'm|i've|we|we're|it|it's|he|he's|she|she's|they|the|my|you)
lasting_for: for {duration}

# Small words around a value, which a span may hold and the grammar need not read.
filler: (at|on|in|for|by|to|of|the|a|an|and|that|this|it|my|his|her|their|some|about|around|like|say|maybe|just|only|another|more|extra|additional|further|sharp|exactly|ish|or so|o'clock|also|too|as well|later|back|now|from now|time|long|same|same time|one|plus|&|next|coming|till|until|come|early|itself|every time|this one)
exception: (but not|except|apart from|other than) [on] ({weekdays}|{day})
early: "{duration:early} (before[hand]|early|earlier|ahead [of]|in advance [of]|prior [to])"
