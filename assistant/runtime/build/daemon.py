"""Puts the assistant together. It runs on threads after `start`, or in lockstep by `pump`.

Each part is handed what it needs, and none is handed the daemon. Made without engines, it rings and
does little else until `load`.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import psutil

from assistant import ports
from assistant.audio.echo import SoftwareEcho
from assistant.audio.listener import Listener
from assistant.audio.mixer import Mixer
from assistant.audio.waking import Waking
from assistant.config.schema import Config
from assistant.conversation import events as ev
from assistant.conversation import ringing
from assistant.conversation.settings import RATE
from assistant.dialogue.manager import Dialogue
from assistant.languages import load_language
from assistant.languages.chunker import Chunker
from assistant.models import catalogue
from assistant.nodes.clock import SystemClock
from assistant.nodes.gpio import open_panel
from assistant.paths import Paths
from assistant.runtime.build import talker, wiring
from assistant.runtime.build.dialogue import Broken, build_kit
from assistant.runtime.build.engines import describe, engine_name
from assistant.runtime.build.standby import Standby
from assistant.runtime.control.commands import Commands
from assistant.runtime.control.reloading import LiveConfig
from assistant.runtime.control.watchers import Watchers
from assistant.runtime.devices.cards import Hookup, find_hookup
from assistant.runtime.devices.mute import MuteButton
from assistant.runtime.devices.streams import Streams
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.loop.hangs import Hangs
from assistant.runtime.loop.inbox import Inbox
from assistant.runtime.loop.jobs import Jobs
from assistant.runtime.loop.ringer import Ringer
from assistant.runtime.loop.stepper import DOZE_S, Outlets, Stepper
from assistant.runtime.loop.threads import BEAT_S, Threads
from assistant.runtime.loop.voice import Voice
from assistant.runtime.records import archive, eventlog
from assistant.runtime.records.logs import LastError
from assistant.runtime.records.privacy import Privacy
from assistant.runtime.records.traces import Traces
from assistant.runtime.records.writer import Writer
from assistant.store import Store

log = logging.getLogger(__name__)


class Daemon:
    def __init__(
        self,
        config: Config,
        paths: Paths,
        engines: wiring.Engines | None,
        device: ports.AudioDevice,
        clock: ports.Clock | None = None,
        pin_factory: Any = None,
        voice_ahead: bool = True,
    ) -> None:
        self.paths, self.clock = paths, (clock := clock or SystemClock())
        self._live, language = (
            LiveConfig(config, paths.config, self._configure),
            load_language(config.language),
        )
        self.started_at = self.beat_at = clock.uptime()
        self.inbox = inbox = Inbox()

        self.store, self.last_error = Store(paths.database), LastError()
        self._privacy = privacy = Privacy(config.privacy, language)
        self.traces, self.watchers = (
            Traces(config.language, privacy, clock),
            Watchers(privacy.words),
        )
        events = None
        if config.privacy.record_events:
            events = eventlog.EventLog(paths.state / eventlog.NAME, self.traces.run, privacy)

        self.listener, self._voice_ahead = Listener(), voice_ahead
        self._echo: SoftwareEcho | None = None
        self._mixer = mixer = Mixer()
        self.mute = MuteButton(paths, lambda: self.panel.switch_muted, self._post_mute)
        hookup = find_hookup(config, device.cards)
        board = hookup.board if hookup else None
        self.panel = open_panel(config.gpio, board, self._gestures(), paths.state, pin_factory)

        self._kit = build_kit(config, paths, self.store, self.panel.outputs, clock)
        self._dialogue: Dialogue | Standby = Standby(self._kit)
        self.wake_phrase = ""

        self.jobs = jobs = Jobs(Voice(engines.tts if engines else None), inbox, self.traces, clock)
        self.announcer = says = Announcer(language, inbox, clock)
        self._ringer = Ringer(
            language,
            lambda: self._dialogue,
            jobs.workers["tools"],
            inbox,
            lambda: "speaker" not in says.faults,
        )
        self.streams = streams = Streams(
            device, config, inbox, mixer, self.voice.rate, self._opened, says.fault, clock
        )
        outlets = Outlets(
            self.panel.light,
            self.traces,
            self.watchers,
            events,
            streams.want_microphone,
            self._ringer,
            lambda: self._dialogue.has_waiting,
        )
        self.stepper = Stepper(
            inbox, self.listener, mixer, jobs, outlets, clock, lambda: self._dialogue.volume
        )
        self.hangs = Hangs(self.stepper, jobs, streams, says, inbox)
        self._writer = Writer(
            paths, self.store, self.traces.unsaved, events, clock, says.fault, says.tell
        )
        self.commands = Commands(
            inbox,
            lambda: self.stepper.state,
            self._status,
            self.mute,
            self._live,
            says,
            Chunker(language),
            self.watchers,
            lambda: streams.microphone_open,
            self.traces.forget,
            self._writer.erase,
            lambda: self._dialogue.orders(),
            lambda: self.ready,
        )
        self.setbacks: dict[str, str] = {}
        """Faults that it works around, so that they show in `status` but not on the light."""
        self.when_configured: Callable[[Config], None] = lambda config: None
        self._names: object = None
        self._threads = Threads(self._thread_failed)
        self._chores: dict[str, Callable[[], None]] = {
            "disk": self._use_disk,
            "alarms": self._ring,
            "hangs": lambda: self.hangs.look(self.config),
        }

        self.stepper.feed(ev.Mute(self.mute.muted))
        self._send_settings()
        if engines:
            try:
                self.load(engines)
            except Exception:
                self.panel.close()
                raise
        logging.getLogger("assistant").addHandler(self.last_error)
        for fault in self.panel.faults:
            log.warning(fault)

    @property
    def config(self) -> Config:
        return self._live.current

    @property
    def voice(self) -> Voice:
        return self.jobs.voice

    @property
    def ready(self) -> bool:
        return self.stepper.state.settings.hears

    @property
    def has_alarms(self) -> bool:
        """Or timers or reminders."""
        return bool(self._kit.agenda.ripe() or self._kit.agenda.soon(float("inf")))

    def use_voice(self, synthesizer: ports.Synthesizer) -> None:
        """Its first call is made here, before the voice's worker can make another."""
        voice = Voice(synthesizer)
        voice.learn(self.stepper.state.settings.checking)
        self.jobs.voice = voice
        if self._threads.started:
            self._ringer.start_over()

    def load(
        self, engines: wiring.Engines, when_broken: Broken | None = None, warm: bool = False
    ) -> None:
        """Begin to take requests. It may be ringing meanwhile, so nothing is used half made."""
        self.wake_phrase = self.stepper.wake_phrase = wiring.wake_phrase(self.config)
        made = talker.build(self._kit, self.paths, engines, self.wake_phrase, when_broken)
        self._echo = wiring.build_echo(self.config, self.paths)
        if warm:
            talker.warm_up(made, self.stepper.state.settings.checking)
        self.listener.vad = engines.vad
        if engines.wake:
            threshold = self.config.wake.threshold
            self.listener.waking = Waking(engines.wake, threshold, engines.wake_check)
        if programme := made.dialogue.programme():
            programme.opened(self._mixer.rate)
        self._mixer.programme = programme
        self.jobs.talker, self._dialogue = made, made.dialogue
        if self._voice_ahead:
            self.jobs.unlearnt = wiring.stock_phrases(self.config, made.dialogue.stock_replies())
        self.streams.count_late_from_now()
        self._send_settings()

    def warm_up(self) -> None:
        """For one that was made with its engines, before `start`."""
        assert self.jobs.talker
        talker.warm_up(self.jobs.talker, checking := self.stepper.state.settings.checking)
        self.voice.learn(checking)

    def set_back(self, part: str, cause: str) -> None:
        log.error(cause)
        self.setbacks = {part: cause} | self.setbacks
        self.announcer.tell(part)

    def start(self) -> None:
        self.streams.tend()
        for worker in self.jobs.workers.values():
            worker.start()
        self._threads.repeat("machine", lambda: self.stepper.turn(wait=DOZE_S), None)
        self._threads.repeat("sound", self.streams.tend, self.streams.changed)
        for name, chore in self._chores.items():
            self._threads.repeat(name, chore, self._threads.closing)

    def pump(self) -> None:
        """Do all that the threads would, until nothing is left to do."""
        if self.streams.changed.is_set() or self.clock.uptime() >= self.beat_at + BEAT_S:
            for chore in (self.streams.tend, *self._chores.values()):
                chore()
        self.stepper.turn()
        while any(worker.pump() for worker in self.jobs.workers.values()):
            self.stepper.turn()

    def close(self) -> None:
        """Takes under two seconds, whatever hangs."""
        closing = self._threads.closing
        self.inbox.post(ev.Stop(answers=False))
        self.inbox.post(closing.set)
        if not self._threads.started:
            self.stepper.turn()
        closing.wait(0.3)
        closing.set()
        self.streams.changed.set()
        deadline = time.monotonic() + 1
        self._threads.join(deadline)
        for worker in self.jobs.workers.values():
            worker.close(max(0, deadline - time.monotonic()))
        self._use_disk()  # first, or an alarm's music would seem to have been stopped by a person
        self._dialogue.close()
        self.panel.close()
        closer = threading.Thread(target=self.streams.close, daemon=True)
        closer.start()
        closer.join(0.6)
        logging.getLogger("assistant").removeHandler(self.last_error)

    def _ring(self) -> None:
        self.beat_at = self.clock.uptime()
        self._ringer.look()
        self.announcer.look(self._dialogue.notices())
        for steps in self.jobs.talker.dialogue.errands() if self.jobs.talker else ():
            self.jobs.workers["tools"].submit(partial(self._carry_out, steps))
        if self.jobs.unlearnt and self.stepper.state.at_rest:
            self.inbox.post(self.jobs.learn_a_phrase)

    def _carry_out(self, steps: Sequence[str]) -> None:
        if self.jobs.talker:
            self.announcer.look([self.jobs.talker.dialogue.act_unasked(steps)])

    def _use_disk(self) -> None:
        self._dialogue.refresh()
        if (made := self.jobs.talker) and (names := made.dialogue.names) != self._names:
            made.transcriber.expect(names)
            self._names = names
        self._writer.write(self.config.privacy.keep_days)

    def _thread_failed(self, name: str, error: Exception) -> None:
        log.critical("the %s thread failed: %s", name, self._privacy.error(error))
        self.hangs.must_restart = True

    def _configure(self, config: Config) -> None:
        self._privacy.configure(config.privacy)
        if self.listener.waking:
            self.listener.waking.threshold = config.wake.threshold
        self._send_settings()
        self.when_configured(config)

    def _send_settings(self) -> None:
        """They are read on the machine's thread, as the mute is."""

        def send() -> None:
            settings = wiring.machine_settings(self.config, hears=bool(self.jobs.talker))
            self.stepper.feed(ev.Configure(settings))

        if self._threads.started:
            self.inbox.post(send)
        else:
            send()

    def _post_mute(self) -> None:
        """It is read on the machine's thread, so that two changes cannot arrive out of order."""
        self.inbox.post(lambda: self.stepper.feed(ev.Mute(self.mute.muted)))

    def _gestures(self) -> ports.Gestures:
        press = ev.Talk(hold=True) if self.config.gpio.hold_to_talk else ev.Press()
        return ports.Gestures(
            when_pressed=partial(self.inbox.post, press),
            when_released=partial(self.inbox.post, ev.Release()),
            when_held=self.mute.toggle,
            when_switched=lambda _: self._post_mute(),
        )

    def _opened(self, stream: ports.Stream, hookup: Hookup | None) -> None:
        if hookup:
            self.traces.device = hookup.microphone.name
            echo = self._echo if hookup.cancels_here else None
            self.inbox.post(partial(self.listener.microphone_opened, stream.rate, echo))
        else:
            self.traces.output_latency = stream.latency
            self.inbox.post(partial(self.listener.speaker_opened, stream.rate))

    def _status(self) -> dict[str, Any]:
        config, state, streams = self.config, self.stepper.state, self.streams
        hookup, echo = streams.hookup, self.listener.echo
        delay = echo.alignment.delay if echo else None
        models = {role: model.name for role, model in catalogue.active(config).items()}
        if "tts" not in models or not describe("tts", config).model:
            models["tts"] = engine_name("tts", config)
        return self._dialogue.status() | {
            "state": str(state.phase),
            "ready": self.ready,
            "ringing": bool(ringing.under_way(state)),
            "muted": state.muted,
            "muted_by_switch": self.panel.switch_muted,
            "light": self.stepper.look,
            "microphone": hookup and hookup.microphone.name,
            "microphone_open": streams.microphone_open,
            "input_gain_db": hookup and hookup.gain_db,
            "speaker": streams.speaker and streams.speaker.name,
            "cards": [vars(card) for card in streams.cards],
            "board": hookup and hookup.board and hookup.board.name,
            "echo": hookup.echo if hookup else config.echo.engine,
            "echo_delay_ms": delay and round(1000 * delay / RATE),
            "gpio": self.panel.description,
            "gpio_faults": self.panel.faults,
            "language": config.language,
            "wake_word": None if config.wake.engine == "off" else config.wake.word,
            "models": models,
            "memory_mb": round(psutil.Process().memory_info().rss / 1e6),
            "dropped_audio_blocks": self.inbox.dropped,
            "overruns": streams.late("microphone"),
            "underruns": streams.late("speaker"),
            "realtime_audio": streams.realtime,
            "lost_traces": self.traces.lost,
            "uptime_s": round(self.clock.uptime() - self.started_at),
            "pid": os.getpid(),
            "faults": self.announcer.faults | self.setbacks,
            "database_damage": archive.damage(self.paths),
            "last_error": self.last_error.entry,
        }
