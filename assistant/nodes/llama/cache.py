"""What llama.cpp has read so far, so that only the tokens past a shared prefix cost time."""

import ctypes
from typing import Any

import numpy as np

from assistant.ports import CancelToken, Samples

BATCH = 32
"""Tokens read between two looks at the cancel token."""
SNAPSHOTS = 3
"""One each for a plain question, for one with the history, and for a tool's arguments."""


class Cache:
    """A recurrent or hybrid model cannot forget its last tokens, so it goes back to a snapshot."""

    def __init__(self, model: Any) -> None:
        import llama_cpp

        self._library: Any = llama_cpp
        self._model = model
        kinds = (llama_cpp.llama_model_is_recurrent, llama_cpp.llama_model_is_hybrid)
        self.rewinds = not any(is_kind(model.model) for is_kind in kinds)
        self._snapshots: dict[tuple[int, ...], ctypes.Array[ctypes.c_uint8]] = {}
        """By the tokens that they hold. The last was used most recently."""

    def read(
        self, tokens: list[int], outputs: int, lasting: int, cancel: CancelToken
    ) -> Samples | None:
        """The logits after each of the last `outputs` tokens, or None if cancelled.

        Later calls are likely to share the first `lasting` tokens.
        """
        model, first = self._model, len(tokens) - outputs
        self._rewind(tokens[:first])
        # Counted from the end, so that all the outputs are in the last batch.
        ends = set(range(len(tokens), model.n_tokens, -BATCH))
        if not self.rewinds and model.n_tokens < lasting <= first:
            ends.add(lasting)
        for end in sorted(ends):
            if cancel.is_set():
                return None
            start = model.n_tokens
            model._batch.set_batch(tokens[start:end], start, logits_all=False)
            for place in range(max(first, start), end):
                model._batch.batch.logits[place - start] = True
            model._ctx.decode(model._batch)
            model.input_ids[start:end], model.n_tokens = tokens[start:end], end
            if end == lasting and not self.rewinds:
                self._keep(tuple(tokens[:end]))
        rows = (self._library.llama_get_logits_ith(model.ctx, row) for row in range(-outputs, 0))
        return np.array([np.ctypeslib.as_array(row, (model.n_vocab(),)) for row in rows])

    def _rewind(self, tokens: list[int]) -> None:
        """Leave as long a prefix of these in the cache as can be had, and nothing else."""
        model = self._model
        shared = model.longest_token_prefix(model.input_ids[: model.n_tokens].tolist(), tokens)
        if self.rewinds and model._ctx.kv_cache_seq_rm(-1, shared, -1):
            model.n_tokens = shared
        elif shared < model.n_tokens:
            model._ctx.kv_cache_clear()
            model.n_tokens = 0
            fitting = (held for held in self._snapshots if list(held) == tokens[: len(held)])
            if held := max(fitting, key=len, default=()):
                state = self._snapshots[held] = self._snapshots.pop(held)
                if self._library.llama_state_seq_set_data(model.ctx, state, len(state), 0):
                    model.input_ids[: len(held)], model.n_tokens = held, len(held)

    def _keep(self, held: tuple[int, ...]) -> None:
        context = self._model.ctx
        state = (ctypes.c_uint8 * self._library.llama_state_seq_get_size(context, 0))()
        self._library.llama_state_seq_get_data(context, state, len(state), 0)
        self._snapshots = dict([*self._snapshots.items(), (held, state)][-SNAPSHOTS:])
