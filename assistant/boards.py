"""What is known of each sound board, from makers' documents and users' reports. None is tested."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

HAT_PRODUCT = Path("/proc/device-tree/hat/product")
"""What the firmware read from the EEPROM of a HAT."""


@dataclass(frozen=True)
class Board:
    name: str
    card_pattern: str
    """Searched for in the card's name, in any letter case."""
    channels: int
    """How many to open. An array's channels are never averaged."""
    echo_free_channel: int | None = None
    """The channel on which the board has cancelled what is played through it."""
    capture_rate: int | None = None
    playback_rate: int | None = None
    button_pin: int | None = None
    """A button to ground. The USB boards' own buttons and lights are left to their firmware."""
    led_pin: int | None = None
    apa102_count: int = 0
    """The LEDs on SPI0."""
    reserved_pins: tuple[int, ...] = ()
    """Those that the sound card itself needs."""
    raw_from: int | None = None
    """This channel and those after it are bare microphones, with all their echo."""
    leaks_echo: bool = False
    """It leaves enough echo to interrupt a reply, so the software cancellers run after it."""
    gain_db: float = 0
    hat: str = ""
    """Part of the product's name in its EEPROM, where other things give the same card name."""
    has_speaker: bool = True


_I2S = (18, 19, 20, 21)

BOARDS = (
    # Channel 0 is tuned for calls; 1 has no noise suppression, which recognisers prefer.
    Board("reSpeaker XVF3800", r"xvf3800", 2, 1, capture_rate=16_000, raw_from=2, leaks_echo=True),
    # Its firmware gives 1 channel or 6, and the first is the processed one in both.
    Board("ReSpeaker Mic Array v2", r"respeaker 4 mic array", 1, 0, 16_000, raw_from=1),
    Board("ReSpeaker Lite", r"respeaker lite", 2, echo_free_channel=0, capture_rate=16_000),
    Board("Jabra Speak 410/510", r"jabra speak [45]10", 1, 0, 16_000, playback_rate=48_000),
    Board(
        "ReSpeaker 2-Mics HAT",
        r"seeed-?2mic",
        2,
        capture_rate=48_000,  # its codec has one clock for both ways
        playback_rate=48_000,
        button_pin=17,
        apa102_count=3,
        reserved_pins=(2, 3, *_I2S),
    ),
    Board(
        "AIY Voice HAT v1",
        r"snd_?rpi_?googlevoi",
        2,
        capture_rate=48_000,
        playback_rate=48_000,
        button_pin=23,
        led_pin=25,
        reserved_pins=(16, *_I2S),  # its driver switches the amplifier with GPIO16
        gain_db=30,  # it has no mixer
        hat="AIY",
    ),
    # The AIY HAT's overlay is the usual way to set one up, and always declares a speaker too.
    Board(
        "I2S microphone",
        r"snd_?rpi_?googlevoi",
        2,
        capture_rate=48_000,
        playback_rate=48_000,
        reserved_pins=(16, *_I2S),
        has_speaker=False,
    ),
)


def find_board(card_name: str) -> Board | None:
    """The profile of a card, by its name or id as ALSA or PortAudio gives it."""
    named = (b for b in BOARDS if re.search(b.card_pattern, card_name, re.IGNORECASE))
    return next((board for board in named if not board.hat or board.hat in _hat()), None)


def _hat() -> str:
    with suppress(OSError):
        return HAT_PRODUCT.read_text(errors="replace")
    return ""
