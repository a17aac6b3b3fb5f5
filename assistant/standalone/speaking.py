"""Speaks a text with no daemon running."""

import contextlib
import time

from assistant.audio.player import Player
from assistant.config.schema import Config
from assistant.errors import AssistantError, DeviceError
from assistant.languages import load_language
from assistant.languages.chunker import Chunker
from assistant.paths import Paths
from assistant.runtime.build import engines
from assistant.runtime.devices.cards import pick_speaker
from assistant.runtime.loop.voice import Voice

MAX_CHARACTERS = 2000


def phrases_to_say(text: object, chunker: Chunker) -> tuple[str, ...]:
    if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
        raise AssistantError(f"say takes a text of up to {MAX_CHARACTERS} characters")
    if not (phrases := chunker.split(text)):
        raise AssistantError("there is nothing in that text that can be said")
    return phrases


def speak_alone(config: Config, paths: Paths, text: str) -> None:
    phrases = phrases_to_say(text, Chunker(load_language(config.language)))
    player = Player(lambda *_: None, lambda _: None)
    with contextlib.closing(engines.build("audio", config, paths)) as device:
        card = pick_speaker(config, device.cards())
        voice = Voice(engines.build("tts", config, paths))
        with contextlib.closing(device.open_output(card, [voice.rate], player.pull)) as stream:
            player.rate, seconds = stream.rate, 0.0
            stream.start()
            for index, phrase in enumerate(phrases):
                audio = voice.speak(phrase)
                player.queue(audio, voice.rate, 0, index)
                seconds += len(audio) / voice.rate
            deadline = time.monotonic() + seconds + 5
            while player.busy:
                if time.monotonic() > deadline:
                    raise DeviceError("the speaker has stopped; check its cable and its power")
                time.sleep(0.05)
            time.sleep(stream.latency + 0.1)
