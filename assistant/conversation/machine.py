"""Who has the floor. This file owns every transition.

`step(state, event, now)` is pure, with `now` in samples. These always hold:

1. Nothing plays while there is an utterance: the assistant never talks over the user.
2. Until a transcript is final, no tool runs, nothing plays and the history is untouched.
3. A result counts only if the state still names its job. Resumed speech cancels the
   transcription and the draft reply, so theirs are stale even within the turn.
4. A paused reply resumes on a transcript, never on a timer.
5. A tool's job is never cancelled. If its turn has gone, only its speech is dropped.
6. Only words that the play cursor has passed enter the history.
7. An empty play queue means "waiting" until the reply's job has ended.
8. While muted there is no utterance. Announcements still play.
9. Every utterance and reply has a deadline, so every turn ends.
10. Over music it listens only when called, or for the answer to its own question.
11. A transcript that tells of a danger is answered, whatever else would be done with it.
12. Only a person answers a ring. Whatever else cuts it short, it goes on until its time is up.
"""

from dataclasses import replace

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation import glances, hearing, replying, ringing
from assistant.conversation.hearing import MAX_FALSE_ALARMS
from assistant.conversation.history import Exchange
from assistant.conversation.replying import STALL, Step
from assistant.conversation.settings import ms
from assistant.conversation.state import Phase, Purpose, Reply, State, Utterance

MOVES: dict[tuple[Phase, Phase], str] = {
    (Phase.IDLE, Phase.LISTENING): "wake word, button",
    (Phase.IDLE, Phase.THINKING): "announcement",
    (Phase.IDLE, Phase.ERROR): "fault",
    (Phase.ERROR, Phase.IDLE): "recovered",
    (Phase.ERROR, Phase.THINKING): "announcement",
    (Phase.LISTENING, Phase.TRANSCRIBING): "end of speech",
    (Phase.LISTENING, Phase.IDLE): "silence",
    (Phase.TRANSCRIBING, Phase.LISTENING): "more speech",
    (Phase.TRANSCRIBING, Phase.THINKING): "final transcript",
    (Phase.TRANSCRIBING, Phase.IDLE): "nothing said",
    (Phase.THINKING, Phase.SPEAKING): "first audio",
    (Phase.THINKING, Phase.INTERRUPTED): "speech",
    (Phase.SPEAKING, Phase.INTERRUPTED): "speech",
    (Phase.SPEAKING, Phase.IDLE): "reply played",
    (Phase.SPEAKING, Phase.LISTENING): "it asked, follow-up",
    (Phase.SPEAKING, Phase.WAITING_CONFIRMATION): "risky tool",
    (Phase.INTERRUPTED, Phase.SPEAKING): "backchannel, go on",
    (Phase.INTERRUPTED, Phase.THINKING): "addition, new goal",
    (Phase.INTERRUPTED, Phase.IDLE): "stop",
    (Phase.INTERRUPTED, Phase.LISTENING): "one unclear word",
    (Phase.WAITING_CONFIRMATION, Phase.TRANSCRIBING): "end of speech",
    (Phase.WAITING_CONFIRMATION, Phase.IDLE): "silence",
}
FROM_ANYWHERE = (Phase.IDLE, Phase.ERROR, Phase.LISTENING)
"""Where stop, mute, a fault, the button and the wake word lead, whatever the phase."""

SLOW_TOOL = ms(400)
OWN_TAIL = ms(320)
"""After the last sample leaves the mixer, the speaker's buffer and the room still sound."""
MAX_WAITING = 64
VOICE_SAMPLE = ms(2500)


def step(state: State, event: ev.Event, now: int) -> tuple[State, list[fx.Effect]]:
    expired = state.forget_at is not None and now >= state.forget_at
    if state.at_rest and not expired and isinstance(event, ev.Frame | ev.Tick):
        return state, []
    s = Step(state, now)
    if isinstance(event, ev.Frame):
        _frame(s, event)
    elif isinstance(event, ev.Playout):
        _playout(s, event)
    elif isinstance(event, ev.Result):
        _result(s, event)
    elif not isinstance(event, ev.Tick):
        _command(s, event)
    if s.state.utterance:
        _listen(s, s.state.utterance)
    _announce(s)
    if s.state.reply and not s.state.utterance:
        _speak(s, s.state.reply)
    if expired and not (state.utterance or state.reply or s.state.reply):
        _forget(s)
    return s.state, s.effects


