"""The shopping list and other lists."""

from assistant.tools.lists import MAX_ITEM_LENGTH, MAX_ITEMS, MAX_LISTS


def test_items_are_added_read_and_removed(talk):
    talk.goes("""
        add milk, eggs and mac and cheese to my shopping list | ...
        put some milk on the grocery list | Your shopping list already has milk.
        is milk on my shopping list | Your shopping list has milk.
        take the egg off my shopping list | Removed eggs from your shopping list.
        remove jam from my shopping list | Your shopping list doesn't have jam.
        read my shopping list | 2 items on your shopping list: milk and mac and cheese.
    """)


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
