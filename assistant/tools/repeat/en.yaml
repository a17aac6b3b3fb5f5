requests:
  repeat: |
    (repeat [that|it|yourself|what you [just] said]|say (that|it) (again|once more|one more time)|say again|come again|[tell me] (one more time|once more|another time)|tell me again|pardon [me]) [again]
    (what did you [just] say|what was that|i didn't (hear|catch|get) (that|you))

hints:
  repeat: (repeat|(that|it|question|said) again|one more time|once more|you just)

needs:
  repeat: (again|repeat|repeated|hear|heard|catch|said|say|saying|pardon|excuse|missed|more time|once more|what was that|restate|reiterate|understand|you just|the question)

never:
  repeat: (after me|how (do|would|to|can|should)|<in_a_language>)

examples:
  repeat: |
    sorry, i didn't catch what you said
    run that by me again
    what was the last thing you told me
    could i hear that once more
    i couldn't hear you, say it over
    go over that answer again
    i beg your pardon
    what were you just saying
    repeat the last bit
    i wasn't listening, tell me again
    i didn't understand that, one more time
