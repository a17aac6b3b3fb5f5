requests:
  manners.slower: ([说话|说|讲|语速][得|放|调][再]慢[<bit>][说]|(说|讲)[得]太快了|语速太快了)
  manners.faster: ((说话|说|讲|语速)[得|放|调][再]快<bit>|(说|讲)[得]太慢了|语速太慢了)
  manners.normal: ((恢复|调回)(正常|原来的)语速|语速(恢复|调回)正常)
  manners.quiet: |
    [<make>][<a>]<quiet_hours>[[设为|设成|改成|是]{quiet_span}]
    {quiet_span}[<make>|设为|是]<quiet_hours>
  manners.quiet_off: (<cancel><quiet_hours>|<quiet_hours><cancel>[了])
  manners.hours: <quiet_hours>是(几点[到几点]|什么时候)
phrases:
  quiet_hours: (安静时间|安静时段|免打扰[时间|时段]|勿扰[时间|时段|模式])
  quiet_span: "[以后][每天|每晚][从]{time:start}(到|至)[第二天|次日]{time:end}"
spans:
  manners.when: ({quiet_span}|[从]{time:start}(以后|之后|开始|起)|到{time:end})
clues:
  manners.start: "{quiet_span}"
answers:
  manners.start: ({quiet_span}|[从]{time:start})
  manners.end: "[到][第二天]{time:end}"
implied:
  manners.quiet: (每天|每晚|天天)
replies:
  deeds:
    manners.slower: 说慢一点
    manners.faster: 说快一点
    manners.normal: 恢复正常语速
    manners.quiet: 设安静时间
    manners.quiet_off: 取消安静时间
  questions:
    manners.start: 从几点到几点？
    manners.end: 到几点？
  titles: {manners: 说话的方式}
  manners:
    slower: 好，我说慢一点。
    faster: 好，我说快一点。
    normal: 已恢复正常语速。
    no_slower: 已经是最慢了。
    no_faster: 已经是最快了。
    as_before: 语速已恢复。
    fixed: 这个声音不能调语速。
    hours: 安静时间是{start}到{end}。这段时间我小声说话，闹钟照常响。
    no_hours: 安静时间已关闭。
