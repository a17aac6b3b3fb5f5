requests:
  alarm.set: |
    [<make>][<a>]{bare_moment:when}[的][{name}[的]]<alarm>[<called>{name}][{limit:when}|{repeat:when}[响|重复]]
    [{moment:when}][帮我|给我]<make>[<a>][{name}[的]]<alarm>[<called>{name}]
    [<make>][<a>]<alarm>[设置|设定|设|定|时间][在|到|为|成|是]{bare_moment:when}[响]
    {some_day:when}[帮我|给我]<make>[<a>]{moment:when}[的]<alarm>
    [<make>[<a>]<alarm>]{moment:when}[记得|都]<wake>[{limit:when}] -> waking=True
    (<wake>|[我]{moment:when}[我][要|得]起床) -> waking=True
    <make>{several:when}{bare_moment:when}
    {moment:when}各<make><a><alarm>
  alarm.change: |
    <which_alarm>[的时间|时间][从{bare_moment:old}](<change>|推迟到|提前到){bare_moment:when}
    <edit><which_alarm>[(到|为|成){bare_moment:when}]
  alarm.shift: <which_alarm><shift>
  alarm.list: |
    [我的]下一个<alarm>[是](几点|什么时候) -> rank=1
    [我][{some_day:old}](有|设了|定了|设置了)(哪些|几个|多少[个]|什么|没有|几点的)<alarm>
    [我][{some_day:old}]有<alarm>吗
    (<tell>[<the>][<all>]<alarm>|<alarm>列表)
    [<tell>][<the>][下一个|{some_day:old}[的]]<alarm>([是|定在|设在|定的]几点[响|的]|[是]什么时候[响]|有哪些)
    [<the>]<alarm>[已经](<drop>|<make>)了(吗|没[有])
  alarm.resume: |
    (<switch_on><which_alarm>|<which_alarm>[给](<switch_on>|打开))
    (<switch_on><all><alarm>|[<all>]<alarm>都<switch_on>) -> every=True
  alarm.cancel_all keep=yes: |
    [{away:during}[的]](<switch_off><all><alarm>|[<all>]<alarm>(都|全部|全都)<switch_off>[了])[{away:during}]
  alarm.cancel keep=yes: |
    [{away:during}[的]](<switch_off><which_alarm>|<which_alarm>[{away:during}][给]<switch_off>[了])[{away:during}]
  alarm.cancel_all: |
    (<drop>[<the>]<all><alarm>|清空[<all>]<alarm>)
    ([<the>]<all><alarm>[都|全部|全都]|[<the>]<alarm>(都|全部|全都))<drop>[了]
    (<drop>[我]{some_day:old}[的]<all><alarm>|{some_day:old}[的][<all>]<alarm>(都|全部|全都)<drop>[了])
  alarm.cancel: |
    (<drop><which_alarm>|<which_alarm>[给]<drop>[了]|<which_alarm>(不要|不用)了)
    {some_day:old}(不用|不要|别)<wake>了
    (跳过<which_alarm>|<which_alarm>跳过[一次]) -> once=True
  alarm.snooze: |
    (贪睡|稍后提醒[我]|[让我]再睡)[{duration:seconds}|一会[儿]|会[儿]]
    ({delay}|[过]一会[儿]|等会[儿]|稍后)再(叫我|提醒我|响)
  alarm.rename: <which_alarm><rename>{name:new_name}

follow_ups:
  alarm:
    alarm.resume: "[它]<switch_on> -> latest=True"
    alarm.cancel keep=yes: "[它][{away:during}]<switch_off>[{away:during}] -> latest=True"
    alarm.cancel: |
      (<cancel>[它|这个]|[它]<cancel>[了]) -> latest=True
      (<drop>{bare_moment:old}的[那个]|{bare_moment:old}(的|那个|的那个)[也]<drop>[了])
      (跳过{day:old}|{day:old}(不用|不要|跳过)[了]) -> latest=True
    alarm.change: |
      [它](<correcting>|<change>|推迟到|提前到){bare_moment:when} -> latest=True
      {bare_moment:old}[的][那个]<change>{bare_moment:when}
      {limit:when} -> latest=True
    alarm.shift: "[它]<shift> -> latest=True"
    alarm.set: |
      [<make>]<a>{bare_moment:when}[的]
      {moment:when}(再|也)(<make>[<a>]|要[<a>]|<wake>[一次])
      还有{moment:when}[的]
      {after_that:when}再(<make><a>|响一次|提醒一次)
    alarm.rename: "[它](<rename>|就叫|叫它){name:new_name} -> latest=True"
  alarm.list:
    alarm.list: "{some_day:old}[的]呢"

