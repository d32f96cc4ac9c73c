"""Looking back at what has happened."""

from typing import TypeVar

from rezzed.engine.abilities.trigger import (
    FactTest,
    Occurrence,
    about,
    by,
    on_central,
    on_server,
    this,
)
from rezzed.engine.amounts import (
    Condition,
)
from rezzed.engine.filters import CORP_CARD
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Server
from rezzed.engine.terms import RUNNER, Span
from rezzed.engine.text import Text
from rezzed.engine.windows.paid import before_this_window

F = TypeVar("F", bound=facts.Fact)
C = TypeVar("C", bound=facts.CardFact)


def has_happened(
    words: str, kind: type[facts.Fact], *tests: FactTest, during: Span = Span.TURN
) -> Condition:
    """This turn, or in a timing structure that is in progress."""
    event = Occurrence(kind, tests)
    return Condition(
        words, lambda self: any(event.matches(self, fact) for fact in self.facts(kind, during))
    )


def has_not_happened(
    words: str, kind: type[facts.Fact], *tests: FactTest, during: Span = Span.TURN
) -> Condition:
    return has_happened(words, kind, *tests, during=during).negated(words)


def happened_last_turn(words: str, kind: type[facts.Fact], *tests: FactTest) -> Condition:
    """In the Runner's last turn."""
    event = Occurrence(kind, tests)
    return Condition(
        words, lambda self: any(event.matches(self, fact) for fact in self.last_turn(RUNNER, kind))
    )


def just_after(words: str, kind: type[facts.Fact], *tests: FactTest) -> Condition:
    """For "only during the next paid ability window after…"."""
    event = Occurrence(kind, tests)
    return Condition(
        f"this is the first window after {words}",
        lambda self: any(event.matches(self, fact) for fact in before_this_window(self.game)),
    )


def succeeded_on(server: Server) -> Condition:
    words = f"a run on {server.name} succeeded this turn"
    return has_happened(words, facts.RunSuccessful, on_server(server))


SUCCEEDED_ON_A_CENTRAL = has_happened(
    "a run on a central server succeeded this turn", facts.RunSuccessful, on_central
)
INSTALLED_THIS_TURN = has_happened("this was installed this turn", facts.Installed, this)
STOLE_THIS_TURN = has_happened("an agenda was stolen this turn", facts.Stolen)
RAN_LAST_TURN = happened_last_turn("the Runner’s last turn had a run", facts.RunBegins)
STOLE_LAST_TURN = happened_last_turn("the Runner’s last turn had a steal", facts.Stolen)
TRASHED_LAST_TURN = happened_last_turn(
    "the Runner trashed a card of yours last turn", facts.Trashed, by(RUNNER), about(CORP_CARD)
)
STOLE_OR_TRASHED_LAST_TURN = Condition(
    "in their last turn the Runner stole, or trashed a card of yours",
    STOLE_LAST_TURN | TRASHED_LAST_TURN,
)


def in_that_run(self: Text, event: facts.Fact, kind: type[F]) -> list[F]:
    """What happened in the event's run. Unlike `Span.RUN`, this works once the run is over."""
    return [fact for fact in self.facts(kind) if fact.run == event.run]


def in_that_encounter(self: Text, event: facts.IcePassed, kind: type[C]) -> list[C]:
    """What happened to the passed ice in the encounter that led to the pass (CR 6.1.3e)."""
    just_now = (event.after_encounter, event.card)
    return [fact for fact in self.facts(kind) if (fact.encounter, fact.card) == just_now]
