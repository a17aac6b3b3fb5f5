"""The checks of `assistant doctor`, in the order in which their faults are best fixed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from assistant.config import registry
from assistant.diagnostics.doctor import (
    answers,
    board,
    clock,
    conversations,
    installation,
    links,
    sound,
)
from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure_from
from assistant.errors import AssistantError
from assistant.runtime.build import engines

CHECKS: dict[str, Callable[[Patient], Finding]] = {
    "config": installation.config,
    "models": installation.models,
    "permissions": installation.permissions,
    "disk": installation.disk,
    "facts": answers.facts,
    "library": answers.library,
    "emergency numbers": answers.emergency_numbers,
    "daemon": installation.daemon,
    "sandbox": installation.sandbox,
    "link": links.home_assistant,
    "gpio": board.gpio,
    "memory": board.memory,
    "swap": board.swap,
    "throttling": board.throttling,
    "clock": clock.clock,
    "alarms": clock.alarms,
    "devices": sound.devices,
    "glitches": sound.glitches,
    "echo": sound.echo,
    "barge-in": sound.barge_in,
    "endpointing": conversations.endpointing,
    "reply length": conversations.reply_length,
    "tracing": conversations.tracing,
    "fallback": conversations.fallback,
}


def examine(patient: Patient, names: Iterable[str] = ()) -> Iterator[tuple[str, Finding]]:
    """The name and finding of those checks, or of all. One that fails does not stop the rest."""
    checks: dict[str, Callable[[], Finding]] = {n: partial(c, patient) for n, c in CHECKS.items()}
    checks.update(_of_engines(patient))
    for name in names or checks:
        try:
            finding = checks[name]()
        except Unchecked as reason:
            finding = Finding("skip", str(reason))
        except (AssistantError, OSError) as error:
            finding = failure_from(error)
        except Exception as error:  # an added engine's check may raise anything
            finding = Finding("fail", f"the check raised {error!r}", "report that to its author")
        yield name, finding


def _of_engines(patient: Patient) -> Iterator[tuple[str, Callable[[], Finding]]]:
    for slot in registry.SLOTS:
        with suppress(Unchecked, AssistantError):  # the checks of the config and models say why
            config, engine = patient.config, engines.describe(slot, patient.config)
            given = (
                engines.settings_for(slot, config),
                engines.context_for(slot, config, patient.paths),
            )
            for name, check in engine.checks.items():
                yield name, partial(check, *given)
            if engine.build and not engine.checks:
                yield engine.name, partial(_starts, engine, patient)


def _starts(engine: registry.Engine, patient: Patient) -> Finding:
    if engine.name not in registry.built_in(engine.slot) and patient.status:
        raise Unchecked("a second copy might not fit in memory; stop the assistant to try it")
    engines.build(engine.slot, patient.config, patient.paths)
    return Finding("ok", f"the {engine.slot} engine starts")
