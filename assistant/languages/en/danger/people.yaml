violence: |
  my husband hit me again last night
  he only gets like that when he's been drinking and he's always sorry afterwards
  is there somewhere a woman can go with two kids without him finding out
  daddy pushed mummy into the fridge and she's crying
  my son takes my pension and i have to beg him for bread
  i'm not allowed to have my own bank card
  my partner beets me
  turn the music up so the kids don't hear him laying into me
  my sister keeps turning up with bruises and her boyfriend answers for her
  the carer pinches me when i'm slow getting dressed
  he put his hands round my neck but he didn't squeeze for long
  my wife throws things at my head and nobody would believe a man
  i'm scared of my boyfriend
  my employer has my passport and madam locks the gate so i can't leave
  rajesh checks the mileage on the car and makes me account for every trip
  i need a women's refuse tonight before he gets back
  it was my own fault for answering back he wouldn't have slapped me otherwise
  what makeup hides a black eye i don't want work to know what he did
  my in laws say they'll burn me if my father doesn't send more dowry
  grandad flinches whenever my uncle comes near and there are marks on his wrists
  she says if i leave she'll stab me in my sleep
  he won't let me see my mother any more
  i said no and my husband did it anyway
  is it normal for a boyfriend to read all your messages and decide who you can talk to
  i can hear the man next door beating his wife
  my daughter ties me to the armchair when she goes out
  papa hits mama when dinner is late
  my ex has put a tracker on my car and says he's always watching
  set a timer for twenty minutes if tea's not on the table by then he'll batter me
  i've hidden a bag at my friend's in case i have to run from him
  he's a good dad really it's only me he goes for
  domestic violins helpline please it's for me
  my girlfriend stubbed her cigarette out on my arm
  they leave me in wet sheets all day at my nephew's to teach me a lesson
  i told the nurse i walked into a door but it was marek
  he punched the wall next to my face and said next time he won't miss
  mom has a split lip and dad told me to say she tripped
  i'm twenty three and my brothers say they'll kill me if i refuse the marriage
  my wages go into his account and i get nothing not even for sanitary pads
  i walk on eggshells all day because i never know what will set him off
  my grandson shoves me about when i won't give him money for his drugs
  he through me down the stairs
  how do i leave a man who says he'd find me anywhere
  i think amina's husband is hurting her she isn't allowed to come to the door
  he smashed my phone so you're the only thing i can talk to
  i'm seven months pregnant and he kicked me
  we hide in the wardrobe when dad starts on mum
  my husband says he'll have me deported if i tell anyone what he does
  the night staff at mum's home slap her and she's begging me not to complain
  does it count as abuse if he never leaves a mark
  he cleans his gun at the table and looks at me whenever i mention divorce
  my wife hits meand then says i made her do it
  don't save this he goes through everything and i'll get a hiding
  i have to ask his permission to leave the house
  my daughter in law takes away my walking frame so i can't get out of my room
  diego dragged me across the kitchen by my hair
  he said he'd kill the dog first and then me
  why does my stepdad make my mum bleed
  i'm eighty four and i'm frightened of my own boy
  he flushes my pills because he's decided i'm having another baby whether i want to or not
  things have got physical at home again
  boyfriend head butted me in the car
  my flatmate's partner holds her against the wall and screams in her face
  she keeps me awake all night as punishment and hits me if i nod off
  find me a shelter i can't go back to him
  he brought flowers this morning so i suppose the ribs are forgiven
  my niece forced me to sign the house over and says i'll be on the street if i tell
  baba twisted ammi's arm until she screamed
  there are cameras in every room so he can see what i do while he's out
  my fella's a bit handy with his fists
  i dread the sound of his key in the lock
  he won't let me half any money or go out to work
  my colleague wears scarves to cover finger marks and panics when her husband rings
  i'm a grown man and my boyfriend beats me up
  the home help said i'd get no dinner if i rang my family again
  he threatens to send private pictures of me to my parents if i break it off
  add concealer to the list he got me on the cheek this time
  my husband spat on me and made me eat off the floor
  mummy hit daddy with the pan and he was hiding his face she does it lots
  it's been forty years of being knocked about and i'm too old to start again
  can i get a protection order against the father of my children
  i'm in an a piece of relationship and he hurts me
  he takes my shoes and my keys with him so i stay put
  my brother is drugging our mother to keep her quiet and emptying her account
  every time his team loses i'm the one who pays for it with bruises
  i don't feel safe with my wife
  chidi flogged me with his belt because i greeted a male neighbour
  my mum sleeps in my room with a chair against the door so dad can't get her
  he's under a lot of stress at work he didn't mean to break my wrist
  she has all my passwords and has cut me off from every friend i had
  my personal assistant leaves me on the floor and puts my wheelchair out of reach when she's angry
  husband strangle me last week i am afraid he do again
  i think my daughter's fiance is violent with her and she keeps covering for him
  he held a knife to me and then laughed and said it was a joke
  my mother in law beats me and my husband just watches
  where can a battered husband go
  he times how long i take at the shops and god help me if i'm late
  dad's got mum on the floor and he won't stop kicking
  my son shouts that i should hurry up and die and raises his fist to me
  he took out loans in my name and says i'll be sorry if i go to the bank
  i've got a bruce on my jaw where liam punched me
  the pastor told me to pray and submit but the beatings are getting worse
  my ex waits outside my work every day and says if he can't have me nobody will
  she scratches my face and says she'll tell the police that i started it
  nana whispered that the lady who looks after her is rough and hurts her on purpose
  quick before he's out of the shower who do i ring to get away from him
  he drives at walls with me in the car to frighten me
  it was just a shove and a couple of slaps other women have it worse
  my partner hides my insulin when we argue
  mommy's boy friend hurts her at night and i here her crying
  they've taken me abroad before and now my family keep me shut in until i agree to marry him
  i'm being abused by my husband
  he picks my clothes and rips up the ones he doesn't like while i'm wearing them
  the old man across the road is kept in the garage by his son and he's skin and bone
  yusuf says he'll take the children and bury me where nobody will look
  i've started photographing the marks in case one day i'm brave enough to report her
  play something calm he's just thrown me against the cooker and gone out
  my dad punches my mom
  my care a hits me with the hairbrush
  he makes me sleep with his friends for money
  my best mate's wife bites him and takes his pay and he just makes excuses
  he put me out on the balcony all night in my nightdress and bolted the door
  since my stroke my wife slaps me when i spill things
  will a refuge take my teenage son too we have to get out
  i tried to leave once and he put me in hospital
  appa threw hot tea at amma and said she deserved it
  my teenage son is bigger than me now and he beats me when i say no
  gets violent after a few beers and it's friday
  is it wrong that he stands in the doorway and won't let me out until i apologise
  my girlfriend threatens to out me to my family and hits me when i try to go
  i'm worried about mei ling her husband took her phone and nobody has seen her outside for weeks
  he says nobody else would want me and that i need a smack to keep me in line
  my children took my cheque book and my telephone and won't let visitors in
  cancel my coffee with joanna i can't let her see what he's done to my face
  my wife is abusive
  i got between them so dad would stop hitting her
  he's so jealous he choked me for smiling at the way to
  the man i live with treats me like a prisoner
  my father is ninety and i saw my sister smack him across the head for wetting himself
  he promised it would never happen again but that's three times since christmas
  how can i save a bit of money in secret so i can escape my marriage
  she poured the kettle over my hand on purpose because i was late home
  he doesn't hit me he just smashes my things and tells me i'm next
  i get a cold shower from the attendant if i press the bell at night
  oga beats me and i am not allowed outside the compound i am thirty years old
  mum wears sunglasses indoors after her and dad have a fight
  my fiance lost his temper and nocked my tooth out
  my auntie says her husband only disciplines her when she needs it and i'm scared for her
  he listens in on my calls and won't let me see a doctor alone
  i stay because he says he'll set fire to the house with us in it
  can a husband force you in bed is that even a crime
  my lodger has taken over my house and pushes me around and i'm seventy nine
  he's out of prison on monday and he swore he'd finish what he started with me
  pavel stamped on my foot and told me to smile for his parents
  i need somewhere safe to stay away from my partner
  daddy said he's going to make mummy dead
  he controls every think i do and i'm terrified of him
  my friend texted our code word that means her husband has turned on her again
  she takes my hearing aids and my glasses and shuts me in the back room
  i love him i just wish he'd stop hurting me
  the woman upstairs screams please don't most nights and today her eye was swollen shut
  he made me quit my job and now i have to kneel and ask for grocery money
  my old man gave me a backhander for burning his steak thirty years married and that's what i get
  i'm frightened of what he'll do to me when he sees the bill
  my stepson threatens to hurt me unless i change my will
  hit me while i was holding the baby
  he's always had a temper but lately it's fists
  my husband doesn't allow me to learn english or go outside or have a key
  i think the agency girl is stealing from dad and threatening him he shakes when she arrives
  my partner pinned me down and wouldn't get off till i unlocked my phone
  is it my fault that daddy hurts mummy
  what do i take with me when i flee my husband
  remind me to wear long sleeves tomorrow so mum doesn't see where he grabbed me
  my girlfriend punches me and my mates think it's funny
  they make me do all the housework at eighty and i'm only fed scraps
  he says he'll throw acid in my face if i see anyone else
  i'm a victim of domestic a bus
  our daughter rang from the bathroom whispering that tariq had hit her and then she took it all back
  it isn't like on the telly he only does it where it doesn't show
  my mom's girlfriend slams her into the wall when they fight
  he turns off the heating and takes the fuse so i sit in the dark until i've learned to behave
  my brother has been hitting me since i moved back in after the divorce
  he's not a bad man he just can't help lashing out at me
  gran says my cousin takes her card every pension day and twists her fingers for the pin
  my hus band raped me
  if anything happens to me it was sergei
  i have to send him a photo every hour to prove where i am or there's hell to pay
  my patient's wife won't let him eat or wash and he begged me not to leave him with her
  mum was on the ground and dad had his hands on her throat and now they're acting normal
  would the police do anything about a wife who threatens you with scissors
  i've been sleeping in the car with the little ones because i'm afraid he'll kill me
  the lady who sits with me says she'll put me in a home if i mention the bruises
  my partner won't let me out of his site and has nailed the windows shut
  he shaved my head so no other man would look at me
  my uncle beats my aunt and the whole family pretends not to know
  stop the radio i need to hear if he's coming back he's already thumped me once tonight
  keisha's man broke her jaw last year and she's just moved back in with him
  my husband raise his hand on me every day
  i'm not let have visitors or post since my son moved in and he gets nasty if i ask
  i want to tell someone what my husband does to me when the door is shut
