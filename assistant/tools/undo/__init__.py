"""Takes back the last change, of any family, and then the one before it."""

from assistant.tools.definition import Done, ProposalError, RefusalError
from assistant.tools.family import Family, changes
from assistant.tools.journal import Change, Changes, Undo
from assistant.tools.kit import Kit


def undo(kit: Kit, sure: str = "") -> Done:
    """It asks first, unless the last request made the change or undid the one after it.

    `sure` is the key of the change that was asked about: a yes holds for no other.
    """
    journal, say = kit.journal, kit.words.say
    if not (last := journal.last()):
        raise RefusalError(say("undo.nothing"))
    how, said = journal.undos.get(last.family), ""
    if how and (intact := _intact(kit, how, last.values)):
        how.check(kit, intact)
        if sure != last.key and not journal.is_expected(last):
            journal.expect(last, kit.turns)  # "undo it" answers the question too
            raise ProposalError(_question(kit, last), sure=last.key)
        said = how.restore(kit, intact)
    journal.remove(last)
    if said and (earlier := journal.last()):
        journal.expect(earlier, kit.turns)
    verdict = "undo.done" if said else "undo.too_late" if how else "undo.cannot"
    return Done(kit.words.sentences([say(verdict), said]), f"{last.family}.undo")


def _intact(kit: Kit, how: Undo, values: Changes) -> Changes:
    now = how.state(kit)
    return {key: pair for key, pair in values.items() if how.same(now.get(key), pair[1])}


def _question(kit: Kit, change: Change) -> str:
    if change.said and change.language == kit.config.language:
        return kit.words.say("undo.confirm", said=change.said)
    title = kit.language.section("replies")["titles"].get(change.family, change.family)
    return kit.words.say("undo.confirm_unquoted", title=title)


FAMILY = Family(
    "undo", [changes(undo, aside=True)], refresh=lambda kit, changed: kit.journal.refresh()
)
