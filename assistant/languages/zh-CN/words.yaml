# The English file explains each key.

# Traditional characters are read as Simplified ones, by this OpenCC conversion.
opencc: t2s
thousands_separator: ","
longest_name: 8
tool_names_are_words: false
plural_ending: ""
item_joiners: [、, 还有, 以及, 和, 跟, 与]
single_items: [高跟鞋, 中跟鞋, 平跟鞋, 调和油, 和牛, 和风, 和田, 和面, 永和, 三和, 仁和, 温和, 饱和, 王致和, 六和,
  鸡蛋面条, 鸡蛋豆腐]
item_lead_ins: [一些, 一点儿, 是]
item_corrections: [不对, 说错了, 错了, 哦不, 我是说, 应该是]
item_exclusions: [不要, 而不是, 不是]
items_alone: [牛奶, 鸡蛋, 面包, 酸奶, 大米, 面粉, 酱油, 香蕉, 橙子, 西红柿, 黄瓜, 白菜, 洋葱, 胡萝卜, 猪肉,
  豆腐, 啤酒, 可乐, 牙膏, 洗发水, 洗衣液, 卫生纸, 纸巾, 电池]
items_known: [苹果, 土豆, 牛肉, 牛排, 牛油果, 鸡肉, 面条, 面膜, 咖啡, 黄油, 青菜, 风扇, 风油精, 田螺]
correctable: [count, duration, clock, time, period, day, repeat, list, level]
looking_up: [查, 看, 说, 告诉, 报, 读, 显示, 获取, 搜, 计算, 列]
common_words: 一下, 状态, 当前, 查, 看, 询, 告诉, 显示
light_words: 一下, 下, 帮, 给, 请, 将, 它, 们, 弄, 搞, 开始, 启动, 来, 点, 个, 一, 再, 现在
