"""Builds the dialogue from the config."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial

from assistant.config.schema import Config
from assistant.dialogue.manager import Dialogue
from assistant.dialogue.stored import Stored
from assistant.dialogue.taught import Taught
from assistant.dialogue.triage import Triage
from assistant.errors import ConfigError
from assistant.languages import load_language
from assistant.models import catalogue
from assistant.nodes.clock import SystemClock
from assistant.paths import Paths
from assistant.ports import Clock, LanguageModel, Outputs
from assistant.runtime.build import engines
from assistant.runtime.build.classifiers import danger_classifier, embedding_model, request_model
from assistant.store import Store
from assistant.text.tagging import NO_TOOL
from assistant.tools.builtin import discover
from assistant.tools.custom import Loader
from assistant.tools.definition import Tool
from assistant.tools.journal import recorded
from assistant.tools.kit import Kit
from assistant.understanding.decision import Decider
from assistant.understanding.intents import family_of
from assistant.understanding.nearness import SharedWords
from assistant.understanding.phrasebook import Phrasebook
from assistant.understanding.planner import Planner

Broken = Callable[[ConfigError], None]
"""Told of a custom tool that is left out. Without one, the error is raised."""


def build_dialogue(
    config: Config,
    paths: Paths,
    store: Store,
    llm: Callable[[], LanguageModel],
    outputs: Outputs | None,
    clock: Clock | None = None,
) -> Dialogue:
    """`llm` is called only when a custom tool's arguments need it."""
    return dialogue_with(build_kit(config, paths, store, outputs, clock), paths, llm)


def build_kit(
    config: Config, paths: Paths, store: Store, outputs: Outputs | None, clock: Clock | None = None
) -> Kit:
    region = "GB" if config.region == "UK" else config.region
    language = replace(load_language(config.language), region=region)
    return Kit(language, store, outputs, clock or SystemClock(), config=config, paths=paths)


def dialogue_with(
    kit: Kit, paths: Paths, llm: Callable[[], LanguageModel], when_broken: Broken | None = None
) -> Dialogue:
    config, language = kit.config, kit.language
    custom, fallback = custom_tools(config, paths, kit, when_broken)
    kit.place = cache(partial(_place, kit, paths))
    kit.custom_descriptions = [tool.purpose for tool in custom.values()]
    # A family that has no words in this language is left out.
    sections = ("requests", "follow_ups", "examples")
    spoken = {family_of(label) for name in sections for label in language.section(name)}
    families = [family for family in discover() if family.name in spoken]
    tools = {
        t.name: _with_action(t, kit) for family in families for t in family.tools(kit)
    } | custom
    book = Phrasebook(language, {k: t for f in families for k, t in f.tables(kit).items()})
    by_model = language.data("examples")["embedder"] == "model"
    kit.embedder = embedding_model(config, paths) if by_model else SharedWords()
    predict, stored = request_model(language, paths), Stored(kit, families)
    decider = Decider(language, book, tools, predict, kit.embedder, stored)
    cleaner = engines.build("cleaner", config, paths)
    taught = kit.kept(Taught).meaning
    planner = Planner(language, cleaner, book, decider, taught, catalogue.fits(config, "llm"))
    triage = Triage(danger_classifier(language, paths), language, kit.clock)
    return Dialogue(config, kit, triage, planner, tools, fallback, llm, families)


def _place(kit: Kit, paths: Paths) -> tuple[float, float] | None:
    from assistant.knowledge import Means, almanac

    said, means = kit.config.knowledge.place, Means(kit.config, kit.language, None, None, paths)
    spot = almanac.locate(means.index, said) if said else None
    return spot.at if spot else None


def _with_action(tool: Tool, kit: Kit) -> Tool:
    """With the words for asking whether it was meant: its own, or else its family's name."""
    replies = kit.language.section("replies")
    title = replies["titles"].get(tool.family, tool.family)
    action = replies["deeds"].get(tool.name) or kit.words.say("deeds.other", title=title)
    return replace(tool, action=action)


def custom_tools(
    config: Config, paths: Paths, kit: Kit, when_broken: Broken | None = None
) -> tuple[dict[str, Tool], Tool | None]:
    """The owner's tools by name, and the fallback: the one set, or else one named so."""
    settings = config.tools
    loader = Loader(paths.config.parent, kit.language)
    tools: dict[str, Tool] = {}
    for spec in dict.fromkeys(settings.custom):
        with _left_out_if_broken(when_broken):
            tool = loader.load(spec)
            if tool.name in tools or tool.family in {*NO_TOOL, *(f.name for f in discover())}:
                raise ConfigError(f"{tool.origin}: the name {tool.name} is taken; give it another")
            tools[tool.name] = replace(tool, run=recorded(kit, tool.family, None, tool.run))
    with _left_out_if_broken(when_broken):
        fallback = loader.load(settings.fallback) if settings.fallback else tools.get("fallback")
        if fallback and (fallback.required or fallback.confirm):
            raise ConfigError(
                f"the fallback tool {fallback.name} runs unasked, so it cannot be risky or need"
                " arguments; give them defaults"
            )
        return tools, fallback
    return tools, None


@contextmanager
def _left_out_if_broken(when_broken: Broken | None) -> Iterator[None]:
    try:
        yield
    except ConfigError as error:
        if not when_broken:
            raise
        when_broken(error)
