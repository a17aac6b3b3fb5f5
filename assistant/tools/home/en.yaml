requests:
  # A GPIO output may be named like a thing of the house, and keeps its own refusal.
  decline topic=switch: |
    ((turn|switch) (on|off) [<the>] {switch:name} {moment:_}|(dim|brighten) [<the>] {switch:name})
  home.later: |
    [{moment:_}] <home_deed> ({moment:_}|for {duration:_})
    {moment:_} <home_deed>
    <home_deed> (when|whenever|if|after|before|once|until|unless|as soon as) {any}
  home.on: |
    ((turn|switch|put|power) on {home_thing}|[turn|switch|put] {home_thing} [back] on)
    [turn|switch|put] [all] [<the>] {appliance:k} on in [<the>] {name:p} -> thing="{p} {k}"
    [turn|switch|put] [all] [<the>] {appliance:k} on in here -> thing="this room {k}"
    (activate|start|power up|enable) {home_thing}
    [activate|start|run|set] [<the>] {name:n} scene -> thing="{n} scene"
    ({linked_turn:_} on {home_named}|{linked_turn:_} {home_named} [back] on)
  home.off: |
    ((turn|switch|shut|power|put) (off|out) {home_thing}|[turn|switch|shut|put] {home_thing} [back] (off|out))
    [turn|switch|put] [all] [<the>] {appliance:k} (off|out) in [<the>] {name:p} -> thing="{p} {k}"
    [turn|switch|put] [all] [<the>] {appliance:k} (off|out) in here -> thing="this room {k}"
    (deactivate|kill|cut|power down|disable) {home_thing}
    stop {home_thing} -> halt=True
    ((stop|halt|pause) {home_opening} [[from] <home_moving>]|stop <home_moving> {home_opening}|make {home_opening} stop) -> halt=True
    ({linked_turn:_} off {home_named}|{linked_turn:_} {home_named} [back] off)
  home.brighten: |
    (brighten [up]|turn up|raise|increase) {home_lights} [<home_amount>]
    (([turn|bring|put] {home_lights} up|brighten {home_lights} up) [<home_amount>]|[make] {home_lights} [<home_little>] brighter)
    (set|turn [on]|switch on|put|change) {home_lights} [on] (to|at) {home_level}
    (set|change) [the] brightness [(of|in|on) (<home_lights>|<home_room>)] to {home_level}
    ((increase|raise|turn up) [the] brightness [(of|in|on) (<home_lights>|<home_room>)]|brighten [up] <home_room>) [<home_amount>]
    (make (it|<home_room>) [<home_little>] brighter [in (here|<home_room>)]|more light)
  home.dim: |
    (dim [down]|turn down|lower|decrease|reduce|soften) {home_lights} [<home_amount>]
    (([turn|bring|put|dim] {home_lights} down) [<home_amount>]|[make] {home_lights} [<home_little>] (dimmer|darker|softer|less bright))
    ((decrease|lower|reduce|turn down) [the] brightness [(of|in|on) (<home_lights>|<home_room>)]|(dim|darken) <home_room>) [<home_amount>]
    (make (it|<home_room>) [<home_little>] (dimmer|darker) [in (here|<home_room>)]|less light)
  home.colour: |
    [set|change|turn|make|switch] {home_lights} [<home_hue>] [to|into] {colour}
    (set|change|switch) [the] <home_hue> (of|in) (<home_lights>|<home_room>) [to {colour}]
    change {home_lights} (<home_hue>|to (a different|another) <home_hue>)
  home.heat: |
    [set|change|put|turn] {home_heating} [on] (to|at|on) {home_degrees}
    (set|change|adjust) [<the>] (thermostat|heating|temperature)
    make it {signed:degrees} <home_scale> [in (here|<home_room>)]
    (set|change) {home_heating} to {home_degrees} in <home_room>
  home.warmer: |
    ((turn up|raise|increase|boost) <home_heat>|[turn|put] <home_heat> up) [<home_warmth>]
    (make (it|<home_room>) [<home_little>] (warmer|hotter) [in (here|<home_room>)]|(warm|heat) up <home_room>)
  home.cooler: |
    ((turn down|lower|decrease|reduce) <home_heat>|[turn|put] <home_heat> down) [<home_warmth>]
    (make (it|<home_room>) [<home_little>] (cooler|colder) [in (here|<home_room>)]|cool down <home_room>)
  home.clean: |
    ((start|run|turn on|switch on|activate) <home_vacuum>|(turn|switch) <home_vacuum> on|(have|get|let|tell) <home_vacuum> [to] (clean|start [cleaning]))
    ((start|begin|do the) (vacuuming|hoovering|cleaning)|(vacuum|hoover) [[<the>] (house|floor[s]|flat|apartment|carpet[s])]|clean [<the>] (house|floor[s]|flat|apartment))
    (vacuum|hoover) <the> {name:place}
  home.dock: |
    ((stop|dock|turn off|switch off|recall) <home_vacuum>|(turn|switch) <home_vacuum> off|stop (vacuuming|hoovering|cleaning))
    (send|return) <home_vacuum> [back] (home|back|to [its|the] (dock|base|charger))
  home.open: |
    (open [up]|raise) {home_opening}
    {linked_open:_} (<home_thing>|<the> {name:thing}|{name:thing})
  home.close: |
    (close|shut|lower|draw) {home_opening}
    {linked_close:_} (<home_thing>|<the> {name:thing}|{name:thing})
  home.lock: |
    lock [up] ({home_opening}|<home_house>)
    (lock up|{linked_lock:_} {home_named})
  home.unlock: |
    unlock ({home_opening}|<home_house>)
    {linked_unlock:_} {home_named}
  home.status: |
    (is|are) [any [of]] {home_thing} [still] [turned|switched] <home_state>
    did (i|we) (leave {home_thing} (on|open|unlocked|running)|(lock|close|shut) {home_opening}|(turn|switch) (off {home_thing}|{home_thing} off))
    (<whats> {home_one:thing} set (to|at)|(which|what) {lone_appliance:thing} are (on|open))
    {linked_is:_} {home_named} [still] (on|off|locked|unlocked)
  home.temperature: |
    (<whats> the temperature|how (warm|cold|hot) is it) (inside|indoors|in here|in <home_house>|in <the> {home_room_name:thing})
    <whats> the ((indoor|inside|room|house) temperature|{home_room_name:thing} temperature)

