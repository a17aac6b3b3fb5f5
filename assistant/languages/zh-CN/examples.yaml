# The English file explains each key. The embedding model reads only English.
embedder: words

overridable: [home, media, calendar, note, people, message, done, manners]

declined_orders: [decline topic=action, decline topic=booking, decline topic=device, decline topic=message,
  decline topic=money]

reports: [done.add]
nearness: {floor: 0.33, sure: 0.6, hint: 0.15, close_call: 0.02, clear_lead: 0.08}
