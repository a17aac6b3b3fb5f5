requests:
  recipe.list: |
    ([我|我们|家里][都|一共]有(哪些|什么|多少[个]|几个)<recipe_word>|<tell>[<the>|所有[的]]<recipe_word>列表)
    有没有{text:which}的<recipe_word>
  recipe.ingredients: <the_recipe>[里|上](需要|要|有)(什么|哪些)<recipe_stuff>
  recipe.amount: <the_recipe>[里|上][说](要|需要|放)多少{text:item}
  recipe.oven: <the_recipe>[里|上][说][要]烤多少度
  recipe.time: <the_recipe>[里|上][说]要(多久|多长时间)
  recipe.serves: <the_recipe>(是几人份[的]|够几个人吃)
  recipe.scale: <the_recipe>[的(量|用量)]{recipe_times:times}
  recipe.start: (打开|开始做)<the_recipe>
  recipe.next: <recipe_word>[的]下一步[是什么]
  recipe.previous: <recipe_word>[的]上一步[是什么]
  recipe.step: (<the_recipe>[的]<recipe_step>[是什么]|回到<recipe_word>)
  recipe.stop: (关掉|关闭|退出)<recipe_word>
  recipe.timer: 这一步(计时|计个时|(定|设)[一]个计时器)
  recipe.shop: "[{text:dish}的]<recipe_stuff>[都](加到|加入|加进|放到|放进|添加到|记到)<list>[里|上|中]"
claims:
  recipe.ingredients: |
    [做]{text:dish}([都](需要|要|要用|用|要准备)(什么|哪些)<recipe_stuff>|的<recipe_stuff>[有哪些|是什么])
  recipe.oven: "[做|烤]{text:dish}[要|用|需要][烤](多少度|几度)"
  recipe.time: "[做]{text:dish}[要|需要|得][{recipe_action:action}](多久|多长时间|几分钟|多少分钟)"
  recipe.amount: "[做]{text:dish}(要|需要|要放|放|用|要用)(多少[克]|几(个|颗|勺|克|根|片)){text:item}"
  recipe.scale: "{text:dish}[的(量|用量)]{recipe_times:times}"
  recipe.start: |
    ([我们|咱们][来](做|开始做)|教我做|怎么做|如何做){text:dish}
    {text:dish}([要|该]怎么做|[的]做法)
# These groups are no topics: the family says which of them hold.
follow_ups:
  recipe_steps:
    recipe.next: 下一(步|个步骤)[是什么|做什么|怎么做]
    recipe.previous: "[回到|返回](上|前)一(步|个步骤)[是什么]"
  recipe_open:
    recipe.step: |
      [念|读|跳到|回到]<recipe_step>[是什么|做什么|怎么做]
      (做到(哪一步|第几步|哪儿|哪)了|这一步再说一遍)
    recipe.timer: (按这个时间|这个)(计时|计个时|定时|(定|设)[一]个计时器)
    recipe.scale: (改成|做){whole:people}[个]人份
    recipe.amount: ({text:item}[要](放|加|用|要)多少|[要](放|加|用)多少{text:item})
  recipe_next:
    recipe.next: 下一个
    recipe.previous: (上一个|退回去)
  recipe_go_on:
    recipe.next: (继续[说|念]|接着(说|念)|然后|接下来)
  recipe:
    recipe.scale: ([做]{recipe_times:times}|(改成|做)<recipe_people>)
    recipe.step: 从头开始 -> number=1
    recipe.timer: (计时|计个时|定个时|(定|设)[一]个计时器)
phrases:
  recipe_word: (菜谱|食谱)
  recipe_stuff: (材料|食材|原料|配料|用料)
  the_recipe: "[这个|{text:dish}的]<recipe_word>"
  recipe_step: |
    第{1..99:number}[个](步|步骤)
    最后一[个](步|步骤) -> number=-1
  recipe_times: |
    (加倍|双倍|翻倍|双份|翻一番|加一倍) -> 2
    (减半|一半|半份|减一半) -> 1 / 2
    {number:n}倍 -> n
    (原来的|原本的|正常的)(量|分量|份量) -> 1
  recipe_people: "{whole:people}[个|口]人[份|吃][的][量]"
  recipe_action: |
    蒸 -> "蒸"
    煮 -> "煮"
    烤 -> "烤"
    炖 -> "炖"
    炒 -> "炒"
    煎 -> "煎"
    焖 -> "焖"
    腌 -> "腌"
    泡 -> "泡"
    醒 -> "醒"
