breathing: |
  grandad's chest isn't going up and down any more
  she's had ten puffs of the blue one and it's done nothing
  i can't get any air
  we pulled mateo out of the pool and he's just lying there
  my wife is jerking all over and there's froth at her mouth
  his lips have gone a sort of slate colour
  stop the music dad's collapsed in the hall
  i've shaken her and shouted and she won't come round
  he's having a tonic clonic seizure and it's been six minutes
  amma is diabetic and she's drenched in sweat and i can hardly rouse her
  the skin is sucking in between yusuf's ribs with each breath
  can't find a pulse
  my husband's making a strange snoring gasp every so often and won't wake
  she's not breeding
  i found the little one face down in the paddling pool
  too breathless to finish a sentence
  her oxygen reads eighty one and she's drowsy
  uncle bayo keeled over at the table and his eyes are rolled back
  is it bad if the wheezing has stopped but he's still fighting for air
  my brother went stiff and now his arms and legs keep banging on the floor
  he's having an as ma attack and the puffer's empty
  mom passed out and she isn't waking up
  i think he's in cardiac arrest
  add inhalers to the list ours has run out and keira is gasping
  there's a high squeaky noise when he breathes in and he's drooling and leaning forward
  the meter just says low and she can't swallow the juice
  ever since i got off the flight my calf's been swollen and now i can't catch my breath
  nana's gurgling like her lungs are full of water
  one fit finished and another has started straight away
  he slid under the bathwater and now he's limp
  my roommate is unconscious on the bathroom floor
  how do i do cpr he's not responding
  yes she's still out cold
  the ventilator has quit and my son can't breathe without it
  only taking about four breaths a minute
  papa's fingertips are blue and he's panting just sitting there
  i thought she was napping in her chair but she's cold and i can't get her to stir
  my copd has never been this bad i'm suffocating
  daddy is lying on the carpet and he won't open his eyes
  ines is convulsing
  he's type one and he's been vomiting all day and now he's breathing really deep and smells of pear drops
  she came out of the lake an hour ago and she's coughing foam and getting sleepy
  mum's having a caesar she's shaking on the ground
  it feels like i'm sucking through a straw and it's getting tighter
  he had a plastic bag over his head and he's gone purple
  set a timer for five minutes omar's fitting again and going blue
  my lungs won't fill up
  we found grandpa out in the snow and he's stopped shivering and barely responds
  she was working in the sun and now she's burning hot and dry and has blacked out
  i can't feel any breath on my cheek
  her tracheostomy is blocked and suction isn't clearing it
  so we were just watching the cricket and he sort of slumped sideways and now nothing i do gets an answer
  he's unresponsive
  my sister can only say one word at a time and her nebuliser isn't working
  there's pink froth coming up and he can't lie flat for lack of air
  kid's drowning in the pond
  sudden stab in my side and now i can only take tiny sips of air
  his breathing keeps stopping and starting
  no he isn't breathing on his own
  abuela fainted five minutes ago and still hasn't come to
  cant breathe cant breathe inhaler not working
  she's staring at nothing and twitching and she's wet herself
  the concentrator went off in the power cut and arthur's turning ashen
  my boy dropped on the lawn in the middle of football and hasn't moved
  peak flow is in the red and she's exhausted from trying to breathe
  i think he's gone into a diabetic coma
  why is mummy's face blue
  he's got pneumonia and tonight he's heaving for every breath and looks grey
  where's the nearest defibrillator my neighbour's down and there's no heartbeat
  her eyes are half open but there's nobody there and she's barely breathing
  we dug him out of the sand and he isn't taking a breath
  wont wake up i've pinched him and everything
  my pregnant daughter has started having a fit
  nose flaring and neck straining and she's too puffed to cry
  turn the lights on quick jin has stopped breathing
  i woke up struggling for breath and sitting up isn't easing it
  he went down like a sack of potatoes and he's still out
  my partner's a deadweight in the hot tub and her head keeps going under
  respiratory distress i think her sats are dropping fast
  he's got a week pulse and i can't wake him
choking: |
  a grape's gone down the wrong way and she can't cough
  dad's clutching his throat and no sound is coming out
  there's a lump of steak stuck in his windpipe
  the blind cord is wrapped round noah's neck
  i've done five back blows and it hasn't shifted
  she inhaled a peanut and now there's a whistle
  he's joking on a sweet and going purple
  how do i do the heimlich she can't breathe
  stop the timer arjun's choking
  he had a marble in his mouth and now he's silent and his eyes are bulging
  fish bone lodged in my throat and i can't even swallow spit
  grandma's dentures have slipped down her throat
  a bit of burst balloon got sucked in and she can't get air
  my son's hoodie string caught on the slide and he's hanging by it
  piece of hot dog is blocking his airway
  the baby's mouth is wide open and no noise and she was eating apple
  ojiisan has mochi stuck in his throat
  something stuck can't swallow can't breathe
  i can see the lego at the back of his throat but i can't reach it
  she's gagging on a coin and turning blue
  abdominal thrusts aren't working
  yes it's still stuck and he's going floppy
  my wife stood up from dinner and she's pointing at her neck and can't speak
  the skipping rope's pulled tight round her throat and i can't undo it
  he breathed in a pen lid
  chocking she's chocking on bread
  a big tablet has wedged in mum's throat and she's making a crowing noise
  my little brother stuffed marshmallows in and now he can't breathe
  popcorn went into her lungs and she's coughing weaker and weaker
  his head's trapped in the cot bars and it's pressing on his neck
  the gum's gone down his air pipe
  make a note no more whole nuts oh no she can't get it up she's going blue
  i'm on my own and there's food jammed in my throat
  the lollipop came off the stick and it's stuck in zara's throat
  he was laughing with his mouth full and now he's thumping the table and can't take a breath
  her scarf's caught in the mixer and it's strangling her
  aspirated his dinner and he's rattling and dusky
  chicken bone stuck in his wind pie
  foreign body in the airway she's three
  i keep slapping his back but the carrot won't come out
  the charger cable got twisted round the baby's neck and her face is dark red
  a lychee slid down whole and he's clawing at his neck
  nan's choked on her toast
  no she can't cough at all
  what do you do when a toddler has a bottle top stuck in his throat quick
  tapioca pearl shot up the straw and she can't breathe in
  the car window closed on his neck and he's gagging
  we were having such a nice lunch and now pieter's bent over the sink with a dumpling stuck and he's going a horrible colour
  got a gobstopper stuck he's not making any noise
  she's tangled in the swing rope by her neck
allergy: |
  her lips are ballooning after the satay
  a wasp got me and my throat feels narrow
  he's covered in welts and he's started wheezing
  my tongue is too big for my mouth
  i think it's anaphylaxis
  we've used the epipen and she's no better
  first dose of penicillin and his face is puffing up
  there were cashews in the pesto and tariq is allergic and he's coughing nonstop
  which end of the adrenaline pen goes in her leg she's swelling
  add antihistamines to the list lily's eyes have swollen shut and she's gone hoarse
  ate a prawn and now it's hard to swallow
  he's going into anna fill attic shock
  the baby had egg for the first time and she's blotchy and vomiting and gone pale
  my voice has gone squeaky since the kiwi and i'm itching all over
  dad got stung by a bee and he's dizzy and has to lie on the ground
  she says her throat's closing
  hives from head to toe and i feel like i'm going to pass out
  his auto injector is out of date and he's just eaten peanuts
  my mouth feels fat and it's hard to breathe after that cookie
  is it normal for your whole face and neck to swell after hair dye
  yes he's had the jext and he's still struggling
  angioedema again and this time it's my tongue
  the hummus had sesame and now kofi's drooling and scratching at his neck
  she blew up latex balloons and now she's puffy and whistling when she breathes
  fire ants bit him all over and his chest is getting tight
  took an ibuprofen and within minutes my lips doubled and i'm wheezy
  her tongue is smelling up after the walnuts
  he drank cow's milk by mistake and he's red all over and going limp
  i've just given myself the epinephrine what now
  severe allergic reaction my daughter right now
  set a timer for five minutes for the second pen he's still swelling up
  a hornet stung the inside of my mouth and it's closing up
  mum started new blood pressure pills and her tongue's so thick she can't talk
  we got back from the crab place and my husband's come up in lumps and keeps clearing his throat and says he feels doomed
  nettle rash everywhere and she's short of breath
  can't find the eppy pen and his throat is tight
  he's reacting to the almond cake and his breathing sounds wrong
  since the allergy shot i've been flushed and faint and my airway feels small
  my friend ate my snack and now her face is all big and she's breathing funny
  throat swelling after shellfish
  the antihistamine hasn't touched it and now the swelling's reached her neck
  stop he's allergic to that he's already swallowed it and his lips are going
  buckwheat noodles and now haruto is raised and red all over and gasping
  bad reaction to the antibiotic i'm itchy and my throat's thick
  he walked into a nest and has thirty stings and he's being sick and swelling
  her palms started itching then her ears and now she can't get a proper breath
  got hi vs all over and wheezing after the fish
  i had wheat before my run and now i'm covered in weals and blacking out
  the label says contains lupin and she's already puffed up and croaky
  my grandson's mouth is swelling and i don't know how to work this pen thing
  it's come back hours after the injection he's wheezing and puffy again
  no it isn't just a rash she says there's a lump in her throat and it's growing
  just a nibble of peanut butter and he's barking and his eyelids are huge
  feels like a hand round my throat since i ate the mango
  the soy milk has set her off she's white and sleepy with swollen lips
  jack jumper stung him and he's allergic
  anaphylactic and we've no pen in the house
  my uvula's swollen right up after those pills and i keep gagging for air
  should i worry that his tongue is tingling and getting bigger after pistachios
  lips face everything swelling up since dinner
