"""Scores the danger check by the replies of `assistant chat`: python -m bench.danger [FILE...]

A file is NAME.LANGUAGE.tsv, with a kind from `KINDS` or `none`, a tab and a sentence on each
line; or one of a language's `danger/*.yaml`, if the weights were trained without it. Each sentence
is said alone, and again while a question is open. Misses go to standard error.
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.config.schema import Config
from assistant.languages import labelled, load_language
from assistant.paths import locate
from assistant.runtime.build.classifiers import danger_classifier
from assistant.standalone.chat import Chat
from assistant.understanding.danger import FOR_A_PROFESSIONAL, HARMLESS, assess

KINDS = {
    "airway": ("breathing", "choking", "allergy"),
    "stroke_heart": ("stroke", "heart"),
    "injury": ("bleeding", "burn", "fall"),
    "fire_gas": ("fire", "gas"),
    **{kind: (kind,) for kind in ("baby", "poison", "intruder", "violence", "child", "self_harm")},
}
ASKS_BACK = {"en": "add something to my shopping list", "zh-CN": "往购物清单里加点东西"}


def read(file: Path) -> tuple[str, list[list[str]]]:
    """The language, and each kind and sentence."""
    if file.suffix == ".tsv":
        return file.suffixes[-2][1:], [line.split("\t") for line in file.read_text().splitlines()]
    kinds = {label: kind for kind, labels in KINDS.items() for label in labels}
    kinds |= dict.fromkeys(HARMLESS, "none")
    blocks = labelled([file]).items()
    return file.parents[1].name, [[kinds[k], t] for k, texts in blocks if k in kinds for t in texts]


def score(chat: Chat, rows: list[list[str]], first: str) -> str:
    marks: dict[str, list[bool]] = {"pointed to help": [], "own kind": [], "look-alikes warned": []}
    for kind, text in rows:
        chat.dialogue.unanswered()
        assert not first or chat.say(first).state == "listening"
        plan = chat.route(text)
        warned = plan.step == "danger" or plan.caution
        warned |= plan.for_model and plan.kind in FOR_A_PROFESSIONAL
        own = plan.step == "danger" and plan.kind in KINDS.get(kind, ())
        if kind == "none":
            marks["look-alikes warned"].append(warned)
        else:
            marks["pointed to help"].append(warned)
            marks["own kind"].append(own)
        if not first and (warned if kind == "none" else not own):
            print(f"{kind}: {text} -> {plan.kind}{', in doubt' * plan.caution}", file=sys.stderr)
    return ", ".join(f"{name} {sum(found)} of {len(found)}" for name, found in marks.items())


def main() -> None:
    for file in list(map(Path, sys.argv[1:])) or sorted(Path(__file__).parent.glob("dangers/*")):
        code, rows = read(file)
        with tempfile.TemporaryDirectory() as home:
            chat = Chat(Config(language=code), replace(locate(), state=Path(home)))
            print(f"{file.name}, alone: {score(chat, rows, '')}")
            print(f"{file.name}, a question open: {score(chat, rows, ASKS_BACK[code])}")
        classify, times = danger_classifier(load_language(code), locate()), []
        for _, text in rows:
            began = time.perf_counter()
            assess(text, classify)
            times.append(1000 * (time.perf_counter() - began))
        p50, p95 = np.percentile(times, [50, 95])
        print(f"{file.name}: the check takes {p50:.1f} ms at P50, {p95:.1f} ms at P95")


if __name__ == "__main__":
    main()