follow_ups:
  home.on:
    home.on: (and|also) {home_thing} [too|as well]
  home.off:
    home.off: (and|also) {home_thing} [too|as well]
  home.open: &moving
    home.off: stop (it|them) [there] -> halt=True
  home.close: *moving
  home.brighten: &lighting
    home.brighten: ([<home_little>] brighter|turn (it|them) up|[make (it|that|them)] {number:percent} <percent>)
    home.dim: ([<home_little>] (dimmer|darker)|turn (it|them) down)
  home.dim: *lighting
  home.heat: &heating
    home.heat: <correcting> {home_degrees}
    home.warmer: ([<home_little>] warmer|turn it up)
    home.cooler: ([<home_little>] (cooler|colder)|turn it down)
  home.warmer: *heating
  home.cooler: *heating
  home:
    home.on: (turn|switch) (it|them|that) [back] on [again]
    home.off: (turn|switch) (it|them|that) [back] off [again]
    home.brighten: (brighten (it|them)|make (it|them) brighter|set (it|them) to {number:percent} <percent>)
    home.dim: (dim (it|them) [<home_amount>]|make (it|them) (dimmer|darker))
    home.colour: (make|turn|change|set) (it|them) [to] {colour}
    home.open: open (it|them) [again]
    home.close: (close|shut) (it|them) [again]
    home.lock: lock (it|them) [again]
    home.unlock: unlock (it|them) [again]
    home.status: (is it|are they) <home_state>

