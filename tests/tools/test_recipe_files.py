"""Reading recipes from files, and the arithmetic of their amounts."""

from fractions import Fraction
from pathlib import Path

import pytest

from assistant.tools.recipe import cookbook
from assistant.tools.recipe.pages import from_page
from assistant.tools.recipe.quantities import lengths, scaled
from assistant.tools.recipe.written import from_text

RECIPES = Path(__file__).parent / "recipes"
TOAST = ("Toast", ["2 slices bread", "10 g butter"], ["Toast the bread.", "Spread the butter."])


def parts(recipe):
    return recipe.title, [one.text for one in recipe.ingredients], list(recipe.steps)


@pytest.mark.parametrize(
    "text",
    [
        "2 slices bread\n10 g butter\n\nToast the bread. Spread the butter.",
        "Toast\n=====\n* 2 slices bread\n* 10 g butter\n1) Toast the bread.\n2) Spread the butter.",
        "Toast recipe\nINGREDIENTS\n2 slices bread\n10 g butter\nDIRECTIONS\n"
        "Step 1\nToast the bread.\nStep 2\nSpread the\nbutter.\nNotes\nEat it hot.",
        "Ingredients: 2 slices bread, 10 g butter\nMethod: Toast the bread. Spread the butter.",
        "**Ingredients:**\n- [ ] 2 slices [bread](b.md)\n- **Butter**: 10 g\n\n**Method**\n"
        "- Toast the bread.\n- Spread the butter.",
        "# Toast\n| Amount | Item |\n|--|--|\n| 2 slices | bread |\n| 10 g | butter |\n\n"
        "Toast the bread.\n\nSpread the butter.",
        "# Toast\n## Ingredients\n1. 2 slices bread\n2. 10 g butter\n## Method\n"
        "### Step 1\nToast the bread.\n### Step 2\nSpread the butter.",
        "# Toast\n## Ingredients\n- 2 slices bread\n- 10 g butter\n## Getting it done\n"
        "1. Toast the bread.\n2. Spread the butter.",
    ],
)
def test_a_recipe_reads_the_same_however_it_is_laid_out(text):
    title, ingredients, steps = parts(from_text(text, "Toast"))
    assert (title, ingredients, [s.removeprefix("Getting it done: ") for s in steps]) == TOAST


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Dal\n1 cup lentils\n2 cups water\nsalt\nRinse them and\nboil.\nStir well.", (3, 2)),
        ("Rice\nIngredients\n1 cup rice\nSalt and pepper.\nMethod\nBoil it.\nServe.", (2, 2)),
        ("番茄炒蛋\n番茄两个\n鸡蛋3个\n盐少许\n先把鸡蛋炒熟\n再放番茄拌匀", (3, 2)),
        ("材料：番茄两个、鸡蛋3个\n调料：糖1勺\n做法：1. 打蛋。2. 炒熟。", (3, 2)),
    ],
)
def test_where_the_ingredients_end_and_the_steps_begin(text, counts):
    recipe = from_text(text, "file")
    assert (len(recipe.ingredients), len(recipe.steps)) == counts


def test_microdata_is_read_without_the_properties_of_inner_items():
    page = """<div itemscope itemtype="http://schema.org/Recipe">
      <p itemprop="author" itemscope><b itemprop="name">Ann</b></p><h1 itemprop="name">Toast</h1>
      <meta itemprop="cookTime" content="PT1H5M">
      <li itemprop="recipeIngredient">2 slices
        bread</li><li itemprop="recipeIngredient">10&nbsp;g butter</li>
      <ol itemprop="recipeInstructions"><li>Toast the bread.<li>Spread the butter.</ol></div>"""
    recipe = from_page(page, "saved")
    assert (parts(recipe), recipe.facts) == (TOAST, ("Cooking time: 65 minutes",))


def test_json_ld_is_found_in_a_graph_and_after_a_broken_script():
    page = (RECIPES / "oat-pancakes.html").read_text()
    assert parts(from_page('<script type="application/ld+json">{</script>' + page, "")) == (
        "Oat & pear pancakes",
        ["½ cup oats", "1 egg", "1 pear"],
        ["Batter: Blend it all.", "Fry for 3 minutes."],
    )


