"""The verbs that add, move, rename and cancel events."""

from datetime import date, datetime, timedelta
from typing import Unpack

from assistant.schedule import recurrence
from assistant.schedule.moments import Said, When, each_of
from assistant.store.events import Event
from assistant.tools.alarm.scheduling import MAX_TIMES, ending
from assistant.tools.calendar import finding, speaking, timing
from assistant.tools.calendar.finding import HORIZON, Diary, Stretch, Which
from assistant.tools.calendar.occurrences import Occurrence, all_day, each, first, now, parts_of
from assistant.tools.definition import ProposalError, QuestionError, RefusalError
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit

MAX_EVENTS = 20_000
MAX_TITLE = 200


def add(
    kit: Kit,
    title: str,
    when: Said,
    end: Said | None = None,
    seconds: float | None = None,
    whole_day: bool = False,
) -> str:
    """Asking twice for the same event adds it once."""
    check_title(kit, title)
    if len(parts := each_of(when)) > MAX_TIMES:
        raise RefusalError(kit.words.say("alarm.too_many_times", limit=MAX_TIMES))
    made = [timing.new_event(kit, title, part, end, seconds, whole_day) for part in parts]
    days = [date.fromisoformat(event.start[:10]) for event in made]
    known = {_essence(event): event for event in kit.store.events.around(min(days), max(days))}
    events = list({_essence(event): known.get(_essence(event), event) for event in made}.values())
    new = [event for event in events if event.id is None]
    clash = _clash(kit, new[0]) if new else ""
    _save(kit, new)
    found = [next_of(kit, event) for event in events]
    kit.kept(Diary).spoke_of(found, singly=False)
    times = kit.words.series([speaking.when(kit, one, series=True) for one in found])
    said = kit.words.say("calendar.added" if new else "calendar.already", title=title, when=times)
    return kit.words.sentences([said, clash])


def change(
    kit: Kit,
    when: Said,
    end: Said | None = None,
    seconds: float | None = None,
    **which: Unpack[Which],
) -> str:
    """Of a series, only the day that is named: "tomorrow's yoga", or "yoga to Friday"."""
    one, new = _meant(kit, which), When(**when)
    if len(each_of(when)) > 1:
        raise QuestionError(kit.words.say("alarm.one_time"), "when")
    event, single = one.event, finding.is_single(kit, which)
    if not event.rule or new.every or new.unit:
        if event.replaces and (new.every or new.unit):
            raise RefusalError(kit.words.say("calendar.part_of_series"))
        return _changed(kit, timing.moved(kit, one, when, end, seconds))
    if finding.is_dated(when):
        just_added = which.get("latest") and not single
        if just_added or which.get("whole") or parts_of(event)["FREQ"] == "YEARLY":
            unit = {
                "unit": parts_of(event)["FREQ"],
                "interval": int(parts_of(event).get("INTERVAL", 1)),
            }
            return _changed(kit, timing.moved(kit, one, {**when, **unit}, end, seconds))
        if not single and new.hour is not None:  # "yoga to seven on Friday", if it is on then
            then = finding.candidates(kit, {**which, "old": _day_only(when)})
            one = next((other for other in then if other.event == event), one)
    elif not single or When(**when.get("until", {})).names_day or new.lasting or new.but:
        return _changed(kit, _series_changed(kit, one, when, end, seconds))
    part = _detached(one)
    moved = timing.moved(kit, one._replace(event=part), when, end, seconds)
    return _changed(kit, moved._replace(rule=""), _without(one))


def shift(kit: Kit, later: float, earlier: bool = False, **which: Unpack[Which]) -> str:
    one, later = _meant(kit, which), -abs(later) if earlier else later
    if all_day(one.event) and later % recurrence.DAY_S:
        raise RefusalError(kit.words.say("calendar.timed_all_day"))
    if abs(later) > HORIZON.total_seconds():
        raise RefusalError(kit.words.say("calendar.too_far"))
    if one.end + timedelta(seconds=later) <= now(kit.clock):
        raise RefusalError(kit.words.say("alarm.past"))
    if one.event.rule and (finding.is_single(kit, which) or abs(later) >= recurrence.DAY_S):
        return _changed(kit, _shifted(kit, _detached(one), later), _without(one))
    return _changed(kit, _shifted(kit, one.event, later))


def resize(
    kit: Kit,
    end: Said | None = None,
    seconds: float | None = None,
    whole_day: bool = False,
    **which: Unpack[Which],
) -> str:
    one = _meant(kit, which)
    single = one.event.rule and finding.is_single(kit, which)
    event = _detached(one) if single else one.event
    length = timing.length_of(kit, one.start, end, recurrence.DAY_S if whole_day else seconds)
    if not length:
        raise QuestionError(kit.words.say("questions.calendar.seconds"), "seconds")
    if whole_day:
        event = event._replace(start=event.start[:10], zone="")
    elif all_day(event) and length % recurrence.DAY_S:
        raise RefusalError(kit.words.say("calendar.timed_all_day"))
    return _changed(kit, event._replace(seconds=length), *([_without(one)] if single else []))


