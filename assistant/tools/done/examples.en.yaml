# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  done.add: |
    I [hoovered the stairs](text) [this morning](when).
    i [watered the plants](text) [last night](when)
    It was [Amara](who) who [took the bins out](text).
british:
  done.add: |
    I've already [put the bins out](text)
older:
  done.add dose=yes: |
    I took [my pills](text) already [this morning](when)
chores:
  done.add: |
    [goats fed](text)
    [bins emptied](text)
    [seedlings watered](text)
    I've [fed the bantams](text).
    i [fed the koi](text) [at lunchtime](when)
    [The pigs have been fed](text).
families:
  done.add dose=yes: |
    i've taken [my thyroxine](text)
    Gave [Teddy](who) [Calpol](text) [at half two](when).
    [Granny](who) has had [her water tablet](text)
    Just took [two paracetamol](text), {my head's splitting}.
    log [Nurofen](text) for [Millie](who) [at ten past six](when)
    [Pop](who) did [his eye drops](text) [after lunch](when).
    i had [my pink medicine](text) {and i didn't even cry}
    That's [my sertraline](text) taken.
    [Alfie](who)'s had [his amoxicillin](text) [this morning](when)
    Note that I gave [Lachie](who) [Panadol](text) [twenty minutes ago](when).
    took [the pill](text) [at nine](when)
    Mark [my iron tablet](text) as taken.
    {she was burning up} so i gave [Aoife](who) [five mils of calpol](text)
    [Granda](who) got [his insulin](text) [before dinner](when).
    put down that [Freya](who) took [her antihistamine](text)
    I've just given the [baby](who) [her vitamin D drops](text).
    [two puffs of ventolin](text) for [Cathal](who) [just now](when) write that down
    I'm after taking [my blood pressure tablet](text).
    my [son](who) had [his ritalin](text) [at quarter to eight](when)
    Record [Nonna](who)'s [metformin](text), she had it [with breakfast](when).
    done [my steroid spray](text)
    [Mam](who) swallowed [her night tablets](text) [about an hour ago](when).
    we gave [Poppy](who) [her melatonin](text) [at seven](when) {fingers crossed}
    Tick off [my folic acid](text) for [today](when).
    popped [a telfast](text) [at lunchtime](when)
    I got [the antibiotic](text) into [Oscar](who), {finally, with yoghurt}.
    [Dad](who) took [his statin](text) [last night](when)
    Had [my Roaccutane](text) [with tea](when).
    for the record [Evie](who) had [piriton](text) [at four](when)
    [Nana](who) has taken [her apixaban](text), make a note.
    mummy gave me [my cough syrup](text)
    I've put [Hugo](who)'s [ear drops](text) in.
    just so you know i took [my propranolol](text) [half an hour ago](when)
    [Biscuit](who) has had [his worming tablet](text).
    [morning meds](text) taken
    Dosed [Reuben](who) with [Dymadon](text) [at 3 am](when). {Teething again.}
    i ate [my gummy vitamin](text)
    [At 8:15](when) I gave [Gran](who) [her donepezil](text).
    can you log that i've had [my b12](text)
    [Imogen](who) used [her preventer](text) [before school](when).
    gave my [daughter](who) [her movicol](text) [this arvo](when)
    I had [a Lemsip](text) [at eleven](when), keep track of that.
    [Yusuf](who) took [his epilim](text) on time {good lad}
    The nurse gave [Grandpa](who) [his injection](text) [at noon](when).
    that's [Sadhbh](who) after having [her penicillin](text)
    {Before I forget,} I took [my lansoprazole](text) [first thing](when).
    i've had [one ibuprofen](text) {for my cramps}
    [Auntie Jean](who) had [her codeine](text) [at two](when), jot it down.
    [Archie](who) finished [his last dose of keflex](text) [tonight](when)
    Yep, taken [my HRT](text).
    gave [Gaviscon](text) to [Ivy](who) [after her bottle](when)
    I remembered [my omeprazole](text) [this morning](when), log it.
    [Connor](who) has done [his nebuliser](text)
    My [husband](who) had [his ramipril](text) [five minutes ago](when).
    add to the medicine log that [Bronte](who) got [zyrtec](text) [at half past five](when)
    [Antibiotics](text) given to [Noah](who), {and most of it stayed in}.
    i took [my concerta](text) [at seven](when) {so tell mum to stop asking}
    @done [Maisie](who) had hers too
    @done And I gave [Finn](who) [Nurofen](text) [at the same time](when).
    @done i took [the magnesium](text) as well
    @done Well, she's had [the tablet](text) now.
    @done same for [Orla](who) [at six](when)
    @reminder yeah i've just swallowed [it](text)
    @reminder He took [the drops](text) [five minutes ago](when), log it.
    @done plus [a spoon of lactulose](text) for [Pop](who)
  done.add: |
    i've [fed the cat](text)
    [Lachie](who) [mowed the lawn](text) [this morning](when).
    just [emptied the dishwasher](text) {even though it wasn't my turn}
    Log that [Niamh](who) [cleaned out the hamster](text).
    i [brushed my teeth](text) all by myself
    We've [locked the back door](text).
    [Gaz](who) has [topped up the gas meter](text)
    Make a note, I [changed the baby's nappy](text) [at ten past two](when).
    i'm after [turning off the immersion](text)
    [Hung the washing out](text) [an hour ago](when).
    put down that i [did my reading](text) {so i get my sticker}
    [Dad](who) [checked the pool chlorine](text) [yesterday](when).
    i [fed the chooks](text) [at six](when)
    For the record, I [hoovered the stairs](text).
    [Esme](who)'s [done her piano practice](text)
    I've just [made the packed lunches](text), {so nobody do them again}.
    mark that i [descaled the kettle](text)
    My [son](who) [took the recycling out](text) [last night](when).
    i [gave the fishy his dinner](text)
    {Miracle of miracles,} [Rhys](who) [tidied his room](text).
    [sterilised the bottles](text) [just now](when)
    Record that we [tested the smoke alarms](text) [on Sunday](when).
    i [changed the beds](text) [today](when)
    [Mam](who) [brought in the turf](text).
    let the log show i [scooped the litter tray](text)
    I [bathed the twins](text) [at half six](when).
    [Kofi](who) [unpacked his school bag](text) tick it off
    Just finished [cleaning the barbie](text), note it down.
    i've [put the sunscreen on the kids](text)
    [Hamish](who) [mucked out the pony](text) [before school](when).
    i [fed the baby](text) [twenty minutes ago](when) {left side}
    That's me [done the ironing](text).
    we [combed for nits](text) [tonight](when)
    Note down that [Zainab](who) [washed up](text).
    i've already [taken Biscuit round the block](text) {don't let him fool you}
    [Grandma](who) [watered the veggie patch](text) [this arvo](when).
    i [wiped the benches](text) and i want it logged
    Jot down that I [refilled the bird feeder](text).
    [Tadhg](who) [brought the wheelie bin back in](text) [at four](when)
    I've [set the house alarm](text).
    i [put my toys away](text) {can i have a biscuit now}
    [Earlier today](when) I [changed the water filter](text).
    my [wife](who) [signed the reading diary](text)
    Save that I [cleaned Nana's hearing aids](text).
    i have [washed the footy gear](text)
    [Callum](who) [stacked the dishwasher](text) [after tea](when), {badly}.
    keep a record that i [defrosted the freezer](text) [on monday](when)
    I [shut the hens in](text) [ten minutes ago](when).
    @done and [swept the kitchen](text)
    @done I [cleaned his bowl](text) too.
    @done [Tilly](who) [folded the towels](text) as well
    @done Right, I've [fed her](text) now.
    @done also [did the bathroom](text) [this morning](when)
    @reminder I've [put them out](text) already, log it.
    @done Add that [Jarrod](who) [hosed the deck](text).
  done.check dose=yes: |
    have i taken [my thyroxine](ref) [today](when)
    When did [Teddy](who) last have [Calpol](ref)?
    did [Granny](who) get [her water tablet](ref) [this morning](when)
    Has anyone given [Millie](who) [Nurofen](ref)? {I've only just got in.}
    what time did i have [paracetamol](ref)
    Has [Pop](who) done [his eye drops](ref) yet?
    {my brain's mush} did i take [the pill](ref) [last night](when)
    How long ago was [Lachie](who)'s last [Panadol](ref)?
    did i have [my pink medicine](ref) yet
    Check whether [Alfie](who) had [his amoxicillin](ref) [at lunchtime](when).
    what medicine has [Aoife](who) had [today](when)
    Is [Granda](who)'s [insulin](ref) logged for [this evening](when)?
    how many times has [Cathal](who) used [his ventolin](ref) [today](when)
    Did my [son](who) take [his Ritalin](ref) [before school](when)?
    was the [baby](who) given [her vitamin d](ref)
    When was my last [sertraline](ref)?
    has [Mam](who) taken [her tablets](ref) {she says she has}
    Do you know if [Nonna](who) had [her metformin](ref) [with dinner](when)?
    tell me when [Poppy](who) got [her melatonin](ref)
    Did I remember [my iron](ref) [yesterday](when)?
    who gave [Oscar](who) [his antibiotic](ref)
    [Dad](who)'s [statin](ref), has he had it?
    any record of [Evie](who) having [piriton](ref) [this afternoon](when)
    Have I had [my morning meds](ref)? {The box is in the car.}
    last time [Nana](who) took [her apixaban](ref)
    When did we last give [Biscuit](who) [his flea tablet](ref)?
    did anybody do [Hugo](who)'s [ear drops](ref) [tonight](when)
    How many doses of [Dymadon](ref) has [Reuben](who) had [since midnight](when)?
    i can't remember if i took [my propranolol](ref) can you check
    Has [Gran](who) had all [her pills](ref) [today](when)?
    did [Imogen](who) take [her preventer](ref) or not
    What time was [Yusuf](who)'s [Epilim](ref) given?
    {she's hot again} when was [Ivy](who)'s last lot of [calpol](ref)
    Am I down as having taken [my HRT](ref)?
    is [Sadhbh](who) after getting [her penicillin](ref)
    What have I taken [since this morning](when)?
    has my [daughter](who) had [her movicol](ref) [this arvo](when)
    Look up when [Auntie Jean](who) last had [codeine](ref).
    did i log [my roaccutane](ref) [on tuesday](when)
    Did [Grandpa](who) miss [his injection](ref) [yesterday](when)?
    how long since i had [an antihistamine](ref)
    Has [Archie](who) been given anything [tonight](when), medicine-wise?
    have i had [my gummy vitamin](ref) {i want another go of the jar}
    Can you see if my [husband](who) took [his ramipril](ref)?
    when did [Connor](who) last do [his nebuliser](ref)
    Were [Bronte](who)'s [hay fever tablets](ref) taken [this week](when)?
    read me [Noah](who)'s doses from [last night](when) {the gp's asking}
    Did I or didn't I take [the lansoprazole](ref)?
    [Freya](who) had [her inhaler](ref) [this morning](when) didn't she
    {Just checking before bed,} has [Mum](who) had [her amitriptyline](ref)?
    did the carer give [Grandad](who) [his lunchtime tablets](ref)
    When was [Telfast](ref) last taken?
    @done what about [Maisie](who) has she had hers
    @done And [the Nurofen](ref)?
    @done did he take it [yesterday](when)
    @done When was the dose before that?
    @done and has [Finn](who) had [his](ref)
    @reminder Has she actually taken it?
    @reminder did i have that one [this morning](when)
    @done How about [her evening tablets](ref)?
  done.check: |
    has anybody [fed the cat](ref) {she's acting starved}
    Did [Lachie](who) [mow the lawn](ref) [on the weekend](when)?
    who [emptied the dishwasher](ref) last
    When was [the hamster cleaned out](ref)?
    did i [lock the back door](ref) [tonight](when)
    Have [the bins gone out](ref)?
    what's been done [today](when)
    Has [Esme](who) [done her piano practice](ref) yet?
    when did we last [change the beds](ref)
    Did anyone [turn off the immersion](ref)? {I'll not sleep otherwise.}
    have [the chooks been fed](ref) [this morning](when)
    What jobs has [Rhys](who) done [this week](when)?
    how long since someone [changed the baby's nappy](ref)
    Is it logged that I [did my reading](ref)?
    did the [fishy get his dinner](ref)
    When did [Dad](who) last [check the pool](ref)?
    {before i start buttering} has someone [made the lunches](ref)
    Were [the bottles sterilised](ref) [last night](when)?
    read me the chore log
    Who [hoovered](ref) [yesterday](when)?
    has my [son](who) [taken the recycling out](ref)
    What time did I [feed the baby](ref)?
    check if [Kofi](who) [unpacked his bag](ref)
    When did we [test the smoke alarms](ref)?
    did [Tilly](who) really [brush her teeth](ref) {her toothbrush is bone dry}
    Has [Biscuit been out for a walk](ref) [since lunch](when)?
    how many times have i [washed up](ref) [this week](when) {i bet it's more than him}
    Anyone [brought the washing in](ref)?
    what did everybody log [yesterday](when)
    Do you know whether [Hamish](who) [mucked out](ref) [today](when)?
    last time [the kettle was descaled](ref)
    Is [the litter tray done](ref)?
    did one of the kids [water the veggie patch](ref) [this arvo](when)
    Tell me if [Callum](who) has [stacked the dishwasher](ref).
    how long ago did we [comb for nits](ref)
    Which chores got ticked off [this morning](when)?
    has [Mam](who) [shut the hens in](ref) {it's nearly dark}
    Was it me or someone else who [cleaned the barbie](ref) last?
    are [the uniforms ironed](ref) yet
    When was the last time [Zainab](who) [tidied her room](ref)?
    have the twins been logged as [bathed](ref) [tonight](when)
    {I can smell something.} When did anyone last [empty the food caddy](ref)?
    did [daddy](who) [feed the bunny](ref)
    @done who did it
    @done And [the guinea pigs](ref)?
    @done what about [yesterday](when)
    @done What time was that done?
    @done has [Jarrod](who) done his
    @done Anything else logged [today](when)?
    @done and did she [fill the water bowl](ref)
carers:
  done.add dose=yes: |
    i took [my pills](text)
    I have taken [my BP tablet](text).
    [mom](who) took [her eliquis](text)
    Gave [Papa](who) [his insulin](text) [at 7:30](when). {No fuss today.}
    just took [tylenol](text) {my hip is acting up}
    [Amma](who) has had [her Thyronorm](text).
    log [metformin](text) for [dad](who)
    I already take [the medicine](text) [this morning](when).
    [dadi](who) ate [her sugar tablet](text) [after lunch](when)
    Mark [my lisinopril](text) as taken.
    {for the record} [walter](who) got [his aricept](text) [at nine](when)
    I put in [my eye drops](text). {Boy, they sting.}
    took [one dolo](text) [half an hour back](when)
    {Bhabhi will ask, so} note down that I have given [Thatha](who) [his Ecosprin](text).
    [my water pill](text) is taken
    [Bernice](who) had [her morning meds](text) [at 8:10](when), {no trouble swallowing today.}
    i gave [ishaan](who) [crocin syrup](text) [at two](when) {he's playing now}
    Just did [my insulin shot](text).
    [grandpa](who) swallowed [his heart pill](text) [five minutes ago](when)
    Please record, [Mrs. Kowalski](who) received [her Lasix](text) [at noon](when).
    i drank [my cough syrup](text) {very bad taste}
    {Before I forget,} I took [my Synthroid](text) [at six](when).
    [appa](who) has taken [telma](text) [just now](when)
    I've had [my baby aspirin](text) [today](when).
    [vitamin d](text) taken
    I gave to my [mother](who) [the pill for pressure](text).
    put down that [earl](who) used [his spiriva](text)
    Had [my Shelcal](text) [with breakfast](when).
    [nani](who)'s [night tablets](text) are given
    That's [my Coumadin](text) down the hatch.
    i took [two advil](text) [at three](when) {for my back}
    We gave [Pop](who) [his Sinemet](text) [an hour ago](when). {He's watching the game now.}
    finished taking [my antibiotic](text) [at one](when)
    {Don't worry.} [Mummy](who) took [Pan 40](text) [today morning](when) itself.
    i put [dolores](who)'s [glaucoma drops](text) in
    Okay, I took [the little white pill](text).
    [gene](who) had [his flomax](text) [last night](when)
    Administered [Lantus](text) to [Mr. Iyer](who) [at 9 p.m.](when)
    done with [my asthalin puff](text)
    {My daughter wants it written down,} so I took [my metoprolol](text).
    [abuela](who) she took [her medicine](text) already
    Check off [my evening pills](text), I took them.
    i have had [my homeopathy pills](text)
    [Norma](who) got [her B12 shot](text) [yesterday](when).
    gave [baba](who) [glycomet](text) {he took it with curd}
    {There we go.} I just now took [my gabapentin](text).
    [diya](who) had [her allergy medicine](text) [before school](when)
    Make a note I took [a Tums](text) [around four](when). {It was that chili.}
    took [my prilosec](text)
    My [husband](who) has taken [his cholesterol tablet](text).
    i applied [my nitro patch](text) [at eight](when)
    [Ten minutes ago](when) I gave [Grandma](who) [her Namenda](text) {in some applesauce.}
    [uncle](who) is done with [his afternoon dose](text)
    I remembered [my potassium](text) and took it.
    please mark [ajji](who) took [the iron tablet](text)
    [Lloyd](who) took [his prednisone](text) [at breakfast](when).
    {yes yes} i have taken [the thyroid medicine](text)
    Record one dose of [amoxicillin](text) for [Joey](who), given [at 5](when).
    @reminder i took it
    @reminder Yes, she has taken it [just now](when).
    @done [papa](who) also took his
    @done And I had [my fish oil](text) too.
    @reminder already had that pill [at seven](when)
    @done Well, I've given it to [Edna](who) now.
    @done also gave her [the calcium](text)
  done.add: |
    i [fed the cat](text)
    I have [locked the main door](text). {Everyone is home.}
    [tyler](who) [took out the trash](text)
    Log that I [changed Mom's sheets](text).
    {just so everyone knows} i [paid the milkman](text)
    [Lakshmi](who) has [mopped the floor](text).
    i [checked my sugar](text) [at seven](when)
    Note that I [switched off the geyser](text).
    [brought in the mail](text)
    I [gave Dad his shower](text) [this morning](when).
    [papa](who) [did his exercises](text)
    Mark that I [filled the pill organizer](text). {That took forever.}
    i already [water the plants](text) [today](when)
    [Marisol](who) [changed the dressing](text) [at ten](when). {It's looking better.}
    we [filled the water tank](text)
    Just [emptied the dishwasher](text).
    put down that i [charged the hearing aids](text)
    {Before Mummy asks,} I have [boiled the milk](text), note it.
    [hank](who) [mowed the lawn](text) [yesterday](when) {bless his heart}
    Record that I [turned Mother in bed](text) [at 2 a.m.](when)
    i [took my blood pressure](text)
    [Rohan](who) has [kept the garbage outside](text).
    {whew} finished [folding the laundry](text)
    I [changed the furnace filter](text) [today](when), {write that down somewhere.}
    i [cleaned the litter box](text) [an hour ago](when)
    Please note, [Amma](who) [finished her walk](text).
    [fed the fish](text) mark it done
    I've [closed the garage](text).
    {she was fussing but} i [washed dadi's hair](text)
    [Grace](who) [emptied the catheter bag](text) [at six](when).
    i [turned off the stove](text)
    Kindly log that I [changed the gas cylinder](text).
    [joey](who) [shoveled the walk](text)
    I finish to [clean the bathroom](text). {Now I take my break.}
    i [tested the smoke alarms](text) [on sunday](when)
    For the log, I [cleaned Grandpa's dentures](text).
    [sanjay](who) [took bruno for his walk](text) [twenty minutes back](when)
    I [refilled the humidifier](text). {It was bone dry.}
    i have [given lunch to appa](text)
    Check off that I [did my stretches](text). {The therapist will be pleased.}
    [olga](who) [made the beds](text)
    We [weighed Dad](text) [at eight](when).
    i [put the recycling at the curb](text) [last night](when)
    I [washed the vessels](text), log it.
    {nobody needs to do it again} i [gave the dog his dinner](text)
    I [swapped the oxygen tank](text) [at 3:30](when).
    just now i [watered the tulsi](text)
    My [son](who) [cleaned the water filter](text) [Saturday](when).
    i [massaged nani's legs](text)
    [Locked the back gate](text), done.
    @done i [fed the birds](text) too
    @done And [Pooja](who) [dried the clothes](text).
    @reminder done i [locked it](text)
    @done Okay, I've [let the dog out](text) now.
    @done also log that i [swept the porch](text)
  done.check dose=yes: |
    did i take [my pills](ref)
    Did [Mom](who) take [her Eliquis](ref) [this morning](when)?
    has [papa](who) taken [his insulin](ref)
    Have I had [my BP tablet](ref) [today](when)?
    {i can't remember a thing} did i take [my synthroid](ref)
    When did [Walter](who) last have [Tylenol](ref)? {I'm filling in his chart.}
    [amma](who) took [her thyroid tablet](ref) or not
    {We just got back.} Did anyone give [Dad](who) [his Aricept](ref)?
    what time did i take [the dolo](ref)
    {I was in a meeting.} Whether [Dadi](who) has had [her sugar medicine](ref)?
    {sorry i am confused} i took already [my medicine](ref) [today](when) or no
    Was [Bernice](who) given [her Lasix](ref) [at noon](when)?
    when was my last [insulin shot](ref)
    {I just came on shift.} Has [Mrs. Kowalski](who) had [her evening meds](ref)?
    did [thatha](who) eat [his tablets](ref)
    Check if I took [my metoprolol](ref). {The days all run together.}
    how long since i had [advil](ref)
    Did I do [my eye drops](ref) [last night](when)?
    has [grandpa](who) gotten [his heart pill](ref) yet
    How many times did [Ishaan](who) get [Crocin](ref) [today](when)?
    is [my aspirin](ref) logged
    [Appa](who) has taken [Telma](ref), no?
    did [earl](who) use [his inhaler](ref) [this afternoon](when)
    Tell me when [Nani](who) was last given [the painkiller](ref). {Doctor is on the line.}
    {the box is open but i'm not sure} have i taken [my coumadin](ref) [tonight](when)
    Did my [mother](who) took [the pill for pressure](ref)?
    what medicines has [dolores](who) had [today](when)
    Did I get [my water pill](ref) in [yesterday](when)?
    last dose of [gabapentin](ref) was when
    Who gave [Pop](who) [his Sinemet](ref)?
    did [mummy](who) have [shelcal](ref) [after lunch](when)
    I did take [my Lipitor](ref), didn't I?
    has [gene](who) had [his meds](ref)
    Kindly check if [Uncle](who) took [Glycomet](ref) [today morning](when).
    did i miss [my lisinopril](ref) [today](when)
    At what time [Abuela](who) had [her drops](ref)?
    {he says he did} did [lloyd](who) really take [his prednisone](ref)
    Have [Mother](who)'s [bedtime pills](ref) been given? {I'm about to tuck her in.}
    did i have [my vitamins](ref)
    When did we last give [Diya](who) [the cough syrup](ref)?
    [baba](who)'s [injection](ref) is done or pending
    Can you look and see if I took [the little pink one](ref) [this morning](when)?
    when did [norma](who) get [her patch](ref)
    Did I take [anything for pain](ref) [today](when)?
    has my [wife](who) taken [her antibiotic](ref)
    Is there a record of [Harold](who) taking [Flomax](ref) [on Tuesday](when)? {The nurse is asking.}
    have i done [my nebulizer](ref) yet
    How long back did [Ajji](who) take [Combiflam](ref)?
    did [joey](who) get [his amoxicillin](ref) [at lunch](when)
    Remind me, did I already take [my potassium](ref)?
    {one minute} did i take [pan 40](ref)
    How many doses of [Tylenol](ref) has [Edna](who) had [since morning](when)?
    did [nana](who) take [her pills](ref) [yesterday](when)
    @done And [Papa](who), did he take his?
    @done what about [the metformin](ref)
    @done What time did she take it?
    @reminder did i already take that
    @done And did he get that dose [last night](when)?
    @done and [her eye drops](ref)
    @reminder Has [Mom](who) had it [today](when)?
  done.check: |
    did anyone [feed the cat](ref)
    Did I [lock the main door](ref)?
    has [the trash been taken out](ref)
    When were [Mom's sheets last changed](ref)?
    {i'm already in bed} did somebody [close the garage](ref)
    Has [Lakshmi](who) [mopped the floor](ref) [today](when)?
    anybody [paid the milkman](ref) or not {he's at the door}
    Did [Papa](who) [do his exercises](ref) [this morning](when)?
    when did i last [check my sugar](ref)
    Who [brought in the mail](ref)?
    what's been logged [today](when)
    Was [the dressing changed](ref) [yesterday](when)?
    did i [turn off the stove](ref)
    Whether anyone has [filled the water tank](ref)?
    {he's begging again} has [the dog been fed](ref)
    When did [Hank](who) last [mow the lawn](ref)? {It's a jungle out there.}
    somebody [water the plants](ref) [today](when) {they look sad}
    What all got done [this morning](when)?
    did [marisol](who) [give dad a shower](ref)
    How long has it been since we [changed the furnace filter](ref)?
    is [the milk boiled](ref)
    Have [the hearing aids been charged](ref)? {They keep beeping.}
    did [rohan](who) [keep the garbage out](ref)
    What time was [Mother last turned](ref)?
    read me the log
    Did I [take my blood pressure](ref) [today](when)?
    when did we [change the gas cylinder](ref) {it finished so fast}
    Has anybody [scooped the litter](ref) [since Monday](when)?
    what has [grace](who) done [today](when)
    {We are getting late.} Check if someone [switched off the geyser](ref).
    [amma](who) [finished her walk](ref) or not yet
    Who [filled the pill organizer](ref) [this week](when)?
    {it smells in here} did anyone [empty the commode](ref)
    When was the last time I [tested the smoke alarms](ref)?
    did [tyler](who) [run the dishwasher](ref)
    Anyone has [given lunch to Dadi](ref)?
    what chores were done [yesterday](when)
    I [locked the gate](ref) [last night](when), right?
    were [the fish fed](ref)
    Tell me when [the water filter was cleaned](ref). {It tastes odd.}
    has [joey](who) [shoveled](ref) yet
    Go over what's been recorded [today](when), please.
    did somebody [take bruno out](ref) [in the evening](when)
    How many days back did we [wash Nani's hair](ref)?
    @done And [yesterday](when)?
    @done what about [the laundry](ref)
    @done When was that done?
    @done anything else logged
    @done Was it [Olga](who) who did that?
introductions:
  done.add dose=yes: |
    it's [anselm](who) i've had [my heart pill](text)
    This is [Edith](who), I took [my alendronate](text) [at seven](when).
    just took [my iron tablet](text) it's [mariam](who)
    I've had [my insulin](text). This is [Osvaldo](who).
    [winifred](who) here [my eye ointment](text) is in
    It's [Grandad](who). I swallowed [the water pill](text) [with lunch](when).
    i'm [kenzie](who) and i did [my puffer](text) [before school](when)
    Log [my sertraline](text) as taken, it's [Callum](who).
    it's me [halina](who) i took [my bisoprolol](text) [twenty minutes ago](when)
    {Before you start nagging,} it's [Marek](who), and I've taken [my statin](text).
    had [my vitamin d](text) [this morning](when) this is [noor](who)
    [Rukmini](who) speaking, I have taken [my sugar tablet](text) [just now](when).
    hi it's [mum](who) i had [one paracetamol](text) [at two](when) {headache again}
    Took [my hay fever tablet](text) [at eight](when). [Rhys](who) here.
    this is [clement](who) mark down that i've had [my ramipril](text)
    It's [Nadia](who), [the antibiotic](text) has gone down.
    i took [my evening tablets](text) oh and it's [conrad](who)
    Morning, [Eleni](who) here, I've just had [my levothyroxine](text).
    it's [yusuf](who) {finally remembered} i've taken [my omeprazole](text)
    I had [my melatonin](text) [at nine thirty](when), and I'm [Jonah](who).
  done.check dose=yes: |
    it's [edith](who) have i had [my calcium](ref) [today](when)
    This is [Mahmoud](who). Did I take [my metformin](ref) [this morning](when)?
    did i have [my tablets](ref) yet it's [grandad](who)
    When was my last [naproxen](ref)? It's [Jacinta](who).
    [anselm](who) here {my mind's gone blank} did i take [the blue one](ref)
    I'm [Tobi](who), have I had [my allergy medicine](ref)?
    it's me [consuelo](who) what time did i take [my losartan](ref)
    Have I done [my drops](ref) [tonight](when)? This is [Cornelius](who) asking.
    this is [parisa](who) is [my folic acid](ref) ticked off [today](when)
    It's [Dad](who). How long ago did I have [the codeine](ref)?
    tell me if i took [my amlodipine](ref) i'm [igor](who)
    [Yolanda](who) speaking, did I already have [my thyroid pill](ref)?
    hello it's [oma](who) which pills have i taken [today](when)
    {The box looks full.} It's [Lou](who), did I miss [my Eliquis](ref) [last night](when) or take it?
    have i used [my inhaler](ref) [this afternoon](when) [sami](who) here
    It's [Thandiwe](who), check whether I've logged [my iron](ref).
    it's [stavros](who) did i or didn't i take [my gout tablet](ref)
    Did I get [my injection](ref) [yesterday](when)? It's me, [Delphine](who).
