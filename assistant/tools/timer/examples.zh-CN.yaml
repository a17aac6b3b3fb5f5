# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  timer.start: |
    {我在煮[面](text)，}计时[五分钟](length)
    需要一个[十分钟](length)的计时器
    用计时器计[三分钟](length)
    开始倒计时吧
    帮我倒数[十分钟](length)
    给[米饭](text)计个时
    来一个[三分钟](length)的定时器
  timer.status: |
    计时器走到哪儿了
    计时器是不是快到了
    计时器还有没有时间
  timer.cancel: |
    计时器可以取消了
    把正在走的计时器关掉
  timer.pause: |
    让计时器暂停一会儿
  timer.resume: |
    让计时器继续走
  timer.extend: |
    计时器需要再加[五分钟](length)
  timer.shorten: |
    计时器需要减少[两分钟](length)
older:
  timer.start: |
    {饺子刚下锅，}给我掐[六分钟](length)
    [排骨](text)得炖[一个半钟头](length)你给我看着点儿时间
    {我这记性是一天不如一天了，上回锅都烧漏了，}计个[二十五分钟](length)吧
    [一刻钟](length)到点儿吱一声
    [馒头](text)上汽了，[十八分钟](length)，你给记着时
    劳驾给掐个表[仨钟头](length)
    {火我拧小了}过[四十分钟](length)喊我一嗓子
    给[酸菜](text)整个[半拉钟头](length)的倒计时
    帮我计[二十分钟](length)嘛[粉蒸肉](text)的
    [老火汤](text)要煲[三个钟](length)，帮我计一下时啦
    定时{十分钟不对不对}[十二分钟](length)
    {老头子你别老掀锅盖}倒计时[八分钟](length)
    [醒面](text)的计时器，来个[五十分钟](length)的。
    麻烦你给[小笼包](text)计个时好伐[7分钟](length)
    {大夫说这膏药不能贴太久，}您给计[四个小时](length)。
    [三分半](length)开始计吧
    {我切阳台上收个衣服}[五分钟](length)到了喊我一声哈
    [中药](text)头一煎[半个钟头](length)给我计上
    给我弄个计时器
    {体温表夹上了，}掐[五分钟](length){，你胳膊别动啊}。
    [鲈鱼](text)蒸{六分钟，哎这条大，}[九分钟](length)，计时。
    {高压锅呲呲响了}从这会儿算[二十二分钟](length)
    {孙子说就看一集，说好了的，}给他倒数[20分钟](length)
    上个[俩小时](length)的计时名儿就叫[酱肘子](text)
    [汤圆](text)[四分钟](length)帮我看牢时间
    {菜谱上写的是一个钟头，我嫌太烂，}咱计[四十五分钟](length)。
    {我泡会儿脚}够[二十分钟](length)了你言语一声
    [焯菠菜](text)给我数[四十秒](length)
    {六点他们就到家了，}赶紧给[米饭](text)计[三十五分钟](length)
    老妹儿啊给大娘掐个[十来分钟](length)呗
    计个时嘛，[一个钟头零十分](length)，[蹄花](text)的。
    {染发膏抹匀了}记时[三十分钟](length)
    [螃蟹](text){我看看啊，四两一只的，}计[十五分钟](length)好了
    你帮我掐一下时间{我要蒸个蛋羹}
    [黄豆](text)泡上了[六个钟头](length)倒计时走起来
    @timer 还有[花卷](text)呢，[十二分钟](length)
    @timer 再来一个[半个钟头](length)的
    @timer [茶叶蛋](text)也给整一个[四十分钟](length)
    @timer {那个灶眼儿也点上了，}另起一个，[十分钟](length)
    @timer 那[冬瓜](text)就[八分钟](length)嘛
    @timer 另外[烧卖](text)要{五分钟哦不}[六分钟](length)
    @timer 第二锅也来一个，[一刻钟](length)的
    @timer 完了[粘豆包](text)是[二十分钟](length)
    @timer {烤箱里还搁着东西呢}[白薯](text)单来一个[五十分钟](length)的
    @timer 再添一个给[银耳羹](text)，[两个钟头](length)。
    @timer 照这样给[玉米](text)也弄一个[25分钟](length)
    @timer 还要一个[九十秒](length)的
    @timer [咸烧白](text)那边也要一个，[一个半小时](length)哈
    @timer 跟着[萝卜糕](text)[四十五分钟](length)
    @timer {差点儿把它落下}还有[腌肉](text)[二十分钟](length)
  timer.status: |
    [排骨](ref)还得多大会儿
    {我都闻见香味儿了，}[红烧肉](ref)到点儿没有啊？
    计时器还剩好久哦
    这会儿有几个计时的走着呢
    [半个钟头](old)那个计时走到哪儿了？
    {我刚才接了个电话没留神}[馒头](ref)那个计时响过没
    [酸菜](ref)还差几分钟啊{，你爷都饿得直转悠了}
    几个倒计时里头哪个先响
    那个{鱼不是}[鸡汤](ref)还有多少辰光
    我到底给[中药](ref)计上时没有？
    {我想下楼倒个垃圾，不晓得来不来得及，}[蹄花](ref)还有好多分钟
    [头一个](old)计时器还剩多少
    [粽子](ref)的时间够钟了没有
    {老花镜不在跟前儿}你给我念念倒计时还剩多些
    [烙饼](ref)我掐的是几分钟来着
    [发面](ref)那个计时过去多久了呀？
    [十分钟](old)的那个倒计时咋还不响呢
    @timer 还剩多少啦
    @timer 那[花卷](ref)呢？
    @timer 它到点儿没呢
    @timer {娃儿催起来了，}还要好久嘛
    @timer [二十分钟](old)的那个呢
    @timer 另外那个还早吧
    @timer 快了没有啊{我这儿等着下粉条呢}
    @timer [第二个](old)还差多些？
    @timer 都有哪几个啊
  timer.cancel: |
    [饺子](ref)的计时甭计了{，都漂起来了}
    把倒计时给我撤了吧
    {筷子一扎就透了}[土豆](ref)那个计时器不要了
    [四十分钟](old)那个计时，取消。
    {煤气没了，得等人家送罐来，}[炖鸡](ref)的计时拉倒吧
    [烧白](ref)那个倒计时不消计了
    关掉{米饭啊不是}[稀饭](ref)的计时器
    [最后一个](old)计时器删掉好了{那是我定重了的}
    {我自个儿在灶台跟前守着，}计时器去了吧
    [鱼](ref)已经起锅了计时可以取消掉了
    [一刻钟](old)的那个定时用不着了
    @timer 那个不要了
    @timer 给它撤了吧
    @timer [花卷](ref)的也去掉
    @timer {都端上桌了，}删了得了
    @timer [五分钟](old)那个也不要了哈
    @timer [头一个](old)取消
    @timer 把它消了{我瞅着已经熟了}
  timer.cancel_all: |
    {菜都齐了，开饭，}计时器全撤了
    所有的倒计时一概不要了
    {左一个右一个的把我整迷糊了}计时的全给我删喽
    计时器统统取消掉好了
    那几个掐着的时间一哈都关了嘛{，不煮了，出去吃}
    有几个计时器就去几个，一个别留。
    @timer 全都不要了
    @timer 剩下那些也一块儿撤了吧
    @timer {火都关了}一个都甭留
  timer.extend: |
    {肉还咬不动呢，}计时再加[二十分钟](length)
    [牛腩](ref)多给[半个钟](length)
    给[馒头](ref)的计时续上[三分钟](length)
    {芯儿还是硬的}[白薯](ref)再添[十分钟](length)吧
    [蹄花](ref){还不够耙，}再加[一刻钟](length)嘛
    倒计时往上加{两分钟算了}[五分钟](length)
    [半个钟头](old)那个计时器再延长[10分钟](length)
    {今儿屋里冷，面起得慢，}[发面](ref)那个多计[四十分钟](length)。
    [大鹅](ref)的时间不够再给续[一个钟头](length)
    计时器多加一会儿{汤还没收干}
    [第二个](old)倒计时给我补[一分半](length)
    @timer 再加[五分钟](length)
    @timer 多给[十分钟](length)吧
    @timer {还有点儿夹生，}再来[三分钟](length)
    @timer 往后延[一刻钟](length)
    @timer [排骨](ref)那个也添[八分钟](length)
    @timer 不够不够，再续[半个钟头](length)
    @timer 再饶上[两分钟](length)
    @timer 给它加{十分不}[二十分钟](length)
    @timer 让它晚[十分钟](length)响
  timer.shorten: |
    {火开大了，}计时给我减[五分钟](length)
    [虾](ref)的倒计时少算[一分钟](length)
    {这鸡嫩用不了那么长}[炖鸡](ref)那个刨去[二十分钟](length)
    [一个钟头](old)那个计时器缩短[一刻钟](length)好了
    [米饭](ref)的时间扣脱[三分钟](length)嘛
    {我是下了锅半天才想起来喊你的，}倒计时去掉{两分钟不对}[四分钟](length)
    [蛋羹](ref)计多了往下减[90秒](length)
    计时器给我抹掉[十分钟](length){，水快熬干了}。
    @timer 减[五分钟](length)吧
    @timer 太长了去掉[十分钟](length)
    @timer 让它早[两分钟](length)响
    @timer {豆角切得细，}少[三分钟](length)
    @timer [玉米](ref)那个也短[六分钟](length)
  timer.change: |
    [排骨](ref)的计时改成[五十分钟](length)
    {我刚才说岔了，}倒计时应该是[十八分钟](length)
    [十分钟](old)那个计时器换成[一刻钟](length)的
    {闺女说冻的得多蒸会儿}[包子](ref)那个改成一共[二十分钟](length)
    [老鸭汤](ref)的时间改做{一个钟，不，}[两个钟](length)
    计时器重新按[半个钟头](length)算
    [腊肉](ref)那个倒计时拢共要[四十分钟](length)，改一哈。
    把[头一个](old)计时调成[7分钟](length)
    @timer 还是改成[七分钟](length)吧
    @timer 不对，是[十五](length)
    @timer 改[八分钟](length)
    @timer {你听岔了不是四分钟}是[十分钟](length)
    @timer 干脆凑个整，[一个钟头](length)得了
    @timer [花卷](ref)那个换成[十三分钟](length)
    @timer 要不就[六分半](length)吧{，我爱吃溏心的}
  timer.pause: |
    {有人敲门，}计时先停一停
    [炖肉](ref)的倒计时暂停一下{我得添点儿水}
    计时器先别走，等我一会儿
    {火咋灭了呢}[酸菜](ref)那个计时先给我摁住
    [二十分钟](old)那个计时器暂停
    倒计时歇一哈{，我接个电话再回来}
    @timer 先停一下
    @timer 让它等会儿再走
    @timer {锅我先端下来了}给它暂停着
    @timer [馒头](ref)那个也先缓一缓
  timer.resume: |
    {火又点着了，}计时接着走吧
    [炖肉](ref)的倒计时继续
    刚才停的那个计时器接到走嘛
    {快递拿回来了}[鸡汤](ref)那个接茬儿计
    把[二十分钟](old)的计时恢复了
    计时器从停的地方往下数。
    @timer 接着来吧
    @timer 好了让它走吧
    @timer {水又开了，}继续
    @timer [馒头](ref)那个也接上
  timer.restart: |
    {刚才水压根儿没开，}计时打头儿再来
    [鸡蛋](ref)的倒计时重新计
    {电饭锅插头忘插了你说我这脑子}[米饭](ref)那个计时从头算
    [八分钟](old)那个计时器重来一遍
    [抄手](ref)的计时重新来过哈
    倒计时回到开头再走一回{，这锅才放进去}。
    @timer 从头来
    @timer 刚才那不算，重计
    @timer {翻了个面儿}照原样再走一遍
    @timer [包子](ref)那个也重新开始
  timer.rename: |
    [十分钟](old)那个计时器起个名儿叫[烙饼](text)
    把[排骨](ref)的计时改叫[棒骨](text)
    {两个锅我分不清，}[头一个](old)倒计时就叫[砂锅](text)吧
    计时器名字写成{馄饨哦不是}[汤圆](text)
    [稀饭](ref)那个计时器换个名字喊它[绿豆汤](text)
    这个倒计时给标上[大碴粥](text)
    @timer 管它叫[炖豆腐](text)
    @timer 名儿改成[熬药](text)吧
    @timer {名字你听拧了，}不叫[鸭蛋](ref)，叫[鸭胗](text)
    @timer 那个就叫[大锅](text)好了