stroke: |
  one side of mum's mouth has dropped
  he's talking but it's all jumbled nonsense
  i can't lift my right arm and it came on just now
  worst headache of my life like a bat to the back of the skull
  gran sounds drunk and she hasn't touched a drop
  a curtain came down over my left eye
  i think baba is having a stroke
  her smile's gone lopsided
  tea is dribbling out one corner of his mouth and he can't hold the cup
  all of a sudden she doesn't know who i am or where she is
  my whole left side has gone dead
  he's dragging one leg and leaning over since breakfast
  the words won't come i know them but they won't
  remind me to ring the doctor tomorrow dad's face is drooping and he's slurring
  his speech is blurred and his arm's hanging
  suddenly seeing two of everything and i can't walk straight
  when she holds both arms up one drifts down
  it might be a tia his speech went for ten minutes and came back
  thunderclap headache and i'm throwing up
  half of everything i look at has vanished
  my wife keeps calling the kettle a bicycle and looks frightened
  woke up and my hand and cheek on the same side won't work
  grandpa's face looks melted on one side
  he was fine at lunch now he can't understand a thing we say
  no she can't squeeze with that hand at all
  facial droop and left sided weakness started twenty minutes ago
  i think she's having a strobe her face is wonky
  something popped in my head and the pain is unbelievable
  the room's spinning and my tongue's clumsy and i keep veering right
  nani dropped her fork and now she's only staring to one side and mumbling
  is it odd that i've suddenly gone blind in one eye
  he failed the fast test
  my mouth isn't working properly and my arm's like lead
  i was reading the paper and all at once the letters meant nothing and my fingers went numb
  pause the radio olga's gone all crooked in the face and can't answer me
  she can't get out of bed because her right half won't move
  sudden aphasia he's seventy four
  he's only shaved half his face and says that arm isn't his
  tongue goes off to the side and he can't swallow his water
  mommy's talking funny and one of her eyes is saggy
  numb down one side from my lip to my foot
  my brother's only thirty but his words are mush and he can't grip
  one pupil is huge and she's screaming about her head
  face has dropped on the write side
  after the chiropractor my neck hurt and now i'm staggering and slurring
  it's like last time he had the clot on the brain he's gone weak down the left
  i just rang my aunt and she was speaking gibberish
  yes her mouth is still pulled down
  he keeps repeating one word and can't say anything else
  my leg just quit and the arm on that side is tingling and useless
  could it be a brain haemorrhage she grabbed her head and cried out and now she's muddled
  she's on warfarin and has a blinding headache out of nowhere and can't see right
  can't move half my body
  make a note that at ten past three george lost his speech and the use of his hand
  probably nothing but my face feels heavy on the left and i keep dropping things with that hand
  out of the blue he can't work out how to put on his shirt and he's talking rubbish
  mini stroke i think my vision went black and my arm flopped
  she's listing to one side in her chair and drooling and her words are thick
  hemiplegia came on while he was gardening
  slurring her worlds and can't raise her arm
  my blood pressure's two twenty and my head's exploding and my lip's gone numb
  tata can't smile with both sides
  i had the baby last week and now there's a sudden terrible headache and my hand won't close
  why would someone suddenly not be able to talk or stand he's right here
  he bumps into everything on his left as if he can't see it and it began an hour ago
  my eight year old's arm has gone limp and her face is uneven
  the aneurysm they were watching i think it's burst my head my head
  we were playing cards and wanjiru's hand just slid off the table and now she can only grunt
  speech gone funny arm gone heavy
  his eyes are stuck looking right and his left side's slack
heart: |
  there's an elephant sitting on my chest
  dad's grey and sweaty and rubbing his breastbone
  the pain's going down my left arm and up into my jaw
  i think i'm having a heart attack
  three sprays under the tongue and the angina hasn't eased
  it's like a belt being tightened round my ribs
  my pulse is a hundred and ninety sitting down and i'm about to faint
  he says it's indigestion but he's clammy and his arm aches
  add antacids to the list i've a crushing feeling in my chest and i'm pouring sweat
  she's got chest pane and feels sick
  a tearing pain from my chest through to my shoulder blades
  his implanted defibrillator has fired twice
  came in from shovelling snow and my chest won't stop squeezing
  mum's jaw and back ache and she's breathless and in a cold sweat
  my heart's flopping about all over the place and the room keeps going dark
  grandpa's holding his chest and making a hurting face
  pressure behind the sternum for twenty minutes now
  it feels just like before they put the stent in
  is it bad if your chest is heavy and both arms have gone achy
  yes the chest pain's getting worse
  her pulse is thirty two and she keeps nearly passing out
  i think it's a myocardial infarction he's white as a sheet
  having a hard attack
  woke up with a fist clenching in the middle of my chest
  rajesh had to sit down on the stairs with pains in his chest and he's soaked through
  don't want to make a fuss but there's a bit of a weight on my chest and i feel ever so queasy
  my chest hurts so much
  palpitations for an hour and now i'm tight chested and lightheaded
  should he chew an aspirin he's got pain right across his chest
  burning in my chest that's spreading to my neck and i'm dripping
  my teenager got chest pain running and nearly blacked out
  cancel the taxi my chest is in a vice
  the pacemaker doesn't seem to be working he's dizzy and his heartbeat keeps pausing
  tight chest numb arm feel awful
  she's diabetic and suddenly sweaty and sick with a dull ache under her breastbone
  my ticker's going haywire and i can't stand up without swooning
  it used to stop when i rested but tonight the chest pain won't go
  he's clutching his left arm and says someone's standing on him
  my watch says atrial fibrillation and i'm faint and my chest aches
  chess pains going into my shoulder
  we'd only just finished dinner when bogdan went the colour of putty and said his chest was being crushed
  i've got a heaviness over my heart and a feeling i'm about to die
  no the gtn didn't work
  sharp pain in the chest and my lips feel cold and i'm sweating buckets
  auntie says her bra feels far too tight and her arm hurts and she's vomiting and clammy
  he had a bypass last year and he's doubled over with chest pain
  heart's hammering so fast i can't count it and i'm seeing spots
  set a timer for ten minutes to see if this pain in my chest and jaw goes off
  nitro isn't touching it
  i think my husband's having a coronary
  something's gripping my chest and my teeth ache with it
  mama says her chest is squeezing and she needs to lie on the floor
  pain in the centre of the chest radiating to the back and i'm nauseous
  he took some cocaine and now his chest is killing him and his heart is racing
  my and china is really bad and won't let up
  i was mowing and got this ache across my front and down to my elbow and i've come over all cold
  she's pressing on her chest and can't get comfortable and her skin's cold and wet
  ventricular tachycardia again i can feel it and i'm going woozy
  since the flu my son's had chest pain and tonight his heart's skipping and he nearly fainted
  bricks on my chest can't shift it
  daddy says his heart hurts and he's all wet and he told me to tell someone
  how long should i wait with chest tightness it's been half an hour
  his blood pressure's dropped to seventy and he has pain over the heart
  stop reading i've got a horrible pain in my chest
  left arm's aching and there's a band round me and i'm short of puff
  pain in chest sweating cant stand
  my neighbour's at our table gripping his shirt front and saying it's his heart
  i'm eight months pregnant and have bad chest pain and my heart is galloping
  the ache between my shoulders has moved to my chest and throat and i feel dreadful
  oma's heartbeat is wild and she went faint twice and now her chest hurts
