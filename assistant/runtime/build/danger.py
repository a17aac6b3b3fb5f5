"""Chooses the classifier for the danger check."""

from collections.abc import Callable
from functools import partial

from assistant.dialogue.classifier import Classifier
from assistant.languages import Language, labelled
from assistant.paths import Paths
from assistant.understanding.danger import Chances


def danger_classifier(language: Language, paths: Paths) -> Callable[[str], Chances]:
    examples = labelled(sorted(language.folder.glob("danger/*.yaml")))
    if not examples:
        return lambda text: {"request": 1}
    return partial(Classifier(examples, None, paths.cache).rank, bonus={})