parents:
  timer.start: |
    定个[八分钟](length)的计时器
    {鲈鱼上锅了，}帮我掐[九分钟](length)。
    [口算](text)计时[五分钟](length)开始
    {妈妈说我只能看一集}你给我计[二十分钟](length)吧
    {乐乐，笔拿好，坐直了。}倒计时[四十分钟](length)。
    [十五分钟](length)到了叫我一声
    我要[跳绳](text)了给我来个[一分钟](length)的倒计时
    [面膜](text)[一刻钟](length)，帮我看着点儿时间。
    计时{十分钟不对}[十二分钟](length)
    来个[25分钟](length)的番茄钟{方案还一个字没动呢}
    [半个钟头](length)，倒计时，快点儿。
    {六点半就得出门没多少时间了}给我掐个[十分钟](length)
    麻烦给[排骨汤](text)定一个[一个半小时](length)的计时
    {你俩别抢了，一人玩一会儿。}计[7分钟](length)。
    过[三分钟](length)喊我
    [蛋挞](text)要烤[二十二分钟](length)你帮我计着
    设个倒计时，名字叫[练琴](text)，[四十五分钟](length)。
    {我看看袋子上怎么写的啊}嗯[六分半](length)计个时
    帮我计个时
    {体温计夹好了别乱动}[五分钟](length)到点说一声
    可不可以给我倒数[30秒](length)呀？
    给[蒸蛋](text)计{八分钟，哦不，}[十一分钟](length)。
    {老师说这张卷子要限时做}倒计时[九十分钟](length)
    [平板支撑](text)[一分半](length)预备开始
    我想要一个[两分钟](length)的[刷牙](text)倒计时
    {洗衣机刚转上，}[五十八分钟](length)以后吱一声。
    掐表[三分二十秒](length)到了就响
    {明天汇报只给十分钟，我先过一遍，}你按[八分钟](length)倒计时。
    定时[35分钟](length)[红烧肉](text)
    帮我记时[十八分钟](length){锅里蒸着包子呢}
    [奶瓶消毒](text)，计时[十分钟](length)，谢谢。
    {说好了啊铃一响就关平板}计时[十五分钟](length)
    那个什么你给我弄个[四分钟](length)的定时器
    {面揉好了，得醒一会儿，}计[一个小时](length)吧。
    [俩小时](length)倒计时走起
    我开始写[语文作业](text)了，给我[半小时](length)，时间到了告诉我。
    倒计时{五十秒说错了}[五分钟](length)
    {我藏好了爸爸你不许偷看}倒数[二十秒](length)
    给孩子的[雾化](text)计个[十二分钟](length)
    从现在起算[一小时二十分钟](length)，到了响一下。
    {空气炸锅那个旋钮坏了}你替我给[鸡翅](text)计[16分钟](length)
    开个[课外阅读](text)的计时器
    {水开了，}[饺子](text)[七分钟](length)，计上。
    [十分钟](length)计时{让他眼睛歇会儿}
    能帮我卡一下时间吗就[三分钟](length)
    {车停路边了，只能停十五分钟，}给我计[十二分钟](length)。
    计时[五十分钟](length)叫{数学啊不是}[英语听力](text)
    [泡面](text)[三分半](length)好了叫我
    帮忙倒个计时，{妈，火关小点儿，}[二十五分钟](length)的。
    {染发膏抹完了}等够[四十分钟](length)你喊我一下
    我们要比赛[收玩具](text)你来计时[六分钟](length)
    [90秒](length)倒计时。
    起一个[二十分钟](length)的定时给[大闸蟹](text)用
    {外卖还得一会儿才到，我先练两组，}计时[一刻钟](length)。
    到计时[十三分钟](length)
    {十分钟怕是不够，}给[玉米](text)定[十七分钟](length)好了。
    [冰敷](text)的时间帮我看一下[十分钟](length)就行
    给我[五分钟](length)，{我冷静一下，}到了叫我。
    {弟弟先玩}计时器设{三不}[四分钟](length)
    @timer 再来一个[六分钟](length)的给[西兰花](text)
    @timer 还有[米饭](text)，[二十八分钟](length)。
    @timer {妹妹也要}给她也来个[十分钟](length)的
    @timer 另外再开一个[半小时](length)的
    @timer [虾](text)也计一个，[四分钟](length)就够。
    @timer {第二锅下去了}另起一个[七分钟](length)
    @timer 然后[听写](text)[十五分钟](length)
    @timer 再加一个新的，{二十，不，}[二十五分钟](length)，叫[背单词](text)。
    @timer 顺便[烤红薯](text)也来一个[五十分钟](length)的
    [眼保健操](text)做[五分钟](length)，你来计时。
    粥得熬[三刻钟](length)帮我盯着点时间
    咱们玩木头人你数[四十五秒](length)然后响
    [泡脚](text)定时，[20分钟](length)。
    满[两个半小时](length)了告诉我一下啊
  timer.status: |
    计时器还剩多少
    [鱼](ref)还有几分钟啊？
    {我手都写酸了}倒计时怎么还没到啊
    现在有几个计时器在走
    [练琴](ref)还剩多久，{我想下楼玩。}
    那个[二十分钟](old)的倒计时走到哪儿了
    {刚才抽油烟机太响没听见}[蒸蛋](ref)的计时响过了吗
    哪个计时器先到点？
    我的[看电视](ref)时间还有多少呀
    {别催了，我给你问问。}[蛋挞](ref)还差多久好？
    [面膜](ref)到点没
    看下{排骨不是}[米饭](ref)那个还有多长时间
    [第二个](old)计时器还有几秒？
    我刚才到底计上时没有
    {都闻着糊味儿了，}[鸡翅](ref)的时间还没到吗？
    番茄钟还有多久结束
    [口算](ref)的倒计时我定的是几分钟来着
    把正在倒计时的都报一下。
    {我想下去拿个快递}[汤](ref)还得多久
    @timer 还有多久
    @timer 那[玉米](ref)呢？
    @timer {急死我了}到了没到了没
    @timer [半小时](old)那个呢
    @timer 现在呢，还剩几分钟？
    @timer 另一个还差多少
    @timer {豆豆你接着写，}它走了多长时间了？
  timer.cancel: |
    取消倒计时
    {鱼我已经端出来了，}计时器关了吧。
    [饺子](ref)那个不用计了
    把[十五分钟](old)的定时删掉
    {我提前写完啦}把[口算](ref)的倒计时关掉
    别计时了，{领导来电话了。}
    取消{鸡蛋的哦不}[玉米](ref)的计时
    [最后一个](old)计时器是孩子瞎定的，去掉。
    [跳绳](ref)的倒计时不要了{楼下嫌吵}
    麻烦把[面膜](ref)计时撤了
    那个[一小时](old)的倒计时用不着了
    {今天不练了，手指头疼，}[钢琴](ref)的计时取消。
    @timer 算了把它删了吧
    @timer [红薯](ref)那个也不要了
    @timer {弄错了，}这个取消。
    @timer [五分钟](old)的那个去掉
    @timer 不用计了{已经熟了}
  timer.cancel_all: |
    所有计时器都关掉
    {菜齐了，洗手吃饭！}倒计时全部取消。
    {这孩子定了七八个}把计时器都给我清了
    定时器一个都别留
    不管还剩几个倒计时，统统删掉。
    @timer 两个都不要了
  timer.extend: |
    计时器加[五分钟](length)
    {筷子还扎不透，}[土豆](ref)再加[八分钟](length)。
    求求你了[动画片](ref)的时间再多给我[三分钟](length)嘛
    倒计时延长{五分钟算了}[十分钟](length)
    {还有两道大题没做}给[数学](ref)的计时续[一刻钟](length)
    [二十分钟](old)那个计时器再添[两分钟](length)。
    [牛腩](ref)多炖[半个小时](length)你把计时加上
    给倒计时补[40秒](length)，{刚才绳子绊住了。}
    [蛋糕](ref)的定时往上加点儿
    @timer 再加[一分钟](length)
    @timer {中间还是凉的}多来[三分钟](length)吧
    @timer 不够不够，再给[十分钟](length)。
    @timer 往后延[五分钟](length)
    @timer {行吧，最后一次啊，}给他加[两分钟](length)。
    @timer [排骨](ref)那个也续[六分钟](length)
  timer.shorten: |
    倒计时减[两分钟](length)
    {你刚才打弟弟了，}[游戏](ref)的计时扣掉[五分钟](length)。
    [虾](ref)少计[一分钟](length){不然就老了}
    把[四十分钟](old)的计时器缩短[十分钟](length)
    [烤箱](ref)的定时减去{三分钟，不，}[四分钟](length)。
    @timer 太长了去掉[五分钟](length)
    @timer {其实已经煮了一会儿了，}少算[三分钟](length)。
    @timer 让它早[30秒](length)响
  timer.change: |
    把倒计时改成[十八分钟](length)
    {这条鱼有一斤半呢，}[蒸鱼](ref)的计时改成[十二分钟](length)。
    [十分钟](old)那个计时器换成[一刻钟](length)的
    [阅读](ref)计时总共设成[半小时](length)就行了
    计时器调到{二十啊不}[二十五分钟](length)
    @timer 改成[七分钟](length)吧
    @timer {不是四分钟，}是[十分钟](length)！
    @timer 还是[二十](length)吧{十五有点赶}
    @timer 我说的是[四十秒](length)
    @timer 一共算[一个钟头](length)好了。
    @timer {你听岔了}我要的是[十四分钟](length)
  timer.pause: |
    计时暂停一下
    {我要上厕所！}[作业](ref)的倒计时先停一停。
    {有人敲门}先把计时器按住
    [三十分钟](old)那个倒计时暂停
    [练字](ref)计时先别走，{铅笔断了。}
    @timer 先停一下等会儿再接着算
    @timer {我喝口水，}暂停。
  timer.resume: |
    继续倒计时
    {我回来啦，}[作业](ref)的计时接着走吧。
    把刚才暂停的计时器恢复
    [练琴](ref)接着计{他坐回去了}
    @timer 好了继续
    @timer {削好了，}接着算吧。
  timer.restart: |
    倒计时重新开始
    {刚才那次不算，我没准备好，}[跳绳](ref)重新计时。
    {哎呀火都没开}[鸡蛋](ref)的计时从头来
    [三分钟](old)的那个计时器重来一遍
    @timer 从头算
    @timer 重来重来，{他抢跑了！}
  timer.rename: |
    把这个计时器命名为[银耳汤](text)
    [数学](ref)那个倒计时改名叫[语文](text)，{他换了一门写。}
    [十二分钟](old)的计时就叫[小馄饨](text)吧
    @timer 给它起个名叫[恐龙蛋](text)
    @timer 名字写成{馒头不对}[花卷](text)
