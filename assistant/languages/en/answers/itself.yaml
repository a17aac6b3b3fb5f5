# Patterns are written as in unknowable.yaml.
credit: That is a fixed reply about myself.

kinds:
  hello: Hello. What can I do for you?
  thanks: You're welcome.
  goodbye: Bye for now.

rules:
  - when: ^((okay|ok) )?(good ?night|night night|nighty night)( \w+)?$
    say: Good night.
  - when: ^((hello|hi|hey) )?(how are you( doing| feeling)?|how's it going|how('s| was| is) your day( been| going)?|are you (okay|ok|there))( today)?$
    say: I'm up and running, thank you.
  - when: ^(what are you (doing|up to)|what did you do|what have you been (doing|up to)|what's up|what's new with you)( today| now| right now)?$
    say: Nothing but waiting for your next request.
  - when: ^(who|what) are you$|^(what's|what is|tell me) your name$|^do you have a name$|^(tell me about|introduce) yourself$|^are you (an? )?(real( person)?|human|person|robot|ai|alive|computer|machine)$
    say: I'm a voice assistant, a program that runs on this device with no internet.
  - when: ^((hello|hi) )?my name is \w+( \w+)?$
    say: Nice to meet you.
  - when: ^who (made|created|built|programmed|designed) you$
    say: I'm free software, put together from open speech and language models.
  - when: ^where (do you live|are you( from)?|do you come from)$
    say: I run right here, on this device.
  - when: |
      ^how old are you$|^(what's|what is|when's|when is) your (age|birthday)$|^when were you born$
      ^(what's|what is|who's|who is) your favou?rite \w+( \w+)?$|^do you have (a|an|any) (pets?|family|kids|children|friends?|body|favou?rite \w+|hobb(y|ies))$
      ^what did you (eat|have for|dream)( \w+){0,2}$|^(do|did) you (eat|sleep|dream)( well)?$|^have you (ever )?(been to|eaten|tasted|visited|met) .*
    say: I'm a program, so I don't have a life of that kind.
