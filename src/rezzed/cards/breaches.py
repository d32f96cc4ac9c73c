"""What a card's run brings if it succeeds."""

from typing import Unpack

from rezzed.engine.abilities import conditional
from rezzed.engine.abilities.body import AnyEffect, Function
from rezzed.engine.abilities.conditional import Conditional, when
from rezzed.engine.abilities.replacement import Replacement
from rezzed.engine.amounts import Amount, Condition
from rezzed.engine.effects.effect import Effect
from rezzed.engine.effects.lasting import Linger
from rezzed.engine.effects.runs import AccessMore
from rezzed.engine.state import facts
from rezzed.engine.terms import RUNNER, Span
from rezzed.engine.text import Text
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
