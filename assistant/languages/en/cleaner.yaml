# Dropped wherever they stand.
fillers: [um, umm, ummm, uh, uhh, uhm, er, erm, ah, hmm, hm, mmm]
# Dropped only at the start of a clause.
opening_fillers: []
# Never shortened, though they look like a filler or a stutter.
keep: [for for minutes, for for seconds, for for hours, to to do, to todo, had had, that that, very very, bye bye, knock knock, so so, ha ha, no no,
  bora bora, walla walla, duran duran, mahi mahi, cous cous, yo yo, new york new york, uh huh,
  uh oh, mm hmm, the er, d day, t test, hash hash, do do, tic tic, dum dum, pom pom]
# Repeats that hold one of these are numbers or spelling, and stay.
numerals: zero oh one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
  hundred thousand million billion squared b c d e f g h j k l m n o p q r s t u v w x y z
# Regular expressions for other spellings of the same sounds. English needs none: where the recogniser
# is unsure, its readings are weighed against the templates.
corrections: {}
