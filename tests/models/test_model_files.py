"""The lock, the user's own files, and the converters on small made-up weights."""

import json
import re
import struct

import gguf
import numpy as np
import pytest

from assistant.config import keys
from assistant.config.schema import Config
from assistant.errors import ConfigError
from assistant.models import catalogue, lock, to_ggml, to_gguf, weights


def test_each_profile_fills_each_role_from_the_lock():
    assert list(lock.read().profiles) == keys.words(keys.find("profile")[1])
    for profile in lock.read().profiles:
        config = Config(profile=profile, language="zh-CN" if profile == "zh" else "en")
        reads = profile in ("standard", "large")
        extras = ["second_asr", "voices", "reranker", "reader"] if reads else ["voices"]
        roles = [*lock.ROLES, *extras, "wake_check"]
        assert [model.role for model in catalogue.active(config).values()] == roles
        assert all(catalogue.fits(config, role) for role in ("asr", "llm", "tts"))


def test_every_file_is_pinned():
    for model in lock.read().models.values():
        assert re.fullmatch(r"[0-9a-f]{40}|v[\d.]+", model.revision)
        assert all(re.fullmatch("[0-9a-f]{64}", file.sha256) for file in model.files)


def test_the_standard_models_know_only_english_but_for_whisper():
    config = Config(language="zh-CN")
    assert [role for role in lock.ROLES if catalogue.fits(config, role)] == ["asr"]


def test_an_own_file_must_be_of_the_engines_format(tmp_path):
    path = tmp_path / "mine.gguf"
    path.write_bytes(b"GGUF\3\0\0\0")
    config = Config(language="zh-CN", llm={"model": str(path)}, asr={"model": str(path)})
    assert catalogue.resolve(config, "llm", tmp_path) == path
    assert catalogue.fits(config, "llm")
    with pytest.raises(ConfigError, match="not in the ggml format"):
        catalogue.resolve(config, "asr", tmp_path)


def test_an_own_voice_needs_its_json(tmp_path):
    (tmp_path / "v.onnx").write_bytes(b"\x08\x08")
    with pytest.raises(ConfigError, match=r"v\.onnx\.json is missing"):
        catalogue.resolve(Config(tts={"model": str(tmp_path / "v.onnx")}), "tts", tmp_path)


def originals(folder, tensors, **documents):
    """A publisher's files, with the tensors in BF16."""
    header, data = {"__metadata__": {}}, b""
    for name, values in tensors.items():
        raw = (values.astype("<f4").view("<u4") >> 16).astype("<u2").tobytes()
        offsets = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": "BF16", "shape": values.shape, "data_offsets": offsets}
        data += raw
    text = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(struct.pack("<Q", len(text)) + text + data)
    for name, document in documents.items():
        (folder / f"{name}.json").write_text(json.dumps(document))
    return {path.name: path for path in folder.iterdir()}


ROWS = np.arange(8)[:, None] * np.ones(32)
"""Each row holds its own number."""


@pytest.mark.parametrize("matrices", ["Q4_0", "Q8_0"])
def test_gguf_has_interleaved_heads_and_the_types_asked_for(tmp_path, monkeypatch, matrices):
    monkeypatch.setattr(weights, "_VALUES_AT_ONCE", 96)  # three rows at a time
    sizes = "vocab_size max_position_embeddings hidden_size intermediate_size num_hidden_layers"
    config = dict.fromkeys([*sizes.split(), "rope_theta", "bos_token_id", "eos_token_id"], 8)
    files = originals(
        tmp_path,
        {
            "model.embed_tokens.weight": ROWS,
            "model.layers.0.self_attn.q_proj.weight": ROWS,
            "model.layers.0.self_attn.k_proj.weight": ROWS,
            "model.norm.weight": np.ones(32),
        },
        config=config | {"num_attention_heads": 2, "num_key_value_heads": 1, "rms_norm_eps": 0.1},
        tokenizer={"model": {"vocab": {"b": 1, "a": 0}, "merges": ["a b"]}, "added_tokens": []},
        tokenizer_config={"chat_template": "{{ messages }}"},
    )
    to_gguf.convert(files, tmp_path / "out.gguf", matrices, "F16", print)
    result = gguf.GGUFReader(tmp_path / "out.gguf")
    assert [t.tensor_type.name for t in result.tensors] == ["F16", matrices, matrices, "F32"]
    rows = [
        gguf.dequantize(t.data, t.tensor_type)[:, 0].round().tolist() for t in result.tensors[:3]
    ]
    assert rows == [[0, 1, 2, 3, 4, 5, 6, 7], [0, 2, 1, 3, 4, 6, 5, 7], [0, 4, 1, 5, 2, 6, 3, 7]]
    assert result.fields["tokenizer.ggml.tokens"].contents() == ["a", "b"]
    assert result.fields["tokenizer.chat_template"].contents() == "{{ messages }}"


@pytest.mark.parametrize(
    ("matrices", "file_type", "kind", "row_bytes"),
    [("F16", 1, 1, 64), ("Q4_0", 2002, 2, 18), ("Q5_0", 2008, 6, 22), ("Q8_0", 2007, 8, 34)],
)
def test_ggml_has_raw_tokens_and_openais_names(tmp_path, matrices, file_type, kind, row_bytes):
    files = originals(
        tmp_path,
        {"model.decoder.layers.0.encoder_attn.q_proj.weight": ROWS},
        config=dict.fromkeys(to_ggml._DIMENSIONS, 1),
        preprocessor_config={"mel_filters": [[0.5]]},
        vocab={"Ã©": 1, "Ġa": 0},
    )
    to_ggml.convert(files, tmp_path / "out.bin", matrices, print)
    name = b"decoder.blocks.0.cross_attn.query.weight"
    assert (tmp_path / "out.bin").read_bytes()[: -8 * row_bytes] == (
        b"lmgg"
        + struct.pack("<13if", *[1] * 10, file_type, 1, 1, 0.5)
        + struct.pack("<ii2si2s", 2, 2, b" a", 2, "é".encode())
        + struct.pack("<5i", 2, len(name), kind, 32, 8)
        + name
    )
