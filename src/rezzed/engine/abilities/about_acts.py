"""Static abilities that forbid, allow, tax or cheapen what players do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Unpack

from rezzed.engine import costs, queries, using, wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.static import Static, Terms
from rezzed.engine.amounts import value_of
from rezzed.engine.choices import ANY_NUMBER
from rezzed.engine.costs import Costs
from rezzed.engine.effects.effect import Effect
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.queries import (
    FORBID,
    PAYS_FOR,
    PERMIT,
    TAX,
    Purpose,
)
from rezzed.engine.terms import CORP, RUNNER, Act, Ignoring, Side, Span
from rezzed.engine.using import mark_used, was_used

if TYPE_CHECKING:
    from rezzed.engine.text import Text

PurposeTest = Callable[[Any, Purpose], bool]

_DONE_TO_INACTIVE_CARDS = {
    Act.ADVANCE,
    Act.INSTALL,
    Act.MOVE,
    Act.PLAY,
    Act.REZ,
    Act.REZ_UNAPPROACHED,
    Act.SCORE,
    Act.STEAL,
}

_ONLY_BY = {
    **dict.fromkeys((Act.ADVANCE, Act.REZ, Act.SCORE), CORP),
    **dict.fromkeys(
        (
            Act.ACCESS,
            Act.BREAK,
            Act.BREAK_EACH,
            Act.BYPASS,
            Act.EXPOSE,
            Act.JACK_OUT,
            Act.RUN,
            Act.STEAL,
        ),
        RUNNER,
    ),
}


_PRICING = (queries.TAX, queries.WAIVE, queries.PAYS_FOR)


class AboutAct(Static):
    """Concerns what players do: which acts, by whom, to which cards, and any further tests."""

    def __init__(
        self,
        kind: str,
        acts: Act | tuple[Act, ...],
        tests: Sequence[PurposeTest],
        of: Filter | None,
        by: Side | None,
        terms: Terms,
    ) -> None:
        self._acts = acts if isinstance(acts, tuple) else (acts,)
        super().__init__(terms, of, anywhere=_DONE_TO_INACTIVE_CARDS.issuperset(self._acts))
        kinds = (kind, queries.PRICING) if kind in _PRICING else (kind,)
        self.keys = tuple((each, act) for each in kinds for act in self._acts)
        self._tests = tests
        self._by = by

    def covers(self, text: "Text", purpose: Purpose) -> bool:
        card = purpose.card
        return (
            self._by in (None, purpose.side)
            and (self.of is None or (card is not None and self.of.test(text, card)))
            and all(test(text, purpose) for test in self._tests)
            and self.holds(text)
        )

    def _doing(self, side: Side) -> str:
        if self._tests:  # They have no words.
            return Ability.words(self, side)
        acts = wording.listed((act.replace("_", " ") for act in self._acts), "or")
        return f"{acts} {self.of.words(2)}" if self.of else acts

    def _who(self, side: Side) -> str:
        by = self._by or _ONLY_BY.get(self._acts[0])
        return "you" if by in (None, side) else f"the {side.opponent.word}"


class Forbid(AboutAct):
    def __init__(
        self,
        acts: Act | tuple[Act, ...],
        *tests: PurposeTest,
        of: Filter | None = None,
        by: Side | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(FORBID, acts, tests, of, by, terms)

    def words(self, side: Side) -> str:
        return self._sentence(f"{self._who(side)} can’t {self._doing(side)}")


class Permit(AboutAct):
    def __init__(self, act: Act, *, of: Filter = THIS, **terms: Unpack[Terms]) -> None:
        super().__init__(PERMIT, act, (), of, None, terms)

    def words(self, side: Side) -> str:
        return self._sentence(f"you can {self._doing(side)}")


class AdditionalCost(AboutAct):
    """CR 1.16.10. Unless `of` says otherwise, it is a cost to do that to this card.

    A function, of the card's `self` and the purpose, gives a cost that varies or names a card."""

    def __init__(
        self,
        act: Act,
        cost: Costs | Callable[[Any, Purpose], Costs],
        *tests: PurposeTest,
        of: Filter | None = THIS,
        by: Side | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(TAX, act, tests, of, by, terms)
        self._cost = cost

    def costs_for(self, text: "Text", purpose: Purpose) -> list[costs.Cost]:
        """Amounts are worked out here, since it is another card, or the rules, that pays."""
        cost = self._cost(text, purpose) if callable(self._cost) else self._cost
        fixed = [
            replace(each, amount=value_of(each.amount, text))
            if isinstance(each, costs.Credits)
            else each.demanded_by(text.ref)
            if isinstance(each, Effect)
            else each
            for each in costs.as_tuple(cost)
        ]
        return [each for each in fixed if each not in (costs.Credits(0), costs.Clicks(0))]

    def words(self, side: Side) -> str:
        if callable(self._cost):
            return Ability.words(self, side)
        payer = self._by or _ONLY_BY.get(self._acts[0], side)
        deeds = costs.deeds(costs.as_tuple(self._cost), payer)
        return self._sentence(f"to {self._doing(side)}, {self._who(side)} must also {deeds}")


class Waive(AboutAct):
    """The inherent cost, or the additional ones, of doing that to matching cards (CR 1.16.5)."""

    def __init__(
        self,
        act: Act,
        ignoring: Literal[Ignoring.INHERENT_COST, Ignoring.ADDITIONAL_COSTS],
        *,
        of: Filter,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(queries.WAIVE, act, (), of, None, terms)
        self.ignoring = ignoring

    def words(self, side: Side) -> str:
        return Ability.words(self, side)


class PayAnotherWay(AboutAct):
    """A cost that may stand in for some credits of a card's own, or for `ALL` (CR 1.16.2e)."""

    def __init__(
        self,
        acts: Act | tuple[Act, ...],
        cost: Costs,
        *,
        worth: int,
        of: Filter = THIS,
        once_per: Span | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        super().__init__(PAYS_FOR, acts, (), of, None, terms)
        self._costs = costs.as_tuple(cost)
        self._once_per = once_per
        self.worth = worth

    def covers(self, text: "Text", purpose: Purpose) -> bool:
        is_spent = self._once_per and (
            was_used(text, self, self._once_per) or using.is_barred(text)
        )
        return not is_spent and super().covers(text, purpose)

    def costs_for(self, text: "Text") -> tuple[costs.Cost, ...]:
        return (_Using(self, text), *self._costs) if self._once_per else self._costs

    def words(self, side: Side) -> str:
        deeds = costs.deeds(self._costs, side)
        worth = "its credit cost" if self.worth == ANY_NUMBER else wording.credits(self.worth)
        return self._sentence(f"as you {self._doing(side)}, you may {deeds} in place of {worth}")


@dataclass(frozen=True, slots=True)
class _Using(costs.Payment):
    """The part of a cost that uses up another card's ability."""

    verb: ClassVar[str] = "use"
    ability: Ability
    holder: "Text"

    def shortfall(self, text: "Text", purpose: Purpose) -> None:
        return None

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        mark_used(self.holder, self.ability)
        using.has_used(text.game, purpose.side, self.holder.record)

    def words(self, side: Side) -> str:
        return self.holder.printed_on(self.holder.record).title
