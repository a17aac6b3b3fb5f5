"""`assistant link` and `unlink`."""

import os
import pwd
import shlex
import sys
from contextlib import AbstractContextManager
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

PATIENCE_S, KNOCK_S = 15, 7
_WHAT = click.argument("what", type=click.Choice([home.NAME], case_sensitive=False))


@click.command()
@_WHAT
@click.argument("url")
@click.option("--room", default="", help='The area where the assistant stands, for "the lights".')
@click.option("-y", "--yes", is_flag=True, help="Do not ask before using plain http.")
def link(what: str, url: str, room: str, yes: bool) -> None:
    """Let it work the house through the Home Assistant at URL, or on that host. Needs sudo.

    It asks for a long-lived access token, or reads one from standard input. A separate unit then
    holds the token and reaches that address, and the assistant itself stays off the network.
    """
    choices = [
        home.Link(url=one, socket=links.SOCKET, room=room.strip(), relayed=True)
        for one in links.addresses(url)
    ]
    require_root(f"link {what} {shlex.quote(url.strip())}")
    paths = locate()
    user = pwd.getpwnam(NAME if paths.service else os.environ.get("SUDO_USER", "root"))
    linked = _answering(choices)
    if linked.url.startswith("http:") and not yes:
        _ask_about_http(linked.url)
    token = links.clean_token(_read_token())
    found = _survey(linked, links.trial(linked.url, token, PATIENCE_S))
    places = {place for thing in found for place in thing.places}
    if linked.room and not any(same(linked.room, place) for place in places):
        hint = nearest(linked.room, places) if places else "give its devices an area first"
        raise ConfigError(f"Home Assistant has no devices in {linked.room!r}; {hint}")
    links.install(paths, linked, token, user)
    try:
        _survey(linked, client.connect(linked, PATIENCE_S))
    except AssistantError as error:
        raise AssistantError(f"the link is installed, but {error}") from error
    count = sum(bool(thing.exposed) and "sensor" not in thing.domain for thing in found)
    say(f"Linked to {linked.url}. Devices that it can work: {count}.")
    say("Only root and the link's unit can read the token. Locks and doors need a spoken yes.")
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


def _answering(choices: list[home.Link]) -> home.Link:
    """The first at which Home Assistant greets. No token is sent."""
    failures = []
    for linked in choices:
        try:
            with links.trial(linked.url, None, KNOCK_S):
                return linked
        except client.LinkError as error:
            failures.append((error, linked))
    # One that was not tried, or that answered at all, tells the most.
    order = {"certificate": 0, "remote": 1, "strange": 2}
    failure, linked = min(reversed(failures), key=lambda pair: order.get(pair[0].cause, 3))
    others = ", ".join(other.url for other in choices if other != linked)
    tried = f" (also tried: {others})" if others else ""
    raise AssistantError(client.explain(failure, linked) + tried)


def _ask_about_http(url: str) -> None:
    risk = f"With {url}, the token crosses your network unencrypted"
    if not _at_terminal():
        raise ConfigError(f"{risk[0].lower()}{risk[1:]}; add --yes to accept that, or use https")
    say(f"{risk}.")
    click.confirm("Link all the same?", abort=True)


def _at_terminal() -> bool:
    return sys.stdin.isatty()


def _read_token() -> str:
    """Never an argument, which any user could read in the list of processes."""
    if not _at_terminal():
        return sys.stdin.buffer.read(2 * links.LONGEST_TOKEN).decode(errors="replace")
    say("In Home Assistant, open your profile, then Security, and make a long-lived access token.")
    return str(click.prompt("Paste it here (it is not shown)", hide_input=True))


def _survey(linked: home.Link, visit: AbstractContextManager[client.Session]) -> list[things.Thing]:
    try:
        with visit as session:
            return list(things.survey(session).values())
    except client.LinkError as error:
        raise AssistantError(client.explain(error, linked)) from error
