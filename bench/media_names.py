"""How many names, spoken by Piper and heard by the recogniser, play the right thing.

    python -m bench.media_names [--tuning] [--heard FILE]

It also asks for names that are not in the library, for which nothing should play. An offer ("Do you
mean ...?") does not count as playing. `--heard` keeps the transcripts for the next run.
"""

import argparse
import json
import sys
import tempfile
import threading
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from assistant.config.schema import Config
from assistant.conversation.effects import Transcribe
from assistant.diagnostics.rehearsal import User
from assistant.dialogue.cues import Cues
from assistant.dialogue.guesses import Guesser
from assistant.dialogue.manager import Dialogue
from assistant.languages import load_language
from assistant.media.scan import Scan
from assistant.paths import Paths, locate
from assistant.runtime.build import engines, wiring
from assistant.runtime.loop.transcriber import Transcriber
from assistant.standalone.chat import Chat
from bench.sound_files import tone, write

WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
TITLES = (
    "{a} {n}",
    "The {a} {n}",
    "{v} the {n}",
    "{n} of the {m}",
    "{a} {n} {m}",
    "{v} My {a} {n}",
)
ABSENT_ARTISTS, ALBUMS_EACH, SONGS_EACH = 10, 3, 8


class Request(NamedTuple):
    words: str
    wanted: dict[str, str] | None
    """Fields of the track that should play."""


def generate(folder: Path, tuning: bool) -> list[Request]:
    """Writes a thousand songs or two. Gives 100 requests for them, and 30 for others."""
    random, words = Random(0), WORDS["tuning" if tuning else "reported"]
    adjectives, nouns, verbs = (words[k].title().split() for k in words if k != "artists")
    names = [name.strip().split("|") for name in words["artists"].split(",")]
    spoken, used = {name[0]: name[-1] for name in names}, set()

    def title() -> str:
        while True:
            a, v, (n, m) = random.choice(adjectives), random.choice(verbs), random.sample(nouns, 2)
            made = random.choice(TITLES).format(a=a, v=v, n=n, m=m)
            if (bare := made.removeprefix("The ")) not in used:
                used.add(bare)
                return made

    absent = list(spoken)[-ABSENT_ARTISTS:]
    artists = list(spoken)[:-ABSENT_ARTISTS]
    albums = [{"artist": a, "album": title()} for a in artists for _ in range(ALBUMS_EACH)]
    songs = [album | {"title": title()} for album in albums for _ in range(SONGS_EACH)]
    for number, tags in enumerate(songs):
        write(folder / f"{number}.flac", tone(0.05, 8000), 8000, **tags)
    picked = random.sample(songs, 45)
    return [
        *(Request(f"Play {spoken[a]}.", {"artist": a}) for a in random.sample(artists, 40)),
        *(Request(f"Play the album {a['album']}.", a) for a in random.sample(albums, 15)),
        *(Request(f"Play {song['title']}.", song) for song in picked[:30]),
        *(Request(f"Play {s['title']} by {spoken[s['artist']]}.", s) for s in picked[30:]),
        *(Request(f"Play {name}.", None) for name in [*absent, *(title() for _ in range(20))]),
    ]


def hearing(config: Config, paths: Paths, dialogue: Dialogue) -> Callable[[str], str]:
    """As the daemon hears clear speech after a press of the button."""
    user, language = User(config, paths), load_language(config.language)
    ears = Transcriber(
        engines.build("asr", config, paths),
        None,
        wiring.recognition_hints(config, dialogue.vocabulary()),
        "",
        Cues(language, dialogue.plan),
        Guesser(dialogue.plan, None),
        language.data("conversation")["recognition"],
        dialogue.guesses,
    )

    def hear(words: str) -> str:
        sound = np.pad(user.speech(words), 4000)
        job = Transcribe(1, 1, 0, 0, len(sound), voiced=len(sound) - 8000)
        silence = np.zeros_like(sound)
        return ears.transcribe(job, sound, silence, silence[:0], threading.Event()).text

    return hear


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the library that was tuned on")
    parser.add_argument("--heard", type=Path)
    options = parser.parse_args()
    heard = (
        json.loads(options.heard.read_text()) if options.heard and options.heard.exists() else {}
    )
    figures = dict.fromkeys(("right", "offered", "wrong", "missed", "absent", "absent_played"), 0)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        requests = generate(home / "music", options.tuning)
        paths = Paths(home / "config.yaml", home, home / "control.sock", locate().models)
        config = Config.model_validate({"media": {"folders": ["music"]}, "asr": {"threads": 1}})
        chat, ears = Chat(config, paths), cache(lambda: hearing(config, paths, chat.dialogue))
        order = chat.dialogue.orders()["media"]
        Scan(home / "media.db", lambda **news: None).run([str(home / "music")])
        for words, wanted in requests:
            if words not in heard:
                heard[words] = ears()(words)
                if options.heard:
                    options.heard.write_text(json.dumps(heard, indent=0))
            chat.say("play white noise")
            plan = chat.route(heard[words])
            reply = chat.say(heard[words]).reply if plan.tool else "(to the model)"
            track = order({"action": "status"})["media"]
            if wanted is None:
                mark = "absent" if track["kind"] == "sound" else "absent_played"
            elif track["kind"] == "sound":
                mark = (
                    "offered" if list(wanted.values())[-1] in reply.partition(".")[2] else "missed"
                )
            else:
                mark = "right" if wanted.items() <= track.items() else "wrong"
            figures[mark] += 1
            if mark not in ("right", "absent"):
                print(f"{mark}: {words} Heard: {heard[words]} Reply: {reply}", file=sys.stderr)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
