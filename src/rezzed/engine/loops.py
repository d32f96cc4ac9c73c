"""Loops (CR 10.1.6). They are found by counting, and go round without recursion."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rezzed.engine.choices import choose_number
from rezzed.engine.rules_cited import Rule

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

# No finite chain goes round more often than this, as a deck has fewer cards to use up.
ROUNDS = 100
_IDLE_ROUNDS = 2  # For a player who could choose their way out (CR 10.1.6b).
_NESTING = 8

Steps = Callable[[], Awaitable[None]]


@dataclass(slots=True)
class Loop:
    """One ability of one object, since a player last chose anything outside it."""

    depth: int = 0
    rounds: int = 0
    limit: int | None = None  # Set once it is taken to be endless.
    idle: int = 0  # Rounds that began with nothing having happened since the one before.
    recorded: int = 0
    answered: int = 0
    waiting: list[Steps] = field(default_factory=list)


async def resolve(text: "Text", ability: Hashable, steps: Steps) -> None:
    """Resolve an ability, unless it is in an endless loop that has had its rounds."""
    game = text.game
    loop = game.loops.setdefault((ability, text.ref), Loop())
    if loop.depth and game.recorded == loop.recorded:
        loop.idle += 1
        if game.state.answered == loop.answered or loop.idle > _IDLE_ROUNDS:
            game.say(None, "This loop changes nothing, so it ends.", by=text, rule=Rule.LOOPS)
            return
    loop.recorded, loop.answered = game.recorded, game.state.answered
    loop.waiting.append(steps)
    if loop.depth == _NESTING:
        return  # The innermost instance takes it up.
    loop.depth += 1
    while loop.waiting:
        steps = loop.waiting.pop(0)
        if await _goes_on(text, loop):
            await steps()
    loop.depth -= 1


async def _goes_on(text: "Text", loop: Loop) -> bool:
    loop.rounds += 1
    if loop.rounds > ROUNDS and loop.limit is None:
        prompt = "This is an endless loop. How many more times does it go round?"
        more = await choose_number(text, text.you, prompt, 0, ROUNDS)
        text.game.say(
            text.you, f"ends a loop after {ROUNDS + more} rounds.", by=text, rule=Rule.LOOPS
        )
        loop.limit = ROUNDS + more
    return loop.limit is None or loop.rounds <= loop.limit


def forget_finished(game: "Game") -> None:
    if game.loops:
        game.loops = {key: loop for key, loop in game.loops.items() if loop.depth}
