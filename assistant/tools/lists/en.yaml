requests:
  list.add: |
    <put> [{items}|something|an item|a task] <onto> <any_list> [too|as well] [(because|cause|since|as|if|for|so|when|before|by) {any}]
    (on|to) {list} [please] <put> {items}
    {usual_list} add {items}
    (make sure|ensure) [that] {items} (is|are|goes|go|gets) on {list}
    (i need|we need) {items} (on|added to|put on) {list}
    {items} (needs to|need to|should|has to) (be|go) (on|added to|put on) {list}
    (we're|we are|i'm|i am|we ran|i ran) [all] out of {items} [so] <put> (it|that|them|some) <onto> {list}
    (is|are|do i have) {items} [already|listed] on {list} [[and] if not] [<before>] <put> (it|them) [{any}]
    (make|create|start) a [new] {name} list [with {items}]
    (we're|we are|i'm|i am|we've|we have|i've|we|i) [all|nearly|almost] [running|run|ran] (out of|low on|short of) {plain_items:items} -> name="shopping"
    (we|i) (need (more|some more)|have no more|don't have any more|have no|need to (buy|get) (more|some)) {plain_items:items} [left] -> name="shopping"
    (we need (to buy|some)|there's no more) {plain_items:items} -> name="shopping"
    there's no {plain_items:items} left -> name="shopping"
    <put> {items} <onto> <any_list> {any}
    ((we|i) need [to (buy|get)] [some]|buy [more|some]|(we've|we have|i've) got no) {grocery:items} -> name="shopping"
    (we've|we have) got no {plain_items:items} [left] -> name="shopping"
    ((running|nearly|all) (out of|low on) {plain_items:items}|(out of|get (some|more)) {grocery:items}) -> name="shopping"
    (the {grocery:items} (has|have|is|are) (run out|all gone|finished)|we've no {plain_items:items} left) -> name="shopping"
    don't forget to buy {plain_items:items} -> name="shopping"
  list.create: |
    (make|create|start|begin|set up) [me] (a [new]|another|new) list [(<called>|for|of) [the|my] {name:new_name}] [with {items}]
    new list
  list.remove: |
    <take> [{items}|something|an item] <off> <any_list>
    (on|from) {list} <take> {items}
    (i|we) (don't need|no longer need) {items} on {list} [any more]
    (i|we) (don't need|no longer need|bought|got|finished) {items} [any more] [so] [please] <take> (it|that|them) <off> {list}
    ((tick|cross|check|scratch|strike) off {items}|(tick|cross|scratch|strike) {items} off)
    mark {items} [as] (done|bought|complete[d]) [on <any_list>]
    (remove|delete|[i|we|i've|we've] [just|already] (bought|got|picked up)|(i|we) already have|(i|we) don't need) [the] {listed:items} [any more|already|after all]
    take [the] {listed:items} off
  list.swap: |
    <take> {items:old} <off> {list} and <put> {items} [instead|<onto> it]
    <take> {items:old} and <put> {items} <onto> {list}
    (replace|swap|change|switch) {items:old} (with|for|to) {items} (on|in) <any_list>
    (replace|swap|change|switch) {items:old} (on|in) <any_list> (with|for|to) {items}
    <put> {items} <onto> <any_list> instead of {items:old}
    (on|from) {list} <take> {items:old} and <put> {items}
    (change|swap|switch|rename|replace) [the] {listed:old} (to|for|with) {plain_items:items}
  list.move: (move|transfer) {items} [from <any_list>] [over] (to|onto) {any_list:target}
  list.rename: |
    <rename> <named_list> [(to|as) <new_list_name>]
    (change|switch) <named_list> name to <new_list_name>
    (change|turn) <named_list> (to|into) [a|the|my] {name:new_name} list
    (call|name|rename) <named_list> <new_list_name> [instead|from now on]
    (give <named_list> a (new|different) name|rename a list)
    <named_list> should be <called> <new_list_name>
  list.delete: |
    <discard> (<named_list>|a list) [completely|altogether|entirely|for good]
    <discard> <named_list> from my lists
    (throw <named_list> (away|out)|(i|we) (don't need|don't want|no longer need) <named_list> [any more])
  list.delete_all: (<discard>|clear|empty|wipe) ((all|both) [of] [<the>] lists|every list|<the> lists)
  list.clear: |
    (clear [out]|empty [out]|wipe|erase|reset) <any_list>
    (<take>|clear|wipe) (everything|all [of] [the|my] [items|things|tasks]) <off> <any_list>
    (clear|empty) <any_list> {any}
  list.check: |
    (is|are|is there|are there|do (i|we) have|did (i|you) (put|add)|have i got) {items} [already] (on|in|to) {list} [already|yet]
    does {list} (have|include|contain) {items} [on it]
    (<tell>|(check|look) [{list}] to see) (if|whether) {items} (is|are) [already] ((on|in) ({list}|it)|listed)
  list.read: |
    [<tell>] (<whats>|what else is|what (do (i|we) have|have i got)|what (items|things|tasks) are|how many (items|things) are) [left] (on|in) {list} [today]
    (<tell>|read [out|back]|show|open|list|name|display|recite|go (over|through)|<whats>) [(everything|[all] the (items|things)) on] {list} [[back] to me|back|out]
    ({usual_list}|is there anything on {list})
    (read [me]|<whats> on) [the] {name} list
    what do (i|we) (need|have) to (buy|get) [at the (store|shop[s])] -> name="shopping"
    what do (i|we) (need|have) to do [today] -> name="to-do"
  list.names: |
    (what|which|how many) lists (do i have|are there|have i got)
    (<tell>|list|read|<whats>) [all] my lists

follow_ups:
  list:
    list.add: |
      (add {items}|<put> {items} <onto> (it|there)) [too|as well]
      (and [then]|also|plus) {plain_items:items} [too|as well]
      {plain_items:items} (too|as well)
      (and|also) {items} <onto> <any_list> [too|as well]
      (and|also) [<put> (it|them|that)] [<onto>] <any_list> [too|as well]
      (we|i) [also] need {plain_items:items} [too|as well]
      don't forget {plain_items:items}
      {plain_items:items} <onto> <any_list> [too|as well]
    list.remove: |
      (remove|delete|take off|cross off) {plain_items:items} [<off> it] [too|as well]
      (take|cross) {items} off [it]
      ((remove|delete|cancel) (it|that|them)|take (it|that|them) off)
      (i|we|i've|we've) (bought|got|have got|already have|already got|picked up) the {plain_items:items}
      (i've|we've|i|we) (bought|already have|already got) {plain_items:items}
      got the {plain_items:items}
      (i|we) don't need {plain_items:items} [any more|after all]
    list.swap: |
      [no|sorry] (i meant|i mean|i said|make (that|it)|change (it|that) to) {items} [instead]
      (change|swap|replace|switch|rename) {plain_items:old} (to|for|with) {items}
      [add] {plain_items:items} (instead of|not) {plain_items:old}
      [no] not {plain_items:old} (<comma>|but|i said|i meant) {plain_items:items}
      {plain_items:items} instead
      <taking_back> [<taking_back>] {grocery:items}
    list.read: (read (it|that) [back|out] [to me]|<whats> on (it|there)|what else [is (on it|there)]|how many (things|items) [are] (on it|there))
    list.clear: (clear|empty|wipe) it
    list.rename: (<rename> it [to|as]|call it|name it) <new_list_name> [instead]
    list.move: |
      (<oops>|(move|put) (it|that|them) (to|on)) {any_list:target} [instead]
      (put|move) {items} (on|to) {any_list:target} instead
  list.read:
    list.delete: <discard> (it|that)
  list.rename:
    list.delete: <discard> it
  list.delete:
    list.delete: (and|also) <named_list> [too|as well]
  list.remove:
    list.remove: (and|also) {plain_items:items} [too|as well]

phrases:
  list_name: ({name}|{text:name})
  usual_list: |
    ((shopping|grocery|groceries|to buy) (list|cart|basket|bag)|list (for|of) (shopping|groceries|things to buy)) -> name="shopping"
    ((todo|task[s]|chore[s]) list|todos|list of (things|tasks|chores|todos) [to (do|complete|accomplish|get done)]) -> name="to-do"
  list: |
    [<the>] [current|whole|entire] {usual_list}
    <the> [current|whole|entire] list
    (my|our) {name} [task|todo] list
    (my|our) list (of|for|<called>) {name}
  any_list: |
    {list}
    list
    [the] {name} list
  named_list: |
    <any_list>
    [the] list (of|for|<called>) {name}
  new_list_name: "[the|my] {name:new_name} [list]"
  discard: (delete|remove|get rid of|discard|scrap|trash|drop|cancel|forget|throw (away|out))
  put: (add|put|place|include|write [down]|jot [down]|note|stick|throw|pop|append|insert)
  onto: (to|on|onto|in|into|on to)
  take: (remove|delete|take [off|out]|cross [off|out]|scratch [off]|strike|erase|drop|check off|tick off|get rid of)
  "off": (from|off [of]|out of|on|in)
  never_in_item: |
    (time|luck|idea[s]|money|here|town|breath|patience|help|sleep|choice|clue|info|information|advice|question[s]|control)
    (from|everything|all the)

spans:
  list.text: "{items}"
  list.swap.ref: "{items:old}"
  list.list: ({name}|{text:name})
  list.create.list: ({name:new_name}|{text:new_name})
  list.rename.text: ({name:new_name}|{text:new_name})
  list.move.ref: "{items}"
  list.move.text: "{list_name:target}"

clues:
  list.name: ({usual_list}|(my|our) {name} list)

answers:
  list.items: "[add|remove|(we|i) need|put|just] {items} [on it]"
  list.old: "{items:old}"
  list.name: |
    <named_list>
    [the|my] {name} [one]
  list.new_name: "[call it|to] {name:new_name} [list]"

implied:
  list.clear: <every_one>
  list.delete_all: <every_one>

replies:
  deeds:
    list.add: add to the list
    list.remove: take off the list
    list.clear: empty the list
    list.delete: delete the list
    list.create: start a list
    list.rename: rename the list
    list.move: move to another list
    list.swap: swap on the list
  questions:
    list.items: Which items?
    list.create.items: What goes on it?
    list.old: In place of what?
    list.new_name: What should I call it?
  titles: {list: a list}
  list:
    usual: shopping
    added: Added {items} to your {name} list.
    already: Your {name} list already has {items}.
    removed: Removed {items} from your {name} list.
    absent: Your {name} list doesn't have {items}.
    present: Your {name} list has {items}.
    several: It has {items}, so I left them. Name the one to remove.
    read: {1: "One item on your {name} list: {items}.", other: "{count} items on your {name} list: {items}."}
    names: {0: You have no lists., 1: "One list: {names}.", other: "{count} lists: {names}."}
    empty: Your {name} list is empty.
    confirm_clear:
      1: Clear the one item from your {name} list?
      other: Clear all {count} items from your {name} list?
    confirm_delete:
      1: Delete your {name} list, with its one item?
      other: Delete your {name} list, with its {count} items?
    deleted: Deleted your {name} list.
    confirm_delete_all: {2: "Delete both lists, {names}?", other: "Delete all {count} lists, {names}?"}
    deleted_all: {1: Deleted 1 list., other: "Deleted {count} lists."}
    confirm_rename: Rename your {old} list to {name}?
    unknown: You have no {name} list.
    which: Which list, {choices}?
    cleared: Cleared your {name} list.
    full: A list holds {limit} items at most, so I added nothing.
    too_many: I can keep only {limit} lists. Clear one first.
    item_too_long: An item can have {limit} characters at most, so I added nothing.
    did_you_mean: Your {name} list has no {said}. Do you mean {items}?
    swapped: Changed {old} to {items}, on your {name} list.
    moved: Moved {items} to your {name} list.
    renamed: Your {old} list is now your {name} list.
    name_taken: You already have a {name} list, so I left it.
    restored: Put {items} back on your {name} list.

words:
  # What a typed name may end on.
  list_words: [" list"]
  # Other names of the lists that `usual_list` knows.
  list_names:
    shopping: grocery, groceries
    to-do: to-do, task, chore
  # What other languages call them.
  list_names_abroad: {shopping: 购物, to-do: 待办}

strays:
  list.add.items: (<stray_repeat>|<stray_time>|(for|by|before) {some_day}|not|except)
  list.swap.items: (<stray_repeat>|<stray_time>|not)
  list.create.items: (<stray_repeat>|<stray_time>|not|except)
  list.rename.new_name: (<stray_repeat>|not)
