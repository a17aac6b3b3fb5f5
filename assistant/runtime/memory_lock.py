"""Keeps the daemon's memory, which holds the microphone's audio, out of swap.

The unit's MemorySwapMax needs the kernel's memory controller, which Raspberry Pi OS leaves off.
All of the memory is locked, since Python and the engines copy audio wherever they like.
"""

import ctypes
import logging
import os
import re
import resource
from pathlib import Path

log = logging.getLogger(__name__)

MCL_CURRENT, MCL_FUTURE, MCL_ONFAULT = 1, 2, 4
"""The last locks a page only once it is used, so unused stacks and files take no room."""


def lock() -> None:
    """Call it before the microphone opens. From then on `malloc_trim` cannot free unused pages."""
    try:
        # Under any limit the lock could succeed now, and make an allocation fail later.
        resource.setrlimit(resource.RLIMIT_MEMLOCK, (resource.RLIM_INFINITY,) * 2)
        if ctypes.CDLL(None, use_errno=True).mlockall(MCL_CURRENT | MCL_FUTURE | MCL_ONFAULT):
            raise OSError(os.strerror(ctypes.get_errno()))
    except (ValueError, OSError) as error:
        log.info("memory is not locked (%s); `assistant doctor` says if that matters", error)


def is_locked(pid: int) -> bool:
    """By the kernel's own count, which leaves out a few of its mappings, such as a sound card's."""
    status = Path(f"/proc/{pid}/status").read_text()
    sizes = dict(re.findall(r"^(VmLck|VmSize):\s*(\d+)", status, re.MULTILINE))
    return int(sizes["VmLck"]) > 0.9 * int(sizes["VmSize"])
