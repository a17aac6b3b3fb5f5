requests:
  list.add: |
    {items}[都|也]<put>[<onto>]{list}[<inside>][去]
    <put>[{items}|[一]些东西|[点|个]东西]<onto>{list}[<inside>]
    {list}[<inside>][再]<put>[个|点|一条|一项]({items}|[[一]些|点|个]东西)
    {list}[<inside>]<put>
    [家里][的]{plain_items:items}[快](用完|吃完|喝完|用光|吃光)了 -> name="购物"
    家里(没有|没){plain_items:items}了 -> name="购物"
    {items}[都|也]<put>[<onto>]{list}[<inside>](<comma>{any}|{any}用[的])
    ({grocery:items}(没有了|没了)|(没有|没|该买){grocery:items}了) -> name="购物"
  list.create: |
    (新建|创建|建立|建|制作|做|列)[<a>][新[的]]<list_word>[<called>{name:new_name}[<list_word>]]
    (新建|创建|建立|建|制作)[<a>][新的]{name:new_name}[的]<list_word>
    {name:new_name}(新建|创建|建立|建|列)<a>[新[的]]<list_word>
  list.remove: |
    {list}[<inside>]<take>[{items}]
    {items}从{list}[<inside>]<take>[了]
    {list}[<inside>](的|把){items}<take>[了]
    <take>{list}[<inside>]的{items}
    ((划掉|勾掉){items}|{items}(划掉|勾掉)[了])
    (<take>{listed:items}|{listed:items}(<take>[了]|[已经](买好|买到|买)了|不(用买|要)了))
  list.swap: |
    {list}[<inside>]的{items:old}(换成|改成){items}
    {listed:old}(改成|换成|改为){plain_items:items}
  list.move: "[{list}[<inside>]的]{items}[从{list}[<inside>]](移|挪|转移|移动)到{list:target}[<inside>]"
  list.rename: |
    {list}(<rename>|[的]名称(改成|改为)|改个名[字]叫){name:new_name}[<list_word>]
    {list}(改成|改为|换成){name:new_name}<list_word>
    (重命名{list}[(为|成){name:new_name}[<list_word>]]|{list}(改[个]名[字]|换个名字|重命名))
  list.delete: |
    (<discard>[<once>][整个|<a>]{list}|[整个]{list}[整个|全部|都|给]<discard>[了])
    ({list}[我]不要了|[我]不[再](要|需要){list}了)
  list.delete_all: |
    ((<discard>|清空)[<the>]<all><list_word>|[<the>]<all><list_word>[都|全部|全都](<discard>|清空)[了])
  list.clear: |
    ((清空|清除)[<once>][整个]{list}|{list}[全部|都](清空|清除)[了])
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
    ([<tell>][我][现在][都]有(哪些|几个|什么)<list_word>|<tell>[<the>]<all><list_word>)

follow_ups:
  list:
    list.add: |
      (<put>|[要|得]买)[个|点|些|上]{plain_items:items}
      (还有|还要|以及|和){plain_items:items}
      {plain_items:items}也(<put>[上|进去]|要)
    list.remove: |
      (<take>{plain_items:items}|{plain_items:items}[也]<take>[了]|{plain_items:items}(不要了|买好了|买到了|买了))
      ((<take>|取消)[它|它们]|(它|它们)<take>)
    list.swap: |
      [不对|不是](我是说|我说的是|改成|换成){plain_items:items}
      {plain_items:old}(改成|换成|改为){plain_items:items}
      不是{plain_items:old}是{plain_items:items}
    list.read: ((读|念)[一遍|给我听]|[<inside>][都|还]有(什么|啥|哪些))
    list.clear: ([全部|都]清空[它]|它清空)
    list.move: (<oops>[<put>][<onto>]|[它](移|挪)到){list:target}[<inside>]
    list.rename: "[它](<rename>|就叫|叫它){name:new_name}[<list_word>]"
  list.read:
    list.delete: (<discard>它|它<discard>[了])
  list.rename:
    list.delete: (<discard>它|它<discard>[了])

