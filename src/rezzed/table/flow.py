"""Moving a game on from one wait to the next."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from rezzed.engine.corrections import Corrected, Correction
from rezzed.engine.corrections.faults import Excuse
from rezzed.engine.decision import PASS, Answer, Decision, Topic
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table import pacing, stops
from rezzed.table.copying import shallow
from rezzed.table.faults import RulesError
from rezzed.table.journal import Given, given, moment
from rezzed.table.orders import Orders
from rezzed.table.pacing import Keys, Pace
from rezzed.table.past import Past
from rezzed.table.plans.pilot import Pilot
from rezzed.table.setting import Setting

T = TypeVar("T")
CORP_ACTED = "The Corp did something."


class Pause(NamedTuple):
    """Whoever keeps time calls `resume` this long after a new one appears."""

    serial: int
    seconds: float


class Flow:
    def __init__(self, referee: Referee, setting: Setting, past: Past, *, sealed: bool) -> None:
        self.referee = referee
        self.past = past
        self.stop_at = setting.stop_at
        self.journal: list[Given] = []
        self.orders = dict(setting.orders)
        self.pilot = Pilot()
        self.aim = setting.aim  # The subroutines that the Runner has picked.
        self.pace = Pace.STOP
        self.pause: Pause | None = None
        self.held: Keys | None = None  # The answer to give when the pause is over.
        self._sealed = sealed
        self._pauses = 0
        self._waiting_at = 0
        self._asked_at = 0  # The last decision that waited for a player, and not for a plan.
        with suppress(RulesError):  # A game must load even if its next automatic answer raises.
            self._guarded(lambda: None)

    def fork(self, referee: Referee) -> "Flow":
        twin = shallow(self)
        twin.referee, twin.orders, twin.pilot = referee, dict(self.orders), shallow(self.pilot)
        twin.journal, twin.past = list(self.journal), self.past.copy()
        return twin

    @property
    def decision(self) -> Decision[Any]:
        assert self.referee.decision is not None
        return self.referee.decision

    def answer(self, keys: Keys) -> None:
        """The waiting player's own answer."""
        self.decision.read(keys)
        if self.pace is Pace.SEALED:
            self.held = keys
        else:
            self._guarded(lambda: self._give_theirs(keys))

    def resume(self) -> None:
        keys = self.held
        if keys is None and self.pause is not None:
            decision = self.decision
            how = pacing.pace(self.referee.game, decision, self.orders[decision.seat], self.aim)
            keys = pacing.silence(decision) if isinstance(how, Pace) else how
        if keys is None:
            self._wait(self.pace)
        elif self.pace is Pace.PLAN:
            self._guarded(lambda: self._give(keys))
        else:
            self._guarded(lambda: self._give_theirs(keys))

    def correct(self, seat: Side, correction: Correction, *, then_pass: bool) -> None:
        def steps() -> None:
            if seat is CORP:
                self.pilot.stop(CORP_ACTED)
            elif not then_pass:
                self.pilot.stop("The game was corrected.")
            stays = self.stop_at == self.decision.number or isinstance(correction, Excuse)
            self._submit(Corrected(self.decision.number, seat, correction))
            decision = self.referee.decision
            if then_pass and decision and decision.topic is Topic.PRIORITY:
                self._give_theirs((PASS,))
            elif stays and decision:
                self.stop_at = decision.number

        self._guarded(steps)

    def go_back(self, to: int) -> None:
        self.referee = self.past.go_back(self.referee, to)
        self.pilot, self.aim, self.stop_at, self._waiting_at = Pilot(), frozenset(), to, 0
        self._guarded(lambda: None)

    def reconsider(self, seat: Side, orders: Orders | None = None) -> None:
        """That player's orders or plans have changed."""

        def change() -> None:
            self.orders[seat] = orders or self.orders[seat]

        if self.decision.seat is seat and self.pace in (Pace.STOP, Pace.BEAT):
            self._guarded(change)
        else:
            change()

    def halt(self) -> None:
        self.pilot.stop()
        if self.pace is Pace.PLAN:
            self._guarded(lambda: None)

    def concede(self, seat: Side, ending: Ending) -> None:
        self.referee.concede(seat, ending)
        self._run_on()

    def guarded_look(self, look: Callable[[Game], T]) -> T:
        """For what runs rules on a copy of the game."""
        try:
            return look(self.referee.game)
        except Exception as error:
            raise RulesError(error, self.referee) from error

    def _guarded(self, steps: Callable[[], None]) -> None:
        referee, orders, logged = self.referee, dict(self.orders), list(self.referee.game.log)
        snapshot, answers, journalled = referee.snapshot, list(referee.answers), len(self.journal)
        remembered, self.held = len(self.past.latest), None
        try:
            steps()
            self._run_on()
            self.past.notice(self.referee)
        except Exception as error:
            fault = RulesError(error, self.referee)
            self.referee = Referee.restore(snapshot, answers, referee.game.library)
            self.referee.game.log, self.orders, self.held = logged, orders, None
            del self.journal[journalled:], self.past.latest[remembered:]
            self.pilot.stop()
            self._wait(Pace.STOP)  # Or a timer would make the same play again.
            raise fault from error

    def _give_theirs(self, keys: Keys) -> None:
        decision = self.decision
        seat, passes = decision.seat, keys == pacing.silence(decision)
        if passes and decision.topic is Topic.PRIORITY and self.orders[seat].view.wait:
            self.orders[seat] = self.orders[seat].with_flags(wait=False)
        if decision.topic is Topic.TRASH_FIRST:
            self.orders[seat] = self.orders[seat].with_flags(trash_first=False)
        if seat is RUNNER:
            self.pilot.stopped = None
        elif not passes:
            self.pilot.stop(CORP_ACTED)
        self._give(keys)

    def _give(self, keys: Keys) -> None:
        decision = self.decision
        self._submit(Answer(decision.number, decision.seat, keys))

    def _submit(self, answer: Answer | Corrected) -> None:
        decision, when = self.decision, None
        if isinstance(answer, Answer) and decision.number == self._asked_at:
            when = moment(self.referee.game, is_action=decision.topic is Topic.ACTION)
        elif isinstance(answer, Corrected) and not isinstance(answer.correction, Excuse):
            when = moment(self.referee.game, is_action=False)
        self.journal.append(entry := given(decision, answer, when))
        self.past.latest.append(entry)
        self.referee.answer(answer)

    def _run_on(self) -> None:
        while (decision := self.referee.decision) is not None:
            how = self._how(decision)
            if isinstance(how, Pace):
                _ = decision.offered  # If building them raises, it must be now.
                if (decision.number, how) != (self._waiting_at, self.pace):
                    self._wait(how)
                return
            self._give(how)
        self.pilot.stop()
        self.pace, self.pause, self.held = Pace.STOP, None, None

    def _how(self, decision: Decision[Any]) -> Pace | Keys:
        game, seat = self.referee.game, decision.seat
        self.pilot.notice(game)
        if self.aim:
            self.aim = self.aim.difference(game.encounter.broken) if game.encounter else frozenset()
        orders = self.orders[seat] = self.orders[seat].after_rezzes(game)
        flags = orders.view
        if seat is RUNNER and (
            move := self.pilot.move(
                game,
                decision,
                waits=flags.wait,
                asks_payment=flags.ask_payment or flags.full_control,
            )
        ):
            self.held = move.keys if move.is_paced else None
            return Pace.PLAN if move.is_paced else move.keys
        how = pacing.pace(game, decision, orders, self.aim)
        is_sealed = self._sealed and seat is CORP and game.active_side is RUNNER
        # A stop that the Runner expects takes its time, whatever orders the Corp has left.
        if is_sealed and (
            isinstance(how, Pace) or stops.is_default_stop(game, seat, decision.window)
        ):
            return Pace.SEALED
        if decision.number == self.stop_at and decision.concealed is None:
            return Pace.SEALED if is_sealed else Pace.STOP
        if seat is CORP and decision.window and not isinstance(how, Pace) and how != (PASS,):
            self.pilot.stop(CORP_ACTED)
        return how

    def _wait(self, how: Pace) -> None:
        self._pauses += 1
        seconds = pacing.seconds(how, self.decision)
        self.pace, self._waiting_at = how, self.decision.number
        if how is not Pace.PLAN:
            self._asked_at = self.decision.number
        self.pause = None if seconds is None else Pause(self._pauses, seconds)
