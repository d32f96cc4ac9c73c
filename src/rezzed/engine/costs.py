"""Costs (CR 1.16). Any effect can be one too: `Trash(THIS)`, `Tag(1)`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import counters, credits, queries, wording
from rezzed.engine.amounts import Amount, X, value_of, words_for
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import choose_number, choose_one, confirm
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect
from rezzed.engine.filters import Filter
from rezzed.engine.history import record
from rezzed.engine.instruction import carry_out
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import ClicksSpent
from rezzed.engine.terms import Counter, Ignoring, Side
from rezzed.engine.windows.interrupt import is_sure_to_be_prevented

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class Payment:
    """A cost that isn't an effect."""

    __slots__ = ()

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        """Why it can't be paid, if it can't."""
        raise NotImplementedError

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        raise NotImplementedError

    def words(self, side: Side) -> str:
        raise NotImplementedError


Cost = Payment | Effect[Any, Any]
Costs = Cost | tuple[Cost, ...]


@dataclass(frozen=True, slots=True)
class Credits(Payment):
    amount: Amount
    only_from: Filter | None = None

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        needed = 0 if self.amount is X else value_of(self.amount, text)
        if needed > 0 and (have := credits.spendable(text, purpose, self.only_from)) < needed:
            return f"Costs {wording.credits(needed)}; you can spend {wording.credits(have)}."
        return None

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        if self.amount is X:
            most = credits.spendable(text, purpose, self.only_from)
            text.x = await choose_number(text, purpose.side, "Choose X.", 0, most)
        await credits.spend(text, purpose, value_of(self.amount, text), self.only_from)

    def words(self, side: Side) -> str:
        source = f" from {self.only_from.words(2)}" if self.only_from else ""
        return words_for(self.amount, wording.credits) + source


@dataclass(frozen=True, slots=True)
class Clicks(Payment):
    """Spend clicks. A paid ability whose cost starts with this is an action (CR 5.2.1)."""

    amount: int

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        if text.game.player(purpose.side).clicks < self.amount:
            return f"Needs {wording.clicks(self.amount)}."
        return None

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        text.game.player(purpose.side).clicks -= self.amount
        record(text.game, ClicksSpent(side=purpose.side, amount=self.amount), text)

    def words(self, side: Side) -> str:
        return wording.clicks(self.amount)


@dataclass(frozen=True, slots=True)
class Hosted(Payment):
    """Spend counters from this card."""

    kind: Counter
    amount: int = 1

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        enough = text.counters(self.kind) >= self.amount
        return None if enough else f"Needs {self.words(purpose.side)}."

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        counters.remove(text, text.record, self.kind, self.amount)

    def words(self, side: Side) -> str:
        return wording.counted(self.amount, f"hosted {self.kind} counter")


class OneOf(Payment):
    """Any one of several costs, as the payer chooses."""

    def __init__(self, *costs: Costs) -> None:
        self.choices = [as_tuple(each) for each in costs]

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        payable = any(shortfall(text, purpose, each) is None for each in self.choices)
        return None if payable else f"Needs {self.words(purpose.side)}."

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        options = _ways_to_pay(text, purpose, self.choices)
        await _pay_all(text, purpose, await choose_one(text, purpose.side, "Pay how?", options))

    def words(self, side: Side) -> str:
        return wording.listed((words(each, side) for each in self.choices), "or")


def as_tuple(costs: Costs) -> tuple[Cost, ...]:
    return costs if isinstance(costs, tuple) else (costs,)


def words(costs: Sequence[Cost], side: Side) -> str:
    return ", ".join(cost.words(side) for cost in costs)


def deeds(costs: Sequence[Cost], side: Side) -> str:
    """The costs as things to do: "pay 2[credit] and take 1 tag"."""

    def deed(cost: Cost) -> str:
        if isinstance(cost, OneOf):
            return wording.listed((deeds(each, side) for each in cost.choices), "or")
        verb = "" if isinstance(cost, Effect) else "pay " if isinstance(cost, Credits) else "spend "
        return verb + cost.words(side)

    return wording.listed(deed(cost) for cost in costs)


