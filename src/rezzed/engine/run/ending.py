"""Ending a run (CR 6.1.4, 6.1.5). It is marked, and open windows then finish (CR 6.8.2)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import paying, queries
from rezzed.engine.effects.effect import Effect, does
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import JackedOut, WouldEndRun, WouldJackOut
from rezzed.engine.terms import RUNNER, Act, Side

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def _can_end(game: "Game") -> bool:
    outermost = game.run or game.encounter  # CR 6.1.4b
    return outermost is not None and not outermost.ended


def _end(game: "Game") -> None:
    outermost = game.run or game.encounter
    for structure in reversed(game.state.structures):
        structure.ended = True
        if structure is outermost:
            break
    game.changed()


def _jacking_out(text: "Text") -> Purpose:
    return Purpose(Act.JACK_OUT, RUNNER, server=text.attacked_server)


def jack_out(text: "Text") -> None:
    game = text.game
    if game.run and not game.run.ended:
        _end(game)
        game.say(RUNNER, "jacks out.", by=text, rule=Rule.JACKING_OUT)
        record(game, JackedOut(side=RUNNER, server=game.run.server), text)


@dataclass(frozen=True, slots=True)
class EndTheRun(Effect[WouldEndRun | None, None]):
    def foresee(self, text: "Text") -> WouldEndRun | None:
        return WouldEndRun(side=text.you) if text.game.run and self.is_possible(text) else None

    async def resolve(self, text: "Text", plan: WouldEndRun | None) -> None:
        if self.is_possible(text):
            _end(text.game)
            what = "run" if text.game.run else "encounter"
            text.game.say(text.you, f"ends the {what}.", by=text)

    def is_possible(self, text: "Text") -> bool:
        game = text.game
        purpose = queries.Purpose(Act.END_RUN, text.you, text.record)
        is_barred = game.firing[-1:] == [text.ref] and queries.prohibition(game, purpose)
        return _can_end(game) and not is_barred

    def words(self, side: Side) -> str:
        return "end the run"


@dataclass(frozen=True, slots=True)
class JackOut(Effect[WouldJackOut | None, None]):
    def foresee(self, text: "Text") -> WouldJackOut | None:
        return WouldJackOut(side=RUNNER) if self._is_allowed(text) else None

    async def announce(self, text: "Text") -> WouldJackOut | None:
        would = self.foresee(text)
        if would and not await paying.offer_additional(text, _jacking_out(text), "jack out"):
            text.game.declined = self
            return None
        return would

    async def resolve(self, text: "Text", plan: WouldJackOut | None) -> None:
        if plan is not None and self._is_allowed(text):
            jack_out(text)

    def is_possible(self, text: "Text") -> bool:
        cost, _ = paying.price(text, purpose := _jacking_out(text), None)
        return self._is_allowed(text) and not paying.shortfall(text, purpose, cost, openly=True)

    @staticmethod
    def _is_allowed(text: "Text") -> bool:
        run = text.game.run
        if run is None or run.ended:
            return False
        return queries.prohibition(text.game, _jacking_out(text)) is None

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "jack", "out")
