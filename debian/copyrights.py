"""Prints the package's copyright file, from the files that are really in it.

A wheel's files take the licence in its metadata. That seldom speaks for a library, model or data
file that the wheel carries along, so each of those must be in `copyrights.toml`. A file with no
licence ends the build.
"""

import re
import sys
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distributions
from pathlib import Path
from textwrap import wrap

from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression

SITE = "usr/lib/assistant/site-packages/"
LARGE_DATA = 300_000
"""In bytes."""
CLASSIFIERS = {
    "Apache Software License": "Apache-2.0",
    "ISC License (ISCL)": "ISC",
    "MIT License": "MIT",
}
HEAD = """\
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: assistant
Comment: Made from the files in this package, whose paths it gives from the root.
 The pretrained wake words are for non-commercial use only."""
COMMON = ("Apache-2.0", "CC0-1.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0")
_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice")
_HOLDER = re.compile(r"(?im)^\W*copyright\s+(?:\(c\)|©)?\s*(\d{4}.*\w.*?)\s*$")


class UnlicensedError(Exception):
    pass


@dataclass(frozen=True)
class Work:
    files: list[str]
    """Patterns."""
    copyright: list[str]
    licence: str
    comment: str = ""

    def covers(self, path: str) -> bool:
        return any(fnmatchcase(path, pattern) for pattern in self.files)


def describe(root: Path, table: str) -> str:
    known = tomllib.loads(table)
    own = [Work(**entry) for entry in known["own"]]
    carried = [
        Work(**entry | {"files": [SITE + pattern for pattern in entry["files"]]})
        for entry in known["carried"]
    ]
    found = sorted(distributions(path=[str(root / SITE)]), key=lambda wheel: wheel.name.lower())
    recorded = {SITE + str(file) for wheel in found for file in wheel.files or ()}
    paths = [str(file.relative_to(root)) for file in root.rglob("*") if file.is_file()]
    unknown = [
        path
        for path in paths
        if not any(work.covers(path) for work in own + carried)
        and (path not in recorded or _is_carried(root / path))
    ]
    if unknown:
        raise UnlicensedError(", ".join(sorted(unknown)[:20]))
    wheels = [_wheel(wheel, known["wheels"]) for wheel in found]
    present = [work for work in own + carried if any(map(work.covers, paths))]
    # Of the paragraphs that match a file, the last one holds.
    return "\n\n".join([HEAD, *map(_paragraph, wheels + present)]) + "\n"


def _is_carried(file: Path) -> bool:
    if ".so" in file.suffixes:
        return file.name.startswith("lib")
    is_text = file.suffix == ".py" or ".dist-info/" in str(file) or _NOTICE.search(file.name)
    return file.suffix in (".bin", ".onnx") or (file.stat().st_size > LARGE_DATA and not is_text)


def _wheel(wheel: Distribution, stated: dict[str, dict[str, str]]) -> Work:
    given, metadata = stated.get(wheel.name.lower(), {}), wheel.metadata
    files = [file for file in wheel.files or () if Path(file.locate()).exists()]
    notices = [f for f in files if _NOTICE.search(f.name) and f.suffix not in (".py", ".pyc")]
    lines = (line for file in notices for line in _HOLDER.findall(file.read_text("utf-8")))
    holders = [line for line in dict.fromkeys(lines) if "Free Software Foundation" not in line]
    author = given.get("copyright") or metadata["Author"] or metadata["Author-email"]
    tops = sorted({SITE + file.parts[0] + "/*" * (len(file.parts) > 1) for file in files})
    listed = " ".join(f"/{SITE}{file}" for file in notices)
    return Work(
        tops,
        [author or f"The authors of {wheel.name}", *holders],
        given.get("licence") or _licence(wheel),
        f"{wheel.name} {wheel.version}." + f" Its notices: {listed}" * bool(notices),
    )


def _licence(wheel: Distribution) -> str:
    metadata = wheel.metadata
    classified = (line.rpartition(" :: ")[2] for line in metadata.get_all("Classifier", []))
    said = [metadata["License-Expression"], metadata["License"], *map(CLASSIFIERS.get, classified)]
    for expression in filter(None, said):
        with suppress(InvalidLicenseExpression):
            return canonicalize_license_expression(expression)
    raise UnlicensedError(f"the wheel {wheel.name}")


def _paragraph(work: Work) -> str:
    names = [name for name in re.findall(r"[\w.+-]+", work.licence) if not name.isalpha()]
    names += re.findall(r"\b(?:MIT|ISC|Zlib)\b(?!-)", work.licence)
    licence = re.sub(r" (AND|OR) ", lambda word: word[0].lower(), work.licence)
    fields = {
        "Files": work.files,
        "Copyright": work.copyright,
        "Comment": wrap(work.comment, 90, break_long_words=False, break_on_hyphens=False),
        "License": [re.sub(r" WITH (\w+)\S*", r" with \1 exception", licence), *map(_text, names)],
    }
    return "\n".join(f"{name}: " + "\n ".join(lines) for name, lines in fields.items() if lines)


def _text(name: str) -> str:
    if name == "public-domain":
        return "Nobody claims a copyright in it."
    common = next((file for file in COMMON if name.startswith(file)), None)
    place = (
        f"/usr/share/common-licenses/{common}" if common else f"https://spdx.org/licenses/{name}"
    )
    return f"The text of {name} is at {place}"


if __name__ == "__main__":
    try:
        print(describe(Path(sys.argv[1]), Path(__file__).with_suffix(".toml").read_text()), end="")
    except UnlicensedError as error:
        sys.exit(f"No licence is known for {error}. State it in debian/copyrights.toml.")
