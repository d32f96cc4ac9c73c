"""Parts of a position that many tests share."""

from rezzed.testing import Runner
from tests.engine.props import agenda


def grip(size, **runner):
    return Runner(hand=["Sure Gamble"] * size, **runner)


def points(number):
    """A score area."""
    return [agenda(points=number)]
