"""People's saved decks."""

from datetime import datetime

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.decks.deck import Deck
from rezzed.store.database import fetch
from rezzed.store.schema import decks, new_id, now


class SavedDeck(Struct, frozen=True):
    id: str
    deck: Deck
    saved_at: datetime


def save(connection: Connection, user_id: str, deck: Deck) -> SavedDeck:
    saved = SavedDeck(new_id(), deck, now())
    row = {"id": saved.id, "deck": msgspec.to_builtins(deck), "saved_at": saved.saved_at}
    connection.execute(decks.insert().values(user_id=user_id, **row))
    return saved


def of(connection: Connection, user_id: str, id: str | None = None) -> list[SavedDeck]:
    query = decks.select().where(decks.c.user_id == user_id).order_by(decks.c.saved_at.desc())
    rows = fetch(connection, query if id is None else query.where(decks.c.id == id))
    return [msgspec.convert(row, SavedDeck) for row in rows]


def delete(connection: Connection, user_id: str, id: str) -> bool:
    theirs = (decks.c.user_id == user_id) & (decks.c.id == id)
    return connection.execute(decks.delete().where(theirs)).rowcount > 0
