"""Says the last reply again."""

from assistant.tools.family import Family, tells
from assistant.tools.kit import Kit


def repeat(kit: Kit) -> str:
    return kit.last_reply or kit.words.say("dialogue.nothing_to_repeat")


FAMILY = Family("repeat", [tells(repeat, aside=True, repeats=True)])
