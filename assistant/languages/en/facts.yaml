# Questions that are looked up, and how the answers are worded. See docs/answers.md.

# Asked at the start, so that the first real question is as quick as the rest.
warm_up: What is the capital of France?

credits:
  atlas: That is from GeoNames and The World Factbook, which are stored on this device.
  factbook: That is from The World Factbook of early 2026, which is stored on this device.
  unicode: That is from the Unicode Consortium's data on countries, which is stored on this device.
  elements: That is from the periodic table that is stored on this device.
  wordnet: That is from WordNet, Princeton University's dictionary.
  sky: I worked it out from the date and the place.
  holidays: That is from the Open World Holidays calendar, which is stored on this device.

# What goes into the index. Countries are given by their ISO codes.
index:
  wordnet: true
  names: {US: the United States, GB: the United Kingdom, NL: the Netherlands, PH: the Philippines,
    BS: the Bahamas, GM: the Gambia, AE: the United Arab Emirates, DO: the Dominican Republic,
    CF: the Central African Republic, CD: the Democratic Republic of the Congo,
    CG: the Republic of the Congo, MV: the Maldives, HK: Hong Kong, MO: Macao, MM: Myanmar,
    PS: Palestine, TR: Turkey, CI: Ivory Coast}
  aliases:
    US: [USA, US, America, United States of America]
    GB: [UK, Britain, Great Britain]
    NL: [Holland]
    AE: [UAE, Emirates]
    CD: [DRC, DR Congo]
    CZ: [Czech Republic]
    MM: [Burma]
    SZ: [Swaziland]
    VA: [Vatican]
    TL: [East Timor]
    BA: [Bosnia]
    MK: [Macedonia]
    TT: [Trinidad]
    New York City: [NYC, New York]
    Los Angeles: [LA]
    Washington: [Washington DC]
    aluminum: [aluminium]
    cesium: [caesium]
    sulfur: [sulphur]
  # By a country's code or a state's name, where the data is silent or out of date.
  capitals: {GQ: Ciudad de la Paz, MM: Naypyidaw, MD: Chisinau, NR: Yaren}
  parts: {England: [GB, London], Scotland: [GB, Edinburgh], Wales: [GB, Cardiff],
    Northern Ireland: [GB, Belfast]}
  # States for which the Factbook gives no day of independence.
  sovereign: [AT, DK, ET, FR, GB, OM, SM, TH]
  languages: {zh: Chinese}
  continents:
    AF: [Africa]
    AS: [Asia]
    EU: [Europe]
    NA: [North America]
    SA: [South America]
    OC: [Oceania]
    AN: [Antarctica]
    XX: [the world, world, earth, planet]

format:
  city: "{city}, {area},"
  more: "{} more"
  thousands: ","
  large: {1000000000: "{} billion", 1000000: "{} million"}
  metric: {length: "{} kilometers", area: "{} square kilometers", height: "{} meters"}
  miles: {length: "{} miles", area: "{} square miles", height: "{} feet"}
  zone: {plus: "{name} (UTC plus {hours:g})", minus: "{name} (UTC minus {hours:g})", zero: "{name}"}

# Words for the topics below, which may take a list in as "{name}".
words:
  filler: what, what's, whats, which, is, are, the, a, an, of, in, for, do, does, tell me, please,
    can you, could you, do you know, i want to know, i'd like to know, give me, name, names, called,
    its, it's, 's, has, have, there, now, today, currently, current, actually, exactly, again,
    remind me, wikipedia, wiki, and, okay, so, hey, list, all, some, country, state, nation, look up
  pronouns: it, its, it's, there, they, their, that, that country, that city, that one, this country
  opens_follow_up: and, what about, how about, and what about
  follow_up: of, in, for, the, then, that of, on, at
  people: people, they, you, we, i, most, most people, locals, the people, residents, citizens, person
  sort: kind, kinds, type, types, sort, form, main, major, primary, most common, common, dominant,
    predominant, mainly, mostly, popular, most popular, top, different
  largest: largest, biggest, most populous, most populated
  when: when, when's, what time, time, at, will, be, did, going to, it, here, come, next

