"""A GGUF language model, through llama.cpp."""

import codecs
import json
import math
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

import numpy as np

from assistant.config.llm import LlmSettings
from assistant.config.registry import Engine, ModelFile
from assistant.errors import AssistantError
from assistant.nodes.ggml import check_build, load
from assistant.nodes.llama.cache import BATCH, Cache
from assistant.ports import CancelToken, Context, Judge, LanguageModel, Message, Samples, Sampling
from assistant.ports.answers import Piece

CONTEXT_TOKENS = LlmSettings().context_tokens
REPLY_TOKENS = 256
"""Or a quarter of the context, if that is less."""
DRAFT = 15
"""The most guessed tokens that one pass checks."""
RIVALS = 8
TOP_K = 30
REPEAT_PENALTY = 1.15
_THINKING = ("<think>", "</think>")
_ENOUGH_THOUGHT = "\n\n</think>"
_SLOT = re.compile("\ue000(\\d+)\ue001")


def system_info() -> str:
    """The vector instructions that this build uses, in llama.cpp's own words."""
    load("llama")
    import llama_cpp

    return str(llama_cpp.llama_print_system_info().decode())


class Llama:
    def __init__(self, settings: LlmSettings, context: Context) -> None:
        load("llama")
        import llama_cpp

        self._library: Any = llama_cpp
        try:
            # Not mapped: llama.cpp repacks Q4_0 weights, and the map would hold a second copy.
            self._model = llama_cpp.Llama(
                str(context.model),
                n_ctx=settings.context_tokens,
                n_batch=BATCH,
                n_ubatch=BATCH,
                n_threads=context.threads,
                n_threads_batch=context.threads,
                use_mmap=False,
                verbose=False,
            )
        except ValueError as error:
            if "llama_context" in str(error):
                raise AssistantError(
                    f"there is no room for {settings.context_tokens} tokens of {context.model}; "
                    "lower llm.context_tokens"
                ) from error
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
        self._cache = Cache(self._model)
        self._reply_tokens = min(REPLY_TOKENS, settings.context_tokens // 4)
        self._prompt_tokens = settings.context_tokens - self._reply_tokens
        self.quick: LanguageModel | None = None

    def prepare(self, messages: Sequence[Message], cancel: CancelToken) -> None:
        with self._lock:
            self._read(self._prompt(messages), cancel)

    def stream(
        self, messages: Sequence[Message], sampling: Sampling, cancel: CancelToken
    ) -> Iterator[str]:
        """Each is a `Piece`. A model that begins to think is made to stop, and that is unsaid."""
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        held, chance = "", 1.0
        with self._lock:
            reply = self._tokenize(sampling.opening)
            for token, logits in self._generate(self._prompt(messages), reply, sampling, cancel):
                text = decoder.decode(self._model.detokenize([token]))
                if (control := self._text_of(token)) in _THINKING:
                    text = control
                chances = _softmax(logits)
                held, chance = held + text, chance * float(chances[token])
                if _THINKING[0] in held:
                    reply += self._tokenize(_ENOUGH_THOUGHT, control=True)
                    held = held.partition(_THINKING[0])[0]
                held = held.replace(_THINKING[1], "")
                if not text or ("<" in held and _may_become_a_tag(held[held.rindex("<") :])):
                    continue
                best = np.argpartition(chances, -RIVALS)[-RIVALS:]
                rivals = tuple((self._text_of(t), float(chances[t])) for t in best if t != token)
                if held:
                    yield Piece(held, chance, rivals)
                held, chance = "", 1.0

    def fill(
        self, messages: Sequence[Message], schema: Mapping[str, Any], cancel: CancelToken
    ) -> str:
        grammar = self._library.LlamaGrammar.from_json_schema(json.dumps(schema), verbose=False)
        with self._lock:
            prompt = self._prompt(messages)
            self._read(prompt[:-1], cancel)
            done: Any = self._model.create_completion(
                prompt,
                max_tokens=self._reply_tokens,
                temperature=0,
                grammar=grammar,
                stopping_criteria=self._library.StoppingCriteriaList([lambda *_: cancel.is_set()]),
            )
        return str(done["choices"][0]["text"])

    def judge(self, texts: Sequence[str], cancel: CancelToken) -> list[float] | None:
        """Each is read as the next request, after whatever conversation is in the cache."""
        if isinstance(self.quick, Judge):
            return self.quick.judge(texts, cancel)
        if not self._before_request or not self._lock.acquire(blocking=False):
            return None
        try:
            spelled = [tuple(self._tokenize(text)[: BATCH - 1]) for text in texts]
            found: dict[tuple[int, ...], float] = {(): 0}
            for tokens in sorted(set(spelled) - {()}):  # so that a shared beginning is read once
                known = max(end for end in range(len(tokens)) if tokens[:end] in found)
                rows = self._read(
                    [*self._before_request, *tokens[:-1]], cancel, len(tokens) - known
                )
                if rows is None:
                    return None
                for at, row in enumerate(rows, known):
                    chance = max(float(_softmax(row)[tokens[at]]), 1e-30)
                    found[tokens[: at + 1]] = found[tokens[:at]] + math.log(chance)
            return [found[tokens] for tokens in spelled]
        finally:
            self._lock.release()

    def _generate(
        self, prompt: list[int], reply: list[int], sampling: Sampling, cancel: CancelToken
    ) -> Iterator[tuple[int, Samples]]:
        """Add to `reply`, which the caller may add to as well. Yields each token and its logits."""
        guess = self._tokenize(sampling.guess) if self._cache.rewinds else []
        while (room := self._reply_tokens - len(reply)) > 0:
            draft = _following(reply, guess)[: min(DRAFT, room - 1)]
            rows = self._read(prompt + reply + draft, cancel, len(draft) + 1)
            if rows is None:
                return
            for logits, drafted in zip_longest(rows, draft):
                if len(reply) < sampling.min_tokens:
                    logits[self._endings] = -np.inf
                token = self._sample(logits, sampling.temperature, reply)
                if token in self._endings:
                    return
                reply.append(token)
                length = len(reply)
                yield token, logits
                if token != drafted or len(reply) > length:
                    break

    def _read(self, tokens: list[int], cancel: CancelToken, outputs: int = 1) -> Samples | None:
        return self._cache.read(tokens, outputs, len(self._before_request) - 1, cancel)

    def _text_of(self, token: int) -> str:
        if token < 0:
            return ""
        return self._model.detokenize([token], special=True).decode(errors="ignore")

    def _accepts_system_message(self) -> bool:
        try:
            self._render(["system", "user"])
        except ValueError:  # some templates, such as Gemma's, refuse one
            return False
        return True

    def _render(self, roles: Sequence[str]) -> str:
        slots: Any = [{"role": r, "content": f"\ue000{i}\ue001"} for i, r in enumerate(roles)]
        prompt = str(self._format(messages=slots, enable_thinking=False).prompt)
        return (
            prompt.rstrip() + _ENOUGH_THOUGHT if prompt.rstrip().endswith(_THINKING[0]) else prompt
        )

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
        if len(tokens) <= self._prompt_tokens:
            return tokens
        if len(messages) > 3:
            return self._prompt([messages[0], *messages[3:]])
        raise AssistantError(
            f"the prompt and the request pass {self._prompt_tokens} tokens; "
            "shorten one, or raise llm.context_tokens"
        )

    def _tokenize(self, text: str, control: bool = False) -> list[int]:
        return list(self._model.tokenize(text.encode(errors="replace"), False, control))

    def _sample(self, logits: Samples, temperature: float, reply: list[int]) -> int:
        if temperature == 0:
            return int(logits.argmax())
        seen, logits = list(set(reply)), logits.copy()
        logits[seen] /= np.where(logits[seen] > 0, REPEAT_PENALTY, 1 / REPEAT_PENALTY)
        best = np.argpartition(logits, -TOP_K)[-TOP_K:]
        return int(best[(logits[best] / temperature + self._random.gumbel(size=TOP_K)).argmax()])


def _softmax(logits: Samples) -> Samples:
    weights: Samples = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights


def _following(reply: list[int], guess: list[int]) -> list[int]:
    """What the guess has after the reply so far, or else after the reply's last two tokens."""
    if guess[: len(reply)] == reply:
        return guess[len(reply) :]
    ends = (end for end in range(2, len(guess)) if guess[end - 2 : end] == reply[-2:])
    return guess[next(ends, len(guess)) :]


def _may_become_a_tag(text: str) -> bool:
    return any(tag.startswith(text) for tag in _THINKING)


_CHECKS = {"llama.cpp": lambda *_: check_build(__name__)}
ENGINE = Engine("llm", "llama", Llama, ModelFile("GGUF", b"GGUF", role="llm"), checks=_CHECKS)
