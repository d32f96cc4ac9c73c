"""Pricing and paying costs (CR 1.16)."""

from collections.abc import Sequence
from itertools import chain, combinations, product
from typing import TYPE_CHECKING, Any, cast

from rezzed.engine import queries, using, wording
from rezzed.engine.amounts import X, value_of
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import choose_number, choose_one, confirm
from rezzed.engine.costs import (
    Cost,
    Credits,
    Hosted,
    OneOf,
    Payment,
    credits_in,
    deeds,
    plain_credits,
    total,
    unlogged,
    words,
)
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect, Moving
from rezzed.engine.instruction import carry_out
from rezzed.engine.queries import Purpose
from rezzed.engine.resolution import as_one_ability
from rezzed.engine.rules_cited import Rule
from rezzed.engine.terms import Act, Ignoring
from rezzed.engine.windows.interrupt import is_sure_to_be_prevented

if TYPE_CHECKING:
    from rezzed.engine.abilities.modifiers import XAtMost
    from rezzed.engine.text import Text

_NOTHING = Ignoring.NOTHING


def price(
    text: "Text",
    purpose: Purpose,
    inherent: int | Credits | None,
    ignoring: Ignoring = Ignoring.NOTHING,
) -> tuple[list[Cost], bool]:
    """An install, rez or play cost with its additional costs, less what is waived (CR 1.16.5).

    The flag says whether there are additional costs, which a player may decline (CR 1.16.4c)."""
    if ignoring is _NOTHING and not queries.is_ruled_on(text.game, purpose):
        if isinstance(inherent, int):
            return [plain_credits(max(inherent, 0))], False
        return ([] if inherent is None else total(text, [inherent])), False
    extra = queries.additional_costs(text.game, purpose)
    waived = queries.waived(text.game, purpose)
    if Ignoring.INHERENT_COST in waived:
        inherent = None
    if Ignoring.ADDITIONAL_COSTS in (ignoring, *waived) or ignoring is Ignoring.ALL_COSTS:
        extra = []
    elif ignoring is Ignoring.CREDIT_COSTS:
        extra = [cost for cost in extra if not isinstance(cost, Credits)]
    if inherent is None or ignoring not in (Ignoring.NOTHING, Ignoring.ADDITIONAL_COSTS):
        return total(text, extra), bool(extra)
    own = Credits(inherent) if isinstance(inherent, int) else inherent
    return total(text, [_with_alternatives(text, purpose, own), *extra]), bool(extra)


def _with_alternatives(text: "Text", purpose: Purpose, cost: Credits) -> Cost:
    """CR 1.16.2e"""

    def less(amount: int) -> Credits:
        if cost.amount is X:
            return Credits(X, plus=cost.plus - amount)
        return Credits(max(cost.least(text) - amount, 0))

    others = [(less(worth), *rest) for worth, rest in queries.ways_to_cover(text.game, purpose)]
    return OneOf(cost, *others) if others else cost


def _ways(text: "Text", costs: Sequence[Cost]) -> list[tuple[Cost, ...]]:
    """Each whole cost that the choices in it could make."""
    if OneOf not in map(type, costs):
        return [tuple(costs)]
    parts = [cost.choices if isinstance(cost, OneOf) else [(cost,)] for cost in costs]
    return [
        way for picked in product(*parts) for way in _ways(text, total(text, [*chain(*picked)]))
    ]


def has_a_deed(text: "Text", costs: Sequence[Cost]) -> bool:
    return any(isinstance(cost, Effect) for way in _ways(text, costs) for cost in way)


def _payer(text: "Text", purpose: Purpose) -> "Text":
    """A card that is being played or installed is out of the hand before its cost is paid."""
    leaves = purpose.card is not None and purpose.act in (Act.PLAY, Act.INSTALL)
    spared = (*purpose.spared, purpose.card.ref) if leaves and purpose.card else purpose.spared
    return text.used_by(purpose.side).sparing(spared)


def shortfall(
    text: "Text", purpose: Purpose, costs: Sequence[Cost], *, openly: bool = False
) -> str | None:
    """Why it can't all be paid at once. `openly`: judge only by what both players can see."""
    if OneOf in map(type, costs):
        return _shortfall_in_every_way(text, purpose, costs, openly)
    effects, parts = [], []
    for cost in costs:
        if not isinstance(cost, Payment):
            effects.append(cost)
        elif reason := cost.shortfall(text, purpose):
            return reason
        elif type(cost) is Credits:
            parts.append(cost)
    if len(parts) > 1 and (reason := _together(text, parts).shortfall(text, purpose)):
        return reason
    return _cannot_do(text, purpose, effects, openly) if effects else None


def _shortfall_in_every_way(
    text: "Text", purpose: Purpose, costs: Sequence[Cost], openly: bool
) -> str | None:
    reasons = [shortfall(text, purpose, way, openly=openly) for way in _ways(text, costs)]
    if len(reasons) == 1:
        return reasons[0]
    return None if None in reasons else f"Needs {words(costs, purpose.side)}."


def _together(text: "Text", parts: Sequence[Credits]) -> Credits:
    return Credits(sum(part.least(text) for part in parts))


