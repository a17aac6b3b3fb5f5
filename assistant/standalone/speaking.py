"""Speaks a text with no daemon running."""

import contextlib
import time

from assistant.audio.mixer import Mixer
from assistant.config.schema import Config
from assistant.errors import DeviceError
from assistant.languages import load_language
from assistant.languages.chunker import Chunker
from assistant.paths import Paths
from assistant.runtime.build import engines
from assistant.runtime.devices.cards import pick_speaker
from assistant.runtime.loop.voice import Voice, phrases_to_say


def speak_alone(config: Config, paths: Paths, text: str) -> None:
    phrases = phrases_to_say(text, Chunker(load_language(config.language)))
    mixer = Mixer()
    with contextlib.closing(engines.build("audio", config, paths)) as device:
        card = pick_speaker(config, device.cards())
        voice = Voice(engines.build("tts", config, paths))
        with contextlib.closing(device.open_output(card, [voice.rate], mixer.pull)) as stream:
            mixer.rate, seconds = stream.rate, 0.0
            stream.start()
            for phrase in phrases:
                audio = voice.speak(phrase)
                mixer.play("speech", audio, voice.rate)
                seconds += len(audio) / voice.rate
            deadline = time.monotonic() + seconds + 5
            while mixer.busy:
                if time.monotonic() > deadline:
                    raise DeviceError("the speaker has stopped; check its cable and its power")
                time.sleep(0.05)
            time.sleep(stream.latency + 0.1)
