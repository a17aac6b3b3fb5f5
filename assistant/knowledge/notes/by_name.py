"""Questions that name their subject: "when was Vivaldi born", "what is pesto made of"."""

import re
from typing import Any

from assistant.conversation.history import History
from assistant.knowledge import _wordnet as fields
from assistant.knowledge._wordnet import Sense, WordNet
from assistant.knowledge.notes.glosses import clauses, commonest, describe, full_name, life, note
from assistant.text.names import key
from assistant.text.stems import stem, stems

_NUMBER = (
    r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|sixteen|twenty|hundred)"
)
_YEAR = r"\b(1\d{3}|20\d\d|\d{2,4} (?:BC|AD))\b"
_YEARS = re.compile(rf"{_YEAR}(?:-| to | until | and )(\d{{3,4}}(?: BC| AD)?)\b")
_NAME = re.compile(r"[A-Z][\w.'-]*(?: (?:(?:van|von|da|de|of|the) )?[A-Z][\w.'-]*)*")
_PLACES = (fields.LOCATION, fields.NATURE, fields.ARTIFACT)
_ONE_OF_A_KIND = (fields.BODY, fields.NATURE, fields.LOCATION, fields.ANIMAL)
_GLOSS_SAYS = {
    "made_of": r"\b(made (\w+ly )?(of|from|with|by)|(alloy|mixture|blend) of"
    r"|(fermented|distilled|prepared) from|fermented juice)\b",
    "eats": r"\b(feed(s|ing)? (\w+ly )?on|that eats?)\b",
    "high": r"\d (feet|meters) (high|tall)",
    "long": r"\d (miles|feet|meters) long|river \([\d,]+ miles",
    "built": rf"\b(built|constructed|erected|completed)\b[^;]*{_YEAR}",
    "source": r"\b(a?rises|rising|originates) in\b",
    "mouth": r"\b(flow|empt)\w+ [^;]*\b(in)?to the [A-Z]",
}
_LIFE_SAYS = {
    "invented": r"\binvent(ed|ions)\b|\binventor (\(.*?\) )?of\b",
    "discovered": r"\bdiscover(ed|y of|er of)\b",
    "killer": r"\b(assassinated|killed|murdered|shot) by\b",
    "death": r"\b(was (assassinated|killed|murdered|executed|beheaded)|assassinated in|died of)\b",
    "nationality": r"^(United States|[A-Z][a-z]+(an|ish|ese|ch|ss|ek)) [a-z]",
}


