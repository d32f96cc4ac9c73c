"""What a seat may send to a table, and what a viewer gets back."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rezzed.table.log import NewLine
from rezzed.table.view import LogLine, Stop, View


class Message(Struct, frozen=True, tag=str.lower, omit_defaults=True, forbid_unknown_fields=True):
    pass


Id = Annotated[str, Meta(max_length=120)]
Ids = Annotated[list[Id], Meta(max_length=500)]


class Answer(Message, frozen=True):
    prompt: int
    picks: Ids
    always: bool = False  # To a card's yes or no: answer it this way from now on.


class Order(Message, frozen=True):
    """Change standing orders. One that is left out stays as it is."""

    wait: bool | None = None
    trash_first: bool | None = None
    ask_payment: bool | None = None
    full_control: bool | None = None
    no_action: bool | None = None
    stops: dict[Stop, bool | None] = {}  # None puts a stop back to its default.
    forget_habits: bool = False


class Secret(Message, frozen=True):
    """Give or withdraw one of the secret orders that a card offers."""

    card: Id
    order: Id
    on: bool


class Aim(Message, frozen=True):
    """Pick the subroutines that the next break is for."""

    subroutines: Ids


class Quote(Message, frozen=True):
    """Ask for the route of a run, with an approach's id for any ice whose line is changed."""

    prompt: int
    server: int
    approaches: Annotated[dict[Id, Id], Meta(max_length=100)] = {}


class Go(Message, frozen=True):
    route: int


class Halt(Message, frozen=True):
    """Give up the plan, but not the run."""


class Mark(Message, frozen=True):
    """A correction: count exactly these subroutines as broken, and let the rest fire."""

    prompt: int
    broken: Ids


class Skip(Message, frozen=True):
    """A correction: go on with nothing fired."""

    prompt: int


class Fire(Message, frozen=True):
    """A correction: resolve one subroutine of rezzed ice."""

    card: Id
    subroutine: Id


class Command(Message, frozen=True):
    """A chat command, with the cards that were picked for it."""

    text: Annotated[str, Meta(max_length=500)]
    cards: Ids = []


class Reply(Message, frozen=True):
    """To a proposed correction. Its proposer may withdraw it with a no."""

    proposal: int
    agreed: bool


class Concede(Message, frozen=True):
    pass


FromSeat = (
    Answer
    | Order
    | Secret
    | Aim
    | Quote
    | Go
    | Halt
    | Mark
    | Skip
    | Fire
    | Command
    | Reply
    | Concede
)


class Sync(Message, frozen=True):
    """The whole view, on connecting."""

    number: int
    view: View
    log: list[LogLine]


class Update(Message, frozen=True):
    """Each viewer's are numbered from their last `Sync`, with no gaps."""

    number: int
    patch: dict[str, Any]
    log: list[NewLine] = []