def _cannot_do(
    text: "Text", purpose: Purpose, effects: Sequence[Effect[Any, Any]], openly: bool
) -> str | None:
    payer = _payer(text, purpose)
    effects = [effect for effect in effects if not (openly and effect.is_secret(payer))]
    for effect in effects:
        would = effect.foresee(payer)
        if not effect.is_complete(payer) or (would and is_sure_to_be_prevented(payer, would)):
            return f"You can’t {effect.words(purpose.side)}."
    return None if _enough_cards(payer, effects) else f"You can’t {deeds(effects, purpose.side)}."


def _enough_cards(payer: "Text", effects: Sequence[Effect[Any, Any]]) -> bool:
    """No card is given up twice (CR 1.16.1)."""
    parts = [effect for effect in effects if isinstance(effect, Moving)]
    return all(
        len({card.ref for part in some for card in part.candidates(payer)})
        >= sum(part.needed for part in some)
        for size in range(2, len(parts) + 1)
        for some in combinations(parts, size)
    )


async def pay(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> list[Cost]:
    """Returns the cost as it was paid, with any choice in it made."""
    paid: list[Cost] = []

    async def steps() -> None:
        text.game.paying += 1
        paid.extend(await _pay_all(text, purpose, costs))
        text.game.paying -= 1
        await checkpoint(text.game)  # CR 1.16.3

    await (as_one_ability(text.game, steps()) if text.is_rule else steps())
    return paid


async def _pay_all(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> Sequence[Cost]:
    def precedence(cost: Cost) -> bool:
        """Restricted credits, and counters of a card that may be about to go, come first."""
        return not (isinstance(cost, Hosted) or (isinstance(cost, Credits) and cost.insists_on))

    existed, payer = text.exists, _payer(text, purpose)
    way, *others = ways = _ways(text, costs)
    if others:
        options, secret = _ways_to_pay(text, purpose, ways), _is_secret(payer, ways)
        way = await choose_one(text, purpose.side, "Pay how?", options, secret=secret)
        if chosen := [cost for cost in unlogged(way) if cost not in costs]:
            text.game.say(
                purpose.side,
                f"chooses to {deeds(chosen, purpose.side)}.",
                by=text,
                rule=Rule.ADDITIONAL_COST,
            )
    await _choose_x(text, purpose, way)
    for cost in sorted(way, key=precedence):
        if isinstance(cost, Payment):
            await cost.pay(text, purpose)
        else:
            (outcome,) = await carry_out(_payer(text, purpose), [cost], as_cost=True)
            text.given_up = outcome if isinstance(cost, Moving) else text.given_up
    if existed and not text.exists:  # CR 9.5.5
        text.keeps_counters = True
        text.game.sheltering.append(text.ref)
    return way


async def _choose_x(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> None:
    """Once, for every part of the cost (CR 1.16.2c)."""
    side = purpose.side
    limits = [(c, most) for c in costs if (most := c.most_x(text, purpose)) is not None]
    if not limits:
        return
    parts = [cost for cost, _ in limits]
    is_plain = all(isinstance(cost, Credits) and not cost.plus for cost in parts)
    prompt = (
        "Choose X: how many credits to pay." if is_plain else f"Choose X, to {deeds(parts, side)}."
    )
    fixed = credits_in(text, [cost for cost in costs if cost not in parts])
    most = min(most - fixed * cost.is_in_credits for cost, most in limits)
    for ability, own in text.game.index.own(purpose.card, queries.LIMITS_X) if purpose.card else ():
        most = min(most, value_of(cast("XAtMost", ability).amount, own))
    least = int(any(isinstance(cost, Credits) and cost.one_from for cost in parts))
    text.x = await choose_number(text, side, prompt, least, most)
    said = f"pays {wording.credits(text.x)}" if is_plain else f"chooses {text.x}"
    text.game.say(side, f"{said} as X.", rule=Rule.X)


def _is_secret(payer: "Text", ways: Sequence[tuple[Cost, ...]]) -> bool:
    return any(isinstance(cost, Effect) and cost.is_secret(payer) for way in ways for cost in way)


async def offer(
    text: "Text", purpose: Purpose, costs: Sequence[Cost], prompt: str, decline: str = "Decline"
) -> bool:
    """Let a player pay a cost or not (CR 1.16.11), and say whether they did."""
    ways = _ways(text, costs)
    options = _ways_to_pay(text, purpose, ways)
    options.append(Option("no", decline, ()))
    secret = _is_secret(_payer(text, purpose), ways)
    chosen = await choose_one(text, purpose.side, prompt, options, secret=secret)
    if not chosen:
        return False
    using.opted_in(text, purpose.side)
    if len(ways) > 1 or any(isinstance(cost, Payment) for cost in chosen):  # Effects log.
        text.game.say(
            purpose.side,
            f"chooses to {deeds(chosen, purpose.side)}.",
            by=text,
            rule=Rule.ADDITIONAL_COST,
        )
    await pay(text, purpose, chosen)
    return True


async def offer_additional(text: "Text", purpose: Purpose, doing: str) -> bool:
    """Whether there are no additional costs, or the player pays them (CR 1.16.10a)."""
    cost, _ = price(text, purpose, None)
    prompt = f"There is a cost to {doing}."
    return not cost or await offer(text.resolving(None), purpose, cost, prompt)


async def accept(text: "Text", purpose: Purpose, costs: Sequence[Cost]) -> bool:
    """Ask whether to go ahead with something that has additional costs (CR 1.16.10a)."""
    side = purpose.side
    prompt = f"To {purpose.act.replace('_', ' ')}, you must {deeds(costs, side)}."
    return await confirm(text, side, prompt, "Go ahead", "Decline")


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
