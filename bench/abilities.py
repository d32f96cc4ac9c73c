"""Which abilities self-play reaches: `python -m bench.abilities [--games N] [--jobs J]`.

It plays the games of `rezzed selfplay --format casual --verify`. An ability counts if it resolved,
or if it answered a query about some card or act, in the game itself and not in a copy."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct, json

from rezzed.bots.random_bot import RandomBot
from rezzed.bots.selfplay import Plan, play
from rezzed.cards import LIBRARY
from rezzed.decks.formats import Format
from rezzed.engine.abilities import (
    about_acts,
    about_subroutines,
    alteration,
    credit_sources,
    hosting,
    modifiers,
    static,
)
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.body import Body
from rezzed.engine.abilities.index import Index
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.abilities.staying import NotTrashedUntil
from rezzed.engine.game import Game
from rezzed.engine.queries import AS_IF_IN_HAND, as_if_in_hand
from rezzed.engine.text import Text
from rezzed.table.table import Table

ABILITIES = {
    ability.id: ability
    for card in LIBRARY.values()
    for text in (card, *card.forms)
    for ability in text.abilities.values()
}
_BY_BODY = {body: id for id, each in ABILITIES.items() if (body := getattr(each, "body", None))}
# The rules read these as plain data, so being found is all that they do.
_DATA = (
    hosting.InstallOnlyOn,
    hosting.InstallOnlyFaceup,
    about_subroutines.LoseSubroutines,
    modifiers.XAtMost,
)
_reached: WeakKeyDictionary[Game, set[str]] = WeakKeyDictionary()


class Tally(Struct):
    number: int
    error: str | None
    decisions: int
    cards: set[str]
    abilities: set[str]


def _watch(kind: type, name: str, found: Callable[..., Iterable[tuple[Game, str | None]]]) -> None:
    """`found` takes the method's result and its arguments."""
    method = getattr(kind, name)

    def watched(*arguments: Any) -> Any:
        result = method(*arguments)
        for game, id in found(result, *arguments):
            _reached.setdefault(game, set()).add(id or "")
        return result

    setattr(kind, name, watched)


def _if_so(result: object, ability: Ability, text: Text, *_: object) -> list[tuple[Game, str]]:
    return [(text.game, ability.id)] if result else []


def _install_watches() -> None:
    _watch(Body, "resolve", lambda _, body, text, *rest: [(text.game, _BY_BODY.get(body))])
    _watch(modifiers.Modifier, "amount", lambda n, each, *rest: _if_so(n or each.sets, each, *rest))
    _watch(Memory, "__set__", lambda _, each, text, value: _if_so(value is not None, each, text))
    _watch(NotTrashedUntil, "notice", lambda _, a, t, *rest: _if_so(t.ref in t.game.expiring, a, t))
    _watch(
        Index,
        "own",
        lambda found, index, *_: [(index.game, a.id) for a, _ in found if isinstance(a, _DATA)],
    )
    for kind, name in (
        (about_acts.AboutAct, "covers"),
        (alteration.LoseAbilities, "reaches"),
        (alteration.GainAbilities, "reaches"),
        (alteration.GainPaidAbilitiesOf, "grants"),
        (credit_sources.CreditSource, "covers"),
        (credit_sources.Recurring, "amount"),
        (hosting.AsIfHosted, "reaches"),
        (hosting.CanHost, "has_room_for"),
        (about_subroutines.BreakLimit, "reaches"),
        (static.ChangeSubtypes, "changes"),
        (static.Chooses, "holds"),
        (about_subroutines.GainSubroutines, "subroutines"),
        (modifiers.KeepsStrength, "reaches"),
        (static.RevealedInRnd, "reaches"),
        (static.Varies, "holds"),
        (modifiers.XIs, "amount"),
    ):
        _watch(kind, name, _if_so)


def _tally(plan: Plan, number: int) -> Tally:
    games: set[Game] = set()
    offered: set[str] = set()

    class Watcher(RandomBot):
        def keys(self, table: Table) -> tuple[str, ...]:
            games.add(game := table.referee.game)
            for ability, text in game.active(AS_IF_IN_HAND):
                offered.update([ability.id] if as_if_in_hand(game, text.you) else [])
            return super().keys(table)

    outcome = play(plan, number, {"random": Watcher})
    reached = offered.union(*(_reached.get(game, ()) for game in games))
    return Tally(
        number, outcome.error, outcome.decisions, outcome.cards_used, reached & ABILITIES.keys()
    )


def _report(tallies: list[Tally]) -> None:
    errors = [each.error for each in tallies if each.error]
    unused = LIBRARY.keys() - set().union(*(each.cards for each in tallies))
    missed = ABILITIES.keys() - set().union(*(each.abilities for each in tallies))
    by_kind = defaultdict(list)
    for id in sorted(missed):
        by_kind[type(ABILITIES[id]).__name__].append(id)
    print(*errors[:5], sep="\n")
    for kind, ids in by_kind.items():
        print(f"Not reached, {kind} ({len(ids)}):", *ids)
    print("Cards not used:", *sorted(unused) or ["none"])
    decisions, reached = sum(each.decisions for each in tallies), len(ABILITIES) - len(missed)
    print(f"{len(tallies):,} games, {decisions:,} decisions, {len(errors)} errors.")
    print(f"{reached:,} of {len(ABILITIES):,} abilities ({reached / len(ABILITIES):.1%}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a line for each game, to go on from next time")
    arguments = parser.parse_args()
    keep = arguments.keep
    lines = keep.read_bytes().splitlines() if keep and keep.exists() else []
    tallies = [json.decode(line, type=Tally) for line in lines]
    numbers = sorted(set(range(1, arguments.games + 1)) - {each.number for each in tallies})
    plan = Plan(seed=arguments.seed, format=Format.CASUAL, verify=True)
    with ProcessPoolExecutor(arguments.jobs, initializer=_install_watches) as pool:
        for tally in pool.map(partial(_tally, plan), numbers):
            tallies.append(tally)
            if keep:
                with keep.open("ab") as file:
                    file.write(json.encode(tally) + b"\n")
    _report(tallies)


if __name__ == "__main__":
    main()
