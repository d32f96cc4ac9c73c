"""Credits, clicks and hosted counters changing hands (CR 1.9 to 1.11)."""

from typing import TYPE_CHECKING, cast

from rezzed.engine import queries, wording
from rezzed.engine.choices import card_option, share_out
from rezzed.engine.history import record
from rezzed.engine.state.facts import CountersPlaced, CountersRemoved, CreditsGained
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.abilities.credit_sources import Recurring
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

RECURRING = "recurring"


def gain_credits(text: "Text", side: Side, amount: int) -> None:
    had = queries.credit_pool(text.game, side)
    text.game.player(side).credits += amount
    record(text.game, CreditsGained(side=side, amount=amount, had=had), text)


def place(text: "Text", card: Card, kind: Counter, amount: int) -> None:
    game = text.game
    card.counters[kind] = card.count(kind) + amount
    was = queries.last_known(game, card)
    fact = CountersPlaced(side=text.you, card=card.ref, was=was, kind=kind, amount=amount)
    record(game, fact, text)


def remove(text: "Text", card: Card, kind: Counter, amount: int) -> int:
    """Remove as many as there are, up to the amount, and say how many that was."""
    game = text.game
    amount = max(min(amount, card.count(kind)), 0)
    if amount > 0:
        was = queries.last_known(game, card)
        card.counters[kind] -= amount
        if not card.counters[kind]:
            del card.counters[kind]
        fact = CountersRemoved(
            side=text.you, card=card.ref, was=was, kind=kind, amount=amount, spent=game.paying > 0
        )
        record(game, fact, text)
    return amount


def removable(game: "Game", card: Card, kind: Counter) -> int:
    return sum(each.count(kind) for each in queries.holders(game, card, kind))


async def draw_on(
    text: "Text", card: Card, kind: Counter, amount: int, *, besides: Card | None = None
) -> int:
    """Remove a card's counters, some of which may be on other cards. Says how many it got."""

    def room() -> list[tuple[Card, int]]:
        found = queries.holders(text.game, card, kind)
        return [(each, each.count(kind)) for each in found if each is not besides]

    shares = room()
    if len(shares) > 1 and 0 < amount < sum(held for _, held in shares):
        routine = (card_option(card).key,) * amount if card.count(kind) >= amount else None
        prompt = f"Take {wording.counters(amount, kind)} from where?"
        shares = await share_out(text, prompt, amount, room, routine)
    return sum(remove(text, holder, kind, min(share, amount)) for holder, share in shares)


def refill_recurring(game: "Game", side: Side, only: Card | None = None) -> None:
    """CR 1.10.5: for all of a player's cards, or for one that just became active."""
    for ability, text in game.active(RECURRING):
        if text.you is side and (only is None or text.ref == only.ref):
            missing = cast("Recurring", ability).amount(text) - text.counters(Counter.CREDIT)
            if missing > 0:
                place(text, text.record, Counter.CREDIT, missing)
