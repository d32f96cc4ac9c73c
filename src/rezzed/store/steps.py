"""The play of a game: where it stands, and each step that led there."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec
import sqlalchemy as sa
from msgspec.structs import astuple
from sqlalchemy import Connection

from rezzed.store import batches
from rezzed.store.database import Conflict
from rezzed.store.games import Game, Progress
from rezzed.store.schema import games, now, openings, positions, steps
from rezzed.table.keeping import Position, Step

_ADD = batches.inserts(steps, "game_id", "number", "at", *Step.__struct_fields__)
_MOVE = batches.updates(positions, "snapshot", "since", where=["game_id"], if_given="snapshot")
_PROGRESS = batches.updates(games, "clocks", *Progress.__struct_fields__, where=["id", "revision"])


class Taken(NamedTuple):
    game: Game  # As it is after the step.
    step: Step
    position: Position


def add(connection: Connection, taken: Sequence[Taken]) -> None:
    """One for each of some games.

    Raises `Conflict` if a game has a step of that number already, or has been saved since."""
    taken, at = sorted(taken, key=lambda each: each.game.id), now()  # So that locks never cross.
    rows = [
        (game.id, game.revision, msgspec.to_builtins(game.clocks), *astuple(game.progress))
        for game, _, _ in taken
    ]
    if _PROGRESS.write(connection, rows) != len(rows):
        raise Conflict
    _ADD.write(connection, [(g.id, g.progress.steps, at, *astuple(step)) for g, step, _ in taken])
    _MOVE.write(connection, [(game.id, to.snapshot, to.since) for game, _, to in taken])


def begin(connection: Connection, first: Taken, opening: bytes, sync: int | None) -> None:
    id = first.game.id
    connection.execute(openings.insert(), {"game_id": id, "snapshot": opening, "sync_id": sync})
    connection.execute(positions.insert(), {"game_id": id, "snapshot": b"", "since": b""})
    add(connection, [first])


def dealt_under(connection: Connection, game_id: str) -> int | None:
    """The sync whose cards it is played with."""
    query = sa.select(openings.c.sync_id).where(openings.c.game_id == game_id)
    sync: int | None = connection.scalar(query)
    return sync


def position(connection: Connection, game_id: str) -> Position:
    row = connection.execute(positions.select().where(positions.c.game_id == game_id)).one()
    return Position(row.snapshot, row.since)


def history(
    connection: Connection, game_id: str, *, frames: bool = True
) -> tuple[bytes, list[Step]]:
    """The opening snapshot, and every step."""
    opening = connection.execute(openings.select().where(openings.c.game_id == game_id)).one()
    wanted = sa.select(steps.c.answers, steps.c.log, steps.c.frames if frames else sa.literal(b""))
    rows = connection.execute(wanted.where(steps.c.game_id == game_id).order_by(steps.c.number))
    return opening.snapshot, [Step(*row) for row in rows]


def until(
    connection: Connection, game_id: str, after: int, moment: datetime
) -> tuple[list[Step], datetime | None]:
    """The steps past that number, as far as the first that is later, and when that one was."""
    rest = sa.and_(steps.c.game_id == game_id, steps.c.number > after)
    later = sa.select(steps.c.number, steps.c.at).where(rest, steps.c.at > moment)
    first = connection.execute(later.order_by(steps.c.number).limit(1)).first()
    wanted = sa.select(steps.c.answers, steps.c.log, steps.c.frames).where(
        rest, steps.c.number < first.number if first else steps.c.at <= moment
    )
    rows = connection.execute(wanted.order_by(steps.c.number))
    return [Step(*row) for row in rows], first.at if first else None
