"""Suggests what a mistyped name was meant to be."""

import difflib
from collections.abc import Iterable


def nearest(word: str, choices: Iterable[str]) -> str:
    """The end of an error message: the likeliest choice, or all of them if none is near."""
    folded = {choice.casefold(): choice for choice in choices}
    word = word.casefold()[:100]
    near = difflib.get_close_matches(word, folded, n=1) or [c for c in folded if word and word in c]
    return f"did you mean {folded[near[0]]}" if near else f"use one of {', '.join(folded.values())}"
