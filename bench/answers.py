"""Scores replies to typed questions as right, unsure or wrong."""

import random
import re
from collections import Counter

from bench.options import existing
from bench.recordings import Row, rows
from bench.typed import chatting, parser_of_files, show
from bench.words import words

UNSURE = re.compile(r"\bI (don't|can't|cannot|couldn't)|\bI'm not sure|不知道|不确定")


def verdict(row: Row, reply: str) -> str:
    def holds(text: str, answer: str) -> bool:
        return f" {' '.join(words(answer))} " in f" {' '.join(words(text))} "

    if UNSURE.search(reply):
        return "unsure"
    right = any(holds(reply, one) and not holds(row["text"], one) for one in row["answers"])
    return "right" if right else "wrong"


def main() -> None:
    parser = parser_of_files(__doc__)
    add = parser.add_argument
    add("--library", type=existing, action="append", default=[], metavar="PATH", help="a book")
    add("--profile", default="standard")
    options = parser.parse_args()
    questions = [(file, row) for file in options.files for row in rows(file)]
    random.Random(0).shuffle(questions)  # a small model imitates its own last replies
    tallies = {file: Counter[str]() for file in options.files}
    books = [["library", "add", str(book)] for book in options.library]
    with chatting([f"profile={options.profile}", *options.set], books) as chat:
        for file, row in questions:
            turn = chat.say(row["text"])
            tallies[file][found := verdict(row, turn.reply)] += 1
            if found == "wrong":
                print(f"{row['text']} {row['answers']}: {turn.reply} ({turn.source or turn.tool})")
    for file, tally in tallies.items():
        show(file.name, tally)


if __name__ == "__main__":
    main()
