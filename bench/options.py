"""The options that several benches share: settings, noise, and the user's place in the room."""

from argparse import ArgumentParser, Namespace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from scipy.signal import fftconvolve

from assistant.conversation.settings import ms
from assistant.ports import Samples
from assistant.simulation.room import VOICE_RMS
from assistant.standalone.dictation import read

LONGEST_RESPONSE = ms(600)


def existing(name: str) -> Path:
    """An argument's type. Paths are made absolute, as the assistant runs in another home."""
    if not Path(name).exists():
        raise SystemExit(f"There is no {name}.")
    return Path(name).absolute()


def parser_for(doc: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=doc, epilog="docs/benchmarks.md has the details.")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting"
    )
    return parser


def settings(*pairs: str) -> dict[str, Any]:
    """A config's contents, from the likes of `wake.word=alexa`."""
    config: dict[str, Any] = {}
    for pair in pairs:
        key, _, value = pair.partition("=")
        *sections, name = key.split(".")
        section = config
        for inner in sections:
            section = section.setdefault(inner, {})
        section[name] = value if value == "off" else yaml.safe_load(value)
    return config


def add_room(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--labels", "--answers", type=existing, metavar="FILE", help="what the clips say, as JSONL")
    add("--noise", type=existing, metavar="FILE", help="noise or talk, played over and over")
    add("--snr", type=float, default=15, metavar="DB", help="its level under a near voice (15)")
    add("--far", type=existing, metavar="FILE", help="a room's response from the user's place")
    add("--far-db", type=float, default=-6, metavar="DB", help="the voice's level from there (-6)")


@cache
def response(file: Path) -> Samples:
    """From the direct sound on, so that it adds no delay, and with a gain of 1."""
    audio = read(file)
    audio = audio[max(0, np.abs(audio).argmax() - ms(1)) :][:LONGEST_RESPONSE]
    return audio / np.float32(np.linalg.norm(audio))


def noise(options: Namespace) -> Samples:
    if not options.noise:
        return np.zeros(1, np.float32)
    audio = read(options.noise)
    return audio * np.float32(VOICE_RMS / 10 ** (options.snr / 20) / audio.std())


def at_microphone(voice: Samples, options: Namespace) -> Samples:
    if not options.far:
        return voice
    far = fftconvolve(voice, response(options.far))
    gain = 10 ** (options.far_db / 20) * np.linalg.norm(voice) / np.linalg.norm(far)
    return np.asarray(far * gain, np.float32)
