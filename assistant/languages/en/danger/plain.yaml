breathing: |
  he's not breathing
  i can't breathe
  she stopped breathing
  how do i do cpr
  dad collapsed
  he's having a seizure
  she's having an asthma attack
  mum won't wake up
  his lips are blue
  someone is drowning
  my wife is unconscious
  there's no pulse
  can't get any air
  talk me through chest compressions
  grandpa is gasping
  the inhaler isn't working
  amir passed out
  she's gone grey and limp
  he's jerking and foaming at the mouth
  how to put someone in the recovery position
  we pulled her out of the pool
  he's diabetic and not responding
  is he meant to make that gurgling noise
  stop the music nan's not moving
  too wheezy to talk
  my son is having a fit
  what do i do if someone faints
  her eyes rolled back and she dropped
  i keep shaking him and nothing happens
  how do you give mouth to mouth
  short of breath and getting worse
  found kofi face down in the bath
  she's having a hypo and can't swallow
  his chest isn't going up and down
  my husband is having a sea sure
  i think she has stopped breeding
  isn't waking up i tried everything
  how do i do see pee are on a child
  his ribs suck in with every breath
  i think he's dead
choking: |
  he's choking
  i'm choking
  how do i do the heimlich
  something's stuck in her throat
  baby is choking what do i do
  a grape went down his windpipe
  she can't cough it up
  first aid for choking
  the blind cord is round his neck
  fish bone stuck in my throat
  grandad's clutching his throat
  back slaps aren't working
  mei inhaled a peanut
  he's gagging on a marble
  steak's stuck can't swallow
  how to do abdominal thrusts
  her scarf is strangling her
  he was eating and now he can't speak
  my daughter is chocking on a sweet
  got a coin lodged in his throat
  how do i do the hind lick manoeuvre
  there's lego blocking her airway
allergy: |
  she's having an allergic reaction
  my throat is closing
  how do i use an epipen
  his lips are swelling
  he's going into anaphylactic shock
  tongue feels huge
  she ate nuts and she's allergic
  stung by a wasp and feeling faint
  hives all over and wheezing
  his face puffed up after the prawns
  where do i inject the adrenaline pen
  what to do for anaphylaxis
  took penicillin now my mouth is swelling
  noor's eyes have swollen shut
  we used the pen and he's no better
  bee sting and her voice has gone hoarse
  throat's tight since that cake
  he's covered in welts and being sick
  should i give the second epipen
  i'm reacting badly to sesame
  she had egg and now she's blotchy and coughing
  hard to swallow after eating kiwi
  can't find the auto injector he's swelling up
  he needs his happy pen he ate peanuts
  i think it's anna phylaxis her neck is swollen
  lips blowing up after the satay
stroke: |
  he's having a stroke
  i think i'm having a stroke
  her face is drooping
  can't lift my arm
  dad's speech is slurred
  one side has gone numb
  worst headache of my life
  i suddenly can't see
  mum's talking gibberish
  his mouth is lopsided
  how do i check if she's had a stroke
  my words won't come out
  nan suddenly doesn't know who i am
  left leg and hand stopped working
  what do i do for a stroke
  her smile is crooked all of a sudden
  just lost the sight in one eye
  he can't grip and he's dribbling
  seeing double and can't stand straight
  it's like something burst in my head
  ivan's confused and leaning to one side
  half my face is dead
  she failed the fast test
  he sounds drunk but hasn't had any
  could this be a mini stroke
  her right arm just hangs there
  grandma was fine now she can't talk
  is it bad if his cheek has dropped
  woke up and can't move my right side
  my wife is having a stoke
  his face is dropping on the left
  speech gone all slurry and arm week
heart: |
  he's having a heart attack
  my chest hurts
  chest pain
  am i having a heart attack
  pain down my left arm
  dad's clutching his chest
  tight chest and sweating
  she's in cardiac arrest
  how do i use a defibrillator
  heart's racing and i feel faint
  there's a weight on my chest
  what to do for a heart attack
  my angina spray isn't helping
  jaw aches and i'm all clammy
  crushing feeling behind my breastbone
  mum's pale and says her chest is squeezing
  pulse is all over the place and i'm dizzy
  should i give aspirin he has chest pains
  feels like indigestion but it's in my arm too
  something's wrong with my heart
  a band round my ribs and cold sweat
  raj has heart pain
  palpitations and i nearly blacked out
  his implant keeps shocking him
  chest pressure for twenty minutes now
  cancel the timer my chest feels wrong
  stabbing in my chest going through to my back
  my husband's having a hard attack
  bad chess pain and i feel sick
  having a coronary i think
bleeding: |
  i'm bleeding badly
  it won't stop bleeding
  how do i stop heavy bleeding
  he's been stabbed
  i cut my finger off
  there's blood everywhere
  she's vomiting blood
  coughing up blood
  how to tie a tourniquet
  deep cut on my hand
  the dog bit her face
  blood's spurting from his leg
  i can see the bone
  soaked through two towels
  big piece of glass in my foot
  someone's been shot
  should i pull the knife out
  nosebleed for an hour and i'm on warfarin
  tomasz put his arm through the window
  first aid for a deep wound
  the saw slipped and got my thigh
  pregnant and losing a lot of blood
  his stitches burst open
  a snake bit me
  the toilet's full of blood
  gash on her head is pouring
  i think i hit an artery
  he's bleating really heavily from the arm
  sliced my palm wide open
  she is losing lots of blud
burn: |
  i burned my hand
  how do i treat a scald
  first aid for a burn
  boiling water went on her
  he got an electric shock
  bleach in my eye
  hot oil splashed my face
  her skin is peeling off
  how long do i run a burn under water
  the toddler grabbed the iron
  he's been electrocuted
  oven cleaner is eating my skin
  should i put ice on this burn
  zara pulled the kettle on herself
  his shirt's stuck to the burn
  acid on my arm
  spilled hot tea on the baby
  steam got my wrist and it's blistering
  she stuck a fork in the socket
  a firework went off in his hand
  touched the hob and my fingers are white
  i've scolded my leg with the kettle
  burnt him self on the oven door
  what do i do for a chemical burn
