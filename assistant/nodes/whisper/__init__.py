"""Speech to text with whisper.cpp, decoded greedily and in a context fitted to the utterance."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from assistant.config.pipeline import AsrSettings
from assistant.config.registry import Engine, ModelFile
from assistant.errors import ConfigError
from assistant.nodes.ggml import check_build
from assistant.nodes.spellings import Spellings, softmax
from assistant.nodes.whisper.library import WhisperModel
from assistant.nodes.whisper.phrases import Phrases, Speller
from assistant.nodes.whisper.pieces import pieces
from assistant.ports import CancelToken, Context, Hints, Recognition, Samples

POSITION = 320
"""Samples in one position of the encoder: 20 ms."""
FULL_CONTEXT = 1500
LEAST_CONTEXT = 192
SILENCE_BEFORE = 10
"""Whisper mishears a word that begins with the very first sample."""
SILENCE_AFTER = 64
"""Whisper was trained on 30 s. With less room than this after the words, it repeats them."""
LAST_SECOND = 50
TOKENS_A_SECOND = 9
PROMPT_TOKENS = 200
GARBLED, SURE = 0.25, 0.45
"""The scale of its confidence, which is the geometric mean of its tokens' probabilities."""
SHORT = 160
UNSURE = 0.8
"""Speech of up to `SHORT` positions, heard with less confidence than this, may be a phrase."""
HEAD_START, UNLIKELY = 3.0, -7.0
"""In log probability: what a known phrase is given over free text, and the least that it needs."""
NAME_HEAD_START, LEAST_IN_A_NAME = 7.0, -4.5
"""The same for a name, which Whisper takes for far rarer than it is; the least is a token's."""

LEAST_RIVAL, MOST_RIVALS = 0.002, 5
"""For each token: the least odds against it that are worth a try, and how many are looked at."""
HOPELESS = -7
"""The log odds at which a rival is given up."""
LOUDNESS = 0.1
"""The RMS to which speech is brought, as Whisper's features shift with the level."""

_FULL_STOPS = tuple(mark.encode() for mark in ".?!。？")
_LOOP = re.compile(
    r"(?i)(?:\b([^\W\d]{2,})(?:\W+\1){3}|\b([^\W\d].{5,}?)(?:\W+\2){2}|([^\W\d零])\3{5})$"
)
_SAID_TWICE = re.compile(
    r"(?i)^(?=.*[^\W\d])(\W*(\w.+?)[.,!?。，]|\W*(\w+ .+?) )(?:\W*(?:\2|\3)\W*)+$"
)


def said_once(text: str) -> str:
    """In a short context Whisper may write everything twice. Digits alone may rightly repeat."""
    return _SAID_TWICE.sub(r"\1", text).strip()


def _says_more(text: str, phrase: str) -> bool:
    """Fewer words are always likelier, but "set a timer" must not replace a request for one."""
    return text.lower().startswith(phrase.lower()) or text.count(" ") > phrase.count(" ") + 1


def _letters(piece: bytes) -> bytes:
    return piece.lower().strip(b" .,?!;:'\"-")


class Word(NamedTuple):
    token: int
    chance: float
    rivals: list[tuple[int, float]]
    """Other tokens with their chances, likeliest first."""
    cost: float
    """Its log probability in any spelling."""


