"""A room that stands in for the sound card: the speaker comes back into the microphone."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import soxr

from assistant.conversation.settings import RATE, ms
from assistant.errors import DeviceError
from assistant.ports import Card, Samples

BLOCK = 256
VOICE_RMS = 0.05
AUDIBLE_RMS = 0.004
REVERBERATION = ms(120)
MOST_BEHIND_S = 0.2
"""Held up for longer, the room goes on from where it stood. To catch up would rush its user."""
CARD = Card("Simulated room", 1, 1, True, True)


@dataclass(frozen=True)
class Acoustics:
    echo_db: float | None = -6
    """From the speaker to the microphone. With None there is no echo."""
    delay_ms: float = 48
    noise_db: float = -66
    drift_ppm: float = 0
    """How much faster the microphone's clock runs than the speaker's."""
    card: Card = CARD
    clean_channel: int | None = None
    """A channel with no echo, as on a board that cancels it."""


@dataclass
class _Stream:
    callback: Callable[..., Samples | None]
    channel: int = 0
    running: bool = False
    rate: int = RATE
    latency: float = 0

    def start(self) -> None:
        self.running = True

    def close(self) -> None:
        self.running = False


class Room:
    """An `AudioDevice`. Its time passes by `step`, or in real time after `start`."""

    def __init__(
        self,
        acoustics: Acoustics | None = None,
        record: bool = False,
        measured: Samples | None = None,
    ) -> None:
        """`measured` is a real room's response, from the speaker to the microphone."""
        self.acoustics = acoustics = acoustics or Acoustics()
        self._random = np.random.default_rng(0)
        response = self._random.normal(size=REVERBERATION) * np.geomspace(0.1, 1e-3, REVERBERATION)
        response[0] = 1
        response = response if measured is None else measured.astype(float)
        gain = 0 if acoustics.echo_db is None else 10 ** (acoustics.echo_db / 20)
        self._response = (response * gain / np.linalg.norm(response)).astype(np.float32)
        self._in_the_air = np.zeros(ms(acoustics.delay_ms) + len(response) + BLOCK, np.float32)
        self._drift = soxr.ResampleStream(RATE, RATE * (1 + acoustics.drift_ppm / 1e6), 1)
        self._voice = np.zeros(0, np.float32)
        self._lock = threading.Lock()
        self._input: _Stream | None = None
        self._output: _Stream | None = None
        self._running: threading.Thread | None = None
        self.now = 0.0
        self.sounded_at = -1.0
        """When the speaker was last audible."""
        self.recording: list[Samples] | None = [] if record else None
        """Blocks of two columns: the speaker, and the user."""
        self.unplugged: set[str] = set()
        """Any of `microphone` and `speaker`."""
        self.background = np.zeros(1, np.float32)
        """Noise or talk at the microphone, over and over."""
        self.zeros = False
        self.lose_blocks = 0
        """How many of the next blocks the microphone drops, as in an overrun."""

    @property
    def microphone_open(self) -> bool:
        return bool(self._input and self._input.running)

    @property
    def user_speaking(self) -> bool:
        return len(self._voice) > 0

    def say(self, voice: Samples, rms: float = VOICE_RMS) -> None:
        """Speak at 16 kHz, after whatever the user is saying now."""
        level = float(voice.std()) if voice.any() else 0
        with self._lock:
            scaled = voice * np.float32(rms / level) if level else voice
            self._voice = np.concatenate([self._voice, scaled])

    def step(self) -> None:
        """Let 16 ms pass."""
        self.now += BLOCK / RATE
        played = self._call(self._output, "speaker", BLOCK)
        played = np.zeros(BLOCK, np.float32) if played is None else played
        if played.std() > AUDIBLE_RMS:
            self.sounded_at = self.now
        echo = self._echo(played)
        with self._lock:
            user, self._voice = self._voice[:BLOCK], self._voice[BLOCK:]
        user = np.pad(user, (0, BLOCK - len(user)))
        if self.recording is not None:
            self.recording.append(np.stack([played, user], axis=1))
        heard = user + self._random.normal(0, 10 ** (self.acoustics.noise_db / 20), BLOCK)
        at = round(self.now * RATE)
        heard += self.background[np.arange(at - BLOCK, at) % len(self.background)]
        if self._input and self._input.channel != self.acoustics.clean_channel:
            heard += echo
        block = heard.astype(np.float32) * (not self.zeros)
        if self.acoustics.drift_ppm:
            block = self._drift.resample_chunk(block)
        if self.lose_blocks:
            self.lose_blocks -= 1
        else:
            self._call(self._input, "microphone", block)

    def start(self) -> None:
        self._running = threading.Thread(target=self._run, name="room", daemon=True)
        self._running.start()

    def stop(self) -> None:
        thread, self._running = self._running, None
        if thread:
            thread.join()

    def cards(self) -> list[Card]:
        card = self.acoustics.card
        inputs = card.inputs * ("microphone" not in self.unplugged)
        outputs = card.outputs * ("speaker" not in self.unplugged)
        return [Card(card.name, inputs, outputs, card.default_input, card.default_output)]

    def open_input(
        self,
        card: Card,
        rates: Sequence[int],
        channels: int,
        channel: int,
        push: Callable[[Samples], None],
    ) -> _Stream:
        if not channel < channels <= card.inputs:
            raise DeviceError(f"{card.name!r} cannot give channel {channel} of {channels}")
        self._input = _Stream(push, channel)
        return self._input

    def open_output(
        self, card: Card, rates: Sequence[int], pull: Callable[[int], Samples]
    ) -> _Stream:
        self._output = _Stream(pull)
        return self._output

    def close(self) -> None:
        self._input = self._output = None

    def _call(self, stream: _Stream | None, part: str, argument: object) -> Samples | None:
        if stream and part in self.unplugged:
            stream.close()
        return stream.callback(argument) if stream and stream.running else None

    def _echo(self, played: Samples) -> Samples:
        air = self._in_the_air
        if played.any():
            reflected = np.convolve(np.tanh(played), self._response)  # a small speaker distorts
            air[-len(reflected) :] += reflected
        self._in_the_air = np.concatenate([air[BLOCK:], np.zeros(BLOCK, np.float32)])
        return air[:BLOCK]

    def _run(self) -> None:
        began = time.monotonic() - self.now
        while self._running:
            began = max(began, time.monotonic() - self.now - MOST_BEHIND_S)
            time.sleep(max(0, began + self.now + BLOCK / RATE - time.monotonic()))
            self.step()
