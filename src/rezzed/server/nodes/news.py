"""What nodes tell each other. None of it is a hidden card, and none of it needs to last."""

from datetime import datetime

from msgspec import Struct

from rezzed.decks.formats import Format
from rezzed.engine.terms import Side
from rezzed.server.connections import RENEW
from rezzed.server.games.audience import Attendance
from rezzed.server.games.info import GameInfo
from rezzed.server.messages import ChatLine, Notice
from rezzed.store.games import Game, Version


class GameAt(Struct, frozen=True, array_like=True):
    id: str
    version: Version | None  # None: it has been deleted.
    concerns: list[str]

    @classmethod
    def of(cls, game: Game, before: Game) -> "GameAt":
        return cls(game.id, game.version if game.people else None, concerned(game, before))


def concerned(game: Game, before: Game) -> list[str]:
    """The people whose list of their own games has changed."""
    has_passed = game.progress.waiting is not before.progress.waiting
    if game.revision == before.revision and not has_passed and game.people:
        return []
    seated = {user.id for user in (*game.people.values(), *before.people.values())}
    return [id for id in seated | {game.invited_id} if id]


class _News(Struct, frozen=True, tag=True):
    pass


class Said(_News, frozen=True):
    line: ChatLine
    game: str | None = None


class Unsaid(_News, frozen=True):
    line: int
    game: str | None


class Erased(_News, frozen=True):
    user: str


class Disconnect(_News, frozen=True):
    """A socket knows its person as they were when it opened."""

    user: str
    code: int = RENEW
    why: str = ""


class AccountChanged(_News, frozen=True):
    user: str


class BlocksChanged(_News, frozen=True):
    user: str


class Removed(_News, frozen=True):
    user: str
    game: str


class Broadcast(_News, frozen=True):
    notice: Notice


class NewGames(_News, frozen=True):
    allowed: bool
    at: datetime


class Paired(_News, frozen=True):
    ticket: str
    game: str | None
    error: str = ""


News = (
    Said
    | Unsaid
    | Erased
    | Disconnect
    | AccountChanged
    | BlocksChanged
    | Removed
    | Broadcast
    | NewGames
    | Paired
)


class Seeker(Struct, frozen=True):
    ticket: str
    user: str
    format: Format
    side: Side | None
    at: datetime


class Attended(Struct, frozen=True, array_like=True):
    by: Attendance
    version: Version
    seconds: float  # Since it was stored.


class Roll(Struct, frozen=True):
    """All that a node has now. Each replaces the last, so a lost one doesn't matter."""

    people: frozenset[str]
    attended: dict[str, Attended]
    listed: list[GameInfo]
    seekers: list[Seeker]
    notice: Notice | None
    new_games: NewGames | None
