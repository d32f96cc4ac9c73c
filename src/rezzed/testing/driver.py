"""Moving a game along for a test: passing the windows that the test doesn't mention."""

from collections.abc import Callable, Sequence
from typing import Any

from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Answer, Decision, Option, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.terms import Side


class NotOffered(AssertionError):
    """The game doesn't let the player do that."""


class Driver:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.full_control: set[Side] = set()

    def fork(self) -> "Driver":
        copy = Driver(self.referee.fork())
        copy.full_control = set(self.full_control)
        return copy

    @property
    def game(self) -> Game:
        return self.referee.game

    @property
    def decision(self) -> Decision[Any] | None:
        return self.referee.decision

    def answer(self, picks: Sequence[str]) -> None:
        decision = self.decision
        assert decision is not None
        self.referee.answer(Answer(decision.number, decision.seat, tuple(picks)))

    def settle(self) -> None:
        """Go on to where a test would look: an action, a choice, or any window of a run."""
        while (decision := self.decision) is not None:
            if decision.routine is not None and decision.seat not in self.full_control:
                self.answer(decision.routine)
            elif decision.topic is Topic.PRIORITY and not self._rests_at(decision):
                self.answer([PASS])
            else:
                return

    def _rests_at(self, decision: Decision[Any]) -> bool:
        game = self.game
        if game.run is not None or game.encounter is not None:
            return True
        return decision.window is Window.AFTER_ACTIONS and decision.seat is game.active_side

    def move_on(self) -> bool:
        """Pass one window of a run, if that is what is waiting."""
        decision = self.decision
        if decision is None or not (self.game.run or self.game.encounter):
            return False
        if decision.topic not in (Topic.PRIORITY, Topic.JACK_OUT):
            return False
        self.answer([PASS if decision.topic is Topic.PRIORITY else "continue"])
        self.settle()
        return True

    def until(self, reached: Callable[[], bool], wanted: str) -> None:
        while not reached():
            if not self.move_on():
                raise NotOffered(f"Wanted {wanted}, but {self.describe()}")

    def take(self, side: Side, wanted: str, matches: Callable[[Option[Any]], bool]) -> None:
        """Pick a matching option the next time that this player is offered one."""
        refusal = None
        handed_over = False
        while (decision := self.decision) is not None:
            found = (
                [each for each in decision.offered if matches(each)]
                if decision.seat is side
                else []
            )
            if legal := [each for each in found if each.refusal is None]:
                self.answer([legal[0].key])
                return
            refusal = found[0].refusal if found else refusal
            if not self.move_on():
                if handed_over or decision.seat is side or not self._hand_over_priority(decision):
                    break
                handed_over = True
        why = f" ({refusal})" if refusal else ""
        raise NotOffered(f"The {side.word} can’t {wanted}{why}: {self.describe()}")

    def _hand_over_priority(self, decision: Decision[Any]) -> bool:
        if decision.topic is Topic.PRIORITY:
            self.answer([PASS])
        elif decision.topic is Topic.ACTION and decision.at_rest:
            self.answer([Basic.CREDIT])  # It is withdrawn when the other player acts.
        else:
            return False
        return True

    def drop_clicks(self, side: Side) -> None:
        """An action window is a whole state, so the game can be started again from it."""
        state, log = self.game.state, self.game.log
        self.game.player(side).clicks = 0
        self.referee = Referee(state, self.game.library)
        self.game.log[:0] = log

    def describe(self) -> str:
        decision = self.decision
        if decision is None:
            return "the game is over"
        names = [self.name_of(option) for option in decision.options]
        return f"the {decision.seat.word} is asked {decision.prompt!r}, with {names}"

    def name_of(self, option: Option[Any]) -> str:
        game = self.game
        title = game.printed(game.cards[option.card.index]).title if option.card else ""
        return f"{title}: {option.label}" if title and option.label else title or option.label
