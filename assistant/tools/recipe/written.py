"""Reads a recipe from Markdown or plain text, in English or Chinese."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from assistant.languages.speakable import printable
from assistant.tools.recipe.quantities import MEASURE, QUANTITY
from assistant.tools.recipe.record import MAX_LINE, Ingredient, Recipe, made

_SECTIONS = {
    "ingredients": r"(?:the )?ingredients?(?: list)?|(?:what )?you(?:'ll| will)? need"
    r"|(?:所需|必备|准备|主要)?(?:[原材用配主辅调佐]料|食材|调味料)(?:清单|准备|和工具)?|用量|计算",
    "steps": r"(?:the |cooking )?(?:method|directions?|instructions?|steps|preparation|procedure)"
    r"|how to make(?: it| them)?|what to do|(?:制作|烹饪|操作)?(?:步骤|做法|方法|过程)|操作|制作",
    "other": r"(?:cook's |recipe )?(?:notes?|tips?)|nutrition.*|variations?|storage|equipment"
    r"|source|comments|小?贴士|小?提示|备注|注意事项|附加内容|工具",
}
_SECTION = re.compile(
    r"\W*(?:[一二三四]、)?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _SECTIONS.items())
    + r")(?P<aside> ?[(（].*?[)）]| for [^:.]+)?[】\]]? ?(?:[:：] ?(?P<rest>.*))?",
    re.I,
)
_FACT = re.compile(
    r"(?:serves|feeds|makes|yields?|servings|portions):? ?(?:about )?(?:\d|[a-z]+$)"
    r"|(?:(?:prep\w*|cook\w*|bak\w+|total)[ _]?)?time ?:|(?:prep|cook|total|oven) ?: ?\d"
    r"|(?:for )?\d+ (?:servings|people|portions)$|[(（]?\w{1,3} ?人份"
    r"|(?:[份分]量|\w{0,2}[时][间长]|[用耗]时|烤箱温度)[:：]",
    re.I,
)
_COOKING = re.compile(
    r"\b(?:bake|boil|simmer|fry|roast|grill|stir|whisk|knead|chop|mix|blend|cook|steam|season"
    r"|serve|melt|beat|toss|chill|slice|mash|saut[eé]|oven|spread|toast)\b|[蒸煮炒炖烤煎炸拌焯腌搅]",
    re.I,
)
_ORDER = re.compile(
    rf"(?=[a-z]+ [a-z])(?:{_COOKING.pattern}|(?:add|put|place|pour|(?:pre)?heat|rub|combine|cut"
    r"|wash|rinse|peel|bring|sift|grease|soak|drain|leave|let|in a|cream the)\b)"
    r"|[先再把将]|然后|最后|[倒放加]入|起锅|热锅|锅[中里]|.*[蒸煮炒炖烤煎拌].*，",
    re.I,
)
_MARK = re.compile(
    r"(?P<number>(?:step ?\d+ ?[.:)]?|\d{1,2}[.)](?!\d)|\d{1,2}[、．）]|[(（]\d+[)）]|[①-⑳]"
    r"|(?:第\w{1,2}步|步骤 ?\d+)[:：、，]?) ?)|[-*+] (?:\[[ x]\] )?|[•·▢–] ?|-(?=\w)",
    re.I,
)
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)\n\1[ \t]*\n", re.S)
_COLUMNS = re.compile(r"(?i)ingredients?|items?|amounts?|quantity|qty|[原材]料|食材|[用数]量")
_SHORT = 60
"""In characters. A longer line is neither a title nor, without a bullet, an ingredient."""


class _Line(NamedTuple):
    text: str
    kind: str
    """One of heading, number, bullet and plain."""
    after_gap: bool


def from_text(text: str, name: str) -> Recipe | None:
    """`name` is its title if it gives none."""
    if not _COOKING.search(text):
        return None
    front = _FRONT_MATTER.match(text)
    title = re.search(r"(?im)^title ?[:=] *[\"']?(.+?)[\"']? *$", front[2]) if front else None
    listed = front[2].replace(" =", ":").replace('"', "").splitlines() if front else []
    facts = [line.replace("_", " ").strip() for line in listed if _FACT.match(line)]
    lines = list(_lines(text[front.end() :] if front else text))
    if lines and _is_title(lines[0]):
        name = lines.pop(0).text
    if serves := re.search(r" ?[(（]((?:serves|makes) .*|.*人份)[)）]$", name, re.I):
        name, facts = name[: serves.start()], [*facts, serves[1]]
    reader = _Reader(set(map(_section, lines)), facts)
    for line in lines:
        reader.take(line)
    if not reader.is_cooking():
        return None
    return made(title[1] if title else name, reader.listed(), reader.steps, reader.facts)


def _lines(text: str) -> Iterator[_Line]:
    """Without their markup. A row of a table counts as a bullet."""
    text = re.sub(r"(?m)^(.+)\n=+[ \t]*$", r"# \1", text)
    gap = True
    for raw in text.splitlines():
        line = " ".join(printable(html.unescape(raw[: 2 * MAX_LINE])).split())
        line = line.lstrip("> ").replace("’", "'")
        line = re.sub(r"!\[[^\]]*\]\([^)]*\)|<[a-z/!][^>]*>", "", line)
        line = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", line)
        kind = "heading" if re.fullmatch(r"#.*|\*\*[^*]+\*\*:?", line) else "plain"
        line = re.sub(r"\*\*|__|`|^#+ ?| #+$|^[*_](?=\S)|(?<=\S)[*_]$", "", line).strip()
        if mark := _MARK.match(line):
            line = line[mark.end() :]
            kind = "number" if mark["number"] else "bullet"
        elif "|" in line:
            cells = [cell.strip() for cell in line.split("|") if re.search(r"\w", cell)]
            if facts := [cell for cell in cells if _FACT.match(cell)]:
                yield from (_Line(fact, "plain", True) for fact in facts)
                continue
            if cells and _COLUMNS.fullmatch(cells[0]):
                line, kind = "Ingredients", "heading"
            elif cells:
                named = len(cells) > 1 and cells[0].isascii() and not QUANTITY.match(cells[0])
                line, kind = cells[0] + ":" * named + " " + " ".join(cells[1:]), "bullet"
        if has_words := bool(re.search(r"\w", line)):
            yield _Line(line.strip(), kind, gap)
        gap = not has_words


def _section(line: _Line) -> str:
    found = None if _FACT.match(line.text) else _SECTION.fullmatch(line.text)
    return next((name for name in _SECTIONS if found and found[name]), "")


def _is_title(line: _Line) -> bool:
    plain = line.kind == "plain" and not (_is_sentence(line.text) or _is_amount(line.text))
    return (plain or line.kind == "heading") and not (_section(line) or _FACT.match(line.text))


def _is_sentence(text: str) -> bool:
    """An ingredient may be long or end in a full stop, but then it has an amount at one end."""
    ends = text.endswith((".", "。", "!", "！")) or len(text) > _SHORT
    return bool(ends or _ORDER.match(text)) and not QUANTITY.match(text)


def _is_amount(text: str) -> bool:
    """As "2 eggs", "Flour: 240 g" and "南瓜 500 克" are."""
    found = QUANTITY.search(text)
    if not found or _is_sentence(text):
        return False
    return not found.start() or len(text) - found.end() <= (6 if text.isascii() else 3)


def _ingredient(text: str, part: str) -> Ingredient:
    """ "Flour: 240 g" is said as "240 g flour"."""
    name, amount = [*re.split(r": | [-–—] ", text.rstrip(".。;；,"), maxsplit=1), ""][:2]
    found = QUANTITY.match(amount)
    if found and name.isascii() and re.fullmatch(rf" ?{MEASURE}?", amount[found.end() :], re.I):
        return Ingredient(f"{amount} {name[:1].lower()}{name[1:]}", part)
    return Ingredient(text.rstrip(".。;；,"), part)


class _Reader:
    """Sorts lines by the heading above them or, where there is none, by their shape."""

    def __init__(self, headings: set[str], facts: list[str]) -> None:
        self._headed, self.facts = "ingredients" in headings, facts
        self._method_is_headed = "steps" in headings
        self._section = self._part = self._list_kind = self._step_kind = ""
        self._ingredients: list[Ingredient] = []
        self.steps: list[str] = []

    def take(self, line: _Line) -> None:
        text = line.text
        if _FACT.match(text) and len(text) <= _SHORT:
            self.facts.append(text)
        elif (section := _section(line)) and (found := _SECTION.fullmatch(text)):
            self._open(section, found["aside"] or "", found["rest"] or "")
        elif line.kind == "heading" or (line.kind == "plain" and self._is_subheading(text)):
            self._part = text.rstrip(":：")
        elif self._section == "steps":
            self._add_step(line)
        elif self._section == "ingredients":
            self._add_ingredient(line)
        elif not (self._section or self._headed) and (line.kind == "bullet" or _is_amount(text)):
            self._section = "ingredients"
            self._add_ingredient(line)

    def listed(self) -> list[Ingredient]:
        """Some recipes list the names first, and then again with amounts."""
        measured = [one.text for one in self._ingredients if QUANTITY.search(one.text)]
        names = {QUANTITY.split(text)[0].strip(" :：") for text in measured}
        return [one for one in self._ingredients if one.text not in names]

    def is_cooking(self) -> bool:
        """A manual also has a list of parts, and numbered steps."""
        verbs = {verb.lower() for step in self.steps for verb in _COOKING.findall(step)}
        texts = [one.text for one in self._ingredients]
        measured = any(re.search(rf"[\d½¼¾半一两] ?{MEASURE}", text, re.I) for text in texts)
        if self._headed:
            return bool(verbs) or measured
        counted = not "".join(texts).isascii() and len(texts) > 2  # Chinese counts in 个 and 根
        return sum(map(_is_amount, texts)) > 1 and len(verbs) + (measured or counted) > 1

    def _open(self, section: str, aside: str, rest: str) -> None:
        if section == "other" and rest:  # "Tip: ..." is one line, and the steps go on after it
            return
        self._section, self._part, self._list_kind = section, "", ""
        if _FACT.match(aside := aside.strip(" ()（）")):
            self.facts.append(aside)
        elif aside.lower().startswith("for "):
            self._part = aside
        if section == "ingredients":
            items = filter(None, re.split(r", |; |[，、；]", rest))
            self._ingredients += (_ingredient(item, self._part) for item in items)
        elif rest:
            self.steps.append(rest)

    def _is_subheading(self, text: str) -> bool:
        named = text.endswith((":", "：")) or re.fullmatch(r"(?i)for the [a-z ]+", text)
        return bool(named) and len(text) <= _SHORT

    def _add_ingredient(self, line: _Line) -> None:
        """The method may follow with no heading of its own."""
        kind = self._list_kind or line.kind
        changed = line.kind != kind and (line.kind == "number" or len(line.text.split()) > 5)
        sentence = _is_sentence(line.text) and not (line.kind == kind != "plain")
        sentence &= not (self._headed and self._method_is_headed)
        changed &= not (self._method_is_headed or QUANTITY.match(line.text))
        if self._ingredients and (sentence or changed):
            self._section = "steps"
            if any(one.part == self._part for one in self._ingredients):
                self._part = ""
            self._add_step(line)
        elif not sentence:
            self._list_kind = kind
            self._ingredients.append(_ingredient(line.text, self._part))

    def _add_step(self, line: _Line) -> None:
        mid_sentence = re.match(r"[a-z\d]", line.text) and not _ORDER.match(line.text)
        wrapped = self._step_kind != "plain" or mid_sentence
        detail = line.kind == "bullet" and self._step_kind == "number"
        goes_on = line.kind == "plain" and wrapped and not line.after_gap
        if self.steps and not self._part and (goes_on or detail):
            self.steps[-1] += " " + line.text
        else:
            self.steps.append(f"{self._part}: {line.text}" if self._part else line.text)
            self._part, self._step_kind = "", line.kind
