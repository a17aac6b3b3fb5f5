requests:
  convert: |
    [<tell>|(换算|算)[<once>]]{measure}[<equals>|换算成|换成]<how_many>{unit:target}
    [换算|转换]{measure}(换算|转换|换|转|折合|折算)[成|为|到]{unit:target}[[<equals>]多少[度]]
    {measure}<equals>{unit:target}多少[度]

phrases:
  how_many: (多少|几)[个]
  measure: |
    [{signed:amount}|{count:amount}][个]{unit:source}
    {whole:n}{unit:source}半 -> amount=n + 1 / 2
    {whole:m}米{1..9:d} -> amount=m + d / 10, source="meter"
    {whole:m}米({ones:d}{ones:c}) -> amount=m + d / 10 + c / 100, source="meter"
    {whole:j}斤{1..9:l}[两] -> amount=j + l / 10, source="jin"
    华氏{signed:amount}度 -> source="fahrenheit"
    摄氏{signed:amount}度 -> source="celsius"

answers:
  convert.source: "{measure}"
  convert.target: "[换成]{unit:target}"

replies:
  questions:
    convert.source: 从什么单位换算？
    convert.target: 换算成什么单位？
  convert:
    amount: "{number}{unit}"
    result: "{result}，就是{given}。"
    unlike: "{source}不能换算成{target}，它们量的不是一回事。"
  units: {millimeter: 毫米, centimeter: 厘米, meter: 米, kilometer: 公里, inch: 英寸, foot: 英尺, yard: 码,
    mile: 英里, nautical_mile: 海里, li: 里, chi: 尺, cun: 寸, milligram: 毫克, gram: 克, kilogram: 公斤,
    tonne: 吨, jin: 斤, liang: 两, ounce: 盎司, pound: 磅, milliliter: 毫升, liter: 升, cubic_meter: 立方米,
    teaspoon: 茶匙, tablespoon: 汤匙, fluid_ounce: 液体盎司, cup: 杯, pint: 品脱, quart: 夸脱, gallon: 加仑,
    square_meter: 平方米, hectare: 公顷, square_kilometer: 平方公里, mu: 亩, square_foot: 平方英尺, acre: 英亩,
    square_mile: 平方英里, millisecond: 毫秒, second: 秒, minute: 分钟, hour: 小时, day: 天, week: 周,
    month: 个月, year: 年, bit: 比特, byte: 字节, kilobyte: KB, megabyte: MB, gigabyte: GB, terabyte: TB,
    kilopascal: 千帕, bar: 巴, knot: 节, kilometer_per_hour: 公里每小时, mile_per_hour: 英里每小时,
    meter_per_second: 米每秒, kelvin: 开尔文, celsius: 摄氏度, fahrenheit: 华氏度}

words:
  units:
    millimeter: 毫米, mm
    centimeter: 厘米, 公分, cm
    meter: 米, 公尺, m
    kilometer: 公里, 千米, km
    inch: 英寸, 吋
    foot: 英尺, 呎
    yard: 码
    mile: 英里
    nautical_mile: 海里
    li: 里, 华里
    chi: 尺, 市尺
    cun: 寸
    milligram: 毫克, mg
    gram: 克, g
    kilogram: 公斤, 千克, kg
    tonne: 吨, 公吨
    jin: 斤, 市斤
    liang: 两
    ounce: 盎司
    pound: 磅
    milliliter: 毫升, ml
    liter: 升, 公升, l
    cubic_meter: 立方米
    teaspoon: 茶匙
    tablespoon: 汤匙
    fluid_ounce: 液体盎司
    cup: 杯
    pint: 品脱
    quart: 夸脱
    gallon: 加仑
    square_meter: 平方米, 平米
    hectare: 公顷
    square_kilometer: 平方公里, 平方千米
    mu: 亩
    square_foot: 平方英尺
    acre: 英亩
    square_mile: 平方英里
    millisecond: 毫秒
    second: 秒, 秒钟
    minute: 分钟
    hour: 小时
    day: 天
    week: 周, 星期, 礼拜
    month: 月
    year: 年
    bit: 比特
    byte: 字节
    kilobyte: kb
    megabyte: mb, 兆
    gigabyte: gb
    terabyte: tb
    kilopascal: 千帕
    bar: 巴
    knot: 节
    kilometer_per_hour: 公里每小时, 千米每小时
    mile_per_hour: 英里每小时
    meter_per_second: 米每秒
    kelvin: 开尔文
    celsius: 摄氏度, 摄氏, 度, ℃, °c
    fahrenheit: 华氏度, 华氏, ℉, °f
