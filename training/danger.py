"""Makes the vocabulary, the trunk and the danger check's branch: `make danger-model`.

With `--hold-out NAME`, the files `danger/NAME.yaml` are left out, for `python -m bench.danger`.
"""

import argparse
import math
from pathlib import Path
from random import Random

import torch

from assistant.nodes.encoder import SHIPPED, Pieces
from assistant.understanding.danger import LABELS
from training import danger_examples, network, vocabulary
from training.network import WIDTH, Graph, Parameters

BRANCH = range(3, 12)
PASSES, BATCH, SMOOTHING = 3, 64, 0.02
RATE, TOP_RATE = 2e-4, 5e-3

Batch = list[tuple[list[int], list[bool]]]
"""Sentences of like length, as pieces with their right labels."""


def batches(taught: list[danger_examples.Example], pieces: Pieces) -> list[Batch]:
    random, made = Random(0), []
    for _ in range(PASSES):
        rows = [
            (pieces.of(text), [label in right for label in LABELS])
            for _, text, right in danger_examples.varied(taught, random)
        ]
        rows.sort(key=lambda row: len(row[0]) + 2 * random.random())
        ordered = [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
        made += random.sample(ordered, len(ordered))
    return made


def loss(p: Parameters, batch: Batch) -> torch.Tensor:
    x, real = network.trunk(p, [pieces for pieces, _ in batch])
    whole = network.mean(network.layers(p, x, real, BRANCH), real)
    logs = network.linear(p, whole, "top.labels").log_softmax(1)
    right = logs.masked_fill(~torch.tensor([labels for _, labels in batch]), -math.inf)
    return -(1 - SMOOTHING) * right.logsumexp(1).mean() - SMOOTHING * logs.mean()


def save(p: Parameters, folder: Path) -> None:
    trunk, branch = Graph(p), Graph(p)
    trunk.save(folder / "trunk.onnx", [trunk.trunk()])
    whole = branch.mean(branch.layers(branch.given("vectors", 1, None, WIDTH), BRANCH))
    branch.save(folder / "danger.onnx", [branch.output(whole, "labels", "Softmax")], labels=LABELS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hold-out", default="", metavar="NAME")
    options = parser.parse_args()
    taught, file = danger_examples.read(options.hold_out), SHIPPED / "tokenizer.json"
    file.write_text(vocabulary.cut([example.text for example in taught]))
    p = network.pretrained(vocabulary.numbers(file), BRANCH)
    network.add_output(p, "labels", len(LABELS))
    network.train(p, batches(taught, Pieces(file)), loss, RATE, TOP_RATE)
    save(p, SHIPPED)


if __name__ == "__main__":
    main()
