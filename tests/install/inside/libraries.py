"""Imports every library that the project requires, and uses those that the package trims.

Its argument is a folder of sound files, each a second long.
"""

import importlib
import re
import sys
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import numpy as np
from babel import Locale
from piper.phonemize_espeak import EspeakPhonemizer

from assistant.config.choices import WAKE_WORDS
from assistant.media.decoding import decode
from assistant.media.track import Track
from assistant.nodes import ggml, openwakeword


def plain(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


required = {plain(line) for line in requires("assistant") if ";" not in line}
required -= {"pywhispercpp", "openwakeword"}  # only their library and models are used
for module in ("assistant.wakeword.training", "assistant.models.to_moonshine", "libzim.reader"):
    importlib.import_module(module)
assert ggml.load("whisper")
for module, names in packages_distributions().items():
    if module.isidentifier() and module[0] != "_" and (found := required & set(map(plain, names))):
        importlib.import_module(module)
        required -= found
for name in required:  # Debian lists no files for some of its own
    importlib.import_module(name)

files = sorted(Path(sys.argv[1]).iterdir())
assert files
for file in files:
    sound = np.concatenate([piece for piece, _ in decode(Track(str(file), file.stem))])
    assert 44_000 < len(sound) < 52_000 and sound.std() > 0.2, file
for word in WAKE_WORDS:
    assert openwakeword.shipped(f"{word}_v0.1").exists()
for voice, text in [("en-us", "hello"), ("en-gb-x-rp", "hello"), ("cmn", "你好")]:
    assert any(EspeakPhonemizer().phonemize(voice, text)), voice
assert Locale.parse("zh-CN", sep="-").territories["FR"] == "法国"
assert Locale.parse("en").territories["FR"] == "France"
