# For each kind of statement that the danger check names. None may reassure: it could be wrong.
credit: That is a fixed reply. I never guess about how someone is.

kinds:
  body: I can't tell how serious that is. If it worries you, please tell someone.
  feeling: Thank you for telling me. I'm only a program, so a person would be better to talk to.
  person: I'm only a program, so I can't judge that. If it worries you, please tell someone.
  remark: I'm only a program, so I can't judge that or do anything about it.
