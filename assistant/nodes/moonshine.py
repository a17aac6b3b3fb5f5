"""Speech to text with Moonshine on ONNX Runtime. It is quick, English only, and takes no prompt."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from assistant.conversation.settings import RATE
from assistant.nodes.onnx import open_session
from assistant.nodes.spellings import Spellings, softmax
from assistant.ports import CancelToken, Hints, Recognition, Samples

START, END = 1, 2
TOKENS_A_SECOND = 7
LOUDNESS = 0.1
MARGIN = RATE // 10
_DECODER = "decoder_model_merged_quantized.onnx"


class Moonshine:
    def __init__(self, encoder: Path, threads: int) -> None:
        import tokenizers

        self._encoder = open_session(encoder, threads)
        self._decoder = open_session(encoder.with_name(_DECODER), threads)
        file = str(encoder.with_name("tokenizer.json"))
        self._tokenizer = tokenizers.Tokenizer.from_file(file).compile()
        size = self._decoder.get_outputs()[0].shape[-1]
        pieces = (self._tokenizer.id_to_token(token) or "" for token in range(size))
        self._spellings = Spellings(piece.replace("▁", " ") for piece in pieces)
        self._nothing_yet = {
            given.name: np.zeros((1, given.shape[1], 0, given.shape[3]), np.float32)
            for given in self._decoder.get_inputs()
            if given.name.startswith("past")
        }
        self._encoded: tuple[int, Samples] | None = None

    def transcribe(self, audio: Samples, hints: Hints, cancel: CancelToken) -> Recognition:
        sound, past, unread = self._encode(audio), self._nothing_yet, self._opening(hints)
        tokens: list[int] = []
        chances, doubt = [], 0.0
        while len(tokens) < 3 + TOKENS_A_SECOND * len(audio) / RATE and not cancel.is_set():
            logits, *present = self._decode(unread, sound, past)
            # After the first step, it gives nothing for the keys and values of the sound.
            fresh = zip(past, present, strict=True)
            past = past | {
                name: value for name, value in fresh if not tokens or ".decoder." in name
            }
            row = softmax(logits[0, -1])
            if (token := int(row.argmax())) == END:
                break
            tokens += (unread := [token])
            chances.append(self._spellings.log_chance(row, token))
            doubt = max(doubt, min(float(np.exp(-chances[-1])) - 1, 1))
        confidence = float(np.exp(np.mean(chances))) if chances else 0
        return Recognition(self._tokenizer.decode(tokens).strip(), confidence, doubt=doubt)

    def weigh(
        self, audio: Samples, hints: Hints, texts: Sequence[str], cancel: CancelToken
    ) -> list[float]:
        sound, opening, scores = self._encode(audio), self._opening(hints), []
        for tokens in map(self._spell, texts):
            rows = self._decode(opening + tokens, sound, self._nothing_yet)[0][0]
            steps = zip(map(softmax, rows[len(opening) - 1 :]), [*tokens, END], strict=True)
            scores.append(sum(self._spellings.log_chance(row, token) for row, token in steps))
        return scores

    def _opening(self, hints: Hints) -> list[int]:
        return [START, *self._spell(hints.opening)] if hints.opening else [START]

    def _spell(self, text: str) -> list[int]:
        spelled = self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True)
        return list(spelled.ids)

    def _encode(self, audio: Samples) -> Samples:
        key = hash(audio.tobytes())
        if not self._encoded or self._encoded[0] != key:
            audio = audio * np.float32(LOUDNESS / max(float(audio.std()), LOUDNESS / 100))
            given = {"input_values": np.pad(audio, MARGIN)[None]}
            self._encoded = key, self._encoder.run(None, given)[0]
        return self._encoded[1]

    def _decode(self, tokens: list[int], sound: Samples, past: dict[str, Any]) -> Any:
        given = {"input_ids": np.array([tokens]), "encoder_hidden_states": sound}
        goes_on = {"use_cache_branch": np.array([past is not self._nothing_yet])}
        return self._decoder.run(None, given | past | goes_on)
