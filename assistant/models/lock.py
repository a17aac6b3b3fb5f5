"""Reads `models.lock`: every model that can be pulled, and the profiles that group them."""

import functools
import hashlib
import tomllib
from importlib import resources
from pathlib import PurePosixPath
from typing import Literal

from pydantic import BaseModel, ConfigDict

ROLES = ("asr", "llm", "tts", "embedding")


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Original(_Entry):
    """A file as its publisher has it."""

    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


class Conversion(_Entry):
    format: Literal["ggml", "gguf", "onnx", "moonshine"]
    matrices: Literal["F16", "Q8_0", "Q5_0", "Q4_0"]
    embedding: Literal["F16", "Q8_0", "Q5_0", "Q4_0"] = "Q8_0"
    """GGUF only."""
    size: int
    """Of the result, to check free space by."""


class Model(_Entry):
    name: str
    role: str
    languages: list[str] | None = None
    """Without their regions. None is any."""
    licence: str
    source: str
    revision: str
    files: list[Original]
    convert: Conversion | None = None

    @property
    def file(self) -> str:
        """The name of the file that the engine loads."""
        return self.names[0]

    @property
    def names(self) -> list[str]:
        """The files in the model's folder, besides the receipt."""
        if not self.convert:
            return [file.name for file in self.files]
        if self.convert.format == "moonshine":
            return ["encoder.onnx", "decoder.onnx"]
        return [f"{self.name}.{'bin' if self.convert.format == 'ggml' else self.convert.format}"]

    @property
    def download_size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def size(self) -> int:
        return self.convert.size if self.convert else self.download_size

    @property
    def recipe(self) -> str:
        """Changes whenever the lock asks for other bytes, so that an upgrade pulls again."""
        steps = [file.sha256 for file in self.files]
        if self.convert:
            steps += [self.convert.format, self.convert.matrices, self.convert.embedding]
        return hashlib.sha256(" ".join(steps).encode()).hexdigest()


class Lock(_Entry):
    profiles: dict[str, dict[str, str]]
    """For each profile, the model in each role, and perhaps a `quick_llm` and a `demo` voice."""
    models: dict[str, Model]
    wake_voices: list[str] = []
    """What `wake train` speaks with."""


@functools.cache
def read() -> Lock:
    data = tomllib.loads(resources.files("assistant.models").joinpath("models.lock").read_text())
    models = {model["name"]: model for model in data["model"]}
    return Lock(profiles=data["profile"], models=models, wake_voices=data["wake_voices"])
