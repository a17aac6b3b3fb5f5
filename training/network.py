"""A BERT encoder with a layer of labels on top: in PyTorch to train it, and as ONNX to ship it."""

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch.nn import functional

Parameters = dict[str, torch.Tensor]
"""By the names that the original's file gives them, with `labels.weight` and `labels.bias`."""

LAYERS, HEADS, WIDTH, EPSILON = 12, 12, 384, 1e-12
BLOCK = 32
"""How many 4-bit weights share a scale."""
WORDS, PLACES = "embeddings.word_embeddings.weight", "embeddings.position_embeddings.weight"


def scores(p: Parameters, rows: list[list[int]]) -> torch.Tensor:
    """Each label's log odds, for each row of tokens."""

    def linear(x: torch.Tensor, name: str) -> torch.Tensor:
        return functional.linear(x, p[f"{name}.weight"], p[f"{name}.bias"])

    def norm(x: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = p[f"{name}.LayerNorm.weight"], p[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(x, [WIDTH], weight, bias, EPSILON)

    length = max(map(len, rows))
    tokens = torch.tensor([row + [0] * (length - len(row)) for row in rows])
    real = torch.arange(length) < torch.tensor(list(map(len, rows)))[:, None]
    x = norm(p[WORDS][tokens] + p[PLACES][:length], "embeddings")
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        for at in (f"encoder.layer.{number}" for number in range(LAYERS)):
            query, key, value = (
                linear(x, f"{at}.attention.self.{part}").unflatten(2, [HEADS, -1]).transpose(1, 2)
                for part in ("query", "key", "value")
            )
            seen = functional.scaled_dot_product_attention(query, key, value, real[:, None, None])
            seen = linear(seen.transpose(1, 2).flatten(2), f"{at}.attention.output.dense")
            x = norm(x + seen, f"{at}.attention.output")
            wide = functional.gelu(linear(x, f"{at}.intermediate.dense"))
            x = norm(x + linear(wide, f"{at}.output.dense"), f"{at}.output")
    return linear((x * real[..., None]).sum(1) / real.sum(1, keepdim=True), "labels")


def four_bits(matrix: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Blocks of whole numbers from -8 to 7, and each block's scale."""
    blocks = matrix.detach().unflatten(1, [-1, BLOCK])
    scales = blocks.gather(2, blocks.abs().argmax(2, keepdim=True)) / -8
    return (blocks / scales).nan_to_num().round().clamp(-8, 7), scales


class _Graph:
    """Each step returns the name of its result."""

    def __init__(self, p: Parameters) -> None:
        self.p = p
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def step(self, kind: str, *inputs: str | list[int] | torch.Tensor, **settings: object) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"n{len(self.nodes)}"], **settings))
        return self.nodes[-1].output[0]

    def linear(self, x: str, name: str) -> str:
        matrix = self.p[f"{name}.weight"]
        numbers, scales = four_bits(matrix)
        nibbles = (numbers + 8).to(torch.uint8)
        packed, (n, k) = nibbles[..., ::2] | nibbles[..., 1::2] << 4, matrix.shape
        settings = {"K": k, "N": n, "bits": 4, "block_size": BLOCK, "accuracy_level": 4}
        x = self.step("MatMulNBits", x, packed, scales[..., 0], domain="com.microsoft", **settings)
        return self.step("Add", x, self.p[f"{name}.bias"])

    def norm(self, x: str, added: str, name: str) -> str:
        weight, bias = self.p[f"{name}.LayerNorm.weight"], self.p[f"{name}.LayerNorm.bias"]
        x = self.step("Add", x, added)
        return self.step("LayerNormalization", x, weight, bias, epsilon=EPSILON)

    def _constant(self, value: list[int] | torch.Tensor) -> str:
        array = np.array(value) if isinstance(value, list) else value.detach().numpy()
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name


def as_onnx(p: Parameters, notes: dict[str, str]) -> onnx.ModelProto:
    """From one row of `tokens` to each label's probability, with 4-bit layers and 8-bit words."""
    graph = _Graph(p)
    step, scales = graph.step, p[WORDS].abs().amax(1, keepdim=True) / 127
    words = step("Gather", (p[WORDS] / scales).round().to(torch.int8), "tokens")
    words = step("Mul", step("Cast", words, to=TensorProto.FLOAT), step("Gather", scales, "tokens"))
    x = graph.norm(
        words, step("Slice", p[PLACES], [0], step("Shape", "tokens", start=1)), "embeddings"
    )
    for at in (f"encoder.layer.{number}" for number in range(LAYERS)):
        parts = [graph.linear(x, f"{at}.attention.self.{n}") for n in ("query", "key", "value")]
        seen = step("MultiHeadAttention", *parts, domain="com.microsoft", num_heads=HEADS)
        seen = graph.linear(seen, f"{at}.attention.output.dense")
        x = graph.norm(x, seen, f"{at}.attention.output")
        wide = step("Gelu", graph.linear(x, f"{at}.intermediate.dense"), domain="com.microsoft")
        x = graph.norm(x, graph.linear(wide, f"{at}.output.dense"), f"{at}.output")
    mean = step("ReduceMean", x, axes=[1], keepdims=0)
    chances = step("Softmax", step("Gemm", mean, p["labels.weight"], p["labels.bias"], transB=1))
    given = helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, None])
    result = helper.make_tensor_value_info(chances, TensorProto.FLOAT, [1, None])
    model = helper.make_model(
        helper.make_graph(graph.nodes, "labels", [given], [result], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    helper.set_model_props(model, notes)
    return model
