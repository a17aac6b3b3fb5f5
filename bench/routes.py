"""Scores which tool each typed request reaches, with nothing run."""

from collections import Counter, defaultdict

from assistant.understanding.plan import Plan
from bench.recordings import Row, rows
from bench.typed import chatting, parser_of_files, show

ACTS = {"alarm", "calendar", "list", "reminder", "timer"}
ACTS |= {"home", "media", "switch", "system", "volume"}


def checks(row: Row, plan: Plan) -> dict[str, bool]:
    """Whether the plan passes each check that applies to the row."""
    tool, tools = plan.tool or "", row["tools"]
    family = tool.partition(".")[0]
    own = family in {name.partition(".")[0] for name in tools}
    found = {"kept from a wrong family that acts": own or family not in ACTS}
    if tools:
        wanted = row.get("arguments", {}).items()
        same = all(str(plan.arguments.get(k)).lower() == str(v).lower() for k, v in wanted)
        reached = tool in tools or family in tools
        found["declined" if tools == ["decline"] else "served"] = reached and same
    else:
        found["left alone"] = family not in ACTS
    return found | ({"reached the model": not tool} if row.get("for_model") else {})


def main() -> None:
    options = parser_of_files(__doc__).parse_args()
    with chatting(options.set) as chat:
        for file in options.files:
            tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
            for row in rows(file):
                found = checks(row, plan := chat.route(row["text"]))
                for name, passed in found.items():
                    tallies[name]["yes" if passed else "no"] += 1
                if not all(found.values()):
                    print(f"{row['text']} {row['tools']}: {plan.tool} {dict(plan.arguments)}")
            for name, tally in sorted(tallies.items()):
                show(f"{file.name}: {name}", tally)


if __name__ == "__main__":
    main()
