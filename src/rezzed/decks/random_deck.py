"""Random legal decks, for self-play."""

from random import Random

from rezzed.cards import LIBRARY
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import agenda_points_needed, influence_cost, problems
from rezzed.engine.printed import Printed
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, IDENTITY_TYPES, CardType, Side


def random_deck(side: Side, format: Format, random: Random) -> Deck:
    pool = [
        card.printed
        for card in LIBRARY.values()
        if card.printed.side is side and format.allows(card.printed)
    ]
    identity = random.choice([card for card in pool if card.type in IDENTITY_TYPES])
    allowed = [
        card
        for card in pool
        if card.type not in IDENTITY_TYPES and influence_cost(card, identity) is not None
    ]
    for _ in range(100):
        deck = _attempt(identity, allowed, random)
        if not problems(deck, format):
            return deck
    raise ValueError(f"No legal {format} deck was found for {identity.title}")


def _attempt(identity: Printed, allowed: list[Printed], random: Random) -> Deck:
    size = (identity.minimum_deck_size or 0) + (4 if identity.side is CORP else 0)
    points, most_points = agenda_points_needed(size, identity) if identity.side is CORP else (0, 0)
    influence = identity.influence_limit
    # Ice and icebreakers come up more often, so that the games have runs worth the name.
    copies = [card for card in allowed for _ in range(card.deck_limit)]
    copies.sort(key=lambda card: random.random() / (2 if _is_staple(card) else 1))
    copies.sort(key=lambda card: card.type is not CardType.AGENDA)
    cards: dict[str, int] = {}
    scored = 0
    for card in copies:
        cost = influence_cost(card, identity) or 0
        if sum(cards.values()) == size or (influence is not None and cost > influence):
            continue
        if card.type is CardType.AGENDA:
            if scored >= points or scored + (card.points or 0) > most_points:
                continue
            scored += card.points or 0
        cards[card.id] = cards.get(card.id, 0) + 1
        influence = None if influence is None else influence - cost
    return Deck(identity.id, cards)


def _is_staple(card: Printed) -> bool:
    return card.type is CardType.ICE or Sub.ICEBREAKER in card.subtypes
