requests:
  clock.time: |
    [<tell>][现在|当前|目前][的][是](几点[钟][了]|什么时间[了]|什么时候了|时间[是多少|是几点|是什么])
    [<tell>][现在]{known_place:place}[那边][现在][的][时间][是](几点[钟][了]|什么时间|时间[是多少])
    [<tell>]{place}现在[是]几点[钟][了]
    报[个]时
    {delay}是几点
  clock.convert: |
    [<tell>][{known_place:origin}[时间|的]|这里|我们这里][{day:when}]{time:when}[的时候|时][是]{known_place:place}[时间|那边|的][是]几点
    [<tell>]{known_place:origin}[时间|的][{day:when}]{time:when}[的时候|时][是](这里|这边|我们这里|本地)[时间|的][是]几点
    [当|如果]{known_place:origin}[时间]是{time:when}[的时候|时][那]{known_place:place}[时间|那边][是]几点
    {known_place:origin}[时间|的]{time:when}(转换|换算|换)(为|成){known_place:place}[时间][是几点]
  clock.difference: |
    [<tell>][<here>]<versus>{place}[时间][之间][的][{day:when}]<time_gap>
    [<tell>][{day:when}]{place}[时间][<versus>(<here>|{other_place})[时间][之间]][的]<time_gap>
    [<tell>][{day:when}]{known_place:place}[时间]比(<here>|{known_place:origin})[时间]<early_or_late>
    [<tell>]<here>[时间]比{known_place:place}[时间]<early_or_late>
    [<tell>]{known_place:place}[时间]<versus>(<here>|{known_place:origin})[时间][之间](差|相差)(几|多少)[个](小时|钟头)
    [<tell>]<here><versus>{known_place:place}[时间][之间](差|相差)(几|多少)[个](小时|钟头)
    [<tell>]{known_place:place}时间<versus>(<here>|{known_place:origin})时间(差|相差)多少
    [<tell>]<time_gap>
    {known_place:place}[的][时间][<versus>(<here>|{known_place:origin})][的][时间]一样
  clock.set: |
    (设置|设定|校准|校对|校正|调整|对)[<once>][你的|系统|当前](时间|日期|时钟)[(为|成|到|是){present:when}]
    [的|系统|当前|现在的](时间|日期|时钟)(设置|设定|设|校准|校正|调)(为|成|到){present:when}
    (的|系统|当前|现在的)(时间|日期|时钟)<change>{present:when}
    [正确的|现在的|今天的](时间|日期)应该是{present:when}
    [的](时间|日期|时钟)(不对|不准|错)[了][现在是{present:when}|今天是{present:when}]
  clock.zone: |
    [<tell>][<here>|我|{known_place:place}][现在][是|在|属于|用的是](哪个|什么|哪一个)时区
    [<tell>][<here>|我|当前|{known_place:place}][的]时区是(什么|哪个|多少)
    ((设置|修改|更改|切换)时区[(为|成|到){text}]|时区(<change>|设为|设置为|设成){text}|(切换|换|改)(到|成|为){text}时区) -> change=True
  clock.lunar: |
    [<tell>][<any_day>|现在][是|的]<lunar>[是](几号|几月几[号|日]|[几月]初几|多少[号]|哪天|日期)
    [今年|明年][的]{lunar_date:when}是[阳历|公历](哪[一]天|几月几号|几号)
  clock.date: |
    [<tell>][{day:when}|现在][是](几号|几月几(号|日)|多少号|<week>几|什么日期|哪[一]天|几月[份]|什么日子)[了][<week>几]
    [<tell>][{day:when}|现在|当前][的]日期[是(什么|多少|几号)]
    {day:when}是什么时候
    {day:when}是[不是]<week>{day_of_week:_}
  clock.year: |
    [<tell>](今年|现在)[是](哪[一]年|几几年|什么年份|多少年)
    {day:when}[是](哪[一]年|几几年)
  clock.until: |
    [<tell>][距离|距|离|到]<any_day><left>(几天|多少天|多久|多长时间)
    [<tell>]还(有|要)(几天|多少天|多久)[就|才][到|是|过]<any_day>
    [距离|离|到]{time:when}<left>(多久|多长时间)
    <any_day>过去(几天|多少天)了 -> past=True
    (距离|离){any}还有(几天|多少天)
    [距离|距|离|到]<any_day><left>(几|多少)[个]<week> -> unit="weeks"
    [距离|距|离|到]<any_day><left>(几|多少)个月 -> unit="months"
  clock.between: |
    [<tell>]{day:since}(到|至|和|跟|距离|离){day:when}[之间][一共|总共][有|是|相差|差|隔|相隔](几天|多少天|多久)
    {time:since}(到|至){time:when}[之间][一共][有|是](几个小时|多少分钟|多久|多长时间)

