"""Names for what many cards share. Cards import these through the vocabulary."""

from collections.abc import Callable, Sequence
from typing import Unpack

from rezzed.engine import wording
from rezzed.engine.abilities import conditional
from rezzed.engine.abilities.ability import Where
from rezzed.engine.abilities.body import AnyEffect, Function
from rezzed.engine.abilities.conditional import Conditional, when, whenever_true
from rezzed.engine.abilities.deckbuilding import CostsNoInfluence
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.abilities.paid import Paid, paid
from rezzed.engine.abilities.paid import Terms as PaidTerms
from rezzed.engine.abilities.replacement import Replacement
from rezzed.engine.abilities.static import AdditionalCost, Forbid, Modifier, Permit, PurposeTest
from rezzed.engine.abilities.staying import NotTrashedUntil
from rezzed.engine.abilities.trigger import (
    FactTest,
    Occurrence,
    about,
    of_kind,
    on_this_server,
    this,
    yours,
)
from rezzed.engine.action import Basic
from rezzed.engine.amounts import AT_THE_DOOR, Amount, Condition
from rezzed.engine.choices import Target
from rezzed.engine.costs import Clicks, Costs
from rezzed.engine.effects.actions import EndActionPhase
from rezzed.engine.effects.board import Install
from rezzed.engine.effects.breaking import Break
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.counters import Place
from rezzed.engine.effects.effect import Effect
from rezzed.engine.effects.interrupts import Prevent
from rezzed.engine.effects.lasting import Linger
from rezzed.engine.effects.looking import Reveal
from rezzed.engine.effects.players import LoseClicks
from rezzed.engine.effects.runs import AccessMore
from rezzed.engine.effects.subroutines import CopySubroutines
from rezzed.engine.filters import ICE, IN_HQ, THIS, Filter, has
from rezzed.engine.printed import Printed
from rezzed.engine.queries import Purpose
from rezzed.engine.state import facts
from rezzed.engine.state.objects import ARCHIVES, RND, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Act, Counter, DamageType, Faction, Side, Span, Stat
from rezzed.engine.text import Text
from rezzed.engine.windows.reaction import Order

when_installed = when(facts.Installed, this, phrase="When you install this")
when_rezzed = when(facts.Rezzed, this, phrase="When you rez this")
when_scored = when(facts.Scored, this, phrase="When you score this")
when_scored_or_stolen = when_scored.or_when(when(facts.Stolen, this), "When scored or stolen")
when_encountered = when(facts.EncounterBegins, this, phrase="When encountered")
when_your_turn_begins = when(facts.TurnBegins, yours, phrase="When your turn begins")
when_installed_and_each_turn = when_installed.or_when(when_your_turn_begins)
when_your_turn_ends = when(facts.TurnEnds, yours, phrase="When your turn ends, after discarding")
when_any_agenda_is_scored_or_stolen = when(facts.Scored).or_when(
    when(facts.Stolen), "When any agenda is scored or stolen"
)
when_this_server_is_approached = when(
    facts.ServerApproached, on_this_server, phrase="When this server is approached"
)
when_you_score_an_agenda = when(facts.Scored, yours, phrase="When you score an agenda")
when_a_run_succeeds = when(facts.RunSuccessful, phrase="When a run succeeds")
when_accessed = when(facts.Accessed, this, phrase="When accessed")
when_empty = whenever_true(Condition("this is empty", lambda self: self.is_empty))


RECYCLING_MATTERS = Condition(
    "the Runner is about to reach this server, Archives or R&D",
    lambda self: AT_THE_DOOR(self) and self.attacked_server in (self.server, ARCHIVES, RND),
)


def on_remembered(server: Memory[Server]) -> FactTest:
    return lambda self, event: event.server == getattr(self, server.name)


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
    do: AnyEffect | Function, *, optional: bool = False, says: str | None = None
) -> Replacement:
    """Dormant: for `Run(if_successful=...)`, or `later_this_run`."""
    if says is None and isinstance(do, Effect):
        words = f"{'you may ' * optional}{do.words(RUNNER)}".removesuffix(".")
        says = f"If it succeeds, {words}, in place of the breach."
    return Replacement(
        facts.WouldBreach, _after_success, do=do, optional=optional, says=says, dormant=True
    )


def _attacked_server(self: Text, event: facts.BreachBegins) -> bool:
    return event.server == self.attacked_server


def extra_accesses(amount: Amount, **terms: Unpack[conditional.Terms]) -> Conditional:
    """A dormant ability for `later_this_run`: more accesses in the attacked server."""
    trigger = when(facts.BreachBegins, _attacked_server, phrase="When you breach it", dormant=True)
    return trigger(AccessMore(amount), **terms)


def later_this_run(ability: Conditional | Replacement) -> Linger:
    """Arm a dormant trigger for one use before the run is over (CR 9.6.13)."""
    return Linger(ability, Span.RUN, once=True)


def interface(cost: Costs, effect: AnyEffect, *effects: AnyEffect) -> Paid:
    return paid(cost, effect, *effects, interface=True)


def click_to_break() -> Paid:
    """The ability of bioroid ice."""
    return paid(LoseClicks(1), Break(1, THIS), used_by=RUNNER)


def install_from_heap(kind: Sub) -> Conditional:
    trigger = when(facts.EncounterBegins, about(has(kind)), where=Where.DISCARD, optional=True)
    says = f"As you encounter a {kind.word}, you may install this out of the heap, at its cost."
    return trigger(Install(THIS), says=says)


def borrow_from_grail_ice() -> Conditional:
    @when_encountered
    async def borrow(self: Text, event: facts.Fact) -> None:
        """When encountered: you may show 1 or 2 grail ice from HQ. This gains their subroutines
        until the run ends, placed as you like among its own."""
        shown = await self.do(Reveal(Target(2, ICE & has(Sub.GRAIL) & IN_HQ, up_to=True)))
        await self.do(CopySubroutines(shown, Span.RUN))

    return borrow


def to_use(which: Filter) -> PurposeTest:
    """For a `CreditSource`: to pay for those cards' abilities."""

    def test(self: Text, purpose: Purpose) -> bool:
        return purpose.act is Act.USE and bool(purpose.card and which.test(self, purpose.card))

    return test


def to_run(allowed: Callable[[Server], bool]) -> PurposeTest:
    return lambda self, purpose: purpose.server is not None and allowed(purpose.server)


def at_this_server(self: Text, purpose: Purpose) -> bool:
    return purpose.server == self.server


def prevent_damage(cost: Costs, amount: int, kind: DamageType, **terms: Unpack[PaidTerms]) -> Paid:
    terms["interrupts"] = (facts.WouldDamage, of_kind(kind))
    return paid(cost, Prevent(amount, f"{kind} damage"), **terms)


def trash_when_empty() -> Conditional:
    return when_empty(Trash(THIS))


def memory(amount: int) -> Modifier:
    return Modifier(Stat.MEMORY_LIMIT, amount)


def hand_size(amount: int) -> Modifier:
    return Modifier(Stat.HAND_SIZE, amount)


def can_be_advanced() -> Permit:
    return Permit(Act.ADVANCE)


def play_only_if(condition: Condition) -> Forbid:
    unmet = Condition(f"not {condition.words}", lambda self: not condition(self))
    return Forbid(Act.PLAY, of=THIS, while_=unmet, says=f"Playable only if {condition.words}.")


# Keywords, and the sentences that come with a subtype.


def double() -> AdditionalCost:
    return AdditionalCost(Act.PLAY, Clicks(1), says="Playing this takes an extra [click].")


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
