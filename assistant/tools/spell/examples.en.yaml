# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  spell: |
    how do you spell [necessary](text)
    Spell [rhythm](text).
    {I'm writing to the school,} how's [diarrhoea](text) spelt
    what letters are in [dinosaur](text)
    Can you spell out [accommodation](text) for me?
    [definitely](text) how do you spell that
    spell {desert no} [dessert](text)
    How do I write [Wednesday](text)?
    is [embarrass](text) one r or two
    give me the spelling of [broccoli](text) {it looks wrong}
    how do you spell [calendar](text)
    {It's for my spelling test.} Spell [because](text), please.
    the word [receipt](text) letter by letter
    What's the correct spelling of [mayonnaise](text)?
    how to write in english [neighbour](text)
    spell [alarm](text)
    Does [separate](text) have an a or an e in the middle?
    {Noor, pencil ready,} spell [giraffe](text) slowly
    help me spell [beautiful](text) {it's for mummy's card}
    how'd you spell [Massachusetts](text)
    I can never spell [restaurant](text), how does it go?
    smell the word [Wolverhampton](text)
    How is {stationary, I mean} [stationery](text) spelled?
    spelling for [vacuum](text) please
    {seven across} could you spell [silhouette](text)
british:
  spell: |
    how do you spell [manoeuvre](text)
    Spell [diarrhoea](text) for me, {it's for the school note}.
    is it one c or two in [necessary](text) spell it out
changing:
  spell: |
    @list how do you spell that
    @note And spell [Siobhan](text) for me.
older:
  spell: |
    how do you spell [diarrhoea](text) {it's for the doctor's form}
    how it writes [Wednesday](text)
    what letters are in [because](text)
parents:
  spell: |
    how do you spell [necessary](text)
    {I'm writing the absence note} spell [diarrhea](text)
flatmates:
  spell: |
    how do you spell [maintenance](text) {I'm emailing the agency}
    spell [guarantor](text) for me real quick
kitchen:
  spell: |
    how do you spell [worcestershire](text)
    Spell [asafoetida](text), {I'm labelling jars.}
    what's the spelling of [zucchini](text)
    Are there two c's in [broccoli](text)?
    @list and spell [cinnamon](text) for me
    @list How do you spell [quinoa](text)?
plain:
  spell: |
    Is it possible for you to spell [bureaucracy](text)?
    i'd like to know how [queue](text) is written
    With which letters writes [thorough](text)?
    give me the idea of how to spell [conscience](text)
    Are there ways to get the spelling of [Leicester](text)?
    how i write [daughter](text) {it's for the school}
    Kindly spell out [itinerary](text).
    say me letter for letter the word [knowledge](text)
    I was wondering how one spells [lieutenant](text).
    [vegetable](text) how to spell
    Could you possibly give me the letters of [pneumonia](text)?
    what is the orthography of [February](text)
    {I am writing to my landlord,} how is written [leakage](text)?
    would you mind spelling {weather no} [whether](text)
    The word [island](text), how it is spelled?
    i need help with the spelling of [colleague](text)
    Dictate me the letters in [scissors](text).
    do you happen to know how [Edinburgh](text) is spelt
    Please teach me to spell [enough](text).
    any chance you could spell [liaison](text) for me
    @spell and [through](text)
    @spell What about [mortgage](text)?
    @spell now [squirrel](text) please
    @spell And the word [height](text), how is?
    @spell is it possible to do [exaggerate](text) too
    @spell Also [jewellery](text).
    @spell i'd like [privilege](text) next
    @spell No, I said [sheet](text), {like for the bed}.
    @spell how about [tomorrow](text)
    @spell One more: [acquaintance](text).
    @spell same for [foreign](text)
    @spell And [timer](text)?
    @spell do [psychology](text) as well
    @spell Thank you, and [sincerely](text)?
    @spell and {loose no} [lose](text)
    @spell Next word is [yacht](text).
    @spell [biscuit](text) also
    @spell Could I have [Gloucester](text) while you're at it?
    @spell then [weight](text) {that's the last one}
    @spell And how it goes with [thirtieth](text)?
