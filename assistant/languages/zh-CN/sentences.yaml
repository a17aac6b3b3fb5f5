# Templates for whole requests. The English file explains each part.
requests:
  timer.start: |
    [<make>][<a>][{name}[的]]<timer>[设置|设定|设|定|时间|时长|持续][为|成|到|是]{duration:seconds}[<naming>]
    [<make>][<a>]{duration:seconds}[长|<later>][的][{name}[的]]<timer>[<naming>]
    [<make>][<a>](<called>{name}的|{name}[的]){duration:seconds}[的]<timer>
    [<make>][<a>](<called>{name}的<timer>|<timer><naming>)[设置|设定|定时|计时|时间|时长|持续][为|是]{duration:seconds}
    {name}<make>[<a>]({duration:seconds}[的]<timer>|<timer>[{duration:seconds}])
    <make>[<a>][{name}[的]]<timer>[<naming>]
    (倒数|计个时|定个时|定|计){duration:seconds}[的时]
    {delay}(提醒|通知|告诉)[<once>]我
  timer.extend: |
    <which_timer>[的时间|时间|<inside>][再]<more>[{duration:seconds}[的时间|时间]|[点|些]时间]
    <more>{duration:seconds}[时间](到|给|至|在)<which_timer>[<inside>]
    {duration:seconds}<more>(到|给|至|在)<which_timer>[<inside>]
    (增加|延长)(<which_timer>[的时间|时间][{duration:seconds}]|{duration:seconds}[的]<timer>[时间])
  timer.shorten: |
    <which_timer>[的时间|时间|<inside>][再]<less>{duration:seconds}[的时间|时间]
    <less>{duration:seconds}[时间](从|给|到|在)<which_timer>[<inside>]
    {duration:seconds}从<which_timer>[<inside>]<less>
    (减少|缩短)(<which_timer>[的时间|时间][{duration:seconds}]|{duration:seconds}[的]<timer>[时间])
    <which_timer>(减少|缩短)
  timer.change: |
    <which_timer>[的时间]<change>{duration:seconds}
  timer.restart: |
    ((重新开始|重启|重置)<which_timer>|<which_timer>(重新开始|重新计时|重置))
  timer.pause: |
    (<pause><all><timer>|<all><timer>[都]<pause>) -> every=True
    (<pause>[<once>]<which_timer>|<which_timer>[先]<pause>)
  timer.resume: |
    (<resume><all><timer>|<all><timer>[都]<resume>) -> every=True
    (<resume>[<once>|运行]<which_timer>|<which_timer><resume>[计时|运行])
  timer.cancel_all: |
    (<drop>|清空)([<the>]<all>[{name}[的|里的]]|[<the>]{name}[的|里的|里]<all>)<timer>
    ([<the>]<all><timer>[都|全部|全都]|[<the>]<timer>(都|全部|全都))<drop>[了]
    清空<timer>
  timer.cancel: |
    (<drop><which_timer>|<which_timer>[给]<drop>[了])
    (<which_timer>(不要|不用)了|(不要|不用|别|不)<timer>了)
  timer.status: |
    [<tell>][<all>]<which_timer>[的][当前](状态|情况|进度|剩余时间)[<whats>]
    [<tell>][距离|离]<which_timer>[<inside>|的时间|结束][现在]<left><how_long>[结束|响|到]
    [<tell>]<left><how_long>[<which_timer>[结束|响]]
    [<tell>](剩余时间[<whats>]|还有<how_long>(结束|到时间))
    <tell>[<all>]<which_timer>
    [我]有(哪些|几个|多少[个]|什么|没有)[正在运行的]<timer>[在运行]
    <which_timer>(怎么样[了]|到了[没[有]]|(什么时候|几点)(结束|响|到)|还在(走|运行|计时))
    <which_timer>[已经](<pause>|<drop>|<make>|<resume>)了(吗|没[有])
  alarm.set: |
    [<make>][<a>]{bare_moment:when}[的][{name}[的]]<alarm>[<called>{name}]
    [{moment:when}][帮我|给我]<make>[<a>][{name}[的]]<alarm>[<called>{name}]
    [<make>][<a>]<alarm>[设置|设定|设|定|时间][在|到|为|成|是]{bare_moment:when}[响]
    {some_day:when}[帮我|给我]<make>[<a>]{moment:when}[的]<alarm>
    [<make>[<a>]<alarm>]{moment:when}[记得]<wake> -> waking=True
    (<wake>|[我]{moment:when}[我][要|得]起床) -> waking=True
  alarm.change: |
    [<the>][{bare_moment:old}[的]]<alarm>[的时间|时间](<change>|推迟到|提前到){bare_moment:when}
  alarm.shift: |
    [<the>][{bare_moment:old}[的]]<alarm><shift>
  alarm.list: |
    [我][{some_day}](有|设了|定了|设置了)(哪些|几个|多少[个]|什么|没有|几点的)<alarm>
    [我][{some_day}]有<alarm>吗
    (<tell>[<the>][<all>]<alarm>|<alarm>列表)
    [<tell>][<the>][下一个|{some_day}[的]]<alarm>([是|定在|设在|定的]几点[响|的]|[是]什么时候[响]|有哪些)
    [<the>]<alarm>[已经](<drop>|<make>)了(吗|没[有])
  alarm.cancel_all: |
    (<drop>[<the>]<all><alarm>|清空[<all>]<alarm>)
    ([<the>]<all><alarm>[都|全部|全都]|[<the>]<alarm>(都|全部|全都))<drop>[了]
  alarm.cancel: |
    (<drop><which_alarm>|<which_alarm>[给]<drop>[了]|<which_alarm>(不要|不用)了)
    {some_day:old}(不用|不要|别)<wake>了
  alarm.snooze: |
    (贪睡|稍后提醒[我]|[让我]再睡)[{duration:seconds}|一会[儿]|会[儿]]
    ({delay}|[过]一会[儿]|等会[儿]|稍后)再(叫我|提醒我|响)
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
  list.add: |
    {items}[都|也]<put>[<onto>]{list}[<inside>][去]
    <put>[{items}|[一]些东西|[点|个]东西]<onto>{list}[<inside>]
    {list}[<inside>][再]<put>[个|点|一条|一项]({items}|[[一]些|点|个]东西)
    {list}[<inside>]<put>
    (新建|创建|建)[<a>]{name}<list_word>
  list.remove: |
    {list}[<inside>]<take>[{items}]
    {items}从{list}[<inside>]<take>[了]
    {list}[<inside>](的|把){items}<take>[了]
    <take>{list}[<inside>]的{items}
  list.swap: |
    {list}[<inside>]的{items:old}(换成|改成){items}
  list.clear: |
    ((清空|清除|删除|删掉)[<once>][整个]{list}|{list}[全部|都](清空|清除|删除|删掉)[了])
    (清空|<take>){list}[<inside>][的]<all>[东西|内容|项目]
  list.read: |
    [<tell>]{list}[<inside>][都|还]有(什么|啥|哪些|几样|多少)[东西|内容|事]
    (<tell>|打开){list}[<inside>的(内容|东西)]
    ([<the>]{usual_list}|{list}(是什么|念给我听|读给我听))
    [我][还][需]要买(什么|啥|哪些)[东西] -> name="购物"
    [我][今天][还](有什么[事]要做|要做(什么|哪些事)|有(什么|哪些)待办[事项]) -> name="待办"
  list.check: |
    [<tell>]{list}[<inside>](有没有{items}|有{items}(吗|没[有]))
    {items}(在不在{list}[<inside>]|在{list}[<inside>]吗|<put>[<onto>]{list}[<inside>]了(吗|没[有]))
  list.names: |
    ([我]有(哪些|几个|什么)<list_word>|<tell>[<the>]<all><list_word>)
  clock.time: |
    [<tell>][现在|当前|目前][的][是](几点[钟][了]|什么时间[了]|什么时候了|时间[是多少|是几点|是什么])
    [<tell>][现在]{known_place:place}[那边][现在][的][时间][是](几点[钟][了]|什么时间|时间[是多少])
    [<tell>]{place}现在[是]几点[钟][了]
    报[个]时
    {delay}是几点
  clock.date: |
    [<tell>][{day:when}|现在][是](几号|几月几(号|日)|多少号|<week>几|什么日期|哪[一]天|几月[份]|什么日子)[了][<week>几]
    [<tell>][{day:when}|现在|当前][的]日期[是(什么|多少|几号)]
    {day:when}是什么时候
  clock.year: |
    [<tell>](今年|现在)[是](哪[一]年|几几年|什么年份|多少年)
  clock.until: |
    [<tell>][距离|距|离|到]{day:when}<left>(几天|多少天|多久|多长时间)
    [<tell>]还(有|要)(几天|多少天|多久)[就|才](到|是|过){day:when}
    [距离|离|到]{time:when}<left>(多久|多长时间)
    {day:when}过去(几天|多少天)了 -> past=True
    (距离|离){any}还有(几天|多少天)
  calculate: |
    [<tell>|(计算|算算|算)[<once>]]{sum:expression}[[的结果][<equals>](多少|几)|等于]
  convert: |
    [<tell>|(换算|算)[<once>]]{measure}[<equals>|换算成|换成]<how_many>{unit:target}
    [换算|转换]{measure}(换算|转换|换|转|折合|折算)[成|为|到]{unit:target}[[<equals>]多少[度]]
    {measure}<equals>{unit:target}多少[度]
  volume.set: |
    [设置|调整|调]<volume>[设置|设定|设|调整|调节|调高|调低|调大|调小|调|开|改][到|为|成|至]{level}
  volume.up: |
    (<volume>[再][调|开|放|加](大|高|响)|(调大|调高|提高|增大|加大|增加)[<bit>]<volume>|<volume>(提高|增大|增加|加))[<bit>]
    ([说][得](大声|响)[<bit>]|大点[儿]声|[<volume>]太(小声|轻)了|<volume>太(小|低)了|[我]听不(清|见)[你说话])
  volume.down: |
    (<volume>[再][调|开|放|关|减](小|低|轻)|(调小|调低|降低|减小|减少)[<bit>]<volume>|<volume>(降低|减少|减))[<bit>]
    ([说][得](小声|轻声)[<bit>]|小点[儿]声|轻一点|[<volume>]太(大声|吵|响)了|<volume>太(大|高)了)
  volume.status: |
    ([当前|现在][的]<volume>[现在][是|有](多少|多大|几)|<tell>[当前]<volume>)
  repeat: |
    (再(说|讲|念)一(遍|次)|重复[一(遍|次)][刚才的话]|重说[一遍]|[你][刚才|刚刚]说[的是|了|的](什么|啥)|[我]没听(清[楚]|见|到)[再说一(遍|次)])
  chance.coin: |
    (<throw>[<a>|一次|一枚|{1..999:count}(个|次|枚)]硬币|正面还是反面)
  chance.dice: |
    <throw><dice>
  chance.number: |
    [随机|随便][选|说|给|来|生成|挑][<a>]{0..999999999:low}(到|至|和){0..999999999:high}[之间|以内]的[随机]数[字]
    ([选|说|给|来|生成][<a>]随机数[字]|(随机|随便)(选|说|给|来|挑)<a>数[字])
    [从]{0..999999999:low}(到|至){0..999999999:high}[之间|里|中](随机|随便)(选|说|给|来|挑)<a>数[字]
  switch.on: |
    (<turn_on>[<the>]{switch:name}|[<the>]{switch:name}[给]<turn_on>[了])
  switch.off: |
    (<turn_off>[<the>]{switch:name}|[<the>]{switch:name}[给]<turn_off>[了])
  switch.status: |
    {switch:name}[现在][是|还](开|关|亮)(着|了)[的](吗|没[有]|还是关着[的])
    {switch:name}([的]状态|(<turn_on>|<turn_off>)了(吗|没[有])|是不是(开|关)着)
  system.temperature: |
    [<tell>](cpu|处理器|芯片|树莓派|系统|你)[现在][的](温度[<whats>]|多少度|有多热)
  system.uptime: |
    (你|系统|机器|树莓派)[已经](运行|开机|开)[了]<how_long>[了]
    [<tell>][系统](运行|开机)时(间|长)[<whats>]
  system.disk: |
    [<tell>](磁盘|硬盘|存储|sd卡)[的][剩余|可用][空间|容量](<left>多少[空间]|<whats>|空间)
    (<left>|有)多少[磁盘|硬盘|存储|可用]空间
  system.help: |
    ([你][都](能|会|可以)[帮我](做|干)[些|点](什么|啥)|[你][都]会(什么|啥)|[你]有(什么|哪些)功能|你会(定闹钟|计时)吗|帮助|帮帮我|我(能|可以)(说|问)[些]什么)
  decline topic=weather: |
    [<tell>][{text}](天气|气温|天气预报|空气质量)[预报|情况][<whats>|好不好|好吗|多少度]
    [{any}](会不会|会|在|有没有|要|是不是)(下雨|下雪|刮风|降温|有雨)[{any}]
    ([{some_day}][要不要|要|用|需要]带[雨]伞|{some_day}[该|适合]穿(什么|啥|多少)[衣服])
    [{any}]({some_day}|外面|室外|现在)[{any}](天气|气温|温度|下雨|下雪|有雨|有雪|冷不冷|热不热|冷吗|热吗|多少度|几度|带伞|雾霾|台风|紫外线|湿度)[{any}]
  decline topic=lunar: |
    [{any}](农历|阴历)[{any}]
    (春节|除夕|过年|元宵[节]|清明[节]|端午[节]|七夕|中秋[节])是(几号|哪[一]天|什么时候|几月几(号|日))
    [{any}](几天|多少天|多久)[到|是](过年|春节|除夕|中秋[节]|端午[节])
    (距离|离)(过年|春节|除夕|中秋[节]|端午[节])还有(几天|多少天|多久)
  decline topic=live: |
    [{any}](新闻|头条|热搜|股价|股票|股市|大盘|汇率|金价|油价|比特币|比分|赛果|路况|堵车|堵不堵|限行|航班|晚点|彩票|附近|导航)[{any}]
    [{any}](比赛|球赛)[{any}](谁赢|结果|赢了|几比几)[{any}]
    {any}(赢了|输了|赢没赢)[没[有]]
    [{any}](几点(开门|关门|营业)|下一班)[{any}]
    [{any}](美元|欧元|日元|英镑|港币|人民币)[{any}](美元|欧元|日元|英镑|港币|人民币)[{any}]
  decline topic=message: |
    [{any}](打[个|一个|一下]电话|拨打|呼叫|(发|发送|回|回复)[个|条|一条|一个|封|一封](短信|消息|信息|微信|邮件))[{any}]
    [{any}](新|未读)(短信|消息|邮件)[{any}]
  decline topic=booking: |
    (预订|预定|预约|订|买|叫|点|打|退|改签|取消)[{any}](机票|火车票|高铁票|电影票|票|酒店|房间|餐厅|位子|座位|外卖|出租车|车|咖啡|奶茶|挂号|预订|预约)
  decline topic=money: |
    [{any}](转账|汇款|付款|缴费|还款|余额|账单|冻结|挂失|充值|发红包|交[{any}]费|转{any}(块|元))[{any}]
  decline topic=personal: |
    [{any}](我的|我有[什么|哪些|几天|多少])(日程|会议|快递|包裹|订单|年假|假期|行程)[{any}]
    <tell>[{any}](日程|快递|包裹|订单)[{any}]
  decline topic=media: |
    (播放|放[一](首|点|段)|来[一](首|点)|[我]想听)[{text}]
    ([暂停|继续|停止][播放]音乐|(暂停|继续|停止)播放|(下|上)一(首|曲)|换一首|切歌|放音乐)
  decline topic=switch: |
    {moment}(<turn_on>{switch:name}|<turn_off>{switch:name}|把{switch:name}(<turn_on>|<turn_off>))
  decline topic=exception: |
    [{any}]除了{any}(<drop>|<wake>|<alarm>|<timer>)[{any}]
  decline topic=time_zones: |
    [{any}]时差[{any}]
  decline topic=mute: |
    ([取消]静音|(关闭|关掉|打开)麦克风)
  decline topic=unclear: |
    (<drop>|<take>|暂停|打开|延长|添加|修改)(它|这个)
    (查|查查|查询|设置|添加|算)[<once>]
  model: |
    (讲|说|编|念)[<a>|一首|首][{text}](故事|笑话|童话|诗|谜语)

