"""Each side's credits and points as every turn ended, from the views that were stored."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, convert

from rezzed.engine.terms import Side
from rezzed.table import keeping
from rezzed.table.keeping import Step
from rezzed.table.patch import merge
from rezzed.table.view import Viewer


class Tally(Struct, frozen=True):
    credits: int
    points: int


class AfterTurn(Struct, frozen=True):
    turn: int  # 0: as the game was dealt.
    active: Side
    corp: Tally
    runner: Tally

    @property
    def place(self) -> tuple[int, bool]:
        return self.turn, self.turn > 0 and self.active is Side.RUNNER


def by_turn(steps: Iterable[Step]) -> list[AfterTurn]:
    view: Any = None
    turns: list[AfterTurn] = []
    for frames in map(keeping.frames, steps):
        view = merge(None if frames.whole else view, frames.views.get(Viewer.OPEN, {}))
        now = convert(view, AfterTurn)
        # A turn's last action comes in the same step as the start of the next.
        if turns and turns[-1].place < now.place:
            turns[-1] = _ended(turns[-1], now)
        turns = [*(each for each in turns if each.place < now.place), now]  # An undo drops some.
    return turns


def _ended(turn: AfterTurn, then: AfterTurn) -> AfterTurn:
    corp, runner = (
        (then.corp, turn.runner) if turn.active is Side.CORP else (turn.corp, then.runner)
    )
    return AfterTurn(turn.turn, turn.active, corp, runner) if turn.turn else turn
