"""The `assistant` command itself, `assistant config`, and where files live."""

import json
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from assistant import paths
from assistant.cli.commands import config_checks
from assistant.cli.main import COMMANDS, main
from assistant.config.schema import Config
from assistant.errors import ConfigError
from assistant.runtime.control import client


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path / "home"))


def assistant(*words, **options):
    return CliRunner().invoke(main, words, catch_exceptions=False, **options)


def test_every_listed_command_exists():
    for name in (name for group in COMMANDS.values() for name in group):
        assert main.get_command(click.Context(main), name).name == name


def imported_by(*words):
    command = [sys.executable, "-X", "importtime", "-m", "assistant", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize("word", ["--help", "status"])
def test_help_and_status_load_nothing_heavy(word):
    loaded = imported_by(word)
    assert "click" in loaded
    assert not loaded & {"numpy", "pydantic", "assistant.nodes"}


def test_help_fits_80_columns():
    lines = assistant("--help").stdout.splitlines()
    assert any("transcribe" in line for line in lines)
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["staus"], "did you mean status?"),
        (["config", "set", "language"], "assistant config set --help"),
        (["config", "get", "wake.wrod"], "did you mean wake.word?"),
        (["config", "set", "wake.\x1b[2J", "1"], "config.yaml"),
        (["config", "set", "llm.model", "smollm2-360"], "did you mean smollm2-360m?"),
        (["config", "set", "llm.model", "gone.gguf"], "No such file"),
        (["config", "set", "wake.word", "gone.onnx"], "No such file"),
        (["config", "set", "llm.prompt", "gone.txt"], "check the path"),
        (["config", "set", "llm.prompt", "~nobody-here/x.txt"], "check the path"),
        (["config", "set", "llm.prompt", "x" * 300], "too long"),
        (["config", "set", "tools.custom", "gone.py:order"], "check the path"),
        (["config", "set", "tools.fallback", "mine.py"], "write it as file.py:function"),
        (["models", "pull", "whisper-bass"], "did you mean whisper-base?"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(words, said):
    result = assistant(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
    assert result.stderr.removesuffix("\n").isprintable()
    assert not paths.locate().config.exists()


def test_set_then_get_with_no_daemon():
    assert "applies when" in assistant("config", "set", "vad.level_threshold_db", "-45").stdout
    assert assistant("config", "get", "vad.level_threshold_db").stdout == "-45.0\n"
    assert assistant("config", "get", "privacy.transcripts").stdout == "off\n"
    assert "vad.engine: silero\n" in assistant("config", "get").stdout
    assert json.loads(assistant("config", "get", "vad", "--json").stdout)["engine"] == "silero"


def test_set_says_what_the_daemon_made_of_it(monkeypatch):
    answer = {"applied": ["wake.threshold"], "needs_restart": ["profile"]}
    monkeypatch.setattr(client, "ask", lambda socket, command: answer)
    said = assistant("config", "set", "wake.threshold", "0.7").stdout
    assert "Applied at once: wake.threshold.\nNeeds a restart: profile." in said


@pytest.mark.parametrize("typed", ["mine.py:order, more.py:fan", "[mine.py:order, more.py:fan]"])
def test_files_named_from_the_shells_folder_are_stored_whole(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").touch()
    Path("more.py").touch()
    assistant("config", "set", "tools.custom", typed)
    stored = json.loads(assistant("config", "get", "tools.custom", "--json").stdout)
    assert stored == [f"{tmp_path}/mine.py:order", f"{tmp_path}/more.py:fan"]


def test_a_file_that_the_service_cannot_see_is_refused(short_home):
    (short_home / "mine.txt").write_text("Be brief.")
    config = Config(llm={"prompt": str(short_home / "mine.txt")})
    config_checks.check("llm.prompt", paths.locate(), config)
    with pytest.raises(ConfigError, match=r"cannot see .*copy it to /etc/assistant"):
        config_checks.check("llm.prompt", paths.SERVICE, config)


def test_changing_the_language_says_what_follows():
    said = assistant("config", "set", "language", "zh-CN").stdout
    assert "eSpeak will speak" in said
    assert "only tools will answer" in said


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("con", "config"),
        ("config set wake.thr", "wake.threshold"),
        ("config set profile sm", "small"),
    ],
)
def test_tab_completes_commands_keys_and_values(typed, offered):
    env = {"COMP_WORDS": f"assistant {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = assistant(env={**env, "_ASSISTANT_COMPLETE": "bash_complete"})
    assert result.stdout.split() == [f"plain,{offered}"]


def test_the_environment_beats_the_service_which_beats_xdg(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "UNIT", tmp_path / "assistant.service")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("ASSISTANT_MODELS", raising=False)
    assert paths.locate().socket == tmp_path / "home/control.sock"
    assert paths.locate().models == tmp_path / "data/assistant/models"
    paths.UNIT.touch()
    assert (paths.locate().models, paths.locate().service) == (paths.SERVICE.models, False)
    monkeypatch.delenv("ASSISTANT_HOME")
    assert paths.locate() == paths.SERVICE
    monkeypatch.setenv("ASSISTANT_MODELS", str(tmp_path))
    assert paths.locate().models == tmp_path
