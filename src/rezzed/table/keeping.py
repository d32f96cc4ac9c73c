"""A table as it is stored: a position to go on from, and the steps that led to it.

These bytes are a stored format. A change to any structure in them is a migration."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import msgspec
from msgspec import Struct, json, msgpack

from rezzed.cards import LIBRARY
from rezzed.engine.library import Library
from rezzed.engine.log import Entry, Tone
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import thaw
from rezzed.table import journal
from rezzed.table.journal import Given
from rezzed.table.past import Past
from rezzed.table.setting import Setting
from rezzed.table.table import Table, Updates
from rezzed.table.view import Kind, Viewer

RECORDED = (Viewer.CORP, Viewer.RUNNER, Viewer.OPEN)
WENT_BACK = "An upgrade changed the rules, so the game has gone back to the start of this action."


class Position(Struct, frozen=True):
    snapshot: bytes | None  # None: it is the one that was stored last.
    since: bytes  # The answers since the snapshot, and the table's setting.


class Step(Struct, frozen=True):
    """All that one message or timer led to."""

    answers: bytes
    log: bytes
    frames: bytes


class Answers(Struct, frozen=True, array_like=True):
    given: list[Given]
    answered: int  # Earlier steps' answers past this number have been taken back.


class Frames(Struct, frozen=True, array_like=True):
    views: dict[Viewer, Any]  # Merge patches, unless they are whole.
    whole: bool


class _Since(Struct, frozen=True):
    given: list[Given]
    setting: Setting


class Keeper:
    """Knows how much of a table has been stored."""

    def __init__(self, snapshot: bytes | None = None, logged: int = 0) -> None:
        self._snapshot = snapshot
        self.logged = logged
        # After a load the views may have a new shape, which no patch of the old ones would give.
        self._whole = True

    @classmethod
    def open(
        cls,
        kind: Kind,
        position: Position,
        opening: bytes,
        steps: Sequence[Step],
        library: Library = LIBRARY,
    ) -> tuple["Keeper", Table]:
        """The steps' frames aren't needed."""
        assert position.snapshot is not None
        since = msgpack.decode(position.since, type=_Since)
        log = [entry for each in steps for entry in msgpack.decode(each.log, type=list[Entry])]
        keeper, setting = cls(position.snapshot, len(log)), since.setting
        referee = Referee(thaw(position.snapshot), library)
        if not journal.replay(referee, since.given):
            referee = Referee(thaw(position.snapshot), library)
            log.append(Entry(None, (WENT_BACK,), None, Tone.CORRECTION))
            setting = _for_an_earlier_decision(setting)
        referee.game.log = log
        standing = [e for e in answers(steps) if e.answer.number <= referee.game.state.answered]
        return keeper, Table(referee, kind, setting, Past(opening, standing))

    def is_behind(self, table: Table) -> bool:
        has_moved = bool(table.journal) or table.referee.snapshot != self._snapshot
        return has_moved or len(table.log) > self.logged

    def step(self, table: Table, updates: Updates) -> tuple[Step, Position]:
        referee = table.referee
        views: dict[Viewer, Any] = (
            {viewer: table.view(viewer) for viewer in RECORDED}
            if self._whole
            else {viewer: updates[viewer].patch for viewer in RECORDED if viewer in updates}
        )
        step = Step(
            msgpack.encode(Answers(table.journal, referee.game.state.answered)),
            msgpack.encode(table.log[self.logged :]),
            zlib.compress(json.encode(Frames(views, self._whole)), 1),
        )
        setting = table.setting
        setting.screens.pop(Viewer.SPECTATOR, None)
        snapshot = None if referee.snapshot == self._snapshot else referee.snapshot
        return step, Position(snapshot, msgpack.encode(_Since(self._answers(table), setting)))

    def stored(self, table: Table) -> None:
        self._snapshot, self.logged, self._whole = table.referee.snapshot, len(table.log), False
        table.journal.clear()

    def _answers(self, table: Table) -> list[Given]:
        given = table.past.given
        return given[len(given) - len(table.referee.answers) :]


def _for_an_earlier_decision(setting: Setting) -> Setting:
    screens = {viewer: replace(each, prompted_for=0) for viewer, each in setting.screens.items()}
    return msgspec.structs.replace(setting, screens=screens, held=None, proposal=None, stop_at=0)


def answers(steps: Iterable[Step]) -> list[Given]:
    """Those that stand, from the game's opening snapshot on."""
    return still_standing(msgpack.decode(step.answers, type=Answers) for step in steps)


def still_standing(batches: Iterable[Answers]) -> list[Given]:
    standing: dict[int, Given] = {}
    for new in batches:
        standing |= {each.answer.number: each for each in new.given}
        while standing and next(reversed(standing)) > new.answered:
            standing.popitem()
    return list(standing.values())


def frames(step: Step) -> Frames:
    return json.decode(zlib.decompress(step.frames), type=Frames)
