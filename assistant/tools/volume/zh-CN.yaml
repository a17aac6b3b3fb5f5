requests:
  volume.set: |
    [设置|调整|调]<volume>[设置|设定|设|调整|调节|调高|调低|调大|调小|调|开|改][到|为|成|至]{level}
  volume.up: |
    (<volume>[再][调|开|放|加](大|高|响)|(调大|调高|提高|增大|加大|增加)[<bit>]<volume>|<volume>(提高|增大|增加|加))[<bit>]
    ([说][得](大声|响)[<bit>]|大点[儿]声|[<volume>]太(小声|轻)了|<volume>太(小|低)了|[我]听不(清|见)[你说话])
  volume.down: |
    (<volume>[再][调|开|放|关|减](小|低|轻)|(调小|调低|降低|减小|减少)[<bit>]<volume>|<volume>(降低|减少|减))[<bit>]
    ([说][得](小声|轻声)[<bit>]|小点[儿]声|轻一点|[<volume>]太(大声|吵|响)了|<volume>太(大|高)了)
  volume.mute: ([<volume>][调成|设为|调到]静音|(关闭|关掉)<volume>|<volume>(关闭|关掉))
  volume.unmute: ((取消|解除|关闭)静音|(打开|恢复)<volume>|<volume>(打开|恢复))
  volume.status: |
    ([当前|现在][的]<volume>[现在][是|有](多少|多大|几)|<tell>[当前]<volume>)

phrases:
  volume: "[你的](音量|声音)"
  level: |
    {percent:n} -> level=n / 10
    {number:level}[级|档|格]
    (最大|最高|最响) -> level=10
    (最小|最低) -> level=1
    一半 -> level=5
  bit: (一点点|一点儿|一点|点儿|点|一些|些|{1..9:steps}[级|档|格])

clues:
  volume.level: (到|为|成){level}
  volume.steps: |
    {1..9:steps}(格|级|档)
    百分之{number:n} -> steps=n / 10

answers:
  volume.level: "[调到]{level}"

replies:
  deeds:
    volume.up: 调高音量
    volume.down: 调低音量
    volume.set: 调整音量
    volume.mute: 把音量调到最小
    volume.unmute: 恢复音量
  questions:
    volume.level: 调到几？从1到10。
  titles: {volume: 音量}
  volume:
    level: {1: 音量1，已经最小了。, 10: 音量10，已经最大了。, other: "音量{count}。"}
    range: 音量的范围是1到10。
    muted: 音量1，留一点声音给闹钟。
