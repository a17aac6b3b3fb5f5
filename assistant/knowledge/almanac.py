"""Sunrise, sunset, the moon and holidays, for the place in the config or one that is named."""

import contextlib
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._index import Index
from assistant.knowledge._places import find_place
from assistant.knowledge._topics import Topic, Topics
from assistant.languages.wording import Wording
from assistant.ports import Answerer, CancelToken, Clock, Question
from assistant.ports.answers import Credited
from assistant.text.names import key
from assistant.text.tokens import any_of

RANK = 15
_COORDINATES = re.compile(r"\s*([-+]?\d{1,2}(?:\.\d+)?)\s*[, ]\s*([-+]?\d{1,3}(?:\.\d+)?)\s*")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b", re.ASCII)
_MOON_DAYS = 28
"""The scale on which astral gives the phase."""


@dataclass(frozen=True)
class Spot:
    name: str
    at: tuple[float, float] | None
    zone: tzinfo | None = None
    country: str | None = None
    state: str | None = None


def locate(index: Index, said: str, misheard: bool = False) -> Spot | None:
    if found := _COORDINATES.fullmatch(said):
        north, east = float(found[1]), float(found[2])
        return Spot("", (north, east)) if abs(north) <= 90 and abs(east) <= 180 else None
    for place in find_place(index, said, ("city", "country"), misheard)[:1]:
        facts = place.facts
        zone = ZoneInfo(facts["zones"][0]) if "zones" in facts else None
        at = (
            tuple(facts["at"])
            if place.kind == "city" or (facts.get("area", 0) < 4e5 and "at" in facts)
            else None
        )
        return Spot(place.name, at, zone, facts["code"], facts.get("region"))
    return None


def build(means: Means) -> Answerer | None:
    return Almanac(means, means.clock) if means.looks_up("almanac") and means.clock else None


