"""Prints the man page, from the commands' own help."""

import inspect
from importlib.metadata import version

import click

from assistant.cli.main import main
from assistant.paths import SERVICE

HEAD = f"""\
.TH ASSISTANT 1 "" "assistant {version("assistant")}"
.SH NAME
assistant \\- an offline voice assistant that you can interrupt
.SH SYNOPSIS
.B assistant
.IR command " [" options ]
.SH DESCRIPTION
The assistant runs as a system service, and this command is its console.
Begin with
.BR "sudo assistant setup" .
Members of the group
.B assistant
can then use the console without sudo.
.SH COMMANDS"""
TAIL = f"""\
.SH ENVIRONMENT
.TP
.B ASSISTANT_HOME
A folder for the config, the database and the control socket, in place of the service's.
.TP
.B ASSISTANT_MODELS
The models folder.
.SH FILES
.TP
.I {SERVICE.config}
The settings.
.TP
.I {SERVICE.state}
The database, the log and the models.
.TP
.I /usr/share/doc/assistant
The manual.
.SH EXIT STATUS
0 if done, 1 if it failed, and 2 for bad usage or a bad config."""


def text(words):
    return "\\&" + " ".join(words.replace("\b", "").split()).replace("\\", "\\e").replace(
        "-", "\\-"
    )


def entries(command, words):
    context = click.Context(command, info_name=words)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from entries(command.get_command(context, name), f"{words} {name}")
        return
    yield f'.SS "{text(" ".join([words, *command.collect_usage_pieces(context)]))}"'
    for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
        yield f".PP\n{text(paragraph)}"
    for option in command.params:
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            yield f'.TP\n.B "{text(record[0])}"\n{text(record[1])}'


print(HEAD, *entries(main, "assistant"), TAIL, sep="\n")