phrases:
  alarm: (闹钟|闹铃)
  wake: (叫醒我|叫我起床|叫我起来|喊我起床|喊醒我|唤醒我|把我叫醒|叫我|喊我)
  switch_off: "[先|暂时](关掉|关闭|关上|关|暂停|停用|禁用|停一停)[<once>]"
  switch_on: ((重新|再)(打开|开启|开)|恢复|开回来)
  away: |
    (这[个|一]|本)<week> -> weeks_ahead=0
    下[个]<week>[一整周|整周] -> weeks_ahead=1
    [一直|直]到{day:until}[为止|之前|以前|再(开|打开|响)]
    [从{day}(开始|起)|接下来|这]{ahead:lasting}
    [从]{day}(到|至){day:until} -> span=1
  which_alarm: |
    [<the>][下一个]<alarm>
    [<the>]({bare_moment:old}|{name:text})[的]<alarm>
    {nth}<alarm>
    {day:old}[的]{name:text}[的]<alarm>
  shift: |
    (推迟|延后|延迟|往后[推|调]|[调]晚){duration:s} -> later=s
    (提前|往前[调]|[调]早){duration:s} -> later=-s
  several: "{2..9:times}个<alarm>"

clues:
  alarm.list.rank: 下一个<alarm> -> rank=1
  alarm.set.when: "{moment:when}"
  alarm.every: (都|所有|全) -> every=True

spans:
  alarm.when: ({bare_moment:when}|{limit:when}|{period:when}|{early:when}|{after_that:when}|{same_day:when})
  alarm.old: ({bare_moment:old}|{nth})
  alarm.cancel.old: ({away:during}|{bare_moment:old}|{nth})
  alarm.cancel_all.old: ({away:during}|{bare_moment:old})
  alarm.length: |
    {duration:later}
    {number:n} -> later=n * 60
  alarm.ref: "{text}"
  alarm.rename.text: "{text:new_name}"
  alarm.set.text: ({name}|{text:name})
  alarm.snooze.length: |
    {duration:seconds}
    {number:n} -> seconds=n * 60

answers:
  alarm.when: "[就|定在|改成|改到|大概]({bare_moment:when}|{limit:when})[的|左右]"
  alarm.entry: |
    {nth}
    {bare_moment:old}[的][<alarm>|提醒]
    {text}[的][<alarm>|提醒]
  alarm.new_name: "[叫|就叫]{name:new_name}"

implied:
  alarm.cancel: <one_day>

replies:
  deeds:
    alarm.set: 设闹钟
    alarm.cancel: 取消闹钟
    alarm.change: 更改闹钟的时间
    alarm.shift: 更改闹钟的时间
    alarm.rename: 给闹钟改名
    alarm.snooze: 稍后再响
    alarm.resume: 重新打开闹钟
    alarm.cancel_all: 关掉这些闹钟
  questions:
    alarm.when: 什么时候？
    alarm.new_name: 改叫什么？
  titles: {alarm: 闹钟}
  alarm:
    set: 闹钟已定，{when}。
    set_named: 闹钟已定，{name}，{when}。
    title_named: "{when}的{name}"
    list: {2: "两个闹钟，{entries}。", other: "{count}个闹钟，{entries}。"}
    ranked: 是{entries}。
    none: 现在没有闹钟。
    unknown: 没有找到这个闹钟。
    which: 哪一个，{choices}？
    cancelled: 闹钟已取消，{entry}。
    confirm_cancel: 要取消{entry}的闹钟吗？
    skipped: 已跳过，{entry}。下次是{next}。
    silenced: 闹钟已停。
    "off": 已关闭，{entry}。重新打开之前不会响。
    off_again: "{entry}。"
    title_off: "{title}，已关闭"
    "on": 已打开，{entry}。
    paused: "{first}到{last}暂停，{entry}。"
    next: 下次是{when}。
    then: 暂停之后是{when}。
    bad_pause: 暂停要在今天以后、一年以内结束。
    confirm_cancel_all: {1: 要取消仅有的一个闹钟吗？, 2: 两个闹钟都取消吗？, other: "{count}个闹钟都取消吗？"}
    cancelled_all: {2: 取消了两个闹钟。, other: "取消了{count}个闹钟。"}
    snoozed: 已推迟，{length}后再响。
    nothing_to_snooze: 现在没有可以推迟的铃声。
    past: 这个时间已经过了，没有设置。
    too_far: 最远只能定到五年以后。
    cannot_repeat: 不能这样重复，没有设置。间隔至少{limit}分钟。
    too_many: 最多{limit}个闹钟，请先取消一个。
    due: "{time}了，闹钟响了。"
    due_named: "{time}了，{name}闹钟响了。"
    late: 这是{time}的闹钟。
    late_named: 这是{time}的{name}闹钟。
    late_by: 已经晚了{length}。
    why_unanswered: 当时响了，但是没有人回应。
    why_speaker: 当时扬声器出了问题。
    why_off: 当时我没有在运行。
    why_clock: 调时钟的时候跳过了这个时间。
    missed: 错过了{time}的闹钟。
    missed_named: 错过了{time}的{name}闹钟。
    moved: 闹钟已改，{when}。
    moved_named: 闹钟已改，{name}，{when}。
    others_stay: 其他日子不变。
    renamed: "{when}的闹钟已改名，{name}。"
    restored: 闹钟已恢复，{entry}。
    none_then: 那时没有闹钟。
    one_time: 只能改成一个时间，几点？
    name_the_day: 算不出该是哪几天，没有改。请说完整的新时间。
    too_many_times: 一次最多定{limit}个时间，都没有设置。
    delay_repeats: 重复的提醒要说几点，所以没有设置。
