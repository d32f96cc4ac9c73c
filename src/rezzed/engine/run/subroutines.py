"""Which subroutines a piece of ice has, and in what order (CR 9.8.2, 9.8.3)."""

from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple, cast

from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP

if TYPE_CHECKING:
    from rezzed.engine.abilities.static import GainSubroutines
    from rezzed.engine.game import Game

GAINED = "gained subroutines"


class Category(IntEnum):
    GRANTED_BEFORE = 0
    OWN_BEFORE = 1
    PRINTED = 2
    OWN_AFTER = 3
    GRANTED_AFTER = 4


class IceSubroutine(NamedTuple):
    id: str  # The same for as long as the ice has it, whatever else it gains or loses.
    ability: Subroutine
    category: Category
    source: Ref

    @property
    def words(self) -> str:
        return self.ability.describe(CORP)


def subroutines(game: "Game", ice: Card) -> list[IceSubroutine]:
    found = [
        (0, IceSubroutine(each.name, each, Category.PRINTED, ice.ref))
        for each in game.index.abilities_of(ice)
        if isinstance(each, Subroutine) and not each.dormant
    ]
    if ice.ref.index not in game.index.closed:
        for bound, text in game.applying(GAINED, ice):
            grant = cast("GainSubroutines", bound)
            if not grant.reaches(text, ice):
                continue
            began = text.lingering.id if text.lingering else text.record.since
            own = text.lingering is None and text.ref == ice.ref
            if grant.before:
                category, age = Category.OWN_BEFORE if own else Category.GRANTED_BEFORE, -began
            else:
                category, age = Category.OWN_AFTER if own else Category.GRANTED_AFTER, began
            found += [
                (age, IceSubroutine(f"{grant.name}.{began}.{number}", each, category, text.ref))
                for number, each in enumerate(grant.subroutines(text))
            ]
    found.sort(key=lambda item: (item[1].category, item[0]))
    return [subroutine for _, subroutine in found]
