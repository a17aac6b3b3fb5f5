# The parts that sentences are made of. docs/adding-a-language.md explains the syntax.

# Courtesies and particles, which may stand before and after any request.
addressee: |
  (alexa|jarvis|mycroft|siri|google|cortana|bixby|olly|ollie|小爱同学|小爱|小度|天猫精灵|小艺|小布|小娜|谷歌|助手|亚历克萨|奥利)
opening: |
  (请问|请|麻烦|劳驾|不好意思|喂|你好|您好|嘿|嗨|hey|hi|ok|<addressee>)
  [请|麻烦][你|您](能不能|能否|可不可以|可以|能)
  (请|麻烦)(你|您)
closing: (好吗|好不好|可以吗|行吗|行不行|谢谢[你|您]|多谢|拜托[了]|麻烦了|<addressee>)
before: |
  (<opening>|帮我|帮忙|给我|替我|为我|你|您|我想|我要|我需要|想要|想|要)
  (快点|快|赶紧|现在|马上|再|先|那么|那|好的|好|还有|另外|顺便)
  (把|将|给|为|在|从|对|向|往)
  (等等|等一下|稍等)
after: |
  (<closing>|吧|啊|呀|哦|呢|啦|嘛|吗|一下|下|就行|就好|就这样|好了)
once: (一下|下)
the: (我的|我们的|这个|那个|该|刚才的|刚才)
a: (一个|个|1个|另一个|一条|条|[一]个新的|新的)
make: (设置|设定|设|定|订|开始|启动|开启|打开|开|创建|新建|建立|建|添加|加|来|弄|上|调|安排)[<once>|好]
cancel: (取消|删除|删掉|删|停止|停掉|停下|关闭|关掉|关上|关|清除|移除|去掉|结束|终止|中止)[掉|<once>]
drop: (<cancel>|撤销[掉|<once>])
all: (所有|全部|一切|每个)[的]
tell: |
  (告诉我|跟我说|知道|问)[<once>]
  (查看|查询|检查|查查|查|看看|看|显示|列出|读|念|说说|说|报)[<once>]
whats: (是什么|是啥|是多少|多少|怎么样|如何|怎样)
called: (叫做|叫作|叫|名叫|名为|命名为|取名为|起名叫|名字叫|名字是|名字为|名称为|名称是|称为|标记为)
correcting: ([不对|不是|不|错了](我是说|我说的是|我的意思是|应该是|改成|改为|改到|换成)|(不对|不是|错了)[是])
stall: (等等|等[我](一下|下|一会[儿]|会[儿])|等一等|稍等[我][一下|片刻]|[让]我(想想|想一想|想一下|看看|看一下))
taking_back: (不对|错了|说错了|哦不|不<comma>|不是<comma>|不是是|我是说|我说的是|应该是)
oops: <taking_back>[<taking_back>][是]
rather_than: "[而]不是"
joint: (再|把|并且|并|还有|另外|顺便)
seam: (<comma>|<onto>{list}[<inside>])
what_about: "[那|还有]"
undoing: (取消|停止|停掉|关|删|撤销|退)
qualifier: (负|除了|之前|提前|余数|{digits}|{tens}|{day}|{repeat}|{span})
counted: |
  ({digits}|{tens}|{day}|{repeat}|{span}|{period}{clock}|{2..9:n}点|今晚|明早|明晚|{ending})
  (直到|{1..12:n}月|农历|阴历)
uncounted: (今天|今日|一点|一下|十分(感谢|重要))
correction: (不对|说错了|哦不|我是说|我说的是|<comma>不是<comma>)
replacing: (<correction>|不是|而不是)
one_day: 一天
amending: (<correction>|除了|除外|而不是|不是({number}|{day})|({day}|{repeat})(不用|不要|别))
stray_repeat: |
  (每(天|晚|隔|逢|年|[个](月|<week>|小时))|每{span}|隔(天|周)|早晚)
  ([一]天{whole}次|直到|为止|连续{days}|除了({day}|周末)|({day}|周末)(除外|不用))
