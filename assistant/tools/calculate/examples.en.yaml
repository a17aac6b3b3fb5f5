# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  calculate: |
    what's twelve times fourteen
    Seven eights?
    {the bill's eighty six forty} what's a fifteen percent tip on 86.40
    split 135 four ways
    What is 250 take away 87?
    add nineteen and forty six
    square root of a hundred and sixty nine
    {I'm checking Arjun's homework,} what's 144 divided by 12?
    what's a million plus a million
    Twenty percent off sixty five dollars, what does that come to?
    double three hundred and seventy five {i'm making two batches}
    what's {thirteen no} thirty times nine
    Half of three quarters.
    how much is 4.99 times 6
    Could you work out two thirds of 450 for me?
    two to the power of ten
    18 is what percent of 72
    {Rent's gone up again.} What's 1150 plus four percent?
    multiply 23 by 17 {my brain's gone}
    how many times does seven go into ninety one
    Take thirty five from two hundred.
    add up 12 8 31 and 5
    what's the average of sixty seventy two and ninety
    If there's 24 sweets and five of us, 24 divided by five is what?
    fifteen squared
    {Lily don't tell me} what's nine times six
    whats for hundred minus sixty for
    Divide 900 by {twelve, sorry,} fifty two.
    please calculate me 37 into 11
    What do I tip on forty two bucks at eighteen percent?
    three point five by two point four multiplied {it's for the carpet}
    one and a half plus two and a quarter
    What's left over when you divide 100 by 7?
    ten percent of 3200
    {quick before the shop shuts} six lots of one pound twenty
    five eighths as a decimal
    Minus four times minus nine.
    what does eleven and eleven make
    A third of ninety six, please, {we're going thirds}.
    @calculate and times that by three
    @calculate Now add fifty.
    @calculate divide it by {four no} five
    @calculate what about twenty percent
    @calculate {Oh, I forgot the drinks,} plus another 18.
    @calculate take off twelve
    @calculate and half of that
    @calculate Actually, make it six people.
    @calculate round that to the nearest ten
    @calculate {Maya's paying too so} split it three ways instead
    @calculate then square it
brief:
  calculate: |
    help me with a bit of math
    i have a sum for you
    what does 48 times 17 come to
    work out 15 percent of 80
    what's the answer to 90 divided by 4
    find the square root of 200
    if i add 35 and 67, what's the total
    solve an arithmetic problem
    i need a calculator
    if i had 12 apples and ate 5, how many are left
    what's the average of 4, 9 and 20
    how many times does 7 go into 91
    300 minus 42 is what
    what's a third of a half
    what's twelve times fourteen
    add 250 and 375
    divide ninety by six
    what is seven squared
    take 18 away from 61
    twenty percent of 340
    do some maths for me
    what's the sum of nine and sixteen
    multiply these numbers
    how much is half of 86
    check this equation
    what do eight and five make
    what's the log of 1000
    what is the cube root of 27
    what's 5 factorial
    what is 2 to the power of 8
british:
  calculate: |
    What's eighty-six quid split four ways?
    {I'm useless at sums} what's twenty percent on top of 340
    Seven eights, what's that?
    what's {twelve no} fifteen times two pound forty
    @calculate And knock a tenner off that.
    If it's three for a fiver, how much is that each?
changing:
  calculate: |
    @calculate now divide that by four
    @calculate Actually make it twenty percent.
    @calculate plus {twelve no} thirteen
    @calculate {Hugo's paying too so} split it five ways instead
    @calculate and double it
    @calculate No, times, {not plus.}
    @calculate take seven off that
    @calculate sorry I meant sixty
    @convert And what's half of that?
    @calculate what about with a fifteen percent tip
older:
  calculate: |
    what's eighteen bales at six dollars and a half apiece
    how much is 15 percent from 240
    what's a hundred plus a hundred plus one
    @calculate and that divided between {three no} four
    {there's four of us and we're splitting it} what's 62 pounds between four
    seven times eight equal how much
parents:
  calculate: |
    what's 17 an hour times four and a half {I gotta pay the sitter}
    {I got 38 out of 45} what percent is 38 out of 45
    {don't tell him I asked} what's three fourths plus two thirds
    twenty percent tip on {62 no} 68 dollars
    @calculate now split that three ways
    What's 24 kids times 3 cookies each?
    what's double 240
    @recipe what's half of 350
speaker:
  calculate: |
    what's seventeen times twelve
    add 348 and 97
    twenty percent of eighty five
    how much is a thousand divided by seven
    square root of 196
    do nine minus fourteen
    what do i tip on sixty two dollars
    split 144 between five people
    can you solve eight squared
    two thirds of ninety is what
    sum of 15 27 and 33
    half of three hundred and ten
    what's 45 with thirty percent off
    i need the answer to six point five by four
    what is five to the power of three
    average of 12 18 and 27
    take 68 away from 200
    one plus one
    {checking his homework} what's thirteen eights
    what's fifty {plus no} times nineteen
    @calculate now double it
flatmates:
  calculate: |
    split 86 four ways
    {rent's going up} what's 2200 plus six percent
    quick maths, 17 times 12
    143.60 divided by {four, no Sanne was away,} three
    what's thirty percent off 65
    1450 minus 610 minus 275, how much is that
    how much makes nine fifty times four
    @calculate now split that between four
    @calculate plus twelve {for the delivery}
kitchen:
  calculate: |
    what's two thirds times three {i'm tripling the recipe}
    Eighteen pounds times thirteen minutes is what?
    split 1240 rand between five
    What's half of one and three quarters?
    fourteen people times 4 puris each
    {Don't tell my teacher.} What's 15 percent of 260?
    @calculate and double that
    @calculate What about divided by six?
    @calculate plus another 85
plain:
  calculate: |
    Is it possible for you to work out 46 times 19?
    i'd like to know what 812 minus 377 comes to
    How much makes seventeen and twenty-six?
    give me the idea of 12 percent of 950
    Are there ways to divide 1,440 by 32?
    seven by eight is how much
    Kindly calculate 23 into 14.
    i was wondering what the square root of 529 is
    {We are six persons,} how much is 174 divided in six?
    could you possibly total 58 and 129 and 7
    What gives ninety less thirty-four?
    would you mind finding a third of 261
    Make me the sum of 3.75 plus 8.6.
    the half of 437 is what
    Do you happen to know two to the power of eleven?
    help me count 65 times 12 {it's the rent by week}
    I need the result of {forty, no,} fourteen multiplied with nine.
    how many times goes 15 in 345
    What would I be left with if I took 30 percent off 84?
    from 1000 remove 268 how much stays
    I'd be interested in the answer to 13 cubed.
    any chance you can do three quarters of 96
    Please, a calculation: 5,600 over 70.
    tell to me the double of 688
    @calculate And this more fifteen?
    @calculate is it possible to divide that by three
    @calculate Now take out the ten percent.
    @calculate i'd like that multiplied by 52
    @calculate And if it's 18 in place of 12?
    @calculate less forty {that i paid already}
families:
  calculate: |
    what's three quarters plus two thirds
    Simplify eighteen twenty-fourths.
    what is five eighths as a decimal
    What's 0.35 as a fraction? {It's for Poppy's homework.}
    thirty seven out of forty five as a percentage
    Round 6.847 to two decimal places.
    what's fifteen percent off sixty four dollars
    Two fifths of 85?
    {don't tell mum i asked} what's seven ninths minus a third
    Turn 12.5% into a fraction.
    round four thousand six hundred and fifty to the nearest hundred
    What's one and a half times three quarters?
    put forty two over fifty six in its lowest terms
    Add 23 percent to 180 euro.
    what's half of a half
    Write eleven quarters as a mixed number.
    five sixths divided by two thirds
    What percentage of 250 is 40?
    give me nought point six two five as a percent
    0.04738 to three significant figures, please.
    what's a third of two and a quarter {i'm cutting the recipe down}
    Can you cancel down 36/48?
    two point four times nought point three
    {I've not done this since school.} What's three and two sevenths as an improper fraction?
    work out ten percent of eighty seven fifty
    @calculate and as a fraction
    @calculate Round that to the nearest whole number.
    @calculate can you simplify it
    @calculate What's that as a percentage?
    @calculate now take off a quarter
carers:
  calculate: |
    what's half of three quarters
    What is 18 percent of 2,500?
    one third plus one fourth
    Write five eighths as a decimal.
    simplify twelve by sixteen
    {I'm figuring the tip.} What's twenty percent of forty-six dollars?
    round 7.86 to one decimal place
    What is 0.375 as a fraction?
    how much is two by five in percentage
    Reduce 18 over 24 to lowest terms.
    two thirds times three
    {Her results have come.} 432 out of 500 is what percent?
    round off 1267 to the nearest hundred
    What's one and a half minus two thirds?
    {checking diya's homework} three by seven plus two by seven
    Take 15 percent off 80.
    seven and a half percent of two lakh
    What's three quarters divided by two? {I'm halving the recipe.}
    point six in percent
    Turn eleven fourths into a mixed number.
    how much it is 2.5 times 1.2
    Add 3.2 percent to 1,840. {That's my Social Security raise.}
    which is bigger five eighths or two thirds
    Round 99.49 to the nearest whole number.
    forty five percent as a fraction
    @calculate As a decimal?
    @calculate round that off
    @calculate Now give it to me as a fraction.
    @calculate and ten percent of that
    @calculate Can that be simplified?
