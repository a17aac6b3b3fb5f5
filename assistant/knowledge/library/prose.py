"""Splits text into sentences that can be read aloud, without pronunciations."""

import re
from collections.abc import Iterator
from unicodedata import category, normalize

from assistant.languages.speakable import printable, speakable

MAX_SENTENCE = 600
BREAK = "\u2028"
"""Stands for a line break in the markup."""
SOUND = "\ue000"
"""Stands for a pronunciation, or for brackets that held nothing else."""
FOREIGN = "\ue001"
"""Stands before words that the markup says are in another language."""
_SHORT_LINE = 45
"""A shorter one was ended on purpose, as in a list of ingredients; a longer one was wrapped."""
_END = re.compile(
    r"""[.!?] (?<!\b[A-Z]\.) (?<!\b(?:Mr|Ms|Dr|St|Mt|Jr|Sr|vs|No)\.) (?<!\bMrs\.) (?<!\b[bcd]\.)
    (?=\s+["“]?[A-Z\d]) | [。！？](?![”」）])""",
    re.VERBOSE,
)
_ODD = re.compile(r"""[^a-zA-Z0-9 ,.;:()'"!?%°–—/，。、（）\u4e00-\u9fff-]+""")
_ASIDE = re.compile(r"[(（]((?:[^()（）]|[(（][^()（）]*[)）])*+)[)）]")
_PHONETIC = re.compile(r"[/\[](?=[^/\[\]\d]{0,60}[\u0250-\u02ff])[^/\[\]\d]{1,80}[/\]]")
_PRONUNCIATION = re.compile(rf"{SOUND}|[ˈˌːə]|^\W*(?:listen|聆听|聆聽)?\W*$")
_SPELLING = re.compile(
    r"""\D[:：] | [\u0250-\u02af] | [\u0370-\u1dff\u1f00-\u1fff\u3040-\u30ff\uac00-\ud7af]{2}
    | \ue001 | \b(?:pronounced|pronunciation|lit\.)  # FOREIGN, or a word that introduces it
    # A respelling, such as SKERR-ee:
    | ^\s*(?:[a-zə]+-)*(?:[A-Z]{2,}(?:-[a-zə]+)+|[a-zə]+-[A-Z]{2,})\s*$""",
    re.VERBOSE,
)
_HAN = re.compile(r"[\u4e00-\u9fff]")
_DATE = r"""(?:\b[a-z]+\.?\ |生于|生於)? (?:c\.\s?|AD\ |约|約)? (?:公元)?前?
    (?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\ )? (?<![A-Za-z])\d"""
_DATES = re.compile(
    rf"""{_DATE} (?:[^:：{SOUND}{FOREIGN}]*\d)? (?:\ (?:BCE?|AD|CE)|[年月日])?
    (?:\ ?[–—－]\ ?(?:present|至今))?""",
    re.VERBOSE,
)
_MARKS = re.compile(rf" {SOUND}[ {SOUND}]*+(?=[,.;:])|[{SOUND}{FOREIGN}]")
_YEAR = re.compile(r"\d{3}|\d(?: BC| AD| CE|年)|AD \d")


def sentences(block: str, lead: bool = False) -> Iterator[str]:
    """In an encyclopedia's `lead`, foreign spellings are dropped as well as pronunciations."""
    lines = block.split(BREAK)
    text = "".join(line + ("\0" if len(line.strip()) < _SHORT_LINE else " ") for line in lines)
    for line in text.split("\0"):
        for sentence in _END.sub("\\g<0>\0", spoken(line, lead)).split("\0"):
            if sentence := re.sub(r", (?:, )+", ", ", sentence).strip(" ,"):
                while len(sentence) > MAX_SENTENCE:
                    cut = sentence.rfind(" ", 1, MAX_SENTENCE) + 1 or MAX_SENTENCE
                    yield sentence[:cut].strip()
                    sentence = sentence[cut:]
                yield sentence


def spoken(text: str, lead: bool = False) -> str:
    """The text on one line, without pronunciations, footnote numbers or symbols."""
    text = _PHONETIC.sub(SOUND, " ".join(text.split()))
    text = _ASIDE.sub(lambda found: _aside(found, lead), text)
    return plain(_MARKS.sub("", text))


def plain(text: str) -> str:
    text = " ".join(re.sub(r"\[\d+\]", "", text).split())
    if not all(c.isalnum() or c in "‘’“”$£€&×−" for c in "".join(_ODD.findall(text))):
        # The full cleaning is slow, and most text does not need it.
        text = "".join(normalize("NFKC", c) if category(c) == "So" else c for c in text)  # ℃, ㎡
        text = " ".join(printable(speakable(text)).split())
    return text


def _aside(found: re.Match[str], lead: bool) -> str:
    """What is in brackets. Of a part that gives a sound or a spelling, only its dates are kept."""
    inside = _ASIDE.sub(lambda inner: _aside(inner, lead), found[1])
    before = found.string[max(0, found.start() - 20) : found.start()]
    in_english = found[0][0] == "(" and not _HAN.search(before)
    kept = []
    for part in re.split("[;；]", inside):
        spelling = lead and (_SPELLING.search(part) or (in_english and _HAN.search(part)))
        if spelling or _PRONUNCIATION.search(part):
            kept += [dates for dates in _DATES.findall(part) if _YEAR.search(dates)]
        else:
            kept.append(part.strip())
    if not kept:
        return SOUND
    return found[0][0] + ("; " if in_english else "；").join(kept) + found[0][-1]
