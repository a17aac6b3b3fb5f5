# The English file explains each part.
requests:
  home.later: |
    {moment:_}[帮我|给我](<home_on>{home_one:_}|<home_off>{home_one:_}|把{home_one:_}(<home_on>|<home_off>))
  home.on: |
    (<home_on>{home_thing}|{home_thing}[都|全部|全都][给]<home_on>[了])
    ({linked_open:_}{home_named}|{home_named}{linked_open:_})
  home.off: |
    (<home_off>{home_thing}|{home_thing}[都|全部|全都][给]<home_off>[了])
    ({linked_close:_}{home_named}|{home_named}{linked_close:_})
    (停止{home_thing}|<home_halt>{home_opening}|[让]({home_opening}|{home_thing})<home_halt>) -> halt=True
  home.brighten: |
    ((调亮|调高|提高|增加|加亮){home_lights}|{home_lights}[再][调|开|弄|变][得|的][更](亮|高))[<home_amount>]
    {home_lights}<home_to>{home_level}
    (调亮|亮)<home_little>
  home.dim: |
    ((调暗|调低|降低|减弱){home_lights}|{home_lights}[再][调|开|弄|变][得|的][更](暗|低))[<home_amount>]
    (调暗|暗)<home_little>
  home.colour: |
    {home_lights}[[的]颜色](<home_to>|变成|变为|变){colour}[的]
    ((改变|更改|换|调)[<once>]{home_lights}[的]颜色|{home_lights}(换|改|变)[个|一个|一种]颜色)
  home.heat: |
    {home_heating}(<home_to>|开到){home_degrees}
  home.warmer: |
    ((调高|升高|提高){home_heating}|{home_heating}[再](调高|升高|调热|高|调暖))[<home_warmth>]
  home.cooler: |
    ((调低|降低){home_heating}|{home_heating}[再](调低|降低|调冷|低|调凉))[<home_warmth>]
  home.clean: |
    ((<home_on>|运行)<home_vacuum>|[让|叫]<home_vacuum>(<home_on>|[开始|去](工作|打扫|扫地|清扫|清洁|吸尘)))
    [开始](扫地|吸尘|打扫[<once>][卫生|房间|屋子]|清扫[<once>][地板|地面]|扫<once>地)
    [让<home_vacuum>](打扫|清扫)[<once>]{home_room:place}
  home.dock: |
    ((<home_off>|停止)<home_vacuum>|[让|叫]<home_vacuum>(<home_off>|<home_halt>|回去[充电]|回充|回家|去充电)|停止(扫地|打扫|清扫|吸尘))
  home.open: |
    ((拉开|升起){home_opening}|{home_opening}(拉开|升起来))
  home.close: |
    ((拉上|放下|合上){home_opening}|{home_opening}(拉上|放下[来]|合上))
  home.lock: |
    (锁[上|好]{home_opening}|{home_opening}[都](锁上|锁好|上锁|锁了))
    ({linked_lock:_}{home_named}|{home_named}{linked_lock:_})
  home.unlock: |
    (解锁{home_opening}|{home_opening}解锁|开锁)
    {linked_unlock:_}{home_named}
  home.status: |
    {home_thing}[现在][是|还|都](开|关|亮|锁)(着|了|好了|上了)[的](吗|没[有]|还是关着[的])
    {home_thing}([的]状态|是不是[还](开|关|锁)着|有没有(开|关|锁)[好|上])
  home.temperature: |
    [现在](室内|屋里|家里|房间里|{home_room:thing}[里])[现在][的]([温度][是|有](多少|几)度|温度[是]多少)

follow_ups:
  home.on:
    home.on: (还有{home_thing}|{home_thing}也是)
  home.off:
    home.off: (还有{home_thing}|{home_thing}也是)
  home.heat: &heating
    home.heat: <correcting>{home_degrees}
    home.warmer: "[调](高|热)<home_little>"
    home.cooler: "[调](低|冷)<home_little>"
  home.warmer: *heating
  home.cooler: *heating
  home:
    home.on: (<home_on>[它]|它<home_on>[了])
    home.off: |
      (<home_off>[它]|[它]<home_off>[了])
      (停止它|[让]它<home_halt>) -> halt=True
    home.brighten: ([它][调]亮<home_little>|[它]<home_to>{percent})
    home.dim: "[它][调]暗<home_little>"
    home.colour: "[它](<home_to>|变成){colour}[的]"
    home.lock: "[它]锁上"
    home.status: "[它][还](开|关|锁)着(吗|没[有])"

