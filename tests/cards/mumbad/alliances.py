"""What the tests of alliance cards share."""

from rezzed.cards import LIBRARY
from rezzed.decks.deck import Deck
from rezzed.decks.legality import Kind, problems


def costs_influence(card, *, identity="weyland_consortium_built_to_last", **others):
    """Shiro helps to put the deck over its limit, so that the problem lists what costs any."""
    deck = Deck(identity, {card: 3, "shiro": 3, **others})
    title = LIBRARY[card].printed.title
    return any(each.kind is Kind.INFLUENCE and title in each.message for each in problems(deck))
