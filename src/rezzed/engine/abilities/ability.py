"""What every ability has: a name, a place where it is active, and words of its own."""

from collections.abc import Hashable
from copy import copy
from enum import IntFlag
from typing import TYPE_CHECKING, NamedTuple

from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class Where(IntFlag):
    """Where a card must be for one of its abilities to be active (CR 9.1.8)."""

    ACTIVE = 1
    INACTIVE_INSTALLED = 2
    HAND = 4
    DECK = 8
    DISCARD = 16
    STOLEN = 32
    ELSEWHERE = 64
    INSTALLED = ACTIVE | INACTIVE_INSTALLED
    ANYWHERE = 127


class Ability:
    name: str  # The attribute that holds it. Snapshots store this.
    id: str
    text: "type[Text]"

    # Queries find an ability under these.
    keys: tuple[Hashable, ...] = ()
    # It concerns only the card that has it, so queries look there and not in the index.
    own = False

    def __init__(
        self,
        *,
        says: str | None = None,
        where: Where = Where.ACTIVE,
        dormant: bool = False,
        persistent: bool = False,
    ) -> None:
        self.says = says
        # A dormant ability is active only through a lingering effect, or on another card.
        self.where = 0 if dormant else int(where)
        self.dormant = dormant
        self.persistent = persistent
        self._awake: Ability | None = None
        self._lent: Ability | None = None

    def awakened(self) -> "Ability":
        """This ability as another card has it once it gains it."""
        if not self.dormant:
            return self
        if self._awake is None:
            self._awake = copy(self)
            self._awake.where, self._awake.dormant = int(Where.ACTIVE), False
        return self._awake

    def lent(self) -> "Ability":
        """The same, under a name that no ability of the card that gains it can have."""
        if self._lent is None:
            self._lent = copy(self)
            self._lent.name = self.id
        return self._lent

    def key(self, text: "Text") -> str:
        """Tells this ability on one object from the same ability on another."""
        return f"{self.id}:{text.ref.index}:{text.lingering.id if text.lingering else 0}"

    def describe(self, side: Side) -> str:
        """One line in our own words, for a card of that side."""
        lasts = (
            " (Once rezzed, this works for the rest of a run in which it is accessed and trashed.)"
        )
        return (self.says or self.words(side)) + lasts * self.persistent

    def words(self, side: Side) -> str:
        raise TypeError(f"{self.id} can't describe itself: give it says=")


class Bound(NamedTuple):
    """An ability, on the object that bears it."""

    ability: Ability
    text: "Text"
