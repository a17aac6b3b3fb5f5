alarm.set: |
  wake me at quarter to seven
  alarm for six
  new alarm
  i need to get up at five tomorrow
  set a wake up for eight on weekdays
  make an alarm two hours from now
  get me up in time for work at seven
  ring at four thirty in the morning
  i want an alarm every day at nine
  create an alarm for the school run
  sound an alarm at ten tonight
  put an alarm on for my flight
  schedule an early alarm for monday
  alert me at seven in the morning
  buzz me awake at six
  i need to be woken at five
alarm.list: |
  what alarms have i got
  is my alarm set
  when's my next alarm
  show the alarms
  did i set an alarm for tomorrow
  check whether the morning alarm is on
  what time is my wake up set for
  are any alarms active
  tell me all my alarm times
  how many alarms are there
  confirm my alarm
alarm.cancel: |
  delete my seven o'clock alarm
  switch off tomorrow's alarm
  remove the weekend alarms
  get rid of the first alarm
  disable the work alarm
  no alarm in the morning
  kill the wake up call
  take off the alarm i set for monday
  erase every alarm
  cancel the gym alarm
  cancel my weekday alarms
  stop the alarm for sunday
  drop the nap alarm
