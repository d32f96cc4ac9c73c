"""What can be told from a card's abilities without playing it."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from types import FunctionType
from typing import NamedTuple

from rezzed.cards.vocabulary import RevealedInRnd
from rezzed.engine import queries
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.body import Body
from rezzed.engine.abilities.conditional import Conditional
from rezzed.engine.abilities.paid import Paid
from rezzed.engine.amounts import X, value_of
from rezzed.engine.card_types import CardText
from rezzed.engine.costs import Credits
from rezzed.engine.effects.breaking import Break
from rezzed.engine.effects.effect import Effect
from rezzed.engine.effects.lasting import ChangeStrength
from rezzed.engine.filters import THIS
from rezzed.engine.game import Game
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import Stat
from rezzed.engine.text import Text

_IN_KIND = 2.0  # What a cost other than credits counts for.
_OF_RUNS = (
    facts.RunBegins,
    facts.IceApproached,
    facts.EncounterBegins,
    facts.IcePassed,
    facts.AllIcePassed,
    facts.ServerApproached,
    facts.RunSuccessful,
    facts.BreachBegins,
    facts.Accessed,
    facts.Stolen,
    facts.RunEnds,
)


@cache
def effects_in(text: type[CardText]) -> frozenset[str]:
    """The names of the kinds of effect that it may have."""
    return frozenset(name for ability in text.abilities.values() for name in _names(ability))


def _names(part: object) -> Iterator[str]:
    if isinstance(part, Ability):
        yield from _names(getattr(part, "body", None))
    elif isinstance(part, Body):
        yield from _names((*part.effects, part.function))
    elif isinstance(part, FunctionType):
        yield from part.__code__.co_names
    elif isinstance(part, Effect):
        yield type(part).__name__
        named = [field.name for field in fields(part)] if is_dataclass(part) else vars(part)
        yield from _names([getattr(part, name) for name in named])
    elif isinstance(part, list | tuple):
        for each in part:
            yield from _names(each)


@cache
def waits_for_a_run(text: type[CardText]) -> bool:
    """Rezzing it sooner would only warn the Runner."""
    abilities = [each for each in text.abilities.values() if not each.dormant]
    triggers = [each for each in abilities if isinstance(each, Conditional)]
    on_runs = any(kind in each.keys for each in triggers for kind in _OF_RUNS)
    return on_runs or "EndTheRun" in effects_in(text)


def lurks(text: type[CardText]) -> bool:
    """It acts when it is accessed from R&D."""
    return any(isinstance(each, RevealedInRnd) for each in text.abilities.values())


@cache
def breaks_ice(text: type[CardText]) -> bool:
    return "Break" in effects_in(text)


class Breaker(NamedTuple):
    kind: Sub | None  # None: any ice.
    strength: int
    break_cost: float
    breaks: int
    boost_cost: float
    boost: int
    upkeep: float  # For each encounter, if using it has a drawback.

    def cost(self, strength: int, subroutines: int) -> float | None:
        if (gap := strength - self.strength) > 0 and not self.boost:
            return None
        boosts = -(-gap // self.boost) if gap > 0 else 0
        uses = -(-subroutines // self.breaks)
        return boosts * self.boost_cost + uses * self.break_cost + self.upkeep


@cache
def _interfaces(
    text: type[CardText],
) -> tuple[list[tuple[Paid, Break]], list[tuple[Paid, ChangeStrength]]]:
    paid = [each for each in text.abilities.values() if isinstance(each, Paid)]
    effects = [(each, effect) for each in paid for effect in each.body.effects]
    breaks = [(a, e) for a, e in effects if isinstance(e, Break) and a.interface]
    boosts = [(a, e) for a, e in effects if isinstance(e, ChangeStrength) and e.subject is THIS]
    return breaks, boosts


def is_breaker(text: type[CardText]) -> bool:
    return bool(_interfaces(text)[0])


def breakers_on(game: Game, card: Card) -> list[Breaker]:
    """One for each of its ways to break ice, as it would be if it were installed."""
    kind = game.text_of(card)
    breaks, boosts = _interfaces(kind)
    if not breaks:
        return []
    text = kind(game, card)
    text.x = 1
    raises = [(_price(each, text), max(value_of(e.amount, text), 1)) for each, e in boosts]
    boost = min(raises, key=lambda each: each[0] / each[1], default=(0.0, 0))
    strength = queries.stat(game, Stat.STRENGTH, card)
    upkeep = 3.0 if effects_in(kind) & {"Trash", "Damage", "Tag", "AddToHand"} else 0.0
    return [
        Breaker(
            effect.on if isinstance(effect.on, Sub) else None,
            strength,
            _price(ability, text) + (ability.only_if is not None),
            max(value_of(effect.count, text), 1),
            *boost,
            upkeep,
        )
        for ability, effect in breaks
    ]


def _price(ability: Paid, text: Text) -> float:
    def part(cost: object) -> float:
        if not isinstance(cost, Credits):
            return _IN_KIND
        amount = 1 if cost.amount is X else value_of(cost.amount, text)
        return amount * (1 if cost.only_from is None else _IN_KIND)

    return sum(map(part, ability.costs))
