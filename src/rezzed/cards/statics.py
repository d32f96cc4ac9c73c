"""The static abilities that many cards share."""

from collections.abc import Callable
from typing import Unpack

from rezzed.cards.history import has_happened
from rezzed.cards.purposes import by_means_of, to, to_use
from rezzed.engine.abilities.about_acts import AdditionalCost, Forbid, Permit
from rezzed.engine.abilities.credit_sources import CreditSource
from rezzed.engine.abilities.modifiers import Modifier
from rezzed.engine.abilities.static import Terms as StaticTerms
from rezzed.engine.abilities.trigger import (
    this,
)
from rezzed.engine.amounts import DURING_A_RUN, Condition, for_each
from rezzed.engine.costs import Credits
from rezzed.engine.filters import (
    CHOSEN,
    CORP_CARD,
    ICEBREAKER,
    THIS,
    Filter,
)
from rezzed.engine.queries import Purpose
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Server
from rezzed.engine.terms import RUNNER, Act, Counter, Stat
from rezzed.engine.text import Text


def memory(amount: int) -> Modifier:
    return Modifier(Stat.MEMORY_LIMIT, amount)


def link(amount: int) -> Modifier:
    return Modifier(Stat.LINK, amount)


def hand_size(amount: int) -> Modifier:
    return Modifier(Stat.HAND_SIZE, amount)


def stronger_per(kind: Counter) -> Modifier:
    return Modifier(Stat.STRENGTH, for_each(kind))


def stronger_protecting(server: Server, amount: int) -> Modifier:
    there = Condition(f"it protects {server.name}", lambda self: self.server == server)
    return Modifier(Stat.STRENGTH, amount, while_=there)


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


def once_each_turn() -> Forbid:
    """For all of a card's abilities together."""
    used = has_happened("it has been used", facts.Used, this)
    return Forbid(Act.USE, of=THIS, while_=used, says="This card can be used just once a turn.")


def no_scoring_it() -> Forbid:
    """Dormant, for `this_turn`."""
    return Forbid(Act.SCORE, of=CHOSEN, dormant=True, says="That card can’t be scored this turn.")


def no_stealing_or_trashing() -> Forbid:
    """Dormant, for `Linger`."""
    says = "The Runner can’t steal, or trash any Corp card."
    return Forbid((Act.STEAL, Act.TRASH), of=CORP_CARD, by=RUNNER, dormant=True, says=says)


def toll_on_icebreakers(**terms: Unpack[StaticTerms]) -> AdditionalCost:
    return AdditionalCost(Act.BREAK, Credits(1), by_means_of(ICEBREAKER), of=None, **terms)


def credits_for_runs() -> CreditSource:
    return CreditSource(while_=DURING_A_RUN, says="Its credits can be spent in any run.")


def credits_for_traces() -> CreditSource:
    return CreditSource(to(Act.TRACE), perishable=True, says="Its credits are for traces.")


def credits_for_icebreakers() -> CreditSource:
    says = "Its credits pay for icebreakers’ abilities."
    return CreditSource(to_use(ICEBREAKER), perishable=True, says=says)
