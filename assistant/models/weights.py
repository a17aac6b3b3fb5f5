"""Reads a safetensors file a few rows at a time, so that no model need fit in memory.

The safetensors library cannot give BF16 to NumPy, and its mapping of the file counts as memory.
"""

import json
import math
import struct
from pathlib import Path
from typing import Any

import numpy as np
from gguf import GGMLQuantizationType, quants
from numpy.typing import NDArray

_VALUES_AT_ONCE = 1 << 21
_STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Weights:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            (length,) = struct.unpack("<Q", file.read(8))
            self._tensors = json.loads(file.read(length))
        self._tensors.pop("__metadata__", None)
        self._data_start = 8 + length
        self.shapes: dict[str, tuple[int, ...]] = {
            name: tuple(tensor["shape"]) for name, tensor in self._tensors.items()
        }

    def read(self, name: str, kind: GGMLQuantizationType) -> NDArray[Any]:
        """The tensor as ggml stores it in that type; each row is quantized on its own."""
        tensor, shape = self._tensors[name], self.shapes[name]
        width = math.prod(shape[1:])
        step = max(1, _VALUES_AT_ONCE // width)
        blocks = []
        with self._path.open("rb") as file:
            file.seek(self._data_start + tensor["data_offsets"][0])
            for row in range(0, shape[0], step):
                count = min(step, shape[0] - row) * width
                values = np.fromfile(file, _STORED_AS[tensor["dtype"]], count)
                if tensor["dtype"] == "BF16":  # the upper half of a float32
                    values = (values.astype(np.uint32) << 16).view(np.float32)
                rows = values.astype(np.float32, copy=False).reshape(-1, *shape[1:])
                blocks.append(quants.quantize(rows, kind))
        return np.concatenate(blocks)
