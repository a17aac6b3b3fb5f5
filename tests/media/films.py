"""A film, which may lie among the music under the name of a sound file."""

from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np


def write_film(path, samples, rate):
    """Under root, the encoder leaves its thread at the top real-time priority. On the main thread,
    every later test and its processes would inherit that."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_encode, path, samples, rate).result()


def _encode(path, samples, rate):
    """Its pictures are in AV1, which FFmpeg decodes with another library."""
    with av.open(str(path), "w", "mp4") as file:
        pictures = file.add_stream("libsvtav1", 10, width=64, height=64)
        sound = file.add_stream("aac", rate, layout="mono")
        picture = av.VideoFrame.from_ndarray(np.zeros((64, 64, 3), np.uint8))
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", "mono")
        frame.rate, frame.pts = rate, 0
        file.mux([*pictures.encode(picture), *pictures.encode(None)])
        file.mux([*sound.encode(frame), *sound.encode(None)])
    return path
