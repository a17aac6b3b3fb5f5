"""From the model's tags to spans, with the tags given."""

import pytest

from assistant.text.tagging import TAGS, Prediction
from assistant.understanding.roles import spans_of, unbroken


def marked(talk, *words):
    """Each is a word and the probabilities of its tags. The rest goes to the request's own."""
    request = talk.dialogue.planner.book.read(" ".join(word for word, _ in words))
    rows = [dict.fromkeys(TAGS, 0) | {"": 1 - sum(tags.values())} | tags for _, tags in words]
    return request, Prediction({}, 0, rows, [0] * len(rows), [0] * len(rows))


def said(request, spans):
    return [(span.tag, request.text.said(span.start, span.end)) for span in spans]


def test_one_doubtful_word_does_not_cut_a_span(both):
    words = ("add", {}), ("salt", {"text": 0.9}), ("free", {"text": 0.4}), ("nuts", {"text": 0.9})
    request, predicted = marked(both[0], *words)
    assert said(request, spans_of(request, predicted)) == [("text", "salt free nuts")]


def test_words_that_are_torn_between_two_kinds_of_name_are_still_a_name(both):
    torn = [(word, {"text": 0.3, "ref": 0.33}) for word in ("hot", "yoga", "class")]
    request, predicted = marked(both[0], ("scrap", {}), *torn)
    assert said(request, spans_of(request, predicted)) == [("ref", "hot yoga class")]


@pytest.mark.parametrize(("verbatim", "kept"), [(True, "pay the big bill soon"), (False, "bill")])
def test_a_sentence_is_stored_with_no_hole_and_a_name_is_one_piece(both, verbatim, kept):
    chances = {"note": 0, "pay": 0.9, "the": 0.01, "big": 0.01, "bill": 0.99, "soon": 0.15}
    request, predicted = marked(both[0], *((word, {"text": p}) for word, p in chances.items()))
    spans = unbroken(request.text, spans_of(request, predicted), predicted, "text", verbatim)
    assert said(request, spans) == [("text", kept)]


def test_a_time_that_is_tagged_as_an_aside_is_not_set_aside(both):
    request, predicted = marked(both[0], ("hush", {}), ("tomorrow", {"aside": 0.99}))
    assert spans_of(request, predicted) == []
