"""The step of `assistant setup` that proposes emergency numbers, and saves those confirmed."""

import click

from assistant.cli.commands.setup.steps import Guide
from assistant.cli.render.terminal import say
from assistant.config.knowledge import SERVICES
from assistant.errors import ConfigError
from assistant.install import zone

PROPOSED = {
    "US": ("911", "911", "911", "988"),
    "CA": ("911", "911", "911", "988"),
    "GB": ("999", "999", "999", "116 123"),
    "IE": ("112", "112", "112", "116 123"),
    "AU": ("000", "000", "000", "13 11 14"),
    "NZ": ("111", "111", "111", "1737"),
    "CN": ("120", "119", "110", "12356"),
    "TW": ("119", "119", "110", "1925"),
    "HK": ("999", "999", "999", "2896 0000"),
    "SG": ("995", "995", "999", "1767"),
    "IN": ("112", "112", "112", "14416"),
}
"""By country, in the order of `SERVICES`."""
_EUROPE = "AT BE BG CH CY CZ DE DK EE ES FI FR GR HR HU IS IT LT LU LV MT NL NO PL PT RO SE SI SK"
PROPOSED |= dict.fromkeys(_EUROPE.split(), ("112", "112", "112", ""))
_NONE = "none"


def ask_for_numbers(guide: Guide) -> None:
    """The time zone only suggests the country, so nothing is saved that a person has not seen."""
    say("It cannot call anyone. When it hears of a danger, it says which number to call.")
    if guide.yes:
        if not all(guide.config.knowledge.numbers()[service] for service in SERVICES):
            guide.doubt("Emergency numbers are unset. Run `assistant setup` without --yes.")
        return
    country = zone.country()
    if country in PROPOSED:
        say(f"These are proposed for the country {country}, going by the time zone. Check each.")
    known = guide.config.knowledge.numbers()
    for service, proposed in zip(SERVICES, PROPOSED.get(country, ("",) * 4), strict=True):
        _ask(guide, service, known[service], proposed)


def _ask(guide: Guide, service: str, known: str | None, proposed: str) -> None:
    while True:
        typed = click.prompt(f"The {service} number, or {_NONE}", known or proposed or _NONE)
        number = None if typed.strip().casefold() == _NONE else typed.strip()
        try:
            if number != known:
                guide.save(f"knowledge.{service}_number", number or "null")
            return
        except ConfigError:
            say(f"{typed!r} is no phone number. Type its digits, or {_NONE}.")
