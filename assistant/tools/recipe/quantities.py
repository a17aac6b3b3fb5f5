"""Finds the amounts, times and temperatures in a recipe's own words, in English and Chinese."""

import re
import unicodedata
from fractions import Fraction

_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_VALUES = {word: Fraction(n) for n, word in enumerate(_WORDS.split("|"), 1)} | {
    word: Fraction(value)
    for word, value in {
        **{"a": 1, "an": 1, "half": 0.5, "半": 0.5, "quarter": 0.25, "两": 2, "fifteen": 15},
        **{"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90},
    }.items()
}
_DIGITS = "零一二三四五六七八九"
_ONE = "[一二两三四五六七八九]"
_GLYPHS = "¼½¾⅓⅔⅛⅜⅝⅞"
_GLYPH_OF = {Fraction(unicodedata.numeric(g)).limit_denominator(8): g for g in _GLYPHS}

METRIC = r"(?:k?g|gr|(?:kilo)?grams?|kilos?|[mcd]?l|(?:milli)?lit(?:re|er)s?)\b|千?克|公斤|毫?升"
MEASURE = (
    rf"(?:{METRIC}|(?:cups?|tsps?|tbsps?|tbs|(?:tea|table|dessert)spoons?|(?:fl )?oz|ounces?|lbs?"
    r"|pounds?|pints?|quarts?|sticks?|pinch(?:es)?)\b|[大小汤茶]?[勺匙杯碗]|[斤两])"
)
COUNTED = rf"(?:{MEASURE}|[大小]?[个颗只根片块瓣把条张粒枚段滴撮棵朵头罐盒袋包瓶])"
_TIME = r"(?:(?:hours?|hrs?|h|minutes?|mins?|seconds?|secs?)\b|小时|钟头|刻钟|分钟|秒钟?)"
_NUMBER = (
    rf"(?:(?:\d{{1,4}}[ -]|\d{{1,4}} and )?\d{{1,2}}[/⁄][1-9]\d?|(?:\d{{1,4}} ?)?[{_GLYPHS}]"
    r"|[1-9]\d{0,2},\d{3}|\d{1,5}[.,]\d{1,3}|\.\d{1,3}|[1-9]\d{0,4}(?!\d)"
    r"|\b(?:one|two|three)[ -](?:half|third|quarter)s?\b(?: of)?(?: an?\b)?"
    r"|\b(?:(?:twenty|thirty|forty|fifty)(?:[ -](?:five))?|fifteen|sixty|ninety"
    rf"|{_WORDS})\b(?: and a half)?"
    r"|(?<!and.)\b(?:a )?(?:half|quarter)\b(?!.and.half)(?: of)?(?: an?\b)?"
    rf"|\ban?(?= (?:{MEASURE}|hour|minute))"
    rf"|(?:[二三四]分之[一二三]|(?:{_ONE}百零?)?{_ONE}?十{_ONE}?|{_ONE}百零?{_ONE}?|{_ONE}|半)"
    rf"(?=[三四五六七八九]?(?:{COUNTED}|{_TIME}|[到至]|人)))"
)
_QUANTITY = (
    rf"(?<![\d.a-z])(?P<low>{_NUMBER})"
    rf"(?:(?P<to> ?[-–—~～到至] ?| to | or |(?<={_ONE})(?=[三四五六七八九]))"
    rf"(?P<high>{_NUMBER}))?"
)
QUANTITY = re.compile(rf"{_QUANTITY}(?:(?P<unit>{COUNTED})半)?", re.I)
_LENGTH = re.compile(
    rf"{_QUANTITY}[ -]?(?:more |further )?个?(?P<half>半)?(?P<unit>{_TIME})(?P<more> and a half)?",
    re.I,
)
TEMPERATURE = re.compile(
    r"\d{2,3} ?(?:[°º˚℃℉]|degrees?\b|[CF]\b|(?:摄氏|华氏)?度)|gas(?: mark)? \d|百[一-九十]*度", re.I
)
_NO_AMOUNT = re.compile(
    rf"(?: ?[x×] ?\d+)?[ -]?(?:[%°º˚℃℉\"”]"
    r"|(?:cm|mm|in|inch(?:es)?|degrees?|c(?<=\d\dc)|f|spice|days?)\b"
    rf"|个?半?{_TIME}|[厘毫]米|英?寸|度)",
    re.I,
)
_PACK = r"(?:\b(?:tins?|cans?|jars?|packs?|packets?|packages?|cartons?|bottles?)\b|[罐盒袋瓶包])"
_COUNTABLE = re.compile(
    r"^((?: (?:large|medium|small|heaped|level|ripe|red))? (?:egg|cup|(?:tea|table)spoon|tin|can"
    r"|clove|onion|lemon|lime|apple|carrot|banana|stick|pound|ounce|pint))s?\b(?! (?:yolk|white))"
)


def value(written: str) -> Fraction:
    written = written.lower().replace("⁄", "/")
    if written[-1] in _GLYPHS:
        part = next(part for part, glyph in _GLYPH_OF.items() if glyph == written[-1])
        return int(written[:-1] or 0) + part
    if written[-1].isdecimal():
        plain = re.sub(r",(?=\d{3})", "", written).replace(",", ".")
        return sum(map(Fraction, re.split(r" and |[ -]", plain)), Fraction())
    if written.isascii():
        words = re.findall(r"\w+", written)
        said = [word for word in words if word not in ("a", "an", "and", "of")] or words
        if named := re.match(r"(one|two|three).(half|third|quarter)", written):
            return _VALUES[named[1]] / {"half": 2, "third": 3, "quarter": 4}[named[2]]
        return sum((_VALUES[word] for word in said), Fraction())
    if "分之" in written:
        return value(written[-1]) / value(written[0])
    total, digit = Fraction(), Fraction()
    for sign in written:
        if sign in "十百":
            total, digit = total + (digit or 1) * (10 if sign == "十" else 100), Fraction()
        else:
            digit = _VALUES.get(sign) or Fraction(_DIGITS.index(sign))
    return total + digit * (10 if written[-2:-1] == "百" else 1)


def lengths(text: str) -> list[tuple[int, bool]]:
    """Each length of time in seconds, and whether it is the shorter end of a range."""
    found: list[tuple[int, bool]] = []
    end, last_size, upper = 0, 0, False
    for match in _LENGTH.finditer(text):
        size = {"h": 3600, "小": 3600, "钟": 3600, "刻": 900, "m": 60, "分": 60}.get(
            match["unit"][0].lower(), 1
        )
        half = Fraction(bool(match["half"] or match["more"]), 2)
        seconds = round((value(match["low"]) + half) * size)
        between = text[end : match.start()].strip()
        if found and between in ("", "and", "零") and size < last_size:  # 1 hour 20 minutes
            found[-1] = found[-1][0] + (0 if upper else seconds), found[-1][1]
        elif upper := bool(found) and between in ("to", "-", "–", "到", "至"):
            found[-1] = found[-1][0], True  # 50 minutes to 1 hour
        else:
            found.append((seconds, bool(match["high"])))
        end, last_size = match.end(), size
    return list(dict.fromkeys(found))


def scaled(line: str, factor: Fraction) -> str:
    """An ingredient with its amount multiplied. Sizes, times and temperatures stay."""
    amounts = [m for m in QUANTITY.finditer(line) if not _NO_AMOUNT.match(line, m.end())]
    if factor == 1 or not amounts:
        return line
    first, *others = amounts
    if re.match(rf"[ -]?{MEASURE}\.?(?:/\S+)?\)? ?装?{_PACK}", line[first.end() :], re.I):
        counts = [m for m in others if re.match(rf" ?{COUNTED}", line[m.end() :], re.I)]
        if not (counts and re.match(rf" ?{_PACK}", line[counts[-1].end() :])):
            count = _written(factor, "")  # "400 g tin" is one tin
            return f"{line[: first.start()]}{count} x {line[first.start() :]}"
        first = counts[-1]
    # "1 cup (240 ml)" says one amount twice, but "1 tin (400 g)" gives a size.
    sized = re.search(rf"{_PACK}|\beach\b|\d ?[x×] ?\d|每|^\d+ \(?\d+[ -]?[a-z]", line, re.I)
    again = [
        match
        for match in others
        if re.search(r"(?:plus|and|or|[+和或]) ?$", line[: match.start()])
        or (not sized and re.match(rf" ?{MEASURE}", line[match.end() :], re.I))
    ]
    for match in sorted({first, *again}, key=lambda match: -match.start()):
        line = line[: match.start()] + _multiplied(match, factor, line[match.end() :])
    return line


def _multiplied(match: re.Match[str], factor: Fraction, rest: str) -> str:
    """The quantity and what follows it."""
    rest, half = (match["unit"] or "") + rest, Fraction(bool(match["unit"]), 2)
    ends = [(value(end) + half) * factor for end in (match["low"], match["high"]) if end]
    rest = _COUNTABLE.sub(r"\1s" if ends[-1] > 1 else r"\1", rest)
    return (match["to"] or "到").join(_written(end, rest) for end in ends) + rest


def _written(amount: Fraction, rest: str) -> str:
    """As a cook would write it: fractions of cups and eggs, and decimals of grams."""
    whole, part = divmod(amount, 1)
    metric, chinese = re.match(rf" ?(?:{METRIC})", rest, re.I), not rest.strip()[:1].isascii()
    if chinese and not metric and amount == Fraction(1, 2):
        return "半"
    if chinese and not metric and amount == 2 and rest[0] != "两":
        return "两"
    if part in _GLYPH_OF and not (metric or chinese):
        return f"{whole or ''}{_GLYPH_OF[part]}"
    return f"{round(float(amount), 0 if amount >= 20 else 1 if amount >= 2 else 2):g}"
