# The English file explains each key.

# Traditional characters are read as Simplified ones, by this OpenCC conversion.
opencc: t2s
thousands_separator: ","
longest_name: 8
tool_names_are_words: false
plural_ending: ""
item_joiners: [、, 还有, 以及, 和, 跟, 与]
single_items: [高跟鞋, 调和油, 和面, 和田]
item_lead_ins: [一些, 一点儿]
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
places:
  Asia/Shanghai: 北京, 上海, 广州, 深圳, 成都, 重庆, 杭州, 南京, 武汉, 西安, 天津, 中国, 国内
  Asia/Hong_Kong: 香港
  Asia/Macau: 澳门
  Asia/Taipei: 台北, 台湾
  Asia/Tokyo: 东京, 大阪, 京都, 日本
  Asia/Seoul: 首尔, 韩国
  Asia/Singapore: 新加坡
  Asia/Kuala_Lumpur: 吉隆坡, 马来西亚
  Asia/Bangkok: 曼谷, 泰国
  Asia/Ho_Chi_Minh: 河内, 胡志明市, 越南
  Asia/Jakarta: 雅加达
  Asia/Manila: 马尼拉, 菲律宾
  Asia/Kolkata: 新德里, 孟买, 印度
  Asia/Dubai: 迪拜
  Europe/Moscow: 莫斯科
  Europe/Istanbul: 伊斯坦布尔, 土耳其
  Europe/London: 伦敦, 英国
  Europe/Paris: 巴黎, 法国
  Europe/Berlin: 柏林, 慕尼黑, 法兰克福, 德国
  Europe/Rome: 罗马, 米兰, 意大利
  Europe/Madrid: 马德里, 巴塞罗那, 西班牙
  Europe/Amsterdam: 阿姆斯特丹, 荷兰
  Europe/Zurich: 苏黎世, 日内瓦, 瑞士
  Europe/Stockholm: 斯德哥尔摩, 瑞典
  Africa/Cairo: 开罗, 埃及
  Africa/Johannesburg: 约翰内斯堡, 开普敦, 南非
  America/New_York: 纽约, 华盛顿, 波士顿, 美东, 美国东部
  America/Chicago: 芝加哥, 休斯顿
  America/Los_Angeles: 洛杉矶, 旧金山, 西雅图, 加州, 美西, 美国西部
  America/Toronto: 多伦多
  America/Vancouver: 温哥华
  America/Mexico_City: 墨西哥城
  America/Sao_Paulo: 圣保罗, 里约
  Pacific/Honolulu: 夏威夷
  Australia/Sydney: 悉尼, 雪梨, 堪培拉
  Australia/Melbourne: 墨尔本
  Pacific/Auckland: 奥克兰, 惠灵顿, 新西兰
  UTC: 格林尼治, UTC
