"""The pages on setting up say what the code does, and their examples work."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from assistant import boards
from assistant.cli.main import main
from assistant.config.file import load
from assistant.config.schema import Config
from assistant.models import catalogue, lock

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert found
    return found


def example_config(page, folder):
    (folder / "config.yaml").write_text(blocks(page, "yaml")[0])
    return load(folder / "config.yaml")


def test_the_generated_pages_are_current():
    for path, text in runpy.run_path(ROOT / "docs/generate.py")["pages"]():
        assert path.read_text() == text, "run `make docs`"


@pytest.mark.parametrize("page", ["docs/configuration.md", "docs/models.md"])
def test_the_commands_on_a_page_succeed(page, tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path))
    for line in "".join(blocks(page, "sh")).splitlines():
        result = CliRunner().invoke(main, shlex.split(line, comments=True)[1:])
        assert result.exit_code == 0, result.output


def test_the_example_config_loads(tmp_path):
    assert example_config("docs/configuration.md", tmp_path).privacy.redact_words == ["Oak Lane"]


def test_the_models_page_follows_the_lock():
    page = (ROOT / "docs/models.md").read_text()
    for model in lock.read().models.values():
        cells = [f"`{model.name}`", model.source, ".*", str(round(model.size / 1e6)), model.licence]
        assert re.search(r" \| ".join(cells), page), model.name
    for name, profile in lock.read().profiles.items():
        wanted = catalogue.wanted(Config(profile=name))
        sizes = [sum(m.download_size for m in wanted), sum(m.size for m in wanted)]
        cells = [f"`{name}`", ".*", *(f"`{profile[role]}`" for role in ("asr", "llm", "tts"))]
        assert re.search(r" \| ".join(cells + [f"{size / 1e9:.1f} GB" for size in sizes]), page), (
            name
        )


def test_the_wiring_picture_is_current_and_matches_its_config(tmp_path):
    wiring = runpy.run_path(ROOT / "hardware/wiring.py")
    assert (ROOT / "hardware/wiring.svg").read_text() == wiring["drawing"](), "run `make docs`"
    drawn = {wiring["HEADER"][wire[0] - 1] for wires in wiring["PARTS"].values() for wire in wires}
    used = example_config("hardware/README.md", tmp_path).gpio.pins_in_use()
    assert drawn == {"GND", *(f"GPIO{pin}" for pin, _ in used)}


def test_the_hardware_page_lists_every_board():
    page = (ROOT / "hardware/README.md").read_text()
    for board in boards.BOARDS:
        channel = board.echo_free_channel
        assert (
            f"| {board.name} | {'no' if channel is None else f'yes, on channel {channel}'} |"
            in page
        )
