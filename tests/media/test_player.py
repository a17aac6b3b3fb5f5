"""Decoding, the queue and the sleep sounds, as the speaker gets them."""

import os
import shutil
from random import Random

import numpy as np
import pytest

from assistant.media import noise
from assistant.media.player import Player
from assistant.media.track import Track
from bench.sound_files import tone, write
from tests.media.films import write_film
from tests.media.shelf import heard, scanned, until

RATE = 48000


def playing(*paths, at=0, drive=""):
    player = Player()
    player.opened(RATE)
    if paths:
        player.play([Track(str(path), path.stem, drive=str(drive)) for path in paths], 0, at)
    return player


def pitches(sound):
    return (np.abs(np.fft.rfft(sound, axis=0)).argmax(axis=0) * RATE / len(sound)).tolist()


@pytest.mark.parametrize(
    ("suffix", "rate"),
    [
        (".mp3", 44100),
        (".flac", 96000),
        (".ogg", 22050),
        (".opus", 48000),
        (".m4a", 44100),
        (".wav", 11025),
    ],
)
def test_tracks_join_in_stereo_at_the_cards_rate_with_no_gap(tmp_path, suffix, rate):
    whole, half = tone(14, rate, (440.5, 660.5)), 7 * rate
    parts = [write(tmp_path / f"{n}{suffix}", whole[n * half :][:half], rate) for n in (0, 1)]
    sound = heard(playing(*parts))
    assert len(sound) == 14 * RATE
    error = (sound - tone(14, RATE, (440.5, 660.5)))[7 * RATE - 2000 :][:4000]
    assert error.std() < (0.001 if suffix in (".flac", ".wav") else 0.06)


def test_rates_and_channels_may_differ_from_track_to_track(tmp_path):
    mono = write(tmp_path / "mono.wav", tone(1, 8000, [300]), 8000)
    six = write(tmp_path / "six.flac", tone(1, RATE, [500, 700, 0, 0, 0, 0]), RATE)
    sound = heard(playing(mono, six))
    assert (pitches(sound[:RATE]), pitches(sound[RATE:])) == ([300, 300], [500, 700])


@pytest.mark.parametrize("suffix", [".mp3", ".flac", ".ogg", ".opus", ".m4b", ".wav"])
def test_it_starts_where_it_is_asked_to(tmp_path, suffix):
    sound = np.concatenate([tone(3, RATE, [300]), tone(1, RATE, [900])])
    rest = heard(playing(write(tmp_path / f"a{suffix}", sound, RATE), at=3))
    assert len(rest) == pytest.approx(RATE, abs=1000)
    assert pitches(rest[1000:3400]) == [900, 900]


def test_the_chapters_of_one_file_play_each_once(tmp_path):
    sound = np.concatenate([tone(2, RATE, [300]), tone(1, RATE, [900])])
    write(tmp_path / "b" / "a.m4b", sound, RATE, [("One", 0, 2), ("Two", 2, 3)])
    player = playing()
    player.play(scanned(tmp_path / "index", tmp_path / "b")[0])
    first, second = heard(player, 2 * RATE), heard(player)
    assert (pitches(first)[0], pitches(second)[0], len(second)) == (300, 900, RATE)


def test_a_stop_fades_and_keeps_the_place(tmp_path):
    player = playing(write(tmp_path / "a.wav", tone(3, RATE), RATE))
    heard(player, RATE)
    until(lambda: player._feed.outcome)
    player.stop()
    fade = player.read(1000)
    assert np.abs(fade[:100]).max() > 0.4 > 0.06 > np.abs(fade[-100:]).max()
    assert player.read(1000) is None
    player.go(*player.place)
    assert len(heard(player)) == 2 * RATE


def test_it_goes_on_at_the_rate_of_another_card(tmp_path):
    player = playing(write(tmp_path / "a.wav", tone(3, RATE), RATE))
    heard(player, RATE)
    player.opened(16000)
    assert len(heard(player)) == pytest.approx(2 * 16000, abs=1000)


