"""The layers of a BERT encoder: in PyTorch to train them, and as ONNX to ship them."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx
import torch
from gguf import GGMLQuantizationType
from onnx import TensorProto, helper, numpy_helper
from torch.nn import functional

from assistant.models.download import download
from assistant.models.lock import Model, Original
from assistant.models.weights import Weights
from assistant.nodes.encoder import MOST_PIECES

Batch = TypeVar("Batch")
Parameters = dict[str, torch.Tensor]
"""By the names that the original's file gives them. Those of a branch's own begin with `top`."""

ENCODER = Model(
    name="multilingual-minilm",
    role="embedding",
    licence="Apache-2.0",
    source="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files=[
        Original(
            path="model.safetensors",
            size=470641600,
            sha256="eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        ),
        Original(
            path="tokenizer.json",
            size=9081518,
            sha256="2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        ),
    ],
)
DOWNLOADS = Path("build") / ENCODER.name
HEADS, WIDTH, EPSILON = 12, 384, 1e-12
TRUNK = range(3)
"""These layers are rounded to 4 bits first and not trained, so a branch makes up for rounding."""
BLOCK = 32
"""How many 4-bit weights share a scale."""
WARM_UP = 0.08
WORDS, PLACES = "embeddings.word_embeddings.weight", "embeddings.position_embeddings.weight"


def original(name: str) -> Path:
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    file = next(file for file in ENCODER.files if file.name == name)
    download(ENCODER, file, DOWNLOADS / name, lambda share: None)
    return DOWNLOADS / name


def pretrained(numbers: list[int], branch: range) -> Parameters:
    """The trunk, for those pieces of the original's vocabulary, and the layers of a branch."""
    file = Weights(original("model.safetensors"))
    wanted = ("embeddings.", *(f"encoder.layer.{number}." for number in (*TRUNK, *branch)))
    names = [name for name in file.shapes if name.startswith(wanted) and "_ids" not in name]
    p = {name: torch.tensor(file.read(name, GGMLQuantizationType.F32)) for name in names}
    p[WORDS] = p[WORDS][numbers]
    p[PLACES] = p[PLACES][:MOST_PIECES] + p.pop("embeddings.token_type_embeddings.weight")[0]
    for name, value in p.items():
        if name.startswith(wanted[1 + len(TRUNK) :]):
            value.requires_grad_()
        elif name.startswith("encoder") and value.ndim == 2:
            p[name] = torch.mul(*_four_bits(value)).flatten(1)
    return p


def add_output(p: Parameters, name: str, size: int) -> None:
    p[f"top.{name}.weight"] = torch.zeros(size, WIDTH, requires_grad=True)
    p[f"top.{name}.bias"] = torch.zeros(size, requires_grad=True)


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> torch.Tensor:
    length = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (length - len(row))] for row in rows])


def linear(p: Parameters, x: torch.Tensor, name: str) -> torch.Tensor:
    return functional.linear(x, p[f"{name}.weight"], p[f"{name}.bias"])


def trunk(p: Parameters, rows: Sequence[Sequence[int]]) -> tuple[torch.Tensor, torch.Tensor]:
    """A vector for each piece, and which of them are real and no padding."""
    pieces, real = padded(rows), padded([[1] * len(row) for row in rows]).bool()
    x = _norm(p, p[WORDS][pieces] + p[PLACES][: pieces.shape[1]], "embeddings")
    return layers(p, x, real, TRUNK), real


