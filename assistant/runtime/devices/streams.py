"""Keeps the speaker open, and the microphone while it is wanted, through faults and replugging."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from functools import partial

from assistant.audio.mixer import Mixer
from assistant.boards import find_board
from assistant.config.schema import Config
from assistant.conversation.settings import RATE
from assistant.errors import DeviceError
from assistant.ports import AudioDevice, Card, Clock, Samples, StereoDevice, Stream, Watched
from assistant.runtime.devices.cards import Hookup, pick_microphone, pick_speaker
from assistant.runtime.loop.announcer import UNUSED
from assistant.runtime.loop.inbox import Heard, Inbox, Played
from assistant.runtime.loop.running_time import RunningTime

log = logging.getLogger(__name__)

STALLED_S = 2
ZEROS_S = 15
"""No real microphone is exactly silent for this long."""
RETRY_S, RETRY_OVER_MUSIC_S = 2, 30
"""Looking for a microphone closes the speaker for a moment."""
LINGER_S = 5
"""How long the fault of a microphone that is no longer wanted stays in view."""


class Streams:
    """Only `tend` opens and closes, on one thread. Either can block for seconds."""

    def __init__(
        self,
        device: AudioDevice,
        config: Config,
        inbox: Inbox,
        mixer: Mixer,
        voice_rate: int,
        when_opened: Callable[[Stream, Hookup | None], None],
        fault: Callable[[str, str | None], None],
        clock: Clock,
    ) -> None:
        """`when_opened` gets a hookup with the microphone. `fault` is as `Announcer.fault`."""
        self._when_opened, self._fault = when_opened, fault
        self._device, self._config, self._inbox, self._mixer = device, config, inbox, mixer
        self._voice_rate, self._clock = voice_rate, clock
        self._streams: dict[str, Stream] = {}
        self._running = RunningTime(clock.uptime)
        self._moved_at: dict[str, float] = {}
        """In running time, as is when the microphone last gave more than zeros, or was opened."""
        self._sound_at, self._has_sounded = 0.0, False
        self._faults: dict[str, str] = {}
        self._retry_at = self._lag = 0.0
        self._wanted, self._gain = False, 1.0
        self._late_before: Counter[str] = Counter()
        self.changed = threading.Event()
        self.cards: list[Card] = []
        self.hookup: Hookup | None = None
        self.speaker: Card | None = None
        self.tended_at = clock.uptime()

    @property
    def microphone_open(self) -> bool:
        return "microphone" in self._streams

    def late(self, part: str) -> int:
        """How often the microphone has overrun, or the speaker run dry, since the start."""
        stream = self._streams.get(part)
        return self._late_before[part] + (stream.late if isinstance(stream, Watched) else 0)

    def count_late_from_now(self) -> None:
        """Loading the models holds the audio threads up, which is no sign of a glitch in use."""
        for part in ("microphone", "speaker"):
            self._late_before[part] -= self.late(part)

    @property
    def realtime(self) -> bool | None:
        speaker = self._streams.get("speaker")
        return speaker.realtime if isinstance(speaker, Watched) else None

    def want_microphone(self, wanted: bool) -> None:
        self._wanted = wanted
        self.changed.set()

    def tend(self) -> None:
        self.changed.clear()
        now = self.tended_at = self._running.look()
        if not self._wanted:
            self._close("microphone")
            if now > self._retry_at + LINGER_S and "speaker" not in self._faults:
                self._report("microphone", UNUSED)
        self._check(now)
        needed = {"speaker", *["microphone"] * self._wanted}
        if needed <= self._streams.keys() or (self._faults and now < self._retry_at):
            return
        if self._faults:
            listened_to = self._mixer.playing and now < self._retry_at + RETRY_OVER_MUSIC_S
            if (self._mixer.busy or listened_to) and "speaker" in self._streams:
                return
            self.close()  # PortAudio looks for cards only when it starts
        for part in sorted({"speaker", *needed} - self._streams.keys(), reverse=True):
            try:
                self._open(part)
            except DeviceError as error:
                self._fail(part, str(error))

    def close(self) -> None:
        self._close("microphone")
        self._close("speaker")
        self._device.close()

    def _check(self, now: float) -> None:
        for part in list(self._streams):
            if self._running.seconds - self._moved_at[part] > STALLED_S:
                self._fail(part, f"the {part} has stopped; check its cable and its power")
        if not self.microphone_open:
            return
        if self._running.seconds - self._sound_at > ZEROS_S:
            self._fail(
                "microphone",
                "the microphone gives only zeros; check its power, and unmute it in `alsamixer`",
            )
            self._retry_at = now
        elif self._has_sounded:
            self._report("microphone", None)

    def _open(self, part: str) -> None:
        self.cards = self._device.cards()
        stream = self._open_speaker() if part == "speaker" else self._open_microphone()
        self._streams[part], self._moved_at[part] = stream, self._running.seconds
        stream.start()
        if part == "speaker":
            self._report(part, None)

    def _open_speaker(self) -> Stream:
        card = pick_speaker(self._config, self.cards)
        board = find_board(card.name)
        wanted = (
            board.playback_rate if board else None,
            self._rate_of("microphone", card),
            card.rate,
        )
        rates = [*filter(None, wanted), self._voice_rate]
        if isinstance(self._device, StereoDevice):
            pull = partial(self._pull, self._mixer.pull_stereo)
            stream = self._device.open_stereo(card, rates, pull)
        else:
            stream = self._device.open_output(card, rates, partial(self._pull, self._mixer.pull))
        self._mixer.opened(stream.rate)
        self._when_opened(stream, None)
        if card != self.speaker:
            log.info("speaker: %s at %d Hz", card.name, stream.rate)
        self.speaker = card
        return stream

    def _open_microphone(self) -> Stream:
        hookup = pick_microphone(self._config, self.cards)
        card, self._gain = hookup.microphone, 10 ** (hookup.gain_db / 20)
        best = (hookup.board and hookup.board.capture_rate) or RATE
        rates = [best, *filter(None, [self._rate_of("speaker", card)])]
        stream = self._device.open_input(card, rates, hookup.channels, hookup.channel, self._push)
        self._sound_at, self._has_sounded, self._lag = self._running.seconds, False, stream.latency
        self._when_opened(stream, hookup)
        if hookup != self.hookup:
            log.info("microphone: %s at %d Hz, channel %d", card.name, stream.rate, hookup.channel)
            board = hookup.board.name if hookup.board else "a card with no profile"
            log.info("echo cancellation: %s, on %s", hookup.echo, board)
        self.hookup = hookup
        return stream

    def _rate_of(self, part: str, card: Card) -> int | None:
        """Of the card's other stream. Many a codec has one clock, which the first to open sets."""
        used = self.speaker if part == "speaker" else self.hookup and self.hookup.microphone
        return self._streams[part].rate if part in self._streams and used == card else None

    def _push(self, block: Samples) -> None:
        self._moved_at["microphone"] = self._running.seconds
        if self._wanted:
            if block.any():
                self._sound_at, self._has_sounded = self._running.seconds, True
            block = block if self._gain == 1 else (block * self._gain).clip(-1, 1)
            self._inbox.post(Heard(block, self._clock.uptime() - self._lag))

    def _pull(self, mix: Callable[[int], Samples], count: int) -> Samples:
        self._moved_at["speaker"] = self._running.seconds
        block = mix(count)
        self._inbox.post(Played(self._mixer.played))
        if self._mixer.marks:
            self._inbox.wake()
        return block

    def _close(self, part: str) -> None:
        if stream := self._streams.get(part):
            stream.close()
            self._late_before[part] = self.late(part)
            del self._streams[part]

    def _fail(self, part: str, cause: str) -> None:
        self._report(part, cause)
        self._close(part)
        self._retry_at = self._clock.uptime() + RETRY_S

    def _report(self, part: str, cause: str | None) -> None:
        if (cause or None) != self._faults.get(part):
            self._faults.pop(part, None)
            self._faults |= {part: cause} if cause else {}
            self._fault(part, cause)
