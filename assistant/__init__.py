"""A voice assistant that lives wholly on a Raspberry Pi."""

import os
from typing import TYPE_CHECKING, Any

# Read when the libraries load, so they are set before any of them can be imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, on cores we need
# Whisper and the language model each have a team of threads. With more threads than cores, OpenMP
# would put them to sleep at every step of a pass. A longer spin crawls on a busy machine.
if not {"OMP_WAIT_POLICY", "GOMP_SPINCOUNT"} & os.environ.keys():
    os.environ.update(OMP_WAIT_POLICY="active", GOMP_SPINCOUNT="1000")

if TYPE_CHECKING:
    from assistant.tools.definition import tool

__all__ = ["tool"]


def __getattr__(name: str) -> Any:
    """Load `tool` on first use, so that `assistant --help` stays quick."""
    if name == "tool":
        from assistant.tools.definition import tool

        return tool
    raise AttributeError(f"module 'assistant' has no attribute {name!r}")