def layers(p: Parameters, x: torch.Tensor, real: torch.Tensor, numbers: range) -> torch.Tensor:
    for at in (f"encoder.layer.{number}" for number in numbers):
        query, key, value = (
            linear(p, x, f"{at}.attention.self.{part}").unflatten(2, [HEADS, -1]).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        seen = functional.scaled_dot_product_attention(query, key, value, real[:, None, None])
        seen = linear(p, seen.transpose(1, 2).flatten(2), f"{at}.attention.output.dense")
        x = _norm(p, x + seen, f"{at}.attention.output")
        wide = functional.gelu(linear(p, x, f"{at}.intermediate.dense"))
        x = _norm(p, x + linear(p, wide, f"{at}.output.dense"), f"{at}.output")
    return x


def mean(x: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
    return (x * real[..., None]).sum(1) / real.sum(1, keepdim=True)


def train(
    p: Parameters,
    batches: Sequence[Batch],
    loss_of: Callable[[Parameters, Batch], torch.Tensor],
    rate: float,
    top_rate: float,
) -> None:
    top = [value for name, value in p.items() if name.startswith("top")]
    body = [value for name, value in p.items() if value.requires_grad and "encoder" in name]
    groups = [{"params": body, "lr": rate}, {"params": top, "lr": top_rate}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda at: min((at + 1) / (WARM_UP * len(batches)), 1 - at / len(batches))
    )
    losses = []
    for number, batch in enumerate(batches, 1):
        (loss := loss_of(p, batch)).backward()
        torch.nn.utils.clip_grad_norm_(body, 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if number % 100 == 0:
            print(
                f"{number} of {len(batches)}: loss {math.fsum(losses[-100:]) / 100:.2f}", flush=True
            )


def _norm(p: Parameters, x: torch.Tensor, name: str) -> torch.Tensor:
    weight, bias = p[f"{name}.LayerNorm.weight"], p[f"{name}.LayerNorm.bias"]
    return functional.layer_norm(x, [WIDTH], weight, bias, EPSILON)


def _four_bits(matrix: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Blocks of whole numbers from -8 to 7, and each block's scale."""
    blocks = matrix.detach().unflatten(1, [-1, BLOCK])
    scales = blocks.gather(2, blocks.abs().argmax(2, keepdim=True)) / -8
    return (blocks / scales).nan_to_num().round().clamp(-8, 7), scales


class Graph:
    """Builds an ONNX file for one sentence at a time. Each step returns the name of its result."""

    def __init__(self, p: Parameters) -> None:
        self.p = p
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def given(self, name: str, *shape: int | None) -> str:
        kind = TensorProto.FLOAT if shape[-1] == WIDTH else TensorProto.INT64
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def step(self, kind: str, *inputs: str | list[int] | torch.Tensor, **settings: object) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        self._nodes.append(helper.make_node(kind, names, [f"n{len(self._nodes)}"], **settings))
        return self._nodes[-1].output[0]

    def trunk(self) -> str:
        """With 4-bit words. A byte holds a weight from each half of a word's vector."""
        p, step, pieces = self.p, self.step, self.given("pieces", 1, None)
        numbers, scales = _four_bits(p[WORDS])
        first, second = (numbers + 8).to(torch.uint8).chunk(2, 1)
        packed, factors = (
            step("Cast", step("Gather", table, pieces), to=TensorProto.FLOAT)
            for table in (first << 4 | second, scales.half())
        )
        high = step("Floor", step("Div", packed, torch.tensor(16.0)))
        low = step("Mod", packed, torch.tensor(16.0), fmod=1)
        blocks = step("Sub", step("Concat", high, low, axis=2), torch.tensor(8.0))
        words = step("Reshape", step("Mul", blocks, factors), [1, -1, WIDTH])
        places = step("Slice", p[PLACES], [0], step("Shape", pieces, start=1))
        return self.layers(self._norm(words, places, "embeddings"), TRUNK)

    def layers(self, x: str, numbers: range) -> str:
        """With 4-bit weights."""
        step, linear = self.step, self._linear
        for at in (f"encoder.layer.{number}" for number in numbers):
            parts = [linear(x, f"{at}.attention.self.{n}") for n in ("query", "key", "value")]
            seen = step("MultiHeadAttention", *parts, domain="com.microsoft", num_heads=HEADS)
            x = self._norm(
                x, linear(seen, f"{at}.attention.output.dense"), f"{at}.attention.output"
            )
            wide = step("Gelu", linear(x, f"{at}.intermediate.dense"), domain="com.microsoft")
            x = self._norm(x, linear(wide, f"{at}.output.dense"), f"{at}.output")
        return x

    def mean(self, x: str) -> str:
        return self.step("ReduceMean", x, axes=[1], keepdims=0)

    def output(self, x: str, name: str, squash: str) -> str:
        weight, bias = self.p[f"top.{name}.weight"], self.p[f"top.{name}.bias"]
        return self.step(squash, self.step("Add", self.step("MatMul", x, weight.T), bias))

    def save(self, file: Path, outputs: list[str], **lists: Sequence[str]) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        model = helper.make_model(
            helper.make_graph(self._nodes, file.stem, self._inputs, results, self._constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
            ir_version=8,
        )
        helper.set_model_props(model, {key: ",".join(names) for key, names in lists.items()})
        file.write_bytes(model.SerializeToString())

    def _linear(self, x: str, name: str) -> str:
        matrix = self.p[f"{name}.weight"]
        numbers, scales = _four_bits(matrix)
        nibbles = (numbers + 8).to(torch.uint8)
        packed, (n, k) = nibbles[..., ::2] | nibbles[..., 1::2] << 4, matrix.shape
        factors = self.step("Cast", scales[..., 0].half(), to=TensorProto.FLOAT)
        settings = {"K": k, "N": n, "bits": 4, "block_size": BLOCK, "accuracy_level": 4}
        x = self.step("MatMulNBits", x, packed, factors, domain="com.microsoft", **settings)
        return self.step("Add", x, self.p[f"{name}.bias"])

    def _norm(self, x: str, added: str, name: str) -> str:
        weight, bias = self.p[f"{name}.LayerNorm.weight"], self.p[f"{name}.LayerNorm.bias"]
        x = self.step("Add", x, added)
        return self.step("LayerNormalization", x, weight, bias, epsilon=EPSILON)

    def _constant(self, value: list[int] | torch.Tensor) -> str:
        array = np.array(value) if isinstance(value, list) else value.detach().numpy()
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return self._constants[-1].name
