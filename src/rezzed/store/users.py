"""Accounts, guests among them, and who has blocked whom."""

import unicodedata
from collections.abc import Collection
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.store.database import fetch
from rezzed.store.schema import blocks, new_id, now, users


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The standing orders that each game starts with."""

    ask_payment: bool = False
    full_control: bool = False
    no_action: bool = False


class Sanction(Struct, frozen=True):
    reason: str
    until: datetime | None  # None: until it is lifted.


class User(Struct, frozen=True):
    id: str
    name: str
    created_at: datetime
    login: str | None = None
    password_hash: str | None = None
    email: str | None = None
    pronouns: str = ""
    settings: Settings = Settings()
    is_admin: bool = False
    is_deleted: bool = False
    mute: Sanction | None = None
    ban: Sanction | None = None

    @property
    def is_guest(self) -> bool:
        return self.login is None and not self.is_deleted

    @property
    def muted(self) -> Sanction | None:
        return _in_force(self.mute)

    @property
    def banned(self) -> Sanction | None:
        return _in_force(self.ban)


def _in_force(sanction: Sanction | None) -> Sanction | None:
    return sanction if sanction and (sanction.until is None or sanction.until > now()) else None


def folded(name: str) -> str:
    """Names that differ only in case, accents, width, spacing or invisible marks are one name."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in letters if not _is_slight(c))


def _is_slight(letter: str) -> bool:
    is_accent = "\u0300" <= letter <= "\u036f" or "\ufe00" <= letter <= "\ufe0f"
    return is_accent or unicodedata.category(letter) in ("Cc", "Cf", "Zs")


def _columns(**fields: Any) -> dict[str, Any]:
    return {k: msgspec.to_builtins(v) if isinstance(v, Struct) else v for k, v in fields.items()}


def select(connection: Connection, query: sa.Select[Any]) -> list[User]:
    return [msgspec.convert(row, User) for row in fetch(connection, query)]


def create(connection: Connection, name: str, **fields: Any) -> User:
    user = User(new_id(), name, now(), **fields)
    connection.execute(users.insert().values(_columns(**msgspec.structs.asdict(user))))
    return user


def change(connection: Connection, id: str, /, **fields: Any) -> User:
    if fields:
        connection.execute(users.update().where(users.c.id == id).values(_columns(**fields)))
    return by_id(connection, [id])[id]


def by_id(connection: Connection, ids: Collection[str | None]) -> dict[str, User]:
    wanted = users.c.id.in_({id for id in ids if id})
    return {user.id: user for user in select(connection, users.select().where(wanted))}


def get(connection: Connection, id: str) -> User | None:
    user = by_id(connection, [id]).get(id)
    return None if user is None or user.is_deleted else user


def registered_as(connection: Connection, name: str) -> User | None:
    return next(iter(select(connection, users.select().where(users.c.login == folded(name)))), None)


def with_email(connection: Connection, email: str, most: int) -> list[User]:
    """Addresses aren't confirmed, so nobody may keep one from its owner by claiming it."""
    query = users.select().where(users.c.email == email).order_by(users.c.created_at)
    return select(connection, query.limit(most))


def search(connection: Connection, part: str, most: int) -> list[User]:
    named = users.c.name.icontains(part, autoescape=True) | (users.c.login == folded(part))
    query = users.select().where(named, ~users.c.is_deleted)
    return select(connection, query.order_by(users.c.created_at.desc()).limit(most))


def admins(connection: Connection) -> list[User]:
    return select(connection, users.select().where(users.c.is_admin).order_by(users.c.login))


def block(connection: Connection, id: str, other: str, on: bool) -> None:
    connection.execute(blocks.delete().where(blocks.c.user_id == id, blocks.c.blocked_id == other))
    if on:
        connection.execute(blocks.insert().values(user_id=id, blocked_id=other))


def blocked_by(connection: Connection, id: str) -> list[User]:
    query = users.select().join(blocks, blocks.c.blocked_id == users.c.id)
    return select(connection, query.where(blocks.c.user_id == id).order_by(users.c.name))


class Blocks(Struct, frozen=True):
    made: frozenset[str] = frozenset()  # Their chat is hidden.
    either_way: frozenset[str] = frozenset()  # They never meet in a game.


def blocks_of(connection: Connection, id: str) -> Blocks:
    involved = (blocks.c.user_id == id) | (blocks.c.blocked_id == id)
    pairs = connection.execute(blocks.select().where(involved)).all()
    made = frozenset(blocked for by, blocked in pairs if by == id)
    return Blocks(made, made | {by for by, _ in pairs if by != id})