def test_repeat_plays_one_or_all_again(tmp_path):
    files = [write(tmp_path / f"{p}.wav", tone(1, RATE, [p]), RATE) for p in (300, 500)]
    for mode, expected in (("one", [300, 300, 300]), ("all", [300, 500, 300])):
        player = playing(*files)
        player.set_repeat(mode)
        assert [pitches(heard(player, RATE))[0] for _ in expected] == expected
        player.stop()


def test_broken_empty_and_vanished_files_are_skipped_and_logged(tmp_path, caplog):
    good = write(tmp_path / "good.wav", tone(1, RATE), RATE)
    good = good.rename(tmp_path / os.fsdecode(b"caf\xe9.wav"))
    (tmp_path / "junk.mp3").write_bytes(b"not sound" * 999)
    (tmp_path / "empty.flac").touch()
    (tmp_path / "list.mp3").write_text("ffconcat version 1.0\nfile other.wav\n")
    shutil.copy(good, tmp_path / "other.wav")
    bad = [tmp_path / name for name in ("junk.mp3", "empty.flac", "list.mp3", "gone.ogg")]
    player = playing(*bad, good, drive=tmp_path)
    assert (len(heard(player)), player.settle()) == (RATE, "finished")
    assert all(f"skipped {path}" in caplog.text for path in bad)
    player = playing(*bad, drive=tmp_path)
    player.set_repeat("all")
    assert (len(heard(player)), player.settle()) == (0, "unplayable")


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.set_repeat("all"),
        lambda player: player.shuffle(Random(0)),
        lambda player: player.play_next(player.queue),
        lambda player: player.opened(16000),
    ],
    ids=["repeat", "shuffle", "play_next", "another card"],
)
def test_a_queue_that_is_changed_just_after_it_failed_still_tells_of_it(tmp_path, change):
    (empty := tmp_path / "empty.flac").touch()
    player = playing(empty, drive=tmp_path)
    until(lambda: not player.playing)
    change(player)
    assert (len(heard(player)), player.settle()) == (0, "unplayable")


def test_a_queue_that_is_changed_just_after_it_ended_does_not_play_again(tmp_path):
    player = playing(write(tmp_path / "a.mp3", tone(1, RATE), RATE))
    heard(player)
    player.set_repeat("off")
    assert (len(heard(player)), player.settle()) == (0, "finished")


def test_a_file_that_is_cut_short_plays_as_far_as_it_goes(tmp_path):
    path = write(tmp_path / "a.mp3", tone(4))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 1.5 < len(heard(playing(path))) / RATE < 2.5


@pytest.mark.parametrize(("name", "slope"), [("white", 0), ("pink", -3), ("brown", -6)])
def test_noise_falls_by_its_decibels_an_octave(name, slope):
    source = noise.endless(name, RATE)
    sound = np.concatenate([next(source)[0] for _ in range(30)])[:, 0]
    power, hertz = np.abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / RATE)
    low, high = (power[(hertz > at) & (hertz < 2 * at)].mean() for at in (250, 4000))
    assert 10 * np.log10(high / low) / 4 == pytest.approx(slope, abs=0.3)


@pytest.mark.parametrize("name", noise.SLOPES)
def test_a_sleep_sound_has_no_seam(name):
    source = noise.endless(name, RATE)
    blocks = np.array([next(source)[0] for _ in range(200)])[1:]
    loudness = blocks.reshape(len(blocks), 4, -1).std(axis=(0, 2))
    assert loudness.max() / loudness.min() < 1.15
    assert (blocks[1:, 0] - blocks[:-1, -1]).std() < 1.5 * np.diff(blocks, axis=1).std()
    assert 0.08 < blocks.std() < 0.2


def test_of_a_film_it_plays_the_sound(tmp_path):
    policy = os.sched_getscheduler(0)
    film = write_film(tmp_path / "a.m4a", tone(1, RATE, [300]), RATE)
    assert os.sched_getscheduler(0) == policy
    assert pitches(heard(playing(film))[:RATE]) == [300, 300]
