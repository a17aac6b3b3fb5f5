from assistant.conversation.endpointing import WAITS
from assistant.conversation.machine import MOVES


def test_the_architecture_page_draws_the_table_of_moves(pytestconfig):
    page = (pytestconfig.rootpath / "docs/architecture.md").read_text()
    arrows = "".join(f"    {old} --> {new}: {why}\n" for (old, new), why in MOVES.items())
    assert f"stateDiagram-v2\n{arrows}```" in page, f"the diagram should be:\n{arrows}"
    assert all(f" | {multiple} |" in page for multiple in WAITS.values())