# A topic fits if the question has a phrase from each line of `needs`, and all its other words are
# filler, or in `allows`, or the name of something of a kind in `of`. The first sentence in `say`
# for which there are facts is the answer. The first topic that fits is taken.
places:
  seat_of:
    needs: ["capital of, capital city of, has the capital", "which country, what country, which state, what state, of what, of which, of where"]
    of: city
    say: ["{name} is the capital of {seat_of}."]
  capital:
    needs: ["capital, capitol, capitals"]
    allows: city, where, us state
    of: country state nation
    say: ["The capital of {place} is {capital}."]
  currency:
    needs: ["currency, currencies, money"]
    allows: "{people}, {sort}, use, used, uses, using, take, bring, need, to, should, can, will, would,
      call, pay, with, official, local, national, unit, accept, accepted, spend, get, when, going, go"
    of: country state nation
    say: ["The currency of {place} is the {one_currency}.", "The currencies of {place} are the {currency}."]
    credit: unicode
  spenders:
    needs: ["use, uses, using, used, currency, money", "country, countries, where, who, nations"]
    allows: "{sort}, as, their, official, that"
    of: currency
    say: ["The {name} is used in {spenders}."]
    credit: unicode
  official_languages:
    needs: ["language, languages", "official, national"]
    allows: "{sort}, spoken, used, two, three, four"
    of: country
    say: ["The official language of {place} is {one_official_languages}.",
      "The official languages of {place} are {official_languages}."]
    credit: unicode
  languages:
    needs: ["language, languages, speak, spoken, speaks"]
    allows: "{people}, {sort}, use, used, uses, talk, native, first, from, widely, commonly, to"
    of: country state
    say: &spoken ["The main language of {place} is {one_languages}.", "The main languages of {place} are {languages}."]
    credit: factbook
  nation_speaks:
    needs: ["speak", "people, the, language do, languages do"]
    allows: "{sort}, language, languages, most"
    of: nation
    say: *spoken
    credit: factbook
  speakers:
    needs: ["speak, speaks, spoken, speaking, language", "country, countries, where, nations"]
    allows: "{people}, {sort}, as, their, official, native, first, national, that, world, around, other, use, uses"
    of: language
    say: ["{name} is an official language in {speakers}."]
    credit: unicode
  neighbours:
    needs: ["border, borders, bordering, bordered, neighbours, neighbors, neighbouring, neighboring,
      next to, surround, surrounds, surrounding, adjacent"]
    allows: countries, nations, share, shares, with, by, that, land, to, who, on, two, three, four, five, how many
    of: country
    say: ["{place} borders {neighbours}.", "{place} has no land borders.{island}"]
  continent:
    needs: ["continent"]
    allows: on, located, part, belong, belongs, to, found, lie, lies
    of: country city
    say: ["{place} lies in both {continents}.", "{place} is in {continent}."]
  phone:
    needs: ["dialling code, dialing code, calling code, country code, phone code, telephone code,
      dial code, international code"]
    allows: international, to, call, calling, phone, telephone
    of: country state
    say: ["The dialling code of {place} is plus {phone}."]
  most_people:
    needs: ["country", "most people, most populous, most populated, largest population,
      biggest population, highest population"]
    allows: on, with, world's
    of: continent world
    unnamed: world
    say: ["The country with the most people in {place} is {most_people}."]
  largest_country:
    needs: ["largest country, biggest country, country is the largest, country is the biggest"]
    allows: on, by area, by size, land, world's
    of: continent world
    unnamed: world
    say: ["The largest country in {place} by area is {largest_country}."]
  smallest_country:
    needs: ["smallest country, country is the smallest"]
    allows: on, by area, by size, world's
    of: continent world
    unnamed: world
    say: ["The smallest country in {place} by area is {smallest_country}."]
  cities:
    needs: ["cities"]
    allows: "{largest}, major, main, big, large, top, important, three, four, five, 3, 4, 5"
    of: country state
    say: ["The largest cities in {place} are {cities}."]
  city:
    needs: ["city", "{largest}"]
    allows: by population
    of: country state
    say: ["The largest city in {place} is {city}."]
  people:
    needs: ["population, how many people, how many inhabitants"]
    allows: live, lives, living, total, size, how big, how large, on, about
    of: country city continent world
    say: ["{place} has about {people} people."]
  area:
    needs: ["how big, how large, area, size"]
    allows: total, land, surface
    of: country
    say: ["{place} covers about {area}."]
    credit: factbook
  countries:
    needs: ["countries, nations"]
    allows: "{sort}, continent, make up, part, located, belong, to, that, on, included"
    of: continent
    say: ["The countries of {place} are {countries}."]
  zones:
    needs: ["time zone, timezone, time zones, timezones"]
    allows: use, uses, on, located, under, am i, if i live
    of: country state city
    say: ["The time zone of {place} is {zone}.", "The time zones of {place} are {zones}."]
  distance:
    needs: ["how far, distance, how many miles, how many kilometers, how many kilometres"]
    allows: it, from, between, away, apart
    between: [from, to, and]
    of: city
    say: "{a} is about {far} from {b} in a straight line."
  state:
    needs: ["what state, which state, what us state, which us state"]
    allows: located, found, city
    of: city
    say: ["{name} is in {state}."]
  country:
    needs: ["what country, which country"]
    allows: located, found, city, part, belong, to
    of: city state
    say: ["{name} is in {state}, in {country}.", "{name} is in {country}."]
  where_country:
    needs: ["where, where's, location"]
    allows: located, situated, on, map, world, at, found
    of: country
    say: ["{place} is in {where}.", "{place} is in {continent}."]
    credit: factbook
  where_city:
    needs: ["where, where's, location"]
    allows: located, situated, on, map, world, at, found, city
    of: city
    say: ["{name} is in {state}, in {country}.", "{name} is in {country}."]
  government:
    needs: ["government, governments, political system, governed"]
    allows: "{sort}, system, systems, use, uses, used, run, under, how, structure, practice, follow"
    of: country
    say: ["{place} is {government}."]
    credit: factbook
  law:
    needs: ["legal system"]
    allows: "{sort}, use, uses, used"
    of: country
    say: ["The legal system of {place}: {law}."]
    credit: factbook
  religions:
    needs: ["religion, religions, faith, faiths, religious beliefs"]
    allows: "{people}, {sort}, {largest}, practice, practiced, practise, practised, follow, followed,
      believe, majority, two, three, four, from"
    of: country nation
    say: ["The main religion in {place} is {one_religions}.", "The main religions in {place} are {religions}."]
    credit: factbook
  ethnic_groups:
    needs: ["ethnic groups, ethnic group, ethnicities"]
    allows: "{sort}, {largest}, live, make up"
    of: country
    say: ["The main ethnic groups in {place}: {ethnic_groups}."]
    credit: factbook
  president:
    needs: ["president"]
    allows: &who who, who's
    of: country
    say: ["As of early 2026, {place} had {titled_president}."]
    credit: factbook
  prime_minister:
    needs: ["prime minister"]
    allows: *who
    of: country
    say: ["As of early 2026, {place} had {titled_prime_minister}."]
    credit: factbook
  leaders:
    needs: ["leader, leaders, leads, ruler, rules, runs, governs, in charge"]
    allows: who, who's, political
    of: country
    say: ["As of early 2026, {place} was led by {leaders}."]
    credit: factbook
  independence:
    needs: ["independence, independent", "when, year, date"]
    allows: did, was, gain, get, become, became, win, achieve, declare, their, day
    of: country
    say: ["{place} dates its independence from {independence}."]
    credit: factbook
  peak:
    needs: ["highest, tallest", "mountain, peak, point"]
    of: country
    say: ["The highest point in {place} is {peak}."]
    credit: factbook
  climate:
    needs: ["climate"]
    allows: "{sort}, like, how"
    of: country
    say: ["The climate of {place}: {climate}."]
    credit: factbook
  flag:
    needs: ["flag"]
    allows: color, colors, colour, colours, look, looks, like, on, describe, national
    of: country nation
    say: ["The flag of {place}: {flag}."]
    credit: factbook
  anthem:
    needs: ["anthem"]
    allows: national, title
    of: country nation
    say: ["The national anthem of {place} is {anthem}."]
    credit: factbook
  emblem:
    needs: ["national symbol, national symbols, national emblem"]
    of: country
    say: ["National symbols of {place}: {emblem}."]
    credit: factbook
  import_partners:
    needs: ["import, imports", "from"]
    allows: "{sort}, who, where, countries"
    of: country
    say: ["{place} buys most from {import_partners}."]
    credit: factbook
  export_partners:
    needs: ["trade with, trades with, trading partners, trade partners, trading partner, export to"]
    allows: "{sort}, {largest}, who, where, countries, most"
    of: country
    say: ["{place} sells most to {export_partners}."]
    credit: factbook
  exports:
    needs: ["export, exports"]
    allows: "{sort}, {largest}, products, goods, most"
    of: country
    say: ["The main exports of {place} are {exports}."]
    credit: factbook
  imports:
    needs: ["import, imports"]
    allows: "{sort}, {largest}, products, goods, most"
    of: country
    say: ["The main imports of {place} are {imports}."]
    credit: factbook
  crops:
    needs: ["crops, agricultural products, farm products"]
    allows: "{people}, {sort}, grow, grown, grows, produce"
    of: country
    say: ["The main farm products of {place} are {crops}."]
    credit: factbook
  industries:
    needs: ["industries, industry"]
    allows: "{sort}, {largest}"
    of: country
    say: ["The industries of {place} include {industries}."]
    credit: factbook
  resources:
    needs: ["natural resources"]
    allows: "{sort}, found"
    of: country
    say: ["The natural resources of {place} include {resources}."]
    credit: factbook
  life:
    needs: ["life expectancy"]
    allows: average
    of: country
    say: ["Life expectancy in {place} is about {life} years."]
    credit: factbook

elements:
  by_number:
    needs: ["element", "number"]
    allows: atomic, with, chemical, on, periodic table
    of: number
    say: Element number {name} is {element}.
  symbol:
    needs: ["symbol, chemical formula"]
    allows: chemical, atomic, element, on, periodic table
    of: element
    say: The symbol for {name} is {symbol}.
  number:
    needs: ["atomic number, how many protons, number of protons"]
    allows: element, atom, on, periodic table
    of: element
    say: "{name} has {number} protons, so its atomic number is {number}."
  mass:
    needs: ["atomic mass, atomic weight"]
    allows: element, relative, standard
    of: element
    say: The atomic mass of {name} is about {mass}.
  by_symbol:
    needs: ["element, periodic table, chemical symbol"]
    allows: symbol, chemical, with, stand, stands, on, represented, by, mean, letter, letters
    of: symbol
    say: "{name} is the symbol for {element}."

# What is left of the question may be a day and a place.
almanac:
  sunrise:
    needs: ["sunrise, sun rise, sun rises, sun come up, sun comes up, sun up, sun rising, get light"]
    allows: "{when}"
  sunset:
    needs: ["sunset, sun set, sun sets, sun go down, sun goes down, sundown, sun setting"]
    allows: "{when}"
  dawn:
    needs: ["dawn, first light", "when, when's, time"]
    allows: "{when}"
  dusk:
    needs: ["dusk, get dark, be dark, nightfall", "when, when's, time"]
    allows: "{when}, outside"
  daylight:
    needs: ["daylight", "how much, how many hours, how long"]
    allows: will, be, we, get
  moonrise:
    needs: ["moonrise, moon rise, moon come up"]
    allows: "{when}"
  moonset:
    needs: ["moonset, moon set"]
    allows: "{when}"
  full_moon:
    needs: ["full moon", "when, when's, date, day, next, until"]
    allows: "{when}, how long"
  new_moon:
    needs: ["new moon", "when, when's, date, day, next, until"]
    allows: "{when}, how long"
  phase:
    needs: ["moon", "phase, moon full, it a full, there a full, it a new, look like tonight"]
    allows: it, will, be
  next_holiday:
    needs: ["next, upcoming", "holiday"]
    allows: when, when's, public, bank, federal, national, legal
  is_holiday:
    needs: ["a holiday, a public holiday, a bank holiday, a federal holiday, a national holiday, what holiday"]
    allows: it
  holiday:
    needs: ["when, when's, what day, what date, which day, date of"]
    allows: fall, falls, on, will, be, next, celebrated, was, of the week, start, begin

dates:
  locale: en_US
  days: {today: 0, tonight: 0, this morning: 0, this evening: 0, tomorrow: 1, tomorrow morning: 1,
    tomorrow evening: 1, tomorrow night: 1, yesterday: -1}
  years: {this year: 0, next year: 1, last year: -1}
  # These three are regular expressions or text: what joins a name to the rest, what comes before
  # another country, and what may be left out of a holiday's name.
  links: '^(in|on|at|for)\b|\b(in|on|at|for)$'
  abroad: " in "
  optional: '\b(the|day|jr|national independence)\b|(?<=easter) sunday'
  # The part of a country whose holidays are given, where they differ and the part is not known.
  parts: {GB: ENG}
  # Other names, and where to look if the home country does not keep the day.
  holidays:
    Easter: [US, Easter Sunday]
    Good Friday: [US, Good Friday]
    Easter Monday: [DE, Easter Monday]
    Pentecost: ["NO", Pentecost]
    Ash Wednesday: [JM, Ash Wednesday]
    Boxing Day: [GB, Boxing Day]
    Halloween: [US, Halloween]
    Thanksgiving: [US, Thanksgiving Day]
    Valentine's Day: [US, Valentine's Day]
    Saint Patrick's Day: [US, Saint Patrick's Day]
    New Year: [US, New Year's Day]
    New Year's Eve: [US, New Year's Eve]
    Christmas Eve: [US, Christmas Eve]
    Presidents' Day: [US, Washington's Birthday]
    MLK Day: [US, Martin Luther King Jr. Day]
    Labour Day: [US, Labor Day]
    Chinese New Year: [CN, Chinese New Year]
    Lunar New Year: [CN, Chinese New Year]
    Mid-Autumn Festival: [CN, Mid-Autumn Festival]
    Diwali: [IN, Diwali]
    Holi: [IN, Holi]
    Hanukkah: [IL, Hanukkah]
    Passover: [IL, Pesach]
    Yom Kippur: [IL, Yom Kippur]
    Rosh Hashanah: [IL, Rosh Hashanah]
    Eid: [AE, Eid al-Fitr]
    Eid al-Fitr: [AE, Eid al-Fitr]
    Eid al-Adha: [AE, Eid al-Adha]
  say:
    events: {sunrise: sunrise, sunset: sunset, dawn: dawn, dusk: dusk, moonrise: moonrise, moonset: moonset}
    in: " in {place}"
    event: "{event}{where} is at {time} {day}."
    no_event: There is no {event}{where} {day}.
    daylight: There are {length} of daylight{where} {day}.
    no_place: I don't know where I am. Name a city in the question.
    unknown_place: I don't know the place that I was set up with. Name a city in the question.
    phase: The moon is {phase} {day}.
    phases: [new, a waxing crescent, at its first quarter, waxing gibbous, full, waning gibbous,
      at its last quarter, a waning crescent]
    full_moon: The next full moon is {day}.
    new_moon: The next new moon is {day}.
    holiday: "{name} is {day}."
    past_holiday: "{name} was {day}."
    next_holiday: The next public holiday is {name}, {day}.
    is_holiday: It is {name} {day}.
    no_holiday: There is no public holiday {asked}. The next is {name}, {day}.

