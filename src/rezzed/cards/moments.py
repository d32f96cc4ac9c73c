"""Conditions for `matters=`: the moments at which a paid ability is worth a beat."""

from rezzed.engine import wording
from rezzed.engine.amounts import (
    AT_THE_DOOR,
    RUN_ON_THIS_SERVER,
    Condition,
    there_is,
)
from rezzed.engine.filters import (
    APPROACHED,
    IN_RND,
    Filter,
)
from rezzed.engine.run.doors import doors
from rezzed.engine.state import facts
from rezzed.engine.state.objects import ARCHIVES, RND, Server
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.text import Text

TURN_IS_ENDING = Condition(
    "the turn’s actions are over", lambda self: bool(self.facts(facts.ActionPhaseEnds))
)
BEFORE_YOUR_TURN = TURN_IS_ENDING & Condition(
    "yours is next", lambda self: self.game.next_side is self.you
)
AT_THIS_DOOR = AT_THE_DOOR & RUN_ON_THIS_SERVER
APPROACHING_ICE = Condition(
    "the Runner is approaching ice",
    lambda self: (
        (run := self.game.run) is not None and run.phase is RunPhase.APPROACH and not run.jump
    ),
)


def approaching(ice: Filter) -> Condition:
    words = f"the Runner is approaching {ice.words()}"
    return Condition(words, APPROACHING_ICE & there_is(APPROACHED & ice))


def at_the_door_of(*servers: Server) -> Condition:
    names = wording.listed((server.name for server in servers), "or")
    return Condition(
        f"the Runner is about to approach {names}",
        lambda self: (
            AT_THE_DOOR(self) and not set(servers).isdisjoint(doors(self.game, self.game.run))
        ),
    )


def _recycling_matters(self: Text) -> bool:
    if (run := self.game.run) and AT_THE_DOOR(self):
        return run.server in (ARCHIVES, RND) or self.server in doors(self.game, run)
    return BEFORE_YOUR_TURN(self) and not self.cards(IN_RND)


RECYCLING_MATTERS = Condition(
    "the Runner is about to reach this server, Archives or R&D, or R&D is empty before a draw",
    _recycling_matters,
)
