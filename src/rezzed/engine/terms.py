"""The rulebook's small, closed vocabularies."""

from enum import StrEnum, auto


class Side(StrEnum):
    CORP = auto()
    RUNNER = auto()

    @property
    def opponent(self) -> "Side":
        return RUNNER if self is CORP else CORP

    @property
    def word(self) -> str:
        return "Corp" if self is CORP else "Runner"


CORP = Side.CORP
RUNNER = Side.RUNNER


class Zone(StrEnum):
    """CR 4. The controller of a card says whose deck, hand, pile or score area it is in."""

    DECK = auto()
    HAND = auto()
    DISCARD = auto()
    SCORE = auto()
    PLAY = auto()
    SET_ASIDE = auto()
    REMOVED = auto()
    OUTSIDE = auto()  # No zone at all: where extra cards come from and go back to (CR 1.5).


class CardType(StrEnum):
    AGENDA = auto()
    ASSET = auto()
    CORP_IDENTITY = auto()
    ICE = auto()
    OPERATION = auto()
    UPGRADE = auto()
    EVENT = auto()
    HARDWARE = auto()
    PROGRAM = auto()
    RESOURCE = auto()
    RUNNER_IDENTITY = auto()
    CONDITION_COUNTER = auto()  # What a card can be converted into (CR 10.1.4).


ROOT_TYPES = frozenset({CardType.AGENDA, CardType.ASSET, CardType.UPGRADE})
RIG_TYPES = frozenset({CardType.HARDWARE, CardType.PROGRAM, CardType.RESOURCE})
PLAYED_TYPES = frozenset({CardType.EVENT, CardType.OPERATION})
IDENTITY_TYPES = frozenset({CardType.CORP_IDENTITY, CardType.RUNNER_IDENTITY})
GRIP_TYPES = (CardType.EVENT, CardType.HARDWARE, CardType.PROGRAM, CardType.RESOURCE)
CORP_TYPES = ROOT_TYPES | {CardType.CORP_IDENTITY, CardType.ICE, CardType.OPERATION}


class Faction(StrEnum):
    HAAS_BIOROID = auto()
    JINTEKI = auto()
    NBN = auto()
    WEYLAND_CONSORTIUM = auto()
    NEUTRAL_CORP = auto()
    ANARCH = auto()
    CRIMINAL = auto()
    SHAPER = auto()
    ADAM = auto()
    APEX = auto()
    SUNNY_LEBEAU = auto()
    NEUTRAL_RUNNER = auto()

    @property
    def is_neutral(self) -> bool:
        return self in (Faction.NEUTRAL_CORP, Faction.NEUTRAL_RUNNER)

    @property
    def word(self) -> str:
        spellings = {Faction.HAAS_BIOROID: "Haas-Bioroid", Faction.NBN: "NBN"}
        return "neutral" if self.is_neutral else spellings.get(self, self.replace("_", " ").title())


class Counter(StrEnum):
    """The counters that cards host (CR 1.9.5)."""

    ADVANCEMENT = auto()
    AGENDA = auto()
    BAD_PUBLICITY = auto()
    CREDIT = auto()
    POWER = auto()
    VIRUS = auto()


class DamageType(StrEnum):
    NET = auto()
    MEAT = auto()
    CORE = auto()


class Span(StrEnum):
    """A stretch of the game: how long an effect lasts, or what "the first time" looks over."""

    ACCESS = auto()
    BREACH = auto()
    ENCOUNTER = auto()
    RUN = auto()
    ACTION = auto()
    TURN = auto()
    SOURCE = auto()  # While the card that made the effect stays active.
    GAME = auto()


UNTIMED = (Span.SOURCE, Span.GAME)  # The others are timing structures.


