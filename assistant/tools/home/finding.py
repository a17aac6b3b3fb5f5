"""Which things the words mean: by name, by kind and room, or else by asking."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from assistant.text.names import closest, same
from assistant.text.tokens import Text, squeeze
from assistant.tools.definition import ProposalError, QuestionError, RefusalError
from assistant.tools.home.things import Thing
from assistant.tools.kit import Kit

MOST_NAMED = 4


class Target(TypedDict, total=False):
    thing: str
    """As it was said: "kitchen lights"."""
    which: str
    """The answer to "Which one?"."""
    every: bool
    sure: list[str]
    """The ids that the user has said yes to. Empty, it makes any deed ask first."""


def appliances(kit: Kit) -> dict[str, str]:
    """For each word such as "lamp", the kinds of thing that it may be: `light`, `cover.garage`."""
    return kit.language.aliases("appliances")


def find(kit: Kit, able: Sequence[Thing], target: Target, room: str) -> list[Thing]:
    """Of those that can do what is asked. With no thing named, any of them may be meant."""
    say, said = kit.words.say, target.get("thing", "")
    exposed = [thing for thing in able if thing.exposed]
    word, rest = _split(kit, said)
    if squeeze(rest) in map(squeeze, kit.language.section("words")["here"]):
        place = room or target.get("which", "")
        said = kit.words.say("format.space").join(filter(None, [place, word]))
        if not place and len(_called(kit, exposed, said, "")[0]) > 1:
            raise QuestionError(say("home.what_room"), "which")
    found, together = _called(kit, exposed, said, "" if target.get("every") else room)
    if not found:
        parts = said.split(kit.language.section("words")["thing_joiner"])
        if len(parts) > 1 and all(parts):
            each = (find(kit, able, target | {"thing": part}, room) for part in parts)
            return list({thing.id: thing for some in each for thing in some}.values())
        if kept := _called(kit, able, said, "")[0]:
            why = "unregistered" if kept[0].exposed is None else "unexposed"
            raise RefusalError(say(f"home.{why}", name=kept[0].name))
        if near := closest(said, [thing.name for thing in exposed], in_part=False):
            raise ProposalError(say("home.did_you_mean", name=near[0]), thing=near[0])
        raise RefusalError(say("home.unknown", name=said) if said else say("home.none"))
    if (which := target.get("which")) and not target.get("every"):
        narrowed, all_of_them = _called(kit, found, which, "")
        found, together = (narrowed, all_of_them) if narrowed else (found, together)
    if len(found) == 1 or together or target.get("every"):
        return found
    names = list(dict.fromkeys(thing.name for thing in found))
    if len(names) < len(found) or len(names) > MOST_NAMED:
        raise QuestionError(say("home.which_room"), "which")
    raise QuestionError(say("home.which", names=kit.words.series(names, "or")), "which")


def _called(kit: Kit, things: Sequence[Thing], said: str, room: str) -> tuple[list[Thing], bool]:
    """Those that fit, and whether the words mean them all at once."""
    word, rest = _split(kit, said)
    named = [t for t in things if squeeze(said) in map(squeeze, t.names)]
    if named and rest:
        return named, False
    if not word and rest:
        inside = _in(things, rest)
        named = [t for t in things if any(same(said, name) for name in t.names)]
        lights = [thing for thing in inside if thing.domain == "light"]
        if named or not inside:
            return named or _holding(things, rest), False
        return lights or inside, bool(lights) or len({t.domain for t in inside}) == 1
    kinds = set(appliances(kit).get(word, "").split())
    by_word = _holding(things, word, places=False)
    # A lamp on a plug is a switch to Home Assistant, but the "garage light" is no garage.
    kin = [t for t in things if not word or t.kinds & kinds or _ends_on(kit, t, word, kinds)]
    # A room's "thermostat" or "blinds" may have any name, but its "lamp" is not its ceiling light.
    local = [] if kinds & {"light", "switch"} else _in(kin, rest or room)
    if word and word not in kit.language.section("words")["whole_kinds"]:
        kin = [thing for thing in kin if thing in by_word] or kin
        kin = local if local and not _in(kin, rest or room) else kin
    if not rest:
        return _in(kin, room) or named or kin, bool(_in(kin, room))
    if inside := _in(kin, rest):
        return inside, True
    named = [t for t in kin if any(same(said, name) for name in t.names)]
    ending = kit.language.section("words")["plural_ending"]
    return named or _holding(kin, rest), bool(ending) and word.endswith(ending)


def _split(kit: Kit, said: str) -> tuple[str, str]:
    """The word for its kind, on which it may end, and the words before that."""
    text = Text(said)
    words = {squeeze(word): word for word in appliances(kit)}
    for at in text.edges:
        if word := words.get(text.letters[at:]):
            return word, text.said(0, at) if at else ""
    return "", said


def _ends_on(kit: Kit, thing: Thing, word: str, kinds: set[str]) -> bool:
    own = [_split(kit, name)[0] for name in thing.names]
    if not kinds & {"light", "fan"}:
        return any(same(word, other) for other in own)
    alike = any(set(appliances(kit).get(other, "").split()) == kinds for other in own)
    return alike and thing.domain == "switch"


def _in(things: Iterable[Thing], place: str) -> list[Thing]:
    return [thing for thing in things if any(same(place, name) for name in thing.places)]


def _holding(things: Iterable[Thing], words: str, places: bool = True) -> list[Thing]:
    """Those whose names, with their room's, hold each of the words."""

    def holds(thing: Thing) -> bool:
        own = Text(" ".join(thing.names + thing.places * places))
        tokens = Text(words).tokens
        return own.holds(words) or all(any(same(a, b) for b in own.tokens) for a in tokens)

    return list(filter(holds, things))
