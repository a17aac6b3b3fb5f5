"""From the bytes of an .ics file, or of a zip of them, to iCalendar components."""

import io
import re
import zipfile

import icalendar
from icalendar.timezone import tzp

from assistant.tools.calendar import zones

MAX_BYTES = 50 << 20
"""Of a file, and of all the calendars in a zip once unpacked."""
MAX_ZIPPED = 100
_NOT_EVENTS = re.compile(r"^BEGIN:(VTODO|VJOURNAL)\n(?:(?!BEGIN:V[ETJ]).*\n)*?END:\1\n", re.M)
_ZONE = re.compile(r';TZID=("[^"]*"|.*?)(?=(;[\w-]+=[^:]*)?:\d{8})', re.I)
_TIMING = re.compile(r"(DTSTART|DTEND|DURATION|(?:R|EX)(?:RULE|DATE)|RECURRENCE-ID)[;:]", re.I)
_TRIGGER = re.compile(r"[+-]?P(\d{1,4}[WD])*(T(\d{1,8}[HMS])+)?|\d{8}T\d{6}Z", re.I)


def calendars(content: bytes) -> list[icalendar.Calendar]:
    """Raises ValueError, with the cause, unless all of it is whole."""
    if not content.startswith(b"PK"):
        return _parsed(content)
    found = []
    for name, unpacked in _unzipped(content):
        try:
            found += _parsed(unpacked)
        except ValueError as error:
            raise ValueError(f"in {name!r:.80}, {error}") from error
    return found


def _unzipped(content: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files = [f for f in archive.infolist() if _is_calendar(f.filename)]
            if 0 < len(files) <= MAX_ZIPPED and sum(f.file_size for f in files) <= MAX_BYTES:
                return [(f.filename, archive.open(f).read(f.file_size + 1)) for f in files]
    except Exception as error:  # each method of compression has errors of its own
        raise ValueError("it is a damaged or locked zip archive; download it again") from error
    raise ValueError(
        f"a zip archive must hold 1 to {MAX_ZIPPED} .ics files, of {MAX_BYTES >> 20} MB in all"
    )


def _is_calendar(name: str) -> bool:
    return name.lower().endswith(".ics") and not name.startswith("__MACOSX/")


def _parsed(content: bytes) -> list[icalendar.Calendar]:
    # Unfolded as bytes, since a line may be folded in the middle of a character.
    lines = re.sub(rb"\n[ \t]", b"", b"\n".join(content.splitlines())).splitlines()
    try:
        text = b"\n".join(map(bytes.rstrip, lines)).decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text; export it again, or save it as UTF-8") from None
    text = re.sub(r"(?<=END:VCALENDAR)(\n+X-.*)+", "", text)  # a server's remarks
    if not text.upper().startswith("BEGIN:VCALENDAR"):
        raise ValueError("it does not begin with BEGIN:VCALENDAR, as an iCalendar file does")
    if not text.upper().endswith("END:VCALENDAR"):
        raise ValueError("it does not end with END:VCALENDAR, so it may be cut short")
    defined = {name.replace("\\", "") for name in re.findall(r"^TZID\b.*?:(.*)", text, re.M)}
    text = "\n".join(_tidied(line, defined) for line in _NOT_EVENTS.sub("", text).split("\n"))
    tzp.use_zoneinfo()  # forgets the zones of other files, which may have the same names
    try:
        found = icalendar.Calendar.from_ical(text.encode(), multiple=True)
    except Exception as error:  # a spoilt VTIMEZONE raises errors of many kinds
        raise ValueError(f"{str(error)[:200]}; export it again") from error
    if not found:
        raise ValueError("a BEGIN in it has no END; export it again")
    return found


def _tidied(line: str, defined: set[str]) -> str:
    """Mends the slips in times and rules that real exports have, where the meaning is plain."""

    def zone(found: re.Match[str]) -> str:
        name = found[1].strip('"').replace("\\", "")
        if name not in defined and not tzp.timezone(name):
            name = zones.labelled(name) or name
        return f';TZID="{name}"'

    head, _, value = line.rpartition(":")
    if line.upper().startswith(("TRIGGER:", "TRIGGER;")):
        return line if _TRIGGER.fullmatch(value) else ""
    if not (head and _TIMING.match(line)):
        return line
    parts = (part.strip(",") for part in value.replace(" ", "").split(";"))
    value = ";".join(part for part in parts if not re.fullmatch(r"(\w+=)?|COUNT=-1", part))
    if line.startswith("DURATION:PT"):  # once parsed, 24 hours cannot be told from a day
        head += ";X-EXACT=TRUE"
    return _ZONE.sub(zone, f"{head}:{value}", 1) if value else ""
