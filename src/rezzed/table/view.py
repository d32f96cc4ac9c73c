"""What a viewer is sent about the game. Nothing reaches them that isn't a field here."""

from enum import StrEnum, auto

from msgspec import Struct

from rezzed.engine.decision import Shape, Topic, Window
from rezzed.engine.log import Tone
from rezzed.engine.state.game_state import Result
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CardType, Side, Stat

Handle = str  # Opaque, and means something only to the viewer who was given it.


class Viewer(StrEnum):
    CORP = auto()
    RUNNER = auto()
    SPECTATOR = auto()
    OPEN = auto()  # A spectator who is shown what either player knows.


class Kind(StrEnum):
    CASUAL = auto()  # Most corrections apply at once.
    STRICT = auto()  # They all need the opponent's agreement.
    SEALED = auto()  # Strict, and the Corp's thinking time shows nothing.


class Stop(StrEnum):
    """The places where a player can add or remove a stop."""

    TURN_START = auto()
    AFTER_ACTIONS = auto()
    TURN_END = auto()
    THEIR_TURN_START = auto()
    THEIR_BEFORE_ACTION = auto()
    THEIR_AFTER_ACTIONS = auto()
    THEIR_TURN_END = auto()
    RUN_START = auto()
    APPROACH = auto()
    ENCOUNTER = auto()
    PASSED_ICE = auto()
    JACK_OUT = auto()
    BEFORE_ICE = auto()
    BEFORE_SERVER = auto()


class _Part(Struct, frozen=True, omit_defaults=True, gc=False):
    """A view is a tree, so the cycle collector can pass it by."""


class SubroutineStatus(StrEnum):
    UNBROKEN = auto()
    BROKEN = auto()
    RESOLVED = auto()
    SKIPPED = auto()


class SubroutineView(_Part, frozen=True):
    id: str
    text: str
    status: SubroutineStatus = SubroutineStatus.UNBROKEN
    gained_from: str | None = None  # A card id. Absent for a printed one.


class SecretOrder(_Part, frozen=True):
    id: str
    label: str
    on: bool = False


class Changes(_Part, frozen=True):
    """How a card differs from the catalogue now. What is absent is as printed."""

    title: str | None = None
    card_type_id: CardType | None = None  # It is converted, and has no stat but those here.
    subtypes: list[Sub] | None = None
    summary: str | None = None
    trash_cost: int | None = None
    agenda_points: int | None = None
    advancement_requirement: int | None = None


class Modification(_Part, frozen=True):
    stat: Stat
    amount: int
    source: str | None = None  # A card id. Absent if that card is hidden.
    sets: bool = False  # The amount replaces the printed number.


class CardView(_Part, frozen=True):
    side: Side
    id: str | None = None  # Absent if the viewer doesn't know the card.
    facedown: bool = False
    counters: dict[str, int] = {}
    strength: int | None = None
    hosted: list[Handle] = []
    chosen_by: list[str] = []  # The ids of cards that remember this one.
    remembers: list[str] = []  # The names of the servers, cards and subtypes chosen for it.
    changes: Changes | None = None
    subroutines: list[SubroutineView] = []  # Of rezzed ice, for the Corp to fire by hand.
    orders: list[SecretOrder] = []  # For its controller alone.
    is_held: bool = False  # Hosted, and not installed.
    modified: list[Modification] = []  # Why its strength, a cost or the like isn’t as printed.


class SeenInDeck(_Part, frozen=True):
    position: int  # From the top, starting at 1.
    id: str


class PlayerView(_Part, frozen=True):
    identity: Handle
    credits: int
    clicks: int
    points: int
    points_to_win: int
    hand_size: int
    hand_count: int
    deck_count: int
    discard_count: int
    hand: list[Handle] = []
    discard: list[Handle] = []
    score: list[Handle] = []
    removed: list[Handle] = []
    # Cards that the viewer has seen go there, and could know with perfect memory.
    seen_in_hand: list[str] = []
    seen_in_discard: list[str] = []
    seen_in_deck: list[SeenInDeck] = []
    bad_publicity: int = 0
    tags: int = 0
    is_tagged: bool = False  # A card can make it so with no tag.
    core_damage: int = 0
    link: int = 0
    memory_used: int = 0
    memory_limit: int = 0


