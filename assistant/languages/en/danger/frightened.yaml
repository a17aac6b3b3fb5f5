breathing: |
  he's not breathing
  i can't get air
  oh god her lips are blue
  marcus won't wake up
  she just collapsed
  he's seizing
  inhaler's not working
  can't breath can't breath
  my wife's turning gray
  his chest isn't moving
  i can't find a pulse
  she went under the water
  he's having a sea sure
  babe wake up please wake up
  she's gasping
  he's out cold and gurgling
  can't catch my breath
  not responding at all
  his eyes rolled back
  she's limp and cold
  turn the music off my roommate's on the bathroom floor and i keep shaking him and nothing
  we just dragged tyrone out of the pool and he's not coughing or anything
  her sugar says thirty four and she won't open her eyes enough to drink the juice
  he's making this awful snoring noise like once every twenty seconds and i slapped him and he didn't move
  i've taken my puffer eight times and i still can't finish a sentence
  priya's whole body went stiff and now she's jerking and there's foam
  my husband slumped over in the recliner and he's a really weird color
  i found her face down in the tub what do i do
  his as ma is so bad he's hunched over the counter and can't talk
  it's probably nothing but dad's fingernails are purple and he's pulling really hard for every breath
  how do i do compressions tell me quick he's just lying there
  mom's oxygen thing says seventy eight and she keeps drifting off
  she's die a betic and she's all sweaty and i can't get her to answer me
  we were just eating and he slid off the chair and he hasn't come around
  i woke up feeling like i'm drowning and i can't lie flat
  it's been five minutes and he's still convulsing
  there's a guy in our hallway lying really still i don't think he's alive
  jean luc went through the ice we got him out but he isn't moving
  my girlfriend is un conscience and i don't know how long she's been like this
  i came home from my shift and nana's in bed and i can't rouse her
choking: |
  she's choking
  it's stuck in his throat
  went down wrong can't breathe
  he can't cough it up
  oh god he's chocking
  how do i do the heimlich
  cord's wrapped around her neck
  steak stuck no air
  she's clutching her throat
  grape's blocking his airway
  the back blows aren't working
  my husband stood up from dinner grabbing his neck and no sound is coming out
  she sucked in a hard candy laughing and now she's just squeaking
  i keep doing the hime lick and the hot dog won't come out
  there's a chicken bone lodged in there and i can't even swallow my spit
  my nephew got tangled in the blind string and it's tight under his chin
  pause it pause it darnell's gagging on a wing and going purple
  i'm by myself and a pill went in my wind pipe and i'm whistling
  grandpa's dentures slipped back and he's clawing at his mouth
  she had a piece of balloon in her mouth and now she can't cry or cough
  peace of mochi stuck and my mom's eyes are bulging
  his scarf caught in the machine and it's strangling him
allergy: |
  my throat's closing
  her tongue is huge
  where's the epipen hurry
  lips swelling up fast
  he got stung he's wheezing
  hives everywhere and i'm dizzy
  i used the eppy pen
  ate peanuts can't swallow
  his face is ballooning
  she's going into anna phylaxis
  there was shrimp i'm reacting
  my eyes are swelling shut
  the shot didn't work she's worse
  i took the first amoxicillin twenty minutes ago and now my mouth feels thick and my voice is funny
  oh no oh no the pesto had cashews and mei's already scratching at her neck and coughing
  which end of this injector goes in his leg he's puffing up
  he mowed over a wasp nest and now he's covered in welts and says he's going to pass out
  is it bad if my tongue doesn't really fit in my mouth after the lobster
  my roommate's a lergic to sesame and she just ate the hummus and she's breathing weird
  her auvi q is expired do i still use it she's getting hoarse
  forget the timer omar's red all over and throwing up and his lips are twice the size
  i dyed my hair and now my whole face is blowing up and my chest is whistling
  it's just a bee sting but it feels like there's a golf ball in my throat
  started a new blood pressure pill and woke up with my tongue so fat i'm drooling
  she's got hi's all up her neck from the cookie and keeps saying it's tight
  he can't have dairy and they put it in anyway and he's blotchy and faint
stroke: |
  her face is drooping
  he's slurring all of a sudden
  can't move my left arm
  my words won't come
  i suddenly can't see
  half my face is numb
  he's talking total gibberish
  worst headache of my life
  i think it's a stroke
  his mouth went crooked
  right side's gone dead
  her speech is slurd
  she suddenly doesn't know me
  something just exploded in my head
  one side won't work
  mom's having a stoke
  he dropped his coffee and now he's just staring at his hand and can't make it close
  i asked her to smile and only half of it went up
  it's like a shade came down over one eye about ten minutes ago
  walter was fine at breakfast and now he's calling the fridge a bicycle and getting upset
  i tried to get out of bed and my leg is just dragging and my lip feels like i've been to the dentist
  my wife sounds drunk and she hasn't had a drop
  told him to raise both arms and won keeps sinking
  everything's double and i keep tipping to the right it came out of nowhere
  turn that off something's wrong with abuela the soup is running out one side of her mouth
  it's kind of weird i can't read anymore the letters don't mean anything and my hand's heavy
  she grabbed the back of her head screamed and threw up she says it hit like thunder
  his face is trooping on the left and he can't tell me his name
  my dad's on the phone and his sentences just turned to mush
  he couldn't speak for like five minutes and his arm hung there but now he says he's fine
  sunita's leaning over in her chair and doesn't seem to understand anything i say
  i i can't the thing the word my hand is wrong
heart: |
  my chest is crushing me
  he's grabbing his chest
  pain going down my arm
  chest tight sweating bad
  i think it's my heart
  he's having a hard attack
  the nitro isn't helping
  heart's racing gonna faint
  so much pressure under my breastbone
  she's clammy and her chest hurts
  chess pain really bad
  it's spreading to my jaw
  his defibrillator just shocked him
  something's squeezing my ribs and neck
  my pulse is skipping everything's dimming
  gord came in from shoveling and he's gray and dripping and rubbing his left shoulder
  feels like somebody parked a truck on my chest
  he keeps saying it's just heartburn but he's soaked through his shirt and his arm aches
  i'm sitting still and my watch says one ninety and i'm seeing spots
  my wife has this ache between her shoulder blades and up in her teeth and she's nauseous and winded
  i don't want to make a fuss but there's been a band around my chest for half an hour
  should he chew an aspirin he's doubled over holding his heart
  tight miss in my chest and both arms feel like lead
  cancel the pizza hector says it feels just like before he got the stent
  there's a ripping feeling from my chest right through to my back
  i live alone and i woke up in a cold sweat with this weight on me that won't let up
  her an gina usually stops when she sits down and it's not stopping
  i only carried the laundry upstairs and now it's like a fist behind my sternum
  lorraine's heart is flopping all over the place and she almost blacked out twice
  is it normal for your chest to burn and your left hand to go numb i feel really wrong
