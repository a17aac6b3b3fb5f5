"""Which model fills each role under a config, where its file is, and whether it can be used."""

import json
from pathlib import Path

from assistant.config.choices import names_a_file
from assistant.config.schema import Config
from assistant.config.spelling import match, nearest
from assistant.errors import AssistantError, ConfigError
from assistant.models import lock, receipt
from assistant.models.lock import Model

ENGINES = {"asr": "whisper", "llm": "llama", "tts": "piper"}
"""The engines that the lock's models are for."""

_FORMATS = {
    "asr.model": ("ggml", b"lmgg"),
    "llm.model": ("GGUF", b"GGUF"),
    "tts.model": ("ONNX", b"\x08"),
    "wake.word": ("ONNX", b"\x08"),
}


def chosen(config: Config, role: str) -> Model | Path:
    """A model of the lock, or the user's own file."""
    models = lock.read().models
    name = getattr(config, role).model if role in ENGINES else None
    if not name:
        return models[lock.read().profiles[config.profile][role]]
    if names_a_file(name):
        return Path(name)
    names = [model.name for model in models.values() if model.role == role]
    if known := match(name, names):
        return models[known]
    raise ConfigError(f"{role}.model: there is no model {name!r}; {nearest(name, names)}")


def active(config: Config) -> dict[str, Model | Path]:
    """The model in each role, but for roles whose engine brings its own or needs none."""
    roles = [r for r in lock.ROLES if r not in ENGINES or getattr(config, r).engine == ENGINES[r]]
    return {role: chosen(config, role) for role in roles}


def wanted(config: Config) -> list[Model]:
    """The lock's models that this config uses, and the voice of the demo's user."""
    models = [model for model in active(config).values() if isinstance(model, Model)]
    if demo := lock.read().profiles[config.profile].get("demo"):
        models.append(lock.read().models[demo])
    return list({model.name: model for model in models}.values())


def resolve(config: Config, role: str, folder: Path) -> Path:
    """The file for the engine to load, after a quick check."""
    model = chosen(config, role)
    if isinstance(model, Model):
        return installed(model.name, folder)
    check_own(model, f"{role}.model")
    return model


def installed(name: str, folder: Path) -> Path:
    """The file of one of the lock's models, after a quick check."""
    model = lock.read().models[name]
    fault = receipt.fault(model, folder / name)
    if fault == "unreadable":
        raise AssistantError(f"no permission to read {folder / name}; join the group that owns it")
    if fault:
        raise AssistantError(
            f"the model {name} is {fault} in {folder}; run `assistant models pull`"
        )
    return folder / name / model.file


def fits(config: Config, role: str) -> bool:
    """Whether the role's model knows the config's language. A user's own is trusted if silent."""
    if role in ENGINES and getattr(config, role).engine != ENGINES[role]:
        return True
    model = chosen(config, role)
    if isinstance(model, Model):
        languages = model.languages
    else:
        languages = _languages_of_voice(model) if role == "tts" else None
    return languages is None or config.language.partition("-")[0] in languages


def check_own(path: Path, key: str) -> None:
    """Refuse a user's file, named by that key of the config, if its engine could not load it."""
    kind, magic = _FORMATS[key]
    mend = f"name another with `assistant config set {key}`"
    try:
        if path.exists() and not path.is_file():
            raise ConfigError(f"{key}: {path} is not a file; {mend}")
        with path.open("rb") as file:
            start = file.read(len(magic))
    except OSError as error:
        raise ConfigError(f"{key}: cannot read {path}: {error.strerror}; {mend}") from error
    if start != magic:
        raise ConfigError(f"{key}: {path} is not in the {kind} format; {mend}")
    if key == "tts.model":
        _languages_of_voice(path)


def _languages_of_voice(voice: Path) -> list[str] | None:
    path = Path(f"{voice}.json")
    try:
        settings = json.loads(path.read_bytes())
        code = settings.get("language", {}).get("code") or settings.get("espeak", {}).get("voice")
        family = code.replace("_", "-").partition("-")[0].lower() if code else None
    except (OSError, ValueError, AttributeError) as error:
        raise ConfigError(
            f"tts.model: {path} is missing or damaged; a Piper voice needs that file beside it"
        ) from error
    return [{"cmn": "zh"}.get(family, family)] if family else None  # eSpeak's name for Mandarin
