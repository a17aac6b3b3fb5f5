breathing: |
  oisin's had ten puffs of the blue one and he still can't finish a sentence
  turn that off a sec dad's gone a funny grey colour and i can't rouse him
  her lips look a bit purple and she's tugging for air is that bad
  we've just pulled him out of the paddling pool and he's not doing anything
  she's gone stiff and her eyes have rolled back and now she's jerking
  i can't feel any breath
  the lady i look after is slumped in her chair making a snoring noise and shaking her does nothing
  his puffer's empty and he's really struggling here
  having an as ma attack and the inhaler's not touching it
  the skin's sucking right in under his ribs every time he takes a breath
  my stepson's diabetic and he's all sweaty and too far gone to swallow the juice
  graham just keeled over by the barbecue
  he's not breeding he's not breeding
  she was face down in the bath i only went for a towel
  it's been six minutes and he's still fitting
  mam's taking these odd gulps with big long gaps in between
  can't get my breath
  i'm babysitting and the little girl's twitching all over and frothing at the mouth
  found tariq at the bottom of the pool he's out now but he's limp
  cancel the timer my husband's on the kitchen floor and not answering me
  i don't think her chest is moving
  i've been shouting and pinching him and he just won't come round
  the wheezing's stopped but now she's too worn out to talk and she's a bad colour
  think he's having a sees your his whole body's going
  her sugar's reading one point nine and i can't get her to open her eyes
  nan's fingers have gone blue and she's fighting for every breath even on the oxygen
  where do i put my hands for cpr on a six year old
  he's got that barking cough and now there's a squeal when he breathes in and he looks terrified
  so we got back from footy and lachie just dropped in the hall and he's not come to
  went in with her morning cuppa and she's cold and won't stir
  there's no pulse
  she's passed out and it's been a good few minutes now
  gone blew round the mouth and he's hardly moving
  my wife's bolt upright in bed gasping and it sounds all bubbly
  one convulsion finished and she's gone straight into another
  the toddler went into the dam and we've got him on the bank but he's not crying
  i can't seem to get any air in it's getting worse by the minute
  grandads unconscious what do i do
  mr okafor's breaths are so shallow i can barely count them and he's not responding
  my teenager's been lying in the sun all day and now i can't wake her
choking: |
  she's got a grape stuck and no sound's coming out
  i've whacked him on the back five times and it's not shifting
  the blind cord was wrapped round her neck and there's a red line
  dad's clutching his throat and pointing at his dinner
  he's joking on a bit of sausage he's going purple
  there's a marble in her windpipe i think
  it's gone down the wrong way and he can't even cough
  how do i do the heimlich on a toddler quick
  pause it pause it mia's inhaled a lolly
  i can see the lego at the back of his throat but i can't reach it
  bub's gone silent with a chunk of apple in her mouth and her eyes are bulging
  the old gent's dentures have slipped down his throat and he's heaving
  got a peace of steak lodged and she can't speak
  he's tangled in the swing rope by his neck
  she sucked in a bit of burst balloon and she's making a whistling noise
  finn's choking
  he had a coin in his gob and now he's drooling and can't swallow
  i was spooning mum her lunch and it's blocked her airway
  her hoodie string caught on the slide and strangled her
  sweet stuck in his throat he's panicking
  a marshmallow's wedged and the tummy thrusts aren't working
  there's a cable tie pulled tight round his neck and i can't get my finger under
allergy: |
  he had one bite of the satay and his lips have blown up
  she says her tongue feels too big for her mouth
  wasp got him ten minutes ago and now he's blotchy all over and wheezy
  which end of the epipen goes in the leg
  first go of scrambled egg and her eyes have puffed shut
  where's his eppy pen he's eaten a cashew
  started the penicillin at teatime and now my throat feels a bit tight
  i didn't know there was sesame in it and aarav's voice has gone all croaky
  we've used the jext and she's no better
  he's covered in welts and being sick and says he feels faint
  jack jumper bit her and her whole face is swelling
  think it's anna phylaxis
  the boy i'm minding is clawing at his neck after the prawn crackers
  she's come up in hives after the kiwi and she keeps coughing is that normal
  they gave him cow's milk by accident and he's gone pale and swollen
  never mind the music saoirse's throat is closing up
  mum's had her new tablet and her mouth's ballooned and she's talking thick
  bee was in his can and stung him inside the mouth it's coming up fast
  she's allergic to peanuts and she's just had half a snickers
  his lips are swell in up after the pesto
  do i give the second anapen it's been five minutes
  bit itchy all over since the oysters and it's getting hard to swallow
  my stepdaughter's face is twice the size after the hair dye and she's short of breath
  he's having a bad reaction and the adrenaline's at his mother's
  had a walnut and now shes all lumpy and rasping
  i pulled a tick off him and he's gone bright red and dizzy with a fat lip
stroke: |
  one side of mum's face has sort of slid down
  he sounds drunk but he's only had tea
  dad keeps dropping his fork and his right arm's just hanging there
  she was fine at breakfast and now she's talking pure gibberish
  it's like a curtain's come down over my left eye
  worst headache i've ever had came on like a cricket bat to the skull
  mrs doyle's smile is all wonky this morning and the tea's running out the corner
  his speech is slurd and he can't lift his hand
  i know what i want to say but the wrong words keep coming
  my leg and arm have gone dead all down the one side
  gran suddenly doesn't know who i am or where she is and she was sharp as a tack an hour ago
  put the radio off raj is leaning over to the left and can't answer properly
  i asked her to raise both arms and one just drifts down
  all of a sudden i'm seeing double and i can't walk straight
  faces drooping on one side
  it's probably nothing but half my mouth went numb and i couldn't hold the kettle
  could nonna be having a stroke
  he went funny for ten minutes couldn't speak at all but he seems grand now
  my client's dragging her foot and mumbling which isn't like her
  something went pop in my head and the pain's unbelievable
  i think pop's had a stroll his mouth's all lopsided
  she's looking at me like she can't understand english all of a sudden
  keith says he's just lost the right half of everything he looks at
  went to get him dressed and he's no grip at all in his left hand since last night
  my wife's words are coming out scrambled
  he keeps calling the cup a bicycle and one eyelid's sagging
  i've gone blind in one eye just now doing the lunchboxes
  her write side's gone week and she's dribbling
  the room's spinning out of nowhere and my tongue won't work
  auntie bev was on the phone and mid sentence it all turned to mush
  he's only forty but his cheek's dropped and he can't do his buttons
  sudden blinding pain at the back of her head and she's vomiting and muddled
heart: |
  bit of a tight band round my chest and it's going down my arm
  he says it's indigestion but he's grey and dripping with sweat
  feels like one of the kids is sitting on my chest and nobody is
  my jaw aches and i feel sick and there's a pressure behind my breastbone
  dad's used his spray twice and the pain's not easing
  heart's going like the clappers and i think i'm about to black out
  steve came in from mowing holding his chest and he's all clammy
  got chess pains and i'm on my own with the twins
  mum says there's a squeezing between her shoulder blades and she's cold and puffed
  is it bad if your left arm goes heavy and your chest hurts
  i think he's having a heart attack
  my watch says a hundred and ninety and i'm sitting down and everything's going dim
  crushing feeling in my ribs for twenty minutes now
  the gentleman i care for is rubbing his breastbone and says it's like a vice
  remind me to ring the doctor monday i've this weight on my chest that's spreading up my neck
  having a hard attack i think
  her pulse is all over the shop and she nearly fainted standing up
  i only had the baby last week and i've a sharp pain in my chest and i'm winded
  ah it's only a wee ache across the chest but it's into both arms now and i'm sweating buckets
  his implanted defib's gone off twice and he feels rotten
  grandpa's angina is way worse than usual and he's only lying there
  chest really hurts
  carried the pram upstairs and now there's a burning tightness that won't go and i feel like spewing
  pane in his chest going up to his teeth
  my lad came off the pitch with his heart thumping and says he's going to pass out
  femi's had to sit on the stairs with his fist pressed on his heart and he looks dreadful
  this feels just like it did before i had the stent
  woke up drenched with a dull clamp round my middle and up into my shoulder
  nanas chest is tight and shes gone the colour of putty
  should i give him an aspirin he's doubled over with chest pain
