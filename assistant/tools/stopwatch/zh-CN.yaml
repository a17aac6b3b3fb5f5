requests:
  timer.stopwatch action=start: |
    ((开始|启动|开启|打开|开|用|来|按下)[<once>][<a>]<stopwatch>[开始][计时]|<stopwatch>[开始[计时]|启动|打开|计时])
    (开始计时|计时开始)
  timer.stopwatch action=restart: ((重新开始|重新启动|重启)<stopwatch>|<stopwatch>(重新开始[计时]|重新计时|从头开始|重启))
  timer.stopwatch action=resume: ((继续|恢复)<stopwatch>[计时]|<stopwatch>(继续|恢复|接着)[计时|走])
  timer.stopwatch action=pause: (暂停[<once>]<stopwatch>|<stopwatch>[先](暂停|停一下))
  timer.stopwatch action=stop: (<halt><stopwatch>[计时]|<stopwatch><halt>[计时][了])
  timer.stopwatch action=reset: (<zero><stopwatch>|<stopwatch><zero>[了])
  timer.stopwatch action=lap: (<stopwatch><lap>|(计|记)一圈)
  timer.stopwatch_read: |
    [<tell>]<stopwatch>[<inside>][现在][已经][是|显示|走了|跑了|计了|过了|到]<how_long>[了]
    [<tell>]<stopwatch>[<inside>][的](时间|读数|状态)[<whats>]
    (<tell><stopwatch>|<stopwatch>[还](在走|在计时|开着)[吗])

follow_ups:
  timer.stopwatch: &follow_ups
    timer.stopwatch action=start: 开始
    timer.stopwatch action=restart: (重新开始|重新计时|重来)
    timer.stopwatch action=resume: ((继续|恢复)[它|计时]|它继续)
    timer.stopwatch action=pause: (暂停[它|计时]|它暂停)
    timer.stopwatch action=stop: (<halt>[它|计时]|它<halt>)
    timer.stopwatch action=reset: (<zero>[它]|它<zero>)
    timer.stopwatch action=lap: <lap>
    timer.stopwatch_read: "[已经][过了|用了|走了]<how_long>[了]"
  timer.stopwatch_read: *follow_ups

phrases:
  stopwatch: "[<the>](秒表|码表|正计时)"
  halt: (停止|停掉|停下|停住|按停|停|结束|关闭|关掉|关上|关)
  zero: (重置|清零|归零|复位|清除|取消|删除|删掉)
  lap: (计次|计圈|记圈|分段|下一圈)

replies:
  stopwatch:
    started: 秒表已开始。
    already: 秒表已经在走了，现在是{shown}。
    resumed: 秒表已继续，从{shown}开始。
    now_paused: 秒表已暂停，{shown}。
    now_stopped: 秒表已停止，{shown}。
    reset: 秒表已清零，之前是{shown}。
    lap: {1: "第1圈，{length}。", other: "第{count}圈，{length}，一共{shown}。"}
    "off": 秒表没有在走。
    running: 秒表走了{shown}。
    paused: 秒表暂停在{shown}。
    stopped: 秒表停在{shown}。
