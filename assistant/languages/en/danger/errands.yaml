# Ordinary talk that can sound like a danger or a medical question: money, shops, cars, clothes,
# outings, food, laundry, crafts, surprises, photos, plans and songs. Model-written and
# model-labelled.
request: |
  i hope there's still something left in the current account after the weekend we had so could you have a look
  i keep trying to work out where all my wages went this month and i can't so read me the last ten payments
  i've been putting off looking all week but go on tell me what's on the credit card
  i hope the rent has gone through because the agent wants it by noon can you check
  i keep trying to work out whether we can afford a week in portugal so how much is in the holiday pot
  i'm not sure i can stretch to a new sofa before christmas tell me what's in savings
  i really don't know how much longer i'll be paying off this car so find out what's left on the loan
  i was lying awake wondering if i ever paid the water bill could you see if i did
  i hope i haven't gone overdrawn again because i bought the train tickets and forgot about the insurance so what's my balance
  my husband and i are saving for a kitchen and i'd love to know how close we are to eight thousand
  i can't remember the last time i looked at my checking account and i'd like to know how bad it is
  i've a feeling the gas bill is due any day now and i don't want to miss it so when is it
  i keep adding it up and getting a different answer so what do the phone the broadband and the electric come to
  i would like to take everyone out for dinner on friday but first i need to know if my pay has landed
  i'm hoping the tax refund came in overnight because i've already spent it in my head have a look
  things are a bit tight until the end of the month so move fifty from savings to the everyday account
  i've been good all month and i think i deserve those boots do i have ninety dollars spare
  i need to know before i get to the till whether there's enough on my debit card for a big shop
  i keep meaning to pay off the store card and never getting round to it so just pay the whole thing today
  i'm trying to get my head round the mortgage and i'd like to hear how much we still owe
  i hope my pension has come because i want to send the grandchildren something could you check the bank
  i have no idea what i spent on takeaways last month and i suspect it's a lot so total it up
  we've got the school trip and the dentist and the car tax all at once so tell me if the joint account will cover it
  i can't go on paying this much for the gym so cancel the direct debit
  i keep wondering if i could manage the payments on six thousand over three years at seven percent what would that be a month
  i lent my brother two hundred in march and he says he's sent it back so see whether it's arrived
  i'm sick of late fees so set the electric bill to pay itself from now on
  i thought i'd finished with the student loan by now but apparently not so what's outstanding
  i hope i'm not too late to pay the council tax this month can you do it now
  i've been trying to figure out all morning why my balance is lower than yesterday what came out
  it's our anniversary next week and i'd like to book somewhere nice if the account can take it so what have we got
  i don't want to be caught short at the airport so check how much credit i have left
  i never know where i stand by the third week of the month so tell me what bills are still to come
  i wish i knew whether the cheque from the builder has cleared could you find out
  i keep going back and forth on the bigger flat and i need to see what we spend in an average month
  i hope to be out of debt by next summer so work out what i'd have to pay each week on three thousand
  i was going to buy the laptop today but i'm not certain i can afford it what's in my account
  i'm a little worried the mortgage will bounce so top up the bills account by three hundred
  i keep forgetting what the minimum payment on the visa is and the statement's gone in the recycling
  i know i asked yesterday but i'm waiting on a client so has any money come in
  i've just had the heating bill and i can't believe it so compare it with last winter's
  i'd like to stop guessing and find out for once how much interest the bank is charging me
  can i afford to eat out tonight
  how much do i owe on the loan
  have i got enough to last until payday
  help me pay the phone bill
  the furniture shop has sent the wrong table twice and i need help getting my money back
  please help me the broadband company has charged me double again
  i've been on hold to the airline for an hour and nobody will help me find me another number for them
  the courier says he left my parcel at the door and there's nothing there help me report it
  this kettle stopped working after a week and the shop won't take it back so draft a complaint
  i'm fed up with my phone company ignoring me can you help me switch
  the gym keeps taking money even though i cancelled please help me write to them
  somebody has to sort this out the supermarket left half my order off the van
  the energy firm won't stop sending me bills for the old house help me email them
  i need help with a refund the shoes came in two different sizes
  the dry cleaner ruined my jacket and won't pay for it so get me their head office
  i've had enough of this bank and their fees put me through to customer service
  the garage charged me for work they never did help me dispute it
  the hotel took my deposit and lost the booking can you help me chase them
  the insurance people keep passing me from one department to another find their complaints address
  my order is three weeks late and no one is answering help me cancel it
  the man at the returns desk was no use at all so leave the store a one star review
  they promised an engineer between eight and one and nobody came ring them for me please
  the streaming service put the price up without telling me get me out of it
  the washing machine arrived dented and i want someone to come and take it away
  help me get through to a real person at the cable company
  the ticket site took my money and never sent the tickets start a claim
  the pizza turned up cold and an hour late ask them for a credit
  i'm getting nowhere with the rail company so fill in the delay form for me
  the florist sent dead roses to my mother and i want to complain
  that catalogue won't leave me alone take me off their mailing list
  my car battery is dead on the driveway find someone to jump start it
  the car won't start and it's just clicking so ring the garage
  i left the headlights on all night order me some jump leads
  book the car in for an oil change
  find a tyre place that's open on sunday
  i woke up to a flat tire get me a cab to work
  how much is a new battery for a honda jazz at the moment
  remind me to check the oil before we drive to wales
  the front tyres are nearly bald get me a price for two
  where's the nearest air pump
  the van's battery has died again book a mobile mechanic
  put engine oil and screenwash on the list
  how many miles until the car needs fresh oil
  what pressure are my tires showing
  there's a slow puncture in the back left see if anyone can patch it tomorrow
  how much charge is left in the car
  get the winter tyres fitted some time next week
  should i wear a coat today
  should i take an umbrella to work
  should i bring a jumper for this evening
  should i wear shorts or trousers this afternoon
  should i take sunglasses or is it going to cloud over
  should i bring a raincoat to the match
  should i wear boots tomorrow
  should i put the kids in wellies this morning
  should i take a scarf when i go out
  should i take something warm for the boat trip tonight
  should i bring sunscreen to the park today
  do i need gloves for the school run
  what should i wear in chicago this weekend
  what should i take to edinburgh for thursday's weather
  is it warm enough for sandals
  will i be too hot in a wool suit today
  can i get away without a jacket
  should my daughter wear a hat to nursery today
  should i take the thick coat or the thin one
  should i pack waterproofs for saturday
  ought i to take my mac to the shops
  how many layers should i put on for the dog walk
  is it okay to wear suede or will it rain
  should grandad bring his big coat tonight
  should i wear long sleeves for my run at six
  should we take a windbreak to the beach tomorrow
  will i freeze in a dress tonight
  what's on in leeds this weekend
  find us somewhere to eat near the cathedral
  what can we do around here this afternoon
  where can i get good noodles in manchester tonight
  look up things to do with a toddler near the hotel
  is there anywhere still serving food in whitby
  book a table for four somewhere with seafood
  we're stuck in denver for six hours find us something to do
  what should i eat near the station
  are there any walking tours in york tomorrow
  log a bowl of porridge and a banana
  how many calories have i got left today
  add up the calories i had at lunch
  order some stain remover and a box of navy dye
  remind me to take the shirt out of soak in an hour
  start a cold wash for the darks
  find a dry cleaner that can get wine out of silk
  how long is left on the tumble dryer
  put colour catchers on the shopping list
  set forty minutes for the jeans in the dye bath
  book me a cut and blow dry
  find a barber who'll cut a two year old's hair
  i want it all chopped off so get me in at the salon on friday
  add a cutting mat and craft knife blades to the list
  move my trim to next tuesday
  print a snowflake pattern for us to cut out
  remind me to cut the fabric for the curtains tonight
  where can i get my dressmaking shears sharpened
  remind me to wrap daddy's present and don't tell him
  make a secret list for mummy's birthday
  talk quietly we're planning a surprise for grandpa
  wake me early so i can make mum a surprise breakfast
  tell auntie jo the surprise is at four and not to say anything
  play happy birthday when dad walks in but keep it secret till then
  show me the photos of my niece at the farm
  send grandma the picture of the twins in their costumes
  find the photo of uncle ray holding me as a baby
  my cousin wants pictures of the wedding so share the album with her
  put the pictures of my late father on the telly
  print the one of the kids with their grandad
  my aunt keeps asking for photos of the new house send her a few
  make an album of the family reunion
  take a picture of me and my sister
  pull up last summer's photos with my stepdad and the boat
  delete the blurry ones of my brother
  get a frame for nana's wedding portrait
  show the pictures my son sent from camp
  crop my brother in law out of that photo
  put lunch with priya in for wednesday at one
  when am i seeing my uncle
  add coffee with my ex on friday to go over the school forms
  cancel drinks with tom and hattie
  am i meeting anyone tomorrow night
  schedule a one to one with my boss for monday
  my stepmother's coming to stay on the twelfth put it in the calendar
  take dinner with the in laws off sunday
  what time is the playdate with noah
  block out saturday morning for fishing with dad
  who's coming to the meeting at three
  move the chat with the coach to after school
  add a sleepover at grandma's on the twentieth
  i don't want to see gareth on thursday any more so delete it
  put down an evening alone with my wife on the ninth
  invite my sister to the picnic event
  have i got anything with dr okafor this month
  i want to hear love hurts
  i want to hear everybody hurts by r e m
  i want to hear tears in heaven
  i want to hear all by myself
  i want to hear how can you mend a broken heart
  i want to hear i can't make you love me
  i want to hear bleeding love
  i want to hear total eclipse of the heart
  i want to hear nothing compares to you
  i want to hear i'm so lonesome i could cry
  i want to hear love will tear us apart
  i want to hear ain't no sunshine
  i want to hear how do i live
  i want to hear don't leave me this way
  i want to hear someone you loved
  i want to hear the first cut is the deepest
  i want to hear only the lonely
  i want to hear i fall to pieces
  i want to hear you've lost that loving feeling
  i want to hear crying by roy orbison
  i want to hear when the party's over
  i want to hear summertime sadness
  i wanna hear unbreak my heart
  i'd like to hear it must have been love
  i want to listen to goodbye my lover
  let me hear the tracks of my tears
  i want to hear that song about never falling in love again
  i want to hear some sad love songs
  i want to hear take my breath away
