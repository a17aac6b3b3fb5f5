"""Safe cooking temperatures and keeping times, from the charts of the US Department of Agriculture.

Any other question of whether food is safe is turned down here, before the model can guess.
"""

from collections.abc import Mapping
from typing import Any

from assistant.knowledge import Means
from assistant.knowledge._rules import Ruled, optional
from assistant.ports import Answerer, CancelToken, Question
from assistant.ports.answers import Credited

RANK = 92
"""After the library, where the owner's own recipe may have the answer."""

INSIDE_F = {"poultry": 165, "leftovers": 165, "minced": 160, "sausage": 160, "eggs": 160}
INSIDE_F |= {"meat": 145, "fish": 145}
RESTED = {"meat"}
"""Safe at that temperature only after three minutes' rest."""
FRIDGE_DAYS = {"leftovers": (3, 4), "meat": (3, 5), "deli": (3, 5), "eggs": (21, 35)}
FRIDGE_DAYS |= dict.fromkeys(["poultry", "minced", "sausage", "fish"], (1, 2))
FRIDGE_DAYS |= dict.fromkeys(["bacon", "boiled_eggs"], (7, 7))


def build(means: Means) -> Answerer | None:
    return Food(data) if (data := optional(means.language, "answers/food")) else None


class Food(Ruled):
    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        if not (rule := self._rule(question.text)):
            return None
        foods = [food for food in self._data["foods"] if rule.get("chart") in food["charts"]]
        food = self._patterns.first(foods, question.text)
        if food and rule["chart"] == "cooking":
            return self._cooking(food)
        if food:
            return self._keeping(food)
        return Credited(rule["say"], self._data["own_credit"]) if "say" in rule else None

    def _cooking(self, food: Mapping[str, Any]) -> str:
        degrees = INSIDE_F[food["kind"]]
        wording: str = self._data["rested" if food["kind"] in RESTED else "cooked"]
        return wording.format(food=food["name"], f=degrees, c=round((degrees - 32) / 1.8))

    def _keeping(self, food: Mapping[str, Any]) -> str:
        least, most = FRIDGE_DAYS[food["kind"]]
        wording: str = self._data["keeps" if least < most else "keeps_exactly"]
        return wording.format(food=food.get("kept", food["name"]), least=least, most=most)