def _enter(s: Step, phase: Phase, reason: str, turn: int | None = None) -> None:
    turn = s.state.turn if turn is None else turn
    if (phase, turn) != (s.state.phase, s.state.turn):
        s.emit(fx.Transition(turn, s.state.phase, phase, reason))
    s.state.phase, s.state.turn = phase, turn


def _rest(s: Step, reason: str) -> None:
    _enter(s, Phase.ERROR if s.state.faults else Phase.IDLE, reason)


def _command(s: Step, event: ev.Command) -> None:
    state, reply = s.state, s.state.reply
    rings = bool(ringing.under_way(state))
    deaf = state.muted or not state.settings.hears
    match event:
        case ev.Wake() if reply and state.settings.barge_in == "off" and not reply.ring_until:
            pass
        case ev.Wake() if state.utterance and state.utterance.hold:
            pass
        case ev.Wake() if state.utterance and hearing.is_mid_request(state.utterance):
            state.utterance.deadline = s.now + state.settings.listen
        case ev.Stop(music, answers):
            if music and not (reply or state.utterance):
                s.emit(fx.StopMusic())
            _stop(s, answers)
        case ev.Press() | ev.Talk() if rings and (deaf or isinstance(event, ev.Press)):
            _stop(s, answers=True)
        case ev.Wake() | ev.Talk() | ev.Press() if not deaf:
            silenced = bool(reply or (state.utterance and state.utterance.silenced))
            if isinstance(event, ev.Talk):
                ringing.answer(s, silences=True)
            _clear(s, "interrupted")
            utterance = _open(s, "request", state.settings.listen)
            utterance.silenced = silenced
            hearing.summon(s, utterance, event)
            _enter(s, Phase.LISTENING, type(event).__name__.lower(), utterance.turn)
        case ev.Release() if state.utterance and state.utterance.hold:
            hearing.release(s, state.utterance)
        case ev.Music(playing):
            state.music = playing
            unasked = state.utterance and state.utterance.purpose in ("follow_up", "after_stop")
            if playing and unasked:
                _close(s, None)
                _rest(s, "music")
        case ev.Mute(muted):
            if muted and (state.utterance or (reply and not reply.announcement)):
                _clear(s, "muted")
                _rest(s, "mute")
            state.muted = muted
        case ev.Configure(settings):
            state.settings = settings
        case ev.Fault(part, broken):
            state.faults = state.faults | {part} if broken else state.faults - {part}
            if broken and {"microphone": state.utterance, "speaker": reply}.get(part):
                _clear(s, "failed")
            if not (state.utterance or state.reply):
                _rest(s, f"{part} {'failed' if broken else 'recovered'}")
        case ev.Announcement(rings=True):
            ringing.add(state, event)
        case ev.Announcement() if len(state.waiting) < MAX_WAITING:
            state.waiting += (event,)
        case ev.Retraction(key):
            ringing.remove(state, key)


def _stop(s: Step, answers: bool) -> None:
    if answers:
        _dismiss(s)
    _clear(s, "stopped")
    _rest(s, "stop")


def _dismiss(s: Step) -> None:
    """A person has had enough of what they were being told."""
    ringing.answer(s, silences=True)
    _count_as_told(s, s.state.reply)
    _drop_postscripts(s)


def _count_as_told(s: Step, reply: Reply | None) -> None:
    if reply and reply.announcement and reply.announcement.postscript and reply.began is not None:
        s.emit(fx.Report(reply.announcement.key, "answered"))


def _drop_postscripts(s: Step) -> None:
    s.state.waiting = tuple(one for one in s.state.waiting if not one.postscript)


def _frame(s: Step, frame: ev.Frame) -> None:
    state, reply = s.state, s.state.reply
    if state.utterance:
        hearing.hear(s, state.utterance, frame)
    elif reply and not state.muted and hearing.cuts_in(state, reply, frame, s.now):
        replying.halt(s, reply)
        hearing.begin(s, _open(s, "cut_in", state.settings.listen), frame)
        _enter(s, Phase.INTERRUPTED, "speech")


def _playout(s: Step, event: ev.Playout) -> None:
    reply = s.state.reply
    if not reply or reply.id != event.reply or event.index != reply.played:
        return
    reply.deadline = s.now + STALL
    if event.mark == "finished":
        reply.played, reply.share, reply.false_alarms = reply.played + 1, 0, 0
    elif event.mark == "cut":
        reply.share = event.share
    elif reply.began is None:
        reply.began = s.now
        if not s.state.utterance:
            _enter(s, Phase.SPEAKING, "first audio")


