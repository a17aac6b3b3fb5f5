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
    questions.timer.seconds, questions.alarm.when, questions.hour, alarm.none, reminder.none]
questions:
  hour: At what time?
  custom: What's the {argument}?
