# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
british:
  undo: |
    oops put that back how it was
    Undo that, {I've made a hames of it}.
changing:
  undo: |
    undo that
    Oops, undo.
    no no put it back how it was
    Take back that last change.
    {that was the wrong one} reverse what you just did
    Can you revert that, please?
    I didn't mean to do that change it back
    {Oh no, I needed those.} Undo, undo!
    go back to how things were a second ago
    Roll back the last thing.
    {my toddler said that not me} undo it
    Whatever you just changed, unchange it.
    restore what you just deleted
    Control Z.
    that was a mistake please reverse it
    {Hmm, it was better before,} undo my last step.
    un do the last one
    Would you be so kind as to put that back as it was?
    please make like before
    Backtrack one step, {I got muddled.}
    @list wait bring them back
    @list {Wrong list!} Put it all back.
    @timer no I didn't want that cancelled get it back
    @alarm Actually, change it back.
    @alarm {I was looking at the wrong week} back to what it was
    @reminder oh I shouldn't have deleted that restore it
    @calendar Move it back where it was, {she can make it after all.}
    @calendar undelete that
    @note No, I want the old version back.
    @timer give it its old name back
older:
  undo: |
    oh mercy put it back like it was
    No no, I made mistake, take back last change.
parents:
  undo: |
    undo that {that was my three year old}
    oops take back that last change
flatmates:
  undo: |
    oh crap undo that
    {Mateo was messing about} reverse whatever he just did
    @list nooo bring it back
kitchen:
  undo: |
    undo that {the toddler's talking to you}
    Oh dear, reverse what I just did.
    no no put it back
    @list Oops, undo, {we did need those.}
    @calendar wait undo that i cancelled the wrong one
    @timer No, bring that timer back.
