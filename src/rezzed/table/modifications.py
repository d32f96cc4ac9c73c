"""Which cards change a card's numbers, and by how much."""

from rezzed.engine import knowledge, queries
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, PLAYED_TYPES, Stat, Zone
from rezzed.table.view import Modification

EXPLAINED = frozenset(
    {
        Stat.STRENGTH,
        Stat.INSTALL_COST,
        Stat.PLAY_COST,
        Stat.REZ_COST,
        Stat.TRASH_COST,
        Stat.ADVANCEMENT_REQUIREMENT,
        Stat.AGENDA_POINTS,
    }
)
_TRASH_COST, _REQUIREMENT = Stat.TRASH_COST, Stat.ADVANCEMENT_REQUIREMENT


def _shown(game: Game, card: Card) -> list[Stat]:
    """The numbers that matter where it is."""
    printed = game.printed(card)
    if card.installed and not queries.is_blank(card):
        first = (printed.strength, Stat.STRENGTH) if card.faceup else (printed.cost, Stat.REZ_COST)
        numbers = (first, (printed.trash_cost, _TRASH_COST), (printed.advancement, _REQUIREMENT))
        return [stat for number, stat in numbers if number is not None]
    if card.zone is Zone.HAND:
        if printed.type in PLAYED_TYPES:
            return [Stat.PLAY_COST]
        return [] if card.owner is CORP else [Stat.INSTALL_COST]
    return [Stat.AGENDA_POINTS] if card.zone is Zone.SCORE else []


def modifications(game: Game, card: Card) -> list[Modification]:
    totals: dict[tuple[Stat, str | None, bool], int] = {}
    for stat in _shown(game, card):
        for source, amount, sets in queries.modifications(game, stat, card):
            is_named = source.ref.index == card.ref.index or source.known == knowledge.BOTH
            key = stat, source.id if is_named else None, sets
            totals[key] = amount if sets else totals.get(key, 0) + amount
    return [
        Modification(stat, amount, source, sets)
        for (stat, source, sets), amount in totals.items()
        if amount or sets
    ]
