# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  system.help: |
    你都会干啥
    你有哪些功能呀？
    {儿子刚给我装上的，}你这东西怎么用啊？
    我可以让你做些什么
    帮助
    介绍一下你的本事
    {妈你听着啊}说说你能帮忙干哪些活
    我该怎么跟你说你才懂，举几个例子。
    除了放歌你还能干嘛
    有没有使用说明给我讲讲
parents:
  system.help: |
    你都会干什么呀
    你有哪些功能，给我妈介绍一下。
flatmates:
  system.help: |
    你都有啥技能啊
kitchen:
  system.help: |
    你能帮家里做些什么
    {奶奶头一回用，}跟她说说你都会啥。
    你有哪些功能啊
    我都能怎么使唤你？
