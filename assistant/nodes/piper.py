"""A Piper voice."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from assistant.config.pipeline import TtsSettings
from assistant.config.registry import Engine, ModelFile
from assistant.errors import AssistantError, ConfigError
from assistant.nodes.onnx import open_session
from assistant.ports import Context, Samples


class Options(BaseModel):
    """How much the sound and the timing vary. Default: as the voice's own file says."""

    noise_scale: float | None = None
    noise_w_scale: float | None = None


class Piper:
    def __init__(self, settings: TtsSettings, context: Context) -> None:
        from piper import PiperConfig, PiperVoice, SynthesisConfig

        assert context.model
        description = Path(f"{context.model}.json")
        try:
            config = PiperConfig.from_dict(json.loads(description.read_bytes()))
        except (OSError, ValueError, KeyError) as error:
            raise AssistantError(
                f"{description} is missing or does not describe a Piper voice; "
                "put the voice's own beside it, or run `assistant models pull`"
            ) from error
        if config.phoneme_type.value == "pinyin":  # Piper would download a model to read it
            raise AssistantError(
                f"{context.model} needs a download to speak; name another voice as tts.model"
            )
        self._voice = PiperVoice(open_session(context.model, context.threads), config)
        self._style = SynthesisConfig(
            length_scale=config.length_scale / settings.speed,
            noise_scale=settings.options.get("noise_scale"),
            noise_w_scale=settings.options.get("noise_w_scale"),
            normalize_audio=False,
        )
        self.rate: int = config.sample_rate
        self.pace = 1.0

    def synthesize(self, text: str) -> Samples:
        text = re.sub(r"[\[\]]", " ", text)  # Piper takes [[...]] for phonemes
        style = replace(self._style, length_scale=(self._style.length_scale or 1) / self.pace)
        parts = [part.audio_float_array for part in self._voice.synthesize(text, style)]
        return np.concatenate([np.zeros(0, np.float32), *parts])

    def phonemes(self, text: str, accent: str) -> str:
        """The text in IPA, as one of eSpeak's voices would say it."""
        self._voice.config.espeak_voice, own = accent, self._voice.config.espeak_voice
        try:
            return " ".join(map("".join, self._voice.phonemize(text)))
        finally:
            self._voice.config.espeak_voice = own

    def pronounce(self, phonemes: str, length: float, noise: float, rhythm: float) -> Samples:
        """IPA as audio, with these factors for its length, and how much sound and timing vary."""
        style = replace(self._style, length_scale=length, noise_scale=noise, noise_w_scale=rhythm)
        known = [sound for sound in phonemes if sound in self._voice.config.phoneme_id_map]
        ids = self._voice.phonemes_to_ids(known)
        return np.asarray(self._voice.phoneme_ids_to_audio(ids, style), np.float32)


def _languages_of_voice(voice: Path) -> list[str] | None:
    path = Path(f"{voice}.json")
    try:
        settings = json.loads(path.read_bytes())
        code = settings.get("language", {}).get("code") or settings.get("espeak", {}).get("voice")
        family = code.replace("_", "-").partition("-")[0].lower() if code else None
    except (OSError, ValueError, AttributeError) as error:
        raise ConfigError(
            f"tts.model: {path} is missing or damaged; a Piper voice needs that file beside it"
        ) from error
    return [{"cmn": "zh"}.get(family, family)] if family else None  # eSpeak's name for Mandarin


VOICE = ModelFile("ONNX", b"\x08", role="tts", languages=_languages_of_voice)
ENGINE = Engine("tts", "piper", Piper, VOICE, Options)
