"""Talks to the real `assistant run` through a real sound server, and times it from recordings."""

import json
import math
import random
import time
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from assistant.config.schema import Config
from bench import report
from bench.options import add_room, existing, parser_for
from bench.recordings import Recordings
from bench.scenarios import BASELINES, SCENARIOS, Scenario
from bench.session import session

USUAL = ["commands", "questions", "stop", "idle"]
SETTLE_S, IDLE_S = 20, 40


def run(
    name: str, scenario: Scenario, recordings: Recordings, options: Namespace
) -> list[report.Trial]:
    clips = [recordings.clips(kind, options.trials) for kind in scenario.clips]
    trials = []
    random.seed(0)
    with session(options, scenario in BASELINES.values(), "music" in scenario.clips) as s:
        time.sleep(2)  # the microphone opens, and the room's noise becomes known
        for said in zip(*clips, strict=True):
            began = time.monotonic()
            trials.append(trial := scenario.trial(s, *said))
            trial.check("host stalled", all(stall < began for stall in s.air.stalls))
            print(f"{name:20}{trial}", flush=True)
        print(f"{name:20}ready in {s.ready_s:.1f} s; {s.peak_mb:.0f} MB at the peak", flush=True)
    return trials


def idle(options: Namespace) -> None:
    with session(options) as s:
        time.sleep(SETTLE_S)
        s.process.cpu_percent()
        time.sleep(IDLE_S)
        print(
            f"{'idle':20}{s.process.cpu_percent():.1f}% of a core; {s.peak_mb:.0f} MB at the peak"
        )


def parse() -> Namespace:
    parser = parser_for(__doc__)
    add, kinds = parser.add_argument, [*SCENARIOS, "idle"]
    add("--only", choices=kinds, nargs="+", action="extend", help=f"default: {' '.join(USUAL)}")
    add("--trials", type=int, default=20, help="of each scenario (20)")
    add("--recordings", type=existing, metavar="DIR", help="default: Piper's voice")
    add("--wake", default=Config().wake.word, metavar="WORD", help="the wake word (%(default)s)")
    add_room(parser)
    add("--room", type=existing, metavar="FILE", help="a room's response from the speaker's place")
    add("--echo-db", type=float, default=-6, metavar="DB", help="the echo's level (-6)")
    add("--echo-delay", type=float, default=0, metavar="MS", help="on top of the server's own (0)")
    add("--music", type=existing, metavar="DIR", help="default: music/ among the recordings")
    add("--one-core", action="store_true", help="hold the assistant, and nothing else, to one core")
    add("--baseline", type=existing, metavar="PYTHON", help="also time baseline.py, run by this")
    add("--json", type=Path, metavar="FILE", help="save every trial there, with its trace")
    options = parser.parse_args()
    if options.trials < 1:
        parser.error("--trials must be at least 1")
    if options.recordings and not options.music and (options.recordings / "music").is_dir():
        options.music = options.recordings / "music"
    return options


def main() -> None:
    options, results = parse(), {}
    recordings = Recordings(options.recordings, options.labels, Path(options.wake).stem)
    for kind in options.only or USUAL:
        if kind == "idle":
            idle(options)
            continue
        results[kind] = run(kind, SCENARIOS[kind], recordings, options)
        if options.baseline and kind in BASELINES:
            name = f"baseline {kind}"
            results[name] = run(name, BASELINES[kind], recordings, options)
    if results:
        report.show(results)
    if options.json:
        saved = {
            kind: [asdict(t) | {"ms": None if t.ms == math.inf else t.ms} for t in trials]
            for kind, trials in results.items()
        }
        options.json.write_text(json.dumps(saved, indent=1))


if __name__ == "__main__":
    main()
