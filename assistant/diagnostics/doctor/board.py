"""Checks of the computer itself: pins, memory, swap and power."""

import re
import shutil
import subprocess

import psutil

from assistant.diagnostics import profile_choice
from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure
from assistant.errors import DeviceError
from assistant.runtime import memory_lock

SPARE_MB = 100
_UNDER_VOLTAGE, _SLOWED, _SINCE_BOOT = 0b0001, 0b1110, 16
"""The bits of `vcgencmd get_throttled`, and how far up they are repeated for the past."""


def gpio(patient: Patient) -> Finding:
    if status := patient.status:
        if faults := status["gpio_faults"]:
            return _pin_failure("; ".join(faults))
        return Finding("ok", status["gpio"])
    if not (uses := patient.config.gpio.pins_in_use()):
        return Finding("ok", "no pins are set")
    from assistant.nodes.gpio.pins import open_pins

    try:
        open_pins(patient.paths.state).close()  # no pin is claimed, so no relay clicks
    except DeviceError as error:
        return _pin_failure(str(error))
    return Finding("ok", f"the header opens; {len(uses)} pins are set")


def _pin_failure(cause: str) -> Finding:
    if "; " in cause:
        return failure(cause)
    return Finding("fail", cause, "check the pins in `assistant config get gpio`")


def memory(patient: Patient) -> Finding:
    free = psutil.virtual_memory().available // 10**6
    fix = "stop other programs, or run `assistant config set profile small`"
    if status := patient.status:
        detail = f"it uses {status['memory_mb']:,} MB, and {free:,} MB more is free"
        return Finding("ok", detail) if free >= SPARE_MB else Finding("fail", detail, fix)
    needed = profile_choice.memory_mb(patient.config)
    detail = f"it needs about {needed:,} MB, and {free:,} MB is free"
    return Finding("ok", detail) if free >= needed else Finding("fail", detail, fix)


def swap(patient: Patient) -> Finding:
    if not (status := patient.status):
        raise Unchecked("the assistant is not running")
    if memory_lock.is_locked(status["pid"]):
        return Finding("ok", "its memory is locked, so no audio can reach swap")
    if not psutil.swap_memory().total:
        return Finding("ok", "there is no swap")
    detail = "its memory is not locked, so audio can reach swap"
    if patient.paths.service:
        fix = "set LimitMEMLOCK=infinity with `sudo systemctl edit assistant`, and restart it"
        return Finding("fail", detail, fix)
    return Finding("warn", detail, "run it as the service, or turn swap off")


def throttling(patient: Patient) -> Finding:
    if not shutil.which("vcgencmd"):
        raise Unchecked("this is no Raspberry Pi, or it lacks `vcgencmd`")
    done = subprocess.run(
        ["vcgencmd", "get_throttled"], capture_output=True, text=True, check=False
    )
    if not (answer := re.search(r"throttled=0x([0-9a-fA-F]+)", done.stdout)):
        return Finding(
            "warn", "`vcgencmd` gives no answer", "join the video group, and log in again"
        )
    now = int(answer[1], 16)
    power, heat = "use the official power supply, and a short cable", "fit a heat sink or a fan"
    if now & _UNDER_VOLTAGE:
        return Finding("fail", "the voltage is too low", power)
    if now & _SLOWED:
        return Finding("fail", "the processor is being slowed to keep it cool", heat)
    if now >> _SINCE_BOOT & _UNDER_VOLTAGE:
        return Finding("warn", "the voltage has been too low since boot", power)
    if now >> _SINCE_BOOT & _SLOWED:
        return Finding("warn", "the processor has been slowed by heat since boot", heat)
    return Finding("ok", "no low voltage or throttling since boot")
