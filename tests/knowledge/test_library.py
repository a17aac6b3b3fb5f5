"""The library, on ZIM files and folders that these tests write. No real Wikipedia ZIM is used."""

import json
import os
import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from assistant.cli.commands.config import config
from assistant.cli.commands.household.library import library
from assistant.config.file import load
from assistant.conversation.history import Exchange
from assistant.diagnostics.doctor import answers
from assistant.diagnostics.doctor.check import Patient
from assistant.errors import AssistantError
from assistant.knowledge.library import folder
from bench import zim
from tests.knowledge.asking import Asker

LIGHTHOUSE = """
<div class="hatnote">For the song, see elsewhere.</div>
<table class="infobox"><tr><td><p>Height 99 m</p></td></tr></table><style>p {color: red}</style>
<p>The <b>Skerry Lighthouse</b> (<span>/ˈskɛri/</span>; opened 1871) is a tower
off St. Anne's Head.<sup class="reference">[1]</sup> It was the first electric lighthouse.</p>
<h2>History</h2><p>It was designed by the Harbour Board. The lamp was replaced in 1932.</p>
"""
ARTICLES = {
    "Skerry Lighthouse": LIGHTHOUSE,
    "Gull Rock": "<p>Gull Rock is an islet. It is the fourth largest bird colony.</p>",
    "Mercury": "<p>Mercury may refer to:</p><ul><li>A planet</li></ul>",
    "Password": "<p>A password is a secret.</p>",
    "Escape": "<p>Escape \x1b[31mis red\x1b[0m.</p>",
}
LEAD = (
    "The Skerry Lighthouse (opened 1871) is a tower off St. Anne's Head."
    " It was the first electric lighthouse. That's from Coastpedia."
)
PANCAKES = """---
tags: [breakfast]
---
# Buttermilk pancakes

## Ingredients
- 2 eggs
- 250 g **flour**

## Method
1. Whisk everything together.
2. Fry each side for 2 minutes.
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    path = tmp_path_factory.mktemp("zim") / "coast.zim"
    return zim.write(path, "Coastpedia", ARTICLES.items(), [("The Skerry", "Skerry Lighthouse")])


@pytest.fixture
def recipes(tmp_path):
    (path := tmp_path / "recipes").mkdir()
    (path / "pancakes.md").write_text(PANCAKES)
    (path / "house.txt").write_text("The stopcock is under the sink.\nThe bins go out on Monday\n")
    return path


@pytest.fixture
def run(paths, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(paths.state))
    return lambda *words: CliRunner().invoke(library, list(map(str, words)), catch_exceptions=False)


def reading(paths, *books, language="en"):
    return Asker(paths, language, facts=False, library=list(map(str, books)))


@pytest.mark.parametrize(
    "question",
    [
        "What is the Skerry Lighthouse?",
        "tell me about skerry lighthouses",
        "Tell me about the Skerry.",
        "Look up Skerry Lighthous in the encyclopedia",
    ],
)
def test_it_reads_the_lead_of_an_article_and_names_the_book(paths, book, question):
    reply = reading(paths, book)(question)
    assert reply == LEAD
    assert "Skerry Lighthouse in Coastpedia" in reply.credit


def test_tell_me_more_reads_on_to_the_end(paths, book):
    ask = reading(paths, book)
    assert ask("Tell me more") is None
    ask("What is the Skerry Lighthouse?")
    ask.peek("What is Gull Rock?")
    ask.peek("Tell me more")
    more = "History: It was designed by the Harbour Board. The lamp was replaced in 1932."
    assert ask("Tell me more") == more
    assert ask("Go on") == "That is the end of Skerry Lighthouse."


def test_it_reads_on_from_where_it_was_cut_off(paths, book):
    ask = reading(paths, book)
    played = ask("What is the Skerry Lighthouse?").partition(" electric lighthouse.")[0]
    ask.history = (Exchange("What is the Skerry Lighthouse?", played, cut=True),)
    assert ask("Tell me more") == "It was the first electric lighthouse."


def test_it_finds_the_sentence_that_answers(paths, book):
    ask = reading(paths, book)
    source = "That's from Coastpedia, on Skerry Lighthouse."
    assert (
        ask("What was the first electric lighthouse?")
        == f"It was the first electric lighthouse. {source}"
    )
    assert ask("Who designed it?") == f"It was designed by the Harbour Board. {source}"
    assert ask("When was the Skerry Lighthouse's lamp replaced?").endswith(f"in 1932. {source}")
    assert ask("Search for the Harbour Board").endswith(
        f"by the Harbour Board. The lamp was replaced in 1932. {source}"
    )


@pytest.mark.parametrize(
    "question",
    [
        "What is Mercury?",
        "What is the password?",
        "What is the largest bird colony?",
        "Who painted the Skerry Lighthouse?",
        "When did I visit Gull Rock?",
        "Tell me a story about a lighthouse",
        'What is "lamp" OR (NEAR/2 *)?',
    ],
)
def test_it_leaves_what_it_does_not_answer(paths, book, recipes, question):
    assert reading(paths, book, recipes)(question) is None


def test_an_article_cannot_command_the_terminal(paths, book):
    assert reading(paths, book)("What is escape?") == "Escape is red. That's from Coastpedia."


def test_a_zim_without_a_text_index_is_searched_by_title(paths, tmp_path):
    path = zim.write(tmp_path / "a.zim", "Coastpedia", ARTICLES.items(), text_index=False)
    ask = reading(paths, path)
    assert ask("What was the first electric lighthouse?") is None
    assert ask("What is the Skerry Lighthouse?") == LEAD


def test_it_reads_mandarin(paths, tmp_path):
    text = "<p>灯塔是一种塔状的航标。它发出灯光。</p><h2>历史</h2><p>这座灯塔建于1871年。</p>"
    path = zim.write(tmp_path / "a.zim", "海岸百科", [("灯塔", text)], language="zho")
    ask = reading(paths, path, language="zh-CN")
    assert ask("什么是灯塔？") == "灯塔是一种塔状的航标。它发出灯光。这来自海岸百科。"
    assert ask("再多说一点") == "历史：这座灯塔建于1871年。"


def test_it_reads_the_owners_files(paths, recipes):
    ask, source = (
        reading(paths, recipes),
        "That's from Buttermilk pancakes, in your recipes folder.",
    )
    assert ask("How do I make pancakes?") == f"Ingredients: 2 eggs. 250 g flour. {source}"
    assert ask("What's next?") == "Method: Whisk everything together. Fry each side for 2 minutes."
    assert ask("How much flour?") == f"250 g flour. {source}"
    assert ask("How long do I fry the pancakes?") == f"Fry each side for 2 minutes. {source}"
    assert "The stopcock is under the sink." in ask("Where is the stopcock?")
    assert "The bins go out on Monday." in ask("When do the bins go out?")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PANCAKES.replace("\n", "\r\n"),
        PANCAKES.replace("- ", "").replace("\n", "\r"),
        "\n\n" + PANCAKES.replace("- ", "* ").replace(" g", "\u00a0g").replace("\n", "  \n"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(paths, recipes, saved):
    clean = reading(paths, recipes)("How do I make pancakes?")
    (recipes / "pancakes.md").write_bytes(saved.encode())
    assert reading(paths, recipes)("How do I make pancakes?") == clean


def test_a_unit_in_one_character_is_kept(paths, recipes):
    (recipes / "bread.txt").write_text("Bake at 220 ℃.")
    assert "220 °C." in reading(paths, recipes)("What temperature do I bake bread at?")


def test_changed_files_are_taken_in_between_turns(paths, recipes):
    ask = reading(paths, recipes)
    assert ask("How do I make soda bread?") is None
    (recipes / "pancakes.md").rename(recipes / "soda_bread.md")
    assert ask("How do I make pancakes?") is None
    ask.rest()
    assert "2 eggs" in ask("How do I make soda bread?")


def damage(path, how):
    data = path.read_bytes()
    half = len(data) // 2
    path.write_bytes(
        {"cut": data[:half], "zeros": data[:half].ljust(len(data), b"\0"), "empty": b""}[how]
    )


@pytest.mark.parametrize("how", ["cut", "zeros", "empty"])
def test_a_damaged_zim_gets_one_line_and_the_rest_still_answer(
    paths, book, recipes, run, caplog, how
):
    damage(broken := shutil.copy(book, recipes.parent / "broken.zim"), how)
    with pytest.raises(AssistantError, match=r"broken\.zim is damaged, half copied.*copy it again"):
        run("add", broken)
    assert not paths.config.exists()
    ask = reading(paths, broken, book)
    for _ in range(2):
        assert ask("What is the Skerry Lighthouse?") == LEAD
        ask.rest()
    assert len(caplog.messages) == 1


def test_add_list_and_remove(paths, book, recipes, run):
    assert "Added Coastpedia: 6 articles" in run("add", book).output
    assert "Added recipes: 2 files." in run("add", recipes).output
    run("add", f"{recipes}/../recipes/")
    assert load(paths.config).knowledge.library == [str(book), str(recipes)]
    shutil.rmtree(recipes)
    rows = [json.loads(line) for line in run("list", "--json").output.splitlines()]
    assert [(row["name"], bool(row["problem"])) for row in rows] == [
        ("Coastpedia", False),
        (None, True),
    ]
    run("remove", recipes)
    run("remove", "coastpedia")
    assert (load(paths.config).knowledge.library, book.exists()) == ([], True)
    with pytest.raises(AssistantError, match="no book is called 'coast'"):
        run("remove", "coast")


def test_a_file_that_cannot_be_read_is_named_and_left_out(paths, recipes, run):
    (recipes / "soup.txt").write_text("Boil it.", "utf-16")
    os.mkfifo(recipes / "pipe.txt")
    assert "soup.txt is not UTF-8 text; save it again as UTF-8" in run("add", recipes).output
    assert "soup.txt is not UTF-8" in str(answers.library(Patient(paths)))


def test_a_folder_past_the_limits_is_refused(recipes, run, monkeypatch):
    monkeypatch.setattr(folder, "MAX_FILES", 1)
    with pytest.raises(AssistantError, match="add a smaller folder"):
        run("add", recipes)


PANCAKES_ASKED = "How long do I fry the pancakes?"


def indexes(paths):
    return list(paths.state.glob("library-*"))


@pytest.fixture
def read(monkeypatch):
    """The names of the files that are read."""
    names, real = [], folder._read
    monkeypatch.setattr(folder, "_read", lambda f: names.append(Path(f).name) or real(f))
    return names


def test_a_start_reads_only_the_files_that_have_changed(paths, recipes, run, read):
    run("add", recipes)
    (index,) = indexes(paths)
    assert index.stat().st_mode & 0o777 == 0o600
    read.clear()
    written = index.stat().st_mtime_ns
    reading(paths, recipes).rest()
    assert (read, index.stat().st_mtime_ns) == ([], written)
    (recipes / "house.txt").write_text("The stopcock is in the cellar.")
    (ask := reading(paths, recipes)).rest()
    assert read == ["house.txt"]
    assert "cellar" in ask("Where is the stopcock?")


def test_neither_the_start_nor_an_answer_waits_for_a_refresh(paths, recipes, run, monkeypatch):
    run("add", recipes)
    (recipes / "soup.txt").write_text("Boil it.")
    begun, go_on, real = threading.Event(), threading.Event(), folder._read

    def slowly(file):
        if file.endswith("soup.txt"):
            begun.set()
            assert go_on.wait(30)
        return real(file)

    monkeypatch.setattr(folder, "_read", slowly)
    ask = reading(paths, recipes)
    for source in ask.sources:
        source.prepare((), threading.Event())
    assert begun.wait(30)
    assert "2 minutes" in ask(PANCAKES_ASKED)
    assert ask("How do I make soup?") is None
    go_on.set()
    ask.rest()
    assert "Boil it" in ask("How do I make soup?")


@pytest.mark.parametrize("how", ["cut", "zeros", "empty", "a word", "another version"])
def test_a_damaged_index_is_made_again_unnoticed(paths, recipes, run, caplog, read, how):
    run("add", recipes)
    (index,) = indexes(paths)
    if how == "a word":
        index.write_bytes(index.read_bytes().replace(b"stopcock", b"stopcack", 1))
    elif how == "another version":
        index.write_bytes((data := index.read_bytes())[:60] + bytes(4) + data[64:])
    else:
        damage(index, how)
    assert "under the sink" in reading(paths, recipes)("Where is the stopcock?")
    assert all(record.levelname == "INFO" for record in caplog.records)
    read.clear()
    reading(paths, recipes).rest()
    assert read == []


def test_an_index_that_is_damaged_in_use_is_made_again_after_the_turn(paths, recipes):
    (ask := reading(paths, recipes)).rest()
    indexes(paths)[0].write_bytes(b"rubbish" * 9000)
    assert ask(PANCAKES_ASKED) is None
    ask.rest()
    assert "2 minutes" in ask(PANCAKES_ASKED)


def test_an_index_that_cannot_be_written_is_kept_in_memory(paths, recipes, caplog):
    unwritable = replace(paths, state=recipes / "house.txt" / "state")
    assert "2 minutes" in reading(unwritable, recipes)(PANCAKES_ASKED)
    assert all(record.levelname == "INFO" for record in caplog.records)


@pytest.mark.parametrize("by", ["remove", "config set", "an editor"])
def test_the_index_goes_with_its_folder_and_stays_gone(paths, recipes, run, by):
    run("add", recipes)
    (running := reading(paths, recipes)).rest()
    assert indexes(paths)
    if by == "remove":
        run("remove", recipes)
    elif by == "config set":
        CliRunner().invoke(config, ["set", "knowledge.library", "null"])
    else:
        reading(paths)
    (recipes / "soup.txt").write_text("Boil it.")
    running.rest()
    assert indexes(paths) == []


def test_a_folder_that_is_refused_leaves_no_index(paths, tmp_path, run):
    (empty := tmp_path / "empty").mkdir()
    with pytest.raises(AssistantError, match="holds no text"):
        run("add", empty)
    assert indexes(paths) == []
