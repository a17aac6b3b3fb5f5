"""Turns WordNet's glosses, which are in English and in note form, into something to say."""

import re

from assistant.knowledge._wordnet import PERSON, Sense

MOST_CHARACTERS = 190
_LIFE = re.compile(
    r"\s*\((?:circa |c\. ?)?(\d{1,4})\??(?: ?(BC))? ?-"
    r"(?: ?(?:circa |AD )?(\d{1,4})\??(?: ?(BC|AD))?)?\)"
)
_LONG_ASIDE = re.compile(r"\s*\([^()]{60,}\)")
_LABEL = re.compile(r"^\(([^()]{3,30})\) ")


def commonest(senses: list[Sense], most: int = 2) -> list[Sense]:
    """Those that are used much less than the first are left out of a short list."""
    ranked = sorted(senses, key=lambda sense: -sense.uses)
    if most > 2:
        return ranked
    return [s for s in ranked if s.uses * 3 >= ranked[0].uses][:most]


def life(sense: Sense) -> tuple[str, str]:
    """The years of birth and death, each "" if it is not given."""
    found = _LIFE.findall(sense.gloss) if sense.field == PERSON else []
    if not found:
        return "", ""
    born, born_era, died, died_era = found[-1]
    born_era = born_era or died_era.replace("AD", "")
    return f"{born} {born_era}".strip(), f"{died} {died_era}".strip()


def clauses(sense: Sense) -> list[str]:
    gloss = _LIFE.sub("", sense.gloss) if sense.field == PERSON else sense.gloss
    gloss = _LONG_ASIDE.sub("", gloss).replace("`", "'")
    return [part.strip() for part in re.split(r";(?![^()]*\))", gloss) if part.strip()]


def full_name(sense: Sense) -> str:
    """A person's has up to two names before the surname; a river's says that it is one."""
    if not sense.is_named:
        return sense.word
    if " " in sense.word and not sense.word.startswith("capital of"):
        return sense.word
    first = sense.words[0]
    longer = [
        w
        for w in sense.words
        if re.fullmatch(
            rf"(?!President|Sir |Madame|Lady|Lord)([\w-]+ ){{1,2}}{re.escape(first)}", w
        )
    ]
    if sense.field == PERSON:
        return max(longer, key=len, default=first)
    return next(
        (w for w in sense.words if first in w.split()[:2] and " " in w and "'" not in w), first
    )


def note(sense: Sense, say: dict[str, str], the: str = "", about: str = "") -> str:
    """Its name and as much of its gloss as is short. With `about`, the clause that holds it."""
    parts = clauses(sense)
    chosen = [parts[0]]
    if about:
        chosen += [part for part in parts[1:] if about in part and about not in parts[0]][:1]
    else:
        for part in parts[1:3]:
            if len("".join(chosen)) + len(part) <= MOST_CHARACTERS:
                chosen.append(part)
    gloss, name = "; ".join(chosen).rstrip("."), the + full_name(sense)
    if label := _LABEL.match(gloss):
        gloss, name = gloss[label.end() :], say["label"].format(name=name, label=label[1])
    born, died = life(sense)
    if born and not about:
        name = say["life" if died else "living"].format(name=name, born=born, died=died)
    is_sentence = sense.part == "n" and not sense.is_named and re.match(r"(an?|the|any) ", gloss)
    form = "means" if sense.part != "n" else "is" if is_sentence and not label else "note"
    said = say[form].format(name=name, gloss=("to " if sense.part == "v" else "") + gloss)
    return said[0].upper() + said[1:]


def describe(senses: list[Sense], say: dict[str, str], the: str = "") -> str:
    """The first sense, and the start of the second if there is room."""
    said = note(senses[0], say, the)
    for other in senses[1:2]:
        gloss = ("to " if other.part == "v" else "") + clauses(other)[0]
        if len(said) + len(gloss) <= 1.3 * MOST_CHARACTERS:
            said += say["also"].format(gloss=gloss)
    return said
