"""What a recorded dose means for its reminders. In doubt, a reminder stays, and that is said."""

from itertools import islice, pairwise

from assistant.languages.terms import mentions
from assistant.schedule import repeats
from assistant.schedule.moments import When
from assistant.store.schedule import Entry
from assistant.text.tokens import Text
from assistant.tools import medicines
from assistant.tools.alarm import editing
from assistant.tools.definition import Arguments, QuestionError
from assistant.tools.kit import Kit
from assistant.tools.message import MESSAGES
from assistant.tools.people import household
from assistant.tools.rings import rings

SOON_S, LONGEST_SOON_S = 4 * 3600, 12 * 3600


def is_theirs(kit: Kit, owner: str, who: str, words: str = "") -> bool:
    """What has no owner is theirs if its words name them, or if nobody else could be meant."""
    if owner:
        return bool(who) and household.is_same(kit, owner, who)
    if who and household.is_named_in(kit, who, words):
        return True
    people = household.PEOPLE.known(kit)
    alone = not who or people == [household.find(kit, who)]
    return alone and not mentions(kit.language, "for_another", words)


def is_planned(kit: Kit, arguments: Arguments) -> bool:
    """ "Gran took her heart pills" is a poisoning only if they are not hers."""
    who, what = arguments.get("who", ""), arguments.get("what", "")
    theirs = (e for e in kit.agenda.known("reminder") if is_theirs(kit, e.who, who, e.name))
    return any(medicines.is_dose(kit, e.name) and Text(e.name).holds(what) for e in theirs)


def reminders(kit: Kit, what: str) -> list[Entry]:
    """Anyone's that may be for this medicine."""
    return [entry for entry in kit.agenda.entries("reminder") if _may_be(kit, entry.name, what)]


def own_reminders(kit: Kit, who: str, what: str) -> list[Entry]:
    """If "my tablets" could be either of two medicines, it asks."""
    theirs = [e for e in reminders(kit, what) if is_theirs(kit, e.who, who, e.name)]
    same = [entry for entry in theirs if medicines.is_same(kit, entry.name, what)]
    if same or medicines.which(kit, what):
        return same
    if len(names := {medicines.which(kit, entry.name): entry.name for entry in theirs}) > 1:
        choices = kit.words.series(list(names.values()), "or")
        raise QuestionError(kit.words.say("done.which", choices=choices), "what")
    return theirs


def soon_s(kit: Kit, entries: list[Entry]) -> float:
    """Two entries nearer than this are taken for one dose: half the shortest gap between doses."""
    times = sorted({at for e in entries for at in islice(repeats.occurrences(e, kit.clock), 3)})
    gaps = [later - earlier for earlier, later in pairwise(times)]
    return min(min(gaps) / 2, LONGEST_SOON_S) if gaps else SOON_S


def settle(kit: Kit, who: str, what: str, at: float) -> str:
    """Ends that dose's reminder, be it ringing, missed or still to come. Says what it did."""
    own = own_reminders(kit, who, what)
    within = soon_s(kit, own)

    def is_this_dose(owner: str, words: str, due_at: float) -> bool:
        fits = medicines.is_same(kit, words, what) or words in {entry.name for entry in own}
        near = due_at - at <= within
        return near and fits and _may_be(kit, words, what) and is_theirs(kit, owner, who, words)

    passed = [
        d for d in rings(kit).due() if is_this_dose(d.entry.who, d.entry.name, d.entry.due_at)
    ]
    for due in passed:
        due.heard()
    notes = (message for message in MESSAGES.all(kit) if message.dose)
    MESSAGES.delete(kit, [note for note in notes if is_this_dose(note.who, note.dose, note.at)])
    if any(abs(due.entry.due_at - at) <= within for due in passed):
        return kit.words.say("reminder.silenced")
    coming = [e for e in reminders(kit, what) if not e.off and abs(e.due_at - at) <= within]
    if entry := next((e for e in coming if e.id in {other.id for other in own}), None):
        part, rest = editing.split(kit, entry, When(), once=True)
        kit.agenda.save(rest) if rest else kit.agenda.delete([entry])
        return kit.words.say("reminder.cancelled", entry=kit.agenda.title(part))
    unsure = (e for e in coming if not e.who or is_theirs(kit, e.who, who))
    return kit.words.sentences(
        [kit.words.say("done.left", entry=kit.agenda.title(e)) for e in unsure]
    )


def _may_be(kit: Kit, words: str, what: str) -> bool:
    named = medicines.which(kit, what) and medicines.is_same(kit, words, what)
    a_dose = medicines.is_dose(kit, words) or (named and not medicines.is_errand(kit, words))
    return bool(a_dose) and medicines.may_be_same(kit, words, what)
