"""What a folder of texts costs: `python -m bench.library [FILES]`. Run nothing beside it."""

import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from assistant.config.schema import Config
from assistant.knowledge import Means
from assistant.knowledge.library import Library
from assistant.languages import load_language
from assistant.paths import Paths
from assistant.ports import Question

WORDS_EACH = 550


def write(folder: Path, count: int) -> None:
    """Made-up words, a few of them common and most of them rare, as in a language."""
    dice = random.Random(1)
    words = [
        "".join(dice.choices("aeioubcdfglmnprst", k=dice.randint(3, 9))) for _ in range(30_000)
    ]
    for number in range(count):
        text = " ".join(words[int(len(words) ** dice.random()) - 1] for _ in range(WORDS_EACH))
        (folder / f"{number}.md").write_text(f"# Dish {number}\n\nBoil it.\n\n{text}.\n")


def start(name: str, means: Means) -> None:
    never, library, began = threading.Event(), Library(means), time.perf_counter()
    library.prepare((), never)
    held = time.perf_counter() - began
    (refresh := threading.Thread(target=library.wait)).start()
    answers = []
    while refresh.is_alive() or not answers:
        asked = time.perf_counter()
        library.answer(Question("Tell me about dish 1"), never)
        answers.append(1000 * (time.perf_counter() - asked))
        refresh.join(0.1)
    print(
        f"{name}: held up for {1000 * held:.0f} ms;"
        f" refreshed in {time.perf_counter() - began:.1f} s;"
        f" answers meanwhile took {statistics.median(answers):.0f} ms, at most {max(answers):.0f}"
    )


def main(count: int = 4500) -> None:
    sys.setswitchinterval(0.001)  # as in the daemon
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        (texts := home / "texts").mkdir()
        write(texts, count)
        config = Config.model_validate({"knowledge": {"library": [str(texts)]}})
        paths = Paths(home / "config.yaml", home, home, home)
        means = Means(config, load_language("en"), None, None, paths)
        for which in ("the first start", "a later start"):
            start(which, means)
        for what, pattern in (("texts", "texts/*"), ("index", "library-*")):
            print(f"{what}: {sum(file.stat().st_size for file in home.glob(pattern)) / 1e6:.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
