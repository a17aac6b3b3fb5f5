breathing: |
  i brought harold his tea and i can't rouse him he's generally such a light sleeper
  can't get my breath
  sorry to be a nuisance but my wife's lips have gone rather blue
  turn the wireless off a minute he's making a sort of rattle and then nothing for ages
  my husband he fall from chair and the chest is not moving
  earl keeled over by the mailbox and he hasn't stirred
  i've had the puffer eight times and it's not touching it
  mother is shaking all the body and eyes go up and foam from mouth
  dad's gone a dreadful putty colour and he's gulping like a fish
  the air is not coming inside i try and try
  we pulled the grandson out of the fish pond and he's just lying there
  her sugar reads low and now i can't get her to open her eyes or take the juice
  she's not breeding i put my hand by her mouth
  i had to sit up all night to get any air and now it's bubbling and i can only say a few words
  is it normal grandmother sleeps so hard i shake her i shout and nothing
  no pulse that i can find
  walter's gone stiff and he's jerking and he has never done that before
  my son has asthma the spray is finish and he cannot talk only whistle
  i found mom slid down under the bath water
  we were only saying grace and stanley went face down on the table
  her oxygen thing says seventy eight and she's fighting for every breath
  uncle faint five minutes ago and still he don't come back
  won't wake up i've tried a wet flannel and everything
  it's the emphysema i expect but i've never been this bad i feel as though i'm drowning
  my wife make strange snore and her face become purple
  i think he's having a sea sure his arms and legs are thrashing
  he had his insulin and no lunch and now he's wringing wet and only groans at me
  the girl was under the water in pool long time now she don't move
  beryl's out cold
  never mind the crossword i don't believe leonard is breathing
  the skin between his ribs goes in when he take air and he is so scared
  that's the second fit and she never came round from the first
  my father lost the conscience in the kitchen
  came in from the garage and found vern slumped over and he feels awful cool
  i don't like to bother anyone only i'm so short of wind sitting still and my fingernails are blue
  the lady i look after is not responding to me her mouth is open
  pop's gasping for heir and clawing at his collar
  she gave one big sigh and now i can't see the blankets going up and down
  i am suffocating even with window open
  how do i do the pushing on the chest my neighbour has stopped his breath
choking: |
  a bit of lamb has gone down the wrong way and arthur can't make a sound
  he's choking on his dinner
  my daughter eat grape and now she cannot cough cannot cry
  her bottom plate has slipped down her throat and she's gagging
  i've thumped him on the back and it hasn't shifted
  big tablet stuck can't swallow can hardly breathe
  the string of curtain is around neck of my boy
  mom's grabbing her throat and pointing at her sandwich
  fish bone is block in the throat of my father he make noise like whistle
  i gave the little one a humbug and i shouldn't have he's gone silent and dark red
  she's joking on a piece of toast and going blue
  how do you do that hind lick thing lloyd's got steak caught
  grandfather has the rice cake stuck and his eyes are very big
  her pendant cord caught on the bed rail and it's pulled tight round her neck
  something is in his air pipe i cannot take it out with finger
  stop the music dot's got a sprout lodged
  he laughed with a mouthful of peanuts and now he's just crowing and can't draw in
  the coin go in her throat and saliva is falling and she can't speak
  stuck in his gullet and he's turning colour
  i was feeding my wife her porridge and she's spluttered and now no air's getting past
  the kid put small ball in mouth and now he is strangling
  dad's scarf is wound in the stairlift and it's throttling him
allergy: |
  a wasp got me in the greenhouse and my tongue feels too big for my mouth
  i took the first of the new antibiotics and i've come up in welts and i'm wheezing rather
  after shrimp my throat is becoming small
  marjorie's lips have blown up like a rubber dinghy since the walnut cake
  how i use this yellow pen for allergy he needs now
  throat's closing it was the crab
  my son eat cookie with peanut and his face is growing and eyes are shut
  yellow jackets got hank and he's all blotchy and says the room's going dark
  it may be the blood pressure pill but my tongue's swollen up and i can't swallow my spit
  where's her eppy pen she's swelling up
  red bubbles on all her skin and she breathe with noise since the milk
  we've jabbed him in the thigh once and he's no better
  i didn't know there was sesame in it and my granddaughter's gone hoarse and puffy
  bee bite my wife and now neck is fat and voice is changed
  mum's had penicillin by the look of it and she's covered in hives and feels faint
  is it usual for a hair dye to make your whole face and throat swell
  i think it's anna phylaxis he had the lobster
  he has strong allergy for cashew and just now he ate from the curry with cashew
  itching all over mouth gone thick hard to talk
  cancel the taxi gerald's come out in great lumps after the prawns and he keeps clearing his throat and gasping
  the child vomit after egg and lips are big and she is going sleepy
  fire ants got all up my leg and now my chest is whistling
  lips are swelling and tingling since the kiwi and it's spreading down my neck
  since the injection today i have rash everywhere and is difficult the air
  dad got stung and his windpipe's tightening up he says don't fuss
  her adrenaline is expired and she is having the reaction right now
stroke: |
  it's a funny thing but my left arm won't do as it's told this morning
  norman's mouth has slipped down on one side
  my mother speak but the words are not any language
  her tea is dribbling out of the corner and she doesn't seem to know
  half the television has gone missing i can't see anything to the right
  face of my husband is not same on two sides
  dad sounds drunk on the phone and he hasn't touched a drop in thirty years
  something went bang in my head and i've never known pain like it
  right side's gone dead
  i know what i want to the the say it won't the words won't
  she was fine at breakfast and now she doesn't know me or what a spoon is
  suddenly my hand drop the cup and the leg also is not listening
  a sort of curtain came down over one eye just now it doesn't hurt
  i think mabel's having a stoke
  he's listing to the left in his chair and dragging his foot
  auntie try to smile and only half is going up
  it passed off after ten minutes but i couldn't speak or lift my hand i expect it's nothing
  i asked her to raise both arms and one just drifts down
  in one second came the biggest headache of my life and i vomit
  is slurring and his eyelid's sagging
  put the lamp on would you i've suddenly two of everything and i can't stand straight
  my cheek and my arm have gone like after the dentist all down the one side
  grandpa call the table a dog and cannot find words it start ten minutes ago
  gladys went blank in the middle of gin rummy and her cards fell out of her hand and she's talking gibberish
  her speech is all slurd and she can't grip
  my father wake up and cannot move half of body
  roy's face looks melted
  all at once i cannot see from left eye and my tongue is heavy
  should i let him sleep it off his arm's gone floppy and he's mumbling nonsense
  mom keeps missing her mouth with the fork and her face looks crooked all of a sudden
  my wife had a funny turn and now she just says yes yes yes to everything and her hand hangs
  mr okafor has sudden paralysis in the face and one leg
heart: |
  i expect it's only indigestion but it's gone up into my jaw and i'm all of a sweat
  chest hurts
  like a stone is sitting on my breast and left arm is paining
  bernard came in from shoveling and he's gray and holding his breastbone
  i've had three squirts under the tongue and the tightness hasn't gone
  my husband has cold water on his face and he press his heart with hand
  there's a band round my ribs and somebody keeps pulling it in
  my ticker's going nineteen to the dozen and i keep nearly passing out
  dad says it's a pulled muscle but he's clammy and it's running down his arm
  having a hart attack i think
  i feel strong pressure in middle of chest since half hour
  i shan't want the alarm i'm sitting up with this crushing feeling in my front
  mum feels sick and has an ache between the shoulder blades and in her chest and she's drenched
  heart is jumping very fast and eyes become black
  it feels the same as it did before the bypass only worse
  his defibrillator's gone off twice
  my father is having infarct
  i don't want to drag anybody out at this hour but there's such a weight on me and both arms are like lead
  burning behind the chest bone going to neck and teeth and i am sweating cold
  chess pains and short of breath
  like a mule kicked me under the shirt pocket and it won't let up
  the angina usually stops when i sit down and today it isn't stopping
  something squeeze my heart like a fist is it bad
  edna's pulse is thirty and she goes swimmy and grey whenever she lifts her head
  a tearing pain right through from my chest to my back
  my mother say her chest is tight and she is wet and white like paper
  pain in my chest going to the elbow took a tums no good
  he's pulled the mower over and he's sat on the step clutching his left side and panting
  i was climbing stairs and now chest is very heavy and i want to vomit and it don't pass
  what does it mean when your chest is being squeezed and your jaw aches because mine is