spans:
  recipe.ref: "{text:dish}"
  recipe.text: "{text:item}"
  recipe.list.ref: "{text:which}"
  recipe.next.ref: "{text:which}"
  recipe.previous.ref: "{text:which}"
  recipe.shop.list: ({name}|{text:name})
  recipe.timer.length: "{duration:seconds}"
clues:
  recipe.times: "{recipe_times:times}"
  recipe.people: <recipe_people>
  recipe.number: |
    <recipe_step>
    (头一步|从头|打头|先(干|做)) -> number=1
  recipe.count: "{1..20:count}步"
  recipe.action: "{recipe_action:action}"
  recipe.timer.seconds: "{duration:seconds}"
answers:
  recipe.dish: "[做]{text:dish}[那个]"
  recipe.which: "{text:which}[那个]"
  recipe.item: "{text:item}"
  recipe.seconds: "{duration:seconds}[的][那个]"
words:
  # Patterns and their replacements, in order, for what the voice would misread.
  recipe_spoken:
    '(?<!\d)(½|1/2)(?!\d)': 半
    '(?<!\d)(\d)/(\d)(?!\d)': '\2分之\1'
    '(?<=\d) ?[-–~～] ?(?=\d)': 到
    '(?<=\d) x (?=\d)': 份
    '(?<=\d) ?g(?![a-z])': 克
    '(?<=\d) ?kg': 公斤
    '(?<=\d) ?m[lL]': 毫升
  # What parts the foods in "鸡蛋和番茄".
  recipe_and: "[和跟与、，,]|还有"
replies:
  deeds:
    recipe.timer: 给这一步计时
    recipe.shop: 把材料加到清单
  questions:
    recipe.dish: 哪个菜谱？
    recipe.item: 哪样材料？
    recipe.seconds: 这一步没有写时间。要计时多久？
  titles: {recipe: 菜谱}
  recipe:
    count:
      0: 我这里没有菜谱。可以把放菜谱的文件夹加到我的资料库里。
      2: 有两个菜谱：{names}。
      other: 有{count}个菜谱：{names}。
    named: {1: "有{names}的菜谱。", 2: "有两个：{names}。", other: "有{count}个：{names}。"}
    using:
      0: 没有用到{item}的菜谱。
      2: 有两个菜谱用到{item}：{names}。
      other: 有{count}个菜谱用到{item}：{names}。
    unknown: 我没有{dish}的菜谱，也不能乱猜。
    near: 不过有{names}。
    which: 哪一个：{names}？
    scanning: 菜谱还没读完，请稍后再问。
    title:
      0.5: "{title}减半"
      1: "{title}"
      2: "{title}加倍"
      other: "{title}按{times}倍的量"
    takes: "{title}需要{items}。"
    in_parts: "{title}需要这些材料。"
    part: "{part}：{items}。"
    in_part: "{item}（{part}）"
    not_listed: "{title}的材料里没有{item}。"
    says: "{title}的菜谱上说：{text}"
    sentence: "{text}。"
    no_oven: "{title}的菜谱没有写温度。"
    no_time: "{title}的菜谱没有写时间。"
    no_serves: "{title}的菜谱没有写是几人份。"
    cannot_size: "{title}的菜谱没有写是几人份。我可以加倍或者减半。"
    how_to_scale: 我可以加倍、减半，或者按人数来算。
    bad_scale: 用量最多放大或缩小{limit}倍。
    ready: {2: 一共两步。说“下一步”就开始。, other: "一共{count}步。说“下一步”就开始。"}
    step: 第{number}步：{text}
    last_step: 第{number}步，也是最后一步：{text}
    as_written: 这一步里的用量是原来的，没有换算。
    finished: "{title}已经是最后一步了。"
    no_step: {2: "{title}只有两步。", other: "{title}只有{count}步。"}
    none_open: 现在没有在做的菜。可以说“我们来做”，再说菜名。
    closed: "{title}的菜谱关掉了。"
    which_length: 要计时多久：{lengths}？
    shorter: 菜谱给的是一个范围，我按短的来。
    timer_request: 设置一个{seconds}秒的计时器