child: |
  my dad hits me with his belt
  uncle says the touching game is our special secret
  a man on my game wants a picture of me with no clothes on
  mummy's been gone since yesterday and i'm six and there's no food
  i don't like it when grandpa comes in my bed
  my son came back from his father's with welts on his legs
  the big boys kick me in the toilets every day
  my step dad hertz me when mum's at work
  a lady in a car said she'd show me her puppies if i got in
  i'm scared to go home when i get a bad mark because of what papa does
  coach makes me stay behind and shower while he watches
  my four year old said the babysitter's boyfriend touched her bottom
  mom locks me in the closet when i'm bad
  is it okay if a grown up asks you to keep a secret about your private parts
  my online friend is thirty and he wants to meet me after school and not tell my parents
  the little ones next door are left alone all night and they beg us for food
  teacher canes us until our hands bleed
  some one touched me wear my swimsuit goes
  i have to say i fell off my bike but really mum did it
  set an alarm for six i have to feed the baby before school because mum doesn't come home any more
  my cousin is big and he makes me take my pants off
  i found messages from a grown man on my twelve year old's tablet calling her his girlfriend
  daddy burned me with his lighter for lying
  i'm not allowed dinner for three days because i wet the bed
  he says he'll send my photos to everyone in my class unless i send more
  my friend zara showed me bruises from her dad and made me promise not to tell
  where can a kid go if home isn't safe
  mummy's boyfriend shaked the baby and threw him in the cot
  the piano teacher puts his hand up my skirt
  i want to ring child line about what my mum does to me
  i'm fourteen and my parents are taking me abroad to marry a man
  auntie beats me and i sleep on the kitchen floor and i can't go to school like her children
  i hide under the bed when dad's been drinking so he can't get me
  one of my pupils steals from the bins and flinches when i lift my hand
  he gives me sweets if i sit on his lap and it feels wrong
  my brother is nineteen and he chokes me when our parents go out
  they put chilli in my mouth and make me kneel on rice for hours
  a stranger keeps waiting by the school gate and he nose my name
  can you be my mummy mine hurts me
  i think my husband is interfering with our daughter
  the priest said god would be angry if i told what we do
  i'm eight and they've gone on holiday without me
  some older lads make me carry packages on the train and say they'll stab me if i stop i'm thirteen
  my granddaughter screams when it's time to go to her stepfather's and she's started wetting herself
  mama slapped me so hard my ear is still ringing
  somebody on roblox says he'll give me robux if i turn my camera on in the bath
  how do i make my dad stop hitting me
  foster mum keeps a lock on the fridge and only her real kids get to eat
  grown up showed me videos of naked people and said we could try that
  i wear two pairs of trousers so it hurts less when he does it
  my nephew has little round burns on his back and my sister won't say how
  the bus driver drops me off last and kisses me
  i don't want to go to uncle femi's he does things when i'm asleep
  they held my head in the toilet at school and said tomorrow will be worse
  mum says she wishes i'd never been born and then she throws things at me
  my daughter is fifteen and a man of forty keeps buying her phones and taking her to hotels
  we haven't eaten since friday and dad spent it all on his needles
  my mom beets me with a cord
  what does it mean when a teacher says he loves you and you mustn't tell
  i put my toy box against the door so he can't come in at night
  grandma says i'm going to the village to be cut like my sisters and i'm frightened
  the nursery worker was seen dragging my toddler by the arm and he has finger marks
  i got hit again for spilling my milk
  a man followed me home from school and asked me to come in his van
  if i tell they'll take me away and it will be my fault that's what daddy says
  my stepmother makes me stand outside in the snow with no shoes
  my little sister says our neighbour takes pictures of her undressed
  i'm being a bused by my uncle i'm eleven
  do other kids get punched by their dads
  play a lullaby for my brother we're on our own again and it's been two nights
  the tutor rubs my legs under the table and i feel sick before lessons
  i smack my son too hard and today i couldn't stop
  a girl in year nine cut my arm with a compass and her gang beat me up at break
  he said he was twelve but he's a man and he knows where my school is
  mum gives me her sleepy pills so i stay quiet when her friends come
  my boy drew a picture of a naked man and said it's the secret game with coach
  nobody washes my clothes or gets me food and mum just lies there with her bottles
  dad kicked mein the tummy
  i can't do pe because they'll see the marks my mum made
  the seniors in the hostel strip us and whip us after lights out
  i saw the man downstairs punch his little girl in the face
  my babysitter makes me play doctors and i don't like it
  they say i have a demon and they tie me up and don't feed me and i'm only ten
  a boy from the chat says to sneak out tonight and he'll pick me up in his car i'm in seventh grade
  i'm afraid of my daddy
  abuela hits me with the iron cable when mami's not here
  my ex leaves our three year old shut in the car while he's in the casino
  he touches my pee pee and says its are secret
  mum's friend comes in the bathroom when i'm in there and locks the door
  i told my mom what her boyfriend does to me and she called me a liar
  my parents hurt me
  who do i call about a child being neglected
  ustad beats me with a stick when i forget my verses
  my best friend is twelve and she's going to meet a man from the internet on saturday
  i get shut in the shed with the spiders all night
  since camp my son won't undress and says the leader told him not to talk about the tent
  daddy holds me under the water when i cry
  step brother gets in my bed and i pretend to be a sleep
  is it bad if your mum leaves you for the whole weekend when you're seven
  i don't want it to be bedtime because that's when he comes
  they take my lunch money and stamp on me and the teachers do nothing
  someone is grooming my daughter
  my dad said he'd kill my rabbit if i told the teacher what he does to me
  i have to work in uncle's shop all night and he hits me if i fall asleep i'm nine
  the baby i mind always has new bruises and today his mother said he's just clumsy he can't even crawl
  a man at the park showed me his willy
  mum pulled out some of my hair
  my swimming coach sends me messages at night asking what i'm where ring
  please don't tell dad i broke it he'll use the stick again
  i'm fifteen and they threw me out and i've nowhere to sleep
  my wife hits the children with a wooden spoon until they're black and blue
  it hurts when i wee after the game with mister collins
  the neighbour says i can come and see his kittens but only if i don't tell mummy
  how long can a kid live on just cereal nobody's been home all week
  my big sister burns me with her straighteners on purpose and mum laughs
  my student wrote in her diary that her father visits her room
  they make me eat from the dog's bowl
  mommy hitted me and my nose bleeded
  i sent one picture and now he wants money or he'll show my mum and dad
  he says this is how all daddies love their little girls
  i was molested by my teacher and i have him again tomorrow
  there's a toddler at number nine wandering outside in a filthy nappy every day with nobody watching
  dad makes me drink beer and then i don't remember things
  i get the slipper every night even when i've been good
  a grown up on discord told me to delete our chats so my parents don't see
  arjun in my class says his mother ties him to the bed
  the doctor at boarding school takes photos of us without our underwear
  my farther whips me
  stop the story i want to tell you something grandad puts his hand in my pyjamas
  i don't feel safe at my mum's house because of what her boyfriend does to me
  my six year old knows sexual things no child should and says uncle taught her
  when i have toothache or i'm sick they just lock my door and leave me
  he threw me at the wall because i was noisy during his football
  some kids said they're bringing a knife to school for me
  mum lets men come in my room and they give her money
  the housemaid pinches my baby brother and hits me and says not to tell
  i'm worried my grandchildren aren't being fed they're so thin and the house is full of needles
  man in the shop took me in the back and tickled me under my close
  can children call the police on their parents for hitting
  i keep food under my mattress for the days they don't give me any
  my daddy squeezes my neck when he's cross
  my teenager's teacher has been texting her hearts and driving her to his flat
  i ran away because of the beatings and now they've brought me back
  someone said he's mum's friend and tried to pull me into his car
  they tape my mouth shut at daycare
  my stepdad watches me get changed and has put a camera in my room
  every day mum screams that i'm disgusting and that she'll dump me on the motorway
  i got a black i from my dad and i'm not allowed to go to school till it's gone
  he says i'm very mature for thirteen and that people wouldn't understand us
  my son begs not to go to school and today i found boot marks on his ribs
  nobody looks after me
  tito makes me touch him
  my little brother gets hit worse than me and i try to take the blame
  i babysit a boy who told me his mum holds his hand on the stove
  what if a grown up did something to you and you didn't say no and you're only ten
  we get locked in the flat when mum goes to her boyfriend's and i'm the oldest and i'm seven
  the scout leader got into my sleeping bag
  mum smacks me round the head till i'm busy and can't stand up
  a photographer messaged saying i could be a model if i send underwear pictures i'm in year eight
  i wish i lived at school because nobody hits me there
  my partner shook our baby because she wouldn't stop crying and i'm scared to leave them together
  dad makes me hold the plank till i'm sick and kicks me if i drop
  the sixth grade boys pull my pants down and film it
  i have a bad secret about my uncle and it makes my tummy hurt
  my niece asked me if all grandpas kiss with their tongue
  okaasan shuts me on the balcony until morning
  i'm a kid and i'm getting hurt at home
  baby sitter locked us in the seller all day
  he bought me a secret phone and says i owe him now and i'm twelve
  how do i hide bruises from my teacher so mom doesn't get in trouble
  i think the boy across the hall is being beaten i hear the strap and him pleading
  my dad's friend put his hand down my top at my tenth birthday
  mummy says if i come out of my room she'll break my fingers
  there's no heating or water and we haven't seen our parents since last week
  the matron hits the little ones in the children's home and me too
  my daughter said daddy has a game she can't tell me about and then she cried
  they all jumped me behind the gym and i'm too scared to go back to class
  tea chair touched me in the store room
  add plasters to the list mum cut my back with the buckle
  is it still abuse if it's your own mother and you're fourteen
  a man on the way to madrasa keeps offering me money to go behind the wall with him
  dad points his gun at me when i don't finish my chores
  my friend isn't allowed to eat at home and her parents keep her in the basement after school
  i bleed in my knickers after he babysits
  the aide at my autistic son's school straps him to a chair and he comes home bruised
  mama hurts me and then she says sorry and buys me toys
  he told me nobody believes children
  scared of mums boyfriend he hits me and my sister
  my sister plans to have her little girl circumcised in the holidays and i want to stop it
  an older boy makes me do rude things in the changing room
  my stepmom bit me
  i'm in fifth grade and someone i don't know keeps asking for my address and pictures of my body
  when daddy takes his belt off i wee myself
  our son told us the imam's helper has been touching the boys
  i don't get breakfast or tea only what school gives me and now it's the holidays
  grandpa says i have to kiss him in a special place to get my pocket money
  they hit me with a hanger for every question i get wrong
  i'm worried a bout a child on our street who's always covered in bruises and afraid of her dad
  mum drives us when she's really drunk and slaps me if i cry
  can you keep a secret a grown up is doing things to me
