"""Trigger conditions (CR 9.6.5), shared by conditional abilities, interrupts and replacements."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import queries
from rezzed.engine.filters import Filter
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import (
    CardFact,
    Fact,
    MarkIdentified,
    RunEnds,
    ServerFact,
    TurnedFaceup,
    WouldAffectCards,
)
from rezzed.engine.state.objects import Card, Server
from rezzed.engine.terms import UNTIMED, Act, DamageType, Side, Span

if TYPE_CHECKING:
    from rezzed.engine.text import Text

# Takes the card's `self` and the fact. It is also run over earlier facts, to find "the
# first time", so it must judge the fact and not the present state of the game.
FactTest = Callable[[Any, Any], bool]


@dataclass(frozen=True, slots=True)
class Occurrence:
    kind: type[Fact]
    tests: tuple[FactTest, ...]

    def matches(self, text: "Text", fact: Fact) -> bool:
        return isinstance(fact, self.kind) and all(test(text, fact) for test in self.tests)


def countable(span: Span | None) -> Span | None:
    if span in UNTIMED:
        raise TypeError(
            "Facts are kept for a turn, so `first_each` and `once_per` can’t look further back"
        )
    return span


def is_met(
    occurrences: tuple[Occurrence, ...], first_each: Span | None, text: "Text", fact: Fact
) -> bool:
    """The fact isn't in the history yet. Earlier ones count even if the card came later."""

    def matches(each: Fact) -> bool:
        return any(occurrence.matches(text, each) for occurrence in occurrences)

    if not matches(fact):
        return False
    if first_each is None:
        return True
    if first_each is not Span.TURN and text.game.structure(first_each) is None:
        return False
    earlier = filter(matches, text.game.facts(Fact, first_each))
    if next(earlier, None) is None:
        return True
    again = Purpose(Act.TRIGGER_AGAIN, text.you, text.record)
    return queries.is_permitted(text.game, again) and next(earlier, None) is None


def _cards(fact: Fact) -> tuple[Card, ...]:
    """Those that a fact is about, as they were."""
    if isinstance(fact, WouldAffectCards | TurnedFaceup):
        return fact.cards
    was: Card | None = getattr(fact, "was", None)
    return () if was is None else (was,)


def this(text: "Text", fact: Fact) -> bool:
    """It happened, or would happen, to this card."""
    if isinstance(fact, CardFact):
        return fact.card == text.ref or fact.was.ref == text.ref
    return any(card.ref == text.ref for card in _cards(fact))


def yours(text: "Text", fact: Fact) -> bool:
    """You did it."""
    return fact.is_by(text.you)


def by(side: Side) -> FactTest:
    return lambda text, fact: fact.is_by(side)


def about(which: Filter) -> FactTest:
    """It happened to a card that matched at the time."""
    return lambda text, fact: any(which.test(text, card) for card in _cards(fact))


def once_for(which: Filter) -> FactTest:
    """For "1 or more cards": the first that matched, of those trashed or discarded together."""

    def test(text: "Text", fact: CardFact) -> bool:
        earlier = (each for each in text.before(fact, type(fact)) if each.batch == fact.batch)
        return which.test(text, fact.was) and not any(which.test(text, e.was) for e in earlier)

    return test


def caused_by_this(text: "Text", fact: Fact) -> bool:
    return fact.cause == text.ref


def on_this_server(text: "Text", fact: ServerFact) -> bool:
    return fact.server == text.server


def on_central(text: "Text", fact: ServerFact) -> bool:
    return fact.server.is_central


def on_the_mark(text: "Text", fact: ServerFact) -> bool:
    """It was the mark at the time (CR 10.11.5)."""
    return any(mark.server == fact.server for mark in text.before(fact, MarkIdentified))


def was_successful(text: "Text", fact: RunEnds) -> bool:
    return fact.successful


def of_kind(kind: DamageType) -> FactTest:
    """For damage that is done, or would be."""
    return lambda text, fact: fact.kind is kind and fact.amount > 0


def on_server(*servers: Server) -> FactTest:
    return lambda text, fact: fact.server in servers
