"""Tells the user's voice from other people's talk, by how loud each has been.

Whoever turns to a speaker is nearer to it, or raises their voice. Soft syllables are no louder than
a television, so only the stressed ones show who is speaking.
"""

from assistant.conversation.events import Frame
from assistant.conversation.settings import NO_LEVEL

OVER_TALK_DB = 3
STRESSED_DB = 9
"""Every few syllables, a voice comes back to within this of its peak."""
FAINT_DB = 20
"""Speech that stays this far under the user's peak is not theirs. A voice can trail off by 15."""
APART_DB = 5
"""Talk that comes nearer than this to the user's peak cannot be told from it."""
CUT_IN_DB = 6, 12
"""How far over the talk a voice must be to pause a reply: more, if the user can spare it."""


def has_talk(frame: Frame) -> bool:
    return frame.talk > NO_LEVEL


def is_crowded(frame: Frame, user: float) -> bool:
    """Whether there is talk that cannot be told from the user."""
    return has_talk(frame) and frame.talk > user - APART_DB


def is_stressed(frame: Frame, user: float, peak: float) -> bool:
    """Whether it is loud enough to be the user's, given the wake word's level and the peak of the
    words so far. Either may be `NO_LEVEL`, and a bang can raise either."""
    needed = frame.talk + OVER_TALK_DB if has_talk(frame) else min(user, peak) - FAINT_DB
    if max(user, peak) > NO_LEVEL:
        needed = min(needed, max(user, peak) - STRESSED_DB)
    return frame.level - frame.own > needed


def may_cut_in(frame: Frame, user: float) -> bool:
    """In a quiet room any voice may. Among talkers it takes more than it does to hold the floor,
    as a wrong pause costs more; in a crowd, only the wake word and the button are left."""
    if not has_talk(frame):
        return True
    least, most = CUT_IN_DB
    needed = frame.talk + min(max(user - STRESSED_DB - frame.talk, least), most)
    return frame.level - frame.own > needed and not (user > NO_LEVEL and is_crowded(frame, user))
