"""Messages that are left on the device for someone at home."""

from typing import NamedTuple

from assistant.languages.terms import listed
from assistant.tools import medicines
from assistant.tools.calendar import speaking
from assistant.tools.definition import RefusalError, Slot
from assistant.tools.family import Family, changes, lends, tells
from assistant.tools.kit import Kit
from assistant.tools.people import household
from assistant.tools.rings import ENDINGS
from assistant.tools.shelf import Shelf

MAX_WAITING, MAX_LENGTH = 100, 800
MOST_READ = 10
KEPT_S = 7 * 86400
"""After it has been heard."""


class Message(NamedTuple):
    text: str
    who: str
    """Empty if it is for everyone."""
    at: float
    heard_at: float | None = None
    dose: str = ""
    """The words of the unanswered reminder that it stands for."""
    id: int | None = None


MESSAGES = Shelf("message", Message)


def leave(kit: Kit, who: str, text: str) -> str:
    if len(waiting(kit)) >= MAX_WAITING or len(text) > MAX_LENGTH:
        raise RefusalError(kit.words.say("message.too_many", limit=MAX_WAITING, length=MAX_LENGTH))
    message = MESSAGES.save(kit, Message(text, addressee(kit, who), kit.clock.now()))
    return kit.words.say("message.left", title=title(kit, message))


def read(kit: Kit, who: str = "", mine: bool = False) -> str:
    """A message for one person waits until it is asked for by their name."""
    who = _asker(kit, who, mine)
    held = [m for m in MESSAGES.all(kit) if not (who and m.who) or _is_for(kit, m, who)]
    new = [message for message in held if message.heard_at is None]
    for message in new[:MOST_READ]:
        if who or not message.who:
            MESSAGES.save(kit, message._replace(heard_at=kit.clock.now()))
    if new:
        return _spoken(kit, new)
    if who and not held and household.PEOPLE.known(kit) and not household.find(kit, who):
        others = kit.words.series(list(dict.fromkeys(m.who for m in waiting(kit))))
        if others:  # the name may have been misheard
            return kit.words.say("message.only_for", who=who, others=others)
    opening = kit.words.say("message.none_for" if who else "message.none", who=who)
    last = [kit.words.say("message.last", title=title(kit, message)) for message in held[-1:]]
    return kit.words.sentences([opening, *last])


def confirm_delete(kit: Kit, who: str = "", mine: bool = False, latest: bool = False) -> str:
    count = len(_doomed(kit, who, mine, latest))
    return kit.words.say("message.confirm_delete", count=count) if count > 1 else ""


def delete(kit: Kit, who: str = "", mine: bool = False, latest: bool = False) -> str:
    MESSAGES.delete(kit, doomed := _doomed(kit, who, mine, latest))
    return kit.words.say("message.deleted", count=len(doomed), title=title(kit, doomed[0]))


def waiting(kit: Kit) -> list[Message]:
    """From memory."""
    return [message for message in MESSAGES.known(kit) if message.heard_at is None]


def addressee(kit: Kit, said: str) -> str:
    everyone = said.casefold() in listed(kit.language, "everyone")
    return "" if everyone else household.spoken(kit, said)


def title(kit: Kit, message: Message) -> str:
    who = message.who or listed(kit.language, "everyone")[0]
    return kit.words.say("message.title", who=who, text=message.text)


def _spoken(kit: Kit, messages: list[Message]) -> str:
    said = [kit.words.say("message.waiting", count=len(messages))]
    for message in messages[:MOST_READ]:
        at = kit.clock.local(message.at)
        when = kit.words.say(
            "format.moment", time=kit.words.time(at.time()), day=speaking.day(kit, at.date())
        )
        said.append(kit.words.say("message.one", when=when, title=title(kit, message)))
    more = kit.words.say("message.more", count=len(messages) - MOST_READ)
    return kit.words.sentences([*said, more * (len(messages) > MOST_READ)])


def _asker(kit: Kit, who: str, mine: bool) -> str:
    addressed = [message.who for message in waiting(kit) if message.who]
    return (
        household.speaker(kit, addressed) if mine and addressed and not who else addressee(kit, who)
    )


def _is_for(kit: Kit, message: Message, who: str) -> bool:
    return bool(message.who) and household.is_same(kit, message.who, who)


def _doomed(kit: Kit, who: str, mine: bool, latest: bool) -> list[Message]:
    who = _asker(kit, who, mine)
    held = [message for message in MESSAGES.all(kit) if not who or _is_for(kit, message, who)]
    if not held:
        raise RefusalError(kit.words.say("message.none_for" if who else "message.none", who=who))
    if latest and not who:
        return [max(held, key=lambda message: (message.heard_at or message.at, message.id))]
    return held


def _refresh(kit: Kit, changed: bool) -> None:
    """A medicine reminder that nobody answered waits here, for the person that it was for."""
    if not changed:
        return
    for ending in ENDINGS.all(kit):
        if not (ending.answered or ending.passed_on) and medicines.is_dose(kit, ending.name):
            text = kit.words.say("message.dose", name=ending.name)
            with kit.store.transaction():
                if ending in ENDINGS.all(kit):  # or another process has done it
                    MESSAGES.save(kit, Message(text, ending.who, ending.due_at, dose=ending.name))
                    ENDINGS.save(kit, ending._replace(passed_on=True))
    oldest = kit.clock.now() - KEPT_S
    MESSAGES.delete(kit, [m for m in MESSAGES.all(kit) if m.heard_at and m.heard_at < oldest])


FAMILY = Family(
    "message",
    [
        changes(leave, follow=lends("who"), takes_requests=True),
        tells(read),
        changes(delete, confirm=confirm_delete, follow=lends("who")),
    ],
    {"text": Slot(verbatim=True)},
    holds=lambda kit, slots: household.find(kit, slots.get("who", "")) is not None,
    waiting=lambda kit: bool(waiting(kit)),
    briefing=lambda kit: _spoken(kit, waiting(kit)) if waiting(kit) else "",
    status=lambda kit: {"messages_waiting": len(waiting(kit))},
    refresh=_refresh,
    undo=MESSAGES.undo(title),
)
