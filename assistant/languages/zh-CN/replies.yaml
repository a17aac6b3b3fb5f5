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
  nth: {-1: "最后一个{day}", other: "第{count}个{day}"}
  run: 每个{first}到{last}
  only: "{text}，只在{days}"
  starting: "{text}，从{day}开始"
  except: "{text}，{days}除外"
  until: "{text}，到{day}为止"
dialogue:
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
deeds:
  other: 使用{title}
  timer.start: 开始计时
  timer.cancel: 取消计时器
  timer.pause: 暂停计时器
  timer.resume: 继续计时
  timer.extend: 延长计时器
  timer.shorten: 缩短计时器
  alarm.set: 设闹钟
  alarm.cancel: 取消闹钟
  reminder.set: 设提醒
  reminder.cancel: 取消提醒
  list.add: 加到清单上
  list.remove: 从清单上去掉
  list.clear: 清空清单
  list.delete: 删除清单
  volume.up: 调高音量
  volume.down: 调低音量
  volume.set: 调整音量
  volume.mute: 把音量调到最小
  volume.unmute: 恢复音量
  calendar.add: 加到日历里
  calendar.change: 更改日程的时间
  calendar.rename: 给日程改名
  calendar.cancel: 取消这项日程
  calendar.cancel_all: 取消这些日程
  note.add: 记下来
  note.change: 修改笔记
  note.remove: 删除这条笔记
  note.clear: 删除所有笔记
  home.on: 打开它
  home.off: 关掉它
  home.brighten: 把灯调亮
  home.dim: 把灯调暗
  home.colour: 改变灯的颜色
  home.heat: 设定温度
  home.warmer: 调高温度
  home.cooler: 调低温度
  home.clean: 开始扫地
  home.dock: 让扫地机回去
  home.open: 打开它
  home.close: 关上它
  home.lock: 锁上它
  home.unlock: 开锁
  media.play: 开始播放
  media.sound: 播放声音
  media.pause: 暂停播放
  media.resume: 继续播放
  media.stop: 停止播放
  media.next: 播放下一个
  media.previous: 播放上一个
  media.restart: 从头播放
  media.forward: 快进
  media.back: 后退
  media.shuffle: 随机播放
  media.unshuffle: 按顺序播放
  media.repeat: 循环播放
  media.unrepeat: 取消循环
  media.like: 收藏它
  media.unlike: 取消收藏
