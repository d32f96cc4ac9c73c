"""Effects that move the Runner, or the run (CR 6.1.2d, 6.2.8)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import queries, wording
from rezzed.engine.effects.effect import Effect, OnCards, Subject, does, subject_words
from rezzed.engine.history import record
from rezzed.engine.run import position
from rezzed.engine.state import structures
from rezzed.engine.state.facts import AllIcePassed
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.terms import RUNNER, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class MoveRunner(OnCards[list[Card]]):
    """The Runner moves to a piece of ice and approaches or encounters it (CR 6.2.8)."""

    subject: Subject
    to_encounter: bool = False

    def allows(self, text: "Text", card: Card) -> bool:
        run = _movable_run(text)
        if run is None or card.position is None:
            return False
        return not (run.phase is RunPhase.APPROACH and run.position == card.position)  # CR 6.2.8d

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        run = text.game.run
        for ice in self.still_valid(text, plan):
            assert run is not None and ice.server is not None
            run.server, run.position = ice.server, ice.position
            run.jump = RunPhase.ENCOUNTER if self.to_encounter else RunPhase.APPROACH
            text.game.changed()
            text.game.say(RUNNER, "moves to ", ice, wording.whereabouts(ice), ".", by=text)
            return [ice.ref]
        return []

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "move", f"to {subject_words(self.subject)}")


@dataclass(frozen=True, slots=True)
class MovePast(OnCards[list[Card]]):
    """The Runner, who has just passed some ice, has just passed this ice instead."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        run = _movable_run(text)
        return run is not None and run.passed and card.position is not None

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, run = text.game, text.game.run
        for ice in self.still_valid(text, plan):
            assert run is not None and ice.server is not None
            run.server, run.position = ice.server, ice.position
            game.changed()
            where = queries.ice_whereabouts(game, ice)
            game.say(RUNNER, "moves to just past ", ice, where, ".", by=text)
            if position.next_inward(game, run) is None:
                record(game, AllIcePassed(side=RUNNER, server=run.server))
            return [ice.ref]
        return []

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "move", f"to just past {subject_words(self.subject)}")


def _movable_run(text: "Text") -> structures.Run | None:
    """CR 6.2.8c"""
    run = text.game.run
    return None if not run or run.ended or run.phase in (RunPhase.SUCCESS, RunPhase.END) else run


@dataclass(frozen=True, slots=True)
class MoveOutside(Effect[None, None]):
    """The Runner moves to a server's outermost position (CR 6.2.8b)."""

    server: Server | None = None  # The attacked one, unless it says.

    def is_possible(self, text: "Text") -> bool:
        server = self.server or text.attacked_server
        return _movable_run(text) is not None and text.game.server_state(server) is not None

    async def resolve(self, text: "Text", plan: None) -> None:
        game = text.game
        if self.is_possible(text) and (run := game.run):
            run.server, was_at = self.server or run.server, run.position
            run.position = position.outermost(game, run)
            if run.phase is RunPhase.APPROACH and run.position == was_at:  # CR 6.2.8d
                return
            run.jump = RunPhase.MOVEMENT if run.position is None else RunPhase.APPROACH
            game.changed()
            game.say(RUNNER, f"moves to the outside of {run.server.name}.", by=text)

    def words(self, side: Side) -> str:
        name = self.server.name if self.server else "the attacked server"
        return does(side, RUNNER, "move", f"to the outside of {name}")


@dataclass(frozen=True, slots=True)
class ChangeAttackedServer(Effect[None, None]):
    """CR 6.1.2d"""

    server: Server

    async def resolve(self, text: "Text", plan: None) -> None:
        if run := text.game.run:
            run.server = self.server
            text.game.changed()
            text.game.say(None, f"The run is now on {self.server.name}.", by=text)

    def words(self, side: Side) -> str:
        return f"it becomes a run on {self.server.name}"
