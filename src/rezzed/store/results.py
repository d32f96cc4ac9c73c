"""How someone's finished games came out."""

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from rezzed.decks.deck import Deck
from rezzed.engine.terms import Side
from rezzed.store.database import fetch
from rezzed.store.games import IS_FINISHED
from rezzed.store.schema import games, seats


class Outcome(Struct, frozen=True):
    side: Side
    deck: Deck
    deck_id: str | None
    winner: Side | None
    against_bot: bool


def of(connection: Connection, user_id: str) -> list[Outcome]:
    other = seats.alias()
    query = (
        sa.select(seats.c.side, seats.c.deck, seats.c.deck_id, games.c.winner, games.c.terms)
        .add_columns(other.c.user_id.is_(None).label("against_bot"))
        .select_from(seats.join(games))
        .join(other, (other.c.game_id == games.c.id) & (other.c.side != seats.c.side))
        .where(seats.c.user_id == user_id, IS_FINISHED)
        .where(other.c.user_id.is_distinct_from(user_id))
        .order_by(games.c.moved_at)
    )
    rows = fetch(connection, query)
    whole = (row for row in rows if not (row["terms"].get("forked") or row["terms"].get("lesson")))
    return [msgspec.convert(row, Outcome) for row in whole]