class Whisper:
    def __init__(self, settings: AsrSettings, context: Context) -> None:
        assert context.model
        self._model = model = WhisperModel(context.model, context.threads)
        self._end, self._clock = model.constant("token_eot"), model.constant("token_beg")
        self._start = [model.constant("token_sot")]
        code = context.language.split("-")[0]
        language = model.language_token(code)
        if language and model.constant("is_multilingual"):
            self._start += [language, model.constant("token_transcribe")]
        elif code != "en":
            raise ConfigError(
                f"{context.model} does not know {context.language}; "
                "name a multilingual Whisper model as asr.model"
            )
        self._prompt, self._prompt_length = "", 0
        self._phrases = lru_cache(1)(partial(Phrases, model))
        self._speller = lru_cache(1)(partial(Speller, model))
        self._encoded: object = None
        self._said: list[Word] = []
        self._heard: dict[tuple[int, Hints], Recognition] = {}

    def transcribe(self, audio: Samples, hints: Hints, cancel: CancelToken) -> Recognition:
        """A long request comes again at each of its pauses, and only its last piece is new."""
        before, self._heard = self._heard, {}
        *finished, last = pieces(audio)
        heard = []
        for piece in finished:
            key = hash(piece.tobytes()), hints
            heard.append(before.get(key) or self._hear(piece, hints, cancel))
            if key in before or not cancel.is_set():
                self._heard[key] = heard[-1]
            hints = replace(hints, opening="", phrases=())
        if not (heard and cancel.is_set()):
            heard.append(self._hear(last, hints, cancel))
        text = " ".join(piece.text for piece in heard if piece.text)
        confidence = sum(piece.confidence for piece in heard) / len(heard)
        alone = heard[0] if len(heard) == 1 else Recognition(text)
        return replace(alone, confidence=confidence, scale=(GARBLED, SURE))

    def weigh(
        self, audio: Samples, hints: Hints, texts: Sequence[str], cancel: CancelToken
    ) -> list[float]:
        """What a text shares with its own transcript is known already."""
        start, own = self._encode(audio, hints, cancel)[1], self._said
        heard, scores = self._text([word.token for word in own]), []
        for text in texts:
            tokens = [*self._speller()(f" {text}"), self._end]
            same = takewhile(lambda pair: pair[0].token == pair[1], zip(own, tokens, strict=False))
            known = len(own) if text == heard else len(list(same))
            score = sum(word.cost for word in own[:known])
            kept, unread = self._prompt_length, start + tokens[:known]
            for token in tokens[known:] if text != heard else ():
                if cancel.is_set():
                    break
                score += self._cost(softmax(self._model.decode(unread, kept)), token)
                kept, unread = kept + len(unread), [token]
            scores.append(score)
        return scores

    def _cost(self, chances: Samples, token: int) -> float:
        """A timestamp ends the words, as the end of the text does."""
        words = np.append(chances[: self._end], chances[self._end :].sum())
        return self._spellings.log_chance(words, token)

    @cached_property
    def _spellings(self) -> Spellings:
        pieces = (self._model.piece(token).decode("latin-1") for token in range(self._end))
        return Spellings([*pieces, "<end>"])

    def _encode(
        self, audio: Samples, hints: Hints, cancel: CancelToken
    ) -> tuple[int, list[int], list[int]]:
        """Its length in positions, the tokens that open the text, and the wake word's."""
        if hints.prompt != self._prompt:
            self._read_prompt(hints.prompt)
        audio = audio * np.float32(LOUDNESS / max(float(audio.std()), LOUDNESS / 100))
        audio = np.pad(audio, (SILENCE_BEFORE * POSITION, 0))
        length = len(audio) // POSITION
        forced = self._model.tokenize(f" {hints.opening}") if hints.opening else []
        start = [*self._start, self._clock, *forced]
        key = hash(audio.tobytes()), hints.prompt, hints.opening
        if key != self._encoded:  # else it is only asked for rivals now
            fitted = -(-(length + SILENCE_AFTER) // 16) * 16
            self._model.encode(
                np.pad(audio, (0, POSITION)), min(FULL_CONTEXT, max(LEAST_CONTEXT, fitted))
            )
            self._said = list(self._words(length, start, forced, [], cancel))
        self._encoded = None if cancel.is_set() else key
        return length, start, forced

    def _hear(self, audio: Samples, hints: Hints, cancel: CancelToken) -> Recognition:
        (length, start, forced), words = self._encode(audio, hints, cancel), self._said
        text, chances = self._text([word.token for word in words]), [word.chance for word in words]
        confidence = float(np.exp(np.mean(np.log(chances)))) if chances else 0
        if hints.phrases and length <= SHORT and 0 < confidence < UNSURE and not cancel.is_set():
            least = max(UNLIKELY, float(np.log(chances).sum()) - HEAD_START)
            fit = self._phrases(hints.phrases).best(start, self._prompt_length, least)
            if fit.phrase and not _says_more(text, fit.phrase):
                tokens = len(self._model.tokenize(f" {fit.phrase}."))
                return Recognition(f"{fit.phrase}.", float(np.exp(fit.log_chance / tokens)))
        if hints.named and chances and not cancel.is_set():
            least = float(np.log(chances).sum()) - NAME_HEAD_START
            named = Phrases(self._model, hints.named, self._speller(), LEAST_IN_A_NAME)
            fit = named.best(start, self._prompt_length, least)
            if fit.phrase:
                return Recognition(f"{fit.phrase}.", max(confidence, SURE))
        doubt = max((word.rivals[0][1] / word.chance for word in words if word.rivals), default=0)
        rivals = tuple(self._rivals(length, start, forced, words, hints.rivals, cancel))
        return Recognition(text, confidence, doubt=doubt, rivals=rivals)

    def _rivals(
        self,
        length: int,
        start: list[int],
        forced: list[int],
        words: list[Word],
        count: int,
        cancel: CancelToken,
    ) -> Iterator[tuple[str, float]]:
        """Take the likeliest of the turnings that were passed by, and go on greedily from each."""
        turnings = [
            (chance / word.chance, at, token)
            for at, word in enumerate(words)
            for token, chance in word.rivals
        ]
        for odds, at, token in sorted(turnings, reverse=True)[:count]:
            said = [*(word.token for word in words[:at]), token]
            score = float(np.log(odds) - sum(np.log(word.chance) for word in words[at + 1 :]))
            for word in self._words(length, start, forced, said.copy(), cancel):
                said.append(word.token)
                score += float(np.log(word.chance))
                if score < HOPELESS:
                    break
            else:
                yield self._text(said), score

    def _text(self, tokens: list[int]) -> str:
        text = b"".join(map(self._model.piece, tokens)).decode(errors="ignore")
        loop = _LOOP.search(text)
        return said_once(text[: loop.end(loop.lastindex or 0)] if loop else text)

    def _words(
        self, length: int, start: list[int], forced: list[int], said: list[int], cancel: CancelToken
    ) -> Iterator[Word]:
        """Those that follow `said`, up to the first loop."""
        raw = b"".join(map(self._model.piece, said))
        for word in self._decode(length, start, forced, said, cancel):
            yield word
            raw += self._model.piece(word.token)
            if _LOOP.search(raw.decode(errors="ignore")):
                return

    def _weigh(self, chances: Samples, token: int) -> Word:
        """Another spelling or a mark of punctuation is no rival."""
        spellings, rivals = {_letters(self._model.piece(token)), b""}, []
        likely = np.flatnonzero(chances[: self._end] > LEAST_RIVAL * chances[token])
        for other in sorted(likely.tolist(), key=lambda other: -chances[other])[:MOST_RIVALS]:
            if (spelling := _letters(self._model.piece(other))) not in spellings:
                spellings.add(spelling)
                rivals.append((other, float(chances[other])))
        return Word(token, float(chances[token]), rivals, self._cost(chances, token))

    def _read_prompt(self, prompt: str) -> None:
        """Read the prompt once, against silence, and keep its keys and values for every call.

        Strictly they depend on the audio, but recognition is no worse and the prompt is free.
        """
        words = self._model.tokenize(f" {prompt}")[-PROMPT_TOKENS:] if prompt else []
        self._prompt, self._prompt_length = prompt, 0
        if words:
            self._model.encode(np.zeros(16_000, np.float32), LEAST_CONTEXT)
            self._model.decode([self._model.constant("token_prev"), *words], 0)
            self._prompt_length = 1 + len(words)

    def _decode(
        self, length: int, start: list[int], forced: list[int], said: list[int], cancel: CancelToken
    ) -> Iterator[Word]:
        """Yield each text token that follows `said`. Timestamps tell when the audio is used up."""
        kept, reached, tokens, may_end = self._prompt_length, 0, start + said, bool(forced or said)
        first, last = (self._model.piece(said[at]).lower() if said else b"" for at in (0, -1))
        wake_word = self._model.piece(forced[0]).lower() if forced else None
        most = kept + len(start) + min(216, 4 + length * TOKENS_A_SECOND // 50)
        while kept < most and not cancel.is_set():
            chances = softmax(self._model.decode(tokens, kept))
            kept += len(tokens)
            word = int(chances[: self._end].argmax())
            piece, times = self._model.piece(word).lower(), chances[self._clock + reached + 1 :]
            starts_over = piece == first and last.endswith(_FULL_STOPS)
            if piece == wake_word and last.endswith(_FULL_STOPS):
                return
            if starts_over and len(times) and reached + times.argmax() > length - LAST_SECOND:
                return
            if not may_end or chances[word] > chances[self._end :].sum():
                yield self._weigh(chances, word)
                tokens, may_end, first, last = [word], True, first or piece, piece
                continue
            if not len(times) or chances[self._end] > times.sum():
                return
            reached += 1 + int(times.argmax())
            if reached > length - LAST_SECOND:
                return
            logits = self._model.decode([self._clock + reached], kept)
            kept += 1
            resumes = reached + int(logits[self._clock + reached :].argmax())
            if logits[self._end] > logits[self._clock + resumes] + 2:
                return
            tokens, may_end = [self._clock + resumes], False


_CHECKS = {"whisper.cpp": lambda *_: check_build("assistant.nodes.whisper.library")}
ENGINE = Engine("asr", "whisper", Whisper, ModelFile("ggml", b"lmgg", role="asr"), checks=_CHECKS)