phrases:
  home_one: |
    [<the>] {lone_appliance:k} -> k
    [<the>] {appliance:k} in here -> "this room {k}"
    [<the>] {name:n} {appliance:k} -> "{n} {k}"
    [<the>] {appliance:k} (in|of|on|for) [<the>] {name:p} -> "{p} {k}"
    [<the>] {name:n} {appliance:k} in [<the>] {name:p} -> "{p} {n} {k}"
    [<the>] {appliance:k} {home_floor:p} -> "{p} {k}"
    [<the>] {home_room_name:n} and [<the>] {name:m} {appliance:k} -> "{n} {k} and {m} {k}"
    [<the>] {name:n} {appliance:k} {1..20:i} -> "{n} {k} {i}"
  home_floor: |
    upstairs -> "upstairs"
    downstairs -> "downstairs"
    outside -> "outside"
  home_thing: |
    {home_one:thing}
    (all [of]|both|every) {home_one:thing} -> every=True
    [all [of]|every] [<the>] {appliance:thing} (in <home_house>|everywhere) -> every=True
    {home_one:_} <oops> {home_one:thing}
  home_named: "[<the>] {name:thing}"
  home_house: "[<the>] [whole|entire] (house|home|flat|apartment)"
  home_room_name: |
    kitchen -> "kitchen"
    bedroom -> "bedroom"
    bathroom -> "bathroom"
    living room -> "living room"
    dining room -> "dining room"
    lounge -> "lounge"
    hall -> "hall"
    hallway -> "hallway"
    office -> "office"
    study -> "study"
    nursery -> "nursery"
    garage -> "garage"
    basement -> "basement"
    {name:n} room -> "{n} room"
    {name:n} bedroom -> "{n} bedroom"
  home_room: |
    [<the>] {home_room_name:thing}
    (<the> room|<home_house>)
  # These take only words for the right kind of thing, or "lower the blinds" would dim them.
  home_light_word: |
    (lights|lighting|bulbs) -> "lights"
    (light|bulb) -> "light"
    lamps -> "lamps"
    lamp -> "lamp"
  home_light: |
    [<the>] {home_light_word:k} -> k
    [<the>] {home_light_word:k} in here -> "this room {k}"
    [<the>] {name:n} {home_light_word:k} -> "{n} {k}"
    [<the>] {home_light_word:k} (in|of) [<the>] {name:p} -> "{p} {k}"
    [<the>] {name:n} {home_light_word:k} in [<the>] {name:p} -> "{p} {n} {k}"
  home_lights: |
    {home_light:thing}
    (all [of]|both) {home_light:thing} -> every=True
  home_opening_word: |
    door -> "door"
    doors -> "doors"
    gate[s] -> "gate"
    garage -> "garage"
    blind -> "blind"
    (blinds|shades|shutters) -> "blinds"
    (curtain[s]|drapes) -> "curtains"
    window -> "window"
    windows -> "windows"
  home_way_in: |
    [<the>] {home_opening_word:k} -> k
    [<the>] {name:n} {home_opening_word:k} -> "{n} {k}"
    [<the>] {home_opening_word:k} in [<the>] {name:p} -> "{p} {k}"
  home_opening: |
    {home_way_in:thing}
    (all [of]|both) {home_way_in:thing} -> every=True
  home_heat_word: (heating|heat|thermostat|temperature|radiator[s]|heater)
  home_heat: |
    [<the>] <home_heat_word> [in here]
    [<the>] {name:thing} <home_heat_word>
    [<the>] <home_heat_word> in [<the>] {name:thing}
  home_heating: |
    <home_heat>
    [<the>] (ac|air conditioning|air conditioner|aircon) -> thing="air conditioning"
  home_vacuum: |
    [<the>] (vacuum [cleaner]|robot [vacuum|cleaner] [cleaner]|hoover|roomba)
    [<the>] {name:thing} (vacuum|hoover|roomba)
  home_moving: (moving|opening|closing|raising|lowering|going up|going down)
  home_hue: (color[s]|colour[s])
  home_little: (a (bit|little [bit]|touch)|slightly|even)
  home_level: |
    {number:percent} [<percent>]
    [the] (full|max|maximum) [brightness] -> percent=100
    half [brightness] -> percent=50
    [the] (minimum|lowest) [brightness] -> percent=1
  home_amount: (<home_little>|more|to {home_level}|by {number:by} <percent>)
  home_scale: |
    (degree[s]|°)
    ([degree[s]|°] (celsius|centigrade|c)|℃) -> scale="C"
    ([degree[s]|°] (fahrenheit|f)|℉) -> scale="F"
  home_degrees: |
    {signed:degrees} [<home_scale>]
    {signed:_} [<home_scale>] <oops> {signed:degrees} [<home_scale>]
  home_warmth: |
    (<home_little>|to {home_degrees}|[by] {number:by} <home_scale>|by {number:by})
    [by] a degree -> by=1
  home_state: (on|off|on or off|running|open|closed|shut|locked|unlocked)
  home_deed: |
    ((turn|switch|put) (on|off) {home_one:_}|[turn|switch|put] {home_one:_} (on|off)|(dim|brighten) {home_light:_})
    ((open|close|lock|unlock) {home_way_in:_}|(start|run) <home_vacuum>|set {home_heating:_} to {home_degrees:_})

