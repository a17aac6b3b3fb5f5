# The English file explains each part.
requests:
  # Questions come first: but for its 吗, one may read as a statement of what to add.
  calendar.list: |
    [<tell>][我[们]]{stretch:when}[我[们]][都|还](有|有没有)[什么|啥|哪些|几个|多少[个]](<events>|事[儿|情])
    [<tell>][我[们]][接下来|最近][都|还](有(什么|啥|哪些)|有没有)<events>
    [<tell>][我[的]]{stretch:when}[我][的](<events>|<calendar>)[<whats>|有(什么|哪些)]
    <tell>[<the>|我](<calendar>|<events>)
    [<tell>][{stretch:when}]<calendar>[<inside>][{stretch:when}][都]有(什么|啥|哪些)[<events>|事]
    [我]{stretch:when}[我](有空|有没有空|忙不忙|忙吗|有时间|要(做|干)(什么|啥))
    [我]{stretch:when}[我]有(<events>|事)(吗|么|没有)
    <calendar>[<whats>]
    ({person:who}{stretch:when}|{stretch:when}{person:who})[都]有(什么|啥|哪些)(<events>|事|课)
  calendar.find: |
    [<tell>][我[的]]下(一个|一场|个|一次|一项)(<any_event>|安排|{occasion:title})(<when_is>|是什么|在哪[里|儿])
    [<tell>](我[的][{stretch:when}[的]]|{stretch:when}[的]){occasion:title}(<when_is>|在哪[里|儿])
    [我]{stretch:when}[我](有|要参加)[<a>|一场]{occasion:title}(吗|么|没有)
    [我]{stretch:when}[我](有没有|是不是有)[<a>|一场]{occasion:title}
    <calendar>[<inside>](有没有{text:title}|有{text:title}吗)
  calendar.add: |
    <calendar>[<inside>]<enter>[<a>]({event}|{message:title})
    ({event}|{message:title})<enter><into><calendar>[<inside>]
    <enter>[<a>]({event}|{message:title})<into><calendar>[<inside>]
    [{event_time}]<arrange>[<a>][新][的][{event_time}][的]<any_event>[(<called>|<comma>|内容是)({event}|{message:title})]
    [{event_time}]<arrange>[<a>|一场|一次][{event_time}][的]{occasion:title}[[时间是|定在]{event_time}]
    ({event_time}安排[<a>]{text:title}[{duration:seconds}]|安排[<a>]{event})
    ((记住|记一下|我)[我]{event_time}|[记住|记一下]{event_time}我)(有|要参加)[<a>|一场]{occasion:title}
    [记住|记一下|添加]{yearly:title}[是|在]{dated:when}
    [记住|记一下]{dated:when}是{yearly:title}
  calendar.morning: (早上好|早安|早晨好|上午好|早啊|早呀|今日简报)
  calendar.shift: <which_event><shift>
  calendar.change: |
    <which_event>[的时间|时间][从{bare_moment:old}]<move_to>{new_time}
    (<edit>|重新安排)<which_event>[的时间][(到|为|成){new_time}]
  calendar.resize: <which_event>{event_length}
  calendar.rename: <which_event><rename>{text:new_title}
  calendar.cancel_all: |
    (清空|清除)[我][{stretch:old}[的]](<calendar>|[<all>]<events>)
    <unbook>[<calendar>[<inside>][的]][我[的]]([{stretch:old}[的]]<all>|<all>{stretch:old}[的])<events>
    [我[的]][{stretch:old}[的]](<calendar>清空|[<all>]<events>(都|全部|全都)<unbook>|<all><events><unbook>)[了]
  calendar.cancel: |
    (<unbook><which_event>|<which_event>[给]<unbook>[了])
    <calendar>[<inside>]<unbook><named_event>
    (<unbook><calendar>[<inside>]的<named_event>|<named_event>从<calendar>[<inside>]<unbook>)
    跳过<which_event> -> once=True

claims:
  calendar.find: |
    [<tell>][我[的]][下[一]次][{stretch:when}[的]]{message:title}(<when_is>|在哪[里|儿])
    [我][{stretch:when}](什么时候|几点|哪天){text:title}
    [我]{stretch:when}(有{text:title}吗|有没有{text:title})
  calendar.cancel: |
    (<unbook><named_event>|<named_event>[给]<unbook>[了])
    跳过<named_event> -> once=True
  calendar.change: <named_event>[的时间|时间][从{bare_moment:old}]<move_to>{new_time}
  calendar.shift: <named_event><shift>
  calendar.resize: <named_event>{event_length}
  calendar.rename: <named_event><rename>{text:new_title}

