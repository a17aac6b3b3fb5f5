requests:
  calculate: |
    [<tell>|(计算|算算|算)[<once>]]{sum:expression}[[的结果][<equals>](多少|几)|等于]

follow_ups:
  calculate:
    calculate: '{operator:o}{term:b}[[<equals>](多少|几)] -> expression="that {o} {b}"'

phrases:
  # Sums, as the text of a formula
  atom: |
    ({signed:n}|{fraction:n})[元|块] -> "{n}"
    \({formula:a}\) -> "({a})"
    圆周率 -> "3.141592653589793"
  percent: |
    (百分之{number:n}|{number:n}%) -> n
  function: |
    ((根号|√){atom:a}|{atom:a}(的平方根|开[平]方|开根号)) -> "sqrt({a})"
    {atom:a}(的立方根|开立方) -> "cbrt({a})"
    {atom:a}的对数 -> "log({a})"
    {atom:a}的阶乘 -> "factorial({a})"
    {atom:a}([的]平方|²) -> "({a}) ** 2"
    {atom:a}([的]立方|³) -> "({a}) ** 3"
    {atom:a}(的{atom:b}次(方|幂)|^{term:b}) -> "({a}) ** {b}"
    {atom:a}的{atom:b}次方的{atom:c}次方 -> "(({a}) ** {b}) ** {c}"
    ({atom:b}的{percent:a}|{percent:a}(的|乘[以]){atom:b}) -> "percent({a}, {b})"
    {atom:b}(加[上]|增加|+){percent:a} -> "percent_on({a}, {b})"
    {atom:b}(减[去]|减少|-){percent:a} -> "percent_off({a}, {b})"
    {atom:b}打{1..9:a}折 -> "percent({a}0, {b})"
    {atom:b}打({ones:a}{ones:c})折 -> "percent({a}{c}, {b})"
    {atom:b}打{11..99:a}折 -> "percent({a}, {b})"
    {atom:a}的({fraction:b}|{number:b}倍) -> "({a} * {b})"
    {atom:a}的一半 -> "({a} / 2)"
  term: |
    ({function:a}|{atom:a}) -> a
  operator: |
    (加[上]|+) -> "+"
    (减[去|掉]|-) -> "-"
    (乘[以|上]|x|×|*) -> "*"
    (除[以]|/|÷) -> "/"
  formula: |
    {term:a} -> a
    {term:a}{operator:o}{formula:b} -> "{a} {o} {b}"
  sum: |
    {function:a} -> a
    {term:a}{operator:o}{formula:b} -> "{a} {o} {b}"
    {term:a}(和|与|跟){term:b}(的和|相加|加起来) -> "{a} + {b}"
    {term:a}(和|与|跟){term:b}(的[乘]积|相乘) -> "{a} * {b}"
    {formula:a}([然后]再|然后){operator:o}{term:b} -> "({a}) {o} {b}"
    {term:a}除[以]{term:b}(的余数|余) -> "{a} % {b}"
    {atom:a}(是|占){atom:b}的百分之(几|多少) -> "share({a}, {b})"

clues:
  calculate.expression: "{sum:expression}"

answers:
  calculate.expression: "{sum:expression}"

replies:
  questions:
    calculate.expression: 我只会简单的算式，要算什么？
  calculate:
    result: "{result}，这是{sum}。"
    too_large: 这个数太大了，我最多算{limit}位。
    by_zero: 不能除以零。
    no_answer: 这个没有实数解。
  operations:
    Add: "{a}加{b}"
    Sub: "{a}减{b}"
    Mult: "{a}乘以{b}"
    Div: "{a}除以{b}"
    Mod: "{a}除以{b}的余数"
    Pow: "{a}的{b}次方"
    USub: 负{a}
    sqrt: "{a}的平方根"
    cbrt: "{a}的立方根"
    log: "{a}的对数"
    factorial: "{a}的阶乘"
    percent: "{b}的百分之{a}"
    percent_off: "{b}减百分之{a}"
    percent_on: "{b}加百分之{a}"
    share: "{a}占{b}的百分数"
    bracket: （{a}）