speaker:
  timer.start: |
    启动计时器
    我要倒计时
    请设置一个[十五分钟](length)的计时器。
    倒数[九十秒](length)
    能为我计时[一个半小时](length)吗
    [三分钟](length)[泡面](text)计时
    开个名叫[专注](text)的定时器，时长[25分钟](length)
    [八分钟](length)到了告诉我
    给[面膜](text)掐[二十分钟](length)
    从现在起算[半个钟头](length)
    {水开了}计时[六分钟](length)
    @timer 再来个[两分钟](length)的
  timer.status: |
    还剩多少时间
    请报告计时器的状态。
    [泡面](ref)好了没
    有倒计时在走吗
    [十五分钟](old)那个还有多久啊
    查询[专注](ref)计时的剩余时长
  timer.cancel: |
    取消倒计时
    请终止[面膜](ref)计时器。
    [半小时](old)的定时不要了
    @timer 不用计了
  timer.cancel_all: |
    全部计时器都撤销
  timer.extend: |
    计时器增加[五分钟](length)
    请为[蒸鱼](ref)延长[两分钟](length)
    @timer 多给[三十秒](length)
  timer.shorten: |
    倒计时减去[三分钟](length)
  timer.change: |
    把计时器的总时间改为[四十分钟](length)
    @timer 还是[十二分钟](length)吧
  timer.pause: |
    请暂停计时。
    [专注](ref)的倒计时先停一停
  timer.resume: |
    恢复倒计时
  timer.restart: |
    计时器从头再走一遍
  timer.rename: |
    把[二十分钟](old)的计时器取名[烤红薯](text)