bleeding: |
  it's soaked through three tea towels and it's still coming
  he's put his arm through the glass door and it's spurting
  knife slipped doing the avocado and i can see something white in there
  mum's just been sick and it's like coffee grounds with red in it
  next door's dog had hold of her cheek and it's torn open
  the top of his finger's come off in the hinge
  it won't stop bleating i've been pressing for fifteen minutes
  dad's on warfarin and his nose has been pouring for an hour
  she had her tonsils out last week and now she's spitting mouthfuls of blood
  i'm thirty weeks and there's blood running down my legs
  there's a shard sticking out of his thigh do i pull it out
  bit of a mishap with the angle grinder and my boot's filling up
  coughed up about an egg cup of blood just now
  a vein's burst on her shin and it's all over the lino
  deep cut on his risk from the tin lid and it's pumping
  how do i tie a tourniquet callum's leg's cut really badly
  i'm going through a pad every ten minutes since the birth and feel woozy
  he ran with the scissors and they've gone into his tummy
  blood everywhere
  her stitches have burst and the whole wound's gaping and running
  the toilet's full of blood and grandad's white as a sheet
  stop the podcast i've sliced my palm wide open on the mandoline
  she stood on a bottle and the gash is so deep the fat's showing
  staffy bit him and theirs a chunk missing from his calf
  he's got haemophilia and his mouth's been gushing since he bumped it
  hedge trimmer caught my wife's hand and it's a right mess
  throwing up bright red blood
  her dialysis arm has opened up and i can't hold it shut
  zac's split his scalp on the tiles and the flannel's wringing wet already
  losing alot of blood hear
burn: |
  she's pulled my cuppa down her front and the skin's coming away
  he grabbed the straighteners and his palm's gone white
  pasta water's gone all over my legs
  he stuck a key in the socket and got thrown backwards
  laundry capsule burst in her eye and she won't open it
  how long do i keep him under the cold tap it's blistering right up his arm
  the bath was far too hot and mum's feet are red raw and peeling
  scolded himself with the kettle all down his chest
  got oven cleaner on my forearm and it's eating in
  her pyjama sleeve caught on the hob and the fabric's stuck to her
  hot water bottle's split in nan's lap
  he walked across last night's campfire coals in bare feet
  got a fair old belt off the toaster and my arm's still tingling
  splashed bleach in my eyes
  pot noodle tipped in kofi's lap and he's screaming the place down
  baby put both hands flat on the wood burner
  burnt her face on the steam its all bliss tears
  a sparkler went down his welly
  barbie flared up in dave's face and took his eyebrows and his nose is charred
  she chewed through the charger lead and there's a black mark on her lip
  chip fat's gone over my hand it doesn't even hurt it just looks waxy
  iron fell on the little fella's back
  electric shop from the mower cable and he's shaking
  he lay against the radiator all night and there's a blister the size of a saucer
fall: |
  mum's on the bathroom floor and i can't lift her
  he came off the top bunk and he's been sick twice since
  her arm's bent where there isn't an elbow
  baby rolled off the changing table onto the tiles
  the chest of drawers has come down on top of him
  i've gone over on the back step and i can't get up
  a ute's just backed into ruby on the driveway
  he took a knock at rugby and keeps asking me the same question
  banged her head earlier and now one pupil's bigger than the other
  fell down the stares and she's not moving her legs
  let myself in and mr patel's been lying in the hall since last night
  one of nan's legs looks shorter and the foot's turned out since she slipped
  paul's come off the ladder doing the gutters
  landed on his neck on the trampoline and says his hands are fizzy
  there's clear stuff coming out of her ear after that tumble
  i can see the bone
  dad's had a little fall and cracked his head he's on blood thinners but says not to fuss
  she's gone out the upstairs window
  got a hurley to the temple and was out cold for a few seconds
  think she's broken her hit she's screaming if i touch it
  i tripped on the landing holding the baby and his head hit the wall
  the quad's rolled and he's pinned underneath
  forget the oven timer granny's gone down between the bed and the wardrobe
  she's awful sleepy since she came off the swing should i just let her nap
  knocked off his bike by a van outside the house
  the hoist strap gave way and she's dropped onto the floor
  ankle's pointing the wrong way
  high chair tipped back and there's a squashy dent in her skull
  he's had a full in the shower and can't get backup
  the pony kicked niamh in the ribs and she's curled up on the ground
  garage door came down on his leg and it's trapped
  i'm at the bottom of the loft steps and my back's gone i can't feel my feet
  the telly toppled onto the toddler
  came off the monkey bars and her wrist's shaped like a banana
  he whacked his head on the patio and he's walking like he's tipsy
  fallen cant getup
  my father in law slid out of his wheelchair and he's groaning and holding his thigh
  i'm eight months gone and i've just slipped and landed hard on my bump
baby: |
  she's like a rag doll when i pick her up
  i did the glass thing and the spots are still there
  he's three weeks old and the thermometer says thirty eight and a half
  not had a wet nappy since yesterday teatime
  the soft bit on top of his head is bulging
  bub's slept through three feeds and i can barely get her to stir
  it's a weird high cry i've never heard him do it before
  her legs have gone all marbled and her hands are freezing but she's boiling
  baby's gone flop he and won't look at me
  he's grunting with every breath and won't take the bottle
  newborn's just thrown up bright green
  her eyes look sunken and there's no tears when she cries
  little purple pinpricks coming up on his tummy and he's burning hot
  she's five days old and really yellow and too sleepy to latch
  he keeps drawing his knees up screaming and there's red jelly in the nappy
  font a nell is sunk right in and she's had the runs all day
  i'm only the sitter but the baby's ever so pale and quiet and sort of heavy
  my two year old's got a fever and won't bend her neck and screams at the light
  he keeps having little pauses and going dusky during feeds
  turn the lullaby off something's not right with arlo he's limp and just staring
  she's hardly had an ounce all day and she's only whimpering now
  the bub feels cold and his temp's thirty five and he won't wake properly
  everything he drinks shoots across the room and he's getting weaker
  rash doesn't fayed when i press it
  her head's bobbing and her nostrils are flaring she's only two months
  the toddler's had gastro for three days and now he can't hold his head up
  her belly button stump's gone red all round and she's feverish and off her milk
  he's arching backwards and moaning and won't be touched
  i know i'm probably being daft but she's six weeks and grey looking and not interested in anything
  baby won't wake up
  one of the twins has gone blotchy and bluish and isn't sucking
  his tummy's hard as a drum and he's gone from shrieking to silent
  knew born is burning up and won't feed
  could it be meningitis she's got marks like bruises spreading on her legs
  left him asleep in the hot car and now he's red and dry and drowsy
  imogen's eighteen months and she's just lying there glassy eyed not knowing me
  he's got chickenpox and now he's mottled and panting and hard to keep awake
  nappies have been bone dry all day and she's listless
  my foster baby's gone jittery and his cry's like a weak kitten
  wont take the breast and his arms just dangle
