"""The Debian package under a real systemd: `make test-deb`. A class's tests run in order."""

import os
import shlex
import subprocess
import time

import pytest

from tests.install.container import (
    ARCHITECTURE,
    INSIDE,
    PROJECT,
    add_checkout,
    ask_aloud,
    field,
    hissing,
    lay_out,
    package,
    scratch,
    sound_files,
    with_sound,
)

APT = "sudo DEBIAN_FRONTEND=noninteractive apt-get --yes"
INSTALL = f"{APT} install /srv/assistant_*.deb"
ADD_BANANAS = "echo 'add bananas to my shopping list' | assistant chat"
READ_LIST = "echo 'what is on my shopping list' | assistant chat"


@pytest.fixture(scope="class")
def pulse():
    with scratch() as folder, hissing(folder / "sound") as server:
        yield server


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_the_arm_package_fits_a_small_card(release):
    made = package("arm64", release)
    assert made.stat().st_size < 150e6
    assert int(field(made, "Installed-Size")) * 1024 < 450e6


@pytest.mark.parametrize(("architecture", "release"), [("arm64", "trixie"), ("amd64", "bookworm")])
def test_lintian_finds_no_error(architecture, release):
    command = ["lintian", "--allow-root", "--fail-on=error", package(architecture, release)]
    environment = os.environ | {"TMPDIR": "/var/tmp"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    print(done.stdout)
    assert done.returncode == 0, done.stderr


class TestOnAFreshSystem:
    @pytest.fixture(scope="class", params=["bookworm", "trixie"])
    @classmethod
    def box(cls, request, pulse):
        with scratch() as folder:
            lay_out(folder / "root", request.param)
            with with_sound(folder / "root", pulse, package(ARCHITECTURE, request.param)) as box:
                yield box

    def test_it_installs_with_no_compiler_and_waits_for_models(self, box):
        began = time.monotonic()
        said = box.run(INSTALL)
        print(f"installed in {time.monotonic() - began:.0f} s")
        assert "sudo assistant setup" in said
        assert box.attempt("command -v cc || command -v pip || command -v pip3").returncode
        assert (box.unit("SubState"), box.unit("UnitFileState")) == ("dead", "enabled")
        assert "audio" in box.run("id assistant")
        owners = box.run("stat -c '%U:%G %a' /etc/assistant /var/lib/assistant")
        assert owners.splitlines() == ["root:assistant 2770", "assistant:assistant 2770"]

    def test_it_has_its_libraries_a_man_page_and_completion(self, box):
        box.write("/srv/libraries.py", (INSIDE / "libraries.py").read_text())
        sound_files(box.root / "srv/music")
        box.run("/usr/lib/assistant/bin/python /srv/libraries.py /srv/music")
        assert "License: CC-BY-NC-SA-4.0" in box.run("cat /usr/share/doc/assistant/copyright")
        assert "assistant models pull" in box.run("zcat /usr/share/man/man1/assistant.1.gz")
        script = ". /usr/share/bash-completion/completions/assistant"
        press_tab = "COMP_WORDS=(assistant doc) COMP_CWORD=1; _assistant_completion assistant"
        assert box.run(f"{script}; {press_tab}; echo $COMPREPLY") == "doctor"

    def test_after_setup_it_answers_aloud(self, box, pulse, user):
        assert "It is running, and starts" in box.run("sudo assistant setup -y --from /srv/models")
        assert box.unit("FragmentPath").endswith("/lib/systemd/system/assistant.service")
        speech = user.speech("Hey Jarvis."), user.speech("Add bananas to my shopping list.")
        turn, seconds = ask_aloud(pulse, box, *speech)
        assert turn["tool"] == "list.add"
        assert seconds > 0.5

    def test_the_audio_threads_have_real_time_priority(self, box):
        assert (box.unit("RestrictRealtime"), box.unit("LimitRTPRIO")) == ("no", "10")
        if box.attempt("ulimit -r 10", "root").returncode:
            pytest.skip("this machine lets no process raise its limit of real-time priority")
        (daemon,) = box.processes("/usr/bin/assistant", "run")
        assert os.SCHED_FIFO in [os.sched_getscheduler(t.id) for t in daemon.threads()]

    def test_of_a_home_it_sees_only_the_music_and_it_sees_what_is_mounted_later(self, box):
        music = "/home/owner/My Music: 100%"
        box.run(f"chmod 700 . && mkdir -m 755 '{music}' && touch secret '{music}/song'")
        box.run(f"""assistant config set media.folders '["{music}", "/home/owner/absent"]'""")
        box.run("sudo assistant service install")
        box.run("sudo mount -t tmpfs -o X-mount.mkdir none /media/assistant/sda1")
        box.run("sudo touch /media/assistant/sda1/song")
        enter = f"sudo nsenter --mount --target={box.unit('MainPID')} runuser -u assistant --"
        seen = box.run(f"{enter} find /home /media -type f").splitlines()
        assert seen == [f"{music}/song", "/media/assistant/sda1/song"]
        box.run("sudo umount /media/assistant/sda1 && sudo rmdir /media/assistant/sda1")

    def test_an_upgrade_restarts_it_and_keeps_config_and_data(self, box):
        box.run(ADD_BANANAS)  # typed, so that a mishearing is not taken for lost data
        box.run("assistant config set wake.threshold 0.45")
        old = box.unit("MainPID")
        box.run(f"{INSTALL} --reinstall")
        assert box.unit("MainPID") not in (old, "0")
        assert box.status()["state"] == "idle"
        assert box.run("assistant config get wake.threshold") == "0.45"
        assert "bananas" in box.run(READ_LIST)

    def test_removing_stops_it_and_keeps_the_data(self, box):
        assert "apt remove" in box.attempt("sudo assistant service uninstall").stderr
        box.run(f"{APT} remove assistant")
        assert not box.processes("/usr/bin/assistant", "run")
        assert not (box.root / "usr/lib/assistant").exists()
        assert (box.root / "var/lib/assistant/assistant.db").exists()

    def test_installed_again_it_runs_as_before(self, box):
        box.run(INSTALL)
        assert (box.unit("SubState"), box.unit("UnitFileState")) == ("running", "enabled")
        assert "bananas" in box.run(READ_LIST)

    def test_purging_leaves_nothing(self, box):
        box.run(f"{APT} purge assistant")
        assert box.run("sudo find /etc /usr /var/lib -name 'assistant*'") == ""


def test_an_upgrade_from_the_last_release_keeps_the_households_data(pulse, user):
    (old,) = (PROJECT / "build/released/dist").glob(f"*_{ARCHITECTURE}.deb")
    new = package(ARCHITECTURE)
    stored = {
        "add bananas to my shopping list": ("what is on my shopping list", "bananas"),
        "wake me up at 6:45 am every day": ("what alarms do I have", "6:45"),
        "remind me to pay the rent tomorrow at noon": ("what are my reminders", "rent"),
        "remember that the spare key is in the shed": ("where is the spare key", "shed"),
    }
    with scratch() as folder:
        lay_out(folder / "root")
        with with_sound(folder / "root", pulse, old, new) as box:
            box.run(f"{APT} install /srv/{old.name}")
            box.run("sudo assistant setup -y --from /srv/models")
            box.run("assistant config set wake.threshold 0.45")
            box.run("printf '%s\\n' " + shlex.join(stored) + " | assistant chat")
            box.run(f"{APT} install /srv/{new.name}")
            assert (box.unit("SubState"), box.status()["faults"]) == ("running", {})
            assert box.run("assistant config get wake.threshold") == "0.45"
            for question, kept in stored.values():
                assert kept in box.run(f"echo {question} | assistant chat")
            assert not (box.root / "usr/lib/assistant/site-packages/scipy").exists()
            speech = user.speech("Hey Jarvis."), user.speech("What is on my shopping list?")
            assert ask_aloud(pulse, box, *speech)[0]["tool"] == "list.read"


def test_it_takes_over_from_make_install(pulse):
    with scratch() as folder:
        lay_out(folder / "root")
        add_checkout(folder / "root")
        with with_sound(folder / "root", pulse, package(ARCHITECTURE)) as box:
            box.run("cd assistant && sudo make install FROM=/srv/models")
            box.run(f"assistant config set wake.threshold 0.45 && {ADD_BANANAS}")
            box.write("/etc/systemd/system/assistant-link-home-assistant.service", "[Unit]\n")
            said = box.run(INSTALL)
            assert "takes over" in said
            assert "assistant link home-assistant' again" in said
            assert box.run("command -v assistant") == "/usr/bin/assistant"
            assert (box.unit("SubState"), box.unit("UnitFileState")) == ("running", "enabled")
            assert box.processes("/usr/bin/assistant", "run")
            assert "with apt" in box.attempt("cd assistant && sudo make uninstall PURGE=1").stderr
            box.run("sudo rm -r /opt/assistant")
            assert box.run("assistant config get wake.threshold") == "0.45"
            assert "bananas" in box.run(READ_LIST)
