"""Times each engine alone with each number of threads."""

import os
import threading
import time
from collections.abc import Callable
from typing import Any

from assistant import ports
from assistant.config.schema import Config
from assistant.paths import Paths
from assistant.runtime.build import engines, wiring
from assistant.runtime.build.answers import build_sources

COUNTS = (1, 2, 3, 4, 6, 8)
RUNS = 3
WORTH_A_CORE = 0.93
"""One more thread has to cut the time to this share, or it is better left to the audio."""


def time_engine(
    slot: str, config: Config, paths: Paths, questions: dict[str, ports.Samples]
) -> dict[int, int]:
    """For each count, the milliseconds of one call: the best of a few runs over the questions."""
    times = {}
    for count in (count for count in COUNTS if count <= len(os.sched_getaffinity(0))):
        settings = getattr(config, slot).model_copy(update={"threads": count})
        engine = engines.build(slot, config.model_copy(update={slot: settings}), paths)
        call = _call(slot, engine, config, paths)
        best = float("inf")
        for _ in range(RUNS):
            began = time.perf_counter()
            for text, audio in questions.items():
                call(text, audio)
            best = min(best, time.perf_counter() - began)
        times[count] = round(1000 * best / len(questions))
        del engine, call  # a small board has no room for two
    return times


def best_count(times: dict[int, int]) -> int:
    best = min(times)
    for count in sorted(times):
        if times[count] < WORTH_A_CORE * times[best]:
            best = count
    return best


def _call(
    slot: str, engine: Any, config: Config, paths: Paths
) -> Callable[[str, ports.Samples], object]:
    """What the user waits for: the transcript, the reply's first phrase, a sentence's audio."""
    never = threading.Event()
    if slot == "asr":
        hints = wiring.recognition_hints(config, [])
        return lambda _, audio: engine.transcribe(audio, hints, never)
    if slot == "llm":
        model = build_sources(config, paths, lambda: engine)["model"]
        return lambda text, _: next(iter(model.answer(ports.Question(text), never) or ""))
    return lambda text, _: engine.synthesize(text)
