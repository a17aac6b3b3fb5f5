"""Follows an utterance from its first sound to a final transcript. It makes no transitions."""

from dataclasses import replace
from typing import Literal

from assistant.conversation import effects as fx
from assistant.conversation import endpointing, glances, replying, talkers
from assistant.conversation import events as ev
from assistant.conversation.endpointing import Endpoint, is_loud
from assistant.conversation.history import History
from assistant.conversation.replying import STALL, Step
from assistant.conversation.settings import NO_LEVEL, ms
from assistant.conversation.state import Reply, State, Utterance

Verdict = Literal["speaking", "silence", "too_long", "pending", "stalled", "final"]
Move = Literal["request", "addition", "query", "backchannel", "go_on", "stop", "unsure", "ignore"]

UNASKED = ("cut_in", "follow_up")
PRE_ROLL = ms(320)
"""The VAD is late on a soft first consonant, so transcription starts this much earlier."""
SOFT_START = ms(320)
"""Among talkers a request is noticed only at its first stressed syllable, up to this late."""
WAKE_WORD = ms(960)
WAKE_TAIL = ms(448)
"""The wake model fires up to 400 ms early. A gap within this time is the end of the word."""
WAKE_GAP = ms(128)
"""Shorter silences occur inside words. With no gap, the recogniser hears the wake word too."""
LONGEST_LEAD_IN = ms(1200)
HIDDEN_DB = 28
"""With the voice no further over the noise than this, the VAD can miss whole words."""
OVER_ECHO_DB = 3
STARTLE_DB = 10
"""A sound this far over echo and noise pauses a reply before the VAD has judged it."""
WARY_DB = 8
UNDER_ECHO = ms(448)
"""For this long after a pause, the echo suppressor may still hide the user from the VAD."""
MAX_FALSE_ALARMS = 3
"""A phrase that is cut this often for nothing would start over for ever."""
STEADY_TALK, TALKS_OVER = ms(640), ms(4000)
BARELY_BEGUN = ms(700)
"""Speech this soon after a reply starts was most likely begun before the user heard it."""


def summon(step: Step, utterance: Utterance, event: ev.Event) -> None:
    """Begin listening after the wake word or the button."""
    utterance.earliest = step.now
    step.state.user_level = event.level if isinstance(event, ev.Wake) else NO_LEVEL
    step.state.voice = None
    if isinstance(event, ev.Wake):
        step.state.voice = step.now - WAKE_WORD, step.now
        utterance.after_wake = True
        utterance.endpoint = Endpoint(last_voice=step.now)
        utterance.wake_tail, utterance.woken = step.now + WAKE_TAIL, True
    elif isinstance(event, ev.Talk) and event.hold:
        utterance.hold, utterance.deadline = True, step.now + step.state.settings.max_turn
    if step.state.settings.chime:
        step.emit(fx.Chime())


def is_mid_request(utterance: Utterance) -> bool:
    """Words in a request can sound like the wake word, and starting afresh would lose them."""
    return utterance.purpose == "request" and utterance.endpoint.stage == "speaking"


def is_faint(state: State) -> bool:
    """Whether what has cut in is so much softer than the user that it may be somebody else."""
    utterance, least = state.utterance, state.user_level - talkers.STRESSED_DB
    return bool(utterance and utterance.purpose == "cut_in" and utterance.endpoint.peak < least)


def cuts_in(state: State, reply: Reply, frame: ev.Frame, now: int) -> bool:
    if reply.ring_until:
        if reply.false_alarms >= MAX_FALSE_ALARMS:
            return False  # talk must not keep a ring silent
    elif state.music or state.settings.barge_in != "speech":
        return False
    if reply.outcome == "too_long" or reply.phrases == (state.settings.failed,):
        return False  # whoever talked is talking still, and would never learn what went wrong
    if now < reply.talk_until and frame.level - frame.own < reply.talk_peak + talkers.OVER_TALK_DB:
        return False
    if not talkers.may_cut_in(frame, state.user_level if not reply.announcement else NO_LEVEL):
        return False
    if endpointing.is_voice(frame, state.settings, Endpoint()):
        return frame.excess > OVER_ECHO_DB
    audible = reply.began is not None and frame.level > state.settings.level_threshold_db
    patience = WARY_DB * (reply.wary + reply.false_alarms)
    return audible and frame.excess > STARTLE_DB + patience


