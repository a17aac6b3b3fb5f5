requests:
  recipe.list: |
    ((what|which|how many) recipes (do (i|we|you) (have|know)|have (i|we|you) got|are there)|(list|read|<tell>|<whats>) [all] (my|our|the) recipes)
    (what|which) recipes (use|have|need) {text:item}
    what (can|could) (i|we) (make|cook|bake) with [some|the] {text:item}
    (do (i|we) have|have (i|we) got) a recipe for [a|an] {text:which}
  recipe.ingredients: <whats> (in <the_recipe>|the ingredients (for|of|in) <the_recipe>)
  recipe.amount: how (much|many) {text:item} (does <the_recipe> (need|take|say|call for)|(is|are|goes|go) in <the_recipe>)
  recipe.oven: what [oven] temperature does <the_recipe> (say|need)
  recipe.time: how long does <the_recipe> (say|take)
  recipe.serves: how many [people] does <the_recipe> (serve|feed|make)
  recipe.scale: |
    {recipe_times:times} <the_recipe>
    (scale|make|adjust) <the_recipe> <recipe_people>
  recipe.start: (start|open|read [me]) (<the_recipe>|(the|my|our) recipe for <recipe_dish>)
  recipe.next: "[<whats>|read] [the] next step (of|in) <the_recipe_which>"
  recipe.previous: "[<whats>|read] [the] previous step (of|in) <the_recipe_which>"
  recipe.step: |
    [<whats>|read|go to] <recipe_step> (of|in) <the_recipe>
    ([go] back to|where (was i|were we) in) <the_recipe>
  recipe.stop: (stop cooking|(close|stop|quit) (the|this) recipe)
  recipe.timer: (set|start) (a|the) timer for (this|that|the) step
  recipe.shop: (put|add) [all] the ingredients [(for|of) <recipe_dish>] [<recipe_size>] (on|to|onto) <any_list>
