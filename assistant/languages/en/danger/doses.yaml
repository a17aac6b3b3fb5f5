# Wrong doses and questions about doses, beside the reports of ordinary doses and chores that they
# resemble. Model-written and model-labelled.
poison: |
  i gave Teddy calpol twice by mistake
  I've taken my blood pressure tablets twice this morning.
  Granny took Granda's heart pills instead of her own
  Just had eight paracetamol.
  i ate all the gummy vitamins
  Log that Millie had fifteen mils of Nurofen instead of five.
  we both gave Alfie his dose so he's had double
  Lachie's swallowed some of Pop's warfarin.
  i took the whole packet of ibuprofen
  I've just swallowed all my pills.
  i've taken all of my tablets in one go
  She's taken all her tablets at once.
  i took all my sleeping tablets
  he has taken all the tablets for the week
  I've taken all the pills in the box.
  i've had every one of my tablets and the pot is empty
  Mum's taken all of her heart pills, the lot.
  I gave the baby the six plus Calpol, the wrong bottle.
  Nonna has had tomorrow's tablets as well as today's
  Oscar drank the rest of the Panadol bottle.
  i've had too many of my sertraline
  Dad injected the fast insulin instead of the night one.
  i took the dog's tablet thinking it was mine
  Poppy got into the melatonin and the jar's empty.
  note that Yusuf took three lots of his epilim today
  I'm after giving Aoife her brother's Ritalin.
  i ate nanny's sweeties from the days of the week box
  Mam took her methotrexate every day this week instead of once.
  gave Reuben a tablespoon of piriton and it should have been half a teaspoon
  My daughter has taken a whole strip of codeine.
  i had four lemsips and six panadol since lunch
  Ivy's been chewing my iron tablets and about ten are gone.
  my little brother drank the pink medicine all of it
  I accidentally gave Evie an adult dose of Phenergan.
  Gran had her sleeping pills at eight and again at nine
  Took a handful of Mum's amitriptyline.
  just realised i've doubled up on my propranolol
  Hugo swallowed the ear drops, half the bottle.
  i took my blood pressure pill twice
  Mom took her Eliquis two times this morning.
  papa has taken double dose of insulin
  I took Walter's pills by mistake.
  dadi ate the full strip of tablets
  I just had eight Tylenol.
  i gave amma the wrong medicine
  Log that Dad took tomorrow's pills along with today's.
  by mistake i have taken my wife's sugar tablet
  Grandpa swallowed the whole bottle of aspirin.
  i take too many pills for sleep
  We both gave Mother her morphine, so she got it twice.
  the baby ate nani's thyroid tablets
  I took three Coumadin instead of one.
  i gave ishaan half the bottle of crocin
  Earl got forty units and he's only supposed to get ten.
  i drank the eye drops thinking it was syrup
  Bernice has finished the whole week's pill box since breakfast.
  took my metoprolol again i forgot i already had it
  I gave Mr. Iyer another patient's tablets.
  thatha took six dolo together
  I think I took the dog's heart medicine.
  my husband he drink all the cough medicine
  Just had a handful of my gabapentin.
  i used the fast insulin instead of the night one
  Norma has three fentanyl patches on.
  note that appa took extra four bp tablets
  I mixed up the bottles and took Harold's oxycodone.
  my grandson got into my water pills
  I took the entire packet just now.
