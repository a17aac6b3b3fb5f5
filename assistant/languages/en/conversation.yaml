# How a spoken conversation runs. Phrases are matched in lower case, without punctuation.

recognition:
  # Bare keywords help Whisper most. Whole sentences can come back as the transcript.
  prompt: Who? When? Stop. Yes. Set, pause, resume, cancel timer, alarm, reminder, volume, status. Add to my shopping list.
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
  # The same, for each of the user's own timers and lists.
  timer_commands: ["(Pause|Resume|Cancel|Stop) [the|my] NAME timer"]
  list_commands: ["(Read|Clear|What's on) (my|the) NAME list"]
  # Goes before the prompt for the larger model, which hears again what the first was unsure of.
  second_prompt: ["Questions for a voice assistant. Who was he? What is the answer? When did it begin?",
    "Where do they live? Why is that? Which one? How many?"]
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
    | \b(he|she|it|they|him|her|them|his|hers|its|their|that|this|these|those|there|then|ones?
      |i|me|my|we|us|our|you|your|more|again|else|another|other|also|too|same|instead|next|last|before)\b
  # The model goes on from here. Left to itself, it may refuse, or only repeat the request.
  story_opening: Once upon a time,
  # It stops at the first end of a sentence past the first length, or at a clause past the second.
  reply_characters: [70, 260]
  story_characters: [290, 430]
  story_min_tokens: 80
  # Put after the built-in prompt. With no answer to go by, a small model refuses easy questions or
  # answers in a bare word, and is then wrong more often.
  examples:
    - ["Who wrote Dracula?", Dracula was written by Bram Stoker.]
    - ["Where is Lake Victoria?", Lake Victoria is in East Africa.]
    - ["Which bird lays the biggest egg?", The ostrich lays the biggest egg.]
  heard_as: '{request} (heard as: "{heard}")'
  no_answer: I have no answer to that.
  # Given a command so misheard that it reads as talk, the model may claim the deed. Outside a
  # story, a reply ends with `not_done` in place of the phrase that makes it match `claim`.
  claim: |
    (^|[.!?]\s) ((okay|ok|sure|alright)\W+)? (
      ((your|the|an?)\s(\w+\s)?)? (timer|alarm|reminder)s?\s ((is|are|has\sbeen|have\sbeen)\s)?
        (now\s)? (set|started|restarted|changed|paused|resumed|stopped|cancell?ed)\b
      | (added(?!\s(sugar|salt|value))|removed|cleared|cancell?ed|snoozed|skipped|took\soff)\b
      | turned\s(on|off)\b | volume\s\d+[.,] | done[.!]
      | I(['’]ve|\shave)?\s ((just|now)\s)?
        (set|added|removed|cancell?ed|turned|booked|ordered|sent)\b
      | I(['’]ll|\swill)\s (set|remind\syou|wake\syou)\b
    )
  not_done: I haven't done anything. Please say that another way.

replies:
  checking: Let me check.
  too_long: I can only listen for {seconds} seconds at a time. Please say it in fewer words.
  failed: Something went wrong, and I couldn't answer. Please try again.
  microphone: I can't hear anything. Please check my microphone.
  microphone_back: I can hear again.
  speaker_back: My speaker was not working. It is back now.
  stuck: Part of me is stuck, so I'm restarting.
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
