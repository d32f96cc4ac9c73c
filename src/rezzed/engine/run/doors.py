"""Where the last window before a server falls."""

from typing import cast

from rezzed.engine.abilities.conditional import Conditional
from rezzed.engine.abilities.replacement import Replacement
from rezzed.engine.game import Game
from rezzed.engine.state.facts import WouldApproachServer, WouldBreach, WouldSucceed
from rezzed.engine.state.objects import CENTRALS, Server
from rezzed.engine.state.structures import Run
from rezzed.engine.terms import RUNNER
from rezzed.engine.windows.interrupt import REPLACE


def doors(game: Game, run: Run) -> list[Server]:
    """The servers that the Runner may reach with no further window, as far as anyone can see."""
    replacements = game.active((REPLACE, WouldBreach))
    if any(cast(Replacement, ability).reaches_any_root for ability, _ in replacements):
        return [each.server for each in game.state.servers]
    may_turn = any(
        text.you is RUNNER
        and cast(Conditional, ability).meets(text, kind(side=RUNNER, server=run.server))
        for kind in (WouldApproachServer, WouldSucceed)
        for ability, text in game.active(kind)
    )
    return [run.server, *(CENTRALS if may_turn else ())]