follow_ups:
  calendar:
    calendar.cancel: |
      (<unbook>[它|这个]|[它|这个]<unbook>[了]) -> latest=True
      (<unbook>({nth}|{bare_moment:old}的[那个])|({nth}|{bare_moment:old}的[那个])<unbook>[了]) -> latest=True
      (跳过{day:old}|{day:old}(不用|不要|跳过|不去)[了]) -> latest=True
    calendar.change: |
      [它|这个](<correcting>|<move_to>){new_time} -> latest=True
      ({nth}|{bare_moment:old}[的][那个])<move_to>{new_time} -> latest=True
    calendar.shift: "[它]<shift> -> latest=True"
    calendar.resize: "[它]{event_length} -> latest=True"
    calendar.rename: "[它]<rename>{text:new_title} -> latest=True"
    calendar.list: "({stretch:when}|{person:who})[的]呢"
  calendar.add:
    calendar.add: "{event_time}(再|也)(加|来|安排)[一个|一次]"
    calendar.change: ({repeat:when}[重复]|{ending:when}) -> latest=True

phrases:
  calendar: "[我的|我们的|我](日历|日程表|行事历|日程|行程表)"
  events: (日程[安排]|安排|行程[安排]|活动|会议|计划|事件|约会|会)
  any_event: "[日历](日程|事件|活动|行程)"
  enter: (添加|加入|加上|增加|加|记上|记下|记录|记|写上|写|放|标记|标上|新建|创建|安排|设置)[<once>]
  arrange: (添加|新增|增加|加|新建|创建|建立|安排|设置|设定|约|定)[<once>]
  into: (到|进|入|在)
  unbook: (取消|删除|删掉|删|去掉|移除|清除)[掉|<once>]
  move_to: (<change>|推迟到|提前到|推到|延到|改期到)
  when_is: "[是|在|是在](什么时候|什么时间|几点[钟]|哪[一]天|几号|几月几(号|日))[开始]"
  event_noun: |
    会议 -> "会议"
    开会 -> "开会"
    例会 -> "例会"
    家长会 -> "家长会"
    聚会 -> "聚会"
    约会 -> "约会"
    派对 -> "派对"
    面试 -> "面试"
    婚礼 -> "婚礼"
    聚餐 -> "聚餐"
    体检 -> "体检"
    考试 -> "考试"
    见面 -> "见面"
    课 -> "课"
    开个会 -> "开会"
  occasion: |
    {event_noun:n} -> n
    会 -> "会"
    {name:a}的会 -> "{a}的会"
    {name:a}{event_noun:n} -> "{a}{n}"
    {name:a}的{event_noun:n} -> "{a}的{n}"
  yearly: |
    {text:a}生日 -> "{a}生日"
    {text:a}纪念日 -> "{a}纪念日"
  dated: ({day}|{repeat})
  event: |
    [我]{event_time}[的|要|是|有[<a>]]{message:title}[[持续|时长]{duration:seconds}]
    {message:title}[时间是|是|定在]{event_time}
    [{event_time}[的]][新][的]<any_event>
  event_time: |
    [在][{some_day:when}][从]{time:when}(到|至){time:end}[{limit:when}]
    [从]{day:when}(到|至){day:end}
    {moment:when}[[持续|时长]{duration:seconds}]
    [在]{some_day:when}(全天|一整天|整天) -> whole_day=True
  new_time: "{event_time}"
  event_length: |
    ((持续|时长[改成|改为|是]){duration:seconds}|[到]{time:end}结束)
    (改成|改为|是)全天 -> whole_day=True
  stretch: |
    (这[个]|本)<week> -> weeks_ahead=0
    (这个月|本月) -> months_ahead=0
    (这[个]|本)周末 -> weekday=5, weeks_ahead=0, span=2
    下[个]周末 -> weekday=5, weeks_ahead=1, span=2
    [在]({some_day}|{period}|[{some_day}]{time}|{delay})
    (接下来|未来|今后)[的]{days:span}
    (这|最近|未来|接下来)几天 -> span=7
    {1..12:month}月[份]
    [{some_day}][从]{time}(到|至){time:until}
    [从]{day}(到|至){day:until}
    {day}(和|跟){stretch:also}
    [{some_day}]{time}{to_midnight:until}
    [{some_day}]{time:until}(前|以前|之前) -> hour=0, period="exact"
  to_midnight: <later> -> hour=0, period="exact"
  never_in_name: (日历|日程)
  which_event: |
    [<the>|我][{stretch:old}[的]][那个](<any_event>|{occasion:title})
    [我的]下(一个|个|一场|一次)(<any_event>|{occasion:title}) -> rank=1, once=True
    [<the>|我][{stretch:old}[的]]{name:title}[的|这个]<any_event>
    {yearly:title}
  named_event: |
    [我[的]][{stretch:old}[的]]{text:title}
    下[一]次[的]{text:title} -> rank=1, once=True

spans:
  calendar.when: ({new_time}|{limit:when}|{period:when}|{same_day:when})
  calendar.list.when: ({stretch:when}|{same_day:when})
  calendar.find.when: "{stretch:when}"
  calendar.old: ({stretch:old}|{bare_moment:old}|{nth})
  calendar.length: ({duration:seconds}|{event_length})
  calendar.shift.length: "{duration:later}"
  calendar.ref: "{text:title}"
  calendar.list.who: "{text:who}"
  calendar.rename.text: "{text:new_title}"