def talk_over(step: Step, reply: Reply, utterance: Utterance) -> None:
    """What cut in was other people's talk. If it was long it is likely to go on, so for a while
    only a louder voice pauses the reply."""
    if utterance.endpoint.voiced >= STEADY_TALK:
        reply.talk_peak, reply.talk_until = utterance.endpoint.peak, step.now + TALKS_OVER


def begin(step: Step, utterance: Utterance, frame: ev.Frame) -> None:
    utterance.endpoint = endpointing.begin(frame, step.now)


def hear(step: Step, utterance: Utterance, frame: ev.Frame) -> None:
    settings, before = step.state.settings, utterance.endpoint
    utterance.among_talk |= talkers.has_talk(frame)
    stranger = settings.barge_in == "speech" and frame.excess > STARTLE_DB
    own_tail = step.now < utterance.deaf_until or (utterance.deaf_until and frame.echoing)
    if own_tail and before.stage == "idle" and not stranger:
        return
    if utterance.wake_tail is not None:
        _find_end_of_wake_word(step, utterance, frame, utterance.wake_tail)
        return
    if before.stage == "idle":
        utterance.loud_since = (utterance.loud_since or step.now) if is_loud(frame) else None
        if talkers.has_talk(frame):
            utterance.loud_since = step.now - SOFT_START
    hidden = utterance.purpose == "cut_in" and (
        step.now < utterance.opened + UNDER_ECHO or frame.echoing
    )
    loud, user = hidden and frame.excess > STARTLE_DB, step.state.user_level
    after = endpointing.advance(before, frame, settings, step.now, loud, user)
    resumes = (before.stage, after.stage) == ("maybe_end", "speaking")
    anyone = user > NO_LEVEL and talkers.is_crowded(frame, user)
    if utterance.left or (resumes and anyone and not (utterance.hold or _needs_more(utterance))):
        # Anyone may have said it, so the words so far decide, and then the voice.
        utterance.overheard |= resumes and not utterance.left
        utterance.left = settings.glances
        _glance(step, utterance)
        return
    utterance.endpoint = after
    if resumes:
        _revise(step, utterance)
    elif (before.stage, after.stage) == ("speaking", "maybe_end"):
        _transcribe(step, utterance)
    _glance(step, utterance)


def _glance(step: Step, utterance: Utterance) -> None:
    glances.glance(step, utterance, _start(utterance), utterance.wary or _needs_more(utterance))


def glimpsed(step: Step, utterance: Utterance, seen: ev.Glimpse) -> None:
    """Among talkers, take the end of the user's voice for a pause, and its return for speech."""
    endpoint, until = utterance.endpoint, seen.spoke_until
    if endpoint.stage not in ("speaking", "maybe_end") or utterance.hold:
        return
    utterance.overheard &= utterance.transcript is None
    if seen.whole:
        _revise(step, utterance)
        utterance.endpoint = replace(endpoint, stage="ended")
        _transcribe(step, utterance)
    elif until is not None:
        utterance.among_talk = True
        open_ended = utterance.left or (endpoint.stage == "maybe_end" and _needs_more(utterance))
        if open_ended and until > endpoint.last_voice + glances.GONE:
            utterance.wary |= _needs_more(utterance)
            _revise(step, utterance)
            utterance.endpoint = endpoint = replace(endpoint, stage="speaking", last_voice=until)
        if endpoint.stage == "speaking" and utterance.glanced_at - until >= glances.GONE:
            last_voice, utterance.left = max(until, endpoint.began), True
            utterance.endpoint = replace(endpoint, stage="maybe_end", last_voice=last_voice)
            _transcribe(step, utterance)


def _needs_more(utterance: Utterance) -> bool:
    said = utterance.transcript
    return said is not None and said.ending not in ("whole", "question")


