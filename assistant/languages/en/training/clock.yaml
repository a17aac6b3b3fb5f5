clock.time: |
  what's the time in sydney
  time please
  current time
  what time is it over in california
  do you know what time it is now
  is it noon yet
  what's the local time in mumbai at the moment
  how late is it in berlin
  say the exact time
  what time have they got in china
  time in the eastern zone
  is it five o'clock already
clock.date: |
  date please
  which month are we in
  what year is this
  what day does the 20th fall on
  is it friday today
  what's the date next monday
  which weekday is july 4 this year
  is today the ninth or the tenth
  what date is it this saturday
  tell me the day and date
  what day was it yesterday
  does christmas land on a weekend
  what weekday was the first of march
  is the fifth of june a monday
  is tomorrow the first
  what day of the week is the 31st
  will the tenth be a sunday
clock.difference: |
  what's the time difference with japan
  how many hours ahead is paris
  how far behind us is new york
  when it's nine here what time is it in delhi
  convert three pm london time to pacific time
  what is noon gmt in eastern time
  hours between chicago and rome
  if it's six in the morning in perth what's the time in dublin
  change ten o'clock central to my time zone
  what's the gap between our time zone and moscow's
clock.zone: |
  which time zone are we in
  what's the time zone of lisbon
  tell me the zone that denver uses
