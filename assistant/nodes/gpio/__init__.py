"""The panel: a button, a latching mute switch, a light and named outputs, each optional."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from assistant import ports
from assistant.boards import Board
from assistant.config.gpio import GpioSettings
from assistant.errors import ConfigError, DeviceError
from assistant.nodes.gpio import lights
from assistant.nodes.gpio.pins import open_pins

_APA102_COUNT = 3  # where no board says


class Outputs:
    """Every configured name is listed; one whose pin did not open raises DeviceError on use."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.devices: dict[str, Any] = {}

    def set(self, name: str, on: bool) -> None:
        self._device(name).value = on

    def is_on(self, name: str) -> bool:
        return bool(self._device(name).value)

    def _device(self, name: str) -> Any:
        if name not in self.devices:
            raise DeviceError(f"the pin of {name} is not open; `assistant doctor` says why")
        return self.devices[name]


class Panel:
    """Made by `open_panel`. A part that cannot be opened is left out and listed in `faults`."""

    def __init__(self, settings: GpioSettings) -> None:
        self.light: ports.Light = lights.NoLight()
        self.outputs = Outputs(list(settings.switches))
        self.faults: list[str] = []
        self._settings = settings
        self._parts: list[str] = []
        self._switch: Any = None
        self._opened = ExitStack()

    @property
    def switch_muted(self) -> bool:
        """A switch that is configured but cannot be read counts as muting: it may well be."""
        if self._switch is None:
            return self._settings.mute_switch is not None
        return bool(self._switch.is_pressed)

    @property
    def description(self) -> str:
        unread = self._settings.mute_switch is not None and self._switch is None
        notes = [*self._parts, *self.faults, *["muted until its switch can be read"] * unread]
        return "; ".join(notes) or "no GPIO in use"

    def close(self) -> None:
        self._switch = None
        self._opened.close()

    def open(self, board: Board | None, gestures: ports.Gestures, folder: Path, pins: Any) -> None:
        try:
            pins = pins or self._opened.enter_context(open_pins(folder))
        except DeviceError as error:
            self.faults.append(f"no GPIO: {error}")
            return
        from gpiozero import Button, OutputDevice

        settings, keep = self._settings, self._opened.enter_context
        common = {"bounce_time": settings.bounce_ms / 1000, "pin_factory": pins}
        if isinstance(settings.button, int):
            with self._part(f"button on GPIO{settings.button}"):
                button = keep(Button(settings.button, hold_time=settings.long_press_s, **common))
                _wire_button(button, gestures, settings.hold_to_talk)
        if settings.mute_switch:
            with self._part(f"mute switch on GPIO{settings.mute_switch}"):
                self._switch = keep(Button(settings.mute_switch, **common))
                self._switch.when_pressed = lambda: gestures.when_switched(True)
                self._switch.when_released = lambda: gestures.when_switched(False)
        if settings.light != "off":
            with self._part(f"{settings.light.upper()} light"):
                self.light = _light(settings, board, pins)
                self._opened.callback(self.light.close)
        for name, pin in settings.switches.items():
            with self._part(f"{name} on GPIO{pin}"):
                high = not settings.switches_active_low
                self.outputs.devices[name] = keep(
                    OutputDevice(pin, active_high=high, pin_factory=pins)
                )

    @contextmanager
    def _part(self, name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # lgpio's own errors share no base with gpiozero's
            self.faults.append(f"no {name} ({error}): free that pin, or choose another")
        else:
            self._parts.append(name)


def open_panel(
    settings: GpioSettings,
    board: Board | None,
    gestures: ports.Gestures,
    work_folder: Path,
    pin_factory: Any = None,
) -> Panel:
    """Open what the settings name, and the board's own button and light where they say `auto`."""
    settings = _with_board(settings, board)
    panel = Panel(settings)
    if settings.pins_in_use():
        panel.open(board, gestures, work_folder, pin_factory)
    return panel


def _with_board(settings: GpioSettings, board: Board | None) -> GpioSettings:
    """The settings with each `auto` decided."""
    decided: dict[str, Any] = {}
    if settings.button == "auto":
        decided["button"] = (board and board.button_pin) or "off"
    if settings.light == "auto":
        if settings.rgb_pins or settings.led_pin:
            decided["light"] = "rgb" if settings.rgb_pins else "led"
        elif board and board.led_pin:
            decided |= {"light": "led", "led_pin": board.led_pin}
        else:
            decided["light"] = "apa102" if board and board.apa102_count else "off"
    settings = settings.model_copy(update=decided)
    if board and (clash := settings.clash(dict.fromkeys(board.reserved_pins, "the sound card's"))):
        raise ConfigError(f"gpio: on the {board.name}, {clash}")
    return settings


def _wire_button(button: Any, gestures: ports.Gestures, hold_to_talk: bool) -> None:
    if hold_to_talk:
        button.when_pressed = lambda: gestures.when_pressed()
        button.when_released = lambda: gestures.when_released()
        return
    # A press is known to be short only once it ends. Whichever of the release and the hold timer
    # takes the token first speaks for it; a button that was down at start-up has none.
    token: dict[str, bool] = {}

    def report(gesture: Callable[[], None]) -> None:
        if token.pop("down", False):
            gesture()

    button.when_pressed = lambda: token.update(down=True)
    button.when_held = lambda: report(gestures.when_held)
    button.when_released = lambda: report(gestures.when_pressed)


def _light(settings: GpioSettings, board: Board | None, pins: Any) -> lights.Light:
    if settings.light == "led" and settings.led_pin:
        return lights.Light(lights.PlainLamp(pins, settings.led_pin), lights.IN_BLINKS)
    lamp: lights.Lamp
    if settings.light == "rgb" and settings.rgb_pins:
        lamp = lights.RgbLamp(pins, settings.rgb_pins, settings.common_anode, settings.brightness)
    else:
        count = (board and board.apa102_count) or _APA102_COUNT
        lamp = lights.Apa102Lamp(pins, count, settings.brightness)
    return lights.Light(lamp, lights.IN_COLOUR)