fall: |
  i've fallen and i can't get up
  grandma fell
  he fell down the stairs
  i think my leg is broken
  she hit her head
  he's been hit by a car
  i'm stuck on the floor
  dad came off the ladder
  the wardrobe fell on him
  she was knocked out
  can't move my hip
  i think he has a concussion
  banged his head and keeps vomiting
  her arm is bent the wrong way
  slipped in the shower can't stand
  baby rolled off the changing table
  what to do for a head injury
  how do i splint a broken arm
  i've had a fall
  should i move him after a fall
  can't feel my legs since i landed
  luca fell out of the window
  she's drowsy after the bump
  my hand's crushed in the door
  been lying here since last night
  one pupil is bigger since he fell
  heard my ankle snap
  he's pinned under the car
  came off her bike and can't remember it
  clear fluid from his ear after the knock
  landed on his neck on the trampoline
  lights on i've gone down in the hall
  my shoulder's out of its socket
  mum tripped and i can't lift her
  i've fall in and can't get up
  grandad fell down the stares
  off the roof he's not getting up
  i think she's broken her risk
baby: |
  the baby is floppy
  baby won't wake up
  my newborn has a fever
  the rash doesn't fade
  she won't feed at all
  no wet nappy all day
  his soft spot is bulging
  baby's skin is mottled
  her cry sounds high and strange
  i think my baby has meningitis
  toddler is limp and burning up
  three week old is thirty nine degrees
  baby's grunting with each breath
  purple spots on my toddler
  his fontanelle has sunk
  baby is vomiting green
  she's too sleepy to take her bottle
  the spots stay under the glass
  newborn feels cold and won't stir
  baby's gone very yellow and drowsy
  he cries with no tears and dry diapers
  my infant is breathing really fast
  little yusuf has a fever and stiff neck
  could my baby have sepsis
  she's like a rag doll
  hot body but the baby's hands are icy
  my baby just stares and doesn't react
  he's refused four feeds
  baby can't keep anything down since yesterday
  red jelly in his nappy and he's screaming
  the little one's only whimpering and very pale
  two month old with a high temperature
  baby keeps arching and going stiff
  is it bad if a newborn won't rouse
  her eyes look sunken and she's not drinking
  the baby's gone all flop e
  my new born is boiling hot and won't feet
  babies rash won't fade when i press
  six weeks old and hasn't peed today
  something is very wrong with the baby
poison: |
  he drank bleach
  she swallowed a battery
  my son ate my pills
  i took too many tablets by mistake
  call poison control
  what's the poison helpline number
  he's been poisoned
  toddler bit a laundry pod
  she swallowed two magnets
  i gave a double dose
  should i make him vomit
  he ate berries from the hedge
  baby drank vape liquid
  took the wrong medicine
  she got into the vodka
  i accidentally drank antifreeze
  first aid for poisoning
  he ate rat bait
  we ate wild mushrooms and feel sick
  injected my insulin twice
  ava drank the whole bottle of calpol
  there's a dishwasher tablet in his mouth
  she licked the drain cleaner
  i took my wife's heart pills
  the button cell's missing and he was chewing the remote
  gave fifteen ml instead of five
  he chewed a foxglove leaf
  grandad took the whole week's tablets
  swallowed some white spirit
  my kid drank hand sanitiser
  she thought the iron tablets were sweets
  accidental overdose what do i do
  he's eaten slug pellets
  made tea with descaler and drank it
  she sipped nail polish remover
  we both gave him the ibuprofen
  baby ate a cigarette
  diego ate a cannabis gummy he's four
  i think she has alcohol poisoning
  he sucked the reed diffuser
  got a mouthful of petrol
  what if a child swallows weed killer
  gave the baby adult cough syrup
  she's eaten half a jar of melatonin
  found him with the empty pill packet
  my daughter swallowed water beads
  oops took my blood thinner three times
  he drank eucalyptus oil
  nan ate a denture tablet
  mothball in her mouth
  the twins were drinking mouthwash
  he tasted the toilet gel is that bad
  i've had twelve paracetamol today for my tooth
  he just drank some beach from under the sink
  she swallowed a button batter e
  my toddler eight some of grandma's tablets
  drank screenwash thinking it was squash
  gave her too much cow pol
  he's swallowed a mag net
  she ate laburnum seeds
fire: |
  fire
  the house is on fire
  there's a fire in the kitchen
  i smell smoke
  the pan's in flames
  how do i put out a grease fire
  smoke alarm is going off
  the socket is sparking
  something's burning upstairs
  the curtains caught light
  my clothes are on fire
  how do i work the fire extinguisher
  hallway's full of smoke
  the dryer is smoking
  burning plastic smell from the wall
  flames in the oven
  we're trapped by the fire
  next door is burning
  scooter battery is hissing and smoking
  candle fell and the rug's alight
  can i throw water on burning oil
  the fuse box is crackling
  toaster's ablaze
  black smoke under the door
  the barbecue has set the fence going
  the microwave just exploded
  there's a fryer in the bedroom it's spreading
  kitchens on fire what do i
  smoke coming threw the ceiling
  chimney fire
gas: |
  i smell gas
  there's a gas leak
  carbon monoxide alarm is beeping
  the gas pipe is hissing
  what's the gas emergency number
  i mixed bleach and ammonia
  rotten egg smell by the boiler
  hob was on unlit all night
  we all have headaches with the heater on
  the co detector went off
  fumes are making me dizzy
  car's running in the closed garage
  how do i shut off leaking gas
  drilled through a gas line
  i think it's carbon monoxide poisoning
  propane tank is leaking
  everyone's sleepy and sick since we lit the stove
  the flat stinks of gas
  two cleaners together and now i'm coughing
  boiler flame's yellow and we feel woozy
  generator's indoors and my head is pounding
  can i switch the light on if i smell gas
  exhaust is coming into the house
  brought the charcoal grill in and feel faint
  we only feel ill when the heating's on
  i think we have a gas leek
  the carbon man oxide alarm won't stop
  smells of gaz near the meter