class ServerView(_Part, frozen=True):
    id: int
    name: str
    ice: list[Handle] = []  # Innermost first.
    root: list[Handle] = []
    chosen_by: list[str] = []
    is_mark: bool = False


class RunView(_Part, frozen=True):
    server: int
    phase: RunPhase
    ice_left: int  # How many pieces the Runner has yet to pass.
    ice: Handle | None = None  # The piece at the Runner's position.
    fund: int = 0


class EncounterView(_Part, frozen=True):
    ice: Handle
    subroutines: list[SubroutineView]
    other_credits: bool = False  # The Runner has more than the pool to pay from.


class EffectView(_Part, frozen=True):
    text: str
    source: str | None = None


class Choice(_Part, frozen=True):
    id: str  # Its first word says what kind of choice it is: "install", "use:boost".
    label: str = ""
    card: Handle | None = None
    server: int | None = None  # 0 is a new remote server.
    host: Handle | None = None
    cost: str = ""
    refusal: str | None = None  # It can't be picked, and this says why.
    idle: bool = False  # It can be picked, but would achieve nothing.
    most: int = 1  # How many times it can be picked.
    names: str | None = None  # The id of a card from outside the game.


class Prompt(_Part, frozen=True):
    number: int
    topic: Topic
    shape: Shape
    text: str
    least: int
    most: int
    choices: list[Choice]
    source: str | None = None  # A card id.
    window: Window | None = None
    beat: float | None = None  # It passes by itself after so many seconds.


class Habit(_Part, frozen=True):
    """The answer to give whenever any copy of a card asks this."""

    card: str
    question: str
    yes: bool


class OrdersView(_Part, frozen=True):
    wait: bool = False  # Stop at my next window.
    trash_first: bool = False  # At my next install, ask whether to trash like cards.
    ask_payment: bool = False  # Ask which credits to spend.
    full_control: bool = False  # Ask every routine question.
    no_action: bool = False  # Never wait for me, the Corp, at rezzed ice.
    stops: dict[Stop, bool] = {}  # Always or never. One that is absent is at its default.
    habits: list[Habit] = []


class ApproachView(_Part, frozen=True):
    id: str
    label: str
    cost: str = ""


class LegView(_Part, frozen=True):
    ice: Handle
    approach: str | None  # The id of one of these, if there is anything to choose.
    approaches: list[ApproachView]
    note: str
    subroutines: list[str]


class RouteView(_Part, frozen=True):
    number: int
    server: int
    legs: list[LegView]
    summary: str
    ends_at: str | None = None  # A server's name, if ice sends the run elsewhere.
    warning: str | None = None
    needs_care: bool = False  # It costs more than credits, or won't simply get there.


class PlanView(_Part, frozen=True):
    text: str  # The route's summary, or why it stopped.
    stopped: bool = False


class ProposalView(_Part, frozen=True):
    number: int
    by: Side
    text: str


class View(_Part, frozen=True):
    cards: dict[Handle, CardView]
    corp: PlayerView
    runner: PlayerView
    servers: list[ServerView]
    turn: int  # 0 before the first turn.
    active: Side
    rig: list[Handle] = []
    resolving: list[Handle] = []  # Played, being installed, or set aside.
    effects: list[EffectView] = []
    run: RunView | None = None
    encounter: EncounterView | None = None
    access: Handle | None = None
    waiting: Side | None = None
    prompt: Prompt | None = None
    held: bool = False  # At a sealed table: your answer is in, and waits for the beat to end.
    orders: OrdersView | None = None
    aim: list[str] = []
    route: RouteView | None = None
    plan: PlanView | None = None
    proposal: ProposalView | None = None
    kind: Kind = Kind.CASUAL
    result: Result | None = None


class CardName(_Part, frozen=True):
    card: str
    secret: bool = False  # The opponent's log doesn't name it here.


class LogLine(_Part, frozen=True):
    parts: list[str | CardName]
    side: Side | None = None
    source: str | None = None  # The card whose ability did it.
    tone: Tone = Tone.PLAIN
    rule: str | None = None  # The number of the rule that did it, if no card did.