def _find_end_of_wake_word(step: Step, utterance: Utterance, frame: ev.Frame, by: int) -> None:
    tail = utterance.endpoint
    sounds = endpointing.is_voice(frame, step.state.settings, tail) or is_loud(frame)
    if not sounds or (
        talkers.has_talk(frame) and not talkers.is_stressed(frame, step.state.user_level, tail.peak)
    ):
        if step.now - tail.last_voice >= WAKE_GAP:
            utterance.earliest, utterance.after_wake = step.now - WAKE_GAP // 2, False
            utterance.wake_tail, utterance.endpoint = None, Endpoint()
    elif step.now < by:
        utterance.endpoint = replace(tail, last_voice=step.now, peak=max(tail.peak, frame.level))
    else:  # all in one breath
        begun = endpointing.begin(frame, step.now)
        utterance.endpoint = replace(begun, began=utterance.opened, voiced=WAKE_TAIL)
        utterance.wake_tail = None


def release(step: Step, utterance: Utterance) -> None:
    """The button came up, or time is up: what has been said is all there is."""
    utterance.hold, utterance.deadline = False, step.now
    if utterance.endpoint.stage == "speaking":
        _transcribe(step, utterance)
    if utterance.endpoint.stage != "idle":
        utterance.endpoint = replace(utterance.endpoint, stage="ended")


def listen_again(step: Step, utterance: Utterance) -> None:
    """That was only a noise, and the user may yet speak."""
    _revise(step, utterance)
    utterance.earliest, utterance.endpoint = utterance.endpoint.last_voice, Endpoint()
    utterance.after_wake, utterance.loud_since = False, None


def _revise(step: Step, utterance: Utterance) -> None:
    step.cancel(utterance.job)
    drop_draft(step, utterance)
    utterance.revision += 1
    glances.drop(step, utterance)
    utterance.job, utterance.transcript = None, None
    utterance.overheard = utterance.left = False


def _start(utterance: Utterance) -> int:
    """Where the request begins."""
    if utterance.after_wake:
        return utterance.opened
    began = utterance.endpoint.began
    lead_in = max(PRE_ROLL, began - (utterance.loud_since or began) + WAKE_GAP)
    over_noise = utterance.endpoint.peak - utterance.endpoint.floor
    if over_noise < HIDDEN_DB and utterance.purpose == "request" and not utterance.among_talk:
        lead_in = LONGEST_LEAD_IN
    return max(utterance.earliest, began - min(lead_in, LONGEST_LEAD_IN))


def _follows_wake_word(utterance: Utterance) -> bool:
    """Talk hides a request's first soft words, so one that comes soon is heard from the start."""
    soon = utterance.woken and utterance.endpoint.began - utterance.opened <= LONGEST_LEAD_IN
    return utterance.after_wake or (utterance.among_talk and soon)


def _transcribe(step: Step, utterance: Utterance) -> None:
    glances.drop(step, utterance)
    utterance.job, endpoint = step.new_id(), utterance.endpoint
    after_wake = _follows_wake_word(utterance)
    start = utterance.opened - WAKE_WORD if after_wake else _start(utterance)
    job = fx.Transcribe(
        *(utterance.turn, utterance.job, utterance.revision, start, step.now),
        after_wake=after_wake,
        lead=_start(utterance) - start,
        voiced=endpoint.voiced,
        woken=utterance.woken,
        among_talk=utterance.among_talk,
        over_noise=endpoint.peak - endpoint.floor,
        voice=step.state.voice,
        spoke_until=endpoint.last_voice if utterance.left else None,
    )
    if reply := step.state.reply:
        job = replace(
            job,
            earlier=reply.request,
            joins=reply.began is None or utterance.opened - reply.began < BARELY_BEGUN,
            interrupts=not _has_asked(reply),
            acted=reply.source == "tool",
            playing="" if _has_asked(reply) else reply.sounding,
        )
    step.emit(job)


