"""`assistant wake`: a wake word of one's own."""

import tempfile
from dataclasses import asdict
from pathlib import Path

import click

from assistant.cli.commands.models import pull_lacking
from assistant.cli.render.reports import show_wake_results
from assistant.cli.render.terminal import progress_bars, say, show_json
from assistant.config import file
from assistant.errors import AssistantError
from assistant.models import catalogue, lock
from assistant.paths import locate

LEAST_HIT_RATE = 0.5


@click.group()
def wake() -> None:
    """Train a wake word of your own."""


@wake.command()
@click.argument("phrase")
@click.option(
    "--recording",
    "recordings",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A WAV or FLAC file of you saying only the phrase, with pauses between repeats. "
    "It may be given several times.",
)
@click.option(
    "--effort",
    type=click.IntRange(1, 200),
    default=100,
    show_default=True,
    help="How much speech to make and learn from, in percent. Time and memory go with it.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def train(phrase: str, recordings: tuple[Path, ...], effort: int, as_json: bool) -> None:
    """Build a wake word from synthetic voices, test it, and make it the wake word.

    It takes some minutes, and first pulls any voice that it lacks. The model is saved in `wake/`,
    beside the config file.
    """
    from assistant.runtime.build import engines
    from assistant.wakeword import owner

    paths = locate()
    config = file.load(paths.config)
    phrase, language = owner.plain_phrase(phrase, config.language)
    own = [
        t for path in recordings for t in owner.takes_in(path, engines.build("vad", config, paths))
    ]
    target = paths.config.parent / "wake" / f"{'_'.join(phrase.split())}.onnx"
    target.parent.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=target.parent).close()  # fail now, rather than after the work
    names = lock.read().wake_voices
    pull_lacking([lock.read().models[name] for name in names], paths.models, None, thorough=False)
    voices = [catalogue.installed(name, paths.models) for name in names]
    from assistant.wakeword import training

    with progress_bars() as report:
        model, results = training.train(
            phrase, language, voices, own, config.wake.threshold, effort / 100, report
        )
    if results.hit_rate < LEAST_HIT_RATE:
        raise AssistantError(
            f"the model caught only {results.hit_rate:.0%} of its tests, so nothing was changed; "
            "try a longer phrase, a higher --effort or a lower wake.threshold"
        )
    file.write_whole(target, model, private_in=paths.config.parent)
    file.set_value(paths.config, "wake.word", str(target))
    summary = {"phrase": phrase, "path": str(target), "own_takes": len(own), **asdict(results)}
    if as_json:
        return show_json(summary)
    show_wake_results(summary)
    say(f'The wake word is "{phrase}" from the next start of the assistant.')
    if config.wake.engine != "openwakeword":
        say("To use it, run `assistant config set wake.engine openwakeword`.")