# Regular expressions for what follows, on the question in lower case and without punctuation.
# <NAME> stands for the entry of that name, and the group `x` is the subject.
patterns:
  X: "(?P<the>the |an? |)(?P<x>.+?)"
  WORD: "(?:the (?:word|term|verb|adjective|noun|phrase) )?(?P<the>to |an? |)(?P<x>.+?)"
  IS: (?:is|are|was|were)
  WHEN: (?:when|(?:in )?(?:what|which) year)
  GIVE: (?:what (?:is|are) |give me |name |list |find |i need |is there |)(?:an? |the |some |any )?
  tidy:
    - ["\\b(what|who|where|when)'?s\\b", '\1 is']
    - ["^((hey|okay|ok|so|please|can you|could you|would you|do you know|i want to know|i wonder|i'd like to know) )+", ""]
    - ['^tell me (?=wh|how|the |an? (synonym|antonym|word)|another word)', ""]
    - [' (please|exactly|again|wikipedia)$', ""]
    - ['^(what|who|where) (.+) (is|was|are)$', '\1 \3 \2']
    - ['\b(world war) (one|1)\b', '\1 i']
    - ['\b(world war) (two|2)\b', '\1 ii']
  joining: '^(and|but) '
  follow_up: (?:(?:and )?(?:what|how) about|and) (?:of |for )?(?:the |an? )?(?P<x>.+)
  no_subject: it|that|this|these|those|he|she|they|them|i|you|we|us|me|there|here|up|on|in|new|next|left|wrong|right|today|tomorrow|tonight|yesterday|now|one|more|(my|our|your|his|her|their) .*|.

