"""Follows the user's voice among others. Nothing is kept of it but the sound in the listener."""

import numpy as np

from assistant.conversation.settings import ms
from assistant.ports import Diarizer, Samples

FIRST_WORDS = ms(1150)
"""Whoever is loudest in so much of a request is the user."""
STILL_SPEAKING, STILL_SPEAKING_IF_WARY = 0.65, 0.4
"""The least chance of the user's voice, as a share of what it was in the first words."""
OPENING, LATEST = ms(2000), ms(6000)
"""Of longer speech only these are judged, as the model was trained on 10 s."""
STRANGER = 0.15
"""The user's voice has less than this chance in words that are surely another's."""
TAKEN_OVER = ms(448)
SYLLABLE, SOFTER = ms(128), 0.65


def spoke_until(voices: Diarizer, audio: Samples, sample: Samples | None = None) -> int:
    """How many samples in the user was last heard.

    With a `sample` of the user's voice it is wary: that voice counts too, as do the loudest one
    and a faint trace. With an empty sample, only the trace does.
    """
    skipped = max(len(audio) - OPENING - LATEST, 0)
    before = np.zeros(0, np.float32) if sample is None else sample
    joined = np.concatenate([before, audio[:OPENING], audio[OPENING + skipped :]])
    chances, loudness, at = _frames(voices, joined)
    at -= len(before)
    heard = np.zeros(len(at), bool)
    parts = [(at >= 0) & (at < FIRST_WORDS)]
    if len(before):  # those first words may have been another's
        loudest = at[(loudness * (at >= 0)).argmax()]
        parts += [at < 0, (at >= 0) & (abs(at - loudest) < FIRST_WORDS // 2)]
    for part in parts:
        if part.any():
            user = chances[:, (loudness[part] @ chances[part]).argmax()]
            share = STILL_SPEAKING if sample is None else STILL_SPEAKING_IF_WARY
            heard |= user > share * np.percentile(user[part], 70)
    last = int(at[heard].max(initial=0))
    return min(last + skipped * (last >= OPENING), len(audio))


def taken_over_at(voices: Diarizer, audio: Samples) -> int | None:
    """Where the user stopped, if another voice has gone on since."""
    until = spoke_until(voices, audio, np.zeros(0, np.float32))
    if not FIRST_WORDS // 2 < until <= len(audio) - TAKEN_OVER:
        return None
    chances, loudness, at = _frames(voices, audio[-OPENING - LATEST :])
    since = loudness * (at > at[-1] - len(audio) + until)
    return until if (since @ chances).max() > since.sum() / 2 else None


def is_stranger(voices: Diarizer, audio: Samples, sample: Samples) -> bool:
    """False if the sample is too old, or holds no voice to go by.

    Of two voices in the sample the user's was the louder, so soft words in one are the other's.
    """
    chances, loudness, at = _frames(voices, np.concatenate([sample, audio[:LATEST]]))
    then, now = (
        loudness[part] @ chances[part] / (loudness[part].sum() + 1e-9)
        for part in (at < len(sample), at >= len(sample))
    )
    absent = now[then > 0.5] < STRANGER
    return bool(absent.any() and (absent.all() or is_softer(audio, sample)))


def is_softer(audio: Samples, sample: Samples) -> bool:
    """Whether even its loudest syllable is well under the sample's."""
    now, then = (
        max(sound[at : at + SYLLABLE].std() for at in range(0, len(sound), SYLLABLE // 2))
        for sound in (audio, sample)
    )
    return bool(now < SOFTER * then)


def _frames(voices: Diarizer, audio: Samples) -> tuple[Samples, Samples, np.ndarray]:
    """Each frame's chance of each speaker, its loudness, and the sample at which it ends."""
    chances = voices.speakers(audio)
    size = len(audio) // len(chances)
    loudness = audio[: size * len(chances)].reshape(-1, size).std(axis=1)
    return chances, loudness, np.linspace(0, len(audio), len(chances) + 1, dtype=int)[1:]
