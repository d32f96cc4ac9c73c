"""Every card and format that a site knows: those of this release, and those of its last sync."""

from collections.abc import Iterable
from datetime import date
from functools import cache, cached_property

from rezzed.cards import LIBRARY
from rezzed.decks import formats
from rezzed.decks.formats import Format, Season
from rezzed.decks.official import Official
from rezzed.decks.titles import Titles
from rezzed.engine.library import Library
from rezzed.engine.not_automated import not_automated
from rezzed.engine.printed import Printed
from rezzed.engine.terms import Side

_by_hand = cache(not_automated)


def library_with(cards: Iterable[Printed]) -> Library:
    """The automated cards, and the rest of these to be played by hand."""
    by_hand = [_by_hand(card) for card in cards if card.id not in LIBRARY]
    if not by_hand:
        return LIBRARY
    return Library(sorted([*LIBRARY.values(), *by_hand], key=lambda card: card.id))


class Catalog:
    """It never changes: a sync makes a new one. An automated card's stats are its class's."""

    def __init__(self, official: Official | None = None, sync: int | None = None) -> None:
        self.sync = sync  # The number that it is stored under.
        self.official = official.cards if official else {}
        self.library = library_with(card.printed for card in self.official.values())
        self.formats = formats.shipped()
        if official:
            self.formats = self.formats.with_all_of(official.formats)
        self._seasons: dict[tuple[Format, date], Season] = {}

    def printed(self, id: str) -> Printed:
        return self.library[id].printed

    def side(self, id: str) -> Side:
        return self.printed(id).side

    def subtypes(self, id: str) -> tuple[str, ...]:
        card = self.library[id]
        return card.printed.subtypes if card.automated else self.official[id].subtypes

    def printings(self, id: str) -> list[str]:
        """Oldest first."""
        synced = self.official[id].printed.printings if id in self.official else ()
        return sorted({*self.printed(id).printings, *synced})

    def sets(self, id: str) -> list[str]:
        return self._sets[id]

    @cached_property
    def _sets(self) -> dict[str, list[str]]:
        set_of = {each: id for id, found in self.formats.sets.items() for each in found.printings}
        return {
            id: list(dict.fromkeys(set_of[each] for each in self.printings(id) if each in set_of))
            for id in self.library
        }

    @cached_property
    def titles(self) -> Titles:
        return Titles(
            [card.printed for card in self.library.values()],
            {each: id for id in self.library for each in self.printings(id)},
            {t: id for id, c in self.official.items() for t in (*c.former_titles, c.printed.title)},
        )

    def season(self, format: Format, day: date | None = None) -> Season:
        """By default, today's."""
        key = format, day or formats.today()
        if key not in self._seasons:
            self._seasons[key] = self.formats.season(*key)
        return self._seasons[key]


SHIPPED = Catalog()
