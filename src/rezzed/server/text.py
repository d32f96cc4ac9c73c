"""People's text, on its way in."""

import re
import unicodedata
from typing import Annotated, Any

from litestar import Request
from msgspec import Meta, Struct

from rezzed.engine.decision import Refused
from rezzed.server import limits
from rezzed.store.users import folded

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
MAX_SERIAL = 2**31 - 1
_EMAIL = re.compile(r"[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9-]+(\.[a-z0-9-]+)+")


class ShallowRequest(Request[Any, Any, Any]):
    async def json(self) -> Any:
        try:
            return await super().json()
        except RecursionError:
            raise Refused("That JSON is nested too deeply.") from None


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    """Of a request."""


def one_line(text: str) -> str:
    """Control characters become spaces, and runs of spaces one. Empty if nothing would show."""
    line = " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
    return line if any(_shows(letter) for letter in line) else ""


def _shows(letter: str) -> bool:
    kind = unicodedata.category(letter)
    return kind[0] not in "CMZ" or kind == "Cn"  # An emoji may be newer than our Unicode.


def line(text: str, what: str, most: int, *, least: int = 1) -> str:
    if not least <= len(text := one_line(text)) <= most:
        raise Refused(f"{what} has {f'{least} to' if least else 'at most'} {most} characters.")
    return text


def notes(text: str) -> str:
    """They keep their lines."""
    if len(text) > limits.MAX_NOTES:
        raise Refused(f"A deck’s notes have at most {limits.MAX_NOTES:,} characters.")
    return "\n".join(map(one_line, text.splitlines())).strip()


def name(text: str) -> str:
    return line(text if folded(text) else "", "A name", limits.MAX_NAME)


def email(text: str | None) -> str | None:
    if not (address := (text or "").strip().lower()):
        return None
    if len(address) > limits.MAX_EMAIL or not _EMAIL.fullmatch(address):
        raise Refused("That doesn’t look like an e-mail address.")
    return address
