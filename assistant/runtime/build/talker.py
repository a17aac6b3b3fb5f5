"""Builds the part of the daemon that needs the models."""

import threading
from functools import partial
from typing import cast

import numpy as np

from assistant import ports
from assistant.conversation.settings import RATE
from assistant.dialogue.cues import Cues
from assistant.dialogue.guesses import Guesser
from assistant.dialogue.replies import Replies
from assistant.languages import load_language
from assistant.paths import Paths
from assistant.runtime.build import wiring
from assistant.runtime.build.answers import build_sources
from assistant.runtime.build.dialogue import Broken, dialogue_with
from assistant.runtime.loop.jobs import Talker
from assistant.runtime.loop.transcriber import Transcriber
from assistant.tools.kit import Kit


def build(
    kit: Kit, paths: Paths, engines: wiring.Engines, wake_phrase: str, when_broken: Broken | None
) -> Talker:
    config, language = kit.config, load_language(kit.config.language)
    llm = partial(cast, ports.LanguageModel, engines.llm)
    kit.live = True
    dialogue = dialogue_with(kit, paths, llm, when_broken)
    replies = Replies(dialogue, build_sources(config, paths, llm, dialogue.clock), language)
    transcriber = Transcriber(
        engines.asr,
        engines.second_asr,
        wiring.recognition_hints(config, dialogue.vocabulary()),
        wake_phrase,
        Cues(language, dialogue.plan, wake_phrase),
        Guesser(dialogue.plan, engines.llm if isinstance(engines.llm, ports.Judge) else None),
        language.data("conversation")["recognition"],
        dialogue.guesses,
        engines.voices,
        kit.clock.uptime,
    )
    return Talker(transcriber, dialogue, replies)


def warm_up(talker: Talker, words: str) -> None:
    """Run each part once, since a first call is slow, and read the fixed prompts."""
    never, silence = threading.Event(), np.zeros(RATE // 2, np.float32)
    for recognizer in filter(None, (talker.transcriber.recognizer, talker.transcriber.second)):
        recognizer.transcribe(silence, talker.transcriber.hints, never)
    talker.dialogue.plan(words)
    talker.replies.prepare((), never)
