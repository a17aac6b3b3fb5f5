"""What the user says: clips from a folder of recordings, or else Piper's voice."""

import json
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from assistant.config.schema import Config
from assistant.conversation.settings import FRAME, ms
from assistant.diagnostics.rehearsal import User
from assistant.paths import locate
from assistant.ports import Samples
from assistant.runtime.build import engines
from assistant.simulation.room import VOICE_RMS
from assistant.standalone.dictation import read

Row = dict[str, Any]
REQUESTS = tomllib.loads(Path(__file__).with_name("requests.toml").read_text())
PLACES = {
    "wake": "wake/{word}/*",
    "commands": "commands/served/*",
    "long_orders": "commands/long/*",
    "questions": "questions/*",
    "story": "prompts/story*",
    "music": "prompts/music*",
    "stop": "words/stop/*",
    "yes": "words/yes/*",
    "talk": "speech/en/*",
}
MARGIN = ms(150)
"""A clip has this much before its first word and after its last."""


@dataclass(frozen=True)
class Clip:
    name: str
    audio: Samples
    labels: Mapping[str, Any]


def rows(*files: Path) -> list[Row]:
    lines = (line for file in files for line in file.read_text().splitlines())
    return [json.loads(line) for line in lines if line.strip()]


def labels_in(file: Path) -> dict[Path, Row]:
    """Each row names its clip from the folder that the labels are in."""
    return {(file.parent / row["file"]).resolve(): row for row in rows(file)}


def sounds_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(file for file in folder.glob(pattern) if file.suffix in (".wav", ".flac"))


class Recordings:
    def __init__(self, folder: Path | None, labels: Path | None, word: str = "") -> None:
        self._folder, self._word = folder, word
        if not labels and folder and (folder / "audio.jsonl").exists():
            labels = folder / "audio.jsonl"
        self._labels = labels_in(labels) if labels else {}
        self._vad = engines.build("vad", Config(), locate())

    @cached_property
    def _piper(self) -> User:
        return User(Config(), locate())

    def clips(self, kind: str, count: int) -> list[Clip]:
        """In the order of their names, over again if there are too few."""
        place = PLACES[kind].format(word=self._word)
        if self._folder and (files := sounds_in(self._folder, place)):
            found = [self.clip(file) for file in files[:count]]
        else:
            if self._folder:
                print(f"There is no {self._folder / place}, so Piper speaks.", file=sys.stderr)
            wake = [{"say": self._word.replace("_", " ").title() + "."}]
            found = [
                Clip(row["say"], self._words(self._piper.speech(row["say"])), row)
                for row in (wake if kind == "wake" else REQUESTS[kind])[:count]
            ]
        return list(islice(cycle(found), count))

    def clip(self, file: Path) -> Clip:
        return Clip(file.name, self._words(read(file)), self._labels.get(file.resolve(), {}))

    def _words(self, audio: Samples) -> Samples:
        """Cut to the words and their margins, at the level of a voice nearby."""
        audio = np.pad(audio / (4 * np.abs(audio).max() + 1e-9), (MARGIN, MARGIN + FRAME))
        self._vad.reset()
        frames = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
        speech = np.array([self._vad.score(frame) > 0.5 for frame in frames])
        near = np.convolve(speech, np.ones(11), "same") > 0 if speech.any() else ~speech
        step = FRAME // 4
        levels = frames.reshape(-1, step).std(axis=1) * near.repeat(4)
        loud = np.flatnonzero(levels >= levels.max() / 25) * step
        start, end = max(MARGIN, loud[0]), min(len(audio) - MARGIN, loud[-1] + step)
        gain = VOICE_RMS / (audio[start:end].std() + 1e-9)
        words: Samples = (audio[start - MARGIN : end + MARGIN] * gain).astype(np.float32)
        return words
