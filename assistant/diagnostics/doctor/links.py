"""The check of the link to Home Assistant."""

from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure
from assistant.tools.home import client, link

PATIENCE_S = 8


def home_assistant(patient: Patient) -> Finding:
    if not (linked := link.read(patient.paths)):
        how = f"`sudo assistant link {link.NAME} URL` makes one"
        return Finding("ok", f"there is none, so nothing leaves this device; {how}")
    try:
        with client.connect(linked, PATIENCE_S) as session:
            found = f"Home Assistant {session.version} at {linked.url}"
    except client.LinkError as error:
        if error.cause == "denied":
            raise Unchecked(client.explain(error, linked)) from error
        return failure(client.explain(error, linked))
    token = link.token_file(patient.paths)
    if not token.exists():
        return failure(client.explain(client.LinkError("broken"), linked))
    if token.stat().st_mode & 0o077:
        return Finding("fail", "others can read the token", f"run `sudo chmod 400 {token}`")
    return Finding("ok", f"requests about the house go to {found}")
