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
  bare_day: "{day}"
time_units: &time_units
  day: {2: 两天, other: "{count}天"}
  hour: {2: 两小时, other: "{count}小时"}
  minute: {2: 两分钟, other: "{count}分钟"}
  second: {2: 两秒, other: "{count}秒"}
lasting: *time_units
repeats:
  MINUTELY: 每{length}一次，从{first}开始
  DAILY: {2: 每两天的, other: "每{count}天的"}
  WEEKLY: {2: "每两周的{day}", other: "每{count}周的{day}"}
  MONTHLY: {1: "每月{day}", 2: "每两个月的{day}", other: "每{count}个月的{day}"}
  YEARLY: {1: "每年{month}{day}", other: "每{count}年的{month}{day}"}
  day_of_month: {-1: 最后一天, other: "{count}日"}
  lunar: 每年{date}
  nth: {-1: "最后一个{day}", other: "第{count}个{day}"}
  run: 每个{first}到{last}
  only: "{text}，只在{days}"
  starting: "{text}，从{day}开始"
  except: "{text}，{days}除外"
  until: "{text}，到{day}为止"
lunar:
  date: 农历{month}{day}
  leap_date: 农历闰{month}{day}
  months: [正月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 腊月]
  day: {1: 初一, 2: 初二, 3: 初三, 4: 初四, 5: 初五, 6: 初六, 7: 初七, 8: 初八, 9: 初九, 10: 初十,
    11: 十一, 12: 十二, 13: 十三, 14: 十四, 15: 十五, 16: 十六, 17: 十七, 18: 十八, 19: 十九, 20: 二十,
    21: 廿一, 22: 廿二, 23: 廿三, 24: 廿四, 25: 廿五, 26: 廿六, 27: 廿七, 28: 廿八, 29: 廿九, other: 三十}
  both: "{date}是{lunar}。"
  only_yearly: 农历的日子只能每年重复。

dialogue:
  step_left: “{words}”这一步没有做成。
  unclear: 没听清，请再说一遍？
  giving_up: 我还是没听懂。
  dropped: 那就不动了。
  not_done: 没有执行。
  too_long: 这句太长了，最多{limit}个字。
  no_model: 这个我不知道，我现在还不会用中文闲聊。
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
    dialogue.dropped, dialogue.not_done, dialogue.no_model, questions.timer.seconds, questions.alarm.when]
  too_deep: 这句套的层数太多了，请分几步说。
  stalling: 不着急，想好再说。
  unused: “{words}”用不上，不管它继续吗？
  stored: “{words}”会当成内容记下来，可以吗？
  cannot_use: 没听懂“{words}”的意思，所以没有执行。请换个说法。
  cannot_answer: 带上“{words}”我就算不出来了。
questions:
  hour: 几点？
  custom: "{argument}是什么？"
  day: 哪一天？
  days: 哪几天？
  times: 分别是几点？
# What each tool does, for asking whether it was meant. Each family has its own.
deeds:
  other: 使用{title}
