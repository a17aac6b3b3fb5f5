"""What the model's probabilities say of a request: which tool it is for, and what its words do.

A label is a tool's name, then any fixed arguments: `lamp.set on=yes`. The speech act is no separate
output: it is the sum of the labels that ask, that state or that deny.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from assistant.text.tagging import DENIAL, NO_TOOL, STATEMENT


def family_of(label: str) -> str:
    return label.partition(" ")[0].partition(".")[0]


def split_label(label: str) -> tuple[str, dict[str, Any]]:
    name, *fixed = label.split()
    pairs = (pair.split("=") for pair in fixed)
    return name, {key: value == "yes" or value for key, value in pairs}


class Intents:
    def __init__(
        self, chances: Mapping[str, float], questions: Collection[str], reports: Collection[str]
    ) -> None:
        """`questions` are the labels that ask to be told something. `reports` tell of a deed."""
        self.labels = dict(sorted(chances.items(), key=lambda item: -item[1]))
        self.tools: dict[str, float] = defaultdict(float)
        self.families: dict[str, float] = defaultdict(float)
        for label, chance in self.labels.items():
            self.tools[label.partition(" ")[0]] += chance
            self.families[family_of(label)] += chance
        self.known = frozenset(self.families)
        """The families that the model was trained on."""
        self.asks = sum(chance for label, chance in chances.items() if label in questions)
        self.reports = sum(self.tools[name] for name in reports)
        self.states = self.tools[STATEMENT] + self.reports
        self.denies = self.tools[DENIAL]
        self.no_tool = sum(self.tools[label] for label in NO_TOOL) - self.denies

    def leaders(self, least: float) -> list[str]:
        """The likeliest label of each tool that is at least so likely, likeliest first."""
        first = {label.partition(" ")[0]: label for label in reversed(self.labels)}
        ranked = sorted(
            (name for name in first if self.tools[name] >= least), key=lambda n: -self.tools[n]
        )
        return [first[name] for name in ranked if name not in NO_TOOL]
