"""Any ordering of events keeps the machine's invariants, and replays from its log."""

import json
from dataclasses import fields, is_dataclass, replace
from typing import get_args

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.machine import FROM_ANYWHERE, MOVES, step
from assistant.conversation.replying import STALL
from assistant.conversation.settings import Settings, ms
from assistant.runtime.records.eventlog import decode, encode
from tests.conversation.timeline import ECHO, QUIET, VOICE, Timeline

COMMANDS = [
    *(ev.Wake(), ev.Talk(), ev.Talk(hold=True), ev.Press(), ev.Release(), ev.Stop()),
    *(ev.Music(True), ev.Music(False), ev.Stop(music=True)),
    *(ev.Mute(True), ev.Mute(False), ev.Mute(False)),
    *(ev.Fault(part, broken) for part in ("microphone", "speaker") for broken in (True, False)),
    *(ev.Announcement("ring", ("Ring.",), rings=True), ev.Announcement("say", ("Hello.",))),
    *(ev.Announcement("other", ("Ding.",), rings=True), ev.Retraction("ring")),
    *(ev.Announcement("missed", ("Missed.",), postscript=True), ev.Stop(answers=False)),
]
CROWD = replace(VOICE, talk=VOICE.level)
hearing = st.tuples(
    st.just("sound"),
    st.sampled_from([VOICE, QUIET, ECHO, CROWD]),
    st.sampled_from([32, 128, 480, 2000]),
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


ANYWHERE = {
    "idle": {
        "stop",
        "mute",
        "microphone failed",
        "speaker failed",
        "microphone recovered",
        "speaker recovered",
        "announcement",
        "too long",
        "gave up",
        "music",
    },
    "listening": {"wake", "talk", "press"},
}
"""The reasons for which a phase is entered from any other."""
ANYWHERE["error"] = ANYWHERE["idle"] | {"engine failed"}
assert ANYWHERE.keys() == set(FROM_ANYWHERE)


def named_jobs(state):
    utterance = state.utterance
    replies = filter(None, [state.reply, state.held, utterance and utterance.draft])
    heard = {utterance.job, utterance.glance} if utterance else {None}
    return {job for r in replies for job in (r.job, r.voice_job)} | heard


class Watched(Timeline):
    """Cancelled jobs still end, late. Every step is held to the invariants, by their numbers."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.unended, self.cancelled, self.voiced = {}, set(), set()
        self.heard_out, self.sounding, self.cut = set(), None, None

    def feed(self, event):
        before = self.state
        untouched = before.copy()
        effects = super().feed(event)
        assert before == untouched, "the step is not pure"
        if isinstance(event, ev.Result) and (
            event.job in self.cancelled or event.job not in named_jobs(before)
        ):
            assert (self.state, effects) == step(before, ev.Tick(), self.now), "3: stale counted"
        self.check_state(before, self.state, effects)
        self.check_rings(before, event, effects)
        for effect in effects:
            self.check(effect, before, effects)
        if cut := self.cut:
            self.cut = None
            self.feed(cut)
        return effects

    def check_state(self, before, after, effects):
        kinds, utterance, reply = set(map(type, effects)), after.utterance, after.reply
        assert not (utterance and (self.queue or fx.Play in kinds)), "1: it talks over the user"
        if after.history != before.history and after.history:
            assert kinds & {fx.Finish, fx.Commit}, "2: the history changed on speculation"
        if utterance and before.utterance and before.utterance.turn == utterance.turn:
            draft = before.utterance.draft
            old = {before.utterance.job, draft and draft.job} - {None}
            if utterance.revision != before.utterance.revision:
                assert not old & named_jobs(after), "3: resumed speech left a job alive"
            assert utterance.endpoint.stage != "speaking" or not utterance.transcript, "3"
        if before.utterance and before.reply and reply and reply.id == before.reply.id:
            assert utterance or fx.Commit in kinds, "4: it resumed with no transcript"
        for exchange in after.history:
            assert set(exchange.reply.split()) <= self.heard_out, "6: unplayed words were stored"
        assert not (after.muted and (utterance or fx.Transcribe in kinds)), "8: it hears, muted"
        if before.waiting and not (before.utterance or before.reply or "speaker" in after.faults):
            assert utterance or reply, "8: an announcement waits for nothing"
        for part in filter(None, [utterance, reply]):
            assert part.deadline <= self.now + STALL, "9: a deadline is out of reach"
        assert (after.phase in ("idle", "error")) <= (not (utterance or reply))
        assert (after.phase in ("thinking", "speaking")) == bool(reply and not utterance)

    def check_rings(self, before, event, effects):
        reports = {e.key: e.news for e in effects if isinstance(e, fx.Report)}
        left = {ring.announcement.key for ring in self.state.rings}
        words = {e.transcript.intent for e in effects if isinstance(e, fx.Commit)}
        person = isinstance(event, ev.Press | ev.Talk) or words & {"stop", "request"}
        for ring in before.rings:
            key = ring.announcement.key
            if key in left or event == ev.Retraction(key):
                continue
            if reports[key] == "answered":
                assert person or (isinstance(event, ev.Stop) and event.answers), "12"
            else:
                assert self.now >= ring.until, "12: it gave up early"

    def check(self, effect, before, effects):
        if isinstance(effect, fx.Job):
            self.unended[effect.job] = effect
        match effect:
            case fx.Cancel(job):
                assert not isinstance(self.unended.get(job), fx.Act | fx.Query), "5: tool cancelled"
                self.cancelled.add(job)
            case fx.Commit(transcript):
                assert transcript.final, "2"
                assert transcript.job not in self.cancelled, "3"
            case fx.Act(turn, _, request, plan):
                (final,) = [e.transcript for e in effects if isinstance(e, fx.Commit)]
                assert (turn, request, plan) == (final.turn, final.request, final.plan), "2"
                assert [act.turn for act in self.all(fx.Act)].count(turn) == 1, "5: it ran twice"
            case fx.Play(_, reply, index):
                assert (reply, index) in self.voiced
                assert reply == self.state.reply.id, "2: a draft was played"
            case fx.Finish(outcome="answered"):
                assert before.reply.done, "7"
                assert set("".join(before.reply.phrases).split()) <= self.heard_out, "7"
            case fx.Discard(reply):
                self.voiced = {phrase for phrase in self.voiced if phrase[0] != reply}
            case fx.Pause() if playing := self.sounding:
                self.heard_out.add(before.reply.phrases[playing.index].split()[0])
                self.sounding, self.cut = None, ev.Playout(playing.reply, playing.index, "cut", 0.7)
            case fx.Transition(_, old, new, reason):
                resting = "idle" if new == "error" and self.state.faults else new
                assert (old, resting) in MOVES or reason in ANYWHERE.get(new, ()), effect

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
        elif isinstance(job, fx.Glance):
            until = {"whole": job.start, "open": job.end}.get(ending)
            self.feed(ev.Glimpse(job.turn, job.job, until, intent == "danger"))
        elif isinstance(job, fx.Synthesize):
            self.voiced.add((job.reply, job.index))
            self.feed(ev.Speech(job.turn, job.job))
        else:
            expects = "nothing" if isinstance(job, fx.Generate) else expects
            self.feed(
                ev.Answer(
                    job.turn,
                    job.job,
                    (f" a{job.job} z{job.job}", f" b{job.job} y{job.job}"),
                    expects,
                )
            )

    def cursor(self):
        if self.queue and self.sounding != self.queue[0]:
            self.sounding = self.queue[0]
            self.begin_phrase()
        elif self.queue:
            played, self.sounding = self.queue.pop(0), None
            self.heard_out.update(self.state.reply.phrases[played.index].split())
            self.feed(ev.Playout(played.reply, played.index, "finished"))


@settings(max_examples=500)
@given(
    st.lists(moves, min_size=8, max_size=40),
    st.sampled_from(["speech", "speech", "wake_word", "off"]),
    st.sampled_from([0, ms(3000)]),
    st.booleans(),
)
def test_the_invariants_hold_and_every_turn_ends(script, barge_in, follow_up, glances):
    t = Watched(barge_in=barge_in, follow_up=follow_up, glances=glances)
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
