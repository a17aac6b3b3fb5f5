"""A GGUF language model, through llama.cpp."""

import codecs
import json
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

import numpy as np

from assistant.config.llm import LlmSettings
from assistant.config.registry import Engine, ModelFile
from assistant.errors import AssistantError
from assistant.nodes.ggml import check_build
from assistant.ports import CancelToken, Context, Message, Samples, Sampling

CONTEXT_TOKENS = 1024
REPLY_TOKENS = 256
BATCH = 32
"""Tokens read between two looks at the cancel token."""
TOP_K = 30
REPEAT_PENALTY = 1.15
_SLOT = re.compile("\ue000(\\d+)\ue001")


def system_info() -> str:
    """The vector instructions that this build uses, in llama.cpp's own words."""
    import llama_cpp

    return str(llama_cpp.llama_print_system_info().decode())


class Llama:
    def __init__(self, settings: LlmSettings, context: Context) -> None:
        import llama_cpp

        self._library: Any = llama_cpp
        try:
            # Not mapped: llama.cpp repacks Q4_0 weights, and the map would hold a second copy.
            self._model = llama_cpp.Llama(
                str(context.model),
                n_ctx=CONTEXT_TOKENS,
                n_batch=BATCH,
                n_ubatch=BATCH,
                n_threads=context.threads,
                n_threads_batch=context.threads,
                use_mmap=False,
                verbose=False,
            )
        except ValueError as error:
            raise AssistantError(
                f"{context.model} is not a GGUF model that can be loaded; "
                "name another as llm.model, or run `assistant models pull`"
            ) from error
        template = self._model.metadata.get("tokenizer.chat_template")
        if not template:
            raise AssistantError(
                f"{context.model} has no chat template; name an instruct model as llm.model"
            )
        bos, eos = (self._text_of(t) for t in (self._model.token_bos(), self._model.token_eos()))
        self._format = llama_cpp.llama_chat_format.Jinja2ChatFormatter(template, eos, bos)
        self._takes_system = self._accepts_system_message()
        vocabulary = llama_cpp.llama_model_get_vocab(self._model.model)
        tokens = range(self._model.n_vocab())
        self._endings = [t for t in tokens if llama_cpp.llama_vocab_is_eog(vocabulary, t)]
        self._random = np.random.default_rng()
        self._lock = threading.Lock()
        self._before_request: list[int] = []

    def prepare(self, messages: Sequence[Message], cancel: CancelToken) -> None:
        with self._lock:
            self._read(self._prompt(messages), cancel)

    def stream(
        self, messages: Sequence[Message], sampling: Sampling, cancel: CancelToken
    ) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        with self._lock:
            reply = self._tokenize(sampling.opening)
            tokens = self._prompt(messages)
            while len(reply) < REPLY_TOKENS and self._read(tokens + reply, cancel):
                logits = self._logits()
                if len(reply) < sampling.min_tokens:
                    logits[self._endings] = -np.inf
                token = self._sample(logits, sampling.temperature, reply)
                if token in self._endings:
                    return
                reply.append(token)
                yield decoder.decode(self._model.detokenize([token]))

    def fill(
        self, messages: Sequence[Message], schema: Mapping[str, Any], cancel: CancelToken
    ) -> str:
        grammar = self._library.LlamaGrammar.from_json_schema(json.dumps(schema), verbose=False)
        with self._lock:
            done: Any = self._model.create_completion(
                self._prompt(messages),
                max_tokens=REPLY_TOKENS,
                temperature=0,
                grammar=grammar,
                stopping_criteria=self._library.StoppingCriteriaList([lambda *_: cancel.is_set()]),
            )
        return str(done["choices"][0]["text"])

    def judge(self, texts: Sequence[str], cancel: CancelToken) -> list[float] | None:
        """Each is read as the next request, after whatever conversation is in the cache."""
        if not self._before_request or not self._lock.acquire(blocking=False):
            return None
        try:
            *before, last = self._before_request
            chances: list[float] = []
            if self._read(before, cancel):
                for text in takewhile(lambda _: not cancel.is_set(), texts):
                    chances.append(self._log_chance([last, *self._tokenize(text)[: BATCH - 1]]))
            return chances if len(chances) == len(texts) else None
        finally:
            self._lock.release()

    def _log_chance(self, tokens: list[int]) -> float:
        """Of all but the first. `eval` keeps only the last logits, so this makes its own batch."""
        from llama_cpp import llama_get_logits

        model = self._model
        model._ctx.kv_cache_seq_rm(-1, model.n_tokens, -1)
        model._batch.set_batch(tokens[:-1], model.n_tokens, logits_all=True)
        model._ctx.decode(model._batch)
        logits = np.ctypeslib.as_array(
            llama_get_logits(model.ctx), (len(tokens) - 1, model.n_vocab())
        )
        logits = logits - logits.max(axis=1, keepdims=True)
        chosen = logits[range(len(logits)), tokens[1:]]
        return float((chosen - np.log(np.exp(logits).sum(axis=1))).sum())

    def _text_of(self, token: int) -> str:
        return self._model.detokenize([token], special=True).decode() if token >= 0 else ""

    def _accepts_system_message(self) -> bool:
        try:
            self._render(["system", "user"])
        except ValueError:  # some templates, such as Gemma's, refuse one
            return False
        return True

    def _render(self, roles: Sequence[str]) -> str:
        slots: Any = [{"role": r, "content": f"\ue000{i}\ue001"} for i, r in enumerate(roles)]
        return str(self._format(messages=slots).prompt)

    def _prompt(self, messages: Sequence[Message]) -> list[int]:
        """Fill the model's own template. Only the template may hold control tokens."""
        if messages[0].role == "system" and not self._takes_system:
            messages = [Message("user", f"{messages[0].text}\n\n{messages[1].text}"), *messages[2:]]
        tokens: list[int] = []
        for place, part in enumerate(_SLOT.split(self._render([m.role for m in messages]))):
            is_text = place % 2
            if is_text:
                self._before_request = tokens.copy()
            tokens += self._tokenize(messages[int(part)].text if is_text else part, not is_text)
        if len(tokens) <= CONTEXT_TOKENS - REPLY_TOKENS:
            return tokens
        if len(messages) > 3:
            return self._prompt([messages[0], *messages[3:]])
        raise AssistantError(
            f"the prompt and the request pass {CONTEXT_TOKENS - REPLY_TOKENS} tokens; shorten one"
        )

    def _tokenize(self, text: str, control: bool = False) -> list[int]:
        return list(self._model.tokenize(text.encode(errors="replace"), False, control))

    def _read(self, tokens: list[int], cancel: CancelToken) -> bool:
        """Evaluate what is not in the cache yet; false if cancelled."""
        cached = self._model.input_ids[: self._model.n_tokens].tolist()
        start = self._model.longest_token_prefix(cached, tokens[:-1])
        for self._model.n_tokens in range(start, len(tokens), BATCH):
            if cancel.is_set():
                return False
            self._model.eval(tokens[self._model.n_tokens : self._model.n_tokens + BATCH])
        return True

    def _logits(self) -> Samples:
        pointer = self._library.llama_get_logits_ith(self._model.ctx, -1)
        return np.array(np.ctypeslib.as_array(pointer, (self._model.n_vocab(),)))

    def _sample(self, logits: Samples, temperature: float, reply: list[int]) -> int:
        if temperature == 0:
            return int(logits.argmax())
        seen = list(set(reply))
        logits[seen] /= np.where(logits[seen] > 0, REPEAT_PENALTY, 1 / REPEAT_PENALTY)
        best = np.argpartition(logits, -TOP_K)[-TOP_K:]
        return int(best[(logits[best] / temperature + self._random.gumbel(size=TOP_K)).argmax()])


_CHECKS = {"llama.cpp": lambda *_: check_build(__name__)}
ENGINE = Engine("llm", "llama", Llama, ModelFile("GGUF", b"GGUF", role="llm"), checks=_CHECKS)
