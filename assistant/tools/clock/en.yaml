requests:
  clock.time: |
    [<tell>] (what time (is it|would it be)|what time it is|[<whats>] the [current|exact|local] time [is]|[current] time) [now|right now|currently] [[over] in {place}] [today]
    what time (is it|will it be) ([in {known_place:place}] {delay}|{delay} in {known_place:place})
    in {place} (what time is it|<whats> the time)
    what time was it [in {known_place:place}] {duration:s} ago -> seconds=-s
  clock.convert: |
    ((when|if) (it's|it is)|at) {bare_time:when} [here|in {known_place:origin}|{known_place:origin} time] [then] (what time (is it|is that|will it be|would it be)|<whats> the time) [here|in {known_place:place}]
    [<tell>] what time (is it|will it be|would it be) (here|in {known_place:place}) (at|(when|if) (it's|it is)) {bare_time:when} [here|(my|our) time|in {known_place:origin}|{known_place:origin} time]
    [<tell>] (<whats>|what time is|convert) {bare_time:when} [here|[in] {known_place:origin} [time]] (in|to) ({known_place:place} [time]|(my|our|local) time)
    [<tell>] (<whats>|what time is) {bare_time:when} [in] {known_place:origin} [time] here
  clock.difference: |
    [<tell>] <time_gap> [is there|is it] (between <here> and|(from <here> to)|with|to|in|for|from) {place} [{day:when}]
    [<tell>] <time_gap> [is there|is it] between {place} and <here> [{day:when}]
    [<tell>] <time_gap> [is there|is it] (between|of|for) {place} and {other_place} [{day:when}]
    [<tell>] <time_gap> [is there|is it] from {other_place} to {place} [{day:when}]
    [<tell>] (<time_gap>|{known_place:place} [and {known_place:origin}] time difference)
    [<tell>] (<whats>|how big is) the difference between {known_place:place} time and (our time|{known_place:origin} time)
    [<tell>] how many hours <ahead_or_behind> [<here>|{other_place}] is [it in] {place} [(from|than|of|compared to) (<here>|{other_place})] [{day:when}]
    [<tell>] (how (many hours|far|much) is|is) {known_place:place} [time] <ahead_or_behind> [<here>|{other_place}] [{day:when}]
    [<tell>] how (far|much) <ahead_or_behind> [<here>|{known_place:origin}] is [it in] {known_place:place} [time] [{day:when}]
    [<tell>] (how (many hours|far) <ahead_or_behind> {known_place:place} are we|(how (many hours|far) are|are) we <ahead_or_behind> {known_place:place})
    [<tell>] how many hours (apart are|[are there] between) {known_place:place} and (<here>|{known_place:origin})
    (is {known_place:place} in the same time zone as (<here>|{known_place:origin})|are we in the same time zone as {known_place:place})
    convert {known_place:origin} time (to|into) {known_place:place} [time]
    are {known_place:place} and {known_place:origin} in the same time zone
  clock.set: |
    (set|reset|correct|fix) [the|your] [current|system] (time|clock|date|time and date|date and time) [(to|as) {present:when}]
    (change|update|adjust) (your [system] (time|date|clock)|the (clock|system (time|date|clock))) [to {present:when}]
    (set|change|correct) the year to {this_year:when}
    (the (correct|right|real|actual|current) (time|date) is|the (time|date) is (now|actually|really)|the (time|date) now is|today's date is) {present:when}
    (your (clock|time|date) is (wrong|off|slow|fast)|you have the wrong (time|date)) [(it's|it is) {present:when}]
  clock.zone: |
    [<tell>] (what|which) (time zone|timezone) (are (we|you) (in|on|using)|am i in|is this|is it|are you set to|do you use|is {place} [in|on])
    [<tell>] <whats> (the|my|our|your) [current|local] (time zone|timezone) [here|(in|of|for) {place}]
    (set|change|switch|update) (the|my|your|our) time zone [to {text}] -> change=True
  clock.date: |
    [<tell>] [<whats>|what] (the [current]|today's) (date|day [of the week]|month) [is] [today] [in {place}]
    [<tell>] (what|which) (day [of the week|of the month]|date|month) (is it|it is|is today|today is|are we (on|in)|is this) [today] [in {place}]
    [<tell>] (what|which) (day [of the week]|date) (is [it]|will it be|it is|does) {day:when} [fall on|be|on]
    [<tell>] (what|which) (day [of the week]|date) was [it] {day:when} -> past=True
    [<tell>] (what was the (date|day) [of]|when was) {day:when} -> past=True
    is (it|today) [a] {weekday} [today]
    is {date:when} [on] a {weekday:_}
    [<tell>] (<whats> the date [of]|what will the date be|what the date (is|will be)) {day:when}
    [<tell>] [<whats>] {days_own:when} date
    (<whats> today|date)
    when is {day:when}
  clock.lunar: |
    [<tell>] <whats> (the lunar date [{day:when}]|{days_own:when} lunar date|({day:when}|the date) (in|on|by) the (lunar|chinese) calendar)
  clock.year: |
    [<tell>] (what year (is it|it is|is this|are we in)|<whats> the [current] year)
    what year (is|was|will) [it] [be] {day:when}
  clock.until: |
    [<tell>] (how many [more] (days|sleeps)|how long|days) [is it|are there|are left|left|to go] (until|till|to|before) <any_day>
    [<tell>] (how many days|how long) [is it|has it been|have passed] since <any_day> -> past=True
    [<tell>] how (long|many (hours|minutes)) [is it] (until|till) ({bare_time:when}|<any_day> {at_times:when})
    [<tell>] how many weeks [is it|are there|are left|left|to go] (until|till|to|before|for) <any_day> -> unit="weeks"
    [<tell>] how many months [is it|are there|are left|left|to go] (until|till|to|before) <any_day> -> unit="months"
    [<tell>] how many [more] (days|sleeps) [is it|are there|are left|left] (until|till) {any}
  clock.between: |
    [<tell>] (how many days|how long) [are there|is it|is there|are] (between {day:since} and|from {day:since} (to|until|till)) {day:when}
    [<tell>] (how many (hours|minutes)|how long) [are there|is it|is there|are] (between {time:since} and|from {time:since} (to|until|till)) {time:when}

follow_ups:
  clock:
    clock.time: "[what about|how about] [in] {known_place:place}"
    clock.date: <what_about> {day:when}
    clock.set: |
      [no|that's wrong|wrong] (it's|it is|the (time|date) is|today is) [actually|really|now] {present:when}
      (set|change) (it|the (time|date)) to {present:when}
  clock.convert:
    clock.convert: <what_about> [in] {known_place:place}
  clock.difference:
    clock.difference: <what_about> ([in|with] {known_place:place}|{day:when})
  clock.zone:
    clock.zone: <what_about> [in] {known_place:place}
  clock.until:
    clock.until: <what_about> [until] <any_day>

phrases:
  place: |
    [the] {known_place:place} [standard|daylight] [time] [zone]
    {text:place}
  other_place: |
    [the] {known_place:origin} [standard|daylight] [time] [zone]
    {text:origin}
  any_day: ({day:when}|{feast:when})
  present: |
    {time} [[on] {day}]
    {day} [[at|and it's|and the time is] {time}]
    {clock} this {day_part}
    {clock} tonight -> period="night"
  this_year: "{year:y} -> year=y"
  here: (here|us|me|home|(my|our|local) time [zone])
  time_gap: ([<whats>|how (big|much|many hours) is] [the] (time [zone]|hour[s]) difference|[<whats> the] difference in time|how many hours [of] [time] difference)
  ahead_or_behind: (ahead [of] [or behind]|behind [or ahead [of]]|(earlier|later) [than])

clues:
  clock.set.when: "{present:when}"
  clock.seconds: "{duration:seconds}"
  clock.when: "{day:when}"
  clock.until.when: <any_day>
  clock.date.when: <any_day>
  clock.place: (in {place}|(for|on|at) {known_place:place})
  clock.difference.place: "{known_place:place} [[{any}] {known_place:origin}]"

answers:
  clock.when: "[until] <any_day>"
  clock.set.when: "[it's|it is] [about] ({present:when}|{period:when}|[in the|at] {day_part:when})"
  clock.convert.when: "[at] {bare_time:when}"
  clock.place: |
    [with|in|to|between here and] {place}
    [between] {known_place:place} and {known_place:origin}
  clock.since: "[from] {day:since}"

implied:
  clock.time: (is it|has it gone) [past|after|nearly|almost] {time}
  clock.date: |
    (is it|is today) {day} [or {day}]
    (weekday|a {weekday}|a weekend)

replies:
  questions:
    clock.until.when: Until what date?
    clock.when: For when?
    clock.set.when: What time is it now?
    clock.place: With which place?
    clock.since: From what date?
  clock:
    time: It's {time}.
    time_in: It's {time}, in {place}.
    time_later: It will be {time}.
    time_earlier: It was {time}.
    today: It's {date}.
    date: That's {date}.
    past_date: That was {date}.
    year: It's {year}.
    until: {0: That's today., 1: "1 day, until {date}.", other: "{count} days, until {date}."}
    since: {1: "That was yesterday, {date}.", other: "{count} days ago, on {date}."}
    until_time: "{length}, until {time}."
    no_such_date: I can't find that date in the calendar.
    unknown_place: I don't know the time zone for {place}. Try a large city near it.
    other_year: That's {year}.
    between: {1: "1 day, from {a} to {b}.", other: "{count} days, from {a} to {b}."}
    weeks: {1: 1 week, other: "{count} weeks"}
    converted: {0: "{time} {place}, when it's {given} {origin}.", -1: "{time} the day before {place}, when it's {given} {origin}.", other: "{time} the next day {place}, when it's {given} {origin}."}
    here: here
    us: us
    zone_is_the_systems: I follow this computer's time zone, and can't change it. The manual's page on the clock says how.
    ahead: "{place} is {length} ahead of {origin}"
    behind: "{place} is {length} behind {origin}"
    level: "{place} has the same time as {origin}"
    just_now: "{said}."
    on_day: "{said}, on {date}."
    own_zone: my time zone
    unsure: My clock may be wrong.
    untrusted: My clock may be wrong. To put it right, say "set the time".
    confirm_set: Set my clock to {time} on {date}?
    set: My clock now says {time} on {date}.
    which_half: Is that AM or PM?
    one_moment: Give me one time, and the date if you like.
    cannot_set: I need a date that is in the calendar, from {first} to {last}.
    kept_by_network: My clock is set from the network, so I left it. It's {time}. If that's wrong, check the time zone.
    in_place: in {place}
    passed: That time has passed.
    time_later_in: It will be {time}, in {place}.
    time_earlier_in: It was {time}, in {place}.
    months: {1: 1 month, other: "{count} months"}
    between_times: "{length}, from {a} to {b}."
    two_of_a_kind: I can count only between two dates, or between two times of day.

words:
  # Places, by time zone. The cities that the time zone database names are known as well.
  places:
    America/New_York: New York, New York City, NYC, Boston, Washington DC, DC, Washington,
      Philadelphia, Miami, Orlando, Atlanta, Florida, Georgia, Virginia, Ohio, Michigan,
      Pennsylvania, Massachusetts, New Jersey, North Carolina, South Carolina, Maryland, Maine,
      Eastern, EST, EDT, East Coast
    America/Chicago: Chicago, Dallas, Houston, Austin, New Orleans, Minneapolis, Nashville, Texas,
      Illinois, Minnesota, Wisconsin, Missouri, Louisiana, Alabama, Iowa, Oklahoma, Kansas, Central,
      CST, CDT
    America/Denver: Denver, Salt Lake City, Colorado, Utah, Montana, New Mexico, Wyoming, Mountain,
      MST, MDT
    America/Phoenix: Phoenix, Arizona
    America/Los_Angeles: Los Angeles, LA, San Francisco, San Diego, Seattle, Portland, Las Vegas,
      California, Oregon, Nevada, Washington State, Pacific, PST, PDT, West Coast
    America/Anchorage: Anchorage, Alaska
    Pacific/Honolulu: Honolulu, Hawaii
    America/Halifax: Halifax, Atlantic
    America/Toronto: Toronto, Ottawa, Montreal
    America/Vancouver: Vancouver
    America/Edmonton: Calgary
    America/Mexico_City: Mexico City
    America/Sao_Paulo: Sao Paulo, São Paulo, Rio, Rio de Janeiro, Brasilia
    America/Argentina/Buenos_Aires: Buenos Aires, Argentina
    America/Bogota: Bogota, Colombia
    America/Lima: Lima, Peru
    America/Santiago: Santiago, Chile
    America/Havana: Havana, Cuba
    UTC: UTC, GMT, Greenwich Mean
    Europe/London: London, England, Scotland, Wales, Britain, UK, United Kingdom, Edinburgh,
      Manchester
    Europe/Dublin: Dublin, Ireland
    Europe/Lisbon: Lisbon, Portugal
    Europe/Madrid: Madrid, Barcelona, Spain
    Europe/Paris: Paris, France, Central European, CET
    Europe/Brussels: Brussels, Belgium
    Europe/Amsterdam: Amsterdam, Netherlands, Holland
    Europe/Berlin: Berlin, Munich, Frankfurt, Hamburg, Germany
    Europe/Zurich: Zurich, Geneva, Switzerland
    Europe/Rome: Rome, Milan, Venice, Italy
    Europe/Vienna: Vienna, Austria
    Europe/Prague: Prague, Czechia, Czech Republic
    Europe/Warsaw: Warsaw, Poland
    Europe/Copenhagen: Copenhagen, Denmark
    Europe/Oslo: Oslo, Norway
    Europe/Stockholm: Stockholm, Sweden
    Europe/Helsinki: Helsinki, Finland
    Atlantic/Reykjavik: Reykjavik, Iceland
    Europe/Athens: Athens, Greece
    Europe/Kyiv: Kyiv, Kiev, Ukraine
    Europe/Istanbul: Istanbul, Ankara, Turkey
    Europe/Moscow: Moscow, Saint Petersburg
    Africa/Cairo: Cairo, Egypt
    Africa/Lagos: Lagos, Nigeria
    Africa/Nairobi: Nairobi, Kenya
    Africa/Casablanca: Casablanca, Morocco
    Africa/Johannesburg: Johannesburg, Cape Town, South Africa
    Asia/Jerusalem: Jerusalem, Tel Aviv, Israel
    Asia/Riyadh: Riyadh, Mecca, Saudi Arabia
    Asia/Dubai: Dubai, Abu Dhabi
    Asia/Tehran: Tehran, Iran
    Asia/Karachi: Karachi, Islamabad, Pakistan
    Asia/Kolkata: Delhi, New Delhi, Mumbai, Bangalore, Chennai, Kolkata, India
    Asia/Dhaka: Dhaka, Bangladesh
    Asia/Bangkok: Bangkok, Thailand
    Asia/Ho_Chi_Minh: Hanoi, Saigon, Vietnam
    Asia/Jakarta: Jakarta
    Asia/Singapore: Singapore
    Asia/Kuala_Lumpur: Kuala Lumpur, Malaysia
    Asia/Manila: Manila, Philippines
    Asia/Shanghai: Beijing, Shanghai, Shenzhen, China
    Asia/Hong_Kong: Hong Kong
    Asia/Taipei: Taipei, Taiwan
    Asia/Seoul: Seoul, Korea, South Korea
    Asia/Pyongyang: Pyongyang, North Korea
    Asia/Tokyo: Tokyo, Osaka, Kyoto, Japan
    Australia/Sydney: Sydney, Canberra
    Australia/Melbourne: Melbourne
    Australia/Perth: Perth
    Pacific/Auckland: Auckland, Wellington, New Zealand

strays:
  clock.time.place: ({half_time}|tomorrow|yesterday|tonight|{weekday})