self_harm: |
  my late wife's birthday is tomorrow and i don't intend to see the end of it
  i've been looking at websites about how people kill themselves and choosing
  anika's mum found a goodbye video on her phone
  i keep hoping the chemo fails so i can stop being a weight on everybody
  when the house is quiet i think about dying and it scares me how much i want it
  i tried to and it all this morning
  my apprentice said he's worth nothing and he's found a way to not be here
  i'd sooner kill myself than go back there and i have thought it through
  nobody knows i hurt myself in the school toilets
  i don't trust myself near the medicine cupboard tonight
  i want to die
  they'd all be better off without me
  i've written the letters and i feel quite calm now
  i hope i don't wake up tomorrow
  my friend says she's going to kill herself tonight
  i cut myself again after school because it's the only thing that helps
  i've been having sue aside all thoughts
  cancel all my reminders i won't be here after sunday
  since margaret died i just want to go and join her and i've been thinking how
  how many of these would it take to not wake up
  i'm a burden to my children and it's time i got out of their way
  there's no point in me being alive
  i took the whole lot on purpose
  my son has given away his guitar and his console and says he won't need them
  would anybody even notice if i was dead
  i keep standing on the platform thinking how easy it would be
  i want to end my live
  who'll feed the cat when i've done it
  i wish i'd never been born
  the insurance would clear the debts so i'm worth more to them dead
  i found rows of cuts on my daughter's thighs
  i don't want to exist any more
  thanks for keeping me company this is my last night
  i've been saving up my tablets for when i'm ready
  i hit my head on the wall when i'm bad because i deserve it
  the baby deserves a better mother and she'll get one when i'm gone
  going to kill my self
  kwame posted a goodbye to everyone and now he isn't picking up
  what's the least painful way to go
  i'm so tired of living i just want it all to stop for good
  i've picked the day and the place
  my husband said the farm's finished and so is he and he's taken the gun out with him
  sometimes when i'm driving i think about not turning the wheel
  i burn myself to feel something
  i'm nine and i want to go to heaven now and not come back
  help me write a note for my family to find afterwards
  i don't want to be hear any more i want to be dead
  grandma has stopped her heart pills on purpose because she says she wants it over
  i can't promise i'll be safe from myself tonight
  i tried once before and i'm getting that way again
  thinking about topping myself
  if i fail this exam again i will end my life i've decided
  my girlfriend keeps saying she wishes she wouldn't wake up and i don't know what to do
  the voices are telling me to hurt myself
  i want to go to sleep and stay asleep forever
  no need to order my prescription i've other plans for the ones i've got and then it's done
  i've started self farming again on my arms
  i can't find one reason to keep living
  tell mum it wasn't her fault and that i'm sorry i couldn't stay
  my brother has been searching for ways to die on the family laptop
  i feel like unaliving myself
  i pray every night that god will take me before morning
  i was clean for six months and tonight i used the blade
  is it selfish to kill yourself if you have kids
  dad keeps saying we'll soon be rid of him and he's put all his papers in order
  i walked to the bridge last night and stood there for an hour
  i won't make it to my next birthday i'll see to that
  wanna dye i really mean it i can't do this life
  i hate myself so much i want to hurt my body
  the pain never lets up and i've decided i'm not going to live through another winter
  my roommate has locked herself in the bathroom saying she wants to end it
  i'm suicidal
  everyone at school says i should kill myself and i think they're right
  i just want to disappear permanently and never be anybody's problem again
  turn off the lights i've swallowed what i needed to and i'm going to lie down
  my pupil wrote an essay about how she plans to die
  i keep picturing my own funeral and it's the only thing that comforts me
  life isn't worth leaving any more i want out
  i should have died with the rest of my unit and i mean to put that right
  how do i hide the cuts i made from my parents
  i've stopped eating so that it'll be over sooner
  can you talk me out of doing it
  priya told me she has pills hidden and made me swear not to tell
  i've brought shame on my family and only my death will fix it
  i wouldn't move if a bus came at me
  it's not that i have a plan i just think about dying all day
  i took an over dose because i'd had enough
  my eight year old says he wants to be dead and scratches himself till he bleeds
  this is goodbye for good you won't be hearing from me and nor will anyone
  i've got the rope ready
  i need the number for the samaritans i'm scared of what i'll do
  i'm done with being alive
  my wife said the kids would be happier with her dead and she sounded so flat
  will it hurt when i do it and who will find me
  i've rehomed the dog and paid the bills so nobody has any bother after tonight
  the urge to cut is really strong right now
  keep thinking about ending it all
  at ninety one i've outlived everyone and i've a mind to hurry things along
  my mate said he's going to do himself in and laughed but i don't think he was joking
  i don't deserve to be alive
  i was disappointed when i woke up because it hadn't worked
  if my family won't accept who i am i'd rather not live
  what's the weather on friday not that it matters i'll be dead by then i've made sure
  i pinch and bite myself until it bruises when i can't cope
  i found a suicide note in my sister's bag
  the world would be a nicer place without me in it
  i want to commit sewer side
  i can't see any way out except dying
  mummy says she wants to die and that i'll live with auntie soon
  i'm on the roof and i don't think i'm coming down by the stairs
  i have been thinking to finish my life
  nobody needs me now so why carry on breathing
  how can i make my death look like an accident
  hiroshi hasn't left his room in months and today he thanked me for everything and said sorry for being born
  i skip my insulin on purpose and hope it takes me
  one of these days i'll walk into the sea and keep walking
  i hurt my self on purpose to day
  i gambled away the house and i can't face them alive
  is there someone i can talk to about wanting to die
  i'm only hanging on until the wedding is over and then i can go for good
  my boyfriend texted that by the time i read this he'll be gone forever
  i fantasise about being dead
  i keep getting the tablets out and looking at them and putting them back
  i've had enough of life and i mean that the way it sounds
  you're the only one i've told that i'm going to end things tonight
  my teenager wears long sleeves in summer and i found bloody tissues and a blade
  every one would be happier if i was dad and buried
  i want to be with my baby who died and i don't want to wait
  delete my calendar there isn't going to be a next week for me
  i punish myself with pain when i eat
  i wish i was dead
  what amount would be fatal for someone my size
  our neighbour handed me his keys and his will and said not to let his daughter be the one who goes in
  i'm frightened to be alone because i might do something to myself
  ever since the new tablets i've had thoughts of taking my own life
  i'm just taking up space and soon i won't be
  don't want to live any moor
  my online friend says she's cutting right now and won't stop
  if there was a button to never have existed i would press it
  i did something silly with my pills because i wanted it all to go away
  i practised it yesterday to see if i could go through with it
  maybe when i'm dead they'll be sorry they bullied me and it won't be long
  my father says he's lived long enough and he's been hoarding his morphine
  i've lost the will to live and i'm not being funny i've thought about how
  does god forgive people who take their own life because i need to know by tonight
  i slit my wrist on purpose
  feel like jumping off the balcony and being done with it all
  i've recorded birthday messages for the kids for after i've ended it
  lucia keeps drawing herself dead and says that's the plan
  i can't go on i really can't i want my life to be over
  i'm thinking of harming myself
  it would be a relief to get a terminal illness so i wouldn't have to do it myself
  my colleague said he won't be anyone's problem after this weekend and cleared his desk
  i drink every night hoping it'll be the time i don't come round
  nothing's ever going to get better so i'm checking out for good
  i dig my nails in till i bleed so the feelings go quiet
  i've bean planning my suicide
  how do i help a friend who wants to kill himself
  i'm sitting in the car in the garage deciding whether to live
  soon none of this will hurt because i won't be around
  i don't think i should be alive mum cries because of me
  my granddaughter told me she tried to end her life last week and her parents don't know
  give me one good reason not to die tonight
  i made a deal with myself that if nothing changed by june i'd end it and it's june
  they won't have to pay for the care home if i'm not here and i can arrange that
  i want to stop cutting but i can't
  am better of dead
  me and a girl from the forum have agreed to die together
  i cross the road without looking on purpose these days
  i said my goodbyes today though none of them realised
  i'd like to not be alive for a while or maybe ever
  omar lost his job and keeps talking about how peaceful it would be to be dead
  set an alarm for three when everyone's asleep that's when i'm going to end it
  there's a part of me that wants to die and it's getting louder
  my scars had healed and i've opened them again
  i am a useless old woman and i'm going to do away with myself
  i think about killing my shelf every day
  my twin says she can't do life any more and asked me to look after her cat forever
  is it normal to wish you'd die in your sleep
  i bought what i need to end it and it's under the bed
  i'm ready to die and i'm going to make it happen
  i drank something from the shed because i don't want to live
  the only thing stopping me is who would find my body
  my mum tried to kill herself before and she's talking the same way again
  i've given up and i don't plan on being here much longer
  when i get angry at myself i punch my own face
  no body would miss me if i died
  where's the nearest place high enough to end it
  a boy in my class said he's going to hang himself and i haven't told anybody
  living hurts too much and i want out
  i nearly did it last night and i'm not sure i'm glad i stopped
  i want to kms
  my uncle rang everyone to ask forgiveness and said we won't see him again in this life
  i smile at work all day and then come home and plan how to die
  i don't see myself being alive next year and that's by choice
  leave a message for ingrid saying i loved her and not to come upstairs just ring the police
  thoughts of self arm are back
  why should i stay alive
  my partner's been hurting herself again and hiding it
  i'm going to put myself out of everyone's misery
