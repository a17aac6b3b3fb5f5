"""Puts the assistant together. It runs on threads after `start`, or in lockstep by `pump`."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from assistant import ports
from assistant.audio.echo import SoftwareEcho
from assistant.audio.listener import Listener
from assistant.audio.player import Player
from assistant.audio.waking import Waking
from assistant.config.schema import Config
from assistant.conversation import events as ev
from assistant.errors import AssistantError, StorageError
from assistant.languages import load_language
from assistant.nodes.clock import SystemClock
from assistant.nodes.gpio import open_panel
from assistant.paths import Paths
from assistant.ports import Clock
from assistant.runtime.build import wiring
from assistant.runtime.control.watchers import Taps
from assistant.runtime.devices import mute
from assistant.runtime.devices.cards import Hookup
from assistant.runtime.devices.streams import Sound, SoundReports
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.loop.hangs import Supervisor
from assistant.runtime.loop.inbox import Inbox, Played
from assistant.runtime.loop.jobs import Jobs
from assistant.runtime.loop.stepper import DOZE_S, Outlets, Stepper
from assistant.runtime.records import eventlog
from assistant.runtime.records.logs import LastError
from assistant.runtime.records.privacy import Privacy
from assistant.runtime.records.traces import Traces
from assistant.runtime.records.writer import Keeper
from assistant.store import Store

log = logging.getLogger(__name__)

BEAT_S = 0.25


class Daemon:
    def __init__(
        self,
        config: Config,
        paths: Paths,
        engines: wiring.Engines,
        device: ports.AudioDevice,
        clock: Clock | None = None,
        pin_factory: Any = None,
        voice_ahead: bool = True,
    ) -> None:
        self.config, self.paths, self.clock = config, paths, clock or SystemClock()
        clock, language = self.clock, load_language(config.language)
        self.started_at = clock.uptime()
        self.last_error = LastError()
        self.inbox = inbox = Inbox()
        self.store = Store(paths.database)
        self._privacy = Privacy(config.privacy, language)
        self.traces = Traces(config.language, self._privacy, clock)
        self.taps = Taps(self._privacy.words)
        waking = Waking(engines.wake, config.wake.threshold) if engines.wake else None
        self.listener = Listener(engines.vad, waking)
        self._echo = wiring.build_echo(config, paths)
        player = Player(lambda block, speech: inbox.post(Played(block, speech)), inbox.post)
        reports = SoundReports(self._microphone_opened, self._speaker_opened, self._fault)
        self.sound = Sound(device, config, inbox, player, engines.tts.rate, reports, clock)
        self._muted, self._muting = mute.is_saved(paths), threading.Lock()
        self.panel = open_panel(
            config.gpio, self.sound.board(), self._gestures(), paths.state, pin_factory
        )
        try:
            skills = wiring.build_skills(
                config, paths, engines, self.store, self.panel.outputs, clock
            )
        except AssistantError:
            self.panel.close()
            raise
        self.jobs = Jobs(skills, inbox, self.traces, self._privacy, clock)
        self.announcer = Announcer(language, self.jobs, inbox, clock)
        self._event_log = None
        if config.privacy.record_events:
            path = paths.state / eventlog.NAME
            self._event_log = eventlog.EventLog(path, self.traces.run, self._privacy)
        outlets = Outlets(
            self.panel.light,
            self.traces,
            self.taps,
            self._event_log,
            self.sound.want_microphone,
            self.announcer.acknowledge,
        )
        self.stepper = Stepper(inbox, self.listener, player, self.jobs, outlets, clock)
        self._keeper = Keeper(self.store, self.traces, self.announcer, clock)
        self.supervisor = Supervisor(self.stepper, self.jobs, self.sound, self.announcer, inbox)
        if voice_ahead:
            self.supervisor.learn_stock(wiring.machine_settings(config).failed)
        self._threads: list[threading.Thread] = []
        self._closing, self.beat_at = threading.Event(), clock.uptime()
        logging.getLogger("assistant").addHandler(self.last_error)
        for fault in self.panel.faults:
            log.warning(fault)
        self.stepper.feed(ev.Mute(self._muted or self.panel.switch_muted))
        self.stepper.feed(ev.Configure(wiring.machine_settings(config)))

    def start(self) -> None:
        self.sound.tend()
        for worker in self.jobs.workers.values():
            worker.start()
        self._loop("machine", lambda: self.stepper.turn(wait=DOZE_S))
        self._loop("sound", self.sound.tend, self.sound.changed)
        self._loop("keeper", self._beat, self._closing)

    def pump(self) -> None:
        """Do all that the threads would, until nothing is left to do."""
        if self.sound.changed.is_set() or self.clock.uptime() >= self.beat_at + BEAT_S:
            self.sound.tend()
            self._beat()
        self.stepper.turn()
        while any(worker.pump() for worker in self.jobs.workers.values()):
            self.stepper.turn()

    def close(self) -> None:
        """Takes under two seconds, whatever hangs."""
        self.inbox.post(ev.Stop())
        self.inbox.post(self._closing.set)
        if self._threads:
            self._closing.wait(0.3)
        else:
            self.stepper.turn()
        self._closing.set()
        self.sound.changed.set()
        deadline = time.monotonic() + 1
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        for worker in self.jobs.workers.values():
            worker.close(max(0, deadline - time.monotonic()))
        self._save()
        self.panel.close()
        closer = threading.Thread(target=self.sound.close, daemon=True)
        closer.start()
        closer.join(0.6)
        logging.getLogger("assistant").removeHandler(self.last_error)

    def set_muted(self, muted: bool) -> None:
        """It takes effect even if it cannot be saved, and then raises."""
        with self._muting:
            self._muted = muted
            self._post_mute()
            mute.save(self.paths, muted)

    def configure(self, config: Config) -> None:
        """Take those settings that need no engine to be built again."""
        self.config = config
        self._privacy.configure(config.privacy)
        if self.listener.waking:
            self.listener.waking.threshold = config.wake.threshold
        self.inbox.post(ev.Configure(wiring.machine_settings(config)))

    def forget(self) -> None:
        """On the machine's thread: end the turn, and drop what could be written to disk again."""
        self.stepper.feed(ev.Stop())
        self.traces.forget()
        if self._event_log:
            self._event_log.stop("it was erased")

    def _loop(
        self, name: str, body: Callable[[], None], wake: threading.Event | None = None
    ) -> None:
        """Call `body` for ever: at once if it does its own waiting, else each beat or on `wake`."""

        def run() -> None:
            try:
                while not self._closing.is_set():
                    body()
                    if wake:
                        wake.wait(BEAT_S)
            except Exception as error:
                log.critical("the %s thread failed: %s", name, self._privacy.error(error))
                self.supervisor.must_restart = True

        self._threads.append(threading.Thread(target=run, name=name, daemon=True))
        self._threads[-1].start()

    def _beat(self) -> None:
        self.beat_at = self.clock.uptime()
        self.announcer.ring()
        self._save()
        self.supervisor.beat(self.config)

    def _save(self) -> None:
        self._keeper.keep(self.config.privacy.keep_days)
        if self._event_log:
            self._event_log.flush()

    def _post_mute(self) -> None:
        self.inbox.post(ev.Mute(self._muted or self.panel.switch_muted))

    def _toggle_mute(self) -> None:
        if not self.panel.switch_muted:
            try:
                self.set_muted(not self._muted)
            except StorageError as error:
                log.error(str(error))

    def _gestures(self) -> ports.Gestures:
        press = ev.Talk(hold=True) if self.config.gpio.hold_to_talk else ev.Press()
        return ports.Gestures(
            when_pressed=partial(self.inbox.post, press),
            when_released=partial(self.inbox.post, ev.Release()),
            when_held=self._toggle_mute,
            when_switched=lambda _: self.inbox.post(self._post_mute),
        )

    def _fault(self, part: str, cause: str | None) -> None:
        self.announcer.fault(part, cause)

    def _microphone_opened(self, hookup: Hookup, rate: int) -> None:
        self.traces.device = hookup.microphone.name
        echo: SoftwareEcho | None = None if hookup.echo in ("hardware", "off") else self._echo
        self.inbox.post(partial(self.listener.microphone_opened, rate, echo))

    def _speaker_opened(self, stream: ports.Stream) -> None:
        self.traces.output_latency = stream.latency
        self.inbox.post(partial(self.listener.speaker_opened, stream.rate))
