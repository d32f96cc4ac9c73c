"""Who is connected to a game, and since when its players have been away."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from msgspec import Struct

from rezzed.engine.terms import Side
from rezzed.server.connections import RENEW, Connection, encode
from rezzed.server.games.info import viewer_for
from rezzed.store.games import Game
from rezzed.table import sight
from rezzed.table.messages import Message
from rezzed.table.view import Viewer

RELOAD_SECONDS = 60  # So short an absence doesn't restart a wait for the opponent.


@dataclass
class _Place:
    viewer: Viewer
    admitted: bool


class Attendance(Struct, frozen=True, array_like=True):
    """Who is at a game through some of the nodes."""

    players: frozenset[str] = frozenset()
    seats: frozenset[Viewer] = frozenset()
    watching: int = 0
    removed: frozenset[str] = frozenset()  # By the host, from the waiting room.

    def __or__(self, other: "Attendance") -> "Attendance":
        return Attendance(
            self.players | other.players,
            self.seats | other.seats,
            self.watching + other.watching,
            self.removed | other.removed,
        )


NOBODY = Attendance()


class Audience:
    def __init__(self) -> None:
        self.elsewhere = NOBODY
        self._here: Attendance | None = NOBODY
        self._removed = NOBODY.removed
        self._places: dict[Connection, _Place] = {}
        self.forgive()

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def viewer(self, connection: Connection) -> Viewer:
        return self._places[connection].viewer

    @property
    def viewers(self) -> set[Viewer]:
        return {place.viewer for place in self._places.values()}

    @property
    def spectators(self) -> list[Connection]:
        return [each for each, place in self._places.items() if sight.SEAT[place.viewer] is None]

    @property
    def seated(self) -> list[Connection]:
        return [each for each, place in self._places.items() if sight.SEAT[place.viewer]]

    @property
    def here(self) -> Attendance:
        if self._here is None:
            seated = self.seated
            self._here = Attendance(
                frozenset(id for each in seated if (id := each.visitor.id)),
                frozenset(map(self.viewer, seated)),
                len(self) - len(seated),
                self._removed,
            )
        return self._here

    @property
    def everywhere(self) -> Attendance:
        return self.here if self.elsewhere is NOBODY else self.here | self.elsewhere

    @property
    def is_shared(self) -> bool:
        return self.elsewhere != NOBODY

    def bar(self, user_id: str) -> None:
        self._removed, self._here = self._removed | {user_id}, None

    def note(self, elsewhere: Attendance) -> None:
        for side, viewer in sight.VIEWER.items():
            if viewer in elsewhere.seats and self._is_gone(side):
                self._left_at[side.opponent] = time.monotonic()
            if viewer in self.elsewhere.seats - elsewhere.seats:
                self._left_at[side] = time.monotonic()
        self.elsewhere = elsewhere

    def add(self, connection: Connection, viewer: Viewer, *, admitted: bool) -> None:
        if (side := sight.SEAT[viewer]) and self._is_gone(side):
            self._left_at[side.opponent] = time.monotonic()
        self._places[connection] = _Place(viewer, admitted)
        self._here = None

    def remove(self, connection: Connection) -> None:
        self._here = None
        if (place := self._places.pop(connection, None)) and (side := sight.SEAT[place.viewer]):
            self._left_at[side] = time.monotonic()

    def reseat(self, game: Game) -> None:
        for connection, place in list(self._places.items()):
            viewer = viewer_for(game, connection.visitor, admitted=place.admitted)
            self.remove(connection)
            if viewer and game.people:
                self.add(connection, viewer, admitted=place.admitted)
            else:
                connection.end(RENEW)

    def forgive(self) -> None:
        self._left_at = dict.fromkeys(Side, time.monotonic())

    def seconds_waited(self, side: Side) -> float | None:
        """For the opponent, if they are away. It counts only while this player is here."""
        away = self._seconds_away(side.opponent)
        return away and (0 if self._is_gone(side) else away)

    def _is_gone(self, side: Side) -> bool:
        return (self._seconds_away(side) or 0) > RELOAD_SECONDS

    def _seconds_away(self, side: Side) -> float | None:
        if sight.VIEWER[side] in self.everywhere.seats:
            return None
        return time.monotonic() - self._left_at[side]

    def send(self, messages: Mapping[Viewer, Message]) -> None:
        encoded: dict[Viewer, str] = {}
        for connection, place in self._places.items():
            if (viewer := place.viewer) in messages:
                if viewer not in encoded:
                    encoded[viewer] = encode(messages[viewer])
                connection.send(encoded[viewer])
