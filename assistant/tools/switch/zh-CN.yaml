requests:
  switch.on: |
    (<turn_on>[<the>]{switch:name}|[<the>]{switch:name}[给]<turn_on>[了])
  switch.off: |
    (<turn_off>[<the>]{switch:name}|[<the>]{switch:name}[给]<turn_off>[了])
  switch.status: |
    {switch:name}[现在][是|还](开|关|亮)(着|了)[的](吗|没[有]|还是关着[的])
    {switch:name}([的]状态|(<turn_on>|<turn_off>)了(吗|没[有])|是不是(开|关)着)

follow_ups:
  switch:
    switch.on: (<turn_on>[它]|它<turn_on>[了])
    switch.off: (<turn_off>[它]|[它]<turn_off>[了])
    switch.status: "[它][还](开|关)着(吗|没[有])"

phrases:
  turn_on: (打开|开启|开开|启动|开)[<once>]
  turn_off: (关闭|关掉|关上|停止|关)[<once>]

answers:
  switch.name: "[<the>]{switch:name}"

replies:
  deeds:
    switch.on: 打开
    switch.off: 关掉
  questions:
    switch.name: 哪一个？
  titles: {switch: 开关}
  switch:
    is_on: "{name}开着。"
    is_off: "{name}关着。"
    turned_on: "{name}已打开。"
    turned_off: "{name}已关闭。"
    unreachable: 控制不了{name}，它的引脚现在用不了。