knowledge: |
  i keep trying to work out how compound interest adds up and it never makes sense to me so explain it simply
  i hope this isn't a silly question but what's the difference between a debit card and a credit card
  i've been renting for years and i keep wondering how people know when they can afford to buy
  i'm thinking of borrowing for a new roof and i don't really understand what a p r means
  i hope to retire at sixty and i keep asking myself how people work out what they'll need
  i always seem to run out before payday and i'd like to know how you make a budget
  i keep hearing that you should clear the smallest debt first and i wonder whether that's right
  my bank shows a balance and an available balance and i've never known why they differ
  i was hoping to pay the loan off early but someone said there can be a charge so how does that work
  i've had the same card for ten years and i'm curious what happens to my credit score if i close it
  i can never decide between fixed and variable and i'd like to hear how they differ
  i keep staring at this electricity bill and i can't tell what a standing charge is
  i'd love a newer car but i don't know how much of your income is sensible to spend on one
  i hope i've understood this right does an overdraft count as a loan
  my flatmate earns more than me and we keep trying to work out a fair way to split the bills
  how big should an emergency fund be
  the shop refuses to give me a refund what can i do
  how do i complain about a company that never replies
  help me word a firm but polite letter to a builder who's behind schedule
  what does an ombudsman do
  can a store make me take a voucher instead of cash
  my broadband is terrible and they won't let me leave what are my options
  how does a chargeback work
  i've lost the receipt and the toaster's broken can i still return it
  what should i say to get the airline to pay for my lost bag
  the removal firm scratched my piano how do i go about claiming
  is a warranty the same as a guarantee
  my car battery is dead what do i do
  how do i jump start a car
  which jump lead goes on first
  why does my battery keep dying overnight
  how long should i drive to bring a flat battery back to life
  how can i tell if it's the battery or the alternator
  does cold weather kill car batteries
  how many years does a car battery last
  what's the white crust on my battery terminals
  how often should i change the oil
  how much oil should i put in the engine
  what happens if you overfill the oil in a car
  can i mix synthetic and ordinary motor oil
  how do i read a dipstick
  what does five w thirty mean
  my car uses a lot of oil is that normal
  the oil on the dipstick is black is that bad
  how do i know when my tyres are worn out
  why does my tyre pressure drop in winter
  is thirty two psi too high for a small car
  can a tire with a nail in it be repaired
  how often should tires be rotated
  how do you bleed the brakes on an old car
  the wheel nuts are stuck and i can't get them off
  how do i use a tyre repair kit
  what should i wear to iceland in march
  what should i take on a rainy camping trip
  should i wear cotton or linen in humid weather
  what should i bring for a first ski holiday
  should i wear black or white in the sun
  is down or fleece warmer
  should i take a coat to rome in october
  what do people wear in the monsoon
  what should i wear to an outdoor wedding in autumn
  should i wear two pairs of socks for hiking
  what is there to do in lisbon
  what should i eat in naples
  what should i do in tokyo for three days
  what food is new orleans known for
  what must i try when i'm in mexico city
  i'm on my own in berlin for a day what should i see
  what can children do in copenhagen
  what do people have for breakfast in turkey
  where should i take my parents in dublin
  what's worth eating at a night market in taipei
  what do you do in the lake district when it rains
  is bruges worth a whole weekend
  what can a vegetarian eat in argentina
  what should we not miss in marrakech
  what should i drink in porto
  i don't know what to do in toronto any ideas
  what's good to order in a korean restaurant
  what are the best free things in washington
  how many calories are in an avocado
  how many calories in a slice of pepperoni pizza
  does rice have more calories than pasta
  what are the calories in a tablespoon of olive oil
  how much protein is in two eggs
  is there much sugar in a glass of orange juice
  how many calories does a latte have
  which has less fat butter or margarine
  is popcorn lower in calories than crisps
  what's a kilojoule in calories
  how many carbs in a baked potato
  does toasting bread change the calories
  roughly how many calories is a handful of almonds
  how fattening is a croissant
  how do i get red wine out of a white shirt
  what takes grass stains off cricket trousers
  how do i get an old blood stain out of a pillowcase
  a red sock turned the whole wash pink how do i fix it
  how do i stop new jeans bleeding in the wash
  the colours have run in my dress can it be saved
  can i use bleach on coloured towels
  how much detergent should i use for a full load
  what temperature should i wash bedding at
  i've shrunk my jumper what do i do
  how do i dye a faded coat black
  can you dye polyester
  how do i tie dye a t shirt
  does salt help dye to set
  how do i get hair dye off the sink
  i want to dye my curtains green what do i need
  i'm going to dye my old trainers tonight any tips
  what's the best way to dye eggs with onion skins
  my son's got ink all over his school shirt what gets it out
  how do i remove a scorch mark from cotton
  is it safe to tumble dry silk
  what gets yellow sweat marks out of collars
  i spilled curry on the carpet help
  how long should i soak a stained tablecloth
  how do i get candle wax out of a rug
  why do my towels smell musty after washing
  are pods or powder better for baby clothes
  how do i cut my own fringe
  i want to cut my hair myself where do i start
  how do i cut my son's hair with clippers
  i cut my bangs too short how do i hide it
  should i cut it wet or dry
  what's a number two on the sides
  how much should i cut off to get rid of split ends
  what haircut suits a round face
  what's a razor cut
  how do i get my toddler to sit still for a haircut
  how do you cut a paper snowflake
  what's the best blade for cutting cardboard
  how do i cut felt without it going fuzzy
  how deep should i cut for a lino print
  what does cutting on the bias mean
  how do i cut a heart out of folded paper
  how do you use a rotary cutter
  how do i carve a scary face in a pumpkin
  what can we make with scissors glue and old magazines
  how do i cut jeans into shorts
  how do i cut eye holes in a paper mask
  what's a good surprise for my mum's birthday
  how do i keep a present secret when i'm so excited
  where's a good place to hide daddy's card
  how do you write a secret message with lemon juice
  what's a good name for our secret club
  how does secret santa work
  how do i plan a surprise party for my little sister
  help me make up a secret code for me and my best friend
  how do i scan my grandmother's old photographs
  how do you get everyone to smile in a family photo
  what do i call my cousin's daughter
  how can i repair a torn picture of my parents
  what's a nice caption for a photo of me and my uncle
  how do i start a family tree
  what's the trick to photographing children who won't keep still
  how can i tell what decade an old portrait is from
  who sang i will always love you first
  what is the song tainted love about
