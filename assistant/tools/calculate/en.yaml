requests:
  calculate: |
    [<tell>] [<whats>|calculate|work out] ({fraction:a}|{mixed:a}) {operator:o} ({fraction:b}|{mixed:b}) -> expression="{a} {o} {b}", form="both"
    [<tell>] [<whats>|what|what does|how much is|calculate|compute|work out|solve|what do you get (if|when) you] {sum:expression} [is|equal[s] [what]|make|come to] [<put_as>]
    [<tell>] [<whats>|write|convert|change|turn|give] {term:expression} <put_as>
    round [off|up] ({sum:expression}|{term:expression}) [off|up] <rounded>
    round [off] {term:expression} [off] -> nearest=1
    (simplify|reduce|cancel down) {term:expression} -> form="fraction"
    (is|does) {sum:expression} (equal [to]|make) {signed}
    <whats> ({term:a}|{misheard:a}) {operator:o} ({term:b}|{misheard:b}) -> expression="{a} {o} {b}"
    [<whats>] {1..12:a} {multiples:b} [are|is|make] -> expression="{a} * {b}"
    [<whats>|how much is] [the|my] change (from|out of|for) {cash:a} (for|after|if (i|we) (spend|spent)|if it (costs|cost|is)) {formula:b} -> expression="{a} - ({b})"
    how much change [(do|will|should|would) (i|we) get] (from|out of) {cash:a} (for|after|if (i|we) (spend|spent)|if it (costs|cost|is)) {formula:b} -> expression="{a} - ({b})"
    [if] (i|we) (have|had|pay with|paid with) {cash:a} and [i|we] (spend|spent|it costs|it cost) {formula:b} (how much|what's|what is) [change|money] [is|do i have|have i got|do i get|the|my] [left|change] -> expression="{a} - ({b})"
    [<whats>|how much (is|are|for)] {whole:a} [{name}] (at|costing) {money:b} [each|a piece] -> expression="{a} * {b}"
  calculate.remainder: |
    [<tell>] [<whats>|work out] {division:expression} ((with|and) [a|the|its] remainder[s]|remainder|and what's (left [over]|the remainder))
    [<tell>] <whats> (left [over]|the remainder) (when|if) (i|you|we) divide {term:a} by {term:b} -> expression="{a} / {b}"
  calculate.table: |
    [<tell>|<whats>|recite|do|teach me|go through] [the|my] ({whole:number} (times|time|x) table[s]|(times|multiplication) table (of|for) {whole:number}) [up to {whole:up_to}]

follow_ups:
  calculate:
    calculate: |
      [<whats> (that|it)|that] {operator:o} {term:b} -> expression="that {o} {b}"
      (split|share) (it|that) ((between|among) {whole:b} [people|of us]|{whole:b} ways) -> expression="that / {b}"
      (add|plus|with) [a] {atom:a} <percent> [tip|tax] -> expression="percent_on({a}, that)"
      [round (it|that)|<whats> (it|that)|and] <put_as> -> expression="that"
      (double|twice) (it|that) -> expression="2 * that"
      (halve|[<whats>] half [of]) (it|that) -> expression="that / 2"
      add {term:b} [to (it|that)] -> expression="that + {b}"
      (subtract|take) {term:b} from (it|that) -> expression="that - {b}"
      multiply (it|that) by {term:b} -> expression="that * {b}"
      divide (it|that) by {term:b} -> expression="that / {b}"
    calculate.remainder: "[<whats>|with] [the|a] remainder[s]"
  calculate.table:
    calculate.table: <what_about> [the] ({whole:number}|{multiples:number})

phrases:
  put_as: |
    (as|to|into|in) [a] decimal[s] [form] -> form="decimal"
    ((as|to|into) a fraction|in [its] (simplest form|lowest terms)|as (a mixed number|an improper fraction)|simplified) -> form="fraction"
    (as|to|into|in) [a] percent[age] -> form="percent"
    [rounded] <rounded>
  rounded: |
    to [the] nearest ({whole:nearest}|{share:nearest})
    to [the] nearest (whole [number]|integer|unit) -> nearest=1
    to {0..9:n} (decimal [place][s]|place[s]|dp) -> nearest=1 / 10 ** n
  thousands: |
    {number:n} (k|grand) -> n * 1000
  misheard: |
    won -> "1"
    (to|too) -> "2"
    (for|fore) -> "4"
    ate -> "8"
  multiples: |
    twos -> 2
    threes -> 3
    fours -> 4
    fives -> 5
    sixes -> 6
    sevens -> 7
    eights -> 8
    nines -> 9
    tens -> 10
    elevens -> 11
    twelves -> 12
  currency_word: |
    (dollar[s]|buck[s]) -> "dollars"
    euro[s] -> "euros"
    pound[s] -> "pounds"
    quid -> "sterling"
  coin_sign: |
    $ -> "dollars"
    € -> "euros"
    £ -> "sterling"
  price: |
    ({signed:n}|{thousands:n}) -> n
    a -> 1
  money: |
    ({price:n} {currency_word:c}|{coin_sign:c} {price:n} [{currency_word:_}]) -> "{c}({n})"
    {small_change} -> "{kind}({worth})"
    a fiver -> "sterling(5)"
    a tenner -> "sterling(10)"
  small_change: |
    {price:n} {currency_word:c} ({1..99:h}|oh {1..9:h}|[and] {1..99:h} cent[s]) -> kind=c, worth=n + h / 100
    {price:n} pound[s] [and] {1..99:h} (p|pence) -> kind="sterling", worth=n + h / 100
    {number:h} (p|pence|penny) -> kind="sterling", worth=h / 100
    {number:h} cent[s] -> kind="cents", worth=h / 100
  cash: |
    {atom:a} [note|bill] -> a
    a {money:a} (note|bill) -> a
  division: |
    ({term:a} (divided by|over|/|÷|shared between) {term:b}|divide {term:a} by {term:b}) -> "{a} / {b}"
    [how many times does] {term:b} [go] into {term:a} -> "{a} / {b}"
    how many {multiples:b} [are] [there] in {term:a} -> "{a} / {b}"
  # Sums, as the text of a formula
  atom: |
    ({signed:n}|{thousands:n}) -> "{n}"
    {money:n} -> n
    {fraction:n} -> "{n}"
    {mixed:n} -> "{n}"
    {year:n} -> "{n}"
    \( {formula:a} \) -> "({a})"
    pi -> "3.141592653589793"
  percent: (percent|%)
  function: |
    ([the] [square] root [of]|√) {atom:a} -> "sqrt({a})"
    [the] (cube|cubed|cubic) root [of] {atom:a} -> "cbrt({a})"
    [the] (log|logarithm) [of] {atom:a} -> "log({a})"
    ({atom:a} factorial|[the] factorial of {atom:a}) -> "factorial({a})"
    ({atom:a} (squared|²)|the square of {atom:a}) -> "({a}) ** 2"
    ({atom:a} (cubed|³)|the cube of {atom:a}) -> "({a}) ** 3"
    {atom:a} [raised] to the {rank:b} [power] -> "({a}) ** {b}"
    {atom:a} ([raised] to the [power [of]]|^|**) {term:b} -> "({a}) ** {b}"
    [a|an] {atom:a} <percent> (of|[tip|tax] (on|for)|tip of) {term:b} -> "percent({a}, {b})"
    {atom:a} <percent> off [of] {term:b} -> "percent_off({a}, {b})"
    {atom:b} (plus|+) {atom:a} <percent> -> "percent_on({a}, {b})"
    {atom:b} (minus|-) {atom:a} <percent> -> "percent_off({a}, {b})"
    half of {term:b} -> "({b} / 2)"
    ({fraction:a}|{slashed:a}) of {term:b} -> "({a} * {b})"
    (double|twice) {term:b} -> "(2 * {b})"
    triple {term:b} -> "(3 * {b})"
  term: |
    ({atom:a}|{function:a}) -> a
  operator: |
    (plus|+|added to) -> "+"
    (minus|-|take away|less|subtract|subtracted by) -> "-"
    (times|multiplied by|multiply by|x|×|*) -> "*"
    (divided by|divide by|over|/|÷) -> "/"
    (mod|modulo) -> "%"
  formula: |
    {term:a} -> a
    {term:a} {operator:o} {formula:b} -> "{a} {o} {b}"
  addends: |
    {term:a} [and|to|plus|with] {term:b} -> "{a} + {b}"
    {term:a} {addends:b} -> "{a} + {b}"
  sum: |
    {function:a} -> a
    {term:a} {operator:o} {formula:b} -> "{a} {o} {b}"
    [the] (average|mean) of {atom:a} and {atom:b} -> "({a} + {b}) / 2"
    [the] (average|mean) of {atom:a} {atom:b} and {atom:c} -> "({a} + {b} + {c}) / 3"
    [the] (average|mean) of {atom:a} {atom:b} {atom:c} and {atom:d} -> "({a} + {b} + {c} + {d}) / 4"
    (add [up|together]|[the] (sum|total) [of]) {addends:a} [together] -> a
    ((subtract|take [away]) {term:b} [away] from {term:a}|[the] difference between {term:a} and {term:b}) -> "{a} - {b}"
    (multiply|[the] product of) {term:a} (by|and|with|times) {term:b} -> "{a} * {b}"
    {term:a} (split|shared|divided) (between|among) {whole:b} [people|of us] -> "{a} / {b}"
    {money:a} and {money:b} -> "{a} + {b}"
    {term:a} lots of {term:b} -> "{a} * {b}"
    (divide|split|share) {term:a} (by|into|between|among) {term:b} [people|of us] -> "{a} / {b}"
    (divide|split) {term:a} {whole:b} ways -> "{a} / {b}"
    (how many times (does|can|will) {term:b} (go|fit) (into|in)|{term:b} into) {term:a} -> "{a} / {b}"
    {term:b} (less than|fewer than|subtracted from) {term:a} -> "{a} - {b}"
    {term:b} more than {term:a} -> "{a} + {b}"
    {atom:a} <percent> more than {term:b} -> "percent_on({a}, {b})"
    {atom:a} <percent> less than {term:b} -> "percent_off({a}, {b})"
    (increase {term:b} by {atom:a} <percent>|add {atom:a} <percent> to {term:b}) -> "percent_on({a}, {b})"
    (decrease|reduce) {term:b} by {atom:a} <percent> -> "percent_off({a}, {b})"
    [the] remainder (of|when|from) {term:a} [is] (divided by|over|/) {term:b} -> "{a} % {b}"
    {formula:a} ([and] then|all) {operator:o} {term:b} -> "({a}) {o} {b}"
    (what percent[age] of {atom:b} is {atom:a}|{atom:a} (is what|as a) percent[age] of {atom:b}) -> "share({a}, {b})"

clues:
  calculate.expression: ({sum:expression}|{term:expression} [{any}] <put_as>|(round|simplify|reduce) {term:expression})
  calculate.form: |
    <put_as>
    (simplify|reduce) -> form="fraction"

answers:
  calculate.expression: "[<whats>] {sum:expression}"
  calculate.number: "[the] {whole:number}"

replies:
  questions:
    calculate.expression: I only do plain sums. What should I work out?
    calculate.number: Which number's table?
  money:
    dollars_whole: {1: 1 dollar, other: "{count} dollars"}
    dollars_both: {1: "1 dollar {hundredths:02}", other: "{count} dollars {hundredths:02}"}
    dollars_small: {1: 1 cent, other: "{count} cents"}
    euros_whole: {1: 1 euro, other: "{count} euros"}
    euros_both: {1: "1 euro {hundredths:02}", other: "{count} euros {hundredths:02}"}
    euros_small: {1: 1 cent, other: "{count} cents"}
    sterling_whole: {1: 1 pound, other: "{count} pounds"}
    sterling_both: {1: "1 pound {hundredths:02}", other: "{count} pounds {hundredths:02}"}
    sterling_small: {1: 1 penny, other: "{count} pence"}
    # These may as well be weights.
    pounds_whole: {1: 1 pound, other: "{count} pounds"}
    pounds_both: "{count}.{hundredths:02} pounds"
    pounds_small: "0.{hundredths:02} pounds"
    yuan_whole: "{count} yuan"
    yuan_both: "{count}.{hundredths:02} yuan"
    yuan_small: "0.{hundredths:02} yuan"
  calculate:
    remainder: "{times}, remainder {left}. That's {a} divided by {b}."
    no_remainder: "{times}, with no remainder. That's {a} divided by {b}."
    no_division: I can only give the remainder of a division, with no negative numbers.
    table: "The {number} times table: {products}."
    table_end: "12"
    no_table: I know the tables from 1 to {limit}, each up to times {rows}.
    currencies: I'm offline, so I have no exchange rate to mix currencies.
    result: "{result}. That's {sum}."
    alone: "{result}."
    rounded: "{sum} to the nearest {step}"
    percent: "{number} percent"
    fraction: "{top} over {bottom}"
    named_fraction: "{top} {bottom}"
    mixed: "{plain}, or {whole} and {part}"
    denominators: {2: [half, halves], 3: [third, thirds], 4: [quarter, quarters], 5: [fifth, fifths],
      6: [sixth, sixths], 7: [seventh, sevenths], 8: [eighth, eighths], 9: [ninth, ninths], 10: [tenth, tenths]}
    too_large: That's beyond me. I stop at {limit} digits.
    by_zero: I can't divide by zero.
    no_answer: That has no real answer.
  operations:
    Add: "{a} plus {b}"
    Sub: "{a} minus {b}"
    Mult: "{a} times {b}"
    Div: "{a} divided by {b}"
    Mod: the remainder of {a} divided by {b}
    Pow: "{a} to the power of {b}"
    USub: minus {a}
    sqrt: the square root of {a}
    cbrt: the cube root of {a}
    log: the logarithm of {a}
    factorial: "{a} factorial"
    percent: "{a} percent of {b}"
    percent_off: "{a} percent off {b}"
    percent_on: "{b} plus {a} percent"
    share: "{a} as a percentage of {b}"
    bracket: ({a})
