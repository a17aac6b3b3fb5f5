"""Reads names as people type them, and suggests what a wrong one was meant to be."""

import difflib
import unicodedata
from collections.abc import Iterable


def fold(name: str) -> str:
    """The same for `Hey Jarvis`, `hey-jarvis` and `hey_jarvis`."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split())


def match(name: str, choices: Iterable[str]) -> str | None:
    """The choice that is this name, however it is written."""
    return next((choice for choice in choices if fold(choice) == fold(name)), None)


def nearest(name: str, choices: Iterable[str]) -> str:
    """The end of an error message: the likeliest choice, or all of them if none is near."""
    folded = {fold(choice): choice for choice in choices}
    name = fold(name)[:100]
    near = difflib.get_close_matches(name, folded, n=1) or [c for c in folded if name and name in c]
    if near:
        return f"did you mean {folded[near[0]]}?"
    return f"use one of {', '.join(folded.values())}"
