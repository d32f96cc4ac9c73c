"""The abilities that many cards share. Cards import these through the vocabulary."""

from collections.abc import Callable, Sequence
from typing import Unpack, overload

from rezzed.cards.triggers import (
    when_empty,
    when_encountered,
    when_installed,
    when_scored,
    when_your_turn_begins,
)
from rezzed.engine import wording
from rezzed.engine.abilities import conditional
from rezzed.engine.abilities.ability import Ability, Where
from rezzed.engine.abilities.body import AnyEffect, Function
from rezzed.engine.abilities.conditional import Conditional, when
from rezzed.engine.abilities.deckbuilding import CostsNoInfluence
from rezzed.engine.abilities.hosting import InstallOnlyOn
from rezzed.engine.abilities.paid import Paid, paid
from rezzed.engine.abilities.paid import Terms as PaidTerms
from rezzed.engine.abilities.replacement import Replacement
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.abilities.static import (
    AdditionalCost,
    CreditSource,
    Forbid,
    Modifier,
    Permit,
    PurposeTest,
)
from rezzed.engine.abilities.static import Terms as StaticTerms
from rezzed.engine.abilities.staying import NotTrashedUntil
from rezzed.engine.abilities.trigger import (
    Occurrence,
    about,
    of_kind,
    this,
    yours,
)
from rezzed.engine.action import Basic
from rezzed.engine.amounts import DURING_A_RUN, Amount, Condition, for_each, there_is
from rezzed.engine.card_types import AsAgenda
from rezzed.engine.choices import Target
from rezzed.engine.costs import Clicks, Costs, Credits
from rezzed.engine.effects.actions import EndActionPhase
from rezzed.engine.effects.agendas import AddToScoreArea
from rezzed.engine.effects.board import Install
from rezzed.engine.effects.breaking import Break
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.counters import Charge, Place
from rezzed.engine.effects.damage import Damage
from rezzed.engine.effects.effect import Effect
from rezzed.engine.effects.interrupts import Prevent
from rezzed.engine.effects.keywords import IdentifyMark
from rezzed.engine.effects.lasting import Linger
from rezzed.engine.effects.looking import Reveal
from rezzed.engine.effects.players import LoseClicks, RemoveTags
from rezzed.engine.effects.runs import AccessMore
from rezzed.engine.effects.subroutines import CopySubroutines
from rezzed.engine.effects.swapping import Swap
from rezzed.engine.filters import (
    ACTIVE,
    ADVANCEABLE,
    ANY_CARD,
    CHOSEN,
    CORP_CARD,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RUNNER_CARD,
    THIS,
    Filter,
    has,
)
from rezzed.engine.printed import Printed
from rezzed.engine.queries import Purpose
from rezzed.engine.state import facts
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Act, Counter, DamageType, Faction, Side, Span, Stat
from rezzed.engine.text import Text
from rezzed.engine.trace import Trace
from rezzed.engine.windows.reaction import Order


def _on_an_allowed_server(self: Text, event: facts.RunSuccessful) -> bool:
    return event.server in self.args.servers  # CR 6.7.4a


# For `Run(if_successful=...)`.
if_successful = when(
    facts.RunSuccessful, _on_an_allowed_server, phrase="If it succeeds", dormant=True
)


def _after_success(self: Text, event: facts.WouldBreach) -> bool:
    """The breach that the rules give, not one from a card (CR 6.7.4b)."""
    successes = self.facts(facts.RunSuccessful, Span.RUN)
    allowed = not self.args.servers or event.server in self.args.servers
    return event.cause is None and bool(successes) and allowed


def instead_of_breach(
    do: AnyEffect | Function,
    *,
    optional: bool = False,
    says: str | None = None,
    reaches_any_root: bool = False,
    only_if: Condition | None = None,
) -> Replacement:
    """Dormant: for `Run(if_successful=...)`, or `later_this_run`."""
    if says is None and isinstance(do, Effect):
        words = f"{'you may ' * optional}{do.words(RUNNER)}".removesuffix(".")
        says = f"If it succeeds, {words}, in place of the breach."
    return Replacement(
        facts.WouldBreach,
        _after_success,
        lambda self, event: only_if is None or only_if(self),
        do=do,
        optional=optional,
        says=says,
        dormant=True,
        reaches_any_root=reaches_any_root,
    )


def _attacked_server(self: Text, event: facts.BreachBegins) -> bool:
    return event.server == self.attacked_server


def extra_accesses(amount: Amount, **terms: Unpack[conditional.Terms]) -> Conditional:
    """A dormant ability for `later_this_run`: more accesses in the attacked server."""
    trigger = when(facts.BreachBegins, _attacked_server, phrase="When you breach it", dormant=True)
    return trigger(AccessMore(amount), **terms)


