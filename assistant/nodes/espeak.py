"""Speech from Debian's eSpeak NG: robotic, but it needs no model and knows many languages."""

import io
import re
import subprocess
import wave

import numpy as np

from assistant.config.pipeline import TtsSettings
from assistant.config.registry import Engine
from assistant.errors import AssistantError, ConfigError
from assistant.ports import Context, Samples

# Plain `cmn` turns characters into pinyin, then reads the pinyin and its tone digits as English.
_VOICES = {"en": "en-us", "zh-CN": "cmn-latn-pinyin"}
_WORDS_A_MINUTE = 165
_TIMEOUT_S = 20
_COMMANDS = re.compile(r"[\[\]\x00-\x1f]")  # [[ begins phonemes, and control codes change the voice


def voice_for(language: str) -> str:
    return _VOICES.get(language, language.partition("-")[0])


class Espeak:
    """`tts.options.voice` picks another of `espeak-ng --voices`."""

    def __init__(self, settings: TtsSettings, context: Context) -> None:
        self._voice = str(settings.options.get("voice", voice_for(context.language)))
        self._speed = _WORDS_A_MINUTE * settings.speed
        self.pace = 1.0
        try:
            self.rate = self._speak(".")[0]
        except FileNotFoundError:
            raise AssistantError("eSpeak is missing; run `sudo apt install espeak-ng`") from None
        except subprocess.CalledProcessError:
            raise ConfigError(
                f"eSpeak has no voice {self._voice!r}; set tts.options.voice to one of "
                "`espeak-ng --voices`"
            ) from None

    def synthesize(self, text: str) -> Samples:
        words = _COMMANDS.sub(" ", text).strip()
        return self._speak(words)[1] if words else np.zeros(0, np.float32)

    def _speak(self, text: str) -> tuple[int, Samples]:
        speed = round(self._speed * self.pace)
        command = ["espeak-ng", "--stdout", "--stdin", "-b1", "-v", self._voice, f"-s{speed}"]
        result = subprocess.run(
            command, input=f"{text}\n".encode(), capture_output=True, check=True, timeout=_TIMEOUT_S
        )
        with wave.open(io.BytesIO(result.stdout)) as sound:
            samples = np.frombuffer(sound.readframes(len(result.stdout)), "<i2")
            return sound.getframerate(), (samples / 32768).astype(np.float32)


ENGINE = Engine("tts", "espeak", Espeak)
