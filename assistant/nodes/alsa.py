"""What PortAudio cannot ask of ALSA's library: to keep quiet, and a way into a Pi's HDMI card."""

import contextlib
import ctypes as c
import re
from pathlib import Path

CARDS = Path("/proc/asound/cards")
LIBRARY = "libasound.so.2"


def hush() -> None:
    """It prints each underrun, on the audio thread, so give it a handler that does nothing."""
    with contextlib.suppress(OSError):
        c.CDLL(LIBRARY).snd_lib_error_set_handler(c.CDLL(None).getpid)


def offer_hdmi() -> dict[int, str]:
    """Define a device for each HDMI card, in this process alone. Returns their names by card.

    Such a card takes only IEC958 frames, which ALSA's `hdmi:` device makes. PortAudio opens a card
    as `hw:`, but it also lists each device that ALSA's configuration names.
    """
    with contextlib.suppress(OSError):
        found = re.findall(r"(?m)^ *(\d+) \[(\w+) *\]: vc4-hdmi", CARDS.read_text(errors="replace"))
        for _, card in found:
            _define(f'pcm.!{card} {{ type plug slave.pcm "hdmi:CARD={card},DEV=0" }}'.encode())
        return {int(number): card for number, card in found}
    return {}


def _define(text: bytes) -> None:
    alsa, source = c.CDLL(LIBRARY), c.c_void_p()
    alsa.snd_config_update()
    tree = c.c_void_p.in_dll(alsa, "snd_config")
    if tree and alsa.snd_input_buffer_open(c.byref(source), text, c.c_ssize_t(len(text))) == 0:
        alsa.snd_config_load(tree, source)
        alsa.snd_input_close(source)
