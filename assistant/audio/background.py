"""How loud other people's talk is, and how loud whoever said the wake word was."""

from collections import deque

from assistant.conversation.hearing import WAKE_TAIL
from assistant.conversation.settings import FRAME, NO_LEVEL, RATE, ms
from assistant.conversation.talkers import STRESSED_DB

WAKE_WORD = ms(1280)
"""Speech is not counted as talk for this long, since it may turn out to be the wake word."""
REMEMBERED = ms(40_000)
"""Longer than the pauses of a film or of a conversation at table."""
LEAST_FRAMES = 6
LOUD_SHARE = 0.95
"""Talk is as loud as its stressed syllables, which are what could pass for the user."""
TRAILING = ms(1280)
"""Within a turn, speech is talk once it has had no stressed syllable for this long."""
OVER_TALK_DB, MASKED_DB = 6, 25
AS_LOUD_DB, AS_LOUD_FOR = 4, ms(5000)
"""Talk this near the user's level was most likely the user's own, and is soon forgotten."""


class Background:
    def __init__(self) -> None:
        self._recent: deque[tuple[int, float, bool]] = deque(maxlen=WAKE_WORD // FRAME)
        self._talk: deque[tuple[int, float]] = deque()
        self._user, self._turn_peak, self._stressed_at = 0.0, NO_LEVEL, 0
        self._turn_at: int | None = None
        self.talk = NO_LEVEL

    @property
    def peak(self) -> float:
        """Of the last second or so, but for the very loudest frame, which may be a click."""
        return sorted([NO_LEVEL, NO_LEVEL, *(level for _, level, _ in self._recent)])[-2]

    def masks(self, floor: float) -> bool:
        """Whether noise or talk comes near the last sound, which is not that talk itself."""
        near = self.talk + OVER_TALK_DB < self.peak < max(floor, self.talk) + MASKED_DB
        return near and self._turn_at is None  # a request's own words score fairly high too

    def hear(self, now: int, level: float, talk: bool) -> None:
        """`talk` is any speech but the assistant's."""
        if len(self._recent) == self._recent.maxlen and (oldest := self._recent[0])[2]:
            self._talk.append(oldest[:2])
        if self._turn_at is not None:
            if now > self._turn_at + WAKE_TAIL:
                self._turn_peak = max(self._turn_peak, level)
            if level > self._turn_peak - STRESSED_DB and talk:
                self._stressed_at = now
                self.user_spoke()
            talk = talk and now > max(self._turn_at, self._stressed_at) + TRAILING
        self._recent.append((now, level, talk))
        if now // FRAME % 8 == 0:
            self._measure(now)

    def give_floor(self, now: int, in_turn: bool) -> None:
        """While the user has it, talk is only what goes on long after their stressed syllables."""
        if not in_turn:
            self._turn_at = None
        elif self._turn_at is None:
            self._turn_at, self._turn_peak = now, NO_LEVEL
            self.user_spoke()

    def user_spoke(self) -> None:
        """The last sounds were the user's, and so no talk."""
        self._recent = deque(
            ((at, level, False) for at, level, _ in self._recent), self._recent.maxlen
        )

    def woke(self, now: int) -> float:
        self._user = self.peak
        self.user_spoke()
        self._measure(now)
        return self._user

    def _measure(self, now: int) -> None:
        while self._talk and self._talk[0][0] < now - REMEMBERED:
            self._talk.popleft()
        loud = self._user - AS_LOUD_DB
        own = {at // RATE for at, level in self._talk if level > loud and at < now - AS_LOUD_FOR}
        own |= {second + beside for second in own for beside in (-1, 1)}
        levels = sorted(level for at, level in self._talk if at // RATE not in own)
        enough = len(levels) >= LEAST_FRAMES
        self.talk = levels[int(len(levels) * LOUD_SHARE)] if enough else NO_LEVEL