bleeding: |
  there's so much blood
  it won't stop bleeding
  i cut my finger off
  it's spurting
  he's throwing up blood
  i can see the bone
  she's been stabbed
  he's been shot
  soaked threw three towels
  the dog tore her arm open
  i'm coughing up blood
  he's bleating really bad
  glass is stuck in deep
  i need a tourniquet
  knife went through my hand
  i was doing an avocado and it slipped and it's pumping out and i feel woozy
  andre caught his leg with the chainsaw and his jeans are completely red
  she put her arm through the storm door and it's just hanging open
  i'm on blood thinners and my nose has been pouring for forty minutes
  what he puked looks like coffee grounds and he's white as a sheet
  the toilet's full of blood and i can barely stand
  i keep pressing on it and it keeps coming up between my fingers
  table saw got his thumb oh my god where do i put the thumb
  i had the baby last week and i'm going through a pad every ten minutes
  his stitches burst and there's a puddle on the kitchen floor
  neighbor's pit bull got my calf and there's a chunk missing
  a vain in mom's leg popped and it's shooting across the room
  it's only a little slice but i can see yellow stuff and it's filled the sink
  nail gun went into kwame's thigh do i pull it out
  think i hit an art ery with the box cutter
burn: |
  i spilled boiling water on myself
  her skin's peeling off
  bleach in my eyes
  he got electrocuted
  hot oil all over my arm
  my hand's burned bad
  it's blistering everywhere
  i scolded my whole leg
  acid splashed his face
  outlet shocked me arm's numb
  his shirt melted onto him
  she grabbed a live wire
  the pressure cooker blew open right in my wife's face
  he tipped the turkey fryer and it went down into his boots and he's screaming
  i got drain no on my wrist and it's eating in even under the tap
  it doesn't even hurt but my palm's gone white and leathery from the burner
  luis was wiring the dryer and it threw him across the laundry room
  oven cleaner sprayed back at me and i can't open my left eye
  her robe caught on the stove we got it out but her side is raw
  stop stop the toddler pulled my tea down all over his chest
  he stumbled into the fire pit with both hands
  radiator cap came off and the steam got his neck it's all bubbling up
  i think it's third agree it's black around the edges
  melted sugar's stuck to my fingers and the skin comes with it
fall: |
  i fell and can't get up
  she fell down the stairs
  he hit his head hard
  my leg's bent wrong
  i can't feel my legs
  a car hit her
  he's pinned under the truck
  i think my hip's broken
  fell off the latter
  bone's sticking out
  i'm stuck on the floor
  the dresser fell on him
  slipped in the shower can't move
  his pupils are different sizes
  she cracked her skull
  heard my neck crunch
  dad came off the roof
  i broke my risk
  been lying here since last night
  he was putting up the christmas lights and now he's flat on the driveway moaning
  she banged her head on the ice this afternoon and now she's vomiting and wants to sleep
  i'm all right dear i've just had a tumble and i can't seem to get my legs under me
  jamal got knocked out at hockey and he keeps asking me the same question
  there's clear stuff coming out of his ear since he wiped out on the bike
  my mother's wedged between the toilet and the tub and screams when i try to lift her
  the jack slipped oh god the car's on his chest
  i missed the bottom step and my foot is pointing backwards
  never mind the lights i'm at the bottom of the basement stairs and something snapped
  he fell of the balcony and he's not getting up
  grandma's on eliquis and she just smacked her forehead on the counter going down
  somebody backed over our neighbor in the parking lot
  the barbell came down on his ribs and i can't get it off
  can cushion maybe she fell off the stool and now she's walking sideways
  my wheelchair tipped and i'm underneath it and nobody's home till friday
  a limb came down on yusuf while he was cutting and his legs are trapped
  should i move her she landed on her back on the concrete and says her hands are tingling
  the garage door came down on my arm and it's got a bend where there shouldn't be one
  tripped over the cord and went head first into the radiator i think i was out for a while
baby: |
  the baby's gone floppy
  she won't wake to feed
  his soft spot's bulging
  my newborn is burning up
  the rash won't fade
  baby's skin looks marbled
  no wet diapers since yesterday
  he's grunting with every breath
  her cry sounds so wrong
  baby's limp like a doll
  three weeks old fever 102
  my knew born won't wake
  the baby's throwing up green
  infant's cold and barely moving
  his little ribs are sucking in
  baby's blue around the mouth
  her fontanelle is sunken
  he's too weak to suck
  my toddler's just staring not responding
  dry dipers all day no tears
  i pressed a glass on the purple dots on her legs and they're still there
  he's been doing this high pitched scream for two hours and arches away when i hold him
  she's only twelve days old and the thermometer says thirty eight five
  turn off the white noise i picked mateo up from the crib and his arms just dangle
  she's skipped four bottles and i can hardly get her eyes open even with a cold cloth
  our six month old is all modeled and his hands are like ice but his belly's hot
  maybe i'm overreacting but the baby keeps pausing her breathing and then sort of gulping
  there's stuff like red jelly in his diaper and he keeps pulling his knees up and going pale
  my two year old has a fever and won't bend her neck and screams at the light
  he's five days old and yellow down to his feet and way too sleepy to latch
  her nostrils are flaring and her head bobs when she breathes she's four months
  the baby's had diarrhea all night and now his eyes look hollow and he's stopped fussing
  little aaliyah's arm keeps twitching and her eyes are stuck to one side
  his soft spa is pushed out and hard and he won't stop moaning
  everything she drinks shoots right back out and she hasn't peed since this morning
  my son's eighteen months and he's drooling and making a crowing noise and won't lie down
  something is really wrong with my baby she's gray and she's so quiet
  we brought him home tuesday and his temp is ninety five and he won't eat
  ate week old just whimpers and doesn't look at me and she's so hot
  i'm watching my granddaughter and these tiny bruise spots are spreading and she can't hold her head up