def _result(s: Step, event: ev.Result) -> None:
    """The one check for stale results: some part of the state must be waiting for this job."""
    state, utterance = s.state, s.state.utterance
    replies = (state.reply, state.held, utterance.draft if utterance else None)
    reply = next((r for r in replies if r and event.job in (r.job, r.voice_job)), None)
    if utterance and event.job == utterance.glance:
        utterance.glance = None  # if it has failed, the transcription will tell
        if isinstance(event, ev.Glimpse):
            hearing.glimpsed(s, utterance, event)
    elif utterance and event.job == utterance.job:
        if isinstance(event, ev.Transcript):
            hearing.note(s, utterance, event)
        else:
            _fail(s)
    elif reply:
        reply.deadline = s.now + STALL
        match event:
            case ev.Phrase():
                reply.answers = reply.answers if reply.phrases else event.answers
                reply.phrases += (event.text,)
            case ev.Answer():
                reply.phrases += event.phrases
                reply.job, reply.filler_at, reply.done = None, None, True
                reply.expects = event.expects
            case ev.Speech():
                reply.voice_job, reply.voiced = None, reply.voiced + 1
            case _ if reply is state.reply:
                ringing.failed(s, reply)
                _fail(s)
            case _ if reply is state.held:
                _drop_held(s)
            case _ if utterance:
                hearing.drop_draft(s, utterance)  # it is tried again once the turn is final


def _listen(s: Step, utterance: Utterance) -> None:
    """Act on the passing of time while the user has the floor."""
    verdict = hearing.verdict(s, utterance)
    apart = utterance.purpose in ("cut_in", "after_stop")
    if verdict == "silence":
        _close(s, "silence")
        _rest(s, "silence")
    elif verdict == "stalled":
        _fail(s)
    elif verdict == "too_long" and ringing.under_way(s.state):
        _clear(s, "too_long")
        _rest(s, "too long")
        _announce(s)
        if s.state.reply:  # the talk is still going on, and would pause the bell at once
            s.state.reply.false_alarms = MAX_FALSE_ALARMS
    elif verdict == "too_long":
        asked = utterance.purpose in ("request", "answer", "confirmation")
        _clear(s, "too_long", keep_turn=asked)
        if asked:
            _enter(s, Phase.TRANSCRIBING, "too long")
            _tell(s, utterance.turn, s.state.settings.too_long).outcome = "too_long"
        else:  # a television, most likely
            _rest(s, "too long")
            _tell(s, s.new_id(), s.state.settings.too_long).outcome = "too_long"
    elif verdict == "speaking":
        if s.state.phase == Phase.TRANSCRIBING:
            _enter(s, Phase.LISTENING, "more speech")
    elif not apart:
        _enter(s, Phase.TRANSCRIBING, "end of speech")
    if verdict == "final" and utterance.transcript:
        _decide(s, utterance, replace(utterance.transcript, final=True))


def _decide(s: Step, utterance: Utterance, said: ev.Transcript) -> None:
    """Do what a final transcript asks."""
    state, paused = s.state, s.state.reply
    move = hearing.meaning(state, utterance, said)
    aside = paused or (state.held if move in ("go_on", "stop") else None)
    within = aside.turn if aside and move not in ("request", "addition", "query") else None
    if within or move != "ignore":
        s.emit(fx.Commit(said, utterance.endpoint.began, utterance.endpoint.last_voice, within))
    if move == "stop":
        _dismiss(s)
    if move in ("request", "addition", "query"):
        _answer(s, utterance, said, move)
    elif move == "ignore" and not paused:
        hearing.listen_again(s, utterance)
        if state.phase == Phase.TRANSCRIBING:
            _enter(s, Phase.LISTENING, "nothing said")
    elif move == "stop" and not paused:
        if state.music and utterance.purpose == "request" and not utterance.silenced:
            s.emit(fx.StopMusic())
        _close(s, "stopped" if within is None else None)
        _rest(s, "stop")
    elif move in ("stop", "unsure"):
        _stay_stopped(s, "after_stop" if move == "stop" else "follow_up")
    elif paused and move == "ignore" and paused.false_alarms >= MAX_FALSE_ALARMS:
        _stay_stopped(s, "after_stop")
    elif reply := paused or state.held:
        _close(s, None)
        if reply is state.held:
            state.reply, state.held = reply, None
            state.history = tuple(e for e in state.history if not _tells_of(e, reply))
        if move == "ignore" or reply.ring_until:
            reply.false_alarms, reply.wary = reply.false_alarms + 1, True
        if move == "ignore" and said.text and not reply.ring_until:
            hearing.talk_over(s, reply, utterance)
        reply.deadline = s.now + STALL
        if state.phase == Phase.TRANSCRIBING:
            _enter(s, Phase.THINKING, move, reply.turn)
        _enter(s, Phase.THINKING if reply.began is None else Phase.SPEAKING, move, reply.turn)


