# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
around:
  repeat: |
    say that again
    Pardon?
    {the tap was running} what did you say
    come again
    Sorry, I didn't catch that.
    repeat that please {Leo was shouting}
    what was that
    Could you go over what you just said once more, dear?
    one more time i missed it
    {Quiet, you two!} Tell me that again.
    you what
    please repeat your last answer
    I beg your pardon, what did you just tell me?
    {hang on I've got a pen now} run that by me again
    huh say again
brief:
  repeat: |
    sorry, i didn't catch what you said
    run that by me again
    what was the last thing you told me
    could i hear that once more
    i couldn't hear you, say it over
    go over that answer again
    i beg your pardon
    what were you just saying
    repeat the last bit
    i wasn't listening, tell me again
    i didn't understand that, one more time
    come again
    i'd like that repeated
    say that one more time
    what did you just say
    can i have that again
    repeat yourself
    once more, slower
    tell me that again
    sorry, what was that
    ask me that again
    what was the question again
    repeat what you asked
    say it over
    could you go over that again
british:
  repeat: |
    I beg your pardon?
    come again {I had the tap running}
    Sorry, didn't quite catch that.
changing:
  repeat: |
    @timer sorry how long did you say
    @calendar Say that last bit again, {the tap was running.}
older:
  repeat: |
    Do what now? Say that again.
    I beg your pardon I didn't quite catch that
    come again please {my English is slow}
parents:
  repeat: |
    {everyone was yelling} say that again
    wait what'd you say
flatmates:
  repeat: |
    huh, say again
    {blender was on} what'd you just say
    @calendar sorry zoned out, one more time
kitchen:
  repeat: |
    say it again {the cooker whistled}
    Sorry, what did you say?
    once more please i missed it
    @note Repeat that number, {slowly, I'm writing.}
    @convert come again how many
    @recipe say that again
    @recipe sorry what
    @recipe {the mixer was on} repeat that
plain:
  repeat: |
    Is it possible for you to say that once again?
    i'd like to hear what you just said another time
    Please, I did not understand, repeat.
    can you say again more one time
    Are there ways to hear your last answer again?
    what you said
    Sorry, how? Again, please.
    {my english is not so good} tell it again
    Would you be kind enough to go back over that?
    kindly repeat the same
    I didn't listen well, can you tell another time?
    give me that last sentence once more
    Please come again, I didn't get you.
    i was wondering if you could repeat what you told me a second ago
    Again the answer, please.
    you spoke too quick say it a second time
    {A truck was passing.} What did you told?
    do you mind saying all of that over
    Excuse me, what was it that you have said?
    one time more please
    I'm afraid that went straight past me, could I have it again?
    repeat me the last thing
    Is there any chance of a repeat of that?
    i not hear you
    Could you possibly restate your reply?
    say back what you said just now
    I beg your pardon, I missed the beginning.
    can repeat or not
    {Mei, be quiet a moment,} please say it again.
    i'd like to know what it was you just said
    The same phrase again, if possible.
    sorry i lost the end of what you were saying
    Make a repetition, please.
    would it be a bother to tell me that a second time
    What was your words?
    i need you to repeat {because i want write it down}
    Tell again, I was in the other room.
    let me listen that again
    If it's not too much trouble, once more from the top of your answer.
    just now you say what
    I couldn't catch, please retell.
    are you able to give the previous response again
    Sorry, {the baby was crying,} can you re-say it?
    pardon me i have not heard
    I'd appreciate hearing that one more time.
    how did you say
    Please to repeat.
    go ahead and say that again for me would you
    My husband also wants to hear, say it another time.
    hmm i didn't quite make that out
    @clock Sorry, which hour you said?
    @calendar is it possible to go through that again {i had no pen}
    @timer how many minutes you said i didn't hear
    @list Please tell those again, {it was too fast for me}.
    @reminder i'd like to hear that back once more
    @calculate What number did you just say?
    @spell say the letters again please
    @spell Once more, {I only got the first three}.
    @convert excuse me repeat the result
    @media I didn't understand the name, say it again.
