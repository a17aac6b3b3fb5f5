requests:
  repeat: |
    (repeat [that|it|yourself|what you [just] said]|say (that|it) (again|once more|one more time)|say again|come again|[tell me] (one more time|once more|another time)|tell me again|pardon [me]) [again]
    (what did you [just] say|what was that|i didn't (hear|catch|get) (that|you))