def rename(kit: Kit, new_title: str, **which: Unpack[Which]) -> str:
    check_title(kit, new_title)
    one = _meant(kit, which)
    if one.event.rule and finding.is_dated(which.get("old", {})):
        return _changed(kit, _detached(one)._replace(title=new_title), _without(one))
    return _changed(kit, one.event._replace(title=new_title))


def confirm_cancel(kit: Kit, **which: Unpack[Which]) -> str:
    one = finding.pick(kit, which)
    whole = bool(one.event.rule) and not finding.is_single(kit, which)
    key = "calendar.confirm_series" if whole else "calendar.confirm_cancel"
    raise ProposalError(kit.words.say(key, event=speaking.titled(kit, one, whole)), sure=True)


def cancel(kit: Kit, **which: Unpack[Which]) -> str:
    """It asks first for all of a series, and if the words fit only in part or name nothing."""
    if len(each_of(which.get("old", {}))) > 1:
        return _cancel_several(kit, which)
    one, diary = finding.pick(kit, which), kit.kept(Diary)
    whole = bool(one.event.rule) and not finding.is_single(kit, which)
    sought = diary.terms(which.get("title", ""))
    named = sought == diary.terms(one.event.title) if sought else which.keys() - {"title"}
    if (whole or not named) and not which.get("sure"):
        confirm_cancel(kit, **which)
    if whole:
        kit.store.events.cancel(kit.store.events.of_series(one.event.uid))
    else:
        _remove(kit, [one])
    diary.spoke_of([], singly=False)
    said = kit.words.say("calendar.cancelled", event=speaking.titled(kit, one, whole))
    stay = (one.event.rule and not whole) or one.event.replaces
    return kit.words.sentences([said, kit.words.say("calendar.others_stay") if stay else ""])


def confirm_cancel_all(kit: Kit, old: Said | None = None, title: str = "") -> str:
    if not (old or kit.kept(Diary).terms(title)):
        if not (count := kit.store.events.count()):
            raise RefusalError(kit.words.say("calendar.empty"))
        return kit.words.say("calendar.confirm_clear", count=count)
    singly = finding.is_dated(old or {})
    titles = [speaking.titled(kit, one, not singly) for one in _all(kit, old, title)]
    return kit.words.say("calendar.confirm_cancel", event=speaking.some(kit, titles))


def cancel_all(kit: Kit, old: Said | None = None, title: str = "") -> str:
    if finding.is_dated(old or {}):
        _remove(kit, found := _all(kit, old, title))
        return kit.words.say("calendar.cancelled_all", count=len(found))
    events = kit.store.events.all()
    count = len(events)
    if old or kit.kept(Diary).terms(title):
        uids = {one.event.uid for one in _all(kit, old, title) if one.event.rule}
        ids = {one.event.id for one in _all(kit, old, title)}
        events, count = [e for e in events if e.uid in uids or e.id in ids], len(ids)
        kit.store.events.cancel(events)
    else:  # a calendar that was cleared starts afresh, so an import fills it again
        with kit.store.transaction():
            kit.store.events.change(deleted=events)
            kit.store.events.forget_cancellations(kit.store.events.cancellations())
    return kit.words.say("calendar.cancelled_all", count=count)


def _meant(kit: Kit, which: Which) -> Occurrence:
    """To be changed. It asks first if nothing was named, or a word that its title lacks."""
    one, diary = finding.pick(kit, which), kit.kept(Diary)
    sought = diary.terms(which.get("title", ""))
    named = sought <= diary.terms(one.event.title) if sought else which.keys() - {"title"}
    if not (named or which.get("sure")):
        question = kit.words.say("calendar.confirm_change", event=speaking.titled(kit, one))
        raise ProposalError(question, sure=True)
    return one


def _cancel_several(kit: Kit, which: Which) -> str:
    old, title = which.get("old"), which.get("title", "")
    if not which.get("sure"):
        raise ProposalError(confirm_cancel_all(kit, old, title), sure=True)
    return cancel_all(kit, old, title)


def _all(kit: Kit, old: Said | None, title: str) -> list[Occurrence]:
    if found := finding.candidates(kit, {"old": old or {}, "title": title}):
        return found
    raise RefusalError(kit.words.say("calendar.unknown"))


def _restore(kit: Kit, changes: Changes) -> str:
    olds = [old for old, _ in changes.values() if old]
    news = [new for old, new in changes.values() if not old]
    kit.store.events.change(olds, news)
    events = olds or news
    kit.kept(Diary).spoke_of([], singly=False)
    if (count := len({event.uid for event in events})) > 1:
        return kit.words.say(f"calendar.{'restored' if olds else 'cancelled'}_all", count=count)
    one = next_of(kit, max(events, key=lambda event: event.rule))
    kit.kept(Diary).spoke_of([one] if olds else [], singly=False)
    key = "calendar.restored" if olds else "calendar.cancelled"
    return kit.words.say(key, event=speaking.titled(kit, one, series=True))