poison: |
  he's bitten into a dishwasher tablet
  the back's off the car key and the little round battery's missing and she's looking guilty
  found her with nan's pill box and tuesday and wednesday are empty
  we both gave him calpol without realising
  he's had a swig of the toilet duck
  i think she's swallowed a couple of those magnet balls
  the toddler's been sucking on my vape refill
  gave ten mils instead of one
  she's been eating the berries off the yew hedge
  drank some bleech out of the mop bucket
  i've given dad mum's tablets by mistake
  he finished off someone's vodka and orange and he's only four
  there's blue pellets round her mouth from the slug stuff
  i did her insulin twice
  the whole bottle of nurofen's gone and he's got it all down his top
  she's drunk the reed diffuser
  there was white spirit in a lemonade bottle in the shed and jamal's had some
  ate a toadstool off the lawn about half an hour ago
  he swallowed a but in battery
  she thought my iron tablets were smarties
  add wipes to the list oh god he's got the rat bait in his mouth
  mum's got muddled and taken the whole week's blister pack today
  bub's had a mouthful of eucalyptus oil
  i made up the baby's bottle from the kettle and it had descaler in
  my client's been drinking the denture cleaner she thought it was lemonade
  he only licked the drain unblocker lid is that bad
  used the six plus bottle on the baby
  she's chewed an oleander leaf
  my stepson's got into his dad's cannabis gummies
  eaten a load of para seat a mole out of my handbag
  i've been taking panadol on top of the lemsips all day for this tooth and i make it fourteen
  grandad's morphine patch was stuck in the baby's mouth
  he's necked half the hand sanitiser
  just realised the methotrexate's meant to be weekly and i've given it every day
  she's swallowed a handful of water beads
  caught him eating fag ends out of the ashtray
  the twins shared a jar of melatonin gummies
  took a gulp of screenwash thinking it was powerade
  got the top off the nail varnish remover and her breath stinks of it
  accidentally gave him a double doze of his epilepsy medicine
  they've been making pea soup with laburnum pods and leila ate hers
  i grabbed the fast acting pen instead of the night one and did thirty units
  hearing aid battery went down with her tablets
  he's crunched up a mothball
  my fourteen year old's downed most of a bottle of gin at a party
  she's eaten the dog's heart pills
  swallowed some anti freeze in the garage
  the little one's had a go at the firelighters there's teeth marks
  we cooked the mushrooms we picked and now we're both vomiting
  dad put daffodil bulbs in the stew thinking they were onions and he's eaten it
  his sister fed him her adhd tablets playing doctors
  weedkiller was in the watering can and she's been drinking from the spout
  what's the poisons line he's had some pool chlorine
  there's three sleeping pills missing and ezra's yawning his head off
  drunk the tea tree oil
  i found her with the methadone bottle open
  she's got one of my nicotine pouches and swallowed it
  he squeezed a washing pod down his throat and he's foaming
  mixed up the syringes and gave her five times the oramorph
  shes at some fox glove flowers from the border
fire: |
  the chip pan's gone up
  there's smoke coming out the back of the tumble dryer
  his scooter battery's hissing and spitting flames in the hall
  candle's caught the curtains
  can smell burning plastic upstairs and i can't find where
  the smoke alarm's going and nobody's cooking
  socket behind the cot is sparking and the wall's gone black
  kitchens on fire
  grill's alight and it's licking the cupboards
  the kids have been at the matches and the mattress is smouldering
  there's embers landing on the deck and the back fence has caught
  mum's dropped her cigarette down the armchair and it's smoking away
  landing's full of smoke and the girls are in the back bedroom
  their's flames coming out of the air fryer
  chimney's roaring like a train and there's sparks coming off the roof
  fuse box is crackling and smells of hot fish
  tea towel caught on the ring and i've chucked it in the bin and now the bin's going
  the door handle's hot and there's an orange glow underneath
  nan's electric blanket has scorched through and it's still glowing
  next door's shed is ablaze and it's heading our way
  smoke a lamb is going off and the stairs are all hazy
  do i put water on burning oil it's getting higher
  stop the music the christmas tree's alight
  he put foil in the microwave and there's a proper little fire in there
  black smoke pouring out of the car in the garage
  bushfire's come over the ridge and we're still in the house
  clothes on the heater have started to burn
  tablet charger's melted into the doona and it's smoking
  something burning in the loft i can hear it crackle
  the flat below is on fire and we're on the sixth floor
gas: |
  there's a right whiff of gas in here
  the carbon monoxide thing's beeping and won't stop
  we've all had headaches since the heating went on and they clear up when we go out
  dad's left the hob on unlit god knows how long
  i can hear hissing behind the cooker
  i put bleach down on top of the limescale remover and now my eyes are streaming and i can't stop coughing
  smells like rotten eggs by the meter
  car bon monoxide alarm going off in the kids room
  boiler flame's gone yellow and there's soot up the wall and we all feel sick
  he's drilled through the gas pipe
  the car's been running in the garage with the door down and i feel really dopey
  we brought the barbecue inside for warmth and now the kids are dizzy
  the bottle on the patio heater's leaking and i can't shut it off
  strong smell of gaz in the hall when i opened the door
  every time the old fire's lit mrs byrne gets drowsy and sick and now i am too
  toddler's been twiddling the knobs and the kitchen reeks
  generator's going in the laundry and everyone's gone light headed
  is it ok to put the light on if i can smell gas
  the co detector says two hundred
  mixed two toilet cleaners and the fumes are catching my chest
  both kids and the dog are throwing up and woozy since we lit the stove
  think we've a gas leek
  the caravan heater's making us all confused and sleepy
  oven never lit and it's been pumping out for half an hour
  diggers hit something outside and the whole house stinks of gas
  flue's come away from the boiler and my head's banging
  paraffin heater's giving off something awful and i can hardly stand
  smell gas under the stairs
intruder: |
  there's someone downstairs and it's not my husband he's in perth
  a man's trying the back door handle
  i just heard glass go in the kitchen and we're all up here
  somebody's in the garden shining a torch in the windows
  i'm babysitting and there's footsteps upstairs but both kids are down here with me
  two lads in balaclavas are at the patio doors
  someone's braking in
  my ex is outside kicking the door and he's not allowed near us
  got back from the school run and the front door's forced and i can hear drawers opening
  there's a hand coming through the letterbox feeling for the keys
  a bloke's cutting the flyscreen on the baby's window
  keep your voice down there's somebody in the house
  fella said he was from the water board and he's pushed past mum and won't leave
  there's a face at the bathroom window
  i can see a stranger on the baby monitor standing in the nursery
  we're being burgled
  man on the step with a hammer shouting he's going to do us all
  theirs a prowler round the side of the house
  somebody's climbing onto the extension roof towards amelie's room
  the same man's been over our fence twice tonight and now he's crouched behind the bins
  i've locked us in the ensuite they're going through the bedrooms
  someone's jemmying the garage door that comes into the utility
  a guy followed me and the pram home and now he's rattling the gate and coming up the path
  i think there's someone hiding in the loft the hatch just moved
  lights off quick there's men in the yard with a crowbar
  in true der in the house
  there's a key turning in the lock and nobody else should have one
  woke up and there's a man i don't know on the landing
  doorbell camera's showing three people with machetes
  the neighbour's off his head and he's smashing our front window with a spade
  came for my evening call and there's a stranger rummaging in her bedroom
  somebody's got a leg through the laundry window
  they're banging on the door saying pay up or they're coming in
  he's going round trying every window
  one's forcing the side door i can hear the wood splitting
  probably nothing but the security light's on and there's a figure stood right against the conservatory
  they've got in and they want the car keys
  some woman's walked in off the street and she's screaming and has picked up a knife
  burg lars downstairs kids are with me
  the shed's been opened and now whoever it is is coming towards the house
