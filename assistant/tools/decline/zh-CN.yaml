requests:
  decline topic=weather: |
    [<tell>][{text}](天气|气温|天气预报|空气质量)[预报|情况][<whats>|好不好|好吗|多少度]
    [{any}](会不会|会|在|有没有|要|是不是)(下雨|下雪|刮风|降温|有雨)[{any}]
    ([{some_day}][要不要|要|用|需要]带[雨]伞|{some_day}[该|适合]穿(什么|啥|多少)[衣服])
    [{any}]({some_day}|外面|室外|现在)[{any}](天气|气温|温度|下雨|下雪|有雨|有雪|冷不冷|热不热|冷吗|热吗|多少度|几度|带伞|雾霾|台风|紫外线|湿度)[{any}]
  decline topic=lunar: |
    [{any}](农历|阴历)[{any}]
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
    (告诉|通知){name}我{text}
  decline topic=booking: |
    (预订|预定|预约|订|买|叫|点|打|退|改签|取消)[{any}](机票|火车票|高铁票|电影票|票|酒店|房间|餐厅|位子|座位|外卖|出租车|车|挂号|预订|预约)
  decline topic=money: |
    [{any}](转账|汇款|付款|缴费|还款|余额|账单|冻结|挂失|充值|发红包|交[{any}]费|转{any}(块|元))[{any}]
  decline topic=personal: |
    [{any}](我的|我有[什么|哪些|几天|多少])(快递|包裹|订单|年假)[{any}]
    <tell>[{any}](快递|包裹|订单)[{any}]
  decline topic=switch: |
    {moment}(<turn_on>{switch:name}|<turn_off>{switch:name}|把{switch:name}(<turn_on>|<turn_off>))
  decline topic=exception: |
    [{any}]除了{any}(<drop>|<wake>|<alarm>|<timer>)[{any}]
  decline topic=mute: |
    ((关闭|关掉|打开)麦克风|麦克风静音)
  decline topic=unclear: |
    (<drop>|<take>|暂停|打开|延长|添加|修改)(它|这个)
    (查|查查|查询|设置|添加|算)[<once>]

follow_ups:
  decline:
    decline: ({some_day}|{known_place})呢

otherwise:
  decline topic=device: |
    [{any}](灯|空调|电视|窗帘|风扇|暖气|热水器|扫地机|洗衣机|门锁|插座)[{any}]
    (打开|关闭|关掉|开启|锁上|锁门|开门|关门|开灯|关灯)[{any}]
  decline topic=action: |
    <deed>[{any}]
    (把|将|帮我|替我|给我)[{any}]<deed>[{any}]
  decline topic=personal: |
    [{any}]<deed>[{any}]了(吗|没[有])

replies:
  decline:
    action: 这个做不了，我没有这样的工具。
    untimed: 这个工具不能指定时间或条件，所以没有执行。需要的时候再叫我。
    unknown: 这个我没法知道。
    weather: 我没有联网，查不了天气。
    live: 我没有联网，查不了这个。
    message: 我没有联网，不能打电话或收发消息。
    booking: 我没有联网，不能预订、下单或退改。
    money: 我没有联网，不能查账户或付款。
    personal: 我没有这方面的记录。
    device: 我没有连接这个设备，查不了也控制不了。
    media: 我不能播放或控制音乐和视频。
    switch: 我只能马上开关它，不能定时。
    mute: 不能用语音静音，请长按按钮。
    lunar: 我只会算公历，不会算农历。
    exception: 我不会排除，所以没有改。请只说要的那些。
    time_zones: 我只会报现在的时间。
    unclear: 不太明白，能说完整一些吗？
