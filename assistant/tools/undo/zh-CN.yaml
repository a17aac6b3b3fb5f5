requests:
  undo: |
    [不对](撤销|撤回|还原)[刚才[的]|上一步|上一个|最后一步][那个|操作|修改]
    [不对|它]((改|放|加|调|换)回(去|来)|恢复(原样|原来的|刚才的))

replies:
  deeds:
    undo: 撤销上一步
  undo:
    done: 已撤销。
    nothing: 没有可以撤销的。
    confirm: 上一次改动时我说的是：{said}要撤销吗？
    confirm_unquoted: 上一次改动的是{title}。要撤销吗？
    cannot: 这个撤销不了。
    too_late: 已经来不及撤销了。
