requests:
  reminder.set: |
    [{moment:when}]<remind>[要]{text}
    [{some_day:when}]<remind>{moment:when}[要]{text}
    <remind>[要]{text}{moment:when}
    [{moment:when}]<remind>[{moment:when}]
    <make>[<a>]{bare_moment:when}[的]提醒[[提醒我]{text}]
    <make>[<a>][{moment:when}]{text}的提醒
    {moment:when}(叫我|告诉我|通知我){text}
  reminder.change: |
    [<the>][{bare_moment:old}[的]]提醒[的时间|时间](<change>|推迟到|提前到){bare_moment:when}
  reminder.list: |
    [我][{some_day}](有|设了|设置了)(哪些|几个|几条|多少[个]|什么|没有)提醒[事项]
    ([我][{some_day}]有提醒吗|<tell>[<the>][<all>]提醒[事项]|提醒列表|[<the>]提醒有(哪些|什么))
  reminder.cancel_all: |
    (<drop>[<the>]<all>提醒|清空[<all>]提醒)
    ([<the>]<all>提醒[都|全部|全都]|[<the>]提醒(都|全部|全都))<drop>[了]
  reminder.cancel: |
    (<drop><which_reminder>|<which_reminder>[给]<drop>[了])
    (不用|不要|别)[再]提醒我{text}了

follow_ups:
  reminder:
    reminder.cancel: (<drop>[它|这个]|[它]<drop>[了]) -> latest=True
    reminder.change: "[它]<correcting>{bare_moment:when} -> latest=True"

phrases:
  which_reminder: |
    [<the>][下一个|上一个]提醒
    [<the>]({bare_moment:old}|[关于]{name:text})[的]提醒
  remind: ([记得|别忘了|不要忘了|不要忘记]提醒[<once>]我[们][<once>]|<make>[<a>]提醒[[提醒]我])

clues:
  reminder.when: "{moment:when}"

answers:
  reminder.when: "[就|定在]{bare_moment:when}[的]"
  reminder.text: "[{moment:when}][提醒我]{text}"
  reminder.entry: |
    {nth}
    {bare_moment:old}[的][<alarm>|提醒]
    {text}[的][<alarm>|提醒]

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
