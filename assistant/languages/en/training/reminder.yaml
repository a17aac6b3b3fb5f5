reminder.set: |
  remind me about the meeting tomorrow at nine
  give me a heads up an hour before the match
  alert me on friday about the rent
  set a notification for the parents' evening
  send me a reminder to collect the parcel
  i need a reminder every monday for the bins
  don't let me forget dad's birthday
  tell me at five to start dinner
  ping me before my appointment
  warn me two days ahead of the anniversary
  create a reminder for the insurance renewal
  notify me about the webinar on the 8th
  can i have a reminder to stretch
  prompt me to take my pills each night
  remind me when it's time for the call
  make me remember to lock up
  i want to be reminded of lunch with eve
  add a reminder about the conference next month
  let me know on sunday that the library books are due
  remind me to email the landlord
  remind me to order a taxi
  remind me to check the weather in the morning
  schedule a notice ahead of the board meeting
  new reminder, buy stamps
  remember to buy stamps
  remember to call the garage tomorrow
  i must remember to post the letter
  don't forget to remind me about the vet
reminder.list: |
  any reminders today
  what reminders are pending
  read my reminders for this week
  have i set a reminder for the meeting
  show all reminders
  do i have anything to be reminded of
  what did i want to remember
  tell me what i asked you to remind me about
  what's on my reminder list
  did i forget anything
  did i ask for a reminder about the tickets
  is there a reminder for the school trip
  have you got a reminder saved for friday
  what alerts have i set
reminder.cancel: |
  delete the reminder about the rent
  remove all my reminders
  stop reminding me about the bins
  get rid of tomorrow's reminder
  clear that reminder
