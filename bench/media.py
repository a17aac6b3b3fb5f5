"""What a large library and playing cost: `python -m bench.media [TRACKS]`. Run nothing beside it.

The files are short and freshly written, so this times the code and not a disk.
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from random import Random

import psutil

from assistant.config.schema import Config
from assistant.errors import AssistantError
from assistant.paths import Paths, locate
from assistant.runtime.build.dialogue import build_dialogue
from assistant.store import Store

FORMATS = (".mp3", ".mp3", ".flac", ".m4a")
BLANKS = {"artist": "A" * 24, "album": "B" * 24, "title": "C" * 24}
RATE, PERIOD, PLAYED_S = 48000, 1536, 8
_SYLLABLES = [c + v for c in "bdfgklmnprstvz" for v in ("a", "e", "i", "o", "u", "an", "er")]


def tags_of(number: int) -> dict[str, str]:
    """Ten songs to an album, and four albums to an artist."""

    def name(seed: str) -> str:
        random = Random(seed)
        words = ("".join(random.choices(_SYLLABLES, k=2)) for _ in range(random.randint(2, 3)))
        return " ".join(words).title()

    seeds = {"artist": number // 40, "album": number // 10, "title": number}
    return {key: name(f"{key}{seed}") for key, seed in seeds.items()}


def generate(folder: Path, count: int) -> None:
    """In a process of its own, so that FFmpeg's memory is counted when playing loads it."""
    import numpy as np

    from bench.sound_files import tone, write

    blank = {s: write(folder / f"x{s}", tone(0.1), **BLANKS).read_bytes() for s in FORMATS}
    shutil.rmtree(folder)
    for number in range(count):
        tags, suffix = tags_of(number), FORMATS[number // 10 % len(FORMATS)]
        content = blank[suffix]
        for key, text in tags.items():
            content = content.replace(BLANKS[key].encode(), text.ljust(24).encode())
        path = folder / tags["artist"] / tags["album"] / f"{number}{suffix}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    noise = np.random.default_rng(0).normal(0, 0.1, (44100 * 40, 2)).astype(np.float32)
    for suffix in set(FORMATS):
        write(folder / f"long{suffix}", noise, title=f"long {suffix[1:]}")


def main(count: int = 50_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        maker = get_context("spawn").Process(target=generate, args=(home / "music", count))
        maker.start()
        maker.join()
        paths = Paths(home / "config.yaml", home, home / "control.sock", locate().models)
        config = Config.model_validate({"media": {"folders": ["music"]}})
        dialogue = build_dialogue(config, paths, Store(paths.database), lambda: None, None)
        order, me = dialogue.orders()["media"], psutil.Process()
        figures: dict[str, object] = {"tracks": count}
        scan_mb = 0
        for step in ("index_s", "rescan_s"):
            began, action = time.perf_counter(), "scan"
            while order({"action": action})["scanning"]:
                action = "progress"
                with suppress(psutil.Error):
                    scan_mb = max([scan_mb, *(c.memory_info().rss >> 20 for c in me.children())])
                time.sleep(0.05)
            figures[step] = round(time.perf_counter() - began, 1)
        figures["scan_mb"] = scan_mb
        before, times, right = me.memory_info().rss, [], 0
        for number in Random(0).sample(range(count), 30):
            tags = tags_of(number)
            for words in ("{artist}", "the album {album}", "the song {title} by {artist}"):
                began = time.perf_counter()
                try:
                    reply = order({"action": "play", "words": words.format(**tags).lower() + "e"})
                    right += reply["media"]["artist"] == tags["artist"]
                except AssistantError:  # it only offered the nearest name
                    pass
                times.append(1000 * (time.perf_counter() - began))
        figures["misspelt_names_played"] = f"{right} of {len(times)}"
        figures["first_search_ms"] = round(times.pop(0))
        figures["search_ms"] = {
            "median": round(statistics.median(times)),
            "most": round(max(times)),
        }
        order({"action": "pause"})
        player = dialogue.programme()
        player.opened(RATE)
        while order({"action": "progress"})["scanning"]:
            time.sleep(0.05)
        for name in ("long mp3", "long flac", "long m4a", "rain"):
            dialogue.act(dialogue.plan(f"play {name}"))
            time.sleep(1)
            cpu, began, missed = time.process_time(), time.perf_counter(), 0
            for block in range(PLAYED_S * RATE // PERIOD):
                missed += player.read(PERIOD) is None
                time.sleep(max(0, began + (block + 1) * PERIOD / RATE - time.perf_counter()))
            share = (time.process_time() - cpu) / (time.perf_counter() - began)
            figures[name] = {"percent_of_a_core": round(100 * share, 1), "dropouts": missed}
        figures["added_mb"] = (me.memory_info().rss - before) // 2**20
        dialogue.close()
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
