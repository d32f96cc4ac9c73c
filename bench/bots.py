"""How strong and how quick the bots are: `python -m bench.bots [--games N] [--jobs J] [MATCH…]`."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import fmean

from bench.greedy import GreedyBot
from rezzed.bots.selfplay import BOTS, Outcome, Plan, play
from rezzed.decks.built_in import ready_to_play
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import CORP, RUNNER, Side

_DECKS = {
    "starter": [("starter_corp", "starter_runner")],
    "2025": list(
        product(
            ("worlds_2025_corp_au_co", "worlds_2025_corp_epiphany_analytica"),
            ("worlds_2025_runner_hoshiko_shiro", "worlds_2025_runner_esa_afontov"),
        )
    ),
}
_MATCHES = [
    "standard:random:starter",
    "standard:random:2025",
    "standard:greedy:starter",
    "greedy:random:starter",
    "standard:standard:starter",
    "standard:easy:starter",
]


def _game(match: str, side: Side, number: int) -> Outcome:
    """The first bot takes that side. Games go round the pairs of decks in turn."""
    first, second, decks = match.split(":")
    corp, runner = (ready_to_play()[id] for id in _DECKS[decks][number % len(_DECKS[decks])])
    corp_bot, runner_bot = (first, second) if side is CORP else (second, first)
    plan = Plan(seed=1, corp=corp, runner=runner, corp_bot=corp_bot, runner_bot=runner_bot)
    return play(plan, number, {**BOTS, "greedy": GreedyBot})


def _row(match: str, side: Side, outcomes: Sequence[Outcome]) -> str:
    times = [1000 * seconds for each in outcomes for seconds in each.thinking[side]]
    wins = sum(each.winner is side for each in outcomes)
    on_points = sum(each.ending is Ending.AGENDA_POINTS for each in outcomes)
    errors = sum(each.error is not None for each in outcomes)
    return (
        f"{match:28} as {side.word:6}  won {wins:3} of {len(outcomes)}  {on_points:3} on points"
        f"  {errors} errors  thinks {fmean(times):.0f} ms, at most {max(times):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", default=_MATCHES, metavar="BOT:BOT:DECKS")
    parser.add_argument("--games", type=int, default=100, help="for each side")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    games = arguments.games
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for match in arguments.matches:
            first, second, _ = match.split(":")
            outcomes: list[Outcome] = []
            for side in (CORP, RUNNER):
                if not outcomes or first != second:  # A mirror match is one set of games.
                    outcomes = list(pool.map(_game, [match] * games, [side] * games, range(games)))
                print(_row(match, side, outcomes), flush=True)


if __name__ == "__main__":
    main()
