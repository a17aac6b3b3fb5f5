"""Builds the check of a wake word, where there can be one."""

import logging
import re

from assistant.audio.waking import WakeCheck
from assistant.config.choices import names_a_file
from assistant.config.schema import Config
from assistant.nodes.moonshine import Network
from assistant.nodes.phrase_check import PhraseCheck
from assistant.paths import Paths
from assistant.runtime.build import engines

log = logging.getLogger(__name__)


def build(config: Config, paths: Paths, phrase: str) -> WakeCheck | None:
    """It is an extra: without it, the wake model decides alone."""
    if not (file := engines.extra("wake_check", config, paths, "it will wake by mistake more")):
        return None
    if names_a_file(config.wake.word) and not engines.stated_phrase(config):
        log.info("wakes are not checked, as the wake model does not state its phrase")
        return None
    if not re.fullmatch(r"[A-Za-z][A-Za-z' ]+", phrase):
        log.info("wakes are not checked, as the check reads only English letters")
        return None
    return PhraseCheck(Network(file, threads=1), phrase)
