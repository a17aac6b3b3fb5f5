calendar.add: |
  put the dentist in my diary for tuesday at ten
  add a meeting with priya on friday
  new event
  create an appointment for the 14th
  schedule lunch with dad next wednesday
  book out thursday afternoon for the workshop
  pencil in drinks with sam tomorrow evening
  i have a haircut on saturday at two, add it
  enter the school concert on the calendar
  mark june 9 as our anniversary
  save the date for the wedding on august 20
  grandma's birthday is on march 3, put it in
  set up a weekly team call on mondays
  add yoga every thursday at six
  make a repeating event for bin day
  block off nine to eleven tomorrow
  arrange a catch up with the accountant next week
  plan a dinner with the neighbours on the 5th
  i'm seeing the doctor on monday at four
  we've got a parents' evening on the 12th
  set a meeting for three o'clock
  make a calendar entry
  add this to my schedule
  put down a conference in leeds from the 3rd to the 5th
  note the car service in my calendar
  schedule an interview at noon in the main office
  fix a time with helen for friday morning
  add an all day event for the move
  i need a meeting on the calendar with tom and lisa
  log a vet visit for next month
  set an event called book club
  include football practice on sundays in my agenda
  mark me as busy on the 22nd
  keep saturday free for the party
  set up an appointment with the bank
  add the holiday to the family calendar
  create a recurring event on the first of each month
  organise a review meeting for the end of the week
  put payday on the calendar every month
  add a birthday
  register an event for tonight at eight
  set the date of the exam as may 17
  can my calendar have swimming on wednesdays
  stick brunch with kate in for sunday
  schedule time for the gym tomorrow
  add an event with a reminder an hour before
  put lunch with maria on my calendar
  schedule a meeting with the sales team
  flag next friday as a day off
  i've a train to catch on the ninth, add that
  mark the week after next as vacation
  set the 30th as a holiday
calendar.list: |
  what have i got on today
  what's my schedule like tomorrow
  anything planned for the weekend
  am i free on friday afternoon
  am i busy at three
  do i have any meetings this morning
  what's in the diary for next week
  read out my agenda
  show my calendar
  what are my plans tonight
  which appointments are coming up
  how does my day look
  how many meetings have i got on monday
  is anything booked on the 18th
  give me a rundown of this week
  list my upcoming events
  what's happening on my calendar in april
  check my availability on thursday
  do i need to be anywhere today
  what am i doing on saturday
  is there something on between one and four
  have i any plans with emma
  any birthdays this month
  what did i have on last tuesday
  what's left on today's schedule
  open my planner
  do we have anything on for new year's eve
  what events have i saved
  tell me about today's appointments
  is my evening clear
  who am i meeting tomorrow
  what's on the agenda
  have i got time for lunch on wednesday
  summarise my week
  what's pending for this afternoon
  is there anything in the programme for me tonight
  what are my next few events
  what engagements do i have
  any commitments tomorrow morning
  what's my plan for the day
calendar.find: |
  when is my next appointment
  what time is the dentist
  when am i seeing the solicitor
  where is tomorrow's meeting
  when's mum's birthday
  what day is the school play
  is the team meeting still at ten
  did i put the party in the calendar
  how long until my interview
  what's my next event
  tell me the details of the conference
  when does my class start
  who's coming to the review meeting
  what time do i meet jack
  confirm my lunch date is on thursday
  when is our anniversary
  how long does the workshop last
  is the piano lesson this week
  give me more information about friday's event
  where's the dinner being held
  what's my first meeting about
  have i scheduled the eye test
  did you add the dinner to my calendar
  have you put in my meeting with raj
  is it right that dan's birthday is in june
  is the checkup in my diary
  what day is my birthday party
  tell me more about the event on saturday
calendar.cancel: |
  cancel my dentist appointment
  delete the meeting on friday
  take the party off my calendar
  remove tomorrow's lunch with dad
  the workshop is off, get rid of it
  erase that event
  scrap my three o'clock
  drop yoga from the schedule
  i'm not going to the concert, remove it
  call off the next meeting
  get rid of the birthday entry
  remove my next event
  unschedule the interview
  cancel my plans for tonight
  delete the recurring team call
  i can't make dinner with anna, take it out of the calendar
  strike the gym session from my agenda
calendar.cancel_all: |
  wipe my calendar
  cancel everything on monday
  delete all my appointments this week
  empty my diary for the afternoon
  free up thursday
  clear out all events in march
  reset my calendar
  cancel all meetings with the supplier
calendar.change: |
  move the dentist to thursday
  reschedule my meeting for four
  push lunch back an hour
  the party is now on saturday, change it
  bring the interview forward to nine
  postpone book club until next week
  shift tomorrow's appointment to the afternoon
  change the time of the review
  put off the call with ian by a day
  update the event to start at seven
calendar.rename: |
  rename the meeting to budget review
  change the title of friday's event
  call that appointment checkup instead
