"""Logs go to standard error for people and the journal, and to a file of JSON lines."""

import contextlib
import json
import logging
import os
import queue
import sys
from collections.abc import Iterator
from io import TextIOWrapper
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path

from assistant.languages.speakable import printable

NAME = "assistant.log"
MAX_BYTES = 2_000_000
"""Then it becomes `assistant.log.1`, and the one before that is dropped."""
MAX_QUEUED = 10_000
FIELDS = {"at", "level", "trace_id", "message"}
_PRIORITIES = {logging.INFO: 6, logging.WARNING: 4, logging.ERROR: 3, logging.CRITICAL: 2}


def files(folder: Path) -> tuple[Path, Path]:
    """The older part of the log, and the one that is being written."""
    return folder / f"{NAME}.1", folder / NAME


class LastError(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.entry: dict[str, object] | None = None

    def emit(self, record: logging.LogRecord) -> None:
        self.entry = {"at": round(record.created, 3), "message": printable(record.getMessage())}


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "at": round(record.created, 3),
            "level": record.levelname.lower(),
            "trace_id": getattr(record, "trace_id", None),
            "message": printable(record.getMessage()),
        }
        return json.dumps(entry, ensure_ascii=False)


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        trace = f"[{record.trace_id}] " if hasattr(record, "trace_id") else ""
        line = trace + printable(record.getMessage())
        if "JOURNAL_STREAM" in os.environ and not sys.stderr.isatty():
            return f"<{_PRIORITIES.get(record.levelno, 7)}>{line}"
        level = "" if record.levelno <= logging.INFO else f"{record.levelname.lower()}: "
        return f"{self.formatTime(record, '%H:%M:%S')} {level}{line}"


class _File(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        """It may hold words, so only the owner and its group can read it."""
        descriptor = os.open(self.baseFilename, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o660)
        return os.fdopen(descriptor, "a", encoding="utf-8")


def drain() -> None:
    """Wait until what has been logged is written."""
    for handler in logging.getLogger("assistant").handlers:
        if isinstance(handler, QueueHandler) and isinstance(handler.queue, queue.Queue):
            handler.queue.join()


@contextlib.contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """A thread does the writing, so that a slow disk or terminal delays no turn."""
    logging.raiseExceptions = False  # a full disk loses lines, and nothing else
    # PortAudio's probing is hushed by redirecting descriptor 2, so the log has its own.
    with os.fdopen(os.dup(2), "w", errors="replace") as stream:
        plain = logging.StreamHandler(stream)
        plain.setFormatter(_Plain())
        file = _File(folder / NAME, maxBytes=MAX_BYTES, backupCount=1, delay=True)
        file.setFormatter(_Json())
        waiting: queue.Queue[logging.LogRecord] = queue.Queue(MAX_QUEUED)
        writer, handler = QueueListener(waiting, plain, file), QueueHandler(waiting)
        logger = logging.getLogger("assistant")
        logger.setLevel(logging.INFO)
        logger.addHandler(handler)
        writer.start()
        try:
            yield
        finally:
            logger.removeHandler(handler)
            writer.stop()
            with contextlib.suppress(OSError):
                file.close()
