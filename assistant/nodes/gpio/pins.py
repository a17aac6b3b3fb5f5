"""Finds the Raspberry Pi's header, and opens it through the one back end that suits every model."""

import contextlib
import fcntl
import importlib
import os
import struct
import sys
from pathlib import Path
from typing import Any

from assistant.errors import DeviceError

_HEADER_LABELS = (b"pinctrl-rp1", b"pinctrl-bcm2711", b"pinctrl-bcm2835")
_CHIP_INFO = struct.Struct("32s32sI")  # name, label, lines
_GET_CHIP_INFO = 0x8044B401
_DEBIAN_PACKAGES = "/usr/lib/python3/dist-packages"


def open_pins(work_folder: Path) -> Any:
    """A gpiozero pin factory. Raises DeviceError where there is no header, or it is barred."""
    if os.environ.get("GPIOZERO_PIN_FACTORY") == "mock":
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        return MockFactory(pin_class=MockPWMPin)
    chip = _find_chip()
    _import_lgpio(work_folder)
    from gpiozero.pins.lgpio import LGPIOFactory

    try:
        return LGPIOFactory(chip=chip)
    except Exception as error:  # lgpio's own errors share no base with gpiozero's
        raise DeviceError(f"cannot open gpiochip{chip} ({error}); join the gpio group") from error


def _find_chip() -> int:
    """By its label, as its number on a Pi 5 differs from kernel to kernel."""
    problem = "this machine has no Raspberry Pi header"
    for path in Path("/dev").glob("gpiochip*"):
        try:
            with path.open("rb") as chip:
                answer = fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size))
        except OSError as error:
            problem = f"cannot open {path} ({error.strerror}); join the gpio group"
            continue
        if _CHIP_INFO.unpack(answer)[1].rstrip(b"\0") in _HEADER_LABELS:
            return int(path.resolve().name.removeprefix("gpiochip"))
    raise DeviceError(problem)


def _import_lgpio(work_folder: Path) -> None:
    """PyPI has no working wheel of it for Python 3.13, so Raspberry Pi OS's own is borrowed."""
    os.environ["LG_WD"] = str(work_folder)  # on import it makes a FIFO there, and moves in
    sys.path.append(_DEBIAN_PACKAGES)
    try:
        work_folder.mkdir(parents=True, exist_ok=True)
        with contextlib.chdir(work_folder):
            importlib.import_module("lgpio")
    except ImportError as error:
        raise DeviceError("lgpio is missing; run `sudo apt install python3-lgpio`") from error
    except OSError as error:
        raise DeviceError(f"lgpio cannot write in {work_folder}; check the disk") from error
    finally:
        sys.path.pop()
