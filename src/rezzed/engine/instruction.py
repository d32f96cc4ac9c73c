"""Resolving one instruction (CR 9.11). Everything that can be prevented or replaced passes here."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.effects.effect import Effect
from rezzed.engine.state.facts import Would
from rezzed.engine.windows.interrupt import Imminent, before_uninstalling, interrupt_window

if TYPE_CHECKING:
    from rezzed.engine.text import Text

STEP_LIMIT = 5000


class EndlessLoop(Exception):
    """The game has gone on for too many instructions without asking anyone anything."""


async def resolve(text: "Text", effects: Sequence[Effect[Any, Any]]) -> list[Any]:
    outcomes = await carry_out(text, effects)
    await checkpoint(text.game)  # CR 10.3.5
    return outcomes


async def carry_out(
    text: "Text", effects: Sequence[Effect[Any, Any]], *, as_cost: bool = False
) -> list[Any]:
    game = text.game
    game.steps += 1
    if game.steps > STEP_LIMIT:
        raise EndlessLoop(f"{text.record.id} is still going after {STEP_LIMIT} instructions")

    plans = [await effect.announce(text) for effect in effects]  # CR 1.15.2

    imminent = {
        number: Imminent(game.stamp(plan, text), text, effects[number])
        for number, plan in enumerate(plans)
        if isinstance(plan, Would)
    }
    if imminent:
        await interrupt_window(game, list(imminent.values()), mandatory_only=as_cost)  # CR 9.9.4

    outcomes = []
    for number, (effect, plan) in enumerate(zip(effects, plans, strict=True)):
        expected = imminent.get(number)
        if expected is None or expected.would is not None:
            final = plan if expected is None else expected.would
            if leaving := effect.takes_out_of_play(text, final):
                await before_uninstalling(text, leaving)
            outcomes.append(await effect.resolve(text, final))
        else:
            if expected.instead is not None:
                await expected.instead()
            outcomes.append(effect.unresolved())
    return outcomes
