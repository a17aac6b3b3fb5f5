"""Shows the assistant's state on a plain LED, an RGB LED or a strip of APA102s."""

import logging
import threading
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from assistant.ports import Look

log = logging.getLogger(__name__)

Colour = tuple[float, float, float]
Pattern = Sequence[tuple[Colour, float]]
"""Colours and their seconds, repeated for ever. A lone colour simply stays."""

_OFF, _WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
_RED, _GREEN, _BLUE, _AMBER = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0), (1.0, 0.5, 0.0)

IN_COLOUR: Mapping[Look, Pattern] = {
    "idle": [(_OFF, 0)],
    "message": [((1.0, 0.0, 1.0), 0.5), (_OFF, 4.5)],
    "recording": [(_GREEN, 0)],
    "thinking": [(_BLUE, 0.15), (_OFF, 0.15)],
    "speaking": [(_BLUE, 0)],
    "muted": [(_RED, 0)],
    "error": [(_AMBER, 0.5), (_OFF, 0.5)],
}
IN_BLINKS: Mapping[Look, Pattern] = {
    "idle": [(_OFF, 0)],
    "message": [(_WHITE, 0.4), (_OFF, 0.2), (_WHITE, 0.4), (_OFF, 7.0)],
    "recording": [(_WHITE, 0)],  # the only steady light, so that it can be trusted at a glance
    "thinking": [(_WHITE, 0.15), (_OFF, 0.15)],
    "speaking": [(_WHITE, 0.6), (_OFF, 0.4)],
    "muted": [(_WHITE, 0.08), (_OFF, 1.92)],
    "error": [(_WHITE, 0.1), (_OFF, 0.1)] * 2 + [(_WHITE, 0.1), (_OFF, 1.0)],
}


class Lamp(Protocol):
    def paint(self, colour: Colour) -> None: ...

    def close(self) -> None: ...


class PlainLamp:
    def __init__(self, pins: Any, pin: int) -> None:
        from gpiozero import LED

        self._led = LED(pin, pin_factory=pins)

    def paint(self, colour: Colour) -> None:
        self._led.value = any(colour)

    def close(self) -> None:
        self._led.close()


class RgbLamp:
    def __init__(self, pins: Any, legs: Sequence[int], common_anode: bool, level: float) -> None:
        from gpiozero import RGBLED

        self._led = RGBLED(*legs, active_high=not common_anode, pin_factory=pins)
        self._level = level

    def paint(self, colour: Colour) -> None:
        self._led.value = tuple(part * self._level for part in colour)

    def close(self) -> None:
        self._led.close()


class Apa102Lamp:
    def __init__(self, pins: Any, count: int, level: float) -> None:
        from gpiozero import Device

        # gpiozero finds SPI's pins in its global factory, and would try each back end to get one.
        before, Device.pin_factory = Device.pin_factory, pins
        try:
            self._bus = pins.spi(port=0, device=1)  # they have no select line, so either will do
        finally:
            Device.pin_factory = before
        self._count, self._level = count, level

    def paint(self, colour: Colour) -> None:
        red, green, blue = (round(255 * part * self._level) for part in colour)
        # A start frame, one frame for each LED at full current, then clocks to push the last along.
        self._bus.transfer([0] * 4 + [0xFF, blue, green, red] * self._count + [0] * 4)

    def close(self) -> None:
        self._bus.close()


class Light:
    """A look's first colour is on the lamp when `show` returns; a thread plays the rest."""

    def __init__(self, lamp: Lamp, patterns: Mapping[Look, Pattern]) -> None:
        self._lamp, self._patterns = lamp, patterns
        self._pattern, self._step = patterns["idle"], 0
        self._changed = threading.Condition()
        self._closed = self._failing = False
        self._paint(_OFF)
        self._blinker = threading.Thread(target=self._blink, name="light", daemon=True)
        self._blinker.start()

    def show(self, look: Look) -> None:
        with self._changed:
            if not self._closed and self._patterns[look] is not self._pattern:
                self._pattern, self._step = self._patterns[look], 0
                self._paint(self._pattern[0][0])
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            if self._closed:
                return
            self._closed = True
            self._changed.notify()
        self._blinker.join()
        self._paint(_OFF)
        self._lamp.close()

    def _blink(self) -> None:
        with self._changed:
            while not self._closed:
                pattern = self._pattern
                woken = self._changed.wait(pattern[self._step][1] or None)
                if not woken and pattern is self._pattern:
                    self._step = (self._step + 1) % len(pattern)
                    self._paint(pattern[self._step][0])

    def _paint(self, colour: Colour) -> None:
        try:
            self._lamp.paint(colour)
        except Exception as error:  # a loose wire must not end the conversation
            if not self._failing:
                log.error("the light failed (%s); check its wiring", error)
            self._failing = True
        else:
            self._failing = False


class NoLight:
    def show(self, look: Look) -> None:
        pass

    def close(self) -> None:
        pass
