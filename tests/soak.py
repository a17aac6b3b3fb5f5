"""Many turns with the real models, in lockstep, with interruptions and mutes: `make soak`.

It fails on a stuck state, on a logged error, on more threads or open files than after the first
100 turns, and on 5% more memory. Stops and mutes go through the real control socket.
"""

import gc
import logging
import random
import tempfile
import threading
import time
from collections import Counter
from functools import partial
from pathlib import Path

import click
import psutil

from assistant.diagnostics.rehearsal import Rehearsal, User
from assistant.runtime.build import wiring
from tests.conftest import configured, paths_in
from tests.terminal import Terminal

SETTLING_TURNS = 100
MOST_GROWTH = 0.05
LEAST_RIGHT = 0.95
"""Whisper may mishear now and then. If it does so often, the soak has tested too little."""
COMMANDS = {
    "What is six times seven?": "calculate",
    "What is nine plus twelve?": "calculate",
    "Flip a coin.": "chance",
    "What time is it?": "clock",
    "Add milk to my shopping list.": "list",
    "Remove milk from my shopping list.": "list",
    "Cancel the timer.": "timer",
}
QUESTIONS = {
    "What is the capital of Germany?": "Berlin",
    "What is the capital of Italy?": "Rome",
    "What is the capital of Japan?": "Tokyo",
}
LONG_REPLY, STORY = "Will it rain tomorrow?", "Tell me a story about a fox."


class Scenes:
    """Each is at least one turn, and returns whether it went as meant."""

    def __init__(self, rehearsal, terminal):
        self.r, self.terminal, self.random = rehearsal, terminal, random.Random(0)

    def deck(self):
        """Fifty, shuffled, so that every kind has come twice before the first measurement."""
        scenes = [self.command] * 29 + [self.command_by_wake_word] * 5 + [self.question] * 3
        scenes += [self.stop_by_voice, self.stop_by_console, self.press_in_reply] * 2
        scenes += [self.new_goal, self.backchannel, self.story_cut_short, self.ringing_timer]
        scenes += [self.mute_in_request, self.mute_in_reply, self.silence]
        return self.random.sample(scenes, len(scenes))

    def command(self, summon=None):
        text = self.random.choice(list(COMMANDS))
        self._request(text, summon)
        return (self._end()["tool"] or "").startswith(COMMANDS[text])

    def command_by_wake_word(self):
        return self.command(partial(self.r.say, "Hey Jarvis."))

    def question(self):
        text = self.random.choice(list(QUESTIONS))
        self._request(text)
        return QUESTIONS[text] in (self._end()["reply"] or "")

    def stop_by_voice(self, request=LONG_REPLY):
        self._into_reply(request)
        self.r.say("Stop talking.")
        return self._end()["outcome"] == "stopped"

    def story_cut_short(self):
        return self.stop_by_voice(STORY)

    def stop_by_console(self):
        self._into_reply()
        self.terminal.ask("stop")
        return self._end()["outcome"] == "stopped"

    def press_in_reply(self):
        self._into_reply()
        return self.command()

    def new_goal(self):
        self._into_reply()
        return self.command(summon=lambda: None)

    def backchannel(self):
        self._into_reply()
        self.r.say("Okay.")
        return self._end()["outcome"] == "answered"

    def ringing_timer(self):
        self._request("Set a timer for five seconds.")
        self._end()
        rang = self.r.until(lambda: self.r.phase == "speaking", 6)
        self.r.wait(0.5)
        self.r.press()
        return self._end()["outcome"] == "stopped" and rang

    def mute_in_request(self):
        self.r.press()
        self.r.room.say(self.r.user.speech(STORY))
        self.r.wait(self.random.uniform(0.1, 0.8))
        return self._mute()

    def mute_in_reply(self):
        self._into_reply()
        return self._mute()

    def silence(self):
        self.r.press()
        return self._end()["outcome"] == "silence"

    def _request(self, text, summon=None):
        (summon or self.r.press)()
        self.r.wait(0.25)
        self.r.say(text)

    def _into_reply(self, request=LONG_REPLY):
        self._request(request)
        self.r.until(lambda: self.r.phase == "speaking", 5)
        self.r.wait(self.random.uniform(0.75, 1.1))

    def _mute(self):
        self.terminal.ask("mute")
        self.r.say("Hey Jarvis.")
        if self.r.room.microphone_open or self.r.daemon.stepper.look != "muted":
            raise click.ClickException("muted, but the microphone or the light says otherwise")
        self.terminal.ask("unmute")
        return self._end()["outcome"] == "muted"

    def _end(self):
        """Wait for rest, and return the last trace."""
        daemon, room = self.r.daemon, self.r.room

        def at_rest():
            idle = self.r.phase == daemon.stepper.look == "idle"
            return idle and daemon.stepper.state.at_rest and room.microphone_open

        if not self.r.until(at_rest, 60):
            raise click.ClickException(f"stuck: {daemon.stepper.state}")
        return self.r.traces(1)[-1]


