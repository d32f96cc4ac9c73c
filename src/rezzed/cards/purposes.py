"""Tests of what a player is doing, for the abilities that pay for it, tax it or forbid it."""

from collections.abc import Callable

from rezzed.engine.abilities.about_acts import PurposeTest
from rezzed.engine.action import Basic
from rezzed.engine.filters import (
    ANY_CARD,
    Filter,
)
from rezzed.engine.queries import Purpose
from rezzed.engine.state.objects import Server
from rezzed.engine.terms import Act
from rezzed.engine.text import Text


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


def by_means_of(which: Filter) -> PurposeTest:
    """An ability of such a card does it."""
    return lambda self, purpose: purpose.by is not None and self.matches(purpose.by, which)
