"""Times the real `assistant run` through a real sound server: `make bench ARGS="--trials 20"`.

The daemon runs in a fresh home, on a private PulseAudio server, with its defaults: the `standard`
profile and the wake word "Hey Jarvis". Only `privacy.transcripts` is changed, to judge the answers.
The user is the Piper voice of `assistant demo`, which says the wake word and, 0.3 s later, a
request from `requests.toml`. The speaker comes back into the microphone through the simulated room,
at -6 dB, with 120 ms of reverberation and a little distortion, over a hiss at -66 dBFS.

Times come from recordings of the server's speaker and microphone, never from the daemon. The user's
words are found in the microphone's recording by cross-correlation.

- Commands and questions: from the end of the last word to the next sound of the speaker. The wake
  chime is over by then. The reply is cut short through the socket once it has played for 0.5 s.
- Stop: 1 to 2 s into a story, while it is sounding, the user says "Stop." with no wake word. From
  the start of that word to the speaker's last sound. A story that only pauses is never silent.

No trial is left out or repeated. One that is never answered, or never silent, ranks as the slowest.
One that the traces show to be misheard (a wrong tool, argument or key word), or in which the host
held this harness up for over 0.1 s, keeps its time. All of these are counted as spoiled, and
listed. Percentiles are by nearest rank. One turn before the first trial is not timed: it lets the
echo canceller adapt.
"""

import argparse
import contextlib
import json
import math
import random
import re
import tempfile
import time
import tomllib
from collections import Counter
from dataclasses import asdict, dataclass
from itertools import cycle, islice
from pathlib import Path

from assistant.config.schema import Config
from assistant.diagnostics.budget import percentile
from assistant.diagnostics.rehearsal import User
from assistant.paths import locate
from assistant.runtime.control import client
from bench import timing
from bench.air import Air
from tests.sound_server import RATE, SoundServer

REQUESTS = tomllib.loads(Path(__file__).with_name("requests.toml").read_text())
WAKE, STOP = "Hey Jarvis.", "Stop."
PATIENCE_S = 8
KINDS = ("commands", "questions", "stop")


@dataclass
class Trial:
    said: str
    ms: float
    spoiled: list[str]
    heard: str | None = None
    reply: str | None = None


def wait_for(condition, within):
    deadline = time.monotonic() + within
    while (value := condition()) is None and time.monotonic() < deadline:
        time.sleep(0.05)
    return value


class Conversation:
    def __init__(self, server, air, user):
        self._server, self._air, self._user = server, air, user
        self._random = random.Random(0)

    def trial(self, kind, request):
        began, began_at = time.monotonic(), time.time()
        seconds, spoiled = self._answer_time(request["say"]), []
        if seconds == math.inf:
            spoiled.append("unanswered")
        elif kind == "stop":
            seconds, spoiled = self._stop_time(began_at)
        else:
            time.sleep(0.5)
        if any(stall > began for stall in self._air.stalls):
            spoiled.append("host stalled")
        self._settle()
        turn = self._turn(began_at) or {}
        if "unanswered" not in spoiled and not _is_right(turn, request):
            spoiled.append("misheard")
        return Trial(request["say"], 1000 * seconds, spoiled, turn.get("heard"), turn.get("reply"))

    def _say(self, text):
        """Returns when the words began and ended at the microphone."""
        clip, asked = self._user.speech(text), time.monotonic()
        self._air.room.say(clip)
        wait_for(lambda: None if self._air.room.user_speaking else True, 30)
        time.sleep(0.2)
        heard, zero = self._air.microphone.since(asked)
        start, sounds = zero + timing.locate(clip, heard), timing.audible(clip)
        return start + sounds[0], start + sounds[-1] + timing.FRAME / RATE

    def _on_speaker(self, find, moment, within):
        """Seconds from that moment to what `find` finds; infinite if that never comes."""

        def look():
            audio, zero = self._air.speaker.since(moment - 0.5)
            found = find(audio, moment - zero)
            return None if found is None else float(zero + found - moment)

        seconds = wait_for(look, within)
        return math.inf if seconds is None else seconds

    def _answer_time(self, text):
        self._air.room.say(self._user.speech(WAKE))
        wait_for(lambda: None if self._air.room.user_speaking else True, 30)
        time.sleep(0.3)
        return self._on_speaker(timing.first_sound, self._say(text)[1], PATIENCE_S)

    def _stop_time(self, began_at):
        room = self._air.room
        time.sleep(self._random.uniform(1, 2))
        if not wait_for(lambda: room.now - room.sounded_at < 0.02 or None, 2):
            return math.inf, ["the story had ended"]
        seconds = self._on_speaker(timing.silence_from, self._say(STOP)[0], 3)
        turn = wait_for(lambda: self._turn(began_at), 3) or {}
        if seconds == math.inf or turn.get("outcome") != "stopped":  # a pause would have ended
            return math.inf, ["not stopped"]
        return seconds, []

    def _turn(self, began_at):
        turns = self._server.traces()
        return next((turn for turn in turns if (turn["speech_end_at"] or 0) > began_at), None)

    def _idle(self):
        return self._server.status()["state"] == "idle" or None

    def _settle(self):
        client.ask(self._server.home / "control.sock", "stop")
        wait_for(self._idle, PATIENCE_S)
        time.sleep(0.6)  # for the echo to die away, and the trace to be saved


