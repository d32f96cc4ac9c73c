"""Log-ins and reset links. Only a digest of each secret is stored."""

import secrets
from datetime import timedelta
from hashlib import sha256

import sqlalchemy as sa
from sqlalchemy import Connection

from rezzed.store import users
from rezzed.store.schema import now, resets, sessions
from rezzed.store.schema import users as user_table
from rezzed.store.users import User

LIFETIME = timedelta(days=365)  # Since the last visit.
_KEPT = 50  # For one person.


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def begin(connection: Connection, user_id: str) -> str:
    secret, theirs = secrets.token_urlsafe(32), sessions.c.user_id == user_id
    oldest = sa.select(sessions.c.digest).where(theirs).order_by(sessions.c.used_at.desc())
    connection.execute(sessions.delete().where(sessions.c.digest.in_(oldest.offset(_KEPT - 1))))
    connection.execute(
        sessions.insert().values(digest=_digest(secret), user_id=user_id, used_at=now())
    )
    return secret


def holder(connection: Connection, secret: str) -> User | None:
    is_live = (sessions.c.digest == _digest(secret)) & (sessions.c.used_at > now() - LIFETIME)
    return next(
        iter(users.select(connection, user_table.select().join(sessions).where(is_live))), None
    )


def is_stale(connection: Connection, secret: str) -> bool:
    """Whether it is worth a write to extend it."""
    used_at = sa.select(sessions.c.used_at).where(sessions.c.digest == _digest(secret))
    return any(at < now() - timedelta(days=1) for at in connection.scalars(used_at))


def extend(connection: Connection, secret: str) -> None:
    this = sessions.c.digest == _digest(secret)
    connection.execute(sessions.update().where(this).values(used_at=now()))


def end_lapsed(connection: Connection) -> None:
    connection.execute(sessions.delete().where(sessions.c.used_at < now() - LIFETIME))


def end(connection: Connection, secret: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.digest == _digest(secret)))


def end_all(connection: Connection, user_id: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.user_id == user_id))
    cancel_resets(connection, user_id)


def offer_reset(connection: Connection, user_id: str, lifetime: timedelta) -> str:
    secret = secrets.token_urlsafe(32)
    connection.execute(resets.delete().where(resets.c.expires_at < now()))
    connection.execute(
        resets.insert().values(digest=_digest(secret), user_id=user_id, expires_at=now() + lifetime)
    )
    return secret


def take_reset(connection: Connection, secret: str) -> str | None:
    """Whose it was. It works once."""
    is_live = (resets.c.digest == _digest(secret)) & (resets.c.expires_at > now())
    taken = connection.execute(resets.delete().where(is_live).returning(resets.c.user_id))
    return taken.scalar()


def cancel_resets(connection: Connection, user_id: str) -> None:
    connection.execute(resets.delete().where(resets.c.user_id == user_id))
