"""The names that the schema cannot list itself: engines, languages and wake words."""

from pathlib import Path

LANGUAGES = Path(__file__).parents[1] / "languages"
ENGINES: dict[str, dict[str, str | None]] = {
    "audio": {"portaudio": "assistant.nodes.portaudio:PortAudio"},
    "echo": dict.fromkeys(["auto", "software", "hardware", "off"]),
    "wake": {"openwakeword": "assistant.nodes.openwakeword:OpenWakeWord", "off": None},
    "vad": {"silero": "assistant.nodes.silero:Silero"},
    "asr": {"whisper": "assistant.nodes.whisper:Whisper"},
    "cleaner": {"rules": "assistant.dialogue.cleaner:RuleCleaner", "off": None},
    "llm": {"llama": "assistant.nodes.llama:Llama"},
    "tts": {"piper": "assistant.nodes.piper:Piper", "espeak": "assistant.nodes.espeak:Espeak"},
}
"""For each slot, the class of each built-in engine; None where there is nothing to build."""

WAKE_WORDS = ("alexa", "hey_jarvis", "hey_marvin", "hey_mycroft")


def engines(slot: str) -> dict[str, str | None]:
    """The built-in engines, and those that other packages add under `assistant.<slot>`."""
    from importlib.metadata import entry_points  # slow, and seldom needed

    added = {point.name: point.value for point in entry_points(group=f"assistant.{slot}")}
    return added | ENGINES[slot]


def languages() -> list[str]:
    return sorted({file.parent.name for file in LANGUAGES.glob("*/*.yaml")})


def names_a_file(model: str) -> bool:
    """Whether a model or wake word is given by its path, not by its name."""
    return "/" in model or model.casefold().endswith((".bin", ".ggml", ".gguf", ".onnx"))