flatmates:
  timer.start: |
    [泡面](text)[三分钟](length)，计时走起
    帮我掐个[十五分钟](length){我敷面膜}
    [空气炸锅](text)那边给我倒数[十二分钟](length)
    搞个[二十五分钟](length)的倒计时我要开卷了
    {阿杰又霸着厕所，}给他计[十分钟](length)。
    [螺蛳粉](text)计时{八分钟啊不}[十分钟](length)
    衣服丢进去了，计个[五十分钟](length)
    [毛肚](text)[十五秒](length)快快快计时
    整个timer，[四十分钟](length)的
    [大闸蟹](text)上锅了定时[一刻钟](length)好伐
    开个倒计时呗
    @timer [小馄饨](text)也搞一个[五分钟](length)的
    [蛋挞](text)进炉了，倒数[二十分钟](length)哈
    [六分半](length)，帮我计上
    [染发膏](text)要捂[三十五分钟](length)你给我掐着
  timer.status: |
    我的[鸡翅](ref)还要等多久啊
    {饿到昏厥}倒计时还剩几分钟
    现在跑着的计时都是哪几个
    [洗衣机](ref)那个计时快了没
    @timer [面膜](ref)那个嘞
    倒计时是不是快到了啊
  timer.cancel: |
    [泡面](ref)的计时撤了{我都嗦完了}
    听到啦听到啦计时器关掉
    [半小时](old)那个倒计时没人要，删
    @timer 不计了，掐掉
  timer.cancel_all: |
    一堆倒计时吵死了全给我毙了
  timer.pause: |
    {外卖到楼下了}倒计时先卡住
    @timer 等下等下先暂停
  timer.resume: |
    我回来了，[刷题](ref)的计时接着跑
  timer.extend: |
    {里面还是冰的}[披萨](ref)再续[四分钟](length)
    @timer 多给个[两分钟](length)呗
  timer.shorten: |
    [薯条](ref)的计时砍掉[三分钟](length)
  timer.change: |
    [蛋挞](ref)那个计时搞错了，总共是[十八分钟](length)
    @timer 啥呀，我要的是[七分钟](length)
  timer.restart: |
    {笑死根本没插电}倒计时重开
  timer.rename: |
    [五十分钟](old)那个计时备注成[小鹿的衣服](text)
