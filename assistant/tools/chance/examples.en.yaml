# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  chance.coin: |
    flip a coin
    Heads or tails?
    {loser does the washing up} toss a coin for us
    Can you do a coin toss? {They're fighting over the front seat.}
    {roll a no} flip a penny
    chuck a coin in the air and tell me what it lands on
    Let's settle it with a coin flip.
  chance.dice: |
    roll a dice
    {We've lost the ones from the box,} roll two dice.
    give me a d20
    throw the die for me {it's my go}
    Roll {two, no,} three six-sided dice.
    role the dice please
    i need a roll of a twelve sided die
  chance.number: |
    pick a number between one and ten
    Random number up to a hundred, please.
    {it's for the raffle} choose any number from 1 to 250
    think of a number under twenty
    Give me a random number from one to {five, sorry,} six.
    draw a number one to four {to see who goes first}
brief:
  chance.coin: |
    settle this with a coin
    i call heads, toss it
    give a coin a flip and tell me how it lands
    will it be heads or tails
    let's decide by tossing a penny
    i need a coin flipped
    tails is my pick, flip away
    flip a coin for us
    toss a two sided coin
    heads or tails, you pick by flipping
  chance.dice: |
    give the dice a throw
    i need a roll of a twelve sided die
    what do i get on a d8
    roll for me
    throw a pair of dice and tell me the result
    simulate a die with six faces
    roll two six sided dice
british:
  chance.coin: |
    Toss a coin, {loser does the washing-up}.
    heads or tails go on
  chance.dice: |
    {The dog's had the one out of the Ludo,} roll a dice for us.
  chance.number: |
    pick us a number between one and ninety {it's for the raffle}
older:
  chance.coin: |
    toss a coin for us {Agnes and I cannae agree}
    Throw a coin, face or cross.
  chance.dice: |
    {the dog ate ours} can you roll the dice
    throw for me two dices
  chance.number: |
    pick me a number from one to fifty {it's for the cake raffle}
    say one random number until ten
parents:
  chance.coin: |
    {heads Max showers first} flip a coin
  chance.dice: |
    roll two dice {the dog ate ours}
  chance.number: |
    pick a number from one to ten {closest gets the last waffle}
flatmates:
  chance.coin: |
    {loser unclogs the drain} flip a coin
    coin toss, I'm tails
  chance.dice: |
    roll a d20 for me
    we lost the dice, chuck two
  chance.number: |
    number between one and four {whoever it is does the bins}
    hit me with a random number up to thirty
kitchen:
  chance.coin: |
    flip a coin {heads i wash tails i dry}
    Toss a coin for the last samosa.
  chance.dice: |
    roll two dice {ours went under the fridge}
    Throw a die to see who sets the table.
  chance.number: |
    pick a number from 1 to 7 {that's who takes out the garbage}
    Give me a random number up to fifty.
