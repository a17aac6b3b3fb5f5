requests:
  people.add: |
    add {items:names} (to <household>|as [a] (household|family) member[s])
    my name is {plain_items:names}
    {plain_items:names} ((live|lives) (here|with us)|[is|are] <relation>)
    ((there's|there are|we are|we're) {2..12:_} of us|the people) [here|at home|in (this|the|our) house] [are] {items:names}
    add (a person|someone|somebody|a (household|family) member) [to <household>]
  people.alias: |
    {name:who} (is also (called|known as)|also goes by) {name:also}
    {name:who} (lives (here|with us)|is <relation>) [and|but] <we_call> (him|her) {name:also} [too|as well]
    (my name is|my name's|i'm|<relation> is called) {name:who} [and|but] <we_call> (me|him|her) {name:also}
    (my|our) {person:also} is called {name:who}
    <we_call> {word:who} {name:also}
  people.list: (who (lives here|is in <household>)|who's in <household>|list <household>)
  people.remove: (remove|delete|take) {name:who} (from|off|out of) <household>
follow_ups:
  people:
    people.alias: (<we_call> (him|her)|(he|she) is also called|(he's|she's) also called) {name:also}
phrases:
  relation: (my|our) ({person:_}|lodger|carer|partner|nanny|au pair|flatmate|roommate)
  we_call: ((we|i|the (kids|children|grandchildren)) [all|also] call|(everyone|everybody) calls)
  household: (the|my|our) (household|family)
  # The one that a request is about. Any name will do.
  someone: "[my|our|the] ({person:who}|{name:who})"
  someones: "[my|our] {name:who}"
spans:
  people.who: "{text:who}"
  people.add.who: "{items:names}"
  people.text: "{text:also}"
clues:
  people.also: (call|calls) (him|her) {word:also}
answers:
  people.names: "[it's|they're|add|(her|his|their|my) name is] {items:names}"
  people.who: "[it's] <someone>"
  people.also: "[it's|call (her|him|them)] {name:also}"
words:
  # Known for people without being taught.
  kin: mum, mom, mummy, mommy, mother, dad, daddy, father, grandma, granny, gran, nan, nana, grandad,
    grandpa, granddad, wife, husband, son, daughter, brother, sister, kids, children, everyone, everybody
replies:
  deeds:
    people.add: add to the household
    people.alias: learn another name for
    people.remove: take out of the household
  questions:
    people.names: What's their name?
    people.who: Who do you mean?
    people.also: What else are they called?
  titles: {people: a person}
  people:
    added: I now know {names}.
    called: "{name} is also called {others}."
    title: "{name}, also called {others}"
    list: {0: "I don't know anyone yet. Say, add Ann to the household.", 1: "I know {names}.", other: "I know {count} people: {names}."}
    who: Who is that for? I can't tell who's speaking.
    same: Is {name} the same person as {other}?
    unknown: I don't know anyone called {name}.
    confirm_remove: Take {title} out of the household?
    removed: I no longer know {title}.
    restored: I know {title}, as before.
    long_name: A name can have 1 to {limit} characters.
    too_many: I can keep only {limit} people, with {names} names each.
