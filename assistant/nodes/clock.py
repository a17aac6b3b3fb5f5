"""The system's clock."""

import time
from pathlib import Path

from assistant.ports import Clock


class SystemClock(Clock):
    def __init__(self) -> None:
        self.boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()

    def now(self) -> float:
        return time.time()

    def uptime(self) -> float:
        return time.clock_gettime(time.CLOCK_BOOTTIME)