def _tells_of(exchange: Exchange, reply: Reply) -> bool:
    return exchange == Exchange(reply.request, reply.said, reply.heard, cut=True)


def _stay_stopped(s: Step, purpose: Purpose) -> None:
    unasked = bool(s.state.reply and s.state.reply.announcement)
    _close(s, None)
    _end_reply(s, "stopped")
    if unasked or s.state.music:
        _rest(s, "stop")
    else:
        _open(s, purpose, s.state.settings.listen)
        if purpose == "follow_up":
            _enter(s, Phase.LISTENING, "unclear")


def _answer(s: Step, utterance: Utterance, said: ev.Transcript, move: str) -> None:
    state = s.state
    state.user_level = utterance.endpoint.peak
    began, ended = utterance.endpoint.began, utterance.endpoint.last_voice
    if ended - began >= hearing.WAKE_WORD:
        state.voice = began, min(ended, began + VOICE_SAMPLE)
    if state.reply and move == "addition":
        state.reply.request, state.reply.plan = "", None  # the joined request takes its place
    _end_reply(s, "interrupted", answered=True)
    _drop_postscripts(s)
    if said.intent == "danger" or said.secret:
        ringing.hold(s)
    elif ringing.is_answer(said):
        ringing.answer(s, silences=False)
    if move != "query" and said.for_model:
        _drop_held(s)
        reply = utterance.draft or hearing.draft(s, utterance, said, state.history)
    else:
        hearing.drop_draft(s, utterance)
        reply = Reply(s.new_id(), utterance.turn, "tool", s.now + STALL, job=s.new_id())
        assert reply.job
        if move == "query":
            s.emit(fx.Query(reply.turn, reply.job))
        else:
            _drop_held(s)
            reply.request, reply.plan, reply.filler_at = said.request, said.plan, s.now + SLOW_TOOL
            s.emit(fx.Act(reply.turn, reply.job, said.request, said.plan))
    reply.urgent, reply.secret = said.intent == "danger", said.secret
    state.utterance, state.reply = None, reply
    _enter(s, Phase.THINKING, move, reply.turn)


def _speak(s: Step, reply: Reply) -> None:
    """Act on the passing of time while the assistant has the floor."""
    state = s.state
    if reply.filler_at is not None and s.now >= reply.filler_at:
        reply.phrases, reply.fillers, reply.filler_at = (state.settings.checking,), 1, None
    finished = reply.done and reply.played >= len(reply.phrases)
    ring = ringing.sounded_by(state, reply)
    if finished and ring and ringing.goes_round_again(s, ring):
        reply.played = reply.queued = 0
    elif finished or (reply.ring_until and not ring):
        _reply_played(s, reply)
        return
    if s.now >= reply.deadline:
        ringing.failed(s, reply)
        _fail(s)
    else:
        replying.play(s, reply)


def _reply_played(s: Step, reply: Reply) -> None:
    settings = s.state.settings
    _count_as_told(s, reply)
    _end_reply(s, reply.outcome, answered=True)
    follows = settings.follow_up and reply.source != "notice" and not s.state.music
    if s.state.muted or not (follows or reply.expects != "nothing"):
        _rest(s, "reply played")
        _announce(s, rings_first=not reply.ring_until)
        return
    if reply.expects == "nothing":
        utterance = _open(s, "follow_up", settings.follow_up)
    else:
        utterance = _open(s, reply.expects, settings.listen)
    utterance.deaf_until = s.now + OWN_TAIL
    if reply.expects == "confirmation" and reply.began is not None:
        _enter(s, Phase.WAITING_CONFIRMATION, "risky tool", utterance.turn)
    else:
        _enter(s, Phase.LISTENING, utterance.purpose, utterance.turn)


