requests:
  message.leave: |
    <leave> for <someone> (that|saying [that]|that says|to say [that]|<comma>) {fact:text}
    leave <someone> a (message|note) (that|saying [that]|that says|to say [that]|<comma>) {fact:text}
    <leave> for {person:who} {fact:text}
    <leave> for <someone> from {word:a} [that|saying] {fact:b} -> text="{b}, from {a}"
    when <someone> (gets|comes) (home|in|back) tell (him|her) [that] {fact:text}
    (<leave> [for <someone>]|leave <someone> a message)
  message.read: |
    [<caller>] [are there|is there] (any|a) [new] message[s] [left|waiting] for (me|us) -> mine=True
    [<caller>] (did|has) any(one|body) (leave|left) (me (a message|any messages)|(a message|word) for me) -> mine=True
    <caller> ((do i have|have i got) any [new]|(read|play) [me] my) messages [waiting] -> mine=True
    [are there|is there] (any|a) [new] message[s] [left|waiting] for <someone>
    (does|has) <someone> (have|got) any [new] messages
    (read|play) [me] [out] ([the] message[s] for <someone>|<someones> message[s])
    (are there any messages|any messages|(read|play) the messages|(has|did) any(one|body) (left|leave) (a message|any messages))
  message.delete: |
    (delete|remove|clear|erase) [all] ([the] message[s] for <someone>|the messages)
claims:
  message.leave: |
    tell {person:who} [that] {fact:text}
    let {person:who} know [that] {fact:text}
follow_ups:
  message:
    message.delete: (delete|remove|erase) (it|that|that message|the message) -> latest=True
    message.read: <what_about> for <someone>
phrases:
  caller: (it's|this is|i'm) {name:who} [here|speaking]
  leave: (leave|take|record|save) a message
spans:
  message.who: "{text:who}"
  message.text: "{text}"
clues:
  message.leave.who: |
    (for|tell) (everyone|everybody|anyone|all|the (family|house)|whoever) -> who="everyone"
    {person:who}
    (tell|let|when|for) {word:who}
  message.who: "{person:who}"
  message.mine: (for me|my|i|me a|me any) -> mine=True
answers:
  message.who: "[it's|this is|i'm|i am] [for] <someone> [here|speaking]"
  message.text: "[that|say|tell (her|him|them) [that]] {fact:text}"
words:
  everyone: everyone, everybody, all, family, anyone
replies:
  deeds:
    message.leave: leave a message
    message.delete: delete the message
  questions:
    message.who: Who is it for?
    message.text: What's the message?
  titles: {message: a message}
  message:
    title: "for {who}: {text}"
    left: Message left {title}. It waits here until it's asked for.
    waiting: {1: There's 1 message., other: "There are {count} messages."}
    one: From {when}, {title}.
    more: "{count} more will wait."
    none: No messages have been left with me.
    none_for: There are no new messages for {who}.
    only_for: I have no messages for {who}, only for {others}.
    last: The last was {title}.
    confirm_delete: Delete all {count} messages?
    deleted: {1: "Deleted the message {title}.", other: "Deleted {count} messages."}
    removed: Removed the message {title}.
    restored: The message is back, {title}.
    too_many: I can keep only {limit} messages, of {length} characters each.
    dose: "nobody answered the reminder: {name}. It may have been taken all the same, so check first"
