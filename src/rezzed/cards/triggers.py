"""The trigger conditions that many cards share."""

from rezzed.cards.conditions import BROKE_WITH_THIS
from rezzed.engine import wording
from rezzed.engine.abilities.conditional import Trigger, when, whenever_true
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.abilities.trigger import (
    FactTest,
    about,
    by,
    on_central,
    on_server,
    on_this_server,
    this,
    yours,
)
from rezzed.engine.action import Basic
from rezzed.engine.amounts import RUN_ON_THIS_SERVER, Condition
from rezzed.engine.filters import IN_ARCHIVES, INSTALLED
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Server
from rezzed.engine.terms import RUNNER, Zone
from rezzed.engine.text import Text


def from_this_server(self: Text, event: facts.CardFact) -> bool:
    """The card was in this server, in its root or protecting it."""
    return self.server_of(event.was) == self.server


def from_the_grip_or_stack(self: Text, event: facts.Trashed) -> bool:
    origin = event.was.origin or event.was.zone  # CR 4.8.3
    return event.was.owner is RUNNER and origin in (Zone.HAND, Zone.DECK)


def while_accessing_it(self: Text, event: facts.Trashed) -> bool:
    return event.accessed


when_installed = when(facts.Installed, this, phrase="When you install this")
when_rezzed = when(facts.Rezzed, this, phrase="When you rez this")
when_scored = when(facts.Scored, this, phrase="When you score this")
when_stolen = when(facts.Stolen, this, phrase="When this is stolen")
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
when_a_run_succeeds_on_a_central = when(
    facts.RunSuccessful, on_central, phrase="When a run on a central server succeeds"
)
when_accessed = when(facts.Accessed, this, phrase="When accessed")
when_an_agenda_leaves_this_server = when(facts.Scored, from_this_server).or_when(
    when(facts.Stolen, from_this_server), "When an agenda in this server is scored or stolen"
)
when_accessed_while_installed = when(
    facts.Accessed,
    this,
    about(INSTALLED),
    phrase="When accessed while installed, rezzed or not",
)
when_accessed_outside_archives = when_accessed.only(
    about(~IN_ARCHIVES), phrase="When accessed outside Archives"
)
when_empty = whenever_true(Condition("this is empty", lambda self: self.is_empty))


when_your_action_phase_ends = when(
    facts.ActionPhaseEnds, yours, phrase="When your action phase ends"
)
when_a_run_begins = when(facts.RunBegins, phrase="When a run begins")
when_a_run_on_this_server_succeeds = when(
    facts.RunSuccessful, on_this_server, phrase="When a run on this server succeeds"
)
when_you_encounter_ice = when(facts.EncounterBegins, phrase="When you encounter ice")
when_passed = when(facts.IcePassed, this, phrase="When passed")
when_rezzed_during_a_run_here = when_rezzed(provided=RUN_ON_THIS_SERVER)
when_the_runner_trashes_this = when(
    facts.Trashed, this, by(RUNNER), phrase="When the Runner trashes this while it is rezzed"
)
when_purged = when(facts.Purged, phrase="When the Corp purges")
when_this_fully_breaks = when(
    facts.FullyBroken,
    lambda self, event: event.breaker == self.ref,
    phrase="When this breaks all of an ice’s subroutines",
)
# For `Run(during=...)`.
when_that_run_ends = when(facts.RunEnds, phrase="When it ends", dormant=True)


def on_remembered(server: Memory[Server]) -> FactTest:
    return lambda self, event: event.server == getattr(self, server.name)


def when_a_run_succeeds_on(*servers: Server) -> Trigger[facts.RunSuccessful]:
    names = wording.listed((server.name for server in servers), "or")
    return when(facts.RunSuccessful, on_server(*servers), phrase=f"When a run on {names} succeeds")


def when_you_breach(*servers: Server) -> Trigger[facts.BreachBegins]:
    names = wording.listed((server.name for server in servers), "or")
    return when(facts.BreachBegins, on_server(*servers), phrase=f"When you breach {names}")


when_an_encounter_that_used_this_ends = when(
    facts.EncounterEnds, phrase="When an encounter ends", provided=BROKE_WITH_THIS
)


def of_some_amount(self: Text, event: facts.WouldAmount) -> bool:
    return event.amount > 0


def by_the_basic_draw(self: Text, event: facts.Drew | facts.WouldDraw) -> bool:
    """The basic action itself draws, and not a card's ability during it."""
    draws = [each.action for each in self.facts(facts.ActionTaken) if each.name == Basic.DRAW]
    return event.cause is None and event.action in draws
