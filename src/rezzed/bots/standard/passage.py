"""Roughly what it takes to get past ice. A run that is to be made is played out instead."""

from collections.abc import Sequence
from typing import NamedTuple

from rezzed.bots.standard.reading import Breaker, breakers_on
from rezzed.bots.standard.trials import ice_report
from rezzed.engine import queries
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import RUNNER, Stat


class Obstacle(NamedTuple):
    subtypes: tuple[Sub, ...]
    strength: int
    subroutines: int
    ends: bool = True
    harm: float = 0.0
    toll: float = 0.0

    def cost(self, rig: Sequence[Breaker]) -> float | None:
        """None if there is no way past."""
        ways = [
            cost
            for each in rig
            if (each.kind is None or each.kind in self.subtypes)
            and (cost := each.cost(self.strength, self.subroutines)) is not None
        ]
        if not self.ends:
            ways.append(self.harm)
        elif Sub.BIOROID in self.subtypes:
            ways.append(2.0 * self.subroutines)
        return min(ways) + self.toll if ways else None


def obstacle(game: Game, ice: Card) -> Obstacle:
    report = ice_report(game.text_of(ice))
    strength = queries.stat(game, Stat.STRENGTH, ice) if ice.faceup else report.strength
    subtypes = game.printed(ice).subtypes
    return Obstacle(subtypes, strength, report.lines, report.ends, report.harm, report.toll)


def rig_of(game: Game) -> list[Breaker]:
    cards = (card for card in game.installed() if card.owner is RUNNER and card.faceup)
    return [breaker for card in cards for breaker in breakers_on(game, card)]