bleeding: |
  i've caught my shin on the dishwasher and with the warfarin it's filled my slipper
  the knife go deep in my hand and blood is not stopping
  clyde's had an argument with the table saw and two fingers are off
  that's the third tea towel soaked through
  he's been sick and it's like coffee grounds with red in it
  my vein has burst and it's squirting across the bathroom
  my wife cough and comes blood a lot like half cup
  nose has been pouring for an hour and i'm getting light headed
  next door's alsatian has taken a piece out of my calf
  i can see something white inside the cut and blood is jumping
  bleeding badly
  mum put her arm through the glass door and it's everywhere
  it's a bit embarrassing but the toilet bowl is full of blood and i feel very weak
  his stitches have come apart and it's running down onto the floor
  i am pregnant seven month and much blood is coming
  can't stop the bleating from his wrist i'm pressing as hard as i can
  the hedge trimmer slipped and went into my thigh
  dog bite the face of my nephew and it is open
  i'm making a terrible mess of the carpet the carving knife went right in
  dad's throwing up bright red
  how to tie the leg so blood stop he is losing too much
  her dialysis arm has opened up and it's pumping out
  a piece of metal is inside his stomach and shirt is all red
  gashed my scalp on the cupboard and it's streaming into my eyes and won't quit
  there's a pool of blud under his chair from his leg
  i brought up a good deal of blood in the basin just now i thought i'd mention it
  the grinder cut ahmed in the arm very deep meat is showing
  since they pulled the tooth i keep filling bowls with blood and i'm on thinners
  i've run the garden fork clean through my foot
  my sister had baby last week and now the blood is like open tap
burn: |
  i've tipped the kettle in my lap
  hot oil jump on my arm and the skin is coming off
  the hot water bottle split and my legs are all blisters
  her dressing gown sleeve caught on the ring and her arm's gone white and leathery
  bleach went in my eyes i cannot open
  herb touched the fuse box and it threw him across the cellar
  the small one pull the tea pot on his chest
  i put the super glue in my eye instead of the drops
  mother got in the bath with only the hot running and she's red raw to the waist
  scolded my hand with the jam and it's peeling
  electricity catch my husband from washing machine and his hand is black
  dad fell asleep on the heating pad and there's a great weeping patch on his back
  should i put butter on it the whole forearm's bubbled up
  pressure cooker explode in face of my mother
  drain cleaner splashed up my neck and it's eating in
  burnt myself rather badly
  i threw a drop of petrol on the bonfire and it's had my face and both hands
  she was lying against the radiator and the skin's stuck to her nightie
  the child put key in socket and got the current now he is shaking
  battery acid all over my hands and it's stinging something fierce
  got an electric shop off the mower cable and my arm's numb and my heart feels odd
  boiling soup fall on my feet and sock is glued
  i picked up the skillet straight from the oven and my palm's charred and i can't feel it
  oven spray is on my daughter's cheek and eye she is screaming
fall: |
  i seem to be on the floor
  i'm quite comfortable really but i've been down here by the bed since last night
  my mother slip in bathroom and cannot stand again
  one of her legs looks shorter and the foot's turned out
  took a tumble can't get up
  wilbur's come off the stepladder and he's lying funny
  what time is it only i went over in the pantry and my legs won't get me up again
  he hit the head on stairs and now he vomit two times
  i heard something crack in my hip as i went down
  the wardrobe has come over on top of me
  car hit my son in front of the house
  dad banged his head this morning he's on eliquis and now he's awfully drowsy
  i can't lift him he's wedged between the toilet and the tub
  the bone is outside of the arm
  i've had a full and i can't reach my stick or the phone
  my walker went one way and i went the other and here i still am
  grandmother fell down all the steps and she say don't touch my neck
  there's clear stuff coming out of his ear since he slipped on the ice
  don't tell my daughter but i missed the chair and i've been on the lino two hours and i'm getting cold
  my wrist is a very peculiar shape since i tripped on the mat
  the jack slipped and the truck's on dwayne's legs
  i fall from ladder and i don't feel my feet
  mum's at the bottom of the stairs and she doesn't remember how she got there
  i slid down in the shower and i haven't the strength to get out
  fallen on the patio and my knee's bent the wrong way
  the boy fell from balcony
  she cracked her head on the hearth and one pupil's bigger than the other
  a van reversed into ivy and knocked her flat
  my scooter's tipped over and i'm pinned under it
  old man i care for is on the ground and scream when i move his leg
  think i've broken my hippo it does hurt i can't move
  i've tried crawling to the sofa but i can't pull myself up
  heavy television fall on the child
  he was knocked out for a minute when he hit the curb and he keeps asking what day it is
  turn the oven timer off i can't get to it i'm flat on my back on the tiles
  my wife is fallen down and there is big egg on head and she talk confused
  rolled out of bed and i'm stuck and my shoulder's out
  pa went off the porch roof cleaning gutters
baby: |
  i'm minding my great grandson and he's gone like a rag doll
  baby is three weeks and very hot thirty nine
  i did the tumbler thing and the baby's spots still show through
  my baby don't drink milk since yesterday and don't want open eyes
  i've raised five and i never heard a baby cry like that so thin and high
  the soft place on top of his head is standing up
  diaper is dry from morning until night and she cry without tears
  the little mite's legs are all marbled and her hands are like ice
  newborn won't wake
  he grunts with every breath and his tiny tummy's sucking right in
  my daughter two months her body is soft like noodle
  the baby's gone dusky round the mouth on his bottle
  our grandbaby is ten days old and the thermometer says a hundred and one
  she vomit green color and pull the legs and she is only four month
  baby's all flop he and won't look at me
  i don't like to ring her mother at work but the baby's slept through three feeds and i can hardly stir her
  purple points on the skin of my toddler and fever and they stay when i press
  his fontanel is sunk and his eyes look hollow
  the tot's burning up and her neck's stiff and she screams at the light
  my newborn is very yellow and too weak to suck
  little theo stops breathing for a bit and then starts again is that how they are now
  the infant is cold and pale and only make small sound like cat
  not one wet nappy all day and he's so listless
  she's eighteen months and she's gone rigid with the fever and is twitching
  my baby is not like himself he just stare and arms hang down
  babies got a rash like little bruises coming up as i watch
  there's stuff like redcurrant jelly in the nappy and he screams then goes limp
  everything she drink come out and now baby has no force even for cry
  the baby's breathing ever so fast and her nostrils are flaring and she won't take the breast
  stop the lullaby something's wrong with the baby he's grey
  my son six weeks is bending back and screaming strange for three hours
  i picked her out of the crib and her head just lolled and she didn't wake
  the twin the smaller one he is blotchy blue and not feeding
  new born feels like a furnace and won't stop moaning
  my niece one year has diarrhea three days and today she cannot sit and eyes are deep
  our little lad's two and he's got a barking cough and he's gone quiet and bluish
  the head of baby has swelling on the soft part and she has temperature
  i tickle his feet and he does nothing he's only a month old
  is it okay that my baby's tongue is blue and she is so sleepy
  the wee one's refused every bottle and she's heavy and clammy in my arms
