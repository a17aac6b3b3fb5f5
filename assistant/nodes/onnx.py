"""onnxruntime sessions that leave the cores alone between calls, and share their working memory."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError

_FIRST_USE = threading.Lock()


@cache
def _runtime() -> Any:
    """With an arena each, every session would keep the most that it ever took."""
    import onnxruntime as runtime

    arena = runtime.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    memory = runtime.OrtMemoryInfo("Cpu", arena, 0, runtime.OrtMemType.DEFAULT)
    runtime.create_and_register_allocator(memory, runtime.OrtArenaCfg({}))
    return runtime


def open_session(model: Path | bytes, threads: int = 1) -> Any:
    with _FIRST_USE:
        runtime = _runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every length of input
    options.log_severity_level = 4
    for key in (
        "force_spinning_stop",
        "use_env_allocators",
        "use_device_allocator_for_initializers",
    ):
        options.add_session_config_entry(f"session.{key}", "1")
    try:
        return runtime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no other base
        raise AssistantError(
            f"{model!s:.300} is not an ONNX model that can be loaded; "
            "name another in the config, or run `assistant models pull`"
        ) from error
