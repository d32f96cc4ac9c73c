"""Static abilities about which subroutines ice has, and which can be broken (CR 9.8)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.abilities.static import Static, Terms
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.run.subroutines import BREAK_LIMIT, GAINED, LOST
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class GainSubroutines(Static):
    def __init__(
        self,
        *subroutines: Subroutine,
        times: Amount = 1,
        of: Filter = THIS,
        before: bool = False,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(terms, of)
        self.keys = (GAINED,)
        self.before = before
        self._subroutines = subroutines
        self._times = times

    def subroutines(self, text: "Text") -> Sequence[Subroutine]:
        return self._subroutines * value_of(self._times, text)

    def words(self, side: Side) -> str:
        subs = " ".join(f"“[subroutine] {each.describe(side)}”" for each in self._subroutines)
        gains = words_for(self._times, lambda n: subs if n == 1 else f"{n} of {subs}")
        return self._sentence(f"{self._subject} gains {gains}{', first' * self.before}")


class LoseSubroutines(Static):
    """So many of this ice's printed ones, from the last (CR 9.8.2b)."""

    def __init__(self, amount: Amount, **terms: Unpack[Terms]) -> None:
        super().__init__(terms, THIS)
        self.keys = (LOST,)
        self.amount = amount


class BreakLimit(Static):
    """How many of the ice's printed subroutines can be broken in an encounter.

    What the cards of `except_by` break doesn't count."""

    def __init__(
        self,
        most: int,
        *,
        of: Filter = THIS,
        except_by: Filter | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(terms, of)
        self.keys = (BREAK_LIMIT,)
        self.most = most
        self._except_by = except_by

    def binds(self, text: "Text", breaker: Card | None) -> bool:
        return not (breaker and self._except_by and self._except_by.test(text, breaker))

    def words(self, side: Side) -> str:
        how_many = f"at most {self.most}" if self.most else "none"
        but = f", {self._except_by.words(2)} aside" if self._except_by else ""
        return self._sentence(
            f"in an encounter, {how_many} of the printed subroutines of {self._subject} "
            f"can be broken{but}"
        )
