calculate: |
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