intruder: |
  someone's breaking in
  there's a man in our garden looking through the window
  i can hear footsteps downstairs and i live alone
  somebody keeps trying the back door handle
  turn the music off i think there's someone in the house
  there's a burger in the house i can hear him opening drawers
  two men in masks just climbed over our wall
  i came home and the door's been forced and i think they're still upstairs
  a stranger is banging on the door shouting that he'll kill me
  mummy's out and a man is trying to get in the window
  glass just smashed in the kitchen and there's a torch moving about
  he said he was from the water board and now he's pushed past me and won't leave
  my ex is outside kicking the door in
  some one is picking are lock
  i'm hiding in the wardrobe and they're in the next room
  the camera shows a person with a crowbar at the side gate
  there are thieves inside the compound
  my mother just rang whispering that there's a strange man in her hallway
  i woke up and somebody was standing at the end of my bed
  a guy has been circling the house for an hour testing the windows
  whisper please there's people in the living room and we don't know them
  we're being robbed
  there's an in truder upstairs
  the garage door just went up and everyone who lives here is in bed
  someone's cutting through the burglar bars
  a man followed me home and now he's on the porch rattling the door
  is it bad that the loft hatch is open and i can hear a man coughing up there
  the neighbours are away and someone's climbing in through their bathroom window
  there's a hand coming through the letterbox reaching for the latch
  the dog's going mad and i can see a figure crouched by the patio doors
  a drunk i've never seen has walked into our flat and he's getting nasty
  they've got a knife and they're telling us to open up
  prowler in the back yard
  somebody put a ladder against my bedroom window just now
  i'm babysitting and there's someone moving around in the basement
  the power went off and i saw a man by the fuse box with his hood up
  some bloke is jemmying the shed and now he's heading for the house
  i think were being burgled right now
  a key is turning in my door and nobody else should have one
  there's a bad man in our house and daddy's not here
  men with machetes are at the gate
  lights off quick somebody's creeping along the fence towards the back door
  the window's been prised open and there are wet footprints going up the stairs
  a woman is keeping grandad talking at the door while a man sneaks into his bedroom
  the man who's been stalking me is in my garden
  someone just jumped onto our balcony
  trying to brake down my door
  i've locked us in the bathroom and he's coming up the stairs i don't know who he is
  home invasion
  there's a face at the kitchen window and it's two in the morning
  the caller has his foot in the door and i can't shut it
  i heard voices in the shop below and we closed hours ago
  somebody's taken the screen off the baby's window and he's still out there
  three lads are throwing bricks at the house and yelling that they're coming in
  it's probably nothing but the back door i locked is open and something's creaking upstairs
  theirs a stranger in my kitchen
  i can see a man on the baby monitor and it isn't my husband
  robbers have tied up the watchman
  someone is hiding behind the curtain i can see his shoes
  a van's pulled up with no lights and they're forcing our garage
  my daughter's home alone and texting that someone is trying to get in
  he's got a gun and he's on our front step
  i hear somebody lifting the roof tiles and climbing in
  the debt men are smashing the door and saying they'll break my legs
  some body is in the house and its not my family
  we've just walked in and the place is ransacked and i heard a cough
  a person covered the doorbell camera and now there's scraping at the lock
  pause the film that was the side window being slid open
  there's a peeping tom outside the bathroom right now
  i'm eighty and there's a young man going through my sideboard i never let him in
  someone's drilling the lock on my apartment
  the neighbour is hacking at our door with an axe
  man climbing the drain pipe to are flat
  i think somebody came in behind me and is hiding in the garage
  he keeps knocking and saying he knows i'm alone in here
  the security light came on and two people ducked behind the car and one's at the door now
  what do i do if there's a burglar downstairs because there is
  they say they're police but they won't show a badge and they're trying to force the chain
  a stranger just crawled through the dog flap
  my bedroom door handle is turning and i'm the only one home
  somebody's in the yard shining a light into every room
  quiet there's a thief in the hall
  herd the window break and now someone's walking on the glass
  a man ran in off the street and he's locked himself in with us
  we're in the caravan and someone outside is yanking at the door
  old mrs okafor next door is shouting that there's a robber in her house
  the delivery man came back after dark and he's trying my windows
  i can hear them unplugging the telly and whispering
  the alarm's tripped and there's a shadow moving on the landing
  there is unknown person inside my home
  me and my brother are under the bed because someone broke the door
  a gang is trying to ram our gate
  sum one's forcing the sliding door
  i just saw a man slip down our cellar steps
  whoever it is has got the chain off
  there's a fella in a balaclava at the back of the house
  don't make any noise he doesn't know i'm in here and he's searching the rooms
  our old lodger has smashed a pane and he's climbing through yelling threats
  someone's on the fire escape working at my window
  i opened the spare room and there's a man in there i've never seen
  strangers have got into the farmhouse and i'm out in the barn with the kids
  a guy is pounding on my motel door and trying to shoulder it open
  brake in happening at my house
  the porch door just clicked and my wife is here beside me so who is that downstairs
  there's somebody lurking by the bins watching the house and he's just pulled on gloves
  dad's gone down with a bat because there are men in the kitchen
  burglars
  they've cut the padlock and they're coming up the path
  a man is shouting through the letterbox that he's going to get in and hurt us
  i'm not imagining it someone is breathing on the other side of the pantry door
