"""One trial of each scenario. docs/benchmarks.md says what each one measures."""

import math
import random
import re
import time
from collections.abc import Callable
from typing import NamedTuple

from bench import timing
from bench.recordings import Clip, Row
from bench.report import Trial, parts
from bench.session import Session, wait_for

PATIENCE_S = 20
PLAYING_S = 30


def request(s: Session, wake: Clip | None, clip: Clip) -> Trial:
    began, ended = s.say(*filter(None, [wake]), clip)
    wait = s.on_speaker(timing.first_sound, ended, PATIENCE_S)
    trial = Trial(clip.name, 1000 * wait, [])
    trial.check("unanswered", wait < math.inf)
    s.hear_out()
    turn = _turn(s, trial, began)
    early = (turn.get("playback_start_at") or math.inf) < ended + s.epoch
    trial.check("talked over", not early and not len(timing.audible(s.played(ended - 0.2, ended))))
    if wait < math.inf:
        trial.parts = parts(turn, ended + s.epoch, wait)
        _judge(trial, clip, turn)
    return trial


def command(s: Session, wake: Clip, clip: Clip) -> Trial:
    trial = request(s, wake, clip)
    trial.check("no tool", trial.turn.get("tool") or trial.spoiled)
    return trial


def baseline(s: Session, clip: Clip) -> Trial:
    wait = s.on_speaker(timing.first_sound, s.say(clip)[1], PATIENCE_S)
    wait_for(lambda: s.silent_for > 2, 60)
    return Trial(clip.name, 1000 * wait, ["unanswered"] * (wait == math.inf))


def stop(s: Session, wake: Clip, story: Clip, clip: Clip) -> Trial:
    trial = Trial(clip.name, math.inf, [])
    if began := _into_story(s, trial, wake, story):
        wait = s.on_speaker(timing.silence_from, s.say(clip)[0], 3)
        turns = wait_for(lambda: s.turns(began), PATIENCE_S)
        if trial.check("not stopped", turns and turns[0]["outcome"] == "stopped"):
            trial.ms = 1000 * wait
    _turn(s, trial, began or time.monotonic())
    return trial


def backchannel(s: Session, wake: Clip, story: Clip, clip: Clip) -> Trial:
    trial = Trial(clip.name, None, [])
    if began := _into_story(s, trial, wake, story):
        s.say(clip)
        time.sleep(4)
        outcomes = [turn["outcome"] for turn in s.turns(began)]
        going = outcomes == ["answered"] if outcomes else s.state == "speaking"
        trial.check("did not go on", going)
    _turn(s, trial, began or time.monotonic())
    return trial


def cut_in(s: Session, wake: Clip, story: Clip, clip: Clip) -> Trial:
    trial = Trial(clip.name, math.inf, [])
    if _into_story(s, trial, wake, story):
        return request(s, None, clip)
    s.settle()
    return trial


def echo(s: Session, wake: Clip, story: Clip) -> Trial:
    trial, (began, ended) = Trial(story.name, None, []), s.say(wake, story)
    s.on_speaker(timing.first_sound, ended, PATIENCE_S)
    s.hear_out(180)
    time.sleep(3)  # the echo of its last words could still open a turn
    turn = _turn(s, trial, began)
    trial.check("not told whole", turn.get("outcome") == "answered")
    trial.check("paused", all(e.get("state") != "interrupted" for e in turn.get("events", ())))
    trial.check("a turn that nobody asked for", len(s.turns(began)) <= 1)
    return trial


def over_music(s: Session, wake: Clip, music: Clip, clip: Clip) -> Trial:
    """The music hides the answer's first sound, so this is not timed."""
    trial = Trial(clip.name, None, [])
    if _with_music(s, trial, wake, music):
        asked = time.monotonic()
        began, ended = s.say(wake, clip)
        wait_for(lambda: s.state == "idle", 2 * PATIENCE_S)
        turn = _turn(s, trial, began)
        time.sleep(2)
        now, ducked = time.monotonic(), s.played(ended - 0.4, ended).std()
        trial.check("did not duck", 3 * ducked < s.played(asked - 2, asked).std())
        trial.check("no music after", 3 * ducked < s.played(now - 2, now).std())
        if trial.check("unanswered", turn.get("reply")):
            _judge(trial, clip, turn)
    return trial


def playing(s: Session, wake: Clip, music: Clip) -> Trial:
    trial = Trial(f"{PLAYING_S} s of playing", None, [])
    if _with_music(s, trial, wake, music):
        began = time.monotonic()
        time.sleep(PLAYING_S)
        trial.check("took a turn", not _turn(s, trial, began))
    return trial


def bystander(s: Session, clip: Clip) -> Trial:
    trial, (began, _) = Trial(clip.name, None, []), s.say(clip)
    time.sleep(2)
    trial.check("made a sound", s.silent_for > time.monotonic() - began)
    _turn(s, trial, began)
    return trial


def _into_story(s: Session, trial: Trial, wake: Clip, story: Clip) -> float | None:
    """Wait for a sound 1 to 2 s into a story. Returns when the request for it began."""
    began, ended = s.say(wake, story)
    if s.on_speaker(timing.first_sound, ended, PATIENCE_S) < math.inf:
        time.sleep(random.uniform(1, 2))
    return began if trial.check("no story", wait_for(lambda: s.silent_for < 0.02, 8)) else None


def _with_music(s: Session, trial: Trial, wake: Clip, music: Clip) -> bool:
    if not wait_for(lambda: s.silent_for < 0.1, 2):
        s.on_speaker(timing.first_sound, s.say(wake, music)[1], PATIENCE_S)
        s.hear_out()
        time.sleep(4)
    return trial.check("no music", s.silent_for < 1)


def _turn(s: Session, trial: Trial, since: float) -> Row:
    """End the trial, and keep the trace of its first turn."""
    s.settle()
    trial.turn = next(iter(s.turns(since)), {})
    return trial.turn


def _judge(trial: Trial, clip: Clip, turn: Row) -> None:
    """By whichever labels the clip has."""
    labels, tool = clip.labels, turn.get("tool")
    heard = (
        re.search(labels.get("hears", ""), turn.get("heard") or "", re.IGNORECASE)
        and (labels.get("tool", tool) or None) == tool
        and labels.get("arguments", {}).items() <= (turn.get("arguments") or {}).items()
    )
    if trial.check("misheard", heard) and "answer" in labels:
        right = re.search(labels["answer"], turn.get("reply") or "", re.IGNORECASE)
        if trial.check("wrong answer", right):
            trial.check("cut short", turn["outcome"] == "answered")


class Scenario(NamedTuple):
    trial: Callable[..., Trial]
    clips: tuple[str, ...]
    """The kinds of clip that it takes, after the session."""


SCENARIOS = {
    "commands": Scenario(command, ("wake", "commands")),
    "questions": Scenario(request, ("wake", "questions")),
    "stop": Scenario(stop, ("wake", "story", "stop")),
    "backchannel": Scenario(backchannel, ("wake", "story", "yes")),
    "cut_in": Scenario(cut_in, ("wake", "story", "questions")),
    "long_orders": Scenario(request, ("wake", "long_orders")),
    "echo": Scenario(echo, ("wake", "story")),
    "over_music": Scenario(over_music, ("wake", "music", "questions")),
    "playing": Scenario(playing, ("wake", "music")),
    "bystander": Scenario(bystander, ("talk",)),
}
BASELINES = {
    "commands": Scenario(baseline, ("commands",)),
    "questions": Scenario(baseline, ("questions",)),
}
