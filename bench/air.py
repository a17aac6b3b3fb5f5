"""The air between the sound server's speaker and its microphone, with a recording of both."""

import os
import subprocess
import threading
import time

import numpy as np

from assistant.ports import Samples
from assistant.simulation.room import BLOCK, CARD, Room
from tests.sound_server import RATE, RAW, SoundServer

QUEUED_S = 0.06
"""How far ahead the microphone is filled, so that a late block leaves no gap in it."""
STALL_S = 0.1


class Air:
    """The speaker's blocks step a simulated room, whose microphone is played into the server.

    A second recorder hears what really reached the microphone, so that the time which the user's
    words spend in this harness is not counted against the assistant.
    """

    def __init__(self, server: SoundServer, room: Room) -> None:
        self.room = room
        self.stalls = []
        """When a block came more than `STALL_S` late."""
        self.speaker, self.microphone = Recording(), Recording()
        self._server = server
        self._pacat = self._open("pacat", "air", QUEUED_S, stdin=subprocess.PIPE)
        self._processes = [self._pacat]
        self._threads = []
        self._played = None
        self.room.open_output(CARD, [RATE], lambda _: self._played).start()
        self.room.open_input(CARD, [RATE], 1, 0, self._to_microphone).start()
        self._record("speaker.monitor", self.speaker, self._step)
        self._record("air.monitor", self.microphone, lambda block: None)

    def close(self):
        for process in reversed(self._processes):
            process.kill()
            process.wait()
        for thread in self._threads:
            thread.join()

    def _open(self, program, device, latency_s, **pipes):
        command = [program, "-d", device, f"--latency-msec={round(1000 * latency_s)}", *RAW]
        return subprocess.Popen(command, env=self._server.env, **pipes)

    def _record(self, device, recording, then):
        process = self._open("parec", device, 0.01, stdout=subprocess.PIPE)

        def read():
            while len(data := process.stdout.read(4 * BLOCK)) == 4 * BLOCK:
                now = time.monotonic()
                if recording.arrivals and now - recording.arrivals[-1] > STALL_S:
                    self.stalls.append(now)
                recording.add(np.frombuffer(data, "<f4"), now)
                then(recording.blocks[-1])

        self._processes.append(process)
        self._threads.append(threading.Thread(target=read, daemon=True))
        self._threads[-1].start()

    def _step(self, block):
        self._played = block
        self.room.step()

    def _to_microphone(self, block):
        if self._pacat.poll() is None:
            os.write(self._pacat.stdin.fileno(), block.astype("<f4").tobytes())


class Recording:
    def __init__(self):
        self.blocks, self.arrivals = [], []

    def add(self, block, now):
        self.blocks.append(block)
        self.arrivals.append(now)

    def since(self, moment: float) -> tuple[Samples, float]:
        """The audio that has arrived since then, and the time of its first sample.

        Blocks arrive late by varying amounts and never early, so the earliest one sets the clock.
        """
        first, last = int(np.searchsorted(self.arrivals, moment)), len(self.arrivals)
        if first >= last:
            return np.zeros(0, np.float32), moment
        lengths = np.arange(1, last - first + 1) * BLOCK / RATE
        return np.concatenate(self.blocks[first:last]), min(self.arrivals[first:last] - lengths)
