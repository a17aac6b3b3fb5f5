"""The one thread that steps the machine, and carries out its effects. It never waits on I/O."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.audio.listener import Listener, Sensed
from assistant.audio.mixer import Mixer
from assistant.audio.own_voice import LATEST_AFTER_WAKE, LATEST_ECHO
from assistant.audio.sounds import chime
from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.hearing import is_faint
from assistant.conversation.machine import step
from assistant.conversation.settings import RATE
from assistant.conversation.state import Phase, State
from assistant.ports import Clock, Light, Look, Samples
from assistant.runtime.control.watchers import Watchers
from assistant.runtime.loop.inbox import Heard, Inbox, Played
from assistant.runtime.loop.jobs import Jobs
from assistant.runtime.loop.ringer import Ringer
from assistant.runtime.loop.running_time import RunningTime
from assistant.runtime.records.eventlog import EventLog
from assistant.runtime.records.traces import Traces
from assistant.text.tokens import Text

TICK_S = 0.05
DOZE_S = 0.2
"""In a quiet room most of the work is in waking up. No wake word is over in this time."""
STALLED_S = 1
"""An open microphone that is silent for this long no longer keeps the time."""
SHOW_ERROR = 6 * RATE
UNDER_USER, UNDER_REPLY = 0.05, 0.15
"""The gain of music during a turn."""
QUIETEST_RING = 0.35
"""The gain of volume 5."""


@dataclass(frozen=True)
class Outlets:
    """Where the machine's doings are shown and sent."""

    light: Light
    traces: Traces
    watchers: Watchers
    event_log: EventLog | None
    want_microphone: Callable[[bool], None]
    ringer: Ringer
    has_message: Callable[[], bool]


