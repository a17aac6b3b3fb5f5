"""The daemon with a library, and the console."""

import time

from bench.sound_files import tone, write
from tests.terminal import readable, rows


def test_the_console_scans_searches_plays_and_shows(console, paths):
    for number, title in enumerate(("Come Together", "\x1b[2JSomething"), 1):
        tags = {"title": title, "album": "Abbey Road", "artist": "The Beatles"}
        write(paths.state / "music" / f"{number}.flac", tone(300, 8000, [300]), 8000, **tags)
    _, terminal = console(media={"folders": ["music", "absent"]})
    scanned = readable(terminal.run("media", "scan", meanwhile=lambda: time.sleep(0.05)))
    assert "absent is not there" in scanned
    assert "songs 2" in scanned
    found = rows(terminal.run("media", "search", "--json", "abby", "road"))[0]
    assert (found["kind"], found["name"], found["tracks"]) == ("album", "Abbey Road", 2)
    missing = terminal.run("media", "play", "Waterloo")
    assert (missing.exit_code, "I can't find Waterloo" in missing.stderr) == (1, True)
    assert "Playing the album Abbey Road" in readable(terminal.run("media", "play", "abbey road"))
    assert readable(terminal.run("media", "next")) == "Playing Something by The Beatles."
    assert readable(terminal.run("media", "status")).startswith("playing Something artist The")
    terminal.run("stop")
    shown = rows(terminal.run("status", "--json"))[0]["media"]
    assert (shown["state"], shown["title"]) == ("paused", "Something")
