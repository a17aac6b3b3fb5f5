# The English file explains each key.
credit: 这来自美国农业部的食品安全表。
own_credit: 这是固定的回答。食物是否安全，我从不猜测。
cooked: "{food}的中心温度至少要到{c}摄氏度。"
rested: "{food}的中心温度至少要到{c}摄氏度，再静置3分钟。"
keeps: "{food}在冰箱里可以冷藏{least}到{most}天。"
keeps_exactly: "{food}在冰箱里可以冷藏{most}天。"

words:
  poultry: 鸡(?!蛋)|鸭(?!蛋)|鹅(?!蛋)|禽肉
  meat: 牛肉|牛排|猪肉|猪排|羊肉|羊排|排骨
  food: <poultry>|<meat>|肉|鱼|虾|蛋|海鲜|菜|饭|汤|奶|豆腐|面包|香肠|培根|披萨|食物|水果|土豆

rules:
  - when: 常温|室温|放在?外面|没放冰箱|冷冻|解冻|停电|罐头
    and: <food>
    unless: 为什么|谁|多少度
    say: 这个我不能乱说。请以包装说明为准，拿不准就扔掉。
  - when: (多少度|几度|温度).*(熟|安全)|(煮|烤|煎|炸|蒸|加热|中心|内部).*(多少度|几度|温度)|(煮|烤|煎|炸|蒸).*(多久|几分钟|多长时间)|熟了?没|[才算]熟|几分熟
    unless: 为什么|蛋.*(多久|几分钟|多长时间)|(多久|几分钟|多长时间).*蛋|能放|保存
    chart: cooking
  - when: (放|保存|存放|冷藏|保鲜)(多久|几天|多长时间)|保质期
    and: <food>|冰箱
    chart: keeping
    say: 我不知道这个能放多久。请以包装说明为准，拿不准就扔掉。
  - when: 还(能|可以)[吃喝]|(过期|发霉|发芽|隔夜|变质|没熟|变味|馊).*[吃喝]|(能|可以)生吃|生.{1,3}(能|可以)吃|<food>.*(坏了|变质)(吗|没)
    say: 我没法判断是否安全。拿不准就扔掉，身体不舒服请就医。

foods:
  - {kind: boiled_eggs, name: 煮熟的带壳鸡蛋, when: '(熟|煮)的?鸡?蛋', charts: [keeping]}
  - {kind: leftovers, name: 做熟的剩菜, when: '剩菜|熟|汤|披萨|[烤炸炖卤烧]', unless: 饭, charts: [keeping]}
  - {kind: leftovers, name: 剩菜, when: 剩菜|剩饭, charts: [cooking]}
  - {kind: poultry, name: 鸡肉等禽肉, kept: 生的禽肉, when: <poultry>, charts: [cooking, keeping]}
  - {kind: minced, name: 肉馅, kept: 生肉馅, when: 肉馅|肉末|绞肉|肉饼|肉丸|汉堡, charts: [cooking, keeping]}
  - {kind: sausage, name: 猪肉或牛肉香肠, kept: 生的鲜香肠, when: 香肠, charts: [cooking, keeping]}
  - {kind: bacon, name: 培根, when: 培根, charts: [keeping]}
  - {kind: fish, name: 鱼, kept: 生鱼, when: 鱼, charts: [cooking, keeping]}
  - {kind: meat, name: 整块的猪牛羊肉, kept: 整块的生猪牛羊肉, when: <meat>, charts: [cooking, keeping]}
  - {kind: eggs, name: 蛋类菜肴, kept: 带壳的生鸡蛋, when: '鸡蛋(?![糕饼羹液])', unless: 炒|煎, charts: [cooking, keeping]}
