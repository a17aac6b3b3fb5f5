"""Checks what the owner gives: the phrase, and any recordings of it."""

import re
import unicodedata
from pathlib import Path

import numpy as np

from assistant.audio import sounds
from assistant.config import choices
from assistant.conversation.settings import FRAME, RATE, ms
from assistant.errors import ConfigError
from assistant.languages import Language, load_language
from assistant.ports import Samples, VoiceDetector
from assistant.standalone.dictation import read

LETTERS, CHARACTERS = range(5, 25), range(3, 9)
"""A phrase's length, in a language with spaces and without. A shorter one wakes at anything."""
LONGEST_RECORDING_S = 300
PAUSE, MARGIN = ms(600), ms(100)
TAKE = range(ms(250), ms(3000))


def plain_phrase(typed: str, preferred: str) -> tuple[str, Language]:
    """The phrase without its punctuation, and the language in whose script it is written."""
    typed = unicodedata.normalize("NFKC", typed).replace("’", "'")
    phrase = " ".join(re.sub(r"[^\w']|_", " ", typed).split()).lower()
    for language in map(load_language, [preferred, *choices.languages()]):
        conversation = language.data("conversation")
        if _scripts(phrase) == _scripts(conversation["samples"]["story"]):
            break
    else:
        raise ConfigError(
            f"{typed[:40]!r} cannot be a wake word; write it in the letters of one language "
            f"({', '.join(choices.languages())}), with numbers as words"
        )
    spaced = conversation["chunking"]["spaces"]
    lengths, unit = (LETTERS, "letters") if spaced else (CHARACTERS, "characters")
    if sum(map(str.isalpha, phrase)) not in lengths:
        raise ConfigError(
            f"{phrase[:40]!r} cannot be a wake word; use {lengths[0]} to {lengths[-1]} {unit}, "
            "at best three or four syllables"
        )
    return phrase if spaced else phrase.replace(" ", ""), language


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(c, "?").split()[0] for c in text if c.isalnum()}


def takes_in(path: Path, vad: VoiceDetector) -> list[Samples]:
    """Each time that the phrase is said in a recording, which holds no other speech."""
    audio = np.pad(read(path), (MARGIN, FRAME))
    if len(audio) > (LONGEST_RECORDING_S + 1) * RATE:
        raise ConfigError(f"{path} is over {LONGEST_RECORDING_S // 60} minutes long; shorten it")
    starts = range(0, len(audio) - FRAME, FRAME)
    voiced = np.array([at for at in starts if vad.score(audio[at : at + FRAME]) >= 0.5])
    runs = np.split(voiced, np.flatnonzero(np.diff(voiced) > PAUSE) + 1)
    found = [audio[max(0, run[0] - MARGIN) : run[-1] + FRAME] for run in runs if len(run)]
    found = [take for take in found if len(take) >= TAKE.start + MARGIN]
    if not found or max(map(len, found)) not in TAKE:
        raise ConfigError(
            f"{path} holds {'longer speech than a wake word' if found else 'no speech'}; "
            "record only the phrase, with a second of silence between repeats"
        )
    return [sounds.shape(take, RATE, pause=0) for take in found]
