"""Keeps the speaker open, and the microphone while it is wanted, through faults and replugging."""

import logging
import threading
from collections.abc import Callable

from assistant.audio.mixer import Mixer
from assistant.boards import find_board
from assistant.config.schema import Config
from assistant.conversation.settings import RATE
from assistant.errors import DeviceError
from assistant.ports import AudioDevice, Card, Clock, Samples, Stream
from assistant.runtime.devices.cards import Hookup, pick_microphone, pick_speaker
from assistant.runtime.loop.announcer import UNUSED
from assistant.runtime.loop.inbox import Heard, Inbox

log = logging.getLogger(__name__)

STALLED_S = 2
ZEROS_S = 15
"""No real microphone is exactly silent for this long."""
RETRY_S = 2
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
        self._moved_at: dict[str, float] = {}
        self._faults: dict[str, str] = {}
        self._opened_at = self._heard_at = self._retry_at = self._lag = 0.0
        self._wanted = False
        self.changed = threading.Event()
        self.cards: list[Card] = []
        self.hookup: Hookup | None = None
        self.speaker: Card | None = None
        self.tended_at = clock.uptime()

    @property
    def microphone_open(self) -> bool:
        return "microphone" in self._streams

    def want_microphone(self, wanted: bool) -> None:
        self._wanted = wanted
        self.changed.set()

    def tend(self) -> None:
        self.changed.clear()
        now = self.tended_at = self._clock.uptime()
        if not self._wanted:
            self._close("microphone")
            if now > self._retry_at + LINGER_S and "speaker" not in self._faults:
                self._report("microphone", UNUSED)
        self._check(now)
        needed = {"speaker", *["microphone"] * self._wanted}
        if needed <= self._streams.keys() or (self._faults and now < self._retry_at):
            return
        if self._faults:
            if self._mixer.busy and "speaker" in self._streams:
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
            if now - self._moved_at[part] > STALLED_S:
                self._fail(part, f"the {part} has stopped; check its cable and its power")
        if not self.microphone_open:
            return
        if now - max(self._heard_at, self._opened_at) > ZEROS_S:
            self._fail(
                "microphone",
                "the microphone gives only zeros; check its power, and unmute it in `alsamixer`",
            )
            self._retry_at = now
        elif self._heard_at > self._opened_at:
            self._report("microphone", None)

    def _open(self, part: str) -> None:
        self.cards = self._device.cards()
        stream = self._open_speaker() if part == "speaker" else self._open_microphone()
        self._streams[part], self._moved_at[part] = stream, self._clock.uptime()
        stream.start()
        if part == "speaker":
            self._report(part, None)

    def _open_speaker(self) -> Stream:
        card = pick_speaker(self._config, self.cards)
        board = find_board(card.name)
        rates = [(board and board.playback_rate) or self._voice_rate, self._voice_rate]
        stream = self._device.open_output(card, rates, self._pull)
        self._mixer.rate = stream.rate
        self._when_opened(stream, None)
        if card != self.speaker:
            log.info("speaker: %s at %d Hz", card.name, stream.rate)
        self.speaker = card
        return stream

    def _open_microphone(self) -> Stream:
        hookup = pick_microphone(self._config, self.cards)
        card, rates = hookup.microphone, [(hookup.board and hookup.board.capture_rate) or RATE]
        stream = self._device.open_input(card, rates, hookup.channels, hookup.channel, self._push)
        self._opened_at, self._lag = self._clock.uptime(), stream.latency
        self._when_opened(stream, hookup)
        if hookup != self.hookup:
            log.info("microphone: %s at %d Hz, channel %d", card.name, stream.rate, hookup.channel)
            board = hookup.board.name if hookup.board else "a card with no profile"
            log.info("echo cancellation: %s, on %s", hookup.echo, board)
        self.hookup = hookup
        return stream

    def _push(self, block: Samples) -> None:
        now = self._moved_at["microphone"] = self._clock.uptime()
        if self._wanted:
            self._heard_at = now if block.any() else self._heard_at
            self._inbox.post(Heard(block, now - self._lag))

    def _pull(self, count: int) -> Samples:
        self._moved_at["speaker"] = self._clock.uptime()
        return self._mixer.pull(count)

    def _close(self, part: str) -> None:
        if stream := self._streams.get(part):
            stream.close()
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
