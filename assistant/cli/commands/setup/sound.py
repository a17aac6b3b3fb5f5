"""The steps of `assistant setup` that speak and listen. All of them go through the daemon."""

import contextlib
from itertools import islice
from pathlib import Path

from assistant.cli.commands.setup.steps import Guide
from assistant.cli.render.terminal import say, show
from assistant.diagnostics import microphone_level, room_sound
from assistant.diagnostics.room_settings import LOUD_DB
from assistant.diagnostics.room_sound import FRAME_S, Echo
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.runtime.control import client

QUIET_S, TALK_S, WAIT_S, REPLY_S = 1, 6, 20, 40


def try_speaker(guide: Guide) -> Echo:
    say("It will say a sentence, and listen to itself. Please stay quiet.")
    echo = room_sound.play_and_listen(guide.paths.socket)
    fix = "check the speaker's cable, audio.output, and the volume in `alsamixer`"
    if echo.heard:
        say(f"The microphone heard it, {echo.over_noise_db:.0f} dB over the room's noise.")
    elif guide.yes and client.ask(guide.paths.socket, "status")["echo"] != "hardware":
        guide.doubt(f"The microphone did not hear the speaker. If you did not either, {fix}.")
    if not guide.confirm("Did you hear it?"):
        guide.note(f"the speaker was not heard; {fix}")
    if echo.interrupted:
        guide.note("it took its own voice for yours; run `assistant tune`")
    return echo


def set_level(guide: Guide, echo: Echo) -> bool:
    """Whether the gain was changed."""
    now = client.ask(guide.paths.socket, "status")["input_gain_db"]
    guide.pause("Go to where you will usually speak to it, and press Enter")
    with room_sound.listening(guide.paths.socket) as rows:
        quiet = room_sound.take(rows, QUIET_S)
        say(f"Talk for {TALK_S} s in your usual voice, without the wake word: count to twenty.")
        voice = microphone_level.voice_db(quiet, room_sound.take(rows, TALK_S))
    say("Nobody was heard." if voice is None else f"Your voice comes in at {voice:.0f} dBFS.")
    gain = microphone_level.gain_for(now, voice, echo)
    if gain == now:
        say(f"The gain stays at {now:g} dB.")
    else:
        guide.save("audio.input_gain_db", gain)
    if max(voice or -100, echo.level_db) + gain - now > LOUD_DB:
        guide.note("the microphone is near to clipping; lower its gain in `alsamixer`")
    return bool(gain != now)


def converse(guide: Guide) -> None:
    """With --yes there may be nobody to answer, which is no fault."""
    config, socket = guide.config, guide.paths.socket
    request = load_language(config.language).data("conversation")["samples"]["commands"][-1]
    word = Path(config.wake.word).stem.replace("_", " ").title()
    for woken in (True, False) if config.wake.engine != "off" else (False,):
        say(f'Say: "{word}, {request}"' if woken else f'It is listening. Say: "{request}"')
        if (heard := _exchange(socket, woken)) is not None:
            show("It heard", heard)
            if not woken and config.wake.engine != "off":
                guide.note("it answered, but missed the wake word; run `assistant tune`")
            return
        if guide.yes:
            guide.doubt("Nobody spoke to it, so hearing a request is untried.")
            return
    raise AssistantError("it heard no request; check audio.input, and the gain in `alsamixer`")


def _exchange(socket: Path, woken: bool) -> str | None:
    """The words that it heard, once it has answered them aloud."""
    if not woken:
        client.ask(socket, "talk")
    with contextlib.closing(client.watch(socket, "monitor", words=True)) as rows:
        heard, answering = "", False
        for number, row in enumerate(islice(rows, round((WAIT_S + REPLY_S) / FRAME_S))):
            heard = row["partial"] or heard
            if answering and row["state"] not in ("thinking", "speaking"):
                return heard
            answering = answering or (row["state"] == "speaking" and bool(heard))
            if row["state"] == "idle" and (not woken or number * FRAME_S > WAIT_S):
                break
    return heard if answering else None
