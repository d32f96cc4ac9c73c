"""The list of games."""

import time
from collections.abc import Iterable
from typing import Any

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


class Relisting(Message, frozen=True):
    patch: dict[str, Any]  # To the last listing.


def is_listed(room: Room) -> bool:
    game, seen = room.game, room.played_at
    is_attended = room.audience.here.players or (seen and time.monotonic() - seen < LINGER_SECONDS)
    if game.progress.status is Status.WAITING:
        is_of_interest = len(game.seats) < len(Side) and game.invited_id is None
    else:
        is_of_interest = game.progress.status is Status.LIVE
    return bool(game.terms.listed and is_attended and is_of_interest)


class Listed:
    """The listed games at one moment, for many readers."""

    def __init__(self, games: Iterable[GameInfo]) -> None:
        """Of two entries for a game, the later stands."""
        self._games = sorted({game.id: game for game in games}.values(), key=_order)
        self._seated = {id for game in self._games for id in _people(game)}
        self._allowed: dict[Filter, list[GameInfo]] = {Filter(): self._games}

    def that_matter(self, shunned: frozenset[str]) -> frozenset[str]:
        return shunned & self._seated

    def narrowed(self, wanted: Filter, shunned: frozenset[str]) -> list[GameInfo]:
        if (games := self._allowed.get(wanted)) is None:
            games = [game for game in self._games if wanted.allows(game)]
            if not wanted.text:  # There are only so many of those.
                self._allowed[wanted] = games
        if shunned := self.that_matter(shunned):
            return [game for game in games if shunned.isdisjoint(_people(game))]
        return games


def _people(game: GameInfo) -> list[str]:
    return [seat.person.id for seat in (game.corp, game.runner) if seat and seat.person]


def _order(game: GameInfo) -> tuple[bool, bool, float]:
    """First those to join, then those to watch, and the newest first."""
    is_live = game.status is Status.LIVE
    return is_live, is_live and game.terms.spectators is Spectators.NONE, -game.at.timestamp()
