"""Writes tagged sound files, for the media benchmarks and tests."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

CODECS = {
    ".mp3": ("mp3", "libmp3lame"),
    ".flac": ("flac", "flac"),
    ".opus": ("ogg", "libopus"),
    ".m4a": ("ipod", "aac"),
    ".m4b": ("ipod", "aac"),
    ".wav": ("wav", "pcm_s16le"),
}


def tone(seconds: float, rate: int = 44100, hertz: Sequence[float] = (440, 660)) -> np.ndarray:
    """A column for each pitch."""
    times = np.arange(round(seconds * rate))[:, None] / rate
    return (0.5 * np.sin(2 * np.pi * times * np.array(hertz))).astype(np.float32)


def write(
    path: Path,
    samples: np.ndarray,
    rate: int = 44100,
    chapters: Sequence[tuple[str, int, int]] = (),
    **tags: str,
) -> Path:
    """A chapter is its title, start and end, in seconds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".ogg":  # this FFmpeg has no sound Vorbis encoder
        import soundfile

        with soundfile.SoundFile(path, "w", rate, samples.shape[1]) as vorbis:
            for name, text in tags.items():
                setattr(vorbis, name, text)
            vorbis.write(samples)
        return path
    container, codec = CODECS[path.suffix]
    layout = {1: "mono", 2: "stereo", 6: "5.1"}[samples.shape[1]]
    with av.open(str(path), "w", container) as file:
        file.metadata.update(tags)
        second = Fraction(1)
        file.set_chapters(
            [
                {"id": n, "start": a, "end": b, "time_base": second, "metadata": {"title": title}}
                for n, (title, a, b) in enumerate(chapters)
            ]
        )
        stream = file.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", layout)
        frame.rate, frame.pts = rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path
