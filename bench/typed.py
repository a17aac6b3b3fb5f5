"""What the scorers of typed requests share: `assistant chat` in a fresh home, and a tally."""

import contextlib
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from assistant.config import file
from assistant.paths import locate
from assistant.standalone.chat import Chat
from bench.options import existing, parser_for, settings
from tests.dialogue.talk import StillClock


def parser_of_files(doc: str | None) -> ArgumentParser:
    parser = parser_for(doc)
    parser.add_argument("files", type=existing, nargs="+", metavar="FILE")
    return parser


@contextlib.contextmanager
def chatting(
    pairs: Sequence[str], commands: Sequence[Sequence[str]] = (), hour: int = 10
) -> Iterator[Chat]:
    """With those settings, after those commands, on Wednesday, March 3, 2027, in New York."""
    with tempfile.TemporaryDirectory(prefix="bench") as name:
        home, clock = Path(name), StillClock()
        paths = replace(locate(), config=home / "config.yaml", state=home, socket=home / "none")
        paths.config.write_text(yaml.safe_dump(settings(*pairs)))
        env = os.environ | {"ASSISTANT_HOME": name, "TZ": str(clock.zone)}
        for words in commands:
            command = [sys.executable, "-m", "assistant", *words]
            subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=False)
        clock.jump_to(2027, 3, 3, hour)
        chat = Chat(file.load(paths.config), paths, clock=clock)
        with contextlib.closing(chat.dialogue):
            yield chat


def show(name: str, verdicts: Counter[str]) -> None:
    total = verdicts.total()
    shares = (f"{verdict} {n} ({n / total:.3f})" for verdict, n in sorted(verdicts.items()))
    print(f"{name}, of {total}: {', '.join(shares)}", flush=True)
