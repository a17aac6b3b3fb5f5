"""Pulling, from a hub on this machine that can cut, corrupt and refuse."""

import hashlib
import json
import os
import random
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from assistant.cli.main import main
from assistant.errors import AssistantError
from assistant.models import catalogue, lock
from assistant.models.pull import pull

FILES = {"voice.onnx": random.Random(1).randbytes(400_000), "voice.onnx.json": b"{}"}
VOICE = lock.Model(
    name="voice",
    role="tts",
    licence="CC0",
    source="someone/voices",
    revision="abc",
    files=[
        lock.Original(path=f"en/{name}", size=len(data), sha256=hashlib.sha256(data).hexdigest())
        for name, data in FILES.items()
    ],
)


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        assert self.path.startswith("/someone/voices/resolve/abc/en/")
        start = int(self.headers["Range"].removeprefix("bytes=")[:-1]) if hub.resumes else 0
        hub.starts.append(start)
        if hub.refusals:
            status, wait = hub.refusals.pop(0)
            self.send_response(status)
            if wait:
                self.send_header("Retry-After", wait)
            self.end_headers()
            return
        data = hub.files[self.path.rpartition("/")[2]][start:]
        self.send_response(206 if hub.resumes else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[: hub.cuts.pop(0)] if hub.cuts else data)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        vars(server).update(files=dict(FILES), starts=[], cuts=[], resumes=True, refusals=[])
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path, monkeypatch, hub):
    models = {**lock.read().models, "voice": VOICE}
    extended = lock.read().model_copy(update={"models": models})
    monkeypatch.setattr(lock, "read", lambda: extended)
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path))
    monkeypatch.setenv("ASSISTANT_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def models(*words):
    return CliRunner().invoke(main, ["models", *map(str, words)], catch_exceptions=False)


def assert_pulled(folder):
    assert catalogue.installed("voice", folder).read_bytes() == FILES["voice.onnx"]
    assert [path.name for path in folder.iterdir()] == ["voice"]


def test_a_second_pull_fetches_nothing(hub, folder):
    assert [models("pull", "voice").exit_code for _ in range(2)] == [0, 0]
    assert_pulled(folder)
    assert len(hub.starts) == len(FILES)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_cut_leaves_nothing_in_place_and_the_next_pull_resumes(hub, folder, resumes):
    hub.cuts = [200_000, 0]
    failed = models("pull", "voice")
    assert failed.exit_code == 1
    assert "again to resume" in failed.stderr
    assert not (folder / "voice").exists()
    hub.starts, hub.resumes = [], resumes
    assert models("pull", "voice").exit_code == 0
    assert (hub.starts[0] > 100_000) == resumes
    assert_pulled(folder)


@pytest.mark.parametrize("size", [10, 400_000, 500_000])
def test_wrong_bytes_are_discarded(hub, folder, size):
    hub.files["voice.onnx"] = bytes(size)
    assert "does not match its SHA-256" in models("pull", "voice").stderr
    assert not (folder / "voice").exists()
    hub.files = FILES
    models("pull", "voice")
    assert_pulled(folder)


def test_a_refusal_gives_its_status_and_the_offline_way(hub, folder):
    hub.refusals = [(403, None)]
    said = models("pull", "voice").stderr
    assert "answered 403" in said
    assert "--from DIR" in said


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr("urllib3.util.retry.time.sleep", waited.append)
    return waited


def test_a_busy_server_is_asked_again_when_it_says(hub, folder, waits):
    hub.refusals = [(429, "7"), (500, None), (503, "86400"), (502, None)]
    assert models("pull", "voice").exit_code == 0
    assert waits == [7, 2, 300, 8]
    assert_pulled(folder)


def test_a_server_that_stays_busy_is_given_up(hub, folder, waits):
    hub.refusals = [(503, None)] * 99
    assert "answered 503; try later" in models("pull", "voice").stderr
    assert (len(hub.starts), sum(waits)) == (6, 30)


def test_free_space_is_checked_before_anything_is_fetched(hub, folder, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=500e6))
    assert "need 1,005 MB" in models("pull", "smollm2-360m").stderr
    assert hub.starts == []


def test_two_pulls_do_not_share_a_folder(folder):
    def meanwhile(step, share):
        with pytest.raises(AssistantError, match="another pull"):
            pull([VOICE], folder, None, print)

    pull([VOICE], folder, None, meanwhile)
    assert_pulled(folder)


def test_from_another_devices_folder(hub, folder, tmp_path):
    pull([VOICE], tmp_path / "stick", None, print)
    hub.starts.clear()
    assert models("pull", "voice", "--from", tmp_path / "stick").exit_code == 0
    assert_pulled(folder)
    assert hub.starts == []


def test_from_the_original_files_in_any_layout(hub, folder, tmp_path):
    stick = tmp_path / "stick/some/where"
    stick.mkdir(parents=True)
    (stick / "voice.onnx").write_bytes(bytes(400_000))
    assert "no intact copy of voice" in models("pull", "voice", "--from", stick.parent).stderr
    for name, data in FILES.items():
        (stick / name).write_bytes(data)
    assert models("pull", "voice", "--from", stick.parent).exit_code == 0
    assert_pulled(folder)
    assert hub.starts == []
    assert (stick / "voice.onnx").exists()


@pytest.mark.parametrize(
    ("name", "data"),
    [("voice.onnx", b"short"), ("voice.onnx", bytes(400_000)), ("receipt.json", b"{")],
    ids=["cut short", "overwritten", "no receipt"],
)
def test_damage_is_seen_at_start_up_and_fixed_by_a_pull(folder, name, data):
    models("pull", "voice")
    (folder / "voice" / name).write_bytes(data)
    os.utime(folder / "voice" / name, (0, 0))
    with pytest.raises(AssistantError, match=r"voice is damaged.*`assistant models pull`"):
        catalogue.installed("voice", folder)
    models("pull", "voice")
    assert_pulled(folder)


def test_verify_finds_rot_that_left_size_and_date_alone(folder):
    models("pull", "voice")
    assert "voice: ok" in models("verify").stdout
    path = folder / "voice/voice.onnx"
    before = path.stat()
    path.write_bytes(bytes(400_000))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    result = models("verify")
    assert result.exit_code == 1
    assert "voice: damaged" in result.stdout
    models("pull", "voice")
    assert_pulled(folder)


def test_a_changed_lock_makes_a_model_out_of_date(folder):
    models("pull", "voice")
    lock.read().models["voice"] = VOICE.model_copy(update={"files": VOICE.files[:1]})
    with pytest.raises(AssistantError, match="out of date"):
        catalogue.installed("voice", folder)


def test_list_has_one_active_model_a_role_counting_ones_own(folder, tmp_path):
    (tmp_path / "config.yaml").write_text("profile: small\nllm: {model: mine.gguf}")
    rows = [json.loads(line) for line in models("list", "--json").stdout.splitlines()]
    active = [(row["role"], row["path"]) for row in rows if row["active"]]
    assert sorted(role for role, _ in active) == sorted([*lock.ROLES, "voices", "wake_check"])
    assert dict(active)["llm"] == str(tmp_path / "mine.gguf")
    assert dict(active)["asr"] == str(folder / "whisper-tiny/whisper-tiny.bin")
