"""How long routing takes, and a start with and without its cache: python -m bench.routing"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.config.schema import Config
from assistant.languages import load_language
from assistant.paths import locate
from assistant.standalone.chat import Chat
from assistant.text.tagging import unmarked


def main() -> None:
    for code in ("en", "zh-CN"):
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            (models := home / "models").mkdir()
            for model in locate().models.glob("[!.]*"):
                (models / model.name).symlink_to(model)
            paths = replace(locate(), config=home / "config.yaml", state=home, models=models)
            for start in ("first", "second"):
                began = time.perf_counter()
                chat = Chat(Config(language=code), paths)
                print(f"{code}: {start} start {time.perf_counter() - began:.2f} s")
            # Most of these fit no template, so they take the longest way.
            examples = load_language(code).examples()
            times = []
            for line in [unmarked(line) for group in examples.values() for line in group][::15]:
                began = time.perf_counter()
                chat.route(line)
                times.append(1000 * (time.perf_counter() - began))
            p50, p95 = np.percentile(times, [50, 95])
            print(f"{code}: {len(times)} requests, P50 {p50:.1f} ms, P95 {p95:.1f} ms")


if __name__ == "__main__":
    main()
