chance.coin: |
  flip a coin for us
  toss a two sided coin
  heads or tails, you pick by flipping
chance.dice: |
  roll two six sided dice
