"""Playing one answer out in one world, to where the position can be judged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rezzed.bots.standard import worth
from rezzed.bots.standard.as_corp import AsCorp
from rezzed.bots.standard.as_runner import AsRunner
from rezzed.bots.standard.candidates import Candidate, candidates
from rezzed.bots.standard.plain import Keys, give, plain_answer
from rezzed.bots.standard.reflexes import Reflexes
from rezzed.bots.standard.worth import Aspect, Value
from rezzed.engine.decision import PASS, Decision, Refused, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.state.facts import Fact
from rezzed.engine.state.objects import HQ, RND, Server
from rezzed.engine.terms import CORP, Side

_LONGEST = 150
_OPENING = 12  # What making a copy of the game costs, in steps.
_BETWEEN_ACTIONS = (Window.TURN_START, Window.BEFORE_ACTION, Window.AFTER_ACTIONS, Window.TURN_END)


@dataclass
class Line:
    referee: Referee
    facts: list[Fact] = field(default_factory=list)  # What happened in it.
    value: Value = field(default_factory=dict)
    forks: list[list[Keys]] = field(default_factory=list)  # Other answers, at each own choice.

    @property
    def total(self) -> float:
        return sum(self.value.values())


class Player:
    """Plays lines out for one seat, and counts the steps that they take."""

    def __init__(self, seat: Side, outlook: AsCorp | AsRunner) -> None:
        self.seat, self.outlook = seat, outlook
        self.steps = 0
        self.servers: Sequence[Server] = ()

    def reflexes(self, game: Game) -> Reflexes:
        return Reflexes(game, self.seat, self.outlook.in_hand, self.servers)

    def play(
        self, referee: Referee, first: Candidate, choices: Mapping[int, Keys] = {}
    ) -> Line | None:
        """`choices`: what to answer at some of the forks. None if this world can't be played."""
        self.steps += _OPENING + len(referee.game.state.facts) // 8
        line, game = Line(referee), referee.game
        facts, known = game.state.facts, len(game.state.facts)
        try:
            self._play_out(line, first, choices)
            line.facts = facts[known:] + game.state.facts * (game.state.facts is not facts)
            line.value = self.judge(game, line.facts)
        except Exception:  # A blank card has turned up where the rules relied on the real one.
            return None
        return line

    def judge(self, game: Game, since: Sequence[Fact] = ()) -> Value:
        value = self.outlook.value(game, since)
        if (result := game.state.result) and result.winner is not None:
            value[Aspect.RESULT] = worth.GAME * (2 if result.winner is self.seat else -2)
        return value

    def _play_out(self, line: Line, first: Candidate, choices: Mapping[int, Keys]) -> None:
        referee, game = line.referee, line.referee.game
        reflexes, decision = self.reflexes(game), referee.decision
        assert decision is not None
        # What follows a pass may be an action that the opponent has picked in secret.
        if first.keys == (PASS,) and _is_between_actions(game, decision):
            return
        if first.plan is not None:
            reflexes.follow(first.plan)
        give(referee, first.keys if first.plan is None else reflexes.answer(decision))
        for _ in range(_LONGEST):
            if (decision := referee.decision) is None or self._is_settled(game, decision):
                return
            self.steps += 1
            keys = reflexes.answer(decision)
            if self._is_a_fork(game, decision):
                keys = choices.get(len(line.forks), keys)
                others = candidates(game, decision, reflexes)
                line.forks.append([each.keys for each in others if each.keys != keys])
            try:
                give(referee, keys)
            except Refused:
                give(referee, plain_answer(decision, willing=False))

    def _is_a_fork(self, game: Game, decision: Decision[Any]) -> bool:
        is_open = decision.topic is Topic.CHOICE and decision.routine is None
        return is_open and decision.seat is self.seat and game.run is None

    def _is_settled(self, game: Game, decision: Decision[Any]) -> bool:
        if decision.topic is Topic.ACTION:
            return True
        if self.seat is CORP and game.breach and game.breach.server in (HQ, RND):
            return decision.topic in (Topic.ACCESS, Topic.CANDIDATE)
        is_passing_priority = decision.window is Window.BEFORE_ACTION and decision.seat != self.seat
        return _is_between_actions(game, decision) and not is_passing_priority


def _is_between_actions(game: Game, decision: Decision[Any]) -> bool:
    return decision.window in _BETWEEN_ACTIONS and game.run is None
