"""Notes: kept as said, found by meaning, and erased."""

import pytest

from assistant.store import Store, files
from assistant.store.notes import Note
from tests.conftest import paths_in
from tests.terminal import readable, run

ENGLISH = [
    "the spare key is under the blue pot",
    "the wifi password is Sunflower42",
    "I parked on level 3",
    "Tom is in Peru until May",
    "my bike is at the station",
    "the parcel next door is for me",
    "we don't put the bins out at 7 on Mondays",
]
CHINESE = ["备用钥匙在蓝色花盆下", "wifi密码是12345678", "小明在秘鲁", "小美对花生过敏"]


@pytest.fixture
def pair(both):
    for talk, verb, notes in zip(both, ("remember that ", "记住"), (ENGLISH, CHINESE), strict=True):
        for note in notes:
            talk(verb + note)
    return both


def texts(talk):
    return [note.text for note in talk.store.notes.all()]


def test_they_are_kept_as_said_and_found_in_other_words(pair):
    assert list(map(texts, pair)) == [ENGLISH, CHINESE]
    questions = [
        {
            "Where is the spare key?": 0,
            "where's the extra key": 0,
            "what did I say about the flower pot": 0,
            "what's the internet password": 1,
            "where did I park": 2,
            "where is Tom": 3,
            "who is in Peru": 3,
            "where is my bicycle": 4,
        },
        {"备用钥匙放哪儿了": 0, "无线网密码是多少": 1, "小明在哪里": 2, "小美对什么过敏": 3},
    ]
    for talk, asked, notes in zip(pair, questions, (ENGLISH, CHINESE), strict=True):
        for question, number in asked.items():
            reply = talk(question)
            assert [note for note in notes if note in reply] == [notes[number]], question


def test_general_questions_are_left_to_the_sources(pair):
    general = [
        ["Where is Peru?", "what's the capital of Peru", "who is Tom Cruise", "what is a password"],
        ["秘鲁在哪里", "秘鲁的首都是哪里", "花生是什么时候传入中国的"],
    ]
    for talk, questions in zip(pair, general, strict=True):
        assert [q for q in questions if not talk.chat.route(q).for_model] == []


def test_forgetting_changing_and_undoing(pair):
    scripts = [
        ("where is the spare key", "forget that", "change it to say the key is lost", "undo"),
        ("备用钥匙在哪里", "忘掉这个", "改成钥匙丢了", "撤销"),
    ]
    for talk, (ask, forget, change, undo) in zip(pair, scripts, strict=True):
        before = talk.store.notes.all()
        talk(ask), talk(forget)
        assert talk.store.notes.all() == before[1:]
        talk(undo), talk(ask), talk(change)
        assert set(texts(talk)) ^ {note.text for note in before} in (
            {ENGLISH[0], "the key is lost"},
            {CHINESE[0], "钥匙丢了"},
        )
        talk(undo)
        assert talk.store.notes.all() == before


def test_a_note_that_is_only_guessed_at_is_not_forgotten_unasked(pair):
    talk = pair[0]
    talk.goes("""
        delete my note about the flower pot | Forget this: the spare key is under the blue pot?
        no | I haven't done it.
        delete my note about Peru | Forget this: Tom is in Peru until May?
        no | I haven't done it.
        delete all my notes | Forget all 7 notes?
        no | I haven't done it.
        change my note about the piano to it is out of tune | I don't have a note about that.
    """)
    assert texts(talk) == ENGLISH
    talk("forget about the wifi password")
    assert texts(talk) == ENGLISH[:1] + ENGLISH[2:]


def test_the_newer_of_two_notes_comes_first(pair):
    pair[0]("remember that the spare key is in the shed now")
    assert pair[0]("where is the spare key") == (
        f"You told me: the spare key is in the shed now. And before that: {ENGLISH[0]}."
    )
    pair[0]("remember I parked on level 5"), pair[0]("remember the laptop password is Tulip7")
    assert pair[0]("where did I park").endswith("level 5. And another: I parked on level 3.")
    assert f"I have: {ENGLISH[1]}." in pair[0]("what's the internet password")


def test_the_count_of_notes_left_unread_is_true(pair):
    for number in range(40):
        pair[0](f"remember that box {number} is in the attic")
    assert pair[0]("search my notes for the loft").endswith("There are 37 more like that.")
    assert pair[0]("delete all my notes about the attic").endswith(" and 30 more?")


def test_forget_erases_notes_only_when_told_to_and_then_from_every_file(paths):
    Store(paths.database).notes.change([Note("the safe opens with 7741", 1)])
    Store(paths.database).lists.add("shopping", ["oats"])
    paths.database.with_name("assistant.db.damaged-1").write_bytes(paths.database.read_bytes())
    assert "Kept 1 note; `assistant forget --notes`" in readable(run(paths, "forget", "--yes"))
    assert len(Store(paths.database).notes.all()) == 1
    assert "Erased 1 note." in readable(run(paths, "forget", "--notes"))
    assert [file for file in paths.state.iterdir() if b"7741" in file.read_bytes()] == []
    assert b"oats" in files.spare_of(paths.database).read_bytes()


def test_undo_does_not_bring_back_what_forget_erased(talk, tmp_path):
    talk("remember that the safe opens with 7741"), talk("forget that")
    Store(paths_in(tmp_path).database).forget_notes()
    assert talk("undo") == "It's too late to undo that."
    assert texts(talk) == []
