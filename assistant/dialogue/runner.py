"""Runs a tool once, under a time limit, and says honestly what came of it."""

import logging
import threading
import traceback

from assistant.errors import StorageError
from assistant.languages.speakable import printable
from assistant.languages.wording import Wording
from assistant.tools.definition import Arguments, Done, QuestionError, RefusalError, Tool
from assistant.understanding.plan import Outcome

log = logging.getLogger(__name__)

MAX_CUSTOM_REPLY = 2000


class Runner:
    def __init__(self, words: Wording, time_limit_s: float) -> None:
        self._words = words
        self._time_limit_s = time_limit_s
        self._threads: dict[str, threading.Thread] = {}

    def run(self, tool: Tool, arguments: Arguments) -> Outcome:
        """Raises the tool's QuestionError or RefusalError, and nothing else."""
        # A thread cannot be killed, so a stuck tool keeps its one thread and gets no second.
        if (earlier := self._threads.get(tool.name)) and earlier.is_alive():
            return self._failed("busy", tool, arguments)
        results: list[object] = []

        def work() -> None:
            try:
                results.append(tool.run(**arguments))
            except BaseException as error:  # a tool's sys.exit() must not end more than the tool
                results.append(error)
                log_failure(tool, error)

        thread = self._threads[tool.name] = threading.Thread(target=work, name="tool", daemon=True)
        thread.start()
        thread.join(self._time_limit_s)
        if not results:
            log.error("the tool %s took over %g s", tool.name, self._time_limit_s)
            return self._failed("too_slow", tool, arguments)
        match results[0]:
            case QuestionError() | RefusalError() as error:
                raise error
            case BaseException() as error:
                return self.failure(error, tool, arguments)
            case Done(reply, name, steps, danger):
                return Outcome(reply, name, arguments, steps=steps, danger=danger)
            case result:
                text = "" if result is None else printable(" ".join(str(result).split()))
        if len(text) > MAX_CUSTOM_REPLY:
            text = f"{text[:MAX_CUSTOM_REPLY]}... {self._words.say('dialogue.cut_short')}"
        return Outcome(text or self._words.say("dialogue.done"), tool.name, arguments)

    def failure(self, error: BaseException, tool: Tool, arguments: Arguments) -> Outcome:
        key = "no_storage" if isinstance(error, StorageError) else "failed"
        return self._failed(key, tool, arguments)

    def _failed(self, key: str, tool: Tool, arguments: Arguments) -> Outcome:
        reply = self._words.say(f"dialogue.{key}", tool=tool.family.replace("_", " "))
        return Outcome(reply, tool.name, arguments, failed=True)


def log_failure(tool: Tool, error: BaseException) -> None:
    """Only where and what kind: the message may quote what the user said."""
    if isinstance(error, StorageError):
        log.error("%s", error)
    elif not isinstance(error, QuestionError | RefusalError):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        kind = type(error).__name__
        log.error("the tool %s raised %s (%s, line %s)", tool.name, kind, *frame[:2])
