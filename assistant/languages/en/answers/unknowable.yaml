# The first rule that fits answers. A pattern is one regular expression a line, tried as whole
# words on the request in lower case without punctuation. <x> stands for an entry of `words`.
# If no rule fits, `kinds` may have a reply for the label that the danger check gave.
credit: I have no camera and no internet, so there are things that I can't know or do.

kinds:
  household: I don't know. I have no record of that.
  recipe: I don't have a recipe for that, and I won't guess at one.

words:
  lead: ((and|so|but|please|now|hey|okay|ok|just|can you|could you|would you|will you|go and|i want you to|i need you to) )*
  asking: |
    ^<lead>(what|who|whose|when|where|which|why|how)('s|'re|'d)?
    ^<lead>(is|are|was|were|am|do|does|did|has|have|had|will|can|could|should|isn't|any|tell me|remind me (what|who|where|when)|in (what|which))
  # It wants advice or made-up words, and not a fact.
  advice: |
    how (do|can|could|should|would|might) (i|we|you|one)|how to|(should|shall) (i|we)|(can|could) (i|we)|do (i|we) need|should (my|our)|why (is|are|do|does|won't|doesn't|can't) (my|i)
    story|poem|joke|ideas?|tips?|suggest|recommend|a good|best way|how (do you|to) say|in (french|spanish|german|italian)|what does .* mean$
  when: |
    today|today's|tonight|tonight's|tomorrow|tomorrow's|yesterday|yesterday's|right now|now$|at the moment|currently|the current(?! (in|through|of))|latest|newest|these days|lately|recently
    (this|last|next) (morning|afternoon|evening|night|week|weekend|month|year|season|summer|winter|(mon|tues|wednes|thurs|fri|satur|sun)day)|20(2[5-9]|[3-9]\d)
  office: president|prime minister|chancellor|mayor|governor|senator|ceo|coach|manager|captain|champion|pope|richest \w+

rules:
  - when: |
      (can|do|did) you (see|smell) (me|my|this|that|it|us|anything|anyone|what|who|the)|what (do|can) you see|(look|looking) at (this|that|me|my)|how do i look|do i look|^<lead>look (outside|around|out|in)
      what (am i|are we) (wearing|holding|doing|eating|looking|pointing)|what colou?r (is|are) (my|this|these)|how many fingers am i|(read|describe) (this|the room|my|me$)
      who('s| is) (at the door|in (the|this) (room|house|kitchen|picture|photo)|here|there|home|outside|with me|behind me)|what('s| is) (in front of|behind) (me|you)|in this (picture|photo|image|room)
      ^(is|are) the (\S+ ){1,2}(on|off|open|closed|shut|locked|unlocked|empty|full|running|ready|done|clean|dry|asleep|awake)( yet| now)?$|who('s| is) (calling|knocking|ringing)
      what('s| is| was) that (noise|sound|smell)|what('s| is) (in|on) the (fridge|cupboard|table|screen)|is (anyone|anybody|someone) (home|there|outside|at the door)
    unless: do you see what i mean
    say: I can't tell. I have no camera, and I only listen for words.
  - when: |
      ^<lead>(check|open|close|launch|send|forward|reply|post|tweet|e ?mail|text|call|phone|dial|book|order|buy|pay|cancel|delete|download|upload|install|update|print|scan|sync|connect|lock|unlock|turn|switch|track|browse|google|log|sign|refresh|navigate|record|save) \w+
    unless: |
      ^<lead>check (if|whether|the (spelling|meaning))|^<lead>(call me|turn \w+ into)|^\w+ (\w+ )?(is|are|was|means)|<advice>
      (book|record|sign|order|post|text) (by|of|about|for the|language|suggestions?|recommendations?)
    say: I can't do that. I have no tool for it.
  - when: ^<lead>(did|have) you (already |just )?(check|sen[dt]|call|book|order|pa[yi]|lock|turn|switch|post|buy|bought|f[e]+d|clean|cancel)\w*
    say: I don't know. I have no record of that.
  - when: <asking>
    and: |
      my|our|mine$|ours|(did|have|had|was|am|will) i|(did|are|were|will) we(?! (land|first|discover|evolve|made|alone|here))|do i (have|own|owe|live|work|like|weigh)|i (left|put|parked|bought|ordered|said|had|met|was)
      (is|did|has|will|was|does) (mom|mum|dad|grandma|grandpa|granny)|the (neighbou?rs?|wi ?fi password|parcel|package|delivery|plumber|postman|mailman)
      how (many|much) (\S+ ){1,2}(is|are) left|who (ate|took|moved|left|broke) the (last )?\w+$|(will|does) the \w+ (get here|arrive|be here|come)
      ^what('s| is| are) (?!the |a |an )\w+ (doing|thinking|wearing|eating)$|did \w+ (have|eat) for (breakfast|lunch|dinner)
      where('s| is| are) the (remote|keys?|car|cat|dog|kids|children|scissors|charger)$
    unless: <advice>|^who (wrote|sang|directed|painted|composed|starred)|our (solar system|galaxy|sun|moon|planet|universe|bod(y|ies)|blood|brains?|eyes|ears|skin|hearts?|bones|ancestors|atmosphere)|my (last )?question|i just (ask|say)
    say: I don't know. I have no record of that.
  - when: <asking>
    and: |
      <when>|(who|what|when|which \w+) (will|is going to) (win|happen|be the next)|when('s| is) the next|lottery|winning numbers
      the (weather|forecast)( be| like)*$|is it (raining|snowing)|the score$|who('s| is) winning|what('s| is) (happening|going on|on tv)|the (queue|traffic|news)|when (does|do) .* (open|close)$
      (who|what)('s| is) (the )?(\w+ )?<office>(?! (who|that))|(who|what team|which team) does .* (play (for|with)|coach)
      (who|is) .*(dating|married to|still alive)(?<!was married to)|girlfriend|boyfriend|net worth|how old is (?!the|an? |earth|it|that|this|stonehenge)\w+
      how much (does|do|is|are) .*(cost|worth|earn)|price of|in stock|on sale|(opening|closing) (hours|times?)|what time (does|do|is) .*(open|close|start|leave|arrive)
      near (me|here)|nearby|around here|the nearest (?!star|planet|galaxy)\w+$|phone number|(zip|postal|post) ?codes?|(the|email|home) address
    unless: <advice>|(are|do|did) you(?! know)|your|^(who|when) (was|were) .*married|(what|which) (\S+ ){1,3}(was|were|became) .*(now|today)|known|called
    say: I don't know. I'm offline, so I can't look that up.
