"""What moved a table, in a form that lets another node move its copy the same way."""

from msgspec import Struct

from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import Side
from rezzed.table.messages import FromSeat
from rezzed.table.pacing import Keys


class _Cause(Struct, frozen=True, tag=True, array_like=True):
    pass


class Sent(_Cause, frozen=True):
    seat: Side
    message: FromSeat


class Answered(_Cause, frozen=True):
    """By a bot."""

    keys: Keys


class Forfeited(_Cause, frozen=True):
    seat: Side
    ending: Ending


class Resumed(_Cause, frozen=True):
    pass


Cause = Sent | Answered | Forfeited | Resumed