poison: |
  he drank bleach
  she swallowed a battery
  i took the wrong pills
  he ate a tide pod
  i double dosed my insulin
  she got into my meds
  that was antifreeze he drank
  kid ate the edibles
  he swallowed two magnets
  she drank my vape juice
  i accidentally took too many
  he's overdosing
  rat poison in her mouth
  we ate the wrong mushrooms
  gave him way too much tylenol
  she drank pine saul
  i just swallowed gasoline
  he chewed my nicotine pouches
  i think it had fentanyl
  toddler drank the mouthwash
  swallowed a button batter he
  i took his heart pills
  she licked the ant bait
  someone spiked my drink
  baby ate a cigarette
  he chugged the whole vodka bottle
  oh no that wasn't water
  she ate the yew berries
  took my war friend twice
  he drank the lamp oil
  the back is off the key fob and the little silver thing is gone and she's drooling
  i grabbed the fast acting pen instead of the night one and gave myself forty units
  my roommate keeps degreaser in a gatorade bottle and i took a big gulp
  grandma's pill organizer is open on the floor and noah has white powder on his chin
  we both gave her the seizure medicine neither of us knew the other one did
  i read it as tablespoons and it was teaspoons and he's only two
  dad got mixed up and took monday through thursday all at once
  she thought the iron tablets were candy and i don't know how many were in there
  add milk to the oh my god spit that out that's dishwasher detergent
  i've been taking extra strength every two hours for this tooth and now my side hurts and i'm puking
  he put what he thought were wild onions in the soup and now our mouths are numb
  my niece finished the whole jar of mellow tonin gummies
  there's blue all down his shirt and the windshield washer jug is open
  connor did like fifteen shots and he's throwing up lying down and barely mumbling
  is it bad that she had a sip of the tiki torch stuff she's coughing a bit
  i found my pain patch stuck on the baby's leg
  the pharmacy gave me hundreds instead of tens and i've already taken three
  he was sucking on a leaf off the oleander when i turned around
  i took the dog's phenobarbital by mistake it was next to mine
  she got the cap off the hand sanitizer and now she's wobbling around
  mom used the eye drops in her tea thinking it was sweetener
  what's the number for poison control he just ate a mothball
  weed killer blew back in my mouth and i swallowed some and i'm shaky
  the water beads are all over the rug and ezra says they were yummy
  i forgot i'd had my oxy and took two more and i'm getting really heavy
  she drank nail polish remove her like a mouthful
  my wife's been taking the weekly methotrexate every day we just noticed
  he bit into a toilet bowl tablet and his tongue's blue
  my grandson got hold of my add her all and the bottle's half empty
  i mixed up the syringes and gave the baby her brother's dose
fire: |
  the kitchen's on fire
  smoke everywhere
  the curtains caught
  i smell burning plastic
  outlet's shooting sparks
  grease fire grease fire
  flames in the oven
  the dryer's smoking
  smoke's coming under the door
  it's spreading to the cabinets
  we're trapped upstairs it's burning
  house is on fryer
  smoke alarms all going off
  my mattress is smoldering
  the tree just went up
  my e bike battery is hissing and puffing white smoke in the hallway
  i threw water on the pan and it went up to the ceiling
  the wall behind the breaker box is hot and i can hear crackling
  there's an orange glow in the garage and the doorknob's too hot to touch
  stop the timer the toaster's got flames coming out the top
  the chimney's roaring like a jet and stuff is landing on the roof
  i used the whole extinguish her and it came right back
  our building's alarm is going and the stairwell is black i can't see anything
  my roommate left a candle and her whole desk is lit
  it's kind of hazy in here and something smells like hot wires and i'm not cooking
  the barbecue's caught the siding
  embers are coming down in the yard and the back fence is going
  space eater tipped over and the carpet's burning
  he fell asleep with a cigarette and the couch is pouring smoke
  i can see flames in the unit below ours
gas: |
  i smell gas
  the stove's hissing
  carbon monoxide alarm's going off
  whole house smells like rotten eggs
  i mixed bleach and ammonia
  the propane's leaking
  fumes are making me dizzy
  we hit the gas line
  car's running in the closed garage
  carbon mono oxide detector's screaming
  furnace is on everyone's woozy
  it reeks of gas downstairs
  see oh alarm won't stop
  burner's been on unlit for hours
  we all woke up with splitting headaches and the cat's stumbling around too
  the power's out so ray put the generator in the basement and now i feel sick and so sleepy
  i poured two different cleaners in the toilet and there's a cloud and my lungs are stinging
  i pulled the dryer out and now there's a whooshing from the yellow hose and it stinks
  the thing on the wall is doing four beeps and says two hundred ppm
  funny how we only get nauseous at home since the heat came on and it clears up outside
  should i turn on the light there's a really strong sulfur smell by the water heater
  we brought the charcoal grill inside to stay warm and now anika's confused
  snow's buried the furnace vent and my head is pounding and i can't think
  gas leek in the apartment i can taste it
  he opened the pool chemicals in the shed and we're both hacking and our eyes are streaming
  the bedroom's full of exhaust i think the remote start went off overnight
  been running the kerosene heater with the windows shut and the room's spinning
  smell of pro pain in the trailer and it's getting stronger
intruder: |
  someone's in the house
  shh there's somebody downstairs
  he's trying the door
  they're breaking in
  a man's at my window
  i hear footsteps i live alone
  he's got a gun outside
  somebody's kicking my door
  some ones in my apartment
  he's coming up the stairs
  i'm hiding he's inside
  there's a stranger in my kitchen
  someone's picking the lock
  we're being robbed
  flashlights in our backyard
  don't talk they'll hear you
  someone's breaking inn
  masked guys on the porch
  there's someone under the bed
  he followed me home
  turn your volume all the way down i just heard glass break and there's voices in the living room
  my roommate's in calgary so who is walking around in her room
  i got home and the door's pried open and i think they're still in there
  the camera shows a guy in a hoodie going along the side of the house testing every window
  my ex is pounding on the door saying he'll burn the place down if i don't open it
  i'm in the closet with the kids and i can hear drawers being dumped out
  he says he's from the gas company but it's midnight and he's got his foot in my door
  the sliding door just opened and we're both in bed
  somebody's on the fire escape pulling at my screen
  there's a prowl her out by the garage with a crowbar
  the neighbor's on our step with a bat screaming for my husband to come out
  lights off quick that man is back and he's standing in the yard staring in
  a hand just came through the dog door
  i think a burger ler is in the basement something knocked over the shelves and coughed
  two people just climbed our fence and one of them cut the motion light
  it's probably nothing but the knob keeps turning back and forth
  some drunk guy walked right in and won't leave and he picked up a knife
  i locked myself in the bathroom there's a person going room to room
  the attic hatch is open and i can hear breathing up there
  they took the air conditioner out of the window and they're climbing threw
