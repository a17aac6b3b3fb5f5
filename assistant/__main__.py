"""`python -m assistant`."""

from assistant.cli.main import main

main(prog_name="assistant")
