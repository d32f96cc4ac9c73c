"""What a seat may send to a table, and what a viewer gets back."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rezzed.table.view import LogLine, View


class Message(Struct, frozen=True, tag=str.lower, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Answer(Message, frozen=True):
    prompt: int
    picks: Annotated[list[Annotated[str, Meta(max_length=120)]], Meta(max_length=500)]


class Order(Message, frozen=True):
    """Change a standing order. One that is left out stays as it is."""

    wait: bool | None = None
    trash_first: bool | None = None
    full_control: bool | None = None


class Concede(Message, frozen=True):
    pass


class Sync(Message, frozen=True):
    """The whole view, on connecting."""

    number: int
    view: View
    log: list[LogLine]


class Update(Message, frozen=True):
    """Each viewer's are numbered from their last `Sync`, with no gaps."""

    number: int
    patch: dict[str, Any]
    log: list[LogLine] = []
