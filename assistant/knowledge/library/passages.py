"""Cuts an article into passages: a few sentences of one paragraph, which can be judged alone."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.knowledge.library.articles import Article

MOST_CHARACTERS = 500
_SHORT = 80
"""A shorter sentence may be an item of a list, so it is kept with the paragraph before it."""


class Passage(NamedTuple):
    article: Article
    first: int
    end: int

    @property
    def lead(self) -> str:
        """What its sentences take for granted."""
        heading = self.article.sentences[self.first].heading
        return f"{self.article.title}. {heading}: " if heading else f"{self.article.title}. "

    @property
    def text(self) -> str:
        sentences = self.article.sentences[self.first : self.end]
        return self.lead + " ".join(sentence.text for sentence in sentences)

    def sentence_at(self, character: int) -> int | None:
        """The number in the article of the sentence at that place of `text`."""
        end = len(self.lead)
        for number in range(self.first, self.end) if character >= end else ():
            if character < (end := end + len(self.article.sentences[number].text) + 1):
                return number
        return None


def passages(article: Article) -> Iterator[Passage]:
    """Within a paragraph, each begins with the last sentence of the one before."""
    sentences, first, length = article.sentences, 0, 0
    for at, sentence in enumerate(sentences):
        before = sentences[max(at - 1, 0)]
        goes_on = sentence.paragraph == before.paragraph or len(sentence.text) < _SHORT
        goes_on &= sentence.heading == before.heading
        if at and (not goes_on or length + len(sentence.text) > MOST_CHARACTERS):
            yield Passage(article, first, at)
            overlaps = goes_on and at - first > 1
            first, length = (at - 1, len(before.text)) if overlaps else (at, 0)
        length += len(sentence.text)
    if sentences:
        yield Passage(article, first, len(sentences))
