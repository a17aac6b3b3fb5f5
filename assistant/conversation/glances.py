"""Looks at an utterance while it is still being spoken. It makes no transitions.

Among talkers that tells when the user's voice has stopped, which loudness cannot.
"""

from assistant.conversation import effects as fx
from assistant.conversation.replying import Step
from assistant.conversation.settings import ms
from assistant.conversation.state import Utterance

FIRST, EVERY = ms(640), ms(192)
GONE = ms(192)
"""The user's voice has stopped if only other sound has come for this long."""


def glance(step: Step, utterance: Utterance, start: int, wary: bool) -> None:
    """If it is time for one. `wary` says that the words so far are no whole request."""
    endpoint = utterance.endpoint
    busy = utterance.glance is not None or utterance.job is not None or utterance.hold
    open_ended = endpoint.stage == "speaking" or (utterance.left and endpoint.stage == "maybe_end")
    due = step.now - endpoint.began >= FIRST and step.now - utterance.glanced_at >= EVERY
    if step.state.settings.glances and utterance.among_talk and open_ended and due and not busy:
        utterance.glance, utterance.glanced_at = step.new_id(), step.now
        unasked = utterance.purpose != "request"
        asked = start, step.now, utterance.after_wake, wary, step.state.voice, unasked
        step.emit(fx.Glance(utterance.turn, utterance.glance, *asked))


def drop(step: Step, utterance: Utterance) -> None:
    step.cancel(utterance.glance)
    utterance.glance = None
