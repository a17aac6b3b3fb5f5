# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
kitchen:
  recipe.list: |
    我有哪些菜谱
    家里都存了什么食谱？
    一共有多少个菜谱
    把菜谱都报一遍
    你会教哪些菜
    [土豆](text)能做什么菜
    用[鸡蛋和番茄](text)可以做什么？
    {冰箱里剩了半颗}[白菜](text)能做点啥
    哪些菜谱用到[豆腐](text)
    有没有[糖醋排骨](ref)的菜谱
    有[汤](ref)的菜谱吗
    @recipe 那[茄子](text)能做什么
    @recipe 还有别的菜谱吗
  recipe.ingredients: |
    [麻婆豆腐](ref)需要什么材料
    做[葱油饼](ref)要准备哪些东西？
    [蒸鸡蛋](ref)的食材有哪些
    念一下[可乐鸡翅](ref)的配料
    [炖牛腩](ref)都要用什么
    {我去买菜}[酸菜鱼](ref)要啥原料
    六个人吃的[咖喱饭](ref)要什么材料
    [蒸山药](ref)需要哪些材料
    @recipe 需要什么材料
    @recipe 要准备什么
    @recipe 材料再说一遍
    刚才那道菜的用料是什么
  recipe.amount: |
    [麻婆豆腐](ref)要放多少[豆瓣酱](text)
    做[戚风蛋糕](ref)要几个[鸡蛋](text)？
    [葱油饼](ref)用多少[面粉](text)
    [银耳汤](ref)里[冰糖](text)放多少
    [馒头](ref)做双倍要多少[酵母](text)
    [八宝粥](ref)要几颗[桂圆](text)
    四个人的[咖喱饭](ref)要几个[土豆](text)
    @recipe [盐](text)放多少
    @recipe 几勺[生抽](text)
    @recipe 那[糖](text)呢
    @recipe {手上都是面}[水](text)要多少来着
    @recipe 要放[料酒](text)吗
    @recipe 减半的话要多少克[黄油](text)
    菜谱上说[淀粉](text)放多少
  recipe.oven: |
    [戚风蛋糕](ref)烤多少度
    做[蛋挞](ref)烤箱要调到几度？
    [桃酥](ref)用什么温度烤
    @recipe 烤箱多少度
    @recipe 预热到几度
    @recipe 温度是多少来着
    菜谱上烤箱温度是多少
  recipe.time: |
    [蒸鸡蛋](ref)要蒸几分钟
    [炖牛腩](ref)要炖多久？
    做[葱油饼](ref)要多长时间
    [蛋挞](ref)烤多久
    [粉蒸肉](ref)得蒸多长时间
    @recipe 要蒸多久
    @recipe 腌几分钟
    @recipe 一共要多长时间
    @recipe 面要醒多久
    菜谱上说煮几分钟
  recipe.scale: |
    把菜谱的量加倍
    [馒头](ref)的用量减半
    {今天来客人}[咖喱饭](ref)按八个人算
    @recipe 加倍
    @recipe 做双份
    @recipe 减半
    @recipe 只做一半
    @recipe 改成六人份
    @recipe 三个人吃呢
    @recipe 恢复原来的量
    @recipe 做三倍的量
  recipe.serves: |
    [咖喱饭](ref)的菜谱是几人份的
    @recipe 够几个人吃
    @recipe 这是几人份
  recipe.start: |
    我们来做[麻婆豆腐](ref)
    [葱油饼](ref)怎么做
    教我做[可乐鸡翅](ref)。
    我想做[戚风蛋糕](ref)
    开始做[炖牛腩](ref)吧
    打开[酸菜鱼](ref)的菜谱
    [蒸山药](ref)怎么做
    {孩子馋了}咱们烤[蛋挞](ref)吧
    怎么做[银耳汤](ref)？
    [粉蒸肉](ref)的做法
    做四人份的[咖喱饭](ref)
    @recipe 就做这个
    @recipe 那就做[桃酥](ref)吧
    @recipe 怎么做
  recipe.next: |
    下一步
    下一步是什么？
    下一步该干什么
    {切好了}下一步
    接着念菜谱
    [蛋挞](ref)的下一步
    @recipe 继续
    @recipe 然后呢
    @recipe 接下来呢
    @recipe 好了
    @recipe 下一个
    @recipe 接着说
    @recipe {水开了}然后怎么办
    @timer 下一步做什么
  recipe.previous: |
    上一步
    回到上一步
    上一步是什么来着？
    {没听清}前一步再说一下
    @recipe 退回去
    @recipe 上一个
    @recipe 前面那步呢
    @recipe 往回退两步
  recipe.step: |
    第一步是什么
    念第三步
    跳到第5步
    最后一步是什么？
    [葱油饼](ref)的第二步
    做到哪一步了
    这一步再说一遍
    回到菜谱
    @recipe 先干什么
    @recipe 从头开始
    @recipe 刚才说到哪儿了
  recipe.timer: |
    @recipe 帮我计个时
    @recipe 按这个时间计时
    @recipe {上锅了}定个时
    @recipe 时间到了叫我
    给这一步定个计时器
    按菜谱上的时间计时
    @recipe 设个计时器
  recipe.shop: |
    把材料加到[购物](list)清单
    把[麻婆豆腐](ref)的材料加到[购物](list)清单里
    做[蛋挞](ref)要的东西都记到清单上
    {明天做}[酸菜鱼](ref)的食材放进[买菜](list)清单
    把双份[桃酥](ref)的原料加进[购物](list)清单
    @recipe 这些都加到[购物](list)清单
    @recipe 把食材记到清单里
  recipe.stop: |
    关掉菜谱
    菜做完了
    @recipe 不做这道菜了
    退出菜谱
