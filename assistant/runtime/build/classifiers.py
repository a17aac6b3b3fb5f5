"""The models that judge text: for dangers, for requests, and for nearness of meaning."""

from functools import cache

from assistant.config.schema import Config
from assistant.errors import ConfigError
from assistant.languages import Language, labelled
from assistant.models import catalogue
from assistant.nodes.encoder import LANGUAGES, Encoder
from assistant.nodes.minilm import MiniLM
from assistant.nodes.word_classifier import WordClassifier
from assistant.paths import Paths
from assistant.ports import Embedder
from assistant.text.tagging import MODEL, Prediction, unmarked
from assistant.understanding.danger import Classify, together
from assistant.understanding.decision import Predict

_shipped, _minilm = cache(Encoder), cache(MiniLM)


def embedding_model(config: Config, paths: Paths) -> Embedder:
    return _minilm(catalogue.resolve(config, "embedding", paths.models))


def danger_classifier(language: Language, paths: Paths) -> Classify:
    """One of words, trained here, and the shipped encoder if that knows the language."""
    examples = labelled(sorted(language.folder.glob("danger/*.yaml")))
    if not (examples and (language.folder / "answers/safety.yaml").exists()):
        raise ConfigError(
            f"{language.folder} cannot tell a cry for help; copy danger/ and answers/safety.yaml "
            "from the English folder, and translate them"
        )
    by_words = WordClassifier(examples, paths.cache).classify
    return together(_shipped().classify, by_words) if language.code in LANGUAGES else by_words


def request_model(language: Language, paths: Paths) -> Predict:
    """A language that the encoder was not trained on gets intents, but no spans."""
    if language.code in LANGUAGES:
        return _shipped().predict
    marked = language.examples() or {MODEL: [""]}
    by_words = WordClassifier(
        {k: [*map(unmarked, lines)] for k, lines in marked.items()}, paths.cache
    )
    return lambda text, topic: Prediction(by_words.classify(text.original))
