"""The subroutines of a piece of ice, as a view gives them."""

from functools import lru_cache

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.game import Game
from rezzed.engine.run.subroutines import is_as_printed, subroutines, subroutines_among
from rezzed.engine.state.objects import Card
from rezzed.engine.state.structures import Encounter
from rezzed.engine.terms import CORP
from rezzed.table.view import SubroutineStatus, SubroutineView


def subroutine_views(
    game: Game, ice: Card, encounter: Encounter | None = None
) -> list[SubroutineView]:
    if encounter is None and is_as_printed(game, ice):
        return _as_printed(*game.text_of(ice).abilities.values())
    return [
        SubroutineView(
            each.id,
            each.words,
            _status(each.id, encounter),
            None if each.is_printed else each.ability.text.id,
        )
        for each in subroutines(game, ice)
    ]


@lru_cache(1000)
def _as_printed(*abilities: Ability) -> list[SubroutineView]:
    return [SubroutineView(each.name, each.describe(CORP)) for each in subroutines_among(abilities)]


def _status(id: str, encounter: Encounter | None) -> SubroutineStatus:
    if encounter is None:
        return SubroutineStatus.UNBROKEN
    if id in encounter.resolved:
        return SubroutineStatus.RESOLVED
    if id in encounter.broken:
        return SubroutineStatus.BROKEN
    return SubroutineStatus.SKIPPED if id in encounter.skipped else SubroutineStatus.UNBROKEN
