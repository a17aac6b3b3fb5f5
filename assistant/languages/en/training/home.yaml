home.on: |
  lights on
  put the bedroom lights on
  i need some light in here
  light up the porch
  power up the garden lights
  activate the evening scene
  turn on the smart plug
  enable the plug by the desk
  turn the fan on
  start the charger plug
  switch on the television
  start the coffee machine
  brew a pot of coffee
  i'd like an espresso from the machine
  have coffee ready at seven
  turn the coffee maker on
  get the coffee going
  i could do with a strong coffee
  put the kettle on
  run the coffee pot
  time for some coffee
  start the dishwasher
  switch on the air conditioning
  can i have a cappuccino
  i want a coffee
  we need more lights on in here
home.off: |
  switch off the kitchen light
  turn out all the lamps
  kill the lights
  lights out
  shut off the hallway lighting
  turn off everything downstairs
  bedside lamp off
  make it dark in the nursery
  put out the light in the bathroom
  switch the socket off
  cut the power to the outlet
  disable the kettle's socket
  power down the wall plug
  turn the heater off
  shut the smart switch off
  heating off
  switch the coffee machine off
  turn off the plug in the hall
  deactivate the socket
  no lights in the bedroom
  turn the lamp off, i'm going to sleep
  we don't need the lamp any more
  i'm done with the kitchen lights
  no need for the fan now
home.dim: |
  dim the lounge
  lower the lights a bit
  it's too bright
  less light
  soften the lighting
  bring the dining room lights down
  reduce the glare of the ceiling light
  night mode for the lights
  a little darker
home.brighten: |
  make the living room brighter
  it's too dark in here
  more light
  raise the brightness
  set the lamp to thirty percent
  turn the lights up full
  increase the light level
  i can't see, brighten it up
  lights to half
home.colour: |
  change the lamp's color to blue
  make the lights red
  give me warm white
  set the room to a cosy colour
  switch the bulbs to green
  i want purple lighting
  mood lighting for a film
  pick a different shade for the lights
  turn the house lights pink
  set the lighting for reading
  cooler tone in the study
  party lights
home.clean: |
  start the vacuum
  send the robot round the kitchen
  hoover the living room with the robot
  run the roomba
  the floor's dirty, get the robot going
  begin cleaning
  vacuum the hall
  have the cleaner do the bedrooms at ten
  turn on the robot hoover
  clean the floors
  the carpet needs vacuuming
  get the house vacuumed
home.dock: |
  tell the vacuum to dock
  stop the robot cleaner
  send the vacuum back to charge
home.heat: |
  set the thermostat to 68
  put the heating at twenty one
  i want it 70 degrees in the house
  change the bedroom temperature to nineteen
home.warmer: |
  make it warmer in here
  turn the heating up
  i'm cold, put the heat up
  raise the thermostat a degree
  warm the house up
home.cooler: |
  cool the bedroom down
  lower the temperature two degrees
  it's too hot in this room
  turn the heating down
  make it cooler in here
home.lock: |
  lock the front door
  lock up the house
  secure the back door
  make sure the doors get locked
home.open: |
  open the garage
  raise the blinds
  open the bedroom curtains
  open up the gate
home.close: |
  close the blinds
  draw the curtains
  shut the garage door
  lower the shutters
home.unlock: |
  unlock the side gate
  unlock the front door
  take the lock off the back door
home.status: |
  is the back door locked
  did i leave the oven on
  is the window open upstairs
  what's the thermostat set to
  are any lights still on
  is the plug on
  is the garage shut
  has the vacuum finished
  is the heating running
  which lamps are on
home.temperature: |
  how warm is the nursery
  what's the temperature in the living room
  how cold is it indoors
  what's the inside temperature
  how many degrees is it in the bedroom
home.later: |
  turn the lights off at eleven
  switch the heating on in an hour
  put the porch light on every evening
  turn on the plug when i get back
