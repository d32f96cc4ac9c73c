"""Costs (CR 1.16). Any effect can be one too: `Trash(THIS)`, `Tag(1)`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from rezzed.engine import counters, credits, wording
from rezzed.engine.amounts import Amount, X, value_of, words_for
from rezzed.engine.effects.effect import Effect
from rezzed.engine.filters import Filter
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import ClicksSpent
from rezzed.engine.terms import Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class Payment:
    """A cost that isn't an effect."""

    __slots__ = ()

    is_in_credits: ClassVar[bool] = False
    verb: ClassVar[str] = "spend"

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        """Why it can't be paid, if it can't."""
        raise NotImplementedError

    def most_x(self, text: "Text", purpose: Purpose) -> int | None:
        """If it has an X in it, the highest that could be paid."""
        return None

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        raise NotImplementedError

    def words(self, side: Side) -> str:
        raise NotImplementedError


Cost = Payment | Effect[Any, Any]
Costs = Cost | tuple[Cost, ...]


@dataclass(frozen=True, slots=True)
class Credits(Payment):
    is_in_credits: ClassVar[bool] = True
    verb: ClassVar[str] = "pay"

    amount: Amount
    only_from: Filter | None = None
    plus: int = 0  # What abilities add to, or take from, a cost of X.
    one_from: Filter | None = None  # At least 1 of them must be.
    # The number, if there is no more to it. Nearly all are so, and every option has a cost.
    plain: int | None = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        is_plain = type(self.amount) is int and self.amount >= 0
        is_plain = is_plain and not (self.plus or self.only_from or self.one_from)
        object.__setattr__(self, "plain", self.amount if is_plain else None)

    @property
    def insists_on(self) -> Filter | None:
        return self.only_from or self.one_from

    def least(self, text: "Text") -> int:
        if self.plain is not None:
            return self.plain
        amount = (0 if self.amount is X else value_of(self.amount, text)) + self.plus
        return max(amount, 1 if self.one_from else 0)

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        needed = self.least(text)
        if needed > 0 and (have := credits.spendable(text, purpose, self.only_from)) < needed:
            return f"Costs {wording.credits(needed)}; you can spend {wording.credits(have)}."
        if self.one_from and not credits.spendable(text, purpose, self.one_from):
            return f"Needs {Credits(1, self.one_from).words(purpose.side)}."
        return None

    def most_x(self, text: "Text", purpose: Purpose) -> int | None:
        if self.amount is not X:
            return None
        return credits.spendable(text, purpose, self.only_from) - self.plus

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        for part in self.parts(text):
            await credits.spend(text, purpose, value_of(part.amount, text), part.only_from)

    def parts(self, text: "Text") -> list["Credits"]:
        """As plain amounts, each with its own sources."""
        amount = value_of(self.amount, text) + self.plus
        if self.one_from:
            return [Credits(1, self.one_from), Credits(amount - 1)]
        return [Credits(amount, self.only_from)]

    def words(self, side: Side) -> str:
        if self.plain is not None:
            return wording.credits(self.plain)
        source = f" from {self.only_from.words(2)}" if self.only_from else ""
        source += f" (1 or more from {self.one_from.words(2)})" if self.one_from else ""
        change = f" {'+' if self.plus > 0 else '−'} {wording.credits(abs(self.plus))}" * bool(
            self.plus
        )
        return words_for(self.amount, wording.credits) + change + source


@dataclass(frozen=True, slots=True)
class Clicks(Payment):
    """Spend clicks. A paid ability whose cost starts with this is an action (CR 5.2.1)."""

    amount: int

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        game = text.game
        if game.player(purpose.side).clicks + game.click_discount < self.amount:
            return f"Needs {wording.clicks(self.amount)}."
        return None

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        game = text.game
        amount, game.click_discount = self.amount - game.click_discount, 0
        if amount > 0:
            game.player(purpose.side).clicks -= min(amount, game.player(purpose.side).clicks)
            action = game.action
            on = action.name if action and game.state.structures[-1] is action else None
            record(game, ClicksSpent(side=purpose.side, amount=amount, on=on), text)

    def words(self, side: Side) -> str:
        return wording.clicks(self.amount)


