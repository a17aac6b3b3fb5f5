"""Moves a reply's phrases from words to audio to the speaker. It makes no transitions."""

from assistant.conversation import effects as fx
from assistant.conversation.history import Exchange, History, remember
from assistant.conversation.settings import ms
from assistant.conversation.state import Reply, State

STALL = ms(90_000)
"""A job or phrase that takes this long is given up; the runtime's own limits are shorter."""
LOOK_AHEAD = 3
"""Phrases synthesised ahead of the cursor. More would be wasted by an interruption."""


class Step:
    """One step's working copy of the state, and the effects that it has asked for."""

    def __init__(self, state: State, now: int) -> None:
        self.state, self.now = state.copy(), now
        self.effects: list[fx.Effect] = []

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def emit(self, *effects: fx.Effect) -> None:
        self.effects.extend(effects)

    def cancel(self, job: int | None) -> None:
        if job is not None:
            self.emit(fx.Cancel(job))


def notice(step: Step, turn: int, phrases: tuple[str, ...]) -> Reply:
    """A reply whose words are known."""
    return Reply(step.new_id(), turn, "notice", step.now + STALL, phrases=phrases, done=True)


def generate(step: Step, reply: Reply) -> None:
    """Start the language model, or let it go on from where it was paused."""
    reply.job = step.new_id()
    asked = reply.request, reply.heard, reply.history
    step.emit(fx.Generate(reply.turn, reply.job, *asked, "".join(reply.phrases), reply.plan))


def synthesize(step: Step, reply: Reply, ahead: int = LOOK_AHEAD) -> None:
    if reply.voice_job is None and reply.voiced < min(len(reply.phrases), reply.played + ahead):
        reply.voice_job = step.new_id()
        text = reply.phrases[reply.voiced]
        step.emit(fx.Synthesize(reply.turn, reply.voice_job, reply.id, reply.voiced, text))


def play(step: Step, reply: Reply) -> None:
    """Keep everything moving for the reply that has the floor."""
    if reply.source == "model" and not reply.done and reply.job is None:
        generate(step, reply)
    synthesize(step, reply)
    reply.queued = max(reply.queued, reply.played)
    for index in range(reply.queued, reply.voiced):
        step.emit(fx.Play(reply.turn, reply.id, index, "alerts" if reply.ring_until else "speech"))
    reply.queued = max(reply.queued, reply.voiced)


def halt(step: Step, reply: Reply) -> None:
    """Silence a reply and free the cores. `play` takes it up at the start of the cut phrase."""
    if reply.queued > reply.played:
        step.emit(fx.Pause())
    reply.queued = reply.played
    step.cancel(reply.voice_job)
    reply.voice_job = None
    if reply.source == "model":
        step.cancel(reply.job)
        reply.job = None


def discard(step: Step, reply: Reply | None) -> None:
    if reply:
        halt(step, reply)
        step.emit(fx.Discard(reply.id))


def history_with(state: State, reply: Reply | None) -> History:
    """The history, were `reply` to end where its cursor is."""
    if not reply or reply.source != "model" or not reply.request or not reply.played:
        return state.history
    cut = not reply.done or reply.played < len(reply.phrases)
    exchange = Exchange(reply.request, reply.said, reply.heard, cut)
    return remember(state.history, exchange, state.settings.history_turns)
