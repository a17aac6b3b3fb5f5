"""Takes back the last change, of any family, and then the one before it."""

from assistant.tools.definition import Done, RefusalError
from assistant.tools.family import Family, changes
from assistant.tools.kit import Kit

WITHIN_S = 3600


def undo(kit: Kit) -> Done:
    if not kit.journal or kit.clock.uptime() - kit.journal[-1].at > WITHIN_S:
        raise RefusalError(kit.words.say("undo.nothing"))
    last = kit.journal[-1]
    if last.undo is None or not last.values:
        reply = kit.words.say("undo.unchanged" if last.undo else "undo.cannot")
    else:
        now = last.undo.state(kit)
        intact = {key: pair for key, pair in last.values.items() if now.get(key) == pair[1]}
        said = last.undo.restore(kit, intact) if intact else ""
        reply = kit.words.sentences([kit.words.say("undo.done" if said else "undo.too_late"), said])
    kit.journal.pop()
    return Done(reply, f"{last.family}.undo")


FAMILY = Family("undo", [changes(undo, aside=True)])
