"""`assistant setup`: from a fresh installation to a first conversation."""

import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import click

from assistant.boards import find_board
from assistant.cli.commands.models import pull_lacking, share_with_group
from assistant.cli.commands.setup.encyclopedia import offer_encyclopedia
from assistant.cli.commands.setup.numbers import ask_for_numbers
from assistant.cli.commands.setup.sound import converse, set_level, try_speaker
from assistant.cli.commands.setup.steps import Guide
from assistant.cli.render.terminal import say, show
from assistant.config import choices
from assistant.diagnostics import machine
from assistant.diagnostics.doctor.sound import cards_without_daemon
from assistant.errors import AssistantError, ConfigError, DeviceError
from assistant.install import systemd, zone
from assistant.install.running import Running, status_of
from assistant.models import catalogue, lock, receipt, stick
from assistant.paths import Paths, locate
from assistant.ports import Card
from assistant.runtime.devices.cards import pick_microphone, pick_speaker

_SLOT = re.compile(r"\s*\(hw:\d+,\d+\)$")
"""A card's number may change at any boot, so it is not saved."""


@click.command()
@click.option(
    "--yes", "-y", is_flag=True, help="Take what is proposed, but no phone number or encyclopedia."
)
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take the models from this stick, which `models export` wrote.",
)
@click.pass_context
def setup(context: click.Context, yes: bool, source: Path | None) -> None:
    """Find the devices, choose a profile, get the models, and try it all out aloud.

    Under the system service it needs sudo. It can be run again at any time, and keeps what you
    have set. It exits with 1 if something is left to mend.
    """
    paths = locate()
    _check_user(paths)
    guide, computer = Guide(paths, yes), machine.this_machine()
    guide.step("The board and its devices")
    say(f"{computer.name}, with {computer.cores} cores and {computer.memory_mb:,} MB of memory.")
    audible = guide.attempt(_devices)
    guide.step("Language and profile")
    source = stick.models_in(source) if source else _offer_stick(guide)
    _language(guide)
    _profile(guide, computer, source)
    guide.step("Models")
    _models(guide, source)
    guide.step("Time zone")
    guide.attempt(_zone)
    guide.step("Emergency numbers")
    ask_for_numbers(guide)
    guide.step("An encyclopedia")
    offer_encyclopedia(guide)
    with Running(paths) as running:
        if audible or paths.service:
            guide.step("Starting it")
            running.up_to_date()
        if audible:
            guide.attempt(lambda _: _aloud(guide, running))
        stays = paths.service or (audible and not running.own)
    _sum_up(guide, stays)
    context.exit(int(bool(guide.left)))


def _check_user(paths: Paths) -> None:
    """With sudo, a clone would be set up for root, and not for its owner."""
    owner = os.environ.get("SUDO_USER")
    if paths.service:
        if os.geteuid() != 0:
            raise ConfigError(f"this sets up the system service; run `sudo {sys.argv[0]} setup`")
        systemd.prepare(owner)
    elif owner and os.geteuid() == 0 and not os.environ.get("ASSISTANT_HOME"):
        raise ConfigError("the system service is not installed; run `assistant setup` without sudo")


def _devices(guide: Guide) -> None:
    if status := status_of(guide.paths):  # it holds the cards, which would then not be listed
        cards = [Card(**card) for card in status["cards"]]
    else:
        cards = cards_without_daemon(guide.config, guide.paths)
    microphone = _card(
        guide,
        "input",
        [card for card in cards if card.inputs],
        lambda: pick_microphone(guide.config, cards).microphone,
    )
    board = find_board(microphone.name)
    show("Microphone", microphone.name + (f" (known as {board.name})" if board else ""))
    outputs = [card for card in cards if card.outputs]
    if pick_microphone(guide.config, cards).echo == "hardware" and microphone.outputs:
        outputs = [microphone]  # it cancels only what it plays itself
    show("Speaker", _card(guide, "output", outputs, lambda: pick_speaker(guide.config, cards)).name)


def _card(guide: Guide, direction: str, cards: list[Card], pick: Callable[[], Card]) -> Card:
    """The one that the config picks, unless the user prefers another, which is then saved."""
    try:
        picked = pick()
    except DeviceError:
        if guide.yes or not cards:
            raise
        picked = None
    if guide.yes or cards == [picked]:
        return pick()
    for number, card in enumerate(cards, 1):
        show(f"{number:4}", card.name, 6)
    question = f"Which {'microphone' if direction == 'input' else 'speaker'}"
    default = cards.index(picked) + 1 if picked in cards else 1
    chosen = cards[click.prompt(question, default, type=click.IntRange(1, len(cards))) - 1]
    if chosen != picked:
        stem = _SLOT.sub("", chosen.name)
        twins = sum(stem.casefold() in card.name.casefold() for card in cards) > 1
        guide.save(f"audio.{direction}", chosen.name if twins else stem)
    return pick()


