"""People's text, on its way in."""

import unicodedata


def one_line(text: str) -> str:
    """Control characters become spaces, and runs of spaces one. Empty if nothing would show."""
    line = " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
    return line if any(unicodedata.category(c)[0] not in "CMZ" for c in line) else ""