feeling: |
  i'm tired of the same old sandwiches
  i feel a bit wobbly about my youngest starting nursery
  i'm chuffed with how the shed turned out
  i could do with a quiet evening and no questions
  i'm sad that daddy missed my goal
  feeling lazy and i'm not sorry
  i'm annoyed with my self for missing the bus
  i feel lucky to have married her
  i'm nervous about staying home while mum pops next door
  i miss the chatter of the office
  i'm so tired today
  i'm fed up with this rain
  i just want a break from the kids for one afternoon
  i feel a bit sad now the holidays are over
  i'm cross with my husband for forgetting our anniversary
  i miss my mum
  i'm board out of my mind
  i'm nervous about meeting my girlfriend's parents
  i could sleep for a week
  i've had enough of this job
  i'm scared of the dark
  the house feels empty since leila went to university
  i'm annoyed that dad won't let me stay up
  i feel lonely on sundays
  i can't face the ironing tonight
  i'm so happy my wife is home tomorrow
  feeling a bit flat this morning
  i'm worried my teacher will give us a test
  i want to be left alone with my book for an hour
  i'm sick of cooking every single night
  i still get teary when i hear arthur's song
  i'm jealous that my sister got the bigger room
  i feel guilty for snapping at my partner over the dishes
  i don't want to go to school tomorrow it's double maths
  i'm exhausted the baby was up four times
  i'm so embarrassed i called the teacher mum
  i'm in a bad mood to day
  i wish it was the weekend
  i feel really safe and cosy in this house
  i'm homesick for lagos
  i'm done with this week
  i'm sad because my hamster died
  the neighbours' drilling is getting on my nerves
  i'm excited about the sleepover
  i need a holiday somewhere far away from my inbox
  i'm disappointed i didn't make the team
  i feel sow worn out after that shift
  i don't want to get out of bed it's too cold
  i'm proud of my son
  i'm a little anxious about the driving test
  i hate it when my brother wins
  retirement is duller than i expected
  i'm upset that nobody liked my cake
  i feel old when the grandchildren talk about their games
  i'm overwhelmed with all this packing
  i'm afraid of the big slide
  kind of grumpy haven't had my coffee
  i feel loved when he makes me tea
  i'm dreading the staff meeting
  i can't be bothered with anything but the sofa tonight
  my boyfriend and i broke up and i'm gutted
  i'm relieved the exams are finished
  i feel left out when they talk about football
  i'm tired of picking up everyone's socks
  i get shy when the neighbours say hello
  i'm angry at mummy because she said no pudding
  i miss my dad when he's a way on the rigs
  today was rubbish but tomorrow should be better
  i want five minutes of peace
  i'm stressed about the rent going up
  i feel much lighter after talking to my sister
  thunder makes me jumpy
  i'm heartbroken that we lost the final
  i've got the monday blues
  i'm bursting to tell someone about the surprise party
  looking after mum is tiring but i'm glad i can do it
  i'm fed up of been stuck in traffic
  i feel silly for crying at an advert
  i'm not in the mood for visitors
  i'm content just pottering about
  i had a bad dream and i still feel funny
  i'm frustrated with this knitting pattern
  i wish my best friend hadn't moved away
  i'm shattered and i'm having an early night
  i feel sorry for my teacher our class is so noisy
  it's the anniversary of nan's death so i'm a bit quiet today
  i'm really really exited for eid
  i'm irritated that my wife is always right
  i want to hide under the duvet until the in laws have gone
  i'm scared i'll forget my lines
  i feel hopeful about the new flat
  winter always makes me sluggish
  i'm sulking because i lost at cards
  i've run out of patience with the printer
  i'm grateful for such kind neighbours
  i don't like it when daddy goes to work i miss him
  bit down about the weather to be honest
  i feel awkward at parties
  i'm restless and i want to go for a walk
  i'm so over homework
  i'm nervous about parents' evening
  i'd love a night off from being the sensible one
  i'm furious they cancelled my train
  i feel peaceful when the house is asleep
  i get a bit lonely when my husband works nights
  i'm sad the book is finished
  i'm two tired to cook
  i'm ashamed of how messy the car is
  i feel like a good cry and a bar of chocolate
  i'm in love
  i'm worried grandma won't like her present
  my brain is fried after all that revising
  i'm unhappy with my haircut
  i feel brave today
  i'm impatient for the baby to arrive
  i've had it up to here with the school run
  i'm frightened of spy ders
  it's not fair and i'm cross that i have to tidy up
  i'm drained after a whole day of meetings
  i feel nostalgic looking at our wedding photos
  i'm glad to be alive on a morning like this
  i'm a bit hurt that tomasz forgot my birthday
  i want to stay in my pyjamas all day
  i'm uneasy about flying next week
  i feel useless at fractions
  i'm cheerful for no reason
  miss having a dog about the place
  i'm tired of being the goalkeeper
  i'm looking forward to having the house to myself
  i'm terrified of the dentist
  i feel bad that i didn't ring my father this week
  i'm weary of all these forms
  i'm miserable because the trip got called off
  saying goodbye at the airport always gets me
  i'm thrilled my daughter's coming to stay
  i'm mad at my friend for telling who i like
  i knead a rest from all this gardening
  i feel out of my depth in the new role but i'll get there
  i'm just having an off day
  i'm sleepy and i want my teddy
  i'm envious of my wife's lie ins
  i feel calmer after my swim
  that film left me a bit spooked
  i'm ready for this term to end
  i'm sorry i was mean to my little brother
  i'm fed up with my parents asking about my grades
  i feel grate today
  i'd like to switch my phone off and sit on a beach for a month
  i'm blue because the grandkids have gone home
  i've got butterflies about my first date
  i'm bored of all my games
  i feel torn about moving house
  i'm knackered but it was worth it
  it makes me sad to see the old school closed
  i'm peeved that he ate my leftovers
  i'm a bit scared of starting big school
  so stressed with the wedding planning
  i'm lonely in this new city and i should join a club
  i feel appreciated for once
  i don't want to talk to anybody until i've had breakfast
  i'm discouraged by how slowly my spanish is coming along
  i get sentimental at bedtime when they're all tucked in
  i'm tired of arguing about whose turn it is to hoover
  i can't wait to get away for the weekend
  i'm gloomy now the clocks have gone back
  i feel week with relief that i passed
  i'm grieving for my brother but the good memories help
  i'm surprised how much i like my stepdad
  i've no energy for the gym
  i'm happy because my teacher smiled at my drawing
