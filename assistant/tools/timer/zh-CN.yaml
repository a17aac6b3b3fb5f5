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
    {name}(再加|再多|多加|再给|延长){duration:seconds}
  timer.shorten: |
    <which_timer>[的时间|时间|<inside>][再]<less>{duration:seconds}[的时间|时间]
    <less>{duration:seconds}[时间](从|给|到|在)<which_timer>[<inside>]
    {duration:seconds}从<which_timer>[<inside>]<less>
    (减少|缩短)(<which_timer>[的时间|时间][{duration:seconds}]|{duration:seconds}[的]<timer>[时间])
    <which_timer>(减少|缩短)
  timer.change: |
    <which_timer>[的时间]<change>{duration:seconds}
    <edit><which_timer>
    {timer_name:name}[的]<change>{duration:seconds}
  timer.rename: |
    <which_timer><rename>{name:new_name}
    <which_timer>(改成|改为){name:new_name}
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
    (<cancel>{timer_name:name}[的]|{timer_name:name}[的]<cancel>[了])
  timer.status: |
    [<tell>][<all>]<which_timer>[的][当前](状态|情况|进度|剩余时间)[<whats>]
    [<tell>][距离|离]<which_timer>[<inside>|的时间|结束][现在]<left><how_long>[结束|响|到]
    [<tell>]<left><how_long>[<which_timer>[结束|响]]
    [<tell>](剩余时间[<whats>]|还有<how_long>(结束|到时间))
    <tell>[<all>]<which_timer>
    [我]有(哪些|几个|多少[个]|什么|没有)[正在运行的]<timer>[在运行]
    <which_timer>(怎么样[了]|到了[没[有]]|(什么时候|几点)(结束|响|到)|还在(走|运行|计时))
    <which_timer>[已经](<pause>|<drop>|<make>|<resume>)了(吗|没[有])
    {timer_name:name}[的](<left><how_long>|好了(吗|没[有]))

follow_ups:
  timer:
    timer.cancel: (<cancel>[它|这个]|[它]<cancel>[了]) -> latest=True
    timer.pause: (<pause>[它]|它<pause>) -> latest=True
    timer.resume: (<resume>[它]|它<resume>) -> latest=True
    timer.status: |
      (<how_long>了|到了(吗|没[有])|它<left><how_long>) -> latest=True
      {name}[的](<left><how_long>|呢)
    timer.extend: "[它](<more>|再来|多){duration:seconds} -> latest=True"
    timer.shorten: "[它](<less>|少){duration:seconds} -> latest=True"
    timer.change: "[它]<correcting>{duration:seconds} -> latest=True"
    timer.start: |
      [<make>]<a>{duration:seconds}的[<naming>]
      <make><a>{name}[的]{duration:seconds}[的]
      <make><a>{name}的
      {name}[也]<make>[<a>]{duration:seconds}[的]
      {name}{duration:seconds}
    timer.rename: "[它](<rename>|就叫|叫它){name:new_name} -> latest=True"

phrases:
  timer: (番茄钟|计时器|定时器|倒计时器|倒计时|计时|定时)
  which_timer: |
    [<the>][当前[的]|正在运行的|暂停的]<timer>
    [<the>]({duration:length}|{name})[的|里的|里|中的]<timer>
    {nth}<timer>
    [<the>]<called>{name}的<timer>
    [<the>]<timer><called>{name}
  more: (增加|添加|加上|加|延长|加长|多加|追加|延后|延迟|推迟)
  less: (减少|减去|减掉|减|缩短|缩减|去掉|扣除|扣掉|移除|删除|删掉|拿掉|提前)
  pause: (暂停|暂时停止|停一下|暂缓|挂起)
  resume: (继续|恢复|接着|取消暂停|解除暂停)

clues:
  timer.status.rank: (先|最快|最早) -> rank=1
  timer.start.seconds: "{duration:seconds}"

spans:
  timer.length: |
    {duration:seconds}
    {number:n} -> seconds=n * 60
  timer.old: ({duration:length}|{nth})
  timer.text: ({name}|{text:name})
  timer.rename.text: ({name:new_name}|{text:new_name})

answers:
  timer.seconds: |
    [就|定|设|加|减]{duration:seconds}[的]
    {number:n} -> seconds=n * 60
  timer.timer: |
    <which_timer>
    ({nth}|{duration:length}|{name})[的]
    ([两个]都[要]|全部|所有[的]) -> every=True
  timer.new_name: "[叫|就叫]{name:new_name}"

replies:
  deeds:
    timer.start: 开始计时
    timer.cancel: 取消计时器
    timer.pause: 暂停计时器
    timer.resume: 继续计时
    timer.extend: 延长计时器
    timer.shorten: 缩短计时器
    timer.restart: 重新计时
    timer.rename: 给计时器改名
    timer.change: 更改计时器
    timer.cancel_all: 取消所有计时器
    timer.stopwatch: 使用秒表
  questions:
    timer.seconds: 多长时间？
    timer.extend.seconds: 加多长时间？
    timer.shorten.seconds: 减多长时间？
    timer.new_name: 改叫什么？
  titles: {timer: 计时器}
  timer:
    title: "{length}的计时器"
    title_named: "{name}计时器"
    started: 开始计时，{length}。
    started_named: 开始计时，{name}，{length}。
    extended: 加了{change}，{timer}还剩{left}。
    shortened: 减了{change}，{timer}还剩{left}。
    too_little_left: 只剩{left}了，{timer}没有改。
    changed: 计时已改，{left}。
    restarted: 重新计时，{timer}还剩{left}。
    paused: 已暂停，{timer}还剩{left}。
    resumed: 已继续，{timer}还剩{left}。
    cancelled: 已取消，{timer}。
    confirm_cancel: 要取消{timer}吗？
    cancelled_all: {2: 取消了两个计时器。, other: "取消了{count}个计时器。"}
    silenced: 计时器已停。
    left: 还剩{left}，{timer}。
    left_paused: 还剩{left}，{timer}暂停中。
    ended: 时间到了，{timer}。
    none: 现在没有计时器。
    unknown: 没有找到{timer}。
    which: 哪一个，{choices}？
    fewer: 没有那么多计时器。
    range: 计时最短1秒，最长{limit}。
    too_many: 最多{limit}个计时器，请先取消一个。
    due: "{length}的计时到了。"
    due_named: "{name}的时间到了。"
    missed: 错过了{length}的计时，{time}就到了。
    missed_named: 错过了{name}的计时，{time}就到了。
    extended_only: 加了{change}，还剩{left}。
    shortened_only: 减了{change}，还剩{left}。
    changed_named: 计时已改，{name}，{left}。
    renamed: 已改名，{timer}。
    restarted_only: 重新计时，还剩{left}。
    paused_only: 已暂停，还剩{left}。
    resumed_only: 已继续，还剩{left}。
    left_only: 还剩{left}。
    left_paused_only: 还剩{left}，暂停中。
    restored: "{entry}还剩{left}。"
