"""Every language's folder is whole, and a new folder is all that a language needs."""

import random
import re
import shutil
import tempfile
from pathlib import Path
from string import Formatter

import pytest
from hassil import expression as syntax
from hassil.parse_expression import parse_sentence

from assistant import languages
from assistant.config import choices
from assistant.errors import ConfigError
from assistant.languages import Language, load_language
from assistant.languages.wording import Wording
from assistant.standalone.chat import Chat
from assistant.store import Store
from assistant.store.schedule import Entry
from assistant.text.tokens import Text, any_of
from assistant.tools.builtin import discover
from assistant.tools.kit import Kit
from assistant.understanding.grammar import Templates
from tests.conftest import configured, paths_in
from tests.dialogue.talk import StillClock

ENGLISH = load_language("en")
each_language = pytest.mark.parametrize(
    "language",
    [load_language(code) for code in choices.languages()],
    ids=choices.languages(),
)


def builtin_tools(kit):
    return [tool for family in discover() for tool in family.tools(kit)]


def blanks(entry):
    if isinstance(entry, dict | list):
        return {
            b for e in (entry.values() if isinstance(entry, dict) else entry) for b in blanks(e)
        }
    return {name for _, name, _, _ in Formatter().parse(entry) if name}


@each_language
def test_no_reply_is_missing_or_has_an_unknown_blank(language):
    own = language.section("replies")
    assert own["units"].keys() == language.section("words")["units"].keys()
    for section, entries in ENGLISH.section("replies").items():
        for key, entry in entries.items() if section != "units" else ():
            assert blanks(own[section][key]) <= blanks(entry) | {"count", "hour24"}, (section, key)
    for part in ("signs", "answers"):
        assert language.section(part).keys() == ENGLISH.section(part).keys()


@each_language
def test_each_argument_that_a_tool_needs_has_a_question_and_an_answer(language, talk):
    questions, answers = language.section("replies")["questions"], language.section("answers")
    for tool in builtin_tools(Kit(language, talk.store, None, talk.clock)):
        for name in set(tool.required) - {"later", "target"}:  # which no template leaves out
            assert tool.about(questions, name), (tool.name, name)
            assert tool.about(answers, name), (tool.name, name)


@pytest.mark.parametrize(
    ("said", "words", "part"),
    [
        ("ஐந்து நிமிடம் டைமர்", ["ஐந்து", "நிமிடம்", "டைமர்"], "நிமிடம"),
        ("पाँच मिनट का टाइमर", ["पाँच", "मिनट", "का", "टाइमर"], "क"),
    ],
)
def test_a_vowel_sign_stays_in_its_word(said, words, part):
    assert Text(said).tokens == words
    assert re.findall(any_of(words), said) == words
    assert not re.search(any_of([part]), said)


def test_a_reply_has_a_form_for_each_plural_category_of_its_language(tmp_path):
    (eggs := tmp_path / "ru.yaml").write_text(
        "replies: {eggs: {held: {0: ничего, one: яйцо, few: яйца, many: яиц, other: яйца}}}"
    )
    words = Wording(Language("ru", ENGLISH.folder, (eggs,)))
    said = [words.say("eggs.held", count=count) for count in (0, 1, 3, 11, 21)]
    assert said == ["ничего", "яйцо", "яйца", "яиц", "яйцо"]


def _samples(language):
    """The first entry of each table that a family has in a new home, and "zork" for empty ones."""
    with tempfile.TemporaryDirectory() as folder:
        paths = paths_in(Path(folder))
        kit = Kit(language, Store(paths.database), None, StillClock(), paths=paths)
        tables = {kind: table for f in discover() for kind, table in f.tables(kit).items()}
    return {kind: next(iter(table), "zork") for kind, table in tables.items()}


