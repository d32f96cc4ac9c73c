"""The play of a game: where it stands, and each step that led there."""

import msgspec
import sqlalchemy as sa
from sqlalchemy import Connection

from rezzed.store.games import Progress
from rezzed.store.schema import games, now, openings, positions, steps
from rezzed.table.keeping import Position, Step


def add(
    connection: Connection, game_id: str, progress: Progress, step: Step, position: Position
) -> None:
    """Raises `Conflict` if the game already has a step of this number."""
    row = {"game_id": game_id, "number": progress.steps, "at": now()}
    connection.execute(steps.insert(), row | msgspec.structs.asdict(step))
    new = {k: v for k, v in msgspec.structs.asdict(position).items() if v is not None}
    if progress.steps == 1:
        connection.execute(positions.insert(), {"game_id": game_id, **new})
    else:
        connection.execute(positions.update().where(positions.c.game_id == game_id), new)
    connection.execute(
        games.update().where(games.c.id == game_id), msgspec.structs.asdict(progress)
    )


def keep_opening(connection: Connection, game_id: str, snapshot: bytes, sync: int | None) -> None:
    connection.execute(
        openings.insert(), {"game_id": game_id, "snapshot": snapshot, "sync_id": sync}
    )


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
