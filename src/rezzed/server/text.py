"""People's text, on its way in."""

import unicodedata


def one_line(text: str) -> str:
    """Control characters become spaces, and runs of spaces become one. All else is kept."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