def total(text: "Text", costs: Sequence[Cost]) -> list[Cost]:
    """The costs as they stand now, with like ones added up: all are paid at once (CR 1.16.10b)."""
    clicks, amount = 0, None
    rest: list[Cost] = []
    for cost in costs:
        if isinstance(cost, Clicks):
            clicks += cost.amount
        elif isinstance(cost, Credits) and cost.only_from is None and cost.amount is not X:
            amount = (amount or 0) + max(value_of(cost.amount, text), 0)
        else:
            rest.append(cost)
    return [*[Clicks(clicks)] * bool(clicks), *([] if amount is None else [Credits(amount)]), *rest]


def price(
    text: "Text", purpose: Purpose, inherent: int | None, ignoring: Ignoring = Ignoring.NOTHING
) -> tuple[list[Cost], bool]:
    """An install, rez or play cost with its additional costs, less what is waived (CR 1.16.5).

    The flag says whether there are additional costs, which a player may decline (CR 1.16.4c)."""
    extra = queries.additional_costs(text.game, purpose)
    if ignoring in (Ignoring.ADDITIONAL_COSTS, Ignoring.ALL_COSTS):
        extra = []
    elif ignoring is Ignoring.CREDIT_COSTS:
        extra = [cost for cost in extra if not isinstance(cost, Credits)]
    if inherent is None or ignoring not in (Ignoring.NOTHING, Ignoring.ADDITIONAL_COSTS):
        return total(text, extra), bool(extra)
    return total(text, [Credits(inherent), *extra]), bool(extra)


def for_price(costs: Sequence[Cost], side: Side) -> str:
    """For the end of a log line."""
    return f" for {words(costs, side)}" if costs and list(costs) != [Credits(0)] else ""


def shortfall(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> str | None:
    for cost in costs:
        if isinstance(cost, Payment):
            if reason := cost.shortfall(text, purpose):
                return reason
            continue
        payer = text.used_by(purpose.side)
        would = cost.foresee(payer)
        if not cost.is_complete(payer) or (would and is_sure_to_be_prevented(payer, would)):
            return f"You can’t {cost.words(purpose.side)}."
    return None


async def pay(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> None:
    await _pay_all(text, purpose, costs)
    await checkpoint(text.game)  # CR 1.16.3


async def _pay_all(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> None:
    existed = text.exists
    for cost in costs:
        if isinstance(cost, Payment):
            await cost.pay(text, purpose)
        else:
            await carry_out(text.used_by(purpose.side), [cost], as_cost=True)
    if existed and not text.exists:
        text.keeps_counters = True  # CR 9.5.5


async def offer(
    text: "Text", purpose: Purpose, costs: Sequence[Cost], prompt: str, decline: str = "Decline"
) -> bool:
    """Let a player pay a cost or not (CR 1.16.11), and say whether they did."""
    one = costs[0] if len(costs) == 1 else None
    ways = one.choices if isinstance(one, OneOf) else [tuple(costs)]
    options = _ways_to_pay(text, purpose, ways)
    options.append(Option("no", decline, ()))
    payer = text.used_by(purpose.side)
    secret = any(isinstance(c, Effect) and c.is_secret(payer) for way in ways for c in way)
    chosen = await choose_one(text, purpose.side, prompt, options, secret=secret)
    if not chosen:
        return False
    text.game.say(purpose.side, f"chooses to {deeds(chosen, purpose.side)}.", by=text)
    await pay(text, purpose, chosen)
    return True


async def accept(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> bool:
    """Ask whether to go ahead with something that has additional costs (CR 1.16.10a)."""
    side = purpose.side
    prompt = f"To {purpose.act.replace('_', ' ')}, you must {deeds(costs, side)}."
    return await confirm(text, side, prompt, "Pay", "Decline")


def _ways_to_pay(
    text: "Text", purpose: Purpose, ways: Sequence[tuple[Cost, ...]]
) -> list[Option[tuple[Cost, ...]]]:
    totals = [tuple(total(text, way)) for way in ways]
    return [
        Option(
            "yes" if len(ways) == 1 else f"pay:{number}",
            wording.capital(deeds(way, purpose.side)),
            way,
            refusal=shortfall(text, purpose, way),
        )
        for number, way in enumerate(totals)
    ]
