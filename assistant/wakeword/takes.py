"""Speech to learn from: the phrase said in many ways, near misses of it, and other talk."""

import re
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import soxr

from assistant.audio import sounds
from assistant.config.pipeline import TtsSettings
from assistant.conversation.settings import RATE
from assistant.languages import Language
from assistant.nodes.espeak import Espeak, voice_for
from assistant.nodes.piper import Piper
from assistant.ports import Context, Samples

ENGLISH_ACCENTS = ("en-us", "en-us", "en", "en-gb-x-rp", "en-us-nyc", "en-029", "en-gb-scotland")
AS_IN_ENGLISH = {
    "zh-CN": "ts.h>tʃ ts.>dʒ s.>ʃ tɕh>tʃ tɕ>dʒ ɕ>ʃ χ>h x>h ʐ>ɹ r>ɹ tsh>ts ts>dz ph>p th>t kh>k "
    "p>b t>d k>ɡ i.>ɚ i̪>ᵻ y>juː ɑu>aʊ ai>aɪ ei>eɪ ou>oʊ onɡ>ʊŋ o->ʌ ɤ>ʌ i>iː u>uː a>ɑː o>ɔː "
    "ɜ> 1> 2> 4> 5>"
}
"""The Piper voices know only English sounds, so any other becomes the closest, with no tone."""
ENDINGS = (".", ",", "!", "?")
VOWELS, CONSONANTS = "ɑæʌɔəɛɪiʊuɐaeoɜɚ", "bdfɡhklmnpɹstvwzʃθŋj"


@dataclass
class Takes:
    phrase: list[Samples] = field(default_factory=list)
    near: list[Samples] = field(default_factory=list)
    talk: list[Samples] = field(default_factory=list)


def synthesise(
    phrase: str,
    language: Language,
    voices: Sequence[Path],
    count: int,
    report: Callable[[float], None],
) -> Takes:
    """`count` rounds, each of which adds to every kind of take with Piper, and with eSpeak."""
    random, takes = np.random.default_rng(0), Takes()
    pipers = [Piper(TtsSettings(), Context("en", voice, 2)) for voice in voices]
    accents = ENGLISH_ACCENTS if language.code == "en" else [voice_for(language.code)]
    variants, words = _espeak_variants(), _words(language, phrase)

    def phonemes(text: str) -> str:
        sounded = pipers[0].phonemes(text, random.choice(accents[:3]))
        return _anglicised(sounded, language.code)

    def by_piper(piper: Piper, sounded: str) -> Samples:
        style = random.uniform([0.75, 0.3, 0.3], [1.45, 1.0, 1.2])
        return _trimmed(piper.pronounce(sounded + random.choice(ENDINGS), *style), piper.rate)

    def by_espeak(text: str) -> Samples:
        voice = {"voice": f"{random.choice(accents)}+{random.choice(variants)}"}
        settings = TtsSettings(speed=random.uniform(0.7, 1.2), options=voice)
        espeak = Espeak(settings, Context(language.code))
        return _trimmed(espeak.synthesize(text + random.choice(ENDINGS)), espeak.rate)

    def chatter(least: int, most: int) -> str:
        return " ".join(random.choice(words, random.integers(least, most + 1)))

    for number in range(count):
        takes.phrase += [
            by_piper(pipers[number % len(pipers)], phonemes(phrase)),
            by_espeak(phrase),
        ]
        # The rest is most of the work, so the last voice, which is slow, does little of it.
        talker = pipers[-1 if number % 7 == 6 else number % max(1, len(pipers) - 1)]
        for around in (0, 1):
            miss = _mistaken(phonemes(phrase), random)
            said = [phonemes(chatter(around, around)), miss, phonemes(chatter(0, around))]
            takes.near.append(by_piper(talker, " ".join(said).strip()))
        takes.talk += [by_piper(talker, phonemes(chatter(1, 7))), by_espeak(chatter(1, 15))]
        report((number + 1) / count)
    usual = np.median([len(take) for take in takes.phrase])
    takes.phrase = [take for take in takes.phrase if 0.5 < len(take) / usual < 1.7]  # no babble
    return takes


def _trimmed(audio: Samples, rate: int) -> Samples:
    return sounds.shape(soxr.resample(audio, rate, RATE), RATE, pause=0)


def _espeak_variants() -> list[str]:
    command = ["espeak-ng", "--voices=variant"]
    listed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return sorted(re.findall(r"!v/(\w+)", listed))


def _words(language: Language, phrase: str) -> list[str]:
    """The words of the language's own files, the common ones more often, but never the phrase."""
    text = " ".join(file.read_text("utf-8") for file in sorted(language.folder.rglob("*.yaml")))
    spaced = language.data("conversation")["chunking"]["spaces"]
    found = re.findall(r"[^\W\d_]{2,}" if spaced else r"[^\W\x00-\x7f]{1,3}", text.lower())
    last = phrase.lower().split()[-1]
    words, counts = np.unique([word for word in found if last not in word], return_counts=True)
    return list(words.repeat(np.sqrt(counts).astype(int)))


def _anglicised(phonemes: str, code: str) -> str:
    closest = dict(pair.split(">") for pair in AS_IN_ENGLISH.get(code, "").split())
    foreign = "|".join(map(re.escape, sorted(closest, key=len, reverse=True)))
    return re.sub(foreign, lambda sound: closest.get(sound[0], ""), phonemes)


def _mistaken(phonemes: str, random: np.random.Generator) -> str:
    """About half of the sounds swapped for others of their kind: the first, the last or any."""
    changed = list(phonemes)
    places = [place for place, sound in enumerate(changed) if sound in VOWELS + CONSONANTS]
    order = [places, places[::-1], list(random.permutation(places))][random.integers(3)]
    for place in order[: max(3, round(len(places) * random.uniform(0.4, 0.6)))]:
        kind = VOWELS if changed[place] in VOWELS else CONSONANTS
        changed[place] = random.choice(list(kind.replace(changed[place], "")))
    return "".join(changed)
