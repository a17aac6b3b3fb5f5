requests:
  clock.time: |
    [<tell>] (what time (is it|would it be)|what time it is|[<whats>] the [current|exact|local] time [is]|[current] time) [now|right now|currently] [[over] in {place}]
    what time (is it|will it be) {delay}
    in {place} (what time is it|<whats> the time)
    what time was it {duration:s} ago -> seconds=-s
  clock.date: |
    [<tell>] [<whats>|what] (the [current]|today's) (date|day [of the week]|month) [is] [today] [in {place}]
    [<tell>] (what|which) (day [of the week|of the month]|date|month) (is it|it is|is today|today is|are we (on|in)|is this) [today] [in {place}]
    [<tell>] (what|which) (day [of the week]|date) (is [it]|will it be|it is|does) {day:when} [fall on|be|on]
    [<tell>] (what|which) (day [of the week]|date) was [it] [last] {day:when} -> past=True
    is (it|today) [a] {weekday} [today]
    [<tell>] (<whats> the date [of]|what will the date be|what the date (is|will be)) {day:when}
    [<tell>] [<whats>] {days_own:when} date
    (<whats> today|date)
    when is {day:when}
  clock.year: |
    [<tell>] (what year (is it|it is|is this|are we in)|<whats> the [current] year)
  clock.until: |
    [<tell>] (how many [more] (days|sleeps)|how long|days) [is it|are there|are left|left|to go] (until|till|to|before) {day:when}
    [<tell>] (how many days|how long) [is it|has it been|have passed] since {day:when} -> past=True
    [<tell>] how (long|many (hours|minutes)) [is it] (until|till) {time:when}
    [<tell>] how many [more] (days|sleeps) [is it|are there|are left|left] (until|till) {any}

follow_ups:
  clock:
    clock.time: "[what about|how about] [in] {known_place:place}"
    clock.date: <what_about> {day:when}

phrases:
  place: |
    [the] {known_place:place} [standard|daylight] [time] [zone]
    {text:place}

clues:
  clock.seconds: "{duration:seconds}"
  clock.when: "{day:when}"
  clock.place: (in {place}|(for|on|at) {known_place:place})

answers:
  clock.when: "[until] {day:when}"

needs:
  clock.time: (time|clock|hour|o'clock|late)
  clock.date: (date|day|today|today's|tomorrow|tomorrow's|month|year|days)

never:
  clock: (flight|cook|bake|birth|born|birthday|appointment|meeting|reservation|open|close|due|sunset|sunrise)

examples:
  clock.time: |
    have you got the time
    what does the clock say
    how late is it
    i'm wondering what time it is
    what hour is it over in tokyo
    the present time in the central time zone
    i'd like the local time for denver
    what would the time be now in spain
    i've lost track of the time
    give me a time check
  clock.date: |
    which day have we got today
    i've lost track of the date
    what's the full date today
    which day of the week will tomorrow be
    what will the date be ten days from now
    is today tuesday or wednesday
    what's the day, month and year
    i'm wondering about tomorrow's date
    in three weeks, what day is it going to be
    what does the calendar say today's date is

replies:
  questions:
    clock.until.when: Until what date?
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
