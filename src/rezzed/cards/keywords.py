"""Keywords, and the sentences that come with a subtype."""

from collections.abc import Callable, Sequence
from typing import Unpack, overload

from rezzed.cards.conditions import you_have_link
from rezzed.cards.statics import play_only_if
from rezzed.cards.triggers import (
    when_encountered,
    when_scored,
)
from rezzed.engine import wording
from rezzed.engine.abilities.ability import Where
from rezzed.engine.abilities.about_acts import AdditionalCost, Forbid
from rezzed.engine.abilities.body import AnyEffect, Function
from rezzed.engine.abilities.conditional import Conditional, when
from rezzed.engine.abilities.deckbuilding import CostsNoInfluence
from rezzed.engine.abilities.hosting import InstallOnlyOn
from rezzed.engine.abilities.modifiers import Modifier
from rezzed.engine.abilities.paid import Paid, paid
from rezzed.engine.abilities.paid import Terms as PaidTerms
from rezzed.engine.abilities.staying import NotTrashedUntil
from rezzed.engine.abilities.trigger import (
    Occurrence,
    about,
    this,
    yours,
)
from rezzed.engine.action import Basic
from rezzed.engine.amounts import there_is
from rezzed.engine.choices import Target
from rezzed.engine.costs import Clicks, Credits
from rezzed.engine.effects.actions import EndActionPhase
from rezzed.engine.effects.breaking import Break
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.counters import Place
from rezzed.engine.effects.looking import Reveal
from rezzed.engine.effects.players import LoseClicks, RemoveTags
from rezzed.engine.effects.subroutines import CopySubroutines
from rezzed.engine.effects.swapping import Swap
from rezzed.engine.filters import (
    ACTIVE,
    ICE,
    IN_GRIP,
    IN_HQ,
    PROGRAM,
    THIS,
    has,
)
from rezzed.engine.printed import Printed
from rezzed.engine.queries import Purpose
from rezzed.engine.state import facts
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Act, Counter, Faction, Side, Span, Stat
from rezzed.engine.text import Text
from rezzed.engine.windows.reaction import Order


def click_to_break(count: int = 1) -> Paid:
    """The ability of bioroid ice."""
    return paid(LoseClicks(count), Break(count, THIS), used_by=RUNNER)


def swap_for_a_deva() -> Paid:
    devas = PROGRAM & has(Sub.DEVA) & IN_GRIP

    @paid(Credits(2))
    async def reincarnate(self: Text) -> None:
        """Trade this for a deva program in your grip."""
        for deva in await self.choose(Target(1, devas)):
            await self.do(Swap(self.ref, deva))

    return reincarnate


def borrow_from_grail_ice() -> Conditional:
    @when_encountered
    async def borrow(self: Text, event: facts.Fact) -> None:
        """When encountered: you may show 1 or 2 grail ice from HQ. This gains their subroutines
        until the run ends, placed as you like among its own."""
        shown = await self.do(Reveal(Target(2, ICE & has(Sub.GRAIL) & IN_HQ, up_to=True)))
        await self.do(CopySubroutines(shown, Span.RUN))

    return borrow


def double() -> AdditionalCost:
    return AdditionalCost(Act.PLAY, Clicks(1), says="Playing this takes an extra [click].")


def triple() -> AdditionalCost:
    return AdditionalCost(Act.PLAY, Clicks(2), says="Playing this takes an extra [click][click].")


def costs_a_tag() -> AdditionalCost:
    says = "Playing this also takes 1 of the Runner’s tags away."
    return AdditionalCost(Act.PLAY, RemoveTags(1), says=says)


def priority() -> Forbid:
    """CR 1.11.4"""

    def is_too_late(self: Text, purpose: Purpose) -> bool:
        spent = any(yours(self, each) for each in self.facts(facts.ClicksSpent))
        return spent or purpose.action != Basic.PLAY

    return Forbid(Act.PLAY, is_too_late, of=THIS, says="This must be your turn’s first [click].")


def terminal() -> Conditional:
    trigger = when(facts.FinishedResolving, this, phrase="Once this has resolved")
    return trigger(EndActionPhase(), order=Order.SILENT)  # Last, as it cancels the others.


def current(side: Side) -> NotTrashedUntil:
    """CR 3.5.1b, 3.7.1b"""
    kind, verb = (facts.Stolen, "steals") if side is CORP else (facts.Scored, "scores")
    return NotTrashedUntil(
        (Occurrence(facts.Played, (about(has(Sub.CURRENT) & ~THIS),)), Occurrence(kind, ())),
        says=f"Stays in play until the next current, or until the {side.opponent.word} {verb}.",
    )


def lockdown() -> NotTrashedUntil:
    """Goes with `one_lockdown`."""
    return NotTrashedUntil(
        (Occurrence(facts.TurnBegins, (yours,)),), says="Stays in play up to your next turn."
    )


def one_lockdown() -> Forbid:
    return play_only_if(there_is(ACTIVE & has(Sub.LOCKDOWN)).negated("no lockdown is in play"))


def cloud() -> Modifier:
    linked = you_have_link(2)
    says = "With 2[link] or more, this takes no [mu], wherever it is."
    return Modifier(Stat.MEMORY_COST, 0, sets=True, while_=linked, where=Where.ANYWHERE, says=says)


def trojan() -> InstallOnlyOn:
    return InstallOnlyOn(ICE)


_EXPEND = (Clicks(1), Credits(1), Trash(THIS, revealing=True))


@overload
def expendable(**terms: Unpack[PaidTerms]) -> Callable[[Function], Paid]: ...


@overload
def expendable(effect: AnyEffect, /, *more: AnyEffect, **terms: Unpack[PaidTerms]) -> Paid: ...


def expendable(
    *effects: AnyEffect, **terms: Unpack[PaidTerms]
) -> Paid | Callable[[Function], Paid]:
    """An action that is taken from HQ. With no effects, it decorates an `async def`."""
    terms["where"] = Where.HAND
    return paid(_EXPEND, effects[0], *effects[1:], **terms) if effects else paid(_EXPEND, **terms)


def dividends(amount: int) -> Conditional:
    """CR 10.13"""
    counters = wording.counters(amount, Counter.AGENDA)

    @when_scored(
        order=Order.SILENT,
        says=f"When you score this: it gets {counters} per advancement that it didn’t need.",
    )
    async def pay_out(self: Text, event: facts.Scored) -> None:
        """Dividends."""
        excess = event.was.count(Counter.ADVANCEMENT) - event.requirement
        await self.do(Place(amount * excess, Counter.AGENDA))

    return pay_out


def alliance(faction: Faction) -> CostsNoInfluence:
    def has_six(deck: Sequence[Printed]) -> bool:
        return sum(c.faction is faction and Sub.ALLIANCE not in c.subtypes for c in deck) >= 6

    says = "Free of influence in a deck with six other cards of its faction, alliances aside."
    return CostsNoInfluence(has_six, says=says)