def _offer_stick(guide: Guide) -> Path | None:
    if found := stick.plugged_in():
        say(f"There are models in {found}.")
    return found if found and guide.confirm("Take them from there?") else None


def _language(guide: Guide) -> None:
    chosen = guide.choose("Language", choices.languages(), guide.config.language)
    if chosen != guide.config.language:
        guide.save("language", chosen)


def _profile(guide: Guide, computer: machine.Machine, source: Path | None) -> None:
    def on_stick(name: str) -> bool:
        wanted = catalogue.wanted(guide.config.model_copy(update={"profile": name}))
        return source is not None and all(model in stick.held(source) for model in wanted)

    name, why = machine.profile_for(computer)
    if "profile" in guide.config.model_fields_set:
        name, why = guide.config.profile, "you have set it"
    elif not on_stick(name):
        spare = [n for n in ("standard", "small") if on_stick(n) and machine.fits(computer, n)]
        name, why = (spare[0], "the stick has its models") if spare else (name, why)
    say(f"The {name} profile, as {why}.")
    name = guide.choose("Profile", list(lock.read().profiles), name)
    if name != guide.config.profile:
        guide.save("profile", name)
    if not machine.fits(computer, name):
        say(f"There may be too little memory for {name}.")
    if not catalogue.fits(guide.config, "llm"):
        say(f"Its language model does not know {guide.config.language}, so only tools will answer.")


def _models(guide: Guide, source: Path | None) -> None:
    folder, wanted = guide.paths.models, catalogue.wanted(guide.config)
    share_with_group(guide.paths)
    own = Path(f"~{os.environ.get('SUDO_USER', '')}/.local/share/assistant/models")
    if guide.paths.service and not source:  # those of an earlier `make run`
        at_hand = [m for m in wanted if not receipt.fault(m, own.expanduser() / m.name)]
        pull_lacking(at_hand, folder, own.expanduser(), thorough=False)
    lacking = [model for model in wanted if receipt.fault(model, folder / model.name)]
    if lacking and not source:
        megabytes = sum(model.download_size for model in lacking) / 1e6
        say(f"It needs {megabytes:,.0f} MB from the network. If that is cut off, it resumes.")
        if not guide.confirm("Download them now?"):
            raise AssistantError(
                "it needs the models; run `assistant setup --from DIR` for a stick"
            )
    pull_lacking(lacking, folder, source, thorough=False)
    say(f"They are ready in {folder}.")


def _zone(guide: Guide) -> None:
    now = zone.current()
    say(f"It is {time.strftime('%H:%M on %A, %B %-d, %Y')}, in the zone {now}.")
    if guide.yes and now in zone.UNSET:
        guide.doubt(f"If {now} is not your time zone, run `sudo timedatectl set-timezone ZONE`.")
    if guide.confirm("Is that your time zone?"):
        return
    zone.change(click.prompt("Your zone, or its largest city", value_proc=_zone_named))
    time.tzset()
    say(f"It is now {time.strftime('%H:%M')}, in the zone {zone.current()}.")


def _zone_named(typed: str) -> str:
    try:
        return zone.named(typed)
    except ConfigError as error:
        raise click.BadParameter(str(error)) from None


def _aloud(guide: Guide, running: Running) -> None:
    guide.step("The speaker")
    echo = try_speaker(guide)
    guide.step("The microphone's level")
    if set_level(guide, echo):
        if running.own or guide.paths.service:
            running.up_to_date()
        else:
            guide.doubt("The new gain applies once you start the assistant again.")
    guide.step("A first conversation")
    converse(guide)


def _sum_up(guide: Guide, stays: bool) -> None:
    guide.step("Still to mend" if guide.left else "Done")
    for problem in guide.left + guide.doubts:
        show("  -", problem, 4)
    if guide.left:
        say("Then run `assistant setup` again. `assistant doctor` checks each part.")
    elif guide.paths.service:
        say("It is running, and starts at boot. Log in again to use `assistant` without sudo.")
    else:
        say("It is running." if stays else "Start it with `assistant run`.")
