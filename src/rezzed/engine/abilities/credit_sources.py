"""Static abilities about the credits on cards (CR 1.10.4b, 1.10.5)."""

from typing import TYPE_CHECKING, Unpack, cast

from rezzed.engine import queries, wording
from rezzed.engine.abilities.about_acts import PurposeTest
from rezzed.engine.abilities.static import Static, Terms
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.counters import RECURRING
from rezzed.engine.credits import SOURCES
from rezzed.engine.filters import openly
from rezzed.engine.queries import (
    Purpose,
)
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class CreditSource(Static):
    """Lets you spend this card's credits, for purposes that pass the tests (CR 1.10.4b).

    `perishable`: they refill or vanish soon, so spending them first needs no thought.
    `in_pool`: they count as being in your credit pool."""

    def __init__(
        self,
        *tests: PurposeTest,
        perishable: bool = False,
        in_pool: bool = False,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(terms)
        self.keys = (SOURCES, queries.IN_POOL) if in_pool else (SOURCES,)
        self.in_pool = in_pool
        self.perishable = perishable
        self._tests = tests

    def covers(self, text: "Text", purpose: Purpose) -> bool:
        return self.holds(text) and all(test(text, purpose) for test in self._tests)

    def words(self, side: Side) -> str:
        if self._tests:
            return super().words(side)
        return self._sentence("you can spend the credits on this card")


class Recurring(Static):
    def __init__(self, amount: Amount) -> None:
        super().__init__({})
        self.keys = (RECURRING,)
        self._amount = amount

    def amount(self, text: "Text") -> int:
        return value_of(self._amount, text)

    def words(self, side: Side) -> str:
        return f"Holds {words_for(self._amount, wording.credits)}, refilled as your turn begins."


def _lacks_a_recurring_credit(text: "Text", card: Card) -> bool:
    return any(
        own.ref == card.ref and card.count(Counter.CREDIT) < cast(Recurring, ability).amount(own)
        for ability, own in text.game.active(RECURRING)
    )


SHORT_OF_RECURRING_CREDITS = openly(
    _lacks_a_recurring_credit, suffix="with a spent recurring credit"
)
