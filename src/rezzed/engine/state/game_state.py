"""The whole state of a game."""

from enum import StrEnum, auto

from msgspec import Struct, msgpack

from rezzed.engine.state.facts import AnyFact
from rezzed.engine.state.lingering import Lingering
from rezzed.engine.state.objects import Card, ServerState
from rezzed.engine.state.structures import AnyStructure
from rezzed.engine.terms import Side, Stat


class Player(Struct, omit_defaults=True):
    side: Side
    identity: int
    credits: int = 0
    clicks: int = 0
    tags: int = 0
    core_damage: int = 0
    bad_publicity: int = 0
    adjusted: dict[Stat, int] = {}  # By corrections.
    # Zones hold card indexes.
    deck: list[int] = []  # Top first.
    hand: list[int] = []
    discard: list[int] = []
    score: list[int] = []


class Ending(StrEnum):
    AGENDA_POINTS = auto()
    FLATLINE = auto()
    EMPTY_RND = auto()
    CARD_ABILITY = auto()
    CONCESSION = auto()
    ABSENCE = auto()
    TIME = auto()


class Result(Struct, frozen=True):
    winner: Side | None  # None: a draw.
    ending: Ending


class State(Struct, kw_only=True):
    key: bytes  # Whoever has it can foresee every shuffle.
    draws: int = 0
    points_to_win: int
    cards: list[Card]
    corp: Player
    runner: Player
    play: list[int] = []  # In order of arrival.
    set_aside: list[int] = []
    removed: list[int] = []
    outside: list[int] = []
    servers: list[ServerState]
    remotes_made: int = 0
    additional_turns: int = 0  # That the active player has yet to take.
    structures: list[AnyStructure] = []
    lingering: list[Lingering] = []
    facts: list[AnyFact] = []  # This turn's.
    last_turn: dict[Side, list[AnyFact]] = {}
    totals: dict[str, int] = {}  # How often each kind of fact has happened, all game.
    fruitless: list[str] = []  # Static conditions that wait for the next step (CR 9.6.7d).
    disabled: list[int] = []  # Cards that a correction has taken the abilities of.
    by_hand: list[str] = []  # Abilities that raised, and are left to the players the next time.
    sightings: int = 0  # Rises whenever a player sees a card that isn't faceup.
    serial: int = 0
    answered: int = 0
    result: Result | None = None


_encoder = msgpack.Encoder()
_decoder = msgpack.Decoder(State)


def freeze(state: State) -> bytes:
    return _encoder.encode(state)


def thaw(snapshot: bytes) -> State:
    return _decoder.decode(snapshot)
