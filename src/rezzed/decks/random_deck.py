"""Random legal decks of automated cards, for self-play and for bots."""

from random import Random

from rezzed.decks.catalog import SHIPPED, Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import Kind, Status, copy_limit, problems, refusal, standing
from rezzed.decks.tally import agenda_points_needed
from rezzed.engine.printed import Printed
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, IDENTITY_TYPES, CardType, Side

_UNFINISHED = (Kind.DECK_SIZE, Kind.AGENDA_POINTS)


def random_deck(side: Side, format: Format, random: Random, catalog: Catalog = SHIPPED) -> Deck:
    """Raises `ValueError` if too few of the format's cards are automated."""
    season = catalog.season(format)
    pool = [
        card.printed
        for id, card in catalog.library.items()
        if card.automated
        and card.printed.side is side
        and standing(id, season, catalog).status in (Status.LEGAL, Status.RESTRICTED)
    ]
    identities = [card for card in pool if card.type in IDENTITY_TYPES]
    for identity in random.sample(identities, len(identities)):
        allowed = [card for card in pool if not refusal(card, identity, catalog)]
        for _ in range(5):
            deck = _attempt(identity, allowed, format, random, catalog)
            if not problems(deck, format, catalog):
                return deck
    raise ValueError(f"No legal {side.word} deck for {format.word} can be made of automated cards.")


def _attempt(
    identity: Printed, allowed: list[Printed], format: Format, random: Random, catalog: Catalog
) -> Deck:
    size = (identity.minimum_deck_size or 0) + (4 if identity.side is CORP else 0)
    points, most_points = agenda_points_needed(size, identity) if identity.side is CORP else (0, 0)
    copies = [card for card in allowed for _ in range(copy_limit(card, identity, catalog))]
    copies.sort(key=lambda card: random.random() / _weight(card))
    copies.sort(key=lambda card: card.type is not CardType.AGENDA)
    deck, scored = Deck(identity.id, {}), 0
    for card in copies:
        if deck.size == size:
            break
        if card.type is CardType.AGENDA and (
            scored >= points or scored + (card.points or 0) > most_points
        ):
            continue
        larger = Deck(identity.id, deck.cards | {card.id: deck.cards.get(card.id, 0) + 1})
        if all(each.kind in _UNFINISHED for each in problems(larger, format, catalog)):
            deck, scored = larger, scored + (card.points or 0)
    return deck


def _weight(card: Printed) -> float:
    """Of each copy. Ice and icebreakers come up more often, for runs worth the name."""
    is_staple = card.type is CardType.ICE or Sub.ICEBREAKER in card.subtypes
    return (2 if is_staple else 1) / max(card.deck_limit, 1)
