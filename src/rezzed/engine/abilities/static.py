"""Static abilities (CR 9.4). Each answers one kind of query, for as long as it is active."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from rezzed.engine import wording
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.abilities.trigger import FactTest
from rezzed.engine.amounts import Condition
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.queries import (
    REVEALED_IN_RND,
    SUBTYPES,
)
from rezzed.engine.state.facts import Would
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import Pick, Side, Variation

if TYPE_CHECKING:
    from rezzed.engine.text import Text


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
