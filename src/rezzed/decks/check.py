"""All that there is to say about a list."""

from datetime import date

from msgspec import Struct

from rezzed.decks.catalog import Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import Problem, problems
from rezzed.decks.lists.reading import LineError, Reading
from rezzed.decks.tally import Tally, tally


class DeckCheck(Struct, frozen=True):
    identity: str | None
    cards: dict[str, int]
    legal: bool
    problems: list[Problem]  # None are given until every line is read.
    errors: list[LineError]
    name: str
    notes: str
    tally: Tally | None  # Of the lines that were read, if one is an identity.
    legal_in: list[Format]
    by_hand: list[str]  # Its cards that aren't automated.


def check(reading: Reading, format: Format, catalog: Catalog, day: date | None = None) -> DeckCheck:
    identity, cards, deck = reading.identity, reading.cards, reading.deck
    found = {each: problems(deck, each, catalog, day) for each in Format} if deck else {}
    return DeckCheck(
        identity,
        cards,
        found.get(format) == [],
        found.get(format, []),
        reading.errors,
        reading.name,
        reading.notes,
        tally(Deck(identity, cards), catalog.season(format, day), catalog) if identity else None,
        [each for each in found if not found[each]],
        [id for id in (identity, *cards) if id and not catalog.library[id].automated],
    )
