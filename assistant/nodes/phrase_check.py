"""Scores one phrase against a second or so of sound, with the recogniser Moonshine tiny.

The decoder is given the phrase instead of writing a transcript, so it runs only once.
"""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np

from assistant.conversation.settings import ms
from assistant.nodes.onnx import open_session
from assistant.ports import Samples

LOUDNESS, MARGIN = 0.1, ms(100)
SPAN, SPAN_A_LETTER = ms(700), ms(50)
"""How much it hears. Any more would take in the words before the phrase."""
DOUBT_A_LETTER = 1.0
"""In nats. The recogniser is less sure of a longer phrase, however well it is said."""
MARKS = ",.!?-"


class PhraseCheck:
    def __init__(self, encoder: Path, phrase: str) -> None:
        """The phrase is in plain English letters. The model's other files lie beside `encoder`."""
        tokens, self._spellings, self._marks = _tokens(encoder.with_name("tokenizer.json"), phrase)
        self._given = {"input_ids": np.array([tokens[:-1]])}
        decoder = encoder.with_name("decoder_model_merged_quantized.onnx")
        self._decoder, self._encoder = open_session(_first_step(decoder)), open_session(encoder)
        letters = sum(map(str.isalpha, phrase))
        self._allowed = DOUBT_A_LETTER * letters
        self.span = SPAN + SPAN_A_LETTER * letters
        self.evidence(np.zeros(self.span, np.float32))  # the first run is the slowest

    def evidence(self, audio: Samples) -> float:
        audio = audio * np.float32(LOUDNESS / max(float(audio.std()), 1e-6))
        (sound,) = self._encoder.run(None, {"input_values": np.pad(audio, MARGIN)[None]})
        rows = self._decoder.run(None, self._given | {"encoder_hidden_states": sound})[0][0]
        rows[:, self._marks] = -np.inf  # "Hey, Jarvis" is as good as "Hey Jarvis"
        weights = np.exp(rows - rows.max(1, keepdims=True), dtype=np.float64)
        steps = zip(weights, self._spellings, strict=True)
        return self._allowed + float(sum(np.log(row[ids].sum() / row.sum()) for row, ids in steps))


def _tokens(file: Path, phrase: str) -> tuple[list[int], list[list[int]], list[int]]:
    """The start and the phrase's tokens; each of the latter in any case; and punctuation.

    The tokenizers package would keep far more memory. Pieces merge in the order of their numbers.
    """
    numbers: dict[str, int] = json.loads(file.read_bytes())["model"]["vocab"]
    pieces = list(f" {phrase}".replace(" ", "▁"))
    while pairs := [
        (numbers[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in numbers
    ]:
        at = min(pairs)[1]
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    cases = [{piece, piece.lower(), piece.title()} & numbers.keys() for piece in pieces]
    return (
        [numbers[piece] for piece in ["<s>", *pieces]],
        [[numbers[piece] for piece in case] for case in cases],
        [numbers[mark] for mark in MARKS],
    )


def _first_step(decoder: Path) -> bytes:
    """The decoder's branch that has no cache, with its last product done in 8 bits.

    As published, it turns the whole vocabulary's weights into floats on every run, which takes
    most of its time and memory.
    """
    import onnx

    model = onnx.load(decoder)
    graph, make = model.graph, onnx.helper.make_node
    branch = next(part.g for part in graph.node[0].attribute if part.name == "else_branch")
    makers = {name: node for node in branch.node for name in node.output}
    product = makers["logits"]
    floats = makers[product.input[1]]
    nodes = [node for node in branch.node if node is not product and node is not floats]
    given = [product.input[0], *floats.input]
    nodes.append(make("DynamicQuantizeMatMul", given, ["logits"], domain="com.microsoft"))
    inputs = [i for i in graph.input if i.name in ("input_ids", "encoder_hidden_states")]
    weights = [*graph.initializer, *branch.initializer]
    step = onnx.helper.make_graph(nodes, "first step", inputs, graph.output[:1], weights)
    sets = [*model.opset_import, onnx.helper.make_opsetid("com.microsoft", 1)]
    made = onnx.helper.make_model(step, ir_version=model.ir_version, opset_imports=sets)
    return bytes(made.SerializeToString())
