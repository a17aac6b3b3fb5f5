"""Scores whole requests in one voice of the examples: python -m bench.requests VOICE

The score means something only if the weights were trained without that voice. A request is right if
it reaches its tool with the arguments that its marks give, and no question about unused words.
With `--words`, a classifier of words alone stands in for the encoder. Misses go to standard error.
"""

import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from assistant.config.schema import Config
from assistant.languages.terms import terms
from assistant.nodes.encoder import LANGUAGES
from assistant.nodes.word_classifier import WordClassifier
from assistant.paths import locate
from assistant.standalone.chat import Chat
from assistant.text.tagging import ANSWER, NO_TOOL, TAGS, Prediction, parse_example, unmarked
from assistant.text.tokens import Text
from assistant.understanding.candidates import Candidates
from assistant.understanding.choice import Choice
from assistant.understanding.intents import Intents
from assistant.understanding.planner import Planner


def as_marked(planner: Planner, label: str, line: str) -> Choice:
    """What a model that made no mistake would give."""
    if label in NO_TOOL:
        return Choice()
    topic, parts = parse_example(line)
    request, owners = planner.book.read(unmarked(line)), [p for p in parts for _ in p.words]
    each = [owners[start] for start, _ in request.text.spans]
    tags = [{tag: float(tag == part.tag) for tag in TAGS} for part in each]
    begins = [float(part is not before) for before, part in zip([None, *each], each, strict=False)]
    predicted = Prediction({label: 1}, bool(topic), tags, begins)
    tools, intents = planner.decider.tools, Intents(predicted.intents, (), ())
    return Candidates(planner.book, tools, lambda *_: False, request, predicted, intents).guess(
        label
    )


def gist(planner: Planner, value: Any) -> Any:
    if isinstance(value, str | list):
        return terms(planner.language, value if isinstance(value, str) else " ".join(value))
    return value


def main() -> None:
    voice = sys.argv[1]
    for code in LANGUAGES:
        with tempfile.TemporaryDirectory() as home:
            chat = Chat(Config(language=code), replace(locate(), state=Path(home)))
        planner, marks, times = chat.dialogue.planner, Counter[str](), []
        decider, others = planner.decider, planner.language.examples(without=voice)
        if "--words" in sys.argv:
            plain = {label: list(map(unmarked, lines)) for label, lines in others.items()}
            words = WordClassifier(plain, locate().cache).classify
            decider.predict = lambda text, topic, by=words: Prediction(by(text.original))
        for label, lines in planner.language.examples().items():
            for line in sorted(set(lines) - set(others.get(label, ()))) if label != ANSWER else ():
                family, wanted = parse_example(line)[0], as_marked(planner, label, line)
                topic = next((t for t in decider.tools.values() if t.family == family), None)
                began = time.perf_counter()
                got = decider.decide(planner.book.read(Text(unmarked(line)).original), topic).choice
                times.append(1000 * (time.perf_counter() - began))
                valued = {k: v for k, v in wanted.arguments.items() if v is not True}
                same = all(
                    gist(planner, got.arguments.get(k)) == gist(planner, v)
                    for k, v in valued.items()
                )
                right = got.tool is wanted.tool and same and not got.leftover
                marks.update(requests=1, tool=got.tool is wanted.tool, whole=right)
                if not right:
                    name = got.tool and got.tool.name
                    print(
                        f"{label}: {line} -> {name} {dict(got.arguments)} by {got.by}",
                        got.leftover or "",
                        file=sys.stderr,
                    )
        shares = ", ".join(f"{k} {marks[k] / marks['requests']:.3f}" for k in ("tool", "whole"))
        print(
            f"{code}: {marks['requests']} requests, {shares}, P95 {np.percentile(times, 95):.1f} ms"
        )


if __name__ == "__main__":
    main()