follow_ups:
  timer:
    timer.cancel: (<drop>[它|这个]|[它]<drop>[了]) -> latest=True
    timer.pause: (<pause>[它]|它<pause>) -> latest=True
    timer.resume: (<resume>[它]|它<resume>) -> latest=True
    timer.status: (<how_long>了|到了(吗|没[有])|它<left><how_long>) -> latest=True
    timer.extend: "[它](<more>|再来|多){duration:seconds} -> latest=True"
    timer.shorten: "[它](<less>|少){duration:seconds} -> latest=True"
    timer.change: "[它]<correcting>{duration:seconds} -> latest=True"
    timer.start: <make><a>{duration:seconds}的
  alarm:
    alarm.cancel: (<drop>[它|这个]|[它]<drop>[了]) -> latest=True
    alarm.change: "[它]<correcting>{bare_moment:when} -> latest=True"
    alarm.shift: "[它]<shift> -> latest=True"
    alarm.set: <make><a>{bare_moment:when}的
  reminder:
    reminder.cancel: (<drop>[它|这个]|[它]<drop>[了]) -> latest=True
    reminder.change: "[它]<correcting>{bare_moment:when} -> latest=True"
  list:
    list.add: |
      <put>[个|点|上]{plain_items:items}
      (还有|还要|以及|和){plain_items:items}
      {plain_items:items}也(<put>[上|进去]|要)
    list.remove: |
      (<take>{plain_items:items}|{plain_items:items}[也]<take>[了]|{plain_items:items}(不要了|买好了|买到了|买了))
      ((<take>|取消)[它|它们]|(它|它们)<take>)
    list.swap: "[不对|不是](我是说|我说的是|改成|换成){plain_items:items}"
    list.read: ((读|念)[一遍|给我听]|[<inside>][都|还]有(什么|啥|哪些))
    list.clear: ([全部|都]清空[它]|它清空)
  list.add:
    list.remove: 撤销
  switch:
    switch.on: (<turn_on>[它]|它<turn_on>[了])
    switch.off: (<turn_off>[它]|[它]<turn_off>[了])
    switch.status: "[它][还](开|关)着(吗|没[有])"
  clock:
    clock.time: "{known_place:place}呢"
    clock.date: "{day:when}呢"
  calculate:
    calculate: '{operator:o}{term:b}[[<equals>](多少|几)] -> expression="that {o} {b}"'
  chance.coin:
    chance.coin: 再(来|<throw>)一次
  chance.dice:
    chance.dice: 再(来|<throw>)一次
  chance.number:
    chance.number: 再来一(次|个)
  decline:
    decline: ({some_day}|{known_place})呢

