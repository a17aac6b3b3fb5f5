"""From a file to stereo samples, through FFmpeg, which is loaded only when this is used."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

from assistant.media.track import Track

if TYPE_CHECKING:
    from av.container import InputContainer

    from assistant.ports import Samples

# FFmpeg goes by a file's content, and some of its formats only point to other files or to hosts.
_ONLY_SOUND = {"format_whitelist": "mp3,flac,ogg,mov,wav,w64,aac", "protocol_whitelist": "file"}
_RUN_UP_S = 0.5
"""A decoder needs the frames before the one that is wanted."""
_MOST_BAD_PACKETS = 100
_PIECE = 8192


class BrokenError(Exception):
    """The file holds no sound that can be decoded."""


@cache
def _decoders() -> str:
    """FFmpeg's own, for sound. Opening a file would otherwise try its pictures' decoders too."""
    import av

    names = []
    for name in av.codecs_available:
        with suppress(ValueError):  # it only encodes
            names += [name] * (av.Codec(name).type == "audio" and not name.startswith("lib"))
    return ",".join(names)


@contextmanager
def _opened(path: str) -> "Iterator[InputContainer]":
    import av

    options = _ONLY_SOUND | {"codec_whitelist": _decoders()}
    try:
        with av.open(path, options=options, metadata_errors="replace") as file:
            if not file.streams.audio or not file.streams.audio[0].codec_context:
                raise BrokenError("it holds no sound")
            yield file
    except av.FFmpegError as error:
        if isinstance(error, OSError):
            raise
        raise BrokenError("it is damaged, or is not sound") from error


def probe(path: str) -> tuple[float, list[tuple[float, str]]]:
    """Its length, and the start and the title of each chapter."""
    with _opened(path) as file:
        chapters = {
            float(each["start"] * (each["time_base"] or 0)): each["metadata"].get("title", "")
            for each in file.chapters()
        }
        if next(file.decode(audio=0), None) is None:
            raise BrokenError("it is empty")
        return (file.duration or 0) / 1e6, sorted(chapters.items())


def decode(track: Track, at: float = 0) -> "Generator[tuple[Samples, int]]":
    """Rows of left and right from `at` seconds into the track, each piece with its rate."""
    begin = track.start + at
    with _opened(track.path) as file:
        stream = file.streams.audio[0]
        assert stream.time_base
        origin = float((stream.start_time or 0) * stream.time_base)
        seeks = begin > _RUN_UP_S
        if seeks:
            file.seek(int((origin + begin - _RUN_UP_S) / stream.time_base), stream=stream)
        # Only an MP4 file leaves the encoder's padding on its last frame.
        stated = stream.duration if "mp4" in file.format.name else None
        end = track.end or (float(stated * stream.time_base) if stated else None)
        now: float | None = None if seeks else 0
        for samples, rate, time in _pieces(file):
            now = time - origin if now is None else now
            last = len(samples) if end is None else round((end - now) * rate)
            if last <= 0:
                return
            if len(wanted := samples[max(0, round((begin - now) * rate)) : last]):
                yield wanted, rate
            now += len(samples) / rate


def _pieces(file: "InputContainer") -> "Iterator[tuple[Samples, int, float]]":
    """Each with its rate and its time. A damaged packet is left out, as other players do."""
    import av
    import numpy as np

    form, stereo, bad = None, av.AudioResampler("flt", "stereo"), 0

    def converted(frame: av.AudioFrame | None) -> "Iterator[tuple[Samples, int, float]]":
        for piece in stereo.resample(frame):
            rows = np.nan_to_num(piece.to_ndarray().reshape(-1, 2)).astype(np.float32, copy=False)
            yield rows, piece.rate, piece.time or 0

    for packet in file.demux(file.streams.audio[0]):
        try:
            frames, bad = packet.decode(), 0
        except av.InvalidDataError:
            frames, bad = [], bad + 1
            if bad > _MOST_BAD_PACKETS:
                raise
        for frame in frames:
            if form != (form := (frame.rate, frame.format.name, frame.layout.name)):
                yield from converted(None)
                stereo = av.AudioResampler("flt", "stereo", frame_size=_PIECE)
            yield from converted(frame)
    yield from converted(None)
