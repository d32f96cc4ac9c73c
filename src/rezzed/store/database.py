"""Connecting to SQLite or PostgreSQL, and running queries off the event loop."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy import Connection as Connection

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]

WAIT_SECONDS = 5  # For a lock or a connection.
_THREADS = 4
_SQLITE_OPTIONS: dict[str, Any] = {"timeout": WAIT_SECONDS, "isolation_level": None}
_PROBE = "SELECT version_num FROM alembic_version"
_FORMS = "Give postgresql://user:password@host/name, or sqlite:///path."


class Unavailable(Exception):
    """The database can't be read or written. The message is for the operator."""


class Conflict(Exception):
    """Someone else got there first, and nothing was written."""


class Statement(NamedTuple):
    sql: str
    values: list[Any]
    set_up: str  # A script that makes the temporary objects that it uses.


def default_url() -> str:
    folder = Path(os.environ.get("REZZED_DATA") or user_data_path("rezzed", appauthor=False))
    return sa.URL.create("sqlite", database=str(folder / "rezzed.sqlite")).render_as_string()


def fetch(connection: Connection, query: sa.Select[Any]) -> list[dict[str, Any]]:
    """Rows with plain keys, as msgspec needs."""
    result = connection.execute(query)
    keys = [str(key) for key in result.keys()]  # noqa: SIM118
    return [dict(zip(keys, row, strict=True)) for row in result]


class Database:
    def __init__(self, url: str) -> None:
        """Raises `ValueError` for a URL that isn't one of ours. It doesn't connect yet."""
        try:
            parsed = sa.make_url(url)
        except (sa.exc.ArgumentError, ValueError):
            raise ValueError(f"That isn’t a database URL. {_FORMS}") from None
        self.file: Path | None = None
        self._readers: Executor = ThreadPoolExecutor(_THREADS, "read")
        if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
            self.file = Path(parsed.database or "").expanduser().absolute()
            self.engine = _sqlite(self.file)
        elif parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            self.engine = _postgresql(parsed)
        else:
            raise ValueError(f"Rezzed can’t use that kind of database. {_FORMS}")
        # SQLite takes one writer at a time, and a queue is fairer than its lock.
        self._writers: Executor = ThreadPoolExecutor(1 if self.file else _THREADS, "write")
        self._set_up: dict[str, sqlite3.Connection] = {}
        self.name = str(self.file or parsed.set(query={}).render_as_string(hide_password=True))

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        work = partial(self.look, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """It is on disk when this returns."""
        work = partial(self.run, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._writers, work)

    async def execute(self, statement: Statement) -> None:
        """On SQLite, a quicker `write`."""
        work = partial(self._execute, statement)
        await asyncio.get_running_loop().run_in_executor(self._writers, work)

    def _execute(self, statement: Statement) -> None:
        try:
            if statement.set_up not in self._set_up:
                self._set_up[statement.set_up] = self._connect_apart(statement.set_up)
            self._set_up[statement.set_up].execute(statement.sql, statement.values)
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.Error as error:
            if failed := self._set_up.pop(statement.set_up, None):
                failed.close()  # Or it may keep the schema that it failed on.
            raise Unavailable(str(error)) from error

    def _connect_apart(self, set_up: str) -> sqlite3.Connection:
        """Outside the pool, since a trigger would get in the way of a migration."""
        assert self.file
        connection: sqlite3.Connection = sqlite3.connect(
            self.file, **_SQLITE_OPTIONS, check_same_thread=False
        )
        try:
            _prepare(connection)
            connection.executescript(f"PRAGMA temp_store=MEMORY; {set_up}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def run(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Write, and block."""
        return self._run(lambda connection: query(connection, *args, **kwargs), True)

    def look(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Read, and block."""
        return self._run(lambda connection: query(connection, *args, **kwargs), False)

    async def check(self) -> None:
        """Raises `Unavailable` if it has been lost."""
        if self.file and not self.file.is_file():  # An open file outlives its name.
            raise Unavailable("its file is gone")
        await self.read(lambda connection: connection.scalar(sa.text(_PROBE)))

    def _run(self, query: Callable[[Connection], T], writes: bool) -> T:
        try:
            with self.engine.connect() as connection:
                if self.file:
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                elif not writes:  # Several reads must agree with each other, as on SQLite.
                    connection.execution_options(isolation_level="REPEATABLE READ")
                found = query(connection)
                connection.commit()
                return found
        except sa.exc.IntegrityError as error:
            raise Conflict from error
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise Unavailable(cause) from error

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        for connection in self._set_up.values():
            connection.close()
        self.engine.dispose()


def _sqlite(file: Path) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(file)),
        connect_args=_SQLITE_OPTIONS,
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", _prepare)
    return engine


def _prepare(connection: sqlite3.Connection, _: object = None) -> None:
    for pragma in (
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "secure_delete=FAST",
        "wal_autocheckpoint=250",  # Every game waits for one. At 1,000 pages that was 20 ms.
    ):
        connection.execute(f"PRAGMA {pragma}")


def _postgresql(url: sa.URL) -> sa.Engine:
    patience = {
        "connect_timeout": str(WAIT_SECONDS),
        "tcp_user_timeout": str(2000 * WAIT_SECONDS),
        "options": f"-c lock_timeout={WAIT_SECONDS}s",
    }
    return sa.create_engine(
        url.set(drivername="postgresql+psycopg", query={**patience, **url.query}),
        pool_size=2 * _THREADS,
        pool_pre_ping=True,
        hide_parameters=True,
    )
