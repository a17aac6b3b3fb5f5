chance.coin: |
  flip a coin for us
  toss a two sided coin
  do a coin toss
  heads or tails, you pick by flipping
  i want a coin flip
chance.dice: |
  roll a die
  roll two six sided dice
  throw the dice
