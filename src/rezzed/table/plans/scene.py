"""An encounter as plain numbers: the ice, and the abilities that could help to break it.

Only abilities made of values are read. Any other is still offered, to be used by hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, cast

from rezzed.cards.conditions import BROKE_WITH_THIS
from rezzed.engine import credits, queries, wording
from rezzed.engine.abilities.body import AnyEffect
from rezzed.engine.abilities.conditional import Conditional
from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.amounts import X, value_of
from rezzed.engine.choices import Target
from rezzed.engine.costs import Clicks, Cost, Credits, Hosted
from rezzed.engine.decision import Option
from rezzed.engine.effects.breaking import Break
from rezzed.engine.effects.control import Either
from rezzed.engine.effects.counters import RemoveAmong, RemoveCounters
from rezzed.engine.effects.damage import Damage
from rezzed.engine.effects.effect import Moving, OnCards, subject_words
from rezzed.engine.effects.lasting import ChangeStrength
from rezzed.engine.effects.players import LoseClicks
from rezzed.engine.effects.turning import TurnFacedown
from rezzed.engine.filters import ENCOUNTERED, HOSTED, ICEBREAKER, THIS
from rezzed.engine.game import Game
from rezzed.engine.lingering import is_prolonged
from rezzed.engine.queries import Purpose
from rezzed.engine.run.encounter import due, encountered_ice
from rezzed.engine.run.ending import EndTheRun
from rezzed.engine.state.objects import Ref
from rezzed.engine.terms import RUNNER, Act, Span, Stat
from rezzed.engine.text import Text
from rezzed.table.plans.money import CARD, CLICK, FREE, TURN, USE, Price, Purse, Stock, credits_held


class Needs(Enum):
    """When its card must be as strong as the ice."""

    NEVER = auto()
    TO_USE = auto()
    EXACTLY = auto()  # To be used, and it must be no stronger.
    TO_BREAK = auto()  # Its own boost counts.


@dataclass(frozen=True, slots=True)
class Tool:
    """One use of a paid ability. A cost of X makes a tool for each useful X."""

    key: str
    card: Ref
    x: int | None
    price: Price
    needs: Needs
    boost: int = 0
    lasts: bool = False  # The boost outlives the encounter.
    weakens: int = 0
    breaks: int = 0
    reach: frozenset[str] = frozenset()
    catch: str = ""  # What else it does.
    allowance: int | None = None  # How many printed subroutines it may break, if that is limited.
    lasts_for: int | None = None  # How many encounters, if breaking wears its card out.


@dataclass(frozen=True, slots=True)
class Scene:
    ice: Ref
    strength: int
    unbroken: Mapping[str, str]  # Each subroutine's words, in order.
    tools: tuple[Tool, ...]
    strengths: Mapping[Ref, int]
    purse: Purse
    damage: int  # What its subroutines plainly do, if they all fire.
    printed: frozenset[str]
    enders: frozenset[str]  # The subroutines that plainly end the run.


def itself(card: Ref) -> Stock:
    return Stock(CARD, f"#{card.index}")


def read_scene(game: Game) -> Scene | None:
    ice = encountered_ice(game, game.encounter)
    if ice is None or game.encounter is None:
        return None
    lines = due(game, game.encounter, ice)
    unbroken = {each.id: each.words for each in lines}
    strength = queries.stat(game, Stat.STRENGTH, ice)
    tools: list[Tool] = []
    strengths: dict[Ref, int] = {}
    stock: dict[Stock, int] = {}
    # A toll on each subroutine is put to the Runner as it comes, so no price can be promised.
    is_tolled = queries.additional_costs(game, Purpose(Act.BREAK_EACH, RUNNER, ice, ice.server))
    for bound, holder in game.active(Timing.PAID) if unbroken and not is_tolled else ():
        ability = cast(Paid, bound)
        text = holder.used_by(RUNNER).resolving(None)
        if ability.user(holder) is RUNNER and _helps(ability) and not ability.restriction(text):
            strengths[text.ref] = own = queries.stat(game, Stat.STRENGTH, text.record)
            tools += _tools(ability, text, max(strength - own, len(unbroken)), stock)
    purse = Purse(credits_held(game), stock)
    effects = [(each.ability, effect) for each in lines for effect in each.ability.body.effects]
    damage = sum(
        value_of(effect.amount, ability.text(game, ice))
        for ability, effect in effects
        if isinstance(effect, Damage)
    )
    enders = frozenset(each.id for each in lines if EndTheRun() in each.ability.body.effects)
    printed = frozenset(each.id for each in lines if each.is_printed)
    return Scene(
        ice.ref, strength, unbroken, tuple(tools), strengths, purse, damage, printed, enders
    )


def _helps(ability: Paid) -> bool:
    return any(isinstance(effect, Break | ChangeStrength) for effect in ability.body.effects)


def _tools(ability: Paid, text: Text, most_x: int, stock: dict[Stock, int]) -> Iterator[Tool]:
    key = Option(f"use:{ability.name}", "", None, card=text.ref).key
    costs = ability.price(text)
    has_x = any(isinstance(cost, Credits) and cost.amount is X for cost in costs)
    for text.x in range(1, most_x + 1) if has_x else (0,):
        price = FREE
        for cost in costs:
            if (part := _price(cost, text, stock)) is None:
                return
            price += part
        if ability.once_per:
            stock[Stock(USE, key)] = 1
            price += Price(stock={Stock(USE, key): 1})
        yield _tool(ability, text, key, text.x if has_x else None, price)


def _price(cost: Cost, text: Text, stock: dict[Stock, int]) -> Price | None:
    """None for a cost that can't be counted. Notes how much of its stock there is."""
    if isinstance(cost, Credits):
        return sum((_credits(part, text) for part in cost.parts(text)), FREE)
    if isinstance(cost, Clicks | LoseClicks):
        what, amount, held = Stock(CLICK), value_of(cost.amount, text), text.runner.clicks
    elif isinstance(cost, Hosted):
        what, amount = Stock(cost.kind, f"#{text.ref.index}"), value_of(cost.amount, text)
        held = text.counters(cost.kind)
    elif isinstance(cost, RemoveAmong):
        what, amount, held = Stock(cost.kind, "any"), value_of(cost.amount, text), cost.held(text)
    elif isinstance(cost, TurnFacedown):
        what, amount, held = Stock(TURN, _supply(cost)), cost.needed, len(cost.candidates(text))
    elif isinstance(cost, Moving) and cost.subject is THIS:
        if text.cards(HOSTED & ICEBREAKER):  # They would go with it.
            return None
        what, amount, held = itself(text.ref), 1, len(cost.candidates(text))
    elif isinstance(cost, Moving):
        what, amount = Stock(CARD, _supply(cost)), cost.needed
        held = sum(card.ref != text.ref for card in cost.candidates(text))
    else:
        return None
    stock[what] = held
    return Price(stock={what: amount})