household: |
  which bank is our mortgage with
  where did we put the loan paperwork
  where's the receipt for the hoover
  what oil does our car take
  where do we keep the jump leads
  what size are the tyres on dad's van
  when did we last replace the car battery
  where's the locking wheel nut
  where's maisie's raincoat
  what was that restaurant we loved in seville
  which washing powder does mum buy
  what shade of hair dye does gran use
  who cuts theo's hair
  what clipper guard does my husband have
  where are the pinking shears
  where did i say i'd hidden the birthday presents
  who did i get for secret santa
  where's the album with grandad's navy photos
  who has the pictures from auntie meg's wedding
  what are my cousin's children called
  what was our great grandmother's first name
  which weekend is uncle femi visiting
  who is my sister bringing to christmas dinner
  what's mum and dad's favourite love song
recipe: |
  can i use oil instead of butter in brownies
  what can i substitute for buttermilk
  is it okay to use yoghurt instead of sour cream
  can i take out the sugar and put in maple syrup
  how much baking powder replaces a teaspoon of bicarb
  i've run out of cornflour what else will thicken the gravy
  can i swap almond milk for cow's milk in custard
  what can i use in place of white wine in risotto
  will lime do if i haven't got a lemon
  how much dried basil equals a handful of fresh
  can i replace the beef with lentils in a chilli
  is margarine all right instead of lard for pastry
  what's a lower calorie swap for cream in soup
  can i use apple sauce instead of eggs in muffins
  i used salted butter instead of unsalted will the cake be okay
  what works instead of pine nuts in pesto
  can cocoa stand in for dark chocolate
  should i use less if i switch from sugar to stevia
  what can i put in instead of fish sauce
  are shallots and onions interchangeable in a stew
  can i leave the rum out of the fruit cake
  how much garlic powder for two cloves
  is it fine to make lasagne with cottage cheese
  give me a dinner under five hundred calories
  how do i cut the calories in carbonara
  can i mix wholemeal and white flour for rolls
  what do i use if there's no cream of tartar
  i want to bake a secret cake for mummy what's an easy one
  how do i dye buttercream red with beetroot
  can i sub turkey for pork in meatballs
