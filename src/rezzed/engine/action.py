"""Taking an action (CR 5.2), whether it is a basic one or is on a card."""

from collections.abc import Awaitable, Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from rezzed.engine import queries
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import ActionEnds, ActionTaken
from rezzed.engine.state.objects import Card
from rezzed.engine.state.structures import Action
from rezzed.engine.terms import Act

if TYPE_CHECKING:
    from rezzed.engine.game import Game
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


class ActionPhaseEnded(Exception):
    """Drops all that is resolving, as far back as the turn (CR 5.4.3)."""


def are_actions_limited(game: "Game") -> bool:
    return bool(game.active((queries.FORBID, Act.TAKE_ACTION)))


def action_refusal(text: "Text", name: str, card: Card | None) -> str | None:
    game = text.game
    if not are_actions_limited(game):
        return None
    return queries.prohibition(game, Purpose(Act.TAKE_ACTION, text.you, card, action=name))


async def take_action(text: "Text", name: str, steps: Callable[[], Awaitable[None]]) -> None:
    """`steps` pay the cost, whose checkpoint sees that the action was taken (CR 5.2.2c)."""
    game, side = text.game, text.you
    game.state.fruitless.clear()
    source = None if text.is_rule else queries.last_known(game, text.record)
    action = game.begin(Action(side=side, name=name, source=source))
    game.next_tone = Tone.ACTION
    record(game, ActionTaken(side=side, name=name, was=source), text)
    await steps()
    await checkpoint(game)
    complete(game, action)
    await checkpoint(game)


def complete(game: "Game", action: Action) -> None:
    record(game, ActionEnds(side=action.side, name=action.name, was=action.source))
    game.finish(action)
