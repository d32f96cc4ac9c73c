"""Credits, clicks and hosted counters changing hands (CR 1.9 to 1.11)."""

from typing import TYPE_CHECKING, cast

from rezzed.engine import queries
from rezzed.engine.history import record
from rezzed.engine.state.facts import CountersPlaced, CountersRemoved, CreditsGained
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.abilities.static import Recurring
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

RECURRING = "recurring"


def gain_credits(text: "Text", side: Side, amount: int) -> None:
    text.game.player(side).credits += amount
    record(text.game, CreditsGained(side=side, amount=amount), text)


def place(text: "Text", card: Card, kind: Counter, amount: int) -> None:
    game = text.game
    card.counters[kind] = card.count(kind) + amount
    was = queries.last_known(game, card)
    fact = CountersPlaced(side=text.you, card=card.ref, was=was, kind=kind, amount=amount)
    record(game, fact, text)


def remove(text: "Text", card: Card, kind: Counter, amount: int) -> int:
    """Remove as many as there are, up to the amount, and say how many that was."""
    game = text.game
    amount = min(amount, card.count(kind))
    if amount > 0:
        was = queries.last_known(game, card)
        card.counters[kind] -= amount
        if not card.counters[kind]:
            del card.counters[kind]
        fact = CountersRemoved(side=text.you, card=card.ref, was=was, kind=kind, amount=amount)
        record(game, fact, text)
    return amount


def refill_recurring(game: "Game", side: Side, only: Card | None = None) -> None:
    """CR 1.10.5: for all of a player's cards, or for one that just became active."""
    for ability, text in game.active(RECURRING):
        if text.you is side and (only is None or text.ref == only.ref):
            missing = cast("Recurring", ability).amount(text) - text.counters(Counter.CREDIT)
            if missing > 0:
                place(text, text.record, Counter.CREDIT, missing)
