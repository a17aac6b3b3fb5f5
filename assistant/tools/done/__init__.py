"""A record of what was done: doses and chores. It answers only from that, and never says "no"."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from assistant.languages.terms import asked_about, listed, mentions, terms
from assistant.schedule.moments import Said, When, amended
from assistant.text.tokens import Text
from assistant.tools import medicines, timer
from assistant.tools.calendar import speaking
from assistant.tools.definition import Done, QuestionError, RefusalError, Slot
from assistant.tools.done import doses
from assistant.tools.family import Family, changes, lends, tells
from assistant.tools.journal import Changes
from assistant.tools.kit import Kit
from assistant.tools.message import MESSAGES
from assistant.tools.people import household
from assistant.tools.shelf import Shelf

MOST_KEPT, MAX_LENGTH = 2000, 200
MOST_READ = 6
LONGEST_AGO_S = 366 * 86400


class Deed(NamedTuple):
    what: str
    who: str
    """Who had the dose, or did the chore. Empty if nobody was named."""
    at: float
    dose: bool
    id: int | None = None


DEEDS = Shelf("done", Deed, MOST_KEPT)


def add(
    kit: Kit,
    what: str,
    who: str = "",
    when: Said | None = None,
    dose: bool = False,
    mine: bool = False,
    second: bool | None = None,
) -> str | Done:
    """With `mine`, the medicine is the speaker's. `second` answers "was this a second dose?"."""
    if len(what) > MAX_LENGTH:
        raise RefusalError(kit.words.say("done.too_long", limit=MAX_LENGTH))
    taken = mentions(kit.language, "taking", what) and medicines.is_dose(kit, what)
    deed = Deed(what, household.spoken(kit, who), moment(kit, when or {}), dose or bool(taken))
    if not deed.dose:
        return kit.words.say("done.added", title=title(kit, DEEDS.save(kit, deed)))
    if mine and deed.who:  # "my son took my tablets"
        return Done("", "done.add", danger="poison")
    if not (medicines.which(kit, what) or medicines.is_dose(kit, what)):  # "I've taken them"
        what = kit.words.say("done.unnamed")
    deed = deed._replace(what=what, who=deed.who or _speaker(kit, what))
    within = doses.soon_s(kit, doses.own_reminders(kit, deed.who, what))
    earlier = [d for d in _doses(kit, deed.who, what) if abs(d.at - deed.at) < within]
    same = [other for other in earlier if medicines.is_same(kit, other.what, what)]
    if earlier and second is None:
        question = kit.words.say("done.second", title=title(kit, (same or earlier)[-1]))
        raise QuestionError(question, "second")
    if same and not second:
        return kit.words.say("done.only_once", title=title(kit, same[-1]))
    said = kit.words.say("done.added", title=title(kit, DEEDS.save(kit, deed)))
    if second:
        return Done("", "done.add", danger="poison")
    return kit.words.sentences([said, doses.settle(kit, deed.who, what, deed.at)])


def check(
    kit: Kit, what: str = "", who: str = "", when: Said | None = None, dose: bool = False
) -> str:
    who, chores = household.spoken(kit, who), _chores(kit, what)
    if not (dose or (medicines.is_dose(kit, what) and not chores)):
        near = chores or _chores(kit, what, in_part=True)
        found = [d for d in chores if not (who and d.who) or household.is_same(kit, d.who, who)]
        return _told(kit, [deed for deed in found if _is_then(kit, deed, when)], near, bool(when))
    who = who or _speaker(kit, what)
    near, vague = _doses(kit, who, what), not medicines.which(kit, what)
    found = [deed for deed in near if vague or medicines.is_same(kit, deed.what, what)]
    found = [deed for deed in found if _is_then(kit, deed, when)]
    said = _told(kit, found, near, bool(when))
    lately = doses.soon_s(kit, doses.reminders(kit, what))
    if found and kit.clock.now() - found[-1].at < lately:
        return said
    key = "done.since" if found else "done.check_for" if who else "done.check"
    return kit.words.sentences([said, kit.words.say(key, who=who)])


def title(kit: Kit, deed: Deed) -> str:
    at = kit.clock.local(deed.at)
    day = speaking.day(kit, at.date())
    when = kit.words.say("format.moment", time=kit.words.time(at.time()), day=day)
    key = f"done.{'dose' if deed.dose else 'chore'}{'_of' if deed.who else ''}"
    return kit.words.say(key, what=deed.what, who=deed.who, when=when)


