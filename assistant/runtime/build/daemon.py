"""Puts the assistant together. It runs on threads after `start`, or in lockstep by `pump`.

Each part is handed what it needs, and none is handed the daemon.
"""

import logging
import os
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numpy as np
import psutil

from assistant import ports
from assistant.audio.listener import Listener
from assistant.audio.mixer import Mixer
from assistant.audio.waking import Waking
from assistant.config.schema import Config
from assistant.conversation import events as ev
from assistant.conversation.settings import RATE
from assistant.dialogue.cues import Cues
from assistant.dialogue.guesses import Guesser
from assistant.dialogue.replies import Replies
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.models import catalogue
from assistant.nodes.clock import SystemClock
from assistant.nodes.gpio import open_panel
from assistant.paths import Paths
from assistant.runtime.build import wiring
from assistant.runtime.build.answers import build_sources
from assistant.runtime.build.dialogue import build_dialogue
from assistant.runtime.build.engines import describe, engine_name
from assistant.runtime.control.commands import Commands
from assistant.runtime.control.reloading import LiveConfig
from assistant.runtime.control.watchers import Watchers
from assistant.runtime.devices.cards import Hookup, find_hookup
from assistant.runtime.devices.mute import MuteButton
from assistant.runtime.devices.streams import Streams
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.loop.hangs import Hangs
from assistant.runtime.loop.inbox import Inbox, Played
from assistant.runtime.loop.jobs import Jobs
from assistant.runtime.loop.stepper import DOZE_S, Outlets, Stepper
from assistant.runtime.loop.threads import BEAT_S, Threads
from assistant.runtime.loop.transcriber import Transcriber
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
        engines: wiring.Engines,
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

        waking = Waking(engines.wake, config.wake.threshold) if engines.wake else None
        self.listener, self._echo = Listener(engines.vad, waking), wiring.build_echo(config, paths)
        mixer = Mixer(lambda block: inbox.post(Played(block)))
        self.mute = MuteButton(paths, lambda: self.panel.switch_muted, self._post_mute)
        hookup = find_hookup(config, device.cards)
        board = hookup.board if hookup else None
        self.panel = open_panel(config.gpio, board, self._gestures(), paths.state, pin_factory)

        llm = partial(cast, ports.LanguageModel, engines.llm)
        try:
            dialogue = build_dialogue(config, paths, self.store, llm, self.panel.outputs, clock)
            sources = build_sources(config, paths, llm, dialogue.clock)
            replies = Replies(dialogue, sources, language)
        except AssistantError:
            self.panel.close()
            raise
        self.wake_phrase = name = wiring.wake_phrase(config)
        hints = wiring.recognition_hints(config, dialogue.vocabulary())
        cues, rules = (
            Cues(language, dialogue.plan, name),
            language.data("conversation")["recognition"],
        )
        guesser = Guesser(
            dialogue.plan, engines.llm if isinstance(engines.llm, ports.Judge) else None
        )
        transcriber = Transcriber(
            engines.asr, engines.second_asr, hints, name, cues, guesser, rules, dialogue.guesses
        )
        mixer.programme = dialogue.programme()
        self.voice = Voice(engines.tts)
        self._dialogue, self._replies, self._transcriber = dialogue, replies, transcriber

        self.jobs = jobs = Jobs(
            transcriber, dialogue, replies, self.voice, inbox, self.traces, clock
        )
        if voice_ahead:
            jobs.unlearnt = wiring.stock_phrases(config, dialogue.stock_replies())
        self.announcer = says = Announcer(language, dialogue, jobs.workers["tools"], inbox, clock)
        self.streams = streams = Streams(
            device, config, inbox, mixer, self.voice.rate, self._opened, says.fault, clock
        )
        outlets = Outlets(
            self.panel.light,
            self.traces,
            self.watchers,
            events,
            streams.want_microphone,
            says.acknowledge,
        )
        self.stepper = Stepper(
            inbox, self.listener, mixer, jobs, outlets, clock, name, lambda: dialogue.volume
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
            replies.chunker,
            self.watchers,
            lambda: streams.microphone_open,
            self.traces.forget,
            self._writer.erase,
            dialogue.orders(),
        )
        self._names: object = None
        self._threads = Threads(self._thread_failed)
        self._chores: dict[str, Callable[[], None]] = {
            "disk": self._use_disk,
            "alarms": self._ring,
            "hangs": lambda: self.hangs.look(self.config),
        }

        logging.getLogger("assistant").addHandler(self.last_error)
        for fault in self.panel.faults:
            log.warning(fault)
        self.stepper.feed(ev.Mute(self.mute.muted))
        self.stepper.feed(ev.Configure(wiring.machine_settings(config)))

    @property
    def config(self) -> Config:
        return self._live.current

    def warm_up(self) -> None:
        """Run each part once, since a first call is slow, and read the fixed prompts."""
        never, checking = threading.Event(), self.stepper.state.settings.checking
        silence = np.zeros(RATE // 2, np.float32)
        self._transcriber.recognizer.transcribe(silence, self._transcriber.hints, never)
        self._dialogue.plan(checking)
        self.voice.learn(checking)
        self._replies.prepare((), never)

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
        self.inbox.post(ev.Stop())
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
        self._dialogue.close()
        self._use_disk()
        self.panel.close()
        closer = threading.Thread(target=self.streams.close, daemon=True)
        closer.start()
        closer.join(0.6)
        logging.getLogger("assistant").removeHandler(self.last_error)

    def _ring(self) -> None:
        self.beat_at = self.clock.uptime()
        self.announcer.ring()
        if self.jobs.unlearnt and self.stepper.state.at_rest:
            self.inbox.post(self.jobs.learn_a_phrase)

    def _use_disk(self) -> None:
        self._dialogue.refresh()
        if (names := self._dialogue.names) != self._names:
            self._transcriber.expect(names)
            self._names = names
        self._writer.write(self.config.privacy.keep_days)

    def _thread_failed(self, name: str, error: Exception) -> None:
        log.critical("the %s thread failed: %s", name, self._privacy.error(error))
        self.hangs.must_restart = True

    def _configure(self, config: Config) -> None:
        self._privacy.configure(config.privacy)
        if self.listener.waking:
            self.listener.waking.threshold = config.wake.threshold
        self.inbox.post(ev.Configure(wiring.machine_settings(config)))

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
            "faults": self.announcer.faults,
            "database_damage": archive.damage(self.paths),
            "last_error": self.last_error.entry,
        }
