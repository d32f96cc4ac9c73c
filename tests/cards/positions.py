"""Parts of a position that many tests share."""

from rezzed.testing import Runner
from tests.engine.props import agenda


def grip(size, **runner):
    return Runner(hand=["Sure Gamble"] * size, **runner)


def worth(points):
    """A score area."""
    return [agenda(points=points)]


def power(player, title):
    return player.card(title).counters("power")


def next_turn(corp, runner):
    """On to the next turn of whoever is active."""
    for player in (corp, runner) if corp.is_active else (runner, corp):
        player.end_turn()