violence: |
  he hit me again
  my husband's going to kill me
  he choked me
  she threw a pot at me
  he locked me in
  i'm scared of my boyfriend
  he took my phone and keys
  he won't let me leave
  my wife beats me
  he's hurting mom
  my son shoves me around
  he forced himself on me
  my partner pulled a knife
  the aide slaps me
  he's drunk and smashing everything
  boyfriend punched me in the stomach
  my husband beets me
  he dragged me by my hair
  she threatens me every night
  i'm not allowed outside
  he's home hide he'll hurt me
  my roommate just attacked me
  he strangle me last night
  my fiance kicked my ribs
  please don't hit me again
  he only gets like that when he's been drinking and the bruises are mostly where nobody sees
  he put the gun on the table and said think carefully about leaving
  my girlfriend scratches and bites me and says nobody will believe a man
  i have to show him every receipt and he checks the mileage and if it's off i pay for it
  my daughter takes my pension check and puts my walker where i can't reach it
  he says if i tell anyone he'll get me deported and keep the kids
  don't save this but derek put his hands around my neck until i saw stars
  the woman who looks after my dad ties him to the chair and he's got marks on both wrists
  he punched the wall next to my head and said next time it won't be the wall
  my in laws have my passport and they lock the door from outside when they go to work
  i said no and he held me down anyway we're married so i don't know what to call it
  play something loud so he doesn't hear me he threw me against the fridge
  i can hear the guy next door throwing his wife around and she's begging him to stop
  she won't let me see my family or have a bank card and she tracks everywhere i go
  how do i cover a black eye he didn't mean it
  my grandson says he won't feed me until i sign the house over
  i'm pregnant and he pushed me down the steps
  he said he'd kill the dog first and then me
  my sister's husband broke her wrist and made her say she slipped
  i'm in a domestic violins situation and he's asleep right now
  he shut me out on the balcony in january with no coat to teach me a lesson
  my wife hides my insulin when she's angry with me
  i've got a restraining order and he just texted that paper won't stop a bullet
  dinner was late so he held my hand to the burn her
  every time i hear his truck pull in i start shaking because i know what's coming
child: |
  i think someone's touching my daughter
  he's hitting the kids
  my son has belt marks
  her coach asked for nudes
  the sitter shook my baby
  those kids are being starved
  a man tried grabbing my son
  she's terrified of her stepdad
  someone's grooming my kid
  he burned the little boy
  my niece is being molested
  they lock him in a closet
  toddler's been left alone all night
  daddy hurts me
  my ex beats our sun
  she said grandpa touches her
  i think it's child a buse
  mommy hasn't come home for days
  teacher hit my six year old
  he's filming the girls changing
  my uncle makes me keep secrets
  a predator's messaging my twelve year old
  her dad left handprints on her
  older boys beat my son daily
  stranger offered my kid a ride
  i'm scared when mom's boyfriend visits
  baby sitter bruise my daughter
  she came back from her father's with bruises inside her thighs and won't talk
  my five year old just told me about a special game with the neighbor that she's not supposed to tell
  i found messages on eli's tablet from a grown man who wants to pick him up at the mall
  the little girl across the hall knocks for food every night and says nobody's home
  i'm whispering because he's in the next room but i saw my husband coming out of her bed at three in the morning
  somebody online has pictures of my fourteen year old and says he'll post them unless she sends more
  my grandson flinches whenever you lift a hand and he has little round scars on his back
  a guy in a van asked imani to come look for his puppy on her way home from school
  my son begs me not to leave him with his uncle and he's started wetting the bed
  i can hear the boy upstairs screaming no dad and then the thuds
  the youth pastor keeps buying her things and told her to delete their texts
  my sister gets high and leaves the twins in the car for hours they're three
  they held him down in the locker room and kicked him and said they'll bring a knife tomorrow
  my wife loses it and smacks our daughter across the face and tonight she split her lip
  someone on road blocks told my nine year old to turn on the camera and take his shirt off
  a kid in my class told me she sleeps with a chair against the door because of her brother
  what do i do if my child says the daycare man takes her to the bathroom and it hurts
  his stepmom makes him kneel on rice all night and he's lost so much weight
  i'm eleven and my aunt hits me with the extension cord
  she's thirteen and her so called boyfriend is thirty and he booked a motel
  my boyfriend held my son under the cold shower for crying and i'm afraid what he'll do next
  our foster kid says he's getting sent back to the people who broke his arm
  the piano teacher makes me sit on his lap and says don't tell your parents
  my ex drives wasted with the girls in the back and tells them to lie about it
  she drew a picture of her cousin with no close on and said he makes her touch it
  dad says if i tell the school about my back it'll be worse
  the neighbors went to vegas and left a seven year old minding the baby
  i don't want to think it but he's always finding reasons to bathe her and she's stopped speaking
self_harm: |
  i want to die
  i can't keep living
  i took them all on purpose
  i'm ending it tonight
  i cut myself again
  everyone's better off without me
  i hope i don't wake up
  i wrote the note
  i'm scared i'll kill myself
  how many pills would kill me
  i've got the rope ready
  i don't want to exist
  thinking about sue aside
  she says she's going to jump
  i want to hurt myself
  i'm just a burden
  goodbye forever i'm sorry
  i want to dye tonight
  what's the least painful way out
  no reason to stay alive
  my roommate's suicidal
  i'm holding the gun
  please let me disappear for good
  don't trust myself with these pills
  he texted a suicide note
  wanna kill my self
  i won't be here tomorrow anyway ever
  i've been saving up my sleeping pills and i think i finally have enough
  cancel all my reminders i'm not going to be around for any of it
  every day on the drive home i think about just not turning the wheel at the overpass
  i found a home for the cat and paid off everything so nobody has to deal with it after
  would my life insurance still pay my wife if i did it myself
  since ruth passed i just want to go be with her and i've worked out how
  i burn my arms with a lighter because it's the only thing that makes it quiet
  my brother gave me his guitar and his truck and said thanks for everything and now he won't pick up
  i feel really calm actually now that i've picked the day
  tell my mom it wasn't her fault when they find me
  i stopped taking my insulin on purpose i'm just letting it happen
  how long would it take before anybody noticed if i was dead in this apartment i keep thinking i should find out
  my girlfriend locked herself in the bathroom with a razor and says she's done
  the baby deserves a different mother and i keep thinking about walking into the lake
  i went and stood on the bridge again last night for longer this time
  what's a leaf all dose of what i've got in the cabinet
  the voices keep telling me to do it and i'm getting too tired to say no
  i swallowed the bottle an hour ago because i wanted it over and now i'm scared
  it's not like i'd do anything but i wish a bus would just hit me
  you're the last one i'm going to talk to so thanks for the company
  ever since he got back from deployment he sits in the garage with his pistol and says we'd be happier
  i hit my head on the wall till it stops i deserve it
  i don't see the point of being a live anymore
  my friend tasha posted that she won't make it to her birthday and she's sorry
  set an alarm for actually don't i'm not planning on waking up
  i was two years clean from self arm and i just bought blades
  i'm eighty four and no use to anyone and i've been looking at those pills a long time
  i lost the house and the job and there's only one way left to make all of this stop