class Speaker:
    """Says a template aloud, taking its branches at random."""

    def __init__(self, language, every_line=False):
        self._lines = None if every_line else 2
        self._random, self._phrases = random.Random(1), language.section("phrases")
        self._depth, words = 0, language.section("words")
        self._fixed = (
            _samples(language)
            | dict.fromkeys(("text", "name", "items", "plain_items", "any"), "zork")
            | {
                "timer_name": "zork",
                "listed": "zork",
                "routine_phrase": "zorkmid",
                "grocery": words["items_alone"][0],
                "message": "zork",
                "comma": ",",
                "digits": "7",
                "decimals": "5",
                "hhmm": "730",
                "switch": "lamp",
                "letter": "r",
                "word": "zork",
                "past_word": "zorked",
                "foodstuff": words["ingredients"]["flour"].split(",")[0],
                "unit": words["units"]["mile"].split(",")[0],
                "known_place": words["places"]["Asia/Tokyo"].split(",")[0],
            }
        )

    def say(self, template):
        return self._say(parse_sentence(template.partition(" -> ")[0]).expression)

    def _say(self, node):
        match node:
            case syntax.TextChunk():
                return node.text
            case syntax.Alternative():
                return self._say(self._random.choice(node.items))
            case syntax.Group():
                return "".join(map(self._say, node.items))
            case syntax.ListReference() if node.get_inline_range():
                return f" {node.get_inline_range()[0]} "
        kind = node.rule_name if isinstance(node, syntax.RuleReference) else node.list_name
        if kind in self._fixed:
            return f" {self._fixed[kind]} "
        lines = Templates(self._phrases[kind]).lines[
            : 1 if self._depth > (1 if self._lines else 4) else self._lines
        ]
        self._depth += 1  # or a sum would nest without end
        said = self.say(self._random.choice(lines))
        self._depth -= 1
        return said


@each_language
@pytest.mark.slow
def test_every_tool_has_templates_and_each_reaches_its_own_tool(start, language):
    talk = start(language=language.code, gpio={"switches": {"lamp": 5}}, cleaner={"engine": "off"})
    talk.store.lists.add("any", ["zork"])
    talk.store.records.save("routine", None, {"steps": ["zork"], "phrase": "zorkmid"})
    talk.store.schedule.save(Entry("timer", "zork", talk.clock.now() + 60))
    talk.dialogue.refresh()
    requests, speaker = language.section("requests"), Speaker(language)
    tools = {tool.name for tool in builtin_tools(Kit(language, talk.store, None, talk.clock))}
    assert tools == {label.split()[0] for label in requests} - {"model"}
    astray = []
    for label, lines in requests.items():
        for line in Templates(lines).lines:
            if "{linked_" in line:  # only with a link, as in the tests of the home
                continue
            # One wording may rightly belong to another tool, as "reset the timer" might.
            reached = (talk.dialogue.plan(speaker.say(line)).tool or "model" for _ in range(12))
            if label.split()[0] not in reached:
                astray.append(line)
    assert astray == []


def test_a_copied_folder_is_a_new_language_and_a_slip_in_it_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(choices, "LANGUAGES", tmp_path)

    monkeypatch.setattr(languages, "FAMILY_FOLDERS", [tools := tmp_path / ".tools"])

    def chat_in(code, family, old, new):
        shutil.copytree(ENGLISH.folder, tmp_path / code)
        for file in ENGLISH.families:
            (folder := tools / file.parent.name).mkdir(parents=True, exist_ok=True)
            words = file.read_text()
            changed = words.replace(old, new) if folder.name == family else words
            (folder / f"{code}.yaml").write_text(changed)
        shutil.copy(
            ENGLISH.families[0].parents[1] / "timer/examples.en.yaml",
            tools / f"timer/examples.{code}.yaml",
        )
        config = configured().model_copy(update={"language": code})
        return Chat(config, paths_in(tmp_path), clock=StillClock())

    german = chat_in("de", "clock", "It's {time}.", "Es ist {time}.")
    assert german.say("what time is it").reply == "Es ist 10 AM."
    assert german.say("be a love and count me down ten minutes").tool == "timer.start"
    with pytest.raises(ConfigError, match="uses minuterie, which is no phrase"):
        chat_in("fr", "timer", "<timer> pause", "<minuterie> pause")
