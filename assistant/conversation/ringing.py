"""Keeps each ring until a person answers it or its time is up. It makes no transitions.

A ring outlives the reply that sounds it, so whatever ends that reply only interrupts the ring.
"""

from dataclasses import replace

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.replying import Step
from assistant.conversation.settings import ms
from assistant.conversation.state import Reply, Ring, State

AFTER_DANGER = ms(300_000)
"""Time to call for help, with no bell over the call."""
LONGEST_NOTICE = 6
"""In phrases. A ring waits for this much of an announcement, so that a fault is told whole."""


def add(state: State, announcement: ev.Announcement) -> None:
    if all(ring.announcement.key != announcement.key for ring in state.rings):
        state.rings += (Ring(announcement),)


def remove(state: State, key: str) -> None:
    state.rings = tuple(ring for ring in state.rings if ring.announcement.key != key)


def next_up(step: Step) -> Ring | None:
    return next((ring for ring in step.state.rings if ring.held_until <= step.now), None)


def under_way(state: State) -> list[Ring]:
    """Those that have begun, whether or not they sound just now."""
    return [ring for ring in state.rings if ring.until]


def sounded_by(state: State, reply: Reply) -> Ring | None:
    """None also if the ring has been retracted."""
    return next((r for r in under_way(state) if r.announcement == reply.announcement), None)


def may_cut_short(reply: Reply) -> bool:
    """Whether it is a story or a `say` that has gone on for long enough."""
    if said := reply.announcement:
        long = LONGEST_NOTICE <= reply.played < len(reply.phrases)
        return long and not (said.rings or said.postscript)
    return reply.source == "model" and reply.played > 2 and not reply.grave


def begin(step: Step, ring: Ring) -> int:
    """Begin it, or take it up again. Returns when its time is up."""
    if ring.until:
        return ring.until
    until = step.now + step.state.settings.ring
    _change(step.state, ring, replace(ring, until=until))
    step.emit(fx.Report(ring.announcement.key, "began"))
    return until


def goes_round_again(step: Step, ring: Ring) -> bool:
    """It has played through. It goes behind the other rings, and lets what is waiting be said."""
    state = step.state
    remove(state, ring.announcement.key)
    if step.now >= ring.until:
        step.emit(fx.Report(ring.announcement.key, "unanswered"))
        return False
    alone = not (next_up(step) or state.waiting)
    state.rings += (replace(ring, heard=True),)
    return alone


def failed(step: Step, reply: Reply) -> None:
    """The voice has failed or the speaker stalled, so only its first and last phrase are left."""
    if ring := sounded_by(step.state, reply):
        first, *rest = ring.announcement.phrases
        wordless = replace(ring.announcement, phrases=(first, *rest[-1:]))
        goes_round_again(step, replace(ring, announcement=wordless))


def answer(step: Step, silences: bool) -> None:
    """A person has answered. Of several rings, one that they have not heard out is still to ring.

    A request leaves an alarm's music playing, as it may be about that music; a stop `silences` it.
    """
    begun = under_way(step.state)
    for ring in [ring for ring in begun if ring.heard] or begun:
        remove(step.state, ring.announcement.key)
        step.emit(fx.Report(ring.announcement.key, "answered"))
        if silences and ring.announcement.music:
            step.emit(fx.StopMusic())


def is_answer(said: ev.Transcript) -> bool:
    """Whether the words are a command or a question, which talk after a false wake seldom is."""
    return said.intent == "request" and said.ending in ("whole", "question")


def hold(step: Step) -> None:
    """Someone is in trouble. Each ring begins afresh once they have had time to get help."""
    until = step.now + AFTER_DANGER
    step.state.rings = tuple(Ring(ring.announcement, held_until=until) for ring in step.state.rings)


def _change(state: State, old: Ring, new: Ring) -> None:
    state.rings = tuple(new if ring is old else ring for ring in state.rings)
