"""All that is someone's: handing it to another account, and erasing it."""

import sqlalchemy as sa
from sqlalchemy import Connection

from rezzed.store import sessions, users
from rezzed.store.schema import admissions, blocks, decks, games, messages, reports, seats
from rezzed.store.users import Settings, User


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    """Decks and games, but for games between the two."""
    connection.execute(decks.update().where(decks.c.user_id == guest).values(user_id=heir))
    together = sa.select(seats.c.game_id).where(seats.c.user_id == heir)
    moving = seats.update().where(seats.c.user_id == guest, seats.c.game_id.not_in(together))
    moved = list(connection.scalars(moving.values(user_id=heir).returning(seats.c.game_id)))
    host = sa.case((games.c.host_id == guest, heir), else_=games.c.host_id)
    connection.execute(
        games.update()
        .where(games.c.id.in_(moved))
        .values(host_id=host, revision=games.c.revision + 1)
    )


def erase(connection: Connection, id: str) -> User:
    """A nameless row stays, so that opponents keep their games and admins their record."""
    sessions.end_all(connection, id)
    for table in (decks, messages, admissions):
        connection.execute(table.delete().where(table.c.user_id == id))
    connection.execute(
        blocks.delete().where((blocks.c.user_id == id) | (blocks.c.blocked_id == id))
    )
    involved = (reports.c.reporter_id == id) | (reports.c.subject_id == id)
    connection.execute(reports.delete().where(involved))
    for seat in connection.execute(seats.select().where(seats.c.user_id == id)).all():
        this = (seats.c.game_id == seat.game_id) & (seats.c.side == seat.side)
        deck = seat.deck and seat.deck | {"name": ""}
        connection.execute(seats.update().where(this).values(deck=deck, deck_id=None))
    played = games.c.id.in_(sa.select(seats.c.game_id).where(seats.c.user_id == id))
    for game in connection.execute(games.select().where(played)).all():
        terms = game.terms | {"title": ""} if game.host_id == id else game.terms
        changing = games.update().where(games.c.id == game.id)
        connection.execute(changing.values(terms=terms, revision=games.c.revision + 1))
    blank = dict.fromkeys(("login", "password_hash", "email", "mute", "ban"))
    return users.change(
        connection,
        id,
        name="Deleted player",
        pronouns="",
        settings=Settings(),
        is_admin=False,
        is_deleted=True,
        **blank,
    )
