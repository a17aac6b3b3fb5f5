requests:
  chance.coin: |
    (flip|toss|throw) [me] <coin>
    (heads or tails|[a] coin (flip|toss))
  chance.dice: |
    (roll|throw|toss) <dice>
  chance.number: |
    [pick|choose|give me|generate|tell me] a [random] number (between|from) {0..999999999:low} (and|to) {0..999999999:high}
    ((pick|choose) a [random]|[give me|generate|tell me] [a] random) number

follow_ups:
  chance.coin:
    chance.coin: ([flip|toss|do] [it] again|another [one])
  chance.dice:
    chance.dice: ([roll|throw|do] [it|them] again|another [one])
  chance.number:
    chance.number: ([pick|do it] again|[pick] another [one])

phrases:
  coin: ([a|the|that|one] [fair] coin|{1..999:count} coins)
  dice: |
    [a|an|the|that|those|some|me a|{1..999:count}] [{1..99999:sides} sided] (die|dice) [with {1..99999:sides} sides]
    a (pair|couple) [of] dice -> count=2
    [a|{1..999:count}] d {1..99999:sides}

clues:
  chance.sides: ({1..99999:sides} (sided|sides)|d {1..99999:sides})
  chance.count: |
    {1..999:count} [{whole} sided] (dice|coins)
    pair of -> count=2
  chance.low: (between|from) {0..999999999:low} (and|to) {0..999999999:high}

replies:
  chance:
    sides: [heads, tails]
    coin: "{sides}."
    dice: {1: "{rolls}, on a {sides}-sided die.", other: "{rolls}, which makes {total}."}
    number: "{number}, between {low} and {high}."
    range: I can throw up to {throws} at once, with 2 to {sides} sides.
