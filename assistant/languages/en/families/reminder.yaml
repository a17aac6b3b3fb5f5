requests:
  reminder.set: |
    <remind> [{moment:when}] <errand>
    <remind> <errand> {moment:when}
    {moment:when} <remind> <errand>
    <remind> {some_day:when} <errand> {moment:when}
    {some_day:when} <remind> <errand> {moment:when}
    <remind> [{moment:when}|later|of something|about something|to do something]
    remind me {any} to {text}
    <make> [<a>] reminder [for|of] {text} [{moment:when}]
    remind me of {text} {moment:when}
    (tell|alert) me to {text} {moment:when}
  reminder.change: |
    (change|move|reschedule) [<the>] [{bare_moment:old}] reminder (to|for) {bare_moment:when}
  reminder.list: |
    (what|which|how many) reminders [do i have|have i [got]|are there|are|did i] [set] [[for] {some_day}]
    (<tell>|list|show|read [out|back]|<whats> [on|in]) [all] [of] [<the>] (reminders|reminder[s] list|list of reminders) [to me]
    (do i have|are there) any reminders [set] [[for] {some_day}]
    (is|are) {any} (on|in) <the> (reminders|reminder[s] list|list of reminders)
  reminder.cancel_all: |
    <drop> ((all [of]|every) [<the>] reminder[s]|[<the>] (reminders|reminder[s] list))
  reminder.cancel: |
    <drop> <which_reminder>
    (don't remind me|stop reminding me) (to|about) {text} any more
    <take> {text} <off> <the> (reminders|reminder[s] list|list of reminders)

follow_ups:
  reminder.set:
    reminder.cancel: undo [it|that] -> latest=True
  reminder:
    reminder.cancel: <drop> (it|that [one]) -> latest=True
    reminder.change: (<correcting>|move it to) ({bare_moment:when}|{period:when}) [instead] -> latest=True

phrases:
  which_reminder: |
    [<the>] [next|last] reminder
    [<the>] ({bare_moment:old}|{name:text}) reminder
    [<the>] reminder ({moment:old}|(to|about|for|that) {text})
  remind: (remind (me|us)|[don't forget to] [<make>] [<a>] reminder [set] [for me]|be reminded|don't let me forget|don't forget to remind me|<make> <a> (alarm|reminder) to remind me)
  errand: |
    (to|about|that) {text}
    not to {text:t} -> text="not to {t}"

clues:
  reminder.when: "{moment:when}"
  reminder.text: (remind me|reminded|reminder|remember|forget) (to|about) {text}

answers:
  reminder.when: "[make it] {bare_moment:when}"
  reminder.text: "[to|about|that] {text} [{moment:when}]"
  reminder.entry: |
    the {nth} [one]
    [the] [one] {bare_moment:old} [one|alarm|reminder]
    [the] [one (to|about)] {text} [one|alarm|reminder]

hints:
  reminder.set: (remind me|reminded)
  reminder.list: (reminders|reminder list)

needs:
  reminder: (remind|reminded|reminder[s]|reminding|remember|remembering|forget|forgot|forgetting|recall|note|notify|notified|alert[ed]|keep in mind|bear in mind)

never:
  reminder.set: (cancel|delete|remove) [<the>] reminder

examples:
  reminder.set: |
    i mustn't forget to water the tomatoes, so remind me
    i'd like reminding about the dentist
    save a reminder for later
    there's something i need reminding of
    make sure i remember the rent on friday
    a fresh reminder
    can a reminder be made
    help me remember to feed the fish
    note that i have to ring the plumber tomorrow
    i want a reminder so that i pay the gas bill
    give me a nudge tonight so i don't forget the bins
    remind me about something at a later time
    put the school play in my reminders
    keep me from forgetting my passport
    notify me when it's time to leave for the station
  reminder.list: |
    what did i ask you to remind me of
    what was i meant to remember
    run through everything in my reminders
    is there something i'm forgetting
    which things did i want reminding about
    is the vet among my reminders
    what have i saved as reminders
    i can't recall what i was trying to remember
    did i make a reminder about the car
    was there anything i told you not to let me forget
    what's the next reminder
    recite the reminder list
    the things i wanted to keep in mind, what were they
    let me hear the notes i left myself
  reminder.cancel: |
    i no longer need reminding about the dentist
    call off that reminder

replies:
  questions:
    reminder.when: For when?
    reminder.text: What should I remind you of?
  titles: {reminder: a reminder}
  reminder:
    set: Reminder set, for {when}.
    set_named: "Reminder set, for {when}: {name}."
    title_named: "{name} at {when}"
    list: {1: "One reminder: {entries}.", other: "{count} reminders: {entries}."}
    none: You have no reminders.
    unknown: I can't find that reminder.
    cancelled: "Reminder cancelled: {entry}."
    confirm_cancel: "Cancel the reminder: {entry}?"
    silenced: Reminder stopped.
    confirm_cancel_all: {1: "Cancel your one reminder?", other: "Cancel all {count} reminders?"}
    cancelled_all: {1: Cancelled 1 reminder., other: "Cancelled {count} reminders."}
    too_many: I can keep only {limit} reminders. Cancel one first.
    due: This is your reminder.
    due_named: "Reminder: {name}."
    missed: You missed a reminder at {time}.
    missed_named: "You missed a reminder at {time}: {name}."
