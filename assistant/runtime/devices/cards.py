"""Picks the microphone, the speaker and the way to cancel echo, from the cards that are there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from assistant.boards import Board, find_board
from assistant.config.schema import Config
from assistant.errors import DeviceError
from assistant.ports import Card


@dataclass(frozen=True)
class Hookup:
    microphone: Card
    board: Board | None
    echo: str
    """`software`, `hardware`, `off`, or another package's engine."""
    channels: int
    channel: int
    gain_db: float = 0

    @property
    def cancels_here(self) -> bool:
        leaks = bool(self.board and self.board.leaks_echo)
        return leaks if self.echo == "hardware" else self.echo != "off"


def pick_microphone(config: Config, cards: list[Card]) -> Hookup:
    card = _pick("input", config.audio.input, [card for card in cards if card.inputs])
    board, echo = find_board(card.name), config.echo.engine
    own = board.echo_free_channel if board else None
    channel = (
        config.echo.channel if own is None or "channel" in config.echo.model_fields_set else own
    )
    if echo == "auto":
        raw = own is None or (board and board.raw_from and channel >= board.raw_from)
        echo = "software" if raw else "hardware"
    if channel >= card.inputs:
        raise DeviceError(
            f"{card.name!r} has no channel {channel}; set echo.channel below {card.inputs}"
        )
    channels = min(card.inputs, max(channel + 1, board.channels if board else 1))
    gain, usual = config.audio.input_gain_db, board.gain_db if board else 0
    return Hookup(card, board, echo, channels, channel, usual if gain is None else gain)


def find_hookup(config: Config, cards: Callable[[], list[Card]]) -> Hookup | None:
    """None if there is no microphone to use."""
    try:
        return pick_microphone(config, cards())
    except DeviceError:
        return None


def pick_speaker(config: Config, cards: list[Card]) -> Card:
    """A board cancels only the echo of what is played through it."""
    hookup = find_hookup(config, lambda: cards)
    if hookup and hookup.microphone.outputs:
        own_choice = hookup.board and hookup.board.has_speaker and config.audio.output == "default"
        if hookup.echo == "hardware" or own_choice:
            return hookup.microphone
    return _pick("output", config.audio.output, [card for card in cards if card.outputs])


def _pick(direction: Literal["input", "output"], name: str, cards: list[Card]) -> Card:
    """By default a known board, since a Pi's own default is often its HDMI socket."""
    if name.casefold() == "default":
        fitting = [card for card in cards if direction == "input" and find_board(card.name)]
        fitting += [card for card in cards if getattr(card, f"default_{direction}")] + cards
        fitting.sort(key=lambda card: direction == "output" and _may_be_dumb(card))
    else:
        fitting = [card for card in cards if name.casefold() == card.name.casefold()]
        fitting += [card for card in cards if name.casefold() in card.name.casefold()]
    if not fitting:
        part = "microphone" if direction == "input" else "speaker"
        named = "" if name.casefold() == "default" else f" named {name!r}"
        raise DeviceError(
            f"there is no {part}{named}; plug one in, "
            f"or set audio.{direction} to one from `assistant devices`"
        )
    return fitting[0]


def _may_be_dumb(card: Card) -> bool:
    return bool((board := find_board(card.name)) and not board.has_speaker)
