"""Games played out beforehand, and stored part of the way, so that a load only has to send them."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from rezzed.benchmark import play
from rezzed.benchmark.memory import new_game
from rezzed.engine.terms import Side
from rezzed.server.games.play import Play
from rezzed.store import games, sessions, steps, users
from rezzed.store.database import Connection
from rezzed.store.games import Game, Progress
from rezzed.table import keeping, sight
from rezzed.table.keeping import Position, Step
from rezzed.table.messages import FromSeat
from rezzed.table.table import Table


class Move(NamedTuple):
    seat: Side
    text: str
    is_a_beat: bool
    leads_to: dict[Side, int]  # The number of each player's latest update.


class Script(NamedTuple):
    opening: bytes
    moves: list[Move]
    stored: list[tuple[Progress, Step, Position]]  # The deal's, and then one for each move.


class Staged(NamedTuple):
    id: str
    cookies: dict[Side, str]
    script: Script
    made: int  # How many of its moves are stored already.


def record(table: Table, moves: Iterable[tuple[Side, FromSeat]]) -> Script:
    playing = Play.at(new_game(), table)
    script = Script(table.past.opening, [], [])
    numbers = {side: table.sync(sight.VIEWER[side]).number for side in Side}
    progress = playing.progress(Progress(), None)
    script.stored.append((progress, *playing.keeper.step(table, {})))
    playing.keeper.stored(table)
    for seat, answer in moves:
        is_a_beat, updates = table.pause is not None, table.submit(seat, answer)
        numbers = {side: n + (sight.VIEWER[side] in updates) for side, n in numbers.items()}
        script.moves.append(Move(seat, json.encode(answer).decode(), is_a_beat, numbers))
        progress = playing.progress(progress, updates)
        script.stored.append((progress, *playing.keeper.step(table, updates)))
        playing.keeper.stored(table)
    return script


def whole_games() -> Iterator[Script]:
    for seed in count():
        yield record(table := play.deal(seed), play.moves(table, seed))


def stage(connection: Connection, script: Script, made: int = 0) -> Staged:
    game, cookies = new_game(), {}
    for side, seat in game.seats.items():
        user = users.create(connection, side.word)
        game.seats[side], cookies[side] = (
            replace(seat, user=user),
            sessions.begin(connection, user.id),
        )
    store(connection, game, script, made)
    return Staged(game.id, cookies, script, made)


def store(connection: Connection, game: Game, script: Script, made: int) -> None:
    game = games.save(connection, game)
    first, *rest = (
        steps.Taken(replace(game, progress=progress), step, position)
        for progress, step, position in script.stored[: made + 1]
    )
    steps.begin(connection, first, script.opening, None)
    if rest:
        steps.add(connection, rest)


def is_stored_as_played(connection: Connection, game: Staged, made: int) -> bool:
    """Each of those moves is there once, and nothing else is but beats that passed after them."""
    _, history = steps.history(connection, game.id, frames=False)
    expected = [step for _, step, _ in game.script.stored[: len(history)]]
    return (
        len(history) > made
        and all(move.is_a_beat for move in game.script.moves[made : len(history) - 1])
        and keeping.answers(history) == keeping.answers(expected)
        and [step.log for step in history] == [step.log for step in expected]
    )
