"""A table as it is stored: a position to go on from, and the steps that led to it.

These bytes are a stored format. A change to any structure in them is a migration."""

import zlib
from collections.abc import Iterable, Sequence
from sys import intern
from typing import Any

from msgspec import Struct, json, msgpack
from msgspec.structs import replace

from rezzed.cards import LIBRARY
from rezzed.engine.library import Library
from rezzed.engine.log import Entry, Tone
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import thaw
from rezzed.table import journal
from rezzed.table.causes import Cause
from rezzed.table.journal import Given
from rezzed.table.past import Past
from rezzed.table.setting import Setting
from rezzed.table.table import Table, Updates
from rezzed.table.view import Kind, Viewer

RECORDED = (Viewer.CORP, Viewer.RUNNER, Viewer.OPEN)
_CAUSES_KEPT = 6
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
    views: dict[Viewer, Any]  # Patches, unless they are whole.
    whole: bool


class _Since(Struct, frozen=True):
    given: list[Given]
    setting: Setting
    causes: list[bytes] = []  # Of the last few steps. Only `follow` reads them, and it may fail.


class Keeper:
    """Knows how much of a table has been stored."""

    def __init__(self, snapshot: bytes | None = None, logged: int = 0) -> None:
        self._snapshot = snapshot
        self.logged = logged
        self._causes: list[bytes] = []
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
        log = [entry for each in steps for entry in entries(each)]
        keeper, setting = cls(position.snapshot, len(log)), since.setting
        for screen in setting.screens.values():  # Games share these, as new ones do.
            screen.handles = {trail: intern(each) for trail, each in screen.handles.items()}
        referee = Referee(thaw(position.snapshot), library)
        if not journal.replay(referee, since.given):
            referee = Referee(thaw(position.snapshot), library)
            log.append(Entry(None, (WENT_BACK,), None, Tone.CORRECTION))
            setting = _for_an_earlier_decision(setting)
        referee.game.log = log
        standing = [e for e in answers(steps) if e.answer.number <= referee.game.state.answered]
        table = Table(referee, kind, setting, Past.of(opening, standing, len(referee.answers)))
        del table.unstored_log[: keeper.logged]
        return keeper, table

    def is_behind(self, table: Table) -> bool:
        has_moved = bool(table.journal) or table.referee.snapshot != self._snapshot
        return has_moved or bool(table.unstored_log)

    def step(self, table: Table, updates: Updates) -> tuple[Step, Position]:
        referee = table.referee
        views: dict[Viewer, Any] = (
            {viewer: table.view(viewer) for viewer in RECORDED}
            if self._whole
            else {viewer: updates[viewer].patch for viewer in RECORDED if viewer in updates}
        )
        step = Step(
            msgpack.encode(Answers(table.journal, referee.game.state.answered)),
            msgpack.encode(table.unstored_log),
            _compressed(json.encode(Frames(views, self._whole))),
        )
        snapshot = None if referee.snapshot == self._snapshot else referee.snapshot
        return step, Position(snapshot, _since(table, self._causes_with(table)))

    def stored(self, table: Table) -> None:
        self._causes, self._whole = self._causes_with(table), False
        self._is_at(table)

    def follow(self, table: Table, position: Position, steps: int) -> list[Updates] | None:
        """Repeat the steps that another node has stored. Unlike a reload, it keeps a run's plan.

        With None, they don't lead to that position here, and the table is spoiled."""
        theirs = msgpack.decode(position.since, type=_Since)
        if not 0 < steps <= len(theirs.causes):
            return None
        try:
            made = [table.repeat(msgpack.decode(e, type=Cause)) for e in theirs.causes[-steps:]]
        except Exception:  # It can't be repeated, or the tables differed to begin with.
            return None
        ours = msgpack.decode(_since(table, theirs.causes), type=_Since)
        if ours != theirs or table.referee.snapshot != position.snapshot:
            return None
        self._causes, self._whole = theirs.causes, True  # Their views may differ in a plan's words.
        self._is_at(table)
        return made

    def _causes_with(self, table: Table) -> list[bytes]:
        return [*self._causes[1 - _CAUSES_KEPT :], msgpack.encode(table.cause)]

    def _is_at(self, table: Table) -> None:
        self._snapshot, self.logged = table.referee.snapshot, len(table.log)
        table.journal.clear()
        table.unstored_log.clear()


def _compressed(data: bytes) -> bytes:
    """With small tables, since setting up the usual ones takes longer than the work."""
    squeezer = zlib.compressobj(1, wbits=13, memLevel=4)
    return squeezer.compress(data) + squeezer.flush()


def _since(table: Table, causes: list[bytes]) -> bytes:
    given, setting = table.past.latest, table.setting
    setting.screens.pop(Viewer.SPECTATOR, None)
    return msgpack.encode(_Since(given[len(given) - len(table.referee.answers) :], setting, causes))


def _for_an_earlier_decision(setting: Setting) -> Setting:
    screens = {viewer: replace(each, prompted_for=0) for viewer, each in setting.screens.items()}
    return replace(setting, screens=screens, held=None, proposal=None, stop_at=0)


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


def entries(step: Step) -> list[Entry]:
    return msgpack.decode(step.log, type=list[Entry])


def frames(step: Step) -> Frames:
    return json.decode(zlib.decompress(step.frames), type=Frames)
