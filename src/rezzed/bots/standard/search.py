"""Choosing an answer by trying each. The budget is in steps, so a seed fixes the choice."""

from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

from rezzed.bots.standard.as_corp import AsCorp
from rezzed.bots.standard.as_runner import AsRunner
from rezzed.bots.standard.biases import bias
from rezzed.bots.standard.candidates import Candidate, candidates
from rezzed.bots.standard.finishing import winning_line
from rezzed.bots.standard.lines import Line, Player
from rezzed.bots.standard.openings import keeps
from rezzed.bots.standard.worlds import Worlds
from rezzed.bots.standard.worth import Aspect, Value
from rezzed.engine.action import Basic
from rezzed.engine.decision import Topic
from rezzed.engine.state.facts import IceApproached, RunBegins
from rezzed.engine.terms import CORP

_POINTLESS = -0.7


@dataclass(frozen=True)
class Level:
    steps: int
    worlds: int
    finishing_steps: int
    error: float  # How far off, in credits, its judgement of a play typically is.


@dataclass
class Verdict:
    candidate: Candidate
    gains: Value = field(default_factory=dict)  # Against the position now.
    lines: list[Line] = field(default_factory=list)
    is_unfinished: bool = False  # It is only the first play of a winning turn.
    score: float = 0.0


def _play_of(candidate: Candidate) -> object:
    """It may misjudge whether to install a card, but not where it is needed."""
    option = candidate.option
    return option.card if option and option.verb == Basic.INSTALL else id(candidate)


class Search:
    def __init__(self, worlds: Worlds, level: Level, random: Random) -> None:
        self._worlds, self._level, self._random = worlds, level, random
        is_bluffing = random.random() < 0.15
        seat = worlds.seat
        outlook = AsCorp(worlds, is_bluffing=is_bluffing) if seat is CORP else AsRunner(worlds)
        self._player = Player(seat, outlook)
        self._now: Value = {}

    def verdicts(self) -> list[Verdict]:
        """Best first."""
        game, decision, player = (
            self._worlds.present.game,
            self._worlds.present.decision,
            self._player,
        )
        assert decision is not None
        if decision.topic is Topic.MULLIGAN:
            return [Verdict(Candidate(("keep" if keeps(game, decision.seat) else "mulligan",)))]
        if game.is_bidding:  # Any reasoning could be second-guessed.
            return [Verdict(Candidate((self._random.choice(decision.options).key,)))]
        found = candidates(game, decision, player.reflexes(game))
        if len(found) == 1:
            return [Verdict(found[0])]
        if decision.at_rest and decision.seat is CORP and self._level.finishing_steps:
            if plays := winning_line(player, self._worlds.open(0), self._level.finishing_steps):
                return [Verdict(plays[0], {Aspect.RESULT: 1.0}, [], len(plays) > 1)]
            player.steps = 0
        self._now = player.judge(game)
        verdicts = self._try_all(found)
        errors = defaultdict[object, float](lambda: self._random.gauss(0, self._level.error))
        for verdict in verdicts:
            error = errors[_play_of(verdict.candidate)]
            verdict.score += self._misjudgement(verdict, decision.topic, error)
        return sorted(verdicts, key=lambda each: -each.score) or [Verdict(found[0])]

    @staticmethod
    def _misjudgement(verdict: Verdict, topic: Topic, error: float) -> float:
        """Even the easy bot doesn't take an action that plainly does nothing."""
        if topic is not Topic.ACTION:
            return 0.4 * error
        return error if verdict.score > _POINTLESS else -abs(error)

    def _try_all(self, found: list[Candidate]) -> list[Verdict]:
        def is_run(candidate: Candidate) -> bool:
            return candidate.option is not None and candidate.option.verb == Basic.RUN

        # Plain runs go first, to tell a card that makes a run where to go.
        verdicts = [v for each in found if is_run(each) and (v := self._try(each))]
        ranked = (each.candidate.option for each in sorted(verdicts, key=lambda v: -v.score))
        self._player.servers = [option.server for option in ranked if option and option.server]
        for each in found:
            if not is_run(each) and (self._has_steps or not verdicts) and (v := self._try(each)):
                verdicts.append(v)
        return verdicts

    @property
    def _has_steps(self) -> bool:
        return self._player.steps < self._level.steps

    def _try(self, candidate: Candidate) -> Verdict | None:
        worlds, player = self._worlds, self._player
        if (best := player.play(worlds.open(0), candidate)) is None:
            return None
        choices: dict[int, tuple[str, ...]] = {}
        is_a_run = any(isinstance(fact, RunBegins) for fact in best.facts)
        for fork in range(0 if is_a_run else 2):
            for keys in best.forks[fork][:3] if fork < len(best.forks) else ():
                if player.steps < self._level.steps / 2:
                    line = player.play(worlds.open(0), candidate, choices | {fork: keys})
                    if line and line.total > best.total:
                        best, choices = line, choices | {fork: keys}
        lines = [best]
        if self._meets_unknown_ice(best):
            others = range(1, self._level.worlds)
            lines += filter(None, (player.play(worlds.open(n), candidate, choices) for n in others))
        gains = {
            aspect: sum(line.value.get(aspect, 0) for line in lines) / len(lines)
            - self._now.get(aspect, 0)
            for aspect in Aspect
        }
        return Verdict(
            candidate,
            gains,
            lines,
            score=sum(gains.values()) + bias(worlds.present, candidate, gains),
        )

    def _meets_unknown_ice(self, line: Line) -> bool:
        met = (fact.card.index for fact in line.facts if isinstance(fact, IceApproached))
        return any(index in self._worlds.ice for index in met)
