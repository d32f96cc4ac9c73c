"""What someone is told about a game from outside its table."""

from collections.abc import Collection
from datetime import datetime

from msgspec import Struct

from rezzed.engine.state.game_state import Result
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.server.connections import Visitor
from rezzed.server.games.faults import Filed
from rezzed.server.messages import Common, Person
from rezzed.store.games import Game, Spectators, Status, Terms
from rezzed.table import sight
from rezzed.table.messages import Message, Sync, Update
from rezzed.table.view import Viewer


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    person: Person | None = None  # Absent for a bot.
    connected: bool = False
    host: bool = False
    ready: bool = False
    wants_swap: bool = False
    identity: str | None = None
    deck: str | None = None  # Its name, for its owner.


class ClocksInfo(Struct, frozen=True, omit_defaults=True):
    """The seconds left as this was sent. They go below zero."""

    round: float | None = None
    corp: float | None = None
    runner: float | None = None
    running: Side | None = None  # The round timer runs with either.
    paused: bool = False
    pause_asked_by: Side | None = None


class GameInfo(Struct, frozen=True, omit_defaults=True):
    id: str
    terms: Terms
    status: Status
    at: datetime  # Its last move, for its players. For others, when it was opened.
    you: Viewer | None = None  # Absent if you can't watch, or not without the password.
    corp: SeatInfo | None = None
    runner: SeatInfo | None = None
    locked: bool = False  # It has a password.
    kept_for: str | None = None  # Whose the free seat is.
    watching: int = 0
    muted: bool = False
    turn: int = 0
    result: Result | None = None
    # For its players.
    waiting: Side | None = None
    rematch: str | None = None
    claim_in: float | None = None  # Seconds until the opponent has been gone for long enough.
    clocks: ClocksInfo | None = None  # For those at the table.


class Presence(Message, frozen=True):
    game: GameInfo


FromGame = Presence | Filed | Sync | Update | Common


def viewer_for(game: Game, visitor: Visitor, *, admitted: bool) -> Viewer | None:
    if side := game.side_of(visitor.id):
        return sight.VIEWER[side]
    is_locked_out = game.password_hash is not None and not admitted
    if is_locked_out or game.terms.spectators is Spectators.NONE or is_unwelcome(game, visitor):
        return None
    return Viewer.OPEN if game.terms.spectators is Spectators.OPEN_HANDS else Viewer.SPECTATOR


def is_unwelcome(game: Game, visitor: Visitor) -> bool:
    return any(user.id in visitor.blocks.either_way for user in game.people.values())


def describe(
    game: Game,
    viewer: Viewer | None,
    present: Collection[str] = (),
    watching: int = 0,
    claim_in: float | None = None,
    clocks: ClocksInfo | None = None,
) -> GameInfo:
    progress, own = game.progress, sight.SEAT[viewer] if viewer else None
    locked = game.password_hash is not None
    # Before the game, an identity would let the opponent pick a deck against it.
    shows_identities = progress.status is not Status.WAITING and (viewer is not None or not locked)

    def seat_info(side: Side) -> SeatInfo | None:
        if (seat := game.seats.get(side)) is None:
            return None
        user, deck = seat.user, seat.deck
        return SeatInfo(
            Person.of(user) if user else None,
            connected=user is None or user.id in present,
            host=user is not None and user.id == game.host_id,
            ready=user is None or deck is not None or game.terms.forked,
            wants_swap=seat.wants_swap,
            identity=deck.identity if deck and (shows_identities or side is own) else None,
            deck=deck.name if deck and side is own else None,
        )

    return GameInfo(
        game.id,
        game.terms,
        progress.status,
        progress.moved_at if own else game.created_at,
        viewer,
        seat_info(CORP),
        seat_info(RUNNER),
        locked,
        game.invited_id,
        watching,
        game.muted,
        progress.turn,
        Result(progress.winner, progress.ending) if progress.ending else None,
        progress.waiting if own else None,
        game.rematch_id if own else None,
        claim_in,
        clocks if viewer else None,
    )