def _announce(s: Step, rings_first: bool = True) -> None:
    """Start what is waiting to be said. A ring need not wait for a story, only for the user."""
    state, utterance, reply = s.state, s.state.utterance, s.state.reply
    ring = ringing.next_up(s)
    if not (ring or state.waiting) or "speaker" in state.faults:
        return
    if utterance:
        unused = utterance.endpoint.stage == "idle"
        if not unused or utterance.purpose not in ("follow_up", "after_stop"):
            return
    elif reply and not (ring and ringing.may_cut_short(reply)):
        return
    elif reply and reply.announcement:  # the rest of it is said between the rounds of the ring
        rest = replace(reply.announcement, phrases=reply.phrases[reply.played :])
        state.waiting = (rest, *state.waiting)
    _clear(s, "interrupted")
    _rest(s, "announcement")
    if ring and (rings_first or not state.waiting):
        first, until = ring.announcement, ringing.begin(s, ring)
    else:
        first, until, state.waiting = state.waiting[0], None, state.waiting[1:]
    reply = _tell(s, s.new_id(), *first.phrases)
    reply.announcement, reply.outcome, reply.ring_until = first, "announced", until


def _tell(s: Step, turn: int, *phrases: str) -> Reply:
    s.state.reply = reply = replying.notice(s, turn, phrases)
    _enter(s, Phase.THINKING, "announcement", turn)
    replying.play(s, reply)
    return reply


def _fail(s: Step) -> None:
    """End the turn and say so, unless it was the saying so that failed."""
    apologising = s.state.reply and s.state.reply.source == "notice"
    _clear(s, "failed")
    _enter(s, Phase.ERROR, "engine failed")
    if apologising:
        _rest(s, "gave up")
    else:
        _tell(s, s.new_id(), s.state.settings.failed).outcome = "announced"


def _open(s: Step, purpose: Purpose, patience: int) -> Utterance:
    s.state.utterance = Utterance(s.new_id(), purpose, s.now, s.now + patience, earliest=0)
    return s.state.utterance


def _close(s: Step, outcome: fx.Outcome | None, keep_turn: bool = False) -> None:
    """End the utterance with no answer. One that nobody asked for was no turn."""
    if utterance := s.state.utterance:
        s.cancel(utterance.job)
        glances.drop(s, utterance)
        hearing.drop_draft(s, utterance)
        s.state.utterance = None
        if utterance.purpose in ("answer", "confirmation"):
            s.emit(fx.Withdraw())
        if outcome and utterance.purpose == "request" and not keep_turn:
            s.emit(fx.Finish(utterance.turn, outcome))
        elif not keep_turn:
            s.emit(fx.Forget(utterance.turn))


def _end_reply(s: Step, outcome: fx.Outcome, answered: bool = False) -> None:
    """End the reply. Unless the user is `answered`, a question in it is withdrawn."""
    state, reply = s.state, s.state.reply
    if not reply:
        return
    replying.halt(s, reply)
    state.reply, state.history = None, replying.history_with(state, reply)
    state.forget_at = s.now + state.settings.history_expiry
    s.emit(fx.Finish(reply.turn, outcome, reply.said, reply.plan))
    may_ask = reply.source == "tool" and (not reply.done or reply.expects != "nothing")
    heard_out = answered and reply.began is not None and reply.played + 1 >= len(reply.phrases)
    if may_ask and not heard_out:
        s.emit(fx.Withdraw())
    unsaid = None if reply.ring_until or reply.began is not None else reply.announcement
    if unsaid and not unsaid.postscript and outcome == "failed" and "speaker" in state.faults:
        state.waiting = (unsaid, *state.waiting)
    if reply.grave:
        ringing.hold(s)
    resumable = reply.source != "notice" and not (may_ask or reply.secret)
    if outcome in ("stopped", "interrupted") and resumable:
        _drop_held(s)
        state.held = reply
    else:
        replying.discard(s, reply)
    if outcome != "interrupted" or not answered:
        s.emit(fx.Prepare(state.history))


def _clear(s: Step, outcome: fx.Outcome, keep_turn: bool = False) -> None:
    _close(s, outcome, keep_turn)
    _end_reply(s, outcome)


def _drop_held(s: Step) -> None:
    replying.discard(s, s.state.held)
    s.state.held = None


def _forget(s: Step) -> None:
    _drop_held(s)
    s.state.history, s.state.forget_at, s.state.voice = (), None, None
    s.emit(fx.Prepare(()))