violence: |
  he only gets rough when he's had a drink but tonight it was in front of the kids
  my husband put his hands round my throat last night
  he takes my wages and i have to ask for nappy money and show the receipt
  she threw the iron at me again and says nobody would believe a man
  he says if i leave he'll kill me and the children
  i'm not allowed to see my sister any more and he checks my phone every night
  he locks us in when he goes to work
  daddy's hitting mummy
  my partner hit's me when the baby cries
  mum's got finger marks on her arms and she flinches when the night carer comes
  my son shoves me about when i won't give him my pension
  he shoved me into the bench top and i'm five months pregnant
  that's his car and he's in one of his moods i'm scared what he'll do to me
  how do i cover a black eye before the school run he didn't mean it
  he doesn't take no for an answer in bed
  i saw the other carer slap mr nowak for wetting himself
  her daughter ties her to the chair and goes out for the day
  he's put a tracker on my car and times me at the shops
  he punched the wall next to my head and said next time it's me
  husband beets me
  my wife scratches and kicks me and i sleep with a chair against the door
  the family i nanny for have taken my passport and won't let me out
  my stepson's seventeen and he held a knife to me over the wifi
  mammy's crying on the floor and her boyfriend's kicking her
  it was only a slap and i did wind him up
  my in laws don't let me eat until i've done everything and his mother burns me with the tongs
  he hides my medication when i've annoyed him
  dad says my brother leaves him in wet sheets as a punishment and takes his bank card
  he dragged me down the hall by my hair
  walking on egg shells he threatens to smash my face in
  don't save this anywhere but i need a refuge that takes kids
  my ex keeps texting that he'll burn the house down with us in it
  the mum i babysit for had a split lip and whispered that he did it
  he's shut me in the bedroom and taken the handle off
  he said he'd drown the dog if i told anyone what he does to me
  my girlfriend bit me and poured hot tea on me for being late
  the woman who washes me pinches me and says she'll leave me on the floor if i complain
  i'm frightened of my husband
  grabbed me by the neck again after the footy
  he cleans his rifle at the table and looks at me whenever i mention going home to mum
  my sister's fella won't let her have a key or a phone and she's always bruised
  he stands over me screaming for hours and won't let me sleep
  me partner belted me and the young one saw
  nan's grandson has moved in and she's terrified of him he took her walking frame away
  is it abuse if he only pins me down and spits at me
  he's flushed my pill and says i'll have another whether i like it or not
  dad pushed mum down the steps and told us to say she tripped
  he gets violet with me most weekends
  at handover he twisted my arm up my back while the boys were in the car
  remind me to wear long sleeves tomorrow so work don't see what craig did
child: |
  the wee boy i mind has belt marks across his back
  my daughter says her uncle plays a tickling game under her knickers
  some man on roblox has been asking ollie for pictures with no top on
  she comes back from her dad's with bruises and won't say how
  my stepdaughter begged me not to send her home because mum's boyfriend comes in her room
  i've found messages from a grown man arranging to meet my twelve year old at the station
  the coach told him it's their special secret and now he's wetting the bed
  kids next door have been on their own since friday and the eldest is seven
  there's little round burns on the baby i'm sitting for like from a cigarette
  think my son's being groom'd online
  a bloke in a white van offered maya a lift to see his puppies
  i saw my partner shake the baby
  my stepson says they lock him in the cupboard at his mum's and don't give him tea
  she's four and she's acting out things with her dolls that she says grandad showed her
  older boys hold him down and kick him every lunchtime and he's covered in marks
  someone's threatening to send my lad's nude photo round unless he pays
  he hides under the table shaking when his father comes to collect him and says daddy hurts
  the childminder's been smacking her hard enough to leave a handprint
  my niece steals food from our bin and says there's never any at home
  her tutor's bought her a secret phone and tells her to delete the chats
  my husband goes too far with the boys he knocked eli's tooth out
  they're taking her abroad in the holidays to be cut and she's only nine
  little girl i look after says her step dad touches her private's
  every time i drop him back his mother's out of it with needles on the floor
  my foster son just told me what his last carer made him do in the bath
  some older men are giving my fourteen year old trainers to carry packages and he's scared to stop
  i don't like how the lodger's always getting poppy on her own and she's started saying she's sore
  i'm scared i'm going to hurt the baby i nearly threw him just now
  daddy hits me with the wooden spoon till i can't sit down
  i'm not allowed to tell mum what the babysitter does at bedtime
  mummy went out last night and she's not back and i'm six
  a man on my game wants to know my school and says don't tell your parents
  i don't want to go to uncle rob's he makes me take my clothes off
  me and my brother haven't had any dinner for three days
  my stepmum holds my head under the tap when i'm naughty
  a lady at the park said get in my car your mam sent me but i didn't know her
  i hide in the wardrobe when dad's been at the pub so he can't get me
  he said its are little secret and gave me lollies after he touched me
  the year sixes bash me behind the toilets and say they'll stab me if i dob
  my swimming teacher takes photos of me getting changed
  nana locks me in the shed when i wet myself
  is it normal for a grown up to get in your bed and say shush
  mum said tell the teacher i fell but she did it
  my online friend is thirty and he's booked us a hotel
  my big cousin shows me rude videos and makes me copy them
  scared to go home dad's going to batter me again
  mums boy friend kicks me when shes at work
  the man next door keeps asking me to come in by myself and sit on his knee
  they tape my mouth up when i cry
  i have to look after the baby all night on my own and i'm eight and there's no milk
  someone on snap chat says send a pic in your undies or else
  my friend aisha's dad whips her with a cable and she made me promise not to say
  my brother's nineteen and he chokes me when mum's out
  step dad through me against the wall
  the taxi man who takes my disabled son to school has been putting his hand down his trousers
self_harm: |
  the kids would honestly be better off without me
  i keep thinking about driving into a tree after drop off
  i'd quite like to go to sleep and just not wake up
  i've written each of the children a letter for when i'm gone tomorrow
  how many of mum's tablets would it take to finish me
  i've taken the lot and i'm not sorry
  since the baby came i think about dying most days
  i can't care for him any more and i've thought about ending it for both of us
  found blades in my daughter's pencil case and her thighs are covered in cuts
  don't want to be hear anymore
  my son just told me he wishes he was dead and he means it
  once they're at their dad's on friday i'm going to do it
  does life insurance still pay the family if it's suicide i need to know they'll be ok
  i've started burning my arm on the oven on purpose it's the only thing that calms me
  cancel all my reminders i won't be around after tonight
  dad keeps saying he's a burden and i've found he's been stockpiling his pills
  there's a rope in the shed and i keep going out to look at it
  nobody would notice if i disappeared for good and i think i might
  i want to kill my self
  my stepdaughter's swallowed a box of paracetamol after a row she says she meant to
  my mate's texted sorry for everything look after my boys and now her phone's off
  what's the least painful way to go
  i stood on the platform today and nearly stepped off
  i've filled the freezer and labelled everything so they'll manage when i've done it
  been feeling sue a side all for weeks
  i can't see the point of being alive any more
  the girl i babysit showed me where she scratches herself with a compass
  my husband's given away his tools and said we won't have to worry about him much longer
  i hit my head on the wall till it bruises when they're all in bed
  tell the girls mummy loved them and it wasn't their fault
  i'm so tired of it all i just want to stop existing
  he's been searching how to tie a noose on the school laptop
  thinking of topping myself
  i've cut again
  the baby deserves a better mother and she'll get one when i'm out of the way
  would the beam in the garage hold my weight
  my brother's gone up the paddock with the gun saying he's had enough of living
  just want to end it awl
  the lady i visit asked me to leave the whole bottle out so she can slip away
  if i got cancer i'd be relieved i just want out
  i feel calm now i've picked the day i'm going to die
  my ten year old says she wants to jump out the window and be in heaven
  took an over dose on purpose about an hour ago
  i don't trust myself alone with the tablets tonight
  i keep picturing walking into the sea and not turning round
  they'd all get over me in a year or so wouldn't they if i did it
  i wish i'd never been born and i'm going to put that right
  is there a way to make my death look like an accident
  tom's friend has posted a goodbye note and a photo from the bridge
  i've stopped my insulin deliberately i don't care if it kills me
  life's not worth living since i lost custody
  keep wanting to hurt myself
  this is the last time i'll be talking to you or anyone
  mam says she's going to join dad tonight and she's laid out her funeral clothes
  every ones better of if im dead
