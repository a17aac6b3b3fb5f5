"""Fetches a model's original files, or any other. The only code here that touches a network."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from assistant.errors import AssistantError
from assistant.models.lock import Model, Original
from assistant.models.receipt import sha256

_TIMEOUTS_S = (15, 300)  # to connect; of silence, which a mirror keeps while it fetches for us
RETRY = Retry(
    total=5,
    connect=0,
    read=0,
    other=0,
    status_forcelist=[HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)],
    backoff_factor=1,
    retry_after_max=300,
    raise_on_status=False,
)
"""A busy server is asked again when it says, or else after ever longer waits: 30 s in all."""
_OFFLINE = "or use `assistant models pull --from DIR`"


class FetchError(Exception):
    """The message is the cause alone; the caller knows the fix."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.status = status
        """The HTTP status of a refusal. None if the network failed."""


def download(model: Model, file: Original, target: Path, report: Callable[[float], None]) -> None:
    """Complete `target` from wherever it was cut off, and check it against the lock."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/{model.source}/resolve/{model.revision}/{file.path}"
    try:
        fetch(url, target, file.size, lambda done: report(done / file.size))
    except FetchError as error:
        if error.status:
            raise AssistantError(f"{url} answered {error.status}; try later, {_OFFLINE}") from error
        raise AssistantError(
            f"cannot download {model.name} from {hub} ({error}); check the "
            f"network and run `assistant models pull` again to resume, {_OFFLINE}"
        ) from error
    if sha256(target) != file.sha256:
        target.unlink()
        raise AssistantError(
            f"{model.source}/{file.path} does not match its SHA-256 in models.lock and was "
            "discarded; run `assistant models pull` again"
        )


def fetch(url: str, target: Path, most: int, report: Callable[[int], None]) -> None:
    """Complete `target` from wherever it was cut off, reporting how many bytes it holds.

    It stops at the file's end, or once past `most` bytes. The caller checks what arrived.
    """
    target.touch()
    while (before := target.stat().st_size) < most:
        try:
            return _append(url, target, most, report)
        except FetchError as error:
            if before and error.status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return  # there is nothing after what it holds
            if target.stat().st_size <= before:  # a cut that made headway is simply resumed
                raise


def read(url: str, most: int) -> bytes:
    """A small file, which is refused if it is over `most` bytes."""
    data = bytearray()
    with _get(url, {}) as response:
        for block in response.iter_content(1 << 16):
            data += block
            if len(data) > most:
                raise FetchError(f"it sent over {most:,} bytes")
    return bytes(data)


def _append(url: str, target: Path, most: int, report: Callable[[int], None]) -> None:
    headers = {"Range": f"bytes={target.stat().st_size}-", "Accept-Encoding": "identity"}
    with _get(url, headers) as response:
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        with target.open("ab" if resumed else "wb") as file:
            for block in response.iter_content(1 << 16):
                file.write(block)
                if file.tell() > most:
                    return
                report(file.tell())


@contextmanager
def _get(url: str, headers: dict[str, str]) -> Iterator[requests.Response]:
    """It follows redirects, but only to http and https."""
    session = requests.Session()
    session.adapters.update(dict.fromkeys(session.adapters, HTTPAdapter(max_retries=RETRY)))
    try:
        with session, session.get(url, headers=headers, stream=True, timeout=_TIMEOUTS_S) as reply:
            if not reply.ok:
                raise FetchError(f"it answered {reply.status_code}", reply.status_code)
            yield reply
    except (requests.RequestException, ValueError) as error:  # the latter for a malformed address
        raise FetchError(type(error).__name__) from error
