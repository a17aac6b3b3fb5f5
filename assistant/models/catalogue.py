"""Which model fills each role under a config, where its file is, and whether it can be used."""

from pathlib import Path

from assistant.config import registry
from assistant.config.choices import names_a_file
from assistant.config.registry import ModelFile
from assistant.config.schema import Config
from assistant.config.spelling import match, nearest
from assistant.errors import AssistantError, ConfigError
from assistant.models import lock, receipt
from assistant.models.lock import Model


def kind(config: Config, slot: str) -> ModelFile | None:
    """What the config's engine in that slot loads."""
    return registry.find(slot, getattr(config, slot).engine).model


def _in_use(config: Config, role: str) -> bool:
    return role not in registry.SLOTS or getattr(kind(config, role), "role", None) == role


def chosen(config: Config, role: str) -> Model | Path:
    """A model of the lock, or the user's own file."""
    models = lock.read().models
    name = getattr(config, role).model if role in registry.SLOTS else None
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
    models = {role: chosen(config, role) for role in lock.ROLES if _in_use(config, role)}
    return models | extras(config)


def extras(config: Config) -> dict[str, Model]:
    """By role, the profile's models that it can do without, if they know the language."""
    roles = ["voices", "reranker", "reader"]
    if config.asr.second_pass and _in_use(config, "asr") and not config.asr.model:
        roles.insert(0, "second_asr")
    if config.wake.check and config.wake.engine == "openwakeword":
        roles.append("wake_check")  # another engine may listen for something other than `wake.word`
    profile, language = lock.read().profiles[config.profile], config.language.partition("-")[0]
    models = (lock.read().models[profile[role]] for role in roles if role in profile)
    return {model.role: model for model in models if language in (model.languages or [language])}


def quick_model(config: Config) -> Model | None:
    """The smaller language model that the profile asks first, unless the owner has chosen one."""
    name = lock.read().profiles[config.profile].get("quick_llm")
    in_use = name and _in_use(config, "llm") and not config.llm.model
    return lock.read().models[name] if name and in_use else None


def wanted(config: Config) -> list[Model]:
    """The lock's models that this config uses, and the voice of the demo's user."""
    used = [*active(config).values(), quick_model(config)]
    models = [model for model in used if isinstance(model, Model)]
    if demo := lock.read().profiles[config.profile].get("demo"):
        models.append(lock.read().models[demo])
    return list({model.name: model for model in models}.values())


def resolve(config: Config, role: str, folder: Path) -> Path:
    """The file for the engine to load, after a quick check."""
    model = chosen(config, role)
    if isinstance(model, Model):
        return installed(model.name, folder)
    check_own(model, f"{role}.model", kind(config, role))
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
    if not _in_use(config, role):
        return True
    model = chosen(config, role)
    if isinstance(model, Model):
        languages = model.languages
    else:
        languages = own.languages(model) if (own := kind(config, role)) else None
    return languages is None or config.language.partition("-")[0] in languages


def check_own(path: Path, key: str, expected: ModelFile | None = None) -> None:
    """Refuse a user's file, named by that key of the config, if its engine could not load it."""
    expected = expected or kind(Config(), key.partition(".")[0])
    assert expected
    fix = f"name another with `assistant config set {key}`"
    try:
        if path.exists() and not path.is_file():
            raise ConfigError(f"{key}: {path} is not a file; {fix}")
        with path.open("rb") as file:
            start = file.read(len(expected.magic))
    except OSError as error:
        raise ConfigError(f"{key}: cannot read {path}: {error.strerror}; {fix}") from error
    if start != expected.magic:
        raise ConfigError(f"{key}: {path} is not in the {expected.format} format; {fix}")
    expected.languages(path)
