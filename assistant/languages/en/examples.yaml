# How the owner's tools are found. With `model` it goes by their meaning, with `words` by their words.
embedder: model

# These families take requests about any device or title, so an owner's tool comes before them.
overridable: [home, media, calendar, note, people, message, done, manners]

# Refusals of an order. The other refusals, and every tool that only tells, answer a question.
declined_orders: [decline topic=action, decline topic=booking, decline topic=device, decline topic=message,
  decline topic=money]

# These tools are told of a deed, so words that reach them run no tool of the owner's.
reports: [done.add]
# A request's nearness to a tool, which is 1 at most.
nearness:
  floor: 0.45        # below this, the tool is not meant
  sure: 0.7          # it comes before a built-in tool's guess, or a general question
  hint: 0.16         # what a telling word or a value adds
  close_call: 0.02   # two tools this near each other get a question
  clear_lead: 0.08   # the answer to that question must favour one by this much
