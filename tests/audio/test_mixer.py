import sys
import threading
from itertools import groupby

import numpy as np
import pytest

from assistant.audio import sounds
from assistant.audio.mixer import Mixer
from assistant.audio.ring import Ring
from assistant.conversation.events import Playout
from assistant.conversation.settings import RATE, ms
from assistant.media.track import Track

LOCKS = type(threading.Lock()), type(threading.RLock())


class Speaker:
    def __init__(self):
        self.mixer, self.blocks = Mixer(), []

    @property
    def marks(self):
        return list(self.mixer.marks)

    def pull(self, count):
        self.blocks.append(self.mixer.pull(count))
        return self.blocks[-1]

    def queue(self, milliseconds, index=0, rate=RATE, channel="speech", level=0.5):
        audio = np.full(rate * milliseconds // 1000, level, np.float32)
        self.mixer.play(channel, audio, rate, (7, index))


def test_phrases_follow_each_other_with_no_gap():
    s = Speaker()
    s.queue(10, 0)
    s.queue(10, 1)
    assert s.mixer.pull(ms(30)).tolist() == [0.5] * ms(20) + [0] * ms(10)
    assert s.marks == [Playout(7, i, mark) for i in (0, 1) for mark in ("began", "finished")]


def test_a_pause_fades_out_in_20_ms_and_says_where():
    s = Speaker()
    s.queue(1000, 0)
    s.queue(1000, 1)
    s.mixer.pull(ms(250))
    s.mixer.pause("speech")
    fade = s.mixer.pull(ms(2000))
    assert fade[: ms(20)] == pytest.approx(np.linspace(0.5, 0, ms(20)), abs=1e-6)
    assert not fade[ms(20) :].any()
    assert s.marks[1:] == [Playout(7, 0, "cut", 0.25)]


def test_a_phrase_that_never_began_is_dropped_in_silence():
    s = Speaker()
    s.queue(100)
    s.mixer.pause("speech")
    assert (s.mixer.pull(ms(100)).any(), s.marks) == (False, [])


def test_what_is_played_straight_after_a_pause_follows_the_fade():
    s = Speaker()
    s.queue(100, 0)
    s.pull(ms(50))
    s.mixer.pause("speech")
    s.queue(10, 1, level=0.25)
    assert s.pull(ms(40))[ms(20) :].tolist() == [0.25] * ms(10) + [0] * ms(10)
    assert [mark.mark for mark in s.marks] == ["began", "cut", "began", "finished"]


def test_a_pause_needs_no_speaker_to_empty_the_channel():
    s = Speaker()
    s.queue(100)
    s.pull(ms(10))
    s.mixer.pause("speech")
    assert not s.mixer.busy


@pytest.mark.parametrize("pulled", [0, 40, 80])
def test_a_pause_at_any_step_of_the_callback_leaves_each_mark_once_and_in_order(pulled):
    """The tracer stands in for a switch of threads, before each of the callback's bytecodes."""

    def race(at):
        s, steps = Speaker(), 0
        for index in range(3):
            s.queue(50, index)
        s.pull(ms(pulled))

        def interrupt(frame, event, argument):
            nonlocal steps
            frame.f_trace_opcodes, steps = True, steps + 1
            if steps == at:
                s.mixer.pause("speech")
                s.mixer.pause("alerts")
                s.queue(50, 9, level=-0.5)
            return interrupt

        sys.settrace(interrupt)
        try:
            s.pull(ms(32))
        finally:
            sys.settrace(None)
        s.pull(ms(500))
        return s, steps

    for at in range(1, race(0)[1] + 1):
        s, _ = race(at)
        *old, new = [list(marks) for _, marks in groupby(s.marks, lambda mark: mark.index)]
        assert new == [Playout(7, 9, "began"), Playout(7, 9, "finished")]
        assert [(began.index, began.mark) for began, _ in old] == [
            (index, "began") for index in range(len(old))
        ]
        heard = np.concatenate(s.blocks)
        marked = sum(ms(50) * (end.share if end.mark == "cut" else 1) for _, end in old)
        assert np.count_nonzero(heard == 0.5) == pytest.approx(marked, abs=1)
        assert np.count_nonzero(heard == -0.5) == ms(50)


def test_the_callbacks_take_no_lock_and_stay_in_the_code_that_moves_sound(stage):
    r, called = stage(), set()
    r.daemon._mixer.programme.play([Track("white", "", kind="sound")])
    step = r.room.step

    def note(frame, event, function):
        module = frame.f_globals["__name__"]
        if event == "c_call" and isinstance(function.__self__, LOCKS):
            called.add(f"a lock in {module}")
        called.add(module)

    def watched():
        sys.setprofile(note)
        step()
        sys.setprofile(None)

    r.room.step = watched
    r.daemon.announcer.say(("I can hear again.",))
    assert r.until(lambda: r.phase == "speaking")
    r.press()
    assert r.until(lambda: r.daemon._mixer.programme.place.seconds > 1)
    device = ("assistant.simulation", "assistant.diagnostics", "a lock in assistant.simulation")
    others = (*device, "numpy", "namedtuple", __name__)
    assert {name for name in called if not name.startswith(others)} == {
        "assistant.audio.mixer",
        "assistant.conversation.events",
        "assistant.media.feed",
        "assistant.media.player",
        "assistant.runtime.devices.streams",
        "assistant.runtime.loop.inbox",
    }


def test_the_echo_reference_is_the_sum_that_was_really_played():
    s = Speaker()
    s.mixer.volume = 0.5
    s.queue(10)
    s.queue(20, channel="alerts", level=0.25)
    block = s.mixer.pull(ms(20))
    assert s.mixer.played.tolist() == block.tolist() == [0.375] * ms(10) + [0.125] * ms(10)


def test_one_channel_pauses_and_another_plays_on():
    s = Speaker()
    s.queue(1000)
    s.queue(1000, channel="media", level=0.25)
    s.mixer.pull(ms(10))
    s.mixer.pause("speech")
    assert set(s.mixer.pull(ms(100))[ms(20) :]) == {0.25}


def test_the_canceller_runs_on_a_sound_that_is_not_speech(stage):
    r = stage()
    assert not r.daemon.listener.echo.alignment.active
    r.press()
    assert r.until(lambda: r.daemon.listener.echo.alignment.active, 0.2)


def test_speech_is_resampled_to_the_card():
    s = Speaker()
    s.mixer.rate = 48_000
    s.queue(100, rate=22_050)
    assert np.count_nonzero(s.mixer.pull(9600)) == 4800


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


class Tone:
    playing, given = True, 0

    def read(self, count):
        self.given += count
        return np.tile(np.float32([0.4, 0.2]), (count, 1))


def test_music_keeps_its_sides_and_its_own_volume_and_is_in_the_echo_reference():
    s = Speaker()
    s.mixer.programme, s.mixer.volume = Tone(), 0.5
    s.queue(10)
    assert s.mixer.pull_stereo(ms(10))[-1] == pytest.approx([0.65, 0.45])
    assert s.mixer.played == pytest.approx(0.55)


def test_music_ducks_quickly_and_comes_back_with_no_step():
    s = Speaker()
    s.mixer.programme = Tone()
    for duck, blocks in ((0.1, 3), (1, 20)):
        s.mixer.duck = duck
        assert [s.pull(ms(32)) for _ in range(blocks)][-1][-1] == pytest.approx(0.3 * duck)
    assert np.abs(np.diff(np.concatenate(s.blocks))).max() < 0.001


def test_a_programme_that_is_ducked_to_nothing_loses_none_of_its_words():
    s = Speaker()
    s.mixer.programme, s.mixer.duck = Tone(), 0
    for _ in range(50):
        s.mixer.pull(ms(32))
    assert s.mixer.programme.given == ms(64)
