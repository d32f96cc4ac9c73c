"""What the tests of deck construction abilities share."""

from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import Kind, problems


def faults(identity, format="casual", **cards):
    """Other than those of a deck that isn't finished."""
    found = problems(Deck(identity, cards), Format(format))
    return [each.kind for each in found if each.kind not in (Kind.DECK_SIZE, Kind.AGENDA_POINTS)]
