requests:
  reminder.set: |
    [{moment:when}][各|都|分别]<remind>[一次][要]{text}
    <remind>{moment:when}[各|都|分别][要]{text}
    ({tied:when}<remind>|<remind>{tied:when})[要]{text}
    [{moment:when}|{tied:when}][记得]提醒[<once>][我]{person:who}[要]{text}
    提醒[<once>][我]{person:who}({moment:when}|{tied:when})[要]{text}
    ({text}{early:when}<remind>|{early:when}<remind>{text})
    {text:event}{early:when}<remind>{text}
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
    [我的]下一(个|条)提醒[是](几点|什么[时候]) -> rank=1
    [我][{some_day:old}](有|设了|设置了)(哪些|几个|几条|多少[个]|什么|没有)提醒[事项]
    ([我][{some_day:old}]有提醒吗|<tell>[<the>][<all>]提醒[事项]|提醒列表|[<the>]提醒有(哪些|什么))
    <which_reminder>是(几点|什么时候)
    {person:who}[{some_day:old}]有(哪些|什么|几个)提醒
  reminder.meal: "{meal_name:meal}[时间|的时间]<change>{times:meal_at}"
  reminder.resume: |
    [还是][把](<switch_on><which_reminder>|<which_reminder>[给](<switch_on>|打开))
    (<switch_on><all>提醒|[<all>]提醒都<switch_on>) -> every=True
  reminder.cancel_all keep=yes: |
    [{away:during}[的]](<switch_off><all>提醒|[<all>]提醒(都|全部|全都)<switch_off>[了])[{away:during}]
  reminder.cancel keep=yes: |
    [{away:during}[的]](<switch_off><which_reminder>|<which_reminder>[{away:during}][给]<switch_off>[了])[{away:during}]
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

claims:
  reminder.list: |
    (我|{person:who})[每天][应该|该|要](几点|什么时候)[吃|打|喝]{text}[来着]
    [我的]{text}[是|该](几点|什么时候)(吃|打|喝)
follow_ups:
  reminder:
    reminder.resume: "[它]<switch_on> -> latest=True"
    reminder.cancel keep=yes: "[它][{away:during}]<switch_off>[{away:during}] -> latest=True"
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
  meal_name: |
    早(饭|餐|点) -> "breakfast"
    (午(饭|餐)|中[午]饭|晌午饭) -> "lunch"
    (晚(饭|餐)|夜饭) -> "dinner"
  anchor: |
    (日落|太阳(下山|落山)|天黑) -> sun="sunset"
    (日出|太阳(出来|升起)|天亮) -> sun="sunrise"
    [吃|吃完|吃过]{meal_name:meal}
    [吃|吃完|吃过|每顿|每次]([三餐]饭|[三|每]餐) -> meal="meals"
  anchored: |
    {anchor}(的时候|时)
    (日落|太阳(下山|落山)|天黑) -> sun="sunset"
    (日出|天亮) -> sun="sunrise"
    {anchor}(前|之前|以前) -> side=-1
    ({anchor}<later>|吃(完|过){meal_name:meal}) -> side=1
    {anchor}(前|之前){duration:early}
    {anchor}<later>{duration:s} -> early=-s
  tied: "[{some_day}]{anchored}"
  which_reminder: |
    [<the>][下一个|上一个]提醒
    [<the>]({bare_moment:old}|[关于]{name:text})[的]提醒
    {nth}提醒
    [<the>]{bare_moment:old}[的]{name:text}[的]提醒
    [<the>]{text}的提醒
  remind: ([记得|别忘了|不要忘了|不要忘记]提醒[<once>]我[们][<once>]|<make>[<a>]提醒[[提醒]我])
  again: "{moment:also}(再|也)(提醒[我]|来|要)[一次|一下]"

clues:
  reminder.list.rank: 下一(个|条)提醒 -> rank=1
  reminder.set.when: "{moment:when}"
  reminder.meal.meal: "{meal_name:meal}"
  reminder.set.who: (提醒|叫|喊|催)[<once>]{person:who}
  reminder.every: (都|所有|全) -> every=True

spans:
  reminder.when: ({bare_moment:when}|{limit:when}|{period:when}|{early:when}|{after_that:when}|{same_day:when})
  reminder.old: ({bare_moment:old}|{nth})
  reminder.set.when: ({bare_moment:when}|{tied:when}|{limit:when}|{period:when}|[{name:event}]{early:when}|{after_that:when}|{same_day:when})
  reminder.cancel.old: ({away:during}|{bare_moment:old}|{nth})
  reminder.cancel_all.old: ({away:during}|{bare_moment:old})
  reminder.who: "{text:who}"
  reminder.set.ref: "{text:event}"
  reminder.meal.ref: "{meal_name:meal}"
  reminder.meal.when: "{times:meal_at}"
  reminder.length: |
    {duration:later}
    {number:n} -> later=n * 60
  reminder.ref: "{text}"
  reminder.rename.text: "{text:new_name}"
  reminder.set.text: "{text}"

answers:
  reminder.when: "[就|定在|改成|改到|大概]({bare_moment:when}|{tied:when}|{limit:when})[的|左右][提醒我]"
  reminder.meal_at: "[{any}]{times:meal_at}[{any}]"
  reminder.who: "[我是|是]<someone>[的]"
  reminder.meal: "{meal_name:meal}"
  reminder.text: "[{moment:when}][提醒我]{text}"
  reminder.entry: |
    {nth}
    {bare_moment:old}[的][<alarm>|提醒]
    {text}[的][<alarm>|提醒]
  reminder.new_name: "[改成]{text:new_name}"

implied:
  reminder.cancel: <one_day>

replies:
  deeds:
    reminder.set: 设提醒
    reminder.cancel: 取消提醒
    reminder.change: 更改提醒的时间
    reminder.shift: 更改提醒的时间
    reminder.rename: 更改提醒的内容
    reminder.resume: 重新打开提醒
    reminder.cancel_all: 关掉这些提醒
    reminder.meal: 更改吃饭的时间
  questions:
    reminder.when: 什么时候？
    reminder.text: 提醒你什么？
    reminder.new_name: 改成什么内容？
    reminder.meal.meal: 哪一顿饭？
    reminder.meal_at: 几点？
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
    none_for: 没有找到{who}的这个提醒。
    whose: "{who}{name}"
    due_for: "{who}，提醒你，{name}。"
    missed_for: "{who}错过了{time}的提醒：{name}。"
    meals: {breakfast: 早饭, lunch: 午饭, dinner: 晚饭}
    when_meal: {1: "{meals}是几点？我会记住。", other: "{meals}分别是几点？我会记住。"}
    meal_is: "{meal}是{time}。"
    meals_back: 吃饭的时间已恢复。
    no_event: 日历里没有找到{title}。几点提醒你？
    no_sun: 我不知道这是哪里，算不出日出日落，所以没有设置。

strays:
  reminder.set.text: (<stray_repeat>|(<and>|<comma>|或[者])({period}{clock}|{2..12:n}点)|[再|也]提醒我)
  reminder.new_name: <stray_repeat>
