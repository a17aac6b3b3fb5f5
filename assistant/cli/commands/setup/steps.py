"""How `assistant setup` asks, saves, and keeps track of what is left to mend."""

from collections.abc import Callable, Sequence

import click

from assistant.cli.render.terminal import say
from assistant.config import file
from assistant.errors import AssistantError
from assistant.paths import Paths


class Guide:
    def __init__(self, paths: Paths, yes: bool) -> None:
        self.paths, self.yes = paths, yes
        self.config = file.load(paths.config)
        self.left: list[str] = []
        self.doubts: list[str] = []

    def step(self, title: str) -> None:
        click.secho(f"\n{title}", bold=True)

    def confirm(self, question: str) -> bool:
        return self.yes or click.confirm(question, default=True)

    def pause(self, text: str) -> None:
        if not self.yes:
            click.prompt(text, "", show_default=False, prompt_suffix=". ")

    def choose(self, question: str, options: Sequence[str], default: str) -> str:
        if self.yes:
            return default
        return str(click.prompt(question, default, type=click.Choice(options, False)))

    def save(self, key: str, value: str | float) -> None:
        self.config = file.set_value(self.paths.config, key, str(value))
        say(f"Saved {key}: {value}")

    def attempt(self, step: Callable[["Guide"], object]) -> bool:
        """A step that fails leaves the others to be done, and is named again at the end."""
        try:
            step(self)
        except AssistantError as error:
            self.note(str(error))
            return False
        return True

    def note(self, problem: str) -> None:
        self.left.append(f"{problem[:1].upper()}{problem[1:]}.")
        say(self.left[-1])

    def doubt(self, text: str) -> None:
        """What only a person could have told. It is said again at the end, but is no failure."""
        self.doubts.append(text)
        say(text)