clues:
  home.thing: |
    (<the> {name:n}|{home_room_name:n}) {appliance:k} -> thing="{n} {k}"
    {appliance:k} in [<the>] {home_room_name:n} -> thing="{n} {k}"
    ({appliance:thing}|{home_room_name:thing})
  home.colour: "{colour}"
  home.dim.percent: to {home_level}
  home.brighten.percent: to {home_level}
  home.degrees: to {home_degrees}
  home.heat.degrees: ({home_degrees}|{mixed:degrees} [<home_scale>])
  home.by: (by|up|down|another|temperature) {number:by} [more] [<home_scale>|<percent>]

spans:
  home.ref: (<home_thing>|<home_named>|{text:thing})

answers:
  home.thing: (<home_thing>|<home_named>)
  home.which: |
    ((all|both) [of them]|everywhere|<home_house>) -> every=True
    [[the one[s]] in] [<the>] {name:which} [one[s]]
  home.colour: "[to|make (it|them)] {colour}"
  home.degrees: "[to] {home_degrees}"

words:
  # For each set of Home Assistant's domains and device classes, what such things are called.
  appliances:
    light: light, lights, lighting, lamp, lamps, bulb, bulbs, spotlights, led strip
    switch: plug, plugs, socket, sockets, outlet, outlets, smart plug, smart socket, switch, power strip
    fan: fan, fans
    climate: heating, heat, thermostat, heater, radiator, radiators, air conditioning, air conditioner, ac, aircon
    vacuum: vacuum, vacuum cleaner, hoover, roomba, robot
    humidifier: humidifier, dehumidifier
    water_heater: water heater, hot water, boiler
    media_player.tv: tv, television
    scene: scene
    cover.blind cover.shade cover.shutter cover.curtain: blind, blinds, curtain, curtains, awning
    cover.window binary_sensor.window: window, windows
    cover.garage binary_sensor.garage_door: garage, garage door
    cover.gate: gate
    lock cover.door binary_sensor.door binary_sensor.lock: door, doors
    lock binary_sensor.lock: lock, locks
    by_name: kettle, coffee maker, coffee machine, air purifier, oven, dishwasher, washing machine
  # These mean every thing of their kind. "Lamp" means those that are called so, if any are.
  whole_kinds: [light, lights, lighting, plugs, sockets, outlets, fans, heating, heat, doors, locks]
  # With no room known, to turn these off is to turn them all off.
  all_lights: [lights, lighting]
  # The place that is wherever the assistant stands.
  here: [here, room, this room, the room]
  # What joins the names of two things.
  thing_joiner: " and "
  # Whether the word for turning a thing on, said of a lock, means to open it.
  on_unlocks: false
  # A relay, or a cover with no class, that is called any of these gets a question first.
  doors: [door, doors, gate, gates, lock, locks, unlock, garage, opener, latch, deadbolt, bolt, strike, buzzer, entrance, entry]
  # Unless the name ends on one of these.
  not_doors: [light, lights, lamp, fan, heater]
  # A cover with no class that is called any of these is a shade.
  shades: [blind, blinds, curtain, curtains, drapes, shade, shades, awning]
  # Verbs that take any name at all, but only while there is a link.
  linked_verbs:
    linked_turn: [turn, switch]
    linked_open: [open]
    linked_close: [close, shut]
    linked_lock: [lock]
    linked_unlock: [unlock]
    linked_is: [is, are]
  colours:
    red: red
    orange: orange
    yellow: yellow
    green: green
    blue: blue
    purple: purple
    violet: violet
    pink: pink
    cyan: cyan
    turquoise: turquoise
    magenta: magenta
    gold: gold
    white: white, normal
    warm white: warm white, warm, soft white
    cool white: cool white, cold white, daylight

