# The parts that sentences are made of. docs/adding-a-language.md explains the syntax.

# Courtesies and particles, which may stand before and after any request.
before: |
  (请问|请|麻烦|劳驾|帮我|帮忙|给我|替我|为我|你|您|能不能|能否|能|可不可以|可以|我想|我要|我需要|想要|想|要)
  (快点|快|赶紧|现在|马上|再|先|那么|那|好的|好|喂|你好|嘿|还有|另外|顺便|alexa|jarvis|mycroft)
  (把|将|给|为|在|从|对|向|往)
after: |
  (吧|啊|呀|哦|呢|啦|嘛|吗|好吗|好不好|可以吗|行吗|行不行|谢谢|一下|下|就行|就好|就这样|好了)
once: (一下|下)
the: (我的|我们的|这个|那个|该|刚才的|刚才)
a: (一个|个|1个|另一个|一条|条|[一]个新的|新的)
make: (设置|设定|设|定|订|开始|启动|开启|打开|开|创建|新建|建立|建|添加|加|来|弄|上|调|安排)[<once>|好]
drop: (取消|删除|删掉|删|停止|停掉|停下|关闭|关掉|关上|关|清除|移除|去掉|结束|终止|中止|撤销)[掉|<once>]
all: (所有|全部|一切|每个)[的]
tell: |
  (告诉我|跟我说|知道|问)[<once>]
  (查看|查询|检查|查查|查|看看|看|显示|列出|读|念|说说|说|报)[<once>]
whats: (是什么|是啥|是多少|多少|怎么样|如何|怎样)
called: (叫做|叫作|叫|名叫|名为|命名为|取名为|起名叫|名字叫|名字是|名字为|名称为|名称是|称为|标记为)
correcting: ([不对|不是|不|错了](我是说|我说的是|我的意思是|应该是|改成|改为|改到|换成)|(不对|不是|错了)[是])
joint: (再|把|并且|并|还有|另外|顺便|<correcting>)
what_about: "[那|还有]"
undoing: (取消|停止|停掉|关|删|撤销|退)
common_word: (<tell>|的|一下|状态|多少|什么|当前)
qualifier: (负|除了|之前|提前|余数|{digits}|{tens}|{day}|{repeat}|{span})
change: (改成|改为|改到|修改为|更改为|调到|调成|调整为|调整到|换成|重设为|重置为)
answer_lead_in: (是|就是|号码是|编号是|单号是|订单号是|订单号|订单)
agreed: (是的|是|对的|对|好的|好|行|可以|确定|确认|没错|没问题|当然|我确定|要)
truth: |
  (是|对|开|要) -> True
  (不是|不|否|关|不要) -> False

# Numbers
ones: |
  (一|幺) -> 1
  (二|两) -> 2
  三 -> 3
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
  (小时|钟头) -> 3600
  天 -> 86400
  (周|星期|礼拜) -> 7 * 86400
span: |
  {count:n}[个]{time_unit:u} -> n * u
  {whole:n}(个半{time_unit:u}|[个]{time_unit:u}半) -> (n + 1 / 2) * u
  {whole:n}分 -> n * 60
  {whole:n}分半[钟] -> n * 60 + 30
duration: |
  {span:a} -> a
  {span:a}[零|又|和]{duration:b} -> a + b

# Times of day
period: |
  (早上|早晨|上午|清晨|凌晨|一早) -> period="am"
  中午 -> period="noon"
  (下午|傍晚) -> period="pm"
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
time: "[{period}]{clock}"

# Days
week: (周|星期|礼拜)
day_of_week: |
  {1..6:n} -> n - 1
  (日|天) -> 6
year: |
  {1000..9999:y}年 -> y
  {digit:a}{digit:b}{digit:c}{digit:d}年 -> a * 1000 + b * 100 + c * 10 + d
date: |
  [{year}]{1..12:month}月{1..31:day}[号|日]
  [这个月|本月]{1..31:day}(号|日)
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
later: (后|以后|之后|过后)
day: |
  (今天|今日|今儿) -> days_ahead=0
  (明天|明日|明儿) -> days_ahead=1
  后天 -> days_ahead=2
  大后天 -> days_ahead=3
  昨天 -> days_ahead=-1
  前天 -> days_ahead=-2
  <week>{day_of_week:weekday}
  (这[个]|本)<week>{day_of_week:weekday} -> weeks_ahead=0
  下[个]<week>{day_of_week:weekday} -> weeks_ahead=1
  下下[个]<week>{day_of_week:weekday} -> weeks_ahead=2
  {date}
  {days:days_ahead}<later>
  {days:n}(前|以前|之前) -> days_ahead=-n
