"""Turns (CR 5.6, 5.7)."""

from typing import TYPE_CHECKING

from rezzed.engine import counters, history, lingering, play, queries
from rezzed.engine.action import ActionPhaseEnded, complete
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.decision import Window
from rezzed.engine.effects.cards import Draw
from rezzed.engine.effects.discarding import discard_down
from rezzed.engine.log import Tone
from rezzed.engine.resolution import put_back_found
from rezzed.engine.rules_cited import Rule
from rezzed.engine.setup import set_up
from rezzed.engine.state.facts import ActionPhaseEnds, MandatoryDrawEnds, TurnBegins, TurnEnds
from rezzed.engine.state.game_state import Ending
from rezzed.engine.state.structures import Action, Turn, TurnPhase
from rezzed.engine.terms import CORP, RUNNER, Act, Stat
from rezzed.engine.timing import step
from rezzed.engine.windows.action import action_window
from rezzed.engine.windows.paid import paid_window

if TYPE_CHECKING:
    from rezzed.engine.game import Game


async def play_game(game: "Game") -> None:
    """Play on from a complete snapshot: a new game, or an action window."""
    turn = game.turn
    if turn is None:
        await set_up(game)
        turn = game.begin(Turn(side=CORP, number=1))
    while True:
        if turn.phase is TurnPhase.START:
            await _start(game, turn)
        await _action_phase(game, turn)
        await _discard_phase(game, turn)
        history.close_turn(game)
        game.finish(turn)
        turn = game.begin(_following(game, turn))


def _following(game: "Game", turn: Turn) -> Turn:
    if game.state.additional_turns:
        game.state.additional_turns -= 1
        return Turn(side=turn.side, number=turn.number + 1)
    return Turn(side=turn.side.opponent, number=turn.number + (turn.side is RUNNER))


async def _start(game: "Game", turn: Turn) -> None:
    """CR 5.6.1 and 5.7.1a-d"""
    side = turn.side
    rule = Rule.CORP_TURN if side is CORP else Rule.RUNNER_TURN
    game.say(side, f"{side.word}’s turn {turn.number}", tone=Tone.TURN, rule=rule)
    game.player(side).clicks += max(queries.player_stat(game, Stat.ALLOTTED_CLICKS, side), 0)  # a
    await paid_window(game, Window.TURN_START)  # b
    counters.refill_recurring(game, side)  # c
    await checkpoint(game)
    lingering.turn_begins(game, side)
    await step(game, TurnBegins(side=side))  # d
    if side is CORP:
        await game.rules(CORP).do(Draw(1))  # e
        await step(game, MandatoryDrawEnds(side=CORP))
    turn.phase = TurnPhase.ACTION


async def _action_phase(game: "Game", turn: Turn) -> None:
    """CR 5.6.2 and 5.7.1e-h"""
    try:
        while await action_window(game, turn.side):
            pass
    except ActionPhaseEnded:
        await _cut_short(game, turn)
    turn.actions_over = True
    await step(game, ActionPhaseEnds(side=turn.side))


async def _cut_short(game: "Game", turn: Turn) -> None:
    """What was resolving counts as complete (CR 5.4.3c)."""
    playing = game.playing
    put_back_found(game)
    game.forget_resolutions()
    for was in reversed(playing):
        await play.finish(game.rules(was.owner), was)
    while (structure := game.state.structures[-1]) is not turn:
        if isinstance(structure, Action):
            complete(game, structure)
        else:
            game.finish(structure)


async def _discard_phase(game: "Game", turn: Turn) -> None:
    """CR 5.6.3 and 5.7.2"""
    turn.phase = TurnPhase.DISCARD
    if not queries.prohibition(game, queries.Purpose(Act.DISCARD, turn.side)):
        if turn.side is RUNNER and queries.player_stat(game, Stat.HAND_SIZE, RUNNER) < 0:
            await game.end(CORP, Ending.FLATLINE)
        await discard_down(game.rules(turn.side), turn.side)  # a
    await paid_window(game, Window.TURN_END)  # b
    game.player(turn.side).clicks = 0  # c
    await step(game, TurnEnds(side=turn.side))  # d
