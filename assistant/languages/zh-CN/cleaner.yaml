# The English file explains each key.
fillers: [嗯, 呃, 唔, 那个, 就是, 就是说, 然后]
# Elsewhere these are parts of words, such as 余额.
opening_fillers: [额, 啊, 哎, 诶, 唉, 哦, 噢]
keep: [也就是, 这就是, 那就是, 不就是, 成就是, 就是因为, 就是为了, 然后呢, 然后再, 然后乘, 然后除, 那个人,
  那个时候, 那个地方, 额外, 额度, 额头, 帮帮我, 帮帮忙, 研究研究, 休息休息, 考虑考虑, 商量商量, 很久很久,
  好久好久, 非常非常]
numerals: 零〇一幺二两三四五六七八九十百千万亿 a b c d e f g h i j k l m n o p q r s t u v w x y z
# Most characters that come twice make a word (谢谢, 看看). Only these are a stutter.
only_doubles: 我你他她它帮把请给这那在是设取提现
corrections:
  # The 一 of 一下 and 一个 counts nothing, so these repeats are stutters.
  '((?:[查看算定设]|帮我查|设置)?一[下个]),?\1': '\1'
  '订丹|定单|定丹|订但': 订单
  '[记纪既即技寄济继][时事实食石十][器气汽]|计[事实食石十][器气期]|计时[气汽期]': 计时器
  '定时[气汽]': 定时器
  '[到道导]计时(?=[\d一二两三四五六七八九十半])': 倒计时
  '闹[中终忠](?!取)|脑钟': 闹钟
  '(?<=[\d一二两三四五六七八九十半])分[中种终](?!之)': 分钟
  '[购够构][物务屋误][清青轻][单丹但]': 购物清单
  '代办(?=事项|清单|列表)': 待办
  '^(?:设制|设至|社制|摄制|涉制)(?=.*(?:计时器|闹钟|提醒))': 设置
  '^(?:战停|站停|赞停|暂听)(?=计时器\W*$)': 暂停
