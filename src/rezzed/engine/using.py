"""Using a card (CR 9.1.6): choosing to resolve what is optional on it, or spending its credits."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import queries
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import AbilityUsed, Used
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Act, Side, Span

if TYPE_CHECKING:
    from rezzed.engine.costs import Cost
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Use:
    card: Card
    side: Side
    is_recorded: bool = False


def is_barred(text: "Text") -> bool:
    return queries.prohibition(text.game, Purpose(Act.USE, text.you, text.record)) is not None


def toll(text: "Text") -> "tuple[Cost, ...]":
    """What it costs besides to use the card, unless this ability has used it already."""
    if text.is_rule or _is_in_use(text, text.you):
        return ()
    return tuple(queries.additional_costs(text.game, Purpose(Act.USE, text.you, text.record)))


def _is_in_use(text: "Text", side: Side) -> bool:
    uses = (use for ability in text.game.uses for use in ability)
    return any(use.card.ref == text.ref and use.side is side for use in uses)


def has_used(game: "Game", side: Side, card: Card) -> None:
    record(game, Used(side=side, card=card.ref, was=queries.last_known(game, card)))


def paid_for(text: "Text") -> None:
    """CR 9.1.6a"""
    has_used(text.game, text.you, text.record)
    text.game.uses[-1].append(Use(text.record, text.you, is_recorded=True))


def opted_in(text: "Text", side: Side) -> None:
    """It is one use however many parts are taken, and counts once they resolve (CR 9.1.6b)."""
    uses = text.game.uses
    if uses and not text.is_rule and not _is_in_use(text, side):
        uses[-1].append(Use(text.record, side))


def finish(game: "Game") -> None:
    for use in game.uses.pop():
        if not use.is_recorded:
            has_used(game, use.side, use.card)


def was_used(text: "Text", ability: Ability, span: Span) -> bool:
    facts = text.game.facts(AbilityUsed, span)
    return any(fact.card == text.ref and fact.ability == ability.id for fact in facts)


def mark_used(text: "Text", ability: Ability) -> None:
    was = queries.last_known(text.game, text.record)
    record(text.game, AbilityUsed(side=text.you, card=text.ref, was=was, ability=ability.id), text)
