"""Static abilities that change or define numbers (CR 9.12.1a)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from rezzed.engine import memory_units, queries
from rezzed.engine.abilities.static import Static, Terms
from rezzed.engine.amounts import Amount, Varying, value_of, words_for
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.lingering import KEEPS_STRENGTH
from rezzed.engine.queries import (
    DEFINES_X,
)
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Side, Span, Stat

if TYPE_CHECKING:
    from rezzed.engine.text import Text

_COSTS = (Stat.ADDITIONAL_CLICKS_TO_PLAY, Stat.INSTALL_COST, Stat.PLAY_COST, Stat.REZ_COST)
_PLAYER_STATS = {
    Stat.ALLOTTED_CLICKS: "[click] each turn",
    Stat.ADDITIONAL_CLICKS: "[click] to spend in each of your turns",
    Stat.REMOTE_LIMIT: " remote server",
    Stat.HAND_SIZE: " maximum hand size",
    Stat.MEMORY_LIMIT: "[mu]",
    Stat.LINK: "[link]",
    Stat.TAGS: " tag",
    Stat.POINTS_TO_WIN: " agenda point needed to win",
    Stat.BAD_PUBLICITY: " bad publicity",
    Stat.STARTING_CREDITS: "[credit] to start with",
    Stat.STARTING_BAD_PUBLICITY: " bad publicity to start with",
    Stat.STARTING_HAND: " cards in the opening hand",
    Stat.DRAW_LIMIT: " draws a turn",
    Stat.TAG_REMOVAL_COST: "[credit] on the basic action that removes a tag",
    Stat.RESOURCE_TRASH_COST: "[credit] on the basic action that trashes a resource",
    Stat.OUTER_ICE_COST: "[credit] on the install cost of ice that doesn’t go innermost",
    Stat.TRACE_STRENGTH: " base strength in traces",
    Stat.SUBROUTINE_TRACE_STRENGTH: " base strength in subroutines’ traces",
}


class Modifier(Static):
    """Changes a number: of matching cards (this one by default), or of a player (you).

    `times` takes `self` and the matching card."""

    cancels_increases = False

    def __init__(
        self,
        stat: Stat,
        amount: Amount,
        *,
        of: Filter | Side | None = None,
        sets: bool = False,
        times: Callable[[Any, Card], int] | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        self._player = of if isinstance(of, Side) else None
        cards = None if stat in _PLAYER_STATS or isinstance(of, Side) else of or THIS
        super().__init__(terms, cards, anywhere=stat in (*_COSTS, Stat.ADVANCEMENT_REQUIREMENT))
        is_steady = isinstance(amount, int) and not (self.while_ or times)
        drifts = stat is Stat.MEMORY_LIMIT and not is_steady
        self.keys = (stat, memory_units.DRIFTING) if drifts else (stat,)
        self.sets = sets
        self._times = times
        self._stat = stat
        self._amount = amount

    def amount(self, text: "Text", card: Card | None = None) -> int:
        return value_of(self._amount, text) * (
            self._times(text, card) if self._times and card else 1
        )

    def reaches(self, text: "Text", card: Card) -> bool:
        if self.of is None:
            return card.owner is (self._player or text.you) and self.holds(text)
        kept_for = text.lingering.kept_for if text.lingering else ()
        return (not kept_for or card.ref in kept_for) and super().reaches(text, card)

    def words(self, side: Side) -> str:
        if self.sets or self._times:
            return super().words(side)
        unit = _PLAYER_STATS.get(self._stat) or f" {self._stat.replace('_', ' ')}"
        change = words_for(self._amount, lambda n: f"{n:+}{unit}".replace("-", "−"))
        if self._player not in (None, side):
            return self._sentence(f"the {side.opponent.word} gets {change}")
        return self._sentence(
            change if self.of in (None, THIS) else f"{self._subject} gets {change}"
        )


class StrengthLoweredTo(Modifier):
    """Whatever raises it, since what lowers a number applies last (CR 9.12.1a)."""

    cancels_increases = True

    def __init__(self, amount: int, of: Filter, **terms: Unpack[Terms]) -> None:
        super().__init__(Stat.STRENGTH, amount, of=of, sets=True, **terms)


class KeepsStrength(Static):
    """Increases to these cards' strength last at least to the end of the span (CR 9.10.5)."""

    def __init__(self, of: Filter, until: Span, **terms: Unpack[Terms]) -> None:
        super().__init__(terms, of)
        self.keys, self.own = (KEEPS_STRENGTH,), False
        self.until = until

    def words(self, side: Side) -> str:
        return f"Boosts to {self._subject}’s strength last until the {self.until} ends, at least."


class MemoryFor(Modifier):
    def __init__(self, amount: int, only: Filter) -> None:
        super().__init__(
            Stat.MEMORY_LIMIT, amount, says=f"+{amount}[mu], for {only.words(2)} alone."
        )
        self.keys = (Stat.MEMORY_LIMIT, memory_units.RESERVED)
        self.only = only


class XIs(Static):
    """Defines the X in this card's stats and abilities (CR 9.12.2e)."""

    def __init__(self, amount: Varying, **terms: Unpack[Terms]) -> None:
        super().__init__(terms, THIS)
        self.keys = (DEFINES_X,)
        self._amount = amount

    def amount(self, text: "Text") -> int:
        return value_of(self._amount, text)

    def words(self, side: Side) -> str:
        return f"X is {words_for(self._amount, str)}."


class XAtMost(Static):
    """Limits the X in this card's play cost."""

    def __init__(self, amount: Varying) -> None:
        super().__init__({}, THIS, anywhere=True)
        self.keys = (queries.LIMITS_X,)
        self.amount = amount

    def words(self, side: Side) -> str:
        return f"X is at most {words_for(self.amount, str)}."
