# An entry may have a form for a count, such as 1, and then has one for any other.
format:
  space: " "
  comma: ", "
  and: "{a} and {b}"
  or: "{a}, or {b}"
  more: "{count} more"
  decimal: "{a}.{b}"
  negative: minus {a}
  about: about {a}
  time: "{hour}:{minute:02} {period}"
  full_hour: "{hour} {period}"
  periods: {0: AM, 12: PM}
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November,
    December]
  date: "{weekday}, {month} {day}"
  date_and_year: "{weekday}, {month} {day}, {year}"
  today: today
  tomorrow: tomorrow
  "on": on {day}
  every: every {days}
  repeats: {"01234": on weekdays, "56": on weekends, "0123456": every day}
  moment: "{time} {day}"
  delay: "{length} from now"
time_units:
  day: {1: 1 day, other: "{count} days"}
  hour: {1: 1 hour, other: "{count} hours"}
  minute: {1: 1 minute, other: "{count} minutes"}
  second: {1: 1 second, other: "{count} seconds"}
lasting:
  day: "{count} day"
  hour: "{count} hour"
  minute: "{count} minute"
  second: "{count} second"
dialogue:
  unclear: I didn't catch that. Say it again?
  giving_up: I'm still not following.
  dropped: I'll leave it.
  not_done: I haven't done it.
  too_long: That's too long for me. The limit is {limit} characters.
  no_model: My language model doesn't speak English, so I can only use my tools. Choose another
    profile to change that.
  confirm: "{action}. Are you sure?"
  choose: Do you mean {a}, or {b}?
  done: Done.
  first_only: I've left the second part for now.
  failed: That failed. The {tool} tool had an error.
  too_slow: The {tool} tool took too long. I don't know whether it finished.
  busy: The {tool} tool is still busy with the last request, so I haven't run it.
  no_storage: That failed. I can't use my storage, so check the disk.
  cut_short: The rest is too long to read.
  nothing_to_repeat: I haven't said anything yet.
  fill: "Tool: {description}. Copy these values from the user's words, as JSON: {fields}."
  # Synthesised ahead: the whole reply, or its first clause if it has blanks.
  stock: [timer.started, alarm.set, reminder.set_named, timer.none, timer.paused, timer.resumed,
    timer.cancelled, decline.weather, decline.action, decline.booking, decline.device,
    decline.media, decline.live, dialogue.unclear, dialogue.dropped, dialogue.not_done,
    questions.seconds, questions.when, questions.hour, alarm.none, reminder.none]
questions:
  seconds: For how long?
  timer.extend.seconds: By how much?
  timer.shorten.seconds: By how much?
  when: For when?
  hour: At what time?
  text: What should I remind you of?
  items: Which items?
  old: In place of what?
  name: Which one?
  clock.until.when: Until what date?
  level: To what level, from 1 to 10?
  expression: I only do plain sums. What should I work out?
  source: From which unit?
  target: To which unit?
  custom: What's the {argument}?
titles: {timer: a timer, alarm: an alarm, reminder: a reminder, list: a list, volume: the volume,
  switch: a switch}
timer:
  title: the {length} timer
  title_named: the {name} timer
  started: Timer set, for {length}.
  started_named: Timer set, {name}, for {length}.
  extended: Added {change}. There's {left} left on {timer}.
  shortened: Took off {change}. There's {left} left on {timer}.
  too_little_left: There's only {left} left on {timer}, so I left it.
  changed: Timer changed, to {left}.
  restarted: Timer restarted, with {left} left on {timer}.
  paused: Timer paused, with {left} left on {timer}.
  resumed: Timer resumed, with {left} left on {timer}.
  cancelled: Cancelled, {timer}.
  confirm_cancel: Cancel {timer}?
  cancelled_all: {1: Cancelled 1 timer., other: "Cancelled {count} timers."}
  silenced: Timer stopped.
  left: "{left} left, on {timer}."
  left_paused: "{left} left, on {timer}, which is paused."
  ended: Time is up, on {timer}.
  none: No timers are running.
  unknown: I can't find {timer}.
  fewer: There aren't that many timers.
  which: Which one, {choices}?
  range: A timer can run from 1 second to {limit}.
  too_many: I can keep only {limit} timers. Cancel one first.
  due: Your timer for {length} is done.
  due_named: Your {name} timer is done.
  missed: You missed a timer for {length}. It ended at {time}.
  missed_named: You missed your {name} timer. It ended at {time}.
