requests:
  convert: |
    [<tell>] [convert|change|turn|<whats>|what|how much is|how (long|far|heavy|hot|tall) is] {measure} [is] (in|to|into|as) [degrees] <in_unit> [is]
    [<tell>] how (many|much) [degrees] <in_unit> (is|are|in|(is|are) [there] in|[does it take to] make [up]|equal[s]|go into|to|per|would be) {measure}
    [<tell>] how (many|much) <in_unit> [of {foodstuff:ingredient}] (is|are|in|(is|are) [there] in|make|to) ({measure}|{portion})
    [<tell>] [convert|<whats>|how much is] {portion} [is] (in|to|into|as) <in_unit>
    [<tell>] (how much|what) (does|do) {portion} weigh in <in_unit>
    [<tell>] ((how much|what) (does|do) {portion} weigh|(how heavy is|<whats> the weight of) {portion}) -> target="gram"
    {portion} (is|are|equals|makes) how many <in_unit>
    [convert|<whats>] {signed:amount} (degrees|°) (in|to|into) [degrees] fahrenheit -> source="celsius", target="fahrenheit"
    [convert|<whats>] {signed:amount} (degrees|°) (in|to|into) [degrees] (celsius|centigrade) -> source="fahrenheit", target="celsius"
    convert {measure}
    {measure} (is|are|equals|makes) how many <in_unit>
    [<tell>] how [do (i|you)|to|can i|would i] (convert|change|turn) [from] {measure} (to|into) <in_unit>
    {any} (convert[ing]|conversion [of|from|for|between]|change|changing) [from] {measure} (to|into|and|in) <in_unit> [{any}]
  convert.oven: |
    [<tell>] [convert|<whats>|how hot is|what temperature is|how many degrees is] <gas_mark> [(in|to|into|for|on) [degrees|a|an] ({oven_scale:scale}|electric|degrees) [oven]]
    [<tell>] [convert|<whats>] <oven_heat> (in|to|into|as|on) [a] gas [mark[s]|oven]
    [<tell>] (what|which|<whats> the) gas mark (is|for|do i need for|equals) <oven_heat>

follow_ups:
  convert.oven:
    convert.oven: <what_about> ([mark] {1..10:mark}|{100..550:degrees})
  convert:
    convert: |
      (<what_about>|and for) [of] ({foodstuff:ingredient}|{count:amount} {unit:source} [of {foodstuff:ingredient}])
      [<what_about>|<whats> that] in <in_unit>

phrases:
  in_unit: |
    {unit:target}
    (feet|foot) [and] inches -> target="foot", minor="inch"
    stone[s] [and] pounds -> target="stone", minor="pound"
    pounds [and] ounces -> target="pound", minor="ounce"
    hours and minutes -> target="hour", minor="minute"
  stated_measure: (({signed:amount}|{count:amount}) [degrees|°] {unit:source}|{two_units})
  portion: |
    {measure} [of] {foodstuff:ingredient}
    {measure} of {name:ingredient}
  gas_mark: gas [mark] ({number:mark}|{fraction:mark}|{slashed:mark})
  oven_scale: |
    (celsius|centigrade|c|℃) -> "celsius"
    (fahrenheit|f|℉) -> "fahrenheit"
    [celsius|c] fan -> "fan"
  oven_heat: |
    {number:degrees} [degrees|°] [{oven_scale:scale}]
    {1..4:h} {10..99:n} [degrees] [{oven_scale:scale}] -> degrees=h * 100 + n
  measure: |
    [{signed:amount}|{count:amount}] [degrees|°] {unit:source}
    {whole:n} {unit:source} and {fraction:f} -> amount=n + f
    {two_units}
  two_units: |
    {number:f} (foot|feet|ft) [and] {number:i} [inch[es]] -> amount=f * 12 + i, source="inch"
    {number:p} (pound[s]|lb[s]) [and] {number:o} (ounce[s]|oz) -> amount=p * 16 + o, source="ounce"
    {number:s} stone [and] {number:p} [pound[s]] -> amount=s * 14 + p, source="pound"
    {span:a} [and] {duration:b} -> amount=(a + b) / 60, source="minute"

clues:
  convert.source: "{stated_measure} [[of] {foodstuff:ingredient}]"
  convert.target: (in|to|into|as|how many|many) [degrees] <in_unit>

answers:
  convert.source: "[from] {measure} [(to|into|in) <in_unit>]"
  convert.ingredient: "[of] ({foodstuff:ingredient}|{name:ingredient})"
  convert.target: "[to|into|in] <in_unit>"

