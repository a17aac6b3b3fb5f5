"""SpeexDSP's linear echo filter. It leaves some echo, and the user's words unharmed.

It is called through ctypes, since speexdsp-python fails on Python 3.13 and checks no lengths.
"""

import ctypes as c

import numpy as np

from assistant.errors import AssistantError
from assistant.ports import Samples

BLOCK = 256
TAIL = 4096
"""The longest echo that it models: 256 ms of room, after the delay has been taken out."""
_SET_SAMPLING_RATE = 24


class Speex:
    def __init__(self) -> None:
        try:
            self._library = c.CDLL("libspeexdsp.so.1")
        except OSError as error:
            raise AssistantError(
                "SpeexDSP is missing; run `sudo apt-get install libspeexdsp1`"
            ) from error
        self._library.speex_echo_state_init.restype = c.c_void_p
        self._state = c.c_void_p(self._library.speex_echo_state_init(BLOCK, TAIL))
        self._library.speex_echo_ctl(self._state, _SET_SAMPLING_RATE, c.byref(c.c_int(16_000)))

    def __del__(self) -> None:
        if hasattr(self, "_state"):
            self._library.speex_echo_state_destroy(self._state)

    def cancel(self, microphone: Samples, played: Samples) -> Samples:
        both = np.stack([microphone, played]).reshape(2, -1, BLOCK)
        near, far = (both.clip(-1, 1) * 32767).astype(np.int16)
        clean = np.empty_like(near)
        for blocks in zip(near, far, clean, strict=True):
            self._library.speex_echo_cancellation(self._state, *(b.ctypes for b in blocks))
        return np.asarray(clean.ravel() / 32768, np.float32)
