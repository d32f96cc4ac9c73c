"""Starting a scenario."""

from collections.abc import Sequence
from typing import Literal

from rezzed.cards import LIBRARY
from rezzed.engine.card_types import CardText
from rezzed.engine.library import Library
from rezzed.engine.referee import Referee
from rezzed.engine.terms import Side
from rezzed.testing.driver import Driver
from rezzed.testing.players import CorpPlayer, RunnerPlayer
from rezzed.testing.position import Corp, Runner, build, unstarted

_CORP, _RUNNER = Corp(), Runner()


def scenario(
    corp: Corp = _CORP,
    runner: Runner = _RUNNER,
    *,
    turn: Literal["corp", "runner", "setup"] = "corp",
    cards: Sequence[type[CardText]] = (),
    seed: int = 0,
) -> tuple[CorpPlayer, RunnerPlayer]:
    """A game at one side's first action of a turn, or at its start.

    `cards` adds cards that the test defines."""
    library = Library([*LIBRARY.values(), *cards]) if cards else LIBRARY
    if turn == "setup":
        state = unstarted(library, corp, runner, seed)
    else:
        state = build(library, corp, runner, Side(turn), seed)
    driver = Driver(Referee(state, library))
    driver.settle()
    return CorpPlayer(driver), RunnerPlayer(driver)
