# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
brief:
  note.add: |
    here's a fact for you to hold on to
    i'd like to dictate a note
    keep a note that [the meter is in the cellar](text)
    remember that [the spare key is in the shed](text)
    make a note that [the boiler code is 4471](text)
    note that [the car is parked on level three](text)
    keep in mind that [sam is allergic to nuts](text)
    take a note
    jot down that [the paint colour is sage](text)
    [i put the passports in the top drawer](text), remember that
    save a note saying [the wifi password is on the fridge](text)
    write this down, [the meter read 5120](text)
    remember [my locker is number twelve](text)
  note.find: |
    what was it i told you about the [boiler](ref)
    can you recall where i stashed the [passports](ref)
    where did i leave the [spare key](ref)
    where did i put the [passports](ref)
    what did i tell you about the [boiler](ref)
    what's my [locker number](ref)
    where did i [park](ref)
    do you remember where the [charger](ref) is
    what did i note about the [paint](ref)
    what's the [wifi password](ref)
  note.list: |
    go through the notes i've made
    let me hear every note i saved
    read my notes
    what notes have i got
    go through everything you've noted
    list the notes
    what have i asked you to note down
  note.change: |
    that note is wrong and needs rewording
  note.remove: |
    i don't need that note any more
    forget what i said about the [key](ref)
    delete that note
    erase my note on the [boiler](ref)
    you can forget where the [passports](ref) are
  note.clear: |
    throw away all of the notes
    remove all my notes
    wipe every note
    forget everything i've told you to remember
