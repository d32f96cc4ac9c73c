"""The game's log. It holds references, so that each viewer's copy can be worded for them."""

from enum import StrEnum, auto

from msgspec import Struct

from rezzed.engine.terms import Side


class Mention(Struct, frozen=True, array_like=True):
    id: str
    known: int  # Who knew the card at that moment.
    is_ice: bool  # Anyone can see that much.


Mentions = tuple[Mention, ...]


class Tone(StrEnum):
    PLAIN = auto()
    TURN = auto()
    ACTION = auto()  # The first line of an action.
    NOTABLE = auto()
    CORRECTION = auto()


class Entry(Struct, frozen=True, array_like=True):
    side: Side | None
    parts: tuple[str | Mentions, ...]
    source: Mention | None = None
    tone: Tone = Tone.PLAIN
    rule: str | None = None  # Its number, if no card is the source.
