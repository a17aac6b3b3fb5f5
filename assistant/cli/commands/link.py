"""`assistant link` and `unlink`."""

import os
import pwd
import sys
from pathlib import Path

import click

from assistant.cli.render.terminal import say
from assistant.config.spelling import nearest
from assistant.errors import AssistantError, ConfigError
from assistant.install import links
from assistant.paths import NAME, locate
from assistant.text.names import same
from assistant.tools.home import client, things
from assistant.tools.home import link as home

PATIENCE_S = 10
_WHAT = click.argument("what", type=click.Choice([home.NAME], case_sensitive=False))


@click.command()
@_WHAT
@click.argument("url")
@click.option("--room", default="", help='The area where the assistant stands, for "the lights".')
def link(what: str, url: str, room: str) -> None:
    """Let it work the house through the Home Assistant at URL. Needs sudo.

    It asks for a long-lived access token, or reads one from standard input. A separate unit then
    carries one Unix socket to that address, and the assistant itself stays off the network.
    """
    linked = home.Link(url=links.address(url), socket=links.SOCKET, room=room.strip())
    require_root(f"link {what} {linked.url}")
    paths = locate()
    user = pwd.getpwnam(NAME if paths.service else os.environ.get("SUDO_USER", "root"))
    token = links.clean_token(_read_token())
    found = _survey(linked, token, direct=True)
    places = {place for thing in found for place in thing.places}
    if linked.room and not any(same(linked.room, place) for place in places):
        hint = nearest(linked.room, places) if places else "give its devices an area first"
        raise ConfigError(f"Home Assistant has no devices in {linked.room!r}; {hint}")
    links.install(paths, linked, token, user)
    try:
        _survey(linked, token, direct=False)
    except AssistantError as error:
        raise AssistantError(
            f"the link is installed, but its unit does not reach {linked.url}; link again by IP "
            f"address, or see `sudo journalctl -u {links.UNIT}`"
        ) from error
    count = sum(thing.exposed and "sensor" not in thing.domain for thing in found)
    say(f"Linked to {linked.url}. Devices that it can work: {count}.")
    say(f"Only the user {user.pw_name} can read the token. Locks and doors need a spoken yes.")
    if linked.url.startswith("http:"):
        say("With http, the token crosses your network unencrypted.")
    if not paths.service:
        say("If the assistant is running, start it again.")


@click.command()
@_WHAT
def unlink(what: str) -> None:
    """Remove a link: its units, its address and its token. Needs sudo."""
    require_root(f"unlink {what}")
    if links.remove(locate()):
        say("The link is removed. Delete its token in Home Assistant too.")
    else:
        say("There was no link.")


def require_root(words: str) -> None:
    if os.geteuid() != 0:
        raise ConfigError(f"this needs root; run `sudo {sys.argv[0]} {words}`")
    if not Path("/run/systemd/system").is_dir():
        raise AssistantError("systemd is not running here, and a link is a unit of it")


def _read_token() -> str:
    """Never an argument, which any user could read in the list of processes."""
    if not sys.stdin.isatty():
        return sys.stdin.buffer.read(2 * links.LONGEST_TOKEN).decode(errors="replace")
    say("In Home Assistant, open your profile, then Security, and make a long-lived access token.")
    return str(click.prompt("Paste it here (it is not shown)", hide_input=True))


def _survey(linked: home.Link, token: str, *, direct: bool) -> list[things.Thing]:
    try:
        with client.connect(linked, PATIENCE_S, direct=direct) as session:
            session.log_in(token)
            return list(things.survey(session).values())
    except client.LinkError as error:
        raise AssistantError(client.explain(error, linked.url)) from error
