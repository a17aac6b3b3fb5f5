"""Checks of the files, the daemon and its sandbox."""

import contextlib
import grp
import os
import pwd
import shutil
import stat
import subprocess
import time
from pathlib import Path

from assistant.config import file, registry
from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure
from assistant.languages.speakable import printable
from assistant.models import catalogue, receipt
from assistant.paths import NAME, UNIT, Paths
from assistant.runtime.build import engines
from assistant.runtime.build.answers import read_prompt
from assistant.runtime.control import client
from assistant.runtime.records import archive
from assistant.store import Store

LEAST_FREE_MB, LOW_FREE_MB = 5, 200
RECENT_ERROR_S = 3600
SOUND_DEVICES = Path("/dev/snd")
SEALS = {"PrivateNetwork": "yes", "RestrictAddressFamilies": "AF_UNIX", "LimitCORE": "0"}


def config(patient: Patient) -> Finding:
    paths = patient.paths
    settings = file.load(paths.config)
    read_prompt(settings, paths)
    engines.check_voice(settings)
    for slot in registry.SLOTS:
        engines.settings_for(slot, settings)
    with contextlib.suppress(Unchecked):
        changes = client.ask(paths.socket, "reload", dry=True) if patient.status else {}
        if stale := [*changes.get("applied", []), *changes.get("needs_restart", [])]:
            detail = f"the running assistant has older values of {', '.join(stale)}"
            return Finding("warn", detail, patient.restart)
    return Finding("ok", f"{paths.config} is valid" if paths.config.exists() else "all defaults")


def models(patient: Patient) -> Finding:
    settings, folder = patient.config, patient.paths.models
    for slot in registry.SLOTS:
        engines.model_file(slot, settings, patient.paths)
    active = catalogue.active(settings)
    for model in [model for model in active.values() if not isinstance(model, Path)]:
        if model.role in catalogue.extras(settings) and not (folder / model.name).exists():
            loss = (
                "finds less in a library"
                if model.role in ("reranker", "reader")
                else "hears less well in noise"
            )
            detail = f"without {model.name}, it {loss}"
            return Finding("warn", detail, "run `assistant models pull`")
        catalogue.installed(model.name, folder)
        if receipt.fault(model, folder / model.name, thorough=True):
            fix = f"run `assistant models pull {model.name}`"
            return Finding("fail", f"the model {model.name} is damaged", fix)
    if not catalogue.fits(settings, "llm"):
        detail = f"the language model does not know {settings.language}, so only tools answer"
        return Finding("warn", detail, "name one that does as llm.model, or choose another profile")
    return Finding("ok", ", ".join(model.name for model in active.values()))


def permissions(patient: Patient) -> Finding:
    paths = patient.paths
    for path in (paths.state, paths.config, paths.database, paths.socket):
        if path.exists() and not os.access(path, os.R_OK | os.W_OK):
            fix = f"join the group {_group_of(path)}, and log in again"
            if os.statvfs(path).f_flag & os.ST_RDONLY:
                fix = "remount its disk, which is read-only"
            return Finding("fail", f"you cannot write to {path}", fix)
    for path in (paths.database, paths.socket):
        if path.exists() and path.stat().st_mode & stat.S_IRWXO:
            return Finding("fail", f"every user can use {path}", f"run `chmod o= {path}`")
    user = pwd.getpwnam(NAME) if paths.service else pwd.getpwuid(os.getuid())
    groups = os.getgrouplist(user.pw_name, user.pw_gid)
    for device in sorted(SOUND_DEVICES.glob("pcm*")):
        by_group = device.stat().st_gid in groups
        if not (by_group if paths.service else os.access(device, os.R_OK | os.W_OK)):
            fix = f"run `sudo usermod -aG {_group_of(device)} {user.pw_name}`, and log in again"
            return Finding("fail", f"{user.pw_name} cannot open {device}", fix)
    return Finding("ok", "the config, the data and the socket are open to you")


def _group_of(path: Path) -> str:
    number = path.stat().st_gid
    return next((group.gr_name for group in grp.getgrall() if group.gr_gid == number), str(number))


