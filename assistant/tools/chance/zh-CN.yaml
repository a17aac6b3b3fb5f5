requests:
  chance.coin: |
    (<throw>[<a>|一次|一枚|{1..999:count}(个|次|枚)]硬币|正面还是反面)
  chance.dice: |
    <throw><dice>
  chance.number: |
    [随机|随便][选|说|给|来|生成|挑][<a>]{0..999999999:low}(到|至|和){0..999999999:high}[之间|以内]的[随机]数[字]
    ([选|说|给|来|生成][<a>]随机数[字]|(随机|随便)(选|说|给|来|挑)<a>数[字])
    [从]{0..999999999:low}(到|至){0..999999999:high}[之间|里|中](随机|随便)(选|说|给|来|挑)<a>数[字]

follow_ups:
  chance.coin:
    chance.coin: 再(来|<throw>)一次
  chance.dice:
    chance.dice: 再(来|<throw>)一次
  chance.number:
    chance.number: 再来一(次|个)

phrases:
  throw: (抛|扔|掷|投|丢|摇|投掷)[<once>]
  dice: "[<a>|一次|一颗|{1..999:count}(个|颗|次|枚)][{1..99999:sides}面[的]](骰子|色子)"

replies:
  chance:
    sides: [正面, 反面]
    coin: "{sides}。"
    dice: {1: "{rolls}点，{sides}面的骰子。", other: "{rolls}，一共{total}点。"}
    number: "{number}，在{low}到{high}之间。"
    range: 一次最多{throws}个，每个2到{sides}面。
