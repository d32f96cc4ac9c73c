"""Lingering effects (CR 9.10), as data."""

from msgspec import Struct

from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CardType, Side, Span


class Args(Struct, frozen=True, omit_defaults=True):
    """What a lingering ability was told when it was made, or a remembered choice."""

    card: Ref | None = None
    server: Server | None = None
    servers: tuple[Server, ...] = ()
    subtype: Sub | None = None
    card_type: CardType | None = None
    subtypes: tuple[Sub, ...] = ()
    abilities: tuple[str, ...] = ()
    amount: int | None = None
    name: str | None = None
    # The subroutines that a gained one was put behind, and in front of.
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()


NO_ARGS = Args()


class Lingering(Struct, kw_only=True, omit_defaults=True):
    id: int
    ability: str  # "card_id.ability_name"
    source: Card
    controller: Side
    args: Args = NO_ARGS
    # It lasts while any of these structures does. None: no structure limits it.
    structures: tuple[int, ...] | None = None
    starts: Span | None = None  # It waits for the next such structure, and lasts for that.
    stops: Span | None = None  # It ends early, as the next such structure begins.
    through: Span | None = None  # It ends early, as the next such structure ends.
    until_turn_of: Side | None = None  # It ends as that player's turn formally begins.
    outlasts_that_turn: bool = False  # Or as that turn ends.
    needs_source: bool = False
    is_boost: bool = False  # It raises the strength of an icebreaker.
    kept_for: tuple[Ref, ...] = ()  # It has outlasted its duration, for these cards alone.
    once: bool = False  # A delayed ability with no stated duration (CR 9.6.13c).