dictionary:
  no_subject: it|that|this|these|those|he|she|they|i|you|we|(my|our|your|his|her|their) .*|.
  asks:
    synonyms:
      - <GIVE>(?:(?:another|other|different|similar|better) words?|synonyms?|another (?:name|term)) (?:for|of|to) <WORD>
      - <GIVE>(?:another|other) ways? (?:to say|of saying) <WORD>
      - (?:<GIVE>|what )words? (?:that )?means? the same (?:thing )?as <WORD>
    opposite:
      - "<GIVE>(?:opposites?|antonyms?)(?: word)? (?:for|of|to) <WORD>"
    meaning:
      - what (?:does|do) <WORD> mean
      - what does it mean to be <WORD>
      - what does it mean (?P<the>to )(?P<x>.+)
      - what is meant by <WORD>
      - (?:<GIVE>|look up the )(?:meaning|definition) (?:of|for) (?!life$)<WORD>
      - (?:define|how (?:do|would) you define) <WORD>
      - what <WORD> means
      - look up <WORD> in (?:the|a|your) dictionary
  say:
    is: "{name} is {gloss}."
    means: "{name} means {gloss}."
    note: "{name}: {gloss}."
    also: " It can also mean: {gloss}."
    label: "{name} ({label})"
    life: "{name}, {born} to {died}"
    living: "{name}, born in {born}"
    misheard: "I take that to be {word}. "
    synonym: Another word for {word} is {words}.
    synonyms: Other words for {word} are {words}.
    opposite: The opposite of {word} is {words}.

