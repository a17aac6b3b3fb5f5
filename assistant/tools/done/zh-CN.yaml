requests:
  # Questions come first: but for its 吗, one reads as a report.
  done.check dose=yes: |
    [{past_day:when}][我|{person:who}][{past_day:when}][的]<take_dose>[过|了]{medicine_name:what}[了](吗|没[有])
    [{past_day:when}][我|{person:who}][{past_day:when}](吃没吃|有没有<take_dose>)[过]{medicine_name:what}
    [我|{person:who}][{past_day:when}][的]{medicine_name:what}<take_dose>[过]了(吗|没[有])
  done.add dose=yes: |
    [记一下|记录一下][我|{person:who}][{past_moment:when}][已经|刚|刚刚]<take_dose>((过|了|完){medicine_name:what}[了]|{medicine_name:what}了)
    [我|{person:who}][的]{medicine_name:what}[已经|刚]<take_dose>[过|完]了
  done.add: |
    我[{past_moment:when}][已经|刚|刚刚]{chore:what}了
  done.check: |
    [{past_day:when}][有人|我][{past_day:when}]{chore:what}[了](吗|没[有])
follow_ups:
  done.check:
    done.check: ({person:who}|{past_day:when})呢
phrases:
  take_dose: (吃|服|喝|打)
  medicine_name: |
    {medicine:m} -> m
    {name:a}药 -> "{a}药"
  chore: |
    喂[过|完]{name:n} -> "喂{n}"
    遛[过|完]{name:n} -> "遛{n}"
    浇[过|完]{name:n} -> "浇{n}"
  past_day: |
    ({some_day}|{period})
    [{some_day}]{anchored}
    昨(晚|夜|儿晚上) -> days_ahead=-1, period="night"
    (这[个]|本)<week> -> weeks_ahead=0
  past_moment: |
    {duration:seconds}(前|以前|之前)
    ({past_day}[{time}]|{time})[的时候]
    (刚才|刚刚|刚) -> seconds=0
spans:
  done.who: "{text:who}"
  done.when: "{past_moment:when}"
  done.check.when: "{past_day:when}"
  done.text: |
    我的{text:what} -> mine=True
    {text:what}
  done.ref: "{text:what}"
clues:
  done.who: "{person:who}"
answers:
  done.who: "[我是|是|是我]<someone>[的|吃的] -> mine=False"
  done.what: "[是|吃的]{text:what}"
  done.second: |
    (<agreed>[<agreed>]|[<agreed>][是]第二(次|回|遍)|<agreed>[又]吃了(两|一)(次|回|遍)|可能是|好像是|不知道) -> second=True
    ((不是|没有|不)[的][{any}]|[就]是(同一|刚才那)次) -> second=False
  done.when: "[是]{past_moment:when}[吃的|的]"
words:
  medicines: 药, 胰岛素, 胶囊, 口服液, 冲剂, 钙片, 维生素, 叶酸, 抗生素, 阿司匹林, 二甲双胍, 布洛芬, 美林, 头孢, 阿莫西林, 华法林,
    他汀, 氨氯地平, 硝苯地平, 缬沙坦, 优甲乐, 奥美拉唑, 氯雷他定, 阿卡波糖, 泰诺林
  any_medicine: 药, 片, 吃, 服, 喝, 用, 打, 喂, 给, 过, 完, 早上, 中午, 晚上, 饭后, 饭前, 睡前, 今天, 按时, 记得, 一, 两, 粒, 颗, 次, 他, 她
  medicine_errands: 买, 取, 开药, 配药, 抓药, 拿药, 带, 熬, 煎, 药店, 药房, 药盒, 山药, 农药, 芍药
  taking: 吃, 服, 喝, 打
  for_another: 给, 喂, 他, 她
  ever: 过, 完, 好, 没, 已经, 上次, 最后, 一次, 给, 人, 都, 刚
replies:
  deeds:
    done.add: 记下做过了
  questions:
    done.what: 做了什么？
  titles: {done: 记录}
  done:
    unnamed: 药
    dose: "{when}用了{what}"
    dose_of: "{who}{when}用了{what}"
    chore: "{when}，{what}"
    chore_of: "{when}，{who}{what}"
    added: 已记录，{title}。
    found: 记录里有：{titles}。
    none: 我没有这个记录。
    nearest: 最接近的一条是，{title}。
    check: 也可能已经用过药了，再用之前请先确认。
    check_for: "{who}也可能已经用过药了，再用之前请先确认。"
    since: 之后没有记录。也可能已经用过药了，请先确认。
    second: 已经记过{title}。这是第二次用药吗？
    only_once: 那就只记这一次：{title}。
    which: 哪一种药？{choices}？
    left: 这个提醒可能是另一次用药的，我没有动：{entry}。
    not_yet: 只能记录已经过去的时间。
    too_long: 一条记录最多{limit}个字。
    removed: 记录已删除，{title}。
    restored: 记录已恢复，{title}。
