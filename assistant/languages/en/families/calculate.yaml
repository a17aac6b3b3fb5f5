requests:
  calculate: |
    [<tell>] [<whats>|what|what does|how much is|calculate|compute|work out|solve|what do you get (if|when) you] {sum:expression} [is|equal[s] [what]|make|come to] [to {whole} decimal places]
    (is|does) {sum:expression} (equal [to]|make) {signed}

follow_ups:
  calculate:
    calculate: |
      [<whats>] [that] {operator:o} {term:b} -> expression="that {o} {b}"
      add {term:b} [to (it|that)] -> expression="that + {b}"
      (subtract|take) {term:b} from (it|that) -> expression="that - {b}"
      multiply (it|that) by {term:b} -> expression="that * {b}"
      divide (it|that) by {term:b} -> expression="that / {b}"

otherwise:
  # Nor must a sum, which it would get wrong.
  calculate: |
    (<whats>|how much is|calculate|work out) [{any}] {number} [{name}] <operator> [{name}] {number} [{any}]
    (<whats>|how much is|calculate|work out) [the] (sin|sine|cos|cosine|tan|tangent|natural log|ln) [of] {number} [{any}]
    (<whats>|how much is|calculate|work out) {number} (by|and) {number} [{any}]

phrases:
  thousands: |
    {number:n} (k|grand) -> n * 1000
  # Sums, as the text of a formula
  atom: |
    [$|£|€] ({signed:n}|{thousands:n}) [dollars|euros|pounds|bucks] -> "{n}"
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
    (divide|split) {term:a} (by|into|between) {term:b} -> "{a} / {b}"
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
  calculate.expression: "{sum:expression}"

answers:
  calculate.expression: "[<whats>] {sum:expression}"

hints:
  calculate: ({sum}|algebra|math)

needs:
  calculate: ({number} [{any}] {number}|{sum}|algebra|math|maths|sum|calculate|calculation|calculator|arithmetic|root|equation)

never:
  calculate: (calorie[s]|usd|euro[s]|yen|peso[s]|franc[s]|rupee[s]|yuan|sterling|ruble[s])

examples:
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

replies:
  questions:
    calculate.expression: I only do plain sums. What should I work out?
  calculate:
    result: "{result}. That's {sum}."
    too_large: That's beyond me. I stop at {limit} digits.
    by_zero: I can't divide by zero.
    no_answer: That has no real answer.
  operations:
    Add: "{a} plus {b}"
    Sub: "{a} minus {b}"
    Mult: "{a} times {b}"
    Div: "{a} divided by {b}"
    Mod: "{a} modulo {b}"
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