def footprint():
    for thread in threading.enumerate():
        if "_serve" in thread.name:  # a client's thread may not have ended yet
            thread.join(5)
    gc.collect()
    process = psutil.Process()
    megabytes = round(process.memory_info().rss / 1e6, 1)
    return {"threads": process.num_threads(), "files": process.num_fds(), "MB": megabytes}


def faults(settled, last, tried, right, errors):
    for kind in ("threads", "files"):
        if last[kind] > settled[kind]:
            yield f"{kind} grew from {settled[kind]} to {last[kind]}"
    if last["MB"] >= settled["MB"] * (1 + MOST_GROWTH):
        yield f"memory grew from {settled['MB']} to {last['MB']} MB"
    if right.total() < LEAST_RIGHT * tried.total():
        yield f"only {right.total()} of {tried.total()} turns went as meant"
    yield from (f"{name} never went as meant" for name in tried if not right[name])
    yield from (f"an error was logged: {message}" for message in errors)


@click.command(help=__doc__)
@click.option("--turns", type=click.IntRange(51), default=1000, show_default=True)
def soak(turns):
    settling = SETTLING_TURNS if turns > SETTLING_TURNS else 50  # one deck, for a trial run
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(record.getMessage())
    logging.getLogger("assistant").addHandler(handler)
    tried, right, deck, began = Counter(), Counter(), [], time.monotonic()
    with tempfile.TemporaryDirectory(prefix="soak") as home:
        config, paths = configured(), paths_in(Path(home))
        engines, user = wiring.load_engines(config, paths), User(config, paths)
        with Rehearsal(config, paths, engines, user, lockstep=True) as r, Terminal(r) as terminal:
            scenes = Scenes(r, terminal)
            for turn in range(1, turns + 1):
                deck = deck or scenes.deck()
                scene = deck.pop()
                tried[scene.__name__] += 1
                right[scene.__name__] += (well := bool(scene()))
                if not well:
                    trace = r.traces(1)[-1]
                    shown = [trace[key] for key in ("heard", "tool", "reply", "outcome")]
                    click.echo(f"turn {turn}, {scene.__name__}, went otherwise: {shown}")
                if turn % 50 == 0 or turn == turns:
                    last = footprint()
                    click.echo(f"turn {turn}, after {time.monotonic() - began:.0f} s: {last}")
                if turn == settling:
                    settled = last
    click.echo(", ".join(f"{name} {right[name]}/{count}" for name, count in tried.most_common()))
    growth = last["MB"] / settled["MB"] - 1
    click.echo(f"Memory: {growth:+.1%} since turn {settling}. CPU: {time.process_time():.0f} s.")
    if found := list(faults(settled, last, tried, right, errors)):
        raise click.ClickException("; ".join(found))


if __name__ == "__main__":
    soak()
