"""Tokens, stems and the matching of names, in any language."""

from importlib.util import find_spec
from pathlib import Path


def fingerprint() -> bytes:
    """Changes with this package and with Snowball. An index of stems must then be made again."""
    snowball = Path(getattr(find_spec("snowballstemmer"), "origin", ""))
    files = [*sorted(Path(__file__).parent.glob("*.py")), snowball.with_name("english_stemmer.py")]
    return b"".join(file.read_bytes() for file in files)
