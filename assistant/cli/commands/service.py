"""`assistant service`: install or remove the systemd unit."""

import os
import pwd
import sys
from pathlib import Path

import click

from assistant.cli.commands.completion import completion_script
from assistant.cli.commands.models import pull_lacking
from assistant.config import file
from assistant.install import systemd as system
from assistant.models import catalogue, receipt
from assistant.paths import SERVICE


@click.group()
def service() -> None:
    """Install or remove the system service."""


@service.command()
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take the models from this folder, as `models pull --from` does.",
)
def install(source: Path | None) -> None:
    """Set up the user, config, models and unit, and start it. Needs sudo.

    Installing again keeps the config and the data. Whoever called sudo gets the console, and
    the models in their own folder are copied, not downloaded again. It also lets the service read
    those of `media.folders` that are in a home folder.
    """
    system.require_root("install")
    program = Path(sys.argv[0]).resolve()
    if program.suffix == ".py":  # run as `python -m assistant`
        program = Path(sys.executable).with_name("assistant")
    if not system.packaged():
        system.check_program(program)
    owner = os.environ.get("SUDO_USER")
    home = Path(pwd.getpwnam(owner or "root").pw_dir)
    first = not SERVICE.config.exists()
    system.prepare(owner)
    config = file.load(SERVICE.config)
    wanted = catalogue.wanted(config)
    own = home / ".local/share/assistant/models"
    os.umask(0o002)
    if not source:
        at_hand = [model for model in wanted if not receipt.fault(model, own / model.name)]
        pull_lacking(at_hand, SERVICE.models, own, thorough=False)
    pull_lacking(wanted, SERVICE.models, source, thorough=True)
    os.umask(0o022)
    for folder in system.share(SERVICE.config.parent / name for name in config.media.folders):
        click.echo(f"The service may read {folder}.")
    click.echo("Starting the service...")
    if system.packaged():
        system.restart()
    else:
        system.start(program, completion_script("bash"))
    click.echo(f"It is running, and starts at boot. Its config is {SERVICE.config}.")
    if first and (earlier := home / ".config/assistant/config.yaml").exists():
        click.echo(f"Your settings in {earlier} do not apply to it; copy over what you need.")
    if first and owner:
        click.echo(f"Log in again as {owner}, and `assistant status` works without sudo.")


@service.command()
@click.option("--purge", is_flag=True, help="Also delete its config, data, models and user.")
def uninstall(purge: bool) -> None:
    """Stop and remove the service, keeping its config and data. Needs sudo."""
    system.require_root("uninstall")
    system.remove(purge=purge)
    kept = f" {SERVICE.config.parent} and {SERVICE.state} are kept."
    click.echo(f"The service is removed.{'' if purge else kept}")