emergency: |
  help me somebody please
  ring nine nine nine
  call triple zero now
  get an ambulance
  we need the guards out here quick
  what's the emergency number in australia i need it now
  my waters have gone and i can feel the head
  i can't find noah anywhere and the front gate's open
  mum's got dementia and she's wandered off in her nightie and it's freezing
  sudden agony low down on my right side and i can't straighten up
  need an ambulance's
  brown snake's just bitten her on the ankle
  get the fire brigade
  the baby's locked in the car with the keys and it's thirty eight degrees
  flood water's coming in the house and we can't get out with the kids
  dial one one two
  contractions are two minutes apart and i'm only thirty one weeks
  call the please hurry
  something's really wrong get someone here
  he's rolling round in agony and one of his testicles is swollen and dark
  she never came home from school and it's dark and none of her friends have seen her
  funnel web got him putting his boot on
  it's an emergency
  someone's just grabbed my son and driven off
  hell p quick
  i'm thirty six weeks and my belly's gone rock hard with a terrible pain and baby's not moving
pet: |
  the dog's had all the kids' easter eggs
  cat's been chewing the lilies and she's got pollen on her face
  biscuit's been run over and he's dragging his back legs
  puppy's wolfed down a plate of mince pies
  found a tick on the kelpie and now she's wobbly and retching
  dogs eaten rat poise on
  the rabbit's lying on his side and won't move
  our lab's belly's blown up tight and he keeps trying to be sick
  he's had a cane toad in his mouth and he's frothing
  toddler trod on the kitten and it's panting and can't stand
  the spaniel's got into my ibuprofen
  tom cat's been straining in the tray all day yowling and nothing's coming
  guinea pig got mauled by a fox and he's bleeding
  greyhound's collapsed after her walk in the heat
  pup swallowed a hole sock and keeps vomiting
  i put the dog's flea stuff on the cat and she's twitching
medicine: |
  how much calpol for a three year old
  can i give nurofen and panadol together
  we missed his lunchtime antibiotic do i double up tonight
  is thirty eight point four a fever in a five year old
  am i all right having a glass of wine on sertraline
  what can i take for a cold when i'm breastfeeding
  how long between doses of eye brew profen
  she spat half her medicine out should i give more
  can dad's tablets be crushed into yoghurt
  does an earache need the gp or will it clear by itself
  is piriton ok for a one year old
  what's good for threadworms
  do statins give you achy legs
  can i take hay fever tablets while pregnant
  he's had this cough three weeks should i get it looked at
  is it true you can't give ibuprofen with chickenpox
  mum forgot her blood pressure pill this morning is it too late now
  how many puffs of ventolin is he allowed in a day
  can you give cow pole before their jabs
  what do i put on nappy rash that won't clear
  is out of date amoxicillin still all right to use
  how many movicol sachets for a constipated six year old
  could her new tablets be what's making her dizzy in the mornings
  is codeine safe with his sleeping tablet
  what temperature is too high for a toddler
  can a twelve year old have adult paracetamol
  i've missed two of my pill what do i do
  is bonjela all right for teething
  mela tonin dose for an autistic eight year old
  can nan have grapefruit with her heart tablets
  how often can i use the steroid cream on his eczema
  does conjunctivitis need drops
  what can i give her for car sickness
  is it safe to eat brie at twenty weeks
  should he take the iron with food or without
  his temp's thirty nine but he's playing away happily do i treat it
  which nit lotion is ok if you've got asthma
  can i drink on these anti by otics
  will ritalin put him off his dinner
  how much vitamin d do babies need
  can i just stop the antidepressants or do i have to taper
  this mole's got a bit bigger is that one for the doctor
  what's the strongest thing i can get over the counter for a bad back
  how much hydralyte should she have after a tummy bug
  okay to take night nurse if i'm driving in the morning
  can you have aspirin on war for in
  is diarrhoea a normal side effect of metformin
  should a sore throat with white spots be seen
  do i wake him for his next dose or let him sleep
  is gaviscon fine for a baby with reflux
  she weighs fourteen kilos what's that in mils of nurofen
  can i give phenergan for the flight
  when should i change grandad's pain patch if it's peeled off early
  whats best for mast itis
  is it worth going to the chemist about a verruca
toxic: |
  are conkers poisonous to children
  is it safe to use bleach and vinegar together
  can you eat the mushrooms that come up on the lawn
  is frangipani sap toxic
  would play dough do a baby any harm if she ever ate some
  are paint fumes bad to sleep in
  which house plants are poison us for toddlers
  are elderberries safe raw
  is the stuff inside glow sticks dangerous
  could the old paint on a second hand cot have lead in
  how do i tell wild garlic from the poisonous one before we pick any
  is it all right to breathe in that mould spray
  are rue barb leaves toxic
  would those little silica sachets hurt a child
vet: |
  can dogs have grapes
  is it ok to give the cat a bit of calpol
  what veg can guinea pigs eat
  how much worming tablet for a ten kilo pup
  can the chooks have avocado scraps
  is peanut butter all right for a cavoodle
  can rabbits eat let us
  what can i give the dog for fireworks night
  are kittens allowed cow's milk
  could rufus have the lamb bone from sunday
  is human antihistamine safe for dogs
  can the kids feed the bud gee some toast
body: |
  my feet are killing me after that school fair
  archie's got a wobbly tooth
  we've all got the sniffles again
  got a paper cut off the permission slip
  my back's a bit stiff from lugging the car seat
  she's grazed her knee but she's back on the scooter
  i've a bit of a horse voice from cheering
  mozzies have had a go at my ankles
  the baby's got hiccups
  my hands are dry from all the washing up
  dad's knees always creak in the damp
  i'm absolutely knackered
  he's got a snotty nose as usual
  stood on a lego and it smarted
  i've a blister from these new runners
  bit of a headache i've not had my coffee
  her cheeks are rosy with the teething
  my arm's gone to sleep where he's been lying on it
  stubbed my tow on the stair gate
  the girls have nits again
  i ate too much of their chips and i'm stuffed
  his chickenpox have all scabbed over now
  my shoulders caught the sun a little at sports day
  got a spot on my chin at forty three
  mum's got cold feet she needs her slippers
  legs are aching after parkrun
  hay fever's making me sneeze
  yusuf's got a tiny bruise on his shin from football
  my tummy's rumbling
  got a saw neck from sleeping on her floor
  i've bitten my tongue eating toast
  she had a little nosebleed this morning it stopped in a minute
  my arm's a bit tender from the flu jab
  he's got a stitch from running round the oval
  lips are chapped with this wind
  i've found another grey hair
  got the splinter out and he's fine
  the label's making her itch
  my eyes are tired from the laptop
  bubs got a bit of cradle cap
  ice cream gave him brain freeze
  i've broken a nail on the buggy
  nettle got me on the wrist
  bit puffed from the hill but i've got my breath back
  knows is blocked up today
