"""The shopping list and other lists."""

import pytest

from assistant.errors import StorageError
from assistant.tools.lists import MAX_ITEM_LENGTH, MAX_ITEMS, MAX_LISTS


def test_each_list_is_its_own_and_survives_a_restart(start):
    start().goes("""
        add socks to my packing list | Added socks to your packing list.
        put mow the lawn on my to-do list | Added mow the lawn to your to-do list.
    """)
    start().goes("""
        what lists do i have | 2 lists: packing and to-do.
        what's on my shopping list | Your shopping list is empty.
        clear my packing list | Clear the one item from your packing list?
        yes | Cleared your packing list.
        what's on my to do list | One item on your to-do list: mow the lawn.
    """)


def test_a_word_that_fits_several_items_removes_none(talk):
    talk("add oat milk and goat milk to my shopping list")
    assert "so I left them" in talk("remove milk from my shopping list")
    assert talk.store.lists.all() == {"shopping": ["oat milk", "goat milk"]}


def test_an_item_stays_text(talk):
    talk("add x'); drop table items; -- y to my shopping list")
    assert talk.store.lists.all() == {"shopping": ["x'); drop table items; -- y"]}


def test_limits(talk):
    long = "x" * (MAX_ITEM_LENGTH + 1)
    assert "200 characters at most" in talk(f"add {long} to my shopping list")
    talk.store.lists.add("shopping", [f"item {n}" for n in range(MAX_ITEMS - 1)])
    assert "200 items at most" in talk("add tea and jam to my shopping list")
    assert len(talk.store.lists.all()["shopping"]) == MAX_ITEMS - 1
    assert talk("read my shopping list").endswith("item 29 and 169 more.")
    for number in range(MAX_LISTS - 1):
        talk.store.lists.add(f"list {number}", ["thing"])
    assert talk("add tent to my camping list") == "I can keep only 50 lists. Clear one first."


def test_a_whole_list_is_deleted_only_after_a_yes_and_comes_back_in_order(talk):
    talk.store.lists.add("camping trip", ["tent", "stove", "pegs"])
    talk.store.lists.add("shopping", ["milk"])
    before = talk.store.lists.all()
    talk.goes("""
        delete a list | Which list, camping trip, or shopping?
        the camping one | Delete your camping trip list, with its 3 items?
        yes | Deleted your camping trip list.
        delete my garden list | You have no garden list.
        undo | At the last change, I said: Deleted your camping trip list. Should I undo that?
        yes | Undone. Put tent, stove and pegs back on your camping trip list.
        delete all my lists | Delete both lists, shopping and camping trip?
        yes | Deleted 2 lists.
        undo | ...
    """)
    assert talk.store.lists.all() == before


def test_renaming_never_merges_or_guesses(talk):
    talk.store.lists.add("camping trip", ["tent", "stove"])
    talk.store.lists.add("shopping", ["milk"])
    talk.goes("""
        rename my camping trip list to groceries | You already have a shopping list, so I left it.
        rename my camping list to summer | Rename your camping trip list to summer?
        yes | Your camping trip list is now your summer list.
        undo | Undone. Your summer list is now your camping trip list.
        call my camping trip list the tasks list | Your camping trip list is now your to-do list.
    """)
    assert talk.store.lists.all() == {"to-do": ["tent", "stove"], "shopping": ["milk"]}


def test_whole_lists_in_mandarin(mandarin):
    mandarin.store.lists.add("旅行", ["袜子"])
    mandarin.goes("""
        把旅行清单改成出差清单 | 旅行清单已改名，出差清单。
        删除出差清单 | 出差清单有1项，确定删除整个清单吗？
        确定 | 已删除出差清单。
    """)
    assert mandarin.store.lists.all() == {}


@pytest.mark.parametrize("asked", ["replace milk with oats", "move milk to my camping list"])
def test_a_change_of_two_steps_is_made_whole_or_not_at_all(talk, monkeypatch, asked):
    def full(*_):
        raise StorageError("the disk is full")

    talk("add milk to my shopping list")
    monkeypatch.setattr(talk.store.lists, "remove", full)
    assert "That failed" in talk(asked)
    assert talk.store.lists.all() == {"shopping": ["milk"]}