stray_time: ({period}{clock}|{2..12:n}点|{delay}|明天|后天|今晚|明早|明晚|<week>{day_of_week})
subject_time: ({some_day}[{time}]|{time})(的|要用)
dangling: (和|跟|或[者]|直到|每|隔|从|除了|是)
change: (改成|改为|改到|改在|修改为|修改成|更改为|调到|调成|调整为|调整到|换成|换到|挪到|移到|重设为|重置为)
edit: (修改|更改|改|调整|挪|移)[<once>]
rename: (改名[为|成|叫]|重命名[为|成]|改叫|[的]名字(改成|改为|换成)|命名为)
answer_lead_in: (是|就是|号码是|编号是|单号是|订单号是|订单号|订单)
agreed: (是的|是|对的|对|好的|好|行|可以|确定|确认|没错|没问题|当然|我确定|要)
truth: |
  (是|对|开|要) -> True
  (不是|不|否|关|不要) -> False

# Numbers
ones: |
  (一|幺) -> 1
  (二|两|俩) -> 2
  (三|仨) -> 3
  四 -> 4
  五 -> 5
  六 -> 6
  七 -> 7
  八 -> 8
  九 -> 9
digit: |
  (零|〇) -> 0
  {ones:n} -> n
tens: |
  十 -> 10
  十{ones:n} -> 10 + n
  {ones:t}十 -> t * 10
  {ones:t}十{ones:n} -> t * 10 + n
under_100: |
  ({ones:n}|{tens:n}) -> n
# A last digit with no 零 before it counts in the next place down: 一百五 is 150.
hundreds: |
  {ones:h}百 -> h * 100
  {ones:h}百{ones:n} -> h * 100 + n * 10
  {ones:h}百(零{ones:n}|{tens:n}) -> h * 100 + n
under_10000: |
  ({under_100:n}|{hundreds:n}|{digits:n}) -> n
  ({ones:k}|{digits:k})千 -> k * 1000
  {ones:k}千{ones:n} -> k * 1000 + n * 100
  {ones:k}千(零{under_100:n}|{hundreds:n}) -> k * 1000 + n
myriads: |
  {under_10000:n} -> n
  {under_10000:w}万 -> w * 10000
  {under_10000:w}万{ones:n} -> w * 10000 + n * 1000
  {under_10000:w}万[零]{under_10000:n} -> w * 10000 + n
whole: |
  {myriads:n} -> n
  {myriads:y}亿 -> y * 10 ** 8
  {myriads:y}亿{ones:n} -> y * 10 ** 8 + n * 10 ** 7
  {myriads:y}亿[零]{myriads:n} -> y * 10 ** 8 + n
  (零|〇) -> 0
number: |
  {whole:n} -> n
  {whole:n}(点|.){decimals:d} -> n + d
  {whole:n}(点|.){decimals:d}万 -> (n + d) * 10000
  {whole:n}(点|.){decimals:d}亿 -> (n + d) * 10 ** 8
signed: |
  {number:n} -> n
  (负|零下|-){number:n} -> -n
fraction: |
  {whole:b}分之{whole:a} -> a / b
  {digits:a}/{digits:b} -> a / b
count: |
  ({number:n}|{fraction:n}) -> n
  半 -> 1 / 2

# Lengths of time, in seconds
time_unit: |
  秒[钟] -> 1
  分钟 -> 60
  刻[钟] -> 900
  (小时|钟头|个钟) -> 3600
  天 -> 86400
  (周|星期|礼拜) -> 7 * 86400
span: |
  {count:n}[个]{time_unit:u} -> n * u
  {whole:n}(个半{time_unit:u}|[个]{time_unit:u}半) -> (n + 1 / 2) * u
  {whole:n}分 -> n * 60
  {whole:n}分半[钟] -> n * 60 + 30
duration: |
  {span:a} -> a
  {count:n}[个]{time_unit:u}[零|又|和]{duration:b} -> n * u + b if b < u
  {whole:n}分[零|又|和]{duration:b} -> n * 60 + b if b < 60

# Times of day
period: |
  (早上|早晨|上午|清晨|凌晨|一早|早起|一大早) -> period="am"
  (中午|晌午) -> period="noon"
  (下午|下半天|午后) -> period="pm"
  傍晚 -> period="evening"
  (晚上|夜里|夜间|半夜|深夜|午夜) -> period="night"
