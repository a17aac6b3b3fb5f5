"""The check of the time, which a Pi without a battery or a network gets wrong after a power cut."""

from assistant.diagnostics.doctor.check import Finding, Patient
from assistant.nodes.clock import SystemClock
from assistant.store import Store
from assistant.tools.house_clock import HouseClock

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
