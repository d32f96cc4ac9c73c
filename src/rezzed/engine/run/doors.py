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
    replacements = [cast(Replacement, each) for each, _ in game.active((REPLACE, WouldBreach))]
    turnings = [
        turning
        for kind in (WouldApproachServer, WouldSucceed)
        for ability, text in game.active(kind)
        if text.you is RUNNER
        and (turning := cast(Conditional, ability)).meets(
            text, kind(side=RUNNER, server=run.server)
        )
    ]
    if any(each.reaches_any_root for each in replacements + turnings):
        return [each.server for each in game.state.servers]
    return [run.server, *(CENTRALS if turnings else ())]