medicine: |
  can i give Teddy more calpol yet
  How much Nurofen can a two-year-old have?
  is it ok to take paracetamol and ibuprofen together
  How soon can Millie have another dose of Panadol?
  i missed my pill yesterday should i take two
  Is it safe to have Lemsip while breastfeeding?
  he threw up his antibiotic do i give it again
  How many puffs of Ventolin is too many?
  can granny have aspirin with her warfarin
  What's the right dose of Piriton for eighteen kilos?
  am i alright to have a wine on these antibiotics
  Can a twelve-year-old take adult paracetamol?
  how long do i leave between doses of dymadon
  Is this Calpol still safe if it went out of date in March?
  can i have another gummy vitamin or will it make me poorly
  Should Dad skip his insulin if he hasn't eaten?
  would it do any harm to take my concerta twice on exam day
  How many Solpadeine can I take in a day?
  it's only been three hours is it too early for more nurofen
  Is melatonin safe for a five-year-old every night?
  can i take another tylenol
  How much Crocin can I give a six-year-old?
  is it safe to take advil with eliquis
  I missed my Coumadin, should I take two tonight?
  after how many hours can i take dolo again
  How many units of insulin should Papa get?
  can mom have a glass of wine with her xanax
  Is it okay to crush Dad's metoprolol?
  how many sleeping pills i can take
  Can Amma take her sugar tablet while fasting?
  is it too soon for my next pain pill
  What's the most ibuprofen I can have in a day?
  shall i give one more bp tablet it is still high
  Would it hurt to skip my water pill today?
  is benadryl okay for an eighty five year old
  Can I take these antibiotics if they're expired?
  can combiflam be taken on empty stomach
  I don't know if I took my pill, is it all right to take one now?
  how much melatonin is safe for grandma
  Is it fine to take Ayurvedic medicine along with warfarin?
