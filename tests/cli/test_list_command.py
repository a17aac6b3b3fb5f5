"""`assistant list`."""

import pytest

from assistant.store import Store
from tests.conftest import paths_in
from tests.terminal import rows, run


@pytest.fixture
def typed(tmp_path):
    return lambda *words, **options: run(paths_in(tmp_path), "list", *words, **options)


@pytest.fixture
def stored(tmp_path):
    return lambda: Store(paths_in(tmp_path).database).lists.all()


def test_what_is_typed_is_heard_and_what_is_said_is_shown(typed, talk):
    assert (
        typed("add", "Milk", "oat bars").stdout
        == "Added milk and oat bars to your shopping list.\n"
    )
    talk.goes(
        "remove milk | Removed milk from your shopping list.\nadd socks to my packing list | ..."
    )
    assert typed("show").stdout == "shopping:\n  oat bars\npacking:\n  socks\n"
    assert typed("show", "Packing", "list").stdout == "socks\n"
    assert rows(typed("show", "groceries", "--json")) == [
        {"name": "shopping", "items": ["oat bars"]}
    ]
    assert typed("remove", "sock").stdout == "Removed socks from your packing list.\n"


def test_which_list_is_meant(typed, stored):
    typed("add", "todo", "mow the lawn")
    typed("add", "--list", "Packing", "socks")
    typed("add", "packing", "hat")
    typed("add", "packing")
    assert stored() == {
        "to-do": ["mow the lawn"],
        "packing": ["socks", "hat"],
        "shopping": ["packing"],
    }


def test_a_partial_match_or_a_missing_item_removes_nothing(typed, stored):
    typed("add", "peanut butter", "jam")
    for item, hint in [("butter", "it has peanut butter"), ("tea", "has no 'tea'")]:
        result = typed("remove", "jam", item)
        assert (result.exit_code, hint in result.stderr) == (1, True)
    assert stored() == {"shopping": ["peanut butter", "jam"]}


def test_lines_as_people_save_them(typed, stored):
    typed("add", "-", input="\ufeff- Milk\r\n\r\n* eggs \r\n\x1b[31mmilk\r\n雞蛋".encode())
    assert stored() == {"shopping": ["milk", "eggs", "雞蛋"]}


@pytest.mark.parametrize(
    ("words", "given", "code", "cause"),
    [
        (["add", " "], None, 2, "no item"),
        (["add", "x" * 201], None, 1, "200 characters"),
        (["add", "-l", "", "tea"], None, 2, "name has 1 to 40"),
        (["add", "-"], b"caf\xe9", 2, "not UTF-8"),
        (["add", "-"], "tea\n" * 30_000, 2, "over 100,000"),
        (["add", *map(str, range(201))], None, 1, "200 items"),
        (["show", "camping"], None, 1, "no list 'camping'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_stores_nothing(typed, stored, words, given, code, cause):
    result = typed(*words, input=given)
    assert (result.exit_code, cause in result.stderr, stored()) == (code, True, {})
