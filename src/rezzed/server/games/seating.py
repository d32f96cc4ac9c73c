"""The waiting room's rules. Each takes a game and gives it back changed, or refuses."""

from msgspec.structs import replace

from rezzed.decks.built_in import BUILT_IN, is_starter
from rezzed.decks.deck import Deck
from rezzed.decks.legality import problems
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server.connections import Visitor
from rezzed.server.errors import Clash, Forbidden
from rezzed.server.games.info import is_unwelcome
from rezzed.store.games import Game, Seat, Status

Picked = tuple[Deck, str | None]  # With its id, if it is saved or built in.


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
    if picked and game.terms.forked:
        raise Clash("This game has the decks of its replay.")
    deck, deck_id = picked or (None, None)
    if deck and deck.side is not side:
        raise Refused(f"That is a {deck.side.word} deck, and this is the {side.word}’s seat.")
    if deck and (found := problems(deck, game.terms.format)):
        raise Refused(" ".join(problem.message for problem in found))
    seats = {**game.seats, side: replace(game.seats[side], deck=deck, deck_id=deck_id)}
    other = game.seats.get(side.opponent)
    if deck and other and other.user is None:
        id = f"{'starter' if is_starter(deck) else 'boosted'}_{side.opponent}"
        seats[side.opponent] = Seat(None, BUILT_IN[id], id)
    return replace(game, seats=seats)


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
