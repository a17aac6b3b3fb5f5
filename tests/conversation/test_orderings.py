"""Any ordering of events keeps the machine's invariants, and replays from its log."""

import json
from dataclasses import fields, is_dataclass
from typing import get_args

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.machine import FROM_ANYWHERE, MOVES
from assistant.conversation.settings import Settings, ms
from assistant.runtime.records.eventlog import decode, encode
from tests.conversation.timeline import ECHO, QUIET, VOICE, Timeline

COMMANDS = [
    *(ev.Wake(), ev.Talk(), ev.Talk(hold=True), ev.Press(), ev.Release(), ev.Stop()),
    *(ev.Mute(True), ev.Mute(False), ev.Mute(False)),
    *(ev.Fault(part, broken) for part in ("microphone", "speaker") for broken in (True, False)),
    *(ev.Announcement("ring", ("Ring.",), rings=True), ev.Announcement("say", ("Hello.",))),
]
hearing = st.tuples(
    st.just("sound"), st.sampled_from([VOICE, QUIET, ECHO]), st.sampled_from([32, 128, 480, 2000])
)
reading = st.tuples(
    st.sampled_from([*get_args(ev.Intent), "request", "request"]),
    st.sampled_from(get_args(ev.Ending)),
    st.booleans(),
    st.sampled_from(get_args(ev.Expects)),
)
moves = st.one_of(
    hearing,
    st.tuples(st.just("command"), st.sampled_from(COMMANDS)),
    st.tuples(st.just("utter"), reading),
    st.tuples(st.just("whole_turn"), reading),
    st.tuples(st.just("result"), st.integers(0, 5), reading),
    st.tuples(st.just("mishap"), st.integers(0, 5), st.sampled_from(["phrase", "failure"])),
    st.tuples(st.just("cursor")),
)


class Watched(Timeline):
    """Cancelled jobs still end, late, and every step is checked."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.unended, self.cancelled, self.voiced, self.finals = {}, set(), set(), []
        self.heard_out, self.sounding = set(), None

    def feed(self, event):
        before = self.state
        effects = super().feed(event)
        if isinstance(event, ev.Result) and event.job in self.cancelled:
            assert (effects, self.state.history) == ([], before.history), "a stale result counted"
        for effect in effects:
            self.check(effect)
        assert not (self.state.utterance and self.queue), "it talks over the user"
        assert not (self.state.muted and self.state.utterance)
        for exchange in self.state.history:
            assert set(exchange.reply.split()) <= self.heard_out, "unplayed words were stored"
        return effects

    def check(self, effect):
        if isinstance(effect, fx.Job):
            self.unended[effect.job] = effect
        match effect:
            case fx.Cancel(job):
                if isinstance(self.unended.get(job), fx.Act | fx.Query):
                    raise AssertionError("a tool was cancelled")
                self.cancelled.add(job)
            case fx.Commit(transcript):
                assert transcript.final
                assert transcript.job not in self.cancelled
                self.finals.append(transcript.request)
            case fx.Act(request=request):
                self.finals.remove(request)
            case fx.Play(_, reply, index):
                assert (reply, index) in self.voiced
                assert reply == self.state.reply.id
            case fx.Discard(reply):
                self.voiced = {phrase for phrase in self.voiced if phrase[0] != reply}
            case fx.Pause():
                self.sounding = None
            case fx.Transition(_, old, new):
                assert (old, new) in MOVES or new in FROM_ANYWHERE or old == new, effect

    def sound(self, frame, milliseconds):
        self.hear(frame, milliseconds)

    def command(self, event):
        self.feed(event)

    def utter(self, reading):
        self.hear(VOICE, 480)
        self.hear(QUIET, 256)
        for job in self.running(fx.Transcribe):
            self.end(job, reading)
        self.hear(QUIET, 1024)

    def whole_turn(self, reading):
        self.feed(ev.Talk())
        self.utter(("request", *reading[1:]))
        for _ in range(3):
            self.result(-1, reading)
        self.cursor()

    def result(self, pick, reading):
        if jobs := list(self.unended.values()):
            self.end(jobs[pick % len(jobs)], reading)

    def mishap(self, pick, kind):
        if jobs := list(self.unended.values()):
            job = jobs[pick % len(jobs)]
            if kind == "phrase" and isinstance(job, fx.Generate):
                self.feed(ev.Phrase(job.turn, job.job, f" more{self.now}"))
            elif kind == "failure":
                del self.unended[job.job]
                self.jobs.pop(job.job, None)
                self.feed(ev.Failure(job.turn, job.job))

    def end(self, job, reading):
        intent, ending, for_model, expects = reading
        del self.unended[job.job]
        self.jobs.pop(job.job, None)
        if isinstance(job, fx.Transcribe):
            self.transcript(
                f"said{job.job}", job, intent=intent, ending=ending, for_model=for_model
            )
        elif isinstance(job, fx.Synthesize):
            self.voiced.add((job.reply, job.index))
            self.feed(ev.Speech(job.turn, job.job))
        else:
            expects = "nothing" if isinstance(job, fx.Generate) else expects
            self.feed(ev.Answer(job.turn, job.job, (f" a{job.job}", f" b{job.job}"), expects))

    def cursor(self):
        if self.queue and self.sounding != self.queue[0]:
            self.sounding = self.queue[0]
            self.begin_phrase()
        elif self.queue:
            played, self.sounding = self.queue.pop(0), None
            self.heard_out.add(self.state.reply.phrases[played.index].strip())
            self.feed(ev.Playout(played.reply, played.index, "finished"))


@settings(max_examples=500)
@given(
    st.lists(moves, min_size=8, max_size=40),
    st.sampled_from(["speech", "speech", "wake_word", "off"]),
    st.sampled_from([0, ms(3000)]),
)
def test_nothing_stale_is_played_or_stored_and_every_turn_ends(script, barge_in, follow_up):
    t = Watched(barge_in=barge_in, follow_up=follow_up)
    for name, *arguments in script:
        getattr(t, name)(*arguments)
    for _ in range(200):  # from here on, nothing ever answers
        t.now += ms(30_000)
        t.feed(QUIET)
    assert (t.state.utterance, t.state.reply, t.state.held, t.queue) == (None, None, None, [])
    assert t.phase in ("idle", "error")
    entered = {move.turn for move in t.all(fx.Transition)} - {0}
    assert entered <= {end.turn for end in t.all(fx.Finish | fx.Forget)}


def test_every_event_class_can_be_logged():
    classes = {kind for kind in vars(ev).values() if is_dataclass(kind)} - {Settings}
    assert classes == set(get_args(ev.Event))
    assert not any(f.name in ("now", "event", "run") for kind in classes for f in fields(kind))


@given(st.one_of([st.builds(kind) for kind in get_args(ev.Event)]), st.integers(0))
def test_every_event_survives_the_log(event, now):
    assume("nan" not in repr(event))
    assert decode(json.loads(json.dumps(encode(event, now)))) == (event, now)
