# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  chance.coin: |
    抛个硬币
    {谁输了谁洗碗啊，}扔个钢镚儿。
    帮我掷硬币看是正面还是反面
    {摇骰子算了还是}丢硬币吧
    字还是花，你给抛一个。
    {吃面还是吃米饭定不下来}投个币决定
    硬币再扔一回{三局两胜}
  chance.dice: |
    掷骰子
    {飞行棋的色子找不着了，}你帮我摇一个。
    扔两个骰子看几点
    该我啦该我啦帮我丢色子
    摇{两颗不对}三颗骰子
    来个二十面的骰子。
    {刚才那把不算}色子重摇一次
  chance.number: |
    一到十随便说个数
    给我一个一百以内的随机数。
    {看看谁先洗澡，}从一到四里抽个号。
    随机挑个数字{一到二十不}一到五十的
    你随便报个两位数
    {群里抽奖呢}在1和36之间摇个号
parents:
  chance.coin: |
    {正面你洗碗反面我洗}抛个硬币
    扔个钢镚儿看看是正是反
  chance.dice: |
    {飞行棋的骰子丢了，}帮我掷个骰子。
    摇两个色子
  chance.number: |
    一到四十五随便抽个数
    给我一个十以内的随机数。
flatmates:
  chance.coin: |
    {输的下楼拿外卖}抛个硬币
  chance.dice: |
    摇个骰子比大小
  chance.number: |
    一到四随机来个数{抽到谁谁倒垃圾}
kitchen:
  chance.coin: |
    {正面你洗碗反面我洗，}抛硬币。
    帮我们丢个硬币
    投一枚硬币看哪面朝上
  chance.dice: |
    {飞行棋的骰子找不着了}帮我掷一个
    给朵朵摇个色子。
    打麻将了扔两颗骰子
  chance.number: |
    一到六随便挑个数{看谁去拿快递}
    从一到一百里给我抽一个。
    随机说个二十以内的数
