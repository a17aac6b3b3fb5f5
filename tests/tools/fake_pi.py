"""The clock of a Raspberry Pi, as a service in the sandbox sees it: files, and no way to set it."""

import shutil
import uuid
from datetime import datetime
from zoneinfo import TZPATH, ZoneInfo

from assistant.nodes.clock import SystemClock

BOOT_S = 20
NEW_YORK = "America/New_York"


class Pi:
    """It begins at 10 AM on Wednesday, March 4, 2026, in New York, with the right time.

    As with fake-hwclock, the system saves its time at 17 minutes past each hour, and goes on from
    there after a power cut. `rtc` is None, `flat` (a Pi 5 with no battery) or `battery`.
    """

    def __init__(self, root, rtc=None, board=True):
        self.root, self._rtc = root, rtc
        self.true = self.shown = self.at(2026, 3, 4, 10)
        if board:
            self._write("sys/firmware/devicetree/base/model", "Raspberry Pi 4 Model B\0")
        self.move_to(NEW_YORK)
        self._boot()
        if board and rtc != "battery":
            self.sync()

    @staticmethod
    def at(*moment, zone=NEW_YORK):
        return datetime(*moment, tzinfo=ZoneInfo(zone)).timestamp()

    def clock(self):
        """As each process has its own."""
        pi = self

        class Seen(SystemClock):
            def now(self):
                return pi.shown

            def uptime(self):
                return pi.up

        return Seen(self.root)

    def wait(self, seconds):
        self.true, self.shown, self.up = (
            self.true + seconds,
            self.shown + seconds,
            self.up + seconds,
        )

    def wait_until(self, *moment, zone=NEW_YORK):
        assert self.at(*moment, zone=zone) >= self.true
        self.wait(self.at(*moment, zone=zone) - self.true)

    def power_cut(self, seconds):
        saved = self.shown - (self.shown - 17 * 60) % 3600
        self.true += seconds
        self.shown = self.true if self._rtc == "battery" else saved + BOOT_S
        self._boot()

    def step(self, seconds):
        """As `date --set` does."""
        self.shown += seconds

    def sync(self):
        self.shown = self.true
        self._write("run/systemd/timesync/synchronized", "")

    def move_to(self, zone):
        """As `timedatectl set-timezone` does: a new link takes the old one's place."""
        (self.root / "etc").mkdir(parents=True, exist_ok=True)
        link = self.root / "etc/.localtime"
        link.symlink_to(f"{TZPATH[0]}/{zone}")
        link.replace(self.root / "etc/localtime")

    def _boot(self):
        self.up = BOOT_S
        shutil.rmtree(self.root / "run", ignore_errors=True)
        self._write("proc/sys/kernel/random/boot_id", f"{uuid.uuid4()}\n")
        if self._rtc:
            kept = self.true if self._rtc == "battery" else BOOT_S
            self._write("sys/class/rtc/rtc0/since_epoch", f"{kept:.0f}\n")

    def _write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)
