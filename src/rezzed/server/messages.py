"""What every socket can carry: people, chat, notices and errors."""

from datetime import datetime

from msgspec import Struct

from rezzed.engine.terms import Side
from rezzed.store.chat import Line
from rezzed.store.users import User
from rezzed.table.messages import Message


class Person(Struct, frozen=True, omit_defaults=True):
    """All that anyone else is told about an account."""

    id: str
    name: str
    pronouns: str = ""
    guest: bool = False
    admin: bool = False

    @classmethod
    def of(cls, user: User) -> "Person":
        return cls(user.id, user.name, user.pronouns, user.is_guest, user.is_admin)


class ChatLine(Struct, frozen=True, omit_defaults=True):
    id: int
    by: Person
    text: str
    at: datetime
    channel: str | None = None
    side: Side | None = None  # A player's.
    after: int = 0  # How many lines the game's log had.
    aside: bool = False  # Only spectators get it.

    @classmethod
    def of(cls, line: Line) -> "ChatLine":
        by = Person.of(line.user)
        return cls(line.id, by, line.text, line.at, line.channel, line.side, line.after, line.aside)


class Chat(Message, frozen=True):
    lines: list[ChatLine]


class Deleted(Message, frozen=True):
    """Take these chat lines off the screen: one, or all of a person's."""

    line: int | None = None
    by: str | None = None


class Notice(Message, frozen=True):
    """From the admins."""

    text: str
    at: datetime


class Error(Message, frozen=True):
    """The message that this answers changed nothing."""

    message: str


class Pulse(Message, frozen=True):
    """Sent into a silence, since a page can't see a socket's own pings."""


Common = Chat | Deleted | Notice | Error | Pulse
