"""What this computer is, and which profile suits it before anything can be timed."""

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from assistant.config.schema import Config
from assistant.diagnostics.profile_choice import SYSTEM_MB, memory_mb

MODEL = Path("/proc/device-tree/model")
CPU_INFO = Path("/proc/cpuinfo")
_QUICK = re.compile(r"\b(asimddp|avx2)\b")
"""The instructions that the engines are fast with. A Pi 5 has the first, and a Pi 4 neither."""


@dataclass(frozen=True)
class Machine:
    name: str
    memory_mb: int
    cores: int
    quick: bool


def this_machine() -> Machine:
    name = MODEL.read_text().strip("\0\n") if MODEL.exists() else f"{platform.machine()} computer"
    memory, cores = psutil.virtual_memory().total // 10**6, len(os.sched_getaffinity(0))
    return Machine(name, memory, cores, bool(_QUICK.search(CPU_INFO.read_text())))


def fits(machine: Machine, profile: str) -> bool:
    return memory_mb(Config.model_validate({"profile": profile})) + SYSTEM_MB <= machine.memory_mb


def profile_for(machine: Machine) -> tuple[str, str]:
    """A profile, and why. Only `assistant bench` can tell that `large` is quick enough."""
    if not fits(machine, "standard"):
        return "small", "there is too little memory for standard"
    if not machine.quick or machine.cores < 2:
        return "small", "this processor would be slow with standard"
    return "standard", "it has the memory and the processor for it"