older:
  recipe.list: |
    闺女给我存了些啥菜谱啊
    你那儿都有什么菜的做法？
    家里有[萝卜](text)，能做个啥
    有没有用[南瓜](text)做的菜
    咱家有[腊八蒜](ref)的方子没
  recipe.ingredients: |
    包[韭菜盒子](ref)得预备点啥
    [四喜丸子](ref)里头都搁什么？
    给我说说[发糕](ref)的用料
    @recipe 都得备点啥呀
    @recipe 要哪几样东西
  recipe.amount: |
    [发糕](ref)搁多少[玉米面](text)啊
    [四喜丸子](ref)得几两[肉馅](text)？
    {我这记性}[碱面](text)是搁多少来着
    @recipe [花椒](text)搁几粒
    @recipe [醋](text)呢
    @recipe 得几根[葱](text)
  recipe.oven: |
    烤[月饼](ref)那个烤箱拧到多少度
    @recipe 上下火得多少度啊
  recipe.time: |
    [发糕](ref)上锅得蒸多大会儿
    [酱牛肉](ref)得卤几个钟头？
    @recipe 得焖多大工夫
    @recipe 这得多久啊
  recipe.scale: |
    {就我们老两口}菜谱按两个人的量来
    @recipe 量翻一番
    @recipe 一半儿就够了
    @recipe 还按原来的分量
  recipe.serves: |
    这个方子够几口人吃
    @recipe 能做出多少个
  recipe.start: |
    [韭菜盒子](ref)咋做来着
    你领着我做个[发糕](ref)。
    今儿个做[四喜丸子](ref)
    给我念念[酱牛肉](ref)的方子
    [小米粥](ref)怎么熬
    [花卷](ref)怎么蒸啊
  recipe.next: |
    下一步咋弄
    @recipe 完了呢
    @recipe 往下说
    @recipe {弄好了}再往下
    @recipe 再然后呢
  recipe.previous: |
    倒回上一步我再听听
    @recipe 头里那一步是啥
    @recipe {你慢点}前一步
  recipe.step: |
    头一步干啥
    第四步是啥来着
    咱做到第几步了
    @recipe 打头再来
  recipe.timer: |
    @recipe 你给我看着点时间
    @recipe 照这个给我掐个表
    @recipe 到点儿喊我
  recipe.shop: |
    把[四喜丸子](ref)要用的都给我记[买菜](list)单子上
    @recipe 这几样都记单子上
  recipe.stop: |
    菜谱收起来吧
    饭做得了不用念了