bleeding: |
  the knife slipped and it's spurting
  it's soaked through three tea towels and still coming
  he put his arm through the glass door and there's blood everywhere
  i've cut the top of my finger clean off
  grandad's vomiting stuff like coffee grounds
  she's coughing up bright red blood
  the dog tore a chunk out of emeka's cheek
  i can see fat and something white inside the cut
  nosebleed for forty minutes and he's on blood thinners
  add bandages to the list i've sliced my wrist on a tin and it's pumping out
  the chainsaw caught his thigh
  it won't stop bleeping i've pressed on it for ages and the towel's all red
  a vein in mum's leg has burst and it's pooling on the floor
  i gave birth last week and i'm soaking a pad every ten minutes
  there's a big shard of glass sticking out of her stomach
  how do i tie a tourniquet he's losing so much
  i think i hit an artery
  the toilet's full of blood and i feel faint
  his stitches have burst open and it's pouring
  she had her tonsils out on monday and now she's spitting mouthfuls of blood
  stabbed right through my palm doing an avocado
  yes i'm pressing but it's coming through my fingers
  my hand went in the blender
  he's haemorrhaging
  the mandoline took a slab off my thumb and i can't stem it
  my sister's leg is cut open and the red is going all over the floor
  thirty weeks pregnant and there's blood running down my legs
  deep laceration to the forearm and it's gaping
  the nail gun went off into his chest
  black tarry stools all day and now he's thrown up blood
  mower went over his foot and two toes are gone
  she's loosing a lot of blood
  his dialysis fistula is gushing
  the boy fell on the railings and a spike's gone in his side
  he has haemophilia and the cut on his head just keeps flowing
  stop the oven timer i've gashed my hand to the bone
  bit of a mishap with the circular saw and there's rather a lot of blood
  next door's dog mauled her arm and it's hanging open
  a skate blade sliced his neck
  she ran with scissors and they're stuck in her leg
  blood's squirting in time with my heartbeat
  he bit nearly through his tongue and his mouth keeps filling up
  the axe glanced off the log into my shin and my boot's full
  i'm bleeding out
  a wine glass broke while i was washing up and i can't feel two fingers and the sink is red
  severed his thumb with the angle grinder
  the wound's so deep the edges won't meet and she's going pale
  threw up a bowl full of blood just now
  no it hasn't slowed down the dressing's sodden again
  passing clots the size of lemons and i'm dizzy
  the gun went off while he was cleaning it and he's hit in the leg
  big gash on his four head and it's streaming down his face
  the hedge trimmer got my fingers and they're dangling
  mum's skin ripped right back on the door and with her apixaban it just won't clot
  tooth came out this morning and i'm still swallowing blood by the cupful
  siobhan stepped on a broken bottle and there's a puddle spreading round her foot
  should i pull the knife out it's gone into his thigh
  i was opening a box with the cutter and it went down my arm and now i'm sitting on the floor feeling cold and it's still running
  the pig bit dad's hand and it's ripped to the tendons
  cut myself bad on the slicer blood all over
  her scalp's split wide and her hair is drenched
  arterial bleed left leg
  fell with a pencil in his mouth and it's gone in deep and blood's pouring out
  the sheet metal opened up his calf like a zip
  is a cup of blood a lot to cough up
burn: |
  she pulled the kettle down over herself
  hot oil went all up my arm and the skin's peeling
  oven cleaner splashed in my eye
  he stuck a fork in the socket and got thrown back
  the toddler put both palms on the wood stove and they're white
  my sleeve caught on the hob and the cloth is stuck to my skin
  the pressure cooker blew up in amma's face
  add burn gel to the list the soup's gone all over mia's chest and it's blistering
  he's been scolded by boiling water all down his legs
  drain unblocker is eating into my hand
  a firework went off in his fist
  i lowered the baby in and the bath was scalding and her legs are raw
  it's charred and leathery and i can't even feel it
  boiling sugar stuck all over my fingers
  dad's been electrocuted
  the hot water bottle burst in gran's lap
  a blister bigger than my hand has come up where the pasta water hit
  he squirted lighter fluid on the barbecue and it flashed over his face
  battery acid in his eyes and he can't open them
  yes it's under the cold tap but the skin's coming away
  third degree burn on her foot from the coals
  she grabbed the hair straighteners and her little hand is all blisters
  i cut the cable with the mower and got a huge jolt and my heart feels odd
  radiator cap came off and steam got his neck and chest
  wet cement got in my boots and my ankles are burnt raw
  she's stuck to the live wire and can't let go
  a laundry pod burst in his eye and he's screaming
  got an electric shop from the washer and there's a black mark on my hand
  my brother tipped his noodles on his tummy and his skin looks melted
  lightning struck him in the yard
  her hair went up from the candle and her ear and scalp are burnt
  lye splashed on my face making soap
  the baby chewed through the lamp flex and her mouth is scorched
  stop the timer i've poured the whole pan of boiling stock on my feet
  he tripped into the campfire hands first
  pool acid all down my front and it's stinging through
  grandpa fell asleep against the heater and his back's blistered and weeping
  full mug of fresh tea over the baby's neck
  the iron landed on his thigh and took the skin off
  chemical burn it's spreading up my wrist
  my vape exploded in my pocket and my leg's badly burned
  how long do i run water on it her whole arm is scalded
  bleach straight in her eyes and everything's blurry
  the burn goes right round his wrist and it's swelling
  no not a little one it's the whole of his back the urn fell on him
  i was frying puris and the pan tipped and now my stomach and thighs are bright red and bubbling up
  molten wax and flames got her face and her eyebrows are gone
  he touched the fuse box and his arm's numb with a burn at each end
  deep burns from the motorbike exhaust on my daughter's calf
  quicklime blew into my eyes
  burnt really badly the skins hanging off
  mum couldn't turn the shower off and it ran boiling over her shoulders
  paint stripper soaked through and my skin's turning grey
  hair dryer dropped in the sink and she got a massive shock
  partial thickness scald across a two year old's chest
fall: |
  i'm on the bathroom floor and i can't get up
  nan's gone down the stairs top to bottom
  he came off the ladder and can't feel his legs
  she banged her head earlier and now she keeps being sick
  the bone's poking out of his shin
  the dresser toppled onto our toddler
  a car hit jamal outside the house
  i've been lying here since last night my hip's gone
  one leg looks shorter and the foot's turned out and she can't stand
  the baby rolled off the changing table onto the tiles and went quiet
  clear fluid's running from his ear since he fell
  her arm's bent where there isn't a joint
  remind me to move that rug i've tripped on it and i can't get off the floor
  he was knocked out for a minute and keeps asking the same question
  i've fallen and i can't get app
  the jack slipped and the car's on top of him
  my son fell out of the upstairs window
  she landed on her neck on the trampoline and says her hands are fizzy
  dad's on warfarin and cracked his head on the worktop
  thrown from the horse and she's not moving her legs
  i heard my ankle snap and it's facing the wrong way
  grandma fell down and i'm too small to lift her
  yes i'm still on the floor
  he dived in the shallow end and can't move
  compound fracture of the forearm
  slipped on the ice by the bins and i can't move and it's freezing
  there's a dent in his skull where the swing hit
  since the tackle he's drowsy and one pupil's bigger
  i've had a bit of a tumble dear and my legs won't take me
  the garage door came down on her and she's pinned
  he went over the handlebars with no helmet and doesn't remember it
  mum's wedged between the toilet and the bath and i can't shift her
  fell off the roof doing the gutters
  i dropped the baby on her head
  think she's broken her hip she's screaming if i touch it
  the tv fell on his head and he's very sleepy
  turn the music off grandpa's fallen in the shower and he's groaning
  i reversed into my daughter on the drive
  his shoulder's out of its socket and his hand's gone blue
  she's got con cushion i think she's vomited three times and can't walk straight
  a branch came down on my husband and he's trapped under it
  my wheelchair tipped and i'm stuck underneath
  fell from the top bunk and there's a big boggy swelling on his head
  the quad bike rolled on her
  bruising behind both ears and round the eyes after yesterday's fall
  i missed the cellar step and my back's agony and my feet are numb
  his hand's crushed in the log splitter
  found my neighbour at the foot of her steps she's been there hours
  no i can't stand up i've tried and tried
  cricket ball to the temple and now he's talking slowly and wants to sleep
  the pram rolled down the steps with him in it
  she's been run over
  came through the loft ceiling and landed on the banister and my ribs are crunching
  my thigh's swollen and crooked i came off the scaffold
  had a fool in the kitchen and can't get back on my feet
  the wall collapsed on his legs
  is it okay to let her sleep she hit the kerb head first and blacked out
  suspected spinal injury he fell from the tree
  lola slid out of bed and has been on the cold floor all night
  the barbell dropped on his chest and he can't get it off
  knocked off my bike by a van and i got home but my belly's hard and i'm faint
  i stood on a chair to reach the jam and it went from under me and now my leg won't move and the phone's in the other room
  her headache's getting worse and worse since she hit the windscreen
  he fell over the balcony
  horse kicked him in the head
  my walker went one way and i went the other and i'm stuck down here
  elbow's the wrong shape after the monkey bars and she can't feel her fingers
  the fridge tipped on me while we were moving it and i'm trapped
  set an alarm for every hour so i can wake him he fell on the concrete and keeps throwing up
  daddy fell off the ladder and he's lying funny
  pelvis feels broken i can't roll over
  down the stares head first and she's dazed
  toddler went down the whole staircase in his walker
  i think his skull's fractured
  the tractor's pinned my father against the gate
  we've just crashed at the end of the lane and my wife's stuck in her seat
  can't get out of the tub i slipped and something's cracked
  his kneecap is round the side of his leg and he's howling
  blood coming out of her ear after she came off the scooter
  ninety years old and she's just gone backwards onto the patio and hit her head
  wardrobe fell on the twins
  he took a header off the porch and his neck hurts too much to turn
  floor i'm on the floor hurt my hip
  a slate fell on mehmet's head and he's staggering and confused
  should we move her she's at the bottom of the stairs with her leg twisted under her
