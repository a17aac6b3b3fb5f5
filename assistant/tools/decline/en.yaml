requests:
  decline topic=weather: |
    [<tell>] [<whats>|how's|how is] (the|today's|tomorrow's) (weather|forecast|weather forecast) [like] [{some_day}] [(in|for|at) {text}]
    <whats> the (temperature [outside|today]|(outside|outdoor) (temperature|humidity))
  decline topic=booking: |
    (book|order|call|get) [me|us] (a|an) (taxi|cab|ride|table|flight|hotel) [{text}]
    (book|order|reserve) (me|us) (a|an|some) {text}
  decline topic=message: |
    (tell|let) (my {name}|{word}) [know] [that] (i'm|i'll|i've|we're|we'll) {any}
  decline topic=switch: |
    (turn|switch|toggle|dim|brighten) [{any}] {switch:name} [on|off] [{moment}]
  decline topic=exception: |
    (<drop>|<take>|<make>|pause|resume|wake me) {any} (timer[s]|alarm[s]|reminder[s]|list|day|weekday[s]) (except|apart from|other than|but not) {any}
  decline topic=mute: |
    (mute|unmute) [the|your] (microphone|mic)
  decline topic=unclear: |
    (<drop>|<take>|pause|resume|extend|add|undo|do|turn on|start|set|change) (it|that|them|this)
    (turn|switch) (it|that|them) (on|off)

follow_ups:
  decline:
    decline: <what_about> ({some_day}|(in|for) {name}|{known_place})

otherwise:
  decline topic=live: |
    who (won|is winning|scored|is playing|plays) [{any}] (game|match|cup|bowl|series|final[s]|race|open|championship|election|league|oscar[s]) [{any}]
    (who|what|what's|who's|how) {any} (latest|last night|yesterday|this week) [{any}]
    (who is|who's) the [current] (president|prime minister|(mayor|governor) [{any}])
    (<whats> the [current] price of|what's on (tv|television)) [{any}]
    (did|have|has|are|is) {any} (win|won|lose|lost|winning|losing|playing) [(today|tonight|yesterday|last night|(the|their) (game|match)) [{any}]]
    how (did|are) the {name} (do|doing|get on|play) [today|tonight|yesterday|last night|this season]
    [{any}] (trading at|(share|stock) price|[the] next (train|bus|ferry|tram)) [{any}]
    (is|are|how) {any} (busy|open|closed|delayed|crowded|on time|running late) [today|tonight|tomorrow|at the moment|yet]
  decline topic=device: |
    (turn|switch|dim|brighten|lock|unlock|open|close|activate|deactivate) {any}
  decline topic=action: |
    (<deed>|track|locate) [{any}]
    help (me|us) get <determiner> {any}
  decline topic=unknown: |
    <whats> your (ip|mac|battery|wifi|network|signal|software version) [{any}]
    (what|which) week (is it|are we in|of the year is it)
  decline topic=message: |
    [{any}] (i (must|should|have to|will|gotta)|for me to) (call|phone|text|dial) {any}
  decline topic=personal: |
    (did|have) you [already] (<deed>|sent|paid|booked|ordered|turned|called|locked|cancelled|added) {any}
    (<whats>|when is|when's|where is|where's|where are) my {name}
    [<tell>] how (many|much) [{any}] ((do i [still] have|i [still] have|have i got) [(left|remaining|available|in|on|this) [{any}]]|(have i|did i|i've) {any})

phrases:
  currency: (dollar[s]|usd|cad|euro[s]|yen|peso[s]|franc[s]|rupee[s]|yuan|sterling|ruble[s]|lira|won|riyal[s]|rand|krona|kroner|dinar[s]|baht|shekel[s]|gbp)

hints:
  decline topic=weather: (weather|forecast)
  decline topic=live: (traffic|headlines|the news|<currency> [{any}] <currency>)
  decline topic=booking: (reservation[s]|reserve|booking|ticket[s])
  decline topic=money: (account[s]|bank|payment[s])
  decline topic=personal: (how (many|much)|number of|remaining) {any} (i have|have i|i've|i can|can i (use|take))

never:
  decline topic=device: ({foodstuff}|recipe)
  decline topic=weather: "{unit} (in|to) {unit}"

examples:
  decline topic=weather: |
    is it going to rain this afternoon
    do i need an umbrella
    how cold is it outside
    what's the forecast for the weekend
    how's the weather at the coast
    will there be snow tomorrow
    what's today's high temperature
    is it sunny out
    will i need sunscreen or a hat today
    should i wear a coat today
    how windy will it get tonight
    what's the temperature
    how humid is it at the moment
    is a storm on its way
    what's it like out there today
    how hot will it be in town on tuesday
    how's the air quality today
    how much rain fell this week
    is there going to be a frost
  decline topic=live: |
    what's in the news today
    read me the latest headlines
    what's happening in the world right now
    who won the game last night
    what's the score in the match
    when do the lakers play next
    how is the stock market doing
    what's apple's share price
    what's bitcoin worth today
    how bad is the traffic on my commute
    are the roads clear heading downtown
    any accidents or delays on the highway
    is there congestion on the way to the airport
    how long will the drive to the office take right now
    will i hit a jam going to the beach
    give me directions to the nearest pharmacy
    when does the next bus come
    which route is quickest to work this morning
    what's traffic like near the mall
    is my flight on time
    when does flight ba249 land
    has my plane been delayed
    what time does boarding begin for my flight
    which gate does my plane leave from
    what's the exchange rate for the euro
    how many yen do i get for 50 dollars
    convert 20 british pounds to us dollars
    what's a canadian dollar worth in pesos
    how does the rupee compare with the dollar today
    100 euros is how much in swiss francs
    what's the going rate between two currencies
    what's on at the cinema tonight
    is the supermarket still open
    find a good restaurant near me
    how busy is that restaurant this evening
    what does gas cost around here
    what were the lottery numbers
    search the web for cheap laptops
    where am i right now
  decline topic=message: |
    phone my sister
    give daniel a ring
    get the doctor's office on the line
    i want to speak to grandma on the phone
    dial 555 0142
    i ought to call peter
    call mr jones
    place a phone call
    i have to ring my boss
    start a video call with sam
    text laura that i'm running late
    send dad a message saying good night
    write a text to my neighbor and ask about the keys
    tell my wife i'll be home soon
    let ben know that dinner is ready
    i want to send a text
    message the team about tomorrow
    reply to that email
    read my new messages
    do i have any voicemail
    post this on facebook
    share my location with anna
  decline topic=booking: |
    reserve a table for four at eight
    get us into the italian place on friday night
    i'd like a dinner reservation under my name
    is there a table free for two at the steakhouse tonight
    call off my restaurant booking
    we can't make dinner, so drop the reservation
    i no longer need the table i booked
    undo my reservation for six people
    move my booking to a later time
    confirm my reservation for saturday
    find me a flight to lisbon next month
    which flights go to dublin on june 5
    i need a return plane ticket
    i want to fly to rome on the 3rd and come back on the 10th
    get me a hotel room in madrid for two nights
    rent a car for the weekend
    i need a ride to the station
    have a car pick us up
    send a taxi to my house
    order me some takeaway
    buy more printer ink online
    get tickets for the concert
    make an appointment with the mechanic
  decline topic=money: |
    how much money is in my account
    what's left in my savings
    can i afford a new sofa this month
    tell me my bank balance
    does my account have enough in it for new shoes
    make this month's mortgage payment
    how much cash have i got
    move 300 dollars into my savings
    wire fifty dollars to my brother
    shift some funds between my accounts
    i'd like to make a transfer
    settle the phone bill
    pay off my credit card
    the rent has to be paid today
    help me with paying the cable bill
    when is my next bill due
    how much do i owe on the electricity bill
    lock my bank account at once
    i want my debit card frozen
    block any payments out of my savings account
    my card was stolen, report it
    there's a charge on my card that i don't recognize
    show my recent transactions
    how much did i spend on food last month
    change the pin on my card
    when do i get paid next
  decline topic=personal: |
    how many days off can i still take this year
    where's my parcel
    has my order been shipped
    how many steps have i walked today
  decline topic=device: |
    turn the television's sound up
    switch the tv to channel four
    how much fuel is in my car
    connect to my phone by bluetooth
    take a photo
    arm the security alarm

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
    media: I can't play or control music or video.
    switch: I can only turn that on or off, and only right away.
    mute: I can't mute the microphone by voice. Hold the button down.
    exception: I can't make exceptions, so I've changed nothing. Name just the ones you mean.
    time_zones: I can't work out time differences. Ask what time it is there.
    unclear: I'm not sure what you mean. Can you say it in full?
