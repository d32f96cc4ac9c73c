"""Static abilities about what may be hosted where (CR 1.13.6)."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from rezzed.engine import queries, wording
from rezzed.engine.abilities.index import ONLY_FACEUP
from rezzed.engine.abilities.static import Static
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.destinations import ONLY_ON
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Counter, Side, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class InstallOnlyOn(Static):
    """CR 1.13.6c"""

    def __init__(self, on: Filter) -> None:
        super().__init__({}, THIS, anywhere=True)
        self.keys = (ONLY_ON,)
        self.on = on

    def words(self, side: Side) -> str:
        return f"Must be installed on {wording.one(self.on.words())}."


class InstallOnlyFaceup(Static):
    def __init__(self) -> None:
        super().__init__({}, THIS, anywhere=True)
        self.keys = (ONLY_FACEUP,)

    def words(self, side: Side) -> str:
        return "Must be installed faceup."


class HostedAsIfInHand(Static):
    def __init__(self) -> None:
        super().__init__({})
        self.keys = (queries.AS_IF_IN_HAND,)

    def words(self, side: Side) -> str:
        hand = wording.zone_name(side, Zone.HAND)
        return f"To play or install them, the cards on this count as being in {hand}."


class AsIfHosted(Static):
    """Matching cards count as having more counters (CR 1.9.4).

    With no amount they are this card's, and can be spent as if they were there."""

    def __init__(self, kind: Counter, of: Filter, amount: int | None = None, *, says: str) -> None:
        super().__init__({"says": says}, of)
        self.keys = (queries.AS_IF_HOSTED, (queries.AS_IF_HOSTED, kind))
        self.amount = amount


class CanHost(Static):
    """Room for `limit` matching cards, or for so much `memory` of them.

    Any install may use it (CR 1.13.6a), unless it is only for this card's `own_abilities`."""

    def __init__(
        self,
        what: Filter,
        limit: int | None = None,
        *,
        memory: Amount | None = None,
        saves_memory: bool = False,
        own_abilities: bool = False,
        discount: int = 0,
    ) -> None:
        super().__init__({}, what)
        self.keys = (queries.HOSTS,)
        self.saves_memory = saves_memory
        self.discount = discount
        self.is_a_destination = not own_abilities
        self.is_by_memory = memory is not None
        self._what = what
        self._limit = limit
        self._memory = memory

    def guests(self, text: "Text") -> list[Card]:
        hosted = queries.hosted_on(text.game, text.record)
        return [card for card in hosted if self._what.test(text, card)]

    def is_full(self, text: "Text") -> bool:
        return self._limit is not None and len(self.guests(text)) >= self._limit

    def has_room_for(self, text: "Text", card: Card, without: Collection[Card] = ()) -> bool:
        cards = [card, *(each for each in self.guests(text) if each not in (card, *without))]
        if self._memory is not None:
            needed = sum(queries.stat(text.game, Stat.MEMORY_COST, each) for each in cards)
            if needed > value_of(self._memory, text):
                return False
        return self._limit is None or len(cards) <= self._limit

    def words(self, side: Side) -> str:
        if self._memory is not None:
            size = words_for(self._memory, lambda n: f"{n}[mu]")
            what = f"up to {size} of {self._what.words(2)}"
            if self._limit is not None:
                what = f"{self._limit} {self._what.words(self._limit)} of up to {size}"
        elif self._limit is not None:
            what = f"{'up to ' * (self._limit > 1)}{self._limit} {self._what.words(self._limit)}"
        else:
            what = f"any number of {self._what.words(2)}"
        if not self.is_a_destination:
            return f"This has room for {what}."
        less = f", for {wording.credits(self.discount)} less" * bool(self.discount)
        saving = ", using no [mu] of yours" * self.saves_memory
        return f"You can install {what} on this card{less}{saving}."