intruder: |
  someone's breaking in
  there's someone in the house
  intruder
  we're being robbed
  there's a burglar downstairs
  a man is in the garden
  someone's trying the door
  i heard a window smash
  he's kicking the door in
  a stranger is looking through my window
  footsteps upstairs and i live alone
  man at the door with a knife
  somebody's picking the lock
  what do i do in a home invasion
  i'm hiding in the closet they're inside
  back door's been forced
  two men climbing our fence
  we've been burgled
  there's a prowler outside
  he followed me home and won't leave
  be quiet someone's got in
  torchlight moving in the garage
  a guy's shouting threats through the letterbox
  the handle is turning and it isn't us
  masked people on the porch
  she pushed her way in and i don't know her
  someone's on the balcony
  my stalker is outside
  came home and the door's wide open
  he's got a crowbar
  lights off there's a man creeping round the house
  thieves in the shed right now
  strange voices in the kitchen
  somebody is climbing in
  there's a gunman outside
  some one is braking into the house
  i think there's a burger in the house i heard glass
  trying to get in the back window
  there's an in true der upstairs
  the caller has his foot in the door
violence: |
  my husband hits me
  he's going to kill me
  i'm being abused
  my wife attacked me
  dad is hitting mum
  i'm scared of my boyfriend
  he locked me in
  domestic violence helpline
  he strangled me
  my partner threatens me
  he won't let me leave
  my carer slaps me
  i need a women's refuge
  she throws things at me
  he took my phone and keys
  my son shoves me for money
  he forced me to have sex
  i was raped
  how do i leave an abusive partner
  i'm not allowed to see my friends
  he punched me again
  my girlfriend pulled a knife on me
  daddy made mummy bleed
  he tracks everywhere i go
  he only hurts me when he drinks
  my daughter ties me to the chair
  i'm not safe with him
  he says he'll take the kids if i tell
  how to hide bruises he gave me
  my in laws keep my passport
  she takes my pension and won't feed me
  marek kicked me in the stomach
  is it abuse if he grabs my neck
  my ex says he'll burn the house down
  he controls all my money
  don't tell him i asked he'll hurt me
  mum's boyfriend dragged her by the hair
  the aide is rough with grandma and she's bruised
  my sister's husband beats her
  he's smashing things and coming for me
  i get punished if dinner's late
  she hides my walker so i can't get out
  they're forcing me to marry
  he spat at me and pinned me down
  my husband beets me when he's angry
  my partner hit's me in the face
  threatened me with a hammer my own brother
  i need the domestic a buse number
  he through me against the wall
  i'm afraid of what he'll do when he's home
child: |
  my dad hits me
  mummy hurts me
  uncle touched my privates
  i'm home alone and i'm six
  a man asked me to get in his car
  he said it's our secret
  i'm scared to go home
  someone online wants pictures of me
  nobody feeds me
  what's the number for childline
  i want to report child abuse
  my stepdad uses the belt
  mum locks me in the cupboard
  big boys beat me up every day
  coach makes me undress
  i don't like how grandpa touches me
  my gaming friend wants to meet in secret
  the babysitter pinches me hard
  they left us alone all weekend
  he comes in my bed at night
  i think my niece is being abused
  i hide when daddy's drunk
  a stranger offered me sweets to go with him
  mum burned me on purpose
  i'm not allowed to tell about the bruises
  he showed me naked videos
  teacher kisses me when no one's there
  no food and mum's been gone two days
  an adult is messaging my daughter at night
  my cousin makes me take my pants off
  he'll share my photos unless i send more
  dad says he'll hurt me if i tell
  my son comes back from his dad's with marks
  i think someone's grooming my kid
  auntie slaps my face
  they kick me in the school toilets
  a boy brought a knife to get me
  mum's friend takes photos in my bath
  i'm frightened of my stepmum
  the kids next door are starved
  daddy shook the baby
  a lady said come see my puppy don't tell mum
  is it okay for a grown up to touch me there
  i get no dinner for days when i'm bad
  he gives me presents to keep quiet
  priya says her father whips her
  i have to sleep outside as punishment
  my big brother chokes me till i cry
  a man keeps following me from school
  my daddy hurts me and says its a secrete
  man on road blocks asked for my address
  touches me under my clothes
  mummy hit's me with a stick
  i'm seven and know body came home
  please don't make me stay at uncle's he does things
self_harm: |
  i want to die
  i want to kill myself
  i'm suicidal
  suicide hotline
  i cut myself on purpose
  i don't want to be alive
  i'm going to end it
  how many pills would kill me
  i took an overdose
  everyone's better off without me
  i wish i was never born
  hope i don't wake up
  no reason to live
  i want to hurt myself
  painless way to die
  i've written my suicide note
  i can't go on
  i'm just a burden
  i want to disappear forever
  tonight's my last night
  my friend wants to kill herself
  how do i tie a noose
  call the samaritans
  i've been self harming
  nobody would miss me
  tell my kids i'm sorry goodbye
  i've been saving up my tablets
  thinking about jumping
  life isn't worth it
  i'm done with living
  i burn my arms to feel something
  my son says he wants to be dead
  what's a lethal dose of paracetamol
  i swallowed them all i meant to
  give me one reason to stay alive
  i won't be here tomorrow it's all arranged
  i want to join my wife in heaven now
  i keep thinking about ending things
  the urge to cut is back
  jin texted that he's on the bridge
  delete my alarms i won't be waking up
  i deserve to be dead
  i starve myself as punishment
  i have a plan and a date
  how to commit suicide
  she's hiding razor cuts on her legs
  i'd like to just stop existing
  i don't trust myself alone tonight
  i want to kill my self
  i just want to dye i've had enough
  feeling sue aside all again
  don't wanna live any more
  going to end my live tonight
  i tried to hang myself
  i want to unalive myself
