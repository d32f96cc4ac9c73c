"""A deck, as card ids."""

from msgspec import Struct

from rezzed.engine.setup import Lineup

MAX_CARDS = 500


class Deck(Struct, frozen=True):
    identity: str
    cards: dict[str, int]
    name: str = ""

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def lineup(self) -> Lineup:
        """Sorted, so that how a list was typed doesn't change a seeded game."""
        return Lineup(
            self.identity, [id for id in sorted(self.cards) for _ in range(self.cards[id])]
        )