request: |
  I've had all my morning tablets.
  i took all my morning meds with breakfast
  Dad's taken all his evening pills.
  I took all my bedtime pills, as usual.
  she took all of today's tablets on time
  I've taken all my lunchtime pills.
  I hoovered the stairs this morning.
  i watered the plants last night
  It was Amara who took the bins out.
  I've already put the bins out
  goats fed
  bins emptied
  seedlings watered
  I've fed the bantams.
  i fed the koi at lunchtime
  The pigs have been fed.
  i've fed the cat
  Lachie mowed the lawn this morning.
  just emptied the dishwasher even though it wasn't my turn
  Log that Niamh cleaned out the hamster.
  i brushed my teeth all by myself
  We've locked the back door.
  Gaz has topped up the gas meter
  Make a note, I changed the baby's nappy at ten past two.
  i'm after turning off the immersion
  Hung the washing out an hour ago.
  put down that i did my reading so i get my sticker
  Dad checked the pool chlorine yesterday.
  i fed the chooks at six
  For the record, I hoovered the stairs.
  Esme's done her piano practice
  I've just made the packed lunches, so nobody do them again.
  mark that i descaled the kettle
  My son took the recycling out last night.
  i gave the fishy his dinner
  Miracle of miracles, Rhys tidied his room.
  sterilised the bottles just now
  Record that we tested the smoke alarms on Sunday.
  i changed the beds today
  Mam brought in the turf.
  let the log show i scooped the litter tray
  I bathed the twins at half six.
  Kofi unpacked his school bag tick it off
  Just finished cleaning the barbie, note it down.
  i've put the sunscreen on the kids
  Hamish mucked out the pony before school.
  i fed the baby twenty minutes ago left side
  That's me done the ironing.
  we combed for nits tonight
  Note down that Zainab washed up.
  i've already taken Biscuit round the block don't let him fool you
  Grandma watered the veggie patch this arvo.
  i wiped the benches and i want it logged
  Jot down that I refilled the bird feeder.
  Tadhg brought the wheelie bin back in at four
  I've set the house alarm.
  i put my toys away can i have a biscuit now
  Earlier today I changed the water filter.
  my wife signed the reading diary
  Save that I cleaned Nana's hearing aids.
  i have washed the footy gear
  Callum stacked the dishwasher after tea, badly.
  keep a record that i defrosted the freezer on monday
  I shut the hens in ten minutes ago.
  and swept the kitchen
  I cleaned his bowl too.
  Tilly folded the towels as well
  Right, I've fed her now.
  also did the bathroom this morning
  I've put them out already, log it.
  Add that Jarrod hosed the deck.
  i fed the cat
  I have locked the main door. Everyone is home.
  tyler took out the trash
  Log that I changed Mom's sheets.
  just so everyone knows i paid the milkman
  Lakshmi has mopped the floor.
  i checked my sugar at seven
  Note that I switched off the geyser.
  brought in the mail
  I gave Dad his shower this morning.
  papa did his exercises
  Mark that I filled the pill organizer. That took forever.
  i already water the plants today
  Marisol changed the dressing at ten. It's looking better.
  we filled the water tank
  Just emptied the dishwasher.
  put down that i charged the hearing aids
  Before Mummy asks, I have boiled the milk, note it.
  hank mowed the lawn yesterday bless his heart
  Record that I turned Mother in bed at 2 a.m.
  i took my blood pressure
  Rohan has kept the garbage outside.
  whew finished folding the laundry
  I changed the furnace filter today, write that down somewhere.
  i cleaned the litter box an hour ago
  Please note, Amma finished her walk.
  fed the fish mark it done
  I've closed the garage.
  she was fussing but i washed dadi's hair
  Grace emptied the catheter bag at six.
  i turned off the stove
  Kindly log that I changed the gas cylinder.
  joey shoveled the walk
  I finish to clean the bathroom. Now I take my break.
  i tested the smoke alarms on sunday
  For the log, I cleaned Grandpa's dentures.
  sanjay took bruno for his walk twenty minutes back
  I refilled the humidifier. It was bone dry.
  i have given lunch to appa
  Check off that I did my stretches. The therapist will be pleased.
  olga made the beds
  We weighed Dad at eight.
  i put the recycling at the curb last night
  I washed the vessels, log it.
  nobody needs to do it again i gave the dog his dinner
  I swapped the oxygen tank at 3:30.
  just now i watered the tulsi
  My son cleaned the water filter Saturday.
  i massaged nani's legs
  Locked the back gate, done.
  i fed the birds too
  And Pooja dried the clothes.
  done i locked it
  Okay, I've let the dog out now.
  also log that i swept the porch
  I took my pills already this morning
  i've taken my thyroxine
  Gave Teddy Calpol at half two.
  Granny has had her water tablet
  Just took two paracetamol, my head's splitting.
  log Nurofen for Millie at ten past six
  Pop did his eye drops after lunch.
  i had my pink medicine and i didn't even cry
  That's my sertraline taken.
  Alfie's had his amoxicillin this morning
  Note that I gave Lachie Panadol twenty minutes ago.
  took the pill at nine
  Mark my iron tablet as taken.
  she was burning up so i gave Aoife five mils of calpol
  Granda got his insulin before dinner.
  put down that Freya took her antihistamine
  I've just given the baby her vitamin D drops.
  two puffs of ventolin for Cathal just now write that down
  I'm after taking my blood pressure tablet.
  my son had his ritalin at quarter to eight
  Record Nonna's metformin, she had it with breakfast.
  done my steroid spray
  Mam swallowed her night tablets about an hour ago.
  we gave Poppy her melatonin at seven fingers crossed
  Tick off my folic acid for today.
  popped a telfast at lunchtime
  I got the antibiotic into Oscar, finally, with yoghurt.
  Dad took his statin last night
  Had my Roaccutane with tea.
  for the record Evie had piriton at four
  Nana has taken her apixaban, make a note.
  mummy gave me my cough syrup
  I've put Hugo's ear drops in.
  just so you know i took my propranolol half an hour ago
  Biscuit has had his worming tablet.
  morning meds taken
  Dosed Reuben with Dymadon at 3 am. Teething again.
  i ate my gummy vitamin
  At 8:15 I gave Gran her donepezil.
  can you log that i've had my b12
  Imogen used her preventer before school.
  gave my daughter her movicol this arvo
  I had a Lemsip at eleven, keep track of that.
  Yusuf took his epilim on time good lad
  The nurse gave Grandpa his injection at noon.
  that's Sadhbh after having her penicillin
  Before I forget, I took my lansoprazole first thing.
  i've had one ibuprofen for my cramps
  Auntie Jean had her codeine at two, jot it down.
  Archie finished his last dose of keflex tonight
  Yep, taken my HRT.
  gave Gaviscon to Ivy after her bottle
  I remembered my omeprazole this morning, log it.
  Connor has done his nebuliser
  My husband had his ramipril five minutes ago.
  add to the medicine log that Bronte got zyrtec at half past five
  Antibiotics given to Noah, and most of it stayed in.
  i took my concerta at seven so tell mum to stop asking
  Maisie had hers too
  And I gave Finn Nurofen at the same time.
  i took the magnesium as well
  Well, she's had the tablet now.
  same for Orla at six
  yeah i've just swallowed it
  He took the drops five minutes ago, log it.
  plus a spoon of lactulose for Pop
  i took my pills
  I have taken my BP tablet.
  mom took her eliquis
  Gave Papa his insulin at 7:30. No fuss today.
  just took tylenol my hip is acting up
  Amma has had her Thyronorm.
  log metformin for dad
  I already take the medicine this morning.
  dadi ate her sugar tablet after lunch
  Mark my lisinopril as taken.
  for the record walter got his aricept at nine
  I put in my eye drops. Boy, they sting.
  took one dolo half an hour back
  Bhabhi will ask, so note down that I have given Thatha his Ecosprin.
  my water pill is taken
  Bernice had her morning meds at 8:10, no trouble swallowing today.
  i gave ishaan crocin syrup at two he's playing now
  Just did my insulin shot.
  grandpa swallowed his heart pill five minutes ago
  Please record, Mrs. Kowalski received her Lasix at noon.
  i drank my cough syrup very bad taste
  Before I forget, I took my Synthroid at six.
  appa has taken telma just now
  I've had my baby aspirin today.
  vitamin d taken
  I gave to my mother the pill for pressure.
  put down that earl used his spiriva
  Had my Shelcal with breakfast.
  nani's night tablets are given
  That's my Coumadin down the hatch.
  i took two advil at three for my back
  We gave Pop his Sinemet an hour ago. He's watching the game now.
  finished taking my antibiotic at one
  Don't worry. Mummy took Pan 40 today morning itself.
  i put dolores's glaucoma drops in
  Okay, I took the little white pill.
  gene had his flomax last night
  Administered Lantus to Mr. Iyer at 9 p.m.
  done with my asthalin puff
  My daughter wants it written down, so I took my metoprolol.
  abuela she took her medicine already
  Check off my evening pills, I took them.
  i have had my homeopathy pills
  Norma got her B12 shot yesterday.
  gave baba glycomet he took it with curd
  There we go. I just now took my gabapentin.
  diya had her allergy medicine before school
  Make a note I took a Tums around four. It was that chili.
  took my prilosec
  My husband has taken his cholesterol tablet.
  i applied my nitro patch at eight
  Ten minutes ago I gave Grandma her Namenda in some applesauce.
  uncle is done with his afternoon dose
  I remembered my potassium and took it.
  please mark ajji took the iron tablet
  Lloyd took his prednisone at breakfast.
  yes yes i have taken the thyroid medicine
  Record one dose of amoxicillin for Joey, given at 5.
  i took it
  Yes, she has taken it just now.
  papa also took his
  And I had my fish oil too.
  already had that pill at seven
  Well, I've given it to Edna now.
  also gave her the calcium
