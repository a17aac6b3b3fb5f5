# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  undo: |
    撤销
    {弄错了弄错了，}撤回刚才那步。
    把刚才的操作取消恢复原样
    {那是孩子瞎喊的}上一步给我撤了
    刚才改的不算，改回去。
    能退回到没改之前吗
    @list {哎呀不该删的}快恢复
    @alarm 刚那下撤销掉
    @calendar 还原吧，{我看错日子了。}
    @reminder 我后悔了撤回
older:
  undo: |
    刚才那下不算给我退回去
    {哎哟删错了，}快给我恢复回来
    撤销撤销
    还照原先那样吧，刚改的不作数
    {是孙子瞎喊的}把刚才那步撤回
    整岔了给我倒回去一步
    搞拐了，还原嘛
    刚刚那个操作帮我撤掉好伐
    {我这嘴一秃噜说错了，}上一步收回
    你刚才动的给我变回来
    @list {那个还没买呢，}刚划的给我找回来
    @alarm 不该改的，退回原样
    @reminder 哎呀删错了弄回来
    @calendar 刚那一下撤回吧{我看错日子了}
    @timer 不对不对恢复成刚才那样
parents:
  undo: |
    撤销刚才那一步
    {哎呀删错了，}快恢复回去。
flatmates:
  undo: |
    完了手滑，撤回撤回
    @list 哎删错了快恢复
kitchen:
  undo: |
    刚才那步不算撤回
    {孩子乱喊的，}给我恢复原样。
    弄错了退回去
    @list {那个还得买}撤销
    @alarm 哎别，改回原来的。
    @calendar 删错了找回来
    @timer 撤回刚才那下
    @note {不该改的，}还原。
