"""Rezzing (CR 8.1.2)."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from rezzed.engine import costs, counters, movement, paying, queries, wording
from rezzed.engine.costs import Cost
from rezzed.engine.decision import Option
from rezzed.engine.history import record
from rezzed.engine.install_terms import FULL_PRICE, Terms
from rezzed.engine.printed import number
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Rezzed
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, Act, CardType, Stat
from rezzed.engine.windows.interrupt import Use

if TYPE_CHECKING:
    from rezzed.engine.text import Text


def _purpose(card: Card) -> Purpose:
    return Purpose(Act.REZ, CORP, card, card.server)


def price(text: "Text", card: Card, terms: Terms = FULL_PRICE) -> tuple[list[Cost], bool]:
    base = number(text.game.printed(card).cost) - terms.discount
    cost = queries.stat(text.game, Stat.REZ_COST, card, base)
    return paying.price(text, _purpose(card), cost, terms.ignoring)


def refusal(text: "Text", card: Card, terms: Terms = FULL_PRICE) -> str | None:
    if card.faceup or not card.installed or card.owner is not CORP:
        return "It isn’t an unrezzed card."
    return obstacle(text, card, terms)


def obstacle(text: "Text", card: Card, terms: Terms) -> str | None:
    """Why it couldn't be rezzed even if it were installed."""
    if text.game.printed(card).type is CardType.AGENDA:
        return "Agendas can’t be rezzed."
    return _refusal_at(text, card, price(text, card, terms)[0])


def _refusal_at(text: "Text", card: Card, cost: list[Cost]) -> str | None:
    purpose = _purpose(card)
    return queries.prohibition(text.game, purpose) or paying.shortfall(text, purpose, cost)


def option(text: "Text", card: Card) -> Option[Use | None]:
    """For an unrezzed card that isn't an agenda."""
    cost, _ = price(text, card)
    use, reason = partial(rez, text, card, agreed=True), _refusal_at(text, card, cost)
    return Option("rez", "Rez", use, card.ref, cost=costs.words(cost, CORP), refusal=reason)


async def rez(text: "Text", card: Card, terms: Terms = FULL_PRICE, *, agreed: bool = False) -> None:
    await together(text, [card], terms, agreed=agreed)


async def together(
    text: "Text", cards: Iterable[Card], terms: Terms, *, agreed: bool = False
) -> None:
    """Each is paid for in turn, and then all turn faceup at once (CR 9.12.2a)."""
    game = text.game
    paid: list[tuple[Card, list[Cost]]] = []
    for card in cards:
        cost, optional = price(text, card, terms)
        if not optional or agreed or await paying.accept(text, _purpose(card), cost):
            await paying.pay(text, _purpose(card), cost)
            paid.append((card, cost))
    paid = [(card, cost) for card, cost in paid if game.find(card.ref) and not card.faceup]
    for card, cost in paid:
        movement.turn_faceup(game, card)
        where = wording.whereabouts(card)
        game.say(
            CORP,
            "rezzes ",
            card,
            where,
            costs.for_price(cost, CORP),
            ".",
            by=text,
            rule=Rule.REZZING,
        )
        counters.refill_recurring(game, CORP, only=card)
    for card, _ in paid:
        record(game, Rezzed(side=CORP, card=card.ref, was=queries.last_known(game, card)), text)
