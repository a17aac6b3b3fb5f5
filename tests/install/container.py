"""A fresh Debian with a running systemd, and one ordinary user, `owner`, who has sudo."""

import hashlib
import json
import platform
import shutil
import ssl
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import psutil

from bench.sound_files import write
from tests.conftest import MODELS
from tests.media.films import write_film
from tests.sound_server import RATE, SoundServer, eventually

PROJECT = Path(__file__).parents[2]
INSIDE = Path(__file__).with_name("inside")
"""Scripts for the installed package's own Python."""
RELEASE = platform.freedesktop_os_release()["VERSION_CODENAME"]
NUMBERS = {"bookworm": 12, "trixie": 13}
ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
BASES = Path("/var/cache/assistant-test-roots")
"""Kept between runs. They hold only Debian's own packages."""
PACKAGES = "systemd,dbus,passwd,sudo,make,ca-certificates,libasound2-plugins"
ALSA = """
pcm.!default {
    type asym
    capture.pcm { type pulse server "unix:/srv/sound/sound" device "air.monitor" }
    playback.pcm { type pulse server "unix:/srv/sound/sound" device "speaker" }
}
"""


class Container:
    def __init__(self, root, init):
        self.root, self._init = root, init

    def attempt(self, command, user="owner"):
        """Run a command in a new login of that user."""
        enter = ["nsenter", "--all", f"--target={self._init}", "runuser", "-l", user, "-c", command]
        return subprocess.run(enter, capture_output=True, text=True, stdin=subprocess.DEVNULL)

    def run(self, command, user="owner"):
        done = self.attempt(command, user)
        assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        return done.stdout.strip()

    def unit(self, name):
        return self.run(f"systemctl show assistant --value --property={name}")

    def status(self):
        return json.loads(self.run("assistant status --json"))

    def processes(self, *last_words):
        inside = psutil.Process(self._init).children()
        return [p for p in inside if tuple(p.cmdline()[-len(last_words) :]) == last_words]

    def write(self, path, text):
        (self.root / path.lstrip("/")).write_text(text)


@contextmanager
def booted(root, binds):
    """It shares this machine's network, which installing needs and the service must not have."""
    options = ["--register=no", "--keep-unit", "--console=pipe", "--resolv-conf=copy-host"]
    options.append("--timezone=off")  # or /etc/localtime is a mount, and tzdata cannot install
    options += [f"--bind-ro={outside}:{inside}" for outside, inside in binds.items()]
    with (root.parent / "boot.log").open("w") as log:
        nspawn = psutil.Popen(
            ["systemd-nspawn", f"--directory={root}", *options, "--boot"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        (init,) = eventually(lambda: [p for p in nspawn.children() if p.name() == "systemd"])
        box = Container(root, init.pid)
        state = "systemctl is-system-running"
        eventually(lambda: box.attempt(state, "root").stdout in ("running\n", "degraded\n"))
        yield box
    finally:
        nspawn.terminate()
        nspawn.wait(120)


def copy_of_debian(root, release, architecture, packages, variant="apt"):
    """A minimal system, made once for each list of packages."""
    key = hashlib.sha256(packages.encode()).hexdigest()[:8]
    base = BASES / f"{release}-{architecture}-{key}"
    if not base.exists():
        draft = base.with_suffix(".partial")
        shutil.rmtree(draft, ignore_errors=True)
        BASES.mkdir(exist_ok=True)
        command = ["mmdebstrap", f"--variant={variant}", f"--arch={architecture}"]
        if release == "bookworm":
            command.append("--hook-dir=/usr/share/mmdebstrap/hooks/merged-usr")
        subprocess.run([*command, f"--include={packages}", release, draft], check=True)
        draft.rename(base)
    subprocess.run(["cp", "-a", base, root], check=True)


def lay_out(root, release=RELEASE):
    copy_of_debian(root, release, ARCHITECTURE, PACKAGES)
    (root / "etc/sudoers.d/owner").write_text("owner ALL=(ALL) NOPASSWD: ALL\n")
    account = ["useradd", "--create-home", "--shell=/bin/bash", "owner"]
    subprocess.run(["chroot", root, *account], check=True)


def add_checkout(root):
    """Put a copy of the project in the owner's home."""
    # pip trusts what this machine trusts, in case it is behind a proxy.
    shutil.copyfile(ssl.get_default_verify_paths().cafile, root / "etc/host-certificates.crt")
    (root / "etc/pip.conf").write_text("[global]\ncert = /etc/host-certificates.crt\n")

    home = root / "home/owner"
    listing = ["git", "-c", "safe.directory=*", "ls-files", "-z", "-co", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0")[:-1]:
        (home / "assistant" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(PROJECT / name, home / "assistant" / name, follow_symlinks=False)
    # Compiling llama.cpp and whisper.cpp again would show nothing new.
    engines, leave = ".cache/assistant/engines", shutil.ignore_patterns("objects-*")
    shutil.copytree(Path.home() / engines, home / engines, symlinks=True, ignore=leave)
    subprocess.run(["chroot", root, "chown", "-R", "owner:", "/home/owner"], check=True)


def package(architecture, release=RELEASE):
    """The one that `make deb` last made."""
    made = (PROJECT / "dist").glob(f"assistant_*+deb{NUMBERS[release]}_{architecture}.deb")
    return max(made, key=lambda file: file.stat().st_mtime)


def field(file, name):
    return subprocess.check_output(["dpkg-deb", "--field", file, name], text=True).strip()


def sound_files(folder):
    """A second of one tone in each format, and in a film whose decoder the package leaves out."""
    folder.mkdir()
    tone = np.sin(np.arange(48_000) / 20, dtype=np.float32)[:, None] / 2
    for suffix in (".mp3", ".flac", ".ogg", ".opus", ".m4a", ".wav"):
        write(folder / f"tone{suffix}", tone, 48_000)
    write_film(folder / "film.m4a", tone, 48_000)


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory(prefix="assistant-", dir="/var/tmp") as name:
        yield Path(name)


@contextmanager
def hissing(folder):
    """A sound server whose microphone hisses for as long as an install may take."""
    folder.mkdir(mode=0o755)
    hiss = ["pacat", "--raw", "-d", "air", "--latency-msec=50", "--volume=6000", "/dev/urandom"]
    with closing(SoundServer(folder, MODELS)) as server:
        server.start()
        with subprocess.Popen(hiss, env=server.env) as noise:
            try:
                yield server
            finally:
                noise.terminate()


@contextmanager
def with_sound(root, pulse, *files):
    """Booted, with that server as its sound card, and with the models and files in /srv."""
    binds = {pulse.home: "/srv/sound", MODELS: "/srv/models"}
    binds |= {file: f"/srv/{file.name}" for file in files}
    with booted(root, binds) as box:
        box.run("apt-get update", "root")
        box.write("/etc/asound.conf", ALSA)
        yield box
        print(box.attempt("journalctl -u assistant -n 60", "root").stdout)


def ask_aloud(pulse, box, *speech):
    """Returns the turn's trace, and the seconds of sound from the speaker."""

    def traces():
        return list(map(json.loads, box.run("assistant trace --json --last 99").splitlines()))

    before, played = len(traces()), pulse.record()
    pulse.speak(*speech)
    turns = eventually(lambda: [t for t in traces()[before:] if t["completed_at"]])
    return turns[-1], np.count_nonzero(np.abs(played()) > 0.01) / RATE
