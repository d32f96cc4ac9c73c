"""Stepping a game from one decision to the next."""

from collections.abc import Iterable
from typing import Any

from rezzed.engine import loops
from rezzed.engine.corrections import Corrected
from rezzed.engine.decision import CORRECTED, Answer, Decision, Option, Refused
from rezzed.engine.game import Game
from rezzed.engine.library import Library
from rezzed.engine.state.game_state import Ending, State, freeze, thaw
from rezzed.engine.terms import Side
from rezzed.engine.turn import play_game


class Referee:
    """Runs the rules, which are coroutines, by hand. They suspend only on a decision.

    Any position is `snapshot` plus `answers`. Both are secret while the game is live."""

    def __init__(self, state: State, library: Library) -> None:
        self.game = Game(state, library)
        self.snapshot = freeze(state)
        self.answers: list[Answer | Corrected] = []
        self.decision: Decision[Any] | None = None  # None once the game is over.
        self._rules = play_game(self.game)
        if state.result is None:
            self._advance(None)
        else:
            self._rules.close()

    @classmethod
    def restore(
        cls, snapshot: bytes, answers: Iterable[Answer | Corrected], library: Library
    ) -> "Referee":
        referee = cls(thaw(snapshot), library)
        for answer in answers:
            referee.answer(answer)
        return referee

    def fork(self) -> "Referee":
        """An independent game at the same decision, with an empty log."""
        twin = Referee.restore(self.snapshot, self.answers, self.game.library)
        twin.game.log.clear()
        return twin

    def answer(self, answer: Answer | Corrected) -> None:
        """Raises `Refused`, having changed nothing, unless it answers the pending decision."""
        decision = self.decision
        if decision is None:
            raise Refused("The game is over.")
        if isinstance(answer, Answer) and answer.seat is not decision.seat:
            raise Refused("It isn’t your decision.")
        if answer.number != decision.number:
            raise Refused("That decision isn’t the one that is waiting.")
        if isinstance(answer, Corrected):
            self._correct(decision, answer)
            return
        picked = decision.read(answer.picks)
        self._keep(answer)
        self._advance(picked)

    def _correct(self, decision: Decision[Any], answer: Corrected) -> None:
        game = self.game
        answer.correction.check(game, answer.seat)
        self._keep(answer)
        answer.correction.apply(game, answer.seat)
        game.reindex()
        if decision.reopens:
            self._advance([CORRECTED])
        else:
            if answer.correction.runs_rules:
                game.say(None, "That will be done once the choice at hand has been made.")
            decision.number = game.state.answered + 1
            decision.rebuild()

    def _keep(self, answer: Answer | Corrected) -> None:
        self.answers.append(answer)
        self.game.state.answered += 1

    def concede(self, side: Side, ending: Ending = Ending.CONCESSION) -> None:
        if self.decision is None:
            raise Refused("The game is over.")
        self.game.declare(side.opponent, ending)
        self._stop()

    def _advance(self, picked: list[Option[Any]] | None) -> None:
        game = self.game
        game.steps = 0
        decision: Decision[Any] = self._rules.send(picked)
        if game.state.result is not None:
            self._stop()
            return
        decision.number = game.state.answered + 1
        self.decision = decision
        if decision.routine is None:
            loops.forget_finished(game)
        if decision.at_rest:
            self._take_snapshot()

    def _stop(self) -> None:
        self._rules.close()
        self.decision = None
        self._take_snapshot()

    def _take_snapshot(self) -> None:
        self.snapshot = freeze(self.game.state)
        self.answers = []