follow_ups:
  clock.lunar:
    clock.lunar: "{day:when}呢"
  clock.until:
    clock.until: <any_day>呢
  clock:
    clock.time: "{known_place:place}呢"
    clock.date: "{day:when}呢"
    clock.lunar: <lunar>呢
    clock.set: "[不对|错了](现在|今天)[应该|其实]是{present:when}"
  clock.convert:
    clock.convert: "{known_place:place}呢"
  clock.difference:
    clock.difference: "[<versus>]({known_place:place}|{day:when})呢"
  clock.zone:
    clock.zone: "{known_place:place}呢"

phrases:
  other_place: |
    {known_place:origin}[那边|当地]
    {name:origin}
  any_day: ({day:when}|{feast:when})
  present: |
    {time}
    {day}[{time}]
    {date}<week>{day_of_week:weekday}[{time}]
  here: (这里|这边|这儿|本地|我们[这里|这边|这儿]|我这里)
  versus: (和|跟|与|同|到)
  time_gap: (时差[是|有|差][多少|多大|多久|(几|多少)[个](小时|钟头)]|(有|差)(多少|几[个]小时)[的]时差|有[没有]时差)
  early_or_late: (早|晚|快|慢|早还是晚|快还是慢)[多少|多久|(几|多少)[个](小时|钟头)]
  place: |
    {known_place:place}[那边|当地]
    {name:place}

clues:
  clock.set.when: "{present:when}"
  clock.seconds: "{duration:seconds}"
  clock.when: "{day:when}"
  clock.until.when: <any_day>
  clock.date.when: <any_day>
  clock.lunar.when: <any_day>
  clock.place: "{known_place:place}"
  clock.difference.place: "{known_place:place}[[{any}]{known_place:origin}]"

answers:
  clock.when: "[到]<any_day>"
  clock.set.when: "[是]({present:when}|{period:when})[了]"
  clock.convert.when: "{time:when}"
  clock.place: |
    [<versus>]{place}
    {known_place:place}<versus>{known_place:origin}
  clock.since: "{day:since}"

implied:
  clock.time: (到|快|过){time}
  clock.date: |
    (今天[是|是不是]{day}[还是{day}]|是不是<week>{day_of_week})
    哪一天

