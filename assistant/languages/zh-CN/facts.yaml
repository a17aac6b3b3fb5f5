# Questions that are looked up, and how the answers are worded. See ../en/facts.yaml for the rules.
# WordNet and most of The World Factbook are in English, so there is no dictionary and no notes.

warm_up: 法国的首都是哪里？

credits:
  atlas: 这来自存在本机上的 GeoNames 地理数据。
  factbook: 这来自存在本机上的《世界概况》。
  unicode: 这来自存在本机上的统一码联盟国家数据。
  elements: 这来自存在本机上的元素周期表。
  sky: 这是我根据日期和地点算出来的。
  holidays: 这来自存在本机上的节假日数据。

index:
  wordnet: false
  names: {HK: 香港, MO: 澳门, CD: 刚果民主共和国, CG: 刚果共和国}
  aliases: {CN: [我国, 中华人民共和国], AU: [澳洲], AE: [阿联酋], SA: [沙特], ID: [印尼], KR: [南韩], NZ: [纽西兰]}
  capitals: {US: 华盛顿, CN: 北京, IN: 新德里, ZA: 比勒陀利亚、开普敦和布隆方丹, KZ: 阿斯塔纳, LK: 斯里贾亚瓦德纳普拉科特,
    MM: 内比都, SC: 维多利亚}
  # Where GeoNames has several spellings and the usual one is not the first.
  cities: {Canberra: 堪培拉, Wellington: 惠灵顿, Rabat: 拉巴特, Yaoundé: 雅温得, Manama: 麦纳麦, Porto-Novo: 波多诺伏,
    Belmopan: 贝尔莫潘, Praia: 普拉亚, Bandar Seri Begawan: 斯里巴加湾, Sucre: 苏克雷}
  sovereign: [AT, DK, ET, FR, GB, OM, SM, TH]
  languages: {zh: 汉语}
  continents:
    AF: [非洲]
    AS: [亚洲]
    EU: [欧洲]
    NA: [北美洲, 北美]
    SA: [南美洲, 南美]
    OC: [大洋洲]
    AN: [南极洲]
    XX: [世界, 全世界, 全球, 地球]
  # By atomic number. The names of the rest are characters that the voice cannot say.
  elements: "氢氦锂铍硼碳氮氧氟氖钠镁铝硅磷硫氯氩钾钙钪钛钒铬锰铁钴镍铜锌镓锗砷硒溴氪铷锶钇锆铌钼锝钌铑钯银镉铟锡锑碲碘氙\
    铯钡镧铈镨钕钷钐铕钆铽镝钬铒铥镱镥铪钽钨铼锇铱铂金汞铊铅铋钋砹氡钫镭锕钍镤铀镎钚镅锔锫锎锿镄钔锘铹"

format:
  city: "{area}的{city}"
  more: 另外{}个
  thousands: ""
  large: {100000000: "{}亿", 10000: "{}万"}
  metric: {length: "{}公里", area: "{}平方公里", height: "{}米"}
  zone: {plus: "{name}（UTC加{hours:g}）", minus: "{name}（UTC减{hours:g}）", zero: "{name}"}

words:
  filler: 的, 是, 什么, 啥, 哪, 哪个, 哪些, 哪里, 哪儿, 哪一个, 叫, 有, 在, 请问, 请, 告诉我, 你知道, 我想知道, 吗, 呢, 啊, 呀,
    现在, 目前, 查一下, 一下, 名字, 都, 国家
  pronouns: 它, 那里, 那儿, 那边, 他们, 这个国家, 那个国家
  opens_follow_up: 那, 那么, 呢
  follow_up: 的, 在
  when: 几点, 几点钟, 什么时候, 时间, 会, 何时

