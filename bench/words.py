"""Word errors of the daemon's transcriber on a folder of clips, from files."""

import re
import tempfile
import threading
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.audio.listener import level_of
from assistant.config.schema import Config
from assistant.conversation.effects import Transcribe
from assistant.conversation.settings import FRAME
from assistant.paths import locate
from assistant.runtime.build import talker, wiring
from assistant.runtime.build.dialogue import build_kit
from assistant.simulation.room import Acoustics
from assistant.store import Store
from bench.options import add_room, at_microphone, existing, noise, parser_for, settings
from bench.recordings import Recordings, sounds_in


def words(text: str) -> list[str]:
    """Each Chinese character counts as one."""
    return re.findall(r"[一-鿿]|[^\W一-鿿]+", re.sub("['’]", "", text.casefold()))


def errors(said: list[str], heard: list[str]) -> int:
    """The fewest words that must be changed, added or dropped."""
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("folder", type=existing)
    parser.add_argument("--trials", type=int, help="take only the first clips")
    add_room(parser)
    options = parser.parse_args()
    nearest = (folder / "audio.jsonl" for folder in (options.folder, *options.folder.parents))
    recordings = Recordings(None, options.labels or next(filter(Path.exists, nearest), None))
    clips = [recordings.clip(file) for file in sounds_in(options.folder)[: options.trials]]
    if not (clips := [clip for clip in clips if clip.labels.keys() & {"text", "slots"}]):
        parser.error("no clip there has a `text` or `slots` in the labels")
    config, bed = Config.model_validate(settings(*options.set)), noise(options)
    dice, hiss = np.random.default_rng(0), 10 ** (Acoustics().noise_db / 20)
    counts = np.zeros(5, int)
    with tempfile.TemporaryDirectory() as home:
        paths = replace(locate(), state=Path(home))
        kit = build_kit(config, paths, Store(paths.database), None)
        made = talker.build(kit, paths, wiring.load_engines(config, paths), "", None)
        for clip in clips:
            voice = at_microphone(clip.audio, options)
            other = np.resize(np.roll(bed, dice.integers(len(bed))), len(voice))
            audio = (voice + other + dice.normal(0, hiss, len(voice))).astype(np.float32)
            levels = [level_of(audio[at : at + FRAME]) for at in range(0, len(audio), FRAME)]
            over = max(levels) - sorted(levels)[len(levels) // 12]
            job = Transcribe(1, 1, 0, 0, len(audio), voiced=len(audio), woken=True, over_noise=over)
            silence = 0 * audio
            text = made.transcriber.transcribe(job, audio, silence, silence, threading.Event()).text
            heard, said = words(text), words(clip.labels.get("text", ""))
            wanted = words(" ".join(clip.labels.get("slots", {}).values()))
            wrong, missed = errors(said, heard) if said else 0, [w not in heard for w in wanted]
            counts += wrong, len(said), sum(missed), len(wanted), bool(wrong or any(missed))
            if wrong or any(missed):
                print(f"{clip.name}: heard {text!r} for {' '.join(said or wanted)!r}")
    for name, (bad, total) in {"Word errors": counts[:2], "Slot words missed": counts[2:4]}.items():
        if total:
            print(f"{name}: {bad} of {total} ({bad / total:.3f})")
    print(f"Clips with an error: {counts[4]} of {len(clips)}")


if __name__ == "__main__":
    main()
