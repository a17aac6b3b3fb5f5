"""Loads the engines that the config names, and derives the machine's settings."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from assistant import ports
from assistant.audio.echo import SoftwareEcho
from assistant.audio.waking import WakeCheck
from assistant.config.choices import names_a_file
from assistant.config.pipeline import TtsSettings
from assistant.config.schema import Config
from assistant.conversation.settings import RATE, Settings, ms
from assistant.dialogue.guesses import spelled_out
from assistant.languages import load_language
from assistant.languages.chunker import Chunker
from assistant.models import catalogue
from assistant.paths import Paths
from assistant.runtime.build import engines, wake_check
from assistant.runtime.build.answers import read_prompt


@dataclass(frozen=True)
class Engines:
    vad: ports.VoiceDetector
    wake: ports.WakeDetector | None
    asr: ports.Recognizer
    llm: ports.LanguageModel | None
    """None if the model does not know the language; the dialogue then says so."""
    tts: ports.Synthesizer
    second_asr: ports.Weigher | None = None
    voices: ports.Diarizer | None = None
    wake_check: WakeCheck | None = None


def check_files(config: Config, paths: Paths) -> None:
    read_prompt(config, paths)
    engines.check_voice(config)
    for slot in ("wake", "asr", "tts", *["llm"] * catalogue.fits(config, "llm")):
        engines.model_file(slot, config, paths)


def load_engines(
    config: Config,
    paths: Paths,
    when_voiced: Callable[[ports.Synthesizer], None] = lambda voice: None,
) -> Engines:
    """Whatever is wrong with a file is reported before the seconds that loading takes."""

    def load_voice() -> ports.Synthesizer:
        voice: ports.Synthesizer = engines.build("tts", config, paths)
        when_voiced(voice)
        return voice

    check_files(config, paths)
    speaks_it = catalogue.fits(config, "llm")
    with ThreadPoolExecutor(1) as pool:  # loading a voice is slow, and takes only one core
        tts = pool.submit(load_voice)
        vad, wake, asr = (engines.build(slot, config, paths) for slot in ("vad", "wake", "asr"))
        llm = engines.build("llm", config, paths) if speaks_it else None
        extras = engines.second_recognizer(config, paths), engines.diarizer(config, paths)
        check = wake_check.build(config, paths, wake_phrase(config))
    return Engines(vad, wake, asr, llm, tts.result(), *extras, check)


def any_voice(config: Config, paths: Paths) -> ports.Synthesizer | None:
    """The config's, or else eSpeak, which needs no model."""
    for settings in (config.tts, TtsSettings(engine="espeak")):
        with suppress(Exception):  # a damaged model may raise anything
            voice: ports.Synthesizer = engines.build(
                "tts", config.model_copy(update={"tts": settings}), paths
            )
            return voice
    return None


def build_echo(config: Config, paths: Paths) -> SoftwareEcho | None:
    if config.echo.engine == "off":
        return None
    if added := engines.build("echo", config, paths):
        return SoftwareEcho(added, None)
    from assistant.nodes.aec3 import Aec3
    from assistant.nodes.speex import Speex

    return SoftwareEcho(Speex(), Aec3())


def recognition_hints(config: Config, vocabulary: list[str]) -> ports.Hints:
    rules = load_language(config.language).data("conversation")["recognition"]
    extra = ", ".join([*config.asr.vocabulary, *vocabulary])
    prompt = f"{extra}. {rules['prompt']}" if extra else rules["prompt"]
    return ports.Hints(prompt, phrases=spelled_out(rules["commands"]))


def wake_phrase(config: Config) -> str:
    """The wake word as it is written. A model that states none is named after its word."""
    if stated := engines.stated_phrase(config):
        return stated
    word = Path(config.wake.word).stem if names_a_file(config.wake.word) else config.wake.word
    return " ".join(part.title() for part in word.replace("-", "_").split("_") if part.isalpha())


def machine_settings(config: Config, hears: bool = True) -> Settings:
    replies = load_language(config.language).data("conversation")["replies"]
    return Settings(
        barge_in=config.barge_in,
        hears=hears,
        glances=True,
        wake_word=config.wake.engine != "off",
        chime=config.wake.chime,
        speech_threshold=config.vad.threshold,
        level_threshold_db=config.vad.level_threshold_db,
        tail_silence=ms(config.vad.tail_silence_ms),
        max_turn=config.vad.max_turn_s * RATE,
        listen=round(config.conversation.listen_s * RATE),
        follow_up=round(config.conversation.follow_up_s * RATE),
        ring=round(config.conversation.ring_s * RATE),
        history_turns=config.llm.history_turns,
        history_expiry=round(config.llm.history_minutes * 60 * RATE),
        checking=replies["checking"],
        too_long=replies["too_long"].format(seconds=config.vad.max_turn_s),
        failed=replies["failed"],
    )


def stock_phrases(config: Config, replies: list[str]) -> list[str]:
    """To be synthesised ahead. The apologies come first, as the voice may be what fails."""
    language = load_language(config.language)
    chunker, notices = Chunker(language), language.data("conversation")["replies"]
    heads = [phrase for text in replies for phrase in chunker.heads(text)]
    return list(dict.fromkeys([notices["failed"], *chunker.split(notices["stuck"]), *heads]))
