# The English MiniLM does not read Chinese. Here nearness counts shared characters and pairs of
# them, which needs no model. The English file explains each key.
embedder: words

nearness:
  floor: 0.36
  close_call: 0.02
  clear_lead: 0.08
  hint: 0.15
  own_floor: 0.33
  own_sure: 0.6
  head_start: 0.06
  over_decline: 0.2

needs:
  timer: <timer>
  timer.start: ({duration}|<make>)
  timer.cancel: <drop>
  timer.pause: <pause>
  timer.resume: <resume>
  timer.extend: <more>
  timer.shorten: <less>
  alarm: (<alarm>|<wake>)
  alarm.cancel: <drop>
  reminder: 提醒
  list: (<list_word>|待办)
  volume: (音量|声音)
  clock.time: (几点了|现在几点|现在的时间)

never:
  timer.cancel: (不要|别|不用|不能|不许)[被]<drop>
  timer.start: (<drop>|<pause>|<resume>|<less>|延长|增加|剩|坏)
  timer.status: (应该|怎么|如何|原理)
  alarm.set: (<drop>|坏|没响|买)
  alarm.list: (怎么|如何|买)

examples:
  timer.start: |
    我在煮面，计时五分钟
    需要一个十分钟的计时器
    用计时器计三分钟
    开始倒计时吧
  timer.status: |
    计时器走到哪儿了
    计时器是不是快到了
    计时器还有没有时间
  timer.cancel: |
    计时器可以取消了
    把正在走的计时器关掉
  timer.pause: |
    让计时器暂停一会儿
  timer.resume: |
    让计时器继续走
  timer.extend: |
    计时器需要再加五分钟
  timer.shorten: |
    计时器需要减少两分钟
  alarm.set: |
    明天要早起，定个六点的闹钟
    我需要一个早上的闹钟
    到时候用闹钟叫我起床
  alarm.list: |
    我的闹钟都是几点的
    明天早上有没有闹钟会响
  alarm.cancel: |
    明天不上班，闹钟取消
  reminder.set: |
    有件事需要你提醒我
    我怕忘了，到时候提醒我
  reminder.list: |
    我让你提醒我什么来着
    我都设过哪些提醒
  list.read: |
    我想听听购物清单的内容
    清单上都写了些什么
    待办清单还剩哪些没做
  volume.up: |
    声音能不能再大一些
  volume.down: |
    声音能不能再小一些
  clock.time: |
    你知不知道现在几点了
  model: |
    你好
    谢谢你
    你叫什么名字
    煮鸡蛋需要几分钟
    计时器是谁发明的
    声音的速度是多少
    列一个河流的清单
    闹钟买哪种好
