requests:
  message.read: |
    [我是{name:who}](有没有|有)[人][给]我[的]留言[了][没有] -> mine=True
    (有没有|有)[人][给]<someone>[的]留言[了]
    <someone>有(没有留言|留言)
    (<tell>|听[<once>]|播放)[[给]<someone>的]留言
    (有没有|有)[人|新][的]留言
  message.leave: |
    <someone><leave>[<comma>|说|就说|告诉(他|她)]{fact:text}
    等<someone>(回来|回家|到家)[了]((跟|和)(他|她)说|告诉(他|她))[一声]{fact:text}
    <leave>给{person:who}[说|就说]{fact:text}
    ([<someone>]<leave>|<leave>给{person:who})
  message.delete: |
    (<cancel>[<all>][[给]<someone>的]留言|[<someone>的]留言[都]<cancel>[了])
claims:
  message.leave: (告诉|转告){person:who}{fact:text}
follow_ups:
  message:
    message.delete: (删掉|删了|删除)[它|这条] -> latest=True
    message.read: "{person:who}[的]呢"
phrases:
  leave: 留[个|一个|条|一条|句](言|话)
spans:
  message.who: "{text:who}"
  message.text: "{text}"
clues:
  message.leave.who: |
    (大家|全家|所有人|家里人|他们) -> who="大家"
    {person:who}
  message.who: "{person:who}"
  message.mine: (给我|我的|我有) -> mine=True
answers:
  message.who: "[我是|是|给]<someone>[的]"
  message.text: "[就说|说|告诉(他|她)]{fact:text}"
words:
  everyone: 大家, 全家, 全家人, 所有人, 家里人
replies:
  deeds:
    message.leave: 留言
    message.delete: 删除留言
  questions:
    message.who: 留给谁？
    message.text: 要说什么？
  titles: {message: 留言}
  message:
    title: 给{who}，{text}
    left: 已留言，{title}。有人来问的时候我再转告。
    waiting: {2: 有两条留言。, other: "有{count}条留言。"}
    one: "{when}，{title}。"
    more: 还有{count}条等着。
    none: 我这里没有留言。
    none_for: 没有给{who}的新留言。
    only_for: 没有给{who}的留言，只有给{others}的。
    last: 上一条是{title}。
    confirm_delete: {2: 两条留言都删除吗？, other: "{count}条留言都删除吗？"}
    deleted: {1: "留言已删除，{title}。", 2: 删除了两条留言。, other: "删除了{count}条留言。"}
    removed: 留言已删除，{title}。
    restored: 留言已恢复，{title}。
    too_many: 最多{limit}条留言，每条{length}个字。
    dose: 提醒没有人回应：{name}。也可能已经用过药了，请先确认
