"""Games: their terms, their seats, and how they stand."""

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.bots.standard.bot import Strength
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import Side
from rezzed.store import users
from rezzed.store.database import Conflict, fetch
from rezzed.store.schema import admissions, games, new_id, now, seats
from rezzed.store.users import User
from rezzed.table.view import Kind

Version = tuple[int, int]


class Status(StrEnum):
    WAITING = auto()
    LIVE = auto()
    FINISHED = auto()


# Nearly every game is. Given an equality, SQLite would start from the index of them all.
IS_FINISHED = games.c.status.not_in([Status.WAITING, Status.LIVE])


class Spectators(StrEnum):
    NONE = auto()
    ALLOWED = auto()
    OPEN_HANDS = auto()


class Terms(Struct, frozen=True, kw_only=True):
    title: str = ""
    format: Format = Format.CASUAL
    kind: Kind = Kind.CASUAL
    spectators: Spectators = Spectators.ALLOWED
    timed: bool = False  # It can be claimed from a player who has left.
    listed: bool = True
    round_minutes: int = 0  # 0: no such clock.
    player_minutes: int = 0
    forked: bool = False  # It began at a moment of a replay.
    bot: Strength = Strength.STANDARD  # If a seat is a bot's.
    lesson: bool = False
    delay_seconds: int = 0  # How far behind the game are spectators who see hands.


class Clocks(Struct, frozen=True):
    """The seconds that have been used."""

    round: float = 0
    corp: float = 0
    runner: float = 0
    deciding: Side | None = None  # Theirs runs, even while a correction awaits the other.
    paused: bool = False
    pause_asked_by: Side | None = None


class Seat(Struct, frozen=True):
    user: User | None  # None: a bot.
    deck: Deck | None = None  # A copy: later changes to a saved deck don't reach it.
    deck_id: str | None = None
    wants_swap: bool = False


class Progress(Struct, frozen=True):
    status: Status = Status.WAITING
    steps: int = 0
    turn: int = 0
    waiting: Side | None = None
    winner: Side | None = None
    ending: Ending | None = None
    moved_at: datetime = msgspec.field(default_factory=now)


class Game(Struct, frozen=True, kw_only=True):
    id: str = msgspec.field(default_factory=new_id)
    revision: int = 0  # How often it has been saved. Steps don't count.
    terms: Terms
    seats: dict[Side, Seat] = {}
    password_hash: str | None = None
    host_id: str | None = None
    invited_id: str | None = None  # The free seat is theirs alone.
    rematch_id: str | None = None
    muted: bool = False
    clocks: Clocks | None = None
    created_at: datetime = msgspec.field(default_factory=now)
    progress: Progress = msgspec.field(default_factory=Progress)

    @property
    def version(self) -> Version:
        """Of two, the greater is the later."""
        return self.revision, self.progress.steps

    @property
    def people(self) -> dict[Side, User]:
        return {side: seat.user for side, seat in self.seats.items() if seat.user}

    @property
    def is_solo(self) -> bool:
        return len(self.people) == 2 and len({user.id for user in self.people.values()}) == 1

    def side_of(self, user_id: str | None) -> Side | None:
        """One who plays both sides is in the seat that the game waits for."""
        if self.is_solo and self.people[Side.CORP].id == user_id:
            return self.progress.waiting or Side.CORP
        return next((side for side, user in self.people.items() if user.id == user_id), None)


def save(connection: Connection, game: Game) -> Game:
    """All but its progress, which steps make. Raises `Conflict` if it has changed meanwhile."""
    saved = msgspec.structs.replace(game, revision=game.revision + 1)
    row = msgspec.structs.asdict(saved)
    row |= msgspec.to_builtins({"terms": game.terms, "clocks": game.clocks})
    del row["seats"], row["progress"]
    if game.revision == 0:
        connection.execute(games.insert().values(row | msgspec.structs.asdict(game.progress)))
    elif not connection.execute(games.update().where(_as_read(game)).values(row)).rowcount:
        raise Conflict
    connection.execute(seats.delete().where(seats.c.game_id == game.id))
    for side, seat in game.seats.items():
        connection.execute(
            seats.insert().values(
                game_id=game.id,
                side=side,
                user_id=seat.user and seat.user.id,
                deck=msgspec.to_builtins(seat.deck),
                deck_id=seat.deck_id,
                wants_swap=seat.wants_swap,
            )
        )
    return saved


def _as_read(game: Game) -> sa.ColumnElement[bool]:
    revision, steps = game.version
    return (games.c.id == game.id) & (games.c.revision == revision) & (games.c.steps == steps)


def versions(connection: Connection, ids: Collection[str]) -> dict[str, Version]:
    """A game that has been deleted has none."""
    query = sa.select(games.c.id, games.c.revision, games.c.steps).where(games.c.id.in_(ids))
    return {id: (revision, steps) for id, revision, steps in connection.execute(query)}


def delete(connection: Connection, game: Game) -> None:
    if not connection.execute(games.delete().where(_as_read(game))).rowcount:
        raise Conflict


def _select(connection: Connection, query: sa.Select[Any]) -> list[Game]:
    rows = fetch(connection, query)
    sat = connection.execute(
        seats.select().where(seats.c.game_id.in_([r["id"] for r in rows]))
    ).all()
    people = users.by_id(connection, [seat.user_id for seat in sat])
    by_game: dict[str, dict[Side, Seat]] = {row["id"]: {} for row in rows}
    for seat in sat:
        deck = msgspec.convert(seat.deck, Deck | None)
        taken = Seat(people.get(seat.user_id), deck, seat.deck_id, seat.wants_swap)
        by_game[seat.game_id][Side(seat.side)] = taken
    return [
        msgspec.convert({**row, "progress": row, "seats": by_game[row["id"]]}, Game) for row in rows
    ]


def get(connection: Connection, id: str) -> Game | None:
    return next(iter(_select(connection, games.select().where(games.c.id == id))), None)


def _theirs(user_id: str) -> sa.Select[Any]:
    query = games.select().where(
        games.c.id.in_(sa.select(seats.c.game_id).where(seats.c.user_id == user_id))
    )
    return query.order_by(games.c.moved_at.desc(), games.c.id)


def unfinished(connection: Connection, user_id: str) -> list[Game]:
    return _select(connection, _theirs(user_id).where(games.c.status != Status.FINISHED))


def offered_to(connection: Connection, user_id: str) -> list[Game]:
    waiting = (games.c.status == Status.WAITING) & (games.c.invited_id == user_id)
    return _select(connection, games.select().where(waiting))


def finished(connection: Connection, user_id: str, skip: int, most: int) -> list[Game]:
    query = _theirs(user_id).where(IS_FINISHED)
    return _select(connection, query.offset(skip).limit(most))


def never_begun(connection: Connection, before: datetime, most: int) -> list[Game]:
    stale = (games.c.status == Status.WAITING) & (games.c.created_at < before)
    return _select(connection, games.select().where(stale).limit(most))


def admit(connection: Connection, game_id: str, user_id: str) -> None:
    """They have given the game's password."""
    if not is_admitted(connection, game_id, user_id):
        connection.execute(admissions.insert().values(game_id=game_id, user_id=user_id))


def is_admitted(connection: Connection, game_id: str, user_id: str) -> bool:
    theirs = (admissions.c.game_id == game_id) & (admissions.c.user_id == user_id)
    return connection.execute(admissions.select().where(theirs)).first() is not None