claims:
  recipe.amount: |
    how (much|many) {text:item} ([do (i|we) need|do (i|we) use|goes|go|is|are] (for|in|into|to make) <recipe_dish>|does <recipe_dish> (need|take)) [<recipe_size>]
  recipe.ingredients: |
    ([<whats>|<tell>|list|read] [the] ingredients (for|of|in)|what do (i|we) need (for|to make)|what (goes|is) in|what's in) <recipe_dish> [<recipe_size>]
  recipe.oven: |
    (what [oven] temperature|how hot) ([is it|should the oven be] for|(do|should) (i|we|you) (bake|cook|roast)) <recipe_dish> [at]
  recipe.time: |
    how long (do|should) (i|we|you) {recipe_action:action} <recipe_dish> [for]
    how long (does|do|will) <recipe_dish> (take|[take to|need to] {recipe_action:action}) [for]
    how long does it take to (make|{recipe_action:action}) <recipe_dish>
  recipe.serves: how many [people] does <recipe_dish> (serve|feed)
  recipe.scale: "{recipe_times:times} <recipe_dish>"
  recipe.start: |
    [how (do|can) (i|we|you)|how to] (make|bake|cook) <recipe_dish> [<recipe_size>]
# These groups are no topics: the family says which of them hold.
follow_ups:
  recipe_steps:
    recipe.next: "[<whats>|read [me]|go to|on to] [the] next step"
    recipe.previous: |
      ([<whats>|read [me]|go [back] to] [the] (previous step|step before [that])|[go] back a step)
      [go] back {1..20:count} step[s]
  recipe_open:
    recipe.step: |
      [<whats>|read [me]|go [back] to|skip to|repeat] <recipe_step> [again]
      ((repeat|read) (this|that|the) step [again]|(what|which) step (am i|are we) on|where (was i|were we))
    recipe.timer: ((set|start) (a|the) timer for (that|this|it) [long]|time (that|this|it))
    recipe.ingredients: (<whats>|read [me]|list) the ingredients [again]
    recipe.amount: how (much|many) {text:item} [(do|did|will) (i|we) (need|use|add|put in)|goes in|go in|was it|is it] [again]
  recipe_next:
    recipe.next: ([the] next [one]|what's next|what do (i|we) do (next|now))
    recipe.previous: (go back|back|[the] previous [one])
  recipe_go_on:
    recipe.next: (go on|continue|carry on|keep going|then what|and then|what is next|what comes next|now what)
  recipe.amount:
    recipe.amount: (and|what about) [the] {text:item}
  recipe:
    recipe.scale: |
      {recipe_times:times} (it|that|everything)
      make (it|that) <recipe_people>
phrases:
  the_recipe: (the|this|that|my|our) [{text:dish}] recipe
  the_recipe_which: (the|this|that|my|our) [{text:which}] recipe
  recipe_dish: "[the|a|an|some|my|our] {text:dish} [recipe]"
  recipe_step: |
    (step [number] {1..99:number}|[the] {rank:number} step)
    [the] (last|final) step -> number=-1
  recipe_times: |
    (double|doubled|doubling|twice) -> 2
    (halve|halved|halving|half) -> 1 / 2
    (triple|tripled|tripling|treble) -> 3
    quadruple -> 4
    (a quarter|quartered) -> 1 / 4
    one and a half times -> 3 / 2
    {number:n} (times|batches) -> n
    (normal|original|usual|single|as [it was] written) -> 1
  recipe_people: (for|to serve|to feed) {whole:people} [people|person[s]|servings|of us]
  recipe_size: ([if|when] [i|we|i'm|we're] {recipe_times:times} [it|that|them|the recipe]|<recipe_people>)
  recipe_action: |
    (bake|in the oven) -> "bake"
    cook -> "cook"
    roast -> "roast"
    boil -> "boil"
    simmer -> "simmer"
    steam -> "steam"
    fry -> "fry"
    knead -> "knead"
    rest -> "rest"
    rise -> "rise"
    chill -> "chill"
    cool -> "cool"
    marinate -> "marinate"
spans:
  recipe.ref: <recipe_dish>
  recipe.text: "[the|some] {text:item}"
  recipe.list.ref: "{text:which}"
  recipe.next.ref: "{text:which}"
  recipe.previous.ref: "{text:which}"
  recipe.shop.list: ({name}|{text:name})
  recipe.timer.length: "{duration:seconds}"
clues:
  recipe.times: "{recipe_times:times}"
  recipe.people: ((for|serve[s]|feed[s]|we're|we are) {whole:people}|{whole:people} (people|persons|servings|portions|of us))
  recipe.number: |
    <recipe_step>
    (first|beginning|begin|start|the top) -> number=1
  recipe.count: "{1..20:count} steps"
  recipe.action: "{recipe_action:action}"
  recipe.timer.seconds: "{duration:seconds}"
answers:
  recipe.dish: <recipe_dish> [one]
  recipe.which: "[the] {text:which} [one]"
  recipe.item: "[the] {text:item}"
  recipe.seconds: "[for|the] {duration:seconds} [one]"
words:
  # Patterns and their replacements, in order. The voice would say "one slash two" and "oz".
  recipe_spoken:
    '\b1/2\b': ½
    '\b1/4\b': ¼
    '\b3/4\b': ¾
    '\b1/3\b': ⅓
    '\b2/3\b': ⅔
    '(?<=\d)[ -]?(?=[¼½¾⅓⅔⅛⅜⅝⅞]|1/8\b)': " and "
    '⅛|\b1/8\b': an eighth
    ⅜: three eighths
    ⅝: five eighths
    ⅞: seven eighths
    '(?<=[\d¼½¾]) ?[-–~] ?(?=\d)': " to "
    '(?<=\d) ?x ?(?=\d+ ?(cm|in))': " by "
    '(?<=\d) ?x ?(?=\d)': " times "
    '(?<=\d) ?g\b': " grams"
    '(?<=[\d¼½¾]) ?kg\b': " kilos"
    '(?<=\d) ?m[lL]\b': " millilitres"
    '(?<=[\d¼½¾]) ?oz\b': " ounces"
    '(?<=[\d¼½¾]) ?lbs?\b': " pounds"
    '(?i) ?\btsps?\b|(?<=\d)tsps?\b': " teaspoons"
    '(?i) ?\btbsps?\b|(?<=\d)tbsps?\b': " tablespoons"
    '(?<![\d.,])(?<!and )(?<!to )([1¼½¾⅓⅔] (gram|kilo|ounce|pound|teaspoon|tablespoon))s': '\1'
  # What parts the foods in "plums and some cream".
  recipe_and: ',|\b(?:and|some|an?|the|my|leftover)\b'
replies:
  deeds:
    recipe.timer: set a timer for this step
    recipe.shop: put the ingredients on the list
  questions:
    recipe.dish: Which recipe?
    recipe.item: Which ingredient?
    recipe.seconds: I see no time in this step. For how long?
  titles: {recipe: a recipe}
  recipe:
    count:
      0: I have no recipes. Whoever set me up can add a folder of them to my library.
      1: "You have 1 recipe: {names}."
      other: "You have {count} recipes: {names}."
    named: {1: "You have a recipe for {names}.", other: "You have {count} of those: {names}."}
    using:
      0: None of your recipes lists {item}.
      1: "1 recipe uses {item}: {names}."
      other: "{count} recipes use {item}: {names}."
    unknown: I don't have a recipe for {dish}, and I won't guess at one.
    near: I do have {names}.
    which: "Which one: {names}?"
    scanning: I'm still reading your recipes. Ask me again in a moment.
    title:
      0.5: "{title}, halved,"
      1: "{title}"
      2: "{title}, doubled,"
      other: "{title}, times {times},"
    takes: "{title} takes {items}."
    in_parts: "{title} takes the following."
    part: "{part}: {items}."
    in_part: "{item} ({part})"
    not_listed: "{title} lists no {item}."
    says: "{title} says: {text}"
    sentence: "{text}."
    no_oven: "{title} gives no temperature."
    no_time: "{title} gives no time."
    no_serves: "{title} doesn't say how many it serves."
    cannot_size: "{title} doesn't say how many it serves. I can double it or halve it."
    how_to_scale: I can double it, halve it, or make it for a number of people.
    bad_scale: I can make a recipe at most {limit} times larger or smaller.
    ready: {1: There is 1 step. Say next for it., other: "There are {count} steps. Say next for the first."}
    step: "Step {number}: {text}"
    last_step: "Step {number}, the last: {text}"
    as_written: The amounts in that step are as written, not scaled.
    finished: That was the last step of {title}.
    no_step: {1: "{title} has only 1 step.", other: "{title} has only {count} steps."}
    none_open: No recipe is open. Say let's make, and the name of one.
    closed: I've closed {title}.
    which_length: "For how long: {lengths}?"
    shorter: The recipe gives a range, so I took the shorter time.
    timer_request: set a timer for {seconds} seconds
