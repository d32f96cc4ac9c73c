"""The scenario kit: set up a position by card title, play it, and see what is true.

It is public: see docs/testing.md."""

from rezzed.testing.players import CorpPlayer, NotOffered, RunnerPlayer
from rezzed.testing.position import Corp, Runner, ScenarioError, card, rezzed
from rezzed.testing.scenario import scenario

__all__ = [
    "Corp",
    "CorpPlayer",
    "NotOffered",
    "Runner",
    "RunnerPlayer",
    "ScenarioError",
    "card",
    "rezzed",
    "scenario",
]
