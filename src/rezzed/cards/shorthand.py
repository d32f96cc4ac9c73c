"""Names for what many cards share. Cards import these through the vocabulary."""

from typing import Unpack

from rezzed.engine.abilities import conditional
from rezzed.engine.abilities.ability import Where
from rezzed.engine.abilities.body import AnyEffect
from rezzed.engine.abilities.conditional import Conditional, when, whenever_true
from rezzed.engine.abilities.paid import Paid, paid
from rezzed.engine.abilities.static import Forbid, Modifier, Permit, PurposeTest
from rezzed.engine.abilities.trigger import about, on_this_server, this, yours
from rezzed.engine.amounts import Amount, Condition
from rezzed.engine.choices import Target
from rezzed.engine.costs import Costs
from rezzed.engine.effects.board import Install
from rezzed.engine.effects.breaking import Break, CopySubroutines
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.lasting import Linger
from rezzed.engine.effects.looking import Reveal
from rezzed.engine.effects.players import LoseClicks
from rezzed.engine.effects.runs import AccessMore
from rezzed.engine.filters import ICE, IN_HQ, THIS, Filter, has
from rezzed.engine.queries import Purpose
from rezzed.engine.state import facts
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import RUNNER, Act, Span, Stat
from rezzed.engine.text import Text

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
when_empty = whenever_true(Condition("this is empty", lambda self: self.is_empty))


def _on_an_allowed_server(self: Text, event: facts.RunSuccessful) -> bool:
    return event.server in self.args.servers  # CR 6.7.4a


# For `Run(if_successful=...)`.
if_successful = when(
    facts.RunSuccessful, _on_an_allowed_server, phrase="If it succeeds", dormant=True
)


def _attacked_server(self: Text, event: facts.BreachBegins) -> bool:
    return event.server == self.attacked_server


def extra_accesses(amount: Amount, **terms: Unpack[conditional.Terms]) -> Conditional:
    """A dormant ability for `later_this_run`: more accesses in the attacked server."""
    trigger = when(facts.BreachBegins, _attacked_server, phrase="When you breach it", dormant=True)
    return trigger(AccessMore(amount), **terms)


def later_this_run(ability: Conditional) -> Linger:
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
