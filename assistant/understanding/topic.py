"""What the last request lends to the next: the "it" of "take it off", the "that" of a sum."""

from dataclasses import dataclass, replace

from assistant.tools.definition import Arguments, Tool
from assistant.understanding.router import Choice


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