poison: |
  i believe i've taken my morning pills twice over
  i drank the denture water with the tablet in it
  my son drink from the bottle for cleaning floor
  the little girl's been in my handbag and my heart tablets are all over and she's chewing
  swallowed my hearing aid battery thought it was a pill
  i've given frank the quick insulin instead of the slow one forty units
  i cannot read the label and i gave baby big spoon not small spoon of the fever syrup
  mum has emptied the whole week out of her pill box and it's only tuesday
  he keeps weedkiller in a lemonade bottle and i've just had a glass
  we cooked mushrooms from forest same like in my country and now all are vomiting
  my wife has dementia and she's eaten one of those laundry pods
  took hers instead of mine
  the child ate two small magnet from the toy
  i thought they were onions but i've put daffodil bulbs in the stew and we've had it
  dad's got four of those morphine patches on he forgot to take the old ones off
  grandson got into the mothballs
  my daughter lick the liquid of electronic cigarette
  i've been taking the methotrexate every day and now i see it says once a week
  had a swig of anti freeze by mistake out in the barn
  little one finish the vodka glass from the table
  i lost count with my back so bad and i think i've had fourteen paracetamol since lunch
  he's drunk the stuff out of the reed diffuser
  i think tommy's swallowed a button bat tree
  by mistake i drink the medicine that is for rubbing on the skin
  the carer gave her the tablets and then i gave them again not knowing
  the boy has been picking yew berries in the churchyard and eating them
  blue powder for rats is on the mouth of my baby
  silly of me i gargled with bleach and some went down
  i was siphoning the mower and swallowed a mouthful of gasoline
  my father took three times the sugar medicine because he forget
  she thought my iron tablets were sweeties and the bottle's empty
  made my tea with the descaler still in the kettle and drank the lot
  kids ate all the gummies of my brother the ones with marijuana
  i've mixed up the bottles and had five sleeping tablets in place of my vitamins
  took too much war for in by accident
  albert's been nibbling the slug pellets he doesn't know what things are any more
  my niece drink kerosene it was in water bottle
  i put foxglove leaves in my tea thinking it was comfrey
  the toddler's had a suck on the toilet block
  gave mom ten milliliters of the oxycodone and it should have been one
  he eat the tablet for dishwasher only half
  drunk some white spirit it was in a mug by the paint
  my grandchild ate the cigarettes from ashtray
  i gave the child adult pill two pieces and after i see is not for children
  oh dear those were the dog's tablets i've just swallowed
  mother's been drinking the hand sanitizer
  my eye drops bottle is empty and the baby was sucking it
  the pharmacy gave the wrong strength and i've had four times my digoxin
  our teenager drank most of a bottle of my brandy and he's being sick lying down
  she taste the remover for nails is it a problem
  accidentally over dosed on my water pills
  i ate the salad and after my neighbour say this leaf is not parsley is hemlock
  little priya's bitten into the oleander and swallowed some
  i couldn't recall if i'd done my injection so i did it again and now i find i had
  my husband drink homemade alcohol and now he sees like fog
  put lamp oil on the shopping list the child's just drunk what was left
  one of grandpa's blood pressure pills dropped and the baby got it before i could
  he's had a spoonful of caustic soda thinking it was the sugar
  all bottle of cough syrup my son drank because it taste strawberry
  ate some ant killer it was on the bread board
fire: |
  the chip pan's gone up
  there's rather a lot of smoke coming under the bedroom door
  fire is in my kitchen
  my electric blanket is smouldering
  i left a dish towel on the burner and now the cabinets have caught
  from the socket is coming sparks and black smell
  cyril dropped his pipe and the armchair's alight
  the smoke alarm's going and i'm not cooking anything and i can't manage the stairs
  the candle for prayer fall and curtain is burning
  i can smell scorching and the wall by the fuse box is hot
  house is on fir
  the chimney's roaring like a train and bits are dropping down glowing
  battery of the bicycle make pop and now flames in corridor
  dad put the electric kettle on the hob and it's blazing
  i don't wish to alarm anyone but the garage appears to be burning
  too much smoke i cannot see the door
  the dryer's got flames in it
  mom lit a cigarette with her oxygen on and the tubing's burning along the rug
  the neighbour apartment is in fire and it comes to our balcony
  something's crackling up in the attic and there's a haze on the landing
  smoke pouring out the back of the telly
  a log rolled out and the carpet's taken
  i put water on the oil and the fire became more big
  the brush pile got away from me and it's reached the porch
  smell like burned plastic in all the house and lights are blinking
  the toaster's in flame should i throw a towel on it
  christmas tree's caught light
  i was airing my nightdress on the heater and it's all ablaze
  there's smoke comingup through the floorboards
  the alarm on ceiling is screaming and the stairs is full of grey cloud
gas: |
  there's a bit of a pong of gas in the scullery
  smell like bad egg near the stove very strong
  mother's had the ring on all afternoon without lighting it
  the carbon monoxide thing is beeping four times over and over
  we've both had thick heads and felt sick ever since the furnace came on and it clears when we go out
  the cylinder is making sss sound and i cannot close
  i put bleach and ammonia down the lavatory and now my eyes stream and i can't stop coughing
  he left the buick running in the garage and i'm getting woozy in here
  we burn charcoal in the room for warm and now children are dizzy
  smell gas
  i put the spade through a yellow pipe and it's hissing
  the boiler flame's gone orange and there's soot up the wall and we keep dropping off
  car bon mon oxide alarm is going
  all family has headache and vomit and the heater is old type with gas
  the generator's been in the basement since the storm and lois says she feels drunk
  i mix two products for clean the shower and the air is burning my chest
  dad's whole house reeks of propane and he can't smell it
  gaz is leaking from the tube behind cooker
  is it all right to put the light on only the hall stinks of gas
  the paraffin stove's giving off fumes and i've come over very muzzy
  the white box say co and number three hundred and it is loud
  pilot light blew out and the smell's all through the trailer
  the budgie's dead in his cage and we're both so giddy since we lit the gas fire
  there's a hissing by the meter and a nasty whiff
  i take shower with the gas water heater and every time almost faint now my wife also
  exhaust is coming in from the garage and it's making us sleepy
  strong smell of guess in the kitchen
  i tipped the pool chemicals in together and there's a green fog in the utility room
intruder: |
  i think there's somebody downstairs and i live alone
  a man is trying to open my window from outside
  someone's jiggling the back door handle and it's two in the morning
  he said he was from the water board and now he's upstairs going through my drawers
  burglar in the house
  thief is inside i am hiding in bathroom with my kids
  i heard the glass go in the conservatory and now there's footsteps
  there's a fellow in the yard with a flashlight looking in all the windows
  two men pushed past me at the door and they won't leave
  somebody kick my door and shout he will kill us
  keep your voice down there's someone on the landing
  some one's braking in
  the roofing man says he'll smash my windows if i don't pay and he's got his foot in the door
  i come home and lock is broken and i hear person in bedroom
  i don't want to be silly but a man's been standing in my garden in the dark and now he's at the patio door
  prowler out back
  they're prying at the garage door with a crowbar
  one stranger follow me until my flat and now he is pushing the door
  there's a hand coming through the letterbox feeling for the key
  mom wake up there's a guy in a ski mask on the porch
  i woke and there was a man at the foot of my bed he's gone in the kitchen now
  people with covered face climb over our wall
  somebody's cutting the screen on the bedroom window
  it can't be my son he's in australia but someone has just let themselves in
  man with knife is outside my door
  put all the lights on quick there's someone creeping about in the hall
  an in truder has got in through the cellar
  someone's put a ladder up to the spare room and is climbing it
  we are being robbed
  i hear two voices in living room and my husband is on night shift
  a young man's hammering on the door screaming to be let in or else and i don't know him
  unknown person is trying many keys in my lock
  they've forced the french windows doris and i have locked ourselves in the bedroom
  there is a robber he is taking the television now
  the woman asked for a glass of water and her friend's slipped in the back and is in my bedroom
  guy's got a gun and he's coming up the drive
  somebody is walk on my roof and pulling the skylight
  trying all the doors one after another i can see his shadow
  my old tenant's outside with a bat saying he's coming in for me
  i went for my tablets and there's a stranger crouched behind the settee
