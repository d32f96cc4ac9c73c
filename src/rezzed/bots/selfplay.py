"""Whole games between bots, through the same table that people play at."""

import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from multiprocessing import get_context
from random import Random
from typing import Protocol

from msgspec import Struct, field, json

from rezzed.bots import verify
from rezzed.bots.random_bot import RandomBot
from rezzed.bots.standard.bot import StandardBot, Strength
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.random_deck import random_deck
from rezzed.engine.game import Game
from rezzed.engine.setup import KEY_BYTES
from rezzed.engine.state.facts import Installed, Played, Scored
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table.table import Table


class Bot(Protocol):
    def keys(self, table: Table) -> tuple[str, ...]:
        """Its answer to the pending decision."""


Bots = Mapping[str, Callable[[Random], Bot]]
BOTS: Bots = {
    "random": RandomBot,
    "easy": partial(StandardBot, strength=Strength.EASY),
    "standard": StandardBot,
}
MAX_DECISIONS = 20_000
_SAMPLE_STATE = 0.1
_SAMPLE_ANSWERS = 0.015


class Plan(Struct, frozen=True, kw_only=True):
    seed: int
    format: Format | None = None  # With one, each game has new random decks.
    corp: Deck = STARTER_CORP
    runner: Deck = STARTER_RUNNER
    corp_bot: str = "random"
    runner_bot: str = "random"
    verify: bool = False


class Outcome(Struct, kw_only=True):
    number: int
    finished: bool = False
    winner: Side | None = None
    ending: Ending | None = None
    thinking: dict[Side, list[float]] = field(default_factory=lambda: {CORP: [], RUNNER: []})
    error: str | None = None
    decisions: int = 0
    cpu_seconds: float = 0.0
    cards_used: set[str] = set()
    digest: bytes = b""


class Report(Struct, kw_only=True):
    games: int
    finished: int
    errors: int
    corp_wins: int
    runner_wins: int
    decisions: int
    cpu_seconds: float
    cards_used: list[str]
    digest: str
    failures: list[str]


def play(plan: Plan, number: int, known: Bots = BOTS) -> Outcome:
    def random_for(purpose: str) -> Random:
        return Random(f"{plan.seed} {number} {purpose}")

    started = time.process_time()
    corp, runner = plan.corp, plan.runner
    if plan.format is not None:
        corp, runner = (random_deck(side, plan.format, random_for(f"{side} deck")) for side in Side)
    bots = {
        CORP: known[plan.corp_bot](random_for("corp")),
        RUNNER: known[plan.runner_bot](random_for("runner")),
    }
    outcome = Outcome(number=number, cards_used={corp.identity, runner.identity})
    digest = sha256(json.encode([corp.lineup(), runner.lineup()]))
    try:
        table = Table.deal(corp, runner, random_for("key").randbytes(KEY_BYTES))
        checker = _Checker(table, random_for("verify")) if plan.verify else None
        while (decision := table.referee.decision) is not None:
            if outcome.decisions == MAX_DECISIONS:
                raise RuntimeError(f"the game isn’t over after {MAX_DECISIONS} decisions")
            seat, turn = decision.seat, table.referee.game.turn
            asked = time.process_time()
            keys = bots[seat].keys(table)
            outcome.thinking[seat].append(time.process_time() - asked)
            digest.update(json.encode([seat, keys]))
            outcome.decisions += 1
            (checker or table).answer(keys)
            if table.referee.game.turn is not turn or table.referee.decision is None:
                outcome.cards_used.update(_used(table.referee.game))
        result = table.referee.game.state.result
        assert result is not None
        outcome.finished, outcome.winner, outcome.ending = True, result.winner, result.ending
        digest.update(json.encode(result))
    except Exception:
        outcome.error = f"Game {number}, decision {outcome.decisions}:\n{traceback.format_exc()}"
    outcome.digest = digest.digest()
    outcome.cpu_seconds = time.process_time() - started
    return outcome


def _used(game: Game) -> Iterator[str]:
    for facts in (game.state.facts, *game.state.last_turn.values()):
        yield from (fact.was.id for fact in facts if isinstance(fact, Played | Installed | Scored))


class _Checker:
    def __init__(self, table: Table, random: Random) -> None:
        self._table = table
        self._random = random
        self._twin: verify.Twin | None = None

    def answer(self, keys: tuple[str, ...]) -> None:
        table, random = self._table, self._random
        assert table.referee.decision is not None
        if table.referee.decision.at_rest:
            verify.check_servers(table.referee.game)
        if random.random() < _SAMPLE_STATE:
            verify.check_replay(table)
            verify.check_places(table.referee.game)
            verify.check_plan(table, random)
        if random.random() < _SAMPLE_ANSWERS:
            verify.check_answers(table)
        if self._twin is None and table.referee.decision.at_rest:
            self._twin = verify.Twin(table, random.choice(table.viewers), random)
        twin = self._twin if self._twin and self._twin.can_follow(table, keys) else None
        updates = table.answer(keys)
        self._twin = twin if twin and twin.follow(table, keys, updates) else None


def play_many(
    plan: Plan, games: int, jobs: int = 1, on_game: Callable[[], object] = lambda: None
) -> Report:
    def collect(outcomes: Iterable[Outcome]) -> Report:
        played = []
        for outcome in outcomes:
            played.append(outcome)
            on_game()
        return _report(played)

    numbers = range(1, games + 1)
    if jobs == 1:
        return collect(play(plan, number) for number in numbers)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        return collect(pool.map(partial(play, plan), numbers, chunksize=4))


def _report(outcomes: list[Outcome]) -> Report:
    failures = [outcome.error for outcome in outcomes if outcome.error]
    return Report(
        games=len(outcomes),
        finished=sum(outcome.finished for outcome in outcomes),
        errors=len(failures),
        corp_wins=sum(outcome.winner is CORP for outcome in outcomes),
        runner_wins=sum(outcome.winner is RUNNER for outcome in outcomes),
        decisions=sum(outcome.decisions for outcome in outcomes),
        cpu_seconds=round(sum(outcome.cpu_seconds for outcome in outcomes), 3),
        cards_used=sorted(set().union(*(outcome.cards_used for outcome in outcomes))),
        digest=sha256(b"".join(outcome.digest for outcome in outcomes)).hexdigest(),
        failures=failures[:5],
    )
