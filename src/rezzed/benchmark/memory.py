"""How much the server keeps for a live game."""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterable
from itertools import count, cycle, islice

from msgspec import msgpack

from rezzed.benchmark import play
from rezzed.cards import LIBRARY
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.engine.terms import CORP, RUNNER
from rezzed.server.games.play import Play, Stored
from rezzed.server.games.room import Room
from rezzed.server.site import Site
from rezzed.store.database import Database
from rezzed.store.games import Game, Seat, Terms
from rezzed.store.schema import new_id, now
from rezzed.store.users import User
from rezzed.table.keeping import Position, Step

ROUNDS = 7
_LOADED_AT = 6  # To play them all from the start would take minutes.
_DIFFERENT = 10
_ALIGNMENT = 16


def new_game() -> Game:
    decks = {CORP: STARTER_CORP, RUNNER: STARTER_RUNNER}
    seats = {side: Seat(User(new_id(), side.word, now()), deck) for side, deck in decks.items()}
    return msgpack.decode(msgpack.encode(Game(terms=Terms(), seats=seats)), type=Game)


def take_step(playing: Play, move: play.Move | None) -> tuple[Step, Position]:
    step = playing.keeper.step(playing.table, playing.table.submit(*move) if move else {})
    playing.keeper.stored(playing.table)
    return step


def _stored(seed: int) -> Callable[[], Stored] | None:
    playing = Play.at(new_game(), play.deal(seed))
    table, steps = playing.table, [take_step(playing, None)]
    steps += (take_step(playing, move) for move in play.moves(table, seed, _LOADED_AT))
    snapshot, history = table.referee.snapshot, [step for step, _ in steps]
    if not play.play(table, seed, ROUNDS):
        return None

    def read() -> Stored:
        position = Position(bytes(memoryview(snapshot)), steps[-1][1].since)
        return new_game(), (position, bytes(memoryview(table.past.opening)), history, LIBRARY)

    return read


def kb_per_game(games: int, on_game: Callable[[], object]) -> float:
    async def measure() -> float:
        venue, rooms = Site(Database("sqlite:///never-opened"), "").rooms, []
        found = ((seed, read) for seed in count() if (read := _stored(seed)))
        different = list(islice(found, min(games, _DIFFERENT)))
        others = reachable(gc.get_objects())
        for seed, read in islice(cycle(different), games):
            rooms.append(room := Room(read(), venue))
            assert room.play is not None
            for move in play.moves(room.play.table, seed, ROUNDS):
                take_step(room.play, move)
            on_game()
        size = sum(map(_size, reachable(rooms, but=others).values()))
        return round(size / games / 1000, 1)

    return asyncio.run(measure())


def reachable(roots: Iterable[object], but: Iterable[int] = ()) -> dict[int, object]:
    """By id."""
    seen, found, waiting = set(but), {}, list(roots)
    while waiting:
        if (key := id(each := waiting.pop())) not in seen:
            seen.add(key)
            found[key] = each
            waiting += gc.get_referents(each)
            if type(each) is dict:  # The collector leaves out keys that are strings.
                waiting += each
    return found


def _size(each: object) -> int:
    return -(-sys.getsizeof(each) // _ALIGNMENT) * _ALIGNMENT
