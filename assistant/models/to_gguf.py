"""Turns SmolLM2's original weights into the GGUF file that llama.cpp loads."""

import json
import math
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from assistant.models.weights import Weights


def convert(
    originals: Mapping[str, Path],
    target: Path,
    matrices: str,
    embedding: str,
    report: Callable[[float], None],
) -> None:
    """Write `target` in the named ggml types, reporting the share done.

    The embedding doubles as the output layer, where coarse values cost most: hence its own type.
    """
    config = json.loads(originals["config.json"].read_bytes())
    weights = Weights(originals["model.safetensors"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with closing(gguf.GGUFWriter(target, "llama")) as writer:
        writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{matrices}"])
        _describe_network(writer, config)
        _describe_tokenizer(writer, originals, config)
        kinds = {}
        for original, shape in weights.shapes.items():
            name = names.get_name(original, try_suffixes=(".weight",))
            assert name, f"llama.cpp has no name for {original}"
            wanted = embedding if name == "token_embd.weight" else matrices
            kind = kinds[original] = gguf.GGMLQuantizationType[wanted if shape[1:] else "F32"]
            values, size = gguf.GGML_QUANT_SIZES[kind]
            length = math.prod(shape) // values * size
            writer.add_tensor_info(name, shape, np.dtype(np.float32), length, kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (original, kind) in enumerate(kinds.items(), 1):
            tensor = weights.read(original, kind)
            if count := heads.get(original.split(".")[-2]):
                tensor = _interleave(tensor, count)
            writer.write_tensor_data(tensor)
            report(done / len(kinds))


def _interleave(rows: NDArray[Any], heads: int) -> NDArray[Any]:
    """llama.cpp rotates neighbouring rows of a head, where the original rotates its two halves."""
    return rows.reshape(heads, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)


def _describe_network(writer: gguf.GGUFWriter, config: Mapping[str, Any]) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(float(config["rope_theta"]))
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(
    writer: gguf.GGUFWriter, originals: Mapping[str, Path], config: Mapping[str, Any]
) -> None:
    tokenizer = json.loads(originals["tokenizer.json"].read_bytes())
    settings = json.loads(originals["tokenizer_config.json"].read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])