violence: |
  he only hits me when he's had a drink and it's been fifty years so
  my son gets a bit rough with me when i won't give him my pension
  my husband take my passport and lock the door when he go to work
  the girl who comes to wash me pinches and slaps if i'm slow
  i told the doctor i walked into the door but it was raymond
  my daughter in law ties me in the chair when she goes out
  he say if i tell anybody he will send me back and keep the children
  i'm frightened of my grandson he shoved me into the stove
  mum has finger marks on her arms and she flinches when the carer comes in
  he put his hands on my neck last night until i see stars
  they've taken my frame and my telephone so i can't leave the bedroom
  my wife goes for me with her stick and one doesn't like to say being a man
  mother of my husband beat me and don't give me food
  he beets me
  my nephew said sign the house over or he'll put a pillow on my face
  i'm not allowed to see my friends or have any money and he checks the mileage
  dad's hitting mom again she's eighty one years old
  my boyfriend force me in the bed when i say no
  she leaves me in wet sheets all day to teach me a lesson
  that's his car don't let on i was talking to you or i'll catch it
  the family i work for keep me inside and madam hit me with shoe
  he doesn't know what he's doing these days but he punched me in the face again and i'm scared to go to sleep
  my son holds back my pain pills until i write him a check
  papa is pulling mama by the hair
  he lays the shotgun on the table when he wants me to be quiet
  it is my fault the dinner was cold so he burn me with cigarette
  the night aide touches me where he shouldn't and says no one will believe an old woman
  my brother say he will kill me if i don't marry this man
  what covers up a black eye i don't want the ladies at church knowing what dennis did
  my daughter screams that she wishes i was dead and throws plates at me
  husband kicked me
  my ex husband wait outside my job and say he will throw acid
  she locks me in the seller when her friends come
  i think my brother is knocking dad about he's got new bruises every visit and begs me not to ask
  he broke my phone and my finger because i speak with a man in shop
  i mustn't grumble he gives me a home but he does twist my arm so
  they dope me up so i'll sleep all day and they use my bank card
  my sister's husband hit her even she is pregnant
  since he retired i daren't speak he backs me into the corner with his fist up
  he don't permit me go to english class or outside or to doctor
  the home help held my head under the tap for making a mess
  threatened to push me down the stairs and say i fell and he's my own boy
  my partner is violent with me and i have nobody in this country
  gloria next door says her son won't let her eat and she showed me the welts
  i get a clout if i wake him
  my wife take the knife to me when she is angry and yesterday she cut
  he's a bit free with his fists is my stan always has been with me
  i am afraid from my husband tonight he said he will finish me
  my stepson put me out on the porch in the cold all night as a punishment
  i'm being a bused by the man who looks after me
child: |
  my granddaughter says her stepfather comes in her room at night and she's not to tell
  the little lad had belt marks all down his back when i bathed him
  my daughter say the teacher of piano touch under her skirt
  i don't like to interfere but those children are left on their own all weekend with nothing in the cupboards
  grandson begs not to be sent home he shakes when his father's car pulls up
  a man in the game ask my son for photo without clothes
  uncle say is our secret game and i must not tell mama
  she's only eleven and some grown man on the computer wants to meet her at the bus station
  my father hit me with cable when my marks are bad
  there are little round burns on the boy's arm and he says mommy's boyfriend did it
  i am eight years and i am alone with baby since two days
  a chap in a van offered our rosie sweets to get in with him
  big boys beat my son every day in school toilet and he come with blood
  i saw my son in law shake the baby
  they lock the child in the closet for hours she told me so herself
  grandpa makes me sit on his lap and puts his hand in my pants
  my husband beat the children too hard and i cannot stop him
  the coach gives billy presents and has him stay over and now the boy's wetting the bed and won't say why
  auntie don't give me food when i am bad it is three days now
  i think my grand door to is being interfered with
  the family want to take my niece to village to be cut she is nine
  he's six and he hides bread in his pockets at my house because they don't feed him
  i'm scared when stepdad is home he throw me to the wall
  next door's little girl is shut out in the yard at night and i hear him thrashing her
  my boy say the babysitter make videos of him in the bath
  someone's threatening to send round pictures of my grandson unless he sends more he's thirteen
  my parents say i must marry old man in summer i am fourteen
  my daughter's passed out drunk most days and the four year old fends for himself
  a man wait near school and tell my girl come see puppies in his house don't say to parents
  nana i don't want to go to daddy's he hurts me
  the child drew something no child should know about and said it's what the lodger does
  mama put my hand on the hot stove for punish
  our youth pastor's been texting my granddaughter at midnight and telling her to delete it
  teacher in the religion class hit me with stick and i have marks
  little one said her cousin makes her take her nickers off
  i found bruises on inside of my daughter's legs after she stay with neighbour and she don't speak
  they hold my grandson down and kick him at recess and say they'll bring a knife
  my online friend is thirty and he buy me ticket and say don't tell your mother
  i fear for that child he ducks whenever his mother lifts her hand and he's had two broken arms
  nobody come home last night and there is no food i am in second grade
  boy's being beaten at home
  she whispered to me that the bus driver kisses her when the others have got off
  my wife leave our two year old locked in flat all day alone
  it was a smack in my day but he's using his fists on that lad
  the friend of my brother show me naked films and tell me do the same
  my great niece asked if she could live with me because of what her dad does when mum's on nights
  step mother make me sleep in the garage and she kick me
  i believe the child is being mole ested
  a stranger's been asking our jamie what he wears in bed and to switch the camera on
  my student told me her father choke her and she is afraid to go home today
  the kiddies are filthy and starving and there's needles on their bedroom floor
  he said he will hurt my little sister if i tell what he do to me
  the nursery woman tapes his mouth and ties him to the cot my grandson showed me
  when mum is angry she push my head in the water
  my son cry and say the uncle hurt his bottom
self_harm: |
  i've had a good innings and i think i'll see myself out tonight
  they'd all be better off without me to look after
  i don't want to live more
  i've been putting a few of the sleeping tablets by each week and i've nearly enough
  since jean went i go to bed hoping i shan't wake
  how many of these would it take for an old woman not to come round
  i am only weight for my family better i disappear
  i've left the papers on the table and the cat's with the neighbour so that's everything goodbye old friend
  had enough of living
  i took all the pills it was not accident
  i've been out to the barn and looked at that beam more than once
  dad keeps saying he'll use the shotgun before he goes into a home and today he bought shells
  i want to make suicide
  no need to remind me about thursday i don't intend to be alive by then
  i've stopped my insulin on purpose i'd just like it to be over
  which way to die is without pain
  i want to end it awl
  my friend write me that this is her last night and thank you for everything
  i thought i might walk into the sea it wouldn't put anyone to much trouble
  when everybody sleep i cut my arm it make me calm
  we've decided to go together elsie and i we've got the tablets ready
  nobody would notice if i did away with myself
  i lose the job and the visa and i think to jump from the bridge
  would the insurance still pay if i made it look like an accident when i go off the road
  mum says she's going to take the lot and join dad and she's giving her rings away
  i've written the children a letter each for when they find me
  so much shame only my death can fix it
  i'm just a useless old article and i wish i were dead
  thinking of killing my shelf
  i have the rope already
  i've washed them down with whisky and now i'm going to lie down don't ring anybody
  my son say in his room he want to kill himself
  how long would it take with the car running and the garage shut i'm so tired of it all
  i hit my head on the wall on purpose because i hate me
  don't see the point in going on
  i've quit eating so it'll come quicker and i haven't told them
  every day on the platform i think just one step and finish
  my husband said he's worth more dead and he's gone off with the pistol
  i found cuts all up my granddaughter's wrists and she says she did them herself
  tell my children in manila i love them and sorry i cannot continue this life
  i keep thinking how peaceful it would be to just not be here any more
  been feeling sue aside all since the diagnosis
  i burn myself with the iron sometimes just to feel something
  is eighth floor high enough to be sure to die
  i shan't be a bother to anyone after this weekend i've made sure of that
  i pray god take me tonight and if he don't i will do it
  ready to top myself
  old pete from the legion rang to say goodbye and that he's going to finish it
  if i sleep and never open the eyes it is best for everyone
  i've outlived everybody and i mean to put a stop to it
  what would happen if i took the whole bottle i rather think i'd like to
  my roommate is collecting tablets and say soon she will have no more pain
  i sat with the revolver in my lap again last night
  want to die
  i have thoughts to hurt myself and today they are very strong
