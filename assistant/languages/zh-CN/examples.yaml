# The English MiniLM does not read Chinese. Here the classifier and nearness see only characters and
# pairs of them, which needs no model. The English file explains each key.
embedder: words

odds:
  floor: 0.35
  close_call: 0.15
  sure: 0.55
  likely: 0.55
  certain: 0.8
  unlikely: 0.1
  beyond_doubt: 0.97
  name: 0.9
  hint: 1.0
  talk: 0

yielding: [home, media, calendar, note]

nearness:
  floor: 0.36
  close_call: 0.02
  clear_lead: 0.08
  hint: 0.15
  own_floor: 0.33
  own_sure: 0.6
  own_certain: 0.7
  head_start: 0.06
  over_decline: 0.2

never:
  list: (播放列表|播放清单|联系人)

examples:
  model: |
    你好
    谢谢你
    你叫什么名字
    煮鸡蛋需要几分钟
    计时器是谁发明的
    声音的速度是多少
    列一个河流的清单
    闹钟买哪种好
