requests:
  decline topic=weather: |
    [<tell>] [<whats>|how's|how is] (the|today's|tomorrow's) (weather|forecast|weather forecast) [like] [{some_day}] [(in|for|at) {text}]
    <whats> the (temperature [outside|today]|(outside|outdoor) (temperature|humidity))
  decline topic=booking: |
    (book|order|call|get) [me|us] (a|an) (taxi|cab|ride|table|flight|hotel) [{text}]
    (book|order|reserve) (me|us) (a|an|some) {text}
  decline topic=switch: |
    (turn|switch|toggle|dim|brighten) [{any}] {switch:name} [on|off] [{moment}]
  decline topic=mute: |
    (mute|unmute) [the|your] (microphone|mic)
  decline topic=unclear: |
    (<drop>|<take>|pause|resume|extend|add|undo|do|turn on|start|set|change) (it|that|them|this)
    (turn|switch) (it|that|them) (on|off)
    (<make>|turn|change)

follow_ups:
  decline:
    decline: <what_about> ({some_day}|(in|for) {name}|{known_place})

replies:
  decline:
    action: I can't do that. I have no tool for it.
    untimed: That tool can't take a time or a condition, so I haven't run it. Ask when you want it done.
    unknown: I can't tell you that.
    weather: I'm offline, so I can't check the weather.
    live: I'm offline, so I can't look that up.
    message: I'm offline, so I can't handle calls or messages.
    booking: I'm offline, so I can't book, order or change that.
    money: I'm offline, so I can't reach accounts or make payments.
    personal: I don't have any record of that.
    device: I'm not connected to that, so I can't check or control it.
    media: I can't play video.
    switch: I can only turn that on or off, and only right away.
    mute: I can't mute the microphone by voice. Hold the button down.
    unclear: I'm not sure what you mean. Can you say it in full?