otherwise:
  model: |
    [{any}](什么|怎么|怎样|如何|为什么|哪|谁|多少|多久)[{any}]
  list.add: |
    添加{plain_items:items}
  decline topic=device: |
    [{any}](灯|空调|电视|窗帘|风扇|暖气|热水器|扫地机|洗衣机|门锁|插座)[{any}]
    (打开|关闭|关掉|开启|锁上|锁门|开门|关门|开灯|关灯)[{any}]
  decline topic=action: |
    <deed>[{any}]
    (把|将|帮我|替我|给我)[{any}]<deed>[{any}]
  decline topic=personal: |
    [{any}]<deed>[{any}]了(吗|没[有])

signs:
  "yes": |
    <agreed>[<agreed>][<agreed>]
    [<agreed>](清空|删除|删掉|删|全部取消)
  doubt: "{any}(吗|呢|么|嘛|好不好|行不行)"
  "no": |
    [不](不|不是|不对|不要|不用|不行|别|否|算了|取消|停|等等|等一下|先不|先别|先不要|都不是|都不要|留着|没事|别查|不用查|不知道|我不知道)[了]
  first: (第一[个]|前一个|前面的|前者)
  second: (第二[个]|后一个|后面的|后者|另一个)
  all: ([两个]都[取消|要]|全部|全都|所有[的])
  prohibition: |
    [千万|暂时](不要|不用|不必|无需|别|不需要|不许){any}
  negation: |
    [我][千万|暂时](不要|不用|不必|无需|别|不需要|不许|不想|没让你|没叫你|没说|没有让你|不){any}
    {any}(不要|不用|不必|别|不需要|先不|不想)[再|给我|帮我|把{any}](<deed>|<drop>|<make>|<put>|<take>|<pause>|<resume>|<more>|<less>)[{any}]
  report: |
    [{any}](昨天|前天|上次|已经|以前|他说|她说|经常|总是){any}
  retraction: |
    {any}(算了|还是算了|还是不要了|还是不用了|当我没说)
  question: |
    [{any}](什么|啥|怎么|怎样|如何|哪|谁|多少|多久|几|是不是|有没有|要不要|会不会|该不该|应该)[{any}]
  inquiry: |
    {any}(了吗|了么|了没[有]|过吗|过没[有])
    [我](怎么|怎样|如何|为什么|是不是|要不要|该不该|应该){any}
  knowledge: |
    [{any}](为什么|为啥|什么是|什么叫|什么意思|的原理|的历史|的首都|谁发明|谁写的|怎么形成|怎么说|怎么写|翻译|笑话|故事)[{any}]
  complaint: |
    [不对](你听错了|你理解错了|你没听懂|你没明白|[我]不是这个意思|我不是这么说的|你搞错了)
  may_go_on: |
    [{any}]({2..23:hour}点|十|百|千|万|小时|分)
    {some_day}
  deed: <deed>[{any}]

clues:
  seconds: "{duration:seconds}"
  when: "{moment:when}"
  clock.when: "{day:when}"
  list.name: "{usual_list}"
  place: "{known_place:place}"
  expression: "{sum:expression}"
  level: (到|为|成){level}

answers:
  seconds: |
    [就|定|设|加|减]{duration:seconds}[的]
    {number:n} -> seconds=n * 60
  when: "[就|定在]{bare_moment:when}[的]"
  clock.when: "[到]{day:when}"
  text: "[{moment:when}][提醒我]{text}"
  items: "[<put>|<take>]{items}"
  old: "{items:old}"
  name: "[<the>]{switch:name}"
  level: "[调到]{level}"
  expression: "{sum:expression}"
  source: "{measure}"
  target: "[换成]{unit:target}"
  timer: |
    <which_timer>
    ({nth}|{duration:length}|{name})[的]
    ([两个]都[要]|全部|所有[的]) -> every=True
  entry: |
    {nth}
    {bare_moment:old}[的][<alarm>|提醒]
    {text}[的][<alarm>|提醒]
