"""The paid abilities, conditional abilities and subroutines that many cards share."""

from typing import Unpack

from rezzed.cards.triggers import (
    when_empty,
    when_installed,
    when_scored,
    when_your_turn_begins,
    while_accessing_it,
)
from rezzed.engine import wording
from rezzed.engine.abilities.ability import Where
from rezzed.engine.abilities.body import AnyEffect
from rezzed.engine.abilities.conditional import Conditional, when
from rezzed.engine.abilities.paid import Paid, paid
from rezzed.engine.abilities.paid import Terms as PaidTerms
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.abilities.trigger import (
    about,
    of_kind,
    this,
)
from rezzed.engine.card_types import AsAgenda
from rezzed.engine.costs import Costs
from rezzed.engine.effects.agendas import AddToScoreArea
from rezzed.engine.effects.board import Install
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.counters import Place
from rezzed.engine.effects.damage import Damage
from rezzed.engine.effects.interrupts import Prevent
from rezzed.engine.effects.keywords import IdentifyMark
from rezzed.engine.filters import (
    THIS,
    has,
)
from rezzed.engine.state import facts
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Counter, DamageType
from rezzed.engine.text import Text
from rezzed.engine.trace import Trace
from rezzed.engine.windows.reaction import Order


def interface(
    cost: Costs, effect: AnyEffect, *effects: AnyEffect, **terms: Unpack[PaidTerms]
) -> Paid:
    terms["interface"] = True
    return paid(cost, effect, *effects, **terms)


def prevent_damage(
    cost: Costs,
    amount: int | None,
    kind: DamageType,
    *,
    up_to: bool = False,
    **terms: Unpack[PaidTerms],
) -> Paid:
    terms["interrupts"] = (facts.WouldDamage, of_kind(kind))
    return paid(cost, Prevent(amount, f"{kind} damage", up_to=up_to), **terms)


def trace_with_a_bonus(effect: AnyEffect) -> Subroutine:
    async def trace(self: Text) -> None:
        """A trace, and the effect again if it was strong."""
        await self.do(Trace(2, effect))
        if self.facts(facts.TraceDetermined)[-1].strength >= 5:
            await self.do(effect)

    also = "Win or lose, do that too if your trace strength was at least 5."
    return Subroutine(trace, says=f"{wording.sentence(Trace(2, effect).words(CORP))} {also}")


def identify_your_mark() -> Conditional:
    return when_your_turn_begins(IdentifyMark(), order=Order.FIRST)


def suffer_on_install(amount: int, kind: DamageType) -> Conditional:
    return when_installed(Damage(amount, kind), order=Order.INTERACTIVE)


def install_from_heap(kind: Sub) -> Conditional:
    trigger = when(facts.EncounterBegins, about(has(kind)), where=Where.DISCARD, optional=True)
    says = f"As you encounter a {kind.word}, you may install this out of the heap, at its cost."
    return trigger(Install(THIS), says=says)


def trash_when_empty() -> Conditional:
    return when_empty(Trash(THIS))


def worth_two_if_trashed(form: type[AsAgenda]) -> Conditional:
    @when(facts.Trashed, this, while_accessing_it, where=Where.ANYWHERE)
    async def expose(self: Text, event: facts.Trashed) -> None:
        """If trashed as it is accessed, wherever that is, the Runner takes it as an agenda of 2
        points."""
        await self.do(AddToScoreArea(event.card, form), by=RUNNER)

    return expose


def counters_past(threshold: int, *, per: int = 1) -> Conditional:
    each = "advancement" if per == 1 else f"{per} advancements"

    @when_scored(
        order=Order.FIRST,
        says=f"When you score this: it gets 1 agenda counter per {each} beyond the first "
        f"{threshold}.",
    )
    async def load(self: Text, event: facts.Scored) -> None:
        """Over-advancing."""
        excess = event.was.count(Counter.ADVANCEMENT) - threshold
        await self.do(Place(excess // per, Counter.AGENDA))

    return load
