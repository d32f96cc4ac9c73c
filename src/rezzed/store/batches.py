"""Writing many rows at once.

SQLite's driver gives up the interpreter three times for each row, and on a busy server must wait
to get it back. So there a batch is one statement, with a list of values."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection, Dialect

Row = Sequence[Any]
_ROWS = 30  # In a statement. Each number of them is compiled, and the driver keeps 128.
_HAS_UPDATE_FROM = sqlite3.sqlite_version_info >= (3, 33)


class Batch:
    """A statement that takes each row's values in the order of `columns`."""

    def __init__(self, columns: Sequence[sa.Column[Any]], each: sa.Executable, whole: str) -> None:
        """`each` is for one row. `whole` has a place for the values of many."""
        self._columns, self._each, self._whole = tuple(columns), each, whole
        self._converters = lru_cache(1)(self._find_converters)

    def write(self, connection: Connection, rows: Sequence[Row]) -> int:
        """Returns how many rows of the table it changed."""
        if connection.dialect.name != "sqlite" or not _HAS_UPDATE_FROM:
            named = [{f"v{n}": value for n, value in enumerate(row)} for row in rows]
            return connection.execute(self._each, named).rowcount
        statements = self._statements(connection.dialect, rows)
        return sum(connection.exec_driver_sql(*each).rowcount for each in statements)

    def _statements(self, dialect: Dialect, rows: Sequence[Row]) -> Iterator[tuple[str, Any]]:
        width = len(self._columns)
        for first in range(0, len(rows), _ROWS):
            some = rows[first : first + _ROWS]
            values = [value for row in some for value in row]
            for at, convert in self._converters(dialect):
                values[at::width] = map(convert, values[at::width])
            marks = ", ".join([f"({', '.join('?' * width)})"] * len(some))
            yield self._whole.format(marks), tuple(values)

    def _find_converters(self, dialect: Dialect) -> list[tuple[int, Callable[[Any], Any]]]:
        found = (each.type.dialect_impl(dialect).bind_processor(dialect) for each in self._columns)
        return [(at, convert) for at, convert in enumerate(found) if convert]


def _parameters(columns: Sequence[sa.Column[Any]]) -> dict[str, sa.BindParameter[Any]]:
    return {each.name: sa.bindparam(f"v{n}", type_=each.type) for n, each in enumerate(columns)}


def inserts(table: sa.Table, *names: str) -> Batch:
    columns = [table.c[name] for name in names]
    whole = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES {{}}"
    return Batch(columns, table.insert().values(_parameters(columns)), whole)


def updates(table: sa.Table, *names: str, where: Sequence[str], if_given: str = "") -> Batch:
    """A row has the values for `where`, and then the new ones. No two may find the same row.

    `if_given`: a column that None leaves as it is."""
    columns = [table.c[name] for name in (*where, *names)]
    given: dict[str, Any] = _parameters(columns)
    listed = {column.name: f"given.column{n}" for n, column in enumerate(columns, 1)}
    if if_given:
        given[if_given] = sa.func.coalesce(given[if_given], table.c[if_given])
        listed[if_given] = f"coalesce({listed[if_given]}, {if_given})"
    each = table.update().where(*(table.c[name] == given.pop(name) for name in where)).values(given)
    pairs = [f"{name} = {value}" for name, value in listed.items()]
    found, new = " AND ".join(pairs[: len(where)]), ", ".join(pairs[len(where) :])
    whole = f"UPDATE {table.name} SET {new} FROM (VALUES {{}}) AS given WHERE {found}"
    return Batch(columns, each, whole)
