"""What lasts only until an ability has finished resolving."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rezzed.engine.game import Game


async def as_one_ability(game: "Game", steps: Awaitable[None]) -> None:
    revealed, sheltering = len(game.revealed), len(game.sheltering)
    await steps
    del game.revealed[revealed:]  # CR 1.21.6
    if len(game.sheltering) > sheltering:  # CR 9.5.5
        del game.sheltering[sheltering:]
        game.changed()