def disk(patient: Patient) -> Finding:
    space, data = _space(patient.paths.state), _data(patient.paths)
    if data and space.verdict == "fail":
        return Finding("fail", f"{space.detail}, and {data.detail}", space.fix)
    return data or space


def _data(paths: Paths) -> Finding | None:
    if not archive.has_database(paths):
        return None
    store = Store(paths.database)  # which checks both of its files
    if store.copy_fault:
        return failure(store.copy_fault)
    if (lost := store.lost()) and (archive.damaged_databases(paths) or store.has_untold_damage()):
        detail = printable(f"the database was damaged, and has lost {', '.join(lost)}")
        return Finding("warn", detail, "add what you need again, or restore a backup")
    return None


def _space(state: Path) -> Finding:
    folder = next(path for path in (state, *state.parents) if path.exists())
    if os.statvfs(folder).f_flag & os.ST_RDONLY:
        fix = "look for card errors in `dmesg`, then remount it or reboot"
        return Finding("fail", f"the disk of {folder} is read-only", fix)
    free = shutil.disk_usage(folder).free // 10**6
    detail = f"{free:,} MB free"
    if free < LOW_FREE_MB:
        fix = f"free some space on the disk of {folder}"
        return Finding("fail" if free < LEAST_FREE_MB else "warn", detail, fix)
    return Finding("ok", detail)


def daemon(patient: Patient) -> Finding:
    try:
        status = client.ask(patient.paths.socket, "status")
    except client.NotRunning:
        if patient.paths.service:
            fix = f"see why in `sudo journalctl -u {NAME}`, and {patient.restart}"
            return Finding("fail", "the service is not running", fix)
        return Finding("warn", "it is not running", "start it with `assistant run`")
    for part, cause in status["faults"].items():
        if part not in ("microphone", "speaker"):  # the check of the devices reports those
            return failure(cause)
    if lost := status.get("lost_traces"):
        fix = "look for card errors in `dmesg`, and free some space"
        return Finding("warn", f"the disk fell behind, and {lost} traces were lost", fix)
    if dropped := status["dropped_audio_blocks"]:
        fix = "stop other busy programs, or follow `assistant bench`"
        return Finding("warn", f"it fell behind, and dropped {dropped} blocks of audio", fix)
    if (error := status["last_error"]) and time.time() - error["at"] < RECENT_ERROR_S:
        detail = f"running, after an error in the last hour: {error['message']}"
        return Finding("warn", detail, "see `assistant logs --level error`")
    return Finding("ok", f"running, {status['state']}" + ", muted" * status["muted"])


def sandbox(patient: Patient) -> Finding:
    if not patient.paths.service:
        detail = "outside the service, nothing keeps a custom tool off the network"
        return Finding("warn", detail, "install the Debian package, or run `sudo make install`")
    names = ",".join([*SEALS, "MainPID"])
    command = ["systemctl", "show", UNIT.name, f"--property={names}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        return Finding("fail", f"systemctl says: {done.stderr}", "check that systemd is running")
    found = dict(line.partition("=")[::2] for line in done.stdout.splitlines())
    if lacking := [f"{key}={value}" for key, value in SEALS.items() if found.get(key) != value]:
        fix = f"run `sudo systemctl revert {NAME}`, and install the service again"
        return Finding("fail", f"the unit lacks {', '.join(lacking)}", fix)
    if not patient.status:
        raise Unchecked("the unit is sealed, but it is not running")
    if str(pid := patient.status["pid"]) != found["MainPID"]:
        detail = "the running assistant was not started by systemd"
        return Finding("fail", detail, f"stop process {pid}, and {patient.restart}")
    # Where the kernel has no network namespaces, systemd goes on without one.
    devices = Path(f"/proc/{pid}/net/route").read_text().splitlines()[1:]
    if routes := sorted({line.split()[0] for line in devices} - {"lo"}):
        detail = f"the service can see the network, on {', '.join(routes)}"
        return Finding("fail", detail, f"{patient.restart}, on a kernel with network namespaces")
    return Finding("ok", "no network, Unix sockets only, and no core dumps")
