"""The `assistant` command. A subcommand's module is loaded only when it is used."""

import atexit
import importlib
import os
import sys
from typing import Any, NoReturn

import click
from click.shell_completion import CompletionItem

from assistant.errors import AssistantError

COMMANDS = {
    "Run": {
        "run": ("run", "Start the assistant in the foreground."),
        "demo": ("run", "Hold a spoken conversation in a simulated room."),
        "chat": ("chat", "Talk to it by keyboard."),
        "route": ("chat", "Show which tool each line would reach."),
        "teach": ("household.teach", "Add, list or remove a wording of your own."),
        "transcribe": ("transcribe", "Turn recordings into text."),
    },
    "Control": {
        "status": ("control", "Show what it is doing."),
        "talk": ("control", "Listen now, as the button does."),
        "stop": ("control", "Silence it."),
        "mute": ("control", "Close the microphone."),
        "unmute": ("control", "Open the microphone again."),
        "volume": ("household.things", "Show or set the volume."),
        "say": ("control", "Speak some text."),
    },
    "Household": {
        "alarm": ("household.things", "Show or change the alarms."),
        "timer": ("household.things", "Show or change the timers."),
        "reminder": ("household.things", "Show or change reminders, or see which were answered."),
        "event": ("household.things", "Show or change the calendar's events."),
        "note": ("household.things", "Show or change the notes."),
        "person": ("household.things", "Show or change who lives here."),
        "message": ("household.things", "Show, leave or remove messages."),
        "routine": ("household.things", "Show or change the routines."),
        "done": ("household.things", "Show or change the record of doses and chores."),
        "export": ("household.things", "Print all that is stored, as JSON."),
        "calendar": ("household.calendar", "Import or export the calendar."),
        "media": ("household.media", "Play, search or scan the music and books."),
        "list": ("household.lists", "Show or change the lists."),
        "library": ("household.library", "Get, add or remove encyclopedias and folders of text."),
        "backup": ("household.backup", "Save all that is stored in one file."),
        "restore": ("household.backup", "Bring a backup back."),
    },
    "Look into": {
        "monitor": ("monitor", "Watch the level, scores and state live."),
        "logs": ("records", "Show the log."),
        "trace": ("records", "Show turns as waterfalls."),
        "stats": ("records", "Compare each stage's time with its budget."),
        "replay": ("run", "Step through a recorded event log."),
        "doctor": ("doctor", "Check everything, and say how to fix it."),
        "devices": ("doctor", "List microphones and speakers."),
        "bench": ("bench", "Measure speed and memory on this machine."),
        "record": ("tune", "Save one recording from the microphone."),
    },
    "Set up": {
        "setup": ("setup", "Set everything up, step by step."),
        "config": ("config", "Show or change settings."),
        "tune": ("tune", "Measure the room, and propose settings."),
        "wake": ("wake", "Train a wake word of your own."),
        "models": ("models", "Pull, list or verify models."),
        "service": ("service", "Install or remove the system service."),
        "forget": ("records", "Erase the traces, and what else you name."),
        "completion": ("completion", "Print the script for a shell's tab completion."),
        "link": ("link", "Link it to your Home Assistant."),
        "unlink": ("link", "Remove that link."),
    },
}
"""Under each heading of the help: a command's module in `commands`, and its summary."""

_BY_NAME = {name: entry for group in COMMANDS.values() for name, entry in group.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_BY_NAME)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _BY_NAME:
            if ctx.resilient_parsing:
                return None
            from assistant.config.spelling import nearest

            ctx.fail(f"there is no command {cmd_name!r}; {nearest(cmd_name, _BY_NAME)}")
        module = importlib.import_module(f"assistant.cli.commands.{_BY_NAME[cmd_name][0]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, group in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{name:10}", text) for name, (_, text) in group.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        items = [CompletionItem(name, help=text) for name, (_, text) in _BY_NAME.items()]
        commands = [item for item in items if item.value.startswith(incomplete)]
        return commands + click.Command.shell_complete(self, ctx, incomplete)

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        atexit.register(_hush)
        try:
            code = super().main(*args, **{**kwargs, "standalone_mode": False})
        except click.exceptions.NoArgsIsHelpError as error:
            error.show()
            sys.exit(error.exit_code)
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "assistant"
            _fail(f"{error.format_message()} (see `{command} --help`)", error.exit_code)
        except click.ClickException as error:
            _fail(error.format_message(), error.exit_code)
        except click.Abort:
            sys.exit(130)
        except AssistantError as error:
            _fail(str(error), error.exit_code)
        except PermissionError as error:
            _fail(f"{error}; join the group that owns it, and log in again", 1)
        except OSError as error:
            _fail(f"{error}; `assistant doctor` may show why", 1)
        sys.exit(code if isinstance(code, int) else 0)


def _hush() -> None:
    """As Python ends, nanobind lists each resampler that a thread or an error still holds."""
    if "soxr" in sys.modules:
        sys.stderr.flush()
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def _fail(message: str, code: int) -> NoReturn:
    """A message may quote what was typed, so it is kept to one line with no terminal escapes."""
    line = "".join(c if c.isprintable() else "?" for c in " ".join(message.split()))
    click.echo(f"assistant: {line}", err=True)
    sys.exit(code)


@click.group("assistant", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="assistant")
def main() -> None:
    """An offline voice assistant that you can interrupt."""
