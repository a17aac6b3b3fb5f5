"""Conversations about the recipes in a folder of the library."""

import shutil
import threading
from pathlib import Path

import pytest

from assistant.tools.media.deck import deck
from assistant.tools.recipe import cookbook
from assistant.tools.recipe.place import LAPSE_S

FIRST = "Step 1: Heat the oven to 170°C and line a 20 cm tin."
SECOND = "Step 2: Whisk the eggs with 50 grams sugar, then stir in the rest."
THIRD = "Step 3: Bake for 25 to 30 minutes."
NONE_OPEN = "No recipe is open. Say let's make, and the name of one."


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).parent / "recipes", tmp_path / "recipes")


@pytest.fixture
def kitchen(start, folder):
    return lambda **options: start(knowledge={"library": ["recipes", "gone.zim"]}, **options)


@pytest.fixture
def cook(kitchen):
    return kitchen()


def test_the_recipe_in_use_is_the_last_that_the_recogniser_would_drop(cook):
    for dish in ("Bean soup", "Oat & pear pancakes"):
        cook(f"let's make {dish}")
        cook("stop cooking")
        cook(f"what are the ingredients for {dish}")
        cook.dialogue.refresh()
        assert cook.dialogue.names["recipe"][-1] == dish


def test_what_the_recipes_say(cook):
    cook.goes("""
        what recipes do I have | You have 4 recipes: Bean soup, Oat & pear pancakes, Pear squares and 香菇蒸鸡.
        what can I make with pears | 2 recipes use pears: Oat & pear pancakes and Pear squares.
        what can I make with pears and cream | None of your recipes lists pears and cream.
        what are the ingredients for bean soup | Bean soup takes 1 onion, 400 grams tin white beans, ½ cup cream and salt.
        how many eggs do I need for pear squares | Pear squares takes 2 eggs.
        and the sugar | Pear squares takes 50 grams sugar and 50 grams sugar (for the glaze).
        how much butter | Pear squares lists no butter.
        what temperature do I bake pear squares at | Pear squares says: Heat the oven to 170°C and line a 20 cm tin.
        how long do I bake pear squares | Pear squares says: Bake for 25 to 30 minutes.
        how long do the pancakes take to make | Oat & pear pancakes says: Total time: 20 minutes. Fry for 3 minutes.
        what temperature do I cook bean soup at | Bean soup gives no temperature.
        let's make lasagne | I don't have a recipe for lasagne, and I won't guess at one.
    """)  # noqa: E501


def test_a_scale_holds_for_the_session_and_the_list_which_can_be_undone(cook):
    cook.goes("""
        how much flour do I need for pear squares if I double it | Pear squares, doubled, takes 360 grams flour.
        how much flour do I need for pear squares | Pear squares takes 180 grams flour.
        let's make pear squares for six people | ...
        how many eggs | Pear squares, times 1.5, takes 3 eggs.
        put the ingredients on my shopping list | ...
    """)  # noqa: E501
    listed = cook.store.lists.all()["shopping"]
    assert (listed[:2], len(listed)) == (["270 g flour", "3 eggs"], 7)
    cook("undo")
    assert not cook.store.lists.all()
    assert cook("what's the first step") == FIRST
    assert cook("next") == f"{SECOND} The amounts in that step are as written, not scaled."
    assert "doesn't say how many it serves" in cook("let's make bean soup for six people")


def test_step_by_step_with_timers(cook):
    assert cook("let's make pear squares").endswith("There are 4 steps. Say next for the first.")
    cook.goes(f"""
        what's the first step | {FIRST}
        set a timer for that | I see no time in this step. For how long?
        never mind | ...
        next | {SECOND}
        say that again | {SECOND}
        next step | {THIRD}
        set a timer for that | The recipe gives a range, so I took the shorter time. Timer set, for 25 minutes.
        go back a step | {SECOND}
        read step nine | Pear squares has only 4 steps.
        go to the last step | ...
        set a timer for that | For how long: 2 minutes, or 30 minutes?
        thirty minutes | Timer set, for 30 minutes.
        next | That was the last step of Pear squares.
        stop cooking | I've closed Pear squares.
        next step | {NONE_OPEN}
    """)  # noqa: E501


