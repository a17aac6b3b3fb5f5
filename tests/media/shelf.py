"""A small library, and a stand-in for the speaker."""

import time

import numpy as np

from assistant.media import index
from assistant.media.scan import Scan
from bench.sound_files import tone, write

SONGS = [
    ("The Beatles", "Abbey Road", "Rock", ["Come Together", "Something", "Oh! Darling"]),
    ("The Beatles", "Help!", "Rock", ["Help!", "Yesterday (Remastered 2009)"]),
    ("AC/DC", "Back in Black", "Hard Rock", ["Hells Bells", "Back in Black"]),
    ("Beyoncé", "Lemonade", "R&B", ["Formation", "Hold Up"]),
    ("Blink-182", "Enema of the State", "Punk", ["All the Small Things"]),
    ("Queen", "The Works", "Rock", ["Radio Ga Ga"]),
    ("Ben E. King", "Don't Play That Song", "Soul", ["Stand by Me"]),
    ("Miles Davis", "Kind of Blue", "Jazz", ["So What", "Turn Off the Lights"]),
    ("Vienna Philharmonic", "Symphonies", "Classical", ["Symphony No. 5"]),
    ("周杰倫", "七里香", "Pop", ["七里香", "晴天"]),
]


def fill(folder):
    for number, (artist, album, genre, titles) in enumerate(SONGS):
        for track, title in enumerate(titles, 1):
            tags = {"artist": artist, "album": album, "genre": genre, "title": title}
            path = folder / album / f"{number}{9 - track}.flac"
            write(path, tone(4, 8000), 8000, track=str(track), **tags)
    chapters = [("The Spaniel", 0, 60), ("The Storm", 60, 120), ("The Harbour", 120, 180)]
    book = {"title": "Treasure Island", "artist": "Robert Louis Stevenson"}
    write(folder / "island.m4b", np.zeros((180 * 8000, 1), np.float32), 8000, chapters, **book)
    for name in ("1 Soil", "2 Seeds", "10 Harvest"):
        write(folder / "Podcasts" / "Garden Hour" / f"{name}.wav", tone(40, 8000, [300]), 8000)
    (folder / "Road Trip.m3u").write_text("Lemonade/37.flac\nThe Works/58.flac\n")
    return folder


def scanned(path, *folders):
    """The index's tracks and the scan's warnings."""
    news = []
    Scan(path, lambda **said: news.append(said)).run([str(folder) for folder in folders])
    with index.opened(path) as opened:
        return list(opened.every_track()), [n["warning"] for n in news if "warning" in n]


def until(condition):
    """Waits for another thread. The limit only ends a test that has failed."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def heard(player, frames=10**9, block=1000):
    """What a speaker gets that is never ahead of the decoder."""

    def ready():
        feed = player._feed
        return not feed or feed.outcome or sum(len(p) for p, _ in feed._pieces.copy()) >= block

    blocks = [np.zeros((0, 2), np.float32)]
    while player.playing and (len(blocks) - 1) * block < frames:
        until(ready)
        if (got := player.read(block)) is not None:
            blocks.append(got)
    return np.concatenate(blocks)