replies:
  deeds:
    home.on: turn something on
    home.off: turn something off
    home.brighten: brighten the lights
    home.dim: dim the lights
    home.colour: change the color
    home.heat: set the temperature
    home.warmer: make it warmer
    home.cooler: make it cooler
    home.clean: start a vacuum
    home.dock: dock a vacuum
    home.open: open something
    home.close: close something
    home.lock: lock a door
    home.unlock: unlock a door
  titles: {home: something in the house}
  home:
    unlinked: I'm not linked to the devices in your home, so I can't check or control that.
    what: Which device?
    which: "Which one: {names}?"
    which_room: Which one? Say a room, a name, or all of them.
    what_room: Which room is this?
    what_colour: What color?
    how_warm: To how many degrees?
    did_you_mean: Do you mean {name}?
    unknown: I can't find {name} in Home Assistant, or it can't do that.
    none: Home Assistant has nothing that can do that.
    unexposed: "{name} isn't exposed to Assist in Home Assistant, so I leave it alone."
    unregistered: I can't see whether {name} is exposed to Assist in Home Assistant, so I leave it alone.
    unstoppable: "{name} can't be stopped partway."
    shall: "{deed}?"
    asked: I've asked Home Assistant to {deed}, but can't see that it has happened.
    between: between {low} and {high}
    unavailable: Home Assistant can't reach {name}.
    lights: "{count} lights"
    many: "{count} devices"
    later: I can only do that right away, so I've changed nothing. Home Assistant can schedule it.
    no_rooms: I can't send {name} to one room. Start it anyway?
    percent_range: Brightness goes from 0 to 100 percent.
    degree_range: "{name} goes from {low} to {high} degrees."
    no_setting: "{name} has no single setting to change. Say how many degrees."
    undimmable: "{name} can't be dimmed."
    colourless: "{name} can't show that color."
    already_off: There's nothing to dim, with {name} off.
    but_off: "{name} is off, though."
    is: {1: "{name} is {state}.", other: "{name} are {state}."}
    set_to: set to {value} degrees
    reads: "{name} reads {value} degrees."
    restored: I've put {name} back as before.
    no_undo: I don't undo locks, doors, scenes or scripts. Say what you want done.
    guessing: I take it that I should {deed}.
  home_to_do:
    "on": turn on {name}
    "off": turn off {name}
    open: open {name}
    close: close {name}
    lock: lock {name}
    unlock: unlock {name}
    clean: start {name}
    dock: send {name} back to its dock
    brighter: brighten {name}
    dimmer: dim {name}
    percent: set {name} to {value} percent
    colour: make {name} {value}
    degrees: set {name} to {value} degrees
    stop: stop {name}
    restore: put {name} back
  home_did:
    "on": Turned on {name}.
    "off": Turned off {name}.
    open: Opening {name}.
    close: Closing {name}.
    lock: Locking {name}.
    unlock: Unlocking {name}.
    stop: Stopped {name}.
    clean: Started {name}.
    dock: Sent {name} back to its dock.
    brighter: Brightened {name}.
    dimmer: Dimmed {name}.
    percent: Set {name} to {value} percent.
    colour: Made {name} {value}.
    degrees: Set {name} to {value} degrees.
  home_faults:
    down: I can't reach Home Assistant.
    slow: Home Assistant is too slow to answer, so I've changed nothing.
    unconfirmed: I asked Home Assistant, but got no answer. It may still happen.
    token: Home Assistant no longer lets me in, so I need to be linked to it again.
    certificate: I don't trust Home Assistant's certificate, so I've sent nothing.
    remote: Home Assistant's address is no longer a local one, so I've sent nothing.
    broken: My link to the devices in your home is damaged, so I can't reach them.
    denied: I can't reach the devices in your home from here.
    outdated: Since my upgrade, I need to be linked to Home Assistant again.
    strange: I can't make sense of Home Assistant's answer.
    refused: Home Assistant couldn't do that.
  home_states:
    "on": "on"
    "off": "off"
    open: open
    closed: closed
    opening: opening
    closing: closing
    locked: locked
    unlocked: unlocked
    locking: locking
    unlocking: unlocking
    jammed: jammed
    clear: clear
    detecting: detecting something
    normal: normal
    warning: reporting a problem
    dry: dry
    wet: wet
    low: low
    cold: cold
    hot: hot
    connected: connected
    disconnected: disconnected
    home: at home
    away: away
    cleaning: cleaning
    docked: at its dock
    returning: on its way back
    idle: idle
    paused: paused
    playing: playing
    unavailable: out of reach
    unknown: in an unknown state
