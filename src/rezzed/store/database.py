"""Connecting to SQLite or PostgreSQL, and running queries off the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy import Connection as Connection

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]

WAIT_SECONDS = 5  # For a lock or a connection.
_THREADS = 4
_PROBE = "SELECT version_num FROM alembic_version"
_FORMS = "Give postgresql://user:password@host/name, or sqlite:///path."


class Unavailable(Exception):
    """The database can't be read or written. The message is for the operator."""


class Conflict(Exception):
    """Someone else got there first, and nothing was written."""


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
        self.name = str(self.file or parsed.set(query={}).render_as_string(hide_password=True))

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        work = partial(self.look, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """It is on disk when this returns."""
        work = partial(self.run, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._writers, work)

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
        self.engine.dispose()


def _sqlite(file: Path) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(file)),
        connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=FAST",
            "wal_autocheckpoint=250",  # Every game waits for one. At 1,000 pages that was 20 ms.
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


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
