"""A typed conversation with the real dialogue, on a clock that moves only when a test moves it."""

import textwrap
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from assistant.ports import Clock
from assistant.standalone.chat import Chat
from assistant.tools.media.deck import USUAL_LEVEL, deck
from tests.conftest import configured, paths_in

ROOT = Path(__file__).parents[2]
ORDERS = f"{ROOT}/examples/orders.py:query_order"
ZONE = ZoneInfo("America/New_York")


class StillClock(Clock):
    """It starts at 10 AM on Wednesday, March 4, 2026: four days before the clocks go forward."""

    def __init__(self):
        self.zone, self.boot, self._uptime = ZONE, "first", 1000.0
        self.jump_to(2026, 3, 4, 10)

    def now(self):
        return self._now

    def uptime(self):
        return self._uptime

    def wait(self, seconds):
        self._now += seconds
        self._uptime += seconds

    def wait_until(self, *moment, fold=0):
        self.wait(datetime(*moment, tzinfo=ZONE, fold=fold).timestamp() - self._now)

    def jump_to(self, *moment):
        """As when the time is set: the uptime stays."""
        self._now = datetime(*moment, tzinfo=ZONE).timestamp()

    def reboot(self, off_for):
        self._now += off_for
        self.boot, self._uptime = f"after {self.boot}", 20.0


class Talk:
    """Keywords are config sections."""

    def __init__(self, home, outputs=None, clock=None, **sections):
        self.clock = clock or StillClock()
        self.chat = Chat(configured(**sections), paths_in(home), outputs, self.clock)
        self.dialogue, self.store = self.chat.dialogue, self.chat.store

    def __call__(self, line):
        return self.chat.say(line).reply

    def goes(self, script):
        """Each line is `what is said | the reply`. A reply of `...` may be anything."""
        __tracebackhide__ = True
        for line in script.strip().splitlines():
            said, expected = (part.strip() for part in line.split("|"))
            reply = self(said)
            if expected not in (reply, "..."):
                pytest.fail(f"{said!r} got {reply!r}, not {expected!r}")

    def forget_all(self):
        """As a new home would be, but sooner."""
        self.store.schedule.delete(self.store.schedule.all())
        for name, items in self.store.lists.all().items():
            self.store.lists.remove(name, items)
        self.store.events.change(deleted=self.store.events.all())
        self.store.notes.change(deleted=self.store.notes.all())
        for kind in ("people", "message", "routine", "done", "ending"):
            self.store.records.delete(self.store.records.all(kind))
        for setting in ("meals", "manners", "stopwatch"):
            self.store.delete_setting(setting)
        self.store.save_setting("volume", "8")
        (held := deck(self.dialogue._kit)).player.stop()
        held.set_level(USUAL_LEVEL)
        held.told_silent = False
        self.dialogue.unanswered()
        self.dialogue._kit.agenda._missed = []
        self.clock.wait(24 * 3600)
        self.clock.jump_to(2026, 3, 4, 10)
        self.dialogue.refresh()

    def rings(self, days):
        """Lets them pass. Each time that something rang, as text such as `Mar 05 07:00`."""
        end, times = self.clock.now() + days * 86400, []
        while (
            at := min((e.due_at for e in self.store.schedule.all() if not e.off), default=end)
        ) < end:
            self.clock.wait(at - self.clock.now() + 0.001)
            heard = self.hear_out()
            assert heard
            times += [f"{self.clock.local():%b %d %H:%M}"] * len(heard)
            self.dialogue.refresh()
        return times

    def routed(self, line):
        plan = self.chat.route(line)
        return plan.tool, dict(plan.arguments)

    def ringing(self):
        self.dialogue.refresh()
        return [due.text for due in self.dialogue.due()]

    def hear_out(self):
        """What is due, which then counts as heard."""
        self.dialogue.refresh()
        dues = self.dialogue.due()
        for due in dues:
            self.dialogue.announced(due)
            due.heard()
        return [due.text for due in dues]


def own_tools(folder, source, *names):
    """Writes a file of tools, and returns the entries for `tools.custom`."""
    (folder / "own.py").write_text("from assistant import tool\n" + textwrap.dedent(source))
    return [f"own.py:{name}" for name in names]


@pytest.fixture
def start(tmp_path):
    """Makes a conversation. All that one test makes share a home, so a second is a restart."""
    return lambda **options: Talk(tmp_path, **options)


@pytest.fixture
def talk(start):
    return start()


@pytest.fixture
def mandarin(start):
    return start(language="zh-CN")


@pytest.fixture(scope="session")
def _pair(tmp_path_factory):
    return [Talk(tmp_path_factory.mktemp("home"), language=code) for code in ("en", "zh-CN")]


@pytest.fixture
def both(_pair):
    """A conversation in each language, with nothing stored. They are built only once."""
    for talk in _pair:
        talk.forget_all()
    return _pair