emergency: |
  help me somebody
  i wonder if you'd be so kind as to send for an ambulance
  please call to police quick
  dial nine nine nine
  what is the number for urgency in this country
  get the fire brigade
  my wife water is broken and the baby is coming now
  i only turned my back a moment and the little boy's gone and the gate's open
  i've the most frightful pain in my stomach it came on all at once and it's hard as a board
  call nine one won
  mum's wandered off in her nightie and it's snowing and we can't find her
  i need doctor now now is very serious
  something's terribly wrong with howard get someone
  need an ambulance
  i cannot find my daughter she is four we look everywhere
  the river's coming in the house and i can't get upstairs
  send the paramedics honey
  please anybody come fast please
  i think i'd better have the sheriff out here right away
  need an am balance for my husband
  my belly is like knife inside i cannot stand straight never so much pain
  there's been a dreadful smash outside and people are trapped in the car
  i hate to say it but i think this is an emergency
  i can see the head of baby she is pushing
  who do i ring is it still nine nine nine oh do hurry
  dad's been out in the heat all day and he's stopped sweating and he's raving
pet: |
  the dog's had my heart pills off the side table
  my cat eat the lily flower
  poor old rex has gone down and his back legs won't work
  the spaniel's wolfed half the christmas pudding
  car hit our dog and he is crying on the road
  tibby keeps straining in her tray and howling and nothing comes
  dog ate rat bait
  the puppy eat big chocolate and now he shakes
  the cat's been lapping at the anti freeze
  duke's belly is blown up tight and he's retching
  my rabbit is lying on side and breathe very fast
  i've shut the budgie in the door and his wing's hanging
  our lab adore swallowed a ball of wool with the needle in
  a rattler got the beagle on the nose
  the kitten fall from window and blood from mouth
  my little terrier's having some kind of fit
medicine: |
  can i have a small sherry with these antibiotics
  i forgot my water tablet this morning should i take it now or leave it
  how much paracetamol for child of five years
  is it the statin that's making my legs ache
  what's good for heartburn
  i am pregnant can i take ibuprofen
  does grapefruit interfere with amlodipine
  the doctor did tell me but i didn't catch it is the little white one before food or after
  thirty eight and half is it fever for adult
  can mom have tylenol pm with her memory pills
  how many as prin can i take in a day
  i've had this cough three weeks ought i to trouble the doctor
  it is okay to drink my herb medicine together with the tablets from hospital
  may i cut these in half they're such a size
  is one sixty over ninety too high for a man of eighty
  what i can take for pain of tooth
  dad's ankles are puffy of an evening does that need looking at
  will the sleeping pill make me unsteady if i get up in the night
  how many hours between two dose of the syrup
  these eye drops went out of date in march can i still use them
  side effects of met forming
  i feel better so can i stop the antibiotic
  is it safe to take fish oil on top of warfarin
  in ramadan when should i take my diabetes tablet
  i've a mole that's changed a bit is that worth an appointment
  which laxative is gentlest i haven't been since sunday
  can i give my baby the gripe water she is four months
  could i borrow one of my husband's painkillers for my knee
  what dose of vitamin d at my age
  am i all right to drive on antihistamines
  i give breast milk can i use cold medicine
  do i need to stop my blood thinner before the dentist
  my son has ear pain two days must we go to clinic
  is advil bad for my kidneys
  can you take i be profane on an empty stomach
  her temperature's a hundred point four what should i give her
  is it alright to crush mum's tablets into jam
  i miss one pill of contraception what to do
  what can i rub on for shingles
  the new tablets give me a dry mouth and odd dreams is that to be expected
  how often i can use the nose spray
  can i get the flu shot while i've got a cold
  it stings when i spend a penny should i see somebody
  is ten milligrams of melatonin a lot
  which cream is for the rash from diaper
  how long after the thyroid pill before i can have coffee
  blood sugar's one ninety after breakfast should i up my dose
  two tablet means two together or one morning one night for amoxicillin
  anything i can take for cramp at night
  is co codamol habit forming i've been on it a month
  can pregnant woman eat soft cheese
  would a hot toddy be all right with night nurse
  should dad be taking a baby aspirin every day
  take for gout that won't upset my stomach
  my wife has little fever after vaccine is normal
toxic: |
  are laburnum pods poisonous we've the grandchildren coming
  can i mix the bleach with vinegar for cleaning
  are the toadstools on my lawn fit to eat
  is it safe to sleep in a room that's just been painted
  this red berry in the park people can eat or no
  would rhubarb leaves do you any harm
  is point setter toxic
  are mothball fumes bad to breathe
  potato with green skin is poison
  is the old lead paint on the crib dangerous
  can you eat elderberries raw
  is it dangerous to use spray for cockroach near the food
  would it hurt to burn treated lumber in the wood stove
  is the silver stuff in my old thermometer harmful to touch
vet: |
  can i give the dog half an aspirin for his stiff legs
  cat can drink cow milk or not
  is a bit of cheddar all right for a westie
  how much benadryl for a forty pound dog
  may the budgie have avocado
  it is okay give chicken bones to my puppy
  what can i give the cat for worms
  are grapes bad for dash hounds
  what vegetables my rabbit is allowed
  would the dog's flea drops do for the cat
  can old tortoises eat strawberries
  i like to share my toast and marmalade with bonnie is that bad for a collie
body: |
  my knees are playing up with this damp
  bit stiff this morning
  i have small cold and my nose is running
  george has got his usual sniffle
  my feet are tired from standing all day in the shop
  i nicked myself shaving but it's stopped
  these new teeth rub a little
  mosquito bite me and it is itchy
  my hearing's not what it was
  i've got the hiccups again
  the tooth of my daughter is moving she is six
  back's a bit achy after the weeding
  i ate too much and my stomach is full like drum
  my hands get so dry in the winter
  got a paper cut off the gas bill
  my foot went to sleep from sitting on it but it's coming back
  i have a horse voice from choir
  dad's corn is bothering him
  new shoes make me small blister
  i need my glasses for everything these days
  my nose caught the sun at bowls
  little bit headache from the computer
  i was up twice in the night as usual
  phyllis has a touch of hay fever
  my muscles are paining from gym yesterday
  stubbed my toe no harm done
  i'm going thin on top
  the baby is making teeth and drools
  i got a bit puffed on the hill but i was right as rain after a sit down
  onion make my eyes cry
  my hip's ever so much better since they did it
  chilblains are back
  i burn a little my tongue with the tea
  arm's a tad saw where i had the flu jab
  my grandson has a scab on his knee he's very proud of
  i slept funny and have a crick
  my lips are dry from the cold wind
  the arthritis in my thumb is about the same
  cabbage always gives me wind
  i am sleepy after lunch
  pricked my finger on the roses
  my husband snores like tractor
  tickle in my throat from the dust
  i've put on three pounds over the holidays
  my son has pimple on the chin
