"""Looks at an utterance while it is still being spoken. It makes no transitions.

In a quiet room that tells early whether a command is coming. Among talkers it tells when the user's
voice has stopped, which loudness cannot.
"""

from assistant.conversation import effects as fx
from assistant.conversation.replying import Step
from assistant.conversation.settings import ms
from assistant.conversation.state import Utterance

FIRST, EVERY, EVERY_IN_QUIET = ms(640), ms(192), ms(512)
LONGEST_COMMAND = ms(1800)
"""In a quiet room, nothing more is learnt after this."""
GONE = ms(192)
"""The user's voice has stopped if only other sound has come for this long."""


def glance(step: Step, utterance: Utterance, start: int, wary: bool) -> None:
    """If it is time for one. `wary` says that the words so far are no whole request."""
    endpoint, among_talk = utterance.endpoint, utterance.among_talk
    busy = utterance.glance is not None or utterance.job is not None or utterance.hold
    open_ended = endpoint.stage == "speaking" or (utterance.left and endpoint.stage == "maybe_end")
    length = step.now - endpoint.began
    of_use = among_talk or (length < LONGEST_COMMAND and utterance.purpose == "request")
    due = step.now - utterance.glanced_at >= (EVERY if among_talk else EVERY_IN_QUIET)
    if (
        step.state.settings.glances
        and open_ended
        and of_use
        and due
        and length >= FIRST
        and not busy
    ):
        utterance.glance, utterance.glanced_at = step.new_id(), step.now
        voice = step.state.voice if wary else None
        asked = start, step.now, utterance.after_wake, among_talk, wary, voice
        step.emit(fx.Glance(utterance.turn, utterance.glance, *asked))


def drop(step: Step, utterance: Utterance) -> None:
    step.cancel(utterance.glance)
    utterance.glance = None