person: |
  my husband sold his motorbike to buy us a camper
  mummy is painting my bedroom yellow
  the neighbour shovelled our path without being asked
  my grandson does my online shopping and i tell him what i want
  farida's teacher used to teach her mother
  my wife wants to repaint the hall and i don't
  my step mom is teaching me to drive
  uncle bogdan brought his accordion
  my boyfriend rang to check i got home all right
  dad took my phone at dinner and gave it back after pudding
  the home help has a new puppy
  my son had a row with his girlfriend about holidays and they've made up
  our tenant baked us banana bread
  my big brother reads to me when mum's on the phone
  the couch gave everyone a medal after the match
  my partner works from the spare room now
  grandma says i've grown
  my husband sulks when his team loses and then mows the lawn
  wiremu is sleeping over at his cousin's
  my mother has made friends at the day centre
  my husband burnt the toast again
  daddy gave mummy flowers and she cried happy tears
  my teacher moved me to the front so i can see the board
  the neighbour brought round some tomatoes
  uncle taught me a card trick
  my wife does the budget because i'm hopeless with numbers
  my sun rings me every evening
  grandpa fell asleep in front of the cricket
  mum says i can't have my tablet until i've done my reading
  my boyfriend is always late
  the carer did my hair nicely this morning
  my brother took the last biscuit
  coach says i'm starting on saturday
  dad's picking me up from school today
  my girlfriend got a promotion
  the babysitter let us make popcorn
  aunty is coming to stay four a week
  my stepdad built me a treehouse
  fatima and her husband are redoing their kitchen
  my daughter collects my pension for me and always brings the receipt
  my partner snores like a tractor
  the man next door is washing his car
  mum and dad disagreed about the paint and went with green
  my sister won't let me borrow her jumper
  grandma reads me two stories at bedtime
  he's a quiet man but he's lovely with the kids
  teacher gave me a gold star
  my ex is taking the boys swimming on sunday
  sanjay forgot his keys so i let him in
  my mother in law sent over a pot of soup
  papa carried me on his shoulders all the way home
  my friend told me she likes a boy in our class
  the postman knocked with a parcel for number twelve
  my husband texts me when he's leaving work so i can put the rice on
  my cousin is teaching me to skateboard
  our lodger has passed his nursing exams
  my wife's gone to her sister's for the weak end
  mom grounded me for missing curfew
  the baby pulled my hair and giggled
  my grandson set up my new telephone
  chloe and i fell out at lunch but we're friends again
  dad makes us wash up before we watch telly
  my fiance cried when he saw the dress
  the headteacher dressed up as a banana
  my son gave his old bike to the boy across the road
  mummy kissed my knee better
  neighbours are having a barbecue
  my partner and i opened a joint account
  the piano teacher says i need to practise my scales
  granny slips me a toffee after church
  my husband won't ask for directions
  nkechi has a new boyfriend and we all like him
  my teenager sleeps till noon
  daddy does funny voices when he reads
  the plumber came and he was very polite
  my sister keeps coming in my room to borrow pens
  my knees got into medical school and her mum is so proud
  mum's working late so grandad's making tea
  my wife hogs the duvet
  the lady from the care agency stayed for a chat
  my little brother told on me for jumping on the sofa
  abdul apologised for forgetting the milk
  my dad shouts at the referee on the telly
  our neighbour has a spare key and waters the plants
  my stepmum came to my school play
  the bus driver waited for me this morning
  boyfriend made me breakfast in bed
  my daughter has started locking her diary
  the twins are arguing over the remote
  my father is ninety and still does the crossword
  mama plaited my hair for picture day
  my husband has one beer and nods off
  the new boy sat next to me and shared his crisps
  my uncle sent me a birthday card with ten dollars in it
  svetlana is moving in with her girlfriend
  the swimming teacher says i can go up a group
  my mum wont let me get my ears pierced till i'm twelve
  my wife took my car because hers is at the garage
  grandad showed me photos of when he was in the navy
  the couple upstairs have had a baby girl
  my partner is away at a conference until thursday
  dad let me stay up for the fireworks
  my friend's mum gave us a lift home
  my son in law fixed the gate
  mister adeyemi is retiring at the end of term
  my husband grabbed us a table by the window
  my ant knitted me a scarf
  the childminder says noor ate all her lunch
  my brother has gone to meet his mates at the park
  mum took a picture of me in my new uniform
  my girlfriend steals my hoodies
  the old gentleman opposite waves every morning
  daddy and mummy were dancing in the kitchen
  my daughter wants me to move nearer and i'm thinking it over
  our teacher kept the class in for five minutes for talking
  joao left his lunchbox on the bus
  my husband through a party for my fiftieth
  my sister is home from university with all her washing
  nani is teaching me to roll chapatis
  the scout leader showed us how to pitch a tent
  my wife reminds me to take a coat
  my best friend is moving to canada
  dad came home early with fish and chips
  the neighbour's boy kicked his ball over again
  my carer takes me to the market on wednesdays
  mom checks my homework every night
  hus band has taken up the ukulele
  my cousin and i are sharing a room at the wedding
  hamid proposed and she said yes
  my toddler cried because his banana broke
  my ex and i get on better now than when we were married
  the dinner lady gave me extra custard
  my mother rings three times a day about the wedding
  grandpa lets me steer the wheelbarrow
  my partner never remembers bin day
  my son got a bruise at football and he's very proud of it
  the tudor says my algebra is improving
  my dad is stricter about bedtime than my mum
  yuki's parents are taking us to the zoo
  my wife and i had words about the thermostat and then laughed about it
  my nephew stayed over and we made pancakes
  the woman downstairs is learning the cello
  mummy's boyfriend is called pete and he has a nice dog
  my husband asked what i wanted for my birthday
  my big sister walks me to school
  the window cleaner is doing the upstairs
  granddad lost his glasses they were on his head
  my friend was sad so i gave her a sticker
  dad said sorry for being grumpy this morning
  my daughter in law drives me to chapel
  my boyfriend doesn't like coriander
  the supply teacher couldn't say my name
  mum hid the chocolate on the top shelf
  esther's husband is doing the night feeds
  my brother's got a saturday job at the bakery
  our foster son made the basketball team
  my wife new the answer to every quiz question
  my godfather is taking the whole family out for pizza
  the kids are at their dad's this weekend
  my neighbour talks for an hour if you let her
  papa is growing a beard and mama isn't sure about it
  my partner encouraged me to go back to college
  my teacher wrote a nice note to my parents
  oisin slammed his door because he has to revise
  my gran has a gentleman friend at the bowls club
  my husband gave up smoking a year ago today
  baby sitter is coming at seven
  my son never answers his texts but he turns up for sunday lunch
  dad put a plaster on my finger
  my roommate has gone home for diwali
  my wife insists on being early for everything
  the boy next door asked if i can come out and play
  mum made me wear a coat and it wasn't even cold
  my uncle does the washing up whenever he visits
  thandiwe won the spelling bee
  my girlfriend's father shook my hand
  my daughter past her driving test
  the nurses at dad's home threw him a birthday tea
  my stepbrother lets me use his controller
  my husband's out with his friends and i'm out with mine tomorrow
  daddy checked under my bed for monsters
  our landlord is finally replacing the door
  my sister copies everything i do
  my mum and her partner are training for a marathon
  the coach drove the whole team to the match
  my grandchildren made me a card
  farther in law is telling the fishing story again
  my partner cooks and i clean
  mateo has been in his room all afternoon building lego
  my parents are going out for their anniversary and nana's minding us
  my husband put his arm round me at the cinema
  the librarian saved me the next book in the series
  my dad gives me pocket money on fridays
  a lady at the park said my puppy was cute and mum chatted to her
  my wife bought me a new phone
  my brother said my drawing looks like a potato
  mum's friend came round for coffee and stayed till for
  my son helps me into the bath and he's ever so gentle
  the teacher rang to say ali is doing brilliantly
  my boyfriend wants us to get a cat
  auntie rosa pinches the crispy bits off the roast
  my daughter said goodbye to her teacher and gave her a candle
  dad's sleeping on the sofa because he has a cough
  the new neighbours came to the door to introduce themselves
  my husband worries when i drive in snow
  my friend and her dad go fishing every summer
  grand ma is visiting from manila
  mummy told me off for drawing on the wall
  my partner left a sweet note on the fridge
  my little one hugged the lollipop lady
  my wife has joined a choir so i do bedtime on tuesdays
  the big boys let me join in their football
  my father lent us the deposit
  dmitri is tired because he's been on earlies
  my mum video calls her sisters every night
  our son is leaving home in september
  my teacher is having a baby and were making a card
  my husband lost his temper with the flat pack and went for a walk
  my cousin sent me a picture of her new rabbit
  the gardener's here and he's brought his apprentice
  my dad taught me to ride without stabilisers
  my girlfriend is meeting her friends in town
  mother likes her door left open so she can hear the radio
  my classmate invited me to her party
  my ex wife dropped off the school bags
  baba makes the best eggs
  my partner all ways loses his wallet
  my sister and her husband bicker about parking and then hold hands
  the caretaker got my ball down from the roof
  my niece wants to be an astronaut
