"""Fine-tunes a multilingual encoder on the danger check's examples: `make danger-model`.

With `--hold-out NAME`, the files `danger/NAME.yaml` are left out, for `python -m bench.danger`.
"""

import argparse
import math
from pathlib import Path
from random import Random

import torch
from gguf import GGMLQuantizationType
from tokenizers import Tokenizer

from assistant.models.download import download
from assistant.models.lock import Model, Original
from assistant.models.weights import Weights
from assistant.nodes.danger import MOST_TOKENS, SHIPPED
from assistant.understanding.danger import LABELS
from training import examples, network, vocabulary
from training.network import PLACES, WORDS, Parameters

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
PASSES, BATCH, SMOOTHING = 3, 64, 0.02
RATE, LABELS_RATE, WARM_UP = 2e-4, 5e-3, 0.08
FROZEN = tuple(f"encoder.layer.{number}." for number in range(3))
"""These layers are rounded to 4 bits first and not trained, so the rest makes up for rounding."""


def start(numbers: list[int]) -> Parameters:
    """The encoder's weights, for those pieces of its vocabulary."""
    file = Weights(DOWNLOADS / "model.safetensors")
    names = [name for name in file.shapes if not name.startswith("pooler") and "_ids" not in name]
    p = {name: torch.tensor(file.read(name, GGMLQuantizationType.F32)) for name in names}
    p[WORDS] = p[WORDS][numbers]
    p[PLACES] = p[PLACES][:MOST_TOKENS] + p.pop("embeddings.token_type_embeddings.weight")[0]
    p["labels.weight"] = torch.zeros(len(LABELS), network.WIDTH)
    p["labels.bias"] = torch.zeros(len(LABELS))
    for name, value in p.items():
        if name.startswith(FROZEN) and value.ndim == 2:
            p[name] = torch.mul(*network.four_bits(value)).flatten(1)
        p[name].requires_grad_(not name.startswith(("embeddings", *FROZEN)))
    return p


def batches(taught: list[examples.Example], spec: str) -> list[list[tuple[list[int], list[bool]]]]:
    """Of all passes. Each is of sentences of like length, as tokens with their right labels."""
    tokenizer, random, made = Tokenizer.from_str(spec).compile(), Random(0), []
    for _ in range(PASSES):
        rows = [
            (list(tokenizer.encode(text).ids)[:MOST_TOKENS], [label in right for label in LABELS])
            for _, text, right in examples.varied(taught, random)
        ]
        rows.sort(key=lambda row: len(row[0]) + 2 * random.random())
        ordered = [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
        made += random.sample(ordered, len(ordered))
    return made


def train(p: Parameters, steps: list[list[tuple[list[int], list[bool]]]]) -> None:
    top = [p["labels.weight"], p["labels.bias"]]
    body = [value for name, value in p.items() if value.requires_grad and "encoder" in name]
    groups = [{"params": body, "lr": RATE}, {"params": top, "lr": LABELS_RATE}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda at: min((at + 1) / (WARM_UP * len(steps)), 1 - at / len(steps))
    )
    recent = math.log(len(LABELS))
    for number, batch in enumerate(steps, 1):
        logs = network.scores(p, [tokens for tokens, _ in batch]).log_softmax(1)
        right = logs.masked_fill(~torch.tensor([labels for _, labels in batch]), -math.inf)
        loss = -(1 - SMOOTHING) * right.logsumexp(1).mean() - SMOOTHING * logs.mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(body, 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent += (loss.item() - recent) / 20
        if number % 50 == 0:
            print(f"step {number} of {len(steps)}: loss {recent:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hold-out", default="", metavar="NAME")
    parser.add_argument("--to", type=Path, default=SHIPPED, metavar="FOLDER")
    options = parser.parse_args()
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    for file in ENCODER.files:
        download(ENCODER, file, DOWNLOADS / file.name, lambda share: None)
    taught = examples.read(options.hold_out)
    spec, numbers = vocabulary.cut(DOWNLOADS / "tokenizer.json", [one.text for one in taught])
    p = start(numbers)
    train(p, batches(taught, spec))
    options.to.mkdir(parents=True, exist_ok=True)
    model = network.as_onnx(p, {"labels": " ".join(LABELS)})
    (options.to / "model.onnx").write_bytes(model.SerializeToString())
    (options.to / "tokenizer.json").write_text(spec)


if __name__ == "__main__":
    main()
