"""Decisions: the only way into a game."""

import re
from collections.abc import Callable, Generator, Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Conditional

T = TypeVar("T")


class Shape(StrEnum):
    """How to present a decision. Every answer is a list of picks from its options."""

    ONE = auto()
    SUBSET = auto()
    ORDER = auto()
    NUMBER = auto()
    SPLIT = auto()  # An option may be picked several times: once for each credit.
    CARD_NAME = auto()


class Topic(StrEnum):
    MULLIGAN = auto()
    ACTION = auto()
    PRIORITY = auto()
    TRIGGER_ORDER = auto()
    INTERRUPT = auto()
    PAYMENT = auto()
    TRASH_FIRST = auto()
    BREAK = auto()
    JACK_OUT = auto()
    CANDIDATE = auto()
    ACCESS = auto()
    DISCARD = auto()
    CHOICE = auto()


class Window(StrEnum):
    """Which paid ability window is open."""

    TURN_START = auto()  # CR 5.6.1b, 5.7.1b
    BEFORE_ACTION = auto()  # CR 5.6.2a, 5.7.1e, with clicks left
    AFTER_ACTIONS = auto()  # The same step, with none left
    TURN_END = auto()  # CR 5.6.3b, 5.7.2b
    RUN_START = auto()  # CR 6.9.1e
    APPROACH = auto()  # CR 6.9.2b
    ENCOUNTER = auto()  # CR 6.9.3b
    PASSED_ICE = auto()  # CR 6.9.4b
    BEFORE_ICE = auto()  # CR 6.9.4e, with more ice ahead
    BEFORE_SERVER = auto()  # CR 6.9.4e, with none


class Option(Struct, Generic[T]):
    verb: str  # What it means, whatever else is on offer: "install", "use:boost", "yes".
    label: str
    value: T
    card: Ref | None = None
    server: Server | None = None
    host: Ref | None = None
    cost: str = ""
    refusal: str | None = None  # Why it can't be picked, if it can't.
    idle: bool = False  # Legal, but it would achieve nothing now.
    shows_card: bool = False  # The player sees the card only because it is offered (a search).
    most: int = 1
    names: str | None = None  # The id of a card that it stands for, though that isn't in the game.
    is_action: bool = False

    @property
    def key(self) -> str:
        """Names the option by meaning, so that a stored answer doesn't depend on their order."""
        card, server, host = self.card, self.server, self.host
        key = self.verb if card is None else f"{self.verb} #{card.index}"
        if server is not None:
            key += f" @{server.number}"
        return key if host is None else f"{key} ^{host.index}"


PASS = "pass"
_CARD_IN_KEY = re.compile(r" #(\d{1,9})")


def pass_option(label: str = "Pass") -> Option[None]:
    return Option(PASS, label, None)


class Answer(Struct, frozen=True, array_like=True, tag=True):
    number: int
    seat: Side
    picks: tuple[str, ...]


class Refused(Exception):
    """An answer that changed nothing. The message says why."""


class Decision(Generic[T]):
    """Awaiting one suspends the game until it is answered, and gives the options picked.

    The options come from a function. Most windows pass without anyone looking at
    them, and a correction can have them built again."""

    __slots__ = (
        "_about",
        "_build",
        "_keys",
        "_least",
        "_most",
        "_offered",
        "_options",
        "_room",
        "at_rest",
        "concealed",
        "number",
        "prompt",
        "reopens",
        "routine",
        "seat",
        "shape",
        "source",
        "topic",
        "window",
    )

    def __init__(
        self,
        seat: Side,
        topic: Topic,
        prompt: str,
        build: Callable[[], Sequence[Option[T]]],
        *,
        shape: Shape = Shape.ONE,
        least: int = 1,
        most: int = 1,
        source: Ref | None = None,
        window: Window | None = None,
        routine: tuple[str, ...] | None = None,
        at_rest: bool = False,
        concealed: "Conditional | None" = None,
        reopens: bool = False,
        about: Callable[[int | None], Sequence[Option[T]]] | None = None,
    ) -> None:
        self.number = 0
        self.seat = seat
        self.topic = topic
        self.prompt = prompt
        self.shape = shape
        self.source = source
        self.window = window
        # The answer that nearly everyone wants, which a table may give for the player.
        # Whether there is one must follow from public facts.
        self.routine = routine
        self.at_rest = at_rest  # The state alone is a complete snapshot.
        # The source's ability, if the opponent mustn't learn that this was asked.
        self.concealed = concealed
        # After a correction it is answered with `CORRECTED`, and asked again after a checkpoint.
        self.reopens = reopens or topic in (Topic.ACTION, Topic.PRIORITY)
        self._build = build
        # Builds only the options for the card of that index, or for none. A replay needs no more.
        self._about = about
        self._least = least
        self._most = most
        self._offered: Sequence[Option[T]] | None = None
        self._options: list[Option[T]] | None = None
        self._keys: list[str] | None = None
        self._room: int | None = None

    def __await__(self) -> Generator["Decision[Any]", list[Option[T]], list[Option[T]]]:
        return (yield self)

    def rebuild(self) -> None:
        self._offered = self._options = self._keys = self._room = None

    @property
    def offered(self) -> Sequence[Option[T]]:
        """The options, and with them those that are refused."""
        if self._offered is None:
            self._offered = self._build()
        return self._offered

    @property
    def options(self) -> list[Option[T]]:
        if self._options is None:
            self._options = [option for option in self.offered if option.refusal is None]
        return list(self._options)

    @property
    def least(self) -> int:
        """Any choice may turn out to have too little to choose from (CR 1.15.2e)."""
        return min(self._least, self.most)

    @property
    def most(self) -> int:
        if self._room is None:
            self._room = sum([each.most for each in self.offered if each.refusal is None])
        return min(self._most, self._room)

    @property
    def keys(self) -> list[str]:
        """Of all that is offered, in order."""
        if self._keys is None:
            self._keys = [option.key for option in self.offered]
        return self._keys

    def read(self, picks: Sequence[str]) -> list[Option[T]]:
        """The options that these keys name, if they make a legal answer."""
        if self.topic is Topic.PRIORITY and len(picks) == 1 and picks[0] == PASS:
            return [_PASSED]
        if self._about and self._offered is None and len(picks) == 1:
            card = _CARD_IN_KEY.search(picks[0])
            for each in self._about(int(card[1]) if card else None):
                if each.refusal is None and each.key == picks[0]:
                    return [each]
        if not self.least <= len(picks) <= self.most:
            wanted = str(self.most) if self.least == self.most else f"{self.least} to {self.most}"
            raise Refused(f"Pick {wanted}, not {len(picks)}.")
        keys, by_key = self.keys, {}
        for key in dict.fromkeys(picks):
            if key not in keys:
                raise Refused("That is not one of the choices.")
            option = by_key[key] = self.offered[keys.index(key)]
            if option.refusal is not None:
                raise Refused(option.refusal)
            if picks.count(key) > option.most:
                raise Refused("That choice was picked too many times.")
        return [by_key[key] for key in picks]


async def _nothing() -> None:
    pass


_PASSED: Option[Any] = pass_option()
# What a player with priority is taken to have picked when the game is corrected.
CORRECTED: Option[Any] = Option("corrected", "", _nothing)
