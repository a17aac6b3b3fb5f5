"""Music, audiobooks and podcasts from a shell."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from assistant.cli.render.terminal import progress_bars, say, show, show_json
from assistant.config import file
from assistant.errors import AssistantError, ConfigError
from assistant.languages import load_language
from assistant.media.library import Library
from assistant.paths import locate
from assistant.runtime.control import client

MOST_FOUND = 20
_AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group()
def media() -> None:
    """Play the household's music, audiobooks and podcasts."""


@media.command()
@click.argument("words", nargs=-1)
def play(words: tuple[str, ...]) -> None:
    """Play what WORDS name, as you would say it. With none, resume, or play any music."""
    say(_order("play", words=" ".join(words))["reply"])


@media.command()
def pause() -> None:
    """Pause. `assistant media play` goes on from there."""
    say(_order("pause")["reply"])


@media.command("next")
def following() -> None:
    """Go to the next song, chapter or episode."""
    say(_order("next")["reply"])


@media.command()
def previous() -> None:
    """Go to the one before."""
    say(_order("previous")["reply"])


@media.command()
@_AS_JSON
def status(as_json: bool) -> None:
    """Show what is playing."""
    track = _order("status")["media"]
    if as_json:
        return show_json(track)
    if not track:
        return say("Nothing is playing.")
    times = [_minutes(track[key]) for key in ("position_s", "length_s") if track[key] is not None]
    show(track["state"], track["title"])
    for key in filter(track.get, ("artist", "album")):
        show(key, track[key])
    show("at", f"{' of '.join(times)}, track {track['track']} of {track['tracks']}")
    shuffle = "on" if track["shuffle"] else "off"
    show("volume", f"{track['volume']}, shuffle {shuffle}, repeat {track['repeat']}")


@media.command()
@click.argument("words", nargs=-1, required=True)
@_AS_JSON
def search(words: tuple[str, ...], as_json: bool) -> None:
    """List what WORDS may name, best first. It needs no daemon, and exits with 1 if nothing."""
    from assistant.media import search as finder
    from assistant.media.wishes import Wishes

    library = _library()
    if not library.path.exists():
        library.scan()
        library.wait()
    language = load_language(file.load(locate().config).language)
    with library.index() as index:
        matches = finder.search(index, Wishes(language).read(" ".join(words)))[:MOST_FOUND]
        for match in matches:
            name, artists = match.name, {track.artist for track in index.tracks(match.ids[:200])}
            artist = artists.pop() if len(artists) == 1 else ""
            found = {"kind": name.kind, "name": name.name, "artist": artist}
            if as_json:
                show_json(found | {"tracks": len(match.ids), "score": round(match.score)})
            else:
                by = f" by {artist}" if artist not in ("", name.name) else ""
                count = f"{len(match.ids)} track{'s' * (len(match.ids) > 1)}"
                show(name.kind, f"{name.name}{by} ({count}, score {match.score:.0f})")
    if not matches:
        raise AssistantError(
            "nothing in the library is called that; `assistant media scan` renews it"
        )


@media.command()
def scan() -> None:
    """Read what has changed in the media folders. The daemon also does so by itself."""
    library = _library()

    def own(action: str) -> dict[str, Any]:
        if action == "scan":
            library.scan()
        return {"scanning": library.scanning, "scan": library.news}

    try:
        if (daemon := _order("progress"))["folders"] != library.folders:
            raise AssistantError("the assistant still has the old media.folders; restart it")
        if daemon["scanning"]:  # it may have passed the folder that has changed
            _followed(_order, "progress")
        news = _followed(_order, "scan")
    except client.NotRunning:
        news = _followed(own, "scan")
    finally:
        library.close()
    for warning in news["warnings"]:
        click.echo(warning, err=True)
    if "error" in news:
        raise AssistantError(news["error"])
    with library.index() as index:
        counts, seen = index.whole("counts", {}), index.whole("folders", [])
    for folder in library.folders[: len(file.load(locate().config).media.folders)]:
        if folder not in seen and not (Path(folder).is_dir() and not locate().service):
            say(f"{folder} is not there, or is hidden from the service.")
    names = {"music": "songs", "book": "chapters", "podcast": "episodes", "playlist": "playlists"}
    for kind, name in names.items():
        show(name, str(counts.get(kind, 0)))


def _followed(ask: Callable[[str], dict[str, Any]], action: str) -> dict[str, Any]:
    with progress_bars() as report:
        while (answer := ask(action))["scanning"]:
            report("Reading", answer["scan"]["read"] / (answer["scan"]["of"] or 1))
            action = "progress"
            time.sleep(0.1)
        report("Reading", 1)
    return dict(answer["scan"])


def _library() -> Library:
    paths = locate()
    library = Library(file.load(paths.config).media, paths)
    if not library.folders:
        raise ConfigError(
            "media.folders is empty; run `assistant config set media.folders '[/srv/music]'`"
        )
    return library


def _order(action: str, **arguments: Any) -> dict[str, Any]:
    return client.ask(locate().socket, "media", action=action, **arguments)


def _minutes(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"
