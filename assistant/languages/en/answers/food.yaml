# Patterns are written as in unknowable.yaml. A rule with a `chart` answers for the first of the
# `foods` that is named. Failing that it gives its `say`, or leaves the question to the next source.
credit: That is from the food safety charts of the US Department of Agriculture.
own_credit: That is a fixed reply. I never guess whether food is safe.
cooked: Cook {food} to at least {f} degrees Fahrenheit inside, which is {c} Celsius.
rested: Cook {food} to at least {f} degrees Fahrenheit inside, which is {c} Celsius, and rest it for 3 minutes.
keeps: You can keep {food} for {least} to {most} days in the fridge.
keeps_exactly: You can keep {food} for {most} days in the fridge.

words:
  poultry: chicken|turkey|duck|goose|poultry
  meat: beef|steaks?|pork|lamb|veal|chops?|brisket|ham
  fish: fish|salmon|tuna|cod|trout|haddock|tilapia
  food: |
    <poultry>|<meat>|<fish>|meat|mince|burgers?|sausages?|bacon|eggs?|shrimps?|prawns?|oysters?|mussels|seafood|sushi|leftovers?|food
    rice|pasta|pizza|soup|stew|milk|cream|yogh?urt|cheese|butter|mayo|mayonnaise|bread|beans|potato(es)?|dough|sauce|salad|juice|formula|tofu|fruit

rules:
  - when: |
      left (\S+ ){0,3}out|(sit|sat|stay|been|sitting) out|room temperature|out overnight|on the counter|power (cut|outage)|freezer|frozen|freeze|refreeze|thaw|defrost|canned|tinned
    and: <food>
    unless: ^(who|where|why|when did)|what temperature|how hot|recipe|made
    say: I can't tell you safely. Go by the label, and if in doubt, throw it out.
  - when: |
      temperature|temp|how hot|degrees|(is|are) .*(done|cooked|ready)|rare|pink|undercooked
      (how long|how many (minutes|hours)|how should|how well) .*(cook|cooked|roast|bake|grill|fry|boil|reheat|oven)(?! .*(last|keep|fridge))
    unless: |
      ^(who|where|why)|body|tank|aquarium|hatch|incubat\w+|in turkey|live|fridge|stored?|lasts?|keeps?|good for|(is|are) .* rare$
      (boil|poach|fry|scramble) (\S+ ){0,2}eggs?|eggs? .*boil
    chart: cooking
  - when: |
      how (long|many days) .*(last|keep|kept|good|fresh|stay|stored?|fridge|refrigerator|safe)|shelf life|when (do|does|will) .*(expire|go bad|go off|spoil)
    and: <food>|fridge|refrigerator
    unless: (does|do|will|should) (a|my|the) (fridge|refrigerator)|alive|live
    chart: keeping
    say: I don't know how long that keeps. Go by the label, and if in doubt, throw it out.
  - when: |
      (safe|okay|ok|fine|alright|good|dangerous|bad) to (eat|drink|reheat|refreeze)|food poisoning|make me (sick|ill)
      (eat|drink|use|eaten|serve) .*(raw|expired|mou?ldy|undercooked|out of date|days? old|weeks? old|sprouted|green potato(es)?|past (its|the))|still (be )?(eat|eaten|drink)|can (i|you|we) reheat
      <food> .*(still (good|safe|okay|ok|fine)|gone (off|bad)|expired|spoiled|spoilt|smells|mou?ld|(is|be) (off|bad|safe)$)|(is|are) (\S+ ){0,3}<food> (safe|off|bad)$|(raw|expired|mou?ldy) (\w+ )?<food> (safe|ok|okay)
    unless: ^(who|where|why|which|what (is|animals?) (?!safe))
    say: I can't tell whether that is safe. If in doubt, throw it out, and see a doctor if anyone feels ill.

foods:
  - {kind: boiled_eggs, name: hard-boiled eggs, when: 'boiled eggs?', charts: [keeping]}
  - {kind: deli, name: opened sliced meat, when: '(deli|lunch|luncheon|sliced) (meat|ham|turkey|chicken)s?|cold cuts', charts: [keeping]}
  - kind: leftovers
    name: cooked leftovers
    when: leftovers?|soup|stew|pizza|casserole|curry|(cooked|roast|roasted|fried|grilled|rotisserie) (<poultry>|<meat>|<fish>|meat|mince|ground|eggs?|sausages?|bacon)|ham
    unless: rice
    charts: [keeping]
  - {kind: leftovers, name: leftovers, when: 'leftovers?|reheat\w*|casserole', charts: [cooking]}
  - {kind: poultry, name: chicken and other poultry, kept: raw poultry, when: <poultry>, unless: (chicken|duck|goose) eggs?, charts: [cooking, keeping]}
  - {kind: minced, name: ground meat, kept: raw ground meat, when: 'ground \w+|minced?|(ham)?burgers?|meat ?loaf|meatballs?', charts: [cooking, keeping]}
  - {kind: sausage, name: pork or beef sausages, kept: raw sausages, when: 'sausages?', charts: [cooking, keeping]}
  - {kind: bacon, name: bacon, when: bacon, charts: [keeping]}
  - {kind: fish, name: fish, kept: raw fish, when: <fish>, charts: [cooking, keeping]}
  - {kind: meat, name: 'a cut of beef, pork or lamb', kept: 'raw steaks, chops and roasts', when: <meat>, charts: [cooking, keeping]}
  - {kind: eggs, name: egg dishes, when: 'eggs?|quiche|frittata', charts: [cooking]}
  - {kind: eggs, name: raw eggs in their shells, when: 'eggs?', unless: 'salad|scrambled|whites?|yolks?|cracked|beaten|cooked|devil+ed', charts: [keeping]}
