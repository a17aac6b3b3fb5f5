"""Facts from the data on the device. The clock stands at 10 AM in New York on March 4, 2026."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.knowledge._index import Index
from assistant.languages import load_language
from tests.conftest import paths_in
from tests.knowledge.asking import Asker


@pytest.fixture(scope="module")
def asker(tmp_path_factory):
    return Asker(paths_in(tmp_path_factory.mktemp("facts")), place="Boston")


def table(text):
    return [tuple(map(str.strip, line.split("|"))) for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("question", "part"),
    table("""
    What's the capital of Kenya? | The capital of Kenya is Nairobi.
    What is Peru's capital? | Lima
    nevada state capital | The capital of Nevada is Carson City.
    What is the capital of Ontario? | Toronto
    Lisbon is the capital of which country? | of Portugal
    What money should I bring to Thailand? | the Thai baht
    What do they speak in Austria? | German
    Where is Swahili spoken? | Tanzania
    Which countries border Nepal? | China and India
    What borders Iceland? | no land borders
    What's the dialling code for Norway? | plus 47
    What is the population of Paris, Texas? | Paris, Texas, has about 2
    What is the largest city in Pakistan? | Karachi
    How far is Rome from Madrid? | about 848 miles
    What time zone is Denver in? | Mountain Standard Time (UTC minus 7)
    What continent is Russia in? | both Europe and Asia
    What is the main religion in Thailand? | Buddhism
    Who is the president of France? | As of early 2026
    What's the chemical symbol for tin? | is Sn.
    Which element has atomic number 29? | copper
    What element is Na? | sodium
    Define frugal. | Frugal means avoiding waste.
    What's the opposite of shallow? | is deep
    Give me a synonym for begin. | commence
    What are geese? | aquatic birds
    Who was Vivaldi? | 1675 to 1741: Italian baroque composer
    When was Julius Caesar born? | born in 100 BC.
    Who killed Abraham Lincoln? | assassinated by Booth
    Where does the Nile end? | into the Mediterranean
    Who discovered penicillin? | Alexander Fleming
    Who is the Norse god of thunder? | Thor
    Which planet is the biggest? | Jupiter
    What is a baby swan called? | Cygnet
    How many sides does a hexagon have? | A hexagon has six sides.
    What is hummus made of? | chickpeas
    What is the main ingredient in guacamole? | avocado
    When did World War One start? | began in 1914.
    What does CPU stand for? | central processing unit
    Where is Java? | an island in Indonesia
    When is sunset? | Sunset in Boston is at 5:38 PM today.
    What time is sunrise? | Sunrise in Boston is at 6:13 AM tomorrow.
    When does the sun rise in Tokyo on Friday? | 6:05 AM on Friday, March 6.
    When is the next new moon? | Wednesday, March 18
    When is Thanksgiving? | Thursday, November 26.
    When is Easter 2030? | Sunday, April 21, 2030.
    When is the next public holiday in Germany? | Good Friday, on Friday, April 3.
    Is tomorrow a public holiday? | There is no public holiday tomorrow.
    """),
)
def test_it_answers_from_its_data(asker, question, part):
    assert part in asker.peek(question)


@pytest.mark.parametrize(
    ("question", "meant"),
    table("""
    What is the capital of Austrailia? | of Australia is Canberra
    What is the capital of Luxemberg? | of Luxembourg
    What is the capital of Persia? | of Iran
    Who was Jane Austin? | Jane Austen
    What does ubiquitus mean? | I take that to be ubiquitous.
    What is the symbol for potasium? | for potassium is K
    """),
)
def test_a_misheard_name_is_matched_and_said_back(asker, question, meant):
    assert meant in asker.peek(question)


@pytest.mark.parametrize(
    "question",
    [
        "What is the capital of Wakanda?",
        "What is the capital of Latveria?",
        "What is the population of Narnia?",
        "What does blorptangle mean?",
        "Who is Will Smith?",
        "What was the capital of Brazil in 1900?",
        "What was the first capital of the United States?",
        "What is the second largest city in France?",
        "What is the second largest ocean?",
        "Which planet is farthest from the sun?",
        "Why is Canberra the capital of Australia?",
        "How much money does France owe?",
        "Do you speak French?",
        "Who is the president of the chess club?",
        "Who is the king of England?",
        "When did Neil Armstrong die?",
        "Where is Alice?",
        "Where is the bathroom?",
        "When is my birthday?",
        "What is the score?",
        "What's up?",
        "What does that mean?",
        "And of Spain?",
        "When was he born?",
        "What is the chemical formula for water?",
    ],
)
def test_it_is_silent_unless_its_data_answers_the_whole_question(asker, question):
    assert asker.peek(question) is None


def test_a_follow_up_keeps_the_topic_or_the_subject(paths):
    ask = Asker(paths, place="Boston")
    assert "Paris" in ask("What's the capital of France?")
    assert "Lima" in ask.peek("And of Peru?")
    assert "France has about" in ask.peek("And its population?"), "a peek must leave no trace"
    assert "Madrid" in ask("And of Spain?")
    assert "Austin" in ask("What about Texas?")
    assert "Houston" in ask("And its biggest city?")
    assert "is cold" in ask("What's the opposite of hot?")
    assert "is dry" in ask("And of wet?")
    assert "Fleming" in ask("Who discovered penicillin?")
    assert ask("And when was he born?") == "Alexander Fleming was born in 1881."
    assert ask("Why is the sky blue?") is None
    assert ask("And of Spain?") is None


def test_measures_follow_the_region(paths):
    assert "3,776 meters" in Asker(paths, region="GB")("What is the highest mountain in Japan?")
    assert "12,388 feet" in Asker(paths)("What is the highest mountain in Japan?")


@pytest.mark.parametrize(
    ("place", "reply"),
    [
        ("42.36, -71.06", "Sunset is at 5:38 PM today."),
        ("portland, maine", "Sunset in Portland is at 5:33 PM today."),
        (None, "I don't know where I am."),
        ("Atlantis Prime", "I don't know the place that I was set up with."),
        ("95, 10", "I don't know the place that I was set up with."),
    ],
)
def test_the_sun_is_for_the_configured_place(paths, place, reply):
    assert Asker(paths, place=place)("When is sunset?").startswith(reply)


def test_the_sun_may_not_set(paths):
    ask = Asker(paths, place="Tromsø")
    ask.clock.jump_to(2026, 6, 21, 6)
    assert ask("When is sunset?") == "There is no sunset in Tromsø today."


def test_it_speaks_mandarin(paths):
    ask = Asker(paths, "zh-CN", place="上海")
    assert ask("法国的首都是哪里？") == "法国的首都是巴黎。"
    assert ask("那澳大利亚呢？") == "澳大利亚的首都是堪培拉。"
    assert ask("日本用什么货币？") == "日本的货币是日元。"
    assert ask("金的元素符号是什么？") == "金的元素符号是Au。"
    assert "9月25日" in ask("中秋节是哪天？")
    assert ask("我的钥匙在哪里？") is None


def test_the_owner_can_turn_them_off(paths):
    assert Asker(paths, facts=False)("What is the capital of Kenya?") is None


def test_a_damaged_index_is_reported_once_and_answers_nothing(asker, paths, caplog):
    paths = replace(paths, models=paths.state / "models")
    paths.cache.mkdir(parents=True)
    (paths.cache / asker.means.index.path.name).write_bytes(b"not a database" * 100)
    ask = Asker(paths)
    assert [ask("What is the capital of Kenya?"), ask("Define frugal")] == [None, None]
    assert ["library index --again" in message for message in caplog.messages] == [True]


def test_the_index_is_made_in_the_next_folder_if_the_first_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    index = Index(load_language("zh-CN"), [tmp_path / "file" / "cache", tmp_path / "state"])
    assert index.entries("肯尼亚", ["country"])[0].facts["capital"] == "内罗毕"
    assert [file.name for file in (tmp_path / "state").iterdir()] == [index.path.name]


def test_it_knows_words_in_any_form_and_no_invented_ones(asker):
    words = ["geese", "Running", "Wollstonecraft", "Tromsø", "blorptangle"]
    assert list(map(asker.means.index.knows, words)) == [True, True, True, True, False]


OPENINGS = ["", "what is the capital of ", "define ", "who was ", "who invented ", "when is "]
OPENINGS += ["what is the largest ", "which planet ", "how far is ", "sunset in "]


@settings(max_examples=300)
@given(st.sampled_from(OPENINGS), st.text("ab é中'\"*(){}%_-,.09\\", max_size=12) | st.text())
def test_any_text_gets_a_sentence_or_nothing(asker, opening, rest):
    reply = asker.peek(opening + rest)
    assert reply is None or reply.endswith(".")
