"""Arrays that are slow to make, kept for a later start. A missing or damaged file is made again."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import BadZipFile

import numpy as np

from assistant.ports import Embedder

_MOST_FILES = 12
"""Of one kind. Each language, and each version of its examples, has its own."""


def fingerprint(contents: object, embedder: Embedder | None) -> str:
    """It differs if the contents do, or the model."""
    model = embedder.embed(["a"]).tobytes() if embedder else b""
    return hashlib.sha256(json.dumps(contents).encode() + model).hexdigest()[:24]


def load(file: Path | None, *names: str) -> dict[str, Any]:
    if file:
        damaged = (OSError, ValueError, EOFError, KeyError, BadZipFile, NotImplementedError)
        with suppress(*damaged), file.open("rb") as opened, np.lib.npyio.NpzFile(opened) as held:
            return {name: held[name] for name in names}
    return {}


def save(file: Path | None, arrays: Mapping[str, Any]) -> None:
    """Nothing is lost if it cannot be written. The file's name is `kind-fingerprint.npz`."""
    if file is None:
        return
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=file.parent) as draft:
            np.savez(draft, **arrays)
            draft.flush()
            Path(draft.name).chmod(0o644)
            file.unlink(missing_ok=True)
            file.hardlink_to(draft.name)
        kin = file.parent.glob(f"{file.name.partition('-')[0]}-*.npz")
        for old in sorted(kin, key=lambda other: other.stat().st_mtime)[:-_MOST_FILES]:
            old.unlink()
