"""Gathers the classifiers for the danger check."""

from functools import cache, partial

from assistant.dialogue.classifier import Classifier
from assistant.errors import ConfigError
from assistant.languages import Language, labelled
from assistant.nodes.danger import LANGUAGES, DangerModel
from assistant.paths import Paths
from assistant.understanding.danger import Classify, together

_shipped = cache(DangerModel)


def danger_classifier(language: Language, paths: Paths) -> Classify:
    """One of words, trained here, and the shipped encoder if that knows the language."""
    examples = labelled(sorted(language.folder.glob("danger/*.yaml")))
    if not (examples and (language.folder / "answers/safety.yaml").exists()):
        raise ConfigError(
            f"{language.folder} cannot tell a cry for help; copy danger/ and answers/safety.yaml "
            "from the English folder, and translate them"
        )
    by_words = partial(Classifier(examples, None, paths.cache).rank, bonus={})
    return together(_shipped().classify, by_words) if language.code in LANGUAGES else by_words