alarm:
  set: Alarm set, for {when}.
  set_named: Alarm set, {name}, for {when}.
  title_named: "{when} called {name}"
  list: {1: "One alarm, {entries}.", other: "{count} alarms, {entries}."}
  none: No alarms are set.
  unknown: I can't find that alarm.
  which: Which one, {choices}?
  cancelled: Alarm cancelled, for {entry}.
  confirm_cancel: Cancel the alarm for {entry}?
  skipped: Skipped, {entry}. The next is {next}.
  silenced: Alarm stopped.
  confirm_cancel_all: {1: "Cancel your one alarm?", other: "Cancel all {count} alarms?"}
  cancelled_all: {1: Cancelled 1 alarm., other: "Cancelled {count} alarms."}
  snoozed: Snoozed, for {length}.
  nothing_to_snooze: There's nothing to snooze.
  past: That time has passed, so I haven't set it.
  too_far: I can only set that up to five years ahead.
  cannot_repeat: I can only repeat by the day of the week, so I haven't set it.
  too_many: I can keep only {limit} alarms. Cancel one first.
  due: It's {time}. This is your alarm.
  due_named: It's {time}. This is your {name} alarm.
  missed: You missed your alarm for {time}.
  missed_named: You missed your {name} alarm for {time}.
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
list:
  usual: shopping
  added: Added {items} to your {name} list.
  already: Your {name} list already has {items}.
  removed: Removed {items} from your {name} list.
  absent: Your {name} list doesn't have {items}.
  present: Your {name} list has {items}.
  several: It has {items}, so I left them. Name the one to remove.
  read: {1: "One item on your {name} list: {items}.", other: "{count} items on your {name} list: {items}."}
  names: {0: You have no lists., 1: "One list: {names}.", other: "{count} lists: {names}."}
  empty: Your {name} list is empty.
  confirm_clear:
    1: Clear the one item from your {name} list?
    other: Clear all {count} items from your {name} list?
  cleared: Cleared your {name} list.
  full: A list holds {limit} items at most, so I added nothing.
  too_many: I can keep only {limit} lists. Clear one first.
  item_too_long: An item can have {limit} characters at most, so I added nothing.
