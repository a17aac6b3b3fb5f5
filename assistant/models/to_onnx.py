"""Writes a BERT or RoBERTa that scores a text, or marks a span in it, as one 8-bit ONNX file."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from gguf import GGMLQuantizationType
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from assistant.models.weights import Weights

_OWN = "com.microsoft"
"""The domain of onnxruntime's own operators."""


def convert(originals: Mapping[str, Path], target: Path, report: Callable[[float], None]) -> None:
    """It takes one row of `pieces` and of `segments`. The tokenizer goes into its metadata."""
    config = json.loads(originals["config.json"].read_bytes())
    graph, base = _Graph(Weights(originals["model.safetensors"]), config), config["model_type"]
    x = graph.embeddings(f"{base}.embeddings")
    for number in range(layers := config["num_hidden_layers"]):
        x = graph.layer(x, f"{base}.encoder.layer.{number}")
        report((number + 1) / layers)
    if "qa_outputs.weight" in graph.weights.shapes:
        x = graph.exact(x, "qa_outputs")
    else:
        first = graph.step("Gather", x, np.array(0), axis=1)
        x = graph.exact(
            graph.step("Tanh", graph.exact(first, f"{base}.pooler.dense")), "classifier"
        )
    graph.save(x, target, originals["tokenizer.json"].read_text("utf-8"))


class _Graph:
    """Each step returns the name of its result."""

    def __init__(self, weights: Weights, config: Mapping[str, Any]) -> None:
        self.weights, self._config = weights, config
        self._model = helper.make_model(
            helper.make_graph([], "encoder", [], []),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_OWN, 1)],
            ir_version=8,
        )

    def step(self, kind: str, *inputs: str | NDArray[Any], **settings: Any) -> str:
        graph = self._model.graph
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        graph.node.append(helper.make_node(kind, names, [f"n{len(graph.node)}"], **settings))
        return str(graph.node[-1].output[0])

    def embeddings(self, at: str) -> str:
        step, (numbers, scales) = self.step, self._rounded(f"{at}.word_embeddings.weight")
        words = step("Cast", step("Gather", numbers, "pieces"), to=TensorProto.FLOAT)
        words = step("Mul", words, step("Gather", scales[:, None], "pieces"))
        kinds = self._read(f"{at}.token_type_embeddings.weight")
        segments = step("Gather", kinds, step("Min", "segments", np.array(len(kinds) - 1)))
        first = 2 if self._config["model_type"] == "roberta" else 0  # it counts from its padding
        table = self._read(f"{at}.position_embeddings.weight")[first:]
        places = step("Slice", table, np.array([0]), step("Shape", "pieces", start=1))
        return self._norm(step("Add", words, segments), places, at)

    def layer(self, x: str, at: str) -> str:
        step, linear, heads = self.step, self._linear, self._config["num_attention_heads"]
        parts = [linear(x, f"{at}.attention.self.{part}") for part in ("query", "key", "value")]
        seen = step("MultiHeadAttention", *parts, domain=_OWN, num_heads=heads)
        x = self._norm(x, linear(seen, f"{at}.attention.output.dense"), f"{at}.attention.output")
        wide = step("Gelu", linear(x, f"{at}.intermediate.dense"), domain=_OWN)
        return self._norm(x, linear(wide, f"{at}.output.dense"), f"{at}.output")

    def exact(self, x: str, name: str) -> str:
        product = self.step("MatMul", x, self._read(f"{name}.weight").T)
        return self.step("Add", product, self._read(f"{name}.bias"))

    def save(self, result: str, target: Path, tokenizer: str) -> None:
        graph, describe = self._model.graph, helper.make_tensor_value_info
        graph.input.extend(
            describe(n, TensorProto.INT64, [1, None]) for n in ("pieces", "segments")
        )
        graph.output.append(describe(result, TensorProto.FLOAT, None))
        helper.set_model_props(self._model, {"tokenizer": tokenizer})
        onnx.save(self._model, target)

    def _linear(self, x: str, name: str) -> str:
        """With 7 bits of the 8: an x86 without VNNI adds pairs of products in 16 bits."""
        numbers, scales = self._rounded(f"{name}.weight", 63)
        bias = self._read(f"{name}.bias")
        return self.step("DynamicQuantizeMatMul", x, numbers.T, scales, "", bias, domain=_OWN)

    def _norm(self, x: str, added: str, name: str) -> str:
        weight, bias = (self._read(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total, epsilon = self.step("Add", x, added), self._config["layer_norm_eps"]
        return self.step("LayerNormalization", total, weight, bias, epsilon=epsilon)

    def _rounded(self, name: str, most: int = 127) -> tuple[NDArray[Any], NDArray[Any]]:
        """Whole numbers, and a scale for each row."""
        matrix = self._read(name)
        scales = np.maximum(np.maximum(matrix.max(1), -matrix.min(1)), 1e-9) / most
        matrix /= scales[:, None]
        return matrix.round(out=matrix).astype(np.int8), scales

    def _read(self, name: str) -> NDArray[Any]:
        return self.weights.read(name, GGMLQuantizationType.F32)

    def _constant(self, value: NDArray[Any]) -> str:
        constants = self._model.graph.initializer
        constants.append(numpy_helper.from_array(value, f"c{len(constants)}"))
        return str(constants[-1].name)
