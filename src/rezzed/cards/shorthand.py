"""The abilities that many cards share. Cards import these through the vocabulary."""

from collections.abc import Callable
from typing import Unpack

from rezzed.cards.purposes import by_means_of, to, to_use
from rezzed.cards.triggers import (
    when_empty,
    when_installed,
    when_scored,
    when_your_turn_begins,
)
from rezzed.engine import wording
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.abilities.about_acts import AdditionalCost, Forbid, Permit
from rezzed.engine.abilities.body import AnyEffect
from rezzed.engine.abilities.conditional import Conditional, when
from rezzed.engine.abilities.credit_sources import CreditSource
from rezzed.engine.abilities.modifiers import Modifier
from rezzed.engine.abilities.paid import Paid, paid
from rezzed.engine.abilities.paid import Terms as PaidTerms
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.abilities.static import Terms as StaticTerms
from rezzed.engine.abilities.trigger import (
    about,
    of_kind,
    this,
)
from rezzed.engine.amounts import DURING_A_RUN, Amount, Condition, for_each
from rezzed.engine.card_types import AsAgenda
from rezzed.engine.choices import Target
from rezzed.engine.costs import Costs, Credits
from rezzed.engine.effects.agendas import AddToScoreArea
from rezzed.engine.effects.board import Install
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.counters import Charge, Place
from rezzed.engine.effects.damage import Damage
from rezzed.engine.effects.interrupts import Prevent
from rezzed.engine.effects.keywords import IdentifyMark
from rezzed.engine.effects.lasting import Linger
from rezzed.engine.filters import (
    ADVANCEABLE,
    CHOSEN,
    CORP_CARD,
    ICEBREAKER,
    INSTALLED,
    RUNNER_CARD,
    THIS,
    Filter,
    has,
)
from rezzed.engine.queries import Purpose
from rezzed.engine.state import facts
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Act, Counter, DamageType, Span, Stat
from rezzed.engine.text import Text
from rezzed.engine.trace import Trace
from rezzed.engine.windows.reaction import Order


def interface(
    cost: Costs, effect: AnyEffect, *effects: AnyEffect, **terms: Unpack[PaidTerms]
) -> Paid:
    terms["interface"] = True
    return paid(cost, effect, *effects, **terms)


def identify_your_mark() -> Conditional:
    return when_your_turn_begins(IdentifyMark(), order=Order.FIRST)


def suffer_on_install(amount: int, kind: DamageType) -> Conditional:
    return when_installed(Damage(amount, kind), order=Order.INTERACTIVE)


def install_from_heap(kind: Sub) -> Conditional:
    trigger = when(facts.EncounterBegins, about(has(kind)), where=Where.DISCARD, optional=True)
    says = f"As you encounter a {kind.word}, you may install this out of the heap, at its cost."
    return trigger(Install(THIS), says=says)


def trace_with_a_bonus(effect: AnyEffect) -> Subroutine:
    async def trace(self: Text) -> None:
        """A trace, and the effect again if it was strong."""
        await self.do(Trace(2, effect))
        if self.facts(facts.TraceDetermined)[-1].strength >= 5:
            await self.do(effect)

    also = "Win or lose, do that too if your trace strength was at least 5."
    return Subroutine(trace, says=f"{wording.sentence(Trace(2, effect).words(CORP))} {also}")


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


def place_advancement(amount: Amount = 1, *, optional: bool = False) -> Place:
    """On an installed card that can be advanced."""
    return Place(amount, Counter.ADVANCEMENT, Target(1, INSTALLED & ADVANCEABLE, up_to=optional))


def charge_a_card(*, optional: bool = False) -> Charge:
    return Charge(Target(1, INSTALLED & RUNNER_CARD, up_to=optional))


def trash_when_empty() -> Conditional:
    return when_empty(Trash(THIS))


def memory(amount: int) -> Modifier:
    return Modifier(Stat.MEMORY_LIMIT, amount)


def link(amount: int) -> Modifier:
    return Modifier(Stat.LINK, amount)


def hand_size(amount: int) -> Modifier:
    return Modifier(Stat.HAND_SIZE, amount)


