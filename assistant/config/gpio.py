"""Settings for the button, the mute switch, the light and named outputs."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assistant.config.section import Section

Pin = Annotated[int, Field(ge=2, le=27)]
"""A GPIO number (BCM), not a place on the header."""

SPI_PINS = (7, 8, 9, 10, 11)


class GpioSettings(Section):
    button: Pin | Literal["auto", "off"] = "auto"
    """The GPIO number of a button to ground. `auto` is the board's own, if it has one."""
    hold_to_talk: bool = False
    """Listen for as long as the button is held. A long press then does not mute."""
    long_press_s: float = Field(1.0, ge=0.3, le=10)
    """How long a press must last to toggle mute."""
    bounce_ms: int = Field(30, ge=1, le=200)
    """Shorter contacts are ignored, and every press is delayed by this much."""
    mute_switch: Pin | None = None
    """The GPIO number of a latching switch that mutes while it connects the pin to ground."""
    light: Literal["auto", "off", "led", "rgb", "apa102"] = "auto"
    """`auto` goes by `led_pin` or `rgb_pins` if one is set, and else by the board."""
    led_pin: Pin | None = None
    """The GPIO number of a plain LED."""
    rgb_pins: Annotated[list[Pin], Field(min_length=3, max_length=3)] | None = None
    """The GPIO numbers of an RGB LED's red, green and blue legs."""
    common_anode: bool = False
    """The RGB LED's common leg goes to 3.3 V, not to ground."""
    brightness: float = Field(0.5, ge=0.05, le=1)
    """Of an RGB LED or the APA102s. It cannot be 0, as the light shows when you are recorded."""
    switches: dict[str, Pin] = Field(default_factory=dict)
    """Outputs that can be switched by voice, as `name: pin`."""
    switches_active_low: bool = False
    """The outputs are on when low, as most relay boards are."""

    @model_validator(mode="after")
    def _check_wiring(self) -> Self:
        if self.light == "rgb" and not self.rgb_pins:
            raise ValueError("light is rgb, so set gpio.rgb_pins first")
        if self.light == "led" and not self.led_pin:
            raise ValueError("light is led, so set gpio.led_pin first")
        if clash := self.clash({}):
            raise ValueError(clash)
        return self

    def pins_in_use(self) -> list[tuple[int, str]]:
        """Each pin, and what it is for."""
        uses = [(self.button, "the button"), (self.mute_switch, "the mute switch")]
        if self.light in ("auto", "led"):
            uses += [(self.led_pin, "the LED")]
        if self.light in ("auto", "rgb"):
            uses += [(pin, "a leg of the RGB LED") for pin in self.rgb_pins or []]
        if self.light == "apa102":
            uses += [(pin, "the APA102s' bus") for pin in SPI_PINS]
        uses += [(pin, f"the switch {name!r}") for name, pin in self.switches.items()]
        return [(pin, use) for pin, use in uses if isinstance(pin, int)]

    def clash(self, reserved: dict[int, str]) -> str | None:
        """What is wrong, if a pin has two uses."""
        taken = dict(reserved)
        for pin, use in self.pins_in_use():
            if pin in taken:
                return f"GPIO{pin} is both {taken[pin]} and {use}; move one to a free pin"
            taken[pin] = use
        return None
