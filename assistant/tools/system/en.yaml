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
