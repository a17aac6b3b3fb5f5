requests:
  switch.on: |
    ((turn|switch|put|power) on [<the>] {switch:name}|[turn|switch|put] [<the>] {switch:name} [back] on)
    (start|activate|enable) [<the>] {switch:name}
  switch.off: |
    ((turn|switch|shut|power) off [<the>] {switch:name}|[turn|switch|shut] [<the>] {switch:name} [back] off)
    (stop|deactivate|disable) [<the>] {switch:name}
  switch.status: |
    (is|are) [<the>] {switch:name} [still] [turned|switched] (on|off|on or off|running)
    (did i leave [<the>] {switch:name} on|{switch:name} status)

follow_ups:
  switch.on:
    switch.on: (and|also) [<the>] {switch:name} [too]
  switch.off:
    switch.off: (and|also) [<the>] {switch:name} [too]
  switch:
    switch.on: (turn|switch) (it|them|that) [back] on [again]
    switch.off: (turn|switch) (it|them|that) [back] off [again]
    switch.status: (is it|are they) (on|off)

answers:
  switch.name: "[<the>] {switch:name}"

replies:
  deeds:
    switch.on: switch on
    switch.off: switch off
  questions:
    switch.name: Which one?
  titles: {switch: a switch}
  switch:
    is_on: The {name} is on.
    is_off: The {name} is off.
    turned_on: Turned on the {name}.
    turned_off: Turned off the {name}.
    unreachable: I can't reach the {name}, because its pin isn't available.
