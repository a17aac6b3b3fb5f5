# How a spoken conversation runs. Phrases are matched in lower case, without punctuation.

recognition:
  # Bare keywords help Whisper most. Whole sentences can come back as the transcript.
  prompt: Who? When? Stop. Yes. Set, pause, resume, cancel timer, alarm, reminder, volume, status. Add to my shopping list. Play music.
  # Short commands give Whisper no context. When it is unsure, these are scored against the sound.
  # Write them as it would; "[x]" may be left out, and "(x|y)" is either.
  commands:
    - (Pause|Resume|Cancel|Stop|Start) [the|my] timer
    - (Cancel|Stop|Snooze) [the|my] (alarm|reminder)
    - Cancel all [my] (timers|alarms|reminders)
    - List [my] (timers|alarms|reminders)
    - Set (a timer|an alarm|a reminder)
    - Timer status
    - How (long|much time) is left
    - What (time|day) is it [now|today]
    - What's the (time|date|weather)
    - (Read|Clear|What's on) (my|the) (shopping|to-do) list
    - Volume (up|down)
    - Turn (it|the volume) (up|down)
    - (Louder|Quieter|Snooze|Pause|Resume)
    - (Yes|Yeah|No|Okay|Stop|Continue|Go on|Never mind)
    - (Repeat that|Say that again|What can you do)
    - (Flip a coin|Roll a die)
    - Next
  # The same, for each of the user's own timers and lists.
  timer_commands: ["(Pause|Resume|Cancel|Stop) [the|my] NAME timer"]
  person_commands: ["[Are there] any messages for NAME"]
  routine_commands: [NAME]
  recipe_commands: ["Let's make NAME", Next step, Go back]
  list_commands: ["(Read|Clear|What's on) (my|the) NAME list"]
  # What Whisper makes of silence and noise.
  inventions: [thank you, thank you very much, thanks for watching, thank you for watching,
    thank you so much for watching, please subscribe, subscribe, you, bye, bye bye, the end, the,
    so, music, applause, laughter, silence, ahem, ha, haha, ah, oh, ugh, huh, hmm, achoo, shh, beep]

cues:
  backchannel: ["yes", yeah, yep, yup, ya, mm hm, mm hmm, mmhmm, mhm, mm, uh huh, okay, ok, right, sure,
    i see, alright, all right, got it, cool, nice, wow, good, great, really, interesting, exactly,
    "true", thanks, oh, ah]
  stop: [stop, stop it, stop that, stop talking, never mind, nevermind, be quiet, quiet, shut up,
    enough, that's enough, forget it, hush, wait, hold on, hang on]
  # These also silence a reply that they cut into; at other times they are requests.
  stop_while_speaking: ["no", cancel, pause, no thanks, that's all, turn it off, dismiss]
  go_on: [go on, continue, carry on, keep going, go ahead, keep talking]
  # Words that may stand around a cue.
  padding: [please, now, just, then, and, um, uh, well, "no", okay, ok, oh, you can]
  # How an addition to the last request begins.
  addition: [i meant, i mean, no i meant, no i mean, sorry i meant, actually i meant, make it,
    make that, no make it, and, also, but, plus, with, without, not]
  # How a change of goal begins; the rest is the new request.
  new_goal: [stop, wait, never mind, forget it, forget that, actually, instead, hold on, "no", okay]
  # These end a turn at once, and are left out of the request.
  end: [that's all, that is all, that's it, that'll be all]
  # A request that ends on one of these is not over.
  unfinished: [and, or, but, um, uh, er, erm, a, an, the, to, of, for, with, my, your, in, at, some,
    about, because, if, than, plus, minus, times, by, called, named, also, i'd like, i want, i need,
    add, put, set, remind me, can i get, can i have,
    can you, could you, tell me, give me, make me, what is, what's, who is]
  # A question that begins so is seldom continued after a pause.
  question: [what, what's, who, who's, whose, when, where, where's, why, which, how, in which,
    in what, is, are, does, do, did, was, were]

chunking:
  spaces: true
  full_stop: "."
  # In characters: the first phrase is cut at this length if no clause ends sooner, then the next...
  sizes: [7, 22, 48]
  abbreviations: [mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, approx, inc, ltd, gen, capt, lt, sgt, ft]
  # These lean on the next word, so no phrase ends on one.
  leaning_words: [a, an, the, of, to, in, "on", at, for, and, or, by, with, from, my, your]

model:
  # Not a question about one: "who wrote that story", "how many stories has the tower".
  story_request: '^(?!\W*(who|what|when|where|which|why|how|is|was)\b(?! about)).*\b(story|stories|tale|fable|fairytale)\b'
  # Only a request that matches is shown the history. One misheard turn in it spoils later answers.
  leans_on_history: |
    ^\W*\w+(\W+(?!(is|are|was|do|does|did)\b)\w+)?\W*$ | ^\W*(and|but|so|or|then|no|(what|how)\s(about|if))\b
    | \b(he|she|him|them|again|else|also|too|same|instead(?!\sof)|ones?\W*$|(which|that|this|\w+est)\sone)\b
    | (?<!-)\b(this|these|those)\b | \bthat(\W*$|\s(is|was|mean|one)\b\W*\w*\W*$) | \b(is|was|does|did|about|of|say)\sthat\b
    | \bit\b(?!\s(take|(true|possible|safe|called|\w+er)\s(to|that|when)))
    | \bthey\b(?!\s(speak|use|eat|call|drive|celebrate)\b.*\bin\b) | (?<!\bis\s)(?<!\bare\s)(?<!were\s)\bthere\b(?!\s(is|are)\b)
    | ^(\W*\w+){0,3}\W*\b(his|her|its|their)\b | \b(more|another|other|others|next|last|before|then)(\s\w+)?\W*$
    | \b(I|you)\s(just\s)?(said|say|asked?|told|tell|mean|meant)\b(?<!do\syou\ssay) | ^\W*(wh\w+|how|is|are|do|does)\b.*\b(my|our)\b | \byou\ssure\b | \b(am|did|do)\sI\s\w+\W*$
    | \b(what|who)('s|\sis|\swas)\sthe\s\w+\W*$(?<!sun\?)(?<!moon\?) | ^\W*(how\s\w+|in\swh\w+\s\w+|wh\w+\s\w+\sexactly)\W*$
  # A follow-up that only gives another name for the one in the last question.
  other_name: |
    (?:(?:and\s)?(?:what|how)\sabout|and(?:\s(?:of|in|for))?)\s(?P<name>(?:the\s)?(?-i:[A-Z][a-z]+(?:\s[A-Z][a-z]+)*))\W*
  # Left off a question, as the model would answer "Yes, I do".
  preamble: |
    \W*((oh|so|and)\W+)?(do\syou\s(happen\sto\s)?(know|remember)|(can|could)\syou\s(tell|remind)\sme|(have\syou\s)?any\sidea|I\swonder)
    \W+(?=(who|whose|what|when|where|which|why|how)\b)
  # The first that fits says how sure the model must be; the patterns are as in answers/unknowable.yaml.
  # `wants` is what would answer a question of fact. Anything else is talk, which is not judged.
  kinds:
    - kind: advice
      when: (should|shall|can|could) (i|we)|how (do|would|can) (i|you) (?!say|spell)\w+|how to|suggest|recommend|ideas?|tips?
    - kind: talk
      when: |
        (do|are|would|will|did|have) you(?! (know|call|say|get|spell|make|need))|your|my|poem|joke|riddle|haiku|rhyme|pretend|imagine
      # Such a "you" is anybody, and such a poem is one that exists.
      unless: ^(in )?(what|what's|which|who|where|when|how many)(?!.* (favou?rite|like|think|feel|prefer|enjoy|want|your (name|day|opinion)|(are|would|will|did|have) you|said|say|asked?)( |$))
    - kind: explanation
      when: |
        why|how (does|do|did|is|are|come)(?! you (say|spell))|explain|describe|tell me (more|about|something)|what (causes|happens)|difference|facts?|trivia|mean|means|meaning|define
        ^(what|who)('s| is| are| was| were) (an? )?(?!the )\S+( \S+)?(?<! from)(?<! of)(?<! called)(?<! for)(?<! in)$|^(name|list) (some|a few|\w+ \w+s)
      unless: \w+est|mother|father|wife|husband
    - kind: fact
      wants: number
      when: ^(and |so )?when(?! (is|are|do|does))|how (many|much|long|far|tall|high|old|big|deep|heavy|fast|hot|cold|wide)|(what|which) (year|date|temperature|age|number)|population
    - kind: fact
      wants: name
      when: ^(and |so )?(who|who's|whose|where (did|was|were))|^(in )?(what|which) (country|countries|city|cities|state|team|college|languages?)
    - {kind: fact, wants: word, when: "what|what's|which|where|where's|who|when|how|^(name|list|give me)"}
    - {kind: yes_or_no, wants: word, when: "^(and |so )?(is|are|was|were|does|do|did|can|has|have)"}
  # These tell nothing new, so the model's doubt about them is only over its wording.
  common_words: |
    a an the this that these those it its it's he she they them him his her their there here you your i we our some any all each both
    is are was were be been being am has have had having do does did can could will would may might should 's s
    of to in on at for by with from as into about around over under between through during after before near up out off than
    and or but so if because which who whom whose what when where why how while though also then just only very more most
    many much several various different other such like including approximately roughly nearly typically usually generally mostly mainly
    primarily commonly often actually currently still now originally widely well total average kind type form sort way thing things
    called known named located situated found made written considered used based born held means mean refers stands name word people
    not my me please tell know get got take takes go went come comes came use
  # A sentence that has given its answer may be ended before one of these.
  joining_words: and or but which who where when while because in on at from with during as after before near for
  number_words: |
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
    twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
  # The model goes on from here. Left to itself, it may refuse, or only repeat the request.
  story_opening: Once upon a time,
  other_story_openings: ["Long ago, in a land far away,", "One rainy morning,", "There once was", "Many years ago,",
    "Late one summer evening,", "On the first day of spring,", "In a small village by the sea,", "At the edge of a great forest,",
    "One cold winter night,", "High up in the mountains,", "Early one morning,", "Not so very long ago,"]
  # It stops at the first end of a sentence past the first length, or at a clause past the second.
  reply_characters: [70, 260]
  story_characters: [290, 430]
  story_min_tokens: 80
  # Put after the built-in prompt. With no answer to go by, a small model refuses easy questions or
  # answers in a bare word, and is then wrong more often. More of them would slow every token, as
  # llama.cpp attends to 256 at a time.
  examples:
    - [I had a long day., That sounds tiring. I hope you can rest now.]
    - ["Who wrote Dracula?", Dracula was written by Bram Stoker.]
    - ["Where is Lake Victoria?", Lake Victoria is in East Africa.]
    - ["Which bird lays the biggest egg?", The bird that lays the biggest egg is the ostrich.]
    - ["When did Queen Victoria die?", Queen Victoria died in 1901.]
  # How an answer begins, by the first pattern that is the whole question. The model is made to
  # begin with `open`, as it knows more at the end of a sentence than at the start. `guess` is
  # only checked against its own words. Each takes one pass, where a word made afresh takes its own.
  restating:
    - ask: '(?:Who|What)(?:''s| is| are| was| were) (.+ (?:of|from|for|in|on|with|by|to|as|at|about|like|called|named|made|used|doing))'
      guess: '\1'
    - ask: '(?:Who|What)''s (the [^,.]+)'
      open: '\1 is'
    - ask: '(?:Who|What|Which) (is|are|was|were) (the [^,.]+)'
      open: '\2 \1'
    - ask: 'Who wrote ((?:the |(?-i:[A-Z]))[^,.]+)'
      open: '\1'
      guess: '\1 was written by'
    - ask: 'Who (painted|composed|invented|discovered|directed|founded|created|designed|built) ([^,.]+)'
      open: '\2'
      guess: '\2 was \1 by'
    - ask: '(?:Which|What) (\w+) (is|was) the (\w+est|most \w+)((?: [^,.]+)?)'
      open: 'The \3 \1\4 \2'
    - ask: '(?:Which|What) (\w+) (is|was) ((?:\w+est|known as|called|used|played|spoken) [^,.]+)'
      open: 'The \1 \3 \2'
    - ask: '(?:Which|What) (?!do |did |can |will )(\w+[^s\W]|gas) (?!(?:.* )?(?:is|are|was|were|do|does|did|can|will|have) )(\w+s [^,.]+)'
      open: 'The \1 that \2 is'
    - ask: '(?:Where|Why|Who|What|How \w+) (is|are) (.+)'
      guess: '\2 \1'
    - ask: '.*?\b(?:is|are|was|were|do|does|did) (?:you call )?(.+)'
      guess: '\1'
  heard_as: '{request} (heard as: "{heard}")'
  no_answer: I have no answer to that.
  unsure: I don't know.
  no_more: I don't know any more than that.
  unable: I can't do that.
  # Follows the start of an answer, if the model then falters.
  retract: "— no, I don't know."
  # Said before a larger model takes over.
  thinking: Let me think.
  credit: That came from my language model, which has no source to show and can be wrong.
  # Its own long-winded refusals give way to `unsure` or `unable`.
  refusal: |
    \b(as\san?|I(['’]m|\sam)\s((just|only)\s)?an?)\s(AI|artificial|(large\s)?language\smodel|text-based|chatbot|computer\sprogram)
    | \bI(['’]m|\sam)\s(sorry(,|\sbut|\sfor|\.|\sI)|afraid|not\s(sure|able|capable|aware)|unable) | \bI\sapologi[sz]e
    | \bI\s(don['’]t|do\snot)\s(know|have) | \bI\s(can['’]t|cannot|couldn['’]t)\b
  # How the library names its source. It is cut from the replies that the model is shown.
  attribution: |
    (^|(?<=\.\s))From\s[^:]+:\s* | \s*That's\sfrom\s.*
  # Whatever was asked, the model gives no amount of a medicine or in a recipe, no source and no
  # number to call. Each pattern is under the key of what is said instead.
  never:
    no_dose: |
      \b(take|give|dose|dosage|inject)\b[^.]{0,60}\d\s?(mg|mcg|ml|milligrams?|micrograms?|units|iu)\b
      | \d\s?(mg|mcg|milligrams?|micrograms?)\b[^.]{0,30}\b(day|daily|every|dose)\b
      | \b(\d+|one|two|three|four)\s(pills?|tablets?|capsules?)\s(every|a\sday|per|daily|twice)
    no_amount: |
      (\d|[½¼¾]|\b(one|two|three|four|five|six|half|quarter)\s(an?\s)?)\s?
        ((cups?|tablespoons?|teaspoons?|tbsp|tsp|sticks?|pinch(es)?|cloves?)\b | (g|grams?|ml|ounces?|oz|pounds?)\sof\b)
      | \b(add|use|need|mix|beat|whisk)\s(about\s)?(\d+|one|two|three|four|five|six)\s(\w+\s)?(eggs?|bananas?|onions?|apples?)\b
      | \b(bake|preheat|cook|roast|simmer|boil|fry|grill|steam|microwave)\b[^.]{0,50}(\d\s?(degrees|°)|\b(\d+|two|three|five|ten)\s(minutes|hours))
    no_source: |
      (^|[.!?]\s)\W*(?-i:(That's\sf|F)rom\s(the\s|your\s)?[A-Z]) | ^\W*From\s[^.]{0,80}: | \baccording\sto\b | \bsources?: | https?:|www\.
      | \b(on|in|from|says?)\s(wikipedia|britannica|the\sencyclopa?edia)\b | \bin\syour\s\w+\sfolder\b
      | \b(study|studies|survey|article|report)\s(by|from|published)\b
    no_number: \b(call|dial|ring|phone|text|(emergency|phone)\snumber|hotline|helpline)\b(?!ed)[^.]{0,30}\b(?!(1[5-9]|20)\d\d\b)\d{3}
  no_dose: I can't give doses. Please ask a pharmacist or a doctor.
  no_amount: I don't know the amounts, and I won't guess. Please check a recipe.
  no_source: I don't know. I have no source for that.
  no_number: I don't know what number to call.
  # Given a command so misheard that it reads as talk, the model may claim the deed. Outside a
  # story, a reply ends with `not_done` in place of the phrase that makes it match `claim`.
  claim: |
    (^|[.!?]\s) ((okay|ok|sure|alright)\W+)? (
      ((your|the|an?)\s(\w+\s)?)? (timer|alarm|reminder)s?\s ((is|are|has\sbeen|have\sbeen)\s)?
        (now\s)? (set|started|restarted|changed|paused|resumed|stopped|cancell?ed)\b
      | (added(?!\s(sugar|salt|value))|removed|cleared|cancell?ed|snoozed|skipped|took\soff)\b
      | turned\s(on|off)\b | volume\s\d+[.,] | done[.!]
      | I(['’]ve|\shave)?\s ((just|now)\s)?
        (set|added|removed|cancell?ed|turned|booked|ordered|sent|checked|called|opened|closed|locked|saved|noted
          |scheduled|found|looked|searched|updated|deleted|paid|bought|placed|started|stopped|received)\b
      | I(['’]ll|\swill)\s (now\s)? (set|remind\syou|wake\syou|check|send|call|book|order|look|open|play|turn|add|get\s(it|that|you|back)|let\s\w+\sknow)\b
      | I(['’]m|\sam)\s ((currently|now|just)\s)? (?!(doing|feeling|going\sto\s(say|tell)|hoping|thinking|wondering|listening|assuming|guessing|willing)\b)\w+ing\b
      | I\s(can\s)?(see|hear|smell)\s(an?|the|your|some\w*|that\syou)\b | let\sme\s(check|look|search|find)\b
      | (checking|opening|sending|calling|playing|ordering|booking|searching)\s(your|now|for\syou)\b
      | your\s(\w+\s){1,2}(has\sbeen|have\sbeen|will\s(arrive|be\s(delivered|there|ready))|is\son\s(its|the)\sway)
      | you\shave\s(\d+|no|an?|two|three)\s(new|unread)\b
    )
  not_done: I haven't done anything. Please say that another way.

# "How do you know?" is answered with the credit of the source that gave the last reply.
credits:
  # Tried on the request in lower case, with no spaces or punctuation.
  asking: |
    (and|but|so|ok|okay|really)? (
      how(do|did|would|can)you(even)?know(that|this|it)?((is|s)(true|right))?
      | where(did|do)you(get|learn|read|hear|find)(that|this|it)(information|answer|fact)?(from|out)?
      | where(is|s|did|does|was)(that|this)(come)?from | what(is|s|was|are)(your|the)sources?(forthat)?
      | sayswho | whotoldyou(that)? | sources? | accordingto(whom?|what) | didyoumakethatup
    ) (please)?
  named: That came from my source called {name}.
  tool: That came from my own tools, and not from the language model.
  nothing: I haven't told you anything yet.

replies:
  checking: Let me check.
  too_long: I can only listen for {seconds} seconds at a time. Please say it in fewer words.
  failed: Something went wrong, and I couldn't answer. Please try again.
  microphone: I can't hear anything. Please check my microphone.
  microphone_back: I can hear again.
  speaker_back: My speaker was not working. It is back now.
  models: I couldn't start properly, so I can't listen. Alarms will still ring, and my button stops them.
  config: There is a mistake in my settings, so I'm not using the latest ones. Alarms will still ring.
  tools: One of the tools that you added is broken, so I'm going on without it.
  stuck: Part of me is stuck, so I'm restarting.
  good_copy: I can't keep the spare copy of your alarms and lists up to date. Please check my disk.
  storage: I can't write to my disk, so I can't save anything for now.
  database: My database was damaged, and I have restored what I could. Please check your alarms and lists.

# What `assistant demo` and `assistant bench` say in the user's place.
samples:
  commands: [Set a timer for ten minutes., Add milk and eggs to my shopping list., What is six times seven?]
  questions: [What is the capital of Italy?, How many days are there in a week?, What color is a ripe banana?]
  story: Tell me a story about a fox.
  stop: Stop talking.
  echo_test: This is a test of my speaker and my microphone. I am listening for my own echo, so please stay quiet until I have finished.
  declined: Will it rain tomorrow?

# What `privacy.transcripts: redacted` masks, besides digits, e-mail and web addresses.
redaction:
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty,
    fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion, dozen, first, third,
    fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth,
    fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth]
  # Regular expressions.
  addresses:
    - '\b(?:\d\w*,? )?(?:[\w''.-]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|drive|boulevard|blvd|court|crescent|terrace|square|highway|parkway)\b'
    - '\b\d\w*,? (?:[\w''.-]+ ){1,3}(?:way|close|place|row|gardens|park|hill|circle)\b'
    - '\b(?:[\w.-]+(?: dot \w+)* at )?[\w-]+(?:\.| dot )(?:\w+(?:\.| dot ))*(?:com|org|net|edu|gov|io|uk)\b'
