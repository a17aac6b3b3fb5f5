"""Models on a stick, for a device that has no network or is too slow to convert them."""

import os
from collections.abc import Sequence
from pathlib import Path

from assistant.errors import AssistantError
from assistant.models import lock, receipt
from assistant.models.lock import Model
from assistant.models.pull import Report, pull

FOLDER = "assistant-models"
MOUNTS = (Path("/media"), Path("/run/media"), Path("/mnt"))


def models_in(stick: Path) -> Path:
    """The stick's folder of models, whether that or the stick itself was named."""
    return stick / FOLDER if (stick / FOLDER).is_dir() else stick


def held(folder: Path) -> list[Model]:
    return [model for model in lock.read().models.values() if (folder / model.name).is_dir()]


def plugged_in() -> Path | None:
    """An export on a stick that is mounted where desktops and people mount them."""
    depths = (FOLDER, f"*/{FOLDER}", f"*/*/{FOLDER}")
    found = (path for top in MOUNTS for depth in depths for path in sorted(top.glob(depth)))
    return next((path for path in found if os.access(path, os.R_OK) and held(path)), None)


def export(models: Sequence[Model], folder: Path, stick: Path, report: Report) -> Path:
    """Adds to what is there already. Once it returns, the stick may be unmounted."""
    target = stick if stick.resolve().name == FOLDER else stick / FOLDER
    for model in models:
        if fault := receipt.fault(model, folder / model.name, thorough=True):
            raise AssistantError(
                f"the model {model.name} is {fault} here; run `assistant models pull {model.name}`"
            )
    lacking = [m for m in models if receipt.fault(m, target / m.name, thorough=True)]
    if lacking:
        pull(lacking, target, folder, report)
    return target
