"""Measures the room through the running daemon, whose light shows it and whose mute forbids it."""

import contextlib
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from assistant.conversation.settings import FRAME, RATE
from assistant.diagnostics.budget import percentile
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.runtime.control import client

FRAME_S = FRAME / RATE
OPENING_ROWS = 200
"""At least 10 s, in which the microphone has to open."""
LONGEST_TEST_S = 40
SHORTEST_PAUSE_S, LONGEST_PAUSE_S = 0.15, 2.0
"""A shorter gap is inside a word; after a longer one, the speaker has begun anew."""
LEAST_SPEECH_S = 1.5
AUDIBLE_DB = 6

Row = dict[str, Any]


@dataclass(frozen=True)
class Noise:
    level_db: float
    speech_score: float
    """The VAD's, at P95."""
    wake_score: float
    """The highest."""


@dataclass(frozen=True)
class Echo:
    level_db: float
    """Its own voice, as the microphone hears it."""
    over_noise_db: float
    removed_db: float
    """By the linear filter, whose output the recogniser gets."""
    interrupted: bool
    """It took what it heard during the test for somebody cutting in."""

    @property
    def heard(self) -> bool:
        return self.over_noise_db >= AUDIBLE_DB


@dataclass(frozen=True)
class Speech:
    level_db: float
    pauses_ms: list[int]
    wake_score: float


@contextlib.contextmanager
def listening(socket: Path, audio: bool = False) -> Iterator[Iterator[Row]]:
    """A row for each 32 ms of microphone, which is open, with the light on, inside the block."""
    with contextlib.closing(client.watch(socket, "capture", audio=audio)) as rows:
        heard = _with_sound(rows)
        next(heard)
        yield heard


def _with_sound(rows: Iterator[Row]) -> Iterator[Row]:
    missing = 0
    for row in rows:
        missing = missing + 1 if row["level"] is None else 0
        if missing > OPENING_ROWS:
            raise AssistantError("the microphone gives no sound; run `assistant doctor`")
        if not missing:
            yield row
    raise AssistantError("the assistant has stopped; see `assistant logs`")


def take(rows: Iterator[Row], seconds: float) -> list[Row]:
    return list(islice(rows, round(seconds / FRAME_S)))


def noise_in(rows: Sequence[Row]) -> Noise:
    return Noise(
        level_db=statistics.median_low(row["level"] for row in rows),
        speech_score=percentile((row["speech"] for row in rows), 95),
        wake_score=max(row["wake"] for row in rows),
    )


def play_and_listen(socket: Path) -> Echo:
    """Have it say a sentence, and listen to what comes back."""
    status = client.ask(socket, "status")
    if status["state"] not in ("idle", "error"):
        raise AssistantError("the assistant is in a conversation; try again when it is idle")
    text = load_language(status["language"]).data("conversation")["samples"]["echo_test"]
    during: list[Row] = []
    with listening(socket) as rows:
        before = take(rows, 0.7)
        client.ask(socket, "say", text=text)
        for row in islice(rows, round(LONGEST_TEST_S / FRAME_S)):
            if row["state"] in ("thinking", "speaking", "interrupted"):
                during.append(row)
            if row["state"] == "interrupted":
                client.ask(socket, "stop")  # before it acts on its own words
            if during and row["state"] not in ("thinking", "speaking"):
                break
    return echo_in(before, during)


def echo_in(before: Sequence[Row], during: Sequence[Row]) -> Echo:
    playing = [row for row in during if row["playing"]]
    if not playing:
        raise AssistantError("the test sentence was not played; see `assistant logs`")
    level = percentile((row["raw_level"] for row in playing), 80)
    settled = playing[len(playing) // 2 :]  # the filter has had time to learn the room
    raw, left = (percentile((row[key] for row in settled), 80) for key in ("raw_level", "level"))
    return Echo(
        level_db=level,
        over_noise_db=round(level - percentile((row["raw_level"] for row in before), 50), 1),
        removed_db=round(max(0, raw - left), 1),
        interrupted=any(row["state"] == "interrupted" for row in during),
    )


def speech_in(rows: Sequence[Row], noise: Noise) -> Speech | None:
    """None if too little was said. It goes by no setting, as those may be what is wrong."""
    voiced = [
        i
        for i, row in enumerate(rows)
        if row["speech"] >= 0.5 and row["level"] > noise.level_db + 3
    ]
    if len(voiced) * FRAME_S < LEAST_SPEECH_S:
        return None
    gaps = [(later - earlier - 1) * FRAME_S for earlier, later in pairwise(voiced)]
    return Speech(
        level_db=statistics.median_low(rows[index]["level"] for index in voiced),
        pauses_ms=[round(1000 * gap) for gap in gaps if SHORTEST_PAUSE_S <= gap <= LONGEST_PAUSE_S],
        wake_score=max(row["wake"] for row in rows),
    )
