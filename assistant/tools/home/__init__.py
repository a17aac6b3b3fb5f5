"""Lights, plugs, heating, blinds, locks and the vacuum, through the owner's Home Assistant."""

from collections.abc import Callable
from functools import partial
from typing import Any

from assistant.errors import AssistantError
from assistant.tools.definition import Arguments, ProposalError, QuestionError, Tool
from assistant.tools.family import Family, changes, tells
from assistant.tools.home import deeds, link, readings
from assistant.tools.home.finding import appliances
from assistant.tools.home.house import UNDO, memory
from assistant.tools.kit import Kit


def _follow(last: Arguments, said: Arguments) -> Arguments:
    """ "Turn them off" means the same things. A yes is never carried over."""
    kept = () if "thing" in said else ("thing", "which", "every")
    return {name: last[name] for name in kept if name in last} | dict(said)


def _deed(name: str, function: Callable[..., str], *fixed: object) -> Tool:
    run = partial(function, *fixed)

    def propose(kit: Kit, **arguments: object) -> str:
        """No template fitted. An answer then acts, so each question names the deed."""
        try:
            return run(kit, **arguments, sure=[])
        except ProposalError as error:
            error.arguments.setdefault("sure", [])  # a yes to a name is none to the deed
            raise
        except QuestionError as error:
            guess = kit.words.say("home.guessing", deed=kit.words.say(f"deeds.home.{name}"))
            raise QuestionError(kit.words.sentences([guess, str(error)]), error.argument) from None

    return changes(run, name, follow=_follow, confirm_guess=propose, wary=True)


def _linked(kit: Kit) -> link.Link | None:
    try:
        return link.read(kit.paths)
    except AssistantError:  # a request, and `doctor`, say so
        return None


def _tables(kit: Kit) -> dict[str, dict[str, Any]]:
    """A GPIO output keeps its name, and "open Bertha" is only taken where there is a link."""
    words, pins = kit.language.section("words"), kit.with_plurals(kit.config.gpio.switches)
    if "appliances" not in words:  # a language that has no file here
        return {}
    kinds, linked = {word: word for word in appliances(kit)}, _linked(kit)
    return {
        "appliance": kinds,
        "lone_appliance": {word: word for word in kinds if word not in pins},
        "colour": kit.language.aliases("colours"),
        **{
            kind: dict.fromkeys(verbs if linked else (), True)
            for kind, verbs in words["linked_verbs"].items()
        },
    }


def _status(kit: Kit) -> dict[str, Any]:
    linked, fault = _linked(kit), kit.kept(memory).fault
    return {"links": [{"name": link.NAME, "url": linked.url, "fault": fault}] if linked else []}


FAMILY = Family(
    "home",
    [
        _deed("on", deeds.turn, True),
        _deed("off", deeds.turn, False),
        _deed("brighten", deeds.brightness, 1),
        _deed("dim", deeds.brightness, -1),
        _deed("colour", deeds.colour),
        _deed("heat", deeds.heat, 0),
        _deed("warmer", deeds.heat, 1),
        _deed("cooler", deeds.heat, -1),
        _deed("clean", deeds.vacuum, True),
        _deed("dock", deeds.vacuum, False),
        _deed("open", deeds.move, True),
        _deed("close", deeds.move, False),
        _deed("lock", deeds.bolt, True),
        _deed("unlock", deeds.bolt, False),
        tells(readings.status, follow=_follow),
        tells(readings.temperature),
        tells(readings.later),
    ],
    tables=_tables,
    status=_status,
    undo=UNDO,
)
