"""The timing structures in progress (CR 9.2.2), which nest as a stack."""

from enum import StrEnum, auto

from msgspec import Struct

from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import Side


class TurnPhase(StrEnum):
    START = auto()
    ACTION = auto()
    DISCARD = auto()


class RunPhase(StrEnum):
    INITIATION = auto()
    APPROACH = auto()
    ENCOUNTER = auto()
    MOVEMENT = auto()
    SUCCESS = auto()
    END = auto()


class Structure(Struct, tag=True, kw_only=True, omit_defaults=True):
    id: int = 0
    ended: bool = False  # Cut short: it takes no more steps, though open windows may finish.


class Turn(Structure):
    side: Side
    number: int
    phase: TurnPhase = TurnPhase.START
    actions_over: bool = False  # CR 5.4.3d
    additional_clicks: int = 0  # How many the player has been given.
    grip_is_empty: bool = False  # As of the last checkpoint.
    # How many facts the turn had as the last paid ability window opened, and as this one did.
    last_window: int = 0
    this_window: int | None = None

    @property
    def is_action_phase(self) -> bool:
        return self.phase is TurnPhase.ACTION and not self.actions_over


class Action(Structure):
    side: Side
    name: str
    source: Card | None = None


class Run(Structure):
    server: Server
    phase: RunPhase = RunPhase.INITIATION
    position: int | None = None
    passed: bool = False  # The ice in that position is behind the Runner.
    jump: RunPhase | None = None  # The phase that an ability has sent the run to (CR 6.1.3d).
    follows: RunPhase | None = None  # The phase that led straight to this one (CR 6.1.3e).
    last_encounter: int = 0
    approaches: int = 0
    fund: int = 0  # Bad publicity credits.
    reached_server: bool = False
    successful: bool = False
    accesses: int = 0
    is_complete: bool = False  # CR 6.9.6d


class Encounter(Structure):
    ice: Ref
    forced: bool = False
    installed: bool = True
    breaking: bool = False  # CR 6.9.3b is the current step.
    broken: dict[str, Ref] = {}  # Subroutine id to the card that broke it.
    resolved: list[str] = []
    marked: list[str] = []  # Those of the broken that only a correction made so.
    skipped: list[str] = []  # By a correction: neither broken nor to be resolved.
    fully_broken: bool = False


class Breach(Structure):
    server: Server
    root: bool = True  # Whether cards in the root can be accessed.
    limit: int = 1  # The random access limit (CR 7.3.5).
    most: int | None = None  # Candidates of any kind, in place of that limit (CR 7.1.10).
    chosen: int = 0
    fewer: list[int] = []  # For each card fewer to access, the number that it can't go below.
    from_bottom: bool = False  # CR 7.4.7b
    first: Ref | None = None  # The card of HQ that must be accessed first.
    chosen_at_random: int = 0
    passed_over: list[Ref] = []  # No longer candidates.
    seen_in_root: list[Ref] = []
    accessed: list[Ref] = []
    skims: bool = False  # The Runner wants nothing of the uneventful cards that are left.


class Access(Structure):
    card: Ref
    must_trash: bool = False  # CR 7.1.5c
    must_pay: bool = False  # CR 7.1.5d


AnyStructure = Turn | Action | Run | Encounter | Breach | Access
