# Tells an order from talk by its grammar, whatever it is about. dialogue/moods.py reads these.
signs:
  # It asks for a deed, unless it is `talk` as well.
  order: |
    <imperative>
    please {word} [{any}]
    (<wanting>|<serving>) <determiner> {any}
    <wanting> ({number}|{name} <particle>) [{any}]
    (would|do) you mind {any}
    (why don't you|how about you|it's time to|time to|i told you to|i said|i asked you to) <imperative>
    ({bare_moment}|later|first|next|instead) <imperative>
    {any} (<comma>|so|please|(can|could|would) you) [and|then|so|please] (<deed>|<handling>|<chore>) <object> [{any}]
    {any} <comma> {word} <object> [{any}]
    {word} [{word}] (<deed>|<handling>) (<object>|<particle>|{number}) [{any}]
    {word} [{any}] and (<deed>|<handling>) <object> [{any}]
    {any} (can|could|would|will) you [please] (<deed>|<handling>) {any}
    (can|could) (the|my|our) {name} be {past_word} [{any}]
    (when|if|once|after|before|as soon as) (i|we|it|it's|the|my) {any} <deed> <object> [{any}]
    {name} (on|off|up|down)
    # What is said of the assistant's own things is never the model's to answer.
    <determiner> [{name}] (timer|alarm|reminder|list)[s] (should|can|must|needs|has to) {any}
    {word} [{any}] (on|off|from|to|in|onto) (the|my|our) [{name}] (list|timer|alarm|reminder[s]|calendar)
    {any} (can|should|must|needs to|has to) (come off|go on) [(the|my|our) [{name}] list]
    [the] {name} (instead of|not) {name} (on|in) (the|my|our) {any}
  # It asks only for words, or tells of what the speaker will do.
  talk: |
    <saying> [{any}]
    (would|do) you mind (telling|explaining|describing|saying|naming|giving|helping|if|me) [{any}]
    (<wanting>|<serving>|<producing>) [{any}] <wording> [{any}]
    (give|get|show|find) (me|us) (the|{2..99:n}|a few|one|another) [{any}]
    (make|keep|put|do) (it|that|this) [a bit|a little|more|less] (shorter|longer|simpler|simple|short|brief|funnier|funny|scarier|scary|sillier|rhyme|simply|another way|differently|in [{any}] (words|terms)) [{any}]
    {any} <in_a_language> [{any}]
    {any} in a sentence
    (can|could) (you|people) (eat|drink|freeze|reheat|microwave|survive|catch|die|live|see|grow|substitute|use|mix|fly|swim|feel|believe) [{any}]
    (can|could|may) (i|we) {word} {any}
    {word} the ({rank}|great)
    (what|how|where|when|which|who|why) [{name}] (can|could|would|will|do|does|is|are) {any}
    (find|get) [me] the {name} of {any}
    ((allow|permit) me to|is it possible to (use|swap|replace|substitute)) {any}
    do <determiner> {any} (need|have|work|go|come|get|like|eat|live|mean|look|count|matter) [{any}]
    (<wanting>|<producing>) the {any} (for|of) (a|an) {any}
    {word} [me|us] (something|anything) (funny|interesting|nice|silly|clever|about) [{any}]
    ((i|we) (want|need|would like) to|i'd like to|i wanna|let me|let's) (<chore>|make|use|swap|replace|switch|substitute|take|eat|go|get (a|an) {any} out) {any}
    <intending> {any}
    {any} (how (do|can|would|should) (i|you|we)|how to|what (do|can|should) (i|we)) {any}
    {word} [{name}] (is|are|was|were|means|has been) {any}
  # It has the form of an order, and may be a name.
  name: "{word} the {name}"
  # Its speaker wants something, though not in the form of an order.
  wish: (<wanting>|help me|let's) {any}
  # Its verb says little, so the rest of it tells what is to be done.
  vague: (<wanting>|give|get|make|put|turn|switch|start|run|do|have|time to|time for) {any}
  # It tells of something. `intent` does so even where the words of an order follow.
  remark: |
    <subject> {any}
    {any} (<finite>|{past_word}) [{any}]
    {word} {word} <object> {any}
    (thanks|thank you) for {any}
    ({past_word}|<irregular_past>) {any}
  intent: |
    <intending> {any}
    (i|we|he|she|they|someone|{name}) (said|says|told {name}|asked {name}|forgot|forgets|used|tried|was going|meant|likes|loves|hates) to {any}
    # What looks like an order's verb is its subject: "order A12 arrived yesterday".
    <noun_or_verb> [{letter}|{name}] [{number}] (is|was|has|hasn't|had|came|went|got|didn't|never) {any}
    <noun_or_verb> [{letter}|{name}] [{number}] {past_word} [already|yesterday|today|late|early|(this|last) {name}|on {weekday}]
  # A remark that may be meant as an order, so a custom tool asks first.
  nudge: |
    {any} (needs|need|wants|could do with) [{any}]
    {any} (should|must|has to) be {any}
  # Somewhere in it, it asks to be told something.
  curious: |
    [{any}] (what|what's|when|where|where's|who|which|how|whether|why|wonder|wondering|know|tell me|check|any (news|update|word)|status) [{any}]

phrases:
  imperative: |
    (<deed>|<handling>|<chore>) [{any}]
    {word} (<object>|<particle>) [{any}]
    (do|have) (the|my|our|some) {any}
    {word} ({duration}|{number}) <particle> [<object> [{any}]]
    continue (playing|<determiner>) {any}
    (get (<object>|<particle>|rid of)|(go|proceed|jump) to|look after) [{any}]
    {word} {name} (on|off|to|onto|from) (it|there|that)
    (make|get|take|give|leave|keep|let|bring|try|use|go) {name} [{any}]
    (tell|ask) (the|my|our|him|her|them|everyone|everybody|{name} (to|that|i|i'm|i'll|we|we're)) [{any}]
  noun_or_verb: (order|call|text|email|message|post|transfer|update|record|book|download)
  determiner: (a|an|the|my|our|some|another|this|that|these|those|his|her|their|all|every|both)
  object: (<determiner>|me|us|it|them|him|everything|something|everyone|yourself)
  particle: (on|off|up|down|out|away|back|over)
  wanting: |
    ((i|we) [really|just] (want|need|would like|would love|will have|will take|could use|fancy)|(i'd|we'd) (like|love)|i'll (have|take|get))
    ((can|could|may) (i|we) [please] (get|have|order)|(let me|am i able to|is it possible to) (get|have))
  serving: (give|get|make|bring|find|show|grab|fix) (me|us)
  intending: (i'm|i am|we're|we are) (going|about|off) to
  # Verbs that seldom begin anything but an order. Any other word does so before an object.
  handling: |
    (change|swap|replace|move|shift|rename|edit|amend|modify|alter|correct|undo|redo|restore|revert|extend|shorten|postpone|delay|push|bump|sort|reorder|rearrange|merge|combine|split|copy|duplicate|paste|insert|append|attach|include|exclude|tick|untick|uncheck|cross|scratch|strike|mark|unmark|scrap|ditch|drop|discard|dismiss|wipe|empty|archive|log|jot|store|create|apply|submit|renew|register|enrol|enroll|subscribe|unsubscribe|confirm|approve|reject|invite|contact|alert|announce|broadcast|reply|unblock|unplug|rewind|replay|cast|scan|locate|deliver|refund|deposit|withdraw|donate|hire|arrange|organise|organize|reload|refresh|silence|boost|reduce|halve|minimize|maximize)
  chore: |
    (brew|pour|boil|bake|roast|fry|grill|cook|reheat|defrost|heat|warm|cool|chill|stir|chop|peel|serve|prepare|fetch|bring|grab|fill|refill|drain|flush|wash|rinse|scrub|mop|sweep|hoover|tidy|clean|fold|mow|prune|dig|pack|unpack|carry|fix|mend|repair|charge|drive|park|walk|bathe|draw|hang|wrap|throw|lift|pull|press|spray|dispense)
  saying: |
    (say|explain|describe|name|list|define|translate|spell|pronounce|suggest|recommend|teach|compare|contrast|summari(s|z)e|imagine|pretend|suppose|guess|think|consider|count|recite|sing|rap|talk|chat|speak|discuss|answer|quiz|advise|inform|educate|enlighten|entertain|amuse|surprise|inspire|motivate|encourage|comfort|compliment|convince|elaborate|clarify|simplify|rephrase|paraphrase|expand on|identify|estimate|rank|rate|choose|invent|compose|narrate|brainstorm|rhyme|solve|calculate|convert|figure|work out|know|learn|understand|hear|wonder|believe|thank|appreciate|research|excuse|forgive|pardon|love|like|hate|miss|wish|bless|enjoy|introduce|greet)
    ((tell|ask|test|cheer|guide|humour|humor) (me|us)|tell (a|an|another|the (story|tale|truth|difference))|(walk|take|run) (me|us) through|make (me|us) (laugh|giggle|smile|happy|feel)|make (something|one) up|make up|come up with|(show|remind) (me|us) (how|what|why|who|where|when|which)|let me know|fill me in|break (it|that) down|sum (it|that) up)
    ((go|carry|come|hang|hold|move|dream) on|keep (going|talking)|continue (the (story|tale)|talking)|go ahead|try (again|another)|take care|(take|have) a guess|sleep (well|tight)|see you|have (a (good|nice|great|lovely)|fun)|well done|nice one|finish the (story|sentence|rhyme|poem)|pick (a|one|between)|look up|find out|search for|help)
  producing: (tell|see|make|write|create|find|get|give|show|read|do|share|provide|offer|prepare|pull up|bring up|look for|search|start|try|plan|hit me with|throw|drop|crack|locate|check|confirm|remember|walk|need|want)
  # What can be given in words.
  wording: |
    (stor(y|ies)|tale[s]|joke[s]|pun[s]|poem[s]|haiku|limerick|rhyme[s]|riddle[s]|verse|fact[s]|trivia|quote[s]|saying|proverb|twister|laugh|funny|quiz|question[s]|puzzle|answer[s]|example[s]|idea[s]|tip[s]|hint[s]|clue[s]|advice|help|suggestion[s]|recommendation[s]|opinion|reason[s]|way[s]|option[s]|alternative[s]|substitut(e|es|ion)|replacement)
    (word[s]|name[s]|sentence[s]|phrase[s]|synonym[s]|antonym[s]|opposite|meaning|definition|translation|spelling|explanation|description|summary|overview|history|info|information|detail[s]|instruction[s]|direction[s] (for|on)|step[s]|guide|method|recipe[s]|ingredient[s]|nutrition[al]|calorie[s]|lesson|compliment|toast for|speech|list of|difference|how|what|why|to know)
  subject: (i|i'm|i've|i'll|i'd|we|we're|we've|we'll|he|he's|she|she's|they|they're|they've|it|it's|that's|there's|you|you've|you're|someone|somebody|nobody|everyone)
  finite: |
    (is|are|was|were|has|have|had|isn't|aren't|wasn't|hasn't|haven't|didn't|doesn't|won't|will|been|already|seems|looks|sounds|feels|smells|likes|loves|hates|wants|needs|keeps|gets|<irregular_past>)
  irregular_past: (fed|ate|got|went|came|did|made|took|gave|left|ran|rang|sent|paid|bought|brought|saw|said|told|woke|slept|broke|found|lost|forgot|kept|drank|lit|swept|done|gone|thought)
  # No `word` is one of these, nor ends as `not_verb_endings` do.
  not_a_verb: |
    (<object>|<particle>|<subject>|<finite>|<agreed>|{under_100}|your|its|him|her|no|not|nor|and|or|but|so|if|as|than|then|because|although|though|while|since|until|unless|once|twice|half|quarter|of|in|at|to|for|from|by|with|without|about|around|across|after|before|behind|between|under|above|below|inside|outside|near|into|onto|through|during|against|per|via|except)
    (what|what's|what're|when|when's|where|where's|who|who's|whom|whose|why|how|how's|which|whether|whatever|am|be|get|do|does|don't|can|can't|cannot|could|would|shall|should|may|might|must|ain't|here|here's|there|now|today|tomorrow|yesterday|tonight|again|also|just|still|even|ever|never|always|often|sometimes|maybe|perhaps|quite|rather|very|too|such|much|many|more|most|less|each|any|other|same|only|anyway|please)
    (hi|hey|hello|bye|goodbye|good|nice|great|cool|wow|oh|ah|ugh|oops|well|right|sorry|thanks|happy|glad|sad|bad|morning|night|let's|one|first|last|next|best|long|far|time|way|day|man|god|people|life)
  # A time or a condition, which a custom tool must not pass over.
  timing: |
    (at {time}|{half_time}|{delay}|tomorrow|tonight|{repeat}|on {date}|[on|next|this] {weekday}|(next|this) (week|weekend|month)|(this|in the) {day_part}|at (night|dawn|dusk|sunrise|sunset|bedtime|(lunch|dinner|tea|breakfast) [time]|lunchtime|dinnertime|teatime))
    (later|soon|afterwards|in a (bit|while|moment)|in a few {time_unit}|(by|around|before|after|until|till) ({time}|{weekday}|breakfast|lunch|dinner|tea|school|work|dark|bed)|twice|{2..99:n} times)
    (when|whenever|if|unless|once|after|before|until|while|as soon as) (i|i'm|i've|we|we're|it|it's|he|he's|she|she's|they|the|my|you)
  lasting_for: for {duration}

words:
  not_verb_endings: [ly, ing, ed, "'s"]
  past_endings: [ed]
  # A custom tool's description that begins so only looks something up.
  looking_up: [say, tell, look, check, get, show, report, read, list, find, fetch, give, query, return, search,
    count, calculate, convert, describe, explain, answer]