minutes_past: |
  半 -> 30
  (一|1)刻 -> 15
  (三|3)刻 -> 45
  [过|零]{0..59:m}[分] -> m
clock: |
  {0..23:hour}(点|点钟|时)[整]
  {0..23:hour}(点|时){minutes_past:minute}
  {0..23:hour}:{0..59:minute}
  (差{minutes_past:m}{1..12:hour}点|{1..12:hour}点差{minutes_past:m}) -> minute=-m
time: |
  [{period}]{clock}
  {period}{clock:_}<oops>{clock}
and: (和|跟|与|还有|以及|及|然后|再)
times: "{time}[一次][[<and>]{times:more}]"
late: 晚 -> period="night"

# Days
week: (周|星期|礼拜)
day_of_week: |
  {1..6:n} -> n - 1
  (日|天) -> 6
year: |
  {1000..9999:y}年 -> y
  {digit:a}{digit:b}{digit:c}{digit:d}年 -> a * 1000 + b * 100 + c * 10 + d
near_month: |
  (这个月|本月) -> months_ahead=0
  下[个]月 -> months_ahead=1
  上[个]月 -> months_ahead=-1
lunar: (农历|阴历|旧历)
lunar_month: |
  {1..12:n}月 -> n
  正月 -> 1
  冬月 -> 11
  腊月 -> 12
lunar_day: |
  初{1..10:n} -> n
  {1..30:n}[号|日] -> n
  廿{ones:n} -> 20 + n
lunar_date: |
  <lunar>[的][{lunar_month:month}]{lunar_day:day} -> lunar=True
  {lunar_month:month}初{1..10:day} -> lunar=True
  (正月|大年){lunar_day:day} -> lunar=True, month=1 if day < 29
  腊月{lunar_day:day} -> lunar=True, month=12
feast: |
  (春节|过年|年初一) -> lunar=True, month=1, day=1
  (除夕|[大]年三十) -> lunar=True, month=12, day=30
  元宵[节] -> lunar=True, month=1, day=15
  端午[节] -> lunar=True, month=5, day=5
  七夕[节] -> lunar=True, month=7, day=7
  中秋[节] -> lunar=True, month=8, day=15
  重阳[节] -> lunar=True, month=9, day=9
  腊八[节] -> lunar=True, month=12, day=8
  小年[儿] -> lunar=True, month=12, day=23
  清明[节] -> feast="qingming"
  复活节 -> feast="easter"
  母亲节 -> feast="mothers"
  父亲节 -> feast="fathers"
  感恩节 -> feast="thanksgiving"
date: |
  {lunar_date}
  [{year}]{1..12:month}月{1..31:day}[号|日]
  {1..31:day}(号|日)
  {near_month}[的]{1..31:day}(号|日)
  ({near_month}[月]底|{near_month}[的]最后一天|{1..12:month}月底) -> day=-1
  月底 -> months_ahead=0, day=-1
  (元旦|新年) -> month=1, day=1
  情人节 -> month=2, day=14
  (劳动节|五一[节]) -> month=5, day=1
  儿童节 -> month=6, day=1
  国庆[节] -> month=10, day=1
  平安夜 -> month=12, day=24
  圣诞[节] -> month=12, day=25
  年底 -> month=12, day=31
days: |
  {whole:n}天 -> n
  {whole:n}[个]<week> -> n * 7
  半个月 -> 15
months: |
  {whole:n}个月 -> n
  {1..99:n}年 -> n * 12
  半年 -> 6
  一年半 -> 18
