"""What a pull put in a model's folder, so that later damage shows."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.models.lock import Model

NAME = "receipt.json"


class _File(BaseModel):
    size: int
    modified: int
    sha256: str


class _Receipt(BaseModel):
    recipe: str
    files: dict[str, _File]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write(model: Model, folder: Path) -> None:
    files = {}
    for name in model.names:
        stat = (folder / name).stat()
        digest = sha256(folder / name)
        files[name] = _File(size=stat.st_size, modified=int(stat.st_mtime), sha256=digest)
    (folder / NAME).write_text(_Receipt(recipe=model.recipe, files=files).model_dump_json())


def fault(model: Model, folder: Path, *, thorough: bool = False) -> str | None:
    """`missing`, `damaged`, `out of date`, `unreadable`, or None for an intact model.

    Unless thorough, a file is read only if something has written to it since the pull.
    """
    try:
        if not (folder / model.file).exists():
            return "missing"
        receipt = _Receipt.model_validate_json((folder / NAME).read_bytes())
        if receipt.recipe != model.recipe:
            return "out of date"
        for name in model.names:
            stat, noted = (folder / name).stat(), receipt.files[name]
            suspect = thorough or int(stat.st_mtime) != noted.modified
            if stat.st_size != noted.size or (suspect and sha256(folder / name) != noted.sha256):
                return "damaged"
    except PermissionError:
        return "unreadable"
    except (OSError, KeyError, ValidationError):
        return "damaged"
    return None
