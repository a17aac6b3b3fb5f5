# Dropped wherever they stand, unless they are written as a name or follow a number.
fillers: [um, umm, ummm, uh, uhh, uhm, er, erm, ah, hmm, hm, mmm]
# Dropped only at the start of a clause.
opening_fillers: []
# Fillers that are also words. They are dropped only after a pause.
words_too: []
# A repeat is a stutter only if it holds one of these: "tiger tiger" may be a password.
stuttered: a an the to for of in on at and or i i'm my me we you it is are was what what's when where
  who how can could would please do does set add put remind cancel start turn play tell timer alarm
# Never shortened, though they look like a filler or a stutter.
keep: [for for minutes, for for seconds, for for hours, to to do, to todo, do do, can can, uh huh, uh oh,
  mm hmm, the er, d day, t test]
# Repeats that hold one of these are numbers or spelling, and stay.
numerals: zero oh one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
  hundred thousand million billion squared b c d e f g h j k l m n o p q r s t u v w x y z
# Regular expressions for other spellings of the same sounds. English needs none: where the recogniser
# is unsure, its readings are weighed against the templates.
corrections: {}