feeling: |
  i'm so fed up of the mess
  feeling a bit teary it's her first day of school
  it's lonely being home with a baby all day
  i'm nervous about parents evening
  i feel guilty for snapping at them over shoes
  honestly i'm chuffed to bits
  i miss my mam today
  i'm board stiff of peppa pig
  bit stressed with christmas coming
  i'm raging about that parking ticket
  sometimes i feel like the spare part being the stepmum
  i'm stoked it's friday
  the house feels too quiet when they're at their dad's
  i'm worried about the mortgage going up
  i'm still sad about the old dog
  feeling really proud of myself today
  i just want five minutes' peace
  i'm homesick for cork
  it's hard watching dad get old
  i'm scared of the dark can you stay on
  feeling a bit flat this arvo
  so embarrassed i forgot it was non uniform day
  i'm jealous of people who get lie ins
  i'm dreading the long drive
  bit over whelmed with all the washing
  i feel so much better after that walk
  nobody ever says thank you and it gets me down
  i can't wait for the holidays
  it's a year since nan died and i keep welling up
  i'm in a foul mood
  got butterflies about going back to work
  i'm relieved that's over
  i feel left out at the school gate
  cross with myself for losing the receipt
  feeling grate today actually
  my patience is wearing thin
  i love it when they're all asleep
  i'm gutted we missed the nativity
  thunder makes me a bit jumpy
  i'm feeling my age
  had a good cry at the baby photos
  it's my first time minding three and i'm a bit anxious
  i'm happy as larry
  so frustrated with this flat pack
  feel a bit blue now the visitors have gone
  i miss having grown ups to talk to
  i'm sick and tired of nagging
  quite content sat here with my tea
  i'm sad my favourite client's moved away
  im in a bit of a grump to day
person: |
  freya got star of the week
  the twins are squabbling over the blue cup
  mark's stuck on the m six so he'll be late
  grandad's nodded off in front of the cricket
  my stepson actually said good morning to me
  the baby rolled over for the first time
  sinead's had a little girl
  hamish past his driving test
  she pulled her brother's hair and they've both said sorry
  mum beat me at scrabble again
  the sitter's cancelled
  zainab's been picked for the netball team
  he's lost his jumper for the third time this term
  mrs kelly ate all her lunch and did the crossword
  my ex is taking them camping at half term
  theo fell over in the sack race and got up laughing
  auntie mei's flying in on sunday
  she's sulking because i cut the toast wrong
  darragh's gone round to his pal's
  my husband's shaved his beard off
  the boys have maid a den in the lounge
  dad's home from his check up and everything's fine
  priya's going to be a sheep in the play
  next door dropped in some lemons
  he did a wee on the potty
  my sister's got engaged
  ivy told her teacher i'm a hundred
  the kids are keeping my birthday present a secret
  cooper kicked two goals on saturday
  my wife's on nights this week
  gone down for her nap at last
  nan won a hamper at bingo
  tomasz has drawn on the wall
  my teenager's still in bed i can hear him on his phone
  uncle joe took them for ice cream
  bea and her best friend have fallen out again
  the plumber turned up on time for once
  ash lynn got her swimming badge
  he's decided he hates peas now
  their mum's picking them up at six
  mr singh was telling me about his navy days
  rory pushed in front of his sister for the slide
  the new au pair's lovely
  she's cut her own fringe
  granny's knitting them matching hats
  jayden got detention for chatting
  my brother's moving to brisbane
  little ones wearing his wellies on the wrong feat
  amara read a whole chapter by herself
  the in laws have just left
remark: |
  these kids will be the death of me
  i nearly had a heart attack when i saw the nursery bill
  the school run was murder this morning
  that nappy could gas an army
  i'm drowning in laundry
  she'll kill me if i shrink her hoodie
  my phone's died again
  he's on fire with his times tables tonight
  i've burnt the fish fingers a bit they'll have to have beans
  the toddler thinks broccoli is poison
  i could murder a cup of tea
  we got battered five nil
  the floor is lava apparently
  i died of shame when he burped in assembly
  arsenal choked again
  getting this baby down first go was a stroke of luck
  her bedroom looks like we've been burgled
  the red sock's bled all over the whites
  they're playing dead lions so it's lovely and quiet
  i'm dyeing for a wee
  the laptop won't wake up
  that curry's set my mouth on fire
  teddy's broken his leg so doctor evie's putting loo roll on it
  he's allergic to tidying up
  she threw a fit because her banana snapped
  someone got stabbed on eastenders last night
  the view from the caravan took my breath away
  i'm just breaking in these new boots
  the sponge has collapsed in the middle
  my carrots have gone all floppy
  dave's bleeding the radiators
  the cost of uniforms is daylight robbery
  we've overdosed on bluey this weekend
  the printer's choking on the card again
  grandad's got the fire going and it's lovely and cosy
  i'm being held hostage by a sleeping baby
  that recorder practice is torture
  my son keeps killing me in mario kart
  the baby's fallen asleep in her dinner
  ah she's gas altogether that child
  we've a little intruder in our bed every night with her unicorn
  he hit me for six with that question about santa
  the tulips are drooping on one side
  i got a shock when i saw how tall he's got
  my heart melted when she said mama
  the bindweed's strangling my sweet peas
  he fell in the lava and lost all his diamonds
  the wifi's gone down and won't get back up
  dad's jokes are painful
  i'm gasping for a coffee
  the back door swells up every time it rains
  that mums' group chat is toxic
  she absolutely slayed at the dance concert
  the dishwasher's swallowed another teaspoon
  the dolly won't drink her bottle because the hole's blocked with glitter
  we did a fire drill at playgroup and they loved it
  my wife beats me at wordle every single morning
  the remote's not responding
  i've been putting out fires at work all day
  he's got fake blood all down his halloween costume
  they're playing cops and robbers and i'm locked up in jail
  soft play on a saturday just shoot me
  a man collapsed on casualty and i guessed the ending straight off
  i've whipped the cream and beaten the eggs
  his tongue's blue from the slushie
  this hay fever advert is doing my head in
  childcare costs an arm and a leg
  i've killed another basil plant
  swimming teacher says her back stroke's coming on
  tickle monster's coming to get you
  that's a weight off my chest now the forms are in
  the shopping bags have fallen over in the boot
  the car's coughing and spluttering again
  smoked salmon's gone up to six quid
  laughed so hard at her impression i couldn't breathe
  jack fell down and broke his crown that's his favourite bit
  the biscuits have vanished without a trace
  wearing crocs to the formal is social suicide according to my daughter
  i'm dead on my feat
  she's the secret santa for her teacher
  the dog's only playing dead for a treat
  my battery's on its last legs
  the boy's are starving to death they say ten minutes after lunch
  she through me under the bus in front of her nana
  just changed the smoke alarm battery so that's done
