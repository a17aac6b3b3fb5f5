"""How long a question takes with 5,000 events and 1,000 notes: `python -m bench.calendar`.

Each is timed from its text to its reply. The target is 100 ms.
"""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from assistant.config.schema import Config
from assistant.models import catalogue
from assistant.nodes.minilm import MiniLM
from assistant.paths import Paths, locate
from assistant.runtime.process import favour_audio
from assistant.standalone.chat import Chat
from assistant.store import Store
from assistant.store.events import Event
from assistant.store.notes import Note
from assistant.tools.note.search import packed

PEOPLE = ["Ann", "Bob", "Carla", "Dev", "Emil", "Fay", "Gus", "Hana", "Ivo", "Jun"]
KINDS = ["meeting", "lunch", "review", "call", "lesson", "dentist", "swimming", "party"]
THINGS = ["key", "passport", "charger", "ladder", "drill", "scarf", "bike", "camera", "tent", "map"]
PLACES = ["shed", "attic", "drawer", "car", "cellar", "hall", "office", "garage", "kitchen", "van"]
RULES = ["FREQ=YEARLY"] * 6 + ["FREQ=WEEKLY"] * 2 + ["FREQ=MONTHLY", "FREQ=DAILY;INTERVAL=9"]
QUESTIONS = [
    "what's on tomorrow",
    "good morning",
    "what's on next week",
    "what's on next month",
    "am I free on friday at three",
    "what's my next meeting",
    "when is the dentist",
    "when is Hana's party",
    "where is Ann's passport",
    "where did I put the bicycle",
    "where is Bob's photo equipment",
    "read my notes",
]


def fill(paths: Paths, events: int, notes: int) -> None:
    """Over six years, and a tenth of them series that never end."""
    chance, store = random.Random(1), Store(paths.database)
    today = datetime.now().replace(hour=8, minute=0, second=0, microsecond=0)
    store.events.change(
        Event(
            str(number),
            f"{chance.choice(KINDS)} with {chance.choice(PEOPLE)} {number}",
            (
                today + timedelta(chance.randint(-1100, 1100), hours=chance.randrange(12))
            ).isoformat(),
            3600,
            chance.choice(["", "UTC", "Europe/London"]),
            chance.choice(RULES) if number % 10 == 0 else "",
        )
        for number in range(events)
    )
    facts = itertools.islice(itertools.product(PLACES, PEOPLE, THINGS), notes)
    texts = [f"{person}'s {thing} is in the {place}" for place, person, thing in facts]
    rows = MiniLM(catalogue.resolve(Config(), "embedding", paths.models)).embed(texts)
    store.notes.change(Note(text, 0, packed(row)) for text, row in zip(texts, rows, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=5000)
    parser.add_argument("--notes", type=int, default=1000)
    parser.add_argument("--trials", type=int, default=10)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        paths = Paths(home / "config.yaml", home, home / "control.sock", locate().models)
        fill(paths, options.events, options.notes)
        chat = Chat(Config(), paths)
        favour_audio()  # as the daemon does once it is built
        print("median  worst  (ms)")
        for line in [
            *QUESTIONS,
            "add milk to the shopping list",
            "schedule rowing tomorrow at six",
        ]:
            times = []
            for trial in range(options.trials):
                # As in the daemon, where each turn's trace makes the families read again.
                chat.store.save_trace({"trace_id": str(trial), "started_at": 0})
                began = clock()
                turn = chat.say(line)
                times.append((clock() - began) * 1000)
            print(f"{statistics.median(times):6.0f} {max(times):6.0f}  {line} ({turn.tool})")


if __name__ == "__main__":
    main()
