"""Text from the bytes of a file that somebody saved."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb18030"]
"""Unicode, and what Windows saves as "ANSI" in English and in Mandarin."""


def decoded(saved: bytes) -> str:
    """With Unix line ends, and no byte-order mark."""
    from charset_normalizer import from_bytes

    best = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None or "\0" in (text := str(best)):
        raise ValueError("it is not text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