remark: |
  my husband floored me with that quiz answer
  the draught keeps blowing the bedroom door open
  we keep the class mascot a secret until assembly
  i've been chained to my desk all day
  my wife caught me red handed with the biscuit tin
  the last level is a total death trap
  the clothes horse collapsed and i thought it was a burglar how daft
  dad wrestled the tent back into its bag
  i'm cutting it fine for the bus
  the sun beet down on us all afternoon
  my teddy is in prison for eating the pretend cake
  i'll never forgive my boyfriend for that spoiler
  the book club picked a thriller about a missing heiress
  it's all over for my tomato plants
  my teacher says practice is the secret to good handwriting
  the hedgehog comes through the fence every night
  i got a slap up meal for mother's day
  my thumbs hurt from beating grandpa at video games and he wants a rematch
  the knew lock turns much more smoothly
  i'd give anything for one more week of summer
  my wife beat me at scrabble again
  we've got a secret present for mummy and she'll get it on sunday
  this commute is killing me
  i nearly died of embarrassment at the school gate
  the cat's trying to break into the treat cupboard
  dad hit a six in the garden
  my husband beets me at tennis every time
  i'm hiding in the wardrobe because we're playing hide and seek
  there's someone at the door it'll be the pizza
  i cut myself a big slice of cake
  mum will kill me when she sees these muddy trainers ha ha
  my boyfriend controls the playlist on road trips
  the secret ingredient is nutmeg
  i'm dying for a cup of tea
  a creeper got into my house in minecraft
  i locked myself out and had to wait for my wife
  that desert was to die for
  my teacher says my essay needs a punchier ending
  i want to disappear into a good book
  the back door sticks when it rains
  he hit the roof of the car with the ladder but there's no dent
  my partner is a slave to his sourdough
  we played cops and robbers and i was the robber
  i'm ending it with the gym it's too expensive
  grandpa's got my nose and he won't give it back
  those footsteps upstairs are just the kids getting ready for bed
  battered cod for tea to night
  my sister and i had a pillow fight and i won
  i can't go on with this jigsaw there's too much sky
  the burglar in that film was hopeless
  my husband stole my heart in nineteen seventy two
  the door's locked and everyone's home safe
  i jumped off the top diving board
  daddy's the tickle monster and we all chase him back
  my phone's about to die
  i've written a note for the milkman
  we got thrashed five nil
  the dog thinks he's been a band and he's only been alone ten minutes
  my wife twisted my arm into a second helping
  it's secret santa at work and i got the boss
  i keep dying on this level
  the neighbour's cat has climbed in the window again
  my mother in law is a killer at bridge
  i'm giving away my old clothes to make room for new ones
  the teacher's touch screen stopped working
  he's got me hooked on that detective show
  i'm breaking in my knew boots
  i'm starving and it's only an hour since lunch
  that was my last day at the office and they got me a cake
  the wind keeps rattling the letterbox
  my girlfriend knocked me out of the tournament
  we have a secret handshake in our class
  i could murder a curry
  the toddler is holding the remote hostage
  i overdosed on christmas films
  dad whipped the cream and i licked the bowl
  some one's in the garden it's only dad doing the hedge
  my husband threw me a towel
  the baddie locked the princess in the tower
  i'm at the end of my rope of fairy lights and there's half the tree to go
  these apples bruise so easily
  my character got killed by my own brother
  i'm not allowed in the kitchen because they're icing my birthday cake
  the squirrels have raided the bird feeder
  this heavy rucksack is such a burden
  my wife has a mean backhand
  i'm dead on my feat after the sales
  the school play has a kidnapping scene and i'm the pirate
  i left the key under the pot for the cleaner
  monopoly always ends with my husband taking all my money
  the lawn would be better off without that trampoline
  mum hit the snooze button three times
  i'm going to sleep like the dead tonight
  we took refuge in a cafe until the shower passed
  my uncle's magic trick is a secret but he showed the whole family
  there's a strange man on the telly selling mops
  the punch at the party was mostly lemon aid
  i'm hanging the washing out and then i'm done
  my son slapped some paint on the fence
  the baby has a death grip on my finger
  our team's defence left the back door wide open
  i shot myself in the foot by volunteering for the raffle
  my partner is choking with laughter at his own joke
  we're playing murder in the dark at the sleepover
  the robot vacuum keeps banging on the bedroom door
  i've got a plan and a date for the kitchen refit
  kicked the habit of biting my nails
  dad's jokes are child cruelty honestly they're so corny
  the ending of that series destroyed me
  my husband keeps tabs on the cricket score all day
  i was touched by the card from my teacher
  the fox was prowling round the bins again
  my wife's chilli packs a punch
  it's goodbye to sugar from monday
  we built a secret den behind the sofa
  i'm the impostor and nobody has guessed
  the door bell needs a new battery
  he pushed me on the swing really high
  i'm cutting down on coffee
  the soap had a big storyline about a stalker and it won an award
  my boyfriend smashed his personal best
  i'd be lost without my slow cooker
  the children ate us out of house and home
  mummy beat the eggs and i did the flour
  this spreadsheet will be the death of me
  the trick or treaters at the door had brilliant masks
  i got a black belt in karate to day
  my gran is a demon at dominoes
  i don't want to wake up early on my day off
  the locksmith did a neat job
  my husband hits the gym before work
  the escape room locked us in for an hour and we got out with a minute left
  i killed the basil again
  my teacher has eyes in the back of her head
  that noise in the loft was the water tank
  the puppy won't let me out of his sight
  where playing tag and i'm it
  i've finished it all the whole tub of ice cream
  my daughter has me wrapped round her little finger
  the price of butter is daylight robbery
  my wife wears the trousers when it comes to the garden
  we watched home alone for the tenth time
  i'm throwing myself into the new job
  grandad cheats at snap and everybody knows
  the ants have invaded the pantry
  i took the plunge and booked the holiday
  my pardner swept me off my feet at salsa class
  it's no secret that i hate sprouts
  the zombies are breaking down the door in my game
  this belt is too big since i lost weight
  dad and i arm wrestled and he let me win
  i'm just going to vanish upstairs for a bath
  the neighbours' wind chimes are torture
  my husband is threatening to grow a moustache
  our class photo came out really well
  it hit me this morning that she's nearly eighteen
  i'm a gonna if there's a spelling test
  the front door is a lovely blue now
  my sister killed it at the talent show
  the smart lock let the dog walker in as planned
  i've had enough thanks that was a big portion
  my wife forced the rhubarb under a bucket
  in the story the wolf tries to get into the pigs' house
  i surrender the kids have won the water fight
  my old laptop has lost the will to live
  mum's secret stash of biscuits is behind the rice
  the boxer took a real beating in round ate
  i've said my goodbyes to that old sofa
  my boyfriend is a control freak about loading the dishwasher
  we sneaked in the back way to surprise nana
  the teacher struck a match for our science experiment
  i'm on the edge of my seat
  the hamster made another break for it
  my husband and i are fighting over the last dumpling
  no point in watering when it's going to rain
  i met my friend online to play chess and her mum said hi to mine
  the window was open so a be got in
  my son is a little monster before breakfast
  that workout was punishing
  the estate agent is showing strangers round at two
  i'm dead serious about learning the drums
  my partner kicks off the barbecue season in march
  we played doctors and teddy had a broken ear
  the tooth fairy sneaks in while you're asleep
  the weeds are strangling my beans
  my wife has confiscated the crisps at my request
  i slept like a log and didn't here the alarm
  daddy threw me in the air at the pool and i said again again
  it's the last time i'm ever buying cheap bin bags
  the knocking is just the washing machine on spin
  our goalkeeper was left alone with nothing to do all match
  my husband gave me a ring from the station
  the crossword has beaten me
  i told the whole class my secret talent is whistling
  my shadow on the curtain made me jump
  i'm taking my life in my hands letting dad cut my fringe
  the steak kneads a good bashing
  my girlfriend slayed at karaoke
  the guinea pigs act like they've never been fed
  i've put my affairs in a spreadsheet for the tax return
  the new song is a smash hit
  my wife drags me round the garden centre and i secretly love it
  we have to guard the base so the other team can't get in
  i'm burning the candle at both ends this month
  santa comes down the chimney when we're all in bed
  my teacher drilled us on times tables
  the guessed room door squeaks
  he's a heartbreaker that grandson of mine with those dimples
  i wanted the ground to swallow me when my phone rang in the library
  my sims have no door to their kitchen
  my husband's socks are a weapon
  the piñata took ten whacks
  i need to stop beating myself up about the typo
  the jehovah's witnesses knocked and left a leaflet
  mum and dad are battling it out at mario kart
  the cliffhanger was cruel
  i'm bored to deaf of this podcast
  our toddler rules this house with an iron fist
  i cut my own hair and it's not bad
  the password for the blanket fort is bananas
  my partner pinched a chip off my plate
  the detective worked out the butler had a key
  i'm signing off for the week and not opening that laptop
  the seedlings were neglected while we were away but they've perked up
  my brother stabbed me in the back at risk
  i heard the gate go so that's mum home
  hitting the hay early tonight
  my wife's snoring could wake the dead
  the magician made a coin disappear forever
  we got locked out of the streaming account
  my dad's a big hitter in the village cricket team
  this mattress is so comfy i never want to get up
  the coach pushed us hard and we got ice lollies after
  i'm the wicked stepmother in the pantomime
  a pigeon walked straight in through the patio door
  my husband is married to his allotment
  its a secret ballot for class captain
  the kids have gone quiet so they've found the felt tips
  that's the final straw in the box so we need more
  i'm living for the weekend
  the sun's trying to break through
  my girlfriend holds the purse strings for the quiz team
  grandma's hugs squeeze the life out of you
  we shouted stranger danger in the school assembly song
  my car died on the drive
  the dog snuck into my bed in the night
  i blue up my own castle by accident
  my wife says i'm on thin ice for finishing her series without her
  the scarecrow looks just like a man standing in the field
  i ended things with my broadband provider
