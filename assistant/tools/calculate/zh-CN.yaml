requests:
  calculate: |
    {fraction:a}{operator:o}{fraction:b}[[<equals>](多少|几)] -> expression="{a} {o} {b}", form="both"
    [<tell>|(计算|算算|算)[<once>]]{sum:expression}[[的结果][<equals>](多少|几)[钱]|等于]
    ({sum:expression}|{term:expression})<put_as>[[<equals>](多少|几)]
    {ones:a}{ones:b}[得|是](多少|几) -> expression="{a} * {b}"
    [我](有|给|付|拿)[了]{money:a}[买东西](花|用)[了|掉]{formula:b}([应该|要|该]找[回|我]|[还]剩[下])(多少|几)[钱|块] -> expression="{a} - ({b})"
    [一(个|斤|份|张|瓶)]{money:b}[一(个|斤|份|张|瓶)][买]{number:a}(个|斤|份|张|瓶)[一共|要|是]多少[钱] -> expression="{a} * {b}"
  calculate.remainder: |
    {term:a}除[以]{term:b}(商|等于|得|是)(几|多少)余[数][是](几|多少) -> expression="{a} / {b}"
  calculate.table: |
    [背|背诵|<tell>][<once>]{whole:number}的(乘法(口诀[表]|表)|口诀)[是什么]

follow_ups:
  calculate:
    calculate: <put_as>[[<equals>](多少|几)] -> expression="that"
    calculate.remainder: 余[数][是](几|多少|呢)
    calculate: '{operator:o}{term:b}[[<equals>](多少|几)] -> expression="that {o} {b}"'

phrases:
  put_as: |
    [化|换算|换|写|转换|转](成|为)小数 -> form="decimal"
    ([化|换算|换|写|转换|转](成|为)[最简|带]分数|约分[后]|化简[后]) -> form="fraction"
    <equals>百分之(几|多少) -> form="percent"
    <equals>几分之几 -> form="fraction"
    [化|换算|换|写|转换|转](成|为)百分(数|比) -> form="percent"
    [四舍五入][保留|精确到|到]{0..9:n}位小数 -> nearest=1 / 10 ** n
    [四舍五入](到|精确到|保留到){digit_place:nearest}
    (四舍五入[取整|到整数]|保留整数|取整) -> nearest=1
  digit_place: |
    (个位|整数) -> 1
    (十位|整十) -> 10
    (百位|整百) -> 100
    (千位|整千) -> 1000
    万位 -> 10000
    十分位 -> 1 / 10
    百分位 -> 1 / 100
  yuan: |
    ({signed:n}(元|块)[钱]|¥{number:n}) -> n
    {whole:n}(元|块){1..9:j}[毛|角][钱] -> n + j / 10
    {whole:n}(元|块){1..9:j}(毛|角){1..9:f}[分] -> n + j / 10 + f / 100
    {whole:n}(元|块)零{1..9:f}[分] -> n + f / 100
    {1..9:j}(毛|角)[钱] -> j / 10
    {1..9:j}(毛|角){1..9:f}[分] -> j / 10 + f / 100
  money: |
    {yuan:n} -> "yuan({n})"
    {number:n}美元 -> "dollars({n})"
    {number:n}欧元 -> "euros({n})"
    {number:n}英镑 -> "sterling({n})"
  # Sums, as the text of a formula
  atom: |
    ({signed:n}|{fraction:n}) -> "{n}"
    {money:n} -> n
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
    {term:a}{whole:b}[个]人(平分|分|平摊)[每[个]人] -> "{a} / {b}"
    {atom:a}(是|占){atom:b}的百分之(几|多少) -> "share({a}, {b})"

clues:
  calculate.expression: ({sum:expression}|{term:expression}[{any}]<put_as>)
  calculate.form: <put_as>

answers:
  calculate.expression: "{sum:expression}"
  calculate.number: "{whole:number}[的]"

replies:
  questions:
    calculate.expression: 我只会简单的算式，要算什么？
    calculate.number: 几的乘法口诀？
  money:
    dollars_whole: "{count}美元"
    dollars_both: "{count}.{hundredths:02}美元"
    dollars_small: "0.{count:02}美元"
    euros_whole: "{count}欧元"
    euros_both: "{count}.{hundredths:02}欧元"
    euros_small: "0.{count:02}欧元"
    sterling_whole: "{count}英镑"
    sterling_both: "{count}.{hundredths:02}英镑"
    sterling_small: "0.{count:02}英镑"
    pounds_whole: "{count}英镑"
    pounds_both: "{count}.{hundredths:02}英镑"
    pounds_small: "0.{count:02}英镑"
    yuan_whole: "{count}元"
    yuan_both: "{count}.{hundredths:02}元"
    yuan_small: "0.{count:02}元"
  calculate:
    remainder: "{times}余{left}，这是{a}除以{b}。"
    no_remainder: "{times}，没有余数，这是{a}除以{b}。"
    no_division: 只有除法才有余数，而且不能有负数。
    table: "{number}的乘法表：{products}。"
    table_end: "9"
    no_table: 我只会1到{limit}的乘法表，最多乘到{rows}。
    currencies: 我没有联网，不知道汇率，不能混着算。
    result: "{result}，这是{sum}。"
    alone: "{result}。"
    rounded: "{sum}四舍五入到{step}"
    percent: 百分之{number}
    fraction: "{bottom}分之{top}"
    named_fraction: "{bottom}分之{top}"
    mixed: "{plain}，也就是{whole}又{part}"
    denominators: {}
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
