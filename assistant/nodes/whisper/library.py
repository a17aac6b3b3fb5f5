"""The calls of whisper.cpp that step through a transcription, from pywhispercpp's library.

They go through ctypes because pywhispercpp's own wrappers cannot return logits or pass a list of
tokens, and hold the GIL while they encode. The layouts below are those of the pinned version.
"""

import ctypes as c
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from assistant.errors import AssistantError
from assistant.nodes import ggml
from assistant.ports import Samples


class _ContextParams(c.Structure):
    _fields_ = (("use_gpu", c.c_bool), ("flash_attn", c.c_bool), ("rest", c.c_byte * 46))


class _FullParams(c.Structure):
    _fields_ = (
        ("before_duration", c.c_int * 4),
        ("duration_ms", c.c_int),
        ("before_audio_ctx", c.c_int * 9),
        ("audio_ctx", c.c_int),
        ("rest", c.c_void_p * 64),
    )


_Log = c.CFUNCTYPE(None, c.c_int, c.c_char_p, c.c_void_p)
_QUIET = _Log(lambda level, text, data: None)
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "log_set": (None, _Log, c.c_void_p),
    "print_system_info": (c.c_char_p,),
    "context_default_params": (_ContextParams,),
    "full_default_params": (_FullParams, c.c_int),
    "init_from_file_with_params": (c.c_void_p, c.c_char_p, _ContextParams),
    "free": (None, c.c_void_p),
    "full": (c.c_int, c.c_void_p, _FullParams, c.c_void_p, c.c_int),
    "pcm_to_mel": (c.c_int, c.c_void_p, c.c_void_p, c.c_int, c.c_int),
    "encode": (c.c_int, c.c_void_p, c.c_int, c.c_int),
    "decode": (c.c_int, c.c_void_p, c.c_void_p, c.c_int, c.c_int, c.c_int),
    "get_logits": (c.POINTER(c.c_float), c.c_void_p),
    "tokenize": (c.c_int, c.c_void_p, c.c_char_p, c.c_void_p, c.c_int),
    "token_to_str": (c.c_char_p, c.c_void_p, c.c_int),
    "token_lang": (c.c_int, c.c_void_p, c.c_int),
    "lang_id": (c.c_int, c.c_char_p),
    **dict.fromkeys(("n_vocab", "is_multilingual"), (c.c_int, c.c_void_p)),
    **{f"token_{n}": (c.c_int, c.c_void_p) for n in ("eot", "sot", "prev", "beg", "transcribe")},
}


def _ready_made() -> c.CDLL:
    """pywhispercpp's own build, which is slower. It serves where pip alone did the installing."""
    binding = find_spec("_pywhispercpp")
    if not binding or not binding.origin:
        raise AssistantError("pywhispercpp is not installed; run `make setup`")
    __import__("_pywhispercpp")
    return c.CDLL(binding.origin)


def load_library() -> c.CDLL:
    library = ggml.load("whisper") or _ready_made()
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, f"whisper_{name}")
        function.restype, function.argtypes = result, arguments
    library.whisper_log_set(_QUIET, None)
    return library


def system_info() -> str:
    """The vector instructions that this build uses, in whisper.cpp's own words."""
    return str(load_library().whisper_print_system_info().decode())


class WhisperModel:
    def __init__(self, file: Path, threads: int) -> None:
        self._library, self._threads = load_library(), threads
        params = self._library.whisper_context_default_params()
        # Flash attention reads stale keys unless the audio context is a multiple of 256.
        params.use_gpu, params.flash_attn = False, False
        self._context = self._library.whisper_init_from_file_with_params(bytes(file), params)
        if not self._context:
            raise AssistantError(
                f"{file} is not a whisper.cpp model that can be loaded; "
                "name another as asr.model, or run `assistant models pull`"
            )
        self._vocabulary_size = self.constant("n_vocab")

    def __del__(self) -> None:
        if getattr(self, "_context", None):
            self._library.whisper_free(self._context)

    def constant(self, name: str) -> int:
        return int(getattr(self._library, f"whisper_{name}")(self._context))

    def language_token(self, code: str) -> int | None:
        number = self._library.whisper_lang_id(code.encode())
        return None if number < 0 else int(self._library.whisper_token_lang(self._context, number))

    def tokenize(self, text: str) -> list[int]:
        raw = text.encode()
        tokens = (c.c_int * (len(raw) + 1))()
        return list(
            tokens[: self._library.whisper_tokenize(self._context, raw, tokens, len(tokens))]
        )

    def piece(self, token: int) -> bytes:
        return bytes(self._library.whisper_token_to_str(self._context, token))

    def encode(self, audio: Samples, positions: int) -> None:
        """Encode the audio, padded with silence to `positions` of 20 ms."""
        # Only whisper_full can set the context's size. Asked for just 100 ms, it does no more.
        params = self._library.whisper_full_default_params(0)
        params.duration_ms, params.audio_ctx = 100, positions
        audio = np.ascontiguousarray(audio, np.float32)
        self._call("pcm_to_mel", audio.ctypes.data, len(audio), self._threads)
        self._call("full", params, None, 0)
        self._call("encode", 0, self._threads)

    def decode(self, tokens: Sequence[int], kept: int) -> Samples:
        """The logits after `tokens`, which follow the first `kept` tokens of earlier calls."""
        count = len(tokens)
        self._call("decode", (c.c_int * count)(*tokens), count, kept, self._threads)
        logits = self._library.whisper_get_logits(self._context)
        return np.array(np.ctypeslib.as_array(logits, (count, self._vocabulary_size))[-1])

    def _call(self, name: str, *arguments: object) -> None:
        if code := getattr(self._library, f"whisper_{name}")(self._context, *arguments):
            raise RuntimeError(f"whisper_{name} returned {code}")