def stronger_when_advanced() -> Modifier:
    return Modifier(Stat.STRENGTH, for_each(Counter.ADVANCEMENT))


def stronger_protecting(server: Server, amount: int) -> Modifier:
    there = Condition(f"it protects {server.name}", lambda self: self.server == server)
    return Modifier(Stat.STRENGTH, amount, while_=there)


def counters_past_three(per: int = 1) -> Conditional:
    each = "advancement" if per == 1 else f"{per} advancements"

    @when_scored(
        order=Order.FIRST,
        says=f"When you score this: it gets 1 agenda counter per {each} beyond the third.",
    )
    async def load(self: Text, event: facts.Scored) -> None:
        """Over-advancing."""
        await self.do(Place((event.was.count(Counter.ADVANCEMENT) - 3) // per, Counter.AGENDA))

    return load


def once_each_turn() -> Forbid:
    """For all of a card's abilities together."""
    used = Condition(
        "it has been used", lambda self: any(this(self, f) for f in self.facts(facts.Used))
    )
    return Forbid(Act.USE, of=THIS, while_=used, says="This card can be used just once a turn.")


def toll_on_icebreakers(**terms: Unpack[StaticTerms]) -> AdditionalCost:
    return AdditionalCost(Act.BREAK, Credits(1), by_means_of(ICEBREAKER), of=None, **terms)


def worth_two_if_trashed(form: type[AsAgenda]) -> Conditional:
    @when(facts.Trashed, this, lambda self, event: event.accessed, where=Where.ANYWHERE)
    async def expose(self: Text, event: facts.Trashed) -> None:
        """If trashed as it is accessed, wherever that is, the Runner takes it as an agenda of 2
        points."""
        await self.do(AddToScoreArea(event.card, form), by=RUNNER)

    return expose


def can_be_advanced() -> Permit:
    return Permit(Act.ADVANCE)


def play_only_if(condition: Condition) -> Forbid:
    unmet = condition.negated(f"not {condition.words}")
    return Forbid(Act.PLAY, of=THIS, while_=unmet, says=f"Playable only if {condition.words}.")


def install_only_if(condition: Condition) -> Forbid:
    unmet = condition.negated(f"not {condition.words}")
    return Forbid(
        Act.INSTALL, of=THIS, while_=unmet, says=f"Installable only if {condition.words}."
    )


def breaks_only_on(ice: Filter, *, says: str) -> Forbid:
    return Forbid(Act.BREAK, by_means_of(THIS), of=~ice, says=says)


def only_in(words: str, allowed: Callable[[Server], bool]) -> Forbid:
    """CR 8.5.12"""

    def is_elsewhere(self: Text, purpose: Purpose) -> bool:
        return purpose.server is not None and not allowed(purpose.server)

    return Forbid((Act.INSTALL, Act.MOVE), is_elsewhere, of=THIS, says=f"Goes only in {words}.")


def remote_only() -> Forbid:
    return only_in("a remote server", lambda server: server.is_remote)


def credits_for_runs() -> CreditSource:
    return CreditSource(while_=DURING_A_RUN, says="Its credits can be spent in any run.")


def credits_for_traces() -> CreditSource:
    return CreditSource(to(Act.TRACE), perishable=True, says="Its credits are for traces.")


def credits_for_icebreakers() -> CreditSource:
    says = "Its credits pay for icebreakers’ abilities."
    return CreditSource(to_use(ICEBREAKER), perishable=True, says=says)


def stealth(amount: Amount) -> Credits:
    return Credits(amount, only_from=has(Sub.STEALTH))


def no_scoring_it() -> Forbid:
    """Dormant, for `this_turn`."""
    return Forbid(Act.SCORE, of=CHOSEN, dormant=True, says="That card can’t be scored this turn.")


def no_stealing_or_trashing() -> Forbid:
    """Dormant, for `Linger`."""
    says = "The Runner can’t steal, or trash any Corp card."
    return Forbid((Act.STEAL, Act.TRASH), of=CORP_CARD, by=RUNNER, dormant=True, says=says)


def this_turn(ability: Ability, card: Ref) -> Linger:
    """Wake a dormant ability until the turn ends, with that card as `CHOSEN`."""
    return Linger(ability, Span.TURN, Args(card=card))
