"""Reports, and the record of what admins have done."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.store import users
from rezzed.store.chat import Line
from rezzed.store.database import fetch
from rezzed.store.schema import acts, now, reports
from rezzed.store.users import User

T = TypeVar("T")


class Report(Struct, frozen=True):
    id: int
    reporter: User
    subject: User
    message_id: int | None
    quote: str | None  # It outlasts the message.
    reason: str
    at: datetime


class Deed(StrEnum):
    BROADCAST = auto()
    STOP_NEW_GAMES = auto()
    ALLOW_NEW_GAMES = auto()
    CLOSE_REPORT = auto()
    DELETE_MESSAGE = auto()
    MUTE = auto()
    UNMUTE = auto()
    BAN = auto()
    UNBAN = auto()
    RESET_LINK = auto()
    OPEN_BUG = auto()
    CLOSE_BUG = auto()
    MAKE_ADMIN = auto()
    REVOKE_ADMIN = auto()
    SYNC_CARDS = auto()


class Act(Struct, frozen=True):
    id: int
    admin: User | None  # None: the command line.
    kind: Deed
    subject: User | None
    note: str
    at: datetime


def _select(connection: Connection, query: sa.Select[Any], kind: type[T], *roles: str) -> list[T]:
    rows = fetch(connection, query)
    people = users.by_id(connection, [row[f"{role}_id"] for row in rows for role in roles])
    return [
        msgspec.convert({**row, **{role: people.get(row[f"{role}_id"]) for role in roles}}, kind)
        for row in rows
    ]


def report(
    connection: Connection, reporter: str, subject: str, line: Line | None, reason: str
) -> None:
    about = {"message_id": line.id, "quote": line.text} if line else {}
    connection.execute(
        reports.insert().values(
            reporter_id=reporter, subject_id=subject, reason=reason, at=now(), **about
        )
    )


def open_reports(connection: Connection, most: int) -> list[Report]:
    query = reports.select().where(reports.c.closed_at.is_(None)).order_by(reports.c.id)
    return _select(connection, query.limit(most), Report, "reporter", "subject")


def reports_by(connection: Connection, user_id: str) -> list[Report]:
    query = reports.select().where(reports.c.reporter_id == user_id).order_by(reports.c.id)
    return _select(connection, query, Report, "reporter", "subject")


def close_report(connection: Connection, id: int) -> str | None:
    """Whom it was about, if it was open."""
    closing = reports.update().where(reports.c.id == id, reports.c.closed_at.is_(None))
    closed = connection.execute(closing.values(closed_at=now()).returning(reports.c.subject_id))
    subject = closed.scalar()
    if subject and users.get(connection, subject) is None:  # They have deleted their account.
        connection.execute(reports.delete().where(reports.c.id == id))
    return subject


def record(
    connection: Connection, admin: str | None, kind: Deed, subject: str | None, note: str = ""
) -> None:
    connection.execute(
        acts.insert().values(admin_id=admin, kind=kind, subject_id=subject, note=note, at=now())
    )


def latest_acts(connection: Connection, before: int | None, most: int) -> list[Act]:
    query = acts.select().where(sa.true() if before is None else acts.c.id < before)
    return _select(
        connection, query.order_by(acts.c.id.desc()).limit(most), Act, "admin", "subject"
    )
