"""Sound cards, through PyAudio, at whatever rate, format and channel count they offer."""

import contextlib
import ctypes
import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from assistant.config.pipeline import AudioSettings
from assistant.config.registry import Engine
from assistant.errors import DeviceError
from assistant.ports import Card, Context, Samples

CAPTURE_PERIOD_S = 0.032
PLAYBACK_PERIOD_S = 0.032
COMMON_RATES = (48_000, 44_100, 32_000, 16_000, 8000)
FORMATS = {8: (np.int16, 2**15 - 1), 2: (np.int32, 2**31 - 256), 1: (np.float32, 1)}
"""By PortAudio's number, with the full scale. It converts these to 24-bit and other formats."""
_CONTINUE = 0
_Callback = Callable[[Any, int, int, Any, float], bytes | None]
"""Takes any bytes captured, the frames wanted, and the stream's channels, type and full scale."""


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and JACK print pages of harmless complaints, from C."""
    saved = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _hush_alsa() -> None:
    """It prints each underrun too, on the audio thread, so give it a handler that does nothing."""
    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


@dataclass(frozen=True)
class _Stream:
    stream: Any
    rate: int
    latency: float

    def start(self) -> None:
        try:
            self.stream.start_stream()
        except OSError as error:
            raise DeviceError(f"the sound card did not start ({error.strerror})") from error

    def close(self) -> None:
        with _hushed(), contextlib.suppress(OSError):
            self.stream.close()


class PortAudio:
    def __init__(self, settings: AudioSettings, context: Context) -> None:
        import pyaudio

        _hush_alsa()
        self._start = pyaudio.PyAudio
        self._host: Any = None
        self._devices: dict[Card, Any] = {}

    def cards(self) -> list[Card]:
        if not self._host:
            try:
                with _hushed():
                    self._host = self._start()
            except OSError as error:
                raise DeviceError(
                    f"the sound system does not start ({error.strerror}); check it with `aplay -l`"
                ) from error
            api = self._host.get_default_host_api_info()
            for index in range(self._host.get_device_count()):
                info = self._host.get_device_info_by_index(index)
                counts = info["maxInputChannels"], info["maxOutputChannels"]
                defaults = index == api["defaultInputDevice"], index == api["defaultOutputDevice"]
                self._devices[Card(info["name"], *counts, *defaults)] = info
        return list(self._devices)

    def open_input(
        self,
        card: Card,
        rates: Sequence[int],
        channels: int,
        channel: int,
        push: Callable[[Samples], None],
    ) -> _Stream:
        def callback(data: bytes, frames: int, count: int, kind: Any, scale: float) -> None:
            push(np.frombuffer(data, kind)[channel::count] * np.float32(1 / scale))

        return self._open(card, "input", rates, (channels, card.inputs), callback)

    def open_output(
        self, card: Card, rates: Sequence[int], pull: Callable[[int], Samples]
    ) -> _Stream:
        def callback(data: None, frames: int, count: int, kind: Any, scale: float) -> bytes:
            return bytes((pull(frames) * scale).astype(kind).repeat(count).tobytes())

        return self._open(card, "output", rates, (min(2, card.outputs), card.outputs), callback)

    def close(self) -> None:
        if self._host:
            with _hushed(), contextlib.suppress(OSError):
                self._host.terminate()
        self._host, self._devices = None, {}

    def _open(
        self,
        card: Card,
        direction: str,
        rates: Sequence[int],
        counts: Sequence[int],
        callback: _Callback,
    ) -> _Stream:
        info = self._devices[card]
        period = CAPTURE_PERIOD_S if direction == "input" else PLAYBACK_PERIOD_S
        all_rates = dict.fromkeys([*rates, int(info["defaultSampleRate"]), *COMMON_RATES])
        cause = ""
        for count, rate, form in itertools.product(dict.fromkeys(counts), all_rates, FORMATS):
            try:
                with _hushed():
                    stream = self._host.open(
                        rate,
                        count,
                        form,
                        frames_per_buffer=round(rate * period),
                        stream_callback=_hurried(callback, count, *FORMATS[form]),
                        start=False,
                        **{direction: True, f"{direction}_device_index": info["index"]},
                    )
            except OSError as error:
                cause = str(error.strerror)
            else:
                return _Stream(stream, rate, getattr(stream, f"get_{direction}_latency")())
        raise DeviceError(
            f"cannot open {card.name!r} for {direction} ({cause}); "
            "stop whatever holds it, or pick another from `assistant devices`"
        )


def _hurried(callback: _Callback, count: int, kind: Any, scale: float) -> Callable[..., Any]:
    """PyAudio's callback, whose thread runs ahead of the engines where the system allows it."""
    calls = itertools.count()

    def call(data: bytes | None, frames: int, *_: Any) -> tuple[bytes | None, int]:
        if next(calls) == 0:
            with contextlib.suppress(PermissionError):
                os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(2))
        return callback(data, frames, count, kind, scale), _CONTINUE

    return call


ENGINE = Engine("audio", "portaudio", PortAudio)