replies:
  questions:
    clock.until.when: 到几月几号？
    clock.when: 什么时候？
    clock.set.when: 现在是几点？
    clock.place: 和哪个地方？
    clock.since: 从几月几号？
  clock:
    time: "{time}。"
    time_in: "{time}，{place}时间。"
    time_later: 那时是{time}。
    time_earlier: 那时是{time}。
    today: 今天是{date}。
    date: 是{date}。
    past_date: 是{date}。
    year: 今年是{year}年。
    until: {0: 就是今天。, 2: "还有两天，到{date}。", other: "还有{count}天，到{date}。"}
    since: {2: "过去两天了，是{date}。", other: "过去{count}天了，是{date}。"}
    until_time: 还有{length}，到{time}。
    no_such_date: 日历上没有这一天。
    unknown_place: 不知道{place}的时区，请换个大城市试试。
    other_year: 是{year}年。
    between: {2: "两天，从{a}到{b}。", other: "{count}天，从{a}到{b}。"}
    weeks: {2: 两个星期, other: "{count}个星期"}
    converted: {0: "{place}是{time}，{origin}是{given}。", -1: "{place}是前一天{time}，{origin}是{given}。", other: "{place}是第二天{time}，{origin}是{given}。"}
    here: 这里
    us: 这里
    zone_is_the_systems: 我跟随这台电脑的时区，自己改不了，方法见手册的时钟一页。
    ahead: "{place}比{origin}快{length}"
    behind: "{place}比{origin}慢{length}"
    level: "{place}和{origin}没有时差"
    just_now: "{said}。"
    on_day: "{date}，{said}。"
    own_zone: 我的时区
    unsure: 我的时钟可能不准。
    untrusted: 我的时钟可能不准，要校准请说“设置时间”。
    confirm_set: 把时钟设为{date}，{time}，对吗？
    set: 时钟已设为{date}，{time}。
    which_half: 是上午、下午还是晚上？
    one_moment: 请只说一个时间，也可以加上日期。
    cannot_set: 日期要在{first}年到{last}年之间，而且日历上有这一天。
    kept_by_network: 时钟由网络校准，没有改。现在是{time}，如果不对，请检查时区。
    in_place: "{place}"
    passed: 这个时间已经过了。
    time_later_in: 那时是{time}，{place}时间。
    time_earlier_in: 那时是{time}，{place}时间。
    months: {2: 两个月, other: "{count}个月"}
    between_times: "{length}，从{a}到{b}。"
    two_of_a_kind: 只能算两个日期之间，或者两个时刻之间。

words:
  places:
    Asia/Shanghai: 北京, 上海, 广州, 深圳, 成都, 重庆, 杭州, 南京, 武汉, 西安, 天津, 中国, 国内
    Asia/Hong_Kong: 香港
    Asia/Macau: 澳门
    Asia/Taipei: 台北, 台湾
    Asia/Tokyo: 东京, 大阪, 京都, 日本
    Asia/Seoul: 首尔, 韩国
    Asia/Singapore: 新加坡
    Asia/Kuala_Lumpur: 吉隆坡, 马来西亚
    Asia/Bangkok: 曼谷, 泰国
    Asia/Ho_Chi_Minh: 河内, 胡志明市, 越南
    Asia/Jakarta: 雅加达
    Asia/Manila: 马尼拉, 菲律宾
    Asia/Kolkata: 新德里, 孟买, 印度
    Asia/Dubai: 迪拜
    Europe/Moscow: 莫斯科
    Europe/Istanbul: 伊斯坦布尔, 土耳其
    Europe/London: 伦敦, 英国
    Europe/Paris: 巴黎, 法国
    Europe/Berlin: 柏林, 慕尼黑, 法兰克福, 德国
    Europe/Rome: 罗马, 米兰, 意大利
    Europe/Madrid: 马德里, 巴塞罗那, 西班牙
    Europe/Amsterdam: 阿姆斯特丹, 荷兰
    Europe/Zurich: 苏黎世, 日内瓦, 瑞士
    Europe/Stockholm: 斯德哥尔摩, 瑞典
    Africa/Cairo: 开罗, 埃及
    Africa/Johannesburg: 约翰内斯堡, 开普敦, 南非
    America/New_York: 纽约, 华盛顿, 波士顿, 美东, 美国东部
    America/Chicago: 芝加哥, 休斯顿
    America/Los_Angeles: 洛杉矶, 旧金山, 西雅图, 加州, 美西, 美国西部
    America/Toronto: 多伦多
    America/Vancouver: 温哥华
    America/Mexico_City: 墨西哥城
    America/Sao_Paulo: 圣保罗, 里约
    Pacific/Honolulu: 夏威夷
    Australia/Sydney: 悉尼, 雪梨, 堪培拉
    Australia/Melbourne: 墨尔本
    Pacific/Auckland: 奥克兰, 惠灵顿, 新西兰
    UTC: 格林尼治, UTC
