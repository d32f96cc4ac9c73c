"""Facts: frozen records of what happened. Triggers read them."""

from typing import TYPE_CHECKING, ClassVar, Union

from msgspec import Struct

from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import Counter, DamageType, Side, Zone


class Fact(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    side: Side  # Who did it.
    # The game fills these in:
    cause: Ref | None = None  # The card whose ability did it.
    action: int = 0  # The ids of the enclosing structures, or 0.
    run: int = 0
    encounter: int = 0
    breach: int = 0
    access: int = 0

    def is_by(self, side: Side) -> bool:
        return self.side is side


class CardFact(Fact, frozen=True, kw_only=True):
    card: Ref  # The object as it is afterwards.
    was: Card  # Its characteristics when this happened; before the move, if it left a zone.
    batch: int = 0  # Shared by the cards that one effect trashed or discarded (CR 9.12.2a).

    # The card's abilities about this see it even if the card is inactive (CR 9.1.8).
    wakes: ClassVar[bool] = False


class ServerFact(Fact, frozen=True, kw_only=True):
    server: Server


class AmountFact(Fact, frozen=True, kw_only=True):
    amount: int


# Turns and actions


class SetUpBegins(Fact, frozen=True):
    """CR 1.6.2"""


class SetUpEnds(Fact, frozen=True):
    """CR 1.6.7a"""


class TurnBegins(Fact, frozen=True): ...


class MandatoryDrawEnds(Fact, frozen=True): ...


class ActionPhaseEnds(Fact, frozen=True): ...


class TurnEnds(Fact, frozen=True):
    """Also the end of the discard phase (CR 5.1.4b)."""


class ActionTaken(Fact, frozen=True, kw_only=True):
    name: str  # For a basic action, one of `Basic`.
    was: Card | None = None  # For any other, the card that it is on.


class ActionEnds(Fact, frozen=True, kw_only=True):
    name: str
    was: Card | None = None


class AbilityUsed(CardFact, frozen=True, kw_only=True):
    ability: str


class Used(CardFact, frozen=True):
    """CR 9.1.6"""


class TrashAbilityUsed(CardFact, frozen=True):
    """The card was trashed as the trigger cost of its own ability."""


# Credits, clicks, tags and damage


class CreditsGained(AmountFact, frozen=True, kw_only=True):
    had: int = 0


class CreditsLost(AmountFact, frozen=True): ...


class CreditsSpent(AmountFact, frozen=True, kw_only=True):
    from_cards: tuple[Card, ...] = ()
    from_outside_pool: int = 0
    demanded_by: tuple[Ref, ...] = ()  # A card for each of the abilities whose cost this was.
    in_a_trace: bool = False


class ClicksGained(AmountFact, frozen=True): ...


class ClicksLost(AmountFact, frozen=True, kw_only=True):
    as_trigger_cost: bool = False


class ClicksSpent(AmountFact, frozen=True, kw_only=True):
    on: str | None = None  # The name of the action that they paid for (CR 1.16.4d).


class TagsTaken(AmountFact, frozen=True, kw_only=True):
    had: int = 0


class TagsRemoved(AmountFact, frozen=True): ...


class BadPublicityTaken(AmountFact, frozen=True): ...


class DamageDone(AmountFact, frozen=True, kw_only=True):
    kind: DamageType
    cards: tuple[Ref, ...]


class Prevented(AmountFact, frozen=True):
    """So much damage, or so many tags or the like, by the ability of `cause`."""


class TagsPrevented(Prevented, frozen=True): ...


# Cards


class Drew(Fact, frozen=True, kw_only=True):
    cards: tuple[Ref, ...]


class GripEmptied(Fact, frozen=True):
    """Also recorded when a turn starts with it empty."""


class Played(CardFact, frozen=True, kw_only=True):
    origin: Zone = Zone.HAND


class FinishedResolving(CardFact, frozen=True): ...


class Installed(CardFact, frozen=True, kw_only=True):
    origin: Zone
    credits_spent: int = 0
    x: int = 0  # If its install cost is X.


class Uninstalled(CardFact, frozen=True, kw_only=True):
    ice_inward: int = 0  # How many pieces of ice were inward of it.


class MovedToRoot(CardFact, frozen=True):
    """`was` is the card in its new root."""


class Rezzed(CardFact, frozen=True): ...


class Derezzed(CardFact, frozen=True): ...


class Advanced(CardFact, frozen=True):
    """`was` is the card before it got the counter."""


class CountersPlaced(CardFact, frozen=True, kw_only=True):
    kind: Counter
    amount: int


class CountersRemoved(CardFact, frozen=True, kw_only=True):
    kind: Counter
    amount: int
    spent: bool = False


class Scored(CardFact, frozen=True, kw_only=True):
    requirement: int


class Stolen(CardFact, frozen=True):
    wakes: ClassVar[bool] = True


class EnteredScoreArea(CardFact, frozen=True):
    """However it got there. `side` is whose it is."""


class Forfeited(CardFact, frozen=True, kw_only=True):
    points: int = 0
    requirement: int = 0


class Trashed(CardFact, frozen=True, kw_only=True):
    accessed: bool = False  # The Runner was accessing it.
    trash_cost: int = 0  # If so, and it had one.
    while_installing: bool = False
    by_rules: bool = False  # No player did it, and `side` is the card's controller.

    def is_by(self, side: Side) -> bool:
        return self.side is side and not self.by_rules


class Diverted(CardFact, frozen=True):
    """It is being trashed to somewhere other than its discard pile."""


class Discarded(CardFact, frozen=True): ...


class AddedToArchives(Fact, frozen=True): ...


class TurnedFaceup(Fact, frozen=True, kw_only=True):
    cards: tuple[Card, ...]


class Revealed(CardFact, frozen=True): ...


class Exposed(CardFact, frozen=True): ...


class Flipped(CardFact, frozen=True): ...


class Searched(Fact, frozen=True, kw_only=True):
    zone: Zone


class Purged(Fact, frozen=True, kw_only=True):
    counters: int = 0


class TraceBegins(Fact, frozen=True, kw_only=True):
    base: int


class TraceDetermined(Fact, frozen=True, kw_only=True):
    successful: bool
    strength: int
    link: int

    @property
    def margin(self) -> int:
        return self.strength - self.link


class BidsRevealed(Fact, frozen=True, kw_only=True):
    corp: int
    runner: int


class Sabotaged(AmountFact, frozen=True): ...


class MarkIdentified(ServerFact, frozen=True): ...


class ServerCreated(ServerFact, frozen=True): ...


# Runs


class RunBegins(ServerFact, frozen=True, kw_only=True):
    ice: int = 0  # How many pieces protect the server.


class IceApproached(CardFact, frozen=True): ...


class EncounterBegins(CardFact, frozen=True, kw_only=True):
    after_approach: bool = False  # CR 6.1.3e


class SubroutineBroken(CardFact, frozen=True, kw_only=True):
    subroutine: str
    printed: bool = True
    breaker: Card | None = None
    strength: int = 0  # The ice's.


class FullyBroken(CardFact, frozen=True, kw_only=True):
    breaker: Ref | None  # Set if one card broke every subroutine (CR 6.5.7b).
    outermost: bool = False  # Of the ice that protects the attacked server.


class SubroutineResolved(CardFact, frozen=True, kw_only=True):
    subroutine: str


class Bypassed(CardFact, frozen=True): ...


class EncounterEnds(CardFact, frozen=True, kw_only=True):
    forced: bool = False
    unbroken: int = 0


class IcePassed(CardFact, frozen=True, kw_only=True):
    after_encounter: int = 0  # The id of the one that led straight here (CR 6.1.3e).
    outermost: bool = False


class AllIcePassed(ServerFact, frozen=True): ...


class ServerApproached(ServerFact, frozen=True): ...


class RunSuccessful(ServerFact, frozen=True): ...


class RunUnsuccessful(ServerFact, frozen=True): ...


class JackedOut(ServerFact, frozen=True): ...


class RunEnds(ServerFact, frozen=True, kw_only=True):
    successful: bool
    accesses: int


class BreachBegins(ServerFact, frozen=True): ...


class AccessLimitSet(ServerFact, frozen=True):
    """CR 7.5.3. It is recorded only if some ability waits for it."""


class BreachEnds(ServerFact, frozen=True): ...


class Accessed(CardFact, frozen=True):
    wakes: ClassVar[bool] = True


class AccessEnds(CardFact, frozen=True): ...


# What an imminent instruction is expected to do (CR 9.9.2). Interrupts and
# replacement effects read these as other triggers read what did happen.


class Would(Fact, frozen=True): ...


class WouldAmount(Would, frozen=True, kw_only=True):
    amount: int


class WouldDamage(WouldAmount, frozen=True, kw_only=True):
    kind: DamageType
    preventable: bool = True


class WouldTag(WouldAmount, frozen=True, kw_only=True):
    preventable: bool = True


class WouldTakeBadPublicity(WouldAmount, frozen=True): ...


class WouldDraw(WouldAmount, frozen=True):
    """`side` is the player who draws."""


class WouldTrace(WouldAmount, frozen=True):
    """The amount is the base trace strength."""


class WouldBreak(WouldAmount, frozen=True, kw_only=True):
    """So many subroutines of the ice `was`."""

    was: Card


class WouldStrengthen(Would, frozen=True, kw_only=True):
    was: Card


class WouldPurge(Would, frozen=True, kw_only=True):
    spared: tuple[Ref, ...] = ()  # A card for each counter that stays.


class WouldAffectCards(Would, frozen=True, kw_only=True):
    cards: tuple[Card, ...]
    preventable: bool = True


class WouldTrash(WouldAffectCards, frozen=True, kw_only=True):
    by_rules: bool = False
    diverted: tuple[tuple[Ref, Zone | Ref], ...] = ()  # To elsewhere, or onto a host (CR 8.2.2).

    def is_by(self, side: Side) -> bool:
        return self.side is side and not self.by_rules


class WouldUninstall(WouldAffectCards, frozen=True):
    """It can no longer be prevented."""


class WouldExpose(WouldAffectCards, frozen=True): ...


class WouldEnterScoreArea(Would, frozen=True, kw_only=True):
    """`side` is whose it is."""

    was: Card
    counters: dict[Counter, int] = {}


class WouldResolveAbility(Would, frozen=True, kw_only=True):
    """A conditional ability of the card `was`."""

    was: Card
    when_encountered: bool  # CR 9.6.14a


class WouldSucceed(Would, frozen=True, kw_only=True):
    server: Server


class WouldBreach(Would, frozen=True, kw_only=True):
    server: Server
    from_bottom: bool = False  # CR 7.4.7b


class WouldAccess(Would, frozen=True, kw_only=True):
    was: Card


class WouldSteal(Would, frozen=True, kw_only=True):
    was: Card


class WouldResolveSubroutine(Would, frozen=True, kw_only=True):
    was: Card
    subroutine: str
    number: int = 0  # Its place on the encountered ice, from 1, if it resolves unbroken.
    substitute: str | None = None  # The id of the ability that resolves in its place (CR 9.8.9).


class WouldApproachServer(Would, frozen=True, kw_only=True):
    server: Server


class WouldEndRun(Would, frozen=True): ...


class WouldJackOut(Would, frozen=True): ...


def kinds_of(kind: type[Fact]) -> tuple[type[Fact], ...]:
    """A kind of fact, and every narrower kind."""
    return (kind, *(each for child in kind.__subclasses__() for each in kinds_of(child)))


if TYPE_CHECKING:
    AnyFact = Fact
else:
    AnyFact = Union[kinds_of(Fact)]  # noqa: UP007
