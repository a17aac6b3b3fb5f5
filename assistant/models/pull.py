"""Puts models in place: built in a work folder, then moved in whole."""

import errno
import os
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from assistant.config.file import locked
from assistant.errors import AssistantError
from assistant.models import receipt
from assistant.models.lock import Model, Original

Report = Callable[[str, float], None]
"""Takes what is being done, and the share of it that is done."""

_SPARE_BYTES = 50_000_000


def pull(models: Sequence[Model], folder: Path, source: Path | None, report: Report) -> None:
    """Install the models, from the network or else from a folder.

    That folder is another device's models folder, or holds the original files in any layout.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder, wait=False):
            _check_space(models, folder, downloading=source is None)
            for model in models:
                _install(model, folder, source, report)
    except BlockingIOError:
        raise AssistantError(f"another pull is writing to {folder}; wait for it") from None
    except PermissionError as error:
        raise AssistantError(
            f"no permission for {error.filename}; use sudo, or point ASSISTANT_MODELS elsewhere"
        ) from error
    except OSError as error:
        if error.errno == errno.EROFS:
            raise AssistantError(
                f"{folder} is on a read-only disk; run `sudo mount -o remount,rw` on that disk"
            ) from error
        raise AssistantError(
            f"cannot write models to {folder}: {error.strerror or error}; fix that and run "
            + ("the command again" if source else "`assistant models pull` again to resume")
        ) from error


def _work_folder(model: Model, folder: Path) -> Path:
    return folder / f".{model.name}.partial"


def _check_space(models: Sequence[Model], folder: Path, *, downloading: bool) -> None:
    """Each model's originals are deleted before the next one's arrive."""
    kept = peak = 0
    for model in models:
        originals = model.download_size if downloading and model.convert else 0
        fetched = sum(part.stat().st_size for part in _work_folder(model, folder).glob("*.part"))
        kept += model.size - fetched
        peak = max(peak, kept + originals)
    free = shutil.disk_usage(folder).free
    if peak + _SPARE_BYTES > free:
        raise AssistantError(
            f"the models need {(peak + _SPARE_BYTES) / 1e6:,.0f} MB in {folder}, which has "
            f"{free / 1e6:,.0f} MB free; make room, or "
            + ("set ASSISTANT_MODELS to" if downloading else "use")
            + " another disk"
        )


def _install(model: Model, folder: Path, source: Path | None, report: Report) -> None:
    work = _work_folder(model, folder)
    staged = work / "staged"
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir(parents=True)
    if source and not receipt.fault(model, source / model.name, thorough=True):
        _copy(model, source / model.name, staged, report)
    elif source:
        found = {file.name: _find(model, file, source) for file in model.files}
        _build(model, found, staged, shutil.copyfile, report)
    else:
        _build(model, _download(model, work, report), staged, os.replace, report)
    receipt.write(model, staged)
    for path in staged.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())  # or a power cut could leave the name without the bytes
    if (folder / model.name).exists():
        shutil.rmtree(folder / model.name)
    staged.rename(folder / model.name)
    shutil.rmtree(work)


def _copy(model: Model, source: Path, staged: Path, report: Report) -> None:
    """The copy is held against the old receipt, as a failing stick reads differently each time."""
    report(f"copying {model.name}", 0)
    for name in [*model.names, receipt.NAME]:
        shutil.copyfile(source / name, staged / name)
    if receipt.fault(model, staged, thorough=True):
        raise AssistantError(f"{model.name} was damaged on its way from {source}; try another disk")
    report(f"copying {model.name}", 1)


def _download(model: Model, work: Path, report: Report) -> dict[str, Path]:
    from assistant.models.download import download  # importing it opens an IP socket

    parts = {file.name: work / f"{file.sha256}.part" for file in model.files}
    before = 0
    for file in model.files:

        def report_file(share: float, before: int = before, size: int = file.size) -> None:
            report(f"downloading {model.name}", (before + share * size) / model.download_size)

        download(model, file, parts[file.name], report_file)
        before += file.size
    return parts


def _find(model: Model, file: Original, source: Path) -> Path:
    for path in source.rglob(file.name):
        likely = path.is_file() and path.stat().st_size == file.size
        if likely and receipt.sha256(path) == file.sha256:
            return path
    raise AssistantError(
        f"{source} has no intact copy of {model.name}; put there a models folder that has it, or "
        f"{file.path} from huggingface.co/{model.source} at revision {model.revision}"
    )


def _build(
    model: Model,
    originals: dict[str, Path],
    staged: Path,
    transfer: Callable[[Path, Path], object],
    report: Report,
) -> None:
    if not (how := model.convert):
        for name, path in originals.items():
            transfer(path, staged / name)
        return
    from assistant.models import to_ggml, to_gguf, to_moonshine, to_onnx

    converting = partial(report, f"converting {model.name}")
    if how.format == "ggml":
        to_ggml.convert(originals, staged / model.file, how.matrices, converting)
    elif how.format == "moonshine":
        to_moonshine.convert(originals, *(staged / name for name in model.names))
        converting(1)
    elif how.format == "onnx":
        to_onnx.convert(originals, staged / model.file, converting)
    else:
        to_gguf.convert(originals, staged / model.file, how.matrices, how.embedding, converting)