places:
  seat_of:
    needs: ["哪个国家的首都, 哪国的首都, 哪里的首都"]
    of: city
    say: ["{name}是{seat_of}的首都。"]
  capital:
    needs: ["首都"]
    allows: 城市, 哪座
    of: country
    say: ["{place}的首都是{capital}。"]
  currency:
    needs: ["货币, 什么钱, 的钱"]
    allows: 用, 使用, 人, 官方, 法定, 单位, 哪种, 去
    of: country
    say: ["{place}的货币是{currency}。"]
    credit: unicode
  spenders:
    needs: ["用, 使用", "国家"]
    of: currency
    say: ["使用{name}的有{spenders}。"]
    credit: unicode
  languages:
    needs: ["语言, 什么话, 什么语"]
    allows: 说, 讲, 用, 使用, 人, 官方, 主要, 哪种
    of: country
    say: ["{place}的官方语言是{official_languages}。"]
    credit: unicode
  speakers:
    needs: ["说, 讲", "国家"]
    of: language
    say: ["以{name}为官方语言的有{speakers}。"]
    credit: unicode
  neighbours:
    needs: ["邻国, 接壤, 相邻"]
    allows: 和, 与, 跟, 陆地
    of: country
    say: ["{place}与{neighbours}接壤。", "{place}没有陆地邻国。{island}"]
  continent:
    needs: ["哪个洲, 什么洲, 哪个大洲, 哪一洲, 哪一个洲"]
    allows: 属于, 位于
    of: country city
    say: ["{place}在{continent}。"]
  phone:
    needs: ["区号, 国家代码"]
    allows: 国际, 电话, 长途, 多少
    of: country
    say: ["{place}的国际电话区号是{phone}。"]
  most_people:
    needs: ["人口最多", "国家"]
    allows: 上
    of: continent world
    unnamed: 世界
    say: ["{place}人口最多的国家是{most_people}。"]
  largest_country:
    needs: ["最大", "国家"]
    allows: 上, 面积, 国土
    of: continent world
    unnamed: 世界
    say: ["{place}面积最大的国家是{largest_country}。"]
  smallest_country:
    needs: ["最小", "国家"]
    allows: 上, 面积, 国土
    of: continent world
    unnamed: 世界
    say: ["{place}面积最小的国家是{smallest_country}。"]
  city:
    needs: ["最大, 人口最多", "城市"]
    of: country
    say: ["{place}人口最多的城市是{city}。"]
  people:
    needs: ["人口, 多少人"]
    allows: 多少, 大约, 大概, 总, 一共, 上
    of: country city continent world
    say: ["{place}大约有{people}人。"]
  area:
    needs: ["面积, 多大"]
    allows: 多少, 国土, 总, 平方公里
    of: country
    say: ["{place}的面积大约是{area}。"]
    credit: factbook
  countries:
    needs: ["哪些国家, 什么国家"]
    of: continent
    say: ["{place}的国家有{countries}。"]
  zones:
    needs: ["时区"]
    allows: 属于, 用
    of: country city
    say: ["{place}的时区是{zones}。"]
  distance:
    needs: ["多远, 多少公里, 距离"]
    allows: 从, 之间, 多少
    between: [到, 离, 和]
    of: city
    say: "{a}到{b}的直线距离大约是{far}。"
  country:
    needs: ["哪个国家, 哪国, 什么国家, 在哪"]
    allows: 属于, 位于, 城市
    of: city
    say: ["{name}在{continent}的{country}。"]
  where_country:
    needs: ["在哪"]
    of: country
    say: ["{place}在{continent}。"]

elements:
  by_number:
    needs: ["元素", "号, 原子序数"]
    allows: 第, 为
    of: number
    say: "{name}号元素是{element}。"
  symbol:
    needs: ["符号"]
    allows: 元素, 化学
    of: element
    say: "{name}的元素符号是{symbol}。"
  number:
    needs: ["原子序数, 几号元素, 质子"]
    allows: 元素, 多少, 几, 第, 个, 原子
    of: element
    say: "{name}的原子序数是{number}。"
  mass:
    needs: ["原子质量, 原子量"]
    allows: 元素, 相对, 多少
    of: element
    say: "{name}的相对原子质量大约是{mass}。"
  by_symbol:
    needs: ["元素"]
    allows: 符号, 代表, 化学
    of: symbol
    say: "{name}是{element}的元素符号。"

almanac:
  sunrise:
    needs: ["日出, 升起, 出来, 天亮", "日出, 太阳, 天亮", "{when}"]
  sunset:
    needs: ["日落, 下山, 落山", "日落, 太阳", "{when}"]
  dusk:
    needs: ["天黑", "{when}"]
  moonrise:
    needs: ["月出, 升起, 出来", "月出, 月亮", "{when}"]
  full_moon:
    needs: ["满月, 月圆", "{when}, 哪天, 几号"]
    allows: 下次, 下一次, 下一个, 下个
  new_moon:
    needs: ["新月", "{when}, 哪天, 几号"]
    allows: 下次, 下一次, 下一个, 下个
  phase:
    needs: ["月相, 月亮圆, 是满月"]
  next_holiday:
    needs: ["下一个, 下个, 下次, 最近", "假期, 节假日, 节日, 假日, 放假"]
    allows: 法定, 公共, 什么时候, 哪天
  is_holiday:
    needs: ["什么节, 什么节日, 是节假日, 放假吗", "吗, 什么"]
  holiday:
    needs: ["什么时候, 哪天, 哪一天, 几号, 几月几号, 几月几日"]

