convert: |
  i have six ounces, how many grams is that
  if something is ten feet long, what's that in meters
  how many millilitres are in a pint
  change 12 stone to kilos
  what's two cups in tablespoons
  how do i convert miles to kilometers
  how many inches make a yard
  how many pints are in three gallons
  how do you convert grams to ounces