def note(step: Step, utterance: Utterance, said: ev.Transcript) -> None:
    """Keep a partial transcript, and begin the reply that it would get."""
    state = step.state
    utterance.job, utterance.transcript = None, said
    if utterance.overheard and _needs_more(utterance) and utterance.endpoint.stage == "maybe_end":
        utterance.endpoint = replace(
            utterance.endpoint, stage="speaking", last_voice=step.now, last_stress=step.now
        )
        _revise(step, utterance)
        return
    _glance(step, utterance)
    move = meaning(state, utterance, said)
    if said.for_model and move in ("request", "addition") and not utterance.overlong:
        history = replying.history_with(state, state.reply if move == "request" else None)
        utterance.draft = draft(step, utterance, said, history)


def draft(step: Step, utterance: Utterance, said: ev.Transcript, history: History) -> Reply:
    heard = said.text if said.corrected else None
    reply = Reply(step.new_id(), utterance.turn, "model", step.now + STALL, said.request, heard)
    reply.plan, reply.history = said.plan, history
    replying.generate(step, reply)
    return reply


def drop_draft(step: Step, utterance: Utterance) -> None:
    replying.discard(step, utterance.draft)
    utterance.draft = None


def verdict(step: Step, utterance: Utterance) -> Verdict:
    """Where the utterance stands now."""
    settings, endpoint, said = step.state.settings, utterance.endpoint, utterance.transcript
    if utterance.draft:
        replying.synthesize(step, utterance.draft, ahead=1)
    if endpoint.stage == "idle":
        return "silence" if step.now >= utterance.deadline else "speaking"
    heard_until = step.now if endpoint.stage == "speaking" else endpoint.last_voice
    if heard_until - endpoint.began >= settings.max_turn and not utterance.overlong:
        release(step, utterance)
        utterance.overlong, endpoint = True, utterance.endpoint
    if utterance.overlong and said:
        return "final" if said.intent == "danger" else "too_long"
    silence = step.now - endpoint.last_voice
    if silence >= STALL:
        return "stalled"
    if endpoint.stage != "ended":
        answered = bool(utterance.draft and utterance.draft.answers and not utterance.among_talk)
        wait = endpointing.wait(endpoint, said.ending if said else "plain", settings, answered)
        if step.state.music:  # where no voice can cut in to mend a turn that ended too soon
            wait = max(wait, settings.tail_silence)
        unchecked = utterance.overheard and utterance.glance is not None
        if endpoint.stage == "speaking" or utterance.hold or unchecked or silence < wait:
            return "speaking"
    return "final" if said else "pending"


def meaning(state: State, utterance: Utterance, said: ev.Transcript) -> Move:
    """What the words do, given why the assistant was listening."""
    paused, intent = state.reply, said.intent
    if intent == "danger":
        return "request"
    if intent == "nothing":
        return "ignore"
    if intent == "stop":
        return "stop"
    anyone = is_faint(state) or (utterance.among_talk and utterance.purpose in UNASKED)
    as_loud = utterance.endpoint.peak > state.user_level - talkers.APART_DB
    asks = said.ending == "question" and (intent == "request" or (intent == "addition" and as_loud))
    if anyone and said.for_model and not asks and intent not in ("backchannel", "go_on"):
        # Only a cue, a command or a question shows that it is meant for us.
        return "stop" if paused and paused.secret else "ignore"
    if paused and paused.urgent and not paused.secret and said.for_model and not asks:
        return "backchannel"
    if paused and paused.ring_until:  # people talk near a ringing timer
        return "request" if intent == "request" and not said.for_model else "backchannel"
    if intent == "go_on" and (paused or state.held):
        return "go_on"
    if utterance.purpose == "after_stop":
        return "ignore"
    if paused and not _has_asked(paused):
        moves: dict[ev.Intent, Move] = {
            "backchannel": "backchannel",
            "addition": "addition",
            "unclear": "unsure",
            "garbled": "query",
        }
        return moves.get(intent, "request")
    if utterance.purpose == "follow_up" and intent in ("backchannel", "unclear"):
        return "ignore"
    return "query" if intent == "garbled" else "request"


def _has_asked(reply: Reply) -> bool:
    """Whether the cursor has reached the question that ends a reply, so "yes" answers it."""
    last = reply.began is not None and reply.played + 1 >= len(reply.phrases)
    return reply.done and reply.expects != "nothing" and last
