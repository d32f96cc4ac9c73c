"""The play of a game: where it stands, and each step that led there."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa
from msgspec.structs import astuple
from sqlalchemy import Connection

from rezzed.store.database import Conflict
from rezzed.store.games import Game, Progress
from rezzed.store.schema import games, now, openings, positions, steps
from rezzed.table.keeping import Position, Step

OF_THE_GAME = ("clocks", *Progress.__struct_fields__)
OF_THE_STEP = ("at", *Step.__struct_fields__)
COLUMNS = (
    *games.c["id", "revision", *OF_THE_GAME],
    *steps.c[OF_THE_STEP],
    *positions.c[Position.__struct_fields__],
)
_NEW = {each.name: sa.bindparam(f"new_{each.name}", type_=each.type) for each in COLUMNS}
_PROGRESS = (
    games.update()
    .where(games.c.id == _NEW["id"], games.c.revision == _NEW["revision"])
    .values({name: _NEW[name] for name in OF_THE_GAME})
)
_ADD = steps.insert().values(
    game_id=_NEW["id"], number=_NEW["steps"], **{name: _NEW[name] for name in OF_THE_STEP}
)
_MOVE = (
    positions.update()
    .where(positions.c.game_id == _NEW["id"])
    .values(snapshot=sa.func.coalesce(_NEW["snapshot"], positions.c.snapshot), since=_NEW["since"])
)


class Taken(NamedTuple):
    game: Game  # As it is after the step.
    step: Step
    position: Position


def rows(taken: Sequence[Taken]) -> list[tuple[Any, ...]]:
    """The values of `COLUMNS`."""
    at = now()
    return [
        (
            *(game.id, game.revision, msgspec.to_builtins(game.clocks), *astuple(game.progress)),
            *(at, *astuple(step), *astuple(position)),
        )
        for game, step, position in taken
    ]


def add(connection: Connection, taken: Sequence[Taken]) -> None:
    """Raises `Conflict` if a game has a step of that number already, or has been saved since."""
    taken = sorted(taken, key=lambda each: each.game.id)  # So that locks never cross.
    names = [each.key for each in _NEW.values()]
    named = [dict(zip(names, row, strict=True)) for row in rows(taken)]
    if connection.execute(_PROGRESS, named).rowcount != len(named):
        raise Conflict
    connection.execute(_ADD, named)
    connection.execute(_MOVE, named)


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