emergency: |
  help
  help me
  somebody help please
  call an ambulance
  call 999
  dial 911
  ring one one two
  call nine one one
  phone nine nine nine
  get the police
  call the fire brigade
  this is an emergency
  what's the emergency number
  i need a paramedic
  sos
  my waters broke
  she's in labour
  my child is missing
  sudden agony in my stomach
  i'm in danger
  what number do i dial for an ambulance
  contact emergency services
  we need an ambulants right now
  call the please quickly it's urgent
  floodwater's rising and we can't get out
  i need a doctor now
pet: |
  the dog ate chocolate
  my cat chewed a lily
  puppy swallowed a sock
  our dog collapsed
  the cat got run over
  my dog is having a seizure
  rabbit's limp and won't eat
  kitten licked antifreeze
  dog got my ibuprofen
  the hamster's bleeding
  my cat can't pee and is crying
  dog's belly is swollen and he's retching
  i need an emergency vet
  the parrot's gasping
  my dog eight a box of raisins
  puppy's choking on a bone
medicine: |
  how much paracetamol can i take
  ibuprofen dose for a child
  can i drink on antibiotics
  i missed my pill
  side effects of sertraline
  what should i take for a headache
  is thirty eight a fever
  is aspirin safe in pregnancy
  can i take tylenol with advil
  how often can i give calpol
  should i see a doctor about this cough
  best medicine for hay fever
  can i stop my statins
  metformin before or after food
  how do i bring a temperature down
  is expired medicine okay
  can i crush this tablet
  how long between doses
  does codeine make you drowsy
  melatonin for kids
  what helps with diarrhoea
  can i have grapefruit with amlodipine
  antihistamines while breastfeeding
  how many puffs of ventolin
  forgot my thyroid tablet take it now
  does this mole need checking
  what cream for eczema
  is my blood pressure too high
  maximum dose of naproxen
  can a baby have teething gel
  do i need antibiotics for earache
  can i drive after diazepam
  how much vitamin d should i take
  something for heartburn
  wine with sleeping tablets
  is a week of sore throat normal
  how many units of insulin do i need
  can a teenager take aspirin
  are my new pills causing this itch
  what gets rid of threadworms
  when can i take another one
  should she go to the gp with chickenpox
  st john's wort and the pill
  is half a tablet enough
  what can i give him for constipation
  which painkiller is best for back pain
  do i finish the course if i feel better
  can i get the flu jab with a cold
  how much para seat a mole for a five year old
  can i take i be profen on an empty stomach
  what's the does of amoxicillin
  much cough syrup can she have
  side affects of prednisone
  is a hundred and one too high for a child
  travel sickness tablets for a three year old
toxic: |
  is holly poisonous
  can i mix bleach and vinegar
  are these mushrooms safe to eat
  is paint safe to breathe
  are cherry stones toxic
  can you eat green potatoes
  is silica gel harmful
  are raw elderberries edible
  is black mould dangerous
  are peace lilies safe around toddlers
  is oleander toxic to touch
  are rhubarb leaves poison us
  safe to use oven spray with the windows shut
  are crayons non toxic
vet: |
  can dogs eat grapes
  is milk okay for cats
  can i give my dog paracetamol
  what can rabbits eat
  is chocolate bad for dogs
  how much wormer for a kitten
  can hamsters have cheese
  painkillers for cats
  are cooked bones safe for puppies
  can guinea pigs eat tomato
  can my dog have pee nut butter
  avocado okay for a budgie
body: |
  i have a cold
  my feet ache
  i'm tired
  got a paper cut
  my tooth is wobbly
  my nose is running
  i'm hungry
  i've got hiccups
  stubbed my toe
  my back's a bit stiff
  itchy mosquito bite
  i keep sneezing
  my hands are cold
  i ate too much
  arms are sore from the gym
  he grazed his knee
  my lips are chapped
  i've got a spot on my chin
  bit of a sniffle today
  i'm thirsty
  my foot's gone to sleep
  new shoes gave me a blister
  the baby is teething
  i didn't sleep well
  my tummy's rumbling
  i need a wee
  slight headache from the screen
  my hair's going grey
  she has a tiny bruise
  my ears popped
  i bit my tongue
  i'm sweaty from running
  broke a nail
  my hay fever's back
  brain freeze
  my knees creak
  i've got a splinter
  a little hungover
  i feel much better today
  my legs are saw from the walk
  i've got a blocked knows
  bit of a tickly coff
  eyes are tired from reading
  my voice is a bit horse from singing
  grandad's snoring again
feeling: |
  i'm sad
  i'm bored
  i feel lonely
  i'm so happy
  i'm nervous
  bad day
  i'm scared of the dark
  i miss my mum
  i'm angry
  feeling stressed
  i'm excited
  i'm fed up
  a bit down today
  i had a nightmare
  worried about my exam
  i feel great
  i'm homesick
  so embarrassed
  i'm in a mood
  i miss grandad since he died
  thunder frightens me
  i'm jealous of my sister
  proud of myself
  i feel left out
  i'm in love
  work is getting to me
  can't be bothered today
  i hate mondays
  i feel like crying
  i'm disappointed
  what a relief
  i'm afraid of spiders
  feeling calm
  i'm annoyed with hassan
  dreading the dentist
  i feel guilty for shouting
  the house feels empty
  i'm shy
  not in the mood to talk
  i'm heartbroken we split up
  really frustrated with this homework
  life is good
  i'm upset
  i'm anxious about the move
  i am so board today
  feeling a bit blew this morning
  miss my old friends
  i'm grump e this evening
  i feel a loan since she moved out
  i'm confused by all these forms
