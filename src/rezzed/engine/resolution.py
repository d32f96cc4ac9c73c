"""What lasts only until an ability has finished resolving."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING

from rezzed.engine import movement, using
from rezzed.engine.terms import RUNNER, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game


async def as_one_ability(game: "Game", steps: Awaitable[None]) -> None:
    revealed, found, sheltering = len(game.revealed), len(game.found), len(game.sheltering)
    game.uses.append([])
    await steps
    using.finish(game)
    del game.revealed[revealed:]  # CR 1.21.6
    if len(game.found) > found:
        put_back_found(game, found)
    if len(game.sheltering) > sheltering:  # CR 9.5.5
        del game.sheltering[sheltering:]
        game.changed()


def put_back_found(game: "Game", since: int = 0) -> None:
    """Cards that a search found, and that nothing could be done with after all."""
    for card in game.existing(game.found[since:]):
        origin = card.origin or Zone.DECK
        movement.move(game, card, origin, faceup=origin is Zone.DISCARD and card.owner is RUNNER)
        if origin is Zone.DECK:
            movement.shuffle(game, card.owner)
    del game.found[since:]
