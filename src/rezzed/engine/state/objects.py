"""Objects (CR 1.12), and the servers that they sit in (CR 4.6.6)."""

from msgspec import Struct
from msgspec.structs import replace

from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import Counter, Side, Zone


class Ref(Struct, frozen=True, array_like=True, gc=False):
    """One object: a card, for as long as it stays in one zone."""

    index: int
    generation: int


class Server(Struct, frozen=True, array_like=True, order=True, gc=False):
    number: int

    @property
    def is_central(self) -> bool:
        return self.number < 0

    @property
    def is_remote(self) -> bool:
        return self.number >= 0

    @property
    def name(self) -> str:
        return _NAMES.get(self.number) or f"Server {self.number}"


ARCHIVES = Server(-3)
RND = Server(-2)
HQ = Server(-1)
NEW_REMOTE = Server(0)
CENTRALS = (ARCHIVES, RND, HQ)
_NAMES = {-3: "Archives", -2: "R&D", -1: "HQ", 0: "a new server"}


class Card(Struct, array_like=True, gc=False):
    """The record of one object. A card that becomes a new object gets a new record,
    and the old one stays as it was: it is the last known information (CR 1.12.6)."""

    ref: Ref
    id: str
    owner: Side
    controller: Side
    zone: Zone
    known: int = 0  # A bit for each player; see knowledge.py.
    trail: tuple[int, int] = (0, 0)  # How often the Corp and the Runner have lost track of it.
    faceup: bool = False
    installed: bool = False
    in_effect: bool = False  # An identity, or a played card whose cost is paid.
    resolving: bool = False  # CR 9.1.2b
    since: int = 0  # When it last turned faceup or arrived: the newest unique copy stays.
    server: Server | None = None
    position: int | None = None  # Only ice that protects a server has one.
    host: Ref | None = None
    counters: dict[Counter, int] = {}
    loaded: Counter | None = None  # CR 10.9
    origin: Zone | None = None  # Where a set-aside card counts as coming from (CR 4.8.3).
    form: str | None = None  # The id of the face that it shows, or of what it is converted into.
    last_subtypes: tuple[Sub, ...] | None = None  # Set only on the copies that facts keep.

    def count(self, kind: Counter) -> int:
        return self.counters.get(kind, 0)

    def frozen(self, subtypes: tuple[Sub, ...]) -> "Card":
        """A copy that later changes don't reach."""
        return replace(self, counters=dict(self.counters), last_subtypes=subtypes)


class Position(Struct, array_like=True):
    """A place for ice. It has an identity, since its index can change mid-run (CR 6.2.6)."""

    id: int
    ice: Ref | None = None


class ServerState(Struct, array_like=True):
    server: Server
    positions: list[Position] = []  # Innermost first.
