"""What `assistant media` and `assistant status` ask of the daemon."""

from collections.abc import Callable, Mapping
from typing import Any

from assistant.errors import AssistantError
from assistant.tools.definition import ProposalError, QuestionError, RefusalError
from assistant.tools.kit import Kit
from assistant.tools.media import controls, playing
from assistant.tools.media.choosing import wish_of
from assistant.tools.media.deck import deck

_CONTROLS: dict[str, Callable[[Kit], str]] = {
    "pause": controls.pause,
    "next": controls.following,
    "previous": controls.previous,
    "status": lambda kit: "",
}


def status(kit: Kit) -> dict[str, Any]:
    """`media` is null until something has been played."""
    held = deck(kit)
    with (player := held.player).lock:
        track, (number, seconds), stop_at = player.track, player.place, held.stop_at
    if track is None:
        return {"media": None}
    about = {name: getattr(track, name) for name in ("kind", "title", "artist", "album")}
    return {
        "media": {
            "state": "playing" if player.playing else "paused",
            **about,
            "path": None if track.kind == "sound" else track.path,
            "position_s": round(seconds, 1),
            "length_s": round(track.length, 1) or None,
            "track": number + 1,
            "tracks": len(player.queue),
            "shuffle": player.shuffled,
            "repeat": player.repeat,
            "volume": held.level,
            "stops_in_s": stop_at and round(stop_at - kit.clock.uptime()),
        }
    }


def orders(kit: Kit, request: Mapping[str, Any]) -> dict[str, Any]:
    action, library = str(request.get("action")), deck(kit).library
    if action in ("scan", "progress"):
        if action == "scan":
            library.scan()
        return {"scanning": library.scanning, "scan": library.news, "folders": library.folders}
    if action != "play" and action not in _CONTROLS:
        raise AssistantError(f"the action must be one of play, scan, {', '.join(_CONTROLS)}")
    try:
        words = str(request.get("words", ""))
        reply = _play(kit, words) if action == "play" else _CONTROLS[action](kit)
    except ProposalError as offer:
        name, title = wish_of(kit, words).name, offer.arguments["offered"]
        raise AssistantError(kit.words.say("media.near", name=name, titles=title)) from None
    except (RefusalError, QuestionError) as refusal:
        raise AssistantError(str(refusal)) from None
    return {"reply": reply, **status(kit)}


def _play(kit: Kit, words: str) -> str:
    if not words and deck(kit).player.track:
        return controls.resume(kit)
    return playing.play(kit, words)
