"""Writes the reference half of configuration.md and commands.md. `make docs` runs it."""

import itertools
from pathlib import Path

import click

from assistant.cli.main import COMMANDS, main
from assistant.config import choices, edit, keys, registry

MARK = "<!-- `make docs` writes the rest of this page. -->\n"
KINDS = {bool: "`true`, `false`", int: "whole number", float: "number", str: "text"}


def cell(text):
    return " ".join((text or "").split()).replace("|", "\\|")


def values(key, field):
    slot, _, name = key.partition(".")
    words = list(registry.built_in(slot)) if name == "engine" else keys.words(field.annotation)
    words = choices.languages() if key == "language" else words
    limits = {
        n: getattr(m, n) for m in field.metadata for n in ("ge", "gt", "le", "lt") if hasattr(m, n)
    }
    says = {"ge": "from", "gt": "above", "le": "to", "lt": "and below"}
    found = [f"`{word}`" for word in words]
    if limits:
        return " ".join(f"{says[name]} {limit:g}" for name, limit in limits.items())
    if keys.holds(field.annotation, list):
        return "list"
    if keys.holds(field.annotation, dict):
        return "mapping"
    kinds = keys.alternatives(field.annotation)
    return ", ".join(found + [KINDS[k] for k in kinds if k in KINDS and not (found and k is str)])


def configuration():
    shown = [(key, field) for key, field in keys.every() if not key.endswith(".options")]
    for section, group in itertools.groupby(shown, lambda pair: pair[0].rpartition(".")[0]):
        yield f"\n## {section or 'Top level'}\n"
        yield "| Key | Default | Values | Meaning |\n|---|---|---|---|"
        for key, field in group:
            default = field.get_default(call_default_factory=True)
            shown_default = "" if default in (None, [], {}) else f"`{edit.render(default)}`"
            cells = [f"`{key}`", shown_default, values(key, field), cell(field.description)]
            yield f"| {' | '.join(cells)} |"


def command_lines(command, words):
    context = click.Context(command, info_name=words)
    if isinstance(command, click.Group):
        for name, inner in command.commands.items():
            yield from command_lines(inner, f"{words} {name}")
        return
    usage = [piece for piece in command.collect_usage_pieces(context) if piece != "[OPTIONS]"]
    yield f"\n### `{' '.join([words, *usage])}`"
    for paragraph in (command.help or "").replace("\b", "").split("\n\n"):
        yield "\n" + "\n".join(line.strip() for line in paragraph.strip().splitlines())
    options = [p.get_help_record(context) for p in command.params if isinstance(p, click.Option)]
    if any(options):
        yield "\n| Option | |\n|---|---|"
        yield from (f"| `{cell(name)}` | {cell(text)} |" for name, text in filter(None, options))


def commands():
    for heading, group in COMMANDS.items():
        yield f"\n## {heading}"
        for name in group:
            yield from command_lines(
                main.get_command(click.Context(main), name), f"assistant {name}"
            )


def pages():
    """Each page's path, and what it should hold."""
    for name, lines in [("configuration.md", configuration), ("commands.md", commands)]:
        path = Path(__file__).with_name(name)
        yield path, path.read_text("utf-8").partition(MARK)[0] + MARK + "\n".join(lines()) + "\n"


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8")