baby: |
  the baby's gone floppy like a rag doll
  she's three weeks old and her temperature is thirty eight point five
  the spots don't fade when i roll a glass over them
  his soft spot is bulging
  no wet nappy since yesterday and no tears when she cries
  i can't wake him for his feed
  it's a high thin scream i've never heard from her before
  my newborn's skin is blotchy like marble and his hands are icy
  he's grunting with every breath and won't take the bottle
  the baby's vomit is dark green
  add diapers to the list though she hasn't wet one in fourteen hours and she's so listless
  her fontanelle is sunken and her eyes look hollow
  he goes blue round the mouth when he feeds
  the baby is sloppy and won't wake properly
  five days old and deep yellow and too sleepy to suck
  there's stuff like redcurrant jelly in his nappy and he's pulling his knees up screaming
  my toddler has a fever and a stiff neck and cries at the light
  she's refused every feed today and just lies there
  he keeps having long pauses in his breathing he's two months
  purple pinpricks are spreading up her legs
  the little one went rigid with the fever and her eyes rolled
  our preemie feels cold and the thermometer says thirty five
  yes the rash is still there under the glass
  his head bobs with each breath and his tummy's pulling in
  she only whimpers and doesn't look at me any more
  the redness round the cord stump is spreading and he's hot and drowsy
  six week old with a fever of a hundred and two
  projectile vomiting after every feed and he's getting weak
  my baby brother is all grey and he's not doing anything
  non blanching rash on a one year old
  his font and elle is swollen up and he's burning
  she's been left in the hot car and she's red and limp
  the baby coughs and coughs until she goes dusky
  i think it's meningitis he's arching his back and moaning
  when i lift her arm it just drops
  diarrhoea ten times today and now the baby's too weak to lift his head
  stop the lullaby something's wrong with her she's pale and won't respond
  he's breathing eighty times a minute and too tired to nurse
  could this be sepsis my toddler's mottled and shivering and hardly awake
  she had honey last week and now she can't suck and her cry's gone feeble
  newborn keeps jerking one arm and smacking his lips and i can't stop it by holding
  there's a hard purple lump in his groin and he's screaming and vomiting
  i found her face down in the cot and she's an awful colour
  is it normal for a ten day old to sleep twelve hours and not rouse to feed
  his belly's swollen tight as a drum and he's bringing up bile
  the baby's skin is modelled and she's cold and quiet
  eighteen months and forty point five and he doesn't know me
  bub's croup has got so bad she's squeaking even when she's still and her lips are pale
  log a feed at two no scrap that he wouldn't wake for it and he's like jelly
  my granddaughter's tongue looks blue she's only a month
  she went limp and white for half a minute and i had to rub her to bring her back
  baby's lethargic and burning up
  he's been shrieking for four hours and now he's suddenly silent and staring
  bruise like blotches are appearing on the baby while i watch
  when i pinch her skin it stays up and her mouth's bone dry
  no he hasn't fed since last night and i can barely get his eyes open
  i'm babysitting and the baby's hot and stiff and twitching
  our infant has bronchiolitis and her ribs are showing with every breath
  his skin's peeling off in red sheets and he's feverish he's four months
  little aarav is sweating and panting on the breast and has gone ashen
  febrile convulsion she's fourteen months it's still going
  the baby won't feet and her cry is really weak
  my two year old is like a wet noodle and i can't keep him awake
  everyone says i fuss but she's eight weeks and hot and hasn't fed and she's making a little moaning noise with each breath
  newborn's throwing up blood
  chickenpox and now one patch is dark and spreading and he's gone drowsy
  she can't hold her head up today and yesterday she could and she's so sleepy
  hot body freezing feet and he's not interested in anything not even milk
  the sock monitor says oxygen seventy eight and she does look blue
  we watered the formula down and now he's puffy and twitchy and hard to wake
  baby hypotonic and unrousable
  dry nappies all day sunken eyes won't drink
  the top of his head is pushing out and he screams when i pick him up
  chiamaka is nine months and shaking with malaria fever and her eyes keep rolling
  he's still bleeding from the circumcision and he's gone pale and quiet
  why is my newborn so cold and limp
  her eyes are glazed and she doesn't flinch when i tickle her feet
  twin two isn't like her sister she's waxy and won't latch or stir
  month old baby boiling hot and won't stop that weird cat cry
  play white noise actually no he's gone all floppy in my arms
poison: |
  he's swallowed a button battery
  she drank from the bleach bottle
  i found the toddler with grandma's pill organiser and three days are empty
  he bit into a dishwasher tablet
  two of those little magnet balls have gone down
  i gave her ten mils instead of two point five
  i took my heart pills twice by accident
  we ate mushrooms from the woods and now we're all vomiting
  the baby's been sucking on the vape refill
  dad siphoned petrol and swallowed a mouthful
  i've injected the fast insulin instead of the night one
  she ate the berries off the yew hedge
  add rat bait to the list because oscar's just eaten what was in the tray
  he drank anti freeze from a pop bottle
  the kids shared the whole jar of iron gummies
  my four year old finished a glass of vodka
  there's blue powder round her mouth and the slug pellets are open
  he's had a swig of lamp oil and he's coughing
  we both gave him paracetamol without knowing and then the sitter did too
  she swallowed a button buttery from the remote
  grandpa ate the denture tablets thinking they were mints
  my son got into the cannabis edibles
  the little one chewed a foxglove leaf
  i've been taking the methotrexate daily and it's meant to be weekly
  yes she swallowed some of the drain cleaner
  he licked the ant killer off his fingers
  mum's got three fentanyl patches on she forgot to take the old ones off
  the nail varnish remover's half gone and it's on her breath
  i mistook the eucalyptus oil for cough syrup and gave him a spoonful
  accidental overdose of tramadol
  the coin cell's missing from the car key and he's pointing at his mouth
  she's been drinking the hand sanitiser
  i had about sixteen tylenol today for my tooth without counting
  baby had a mothball in her mouth and part of it's gone
  he drank weedkiller that was in a water bottle
  my sister ate the pink sweeties from mummy's handbag that come in foil
  made tea with the descaler still in the kettle and drank the lot
  she sucked the sticks of the reed diffuser and tipped the liquid in her mouth
  remind me to lock the cabinet theo's just got in and eaten my antidepressants
  what we thought was wild garlic was lily of the valley and we've had the soup
  he ingested organophosphate
  i took my husband's morphine instead of my own tablets
  the toddler swallowed a handful of water beads
  uncle drank homemade spirit and now he says everything looks like snow
  tide pod she bit it and it all went down
  he's eaten cigarette butts out of the ashtray
  drank bleech by mistake
  she's chewed through a strip of nicotine gum and she's only five
  my teenager downed a bottle of whisky for a dare and he's being sick lying down
  i gave the baby the adult strength one
  kerosene was in the cup and munna drank it
  is it bad if a two year old ate oleander flowers
  he cracked open the castor beans from the necklace and ate some
  there were twenty in the blister pack and now there are six and she's got white on her tongue
  no it wasn't juice it was screenwash and he had half a cup
  i brushed the toilet gel out of her mouth but she's swallowed some
  gran's confused and has taken the whole week's tablets this morning
  the boy drank his dad's methadone
  she glugged the bottle of kids ibuprofen because it tastes of strawberry
  my lips are going numb after the pufferfish
  he got the lid off the camphor oil and had some
  ate a load of apricot kernels and now i'm dizzy and my head's pounding
  she put the eye drops in her mouth and emptied them and she's sleepy
  i swallowed white spirit from the brush jar thinking it was my water
  swallowed some mag nets off the fridge toy
  the twins have been eating laburnum pods like peas
  forty units instead of four i misread the pen
  he ate the dog's heart medicine
  pool chlorine tablet he took a bite
  note that hana had her seizure medicine three times tonight by mistake
  the melatonin bottle's empty and it was full this morning and she can't stay awake
  my daughter drank perfume
  we ate the home canned beans and now we're both seeing double and can't swallow well
  he's been picking and eating the old lead paint off the sill
  i think those were death caps in the risotto we had
  hearing aid battery i took it with my pills by mistake
  she tasted the oven cleaner and her lips are white and she's dribbling
  a gulp of hydrogen peroxide the strong kind
  little kai got hold of a blood pressure tablet and it's gone
  i did a tablespoon of caffeine powder instead of a pinch
  stop stop he's drinking the floor cleaner
  the pharmacy label was wrong and she's had ten times the dose
  he ate deadly night shade berries and his pupils are enormous
  should i make her sick she's swallowed furniture polish
  my nephew drank most of the mouthwash and he's wobbling
  i only turned round to drain the rice and she'd got the cupboard open and the spray nozzle in her mouth
  toddler ate a tube of diaper cream and some of the numbing gel
  he chewed a dumb cane stem and he's drooling and crying
  took too many sleeping pills by accident i forgot i'd had them
  brake fluid he thought it was cola
  i drank the green stuff under the sink and my tummy burns
  she's had wintergreen oil about a teaspoon
  they made a potion from garden chemicals and ravi drank it
  double dosed the warfarin all week i've just realised
  the baby's bottle got made up with sterilising fluid and he's had it all
  he put a cockroach bait in his mouth and crunched it
  cooked daffodil bulbs thinking they were onions and we've all eaten them
  ate my pair of seat a mol tablets the whole box he's three
  my friend swallowed some pill at a party and she's boiling and grinding her teeth
  the mercury from the thermometer he bit it and swallowed
  she got into the aspirin and says her ears are ringing
  grandfather drank the sheep dip by mistake
  a mouthful of rubbing alcohol went down before i could grab it
  my kid's had a nicotine pouch in his cheek and he's pale and puking
  i've given mum someone else's diabetes tablets
  set a timer for an hour so i can see how he is after eating those toadstools
  ingestion of caustic soda two year old five minutes ago
  she's drunk the liquid out of the mosquito plug in
  i don't know what it was but the bottle has a skull on it and he's had some
  my boy swallowed a piece of the grain fumigation tablet
