"""How a card in play differs from what is printed on it."""

from typing import TypeVar

from rezzed.engine import queries
from rezzed.engine.card_types import NO_ABILITIES, line_for
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Stat
from rezzed.table.view import Changes

T = TypeVar("T")

_NONE = Changes()
CHANGERS = frozenset(
    {
        queries.SUBTYPES,
        queries.DEFINES_X,
        Stat.TRASH_COST,
        Stat.AGENDA_POINTS,
        Stat.ADVANCEMENT_REQUIREMENT,
    }
)


def changes(game: Game, card: Card) -> Changes | None:
    if queries.is_blank(card):
        return None
    front, now = game.library[card.id].printed, game.printed(card)

    def stat(kind: Stat, printed: int | None) -> int | None:
        return None if printed is None else queries.stat(game, kind, card)

    found = Changes(
        title=_if_changed(now.title, front.title),
        card_type_id=_if_changed(now.type, front.type),
        subtypes=_if_changed(list(queries.subtypes(game, card)), list(front.subtypes)),
        summary=_summary(game, card),
        trash_cost=_if_changed(stat(Stat.TRASH_COST, now.trash_cost), front.trash_cost),
        agenda_points=_if_changed(stat(Stat.AGENDA_POINTS, now.points), front.points),
        advancement_requirement=_requirement(game, card),
    )
    return None if found == _NONE else found


def _requirement(game: Game, card: Card) -> int | None:
    printed = game.printed(card).advancement
    if printed is None or not card.installed:
        return None
    now = max(queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card), 0)
    return None if now == printed else now


def _if_changed(now: T, printed: T) -> T | None:
    return None if now == printed else now


def _summary(game: Game, card: Card) -> str | None:
    if card.form is None and card.ref.index not in game.index.altered:
        return None
    abilities = game.index.abilities_of(card)
    lines = [line_for(each, card.owner) for each in abilities if not each.dormant]
    if card.form is None and lines == game.text_of(card).lines(card.owner):
        return None
    return "\n".join(lines) or NO_ABILITIES