phrases:
  home_on: (打开|开启|开开|启动|点亮|接通|开)[<once>|个]
  home_off: (关闭|关掉|关上|关了|熄灭|熄掉|断开|切断|熄|关)[<once>|个]
  home_halt: (停止|停下[来]|停住|暂停|停掉|停)[<once>]
  home_to: (调|设|设置|设定|改|换|调整|调节)(到|成|为)
  home_one: |
    [<the>]{lone_appliance:k} -> k
    [<the>]{name:n}[里|里面][的]{appliance:k} -> "{n}{k}"
    [<the>]{name:p}[里]的{name:n}{appliance:k} -> "{p}{n}{k}"
    [<the>](房间|屋)[里][的]{appliance:k} -> k
    <home_here>[的]{appliance:k} -> "这里{k}"
  home_here: (这里|这儿|这边|(这个房间|这间房|这间屋|这屋)[里])
  home_thing: |
    (<home_here>|房间[里])[的]<all>{appliance:k} -> thing="这里{k}"
    {home_one:thing}
    [家里[的]]<all>{home_one:thing} -> every=True
    (家里|全屋)[的]{appliance:thing} -> every=True
    {name:n}[的]<all>{appliance:k} -> thing="{n}{k}", every=True
    {home_one:_}<oops>{home_one:thing}
  home_named: "[<the>]{name:thing}"
  home_room: |
    客厅 -> "客厅"
    卧室 -> "卧室"
    厨房 -> "厨房"
    书房 -> "书房"
    餐厅 -> "餐厅"
    卫生间 -> "卫生间"
    浴室 -> "浴室"
    阳台 -> "阳台"
    走廊 -> "走廊"
    主卧 -> "主卧"
    儿童房 -> "儿童房"
  home_light: |
    <home_here>[的](灯|灯光) -> "这里灯"
    [<the>][房间[里][的]](灯|灯光|电灯|亮度|灯[光][的]亮度) -> "灯"
    [<the>]{name:n}[里][的](灯|灯光|灯[光][的]亮度) -> "{n}灯"
    {home_room:n}[的]亮度 -> "{n}灯"
  home_lights: |
    {home_light:thing}
    <all>{home_light:thing} -> every=True
  home_opening_word: |
    门 -> "门"
    门锁 -> "门锁"
    窗帘 -> "窗帘"
    百叶窗 -> "百叶窗"
  home_way_in: |
    [<the>]{home_opening_word:k} -> k
    [<the>]{name:n}[的]{home_opening_word:k} -> "{n}{k}"
  home_opening: |
    {home_way_in:thing}
    <all>{home_way_in:thing} -> every=True
  home_heating: |
    [室内|房间]温度
    空调[的][温度] -> thing="空调"
    (暖气|地暖|温控器)[的][温度] -> thing="暖气"
    {name:n}[的]空调[的][温度] -> thing="{n}空调"
    {name:n}[的](暖气|地暖|温控器)[的][温度] -> thing="{n}暖气"
    {home_room:thing}[的]温度
  home_vacuum: "[<the>](扫地机[器人]|吸尘器|[清洁]机器人)"
  home_little: (一点点|一点儿|一点|点儿|点|一些|些)
  home_level: |
    ({percent}|{number:percent})
    (最亮|最大|最高) -> percent=100
    一半 -> percent=50
    (最暗|最小|最低) -> percent=1
  home_amount: (<home_little>|(到|成|为){home_level}|{percent:by})
  home_scale: |
    (度|°)
    (摄氏度|℃) -> scale="C"
    (华氏度|℉) -> scale="F"
  home_degrees: |
    {signed:degrees}[<home_scale>]
    {signed:_}[<home_scale>]<oops>{signed:degrees}[<home_scale>]
  home_warmth: (<home_little>|到{home_degrees}|{number:by}<home_scale>)

