"""Showing cards to one player or to both (CR 1.21)."""

from itertools import groupby
from typing import TYPE_CHECKING

from rezzed.engine import knowledge, queries, wording
from rezzed.engine.history import record
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Revealed
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


def _unordered_by_title(cards: list[Card]) -> list[Card]:
    """Showing a hand mustn't show the order that it was drawn in (CR 4.3.3)."""
    return sorted(cards, key=lambda card: card.id if knowledge.is_mixed_in(card) else "")


def look(text: "Text", cards: list[Card]) -> list[Card]:
    if cards := _unordered_by_title(cards):
        knowledge.learn_together(text.game, cards, text.you)
        text.game.say(text.you, "looks at ", cards, wording.whereabouts(cards[0]), ".", by=text)
    return cards


def _place(card: Card) -> str:
    return "" if card.zone is Zone.SET_ASIDE else wording.whereabouts(card)


def reveal(text: "Text", cards: list[Card]) -> list[Card]:
    """They stay in view until the ability that reveals them is over (CR 1.21.6)."""
    game, cards = text.game, _unordered_by_title(cards)
    already = len(game.revealed)
    for card in cards:
        knowledge.publish(game, [card])
        game.revealed.append(card.ref)
        was = queries.last_known(game, card)
        record(game, Revealed(side=text.you, card=card.ref, was=was), text)
    if text.is_rule:
        del game.revealed[already:]
    for where, group in groupby(sorted(cards, key=_place), key=_place):
        game.say(text.you, "reveals ", list(group), where, ".", by=text, rule=Rule.REVEALING)
    return cards
