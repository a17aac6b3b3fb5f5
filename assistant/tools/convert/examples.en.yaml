# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  convert: |
    how many grams in an ounce
    What's 350 Fahrenheit in Celsius?
    {it's an American recipe} two cups of flour in grams
    tablespoons in a quarter cup
    Convert five miles to kilometres.
    gas mark six is what in degrees
    how much is a stick of butter in grams {ours comes in blocks}
    What's eleven stone four in kilos?
    six foot two in centimetres
    {I can't find the jug,} how many tablespoons is 100 ml?
    change {eight no} twelve ounces to grams
    How many pints make a gallon?
    a kilo and a half of beef is how many pounds
    thirty eight point five celsius in fahrenheit {she's burning up}
    Three teaspoons, is that a tablespoon?
    how many seconds are in a day
    Could you put 750 millilitres into cups for me?
    what's 90 centimetres in inches {i need to know if it fits}
    {I'm weighing the suitcase,} what's twenty three kilos in pounds?
    half a pint in mils
    how many cups is one liter
    Seventy miles an hour in kilometres per hour.
    what's 200 degrees in {Celsius I mean} Fahrenheit
    one acre how much square metres
    {Nana's book is all old money} four fluid ounces in millilitres
    How many feet in a mile?
    a hundred and fifty minutes in hours
    turn 60 grams of sugar into tablespoons
    What does seven pounds three ounces come to in metric? {That's what the baby weighed.}
    how many mills in a tea spoon
    ten k in miles
    Quarts to litres, three quarts.
    i need a third of a cup in tablespoons
    how many yards is {fifteen sorry} fifty metres
    {Dev, pass me the tape,} two and a half inches in millimetres
    Is 500 grams more than a pound?
    minus ten celsius what would that be in fahrenheit
    How many cups of rice is 400 grams?
    ounces in a kilo please
    @convert and in ounces
    @convert What about 425?
    @convert and three cups
    @convert {my scales only do metric} what's that in grams
    @convert Now the other way round.
    @convert how about for {milk no} honey
    @convert and if it's two and a half
    @convert Give me that in teaspoons, {the big spoon's in the wash}.
    @convert same for nine inches
    @convert Actually, make it eight pounds.
    @convert in feet please
brief:
  convert: |
    how many cups go into a gallon
    what would 5 miles be in kilometers
    help me convert some units
    how do ounces relate to grams
    what's the conversion factor between feet and meters
    i need 3 pounds expressed as kilos
    two tablespoons amounts to how many teaspoons
    what's the metric equivalent of an inch
    switch this measurement from liters to pints
    how much is 70 fahrenheit on the celsius scale
    i have six ounces, how many grams is that
    if something is ten feet long, what's that in meters
    how many millilitres are in a pint
    change 12 stone to kilos
    what's two cups in tablespoons
    how do i convert miles to kilometers
    how many inches make a yard
    how many pints are in three gallons
    how do you convert grams to ounces
british:
  convert: |
    what's gas mark five in fan oven money
    What's eleven stone four in kilos?
    {it's one of them American recipes} how many grams is a cup of flour
    What's twenty-eight degrees in old money?
    @convert and half a pint
    how many mls in a gill
changing:
  convert: |
    @convert and in ounces
    @convert What about three cups?
    @convert actually make it seven
    @convert no the other way round
    @convert {My scales are broken,} what's that in tablespoons?
    @convert and {two hundred no} two twenty in Fahrenheit
    @convert Same thing for sugar.
    @calculate what's that in kilometres
    @convert sorry I meant pints
older:
  convert: |
    {this newfangled recipe's all in grams} what's 250 grams in ounces
    350 Fahrenheit is how much in Celsius
    What is eleven stone in these kilograms?
    @convert and two cups how many
    how many pints make a peck
parents:
  convert: |
    {the thermometer's in Celsius} what's 39.2 in Fahrenheit
    how many teaspoons is 7.5 mils
    how many tablespoons in a third of a cup {Ivy hands out of the bowl}
    @convert what about two thirds
    How many kilos is 42 pounds?
speaker:
  convert: |
    how many ounces in a pound
    convert ten miles to kilometres
    what's 180 celsius in fahrenheit
    six foot two in centimetres
    how much is a cup in millilitres
    change seventy kilos into stone
    teaspoons in a tablespoon
    a gallon is how many litres
    how many seconds are there in a day
    turn 250 grams to ounces
    what is an acre in square metres
    sixty miles an hour in metric
    how long is a yard in inches
    give me three pints as cups
    is 30 degrees celsius over 90 fahrenheit
    how many feet make a mile
    {the recipe's american} what's 14 ounces in grams
    @convert and in pounds
    @convert what about five of them
flatmates:
  convert: |
    what the hell is 425 fahrenheit in celsius
    {his profile says five eleven} what's five foot eleven in centimetres
    how many mils in a pint
    three quarters of a cup of sugar is how many grams
    23 kilos in pounds real quick
    10k is how many miles
    @convert and for two and a half
kitchen:
  convert: |
    how many grams is three quarters of a cup of butter
    What's 190 Celsius in Fahrenheit? {It's Ouma's recipe.}
    two and a half kilos in pounds
    How many tablespoons make a quarter cup?
    {the can's american} 14 ounces in millilitres
    Six quarts is how many litres?
    @convert and in teaspoons
    @convert What about 230?
    @convert no the other way grams to ounces
    {mom's card says a stick and a half} how many ounces is twelve tablespoons
    @recipe what's 180 celsius in fahrenheit
    @recipe how many grams in a cup of sugar
families:
  convert: |
    what's 142 centimetres in feet and inches
    Convert 68 kilos to stones and pounds.
    three point six kilos in pounds and ounces {nan wants the baby's weight in old money}
    How tall is 1.83 metres in feet and inches?
    what is a hundred and fifty pounds in stone and pounds
    Give me 750 grams in pounds and ounces.
    i'm a hundred and six centimetres how many feet and inches is that
    What's 91.5 kg in stone?
    fifty two inches in feet and inches {it's for the rollercoaster}
    Put 4,120 grams into pounds and ounces, please.
    how much is thirty one kilograms in stones and pounds
    Change 165 cm to feet and inches.
    forty ounces in pounds and ounces
    @convert and in stones and pounds
    @convert What's that in feet and inches?
    @convert do two point nine kilos in pounds and ounces too
carers:
  convert: |
    165 centimeters in feet and inches
    What's 68 inches in feet and inches?
    3.2 kg in pounds and ounces {that's the new baby}
    How tall is 1.78 meters in feet and inches?
    seventy kilos in stones and pounds
    Convert 40 ounces to pounds and ounces.
    my height is 158 cm how much in feet and inches {it's for the license form}
    {My cousin in Leeds asked.} What's 172 pounds in stone and pounds?
    2750 grams to pounds and ounces
    Give me 5.4 feet as feet and inches.
    how many pounds and ounces is 6.7 pounds
    Kindly convert 182 cm into feet-inches.
    ninety inches is how many feet and inches
    @convert And in feet and inches?
    @convert say that in pounds and ounces
    @convert What about in stones and pounds?
