thousands_separator: ","
# The most words in the name of a timer or a list.
longest_name: 3
# Whether a custom tool's name, such as query_order, is made of words that people will say.
tool_names_are_words: true
# A switch, a timer or an item is also found with this ending, or without it.
plural_ending: s
# What parts the items of a list besides commas, what never does, and what is no part of an item.
item_joiners: [and also, and, "&", plus, as well as]
single_items: [mac and cheese, macaroni and cheese, half and half, fish and chips, salt and vinegar,
  sweet and sour, cheese and onion, gin and tonic, head and shoulders, with no, say sorry, sorry to,
  sorry for, milk chocolate, bread flour, butter beans, rice milk, rice flour, sugar snap, tea bags,
  coffee beans, rice pasta, cheese bread, sugar cookies, butter cookies, cheese crackers, rice crackers,
  honey ham, honey yogurt, honey yoghurt, butter chicken, tea biscuits, jam biscuits, milk bread,
  but not on, but not for, but not until, but not today, but not tomorrow, but not this,
  to wait, wait for, wait in, and wait]
item_lead_ins: [some, the, a few, more, also]
# These take back the item before them, and these leave out those after them.
item_corrections: [i mean, i meant, "no", no wait, sorry, wait, actually, make that, or rather, scratch that]
item_exclusions: [but not, but no, and not, and no, instead of]
# Said with no pause, an item ends after one of `items_alone` if one of either list comes next.
items_alone: [milk, eggs, bread, butter, cheese, sugar, flour, rice, pasta, coffee, tea, yogurt,
  yoghurt, cereal, jam, honey, juice, ketchup, bacon, ham, apples, bananas, oranges, pears, grapes,
  lemons, strawberries, tomatoes, potatoes, onions, carrots, peppers, mushrooms, peas, beans, lettuce,
  broccoli, spinach, sausages, biscuits, cookies, crackers, crisps, batteries, shampoo, toothpaste,
  soap, nappies, diapers, tissues, toilet paper, toilet roll, kitchen roll, sweetcorn, cucumber,
  celery, cabbage, cauliflower, leeks, avocados, limes, peaches, plums, raspberries, blueberries, nuts,
  oats, noodles, lentils, chips, mince, margarine, mayonnaise, vinegar, lemonade, cola, bleach]
items_known: [chicken, beef, pork, fish, salmon, tuna, garlic, salt, chocolate, wine, beer,
  orange juice, apple juice, peanut butter, olive oil, ice cream, washing up liquid, bin bags]
# Phrases that a speaker may take back on the spot: "ten, no, fifteen minutes".
correctable: [count, duration, clock, half_time, time, period, weekday, day, repeat, name, list, any_list, level]
not_verb_endings: [ly, ing, ed, "'s"]
past_endings: [ed]
# A custom tool's description that begins so only looks something up.
looking_up: [say, tell, look, check, get, show, report, read, list, find, fetch, query, return, search,
  count, calculate, convert, describe, explain, answer]
# Words of a custom tool's description that tell nothing of what it is for.
common_words: you, any, all, its, why, get, see, say, out, off, now, could, would, will, need, much, many,
  into, current, status, check, look, up, tell, show, find, give, make, user, given, return, query, time,
  name, number, list, today, turn, start, run, set
# Words that an order may have beyond its tool's own, and still mean the same.
light_words: give, get, make, turn, switch, start, run, go, time, now, them, him, want, like, would,
  just, another, more, little, bit, quick, up, on, so, then
