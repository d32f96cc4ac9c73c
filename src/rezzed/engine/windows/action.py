"""The action window (CR 9.2.6), and the paid ability window that comes before it."""

from typing import TYPE_CHECKING

from rezzed.engine.abilities.paid import Timing
from rezzed.engine.basic_actions import basic_options
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.decision import CORRECTED, Decision, Topic, Window
from rezzed.engine.terms import Side
from rezzed.engine.windows.paid import (
    Play,
    Wanted,
    ability_options,
    ask_with_priority,
    close_window,
    every,
    give_priority,
    only,
    open_window,
    window_options,
)

if TYPE_CHECKING:
    from rezzed.engine.game import Game


async def action_window(game: "Game", side: Side) -> bool:
    """Returns False if the window closed with no clicks left to take an action with.

    The active player is offered both windows at once. Picking an action passes priority,
    and says what they will do if the opponent passes too. If the opponent does something
    instead, they choose afresh."""
    opponent_passed = False
    in_window: list[Play] = []

    def options(wanted: Wanted = every) -> list[Play]:
        in_window[:] = window_options(game, side, Window.BEFORE_ACTION, wanted)
        actions = ability_options(game, side, Timing.ACTION, wanted)
        return [*basic_options(game, side, wanted), *actions, *in_window]

    while True:
        await checkpoint(game)
        open_window(game)
        if game.player(side).clicks:
            game.window = window = Window.BEFORE_ACTION
            (picked,) = await Decision(
                side,
                Topic.ACTION,
                "Take an action.",
                options,
                at_rest=not opponent_passed,
                about=lambda index: options(only(index)),
            )
            passes = all(picked is not option for option in (*in_window, CORRECTED))
        else:
            window = Window.AFTER_ACTIONS
            picked = await ask_with_priority(game, side, window)
            passes = picked.value is None
        if passes and not opponent_passed and await give_priority(game, side.opponent, window):
            opponent_passed = True
            continue
        if passes:
            close_window(game)
        if picked.value is None:
            return False
        await picked.value()
        if passes:
            return True
        opponent_passed = False
