"""Through a real sound server, an alarm rings after each fault. It is judged by the speaker."""

import shutil
import signal
import sys
import time

import numpy as np
import pytest

from assistant.audio.sounds import bell
from assistant.runtime.control import client
from assistant.store import Store
from assistant.store.schedule import Entry
from bench.sound_files import tone, write
from tests.conftest import MODELS
from tests.runtime.signs import notices
from tests.sound_server import RATE, eventually

NOTES = bell(RATE)[: RATE * 2 // 5]
LOADING_FOR_EVER = """
import threading
from assistant.cli.main import main
from assistant.runtime.build import wiring

wiring.load_engines = lambda *_: threading.Event().wait()
main(["run"])
"""


def bell_gain(audio):
    """How loud the bell is in this, or 0 if nothing in it is shaped like the bell."""
    if len(audio := audio[-8 * RATE :].astype(float)) < RATE:
        return 0
    spectrum = np.fft.rfft(audio) * np.fft.rfft(NOTES, len(audio)).conj()
    at = np.fft.irfft(spectrum, len(audio))[: -len(NOTES)].argmax()
    part = audio[at : at + len(NOTES)]
    alike = part @ NOTES > 0.8 * np.linalg.norm(part) * np.linalg.norm(NOTES)
    return alike * part @ NOTES / (NOTES @ NOTES)


def hear_the_bell(pulse):
    played = pulse.record()
    return eventually(lambda: bell_gain(played()))


def store(pulse):
    return Store(pulse.home / "assistant.db")


def set_alarm(pulse, late=0):
    store(pulse).schedule.save(Entry("alarm", "", time.time() - late))


def stop_it(pulse):
    client.ask(pulse.home / "control.sock", "stop")
    eventually(lambda: not store(pulse).schedule.all())


def as_service(pulse):
    pulse.env["NOTIFY_SOCKET"] = str(pulse.home / "notify")


def test_before_the_models_load_late_at_volume_0_and_after_a_kill_a_stop_and_a_lost_card(pulse):
    def start():
        return pulse.daemon([sys.executable, "-c", LOADING_FOR_EVER], until="speaker:")

    store(pulse).save_setting("volume", "1")  # which is what "volume zero" stores
    set_alarm(pulse, late=300)
    for ending in (signal.SIGKILL, signal.SIGTERM):
        daemon = start()
        assert hear_the_bell(pulse) > 0.25
        daemon.send_signal(ending)
        daemon.wait(30)
    start()
    hear_the_bell(pulse)
    pulse.stop()
    eventually(lambda: "speaker" in pulse.status()["faults"])
    pulse.start()
    hear_the_bell(pulse)
    assert (pulse.status()["ready"], "ready" in pulse.log.read_text()) == (False, False)
    stop_it(pulse)


@pytest.mark.parametrize("damaged", [False, True])
def test_with_missing_or_damaged_models_and_after_a_shutdown(pulse, damaged):
    models = pulse.home / "models"
    for file in MODELS.glob("[!.]*/*") if damaged else ():
        (copy := models / file.relative_to(MODELS)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(b"rubbish")
    pulse.env["ASSISTANT_MODELS"] = str(models)
    pulse.configure("privacy: {transcripts: full}")
    with_no_alarm = pulse.run("run", check=False)
    assert (with_no_alarm.returncode, len(with_no_alarm.stderr.splitlines())) == (1, 1)
    if damaged:
        as_service(pulse)
    set_alarm(pulse, late=300)
    daemon = pulse.daemon(until="it can only ring")
    eventually(lambda: "models" in notices(pulse.traces()))
    daemon.terminate()
    assert daemon.wait(30) == 0
    assert any("minutes late" in (trace["reply"] or "") for trace in pulse.traces())
    as_service(pulse)
    daemon = pulse.daemon(until="it can only ring")
    hear_the_bell(pulse)
    assert "assistant models pull" in pulse.status()["faults"]["models"]
    assert "ready" not in pulse.log.read_text()
    stop_it(pulse)
    shutil.rmtree(models, ignore_errors=True)
    models.symlink_to(MODELS)
    assert daemon.wait(90) == 1  # for systemd to start it again


def test_with_a_broken_tool_then_a_bad_config_and_a_bare_stop_over_music(pulse, user):
    (pulse.home / "own.py").write_text("def broken(:")
    write(pulse.home / "music" / "1.flac", tone(300, 8000, [300]), 8000, title="Hum")
    good = "tools: {custom: [own.py:broken]}\nmedia: {folders: [music]}\n"
    pulse.configure(good := good + "privacy: {transcripts: full}\n")
    as_service(pulse)
    daemon = pulse.daemon()
    assert "own.py, line 1" in pulse.status()["faults"]["tools"]
    eventually(lambda: "tools" in notices(pulse.traces()))
    set_alarm(pulse)
    hear_the_bell(pulse)
    daemon.terminate()
    assert daemon.wait(30) == 0

    pulse.configure(good + "langauge: en")
    del pulse.env["NOTIFY_SOCKET"]
    assert pulse.run("run", check=False).returncode == 2
    as_service(pulse)
    pulse.daemon()
    hear_the_bell(pulse)
    assert "did you mean language?" in pulse.status()["faults"]["config"]
    assert "did you mean language?" in pulse.log.read_text()
    eventually(lambda: "config" in notices(pulse.traces()))
    stop_it(pulse)

    eventually(lambda: pulse.run("media", "play", "Hum", check=False).returncode == 0)
    set_alarm(pulse)
    hear_the_bell(pulse)

    def stopped():
        pulse.speak(user.speech("Stop."), np.zeros(3 * RATE))
        return not store(pulse).schedule.all()

    eventually(stopped)
    assert pulse.status()["media"]["state"] == "playing"
    assert notices(pulse.traces()).count("config") == 1
