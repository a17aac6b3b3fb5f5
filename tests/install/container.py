"""A fresh Debian with a running systemd, and one ordinary user, `owner`, who has sudo."""

import platform
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.sound_server import eventually

PROJECT = Path(__file__).parents[2]
BASE = Path("/var/cache/assistant-test-base")
"""Kept between runs. It holds only what `PACKAGES` names."""
PACKAGES = "systemd,dbus,sudo,make,ca-certificates"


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

    def write(self, path, text):
        (self.root / path.lstrip("/")).write_text(text)


@contextmanager
def booted(root, binds):
    """It shares this machine's network, which installing needs and the service must not have."""
    options = ["--register=no", "--keep-unit", "--console=pipe", "--resolv-conf=copy-host"]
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


def lay_out(root):
    """Make the system, with a copy of the project in the owner's home."""
    if not BASE.exists():
        release, draft = platform.freedesktop_os_release()["VERSION_CODENAME"], f"{BASE}.partial"
        shutil.rmtree(draft, ignore_errors=True)
        command = ["debootstrap", "--variant=minbase", f"--include={PACKAGES}", release, draft]
        subprocess.run(command, check=True)
        Path(draft).rename(BASE)
    subprocess.run(["cp", "-a", BASE, root], check=True)
    (root / "etc/sudoers.d/owner").write_text("owner ALL=(ALL) NOPASSWD: ALL\n")
    # pip trusts what this machine trusts, in case it is behind a proxy.
    shutil.copyfile(ssl.get_default_verify_paths().cafile, root / "etc/host-certificates.crt")
    (root / "etc/pip.conf").write_text("[global]\ncert = /etc/host-certificates.crt\n")

    home = root / "home/owner"
    listing = ["git", "-c", "safe.directory=*", "ls-files", "-z", "-co", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0")[:-1]:
        (home / "assistant" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(PROJECT / name, home / "assistant" / name, follow_symlinks=False)
    # Compiling llama.cpp and whisper.cpp again would show nothing new.
    shutil.copytree(PROJECT / "build/wheels", home / "assistant/build/wheels")
    if (built := Path.home() / ".cache/assistant").exists():
        shutil.copytree(built, home / ".cache/assistant")
    account = "useradd --shell /bin/bash owner && chown -R owner: /home/owner"
    subprocess.run(["chroot", root, "sh", "-c", account], check=True)
