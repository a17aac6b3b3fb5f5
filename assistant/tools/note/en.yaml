requests:
  note.add: |
    (remember|memorize|memorise|keep in mind|bear in mind|don't forget|note|note down|write down|jot down) (that|this) {fact:text}
    (remember|memorize|memorise) {statement:text}
    <take_note> [that|saying|that says|to say|of|about] [{fact:text}]
    (note to self|new note|note down|jot down) {fact:text}
    (add|put|save|write) {text} (to|in|into) <notes>
    ((remember|memorize) (something|this)|write (something|this) down)
    (<take_note> of (that|it|this)|(write|note|jot) (that|it) down|remember that) -> that=True
  note.find: |
    what did (i|we) (say|tell you|ask you to remember|note [down]|write down) about {text:about}
    (what do <notes> say|what does (my|the) note say|(do (i|we) have|is there|are there|have i got) (a|any) note[s]) (about|on) {text:about}
    (<tell>|find|read|<whats>) [me] (my|the|our) note[s] (about|on|for) {text:about}
    (search|check|look in) <notes> for {text:about}
    [do you remember|<tell>] where (did (i|we) (put|leave|hide|store)|do (i|we) keep|have i (put|left)|(i|we) (put|left|keep|hid)) {text:about}
    [do you remember|<tell>] where (did (i|we) park|(i|we) parked) [the car|my car] -> about="where I parked the car"
  note.list: |
    (<tell>|read [out|back]|list|show|play|<whats> [in]) [all] [of] <notes> [to me]
    ((what|which|how many) notes (do (i|we) have|have i got|are there)|(do i have|are there) any notes|<notes>)
    (<tell>|read [out|back]|<whats>) (my|the) (last|latest|newest) note -> newest=True
  note.change: |
    (<edit>|correct|reword) <which_note> [(to [say]|so it says) {fact:text}]
  note.clear: |
    (<forget>|clear) (all [of] [my|the|our] notes|<notes>|every note) [(about|on) {text:about}]
    forget everything (i told you|i've told you|i asked you to remember) [about {text:about}]
  note.remove: |
    <forget> (<which_note>|a note)
    forget what (i|we) (said|told you) about {text:about}
    (<forget>|take) {text:about} (from|out of) <notes>

claims:
  note.find: |
    [<tell>] (what is|what are|what's) {word} -> about="", general=True
    [do you remember|<tell>] <asking_is> (my|our) {text:about} -> own=True
    [do you remember|<tell>] <asking_is> {text:about} -> general=True
    [do you remember|<tell>] <asking> (do|did|have|am|should|can) (i|we) {text:about} -> own=True
    [do you remember|<tell>] (<asking>|which|how (much|many|often|long)) [do|does|did|has|have] {text:about}
    (do you remember|remind me (of|about)|what do you (know|remember) about|tell me) {text:about}
    (does|is|can) {text:about}
  note.remove: forget [about|that|where] {text:about}

follow_ups:
  note:
    note.remove: |
      (forget that|(forget|delete|remove|erase) (that|this|the) (one|note)|(delete|remove|erase) (it|that)|you can forget (it|that)) -> latest=True
      <forget> the {nth} one -> latest=True
    note.change: |
      ((<edit>|correct) (it|that) to [say]|make (it|that) say|it should say) {fact:text} -> latest=True
    note.find: (what about|how about) {text:about}
  note.add:
    note.add: (and|also) that {fact:text}
    note.remove: forget it -> latest=True
    note.change: "[no|sorry] (i meant|i said) {statement:text} -> latest=True"

phrases:
  notes: (my|our|the) (notes|memos)
  take_note: (make|take|add|create|save|write|leave|record|start) [me] (a|another) [new|quick] (note|memo) [to self|to myself]
  forget: (forget|delete|remove|erase|scrap|get rid of)
  asking: (where|what|when|who|what time)
  asking_is: (<asking> (is|are|was|were)|where's|what's|when's|who's)
  which_note: |
    (my|the|our) note (about|on|for|that [says]|saying) {text:about}
    (my|the) {name:about} note
    (my|the) (last|latest|newest) note -> rank=1
  # A note keeps the last words that would be courtesies after any other request.
  fact: |
    {text:a} -> a
    {text:a} for me -> "{a} for me"
    {text:a} for us -> "{a} for us"
    {text:a} now -> "{a} now"
    {text:a} (ok|okay) -> "{a} okay"
  statement: |
    {text:a} is {fact:b} -> "{a} is {b}"
    {text:a} are {fact:b} -> "{a} are {b}"
    i {past_word:a} {fact:b} -> "I {a} {b}"
    i put {fact:b} -> "I put {b}"
    i left {fact:b} -> "I left {b}"
    i lent {fact:b} -> "I lent {b}"

spans:
  note.text: "{text}"
  note.ref: "{text:about}"

answers:
  note.text: "[that|say] {fact:text}"
  note.about: "[about] {text:about}"
  note.note: |
    [<forget>] the {nth} [one]
    [the one (about|that says)] {text:about} [one]

words:
  # These tell nothing of which note or event is meant.
  small_words: a, an, the, my, our, your, his, her, their, this, that, these, those, i, we, you, me, us,
    it, i'm, i've, it's, is, are, was, were, be, been, am, do, does, did, have, has, had, got, of, for,
    to, in, on, at, by, with, from, about, and, or, what, where, when, who, which, how, what's, where's,
    put, keep, kept, leave, left, again, there, can, should, some, any, called, please
  same_thing:
    mum: mom, mother, mummy, mommy, mom's, mother's
    dad: father, daddy, father's
    wifi: wi-fi, wi fi, wireless
    lend: lent, loaned, borrowed
    hide: hid, hidden
  # "What is a boiler?" is not about the household's.
  any_such: a, an
  own_words: my, our, i, we
  place_words: in, at, to, from, under, behind, inside, near, on

implied:
  note.clear: <every_one>

replies:
  deeds:
    note.add: make a note
    note.change: change the note
    note.remove: forget the note
    note.clear: forget every note
  questions:
    note.text: What should the note say?
    note.about: About what?
  titles: {note: a note}
  note:
    added: "Noted: {text}."
    changed: "Note changed: {text}."
    found: "You told me: {text}."
    nearest: "The closest note I have: {text}."
    also: "And another: {text}."
    earlier: "And before that: {text}."
    more: {1: There's 1 more like that., other: "There are {count} more like that."}
    one: "{text}."
    list: {1: You have 1 note., other: "You have {count} notes."}
    newest: You have {count} notes. Here are the newest {limit}.
    none: I don't have any notes.
    none_to_ask: I don't know. I don't have any notes.
    unknown: I don't have a note about that.
    which: "Which note: {choices}?"
    confirm_change: "Replace the note: {text}?"
    confirm_remove: "Forget this: {text}?"
    removed: "Forgotten: {text}."
    confirm_clear: {1: "Forget your one note?", other: "Forget all {count} notes?"}
    cleared: {1: Forgot 1 note., other: "Forgot {count} notes."}
    restored: {1: "The note is back: {text}.", other: "{count} notes are back."}
    too_many: I can keep only {limit} notes. Have me forget some first.
