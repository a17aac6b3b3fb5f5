# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  system.help: |
    what can you do
    Help.
    {my daughter set you up and left} what sort of things can I ask you
    tell me what you're able to help with
    What are your features?
    how do i use you
    List your commands, please.
    {I'm only the babysitter,} what do you actually do?
    what kind of stuff are you good for
    Give me some examples of things to say to you.
brief:
  system.temperature: |
    is your processor overheating
    how warm is the chip running
  system.disk: |
    is your disk getting full
    how much room is left on the sd card
  system.uptime: |
    when did you last reboot
    how long since you were restarted
  system.help: |
    what are you capable of
    which commands do you understand
    what sort of things are you able to help with
british:
  system.help: |
    so what is it you actually do then
    {My grandson set you up.} What sort of thing can I ask you?
older:
  system.help: |
    {My daughter bought you and I'm sure I don't know why.} What is it that you do?
    what all things you can do
parents:
  system.help: |
    so what all can you actually do
flatmates:
  system.help: |
    so what do you actually do, like what can I ask
  system.uptime: |
    how long you been on since the last restart
  system.disk: |
    you running out of storage or what
  system.temperature: |
    is your CPU cooking
kitchen:
  system.help: |
    What all can you help with in the kitchen?
    {grandpa wants to know} what are you able to do
  system.temperature: |
    Is your processor getting too hot next to the stove?
  system.disk: |
    how much storage have you got left
  system.uptime: |
    How long have you been running since the power came back?
