"""`assistant demo`: real threads and real time, in the simulated room."""

import soundfile
from click.testing import CliRunner

from assistant.cli.commands.run import demo


def test_the_demo_prints_each_turn_and_saves_both_voices(short_home, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(short_home))
    result = CliRunner().invoke(demo, ["--out", short_home / "demo.wav"], catch_exceptions=False)
    for part in ("Rome", "10 minutes", "offline", " ms = vad ", "cutting in"):
        assert part in result.stdout, result.stdout
    recording, _ = soundfile.read(short_home / "demo.wav")
    assert all(recording.std(axis=0) > 0.01)
    assert not list(short_home.glob("*.db"))
