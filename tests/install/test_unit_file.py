"""What can be checked of the service without booting it; in_container.py does the rest."""

import os
from pathlib import Path

import pytest

from assistant import paths
from assistant.errors import ConfigError
from assistant.install import systemd


def settings(program="/srv/my 100% venv/bin/assistant"):
    lines = systemd.unit_text(Path(program)).splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line and line[0] != "#")


def test_the_unit_runs_the_program_that_installed_it():
    assert settings()["ExecStart"] == '"/srv/my 100%% venv/bin/assistant" run'


def test_the_unit_agrees_with_the_code():
    unit = settings()
    assert Path("/var/lib", unit["StateDirectory"]) == paths.SERVICE.state
    assert Path("/run", unit["RuntimeDirectory"]) == paths.SERVICE.socket.parent
    assert int(unit["RestartPreventExitStatus"]) == ConfigError.exit_code


def test_the_audio_threads_may_have_real_time_priority():
    unit = settings()
    assert "RestrictRealtime" not in unit
    assert int(unit["LimitRTPRIO"]) >= 2


def test_all_of_its_memory_may_be_locked():
    assert settings()["LimitMEMLOCK"] == "infinity"


def test_the_drivers_are_loaded_before_their_devices_are_allowed():
    unit = settings()
    for driver in ("snd", "spidev"):
        assert f"modprobe@{driver}.service" in unit["Wants"].split()
        assert f"modprobe@{driver}.service" in unit["After"].split()


def test_with_the_package_the_folders_are_the_services_and_apt_removes_it(tmp_path, monkeypatch):
    unit = tmp_path / "assistant.service"
    unit.touch()
    monkeypatch.setattr(paths, "PACKAGED_UNIT", unit)
    monkeypatch.setattr(systemd, "PACKAGED_UNIT", unit)
    monkeypatch.delenv("ASSISTANT_HOME", raising=False)
    assert paths.locate().config == paths.SERVICE.config
    with pytest.raises(ConfigError, match="sudo apt remove assistant"):
        systemd.remove(purge=False)


@pytest.mark.parametrize("name", ["a\nUser=root", 'a"b', "a\\"])
def test_a_folders_name_cannot_add_to_the_unit(name):
    with pytest.raises(ConfigError, match="cannot name"):
        systemd.media_text([Path("/home/pi", name)])


def test_a_program_in_a_home_folder_is_refused():
    with pytest.raises(ConfigError, match=r"cannot see /home/.*sudo make install"):
        systemd.check_program(Path("/home/someone/.venv/bin/assistant"))


def test_it_asks_for_sudo(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(ConfigError, match=r"sudo .* service install"):
        systemd.require_root("install")