clock:
  time: It's {time}.
  time_in: It's {time}, in {place}.
  time_later: It will be {time}.
  time_earlier: It was {time}.
  today: It's {date}.
  date: That's {date}.
  past_date: That was {date}.
  year: It's {year}.
  until: {0: That's today., 1: "1 day, until {date}.", other: "{count} days, until {date}."}
  since: {1: "That was yesterday, {date}.", other: "{count} days ago, on {date}."}
  until_time: "{length}, until {time}."
  no_such_date: I can't find that date in the calendar.
  unknown_place: I don't know the time zone for {place}. Try a large city near it.
calculate:
  result: "{result}. That's {sum}."
  too_large: That's beyond me. I stop at {limit} digits.
  by_zero: I can't divide by zero.
  no_answer: That has no real answer.
operations:
  Add: "{a} plus {b}"
  Sub: "{a} minus {b}"
  Mult: "{a} times {b}"
  Div: "{a} divided by {b}"
  Mod: "{a} modulo {b}"
  Pow: "{a} to the power of {b}"
  USub: minus {a}
  sqrt: the square root of {a}
  cbrt: the cube root of {a}
  log: the logarithm of {a}
  factorial: "{a} factorial"
  percent: "{a} percent of {b}"
  percent_off: "{a} percent off {b}"
  percent_on: "{b} plus {a} percent"
  share: "{a} as a percentage of {b}"
  bracket: ({a})
convert:
  amount: "{number} {unit}"
  result: "{result}. That's {given}."
  unlike: I can't convert {source} to {target}. They measure different things.
volume:
  level: {1: "Volume 1, the lowest.", 10: "Volume 10, the highest.", other: "Volume {count}."}
  range: The volume goes from 1 to 10.
chance:
  sides: [heads, tails]
  coin: "{sides}."
  dice: {1: "{rolls}, on a {sides}-sided die.", other: "{rolls}, which makes {total}."}
  number: "{number}, between {low} and {high}."
  range: I can throw up to {throws} at once, with 2 to {sides} sides.
switch:
  is_on: The {name} is on.
  is_off: The {name} is off.
  turned_on: Turned on the {name}.
  turned_off: Turned off the {name}.
  unreachable: I can't reach the {name}, because its pin isn't available.
system:
  temperature: "{degrees} degrees Celsius, at the processor."
  no_sensor: This machine has no temperature sensor that I can read.
  uptime: "{length}, since this machine started."
  disk: "{gigabytes} gigabytes are free."
  help: I can set timers, alarms and reminders, keep lists, tell the time, do sums, convert units
    and answer simple questions.
  switches: I can switch the {names}.
  custom: You can also ask me to {tools}.
decline:
  action: I can't do that. I'm offline, and have no tool for it.
  weather: I'm offline, so I can't check the weather.
  live: I'm offline, so I can't look that up.
  message: I'm offline, so I can't handle calls or messages.
  booking: I'm offline, so I can't book, order or change that.
  money: I'm offline, so I can't reach accounts or make payments.
  personal: I'm offline, so I can't see your records.
  device: I'm not connected to that, so I can't check or control it.
  media: I can't play or control music or video.
  switch: I can only turn that on or off, and only right away.
  mute: I can't mute by voice. Hold the button, or run assistant mute.
  exception: I can't make exceptions, so I've changed nothing. Name just the ones you mean.
  time_zones: I can only tell what time it is now, here or in another city.
  unclear: I'm not sure what you mean. Can you say it in full?
units:
  millimeter: {1: millimeter, other: millimeters}
  centimeter: {1: centimeter, other: centimeters}
  meter: {1: meter, other: meters}
  kilometer: {1: kilometer, other: kilometers}
  inch: {1: inch, other: inches}
  foot: {1: foot, other: feet}
  yard: {1: yard, other: yards}
  mile: {1: mile, other: miles}
  nautical_mile: {1: nautical mile, other: nautical miles}
  milligram: {1: milligram, other: milligrams}
  gram: {1: gram, other: grams}
  kilogram: {1: kilogram, other: kilograms}
  tonne: {1: tonne, other: tonnes}
  ounce: {1: ounce, other: ounces}
  pound: {1: pound, other: pounds}
  stone: {1: stone, other: stones}
  ton: {1: ton, other: tons}
  milliliter: {1: milliliter, other: milliliters}
  centiliter: {1: centiliter, other: centiliters}
  deciliter: {1: deciliter, other: deciliters}
  liter: {1: liter, other: liters}
  cubic_meter: {1: cubic meter, other: cubic meters}
  teaspoon: {1: teaspoon, other: teaspoons}
  tablespoon: {1: tablespoon, other: tablespoons}
  fluid_ounce: {1: fluid ounce, other: fluid ounces}
  cup: {1: cup, other: cups}
  pint: {1: pint, other: pints}
  quart: {1: quart, other: quarts}
  gallon: {1: gallon, other: gallons}
  imperial_pint: {1: imperial pint, other: imperial pints}
  imperial_gallon: {1: imperial gallon, other: imperial gallons}
  square_meter: {1: square meter, other: square meters}
  hectare: {1: hectare, other: hectares}
  square_kilometer: {1: square kilometer, other: square kilometers}
  square_foot: {1: square foot, other: square feet}
  acre: {1: acre, other: acres}
  square_mile: {1: square mile, other: square miles}
  millisecond: {1: millisecond, other: milliseconds}
  second: {1: second, other: seconds}
  minute: {1: minute, other: minutes}
  hour: {1: hour, other: hours}
  day: {1: day, other: days}
  week: {1: week, other: weeks}
  month: {1: month, other: months}
  year: {1: year, other: years}
  bit: {1: bit, other: bits}
  byte: {1: byte, other: bytes}
  kilobyte: {1: kilobyte, other: kilobytes}
  megabyte: {1: megabyte, other: megabytes}
  gigabyte: {1: gigabyte, other: gigabytes}
  terabyte: {1: terabyte, other: terabytes}
  kilopascal: {1: kilopascal, other: kilopascals}
  bar: {1: bar, other: bars}
  knot: {1: knot, other: knots}
  kelvin: {1: kelvin, other: kelvins}
  kilometer_per_hour: {1: kilometer an hour, other: kilometers an hour}
  mile_per_hour: {1: mile an hour, other: miles an hour}
  meter_per_second: {1: meter a second, other: meters a second}
  psi: {1: psi, other: psi}
  celsius: {1: degree Celsius, other: degrees Celsius}
  fahrenheit: {1: degree Fahrenheit, other: degrees Fahrenheit}
