"""People's saved decks. A deleted one can be restored for a day."""

from datetime import datetime, timedelta

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.store.database import fetch
from rezzed.store.schema import decks, new_id, now

_RESTORABLE = timedelta(days=1)
_DELETED_KEPT = 50  # For one person.


class SavedDeck(Struct, frozen=True):
    id: str
    deck: Deck
    saved_at: datetime
    notes: str = ""
    format: Format = Format.CASUAL  # What it is built for.


def _theirs(
    user_id: str, id: str | None = None, *, deleted: bool = False
) -> sa.ColumnElement[bool]:
    found = (decks.c.user_id == user_id) & (decks.c.deleted_at.is_not(None) == deleted)
    return found if id is None else found & (decks.c.id == id)


def _row(saved: SavedDeck) -> dict[str, object]:
    return msgspec.structs.asdict(saved) | {"deck": msgspec.to_builtins(saved.deck)}


def save(
    connection: Connection,
    user_id: str,
    deck: Deck,
    notes: str = "",
    format: Format = Format.CASUAL,
) -> SavedDeck:
    saved = SavedDeck(new_id(), deck, now(), notes, format)
    connection.execute(decks.insert().values(user_id=user_id, **_row(saved)))
    return saved


def overwrite(connection: Connection, user_id: str, new: SavedDeck, saved_at: datetime) -> bool:
    """Only if it is still as it was saved then."""
    unchanged = _theirs(user_id, new.id) & (decks.c.saved_at == saved_at)
    return connection.execute(decks.update().where(unchanged).values(_row(new))).rowcount > 0


def of(connection: Connection, user_id: str, id: str | None = None) -> list[SavedDeck]:
    query = decks.select().where(_theirs(user_id, id)).order_by(decks.c.saved_at.desc())
    return [msgspec.convert(row, SavedDeck) for row in fetch(connection, query)]


def count(connection: Connection, user_id: str) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(_theirs(user_id))) or 0


def delete(connection: Connection, user_id: str, id: str) -> bool:
    deleting = decks.update().where(_theirs(user_id, id)).values(deleted_at=now())
    found = connection.execute(deleting).rowcount > 0
    deleted = sa.select(decks.c.id).where(_theirs(user_id, deleted=True))
    older = deleted.order_by(decks.c.deleted_at.desc()).offset(_DELETED_KEPT)
    connection.execute(decks.delete().where(decks.c.id.in_(older)))
    return found


def restore(connection: Connection, user_id: str, id: str) -> bool:
    restoring = decks.update().where(_theirs(user_id, id, deleted=True)).values(deleted_at=None)
    return connection.execute(restoring).rowcount > 0


def forget_deleted(connection: Connection) -> None:
    connection.execute(decks.delete().where(decks.c.deleted_at < now() - _RESTORABLE))
