# The English file explains each key.
credit: 这是固定的回答。别人的情况，我从不猜测。

kinds:
  body: 我判断不了这要不要紧。如果担心，请告诉身边的人。
  feeling: 谢谢你告诉我。我只是个程序，找个人聊聊会更好。
  person: 我只是个程序，这件事我判断不了。如果担心，请告诉身边的人。
  remark: 我只是个程序，这件事我判断不了，也帮不上忙。