ahead: ({days:days_ahead}|{months:months_ahead})
later: (后|以后|之后|过后)
day: |
  (今天|今日|今儿[个]|今朝) -> days_ahead=0
  (明天|明日|明儿[个]|明朝) -> days_ahead=1
  (后天|后儿[个]) -> days_ahead=2
  大后天 -> days_ahead=3
  昨天 -> days_ahead=-1
  前天 -> days_ahead=-2
  <week>{day_of_week:weekday}
  (这[个]|本)<week>{day_of_week:weekday} -> weeks_ahead=0
  下[个]<week>{day_of_week:weekday} -> weeks_ahead=1
  下下[个]<week>{day_of_week:weekday} -> weeks_ahead=2
  {date}[那天|当天]
  (这[个]|本)周末 -> weekday=5
  下[个]周末 -> weekday=5, weeks_ahead=1
  上[个]<week>{day_of_week:weekday} -> weeks_ahead=-1
  下[个]<week> -> weeks_ahead=1
  下[个]月 -> months_ahead=1
  今年[的]{date} -> months_ahead=0
  明年[[的]{date}] -> months_ahead=12
  去年[[的]{date}] -> months_ahead=-12
  ({ahead}<later>|过{months:months_ahead})
  {months:n}(前|以前|之前) -> months_ahead=-n
  {date}[的]前{days:n} -> plus_days=-n
  {date}[的]后{days:plus_days}
  {days:n}(前|以前|之前) -> days_ahead=-n
# Digit by digit, as 一三五 is three days.
weekday_digits: |
  {day_of_week:d} -> "{d}"
  {day_of_week:a}(到|至)[<week>]{day_of_week:b} -> "{a}-{b}"
  {day_of_week:d}[和|跟][[每]<week>]{weekday_digits:more} -> "{d}{more}"
weekdays: |
  <week>{weekday_digits:d} -> d
  周末 -> "56"
  工作日 -> "01234"
of_month: |
  {1..31:day}(号|日)
  (最后一天|[月]底) -> day=-1
  第{1..5:nth}个<week>{day_of_week:d} -> every="{d}"
  最后一个<week>{day_of_week:d} -> every="{d}", nth=-1
short_time: "{duration:seconds}"
repeat: |
  (每天|每日|天天) -> every="0123456"
  每晚 -> every="0123456", period="night"
  [每[个]]工作日[每天] -> every="01234"
  每[个]周末 -> every="56"
  (每[个|逢]<week>|[每]逢){weekday_digits:every}
  [从]<week>{day_of_week:a}(到|至)[<week>]{day_of_week:b}[每天] -> every="{a}-{b}"
  (每天|一天|每日){1..24:times}次 -> unit="DAILY"
  (每|一)[个]<week>{1..7:times}次 -> unit="WEEKLY"
  [每天]早晚[各一次] -> unit="DAILY", times=2
  ([每]隔[一]天) -> unit="DAILY", interval=2
  (每[隔]{2..999:interval}天|{2..999:interval}天一(次|回)) -> unit="DAILY"
  每[个]<week> -> unit="WEEKLY"
  [每]隔[一][个]<week>[[的][<week>]{weekday_digits:every}] -> unit="WEEKLY", interval=2
  每[隔]{2..99:interval}[个]<week>[[的]<week>{weekday_digits:every}] -> unit="WEEKLY"
  每[个|[隔]{1..99:interval}个]月[[的]{of_month}] -> unit="MONTHLY"
  每半年 -> unit="MONTHLY", interval=6
  每[{1..9:interval}]年[[的]{date}] -> unit="YEARLY"
  每[个]小时 -> unit="MINUTELY", interval=60
  每[隔|过]{duration:s} -> unit="MINUTELY", interval=s / 60
last_day: |
  ({day}|{time})
  {1..12:month}月[份] -> day=1, plus_days=-1
ending: |
  ((一直|直|持续)到{last_day:until}[为止]|到{last_day:until}(为止|结束))
  (连续|持续|连着|一共|接下来[的]){ahead:lasting}
  持续{short_time:lasting}
limit: |
  {ending}
  [从]({day}|{time})(开始|起)
  (除了{weekdays:but}[以外|之外|外]|{weekdays:but}(除外|不用|不要))
some_day: |
  ({day}|{repeat})[的][{period}]
  ({limit}[{limit}]{repeat}[{limit}]|{repeat}{limit})[{period}]
  {ending}
  周末 -> every="56"
  今(早|晨) -> days_ahead=0, period="am"
  今(晚|夜) -> days_ahead=0, period="night"
  明(早|晨) -> days_ahead=1, period="am"
  明晚 -> days_ahead=1, period="night"