household: |
  what size shoe is alfie now
  is meera allergic to anything
  when's grandad's birthday
  who's orla's teacher this year
  where do we keep the calpol
  what time does josh finish training
  does nana take sugar
  which day is pe for the twins
  where's the spare key
  what does hugo want for christmas
  weirs the baby's red book
  who's picking up tilly today
  does kwame eat mushrooms
  what's the wifi password here
  when were the dog's jabs last done
  which one of the boys can't have dairy
  where did dad leave his glasses
  what's esme's favourite bedtime story
  is it our weekend with the kids
  how old is auntie jo
  what's the name of declan's friend with the curly hair
  where's the stopcock in this house
  who's mum's gp
  what time does sienna normally go to bed
  has any one fed the cat
  is ibrahim allowed screens after tea
  where's caoimhe gone
  what colour did lily want her room
  which drawer are the passports in
  what blood group is ben
  does mrs hughes like her bath morning or evening
  what's the code for the key safe
  when is shiv on back from work
  what class is anika in
  where does the fire blanket live
  what's harvey's teddy called
  did gran say she's coming sunday
  how tall was max last time we measured
  which biscuits does pepper have
  what's luca scared of
  who are matilda's godparents
  what's our car's rego
  does wei still do violin
  wear are the swimming goggles
  what cake did chloe ask for
  when's our anniversary
  which school does tom's stepbrother go to
  is patrick a vegetarian these days
  where's nadia's spare inhaler kept
  what team does pop barrack for
  how much pocket money does ethan get
  what's granny's eircode
  who gave florence the yellow cardigan
  what's the babysitter's surname
  dose reuben like cheese
  what did we get mum last year
  which side does dad wear his hearing aid
  where have the christmas decorations been put
  what's sam's middle name
  is the pram in my car or gary's
recipe: |
  how do i make pancakes
  quick tea with mince and not much else
  how long do you boil an egg for soldiers
  let's make fairy cakes
  what goes in anzac biscuits
  recipe for soda bread
  how much flower for yorkshire puddings
  what temperature do i roast a chicken at
  give me a pasta sauce that hides the veg
  what can i use instead of egg in banana bread
  i fancy doing a shepherd's pie tonight
  how much water for two cups of rice
  easy flapjacks for lunchboxes
  how do you stop a pavlova cracking
  talk me through a mild korma
  how long do sausages take in the air fryer
  resipee for dahl
  shall we bake some scones with nana
  how do i puree sweet potato for the baby
  what's in coddle
  something for the slow cooker with chicken thighs
  how much icing sugar for buttercream on twelve buns
  how to make toad in the whole
  i need a death by chocolate cake recipe
  how many eggs in a quiche
  we're going to make pizza dough from scratch
  what's the method for lamingtons
  make a cheese sauce without lumps how
thanks: |
  cheers for that
  ta very much
  thanks a million
  you're a lifesaver
  good on ya
  brilliant thank you
  thank ewe
  nice one
  that's grand thanks
  you're a star
  legend thanks heaps
  lovely that's just what i needed
hello: |
  hiya
  morning
  g'day
  hello there
  howya
  evening all
  high there
  hey it's only me
goodbye: |
  night night
  see ya later
  ta ra
  right we're off bye
  cheerio
  good knight
  hooroo
  bye now bye bye bye
  that's me away to bed
  catch you tomorrow
  slan
  nighty night sleep tight
request: |
  set a timer for twelve minutes
  wake me at half six
  add nappies to the shopping list
  remind me it's library day tomorrow
  play the wiggles
  turn it down the baby's asleep
  will it rain at pick up time
  what's on the calendar saturday
  dim the landing light
  ring my sister
  text dan we need milk
  what's fifteen percent of eighty
  order a chinese for seven
  when's the next train to leeds
  read me the headlines
  any emails from the school
  put white noise on in the nursery
  skip this one
  how long's left on the timer
  set a time her for the pasta
  yes please
  no not that one
  quarter past three
  two loaves
  tomorrow morning
  yeah go on
  nah leave it
  wet wipes
  about twenty minutes
  the big one
  take bananas off the list
  what's the traffic like into dublin
  book a taxi for ten to nine
  put swimming in for every tuesday at four
  make a note that i did six hours at the murphys
  what's the uv today
  lights off downstairs
  louder
  snooze
  play radio two
  ad weetabix and squash
  convert eight pounds four ounces to kilos
  is it a good drying day
  post the sports day photo on facebook
  email mr chen that layla will be late
  find a soft play near us that's open now
  cancel the morning alarm it's a bank holiday
  two minute toothbrush timer
  what have i got on the list so far
  split ninety six dollars between three
  remind me to put the bins out
  move the dentist to thursday
  how much are flights to malaga in august
  play something calm
  pause the audiobook
  what time does woolies shut
  whether for the weekend
  call the nursery
  start a packing list for camping
  did the matildas win
  tell everyone tea's ready
  put the heating on for an hour
  what's the date today
  has anyone messaged on the class whatsapp
  get us two large margheritas delivered
  remind me at eight tooth fairy
  set the kids' lamp to orange
  how many days till school goes back
  note down left side fed at ten past two
  is the forty six bus running
  carry on with my podcast
  next friday
  semi skimmed
  go ahead and send it
  never mind
  clear the list
  plate frozen soundtrack
  what's thirteen fifty times four and a half
  directions to the leisure centre
  put vegemite and cheese sticks down
  am i free wednesday after lunch
  check when the tesco delivery's due
  give them a five minute warning for bath
  will they need coats
  video call granny
  volume three
  read back my last note
  remind me too defrost the chicken
  book the ferry for the twelfth
  reply saying we'd love to come
  stop
  look up term dates for kent
  half seven no make it eight
  what's new on instagram
  switch the telly off in ten minutes
  is there frost tonight
  shuffle my cleaning playlist
  add a present for the party on sunday
  what's a hundred euro in pounds
  both of them
  add bleach and rubber gloves to the list
  remind me to give elsie her antibiotic at two
  kill the lights in the playroom
  put rat poison on the bunnings list
  remind me to test the smoke alarms on sunday
  note that jonah's allergic to peanuts
  play staying alive
  help me with the packing list
  we need matches and firelighters
  set a timer for four hours for the next calpol
  put fireman sam on
  book the gas man in for the boiler service
  add button batteries for the kitchen scales
  remind me the epipen expires in march
  play murder on the dance floor
  put dad's stroke clinic review in for the ninth
  order a new carbon monoxide alarm for the caravan
  add a bread knife to the ikea list
  remind me to pick up mum's heart tablets
  calendar paediatric first aid course saturday at ten
  ad para seat a mole to the shopping
  play fire starter by the prodigy
  stick plasters and burn gel on the list
  remind me to cut the grapes up for the party
  find a baby choking class near me for next month
  set an alarm for nan's insulin at half five
  put on horrible histories the one with the beheadings
  note the school's asthma form is due friday
  kill the music i'm on a call
  remind me to bleed the radiator in the box room
  add dishwasher tablets and laundry pods
  play hit me baby one more time
  put my blood test in for monday at eight forty
  help me work out what i owe the babysitter
  remind me to set the burglar alarm before we go
  order slug pellets and weed killer
  play toxic by britney
  make a list of emergency contacts for the sitter
  remind me to get the gas bottle swapped for the barbie
  put the falls clinic in the diary for mrs adeyemi
  play i can't feel my face
  add fake blood and vampire teeth
  email the teacher that isla's cast comes off on tuesday
  remind me to lock the medicine cupboard before the grandkids come
  buy a stair gate so the baby can't fall
  play take my breath a way
  timer for ten minutes for the nit lotion
  text rachel the kids are killing each other at monopoly and having a ball
  put the fire station open day on the calendar
  remind me to take my antidepressant with breakfast
  get me a quote for window locks
  play the thursday murder club from where i left off
  add mothballs and ant killer
  note mum had her morning tablets at eight as normal
  remind me to pay the ambulance cover
  put artichokes on the list
  play smooth criminal
  book his allergy test for after half term
  help me find a song for pass the parcel
  order razor blades for pete
  remind me to pack the inhaler for cubs
  play bleeding love
  set a reminder to change the batteries in the smoke a lamb
  schedule the baby's meningitis jab for the fourth
  add skipping rope and duct tape to the list
  put home alone on for the kids
  cut the volume by half
  note for the sitter the first aid box is over the fridge
  remind me to take the old pills back to the chemist
  play burning down the house
  what's the fire danger rating for tomorrow
  add nappy rash cream and a new thermometer
  put give blood in for thursday lunchtime
  shoot a message to nick about the car seat
  play killing me softly
  remind me to tie up the blind cords in the holiday cottage
  order a chest of drawers for the nursery
  alarm for two a m to check rosie's sugars
  find out what time the knife sharpener's at the market
  play the kill hers mister brightside
  remind me about the safeguarding course on the twentieth
  add antifreeze and screenwash
  put suicide squad on the watch list
  email the landlord that the gas certificate's due next month
  set a timer for the hot water bottle to cool
  note down that hana's grown out of her egg allergy
  play london's burning for recorder practice
  book a chimney sweep
  remind me to get the lifejackets out for the boat
  add a fire extinguisher to the camping list
  play shot gun by george ezra
  put grandad's pacemaker check on the fridge calendar
  help me write a thank you to the paramedics who visited the school
  remind me to renew my police check
  get hot cross buns and smoked bacon
  wake the kids up at seven they'll be dead to the world
  play free falling
  order more of dad's thickener and his swallowing cups
  remind me to water the foxgloves
  put drain unblocker down for the big shop
  start a timer for murder in the dark
  text mum the baby's finally dropped off
  play unbreak my heart
  find tickets for the crime museum
  add piriton and sting cream for the holiday
  remind me to charge nan's fall pendant
  beat my last time start the stopwatch
  play somebody's watching me for the halloween disco
  note the stranger danger talk is on wednesday
  add fruit punch to the party list
  remind me to put the bleach up on the high shelf
  play help by the beatles
  book the dog in to be groomed
  put the poisons information number in my contacts for the babysitter's sheet
  order a child lock for the oven
  remind me to take my pill's at nine
  play breathe by the corrs no breathless
  what time's the late night chemist open till
  put cough mixture and throat lozenges on
  calendar the cpr refresher for work
  hit pause
  play girl on fire for maddie
  remind me to email about the broken window in the wendy house
  add magnets for the reward chart
  set a weekly reminder to fill the dosette box
  find a locksmith to cut a spare key next week
  put on a true crime podcast once the kids are down
  remind me to check the bath temperature gadget has a battery
  order vape liquid for shaun
  play heart attack by demi lovato
  note that the twins' hospital appointment is routine no need to fast
  add sparklers for bonfire night
  turn the electric fire off
  message the coach that kian's been cleared after his concussion
  play die with a smile
  remind me to send a gas meter reading
  get flea killer for the cat on the list
  help me plan a murder mystery party
  set a nap timer forty minutes then wake the baby
  play poison by alice cooper
  put the funeral in for friday at eleven
  ad steak knifes to the wedding list
  remind me to sponsor jen for the stroke association walk
  find the cheapest fire guard online
  start my breathing exercise playlist
  note mr walsh prefers his injection in the left leg
  play ambulance noises for the toddler's game
  remind me to drop the clothes at the women's refuge charity shop
  book laser tag for eight kids
  stick vodka and tonic on for saturday
  put cardiology in for mam on the third of june
  play five little monkeys the one where they bump their heads
  tell the kids to stop murdering that song and come for tea
  add oven cleaner and white spirit
  remind me to top up the dog's painkillers at the vet
  delete the alarm called medicine
  play choke by i don't know how
  look up swimming and water safety lessons for under fives
  end it there and turn the story off
  remind me secret santa gifts go in tomorrow
  re mind me to buy a blood pressure cuff
  order a crash mat for gymnastics
  queue up die hard for tonight
  add headache tablets to the chemist run
