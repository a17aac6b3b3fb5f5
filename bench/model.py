"""Times the model's first phrase, and weighs the daemon: `python -m bench.model [PROFILE]`.

The daemon is weighed with every engine loaded and used. `bench.facts` weighs a library.
"""

import statistics
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil

from assistant.config.schema import Config
from assistant.knowledge.model import Responder
from assistant.languages import load_language
from assistant.paths import Paths, locate
from assistant.ports import Hints, Question
from assistant.runtime import process
from assistant.runtime.build import wiring
from assistant.runtime.build.daemon import Daemon
from assistant.simulation.room import Room

QUESTIONS = """Who wrote Oliver Twist?|What is the longest river in Africa?|What do koalas eat?
Which organ pumps blood?|When did the Titanic sink?|Why does iron rust?|Where is the Louvre?
How many sides does a hexagon have?|Who painted Guernica?|Who founded the town of Ombrelle?"""


def main(profile: str = "standard") -> None:
    config, never = Config.model_validate({"profile": profile}), threading.Event()
    process.return_large_blocks()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        paths = Paths(home / "config.yaml", home, home / "control.sock", locate().models)
        engines = wiring.load_engines(config, paths)
        with closing(Daemon(config, paths, engines, Room())) as daemon:
            daemon.warm_up()
            process.release_memory()
            llm = engines.llm
            assert llm
            model, times = Responder(lambda: llm, load_language("en"), config.llm, None), []
            for text in QUESTIONS.replace("\n", "|").split("|"):
                began, phrases = time.perf_counter(), model.answer(Question(text), never)
                first = next(phrases)
                times.append(1000 * (time.perf_counter() - began))
                said = [first, *phrases]
                print(f"{times[-1]:6.0f} ms  {text} {''.join(said)}")
                for phrase in said:
                    daemon.voice.speak(phrase)
            print(f"First phrase: {statistics.median(times):.0f} ms at P50")
            noise = np.random.default_rng(0).normal(0, 0.05, 48000).astype(np.float32)
            for recognizer in filter(None, (engines.asr, engines.second_asr)):
                recognizer.transcribe(noise, Hints(), never)
            print(f"Memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
