"""The table of built-in tools. A tool's arguments are its function's, after the kit."""

import inspect
from collections.abc import Callable
from functools import partial

from assistant.tools import alarm, chance, clock, lists, switch, system, timer, volume
from assistant.tools.calculate import calculate
from assistant.tools.convert import convert
from assistant.tools.decline import decline
from assistant.tools.definition import Tool
from assistant.tools.kit import Kit
from assistant.tools.repeat import repeat

Functions = dict[str, Callable[..., str]]

_TELLING: Functions = {
    "timer.status": timer.status,
    "alarm.list": partial(alarm.read, "alarm"),
    "reminder.list": partial(alarm.read, "reminder"),
    "list.read": lists.read,
    "list.check": lists.check,
    "list.names": lists.names,
    "clock.time": clock.tell_time,
    "clock.date": clock.tell_date,
    "clock.year": clock.tell_year,
    "clock.until": clock.until,
    "calculate": calculate,
    "convert": convert,
    "volume.status": volume.status,
    "repeat": repeat,
    "chance.coin": chance.coin,
    "chance.dice": chance.dice,
    "chance.number": chance.number,
    "switch.status": switch.status,
    "system.temperature": system.temperature,
    "system.uptime": system.uptime,
    "system.disk": system.disk,
    "system.help": system.abilities,
    "decline": decline,
}
_CHANGING: Functions = {
    "timer.start": timer.start,
    "timer.extend": timer.extend,
    "timer.shorten": timer.shorten,
    "timer.change": timer.change,
    "timer.restart": timer.restart,
    "timer.pause": timer.pause,
    "timer.resume": timer.resume,
    "timer.cancel": timer.cancel,
    "timer.cancel_all": timer.cancel_all,
    "alarm.set": alarm.set_alarm,
    "alarm.change": partial(alarm.change, "alarm"),
    "alarm.shift": alarm.shift,
    "alarm.cancel": partial(alarm.cancel, "alarm"),
    "alarm.cancel_all": partial(alarm.cancel_all, "alarm"),
    "alarm.snooze": alarm.snooze,
    "reminder.set": alarm.set_reminder,
    "reminder.change": partial(alarm.change, "reminder"),
    "reminder.cancel": partial(alarm.cancel, "reminder"),
    "reminder.cancel_all": partial(alarm.cancel_all, "reminder"),
    "list.add": lists.add,
    "list.remove": lists.remove,
    "list.swap": lists.swap,
    "list.clear": lists.clear,
    "volume.set": volume.set_level,
    "volume.up": volume.up,
    "volume.down": volume.down,
    "switch.on": partial(switch.turn, True),
    "switch.off": partial(switch.turn, False),
}
_CONFIRMATIONS: Functions = {
    "list.clear": lists.confirm_clear,
    "alarm.cancel_all": partial(alarm.confirm_cancel_all, "alarm"),
    "reminder.cancel_all": partial(alarm.confirm_cancel_all, "reminder"),
}
_CONFIRMATIONS_OF_GUESSES: Functions = {
    "timer.cancel": timer.confirm_cancel,
    "alarm.cancel": partial(alarm.confirm_cancel, "alarm"),
    "reminder.cancel": partial(alarm.confirm_cancel, "reminder"),
}
FAMILIES = frozenset(name.partition(".")[0] for name in _TELLING | _CHANGING)


def builtin_tools(kit: Kit) -> list[Tool]:
    tools = []
    for name, function in (_TELLING | _CHANGING).items():
        run = partial(function, kit)
        parameters = dict(inspect.signature(run).parameters)
        picks = parameters.pop("which", None)
        required = [key for key, found in parameters.items() if found.default is found.empty]
        arguments = [*parameters, *(timer.Which.__annotations__ if picks else ())]
        always, if_guessed = (
            partial(questions[name], kit) if name in questions else None
            for questions in (_CONFIRMATIONS, _CONFIRMATIONS_OF_GUESSES)
        )
        tools.append(Tool(name, run, arguments, required, name in _CHANGING, always, if_guessed))
    return tools
