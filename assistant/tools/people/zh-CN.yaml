requests:
  people.add: |
    {items:names}(加|添加)(到|进|入)<household>[<inside>]
    (添加|新增|加)[<a>]<household>[{items:names}]
  people.alias: |
    {name:who}(也叫|又叫|的小名[叫|是]|小名[叫|是]|的(名字|大名)(叫|是)){name:also}
    (我|[我[的]]{person:_})[的名字]叫{name:who}(小名[叫|是]|也叫|[我们|大家|家里人][都]叫(我|他|她)){name:also}
  people.list: ((家里|我们家|咱家)[都]有(谁|哪些人)|<household>[都]有(谁|哪些))
  people.remove: "{name:who}从<household>[<inside>]<take>"
follow_ups:
  people:
    people.alias: ((他|她)(也叫|[的]小名[叫|是])|(我们|大家)[都]叫(他|她)){name:also}
phrases:
  household: (家庭成员|家人[名单])
  someone: "[我]({person:who}|{name:who})"
spans:
  people.who: "{text:who}"
  people.add.who: "{items:names}"
  people.text: "{text:also}"
answers:
  people.names: "[叫|是]{items:names}"
  people.who: "[是]<someone>"
  people.also: "[叫|也叫]{name:also}"
words:
  kin: 妈妈, 妈, 老妈, 爸爸, 爸, 老爸, 爷爷, 奶奶, 外公, 外婆, 姥姥, 姥爷, 哥哥, 姐姐, 弟弟, 妹妹, 儿子, 女儿, 闺女,
    孙子, 孙女, 老公, 老婆, 老伴, 老伴儿, 阿姨, 叔叔, 宝宝, 孩子, 孩子们, 大家, 全家人
  same_thing:
    妈: 妈妈, 老妈
    爸: 爸爸, 老爸
replies:
  deeds:
    people.add: 添加家人
    people.alias: 记住另一个称呼
    people.remove: 从家人里去掉
  questions:
    people.names: 叫什么名字？
    people.who: 你说的是谁？
    people.also: 还叫什么？
  titles: {people: 家人}
  people:
    added: 认识了，{names}。
    called: "{name}也叫{others}。"
    title: "{name}，也叫{others}"
    list: {0: 我还不认识家里的人。可以说，把奶奶加到家庭成员。, other: "我认识{names}。"}
    who: 是谁的？我听不出是谁在说话。
    same: "{name}和{other}是同一个人吗？"
    unknown: 我不认识{name}。
    confirm_remove: 要把{title}从家人里去掉吗？
    removed: 已从家人里去掉{title}。
    restored: 已恢复，{title}。
    long_name: 名字要在1到{limit}个字之间。
    too_many: 最多{limit}个人，每人{names}个称呼。
