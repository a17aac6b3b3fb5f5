"""Says honestly what cannot be done, where a language model would invent an answer or a deed."""

from assistant.tools.family import Family, lends, tells
from assistant.tools.kit import Kit


def decline(kit: Kit, topic: str = "action") -> str:
    return kit.words.say(f"decline.{topic}")


FAMILY = Family("decline", [tells(decline, declines=True, follow=lends("topic"))])
