requests:
  system.temperature: |
    [<tell>|<whats>] [the|your] (cpu|processor|core|system|pi's) (temperature|temp)
    [<tell>|<whats>] (your temperature|the temperature of (the|your) (cpu|processor|[raspberry] pi))
    how (hot|warm) (are you [running]|is (the|your) (cpu|processor|[raspberry] pi))
  system.uptime: |
    [<tell>|<whats>] [the|your] [system] uptime
    how long (have you|has the (system|pi|machine)) been (up|on|running)
  system.disk: |
    how much [free] (disk [space]|space|storage [space]) (is [there]|do you have|have you got) [left|free|available] [on (the|your) (disk|sd card)]
    [<tell>|<whats>] [the|your] (free (disk [space]|space)|disk (space|usage))
  system.help: |
    [<tell>] (what [else|things] (can you|you can) (do|help [me] with)|what can i (say|ask [you])|<whats> your (skills|abilities|features)|how can you help [me]|help)

needs:
  system.temperature: (cpu|processor|chip|pi|board|overheating)
  system.disk: (disk|storage|sd card|drive)
  system.uptime: (uptime|last (reboot|restart|boot)|rebooted|restarted|booted)
  system.help: (help|can you do|able to|capable|commands|skills|features|ask you)

examples:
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

replies:
  system:
    temperature: "{degrees} degrees Celsius, at the processor."
    no_sensor: This machine has no temperature sensor that I can read.
    uptime: "{length}, since this machine started."
    disk: "{gigabytes} gigabytes are free."
    help: I can set timers, alarms and reminders, keep lists, tell the time, do sums, convert units
      and answer simple questions.
    switches: I can switch the {names}.
    custom: You can also ask me to {tools}.
