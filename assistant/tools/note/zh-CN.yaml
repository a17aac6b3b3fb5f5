# The English file explains each part.
requests:
  note.add: |
    (记住|记一下|记下来|记下|记着|记好|记录一下|备忘){fact:text}
    <take_note>[[内容是|说|写上]{fact:text}]
    {text}(记|写|加|添加|存|保存)(到|进|在)<notes>[<inside>]
    <notes><inside>(记|写|加)[上|下|<once>]{fact:text}
    (记[一](件事|点东西|下)|记住一件事)
    (这个|它|刚才的|这句话)记下来 -> that=True
  note.find: |
    (我[之前|以前](说过|跟你说过|记过)|[<tell>]关于){text:about}(什么|的(<notes>|事)[<whats>])
    (<tell>|找[找|<once>]|搜[索][<once>]|有没有)[关于]{text:about}的<notes>
    <notes><inside>(找|查|搜)[<once>]{text:about}
    我[把]{text:about}(放|藏|收|搁)[在|到]哪[里|儿][了|来着|去了]
  note.list: |
    (<tell>[<all>]<notes>|<notes>[<inside>][都]有(什么|哪些|啥)|[我][都](有|记了)(哪些|什么|几条|多少[条])<notes>|<notes>)
    [<tell>](最后|最新|最近|上)[的][一]条<notes>[<whats>] -> newest=True
  note.change: |
    <which_note>(改成|改为|修改为){fact:text}
    <edit><which_note>
  note.clear: |
    (清空[<all>]<notes>|<forget>[我的]<all><notes>|<notes>清空|[<all>]<notes>(都|全部|全都)<forget>[了])
    <forget><all>关于{text:about}的<notes>
  note.remove: |
    (<forget><which_note>|<which_note>[给]<forget>[了]|<forget>[一条]<notes>)

claims:
  note.find: |
    [<tell>|[还]记得]我[的]{text:about}<asking_is> -> own=True
    [<tell>|[还]记得]{text:about}<asking_is> -> general=True
    [<tell>|[还]记得]{text:a}(什么|多少|哪[个|里|儿]|谁|几){text:b} -> about="{a}{b}"
    谁{text:about}
    [还]记得{text:about}
  note.remove: (忘掉|忘记|忘了){text:about}[的事]

follow_ups:
  note:
    note.remove: |
      (<forget>(它|这个|这条|那条|刚才那条)|(它|这个|这条|那条)<forget>[了]|忘掉|忘了吧|删掉|删了|不用记了) -> latest=True
      <forget>第{1..10:rank}(条|个) -> latest=True
    note.change: "[它|这条|内容](改成|改为){fact:text} -> latest=True"
  note.find:
    note.find: "{name:about}呢"

phrases:
  notes: "[我的|我们的](笔记|备忘录|备忘|便签|记事本)"
  take_note: (记|写|做|添加|新建|创建|加)[<once>][<a>]<notes>
  forget: (忘掉|忘记|忘了|删除|删掉|删|清除|去掉)[掉|<once>]
  asking_is: "[是|在|放在|放|停在|是在](哪[里|儿|个]|什么地方|多少[号]|什么|啥|什么时候|几号|哪[一]天|几点|谁|谁那[里|儿])[了|来着|去了]"
  which_note: |
    [关于]{text:about}(的|那条|的那条)<notes>
    (最后|最新|上)[的][一]条<notes> -> rank=1
  fact: |
    {text:a} -> a
    {text:a}下 -> "{a}下"
    {text:a}好了 -> "{a}好了"
    {text:a}就行 -> "{a}就行"
    {text:a}吧 -> "{a}吧"

spans:
  note.text: "{text}"
  note.ref: "{text:about}"

answers:
  note.text: "{fact:text}"
  note.about: "[关于]{text:about}[的]"
  note.note: |
    ({nth}|第{1..10:rank}条)
    [关于]{text:about}[的][那条|那个]

words:
  small_words: 的, 了, 是, 在, 我, 我们, 你, 把, 被, 放, 吗, 呢, 吧, 啊, 这个, 那个, 一个, 和, 跟, 与, 有, 哪里, 哪儿, 哪,
    什么, 多少, 来着, 关于, 记得, 记不记得, 还记得, 还记不记得, 搁, 去, 对, 要
  same_thing:
    会: 会议, 开会
    妈: 母亲
    爸: 父亲
    wifi: wi-fi, 无线网络, 无线网, 无线
    密码: 口令
    车: 汽车, 车子
    电话: 手机号码, 手机号, 电话号码
  any_such: 啥
  own_words: 我
  place_words: 在, 去, 到, 里

replies:
  deeds:
    note.add: 记下来
    note.change: 修改笔记
    note.remove: 删除这条笔记
    note.clear: 删除所有笔记
  questions:
    note.text: 要记什么？
    note.about: 关于什么的？
  titles: {note: 笔记}
  note:
    added: 记住了，{text}。
    changed: 笔记已改，{text}。
    found: 你说过，{text}。
    nearest: 最接近的一条是，{text}。
    also: 还有一条，{text}。
    earlier: 之前还说过，{text}。
    more: 类似的还有{count}条。
    one: "{text}。"
    list: {2: 有两条笔记。, other: "有{count}条笔记。"}
    newest: 有{count}条笔记，下面是最新的{limit}条。
    none: 现在没有笔记。
    none_to_ask: 我不知道，现在没有笔记。
    unknown: 没有这方面的笔记。
    which: 哪一条？{choices}？
    confirm_change: 要替换“{text}”这条吗？
    confirm_remove: 要忘掉“{text}”吗？
    removed: 已经忘掉，{text}。
    confirm_clear: {1: 要删除仅有的一条笔记吗？, 2: 两条笔记都删除吗？, other: "{count}条笔记都删除吗？"}
    cleared: {2: 删除了两条笔记。, other: "删除了{count}条笔记。"}
    restored: {1: "笔记已恢复，{text}。", other: "恢复了{count}条笔记。"}
    too_many: 最多{limit}条笔记，请先删除一些。