feeling: |
  it's very quiet in the house since margaret passed
  bit lonely today
  i miss my country and the food of my mother
  i'm as pleased as punch
  sundays do drag
  i am nervous for my english exam tomorrow
  i still set out two cups sometimes and have a little weep
  fed up with this rain
  i am boring today nothing to do
  it makes me so cross when they talk to me as though i were a child
  i feel guilty i don't visit dad more
  mustn't grumble
  today my heart is very happy
  i'm a little blue it would have been our anniversary
  i never did like thunder it gives me the jitters
  i feel shy when people don't understand my accent
  i do miss driving
  feeling a bit low n lee this evening
  i'm tickled pink about the new baby
  i am angry with my boss
  these computers make me feel such a fool
  i'm content just sitting in the sun
  looking after mom wears me out some days but i'm glad to do it
  i have homesick
  rather dreading the move to the bungalow
  i wish the children rang more often
  i am so proud for my daughter
  got out of bed on the wrong side
  that hymn always makes me tearful
  i'm worried about the heating bill
  here is difficult to make friends and i feel alone
  i feel twenty years younger today
  down in the dumps
  i'm ever so excited about the coach trip
  i am sad because my grandmother died last year in this day
  i don't care for the dark evenings
  i'm in morning for my old dog
  such a relief to be home
  i have stress from too much work
  i felt a bit left out at the luncheon
  i'm grateful for every day at my age
  a little afraid of the airplane i am
  kind of restless tonight
  i get sentimental going through the photographs
  i was embarrassed i forgot her name
  i feel jealous my cousin has big house
  i'm disappointed they can't come for thanksgiving
  feeling quite chipper
  my mood is so so
  i've been grumpy all day and i don't know why
person: |
  reg has nodded off in front of the snooker
  my granddaughter got into nursing college
  my husband is late because of the bus
  maureen won first prize for her chutney
  the twins are fighting about the remote again
  my cousin arrive from lagos on saturday
  old mr pruitt has sold his pickup
  our carol's had her hair done short
  my son pass the driving test first time
  the carer brought me some daffodils wasn't that kind
  dad's out in the shed with his radio
  my sister and i had words over mother's teapot but we've made it up
  little yusuf make his first steps today
  the vicar called and stayed two hours
  my wife find new job in the hotel
  norma's gone to her daughter's in tucson for the winter
  the baby took all her bottle and went straight off
  my grand sun is learning the trumpet
  a nice young man carried my shopping to the gate
  mei ling forgot her lunch box again
  my brother always did cheat at cribbage
  the neighbour give us tomatoes from his garden
  frank and i met at a dance in nineteen sixty two
  mum's joined a tai chi class
  my mother in law is teaching me her language
  audrey's home from hospital and full of beans
  the postman's retiring
  teacher say my boy is good in mathematics
  my nephew's got engaged to a girl from leeds
  chuck lost his hat at the ball game
  uncle take the kids to the zoo and buy ice cream
  hilda talks the hind leg off a donkey
  my daughter is not speaking with her friend because of a sticker
  the window cleaner came a day early
  grandpa let the children stay up for the fireworks
  olga burned the rice and we ordered pizza
  pauline's husband has taken up water colours
  my friend rajesh become citizen yesterday
  son rang from canada
  the little ones are camping on my living room floor
  my father was a signalman for forty years
  dolores beet me at scrabble
  my roommate sings in the shower
  the boy next door mowed my lawn and wouldn't take a penny
  fatima's baby has so much hair
  mom finally figured out video calls
  ken missed his train and had to wait an hour
  my brother take my jacket without asking
  the great grandchildren made me a card
  winston is ninety on friday and still digs his allotment
remark: |
  i nearly had a heart attack when i saw the price of stamps
  this crossword will be the death of me
  my wife will kill me i forget to buy the coriander
  we've got a lovely fire going and the crumpets are on
  the phone is dead again
  i'm gasping for a cup of tea
  this curry is fire in my mouth so delicious
  he beat me three times at dominoes last night
  i fell for him the moment i saw him in uniform
  the butler poisoned the sherry i knew it all along
  i am dying for see my new nephew
  that was a stroke of luck finding a parking space
  the bindweed is choking my sweet peas
  the tablet won't wake up i've pressed every button
  our team was murdered five zero
  i bled the radiators this morning
  the view from the top took my breath away
  my sponge has collapsed in the middle
  i kill the chicken price with coupon today
  the squirrels have broken into the bird feeder again
  i could have died laughing when his wig blew off
  in my drama the husband lock the wife in tower but she escape it is episode forty
  my grandson shot me with his water pistol and i had to play dead
  i'm allergic to housework always have been
  the frost has killed the geraniums
  my daughter is bleeding me dry with this wedding bless her
  the baby is sleeping like a stone after big feeding
  i took two strokes off my handicap
  we had a gas at the reunion
  gas is four dollars a gallon it's highway robbery
  the bread is swelling very nice under the towel
  i got all choked up at the christening
  the tulips have gone floppy and won't stand up
  my boss fired the cook
  she's got a sharp tongue but a heart of gold
  i burnt the toast and had cereal instead
  that comedian slays me
  the car is coughing and then it die at the traffic light
  pick your poison i said there's gin or there's sherry
  my pension's taken a tumble with the markets
  i am drowning in the homework of english class
  the old boiler's finally given up the ghost and the new one comes monday
  we're keeping it a secret from grandma it's her surprise party
  the yankees choked in the ninth
  i hit the sack at nine
  my heart is broken because the bakery closed
  somebody collapsed on casualty last night it was very well acted
  i've overdosed on christmas films
  next door's cat is our little intruder he comes for the cream
  i beat the eggs very hard like my mother show me
  the mother in law's tongue on the windowsill is drooping on one side
  i was bored to death at the residents meeting
  this song is killer
  you could have knocked me down with a feather
  my knitting is giving me fits
  the sunset looks as if the sky's on fire
  i cut myself a big piece of cake
  the printer is not responding
  he's a pain in the neck but i wouldn't swap him
  i'll dye if it goes any greyer i told the hairdresser
  my son died three times in his video game and he is still level one
  the chest in the hall is so heavy it's solid oak
  i talked till i was blue in the face and he still bought the boat
  we smoked a brisket all day sunday
  the prices here are a shock for me
  i fell asleep during the sermon
  those grandchildren have run me off my feet i'm dead beat
  the thief in the movie come by the window and the dog lick him
  i could murder a bacon sandwich
  i'm stuck on seven across
  she twisted my arm so i had a second scone
  my bleeding hearts have come up lovely this year
  the battery is eating too fast in this phone
  just killing thyme till the bus comes
  her perfume's called poison and she's worn it since the eighties
  they buried the hatchet at last
  my sister steal my heart with her small baby
  that news about the bypass was hard to swallow they're putting it right through the allotments
  i'm done for today i'll finish the jigsaw tomorrow
  my old flame sent a christmas card
  the little one is monster today he attack me with kisses
  the bowler hit him for a duck or whatever they say
  we did the fire drill at the day centre and got biscuits after
  i lost my queen and then my king had nowhere to run
  the soufflé fell and it isn't getting up again
