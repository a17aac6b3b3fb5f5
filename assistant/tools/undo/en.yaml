requests:
  undo: |
    [no|oops|wait] (undo|revert|reverse) [it|that|this|(the|my|that) last (one|change|thing|action|step)|what (you|i) [just] (did|said)] [too|as well|again]
    [no|oops|wait] (take (that|it) back|(put|change|move|bring|set) (it|that|them) back [(the way|how|as) (it was|they were)])
    [oops] i didn't mean (that|to [do that|(delete|remove|cancel|clear) (it|that|them)])
    [no] scratch that
    [oops] that was (a mistake|an accident)
    (remove|delete) the last (item|thing) (i|you) [just] added

replies:
  deeds:
    undo: undo the last change
  undo:
    done: Undone.
    nothing: There's nothing to undo.
    confirm: "At the last change, I said: {said} Should I undo that?"
    confirm_unquoted: The last change was to {title}. Should I undo that?
    cannot: I can't undo that one.
    too_late: It's too late to undo that.