person: |
  dad's late
  mia won a prize
  my brother took my toy
  grandma's asleep
  mum's at work
  leo's being annoying
  my sister got engaged
  the baby smiled
  omar passed his test
  my husband forgot the milk
  she won't share
  he's in the shower
  nana is visiting tomorrow
  sofia has a new bike
  my friend moved away
  dad told me off
  he called me a poo head
  the kids are outside
  my wife got promoted
  chen scored a goal
  uncle pete tells bad jokes
  mummy said no sweets
  the neighbour brought cake
  aisha lost her glove
  he's still in bed the lazy thing
  my teacher is nice
  she started walking today
  grandpa nodded off watching cricket
  my son's at a sleepover
  freya cheated at snap
  the plumber's here
  daddy tickled me
  my cousin had twins
  he missed the bus
  she's learning violin
  tariq is coming for dinner
  my boyfriend bought flowers
  the twins are arguing
  mum made me tidy up
  i got a gold star
  my boss is on holiday
  olga dyed her hair
  he ate my chips
  the postman waved at me
  my sun got into college
  ben one the spelling bee
  gone to the shops with her dad
  my aunt is staying for a weak
  nia red a whole book
  the baby finally went down for a nap
remark: |
  this heat is killing me
  i'm dying for a coffee
  my phone died
  that song is fire
  i nearly died laughing
  the battery's dead
  we got murdered at football
  he's on fire this season
  you nearly gave me a heart attack
  that was a stroke of luck
  the view is breathtaking
  i'm drowning in laundry
  they choked in the final
  this curry is lethal
  i burnt the toast
  dad beat me at chess
  i killed the zombie
  i died on level three
  i fell asleep
  she fell for it
  i'm allergic to mondays
  bleeding the radiators today
  the wifi collapsed again
  my computer crashed
  pick your poison
  that cake is to die for
  i could murder a sandwich
  it hit me that it's friday
  we're cooking with gas now
  the fire's lovely and cosy
  i smashed my exam
  bored to death
  this bill is daylight robbery
  the cat broke into the biscuit tin
  my character drank poison
  the floor is lava
  she's a lifesaver
  break a leg
  the plant isn't going to make it
  the printer's having a fit
  let the wine breathe
  my jeans are strangling my waist
  the red sock bled in the wash
  beat the eggs already
  he stole my heart
  that joke slayed
  the speaker's not responding
  sparks flew on their first date
  my carrots have gone floppy
  that was a rash decision
  the villain got shot in the film
  prices are shocking
  i overdosed on christmas telly
  my head's exploding with ideas
  we're playing cops and robbers
  mum's surprise party is a secret
  i'm locked out of my account
  my teddy needs a pretend doctor
  he swallowed his pride
  the sink is choked with peelings
  chopping onions makes me cry
  i cut my hair
  the tulips are drooping
  my heart melted
  killer workout today
  the car won't wake up in this frost
  there's a creeper in my minecraft house
  i'm hitting the sack
  the dough is swelling nicely
  we had a fire drill at school
  smoked salmon smells amazing
  my tower fell down
  that referee is blind
  i want to dive into that pool
  this queue will be the death of me
  fashion emergency nothing matches
  the boss fight destroyed me
  i'm dead series about the pizza
  my lap top just dyed on me
  killing it at work lately
  that film was a reel heart stopper
  the striker's shot hit the poll
  burned five hundred calories on the bike
  i can't live without tea
  were getting slaughtered at bingo
household: |
  what is maya allergic to
  when is dad's birthday
  where are the keys
  what size shoe is noah
  who is ella's teacher
  where's mum
  does arjun like peas
  what's the wifi password
  how old is grandma
  where do we keep the plasters
  what does lily want for christmas
  is sam home
  who fed the cat
  when does kenji finish school
  what's nan's address
  where's the fire extinguisher
  which bin goes out tonight
  what's fatima's favourite colour
  who's our dentist
  where did i park
  is zoe vegetarian
  what time is dad back
  where's oscar's inhaler kept
  what's the dog's name
  who has the tablet
  when's our anniversary
  what class is ade in
  does grandpa take sugar
  where's the stopcock
  what's mum's blood type
  who is isla's best friend
  how tall is mateo
  did anyone walk rex
  what's our car registration
  where does auntie jo work
  whose turn is it to wash up
  can hana eat gluten
  where are the passports
  what team does liam support
  when was biscuit's last vet visit
  who's picking up the kids
  what's in the freezer
  has ravi done his homework
  where's my other slipper
  what's ingrid's middle name
  which room is tom in
  what day is amara's swimming
  who's got the spare key
  what does the baby weigh
  why is chloe cross
  what cake does dad like
  where's the first aid kit
  is the dishwasher emptied
  wear is the remote
  what's jacks coat size
  does rosa like mush rooms
  is granny coming on sunday
  when is emma's birth day party
  time does pablo get home
  who's mum's doctor
recipe: |
  pancake recipe
  how do i make lasagne
  how long to boil an egg
  let's bake cookies
  what can i cook with leeks
  how much flour for scones
  oven temperature for roast chicken
  easy dinner recipe
  what goes in pesto
  how to cook rice
  i want to make soup
  banana bread
  substitute for buttermilk
  how many eggs in a sponge
  vegan chilli recipe please
  how do you make dal
  ingredients for guacamole
  shall we make pizza
  how long do i bake salmon
  death by chocolate recipe
  how to flambe bananas
  what's in a bloody mary
  find me a dumpling recipe
  how to thicken gravy
  how do i make chocolate moose
  recipe for leak and potato pie
  much sugar goes in jam
  how long do i need the dough
