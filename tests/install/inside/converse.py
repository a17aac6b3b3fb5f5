"""Plays recordings to the daemon in the simulated room, in lockstep, so that speed is no matter.

Given a folder of `wake.wav` and `request*.wav`, it leaves `turns.json` and `reply*.wav` there.
"""

import json
import sys
from pathlib import Path

import numpy as np
import soundfile

from assistant.config.schema import Config
from assistant.conversation.settings import RATE
from assistant.diagnostics.rehearsal import Rehearsal, apart
from assistant.nodes import llama
from assistant.nodes.minilm import MiniLM
from assistant.nodes.whisper import library as whisper_library
from assistant.paths import locate
from assistant.runtime.build import wiring
from assistant.simulation.room import Room

folder = Path(sys.argv[1])


class Recordings:
    def speech(self, name):
        return soundfile.read(folder / name, dtype="float32")[0]


def embed(self, texts, real=MiniLM.embed):
    """The router's cache is named after the exact embedding of "a". With the first run's, a run
    under emulation finds that cache, and embeds only the requests."""
    if texts != ["a"]:
        return real(self, texts)
    if not (probe := folder / "probe.npy").exists():
        np.save(probe, real(self, texts))
    return np.load(probe)


MiniLM.embed = embed
one_thread = {"threads": 1}
small = Config.model_validate({"profile": "small", "asr": one_thread, "llm": one_thread})
turns = []
with apart(small, locate()) as (config, paths):
    engines, room = wiring.load_engines(config, paths), Room(record=True)
    with Rehearsal(config, paths, engines, Recordings(), room, lockstep=True) as rehearsal:
        for number, request in enumerate(sorted(folder.glob("request*.wav"))):
            rehearsal.say("wake.wav")
            assert rehearsal.until(lambda: rehearsal.phase == "listening", 1), "it did not wake"
            rehearsal.say(request.name)
            began = len(room.recording)
            assert rehearsal.until(lambda: rehearsal.phase == "speaking")
            assert rehearsal.until(lambda: rehearsal.phase == "idle", 120)
            spoken = np.concatenate(room.recording[began:])[:, 0]
            soundfile.write(folder / f"reply{number}.wav", spoken, RATE)
            turns.append(rehearsal.traces(1)[-1])
vectors = [whisper_library.system_info(), llama.system_info()]
(folder / "turns.json").write_text(json.dumps({"turns": turns, "vectors": vectors}))
