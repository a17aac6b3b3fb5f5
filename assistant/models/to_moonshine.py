"""Recasts Moonshine's published ONNX files, for half the memory and a far quicker decoder.

The published decoder holds two graphs, one for the first token and one for the rest, and ONNX
Runtime keeps a copy of the weights for each. At every token it also turns the whole vocabulary's
weights into floats. Here the encoder gives the sound's keys and values, which is all that the first
graph adds, and the decoder is the second graph with its last product left in 8 bits.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, helper, numpy_helper

_OWN = "com.microsoft"


def convert(originals: Mapping[str, Path], encoder: Path, decoder: Path) -> None:
    """The vocabulary goes into the decoder's metadata."""
    merged = onnx.load(originals["decoder_model_merged_quantized.onnx"])
    branches = {part.name: part.g for part in merged.graph.node[0].attribute}
    hearing = onnx.load(originals["encoder_model_quantized.onnx"])
    onnx.save(_encoder(hearing, merged, branches["else_branch"]), encoder)
    made = _decoder(merged, branches["then_branch"])
    numbers = json.loads(originals["tokenizer.json"].read_bytes())["model"]["vocab"]
    helper.set_model_props(made, {"pieces": json.dumps(sorted(numbers, key=numbers.get))})
    onnx.save(made, decoder)


def _encoder(hearing: ModelProto, merged: ModelProto, first: GraphProto) -> ModelProto:
    """Each result has the name under which the decoder takes it."""
    nodes, sound = list(hearing.graph.node), hearing.graph.output[0].name
    products = {node.name: node for node in first.node if node.op_type == "MatMulInteger"}
    results = [given for given in merged.graph.input if ".encoder." in given.name]
    for result in results:
        _, layer, _, part = result.name.split(".")
        at = f"/model/decoder/layers.{layer}/encoder_attn/{part[0]}_proj/MatMul_quant"
        _, weights, _, zero = products[at].input
        given = [sound, weights, weights.replace("_quantized", "_scale"), zero]
        nodes += [
            helper.make_node("DynamicQuantizeMatMul", given, [f"{at}/flat"], domain=_OWN),
            helper.make_node("Reshape", [f"{at}/flat", "by_head"], [f"{at}/heads"]),
            helper.make_node("Transpose", [f"{at}/heads"], [result.name], perm=[0, 2, 1, 3]),
        ]
    _, heads, _, width = (size.dim_value for size in results[0].type.tensor_type.shape.dim)
    by_head = numpy_helper.from_array(np.array([1, -1, heads, width]), "by_head")
    weights = [*merged.graph.initializer, *hearing.graph.initializer, by_head]
    return _model(nodes, hearing.graph.input, [r.name for r in results], weights, hearing)


def _decoder(merged: ModelProto, later: GraphProto) -> ModelProto:
    makers = {name: node for node in later.node for name in node.output}
    product = makers["logits"]
    given = [product.input[0], *makers[product.input[1]].input]
    nodes = [node for node in later.node if node is not product]
    nodes.append(helper.make_node("DynamicQuantizeMatMul", given, ["logits"], domain=_OWN))
    results = [result.name for result in later.output if ".encoder." not in result.name]
    weights = [*merged.graph.initializer, *later.initializer]
    return _model(nodes, merged.graph.input, results, weights, merged)


def _model(
    nodes: Sequence[NodeProto],
    inputs: Sequence[onnx.ValueInfoProto],
    results: Sequence[str],
    weights: Sequence[TensorProto],
    like: ModelProto,
) -> ModelProto:
    """With only what the results need."""
    needed, kept = set(results), list[NodeProto]()
    for node in reversed(nodes):
        if needed.intersection(node.output):
            needed.update(node.input)
            kept.append(node)
    graph = helper.make_graph(
        kept[::-1],
        "moonshine",
        [given for given in inputs if given.name in needed],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in results],
        list({weight.name: weight for weight in weights if weight.name in needed}.values()),
    )
    sets = [*like.opset_import, helper.make_opsetid(_OWN, 1)]
    return helper.make_model(graph, ir_version=like.ir_version, opset_imports=sets)