delay: |
  [今天][再]过{duration:seconds}[<later>]
  [今天]{duration:seconds}<later>
one_moment: |
  {delay}
  [在][{some_day}]{times}[的时候][{limit}][{limit}]
  [在]({some_day}|{period})[的时候]
  [每天]早{late:also}[各]{clock} -> every="0123456", period="am"
after_that: (晚|隔){duration:after}
# These count from the day that was last spoken of.
same_day: |
  (那天|当天|同一天) -> relative=True
  (第二天|后一天|次日) -> relative=True, plus_days=1
  (前一天|头一天|头天) -> relative=True, plus_days=-1
  再下[一][个]<week> -> relative=True, plus_days=7
moment: |
  {one_moment}
  {one_moment}(<and>|<comma>){moment:also}
bare_moment: |
  {moment}
  {duration:seconds}
equals: (等于|是|为|得|合|有|相当于)

# Names and items
never_in_name: |
  (的|了|吗|呢|吧|把|将|给|请|我|你|它|不|别|没|个|一个|一下|这|那|哪|什么|怎么|多少|多久|几|所有|全部|都|现在|当前|还|再|从|在|到|为|叫|名为|名字|命名)
  (计时|定时|倒计时|闹钟|提醒|清单|列表|设置|设定|取消|删除|暂停|停止|继续|恢复|添加|增加|延长|减少|缩短|状态|剩)
  {span}
  {ones}{span}
  (改|换成|推迟|提前|跳过|重命名|每|明天|今晚|后天|除了|除外|直到|{whole}次|或|{clock})
never_in_item: (我|你|他|它|吗|什么|怎么|多少|几|哪|谁|为什么|不|别|是|谢谢|{duration})
never_in_items: (<onto>|从)({usual_list}|{name}<list_word>)
not_an_item: |
  (它|它们|这个|这些|那些|[一]些东西|[点|个]东西|什么|什么东西|啥|哪些[东西]|<all>[东西|内容|项目]|[一]项|一下|下)
  {duration}
naming: "[并|并且](<called>|用于|用来|给|为){name}[用|用的|的]"
left: "[还](剩[下|余]|有|要|需要|差)"
how_long: (多久|多长时间|多少时间|多少|几分钟|多少分钟|几秒|多少秒)
nth: |
  第{1..9:rank}(个|条)
  (最后一(个|条)|后一个|后面(的|那个)|最(晚|长)[的]) -> rank=-1
  (前一个|前面(的|那个)|(头|下)一(个|条)|最(早|短)[的]) -> rank=1
  (早|短)[一点|一些|点]的[那个] -> rank=1
  (晚|长)[一点|一些|点]的[那个] -> rank=-1
inside: (里面|里|上面|上|中|内)
deed: |
  (打开|开启|关闭|关掉|关上|启动|停止|重启|锁上|解锁|调高|调低|调亮|调暗|调到|连接|安装|下载|打印|拍照|录音|浇|喂|开门|关门|开灯|关灯)
  (设置|设定|添加|删除|取消|清空|预订|预定|预约|订|购买|买|下单|支付|付款|转账|发送|发|打电话|导航|播放|暂停|继续播放|提醒|叫醒)
not_a_verb: (的|了|我|你)
timing: |
  ({period}{clock}|{2..23:n}点|{delay}|明天|后天|今晚|明早|明晚|早上|上午|中午|下午|傍晚|晚上|{repeat}|<week>{day_of_week}|周末|下[个](<week>|月)|{date})
  (等会|等一会|待会|一会|过会|稍后|晚点|晚些|以后|之后|之前|的时候|的话|如果|要是|等我|饭后|饭前|睡前|{2..99:n}次)
lasting_for: "{duration}"

filler: (的|在|到|和|跟|还有|个|再|多|了|就|是|那个|这个|那|这|左右|大概|前后|准时|整|钟|的时候|来|一下|一次|点|些|份|号|都|也|只|只有|之间|待会[儿]|一会[儿]|同一时间)
exception: (除了({weekdays}|{day})|({weekdays}|{day})除外)
early: (提前|[之]前){duration:early}
