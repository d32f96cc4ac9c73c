"""Each side's credits and points as each turn gave way to the next."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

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
        # A turn's last action comes in the same step as the start of the next, income and all.
        if turns and turns[-1].turn and turns[-1].place < now.place:
            turns[-1] = replace(turns[-1], corp=now.corp, runner=now.runner)
        turns = [*(each for each in turns if each.place < now.place), now]  # An undo drops some.
    return turns
