"""Counts missed and false wakes together, with and without the check: python -m bench.wakes

Recordings go through the daemon's listener, as fast as it takes them. Each is brought to the level
of a nearby voice. Every wake clip holds the wake word once, and is heard after a pause; the talk
never holds it, and is heard with no pauses. Times count from the last loud sound of a clip.
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from scipy.signal import oaconvolve

from assistant.audio.listener import Listener
from assistant.audio.waking import Waking
from assistant.config.schema import Config
from assistant.conversation.settings import FRAME, RATE, ms
from assistant.errors import AssistantError
from assistant.paths import locate
from assistant.ports import Samples
from assistant.runtime.build import engines, wake_check, wiring
from assistant.standalone.dictation import read

VOICE = 0.05
BEFORE, AFTER = ms(2500), ms(700)
SUFFIXES = (".flac", ".mp3", ".ogg", ".opus", ".wav")


def loud_part(clip: Samples) -> slice:
    """From the first frame to the last that is within 26 dB of the loudest."""
    levels = np.pad(clip, (0, -len(clip) % FRAME)).reshape(-1, FRAME).std(axis=1)
    loud = np.flatnonzero(levels >= levels.max() / 20)
    return slice(loud[0] * FRAME, (loud[-1] + 1) * FRAME)


def recordings(folder: Path | None) -> Iterator[Samples]:
    for file in sorted(folder.rglob("*")) if folder else ():
        if file.suffix.lower() in SUFFIXES and (clip := read(file)).any():
            yield clip * VOICE / clip[loud_part(clip)].std()


class Scene:
    """A listener in a room with noise that never stops."""

    def __init__(self, listener: Listener, noise: Samples, response: Samples | None) -> None:
        self._listener, self._noise, self._response = listener, noise, response

    def wakes(self, voice: Samples) -> list[int]:
        """The samples of `voice` at which it woke."""
        listener, voice = self._listener, np.pad(voice, (0, -len(voice) % FRAME))
        if self._response is not None:
            far = oaconvolve(voice, self._response)[: len(voice)]
            voice = far * voice.std() / far.std() / 2
        start = listener.now
        heard = voice + self._noise.take(np.arange(start, start + len(voice)), mode="wrap")
        sensed = listener.hear(heard.clip(-1, 1).astype(np.float32), attentive=False)
        return [listener.now - start for frame in sensed if frame.woke]

    def delays(self, clips: Iterable[Samples]) -> list[float]:
        """For each clip, in ms from the end of the word to the wake; infinite for a miss."""
        delays = []
        for clip in clips:
            woke = [at for at in self.wakes(np.pad(clip, (BEFORE, AFTER))) if at > BEFORE]
            late = woke[0] - BEFORE - loud_part(clip).stop if woke else np.inf
            delays.append(1000 * late / RATE)
        return delays


def listener_for(config: Config, checked: bool) -> Listener:
    paths = locate()
    check = wake_check.build(config, paths, wiring.wake_phrase(config)) if checked else None
    if checked and not check:
        raise AssistantError("there is no check for this word, or its model is not pulled")
    waking = Waking(engines.build("wake", config, paths), config.wake.threshold, check)
    return Listener(engines.build("vad", config, paths), waking)


def measure(options: argparse.Namespace, checked: bool) -> str:
    config = Config.model_validate({"wake": {"word": options.word, "threshold": options.threshold}})
    hiss = np.random.default_rng(0).standard_normal(20 * RATE, np.float32)
    noise = read(options.noise) if options.noise else hiss
    response = read(options.room)[: RATE // 2] if options.room else None
    if response is not None:
        response = response[max(0, int(np.abs(response).argmax()) - ms(1)) :]
    noise = noise * VOICE / noise.std() / 10 ** (options.snr_db / 20)
    scene = Scene(listener_for(config, checked), noise, response)
    figures = []
    if delays := scene.delays(recordings(options.wakes)):
        caught = [delay for delay in delays if delay < np.inf]
        figures.append(f"caught {len(caught)} of {len(delays)}")
        if caught:
            figures.append(
                "at {:+.0f}, {:+.0f}, {:+.0f} ms".format(*np.percentile(caught, [5, 50, 95]))
                + " (P5, P50, P95)"
            )
    if talk := [(len(scene.wakes(clip)), len(clip)) for clip in recordings(options.talk)]:
        false, hours = np.sum(talk, axis=0) / [1, 3600 * RATE]
        figures.append(f"{false:.0f} false wakes in {hours:.2f} h, {false / hours:.2f} an hour")
    if not figures:
        raise AssistantError(f"give --wakes or --talk a folder of {', '.join(SUFFIXES)} files")
    return "; ".join(figures)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("bench.wakes", description=__doc__.partition("\n")[0])
    usual = Config().wake
    parser.add_argument("--wakes", type=Path, metavar="FOLDER", help="clips of the wake word")
    parser.add_argument("--talk", type=Path, metavar="FOLDER", help="speech without it")
    parser.add_argument("--word", default=usual.word, help="as wake.word")
    parser.add_argument("--threshold", type=float, default=usual.threshold)
    parser.add_argument("--noise", type=Path, metavar="FILE", help="looped (default: a hiss)")
    parser.add_argument("--snr-db", type=float, default=40, help="of a nearby voice (default: 40)")
    parser.add_argument("--room", type=Path, metavar="FILE", help="an impulse response; also -6 dB")
    options = parser.parse_args(arguments)
    if Path(options.word).is_file():
        options.word = str(Path(options.word).resolve())
    try:
        for name, checked in (("without the check", False), ("with the check", True)):
            print(f"{name}: {measure(options, checked)}", flush=True)
    except AssistantError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