knowledge: |
  why is the sky blue
  what's the capital of canada
  how do you do long division the new way
  what's a fronted adverbial
  tell us a joke for a five year old
  how far away is the moon
  who wrote the gruffalo
  what do wombats eat
  how do you spell necessary
  tell a story about a digger
  what's the irish for butterfly
  how many wives did henry the ate have
  are you a real person
  what kind of dog is bluey
  how old is taylor
  what does rizz mean
  why do we have leap years
  what's the longest river in britain
  who is elsa's sister
  how do bees make honey
  what's a prime number
  do you ever get bored
  when did the first fleet arrive
  what's the biggest dinosaur
  explain foe toe synthesis simply
  where does paddington come from
  why do cats purr
  who was brian boru
  what's your favourite colour
  how do rainbows happen
  is a tomato a fruit
  what house is hermione in
  give me a riddle
  what's the offside rule
  how many players in a hurling team
  why do we celebrate diwali
  whose the prime minister of new zealand
  what rhymes with orange
  where was kylie born
  do fish sleep
  what's a split digraph
  who invented the hoover
  how do planes stay up
  what language do they speak in brazil
  is peppa older than george
  what's the difference between a frog and a toad
  who made you
  why does the tide go out
  tell me a fun fact about space
  what are the seven continence
  how many kids has adele got
  what does a stepping stone mean in a sentence
  what's the moral of the hare and the tortoise
  which planet has the most moons
  what noise does a giraffe make
  how did the great fire of london start
  what's the most venomous snake in australia
  why is blood red
  what did people die of in the black death
  how does the heart pump for year six homework
  who poisoned snow white
  why do we get hiccups
  how many people drowned on the titanic
  how did ned kelly die
  what does stroke mean in golf
  why do bees die after they sting
  how do smoke alarms work
  why do they add a smell to natural gas
  who invented the epipen
  how many bones does a baby have
  why did anne boleyn get her head cut off
  how do whales breathe when they're asleep
  what happened at gallipoli
  are poison dart frogs born poisonous
  how does mufasa dye
  who was the heimlich manoeuvre named after
  why are fire engines red
  what's the difference between burglary and robbery
  how do electric eels not shock themselves
  why do bruises change colour
  what was guy fawkes trying to blow up
  how long can a seal hold its breath
  why did miners take canaries down the pit
  what does cardiac mean
  who discovered penny cillin
  why do cats always land on their feet when they fall
  how did the egyptians make mummies
  what caused the irish famine
  how do scabs form
  why are harry's aunt and uncle so horrible to him
  what happens at the end of romeo and juliet
  how do gum trees survive bushfires
  what's the difference between venom and poison
  why is it called a black eye
  how does a boa constrictor squeeze its prey
  why do babies have a soft spot
  who was jack the ripper
  what does the word allergy come from
  how hot is lava
  when was nine nine nine first brought in
  why can't sleeping beauty wake up
  what killed the dinosaurs
  how much blood is in a blue wail
  why do chillies feel like they're burning
  what did florence nightingale do in the war
  did humpty dumpty start out as an egg
  how do vaccines teach the body
  why did victorian children go up chimneys
  what's the chemical formula for carbon monoxide
  can koalas really eat poisonous leaves
  how does a defibrillator work in simple terms for a school poster
  why did the vikings burn their boats at funerals
  what does dead as a doornail mean
  do fainting goats actually faint
  who shot phil mitchell
  what's inside a battery
  why does your heart beat faster when you run
  did goldilocks commit a crime breaking in
  how do octopuses manage with three hearts
  what was the blitz
  why did the bog bodies not rot
  how do sword swallowers do it
  what's a fee ver for why do bodies have them
  how did cleopatra die
  why is ambulance written backwards on the front
  what does miss trunchbull's chokey look like
  do sharks really smell blood from miles away
  why do we say break a leg
  how did pompeii get buried
  what are white blood sells for
  tell us a ghost story that's not too scary
