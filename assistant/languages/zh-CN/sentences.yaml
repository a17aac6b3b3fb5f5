# Templates for whole requests. The English file explains each part.
precedence: [routine, others, undo, timer, alarm, reminder, lists, clock, calculate, convert, volume, repeat,
  chance, switch, system, decline]

requests:
  model: |
    (讲|说|编|念)[<a>|一首|首][{text}](故事|笑话|童话|诗|谜语)

signs:
  "yes": |
    <agreed>[<agreed>][<agreed>]
    [<agreed>](清空|删除|删掉|删|全部取消)
  doubt: "{any}(吗|呢|么|嘛|好不好|行不行)"
  "no": |
    [不](不|不是|不对|不要|不用|不行|别|否|算了|取消|停|等等|等一下|没什么|不加|不设|先不|先别|先不要|都不是|都不要|留着|没事|别查|不用查|不知道|我不知道)[了]
  first: (第一[个]|前一个|前面的|前者)
  second: (第二[个]|后一个|后面的|后者|另一个)
  all: ([两个]都[取消|要]|全部|全都|所有[的])
  question: |
    [{any}](什么|啥|怎么|怎样|如何|哪|谁|多少|多久|几|是不是|有没有|要不要|会不会|该不该|应该)[{any}]
    {any}(了|着)(吗|没[有])
  complaint: |
    [不对](你听错了|你理解错了|你没听懂|你没明白|[我]不是这个意思|我不是这么说的|你搞错了)
  may_go_on: |
    [{any}]({2..23:hour}点|十|百|千|万|小时|分)
    {some_day}
  deed: <deed>[{any}]
  stalling: |
    [<stall>]<stall>[再说]
    [我][还](没想好|在想|不确定|不太确定|想不起来|忘了|记不清)[了]
    ([我]还不知道|[让]我(去|先|再)(看看|看一下|问问|问一下|想想|查查)[{any}]|叫什么来着|是什么来着|等会[儿]|等一会[儿])
  chatter: ((我|你|他|她|有人|等|让|还没|不){any}|<agreed>|谢谢|随便|再说|再见|晚安|什么|{duration})