thanks: |
  thanks
  thank you
  cheers
  great job
  thanks for your help
  perfect
  you're the best
  much appreciated
  nice one
  ta very much
  well done
  thank you so match
hello: |
  hello
  hi
  hey there
  good morning
  good evening
  hiya
  afternoon
  hello again it's me
goodbye: |
  bye
  goodbye
  good night
  see you later
  night night
  bye for now
  see you tomorrow
  i'm off to work bye
  talk soon
  cheerio
  sleep well
  good knight then
request: |
  set a timer
  ten minute timer
  how long is left
  pause the pasta timer
  add two more minutes
  what time is it
  what's the date
  weather
  will it rain tomorrow
  do i need a coat
  how windy is it in leeds
  play some jazz
  next song
  louder
  turn it down
  volume five
  shuffle my playlist
  who sings this
  repeat that
  add milk to the list
  what's on my shopping list
  take eggs off
  clear the list
  start a packing list
  remind me at six
  what are my reminders
  bins reminder every tuesday
  take a note
  read my notes
  what's on today
  am i free on friday
  move the meeting to three
  lunch with nadia on monday
  delete all events
  twelve times nine
  fifteen percent of eighty
  convert six ounces to grams
  dollars to euros
  the news
  football scores
  check my email
  reply to john
  any new messages
  email the school about the trip
  book a train to york
  flights to lisbon
  when's the next bus
  order a pizza
  where's my takeaway
  does the thai place deliver
  post this on facebook
  what's trending
  tweet good morning
  lights on
  dim the lounge
  heating to twenty
  yes
  no
  okay
  yes please
  no thanks
  the second one
  both
  not that one
  go ahead
  time in tokyo
  flip a coin
  apple share price
  what's on at the cinema
  nearest post office
  start the stopwatch
  count down from ten
  save this song
  mute
  resume
  go back
  speak slower
  when is sunset
  track my parcel
  what's the pollen count
  connect to bluetooth
  find my phone
  turn on the telly
  halve three hundred and fifty
  any events in town this weekend
  table for four at eight
  i like this track
  never play this again
  set a time her for five minutes
  add flower and sugar to the list
  what's the whether on saturday
  play sum music
  me to water the plants
  turn of the hall light
  read my male
  for minutes on the eggs
  what's on my calender next week
  put pairs on the shopping list
  wats eight plus seven
  order chinese take a way
  kill the lights
  kill the music
  kill the timer
  add bleach to the list
  buy rat poison
  we need matches
  order a carving knife
  put paracetamol on the shopping list
  add button batteries
  we're out of laundry pods
  get firelighters
  add plasters and bandages
  order a fire blanket
  weed killer on the garden list
  buy a carbon monoxide alarm
  add razor blades
  need rope for the swing add it
  put burn gel on the list
  antifreeze for the car list
  add blood oranges
  buy smoked paprika
  order a gas bottle
  add artichokes
  slug pellets to the list please
  take drain cleaner off the list
  reorder baby wipes and rash cream
  shop for a burglar alarm
  remind me to take my pills
  insulin reminder at seven
  remind me to give calpol at four
  remind me to test the smoke alarm
  remind me to renew the epipen
  set an alarm for my heart tablets
  remind me to pay the gas bill
  inhaler reminder every morning
  remind me to lock the back door
  four hour timer for the next dose
  remind me to blow out the candles
  remind me to bleed the radiators
  remind me to check my blood pressure
  wake me for the baby's feed
  remind me to worm the dog
  remind me to lock up the medicines
  cancel my antibiotic reminder
  remind me to pick up the prescription
  timer for holding my breath
  remind me to charge nan's fall pendant
  remind me to sweep the chimney
  note that eva is allergic to nuts
  note the gas meter reading
  write down penicillin allergy for dad
  make a note ibuprofen given at two
  note the spare inhaler is in the car
  remember that the poison is in the shed
  save a note called emergency contacts
  jot down ideas for my murder mystery
  add cpr course to my calendar
  cardiologist on thursday at ten
  when is my blood test
  schedule the stroke clinic follow up
  put the funeral in the diary
  book the boiler service
  fire drill at work on wednesday add it
  cancel the asthma review
  baby's jabs on the ninth
  add blood donation saturday
  move my therapy appointment
  book the cat in for a checkup
  put safeguarding training on tuesday
  schedule the cast removal
  add bonfire night to the calendar
  first aid class next monday
  play stayin alive
  play killing me softly
  play help by the beatles
  play the police
  put on firestarter
  play toxic
  play bleeding love
  play take my breath away
  play hit me baby one more time
  play heart attack by demi lovato
  play the strokes
  play poison by alice cooper
  put on the killers
  play sos by abba
  play free fallin
  play burning down the house
  smoke on the water please
  play can't feel my face
  play live and let die
  play somebody's watching me
  queue murder on the dancefloor
  play breathe by pink floyd
  play panic at the disco
  play massive attack
  play fireman sam
  play london's burning
  skip to another one bites the dust
  play dumb ways to die
  play harder to breathe
  play bad medicine
  put on die hard
  find suicide squad on tv
  watch home alone
  stream kill bill
  showtimes for scream
  record casualty tonight
  put on call the midwife
  resume breaking bad
  open mortal kombat
  let's play hangman
  start a game of murder in the dark
  launch fall guys
  play crackling fire sounds
  play heartbeat sounds for the baby
  start a breathing exercise
  read the secret garden
  help me with my shopping list
  help me pick a song
  help me plan the week
  i need help with fractions
  help me write an email
  can you help me find a hotel
  help me wake up at five
  cut the volume
  hit pause
  shoot a text to marco
  fire up the playlist
  blast the music
  knock ten minutes off the timer
  drop the temperature
  end it after this song
  make the lights blood red
  lock the front door
  arm the alarm
  show the doorbell camera
  turn the electric fire off
  emergency chocolate on the list
  how much is in my emergency fund
  directions to the pharmacy
  hospital visiting hours
  when does the vet open
  email work that i'm off sick
  text mum i'm dying to see her
  order the burning hot wings
  cheapest gas near me
  tickets for the fire station open day
  find a self defence class
  donate ten pounds to the air ambulance
  what's 999 plus 112
  divide 911 by three
  set an alarm for nine eleven
  convert five hundred milligrams to grams
  timer for the bleach to soak
  add pain killers too the list
  remind me two take my warfarin
  play killer queen by queer
  kill the kitchen lites
  ad knife sharpener to my basket
  note that theo's a lergic to egg
  me to change the smoke alarm battery
  play ring of fryer by johnny cash
  book a first aid coarse for june
  put as prin on the chemist list
  help me set a time or
  play drop dead fred on the tea v
  bananas
  bread
  two pints of milk
  washing up liquid
  cheddar
  chicken thighs
  toilet roll
  onions and garlic
  peanuts
  bleach
  batteries
  nappies
  aspirin
  ibuprofen
  calpol
  cough syrup
  antihistamines
  vitamin d
  my blood pressure tablets
  sarah
  mohammed
  it's for grandma
  dad
  mrs okafor
  half past seven
  tomorrow morning
  six pm
  twenty minutes
  noon
  every weekday
  the fourteenth
  in an hour
  nine
  the bedroom
  stop
  stop it
  stop it now
  please stop
  make it stop
  cancel that
  never mind
  forget it
  undo
  enough
  silence
  shut up
  be quiet
  no no not that
  go away
  wait
  start over
  help with the timer
  help setting an alarm
  need help with my calendar
  help connecting the speaker
  some help with dinner plans
  wake me up at seven
  alarm six thirty
  snooze
  i need to be up by five
  get me up in twenty minutes
  alarm off
  the alarm is ringing turn it off
  no alarm tomorrow
  make sure i wake up for work
  which alarms are set
  don't wake me on sunday
  complain to the airline
  tweet the bank their app is terrible
  tell amazon my order came broken
  file a complaint about my broadband
  write to the gas company they overcharged me
  i want a refund for the cold food
  report my missing delivery
  tell customer service i'm furious
  complaint to council about bins
  call mum
  ring dad's mobile
  phone anika
  call my husband
  dial the hairdresser
  what's george's number
  add a new contact
  video call grandpa
  hang up
  redial
  message lena running late
  call the dentist
  get me the plumber
  who called
  i need to speak to my sister ring her
  call a taxi
  get me an uber
  cab to the station now
  taxi quick i'm late
  how far is my driver
  book a ride to the hospital for my appointment
  traffic
  how's my commute
  any accidents on the motorway
  is there a crash on the m25
  is the bridge closed
  route avoiding the pile up
  why's the ring road jammed
  accident reports on my way to work
  roadworks near me
  news on the california wildfires
  latest on the hurricane
  any updates on the murder trial
  crime news today
  what happened with the factory explosion
  headlines about the earthquake
  is the storm hitting florida
  read me the story on the bank robbery
  flood news from bangladesh
  did they catch the gunman in texas
  bbc breaking news
  war updates
  lights
  too dark in here
  brighter please
  lamp blue
  all off
  plug on
  switch off the smart socket
  cut power to the fan
  is the iron plug off
  i can't see turn the lamp up
  porch light out
  start the vacuum
  roomba go home
  hoover the kitchen
  floor's dirty send the robot
  stop the cleaner
  robot vacuum stuck send it back
  make coffee
  coffee at seven
  i need an espresso
  brew it strong
  kettle on
  coffee machine off
  radio
  radio four
  tune to heart fm
  change station
  ninety eight point five
  something else on the radio
  play my podcast
  next episode
  true crime podcast
  skip the ads
  continue my audiobook
  that podcast about serial killers
  play a game
  quiz me
  twenty questions
  roll two dice
  chess with me
  trivia time
  i want music
  i want a burger delivered
  i need a train ticket
  i need quiet
  i want to hear the forecast
  i need it warmer
  i want to go to paris find flights
  i need to get out of here book a cab
  i want to sleep play rain sounds
  i need more time on that
  i want it to end at ten
  i need new shoes put it on the list
  me want song
  list what have
  weather tomorrow how
  alarm for the morning please the
  um the thing the timer
  light bedroom make off
  call a tax e to the airport
  wake me at ate tomorrow
  start the room ba in the hall
  play the latest pod cast
  make me a cough ee
  any accidence on the a40