replies:
  questions:
    convert.source: From which unit?
    convert.target: To which unit?
    convert.ingredient: Of which ingredient?
  convert:
    of: "{amount} of {ingredient}"
    unknown_weight: That depends on the ingredient, and I don't know what a cup of {ingredient} weighs.
    only_butter: I only know the size of a stick of butter.
    mark: {0.25: a quarter, 0.5: a half, other: "{count}"}
    oven_celsius: "{celsius} degrees Celsius, {fan} with a fan, or {fahrenheit} Fahrenheit. That's gas mark {mark}."
    oven_fahrenheit: "{fahrenheit} degrees Fahrenheit. That's gas mark {mark}."
    oven_mark: Gas mark {mark}. That's {celsius} degrees Celsius, {fan} with a fan, or {fahrenheit} Fahrenheit.
    no_mark: Gas marks are a quarter, a half, and 1 to 10, from 110 to 260 degrees Celsius.
    amount: "{number} {unit}"
    result: "{result}. That's {given}."
    unlike: I can't convert {source} to {target}. They measure different things.
  units:
    millimeter: {1: millimeter, other: millimeters}
    centimeter: {1: centimeter, other: centimeters}
    meter: {1: meter, other: meters}
    kilometer: {1: kilometer, other: kilometers}
    inch: {1: inch, other: inches}
    foot: {1: foot, other: feet}
    yard: {1: yard, other: yards}
    mile: {1: mile, other: miles}
    nautical_mile: {1: nautical mile, other: nautical miles}
    milligram: {1: milligram, other: milligrams}
    gram: {1: gram, other: grams}
    kilogram: {1: kilogram, other: kilograms}
    tonne: {1: tonne, other: tonnes}
    ounce: {1: ounce, other: ounces}
    pound: {1: pound, other: pounds}
    stone: {1: stone, other: stones}
    ton: {1: ton, other: tons}
    milliliter: {1: milliliter, other: milliliters}
    centiliter: {1: centiliter, other: centiliters}
    deciliter: {1: deciliter, other: deciliters}
    liter: {1: liter, other: liters}
    cubic_meter: {1: cubic meter, other: cubic meters}
    teaspoon: {1: teaspoon, other: teaspoons}
    tablespoon: {1: tablespoon, other: tablespoons}
    fluid_ounce: {1: fluid ounce, other: fluid ounces}
    cup: {1: cup, other: cups}
    pint: {1: pint, other: pints}
    quart: {1: quart, other: quarts}
    gallon: {1: gallon, other: gallons}
    imperial_pint: {1: imperial pint, other: imperial pints}
    imperial_gallon: {1: imperial gallon, other: imperial gallons}
    imperial_quart: {1: imperial quart, other: imperial quarts}
    imperial_fluid_ounce: {1: imperial fluid ounce, other: imperial fluid ounces}
    metric_cup: {1: metric cup, other: metric cups}
    metric_tablespoon: {1: tablespoon, other: tablespoons}
    metric_teaspoon: {1: teaspoon, other: teaspoons}
    us_cup: {1: US cup, other: US cups}
    us_pint: {1: US pint, other: US pints}
    us_gallon: {1: US gallon, other: US gallons}
    dessertspoon: {1: dessertspoon, other: dessertspoons}
    long_ton: {1: long ton, other: long tons}
    stick: {1: stick, other: sticks}
    square_meter: {1: square meter, other: square meters}
    hectare: {1: hectare, other: hectares}
    square_kilometer: {1: square kilometer, other: square kilometers}
    square_foot: {1: square foot, other: square feet}
    acre: {1: acre, other: acres}
    square_mile: {1: square mile, other: square miles}
    millisecond: {1: millisecond, other: milliseconds}
    second: {1: second, other: seconds}
    minute: {1: minute, other: minutes}
    hour: {1: hour, other: hours}
    day: {1: day, other: days}
    week: {1: week, other: weeks}
    month: {1: month, other: months}
    year: {1: year, other: years}
    bit: {1: bit, other: bits}
    byte: {1: byte, other: bytes}
    kilobyte: {1: kilobyte, other: kilobytes}
    megabyte: {1: megabyte, other: megabytes}
    gigabyte: {1: gigabyte, other: gigabytes}
    terabyte: {1: terabyte, other: terabytes}
    kilopascal: {1: kilopascal, other: kilopascals}
    bar: {1: bar, other: bars}
    knot: {1: knot, other: knots}
    kelvin: {1: kelvin, other: kelvins}
    kilometer_per_hour: {1: kilometer an hour, other: kilometers an hour}
    mile_per_hour: {1: mile an hour, other: miles an hour}
    meter_per_second: {1: meter a second, other: meters a second}
    psi: {1: psi, other: psi}
    celsius: {1: degree Celsius, other: degrees Celsius}
    fahrenheit: {1: degree Fahrenheit, other: degrees Fahrenheit}

words:
  # A reply uses the first name.
  ingredients:
    flour: flour, plain flour, all purpose flour, self raising flour, self rising flour, bread flour,
      white flour, wholemeal flour, whole wheat flour
    cornflour: cornflour, cornstarch
    cocoa: cocoa, cocoa powder
    ground_almonds: ground almonds, almond flour
    breadcrumbs: dry breadcrumbs, breadcrumbs
    sugar: sugar, white sugar, granulated sugar, caster sugar
    brown_sugar: packed brown sugar, brown sugar
    icing_sugar: icing sugar, powdered sugar, confectioners sugar
    honey: honey
    syrup: syrup, maple syrup
    butter: butter, margarine, melted butter, unsalted butter
    oil: oil, olive oil, vegetable oil, sunflower oil
    peanut_butter: peanut butter
    cheese: grated cheese, shredded cheese, cheese
    water: water
    milk: milk, buttermilk
    cream: cream, double cream, heavy cream, single cream
    yogurt: yogurt, yoghurt
    salt: salt, table salt
    rice: uncooked rice, rice, dry rice
    oats: oats, rolled oats, porridge oats
    lentils: dry lentils, lentils
    raisins: raisins, sultanas
    chocolate_chips: chocolate chips
    nuts: chopped nuts, nuts, walnuts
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
    imperial_pint: imperial pint, imperial pints, uk pint, uk pints, british pint, british pints
    imperial_gallon: imperial gallon, imperial gallons, uk gallon, uk gallons, british gallon,
      british gallons
    imperial_quart: imperial quart, imperial quarts
    imperial_fluid_ounce: imperial fluid ounce, imperial fluid ounces
    metric_cup: metric cup, metric cups
    metric_tablespoon: metric tablespoon, metric tablespoons
    metric_teaspoon: metric teaspoon, metric teaspoons
    us_cup: us cup, us cups, american cup, american cups
    us_pint: us pint, us pints, american pint, american pints
    us_gallon: us gallon, us gallons, american gallon, american gallons
    dessertspoon: dessertspoon, dessertspoons
    long_ton: long ton, long tons
    stick: stick, sticks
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
