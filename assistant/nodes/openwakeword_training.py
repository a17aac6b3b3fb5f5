"""What training needs of openWakeWord: its features for long audio, and its format for a word."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from assistant.nodes.onnx import open_session
from assistant.nodes.openwakeword import PHRASE, shipped, to_mels
from assistant.ports import Samples

Layer = tuple[Samples, Samples]
"""Weights and biases."""


class Features:
    """The same values as the detector's, several times sooner.

    The embedding model takes 76 frames, and the detector slides it along by 8. It is all
    convolutions, so with that length left open it does the sliding itself, and shares the work.
    """

    def __init__(self) -> None:
        import onnx

        model = onnx.load(shipped("embedding_model"))
        model.graph.input[0].type.tensor_type.shape.dim[1].dim_param = "frames"
        first = next(node for node in model.graph.node if node.op_type == "Reshape")
        shape = next(value for value in model.graph.initializer if value.name == first.input[1])
        shape.CopyFrom(onnx.numpy_helper.from_array(np.array([1, 1, -1, 34]), shape.name))
        last = model.graph.node[-1]
        last.CopyFrom(onnx.helper.make_node("Identity", last.input[:1], last.output))
        model.graph.output[0].type.tensor_type.ClearField("shape")
        self._embedding = open_session(model.SerializeToString())
        self._mel = open_session(shipped("melspectrogram"))

    def mels(self, audio: Samples) -> Samples:
        return to_mels(self._mel, audio * np.float32(32767))

    def embed(self, mels: Samples) -> Samples:
        """A row for each 8 frames, from the 76th on."""
        rows: Samples = self._embedding.run(None, {"input_1": mels[None, :, :, None]})[0]
        return rows.reshape(96, -1).T


def word_model(layers: Sequence[Layer], phrase: str) -> bytes:
    """An ONNX file of dense layers with ReLU between, which states its phrase."""
    from onnx import TensorProto, helper, numpy_helper

    nodes = [helper.make_node("Flatten", ["features"], ["in0"])]
    values: list[Any] = []
    for n, layer in enumerate(layers):
        names = [f"weights{n}", f"biases{n}"]
        values += map(numpy_helper.from_array, (part.astype(np.float32) for part in layer), names)
        nodes.append(helper.make_node("Gemm", [f"in{n}", *names], [f"out{n}"]))
        squash = "Relu" if n + 1 < len(layers) else "Sigmoid"
        nodes.append(helper.make_node(squash, [f"out{n}"], [f"in{n + 1}"]))
    rows = len(layers[0][0]) // 96
    features = helper.make_tensor_value_info("features", TensorProto.FLOAT, [1, rows, 96])
    score = helper.make_tensor_value_info(f"in{len(layers)}", TensorProto.FLOAT, [1, 1])
    graph = helper.make_graph(nodes, "wake word", [features], [score], values)
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 13)])
    helper.set_model_props(model, {PHRASE: phrase})
    return bytes(model.SerializeToString())
