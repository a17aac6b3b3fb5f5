"""The health check that whisper.cpp and llama.cpp share: does the build suit this processor?"""

import re
import signal
import subprocess
import sys
from pathlib import Path

from assistant.config.registry import Finding

CPU_INFO = Path("/proc/cpuinfo")
VECTORS = {"avx2": "AVX2", "avx512f": "AVX512", "asimd": "NEON", "asimddp": "DOTPROD"}
"""Those that matter most: the kernel's name for each, and ggml's."""
_NOT_VECTORS = ("OPENMP", "REPACK", "LLAMAFILE", "COREML", "OPENVINO")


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