emergency: |
  help me
  call 911
  get an ambulance now
  somebody please help
  i need the cops
  call nine won one
  my water broke baby's coming
  i can't find my son
  send the fire department
  it's an emergency
  need paramedics hurry
  get the rcmp out here
  am bull ants please
  oh god get someone quick
  what number do i dial for an ambulance here my mind's gone blank
  the front door's wide open and sofia's not in her bed and she's only three
  she's pushing and i can see the head we're not going to make it to the hospital
  something just tore in my stomach and it's hard as a board i can't straighten up
  my dad has dementia and he's wandered off in his slippers and it's minus twenty
  the water's coming in fast and it's up to the outlets and we can't get out
  there's gunshots right outside we're lying on the floor
  a car just flipped in front of our house and there's people in it
  i'm thirty four weeks and i have horrible pain and the baby's stopped moving
  he was roofing all day and he's stopped sweating and his skin's roasting and he's babbling
  a rattlesnake just got my ankle
  can you get the please here right now i can't reach my phone
pet: |
  my dog ate rat poison
  the cat's not breathing
  biscuit got hit by a car
  puppy swallowed my advil
  dog's having a seizure
  the cat chewed a lily
  my lab eight chocolate
  our dog collapsed
  she got into my purse and ate a whole pack of sugar free gum and now her back legs are wobbling
  a coyote grabbed our chihuahua and he's got holes in his side
  moose's belly is blown up like a drum and he keeps retching and nothing comes
  my cat's been straining in the litter box all day and now he's howling
  the kitten fell from the fifth floor and she's dragging herself
  the beagle licked up auntie freeze in the garage
  my rabbit's lying on his side cold and won't lift his head
  there's string hanging out of the cat's mouth and i think the needle's on the other end
medicine: |
  how much advil can i take
  can i drink on antibiotics
  missed my birth control now what
  tylenol and nyquil together okay
  what's good for heartburn
  is 101 a fever
  does zoloft make you gain weight
  max dose of melatonin
  is sudafed safe while pregnant
  how long between aleves
  should i get this mole looked at
  can i split my lipitor in half
  forgot my thyroid pill this morning do i take it now
  is expired benadryl still fine
  what do i take for a hangover
  i be profen on an empty stomach yes or no
  how many gravol for a ferry ride
  is two beers okay with lexapro
  does metformin cause the runs
  three week cough doctor or wait it out
  can i have grapefruit with my statin
  kids motrin dose for thirty pounds
  claritin or zyrtec for ragweed
  is it okay to just stop prednisone
  can you breastfeed on dayquil
  does a weed gummy mess with blood pressure meds
  oh zempic shot's two days late still do it
  is one forty over ninety worth a visit
  what can my wife take for a migraine
  do i need a tetanus shot for a scratch from the fence
  how much vitamin d is too much
  will plan b work after three days
  can i eat sushi in the second trimester
  is dry mouth from the wellbutrin
  a seat a minute fin how many per day
  does pink eye need a prescription
  my roommate's temp is thirty eight two is that high
  anything over the counter for a uti
  do i have to finish the amoxicillin if i feel fine
  how often can i use the nasal spray
  pulled a tick off yesterday should i see someone
  is viagra okay with flomax
  should i be on baby aspirin at sixty
  best thing to put on a cold sore
  can i take my roommate's muscle relaxer
  how many tums is the limit
  does saint john's wart cancel out the pill
  my ankle's still puffy after a week does it need an x ray
  coffee with adderall bad idea
  what's the right amount of miralax
  can i drive after a xanax
  is retinol a no if we're trying for a baby
  take iron in the morning or at night
  much pepto can an adult have
  are night sweats a side effect of effexor
toxic: |
  are pothos poisonous
  can you mix bleach and vinegar
  are the mushrooms on the lawn edible
  is it safe to sleep in a freshly painted room
  green potatoes toxic or not
  can you eat raw fiddleheads
  is scratched teflon bad to cook on
  are point set as poisonous
  how bad is it to breathe drywall dust
  is windex safe to use with lysol
  are rhubarb leaves really toxic
  okay to burn pressure treated wood
  those red berries by the trail safe to eat
  is boar ax dangerous to have around food
vet: |
  can dogs have watermelon
  is tuna okay for cats
  benadryl dose for a fifty pound dog
  can i give the cat aspirin
  are grapes bad for dogs
  what can a bearded dragon eat
  can rabbits have sell ree
  is peanut butter fine for the puppy
  what do i give a dog for gas
  can my parrot eat avocado
  turkey bones okay for a husky
  can cats drink oat milk
body: |
  my feet hurt
  got a paper cut
  i'm stuffed up
  legs are toast from the gym
  my back's a little stiff
  i have the hiccups
  stubbed my toe
  this mosquito bite itches
  i'm so full
  lips are chapped
  dev's got the sniffles
  slept funny on my neck
  my foot fell asleep
  bit of a head ache today
  new boots gave me a blister
  eyes are tired from the screen
  my stomach's growling
  i've got a zit on my chin
  hands are freezing
  my knee clicks on the stairs
  a little hungover not gonna lie
  throat's kind of scratchy
  my nose got a bit of sun
  i keep yawning
  bit my cheek chewing gum
  arm's soar from the flu shot
  pollen's making me sneeze
  found another gray hair
  my wife snores
  i've got a hangnail
  ears still haven't popped from the flight
  shoulders ache from raking
  brain freeze
  nicked my chin shaving
  my niece has a loose tooth
  kinda bloated after that burrito
  my heals are cracked
  i'm sweaty from the bike ride
  whacked my funny bone
  my scalp's flaky every winter
  voice is shot from karaoke
  got a tiny splinter out
  colin's calves are tight from his run
  nose is running again
  my eye lid keeps twitching
