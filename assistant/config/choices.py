"""The names that the schema cannot list itself: languages and wake words."""

from pathlib import Path

LANGUAGES = Path(__file__).parents[1] / "languages"
WAKE_WORDS = ("alexa", "hey_jarvis", "hey_marvin", "hey_mycroft")


def languages() -> list[str]:
    return sorted({file.parent.name for file in LANGUAGES.glob("*/*.yaml")})


def names_a_file(model: str) -> bool:
    """Whether a model or wake word is given by its path, not by its name."""
    return "/" in model or model.casefold().endswith((".bin", ".ggml", ".gguf", ".onnx"))
