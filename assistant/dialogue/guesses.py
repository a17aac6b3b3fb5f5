"""Of the readings that fit a sound, picks the one that a person is likeliest to have said."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from hassil.parse_expression import parse_sentence
from hassil.sample import sample_sentence

from assistant.ports import CancelToken, Judge, Recognition
from assistant.text.tokens import Text, squeeze
from assistant.understanding.plan import Plan

COMMAND, OWN_NAME = 3.0, 2.0
"""In log odds: for a reading that fits a template, and for one that names the user's own thing."""
FLUENCY, A_WORD = 0.6, 1.0
"""The weight of the language model's view, and what makes up for its liking of fewer words."""


def spelled_out(templates: Iterable[str]) -> tuple[str, ...]:
    said = (text for line in templates for text in sample_sentence(parse_sentence(line)))
    return tuple(" ".join(text.split()) for text in said)


@dataclass(frozen=True)
class Guesser:
    plan: Callable[[str], Plan]
    judge: Judge | None

    def likeliest(
        self, heard: Recognition, names: Iterable[str], margin: float, cancel: CancelToken
    ) -> str:
        """The language model is asked only about readings within `margin` of the best."""
        readings = {squeeze(heard.text): (heard.text, 0.0)}
        for text, odds in heard.rivals:
            readings.setdefault(squeeze(text) or squeeze(heard.text), (text, odds))
        commands = {text for text, _ in readings.values() if self._commands(text)}
        scores = {
            text: odds + COMMAND * (text in commands) + OWN_NAME * any(map(Text(text).holds, names))
            for text, odds in readings.values()
        }
        best = max(scores, key=scores.__getitem__)
        near = [text for text in scores if scores[text] > scores[best] - margin]
        sentences = [text[:1].upper() + text[1:].rstrip(".?!") for text in near]
        worth_asking = len(near) > 1 and best not in commands
        fluency = self.judge.judge(sentences, cancel) if self.judge and worth_asking else None
        for text, chance in zip(near, fluency or (), strict=False):
            scores[text] += FLUENCY * chance + A_WORD * len(Text(text).tokens)
        return max(near, key=scores.__getitem__)

    def _commands(self, text: str) -> bool:
        plan = self.plan(text)
        return bool(plan.tool and plan.exact and not plan.lacking)