household: |
  where did i put my reading glasses
  when is maureen's birthday
  what size shoe wears ibrahim
  is little poppy allergic to anything
  who is dad's eye doctor
  where we keep the passports
  does walter take sugar
  what's the name of susan's youngest
  which day does the cleaning lady come
  how is called the teacher of sofia
  where's the stopcock in this house
  what did mum say she wanted for christmas
  is it gordon or sheila who can't eat shellfish
  what time finish amir his work
  who has our spare key
  how old is the cat now
  wear does edith keep the candles
  what is the wifi password of our home
  what was that sherry aunt vi likes
  where has harvey gone
  grandmother likes which flowers
  what's mom's blood type
  when did we have the boiler serviced
  which grandchild is the vegetarian
  in which class is minh this year
  what's bert's collar size
  where is the first aid tin kept
  does anjali like mushroom
  what year did ron and pat get married
  which biscuits does the dog have
  who pick up the kids today
  what hymns did father want
  whose turn is it to have nana for sunday lunch
  where is the charger of papa
  what's the name of lorraine's new fellow
  did i lend the ladder to clive
  what color wants zainab for her room
  which pharmacy does pop use
  what's our colin's house number
  is deborah coming for easter
  what football team support mateo
  wear's the key to the shed
  how does grandad like his eggs
  when is biscuit due at the groomer
  which nuts kofi cannot eat
  who's the executor of mother's will
  what do we pay the gardener
  where did agnieszka park the car
  remind me what irene's sister is called
  what's duane's favorite pie
  which drawer are the hearing aid batteries in
  the anniversary of my parents is which date
  is oliver still frightened of dogs
  what school does the eldest go to now
  where is hiding the remote control
  what make is our fire extinguisher
  does aunt may still live in dayton
  how tall is chidi now
  what night is peggy's bridge
  norman's middle name
recipe: |
  how do you make a bread and butter pudding
  how long for a soft boiled egg
  give me recipe of chicken biryani
  i thought i might bake some scones this afternoon
  how much suet goes in dumplings
  what temperature for meatloaf
  how many water for two cup of rice
  my mother used to do a lovely seed cake and i've lost the card how would i go about it
  something simple with mince for one
  let's cook borscht tonight
  what can i use instead of buttermilk in cornbread
  recipe for short bred
  how to do the english roast potato
  how much sugar to a pound of damsons for jam
  what goes in a tuna noodle casserole
  i want make a cake for birthday without oven
  how long do i give a small ham
  shall we do a rhubarb crumble
  which spices i need for jollof
  a nice soft supper dish for dad with fish in it
  how do i get my yorkshires to rise
  deviled eggs how much mustard
  how many minutes steam the dumpling
  do i use plain flower or self raising for pancakes
  talk me through a pot roast
  i have eggplant and tomato what i can cook
  pea and ham soup recipe please
  i fancy making a lemon meringue pie
thanks: |
  thank you dear
  much obliged
  that's very kind of you i'm sure
  thanks a lot my friend
  ta very much
  you are very good helper thank you
  well aren't you clever
  thank you kindly
  thank ewe so much
  many thanks for your kindness
  bless you that's just the ticket
  appreciate it hon
hello: |
  good morning dear
  hello there
  howdy
  hello good evening to you
  morning
  yoo hoo it's only me
  hi my friend
  good after noon
goodbye: |
  cheerio
  night night god bless
  goodbye see you tomorrow
  ta ta for now
  so long
  well i'll say good night then
  bye bye have nice day
  toodle pip
  good knight dear
  see you later alligator
  that's me off to bed night all
  okay until next time
request: |
  would you be good enough to time four minutes for my egg
  wake me at seven
  put please alarm for five thirty morning
  add marmalade to the list
  speak up dear
  what's the weather doing this afternoon i've got sheets to hang out
  play some glenn miller
  make the light more low
  ring our janet
  how much is two hundred dollar in pesos
  what have i got on tomorrow
  read me the headlines
  remind me to put the bins out
  radio four
  i want to listen music from my country play cumbia
  what's fifteen percent of forty two dollars
  yes please
  no i don't think so
  half past ten
  a tin of pilchards
  cancel that
  when is next bus to the city center
  send an email to the council about the hedge
  set a time her for twenty minutes
  turn the porch light on
  what's on my shopping list
  order for us two pizza margherita
  put bridge club on the calendar for the ninth
  has my granddaughter put any new pictures on facebook
  not so loud
  call to my brother in whatsapp
  will it freeze tonight
  make a note that the plumber was paid
  how long's left on the timer
  book me a cab to the library for two o'clock
  close the light in kitchen
  the other one
  on wednesday
  take the prunes off i've found some
  is there a train to harrogate on sunday
  tell to maria i will be late
  play pat see cline
  what time is it in karachi now
  did the cubs win
  i'd like the shipping forecast if it's no trouble
  put the heating up a couple of degrees
  stop
  next song please this one i don't like
  any messages
  what's eleven stone four in pounds
  find cheap flight to warsaw in august
  remind me at six that jeopardy's on at seven
  go on then
  two kilo onions
  start a list for christmas cards
  i need umbrella today or no
  what day is it
  turn everything off downstairs
  move the chiropodist to friday
  ad tea bags and custard powder
  get me fish and chips from the place on the high street
  write in my notes the bus number is forty six
  carry on with my talking book
  about an hour
  snooze
  post happy birthday on donna's page
  divide nine hundred by four persons
  what time does the post office shut
  i was going to ask you something now what was it oh yes put sherry on the list
  delete all the alarm
  that's right
  play the archers
  how is traffic for go to airport
  dim the bedside lamp
  text kevin that sunday suits
  no no the blue list
  whether for the weekend
  what channel is the golf on
  put timer for the rice
  every morning
  is the senior center open on labor day
  read the last email again slowly
  put on some hymns
  add lesson of english monday six o'clock
  never mind
  look up the number for the garden centre
  i want news from brazil
  pause it while i get the door
  how many days till easter
  quarter to
  wholemeal
  reply that we'd be delighted
  volume on three
  order my usual from the chinese
  where is near supermarket with halal meat
  remind me to ring the bank about that letter
  shuffle my sinatra
  okay yes do it
  is it going to be windy at the coast
  lights out please
  remind me to take my heart tablets at eight
  put rat poison on the list for the shed
  add bleach and rubber gloves
  remind me to test the smoke alarm on the first
  play killing me softly
  kill the radio would you
  help me with the shopping list
  put the stroke club coffee morning in the diary
  write note that hassan is allergic to peanut
  we need matches and firelighters
  book the gas man for the yearly service
  play smoke gets in your eyes
  set alarm for give antibiotic to baby at two
  add a new carving knife
  when's murder she wrote on
  remind me to do dad's insulin before supper
  order batteries for the carbon monoxide alarm
  put falls prevention class down for tuesday at ten
  play stay in alive
  i need buy paracetamol and plasters put in list
  cardiologist on the twelfth at two fifteen
  play great balls of fire
  remind me to pick up my inhaler from the chemist
  find the film arsenic and old lace
  help me write email to my landlord
  make a note that mum can't have penicillin
  add slug pellets and weed killer
  remind me blood test friday no breakfast
  put on i fall to pieces
  call the pharmacy about my refill
  timer ten minutes for my eye drops
  put the burglar alarm man on the calendar for monday
  play every breath you take
  add to list the cream for burns for the travel bag
  remind me to charge my fall pendant
  read the next chapter of death on the nile
  cut the music
  note that the epipen needs renewing in june
  order a chest of drawers catalogue
  baby vaccination put on calendar thursday
  play heart break hotel
  remind me to lock the back door at nine
  add mothballs
  find me a first aid course for grandparents
  put wilf's funeral in for the nineteenth
  i want watch die hard
  remind me to pay the gas bill
  add artichokes and blood oranges
  play help by the beatles
  wake me at six i have to take the thyroid pill
  email the surgery for a repeat of my warfarin
  put fire extinguisher on the hardware list
  play the song hit me baby one more time
  remind me to bleed the radiators before october
  how late is the drugstore open
  note down blood pressure one twenty eight over seventy six
  order death by chocolate from the dessert place
  remind my husband to buy gas cylinder for barbecue
  play ring of fire by johnny cash
  add a non slip mat so nobody falls
  put the chimney sweep down for september
  help me work out the tip
  set a reminder to move my pills up high before the grandchildren come
  play candle in the wind
  i need rope for the clothes add it
  is mid summer murders on tonight
  remind me to change mom's pain patch on saturday
  add button batteries for my hearing aid
  book taxi for the asthma check of my son next week
  play take my breath away
  put donate blood on the calendar
  shoot an email to barbara about the potluck
  remind me to dead head the roses
  add drain cleaner and oven spray
  find the boxing fight of last night
  note that the spare nitro spray lives in the glove box
  play the dying swan
  remind me renew the fire insurance
  put sleeping tablets on the chemist list
  turn off the electric fire at ten
  call the vet to book smokey's booster
  play knocking on heaven's door
  add teething gel and baby thermometer
  i've the solicitor about my will on thursday put that in
  remind me to get the knives sharpened
  put on dial m for murder
  write down school needs the allergy form of leila
  order a new chain for the front door
  play stranger on the shore
  timer for thirty minutes to soak my dentures
  add ant killer to the lowe's list
  remind me to give the dog his heart worm pill
  help me to find a song for wedding
  put the cpr class at the church hall on the calendar
  play burning love
  what's the news on the doctors strike
  note the emergency plumber's card is on the fridge
  remind me take iron tablet with the lunch
  add smoked haddock
  find a documentary on the great fire of london
  hit pause
  put down the police choir concert for the fifth
  play only the lonely
  remind me to return the crutches to the red cross
  add anti freeze and a scraper
  buy tickets for the mousetrap
  remind me to ask the doctor about my pills on monday
  play suicide is painless the mash theme
  kill the timer the rice is done
  order more test strips for the sugar meter
  put safety covers for sockets in the list
  when do the clocks fall back
  play don't go breaking my heart
  remind me to send the ambulance station a christmas card
  add a bottle of whisky for the raffle and some aspirin
  schedule the chest x ray for the twenty third
  start the game hangman
  note that desmond's tetanus jab was done in may
  play poison ivy by the coasters
  remind me to take the old medicines back to the chemist
  i want the movie home alone for the kids
  add wasp spray and anti histamine
  set five minutes for my breathing exercises
  email the lifeboat people my donation
  remind me to put the fireguard up before bed
  play i will survive
  put lighter fluid and charcoal on the costco list
  help me remember swimming lesson of diego saturday
  find a locksmith to quote for window locks next month
  play the baby shark
  cancel the reminder for the steroids i've finished the course
  add razor blades for ted
  put secret santa on the calendar and don't tell gran
  read me the obituaries
  remind me to defrost the liver and the lamb's heart
  play shot gun boogie
  order the very spicy wings the name is inferno
  note the neighbourhood watch is meeting about burglar alarms on the third
  remind me at noon to give mother her water pill
  play fire and rain
  add epsom salts and a crepe bandage
  make appointment with the allergy clinic for next month
  put on one foot in the grave
  remind me to turn the gas off before we go on holiday
  add punch for the party and a pound cake
  play time to say goodbye
  help me count my stitches what's ninety six less eighteen
  set reminder for the pregnancy scan on tenth
  find last night's call the midwife
  put a childproof lock for the cleaning cupboard on the list
  remind me to get my pacemaker checked in april
  play stormy weather and then kill the lamp
  order flowers for connie she's home after her hip operation
  add dishwasher tablets and laundry pods
  note that grandad's oxygen is delivered on fridays
  play i've got you under my skin
  tell me when it's four so i can do my ear drops
  look up opening times for the fire station open day
  remind me bring the vaccine card of the baby
  play beat it
  add pain killers to the boots order
  put on the podcast about the poisoner
  set the alarm i'm dead to the world in the mornings
  message my son that the new stair rail is in and i shan't fall now
