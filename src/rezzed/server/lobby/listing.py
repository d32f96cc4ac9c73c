"""The list of games."""

import time
from collections.abc import Iterable

from rezzed.decks.formats import Format
from rezzed.engine.terms import Side
from rezzed.server.games.info import GameInfo
from rezzed.server.games.room import Room
from rezzed.store.games import Spectators, Status
from rezzed.table.messages import Id, Message
from rezzed.table.view import Kind

LINGER_SECONDS = 120  # How long a game stays listed with none of its players here.


class Filter(Message, frozen=True):
    """What is left out lets any game through."""

    status: Status | None = None
    format: Format | None = None
    kind: Kind | None = None
    side: Side | None = None  # This seat is free.
    unlocked: bool = False
    text: Id = ""  # In its title or a player's name.

    def allows(self, game: GameInfo) -> bool:
        terms, seats = game.terms, (game.corp, game.runner)
        words = [terms.title, *(seat.person.name for seat in seats if seat and seat.person)]
        return (
            self.status in (None, game.status)
            and self.format in (None, terms.format)
            and self.kind in (None, terms.kind)
            and (self.side is None or getattr(game, self.side) is None)
            and not (self.unlocked and game.locked)
            and any(self.text.strip().casefold() in each.casefold() for each in words)
        )


class Listing(Message, frozen=True):
    games: list[GameInfo]
    total: int  # That fit the filter, whether or not there was room for them.
    online: int
    new_games: bool


def _is_listed(room: Room) -> bool:
    game, seen = room.game, room.played_at
    is_attended = room.audience.players or (seen and time.monotonic() - seen < LINGER_SECONDS)
    if game.progress.status is Status.WAITING:
        is_of_interest = len(game.seats) < len(Side) and game.invited_id is None
    else:
        is_of_interest = game.progress.status is Status.LIVE
    return bool(game.terms.listed and is_attended and is_of_interest)


def listed(rooms: Iterable[Room]) -> list[GameInfo]:
    """As outsiders see them: first those to join, then those to watch, and the newest first."""

    def order(game: GameInfo) -> tuple[bool, bool, float]:
        is_live = game.status is Status.LIVE
        return is_live, is_live and game.terms.spectators is Spectators.NONE, -game.at.timestamp()

    return sorted((room.info(None) for room in rooms if _is_listed(room)), key=order)


def narrowed(games: list[GameInfo], wanted: Filter, shunned: frozenset[str]) -> list[GameInfo]:
    def has_one_shunned(game: GameInfo) -> bool:
        seats = (game.corp, game.runner)
        return any(seat and seat.person and seat.person.id in shunned for seat in seats)

    return [game for game in games if wanted.allows(game) and not has_one_shunned(game)]
