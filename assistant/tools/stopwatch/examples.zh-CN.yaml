# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  timer.stopwatch action=start: |
    {我要跑步了}用秒表给我计时
  timer.stopwatch_read: |
    秒表走到哪儿了
older:
  timer.stopwatch action=start: |
    把秒表给我打开
    {我瞧瞧绕院子一圈儿得多久，}秒表走起
    从零往上给我计着时间{看这壶水几分钟开}
    {大夫让我练单腿站}开个秒表
    跑表按起嘛
    正计时，现在开始。
    @timer {娃娃要再跑一趟，}秒表也再开一回
  timer.stopwatch action=stop: |
    秒表停
    {我走到头儿了，}把秒表摁住吧
    跑表可以停掉了
    {哎哟站不住了}快掐住秒表
    正计时就到这儿，别走了。
    秒表莫跑了{水开了}
    @timer 行了让那秒表也停下
  timer.stopwatch action=reset: |
    秒表归零
    {这回不算，我鞋带开了，}秒表清了
    把跑表上的数抹了回到零
    秒表给我复位一下好伐
    {该你爷爷了}把秒表拨回零去
    正计时那个数清零吧。
    @timer 给它归零
  timer.stopwatch_read: |
    秒表走了多少了
    {我这腿都酸了，}秒表上几分几秒啦？
    跑表现在好多秒了
    给我报一下秒表的数
    正计时到多长时间了呀
    {我眼神儿不济}秒表停在多少上了
    @timer 那秒表上呢？
parents:
  timer.stopwatch action=start: |
    打开秒表
    {看看你穿衣服要多久，}秒表开始！
    我要拼魔方了帮我正着计时
  timer.stopwatch action=stop: |
    {做完啦}秒表停
    把秒表按停吧。
  timer.stopwatch action=reset: |
    秒表清零
    {该姐姐了，}把秒表归零。
  timer.stopwatch_read: |
    秒表现在多少秒了
    {五十道题全写完了，}秒表上我用了多久？
    @timer 正计时走到几分了
speaker:
  timer.stopwatch action=start: |
    请开启秒表
    正着计时，现在开始
  timer.stopwatch action=stop: |
    秒表停下
  timer.stopwatch action=reset: |
    将秒表归零。
  timer.stopwatch_read: |
    秒表走到多少了
    读一下秒表的数
flatmates:
  timer.stopwatch action=start: |
    {老周说他能平板撑三分钟}秒表走起
  timer.stopwatch action=stop: |
    他趴了他趴了秒表停
  timer.stopwatch_read: |
    秒表多少了报个数
  timer.stopwatch action=reset: |
    换我换我，秒表清一下
kitchen:
  timer.stopwatch action=start: |
    {小明要跳绳了，}秒表开始。
    开个秒表看我包十个饺子要多久
    @timer 这回用秒表正着计
  timer.stopwatch_read: |
    秒表上多少秒了
    {他还憋着气呢，}秒表走了多久？
    @timer 秒表现在几分
  timer.stopwatch action=stop: |
    {包完了}停秒表
    把秒表按停。
    @timer 好，秒表停住。
  timer.stopwatch action=reset: |
    {换朵朵了，}秒表清零。
    秒表回到零
    @timer 秒表的数清掉