notes:
  by_name:
    born: ["<WHEN> was (?P<x>.+) born"]
    died: ["<WHEN> did (?P<x>.+) (?:die|pass away)"]
    birthplace: ["(?:where|(?:in )?(?:what|which) country) was (?P<x>.+) born(?: in)?"]
    person:
      - (?:who (?:is|was)|tell me (?:something )?about|what do you know about) (?P<x>.+)
      - "(?:what|why) (?:is|was) (?P<x>.+?) (?:best |most |so )?(?:famous|known|remembered)(?: for)?"
      - "what did (?P<x>.+) do(?: for a living)?"
      - what (?:is|was) (?P<x>.+)'s (?:job|profession|occupation)
    invented: ["what (?:did|has) (?P<x>.+) invent(?:ed)?"]
    discovered: ["what did (?P<x>.+) discover"]
    killer: ["who (?:killed|shot|assassinated|murdered) (?P<x>.+)"]
    death: ["how did (?P<x>.+) die"]
    nationality: ["what nationality (?:is|was) (?P<x>.+)", "(?:what|which) country (?:is|was) (?P<x>.+) from"]
    source: ["where does <X> (?:start|begin|rise|originate)"]
    mouth: ["where does <X> (?:end|empty)", "(?:what|which) (?:sea|ocean) does <X> (?:flow|empty) into"]
    made_of: ["what <IS> <X> made (?:out of|of|from|with)", "what (?:is|goes) in <X>",
      "what <IS> the (?:main |key |basic )?ingredients? (?:of|in) <X>"]
    eats: ["what (?:do|does) <X> (?:eat|feed on)"]
    high: ["how (?:high|tall) is <X>", "what is the height of <X>"]
    long: ["how long is <X>", "what is the length of <X>"]
    built: ["<WHEN> <IS> <X> (?:built|constructed)"]
    began: ["<WHEN> did <X> (?:start|begin|break out)"]
    ended: ["<WHEN> did <X> (?:end|finish)"]
    happened: ["<WHEN> did <X> (?:happen|take place|occur)", "<WHEN> (?:was|were) <X>(?: fought)?"]
    count:
      - how many (?P<y>\w+) (?:does|do) <X> have
      - how many (?P<y>\w+) (?:are )?(?:there )?(?:in|on) <X>
    stands_for: ["what (?:does|do) <X> stand for", "what is <X> short for"]
    where: ["where (?:is|are) <X>(?: located| situated)?(?: on (?:a|the) map)?", "(?:what|which) (?:country|city) is <X> in"]
    thing: ["(?:what <IS>|tell me (?:something )?about|what do you know about) <X>"]
  by_description:
    deed:
      - who (?:first )?(?P<verb>invented|discovered|wrote|founded|composed|painted|created|designed|developed|assassinated) (?P<x>.+)
      - who (?:is|was) the (?P<verb>inventor|discoverer|author|founder|composer|creator) of (?P<x>.+)
    capital: ["(?:what is )?(?:the )?capital(?: city)? of (?P<x>.+)"]
    title: ["who (?:is|was) the (?P<x>.+)"]
    record:
      - "(?:what|which) is the (?:name of the )?(?:world's )?(?P<x>(?P<best>\\w+est) (?P<kind>.+?)(?: (?:in|on|of|to|from) (?P<scope>.+))?)"
      - "(?:what|which) (?P<kind>\\w+) is (?:the )?(?P<x>(?P<best>\\w+est)(?: (?:in|on|of) (?P<scope>.+))?)"
    which: ["(?:what|which) (?P<kind>\\w+) (?P<x>(?!do |does |did ).+)"]
    called:
      - what (?:do|would) you call (?P<x>.+)
      - what <IS> (?P<x>.+) called
      - what is (?:the|a) (?:name|word|term) for (?P<x>.+)
  say:
    born: "{name} was born in {when}."
    died: "{name} died in {when}."
    began: "{name} began in {began}."
    ended: "{name} ended in {ended}."
    happened: "{name} lasted from {began} to {ended}."
    has: "{name} has {count} {things}."
    stands_for: "{name} stands for {words}."
    part_of: " It is part of {whole}."
  # WordNet dates from 2006.
  outdated: [Pluto]
  small: a an the of to in on at for from by with and that which who is are was were be been has have
    it its their as lies lie located found known st nd rd th
  # What may follow the whole name of a thing.
  ends: and in which that with while who at
  anywhere: world earth ever known living all solar system human body time peak
  # What a gloss may add to a description that it fits.
  spare: morbid abnormal irrational especially usually fully grown adult mature domestic any various
    branch science scientific
  capital_of: '(the |a )?(provincial |state )?capital( city| and (largest|chief) \w+)? (of|in) (the )?((\w+ )?(province|state|region) of )?'
  lasting_title: (first|second|third|\d+(st|nd|rd|th)|father of)\b
  # Words that count as the same.
  alike:
    - invent inventor
    - discover discoverer
    - wrote author written
    - founded founder established
    - composed composer
    - created creator
    - largest biggest
    - closest nearest
    - fastest swiftest quickest
    - highest tallest
    - farthest furthest
    - baby young immature
    - person someone somebody man one
    - first 1
    - second 2
    - third 3
    - study studies
    - cow cattle

