# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
families:
  message.leave: |
    leave a message for [Ciara](who) saying [your dinner's in the microwave](text)
    When [Tom](who) gets home, tell him [I've taken the girls to Brownies](text).
    let [mum](who) know [i'm at Jayden's till six](text) when she's back
    Message for [Angus](who): [do not touch the pavlova](text).
    {i'm running out the door} tell [Phil](who) [the boiler man's coming at four](text)
    Can you pass on to [Aisling](who) that [her boots are in the hot press](text)?
    tell [daddy](who) [i did a wee on the big toilet](text)
    Leave a note for my [wife](who) that [the car needs petrol](text).
    if [Harry](who) asks tell him [the wifi comes back when his room's done](text)
    Keep a message for [Nan](who), [we'll be back by three](text).
    next time [Zara](who) talks to you say [i want my hoodie back](text)
    Tell everyone [tea's at Grandma's tonight](text).
    leave a message for the whole family [the dishwasher is clean so empty it](text)
    Whoever gets in first, tell them [to let the dog out](text).
    i want to leave a message
    Take a message for [Seán](who).
    can i leave [mummy](who) a message {it's a secret}
    Leave a message saying [gone to Woolies, back in twenty](text).
    save this for [Ffion](who) [good luck in your mock you'll smash it](text)
    [The spare key's with next door](text), tell [Robbie](who) that when he comes in.
    when [Dad](who) wakes up let him know [i borrowed a tenner](text)
    Would you tell [Mammy](who) [I got the bus into town](text)? {My phone's dead.}
    give [Kieran](who) a message from me [bins go out tonight](text)
    Record a message for [Pippa](who): [sorry I was grumpy this morning](text).
    once [Ash](who) is back from footy tell him [boots stay outside](text)
    Let the kids know [there's icy poles in the freezer](text).
    note for [Gary](who) [your mother rang twice](text)
    Pass this along to my [husband](who): [Ella's had her bath already](text).
    tell my [sister](who) [she's a poo head](text) when she gets home
    {I'll be asleep after nights,} so tell [Maeve](who) [to keep the noise down](text) when she's in.
    hold on to a message for [Jonno](who) that [the ute's booked in for tuesday](text)
    Say to [Lewis](who) when he appears that [his tutor cancelled](text).
    message for everybody [nobody use the downstairs loo](text)
    Could you let [Grandad](who) know [his paper's on the piano](text)?
    leave word for [Bríd](who) that [the money's behind the clock](text)
    I've got a message for [Tahlia](who).
    when [santa](who) comes tell him [the carrot is for rudolph](text)
    Drop [Marcus](who) a note here saying [lasagne needs forty minutes at 180](text).
    make sure [Erin](who) hears this when she's home [ring your nan it's her birthday](text)
    Tell [Mum](who), {she's going to kill me,} [I lost my blazer again](text).
    put up a message for the house [the front door's sticking so go round the side](text)
    As soon as [Padraig](who)'s in, tell him [the heifers are out on the road](text).
    leave [Daisy](who) a message [i love you to the moon](text)
    Let my [son](who) know [his lift is at quarter past, not half past](text).
    can you hang on to a message for the [babysitter](who) [bedtime is seven whatever they say](text)
    Tell anyone who comes home [I'm up in the loft](text).
    just leave a note that [we're out of bog roll](text)
    For [Nikhil](who), when he's back from cricket: [whites straight in the machine](text).
    {he's not answering me} leave a message here for [Blake](who) saying [you're on pickup tomorrow](text)
    Take this down for [Auntie Lou](who): [the cot sheets are in the bottom drawer](text).
    tell [Grace](who) [her parcel came](text)
    I'd like to leave something for everyone to hear.
    when [Mam](who) gets back from mass tell her [Noreen called round](text)
    Let [Ben](who) know [I've fed the baby and gone to bed](text), {thanks}.
    new message for [Indie](who) [your bathers are on the line](text)
    Will you tell [Fionn](who) something for me when he gets in?
    store a message for [dad](who) that [parents evening is online this year](text)
    Tell the others [I bagsy the last Magnum](text).
    if you hear from [Shaz](who) tell her [i've got her casserole dish](text)
    Leave [Wilf](who) a note to say [well done on the swimming badge](text). {He'll be chuffed.}
    @message and tell [Rory](who) the same
    @message Leave one for [Mia](who) too, [your kit's in the dryer](text).
    @message another one saying [lock the back gate](text)
    @message Tell her back [that's grand, see you at eight](text).
    @message reply [ok but you owe me](text)
    @message Also let him know [the cat's been sick](text).
    @message one more for [Nanna](who)
    @message Make that one for everyone as well.
    @message answer [Dad](who) and say [i already did it](text)
    @message {Oh, and} tell [Louis](who) [no screens till homework's finished](text).
  message.read: |
    any messages
    Are there any messages for [Ciara](who)?
    {i'm home} has anybody left me anything
    It's [Tom](who), what messages have I got?
    play my messages
    Did anyone leave a note for my [daughter](who)?
    read out what's been left for [Angus](who)
    Is there a message for me? {Nobody's here.}
    this is [Aisling](who) anything for me
    What messages are waiting?
    have i got a message {please please please}
    Check [Harry](who)'s messages.
    was there any word left for [Seán](who)
    Let's hear the family messages.
    [Zara](who) here did i get any messages
    Anything you're meant to tell me?
    how many messages are there for [Dad](who)
    {Just in from work.} Any notes from the kids?
    is there anything for [mummy](who) to listen to
    Go on then, read me the message.
    what was the message for [Kieran](who)
    Has [Pippa](who) got any messages waiting?
    did somebody say where they've all gone in a message
    Messages for [Jonno](who), please.
    anyone leave anything for us while we were out
    Could you play the note that was left for [Grandad](who)?
    any new messages on here {i've been at training}
    I'm [Maeve](who). Have you something to pass on to me?
    read all the messages for everyone
    What did they leave for [Lewis](who)?
    are you holding any messages for my [husband](who)
    Tell me today's messages.
    {mum said she'd leave instructions} what's the message
    Does [Tahlia](who) have any unheard messages?
    hiya it's [Bríd](who) any messages at all
    Give me whatever's been left for [Nikhil](who).
    got any notes for me mate
    Is there still a message sitting there for [Erin](who)?
    @message and for [Blake](who)
    @message Play that one again, {the kettle was going}.
    @message next message
    @message Any others?
    @message what about my [brother](who)
    @message Read [Daisy](who)'s as well.
    @message is there one for me too
  message.delete: |
    delete my messages
    Get rid of the message for [Ciara](who), {I've told her myself}.
    clear all the messages
    Scrap that note I left for [Tom](who).
    wipe [Angus](who)'s messages
    Can you take back the message I left [Mum](who)? {I found my blazer.}
    bin the old messages
    Remove the last message, please.
    cancel the message to my [sister](who) {before she hears it}
    [Phil](who) doesn't need that message any more, erase it.
    chuck out the note for everyone
    @message delete that
    @message Heard it, you can clear it.
    @message get rid of the one for [Rory](who) too
    @message Bin them all, {ta}.
carers:
  message.leave: |
    tell [rohan](who) [food is in the fridge](text) when he comes
    Leave a message for [Mom](who): [I went to Walgreens](text).
    when [papa](who) wakes up tell him [i have gone to the temple](text)
    {I have to run.} Let [Denise](who) know when she gets here that [Dad already ate](text).
    message for [walter](who) [your sister called](text)
    {I am stepping out.} Once [Pooja](who) is back, inform her that [the courier has come](text).
    {one more thing} leave a note for [marisol](who) that [we're low on gloves](text)
    If [Hank](who) comes in, say [I'm next door at Betty's](text).
    keep a message for [amma](who) [don't wait for me for dinner](text)
    Please pass this on to [Sanjay](who) when he's home: [the electrician will come at four](text).
    when my [daughter](who) arrive say her [the doctor changed the appointment](text)
    Tell [Grandpa](who) [his glasses are on the piano](text) when he gets up. {He'll be hunting all over.}
    leave [tyler](who) a message saying [take the chicken out](text)
    Kindly convey to [Uncle](who), when he returns, that [Sharma ji had come](text).
    {she's napping now} tell [nana](who) later that [i'll be back by three](text)
    Take a message for [Earl](who). [The mower's out of gas](text).
    note for [lakshmi](who) [please wash the balcony also](text) {those pigeons again}
    When [Grace](who) starts her shift, tell her [Mom had a rough night and didn't sleep until four](text).
    save a message for [dad](who) [love you see you sunday](text)
    [The keys are with the watchman](text), tell that to [Bhaiya](who) when he reaches.
    next time [gene](who) talks to you tell him [the game is on channel five](text)
    Record a message for [Dadi](who) that [I reached safely](text).
    let [joey](who) know [he's got mail](text) when he's home
    {Let's see now.} I want to leave word for [Phyllis](who) that [bridge is canceled](text).
    when [appa](who) comes from walk tell [coffee is in the flask](text)
    Hold this message for [Olga](who): [clean sheets are in the dryer](text).
    give [ishaan](who) this message after school [finish homework before tv](text)
    Tell my [husband](who) when he's back [not to touch the pie](text), {it's for the church sale.}
    i leave message for [mei](who) [rice is ready only heat it](text) {i go to work now}
    As soon as [Kavya](who) gets home, tell her [to call me](text).
    message for [nani](who) [happy birthday](text)
    Could you let [Bernice](who) know when she wakes that [her ride comes at two](text)?
    {my phone is dead} leave a message here for [luis](who) that [i took the bus](text)
    Put a note for [Mummy](who) saying [I have paid the milkman](text).
    when you hear from [norma](who) say [thanks for the casserole](text)
    Leave [Pop](who) a note: [stay off the ladder](text). {Honestly, that man.}
    if [chachi](who) asks tell her [we went to the market](text)
    {He won't pick up his phone, so} when [Vikram](who) walks in, tell him [the reports are normal](text).
    leave a message for everyone [dinner is at seven](text)
    Tell whoever comes home first [to let the dog out](text).
    message for all [water will not come tomorrow morning](text)
    Leave a note for the family that [the upstairs toilet is clogged](text).
    let everybody know when they get in [grandma is resting](text)
    {I just mopped.} Tell anyone who comes in [the kitchen floor is wet](text).
    keep one message for the whole house [lift is not working](text)
    Leave a message: [back in ten minutes](text).
    leave a note saying [gone to the library](text)
    Take a message, [the pharmacy will deliver on Friday](text).
    {okay listen} for all the family leave message [i am in the laundry downstairs](text)
    Whoever's here next should hear that [the oxygen man came](text).
    leave a message for [harold](who)
    I want to leave a message for [Amma](who).
    take a note for my [son](who)
    Can you keep a message for [Marisol](who)? {She comes at nine.}
    i have something to tell [diya](who) when she's back
    Message for [Grandma](who), please.
    one message is there for [papa](who) please take it
    leave a message
    I'd like to leave a message.
    can you take a message {i'm heading out}
    Record a message for everybody.
    i want leave a note for somebody
    @message leave one for [thatha](who) too
    @message Also tell her [the gas is booked](text).
    @message same message for [edna](who)
    @message Leave a reply for [Denise](who): [okay, will do](text).
    @message and tell [rohan](who) [to bring curd](text)
    @message One more, for everyone: [lock up tonight](text).
    @message tell him back [i found it](text)
    @message {Oh, I nearly forgot.} Another for [Dad](who): [the Hendersons said hi](text).
  message.read: |
    Do I have any messages?
    any message for [papa](who)
    Read [Mom](who)'s messages.
    {i just got in} did anybody leave me a note
    Is there any message for me?
    This is [Marisol](who), anything left for me?
    someone left message for me
    What messages are waiting for [Walter](who)?
    read the messages
    Has anyone kept a message for [Amma](who)? {She was at the temple.}
    {I was taking a nap.} Did anyone leave word?
    it's [rohan](who) any messages
    Let me hear what was left for [Grandpa](who).
    what all messages are there
    Check messages for [Denise](who).
    is there a note for my [wife](who)
    Kindly read out the pending messages. {I was out the whole day.}
    how many messages do i have
    Anything I'm supposed to be told? {I was at the store.}
    messages for [dadi](who) please
    {Good morning, it's me again.} Did the family leave any notes for me?
    [pooja](who) here is there some message
    What was the message for [Earl](who)? {He didn't catch it.}
    tell me my messages {i don't have my glasses}
    Are there any messages for everyone?
    new messages
    I'm home, what messages have you got?
    there is message for [luis](who) or no
    Go ahead and play the one for [Bernice](who).
    whether any message is there for [appa](who)
    Does [Tyler](who) have a message waiting?
    read me the last message
    {Starting my shift now.} Any notes for [Grace](who)?
    did anyone leave anything for [nani](who) to hear
    Who left me a message?
    i want to listen my messages
    Any word left for [Gene](who) while we were out?
    @message and for [kavya](who)
    @message Play that message again.
    @message what about [mother](who)'s
    @message Yes, read them out.
  message.delete: |
    Erase the message for [Walter](who).
    {I already told her myself,} remove the note for [Amma](who).
    cancel the message i left for [rohan](who)
    Get rid of the old messages. {We've heard them all.}
    take out the message for my [daughter](who)
    Please wipe [Dad](who)'s messages.
    delete the last message
    No need of that message for [Pooja](who) now, delete it.
    throw away the note i left {it's out of date}
    Remove the message for everyone.
    @message delete it
    @message Okay, you can erase those.
    @message heard it clear that one
introductions:
  message.read: |
    it's [tunde](who) did anybody leave word
    Hi, [Soraya](who) here, what have I missed in the messages?
    any messages for me this is [kuba](who)
    Has anyone left me a note? It's [Ingrid](who).
    i'm [deshawn](who) read me mine if there's any messages
    This is [Grandma](who) speaking. Were any messages left?
    [hamish](who) speaking play whatever's been left for me
    {Back from the pool.} It's me, [Esme](who), got any messages?
    check my messages it's [dad](who)
    Anything waiting for me to hear? I'm [Farouk](who), by the way.
    hey it's [keisha](who) did mom leave me a message
    Evening, it's [Conrad](who). Let's have my messages.
    it's only me [odette](who) is there a note
    Do I have messages? [Pranav](who) here.
    my name is [zeynep](who) is there a message for me
    It's [Mum](who), I'm home, did the kids leave me a message?
    what notes have i got it's [luc](who) asking
    You're talking to [Ngozi](who); please read out my messages.
    this is [axel](who) {just got off the bus} messages please
    Was anything left for me? This is [Uncle Ferdie](who).
  message.leave: |
    Tell [Tunde](who) when he gets in that [the plumber came at two, couldn't find the leak, and is coming back tomorrow at nine because he needs a part](text).
    leave a message for [soraya](who) saying [i've gone to get your brother and we won't be back until half six because the ring road is shut](text)
    Message for [Kuba](who): [soup's on the hob, bread's in the tin, and don't use the oven because the door is loose](text).
    when [mum](who) gets home tell her [i'm at priya's till eight and her dad is driving me back because it'll be dark](text)
    Let [Ingrid](who) know [the vet rang at 11, the bloods are fine, and we can collect him any time after four](text).
    tell [dad](who) [training finishes at seven not six and i need picking up from the far gate because they're digging up the car park](text)
    Leave a note for everyone: [the water's off from ten till two, so fill the kettle, and nobody start the washing machine](text).
    pass on to [farouk](who) that [his boss called twice and wants him in at five tomorrow because someone's off sick](text)
    When [Grandma](who) wakes up, tell her [I've popped to the chemist, I'll be back by 3:15, and her sandwich is under the blue plate](text).
    leave [keisha](who) a message [set your alarm for six and pack your bag tonight because we're leaving at quarter to seven](text)
    Could you tell [Nuno](who) [I moved the dentist to Friday at ten, because Thursday clashed with the school trip, and he's driving](text)?
    note for [lars](who) [buy milk eggs and coffee on your way and be here by five because the delivery needs a signature](text)
    {I'm boarding in a minute.} Tell [Anjali](who) [I land at 9:40, don't wait up, and kiss the girls for me](text).
    if [malachi](who) comes home before me tell him [to feed the cat and put the rice on at half five because i'm stuck at work](text)
    Keep this for [Yolanda](who): [Dad had lunch at noon, walked to the gate and back, and he's a bit grumpy because the cricket was rained off](text).
    tell everybody [dinner is at eight tonight instead of seven because auntie's train is late and no snacking](text)
    [The keys are in the shed, the alarm's off, and the man is coming between one and three](text). Tell [Conrad](who) that when he's back.
    let my [wife](who) know [i took the big car because the small one has a flat and the garage can do it at four](text)
    Leave word for [Eleni](who) that [choir is cancelled, because the hall's flooded, and they'll try again next Tuesday at 7:30](text).
    when [tiago](who) is back from school say [homework first and then one hour of games and i'll ring at five to check](text)
    Take a message for [Hodan](who), [your parcel came at ten, I paid the customs, and you owe me twelve pounds](text).
    message for the kids [i'm in a meeting until half past four so keep it down and let the dog out because he's been in all day](text)
    Tell [Opa](who), when he's in from the garden, [the taxi comes at 1:45, bring your glasses and your hospital letter](text).
    give [declan](who) this message [sorry about this morning i was tired and worried because of the bill and i'll cook at seven](text)
    Please let [Ngozi](who) know that [I've cancelled Saturday, booked Sunday at one, and invited your mother because she sounded lonely](text).
    leave a message saying [gone to a and e with milo because he cut his chin and we should be home by nine](text)
    For [Freja](who), when she comes in: [your leotard's drying, the bus is at 5:20, and take a coat because it's going to pour](text).
    tell [igor](who) [to turn the heating on at six and shut the upstairs windows because it's going to freeze tonight](text)
    {She's not picking up.} Leave a message for [Marcy](who) saying [the Realtor's coming at 4, so hide the laundry, and take Biscuit next door](text).
    save a message for [papa](who) [i got the part and rehearsals are mondays and thursdays at four and i need black shoes](text)
    Say to [Bethan](who) when she's home that [I waited till quarter past, then left, because the shop shuts at six](text).
    let [pranav](who) know [the maid isn't coming tomorrow because of the festival and the gas man will come between ten and twelve](text)
    Tell whoever's home first [to take the lasagne out, give it forty minutes, and set a timer because it burned last time](text).
    i want to leave [chiara](who) a message that [the tickets are on the fridge and doors open at seven so eat early because there's no food there](text)
    Leave my [son](who) a note: [remind your sister about her lesson at 4:30, lock both doors, and no friends round, because I'll know](text).
    next time [hamish](who) asks for messages tell him [the ferry's off because of the wind and the next one is at ten past six](text)
    A message for [Delphine](who), please. [Luc's fever is down, he slept from one till three, and he's asking for pancakes](text).
    tell [nana](who) when she's up [we'll fetch her at eleven and lunch is at half twelve and she needn't bring anything because there's loads](text)
    Can you let [Rasheed](who) know [the meeting's moved to 8, the sitter can't come, and one of us has to stay home](text)?
    [i've taken the charger and the umbrella because mine broke and i'll bring them back by ten](text) that's a message for [astrid](who)
    @message And tell [Noam](who) [his lift's at 7:50, not eight, because of the roadworks, and to be outside](text).
    @message reply [that's fine but be home by ten and text me when you leave because i'll worry](text)
    @message Another for [Mum](who): [I've done the dishes, hung the washing, and I'm going out at six because it's Zara's birthday](text).
    @message tell her back [i can do the pickup at three but not the one at five because i've got the doctor](text)