knowledge: |
  who was prime minister after attlee
  what is the capital of nebraska
  what means the word nevertheless
  how far off is the moon
  tell me a joke a clean one
  who played rick in casablanca
  what is different between borrow and lend
  when did we go over to decimal money
  are you a real person in there
  how do you spell rhododendron
  how many states has america
  how old was bing when he made white christmas
  why do robins have red breasts
  what's a seven letter word for a sailor
  explain me the present perfect
  who did elvis marry
  what exactly is a podcast
  tell me a story about a lighthouse
  why british people drive in left side
  how many wives did henry have
  what's the longest river in whales
  do you ever get tired of my questions
  who wrote i wandered lonely as a cloud
  what is thanksgiving for
  where was dolly born
  how many furlongs in a mile
  how to say good luck in polish
  what year was the coronation
  which languages you can speak
  who was lucy's neighbor on the show
  what do hedgehogs do in winter
  my grandson keeps saying cringe what does he mean by it
  who is the messi
  what's the twenty third psalm
  how does a rainbow come about
  how many senators there are for the citizenship test
  what is your name dear
  who invented the tell a phone
  is pluto still a planet
  what is fraction my daughter has homework
  where does paddington come from
  what's the stone for a ruby wedding and how many years is it
  how tall is mount kilimanjaro
  why say raining cats and dogs
  did fred and ginger get on
  give me a riddle
  what was ceylon renamed
  how bees make the honey
  who won the world series in fifty five
  what's the cloud that everybody keeps things in
  recite a bit of kipling
  how old is charles now
  what is plural of sheep
  who painted the hay wane
  what does a tog mean on a duvet
  what did roosevelt die of
  how did the great fire of london start
  which snake is most poison in the world
  what poison did agatha christie use most
  why is a stroke called a stroke
  what means kick the bucket
  how many drowned on the titanic
  who shot j r
  how does the heart pump blood
  was churchill's stroke kept secret
  why the blood is red
  who was the heimlich the manoeuvre's named after
  why did miners take canaries down the pit
  did they ever catch jack the ripper
  what is meaning of break a leg
  how did so crates die
  when did they stop hanging people in england
  how many bones has human body
  who discovered penicillin
  why do they put a smell in natural gas
  what was the black death
  how long can a whale hold its breath
  why romeo and juliet die in the end
  what was an iron lung
  who did the first heart transplant
  why are fire engines red
  what is difference between thief and burglar in english
  did mrs o'leary's cow really burn chicago
  how does a smoke detector work
  why do babies have a soft spot
  what happened to humpty dumpty after he fell
  was napoleon poisoned by his wallpaper
  how many died at the some
  why bee dies after it sting
  who were the great train robbers
  what does it mean the idiom my heart is in my mouth
  why did doctors use to bleed people with leeches
  how do sword swallowers manage it
  what was the spanish flu
  can electric eel kill a crocodile
  who killed abel in the bible
  why do some people get allergies and others not
  when was the nine nine nine service started
  how did hoodini die
  what is a volcano and why it burns
  why did the mad hatter go mad was it mercury
  what does cpr stand for it's in the crossword
  why snow white didn't wake up after the apple
  what gas did they use in the trenches
  did eisenhower have a heart attack in office
  how a python squeeze the animal
  why does a bruise turn yellow
  what was the blitz like
  who invented insulin
  how do cats always land on their feet when they fall
  what is the day of the dead in mexico
  which of henry's wives lost their heads
  how did bonnie and clyde get caught
  why we get fever what is the science
  what's the origin of the phrase saved by the bell
  how do fire eaters not get burnt
  who murdered roger ack roid
  what is the word for doctor of the heart
  why was deadly nightshade called belladonna
  how did they set broken legs in roman times
  was oliver twist beaten in the workhouse
  how many liters of blood has an elephant
  what caused the hindenburg to blow up
  why does punch hit judy in the puppet show
  what happened to glenn miller's plane
  do opossums really play dead
  how mummies were made in egypt
  what did florence do in the crimean war
  why is choke the name for that knob on old cars
  is it true lightning never strikes twice
