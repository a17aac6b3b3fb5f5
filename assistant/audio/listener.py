"""Turns the microphone into frames for the machine, and keeps the last half minute in memory."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import soxr

from assistant.audio.background import Background
from assistant.audio.doubletalk import DoubleTalk
from assistant.audio.echo import Cancelled, SoftwareEcho
from assistant.audio.ring import Ring
from assistant.audio.waking import Waking
from assistant.conversation.events import Frame, Wake
from assistant.conversation.settings import FRAME, RATE, ms
from assistant.ports import Samples, VoiceDetector
from assistant.ports.sound import Forgetful

KEPT = ms(34_000)
FLOOR_FRAMES = 256
"""The noise floor is a low percentile of the last 8 s, in which anyone draws breath."""
GATE_DB = 3
USUAL_FLOOR_DB, USUAL_PEAK_DB, MOST_GAIN_DB = -66, -20, 30
"""A faint microphone is lifted toward these levels for the VAD and the wake model. The gain follows
the room's noise rather than the voice, so that it holds still through a word."""
QUIET_ROOM_DB, AT_ONCE_DB = -55, 10
"""Where there is no clatter, one frame will do for two if it is this much louder."""
MAYBE_SPEECH = 0.2
RUN_UP = 16 * FRAME
"""What the VAD hears again when it starts afresh."""
HANGOVER = ms(1000)
"""The models sleep once nothing has passed the floor by `GATE_DB` for this long."""
STRANGER_DB, STRANGER_FRAMES = 6, 3
"""Over its own voice, a wake word counts only with this much sound this far above the echo. What
the filter leaves of a reply can pass for the word, and now and then is that loud for one frame."""


@dataclass(frozen=True)
class Sensed:
    frame: Frame
    wake_score: float
    woke: Wake | None
    raw: Samples
    """The microphone, with any echo still in it."""


def level_of(audio: Samples) -> float:
    """In dBFS, and never under -100."""
    return 10 * math.log10(float(audio @ audio) / len(audio) + 1e-10)


def _resampler(rate: int) -> Callable[[Samples], Samples]:
    if rate == RATE:
        return lambda block: block
    resample: Callable[[Samples], Samples] = soxr.ResampleStream(
        rate, RATE, 1, quality="LQ"
    ).resample_chunk  # the higher qualities hold audio back for longer
    return resample


