"""Plays written conversations, each in a fresh home, and counts those that go right throughout."""

import re
import shlex
from collections import Counter
from pathlib import Path

from assistant.standalone.chat import Turn
from bench.typed import chatting, parser_of_files, show


def fits(turn: Turn, tool: str = "", reply: str = "") -> bool:
    found = re.search(reply.removeprefix("!"), turn.reply, re.IGNORECASE)
    return bool(re.match(tool, turn.tool or "none")) and bool(found) != reply.startswith("!")


def play(lines: list[str], file: Path, pairs: list[str]) -> str:
    commands = [
        [word.replace("{here}", str(file.parent)) for word in shlex.split(line[2:])]
        for line in lines
        if line.startswith("$ ")
    ]
    language = Path(file.stem).suffix[1:] or "en"
    with chatting([f"language={language}", *pairs], commands) as chat:
        for said, *expected in (line.split("\t") for line in lines if not line.startswith("$ ")):
            if not fits(turn := chat.say(said), *expected):
                print(f"{said} {expected}: {turn.reply} ({turn.tool})")
                return "wrong"
    return "right"


def main() -> None:
    options = parser_of_files(__doc__).parse_args()
    for file in options.files:
        blocks = re.split(r"\n\s*\n", re.sub(r"(?m)^#.*\n?", "", file.read_text()))
        talks = [block.strip("\n").splitlines() for block in blocks if block.strip()]
        show(file.name, Counter(play(lines, file, options.set) for lines in talks))


if __name__ == "__main__":
    main()