brief:
  recipe.list: |
    菜谱列表
    有什么菜谱
    [虾](text)可以做什么
    [牛肉](text)的菜谱有哪些
  recipe.ingredients: |
    [回锅肉](ref)材料
    [凉拌黄瓜](ref)要什么
    [清蒸鲈鱼](ref)需要什么食材
    @recipe 配料
  recipe.amount: |
    [回锅肉](ref)要多少[五花肉](text)
    [曲奇](ref)[黄油](text)多少克
    [蒸排骨](ref)需要多少[豆豉](text)
    @recipe 多少[牛奶](text)
    [鸡蛋](text)要几个
  recipe.oven: |
    [曲奇](ref)烤箱温度
    [烤鸡](ref)要多少度
    @recipe 几度
  recipe.time: |
    [蒸排骨](ref)蒸多久
    [蒸红薯](ref)要蒸几分钟
    [曲奇](ref)要烤几分钟
    @recipe 多久
  recipe.scale: |
    [曲奇](ref)做两倍
    菜谱减半
    @recipe 5人份
    @recipe 翻倍
  recipe.start: |
    做[回锅肉](ref)
    [凉拌黄瓜](ref)做法
    [蒸排骨](ref)怎么做
    来做[曲奇](ref)吧
    如何做[蛋炒饭](ref)
  recipe.next: |
    下一个步骤
    @recipe 好了继续
    @recipe 继续吧
  recipe.previous: |
    上一个步骤
    @recipe 返回
  recipe.step: |
    第一步
    第2步
    当前步骤
  recipe.timer: |
    @recipe 计时
    @recipe 开始计时
  recipe.shop: |
    [曲奇](ref)的材料加入[购物](list)清单
    食材加到清单
parents:
  recipe.list: |
    {孩子放学了}咱家菜谱里有什么
    剩的[米饭](text)能做什么
    有没有[鸡胸肉](text)能做的菜
    存过[南瓜饼](ref)的做法吗
    你知道几个菜谱
  recipe.ingredients: |
    {宝宝要吃}[虾仁蒸蛋](ref)要哪些食材
    做[披萨](ref)得买什么
    [红豆沙](ref)用什么做
    @recipe 都要些什么
    @recipe 把材料念一遍
    [南瓜饼](ref)加倍要哪些材料
  recipe.amount: |
    [南瓜饼](ref)要多少[糯米粉](text)
    [披萨](ref)的[芝士](text)要放多少克
    {别碰那个}[牛奶](text)要倒多少毫升
    @recipe 要几个[鸡蛋](text)
    @recipe [面粉](text)呢
    @recipe 加倍的话[白糖](text)要多少
    @timer [盐](text)要放几克
    [红豆沙](ref)减半要多少[红豆](text)
  recipe.oven: |
    [披萨](ref)要预热到多少度
    @recipe 用多少度烤
    @timer 烤箱是多少度来着
  recipe.time: |
    [虾仁蒸蛋](ref)蒸多长时间
    [红豆沙](ref)要煮多久
    @recipe 要烤多长时间
    @recipe 这一步要几分钟
  recipe.scale: |
    {同学要来}[披萨](ref)做双份
    菜谱改成两人份
    @recipe 我们五个人吃
    @recipe 用量都减一半
  recipe.serves: |
    [披萨](ref)这个菜谱够几个人吃
    @recipe 能吃几个人
  recipe.start: |
    {洗手去}我们一起做[南瓜饼](ref)
    带我做[虾仁蒸蛋](ref)
    今晚做[披萨](ref)
    [红豆沙](ref)要怎么煮
    @recipe 好那开始做吧
  recipe.next: |
    {拌匀了}下一步干嘛
    @recipe 做完了接下来做什么
    @recipe 现在呢
    @media 菜谱的下一步
    @timer 好了下一步
  recipe.previous: |
    {孩子太吵}退回上一步
    @recipe 刚才前面那一步
  recipe.step: |
    {刚去开门了}菜谱说到第几步了
    再念一下第六步
    @recipe 第一步做什么
  recipe.timer: |
    @recipe {放进去了}帮我按这个计时
    @recipe 就按它说的时间定时
    @recipe 给这个定个计时器
  recipe.shop: |
    [披萨](ref)的材料都加到[超市](list)清单
    @recipe 把要买的加到[购物](list)清单
  recipe.stop: |
    我们做完了关掉食谱
plain:
  recipe.start: |
    [红烧肉](ref)怎么做
    [香蕉蛋糕](ref)的食谱
    教我煎[牛排](ref)
    找一个[番茄汤](ref)的菜谱
    请提供一份[番茄炒蛋](ref)的食谱。
    教我包[饺子](ref)
    [鱼香茄子](ref) 做法
    教我做[羊肉泡馍](ref)吧。
    请提供一份地道的[扬州炒饭](ref)食谱。
  recipe.ingredients: |
    包[饺子](ref)一般都需要哪些材料
    [宫保鸡丁](ref)需要哪些材料
    做[蛋糕](ref)需要哪些材料
    请列出做[佛跳墙](ref)所需的主要食材。
  recipe.list: |
    [鸡蛋和菠菜](text)能做什么菜
  recipe.oven: |
    烤[饼干](ref)用多少度
