"""What is printed on a card, apart from its text (CR 2)."""

import re
import unicodedata
from typing import Literal

from msgspec import Struct

from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, CORP_TYPES, RUNNER, CardType, Faction, Side

Value = int | Literal["X"]


class Printed(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    type: CardType
    faction: Faction
    printings: tuple[str, ...]
    subtypes: tuple[Sub, ...] = ()
    unique: bool = False
    influence: int | None = None  # None: not playable out of faction.
    deck_limit: int = 3
    cost: Value | None = None
    strength: Value | None = None
    trash_cost: int | None = None
    memory: int | None = None
    advancement: Value | None = None
    points: int | None = None
    minimum_deck_size: int | None = None
    influence_limit: int | None = None  # None on an identity: no limit.
    link: int | None = None
    memory_limit: int | None = None

    @property
    def side(self) -> Side:
        return CORP if self.type in CORP_TYPES else RUNNER

    @property
    def rez_cost(self) -> int | None:
        can_be_rezzed = self.type in (CardType.ASSET, CardType.ICE, CardType.UPGRADE)
        return number(self.cost) if can_be_rezzed else None


def number(value: Value | None) -> int:
    """X counts as 0 until something defines it (CR 9.12.2e)."""
    return value if isinstance(value, int) else 0


def slug(title: str) -> str:
    """The id that a title normally has: "Café 2.0" is cafe_2_0."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[a-z0-9]+", plain.lower().replace("'", "")))
