"""Thinking, hybrid and recurrent models, and the size of the context, through real llama.cpp."""

import json
import threading

import pytest

from assistant.config.llm import LlmSettings
from assistant.errors import AssistantError
from assistant.nodes.llama import Llama
from assistant.ports import Context, Message, Sampling
from tests.knowledge.tiny_models import LAYERS, TURNS, write

NEVER = threading.Event()
ANSWER = ["It", " is", " blue", ".", "<|end|>"]
THINKS = [["<|assistant|>", "<think>", " secret", "</think>", *ANSWER]]
SYSTEM = Message("system", "Answer in a few plain words, and never with a list of any kind.")


def load(file, **settings):
    return Llama(LlmSettings(**settings), Context("en", file))


def said(llm, request, most=12, **sampling):
    pieces = llm.stream([SYSTEM, Message("user", request)], Sampling(**sampling), NEVER)
    text = "".join(piece for _, piece in zip(range(most), pieces, strict=False))
    pieces.close()
    return text


@pytest.mark.parametrize(
    "model",
    [
        {"chains": THINKS},
        {"chains": THINKS, "controls": ["<think>", "</think>"]},
        {"chains": THINKS, "template": TURNS + "<think>"},
        {"chains": [["<|assistant|>", "<th", "ink", "> ", " secret"], [">", *ANSWER]]},
        {
            "chains": [["<|assistant|>", " secret"], ["</think>", *ANSWER]],
            "template": TURNS + "{% if enable_thinking is false %}<think></think>{% endif %}",
        },
    ],
    ids=["tags", "control tokens", "opened by the template", "spelt out", "switched off"],
)
def test_thinking_is_never_spoken(start, tmp_path, model):
    talk = start(llm={"model": str(write(tmp_path / "m.gguf", "qwen3", **model)), "threads": 1})
    assert [talk("Why is the sea that color?") for _ in range(2)] == ["It is blue."] * 2


def test_a_model_that_only_ever_thinks_comes_to_an_end(tmp_path):
    chain = ["<|assistant|>", "<think>", "</think>", "<think>"]
    assert said(load(write(tmp_path / "m.gguf", "qwen3", [chain])), "Well?") == ""


@pytest.mark.parametrize("architecture", LAYERS)
def test_a_reply_does_not_depend_on_what_was_read_before(tmp_path, architecture):
    file = write(tmp_path / "m.gguf", architecture)
    asked = ["Who is it?", "Tell me why not", "Tell me why not", "Who is it?"]
    fresh = [said(load(file), request) for request in asked]
    (first := load(file)).prepare([SYSTEM, Message("user", "")], NEVER)
    fluency = first.judge(asked[1:2], NEVER)
    assert len(set(fresh)) == 2

    llm, schema = load(file), {"enum": ["yes", "no"]}
    for request, expected in zip(asked, fresh, strict=True):
        llm.prepare([SYSTEM, Message("user", "")], NEVER)
        assert llm.judge(asked[:2], NEVER)[1] == pytest.approx(fluency[0], rel=0.01)
        assert said(llm, request) == expected
        assert json.loads(llm.fill([Message("user", request)], schema, NEVER)) in schema["enum"]


def passes(llm, monkeypatch):
    """Fills with the number of tokens in each pass through the model."""
    sizes, decode = [], llm._model._ctx.decode
    monkeypatch.setattr(
        llm._model._ctx, "decode", lambda b: sizes.append(b.n_tokens()) or decode(b)
    )
    return sizes


@pytest.mark.parametrize("architecture", LAYERS)
def test_the_prompt_is_read_only_once(tmp_path, monkeypatch, architecture):
    llm = load(write(tmp_path / "m.gguf", architecture))
    said(llm, "One?")
    sizes = passes(llm, monkeypatch)
    said(llm, "Two?", most=1)
    assert sum(sizes) < 10 < len(SYSTEM.text)


def test_a_guess_saves_passes_and_changes_no_word(tmp_path, monkeypatch):
    llm = load(write(tmp_path / "m.gguf", "llama"))
    plain = said(llm, "Who?")
    assert said(llm, "Who?", guess=plain[:4] + "wrong") == plain
    sizes = passes(llm, monkeypatch)
    assert said(llm, "Who?", guess=plain) == plain
    assert len(sizes) == 1


def test_readings_that_begin_alike_are_judged_in_fewer_tokens_and_the_same(tmp_path, monkeypatch):
    llm = load(write(tmp_path / "m.gguf", "llama"))
    said(llm, "One?")
    texts, sizes = ["Who is he", "Why", "Who is she", "Who is", ""], passes(llm, monkeypatch)
    apart = [llm.judge([text], NEVER)[0] for text in texts]
    read_apart = sum(sizes)
    assert llm.judge(texts, NEVER) == pytest.approx(apart, abs=0.05)
    assert sum(sizes) - read_apart < 0.7 * read_apart


def test_each_piece_tells_its_chance(tmp_path):
    fork = [["<|assistant|>", "Yes", "<|end|>"], ["<|assistant|>", "No", "<|end|>"]]
    (piece,) = load(write(tmp_path / "m.gguf", "llama", fork)).stream([SYSTEM], Sampling(), NEVER)
    rival, chance = max(piece.rivals, key=lambda rival: rival[1])
    assert {piece, rival} == {"Yes", "No"}
    assert (piece.chance, chance) == pytest.approx((0.5, 0.5))


def test_the_context_is_as_large_as_it_is_set(tmp_path):
    file, request = write(tmp_path / "m.gguf", "llama"), "x" * 1500
    with pytest.raises(AssistantError, match=r"raise llm\.context_tokens"):
        said(load(file), request)
    assert len(said(load(file, context_tokens=2048), request)) == 12


def test_a_small_context_drops_the_oldest_turns_and_bounds_the_reply(tmp_path):
    llm = load(write(tmp_path / "m.gguf", "llama"), context_tokens=256)
    turns = [Message("user", "x" * 40), Message("assistant", "y" * 40)] * 5
    pieces = list(llm.stream([SYSTEM, *turns, Message("user", "Well?")], Sampling(), NEVER))
    assert len(pieces) == 64
