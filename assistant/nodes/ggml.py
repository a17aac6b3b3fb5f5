"""What whisper.cpp and llama.cpp share: the ggml that suits this processor, and a check of it."""

import ctypes
import re
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from assistant.config.registry import Finding

CPU_INFO = Path("/proc/cpuinfo")
VECTORS = {"avx2": "AVX2", "avx512f": "AVX512", "asimd": "NEON", "asimddp": "DOTPROD"}
"""Those that matter most: the kernel's name for each, and ggml's."""
_NOT_VECTORS = ("OPENMP", "REPACK", "LLAMAFILE", "COREML", "OPENVINO")
_AT_HWCAP = 16
_FP16_AND_DOTPROD = 1 << 10 | 1 << 20


def load(name: str) -> ctypes.CDLL | None:
    """An engine's library as `engines/build` made it, or None if pip alone installed the engines.

    The arm64 package has a second ggml-cpu, for a Pi 5. Loaded first, it takes the place of the
    one that every board can run, so call this before `import llama_cpp`.
    """
    package = find_spec("llama_cpp")
    if not package or not package.origin:
        return None
    folder = Path(package.origin).with_name("lib")
    faster = folder / "dotprod/libggml-cpu.so"
    if faster.exists() and _hardware() & _FP16_AND_DOTPROD == _FP16_AND_DOTPROD:
        ctypes.CDLL(str(folder / "libggml-base.so"))
        ctypes.CDLL(str(faster))
    library = folder / f"lib{name}.so"
    return ctypes.CDLL(str(library)) if library.exists() else None


def _hardware() -> int:
    return int(ctypes.CDLL(None).getauxval(ctypes.c_ulong(_AT_HWCAP)))


def check_build(module: str) -> Finding:
    """In another process, since a library that was built for another CPU kills what loads it."""
    command = [sys.executable, "-P", "-c", f"import {module} as m; print(m.system_info())"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    fix = 'build it on this machine: see "Vector instructions" in docs/tuning.md'
    if done.returncode == -signal.SIGILL:
        return Finding("fail", "it was built for another processor", fix)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        return Finding("fail", f"it does not load: {cause}", fix)
    used = [name for name in re.findall(r"(\w+) = 1", done.stdout) if name not in _NOT_VECTORS]
    flags, detail = CPU_INFO.read_text().split(), f"uses {' '.join(used) or 'no vectors'}"
    if unused := [name for flag, name in VECTORS.items() if flag in flags and name not in used]:
        return Finding("warn", f"{detail}, but not this processor's {' or '.join(unused)}", fix)
    return Finding("ok", detail)
