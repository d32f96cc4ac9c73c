"""Which subroutines a piece of ice has, and in what order (CR 9.8.2, 9.8.3)."""

from collections.abc import Iterable
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple, cast

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.amounts import value_of
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP

if TYPE_CHECKING:
    from rezzed.engine.abilities.about_subroutines import GainSubroutines, LoseSubroutines
    from rezzed.engine.game import Game

GAINED = "gained subroutines"
COPIED = "copied subroutine"
LOST = "lost subroutines"
BREAK_LIMIT = "break limit"


class CopiedSubroutine(Ability):
    """Lingers, with the ice, the subroutine and its place as its arguments."""

    keys = (COPIED,)


class Category(IntEnum):
    GRANTED_BEFORE = 0
    OWN_BEFORE = 1
    PRINTED = 2
    OWN_AFTER = 3
    GRANTED_AFTER = 4
    PLACED = 5  # Wherever the Corp chose (CR 9.8.2c).


class IceSubroutine(NamedTuple):
    id: str  # The same for as long as the ice has it, whatever else it gains or loses.
    ability: Subroutine
    category: Category
    source: Ref  # The card whose ability gives it.

    @property
    def is_printed(self) -> bool:
        return self.category is Category.PRINTED

    @property
    def words(self) -> str:
        return self.ability.describe(CORP)


def printed_subroutines(game: "Game", card: Card) -> list[Subroutine]:
    return subroutines_among(game.text_of(card).abilities.values())


def subroutines_among(abilities: Iterable[Ability]) -> list[Subroutine]:
    return [each for each in abilities if isinstance(each, Subroutine) and not each.dormant]


def is_as_printed(game: "Game", ice: Card) -> bool:
    """If so, it has its printed subroutines and no others."""
    index, own = game.index, game.text_of(ice).own_abilities
    return not (
        GAINED in index.by_key
        or COPIED in index.by_key
        or GAINED in own
        or LOST in own
        or ice.ref.index in index.altered
    )


def subroutines(game: "Game", ice: Card) -> list[IceSubroutine]:
    found = [
        (0, IceSubroutine(each.name, each, Category.PRINTED, ice.ref))
        for each in subroutines_among(game.index.abilities_of(ice))
    ]
    for bound, text in game.index.own(ice, LOST):
        del found[max(len(found) - value_of(cast("LoseSubroutines", bound).amount, text), 0) :]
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
    ordered = [subroutine for _, subroutine in found]
    for _, text in () if ice.ref.index in game.index.closed else game.active(COPIED):
        args = text.args
        if args.card == ice.ref and text.lingering and args.name:
            ability = cast(Subroutine, game.library.ability(args.name))
            behind = [n + 1 for n, each in enumerate(ordered) if each.id in args.after]
            in_front = [n for n, each in enumerate(ordered) if each.id in args.before]
            at = max(behind, default=min(in_front, default=len(ordered)))
            id = f"{ability.name}.{text.lingering.id}"
            ordered.insert(at, IceSubroutine(id, ability, Category.PLACED, text.ref))
    return ordered
