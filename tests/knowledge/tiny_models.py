"""Writes GGUF models of a few kilobytes, in the architectures that llama.cpp treats differently."""

from contextlib import closing
from itertools import pairwise

import gguf
import numpy as np

WIDTH, HEADS, STATE = 64, 2, 4
CONTROLS = ["<|end|>", "<|user|>", "<|assistant|>", "<|system|>"]
TURNS = "{% for m in messages %}<|{{ m.role }}|>{{ m.content }}<|end|>{% endfor %}<|assistant|>"


def _letters():
    """GPT-2's letter for each byte."""
    plain = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in plain]
    return {b: chr(b) for b in plain} | {b: chr(256 + n) for n, b in enumerate(others)}


def _shapes(kind):
    square, row = (WIDTH, WIDTH), (WIDTH,)
    if kind == "mamba":
        inner = 2 * WIDTH
        return {
            "attn_norm.weight": row,
            "ssm_in.weight": (2 * inner, WIDTH),
            "ssm_conv1d.weight": (inner, 4),
            "ssm_conv1d.bias": (inner,),
            "ssm_x.weight": (3 * STATE, inner),
            "ssm_dt.weight": (inner, STATE),
            "ssm_dt.bias": (inner,),
            "ssm_a": (inner, STATE),
            "ssm_d": (inner,),
            "ssm_out.weight": (WIDTH, inner),
        }
    shapes = {"attn_norm": row, "ffn_norm": row}
    shapes |= dict.fromkeys(["ffn_gate", "ffn_up", "ffn_down"], square)
    if kind == "convolution":
        shapes |= {"shortconv.conv": (WIDTH, 3), "shortconv.in_proj": (3 * WIDTH, WIDTH)}
        shapes |= {"shortconv.out_proj": square}
    else:
        shapes |= dict.fromkeys(["attn_q", "attn_k", "attn_v", "attn_output"], square)
    if kind == "normed":
        shapes |= dict.fromkeys(["attn_q_norm", "attn_k_norm"], (WIDTH // HEADS,))
    return {f"{name}.weight": shape for name, shape in shapes.items()}


LAYERS = {
    "llama": ["attention"],
    "qwen3": ["normed"],
    "lfm2": ["convolution", "normed"],
    "mamba": ["mamba"],
}


def write(path, architecture, chains=(), template=TURNS, controls=()):
    """With `chains` of tokens, each leads to the next. Without, it babbles from all it has read."""
    letters, random = _letters(), np.random.default_rng(0)
    chained = list(dict.fromkeys(token for chain in chains for token in chain))
    special = [*CONTROLS, *controls]

    def spelt(token):
        return "".join(letters[byte] for byte in token.encode())

    tokens = list(dict.fromkeys([*special, *letters.values(), "ab", *map(spelt, chained)]))
    tensors = {name: random.normal(size=(len(tokens), WIDTH)) for name in ("token_embd", "output")}
    if chains:
        tensors["output"] *= 0
        for place, token in enumerate(chained):
            tensors["token_embd"][tokens.index(spelt(token))] = np.eye(WIDTH)[place]
        for before, after in (pair for chain in chains for pair in pairwise(chain)):
            tensors["output"][tokens.index(spelt(after)), chained.index(before)] = 4
    else:
        silent = [n for n, token in enumerate(tokens) if not (token.isascii() and token.isalpha())]
        tensors["output"][silent] = 0
    tensors["token_embd_norm" if architecture == "lfm2" else "output_norm"] = np.ones(WIDTH)
    tensors = {f"{name}.weight": values for name, values in tensors.items()}
    for layer, kind in enumerate(LAYERS[architecture]):
        for name, shape in _shapes(kind).items():
            values = random.normal(size=shape) * (0 if chains else 0.1 if "conv." in name else 0.3)
            values = -abs(values) if name == "ssm_a" else values + ("norm" in name)
            tensors[f"blk.{layer}.{name}"] = values

    with closing(gguf.GGUFWriter(path, architecture)) as writer:
        _describe(writer, architecture)
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre("gpt-2")
        writer.add_token_list(tokens)
        kinds = dict.fromkeys(["<think>", "</think>"], gguf.TokenType.USER_DEFINED)
        kinds |= dict.fromkeys(special, gguf.TokenType.CONTROL)
        writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
        writer.add_token_merges(["a b"])
        writer.add_bos_token_id(0)
        writer.add_eos_token_id(0)
        writer.add_add_bos_token(False)
        writer.add_chat_template(template)
        for name, values in tensors.items():
            writer.add_tensor(name, values.astype(np.float32))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    return path


def _describe(writer, architecture):
    layers = LAYERS[architecture]
    writer.add_context_length(4096)
    writer.add_embedding_length(WIDTH)
    writer.add_block_count(len(layers))
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_feed_forward_length(WIDTH)
    if architecture == "mamba":
        writer.add_head_count(0)
        writer.add_ssm_conv_kernel(4)
        writer.add_ssm_inner_size(2 * WIDTH)
        writer.add_ssm_state_size(STATE)
        writer.add_ssm_time_step_rank(STATE)
        return
    writer.add_head_count(HEADS)
    writer.add_head_count_kv([0 if kind == "convolution" else HEADS for kind in layers])
    if architecture == "lfm2":
        writer.add_shortconv_l_cache(3)