clues:
  home.thing: |
    {home_room:n}[里][的]{appliance:k} -> thing="{n}{k}"
    ({appliance:thing}|{home_room:thing})
  home.colour: "{colour}"
  home.percent: (到|成|为){percent}
  home.degrees: (到|成|为){signed:degrees}<home_scale>
  home.heat.degrees: ({signed:degrees}<home_scale>|{10..99:degrees})

spans:
  home.ref: (<home_thing>|<home_named>|{text:thing})

answers:
  home.thing: (<home_thing>|<home_named>)
  home.which: |
    (<all>|[两个]都[要|开|关]|全都) -> every=True
    {name:which}[里][的][那个]
  home.colour: "{colour}[的]"
  home.degrees: "{home_degrees}"

words:
  appliances:
    light: 灯, 灯光, 电灯, 台灯, 吊灯, 落地灯, 灯带, 灯泡
    switch: 插座, 智能插座, 插头, 智能插头, 插排, 排插, 开关
    fan: 风扇, 电扇, 电风扇, 吊扇
    climate: 空调, 暖气, 地暖, 温控器, 取暖器
    vacuum: 扫地机, 扫地机器人, 吸尘器
    humidifier: 加湿器, 除湿机
    water_heater: 热水器
    media_player.tv: 电视, 电视机
    scene: 场景
    cover.blind cover.shade cover.shutter cover.curtain: 窗帘, 百叶窗, 卷帘
    cover.window binary_sensor.window: 窗, 窗户
    cover.garage binary_sensor.garage_door: 车库门
    lock cover.door cover.gate binary_sensor.door binary_sensor.lock: 门
    lock binary_sensor.lock: 门锁, 锁
    by_name: 咖啡机, 烧水壶, 电饭煲, 空气净化器, 烤箱, 洗碗机, 洗衣机
  whole_kinds: [灯, 灯光, 电灯]
  all_lights: []
  here: [这里, 房间, 房间里, 这个房间]
  thing_joiner: 和
  on_unlocks: true
  doors: [门, 锁, 车库, 闸, door, gate, lock, garage, opener]
  not_doors: [灯, 风扇, light, lights, lamp, fan]
  shades: [帘, 百叶, 遮阳, blind, blinds, curtain, curtains, shade, shades]
  linked_verbs:
    linked_open: [打开, 开启, 启动]
    linked_close: [关闭, 关掉, 关上]
    linked_lock: [锁上]
    linked_unlock: [解锁]
  colours:
    red: 红色, 红
    orange: 橙色, 橘色
    yellow: 黄色
    green: 绿色, 绿
    blue: 蓝色, 蓝
    purple: 紫色
    pink: 粉色, 粉红色
    cyan: 青色
    gold: 金色
    white: 白色, 白光
    warm white: 暖白色, 暖色, 暖光, 暖色调
    cool white: 冷白色, 冷色, 冷光, 冷色调

