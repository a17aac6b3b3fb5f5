"""Sound cards, through PyAudio, at whatever rate, format and channel count they offer."""

import contextlib
import itertools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from assistant.config.pipeline import AudioSettings
from assistant.config.registry import Engine
from assistant.errors import DeviceError
from assistant.nodes import alsa
from assistant.ports import Card, Context, Samples

CAPTURE_PERIOD_S = 0.032
PLAYBACK_PERIOD_S = 0.032
COMMON_RATES = (48_000, 44_100, 32_000, 16_000, 8000)
FORMATS = {8: (np.int16, 2**15 - 1), 2: (np.int32, 2**31 - 256), 1: (np.float32, 1)}
"""By PortAudio's number, with the full scale. It converts these to 24-bit and other formats.
A microphone tries them from the last, since a faint one has few bits among the top 16."""
_CONTINUE = 0
_LOST = 0b110
"""The callback's flags for an input that overflowed and an output that ran dry."""
_Callback = Callable[[int, Any, float, Any, int], bytes | None]
"""Takes the stream's channels, type and full scale, any bytes captured, and the frames wanted."""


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


@dataclass
class _Stream:
    rate: int
    callback: Callable[[Any, int], bytes | None]
    stream: Any = None
    latency: float = 0
    late: int = 0
    realtime: bool = False
    _calls: int = 0

    def call(self, data: bytes | None, frames: int, _: Any, flags: int) -> tuple[bytes | None, int]:
        """PyAudio's callback, whose thread runs ahead of the engines where the system allows it."""
        if self._calls == 0:
            with contextlib.suppress(PermissionError):
                os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(2))
                self.realtime = True
        elif flags & _LOST:
            self.late += 1
        self._calls += 1
        return self.callback(data, frames), _CONTINUE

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

        alsa.hush()
        self._start = pyaudio.PyAudio
        self._host: Any = None
        self._devices: dict[Card, Any] = {}

    def cards(self) -> list[Card]:
        if not self._host:
            hdmi = alsa.offer_hdmi()
            try:
                with _hushed():
                    self._host = self._start()
            except OSError as error:
                raise DeviceError(
                    f"the sound system does not start ({error.strerror}); check it with `aplay -l`"
                ) from error
            api = self._host.get_default_host_api_info()
            for name, (index, info) in self._listed(hdmi).items():
                counts = info["maxInputChannels"], info["maxOutputChannels"]
                defaults = index == api["defaultInputDevice"], index == api["defaultOutputDevice"]
                self._devices[Card(name, *counts, *defaults, int(info["defaultSampleRate"]))] = info
        return list(self._devices)

    def _listed(self, hdmi: dict[int, str]) -> dict[str, tuple[int, Any]]:
        """Each name's index and details. An HDMI card takes those of the device made for it."""
        every = map(self._host.get_device_info_by_index, range(self._host.get_device_count()))
        listed = {info["name"]: (index, info) for index, info in enumerate(every)}
        for name, (index, _) in list(listed.items()):
            number = re.search(r"\(hw:(\d+),0\)$", name)
            if number and (other := hdmi.get(int(number[1]))) and other in listed:
                listed[name] = index, listed.pop(other)[1]
        return listed

    def open_input(
        self,
        card: Card,
        rates: Sequence[int],
        channels: int,
        channel: int,
        push: Callable[[Samples], None],
    ) -> _Stream:
        def callback(count: int, kind: Any, scale: float, data: bytes, frames: int) -> None:
            push(np.frombuffer(data, kind)[channel::count] * np.float32(1 / scale))

        return self._open(card, "input", rates, (channels, card.inputs), callback)

    def open_output(
        self, card: Card, rates: Sequence[int], pull: Callable[[int], Samples]
    ) -> _Stream:
        return self.open_stereo(card, rates, lambda frames: pull(frames).repeat(2).reshape(-1, 2))

    def open_stereo(
        self, card: Card, rates: Sequence[int], pull: Callable[[int], Samples]
    ) -> _Stream:
        def callback(count: int, kind: Any, scale: float, data: None, frames: int) -> bytes:
            block = pull(frames)
            if count != 2:
                block = block.mean(1) if count == 1 else block[:, np.arange(count) % 2]
            return bytes((block * scale).astype(kind).tobytes())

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
        cause, forms = "", reversed(FORMATS) if direction == "input" else FORMATS
        for count, rate, form in itertools.product(dict.fromkeys(counts), all_rates, forms):
            opened = _Stream(rate, partial(callback, count, *FORMATS[form]))
            try:
                with _hushed():
                    opened.stream = self._host.open(
                        rate,
                        count,
                        form,
                        frames_per_buffer=round(rate * period),
                        stream_callback=opened.call,
                        start=False,
                        **{direction: True, f"{direction}_device_index": info["index"]},
                    )
            except OSError as error:
                cause = str(error.strerror)
            else:
                opened.latency = getattr(opened.stream, f"get_{direction}_latency")()
                return opened
        fix = "stop whatever holds it"
        if "hdmi" in card.name.casefold():
            fix = "connect and switch on a display that has speakers"
        raise DeviceError(
            f"cannot open {card.name!r} for {direction} ({cause}); "
            f"{fix}, or pick another from `assistant devices`"
        )


ENGINE = Engine("audio", "portaudio", PortAudio)
