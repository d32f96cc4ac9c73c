"""The waiting room's rules. Each takes a game and gives it back changed, or refuses."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from rezzed.decks.built_in import BUILT_IN, is_starter, ready_to_play
from rezzed.decks.catalog import Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import problems
from rezzed.decks.random_deck import random_deck
from rezzed.engine.decision import Refused
from rezzed.engine.library import Library
from rezzed.engine.terms import Side
from rezzed.server.connections import Visitor
from rezzed.server.errors import Clash, Forbidden
from rezzed.server.games.info import is_unwelcome
from rezzed.store.games import Game, Seat, Status

REMOVED = "The host has removed you from this game."


@dataclass(frozen=True)
class Picked:
    deck: Deck
    id: str | None  # If it is saved or built in.
    catalog: Catalog


def side_of(game: Game, user_id: str) -> Side:
    if (side := game.side_of(user_id)) is None:
        raise Forbidden("Only this game’s players can do that.")
    return side


def _waiting_side(game: Game, user_id: str) -> Side:
    side = side_of(game, user_id)
    if game.progress.status is not Status.WAITING:
        raise Clash("The game has begun.")
    return side


def free_side(game: Game, visitor: Visitor) -> Side:
    if game.side_of(visitor.id):
        raise Clash("You already have a seat in this game.")
    if (side := next((side for side in Side if side not in game.seats), None)) is None:
        raise Clash("Both seats are taken.")
    if game.invited_id not in (None, visitor.id) or is_unwelcome(game, visitor):
        raise Forbidden("This seat isn’t open to you.")
    return side


def join(game: Game, visitor: Visitor, picked: Picked | None) -> Game:
    assert visitor.user is not None
    seats = {**game.seats, free_side(game, visitor): Seat(visitor.user)}
    return pick_deck(replace(game, seats=seats, invited_id=None), visitor.user.id, picked)


def pick_deck(game: Game, user_id: str, picked: Picked | None) -> Game:
    """To have a deck is to be ready."""
    side = _waiting_side(game, user_id)
    if picked is None:
        return _with_deck(game, side, None, None)
    if game.terms.forked:
        raise Clash("This game has the decks of its replay.")
    game, other = _with_checked_deck(game, side, picked), game.seats.get(side.opponent)
    if other and other.user is None and other.deck is None:
        game = _with_deck(game, side.opponent, *_for_a_bot(game, side.opponent, picked))
    return game


def with_a_bot(game: Game, picked: Picked | None) -> Game:
    """With no deck, it gets one to suit its opponent's."""
    (side,) = game.seats
    game = replace(game, seats={**game.seats, side.opponent: Seat(None)})
    if picked is None:
        return game
    check_for_a_bot(picked.deck, picked.catalog.library)
    return _with_checked_deck(game, side.opponent, picked)


def check_for_a_bot(deck: Deck, library: Library) -> None:
    if not all(library[id].automated for id in (deck.identity, *deck.cards)):
        raise Refused("The bot can play only a deck whose cards are all automated.")


def on_both_sides(game: Game, own: Picked | None, other: Picked | None) -> Game:
    if own is None or other is None:
        raise Refused("To play both sides, give both decks.")
    ((side, seat),) = game.seats.items()
    game = replace(game, seats={side: seat, side.opponent: seat})
    return _with_checked_deck(_with_checked_deck(game, side, own), side.opponent, other)


def _with_checked_deck(game: Game, side: Side, picked: Picked) -> Game:
    if (its := picked.catalog.side(picked.deck.identity)) is not side:
        raise Refused(f"That is a {its.word} deck, and this is the {side.word}’s seat.")
    if fault := _fault(picked.deck, game, picked.catalog):
        raise Refused(fault)
    return _with_deck(game, side, picked.deck, picked.id)


def _with_deck(game: Game, side: Side, deck: Deck | None, id: str | None) -> Game:
    return replace(
        game, seats={**game.seats, side: replace(game.seats[side], deck=deck, deck_id=id)}
    )


def _fault(deck: Deck, game: Game, catalog: Catalog) -> str:
    return " ".join(each.message for each in problems(deck, game.terms.format, catalog))


def _era(deck: Deck, catalog: Catalog) -> int:
    """The cycle of its newest card, which is the thousands of a printing's number."""
    firsts = (min(catalog.printings(id), default="") for id in deck.cards)
    return max((int(first) // 1000 for first in firsts if first.isdecimal()), default=0)


def _for_a_bot(game: Game, side: Side, against: Picked) -> tuple[Deck, str | None]:
    """One from System Gateway against another such, and otherwise a champion of the same era."""
    decks, catalog = ready_to_play(), against.catalog
    boxed = f"{'starter' if is_starter(against.deck) else 'boosted'}_{side}"
    champions = [
        id for id in decks if id not in BUILT_IN and catalog.side(decks[id].identity) is side
    ]
    Random().shuffle(champions)
    champions.sort(key=lambda id: abs(_era(decks[id], catalog) - _era(against.deck, catalog)))
    is_boxed = is_starter(against.deck) or not problems(
        against.deck, Format.SYSTEM_GATEWAY, catalog
    )
    for id in [boxed, *champions] if is_boxed else [*champions, boxed]:
        if not _fault(decks[id], game, catalog):
            return decks[id], id
    try:
        return random_deck(side, game.terms.format, Random(), against.catalog), None
    except ValueError as error:
        raise Refused(f"The bot has no deck. {error}") from None


def without_illegal_decks(game: Game, catalog: Catalog) -> tuple[Game, dict[Side, str]]:
    """A ban list may have changed since a deck was picked. With what to tell each owner."""
    faults = {}
    for side, seat in game.seats.items():
        if seat.deck and not game.terms.forked and (fault := _fault(seat.deck, game, catalog)):
            game = _with_deck(game, side, None, None)
            faults[side] = f"Your deck is no longer legal. {fault}"
    return game, faults


def ask_to_swap(game: Game, user_id: str, wanted: bool) -> Game:
    """It happens once everyone has asked. Decks are then picked again."""
    side = _waiting_side(game, user_id)
    seats = {**game.seats, side: replace(game.seats[side], wants_swap=wanted)}
    if all(seat.wants_swap for seat in seats.values() if seat.user):
        seats = {side.opponent: Seat(seat.user) for side, seat in seats.items()}
    return replace(game, seats=seats)


def unseat(game: Game, user_id: str, side: Side) -> Game:
    """Their own seat, or the host's guest. With nobody left, the game is removed."""
    if _waiting_side(game, user_id) is not side and user_id != game.host_id:
        raise Forbidden("Only the host can remove a player.")
    seats = {s: replace(seat, wants_swap=False) for s, seat in game.seats.items() if s is not side}
    game = replace(game, seats=seats)
    return replace(game, host_id=next((user.id for user in game.people.values()), None))


def is_ready(game: Game) -> bool:
    has_decks = len(game.seats) == len(Side) and (
        game.terms.forked or all(seat.deck for seat in game.seats.values())
    )
    return game.progress.status is Status.WAITING and has_decks