replies:
  deeds:
    home.on: 打开设备
    home.off: 关闭设备
    home.brighten: 把灯调亮
    home.dim: 把灯调暗
    home.colour: 换颜色
    home.heat: 设定温度
    home.warmer: 调高温度
    home.cooler: 调低温度
    home.clean: 开始扫地
    home.dock: 让扫地机回去
    home.open: 打开门窗
    home.close: 关上门窗
    home.lock: 锁门
    home.unlock: 开锁
  titles: {home: 家里的设备}
  home:
    unlinked: 我还没有连接家里的设备，查不了，也控制不了。
    what: 哪个设备？
    which: 哪一个，{names}？
    which_room: 哪一个？请说房间、名字或者全部。
    what_room: 这里是哪个房间？
    what_colour: 什么颜色？
    how_warm: 调到多少度？
    did_you_mean: 是说{name}吗？
    unknown: 在 Home Assistant 里找不到{name}，或者它做不了这个。
    none: Home Assistant 里没有能做这个的设备。
    unexposed: "{name}没有在 Home Assistant 里向语音助手公开，所以我不动它。"
    unregistered: 看不出{name}有没有在 Home Assistant 里向语音助手公开，所以我不动它。
    unstoppable: "{name}不能中途停下。"
    shall: 要{deed}吗？
    asked: 已经请 Home Assistant {deed}，但还看不到结果。
    between: "{low}至{high}"
    unavailable: Home Assistant 连不上{name}。
    lights: "{count}盏灯"
    many: "{count}个设备"
    later: 我只能马上执行，不能定时，所以没有动。可以在 Home Assistant 里定时。
    no_rooms: 我不能让{name}只扫一个房间。还要开始吗？
    percent_range: 亮度只能在百分之0到100之间。
    degree_range: "{name}只能设在{low}到{high}度之间。"
    no_setting: "{name}没有单一的设定温度，请说要多少度。"
    undimmable: "{name}不能调亮度。"
    colourless: "{name}调不出这个颜色。"
    already_off: "{name}关着，不用调暗。"
    but_off: 不过{name}现在关着。
    is: "{name}{state}。"
    set_to: 设在{value}度
    reads: "{name}显示{value}度。"
    restored: "{name}已恢复原样。"
    no_undo: 门、锁、场景和脚本不能撤销，请直接说要怎么做。
    guessing: 好像是要{deed}。
  home_to_do:
    "on": 打开{name}
    "off": 关闭{name}
    open: 打开{name}
    close: 关上{name}
    lock: 锁上{name}
    unlock: 解锁{name}
    clean: 让{name}开始打扫
    dock: 让{name}回去充电
    brighter: 调亮{name}
    dimmer: 调暗{name}
    percent: 把{name}调到百分之{value}
    colour: 把{name}调成{value}
    degrees: 把{name}调到{value}度
    stop: 停下{name}
    restore: 恢复{name}
  home_did:
    "on": "{name}已打开。"
    "off": "{name}已关闭。"
    open: 正在打开{name}。
    close: 正在关上{name}。
    lock: 正在锁上{name}。
    unlock: 正在解锁{name}。
    stop: "{name}已停下。"
    clean: "{name}开始打扫了。"
    dock: "{name}回去充电了。"
    brighter: "{name}已调亮。"
    dimmer: "{name}已调暗。"
    percent: "{name}已调到百分之{value}。"
    colour: "{name}已调成{value}。"
    degrees: "{name}已调到{value}度。"
  home_faults:
    down: 连不上 Home Assistant。
    slow: Home Assistant 太久没有回应，所以没有改动。
    unconfirmed: 已经告诉 Home Assistant 了，但没有回音，它可能还会执行。
    token: Home Assistant 不接受我的令牌，请用新令牌重新连接。
    certificate: Home Assistant 的证书不可信，所以什么也没有发送。
    remote: Home Assistant 的地址已经不在本地网络里，所以什么也没有发送。
    broken: 和家里设备的连接坏了，现在连不上。
    denied: 从这里连不上家里的设备。
    outdated: 升级以后，我需要重新连接 Home Assistant。
    strange: 看不懂 Home Assistant 的回应。
    refused: Home Assistant 没能做到。
  home_states:
    "on": 开着
    "off": 关着
    open: 开着
    closed: 关着
    opening: 正在打开
    closing: 正在关上
    locked: 锁着
    unlocked: 没有锁
    locking: 正在上锁
    unlocking: 正在解锁
    jammed: 卡住了
    clear: 没有检测到什么
    detecting: 检测到了情况
    normal: 正常
    warning: 报告有问题
    dry: 是干的
    wet: 是湿的
    low: 电量低
    cold: 太冷
    hot: 太热
    connected: 已连接
    disconnected: 已断开
    home: 在家
    away: 不在家
    cleaning: 正在打扫
    docked: 在充电座上
    returning: 正在回去
    idle: 空闲
    paused: 暂停了
    playing: 正在播放
    unavailable: 连不上
    unknown: 状态未知