dates:
  locale: zh_CN
  country: CN
  days: {今天: 0, 今晚: 0, 今天晚上: 0, 今天早上: 0, 明天: 1, 明早: 1, 明天早上: 1, 明天晚上: 1, 后天: 2, 昨天: -1}
  years: {今年: 0, 明年: 1, 去年: -1}
  links: ^[在的年]+|[的在]$
  abroad: "@"
  optional: 节|农历
  parts: {GB: ENG}
  holidays: {过年: [CN, 春节], 新年: [CN, 元旦], 五一: [CN, 劳动节], 妇女节: [CN, 国际妇女节], 儿童节: [CN, 六一儿童节],
    重阳节: [HK, 重阳节], 圣诞节: [HK, 圣诞节]}
  say:
    events: {sunrise: 日出, sunset: 日落, dusk: 天黑, moonrise: 月出}
    in: "{place}"
    event: "{where}{day}{time}{event}。"
    no_event: "{where}{day}没有{event}。"
    no_place: 我不知道自己在哪里。请在问题里说出城市。
    unknown_place: 我不认识给我设定的地点。请在问题里说出城市。
    phase: "{day}的月相是{phase}。"
    phases: [新月, 蛾眉月, 上弦月, 盈凸月, 满月, 亏凸月, 下弦月, 残月]
    full_moon: 下一次满月是{day}。
    new_moon: 下一次新月是{day}。
    holiday: "{name}是{day}。"
    past_holiday: "{name}是{day}。"
    next_holiday: 下一个节假日是{name}，在{day}。
    is_holiday: "{day}是{name}。"
    no_holiday: "{asked}不是法定节假日。下一个是{name}，在{day}。"

patterns:
  X: (?P<x>.+?)
  tidy:
    - ['(?<![a-z]) | (?![a-z])', ""]
    - ["^(请问|请|你知道|我想知道|告诉我|帮我)+", ""]
    - ["[吗啊呀]$", ""]
  joining: ^那么?
  follow_up: (?:那么?)?(?P<x>.+)呢
  no_subject: 这|那|这个|那个|他|她|它|你|我|今天|明天|现在|[我你他她]们?的.*

library:
  asks:
    any:
      - (?:什么|谁)是<X>
      - <X>是(?:谁|什么|什么意思|什么东西|什么人)
      - (?:给我)?(?:介绍一下|介绍|讲讲|讲一下|说说)<X>
    search:
      - (?:查一下|查查|搜索)<X>
    own:
      - <X>(?:怎么做|怎么用|的做法|的食谱|的菜谱)(?:是什么)?
      - (?:怎么|如何|怎样)(?:做|用|使用)<X>
  not_titles: 密码|天气|时间|比分|新闻
  more: 再?(多|接着|继续)(说|讲|读|念)(一?点儿?|一些|下去)?|再(说|讲)(一?点儿?|一些)|继续|还有呢|然后呢|下一步|更多
  question: 什么|谁|哪|多少|几|怎么|如何|多[久长高大远]
  personal: 我|你|今天|明天|昨天|现在|今年|最新
  pronoun: 他|她|它
  person: ^(他|她|它)
  ordinals: [第一个|前一个, 第二个, 第三个]
  choosing: 那个|这个|我是说|我说的是|我是指|指
  superlative: 最
  claim: (?=是(.+?)(?:[,，。；(（]|$))
  anywhere: 世界上?
  least_words: 3
  characters: 110
  small: 的, 是, 了, 在, 有, 什么, 谁, 哪里, 哪儿, 哪个, 哪些, 哪, 怎么, 如何, 为什么, 呢, 要, 需要, 我, 我们, 他, 她, 它, 用, 放, 被
  shapes:
    - ["什么时候|哪一?年|哪一?天", '\d']
    - ["多少度", '\d ?(°|℃|度|摄氏度)']
    - ["多久|多长时间", "秒|分钟|小时|天|周|月|年"]
    - ["多少[个克]?|几[个条只]?|多[长高大远]", '[\d一二两三四五六七八九十百千万半]']
  say:
    space: ""
    stop: 。
    heading: "{}："
    book: "{book}"
    article: "{book}的《{title}》条目"
    own: "{book}文件夹里的《{title}》"
    reading: "{text}这来自{source}。"
    quoting: "{answer}。据{source}：{text}"
    which: 你是指{choices}？
    or: ，还是
    kind: （\1）
    credit: 这来自存在本机上的{book}，条目是《{title}》。
    own_credit: 这来自{book}文件夹里的《{title}》。
    end: 《{title}》读完了。