def test_the_place_outlasts_other_requests_and_a_restart_but_not_the_day(kitchen, cook):
    cook.goes(f"""
        let's make pear squares | ...
        next | {FIRST}
        how much cream goes in bean soup | Bean soup takes ½ cup cream.
        add milk to my shopping list | ...
        what is the capital of Peru | ...
        next | {SECOND}
    """)
    later = kitchen(clock=cook.clock)
    assert later("go on") == THIRD
    later.clock.wait(LAPSE_S)
    assert later("next step") == NONE_OPEN
    assert later.routed("next")[0] == "media.next"


def test_next_and_go_on_reach_what_was_asked_for_last(cook):
    cook("let's make pear squares")
    cook("what is the capital of Peru")
    assert cook.routed("go on")[0] is None
    cook("play white noise")
    assert deck(cook.dialogue._kit).player.playing
    assert cook.routed("next")[0] == "media.next"
    cook.goes(f"next step | {FIRST} \n next | {SECOND} \n continue | {THIRD}")
    assert cook.routed("next song")[0] == "media.next"


def test_other_questions_reach_the_sources_of_answers(cook):
    asked = ["how do I make friends", "how do I reset the boiler", "how long do you boil an egg"]
    assert [cook.routed(said)[0] for said in asked] == [None] * 3
    cook("what is the capital of Peru")
    assert cook.routed("next step")[0] is None
    cook("let's make bean soup")
    assert [cook.routed(said)[0] for said in asked] == [None] * 3


def test_in_mandarin(kitchen):
    kitchen(language="zh-CN").goes("""
        香菇蒸鸡需要什么材料 | 香菇蒸鸡需要鸡腿 300克、生抽 两勺、洋葱 半个和八角 一颗。
        香菇蒸鸡要蒸几分钟 | 香菇蒸鸡的菜谱上说：上锅蒸十五到二十分钟。
        香菇蒸鸡怎么做 | ...
        继续 | 第1步：鸡腿切块，加生抽腌半小时。
        帮我计个时 | 开始计时，30分钟。
        继续 | 第2步，也是最后一步：上锅蒸十五到二十分钟。
        改成四人份 | ...
        生抽放多少 | 香菇蒸鸡加倍需要生抽 4勺。
        把材料加到购物清单 | 已添加，鸡腿 600克、生抽 4勺、洋葱 1个和八角 两颗，在购物清单。
        红烧肉怎么做 | 我没有红烧肉的菜谱，也不能乱猜。
    """)


def test_only_a_changed_file_is_read_again(cook, folder, monkeypatch):
    cook("what recipes do I have")
    read, real = [], cookbook._read
    monkeypatch.setattr(cookbook, "_read", lambda file: read.append(file.name) or real(file))
    soup = (folder / "bean_soup.txt").read_text().replace("Bean", "Winter")
    (folder / "bean_soup.txt").write_text(soup, "utf-8-sig", newline="\r\n")
    cook.clock.wait(cookbook.RESCAN_S)
    cook.dialogue.refresh()
    assert cook("how many onions go in winter soup") == "Winter soup takes 1 onion."
    assert read == ["bean_soup.txt"]
    assert "Winter soup" in cook.dialogue.names["recipe"]


def test_the_daemon_does_not_wait_for_the_first_scan(kitchen, monkeypatch):
    let_go, real = threading.Event(), cookbook._read
    monkeypatch.setattr(cookbook, "_read", lambda file: let_go.wait() and real(file))
    monkeypatch.setattr("assistant.tools.recipe.place._SCAN_WAIT_S", 0)
    cook = kitchen()
    cook.dialogue._kit.live = True
    assert "still reading" in cook("let's make bean soup")
    let_go.set()
    cook.dialogue._kit.kept(cookbook.Cookbook).ready.wait()
    assert cook("let's make bean soup").startswith("Bean soup takes")
