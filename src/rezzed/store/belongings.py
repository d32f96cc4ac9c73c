"""All that is someone's: handing it to another account, and erasing it."""

from itertools import permutations

import sqlalchemy as sa
from sqlalchemy import Connection

from rezzed.store import schema, sessions, users
from rezzed.store.schema import (
    admissions,
    blocks,
    bugs,
    decks,
    games,
    messages,
    metadata,
    replays,
    reports,
    seats,
)
from rezzed.store.users import Settings, User


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    """All but a seat opposite the heir's. The guest is then erased."""
    sessions.end_all(connection, guest)
    together = sa.select(seats.c.game_id).where(seats.c.user_id == heir)
    theirs = sa.select(seats.c.game_id).where(seats.c.user_id == guest)
    named = games.c.id.in_(theirs) | (games.c.invited_id == guest)
    connection.execute(games.update().where(named).values(revision=games.c.revision + 1))
    blocked, blockers = (
        sa.select(other).where(own == heir)
        for own, other in permutations((blocks.c.user_id, blocks.c.blocked_id))
    )
    staying = {  # The heir has these already, or they would be between the heir and themselves.
        seats.c.user_id: seats.c.game_id.in_(together),
        admissions.c.user_id: admissions.c.game_id.in_(
            sa.select(admissions.c.game_id).where(admissions.c.user_id == heir)
        ),
        blocks.c.user_id: blocks.c.blocked_id.in_(blocked) | (blocks.c.blocked_id == heir),
        blocks.c.blocked_id: blocks.c.user_id.in_(blockers) | (blocks.c.user_id == heir),
    }
    for table in metadata.sorted_tables:
        for column in (key.parent for key in table.foreign_keys if key.references(schema.users)):
            moving = table.update().where(column == guest, ~staying.get(column, sa.false()))
            connection.execute(moving.values({column: heir}))
    erase(connection, guest)


def erase(connection: Connection, id: str) -> User:
    """A nameless row stays, so that opponents keep their games and admins their record."""
    sessions.end_all(connection, id)
    for table in (decks, messages, admissions, replays):
        connection.execute(table.delete().where(table.c.user_id == id))
    connection.execute(
        blocks.delete().where((blocks.c.user_id == id) | (blocks.c.blocked_id == id))
    )
    # An open report about them stays until it is closed, or this would be a way to hide abuse.
    settled = (reports.c.subject_id == id) & reports.c.closed_at.is_not(None)
    connection.execute(reports.delete().where((reports.c.reporter_id == id) | settled))
    connection.execute(bugs.update().where(bugs.c.reporter_id == id).values(note=""))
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
