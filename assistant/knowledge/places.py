"""Countries, their capitals, money, languages and neighbours; cities; the states of the US."""

import math
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._index import Entry
from assistant.knowledge._places import find_place
from assistant.knowledge._topics import Topic, Topics
from assistant.languages.wording import Wording
from assistant.ports import Answerer, CancelToken, Question
from assistant.ports.answers import Credited
from assistant.text.tokens import Text

RANK = 20
MOST_NAMED = 8
EARTH_RADIUS_KM, KM_IN_A_MILE, METRES_IN_A_FOOT = 6371, 1.609344, 0.3048


def build(means: Means) -> Answerer | None:
    return Places(means) if means.looks_up("places") else None


class Places:
    def __init__(self, means: Means) -> None:
        self._means, self._facts, self._index = means, means.facts, means.index
        self._wording, self._format = Wording(means.language), means.facts["format"]
        self._miles = means.config.region == "US" and "miles" in self._format

    def prepare(self, history: History, cancel: CancelToken) -> None:
        self.answer(Question(self._facts["warm_up"]), cancel)

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        if not (found := self._topics.read(question)):
            return None
        topic, sentence = found
        sentence = sentence.replace("..", ".")  # after "D.C."
        credit = self._facts["credits"][topic.rules.get("credit", "atlas")]
        return Credited(sentence[0].upper() + sentence[1:], credit)

    @cached_property
    def _topics(self) -> Topics[str]:
        return Topics(self._facts, "places", self._say)

    def _say(self, topic: Topic, name: str, misheard: bool) -> str | None:
        """The first of the topic's sentences for which the place has the facts."""
        kinds = topic.rules["of"].split()
        if topic.name == "distance":
            return None if misheard else self._distance(topic, name, kinds)
        name = name or topic.rules.get("unnamed", "")
        places = find_place(self._index, name, kinds, misheard) if name else []
        if not places or not self._meant(places[0], name, misheard):
            return None
        place = places[0]
        for sentence in topic.rules["say"]:
            try:
                return str(sentence.format_map(_Spoken(self, place)))
            except KeyError:
                continue
        return None

    def _meant(self, place: Entry, said: str, misheard: bool) -> bool:
        """A town is not, if something better known has its name: Java, Victoria, Alice."""
        if place.kind != "city":
            return True
        people = place.facts.get("people", 0)
        if misheard:
            return bool(people > 200_000)
        if not self._index.entries(said, ["city"]):
            return True  # its country or state was given too
        if self._index.entries(said, ["country", "state", "continent"]) and people < 1e6:
            return False
        return self._means.wordnet.is_city(said, people)

    def _distance(self, topic: Topic, said: str, kinds: list[str]) -> str | None:
        text = Text(said)
        for token, (start, end) in zip(text.tokens, text.spans, strict=True):
            if token in topic.rules["between"]:
                ends = [find_place(self._index, n, kinds)[:1] for n in (said[:start], said[end:])]
                if all(ends):
                    (a,), (b,) = ends
                    far = self.measure(_apart(a.facts["at"], b.facts["at"]), "length")
                    return str(topic.rules["say"].format(a=self.name(a), b=self.name(b), far=far))
        return None

    def name(self, place: Entry) -> str:
        """A small city is given with its state or country, as there may be others."""
        if place.kind == "city" and place.facts.get("people", 0) < 1e6:
            area = place.facts.get("state") or place.facts["country"]
            return str(self._format["city"].format(city=place.name, area=area.removeprefix("the ")))
        return place.name

    def fact(self, place: Entry, name: str) -> str:
        match name:
            case "place":
                return self.name(place)
            case "name":
                return place.name
            case "people":
                return self._rounded(place.facts["people"])
            case "area":
                return self.measure(place.facts["area"], "area")
            case "peak":
                what, size = place.facts[name]
                return f"{what}, {self.measure(size, 'height')}"
            case "zone" | "zones":
                return self._zones(place.facts["zones"], name == "zone")
            case "city":
                return str(place.facts["cities"][0])
            case "island":
                return "" if place.facts["island"] else name
            case "government":
                kind = place.facts[name]
                return f"{'an' if kind[0].lower() in 'aeio' else 'a'} {kind}"
        if name.startswith("one_"):
            return self._only(place.facts[name.removeprefix("one_")])
        if name.startswith("count_"):
            return str(len(place.facts[name.removeprefix("count_")]))
        if name.startswith("titled_"):
            title = name.removeprefix("titled_").replace("_", " ")
            return self._only([who for who in place.facts["leaders"] if title in who.lower()])
        value = place.facts[name]
        return self._series(value) if isinstance(value, list) else str(value)

    def measure(self, metric: float, what: str) -> str:
        factor = {"length": KM_IN_A_MILE, "area": KM_IN_A_MILE**2, "height": METRES_IN_A_FOOT}[what]
        amount = metric / factor if self._miles else metric
        said = self._whole(amount) if what == "height" else self._rounded(amount)
        return str(self._format["miles" if self._miles else "metric"][what].format(said))

    def _rounded(self, amount: float) -> str:
        amount = float(f"{amount:.3g}")
        for size, form in self._format["large"].items():
            if amount >= size:
                return str(form.format(f"{amount / size:g}"))
        return self._whole(amount) if amount >= 10 else f"{amount:.1f}"

    def _whole(self, amount: float) -> str:
        return f"{amount:,.0f}".replace(",", self._format["thousands"])

    def _only(self, values: list[str]) -> str:
        if len(values) != 1:
            raise KeyError(values)
        return values[0]

    def _series(self, values: list[str]) -> str:
        if len(values) > 2 * MOST_NAMED:
            values = [*values[:MOST_NAMED], self._format["more"].format(len(values) - MOST_NAMED)]
        return self._wording.series(values)

    def _zones(self, zones: list[str], only: bool) -> str:
        """One for each offset in winter."""
        from babel.dates import get_timezone_name

        year, found = datetime.now().year, dict[float, str]()
        for zone in map(ZoneInfo, zones):
            offsets = (zone.utcoffset(datetime(year, month, 1)) for month in (1, 7))
            hours = min(offset or timedelta() for offset in offsets) / timedelta(hours=1)
            locale = self._means.language.code.replace("-", "_")
            name = get_timezone_name(zone, zone_variant="standard", locale=locale)
            sign = "plus" if hours > 0 else "minus" if hours else "zero"
            found.setdefault(hours, self._format["zone"][sign].format(name=name, hours=abs(hours)))
        said = list(found.values())
        return self._only(said) if only else self._series(said)


class _Spoken(dict[str, Any]):
    def __init__(self, places: Places, place: Entry) -> None:
        self._places, self._place = places, place

    def __missing__(self, name: str) -> str:
        return self._places.fact(self._place, name)


def _apart(a: list[float], b: list[float]) -> float:
    north_a, east_a, north_b, east_b = map(math.radians, (*a, *b))
    across = math.cos(north_a) * math.cos(north_b) * math.cos(east_a - east_b)
    return EARTH_RADIUS_KM * math.acos(min(1, math.sin(north_a) * math.sin(north_b) + across))
