"""The arm64 package on an emulated Pi 4 and Pi 5 processor: `make test-deb`, on x86-64."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
import soundfile

from assistant.ports import Hints
from tests.conftest import MODELS
from tests.install.container import (
    INSIDE,
    RELEASE,
    copy_of_debian,
    field,
    package,
    scratch,
    sound_files,
)
from tests.sound_server import RATE

FORMATS = Path("/proc/sys/fs/binfmt_misc")
COMMAND, QUESTION = "Set a timer for ten minutes.", "Who painted the Mona Lisa?"
PYTHON = "/usr/lib/assistant/bin/python"

BASELINE = "fp asimd evtstrm crc32 cpuid"
PROCESSORS = {
    "cortex-a72": ("0xd08", BASELINE),
    "cortex-a76": ("0xd0b", f"{BASELINE} atomics fphp asimdhp asimdrdm lrcpc dcpop asimddp"),
}


@pytest.fixture(scope="module", autouse=True)
def emulator():
    """systemd registers qemu with the kernel. Where it has not, do so while the tests last."""
    with ExitStack() as undo:
        if not (FORMATS / "register").exists():
            subprocess.run(["mount", "-t", "binfmt_misc", "none", FORMATS], check=True)
            undo.callback(subprocess.run, ["umount", FORMATS])
        if not (entry := FORMATS / "qemu-aarch64").exists():
            rule = Path("/usr/lib/binfmt.d/qemu-aarch64.conf").read_text().strip()
            (FORMATS / "register").write_text(rule)
            undo.callback(entry.write_text, "-1")
        yield


def dependencies(file):
    """Fetched from outside the root, as apt is slow under emulation. dpkg checks that they do."""
    names = set(re.findall(r"(?:^|, )([\w.+-]+)", field(file, "Depends"))) - {"systemd"}
    return ",".join(sorted(names | {"systemd-standalone-sysusers", "systemd-standalone-tmpfiles"}))


def cpuinfo(processor):
    """Debian 12's qemu shows this machine's own file, on which onnxruntime for ARM crashes."""
    part, features = PROCESSORS[processor]
    core = f"Features\t: {features}\nCPU implementer\t: 0x41\nCPU architecture: 8\n"
    core += f"CPU variant\t: 0x0\nCPU part\t: {part}\nCPU revision\t: 3\n\n"
    return "".join(f"processor\t: {number}\n{core}" for number in range(os.cpu_count()))


def words(text):
    return re.findall(r"[a-z]+", text.lower())


@pytest.mark.parametrize(
    ("processor", "release", "faster"),
    [("cortex-a72", "bookworm", False), ("cortex-a76", "trixie", True)],
)
def test_a_recording_goes_through_every_engine(processor, release, faster, user, engines):
    with scratch() as folder:
        talk, root = folder / "talk", folder / "root"
        deb = package("arm64", release)
        talk.mkdir()
        (talk / "cpuinfo").write_text(cpuinfo(processor))
        for name, text in [("wake", "Hey Jarvis."), ("request0", COMMAND), ("request1", QUESTION)]:
            soundfile.write(talk / f"{name}.wav", user.speech(text), RATE)
        # Once here first, which fills the models' cache: that would take long under emulation.
        subprocess.run([sys.executable, INSIDE / "converse.py", talk], check=True)
        for made in [*talk.glob("reply*"), talk / "turns.json"]:
            made.unlink()

        def run(command):
            nspawn = ["systemd-nspawn", "-qD", root, "--register=no", "--keep-unit", "--pipe"]
            nspawn += [f"--bind={talk}:/srv/talk", f"--bind-ro={MODELS}:/srv/models"]
            nspawn += [f"--bind-ro={deb}:/srv/a.deb", f"--bind-ro={INSIDE}:/srv/tests"]
            nspawn += ["--bind-ro=/srv/talk/cpuinfo:/proc/cpuinfo"]  # both paths are inside
            nspawn += [f"--setenv=QEMU_CPU={processor}", "--setenv=ASSISTANT_MODELS=/srv/models"]
            subprocess.run(
                [*nspawn, "--private-network", "sh", "-ec", command],
                stdin=subprocess.DEVNULL,
                check=True,
            )

        copy_of_debian(root, release, "arm64", dependencies(deb), "essential")
        run("PYTHONDONTWRITEBYTECODE=1 dpkg --install /srv/a.deb")
        if release == RELEASE:  # this machine's Python makes the same bytecode, far sooner
            site = root / "usr/lib/assistant/site-packages"
            subprocess.run(["/usr/bin/python3", "-m", "compileall", "-qq", site], check=True)
        sound_files(talk / "music")
        run(f"assistant --version; {PYTHON} /srv/tests/libraries.py /srv/talk/music")
        run(f"{PYTHON} /srv/tests/converse.py /srv/talk")

        result = json.loads((talk / "turns.json").read_text())
        command, question = result["turns"]
        print(
            *result["vectors"], *[f"{t['heard']} {t['reply']}" for t in result["turns"]], sep="\n"
        )
        for line in result["vectors"]:
            assert "NEON = 1" in line
            assert ("DOTPROD = 1" in line, "FP16_VA = 1" in line) == (faster, faster)
        assert (command["tool"], command["arguments"]["seconds"]) == ("timer.start", 600)
        assert words(question["heard"])[:3] == words(QUESTION)[:3]
        assert question["llm_first_token_at"]
        assert "leonardo" in words(question["reply"])
        spoken = soundfile.read(talk / "reply0.wav", dtype="float32")[0]
        heard = engines.asr.transcribe(spoken, Hints(), threading.Event()).text
        assert words(heard) == words(command["reply"])