class ByName:
    def __init__(self, wordnet: WordNet, facts: dict[str, Any]) -> None:
        self._wordnet, self._say = wordnet, facts["dictionary"]["say"] | facts["notes"]["say"]
        self._patterns, self._outdated = facts["patterns"], facts["notes"]["outdated"]

    def answer(self, kind: str, groups: dict[str, str], history: History) -> str | None:
        said, the = groups["x"], groups.get("the", "")
        if kind in ("person", "born", "died", "birthplace", *_LIFE_SAYS):
            if said in ("he", "she"):
                person = self._last_named(history) if kind != "person" else None
            else:
                person = self._person(said)
            return self._of_person(kind, person) if person else None
        if re.fullmatch(self._patterns["no_subject"], said):
            return None
        senses = self._nouns(said, the, kind == "thing")
        if not senses:
            return None
        if kind == "thing":
            return self._thing(senses, said, the)
        if kind == "stands_for":
            return self._stands_for(senses, said)
        if kind == "where":
            return self._where(senses, the)
        if kind in ("began", "ended", "happened"):
            return self._when(kind, senses, the)
        if kind == "count":
            return self._count(senses[0], the, groups["y"])
        wanted = (fields.FOOD, fields.SUBSTANCE) if kind == "made_of" else ()
        sense = next((s for s in senses[:2] if s.field in wanted), senses[0])
        found = re.search(_GLOSS_SAYS[kind], sense.gloss)
        return found and note(sense, self._say, the, found[0])

    def _nouns(self, said: str, the: str, misheard: bool) -> list[Sense]:
        senses = self._wordnet.senses(said, "n")
        if not senses and the == "the ":
            senses = self._wordnet.senses(the + said, "n")
        misheard = misheard and len(said) > 6 and said.count(" ") < 2
        if not senses and misheard and not self._wordnet.senses(said):
            senses = self._wordnet.misheard(said, "n")
        return [sense for sense in senses if sense.words[0] not in self._outdated]

    def _person(self, said: str) -> Sense | None:
        """A surname will do where one bearer is far better known, or is the only one."""
        senses, words = self._wordnet.senses(said, "n"), said.split()
        if senses and key(senses[0].word) != key(said):
            return None
        if not senses and len(words) > 1:  # with or without middle names and initials
            senses = [s for s in self._wordnet.senses(words[-1], "n") if _answers_to(s, words)]
        if not senses and len(said) > 6:
            senses = self._wordnet.misheard(said, "n")
        people = [s for s in senses if s.field == fields.PERSON and s.word[0].isupper()]
        people = [s for s in people if s.is_named or s.gloss.startswith("(")]
        if not people or (len(words) == 1 and senses[0].word.islower() and senses[0].uses):
            return None
        alone = len(people) == 1 or people[0].uses > 2 * people[1].uses
        return people[0] if alone else None

    def _last_named(self, history: History) -> Sense | None:
        """The person with whom the last reply began, or the only one in it."""
        reply = history[-1].reply if history else ""
        named = [found for found in _NAME.finditer(reply) if " " in found[0] or not found.start()]
        people = [(n.start(), self._person(n[0].rstrip(".").lower())) for n in named]
        known = [(at, person) for at, person in people if person and life(person)[0]]
        if known and (known[0][0] == 0 or sum(" " in n[0] for n in named) == 1):
            return known[0][1]
        return None

    def _of_person(self, kind: str, person: Sense) -> str | None:
        if kind == "person":
            return note(person, self._say)
        if kind in _LIFE_SAYS:
            told = re.search(_LIFE_SAYS[kind], "; ".join(clauses(person)))
            return told and note(person, self._say, about=told[0])
        if kind == "birthplace":
            found = re.search(r"\(born in ([A-Z][\w ]+)\)", person.gloss)
            value = found[1] if found else ""
        else:
            value = life(person)[kind == "died"]
        form = self._say["died" if kind == "died" else "born"]
        return form.format(name=full_name(person), when=value) if value else None

    def _thing(self, senses: list[Sense], said: str, the: str) -> str | None:
        """ "The score" and "the password" are not asked for their meaning."""
        if the == "the ":
            first = senses[0]
            proper = not first.word.islower() and first.field != fields.PERSON
            natural = first.field in _ONE_OF_A_KIND and first.uses <= 25
            if not (proper or natural or (" " in said and re.search(r"\d", first.gloss))):
                return None
            senses = senses[:1]
        elif the:
            senses = [sense for sense in senses if not sense.is_named] or senses
        elif sum(s.uses for s in self._wordnet.senses(said, "var")) > 2 * sum(
            s.uses for s in senses
        ):
            return None
        if not senses or (senses[0].field == fields.PERSON and senses[0].is_named):
            return None
        chosen = [s for s in commonest(senses) if not (s.is_named and s.field == fields.PERSON)]
        elements = [s for s in senses if any(w.startswith("atomic number") for w in s.words)]
        chosen = [s for s in chosen if s.word == chosen[0].word][: 1 if chosen[0].is_named else 2]
        chosen = elements if elements and len(said) > 2 and not the else chosen
        plural = key(chosen[0].word) != key(said)
        return describe(chosen, self._say, "" if plural else the)

    def _stands_for(self, senses: list[Sense], said: str) -> str | None:
        for sense in senses:
            for word in sense.words:
                parts = re.split(r"[ -]", word.lower())
                initials = {
                    "".join(p[0] for p in parts if p),
                    "".join(p[0] for p in parts if p not in ("", "of", "and", "for", "the")),
                }
                lone = [w for w in sense.words if " " in w] == [word] and word[0].lower() == said[0]
                if sense.word.isupper() and parts[1:] and (key(said) in initials or lone):
                    return str(self._say["stands_for"].format(name=sense.word, words=word))
        return None

    def _where(self, senses: list[Sense], the: str) -> str | None:
        places = [s for s in senses if s.field in _PLACES and not s.word.islower()]
        if not places or (senses[0].word.islower() and senses[0].uses):
            return None
        found = re.search(
            r"\b(in|of|on|off|between|near|through|across) [\w -]{0,25}[A-Z]", places[0].gloss
        )
        if not found:
            return None
        said = note(places[0], self._say, the)
        wholes = [w.words[0] for w in self._wordnet.linked(places[0], "#p")]
        if len(wholes) == 1 and wholes[0][:4] not in said:
            said += self._say["part_of"].format(whole=wholes[0])
        return said

    def _when(self, kind: str, senses: list[Sense], the: str) -> str | None:
        dated = (fields.ACT, fields.EVENT, fields.TIME)
        event = next((s for s in senses if s.field in dated and not s.word.islower()), None)
        if not event:
            return None
        years = re.findall(_YEAR, event.gloss)
        if (span := _YEARS.search(event.gloss)) and len(years) <= 2:
            name = the + event.word
            said = self._say[kind].format(name=name, began=span[1], ended=span[2])
            return str(said[0].upper() + said[1:])
        if kind == "happened" and len(years) == 1:
            return note(event, self._say, the, years[0])
        return None

    def _count(self, sense: Sense, the: str, things: str) -> str | None:
        gloss = "; ".join(clauses(sense))
        for word in sense.words:  # a leap year is also called "366 days"
            if re.fullmatch(rf"\d+ {things}", word):
                said = self._say["has"].format(
                    name=the + sense.word, count=word.split()[0], things=things
                )
                return str(said[0].upper() + said[1:])
        found = [
            counted
            for counted in re.finditer(
                rf"\b({_NUMBER})([ -])(?=(?:(equal|plane|consecutive|successive|long) )?(\w+))",
                gloss,
            )
            if [stem(counted[4])] == stems(things)
        ]
        if len(found) != 1 or re.search(r"\b(or|to|than|first|last) $", gloss[: found[0].start()]):
            return None
        (counted,) = found
        if the and (counted[2] == "-" or re.search(r"(with|having) $", gloss[: counted.start()])):
            said = self._say["has"].format(name=the + sense.word, count=counted[1], things=things)
            return str(said[0].upper() + said[1:])
        return note(sense, self._say, the, counted[0])


def _answers_to(person: Sense, words: list[str]) -> bool:
    """Whether these are its first name and surname, with any of the rest or their initials."""
    for name in person.words:
        first, *rest = name.lower().replace(".", "").removeprefix("sir ").split()
        middle = {form for word in rest for form in (word, word[0])}
        if first == words[0] and middle.issuperset(words[1:]):
            return True
    return False
