"""onnxruntime sessions that leave the cores alone between calls."""

from pathlib import Path
from typing import Any

from assistant.errors import AssistantError


def open_session(model: Path | bytes, threads: int = 1) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every length of input
    options.enable_cpu_mem_arena = False  # each session would keep the most that it ever took
    options.log_severity_level = 4
    options.add_session_config_entry("session.force_spinning_stop", "1")
    try:
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no other base
        raise AssistantError(
            f"{model!s:.300} is not an ONNX model that can be loaded; "
            "name another in the config, or run `assistant models pull`"
        ) from error
