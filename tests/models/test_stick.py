"""`assistant models export` and `import`."""

import errno
import hashlib
import shutil
from dataclasses import replace

import pytest

from assistant.models import lock, pull, receipt, stick
from tests.conftest import paths_in
from tests.terminal import readable, run

DATA = b"a voice" * 1000
FILE = lock.Original(path="voice.onnx", size=len(DATA), sha256=hashlib.sha256(DATA).hexdigest())
VOICE = lock.Model(
    name="voice", role="tts", licence="CC0", source="a/b", revision="c", files=[FILE]
)


@pytest.fixture
def devices(tmp_path, monkeypatch):
    """One that has the voice, one that has nothing, and a stick."""
    extended = lock.read().model_copy(update={"models": {**lock.read().models, "voice": VOICE}})
    monkeypatch.setattr(lock, "read", lambda: extended)
    old, new = (replace(paths_in(tmp_path), models=tmp_path / name) for name in ("old", "new"))
    (tmp_path / "voice.onnx").write_bytes(DATA)
    pull.pull([VOICE], old.models, tmp_path, lambda *_: None)
    (usb := tmp_path / "media/owner/MY STICK").mkdir(parents=True)
    monkeypatch.setattr(stick, "MOUNTS", (tmp_path / "media",))
    return old, new, usb


@pytest.mark.parametrize("inner", ["", stick.FOLDER])
def test_models_cross_on_a_stick(devices, inner):
    old, new, usb = devices
    assert stick.plugged_in() is None
    for _ in range(2):
        assert run(old, "models", "export", str(usb), "voice").exit_code == 0
    assert stick.plugged_in() == usb / stick.FOLDER
    done = run(new, "models", "import", str(usb / inner))
    assert done.exit_code == 0
    assert "The standard profile still lacks whisper-base" in readable(done)
    assert (new.models / "voice/voice.onnx").read_bytes() == DATA
    assert receipt.fault(VOICE, new.models / "voice", thorough=True) is None


def test_damage_on_the_stick_is_named_and_spoils_nothing(devices):
    old, new, usb = devices
    run(old, "models", "export", str(usb), "voice")
    (usb / stick.FOLDER / "voice/voice.onnx").write_bytes(DATA.upper())
    for device in (old, new):
        done = run(device, "models", "import", str(usb))
        assert (done.exit_code, "voice is damaged" in done.stderr) == (1, True)
    assert (old.models / "voice/voice.onnx").read_bytes() == DATA
    assert not (new.models / "voice").exists()
    run(old, "models", "export", str(usb), "voice")
    assert run(new, "models", "import", str(usb)).exit_code == 0


def test_a_copy_that_goes_wrong_is_not_kept(devices, monkeypatch):
    old, _, usb = devices

    def failing(source, target):
        target.write_bytes(source.read_bytes().replace(b"a voice", b"a noise"))

    monkeypatch.setattr(shutil, "copyfile", failing)
    assert "damaged on its way" in run(old, "models", "export", str(usb), "voice").stderr
    assert stick.held(usb / stick.FOLDER) == []


def test_each_refusal_names_its_cause(devices, monkeypatch):
    old, new, usb = devices
    assert "holds no models" in run(new, "models", "import", str(usb)).stderr
    assert "voice is missing here" in run(new, "models", "export", str(usb), "voice").stderr

    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(shutil, "copyfile", read_only)
    assert "remount,rw" in run(old, "models", "export", str(usb), "voice").stderr
    monkeypatch.setattr(shutil, "disk_usage", lambda _: type("Usage", (), {"free": 10**6}))
    assert "which has 1 MB free" in run(old, "models", "export", str(usb), "voice").stderr
