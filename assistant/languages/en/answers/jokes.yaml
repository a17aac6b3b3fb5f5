# Patterns are written as in unknowable.yaml. The group in `about` is the subject that is asked for.
credit: It's an old joke from a list that I keep.
asking:
  when: jokes?|puns?|something funny|make me (laugh|smile|giggle)
  unless: ^(who|why|when|where|which|is|was|what('s| is| does| makes)(?! (a good|your)))|explain|define|spell|that|not|no more|stop|bad joke$|^(good|nice|great|funny) joke$
another: ^(and |ok |okay |please )?(tell me |give me )?(another( one)?|one more|more|again|next( one)?)( please)?$
about: |
  (?:about|on|involving) (?:an? |the |my )?(\w+?)s?
  (?!(?:a|an|another|any|some|more|me|us|your|one|new|good|best|funny|funniest|short|quick|silly|little|clean|bad|dad|kids?|favou?rite|different|other|the|tell|know|of|random) )(\w+) jokes?
plural: s

jokes:
  - Why did the scarecrow win a prize? He was outstanding in his field.
  - What do you call a bear with no teeth? A gummy bear.
  - Why did the bicycle fall over? It was two tired.
  - What do you call a cow with no legs? Ground beef.
  - Why do cows wear bells? Because their horns don't work.
  - What did the ocean say to the beach? Nothing, it just waved.
  - Why was the math book sad? It had too many problems.
  - What do you call a sleeping dinosaur? A dino snore.
  - Why don't eggs tell jokes? They would crack each other up.
  - What do you call a dog that does magic? A labracadabrador.
  - Why are dogs such bad dancers? They have two left feet.
  - Why did the cat sit on the computer? To keep an eye on the mouse.
  - What do you call a pile of cats? A meow tain.
  - Why are fish so clever? They live in schools.
  - Why do bees have sticky hair? They use honeycombs.
  - How do you throw a party in space? You planet.
  - Why did the golfer bring spare trousers? In case he got a hole in one.
  - What did one wall say to the other? Meet you at the corner.
  - Why did the banana go to the doctor? It wasn't peeling well.
  - What is orange and sounds like a parrot? A carrot.
  - Why didn't the skeleton go to the dance? He had no body to go with.
  - Why are ghosts bad liars? You can see right through them.
  - What do you call a boomerang that won't come back? A stick.
  - Why did the chicken join the band? It already had the drumsticks.
  - Why can't you trust an atom? They make up everything.
  - What do you call a snowman in summer? A puddle.
  - Why do birds fly south for the winter? It is too far to walk.
  - Why did the tomato blush? It saw the salad dressing.
  - What time is it when an elephant sits on your fence? Time to get a new fence.
  - A horse walks into a bar. The barman asks, why the long face?
  - Why do pirates take so long to learn the alphabet? They spend years at sea.
  - Two fish are in a tank. One asks the other, do you know how to drive this thing?
  - Why was six afraid of seven? Because seven ate nine.
  - Why did the teacher wear sunglasses? Her class was so bright.
  - What do you call a pig that knows karate? A pork chop.
  - Knock knock. Who's there? Lettuce. Lettuce who? Lettuce in, it's cold out here.
