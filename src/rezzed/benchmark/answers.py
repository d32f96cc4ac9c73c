"""How long an answer takes, from a player's message to the encoded updates."""

import time
from collections.abc import Callable
from statistics import median, quantiles

from msgspec import Struct, json

from rezzed.benchmark import play
from rezzed.table import sight
from rezzed.table.messages import FromSeat
from rezzed.table.table import Table

LATE_ROUND, LATE_CARDS, LATE_CREDITS = 7, 25, 25
_LATE = range(23, 29)
_decoder: json.Decoder[FromSeat] = json.Decoder(FromSeat)


class Figures(Struct, frozen=True):
    p50_ms: float
    p99_ms: float
    round_ms: float
    update_bytes: float
    answers: int
    rounds: float


class Timings:
    def __init__(self) -> None:
        self._ms: list[float] = []
        self._bytes: list[int] = []
        self._rounds = 0.0

    def take(self, table: Table, move: play.Move) -> None:
        (seat, answer), rounds = move, play.rounds(table)
        message = json.encode(answer)
        began = time.perf_counter()
        updates = table.submit(seat, _decoder.decode(message))
        encoded = {viewer: json.encode(update) for viewer, update in updates.items()}
        self._ms.append(1000 * (time.perf_counter() - began))
        self._bytes += [len(data) for viewer, data in encoded.items() if sight.SEAT[viewer]]
        self._rounds += play.rounds(table) - rounds

    @property
    def figures(self) -> Figures:
        ms = self._ms
        times = median(ms), quantiles(ms, n=100, method="inclusive")[-1], sum(ms) / self._rounds
        p50, p99, round_ms = (round(each, 2) for each in times)
        return Figures(p50, p99, round_ms, median(self._bytes), len(ms), self._rounds)


def starter(games: int, on_game: Callable[[], object]) -> Figures:
    timings = Timings()
    for seed in range(games):
        table = play.deal(seed)
        for move in play.moves(table, seed):
            timings.take(table, move)
        on_game()
    return timings.figures


def late(games: int, on_game: Callable[[], object]) -> Figures:
    timings, seed = Timings(), 0
    while games:
        table = play.deal(seed := seed + 1)
        if play.play(table, seed, LATE_ROUND) and play.top_up(
            table, seed, LATE_CARDS, LATE_CREDITS
        ):
            for move in play.moves(table, seed):
                if (cards := len(table.referee.game.installed())) in _LATE:
                    timings.take(table, move)
                elif cards > _LATE.stop:
                    break
                else:
                    table.submit(*move)
            games -= 1
            on_game()
    return timings.figures