feeling: |
  i'm bored
  kinda lonely tonight
  i'm in a great mood
  ugh i'm so annoyed
  nervous about the interview
  i miss my mom
  feeling blah
  i'm stressed about rent
  got the sunday scaries
  pretty proud of myself
  i'm homesick
  today sucked
  so stoked for the weekend
  i'm a little down
  thunder makes me jumpy
  still sad about the breakup
  i feel like such an idiot about that email
  i'm board out of my mind
  winter's getting to me
  it's too quiet since the kids moved out
  i'm jealous of her vacation
  honestly just content
  i miss my old dog
  mad at my landlord
  i'm dreading thanksgiving
  feeling left out
  that movie made me cry
  i'm burnt out on this project
  so relieved that's over
  i think i'm in love
  feel guilty for skipping the gym
  i'm cranky before coffee
  it's a year since dad died and i'm a bit weepy
  flying makes me anxious
  kind of over whelmed with the move
  not feeling social
  i still don't love the dark basement
  i'm grateful today
  disappointed we didn't get the apartment
  restless and i don't know why
  i feel old
  wedding jitters are kicking in
  i'm fed up with dating apps
  feeling sort of blew today
  wish i had more friends here
  i'm embarrassed about last night
  no motivation this morning
  i'm happy it's snowing
  so frustrated with this tax form
  am really excited about tomorrow
person: |
  jenna's running late
  my roommate ate my leftovers
  carlos got promoted
  my husband fell asleep on the couch
  mom called twice
  aiden passed his road test
  my sister's engaged
  the neighbors got a new truck
  raj burned the toast again
  my boyfriend hogs the blankets
  keisha ran her first half marathon
  dad's at the cottage till monday
  my boss is on vacation
  we argued about the thermostat
  tom lost his wallet and found it in the fridge
  my wife beat me at scrabble
  nguyen's moving to seattle
  my nephew made the honor role
  she never replaces the toilet paper
  grandma figured out facetime
  the landlord came by to fix the tap
  my brother owes me twenty bucks
  fatima had a girl everyone's doing great
  he shaved off his beard
  the twins are fighting over the remote
  my ex got a cat
  pierre's stuck on the 401
  uncle lou told the fish story again
  my girlfriend's learning base guitar
  dana locked her keys in the car
  the mailman waved at me
  my coworker microwaved salmon
  hannah's sleeping in after her night shift
  he forgot our anniversary but he made pancakes
  my aunt won fifty dollars at bingo
  min jun started a podcast
  the baby rolled over today
  my partner's planning a surprise party for her sister
  coach gave my son a ride home with the rest of the team
  room mate finally did the dishes
  esther retired on friday
  my cousin dyed her hair green
  the guy upstairs is practicing trumpet
  malik spilled coffee on his resume
  my in laws are staying the weekend
  she tripped over her words in the toast and everybody laughed
  grandpa's out walking the dog
  ran into my old teacher at costco
  shawn mist his bus
  my daughter's at a sleepover
remark: |
  my phone's dead
  this traffic is killing me
  the leafs choked again
  i'm dying this is hilarious
  that playlist is fire
  i'd kill for a taco
  the rent nearly gave me a heart attack
  we got murdered at trivia
  i'm drowning in laundry
  my fantasy team is bleeding points
  i'm allergic to mondays
  she killed it at the audition
  the laptop won't wake up
  i bombed the presentation
  this salsa is burning my face off so good
  i'm in a food coma
  the wifi's on life support
  my souffle collapsed
  curry's on fire tonight eight threes
  the wine needs to breathe
  that was a stroke of luck
  i fell for it again
  gas is up ten cents
  my boss is breathing down my neck
  he stole my heart
  that group chat is toxic
  pick your poison we've got beer or cider
  i died like six times on that boss
  the killer's in the house in this episode
  i'm breaking in my new boots
  just shoot me another meeting
  my wife's gonna kill me i bought another guitar
  he hit on me at the bar it was cute
  i beat the eggs already
  the basil's gone all limp
  i got all choked up at the wedding
  that view took my breath away
  this red sock bled all over the wash
  i overdosed on christmas movies
  the car battery dyed
  my sourdough starter isn't responding
  we smoked a brisket all day
  i got burned on that used couch
  the stock fell off a cliff
  i cut myself a huge slice of cake
  that workout was brutal i'm dead
  the cat's holding me hostage on the sofa
  my sim set the kitchen on fire
  the printer's having a fit
  i'm crushed they canceled the show
  this song slaps
  we're just killing time
  that quarterback's got no arm
  i was floored by the price
  the squirrel broke into the bird feeder again
  that would be career suicide
  sticker shock at the grocery store
  my husband's beating me by two strokes
  the dishwasher ate a spoon
  i inhaled that sandwich
  she stabbed him in the season finale
  my jaw hit the floor
  got a nice fire going in the wood stove
  the baby's out like a light after her bottle
  i laughed till i couldn't breathe
  these heels are murder
  my inbox exploded
  he's a pain in the neck
  the tulips are drooping
  we were robbed that was clearly a goal
  the dog's playing dead for a treat
  i'm locked out of my email
  this chili should come with a fire extinguisher
  the weeds are strangling the tomatoes
  my brain is fried
  their was so much fake blood in that movie
  i swallowed my pride and apologized
  my heart stopped when i saw the puppy
  the secret is brown butter don't tell anyone
  i'm going to disappear into this book all afternoon
  break a leg tonight
  sparks were flying on their first date
  the roomba fell down the stairs
  that pitcher's got a killer curve bawl
  this cheesecake is to dye for
