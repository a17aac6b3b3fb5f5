thousands_separator: ","
# The most words in the name of a timer or a list.
longest_name: 3
# Whether a custom tool's name, such as query_order, is made of words that people will say.
tool_names_are_words: true
# A switch is also found with this ending, or without it.
plural_ending: s
# What parts the items of a list besides commas, what never does, and what is no part of an item.
item_joiners: [and also, and, "&", plus, as well as]
single_items: [mac and cheese, macaroni and cheese, half and half, fish and chips,
  salt and vinegar, sweet and sour]
item_lead_ins: [some, the, a few, more, also]
# What each unit of tools/convert.py is called.
units:
  millimeter: millimeter, millimeters, millimetre, millimetres, mm
  centimeter: centimeter, centimeters, centimetre, centimetres, cm
  meter: meter, meters, metre, metres, m
  kilometer: kilometer, kilometers, kilometre, kilometres, km, kms, k
  inch: inch, inches
  foot: foot, feet, ft
  yard: yard, yards, yd
  mile: mile, miles, mi
  nautical_mile: nautical mile, nautical miles
  milligram: milligram, milligrams, mg
  gram: gram, grams, gramme, grammes, g
  kilogram: kilogram, kilograms, kilo, kilos, kg, kgs
  tonne: tonne, tonnes, metric ton, metric tons
  ounce: ounce, ounces, oz
  pound: pound, pounds, lb, lbs
  stone: stone, stones
  ton: ton, tons
  milliliter: milliliter, milliliters, millilitre, millilitres, ml
  centiliter: centiliter, centiliters, centilitre, centilitres, cl
  deciliter: deciliter, deciliters, decilitre, decilitres, dl
  liter: liter, liters, litre, litres, l
  cubic_meter: cubic meter, cubic meters, cubic metre, cubic metres
  teaspoon: teaspoon, teaspoons, tsp
  tablespoon: tablespoon, tablespoons, tbsp, tbsps, tbs
  fluid_ounce: fluid ounce, fluid ounces, fl oz, fl ozs
  cup: cup, cups
  pint: pint, pints
  quart: quart, quarts
  gallon: gallon, gallons
  imperial_pint: imperial pint, imperial pints
  imperial_gallon: imperial gallon, imperial gallons
  square_meter: square meter, square meters, square metre, square metres
  hectare: hectare, hectares
  square_kilometer: square kilometer, square kilometers, square kilometre, square kilometres
  square_foot: square foot, square feet
  acre: acre, acres
  square_mile: square mile, square miles
  millisecond: millisecond, milliseconds
  second: second, seconds, sec, secs
  minute: minute, minutes, min, mins
  hour: hour, hours
  day: day, days
  week: week, weeks
  month: month, months
  year: year, years
  bit: bit, bits
  byte: byte, bytes
  kilobyte: kilobyte, kilobytes, kb
  megabyte: megabyte, megabytes, mb
  gigabyte: gigabyte, gigabytes, gb, gig, gigs
  terabyte: terabyte, terabytes, tb
  kilopascal: kilopascal, kilopascals, kpa
  bar: bar, bars
  knot: knot, knots
  kelvin: kelvin, kelvins
  kilometer_per_hour: kilometer an hour, kilometers an hour, kilometers per hour, kilometres per
    hour, kilometres an hour, kph, km/h
  mile_per_hour: mile an hour, miles an hour, miles per hour, mph
  meter_per_second: meter a second, meters a second, meters per second, metres per second, m/s
  psi: psi, pounds per square inch
  celsius: degree Celsius, degrees Celsius, celsius, centigrade, degrees centigrade, degrees c,
    °c, c, ℃
  fahrenheit: degree Fahrenheit, degrees Fahrenheit, fahrenheit, degrees f, °f, f, ℉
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