# Digit by digit, as 一三五 is three days.
weekday_digits: |
  {day_of_week:d} -> "{d}"
  {day_of_week:d}[和|跟][[每]<week>]{weekday_digits:more} -> "{d}{more}"
repeat: |
  (每天|每日|天天) -> every="0123456"
  每晚 -> every="0123456", period="night"
  ([每[个]]工作日|[每]<week>一(到|至)[<week>]五) -> every="01234"
  每[个]周末 -> every="56"
  每[个|逢]<week>{weekday_digits:every}
  每([个]月[{1..31:day}(号|日)]|年|[个]<week>|[个]小时|[隔]{duration:seconds}) -> every="other"
some_day: |
  ({day}|{repeat})[的][{period}]
  周末 -> every="56"
  今(早|晨) -> days_ahead=0, period="am"
  今(晚|夜) -> days_ahead=0, period="night"
  明(早|晨) -> days_ahead=1, period="am"
  明晚 -> days_ahead=1, period="night"
delay: |
  [再]过{duration:seconds}[<later>]
  {duration:seconds}<later>
moment: |
  {delay}
  [在][{some_day}]{time}[的时候]
  [在]({some_day}|{period})[的时候]
bare_moment: |
  {moment}
  {duration:seconds}

# Sums, as the text of a formula
atom: |
  ({signed:n}|{fraction:n})[元|块] -> "{n}"
  \({formula:a}\) -> "({a})"
  圆周率 -> "3.141592653589793"
percent: |
  (百分之{number:n}|{number:n}%) -> n
function: |
  ((根号|√){atom:a}|{atom:a}(的平方根|开[平]方|开根号)) -> "sqrt({a})"
  {atom:a}(的立方根|开立方) -> "cbrt({a})"
  {atom:a}的对数 -> "log({a})"
  {atom:a}的阶乘 -> "factorial({a})"
  {atom:a}([的]平方|²) -> "({a}) ** 2"
  {atom:a}([的]立方|³) -> "({a}) ** 3"
  {atom:a}(的{atom:b}次(方|幂)|^{term:b}) -> "({a}) ** {b}"
  {atom:a}的{atom:b}次方的{atom:c}次方 -> "(({a}) ** {b}) ** {c}"
  ({atom:b}的{percent:a}|{percent:a}(的|乘[以]){atom:b}) -> "percent({a}, {b})"
  {atom:b}(加[上]|增加|+){percent:a} -> "percent_on({a}, {b})"
  {atom:b}(减[去]|减少|-){percent:a} -> "percent_off({a}, {b})"
  {atom:b}打{1..9:a}折 -> "percent({a}0, {b})"
  {atom:b}打({ones:a}{ones:c})折 -> "percent({a}{c}, {b})"
  {atom:b}打{11..99:a}折 -> "percent({a}, {b})"
  {atom:a}的({fraction:b}|{number:b}倍) -> "({a} * {b})"
  {atom:a}的一半 -> "({a} / 2)"
term: |
  ({function:a}|{atom:a}) -> a
operator: |
  (加[上]|+) -> "+"
  (减[去|掉]|-) -> "-"
  (乘[以|上]|x|×|*) -> "*"
  (除[以]|/|÷) -> "/"
formula: |
  {term:a} -> a
  {term:a}{operator:o}{formula:b} -> "{a} {o} {b}"
sum: |
  {function:a} -> a
  {term:a}{operator:o}{formula:b} -> "{a} {o} {b}"
  {term:a}(和|与|跟){term:b}(的和|相加|加起来) -> "{a} + {b}"
  {term:a}(和|与|跟){term:b}(的[乘]积|相乘) -> "{a} * {b}"
  {formula:a}([然后]再|然后){operator:o}{term:b} -> "({a}) {o} {b}"
  {term:a}除[以]{term:b}(的余数|余) -> "{a} % {b}"
  {atom:a}(是|占){atom:b}的百分之(几|多少) -> "share({a}, {b})"
equals: (等于|是|为|得|合|有|相当于)
how_many: (多少|几)[个]
measure: |
  [{signed:amount}|{count:amount}][个]{unit:source}
  {whole:n}{unit:source}半 -> amount=n + 1 / 2
  {whole:m}米{1..9:d} -> amount=m + d / 10, source="meter"
  {whole:m}米({ones:d}{ones:c}) -> amount=m + d / 10 + c / 100, source="meter"
  {whole:j}斤{1..9:l}[两] -> amount=j + l / 10, source="jin"
  华氏{signed:amount}度 -> source="fahrenheit"
  摄氏{signed:amount}度 -> source="celsius"

