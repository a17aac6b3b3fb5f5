thousands_separator: ","
# The most words in the name of a timer or a list.
longest_name: 3
# Whether a custom tool's name, such as query_order, is made of words that people will say.
tool_names_are_words: true
# What parts the items of a list besides commas, what never does, and what is no part of an item.
item_joiners: [and also, and, "&", plus, as well as]
single_items: [mac and cheese, macaroni and cheese, half and half, fish and chips,
  salt and vinegar, sweet and sour]
item_lead_ins: [some, the, a few, more, also]
