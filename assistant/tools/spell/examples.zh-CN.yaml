# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  spell: |
    [beautiful](text)怎么拼
    {孩子听写卡住了，}[Wednesday](text)是哪几个字母？
    帮我拼一下{Monday不对}[February](text)这个单词
    [restaurant](text)一个字母一个字母念给我听
    英语单词[necessary](text)的拼写是啥？
parents:
  spell: |
    [Wednesday](text)怎么拼
    {明天要听写，}[elephant](text)是哪几个字母？
    帮我拼一下[because](text)
flatmates:
  spell: |
    [schedule](text)咋拼来着
kitchen:
  spell: |
    [kitchen](text)怎么拼
    {朵朵问的，}[dumpling](text)是哪几个字母？
    拼一下[grandmother](text)
    [Wednesday](text)这个词咋拼啊
    帮我拼{potato不对}[tomato](text)
    [umbrella](text)的字母一个一个念给我。
plain:
  spell: |
    请拼写[rhythm](text)。
    [accommodate](text)的正确拼法
    单词[Mediterranean](text)由哪些字母组成？
    如何拼写[entrepreneur](text)
    逐个字母读出[colleague](text)
    {我在填英文表格，}[nationality](text)应当怎样拼？
    告诉我[receipt](text)这个英文词怎么写
    拼读[vegetable](text)
    [embarrass](text)里面有几个r请拼一遍
    我不确定[privilege](text)的拼写，请说一下。
    能否为我拼出[pharmacy](text)？
    拼写{desert不对}[dessert](text)
    [Edinburgh](text)这个地名如何拼
    请给出[queue](text)的字母顺序。
    英文[maintenance](text)拼法是什么
