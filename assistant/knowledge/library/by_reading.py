"""Gathers passages by words and by meaning, ranks them, and has the reader mark the answer."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from assistant.knowledge.library.articles import Article, Book
from assistant.knowledge.library.by_words import mentions
from assistant.knowledge.library.folder import Folder
from assistant.knowledge.library.passages import Passage, passages
from assistant.knowledge.library.readings import Place, box
from assistant.knowledge.library.wording import NAME, Sought, Wording
from assistant.ports import Embedder, Samples
from assistant.ports.answers import Reader
from assistant.text.stems import stems
from assistant.text.tokens import Text, plain

MOST_RANKED, MOST_READ = 5, 2
"""Passages of one book. Besides them, the opening of each article that the question names."""
MOST_ROWS, MOST_MEANINGS = 2, 2
"""Of an infobox, and of a disambiguation page."""
RELEVANT = 0.0
"""The least log odds that a passage bears on the question."""
FOUND, PINNED = 0.5, 0.9
"""The reader's least chance for a sentence to be read, and for its answer to be said first."""
LONGEST_SHORT_ANSWER = 60


class ByReading:
    def __init__(
        self, rules: dict[str, Any], wording: Wording, reader: Reader, embedder: Embedder
    ) -> None:
        self._rules, self._wording, self._reader = rules, wording, reader
        self._vector = lru_cache(512)(lambda text: embedder.embed([text])[0])

    def find(self, book: Book, asked: str, sought: Sought, topic: Article | None) -> Place | None:
        """`topic` is the article that "it" in the question stands for."""
        if topic:
            asked = re.sub(self._rules["pronoun"], lambda _: topic.title, asked, count=1)
        if isinstance(book, Folder) and not topic:
            found = book.nearest(sought.phrases, self._vector(asked), MOST_RANKED)
        else:
            found = self._in_articles(book, asked, sought, topic)
        found = [passage for passage in found if _knows_the_names(passage, asked)]
        scores = self._reader.rank(asked, [passage.text for passage in found])
        ranked = sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0])
        relevant = (passage for score, passage in ranked[:MOST_READ] if score >= RELEVANT)
        return next(filter(None, (self._read(book, asked, one) for one in relevant)), None)

    def _read(self, book: Book, asked: str, passage: Passage) -> Place | None:
        start, end, chance = self._reader.mark(asked, passage.text)
        answer = re.sub(r"^[^\w$£€-]+|[^\w%+]+$", "", passage.text[start:end].strip())
        if chance < FOUND or set(stems(answer)) <= set(stems(asked)):
            return None
        sentence = passage.sentence_at(end - 1)
        if sentence is None:  # the title is the answer, so the passage has to show why
            return Place(book, passage.article, passage.first) if chance >= PINNED else None
        whole = start >= len(passage.lead) - 1 and passage.sentence_at(start + 1) == sentence
        short = whole and chance >= PINNED and len(answer) <= LONGEST_SHORT_ANSWER
        return Place(book, passage.article, sentence, alone=True, answer=answer if short else "")

    def _in_articles(
        self, book: Book, asked: str, sought: Sought, topic: Article | None
    ) -> list[Passage]:
        """A large book's own index gives a few articles, and their words give the passages."""
        named = [topic] if topic else list(self._named(book, asked, sought))
        cased = {name.lower(): name for name in NAME.findall(asked)}  # a search never drops these
        phrases = [" ".join(cased.get(w, w) for w in phrase.split()) for phrase in sought.phrases]
        searched = () if topic else book.search(phrases)
        articles = {one.title: one for one in (*named, *searched) if not one.meanings}
        found = [passage for article in articles.values() for passage in passages(article)]
        texts = [plain(passage.text).lower() for passage in found]
        scores = [0.5 * (not passage.first) for passage in found]
        for group in sought.stems:
            having = [at for at, text in enumerate(texts) if mentions(text, group)]
            for at in having:
                scores[at] += math.log(1 + len(found) / len(having))
        best = sorted(range(len(found)), key=lambda at: -scores[at])[:MOST_RANKED]
        titles = {article.title for article in named}
        best += [at for at, p in enumerate(found) if not p.first and p.article.title in titles]
        chosen = [found[at] for at in dict.fromkeys(best)]
        return chosen + [row for article in named[:2] for row in self._rows(article, sought)]

    def _named(self, book: Book, asked: str, sought: Sought) -> Iterator[Article]:
        """Of a word with several meanings, those that fit the question best."""
        for _, article in self._wording.named(book, sought, 2):
            lines = {f"{one.title}, {one.description}": one.title for one in article.meanings}
            fitting = self._nearest(self._vector(asked), list(lines), MOST_MEANINGS)
            meant = (book.titled([*lines.values()][at]) for at in fitting)
            yield from filter(None, meant) if lines else [article]

    def _rows(self, article: Article, sought: Sought) -> list[Passage]:
        """Those of its infobox whose labels are near in meaning: "height", for "how tall"."""
        title, labels = set(stems(article.title)), [label for label, _ in article.facts]
        rest = " ".join(word for word in Text(sought.question).tokens if not title & {*stems(word)})
        fitting = self._nearest(self._vector(rest), labels, MOST_ROWS) if labels else []
        return [Passage(box(article), at, at + 1) for at in fitting]

    def _nearest(self, vector: Samples, texts: list[str], most: int) -> list[int]:
        return sorted(range(len(texts)), key=lambda at: -vector @ self._vector(texts[at]))[:most]


def _knows_the_names(passage: Passage, asked: str) -> bool:
    """The models would answer of one king what an article says of another."""
    names = stems(" ".join(NAME.findall(re.sub(r"['’]s\b", "", asked))))
    article = passage.article
    text = " ".join((article.title, *(sentence.text for sentence in article.sentences)))
    lower = plain(text).lower() if names else ""
    return all(name[:5].rstrip("eily") in lower for name in names)
