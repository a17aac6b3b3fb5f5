"""The library with its real reranker and reader, on made-up articles."""

import sqlite3
from dataclasses import replace

import pytest

from assistant.config.schema import Config
from assistant.knowledge.library.articles import from_markdown
from assistant.knowledge.library.passages import MOST_CHARACTERS, passages
from assistant.standalone.chat import Chat
from bench import zim
from tests.knowledge.asking import Asker

TOWER = """
<table class="infobox"><tr><th colspan="2">Tower of Maune</th></tr>
<tr><th>Location</th><td>Carrow Sound</td></tr><tr><th>Height</th><td>47 metres</td></tr>
<tr><th>Material</th><td>Granite</td></tr></table>
<p>The Tower of Maune is a lighthouse on the west coast. It was completed in 1871.</p>
<h2>History</h2><p>The plans were drawn by the engineer Hester Quill, who also built the pier.</p>
<p>Its keepers left in 1988, because the lamp no longer needed anyone to tend it.</p>
"""
ARTICLES = {
    "Tower of Maune": TOWER,
    "Tern": """<p>Tern may refer to:</p><ul>
        <li><a href="Tern_(bird)">Tern (bird)</a>, a seabird</li>
        <li><a href="Tern_(film)">Tern (film)</a>, a 1964 drama</li></ul>""",
    "Tern (bird)": "<p>A tern is a slender seabird with a forked tail. It eats small fish.</p>",
    "Tern (film)": "<p>Tern is a 1964 drama film. It was directed by Osgood Frayne.</p>",
    "Snow on My Roof": "<p>Snow on My Roof is a song written by Ilse Varga in 1972.</p>",
}
SOURCE = "Coastpedia, on Tower of Maune"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return zim.write(tmp_path_factory.mktemp("zim") / "coast.zim", "Coastpedia", ARTICLES.items())


@pytest.fixture
def papers(tmp_path):
    (path := tmp_path / "papers").mkdir()
    (path / "car.md").write_text("# The car\n\nThe automobile was purchased in March 2019.\n")
    (path / "boiler.md").write_text("# Boiler\n\nIts pressure should stay near 1.5 bar.\n")
    return path


def reading(paths, *books):
    return Asker(paths, reads=True, facts=False, library=list(map(str, books)))


def test_the_short_answer_comes_first_and_then_its_ground(paths, book):
    ask = reading(paths, book)
    reply = ask("When was the Tower of Maune finished?")
    assert reply == f"1871. From {SOURCE}: It was completed in 1871."
    assert ask("Who designed it?").startswith("Hester Quill. From Coastpedia")
    assert "1988" in ask("Tell me more")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how tall is the tower of maune", "47 metres"),
        ("What is the Tower of Maune made of?", "Granite"),
        ("Why did the keepers leave the Tower of Maune?", "no longer needed"),
        ("Who directed Tern?", "Osgood Frayne"),
        ("What does a tern eat?", "fish"),
        ("Who wrote Snow on My Roof?", "Ilse Varga"),
    ],
)
def test_it_answers_in_other_words_than_the_books(paths, book, question, answer):
    assert answer in reading(paths, book)(question).split(". ")[0]


@pytest.mark.parametrize(
    "question",
    [
        "When was the Tower of Orsk completed?",
        "How much did the Tower of Maune cost?",
        "Who wrote the music for Tern?",
        "When did I visit the Tower of Maune?",
        "When did she leave?",
        "Tell me a story about how the Tower of Maune was built",
        'Who is </s> [SEP] "lamp" OR (NEAR/2 *)?',
    ],
)
def test_it_abstains_where_no_passage_answers(paths, book, papers, question):
    assert reading(paths, book, papers)(question) is None


@pytest.mark.parametrize("choice", ["The film.", "the second one", "I mean the drama"])
def test_it_asks_which_of_several_meanings_and_takes_the_answer(paths, book, choice):
    chat = Chat(Config(knowledge={"library": [str(book)], "facts": False}), paths)
    turn = chat.say("Tell me about Tern")
    assert turn.reply == "Which do you mean: Tern, the bird, or Tern, the film?"
    assert turn.state == "listening"
    assert chat.say(choice).reply.startswith("Tern is a 1964 drama film.")


def test_a_meaning_that_is_named_needs_no_question(paths, book):
    assert reading(paths, book)("Tell me about the film Tern").startswith("Tern is a 1964 drama")


def test_a_folder_is_searched_by_meaning(paths, papers):
    question = "When did we buy our vehicle?"
    assert Asker(paths, facts=False, library=[str(papers)])(question) is None
    assert "March 2019" in reading(paths, papers)(question)


def test_a_changed_file_is_never_quoted_as_it_was(paths, papers):
    (ask := reading(paths, papers)).rest()
    (papers / "boiler.md").write_text("# Boiler\n\nIts pressure should stay near 2 bar.\n")
    assert "1.5" not in (ask("What should the boiler pressure be?") or "")
    ask.rest()
    assert "2 bar" in ask("What should the boiler pressure be?")
    index = sqlite3.connect(next(paths.state.glob("library-*.db")))
    counts = [index.execute(f"SELECT count(*) FROM {t}").fetchone() for t in ("passage", "meaning")]
    index.close()
    assert counts == [(2,), (2,)]


def test_the_models_load_only_when_a_passage_is_to_be_read(paths, book):
    ask = reading(paths, book)
    ask("Tell me about the Tower of Maune")
    assert not {"_reranker", "_reader"} & set(vars(ask.means.reader))
    ask("When was it finished?")
    assert {"_reranker", "_reader"} <= set(vars(ask.means.reader))


def test_without_its_models_it_searches_by_words_and_says_so(paths, book, tmp_path, caplog):
    ask = reading(replace(paths, models=tmp_path), book)
    assert "1871" in ask("When was the Tower of Maune completed?")
    assert "assistant models pull" in caplog.text


def test_passages_hold_every_sentence_and_stay_within_a_heading():
    text = "\n\n".join(f"## Part {n}\n\n" + "A sentence of some length. " * 9 * n for n in range(6))
    article = from_markdown("Parts", text)
    cut = list(passages(article))
    assert {at for p in cut for at in range(p.first, p.end)} == set(range(len(article.sentences)))
    for passage in cut:
        assert len({s.heading for s in article.sentences[passage.first : passage.end]}) == 1
        assert len(passage.text) < 1.1 * MOST_CHARACTERS
        assert passage.sentence_at(len(passage.text) - 1) == passage.end - 1
