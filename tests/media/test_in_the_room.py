"""The daemon with a library, and the console."""

import json

from bench.sound_files import tone, write
from tests.media.shelf import until


def test_the_console_scans_searches_plays_and_shows(console, paths):
    for number, title in enumerate(("Come Together", "Something"), 1):
        tags = {"title": title, "album": "Abbey Road", "artist": "The Beatles"}
        write(paths.state / "music" / f"{number}.flac", tone(30, 8000), 8000, **tags)
    (paths.state / "music" / "broken.mp3").touch()
    r, run = console(media={"folders": ["music"]})