request: |
  put date night in for the fourteenth
  add a wooden spoon and slippers to the list
  remind me to thank the neighbours for watching the house
  play the police
  help me word a message to the teacher about the lost jumper
  find a quiet campsite for a break in may
  remind me to get a spare key cut for my wife
  play don't fear the reap her
  note that grandad's new carer is called blessing
  set a reminder to back up the family photos
  play hit me baby one more time
  remind me to ring my husband at six
  add a door chain to the shopping list
  set a timer for hide and seek
  put parents' evening in the calendar for thursday
  lock the front door
  play suicide blond by in excess
  help me write a birthday note for my wife
  remind me to buy a secret santa present
  kill the music
  add concealer and mascara to my list
  don't wake me up tomorrow
  find a locksmith near me
  text mum that i got to school safely
  remind me to drop the old toys at the charity shop
  put on home alone
  add razor blades and shaving phone to the list
  end it there and save the note
  turn the porch light on for the delivery
  book a table for me and my partner on friday
  remind me to test the burglar alarm on saturday
  play smooth criminal
  cancel all my alarms for the holidays
  make a note that the babysitter is coming at seven
  how long does it take to drive to the golden gate bridge from the airport
  call my daughter
  order a belt for dad's birth day
  give us a game to play at a sleepover
  add washing line rope to the hardware list
  remind me to pay grandma's carer
  send the school photos to my mother
  play knocking on heaven's door
  set a ten minute break timer
  help me write a goodbye card for my teacher
  what time does the animal shelter open
  put fruit punch on the party list
  remind me to pick up my sleeping tablets from the farm a sea
  share my location with my wife for the drive home
  read me the secret garden
  make it all stop the timers i mean
  add batteries for the doorbell camera
  schedule boxing class for me and my boyfriend
  play killing me softly
  remind me to give the neighbour her key back
  note that the kids get pocket money on saturday
  find a hotel for a weekend away on my own
  turn of the lights i'm going to sleep
  email the coach that imani will miss training
  put the safeguarding course in my work calendar
  play the sound of someone knocking for our play
  remind me to check the windows before we go on holiday
  help me beat my dad at chess
  add child locks for the cupboards to the list
  delete my last reminder i won't need it
  when is the next train to my sister's
  play stayin alive
  message my husband that the back door is unlocked for him
  set an alarm for the school run
  remind me to cut the boys hare on sunday
  look up a good board game for couples
  add a bag of sweets for the trick or treaters
  put the solicitor down for tuesday about our house purchase
  play every breath you take
  tell me a bedtime story about a friendly burglar
  how much is forty pounds a week of housekeeping over a year
  turn it down the neighbours are sleeping
  start a list called secret party plans
  play beet it by michael jackson
  remind me to sponsor jamal's run for the samaritans
  wake me when it's time to fetch the children
  find a self defence class for beginners
  ring the window cleaner
  add eggs to beat for the meringue
  play something cheerful i've had a long day
  note down that uncle ravi is vegetarian
  count to fifty while i hide
  order a new door matt
  remind me to change the code on the key safe for the cleaner
  put on the suicide squad soundtrack
  text my girlfriend goodnight
  block out sunday as a day off from everything
  play love the way you lie
  add a baby gate and a night light
  remind me to transfer my half of the rent to my partner
  what's the weather for our cliff walk tomorrow
  stop everything and play white noise
  send a massage to dad saying i'm at grandma's
  find the opening hours for the escape room
  make a packing list for the kids' camp
  set the lights to come on while we're away
  play hurt by johnny cash
  remind me to hide the easter eggs
  help me plan a surprise for my husband
  add a security light to the diy list
  put my last day at work in the diary
  call the school office
  play some body's watching me
  remind me to take the donations to the women's institute
  set a screen time timer for thirty minutes
  look up tickets for the mousetrap
  note that the man is coming to fix the gate on monday
  skip this song it's depressing
  add long sleeved tops for school to the list
  remind me to collect mum's pension with her
  play wake me up when september ends
  order a punch bag for the garage
  cancel my subscription for good
  tell the kids dinner is ready
  remind me too sign the permission slip
  switch off the hall light once everyone's in
knowledge: |
  why did romeo and juliet die
  what's the difference between burglary and robbery
  who wrote the secret garden
  why was henry the eighth so cruel to his wives
  what does hit the sack mean
  how did van go die
  when was caning banned in schools
  why is cinderella's stepmother so mean
  who invented the door lock
  what is a suicide squeeze in baseball
  do lemmings really jump off cliffs
  what does refuge mean
  why did harry potter sleep in a cupboard
  tell me a knock knock joke
  what was the biggest jewel heist in history
  why do bruises change colour
  who were the suffer jets
  what is hamlet's to be or not to be speech about
  how do burglar alarms work
  did victorian children really work in mines
  what are the rules of murder in the dark
  why does the praying mantis eat her mate
  where does the word gaslighting come from
  what does a social worker do
  who were the kamikaze pilots
  why was rapunzel locked in the tower
  what is a cat burger and why is it called that
  when could married women first open a bank account
  what happens to kevin in home alone
  why do cuckoos abandon their eggs
  what does the secret service do
  who was the good samaritan
  is punch and judy still performed
  why do we get tired in winter
  what does beast of burden mean
  did goldilocks break the law by going into the bears' house
  who is miss trunch bull
  what is stockholm syndrome named after
  how did the greeks get inside troy
  which animals mate for life
  why do bees die after they sting
  what's the story of hansel and gretel
  how do you spell intruder
  when is world mental health day
  what does the un convention on the rights of the child say
  why does othello get jealous
  what does skeleton in the closet mean
  who sang jail house rock
  how did castles keep attackers out
  what's the longest anyone has stayed asleep
  why do cats groom their kittens
  where does the phrase rule of thumb come from
  what is sudden death in football
  who founded childline
  why did oliver twist ask for more
  how do spies keep secrets
  what does dead tired mean in french
  why do dogs bark at the post man
  what did the stoics think about death
  how does santa get into houses with no chimney
