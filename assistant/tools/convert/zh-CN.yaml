requests:
  convert: |
    [<tell>|(换算|算)[<once>]]{measure}[<equals>|换算成|换成]<how_many><in_unit>
    [换算|转换]{measure}(换算|转换|换|转|折合|折算)[成|为|到]<in_unit>[[<equals>]多少[度]]
    {measure}<equals><in_unit>多少[度]
    {portion}([<equals>|重]<how_many><in_unit>|(换算|换)成[多少]<in_unit>)
    {portion}[有]多重 -> target="gram"
  convert.oven: |
    <gas>{1..10:mark}(档|挡)[<equals>]多少[度|摄氏度]
    {number:degrees}[摄氏]度[<equals>]<gas>[的](几|多少)(档|挡)

follow_ups:
  convert:
    convert: |
      ({foodstuff:ingredient}|{count:amount}{unit:source}[{foodstuff:ingredient}])呢
      (换成<in_unit>[呢]|[是]<how_many><in_unit>)

phrases:
  in_unit: |
    {unit:target}
    英尺[<how_many>|和]英寸 -> target="foot", minor="inch"
    英石[<how_many>|和|加]磅 -> target="stone", minor="pound"
    磅[<how_many>|和]盎司 -> target="pound", minor="ounce"
    斤<how_many>两 -> target="jin", minor="liang"
  stated_measure: ({count:amount}[个]{unit:source}|{two_units})
  gas: (燃气|煤气)[烤箱]
  portion: "{measure}[的]({foodstuff:ingredient}|{name:ingredient})"
  how_many: (多少|几)[个]
  measure: |
    [{signed:amount}|{count:amount}][个]{unit:source}
    {whole:n}{unit:source}半 -> amount=n + 1 / 2
    {two_units}
    华氏{signed:amount}度 -> source="fahrenheit"
    摄氏{signed:amount}度 -> source="celsius"
  two_units: |
    {whole:m}米{1..9:d} -> amount=m + d / 10, source="meter"
    {whole:m}米({ones:d}{ones:c}) -> amount=m + d / 10 + c / 100, source="meter"
    {whole:j}斤{1..9:l}[两] -> amount=j + l / 10, source="jin"

clues:
  convert.source: "{stated_measure}"
  convert.target: (多少|几|成|为|换)[个]<in_unit>

answers:
  convert.source: "{measure}"
  convert.ingredient: "({foodstuff:ingredient}|{name:ingredient})"
  convert.target: "[换成]<in_unit>"

replies:
  questions:
    convert.source: 从什么单位换算？
    convert.target: 换算成什么单位？
    convert.ingredient: 是什么食材？
  convert:
    of: "{amount}{ingredient}"
    unknown_weight: 这要看食材，我不知道一杯{ingredient}有多重。
    only_butter: 我只知道一条黄油有多重。
    mark: {0.25: 四分之一, 0.5: 半, other: "{count}"}
    oven_celsius: "{celsius}摄氏度，热风{fan}度，就是燃气{mark}档。"
    oven_fahrenheit: "{fahrenheit}华氏度，就是燃气{mark}档。"
    oven_mark: 燃气{mark}档，就是{celsius}摄氏度。
    no_mark: 燃气烤箱最高10档，从110到260摄氏度。
    amount: "{number}{unit}"
    result: "{result}，就是{given}。"
    unlike: "{source}不能换算成{target}，它们量的不是一回事。"
  units: {millimeter: 毫米, centimeter: 厘米, meter: 米, kilometer: 公里, inch: 英寸, foot: 英尺, yard: 码,
    mile: 英里, nautical_mile: 海里, li: 里, chi: 尺, cun: 寸, milligram: 毫克, gram: 克, kilogram: 公斤,
    tonne: 吨, jin: 斤, liang: 两, ounce: 盎司, pound: 磅, milliliter: 毫升, liter: 升, cubic_meter: 立方米,
    teaspoon: 茶匙, tablespoon: 汤匙, fluid_ounce: 液体盎司, cup: 杯, pint: 品脱, quart: 夸脱, gallon: 加仑,
    stick: 条, imperial_pint: 英制品脱, imperial_gallon: 英制加仑,
    square_meter: 平方米, hectare: 公顷, square_kilometer: 平方公里, mu: 亩, square_foot: 平方英尺, acre: 英亩,
    square_mile: 平方英里, millisecond: 毫秒, second: 秒, minute: 分钟, hour: 小时, day: 天, week: 周,
    month: 个月, year: 年, bit: 比特, byte: 字节, kilobyte: KB, megabyte: MB, gigabyte: GB, terabyte: TB,
    kilopascal: 千帕, bar: 巴, knot: 节, kilometer_per_hour: 公里每小时, mile_per_hour: 英里每小时,
    meter_per_second: 米每秒, kelvin: 开尔文, celsius: 摄氏度, fahrenheit: 华氏度}

words:
  # A reply uses the first name.
  ingredients:
    flour: 面粉, 中筋面粉, 高筋面粉, 低筋面粉
    cornflour: 玉米淀粉, 淀粉
    cocoa: 可可粉
    ground_almonds: 杏仁粉
    breadcrumbs: 面包糠
    sugar: 白糖, 糖, 砂糖, 白砂糖, 细砂糖
    brown_sugar: 红糖
    icing_sugar: 糖粉
    honey: 蜂蜜
    syrup: 糖浆, 枫糖浆
    butter: 黄油
    oil: 油, 食用油, 植物油, 橄榄油
    peanut_butter: 花生酱
    cheese: 奶酪碎, 芝士碎
    water: 水
    milk: 牛奶
    cream: 淡奶油, 奶油
    yogurt: 酸奶
    salt: 盐, 食盐
    rice: 大米, 生米
    oats: 燕麦片, 燕麦
    lentils: 小扁豆
    raisins: 葡萄干
    chocolate_chips: 巧克力豆
    nuts: 坚果碎, 核桃碎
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
    teaspoon: 茶匙, 小勺
    tablespoon: 汤匙, 大勺
    fluid_ounce: 液体盎司
    cup: 杯
    pint: 品脱
    quart: 夸脱
    gallon: 加仑
    imperial_pint: 英制品脱
    imperial_gallon: 英制加仑
    stick: 条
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
