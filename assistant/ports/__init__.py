"""One protocol for each kind of node. Audio is mono float32, at 16 kHz unless a rate is given."""

from assistant.ports.answers import Answerer, Judge, LanguageModel, Message, Question, Sampling
from assistant.ports.base import CancelToken, Context, Samples
from assistant.ports.clock import Clock
from assistant.ports.panel import Gestures, Light, Look, Outputs
from assistant.ports.sound import (
    AudioDevice,
    Card,
    EchoCanceller,
    Programme,
    StereoDevice,
    Stream,
    VoiceDetector,
    WakeDetector,
    Watched,
)
from assistant.ports.speech import (
    Cleaner,
    Diarizer,
    Embedder,
    Hints,
    Recognition,
    Recognizer,
    Synthesizer,
    Weigher,
)

__all__ = [
    "Answerer",
    "AudioDevice",
    "CancelToken",
    "Card",
    "Cleaner",
    "Clock",
    "Context",
    "Diarizer",
    "EchoCanceller",
    "Embedder",
    "Gestures",
    "Hints",
    "Judge",
    "LanguageModel",
    "Light",
    "Look",
    "Message",
    "Outputs",
    "Programme",
    "Question",
    "Recognition",
    "Recognizer",
    "Samples",
    "Sampling",
    "StereoDevice",
    "Stream",
    "Synthesizer",
    "VoiceDetector",
    "WakeDetector",
    "Watched",
    "Weigher",
]
