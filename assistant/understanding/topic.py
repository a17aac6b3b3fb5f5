"""What the last request lends to the next: the "it" of "take it off", the "that" of a sum."""

from dataclasses import dataclass, replace

from assistant.tools.definition import Arguments, Tool
from assistant.understanding.choice import Choice


@dataclass(frozen=True)
class Topic:
    tool: Tool
    arguments: Arguments

    def lend(self, choice: Choice) -> Choice:
        """The choice, with the arguments that its words left to the topic."""
        tool, last = choice.tool, self.arguments
        if tool is None or tool.family != self.tool.family:
            return choice
        lent = {name: value for name, value in last.items() if tool.slot(name).lent}
        said = tool.follow(last, choice.arguments) if choice.follows else choice.arguments
        return replace(choice, arguments=tool.amended({}, {**lent, **said}))


def in_context(choice: Choice, topic: Topic | None) -> Choice:
    """A value that points back, such as "the day after", is dropped if it points at nothing."""
    assert choice.tool is not None
    last, slot = topic.arguments if topic else {}, choice.tool.slot
    values = {name: slot(name).refer(last.get(name), v) for name, v in choice.arguments.items()}
    choice = replace(choice, arguments={name: v for name, v in values.items() if v is not None})
    return topic.lend(choice) if topic else choice
