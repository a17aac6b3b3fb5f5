"""From a phrase to a wake model, and how well it does on takes that it did not learn from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from assistant.conversation.settings import RATE
from assistant.languages import Language
from assistant.nodes.openwakeword import HOP, MEL_FRAMES
from assistant.nodes.openwakeword_training import Features, Layer, word_model
from assistant.ports import Samples
from assistant.wakeword import network, scenes
from assistant.wakeword.takes import Takes, synthesise

ROUNDS, SCENES, LESSONS, TEST_SCENES = 200, 1800, 300, 120
"""At full effort."""
HELD_OUT = 6
"""One take in this many is kept for the test."""
OWN_SHARE = 0.3
"""Of the phrases in the lessons, if the owner gave recordings."""
PROMPTLY = 4
"""It should fire within this many rows, of 80 ms, after the phrase ends."""

Report = Callable[[str, float], None]


@dataclass(frozen=True)
class Results:
    hit_rate: float
    own_hit_rate: float | None
    """None unless there were enough recordings to hold some out."""
    near_miss_rate: float
    false_wakes: int
    minutes: float
    """Of the talk and noise in which the false wakes were counted."""


def train(
    phrase: str,
    language: Language,
    voices: Sequence[Path],
    own: Sequence[Samples],
    threshold: float,
    effort: float,
    report: Report,
) -> tuple[bytes, Results]:
    rounds = max(HELD_OUT, round(ROUNDS * effort))
    takes = synthesise(phrase, language, voices, rounds, partial(report, "making speech"))
    taught, held = _split(takes)
    own_taught, own_held = [t for n, t in enumerate(own) if n % 4 != 3], list(own[3::4])
    if own_taught:
        copies = len(taught.phrase) * OWN_SHARE / (1 - OWN_SHARE) / len(own_taught)
        taught.phrase += own_taught * max(1, round(copies))
    rows = int(np.clip(np.median([len(take) for take in taught.phrase]) / HOP + 0.5, 6, 24))
    staged = _staged(taught, scenes.LESSON, round(SCENES * effort), partial(report, "adding rooms"))
    features, labels = (
        np.concatenate(parts) for parts in zip(*_labelled(staged, rows), strict=True)
    )
    yes, no = np.flatnonzero(labels == 1), np.flatnonzero(labels == 0)
    lessons = max(30, round(LESSONS * effort))
    layers = network.fit(features, yes, no, rows, lessons, partial(report, "learning"))

    def test(name: str, takes: Takes, mix: Mapping[str, float]) -> tuple[float, int, float]:
        count = max(5, round(TEST_SCENES * effort))
        return _test(
            layers, threshold, _staged(takes, mix, count, partial(report, f"testing {name}"))
        )

    everyday = {"talk": 0.8, "clatter": 0.2}
    hits = test("the phrase", held, {"phrase": 0.4, "talk": 0.6})[0]
    near = test("near misses", replace(held, phrase=held.near), {"phrase": 1})[0]
    _, false_wakes, minutes = test("other sounds", held, everyday)
    mine = (
        test("your voice", replace(held, phrase=own_held), {"phrase": 1})[0] if own_held else None
    )
    return word_model(layers, phrase), Results(hits, mine, near, false_wakes, round(minutes, 1))


def _split(takes: Takes) -> tuple[Takes, Takes]:
    random, taught, held = np.random.default_rng(0), [], []
    for clips in (takes.phrase, takes.near, takes.talk):
        mixed = [clips[n] for n in random.permutation(len(clips))]
        held.append(mixed[: len(mixed) // HELD_OUT])
        taught.append(mixed[len(mixed) // HELD_OUT :])
    return Takes(*taught), Takes(*held)


Scene = tuple[Samples, list[float]]
"""Features, and the rows at which the phrase ends."""


def _staged(
    takes: Takes, mix: Mapping[str, float], count: int, report: Callable[[float], None]
) -> Iterator[Scene]:
    stage, features = scenes.Stage(takes, seed=count), Features()
    for number in range(count):
        audio, ends = stage.scene(mix)
        mels, stretch = stage.warp(features.mels(audio))
        yield features.embed(mels), [end * stretch / HOP - MEL_FRAMES / 8 for end in ends]
        report((number + 1) / count)


def _labelled(staged: Iterator[Scene], rows: int) -> Iterator[tuple[Samples, np.ndarray]]:
    """1 where it should fire and 0 where it must not. Just before and after, either will do."""
    for features, ends in staged:
        labels, row = np.zeros(len(features), np.int8), np.arange(len(features))
        for end in ends:
            labels[(row > end - 2) & (row < end + rows + PROMPTLY) & (labels == 0)] = -1
            labels[(row >= end) & (row < end + PROMPTLY)] = 1
        labels[:rows] = -1
        yield features, labels


def _test(
    layers: list[Layer], threshold: float, staged: Iterator[Scene]
) -> tuple[float, int, float]:
    """The share of phrases that it fired at, how often it fired at all, and the minutes heard."""
    hits, wakes, rows = [], 0, 0
    for features, ends in staged:
        fired = np.flatnonzero(network.score(layers, features) >= threshold)
        hits += [any((fired > end - PROMPTLY) & (fired < end + 2 * PROMPTLY)) for end in ends]
        wakes += int(np.sum(np.diff(fired, prepend=-RATE) > RATE / HOP))
        rows += len(features)
    return round(sum(hits) / max(1, len(hits)), 3), wakes, rows * HOP / RATE / 60