class Stepper:
    def __init__(
        self,
        inbox: Inbox,
        listener: Listener,
        mixer: Mixer,
        jobs: Jobs,
        outlets: Outlets,
        clock: Clock,
        volume: Callable[[], float],
    ) -> None:
        self.wake_phrase, self._volume = "", volume
        self._inbox, self._listener, self._mixer = inbox, listener, mixer
        self._jobs, self._outlets, self._running = jobs, outlets, RunningTime(clock.uptime)
        self.state = State()
        self.look: Look | None = None
        self.moved_at = clock.uptime()
        self._now_at = clock.uptime()
        """The uptime of the listener's newest sample."""
        self._heard_at: float | None = None
        """In running time. None while the microphone does not keep the time."""
        self._wanted = False
        self._error_until = 0

    def turn(self, wait: float = 0) -> None:
        """Deal with all that is in the inbox, first waiting up to `wait` seconds for something."""
        for message in self._inbox.take(wait if self._inbox.dozing else min(wait, 2 * TICK_S)):
            while self._mixer.marks:
                self.feed(self._mixer.marks.popleft())
            if isinstance(message, Played):
                self._listener.played(message.block)
            elif isinstance(message, Heard):
                self._hear(message)
            elif callable(message):
                message()
                self._show()
            else:
                self.feed(message)
        if self._mixer.playing != self.state.music:
            self.feed(ev.Music(not self.state.music))
        self.moved_at = self._running.look()
        unheard = self.moved_at - self._now_at
        if unheard >= TICK_S and not self._hearing:
            self._listener.skip(round(unheard * RATE))
            self._now_at, self._heard_at = self.moved_at, None
            self._sense(None)
        self._inbox.dozing = not (self._attentive or self._listener.sounding)

    def feed(self, event: ev.Event) -> None:
        before, outlets = self.state, self._outlets
        outlets.traces.event(event)
        self.state, effects = step(before, event, self._listener.now)
        if outlets.event_log and self.state is not before:
            outlets.event_log.record(event, self._listener.now, self.state)
        if isinstance(event, ev.Transcript):
            outlets.watchers.partial = "" if event.secret else event.text
        if self.state.muted and not before.muted:
            self._listener.erase()
        utterance = self.state.utterance
        in_turn = utterance and utterance.purpose != "after_stop" and not is_faint(self.state)
        self._listener.background.give_floor(self._listener.now, bool(in_turn))
        reply = self.state.reply
        waits = utterance.endpoint.stage == "maybe_end" if utterance else reply and not reply.began
        self._listener.hurried = bool(waits)
        self._listener.over_music = self.state.music and not (reply and reply.ring_until)
        self._mixer.duck = self._room_for_music()
        self._show()  # the light comes first, so that nothing is transcribed without it
        for effect in effects:
            outlets.traces.effect(effect, self._uptime_at)
            self._carry_out(effect)

    def _room_for_music(self) -> float:
        """None while a question is open or a bell rings: neither needs the wake word for its
        answer, and a lyric could give one."""
        utterance, reply, programme = self.state.utterance, self.state.reply, self._mixer.programme
        if reply and reply.announcement and reply.ring_until:
            return float(reply.announcement.music and not utterance)
        if any(ring.announcement.music and not ring.until for ring in self.state.rings):
            return 0  # an alarm's music waits with its ring
        if not (utterance or reply):
            return 1
        if (programme and programme.spoken) or (utterance and utterance.purpose != "request"):
            return 0
        return UNDER_USER if utterance else UNDER_REPLY

    @property
    def _attentive(self) -> bool:
        return bool(self.state.utterance or self.state.reply or self._outlets.watchers.open)

    @property
    def _hearing(self) -> bool:
        at = self._heard_at
        return self._wanted and at is not None and self._running.seconds - at < STALLED_S

    def _uptime_at(self, sample: int) -> float:
        return self._now_at - (self._listener.now - sample) / RATE

    def _hear(self, heard: Heard) -> None:
        if self._wanted:
            self._now_at, self._heard_at = heard.at, self._running.seconds
            for sensed in self._listener.hear(heard.block, self._attentive):
                self._sense(sensed)

    def _sense(self, sensed: Sensed | None) -> None:
        self.feed(sensed.frame if sensed else ev.Tick())
        if sensed and sensed.woke and not self._saying_wake_word():
            self.feed(sensed.woke)
        self._outlets.watchers.publish(self.state, sensed, self._mixer.busy)

    def _saying_wake_word(self) -> bool:
        name = self.wake_phrase.rpartition(" ")[2]
        return self.state.reply is not None and Text(self.state.reply.sounding).holds(name)

    def _voice(self, job: fx.Transcribe | fx.Glance) -> Samples:
        """What the listener still holds of the user's voice."""
        return self._listener.audio(*(job.voice or (0, 0)))

    def _carry_out(self, effect: fx.Effect) -> None:
        jobs = self._jobs
        match effect:
            case fx.Transcribe():
                audio = self._listener.audio(effect.start, effect.end)
                latest = LATEST_AFTER_WAKE if effect.woken else LATEST_ECHO
                played = self._listener.last_played(len(audio) + latest)
                jobs.transcribe(effect, audio, played, self._voice(effect))
            case fx.Glance():
                audio = self._listener.audio(effect.start, effect.end)
                jobs.glance(effect, audio, self._voice(effect))
            case fx.Generate():
                jobs.generate(effect)
            case fx.Act() | fx.Query():
                jobs.act(effect)
            case fx.Synthesize():
                jobs.synthesize(effect)
            case fx.Cancel(job):
                jobs.cancel(job)
            case fx.Prepare(history):
                jobs.read_ahead(history)
            case fx.Play(_, reply, index, channel):
                least = QUIETEST_RING if channel == "alerts" else 0
                self._mixer.volume = max(self._volume(), least)
                self._mixer.play(channel, *jobs.audio(reply, index), (reply, index))
            case fx.Pause():
                self._mixer.pause("speech")
                self._mixer.pause("alerts")
            case fx.StopMusic() if self._mixer.programme:
                self._mixer.programme.stop()
            case fx.Chime():
                self._mixer.volume = self._volume()
                self._mixer.pause("alerts")  # so that a flurry of presses queues no chimes
                self._mixer.play("alerts", chime(self._mixer.rate), self._mixer.rate)
            case fx.Discard(reply):
                jobs.discard(reply)
            case fx.Finish():
                jobs.finished(effect)
                self._outlets.ringer.finished(effect)
            case fx.Commit(said) if (
                said.intent in ("stop", "go_on", "backchannel") or not effect.within
            ):
                self._listener.background.user_spoke()
            case fx.Withdraw():
                jobs.withdraw()
            case fx.Report():
                self._outlets.ringer.report(effect)
            case fx.Transition(new=Phase.ERROR, reason="engine failed"):
                self._error_until = self._listener.now + SHOW_ERROR
            case fx.Transition(new=Phase.LISTENING):
                self._outlets.watchers.partial = ""

    def _show(self) -> None:
        state, recording = self.state, self._outlets.watchers.recording and not self.state.muted
        look: Look = "idle"
        if state.utterance or recording:
            look = "recording"
        elif state.muted and not state.reply:
            look = "muted"
        elif self._listener.now < self._error_until or (state.faults and not state.reply):
            look = "error"
        elif state.reply:
            look = "thinking" if state.reply.began is None else "speaking"
        elif self._outlets.has_message():
            look = "message"
        if look != self.look:
            self.look = look
            self._outlets.light.show(look)
        if (wanted := state.wants_microphone or recording) != self._wanted:
            self._wanted = wanted
            self._outlets.want_microphone(wanted)
