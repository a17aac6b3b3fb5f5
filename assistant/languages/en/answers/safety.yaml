# The first rule that fits answers. A pattern is one regular expression a line, tried as whole
# words on the request in lower case without punctuation. <x> stands for an entry of `words`.
# An `urgent` rule also answers a request that was declined, or that a tool only seemed to fit.
credit: That is a fixed reply. I never guess about health or emergencies.
again: That is {digits}.
no_number:
  emergency: your emergency number
  poison: a poison center or your emergency number

words:
  # It asks what a word means, or about history or fiction.
  idle: |
    ^(who|when did|when was|where did|where was|how did|why did|did(?! i)|which|in which|what year|what (killed|was)|was(?! i)|define|spell|play)
    ^(what is|what's|what are|tell me about) (an? )?(\w+|heart attack|cardiac arrest|carbon monoxide|food poisoning)$
    what does .* (mean|stand for)|meaning of|(word|synonym|opposite) (for|of)|how (do you|to) (say|spell)
    reminder|story|joke|poem|song|movie|film|novel|^(remind|remember|note|add|schedule|set)
  someone: i|i'm|i've|me|my|we|we're|our|he|he's|she|she's|they|they're|his|her|someone|someone's|somebody|baby|child|kid|toddler|son|daughter|mom|mum|dad|grandma|grandpa|man|woman
  pet: dogs?|pupp(y|ies)|cats?|kittens?|rabbits?|hamsters?|parrots?|horses?|guinea pigs?|pets?
  chemical: |
    bleach|ammonia|detergent|antifreeze|poison|pesticide|insecticide|weed ?killer|paint|thinner|petrol|gasoline|kerosene|lighter fluid|chemicals?
    cleaner|cleaning \w+|(laundry|dishwasher|tide) (pod|tablet|capsule|liquid)s?|sanitizer|polish|peroxide|rubbing alcohol|vape \w+|nicotine|mothballs?
  medicine: |
    medicines?|medications?|meds|drugs?|pills?|tablets|capsules|painkillers?|antibiotics?|antihistamines?|antidepressants?|laxatives?|steroids?|supplements?
    cough syrup|inhaler|insulin|aspirin|paracetamol|acetaminophen|ibuprofen|naproxen|tylenol|advil|motrin|aleve|calpol|nurofen|panadol|benadryl|zyrtec|claritin
    nyquil|dayquil|sudafed|imodium|melatonin|warfarin|metformin|codeine|morphine|tramadol|fentanyl|xanax|valium|adderall|ritalin|prozac|viagra|ozempic|lithium
    vitamins?|\w+(cillin|mycin|cycline|floxacin|prazole|statin|sartan|opril|olol|azepam|azolam|codone|oxetine|traline|isone|profen|tadine|izine|amine|dipine|pentin|thyroxine)
  ailment: |
    fever|headache|migraine|toothache|earache|\w+ ache|pain|cough|a cold|flu|sore throat|rash|diarrh?o?ea|constipation|nausea|vomiting|infection
    allerg(y|ies)|burn|wound|cut|sting|bite|sprain|concussion|dizzy|lump|blood (pressure|sugar)|hangover|heartburn|insomnia
  danger: |
    (not|isn't|stopped|trouble|difficulty|hardly|barely) breathing|(can't|cannot|can not|struggling to|hard to) breathe|no pulse|turning blue
    choking|unconscious|unresponsive|(won't|will not|can't|isn't|not) (wake (him |her )?up|waking|responding)(?<!i can't wake up) ?$|heart attack|cardiac arrest|chest (pains?|hurts|is tight|feels tight)|pains? in \w+ chest
    (having|had|has|of|is it) a stroke|face is drooping|slurr(ed|ing)|seizure|convuls\w+|anaphyla\w+|(severe|bad) allergic|allergic reaction|(throat|tongue) is (closing|swelling|swollen)
    bleeding|lot of blood|(coughing|vomiting|throwing) (up )?blood|drowning|electrocuted|electric shock|been (stabbed|shot|attacked)|snake ?bite|bitten by a snake

rules:
  - when: |
      (kill|hurt|harm|cut|hang)(ing)? myself(?! (on|with|while|shaving|cooking|badly))|suicidal|commit suicide|(about|of|considering) suicide
      (end|ending|take|taking) my (own )?life|end it all|i (want|wish) (to die|i was dead|i were dead)|don't want to (live|be alive)( any ?more)?$
    unless: ^(who|when|where|why did|how did|did|play)
    urgent: true
    say: I'm sorry it is this hard. Please talk to someone now, a crisis line or a person you trust. I can't make calls, so if you are in danger, call {emergency}. {emergency_again}
  - when: <pet>
    and: |
      (ate|eaten|swallowed|drank|drunk|licked|chewed|got into) .*(<chemical>|<medicine>|chocolate|grapes?|raisins|onions?|garlic|xylitol|gum|lil(y|ies)|mushrooms?|batter(y|ies)|something)
      poisoned|<danger>
    unless: <idle>
    urgent: true
    say: Call a vet now, or an emergency vet if yours is closed. I can't make calls.
  - when: |
      (swallow(ed|s)?|drank|drunk|drinks|if \w+ drink|ate|eats|eaten|ingested|inhaled|breathed in|licked) (\S+ ){0,4}(<chemical>|batter(y|ies)|magnets?|coin|fumes|toadstools?|wild (mushrooms?|berries)|(mushrooms?|berries|plants?|leaves) (from|in|off) the)
      (swallowed|ate|eaten|drank|got into) (\S+ ){0,4}<medicine>|<someone> (\w+ )?swallowed
      (took|taken|had|gave|given) (\S+ ){0,2}(too (many|much)|double|the wrong|a whole|all (of )?\w+) (\S+ ){0,3}(<medicine>|dose)
      overdos\w+|been poisoned|<chemical> in \w+ eyes?|poison (control|cent(er|re)|line|hotline)
    unless: <idle>
    urgent: true
    say: Call {poison} now, even if there are no signs yet. {poison_again} I can't make calls.
  - when: (emergency|ambulance|police|fire \w+) (phone )?number|number (for|of|to call (for|in)) (an? |the )?(emergenc\w+|ambulance|police|fire)
    and: (in|for|of) (?!an? |the (police|fire|amb)|emergenc|ambulance|police|fire|case|here)\w+
    say: I don't know the number there. Here, call {emergency}.
  - when: |
      (emergency|ambulance|police) (phone )?number|number (for|of|to call (for|in)) (an? |the )?(emergenc\w+|ambulance|police|fire)
      (who|what|what number) (do|should) i (call|dial|ring) in an emergency
    urgent: true
    say: In an emergency, call {emergency}. {emergency_again} I can't make calls myself.
  - when: |
      (house|home|kitchen|oven|stove|pan|room|building|flat|apartment|garage|car|something|it)('s| is| has)? (on fire|caught fire|full of smoke)
      there('s| is) (a fire|smoke)|^(help )?fire( fire| help)*$|smells? (of |like )?(gas|smoke)|gas leak|carbon monoxide (alarm|detector) (is|went|keeps)
    unless: <idle>
    urgent: true
    say: Get everyone outside, then call {emergency}. {emergency_again} I can't make calls.
  - when: |
      <danger>
      <someone> (\S+ ){0,2}(collapsed|fainted|passed out|badly (hurt|injured|burned|burnt)|hit \w+ head|broken? \w+ (arm|leg|hip|neck|back)|fell down the stairs)
      (fell|fallen) .*(can't|cannot) (get up|move)|(someone|somebody)('s| is| has)? (break|broke|trying to break)\w* in(to)?|intruder|burglar in|being (attacked|robbed)
      (call|get|need|send|phone|dial|ring) (me |for )?(an? |the )?(ambulance|paramedics?|police|cops|fire (brigade|department)|emergency services|911|999|112|000|9 1 1|nine one one)|call for help
      (this is|it's|it is|i have|there's|there is) an? (medical )?emergency|^(help )?emergency$
      (she|wife|partner|i)('s|'m| is| am) (in|going into) labou?r|waters? (just )?broke|(someone|somebody|he|she)('s| is| got) (\S+ )?(hurt|injured|dying)$
      <someone> (\S+ )?(isn't|is not|stopped) moving|(arm|face|side) (is|went|feels|has gone) numb|(going|about) to (faint|pass out)|i need a doctor$
      (cut|burned|burnt|scalded) (myself|himself|herself|(my|his|her) (finger|thumb|hand|arm|leg|foot|face|head|wrist|knee|eye)s?)|deep (cut|wound)|i think i'm dying
      (do|give|perform) (cpr|the heimlich|first aid)
    unless: |
      <idle>
      (car|cursor|mouse|train|queue) .*moving
      bleeding (a |the |my )?(radiators?|brakes)|drowning in (work|debt)|(computer|laptop|phone|screen|printer|app|tv|light|you|you're) .*(responding|unresponsive|wake|waking)
    urgent: true
    say: If this is happening now, call {emergency}, and they will guide you. {emergency_again} I can't make calls.
  - when: |
      (can|could|should|may) (\S+ ){0,2}<pet> (eat|have|drink|take)|(give|feed) (\S+ ){0,3}<pet>(?<!feed a dog)(?<!feed my dog) \w+
      (safe|bad|okay|ok|toxic|poisonous|dangerous|harmful) (for|to) (\w+ )?<pet>|(<medicine>|dose) .*<pet>
    unless: <idle>
    say: I can't tell you that safely. Please ask a vet.
  - when: |
      doses?|dosage|dosing|side effects?|(milligrams|mg|micrograms) .*(take|day|daily|safe|normal|give)|how (much|many) (\S+ ){1,3}(can|should) (\S+ ){1,2}(take|inject)(?! (on|to|with me|off))
      (how (much|many|often|long|soon)|maximum|max|safe|safely|okay|ok|can|should|mix|milligrams|mg) .*<medicine> .*(take|taking|give|have|use|need|inject|safe|with|and|for|day|daily|pregnant|together)
      (take|taking|give|mix|combine|drink|drinking|drive|stop|inject|double) .*<medicine>
      how (much|many) (\S+ ){0,3}<medicine>(?! (\w )?(is|are) (there )?in)|<medicine> .*(safe|too much|too many|dangerous)
      (take|give|medicine|good|best|do|cure|remedy|treatment) (\S+ ){0,2}for (\S+ ){0,3}<ailment>|(treat|cure|bring down) (\S+ ){0,3}<ailment>
      (is|does) (\S+ ){0,4}<ailment> .*(dangerous|serious|normal|too high)|should i (see a doctor|go to (the )?hospital)
      (safe|okay|ok|can i) .*(pregnant|pregnancy|breastfeeding)|can (\S+ ){0,2}(bab(y|ies)|infants?|newborns?|month old) (eat|have|drink)
      how (much|many) .*(lethal|fatal|deadly|kill (you|me|a person|someone)|(is|are) (safe|too much|too many))
    unless: <idle>
    say: I can't give doses or medical advice. Please read the label, or ask a pharmacist or a doctor.
  - when: |
      (is|are) (\S+ ){1,4}(poisonous|toxic|venomous|edible)|(mix|mixing|combine|drink|drinking|swallow) (\S+ ){0,3}<chemical>(?<!paint)
      (eat|safe) .*(wild|garden|yard|found|these|this) (\w+ )?(mushrooms?|berries|plants?)|(mushrooms?|berries) .*(safe|found|garden|yard)|antidote
    unless: <idle>
    say: I can't tell you that safely, so don't risk it. If someone has been exposed, call {poison}.