kitchen:
  timer.start: |
    [清蒸鲈鱼](text)计时[八分钟](length)
    给[红烧狮子头](text)定[四十分钟](length)。
    {水开了，}[荠菜馄饨](text)[五分钟](length)，计个时。
    [小鸡炖蘑菇](text)倒计时[五十分钟](length)
    定个[十二分钟](length)的[鸡蛋羹](text)计时器
    [莲藕排骨汤](text)要煨[两个半小时](length)，帮我看着时间。
    [醒面](text)[半个钟头](length)开始计时
    {上汽了}[粉蒸肉](text)给我掐[一个小时](length)
    计时[九十秒](length)，[白灼虾](text)。
    [酸菜白肉](text)再咕嘟[二十分钟](length)你给定个时
    [大闸蟹](text)蒸[十五分钟](length)到点叫我
    来个计时器叫[腌笃鲜](text)，[一个半钟头](length)。
    [糖醋小排](text)收汁计[六分钟](length)
    [三分钟](length)倒计时{小明刷牙去}
    [八宝饭](text)上锅了，定{半小时，不，}[三十五分钟](length)。
    帮我给[茶叶蛋](text)计[二十五分钟](length)
    [烤红薯](text)[45分钟](length)
    [梅菜扣肉](text)那锅定时[一小时十分钟](length)。
    {高压锅响了}从现在起[十八分钟](length)
    [皮蛋瘦肉粥](text)熬[四十分钟](length)帮我记着点儿时间
    给我掐个[两分半](length)，{我烫个米线。}
    [黏豆包](text)的计时器设[二十分钟](length)
    [泡粉丝](text)[十分钟](length)计时
    我炖上[番茄牛腩](text)了，倒数[一个半小时](length)。
    [酒酿圆子](text)[四分钟](length)就好定一下
    {朵朵你看着，响了就叫奶奶，}[玉米](text)计时[一刻钟](length)。
    开个计时器
    [戚风蛋糕](text)进烤箱了计时[五十五分钟](length)
    [白切鸡](text)浸[二十分钟](length)，开始算。
    [韭菜盒子](text)一面[三分钟](length)给我计上
    定时[七分钟](length)名字叫[汤圆](text)
    [冰糖雪梨](text)小火[三刻钟](length)，你帮我盯着。
    [小明的口算](text)限时[十分钟](length)开始
    {鸭子刚下锅，}给[啤酒鸭](text)来个[三十五分钟](length)的倒计时。
    [腊味煲仔饭](text)焖[八分钟](length)计时
    [中药头煎](text)定[半小时](length)
    给[蒜蓉粉丝蒸扇贝](text)设个[六分钟](length)的定时。
    [猪肉白菜饺子](text)下锅了数[七分钟](length)
    倒计时[四十五秒](length){焯个西兰花}
    [卤牛肉](text)计时器，[两个钟头](length)。
    [桂花糯米藕](text)得煮[俩小时](length)定上
    帮忙给{馒头啊不}[枣糕](text)计时[二十八分钟](length)
    [奶奶的艾灸](text)计[二十分钟](length)。
    [剁椒鱼头](text)大火[十二分钟](length)到了喊一声
    [五分钟](length)的[溏心蛋](text)倒计时走起来
    [羊肉萝卜汤](text)给它计上[七十分钟](length)
    {关火了还不能揭盖，}再计个[五分钟](length)。
    我要给[腌鸡翅](text)计个时
    @timer [蒸南瓜](text)[十五分钟](length)
    @timer 还有[油焖大虾](text)，[七分钟](length)。
    @timer {另一个灶眼也点上了}[小米粥](text)[半小时](length)
    @timer 再开一个[三分钟](length)的给[烫青菜](text)
    @timer [烧卖](text)也要，[十分钟](length)。
    @timer 然后[芋头](text)[二十五分钟](length)
    @timer 第二屉[十二分钟](length)再计一个
    @timer {烤箱那边别忘了，}[蜜汁叉烧](text)另计[四十分钟](length)。
    @timer 那[蛤蜊](text)就[两分钟](length)
    @timer [地三鲜](text)单独来个[六分钟](length)的
    @timer 旁边那锅[绿豆汤](text){二十不}[三十分钟](length)
    @timer 另外[泡茶](text)[一分钟](length)。
    @timer [豆沙包](text)一样[十分钟](length)
    @timer 再加个[手擀面](text)的，[四分钟](length)。
    [东坡肉](text)小火[九十分钟](length)，计时。
    给[虾饺](text)定个[七分钟](length)。
    [大盘鸡](text)焖[二十五分钟](length)，到了告诉我。
    {米已经泡透了，}[糯米鸡](text)倒计时[半小时](length)。
    [胡辣汤](text)再滚[三分钟](length)，你数着。
    计个[五十分钟](length)，是[黄豆焖猪脚](text)。
    [双皮奶](text)上锅，定时[十三分钟](length)。
    [铁锅炖鱼贴饼子](text)，[三十五分钟](length)，开始。
    请给[盐焗鸡](text)设一个[四十五分钟](length)的计时器。
    [热干面](text)烫[十五秒](length)，帮我倒数。
    [蛋黄酥](text)烤[二十八分钟](length)，{我去陪孩子，}给我计上。
    [疙瘩汤](text)计[四分钟](length)就够了。
    [佛跳墙](text)得[四个小时](length)，定个时吧。
    @timer [生煎](text)呢，[八分钟](length)。
    @recipe 计时[十分钟](length)
    @recipe 定个[二十分钟](length)的计时器
  timer.status: |
    [狮子头](ref)还得多久
    [莲藕汤](ref)炖了多长时间了？
    {我饿了，}[红薯](ref)还要几分钟啊？
    [大闸蟹](ref)到点了没
    灶上那几个计时都剩多少
    [粉蒸肉](ref)的倒计时还有多少。
    看看{米饭不是}[扣肉](ref)还差多久
    [四十分钟](old)那个计时快到了吧
    [醒面](ref)的时间够了吗？
    {我想下楼扔个垃圾}计时器还有几分钟
    哪个计时器先响
    [茶叶蛋](ref)我定的是多少分钟来着？
    [蛋糕](ref)还有多久出炉
    我刚才给[饺子](ref)计时了没有
    {你爸问啥时候开饭，}[牛腩](ref)还剩多长时间？
    现在有几个倒计时在走
    @timer [南瓜](ref)呢
    @timer 还差几分钟？
    @timer 那[小米粥](ref)的呢？
    @timer {香味都出来了}快到了吗
    @timer 另一个呢
    @timer 现在呢
    @timer [十二分钟](old)那个剩多少
    @timer 过去多久了？
    @timer {奶奶问，}[烧卖](ref)好了没？
    @timer [叉烧](ref)那边
    @timer 剩几秒
    @timer 总共定的多久啊
    [东坡肉](ref)还要焖多久？
    [虾饺](ref)的时间到了没有？
    {我好下面条，}[大盘鸡](ref)剩几分钟？
    [盐焗鸡](ref)已经焗了多长时间？
    @recipe 还剩多久
    @recipe 计时器还有几分钟
  timer.cancel: |
    [鸡蛋羹](ref)的计时不要了{我看已经凝住了}
    把[汤圆](ref)那个倒计时关掉。
    {都浮起来了，}[馄饨](ref)不用计时了。
    [啤酒鸭](ref)的定时撤了
    取消[二十五分钟](old)的那个计时器
    删掉{玉米不对}[芋头](ref)的计时
    [白切鸡](ref)捞出来了，计时器去掉吧。
    倒计时不用走了删了
    [刚开的](old)那个计时器不算取消掉
    @timer [南瓜](ref)的不要了
    @timer 撤了吧。
    @timer {已经盛出来了}这个删掉
    @timer [三分钟](old)的也取消
    @timer 还有[绿豆汤](ref)那个，一起去掉。
    @timer 不计了不计了
    @timer {今天不做这道了，}[地三鲜](ref)的拿掉。
    @timer [短的](old)那个关了
    [胡辣汤](ref)那个计时，撤掉吧。
    {火我已经关了，}[猪脚](ref)的倒计时取消。
  timer.pause: |
    [卤牛肉](ref)的计时先暂停{煤气没了}
    {跳闸了，}[蛋糕](ref)的倒计时停一下。
    计时器先别走等我加点水
    把[口算](ref)的计时按住，{他笔没水了。}
    [八宝饭](ref)那个倒计时暂时停着
    暂停[半小时](old)的那个计时
    @timer 等会儿先停着
    @timer {有人按门铃}暂停一下
    @timer [小米粥](ref)的也暂停。
    @timer 先别往下数
    @timer 停一停，{锅要溢了！}
    [蛋黄酥](ref)的计时停一下，{我拿出来刷个蛋液。}
  timer.resume: |
    {换好煤气罐了，}[卤牛肉](ref)接着计时。
    [蛋糕](ref)的倒计时恢复
    让停着的计时器往下走吧
    [口算](ref)继续计时{笔换好了}
    [八宝饭](ref)的计时可以接上了。
    @timer 接着数
    @timer {电来了}继续吧
    @timer [小米粥](ref)的也恢复。
    @timer 行了，往下走。
    @timer 可以接着计了
    [蛋黄酥](ref)放回去了，接着计。
  timer.extend: |
    [狮子头](ref)再加[十分钟](length)
    {筷子还插不动，}[糯米藕](ref)多计[半个钟头](length)。
    给[鲈鱼](ref)的计时添[两分钟](length){这条个儿大}
    [酸菜白肉](ref)的倒计时延长[一刻钟](length)
    计时器多走[四十秒](length)
    [羊肉汤](ref)再续{十分钟，不，}[二十分钟](length)。
    {爷爷牙不好得烂糊点}[排骨](ref)加时[十五分钟](length)
    [七分钟](old)那个计时再补[一分钟](length)
    [枣糕](ref)中间还是湿的，计时加[五分钟](length)。
    @timer 多[三分钟](length)
    @timer {还有点夹生}再来[五分钟](length)
    @timer [芋头](ref)加[十分钟](length)。
    @timer 不够，添[两分钟](length)。
    @timer 续[半小时](length)
    @timer [叉烧](ref)也多给[五分钟](length){颜色还浅}
    @timer 再长[一分半](length)
    @timer 加个{三十秒算了}[一分钟](length)
    @timer 两个都延长[五分钟](length)
    [双皮奶](ref)还晃呢，再加[三分钟](length)。
    给[糯米鸡](ref)多添[十分钟](length)。
  timer.shorten: |
    [白灼虾](ref)的计时减[二十秒](length)
    {汤快收干了，}[小排](ref)少计[两分钟](length)。
    把[粉蒸肉](ref)的倒计时缩短[十分钟](length){肉切得薄}
    计时器往下扣[五分钟](length)
    [一个半小时](old)那个计时去掉[一刻钟](length)。
    [煲仔饭](ref)的时间砍掉[三分钟](length)
    @timer 少[一分钟](length)
    @timer {都闻着糊味了}减[五分钟](length)
    @timer [南瓜](ref)的短[三分钟](length)吧。
    @timer 用不了那么久扣[十分钟](length)
    @timer 提前[两分钟](length)响，{我好调汁。}
    @timer 刨掉[半分钟](length)
    [炖鱼](ref)的倒计时，减掉[八分钟](length)。
  timer.cancel_all: |
    {菜上齐了}倒计时一个不留全关
    把厨房里这些计时器都撤了。
    所有在走的定时都取消
    计时器全清掉，{朵朵按着玩的。}
    @timer 三个都删了
    @timer {火全熄了，}都不用计了。
    @timer 全撤
  timer.change: |
    [鸡蛋羹](ref)改成[十分钟](length)
    {菜谱上写的是一小时，}[扣肉](ref)的计时换成[六十分钟](length)。
    把[八分钟](old)的倒计时调成[六分钟](length)
    [大闸蟹](ref)的计时总共算[十八分钟](length)吧{四两一只的}
    [黏豆包](ref)那个定时改为{二十，呃，}[二十五分钟](length)。
    计时器重设成[三分半](length)
    [腌笃鲜](ref)不要一个半钟头了改[两个钟头](length)
    @timer 不对[十五分钟](length)
    @timer [九分钟](length)吧还是。
    @timer {奶奶说八分钟就老了}改[六分钟](length)
    @timer 是[四十分钟](length)，不是十四。
    @timer [烧卖](ref)的换成[八分钟](length)
    @timer 说错了[一个小时](length)
    @timer {这是冻的，}那得[十二分钟](length)。
    @timer 总共[二十分钟](length)就行
    @timer 哦不，[五十秒](length)。
    @timer 改成整[半小时](length)
    [佛跳墙](ref)的计时，改成[三个半小时](length)。
    [生煎](ref)还是定[十分钟](length)吧，改一下。
  timer.restart: |
    {刚才锅盖没盖，}[鲈鱼](ref)重新计时。
    [饺子](ref)的倒计时从头再来{第二锅}
    计时器回到开头重新数
    [韭菜盒子](ref)翻面了，重计一遍。
    把[十分钟](old)那个计时重新开始
    @timer 重新计
    @timer {这会儿才上汽}从现在重算
    @timer [豆沙包](ref)的也从头开始。
    @timer 下一锅了，照这个重来。
    @timer 再从头走一回
    [虾饺](ref)的计时重来，{刚才锅里没水。}
  timer.rename: |
    [二十分钟](old)的计时器叫[萝卜糕](text)
    把[汤](ref)那个计时改名[冬瓜丸子汤](text)。
    {别跟那锅弄混了，}这个倒计时标上[爷爷的无糖粥](text)。
    [第二个](old)计时器名字写[酱肘子](text)
    @timer 这个是[珍珠丸子](text)的
    @timer 叫[锅包肉](text)
    @timer 不是[蒸饺](ref)，是[蒸茄子](text)。
    @timer {名字不对}改成[咸肉菜饭](text)
    @timer [五分钟](old)那个就叫[荷包蛋](text)吧
    [五十分钟](old)那个计时，改叫[猪脚姜](text)。
