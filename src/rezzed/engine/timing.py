"""The steps of timing structures (CR 9.11.2)."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.history import record
from rezzed.engine.state.facts import Fact
from rezzed.engine.state.structures import Structure

if TYPE_CHECKING:
    from rezzed.engine.game import Game


async def step(game: "Game", fact: Fact, while_open: Callable[[], bool] | None = None) -> None:
    """A step at which conditions are met, with its checkpoint."""
    game.state.fruitless.clear()
    record(game, fact, while_open=while_open)
    await checkpoint(game)


async def last_step(game: "Game", structure: Structure, fact: Fact) -> None:
    """Its checkpoint falls outside the structure (CR 10.3.6)."""
    game.state.fruitless.clear()
    record(game, fact)
    game.finish(structure)
    await checkpoint(game)
