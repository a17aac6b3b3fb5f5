import numpy as np
import pytest

from assistant.audio import sounds
from assistant.audio.player import Player
from assistant.audio.ring import Ring
from assistant.conversation.events import Playout
from assistant.conversation.settings import RATE, ms


class Speaker:
    def __init__(self):
        self.marks, self.blocks = [], []
        self.player = Player(lambda *played: self.blocks.append(played), self.marks.append)

    def queue(self, milliseconds, index=0, rate=RATE):
        self.player.queue(np.full(rate * milliseconds // 1000, 0.5, np.float32), rate, 7, index)


def test_phrases_follow_each_other_with_no_gap():
    s = Speaker()
    s.queue(10, 0)
    s.queue(10, 1)
    assert s.player.pull(ms(30)).tolist() == [0.5] * ms(20) + [0] * ms(10)
    assert s.marks == [Playout(7, i, mark) for i in (0, 1) for mark in ("began", "finished")]


def test_a_pause_fades_out_in_40_ms_and_says_where():
    s = Speaker()
    s.queue(1000, 0)
    s.queue(1000, 1)
    s.player.pull(ms(250))
    s.player.pause()
    fade = s.player.pull(ms(2000))
    assert fade[: ms(40)] == pytest.approx(np.linspace(0.5, 0, ms(40)), abs=1e-6)
    assert not fade[ms(40) :].any()
    assert s.marks[1:] == [Playout(7, 0, "cut", 0.25)]


def test_a_phrase_that_never_began_is_dropped_in_silence():
    s = Speaker()
    s.queue(100)
    s.player.pause()
    assert (s.player.pull(ms(100)).any(), s.marks) == (False, [])


def test_the_echo_reference_is_what_was_really_played():
    s = Speaker()
    s.player.volume = 0.5
    s.queue(10)
    block = s.player.pull(ms(10))
    s.player.chime()
    s.player.pull(ms(10))
    assert s.blocks[0][0].tolist() == block.tolist() == [0.25] * ms(10)
    assert [speech for _, speech in s.blocks] == [True, False]


def test_speech_is_resampled_to_the_card():
    s = Speaker()
    s.player.rate = 48_000
    s.queue(100, rate=22_050)
    assert np.count_nonzero(s.player.pull(9600)) == 4800


def test_a_phrase_loses_its_leading_silence_and_gets_a_steady_level():
    tone = np.sin(np.arange(RATE) / 5).astype(np.float32)
    soft, loud = (sounds.shape(np.pad(tone * gain, RATE), RATE, 0) for gain in (0.01, 0.9))
    assert np.flatnonzero(soft)[0] <= ms(11)
    assert soft == pytest.approx(loud, abs=1e-4)


def test_the_ring_gives_silence_for_what_it_no_longer_or_not_yet_holds():
    ring = Ring(4)
    ring.write(np.arange(1, 7, dtype=np.float32))
    assert ring.read(0, 8).tolist() == [0, 0, 3, 4, 5, 6, 0, 0]
    ring.erase()
    assert not ring.read(0, 8).any()