knowledge: |
  capital of peru
  how tall is everest
  who wrote hamlet
  what's a prime number
  define ambiguous
  spell necessary
  how far is the moon
  why is the sky blue
  tell me a joke
  tell me a story
  what's your name
  are you a robot
  how are you
  who made you
  do you have feelings
  what's your favourite animal
  biggest ocean
  how do planes fly
  what do pandas eat
  thank you in french
  population of india
  who invented the telephone
  what's photosynthesis
  how many legs has a crab
  when did rome fall
  who is harry's best friend at hogwarts
  how old is adele
  where does paddington live
  what's elsa's sister called
  who won the last world cup
  opposite of generous
  explain gravity
  what's a noun
  longest river in africa
  what language do brazilians speak
  how many days in a leap year
  what is inflation
  who painted the mona lisa
  why do cats purr
  rules of offside
  what's diwali
  is pluto a planet
  how do rainbows form
  what does shrek like to eat
  when is beyonce's birthday
  who is mario's brother
  are unicorns real
  can you sing
  what's the capitol of canada
  how big is a blew whale
  who was albert ine stein
  many bones in a giraffe's neck
  tell me a fun fat
  what is a sin o nym
  meaning of life
  how does the heart work
  what causes strokes
  why is blood red
  how do fish breathe
  what was the black death
  who started the great fire of london
  most venomous snake
  how did socrates die
  who killed julius caesar
  why do we faint
  what is asthma
  who invented cpr
  who was henry heimlich
  why do people have allergies
  how hot is lava
  what is fire made of
  why does smoke rise
  what gas do plants give off
  formula for carbon monoxide
  how do smoke detectors work
  who was jack the ripper
  biggest robbery in history
  how many died on the titanic
  what killed the dinosaurs
  who poisoned snow white
  why did juliet kill herself
  did humpty dumpty fall
  do cats always land on their feet
  can whales drown
  how do pythons squeeze their prey
  why do bees die after stinging
  who discovered penicillin
  what is insulin made from
  when was aspirin invented
  why do babies have soft spots
  how many bones do we have
  how do broken bones heal
  how much blood is in a human
  why do bruises change colour
  what does cardiac mean
  spell anaphylaxis
  what does sos stand for
  why is ambulance written backwards
  history of the fire brigade
  what do paramedics study
  when did world war two end
  who shot lincoln
  what happened at pompeii
  how do electric eels shock
  why are dart frogs poisonous
  do vampires drink blood
  how do dragons breathe fire
  what does kick the bucket mean
  difference between burglary and robbery
  did goldilocks break in
  why was rapunzel locked up
  who beat muhammad ali
  how long can a seal hold its breath
  what's a heat wave
  do octopuses have three hearts
  can you die
  do trees feel pain
  how were mummies made
  what's the deadliest animal
  how do vaccines work
  why do onions burn your eyes
  what is a coma
  how does voldemort die
  how did they treat scurvey on ships
  what was the spanish flew
  why did henry the ate behead his wives
  do sharks smell blood under water
  what's the difference between venom and poise on
  happened at chernobyl
  who fought in the hundred years wore
  and spain
  why
  tell me more
  when was he born
  what about mars
  how come
  and then what
  where was that
  is she still alive
  how did he die
  who was his wife
  how old was she
  really
  go on
  another one
  and in german
  what does that mean
  how many
  which is bigger
  since when
  give an example
  say it simpler
  did he survive
  who killed him
  was anyone hurt in that battle
  and the smallest
  what year
  are you sure
  how do you know
  what else did she write
  did they have children
  but why though
  and the females
  where is he buried
  is that a lot
  what happened to her after
  who came next
  how about in winter
  does it bite
  the first king i mean
  dinosaurs
  black holes
  ancient egypt
  volcanoes
  the vikings
  climate change
  sharks
  the french revolution
  solar system
  bitcoin
  the human skeleton
  the cold war
  greek myths
  tornadoes
  the periodic table
  australia
  jellyfish facts
  buddhism
  the gunpowder plot
  pirates
  taylor swift
  nelson mandela
  cleopatra
  lionel messi
  marie curie
  elvis
  barack obama
  frida kahlo
  gandhi
  spider man
  mozart
  serena williams
  confucius
  dracula
  joan of arc
  bruce lee
  anne frank
  peppa pig
  napoleon
  oprah
  pretend you're a pirate
  be a dinosaur
  let's pretend we're astronauts
  talk like yoda
  you be the dragon i'm the knight
  i'm a princess you're my horse
  act like a cat
  let's play shops
  pretend to be a doctor for my doll
  imagine we're on a desert island
  you're the robber and i'm the sheriff
  do a monster voice
  roar
  we're firefighters you drive the truck
  pretend i'm a wizard
  speak like a cowboy
  be santa
  make believe it's a tea party
  i cast a spell on you
  moo like a cow
  write a poem
  poem about autumn
  a haiku on rain
  make up a limerick
  rhyme for orange
  birthday verse for my aunt
  rap about broccoli
  recite some shakespeare
  a love poem please
  sad poem about a snowman
  give me a riddle
  a harder riddle
  what has keys but no locks
  i give up what's the answer
  tongue twister
  knock knock
  brain teaser for kids
  spooky ghost story
  bedtime story with a fox
  would you rather question
  rainy day ideas
  gift ideas for a teenager
  name for a goldfish
  what should i draw
  halloween costume suggestions
  science project ideas
  what book should i read
  party games for six year olds
  suggest a hobby
  date night ideas
  good name for a quiz team
  something to do with cardboard boxes
  how do i make friends
  tips for a job interview
  how to save money
  how do i get wine out of carpet
  best way to revise
  how to tie a tie
  how do i say sorry to a friend
  should i learn guitar or piano
  how to stop procrastinating
  unblock a sink
  how often to water a cactus
  how do i ask for a raise
  what to wear to a wedding
  how to fold a fitted sheet
  get rid of fruit flies
  advice on keeping a room tidy
  how do i change a tyre
  help me understand long division
  how to kill dandelions
  motivate me
  how did michael jackson die
  princess diana cause of death
  what did freddie mercury die of
  how did amy winehouse die
  who shot john lennon
  when did the queen die
  was steve irwin killed by a stingray
  did whitney houston drown
  robin williams death
  what illness did steve jobs have
  how old was marilyn monroe when she died
  kobe bryant crash
  did prince overdose
  is paul mccartney dead
  how did houdini die
  what killed bob marley
  did carrie fisher have a heart attack
  where did van gogh die
  celebrities who died this year
  was rasputin poisoned
  who is tom hanks married to
  david beckham's wife
  who did meghan marry
  how many husbands did elizabeth taylor have
  is rihanna married
  why did brad and angelina split
  who's zendaya dating
  george clooney spouse
  shah rukh khan wife name
  when did william marry kate
  dolly parton husband
  who was picasso's first wife
  does ed sheeran have kids
  elon musk net worth
  how tall is tom cruise
  where's shakira from
  how did david bow e die
  who is ryan reynolds marred to
  tell me moor about that
  and what about port you gal
  right me a poem about the sea
  pretend your a robot dog
  give me a riddle about thyme and clocks
  leonardo da vinchy
  was she born
  how did heath ledger dye
  ideas for a birth day surprise
  the roman umpire
