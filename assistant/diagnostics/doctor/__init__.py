"""The checks of `assistant doctor`, in the order in which their faults are best mended."""

from collections.abc import Callable, Iterable, Iterator

from assistant.diagnostics.doctor import board, habits, hearing, installation
from assistant.diagnostics.doctor.finding import Finding, Patient, Unchecked, failure_from
from assistant.errors import AssistantError

CHECKS: dict[str, Callable[[Patient], Finding]] = {
    "config": installation.config,
    "models": installation.models,
    "permissions": installation.permissions,
    "disk": installation.disk,
    "daemon": installation.daemon,
    "sandbox": installation.sandbox,
    "gpio": board.gpio,
    "memory": board.memory,
    "throttling": board.throttling,
    "whisper.cpp": board.whisper_build,
    "llama.cpp": board.llama_build,
    "devices": hearing.devices,
    "echo": hearing.echo,
    "barge-in": hearing.barge_in,
    "endpointing": habits.endpointing,
    "reply length": habits.reply_length,
    "tracing": habits.tracing,
    "fallback": habits.fallback,
}


def examine(patient: Patient, names: Iterable[str] = CHECKS) -> Iterator[tuple[str, Finding]]:
    """Each check's name and finding. One that fails does not stop the rest."""
    for name in names:
        try:
            finding = CHECKS[name](patient)
        except Unchecked as reason:
            finding = Finding("skip", str(reason))
        except (AssistantError, OSError) as error:
            finding = failure_from(error)
        yield name, finding
