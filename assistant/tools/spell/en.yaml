requests:
  spell: |
    [<tell>|<unsure>] [how (do|would|should|can) (i|you|we)|how to|how does (one|the dictionary)] spell [out] <spelled> [out|again|correctly|for {name}|as in {text:_}]
    [<tell>|<unsure>] [<whats>] [the] [right|correct|proper|full] (spelling (of|for)|way (to spell|of spelling)) <spelled>
    [<tell>|<unsure>] (how (is|are)|how's) <spelled> (spelled|spelt|written)
    [<tell>|<unsure>] how <spelled> is (spelled|spelt|written)
    [<tell>] (what|which) letters (are in|make up|spell) <spelled>
    (i can't spell <spelled>|how do (i|you) write the word {text:word})
    [how do (i|you)] spell (it|that|a word|something)
  spell.count: |
    [<tell>] how many (letters|[letter] {letter}) [are] [there] in <spelled>
    [<tell>] how many (letters|{letter}) does <spelled> have

claims:
  spell.count: "[<tell>] how many [letter] {letter} [are] [there] in {word}"

follow_ups:
  spell:
    spell: (<what_about>|and how about) (the word {text:word}|{word}|{past_word:word})
    spell.count: how many (letters|{letter}) [is that|are in it|does it have]

phrases:
  unsure: (i (don't know|forget|can't remember)|(i'm|i am) not sure)
  spelled: "[the (word|name)] {text:word}"

spans:
  spell.text: "{text:word}"

answers:
  spell.word: "[the (word|name)] {text:word}"

replies:
  questions:
    spell.word: Which word?
  spell:
    result: "{word}: {letters}."
    marks: {" ": space, "-": hyphen, "'": apostrophe}
    length: {1: "{word} has 1 letter.", other: "{word} has {count} letters."}
    count: {0: "{word} has no {letter}.", other: "{word} has {count} of the letter {letter}."}
    too_long: That's too long to spell. I stop at {limit} letters.
    no_letters: I can only spell words that are written in letters.
