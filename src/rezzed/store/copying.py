"""Copying every row from one database to another, all or nothing."""

from collections.abc import Callable

import sqlalchemy as sa
from sqlalchemy import Connection

from rezzed.store.database import Conflict, Database, Unavailable
from rezzed.store.schema import metadata

_ROWS_AT_ONCE = 200
OnRows = Callable[[int, int], None]


def copy(source: Database, target: Database, on_rows: OnRows) -> dict[str, int]:
    """Both must be migrated. Raises `Conflict` unless the target is empty.

    Returns how many rows each table has."""
    return source.look(lambda old: target.run(lambda new: _copy(old, new, on_rows)))


def _counts(connection: Connection) -> dict[str, int]:
    return {
        table.name: connection.scalar(sa.select(sa.func.count()).select_from(table)) or 0
        for table in metadata.sorted_tables
    }


def _copy(old: Connection, new: Connection, on_rows: OnRows) -> dict[str, int]:
    if any(_counts(new).values()):
        raise Conflict
    counts, done = _counts(old), 0
    for table in metadata.sorted_tables:
        query = table.select().execution_options(yield_per=_ROWS_AT_ONCE)
        try:
            for rows in old.execute(query).mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in rows])
                on_rows(done := done + len(rows), sum(counts.values()))
        except sa.exc.IntegrityError as error:
            raise Unavailable(f"a row of {table.name} was refused") from error
        if new.dialect.name == "postgresql" and table.autoincrement_column is not None:
            _number_on(old, new, table)
    if _counts(new) != counts:
        raise Unavailable("the copy has other rows than the original")
    return counts


def _number_on(old: Connection, new: Connection, table: sa.Table) -> None:
    """From where the original was, since a deleted row's id must not come back."""
    last = old.scalar(sa.select(sa.func.max(table.c.id))) or 0
    if old.dialect.name == "sqlite":
        given = sa.text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = max(last, old.scalar(given, {"name": table.name}) or 0)
    if last:
        serial = sa.func.pg_get_serial_sequence(table.name, "id")
        new.execute(sa.select(sa.func.setval(serial, last)))
