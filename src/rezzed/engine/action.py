"""Taking an action (CR 5.2), whether it is a basic one or is on a card."""

from collections.abc import Awaitable, Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.state.facts import ActionEnds, ActionTaken
from rezzed.engine.state.structures import Action

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class Basic(StrEnum):
    """The names of the basic actions (CR 5.2.6, 5.2.7)."""

    CREDIT = auto()
    DRAW = auto()
    INSTALL = auto()
    PLAY = auto()
    ADVANCE = auto()
    TRASH_RESOURCE = auto()
    PURGE = auto()
    RUN = auto()
    REMOVE_TAG = auto()


async def take_action(text: "Text", name: str, steps: Callable[[], Awaitable[None]]) -> None:
    """`steps` pay the cost, whose checkpoint sees that the action was taken (CR 5.2.2c)."""
    game, side = text.game, text.you
    game.state.fruitless.clear()
    action = game.begin(Action(side=side, name=name))
    game.next_tone = Tone.ACTION
    record(game, ActionTaken(side=side, name=name), text)
    await steps()
    await checkpoint(game)
    record(game, ActionEnds(side=side, name=name), text)
    game.finish(action)
    await checkpoint(game)
