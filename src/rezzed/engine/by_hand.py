"""Abilities that the players resolve themselves: those that aren't automated, or that raised."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from rezzed.engine.action import ActionPhaseEnded
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.decision import CORRECTED, Decision, Option, Topic
from rezzed.engine.log import Tone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


async def wait_for_players(text: "Text") -> None:
    text.game.say(text.you, "resolves an ability by hand.", by=text, tone=Tone.CORRECTION)
    prompt = "Resolve this by hand, with “Fix the game” in the menu."
    done = [Option("continue", "Done", None)]
    while await Decision(
        text.you, Topic.CHOICE, prompt, done.copy, source=text.ref, reopens=True
    ) == [CORRECTED]:
        await checkpoint(text.game)


async def unless_excused(
    text: "Text", key: Callable[[], str], steps: Callable[[], Awaitable[None]]
) -> None:
    """An ability that was excused after it began goes as far as it can."""
    game = text.game

    def is_excused() -> bool:
        return bool(game.state.by_hand) and key() in game.state.by_hand

    if not is_excused():
        depth, playing, installing = (
            len(game.state.structures),
            len(game.playing),
            len(game.installing),
        )
        uninterrupted, window, drawing = game.uninterrupted, game.window, len(game.drawing)
        try:
            return await steps()
        except ActionPhaseEnded:
            raise
        except Exception:
            if not is_excused():
                raise
        while len(game.state.structures) > depth:
            game.finish(game.state.structures[-1])
        del game.playing[playing:], game.installing[installing:], game.drawing[drawing:]
        game.uninterrupted, game.window, game.steps = uninterrupted, window, 0
        game.reindex()
    game.state.by_hand.remove(key())
    return await wait_for_players(text)
