"""Static abilities (CR 9.4). Each answers one kind of query, for as long as it is active."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from rezzed.engine import memory_units, queries, wording
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.abilities.trigger import FactTest
from rezzed.engine.amounts import Amount, Condition, Varying, value_of, words_for
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.lingering import KEEPS_STRENGTH
from rezzed.engine.queries import (
    DEFINES_X,
    REVEALED_IN_RND,
    SUBTYPES,
)
from rezzed.engine.run.subroutines import BREAK_LIMIT, GAINED, LOST
from rezzed.engine.state.facts import Would
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import Pick, Side, Span, Stat, Variation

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


class Terms(TypedDict, total=False):
    while_: Condition
    where: Where
    dormant: bool
    persistent: bool
    says: str


class Static(Ability):
    def __init__(self, terms: Terms, of: Filter | None = None, *, anywhere: bool = False) -> None:
        """`anywhere`: about its own card, it works even while that is inactive (CR 9.1.8c-f)."""
        dormant = terms.get("dormant", False)
        self.of = of
        self.own = of is THIS and not dormant
        super().__init__(
            says=terms.get("says"),
            where=terms.get("where", Where.ANYWHERE if anywhere and self.own else Where.ACTIVE),
            dormant=dormant,
            persistent=terms.get("persistent", False),
        )
        self.while_ = terms.get("while_")

    def holds(self, text: "Text") -> bool:
        return self.while_ is None or self.while_(text)

    def reaches(self, text: "Text", card: Card) -> bool:
        return (self.of is None or self.of.test(text, card)) and self.holds(text)

    def _sentence(self, words: str) -> str:
        return wording.sentence(f"{words} while {self.while_.words}" if self.while_ else words)

    @property
    def _subject(self) -> str:
        return "" if self.of is None else self.of.name or f"each {self.of.words()}"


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
        self.keys = (stat,)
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


class Varies(Static):
    def __init__(self, variation: Variation, **terms: Unpack[Terms]) -> None:
        super().__init__(terms)
        self.keys = (variation,)


class ChangeSubtypes(Static):
    """`gain` may be a function of the card's `self`."""

    def __init__(
        self,
        of: Filter,
        *,
        gain: Sequence[Sub] | Callable[[Any], Sequence[Sub]] = (),
        lose: Sequence[Sub] = (),
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(terms, of)
        self.keys = (SUBTYPES,)
        self._gain, self._lose = gain, lose

    def changes(self, text: "Text", card: Card) -> Sequence[tuple[Sub, int]]:
        if not self.reaches(text, card):
            return ()
        gain = self._gain(text) if callable(self._gain) else self._gain
        return [*((each, 1) for each in gain), *((each, -1) for each in self._lose)]

    def words(self, side: Side) -> str:
        if callable(self._gain):
            return super().words(side)
        changes = [f"gains {s.word}" for s in self._gain] + [f"loses {s.word}" for s in self._lose]
        return self._sentence(f"{self._subject} {wording.listed(changes)}")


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


class Chooses(Static):
    """You make a choice that is normally random: all of it, or its first `most` cards."""

    def __init__(
        self,
        pick: Pick,
        *tests: FactTest,
        most: int | None = None,
        optional: bool = False,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(terms)
        self.keys = (pick,)
        self.most = most
        self.optional = optional
        self._tests = tests

    def covers(self, text: "Text", would: Would) -> bool:
        return self.holds(text) and all(test(text, would) for test in self._tests)


class RevealedInRnd(Static):
    """CR 1.21.7"""

    def __init__(self, of: Filter = THIS) -> None:
        super().__init__({}, of, anywhere=True)
        self.keys = (REVEALED_IN_RND,)

    def words(self, side: Side) -> str:
        return (
            f"If accessed in R&D, {'it' if self.own else self._subject} is shown to both players."
        )
