"""The deck construction rules (CR 1.4)."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec import Struct

from rezzed.cards import LIBRARY
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.engine.abilities.deckbuilding import CostsNoInfluence
from rezzed.engine.printed import Printed
from rezzed.engine.terms import CORP, IDENTITY_TYPES
from rezzed.engine.wording import counted, listed


class Kind(StrEnum):
    DECK_SIZE = auto()
    SIDE = auto()
    COPIES = auto()
    AGENDA_POINTS = auto()
    FACTION = auto()
    INFLUENCE = auto()
    NOT_IN_POOL = auto()


class Problem(Struct, frozen=True):
    kind: Kind
    message: str


def agenda_points_needed(size: int, identity: Printed) -> tuple[int, int]:
    least = 2 * (max(size, identity.minimum_deck_size or 0) // 5) + 2
    return least, least + 1


def influence_cost(card: Printed, identity: Printed) -> int | None:
    """For one copy. None: it can't be in this deck at all."""
    return 0 if card.faction is identity.faction else card.influence


def _is_free(card: Printed, deck: Deck) -> bool:
    waivers = [a for a in LIBRARY[card.id].abilities.values() if isinstance(a, CostsNoInfluence)]
    return any(each.test([LIBRARY[id].printed for id in deck.lineup().deck]) for each in waivers)


def problems(deck: Deck, format: Format = Format.CASUAL) -> list[Problem]:
    return [Problem(kind, message) for kind, message in _problems(deck, format)]


def _problems(deck: Deck, format: Format) -> Iterator[tuple[Kind, str]]:
    identity = LIBRARY[deck.identity].printed
    cards = [(LIBRARY[id].printed, copies) for id, copies in deck.cards.items()]

    if deck.size < (minimum := identity.minimum_deck_size or 0):
        yield Kind.DECK_SIZE, f"The deck has {counted(deck.size, 'card')}; it needs {minimum}."

    for card in [identity, *(card for card, _ in cards)]:
        if not format.allows(card):
            yield Kind.NOT_IN_POOL, f"{card.title} isn’t in this format."

    spent: dict[str, int] = {}
    for card, copies in cards:
        cost = influence_cost(card, identity)
        if card.type in IDENTITY_TYPES:
            yield Kind.SIDE, f"{card.title} is an identity, and can’t be in the deck."
        elif card.side is not identity.side:
            yield Kind.SIDE, f"{card.title} is a {card.side.word} card."
        elif cost is None:
            yield Kind.FACTION, f"{card.title} can be played only by its own faction."
        elif cost and not _is_free(card, deck):
            spent[card.title] = cost * copies
        if copies > card.deck_limit:
            yield Kind.COPIES, f"{copies} copies of {card.title}; the limit is {card.deck_limit}."

    limit, total = identity.influence_limit, sum(spent.values())
    if limit is not None and total > limit:
        each = listed(f"{title} {cost}" for title, cost in spent.items())
        yield Kind.INFLUENCE, f"{total} influence; the limit is {limit} ({each})."

    if identity.side is CORP:
        points = sum((card.points or 0) * copies for card, copies in cards)
        least, most = agenda_points_needed(deck.size, identity)
        if not least <= points <= most:
            yield Kind.AGENDA_POINTS, f"{points} agenda points; it needs {least} or {most}."