class Stat(StrEnum):
    """A number that abilities can modify."""

    STRENGTH = auto()
    INSTALL_COST = auto()
    PLAY_COST = auto()
    ADDITIONAL_CLICKS_TO_PLAY = auto()
    REZ_COST = auto()
    TRASH_COST = auto()
    MEMORY_COST = auto()
    ADVANCEMENT_REQUIREMENT = auto()
    AGENDA_POINTS = auto()
    # A player's, not a card's:
    ALLOTTED_CLICKS = auto()
    ADDITIONAL_CLICKS = auto()  # Unlike allotted ones, these come and go in the middle of a turn.
    HAND_SIZE = auto()
    MEMORY_LIMIT = auto()
    LINK = auto()
    TAGS = auto()
    POINTS_TO_WIN = auto()
    REMOTE_LIMIT = auto()
    BAD_PUBLICITY = auto()
    STARTING_CREDITS = auto()
    STARTING_HAND = auto()
    STARTING_BAD_PUBLICITY = auto()
    DRAW_LIMIT = auto()  # Cards in a turn.
    TAG_REMOVAL_COST = auto()  # The credits that the basic action takes.
    RESOURCE_TRASH_COST = auto()  # Likewise.
    OUTER_ICE_COST = auto()  # Added to the install cost of ice that doesn't go innermost.
    TRACE_STRENGTH = auto()  # Added to the base strength of every trace.
    SUBROUTINE_TRACE_STRENGTH = auto()  # And to that of a subroutine's.


class Act(StrEnum):
    """Something a player does that abilities can forbid, allow, tax or pay for."""

    ACCESS = auto()
    ADVANCE = auto()
    BID = auto()
    BREACH = auto()
    BREAK = auto()  # An additional cost is paid once for each use of an ability.
    BREAK_EACH = auto()  # Or once for each subroutine.
    BYPASS = auto()
    DISCARD = auto()  # Take the discard step.
    DRAW = auto()
    END_RUN = auto()  # With a subroutine.
    EXPOSE = auto()
    FORFEIT = auto()
    HOST = auto()  # Host a card on this one.
    INSTALL = auto()
    INSTALL_FACEUP = auto()
    JACK_OUT = auto()
    MOVE = auto()  # Move or swap a card into a root.
    PLAY = auto()
    REMOVE_TAG = auto()
    REZ = auto()
    REZ_UNAPPROACHED = auto()  # Rez ice whenever other cards could be.
    RUN = auto()
    SCORE = auto()
    SPEND = auto()  # Spend credits at all.
    STEAL = auto()
    SUCCEED = auto()  # Have a run declared successful.
    TAKE_ACTION = auto()
    TRACE = auto()  # Spend credits in one.
    TRASH = auto()
    TRIGGER_AGAIN = auto()  # Have "the first time" hold the second time too.
    USE = auto()  # Use an ability, or pay a cost nested in one.
    USE_PAID = auto()  # Use a paid ability, other than a mid-access one.
    USE_POOL = auto()  # Spend or lose credits from the credit pool.
    WEAKEN = auto()  # Lower a card's strength.
    WIN = auto()  # Win on agenda points, or by an ability.


class Ignoring(StrEnum):
    """Which costs an effect waives (CR 1.16.5)."""

    NOTHING = auto()
    INHERENT_COST = auto()  # The install, rez or play cost.
    ADDITIONAL_COSTS = auto()
    CREDIT_COSTS = auto()
    ALL_COSTS = auto()


class Pick(StrEnum):
    """A choice that is random unless an ability gives it to a player."""

    DAMAGE = auto()
    HQ_ACCESS = auto()


class Variation(StrEnum):
    """A change to the rules, which is in force while an ability says so."""

    RUNNER_IS_TAGGED = auto()
    GRIP_IS_REVEALED = auto()
    HEAP_IS_CLOSED = auto()  # No card can leave it.
    LINK_IS_IGNORED = auto()  # In a trace.
    RUNNER_ORDERS_SUBROUTINES = auto()  # CR 9.8.7d
    RUNNER_SPENDS_FIRST = auto()  # In a trace.
