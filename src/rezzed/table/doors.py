"""Where the Corp's last window before a server falls."""

from typing import cast

from rezzed.engine.abilities.conditional import Conditional
from rezzed.engine.game import Game
from rezzed.engine.state.facts import WouldApproachServer, WouldSucceed
from rezzed.engine.state.objects import ARCHIVES, HQ, RND, Server
from rezzed.engine.state.structures import Run
from rezzed.engine.terms import RUNNER


def doors(game: Game, run: Run) -> list[Server]:
    """The servers that the Runner may reach with no further window, as far as anyone can see."""
    may_turn = any(
        text.you is RUNNER
        and cast(Conditional, ability).meets(text, kind(side=RUNNER, server=run.server))
        for kind in (WouldApproachServer, WouldSucceed)
        for ability, text in game.active(kind)
    )
    return [run.server, *([HQ, RND, ARCHIVES] if may_turn else [])]