def accesses_more(amount: Amount) -> Conditional:
    """For `Run(if_successful=...)`, where that is all that success brings."""

    def after_success(self: Text, event: facts.BreachBegins) -> bool:
        succeeded = (each.server for each in self.facts(facts.RunSuccessful, Span.RUN))
        return event.server in self.args.servers and event.server in succeeded

    trigger = when(facts.BreachBegins, after_success, phrase="If it succeeds", dormant=True)
    return trigger(AccessMore(amount), order=Order.SILENT)


def later_this_run(ability: Conditional | Replacement) -> Linger:
    """Arm a dormant trigger for one use before the run is over (CR 9.6.13)."""
    return Linger(ability, Span.RUN, once=True)


def interface(
    cost: Costs, effect: AnyEffect, *effects: AnyEffect, **terms: Unpack[PaidTerms]
) -> Paid:
    terms["interface"] = True
    return paid(cost, effect, *effects, **terms)


def click_to_break(count: int = 1) -> Paid:
    """The ability of bioroid ice."""
    return paid(LoseClicks(count), Break(count, THIS), used_by=RUNNER)


def identify_your_mark() -> Conditional:
    return when_your_turn_begins(IdentifyMark(), order=Order.FIRST)


def suffer_on_install(amount: int, kind: DamageType) -> Conditional:
    return when_installed(Damage(amount, kind), order=Order.INTERACTIVE)


def install_from_heap(kind: Sub) -> Conditional:
    trigger = when(facts.EncounterBegins, about(has(kind)), where=Where.DISCARD, optional=True)
    says = f"As you encounter a {kind.word}, you may install this out of the heap, at its cost."
    return trigger(Install(THIS), says=says)


def swap_for_a_deva() -> Paid:
    devas = PROGRAM & has(Sub.DEVA) & IN_GRIP

    @paid(Credits(2))
    async def reincarnate(self: Text) -> None:
        """Trade this for a deva program in your grip."""
        for deva in await self.choose(Target(1, devas)):
            await self.do(Swap(self.ref, deva))

    return reincarnate


def trace_with_a_bonus(effect: AnyEffect) -> Subroutine:
    async def trace(self: Text) -> None:
        """A trace, and the effect again if it was strong."""
        await self.do(Trace(2, effect))
        if self.facts(facts.TraceDetermined)[-1].strength >= 5:
            await self.do(effect)

    also = "Win or lose, do that too if your trace strength was at least 5."
    return Subroutine(trace, says=f"{wording.sentence(Trace(2, effect).words(CORP))} {also}")


def borrow_from_grail_ice() -> Conditional:
    @when_encountered
    async def borrow(self: Text, event: facts.Fact) -> None:
        """When encountered: you may show 1 or 2 grail ice from HQ. This gains their subroutines
        until the run ends, placed as you like among its own."""
        shown = await self.do(Reveal(Target(2, ICE & has(Sub.GRAIL) & IN_HQ, up_to=True)))
        await self.do(CopySubroutines(shown, Span.RUN))

    return borrow


def to(act: Act, which: Filter = ANY_CARD) -> PurposeTest:
    """For a `CreditSource`: to do that to those cards."""

    def test(self: Text, purpose: Purpose) -> bool:
        return purpose.act is act and bool(purpose.card and which.test(self, purpose.card))

    return test


def to_use(which: Filter) -> PurposeTest:
    """To pay for those cards' abilities."""
    return to(Act.USE, which)


def with_the_basic_action(self: Text, purpose: Purpose) -> bool:
    return purpose.action in list(Basic)


def to_run(allowed: Callable[[Server], bool]) -> PurposeTest:
    return lambda self, purpose: purpose.server is not None and allowed(purpose.server)


def at_this_server(self: Text, purpose: Purpose) -> bool:
    return purpose.server == self.server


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
    def by_an_icebreaker(self: Text, purpose: Purpose) -> bool:
        return purpose.by is not None and self.matches(purpose.by, ICEBREAKER)

    return AdditionalCost(Act.BREAK, Credits(1), by_an_icebreaker, of=None, **terms)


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
    def by_this(self: Text, purpose: Purpose) -> bool:
        return purpose.by is not None and purpose.by.ref == self.ref

    return Forbid(Act.BREAK, by_this, of=~ice, says=says)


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


# Keywords, and the sentences that come with a subtype.


def double() -> AdditionalCost:
    return AdditionalCost(Act.PLAY, Clicks(1), says="Playing this takes an extra [click].")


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
    linked = Condition("you have 2[link]", lambda self: self.stat(Stat.LINK, RUNNER) >= 2)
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