household: |
  has anybody fed the cat she's acting starved
  Did Lachie mow the lawn on the weekend?
  who emptied the dishwasher last
  When was the hamster cleaned out?
  did i lock the back door tonight
  Have the bins gone out?
  what's been done today
  Has Esme done her piano practice yet?
  when did we last change the beds
  Did anyone turn off the immersion? I'll not sleep otherwise.
  have the chooks been fed this morning
  What jobs has Rhys done this week?
  how long since someone changed the baby's nappy
  Is it logged that I did my reading?
  did the fishy get his dinner
  When did Dad last check the pool?
  before i start buttering has someone made the lunches
  Were the bottles sterilised last night?
  read me the chore log
  Who hoovered yesterday?
  has my son taken the recycling out
  What time did I feed the baby?
  check if Kofi unpacked his bag
  When did we test the smoke alarms?
  did Tilly really brush her teeth her toothbrush is bone dry
  Has Biscuit been out for a walk since lunch?
  how many times have i washed up this week i bet it's more than him
  Anyone brought the washing in?
  what did everybody log yesterday
  Do you know whether Hamish mucked out today?
  last time the kettle was descaled
  Is the litter tray done?
  did one of the kids water the veggie patch this arvo
  Tell me if Callum has stacked the dishwasher.
  how long ago did we comb for nits
  Which chores got ticked off this morning?
  has Mam shut the hens in it's nearly dark
  Was it me or someone else who cleaned the barbie last?
  are the uniforms ironed yet
  When was the last time Zainab tidied her room?
  have the twins been logged as bathed tonight
  I can smell something. When did anyone last empty the food caddy?
  did daddy feed the bunny
  who did it
  And the guinea pigs?
  what about yesterday
  What time was that done?
  has Jarrod done his
  Anything else logged today?
  and did she fill the water bowl
  did anyone feed the cat
  Did I lock the main door?
  has the trash been taken out
  When were Mom's sheets last changed?
  i'm already in bed did somebody close the garage
  Has Lakshmi mopped the floor today?
  anybody paid the milkman or not he's at the door
  Did Papa do his exercises this morning?
  when did i last check my sugar
  Who brought in the mail?
  what's been logged today
  Was the dressing changed yesterday?
  did i turn off the stove
  Whether anyone has filled the water tank?
  he's begging again has the dog been fed
  When did Hank last mow the lawn? It's a jungle out there.
  somebody water the plants today they look sad
  What all got done this morning?
  did marisol give dad a shower
  How long has it been since we changed the furnace filter?
  is the milk boiled
  Have the hearing aids been charged? They keep beeping.
  did rohan keep the garbage out
  What time was Mother last turned?
  read me the log
  Did I take my blood pressure today?
  when did we change the gas cylinder it finished so fast
  Has anybody scooped the litter since Monday?
  what has grace done today
  We are getting late. Check if someone switched off the geyser.
  amma finished her walk or not yet
  Who filled the pill organizer this week?
  it smells in here did anyone empty the commode
  When was the last time I tested the smoke alarms?
  did tyler run the dishwasher
  Anyone has given lunch to Dadi?
  what chores were done yesterday
  I locked the gate last night, right?
  were the fish fed
  Tell me when the water filter was cleaned. It tastes odd.
  has joey shoveled yet
  Go over what's been recorded today, please.
  did somebody take bruno out in the evening
  How many days back did we wash Nani's hair?
  And yesterday?
  what about the laundry
  When was that done?
  anything else logged
  Was it Olga who did that?
  have i taken my thyroxine today
  When did Teddy last have Calpol?
  did Granny get her water tablet this morning
  Has anyone given Millie Nurofen? I've only just got in.
  what time did i have paracetamol
  Has Pop done his eye drops yet?
  my brain's mush did i take the pill last night
  How long ago was Lachie's last Panadol?
  did i have my pink medicine yet
  Check whether Alfie had his amoxicillin at lunchtime.
  what medicine has Aoife had today
  Is Granda's insulin logged for this evening?
  how many times has Cathal used his ventolin today
  Did my son take his Ritalin before school?
  was the baby given her vitamin d
  When was my last sertraline?
  has Mam taken her tablets she says she has
  Do you know if Nonna had her metformin with dinner?
  tell me when Poppy got her melatonin
  Did I remember my iron yesterday?
  who gave Oscar his antibiotic
  Dad's statin, has he had it?
  any record of Evie having piriton this afternoon
  Have I had my morning meds? The box is in the car.
  last time Nana took her apixaban
  When did we last give Biscuit his flea tablet?
  did anybody do Hugo's ear drops tonight
  How many doses of Dymadon has Reuben had since midnight?
  i can't remember if i took my propranolol can you check
  Has Gran had all her pills today?
  did Imogen take her preventer or not
  What time was Yusuf's Epilim given?
  she's hot again when was Ivy's last lot of calpol
  Am I down as having taken my HRT?
  is Sadhbh after getting her penicillin
  What have I taken since this morning?
  has my daughter had her movicol this arvo
  Look up when Auntie Jean last had codeine.
  did i log my roaccutane on tuesday
  Did Grandpa miss his injection yesterday?
  how long since i had an antihistamine
  Has Archie been given anything tonight, medicine-wise?
  have i had my gummy vitamin i want another go of the jar
  Can you see if my husband took his ramipril?
  when did Connor last do his nebuliser
  Were Bronte's hay fever tablets taken this week?
  read me Noah's doses from last night the gp's asking
  Did I or didn't I take the lansoprazole?
  Freya had her inhaler this morning didn't she
  Just checking before bed, has Mum had her amitriptyline?
  did the carer give Grandad his lunchtime tablets
  When was Telfast last taken?
  what about Maisie has she had hers
  And the Nurofen?
  did he take it yesterday
  When was the dose before that?
  and has Finn had his
  Has she actually taken it?
  did i have that one this morning
  How about her evening tablets?
  did i take my pills
  Did Mom take her Eliquis this morning?
  has papa taken his insulin
  Have I had my BP tablet today?
  i can't remember a thing did i take my synthroid
  When did Walter last have Tylenol? I'm filling in his chart.
  amma took her thyroid tablet or not
  We just got back. Did anyone give Dad his Aricept?
  what time did i take the dolo
  I was in a meeting. Whether Dadi has had her sugar medicine?
  sorry i am confused i took already my medicine today or no
  Was Bernice given her Lasix at noon?
  when was my last insulin shot
  I just came on shift. Has Mrs. Kowalski had her evening meds?
  did thatha eat his tablets
  Check if I took my metoprolol. The days all run together.
  how long since i had advil
  Did I do my eye drops last night?
  has grandpa gotten his heart pill yet
  How many times did Ishaan get Crocin today?
  is my aspirin logged
  Appa has taken Telma, no?
  did earl use his inhaler this afternoon
  Tell me when Nani was last given the painkiller. Doctor is on the line.
  the box is open but i'm not sure have i taken my coumadin tonight
  Did my mother took the pill for pressure?
  what medicines has dolores had today
  Did I get my water pill in yesterday?
  last dose of gabapentin was when
  Who gave Pop his Sinemet?
  did mummy have shelcal after lunch
  I did take my Lipitor, didn't I?
  has gene had his meds
  Kindly check if Uncle took Glycomet today morning.
  did i miss my lisinopril today
  At what time Abuela had her drops?
  he says he did did lloyd really take his prednisone
  Have Mother's bedtime pills been given? I'm about to tuck her in.
  did i have my vitamins
  When did we last give Diya the cough syrup?
  baba's injection is done or pending
  Can you look and see if I took the little pink one this morning?
  when did norma get her patch
  Did I take anything for pain today?
  has my wife taken her antibiotic
  Is there a record of Harold taking Flomax on Tuesday? The nurse is asking.
  have i done my nebulizer yet
  How long back did Ajji take Combiflam?
  did joey get his amoxicillin at lunch
  Remind me, did I already take my potassium?
  one minute did i take pan 40
  How many doses of Tylenol has Edna had since morning?
  did nana take her pills yesterday
  And Papa, did he take his?
  what about the metformin
  What time did she take it?
  did i already take that
  And did he get that dose last night?
  and her eye drops
  Has Mom had it today?
