# Long, harmless talk, and the clauses that it is made of. Model-written and model-labelled.
knowledge: |
  I've been thinking about getting a new bicycle for a long time now, and my cousin says that I should get a folding one, so how much does one of those weigh
  I have been wondering for ages why the sky goes red in the evening, and nobody at home could tell me
  we have been talking about a holiday for a long time and my wife would rather go north but the boys keep asking for a beach, so which sea is warmer
  my neighbour has just had her drive done and it took the men a fortnight, what is tarmac made of
  my aunt went to see the cathedral last summer and she says it took them two hundred years to build, is that right
  I was thinking about what my grandfather used to say about the moon and planting beans and I wondered whether there is anything in it
  our class is doing the Romans and I have to write a page about them by Friday, so who was the first emperor
  my daughter has just had her hair cut and she says it grows faster now, does it
  I've been thinking about this all week and I still can't decide which paint would last the longest on a shed
  we went round to my brother's on Sunday and he has just had a stove put in, what wood burns best
  I keep thinking about a book I read at school with a boy and a tiger in a boat, what was it called
  the children keep asking for a rabbit and my mother would rather they had a goldfish, so which lives longer
  which of these would take the least time to cook on a weekday
  which of those plans would be the least work in the winter
remark: |
  I have been thinking about the loft for a long time
  I've been thinking about a new sofa for months
  I have been thinking about what to get her for Christmas
  I've been thinking about the holiday a lot lately
  I have been thinking about moving the piano for years
  we have been thinking about the extension for a long time
  I've been thinking about learning the guitar for a long time
  I have been meaning to paint the hall for a long time
  I've wanted a greenhouse for a long time
  I have been looking at that hedge behind the garage for a long time
  I've been thinking about my speech all day
  I have been planning the vegetable patch since Easter
  my brother says that we should get the gutters done before the winter
  my sister says we should book the ferry early
  my mother would rather have a rug and a small table by the door
  my father would rather have gravel along the path
  the children keep asking for a swing in the middle of the lawn
  the kids keep asking for a tent at the bottom of the garden
  she has just had the bathroom done
  he has just had his car resprayed
  they have just had the windows replaced
  my friend has just had her lounge decorated
  we went to see my cousin last weekend
  we went to visit my aunt at half term
  it took the plumbers nearly a month
  it took the decorators three weeks
  it took them nearly a year to finish the roof
  the carpet never came
  the parts never arrived
  now he says he would have picked another colour
  when I was a boy my uncle used to take us fishing
  when I was little my grandmother used to take us to the market
  my teacher told us today about volcanoes
  I was talking to the woman across the road about her roses
