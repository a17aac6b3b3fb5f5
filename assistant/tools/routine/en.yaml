requests:
  routine.run: |
    {routine_phrase:phrase}
    (run|start|do) [the|my|our] {routine_phrase:phrase} routine
  routine.add: |
    [<new_routine> [so [that]]] (when|whenever|if|every time) (i|we|someone|anyone) say[s] {text:phrase} (<comma>|then) [then] {text:steps}
    <new_routine> [for] {plain_moment:when} (to|that will|<comma>) {text:steps}
    <new_routine> [<called> {text:phrase}]
  routine.list: |
    ((what|which) routines (do (i|we) have|have (i|we) got|are there)|(list|read|<tell>|<whats>) [all] (my|our|the) routines)
    what does [the|my|our] {routine_phrase:phrase} [routine] do
  routine.remove: (delete|remove|cancel|forget|get rid of) [the|my|our] [{text:phrase}] routine
claims:
  routine.add: "{timetabled:when} {text:steps}"
follow_ups:
  routine:
    routine.remove: (delete|remove|cancel) (it|that) -> latest=True
phrases:
  new_routine: (make|create|add|set up) a [new] routine
  timetabled: ({repeat} [[in the|at] {day_part}] {at_times}|{at_times} {repeat})
  step_verb: |
    turn -> "turn"
    set the -> "set the"
    play -> "play"
    read -> "read"
    tell me -> "tell me"
  step_joint: (and|then|also|to|please|you|you should|i want you to|can you)
spans:
  routine.ref: "{text:phrase}"
  routine.add.text: "{text:steps}"
  routine.when: "{bare_moment:when}"
  routine.old: ({bare_moment:old}|{day_part:old})
clues:
  routine.add.steps: '{step_verb:v} {text:t} -> steps="{v} {t}"'
answers:
  routine.steps: "{text:steps}"
  routine.phrase: ({plain_moment:when}|[when (i|we) say|call it|the] {text:phrase} [one])
  routine.when: "{bare_moment:when}"
implied:
  routine.add: (each|every) time
words:
  # A verb that opens a step, and without its last letter gives the order.
  told_steps: (?:^|(?<=and )|(?<=then )|(?<=, ))(set|turn|play|read|tell|start|stop|add|put|give|clear|dim|say)s\b
replies:
  deeds:
    routine.add: make a routine
    routine.run: run the routine
    routine.remove: delete the routine
  questions:
    routine.steps: What should it do?
    routine.phrase: What phrase should start it, or at what time?
  titles: {routine: a routine}
  routine:
    on_phrase: when you say {phrase}, the steps are {steps}
    at_time: at {when}, the steps are {steps}
    then: ", then "
    added: "Routine saved: {title}."
    replaced: "Routine replaced: {title}."
    one: "{title}."
    count: {0: You have no routines., 1: You have 1 routine., other: "You have {count} routines."}
    confirm_remove: "Delete this routine: {title}?"
    removed: "Routine deleted: {title}."
    restored: "The routine is back: {title}."
    unknown: I can't find that routine.
    which: Which routine?
    in_config: That routine is in my settings, so only whoever set me up can remove it.
    calls_one: A routine can't start a routine, so I haven't saved it.
    bad_step: I can't do "{words}" as it stands, so I haven't saved the routine.
    bad_phrase: That can't start a routine. Choose a phrase of {limit} words at most, that isn't a yes, a no or a cry for help.
    bad_time: A routine runs at one time of day, every day or on certain days of the week.
    too_long: A routine has 1 to {limit} steps.
    too_many: I can keep only {limit} routines. Delete one first.