phrases:
  list_name: ({name}|{text:name})
  list_word: (清单|列表|单子)
  usual_list: |
    (购物|采购|买菜)(<list_word>|单|车) -> name="购物"
    ((待办[事项]|任务)<list_word>|待办[事项]) -> name="待办"
  list: |
    [<the>]{usual_list}
    [<the>][{name}]<list_word>
  put: (添加|加入|加上|增加|加|放入|放|写上|写|记上|记下|记)[<once>]
  discard: (删除|删掉|删去|删|移除|去掉|扔掉|取消)
  onto: (到|进|入|在|至)
  take: (删除|删掉|删去|删|移除|去掉|去除|划掉|拿掉|勾掉)
  never_in_item: (钱|时间|力气|耐心|流量|电量)

spans:
  list.text: "{items}"
  list.swap.ref: "{items:old}"
  list.list: ({name}|{text:name})
  list.create.list: ({name:new_name}|{text:new_name})
  list.rename.text: ({name:new_name}|{text:new_name})
  list.move.ref: "{items}"
  list.move.text: "{list_name:target}"

clues:
  list.name: "{usual_list}"

answers:
  list.items: "[<put>|<take>]{items}"
  list.old: "{items:old}"
  list.name: |
    {list}
    {name}[的|那个]
  list.new_name: "[叫|就叫]{name:new_name}[<list_word>]"

replies:
  deeds:
    list.add: 加到清单上
    list.remove: 从清单上去掉
    list.clear: 清空清单
    list.delete: 删除清单
    list.create: 新建清单
    list.rename: 给清单改名
    list.move: 移到另一个清单
    list.swap: 替换清单上的东西
  questions:
    list.items: 哪些东西？
    list.create.new_name: 叫什么名字？
    list.create.items: 上面写哪些东西？
    list.old: 换掉哪一项？
    list.new_name: 改叫什么？
  titles: {list: 清单}
  list:
    usual: 购物
    added: 已添加，{items}，在{name}清单。
    already: "{name}清单里已经有{items}了。"
    removed: 已从{name}清单删除{items}。
    absent: "{name}清单里没有{items}。"
    present: "{name}清单里有{items}。"
    several: 有{items}，都没有删。请说要删哪一项。
    read: {2: "{name}清单有两项，{items}。", other: "{name}清单有{count}项，{items}。"}
    names: {0: 现在没有清单。, 2: "两个清单，{names}。", other: "{count}个清单，{names}。"}
    empty: "{name}清单是空的。"
    confirm_clear: {2: "{name}清单有两项，确定清空吗？", other: "{name}清单有{count}项，确定清空吗？"}
    confirm_delete: {2: "{name}清单有两项，确定删除整个清单吗？", other: "{name}清单有{count}项，确定删除整个清单吗？"}
    deleted: 已删除{name}清单。
    confirm_delete_all: {2: "有两个清单，{names}，确定都删除吗？", other: "有{count}个清单，{names}，确定都删除吗？"}
    deleted_all: {2: 已删除两个清单。, other: "已删除{count}个清单。"}
    confirm_rename: 要把{old}清单改名为{name}清单吗？
    unknown: 没有{name}清单。
    which: 哪个清单，{choices}？
    cleared: 已清空{name}清单。
    full: 一个清单最多{limit}项，这次没有添加。
    too_many: 最多{limit}个清单，请先清空一个。
    item_too_long: 每项最多{limit}个字，这次没有添加。
    did_you_mean: "{name}清单里没有{said}，你是说{items}吗？"
    swapped: 已把{old}改成{items}，在{name}清单。
    moved: 已把{items}移到{name}清单。
    renamed: "{old}清单已改名，{name}清单。"
    name_taken: 已经有{name}清单了，没有改。
    restored: 已把{items}放回{name}清单。

words:
  list_words: [清单, 列表]
  list_names:
    购物: 采购, 买菜
    待办: 待办事项, 任务
  list_names_abroad: {购物: shopping, 待办: to-do}

strays:
  list.add.items: (<stray_repeat>|<stray_time>|除了|别买|不买)
  list.swap.items: (<stray_repeat>|<stray_time>)
  list.create.items: (<stray_repeat>|<stray_time>)
  list.rename.new_name: <stray_repeat>
