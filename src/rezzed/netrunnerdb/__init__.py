"""The only place that knows NetrunnerDB's addresses, field names and markup."""

import os

IMAGES = "https://card-images.netrunnerdb.com"


class Failed(Exception):
    """Nothing has changed. The message says why, for a person."""


def host(default: str) -> str:
    """One mirror can stand in for both of its APIs."""
    return os.environ.get("REZZED_NETRUNNERDB", "").rstrip("/") or default
