"""What a word means, and its synonyms and opposites, from WordNet."""

import re
from functools import cached_property

from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._patterns import Patterns
from assistant.knowledge._wordnet import Sense
from assistant.knowledge.notes.glosses import commonest, describe
from assistant.languages.wording import Wording
from assistant.ports import Answerer, CancelToken, Question
from assistant.text.names import key

RANK = 30
MOST_WORDS = 4


def build(means: Means) -> Answerer | None:
    return Dictionary(means) if means.looks_up("dictionary") else None


class Dictionary:
    def __init__(self, means: Means) -> None:
        self._facts, self._wordnet = means.facts, means.wordnet
        self._say, self._wording = means.facts["dictionary"]["say"], Wording(means.language)
        self.credit = means.facts["credits"]["wordnet"]

    def prepare(self, history: History, cancel: CancelToken) -> None:
        self.answer(Question(self._facts["warm_up"]), cancel)

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        for kind, groups in self._patterns.read(question):
            said = groups["x"]
            if re.fullmatch(self._facts["dictionary"]["no_subject"], said):
                continue
            parts = {"to ": "v", "a ": "n", "an ": "n"}.get(groups.get("the", ""), "nvar")
            senses = self._wordnet.senses(said, parts) or self._wordnet.senses(said)
            meant = senses or self._wordnet.misheard(said)
            meant = [sense for sense in meant if not self._wordnet.is_rude(sense)] or meant
            if meant and (reply := getattr(self, f"_{kind}")(meant)):
                doubt = "" if senses else self._say["misheard"].format(word=meant[0].word)
                return str(doubt + reply[0].upper() + reply[1:])
        return None

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(self._facts, self._facts["dictionary"]["asks"])

    def _meaning(self, senses: list[Sense]) -> str:
        return describe(commonest(senses), self._say)

    def _synonyms(self, senses: list[Sense]) -> str | None:
        """Of its commonest senses. An adjective has few in its own, so those near it count too."""
        ranked = commonest(senses, len(senses))
        ranked = [sense for sense in ranked if sense.part == ranked[0].part]
        scores: dict[str, float] = {}
        for place, sense in enumerate(ranked[:4]):
            if self._wordnet.is_rude(sense):
                continue
            near = self._wordnet.linked(sense, "&", "^")
            for other, nearness in [(sense, 1.0), *((other, 0.25) for other in near)]:
                for word in other.words:
                    weight = nearness * (sense.uses + 1) / (ranked[0].uses + 1) / (place + 1)
                    scores[word] = scores.get(word, 0) + weight * self._fit(word, other)
        asked = key(ranked[0].word)
        words = [w for w in sorted(scores, key=lambda w: -scores[w]) if asked not in key(w)]
        words = [word for word in words if scores[word] >= scores[words[0]] / 8][:MOST_WORDS]
        if not words:
            return None
        form = self._say["synonyms" if words[1:] else "synonym"]
        return str(form.format(word=ranked[0].word, words=self._wording.series(words)))

    def _fit(self, word: str, sense: Sense) -> float:
        """High for a common word that mostly has this sense."""
        own = self._wordnet.uses(word, sense.part)
        here = own.get(sense.id, 0) + 0.5
        return float(here**0.5 * (here / (sum(own.values()) + 0.5 * len(own) or 1)) ** 0.5)

    def _opposite(self, senses: list[Sense]) -> str | None:
        ranked = commonest(senses, len(senses))
        words = [word for sense in ranked[:3] for word in self._opposed(sense, sense.word)]
        words = words or [word for sense in ranked for word in self._opposed(sense, sense.word)]
        for head in [] if words else [ranked[0], *self._wordnet.linked(ranked[0], "&")]:
            opposed = self._opposed(head, head.word)
            words += [] if opposed[1:] else opposed
        if not words:
            return None
        words = list(dict.fromkeys(words))[:2]
        said = self._wording.series(words, "or").replace(",", "")
        return str(self._say["opposite"].format(word=ranked[0].word, words=said))

    def _opposed(self, sense: Sense, word: str) -> list[str]:
        return [
            self._wordnet.sense(to).words[there - 1]
            for sign, to, here, there in sense.links
            if sign == "!" and sense.words[here - 1] == word
        ]
