requests:
  routine.run: |
    {routine_phrase:phrase}
    (运行|执行|启动){routine_phrase:phrase}<routine>
  routine.add: |
    [以后][每当|当|如果]我[一]说{text:phrase}(的时候|时|<comma>|就)[你][就]{text:steps}
    <make>[<a>]<routine>{moment:when}{text:steps}
    <make>[<a>]<routine>[<called>{text:phrase}]
  routine.list: ([我][都]有(哪些|什么|几个)<routine>|<tell>[<all>]<routine>)
  routine.remove: (<cancel>[{text:phrase}[的|这个|那个]]<routine>|{text:phrase}[的|这个|那个]<routine><cancel>[了])
claims:
  routine.add: "{timetabled:when}[就|帮我]{text:steps}"
follow_ups:
  routine:
    routine.remove: (删掉|删了|删除)[它|这个] -> latest=True
phrases:
  routine: (例程|场景|口令|例行程序)
  timetabled: "{repeat}{time}"
  step_joint: (再|然后|并且|并|还有|就|你|帮我|接着)
spans:
  routine.ref: "{text:phrase}"
  routine.add.text: "{text:steps}"
  routine.when: "{bare_moment:when}"
  routine.old: "{bare_moment:old}"
answers:
  routine.steps: "{text:steps}"
  routine.phrase: ({moment:when}|[我说|叫|就叫]{text:phrase}[的时候|那个])
  routine.when: "{bare_moment:when}"
replies:
  deeds:
    routine.add: 新建例程
    routine.run: 运行例程
    routine.remove: 删除例程
  questions:
    routine.steps: 要做哪些事？
    routine.phrase: 说什么的时候开始？或者几点？
  titles: {routine: 例程}
  routine:
    on_phrase: 你说{phrase}，我就{steps}
    at_time: "{when}，我就{steps}"
    then: ，然后
    added: 例程已保存，{title}。
    replaced: 例程已替换，{title}。
    one: "{title}。"
    count: {0: 现在没有例程。, 2: 有两个例程。, other: "有{count}个例程。"}
    confirm_remove: "{title}。要删除这个例程吗？"
    removed: 例程已删除，{title}。
    restored: 例程已恢复，{title}。
    unknown: 没有找到这个例程。
    which: 哪一个例程？
    in_config: 这个例程写在设置里，只有装我的人才能删。
    calls_one: 例程不能再启动例程，没有保存。
    bad_step: “{words}”这一步我做不了，例程没有保存。
    bad_phrase: 这句话不能用来启动例程。请换一句，最多{limit}个字，不能是“是”、“不”或者求救的话。
    bad_time: 例程只能定一个钟点，每天或者每周的某几天。
    too_long: 一个例程要有1到{limit}步。
    too_many: 最多{limit}个例程，请先删除一个。
