"""One visit to Home Assistant: look, ask first if need be, act, and remember how things were."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from assistant.errors import AssistantError
from assistant.tools.definition import ProposalError, RefusalError
from assistant.tools.home import link
from assistant.tools.home.client import LinkError, Session, connect
from assistant.tools.home.doors import Doors
from assistant.tools.home.finding import MOST_NAMED, Target, find
from assistant.tools.home.outcomes import Call, is_done, is_restored, unshown
from assistant.tools.home.things import SWITCHED, Thing, survey
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit

log = logging.getLogger(__name__)

_SHARE_OF_LIMIT = 0.8
"""Of `tools.time_limit_s`, so that the reply can say who was slow."""
_UNDONE = SWITCHED | {"cover", "vacuum"}


@dataclass
class Memory:
    fault: str | None = None
    """Why the last visit failed."""
    before: dict[int, list[Thing] | None] = field(default_factory=dict)
    """By the number of each deed, the things as they were. None if it cannot be undone."""
    numbers: Iterator[int] = field(default_factory=count)


def memory(kit: Kit) -> Memory:
    return Memory()


class House:
    def __init__(self, kit: Kit, session: Session, room: str) -> None:
        self._kit, self.session, self._room = kit, session, room
        self._doors, self.has_room = Doors(kit.language.section("words")), bool(room)
        self.things = {key: self._doors.classed(thing) for key, thing in survey(session).items()}

    def find(self, target: Target, able: Callable[[Thing], object]) -> list[Thing]:
        return find(self._kit, list(filter(able, self.things.values())), target, self._room)

    def guards(self, thing: Thing) -> bool:
        return self._doors.guards(thing, self.things)

    def names(self, things: Sequence[Thing]) -> str:
        if len(things) > MOST_NAMED:
            lights = all(thing.domain == "light" for thing in things)
            return self._kit.words.say(f"home.{'lights' if lights else 'many'}", count=len(things))
        return self._kit.words.series([thing.name for thing in things])

    def do(
        self,
        things: Sequence[Thing],
        target: Target,
        deed: Callable[[Thing], tuple[str, Call]],
        **blanks: object,
    ) -> str:
        """`deed` gives a thing's entry in the replies `home_to_do` and `home_did`, and its call."""
        words = self._kit.words
        absent = [thing for thing in things if thing.state == "unavailable"]
        present = [thing for thing in things if thing not in absent]
        missing = words.say("home.unavailable", name=self.names(absent)) if absent else ""
        if not present:
            raise RefusalError(missing)
        deeds = {thing.id: deed(thing) for thing in present}
        doors = [thing for thing in present if self.guards(thing)]

        def told(section: str, some: Sequence[Thing]) -> list[str]:
            keys = dict.fromkeys(deeds[thing.id][0] for thing in some)
            groups = {key: [t for t in some if deeds[t.id][0] == key] for key in keys}
            return [
                words.say(f"{section}.{key}", name=self.names(group), **blanks)
                for key, group in groups.items()
            ]

        # A yes holds for the things that were asked about, and for no others.
        if (doors or "sure" in target) and target.get("sure") != sorted(deeds):
            others = [thing for thing in present if thing not in doors]
            to_do = told("home_to_do", doors) + told("home_to_do", others)
            asked = [words.say("home.shall", deed=one) for one in to_do]
            raise ProposalError(words.sentences(asked), sure=sorted(deeds))
        known = self._kit.kept(memory)
        undoable = not doors and all(thing.domain in _UNDONE for thing in present)
        calls = [call for _, call in deeds.values()]
        for service, data in [c for at, c in enumerate(calls) if c not in calls[:at]]:
            ids = [key for key, (_, call) in deeds.items() if call == (service, data)]
            self.session.call(service, entity_id=ids, **data)
        known.before[next(known.numbers)] = present if undoable else None
        late = unshown(self.session, present, lambda old, new: is_done(deeds[old.id][1], old, new))
        done = told("home_did", [thing for thing in present if thing not in late])
        asked = [words.say("home.asked", deed=one) for one in told("home_to_do", late)]
        return words.sentences([*done, *asked, missing])


@contextmanager
def visit(kit: Kit) -> Iterator[House]:
    say, known = kit.words.say, kit.kept(memory)
    try:
        linked = link.read(kit.paths)
    except AssistantError:
        log.error("the link to Home Assistant is damaged; `assistant doctor` says how to mend it")
        raise RefusalError(say("home_faults.broken")) from None
    if not linked:
        log.info("there is no link to the home; `sudo assistant link %s URL` makes one", link.NAME)
        raise RefusalError(say("home.unlinked"))
    try:
        with connect(linked, _SHARE_OF_LIMIT * kit.config.tools.time_limit_s) as session:
            known.fault = None
            yield House(kit, session, linked.room)
    except LinkError as error:
        log.warning("a request to Home Assistant failed: %s", error.cause)
        known.fault = None if error.cause == "refused" else error.cause
        raise RefusalError(say(f"home_faults.{error.cause}")) from None


def spoken(kit: Kit, value: float) -> str:
    return kit.words.number(Fraction(round(value * 10), 10))


def spoken_band(kit: Kit, band: Sequence[float]) -> str:
    low, high = spoken(kit, band[0]), spoken(kit, band[-1])
    return kit.words.say("home.between", low=low, high=high) if len(band) > 1 else low


def _earlier(kit: Kit, changed: Changes) -> list[Thing]:
    things = kit.kept(memory).before[max(changed)]
    if things is None:
        raise RefusalError(kit.words.say("home.no_undo"))
    return things


def _restore(kit: Kit, changed: Changes) -> str:
    things = _earlier(kit, changed)
    with visit(kit) as house:
        states = {thing.id: {**thing.attributes, "state": thing.state} for thing in things}
        house.session.call("scene.apply", entities=states)
        if late := unshown(house.session, things, is_restored):
            deed = kit.words.say("home_to_do.restore", name=house.names(late))
            raise RefusalError(kit.words.say("home.asked", deed=deed))
        return kit.words.say("home.restored", name=house.names(things))


def _discard(kit: Kit, changed: Changes) -> None:
    for number in changed:
        kit.kept(memory).before.pop(number, None)


UNDO = Undo(
    lambda kit: dict.fromkeys(kit.kept(memory).before, True),
    _restore,
    on_disk=lambda changed: {},  # what Home Assistant tells of the house stays in memory
    check=_earlier,
    discard=_discard,
)
