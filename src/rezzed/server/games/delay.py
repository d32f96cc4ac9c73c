"""A game as it stood a while ago, for spectators who see hands.

It is read from the stored steps, so arriving late, a restart or another node gains nothing."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from typing import Any

import msgspec

from rezzed.server.connections import Connection, tell
from rezzed.server.games.audience import Audience
from rezzed.server.timer import Timer
from rezzed.store import steps
from rezzed.store.database import Database, Unavailable
from rezzed.store.games import Game
from rezzed.store.schema import now
from rezzed.table import keeping
from rezzed.table.keeping import Step
from rezzed.table.log import abridged, line_for
from rezzed.table.messages import Sync, Update
from rezzed.table.patch import merge
from rezzed.table.view import LogLine, View, Viewer

_LOOK_SECONDS = 1.0  # While every stored step has been shown.


class _Recording:
    """The open view, played forward a step at a time."""

    def __init__(self) -> None:
        self.steps = 0
        self._number = 0
        self._view: Any = None
        self._log: list[LogLine] = []

    def sync(self) -> Sync | None:
        return self._view and Sync(self._number, msgspec.convert(self._view, View), self._log)

    def skip(self, taken: list[Step]) -> None:
        for step in taken:
            self.play(step)

    def play(self, step: Step) -> Sync | Update | None:
        frames = keeping.frames(step)
        patch = frames.views.get(Viewer.OPEN, {})
        lines = [line_for(Viewer.OPEN, entry) for entry in keeping.entries(step)]
        self.steps += 1
        self._number += bool(patch or lines)
        self._view = merge(None if frames.whole else self._view, patch)
        self._log += lines
        if frames.whole:
            return self.sync()
        return Update(self._number, patch, [*map(abridged, lines)]) if patch or lines else None


class DelayedView:
    def __init__(self, database: Database, audience: Audience, game: Callable[[], Game]) -> None:
        self._database, self._audience, self._game = database, audience, game
        self._recording = _Recording()
        self._lock, self._timer = asyncio.Lock(), Timer()
        self._synced: set[Connection] = set()

    def wake(self) -> None:
        """Someone may have begun to watch."""
        self._timer.set(True, 0, self._tick)

    def stop(self) -> None:
        self._timer.cancel()

    @property
    def _watchers(self) -> set[Connection]:
        return {each for each in self._audience if self._audience.viewer(each) is Viewer.OPEN}

    async def _tick(self) -> None:
        async with self._lock:
            self._synced &= self._watchers
            if not self._watchers:
                self._recording = _Recording()
                return
            try:
                wait = await self._catch_up()
            except Unavailable:
                wait = _LOOK_SECONDS
            if (new := self._watchers - self._synced) and (sync := self._recording.sync()):
                tell(new, sync)
                self._synced |= new
            self._timer.set(object(), wait, self._tick)

    async def _catch_up(self) -> float:
        """Returns the seconds until there may be more to show."""
        game, recording = self._game(), self._recording
        if game.progress.steps <= recording.steps:
            return _LOOK_SECONDS
        delay = timedelta(seconds=game.terms.delay_seconds)
        due, then = await self._database.read(steps.until, game.id, recording.steps, now() - delay)
        if self._synced:
            for step in due:
                if message := recording.play(step):
                    tell(self._synced & self._watchers, message)
        else:  # It may be a whole game, which no other game must wait for.
            await asyncio.to_thread(recording.skip, due)
        return (then + delay - now()).total_seconds() if then else _LOOK_SECONDS
