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
  bare_day: "{day}"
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
repeats:
  MINUTELY: {60: "every hour, starting at {first}", other: "every {length}, starting at {first}"}
  DAILY: {2: every other day, other: "every {count} days"}
  WEEKLY: {2: "every other {day}", other: "every {count} weeks on {day}"}
  MONTHLY: {1: "on the {day} of every month", other: "on the {day}, every {count} months"}
  YEARLY: {1: "on the {day} of {month} every year", other: "on the {day} of {month}, every {count} years"}
  day_of_month: {-1: last day, 1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st, other: "{count}th"}
  lunar: every year on {date}
  nth: {-1: "last {day}", 1: "first {day}", 2: "second {day}", 3: "third {day}", other: "{count}th {day}"}
  run: every {first} to {last}
  only: "{text}, {days}"
  starting: "{text}, starting {day}"
  except: "{text}, except {days}"
  until: "{text}, until {day}"
lunar:
  date: the {day} day of the {month} lunar month
  leap_date: the {day} day of the leap month after the {month} lunar month
  months: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th]
  day: {1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, other: "{count}th"}
  both: "{date} is {lunar}."
  only_yearly: A lunar date can only repeat every year.

dialogue:
  step_left: I couldn't do the step "{words}".
  unclear: I didn't catch that. Say it again?
  giving_up: I'm still not following.
  dropped: I'll leave it.
  not_done: I haven't done it.
  too_long: That's too long for me. The limit is {limit} characters.
  no_model: I don't know, and I can't chat in this language. I can still use my tools.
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
  too_deep: That has too many parts inside one another. Try it in smaller steps.
  stalling: Take your time.
  unused: I can't use "{words}" there. Go ahead without it?
  stored: I would save "{words}" as part of the wording. Is that what you want?
  cannot_use: I can't tell how "{words}" fits in, so I haven't done it. Try it another way.
  cannot_answer: I can't work that out with "{words}" in it.
questions:
  hour: At what time?
  custom: What's the {argument}?
  day: On which day?
  days: On which days?
  times: At what times?
# What each tool does, for asking whether it was meant. Each family has its own.
deeds:
  other: use {title}
