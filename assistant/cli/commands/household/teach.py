"""`assistant teach`: the household's own wordings."""

import click

from assistant.cli.render.terminal import show_json
from assistant.config import file
from assistant.errors import AssistantError, ConfigError
from assistant.languages.speakable import printable
from assistant.paths import locate


@click.command()
@click.argument("wording", required=False)
@click.argument("meaning", required=False)
@click.option("--remove", is_flag=True, help="Forget the WORDING.")
@click.option("--json", "as_json", is_flag=True, help='List as {"wording", "meaning"}, one a line.')
def teach(wording: str | None, meaning: str | None, remove: bool, as_json: bool) -> None:
    """Make a WORDING stand for a request that it already understands. Alone, it lists them.

    For example: assistant teach "pop the kettle timer on" "set a timer for 3 minutes". A running
    assistant knows it at once.
    """
    from assistant.dialogue.taught import Taught
    from assistant.runtime.build.dialogue import build_kit
    from assistant.standalone.chat import Chat
    from assistant.store import Store

    paths = locate()
    config = file.load(paths.config)
    taught = Taught(build_kit(config, paths, Store(paths.database), None))
    if wording is None and not remove:
        for said, meant in taught.all().items():
            if as_json:
                show_json({"wording": said, "meaning": meant})
            else:
                click.echo(printable(f"{said} -> {meant}"))
    elif remove and wording is not None and meaning is None:
        if not taught.remove(wording):
            raise AssistantError(
                f"{printable(wording)!r} was not taught; `assistant teach` lists them"
            )
        click.echo("Removed.")
    elif remove or wording is None or meaning is None:
        raise ConfigError(
            "give a wording and its meaning, each in quotes, or --remove and a wording"
        )
    else:
        tool = Chat(config, paths).dialogue.teach(wording, meaning)
        click.echo(f"Taught. It goes to {tool}.")