@dataclass(frozen=True, slots=True)
class Hosted(Payment):
    """Spend counters from this card."""

    kind: Counter
    amount: Amount = 1

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        enough = self.amount is X or self._held(text) >= value_of(self.amount, text)
        return None if enough else f"Needs {self.words(purpose.side)}."

    def most_x(self, text: "Text", purpose: Purpose) -> int | None:
        return self._held(text) if self.amount is X else None

    def _held(self, text: "Text") -> int:
        return counters.removable(text.game, text.record, self.kind) if text.exists else 0

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        await counters.draw_on(text, text.record, self.kind, value_of(self.amount, text))

    def words(self, side: Side) -> str:
        noun = f"hosted {wording.counter(self.kind)}"
        return words_for(self.amount, lambda n: wording.counted(n, noun))


class OneOf(Payment):
    """Any one of several costs, as the payer chooses."""

    def __init__(self, *costs: Costs) -> None:
        self.choices = [as_tuple(each) for each in costs]

    def words(self, side: Side) -> str:
        said = (words(each, side) for each in self.choices)
        return wording.listed((f"({each})" if ", " in each else each for each in said), "or")


# Every option has a cost, and looking one up is quicker than making it.
plain_credits, _clicks = lru_cache(100)(Credits), lru_cache(100)(Clicks)
_FREE = Credits(0)
_NOTHING = wording.credits(0)


def as_tuple(costs: Costs) -> tuple[Cost, ...]:
    return costs if isinstance(costs, tuple) else (costs,)


def words(costs: Sequence[Cost], side: Side) -> str:
    if len(costs) == 1:
        return costs[0].words(side)
    said = []
    for cost in costs:
        if (each := cost.words(side)) != _NOTHING:
            said.append(each)
    return ", ".join(said or [_NOTHING] * len(costs))


def deeds(costs: Sequence[Cost], side: Side) -> str:
    """The costs as things to do: "pay 2[credit] and take 1 tag"."""

    def deed(cost: Cost) -> str:
        if isinstance(cost, OneOf):
            return wording.listed((deeds(each, side) for each in cost.choices), "or")
        return cost.words(side) if isinstance(cost, Effect) else f"{cost.verb} {cost.words(side)}"

    return wording.listed(map(deed, [cost for cost in costs if cost != _FREE] or costs))


def total(text: "Text", costs: Sequence[Cost]) -> list[Cost]:
    """The costs as they stand now, with like ones added up: all are paid at once (CR 1.16.10b)."""
    clicks, amount = 0, None
    rest: list[Cost] = []
    for cost in costs:
        if isinstance(cost, Clicks):
            clicks += cost.amount
        elif isinstance(cost, Credits) and cost.plain is not None:
            amount = (amount or 0) + cost.plain
        elif isinstance(cost, Credits) and not cost.insists_on and cost.amount is not X:
            amount = (amount or 0) + max(value_of(cost.amount, text), 0)
        elif isinstance(cost, Effect):
            _add_effect(rest, cost)
        else:
            rest.append(cost)
    if amount is not None:
        rest.insert(0, plain_credits(amount))
    return [_clicks(clicks), *rest] if clicks else rest


def _add_effect(costs: list[Cost], effect: Effect[Any, Any]) -> None:
    for number, each in enumerate(costs):
        if joined := effect.joined_to(each):
            costs[number] = joined
            return
    costs.append(effect)


def credits_in(text: "Text", costs: Sequence[Cost], *, x: int = 0) -> int:
    parts = (cost for cost in costs if isinstance(cost, Credits))
    return sum(max(x + c.plus, 0) if c.amount is X else c.least(text) for c in parts)


def unlogged(costs: Sequence[Cost]) -> list[Cost]:
    """Effects log themselves, and a cost with a choice in it is logged once that is made."""
    fixed = (cost for cost in costs if not (isinstance(cost, Credits) and cost.amount is X))
    return [cost for cost in fixed if not isinstance(cost, Effect | OneOf)]


def for_price(costs: Sequence[Cost], side: Side) -> str:
    """For the end of a log line."""
    paid = [c for c in costs if not isinstance(c, Effect | OneOf) and c != _FREE]
    return f" for {words(paid, side)}" if paid else ""  # The rest log themselves.
