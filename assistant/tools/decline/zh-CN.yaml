requests:
  decline topic=weather: |
    [<tell>][{text}](天气|气温|天气预报|空气质量)[预报|情况][<whats>|好不好|好吗|多少度]
  decline topic=message: |
    (告诉|通知){name}我{text}
  decline topic=switch: |
    {moment}(<turn_on>{switch:name}|<turn_off>{switch:name}|把{switch:name}(<turn_on>|<turn_off>))
  decline topic=mute: |
    ((关闭|关掉|打开)麦克风|麦克风静音)
  decline topic=unclear: |
    (<drop>|<take>|暂停|打开|延长|添加|修改)(它|这个)
    (查|查查|查询|设置|添加|算)[<once>]

follow_ups:
  decline:
    decline: ({some_day}|{known_place})呢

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
    media: 我不能播放视频。
    switch: 我只能马上开关它，不能定时。
    mute: 不能用语音静音，请长按按钮。
    unclear: 不太明白，能说完整一些吗？
