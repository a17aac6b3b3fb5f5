"""What every kind of part has in common."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Context:
    """What an engine gets besides its own section. It is built as `Engine(settings, context)`."""

    language: str
    """The config's code, such as `en` or `zh-CN`."""
    model: Path | None = None
    """The model file, already checked, if the slot has one."""
    threads: int = 1


class CancelToken(Protocol):
    """Set once, when a job's result is no longer wanted. A `threading.Event` is one."""

    def is_set(self) -> bool: ...
