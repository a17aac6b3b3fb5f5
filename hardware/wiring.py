"""Draws wiring.svg, beside this file, from the tables below. `make docs` runs it."""

from pathlib import Path

# fmt: off
HEADER = [
    "3V3", "5V", "GPIO2", "5V", "GPIO3", "GND", "GPIO4", "GPIO14", "GND", "GPIO15",
    "GPIO17", "GPIO18", "GPIO27", "GND", "GPIO22", "GPIO23", "3V3", "GPIO24", "GPIO10", "GND",
    "GPIO9", "GPIO25", "GPIO11", "GPIO8", "GND", "GPIO7", "ID_SD", "ID_SC", "GPIO5", "GND",
    "GPIO6", "GPIO12", "GPIO13", "GND", "GPIO19", "GPIO16", "GPIO26", "GPIO20", "GND", "GPIO21",
]
# fmt: on

PARTS = {
    "Push button": [(9, "one leg", ""), (11, "the other", "")],
    "Mute switch, pole A": [(37, "common", ""), (39, "muted", "")],
    "RGB LED": [
        (16, "red", "330 Ω"),
        (18, "green", "330 Ω"),
        (20, "cathode", ""),
        (22, "blue", "330 Ω"),
    ],
    "Relay module": [(32, "IN", ""), (34, "GND", "")],
}
"""For each part, its wires: the place on the header, the part's terminal, and a resistor."""

COLOURS = {"GND": "#222", "5V": "#c62828", "3V3": "#ef6c00"}
SIGNAL, UNUSED = "#1565c0", "#999"
MIDDLE, TOP, PITCH = 450, 80, 26


def text(x, y, words, anchor="middle", colour="#222", weight="normal"):
    style = f'text-anchor="{anchor}" fill="{colour}" font-weight="{weight}"'
    return f'<text x="{x}" y="{y + 4}" {style}>{words}</text>'


def line(x1, y1, x2, y2, colour):
    return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="2"/>'


def box(x, y, width, height, fill="#f3f3f3"):
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="4" fill="{fill}" stroke="#222"/>'


def dot(x, y, colour, radius=4):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def place(pin):
    """Which side of the header a pin is on (-1 or 1), and its height."""
    return (-1 if pin % 2 else 1), TOP + (pin - 1) // 2 * PITCH


def header():
    used = {pin for wires in PARTS.values() for pin, _, _ in wires}
    yield text(MIDDLE, 24, "Raspberry Pi header, from above", weight="bold")
    yield text(MIDDLE, 44, "Pin 1 is at the end away from the USB ports")
    yield box(MIDDLE - 30, TOP - 16, 60, 19 * PITCH + 32)
    for pin, name in enumerate(HEADER, 1):
        side, y = place(pin)
        colour = COLOURS.get(name, SIGNAL) if pin in used else UNUSED
        yield dot(MIDDLE + side * 14, y, colour, 11)
        yield text(MIDDLE + side * 14, y, pin, colour="#fff")
        anchor = "end" if side < 0 else "start"
        yield text(MIDDLE + side * 38, y - 9 * (pin in used), name, anchor, colour)


def part(name, wires):
    (side, top), (_, bottom) = place(wires[0][0]), place(wires[-1][0])
    yield box(MIDDLE + side * 330 - 100, top - 16, 200, bottom - top + 32)
    yield text(MIDDLE + side * 330, top - 28, name, weight="bold")
    for pin, terminal, resistor in wires:
        y, colour = place(pin)[1], COLOURS.get(HEADER[pin - 1], SIGNAL)
        yield line(MIDDLE + side * 25, y, MIDDLE + side * 230, y, colour)
        yield dot(MIDDLE + side * 230, y, colour)
        yield text(MIDDLE + side * 242, y, terminal, "end" if side < 0 else "start")
        if resistor:
            yield box(MIDDLE + side * 165 - 26, y - 9, 52, 18, "#fff3d6")
            yield text(MIDDLE + side * 165, y, resistor)


def power_switch(y):
    red = COLOURS["5V"]
    yield text(MIDDLE, y - 62, "Mute switch, pole B, shown muted", weight="bold")
    for x, name in [(20, "Pi's USB port"), (680, "USB microphone")]:
        yield box(x, y - 20, 200, 104)
        yield text(x + 100, y + 32, name)
    for below, name, colour in [(44, "D+ and D-, uncut", SIGNAL), (72, "GND, uncut", "#222")]:
        yield line(220, y + below, 680, y + below, colour)
        yield text(230, y + below - 10, name, "start", colour)
    yield text(230, y - 10, "5 V (the red wire)", "start", red)
    yield from (
        line(220, y, 420, y, red),
        line(420, y, 480, y - 30, red),
        line(484, y, 680, y, red),
    )
    yield from (dot(420, y, red), dot(484, y, red), dot(480, y - 30, red))
    yield text(420, y + 16, "common")
    yield text(488, y + 16, "live")
    yield text(492, y - 30, "muted: not connected", "start")


def drawing():
    shapes = [
        '<rect width="900" height="800" fill="#fff"/>',
        *(shape for name, wires in PARTS.items() for shape in part(name, wires)),
        *header(),
        *power_switch(700),
    ]
    opening = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="800" viewBox="0 0 900 800" '
        'font-family="sans-serif" font-size="13">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"])


if __name__ == "__main__":
    Path(__file__).with_suffix(".svg").write_text(drawing(), "utf-8")