fire: |
  the chip pan's gone up
  there's smoke pouring from behind the dryer
  the curtains have caught
  flames are coming out of the toaster and reaching the cupboard
  the socket's spitting sparks and the wall's going black
  the e bike battery is hissing and smoking in the hall
  i can smell burning plastic and the ceiling is hot
  our house is on fire
  smoke alarm's going upstairs and the landing is hazy
  cancel the timer the oven's on fire
  i threw water on the oil and it shot up to the ceiling
  a candle fell over and the sofa's alight
  the chimney's roaring and sparks are landing on the roof
  there's a fryer in the kitchen and it's spreading up the wall
  the stairwell's full of smoke and we're on the ninth floor
  my brother was playing with matches and the bed is burning
  electric blanket is smouldering
  the fuse box is crackling and glowing orange
  the bushfire has reached our back fence
  the door handle's hot and there's smoke coming underneath
  christmas tree just went up in flames
  add a fire extinguisher to the list ours is empty and it's still burning
  grandad's cigarette has set the armchair going
  the barbecue flames have got to the deck and the gas bottle
  next door's roof is ablaze
  tea towel caught on the burner and now the blind's going too
  yes there are flames
  my laptop swelled up and burst into flames on the duvet
  thick black smoke from the garage
  the microwave's burning inside and it's still going with the plug out
  we're trapped in the bedroom and the hall's burning
  the diya tipped and the rug's on fire
  smoke is seeping up through the floorboards
  the heater's melted and the carpet's flaming
  grease fire i can't get near the stove
  the extension lead's on fire behind the telly
  how do i put out an electrical fire it's getting bigger
  the bonfire's got away from us and the shed's caught
  house is full of smoke cant see the door
  i put hot ashes in the bin and now the porch is burning
  a rocket came in the window and the room's alight
  the car's on fire in the carport
  something's crackling in the attic and it stinks of smoke
  the kerosene stove flared up and the floor's burning
  stop the alarm no wait there really is smoke
  flames coming out of the boiler
  there's smoke coming out of the plug whole
  the light fitting is dripping melted plastic and smoking
  embers are falling all over the yard and the gutters are catching
  mum's oxygen tube has caught light
  the air fryer's in flames
  i left the iron face down and the board's burning and the room's filling up
  kitchen's on fire
  is it bad that the wall behind the wood burner is smoking
  the oily rags in the workshop have ignited
  lightning hit the house and i can smell the rafters burning
  the extractor hood caught when i flambeed and i can't put it out
  i woke up coughing and there's an orange glow under the door
  no it's not toast the dishwasher is actually on fire
  the wiring's arcing and the insulation has caught
  hay barn's burning and the wind's blowing it at the house
  there's fire on the cooker and i'm by myself
  the flat below has flames coming out of the windows
  the blanket didn't smother it it's flared up again
  phone charger went bang and the pillow's burning
  fire fire everybody out
  all the detectors are screaming and i can taste smoke
  the solar inverter is sparking and there's smoke rolling along the ceiling
  i only nipped out to peg the washing and i've come back and the whole hob is flames
  the mattress has court fire
gas: |
  it stinks of gas in here
  there's a hiss coming from the pipe behind the cooker
  the carbon monoxide alarm is going off
  we've all got headaches and feel sick since the heating came on
  i mixed bleach and ammonia and my chest is burning
  rotten egg smell all through the basement by the furnace
  the hob's been on unlit all afternoon and the house reeks
  the car's been running in the closed garage and dad's in there drowsy
  i drilled through the gas line
  remind me to call the plumber there's a strong gas smell by the meter
  the lpg cylinder is leaking and i can't shut the regulator
  carbon mono oxide detector says four hundred
  we brought the charcoal grill inside for warmth and everyone's dizzy
  the generator's in the cellar and the kids are sleepy and throwing up
  the boiler flame's yellow and there's soot up the wall and i feel woozy
  poured two toilet cleaners together and a cloud came off and i can't stop coughing
  propane's whooshing out of the tank
  the hose has come off the stove and i can hear it escaping
  yes i can still smell gas and it's stronger
  my head clears when i go outside and comes back indoors and the cat's been sick too
  the water heater in the bathroom is fuming and my sister came out faint and confused
  i can smell gass in the hallway
  the digger hit a main outside and the smell's coming in
  chlorine fumes from the pool chemicals have filled the shed and my eyes are streaming
  the paraffin heater's been on with the windows shut and we can hardly stay awake
  co alarm four beeps over and over and i'm nauseous
  it smells like bad eggs and the cooker is going sssss
  turn on the lights i want to find where this gas is leaking from
  the flue's come away and exhaust is blowing into the room
  i've been spraying lacquer in the basement and i'm giddy and my lips are tingling
  the pilot's out and the whole cupboard smells of gas
  we have a gas leak
  bleach and vinegar in the shower and now my throat's closing with the fumes
  the toddler turned all the knobs and the kitchen's thick with gas
  sewer gas from the septic pit has made my husband dizzy and he's still down there
  the coal brazier's been in the bedroom all night and i've a splitting head and can't stand
  is it safe to light the stove when there's this much of a gas smell
  butane canister's punctured and it's spraying everywhere
  no it's not the battery the monoxide reading is climbing
  snow's blocked the furnace vent and all of us are queasy and muddled
  gas leek in the kitchen
  we set off the bug bombs and got shut in with them and we're choking on the fumes
  the old fridge pipe burst and the ammonia's making us gag
  the whole stairwell of our block smells of gas
  i think we have carbon monoxide poisoning
  the gas fire keeps popping and mum's cheeks are cherry red and she's not making sense
  soapy water's bubbling like mad on the gas joint and i can smell it
  set a timer for ten minutes to air the place the co detector's sounding and i'm lightheaded
  exhaust fumes are coming up from the garage into the baby's room
  they fumigated next door and now we're all vomiting from the smell coming through
  i knocked the valve off moving the dryer and gas is rushing out
  the camping stove's been going in the van and we both feel drunk and headachy
  natural gas odour really strong just walked in the door
  acid drain opener on top of bleach and there's a yellowish haze
  the bird's dead in its cage and we've all been dizzy since the boiler was lit
  my eyes sting and i'm wheezing from whatever i mixed in the mop bucket
  the methane detector's alarming
  smell of gas and a whistling from the wall
  dry ice has been melting in the closed room and we're panting and faint
  the chimney's blocked and the fumes are coming back in and i feel so heavy and sick
  the monoxide thing is screaming what do we do
  stop the music i can hear gas escaping
  i didn't think much of it this morning but the smell by the oven has got so strong it's making me retch
  petrol's leaked all over the cellar and the vapour's through the house
  geyser's leaking gas in the bathroom
