"""Played cards that stay in the play area for a time (CR 8.6.6c)."""

from typing import TYPE_CHECKING

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.trigger import Occurrence
from rezzed.engine.state.facts import Fact, kinds_of

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class NotTrashedUntil(Ability):
    """The next checkpoint after one of these trashes the card, before any trigger resolves."""

    def __init__(self, occurrences: tuple[Occurrence, ...], *, says: str) -> None:
        super().__init__(says=says)
        self.keys = tuple({kind: None for each in occurrences for kind in kinds_of(each.kind)})
        self._occurrences = occurrences

    def notice(self, text: "Text", fact: Fact, *_: object) -> None:
        if any(each.matches(text, fact) for each in self._occurrences):
            text.game.expiring.append(text.ref)
