# How a spoken conversation runs. The English file explains each key.

recognition:
  # A prompt in Simplified characters makes Whisper answer in them.
  prompt: 以下是普通话的句子。设置、暂停、取消计时器，闹钟，提醒，购物清单，音量，分钟，现在几点。
  commands:
    - (暂停|继续|取消|停止)计时器
    - (取消|关掉)(闹钟|提醒)
    - 现在几点[了]
    - 今天(几号|星期几)
    - 还剩多(长时间|久)
    - (大|小)声一点
    - (再说一遍|别说了|继续)
  timer_commands: ["(暂停|继续|取消|停止)NAME计时器"]
  list_commands: ["(读一下|清空)NAME清单"]
  inventions: [谢谢, 谢谢大家, 谢谢观看, 谢谢收看, 感谢观看, 请订阅, 请不吝点赞订阅转发打赏支持明镜与点点栏目,
    以下是普通话的句子, 字幕, 音乐, 掌声, 啊, 哈]

cues:
  backchannel: [嗯, 对, 对的, 是, 是的, 好, 好的, 哦, 噢, 行, 没错, 明白, 明白了, 知道了, 这样啊, 恩]
  stop: [停, 停下, 停止, 停一下, 别说了, 不要说了, 别讲了, 别查了, 不用查了, 安静, 闭嘴, 够了, 算了, 等一下, 等等]
  stop_while_speaking: [不用了, 不要, 不, 取消, 暂停, 好了, 就这样, 关掉]
  go_on: [继续, 继续说, 继续讲, 接着说, 接着讲, 说下去]
  padding: [请, 吧, 啊, 呀, 你, 先, 那]
  addition: [我是说, 我说的是, 我的意思是, 不对我是说, 还有, 再加上, 另外, 而且, 改成, 不是]
  new_goal: [别查了, 不用查了, 别说了, 算了, 等一下, 等等, 停一下]
  end: [好了, 就这样, 就这些, 说完了]
  unfinished: [帮我查一下, 查一下, 帮我, 给我, 我想, 我要, 然后, 还有, 那个, 就是, 嗯, 呃, 和, 跟, 或者, 但是,
    因为, 如果, 把, 一个, 设置, 提醒我]
  question: [什么, 为什么, 怎么, 谁, 哪]

chunking:
  spaces: false
  full_stop: 。
  sizes: [8, 14, 24]
  abbreviations: []
  leaning_words: []

model:
  leans_on_history: '^.{1,5}$|[他她它那这还再呢也又我你]|刚才|其他|别的|然后'
  story_request: '^(?!.*(谁|哪|多少|什么是|是什么)).*(故事|童话|寓言)'
  story_opening: 从前，
  reply_characters: [15, 36]
  story_characters: [75, 120]
  story_min_tokens: 55
  examples: []
  heard_as: '{request}（听到的原话：{heard}）'
  no_answer: 这个我答不上来。
  claim: |
    (^|[。！？]) (好的\W)? (
      (开始|重新)计时 | (计时器?|闹钟|提醒)已 | 取消了 | [加减]了\d | 音量\d | 完成了。 | .{1,8}已(打开|关闭)。
      | 我?已经? ([为帮][你您])? (添加|取消|暂停|继续|跳过|推迟|清空|打开|关闭|关掉|设置|从.{1,8}清单)
    )
  not_done: 我没有执行任何操作，请换个说法。

replies:
  checking: 我查一下。
  too_long: 我一次最多只能听{seconds}秒，请说得短一些。
  failed: 出了点问题，我没能回答。请再试一次。
  microphone: 我什么都听不到，请检查麦克风。
  microphone_back: 我又能听到了。
  speaker_back: 刚才扬声器出了问题，现在好了。
  stuck: 我卡住了，正在重新启动。
  storage: 磁盘写不进去，暂时没法保存任何内容。
  database: 数据库损坏了，能恢复的我都恢复了。请检查闹钟和清单。

samples:
  commands: [设置一个十分钟的计时器。, 把牛奶加到购物清单。, 现在几点了？]
  questions: [法国的首都是哪里？, 一个星期有几天？, 香蕉是什么颜色的？]
  story: 给我讲一个狐狸的故事。
  stop: 别说了。
  echo_test: 现在测试我的扬声器和麦克风。我正在听自己的回声，请保持安静，等我把话说完。
  declined: 明天天气怎么样？

redaction:
  numbers: [零, 〇, 一, 幺, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 万, 亿]
  addresses:
    - '(?:[\u4e00-\u9fff\d]{1,6}(?:省|市|区|县|镇|村|路|街|大道|巷|弄|胡同|小区|大厦|号楼|单元|室))+(?:\d+号)?'
