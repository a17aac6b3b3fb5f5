"""Failures that a person can mend. The message is one line: the cause, then the fix."""


class AssistantError(Exception):
    """Something failed; the command exits with 1."""

    exit_code = 1


class ConfigError(AssistantError):
    """Bad usage or config; the command exits with 2, and systemd does not restart it."""

    exit_code = 2


class DeviceError(AssistantError):
    """A microphone or speaker is missing, busy or broken."""


class StorageError(AssistantError):
    """The database cannot be read or written."""


class RefusalError(Exception):
    """A tool did nothing. The message is the reply, and says why."""


class QuestionError(Exception):
    """A tool needs to know more. The message is the question."""

    def __init__(self, question: str, argument: str) -> None:
        super().__init__(question)
        self.argument = argument
