# The English file explains each key.

# Traditional characters are read as Simplified ones, by this OpenCC conversion.
opencc: t2s
thousands_separator: ","
longest_name: 8
tool_names_are_words: false
item_joiners: [、, 还有, 以及, 和, 跟, 与]
single_items: [高跟鞋, 调和油, 和面, 和田]
item_lead_ins: [一些, 一点儿]