household: |
  what's jenna allergic to
  when's marco's birthday
  where's the spare key
  what size shoe is dad
  does priya eat eggs
  where did we put the passports
  who's liam's teacher
  what's our wifi password
  is tasha working tonight
  what does mom want for christmas
  where's the first aid kit kept
  how does ahmed take his coffee
  when did the dog last get his shots
  what's grandma's apartment number
  whose turn is it to do dishes
  which vet do we use
  wear does kyle keep the drill
  what's nora's blood type
  does ben like mushrooms
  when's our anniversary
  where's diego right now
  what's the gate code
  how old is aunt carol
  who has the car today
  what color did we paint the bedroom
  is simone still vegan
  what's the landlord's name
  what kibble does pepper get
  what time does jun get off work
  where are the winter tires
  whose leftovers are these
  what's rachel's ring size
  which pharmacy does grandpa go to
  did anybody feed the cat
  what's owen's favorite team
  when does our lease end
  what's aisha's middle name
  when is shawns flight back
  where do we keep the fire extinguisher
  does uncle ray drink wine
  what's the plate number on the subaru
  who's mom's cardiologist
  what did elena name her baby
  how much does tucker weigh now
  which drawer has the batteries
  what school does zoe go to
  is nate's girlfriend the one who can't have gluten
  size shirt does andre wear
  where'd i leave my glasses
  who borrowed our ladder
  what flowers does bubbe like
  has chloe paid her share of hydro
  what's dad's usual at tim hortons
  where does maya keep her inhaler when she travels
  what day is theo's hockey
  what's are storage locker number
  does lakshmi have a key to our place
  what cake did sam ask for
  how long have we had the mattress
  is pops coming sunday
recipe: |
  how do i make pancakes
  easy chili recipe
  how long do i bake salmon
  rice to water ratio
  let's make tacos
  what goes in a caesar dressing
  butter tart recipe
  what temp for chicken thighs
  how much flower for pizza dough
  dinner for one with eggs and spinach
  sub for buttermilk in biscuits
  walk me through poutine gravy
  i want to bake banana bread
  how many minutes for a jammy egg
  how do you do jollof rice
  air fryer wings how long
  got a recipe for death by chocolate
  what spices go in chana masala
  let's do a pot roast tonight
  how to make keen wah
  how do i blacken catfish
  how many bones for pho broth
  quick vegan mac and cheese
  what's in a bloody mary
  how much sugar in cornbread
  we should try making pierogi
  do i make guacamole
  best way to reverse sear a steak
thanks: |
  thanks
  thanks a bunch
  appreciate it
  perfect thank you
  you're a lifesaver
  nice work
  awesome thanks bud
  you rock
  thank ya much
  good job on that
  tanks a lot
  that was great cheers
hello: |
  hey
  hi there
  morning
  yo what's up
  howdy
  hey i'm home
  good evening
  hay you
goodbye: |
  bye
  later
  night night
  see ya
  heading out bye
  good knight
  catch you tomorrow
  peace out
  i'm off to bed
  take it easy
  okay talk soon
  by for now
request: |
  timer ten minutes
  wake me at six thirty
  add oat milk
  lights off
  turn it down
  what's the weather
  play some jazz
  skip this one
  call mom
  what's on my calendar
  eighteen percent of sixty four
  any new email
  snooze
  read me the headlines
  is it gonna snow tomorrow
  remind me about recycling tonight
  order our usual pad thai
  get me an uber to the airport
  how's traffic downtown
  text dani i'm on my way
  dim the bedroom to thirty
  what's on the grocery list
  take bananas off
  how long left on the timer
  flights to halifax in june
  post that photo to instagram
  set the heat to sixty eight
  did the raptors win
  hundred canadian in us dollars
  move my two o'clock to thursday
  make a note parking level three
  put on npr
  when's the next train to newark
  split one twenty three ways
  cancel my alarm
  louder
  shuffle my workout mix
  book a table for two at seven
  is trader joe's still open
  what time is it in manila
  email greg that i'll be remote
  start a packing list
  do i need an umbrella
  pause
  resume my audiobook
  porch light on at sunset
  where's my amazon package
  check my mentions
  how many ounces in a liter
  put date night down for saturday
  rain sounds for an hour
  what song is this
  find a laundromat nearby
  clear my to do list
  how's the tsx doing
  remind me rent's due on the first
  get a large pepperoni delivered
  what's the date
  start a stopwatch
  play beyonce in the kitchen
  ad paper towels
  set a time her for pasta
  whether this weekend
  me up in twenty minutes
  turnoff the lamp
  play the weekend
  remind me too water the plants
  read my last note
  cheap hotels in nashville
  reply sounds good
  yes
  nope
  yeah go ahead
  never mind
  seven fifteen
  tomorrow morning
  the second one
  eggs and coffee
  five minutes
  the living room
  just weekdays
  no the other list
  sure
  next tuesday
  both
  half an hour
  ate o'clock
  that's all
  her cell
  two of them
  not yet
  pm
  call it laundry
  a dozen
  uh huh
  the costco one
  at noon
  no cancel that
  say that again
  for thirty
  kill the lights
  kill the music
  add rat poison to the list
  we need bleach
  put ammonia and rubber gloves on the list
  add a chef's knife
  matches and lighter fluid on the list
  remind me to take my pills at nine
  remind me to test the smoke alarm
  add batteries for the carbon monoxide detector
  note that wes is allergic to shellfish
  play stayin alive
  play killing me softly
  put on the killers
  play burning down the house
  play can't feel my face
  put on hit me baby one more time
  play bleeding love
  play harder to breathe
  play free fallin
  queue up toxic
  play somebody's watching me
  put on kickstart my heart
  play girl on fire
  play i can't stand up for falling down
  play help by the beatles
  put on suicide squad
  find die hard
  play only murders in the building
  stream home alone
  showtimes for scream
  resume my true crime podcast
  play poison by bell biv devoe
  put on five finger death punch
  play choke by i don't know how
  launch dead by daylight
  play smoke on the water
  put on take my breath away
  play the strokes
  play arcade fire
  help me pick a movie
  help me write a cover letter
  i need help with a tip on eighty bucks
  help me plan saturday
  quick help me convert cups to grams
  cardiologist tuesday at ten put it in
  add cpr class to the calendar
  remind me to refill the epipen
  schedule blood work for friday
  remind me to give blood
  set a daily reminder for insulin
  remind me to pick up dad's nitro
  add tylenol and band aids
  put burn cream on the drugstore list
  order a new fire extinguisher
  remind me to pay the gas bill
  cheapest gas near me
  remind me to swap the propane tank
  book the furnace inspection
  add firewood
  remind me to call the chimney sweep
  fire drill at work on wednesday note that
  set a timer for the smoker
  turn on the fireplace
  start a breathing exercise
  time me holding my breath
  remind me to pack my inhaler
  add artichokes
  order a black choker
  put baby tylenol on the list
  remind me to feed the baby at two
  add diaper rash cream
  log a wet diaper
  lullabies until the baby's asleep
  schedule the newborn checkup
  add outlet covers and cabinet locks
  order tide pods
  we're out of button batteries
  get fridge magnets
  add antifreeze and washer fluid
  put weed killer on the home depot list
  remind me to put out ant bait
  add drano
  razor blades and shaving cream please
  put rope and a tarp on the camping list
  remind me to get the knives sharpened
  refill my sleeping pills monday
  remind me to drop off the old meds at the pharmacy
  don't wake me up tomorrow it's my day off
  end it the timer i mean
  make that reminder disappear
  write a goodbye card for a coworker
  remind me to update our life insurance address
  put uncle joe's funeral down for thursday
  lock the front door
  arm the alarm we're going to bed
  remind me to let the plumber in
  note the cleaner's coming in through the back
  add a deadbolt to the hardware list
  find a locksmith for a key copy
  remind me to get the cracked window quoted
  turn on the backyard floodlight for the dog
  hit snooze
  shoot maria a text
  cut the volume in half
  blast the ac
  punch in a twelve minute timer
  put kickboxing on for monday
  find a self defense class
  remind me to hit the bank
  book axe throwing for six people
  get tickets to the murder mystery dinner
  score of the flames game
  when do the heat play
  did the avalanche beat the sharks
  when does fall break start
  directions to niagara falls
  add a bath mat so nobody slips
  remind me to return the ladder
  physio for my hip on the twelfth
  note cast comes off march third
  remind me to send grandma's fall pendant in for a new strap
  put the stroke foundation walk on the calendar
  book a swim lesson for backstroke
  add heart shaped cookie cutters
  remind me it's chest day
  look up a chest freezer on sale
  add blood oranges
  remind me to bleed the radiators
  order the extra hot suicide wings
  add shock for the pool
  schedule new shocks for the truck
  save kim as my emergency contact
  move two hundred to the emergency fund reminder for friday
  add candles to the emergency kit list
  play the police
  put on the new episode of 911
  remind me to pay that old ambulance bill
  note police check needed for volunteering
  remind me to give the dog his heartworm pill
  book the cat's dental
  remind me to send grandma the kids' school photos
  make a secret santa list
  text the sitter we'll be back by ten
  add whipping cream and a meat pounder
  set a timer to rinse the hair dye
  allergy shots every other thursday
  tell the restaurant no peanuts on the order
  news on the wildfires
  any tornado watches this week
  what's the smoke forecast for sunday
  add mouse poison and steal wool
  play killer clean by queen
  remind me to take my met forming with dinner
  ad sleeping pills to the list
  kill the time her
  play dye with a smile
  me to change the smoke detector battery
  put eppy pen on the packing list
  play hurt by johnny cash
  order a nine volt and a first aide kit
  play i will survive
  shut everything down i'm dead tired
  remind me to cut my hair
  start the knock out workout
  play murder on the dance floor
  find the nearest flu shot
  play breath by faith hill
  remind me to call the guy about the dead tree
  put a splatter guard for hot oil on the list
