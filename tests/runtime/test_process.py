"""`assistant run` on a real PulseAudio server that comes and goes, and with a hung engine."""

import signal
import sys

from tests.runtime.signs import REQUEST, notices, tells_the_time
from tests.sound_server import eventually

HANGING = """
import os, pathlib, threading
from assistant.cli.main import main
from assistant.nodes.whisper import Whisper

def hang_if_told(*arguments, transcribe=Whisper.transcribe):
    order = pathlib.Path(os.environ["ASSISTANT_HOME"], "hang")
    if order.exists():
        order.unlink()
        threading.Event().wait()
    return transcribe(*arguments)

Whisper.transcribe = hang_if_told
main(["run"])
"""


def test_a_sound_server_that_is_missing_at_boot_then_goes_away_and_comes_back(pulse, user):
    pulse.configure("privacy: {transcripts: full}")
    pulse.stop()
    daemon = pulse.daemon()
    for _ in ("missing at boot", "gone since"):
        eventually(lambda: pulse.status()["faults"].keys() == {"microphone", "speaker"})
        assert pulse.status()["light"] == "error"
        pulse.start()
        eventually(lambda: not pulse.status()["faults"])
        assert tells_the_time(pulse.ask(user, REQUEST)["reply"])
        pulse.stop()
    daemon.send_signal(signal.SIGTERM)
    assert daemon.wait(30) == 0
    assert "speaker_back" in notices(pulse.traces())


def test_while_muted_looking_for_the_cards_opens_no_capture_stream(pulse):
    pulse.run("mute")
    pulse.stop()
    pulse.daemon()
    pulse.start()
    eventually(lambda: not pulse.status()["faults"])
    pulse.run("say", "Hello.")
    assert pulse.captures_so_far == 0
    pulse.run("unmute")
    eventually(lambda: pulse.captures_so_far)


def test_an_engine_that_hangs_is_spoken_of_and_cured_by_a_restart(pulse, user):
    pulse.configure(usual := "privacy: {transcripts: full}")
    pulse.daemon([sys.executable, "-c", HANGING])
    (pulse.home / "hang").touch()
    pulse.speak(user.speech("Hey Jarvis."), user.speech(REQUEST))
    eventually(lambda: not (pulse.home / "hang").exists())
    pulse.run("config", "set", "conversation.hang_s", "3")
    pulse.configure(usual)  # only this run is so impatient
    eventually(lambda: pulse.log.read_text().count("ready") == 2)
    assert "the asr engine has hung" in pulse.log.read_text()
    assert "stuck" in notices(pulse.traces())
    assert tells_the_time(pulse.ask(user, REQUEST)["reply"])