british:
  note.add: |
    jot down that [the spare key is under the gnome](text)
    Make a note, [the stopcock is behind the washing machine](text).
    remember [the alarm code is 2719](text) {I'm forever forgetting it}
    Would you keep a note that [Aunt Vi takes two sugars](text)?
    {before it goes out of my head} note down [the lounge paint is Elephant's Breath](text)
    Just so you know for later, [the passports are in the hot press](text).
    pop in a note that [Harry's a size three in wellies](text)
    Take this down, please: [the vicar's wife is called Hilary](text).
    chuck it in the notes [the ute takes diesel](text)
    Bear in mind that [the window cleaner charges twelve quid](text).
    remember that {the blue key no} [the brass key does the side gate](text)
    {Don't tell the children, but} make a note that [the presents are up in the loft](text).
    can you remember [my best friend is Amelia Rose](text)
    [The Eircode is D08 X2F4](text), hang on to that for me.
    note to self [never buy the cheap teabags again](text)
    I'd like it noted that [I lent Trevor the big ladder](text).
    scribble down [we're parked in zone C row 14](text) {or we'll never find it}
    For future reference, [the oven timer runs five minutes slow](text).
    keep this somewhere [Mam's brown bread takes a pint of buttermilk](text)
    Take a note for me, would you?
    {right I've measured it} write down [the alcove is 84 centimetres wide](text)
    Stick in my notes that [the wifi password is wombat77](text).
    make a wee note [Morag is allergic to prawns](text)
    Worth remembering that [the tip shuts on Wednesdays](text), save that.
    {the man's just been} note that [the boiler pressure should sit at one and a half](text)
    Log that [the electric meter read 40862](text), ta.
    @note and also that [the shed one is on the red fob](text)
    @note Another one, [the esky is at Gazza's place](text).
    @note {oh while I think of it} put down too that [the fuse wire's in the biscuit tin](text)
    @note And {Tom, sorry,} [Tim next door has our spare](text), note that as well.
    make a note that [the Aga man is called Clive](text)
    Hold on to this for me, [the caravan is on pitch 42](text).
    remember [Nonna likes the aisle seat](text) {for next time}
  note.find: |
    where did I say I'd put the [passports](ref)
    What's the [wifi password](ref) again? {The grandchildren are asking.}
    whereabouts is the [stopcock](ref) {there's water everywhere}
    Have I got a note about [the boiler](ref)?
    who did I lend the [strimmer](ref) to
    How does [Aunt Vi](ref) take her tea?
    {I'm ordering his school shoes} what size is [Harry](ref)
    You wouldn't know where the [radiator key](ref) has got to?
    what did I tell you about the {garage no the} [shed padlock](ref)
    Remind me what the [Eircode](ref) is.
    where'd we stash the [Chrissie lights](ref)
    What on earth is [the vicar's wife](ref) called? {She's coming up the path.}
    what colour did we do the [landing](ref) in
    Did I make a note of my [National Insurance number](ref)?
    how much does the [window cleaner](ref) charge us
    {I've turned the place upside down,} where's my [bus pass](ref) kept?
    @note and the [car keys](ref)
    @note What about the [gate code](ref), have you got that?
    @note anything in there on [tyre pressures](ref)
    which pitch did I say the [caravan](ref) was on
    Any idea where I squirrelled away the [birth certificates](ref)?
  note.list: |
    what notes have I got
    Read us out everything I've had you jot down.
    {I've a spare five minutes} let's hear my notes
    What have you been remembering for me, then?
    would you go through the notes there
    @note And what are the rest of them?
  note.remove: |
    bin the note about the [spare key](ref)
    {He's brought it back at last,} so forget about the [ladder](ref) note.
    you can forget what I told you about [where we parked](ref)
    Would you rub out the {gas, no, the} [electric meter](ref) note?
    the [old postcode](ref) note can go
    @note Scrap that one, {it's donkey's years out of date}.
    @note forget I told you that
    @note And get rid of the [Easter eggs](ref) one.
    {we've sold it} so ditch the note on the [Corolla](ref)
  note.change: |
    change the [alarm code](ref) note to [5830](text)
    {I've moved them,} so update the [passports](ref) note, they're [in the bureau](text) now.
    the note about the [window cleaner](ref) should say [fifteen quid](text) {daylight robbery}
    Amend my note on the [wifi](ref) to [platypus22](text), please.
    @note no it's [under the blue pot](text) now
    @note Make that {size four, sorry,} [size five](text).
    @note {I had it backwards} it should say [left for hot](text)
  note.clear: |
    wipe all my notes
    Have a clear-out and delete every note, {none of it's any use now}.
    forget everything I've ever had you note down
    @note Chuck the whole lot of them.
changing:
  note.add: |
    @note and also that [the stopcock is behind the washing machine](text)
    @note Another one: [Dev takes a size nine](text).
    @note {while I think of it} jot down [the shed padlock is 2810](text) too
    @note and {the blue no} [the green folder has the warranties](text)
    @note One more, [the alarm company's password is walnut](text).
    @calculate make a note of that
    @convert {I ask you every time,} so write down that [a stick of butter is 113 grams](text).
    @reminder {no need to ring} just keep a note that [Ola prefers white wine](text)
    actually do write down that [we parked on level four](text)
    Remember [the hall paint is called Dove Grey](text), {I nearly bought the wrong one.}
    For the record, [the chest freezer is on setting three now](text).
    {I won't remember so} save this [Nadia's new flat is number 27](text)
    Note that [the passports have moved to the desk](text).
    keep in mind {the red no} [the yellow key opens the side gate](text)
  note.find: |
    @note and the [wifi password](ref)
    @note What about [Grandad's shoe size](ref)?
    @note what did it say again
    @note {no not that one} the one about the [meter reading](ref)
    @note And where's the [spare fob](ref)?
    @note read me the {bike no} [locker](ref) one
    where did I say I'd moved the [birth certificates](ref)
    {I know we changed it,} what's the [gate code](ref) now?
    what did I end up telling you about the [tyre pressure](ref)
    Did I ever note down [the neighbour's name](ref)?
    check what I saved on the [hoover bags](ref) {before I order the wrong sort}
    What's the latest I gave you for [Jamie's height](ref)?
    which shelf did I say the [fondue set](ref) was on
    {Is it still the old one?} Tell me the [bike lock combination](ref).
  note.list: |
    @note what others are there
    @note Read them all back.
    @note {that's not it either} just go through every one
    @note And what else have you got written down?
    @note so which ones are left
    @note How many is that now?
    what have I asked you to remember so far
    {I want to do some weeding,} read out all my notes.
    let's hear {my lists no} my notes
    What bits and pieces have you jotted down for me?
    tell me everything you're keeping note of
    Are there any notes still saved?
    {it'll be in there somewhere} run through my memos
    Go over the things I've had you write down.
  note.remove: |
    @note actually delete that
    @note {It's not true any more,} forget it.
    @note and the one about the [hotel safe](ref)
    @note I don't need that any more.
    @note erase the {plumber no} [electrician](ref) one too
    @note You can throw that one out now.
    forget what I told you about the [parking space](ref)
    {We've sold it, so} delete the note on the [caravan](ref).
    you needn't remember the [old router password](ref) any longer
    Scrub where I hid [the Christmas presents](ref), {the kids will ask you.}
    that memo about [Tina's allergy](ref) get rid of it
    Unremember the [locker number](ref), please.
    {I've given it back} drop what you saved about [Raj's drill](ref)
    The [flight number](ref) note can go.
  note.change: |
    @note no it's [4417](text)
    @note Change it to [the top drawer in the hall](text).
    @note {I had it backwards} it should say [left tap is the hot one](text)
    @note and update the [bin day](ref) one to [Wednesday](text)
    @note Make that {size five, no,} [size six](text).
    @note sorry I meant [under the blue pot](text)
    the [garage code](ref) has changed to [9052](text) update that
    {I've moved it,} so change where the [spare key](ref) is to [with Mrs Okafor](text).
    correct my note on the [boiler pressure](ref) to say [keep it at one and a half bar](text)
    What I told you about [Ella's teacher](ref) is wrong, it's [Mr Lindqvist](text).
    {we got a new router} replace the [wifi password](ref) with [purple otter 88](text)
    Edit the [coffee](ref) memo so it reads [eighteen grams for a double](text).
    amend the [car](ref) note to [row G near the lifts](text)
    Overwrite what you have for [my blood type](ref) with [O negative](text).
  note.clear: |
    @note actually delete all of them
    @note And all the others, {they're ancient.}
    @note {none of that matters now} wipe the lot
    @note No, every one, clear them out.
    @note forget all of those
    @note Erase them all and we'll begin again.
    forget everything I've ever had you write down
    {The lodger moves in tomorrow,} so wipe all my notes.
    delete {that note no} every note
    All those things I told you to remember, get rid of them.
    empty my notes completely
    I'd like every memo erased, please.
    {there's passwords in there} clear out all you've jotted down
    No more saved notes, bin the whole collection.
older:
  note.add: |
    make a note that [the spare key is under the concrete frog](text)
    {I'm telling you because I'll never remember it myself:} [the deed is in the Folgers can in the closet](text).
    mind that [the stopcock is behind the washing machine](text)
    Kindly take a note: [Dr Harcourt's secretary is called Miss Lyle](text).
    write this down hon [the red heifer calved on the 4th](text)
    remember [the burglar alarm code is 1952](text) {that's the year we married}
    I want it noted that [I lent Dougie my long ladder](text)
    jot down that [the furnace filter is](text) {sixteen by twenty no} [sixteen by twenty-five](text)
    [Mama's pound cake takes six eggs and no baking powder](text), keep that somewhere for me.
    {before it goes clean out my head} note that [the new neighbour is Mr Okafor](text)
    Let the record show that [my pressure was 138 over 82](text).
    take a wee note for me would you
    keep in mind [I planted the Better Boys in the row by the fence](text)
    @note and put that [the shed key is on the nail beside it](text)
    @note Note also that [he promised it back by Easter](text).
    point this in a note [the size of shoes of Diego is 5](text)
    Save me that [the passports are in the drawer of up](text).
    {for not forget} write that [the landlord is called Mister Harris](text)
    please note down [gas agency number is 40417](text)
    Just remember one thing, [locker key is in the steel almirah](text).
    note for me that [meter showed 8841](text)
    make notice [car stands on level three](text) {this parking is like labyrinth}
    help me remember [wifi password is lotus 88](text)
    Write note, [Mei allergy to peanut](text).
    keep with you that [Samir owes me](text) {forty no} [sixty dollars](text)
    I want to make one note
    remember that [my favourite colour is rainbow](text)
    {it's a secret okay} remember [I hid my candy in my boot](text)
    can you write down [I love Mummy and the cat](text)
    Remember [my best friend is Harper now](text), {not Zoe.}
    @note add also [blood group is B positive](text)
    @note and that [my snail is called Gary](text)
    {The boy at the parts store told me and I'll never hold onto it,} so remember [the tractor takes 15W-40](text).
    note doon that [Jessie takes no sugar](text)
    Please record that [the silver is at the bank in box 212](text).
    [tailor will give the blouse for 600](text) just note it
    {Teacher tell me today.} Write down [Kevin classroom is 204](text).
    remember [I did eleven skips without stopping](text) {that's my record}
  note.find: |
    where did I say I put [the deed](ref)
    {I've turned this house upside down.} Where are my [good scissors](ref)?
    who was it I lent the [ladder](ref) to
    Do you recall the [combination of the safe](ref)?
    what size did I tell you that [furnace filter](ref) was
    whit's the [new neighbour's](ref) name again {I cannae keep calling him son}
    did I leave a note about [the red heifer](ref)
    Pray, what did I note concerning [the boiler](ref)?
    where'd I hide {the Christmas no the} [birthday money](ref)
    @note and the [shed key](ref), where's that
    @note what about [Vera's gate code](ref)
    where I left the [passports](ref)
    What is the [gas agency number](ref), I had told you no?
    on which level stands [car](ref)
    [wifi password](ref) is what {my guest want to use}
    How much he owes me [Samir](ref)?
    which was the [size of shoes of Diego](ref)
    where did I hide my [candy](ref) {whisper it}
    do you know what my [snail](ref) is called
    @note and of the [landlord](ref) what I said
    @note [locker key](ref) is where then
    {I'm standing here with the hood up} what oil did I say the [tractor](ref) takes
    How does [Jessie](ref) take her tea, did I tell you?
    [Kevin classroom](ref) is which number
    {I am at door and cannot enter} what was [code to staircase](ref)
    how many [skips](ref) did I do
  note.list: |
    read me all them notes I've had you take
    What have I asked you to remember, {for I'm sure I don't know}?
    let's be hearing my notes
    tell me all the notes that I have saved
    I have what notes?
    what stuff did I tell you to remember
    @note any others are there
  note.remove: |
    {he brought it back finally so} you can forget about the [ladder](ref) note
    Please destroy the note concerning [the safe](ref).
    rub out what I told you about [the spare key](ref)
    @note that's no longer so throw it out
    erase the note of the [parking](ref)
    {he paid me} so forget the note about [Samir](ref)
    Forget what I said about my [candy](ref)!
    @note this note no use already delete
  note.change: |
    {I moved it on account of the raccoons,} change the [spare key](ref) note to [it's in the mailbox](text)
    Amend my note on [the alarm code](ref) to say [it is now 2210](text).
    @note no that's wrong it's [the top drawer](text)
    @note change it to [he's called Mr Okoro](text) {I had it wrong}
    actualize the note of [wifi](ref) now is [mango 2024](text)
    In [meter](ref) note correct to [8914](text).
    @note no now it's [purple](text) change it
  note.clear: |
    throw out every note you've got {there's not a one of them still true}
    I should like all my notes erased.
    all notes delete clean
    forget all the things I told you to remember all of them
parents:
  note.add: |
    remember that [Avery's shoe size is 13](text)
    make a note [the school door code is 5582](text)
    note to self [Santa wrapping paper is behind the furnace](text)
    yo remember [my locker combo is 14 32 8](text)
    {the nurse just told me} write down [Micah weighs 34 pounds](text)
    jot down that [Tessa's friend Noor is allergic to sesame](text)
    remember [the bus number is](text) {41 no} [47](text)
    [I hid the Switch in the linen closet](text) make a note of that
    take a note {Gabe turn that down} [Coach Dan's wife is named Carla](text)
    save a note that [the sitter charges eighteen an hour](text)
    can you remember [the health cards are in the blue folder](text)
    note that [I gave Josie Tylenol at 2:15](text)
    {I'm never gonna remember this} make a note [the parent portal username is kwalsh82](text)
    write this down [essay idea the summer I worked at Dairy Queen](text)
    keep in mind for me that [Mrs. Alvarez likes Starbucks gift cards](text)
    new note [Tyler owes me twelve bucks](text)
    remember [the alarm code at Grandma's is 0916](text)
    I need to make a note
    {oh my gosh that's so cute} write down that [Poppy calls spaghetti pasketti](text)
    put in my notes [the air fryer timer runs two minutes fast](text)
    make a note that {Ben no} [Luke had the front seat last](text)
    just so you have it [the van takes 5W-20 oil](text) save that
    take a not [the spare mitts are in the bench by the door](text)
    remember [Dad said I could have the car if I get a B](text) {you all heard him}
    for the record [the tooth fairy pays two dollars](text) note that down
    @note also note [her jersey number is 22](text)
    @note and another one [the rink wifi is goleafs](text)
    @note {oh and} add that [he takes the grape kind not cherry](text)
    @note one more [the stroller warranty is in the junk drawer](text)
    Just remember for me that [Wren's cubby is the one with the owl](text).
    write down [my gym lock is 6 21 39](text)
    Quick note: [the twins' next size up is 5T](text).
  note.find: |
    what's [Avery's shoe size](ref)
    where did I hide the [Switch](ref) {he's earned it back}
    what's my [locker combo](ref) again
    {I'm filling out the camp form} what did I say [Micah weighs](ref)
    what's the [wifi password](ref) {my friend needs it}
    where'd we put the [birth certificates](ref)
    what was [Noor](ref) allergic to {she's coming over at four}
    do I have a note about the {daycare no the} [after care code](ref)
    how much does the [sitter](ref) charge
    when did I give [Josie Tylenol](ref)
    what's [Coach Dan's wife's name](ref) {quick she's walking up the driveway}
    who had the [front seat](ref) last {stop it both of you}
    pull up my note on the [essay idea](ref)
    remind me where the [Easter baskets](ref) are
    what did I tell you about the [furnace filter](ref)
    @note and what about [Owen's](ref)
    @note how about the [bike lock](ref)
    @note {okay found those} and the [passports](ref)
    What's the name of [Kai's guidance counselor](ref)?
    which door did I say was for [late drop off](ref)
  note.list: |
    read me my notes
    {I know I told you something important} what notes do I have
    what have I asked you to remember
    go through all the notes real quick
    any notes saved on here {or did the kids delete them}
    @note what other ones you got
    @note read the rest of them
    Let's hear all the notes we've saved.
  note.remove: |
    delete the note about [where the presents are](ref) {little ears are figuring you out}
    forget my [locker combo](ref) {I got a new one}
    {he paid me back} erase the note about [Tyler](ref)
    get rid of the {bus no the} [carpool](ref) note
    you can toss the [old daycare code](ref) note
    @note okay delete that one
    @note {that's embarrassing} forget that note
    That note about [the rink wifi](ref) is useless, delete it.
  note.change: |
    {she grew again} update [Avery's shoe size](ref) to [size 1](text)
    change the [garage code](ref) note to [7730](text)
    the [sitter](ref) note should say [twenty an hour](text) now
    fix my note about the [spare key](ref) it's [under the frog planter](text)
    update the [bus number](ref) to {52 sorry} [53](text)
    @note no it's [room 114](text)
    @note change it to [top shelf of the garage](text) {they found the last spot}
    Update my note on [Eden's dose](ref), it's [ten mils twice a day](text).
  note.clear: |
    delete all my notes
    {none of that's true anymore} wipe every note
    forget everything I've had you write down
    @note just erase all of them
speaker:
  note.add: |
    take a note
    make a note that [the meter reading was 48210](text)
    remember [my locker is number 63](text)
    i want to dictate something
    note down [tariq is allergic to shellfish](text)
    save this [the wifi password is bluebadger9](text)
    jot down [idea for a story about a lighthouse](text)
    new memo
    keep in mind that [i parked on level four](text)
    write a note saying [the plumber charges sixty an hour](text)
    can you store some information for me
    note to self [the blue paint is called harbour mist](text)
    [helen's flat is 12b](text) remember that
    add to my notes [the train is cheaper after nine thirty](text)
    record a note [lent the drill to owen](text)
    please memorize [my shoe size is 41 in european](text)
    put in notes that [the meeting room code is 2280](text)
    {so i don't lose it} note that [the booking reference is kx47p](text)
    @note also that [the gate sticks when it rains](text)
  note.find: |
    what's my [locker number](ref)
    where did i say i [parked](ref)
    what did i note about the [plumber](ref)
    find my note on [paint](ref)
    do you remember the [wifi password](ref)
    who did i lend the [ladder](ref) to
    what was that [booking reference](ref) i told you
    have i got a note about [insurance](ref)
    where do i keep the [passports](ref)
    search notes for [meter reading](ref)
    what is [tariq allergic to](ref)
    {i'm filling in a form} what's my [blood type](ref)
    @note and the [gate code](ref)
  note.list: |
    read my notes
    what notes have i got
    did i save any memos
    tell me what i asked you to remember
    open notes
    what was my last note
    anything written in my notepad
  note.remove: |
    delete the note about the [drill](ref)
    remove a note
    forget what i told you about the [spare key](ref)
    i don't need the [parking](ref) memo now
    erase my [story idea](ref) note
    @note okay bin that one
  note.change: |
    update my [locker](ref) note to [locker 71](text)
    edit a note
    change the note about the [bins](ref) to say [collection is on wednesdays](text)
  note.clear: |
    delete all notes
    clear out every memo you have
flatmates:
  note.add: |
    note that [the new wifi password is nachos44](text)
    remember [Mateo owes the kitty fifteen euros](text)
    {before I forget} jot down [meter reading 40712](text)
    For the record, [Sanne cleaned the oven last](text), note it.
    quick note [the stopcock is behind the washing machine](text)
    save this [my bike's locked outside the library](text)
    @note also [bin room code is 2580](text)
  note.find: |
    yo what's the [wifi password](ref) again
    where'd we say the [spare fob](ref) lives
    {he's not answering} what did I save as the [letting agent's number](ref)
    what was the note about [the deposit](ref)
    @note and the [bin room code](ref)?
  note.list: |
    what random notes have we got saved
    read me back all the notes from last night
  note.change: |
    update the [kitty](ref) note to [everyone's paid except Kofi](text)
    @note wait it's [2581](text)
  note.remove: |
    {he paid up} lose the note about [Mateo's debt](ref)
  note.clear: |
    {new tenants are getting this thing} purge all the notes
kitchen:
  note.add: |
    remember that [the big roasting pan is at Aunt Carol's](text)
    Note that [Dadaji takes 500 milligrams of metformin after dinner](text).
    make a note [the gate code at Lerato's complex is 3916](text)
    [I hid the Halloween candy in the crock pot](text), remember that.
    jot down that [the fridge filter is model LT1000P](text)
    {Before the sticker rubs off,} save a note that [the mixer's serial number is W48213](text).
    remember [idli batter is four cups rice to one cup urad](text)
    Keep in mind that [Uncle Hennie is allergic to prawns](text).
    note to self [i owe Jasleen 22 dollars for the concert](text)
    Please remember that [my reading glasses are in the tea towel drawer](text).
    write down [the turkey weighed 18 pounds and took four hours](text)
    Take a note: [the gas cylinder was changed on the 6th of August](text).
    don't forget that [the prepaid meter number is 0714 2298 355](text)
    I want you to remember [Mémère's tourtière uses half pork and half veal](text).
    save this [my gym locker combo is 14 32 8](text)
    {He told me on the phone just now,} note down [the electrician's name is Bongani Dlamini](text).
    remember i said [the spare freezer key is taped under the microwave](text)
    Make a note that [we paid Lakshmi 4500 rupees for October](text).
    [the oven runs 25 degrees hot](text) make a note of that
    Store this for me: [Nora's health card expires in June 2028](text).
    can you remember that [coach Petrakis likes black coffee no sugar](text)
    Note it down, [the gold bangles are in the locker at Canara Bank](text).
    remember that [the snow tires are at Gord's in bay 3](text)
    For the record, [Devon did the dishes on Tuesday and Wednesday](text).
    add a note saying [the sourdough starter gets 50 grams flour and 50 grams water](text)
    {Shh, he's in the next room.} Remember [Dad's present is behind the paint cans](text).
    just remember [we lent the folding table to the Van der Merwes](text)
    Put in your notes that [the dog weighs 31 kilos](text).
    new note [Priyanka's flight is AC 43 landing at terminal 1](text)
    Remember that [Grandma's blood pressure this morning was 138 over 82](text).
    note that {the knives no} [the good scissors are in the third drawer](text)
    Hang on to this, [the pharmacy refill number is 6620481](text).
    i need you to remember [my bus is the 47B from stop 1185](text)
    Make a memo that [the dining table is 96 inches with both leaves in](text).
    kindly note [the milkman's number is 98450 33127](text)
    [Auntie Noms takes her tea with three sugars](text). Save that.
    remember [there are 2 trays of enchiladas in the garage freezer](text) {so nobody buys more}
    Record that [the geyser was installed in March 2021 by Plumblink](text).
    write a note that [Mr Abernathy next door is in unit 12](text)
    Remember, [the Wi-Fi for guests is mangolassi77](text).
    log this [baby Anaya had 120 ml at 2 pm](text)
    {I always have to look it up, so} remember [the rice cooker takes one and a quarter cups of water per cup](text).
    make a note {i mean it} [the passports are in the blue Royal Dansk tin](text)
    Note down that [Pastor Mokoena's wife is called Dineo](text).
    remember that [Hailey's retainer cost 340 dollars](text) {in case she loses it again}
    I need to leave a note.
    take this down [the kitchen paint is Benjamin Moore White Dove](text)
    Could you keep a note that [the car is in row G on level 4](text)?
    remember [nana's secret is a spoon of instant coffee in the chili](text)
    One thing to remember, [Suresh mama's flat is B-702](text).
    note [the propane tank was filled May 19](text)
    Save a note: [Kwame wears a 34 waist and a 32 leg](text).
    @note and that [the lid for it is in the cupboard over the fridge](text)
    @note Also, [Dadi's dose is half of that](text).
    @note and [the back gate is 5507](text) too
    @note Add another, [the cake stand is with Mrs Fernandes](text).
    @note and remember [Luc is a size 9 in skates](text)
    @note {Oh, and while I'm thinking of it,} [the fuse for the stove is number 14](text).
    @note one more [the biltong guy is at stall 27](text)
    @note And note that [the warranty runs until February 2027](text).
    @note also [i moved the flashlight to the mudroom bench](text)
    @note Same for this: [Meera's roll number is 2241](text).
    @note and that [tannie Elsa doesn't eat pork](text) {i keep forgetting}
    @note {Nothing saved?} Then remember [the candy thermometer is in the piano bench](text).
    @note plus [the vet's after hours line is 555 0148](text)
    @note And [we used 6 pounds of apples for 4 pies](text), write that too.
    @calculate remember that [each family owes 47 dollars](text)
    @timer Make a note that [the eggs were perfect at seven minutes](text).
    @note and another saying [the ladder is at Imran's](text)
    @calendar and note down that [the clinic parking is behind gate 2](text)
    {i'll never find it otherwise} remember [the turkey baster is in the camping bin](text)
    note that [Zanele's school fees are 2850 a term](text) {it went up again}
    {write this somewhere} [the pickle needs 21 days in the sun](text)
  note.find: |
    where did i put the [big roasting pan](ref)
    What's the [gate code at Lerato's](ref)?
    where did i hide the [halloween candy](ref)
    What's the [model number of the fridge filter](ref)?
    how much [metformin](ref) does dadaji take
    Where did I say my [reading glasses](ref) were? {I've looked everywhere.}
    what's the [ratio for idli batter](ref)
    Who did we lend the [folding table](ref) to?
    what was [uncle hennie](ref) allergic to
    {The lady at the counter is asking,} what's our [prepaid meter number](ref)?
    when did we change the [gas cylinder](ref)
    How much do I owe [Jasleen](ref)?
    what's my [gym locker combo](ref) again
    Where have I kept the [gold bangles](ref)?
    what's the [electrician's name](ref)
    How much did last year's [turkey](ref) weigh?
    where are the [snow tires](ref) stored
    What's the [guest Wi-Fi](ref)? {Your cousin's asking.}
    where'd i stash [dad's present](ref)
    What did I note about [Grandma's blood pressure](ref)?
    what's [priyanka's flight number](ref)
    Where did I leave the [good scissors](ref)?
    what size [skates](ref) does luc wear
    Did I tell you where the [freezer key](ref) is?
    what's the [refill number](ref) {i've got the pharmacy on hold}
    How long is the [dining table](ref) with the leaves in?
    tell me the [milkman's number](ref)
    How does [Auntie Noms](ref) take her tea?
    what's the name of the [kitchen paint](ref)
    Where on earth did I put the [passports](ref)?
    what did we pay [lakshmi](ref) last month
    What's [Pastor Mokoena's wife](ref) called? {She's coming up the driveway.}
    where did i park the [car](ref)
    Look up my note on the [sourdough starter](ref).
    what's the {garage no the} [side door code](ref)
    Which flat is [Suresh mama](ref) in?
    who has our [cake stand](ref)
    What was [Nana's secret](ref) for the chili?
    do you know where the [piping bags](ref) went
    Remind me what [Kwame's pants size](ref) is.
    where did we put the [diwali lights](ref) last year
    What's the [medical aid number](ref)?
    did i save anything about the [dishwasher warranty](ref)
    Where did I tuck the [Canadian Tire money](ref)?
    what's the [netflix pin](ref) {come on i finished my homework}
    Which [fuse](ref) did I say was for the stove?
    where does ouma keep the [koeksister recipe](ref)
    What's the [oven offset](ref) I told you?
    [spare house key](ref) where did i keep it
    What is the [plumber's rate](ref), did I write it?
    where did i put my [airpods case](ref)
    What's the [license plate on the Odyssey](ref)?
    how many [enchiladas](ref) did i say were in the freezer
    {Think, think.} Where did I file the [property tax bill](ref)?
    @note and the [lid](ref)
    @note What about the [back gate](ref)?
    @note no the other code the one for the [storage unit](ref)
    @note And where did I put the [flashlight](ref)?
    @note what about [dadi's dose](ref)
    @note And [Meera's roll number](ref)?
    @note not that the note about the [biltong guy](ref)
    @note How about the [Easter baskets](ref), where are those?
    @note and what's the [vet's number](ref)
    @note No, the other Carol, [Carol from church](ref).
    @note what about the [cookie cutters](ref) {they weren't with it}
    @note Anything about the [propane tank](ref)?
    @note and [hailey's](ref)
    @note {That's the old one.} What's the [new alarm code](ref)?
    @note same question for the [ladder](ref)
    @note And who's got the [big cooler](ref)?
    @note what did i say about the [geyser](ref) then
    @note Okay, and the [serial number](ref)?
    @note where's the {rolling pin sorry the} [tortilla press](ref)
    @note What about [Thatha's Aadhaar card](ref)?
    @list and where did i put the [coupons](ref)
    {the repair guy's here} what's the [stove's model number](ref)
    where did i stick the [spare mixie jar](ref) {this one's cracked}
    what's [uncle gord's postal code](ref) {i'm doing the envelopes}
    where did i say the [braai tongs](ref) ended up
  note.change: |
    update the [gate code](ref) note to [8024](text)
    The [roasting pan](ref) note is out of date, it's [in our basement](text) now.
    {doctor increased it} change the note on [dadaji's metformin](ref) to [850 milligrams](text)
    Correct my note about the [dog's weight](ref), make it [29 kilos](text).
    edit the [guest wifi](ref) one so it says [butterchicken99](text)
    In the note about [Jasleen](ref), change the amount to [twelve dollars](text).
    {the kids found it} change where the [candy](ref) is to [inside the bread maker](text)
    Amend the [bus](ref) note to [route 52 from Elm Street](text).
    @note no it's [3961](text)
    @note Change that to [the bottom shelf of the pantry](text).
    @note that's wrong it should be [Bongani Zulu](text)
    @note {I moved them yesterday.} Make it [in the linen closet](text).
    @note sorry [nineteen pounds](text) {not ninety}
    @note Update it, he's [a size ten now](text).
    @note no the other way round [one cup urad to four cups rice](text)
    @note And fix the [flight](ref) one to say [AC 57](text).
    @note actually it's [flat B-207](text)
  note.remove: |
    delete the note about the [snow tires](ref)
    {They brought it back.} Forget the [folding table](ref) note.
    you can forget what i said about [dad's present](ref)
    Remove that note regarding the [old gas connection](ref).
    erase the [locker combo](ref) one {school's out}
    I paid her, so drop the note about [owing Jasleen](ref).
    trash my note on [where i parked](ref)
    Stop remembering the [Airbnb door code](ref).
    @note okay found them delete that note
    @note And forget the [enchiladas](ref) one too, {we ate them.}
    @note no remove the other note
    @note That's no longer true, erase it.
    @note get rid of the one about [tannie elsa](ref) as well
    @note {Oh no, who told you that?} Delete it.
    {we drank it} lose the note about the [hidden amarula](ref)
  note.list: |
    read all our notes
    What all have I told you to remember?
    what notes has everybody been leaving
    {I know I wrote something down.} Go through my notes.
    how many notes are saved
    Let me hear the latest memos.
    play back everything you're remembering for us
    @note what else did i save
    @note Okay, read me the others.
    @note {no idea what i called it} just list them
    @note Are there any more notes?
  note.clear: |
    wipe out all the saved notes
    {We're giving this speaker to Nani,} so erase every note.
    Forget all the notes, the whole lot.
    @note and every other note too
    @note Clear them all, {not one is current.}
