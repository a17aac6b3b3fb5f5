"""Estimates what a profile needs, and picks the one that suits a board."""

from collections.abc import Mapping
from pathlib import Path

from assistant.config.schema import Config
from assistant.models import catalogue

BASE_MB = 450
"""Python, the libraries, the wake word and the engines' working space."""
SYSTEM_MB = 300
PATIENCE = {"large": 1, "standard": 2}
"""How many budgets a question may take. The small profile hears worse, so it is a last resort."""


def memory_mb(config: Config) -> int:
    return round(BASE_MB + sum(_sizes(config).values()) // 10**6, -1)


def suit(config: Config, question_ms: Mapping[str, float], total_mb: int) -> tuple[str, str]:
    """A profile, and why. The time of another profile's model is scaled by the size of its file."""
    sizes = _sizes(config)
    if config.language != "en" or not sizes.keys() >= {"asr", "llm"} or "llm" not in question_ms:
        return config.profile, "the other profiles do not fit this language or these engines"
    reason = "it has the memory and the speed for the largest"
    for name, patience in PATIENCE.items():
        other = Config.model_validate({"profile": name})
        scale = {stage: _sizes(other)[stage] / sizes[stage] for stage in ("asr", "llm")}
        work = sum(question_ms[stage] * scale.get(stage, 1) for stage in ("asr", "llm", "tts"))
        if memory_mb(other) + SYSTEM_MB > total_mb:
            reason = f"{name} needs about {memory_mb(other):,} MB"
        elif work > patience * config.budget.turn_ms:
            reason = f"{name} would compute for about {work / 1000:.1f} s before each answer"
        else:
            return name, reason
    return "small", reason


def _sizes(config: Config) -> dict[str, int]:
    """In bytes, whether or not the model has been pulled."""
    sizes = {}
    for role, model in catalogue.active(config).items():
        if isinstance(model, Path):
            sizes[role] = model.stat().st_size if model.exists() else 0
        else:
            sizes[role] = model.size
    if quick := catalogue.quick_model(config):
        sizes["quick_llm"] = quick.size
    return sizes
