"""What has been said, as the language model will see it.

A tool's turn is no part of it: a small model gives such a reply again, as its own.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Exchange:
    request: str
    reply: str
    """Only what was played."""
    heard: str | None = None
    """The raw words, where cleaning changed more than fillers."""
    cut: bool = False
    """The reply was interrupted."""


History = tuple[Exchange, ...]


def remember(history: History, exchange: Exchange, keep_turns: int) -> History:
    """Add an exchange, keeping between `keep_turns` and half as many again.

    Old turns go in batches, because dropping one makes the model read all the others anew.
    """
    history = (*history, exchange)
    if len(history) > keep_turns + keep_turns // 2:
        return history[len(history) - keep_turns :]
    return history
