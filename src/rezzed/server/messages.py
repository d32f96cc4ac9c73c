"""What travels over a game's socket, besides the table's own messages."""

from msgspec import Struct

from rezzed.engine.terms import Side
from rezzed.table.messages import FromSeat, Message, Sync, Update
from rezzed.table.view import Kind, Viewer


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    name: str
    connected: bool
    bot: bool = False


class GameInfo(Struct, frozen=True):
    id: str
    you: Viewer
    kind: Kind
    corp: SeatInfo | None
    runner: SeatInfo | None
    spectators: int


class Say(Message, frozen=True):
    text: str


class ChatLine(Struct, frozen=True):
    side: Side
    name: str
    text: str
    after: int  # How many lines the log had when this was said.


class Presence(Message, frozen=True):
    game: GameInfo


class Chat(Message, frozen=True):
    lines: list[ChatLine]


class Error(Message, frozen=True):
    """The message that this answers changed nothing."""

    message: str


FromClient = FromSeat | Say
FromServer = Presence | Sync | Update | Chat | Error
