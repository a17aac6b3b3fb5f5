"""The check of the link to Home Assistant."""

import os

from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure
from assistant.tools.home import client, link

PATIENCE_S = 5


def home_assistant(patient: Patient) -> Finding:
    """Without the token it only knocks, which Home Assistant does not count as a failed login."""
    if not (linked := link.read(patient.paths)):
        how = f"`sudo assistant link {link.NAME} URL` makes one"
        return Finding("ok", f"there is none, so nothing leaves this device; {how}")
    token = link.token_file(patient.paths)
    again = f"run `sudo assistant link {link.NAME} {linked.url}`"
    for part in (token, linked.socket):
        if not part.exists():
            return Finding("fail", f"the link to {linked.url} lacks {part}", again)
    if token.stat().st_mode & 0o077:
        return Finding("fail", "others can read the token", f"run `sudo chmod 400 {token}`")
    if patient.paths.service and token.owner() != "assistant":
        return Finding("fail", "the service cannot read the token", again)
    readable = os.access(token, os.R_OK)
    try:
        with client.connect(linked, PATIENCE_S) as session:
            if readable:
                session.log_in(token.read_text().strip())
            elif _was_refused(patient):
                raise client.LinkError("token")
    except client.LinkError as error:
        return failure(client.explain(error, linked.url))
    detail = f"requests about the house go to Home Assistant {session.version} at {linked.url}"
    return Finding("ok", detail + ("" if readable else "; with sudo, the token is tried too"))


def _was_refused(patient: Patient) -> bool:
    try:
        return any(one["fault"] == "token" for one in (patient.status or {}).get("links", ()))
    except Unchecked:
        return False
