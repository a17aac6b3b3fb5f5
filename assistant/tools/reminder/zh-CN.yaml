requests:
  reminder.set: |
    [{moment:when}][各|都|分别]<remind>[一次][要]{text}
    <remind>{moment:when}[各|都|分别][要]{text}
    {some_day:when}<remind>{times:when}[要]{text}
    <remind>[要]{message:text}{moment:when}
    ({moment:when}<remind>|<remind>{moment:when})[要]{message:text}({limit:when}[{limit:when}]|<comma>{repeat:when}|{again:when})
    {some_day:when}<remind>[要]{message:text}<comma>{times:when}[各一次]
    [{moment:when}]<remind>[{moment:when}]
    <make>[<a>]{bare_moment:when}[的]提醒[[提醒我]{text}]
    <make>[<a>][{moment:when}]{text}的提醒
    {moment:when}(叫我|告诉我|通知我){text}
  reminder.change: |
    <which_reminder>[的时间|时间][从{bare_moment:old}](<change>|推迟到|提前到){bare_moment:when}
    <edit><which_reminder>[(到|为|成){bare_moment:when}]
  reminder.list: |
    [我][{some_day:old}](有|设了|设置了)(哪些|几个|几条|多少[个]|什么|没有)提醒[事项]
    ([我][{some_day:old}]有提醒吗|<tell>[<the>][<all>]提醒[事项]|提醒列表|[<the>]提醒有(哪些|什么))
    <which_reminder>是(几点|什么时候)
  reminder.cancel_all: |
    (<drop>[<the>]<all>提醒|清空[<all>]提醒)
    ([<the>]<all>提醒[都|全部|全都]|[<the>]提醒(都|全部|全都))<drop>[了]
    (<drop>[我]{some_day:old}[的]<all>提醒|{some_day:old}[的][<all>]提醒(都|全部|全都)<drop>[了])
  reminder.cancel: |
    (<drop><which_reminder>|<which_reminder>[给]<drop>[了])
    (不用|不要|别)[再]提醒我{text}了
    (跳过<which_reminder>|<which_reminder>跳过[一次]) -> once=True
    {day:old}(不用|不要|别)提醒我{text}了
  reminder.shift: <which_reminder><shift>
  reminder.rename: <which_reminder>(<rename>|[的内容|内容](改成|改为)){text:new_name}

follow_ups:
  reminder:
    reminder.cancel: |
      (<cancel>[它|这个]|[它]<cancel>[了]) -> latest=True
      (<drop>{bare_moment:old}的[那个]|{bare_moment:old}(的|那个|的那个)[也]<drop>[了])
      (跳过{day:old}|{day:old}(不用|不要|跳过)[了]) -> latest=True
    reminder.change: |
      [它](<correcting>|<change>|推迟到|提前到){bare_moment:when} -> latest=True
      {bare_moment:old}[的][那个]<change>{bare_moment:when}
      {limit:when} -> latest=True
    reminder.shift: "[它]<shift> -> latest=True"
    reminder.set: |
      {moment:when}(再|也)(提醒[我]|来|要)[一次|一下|一个]
      <make><a>{bare_moment:when}[的]
      还有{moment:when}[{text}]
      {after_that:when}再(<make><a>|响一次|提醒一次)
    reminder.rename: 内容(改成|改为){text:new_name} -> latest=True
  reminder.list:
    reminder.list: "{some_day:old}[的]呢"

phrases:
  which_reminder: |
    [<the>][下一个|上一个]提醒
    [<the>]({bare_moment:old}|[关于]{name:text})[的]提醒
    {nth}提醒
    [<the>]{bare_moment:old}[的]{name:text}[的]提醒
    [<the>]{text}的提醒
  remind: ([记得|别忘了|不要忘了|不要忘记]提醒[<once>]我[们][<once>]|<make>[<a>]提醒[[提醒]我])
  again: "{moment:also}(再|也)(提醒[我]|来|要)[一次|一下]"

clues:
  reminder.when: "{moment:when}"
  reminder.change.when: <change>{bare_moment:when}
  reminder.old: "{moment:old}"

answers:
  reminder.when: "[就|定在|改成|改到|大概]({bare_moment:when}|{limit:when})[的|左右][提醒我]"
  reminder.text: "[{moment:when}][提醒我]{text}"
  reminder.entry: |
    {nth}
    {bare_moment:old}[的][<alarm>|提醒]
    {text}[的][<alarm>|提醒]
  reminder.new_name: "[改成]{text:new_name}"

needs:
  reminder: 提醒

examples:
  reminder.set: |
    有件事需要你提醒我
    我怕忘了，到时候提醒我
  reminder.list: |
    我让你提醒我什么来着
    我都设过哪些提醒

replies:
  questions:
    reminder.when: 什么时候？
    reminder.text: 提醒你什么？
    reminder.new_name: 改成什么内容？
  titles: {reminder: 提醒}
  reminder:
    set: 提醒已设，{when}。
    set_named: 提醒已设，{when}，{name}。
    title_named: "{when}{name}"
    list: {2: "两个提醒，{entries}。", other: "{count}个提醒，{entries}。"}
    none: 现在没有提醒。
    unknown: 没有找到这个提醒。
    cancelled: 提醒已取消，{entry}。
    confirm_cancel: 要取消{entry}的提醒吗？
    silenced: 提醒已停。
    confirm_cancel_all: {1: 要取消仅有的一个提醒吗？, 2: 两个提醒都取消吗？, other: "{count}个提醒都取消吗？"}
    cancelled_all: {2: 取消了两个提醒。, other: "取消了{count}个提醒。"}
    too_many: 最多{limit}个提醒，请先取消一个。
    due: 提醒的时间到了。
    due_named: 提醒你，{name}。
    missed: 错过了{time}的提醒。
    missed_named: 错过了{time}的提醒：{name}。
    moved: 提醒已改，{when}。
    moved_named: 提醒已改，{when}，{name}。
    renamed: 提醒已改，{when}，{name}。
    restored: 提醒已恢复，{entry}。
    none_then: 那时没有提醒。

otherwise:
  reminder.change: "[{any}]提醒[{any}]<change>[{any}]"

strays:
  reminder.set.text: (<stray_repeat>|(<and>|<comma>|或[者])({period}{clock}|{2..12:n}点)|[再|也]提醒我)
  reminder.new_name: <stray_repeat>

never:
  reminder.set: 提醒[{any}](<change>|推迟|提前|<drop>)
