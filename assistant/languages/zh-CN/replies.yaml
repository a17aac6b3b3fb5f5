# The English file has the same keys. Most replies stay under 30 characters.
format:
  space: ""
  comma: 、
  and: "{a}和{b}"
  or: "{a}，还是{b}"
  more: 另外{count}项
  decimal: "{a}.{b}"
  negative: 负{a}
  about: 约{a}
  time: {2: "{period}两点{minute:02}分", other: "{period}{hour}点{minute:02}分"}
  full_hour: {2: "{period}两点", other: "{period}{hour}点"}
  periods: {0: 凌晨, 5: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  date: "{month}{day}日{weekday}"
  date_and_year: "{year}年{month}{day}日{weekday}"
  today: 今天
  tomorrow: 明天
  "on": "{day}"
  every: 每个{days}
  repeats: {"01234": 每个工作日, "56": 每个周末, "0123456": 每天}
  moment: "{day}{time}"
  delay: "{length}后"
time_units: &time_units
  day: {2: 两天, other: "{count}天"}
  hour: {2: 两小时, other: "{count}小时"}
  minute: {2: 两分钟, other: "{count}分钟"}
  second: {2: 两秒, other: "{count}秒"}
lasting: *time_units
dialogue:
  unclear: 没听清，请再说一遍？
  giving_up: 我还是没听懂。
  dropped: 那就不动了。
  not_done: 没有执行。
  too_long: 这句太长了，最多{limit}个字。
  no_model: 答不了，现在的语言模型不懂中文。聊天要换用zh模型。
  confirm: "{action}，确定吗？"
  choose: 你是说{a}，还是{b}？
  done: 完成了。
  failed: 没有成功，工具出错了。
  too_slow: "工具超时了，不知道有没有完成。"
  busy: "工具还在处理上一个请求，这次没有执行。"
  no_storage: 没有成功，存储用不了，请检查磁盘。
  cut_short: 后面太长，就不念了。
  nothing_to_repeat: 我还没说过话。
  first_only: 后半句先没有做。
  fill: "工具：{description}。从用户的话里照抄这些值，写成JSON：{fields}。"
  stock: [timer.started, alarm.set, reminder.set_named, timer.none, timer.paused, timer.resumed,
    timer.cancelled, decline.weather, decline.action, decline.device, dialogue.unclear,
    dialogue.dropped, dialogue.not_done, dialogue.no_model, questions.seconds, questions.when]
questions:
  seconds: 多长时间？
  timer.extend.seconds: 加多长时间？
  timer.shorten.seconds: 减多长时间？
  when: 什么时候？
  hour: 几点？
  text: 提醒你什么？
  items: 哪些东西？
  old: 换掉哪一项？
  name: 哪一个？
  clock.until.when: 到几月几号？
  level: 调到几？从1到10。
  expression: 我只会简单的算式，要算什么？
  source: 从什么单位换算？
  target: 换算成什么单位？
  custom: "{argument}是什么？"
titles: {timer: 计时器, alarm: 闹钟, reminder: 提醒, list: 清单, volume: 音量, switch: 开关}
timer:
  title: "{length}的计时器"
  title_named: "{name}计时器"
  started: 开始计时，{length}。
  started_named: 开始计时，{name}，{length}。
  extended: 加了{change}，{timer}还剩{left}。
  shortened: 减了{change}，{timer}还剩{left}。
  too_little_left: 只剩{left}了，{timer}没有改。
  changed: 计时已改，{left}。
  restarted: 重新计时，{timer}还剩{left}。
  paused: 已暂停，{timer}还剩{left}。
  resumed: 已继续，{timer}还剩{left}。
  cancelled: 已取消，{timer}。
  confirm_cancel: 要取消{timer}吗？
  cancelled_all: {2: 取消了两个计时器。, other: "取消了{count}个计时器。"}
  silenced: 计时器已停。
  left: 还剩{left}，{timer}。
  left_paused: 还剩{left}，{timer}暂停中。
  ended: 时间到了，{timer}。
  none: 现在没有计时器。
  unknown: 没有找到{timer}。
  which: 哪一个，{choices}？
  fewer: 没有那么多计时器。
  range: 计时最短1秒，最长{limit}。
  too_many: 最多{limit}个计时器，请先取消一个。
  due: "{length}的计时到了。"
  due_named: "{name}的时间到了。"
  missed: 错过了{length}的计时，{time}就到了。
  missed_named: 错过了{name}的计时，{time}就到了。
alarm:
  set: 闹钟已定，{when}。
  set_named: 闹钟已定，{name}，{when}。
  title_named: "{when}的{name}"
  list: {2: "两个闹钟，{entries}。", other: "{count}个闹钟，{entries}。"}
  none: 现在没有闹钟。
  unknown: 没有找到这个闹钟。
  which: 哪一个，{choices}？
  cancelled: 闹钟已取消，{entry}。
  confirm_cancel: 要取消{entry}的闹钟吗？
  skipped: 已跳过，{entry}。下次是{next}。
  silenced: 闹钟已停。
  confirm_cancel_all: {1: 要取消仅有的一个闹钟吗？, 2: 两个闹钟都取消吗？, other: "{count}个闹钟都取消吗？"}
  cancelled_all: {2: 取消了两个闹钟。, other: "取消了{count}个闹钟。"}
  snoozed: 已推迟，{length}后再响。
  nothing_to_snooze: 现在没有可以推迟的铃声。
  past: 这个时间已经过了，没有设置。
  too_far: 最远只能定到五年以后。
  cannot_repeat: 只能按星期几重复，所以没有设置。
  too_many: 最多{limit}个闹钟，请先取消一个。
  due: "{time}了，闹钟响了。"
  due_named: "{time}了，{name}闹钟响了。"
  missed: 错过了{time}的闹钟。
  missed_named: 错过了{time}的{name}闹钟。
reminder:
  set: 提醒已设，{when}。
  set_named: 提醒已设，{when}，{name}。
  title_named: "{when}{name}"
  list: {2: "两个提醒，{entries}。", other: "{count}个提醒，{entries}。"}
  none: 现在没有提醒。
  unknown: 没有找到这个提醒。
  cancelled: 提醒已取消，{entry}。
  confirm_cancel: 要取消{entry}的提醒吗？
  silenced: 提醒已停。
  confirm_cancel_all: {1: 要取消仅有的一个提醒吗？, 2: 两个提醒都取消吗？, other: "{count}个提醒都取消吗？"}
  cancelled_all: {2: 取消了两个提醒。, other: "取消了{count}个提醒。"}
  too_many: 最多{limit}个提醒，请先取消一个。
  due: 提醒的时间到了。
  due_named: 提醒你，{name}。
  missed: 错过了{time}的提醒。
  missed_named: 错过了{time}的提醒：{name}。
list:
  usual: 购物
  added: 已添加，{items}，在{name}清单。
  already: "{name}清单里已经有{items}了。"
  removed: 已从{name}清单删除{items}。
  absent: "{name}清单里没有{items}。"
  present: "{name}清单里有{items}。"
  several: 有{items}，都没有删。请说要删哪一项。
  read: {2: "{name}清单有两项，{items}。", other: "{name}清单有{count}项，{items}。"}
  names: {0: 现在没有清单。, 2: "两个清单，{names}。", other: "{count}个清单，{names}。"}
  empty: "{name}清单是空的。"
  confirm_clear: {2: "{name}清单有两项，确定清空吗？", other: "{name}清单有{count}项，确定清空吗？"}
  cleared: 已清空{name}清单。
  full: 一个清单最多{limit}项，这次没有添加。
  too_many: 最多{limit}个清单，请先清空一个。
  item_too_long: 每项最多{limit}个字，这次没有添加。
clock:
  time: "{time}。"
  time_in: "{time}，{place}时间。"
  time_later: 那时是{time}。
  time_earlier: 那时是{time}。
  today: 今天是{date}。
  date: 是{date}。
  past_date: 是{date}。
  year: 今年是{year}年。
  until: {0: 就是今天。, 2: "还有两天，到{date}。", other: "还有{count}天，到{date}。"}
  since: {2: "过去两天了，是{date}。", other: "过去{count}天了，是{date}。"}
  until_time: 还有{length}，到{time}。
  no_such_date: 日历上没有这一天。
  unknown_place: 不知道{place}的时区，请换个大城市试试。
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
convert:
  amount: "{number}{unit}"
  result: "{result}，就是{given}。"
  unlike: "{source}不能换算成{target}，它们量的不是一回事。"
volume:
  level: {1: 音量1，已经最小了。, 10: 音量10，已经最大了。, other: "音量{count}。"}
  range: 音量的范围是1到10。
chance:
  sides: [正面, 反面]
  coin: "{sides}。"
  dice: {1: "{rolls}点，{sides}面的骰子。", other: "{rolls}，一共{total}点。"}
  number: "{number}，在{low}到{high}之间。"
  range: 一次最多{throws}个，每个2到{sides}面。
switch:
  is_on: "{name}开着。"
  is_off: "{name}关着。"
  turned_on: "{name}已打开。"
  turned_off: "{name}已关闭。"
  unreachable: 控制不了{name}，它的引脚现在用不了。
system:
  temperature: "{degrees}摄氏度，这是处理器的温度。"
  no_sensor: 这台机器没有我能读的温度传感器。
  uptime: 开机{length}了。
  disk: 磁盘还剩{gigabytes}GB。
  help: 我能计时、定闹钟、设提醒、记清单、报时、算数和换算单位。
  switches: 我能开关{names}。
  custom: 还可以让我{tools}。
decline:
  action: 这个做不了，我没有联网，也没有这样的工具。
  weather: 我没有联网，查不了天气。
  live: 我没有联网，查不了这个。
  message: 我没有联网，不能打电话或收发消息。
  booking: 我没有联网，不能预订、下单或退改。
  money: 我没有联网，不能查账户或付款。
  personal: 我没有联网，看不到你的记录。
  device: 我没有连接这个设备，查不了也控制不了。
  media: 我不能播放或控制音乐和视频。
  switch: 我只能马上开关它，不能定时。
  mute: 不能用语音静音，请长按按钮。
  lunar: 我只会算公历，不会算农历。
  exception: 我不会排除，所以没有改。请只说要的那些。
  time_zones: 我只会报现在的时间。
  unclear: 不太明白，能说完整一些吗？
units: {millimeter: 毫米, centimeter: 厘米, meter: 米, kilometer: 公里, inch: 英寸, foot: 英尺, yard: 码,
  mile: 英里, nautical_mile: 海里, li: 里, chi: 尺, cun: 寸, milligram: 毫克, gram: 克, kilogram: 公斤,
  tonne: 吨, jin: 斤, liang: 两, ounce: 盎司, pound: 磅, milliliter: 毫升, liter: 升, cubic_meter: 立方米,
  teaspoon: 茶匙, tablespoon: 汤匙, fluid_ounce: 液体盎司, cup: 杯, pint: 品脱, quart: 夸脱, gallon: 加仑,
  square_meter: 平方米, hectare: 公顷, square_kilometer: 平方公里, mu: 亩, square_foot: 平方英尺, acre: 英亩,
  square_mile: 平方英里, millisecond: 毫秒, second: 秒, minute: 分钟, hour: 小时, day: 天, week: 周,
  month: 个月, year: 年, bit: 比特, byte: 字节, kilobyte: KB, megabyte: MB, gigabyte: GB, terabyte: TB,
  kilopascal: 千帕, bar: 巴, knot: 节, kilometer_per_hour: 公里每小时, mile_per_hour: 英里每小时,
  meter_per_second: 米每秒, kelvin: 开尔文, celsius: 摄氏度, fahrenheit: 华氏度}
