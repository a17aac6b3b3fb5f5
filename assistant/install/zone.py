"""The system's time zone."""

import difflib
import subprocess
import zoneinfo
from pathlib import Path

from assistant.errors import AssistantError, ConfigError

LOCALTIME = Path("/etc/localtime")
UNSET = ("UTC", "Etc/UTC", "Europe/London")
"""What Debian and Raspberry Pi OS come with."""


def current() -> str:
    target = str(LOCALTIME.readlink()) if LOCALTIME.is_symlink() else ""
    return target.partition("zoneinfo/")[2] or ("unnamed" if LOCALTIME.exists() else "UTC")


def country() -> str:
    """The ISO code of the country that the zone lies in, or nothing for one such as UTC."""
    from babel.core import get_global

    name = current()
    return str(get_global("zone_territories").get(get_global("zone_aliases").get(name, name), ""))


def named(typed: str) -> str:
    """From its name or its city's, in any letter case: "new york" is America/New_York."""
    sought = "_".join(typed.casefold().split())
    zones = sorted(zoneinfo.available_timezones(), key=lambda zone: (-zone.count("/"), zone))
    whole = [zone for zone in zones if zone.casefold() == sought]
    if found := whole or [zone for zone in zones if zone.casefold().endswith(f"/{sought}")]:
        return found[0]
    cities = {zone.rpartition("/")[2] for zone in zones}
    near = difflib.get_close_matches(sought.title()[:50], cities, n=1, cutoff=0.8)
    hint = f"did you mean {near[0]}?" if near else "`timedatectl list-timezones` has them all"
    raise ConfigError(f"there is no time zone {typed!r}; {hint}")


def change(zone: str) -> None:
    fix = f"run `sudo timedatectl set-timezone {zone}`"
    try:
        command = ["timedatectl", "--no-ask-password", "set-timezone", zone]
        subprocess.run(command, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise AssistantError(f"the time zone could not be changed; {fix}") from error
