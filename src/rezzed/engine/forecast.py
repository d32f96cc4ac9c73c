"""Saying what is about to happen, in words that either player may read."""

from typing import TYPE_CHECKING

from rezzed.engine import queries, wording
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import RUNNER, Side

if TYPE_CHECKING:
    from rezzed.engine.game import Game


def forecast(game: "Game", reader: Side, would: facts.Would) -> str:
    runner = "You are" if reader is RUNNER else "The Runner is"

    def name(card: Card) -> str:
        return (
            game.printed(card).title
            if card.faceup
            else f"a card{queries.ice_whereabouts(game, game.cards[card.ref.index])}"
        )

    match would:
        case facts.WouldDamage(amount=amount, kind=kind) if amount > 0:
            return f"{runner} about to take {amount} {kind} damage."
        case facts.WouldTag(amount=amount) if amount > 0:
            return f"{runner} about to take {wording.counted(amount, 'tag')}."
        case facts.WouldAffectCards(cards=cards) if cards:
            verb = "trashed" if isinstance(would, facts.WouldTrash) else "exposed"
            return f"About to be {verb}: {wording.listed(map(name, cards))}."
        case facts.WouldEndRun():
            return "The run is about to be ended."
        case facts.WouldJackOut():
            return f"{runner} about to jack out."
        case facts.WouldResolveAbility(was=was):
            return f"An ability of {name(was)} is about to resolve."
    return ""
