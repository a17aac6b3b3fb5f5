"""The step of `assistant setup` that offers a small encyclopedia."""

import click

from assistant.cli.commands.household.library_get import get_book
from assistant.cli.commands.setup.steps import Guide
from assistant.cli.render.terminal import say
from assistant.errors import AssistantError
from assistant.install.books.kiwix import Catalogue

_LATER = "`assistant library get` lists the books that it can download."


def offer_encyclopedia(guide: Guide) -> None:
    """Nothing is sent before a person says yes, and a failure is nothing to mend."""
    if any(entry.endswith(".zim") for entry in guide.config.knowledge.library):
        return say(f"It has one already. {_LATER}")
    say("It can answer from the openings of Wikipedia's main articles, which take about 300 MB.")
    if guide.yes or not click.confirm("Look for them at Kiwix, over the network?"):
        return say(f"Left out. {_LATER}")
    name = f"wikipedia_{guide.config.language.partition('-')[0]}_top"
    try:
        small = [entry for entry in Catalogue().named(name) if entry.flavour == "mini"]
        if not small:
            raise AssistantError(f"the catalogue has no mini flavour of {name}")
        if not get_book(small[0], guide.paths, None, yes=False):
            say(f"Left out. {_LATER}")
    except (AssistantError, OSError) as error:
        guide.doubt(f"It has no encyclopedia: {error}. {_LATER}")
