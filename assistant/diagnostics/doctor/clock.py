"""The checks of the time, which a Pi may get wrong after a power cut, and of what was missed."""

from datetime import datetime
from typing import Any

from assistant.config.schema import Config
from assistant.diagnostics.doctor.check import Finding, Patient
from assistant.nodes.clock import SystemClock
from assistant.runtime.build.dialogue import build_kit
from assistant.schedule.house_clock import HouseClock
from assistant.store import Store
from assistant.tools.rings import rings

_KEEPERS = {
    "network": "set from the network",
    "battery": "kept by a clock with a battery",
    "host": "kept by this computer or its host",
    "hand": "set since the last boot",
    "voice": "set by voice",
}
_APART_S = 120
_SET_BY_HAND = "`sudo date --set 'YYYY-MM-DD HH:MM'`"


def clock(patient: Patient) -> Finding:
    house = HouseClock(SystemClock(), Store(patient.paths.database))
    house.setting = house.review()
    zone = getattr(house.zone, "key", None) or house.local().astimezone(house.zone).tzname()
    shown = f"{house.local():%a %Y-%m-%d %H:%M} ({zone})"
    if not house.kept_by:
        return Finding(
            "warn",
            f"{shown} may be wrong: nothing has set the clock since the last boot",
            f'say "set the time", run {_SET_BY_HAND}, join a network, or fit a battery clock',
        )
    detail = f"{shown}, {_KEEPERS[house.kept_by]}"
    if abs(house.now() - house.system.now()) > _APART_S:
        system = f"{house.system.local():%Y-%m-%d %H:%M}"
        fix = f"set that as well, with {_SET_BY_HAND}"
        return Finding("warn", f"{detail}; logs use the system's clock, which shows {system}", fix)
    return Finding("ok", detail)


def alarms(patient: Patient) -> Finding:
    """It leaves their names out, as people paste its findings into reports."""
    missed = patient.status.get("missed") if patient.status else _stored_as_missed(patient)
    if not missed:
        return Finding("ok", "no alarm, timer or reminder has been missed")
    each = (
        f"the {one['kind']} of {datetime.fromtimestamp(one['due_at']):%a %H:%M} ({one['cause']})"
        for one in missed
    )
    fix = "ask it anything, aloud or in `assistant chat`, and it will tell you"
    return Finding("warn", f"missed: {', '.join(each)}", fix)


def _stored_as_missed(patient: Patient) -> list[dict[str, Any]]:
    kit = build_kit(Config(), patient.paths, Store(patient.paths.database), None)
    kit.house_clock.setting = kit.house_clock.review()
    kit.agenda.read()
    rings(kit).read()
    return rings(kit).missed()