UNDO = Undo(lambda kit: {event.id: event for event in kit.store.events.all()}, _restore)


def _series_changed(
    kit: Kit, one: Occurrence, said: Said, end: Said | None, seconds: float | None
) -> Event:
    """The same days at another time, or the same series with another end."""
    event, when, until = one.event, When(**said), When(**said.get("until", {}))
    if when.but or (all_day(event) and (when.hour is not None or when.period)):
        raise RefusalError(kit.words.say("calendar.say_the_days"))
    start = one.start
    if when.hour is not None or when.period:
        if (at := When(**timing.retimed(one, said))).hour is None:
            raise QuestionError(kit.words.say("questions.hour"), "when")
        start = start.replace(hour=at.hour, minute=at.minute)
        event = _shifted(kit, event, (start - one.start).total_seconds())
    if until.names_day or when.lasting:
        rule = parts_of(event) | dict(ending(kit, when, start))
        if rule["UNTIL"][:8] < f"{start:%Y%m%d}":
            raise RefusalError(kit.words.say("calendar.bad_length"))
        event = event._replace(rule=recurrence.write(rule))
    elif when.until:
        end = when.until
    return event._replace(seconds=timing.length_of(kit, start, end, seconds) or event.seconds)


def _shifted(kit: Kit, event: Event, seconds: float) -> Event:
    old = datetime.fromisoformat(event.start)
    start, rule = old + timedelta(seconds=round(seconds)), parts_of(event) if event.rule else {}
    if rule and start.date() != old.date():
        raise RefusalError(kit.words.say("calendar.say_the_days"))
    if "UNTIL" in rule:  # an imported series may end on the very second of its last start
        last_day = datetime.fromisoformat(rule["UNTIL"])
        last_day -= timedelta(last_day.time() < old.time())
        event = event._replace(rule=recurrence.write(rule | {"UNTIL": f"{last_day:%Y%m%d}T235959"}))
    return event._replace(start=timing.stamp(start, all_day(event)))


def _day_only(said: Said) -> Said:
    return {k: v for k, v in said.items() if k not in ("hour", "minute", "period", "until")}


def _detached(one: Occurrence) -> Event:
    """One day of a series, as an event of its own."""
    day = one.day.isoformat()
    return one.event._replace(
        start=day + one.event.start[10:], rule="", skips="", replaces=day, id=None
    )


def _without(one: Occurrence) -> Event:
    return one.event._replace(skips=" ".join(sorted({*one.event.skips.split(), str(one.day)})))


def _remove(kit: Kit, found: list[Occurrence]) -> None:
    """Two days of one series are taken from it one after the other."""
    series: dict[int | None, Event] = {}
    for one in filter(lambda one: one.event.rule, found):
        series[one.event.id] = _without(one._replace(event=series.get(one.event.id, one.event)))
    gone = [_detached(one) if one.event.rule else one.event for one in found]
    kit.store.events.cancel(gone, series.values())


def _changed(kit: Kit, event: Event, *series: Event) -> str:
    """`series` is what is left of the one that the event was taken from."""
    clash = _clash(kit, event)
    _save(kit, [event, *series])
    one = next_of(kit, event)
    kit.kept(Diary).spoke_of([one], singly=False)
    said = kit.words.say("calendar.changed", event=speaking.titled(kit, one, series=True))
    return kit.words.sentences([said, kit.words.say("calendar.others_stay") * len(series), clash])


def _save(kit: Kit, saved: list[Event]) -> None:
    new = sum(event.id is None for event in saved)
    if new and kit.store.events.count() + new > MAX_EVENTS:
        raise RefusalError(kit.words.say("calendar.too_many", limit=MAX_EVENTS))
    kit.store.events.change(saved)


def next_of(kit: Kit, event: Event) -> Occurrence:
    start = now(kit.clock)
    return next(each(event, start, start + HORIZON, kit.clock), first(event, kit.clock))


def _clash(kit: Kit, event: Event) -> str:
    one = next_of(kit, event)
    for other in [] if all_day(event) else finding.during(kit, Stretch(one.start, one.end)):
        # The hour that is assumed for an event with no end is no reason for a warning.
        earlier = min(one, other, key=lambda found: found.start)
        overlap = earlier.event.seconds or one.start == other.start
        if overlap and other.event.uid != event.uid and not all_day(other.event):
            said = speaking.brief(kit, other.event.title, other.start, True, False)
            return kit.words.say("calendar.clash", event=said)
    return ""


def _essence(event: Event) -> tuple[object, ...]:
    return event.title.casefold(), event.start, event.seconds, event.zone, event.rule, event.skips


def check_title(kit: Kit, title: str) -> None:
    if len(title) > MAX_TITLE:
        raise RefusalError(kit.words.say("calendar.long_title", limit=MAX_TITLE))