answers:
  calendar.when: |
    [就|定在|改成|改到|大概|是]{new_time}[的|左右]
    (全天|一整天|整天) -> whole_day=True
  calendar.title: "[叫|就叫][{event_time}]{text:title}"
  calendar.new_title: "[改成|叫]{text:new_title}"
  calendar.seconds: ({duration:seconds}|{event_length})
  calendar.event: |
    {nth}
    {bare_moment:old}[的][那个]
    {text:title}[的][那个]

strays:
  calendar.add.title: (<stray_repeat>|<stray_time>|今天|全天|{date}|{whole}[个](小时|分钟))
  calendar.new_title: <stray_repeat>

words:
  any_event: 日程, 活动, 事件, 安排, 行程, 预约
  loose_event: 会议
  yearly_event: 生日, 纪念日
  timed_event: 会, 面试, 课, 饭, 餐, 医, 理发, 见面
  morning_event: 早餐, 早饭, 晨
  evening_event: 晚, 聚餐, 聚会, 派对, 电影, 音乐会, 演唱会, 吃饭

replies:
  deeds:
    calendar.add: 加到日历里
    calendar.change: 更改日程的时间
    calendar.rename: 给日程改名
    calendar.cancel: 取消这项日程
    calendar.cancel_all: 取消这些日程
    calendar.shift: 更改日程的时间
    calendar.resize: 更改日程的时长
  questions:
    calendar.when: 什么时候？
    calendar.title: 是什么事？
    calendar.new_title: 改成什么名字？
    calendar.seconds: 持续多久？
  titles: {calendar: 日程}
  calendar:
    yesterday: 昨天
    at: "{day}{time}"
    from_to: "{day}{time}到{end}"
    all_day: "{day}"
    days: "{first}到{last}"
    days_timed: "{first}{time}到{last}{end}"
    week: {0: 这周, other: 下周}
    weekend: {0: 这个周末, other: 下个周末}
    in_month: "{month}"
    coming: 接下来{count}天
    between: ；
    and: "{a}；{b}"
    restored_all: 恢复了{count}个日程。
    in_part: "{day}{part}"
    parts: {am: 上午, noon: 中午, afternoon: 下午, pm: 下午, evening: 晚上, night: 晚上}
    repeating: "{text}，之后还会重复"
    titled: "{when}，{title}"
    brief: "{title}"
    brief_timed: "{time}{title}"
    brief_dated: "{day}{title}"
    brief_timed_dated: "{day}{time}{title}"
    added: 已加入日历，{when}，{title}。
    already: 日历里已经有了，{when}，{title}。
    clash: 和{event}冲突。
    changed: 日程已改，{event}。
    cancelled: 日程已取消，{event}。
    others_stay: 其他日子不变。
    restored: 日程已恢复，{event}。
    cancelled_all: {2: 取消了两个日程。, other: "取消了{count}个日程。"}
    confirm_cancel: "{event}，要取消吗？"
    confirm_change: 是{event}这个吗？
    confirm_series: "{event}，每一次都取消吗？"
    confirm_clear: {1: 要删除仅有的一个日程吗？, 2: 两个日程都删除吗？, other: "{count}个日程都删除吗？"}
    which: 哪一个？{choices}？
    which_of_many: 有很多个，是哪一天的？
    morning: 早上好，今天是{date}。
    have: "{when}的安排：{events}。"
    had: "{when}的安排：{events}。"
    theirs: "{who}{when}的安排：{events}。"
    none_theirs: "{when}没有写着{who}的安排。"
    daily: {2: 另外有两个每天的提醒。, other: "另外有{count}个每天的提醒。"}
    nothing: "{when}没有安排。"
    had_nothing: "{when}没有安排。"
    nothing_more: "{when}没有别的安排了。"
    no_events: "{when}没有日程。"
    none_called: "{when}没有这个日程。"
    reminders: 提醒：{entries}。
    alarms: 闹钟：{entries}。
    next: 下一个是{event}。
    found: "{events}。"
    placed: "{event}，地点是{place}"
    described: 备注：{note}。
    unplaced: "{event}"
    empty: 日历里接下来没有安排。
    unknown: 日历里没有找到这个。
    cannot_repeat: 日程只能按天、周、月或年重复，更频繁的请设提醒。
    timed_all_day: 全天的日程没有钟点，请说几点开始，或者不说时间。
    bad_length: 结束要在开始之后，而且不能超过一年。
    part_of_series: 这是重复日程里的一天，不能单独重复。
    say_the_days: 请把日子和时间一起说，比如每周一晚上六点。
    too_far: 这个时间太远了。
    too_long: 一次最多查一年，而且要从前往后。
    too_many: 最多{limit}个日程，请先取消一些。
    long_title: 名字太长了，最多{limit}个字。
    untitled: 日程
