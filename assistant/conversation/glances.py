"""Looks at an utterance while it is still being spoken. It makes no transitions.

Among talkers that tells when the user's voice has stopped, which loudness cannot.
"""

from assistant.conversation import effects as fx
from assistant.conversation.replying import Step
from assistant.conversation.settings import ms
from assistant.conversation.state import Utterance

FIRST, EVERY = ms(640), ms(192)
FIRST_IF_ALONE, EVERY_IF_ALONE = ms(1600), ms(448)
GONE = ms(192)
"""The user's voice has stopped if only other sound has come for this long."""


def glance(step: Step, utterance: Utterance, start: int, wary: bool) -> None:
    """If it is time for one. `wary` says that the words so far are no whole request."""
    endpoint = utterance.endpoint
    busy = utterance.glance is not None or utterance.job is not None or utterance.hold
    talk = utterance.among_talk
    may_resume = endpoint.stage == "maybe_end" and talk and (utterance.left or wary)
    open_ended = endpoint.stage == "speaking" or may_resume
    first, every = (FIRST, EVERY) if talk else (FIRST_IF_ALONE, EVERY_IF_ALONE)
    due = step.now - endpoint.began >= first and step.now - utterance.glanced_at >= every
    if step.state.settings.glances and open_ended and due and not busy:
        utterance.glance, utterance.glanced_at = step.new_id(), step.now
        unasked = utterance.purpose != "request"
        asked = start, step.now, wary, step.state.voice, unasked, talk
        step.emit(fx.Glance(utterance.turn, utterance.glance, *asked))


def drop(step: Step, utterance: Utterance) -> None:
    step.cancel(utterance.glance)
    utterance.glance = None
