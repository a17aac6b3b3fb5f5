"""What a check is given, and what it returns."""

from functools import cached_property
from typing import Any

from assistant.config import file
from assistant.config.registry import Finding as Finding
from assistant.config.schema import Config
from assistant.diagnostics import room_sound
from assistant.errors import AssistantError
from assistant.paths import Paths
from assistant.runtime.control import client
from assistant.runtime.records import archive

RECENT_TURNS = 200


class Unchecked(Exception):
    """The check cannot be made, for a reason that another check reports, or that is no fault."""


def failure(message: str) -> Finding:
    """From a message in the project's form: the cause, a semicolon, and the fix."""
    cause, _, fix = message.rpartition("; ")
    return Finding("fail", cause or message, fix if cause else "fix that, and check again")


def failure_from(error: AssistantError | OSError) -> Finding:
    if isinstance(error, PermissionError):
        return Finding("fail", str(error), "join the group that owns it, and log in again")
    if isinstance(error, OSError):
        return Finding("fail", str(error), "check that path, and the disk with `df` and `dmesg`")
    return failure(str(error))


class Patient:
    """What several checks need, fetched once."""

    def __init__(self, paths: Paths, silent: bool = False) -> None:
        self.paths, self.silent = paths, silent
        self.echo: room_sound.Echo | None = None

    @cached_property
    def config(self) -> Config:
        try:
            return file.load(self.paths.config)
        except AssistantError:
            raise Unchecked("the config has to be fixed first") from None

    @cached_property
    def status(self) -> dict[str, Any] | None:
        """None if the daemon is not running."""
        try:
            return client.ask(self.paths.socket, "status")
        except client.NotRunning:
            return None
        except AssistantError:
            raise Unchecked("the assistant cannot be reached") from None

    @cached_property
    def turns(self) -> list[dict[str, Any]]:
        """The recent ones in which somebody spoke."""
        try:
            turns = archive.traces(self.paths, RECENT_TURNS)
        except (AssistantError, OSError):
            raise Unchecked("the traces cannot be read") from None
        return [turn for turn in turns if turn["speech_end_at"] or turn["outcome"] == "too_long"]

    @property
    def restart(self) -> str:
        if self.paths.service:
            return "run `sudo systemctl restart assistant`"
        return "start it afresh with `assistant run`"