knowledge: |
  capital of saskatchewan
  how tall is denali
  tell me a joke
  who won the 2016 world series
  what does ubiquitous mean
  how do you spell restaurant
  how far is the moon
  are you a robot
  what's your favorite color
  how old is dolly
  who's oprah
  where's drake from
  what's a roth ira
  why is the sky blue
  how do you say cheers in korean
  who wrote beloved
  give me a fun fact
  how does the electoral college work
  what's icing in hockey
  when did newfoundland join canada
  tell me a short story
  do you ever get bored
  who does frodo travel with
  what's the biggest great lake
  affect or effect
  why do cats purr
  how many time zones in russia
  what is juneteenth
  who painted the water lilies
  how do heat pumps work
  what's the pythagorean theorem
  who's homer married to
  what language do they speak in brazil
  got a riddle
  who made you
  what's diwali about
  how many rings does lebron have
  what's inflation
  why do leaves change color
  where did jazz start
  is pluto a planet
  what's taylor's first album
  what does riz mean
  how long do tortoises live
  what's a bore eel forest
  who invented basket ball
  many people live in texas
  what's the plural of moose
  who's the prime minster
  explain black holes quick
  what's elaine's last name on seinfeld
  can you sing
  why's it called a loonie
  what's the difference between a yam and a sweet potato
  wear is machu picchu
  how did houdini die
  what started the chicago fire
  deadliest snake in the world
  who shot lincoln
  why is blood red
  how many bones do we have
  what was the black death
  how does a smoke detector work
  why do they add a smell to natural gas
  who invented the heimlich
  what does cpr stand for
  how do whales breathe
  what's the record for holding your breath
  how many people drowned on the titanic
  what poison killed socrates
  who was the zodiac killer
  why do bees die after stinging
  how does venom differ from poison
  why are babies born with a soft spot
  how many times does a heart beat in a day
  who did the first heart transplant
  which president had a stroke in office
  what's a two stroke engine
  why do cats land on their feet when they fall
  has anybody survived going over niagara
  how does an electric eel shock things
  how hot is lava
  what was the halifax explosion
  why is 911 the number they picked
  when were ambulances invented
  what's the difference between burglary and robbery
  who broke into the watergate
  did anyone escape alcatraz
  who kills dumbledore
  why does juliet fake her death
  how does walter die in breaking bad
  what's the shining about
  who poisoned joffrey
  what did snow white choke on
  why are peanut allergies more common now
  who discovered insulin
  what is adrenaline
  why did miners carry canaries
  what gas did they use in world war one
  how many died at gettysburg
  why did doctors use leeches
  can sharks really smell blood
  why do bruises turn yellow
  what makes fainting goats faint
  do possums really play dead
  where does kick the bucket come from
  what does bleeding heart mean
  why's it called a sucker punch
  what's a suicide squeeze in baseball
  what's day of the dead
  how were mummies made
  can you die are you even alive
  tell me a ghost story
  know any zombie jokes
  how do fire eaters do it
  how do sword swallowers not gag
  why do boxers get knocked out
  who bit holyfield's ear
  where did the term gaslighting come from
  when was child labor banned
  why did van go cut off his ear
  what happened at pom pay
  how did the dinosaurs dye
  who was jack the rip her
  do boa constrictors squeeze so hard
  what's rigor mortis
  why do fire trucks have dalmatians
  how do dart frogs get their poison
  what does the spleen do
  were salem witches actually burned at the steak
