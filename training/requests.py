"""Trains the branch that reads requests, on the shipped trunk: `make request-model`.

With `--hold-out VOICE`, that voice's examples are left out, for `python -m bench.requests VOICE`.
With `--resume`, it goes on from the last training in this checkout, in a fifth of the time.
"""

import argparse
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch.nn import functional

from assistant.nodes.encoder import SHIPPED, Pieces
from assistant.text.tagging import ASIDE, REQUEST, TAGS, WORDS
from assistant.text.tokens import Text
from training import network, request_examples, vocabulary
from training.network import WIDTH, Graph, Parameters, linear, padded
from training.request_examples import NEXT, Example, Variations

BRANCH = range(3, 9)
PASSES, BATCH, SMOOTHING = 5, 32, 0.02
RATE, TOP_RATE = 2.5e-4, 3e-3
STRANGE = 0.1
"""The share of a name's pieces that are replaced, so that it is known by its place."""
UNTAUGHT = -100
CHECKPOINT = Path("build/requests.pt")
REPLAYED = 0.12
"""When resuming, the share of the examples already learnt that each pass shows again."""


class Row(NamedTuple):
    """The lists have an entry for each piece."""

    pieces: list[int]
    pauses: list[int]
    tags: list[int]
    begins_span: list[int]
    begins_request: list[int]
    topic: int
    label: int
    follows: float


def row_of(
    example: Example,
    cut: Pieces,
    strange: dict[str, list[int]],
    labels: list[str],
    topics: list[str],
    random: Random,
) -> Row:
    """A recogniser may put commas around an aside, or none anywhere."""
    said, starts, commas = "", [], random.random()
    for before, part in zip([None, *example.parts], example.parts, strict=False):
        edge = before and (part is NEXT or (before.tag == ASIDE) != (part.tag == ASIDE))
        said += ", " if edge and commas < 0.3 and random.random() < 0.8 else ""
        starts.append(len(said))
        said += part.words
    text = Text(said)
    pieces, pauses, places = cut.aligned(text)
    tags, spans, requests = [UNTAUGHT] * len(pieces), [0] * len(pieces), [0] * len(pieces)
    last = -1
    for (start, _), place in zip(text.spans, places, strict=True):
        number = bisect_right(starts, start) - 1
        if tags[place] == UNTAUGHT:
            tag = example.parts[number].tag
            tags[place] = TAGS.index(tag)
            spans[place] = number != last and tag not in (REQUEST, ASIDE)
            requests[place] = NEXT in example.parts[last + 1 : number]
            last = number
    for place in (place for place, tag in enumerate(tags) if tag >= TAGS.index(WORDS[0])):
        if random.random() < STRANGE and not example.label.startswith(("home", "answer")):
            pieces[place] = random.choice(strange[example.language])
    pauses = pauses if commas < 0.8 else [0] * len(pauses)
    topic, label = topics.index(example.topic), labels.index(example.label)
    return Row(pieces, pauses, tags, spans, requests, topic, label, float(example.follows))


def batches(variations: Variations, labels: list[str], learnt: set[str]) -> list[list[Row]]:
    """Each is of sentences of like length."""
    cut, random, made = Pieces(SHIPPED / "tokenizer.json"), Random(0), []
    strange = vocabulary.words(SHIPPED / "tokenizer.json")
    for _ in range(PASSES):
        shown = variations.of(lambda one: repr(one) not in learnt or random.random() < REPLAYED)
        rows = [row_of(one, cut, strange, labels, variations.topics, random) for one in shown]
        rows.sort(key=lambda row: len(row.pieces) + 4 * random.random())
        ordered = [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
        made += random.sample(ordered, len(ordered))
    return made


def loss(p: Parameters, batch: list[Row]) -> torch.Tensor:
    pieces, pauses, tags, spans, requests, *wholes = zip(*batch, strict=True)
    topics, labels, follows = map(torch.tensor, wholes)
    x, real = network.trunk(p, pieces)
    x = x + p["top.pauses"][padded(pauses)] + p["top.topics"][topics][:, None]
    x = network.layers(p, x, real, BRANCH)
    whole, wanted = network.mean(x, real), padded(tags, UNTAUGHT)
    taught, edges = wanted != UNTAUGHT, torch.stack([padded(spans), padded(requests)], 2).float()
    binary = functional.binary_cross_entropy_with_logits
    return (
        functional.cross_entropy(linear(p, whole, "top.labels"), labels, label_smoothing=SMOOTHING)
        + binary(linear(p, whole, "top.follows")[:, 0], follows) / 2
        + 2 * functional.cross_entropy(linear(p, x, "top.tags")[taught], wanted[taught])
        + 4 * binary(linear(p, x, "top.edges")[taught], edges[taught])
    )


def untrained(labels: Sequence[str], topics: Sequence[str]) -> Parameters:
    p = network.pretrained(vocabulary.numbers(SHIPPED / "tokenizer.json"), BRANCH)
    for name, size in {"labels": len(labels), "follows": 1, "tags": len(TAGS), "edges": 2}.items():
        network.add_output(p, name, size)
    for name, size in {"pauses": 2, "topics": len(topics)}.items():
        p[f"top.{name}"] = torch.zeros(size, WIDTH, requires_grad=True)
    return p


def resume(p: Parameters, labels: list[str], topics: list[str]) -> set[str]:
    """Takes the checkpoint's weights, and returns the examples that they have learnt."""
    old = torch.load(CHECKPOINT)
    with torch.no_grad():
        for name, value in p.items():
            kind = name.split(".")[1]
            if names := {"labels": labels, "topics": topics}.get(kind):
                for row, key in enumerate(names):
                    if key in old[kind]:
                        value[row] = old["weights"][name][old[kind].index(key)]
            else:
                value.copy_(old["weights"][name])
    return set(old["learnt"])


def save(p: Parameters, labels: Sequence[str], topics: Sequence[str], file: Path) -> None:
    graph = Graph(p)
    step, x = graph.step, graph.given("vectors", 1, None, WIDTH)
    x = step("Add", x, step("Gather", p["top.pauses"], graph.given("pauses", 1, None)))
    x = step("Add", x, step("Gather", p["top.topics"], graph.given("topic", 1)))
    whole = graph.mean(x := graph.layers(x, BRANCH))
    outputs = [
        graph.output(whole, "labels", "Softmax"),
        graph.output(whole, "follows", "Sigmoid"),
        graph.output(x, "tags", "Softmax"),
        graph.output(x, "edges", "Sigmoid"),
    ]
    graph.save(file, outputs, labels=labels, topics=topics)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hold-out", default="", metavar="VOICE")
    parser.add_argument("--resume", action="store_true")
    options = parser.parse_args()
    taught = request_examples.read(options.hold_out)
    labels, variations = sorted({one.label for one in taught}), Variations(taught, Random(0))
    p = untrained(labels, variations.topics)
    learnt = resume(p, labels, variations.topics) if options.resume else set()
    rate = RATE / 2 if learnt else RATE
    network.train(p, batches(variations, labels, learnt), loss, rate, TOP_RATE)
    save(p, labels, variations.topics, SHIPPED / "requests.onnx")
    state = {"labels": labels, "topics": variations.topics, "learnt": list(map(repr, taught))}
    torch.save(state | {"weights": p}, CHECKPOINT)


if __name__ == "__main__":
    main()