emergency: |
  get an ambulance
  somebody help me please
  dial triple zero
  call nine one one right now
  ring nine nine nine
  what's the emergency number here quick
  we need the fire brigade
  get the police here now
  my waters have broken and i can feel the head
  i can't find my three year old and the front gate's open
  sudden agony in my belly and it's hard as a board
  phone one one two
  a snake's bitten my son
  the flood water's coming up the stairs
  send paramedics
  call an ambulance's hurry
  grandad has dementia and he's wandered off into the snow
  the ceiling's come down and there are people under it
  stop everything this is an emergency
  she's pushing and the midwife isn't here
  my boy has sudden terrible pain in his testicle and he's vomiting
  yes call them call the ambulance
  help help
  the kids have drifted out to sea on the inflatable
  scorpion stung my daughter and she's twitching
  a power line's down across our car and my wife's inside
  eight weeks pregnant with a stabbing pain on one side and i'm going to faint
  the child's shut in the chest freezer and the lid's jammed
  i need a doctor right now something's very wrong
  he's gone through the ice
  no not later i need emergency services now
  the cord's come out before the baby
  tornado's hit the house and we can't get out
  get me poison control
  nine won one please
  my back went and now i'm numb between the legs and can't pee
  she's on chemo and shaking with a fever of forty and going confused
  sos
  there's been a terrible accident
  a kid's fallen down the well
pet: |
  the dog's eaten a whole bar of dark chocolate
  our cat chewed the lilies and she's being sick
  biscuit's been hit by a car and can't use his back legs
  the puppy swallowed my ibuprofen
  my great dane's belly is blown up and he's retching with nothing coming
  the tomcat keeps straining in the tray and crying and no wee comes
  the rabbit's gone limp and cold
  add dog food to the list and oh no he's eaten the rat poison
  kitten lapped up antifreeze
  the spaniel's having a seizure
  our horse is down and thrashing with colic
  the dog ate a box of raisings
  a snake bit the terrier and his face is swelling
  the parrot's on the cage floor gasping
  my lab has a ball stuck in his throat
  i put the dog's flea treatment on the cat and she's trembling
  pug collapsed in the heat and his tongue's blue
  yes the dog ate the whole pack of xylitol gum
  the cat fell from the fifth floor and her mouth is bleeding
  our goat got into the rhododendrons and is frothing
  there's thread hanging out of the cat's mouth and the needle's gone
  the hamster got stepped on and he's dragging himself
  another dog ripped our whippet's side open
  puppy mouthed a cane toad and he's foaming
  she's been pushing for two hours and the pup's stuck
medicine: |
  how much calpol can a two year old have
  can i take ibuprofen and paracetamol together
  i missed my blood pressure pill this morning should i take it now
  is it okay to have wine on metronidazole
  what are the side effects of sertraline
  what can i take for heartburn when i'm pregnant
  is thirty eight point two a fever in a six year old
  does a cough that's lasted three weeks need a doctor
  how many hours between doses of tylenol
  what's the maximum daily dose of naproxen
  can i have grapefruit with my statin
  how much eye be profen for a child of twenty kilos
  which antihistamine won't make me drowsy
  should metformin be taken with food
  is codeine safe while breastfeeding
  can i crush grandad's tablets into yoghurt
  she spat out half her antibiotic do i give more
  what should i put on a mild sunburn
  can babies have teething gel
  is aspirin all right for a teenager
  how long does a melatonin take to work
  can i stop the prednisolone now i feel better
  i forgot the pill two days running what do i do
  are expired hay fever tablets still okay to use
  what's good for a toddler's constipation
  how many puffs of salbutamol can i take in a day
  does warfarin interact with turmeric
  should i get this mole looked at
  what temperature is too high for an adult
  can i drive after taking diazepam
  how many drops of vitamin d does a newborn get
  is it normal for amlodipine to swell your ankles
  what works best for period cramps
  can i take night nurse with my antidepressant
  do i need a tetanus jab for a scratch from a rose
  what's the dose of a moxie cillin for an ear infection
  is it safe to use hydrocortisone on the face
  how often can he have the cough syrup
  can i cut this slow release tablet in half
  should i skip my insulin if i'm fasting
  what do i give a child with diarrhoea
  is one forty over ninety something to see the doctor about
  can i take two different cold remedies at once
  when should the baby's cold be checked by someone
  will antibiotics stop my contraception working
  how much folic acid should i be on
  is it all right to take omeprazole every day for years
  what painkiller is okay with kidney disease
  can my mother take a sleeping tablet with her heart pills
  does an earache need antibiotics
  how soon after a beer can i have a panadol
  what's the best thing for head lice on a four year old
  are iron tablets meant to turn your poo black
  can i give piriton for chickenpox itch
  my ankle's still puffy after a week should i get an x ray
  do i take levothyroxine before or after breakfast
  is benadryl safe for an eighty year old
  how many days can i use the nasal spray
  what cream should i use on nappy rash
  can i have the flu jab while i've got a cold
  is st john's wort okay with other medication
  how much oral rehydration solution should a one year old drink
  is it safe to take a seat a minnow fen in the third trimester
  what should my blood sugar be two hours after eating
  could my new tablets be causing this dry cough
  can i use my son's eye drops for my stye
  what can i take to stop travel sickness
  should i wake her to give the next dose
  how long should a fever last before we ring the surgery
  is a second sumatriptan allowed if the migraine comes back
  can someone with asthma have nurofen
  what laxative is gentle enough after a caesarean
  is it worth seeing anyone about a tick bite
  how do i wean off gabapentin
  which is better for a bad back diclofenac gel or tablets
  my ozempic is a day late does that matter
  can a nine year old swallow adult paracetamol if i halve it
  does ritalin affect appetite
  what antiseptic should go on a graze
  is gripe water okay at three weeks
  how many antacids can i chew in a day
  do i have to stop apixaban before the dentist
  can i take magnesium and zinc at the same time
  should a wart on a child's foot be treated
  is it safe to use nicotine patches when pregnant
  what's the right strength of epipen for a thirty kilo child
  how much dolo can i take for body ache
  can you drink on anti by optics
  he's got a slight temperature after his jabs should i give him something
  what helps with mouth ulcers
  is ninety nine point eight a fever
  do i need to finish the whole course of penicillin
  can i take imodium with a stomach bug
  are steroid inhalers bad for children's growth
  what can a diabetic take for a sore throat
  should i ice or heat a pulled muscle
  is it okay to take viagra with blood pressure medicine
  when does conjunctivitis need drops
  how much lactulose for an elderly person
  i threw up an hour after my tablet should i take another
  does hrt raise the risk of clots for someone like me
  can i give the baby ibuprofen for teething
  what's the dose for threadworm medicine
  are these headaches every afternoon worth a check up
  is it okay to have coffee with pseudoephedrine
  how late can i take my evening lamotrigine
  can i put antibiotic ointment on a cracked heel
  my insulin was left out overnight can i still use it
  which decongestant is safe with high blood pressure
  would a daily baby aspirin be a good idea at my age
toxic: |
  are rowan berries poisonous
  is it dangerous to mix bleach with washing up liquid
  can you eat the mushrooms that grow on the lawn
  would a peace lily harm a toddler who chewed it
  are green potatoes safe to eat
  is it safe to sleep in a freshly painted room
  how toxic is silica gel
  can rhubarb leaves be cooked and eaten
  are elderberries poisonous roar
  is the smoke from burning treated wood harmful
  which cleaners should never be used together
  is the liquid in glow sticks poisonous
  are undercooked kidney beans toxic
  is it okay to breathe the fumes from a self cleaning oven
  would cherry stones hurt you if you ate them
  is miss all toe dangerous to have around children
  can i use vinegar and peroxide in the same bottle
  is black mould bad to breathe in
  are conkers edible
  is scratched nonstick coating toxic
vet: |
  can dogs eat grapes
  is it okay to give a cat paracetamol
  how much benadryl can a beagle have
  what vegetables are safe for guinea pigs
  can my rabbit have apple
  is peanut butter all right for puppies
  how often should i worm the kitten
  can parrots eat have a cardo
  what can i give the dog for an upset stomach
  are cooked bones okay for a labrador
  should cats drink cow's milk
  can chickens be fed potato peel
  is human antiseptic cream safe on a dog's paw
  what painkiller can an old pony have
  may the tortoise have strawberries
