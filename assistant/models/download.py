"""Fetches one of a model's original files. The only code here that touches a network."""

import os
from collections.abc import Callable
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


def download(model: Model, file: Original, target: Path, report: Callable[[float], None]) -> None:
    """Complete `target` from wherever it was cut off, and check it against the lock."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/{model.source}/resolve/{model.revision}/{file.path}"
    target.touch()
    while (before := target.stat().st_size) < file.size:
        try:
            _append(url, target, file.size, report)
        except requests.RequestException as error:
            if target.stat().st_size <= before:  # a cut that made headway is simply resumed
                raise AssistantError(
                    f"cannot download {model.name} from {hub} ({type(error).__name__}); check the "
                    f"network and run `assistant models pull` again to resume, {_OFFLINE}"
                ) from error
        else:
            break
    if sha256(target) != file.sha256:
        target.unlink()
        raise AssistantError(
            f"{model.source}/{file.path} does not match its SHA-256 in models.lock and was "
            "discarded; run `assistant models pull` again"
        )


def _append(url: str, target: Path, size: int, report: Callable[[float], None]) -> None:
    headers = {"Range": f"bytes={target.stat().st_size}-", "Accept-Encoding": "identity"}
    session = requests.Session()
    session.adapters.update(dict.fromkeys(session.adapters, HTTPAdapter(max_retries=RETRY)))
    with session, session.get(url, headers=headers, stream=True, timeout=_TIMEOUTS_S) as response:
        if not response.ok:
            raise AssistantError(f"{url} answered {response.status_code}; try later, {_OFFLINE}")
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        with target.open("ab" if resumed else "wb") as file:
            for block in response.iter_content(1 << 16):
                file.write(block)
                if file.tell() > size:
                    return
                report(file.tell() / size)