# Names and items
never_in_name: |
  (的|了|吗|呢|吧|把|将|给|请|我|你|它|不|别|没|个|一个|一下|这|那|哪|什么|怎么|多少|多久|几|所有|全部|都|现在|当前|还|再|从|在|到|为|叫|名为|名字|命名)
  (计时|定时|倒计时|闹钟|提醒|清单|列表|设置|设定|取消|删除|暂停|停止|继续|恢复|添加|增加|延长|减少|缩短|状态|剩)
  {span}
  {ones}{span}
never_in_item: (我|你|他|它|吗|什么|怎么|多少|几|哪|谁|为什么|不|别|是|谢谢|{duration})
not_an_item: |
  (它|它们|这个|这些|那些|[一]些东西|[点|个]东西|什么|什么东西|啥|哪些[东西]|<all>[东西|内容|项目]|[一]项|一下|下)
  {duration}
timer: (番茄钟|计时器|定时器|倒计时器|倒计时|计时|定时)
which_timer: |
  [<the>][当前[的]|正在运行的|暂停的]<timer>
  [<the>]({duration:length}|{name})[的|里的|里|中的]<timer>
  {nth}<timer>
  [<the>]<called>{name}的<timer>
  [<the>]<timer><called>{name}
naming: "[并|并且](<called>|用于|用来|给|为){name}[用|用的|的]"
more: (增加|添加|加上|加|延长|加长|多加|追加|延后|延迟|推迟)
less: (减少|减去|减掉|减|缩短|缩减|去掉|扣除|扣掉|移除|删除|删掉|拿掉|提前)
pause: (暂停|暂时停止|停一下|暂缓|挂起)
resume: (继续|恢复|接着|取消暂停|解除暂停)
left: "[还](剩[下|余]|有|要|需要|差)"
how_long: (多久|多长时间|多少时间|多少|几分钟|多少分钟|几秒|多少秒)
alarm: (闹钟|闹铃)
wake: (叫醒我|叫我起床|叫我起来|喊我起床|喊醒我|唤醒我|把我叫醒|叫我|喊我)
nth: |
  第{1..9:rank}个
  (最后一个|后一个|后面的) -> rank=-1
  (前一个|前面的) -> rank=1
which_alarm: |
  [<the>][下一个]<alarm>
  [<the>]({bare_moment:old}|{name:text})[的]<alarm>
which_reminder: |
  [<the>][下一个|上一个]提醒
  [<the>]({bare_moment:old}|[关于]{name:text})[的]提醒
remind: ([记得|别忘了|不要忘了|不要忘记]提醒[<once>]我[们][<once>]|<make>[<a>]提醒[[提醒]我])
list_word: (清单|列表|单子)
usual_list: |
  (购物|采购|买菜)(<list_word>|单|车) -> name="购物"
  ((待办[事项]|任务)<list_word>|待办[事项]) -> name="待办"
list: |
  [<the>]{usual_list}
  [<the>][{name}]<list_word>
inside: (里面|里|上面|上|中|内)
put: (添加|加入|加上|增加|加|放入|放|写上|写|记上|记下|记)[<once>]
onto: (到|进|入|在|至)
take: (删除|删掉|删去|删|移除|去掉|去除|划掉|拿掉|勾掉)
place: |
  {known_place:place}[那边|当地]
  {name:place}
throw: (抛|扔|掷|投|丢|摇|投掷)[<once>]
dice: "[<a>|一次|一颗|{1..999:count}(个|颗|次|枚)][{1..99999:sides}面[的]](骰子|色子)"
volume: "[你的](音量|声音)"
level: |
  {percent:n} -> level=n / 10
  {number:level}[级|档|格]
  (最大|最高|最响) -> level=10
  (最小|最低) -> level=1
  一半 -> level=5
shift: |
  (推迟|延后|延迟|往后[推|调]|[调]晚){duration:s} -> later=s
  (提前|往前[调]|[调]早){duration:s} -> later=-s
bit: (一点点|一点儿|一点|点儿|点|一些|些|{1..9:steps}[级|档|格])
turn_on: (打开|开启|开开|启动|开)[<once>]
turn_off: (关闭|关掉|关上|停止|关)[<once>]
deed: |
  (打开|开启|关闭|关掉|关上|启动|停止|重启|锁上|解锁|调高|调低|调亮|调暗|调到|连接|安装|下载|打印|拍照|录音|浇|喂|开门|关门|开灯|关灯)
  (设置|设定|添加|删除|取消|清空|预订|预定|预约|订|购买|买|下单|支付|付款|转账|发送|发|打电话|导航|播放|暂停|继续播放|提醒|叫醒)