def _supply(cost: OnCards[Any]) -> str:
    """Abilities that take the same cards share them."""
    subject = cost.subject
    return subject.among.words() if isinstance(subject, Target) else subject_words(subject)


def _credits(cost: Credits, text: Text) -> Price:
    found = credits.sources(text, Purpose(Act.USE, RUNNER, text.record), cost.only_from)
    amount = value_of(cost.amount, text)
    return Price({frozenset(source.key for source in found): amount}) if amount > 0 else FREE


def _tool(ability: Paid, text: Text, key: str, x: int | None, price: Price) -> Tool:
    needs = Needs.EXACTLY if ability.exactly else Needs.TO_USE if ability.interface else Needs.NEVER
    boost = weakens = breaks = 0
    lasts, catch = False, ""
    reach: frozenset[str] = frozenset()
    for effect in ability.body.effects:
        if isinstance(effect, Break) and not reach:
            breaks = value_of(effect.count, text)
            reach = frozenset(each.id for each in effect.within_reach(text))
            needs = Needs.TO_BREAK if effect.if_strong_enough else needs
        elif isinstance(effect, ChangeStrength) and effect.subject is THIS:
            boost = value_of(effect.amount, text)
            lasts = effect.until is not Span.ENCOUNTER or is_prolonged(text.game, text.ref)
        elif isinstance(effect, ChangeStrength) and effect.subject is ENCOUNTERED:
            weakens = -value_of(effect.amount, text)
        elif itself(text.ref) not in price.stock:
            catch = effect.words(RUNNER)
    limit = Break.allowance(text) if reach else None
    tool = Tool(key, text.ref, x, price, needs, boost, lasts, weakens, breaks, reach, catch, limit)
    if breaks and (aftermath := _aftermath(text)):
        catch = f"after the encounter, {wording.listed(e.words(RUNNER) for e in aftermath)}"
        return replace(tool, catch=catch, lasts_for=_lifetime(text, aftermath))
    return tool


def _aftermath(text: Text) -> list[AnyEffect]:
    """What the card does as an encounter ends, for having broken a subroutine."""
    return [
        effect
        for ability in text.game.index.abilities_of(text.record)
        if isinstance(ability, Conditional) and ability.provided is BROKE_WITH_THIS
        for effect in ability.body.effects
    ]


def _lifetime(text: Text, aftermath: list[AnyEffect]) -> int | None:
    choices = [
        c for each in aftermath for c in (each.effects if isinstance(each, Either) else [each])
    ]
    takers = (each.candidates(text) for each in choices if isinstance(each, Moving))
    victims = next((cards for cards in takers if text.record in cards), None)
    if victims is None:
        return None
    reprieves = (each for each in choices if isinstance(each, RemoveCounters))
    return len(victims) + sum(text.counters(each.kind) // each.amount for each in reprieves)
