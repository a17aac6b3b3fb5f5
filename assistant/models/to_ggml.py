"""Turns Whisper's original weights into the ggml file that whisper.cpp loads."""

import json
import struct
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from gguf import GGMLQuantizationType

from assistant.models.weights import Weights

_MAGIC = 0x67676D6C
_FILE_TYPES = {"F16": 1, "Q4_0": 2002, "Q8_0": 2007, "Q5_0": 2008}
_DIMENSIONS = (
    *("vocab_size", "max_source_positions", "d_model", "encoder_attention_heads", "encoder_layers"),
    *("max_target_positions", "d_model", "decoder_attention_heads", "decoder_layers"),
    "num_mel_bins",
)
_OPENAI_NAMES = {  # replaced in this order
    "model.": "",
    "encoder.layer_norm": "encoder.ln_post",
    "decoder.layer_norm": "decoder.ln",
    "embed_positions.weight": "positional_embedding",
    "embed_tokens": "token_embedding",
    "layers": "blocks",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "final_layer_norm": "mlp_ln",
    "_layer_norm": "_ln",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
}


def convert(
    originals: Mapping[str, Path], target: Path, matrices: str, report: Callable[[float], None]
) -> None:
    """Write `target`, with its matrices in the named ggml type, reporting the share done."""
    config = json.loads(originals["config.json"].read_bytes())
    features = json.loads(originals["preprocessor_config.json"].read_bytes())
    filters = np.array(features["mel_filters"], "<f4")
    tokens = _token_bytes(json.loads(originals["vocab.json"].read_bytes()))
    weights = Weights(originals["model.safetensors"])
    with target.open("wb") as file:
        file.write(_ints(_MAGIC, *(config[key] for key in _DIMENSIONS), _FILE_TYPES[matrices]))
        file.write(_ints(*filters.shape) + filters.tobytes())
        file.write(_ints(len(tokens)) + b"".join(_ints(len(token)) + token for token in tokens))
        for done, (original, shape) in enumerate(weights.shapes.items(), 1):
            name = _rename(original)
            kind = GGMLQuantizationType[_type_of(name, len(shape), matrices)]
            if ".conv" in name and name.endswith(".bias"):
                shape = (*shape, 1)
            file.write(_ints(len(shape), len(name), kind, *reversed(shape)) + name.encode())
            file.write(weights.read(original, kind).tobytes())
            report(done / len(weights.shapes))


def _ints(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _rename(name: str) -> str:
    for old, new in _OPENAI_NAMES.items():
        name = name.replace(old, new)
    return name


def _type_of(name: str, rank: int, matrices: str) -> str:
    if rank == 1 or name.endswith("positional_embedding"):
        return "F32"
    return "F16" if ".conv" in name else matrices


def _token_bytes(vocabulary: Mapping[str, int]) -> list[bytes]:
    """Undo GPT-2's spelling, in which each invisible byte stands as a letter from U+0100 up."""
    visible = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    stand_ins = dict(enumerate((byte for byte in range(256) if byte not in visible), 0x100))
    in_order = sorted(vocabulary, key=vocabulary.__getitem__)
    return [token.translate(stand_ins).encode("latin-1") for token in in_order]