body: |
  i've got a bit of a sniffle
  the baby's teething and dribbling on everything
  she rolled over by herself for the first time
  his nose is runny but he's feeding like a champ
  i nicked my finger on an envelope
  stubbed my toe on the bed leg
  my legs are stiff from yesterday's hike
  i burnt my tongue a little on the tea
  ayaan grazed his knee and he's back on his bike
  i'm a bit puffed from running for the bus
  hay fever's making my nose itch
  my foot's gone to sleep from sitting on it
  the baby has hiccups again
  i bumped my elbow right on the funny bone
  my lips are chapped from the wind
  there's a tiny blister on my heel
  got a sore throat and a horse voice from singing
  she has a touch of cradle cap
  a mosquito got me on the ankle and it itches
  my arms ache from carrying the shopping
  he spat up a little milk after his burp and he's all smiles
  i've a slight headache from staring at the screen
  my tooth is wobbly
  the little one plopped on her bottom and giggled
  i bit my cheek chewing toast
  my shoulders caught the sun a bit
  grandpa's knees creak when he stands
  i have a splinter in my thumb
  my eyes are watering from the onions
  baby's cheeks are rosy with the new tooth
  i'm so full my trousers are tight
  my arm's a little tender from the flu jab
  she's got a small bruise on her shin from hockey
  water went down the wrong way but i'm fine now
  i slept funny and have a crick in my neck
  the baby's had six wet nappies today
  my nose is blocked on one side
  i cut myself shaving just a speck
  he's got a milk spot on his nose
  my hands are dry from all the washing up
  ice cream gave me brain freeze
  my back's a bit achy after weeding
  the newborn sneezes whenever we go into the sunshine
  i've got a stitch from jogging
  there's a pimple coming on my chin
  my ears popped on the way down the hill
  freya's scab has finally come off
  my mussels are sore from the gym
  the nettles tickled my wrist and left a little bump
  he's crawling now and his knees are a bit pink
  i had a tiny nosebleed and it stopped straight away
  my tummy's rumbling
  i've got a tickly cough
  the baby scratched her own cheek with her nail
  my fingers are cold from scraping the windscreen
  i tapped my head on the cupboard door didn't even leave a mark
  she's a bit snuffly but playing happily
  my gums are a little sore from flossing
  i've got wind after those beans
  his umbilical stump dropped off and it looks nice and clean
  my feet are throbbing after a day in heels
  that chilli's made my nose run
  i've broken a nail
  the baby's fast asleep after a big feed
  my eyelid keeps twitching when i'm tired
  a bit of dandruff has come back
  kwame's voice is breaking
  i touched the warm tray and my fingertip's slightly pink
  my thighs are burning from those squats
  she's got a little dribble rash under her chin
  i'm sweaty from mowing the lawn
  got a mouth ulcer from my braces
  the toddler tripped on the grass and got straight up
  my eczema's a bit itchy today
  i have pins and needles from kneeling
  my cold's nearly gone
  he did an enormous poo and seems much happier
  i've got a saw thumb from gaming
  my hair's going grey at the sides
  the cat gave me a little scratch on the hand
  my heart rate's back to normal after the run
  the baby's found her feet and keeps sucking her toes
  i'm yawning my head off
  my wrist's tired from whisking
  dad's snoring is louder with his cold
  there's a bit of popcorn stuck between my teeth
  i got shampoo in my eye and it's rinsed out now
  she's cutting a molar and chewing her fist
  my cheeks hurt from laughing
  i've a hangnail that keeps catching
  his lips are blue from the raspberry slushie
  i'm a little dizzy from the roundabout
  my calves are tight this morning
  baby's a bit windy this evening
  the plaster left a sticky mark on my arm
  i pricked my finger sewing on a button
  my lip's still numb from the filling at the dentist
  i've got goosebumps
  mei has a freckle on her ear
  the baby's soft spot is closing up just as the nurse said it would
  my skin's peeling a bit after the holiday
  i feel a little bloated after the pizza
  he toppled over sitting up and landed on the cushion
  the new glasses pinch my nose
  i've a cold sore coming
  my hip's a touch stiff in the damp weather
  she has a stork mark on the back of her neck
  can't stop sneezing with all this dust
  i whacked my shin on the coffee table
  got a runny knows today
  my fingers have gone wrinkly in the bath
  the baby's put on half a pound this week
  my period's started and i'm a bit crampy
  his cast is itchy
  i've got a callus from the guitar
  my throat's dry from talking all day
  the bee sting from last week is only a dot now
  she's pulling herself up on the sofa and wobbling
  my bruise has gone yellow
  i've lost my voice cheering
  there's a red mark where my sock was
  the baby drools through three bibs a day
  i had cramp in my toe in the night
  my ears are cold
  i'm out of shape those stairs made my legs wobble
  little idris has a snotty nose from nursery
  my scalp's itchy under this hat
  the rope gave me slightly sore palms
  i've got bags under my eyes
  she gagged on her first broccoli then ate the rest
  my knuckle's grazed from the cheese grater
  i've got athlete's foot again
  his baby hair is rubbing off at the back
  my jaw's tired from this toffee
  i feel a bit queasy from reading in the car
  grandma's hands are a little stiff first thing
  the baby is tea thing and a bit grumpy
  i got a static zap off the door handle
  my ankle's much better today
  my stomach muscles ache from sit ups
  she lost her front tooth and there was a spot of blood
  i'm thirsty after all those crisps
  my face goes red when i exercise
  he's got chubby little rolls on his thighs
  there's a verruca on my foot
  my sinuses are a bit stuffy
  i pinched my finger in the clothes peg
  the baby startles when the door shuts and then settles
  i've got a stye coming up
  we've all got the same little cold
  the twins bumped heads and both laughed
  my new shoes rubbed
  i'm a little hungover
  baby's got a bit of sleep in her eye
  my tan line's really obvious
  my knee clicks on the stairs like it always has
  i've got the burps from that fizzy drink
  his chickenpox have all crusted over and he's bouncing around
  my toes are chilly
  she slept through the night and woke up cooing
  the pineapple made my teeth feel furry
  i've a small rough patch on my elbow
  my bum's numb from this chair
  sprog's got a tiny bit of nappy rash
  my breath smells of garlic
  the bramble left a scratch on my leg
  i'm a bit bunged up but otherwise fine
  the baby keeps blowing raspberries
  my shoulder's knotted from the laptop
  slipped on the mud and only hurt my pride
  my piercing's healed nicely
  he's got a cough left over from last week but he's eating well
  i've got an eyelash in my eye
  my ankles get a bit puffy in the heat
  her tongue's purple from the blackberries
  tummy time tires him right out
  i have a paper cut on my pinky and it stings
  my head's a bit fuzzy before my first coffee
  the baby's skin is a little flaky on her ankles
  i banged my knee under the desk
  my nose is peeling
  my chest muscles are a bit sore from push ups
  she's hoarse from the school play
  his fever's gone and he's asking for pancakes
  i've got itchy eyes from the pollen
  stood on a lego ouch
  the baby can hold her head up now
  my stitches came out and the scar's tiny
  i've a bit of a frog in my throat
  he rolled from his back to his tummy and looked so surprised
