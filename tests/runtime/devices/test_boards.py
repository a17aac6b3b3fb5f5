"""Each board's traps, on a stand-in for PyAudio that has the board's own limits."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from assistant import boards
from assistant.audio.mixer import Mixer
from assistant.diagnostics.doctor import sound
from assistant.nodes.clock import SystemClock
from assistant.nodes.portaudio import FORMATS, PortAudio
from assistant.ports import Card, Context
from assistant.runtime.devices.cards import pick_microphone, pick_speaker
from assistant.runtime.devices.streams import Streams
from assistant.runtime.loop.inbox import Inbox
from tests.conftest import configured

TWO_MICS = "seeed-2mic-voicecard: bcm2835-i2s-wm8960-hifi (hw:2,0)"
AIY = "snd_rpi_googlevoicehat_soundcar: Google voiceHAT SoundCard HiFi (hw:0,0)"
XVF = Card("reSpeaker XVF3800 4-Mic Array: USB Audio (hw:2,0)", 2, 2)
ARRAY = Card("ReSpeaker 4 Mic Array (UAC1.0): USB Audio (hw:1,0)", 6, 2)
OVERFLOW, UNDERFLOW = 2, 4


class Codec:
    """Two channels each way and one clock, which the first stream to open sets."""

    def __init__(self, name, rates):
        self.name, self.rates, self.open_ = name, rates, {}

    def get_default_host_api_info(self):
        return {"defaultInputDevice": 0, "defaultOutputDevice": 0}

    def get_device_count(self):
        return 1

    def get_device_info_by_index(self, index):
        channels = {"maxInputChannels": 2, "maxOutputChannels": 2}
        return {"index": 0, "name": self.name, "defaultSampleRate": self.rates[0], **channels}

    def open(self, rate, channels, form, stream_callback, input=False, **_):
        if channels != 2:
            raise OSError(-9998, "Invalid number of channels")
        if rate not in ([other.rate for other in self.open_.values()] or self.rates):
            raise OSError(-9997, "Invalid sample rate")
        way = "input" if input else "output"
        self.open_[way] = SimpleNamespace(
            rate=rate,
            form=FORMATS[form],
            call=stream_callback,
            start_stream=lambda: None,
            close=lambda: self.open_.pop(way),
            **{f"get_{way}_latency": lambda: 0.03},
        )
        return self.open_[way]

    def capture(self, sound, flags=0):
        kind, scale = self.open_["input"].form
        data = (sound.repeat(2) * scale).astype(kind).tobytes()
        self.open_["input"].call(data, len(sound), None, flags)

    def play(self, frames, flags=0):
        kind, scale = self.open_["output"].form
        data, _ = self.open_["output"].call(None, frames, None, flags)
        return np.frombuffer(data, kind).reshape(-1, 2) / scale


@pytest.fixture
def hat(tmp_path, monkeypatch):
    monkeypatch.setattr(boards, "HAT_PRODUCT", tmp_path / "product")
    return lambda: boards.HAT_PRODUCT.write_text("AIY VoiceHat\0")


@pytest.fixture
def plug(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "sched_setscheduler", refuse)

    def make(codec, **sections):
        monkeypatch.setattr("pyaudio.PyAudio", lambda: codec)
        config, faults, inbox, mixer = configured(**sections), {}, Inbox(), Mixer()
        device = PortAudio(config.audio, Context("en"))
        streams = Streams(
            device, config, inbox, mixer, 22_050, lambda *_: None, faults.__setitem__, SystemClock()
        )
        streams.want_microphone(True)
        streams.tend()
        assert not faults
        return streams, inbox, mixer

    return make


@pytest.mark.parametrize(
    ("name", "rates", "rate"),
    [(TWO_MICS, [44_100, 22_050, 48_000], 48_000), ("Some codec", [22_050, 16_000], 22_050)],
)
def test_a_codec_with_one_clock_opens_both_ways(plug, name, rates, rate):
    plug(codec := Codec(name, rates))
    assert {way: s.rate for way, s in codec.open_.items()} == {"input": rate, "output": rate}


@pytest.mark.parametrize(("audio", "decibels"), [({}, 30), ({"input_gain_db": 12}, 12)])
def test_the_faint_aiy_microphone_is_lifted_with_all_its_bits(plug, hat, audio, decibels):
    hat()
    _, inbox, _ = plug(codec := Codec(AIY, [48_000]), audio=audio)
    faint = np.linspace(-2e-5, 2e-5, 64)  # under one step of 16 bits
    codec.capture(faint)
    (heard,) = inbox.take()
    assert heard.block == pytest.approx(faint * 10 ** (decibels / 20), rel=1e-3)


def test_a_bare_i2s_microphone_is_not_taken_for_the_aiy_hat(hat):
    cards = [Card(AIY, 2, 2, True, True), Card("USB speaker", 0, 2)]
    bare = pick_microphone(configured(), cards)
    assert (bare.board.button_pin, bare.board.led_pin, bare.gain_db) == (None, None, 0)
    assert pick_speaker(configured(), cards).name == "USB speaker"
    assert pick_speaker(configured(), cards[:1]).name == AIY
    hat()
    assert pick_microphone(configured(), cards).board.button_pin == 23
    assert pick_speaker(configured(), cards).name == AIY


@pytest.mark.parametrize(
    ("card", "echo", "expected"),
    [
        (XVF, {}, (1, "hardware", True)),
        (XVF, {"channel": 0}, (0, "hardware", True)),
        (ARRAY, {}, (0, "hardware", False)),
        (ARRAY, {"channel": 3}, (3, "software", True)),
    ],
)
def test_a_channel_that_is_set_is_read_on_any_board(card, echo, expected):
    hookup = pick_microphone(configured(echo=echo), [card])
    assert (hookup.channel, hookup.echo, hookup.cancels_here) == expected


def test_music_reaches_the_card_in_stereo_at_its_own_rate(plug):
    _, _, mixer = plug(codec := Codec("Some codec", [44_100, 22_050]))
    mixer.programme = SimpleNamespace(read=lambda n: np.tile(np.float32([0.5, -0.25]), (n, 1)))
    assert mixer.rate == 44_100
    assert codec.play(8) == pytest.approx(np.tile([0.5, -0.25], (8, 1)), abs=1e-4)


def test_lost_sound_is_counted_through_a_reopening_and_reaches_the_doctor(plug):
    streams, _, _ = plug(codec := Codec("Some codec", [48_000]))
    for flags in (0, *[OVERFLOW] * 11, 0):
        codec.capture(np.ones(8), flags)
    for flags in (UNDERFLOW, 0, UNDERFLOW):  # a stream that has only just started is dry anyway
        codec.play(8, flags)
    for wanted in (False, True):
        streams.want_microphone(wanted)
        streams.tend()
    status = {"overruns": streams.late("microphone"), "underruns": streams.late("speaker")}
    assert status == {"overruns": 11, "underruns": 1}
    status |= {"realtime_audio": streams.realtime, "uptime_s": 60}
    finding = sound.glitches(SimpleNamespace(status=status))
    assert "no real-time priority" in finding.detail
    assert "ulimit" in finding.fix
    assert not sound.glitches(SimpleNamespace(status=status | {"uptime_s": 86_400})).fix


HDMI = """
import json, sys, time, pathlib, numpy, pyaudio
from assistant.config.schema import Config
from assistant.errors import DeviceError
from assistant.nodes import alsa
from assistant.nodes.portaudio import PortAudio
from assistant.ports import Context
from assistant.runtime.devices.cards import pick_speaker