def _is_right(turn, request):
    if turn.get("tool") != request.get("tool"):
        return False
    if not request.get("arguments", {}).items() <= (turn.get("arguments") or {}).items():
        return False
    return bool(re.search(request.get("hears", ""), turn.get("heard") or "", re.IGNORECASE))


def summarise(trials):
    times = [trial.ms for trial in trials]
    return {
        "trials": len(trials),
        "p50_ms": percentile(times, 50),
        "p95_ms": percentile(times, 95),
        "spoiled": sum(bool(trial.spoiled) for trial in trials),
        "why": dict(Counter(why for trial in trials for why in trial.spoiled)),
    }


def measure(kinds, count):
    paths = locate()
    user = User(Config(), paths)
    plan = {kind: list(islice(cycle(REQUESTS[kind]), count)) for kind in kinds}
    for text in (WAKE, STOP, *(request["say"] for kind in kinds for request in plan[kind])):
        user.speech(text)
    with contextlib.ExitStack() as running:
        home = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="bench")))
        server = running.enter_context(contextlib.closing(SoundServer(home, paths.models)))
        server.start(hiss=False)
        air = running.enter_context(contextlib.closing(Air(server)))
        server.configure("privacy: {transcripts: full}")
        server.daemon()
        conversation = Conversation(server, air, user)
        conversation.trial("commands", REQUESTS["commands"][0])
        for kind in kinds:
            for request in plan[kind]:
                yield kind, conversation.trial(kind, request)


def _ms(value):
    return "never" if value == math.inf else f"{value:.0f} ms"


def main():
    parser = argparse.ArgumentParser("make bench", description=__doc__.partition("\n")[0])
    parser.add_argument("--trials", type=int, default=20, help="of each kind (default: 20)")
    parser.add_argument("--only", choices=KINDS, action="append", help="time only this kind")
    parser.add_argument("--json", type=Path, metavar="FILE", help="save every trial there")
    options = parser.parse_args()
    if options.trials < 1:
        parser.error("--trials must be at least 1")
    results = {kind: [] for kind in options.only or KINDS}
    for kind, trial in measure(list(results), options.trials):
        results[kind].append(trial)
        fault = f"  SPOILED: {', '.join(trial.spoiled)}; heard {trial.heard!r}"
        print(f"{kind:10}{_ms(trial.ms):>8}  {trial.said}{fault * bool(trial.spoiled)}", flush=True)
    print(f"\n{'':10}{'Trials':>7}{'P50':>9}{'P95':>9}  Spoiled")
    for kind, trials in results.items():
        row = summarise(trials)
        why = ", ".join(f"{count} {name}" for name, count in row["why"].items())
        figures = f"{row['trials']:7}{_ms(row['p50_ms']):>9}{_ms(row['p95_ms']):>9}"
        print(f"{kind:10}{figures}  {row['spoiled']}" + f" ({why})" * bool(why))
    if options.json:
        saved = {
            kind: [asdict(t) | {"ms": round(t.ms) if t.ms < math.inf else None} for t in trials]
            for kind, trials in results.items()
        }
        options.json.write_text(json.dumps(saved, indent=1))


if __name__ == "__main__":
    main()