class Almanac:
    def __init__(self, means: Means, clock: Clock) -> None:
        self._means, self._clock, self._wording = means, clock, Wording(means.language)
        self._rules = means.facts["dates"]
        self._say = self._rules["say"]

    def prepare(self, history: History, cancel: CancelToken) -> None:
        self.answer(Question(self._means.facts["warm_up"]), cancel)

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        if not (found := self._topics.read(question)):
            return None
        topic, sentence = found
        credit = self._means.facts["credits"]["holidays" if "holiday" in topic.name else "sky"]
        return Credited(sentence[0].upper() + sentence[1:], credit)

    @cached_property
    def _topics(self) -> Topics[str]:
        return Topics(self._means.facts, "almanac", self._reply)

    @cached_property
    def _home(self) -> Spot | None:
        said = self._means.config.knowledge.place
        return locate(self._means.index, said) if said else None

    @cached_property
    def _day_words(self) -> re.Pattern[str]:
        days = [*self._rules["days"], *self._wording.entry("format.weekdays")]
        return re.compile(any_of(days), re.IGNORECASE)

    def _reply(self, topic: Topic, rest: str, misheard: bool) -> str | None:
        """`rest` may hold a day, a place, both or neither; or a holiday."""
        if topic.name == "holiday":
            return None if misheard else self._holiday(rest)
        day, named = self._day(rest)
        named = re.sub(self._rules["links"], "", named.strip(" ,"), flags=re.IGNORECASE).strip()
        spot = locate(self._means.index, named, misheard) if named else self._home
        if named and not spot:
            return None
        if topic.name in ("next_holiday", "is_holiday"):
            return self._public_holiday(spot, day, topic.name)
        if topic.name in ("phase", "full_moon", "new_moon"):
            return self._moon(topic.name, day)
        if not spot or not spot.at:
            unknown = self._means.config.knowledge.place and not spot
            return None if named else str(self._say["unknown_place" if unknown else "no_place"])
        return self._sky(topic.name, spot, spot.at, day)

    def _today(self) -> date:
        return self._clock.local().date()

    def _day(self, said: str) -> tuple[date | None, str]:
        if not (found := self._day_words.search(said)):
            return None, said
        ahead = {key(word): days for word, days in self._rules["days"].items()}
        for number, name in enumerate(self._wording.entry("format.weekdays")):
            ahead[key(name)] = (number - self._today().weekday()) % 7
        rest = f"{said[: found.start()]} {said[found.end() :]}"
        return self._today() + timedelta(ahead[key(found[0])]), rest

    def _when(self, day: date) -> str:
        ahead = (day - self._today()).days
        if ahead in (0, 1):
            return self._wording.say("format.tomorrow" if ahead else "format.today")
        return self._wording.say("format.on", day=self._wording.date(day, self._today()))

    def _sky(self, event: str, spot: Spot, at: tuple[float, float], day: date | None) -> str:
        """With no day, the next one."""
        from astral import Observer, moon, sun
        from dateutil.tz import tzlocal

        now, observer = self._clock.local(), Observer(*at)
        zone = spot.zone or self._clock.zone or tzlocal()
        where = self._say["in"].format(place=spot.name) if spot.name else ""
        first = day or now.astimezone(zone).date()
        for asked in (first, first + timedelta(1))[: 1 if day else 2]:
            with contextlib.suppress(ValueError):  # it does not happen on that day
                if event == "daylight":
                    rises, sets = sun.daylight(observer, asked, zone)
                    minutes = round((sets - rises).total_seconds() % 86400 / 60)
                    length = self._wording.duration(minutes * 60)
                    return str(
                        self._say[event].format(length=length, day=self._when(asked), where=where)
                    )
                moment: datetime | None = getattr(moon if "moon" in event else sun, event)(
                    observer, asked, tzinfo=zone
                )
                if moment and (day or moment.timestamp() > now.timestamp()):
                    time = self._wording.time((moment + timedelta(seconds=30)).time())
                    name = self._say["events"][event]
                    return str(
                        self._say["event"].format(
                            event=name, time=time, day=self._when(asked), where=where
                        )
                    )
        name = self._say["events"].get(event, self._say["events"]["sunset"])
        return str(self._say["no_event"].format(event=name, day=self._when(first), where=where))

    def _moon(self, asked: str, day: date | None) -> str:
        from astral.moon import phase

        def age(on: date) -> float:
            """At the local noon. astral takes a time of day too, in UTC."""
            noon = self._clock.on(on, 12 * 60)
            return phase(datetime.fromtimestamp(noon, ZoneInfo("UTC")))

        def reaches(on: date, quarter: int) -> bool:
            off = [
                abs((age(on + timedelta(n)) - quarter * 7 + 14) % _MOON_DAYS - 14)
                for n in (-1, 0, 1)
            ]
            return off[1] == min(off)

        day = day or self._today()
        if asked == "phase":
            eighth = next((2 * q for q in range(4) if reaches(day, q)), int(age(day) // 7) * 2 + 1)
            return str(
                self._say["phase"].format(phase=self._say["phases"][eighth], day=self._when(day))
            )
        days = (day + timedelta(ahead) for ahead in range(32))
        found = next(on for on in days if reaches(on, 2 if asked == "full_moon" else 0))
        return str(self._say[asked].format(day=self._when(found)))

    def _country(self, spot: Spot | None) -> tuple[str, str | None]:
        if spot and spot.country:
            return spot.country, spot.state or self._rules["parts"].get(spot.country)
        country = self._rules.get("country") or self._means.language.region or "US"
        return country, self._rules["parts"].get(country)

    def _public_holiday(self, spot: Spot | None, day: date | None, asked: str) -> str | None:
        if asked == "is_holiday" and not day:
            return None
        start = day or self._today() + timedelta(1)
        locale = self._rules["locale"]
        coming = [
            (on, name)
            for year in (start.year, start.year + 1)
            for on, name in _holidays(*self._country(spot), year, locale, True)
            if on >= start
        ]
        if not coming:
            return None
        on, name = coming[0]
        form = asked if asked == "next_holiday" or on == start else "no_holiday"
        return str(self._say[form].format(name=name, day=self._when(on), asked=self._when(start)))

    def _holiday(self, said: str) -> str | None:
        """The next of that name: at home, or else in the first country that is known to keep it."""
        years = [self._today().year, self._today().year + 1]
        chosen = False
        if found := _YEAR.search(said):
            said, years, chosen = said.replace(found[0], " "), [int(found[0])], True
        for phrase, ahead in self._rules["years"].items():
            if phrase in said.lower():
                said, years, chosen = said.lower().replace(phrase, " "), [years[0] + ahead], True
        said = re.sub(self._rules["links"], "", said.strip(), flags=re.IGNORECASE).strip()
        name, _, abroad = said.partition(self._rules["abroad"])
        spot = locate(self._means.index, abroad) if abroad else self._home
        if not name or (abroad and not spot):
            return None
        wanted = self._short(name)
        others = {self._short(a): (a, *v) for a, v in self._rules["holidays"].items()}
        tries = [(*self._country(spot), wanted)]
        called, keeper, listed_as = others.get(wanted, ("", "", ""))
        if called:
            tries.append((*self._country(spot), self._short(listed_as)))
            tries += [] if abroad else [(keeper, None, self._short(listed_as))]
        for country, state, short in tries:
            for on, title in self._dates(country, state, years):
                if short in self._forms(title) and (chosen or on >= self._today()):
                    form = self._say["holiday" if on >= self._today() else "past_holiday"]
                    title = title if short == wanted else title.replace(listed_as, called)
                    return str(form.format(name=title, day=self._when(on)))
        return None

    def _dates(
        self, country: str, state: str | None, years: list[int]
    ) -> Iterator[tuple[date, str]]:
        for year in years:
            yield from _holidays(country, state, year, self._rules["locale"], False)

    def _forms(self, title: str) -> set[str]:
        """ "Chinese New Year (Spring Festival)" has two."""
        return {self._short(part) for part in re.split(r"[()（）]", title) if part.strip()}

    def _short(self, name: str) -> str:
        return key(re.sub(self._rules["optional"], "", name, flags=re.IGNORECASE))


@lru_cache(16)
def _holidays(
    country: str, state: str | None, year: int, locale: str, days_off: bool
) -> list[tuple[date, str]]:
    import holidays

    try:
        kinds = holidays.country_holidays(country).supported_categories
        with warnings.catch_warnings(action="ignore"):  # of years for which it has no dates
            found = holidays.country_holidays(
                country,
                state,
                years=year,
                observed=days_off,
                language=locale,
                categories=None if days_off else kinds,
            )
    except NotImplementedError:
        return []
    return [(day, name) for day in sorted(found) for name in found.get_list(day)]