class WithRawCard(pyaudio.PyAudio):
    def get_device_count(self):
        return super().get_device_count() + 1

    def get_device_info_by_index(self, index):
        if index < super().get_device_count():
            return super().get_device_info_by_index(index)
        return super().get_device_info_by_index(0) | {"name": sys.argv[2], "index": index}

pyaudio.PyAudio = WithRawCard
alsa.CARDS, config = pathlib.Path(sys.argv[1]), Config(audio={"output": "vc4-hdmi-0"})
device, pulls = PortAudio(config.audio, Context("en")), []
for _ in range(2):  # as after a fault
    device.close()
    card = pick_speaker(config, device.cards())
    try:
        stream = device.open_output(card, [22050], lambda n: pulls.append(n) or numpy.zeros(n))
    except DeviceError as error:
        sys.exit(str(error))
    before = len(pulls)
    stream.start()
    while len(pulls) == before:
        time.sleep(0.01)
    stream.close()
print(json.dumps([card.name for card in device.cards()]))
"""
RAW_HDMI = "vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:0,0)"


@pytest.mark.parametrize("known", [True, False])
def test_hdmi_is_opened_through_the_device_that_makes_its_frames(tmp_path, known):
    """The real PortAudio and ALSA, with a card that is listed and cannot be opened."""
    (tmp_path / "cards").write_text(" 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n" * known)
    (tmp_path / "alsa.conf").write_text("""
        pcm.absent { type hw card 31 }  # PortAudio 19.6 aborts if every device opens
        pcm.hdmi {
            @args [ CARD DEV ]
            @args.CARD { type string }
            @args.DEV { type integer }
            type iec958
            slave { pcm { type null } format IEC958_SUBFRAME_LE }
        }""")
    done = subprocess.run(
        [sys.executable, "-c", HDMI, tmp_path / "cards", RAW_HDMI],
        env=os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")},
        capture_output=True,
        text=True,
        timeout=120,
    )
    if known:
        assert json.loads(done.stdout) == ["hdmi", RAW_HDMI], done.stderr
    else:
        assert "switch on a display" in done.stderr