library:
  asks:
    any:
      - (?:who|what) <IS> <X>
      - "(?:tell me|read|read me|read to me)(?: something| more)? about <X>"
      - (?:what do you know about|what does (?:wikipedia|the encyclopedia|the library) say about) <X>
      - (?:explain|describe) <X>
      - "(?:what|why) <IS> <X> (?:best |most |so )?(?:famous|known)(?: for)?"
    # If there is no such title, the text is searched.
    search:
      - "(?:look up|search for) <X>(?: (?:on|in) (?:wikipedia|the encyclopedia|the library))?"
      - search (?:wikipedia|the encyclopedia|the library) for <X>
    # Only for the owner's folders.
    own:
      - how (?:do (?:i|you|we)|to|can i) (?:make|cook|bake|use) (?:my |our )?<X>
      - (?:read|read me|give me|find|what is) (?:my|our|the|a) (?:recipe|manual|instructions) (?:for|of) <X>
      - "(?:read|read me|give me|find|what is) (?:my|our|the) (?P<x>.+?)(?: recipe| manual| instructions)?"
  # An encyclopedia has these titles, but they are not what is asked for.
  not_titles: the (score|time|date|news|weather|password|answer|plan|problem|price|matter|temperature|traffic|forecast)|(happening|playing|going on|for \w+|calling|home)
  more: (and |yes |go on )?((tell|read) (me )?(some )?more( about (it|that|this|him|her|them))?|more|go on|continue|read on|keep (reading|going)|carry on|what else|then what|what is next|what comes next|next step|and then)
  question: ^(?!.*\b(story|stories|joke|poem|riddle)\b(?! (was|is|did|does|by)))(?!(what|how) about|how are you|is |are |can |do |does ).*\b(who|whom|whose|what|when|where|which|why|how)\b
  # An encyclopedia knows nothing of these.
  personal: \b(i|my|me|our|your|today|tonight|tomorrow|yesterday|now|current|currently|latest|(this|last|next) (year|week|month|night)|(did|are|were|will) (we|you))\b
  pronoun: \b(he|she|it|they|him|her|his|its|their|them|(?<!is )(?<!are )(?<!was )(?<!were )there)\b
  # With no name and no article before it, this asks about nobody that a book could know.
  person: ^(\S+ ){0,3}(he|she|they|him|her|his|their|them)\b
  # In the answer to "which do you mean?".
  ordinals: [(the )?(first|former)( one)?, (the )?second( one)?, (the )?third( one)?]
  choosing: \b(one|i meant?|about|please|yes|no)\b
  superlative: \b(\w{3,}est|most|least|best)\b
  # What a sentence says that its subject is or did, and words that add nothing to that.
  claim: (?=(?:\b(?:is|was|are|were|and|who) |^(?:he|she|they) )(.+?)(?:[,.;(]| and | but |$))
  anywhere: \b(world'?s?|earth|ever|known|living)\b
  least_words: 2
  characters: 260
  small: a, an, the, of, to, in, on, at, for, from, by, with, and, that, which, who, what, when, where,
    why, how, is, are, was, were, be, been, has, have, had, do, does, did, it, its, they, their, them,
    he, she, his, her, him, there, i, my, we, our, you, me, should, can, need, go, goes, much, many,
    kind, type, name, called, get, take, use
  # How a question asks for a kind of answer, and what such an answer has in it.
  shapes:
    - ['^(when|what year) (was|did)(?=.* (born|die)$)| (born|die)$', '\(.*\d{3}']
    - ['^who (?=\w+ed |wrote |built |made )', '\bby (\S+ ){0,6}[A-Z]|[A-Z]\w+ \w+ed the\b']
    - ['\bhow (tall|high|far|deep|wide)', '\d\)? ?(cm|m|km|mi|miles?|feet|ft|inch(es)?|\w*met(er|re)s?)\b']
    - ['\bwhen\b|\b(what|which) (year|date|day)', '\d|day\b']
    - ['\b(what|which) temperature|\bhow hot', '\d ?(°|degrees|[CF]\b)']
    - ['\bhow (long|often)', '(?i)\b(second|minute|min|hour|day|week|month|year|m|km|mile|feet|ft|met(er|re)|kilomet(er|re))s?\b']
    - ['\bhow (many|much|old|big|heavy|fast)', '(?i)\d|[½¼¾]|\b(one|two|three|four|five|six|seven|eight|nine|ten|twelve|half)\b']
    - ['\bwhere\b', '\b(in|at|on|near|under|behind|by|inside|next to)\b']
  say:
    space: " "
    stop: "."
    heading: "{}:"
    book: "{book}"
    article: "{book}, on {title}"
    own: "{title}, in your {book} folder"
    reading: "{text} That's from {source}."
    quoting: "{answer}. From {source}: {text}"
    which: "Which do you mean: {choices}?"
    or: ", or "
    kind: ', the \1'
    credit: That is from the article {title} in {book}, which is stored on this device.
    own_credit: That is from the file {title} in your {book} folder.
    end: That is the end of {title}.
