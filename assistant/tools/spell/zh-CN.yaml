requests:
  spell: |
    [<tell>]<spelled>(怎么|如何|怎样)(拼写|拼)[的]
    [<tell>]<spelled>的拼写[<whats>]
    (拼写|拼<once>|(怎么|如何)拼[写])<spelled>
  spell.count: |
    <spelled>[里]有(几|多少)个(字母|[字母]{letter})

follow_ups:
  spell:
    spell.count: "[有](几|多少)个(字母|{letter})"

phrases:
  spelled: "[英文|英语][单词]{text:word}[这个[单]词]"

spans:
  spell.text: "{text:word}"

answers:
  spell.word: "{text:word}"

replies:
  questions:
    spell.word: 哪个单词？
  spell:
    result: "{word}的拼写是：{letters}。"
    marks: {" ": 空格, "-": 连字符, "'": 撇号}
    length: "{word}有{count}个字母。"
    count: "{word}里有{count}个{letter}。"
    too_long: 太长了，我最多拼{limit}个字母。
    no_letters: 我只会拼用字母写的单词，不会拆汉字。