def _told(kit: Kit, found: list[Deed], near: list[Deed], every: bool) -> str:
    if found:
        titles = [title(kit, deed) for deed in found[-(MOST_READ if every else 1) :]]
        total = len(found) if every else 0
        said = kit.words.say("calendar.between").join(kit.words.few(titles, MOST_READ, total))
        return kit.words.say("done.found", titles=said)
    nearest = [kit.words.say("done.nearest", title=title(kit, deed)) for deed in near[-1:]]
    return kit.words.sentences([kit.words.say("done.none"), *nearest])


def _in_order(kit: Kit) -> list[Deed]:
    return sorted(DEEDS.all(kit), key=lambda deed: deed.at)


def _speaker(kit: Kit, what: str) -> str:
    taken = (d.who for d in DEEDS.all(kit) if d.dose and medicines.may_be_same(kit, d.what, what))
    return household.speaker(kit, [*taken, *(entry.who for entry in doses.reminders(kit, what))])


def _doses(kit: Kit, who: str, what: str) -> list[Deed]:
    """That person's, of what may be that medicine."""
    theirs = (deed for deed in _in_order(kit) if deed.dose and doses.is_theirs(kit, deed.who, who))
    return [deed for deed in theirs if medicines.may_be_same(kit, deed.what, what)]


def _chores(kit: Kit, what: str, in_part: bool = False) -> list[Deed]:
    """With no words, all that was done, doses too."""
    sought = terms(kit.language, _telling(kit, what))
    held = ((d, terms(kit.language, d.what)) for d in _in_order(kit) if not (d.dose and sought))
    return [deed for deed, own in held if (sought & own if in_part else sought <= own)]


def _is_then(kit: Kit, deed: Deed, said: Said | None) -> bool:
    when, at, today = When(**(said or {})), kit.clock.local(deed.at), kit.clock.local().date()
    if when.weeks_ahead is not None and when.weekday is None:
        return at.isocalendar()[:2] == (today + timedelta(weeks=when.weeks_ahead)).isocalendar()[:2]
    in_period = when.period in (None, "exact") or when.in_period(at.hour * 60 + at.minute)
    return not said or (in_period and at.date() == _day(kit, when))


def _day(kit: Kit, when: When) -> date | None:
    """The latest day that fits, today included."""
    today = kit.clock.local().date()
    day = next(when.dates(today), None)
    return day if day and day <= today else next(replace(when, last=True).dates(today), None)


def moment(kit: Kit, said: Said) -> float:
    when, now = When(**said), kit.clock.now()
    if when.seconds is not None:
        if abs(when.seconds) > LONGEST_AGO_S:
            raise RefusalError(kit.words.say("calendar.too_far"))
        return now - abs(when.seconds)
    if when.repeats or not (day := _day(kit, when)):
        raise RefusalError(kit.words.say("done.not_yet"))
    if when.hour is None:
        if not (when.meal or when.sun) and _is_then(kit, Deed("", "", now, False), said):
            return now
        raise QuestionError(kit.words.say("questions.hour"), "when")
    days = [day] if when.names_day else [day, day - timedelta(1)]
    moments = (kit.clock.on(one, minute) for one in days for minute in when.minutes())
    if past := [moment for moment in moments if moment <= now]:
        return max(past)
    raise RefusalError(kit.words.say("done.not_yet"))


def _recall(kit: Kit, question: str) -> tuple[str, dict[str, str]] | None:
    chores = [deed.what for deed in DEEDS.known(kit) if not deed.dose]
    what = asked_about(kit.language, question, {_telling(kit, chore) for chore in chores[-100:]})
    return ("check", {"what": what}) if what else None


def _telling(kit: Kit, words: str) -> str:
    """Without such words as "taken" and "yet", which tell nothing of which chore is meant."""
    vague, text = terms(kit.language, " ".join(listed(kit.language, "ever"))), Text(words)
    said = (words[start:end] for start, end in text.spans)
    return " ".join(word for word in said if not terms(kit.language, word) & vague)


def _restore(kit: Kit, changed: Changes) -> str:
    MESSAGES.put_back(kit, changed)
    entries = {key: pair for key, pair in changed.items() if not isinstance(key, tuple)}
    said = DEEDS.undo(title).restore(kit, changed)
    return kit.words.sentences([said, timer.UNDO.restore(kit, entries)])


FAMILY = Family(
    "done",
    [
        changes(add, follow=lends("what", "dose")),
        tells(check, follow=lends("what", "dose", "when")),
    ],
    {"when": Slot(whole=True, amend=amended)},
    recall=_recall,
    refresh=DEEDS.refresh,
    expects=doses.is_planned,
    tables=lambda kit: {"medicine": {name: name for name in listed(kit.language, "medicines")}},
    undo=replace(
        timer.UNDO,
        state=lambda kit: {**DEEDS.state(kit), **MESSAGES.state(kit), **timer.UNDO.state(kit)},
        restore=_restore,
    ),
)