class Listener:
    def __init__(self, vad: VoiceDetector | None = None, waking: Waking | None = None) -> None:
        """The models may be given later. Until then it only keeps the time."""
        self.vad, self.waking = vad, waking
        self.echo: SoftwareEcho | None = None
        self._audio = Ring(KEPT)
        self._played = Ring(ms(12_000))
        self.background = Background()
        self.hurried = False
        """The user waits for the engines, so the wake model runs only on what may be speech."""
        self.over_music = False
        """No voice can cut in, so nothing is suppressed, and the models wait for a new sound."""
        self._partial = np.zeros(0, np.float32)
        self._from_microphone = self._from_speaker = _resampler(RATE)
        self._double_talk, self._excess = DoubleTalk(), 0.0
        self._levels: deque[float] = deque(maxlen=FLOOR_FRAMES)
        self._floor, self._gain, self._attentive = -100.0, 1.0, False
        self._sound_at = self._echo_at = -HANGOVER
        self._strangers_at = deque([-HANGOVER] * STRANGER_FRAMES, STRANGER_FRAMES)

    @property
    def now(self) -> int:
        return self._audio.end

    @property
    def sounding(self) -> bool:
        """Whether anything has lately been louder than the room, and than the music's echo."""
        masked = self.over_music and self.now - self._echo_at < HANGOVER
        return self.now - (self._strangers_at[-1] if masked else self._sound_at) < HANGOVER

    def microphone_opened(self, rate: int, echo: SoftwareEcho | None) -> None:
        self._from_microphone, self.echo = _resampler(rate), echo
        self._levels.clear()

    def speaker_opened(self, rate: int) -> None:
        self._from_speaker = _resampler(rate)
        self._double_talk = DoubleTalk()  # it may be another speaker, with another echo
        if self.echo:
            self.echo.alignment.lapse()

    def played(self, block: Samples) -> None:
        self._played.write(block := self._from_speaker(block))
        if self.echo:
            self.echo.alignment.played(block)

    def last_played(self, samples: int) -> Samples:
        return self._played.read(self._played.end - samples, self._played.end)

    def hear(self, block: Samples, attentive: bool) -> Iterator[Sensed]:
        """While `attentive`, the models run even in silence."""
        if attentive and not self._attentive:
            self._refresh_vad()
        self._attentive = attentive
        waiting = np.concatenate([self._partial, self._from_microphone(block)])
        whole = len(waiting) // FRAME * FRAME
        self._partial = waiting[whole:]
        for start in range(0, whole, FRAME):
            yield self._sense(waiting[start : start + FRAME], attentive)

    def skip(self, samples: int) -> None:
        """Let time pass with no microphone."""
        self._audio.write(np.zeros(min(samples, KEPT), np.float32))
        self._audio.end += max(0, samples - KEPT)

    def audio(self, start: int, end: int) -> Samples:
        return self._audio.read(start, end)

    def erase(self) -> None:
        self._audio.erase()
        self._partial = np.zeros(0, np.float32)
        if self.waking:
            self.waking.forget()

    def _refresh_vad(self) -> None:
        """After long in steady noise, Silero can miss a whole sentence. Afresh it is keener, on
        clatter too, so it starts over only for a turn."""
        if isinstance(self.vad, Forgetful):
            self.vad.reset()
            for frame in self.audio(self.now - RUN_UP, self.now).reshape(-1, FRAME):
                self.vad.score(frame * self._gain)

    def _sense(self, raw: Samples, attentive: bool) -> Sensed:
        if self.echo:
            self.echo.suppressing = not self.over_music
        clean = self.echo.cancel(raw) if self.echo else Cancelled(raw, raw, raw)
        self._audio.write(clean.words)
        level = level_of(clean.words)
        self._levels.append(level)
        if self.now // FRAME % 8 == 0 or len(self._levels) < 8:
            self._floor = sorted(self._levels)[len(self._levels) // 12]
            lift = min(
                USUAL_FLOOR_DB - self._floor, USUAL_PEAK_DB - max(self._levels), MOST_GAIN_DB
            )
            self._gain = 10 ** (max(0, lift) / 20)
        if level > self._floor + GATE_DB:
            self._sound_at = self.now
        awake = self.sounding or attentive
        speech = self.vad.score(clean.voice * self._gain) if self.vad and awake else 0.0
        talk = self.background.talk
        speaker = speech > 0.5 and (clean.played is None or level > talk)
        before, self._excess = self._excess, self._double_talk.excess(clean, speaker)
        excess = min(before, self._excess)  # a click is over in one frame
        if excess > STRANGER_DB:
            self._strangers_at.append(self.now)
        if self._floor < QUIET_ROOM_DB:
            excess = max(excess, self._excess - AT_ONCE_DB)
        own, echoing = self._double_talk.own, clean.voice is not clean.words
        if echoing:
            self._echo_at = self.now
        overheard = speech > 0.5 and (not echoing or excess > STRANGER_DB)
        self.background.hear(self.now, level - own, overheard)
        woke, score = None, 0.0
        if self.waking and self.sounding and not (self.hurried and speech < MAYBE_SPEECH):
            own_voice = self.now - self._echo_at < HANGOVER <= self.now - self._strangers_at[0]
            if (
                self.waking.hear(self._audio, self._gain, self.background.masks(self._floor))
                and not own_voice
            ):
                woke = Wake(round(self.background.woke(self.now), 1))
            score = self.waking.score
        level, floor, excess, talk, own = (
            round(db, 1) for db in (level, self._floor, excess, talk, own)
        )
        frame = Frame(round(speech, 3), level, floor, excess, talk, own, echoing)
        return Sensed(frame, score, woke, raw)
