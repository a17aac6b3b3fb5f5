"""Checks of the computer itself: pins, memory, power and vector instructions."""

import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil

from assistant.diagnostics import profile_choice
from assistant.diagnostics.doctor.finding import Finding, Patient, Unchecked, failure
from assistant.errors import DeviceError
from assistant.models import catalogue

CPU_INFO = Path("/proc/cpuinfo")
SPARE_MB = 100
VECTORS = {"avx2": "AVX2", "avx512f": "AVX512", "asimd": "NEON", "asimddp": "DOTPROD"}
"""Those that matter most: the kernel's name for each, and ggml's."""
_NOT_VECTORS = ("OPENMP", "REPACK", "LLAMAFILE", "COREML", "OPENVINO")
_UNDER_VOLTAGE, _SLOWED, _SINCE_BOOT = 0b0001, 0b1110, 16
"""The bits of `vcgencmd get_throttled`, and how far up they are repeated for the past."""


def gpio(patient: Patient) -> Finding:
    if status := patient.status:
        if faults := status["gpio_faults"]:
            return _pin_failure("; ".join(faults))
        return Finding("ok", status["gpio"])
    if not (uses := patient.config.gpio.pins_in_use()):
        return Finding("ok", "no pins are set")
    from assistant.nodes.gpio_pins import open_pins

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


def whisper_build(patient: Patient) -> Finding:
    return _build(patient, "asr", "assistant.nodes.whisper_library")


def llama_build(patient: Patient) -> Finding:
    return _build(patient, "llm", "assistant.nodes.llama")


def _build(patient: Patient, slot: str, module: str) -> Finding:
    """In another process, since a library that was built for another CPU kills what loads it."""
    if (engine := getattr(patient.config, slot).engine) != catalogue.ENGINES[slot]:
        raise Unchecked(f"{slot}.engine is {engine}")
    command = [sys.executable, "-P", "-c", f"import {module} as m; print(m.system_info())"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    fix = 'build it on this machine: see "Vector instructions" in docs/tuning.md'
    if done.returncode == -signal.SIGILL:
        return Finding("fail", "it was built for another processor", fix)
    if done.returncode:
        return Finding(
            "fail", f"it does not load: {done.stderr.strip().rpartition(chr(10))[2]}", fix
        )
    used = [name for name in re.findall(r"(\w+) = 1", done.stdout) if name not in _NOT_VECTORS]
    flags, detail = CPU_INFO.read_text().split(), f"uses {' '.join(used) or 'no vectors'}"
    if unused := [name for flag, name in VECTORS.items() if flag in flags and name not in used]:
        return Finding("warn", f"{detail}, but not this processor's {' or '.join(unused)}", fix)
    return Finding("ok", detail)
