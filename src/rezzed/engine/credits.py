"""Spending credits, from the pool and from wherever else abilities allow (CR 1.10.3c)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, cast

from rezzed.engine import counters, queries, using, wording
from rezzed.engine.decision import Decision, Option, Shape, Topic
from rezzed.engine.filters import Filter
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import CreditsSpent
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import RUNNER, Act, Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.abilities.credit_sources import CreditSource
    from rezzed.engine.abilities.paid import Paid
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

SOURCES = "credit sources"
INSISTS = "takes only some credits"
POOL = "pool"
FUND = "fund"
_COMPLICATIONS = (SOURCES, (queries.FORBID, Act.SPEND), (queries.FORBID, Act.USE_POOL))


class Source(NamedTuple):
    verb: str
    label: str
    card: Card | None
    available: int
    perishable: bool  # Unspent, they will soon be lost, and nothing else needs them.

    @property
    def key(self) -> str:
        return self.option().key

    def option(self) -> "Option[Source]":
        ref = self.card.ref if self.card else None
        return Option(self.verb, self.label, self, card=ref, most=self.available)


def is_barred(game: "Game", act: Act, side: Side) -> bool:
    return queries.prohibition(game, Purpose(act, side)) is not None


def sources(text: "Text", purpose: Purpose, only_from: Filter | None = None) -> list[Source]:
    """In the order in which it usually makes sense to spend them."""
    game = text.game
    if is_barred(game, Act.SPEND, purpose.side):
        return []
    found: dict[object, Source] = {}
    if only_from is None and purpose.side is RUNNER and game.run and game.run.fund:
        found[FUND] = Source(FUND, "Bad publicity", None, game.run.fund, True)
    for ability, holder in game.active(SOURCES):
        source = cast("CreditSource", ability)
        card = holder.record
        if (
            (available := holder.counters(Counter.CREDIT))
            and holder.you is purpose.side
            and source.covers(holder, purpose)
            and not (
                is_barred(game, Act.USE_POOL, purpose.side)
                if source.in_pool
                else using.is_barred(holder)
            )
            and (only_from is None or only_from.test(text, card))
        ):
            is_spare = source.perishable and (bool(only_from) or not is_insisted_on(game, card))
            found[card.ref] = Source("card", "", card, available, is_spare)
    pool = game.player(purpose.side).credits
    if only_from is None and pool and not is_barred(game, Act.USE_POOL, purpose.side):
        found[POOL] = Source(POOL, "Credit pool", None, pool, False)
    return sorted(found.values(), key=lambda source: not source.perishable)


def is_insisted_on(game: "Game", card: Card) -> bool:
    """An ability can take these credits and not the pool's, so they are worth keeping back."""
    return any(
        text.you is card.controller and only_from.test(text, card)
        for ability, text in game.active(INSISTS)
        for only_from in cast("Paid", ability).wants_credits_of
    )


def spendable(text: "Text", purpose: Purpose, only_from: Filter | None = None) -> int:
    game = text.game
    if only_from is None and game.index.by_key.keys().isdisjoint(_COMPLICATIONS):
        fund = game.run.fund if game.run and purpose.side is RUNNER else 0
        return game.player(purpose.side).credits + fund
    return sum(source.available for source in sources(text, purpose, only_from))


async def spend(
    text: "Text", purpose: Purpose, amount: int, only_from: Filter | None = None
) -> None:
    if amount <= 0:
        return
    game, side = text.game, purpose.side
    split = await _split(purpose, amount, lambda: sources(text, purpose, only_from))
    pooled = queries.pooled(game, side)
    fact = CreditsSpent(
        side=side,
        amount=amount,
        from_cards=tuple(queries.last_known(game, each.card) for each, _ in split if each.card),
        from_outside_pool=sum(
            share for s, share in split if s.verb != POOL and s.card not in pooled
        ),
        demanded_by=_demanding(game, purpose),
        in_a_trace=purpose.act is Act.TRACE,
    )
    for source, share in split:
        if source.card is not None:
            counters.remove(text, source.card, Counter.CREDIT, share)
            game.say(
                side, f"spends {wording.credits(share)} from ", source.card, ".", rule=Rule.SPENDING
            )
        elif source.verb == FUND and game.run:
            game.run.fund -= share
            game.say(
                side,
                f"spends {wording.credits(share)} from bad publicity.",
                rule=Rule.BAD_PUBLICITY,
            )
        else:
            game.player(side).credits -= share
    record(game, fact, text)
    text.paid_with += fact.from_cards
    for card in fact.from_cards:  # CR 9.1.6c
        using.has_used(game, side, card)


def _demanding(game: "Game", purpose: Purpose) -> tuple[Ref, ...]:
    """An additional cost is a payment of its own (CR 1.16.2b)."""
    is_own = purpose.act in (Act.USE, Act.TRACE, Act.BID)
    taxing = [
        text.ref
        for text, costs in queries.taxes(game, purpose)
        if any(cost.is_in_credits for cost in costs)
    ]
    return (*([purpose.card.ref] if is_own and purpose.card else ()), *taxing)


async def _split(
    purpose: Purpose, amount: int, find: Callable[[], list[Source]]
) -> list[tuple[Source, int]]:
    found = find()
    usual = [source for source in found for _ in range(min(source.available, amount))][:amount]
    if len(found) > 1 and sum(source.available for source in found) > amount:
        obvious = all(source.perishable or source.verb == POOL for source in found)
        picked = await Decision(
            purpose.side,
            Topic.PAYMENT,
            f"Pay {wording.credits(amount)}.",
            lambda: [source.option() for source in find()],
            shape=Shape.SPLIT,
            least=amount,
            most=amount,
            routine=tuple(source.key for source in usual) if obvious else None,
        )
        usual, found = [option.value for option in picked], find()
    shares = [(source, sum(each.key == source.key for each in usual)) for source in found]
    return [(source, share) for source, share in shares if share]