@pytest.mark.parametrize(
    "text",
    [
        (RECIPES / "boiler.md").read_text(),
        "Shopping\n- 2 kg flour\n- 6 eggs\n- oven cleaner",
        "Oven\n- 2 shelves\n- 1 tray\n1. Plug the oven in.\n2. Set the clock.",
        "# 办护照\n## 材料\n- 照片两张\n- 身份证\n## 步骤\n1. 带上一切证件。\n2. 排队。",
    ],
)
def test_a_list_with_steps_is_not_always_a_recipe(text):
    assert from_text(text, "file") is None


@pytest.mark.parametrize(
    ("line", "factor", "wanted"),
    [
        ("1 1/2 cups milk", "2", "3 cups milk"),
        ("1½ tsp salt", "1/2", "¾ tsp salt"),
        ("2 to 3 eggs", "2", "4 to 6 eggs"),
        ("2 eggs plus 4 yolks", "1/2", "1 egg plus 2 yolks"),
        ("Juice of half a lemon", "3", "Juice of 1½ lemons"),
        ("1 cup (240 ml) stock", "2", "2 cups (480 ml) stock"),
        ("225g/8oz butter", "2", "450g/16oz butter"),
        ("1,5 kg lamb", "1/2", "0.75 kg lamb"),
        ("1,000 g flour", "1/3", "333 g flour"),
        ("1 (14 oz) can tomatoes", "2", "2 (14 oz) can tomatoes"),
        ("2 x 400g tins beans", "2", "4 x 400g tins beans"),
        ("400 g tin beans", "2", "2 x 400 g tin beans"),
        ("2 fillets, 150 g each", "2", "4 fillets, 150 g each"),
        ("Butter for a 20 cm tin", "2", "Butter for a 20 cm tin"),
        ("Butter for a 9x13 inch pan", "2", "Butter for a 9x13 inch pan"),
        ("Water at 40°C: 300 ml", "2", "Water at 40°C: 600 ml"),
        ("70% chocolate, 100 g", "2", "70% chocolate, 200 g"),
        ("Chinese five spice", "2", "Chinese five spice"),
        ("half-and-half", "2", "half-and-half"),
        ("1 onion, cut into 8 wedges", "2", "2 onions, cut into 8 wedges"),
        ("生抽 两勺", "2", "生抽 4勺"),
        ("洋葱半个", "2", "洋葱1个"),
        ("八角一颗", "1/2", "八角半颗"),
        ("五花肉一斤半", "2", "五花肉3斤"),
        ("十三香 5克", "2", "十三香 10克"),
        ("肉馅二两", "2", "肉馅4两"),
        ("辣椒两三个", "2", "辣椒4到6个"),
        ("面粉二百五十克", "2", "面粉500克"),
        ("盐 适量", "2", "盐 适量"),
    ],
)
def test_amounts_are_scaled_and_sizes_are_not(line, factor, wanted):
    assert scaled(line, Fraction(factor)) == wanted


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Bake at 200°C for 1 hour and 15 minutes.", [(75, False)]),
        ("Rest for an hour and a half, then fry 2–3 mins.", [(90, False), (2, True)]),
        ("Roast for 50 minutes to 1 hour 10 minutes.", [(50, True)]),
        ("Chill for 1½ hours, or twenty-five minutes in ice.", [(90, False), (25, False)]),
        ("Leave for three quarters of an hour.", [(45, False)]),
        ("炖一个半小时，再焖一刻钟。", [(90, False), (15, False)]),
        ("煮两三分钟。", [(2, True)]),
        ("Add 2 halved pears.", []),
    ],
)
def test_the_times_in_a_step(text, minutes):
    assert [(seconds / 60, is_range) for seconds, is_range in lengths(text)] == minutes


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("pear-squares.md", "utf-16"), ("香菇蒸鸡.md", "utf-16"), ("香菇蒸鸡.md", "gb18030")],
)
def test_a_recipe_that_windows_saved_reads_the_same(tmp_path, name, encoding):
    text = (RECIPES / name).read_text("utf-8")
    (tmp_path / name).write_text(text, encoding, newline="\r\n")
    assert parts(cookbook._read(tmp_path / name)) == parts(from_text(text, ""))
