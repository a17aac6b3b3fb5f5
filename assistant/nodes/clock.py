"""The system's clock, its time zone, and what keeps it right.

The service's sandbox refuses `adjtimex`, even to read, so what is known comes from files.
"""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from zoneinfo import ZoneInfo

from assistant.ports import Clock

RTC_AGREES_S = 900
"""With no battery it starts at 1970, while the system goes on from the time that it last saved."""
ASK_EVERY_S = 60
_OTHER_TIME_SERVICES = ("run/chrony", "run/ntpd.pid")
_PLAUSIBLE = 1.7e9


class SystemClock(Clock):
    _root = Path("/")
    _keeper: str | None = None
    _zone_file: object = None
    _ask_at = 0.0

    def __init__(self, root: Path = _root) -> None:
        self._root = root
        self.boot = (root / "proc/sys/kernel/random/boot_id").read_text().strip()
        self._follow_zone()

    def now(self) -> float:
        return time.time()

    def uptime(self) -> float:
        return time.clock_gettime(time.CLOCK_BOOTTIME)

    def look(self) -> str:
        self._follow_zone()
        if self._keeper != "network" and self._has("run/systemd/timesync/synchronized"):
            self._keeper = "network"
        if self._keeper is None:
            # A PC has a battery, and a container sees no firmware: its host keeps the time.
            board = self._has("sys/firmware/devicetree/base/model")
            self._keeper = "host" if not board else "battery" if self._rtc_agrees() else ""
        if not self._keeper and self.uptime() >= self._ask_at:
            self._ask_at = self.uptime() + ASK_EVERY_S
            if any(map(self._has, _OTHER_TIME_SERVICES)) and _kernel_is_synchronised():
                self._keeper = "network"
        return self._keeper

    def _has(self, path: str) -> bool:
        return os.access(f"{self._root}/{path}", os.F_OK)

    def _rtc_agrees(self) -> bool:
        for file in self._root.glob("sys/class/rtc/rtc*/since_epoch"):
            with suppress(OSError, ValueError):  # a chip whose battery is flat refuses the read
                shown = int(file.read_text())
                if shown > _PLAUSIBLE and abs(shown - self.now()) <= RTC_AGREES_S:
                    return True
        return False

    def _follow_zone(self) -> None:
        """The C library reads the zone once. `TZ` overrides the file, and cannot change."""
        if "TZ" in os.environ:
            return
        path = f"{self._root}/etc/localtime"
        with suppress(OSError, ValueError):  # while the file is being replaced, the old zone holds
            found = os.stat(path)  # noqa: PTH116 - it runs four times a second
            if (stamp := (found.st_ino, found.st_mtime_ns)) != self._zone_file:
                file = Path(path)
                name = str(file.resolve()).partition("/zoneinfo/")[2]
                with file.open("rb") as opened:
                    self.zone = ZoneInfo.from_file(opened, name or None)
                self._zone_file = stamp
                time.tzset()  # for the log


def _kernel_is_synchronised() -> bool:
    """chrony and ntpd leave no file that says so, but systemd answers for them, over D-Bus."""
    command = ["timedatectl", "show", "--property=NTPSynchronized", "--value"]
    with suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(command, capture_output=True, timeout=2, check=False)
        return done.stdout.strip() == b"yes"
    return False