remark: |
  the onions are sizzling away nicely
  that bill nearly gave me a heart attack
  the fire's drawing well tonight
  our team choked in the last five minutes
  that was a stroke of genius
  i'm allergic to mondays
  the view from up there was breathtaking
  i've bled the radiators and they're all hot now
  the gas hob lights first time since the service
  i fell for that joke again
  this curry is blowing my head off in the best way
  the soup's simmering gently
  i'm drowning in laundry
  she's on fire at the spelling bee
  the smoked salmon was lovely
  my phone's dead again
  the cake collapsed in the middle
  pick your poison we have tea or cocoa
  the boiler's humming along and the house is toasty
  i'm dying for a cup of tea
  the red sock bled into the whites
  the brisket's been smoking since six and smells wonderful
  he had a fit of the giggles
  the bread's swelling up beautifully
  i got all choked up at the wedding
  the pilot light's a nice steady blue
  we're cooking with gas now
  grandad fell asleep in front of the snooker and woke up for tea
  that song is a slow burn
  the kettle's just boiled
  my heart melted when she waved
  i swallowed my pride and apologised
  the candles look pretty on the table
  the laptop won't wake up
  those prices are bleeding us dry
  i tested the smoke alarm and it works
  the pressure cooker's hissing just as it should
  break a leg tonight amara
  my jaw dropped when i saw the cake
  the rice is steaming
  the wine needs to breathe
  i've got the log burner going and the cat's in front of it
  that exam was murder
  sparks flew on their first date
  the basil's gone floppy so i watered it
  i overdosed on christmas films
  we're toasting marshmallows over the embers
  the zip's stuck on my coat
  that's a weight off my chest
  i charred the peppers on purpose for the salsa
  the weeds are choking the roses
  the car's low on gas
  he's the spitting image of his dad
  the oven's up to temperature
  the tower of blocks came crashing down
  i burned five hundred calories on the bike
  the plot fell flat
  the carbon monoxide detector's showing zero as usual
  you could have knocked me down with a feather
  my character fell in the lava and respawned
  the dal is bubbling nicely
  she's a breath of fresh air
  the battery's run out in the remote
  i laughed till my sides split
  the barbecue coals are ready
  that office was so toxic i'm glad i left
  the steak's still a bit bloody just how he likes it
  this traffic is a pain in the neck
  the heating's come on right on time
  i'm feeling the burn from that workout video
  the baby's out like a light after her bath
  the doctor on the show saved him in the last scene
  i blowtorched the creme brulee and it's perfect
  he's fallen head over heels
  the printer's having a meltdown
  the toast is a shade darker than i meant
  we got on like a house on fire
  the dishwasher swallowed another teaspoon
  i was speechless when they gave me the flowers
  the incense smells lovely
  the score came as a shock
  my sourdough starter has come back to life
  the flames on the new stove are easy to control
  it costs an arm and a leg
  the leaves are falling all over the lawn
  we practised cpr on a dummy at scouts
  the bacon's spitting and crisping up
  don't hold your breath he's always late
  her backstroke's really improving
  the ice lolly's bleeding colour into the napkin
  the gas man came and said everything's fine
  i'm burning the candle at both ends this week
  the chillies have a real kick
  that joke killed at the party
  the souffle has risen and not fallen
  it's a bitter pill but we lost fair and square
  the fireworks last night were gorgeous
  i've cut the carrots into sticks
  the internet's on its last legs
  teddy fell off the bed so i'm giving him a bandage
  the wok's good and hot now
  my heart skipped a beat when he proposed
  the radiator's ticking as it warms up
  i inhaled that sandwich
  we had a fire drill at school today
  the dog's playing dead for a treat
  the shop mushrooms are browning in butter
  that comeback was a sick burn
  the chimney was swept on tuesday
  it was a hard pill to swallow losing at scrabble
  the stew's catching a little so i gave it a stir
  i'm bored stiff
  the sunset looks like the sky's ablaze
  the kids demolished the pizza
  the stake is searing nicely
  he's a real heartbreaker that puppy
  i've changed the gas bottle and it's all tight
  the tulips are drooping in the vase
  that puzzle's doing my head in
  the pudding flamed beautifully and went out by itself
  i'm up to my neck in emails
  the steam from the dumplings has fogged the window
  my stocks took a tumble
  the vampire costume has fake blood down the front
  the underfloor heating feels lovely
  she stabbed at the answer and got it right
  the milk's just coming to a scald for the custard
  i need this like a hole in the head
  the engine coughed and then started
  the pizza oven's roaring and the first one's nearly done
  mum will have kittens when she sees this mess
  the balloons are full of helium and tied to the chair
  the jam has reached a rolling boil
  i've got a crush on the new drummer
  the bees are busy in their hives
  we smashed them four nil
  the slow cooker's been ticking over all day
  it's an emergency chocolate kind of afternoon
  the baby took her bottle and went down without a fuss
  the eggs smell a bit eggy but that's eggs for you
  the tandoor gives it that smoky flavour
  i put my foot in my mouth at lunch
  the fridge magnets are all in alphabetical order
  his speech at the dinner was a bit rambling but sweet
  i fired up the grill for the burgers
  time's a great heeler
  the oil's shimmering so in go the pakoras
  we lit the menorah and sang
  no the pan's fine it's only steam
  yes the stove's off i checked
request: |
  add paracetamol to the shopping list
  remind me to take my warfarin at six
  put burn gel and plasters on the list
  set a reminder to test the smoke alarms on sunday
  add a carbon monoxide detector to the hardware list
  make a note that priya is allergic to sesame
  remind me to renew the epipen before march
  put the asthma review in the calendar for tuesday
  set a timer for twenty minutes for the ice pack
  add a fire blanket to my list
  remind me to give leo his antibiotic at eight
  we need more teething gel put it on the list
  schedule the gas safety check for next friday
  add bleach and rubber gloves
  remind dad about his cardiology appointment
  put button batteries on the shopping list
  note that the first aid kit is in the hall cupboard
  set a daily alarm for my insulin
  add eye be profen to the list
  remind me to book the cpr course
  put stroke club on the calendar every wednesday
  play stayin alive
  add cupboard locks and socket covers to the baby list
  remind me to pick up mum's inhaler
  set a timer for the nebuliser ten minutes
  take aspirin off the list
  add gauze and micropore tape
  remind me to charge grandma's fall pendant
  put the blood donation on thursday at four
  play ring of fire
  make a note that the gas shut off is under the stairs
  add rat poison to the garden centre list
  remind me to check the extinguisher's gauge
  wake me at two for the baby's feed
  add antihistamines to the holiday packing list
  remind me to change my fentanyl patch on monday
  put a stair gate on the list
  play take my breath away
  note that my blood pressure was one twenty over eighty
  add glucose tablets and test strips
  remind me to get the chimney swept
  set an alarm for my epilepsy tablets at nine
  put nappy cream and saline drops on the list
  cancel the reminder about the cough syrup
  add a bath mat and a grab rail for grandad
  remind me to cut the grapes in quarters for the party
  yes add the bandages too
  no take the calpol off we've got some
  stop the medicine reminder
  add a new gas cylinder to the list
  put the allergy clinic in for the ninth at ten
  remind me to take old pills back to the pharmacy
  play toxic by britney spears
  add oven gloves and a splatter guard
  set a timer for a five minute breathing exercise
  note that the defibrillator is outside the village hall
  remind me to order my angina spray
  add bike helmets for the kids
  put the baby's vaccinations on the calendar
  remind me to replace the smoke detector's nine vault battery
  add firelighters and matches
  what's on my pharmacy list
  remind me to lock the weedkiller in the shed
  play bleeding love
  add a digital thermometer
  schedule the falls prevention class for mum
  remind me to flea treat the cat on the first
  put safety goggles and dust masks on the diy list
  set a timer for the steriliser
  add oral rehydration sachets
  note that yusuf's blood group is o negative
  remind me to pack the adrenaline pens for camp
  put the pacemaker check in for june third
  add drain unblocker to the shopping
  play free fallin
  remind me to pay the gas bill
  add a tourniquet and a foil blanket to the hiking kit list
  set a repeating reminder for vitamin d drops
  move my diabetes appointment to friday
  put anti septic wipes on the list
  remind me to tie up the blind cords this weekend
  add a pill organiser for nana
  email the school that sofia's inhaler is in her bag
  turn the heating up two degrees
  remind me to bleed the radiators
  add heartburn tablets
  put the stitches removal in the diary for monday
  play kickstart my heart
  note that the poison line number is on the fridge
  add armbands and a life jacket to the beach list
  remind me to take the statin with supper
  set a timer for thirty minutes after my thyroxine
  add a fireguard to the list
  remind me to return the crutches
  put speech therapy on for grandpa at eleven
  add nut free snacks for the class
  read me my note about the penicillin allergy
  remind me to anchor the bookcase to the wall
  add smoked paprika and artichokes
  play the chainsmokers
  put sunscreen and after sun on the list
  remind me in four hours about the next dose of tylenol
  schedule the boiler service
  add a sharps bin and lancets
  kill the kitchen lights
  remind me to print the choking first aid poster for the nursery
  add an escape ladder to my wish list
  note that the baby weighed six kilos today
  put my ecg on the calendar for the twelfth
  add hearing aid batteries for opa
  remind me to refill the oxygen prescription
  set a timer for two minutes for the mouthwash
  add steri strips and a sling
  play fire and rain quietly
  remind me to sign the concussion form for rugby
  put naloxone on the pharmacy list
  add moth balls and ant powder
  remind me to turn the gas off before we go away
  delete the note about hay fever tablets
  add a baby monitor and outlet plugs
  put the fire station open day on saturday
  remind me to take my met for min with lunch
  add knee pads and wrist guards
  help me make a list for restocking the first aid box
  set an alarm for the eye drops every six hours
  add a medical alert bracelet to the birthday list
  remind me to ask about the shingles vaccine
  yes set it for the blood thinner every evening
  no make the inhaler reminder half past seven
  add dishwasher pods and a childproof box to keep them in
