"""Times lookups of facts, and in a ZIM of made-up articles: `python -m bench.facts [ARTICLES]`.

The ZIM is written once, by a process of its own, and kept in the temporary folder.
"""

import multiprocessing
import random
import statistics
import sys
import tempfile
import threading
import time
from itertools import accumulate
from pathlib import Path

import psutil

from assistant.config.schema import Config
from assistant.knowledge import Means, almanac, dictionary, elements, library, notes, places, trivia
from assistant.languages import load_language
from assistant.nodes.clock import SystemClock
from assistant.paths import locate
from assistant.ports import Question
from assistant.runtime.build.answers import with_reader

KNOWN = """What is the capital of Kenya?|What money do they use in Peru?|Where is Timbuktu?
Which countries border Chad?|What is the capital of Austrailia?|What time zone is Denver in?
Define frugal.|Give me a synonym for big.|Who was Mozart?|Who discovered penicillin?
What is the largest ocean?|What is a baby swan called?|What is the symbol for tin?
When is sunset in Oslo?|When is Thanksgiving?|When is the next full moon?"""
UNKNOWN = """Why is the sky blue?|How do aeroplanes stay up?|Who plays the lead in that film?
What is the capital of Wakanda?|Tell me a story about a fox.|What does blorptangle mean?
Which animal sleeps the most?|Who is Jo Bloggs?|What is the best way to clean an oven?"""
LONG_EVERY = 100
"""One article in so many is as long as a long one of Wikipedia's."""
NEVER = threading.Event()


def vocabulary():
    dice = random.Random(0)
    syllables = [a + b for a in "bdfgklmnprstvz" for b in "aeiou"]
    return ["".join(dice.choices(syllables, k=3)) for _ in range(30_000)]


def title(words, number):
    return f"{words[number % 9973]} {words[10_000 + number // 7]}".title()


def write(path, count):
    from bench import zim

    words, dice = vocabulary(), random.Random(1)
    often = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def sentence():
        return " ".join(dice.choices(words, cum_weights=often, k=12)).capitalize() + "."

    markup = (
        '<a href="./Link" title="Link" class="mw-redirect"></a><sup class="reference">[1]</sup>'
    )
    long = "".join(f"<p>{(markup * 3).join(sentence() for _ in range(5))}</p>" for _ in range(300))

    def body(n):
        lead = f"<p>{title(words, n)} is the {words[n % 5000]} {words[5000 + n // 20]}."
        lead += f" It was built in {1000 + n % 999}. {sentence()}</p>"
        return lead + ("" if n % LONG_EVERY else long)

    draft = path.with_suffix(".part")
    zim.write(draft, "Made Up", ((title(words, n), body(n)) for n in range(count)))
    draft.replace(path)


def build(modules, **knowledge):
    config, english = Config(knowledge=knowledge), load_language("en")
    means = with_reader(Means(config, english, None, None, locate(), SystemClock()))
    return means, [module.build(means) for module in sorted(modules, key=lambda m: m.RANK)]


def report(what, sources, questions):
    times, answered = [], 0
    for text in questions:
        start = time.perf_counter()
        answered += any(source.answer(Question(text), NEVER) for source in sources)
        times.append((time.perf_counter() - start) * 1000)
    print(
        f"  {what}: {answered} of {len(times)} answered;"
        f" median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"
    )


def megabytes():
    return psutil.Process().memory_info().rss / 1e6


def measure(name, sources, groups):
    print(name)
    before, start = megabytes(), time.perf_counter()
    for source in sources:
        source.prepare((), NEVER)
    print(f"  start: {(time.perf_counter() - start) * 1000:.0f} ms, {megabytes() - before:.1f} MB")
    for what, questions in groups.items():
        report(what, sources, questions)
    print(f"  memory added in all: {megabytes() - before:.1f} MB")


def main(count=100_000):
    means, sources = build((almanac, places, elements, dictionary, trivia, notes))
    print(f"index: {means.index.path.stat().st_size / 1e6:.0f} MB on disk")
    known, unknown = (text.replace("\n", "|").split("|") for text in (KNOWN, UNKNOWN))
    groups = {"first asking": known, "second asking": known, "left to the model": unknown}
    measure("facts", sources, groups)

    path = Path(tempfile.gettempdir(), f"assistant-bench-{count}.zim")
    if not path.exists():
        writer = multiprocessing.get_context("spawn").Process(target=write, args=(path, count))
        writer.start()
        writer.join()
    words, dice = vocabulary(), random.Random(2)
    picks, long = dice.sample(range(count), 50), range(0, count, LONG_EVERY)[:20]
    groups = {
        "by title": [f"Tell me about {title(words, n)}" for n in picks],
        "by title, long articles": [f"Tell me about {title(words, n)}" for n in long],
        "by a misheard title": [f"Tell me about {title(words, n)}h" for n in picks],
        "in an article": [f"When was {title(words, n)} built?" for n in [*picks, *long]],
        "by full text": [f"What is the {words[n % 5000]} {words[5000 + n // 20]}?" for n in picks],
        "by the commonest words": [f"Why does {a} {words[0]}?" for a in words[1:20]],
        "left to the model": unknown,
    }
    name = f"a ZIM of {count:,} articles, {path.stat().st_size / 1e6:.0f} MB"
    measure(name, build([library], library=[str(path)])[1], groups)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
