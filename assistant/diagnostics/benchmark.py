"""The measurements of `assistant bench`: the real daemon, in real time, in the simulated room."""

import multiprocessing
import os
import resource
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import cycle, islice
from typing import Any

import psutil

from assistant.config import registry
from assistant.config.knowledge import KnowledgeSettings
from assistant.config.schema import Config
from assistant.diagnostics import budget, profile_choice, thread_counts
from assistant.diagnostics.rehearsal import Rehearsal, User, apart
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.models import catalogue
from assistant.paths import Paths
from assistant.ports import Samples
from assistant.runtime.build import wiring
from assistant.runtime.process import favour_audio, return_large_blocks

Report = dict[str, Any]


class RecordedUser(User):
    """Says only what was synthesised before, so that its voice takes no memory here."""

    def __init__(self, speech: dict[str, Samples]) -> None:
        self.speech = speech.__getitem__  # type: ignore[assignment]


def measure(
    config: Config, paths: Paths, turns: int, idle_s: float, progress: Callable[[str], object]
) -> Report:
    samples = load_language(config.language).data("conversation")["samples"]
    requests = {"commands": samples["commands"]}
    if catalogue.fits(config, "llm"):
        requests["questions"] = samples["questions"]
    # The questions are there to time the model, so no other source may take them.
    config = config.model_copy(update={"knowledge": KnowledgeSettings(facts=False)})
    with apart(config, paths) as (config, paths):
        progress("Making the user's speech.")
        texts = [*samples["commands"], *samples["questions"], f"{wiring.wake_phrase(config)}."]
        speech = _elsewhere(_synthesise, config, paths, texts)
        questions = {text: speech[text] for text in samples["questions"]}
        timings = {}
        for slot in catalogue.active(config):
            if slot not in registry.SLOTS or not catalogue.fits(config, slot):
                continue
            progress(f"Timing the {slot} engine with each number of threads.")
            timings[slot] = _elsewhere(thread_counts.time_engine, slot, config, paths, questions)
        report = _converse(config, paths, speech, requests, turns, idle_s, progress)
    total_mb = psutil.virtual_memory().total // 10**6
    usual = {stage: row["p50"] for stage, row in report["stages"].get("questions", {}).items()}
    profile, why = profile_choice.suit(config, usual, total_mb)
    return {
        "cores": len(os.sched_getaffinity(0)),
        "total_memory_mb": total_mb,
        "profile": config.profile,
        **report,
        "threads_ms": timings,
        "advice": {
            "profile": profile,
            "why": why,
            "threads": {slot: thread_counts.best_count(times) for slot, times in timings.items()},
        },
    }


def _elsewhere(function: Callable[..., Any], *arguments: object) -> Any:
    """In a process of its own, whose memory does not count toward the daemon's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(function, *arguments).result()
        except BrokenProcessPool as error:
            raise AssistantError(
                "an engine was killed, most likely for lack of memory; run `assistant doctor`"
            ) from error


def _synthesise(config: Config, paths: Paths, texts: Sequence[str]) -> dict[str, Samples]:
    user = User(config, paths)
    return {text: user.speech(text) for text in texts}


def _converse(
    config: Config,
    paths: Paths,
    speech: dict[str, Samples],
    requests: dict[str, list[str]],
    turns: int,
    idle_s: float,
    progress: Callable[[str], object],
) -> Report:
    progress("Starting the assistant in a simulated room.")
    return_large_blocks()
    began = time.monotonic()
    loaded = wiring.load_engines(config, paths)
    load_s = time.monotonic() - began
    favour_audio()
    with Rehearsal(config, paths, loaded, RecordedUser(speech)) as rehearsal:
        rehearsal.until(lambda: not rehearsal.daemon.jobs.unlearnt, 300)
        stages = {}
        for kind, texts in requests.items():
            progress(f"Speaking {turns} {kind}.")
            traces = [rehearsal.ask(text) for text in islice(cycle(texts), turns)]
            stages[kind] = budget.summarise(traces, config.budget)
            if not stages[kind]:
                raise AssistantError(f"none of the {kind} was answered; run `assistant doctor`")
        progress("Measuring it at rest.")
        workers = rehearsal.daemon.jobs.workers.values()
        rehearsal.until(lambda: rehearsal.phase == "idle" and all(w.idle for w in workers))
        rehearsal.wait(1.5)
        idle = {"quiet": _cpu_percent(idle_s)}
        chatter = cycle(requests["commands"])
        for _ in range(round(idle_s) + 1):  # each lasts over a second
            rehearsal.room.say(speech[next(chatter)])
        idle["talk"] = _cpu_percent(idle_s)
        dropped = rehearsal.daemon.inbox.dropped
    return {
        "load_s": round(load_s, 1),
        "stages": stages,
        "idle_cpu_percent": idle,
        "peak_memory_mb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 10**6),
        "dropped_audio_blocks": dropped,
    }


def _cpu_percent(seconds: float) -> float:
    """Of one core, without what it takes to simulate the room."""
    room = next(thread.ident for thread in threading.enumerate() if thread.name == "room")
    assert room
    clock = time.pthread_getcpuclockid(room)
    before = time.process_time() - time.clock_gettime(clock)
    time.sleep(seconds)
    return round(100 * (time.process_time() - time.clock_gettime(clock) - before) / seconds, 1)
