"""The stopwatch, whose verbs are part of the timer family."""

import json
from typing import NamedTuple

from assistant.schedule.house_clock import STEP_S
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit

KEY = "stopwatch"


class Stopwatch(NamedTuple):
    state: str = "off"
    """`off`, `running`, `paused` or `stopped`. "Start" goes on after a pause, and not a stop."""
    seconds: float = 0
    """What it showed at `at`, which was `uptime` in `boot`."""
    at: float = 0
    uptime: float = 0
    boot: str = ""
    laps: int = 0
    lap_ended: float = 0
    """What it showed at the end of the last lap."""


def stopwatch(kit: Kit, action: str = "start") -> str:
    """`action` is `start`, `restart`, `resume`, `pause`, `stop`, `lap` or `reset`."""
    watch = held(kit)
    watch = watch._replace(seconds=_shown(kit, watch))
    if action == "restart" or (action == "start" and watch.state in ("off", "stopped")):
        return _keep(kit, "started", Stopwatch("running"))
    if watch.state == "off":
        raise RefusalError(kit.words.say("stopwatch.off"))
    if action == "reset":
        return _keep(kit, "reset", watch._replace(state="off"))
    if action in ("start", "resume"):
        key = "already" if watch.state == "running" else "resumed"
        return _keep(kit, key, watch._replace(state="running"))
    if action in ("pause", "stop"):
        state = "paused" if action == "pause" else "stopped"
        return _keep(kit, f"now_{state}", watch._replace(state=state))
    if watch.state != "running":
        raise RefusalError(stopwatch_read(kit))
    length = kit.words.duration(int(watch.seconds) - int(watch.lap_ended))
    lapped = watch._replace(laps=watch.laps + 1, lap_ended=watch.seconds)
    return _keep(kit, "lap", lapped, count=lapped.laps, length=length)


def stopwatch_read(kit: Kit) -> str:
    watch = held(kit)
    shown = kit.words.duration(int(_shown(kit, watch)))
    return kit.words.say(f"stopwatch.{watch.state}", shown=shown)


def held(kit: Kit) -> Stopwatch:
    return Stopwatch(**json.loads(kit.store.setting(KEY) or "{}"))


def restore(kit: Kit, watch: Stopwatch) -> str:
    kit.store.save_setting(KEY, json.dumps(watch._asdict()))
    return stopwatch_read(kit)


def follow_step(kit: Kit) -> None:
    """After a reboot it counts by the wall clock, so it has to know where that stands now."""
    seen, booted_at = kit.kept(_boot_time), kit.clock.now() - kit.clock.uptime()
    if abs(booted_at - seen[0]) < STEP_S:
        return
    seen[0], watch = booted_at, held(kit)
    if watch.state == "running" and watch.boot == kit.clock.boot:
        restore(kit, watch._replace(at=booted_at + watch.uptime))


def _boot_time(kit: Kit) -> list[float]:
    return [kit.clock.now() - kit.clock.uptime()]


def _shown(kit: Kit, watch: Stopwatch) -> float:
    if watch.state != "running":
        return watch.seconds
    if watch.boot == kit.clock.boot:
        return watch.seconds + kit.clock.uptime() - watch.uptime
    return watch.seconds + max(kit.clock.uptime(), kit.clock.now() - watch.at)


def _keep(kit: Kit, key: str, watch: Stopwatch, **values: object) -> str:
    clock = kit.clock
    restore(kit, watch._replace(at=clock.now(), uptime=clock.uptime(), boot=clock.boot))
    return kit.words.say(f"stopwatch.{key}", shown=kit.words.duration(int(watch.seconds)), **values)
