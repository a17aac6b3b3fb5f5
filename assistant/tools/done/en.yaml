requests:
  done.add dose=yes: |
    [<log>] (i've|i have|i) [just|already] (taken|took|had) <a_dose> [already] [{past_moment:when}]
    [<log>] [my] {person:who} [has] [just|already] (taken|took|had) (his|her|their) {medicine_name:what} [already] [{past_moment:when}]
    [<log>] (i've|i have|i) [just|already] (given|gave) <someone> <a_dose> [{past_moment:when}]
    <log> {name:who} has [just|already] (taken|had) (his|her|their) {medicine_name:what} [{past_moment:when}]
  done.add: |
    (log|record) that (i|i've|we|we've) [just|already] {text:what}
    (i've|i have|i|we've|we) [just|already] {chore:what} [{past_moment:when}]
  done.check dose=yes: |
    (did i (take|have)|have i [already] (taken|had)) <a_dose> [yet|already] [{past_day:when}] [yet]
    (did <someone> (take|have)|has <someone> [already] (taken|had)) <a_dose> [yet|already] [{past_day:when}] [yet]
    (when|what time) did (i|<someone>) [last] (take|have) <a_dose> [last] [{past_day:when}]
  done.check: |
    (has|have) (anyone|anybody|someone|i|we) {chore:what} [yet] [{past_day:when}]
    when (was|were) the {name:a} last {chore_verb:b} -> what="{a} {b}"
    (has|have) the {name:a} been {chore_verb:b} [yet] [{past_day:when}] -> what="{a} {b}"
follow_ups:
  done.check:
    done.check: <what_about> ({person:who}|{past_day:when})
phrases:
  it_was: ((it was|it is|i did|i think so|i'm afraid so) [a second (dose|one)]|a second (dose|one)|another one)
  log: (log|record|note [down]|make a note|write down|jot down) [that]
  a_dose: "[my|his|her|their|the|a|an] {medicine_name:what}"
  medicine_name: |
    {medicine:m} -> m
    {name:a} {medicine:m} -> "{a} {m}"
  chore_verb: |
    fed -> "fed"
    walked -> "walked"
    watered -> "watered"
  chore: '{chore_verb:v} the {name:n} -> "{v} the {n}"'
  past_day: |
    ({some_day}|{own_stretch}|this week)
    [{some_day}] {anchored} [{some_day}]
    last night -> days_ahead=-1, period="night"
  past_moment: |
    {duration:seconds} ago
    ([at|about|at about] {time} [{past_day}]|{past_day} [(at|about) {time}])
    (just now|a (moment|minute|second) ago|earlier) -> seconds=0
spans:
  done.who: "{text:who}"
  done.when: "{past_moment:when}"
  done.check.when: "{past_day:when}"
  done.text: |
    my {text:what} -> mine=True
    [his|her|their] {text:what}
  done.ref: "[my|his|her|their] {text:what}"
clues:
  done.who: "{person:who}"
answers:
  done.who: "[it's|it was|this is|i'm|i am|it's me|me] [for] <someone> [here|speaking] -> mine=False"
  done.what: "[i've|i] [my|the] {text:what} [one]"
  done.second: |
    (<agreed> [<agreed>] [<it_was>]|<it_was>|maybe|probably|possibly|i don't know) -> second=True
    (no|nope|nah) [no] [it wasn't|i didn't|[it was|it's] the same (one|dose)|[just|only] (once|[the] one)|{any}] -> second=False
    ([it was|it's] (the same|a different) (one|dose)|it wasn't) -> second=False
  done.when: "[it was] {past_moment:when}"
words:
  medicines: tablet, tablets, pill, pills, medicine, medicines, medication, meds, dose, capsule, capsules, drops,
    inhaler, puffer, injection, jab, antibiotic, antibiotics, painkiller, painkillers, antihistamine, vitamin,
    vitamins, statin, statins, steroid, steroids, blood thinner, blood thinners, cough syrup, insulin, metformin,
    paracetamol, acetaminophen, tylenol, calpol, panadol, ibuprofen, advil, nurofen, motrin, aspirin, naproxen,
    codeine, tramadol, morphine, warfarin, apixaban, eliquis, clopidogrel, digoxin, amlodipine, ramipril,
    lisinopril, losartan, bisoprolol, atenolol, metoprolol, furosemide, atorvastatin, simvastatin, levothyroxine,
    thyroxine, omeprazole, lansoprazole, sertraline, citalopram, fluoxetine, gabapentin, prednisolone, prednisone,
    amoxicillin, penicillin, cetirizine, loratadine, ventolin, melatonin, donepezil, levodopa, methotrexate
  # These name no one medicine.
  any_medicine: tablet, pill, medicine, medication, meds, dose, capsule, take, give, use, time, morning, evening,
    night, lunchtime, bedtime, breakfast, lunch, dinner, daily, usual, today, before, after, food, one, two, last, them,
    mine, hers
  # A reminder with one of these is no dose.
  medicine_errands: buy, order, reorder, collect, pick up, picked up, renew, refill, pack, sort, fetch, charge, ask,
    call, ring, bought, ordered, collected, prescription
  taking: take, took, taken, had, gave, given, swallowed
  for_another: give, his, her, their
  # They tell nothing of which chore is meant.
  ever: last, yet, already, anyone, anybody, someone, somebody, ever, today, take, done, get, go, gone
  same_thing:
    take: took, taken
    give: gave, given
    feed: fed
    make: made
    pay: paid
    sweep: swept
    hang: hung
    hoover: vacuum, vacuumed
replies:
  deeds:
    done.add: record as done
  questions:
    done.what: What was done?
  titles: {done: a record}
  done:
    unnamed: medicine
    dose: "{what}, taken at {when}"
    dose_of: "{what} for {who}, taken at {when}"
    chore: "{what}, at {when}"
    chore_of: "{who} {what}, at {when}"
    added: "Recorded: {title}."
    found: "The record has: {titles}."
    none: I have no record of that.
    nearest: "The nearest I have: {title}."
    check: You may have taken it all the same, so check first, before you take any.
    check_for: "{who} may have taken it all the same, so check first, before any more is taken."
    since: I have no record since. One may have been taken all the same, so check first.
    second: I already have {title}. Was this a second dose?
    only_once: "Then I've kept just the one entry: {title}."
    which: "Which medicine: {choices}?"
    left: "I've left this reminder, as it may be for another dose: {entry}."
    not_yet: I can only record a time that has passed.
    too_long: A record can have {limit} characters at most.
    removed: "Taken off the record: {title}."
    restored: "Back on the record: {title}."
