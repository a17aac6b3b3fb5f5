"""Scores requests for a timer, an alarm or a reminder: is it set rightly, with no question?"""

import re
from collections import Counter

from assistant.standalone.chat import Turn
from bench.recordings import Row, rows
from bench.typed import chatting, parser_of_files, show

HOUR = 4
"""Early, so that a time "today" is still to come."""


def verdict(row: Row, turn: Turn, is_set: bool) -> str:
    if not is_set:
        return "refused" if turn.state == "idle" else "asked"
    return "done" if all(re.search(one, turn.reply, re.I) for one in row["says"]) else "wrong"


def main() -> None:
    options = parser_of_files(__doc__).parse_args()
    for file in options.files:
        tally = Counter[str]()
        for row in rows(file):
            with chatting(options.set, hour=HOUR) as chat:
                turn = chat.say(row["text"])
                is_set = bool(chat.dialogue._kit.agenda.soon(float("inf")))
            tally[found := verdict(row, turn, is_set)] += 1
            if found != "done":
                print(f"{found}: {row['text']} {row['says']}: {turn.reply}")
        show(file.name, tally)


if __name__ == "__main__":
    main()
