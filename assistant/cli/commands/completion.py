"""`assistant completion`."""

import click
from click.shell_completion import get_completion_class

from assistant.cli.main import main


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script for a shell's tab completion.

    For bash, add `eval "$(assistant completion bash)"` to ~/.bashrc. Installing the service sets
    that up for every user.
    """
    click.echo(completion_script(shell))


def completion_script(shell: str) -> str:
    completer = get_completion_class(shell)
    assert completer
    return completer(main, {}, "assistant", "_ASSISTANT_COMPLETE").source()