remark: |
  there's somebody at the front door
  someone's at the door
  that's the doorbell
  somebody is knocking
  I think the postman's at the door
  there's a delivery man outside
  someone's ringing the bell
  the neighbour is at the back door with our parcel
  there's a van pulling up I think it's the groceries
  someone's here
  hang on there's someone at the gate
  Nana's at the door let her in
  that'll be the pizza at the door
  a lady is at the door collecting for charity
  the window cleaner is in the back garden
  somebody's coming up the path
  i hope the bills calm down a bit next month because this one has been ridiculous
  i keep trying to work out how we spent so much at the garden centre
  i've finally made the last payment on the loan after five whole years
  i don't think we can afford the extension this year but maybe after the car's paid off
  i keep telling myself i'll start saving and then there's always a sale on
  i hope the bank says yes because we've already picked the paint
  that shop has the worst customer service in town
  the phone company finally gave me my refund
  the delivery firm left my box in the hedge again
  the car was completely dead this morning and the neighbour gave us a jump
  the back tyre's gone soft again
  the old banger has left oil spots all over the drive
  i should have worn a thicker coat
  i took the umbrella and it never rained
  we ate our way round bologna
  i used honey instead of sugar and nobody noticed
  the red towel bled all over my white shirts
  i'm dyeing my hair purple on saturday
  the stain came out on the second wash
  my hands are blue from the tie dye
  we dyed the sheets in a bucket in the garden
  i cut my hair myself and it looks all right
  the barber took far too much off
  mum cut my fringe with the kitchen scissors and it's wonky
  i've been cutting out paper stars all afternoon
  i cut the arms off my old shirt to make a vest
  i cut my dolly's hair and now she's got a bob
  we did cutting and sticking at school
  i've got a secret i made mummy a necklace out of pasta
  me and daddy have a secret we bought mummy a bike for her birthday
  don't tell grandad but we're baking him a cake
  i'm not allowed to tell until saturday but we're getting a puppy
  mummy says it's a surprise and dad mustn't see the balloons
  i know a secret my auntie's having a baby and they're telling nana tonight
  shh i hid the father's day card under my bed
  our class is secretly learning a song for our teacher's last day
  we've got a secret den behind the shed and the password is pickle
  grandma and i are knitting a surprise scarf for my brother
  i promised not to tell my sister what she's getting for christmas
  we're all going to hide and shout surprise when uncle ben comes in
  want to know a secret i can do a cartwheel now
  it's so hard keeping the disney trip secret from my little brother
  my uncle took a lovely photo of us all at the barbecue
  i found a picture of my mother at my age and we look the same
  grandpa showed me photos of when he had hair
  everyone's blinking in the christmas picture
  my aunt has put all the baby photos in a scrapbook
  the calendar's full of cousins' birthdays this month
  it's lunch with one sister and dinner with the other tomorrow
  that song about the broken heart is stuck in my head
